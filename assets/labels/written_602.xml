<document>
  <sentences docid="written_602">
    <amr id="written_602.1" order="1" />
    <amr id="written_602.2" order="2" />
    <amr id="written_602.3" order="3" />
    <amr id="written_602.4" order="4" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_602.1" variable="p" concept="person" />
        <mention id="written_602.4" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_602.1" variable="p2" concept="person" />
        <mention id="written_602.2" variable="p" concept="person" />
        <mention id="written_602.3" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_602.1" variable="c" concept="call-01" />
        <implicitrole id="written_602.3" parentvariable="a" parentconcept="answer-01" argument="ARG1" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
