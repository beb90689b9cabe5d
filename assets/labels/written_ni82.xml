<document>
  <sentences docid="written_ni82">
    <amr id="written_ni82.1" order="1" />
    <amr id="written_ni82.2" order="2" />
    <amr id="written_ni82.3" order="3" />
    <amr id="written_ni82.4" order="4" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_ni82.1" variable="p" concept="plane" />
        <implicitrole id="written_ni82.2" parentvariable="w" parentconcept="wait-01" argument="ARG2" />
        <implicitrole id="written_ni82.3" parentvariable="b" parentconcept="board-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_ni82.1" variable="d" concept="delay-01" />
        <implicitrole id="written_ni82.4" parentvariable="a2" parentconcept="apologize-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_ni82.2" variable="p" concept="passenger" />
        <mention id="written_ni82.3" variable="t" concept="they" />
        <mention id="written_ni82.4" variable="t" concept="they" />
        <implicitrole id="written_ni82.4" parentvariable="a2" parentconcept="apologize-01" argument="ARG2" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
