<document>
  <sentences docid="written_no02">
    <amr id="written_no02.1" order="1" />
    <amr id="written_no02.2" order="2" />
    <amr id="written_no02.3" order="3" />
    <amr id="written_no02.4" order="4" />
    <amr id="written_no02.5" order="5" />
    <amr id="written_no02.6" order="6" />
    <amr id="written_no02.7" order="7" />
    <amr id="written_no02.8" order="8" />
    <amr id="written_no02.9" order="9" />
    <amr id="written_no02.10" order="10" />
    <amr id="written_no02.11" order="11" />
    <amr id="written_no02.12" order="12" />
    <amr id="written_no02.13" order="13" />
    <amr id="written_no02.14" order="14" />
    <amr id="written_no02.15" order="15" />
    <amr id="written_no02.16" order="16" />
    <amr id="written_no02.17" order="17" />
    <amr id="written_no02.18" order="18" />
    <amr id="written_no02.19" order="19" />
    <amr id="written_no02.20" order="20" />
    <amr id="written_no02.21" order="21" />
    <amr id="written_no02.22" order="22" />
    <amr id="written_no02.23" order="23" />
    <amr id="written_no02.24" order="24" />
    <amr id="written_no02.25" order="25" />
    <amr id="written_no02.26" order="26" />
    <amr id="written_no02.27" order="27" />
    <amr id="written_no02.28" order="28" />
    <amr id="written_no02.29" order="29" />
    <amr id="written_no02.30" order="30" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_no02.1" variable="c" concept="company" />
        <mention id="written_no02.3" variable="p" concept="person" />
        <mention id="written_no02.5" variable="c" concept="company" />
        <implicitrole id="written_no02.7" parentvariable="a2" parentconcept="ask-01" argument="ARG2" />
        <implicitrole id="written_no02.8" parentvariable="h" parentconcept="have-org-role-91" argument="ARG1" />
        <implicitrole id="written_no02.8" parentvariable="o" parentconcept="obstruct-01" argument="ARG0" />
        <mention id="written_no02.12" variable="g" concept="group" />
        <mention id="written_no02.21" variable="c" concept="company" />
        <mention id="written_no02.22" variable="c" concept="company" />
        <implicitrole id="written_no02.23" parentvariable="c2" parentconcept="compete-01" argument="ARG1" />
        <mention id="written_no02.27" variable="c" concept="company" />
        <mention id="written_no02.29" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_no02.1" variable="s" concept="share" />
        <mention id="written_no02.20" variable="s" concept="stock" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_no02.1" variable="l" concept="lose-02" />
        <mention id="written_no02.12" variable="s" concept="selloff" />
        <mention id="written_no02.13" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_no02.1" variable="r" concept="recall-02" />
        <mention id="written_no02.2" variable="r" concept="recall-02" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_no02.1" variable="f" concept="formula" />
        <mention id="written_no02.18" variable="f" concept="formula" />
        <mention id="written_no02.21" variable="p" concept="product" />
        <implicitrole id="written_no02.21" parentvariable="d" parentconcept="demand-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_no02.1" variable="p2" concept="plant" />
        <mention id="written_no02.2" variable="f" concept="factory" />
        <mention id="written_no02.24" variable="f" concept="factory" />
        <mention id="written_no02.27" variable="s2" concept="site" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_no02.1" variable="p" concept="produce-01" />
        <implicitrole id="written_no02.22" parentvariable="r2" parentconcept="restart-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_no02.3" variable="t" concept="test-01" />
        <mention id="written_no02.5" variable="t" concept="test-01" />
        <implicitrole id="written_no02.5" parentvariable="r" parentconcept="resist-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_no02.3" variable="t2" concept="tower" />
        <mention id="written_no02.22" variable="t2" concept="tower" />
        <mention id="written_no02.25" variable="d" concept="dryer" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_no02.5" variable="g" concept="government-organization" />
        <mention id="written_no02.7" variable="a5" concept="agency" />
        <mention id="written_no02.7" variable="w" concept="we" />
        <mention id="written_no02.22" variable="g" concept="government-organization" />
        <implicitrole id="written_no02.30" parentvariable="i" parentconcept="investigate-01" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="written_no02.5" variable="b" concept="baby" />
        <mention id="written_no02.6" variable="i" concept="infant" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="written_no02.7" variable="p" concept="person" />
        <mention id="written_no02.30" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="written_no02.7" variable="a2" concept="ask-01" />
        <mention id="written_no02.9" variable="r" concept="request-01" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="written_no02.8" variable="p" concept="person" />
        <mention id="written_no02.9" variable="h" concept="he" />
        <mention id="written_no02.10" variable="h" concept="he" />
        <mention id="written_no02.26" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-14">
        <mention id="written_no02.9" variable="c" concept="call-02" />
        <mention id="written_no02.11" variable="c2" concept="call-02" />
      </identchain>
      <identchain relationid="rel-15">
        <mention id="written_no02.13" variable="t2" concept="takeover-01" />
        <mention id="written_no02.18" variable="d" concept="deal-01" />
        <mention id="written_no02.25" variable="s2" concept="sell-01" />
      </identchain>
      <identchain relationid="rel-16">
        <mention id="written_no02.13" variable="c" concept="company" />
        <mention id="written_no02.14" variable="p2" concept="person" />
        <mention id="written_no02.15" variable="p" concept="person" />
        <mention id="written_no02.15" variable="i" concept="it" />
        <mention id="written_no02.16" variable="i" concept="it" />
        <mention id="written_no02.16" variable="c" concept="conglomerate" />
      </identchain>
      <identchain relationid="rel-17">
        <mention id="written_no02.14" variable="w" concept="walk-01" />
        <implicitrole id="written_no02.16" parentvariable="i2" parentconcept="instead-of-91" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-18">
        <mention id="written_no02.16" variable="p" concept="person" />
        <mention id="written_no02.17" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-19">
        <mention id="written_no02.18" variable="p" concept="person" />
        <mention id="written_no02.20" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-20">
        <mention id="written_no02.24" variable="p" concept="person" />
        <mention id="written_no02.25" variable="t" concept="they" />
        <implicitrole id="written_no02.25" parentvariable="t2" parentconcept="tell-01" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-21">
        <mention id="written_no02.25" variable="r" concept="roof" />
        <implicitrole id="written_no02.25" parentvariable="r2" parentconcept="repair-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-22">
        <mention id="written_no02.25" variable="c" concept="complain-01" />
        <mention id="written_no02.26" variable="c2" concept="complain-01" />
      </identchain>
      <identchain relationid="rel-23">
        <mention id="written_no02.27" variable="p" concept="person" />
        <mention id="written_no02.28" variable="t2" concept="they" />
        <mention id="written_no02.29" variable="w" concept="we" />
      </identchain>
      <identchain relationid="rel-24">
        <mention id="written_no02.28" variable="p" concept="person" />
        <mention id="written_no02.29" variable="s2" concept="she" />
        <mention id="written_no02.29" variable="i2" concept="i" />
      </identchain>
      <identchain relationid="rel-25">
        <mention id="written_no02.28" variable="r" concept="rate-entity-91" />
        <mention id="written_no02.29" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-26">
        <mention id="written_no02.29" variable="p" concept="pay-01" />
        <implicitrole id="written_no02.29" parentvariable="s4" parentconcept="see-01" argument="ARG1" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
