<document>
  <sentences docid="written_qa19">
    <amr id="written_qa19.1" order="1" />
    <amr id="written_qa19.2" order="2" />
    <amr id="written_qa19.3" order="3" />
    <amr id="written_qa19.4" order="4" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_qa19.1" variable="l" concept="landlord" />
        <mention id="written_qa19.4" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_qa19.1" variable="l2" concept="lease" />
        <mention id="written_qa19.2" variable="i" concept="it" />
        <implicitrole id="written_qa19.3" parentvariable="s2" parentconcept="sign-02" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-2">
        <implicitrole id="written_qa19.1" parentvariable="s" parentconcept="send-01" argument="ARG2" />
        <mention id="written_qa19.2" variable="p" concept="person" />
        <mention id="written_qa19.3" variable="s" concept="she" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_qa19.3" variable="r" concept="refuse-01" />
        <mention id="written_qa19.4" variable="t" concept="that" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
