<document>
  <sentences docid="written_505">
    <amr id="written_505.1" order="1" />
    <amr id="written_505.2" order="2" />
    <amr id="written_505.3" order="3" />
    <amr id="written_505.4" order="4" />
    <amr id="written_505.5" order="5" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_505.1" variable="c" concept="company" />
        <mention id="written_505.3" variable="p" concept="person" />
        <implicitrole id="written_505.3" parentvariable="o" parentconcept="offer-01" argument="ARG3" />
        <mention id="written_505.5" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_505.1" variable="c2" concept="company" />
        <mention id="written_505.2" variable="c" concept="carrier" />
        <mention id="written_505.3" variable="i" concept="it" />
        <implicitrole id="written_505.4" parentvariable="t" parentconcept="try-02" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_505.4" variable="t" concept="try-02" />
        <implicitrole id="written_505.5" parentvariable="w" parentconcept="win-01" argument="ARG2" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
