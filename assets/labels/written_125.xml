<document>
  <sentences docid="written_125">
    <amr id="written_125.1" order="1" />
    <amr id="written_125.2" order="2" />
    <amr id="written_125.3" order="3" />
    <amr id="written_125.4" order="4" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_125.1" variable="g" concept="girl" />
        <mention id="written_125.4" variable="g" concept="girl" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_125.2" variable="g" concept="girl" />
        <mention id="written_125.3" variable="s2" concept="she" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_125.3" variable="s3" concept="song" />
        <implicitrole id="written_125.4" parentvariable="l" parentconcept="listen-01" argument="ARG1" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
