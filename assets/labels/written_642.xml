<document>
  <sentences docid="written_642">
    <amr id="written_642.1" order="1" />
    <amr id="written_642.2" order="2" />
    <amr id="written_642.3" order="3" />
    <amr id="written_642.4" order="4" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_642.1" variable="p" concept="person" />
        <mention id="written_642.2" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_642.1" variable="p2" concept="person" />
        <mention id="written_642.1" variable="y" concept="you" />
        <mention id="written_642.3" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_642.2" variable="b" concept="box" />
        <mention id="written_642.4" variable="i" concept="it" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
