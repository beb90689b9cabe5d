<document>
  <sentences docid="written_ni77">
    <amr id="written_ni77.1" order="1" />
    <amr id="written_ni77.2" order="2" />
    <amr id="written_ni77.3" order="3" />
    <amr id="written_ni77.4" order="4" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_ni77.1" variable="p" concept="person" />
        <mention id="written_ni77.2" variable="s" concept="she" />
        <mention id="written_ni77.4" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_ni77.1" variable="s" concept="school" />
        <mention id="written_ni77.4" variable="t" concept="there" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_ni77.2" variable="p" concept="person" />
        <mention id="written_ni77.3" variable="s" concept="she" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
