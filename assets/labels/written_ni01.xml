<document>
  <sentences docid="written_ni01">
    <amr id="written_ni01.1" order="1" />
    <amr id="written_ni01.2" order="2" />
    <amr id="written_ni01.3" order="3" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_ni01.1" variable="p" concept="person" />
        <mention id="written_ni01.2" variable="p" concept="person" />
        <implicitrole id="written_ni01.3" parentvariable="c" parentconcept="call-02" argument="ARG1" />
        <implicitrole id="written_ni01.3" parentvariable="a2" parentconcept="apologize-01" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_ni01.1" variable="p2" concept="person" />
        <mention id="written_ni01.3" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_ni01.1" variable="c" concept="call-02" />
        <implicitrole id="written_ni01.2" parentvariable="a" parentconcept="answer-01" argument="ARG1" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
