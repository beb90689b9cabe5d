<document>
  <sentences docid="written_243">
    <amr id="written_243.1" order="1" />
    <amr id="written_243.2" order="2" />
    <amr id="written_243.3" order="3" />
    <amr id="written_243.4" order="4" />
    <amr id="written_243.5" order="5" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_243.1" variable="p" concept="person" />
        <mention id="written_243.2" variable="h" concept="he" />
        <mention id="written_243.4" variable="p2" concept="person" />
        <implicitrole id="written_243.4" parentvariable="w" parentconcept="wait-01" argument="ARG2" />
        <mention id="written_243.5" variable="h2" concept="he" />
      </identchain>
      <identchain relationid="rel-1">
        <implicitrole id="written_243.1" parentvariable="f" parentconcept="free-01" argument="ARG2" />
        <mention id="written_243.2" variable="p" concept="prison" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_243.4" variable="p" concept="person" />
        <mention id="written_243.5" variable="s" concept="she" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
