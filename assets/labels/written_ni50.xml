<document>
  <sentences docid="written_ni50">
    <amr id="written_ni50.1" order="1" />
    <amr id="written_ni50.2" order="2" />
    <amr id="written_ni50.3" order="3" />
    <amr id="written_ni50.4" order="4" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_ni50.1" variable="t" concept="thief" />
        <mention id="written_ni50.3" variable="p" concept="person" />
        <mention id="written_ni50.4" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_ni50.1" variable="s" concept="store" />
        <implicitrole id="written_ni50.2" parentvariable="o" parentconcept="own-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_ni50.2" variable="p" concept="person" />
        <mention id="written_ni50.3" variable="h2" concept="he" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
