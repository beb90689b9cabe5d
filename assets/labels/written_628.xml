<document>
  <sentences docid="written_628">
    <amr id="written_628.1" order="1" />
    <amr id="written_628.2" order="2" />
    <amr id="written_628.3" order="3" />
    <amr id="written_628.4" order="4" />
    <amr id="written_628.5" order="5" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_628.1" variable="p" concept="person" />
        <implicitrole id="written_628.3" parentvariable="p" parentconcept="play-01" argument="ARG3" />
        <implicitrole id="written_628.4" parentvariable="l" parentconcept="lose-03" argument="ARG2" />
        <mention id="written_628.5" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_628.1" variable="p2" concept="person" />
        <mention id="written_628.2" variable="p" concept="person" />
        <mention id="written_628.3" variable="h" concept="he" />
        <mention id="written_628.4" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_628.1" variable="m" concept="match-03" />
        <implicitrole id="written_628.2" parentvariable="a" parentconcept="agree-01" argument="ARG1" />
        <implicitrole id="written_628.3" parentvariable="p" parentconcept="play-01" argument="ARG1" />
        <implicitrole id="written_628.4" parentvariable="l" parentconcept="lose-03" argument="ARG1" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
