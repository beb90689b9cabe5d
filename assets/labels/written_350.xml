<document>
  <sentences docid="written_350">
    <amr id="written_350.1" order="1" />
    <amr id="written_350.2" order="2" />
    <amr id="written_350.3" order="3" />
    <amr id="written_350.4" order="4" />
    <amr id="written_350.5" order="5" />
    <amr id="written_350.6" order="6" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_350.1" variable="p" concept="person" />
        <mention id="written_350.2" variable="h2" concept="he" />
        <implicitrole id="written_350.2" parentvariable="b" parentconcept="borrow-01" argument="ARG2" />
        <mention id="written_350.3" variable="m" concept="man" />
        <implicitrole id="written_350.4" parentvariable="p" parentconcept="promise-01" argument="ARG1" />
        <mention id="written_350.6" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_350.1" variable="b" concept="boat" />
        <mention id="written_350.2" variable="i" concept="it" />
        <mention id="written_350.3" variable="i" concept="it" />
        <implicitrole id="written_350.5" parentvariable="r" parentconcept="row-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_350.2" variable="p" concept="person" />
        <mention id="written_350.3" variable="y" concept="you" />
        <mention id="written_350.4" variable="p2" concept="person" />
        <mention id="written_350.5" variable="h" concept="he" />
        <mention id="written_350.6" variable="h2" concept="he" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_350.3" variable="b" concept="bring-01" />
        <implicitrole id="written_350.4" parentvariable="p" parentconcept="promise-01" argument="ARG2" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
