<document>
  <sentences docid="written_qa34">
    <amr id="written_qa34.1" order="1" />
    <amr id="written_qa34.2" order="2" />
    <amr id="written_qa34.3" order="3" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_qa34.1" variable="p" concept="planet" />
        <mention id="written_qa34.3" variable="p" concept="planet" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_qa34.1" variable="m" concept="moon" />
        <mention id="written_qa34.2" variable="t2" concept="they" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
