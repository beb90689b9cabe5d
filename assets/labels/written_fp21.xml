<document>
  <sentences docid="written_fp21">
    <amr id="written_fp21.1" order="1" />
    <amr id="written_fp21.2" order="2" />
    <amr id="written_fp21.3" order="3" />
    <amr id="written_fp21.4" order="4" />
    <amr id="written_fp21.5" order="5" />
    <amr id="written_fp21.6" order="6" />
    <amr id="written_fp21.7" order="7" />
    <amr id="written_fp21.8" order="8" />
    <amr id="written_fp21.9" order="9" />
    <amr id="written_fp21.10" order="10" />
    <amr id="written_fp21.11" order="11" />
    <amr id="written_fp21.12" order="12" />
    <amr id="written_fp21.13" order="13" />
    <amr id="written_fp21.14" order="14" />
    <amr id="written_fp21.15" order="15" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_fp21.1" variable="i" concept="i" />
        <mention id="written_fp21.3" variable="i" concept="i" />
        <mention id="written_fp21.4" variable="i" concept="i" />
        <mention id="written_fp21.5" variable="y" concept="you" />
        <mention id="written_fp21.6" variable="i" concept="i" />
        <mention id="written_fp21.7" variable="y" concept="you" />
        <mention id="written_fp21.10" variable="i" concept="i" />
        <mention id="written_fp21.11" variable="y" concept="you" />
        <mention id="written_fp21.14" variable="y" concept="you" />
        <mention id="written_fp21.15" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_fp21.1" variable="p" concept="plan" />
        <implicitrole id="written_fp21.2" parentvariable="r" parentconcept="replace-01" argument="ARG1" />
        <mention id="written_fp21.4" variable="i2" concept="it" />
        <mention id="written_fp21.7" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_fp21.1" variable="c" concept="company" />
        <implicitrole id="written_fp21.1" parentvariable="c2" parentconcept="cancel-01" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_fp21.4" variable="l2" concept="like-01" />
        <mention id="written_fp21.7" variable="l" concept="like-01" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_fp21.8" variable="i" concept="i" />
        <mention id="written_fp21.9" variable="i2" concept="i" />
        <mention id="written_fp21.9" variable="i3" concept="i" />
        <mention id="written_fp21.10" variable="y" concept="you" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_fp21.8" variable="p" concept="policy-01" />
        <implicitrole id="written_fp21.8" parentvariable="h" parentconcept="have-03" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_fp21.8" variable="t" concept="they" />
        <implicitrole id="written_fp21.8" parentvariable="r2" parentconcept="report-01" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_fp21.9" variable="c" concept="cover-01" />
        <mention id="written_fp21.10" variable="i2" concept="it" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_fp21.10" variable="p" concept="pay-01" />
        <mention id="written_fp21.11" variable="t" concept="that" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_fp21.13" variable="s" concept="stitch" />
        <implicitrole id="written_fp21.13" parentvariable="p2" parentconcept="price-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="written_fp21.13" variable="h" concept="hospital" />
        <implicitrole id="written_fp21.13" parentvariable="a2" parentconcept="ask-01" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="written_fp21.14" variable="p" concept="put-01" />
        <mention id="written_fp21.15" variable="t2" concept="that" />
        <implicitrole id="written_fp21.15" parentvariable="a2" parentconcept="ask-01" argument="ARG1" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
