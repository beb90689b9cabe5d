<document>
  <sentences docid="written_ni02">
    <amr id="written_ni02.1" order="1" />
    <amr id="written_ni02.2" order="2" />
    <amr id="written_ni02.3" order="3" />
    <amr id="written_ni02.4" order="4" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_ni02.1" variable="p" concept="person" />
        <mention id="written_ni02.2" variable="s" concept="she" />
        <mention id="written_ni02.3" variable="s" concept="she" />
        <implicitrole id="written_ni02.3" parentvariable="w" parentconcept="wait-01" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_ni02.1" variable="c" concept="city" />
        <implicitrole id="written_ni02.2" parentvariable="a" parentconcept="arrive-01" argument="ARG4" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_ni02.3" variable="p" concept="person" />
        <mention id="written_ni02.4" variable="s" concept="she" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
