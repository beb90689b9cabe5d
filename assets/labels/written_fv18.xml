<document>
  <sentences docid="written_fv18">
    <amr id="written_fv18.1" order="1" />
    <amr id="written_fv18.2" order="2" />
    <amr id="written_fv18.3" order="3" />
    <amr id="written_fv18.4" order="4" />
    <amr id="written_fv18.5" order="5" />
    <amr id="written_fv18.6" order="6" />
    <amr id="written_fv18.7" order="7" />
    <amr id="written_fv18.8" order="8" />
    <amr id="written_fv18.9" order="9" />
    <amr id="written_fv18.10" order="10" />
    <amr id="written_fv18.11" order="11" />
    <amr id="written_fv18.12" order="12" />
    <amr id="written_fv18.13" order="13" />
    <amr id="written_fv18.14" order="14" />
    <amr id="written_fv18.15" order="15" />
    <amr id="written_fv18.16" order="16" />
    <amr id="written_fv18.17" order="17" />
    <amr id="written_fv18.18" order="18" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_fv18.1" variable="i" concept="i" />
        <mention id="written_fv18.2" variable="i" concept="i" />
        <mention id="written_fv18.6" variable="i" concept="i" />
        <mention id="written_fv18.7" variable="y" concept="you" />
        <mention id="written_fv18.9" variable="y" concept="you" />
        <mention id="written_fv18.12" variable="y" concept="you" />
        <mention id="written_fv18.17" variable="i" concept="i" />
        <mention id="written_fv18.18" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_fv18.1" variable="p" concept="person" />
        <mention id="written_fv18.2" variable="h" concept="he" />
        <mention id="written_fv18.3" variable="h" concept="he" />
        <mention id="written_fv18.4" variable="h" concept="he" />
        <mention id="written_fv18.5" variable="h" concept="he" />
        <mention id="written_fv18.11" variable="h" concept="he" />
        <mention id="written_fv18.12" variable="p" concept="person" />
        <mention id="written_fv18.14" variable="h2" concept="he" />
        <implicitrole id="written_fv18.16" parentvariable="h" parentconcept="have-org-role-91" argument="ARG0" />
        <mention id="written_fv18.17" variable="h" concept="he" />
        <mention id="written_fv18.18" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_fv18.2" variable="s4" concept="shop" />
        <implicitrole id="written_fv18.3" parentvariable="g" parentconcept="go-02" argument="ARG4" />
        <mention id="written_fv18.11" variable="s" concept="shop" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_fv18.4" variable="l2" concept="loan-01" />
        <mention id="written_fv18.9" variable="l2" concept="loan-01" />
        <mention id="written_fv18.10" variable="t2" concept="that" />
        <implicitrole id="written_fv18.10" parentvariable="l" parentconcept="lend-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_fv18.6" variable="p" concept="person" />
        <mention id="written_fv18.7" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_fv18.7" variable="i" concept="i" />
        <mention id="written_fv18.8" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_fv18.10" variable="c" concept="company" />
        <mention id="written_fv18.10" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_fv18.11" variable="b" concept="ban-01" />
        <implicitrole id="written_fv18.11" parentvariable="e2" parentconcept="enforce-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_fv18.12" variable="i" concept="i" />
        <mention id="written_fv18.14" variable="i2" concept="i" />
        <implicitrole id="written_fv18.17" parentvariable="r" parentconcept="right-06" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_fv18.12" variable="p2" concept="place" />
        <implicitrole id="written_fv18.12" parentvariable="m" parentconcept="manage-01" argument="ARG1" />
        <implicitrole id="written_fv18.12" parentvariable="l" parentconcept="leave-11" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="written_fv18.12" variable="m2" concept="man" />
        <mention id="written_fv18.13" variable="t3" concept="they" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
