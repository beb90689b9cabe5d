<document>
  <sentences docid="written_fk06">
    <amr id="written_fk06.1" order="1" />
    <amr id="written_fk06.2" order="2" />
    <amr id="written_fk06.3" order="3" />
    <amr id="written_fk06.4" order="4" />
    <amr id="written_fk06.5" order="5" />
    <amr id="written_fk06.6" order="6" />
    <amr id="written_fk06.7" order="7" />
    <amr id="written_fk06.8" order="8" />
    <amr id="written_fk06.9" order="9" />
    <amr id="written_fk06.10" order="10" />
    <amr id="written_fk06.11" order="11" />
    <amr id="written_fk06.12" order="12" />
    <amr id="written_fk06.13" order="13" />
    <amr id="written_fk06.14" order="14" />
    <amr id="written_fk06.15" order="15" />
    <amr id="written_fk06.16" order="16" />
    <amr id="written_fk06.17" order="17" />
    <amr id="written_fk06.18" order="18" />
    <amr id="written_fk06.19" order="19" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_fk06.1" variable="i" concept="i" />
        <mention id="written_fk06.3" variable="i" concept="i" />
        <mention id="written_fk06.3" variable="i2" concept="i" />
        <mention id="written_fk06.9" variable="i" concept="i" />
        <mention id="written_fk06.10" variable="y" concept="you" />
        <implicitrole id="written_fk06.18" parentvariable="h2" parentconcept="have-rel-role-91" argument="ARG1" />
        <implicitrole id="written_fk06.18" parentvariable="t2" parentconcept="tell-01" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_fk06.1" variable="p" concept="person" />
        <mention id="written_fk06.9" variable="h2" concept="he" />
        <mention id="written_fk06.9" variable="h3" concept="he" />
        <mention id="written_fk06.11" variable="h2" concept="he" />
        <mention id="written_fk06.14" variable="h" concept="he" />
        <mention id="written_fk06.15" variable="h" concept="he" />
        <mention id="written_fk06.16" variable="h2" concept="he" />
        <mention id="written_fk06.18" variable="h" concept="he" />
        <mention id="written_fk06.19" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_fk06.1" variable="h3" concept="help-01" />
        <mention id="written_fk06.2" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_fk06.1" variable="a2" concept="ask-02" />
        <mention id="written_fk06.18" variable="a2" concept="ask-01" />
        <implicitrole id="written_fk06.18" parentvariable="t2" parentconcept="tell-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_fk06.4" variable="i" concept="i" />
        <mention id="written_fk06.5" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_fk06.5" variable="w" concept="we" />
        <implicitrole id="written_fk06.5" parentvariable="t" parentconcept="tell-01" argument="ARG2" />
        <implicitrole id="written_fk06.5" parentvariable="t5" parentconcept="tell-01" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_fk06.5" variable="t3" concept="take-10" />
        <mention id="written_fk06.5" variable="t6" concept="that" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_fk06.6" variable="i" concept="i" />
        <mention id="written_fk06.7" variable="i" concept="i" />
        <mention id="written_fk06.8" variable="i2" concept="i" />
        <mention id="written_fk06.9" variable="y" concept="you" />
        <mention id="written_fk06.10" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_fk06.11" variable="l" concept="law" />
        <mention id="written_fk06.12" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_fk06.12" variable="p3" concept="person" />
        <mention id="written_fk06.13" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="written_fk06.12" variable="p2" concept="prescription" />
        <mention id="written_fk06.13" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="written_fk06.13" variable="w" concept="want-01" />
        <mention id="written_fk06.14" variable="t2" concept="that" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="written_fk06.15" variable="h2" concept="hospice" />
        <mention id="written_fk06.16" variable="t" concept="they" />
        <mention id="written_fk06.17" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="written_fk06.18" variable="t2" concept="tell-01" />
        <mention id="written_fk06.19" variable="t" concept="that" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
