<document>
  <sentences docid="written_fq14">
    <amr id="written_fq14.1" order="1" />
    <amr id="written_fq14.2" order="2" />
    <amr id="written_fq14.3" order="3" />
    <amr id="written_fq14.4" order="4" />
    <amr id="written_fq14.5" order="5" />
    <amr id="written_fq14.6" order="6" />
    <amr id="written_fq14.7" order="7" />
    <amr id="written_fq14.8" order="8" />
    <amr id="written_fq14.9" order="9" />
    <amr id="written_fq14.10" order="10" />
    <amr id="written_fq14.11" order="11" />
    <amr id="written_fq14.12" order="12" />
    <amr id="written_fq14.13" order="13" />
    <amr id="written_fq14.14" order="14" />
    <amr id="written_fq14.15" order="15" />
    <amr id="written_fq14.16" order="16" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_fq14.1" variable="i" concept="i" />
        <mention id="written_fq14.2" variable="i" concept="i" />
        <implicitrole id="written_fq14.3" parentvariable="t" parentconcept="test-01" argument="ARG1" />
        <mention id="written_fq14.4" variable="i" concept="i" />
        <mention id="written_fq14.5" variable="i" concept="i" />
        <implicitrole id="written_fq14.6" parentvariable="f" parentconcept="fear-01" argument="ARG0" />
        <mention id="written_fq14.10" variable="y" concept="you" />
        <mention id="written_fq14.13" variable="i" concept="i" />
        <mention id="written_fq14.14" variable="y" concept="you" />
        <mention id="written_fq14.15" variable="y" concept="you" />
        <mention id="written_fq14.16" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_fq14.1" variable="a2" concept="attack-01" />
        <mention id="written_fq14.1" variable="t2" concept="this" />
        <implicitrole id="written_fq14.15" parentvariable="k" parentconcept="know-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_fq14.3" variable="g" concept="government-organization" />
        <mention id="written_fq14.10" variable="t" concept="they" />
        <mention id="written_fq14.12" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_fq14.5" variable="p" concept="person" />
        <mention id="written_fq14.14" variable="d" concept="doctor" />
        <implicitrole id="written_fq14.14" parentvariable="t4" parentconcept="think-01" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_fq14.5" variable="p2" concept="prescription" />
        <implicitrole id="written_fq14.5" parentvariable="a2" parentconcept="affect-01" argument="ARG0" />
        <mention id="written_fq14.6" variable="p" concept="pill" />
        <mention id="written_fq14.14" variable="m" concept="medicine" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_fq14.6" variable="i" concept="i" />
        <mention id="written_fq14.8" variable="i" concept="i" />
        <mention id="written_fq14.9" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_fq14.6" variable="t3" concept="thing" />
        <mention id="written_fq14.8" variable="i2" concept="it" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_fq14.7" variable="a" concept="avoid-01" />
        <mention id="written_fq14.7" variable="d2" concept="do-02" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_fq14.10" variable="c" concept="check-01" />
        <mention id="written_fq14.12" variable="d" concept="do-02" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_fq14.10" variable="t2" concept="thyroid" />
        <implicitrole id="written_fq14.12" parentvariable="n" parentconcept="normal-02" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="written_fq14.11" variable="a2" concept="anxiety" />
        <mention id="written_fq14.11" variable="i2" concept="it" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="written_fq14.13" variable="c" concept="coffee" />
        <mention id="written_fq14.14" variable="t" concept="that" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="written_fq14.13" variable="p" concept="person" />
        <mention id="written_fq14.15" variable="p" concept="person" />
        <mention id="written_fq14.16" variable="h" concept="he" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
