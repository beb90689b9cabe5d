<document>
  <sentences docid="written_111">
    <amr id="written_111.1" order="1" />
    <amr id="written_111.2" order="2" />
    <amr id="written_111.3" order="3" />
    <amr id="written_111.4" order="4" />
    <amr id="written_111.5" order="5" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_111.1" variable="p" concept="person" />
        <mention id="written_111.5" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_111.1" variable="r2" concept="race-02" />
        <implicitrole id="written_111.2" parentvariable="r" parentconcept="run-02" argument="ARG1" />
        <implicitrole id="written_111.4" parentvariable="w" parentconcept="win-01" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_111.2" variable="p" concept="person" />
        <mention id="written_111.3" variable="s" concept="she" />
        <mention id="written_111.4" variable="s" concept="she" />
        <mention id="written_111.5" variable="s" concept="she" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
