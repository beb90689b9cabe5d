<document>
  <sentences docid="written_qa55">
    <amr id="written_qa55.1" order="1" />
    <amr id="written_qa55.2" order="2" />
    <amr id="written_qa55.3" order="3" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_qa55.1" variable="p" concept="person" />
        <mention id="written_qa55.3" variable="s" concept="she" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_qa55.1" variable="i" concept="i" />
        <mention id="written_qa55.3" variable="i" concept="i" />
        <implicitrole id="written_qa55.3" parentvariable="v" parentconcept="visit-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_qa55.1" variable="s" concept="scarf" />
        <mention id="written_qa55.2" variable="i2" concept="it" />
        <mention id="written_qa55.3" variable="i2" concept="it" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
