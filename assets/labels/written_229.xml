<document>
  <sentences docid="written_229">
    <amr id="written_229.1" order="1" />
    <amr id="written_229.2" order="2" />
    <amr id="written_229.3" order="3" />
    <amr id="written_229.4" order="4" />
    <amr id="written_229.5" order="5" />
    <amr id="written_229.6" order="6" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_229.1" variable="c2" concept="crane" />
        <mention id="written_229.4" variable="m" concept="machine" />
        <mention id="written_229.5" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_229.1" variable="c" concept="collapse-01" />
        <mention id="written_229.2" variable="c" concept="collapse-01" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_229.1" variable="s" concept="shipyard" />
        <mention id="written_229.6" variable="y" concept="yard" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_229.2" variable="p" concept="person" />
        <mention id="written_229.3" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_229.4" variable="p" concept="person" />
        <mention id="written_229.5" variable="s" concept="she" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
