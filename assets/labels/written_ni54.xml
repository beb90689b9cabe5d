<document>
  <sentences docid="written_ni54">
    <amr id="written_ni54.1" order="1" />
    <amr id="written_ni54.2" order="2" />
    <amr id="written_ni54.3" order="3" />
    <amr id="written_ni54.4" order="4" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_ni54.1" variable="p" concept="person" />
        <mention id="written_ni54.2" variable="h" concept="he" />
        <implicitrole id="written_ni54.4" parentvariable="a" parentconcept="ask-01" argument="ARG2" />
        <implicitrole id="written_ni54.4" parentvariable="b" parentconcept="borrow-01" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_ni54.1" variable="p2" concept="person" />
        <mention id="written_ni54.2" variable="h2" concept="he" />
        <mention id="written_ni54.3" variable="p" concept="person" />
        <mention id="written_ni54.4" variable="h" concept="he" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
