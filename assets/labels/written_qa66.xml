<document>
  <sentences docid="written_qa66">
    <amr id="written_qa66.1" order="1" />
    <amr id="written_qa66.2" order="2" />
    <amr id="written_qa66.3" order="3" />
    <amr id="written_qa66.4" order="4" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_qa66.1" variable="p" concept="person" />
        <mention id="written_qa66.2" variable="h" concept="he" />
        <mention id="written_qa66.3" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_qa66.1" variable="y" concept="you" />
        <mention id="written_qa66.4" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_qa66.2" variable="g2" concept="gym" />
        <implicitrole id="written_qa66.3" parentvariable="r" parentconcept="return-01" argument="ARG3" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
