<document>
  <sentences docid="written_ni19">
    <amr id="written_ni19.1" order="1" />
    <amr id="written_ni19.2" order="2" />
    <amr id="written_ni19.3" order="3" />
    <amr id="written_ni19.4" order="4" />
    <amr id="written_ni19.5" order="5" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_ni19.1" variable="p" concept="person" />
        <mention id="written_ni19.2" variable="h" concept="he" />
        <mention id="written_ni19.5" variable="p2" concept="person" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_ni19.2" variable="t2" concept="taxi" />
        <implicitrole id="written_ni19.3" parentvariable="d" parentconcept="drive-01" argument="ARG1" />
        <implicitrole id="written_ni19.5" parentvariable="p" parentconcept="pay-01" argument="ARG3" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_ni19.2" variable="a" concept="airport" />
        <implicitrole id="written_ni19.4" parentvariable="a" parentconcept="arrive-01" argument="ARG4" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_ni19.3" variable="p" concept="person" />
        <implicitrole id="written_ni19.5" parentvariable="p" parentconcept="pay-01" argument="ARG2" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
