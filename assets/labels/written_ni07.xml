<document>
  <sentences docid="written_ni07">
    <amr id="written_ni07.1" order="1" />
    <amr id="written_ni07.2" order="2" />
    <amr id="written_ni07.3" order="3" />
    <amr id="written_ni07.4" order="4" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_ni07.1" variable="p" concept="person" />
        <mention id="written_ni07.2" variable="s" concept="she" />
        <mention id="written_ni07.3" variable="s" concept="she" />
        <mention id="written_ni07.4" variable="s" concept="she" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_ni07.1" variable="p2" concept="person" />
        <mention id="written_ni07.3" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_ni07.3" variable="f" concept="farm" />
        <implicitrole id="written_ni07.4" parentvariable="l" parentconcept="leave-11" argument="ARG1" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
