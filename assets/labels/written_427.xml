<document>
  <sentences docid="written_427">
    <amr id="written_427.1" order="1" />
    <amr id="written_427.2" order="2" />
    <amr id="written_427.3" order="3" />
    <amr id="written_427.4" order="4" />
    <amr id="written_427.5" order="5" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_427.1" variable="d" concept="delete-01" />
        <mention id="written_427.2" variable="t" concept="this" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_427.1" variable="p" concept="photo" />
        <mention id="written_427.3" variable="t" concept="they" />
        <mention id="written_427.5" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_427.1" variable="i" concept="i" />
        <mention id="written_427.3" variable="i" concept="i" />
        <mention id="written_427.3" variable="p3" concept="person" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_427.3" variable="p2" concept="person" />
        <mention id="written_427.4" variable="s" concept="she" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
