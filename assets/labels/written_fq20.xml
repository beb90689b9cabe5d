<document>
  <sentences docid="written_fq20">
    <amr id="written_fq20.1" order="1" />
    <amr id="written_fq20.2" order="2" />
    <amr id="written_fq20.3" order="3" />
    <amr id="written_fq20.4" order="4" />
    <amr id="written_fq20.5" order="5" />
    <amr id="written_fq20.6" order="6" />
    <amr id="written_fq20.7" order="7" />
    <amr id="written_fq20.8" order="8" />
    <amr id="written_fq20.9" order="9" />
    <amr id="written_fq20.10" order="10" />
    <amr id="written_fq20.11" order="11" />
    <amr id="written_fq20.12" order="12" />
    <amr id="written_fq20.13" order="13" />
    <amr id="written_fq20.14" order="14" />
    <amr id="written_fq20.15" order="15" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_fq20.1" variable="p" concept="person" />
        <mention id="written_fq20.2" variable="h" concept="he" />
        <implicitrole id="written_fq20.2" parentvariable="v" parentconcept="visit-01" argument="ARG1" />
        <mention id="written_fq20.4" variable="h" concept="he" />
        <mention id="written_fq20.5" variable="h" concept="he" />
        <mention id="written_fq20.6" variable="h2" concept="he" />
        <mention id="written_fq20.10" variable="h2" concept="he" />
        <mention id="written_fq20.12" variable="h2" concept="he" />
        <mention id="written_fq20.15" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_fq20.1" variable="i" concept="i" />
        <mention id="written_fq20.2" variable="i" concept="i" />
        <mention id="written_fq20.3" variable="i" concept="i" />
        <mention id="written_fq20.4" variable="i" concept="i" />
        <mention id="written_fq20.5" variable="y" concept="you" />
        <mention id="written_fq20.8" variable="y2" concept="you" />
        <mention id="written_fq20.10" variable="y" concept="you" />
        <mention id="written_fq20.11" variable="i" concept="i" />
        <mention id="written_fq20.12" variable="i" concept="i" />
        <mention id="written_fq20.14" variable="i" concept="i" />
        <mention id="written_fq20.15" variable="i2" concept="i" />
        <implicitrole id="written_fq20.15" parentvariable="h" parentconcept="have-rel-role-91" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_fq20.1" variable="r" concept="recommend-01" />
        <implicitrole id="written_fq20.1" parentvariable="t" parentconcept="tell-01" argument="ARG1" />
        <mention id="written_fq20.14" variable="i2" concept="it" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_fq20.2" variable="c3" concept="church" />
        <mention id="written_fq20.12" variable="c" concept="church" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_fq20.5" variable="g" concept="government-organization" />
        <implicitrole id="written_fq20.5" parentvariable="r" parentconcept="report-01" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_fq20.5" variable="r" concept="report-01" />
        <mention id="written_fq20.5" variable="d" concept="do-02" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_fq20.6" variable="p" concept="person" />
        <mention id="written_fq20.14" variable="d" concept="doctor" />
        <mention id="written_fq20.15" variable="h2" concept="he" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_fq20.7" variable="p2" concept="person" />
        <mention id="written_fq20.7" variable="s" concept="she" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_fq20.8" variable="i" concept="i" />
        <mention id="written_fq20.9" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_fq20.10" variable="a" concept="and" />
        <mention id="written_fq20.11" variable="t" concept="that" />
        <implicitrole id="written_fq20.11" parentvariable="t2" parentconcept="think-01" argument="ARG1" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
