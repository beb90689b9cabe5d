<document>
  <sentences docid="written_qa52">
    <amr id="written_qa52.1" order="1" />
    <amr id="written_qa52.2" order="2" />
    <amr id="written_qa52.3" order="3" />
    <amr id="written_qa52.4" order="4" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_qa52.1" variable="p" concept="person" />
        <mention id="written_qa52.2" variable="p2" concept="person" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_qa52.1" variable="p2" concept="person" />
        <mention id="written_qa52.3" variable="p" concept="person" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
