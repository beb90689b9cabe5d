<document>
  <sentences docid="written_328">
    <amr id="written_328.1" order="1" />
    <amr id="written_328.2" order="2" />
    <amr id="written_328.3" order="3" />
    <amr id="written_328.4" order="4" />
    <amr id="written_328.5" order="5" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_328.1" variable="a" concept="and" />
        <mention id="written_328.4" variable="t" concept="they" />
        <mention id="written_328.5" variable="t" concept="they" />
        <implicitrole id="written_328.5" parentvariable="q" parentconcept="quarrel-01" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_328.1" variable="p" concept="person" />
        <mention id="written_328.3" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_328.1" variable="p2" concept="person" />
        <mention id="written_328.2" variable="s" concept="she" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_328.1" variable="f" concept="farm" />
        <implicitrole id="written_328.2" parentvariable="s2" parentconcept="sell-01" argument="ARG1" />
        <implicitrole id="written_328.3" parentvariable="s" parentconcept="stay-01" argument="ARG3" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_328.4" variable="a" concept="argue-01" />
        <mention id="written_328.5" variable="q" concept="quarrel-01" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
