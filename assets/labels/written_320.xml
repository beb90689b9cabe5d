<document>
  <sentences docid="written_320">
    <amr id="written_320.1" order="1" />
    <amr id="written_320.2" order="2" />
    <amr id="written_320.3" order="3" />
    <amr id="written_320.4" order="4" />
    <amr id="written_320.5" order="5" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_320.1" variable="p" concept="person" />
        <mention id="written_320.5" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_320.1" variable="c" concept="cat" />
        <mention id="written_320.2" variable="a" concept="animal" />
        <mention id="written_320.3" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_320.1" variable="p2" concept="person" />
        <mention id="written_320.2" variable="v" concept="vet" />
        <mention id="written_320.3" variable="s" concept="she" />
        <implicitrole id="written_320.4" parentvariable="r" parentconcept="remove-01" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_320.3" variable="t" concept="thorn" />
        <implicitrole id="written_320.4" parentvariable="r" parentconcept="remove-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_320.3" variable="p" concept="paw" />
        <implicitrole id="written_320.4" parentvariable="r" parentconcept="remove-01" argument="ARG2" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
