<document>
  <sentences docid="written_745">
    <amr id="written_745.1" order="1" />
    <amr id="written_745.2" order="2" />
    <amr id="written_745.3" order="3" />
    <amr id="written_745.4" order="4" />
    <amr id="written_745.5" order="5" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_745.1" variable="p" concept="person" />
        <mention id="written_745.2" variable="s2" concept="she" />
        <mention id="written_745.3" variable="s" concept="she" />
        <mention id="written_745.5" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_745.1" variable="l" concept="letter" />
        <mention id="written_745.3" variable="l" concept="letter" />
        <mention id="written_745.4" variable="i" concept="it" />
        <mention id="written_745.5" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_745.2" variable="p" concept="person" />
        <mention id="written_745.3" variable="h" concept="he" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
