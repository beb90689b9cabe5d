<document>
  <sentences docid="written_106">
    <amr id="written_106.1" order="1" />
    <amr id="written_106.2" order="2" />
    <amr id="written_106.3" order="3" />
    <amr id="written_106.4" order="4" />
    <amr id="written_106.5" order="5" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_106.1" variable="p" concept="person" />
        <mention id="written_106.4" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_106.2" variable="p" concept="person" />
        <mention id="written_106.3" variable="s" concept="she" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_106.3" variable="k" concept="kite" />
        <mention id="written_106.4" variable="i" concept="it" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
