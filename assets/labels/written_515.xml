<document>
  <sentences docid="written_515">
    <amr id="written_515.1" order="1" />
    <amr id="written_515.2" order="2" />
    <amr id="written_515.3" order="3" />
    <amr id="written_515.4" order="4" />
    <amr id="written_515.5" order="5" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_515.2" variable="a" concept="and" />
        <mention id="written_515.3" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_515.4" variable="d" concept="dough" />
        <implicitrole id="written_515.5" parentvariable="b" parentconcept="bake-01" argument="ARG1" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
