<document>
  <sentences docid="written_742">
    <amr id="written_742.1" order="1" />
    <amr id="written_742.2" order="2" />
    <amr id="written_742.3" order="3" />
    <amr id="written_742.4" order="4" />
    <amr id="written_742.5" order="5" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_742.1" variable="b" concept="bear" />
        <mention id="written_742.2" variable="h" concept="he" />
        <mention id="written_742.3" variable="h" concept="he" />
        <mention id="written_742.4" variable="h" concept="he" />
        <mention id="written_742.5" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_742.1" variable="h" concept="hive" />
        <implicitrole id="written_742.2" parentvariable="g" parentconcept="go-02" argument="ARG3" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_742.2" variable="b2" concept="bee" />
        <mention id="written_742.4" variable="t" concept="they" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
