<document>
  <sentences docid="written_qa12">
    <amr id="written_qa12.1" order="1" />
    <amr id="written_qa12.2" order="2" />
    <amr id="written_qa12.3" order="3" />
    <amr id="written_qa12.4" order="4" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_qa12.1" variable="b" concept="bridge" />
        <mention id="written_qa12.4" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_qa12.1" variable="c" concept="collapse-01" />
        <mention id="written_qa12.2" variable="t" concept="this" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
