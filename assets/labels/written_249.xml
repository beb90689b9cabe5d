<document>
  <sentences docid="written_249">
    <amr id="written_249.1" order="1" />
    <amr id="written_249.2" order="2" />
    <amr id="written_249.3" order="3" />
    <amr id="written_249.4" order="4" />
    <amr id="written_249.5" order="5" />
    <amr id="written_249.6" order="6" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_249.1" variable="g" concept="girl" />
        <mention id="written_249.2" variable="s2" concept="she" />
        <mention id="written_249.6" variable="c" concept="child" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_249.2" variable="p" concept="person" />
        <mention id="written_249.3" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_249.4" variable="p" concept="person" />
        <mention id="written_249.5" variable="h" concept="he" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
