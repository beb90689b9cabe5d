<document>
  <sentences docid="written_ni55">
    <amr id="written_ni55.1" order="1" />
    <amr id="written_ni55.2" order="2" />
    <amr id="written_ni55.3" order="3" />
    <amr id="written_ni55.4" order="4" />
    <amr id="written_ni55.5" order="5" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_ni55.1" variable="i" concept="i" />
        <mention id="written_ni55.4" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_ni55.1" variable="m" concept="movie" />
        <mention id="written_ni55.2" variable="i" concept="it" />
        <implicitrole id="written_ni55.4" parentvariable="e" parentconcept="end-01" argument="ARG1" />
        <mention id="written_ni55.5" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_ni55.2" variable="b" concept="boy" />
        <mention id="written_ni55.3" variable="h2" concept="he" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_ni55.2" variable="r" concept="robot" />
        <mention id="written_ni55.3" variable="i" concept="it" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
