<document>
  <sentences docid="written_qb03">
    <amr id="written_qb03.1" order="1" />
    <amr id="written_qb03.2" order="2" />
    <amr id="written_qb03.3" order="3" />
    <amr id="written_qb03.4" order="4" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_qb03.1" variable="a" concept="and" />
        <mention id="written_qb03.2" variable="t" concept="they" />
        <mention id="written_qb03.4" variable="c" concept="couple" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_qb03.2" variable="f" concept="flat" />
        <mention id="written_qb03.3" variable="i" concept="it" />
        <implicitrole id="written_qb03.4" parentvariable="l" parentconcept="leave-11" argument="ARG1" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
