<document>
  <sentences docid="written_fr15">
    <amr id="written_fr15.1" order="1" />
    <amr id="written_fr15.2" order="2" />
    <amr id="written_fr15.3" order="3" />
    <amr id="written_fr15.4" order="4" />
    <amr id="written_fr15.5" order="5" />
    <amr id="written_fr15.6" order="6" />
    <amr id="written_fr15.7" order="7" />
    <amr id="written_fr15.8" order="8" />
    <amr id="written_fr15.9" order="9" />
    <amr id="written_fr15.10" order="10" />
    <amr id="written_fr15.11" order="11" />
    <amr id="written_fr15.12" order="12" />
    <amr id="written_fr15.13" order="13" />
    <amr id="written_fr15.14" order="14" />
    <amr id="written_fr15.15" order="15" />
    <amr id="written_fr15.16" order="16" />
    <amr id="written_fr15.17" order="17" />
    <amr id="written_fr15.18" order="18" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_fr15.1" variable="c" concept="court" />
        <implicitrole id="written_fr15.4" parentvariable="h2" parentconcept="have-org-role-91" argument="ARG1" />
        <implicitrole id="written_fr15.11" parentvariable="r" parentconcept="rule-01" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_fr15.1" variable="r" concept="rule-01" />
        <implicitrole id="written_fr15.1" parentvariable="i2" parentconcept="ignore-01" argument="ARG1" />
        <mention id="written_fr15.7" variable="j" concept="judge-01" />
        <implicitrole id="written_fr15.9" parentvariable="c" parentconcept="comply-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_fr15.1" variable="c3" concept="country" />
        <mention id="written_fr15.6" variable="w2" concept="we" />
        <mention id="written_fr15.11" variable="w" concept="we" />
        <mention id="written_fr15.12" variable="w" concept="we" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_fr15.1" variable="g2" concept="government-organization" />
        <mention id="written_fr15.2" variable="g" concept="government-organization" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_fr15.1" variable="v" concept="vote-01" />
        <mention id="written_fr15.16" variable="s" concept="subject" />
        <implicitrole id="written_fr15.18" parentvariable="i" parentconcept="interest-01" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_fr15.2" variable="i" concept="i" />
        <mention id="written_fr15.13" variable="i" concept="i" />
        <mention id="written_fr15.14" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_fr15.3" variable="l" concept="lose-02" />
        <implicitrole id="written_fr15.3" parentvariable="c" parentconcept="change-01" argument="ARG1" />
        <mention id="written_fr15.7" variable="b" concept="ban-01" />
        <mention id="written_fr15.13" variable="b" concept="ban-01" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_fr15.4" variable="c" concept="convention" />
        <implicitrole id="written_fr15.6" parentvariable="w" parentconcept="withdraw-01" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_fr15.4" variable="p2" concept="person" />
        <mention id="written_fr15.5" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_fr15.9" variable="g" concept="government-organization" />
        <mention id="written_fr15.10" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="written_fr15.9" variable="l" concept="leave-12" />
        <mention id="written_fr15.14" variable="t" concept="thing" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="written_fr15.10" variable="r" concept="row" />
        <implicitrole id="written_fr15.10" parentvariable="k" parentconcept="keep-02" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="written_fr15.11" variable="c" concept="country" />
        <mention id="written_fr15.12" variable="c" concept="country" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="written_fr15.13" variable="y" concept="you" />
        <mention id="written_fr15.14" variable="y" concept="you" />
      </identchain>
      <identchain relationid="rel-14">
        <mention id="written_fr15.17" variable="t" concept="they" />
        <mention id="written_fr15.18" variable="t2" concept="they" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
