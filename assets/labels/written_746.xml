<document>
  <sentences docid="written_746">
    <amr id="written_746.1" order="1" />
    <amr id="written_746.2" order="2" />
    <amr id="written_746.3" order="3" />
    <amr id="written_746.4" order="4" />
    <amr id="written_746.5" order="5" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_746.1" variable="m" concept="magpie" />
        <mention id="written_746.2" variable="s" concept="she" />
        <mention id="written_746.4" variable="b" concept="bird" />
        <mention id="written_746.5" variable="s" concept="she" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_746.1" variable="r" concept="ring" />
        <mention id="written_746.2" variable="i" concept="it" />
        <mention id="written_746.4" variable="r2" concept="ring" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_746.1" variable="p" concept="princess" />
        <mention id="written_746.3" variable="p" concept="princess" />
        <implicitrole id="written_746.4" parentvariable="r" parentconcept="return-02" argument="ARG2" />
        <implicitrole id="written_746.5" parentvariable="r" parentconcept="reward-01" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_746.1" variable="s" concept="steal-01" />
        <implicitrole id="written_746.4" parentvariable="s" parentconcept="sorry-01" argument="ARG2" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
