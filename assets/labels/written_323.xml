<document>
  <sentences docid="written_323">
    <amr id="written_323.1" order="1" />
    <amr id="written_323.2" order="2" />
    <amr id="written_323.3" order="3" />
    <amr id="written_323.4" order="4" />
    <amr id="written_323.5" order="5" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_323.1" variable="p" concept="person" />
        <implicitrole id="written_323.4" parentvariable="a" parentconcept="apologize-01" argument="ARG2" />
        <mention id="written_323.5" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_323.1" variable="p2" concept="person" />
        <mention id="written_323.2" variable="p" concept="person" />
        <mention id="written_323.3" variable="s" concept="she" />
        <mention id="written_323.4" variable="s" concept="she" />
        <mention id="written_323.5" variable="s" concept="she" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_323.1" variable="s" concept="suitcase" />
        <mention id="written_323.2" variable="i" concept="it" />
        <mention id="written_323.3" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_323.2" variable="c" concept="country" />
        <implicitrole id="written_323.4" parentvariable="r" parentconcept="return-01" argument="ARG3" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_323.3" variable="l" concept="lose-02" />
        <implicitrole id="written_323.4" parentvariable="a" parentconcept="apologize-01" argument="ARG1" />
        <implicitrole id="written_323.5" parentvariable="f" parentconcept="forgive-01" argument="ARG2" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
