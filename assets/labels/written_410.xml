<document>
  <sentences docid="written_410">
    <amr id="written_410.1" order="1" />
    <amr id="written_410.2" order="2" />
    <amr id="written_410.3" order="3" />
    <amr id="written_410.4" order="4" />
    <amr id="written_410.5" order="5" />
    <amr id="written_410.6" order="6" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_410.1" variable="w" concept="we" />
        <mention id="written_410.4" variable="w" concept="we" />
        <mention id="written_410.6" variable="w" concept="we" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_410.1" variable="h" concept="hotel" />
        <mention id="written_410.3" variable="h" concept="hotel" />
        <implicitrole id="written_410.6" parentvariable="l" parentconcept="leave-11" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_410.1" variable="c" concept="city" />
        <mention id="written_410.2" variable="c" concept="city" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_410.4" variable="r" concept="room" />
        <implicitrole id="written_410.5" parentvariable="h" parentconcept="have-degree-91" argument="ARG4" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_410.4" variable="r2" concept="room" />
        <mention id="written_410.5" variable="i" concept="it" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
