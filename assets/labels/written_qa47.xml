<document>
  <sentences docid="written_qa47">
    <amr id="written_qa47.1" order="1" />
    <amr id="written_qa47.2" order="2" />
    <amr id="written_qa47.3" order="3" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_qa47.1" variable="p" concept="person" />
        <mention id="written_qa47.2" variable="s" concept="she" />
        <mention id="written_qa47.3" variable="s" concept="she" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_qa47.1" variable="c" concept="city" />
        <mention id="written_qa47.2" variable="c" concept="city" />
        <implicitrole id="written_qa47.3" parentvariable="r" parentconcept="return-01" argument="ARG4" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
