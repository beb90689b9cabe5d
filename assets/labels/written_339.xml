<document>
  <sentences docid="written_339">
    <amr id="written_339.1" order="1" />
    <amr id="written_339.2" order="2" />
    <amr id="written_339.3" order="3" />
    <amr id="written_339.4" order="4" />
    <amr id="written_339.5" order="5" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_339.1" variable="p" concept="person" />
        <mention id="written_339.4" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_339.1" variable="p2" concept="passport" />
        <mention id="written_339.2" variable="i" concept="it" />
        <mention id="written_339.3" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_339.1" variable="t" concept="taxi" />
        <implicitrole id="written_339.2" parentvariable="d" parentconcept="drive-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_339.2" variable="p" concept="person" />
        <mention id="written_339.3" variable="h" concept="he" />
        <mention id="written_339.4" variable="h" concept="he" />
        <mention id="written_339.5" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_339.3" variable="b" concept="bring-01" />
        <implicitrole id="written_339.4" parentvariable="r" parentconcept="reward-01" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_339.4" variable="r" concept="reward-01" />
        <implicitrole id="written_339.5" parentvariable="d" parentconcept="decline-02" argument="ARG1" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
