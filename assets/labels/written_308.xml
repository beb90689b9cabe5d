<document>
  <sentences docid="written_308">
    <amr id="written_308.1" order="1" />
    <amr id="written_308.2" order="2" />
    <amr id="written_308.3" order="3" />
    <amr id="written_308.4" order="4" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_308.1" variable="p" concept="person" />
        <mention id="written_308.3" variable="p4" concept="person" />
        <mention id="written_308.4" variable="s" concept="she" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_308.1" variable="p2" concept="person" />
        <mention id="written_308.3" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_308.2" variable="m" concept="melon" />
        <implicitrole id="written_308.3" parentvariable="p3" parentconcept="pay-01" argument="ARG3" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_308.3" variable="p3" concept="pay-01" />
        <implicitrole id="written_308.4" parentvariable="m" parentconcept="mind-01" argument="ARG1" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
