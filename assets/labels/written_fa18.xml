<document>
  <sentences docid="written_fa18">
    <amr id="written_fa18.1" order="1" />
    <amr id="written_fa18.2" order="2" />
    <amr id="written_fa18.3" order="3" />
    <amr id="written_fa18.4" order="4" />
    <amr id="written_fa18.5" order="5" />
    <amr id="written_fa18.6" order="6" />
    <amr id="written_fa18.7" order="7" />
    <amr id="written_fa18.8" order="8" />
    <amr id="written_fa18.9" order="9" />
    <amr id="written_fa18.10" order="10" />
    <amr id="written_fa18.11" order="11" />
    <amr id="written_fa18.12" order="12" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_fa18.1" variable="w" concept="we" />
        <mention id="written_fa18.2" variable="w" concept="we" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_fa18.1" variable="p3" concept="person" />
        <mention id="written_fa18.2" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_fa18.3" variable="i" concept="i" />
        <mention id="written_fa18.4" variable="i" concept="i" />
        <mention id="written_fa18.5" variable="y" concept="you" />
        <mention id="written_fa18.6" variable="i" concept="i" />
        <mention id="written_fa18.6" variable="y" concept="you" />
        <mention id="written_fa18.8" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_fa18.3" variable="p" concept="pay-01" />
        <mention id="written_fa18.8" variable="i2" concept="it" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_fa18.4" variable="m" concept="monetary-quantity" />
        <mention id="written_fa18.5" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_fa18.6" variable="p" concept="person" />
        <mention id="written_fa18.7" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_fa18.9" variable="b2" concept="bill" />
        <mention id="written_fa18.10" variable="t3" concept="there" />
        <mention id="written_fa18.10" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_fa18.9" variable="s" concept="stamp" />
        <mention id="written_fa18.10" variable="t2" concept="they" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_fa18.11" variable="e" concept="ethanol" />
        <mention id="written_fa18.12" variable="s" concept="stuff" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
