<document>
  <sentences docid="written_ni14">
    <amr id="written_ni14.1" order="1" />
    <amr id="written_ni14.2" order="2" />
    <amr id="written_ni14.3" order="3" />
    <amr id="written_ni14.4" order="4" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_ni14.1" variable="p" concept="person" />
        <mention id="written_ni14.3" variable="p2" concept="person" />
        <implicitrole id="written_ni14.3" parentvariable="a2" parentconcept="ask-01" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_ni14.1" variable="p2" concept="person" />
        <mention id="written_ni14.2" variable="s2" concept="she" />
        <mention id="written_ni14.3" variable="s" concept="she" />
        <mention id="written_ni14.4" variable="s" concept="she" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_ni14.2" variable="t" concept="test-01" />
        <mention id="written_ni14.3" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_ni14.3" variable="t2" concept="take-01" />
        <implicitrole id="written_ni14.3" parentvariable="a4" parentconcept="agree-01" argument="ARG1" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
