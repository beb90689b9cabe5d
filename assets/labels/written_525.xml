<document>
  <sentences docid="written_525">
    <amr id="written_525.1" order="1" />
    <amr id="written_525.2" order="2" />
    <amr id="written_525.3" order="3" />
    <amr id="written_525.4" order="4" />
    <amr id="written_525.5" order="5" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_525.1" variable="m" concept="mango" />
        <mention id="written_525.2" variable="i" concept="it" />
        <mention id="written_525.4" variable="m" concept="mango" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
