<document>
  <sentences docid="written_qa80">
    <amr id="written_qa80.1" order="1" speaker="Mum" />
    <amr id="written_qa80.2" order="2" speaker="Jake" />
    <amr id="written_qa80.3" order="3" speaker="Mum" />
    <amr id="written_qa80.4" order="4" speaker="Jake" />
    <amr id="written_qa80.5" order="5" speaker="Jake" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_qa80.1" variable="y" concept="you" />
        <implicitrole id="written_qa80.2" parentvariable="l" parentconcept="leave-11" argument="ARG0" />
        <mention id="written_qa80.3" variable="y" concept="you" />
        <mention id="written_qa80.4" variable="i" concept="i" />
        <mention id="written_qa80.5" variable="i2" concept="i" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_qa80.1" variable="l" concept="library" />
        <implicitrole id="written_qa80.2" parentvariable="l" parentconcept="leave-11" argument="ARG1" />
        <implicitrole id="written_qa80.3" parentvariable="r" parentconcept="return-02" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_qa80.3" variable="b" concept="book" />
        <mention id="written_qa80.5" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_qa80.3" variable="r" concept="return-02" />
        <implicitrole id="written_qa80.4" parentvariable="f" parentconcept="forget-01" argument="ARG1" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
