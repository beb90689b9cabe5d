<document>
  <sentences docid="written_qa40">
    <amr id="written_qa40.1" order="1" />
    <amr id="written_qa40.2" order="2" />
    <amr id="written_qa40.3" order="3" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_qa40.1" variable="r" concept="rise-01" />
        <mention id="written_qa40.2" variable="t" concept="that" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_qa40.2" variable="g" concept="government-organization" />
        <mention id="written_qa40.3" variable="i" concept="it" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
