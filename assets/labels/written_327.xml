<document>
  <sentences docid="written_327">
    <amr id="written_327.1" order="1" />
    <amr id="written_327.2" order="2" />
    <amr id="written_327.3" order="3" />
    <amr id="written_327.4" order="4" />
    <amr id="written_327.5" order="5" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_327.1" variable="p" concept="person" />
        <mention id="written_327.2" variable="s" concept="she" />
        <mention id="written_327.4" variable="s" concept="she" />
        <mention id="written_327.5" variable="s" concept="she" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_327.1" variable="c" concept="contest" />
        <implicitrole id="written_327.2" parentvariable="e" parentconcept="enter-01" argument="ARG1" />
        <implicitrole id="written_327.4" parentvariable="w" parentconcept="win-01" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_327.2" variable="p" concept="person" />
        <mention id="written_327.3" variable="h" concept="he" />
        <mention id="written_327.5" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_327.3" variable="w" concept="work-01" />
        <implicitrole id="written_327.4" parentvariable="c" parentconcept="contrast-01" argument="ARG1" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
