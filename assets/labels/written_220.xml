<document>
  <sentences docid="written_220">
    <amr id="written_220.1" order="1" />
    <amr id="written_220.2" order="2" />
    <amr id="written_220.3" order="3" />
    <amr id="written_220.4" order="4" />
    <amr id="written_220.5" order="5" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_220.1" variable="c" concept="city" />
        <implicitrole id="written_220.4" parentvariable="t" parentconcept="travel-01" argument="ARG4" />
        <implicitrole id="written_220.5" parentvariable="l" parentconcept="leave-11" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_220.2" variable="c" concept="cancel-01" />
        <mention id="written_220.3" variable="t" concept="this" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_220.3" variable="f" concept="fan" />
        <mention id="written_220.4" variable="t2" concept="they" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
