<document>
  <sentences docid="written_737">
    <amr id="written_737.1" order="1" />
    <amr id="written_737.2" order="2" />
    <amr id="written_737.3" order="3" />
    <amr id="written_737.4" order="4" />
    <amr id="written_737.5" order="5" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_737.1" variable="p2" concept="person" />
        <mention id="written_737.5" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_737.1" variable="q" concept="queen" />
        <mention id="written_737.4" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_737.1" variable="p" concept="poison-01" />
        <mention id="written_737.2" variable="t" concept="this" />
        <implicitrole id="written_737.3" parentvariable="t" parentconcept="tell-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_737.2" variable="m" concept="maid" />
        <mention id="written_737.3" variable="s" concept="she" />
        <implicitrole id="written_737.3" parentvariable="b" parentconcept="believe-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_737.4" variable="d" concept="die-01" />
        <mention id="written_737.5" variable="d" concept="die-01" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
