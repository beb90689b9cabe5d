<document>
  <sentences docid="written_nm02">
    <amr id="written_nm02.1" order="1" />
    <amr id="written_nm02.2" order="2" />
    <amr id="written_nm02.3" order="3" />
    <amr id="written_nm02.4" order="4" />
    <amr id="written_nm02.5" order="5" />
    <amr id="written_nm02.6" order="6" />
    <amr id="written_nm02.7" order="7" />
    <amr id="written_nm02.8" order="8" />
    <amr id="written_nm02.9" order="9" />
    <amr id="written_nm02.10" order="10" />
    <amr id="written_nm02.11" order="11" />
    <amr id="written_nm02.12" order="12" />
    <amr id="written_nm02.13" order="13" />
    <amr id="written_nm02.14" order="14" />
    <amr id="written_nm02.15" order="15" />
    <amr id="written_nm02.16" order="16" />
    <amr id="written_nm02.17" order="17" />
    <amr id="written_nm02.18" order="18" />
    <amr id="written_nm02.19" order="19" />
    <amr id="written_nm02.20" order="20" />
    <amr id="written_nm02.21" order="21" />
    <amr id="written_nm02.22" order="22" />
    <amr id="written_nm02.23" order="23" />
    <amr id="written_nm02.24" order="24" />
    <amr id="written_nm02.25" order="25" />
    <amr id="written_nm02.26" order="26" />
    <amr id="written_nm02.27" order="27" />
    <amr id="written_nm02.28" order="28" />
    <amr id="written_nm02.29" order="29" />
    <amr id="written_nm02.30" order="30" />
    <amr id="written_nm02.31" order="31" />
    <amr id="written_nm02.32" order="32" />
    <amr id="written_nm02.33" order="33" />
    <amr id="written_nm02.34" order="34" />
    <amr id="written_nm02.35" order="35" />
    <amr id="written_nm02.36" order="36" />
    <amr id="written_nm02.37" order="37" />
    <amr id="written_nm02.38" order="38" />
    <amr id="written_nm02.39" order="39" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_nm02.1" variable="g" concept="government-organization" />
        <mention id="written_nm02.2" variable="y2" concept="you" />
        <implicitrole id="written_nm02.2" parentvariable="w" parentconcept="write-01" argument="ARG2" />
        <implicitrole id="written_nm02.2" parentvariable="m" parentconcept="meet-03" argument="ARG0" />
        <mention id="written_nm02.3" variable="y" concept="you" />
        <mention id="written_nm02.4" variable="y" concept="you" />
        <mention id="written_nm02.9" variable="y" concept="you" />
        <mention id="written_nm02.17" variable="y" concept="you" />
        <mention id="written_nm02.19" variable="y" concept="you" />
        <mention id="written_nm02.32" variable="y" concept="you" />
        <mention id="written_nm02.33" variable="y" concept="you" />
        <mention id="written_nm02.35" variable="y" concept="you" />
        <mention id="written_nm02.36" variable="y" concept="you" />
        <implicitrole id="written_nm02.37" parentvariable="i" parentconcept="invite-01" argument="ARG1" />
        <mention id="written_nm02.38" variable="y" concept="you" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_nm02.1" variable="p" concept="province" />
        <implicitrole id="written_nm02.4" parentvariable="h" parentconcept="hand-01" argument="ARG0" />
        <implicitrole id="written_nm02.5" parentvariable="h" parentconcept="have-org-role-91" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_nm02.2" variable="i" concept="i" />
        <mention id="written_nm02.3" variable="i" concept="i" />
        <mention id="written_nm02.6" variable="i" concept="i" />
        <mention id="written_nm02.7" variable="i" concept="i" />
        <mention id="written_nm02.9" variable="i" concept="i" />
        <mention id="written_nm02.10" variable="i" concept="i" />
        <mention id="written_nm02.17" variable="i2" concept="i" />
        <mention id="written_nm02.18" variable="i" concept="i" />
        <mention id="written_nm02.21" variable="i" concept="i" />
        <mention id="written_nm02.23" variable="i" concept="i" />
        <mention id="written_nm02.26" variable="i" concept="i" />
        <mention id="written_nm02.27" variable="i" concept="i" />
        <mention id="written_nm02.29" variable="i" concept="i" />
        <mention id="written_nm02.32" variable="i" concept="i" />
        <mention id="written_nm02.33" variable="i" concept="i" />
        <mention id="written_nm02.35" variable="i2" concept="i" />
        <mention id="written_nm02.36" variable="i" concept="i" />
        <mention id="written_nm02.37" variable="i2" concept="i" />
        <mention id="written_nm02.38" variable="i" concept="i" />
        <mention id="written_nm02.39" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_nm02.2" variable="b" concept="bus" />
        <implicitrole id="written_nm02.17" parentvariable="r" parentconcept="ride-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_nm02.4" variable="v" concept="vote-01" />
        <mention id="written_nm02.36" variable="v" concept="vote-01" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_nm02.4" variable="p" concept="propose-01" />
        <mention id="written_nm02.5" variable="d" concept="deal-01" />
        <mention id="written_nm02.12" variable="p" concept="plan-01" />
        <mention id="written_nm02.15" variable="p" concept="plan-01" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_nm02.4" variable="r" concept="route" />
        <mention id="written_nm02.8" variable="r2" concept="route" />
        <mention id="written_nm02.10" variable="r" concept="route" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_nm02.4" variable="w" concept="we" />
        <mention id="written_nm02.8" variable="p2" concept="person" />
        <mention id="written_nm02.9" variable="w" concept="we" />
        <mention id="written_nm02.26" variable="w" concept="we" />
        <mention id="written_nm02.34" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_nm02.4" variable="c" concept="company" />
        <mention id="written_nm02.6" variable="c" concept="company" />
        <mention id="written_nm02.8" variable="f" concept="firm" />
        <mention id="written_nm02.28" variable="c" concept="contractor" />
        <implicitrole id="written_nm02.30" parentvariable="p" parentconcept="price-01" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_nm02.5" variable="p" concept="person" />
        <mention id="written_nm02.6" variable="s" concept="she" />
        <mention id="written_nm02.35" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="written_nm02.5" variable="s3" concept="save-01" />
        <implicitrole id="written_nm02.5" parentvariable="s5" parentconcept="show-01" argument="ARG1" />
        <mention id="written_nm02.7" variable="s" concept="save-01" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="written_nm02.5" variable="r" concept="rate-entity-91" />
        <mention id="written_nm02.6" variable="n" concept="number" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="written_nm02.6" variable="o" concept="office" />
        <implicitrole id="written_nm02.6" parentvariable="s2" parentconcept="send-01" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="written_nm02.6" variable="b2" concept="brochure" />
        <mention id="written_nm02.7" variable="i2" concept="it" />
      </identchain>
      <identchain relationid="rel-14">
        <mention id="written_nm02.8" variable="p" concept="pay-01" />
        <mention id="written_nm02.9" variable="c2" concept="cut-02" />
        <implicitrole id="written_nm02.9" parentvariable="h" parentconcept="hear-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-15">
        <mention id="written_nm02.11" variable="c2" concept="child" />
        <mention id="written_nm02.12" variable="s" concept="she" />
        <mention id="written_nm02.13" variable="s" concept="she" />
        <mention id="written_nm02.14" variable="s2" concept="she" />
      </identchain>
      <identchain relationid="rel-16">
        <mention id="written_nm02.15" variable="w" concept="walk-01" />
        <mention id="written_nm02.16" variable="t" concept="that" />
      </identchain>
      <identchain relationid="rel-17">
        <mention id="written_nm02.16" variable="r" concept="road" />
        <mention id="written_nm02.17" variable="i3" concept="it" />
      </identchain>
      <identchain relationid="rel-18">
        <mention id="written_nm02.17" variable="i" concept="invite-01" />
        <implicitrole id="written_nm02.19" parentvariable="a" parentconcept="answer-01" argument="ARG1" />
        <mention id="written_nm02.37" variable="i" concept="invite-01" />
      </identchain>
      <identchain relationid="rel-19">
        <mention id="written_nm02.18" variable="p" concept="person" />
        <implicitrole id="written_nm02.18" parentvariable="t" parentconcept="thank-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-20">
        <mention id="written_nm02.18" variable="c" concept="come-01" />
        <mention id="written_nm02.18" variable="i2" concept="it" />
      </identchain>
      <identchain relationid="rel-21">
        <mention id="written_nm02.21" variable="h" concept="house" />
        <implicitrole id="written_nm02.21" parentvariable="c" parentconcept="come-01" argument="ARG3" />
        <implicitrole id="written_nm02.23" parentvariable="d2" parentconcept="dispatch-01" argument="ARG2" />
        <mention id="written_nm02.27" variable="t" concept="there" />
      </identchain>
      <identchain relationid="rel-22">
        <mention id="written_nm02.21" variable="b2" concept="boy" />
        <mention id="written_nm02.23" variable="h" concept="he" />
        <mention id="written_nm02.25" variable="b" concept="boy" />
      </identchain>
      <identchain relationid="rel-23">
        <mention id="written_nm02.24" variable="f3" concept="family" />
        <mention id="written_nm02.25" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-24">
        <mention id="written_nm02.26" variable="t2" concept="this" />
        <mention id="written_nm02.27" variable="i2" concept="it" />
      </identchain>
      <identchain relationid="rel-25">
        <mention id="written_nm02.26" variable="t" concept="tell-01" />
        <mention id="written_nm02.27" variable="t2" concept="tell-01" />
      </identchain>
      <identchain relationid="rel-26">
        <mention id="written_nm02.28" variable="c2" concept="county" />
        <mention id="written_nm02.29" variable="t2" concept="they" />
        <mention id="written_nm02.30" variable="d" concept="district" />
        <mention id="written_nm02.31" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-27">
        <mention id="written_nm02.29" variable="p2" concept="person" />
        <mention id="written_nm02.30" variable="h" concept="he" />
        <mention id="written_nm02.32" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-28">
        <mention id="written_nm02.33" variable="s" concept="short-07" />
        <mention id="written_nm02.33" variable="s2" concept="short-06" />
        <mention id="written_nm02.34" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-29">
        <mention id="written_nm02.34" variable="a" concept="and" />
        <mention id="written_nm02.34" variable="w" concept="we" />
        <mention id="written_nm02.35" variable="w" concept="we" />
      </identchain>
      <identchain relationid="rel-30">
        <mention id="written_nm02.34" variable="t" concept="thing" />
        <mention id="written_nm02.35" variable="i" concept="it" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
