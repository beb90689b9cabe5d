<document>
  <sentences docid="written_718">
    <amr id="written_718.1" order="1" />
    <amr id="written_718.2" order="2" />
    <amr id="written_718.3" order="3" />
    <amr id="written_718.4" order="4" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_718.1" variable="w" concept="wolf" />
        <mention id="written_718.2" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_718.3" variable="p2" concept="person" />
        <mention id="written_718.4" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_718.3" variable="p" concept="person" />
        <implicitrole id="written_718.4" parentvariable="l" parentconcept="listen-01" argument="ARG1" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
