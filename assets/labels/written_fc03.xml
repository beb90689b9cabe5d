<document>
  <sentences docid="written_fc03">
    <amr id="written_fc03.1" order="1" />
    <amr id="written_fc03.2" order="2" />
    <amr id="written_fc03.3" order="3" />
    <amr id="written_fc03.4" order="4" />
    <amr id="written_fc03.5" order="5" />
    <amr id="written_fc03.6" order="6" />
    <amr id="written_fc03.7" order="7" />
    <amr id="written_fc03.8" order="8" />
    <amr id="written_fc03.9" order="9" />
    <amr id="written_fc03.10" order="10" />
    <amr id="written_fc03.11" order="11" />
    <amr id="written_fc03.12" order="12" />
    <amr id="written_fc03.13" order="13" />
    <amr id="written_fc03.14" order="14" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_fc03.1" variable="r" concept="raise-01" />
        <mention id="written_fc03.7" variable="h" concept="hike-01" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_fc03.1" variable="p" concept="put-01" />
        <mention id="written_fc03.3" variable="t2" concept="that" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_fc03.2" variable="b" concept="buy-01" />
        <mention id="written_fc03.2" variable="t" concept="this" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_fc03.4" variable="c" concept="city" />
        <implicitrole id="written_fc03.4" parentvariable="f" parentconcept="fine-04" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_fc03.5" variable="i" concept="i" />
        <mention id="written_fc03.6" variable="i" concept="i" />
        <mention id="written_fc03.7" variable="i" concept="i" />
        <mention id="written_fc03.8" variable="y" concept="you" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_fc03.8" variable="r" concept="raise-01" />
        <mention id="written_fc03.8" variable="d" concept="do-02" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_fc03.10" variable="i" concept="i" />
        <mention id="written_fc03.11" variable="i" concept="i" />
        <mention id="written_fc03.12" variable="i2" concept="i" />
        <mention id="written_fc03.13" variable="y" concept="you" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
