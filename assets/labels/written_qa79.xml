<document>
  <sentences docid="written_qa79">
    <amr id="written_qa79.1" order="1" />
    <amr id="written_qa79.2" order="2" />
    <amr id="written_qa79.3" order="3" />
    <amr id="written_qa79.4" order="4" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_qa79.1" variable="p" concept="patient" />
        <mention id="written_qa79.3" variable="s" concept="she" />
        <mention id="written_qa79.4" variable="s" concept="she" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_qa79.1" variable="p2" concept="pain-01" />
        <mention id="written_qa79.2" variable="i" concept="it" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
