<document>
  <sentences docid="written_fr13">
    <amr id="written_fr13.1" order="1" />
    <amr id="written_fr13.2" order="2" />
    <amr id="written_fr13.3" order="3" />
    <amr id="written_fr13.4" order="4" />
    <amr id="written_fr13.5" order="5" />
    <amr id="written_fr13.6" order="6" />
    <amr id="written_fr13.7" order="7" />
    <amr id="written_fr13.8" order="8" />
    <amr id="written_fr13.9" order="9" />
    <amr id="written_fr13.10" order="10" />
    <amr id="written_fr13.11" order="11" />
    <amr id="written_fr13.12" order="12" />
    <amr id="written_fr13.13" order="13" />
    <amr id="written_fr13.14" order="14" />
    <amr id="written_fr13.15" order="15" />
    <amr id="written_fr13.16" order="16" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_fr13.1" variable="c" concept="country" />
        <implicitrole id="written_fr13.1" parentvariable="r2" parentconcept="repay-01" argument="ARG0" />
        <implicitrole id="written_fr13.2" parentvariable="r" parentconcept="recover-02" argument="ARG2" />
        <implicitrole id="written_fr13.3" parentvariable="d" parentconcept="dispute-01" argument="ARG1" />
        <mention id="written_fr13.5" variable="n" concept="nation" />
        <implicitrole id="written_fr13.6" parentvariable="c" parentconcept="contrast-01" argument="ARG1" />
        <implicitrole id="written_fr13.8" parentvariable="a" parentconcept="admire-01" argument="ARG1" />
        <mention id="written_fr13.9" variable="c" concept="country" />
        <mention id="written_fr13.10" variable="c" concept="country" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_fr13.1" variable="a" concept="and" />
        <mention id="written_fr13.2" variable="g" concept="government-organization" />
        <implicitrole id="written_fr13.3" parentvariable="d" parentconcept="dispute-01" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_fr13.1" variable="c2" concept="country" />
        <mention id="written_fr13.9" variable="c2" concept="country" />
        <mention id="written_fr13.14" variable="c" concept="city" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_fr13.1" variable="o" concept="organization" />
        <mention id="written_fr13.14" variable="b" concept="bank" />
        <mention id="written_fr13.16" variable="b" concept="bank" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_fr13.1" variable="r" concept="reject-01" />
        <mention id="written_fr13.5" variable="r2" concept="refuse-01" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_fr13.2" variable="m" concept="money" />
        <mention id="written_fr13.16" variable="s" concept="sum" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_fr13.3" variable="d" concept="dispute-01" />
        <implicitrole id="written_fr13.15" parentvariable="s2" parentconcept="settle-02" argument="ARG1" />
        <mention id="written_fr13.16" variable="q" concept="quarrel-01" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_fr13.3" variable="c" concept="court" />
        <implicitrole id="written_fr13.3" parentvariable="r" parentconcept="rule-01" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_fr13.5" variable="p" concept="pay-01" />
        <implicitrole id="written_fr13.5" parentvariable="r2" parentconcept="refuse-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_fr13.6" variable="c2" concept="country" />
        <mention id="written_fr13.7" variable="c" concept="city" />
        <mention id="written_fr13.7" variable="s2" concept="state" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="written_fr13.7" variable="g" concept="guarantee-01" />
        <mention id="written_fr13.7" variable="d" concept="decide-01" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="written_fr13.9" variable="p" concept="protect-01" />
        <mention id="written_fr13.9" variable="d2" concept="discriminate-02" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="written_fr13.11" variable="i" concept="i" />
        <mention id="written_fr13.12" variable="i2" concept="i" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="written_fr13.11" variable="p" concept="person" />
        <mention id="written_fr13.12" variable="s" concept="she" />
        <mention id="written_fr13.13" variable="s" concept="she" />
      </identchain>
      <identchain relationid="rel-14">
        <mention id="written_fr13.12" variable="v" concept="vote-01" />
        <mention id="written_fr13.12" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-15">
        <mention id="written_fr13.13" variable="p2" concept="person" />
        <mention id="written_fr13.14" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-16">
        <mention id="written_fr13.14" variable="u" concept="use-01" />
        <mention id="written_fr13.15" variable="a" concept="act-02" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
