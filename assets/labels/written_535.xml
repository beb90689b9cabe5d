<document>
  <sentences docid="written_535">
    <amr id="written_535.1" order="1" />
    <amr id="written_535.2" order="2" />
    <amr id="written_535.3" order="3" />
    <amr id="written_535.4" order="4" />
    <amr id="written_535.5" order="5" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_535.1" variable="y" concept="you" />
        <implicitrole id="written_535.3" parentvariable="c" parentconcept="cut-off-04" argument="ARG0" />
        <implicitrole id="written_535.3" parentvariable="t" parentconcept="throw-01" argument="ARG0" />
        <mention id="written_535.5" variable="y" concept="you" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_535.1" variable="f" concept="fern" />
        <mention id="written_535.2" variable="i" concept="it" />
        <implicitrole id="written_535.3" parentvariable="c" parentconcept="cut-off-04" argument="ARG2" />
        <mention id="written_535.5" variable="p" concept="plant" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_535.1" variable="b" concept="bathroom" />
        <mention id="written_535.2" variable="t" concept="there" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
