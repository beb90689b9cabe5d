<document>
  <sentences docid="written_nh05">
    <amr id="written_nh05.1" order="1" />
    <amr id="written_nh05.2" order="2" />
    <amr id="written_nh05.3" order="3" />
    <amr id="written_nh05.4" order="4" />
    <amr id="written_nh05.5" order="5" />
    <amr id="written_nh05.6" order="6" />
    <amr id="written_nh05.7" order="7" />
    <amr id="written_nh05.8" order="8" />
    <amr id="written_nh05.9" order="9" />
    <amr id="written_nh05.10" order="10" />
    <amr id="written_nh05.11" order="11" />
    <amr id="written_nh05.12" order="12" />
    <amr id="written_nh05.13" order="13" />
    <amr id="written_nh05.14" order="14" />
    <amr id="written_nh05.15" order="15" />
    <amr id="written_nh05.16" order="16" />
    <amr id="written_nh05.17" order="17" />
    <amr id="written_nh05.18" order="18" />
    <amr id="written_nh05.19" order="19" />
    <amr id="written_nh05.20" order="20" />
    <amr id="written_nh05.21" order="21" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_nh05.1" variable="p" concept="person" />
        <mention id="written_nh05.2" variable="p" concept="person" />
        <mention id="written_nh05.4" variable="p" concept="person" />
        <mention id="written_nh05.5" variable="s" concept="she" />
        <implicitrole id="written_nh05.5" parentvariable="q" parentconcept="quarrel-01" argument="ARG0" />
        <mention id="written_nh05.9" variable="s5" concept="she" />
        <mention id="written_nh05.10" variable="p" concept="person" />
        <mention id="written_nh05.11" variable="s" concept="she" />
        <mention id="written_nh05.18" variable="p4" concept="person" />
        <mention id="written_nh05.20" variable="p" concept="person" />
        <mention id="written_nh05.21" variable="s2" concept="she" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_nh05.1" variable="c" concept="city" />
        <implicitrole id="written_nh05.3" parentvariable="g2" parentconcept="govern-01" argument="ARG1" />
        <mention id="written_nh05.6" variable="c" concept="country" />
        <implicitrole id="written_nh05.12" parentvariable="h" parentconcept="have-org-role-91" argument="ARG1" />
        <mention id="written_nh05.13" variable="s" concept="state" />
        <mention id="written_nh05.19" variable="c2" concept="country" />
        <mention id="written_nh05.20" variable="n3" concept="nation" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_nh05.1" variable="p3" concept="person" />
        <mention id="written_nh05.2" variable="p2" concept="person" />
        <implicitrole id="written_nh05.2" parentvariable="t" parentconcept="trust-02" argument="ARG1" />
        <mention id="written_nh05.3" variable="p" concept="person" />
        <implicitrole id="written_nh05.5" parentvariable="q" parentconcept="quarrel-01" argument="ARG1" />
        <mention id="written_nh05.6" variable="p" concept="person" />
        <mention id="written_nh05.10" variable="p3" concept="person" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_nh05.1" variable="f" concept="fire-02" />
        <mention id="written_nh05.19" variable="d" concept="dismiss-01" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_nh05.1" variable="c2" concept="coalition" />
        <mention id="written_nh05.3" variable="g" concept="government-organization" />
        <implicitrole id="written_nh05.4" parentvariable="w" parentconcept="withdraw-01" argument="ARG2" />
        <mention id="written_nh05.15" variable="g" concept="government-organization" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_nh05.2" variable="b" concept="budget" />
        <mention id="written_nh05.7" variable="t" concept="thing" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_nh05.2" variable="n3" concept="newspaper" />
        <mention id="written_nh05.7" variable="n" concept="newspaper" />
        <mention id="written_nh05.8" variable="p2" concept="paper" />
        <implicitrole id="written_nh05.8" parentvariable="s2" parentconcept="supply-01" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_nh05.2" variable="s" concept="say-01" />
        <mention id="written_nh05.3" variable="a2" concept="accusation" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_nh05.3" variable="p2" concept="political-party" />
        <mention id="written_nh05.4" variable="i" concept="it" />
        <mention id="written_nh05.16" variable="p3" concept="political-party" />
        <mention id="written_nh05.17" variable="p3" concept="party" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_nh05.3" variable="l2" concept="leave-15" />
        <mention id="written_nh05.4" variable="w" concept="withdraw-01" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="written_nh05.5" variable="r" concept="raise-01" />
        <mention id="written_nh05.6" variable="i" concept="increase-01" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="written_nh05.6" variable="p2" concept="possible-01" />
        <implicitrole id="written_nh05.6" parentvariable="a4" parentconcept="agree-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="written_nh05.8" variable="p" concept="person" />
        <mention id="written_nh05.9" variable="s2" concept="she" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="written_nh05.10" variable="p2" concept="person" />
        <mention id="written_nh05.11" variable="p" concept="person" />
        <mention id="written_nh05.12" variable="h2" concept="he" />
      </identchain>
      <identchain relationid="rel-14">
        <mention id="written_nh05.12" variable="p" concept="person" />
        <mention id="written_nh05.13" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-15">
        <mention id="written_nh05.14" variable="p" concept="person" />
        <mention id="written_nh05.15" variable="p" concept="person" />
        <implicitrole id="written_nh05.15" parentvariable="s2" parentconcept="support-01" argument="ARG1" />
        <mention id="written_nh05.16" variable="h" concept="he" />
        <mention id="written_nh05.18" variable="p2" concept="person" />
      </identchain>
      <identchain relationid="rel-16">
        <mention id="written_nh05.14" variable="m" concept="motion" />
        <implicitrole id="written_nh05.16" parentvariable="v" parentconcept="vote-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-17">
        <mention id="written_nh05.16" variable="p2" concept="person" />
        <mention id="written_nh05.17" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-18">
        <mention id="written_nh05.17" variable="p2" concept="poll-01" />
        <mention id="written_nh05.18" variable="s" concept="survey-01" />
      </identchain>
      <identchain relationid="rel-19">
        <mention id="written_nh05.19" variable="c" concept="crown" />
        <mention id="written_nh05.19" variable="c3" concept="currency" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
