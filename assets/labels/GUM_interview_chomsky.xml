<document>
  <sentences docid="GUM_interview_chomsky">
    <amr id="GUM_interview_chomsky-1" order="1" />
    <amr id="GUM_interview_chomsky-2" order="2" />
    <amr id="GUM_interview_chomsky-3" order="3" />
    <amr id="GUM_interview_chomsky-4" order="4" />
    <amr id="GUM_interview_chomsky-5" order="5" />
    <amr id="GUM_interview_chomsky-6" order="6" />
    <amr id="GUM_interview_chomsky-7" order="7" />
    <amr id="GUM_interview_chomsky-8" order="8" />
    <amr id="GUM_interview_chomsky-9" order="9" />
    <amr id="GUM_interview_chomsky-10" order="10" />
    <amr id="GUM_interview_chomsky-11" order="11" speaker="Michael Dranove" />
    <amr id="GUM_interview_chomsky-12" order="12" speaker="Noam Chomsky" />
    <amr id="GUM_interview_chomsky-13" order="13" speaker="Noam Chomsky" />
    <amr id="GUM_interview_chomsky-14" order="14" speaker="Noam Chomsky" />
    <amr id="GUM_interview_chomsky-15" order="15" speaker="Noam Chomsky" />
    <amr id="GUM_interview_chomsky-16" order="16" speaker="Noam Chomsky" />
    <amr id="GUM_interview_chomsky-17" order="17" speaker="Noam Chomsky" />
    <amr id="GUM_interview_chomsky-18" order="18" speaker="Noam Chomsky" />
    <amr id="GUM_interview_chomsky-19" order="19" speaker="Noam Chomsky" />
    <amr id="GUM_interview_chomsky-20" order="20" speaker="Noam Chomsky" />
    <amr id="GUM_interview_chomsky-21" order="21" speaker="Noam Chomsky" />
    <amr id="GUM_interview_chomsky-22" order="22" speaker="Noam Chomsky" />
    <amr id="GUM_interview_chomsky-23" order="23" speaker="Noam Chomsky" />
    <amr id="GUM_interview_chomsky-24" order="24" speaker="Noam Chomsky" />
    <amr id="GUM_interview_chomsky-25" order="25" speaker="Noam Chomsky" />
    <amr id="GUM_interview_chomsky-26" order="26" speaker="Noam Chomsky" />
    <amr id="GUM_interview_chomsky-27" order="27" speaker="Noam Chomsky" />
    <amr id="GUM_interview_chomsky-28" order="28" speaker="Noam Chomsky" />
    <amr id="GUM_interview_chomsky-29" order="29" speaker="Noam Chomsky" />
    <amr id="GUM_interview_chomsky-30" order="30" speaker="Noam Chomsky" />
    <amr id="GUM_interview_chomsky-31" order="31" speaker="Noam Chomsky" />
    <amr id="GUM_interview_chomsky-32" order="32" speaker="Noam Chomsky" />
    <amr id="GUM_interview_chomsky-33" order="33" speaker="Noam Chomsky" />
    <amr id="GUM_interview_chomsky-34" order="34" speaker="Noam Chomsky" />
    <amr id="GUM_interview_chomsky-35" order="35" speaker="Noam Chomsky" />
    <amr id="GUM_interview_chomsky-36" order="36" speaker="Noam Chomsky" />
    <amr id="GUM_interview_chomsky-37" order="37" />
    <amr id="GUM_interview_chomsky-38" order="38" speaker="Michael Dranove" />
    <amr id="GUM_interview_chomsky-39" order="39" speaker="Michael Dranove" />
    <amr id="GUM_interview_chomsky-40" order="40" speaker="Michael Dranove" />
    <amr id="GUM_interview_chomsky-41" order="41" speaker="Noam Chomsky" />
    <amr id="GUM_interview_chomsky-42" order="42" speaker="Noam Chomsky" />
    <amr id="GUM_interview_chomsky-43" order="43" speaker="Noam Chomsky" />
    <amr id="GUM_interview_chomsky-44" order="44" speaker="Noam Chomsky" />
    <amr id="GUM_interview_chomsky-45" order="45" speaker="Noam Chomsky" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="GUM_interview_chomsky-1" variable="i" concept="interview-01" />
        <mention id="GUM_interview_chomsky-9" variable="i" concept="interview-01" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="GUM_interview_chomsky-1" variable="c" concept="country" />
        <mention id="GUM_interview_chomsky-17" variable="c" concept="country" />
        <mention id="GUM_interview_chomsky-19" variable="p" concept="power" />
        <implicitrole id="GUM_interview_chomsky-21" parentvariable="h" parentconcept="have-org-role-91" argument="ARG1" />
        <implicitrole id="GUM_interview_chomsky-22" parentvariable="c2" parentconcept="consider-02" argument="ARG0" />
        <mention id="GUM_interview_chomsky-30" variable="c" concept="country" />
        <mention id="GUM_interview_chomsky-42" variable="c2" concept="country" />
        <mention id="GUM_interview_chomsky-45" variable="c2" concept="country" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="GUM_interview_chomsky-1" variable="p" concept="person" />
        <mention id="GUM_interview_chomsky-3" variable="p" concept="person" />
        <mention id="GUM_interview_chomsky-4" variable="p" concept="person" />
        <mention id="GUM_interview_chomsky-5" variable="h" concept="he" />
        <mention id="GUM_interview_chomsky-6" variable="h" concept="he" />
        <implicitrole id="GUM_interview_chomsky-6" parentvariable="d" parentconcept="describe-01" argument="ARG0" />
        <mention id="GUM_interview_chomsky-7" variable="h" concept="he" />
        <mention id="GUM_interview_chomsky-8" variable="p2" concept="person" />
        <mention id="GUM_interview_chomsky-9" variable="p" concept="person" />
        <mention id="GUM_interview_chomsky-11" variable="y" concept="you" />
        <implicitrole id="GUM_interview_chomsky-11" parentvariable="t2" parentconcept="think-01" argument="ARG0" />
        <mention id="GUM_interview_chomsky-12" variable="i" concept="i" />
        <mention id="GUM_interview_chomsky-35" variable="i" concept="i" />
        <mention id="GUM_interview_chomsky-36" variable="i" concept="i" />
        <mention id="GUM_interview_chomsky-39" variable="y" concept="you" />
        <mention id="GUM_interview_chomsky-40" variable="y" concept="you" />
      </identchain>
      <identchain relationid="rel-3">
        <implicitrole id="GUM_interview_chomsky-1" parentvariable="i" parentconcept="interview-01" argument="ARG0" />
        <mention id="GUM_interview_chomsky-9" variable="p3" concept="person" />
        <mention id="GUM_interview_chomsky-11" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="GUM_interview_chomsky-4" variable="u" concept="university" />
        <implicitrole id="GUM_interview_chomsky-8" parentvariable="h2" parentconcept="have-org-role-91" argument="ARG1" />
        <mention id="GUM_interview_chomsky-9" variable="u" concept="university" />
        <implicitrole id="GUM_interview_chomsky-9" parentvariable="h" parentconcept="have-org-role-91" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="GUM_interview_chomsky-4" variable="l" concept="linguistics" />
        <mention id="GUM_interview_chomsky-5" variable="f" concept="field" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="GUM_interview_chomsky-10" variable="m" concept="military" />
        <mention id="GUM_interview_chomsky-11" variable="m2" concept="military" />
        <mention id="GUM_interview_chomsky-11" variable="m3" concept="military" />
        <mention id="GUM_interview_chomsky-13" variable="m" concept="military" />
        <mention id="GUM_interview_chomsky-14" variable="i" concept="it" />
        <mention id="GUM_interview_chomsky-14" variable="i3" concept="it" />
        <mention id="GUM_interview_chomsky-15" variable="i" concept="it" />
        <implicitrole id="GUM_interview_chomsky-15" parentvariable="d" parentconcept="defend-01" argument="ARG0" />
        <mention id="GUM_interview_chomsky-18" variable="a4" concept="alliance" />
        <mention id="GUM_interview_chomsky-19" variable="a3" concept="ally-01" />
        <mention id="GUM_interview_chomsky-20" variable="m2" concept="military" />
        <mention id="GUM_interview_chomsky-21" variable="m" concept="military" />
        <mention id="GUM_interview_chomsky-25" variable="m" concept="military" />
        <mention id="GUM_interview_chomsky-27" variable="m" concept="military" />
        <mention id="GUM_interview_chomsky-32" variable="m2" concept="military" />
        <mention id="GUM_interview_chomsky-33" variable="m" concept="military" />
        <implicitrole id="GUM_interview_chomsky-33" parentvariable="t" parentconcept="take-on-09" argument="ARG0" />
        <implicitrole id="GUM_interview_chomsky-33" parentvariable="e2" parentconcept="ensure-01" argument="ARG0" />
        <mention id="GUM_interview_chomsky-34" variable="m" concept="military" />
        <implicitrole id="GUM_interview_chomsky-34" parentvariable="a4" parentconcept="activity-06" argument="ARG0" />
        <mention id="GUM_interview_chomsky-36" variable="m" concept="military" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="GUM_interview_chomsky-11" variable="c2" concept="conference" />
        <implicitrole id="GUM_interview_chomsky-11" parentvariable="p" parentconcept="protest-01" argument="ARG1" />
        <mention id="GUM_interview_chomsky-13" variable="c2" concept="conference" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="GUM_interview_chomsky-11" variable="s" concept="speak-01" />
        <implicitrole id="GUM_interview_chomsky-12" parentvariable="r" parentconcept="remember-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="GUM_interview_chomsky-13" variable="e" concept="exist-01" />
        <mention id="GUM_interview_chomsky-14" variable="e3" concept="exist-01" />
        <mention id="GUM_interview_chomsky-34" variable="e2" concept="exist-01" />
        <mention id="GUM_interview_chomsky-36" variable="e2" concept="exist-01" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="GUM_interview_chomsky-15" variable="t2" concept="that" />
        <implicitrole id="GUM_interview_chomsky-15" parentvariable="b" parentconcept="believe-01" argument="ARG1" />
        <mention id="GUM_interview_chomsky-16" variable="d2" concept="doctrine" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="GUM_interview_chomsky-15" variable="a2" concept="aggression" />
        <mention id="GUM_interview_chomsky-16" variable="a" concept="aggression" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="GUM_interview_chomsky-15" variable="c" concept="country" />
        <mention id="GUM_interview_chomsky-16" variable="c2" concept="country" />
        <mention id="GUM_interview_chomsky-17" variable="c3" concept="country" />
        <mention id="GUM_interview_chomsky-23" variable="c2" concept="country" />
        <mention id="GUM_interview_chomsky-26" variable="c" concept="country" />
        <mention id="GUM_interview_chomsky-26" variable="c2" concept="country" />
        <mention id="GUM_interview_chomsky-29" variable="c3" concept="country" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="GUM_interview_chomsky-16" variable="d" concept="defend-01" />
        <mention id="GUM_interview_chomsky-16" variable="t" concept="that" />
      </identchain>
      <identchain relationid="rel-14">
        <mention id="GUM_interview_chomsky-17" variable="a" concept="agree-01" />
        <mention id="GUM_interview_chomsky-17" variable="a3" concept="agree-01" />
        <mention id="GUM_interview_chomsky-18" variable="a" concept="agree-01" />
      </identchain>
      <identchain relationid="rel-15">
        <mention id="GUM_interview_chomsky-17" variable="p" concept="person" />
        <mention id="GUM_interview_chomsky-18" variable="p" concept="person" />
        <mention id="GUM_interview_chomsky-20" variable="h2" concept="he" />
        <implicitrole id="GUM_interview_chomsky-21" parentvariable="a3" parentconcept="agree-01" argument="ARG2" />
        <mention id="GUM_interview_chomsky-22" variable="p2" concept="person" />
        <implicitrole id="GUM_interview_chomsky-25" parentvariable="p" parentconcept="promise-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-16">
        <mention id="GUM_interview_chomsky-17" variable="p2" concept="person" />
        <mention id="GUM_interview_chomsky-21" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-17">
        <mention id="GUM_interview_chomsky-17" variable="g2" concept="government-organization" />
        <implicitrole id="GUM_interview_chomsky-18" parentvariable="a2" parentconcept="agree-01" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-18">
        <mention id="GUM_interview_chomsky-17" variable="c2" concept="collapse-01" />
        <mention id="GUM_interview_chomsky-23" variable="c" concept="collapse-01" />
      </identchain>
      <identchain relationid="rel-19">
        <mention id="GUM_interview_chomsky-18" variable="c" concept="concede-03" />
        <mention id="GUM_interview_chomsky-23" variable="t2" concept="that" />
      </identchain>
      <identchain relationid="rel-20">
        <mention id="GUM_interview_chomsky-18" variable="a3" concept="agree-01" />
        <mention id="GUM_interview_chomsky-20" variable="a" concept="agree-01" />
      </identchain>
      <identchain relationid="rel-21">
        <mention id="GUM_interview_chomsky-18" variable="c2" concept="country" />
        <mention id="GUM_interview_chomsky-19" variable="c" concept="country" />
      </identchain>
      <identchain relationid="rel-22">
        <mention id="GUM_interview_chomsky-19" variable="h" concept="history" />
        <mention id="GUM_interview_chomsky-19" variable="h5" concept="history" />
      </identchain>
      <identchain relationid="rel-23">
        <mention id="GUM_interview_chomsky-19" variable="c2" concept="country" />
        <implicitrole id="GUM_interview_chomsky-19" parentvariable="t2" parentconcept="threaten-01" argument="ARG2" />
        <mention id="GUM_interview_chomsky-20" variable="c2" concept="country" />
        <implicitrole id="GUM_interview_chomsky-26" parentvariable="t3" parentconcept="threaten-01" argument="ARG2" />
        <mention id="GUM_interview_chomsky-27" variable="t" concept="they" />
        <mention id="GUM_interview_chomsky-27" variable="t2" concept="they" />
        <mention id="GUM_interview_chomsky-28" variable="c" concept="country" />
        <implicitrole id="GUM_interview_chomsky-30" parentvariable="r" parentconcept="regard-01" argument="ARG0" />
        <implicitrole id="GUM_interview_chomsky-30" parentvariable="t2" parentconcept="threaten-01" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-24">
        <mention id="GUM_interview_chomsky-19" variable="t2" concept="threaten-01" />
        <implicitrole id="GUM_interview_chomsky-20" parentvariable="h" parentconcept="have-concession-91" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-25">
        <mention id="GUM_interview_chomsky-20" variable="e2" concept="east" />
        <mention id="GUM_interview_chomsky-21" variable="e2" concept="east" />
        <mention id="GUM_interview_chomsky-25" variable="e2" concept="east" />
        <mention id="GUM_interview_chomsky-32" variable="e2" concept="east" />
      </identchain>
      <identchain relationid="rel-26">
        <mention id="GUM_interview_chomsky-20" variable="e" concept="expand-01" />
        <mention id="GUM_interview_chomsky-21" variable="e" concept="expand-01" />
        <mention id="GUM_interview_chomsky-25" variable="e" concept="expand-01" />
      </identchain>
      <identchain relationid="rel-27">
        <mention id="GUM_interview_chomsky-21" variable="a3" concept="agree-01" />
        <mention id="GUM_interview_chomsky-25" variable="p" concept="promise-01" />
      </identchain>
      <identchain relationid="rel-28">
        <mention id="GUM_interview_chomsky-24" variable="p" concept="person" />
        <mention id="GUM_interview_chomsky-25" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-29">
        <mention id="GUM_interview_chomsky-25" variable="b" concept="back-02" />
        <mention id="GUM_interview_chomsky-26" variable="t2" concept="that" />
        <implicitrole id="GUM_interview_chomsky-26" parentvariable="r" parentconcept="respond-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-30">
        <mention id="GUM_interview_chomsky-26" variable="c3" concept="capacity" />
        <mention id="GUM_interview_chomsky-28" variable="c2" concept="capacity" />
      </identchain>
      <identchain relationid="rel-31">
        <mention id="GUM_interview_chomsky-27" variable="p" concept="pledge-01" />
        <implicitrole id="GUM_interview_chomsky-27" parentvariable="r" parentconcept="rescind-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-32">
        <mention id="GUM_interview_chomsky-27" variable="s" concept="strike-01" />
        <mention id="GUM_interview_chomsky-30" variable="s" concept="strike-01" />
      </identchain>
      <identchain relationid="rel-33">
        <mention id="GUM_interview_chomsky-28" variable="p" concept="person" />
        <mention id="GUM_interview_chomsky-28" variable="p2" concept="person" />
        <mention id="GUM_interview_chomsky-29" variable="p3" concept="person" />
      </identchain>
      <identchain relationid="rel-34">
        <mention id="GUM_interview_chomsky-28" variable="e" concept="extend-01" />
        <implicitrole id="GUM_interview_chomsky-28" parentvariable="g2" parentconcept="go-on-15" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-35">
        <mention id="GUM_interview_chomsky-29" variable="p2" concept="propose-01" />
        <mention id="GUM_interview_chomsky-31" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-36">
        <mention id="GUM_interview_chomsky-29" variable="s" concept="system" />
        <mention id="GUM_interview_chomsky-30" variable="t" concept="that" />
        <implicitrole id="GUM_interview_chomsky-30" parentvariable="t2" parentconcept="threaten-01" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-37">
        <mention id="GUM_interview_chomsky-32" variable="p2" concept="person" />
        <implicitrole id="GUM_interview_chomsky-32" parentvariable="a" parentconcept="advise-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-38">
        <mention id="GUM_interview_chomsky-32" variable="e" concept="expand-01" />
        <mention id="GUM_interview_chomsky-32" variable="e3" concept="expand-01" />
      </identchain>
      <identchain relationid="rel-39">
        <mention id="GUM_interview_chomsky-33" variable="w" concept="world-region" />
        <mention id="GUM_interview_chomsky-34" variable="w5" concept="world-region" />
        <mention id="GUM_interview_chomsky-39" variable="w" concept="world-region" />
      </identchain>
      <identchain relationid="rel-40">
        <mention id="GUM_interview_chomsky-33" variable="e2" concept="ensure-01" />
        <mention id="GUM_interview_chomsky-34" variable="t" concept="that" />
        <mention id="GUM_interview_chomsky-34" variable="a4" concept="activity-06" />
      </identchain>
      <identchain relationid="rel-41">
        <mention id="GUM_interview_chomsky-34" variable="w2" concept="want-01" />
        <mention id="GUM_interview_chomsky-35" variable="t2" concept="that" />
      </identchain>
      <identchain relationid="rel-42">
        <mention id="GUM_interview_chomsky-34" variable="w3" concept="we" />
        <mention id="GUM_interview_chomsky-36" variable="w" concept="we" />
        <mention id="GUM_interview_chomsky-38" variable="w" concept="we" />
        <mention id="GUM_interview_chomsky-42" variable="w" concept="we" />
        <mention id="GUM_interview_chomsky-45" variable="w" concept="we" />
      </identchain>
      <identchain relationid="rel-43">
        <mention id="GUM_interview_chomsky-35" variable="a3" concept="alliance" />
        <mention id="GUM_interview_chomsky-35" variable="a4" concept="alliance" />
        <implicitrole id="GUM_interview_chomsky-35" parentvariable="o2" parentconcept="oppose-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-44">
        <mention id="GUM_interview_chomsky-37" variable="r" concept="revive-01" />
        <mention id="GUM_interview_chomsky-39" variable="r" concept="revive-01" />
        <mention id="GUM_interview_chomsky-42" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-45">
        <mention id="GUM_interview_chomsky-37" variable="l2" concept="left-19" />
        <mention id="GUM_interview_chomsky-39" variable="l" concept="left-19" />
      </identchain>
      <identchain relationid="rel-46">
        <mention id="GUM_interview_chomsky-38" variable="s2" concept="strike-02" />
        <implicitrole id="GUM_interview_chomsky-38" parentvariable="e" parentconcept="expect-01" argument="ARG1" />
        <mention id="GUM_interview_chomsky-39" variable="t2" concept="this" />
        <mention id="GUM_interview_chomsky-40" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-47">
        <mention id="GUM_interview_chomsky-42" variable="s2" concept="strike-02" />
        <mention id="GUM_interview_chomsky-45" variable="o" concept="one" />
      </identchain>
      <identchain relationid="rel-48">
        <mention id="GUM_interview_chomsky-43" variable="m" concept="manage-01" />
        <mention id="GUM_interview_chomsky-43" variable="p2" concept="person" />
      </identchain>
      <identchain relationid="rel-49">
        <mention id="GUM_interview_chomsky-43" variable="a2" concept="and" />
        <mention id="GUM_interview_chomsky-44" variable="t" concept="that" />
      </identchain>
      <identchain relationid="rel-50">
        <mention id="GUM_interview_chomsky-43" variable="p" concept="person" />
        <implicitrole id="GUM_interview_chomsky-43" parentvariable="d2" parentconcept="do-02" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-51">
        <mention id="GUM_interview_chomsky-43" variable="f" concept="factory" />
        <implicitrole id="GUM_interview_chomsky-43" parentvariable="k" parentconcept="kick-out-05" argument="ARG2" />
        <implicitrole id="GUM_interview_chomsky-43" parentvariable="m2" parentconcept="manage-01" argument="ARG1" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
