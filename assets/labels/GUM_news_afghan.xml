<document>
  <sentences docid="GUM_news_afghan">
    <amr id="GUM_news_afghan-1" order="1" />
    <amr id="GUM_news_afghan-2" order="2" />
    <amr id="GUM_news_afghan-3" order="3" />
    <amr id="GUM_news_afghan-4" order="4" />
    <amr id="GUM_news_afghan-5" order="5" />
    <amr id="GUM_news_afghan-6" order="6" />
    <amr id="GUM_news_afghan-7" order="7" />
    <amr id="GUM_news_afghan-8" order="8" />
    <amr id="GUM_news_afghan-9" order="9" />
    <amr id="GUM_news_afghan-10" order="10" />
    <amr id="GUM_news_afghan-11" order="11" />
    <amr id="GUM_news_afghan-12" order="12" />
    <amr id="GUM_news_afghan-13" order="13" />
    <amr id="GUM_news_afghan-14" order="14" />
    <amr id="GUM_news_afghan-15" order="15" />
    <amr id="GUM_news_afghan-16" order="16" />
    <amr id="GUM_news_afghan-17" order="17" />
    <amr id="GUM_news_afghan-18" order="18" />
    <amr id="GUM_news_afghan-19" order="19" />
    <amr id="GUM_news_afghan-20" order="20" />
    <amr id="GUM_news_afghan-21" order="21" />
    <amr id="GUM_news_afghan-22" order="22" />
    <amr id="GUM_news_afghan-23" order="23" />
    <amr id="GUM_news_afghan-24" order="24" />
    <amr id="GUM_news_afghan-25" order="25" />
    <amr id="GUM_news_afghan-26" order="26" />
    <amr id="GUM_news_afghan-27" order="27" />
    <amr id="GUM_news_afghan-28" order="28" />
    <amr id="GUM_news_afghan-29" order="29" />
    <amr id="GUM_news_afghan-30" order="30" />
    <amr id="GUM_news_afghan-31" order="31" />
    <amr id="GUM_news_afghan-32" order="32" />
    <amr id="GUM_news_afghan-33" order="33" />
    <amr id="GUM_news_afghan-34" order="34" />
    <amr id="GUM_news_afghan-35" order="35" />
    <amr id="GUM_news_afghan-36" order="36" />
    <amr id="GUM_news_afghan-37" order="37" />
    <amr id="GUM_news_afghan-38" order="38" />
    <amr id="GUM_news_afghan-39" order="39" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="GUM_news_afghan-1" variable="v" concept="visa" />
        <mention id="GUM_news_afghan-4" variable="v" concept="visa" />
        <mention id="GUM_news_afghan-19" variable="v" concept="visa" />
        <mention id="GUM_news_afghan-25" variable="v" concept="visa" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="GUM_news_afghan-1" variable="t" concept="team" />
        <mention id="GUM_news_afghan-3" variable="g" concept="group" />
        <mention id="GUM_news_afghan-4" variable="t" concept="team" />
        <mention id="GUM_news_afghan-5" variable="t" concept="team" />
        <mention id="GUM_news_afghan-6" variable="t" concept="team" />
        <implicitrole id="GUM_news_afghan-14" parentvariable="h" parentconcept="have-org-role-91" argument="ARG1" />
        <implicitrole id="GUM_news_afghan-14" parentvariable="a" parentconcept="ally-01" argument="ARG1" />
        <mention id="GUM_news_afghan-16" variable="t2" concept="team" />
        <mention id="GUM_news_afghan-16" variable="w" concept="we" />
        <implicitrole id="GUM_news_afghan-16" parentvariable="c2" parentconcept="chance-02" argument="ARG0" />
        <mention id="GUM_news_afghan-17" variable="w" concept="we" />
        <mention id="GUM_news_afghan-18" variable="t" concept="team" />
        <mention id="GUM_news_afghan-19" variable="t" concept="they" />
        <mention id="GUM_news_afghan-20" variable="t" concept="team" />
        <mention id="GUM_news_afghan-21" variable="t2" concept="they" />
        <mention id="GUM_news_afghan-25" variable="t2" concept="team" />
        <mention id="GUM_news_afghan-33" variable="t" concept="they" />
        <mention id="GUM_news_afghan-36" variable="t" concept="team" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="GUM_news_afghan-1" variable="c" concept="country" />
        <mention id="GUM_news_afghan-3" variable="c" concept="country" />
        <mention id="GUM_news_afghan-4" variable="c3" concept="country" />
        <mention id="GUM_news_afghan-6" variable="c" concept="country" />
        <mention id="GUM_news_afghan-14" variable="c2" concept="country" />
        <mention id="GUM_news_afghan-14" variable="c3" concept="country" />
        <mention id="GUM_news_afghan-16" variable="c4" concept="country" />
        <implicitrole id="GUM_news_afghan-20" parentvariable="h" parentconcept="have-org-role-91" argument="ARG1" />
        <mention id="GUM_news_afghan-24" variable="c4" concept="country" />
        <mention id="GUM_news_afghan-25" variable="c5" concept="country" />
        <mention id="GUM_news_afghan-26" variable="c2" concept="country" />
        <implicitrole id="GUM_news_afghan-32" parentvariable="h" parentconcept="have-org-role-91" argument="ARG1" />
        <mention id="GUM_news_afghan-34" variable="n2" concept="nation" />
        <mention id="GUM_news_afghan-36" variable="c" concept="country" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="GUM_news_afghan-1" variable="h" concept="honor-01" />
        <mention id="GUM_news_afghan-3" variable="a" concept="award-01" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="GUM_news_afghan-1" variable="a2" concept="achieve-01" />
        <mention id="GUM_news_afghan-3" variable="a2" concept="achieve-01" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="GUM_news_afghan-1" variable="c4" concept="compete-01" />
        <mention id="GUM_news_afghan-3" variable="c4" concept="conference" />
        <mention id="GUM_news_afghan-6" variable="c3" concept="compete-01" />
        <mention id="GUM_news_afghan-7" variable="c" concept="compete-01" />
        <mention id="GUM_news_afghan-11" variable="c3" concept="contest" />
        <mention id="GUM_news_afghan-15" variable="c2" concept="compete-01" />
        <mention id="GUM_news_afghan-17" variable="c3" concept="compete-01" />
        <mention id="GUM_news_afghan-25" variable="c8" concept="contest" />
        <mention id="GUM_news_afghan-26" variable="c9" concept="compete-01" />
        <mention id="GUM_news_afghan-35" variable="c2" concept="contest" />
        <mention id="GUM_news_afghan-35" variable="c3" concept="compete-01" />
        <mention id="GUM_news_afghan-36" variable="c2" concept="compete-01" />
        <mention id="GUM_news_afghan-37" variable="c" concept="compete-01" />
        <mention id="GUM_news_afghan-38" variable="c" concept="compete-01" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="GUM_news_afghan-1" variable="r" concept="robotics" />
        <mention id="GUM_news_afghan-7" variable="r" concept="robotics" />
        <mention id="GUM_news_afghan-16" variable="r2" concept="robotics" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="GUM_news_afghan-3" variable="d" concept="date-entity" />
        <mention id="GUM_news_afghan-37" variable="d" concept="date-entity" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="GUM_news_afghan-3" variable="c5" concept="city" />
        <mention id="GUM_news_afghan-7" variable="c2" concept="city" />
        <mention id="GUM_news_afghan-18" variable="c" concept="city" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="GUM_news_afghan-4" variable="g" concept="girl" />
        <mention id="GUM_news_afghan-22" variable="g2" concept="girl" />
        <mention id="GUM_news_afghan-23" variable="g2" concept="girl" />
        <implicitrole id="GUM_news_afghan-23" parentvariable="p" parentconcept="parole-01" argument="ARG1" />
        <mention id="GUM_news_afghan-24" variable="g" concept="girl" />
        <implicitrole id="GUM_news_afghan-24" parentvariable="d2" parentconcept="deny-01" argument="ARG2" />
        <mention id="GUM_news_afghan-34" variable="g" concept="girl" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="GUM_news_afghan-4" variable="d" concept="deny-01" />
        <mention id="GUM_news_afghan-19" variable="d" concept="deny-01" />
        <mention id="GUM_news_afghan-21" variable="t3" concept="turn-down-05" />
        <mention id="GUM_news_afghan-24" variable="d2" concept="deny-01" />
        <mention id="GUM_news_afghan-25" variable="d" concept="deny-01" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="GUM_news_afghan-4" variable="c" concept="country" />
        <mention id="GUM_news_afghan-4" variable="c5" concept="country" />
        <mention id="GUM_news_afghan-5" variable="c" concept="country" />
        <implicitrole id="GUM_news_afghan-5" parentvariable="h" parentconcept="have-org-role-91" argument="ARG1" />
        <mention id="GUM_news_afghan-6" variable="c2" concept="country" />
        <mention id="GUM_news_afghan-17" variable="c5" concept="country" />
        <mention id="GUM_news_afghan-17" variable="h3" concept="here" />
        <mention id="GUM_news_afghan-19" variable="c" concept="country" />
        <mention id="GUM_news_afghan-22" variable="c" concept="country" />
        <mention id="GUM_news_afghan-22" variable="c2" concept="country" />
        <implicitrole id="GUM_news_afghan-22" parentvariable="h" parentconcept="have-org-role-91" argument="ARG1" />
        <implicitrole id="GUM_news_afghan-23" parentvariable="e" parentconcept="enter-01" argument="ARG1" />
        <mention id="GUM_news_afghan-24" variable="c" concept="country" />
        <implicitrole id="GUM_news_afghan-24" parentvariable="e2" parentconcept="enter-01" argument="ARG1" />
        <mention id="GUM_news_afghan-25" variable="c3" concept="country" />
        <mention id="GUM_news_afghan-30" variable="c3" concept="country" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="GUM_news_afghan-4" variable="p4" concept="person" />
        <mention id="GUM_news_afghan-5" variable="p" concept="person" />
        <implicitrole id="GUM_news_afghan-5" parentvariable="a2" parentconcept="allow-01" argument="ARG0" />
        <mention id="GUM_news_afghan-17" variable="p" concept="person" />
        <mention id="GUM_news_afghan-22" variable="p" concept="person" />
        <mention id="GUM_news_afghan-24" variable="p" concept="person" />
        <implicitrole id="GUM_news_afghan-24" parentvariable="b" parentconcept="ban-01" argument="ARG0" />
        <mention id="GUM_news_afghan-26" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="GUM_news_afghan-5" variable="a" concept="act-02" />
        <mention id="GUM_news_afghan-17" variable="i2" concept="intervene-01" />
        <mention id="GUM_news_afghan-22" variable="a" concept="ask-02" />
        <mention id="GUM_news_afghan-24" variable="h2" concept="help-01" />
      </identchain>
      <identchain relationid="rel-14">
        <mention id="GUM_news_afghan-6" variable="p" concept="person" />
        <mention id="GUM_news_afghan-25" variable="p3" concept="person" />
        <mention id="GUM_news_afghan-32" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-15">
        <mention id="GUM_news_afghan-6" variable="p2" concept="participate-01" />
        <mention id="GUM_news_afghan-32" variable="t" concept="this" />
      </identchain>
      <identchain relationid="rel-16">
        <mention id="GUM_news_afghan-6" variable="c4" concept="conflict-01" />
        <mention id="GUM_news_afghan-33" variable="c" concept="conflict-01" />
      </identchain>
      <identchain relationid="rel-17">
        <mention id="GUM_news_afghan-7" variable="o" concept="organization" />
        <mention id="GUM_news_afghan-9" variable="o" concept="ordinal-entity" />
        <implicitrole id="GUM_news_afghan-35" parentvariable="s" parentconcept="send-01" argument="ARG0" />
        <mention id="GUM_news_afghan-38" variable="o" concept="organization" />
        <mention id="GUM_news_afghan-38" variable="o3" concept="organization" />
        <implicitrole id="GUM_news_afghan-39" parentvariable="s" parentconcept="schedule-01" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-18">
        <mention id="GUM_news_afghan-10" variable="y" concept="year" />
        <mention id="GUM_news_afghan-15" variable="y" concept="year" />
      </identchain>
      <identchain relationid="rel-19">
        <mention id="GUM_news_afghan-10" variable="w" concept="water" />
        <mention id="GUM_news_afghan-11" variable="w" concept="water" />
      </identchain>
      <identchain relationid="rel-20">
        <mention id="GUM_news_afghan-11" variable="b" concept="ball" />
        <implicitrole id="GUM_news_afghan-11" parentvariable="r5" parentconcept="represent-01" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-21">
        <mention id="GUM_news_afghan-12" variable="g" concept="group" />
        <mention id="GUM_news_afghan-12" variable="g2" concept="group" />
      </identchain>
      <identchain relationid="rel-22">
        <mention id="GUM_news_afghan-14" variable="r" concept="robot" />
        <mention id="GUM_news_afghan-14" variable="g" concept="group" />
        <mention id="GUM_news_afghan-36" variable="r" concept="robot" />
        <implicitrole id="GUM_news_afghan-36" parentvariable="p" parentconcept="pack-01" argument="ARG2" />
        <implicitrole id="GUM_news_afghan-36" parentvariable="m" parentconcept="mail-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-23">
        <mention id="GUM_news_afghan-14" variable="c5" concept="country" />
        <mention id="GUM_news_afghan-31" variable="c" concept="country" />
      </identchain>
      <identchain relationid="rel-24">
        <mention id="GUM_news_afghan-16" variable="s3" concept="section" />
        <mention id="GUM_news_afghan-16" variable="s4" concept="section" />
      </identchain>
      <identchain relationid="rel-25">
        <mention id="GUM_news_afghan-16" variable="i" concept="interest-01" />
        <mention id="GUM_news_afghan-17" variable="i" concept="interest-01" />
      </identchain>
      <identchain relationid="rel-26">
        <mention id="GUM_news_afghan-20" variable="t2" concept="travel-01" />
        <mention id="GUM_news_afghan-21" variable="t" concept="trip-03" />
      </identchain>
      <identchain relationid="rel-27">
        <mention id="GUM_news_afghan-20" variable="c5" concept="city" />
        <mention id="GUM_news_afghan-20" variable="h2" concept="home" />
      </identchain>
      <identchain relationid="rel-28">
        <mention id="GUM_news_afghan-22" variable="e" concept="enter-01" />
        <mention id="GUM_news_afghan-23" variable="e" concept="enter-01" />
        <mention id="GUM_news_afghan-24" variable="e" concept="enter-01" />
      </identchain>
      <identchain relationid="rel-29">
        <mention id="GUM_news_afghan-24" variable="b" concept="ban-01" />
        <mention id="GUM_news_afghan-26" variable="b" concept="ban-01" />
        <implicitrole id="GUM_news_afghan-26" parentvariable="c4" parentconcept="cover-01" argument="ARG0" />
        <mention id="GUM_news_afghan-28" variable="b" concept="ban-01" />
      </identchain>
      <identchain relationid="rel-30">
        <mention id="GUM_news_afghan-26" variable="c6" concept="country" />
        <mention id="GUM_news_afghan-30" variable="c2" concept="country" />
      </identchain>
      <identchain relationid="rel-31">
        <mention id="GUM_news_afghan-26" variable="t3" concept="team" />
        <mention id="GUM_news_afghan-35" variable="t" concept="team" />
      </identchain>
      <identchain relationid="rel-32">
        <mention id="GUM_news_afghan-27" variable="c2" concept="country" />
        <mention id="GUM_news_afghan-28" variable="c2" concept="country" />
        <mention id="GUM_news_afghan-29" variable="c" concept="country" />
        <mention id="GUM_news_afghan-29" variable="c2" concept="country" />
      </identchain>
      <identchain relationid="rel-33">
        <mention id="GUM_news_afghan-27" variable="p" concept="person" />
        <mention id="GUM_news_afghan-29" variable="t" concept="team" />
      </identchain>
      <identchain relationid="rel-34">
        <mention id="GUM_news_afghan-27" variable="r" concept="refugee" />
        <mention id="GUM_news_afghan-29" variable="r" concept="refugee" />
      </identchain>
      <identchain relationid="rel-35">
        <mention id="GUM_news_afghan-33" variable="w" concept="we" />
        <mention id="GUM_news_afghan-34" variable="w" concept="we" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
