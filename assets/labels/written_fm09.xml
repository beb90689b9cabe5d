<document>
  <sentences docid="written_fm09">
    <amr id="written_fm09.1" order="1" />
    <amr id="written_fm09.2" order="2" />
    <amr id="written_fm09.3" order="3" />
    <amr id="written_fm09.4" order="4" />
    <amr id="written_fm09.5" order="5" />
    <amr id="written_fm09.6" order="6" />
    <amr id="written_fm09.7" order="7" />
    <amr id="written_fm09.8" order="8" />
    <amr id="written_fm09.9" order="9" />
    <amr id="written_fm09.10" order="10" />
    <amr id="written_fm09.11" order="11" />
    <amr id="written_fm09.12" order="12" />
    <amr id="written_fm09.13" order="13" />
    <amr id="written_fm09.14" order="14" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_fm09.1" variable="g" concept="government-organization" />
        <mention id="written_fm09.3" variable="t3" concept="they" />
        <implicitrole id="written_fm09.14" parentvariable="r" parentconcept="rule-01" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_fm09.1" variable="u" concept="uphold-01" />
        <mention id="written_fm09.14" variable="r" concept="rule-01" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_fm09.1" variable="p" concept="person" />
        <mention id="written_fm09.2" variable="h" concept="he" />
        <mention id="written_fm09.3" variable="h" concept="he" />
        <mention id="written_fm09.10" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_fm09.2" variable="i" concept="i" />
        <mention id="written_fm09.8" variable="y" concept="you" />
        <mention id="written_fm09.12" variable="i" concept="i" />
        <mention id="written_fm09.14" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_fm09.3" variable="p" concept="penalty" />
        <implicitrole id="written_fm09.3" parentvariable="i" parentconcept="impose-01" argument="ARG1" />
        <mention id="written_fm09.7" variable="i" concept="it" />
        <mention id="written_fm09.8" variable="t" concept="that" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_fm09.4" variable="l" concept="law" />
        <implicitrole id="written_fm09.13" parentvariable="r" parentconcept="repeal-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_fm09.5" variable="p" concept="person" />
        <mention id="written_fm09.6" variable="h" concept="he" />
        <mention id="written_fm09.6" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_fm09.5" variable="s" concept="statute" />
        <mention id="written_fm09.6" variable="i2" concept="it" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_fm09.6" variable="j" concept="job" />
        <mention id="written_fm09.6" variable="p" concept="principle" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_fm09.9" variable="y" concept="you" />
        <mention id="written_fm09.9" variable="p" concept="person" />
        <mention id="written_fm09.13" variable="w" concept="we" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="written_fm09.10" variable="e" concept="expand-01" />
        <implicitrole id="written_fm09.11" parentvariable="r" parentconcept="refuse-01" argument="ARG1" />
        <mention id="written_fm09.12" variable="i2" concept="it" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="written_fm09.11" variable="i" concept="i" />
        <mention id="written_fm09.12" variable="y" concept="you" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="written_fm09.11" variable="p2" concept="person" />
        <mention id="written_fm09.12" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="written_fm09.12" variable="d" concept="dry-02" />
        <implicitrole id="written_fm09.12" parentvariable="k" parentconcept="know-01" argument="ARG1" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
