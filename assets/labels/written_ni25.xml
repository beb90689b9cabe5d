<document>
  <sentences docid="written_ni25">
    <amr id="written_ni25.1" order="1" />
    <amr id="written_ni25.2" order="2" />
    <amr id="written_ni25.3" order="3" />
    <amr id="written_ni25.4" order="4" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_ni25.1" variable="p" concept="person" />
        <mention id="written_ni25.2" variable="y" concept="you" />
        <mention id="written_ni25.2" variable="h2" concept="he" />
        <mention id="written_ni25.3" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_ni25.1" variable="y" concept="you" />
        <implicitrole id="written_ni25.1" parentvariable="a" parentconcept="ask-01" argument="ARG2" />
        <mention id="written_ni25.2" variable="p" concept="person" />
        <mention id="written_ni25.4" variable="s" concept="she" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_ni25.1" variable="k" concept="key" />
        <mention id="written_ni25.2" variable="t" concept="they" />
        <implicitrole id="written_ni25.3" parentvariable="l" parentconcept="look-01" argument="ARG1" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
