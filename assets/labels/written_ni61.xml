<document>
  <sentences docid="written_ni61">
    <amr id="written_ni61.1" order="1" />
    <amr id="written_ni61.2" order="2" />
    <amr id="written_ni61.3" order="3" />
    <amr id="written_ni61.4" order="4" />
    <amr id="written_ni61.5" order="5" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_ni61.1" variable="p" concept="person" />
        <mention id="written_ni61.2" variable="s" concept="she" />
        <mention id="written_ni61.5" variable="p2" concept="person" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_ni61.1" variable="l" concept="lamp" />
        <implicitrole id="written_ni61.2" parentvariable="p" parentconcept="price-01" argument="ARG1" />
        <mention id="written_ni61.3" variable="i" concept="it" />
        <mention id="written_ni61.4" variable="i" concept="it" />
        <mention id="written_ni61.5" variable="i" concept="it" />
        <implicitrole id="written_ni61.5" parentvariable="p" parentconcept="pay-01" argument="ARG3" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_ni61.1" variable="s2" concept="shop" />
        <implicitrole id="written_ni61.3" parentvariable="o" parentconcept="own-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-3">
        <implicitrole id="written_ni61.2" parentvariable="a" parentconcept="ask-01" argument="ARG2" />
        <mention id="written_ni61.3" variable="p" concept="person" />
        <mention id="written_ni61.4" variable="s" concept="she" />
        <implicitrole id="written_ni61.5" parentvariable="p" parentconcept="pay-01" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_ni61.3" variable="m" concept="monetary-quantity" />
        <implicitrole id="written_ni61.5" parentvariable="p" parentconcept="pay-01" argument="ARG1" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
