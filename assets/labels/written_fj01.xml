<document>
  <sentences docid="written_fj01">
    <amr id="written_fj01.1" order="1" />
    <amr id="written_fj01.2" order="2" />
    <amr id="written_fj01.3" order="3" />
    <amr id="written_fj01.4" order="4" />
    <amr id="written_fj01.5" order="5" />
    <amr id="written_fj01.6" order="6" />
    <amr id="written_fj01.7" order="7" />
    <amr id="written_fj01.8" order="8" />
    <amr id="written_fj01.9" order="9" />
    <amr id="written_fj01.10" order="10" />
    <amr id="written_fj01.11" order="11" />
    <amr id="written_fj01.12" order="12" />
    <amr id="written_fj01.13" order="13" />
    <amr id="written_fj01.14" order="14" />
    <amr id="written_fj01.15" order="15" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_fj01.1" variable="p" concept="person" />
        <mention id="written_fj01.2" variable="h" concept="he" />
        <mention id="written_fj01.3" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_fj01.1" variable="b" concept="bill" />
        <mention id="written_fj01.2" variable="i" concept="it" />
        <mention id="written_fj01.3" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_fj01.1" variable="s" concept="sign-01" />
        <mention id="written_fj01.2" variable="t2" concept="that" />
        <mention id="written_fj01.3" variable="s" concept="sign-01" />
      </identchain>
      <identchain relationid="rel-3">
        <implicitrole id="written_fj01.1" parentvariable="h" parentconcept="have-org-role-91" argument="ARG1" />
        <mention id="written_fj01.4" variable="s2" concept="state" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_fj01.3" variable="f" concept="fund" />
        <mention id="written_fj01.4" variable="i" concept="it" />
        <implicitrole id="written_fj01.4" parentvariable="p" parentconcept="pay-01" argument="ARG2" />
        <mention id="written_fj01.15" variable="p" concept="plan-01" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_fj01.3" variable="s2" concept="short-06" />
        <mention id="written_fj01.4" variable="s3" concept="short-07" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_fj01.3" variable="m" concept="monetary-quantity" />
        <mention id="written_fj01.6" variable="d" concept="differ-02" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_fj01.5" variable="i" concept="i" />
        <mention id="written_fj01.6" variable="i" concept="i" />
        <mention id="written_fj01.8" variable="i2" concept="i" />
        <mention id="written_fj01.9" variable="y" concept="you" />
        <mention id="written_fj01.10" variable="i" concept="i" />
        <implicitrole id="written_fj01.10" parentvariable="p2" parentconcept="promise-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_fj01.6" variable="y" concept="you" />
        <mention id="written_fj01.7" variable="i" concept="i" />
        <mention id="written_fj01.8" variable="y" concept="you" />
        <implicitrole id="written_fj01.8" parentvariable="t3" parentconcept="take-01" argument="ARG0" />
        <mention id="written_fj01.9" variable="i" concept="i" />
        <mention id="written_fj01.12" variable="i2" concept="i" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_fj01.10" variable="p2" concept="promise-01" />
        <mention id="written_fj01.11" variable="i" concept="it" />
        <mention id="written_fj01.12" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-10">
        <implicitrole id="written_fj01.10" parentvariable="p2" parentconcept="promise-01" argument="ARG0" />
        <mention id="written_fj01.11" variable="p" concept="person" />
        <mention id="written_fj01.12" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="written_fj01.12" variable="r" concept="right-05" />
        <mention id="written_fj01.13" variable="l" concept="line" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="written_fj01.14" variable="c2" concept="court" />
        <mention id="written_fj01.15" variable="p2" concept="person" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
