<document>
  <sentences docid="written_qa87">
    <amr id="written_qa87.1" order="1" />
    <amr id="written_qa87.2" order="2" />
    <amr id="written_qa87.3" order="3" />
    <amr id="written_qa87.4" order="4" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_qa87.1" variable="a2" concept="and" />
        <mention id="written_qa87.2" variable="t" concept="they" />
        <mention id="written_qa87.3" variable="t" concept="they" />
        <implicitrole id="written_qa87.4" parentvariable="t" parentconcept="throw-01" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_qa87.1" variable="p3" concept="puppy" />
        <mention id="written_qa87.2" variable="i" concept="it" />
        <mention id="written_qa87.3" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_qa87.2" variable="s" concept="sofa" />
        <mention id="written_qa87.4" variable="s" concept="sofa" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
