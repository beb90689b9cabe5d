<document>
  <sentences docid="written_235">
    <amr id="written_235.1" order="1" />
    <amr id="written_235.2" order="2" />
    <amr id="written_235.3" order="3" />
    <amr id="written_235.4" order="4" />
    <amr id="written_235.5" order="5" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_235.1" variable="p" concept="political-party" />
        <implicitrole id="written_235.3" parentvariable="d" parentconcept="demand-01" argument="ARG2" />
        <mention id="written_235.4" variable="p" concept="party" />
        <implicitrole id="written_235.5" parentvariable="q" parentconcept="quit-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_235.1" variable="p2" concept="person" />
        <mention id="written_235.2" variable="s" concept="she" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_235.2" variable="p" concept="person" />
        <mention id="written_235.3" variable="h" concept="he" />
        <mention id="written_235.5" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_235.3" variable="r" concept="recount-01" />
        <implicitrole id="written_235.4" parentvariable="r" parentconcept="refuse-01" argument="ARG1" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
