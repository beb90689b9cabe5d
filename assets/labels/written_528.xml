<document>
  <sentences docid="written_528">
    <amr id="written_528.1" order="1" />
    <amr id="written_528.2" order="2" />
    <amr id="written_528.3" order="3" />
    <amr id="written_528.4" order="4" />
    <amr id="written_528.5" order="5" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_528.1" variable="p2" concept="person" />
        <mention id="written_528.2" variable="s" concept="she" />
        <implicitrole id="written_528.3" parentvariable="s" parentconcept="scan-01" argument="ARG1" />
        <mention id="written_528.5" variable="p2" concept="person" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_528.1" variable="c" concept="cardiologist" />
        <mention id="written_528.3" variable="p" concept="person" />
        <mention id="written_528.4" variable="s" concept="she" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_528.4" variable="v" concept="valve" />
        <implicitrole id="written_528.5" parentvariable="r" parentconcept="replace-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_528.5" variable="r" concept="replace-01" />
        <implicitrole id="written_528.5" parentvariable="c" parentconcept="consent-01" argument="ARG1" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
