<document>
  <sentences docid="written_ni53">
    <amr id="written_ni53.1" order="1" />
    <amr id="written_ni53.2" order="2" />
    <amr id="written_ni53.3" order="3" />
    <amr id="written_ni53.4" order="4" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_ni53.1" variable="p2" concept="person" />
        <mention id="written_ni53.3" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_ni53.1" variable="p3" concept="person" />
        <mention id="written_ni53.2" variable="s" concept="she" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_ni53.3" variable="d" concept="dinner" />
        <implicitrole id="written_ni53.4" parentvariable="e" parentconcept="eat-01" argument="ARG1" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
