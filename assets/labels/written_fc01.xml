<document>
  <sentences docid="written_fc01">
    <amr id="written_fc01.1" order="1" />
    <amr id="written_fc01.2" order="2" />
    <amr id="written_fc01.3" order="3" />
    <amr id="written_fc01.4" order="4" />
    <amr id="written_fc01.5" order="5" />
    <amr id="written_fc01.6" order="6" />
    <amr id="written_fc01.7" order="7" />
    <amr id="written_fc01.8" order="8" />
    <amr id="written_fc01.9" order="9" />
    <amr id="written_fc01.10" order="10" />
    <amr id="written_fc01.11" order="11" />
    <amr id="written_fc01.12" order="12" />
    <amr id="written_fc01.13" order="13" />
    <amr id="written_fc01.14" order="14" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_fc01.1" variable="i" concept="i" />
        <mention id="written_fc01.2" variable="i" concept="i" />
        <mention id="written_fc01.3" variable="i" concept="i" />
        <mention id="written_fc01.4" variable="y" concept="you" />
        <mention id="written_fc01.5" variable="i" concept="i" />
        <mention id="written_fc01.6" variable="i2" concept="i" />
        <mention id="written_fc01.9" variable="i" concept="i" />
        <mention id="written_fc01.10" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_fc01.1" variable="b" concept="benefit-01" />
        <implicitrole id="written_fc01.1" parentvariable="e2" parentconcept="extend-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_fc01.4" variable="t" concept="take-off-07" />
        <mention id="written_fc01.5" variable="d" concept="do-02" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_fc01.7" variable="c2" concept="company" />
        <mention id="written_fc01.9" variable="t" concept="there" />
        <implicitrole id="written_fc01.10" parentvariable="m" parentconcept="manage-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_fc01.11" variable="p" concept="person" />
        <mention id="written_fc01.12" variable="h" concept="he" />
        <mention id="written_fc01.13" variable="h" concept="he" />
        <implicitrole id="written_fc01.13" parentvariable="d" parentconcept="differ-02" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_fc01.11" variable="a2" concept="agency" />
        <mention id="written_fc01.12" variable="t" concept="they" />
        <mention id="written_fc01.14" variable="a" concept="agency" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
