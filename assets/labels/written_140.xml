<document>
  <sentences docid="written_140">
    <amr id="written_140.1" order="1" />
    <amr id="written_140.2" order="2" />
    <amr id="written_140.3" order="3" />
    <amr id="written_140.4" order="4" />
    <amr id="written_140.5" order="5" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_140.1" variable="p" concept="person" />
        <mention id="written_140.2" variable="h" concept="he" />
        <mention id="written_140.3" variable="h" concept="he" />
        <mention id="written_140.4" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_140.2" variable="g" concept="goat" />
        <mention id="written_140.3" variable="t" concept="they" />
        <mention id="written_140.5" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_140.4" variable="f" concept="fence" />
        <mention id="written_140.5" variable="i" concept="it" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
