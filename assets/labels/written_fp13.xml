<document>
  <sentences docid="written_fp13">
    <amr id="written_fp13.1" order="1" />
    <amr id="written_fp13.2" order="2" />
    <amr id="written_fp13.3" order="3" />
    <amr id="written_fp13.4" order="4" />
    <amr id="written_fp13.5" order="5" />
    <amr id="written_fp13.6" order="6" />
    <amr id="written_fp13.7" order="7" />
    <amr id="written_fp13.8" order="8" />
    <amr id="written_fp13.9" order="9" />
    <amr id="written_fp13.10" order="10" />
    <amr id="written_fp13.11" order="11" />
    <amr id="written_fp13.12" order="12" />
    <amr id="written_fp13.13" order="13" />
    <amr id="written_fp13.14" order="14" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_fp13.1" variable="i" concept="i" />
        <mention id="written_fp13.2" variable="i" concept="i" />
        <mention id="written_fp13.3" variable="i" concept="i" />
        <mention id="written_fp13.4" variable="i" concept="i" />
        <mention id="written_fp13.6" variable="y" concept="you" />
        <mention id="written_fp13.8" variable="i" concept="i" />
        <mention id="written_fp13.12" variable="y" concept="you" />
        <mention id="written_fp13.13" variable="i" concept="i" />
        <mention id="written_fp13.14" variable="i" concept="i" />
        <mention id="written_fp13.14" variable="i2" concept="i" />
        <implicitrole id="written_fp13.14" parentvariable="f" parentconcept="forgive-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_fp13.2" variable="l" concept="loan-01" />
        <mention id="written_fp13.2" variable="d" concept="debt" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_fp13.3" variable="p" concept="pay-01" />
        <mention id="written_fp13.12" variable="b2" concept="bill-01" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_fp13.4" variable="b" concept="bankrupt-01" />
        <implicitrole id="written_fp13.5" parentvariable="d" parentconcept="do-02" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_fp13.6" variable="i" concept="i" />
        <mention id="written_fp13.7" variable="y" concept="you" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_fp13.6" variable="c" concept="college" />
        <implicitrole id="written_fp13.7" parentvariable="g" parentconcept="go-02" argument="ARG4" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_fp13.8" variable="u" concept="university" />
        <implicitrole id="written_fp13.8" parentvariable="s4" parentconcept="support-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_fp13.9" variable="s" concept="school" />
        <mention id="written_fp13.11" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_fp13.13" variable="p2" concept="person" />
        <mention id="written_fp13.14" variable="s" concept="she" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_fp13.14" variable="c" concept="call-in-04" />
        <mention id="written_fp13.14" variable="p2" concept="part" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
