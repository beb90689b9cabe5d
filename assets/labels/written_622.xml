<document>
  <sentences docid="written_622">
    <amr id="written_622.1" order="1" />
    <amr id="written_622.2" order="2" />
    <amr id="written_622.3" order="3" />
    <amr id="written_622.4" order="4" />
    <amr id="written_622.5" order="5" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_622.1" variable="p" concept="person" />
        <mention id="written_622.2" variable="h" concept="he" />
        <mention id="written_622.3" variable="p" concept="person" />
        <mention id="written_622.4" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_622.1" variable="r" concept="rob-01" />
        <implicitrole id="written_622.3" parentvariable="a" parentconcept="arrest-01" argument="ARG2" />
        <implicitrole id="written_622.4" parentvariable="c" parentconcept="confess-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_622.2" variable="p" concept="person" />
        <implicitrole id="written_622.3" parentvariable="a" parentconcept="arrest-01" argument="ARG0" />
        <mention id="written_622.5" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_622.3" variable="a" concept="arrest-01" />
        <mention id="written_622.5" variable="a" concept="arrest-01" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
