<document>
  <sentences docid="written_311">
    <amr id="written_311.1" order="1" />
    <amr id="written_311.2" order="2" />
    <amr id="written_311.3" order="3" />
    <amr id="written_311.4" order="4" />
    <amr id="written_311.5" order="5" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_311.1" variable="p" concept="person" />
        <mention id="written_311.3" variable="h" concept="he" />
        <mention id="written_311.4" variable="h" concept="he" />
        <mention id="written_311.5" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_311.1" variable="r" concept="report" />
        <mention id="written_311.2" variable="i" concept="it" />
        <implicitrole id="written_311.4" parentvariable="s" parentconcept="start-01" argument="ARG1" />
        <implicitrole id="written_311.5" parentvariable="f" parentconcept="finish-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_311.1" variable="p2" concept="person" />
        <mention id="written_311.2" variable="s" concept="she" />
        <mention id="written_311.3" variable="s" concept="she" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
