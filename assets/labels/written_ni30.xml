<document>
  <sentences docid="written_ni30">
    <amr id="written_ni30.1" order="1" />
    <amr id="written_ni30.2" order="2" />
    <amr id="written_ni30.3" order="3" />
    <amr id="written_ni30.4" order="4" />
    <amr id="written_ni30.5" order="5" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_ni30.1" variable="p" concept="person" />
        <mention id="written_ni30.2" variable="s" concept="she" />
        <mention id="written_ni30.3" variable="s" concept="she" />
        <mention id="written_ni30.4" variable="p" concept="person" />
        <mention id="written_ni30.5" variable="s" concept="she" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_ni30.4" variable="d" concept="discover-01" />
        <mention id="written_ni30.5" variable="d" concept="discover-01" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
