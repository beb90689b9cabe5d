<document>
  <sentences docid="written_fa01">
    <amr id="written_fa01.1" order="1" />
    <amr id="written_fa01.2" order="2" />
    <amr id="written_fa01.3" order="3" />
    <amr id="written_fa01.4" order="4" />
    <amr id="written_fa01.5" order="5" />
    <amr id="written_fa01.6" order="6" />
    <amr id="written_fa01.7" order="7" />
    <amr id="written_fa01.8" order="8" />
    <amr id="written_fa01.9" order="9" />
    <amr id="written_fa01.10" order="10" />
    <amr id="written_fa01.11" order="11" />
    <amr id="written_fa01.12" order="12" />
    <amr id="written_fa01.13" order="13" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_fa01.1" variable="b" concept="bill" />
        <mention id="written_fa01.6" variable="l" concept="law" />
        <mention id="written_fa01.7" variable="t" concept="thing" />
        <mention id="written_fa01.11" variable="m" concept="measure" />
        <mention id="written_fa01.13" variable="i2" concept="it" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_fa01.3" variable="i" concept="i" />
        <mention id="written_fa01.9" variable="g" concept="genius" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_fa01.3" variable="m" concept="medicine" />
        <mention id="written_fa01.4" variable="m" concept="medicine" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_fa01.5" variable="i" concept="i" />
        <mention id="written_fa01.7" variable="y" concept="you" />
        <mention id="written_fa01.8" variable="y" concept="you" />
        <mention id="written_fa01.8" variable="y2" concept="you" />
        <mention id="written_fa01.9" variable="i" concept="i" />
        <mention id="written_fa01.12" variable="i" concept="i" />
        <mention id="written_fa01.13" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_fa01.5" variable="p" concept="person" />
        <mention id="written_fa01.6" variable="s3" concept="she" />
        <mention id="written_fa01.8" variable="s" concept="she" />
        <mention id="written_fa01.10" variable="s" concept="she" />
        <mention id="written_fa01.11" variable="s" concept="she" />
        <mention id="written_fa01.12" variable="s" concept="she" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_fa01.5" variable="g" concept="government-organization" />
        <mention id="written_fa01.8" variable="t" concept="there" />
        <mention id="written_fa01.10" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_fa01.7" variable="c" concept="card" />
        <mention id="written_fa01.10" variable="i2" concept="it" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_fa01.11" variable="v" concept="vote-01" />
        <mention id="written_fa01.11" variable="d" concept="do-02" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_fa01.11" variable="e" concept="exempt-01" />
        <mention id="written_fa01.12" variable="t" concept="that" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
