<document>
  <sentences docid="written_618">
    <amr id="written_618.1" order="1" />
    <amr id="written_618.2" order="2" />
    <amr id="written_618.3" order="3" />
    <amr id="written_618.4" order="4" />
    <amr id="written_618.5" order="5" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_618.1" variable="p" concept="person" />
        <implicitrole id="written_618.2" parentvariable="b" parentconcept="borrow-01" argument="ARG2" />
        <mention id="written_618.4" variable="p" concept="person" />
        <mention id="written_618.5" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_618.1" variable="b2" concept="bicycle" />
        <mention id="written_618.2" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_618.2" variable="p" concept="person" />
        <mention id="written_618.3" variable="h" concept="he" />
        <implicitrole id="written_618.5" parentvariable="d" parentconcept="demand-01" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_618.3" variable="c" concept="crash-01" />
        <mention id="written_618.4" variable="t" concept="that" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
