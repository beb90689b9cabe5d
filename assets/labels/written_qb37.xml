<document>
  <sentences docid="written_qb37">
    <amr id="written_qb37.1" order="1" />
    <amr id="written_qb37.2" order="2" />
    <amr id="written_qb37.3" order="3" />
    <amr id="written_qb37.4" order="4" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_qb37.1" variable="l" concept="lion" />
        <mention id="written_qb37.3" variable="l" concept="lion" />
        <mention id="written_qb37.4" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_qb37.1" variable="z" concept="zebra" />
        <mention id="written_qb37.2" variable="i" concept="it" />
        <implicitrole id="written_qb37.3" parentvariable="c2" parentconcept="close-10" argument="ARG2" />
        <mention id="written_qb37.4" variable="z" concept="zebra" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
