<document>
  <sentences docid="written_qa23">
    <amr id="written_qa23.1" order="1" />
    <amr id="written_qa23.2" order="2" />
    <amr id="written_qa23.3" order="3" />
    <amr id="written_qa23.4" order="4" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_qa23.1" variable="i" concept="i" />
        <mention id="written_qa23.2" variable="i" concept="i" />
        <mention id="written_qa23.4" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_qa23.1" variable="l" concept="laptop" />
        <mention id="written_qa23.2" variable="i2" concept="it" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_qa23.2" variable="s" concept="shop" />
        <mention id="written_qa23.3" variable="t" concept="they" />
        <implicitrole id="written_qa23.4" parentvariable="p" parentconcept="pay-01" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_qa23.3" variable="r" concept="replace-01" />
        <implicitrole id="written_qa23.4" parentvariable="p" parentconcept="pay-01" argument="ARG3" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
