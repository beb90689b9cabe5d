<document>
  <sentences docid="written_334">
    <amr id="written_334.1" order="1" />
    <amr id="written_334.2" order="2" />
    <amr id="written_334.3" order="3" />
    <amr id="written_334.4" order="4" />
    <amr id="written_334.5" order="5" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_334.1" variable="p" concept="person" />
        <mention id="written_334.3" variable="t" concept="they" />
        <mention id="written_334.5" variable="t" concept="they" />
        <implicitrole id="written_334.5" parentvariable="g" parentconcept="give-in-09" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_334.1" variable="f" concept="facility" />
        <implicitrole id="written_334.2" parentvariable="o" parentconcept="own-01" argument="ARG1" />
        <implicitrole id="written_334.5" parentvariable="r" parentconcept="return-01" argument="ARG4" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_334.1" variable="r" concept="raise-01" />
        <implicitrole id="written_334.2" parentvariable="r" parentconcept="refuse-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-3">
        <implicitrole id="written_334.1" parentvariable="d" parentconcept="demand-01" argument="ARG2" />
        <mention id="written_334.2" variable="p" concept="person" />
        <mention id="written_334.5" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_334.3" variable="s" concept="strike" />
        <mention id="written_334.4" variable="i" concept="it" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
