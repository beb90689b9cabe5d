<document>
  <sentences docid="written_717">
    <amr id="written_717.1" order="1" />
    <amr id="written_717.2" order="2" />
    <amr id="written_717.3" order="3" />
    <amr id="written_717.4" order="4" />
    <amr id="written_717.5" order="5" />
    <amr id="written_717.6" order="6" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_717.1" variable="p" concept="person" />
        <mention id="written_717.2" variable="h3" concept="he" />
        <mention id="written_717.4" variable="p" concept="person" />
        <mention id="written_717.6" variable="m" concept="man" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_717.1" variable="c" concept="circus" />
        <mention id="written_717.2" variable="i" concept="it" />
        <implicitrole id="written_717.5" parentvariable="r" parentconcept="return-01" argument="ARG4" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_717.2" variable="p" concept="person" />
        <mention id="written_717.3" variable="p" concept="person" />
        <mention id="written_717.4" variable="h" concept="he" />
        <mention id="written_717.5" variable="h" concept="he" />
        <mention id="written_717.6" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_717.3" variable="r" concept="run-02" />
        <implicitrole id="written_717.6" parentvariable="f" parentconcept="forgive-01" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_717.3" variable="c" concept="city" />
        <implicitrole id="written_717.5" parentvariable="r" parentconcept="return-01" argument="ARG3" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
