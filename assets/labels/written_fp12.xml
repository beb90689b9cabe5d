<document>
  <sentences docid="written_fp12">
    <amr id="written_fp12.1" order="1" />
    <amr id="written_fp12.2" order="2" />
    <amr id="written_fp12.3" order="3" />
    <amr id="written_fp12.4" order="4" />
    <amr id="written_fp12.5" order="5" />
    <amr id="written_fp12.6" order="6" />
    <amr id="written_fp12.7" order="7" />
    <amr id="written_fp12.8" order="8" />
    <amr id="written_fp12.9" order="9" />
    <amr id="written_fp12.10" order="10" />
    <amr id="written_fp12.11" order="11" />
    <amr id="written_fp12.12" order="12" />
    <amr id="written_fp12.13" order="13" />
    <amr id="written_fp12.14" order="14" />
    <amr id="written_fp12.15" order="15" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_fp12.1" variable="c" concept="country" />
        <mention id="written_fp12.3" variable="t" concept="they" />
        <mention id="written_fp12.4" variable="c" concept="country" />
        <mention id="written_fp12.7" variable="w" concept="we" />
        <mention id="written_fp12.9" variable="t" concept="they" />
        <mention id="written_fp12.10" variable="t" concept="they" />
        <mention id="written_fp12.11" variable="t" concept="they" />
        <mention id="written_fp12.12" variable="w" concept="we" />
        <mention id="written_fp12.13" variable="w" concept="we" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_fp12.1" variable="b" concept="bail-out-02" />
        <mention id="written_fp12.7" variable="b" concept="bail-out-02" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_fp12.2" variable="c" concept="country" />
        <mention id="written_fp12.7" variable="y" concept="you" />
        <mention id="written_fp12.13" variable="y" concept="you" />
        <mention id="written_fp12.14" variable="h3" concept="here" />
        <mention id="written_fp12.15" variable="w" concept="we" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_fp12.2" variable="i" concept="i" />
        <mention id="written_fp12.4" variable="y" concept="you" />
        <mention id="written_fp12.14" variable="i" concept="i" />
        <mention id="written_fp12.15" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_fp12.3" variable="e" concept="euro" />
        <implicitrole id="written_fp12.11" parentvariable="l" parentconcept="leave-11" argument="ARG1" />
        <implicitrole id="written_fp12.12" parentvariable="l" parentconcept="leave-11" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_fp12.4" variable="i" concept="i" />
        <mention id="written_fp12.5" variable="i" concept="i" />
        <mention id="written_fp12.8" variable="h" concept="he" />
        <mention id="written_fp12.13" variable="i" concept="i" />
        <mention id="written_fp12.14" variable="y" concept="you" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_fp12.7" variable="b2" concept="bank" />
        <implicitrole id="written_fp12.7" parentvariable="k" parentconcept="know-01" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_fp12.9" variable="d" concept="debt" />
        <implicitrole id="written_fp12.11" parentvariable="d" parentconcept="default-01" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_fp12.13" variable="p" concept="person" />
        <mention id="written_fp12.14" variable="h2" concept="he" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
