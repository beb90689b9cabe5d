<document>
  <sentences docid="written_735">
    <amr id="written_735.1" order="1" />
    <amr id="written_735.2" order="2" />
    <amr id="written_735.3" order="3" />
    <amr id="written_735.4" order="4" />
    <amr id="written_735.5" order="5" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_735.1" variable="p" concept="person" />
        <mention id="written_735.2" variable="h" concept="he" />
        <implicitrole id="written_735.2" parentvariable="b" parentconcept="borrow-01" argument="ARG2" />
        <mention id="written_735.5" variable="p" concept="professor" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_735.1" variable="m" concept="machine" />
        <mention id="written_735.2" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_735.2" variable="p" concept="person" />
        <mention id="written_735.3" variable="h" concept="he" />
        <mention id="written_735.4" variable="h" concept="he" />
        <mention id="written_735.5" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_735.3" variable="a" concept="ancient" />
        <implicitrole id="written_735.4" parentvariable="a" parentconcept="arrive-01" argument="ARG4" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
