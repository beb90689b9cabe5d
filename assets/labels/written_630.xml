<document>
  <sentences docid="written_630">
    <amr id="written_630.1" order="1" />
    <amr id="written_630.2" order="2" />
    <amr id="written_630.3" order="3" />
    <amr id="written_630.4" order="4" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_630.1" variable="p" concept="person" />
        <mention id="written_630.2" variable="h" concept="he" />
        <mention id="written_630.3" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_630.1" variable="p2" concept="person" />
        <mention id="written_630.2" variable="s" concept="she" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_630.1" variable="c" concept="city" />
        <implicitrole id="written_630.1" parentvariable="s" parentconcept="stay-01" argument="ARG3" />
        <implicitrole id="written_630.3" parentvariable="r" parentconcept="return-01" argument="ARG4" />
        <mention id="written_630.4" variable="v" concept="village" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
