<document>
  <sentences docid="written_625">
    <amr id="written_625.1" order="1" />
    <amr id="written_625.2" order="2" />
    <amr id="written_625.3" order="3" />
    <amr id="written_625.4" order="4" />
    <amr id="written_625.5" order="5" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_625.1" variable="p" concept="person" />
        <implicitrole id="written_625.2" parentvariable="w" parentconcept="wave-01" argument="ARG2" />
        <mention id="written_625.3" variable="s" concept="she" />
        <mention id="written_625.5" variable="s2" concept="she" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_625.1" variable="p2" concept="person" />
        <mention id="written_625.2" variable="h" concept="he" />
        <implicitrole id="written_625.3" parentvariable="w" parentconcept="wave-01" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_625.1" variable="s2" concept="station" />
        <implicitrole id="written_625.4" parentvariable="a" parentconcept="arrive-01" argument="ARG4" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_625.4" variable="p" concept="person" />
        <mention id="written_625.5" variable="h" concept="he" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
