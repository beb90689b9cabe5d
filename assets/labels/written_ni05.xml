<document>
  <sentences docid="written_ni05">
    <amr id="written_ni05.1" order="1" />
    <amr id="written_ni05.2" order="2" />
    <amr id="written_ni05.3" order="3" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_ni05.1" variable="p" concept="person" />
        <mention id="written_ni05.3" variable="p2" concept="person" />
        <implicitrole id="written_ni05.3" parentvariable="p" parentconcept="pay-01" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_ni05.1" variable="p2" concept="person" />
        <mention id="written_ni05.2" variable="h" concept="he" />
        <mention id="written_ni05.3" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_ni05.1" variable="b" concept="bike" />
        <mention id="written_ni05.2" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_ni05.2" variable="t" concept="tire" />
        <implicitrole id="written_ni05.3" parentvariable="p" parentconcept="pay-01" argument="ARG3" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_ni05.3" variable="o" concept="offer-01" />
        <implicitrole id="written_ni05.3" parentvariable="r" parentconcept="refuse-01" argument="ARG1" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
