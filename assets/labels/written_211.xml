<document>
  <sentences docid="written_211">
    <amr id="written_211.1" order="1" />
    <amr id="written_211.2" order="2" />
    <amr id="written_211.3" order="3" />
    <amr id="written_211.4" order="4" />
    <amr id="written_211.5" order="5" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_211.1" variable="p" concept="person" />
        <mention id="written_211.2" variable="s" concept="she" />
        <implicitrole id="written_211.3" parentvariable="r" parentconcept="return-02" argument="ARG2" />
        <mention id="written_211.5" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_211.1" variable="p2" concept="person" />
        <mention id="written_211.2" variable="h" concept="he" />
        <mention id="written_211.3" variable="h" concept="he" />
        <mention id="written_211.4" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_211.2" variable="d" concept="deposit" />
        <mention id="written_211.3" variable="m" concept="money" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_211.3" variable="o" concept="order-01" />
        <implicitrole id="written_211.4" parentvariable="a" parentconcept="appeal-01" argument="ARG1" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
