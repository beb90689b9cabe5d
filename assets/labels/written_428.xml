<document>
  <sentences docid="written_428">
    <amr id="written_428.1" order="1" />
    <amr id="written_428.2" order="2" />
    <amr id="written_428.3" order="3" />
    <amr id="written_428.4" order="4" />
    <amr id="written_428.5" order="5" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_428.1" variable="p" concept="person" />
        <mention id="written_428.4" variable="p" concept="person" />
        <implicitrole id="written_428.5" parentvariable="r" parentconcept="repair-01" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_428.1" variable="b" concept="boiler" />
        <implicitrole id="written_428.2" parentvariable="i" parentconcept="inspect-01" argument="ARG1" />
        <implicitrole id="written_428.3" parentvariable="l" parentconcept="leak-01" argument="ARG0" />
        <implicitrole id="written_428.5" parentvariable="r" parentconcept="repair-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_428.2" variable="p" concept="person" />
        <mention id="written_428.3" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_428.3" variable="r" concept="report" />
        <mention id="written_428.4" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_428.3" variable="l" concept="leak-01" />
        <implicitrole id="written_428.4" parentvariable="a2" parentconcept="apologize-01" argument="ARG1" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
