<document>
  <sentences docid="written_fu01">
    <amr id="written_fu01.1" order="1" />
    <amr id="written_fu01.2" order="2" />
    <amr id="written_fu01.3" order="3" />
    <amr id="written_fu01.4" order="4" />
    <amr id="written_fu01.5" order="5" />
    <amr id="written_fu01.6" order="6" />
    <amr id="written_fu01.7" order="7" />
    <amr id="written_fu01.8" order="8" />
    <amr id="written_fu01.9" order="9" />
    <amr id="written_fu01.10" order="10" />
    <amr id="written_fu01.11" order="11" />
    <amr id="written_fu01.12" order="12" />
    <amr id="written_fu01.13" order="13" />
    <amr id="written_fu01.14" order="14" />
    <amr id="written_fu01.15" order="15" />
    <amr id="written_fu01.16" order="16" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_fu01.1" variable="t" concept="thing" />
        <mention id="written_fu01.2" variable="t" concept="thing" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_fu01.1" variable="e" concept="expose-01" />
        <mention id="written_fu01.6" variable="e2" concept="expose-01" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_fu01.1" variable="p" concept="person" />
        <mention id="written_fu01.2" variable="p2" concept="person" />
        <implicitrole id="written_fu01.3" parentvariable="r2" parentconcept="report-01" argument="ARG1" />
        <mention id="written_fu01.4" variable="p2" concept="person" />
        <mention id="written_fu01.6" variable="p" concept="person" />
        <implicitrole id="written_fu01.6" parentvariable="i2" parentconcept="investigate-01" argument="ARG1" />
        <mention id="written_fu01.11" variable="h2" concept="he" />
        <implicitrole id="written_fu01.11" parentvariable="b" parentconcept="buy-01" argument="ARG0" />
        <mention id="written_fu01.12" variable="h" concept="he" />
        <implicitrole id="written_fu01.12" parentvariable="e" parentconcept="examine-01" argument="ARG1" />
        <mention id="written_fu01.15" variable="p2" concept="person" />
        <implicitrole id="written_fu01.15" parentvariable="s" parentconcept="succeed-02" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_fu01.1" variable="g" concept="government-organization" />
        <mention id="written_fu01.3" variable="b" concept="bureau" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_fu01.1" variable="a2" concept="apartment" />
        <mention id="written_fu01.2" variable="p4" concept="property" />
        <mention id="written_fu01.11" variable="h" concept="house" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_fu01.1" variable="o" concept="own-01" />
        <mention id="written_fu01.4" variable="p" concept="problem" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_fu01.1" variable="i" concept="internet" />
        <mention id="written_fu01.9" variable="i" concept="internet" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_fu01.3" variable="p" concept="person" />
        <mention id="written_fu01.3" variable="p2" concept="person" />
        <mention id="written_fu01.4" variable="s2" concept="she" />
        <mention id="written_fu01.5" variable="s2" concept="she" />
        <mention id="written_fu01.16" variable="l" concept="lady" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_fu01.4" variable="d" concept="department" />
        <implicitrole id="written_fu01.9" parentvariable="r2" parentconcept="respond-01" argument="ARG0" />
        <mention id="written_fu01.10" variable="d" concept="department" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_fu01.4" variable="m" concept="material" />
        <mention id="written_fu01.9" variable="m" concept="material" />
        <implicitrole id="written_fu01.9" parentvariable="p" parentconcept="put-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="written_fu01.5" variable="p" concept="pension" />
        <mention id="written_fu01.16" variable="p" concept="pension" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="written_fu01.6" variable="a2" concept="and" />
        <mention id="written_fu01.7" variable="t" concept="this" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="written_fu01.8" variable="i" concept="i" />
        <mention id="written_fu01.16" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="written_fu01.9" variable="r" concept="result-01" />
        <mention id="written_fu01.10" variable="t" concept="this" />
      </identchain>
      <identchain relationid="rel-14">
        <mention id="written_fu01.14" variable="s" concept="system" />
        <mention id="written_fu01.15" variable="s2" concept="system" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
