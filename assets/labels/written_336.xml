<document>
  <sentences docid="written_336">
    <amr id="written_336.1" order="1" />
    <amr id="written_336.2" order="2" />
    <amr id="written_336.3" order="3" />
    <amr id="written_336.4" order="4" />
    <amr id="written_336.5" order="5" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_336.1" variable="p" concept="person" />
        <mention id="written_336.4" variable="p" concept="person" />
        <mention id="written_336.5" variable="s2" concept="she" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_336.1" variable="p2" concept="person" />
        <mention id="written_336.2" variable="p2" concept="person" />
        <mention id="written_336.3" variable="s" concept="she" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_336.2" variable="p" concept="person" />
        <mention id="written_336.4" variable="b" concept="boy" />
        <mention id="written_336.5" variable="h" concept="he" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
