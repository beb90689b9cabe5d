<document>
  <sentences docid="written_qa74">
    <amr id="written_qa74.1" order="1" />
    <amr id="written_qa74.2" order="2" />
    <amr id="written_qa74.3" order="3" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_qa74.1" variable="r" concept="river" />
        <mention id="written_qa74.2" variable="i" concept="it" />
        <mention id="written_qa74.3" variable="r" concept="river" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_qa74.2" variable="a" concept="and" />
        <mention id="written_qa74.3" variable="c" concept="country" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
