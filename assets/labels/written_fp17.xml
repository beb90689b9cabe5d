<document>
  <sentences docid="written_fp17">
    <amr id="written_fp17.1" order="1" />
    <amr id="written_fp17.2" order="2" />
    <amr id="written_fp17.3" order="3" />
    <amr id="written_fp17.4" order="4" />
    <amr id="written_fp17.5" order="5" />
    <amr id="written_fp17.6" order="6" />
    <amr id="written_fp17.7" order="7" />
    <amr id="written_fp17.8" order="8" />
    <amr id="written_fp17.9" order="9" />
    <amr id="written_fp17.10" order="10" />
    <amr id="written_fp17.11" order="11" />
    <amr id="written_fp17.12" order="12" />
    <amr id="written_fp17.13" order="13" />
    <amr id="written_fp17.14" order="14" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_fp17.1" variable="s2" concept="state" />
        <mention id="written_fp17.10" variable="s" concept="state" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_fp17.1" variable="t" concept="test-01" />
        <implicitrole id="written_fp17.1" parentvariable="l" parentconcept="long-03" argument="ARG1" />
        <mention id="written_fp17.3" variable="i" concept="it" />
        <implicitrole id="written_fp17.6" parentvariable="f" parentconcept="fail-01" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_fp17.1" variable="e" concept="everybody" />
        <mention id="written_fp17.2" variable="t2" concept="they" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_fp17.1" variable="w2" concept="welfare" />
        <implicitrole id="written_fp17.5" parentvariable="a" parentconcept="apply-01" argument="ARG1" />
        <implicitrole id="written_fp17.9" parentvariable="r" parentconcept="reform-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_fp17.1" variable="i" concept="i" />
        <mention id="written_fp17.2" variable="i" concept="i" />
        <mention id="written_fp17.6" variable="y" concept="you" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_fp17.1" variable="d" concept="drug" />
        <implicitrole id="written_fp17.8" parentvariable="u" parentconcept="use-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_fp17.3" variable="s" concept="state" />
        <mention id="written_fp17.4" variable="s" concept="state" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_fp17.3" variable="f" concept="fail-01" />
        <mention id="written_fp17.5" variable="t" concept="that" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_fp17.6" variable="p3" concept="person" />
        <mention id="written_fp17.8" variable="s2" concept="she" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_fp17.6" variable="p2" concept="person" />
        <mention id="written_fp17.7" variable="t2" concept="they" />
        <mention id="written_fp17.8" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="written_fp17.7" variable="c" concept="check-01" />
        <mention id="written_fp17.8" variable="i" concept="it" />
        <mention id="written_fp17.8" variable="i2" concept="it" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="written_fp17.9" variable="i" concept="i" />
        <implicitrole id="written_fp17.9" parentvariable="t2" parentconcept="think-01" argument="ARG0" />
        <mention id="written_fp17.11" variable="i2" concept="i" />
        <mention id="written_fp17.12" variable="i2" concept="i" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="written_fp17.11" variable="p2" concept="person" />
        <implicitrole id="written_fp17.11" parentvariable="l" parentconcept="lose-02" argument="ARG0" />
        <implicitrole id="written_fp17.11" parentvariable="g" parentconcept="get-01" argument="ARG0" />
        <mention id="written_fp17.12" variable="s" concept="she" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="written_fp17.11" variable="r" concept="raise-02" />
        <mention id="written_fp17.12" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-14">
        <mention id="written_fp17.12" variable="p" concept="person" />
        <implicitrole id="written_fp17.12" parentvariable="t" parentconcept="take-01" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-15">
        <mention id="written_fp17.13" variable="t" concept="test-01" />
        <mention id="written_fp17.14" variable="t" concept="that" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
