<document>
  <sentences docid="written_fm22">
    <amr id="written_fm22.1" order="1" />
    <amr id="written_fm22.2" order="2" />
    <amr id="written_fm22.3" order="3" />
    <amr id="written_fm22.4" order="4" />
    <amr id="written_fm22.5" order="5" />
    <amr id="written_fm22.6" order="6" />
    <amr id="written_fm22.7" order="7" />
    <amr id="written_fm22.8" order="8" />
    <amr id="written_fm22.9" order="9" />
    <amr id="written_fm22.10" order="10" />
    <amr id="written_fm22.11" order="11" />
    <amr id="written_fm22.12" order="12" />
    <amr id="written_fm22.13" order="13" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_fm22.1" variable="p" concept="person" />
        <mention id="written_fm22.3" variable="h" concept="he" />
        <mention id="written_fm22.4" variable="h" concept="he" />
        <mention id="written_fm22.7" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_fm22.1" variable="a2" concept="announce-01" />
        <mention id="written_fm22.11" variable="a2" concept="announce-01" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_fm22.1" variable="s" concept="stop-01" />
        <implicitrole id="written_fm22.1" parentvariable="p4" parentconcept="policy-01" argument="ARG1" />
        <mention id="written_fm22.2" variable="t" concept="thing" />
        <mention id="written_fm22.3" variable="i" concept="it" />
        <mention id="written_fm22.13" variable="p2" concept="program" />
        <implicitrole id="written_fm22.13" parentvariable="a4" parentconcept="apply-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_fm22.1" variable="h2" concept="here" />
        <mention id="written_fm22.5" variable="h" concept="here" />
        <implicitrole id="written_fm22.10" parentvariable="c" parentconcept="come-01" argument="ARG4" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_fm22.2" variable="g" concept="government-organization" />
        <mention id="written_fm22.5" variable="g" concept="government-organization" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_fm22.3" variable="d" concept="do-02" />
        <mention id="written_fm22.3" variable="p5" concept="precedent" />
        <implicitrole id="written_fm22.3" parentvariable="c" parentconcept="cheer-02" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_fm22.3" variable="p2" concept="person" />
        <mention id="written_fm22.4" variable="y" concept="you" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_fm22.6" variable="d" concept="decide-01" />
        <mention id="written_fm22.6" variable="d2" concept="decide-01" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_fm22.9" variable="i2" concept="i" />
        <mention id="written_fm22.11" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_fm22.9" variable="p" concept="person" />
        <implicitrole id="written_fm22.9" parentvariable="l" parentconcept="legal-02" argument="ARG1" />
        <implicitrole id="written_fm22.9" parentvariable="h3" parentconcept="have-rel-role-91" argument="ARG1" />
        <mention id="written_fm22.10" variable="s" concept="she" />
        <mention id="written_fm22.11" variable="s" concept="she" />
        <mention id="written_fm22.12" variable="s" concept="she" />
        <mention id="written_fm22.13" variable="s" concept="she" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
