<document>
  <sentences docid="written_qb82">
    <amr id="written_qb82.1" order="1" />
    <amr id="written_qb82.2" order="2" />
    <amr id="written_qb82.3" order="3" />
    <amr id="written_qb82.4" order="4" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_qb82.1" variable="p" concept="person" />
        <implicitrole id="written_qb82.2" parentvariable="l" parentconcept="learn-01" argument="ARG2" />
        <mention id="written_qb82.4" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_qb82.1" variable="p2" concept="person" />
        <mention id="written_qb82.2" variable="p" concept="person" />
        <mention id="written_qb82.3" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_qb82.1" variable="f" concept="fish-01" />
        <implicitrole id="written_qb82.2" parentvariable="l" parentconcept="learn-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_qb82.3" variable="t" concept="trout" />
        <mention id="written_qb82.4" variable="i" concept="it" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
