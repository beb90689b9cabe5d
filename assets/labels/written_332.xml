<document>
  <sentences docid="written_332">
    <amr id="written_332.1" order="1" />
    <amr id="written_332.2" order="2" />
    <amr id="written_332.3" order="3" />
    <amr id="written_332.4" order="4" />
    <amr id="written_332.5" order="5" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_332.3" variable="t" concept="they" />
        <mention id="written_332.4" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_332.3" variable="m" concept="mountain" />
        <implicitrole id="written_332.4" parentvariable="a" parentconcept="arrive-01" argument="ARG4" />
        <mention id="written_332.5" variable="m" concept="mountain" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
