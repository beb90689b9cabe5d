<document>
  <sentences docid="written_711">
    <amr id="written_711.1" order="1" />
    <amr id="written_711.2" order="2" />
    <amr id="written_711.3" order="3" />
    <amr id="written_711.4" order="4" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_711.1" variable="p" concept="person" />
        <mention id="written_711.3" variable="s" concept="she" />
        <mention id="written_711.4" variable="s" concept="she" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_711.1" variable="p2" concept="person" />
        <mention id="written_711.3" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_711.1" variable="t" concept="train" />
        <mention id="written_711.4" variable="t" concept="train" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
