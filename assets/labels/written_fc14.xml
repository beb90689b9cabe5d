<document>
  <sentences docid="written_fc14">
    <amr id="written_fc14.1" order="1" />
    <amr id="written_fc14.2" order="2" />
    <amr id="written_fc14.3" order="3" />
    <amr id="written_fc14.4" order="4" />
    <amr id="written_fc14.5" order="5" />
    <amr id="written_fc14.6" order="6" />
    <amr id="written_fc14.7" order="7" />
    <amr id="written_fc14.8" order="8" />
    <amr id="written_fc14.9" order="9" />
    <amr id="written_fc14.10" order="10" />
    <amr id="written_fc14.11" order="11" />
    <amr id="written_fc14.12" order="12" />
    <amr id="written_fc14.13" order="13" />
    <amr id="written_fc14.14" order="14" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_fc14.1" variable="p" concept="person" />
        <mention id="written_fc14.1" variable="i" concept="i" />
        <mention id="written_fc14.3" variable="i" concept="i" />
        <mention id="written_fc14.4" variable="i" concept="i" />
        <mention id="written_fc14.7" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_fc14.1" variable="w" concept="we" />
        <mention id="written_fc14.2" variable="y" concept="you" />
        <mention id="written_fc14.6" variable="w" concept="we" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_fc14.1" variable="c" concept="country" />
        <mention id="written_fc14.11" variable="h" concept="here" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_fc14.3" variable="p" concept="person" />
        <mention id="written_fc14.8" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_fc14.3" variable="b" concept="bypass-01" />
        <mention id="written_fc14.8" variable="o" concept="operate-01" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_fc14.4" variable="p" concept="person" />
        <mention id="written_fc14.13" variable="s" concept="she" />
        <mention id="written_fc14.14" variable="s" concept="she" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_fc14.4" variable="w" concept="wait-01" />
        <mention id="written_fc14.6" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_fc14.7" variable="y" concept="you" />
        <mention id="written_fc14.11" variable="y" concept="you" />
        <mention id="written_fc14.12" variable="w" concept="we" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_fc14.11" variable="p" concept="pill" />
        <mention id="written_fc14.12" variable="t" concept="they" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
