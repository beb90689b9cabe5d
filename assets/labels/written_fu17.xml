<document>
  <sentences docid="written_fu17">
    <amr id="written_fu17.1" order="1" />
    <amr id="written_fu17.2" order="2" />
    <amr id="written_fu17.3" order="3" />
    <amr id="written_fu17.4" order="4" />
    <amr id="written_fu17.5" order="5" />
    <amr id="written_fu17.6" order="6" />
    <amr id="written_fu17.7" order="7" />
    <amr id="written_fu17.8" order="8" />
    <amr id="written_fu17.9" order="9" />
    <amr id="written_fu17.10" order="10" />
    <amr id="written_fu17.11" order="11" />
    <amr id="written_fu17.12" order="12" />
    <amr id="written_fu17.13" order="13" />
    <amr id="written_fu17.14" order="14" />
    <amr id="written_fu17.15" order="15" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_fu17.1" variable="w" concept="walk-01" />
        <mention id="written_fu17.3" variable="t" concept="this" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_fu17.1" variable="p" concept="person" />
        <mention id="written_fu17.2" variable="c" concept="crowd" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_fu17.1" variable="g" concept="government-organization" />
        <mention id="written_fu17.2" variable="g" concept="government-organization" />
        <mention id="written_fu17.13" variable="g" concept="government-organization" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_fu17.1" variable="p2" concept="project" />
        <mention id="written_fu17.2" variable="p" concept="project" />
        <mention id="written_fu17.6" variable="m2" concept="matter" />
        <implicitrole id="written_fu17.6" parentvariable="c3" parentconcept="construct-01" argument="ARG1" />
        <mention id="written_fu17.7" variable="i" concept="it" />
        <mention id="written_fu17.7" variable="i2" concept="it" />
        <implicitrole id="written_fu17.12" parentvariable="i" parentconcept="invest-01" argument="ARG2" />
        <mention id="written_fu17.14" variable="p" concept="project" />
      </identchain>
      <identchain relationid="rel-4">
        <implicitrole id="written_fu17.1" parentvariable="i2" parentconcept="invest-01" argument="ARG0" />
        <mention id="written_fu17.12" variable="e" concept="enterprise" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_fu17.2" variable="s" concept="stop-01" />
        <mention id="written_fu17.11" variable="t" concept="thing" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_fu17.4" variable="p" concept="person" />
        <mention id="written_fu17.5" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_fu17.4" variable="p4" concept="public" />
        <implicitrole id="written_fu17.4" parentvariable="k" parentconcept="know-01" argument="ARG0" />
        <mention id="written_fu17.10" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_fu17.8" variable="b" concept="bureau" />
        <mention id="written_fu17.9" variable="b" concept="bureau" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_fu17.9" variable="i" concept="invite-01" />
        <implicitrole id="written_fu17.9" parentvariable="r3" parentconcept="respond-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="written_fu17.14" variable="c" concept="county" />
        <implicitrole id="written_fu17.14" parentvariable="l" parentconcept="lead-02" argument="ARG1" />
        <mention id="written_fu17.15" variable="t" concept="there" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
