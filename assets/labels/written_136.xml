<document>
  <sentences docid="written_136">
    <amr id="written_136.1" order="1" />
    <amr id="written_136.2" order="2" />
    <amr id="written_136.3" order="3" />
    <amr id="written_136.4" order="4" />
    <amr id="written_136.5" order="5" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_136.1" variable="f" concept="frog" />
        <mention id="written_136.2" variable="i" concept="it" />
        <mention id="written_136.3" variable="i" concept="it" />
        <mention id="written_136.5" variable="f" concept="frog" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_136.3" variable="f" concept="fly" />
        <mention id="written_136.4" variable="f" concept="fly" />
        <mention id="written_136.5" variable="i" concept="it" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
