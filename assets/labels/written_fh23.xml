<document>
  <sentences docid="written_fh23">
    <amr id="written_fh23.1" order="1" />
    <amr id="written_fh23.2" order="2" />
    <amr id="written_fh23.3" order="3" />
    <amr id="written_fh23.4" order="4" />
    <amr id="written_fh23.5" order="5" />
    <amr id="written_fh23.6" order="6" />
    <amr id="written_fh23.7" order="7" />
    <amr id="written_fh23.8" order="8" />
    <amr id="written_fh23.9" order="9" />
    <amr id="written_fh23.10" order="10" />
    <amr id="written_fh23.11" order="11" />
    <amr id="written_fh23.12" order="12" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_fh23.1" variable="i" concept="i" />
        <mention id="written_fh23.2" variable="i" concept="i" />
        <mention id="written_fh23.4" variable="y" concept="you" />
        <mention id="written_fh23.5" variable="i" concept="i" />
        <mention id="written_fh23.10" variable="y" concept="you" />
        <mention id="written_fh23.12" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_fh23.1" variable="p" concept="product" />
        <mention id="written_fh23.3" variable="t2" concept="this" />
        <mention id="written_fh23.4" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_fh23.6" variable="p" concept="program" />
        <mention id="written_fh23.7" variable="i3" concept="it" />
        <mention id="written_fh23.12" variable="p" concept="program" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_fh23.9" variable="p2" concept="product" />
        <mention id="written_fh23.9" variable="i" concept="it" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
