<document>
  <sentences docid="written_606">
    <amr id="written_606.1" order="1" />
    <amr id="written_606.2" order="2" />
    <amr id="written_606.3" order="3" />
    <amr id="written_606.4" order="4" />
    <amr id="written_606.5" order="5" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_606.1" variable="a" concept="and" />
        <mention id="written_606.2" variable="t2" concept="they" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_606.1" variable="p" concept="person" />
        <mention id="written_606.5" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_606.1" variable="p2" concept="person" />
        <mention id="written_606.3" variable="p" concept="person" />
        <mention id="written_606.4" variable="h" concept="he" />
        <mention id="written_606.5" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_606.1" variable="r" concept="race-02" />
        <implicitrole id="written_606.3" parentvariable="w" parentconcept="win-01" argument="ARG2" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
