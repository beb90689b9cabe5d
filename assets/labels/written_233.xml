<document>
  <sentences docid="written_233">
    <amr id="written_233.1" order="1" />
    <amr id="written_233.2" order="2" />
    <amr id="written_233.3" order="3" />
    <amr id="written_233.4" order="4" />
    <amr id="written_233.5" order="5" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_233.1" variable="v" concept="vet" />
        <mention id="written_233.2" variable="p" concept="person" />
        <mention id="written_233.5" variable="v" concept="vet" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_233.1" variable="f" concept="fine-04" />
        <implicitrole id="written_233.5" parentvariable="p" parentconcept="pay-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_233.2" variable="d" concept="dog" />
        <mention id="written_233.3" variable="a2" concept="animal" />
        <mention id="written_233.4" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_233.3" variable="n" concept="neighbor-01" />
        <mention id="written_233.4" variable="s" concept="she" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
