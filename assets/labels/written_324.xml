<document>
  <sentences docid="written_324">
    <amr id="written_324.1" order="1" />
    <amr id="written_324.2" order="2" />
    <amr id="written_324.3" order="3" />
    <amr id="written_324.4" order="4" />
    <amr id="written_324.5" order="5" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_324.1" variable="m" concept="man" />
        <mention id="written_324.2" variable="h" concept="he" />
        <mention id="written_324.3" variable="h" concept="he" />
        <mention id="written_324.5" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_324.1" variable="s" concept="shop" />
        <implicitrole id="written_324.5" parentvariable="l2" parentconcept="leave-11" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_324.3" variable="c" concept="clerk" />
        <mention id="written_324.4" variable="s" concept="she" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_324.3" variable="w" concept="watch" />
        <implicitrole id="written_324.4" parentvariable="p" parentconcept="price-01" argument="ARG1" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
