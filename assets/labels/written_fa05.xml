<document>
  <sentences docid="written_fa05">
    <amr id="written_fa05.1" order="1" />
    <amr id="written_fa05.2" order="2" />
    <amr id="written_fa05.3" order="3" />
    <amr id="written_fa05.4" order="4" />
    <amr id="written_fa05.5" order="5" />
    <amr id="written_fa05.6" order="6" />
    <amr id="written_fa05.7" order="7" />
    <amr id="written_fa05.8" order="8" />
    <amr id="written_fa05.9" order="9" />
    <amr id="written_fa05.10" order="10" />
    <amr id="written_fa05.11" order="11" />
    <amr id="written_fa05.12" order="12" />
    <amr id="written_fa05.13" order="13" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_fa05.1" variable="f" concept="filibuster-01" />
        <mention id="written_fa05.3" variable="i" concept="it" />
        <mention id="written_fa05.3" variable="i2" concept="it" />
        <mention id="written_fa05.7" variable="r" concept="rule" />
        <mention id="written_fa05.8" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_fa05.3" variable="p" concept="person" />
        <mention id="written_fa05.5" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_fa05.4" variable="i" concept="i" />
        <mention id="written_fa05.5" variable="i" concept="i" />
        <mention id="written_fa05.6" variable="y" concept="you" />
        <mention id="written_fa05.7" variable="y" concept="you" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_fa05.8" variable="t2" concept="they" />
        <mention id="written_fa05.9" variable="t" concept="they" />
        <mention id="written_fa05.10" variable="t3" concept="they" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_fa05.8" variable="m" concept="make-02" />
        <mention id="written_fa05.10" variable="t" concept="that" />
        <mention id="written_fa05.11" variable="t" concept="that" />
        <mention id="written_fa05.13" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_fa05.12" variable="c" concept="contrast-01" />
        <mention id="written_fa05.13" variable="t" concept="that" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
