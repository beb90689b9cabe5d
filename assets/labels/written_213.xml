<document>
  <sentences docid="written_213">
    <amr id="written_213.1" order="1" />
    <amr id="written_213.2" order="2" />
    <amr id="written_213.3" order="3" />
    <amr id="written_213.4" order="4" />
    <amr id="written_213.5" order="5" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_213.1" variable="c" concept="company" />
        <mention id="written_213.4" variable="p" concept="person" />
        <mention id="written_213.5" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_213.1" variable="c2" concept="company" />
        <mention id="written_213.2" variable="p" concept="person" />
        <mention id="written_213.3" variable="i" concept="it" />
        <implicitrole id="written_213.3" parentvariable="p" parentconcept="price-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_213.1" variable="o" concept="offer-01" />
        <mention id="written_213.2" variable="o" concept="offer-01" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_213.1" variable="b" concept="buy-01" />
        <implicitrole id="written_213.4" parentvariable="t" parentconcept="try-01" argument="ARG1" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
