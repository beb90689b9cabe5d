<document>
  <sentences docid="written_212">
    <amr id="written_212.1" order="1" />
    <amr id="written_212.2" order="2" />
    <amr id="written_212.3" order="3" />
    <amr id="written_212.4" order="4" />
    <amr id="written_212.5" order="5" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_212.1" variable="f" concept="ferry" />
        <mention id="written_212.2" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_212.1" variable="s" concept="strike-01" />
        <mention id="written_212.3" variable="a" concept="accident" />
        <implicitrole id="written_212.5" parentvariable="i" parentconcept="investigate-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_212.1" variable="i" concept="island" />
        <mention id="written_212.4" variable="i" concept="island" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_212.3" variable="f" concept="fisherman" />
        <mention id="written_212.4" variable="h" concept="he" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
