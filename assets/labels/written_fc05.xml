<document>
  <sentences docid="written_fc05">
    <amr id="written_fc05.1" order="1" />
    <amr id="written_fc05.2" order="2" />
    <amr id="written_fc05.3" order="3" />
    <amr id="written_fc05.4" order="4" />
    <amr id="written_fc05.5" order="5" />
    <amr id="written_fc05.6" order="6" />
    <amr id="written_fc05.7" order="7" />
    <amr id="written_fc05.8" order="8" />
    <amr id="written_fc05.9" order="9" />
    <amr id="written_fc05.10" order="10" />
    <amr id="written_fc05.11" order="11" />
    <amr id="written_fc05.12" order="12" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_fc05.1" variable="s2" concept="stimulus" />
        <mention id="written_fc05.2" variable="i" concept="it" />
        <mention id="written_fc05.3" variable="i" concept="it" />
        <mention id="written_fc05.5" variable="i" concept="it" />
        <mention id="written_fc05.9" variable="i2" concept="it" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_fc05.5" variable="y" concept="you" />
        <mention id="written_fc05.6" variable="y" concept="you" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_fc05.8" variable="c" concept="country" />
        <mention id="written_fc05.8" variable="t2" concept="they" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_fc05.9" variable="i" concept="i" />
        <mention id="written_fc05.10" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_fc05.9" variable="b" concept="bridge" />
        <mention id="written_fc05.11" variable="i2" concept="it" />
        <mention id="written_fc05.12" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_fc05.9" variable="w" concept="work-01" />
        <mention id="written_fc05.10" variable="j" concept="job" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_fc05.11" variable="p" concept="pay-01" />
        <mention id="written_fc05.12" variable="t" concept="they" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
