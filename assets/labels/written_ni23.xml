<document>
  <sentences docid="written_ni23">
    <amr id="written_ni23.1" order="1" />
    <amr id="written_ni23.2" order="2" />
    <amr id="written_ni23.3" order="3" />
    <amr id="written_ni23.4" order="4" />
    <amr id="written_ni23.5" order="5" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_ni23.1" variable="f" concept="fire" />
        <mention id="written_ni23.3" variable="b" concept="blaze" />
        <implicitrole id="written_ni23.3" parentvariable="d" parentconcept="destroy-01" argument="ARG0" />
        <implicitrole id="written_ni23.5" parentvariable="c" parentconcept="cause-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_ni23.1" variable="w" concept="warehouse" />
        <implicitrole id="written_ni23.2" parentvariable="a" parentconcept="arrive-01" argument="ARG4" />
        <mention id="written_ni23.3" variable="b2" concept="building" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_ni23.2" variable="p" concept="person" />
        <mention id="written_ni23.3" variable="t" concept="they" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
