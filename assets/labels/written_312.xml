<document>
  <sentences docid="written_312">
    <amr id="written_312.1" order="1" />
    <amr id="written_312.2" order="2" />
    <amr id="written_312.3" order="3" />
    <amr id="written_312.4" order="4" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_312.1" variable="p" concept="person" />
        <mention id="written_312.4" variable="p" concept="person" />
        <implicitrole id="written_312.4" parentvariable="a" parentconcept="ask-02" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_312.1" variable="b" concept="bicycle" />
        <mention id="written_312.2" variable="i" concept="it" />
        <implicitrole id="written_312.4" parentvariable="r" parentconcept="refund-01" argument="ARG3" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_312.1" variable="p2" concept="person" />
        <mention id="written_312.2" variable="h" concept="he" />
        <mention id="written_312.4" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_312.4" variable="r" concept="refund-01" />
        <implicitrole id="written_312.4" parentvariable="r2" parentconcept="refuse-01" argument="ARG1" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
