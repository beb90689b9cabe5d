<document>
  <sentences docid="written_129">
    <amr id="written_129.1" order="1" />
    <amr id="written_129.2" order="2" />
    <amr id="written_129.3" order="3" />
    <amr id="written_129.4" order="4" />
    <amr id="written_129.5" order="5" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_129.2" variable="p" concept="person" />
        <mention id="written_129.3" variable="h" concept="he" />
        <mention id="written_129.5" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_129.3" variable="s" concept="seat" />
        <implicitrole id="written_129.4" parentvariable="w" parentconcept="warm-07" argument="ARG1" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
