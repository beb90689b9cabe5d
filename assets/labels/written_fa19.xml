<document>
  <sentences docid="written_fa19">
    <amr id="written_fa19.1" order="1" />
    <amr id="written_fa19.2" order="2" />
    <amr id="written_fa19.3" order="3" />
    <amr id="written_fa19.4" order="4" />
    <amr id="written_fa19.5" order="5" />
    <amr id="written_fa19.6" order="6" />
    <amr id="written_fa19.7" order="7" />
    <amr id="written_fa19.8" order="8" />
    <amr id="written_fa19.9" order="9" />
    <amr id="written_fa19.10" order="10" />
    <amr id="written_fa19.11" order="11" />
    <amr id="written_fa19.12" order="12" />
    <amr id="written_fa19.13" order="13" />
    <amr id="written_fa19.14" order="14" />
    <amr id="written_fa19.15" order="15" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_fa19.1" variable="i" concept="i" />
        <mention id="written_fa19.6" variable="y" concept="you" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_fa19.1" variable="p" concept="person" />
        <mention id="written_fa19.2" variable="h" concept="he" />
        <mention id="written_fa19.3" variable="h" concept="he" />
        <mention id="written_fa19.3" variable="h2" concept="he" />
        <mention id="written_fa19.6" variable="p2" concept="person" />
        <mention id="written_fa19.14" variable="h" concept="he" />
        <mention id="written_fa19.15" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_fa19.1" variable="a" concept="army" />
        <implicitrole id="written_fa19.2" parentvariable="l" parentconcept="leave-11" argument="ARG1" />
        <implicitrole id="written_fa19.14" parentvariable="g" parentconcept="go-back-19" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_fa19.1" variable="g" concept="get-05" />
        <mention id="written_fa19.2" variable="l" concept="leave-11" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_fa19.3" variable="w" concept="we" />
        <implicitrole id="written_fa19.3" parentvariable="t2" parentconcept="throw-out-06" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_fa19.4" variable="a" concept="ask-02" />
        <mention id="written_fa19.14" variable="p" concept="policy-01" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_fa19.5" variable="i" concept="i" />
        <mention id="written_fa19.6" variable="i" concept="i" />
        <mention id="written_fa19.9" variable="p3" concept="person" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_fa19.9" variable="i" concept="i" />
        <mention id="written_fa19.11" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_fa19.9" variable="w" concept="we" />
        <mention id="written_fa19.9" variable="p2" concept="platoon" />
        <mention id="written_fa19.10" variable="w" concept="we" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_fa19.9" variable="g" concept="guy" />
        <mention id="written_fa19.10" variable="t2" concept="they" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="written_fa19.10" variable="t" concept="thing" />
        <mention id="written_fa19.11" variable="h" concept="he" />
        <implicitrole id="written_fa19.11" parentvariable="a2" parentconcept="ask-01" argument="ARG2" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
