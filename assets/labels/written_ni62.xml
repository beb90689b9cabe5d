<document>
  <sentences docid="written_ni62">
    <amr id="written_ni62.1" order="1" />
    <amr id="written_ni62.2" order="2" />
    <amr id="written_ni62.3" order="3" />
    <amr id="written_ni62.4" order="4" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_ni62.1" variable="p" concept="person" />
        <mention id="written_ni62.2" variable="h" concept="he" />
        <mention id="written_ni62.3" variable="h2" concept="he" />
        <mention id="written_ni62.4" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_ni62.1" variable="c" concept="company" />
        <implicitrole id="written_ni62.4" parentvariable="r" parentconcept="resign-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_ni62.2" variable="r" concept="raise-01" />
        <mention id="written_ni62.3" variable="i" concept="it" />
        <mention id="written_ni62.4" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-3">
        <implicitrole id="written_ni62.2" parentvariable="a" parentconcept="ask-02" argument="ARG2" />
        <mention id="written_ni62.3" variable="p" concept="person" />
        <mention id="written_ni62.4" variable="h" concept="he" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
