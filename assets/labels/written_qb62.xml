<document>
  <sentences docid="written_qb62">
    <amr id="written_qb62.1" order="1" />
    <amr id="written_qb62.2" order="2" />
    <amr id="written_qb62.3" order="3" />
    <amr id="written_qb62.4" order="4" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_qb62.1" variable="u" concept="umbrella" />
        <mention id="written_qb62.2" variable="i" concept="it" />
        <mention id="written_qb62.3" variable="i" concept="it" />
        <mention id="written_qb62.4" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_qb62.1" variable="i" concept="i" />
        <mention id="written_qb62.2" variable="i2" concept="i" />
        <implicitrole id="written_qb62.4" parentvariable="b" parentconcept="bring-01" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_qb62.1" variable="s" concept="someone" />
        <mention id="written_qb62.4" variable="y" concept="you" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
