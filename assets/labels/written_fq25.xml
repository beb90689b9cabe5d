<document>
  <sentences docid="written_fq25">
    <amr id="written_fq25.1" order="1" />
    <amr id="written_fq25.2" order="2" />
    <amr id="written_fq25.3" order="3" />
    <amr id="written_fq25.4" order="4" />
    <amr id="written_fq25.5" order="5" />
    <amr id="written_fq25.6" order="6" />
    <amr id="written_fq25.7" order="7" />
    <amr id="written_fq25.8" order="8" />
    <amr id="written_fq25.9" order="9" />
    <amr id="written_fq25.10" order="10" />
    <amr id="written_fq25.11" order="11" />
    <amr id="written_fq25.12" order="12" />
    <amr id="written_fq25.13" order="13" />
    <amr id="written_fq25.14" order="14" />
    <amr id="written_fq25.15" order="15" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_fq25.1" variable="i" concept="i" />
        <mention id="written_fq25.2" variable="i" concept="i" />
        <mention id="written_fq25.4" variable="i" concept="i" />
        <mention id="written_fq25.5" variable="i" concept="i" />
        <mention id="written_fq25.6" variable="y" concept="you" />
        <mention id="written_fq25.10" variable="y" concept="you" />
        <mention id="written_fq25.11" variable="i" concept="i" />
        <mention id="written_fq25.12" variable="y" concept="you" />
        <mention id="written_fq25.13" variable="y" concept="you" />
        <mention id="written_fq25.14" variable="i" concept="i" />
        <mention id="written_fq25.15" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_fq25.1" variable="l" concept="lose-02" />
        <mention id="written_fq25.6" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_fq25.1" variable="p3" concept="person" />
        <mention id="written_fq25.1" variable="p2" concept="person" />
        <mention id="written_fq25.2" variable="h" concept="he" />
        <mention id="written_fq25.4" variable="h" concept="he" />
        <mention id="written_fq25.6" variable="h" concept="he" />
        <implicitrole id="written_fq25.7" parentvariable="s" parentconcept="sabotage-01" argument="ARG0" />
        <mention id="written_fq25.11" variable="h" concept="he" />
        <implicitrole id="written_fq25.11" parentvariable="a" parentconcept="ask-02" argument="ARG2" />
        <mention id="written_fq25.12" variable="h" concept="he" />
        <mention id="written_fq25.13" variable="h4" concept="he" />
        <mention id="written_fq25.14" variable="h" concept="he" />
        <implicitrole id="written_fq25.14" parentvariable="s" parentconcept="say-01" argument="ARG0" />
        <mention id="written_fq25.15" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_fq25.2" variable="d" concept="doughnut" />
        <mention id="written_fq25.15" variable="d" concept="doughnut" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_fq25.3" variable="w" concept="we" />
        <mention id="written_fq25.15" variable="w" concept="we" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_fq25.6" variable="a" concept="and" />
        <mention id="written_fq25.7" variable="t" concept="that" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_fq25.8" variable="p" concept="person" />
        <mention id="written_fq25.9" variable="s" concept="she" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_fq25.9" variable="a" concept="and" />
        <mention id="written_fq25.10" variable="t" concept="that" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_fq25.12" variable="s2" concept="stay-01" />
        <implicitrole id="written_fq25.14" parentvariable="t" parentconcept="tell-01" argument="ARG1" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
