<document>
  <sentences docid="written_137">
    <amr id="written_137.1" order="1" />
    <amr id="written_137.2" order="2" />
    <amr id="written_137.3" order="3" />
    <amr id="written_137.4" order="4" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_137.1" variable="p" concept="person" />
        <mention id="written_137.2" variable="s" concept="she" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_137.1" variable="s" concept="soup" />
        <implicitrole id="written_137.3" parentvariable="t" parentconcept="taste-01" argument="ARG1" />
        <mention id="written_137.4" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_137.2" variable="p" concept="person" />
        <mention id="written_137.3" variable="h" concept="he" />
        <mention id="written_137.4" variable="h" concept="he" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
