<document>
  <sentences docid="written_nm06">
    <amr id="written_nm06.1" order="1" />
    <amr id="written_nm06.2" order="2" />
    <amr id="written_nm06.3" order="3" />
    <amr id="written_nm06.4" order="4" />
    <amr id="written_nm06.5" order="5" />
    <amr id="written_nm06.6" order="6" />
    <amr id="written_nm06.7" order="7" />
    <amr id="written_nm06.8" order="8" />
    <amr id="written_nm06.9" order="9" />
    <amr id="written_nm06.10" order="10" />
    <amr id="written_nm06.11" order="11" />
    <amr id="written_nm06.12" order="12" />
    <amr id="written_nm06.13" order="13" />
    <amr id="written_nm06.14" order="14" />
    <amr id="written_nm06.15" order="15" />
    <amr id="written_nm06.16" order="16" />
    <amr id="written_nm06.17" order="17" />
    <amr id="written_nm06.18" order="18" />
    <amr id="written_nm06.19" order="19" />
    <amr id="written_nm06.20" order="20" />
    <amr id="written_nm06.21" order="21" />
    <amr id="written_nm06.22" order="22" />
    <amr id="written_nm06.23" order="23" />
    <amr id="written_nm06.24" order="24" />
    <amr id="written_nm06.25" order="25" />
    <amr id="written_nm06.26" order="26" />
    <amr id="written_nm06.27" order="27" />
    <amr id="written_nm06.28" order="28" />
    <amr id="written_nm06.29" order="29" />
    <amr id="written_nm06.30" order="30" />
    <amr id="written_nm06.31" order="31" />
    <amr id="written_nm06.32" order="32" />
    <amr id="written_nm06.33" order="33" />
    <amr id="written_nm06.34" order="34" />
    <amr id="written_nm06.35" order="35" />
    <amr id="written_nm06.36" order="36" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_nm06.1" variable="p" concept="person" />
        <mention id="written_nm06.2" variable="w" concept="we" />
        <mention id="written_nm06.2" variable="w2" concept="we" />
        <mention id="written_nm06.3" variable="w2" concept="we" />
        <mention id="written_nm06.5" variable="w" concept="we" />
        <mention id="written_nm06.9" variable="w" concept="we" />
        <mention id="written_nm06.12" variable="w" concept="we" />
        <mention id="written_nm06.18" variable="w" concept="we" />
        <mention id="written_nm06.21" variable="w" concept="we" />
        <mention id="written_nm06.22" variable="w" concept="we" />
        <implicitrole id="written_nm06.22" parentvariable="i2" parentconcept="instruct-01" argument="ARG1" />
        <mention id="written_nm06.24" variable="w" concept="we" />
        <mention id="written_nm06.25" variable="w" concept="we" />
        <mention id="written_nm06.28" variable="w" concept="we" />
        <mention id="written_nm06.29" variable="w" concept="we" />
        <mention id="written_nm06.34" variable="w" concept="we" />
        <mention id="written_nm06.35" variable="w" concept="we" />
        <implicitrole id="written_nm06.35" parentvariable="a2" parentconcept="agree-01" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_nm06.1" variable="p2" concept="person" />
        <mention id="written_nm06.3" variable="y" concept="you" />
        <implicitrole id="written_nm06.3" parentvariable="r2" parentconcept="reply-01" argument="ARG0" />
        <mention id="written_nm06.9" variable="y" concept="you" />
        <mention id="written_nm06.10" variable="y" concept="you" />
        <mention id="written_nm06.15" variable="y" concept="you" />
        <implicitrole id="written_nm06.15" parentvariable="h" parentconcept="have-org-role-91" argument="ARG1" />
        <mention id="written_nm06.18" variable="y" concept="you" />
        <mention id="written_nm06.27" variable="y" concept="you" />
        <implicitrole id="written_nm06.29" parentvariable="r" parentconcept="request-01" argument="ARG2" />
        <mention id="written_nm06.30" variable="y" concept="you" />
        <implicitrole id="written_nm06.31" parentvariable="r" parentconcept="reinstate-01" argument="ARG0" />
        <implicitrole id="written_nm06.31" parentvariable="a2" parentconcept="apologize-01" argument="ARG0" />
        <mention id="written_nm06.32" variable="y" concept="you" />
        <implicitrole id="written_nm06.32" parentvariable="h" parentconcept="hold-04" argument="ARG0" />
        <mention id="written_nm06.33" variable="y" concept="you" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_nm06.1" variable="o" concept="organization" />
        <mention id="written_nm06.4" variable="m" concept="museum" />
        <implicitrole id="written_nm06.4" parentvariable="h" parentconcept="have-org-role-91" argument="ARG1" />
        <implicitrole id="written_nm06.6" parentvariable="a" parentconcept="arrive-01" argument="ARG4" />
        <implicitrole id="written_nm06.8" parentvariable="d" parentconcept="direct-01" argument="ARG1" />
        <mention id="written_nm06.10" variable="h" concept="here" />
        <mention id="written_nm06.17" variable="m" concept="museum" />
        <implicitrole id="written_nm06.19" parentvariable="c" parentconcept="come-01" argument="ARG4" />
        <implicitrole id="written_nm06.22" parentvariable="v" parentconcept="visit-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_nm06.2" variable="s" concept="sign-02" />
        <mention id="written_nm06.3" variable="d" concept="do-02" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_nm06.3" variable="w" concept="write-01" />
        <implicitrole id="written_nm06.3" parentvariable="r2" parentconcept="reply-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_nm06.4" variable="a" concept="announce-01" />
        <mention id="written_nm06.22" variable="a3" concept="announce-01" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_nm06.4" variable="p" concept="person" />
        <mention id="written_nm06.8" variable="p" concept="person" />
        <mention id="written_nm06.9" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_nm06.4" variable="s" concept="sell-01" />
        <implicitrole id="written_nm06.5" parentvariable="d" parentconcept="decide-01" argument="ARG1" />
        <implicitrole id="written_nm06.7" parentvariable="o" parentconcept="object-01" argument="ARG1" />
        <mention id="written_nm06.22" variable="i" concept="it" />
        <mention id="written_nm06.23" variable="s2" concept="sell-01" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_nm06.4" variable="b" concept="building" />
        <mention id="written_nm06.6" variable="p" concept="paint" />
        <mention id="written_nm06.10" variable="p2" concept="picture" />
        <mention id="written_nm06.11" variable="i" concept="it" />
        <mention id="written_nm06.14" variable="w2" concept="work-01" />
        <mention id="written_nm06.19" variable="c2" concept="canvas" />
        <mention id="written_nm06.20" variable="i" concept="it" />
        <mention id="written_nm06.30" variable="p" concept="painting" />
        <implicitrole id="written_nm06.33" parentvariable="s" parentconcept="sell-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_nm06.4" variable="p3" concept="pavilion" />
        <mention id="written_nm06.26" variable="p" concept="pavilion" />
        <mention id="written_nm06.27" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="written_nm06.6" variable="c" concept="curator" />
        <mention id="written_nm06.7" variable="s" concept="she" />
        <mention id="written_nm06.31" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="written_nm06.7" variable="a" concept="and" />
        <mention id="written_nm06.8" variable="e" concept="event" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="written_nm06.7" variable="p" concept="position" />
        <implicitrole id="written_nm06.31" parentvariable="r" parentconcept="reinstate-01" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="written_nm06.11" variable="w" concept="widow" />
        <implicitrole id="written_nm06.11" parentvariable="b" parentconcept="buy-01" argument="ARG2" />
        <mention id="written_nm06.14" variable="w" concept="widow" />
        <mention id="written_nm06.15" variable="s" concept="she" />
        <mention id="written_nm06.17" variable="s" concept="she" />
        <implicitrole id="written_nm06.17" parentvariable="t2" parentconcept="thank-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-14">
        <mention id="written_nm06.11" variable="c2" concept="city" />
        <mention id="written_nm06.20" variable="c" concept="city" />
        <mention id="written_nm06.32" variable="c" concept="city" />
      </identchain>
      <identchain relationid="rel-15">
        <mention id="written_nm06.11" variable="s" concept="subscribe-01" />
        <implicitrole id="written_nm06.13" parentvariable="g" parentconcept="give-01" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-16">
        <mention id="written_nm06.14" variable="c" concept="condition-01" />
        <mention id="written_nm06.15" variable="w" concept="wish-01" />
        <mention id="written_nm06.17" variable="t" concept="term" />
      </identchain>
      <identchain relationid="rel-17">
        <mention id="written_nm06.15" variable="p" concept="person" />
        <mention id="written_nm06.16" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-18">
        <mention id="written_nm06.20" variable="g" concept="grader" />
        <mention id="written_nm06.21" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-19">
        <mention id="written_nm06.22" variable="p" concept="person" />
        <implicitrole id="written_nm06.22" parentvariable="h" parentconcept="hand-01" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-20">
        <mention id="written_nm06.22" variable="c" concept="card" />
        <mention id="written_nm06.23" variable="c" concept="card" />
      </identchain>
      <identchain relationid="rel-21">
        <mention id="written_nm06.25" variable="l" concept="leak-01" />
        <mention id="written_nm06.26" variable="t" concept="that" />
      </identchain>
      <identchain relationid="rel-22">
        <mention id="written_nm06.27" variable="a" concept="architect" />
        <mention id="written_nm06.28" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-23">
        <mention id="written_nm06.27" variable="p" concept="person" />
        <mention id="written_nm06.28" variable="s" concept="she" />
      </identchain>
      <identchain relationid="rel-24">
        <mention id="written_nm06.32" variable="p" concept="person" />
        <mention id="written_nm06.33" variable="t" concept="they" />
        <mention id="written_nm06.33" variable="t2" concept="they" />
      </identchain>
      <identchain relationid="rel-25">
        <mention id="written_nm06.33" variable="s" concept="sell-01" />
        <mention id="written_nm06.33" variable="i" concept="it" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
