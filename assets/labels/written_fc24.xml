<document>
  <sentences docid="written_fc24">
    <amr id="written_fc24.1" order="1" />
    <amr id="written_fc24.2" order="2" />
    <amr id="written_fc24.3" order="3" />
    <amr id="written_fc24.4" order="4" />
    <amr id="written_fc24.5" order="5" />
    <amr id="written_fc24.6" order="6" />
    <amr id="written_fc24.7" order="7" />
    <amr id="written_fc24.8" order="8" />
    <amr id="written_fc24.9" order="9" />
    <amr id="written_fc24.10" order="10" />
    <amr id="written_fc24.11" order="11" />
    <amr id="written_fc24.12" order="12" />
    <amr id="written_fc24.13" order="13" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_fc24.1" variable="p" concept="person" />
        <mention id="written_fc24.3" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_fc24.1" variable="c2" concept="crash-01" />
        <implicitrole id="written_fc24.11" parentvariable="b" parentconcept="blame-01" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_fc24.2" variable="i" concept="i" />
        <mention id="written_fc24.5" variable="i" concept="i" />
        <mention id="written_fc24.6" variable="y" concept="you" />
        <mention id="written_fc24.13" variable="i2" concept="i" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_fc24.2" variable="w" concept="we" />
        <mention id="written_fc24.3" variable="w" concept="we" />
        <mention id="written_fc24.4" variable="w2" concept="we" />
        <mention id="written_fc24.4" variable="w3" concept="we" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_fc24.5" variable="p" concept="person" />
        <mention id="written_fc24.11" variable="p" concept="person" />
        <mention id="written_fc24.12" variable="h" concept="he" />
        <mention id="written_fc24.13" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_fc24.8" variable="a2" concept="and" />
        <mention id="written_fc24.9" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_fc24.12" variable="t" concept="thing" />
        <mention id="written_fc24.13" variable="i" concept="it" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
