<document>
  <sentences docid="written_322">
    <amr id="written_322.1" order="1" />
    <amr id="written_322.2" order="2" />
    <amr id="written_322.3" order="3" />
    <amr id="written_322.4" order="4" />
    <amr id="written_322.5" order="5" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_322.1" variable="p" concept="person" />
        <mention id="written_322.2" variable="h" concept="he" />
        <mention id="written_322.4" variable="p" concept="person" />
        <mention id="written_322.5" variable="h2" concept="he" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_322.1" variable="c" concept="company" />
        <implicitrole id="written_322.1" parentvariable="a" parentconcept="apply-01" argument="ARG2" />
        <mention id="written_322.2" variable="p" concept="publication" />
        <implicitrole id="written_322.2" parentvariable="i2" parentconcept="interview-01" argument="ARG0" />
        <mention id="written_322.5" variable="c" concept="company" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_322.1" variable="j" concept="job" />
        <implicitrole id="written_322.5" parentvariable="h" parentconcept="hire-01" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_322.2" variable="i2" concept="interview-01" />
        <mention id="written_322.3" variable="i" concept="it" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
