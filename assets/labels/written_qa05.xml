<document>
  <sentences docid="written_qa05">
    <amr id="written_qa05.1" order="1" />
    <amr id="written_qa05.2" order="2" />
    <amr id="written_qa05.3" order="3" />
    <amr id="written_qa05.4" order="4" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_qa05.1" variable="c" concept="company" />
        <mention id="written_qa05.2" variable="t" concept="they" />
        <implicitrole id="written_qa05.3" parentvariable="a" parentconcept="apply-01" argument="ARG2" />
        <implicitrole id="written_qa05.4" parentvariable="h" parentconcept="hire-01" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_qa05.3" variable="p" concept="person" />
        <mention id="written_qa05.4" variable="h2" concept="he" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
