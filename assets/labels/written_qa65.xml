<document>
  <sentences docid="written_qa65">
    <amr id="written_qa65.1" order="1" />
    <amr id="written_qa65.2" order="2" />
    <amr id="written_qa65.3" order="3" />
    <amr id="written_qa65.4" order="4" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_qa65.1" variable="o" concept="organization" />
        <mention id="written_qa65.2" variable="o" concept="organization" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_qa65.2" variable="c" concept="cut-02" />
        <mention id="written_qa65.3" variable="t" concept="this" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_qa65.3" variable="p" concept="person" />
        <mention id="written_qa65.4" variable="t" concept="they" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
