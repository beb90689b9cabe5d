<document>
  <sentences docid="written_724">
    <amr id="written_724.1" order="1" />
    <amr id="written_724.2" order="2" />
    <amr id="written_724.3" order="3" />
    <amr id="written_724.4" order="4" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_724.1" variable="p" concept="person" />
        <mention id="written_724.2" variable="s" concept="she" />
        <mention id="written_724.4" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_724.1" variable="s2" concept="safe" />
        <implicitrole id="written_724.2" parentvariable="t" parentconcept="take-01" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_724.2" variable="p" concept="person" />
        <mention id="written_724.3" variable="s2" concept="she" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_724.2" variable="d" concept="diamond" />
        <mention id="written_724.3" variable="t" concept="they" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
