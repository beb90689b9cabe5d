<document>
  <sentences docid="written_749">
    <amr id="written_749.1" order="1" />
    <amr id="written_749.2" order="2" />
    <amr id="written_749.3" order="3" />
    <amr id="written_749.4" order="4" />
    <amr id="written_749.5" order="5" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_749.1" variable="a" concept="and" />
        <implicitrole id="written_749.2" parentvariable="s2" parentconcept="sell-01" argument="ARG2" />
        <mention id="written_749.3" variable="t" concept="they" />
        <mention id="written_749.4" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_749.1" variable="h2" concept="house" />
        <implicitrole id="written_749.2" parentvariable="s2" parentconcept="sell-01" argument="ARG1" />
        <implicitrole id="written_749.4" parentvariable="m" parentconcept="move-01" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-2">
        <implicitrole id="written_749.1" parentvariable="b" parentconcept="buy-01" argument="ARG2" />
        <mention id="written_749.2" variable="p" concept="person" />
        <mention id="written_749.3" variable="h2" concept="he" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
