<document>
  <sentences docid="written_ni66">
    <amr id="written_ni66.1" order="1" />
    <amr id="written_ni66.2" order="2" />
    <amr id="written_ni66.3" order="3" />
    <amr id="written_ni66.4" order="4" />
    <amr id="written_ni66.5" order="5" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_ni66.1" variable="w" concept="we" />
        <mention id="written_ni66.2" variable="w" concept="we" />
        <mention id="written_ni66.3" variable="w" concept="we" />
        <implicitrole id="written_ni66.3" parentvariable="a2" parentconcept="apologize-01" argument="ARG2" />
        <mention id="written_ni66.5" variable="w" concept="we" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_ni66.1" variable="r" concept="room" />
        <mention id="written_ni66.2" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_ni66.1" variable="b2" concept="building" />
        <implicitrole id="written_ni66.2" parentvariable="c" parentconcept="check-in-02" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_ni66.2" variable="r" concept="ready-02" />
        <implicitrole id="written_ni66.3" parentvariable="a2" parentconcept="apologize-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_ni66.3" variable="r" concept="receptionist" />
        <mention id="written_ni66.4" variable="s" concept="she" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
