<document>
  <sentences docid="written_115">
    <amr id="written_115.1" order="1" />
    <amr id="written_115.2" order="2" />
    <amr id="written_115.3" order="3" />
    <amr id="written_115.4" order="4" />
    <amr id="written_115.5" order="5" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_115.1" variable="d" concept="duck" />
        <implicitrole id="written_115.3" parentvariable="t" parentconcept="throw-01" argument="ARG2" />
        <mention id="written_115.4" variable="t" concept="they" />
        <mention id="written_115.5" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_115.2" variable="p" concept="person" />
        <mention id="written_115.3" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_115.2" variable="c" concept="corn" />
        <mention id="written_115.3" variable="i" concept="it" />
        <implicitrole id="written_115.4" parentvariable="e" parentconcept="eat-01" argument="ARG1" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
