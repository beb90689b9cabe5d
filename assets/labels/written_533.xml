<document>
  <sentences docid="written_533">
    <amr id="written_533.1" order="1" />
    <amr id="written_533.2" order="2" />
    <amr id="written_533.3" order="3" />
    <amr id="written_533.4" order="4" />
    <amr id="written_533.5" order="5" />
    <amr id="written_533.6" order="6" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_533.1" variable="p" concept="person" />
        <mention id="written_533.2" variable="h" concept="he" />
        <implicitrole id="written_533.3" parentvariable="h2" parentconcept="help-01" argument="ARG2" />
        <mention id="written_533.4" variable="p" concept="person" />
        <mention id="written_533.5" variable="h" concept="he" />
        <mention id="written_533.6" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_533.2" variable="p" concept="person" />
        <mention id="written_533.3" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_533.4" variable="w" concept="we" />
        <mention id="written_533.6" variable="w" concept="we" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_533.4" variable="w2" concept="wheelchair" />
        <implicitrole id="written_533.5" parentvariable="d" parentconcept="decline-02" argument="ARG1" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
