<document>
  <sentences docid="written_101">
    <amr id="written_101.1" order="1" />
    <amr id="written_101.2" order="2" />
    <amr id="written_101.3" order="3" />
    <amr id="written_101.4" order="4" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_101.1" variable="p" concept="person" />
        <mention id="written_101.3" variable="s" concept="she" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_101.1" variable="c" concept="cat" />
        <mention id="written_101.2" variable="i" concept="it" />
        <mention id="written_101.3" variable="i" concept="it" />
        <mention id="written_101.4" variable="c" concept="cat" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
