<document>
  <sentences docid="written_637">
    <amr id="written_637.1" order="1" />
    <amr id="written_637.2" order="2" />
    <amr id="written_637.3" order="3" />
    <amr id="written_637.4" order="4" />
    <amr id="written_637.5" order="5" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_637.2" variable="p" concept="person" />
        <mention id="written_637.4" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_637.2" variable="p2" concept="person" />
        <mention id="written_637.3" variable="s" concept="she" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
