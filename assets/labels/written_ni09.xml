<document>
  <sentences docid="written_ni09">
    <amr id="written_ni09.1" order="1" />
    <amr id="written_ni09.2" order="2" />
    <amr id="written_ni09.3" order="3" />
    <amr id="written_ni09.4" order="4" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_ni09.1" variable="i" concept="i" />
        <mention id="written_ni09.3" variable="i" concept="i" />
        <mention id="written_ni09.4" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_ni09.1" variable="l" concept="laptop" />
        <mention id="written_ni09.2" variable="i" concept="it" />
        <mention id="written_ni09.4" variable="i2" concept="it" />
        <implicitrole id="written_ni09.4" parentvariable="r2" parentconcept="refund-01" argument="ARG3" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_ni09.1" variable="s" concept="store" />
        <implicitrole id="written_ni09.3" parentvariable="c2" parentconcept="call-02" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_ni09.3" variable="c2" concept="call-02" />
        <implicitrole id="written_ni09.3" parentvariable="a" parentconcept="answer-01" argument="ARG1" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
