<document>
  <sentences docid="written_650">
    <amr id="written_650.1" order="1" />
    <amr id="written_650.2" order="2" />
    <amr id="written_650.3" order="3" />
    <amr id="written_650.4" order="4" />
    <amr id="written_650.5" order="5" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_650.1" variable="p" concept="person" />
        <mention id="written_650.5" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_650.1" variable="p2" concept="person" />
        <mention id="written_650.3" variable="p" concept="person" />
        <mention id="written_650.4" variable="s" concept="she" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_650.2" variable="f" concept="flat" />
        <mention id="written_650.5" variable="p2" concept="place" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
