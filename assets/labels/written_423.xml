<document>
  <sentences docid="written_423">
    <amr id="written_423.1" order="1" />
    <amr id="written_423.2" order="2" />
    <amr id="written_423.3" order="3" />
    <amr id="written_423.4" order="4" />
    <amr id="written_423.5" order="5" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_423.1" variable="y" concept="you" />
        <mention id="written_423.4" variable="y" concept="you" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_423.1" variable="i" concept="i" />
        <mention id="written_423.5" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_423.3" variable="c" concept="charge-05" />
        <mention id="written_423.4" variable="i" concept="it" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
