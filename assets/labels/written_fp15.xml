<document>
  <sentences docid="written_fp15">
    <amr id="written_fp15.1" order="1" />
    <amr id="written_fp15.2" order="2" />
    <amr id="written_fp15.3" order="3" />
    <amr id="written_fp15.4" order="4" />
    <amr id="written_fp15.5" order="5" />
    <amr id="written_fp15.6" order="6" />
    <amr id="written_fp15.7" order="7" />
    <amr id="written_fp15.8" order="8" />
    <amr id="written_fp15.9" order="9" />
    <amr id="written_fp15.10" order="10" />
    <amr id="written_fp15.11" order="11" />
    <amr id="written_fp15.12" order="12" />
    <amr id="written_fp15.13" order="13" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_fp15.1" variable="p" concept="person" />
        <mention id="written_fp15.2" variable="t" concept="they" />
        <mention id="written_fp15.3" variable="t" concept="they" />
        <mention id="written_fp15.4" variable="t" concept="they" />
        <mention id="written_fp15.5" variable="p" concept="person" />
        <mention id="written_fp15.5" variable="w" concept="we" />
        <mention id="written_fp15.8" variable="w" concept="we" />
        <mention id="written_fp15.11" variable="y" concept="you" />
        <mention id="written_fp15.12" variable="w2" concept="we" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_fp15.1" variable="s" concept="strike-02" />
        <mention id="written_fp15.6" variable="d" concept="dispute-01" />
        <implicitrole id="written_fp15.13" parentvariable="m" parentconcept="mediate-01" argument="ARG1" />
        <implicitrole id="written_fp15.13" parentvariable="s" parentconcept="settle-02" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_fp15.1" variable="i" concept="i" />
        <mention id="written_fp15.2" variable="i3" concept="i" />
        <mention id="written_fp15.3" variable="i" concept="i" />
        <mention id="written_fp15.3" variable="p" concept="person" />
        <mention id="written_fp15.4" variable="i" concept="i" />
        <mention id="written_fp15.9" variable="y" concept="you" />
        <mention id="written_fp15.10" variable="i2" concept="i" />
        <mention id="written_fp15.11" variable="i" concept="i" />
        <mention id="written_fp15.12" variable="y" concept="you" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_fp15.2" variable="p" concept="pay-01" />
        <mention id="written_fp15.5" variable="c" concept="change-01" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_fp15.2" variable="i2" concept="insure-02" />
        <mention id="written_fp15.5" variable="i3" concept="insure-02" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_fp15.3" variable="p2" concept="pension" />
        <mention id="written_fp15.3" variable="p3" concept="pension" />
        <implicitrole id="written_fp15.3" parentvariable="g" parentconcept="get-01" argument="ARG1" />
        <mention id="written_fp15.7" variable="p3" concept="pension" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_fp15.5" variable="i2" concept="i" />
        <mention id="written_fp15.6" variable="i" concept="i" />
        <mention id="written_fp15.7" variable="i" concept="i" />
        <mention id="written_fp15.9" variable="i2" concept="i" />
        <mention id="written_fp15.10" variable="y" concept="you" />
        <mention id="written_fp15.12" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_fp15.8" variable="f" concept="fund" />
        <implicitrole id="written_fp15.8" parentvariable="c" parentconcept="contribute-01" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_fp15.9" variable="t2" concept="thing" />
        <mention id="written_fp15.10" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_fp15.9" variable="o" concept="one" />
        <implicitrole id="written_fp15.10" parentvariable="p" parentconcept="pay-01" argument="ARG3" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="written_fp15.10" variable="f" concept="freeze-01" />
        <implicitrole id="written_fp15.10" parentvariable="a2" parentconcept="anger-01" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="written_fp15.11" variable="m" concept="man" />
        <mention id="written_fp15.12" variable="p" concept="person" />
        <mention id="written_fp15.12" variable="h" concept="he" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
