<document>
  <sentences docid="written_fp06">
    <amr id="written_fp06.1" order="1" />
    <amr id="written_fp06.2" order="2" />
    <amr id="written_fp06.3" order="3" />
    <amr id="written_fp06.4" order="4" />
    <amr id="written_fp06.5" order="5" />
    <amr id="written_fp06.6" order="6" />
    <amr id="written_fp06.7" order="7" />
    <amr id="written_fp06.8" order="8" />
    <amr id="written_fp06.9" order="9" />
    <amr id="written_fp06.10" order="10" />
    <amr id="written_fp06.11" order="11" />
    <amr id="written_fp06.12" order="12" />
    <amr id="written_fp06.13" order="13" />
    <amr id="written_fp06.14" order="14" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_fp06.1" variable="c" concept="company" />
        <implicitrole id="written_fp06.4" parentvariable="b" parentconcept="bankrupt-01" argument="ARG1" />
        <implicitrole id="written_fp06.5" parentvariable="r" parentconcept="rescue-01" argument="ARG1" />
        <implicitrole id="written_fp06.5" parentvariable="s2" parentconcept="supply-01" argument="ARG2" />
        <mention id="written_fp06.8" variable="t" concept="they" />
        <mention id="written_fp06.14" variable="t" concept="they" />
        <implicitrole id="written_fp06.14" parentvariable="l" parentconcept="loan-01" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_fp06.1" variable="b" concept="bankrupt-01" />
        <implicitrole id="written_fp06.2" parentvariable="i" parentconcept="instead-of-91" argument="ARG2" />
        <mention id="written_fp06.4" variable="b" concept="bankrupt-01" />
        <mention id="written_fp06.5" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_fp06.2" variable="g" concept="government-organization" />
        <mention id="written_fp06.14" variable="g" concept="government-organization" />
        <implicitrole id="written_fp06.14" parentvariable="l" parentconcept="loan-01" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_fp06.2" variable="s" concept="step-in-02" />
        <mention id="written_fp06.5" variable="r" concept="rescue-01" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_fp06.2" variable="u" concept="union" />
        <mention id="written_fp06.11" variable="u" concept="union" />
        <mention id="written_fp06.12" variable="w" concept="we" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_fp06.3" variable="p" concept="person" />
        <mention id="written_fp06.7" variable="s" concept="she" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_fp06.5" variable="l" concept="liquidate-01" />
        <mention id="written_fp06.7" variable="c" concept="case-04" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_fp06.5" variable="p" concept="person" />
        <mention id="written_fp06.6" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_fp06.6" variable="w2" concept="we" />
        <mention id="written_fp06.6" variable="w3" concept="we" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_fp06.8" variable="c" concept="car" />
        <implicitrole id="written_fp06.9" parentvariable="i2" parentconcept="include-91" argument="ARG2" />
        <mention id="written_fp06.11" variable="c" concept="car" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="written_fp06.9" variable="i" concept="i" />
        <mention id="written_fp06.10" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="written_fp06.13" variable="g" concept="guy" />
        <implicitrole id="written_fp06.13" parentvariable="p" parentconcept="protect-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="written_fp06.14" variable="r" concept="repay-01" />
        <mention id="written_fp06.14" variable="d" concept="do-02" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
