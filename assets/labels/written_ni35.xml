<document>
  <sentences docid="written_ni35">
    <amr id="written_ni35.1" order="1" />
    <amr id="written_ni35.2" order="2" />
    <amr id="written_ni35.3" order="3" />
    <amr id="written_ni35.4" order="4" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_ni35.1" variable="p" concept="person" />
        <mention id="written_ni35.3" variable="s2" concept="she" />
        <implicitrole id="written_ni35.3" parentvariable="r" parentconcept="return-02" argument="ARG2" />
        <mention id="written_ni35.4" variable="s" concept="she" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_ni35.1" variable="w" concept="wallet" />
        <mention id="written_ni35.2" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_ni35.2" variable="p" concept="person" />
        <mention id="written_ni35.3" variable="h" concept="he" />
        <mention id="written_ni35.4" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_ni35.3" variable="r" concept="return-02" />
        <implicitrole id="written_ni35.4" parentvariable="r" parentconcept="reward-01" argument="ARG2" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
