<document>
  <sentences docid="written_405">
    <amr id="written_405.1" order="1" />
    <amr id="written_405.2" order="2" />
    <amr id="written_405.3" order="3" />
    <amr id="written_405.4" order="4" />
    <amr id="written_405.5" order="5" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_405.1" variable="p" concept="person" />
        <implicitrole id="written_405.2" parentvariable="p" parentconcept="pay-01" argument="ARG2" />
        <implicitrole id="written_405.4" parentvariable="r" parentconcept="refund-01" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_405.1" variable="p2" concept="person" />
        <mention id="written_405.2" variable="p2" concept="person" />
        <mention id="written_405.3" variable="s" concept="she" />
        <mention id="written_405.4" variable="s" concept="she" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_405.1" variable="b" concept="bike" />
        <implicitrole id="written_405.2" parentvariable="p" parentconcept="pay-01" argument="ARG3" />
        <mention id="written_405.3" variable="i" concept="it" />
        <implicitrole id="written_405.4" parentvariable="r" parentconcept="refund-01" argument="ARG3" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_405.4" variable="w" concept="want-01" />
        <mention id="written_405.5" variable="t" concept="that" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
