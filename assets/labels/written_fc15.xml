<document>
  <sentences docid="written_fc15">
    <amr id="written_fc15.1" order="1" />
    <amr id="written_fc15.2" order="2" />
    <amr id="written_fc15.3" order="3" />
    <amr id="written_fc15.4" order="4" />
    <amr id="written_fc15.5" order="5" />
    <amr id="written_fc15.6" order="6" />
    <amr id="written_fc15.7" order="7" />
    <amr id="written_fc15.8" order="8" />
    <amr id="written_fc15.9" order="9" />
    <amr id="written_fc15.10" order="10" />
    <amr id="written_fc15.11" order="11" />
    <amr id="written_fc15.12" order="12" />
    <amr id="written_fc15.13" order="13" />
    <amr id="written_fc15.14" order="14" />
    <amr id="written_fc15.15" order="15" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_fc15.1" variable="p" concept="person" />
        <mention id="written_fc15.2" variable="h" concept="he" />
        <mention id="written_fc15.3" variable="h" concept="he" />
        <mention id="written_fc15.4" variable="h2" concept="he" />
        <mention id="written_fc15.6" variable="h" concept="he" />
        <mention id="written_fc15.7" variable="h" concept="he" />
        <mention id="written_fc15.8" variable="h" concept="he" />
        <mention id="written_fc15.10" variable="h3" concept="he" />
        <mention id="written_fc15.14" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_fc15.1" variable="i" concept="i" />
        <mention id="written_fc15.14" variable="i" concept="i" />
        <mention id="written_fc15.15" variable="y" concept="you" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_fc15.1" variable="c" concept="cut-02" />
        <implicitrole id="written_fc15.2" parentvariable="b" parentconcept="blame-01" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_fc15.10" variable="o" concept="one" />
        <mention id="written_fc15.11" variable="t" concept="that" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_fc15.12" variable="t" concept="tie-01" />
        <mention id="written_fc15.13" variable="i" concept="it" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
