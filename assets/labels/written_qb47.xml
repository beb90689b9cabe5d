<document>
  <sentences docid="written_qb47">
    <amr id="written_qb47.1" order="1" />
    <amr id="written_qb47.2" order="2" />
    <amr id="written_qb47.3" order="3" />
    <amr id="written_qb47.4" order="4" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_qb47.1" variable="p" concept="phone" />
        <implicitrole id="written_qb47.3" parentvariable="p" parentconcept="prefer-01" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_qb47.2" variable="c" concept="company" />
        <mention id="written_qb47.3" variable="c" concept="company" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_qb47.2" variable="o" concept="one" />
        <mention id="written_qb47.3" variable="p3" concept="phone" />
        <mention id="written_qb47.4" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_qb47.3" variable="p2" concept="person" />
        <mention id="written_qb47.4" variable="t" concept="they" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
