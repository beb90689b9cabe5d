<document>
  <sentences docid="written_no13">
    <amr id="written_no13.1" order="1" />
    <amr id="written_no13.2" order="2" />
    <amr id="written_no13.3" order="3" />
    <amr id="written_no13.4" order="4" />
    <amr id="written_no13.5" order="5" />
    <amr id="written_no13.6" order="6" />
    <amr id="written_no13.7" order="7" />
    <amr id="written_no13.8" order="8" />
    <amr id="written_no13.9" order="9" />
    <amr id="written_no13.10" order="10" />
    <amr id="written_no13.11" order="11" />
    <amr id="written_no13.12" order="12" />
    <amr id="written_no13.13" order="13" />
    <amr id="written_no13.14" order="14" />
    <amr id="written_no13.15" order="15" />
    <amr id="written_no13.16" order="16" />
    <amr id="written_no13.17" order="17" />
    <amr id="written_no13.18" order="18" />
    <amr id="written_no13.19" order="19" />
    <amr id="written_no13.20" order="20" />
    <amr id="written_no13.21" order="21" />
    <amr id="written_no13.22" order="22" />
    <amr id="written_no13.23" order="23" />
    <amr id="written_no13.24" order="24" />
    <amr id="written_no13.25" order="25" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_no13.1" variable="p" concept="person" />
        <mention id="written_no13.2" variable="p" concept="person" />
        <mention id="written_no13.3" variable="s" concept="she" />
        <mention id="written_no13.8" variable="p2" concept="person" />
        <mention id="written_no13.9" variable="s3" concept="she" />
        <mention id="written_no13.11" variable="s2" concept="she" />
        <mention id="written_no13.14" variable="p" concept="person" />
        <mention id="written_no13.20" variable="w" concept="woman" />
        <mention id="written_no13.21" variable="p" concept="person" />
        <mention id="written_no13.22" variable="s3" concept="she" />
        <mention id="written_no13.24" variable="p2" concept="person" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_no13.1" variable="s" concept="state" />
        <mention id="written_no13.2" variable="s2" concept="state" />
        <mention id="written_no13.12" variable="s2" concept="state" />
        <mention id="written_no13.18" variable="s" concept="state" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_no13.1" variable="v" concept="veto-01" />
        <mention id="written_no13.3" variable="v" concept="veto-01" />
        <implicitrole id="written_no13.4" parentvariable="o" parentconcept="override-01" argument="ARG1" />
        <mention id="written_no13.13" variable="v" concept="veto-01" />
        <mention id="written_no13.14" variable="d2" concept="decide-01" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_no13.1" variable="b" concept="bill" />
        <mention id="written_no13.2" variable="l" concept="legislate-01" />
        <mention id="written_no13.4" variable="b" concept="bill" />
        <mention id="written_no13.5" variable="m" concept="measure" />
        <mention id="written_no13.7" variable="t" concept="thing" />
        <mention id="written_no13.8" variable="i" concept="it" />
        <mention id="written_no13.10" variable="b" concept="bill" />
        <mention id="written_no13.12" variable="p" concept="plan-01" />
        <implicitrole id="written_no13.17" parentvariable="s2" parentconcept="sign-02" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_no13.1" variable="s3" concept="split-01" />
        <mention id="written_no13.24" variable="r" concept="rift-01" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_no13.4" variable="p" concept="person" />
        <mention id="written_no13.5" variable="h" concept="he" />
        <mention id="written_no13.8" variable="p" concept="person" />
        <mention id="written_no13.9" variable="h" concept="he" />
        <mention id="written_no13.10" variable="h" concept="he" />
        <mention id="written_no13.10" variable="i" concept="i" />
        <mention id="written_no13.11" variable="s4" concept="senator" />
        <mention id="written_no13.23" variable="p2" concept="person" />
        <mention id="written_no13.25" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_no13.4" variable="p2" concept="person" />
        <mention id="written_no13.21" variable="p4" concept="person" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_no13.4" variable="o" concept="override-01" />
        <implicitrole id="written_no13.5" parentvariable="v" parentconcept="vote-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_no13.7" variable="b" concept="ban-01" />
        <mention id="written_no13.16" variable="b" concept="ban-01" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_no13.8" variable="a" concept="amend-01" />
        <mention id="written_no13.9" variable="c" concept="change-01" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="written_no13.12" variable="l" concept="landlord" />
        <mention id="written_no13.13" variable="t2" concept="they" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="written_no13.13" variable="a" concept="association" />
        <mention id="written_no13.14" variable="g2" concept="group" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="written_no13.14" variable="g" concept="give-01" />
        <implicitrole id="written_no13.14" parentvariable="b2" parentconcept="bear-01" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="written_no13.15" variable="c" concept="city" />
        <mention id="written_no13.16" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-14">
        <mention id="written_no13.17" variable="t" concept="tenant" />
        <mention id="written_no13.18" variable="t2" concept="they" />
      </identchain>
      <identchain relationid="rel-15">
        <mention id="written_no13.17" variable="g" concept="government-organization" />
        <mention id="written_no13.18" variable="b" concept="building" />
      </identchain>
      <identchain relationid="rel-16">
        <mention id="written_no13.17" variable="c" concept="ceremony" />
        <implicitrole id="written_no13.17" parentvariable="i" parentconcept="instead-of-91" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-17">
        <mention id="written_no13.19" variable="p" concept="person" />
        <mention id="written_no13.19" variable="p3" concept="person" />
        <mention id="written_no13.20" variable="s2" concept="she" />
        <mention id="written_no13.20" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-18">
        <mention id="written_no13.19" variable="r" concept="raise-01" />
        <implicitrole id="written_no13.19" parentvariable="a3" parentconcept="accept-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-19">
        <mention id="written_no13.21" variable="a2" concept="ask-02" />
        <mention id="written_no13.22" variable="t" concept="thing" />
      </identchain>
      <identchain relationid="rel-20">
        <mention id="written_no13.21" variable="m" concept="monetary-quantity" />
        <mention id="written_no13.22" variable="m" concept="money" />
      </identchain>
      <identchain relationid="rel-21">
        <mention id="written_no13.22" variable="p" concept="person" />
        <implicitrole id="written_no13.22" parentvariable="f" parentconcept="find-01" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-22">
        <mention id="written_no13.24" variable="c" concept="challenge-01" />
        <mention id="written_no13.25" variable="i" concept="it" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
