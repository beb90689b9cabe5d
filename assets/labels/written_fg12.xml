<document>
  <sentences docid="written_fg12">
    <amr id="written_fg12.1" order="1" />
    <amr id="written_fg12.2" order="2" />
    <amr id="written_fg12.3" order="3" />
    <amr id="written_fg12.4" order="4" />
    <amr id="written_fg12.5" order="5" />
    <amr id="written_fg12.6" order="6" />
    <amr id="written_fg12.7" order="7" />
    <amr id="written_fg12.8" order="8" />
    <amr id="written_fg12.9" order="9" />
    <amr id="written_fg12.10" order="10" />
    <amr id="written_fg12.11" order="11" />
    <amr id="written_fg12.12" order="12" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_fg12.1" variable="p" concept="product" />
        <mention id="written_fg12.6" variable="p" concept="particle" />
        <mention id="written_fg12.7" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_fg12.1" variable="p2" concept="person" />
        <mention id="written_fg12.2" variable="h" concept="he" />
        <mention id="written_fg12.3" variable="h" concept="he" />
        <mention id="written_fg12.9" variable="h" concept="he" />
        <mention id="written_fg12.11" variable="p" concept="person" />
        <mention id="written_fg12.12" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_fg12.1" variable="i" concept="i" />
        <mention id="written_fg12.3" variable="i" concept="i" />
        <mention id="written_fg12.4" variable="i" concept="i" />
        <mention id="written_fg12.8" variable="i" concept="i" />
        <mention id="written_fg12.11" variable="y" concept="you" />
        <mention id="written_fg12.12" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_fg12.2" variable="m" concept="monetary-quantity" />
        <mention id="written_fg12.11" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_fg12.3" variable="s" concept="speak-01" />
        <mention id="written_fg12.4" variable="a" concept="argue-01" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_fg12.3" variable="w" concept="web" />
        <mention id="written_fg12.5" variable="w3" concept="web" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_fg12.7" variable="a" concept="and" />
        <mention id="written_fg12.8" variable="t" concept="that" />
        <mention id="written_fg12.9" variable="i" concept="it" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
