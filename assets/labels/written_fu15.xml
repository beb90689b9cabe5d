<document>
  <sentences docid="written_fu15">
    <amr id="written_fu15.1" order="1" />
    <amr id="written_fu15.2" order="2" />
    <amr id="written_fu15.3" order="3" />
    <amr id="written_fu15.4" order="4" />
    <amr id="written_fu15.5" order="5" />
    <amr id="written_fu15.6" order="6" />
    <amr id="written_fu15.7" order="7" />
    <amr id="written_fu15.8" order="8" />
    <amr id="written_fu15.9" order="9" />
    <amr id="written_fu15.10" order="10" />
    <amr id="written_fu15.11" order="11" />
    <amr id="written_fu15.12" order="12" />
    <amr id="written_fu15.13" order="13" />
    <amr id="written_fu15.14" order="14" />
    <amr id="written_fu15.15" order="15" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_fu15.1" variable="c" concept="collide-01" />
        <mention id="written_fu15.2" variable="i" concept="incident" />
        <mention id="written_fu15.10" variable="a4" concept="accident" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_fu15.1" variable="b" concept="bus" />
        <implicitrole id="written_fu15.1" parentvariable="d2" parentconcept="drive-01" argument="ARG1" />
        <mention id="written_fu15.2" variable="v" concept="vehicle" />
        <implicitrole id="written_fu15.3" parentvariable="r" parentconcept="remove-01" argument="ARG2" />
        <implicitrole id="written_fu15.3" parentvariable="s2" parentconcept="stuff-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_fu15.1" variable="k" concept="kindergarten" />
        <mention id="written_fu15.3" variable="k" concept="kindergarten" />
        <mention id="written_fu15.4" variable="k" concept="kindergarten" />
        <mention id="written_fu15.6" variable="t2" concept="this" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_fu15.2" variable="c2" concept="carry-01" />
        <mention id="written_fu15.6" variable="o" concept="overload-01" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_fu15.4" variable="p" concept="person" />
        <mention id="written_fu15.5" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_fu15.4" variable="d" concept="detain-01" />
        <mention id="written_fu15.5" variable="p" concept="punish-01" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_fu15.4" variable="c3" concept="county" />
        <mention id="written_fu15.10" variable="c" concept="county" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_fu15.5" variable="p2" concept="person" />
        <mention id="written_fu15.6" variable="t" concept="they" />
        <implicitrole id="written_fu15.7" parentvariable="i" parentconcept="include-91" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_fu15.7" variable="c" concept="child" />
        <implicitrole id="written_fu15.7" parentvariable="h" parentconcept="have-rel-role-91" argument="ARG1" />
        <mention id="written_fu15.11" variable="c2" concept="child" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_fu15.8" variable="c2" concept="close-01" />
        <mention id="written_fu15.9" variable="m" concept="merge-01" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="written_fu15.10" variable="s" concept="seize-01" />
        <implicitrole id="written_fu15.11" parentvariable="c" parentconcept="cause-01" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="written_fu15.12" variable="m2" concept="monetary-quantity" />
        <mention id="written_fu15.13" variable="t" concept="this" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="written_fu15.13" variable="c" concept="car" />
        <mention id="written_fu15.14" variable="c2" concept="car" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="written_fu15.14" variable="a2" concept="and" />
        <mention id="written_fu15.15" variable="d" concept="decide-01" />
      </identchain>
      <identchain relationid="rel-14">
        <mention id="written_fu15.14" variable="c" concept="city" />
        <implicitrole id="written_fu15.15" parentvariable="d" parentconcept="decide-01" argument="ARG0" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
