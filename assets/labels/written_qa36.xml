<document>
  <sentences docid="written_qa36">
    <amr id="written_qa36.1" order="1" />
    <amr id="written_qa36.2" order="2" />
    <amr id="written_qa36.3" order="3" />
    <amr id="written_qa36.4" order="4" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_qa36.1" variable="t" concept="team" />
        <implicitrole id="written_qa36.2" parentvariable="m" parentconcept="match-03" argument="ARG0" />
        <implicitrole id="written_qa36.3" parentvariable="w" parentconcept="win-01" argument="ARG4" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_qa36.1" variable="t2" concept="team" />
        <implicitrole id="written_qa36.2" parentvariable="m" parentconcept="match-03" argument="ARG1" />
        <mention id="written_qa36.3" variable="t" concept="team" />
        <mention id="written_qa36.4" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_qa36.1" variable="p" concept="play-01" />
        <mention id="written_qa36.2" variable="m" concept="match-03" />
        <implicitrole id="written_qa36.3" parentvariable="w" parentconcept="win-01" argument="ARG2" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
