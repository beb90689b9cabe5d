<document>
  <sentences docid="written_fm05">
    <amr id="written_fm05.1" order="1" />
    <amr id="written_fm05.2" order="2" />
    <amr id="written_fm05.3" order="3" />
    <amr id="written_fm05.4" order="4" />
    <amr id="written_fm05.5" order="5" />
    <amr id="written_fm05.6" order="6" />
    <amr id="written_fm05.7" order="7" />
    <amr id="written_fm05.8" order="8" />
    <amr id="written_fm05.9" order="9" />
    <amr id="written_fm05.10" order="10" />
    <amr id="written_fm05.11" order="11" />
    <amr id="written_fm05.12" order="12" />
    <amr id="written_fm05.13" order="13" />
    <amr id="written_fm05.14" order="14" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_fm05.1" variable="i" concept="i" />
        <mention id="written_fm05.5" variable="i" concept="i" />
        <mention id="written_fm05.7" variable="y" concept="you" />
        <mention id="written_fm05.12" variable="y" concept="you" />
        <mention id="written_fm05.13" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_fm05.1" variable="p" concept="person" />
        <mention id="written_fm05.1" variable="h" concept="he" />
        <mention id="written_fm05.2" variable="h" concept="he" />
        <mention id="written_fm05.3" variable="h" concept="he" />
        <mention id="written_fm05.4" variable="m2" concept="man" />
        <mention id="written_fm05.7" variable="h" concept="he" />
        <implicitrole id="written_fm05.7" parentvariable="f" parentconcept="fly-01" argument="ARG0" />
        <mention id="written_fm05.8" variable="p" concept="person" />
        <mention id="written_fm05.9" variable="h" concept="he" />
        <mention id="written_fm05.10" variable="h" concept="he" />
        <mention id="written_fm05.11" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_fm05.2" variable="f" concept="facility" />
        <mention id="written_fm05.2" variable="p2" concept="place" />
        <mention id="written_fm05.11" variable="t2" concept="there" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_fm05.2" variable="c" concept="close-01" />
        <implicitrole id="written_fm05.2" parentvariable="o" parentconcept="order-01" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_fm05.6" variable="c" concept="cut-off-04" />
        <implicitrole id="written_fm05.6" parentvariable="h" parentconcept="have-to-do-with-04" argument="ARG1" />
        <mention id="written_fm05.9" variable="r" concept="restrict-01" />
        <mention id="written_fm05.10" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_fm05.6" variable="p2" concept="person" />
        <mention id="written_fm05.7" variable="t" concept="they" />
        <mention id="written_fm05.11" variable="m" concept="man" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_fm05.6" variable="p3" concept="party" />
        <mention id="written_fm05.13" variable="p" concept="party" />
        <mention id="written_fm05.14" variable="t" concept="they" />
        <implicitrole id="written_fm05.14" parentvariable="p" parentconcept="punish-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_fm05.9" variable="v" concept="veto-01" />
        <mention id="written_fm05.10" variable="v" concept="veto-01" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_fm05.11" variable="c" concept="calculate-01" />
        <implicitrole id="written_fm05.11" parentvariable="c2" parentconcept="cause-01" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_fm05.12" variable="t" concept="think-01" />
        <mention id="written_fm05.13" variable="a2" concept="argue-01" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
