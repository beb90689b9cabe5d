<document>
  <sentences docid="written_704">
    <amr id="written_704.1" order="1" />
    <amr id="written_704.2" order="2" />
    <amr id="written_704.3" order="3" />
    <amr id="written_704.4" order="4" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_704.1" variable="p" concept="person" />
        <mention id="written_704.3" variable="p" concept="person" />
        <mention id="written_704.4" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_704.1" variable="p2" concept="person" />
        <mention id="written_704.4" variable="s" concept="snail" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_704.1" variable="r" concept="race-02" />
        <implicitrole id="written_704.3" parentvariable="r" parentconcept="run-02" argument="ARG1" />
        <implicitrole id="written_704.4" parentvariable="w" parentconcept="win-01" argument="ARG2" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
