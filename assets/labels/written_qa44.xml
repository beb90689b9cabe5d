<document>
  <sentences docid="written_qa44">
    <amr id="written_qa44.1" order="1" />
    <amr id="written_qa44.2" order="2" />
    <amr id="written_qa44.3" order="3" />
    <amr id="written_qa44.4" order="4" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_qa44.1" variable="c" concept="child" />
        <mention id="written_qa44.2" variable="t2" concept="they" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_qa44.1" variable="w" concept="wallet" />
        <mention id="written_qa44.2" variable="i" concept="it" />
        <implicitrole id="written_qa44.3" parentvariable="o" parentconcept="own-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_qa44.2" variable="p" concept="person" />
        <mention id="written_qa44.3" variable="s" concept="she" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_qa44.3" variable="p" concept="person" />
        <mention id="written_qa44.4" variable="h" concept="he" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
