<document>
  <sentences docid="written_fq11">
    <amr id="written_fq11.1" order="1" />
    <amr id="written_fq11.2" order="2" />
    <amr id="written_fq11.3" order="3" />
    <amr id="written_fq11.4" order="4" />
    <amr id="written_fq11.5" order="5" />
    <amr id="written_fq11.6" order="6" />
    <amr id="written_fq11.7" order="7" />
    <amr id="written_fq11.8" order="8" />
    <amr id="written_fq11.9" order="9" />
    <amr id="written_fq11.10" order="10" />
    <amr id="written_fq11.11" order="11" />
    <amr id="written_fq11.12" order="12" />
    <amr id="written_fq11.13" order="13" />
    <amr id="written_fq11.14" order="14" />
    <amr id="written_fq11.15" order="15" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_fq11.1" variable="i" concept="i" />
        <mention id="written_fq11.2" variable="i" concept="i" />
        <mention id="written_fq11.3" variable="i" concept="i" />
        <mention id="written_fq11.4" variable="i" concept="i" />
        <mention id="written_fq11.5" variable="i" concept="i" />
        <mention id="written_fq11.6" variable="y" concept="you" />
        <mention id="written_fq11.6" variable="y2" concept="you" />
        <mention id="written_fq11.6" variable="y3" concept="you" />
        <mention id="written_fq11.7" variable="y2" concept="you" />
        <mention id="written_fq11.9" variable="y" concept="you" />
        <mention id="written_fq11.11" variable="y" concept="you" />
        <mention id="written_fq11.12" variable="y" concept="you" />
        <mention id="written_fq11.13" variable="i" concept="i" />
        <mention id="written_fq11.14" variable="i" concept="i" />
        <mention id="written_fq11.15" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_fq11.1" variable="s" concept="school" />
        <implicitrole id="written_fq11.12" parentvariable="f" parentconcept="finish-01" argument="ARG1" />
        <implicitrole id="written_fq11.13" parentvariable="h" parentconcept="have-org-role-91" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_fq11.1" variable="h" concept="hate-01" />
        <implicitrole id="written_fq11.1" parentvariable="t2" parentconcept="tell-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_fq11.1" variable="p2" concept="person" />
        <mention id="written_fq11.2" variable="t" concept="they" />
        <mention id="written_fq11.9" variable="t" concept="they" />
        <mention id="written_fq11.10" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_fq11.2" variable="p" concept="person" />
        <implicitrole id="written_fq11.2" parentvariable="p2" parentconcept="pay-01" argument="ARG0" />
        <mention id="written_fq11.3" variable="h" concept="he" />
        <mention id="written_fq11.14" variable="h2" concept="he" />
        <mention id="written_fq11.15" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_fq11.7" variable="l" concept="leave-12" />
        <mention id="written_fq11.13" variable="l" concept="leave-15" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_fq11.10" variable="t2" concept="thing" />
        <mention id="written_fq11.10" variable="t4" concept="they" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_fq11.11" variable="d" concept="debt" />
        <mention id="written_fq11.11" variable="l" concept="loan-01" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
