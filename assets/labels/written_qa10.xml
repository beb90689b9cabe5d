<document>
  <sentences docid="written_qa10">
    <amr id="written_qa10.1" order="1" />
    <amr id="written_qa10.2" order="2" />
    <amr id="written_qa10.3" order="3" />
    <amr id="written_qa10.4" order="4" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_qa10.1" variable="p" concept="person" />
        <mention id="written_qa10.4" variable="s" concept="she" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_qa10.1" variable="y" concept="you" />
        <implicitrole id="written_qa10.1" parentvariable="a" parentconcept="ask-01" argument="ARG2" />
        <mention id="written_qa10.2" variable="p" concept="person" />
        <mention id="written_qa10.3" variable="y" concept="you" />
        <mention id="written_qa10.4" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_qa10.2" variable="e" concept="eat-01" />
        <mention id="written_qa10.3" variable="t" concept="that" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
