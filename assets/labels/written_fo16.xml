<document>
  <sentences docid="written_fo16">
    <amr id="written_fo16.1" order="1" />
    <amr id="written_fo16.2" order="2" />
    <amr id="written_fo16.3" order="3" />
    <amr id="written_fo16.4" order="4" />
    <amr id="written_fo16.5" order="5" />
    <amr id="written_fo16.6" order="6" />
    <amr id="written_fo16.7" order="7" />
    <amr id="written_fo16.8" order="8" />
    <amr id="written_fo16.9" order="9" />
    <amr id="written_fo16.10" order="10" />
    <amr id="written_fo16.11" order="11" />
    <amr id="written_fo16.12" order="12" />
    <amr id="written_fo16.13" order="13" />
    <amr id="written_fo16.14" order="14" />
    <amr id="written_fo16.15" order="15" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_fo16.1" variable="p" concept="person" />
        <mention id="written_fo16.6" variable="t" concept="that" />
        <implicitrole id="written_fo16.13" parentvariable="t" parentconcept="trade-01" argument="ARG1" />
        <mention id="written_fo16.15" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_fo16.1" variable="s" concept="soldier" />
        <mention id="written_fo16.5" variable="p2" concept="person" />
        <mention id="written_fo16.9" variable="h" concept="he" />
        <implicitrole id="written_fo16.9" parentvariable="s2" parentconcept="search-01" argument="ARG2" />
        <implicitrole id="written_fo16.9" parentvariable="d" parentconcept="do-02" argument="ARG0" />
        <mention id="written_fo16.11" variable="h2" concept="he" />
        <mention id="written_fo16.11" variable="h4" concept="he" />
        <mention id="written_fo16.12" variable="h2" concept="he" />
        <implicitrole id="written_fo16.13" parentvariable="t" parentconcept="trade-01" argument="ARG3" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_fo16.1" variable="w" concept="walk-01" />
        <mention id="written_fo16.5" variable="d" concept="desert-01" />
        <mention id="written_fo16.9" variable="t3" concept="thing" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_fo16.1" variable="p3" concept="person" />
        <mention id="written_fo16.3" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_fo16.1" variable="i" concept="it" />
        <mention id="written_fo16.13" variable="t" concept="trade-01" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_fo16.1" variable="a2" concept="announce-01" />
        <mention id="written_fo16.13" variable="c" concept="ceremony" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_fo16.2" variable="w" concept="we" />
        <mention id="written_fo16.2" variable="c" concept="country" />
        <mention id="written_fo16.4" variable="w" concept="we" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_fo16.4" variable="l" concept="leave-12" />
        <mention id="written_fo16.4" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_fo16.7" variable="m" concept="monetary-quantity" />
        <mention id="written_fo16.8" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_fo16.9" variable="m" concept="man" />
        <mention id="written_fo16.10" variable="t2" concept="they" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
