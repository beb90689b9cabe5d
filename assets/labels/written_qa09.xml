<document>
  <sentences docid="written_qa09">
    <amr id="written_qa09.1" order="1" />
    <amr id="written_qa09.2" order="2" />
    <amr id="written_qa09.3" order="3" />
    <amr id="written_qa09.4" order="4" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_qa09.1" variable="i" concept="i" />
        <mention id="written_qa09.4" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_qa09.3" variable="b" concept="bike" />
        <mention id="written_qa09.4" variable="i2" concept="it" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
