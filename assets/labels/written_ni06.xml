<document>
  <sentences docid="written_ni06">
    <amr id="written_ni06.1" order="1" />
    <amr id="written_ni06.2" order="2" />
    <amr id="written_ni06.3" order="3" />
    <amr id="written_ni06.4" order="4" />
    <amr id="written_ni06.5" order="5" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_ni06.1" variable="s" concept="stadium" />
        <mention id="written_ni06.2" variable="p" concept="project" />
        <mention id="written_ni06.3" variable="i" concept="it" />
        <implicitrole id="written_ni06.5" parentvariable="c" parentconcept="construct-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_ni06.1" variable="c2" concept="city" />
        <implicitrole id="written_ni06.3" parentvariable="r" parentconcept="reside-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_ni06.2" variable="m" concept="monetary-quantity" />
        <mention id="written_ni06.4" variable="m" concept="money" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_ni06.3" variable="p" concept="person" />
        <mention id="written_ni06.4" variable="t" concept="they" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
