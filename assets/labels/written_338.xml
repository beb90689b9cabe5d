<document>
  <sentences docid="written_338">
    <amr id="written_338.1" order="1" />
    <amr id="written_338.2" order="2" />
    <amr id="written_338.3" order="3" />
    <amr id="written_338.4" order="4" />
    <amr id="written_338.5" order="5" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_338.1" variable="p" concept="person" />
        <mention id="written_338.5" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_338.1" variable="p2" concept="person" />
        <mention id="written_338.2" variable="s" concept="she" />
        <mention id="written_338.3" variable="s" concept="she" />
        <mention id="written_338.4" variable="s" concept="she" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_338.1" variable="m" concept="marry-01" />
        <implicitrole id="written_338.2" parentvariable="a" parentconcept="agree-01" argument="ARG1" />
        <implicitrole id="written_338.3" parentvariable="t" parentconcept="tell-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_338.4" variable="p" concept="person" />
        <mention id="written_338.5" variable="h" concept="he" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
