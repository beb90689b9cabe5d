<document>
  <sentences docid="written_107">
    <amr id="written_107.1" order="1" />
    <amr id="written_107.2" order="2" />
    <amr id="written_107.3" order="3" />
    <amr id="written_107.4" order="4" />
    <amr id="written_107.5" order="5" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_107.1" variable="p" concept="person" />
        <mention id="written_107.3" variable="h" concept="he" />
        <mention id="written_107.5" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_107.1" variable="c" concept="car" />
        <mention id="written_107.2" variable="i" concept="it" />
        <mention id="written_107.5" variable="c" concept="car" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_107.3" variable="c" concept="car" />
        <mention id="written_107.4" variable="i" concept="it" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
