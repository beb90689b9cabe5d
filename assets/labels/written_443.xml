<document>
  <sentences docid="written_443">
    <amr id="written_443.1" order="1" />
    <amr id="written_443.2" order="2" />
    <amr id="written_443.3" order="3" />
    <amr id="written_443.4" order="4" />
    <amr id="written_443.5" order="5" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_443.1" variable="i" concept="i" />
        <implicitrole id="written_443.5" parentvariable="r" parentconcept="recommend-01" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_443.1" variable="b2" concept="backpack" />
        <mention id="written_443.2" variable="i" concept="it" />
        <implicitrole id="written_443.4" parentvariable="w" parentconcept="worth-02" argument="ARG1" />
        <implicitrole id="written_443.4" parentvariable="p" parentconcept="price-01" argument="ARG1" />
        <implicitrole id="written_443.5" parentvariable="r" parentconcept="recommend-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_443.1" variable="p" concept="person" />
        <mention id="written_443.1" variable="p2" concept="person" />
        <mention id="written_443.2" variable="h" concept="he" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
