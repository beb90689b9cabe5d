<document>
  <sentences docid="written_541">
    <amr id="written_541.1" order="1" />
    <amr id="written_541.2" order="2" />
    <amr id="written_541.3" order="3" />
    <amr id="written_541.4" order="4" />
    <amr id="written_541.5" order="5" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_541.1" variable="i" concept="island" />
        <mention id="written_541.2" variable="i" concept="it" />
        <implicitrole id="written_541.5" parentvariable="l" parentconcept="leave-11" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_541.1" variable="p" concept="person" />
        <mention id="written_541.2" variable="t" concept="they" />
        <mention id="written_541.4" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_541.2" variable="c" concept="chapel" />
        <mention id="written_541.3" variable="b" concept="building" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
