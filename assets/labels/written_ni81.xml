<document>
  <sentences docid="written_ni81">
    <amr id="written_ni81.1" order="1" />
    <amr id="written_ni81.2" order="2" />
    <amr id="written_ni81.3" order="3" />
    <amr id="written_ni81.4" order="4" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_ni81.1" variable="p2" concept="person" />
        <implicitrole id="written_ni81.2" parentvariable="s" parentconcept="say-01" argument="ARG2" />
        <implicitrole id="written_ni81.4" parentvariable="w" parentconcept="wed-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_ni81.1" variable="p3" concept="person" />
        <mention id="written_ni81.2" variable="s2" concept="she" />
        <implicitrole id="written_ni81.4" parentvariable="w" parentconcept="wed-01" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_ni81.1" variable="p4" concept="person" />
        <mention id="written_ni81.3" variable="p" concept="person" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
