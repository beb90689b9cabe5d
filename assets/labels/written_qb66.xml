<document>
  <sentences docid="written_qb66">
    <amr id="written_qb66.1" order="1" />
    <amr id="written_qb66.2" order="2" />
    <amr id="written_qb66.3" order="3" />
    <amr id="written_qb66.4" order="4" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_qb66.1" variable="p2" concept="person" />
        <mention id="written_qb66.2" variable="h2" concept="he" />
        <mention id="written_qb66.4" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_qb66.1" variable="p3" concept="picnic-01" />
        <mention id="written_qb66.2" variable="i" concept="idea" />
      </identchain>
      <identchain relationid="rel-2">
        <implicitrole id="written_qb66.1" parentvariable="p" parentconcept="propose-01" argument="ARG3" />
        <mention id="written_qb66.2" variable="p" concept="person" />
        <mention id="written_qb66.3" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_qb66.3" variable="p" concept="park" />
        <implicitrole id="written_qb66.4" parentvariable="a" parentconcept="arrive-01" argument="ARG4" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
