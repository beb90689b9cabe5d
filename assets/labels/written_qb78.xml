<document>
  <sentences docid="written_qb78">
    <amr id="written_qb78.1" order="1" />
    <amr id="written_qb78.2" order="2" />
    <amr id="written_qb78.3" order="3" />
    <amr id="written_qb78.4" order="4" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_qb78.1" variable="b" concept="band" />
        <mention id="written_qb78.2" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_qb78.2" variable="b" concept="ballad" />
        <mention id="written_qb78.3" variable="i" concept="it" />
        <implicitrole id="written_qb78.4" parentvariable="s" parentconcept="sing-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_qb78.3" variable="c" concept="crowd" />
        <mention id="written_qb78.4" variable="t" concept="they" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
