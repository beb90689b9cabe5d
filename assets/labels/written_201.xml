<document>
  <sentences docid="written_201">
    <amr id="written_201.1" order="1" />
    <amr id="written_201.2" order="2" />
    <amr id="written_201.3" order="3" />
    <amr id="written_201.4" order="4" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_201.1" variable="c" concept="company" />
        <mention id="written_201.2" variable="f" concept="firm" />
        <mention id="written_201.3" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_201.1" variable="b2" concept="bakery" />
        <implicitrole id="written_201.2" parentvariable="p" parentconcept="pay-01" argument="ARG3" />
        <implicitrole id="written_201.3" parentvariable="w" parentconcept="work-01" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_201.1" variable="b" concept="buy-01" />
        <mention id="written_201.4" variable="d" concept="deal-01" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_201.3" variable="p" concept="person" />
        <mention id="written_201.4" variable="t" concept="they" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
