<document>
  <sentences docid="written_fn15">
    <amr id="written_fn15.1" order="1" />
    <amr id="written_fn15.2" order="2" />
    <amr id="written_fn15.3" order="3" />
    <amr id="written_fn15.4" order="4" />
    <amr id="written_fn15.5" order="5" />
    <amr id="written_fn15.6" order="6" />
    <amr id="written_fn15.7" order="7" />
    <amr id="written_fn15.8" order="8" />
    <amr id="written_fn15.9" order="9" />
    <amr id="written_fn15.10" order="10" />
    <amr id="written_fn15.11" order="11" />
    <amr id="written_fn15.12" order="12" />
    <amr id="written_fn15.13" order="13" />
    <amr id="written_fn15.14" order="14" />
    <amr id="written_fn15.15" order="15" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_fn15.1" variable="p" concept="person" />
        <mention id="written_fn15.2" variable="h" concept="he" />
        <mention id="written_fn15.3" variable="h2" concept="he" />
        <mention id="written_fn15.5" variable="h" concept="he" />
        <mention id="written_fn15.6" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_fn15.1" variable="s2" concept="state" />
        <mention id="written_fn15.4" variable="s" concept="state" />
        <mention id="written_fn15.12" variable="s3" concept="state" />
        <implicitrole id="written_fn15.15" parentvariable="h" parentconcept="have-org-role-91" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_fn15.1" variable="b" concept="bill" />
        <mention id="written_fn15.2" variable="i" concept="it" />
        <mention id="written_fn15.6" variable="l" concept="law" />
        <mention id="written_fn15.12" variable="i" concept="it" />
        <mention id="written_fn15.15" variable="i2" concept="it" />
        <implicitrole id="written_fn15.15" parentvariable="s2" parentconcept="sign-02" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_fn15.1" variable="w2" concept="wait-01" />
        <mention id="written_fn15.4" variable="w2" concept="wait-01" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_fn15.3" variable="i" concept="i" />
        <mention id="written_fn15.5" variable="i" concept="i" />
        <mention id="written_fn15.7" variable="y" concept="you" />
        <implicitrole id="written_fn15.9" parentvariable="f" parentconcept="fear-01" argument="ARG0" />
        <mention id="written_fn15.10" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_fn15.4" variable="c2" concept="clinic" />
        <implicitrole id="written_fn15.4" parentvariable="t3" parentconcept="trip-03" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_fn15.4" variable="m" concept="mean-01" />
        <mention id="written_fn15.5" variable="t" concept="that" />
        <mention id="written_fn15.6" variable="i2" concept="it" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_fn15.6" variable="i" concept="i" />
        <mention id="written_fn15.8" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_fn15.6" variable="r" concept="result-01" />
        <mention id="written_fn15.7" variable="s" concept="so" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_fn15.9" variable="p" concept="picture" />
        <mention id="written_fn15.10" variable="i2" concept="it" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="written_fn15.10" variable="g" concept="government-organization" />
        <mention id="written_fn15.11" variable="t" concept="this" />
        <mention id="written_fn15.11" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="written_fn15.10" variable="p2" concept="person" />
        <implicitrole id="written_fn15.10" parentvariable="o2" parentconcept="order-01" argument="ARG1" />
        <implicitrole id="written_fn15.10" parentvariable="t" parentconcept="think-01" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="written_fn15.12" variable="s" concept="strike-down-08" />
        <implicitrole id="written_fn15.13" parentvariable="s" parentconcept="sure-02" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="written_fn15.13" variable="p" concept="period" />
        <mention id="written_fn15.14" variable="t2" concept="that" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
