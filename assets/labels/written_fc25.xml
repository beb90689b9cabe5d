<document>
  <sentences docid="written_fc25">
    <amr id="written_fc25.1" order="1" speaker="DrOkafor" />
    <amr id="written_fc25.2" order="2" speaker="DrOkafor" />
    <amr id="written_fc25.3" order="3" speaker="tink" />
    <amr id="written_fc25.4" order="4" speaker="tink" />
    <amr id="written_fc25.5" order="5" speaker="DrOkafor" />
    <amr id="written_fc25.6" order="6" speaker="Rolf" />
    <amr id="written_fc25.7" order="7" speaker="DrOkafor" />
    <amr id="written_fc25.8" order="8" speaker="DrOkafor" />
    <amr id="written_fc25.9" order="9" speaker="Rolf" />
    <amr id="written_fc25.10" order="10" speaker="tink" />
    <amr id="written_fc25.11" order="11" speaker="DrOkafor" />
    <amr id="written_fc25.12" order="12" speaker="DrOkafor" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_fc25.1" variable="i" concept="i" />
        <mention id="written_fc25.2" variable="i" concept="i" />
        <mention id="written_fc25.5" variable="i" concept="i" />
        <mention id="written_fc25.7" variable="i" concept="i" />
        <mention id="written_fc25.8" variable="i" concept="i" />
        <mention id="written_fc25.11" variable="i" concept="i" />
        <mention id="written_fc25.12" variable="i2" concept="i" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_fc25.3" variable="i" concept="i" />
        <mention id="written_fc25.4" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_fc25.3" variable="p" concept="person" />
        <mention id="written_fc25.4" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_fc25.3" variable="g" concept="go-02" />
        <mention id="written_fc25.5" variable="t" concept="that" />
      </identchain>
      <identchain relationid="rel-4">
        <implicitrole id="written_fc25.5" parentvariable="i2" parentconcept="include-91" argument="ARG2" />
        <mention id="written_fc25.10" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_fc25.7" variable="s" concept="sue-02" />
        <mention id="written_fc25.7" variable="c" concept="case-03" />
        <mention id="written_fc25.8" variable="i2" concept="it" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_fc25.11" variable="h" concept="hospital" />
        <mention id="written_fc25.12" variable="i" concept="it" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
