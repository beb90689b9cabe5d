<document>
  <sentences docid="written_409">
    <amr id="written_409.1" order="1" />
    <amr id="written_409.2" order="2" />
    <amr id="written_409.3" order="3" />
    <amr id="written_409.4" order="4" />
    <amr id="written_409.5" order="5" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_409.1" variable="i" concept="i" />
        <mention id="written_409.5" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_409.1" variable="c" concept="cat" />
        <mention id="written_409.2" variable="h" concept="he" />
        <implicitrole id="written_409.3" parentvariable="s2" parentconcept="surgery-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_409.1" variable="p" concept="person" />
        <mention id="written_409.2" variable="v" concept="vet" />
        <mention id="written_409.3" variable="s" concept="she" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_409.3" variable="s2" concept="surgery-01" />
        <mention id="written_409.4" variable="i" concept="it" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
