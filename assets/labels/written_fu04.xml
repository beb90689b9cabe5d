<document>
  <sentences docid="written_fu04">
    <amr id="written_fu04.1" order="1" />
    <amr id="written_fu04.2" order="2" />
    <amr id="written_fu04.3" order="3" />
    <amr id="written_fu04.4" order="4" />
    <amr id="written_fu04.5" order="5" />
    <amr id="written_fu04.6" order="6" />
    <amr id="written_fu04.7" order="7" />
    <amr id="written_fu04.8" order="8" />
    <amr id="written_fu04.9" order="9" />
    <amr id="written_fu04.10" order="10" />
    <amr id="written_fu04.11" order="11" />
    <amr id="written_fu04.12" order="12" />
    <amr id="written_fu04.13" order="13" />
    <amr id="written_fu04.14" order="14" />
    <amr id="written_fu04.15" order="15" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_fu04.1" variable="a4" concept="article" />
        <mention id="written_fu04.2" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_fu04.2" variable="a" concept="attribute-01" />
        <mention id="written_fu04.3" variable="s" concept="state-01" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_fu04.2" variable="d" concept="defeat-01" />
        <implicitrole id="written_fu04.3" parentvariable="r" parentconcept="responsible-03" argument="ARG1" />
        <mention id="written_fu04.14" variable="h" concept="humiliate-01" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_fu04.2" variable="d2" concept="dowager" />
        <mention id="written_fu04.3" variable="w" concept="woman" />
      </identchain>
      <identchain relationid="rel-4">
        <implicitrole id="written_fu04.2" parentvariable="d" parentconcept="defeat-01" argument="ARG1" />
        <mention id="written_fu04.5" variable="c2" concept="country" />
        <mention id="written_fu04.6" variable="f" concept="former" />
        <mention id="written_fu04.11" variable="c3" concept="country" />
        <mention id="written_fu04.12" variable="c2" concept="country" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_fu04.4" variable="m" concept="military" />
        <mention id="written_fu04.9" variable="f3" concept="fleet" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_fu04.5" variable="c3" concept="country" />
        <mention id="written_fu04.7" variable="l" concept="latter" />
        <mention id="written_fu04.9" variable="e" concept="enemy" />
        <mention id="written_fu04.12" variable="c4" concept="country" />
        <implicitrole id="written_fu04.12" parentvariable="p" parentconcept="pay-01" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_fu04.5" variable="a" concept="and" />
        <implicitrole id="written_fu04.8" parentvariable="r" parentconcept="reform-01" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_fu04.9" variable="p" concept="person" />
        <mention id="written_fu04.10" variable="t" concept="they" />
        <implicitrole id="written_fu04.11" parentvariable="r" parentconcept="regard-01" argument="ARG1" />
        <implicitrole id="written_fu04.11" parentvariable="h" parentconcept="have-to-do-with-04" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_fu04.11" variable="c2" concept="court" />
        <mention id="written_fu04.13" variable="g" concept="government-organization" />
        <implicitrole id="written_fu04.13" parentvariable="b2" parentconcept="believe-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="written_fu04.14" variable="p" concept="person" />
        <mention id="written_fu04.15" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="written_fu04.14" variable="t" concept="think-01" />
        <mention id="written_fu04.15" variable="t2" concept="this" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
