<document>
  <sentences docid="written_ni49">
    <amr id="written_ni49.1" order="1" />
    <amr id="written_ni49.2" order="2" />
    <amr id="written_ni49.3" order="3" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_ni49.1" variable="p" concept="person" />
        <mention id="written_ni49.2" variable="s" concept="she" />
        <mention id="written_ni49.3" variable="p2" concept="person" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_ni49.1" variable="p2" concept="person" />
        <mention id="written_ni49.2" variable="s2" concept="she" />
        <mention id="written_ni49.3" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_ni49.2" variable="d" concept="dinner" />
        <implicitrole id="written_ni49.3" parentvariable="p3" parentconcept="pay-01" argument="ARG3" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
