<document>
  <sentences docid="written_qa26">
    <amr id="written_qa26.1" order="1" />
    <amr id="written_qa26.2" order="2" />
    <amr id="written_qa26.3" order="3" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_qa26.1" variable="d" concept="dog" />
        <mention id="written_qa26.3" variable="d" concept="dog" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_qa26.1" variable="s" concept="squirrel" />
        <mention id="written_qa26.2" variable="i" concept="it" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
