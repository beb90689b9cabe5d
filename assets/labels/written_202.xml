<document>
  <sentences docid="written_202">
    <amr id="written_202.1" order="1" />
    <amr id="written_202.2" order="2" />
    <amr id="written_202.3" order="3" />
    <amr id="written_202.4" order="4" />
    <amr id="written_202.5" order="5" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_202.1" variable="p" concept="person" />
        <mention id="written_202.5" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_202.1" variable="r" concept="race-02" />
        <implicitrole id="written_202.2" parentvariable="f" parentconcept="finish-07" argument="ARG1" />
        <implicitrole id="written_202.3" parentvariable="l" parentconcept="lead-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_202.2" variable="p" concept="person" />
        <mention id="written_202.3" variable="s" concept="she" />
        <mention id="written_202.4" variable="s" concept="she" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
