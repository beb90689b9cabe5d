<document>
  <sentences docid="written_qa51">
    <amr id="written_qa51.1" order="1" />
    <amr id="written_qa51.2" order="2" />
    <amr id="written_qa51.3" order="3" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_qa51.1" variable="s" concept="server" />
        <mention id="written_qa51.2" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_qa51.1" variable="c" concept="crash-01" />
        <mention id="written_qa51.3" variable="o2" concept="outage" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
