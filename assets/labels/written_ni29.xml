<document>
  <sentences docid="written_ni29">
    <amr id="written_ni29.1" order="1" />
    <amr id="written_ni29.2" order="2" />
    <amr id="written_ni29.3" order="3" />
    <amr id="written_ni29.4" order="4" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <implicitrole id="written_ni29.2" parentvariable="c" parentconcept="cut-01" argument="ARG0" />
        <implicitrole id="written_ni29.2" parentvariable="p3" parentconcept="put-01" argument="ARG0" />
        <mention id="written_ni29.3" variable="y" concept="you" />
        <mention id="written_ni29.4" variable="y" concept="you" />
        <mention id="written_ni29.4" variable="y2" concept="you" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_ni29.2" variable="p" concept="potato" />
        <implicitrole id="written_ni29.3" parentvariable="a" parentconcept="add-02" argument="ARG2" />
        <implicitrole id="written_ni29.4" parentvariable="b" parentconcept="bake-01" argument="ARG1" />
        <mention id="written_ni29.4" variable="t2" concept="they" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
