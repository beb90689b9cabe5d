<document>
  <sentences docid="written_641">
    <amr id="written_641.1" order="1" />
    <amr id="written_641.2" order="2" />
    <amr id="written_641.3" order="3" />
    <amr id="written_641.4" order="4" />
    <amr id="written_641.5" order="5" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_641.1" variable="a" concept="and" />
        <mention id="written_641.3" variable="t" concept="they" />
        <mention id="written_641.5" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_641.1" variable="h" concept="house" />
        <mention id="written_641.2" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_641.2" variable="r" concept="roof" />
        <mention id="written_641.4" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_641.3" variable="p" concept="person" />
        <mention id="written_641.4" variable="h" concept="he" />
        <implicitrole id="written_641.5" parentvariable="p" parentconcept="pay-01" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_641.4" variable="f" concept="fix-02" />
        <implicitrole id="written_641.5" parentvariable="p" parentconcept="pay-01" argument="ARG3" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
