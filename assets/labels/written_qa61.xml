<document>
  <sentences docid="written_qa61">
    <amr id="written_qa61.1" order="1" />
    <amr id="written_qa61.2" order="2" />
    <amr id="written_qa61.3" order="3" />
    <amr id="written_qa61.4" order="4" />
    <amr id="written_qa61.5" order="5" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_qa61.1" variable="p" concept="person" />
        <mention id="written_qa61.2" variable="y" concept="you" />
        <mention id="written_qa61.4" variable="y" concept="you" />
      </identchain>
      <identchain relationid="rel-1">
        <implicitrole id="written_qa61.1" parentvariable="h" parentconcept="have-rel-role-91" argument="ARG1" />
        <mention id="written_qa61.2" variable="i" concept="i" />
        <mention id="written_qa61.3" variable="i" concept="i" />
        <mention id="written_qa61.5" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_qa61.2" variable="g" concept="glove" />
        <mention id="written_qa61.3" variable="t" concept="they" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
