<document>
  <sentences docid="written_no11">
    <amr id="written_no11.1" order="1" />
    <amr id="written_no11.2" order="2" />
    <amr id="written_no11.3" order="3" />
    <amr id="written_no11.4" order="4" />
    <amr id="written_no11.5" order="5" />
    <amr id="written_no11.6" order="6" />
    <amr id="written_no11.7" order="7" />
    <amr id="written_no11.8" order="8" />
    <amr id="written_no11.9" order="9" />
    <amr id="written_no11.10" order="10" />
    <amr id="written_no11.11" order="11" />
    <amr id="written_no11.12" order="12" />
    <amr id="written_no11.13" order="13" />
    <amr id="written_no11.14" order="14" />
    <amr id="written_no11.15" order="15" />
    <amr id="written_no11.16" order="16" />
    <amr id="written_no11.17" order="17" />
    <amr id="written_no11.18" order="18" />
    <amr id="written_no11.19" order="19" />
    <amr id="written_no11.20" order="20" />
    <amr id="written_no11.21" order="21" />
    <amr id="written_no11.22" order="22" />
    <amr id="written_no11.23" order="23" />
    <amr id="written_no11.24" order="24" />
    <amr id="written_no11.25" order="25" />
    <amr id="written_no11.26" order="26" />
    <amr id="written_no11.27" order="27" />
    <amr id="written_no11.28" order="28" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_no11.1" variable="c" concept="company" />
        <mention id="written_no11.3" variable="c" concept="company" />
        <mention id="written_no11.5" variable="c2" concept="company" />
        <implicitrole id="written_no11.5" parentvariable="h" parentconcept="have-org-role-91" argument="ARG1" />
        <implicitrole id="written_no11.5" parentvariable="e2" parentconcept="employ-01" argument="ARG0" />
        <mention id="written_no11.6" variable="i" concept="it" />
        <mention id="written_no11.11" variable="p" concept="person" />
        <implicitrole id="written_no11.21" parentvariable="h" parentconcept="hire-01" argument="ARG0" />
        <mention id="written_no11.27" variable="c" concept="company" />
        <mention id="written_no11.28" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_no11.1" variable="s" concept="say-01" />
        <mention id="written_no11.8" variable="a" concept="announce-01" />
        <mention id="written_no11.16" variable="n" concept="news" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_no11.1" variable="a" concept="abandon-01" />
        <mention id="written_no11.5" variable="t" concept="this" />
        <mention id="written_no11.28" variable="w" concept="withdraw-01" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_no11.1" variable="f" concept="factory" />
        <mention id="written_no11.2" variable="p" concept="plant" />
        <mention id="written_no11.10" variable="b" concept="building" />
        <mention id="written_no11.17" variable="p" concept="project" />
        <implicitrole id="written_no11.26" parentvariable="p" parentconcept="purchase-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_no11.1" variable="c2" concept="city" />
        <implicitrole id="written_no11.1" parentvariable="c3" parentconcept="come-01" argument="ARG4" />
        <mention id="written_no11.16" variable="c" concept="city" />
        <mention id="written_no11.17" variable="t" concept="town" />
        <implicitrole id="written_no11.18" parentvariable="h" parentconcept="have-org-role-91" argument="ARG1" />
        <mention id="written_no11.19" variable="w" concept="we" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_no11.1" variable="g" concept="give-01" />
        <mention id="written_no11.7" variable="s" concept="subsidize-01" />
        <mention id="written_no11.10" variable="g" concept="grant-01" />
        <implicitrole id="written_no11.11" parentvariable="r" parentconcept="repay-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_no11.1" variable="r" concept="region" />
        <mention id="written_no11.8" variable="r" concept="region" />
        <mention id="written_no11.12" variable="r" concept="region" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_no11.1" variable="d" concept="date-entity" />
        <mention id="written_no11.28" variable="d2" concept="date-entity" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_no11.2" variable="s" concept="site" />
        <mention id="written_no11.25" variable="s2" concept="site" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_no11.3" variable="c3" concept="company" />
        <mention id="written_no11.4" variable="c" concept="company" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="written_no11.3" variable="c5" concept="cancel-01" />
        <mention id="written_no11.4" variable="d" concept="do-02" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="written_no11.5" variable="p" concept="person" />
        <mention id="written_no11.6" variable="s2" concept="she" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="written_no11.5" variable="l" concept="letter" />
        <mention id="written_no11.7" variable="l" concept="letter" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="written_no11.6" variable="c2" concept="country" />
        <mention id="written_no11.21" variable="c" concept="country" />
      </identchain>
      <identchain relationid="rel-14">
        <mention id="written_no11.8" variable="p" concept="person" />
        <mention id="written_no11.9" variable="h" concept="he" />
        <mention id="written_no11.13" variable="p" concept="person" />
        <mention id="written_no11.14" variable="h" concept="he" />
        <mention id="written_no11.20" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-15">
        <mention id="written_no11.9" variable="r" concept="recover-01" />
        <mention id="written_no11.10" variable="t" concept="that" />
      </identchain>
      <identchain relationid="rel-16">
        <mention id="written_no11.10" variable="s2" concept="subsidiary" />
        <implicitrole id="written_no11.11" parentvariable="h" parentconcept="have-rel-role-91" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-17">
        <mention id="written_no11.11" variable="g" concept="guarantee-01" />
        <mention id="written_no11.12" variable="g" concept="gap" />
      </identchain>
      <identchain relationid="rel-18">
        <mention id="written_no11.12" variable="p" concept="point-out-02" />
        <mention id="written_no11.14" variable="w" concept="warn-01" />
      </identchain>
      <identchain relationid="rel-19">
        <mention id="written_no11.14" variable="p" concept="political-party" />
        <mention id="written_no11.15" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-20">
        <mention id="written_no11.14" variable="i" concept="inquire-01" />
        <mention id="written_no11.15" variable="o" concept="one" />
      </identchain>
      <identchain relationid="rel-21">
        <mention id="written_no11.17" variable="b" concept="borrow-01" />
        <mention id="written_no11.18" variable="d" concept="debt" />
        <mention id="written_no11.20" variable="l" concept="loan-01" />
      </identchain>
      <identchain relationid="rel-22">
        <mention id="written_no11.18" variable="p" concept="person" />
        <mention id="written_no11.19" variable="s2" concept="she" />
        <mention id="written_no11.20" variable="s" concept="she" />
        <implicitrole id="written_no11.20" parentvariable="w" parentconcept="wait-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-23">
        <mention id="written_no11.20" variable="a2" concept="ask-02" />
        <implicitrole id="written_no11.20" parentvariable="a3" parentconcept="answer-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-24">
        <mention id="written_no11.21" variable="p" concept="person" />
        <mention id="written_no11.22" variable="t" concept="they" />
        <mention id="written_no11.23" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-25">
        <mention id="written_no11.23" variable="p" concept="person" />
        <mention id="written_no11.24" variable="h" concept="he" />
        <implicitrole id="written_no11.24" parentvariable="e" parentconcept="employ-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-26">
        <mention id="written_no11.23" variable="j" concept="job" />
        <mention id="written_no11.24" variable="p2" concept="position" />
      </identchain>
      <identchain relationid="rel-27">
        <mention id="written_no11.23" variable="w" concept="work" />
        <mention id="written_no11.24" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-28">
        <mention id="written_no11.25" variable="p2" concept="person" />
        <mention id="written_no11.26" variable="p2" concept="person" />
      </identchain>
      <identchain relationid="rel-29">
        <mention id="written_no11.25" variable="i" concept="inspect-01" />
        <mention id="written_no11.25" variable="v" concept="visit-01" />
      </identchain>
      <identchain relationid="rel-30">
        <mention id="written_no11.26" variable="p" concept="purchase-01" />
        <implicitrole id="written_no11.26" parentvariable="c" parentconcept="clear-06" argument="ARG1" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
