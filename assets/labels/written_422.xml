<document>
  <sentences docid="written_422">
    <amr id="written_422.1" order="1" />
    <amr id="written_422.2" order="2" />
    <amr id="written_422.3" order="3" />
    <amr id="written_422.4" order="4" />
    <amr id="written_422.5" order="5" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_422.1" variable="p" concept="person" />
        <mention id="written_422.2" variable="s" concept="she" />
        <mention id="written_422.3" variable="s" concept="she" />
        <mention id="written_422.4" variable="s2" concept="she" />
        <mention id="written_422.5" variable="s" concept="she" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_422.1" variable="t" concept="tournament" />
        <implicitrole id="written_422.2" parentvariable="w" parentconcept="win-01" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_422.2" variable="w" concept="win-01" />
        <implicitrole id="written_422.3" parentvariable="t" parentconcept="thrill-01" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_422.3" variable="p" concept="person" />
        <mention id="written_422.4" variable="h" concept="he" />
        <implicitrole id="written_422.4" parentvariable="s" parentconcept="study-01" argument="ARG2" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
