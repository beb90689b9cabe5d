<document>
  <sentences docid="written_qa39">
    <amr id="written_qa39.1" order="1" />
    <amr id="written_qa39.2" order="2" />
    <amr id="written_qa39.3" order="3" />
    <amr id="written_qa39.4" order="4" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_qa39.1" variable="w" concept="woman" />
        <mention id="written_qa39.4" variable="w" concept="woman" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_qa39.2" variable="g" concept="girl" />
        <mention id="written_qa39.3" variable="s" concept="she" />
        <mention id="written_qa39.4" variable="s2" concept="she" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
