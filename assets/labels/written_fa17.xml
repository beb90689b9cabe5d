<document>
  <sentences docid="written_fa17">
    <amr id="written_fa17.1" order="1" />
    <amr id="written_fa17.2" order="2" />
    <amr id="written_fa17.3" order="3" />
    <amr id="written_fa17.4" order="4" />
    <amr id="written_fa17.5" order="5" />
    <amr id="written_fa17.6" order="6" />
    <amr id="written_fa17.7" order="7" />
    <amr id="written_fa17.8" order="8" />
    <amr id="written_fa17.9" order="9" />
    <amr id="written_fa17.10" order="10" />
    <amr id="written_fa17.11" order="11" />
    <amr id="written_fa17.12" order="12" />
    <amr id="written_fa17.13" order="13" />
    <amr id="written_fa17.14" order="14" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_fa17.1" variable="d" concept="debate-01" />
        <mention id="written_fa17.12" variable="i2" concept="it" />
        <mention id="written_fa17.13" variable="t" concept="there" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_fa17.2" variable="p" concept="person" />
        <mention id="written_fa17.5" variable="s" concept="she" />
        <mention id="written_fa17.6" variable="s" concept="she" />
        <mention id="written_fa17.8" variable="s" concept="she" />
        <mention id="written_fa17.9" variable="s" concept="she" />
        <mention id="written_fa17.10" variable="s" concept="she" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_fa17.3" variable="p" concept="person" />
        <mention id="written_fa17.7" variable="h2" concept="he" />
        <mention id="written_fa17.9" variable="h2" concept="he" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_fa17.5" variable="f" concept="fund" />
        <mention id="written_fa17.6" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_fa17.6" variable="p" concept="plan-01" />
        <mention id="written_fa17.8" variable="p" concept="plan-01" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_fa17.8" variable="b" concept="borrow-01" />
        <mention id="written_fa17.8" variable="t" concept="that" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_fa17.9" variable="c" concept="call-01" />
        <mention id="written_fa17.11" variable="t" concept="that" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_fa17.13" variable="c2" concept="candidate" />
        <mention id="written_fa17.14" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_fa17.14" variable="p2" concept="poll-01" />
        <mention id="written_fa17.14" variable="p3" concept="poll-01" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
