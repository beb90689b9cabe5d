<document>
  <sentences docid="written_247">
    <amr id="written_247.1" order="1" />
    <amr id="written_247.2" order="2" />
    <amr id="written_247.3" order="3" />
    <amr id="written_247.4" order="4" />
    <amr id="written_247.5" order="5" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_247.1" variable="t" concept="team" />
        <mention id="written_247.2" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_247.1" variable="t2" concept="team" />
        <mention id="written_247.3" variable="t" concept="team" />
        <mention id="written_247.4" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_247.1" variable="b" concept="beat-03" />
        <mention id="written_247.2" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-3">
        <implicitrole id="written_247.1" parentvariable="b" parentconcept="beat-03" argument="ARG2" />
        <implicitrole id="written_247.4" parentvariable="r" parentconcept="referee-01" argument="ARG1" />
        <mention id="written_247.5" variable="g" concept="game" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_247.4" variable="p" concept="person" />
        <mention id="written_247.5" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_247.4" variable="p2" concept="person" />
        <mention id="written_247.5" variable="s2" concept="she" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
