<document>
  <sentences docid="written_fr19">
    <amr id="written_fr19.1" order="1" />
    <amr id="written_fr19.2" order="2" />
    <amr id="written_fr19.3" order="3" />
    <amr id="written_fr19.4" order="4" />
    <amr id="written_fr19.5" order="5" />
    <amr id="written_fr19.6" order="6" />
    <amr id="written_fr19.7" order="7" />
    <amr id="written_fr19.8" order="8" />
    <amr id="written_fr19.9" order="9" />
    <amr id="written_fr19.10" order="10" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_fr19.1" variable="c" concept="council" />
        <implicitrole id="written_fr19.1" parentvariable="h" parentconcept="have-org-role-91" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_fr19.1" variable="c2" concept="city" />
        <mention id="written_fr19.4" variable="v" concept="village" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_fr19.1" variable="a" concept="apply-01" />
        <mention id="written_fr19.2" variable="p2" concept="plan-01" />
        <implicitrole id="written_fr19.5" parentvariable="o" parentconcept="oppose-01" argument="ARG1" />
        <implicitrole id="written_fr19.9" parentvariable="d" parentconcept="decide-01" argument="ARG3" />
        <implicitrole id="written_fr19.9" parentvariable="a2" parentconcept="approve-01" argument="ARG1" />
        <implicitrole id="written_fr19.10" parentvariable="r" parentconcept="refuse-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_fr19.1" variable="t" concept="turbine" />
        <mention id="written_fr19.6" variable="m" concept="machine" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_fr19.1" variable="p2" concept="person" />
        <mention id="written_fr19.2" variable="p" concept="person" />
        <mention id="written_fr19.3" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_fr19.1" variable="c3" concept="chairman" />
        <implicitrole id="written_fr19.2" parentvariable="r2" parentconcept="resign-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_fr19.2" variable="p4" concept="person" />
        <mention id="written_fr19.4" variable="c" concept="company" />
        <implicitrole id="written_fr19.10" parentvariable="a" parentconcept="appeal-01" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_fr19.2" variable="a" concept="about" />
        <mention id="written_fr19.3" variable="i2" concept="income" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_fr19.3" variable="f" concept="farm" />
        <implicitrole id="written_fr19.3" parentvariable="s2" parentconcept="sell-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_fr19.4" variable="o" concept="offer-01" />
        <mention id="written_fr19.5" variable="o2" concept="offer-01" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="written_fr19.5" variable="p" concept="person" />
        <mention id="written_fr19.6" variable="t" concept="they" />
        <mention id="written_fr19.7" variable="g" concept="group" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="written_fr19.6" variable="p" concept="person" />
        <mention id="written_fr19.7" variable="h2" concept="he" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="written_fr19.9" variable="c" concept="council" />
        <implicitrole id="written_fr19.10" parentvariable="r" parentconcept="refuse-01" argument="ARG0" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
