<document>
  <sentences docid="written_fl05">
    <amr id="written_fl05.1" order="1" />
    <amr id="written_fl05.2" order="2" />
    <amr id="written_fl05.3" order="3" />
    <amr id="written_fl05.4" order="4" />
    <amr id="written_fl05.5" order="5" />
    <amr id="written_fl05.6" order="6" />
    <amr id="written_fl05.7" order="7" />
    <amr id="written_fl05.8" order="8" />
    <amr id="written_fl05.9" order="9" />
    <amr id="written_fl05.10" order="10" />
    <amr id="written_fl05.11" order="11" />
    <amr id="written_fl05.12" order="12" />
    <amr id="written_fl05.13" order="13" />
    <amr id="written_fl05.14" order="14" />
    <amr id="written_fl05.15" order="15" />
    <amr id="written_fl05.16" order="16" />
    <amr id="written_fl05.17" order="17" />
    <amr id="written_fl05.18" order="18" />
    <amr id="written_fl05.19" order="19" />
    <amr id="written_fl05.20" order="20" />
    <amr id="written_fl05.21" order="21" />
    <amr id="written_fl05.22" order="22" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_fl05.1" variable="w" concept="we" />
        <mention id="written_fl05.2" variable="w" concept="we" />
        <mention id="written_fl05.3" variable="w" concept="we" />
        <mention id="written_fl05.6" variable="y" concept="you" />
        <mention id="written_fl05.18" variable="w" concept="we" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_fl05.3" variable="p" concept="person" />
        <mention id="written_fl05.15" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_fl05.4" variable="i" concept="i" />
        <mention id="written_fl05.5" variable="i" concept="i" />
        <mention id="written_fl05.7" variable="y" concept="you" />
        <mention id="written_fl05.8" variable="y" concept="you" />
        <mention id="written_fl05.9" variable="y" concept="you" />
        <mention id="written_fl05.10" variable="i" concept="i" />
        <mention id="written_fl05.14" variable="i" concept="i" />
        <mention id="written_fl05.15" variable="y" concept="you" />
        <mention id="written_fl05.19" variable="y" concept="you" />
        <mention id="written_fl05.22" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_fl05.10" variable="g" concept="guy" />
        <mention id="written_fl05.12" variable="h" concept="he" />
        <mention id="written_fl05.14" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_fl05.10" variable="d" concept="date-entity" />
        <mention id="written_fl05.12" variable="d" concept="date-entity" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_fl05.16" variable="h2" concept="he" />
        <mention id="written_fl05.17" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_fl05.16" variable="s" concept="she" />
        <mention id="written_fl05.17" variable="s" concept="she" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_fl05.18" variable="c" concept="cat" />
        <mention id="written_fl05.21" variable="h" concept="he" />
        <mention id="written_fl05.22" variable="c" concept="cat" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
