<document>
  <sentences docid="written_239">
    <amr id="written_239.1" order="1" />
    <amr id="written_239.2" order="2" />
    <amr id="written_239.3" order="3" />
    <amr id="written_239.4" order="4" />
    <amr id="written_239.5" order="5" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_239.1" variable="e" concept="explode-01" />
        <mention id="written_239.5" variable="b" concept="blast-01" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_239.1" variable="m" concept="mine" />
        <implicitrole id="written_239.2" parentvariable="t" parentconcept="trap-01" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_239.2" variable="p" concept="person" />
        <implicitrole id="written_239.3" parentvariable="r" parentconcept="rescue-01" argument="ARG1" />
        <implicitrole id="written_239.3" parentvariable="d" parentconcept="dig-01" argument="ARG3" />
        <mention id="written_239.4" variable="m" concept="man" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_239.3" variable="p" concept="person" />
        <mention id="written_239.4" variable="t" concept="they" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
