<document>
  <sentences docid="GUM_interview_hill">
    <amr id="GUM_interview_hill-1" order="1" />
    <amr id="GUM_interview_hill-2" order="2" />
    <amr id="GUM_interview_hill-3" order="3" speaker="William SSaturn" />
    <amr id="GUM_interview_hill-4" order="4" speaker="Christopher Hill" />
    <amr id="GUM_interview_hill-5" order="5" speaker="Christopher Hill" />
    <amr id="GUM_interview_hill-6" order="6" speaker="Christopher Hill" />
    <amr id="GUM_interview_hill-7" order="7" speaker="Christopher Hill" />
    <amr id="GUM_interview_hill-8" order="8" speaker="Christopher Hill" />
    <amr id="GUM_interview_hill-9" order="9" speaker="William SSaturn" />
    <amr id="GUM_interview_hill-10" order="10" speaker="William SSaturn" />
    <amr id="GUM_interview_hill-11" order="11" speaker="Christopher Hill" />
    <amr id="GUM_interview_hill-12" order="12" speaker="Christopher Hill" />
    <amr id="GUM_interview_hill-13" order="13" speaker="Christopher Hill" />
    <amr id="GUM_interview_hill-14" order="14" speaker="Christopher Hill" />
    <amr id="GUM_interview_hill-15" order="15" speaker="Christopher Hill" />
    <amr id="GUM_interview_hill-16" order="16" speaker="Christopher Hill" />
    <amr id="GUM_interview_hill-17" order="17" speaker="Christopher Hill" />
    <amr id="GUM_interview_hill-18" order="18" speaker="Christopher Hill" />
    <amr id="GUM_interview_hill-19" order="19" speaker="Christopher Hill" />
    <amr id="GUM_interview_hill-20" order="20" speaker="Christopher Hill" />
    <amr id="GUM_interview_hill-21" order="21" speaker="William SSaturn" />
    <amr id="GUM_interview_hill-22" order="22" speaker="Christopher Hill" />
    <amr id="GUM_interview_hill-23" order="23" speaker="Christopher Hill" />
    <amr id="GUM_interview_hill-24" order="24" speaker="Christopher Hill" />
    <amr id="GUM_interview_hill-25" order="25" speaker="Christopher Hill" />
    <amr id="GUM_interview_hill-26" order="26" speaker="Christopher Hill" />
    <amr id="GUM_interview_hill-27" order="27" speaker="William SSaturn" />
    <amr id="GUM_interview_hill-28" order="28" speaker="Christopher Hill" />
    <amr id="GUM_interview_hill-29" order="29" speaker="Christopher Hill" />
    <amr id="GUM_interview_hill-30" order="30" speaker="Christopher Hill" />
    <amr id="GUM_interview_hill-31" order="31" speaker="William SSaturn" />
    <amr id="GUM_interview_hill-32" order="32" speaker="Christopher Hill" />
    <amr id="GUM_interview_hill-33" order="33" speaker="Christopher Hill" />
    <amr id="GUM_interview_hill-34" order="34" speaker="William SSaturn" />
    <amr id="GUM_interview_hill-35" order="35" speaker="Christopher Hill" />
    <amr id="GUM_interview_hill-36" order="36" speaker="William SSaturn" />
    <amr id="GUM_interview_hill-37" order="37" speaker="William SSaturn" />
    <amr id="GUM_interview_hill-38" order="38" speaker="Christopher Hill" />
    <amr id="GUM_interview_hill-39" order="39" speaker="Christopher Hill" />
    <amr id="GUM_interview_hill-40" order="40" speaker="Christopher Hill" />
    <amr id="GUM_interview_hill-41" order="41" speaker="Christopher Hill" />
    <amr id="GUM_interview_hill-42" order="42" />
    <amr id="GUM_interview_hill-43" order="43" speaker="William SSaturn" />
    <amr id="GUM_interview_hill-44" order="44" speaker="Christopher Hill" />
    <amr id="GUM_interview_hill-45" order="45" speaker="Christopher Hill" />
    <amr id="GUM_interview_hill-46" order="46" speaker="Christopher Hill" />
    <amr id="GUM_interview_hill-47" order="47" speaker="Christopher Hill" />
    <amr id="GUM_interview_hill-48" order="48" speaker="Christopher Hill" />
    <amr id="GUM_interview_hill-49" order="49" speaker="Christopher Hill" />
    <amr id="GUM_interview_hill-50" order="50" speaker="William SSaturn" />
    <amr id="GUM_interview_hill-51" order="51" speaker="Christopher Hill" />
    <amr id="GUM_interview_hill-52" order="52" speaker="Christopher Hill" />
    <amr id="GUM_interview_hill-53" order="53" />
    <amr id="GUM_interview_hill-54" order="54" speaker="William SSaturn" />
    <amr id="GUM_interview_hill-55" order="55" speaker="Christopher Hill" />
    <amr id="GUM_interview_hill-56" order="56" speaker="Christopher Hill" />
    <amr id="GUM_interview_hill-57" order="57" speaker="Christopher Hill" />
    <amr id="GUM_interview_hill-58" order="58" speaker="Christopher Hill" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="GUM_interview_hill-1" variable="p2" concept="person" />
        <mention id="GUM_interview_hill-3" variable="y" concept="you" />
        <mention id="GUM_interview_hill-4" variable="i" concept="i" />
        <mention id="GUM_interview_hill-5" variable="i" concept="i" />
        <mention id="GUM_interview_hill-6" variable="i" concept="i" />
        <mention id="GUM_interview_hill-8" variable="i" concept="i" />
        <mention id="GUM_interview_hill-10" variable="y" concept="you" />
        <mention id="GUM_interview_hill-11" variable="i" concept="i" />
        <implicitrole id="GUM_interview_hill-11" parentvariable="h" parentconcept="have-org-role-91" argument="ARG0" />
        <mention id="GUM_interview_hill-13" variable="i" concept="i" />
        <mention id="GUM_interview_hill-20" variable="i" concept="i" />
        <mention id="GUM_interview_hill-21" variable="y" concept="you" />
        <mention id="GUM_interview_hill-22" variable="i" concept="i" />
        <mention id="GUM_interview_hill-23" variable="i" concept="i" />
        <mention id="GUM_interview_hill-24" variable="i" concept="i" />
        <mention id="GUM_interview_hill-25" variable="i" concept="i" />
        <mention id="GUM_interview_hill-26" variable="i" concept="i" />
        <mention id="GUM_interview_hill-27" variable="y" concept="you" />
        <mention id="GUM_interview_hill-31" variable="y" concept="you" />
        <implicitrole id="GUM_interview_hill-31" parentvariable="n" parentconcept="nominate-01" argument="ARG1" />
        <mention id="GUM_interview_hill-32" variable="i" concept="i" />
        <mention id="GUM_interview_hill-33" variable="i" concept="i" />
        <mention id="GUM_interview_hill-34" variable="y" concept="you" />
        <mention id="GUM_interview_hill-34" variable="y2" concept="you" />
        <mention id="GUM_interview_hill-36" variable="y" concept="you" />
        <mention id="GUM_interview_hill-37" variable="y" concept="you" />
        <mention id="GUM_interview_hill-42" variable="p" concept="person" />
        <mention id="GUM_interview_hill-43" variable="y" concept="you" />
        <implicitrole id="GUM_interview_hill-44" parentvariable="a" parentconcept="achieve-01" argument="ARG0" />
        <implicitrole id="GUM_interview_hill-46" parentvariable="i" parentconcept="implement-01" argument="ARG0" />
        <implicitrole id="GUM_interview_hill-47" parentvariable="c" parentconcept="close-01" argument="ARG0" />
        <implicitrole id="GUM_interview_hill-47" parentvariable="p" parentconcept="put-01" argument="ARG0" />
        <implicitrole id="GUM_interview_hill-49" parentvariable="r" parentconcept="return-02" argument="ARG0" />
        <mention id="GUM_interview_hill-50" variable="y" concept="you" />
        <mention id="GUM_interview_hill-50" variable="g2" concept="government-organization" />
        <mention id="GUM_interview_hill-51" variable="i" concept="i" />
        <mention id="GUM_interview_hill-53" variable="p3" concept="person" />
        <mention id="GUM_interview_hill-54" variable="y" concept="you" />
        <implicitrole id="GUM_interview_hill-55" parentvariable="t" parentconcept="think-01" argument="ARG0" />
        <mention id="GUM_interview_hill-57" variable="i" concept="i" />
        <mention id="GUM_interview_hill-58" variable="i2" concept="i" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="GUM_interview_hill-1" variable="c2" concept="country" />
        <mention id="GUM_interview_hill-7" variable="n" concept="nation" />
        <mention id="GUM_interview_hill-8" variable="c" concept="country" />
        <implicitrole id="GUM_interview_hill-8" parentvariable="h" parentconcept="have-org-role-91" argument="ARG1" />
        <mention id="GUM_interview_hill-17" variable="c" concept="country" />
        <mention id="GUM_interview_hill-24" variable="c" concept="country" />
        <mention id="GUM_interview_hill-26" variable="c2" concept="country" />
        <mention id="GUM_interview_hill-46" variable="c" concept="country" />
        <mention id="GUM_interview_hill-49" variable="c" concept="country" />
        <mention id="GUM_interview_hill-51" variable="c" concept="country" />
        <mention id="GUM_interview_hill-51" variable="n" concept="nation" />
        <mention id="GUM_interview_hill-56" variable="c" concept="country" />
        <implicitrole id="GUM_interview_hill-58" parentvariable="h" parentconcept="have-org-role-91" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="GUM_interview_hill-1" variable="p3" concept="political-party" />
        <mention id="GUM_interview_hill-21" variable="p" concept="political-party" />
        <mention id="GUM_interview_hill-22" variable="p" concept="political-party" />
        <mention id="GUM_interview_hill-26" variable="p" concept="political-party" />
        <mention id="GUM_interview_hill-27" variable="p2" concept="political-party" />
        <mention id="GUM_interview_hill-31" variable="p2" concept="political-party" />
        <mention id="GUM_interview_hill-32" variable="p" concept="political-party" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="GUM_interview_hill-1" variable="i" concept="interview-01" />
        <mention id="GUM_interview_hill-2" variable="i" concept="interview-01" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="GUM_interview_hill-3" variable="p" concept="person" />
        <mention id="GUM_interview_hill-4" variable="p" concept="president" />
        <mention id="GUM_interview_hill-9" variable="p" concept="president" />
        <mention id="GUM_interview_hill-18" variable="p" concept="person" />
        <mention id="GUM_interview_hill-34" variable="p" concept="person" />
        <implicitrole id="GUM_interview_hill-43" parentvariable="e" parentconcept="elect-01" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="GUM_interview_hill-3" variable="q" concept="qualify-02" />
        <mention id="GUM_interview_hill-4" variable="q" concept="qualify-02" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="GUM_interview_hill-4" variable="m" concept="military" />
        <implicitrole id="GUM_interview_hill-4" parentvariable="s" parentconcept="serve-01" argument="ARG2" />
        <mention id="GUM_interview_hill-11" variable="m3" concept="military" />
        <implicitrole id="GUM_interview_hill-11" parentvariable="c" parentconcept="choose-01" argument="ARG0" />
        <mention id="GUM_interview_hill-12" variable="m" concept="military" />
        <implicitrole id="GUM_interview_hill-12" parentvariable="h" parentconcept="have-org-role-91" argument="ARG1" />
        <implicitrole id="GUM_interview_hill-15" parentvariable="a" parentconcept="assign-01" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="GUM_interview_hill-5" variable="c" concept="constitution" />
        <mention id="GUM_interview_hill-8" variable="c2" concept="constitution" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="GUM_interview_hill-5" variable="b" concept="book" />
        <mention id="GUM_interview_hill-6" variable="i2" concept="it" />
        <mention id="GUM_interview_hill-7" variable="o" concept="oath" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="GUM_interview_hill-5" variable="w" concept="we" />
        <mention id="GUM_interview_hill-6" variable="w" concept="we" />
        <mention id="GUM_interview_hill-52" variable="w" concept="we" />
        <mention id="GUM_interview_hill-57" variable="w" concept="we" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="GUM_interview_hill-6" variable="p" concept="person" />
        <mention id="GUM_interview_hill-8" variable="p2" concept="person" />
        <mention id="GUM_interview_hill-17" variable="p2" concept="person" />
        <mention id="GUM_interview_hill-45" variable="p" concept="people" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="GUM_interview_hill-9" variable="r" concept="run-02" />
        <mention id="GUM_interview_hill-21" variable="r" concept="run-02" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="GUM_interview_hill-11" variable="m4" concept="military" />
        <mention id="GUM_interview_hill-12" variable="o4" concept="organization" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="GUM_interview_hill-11" variable="p" concept="program" />
        <mention id="GUM_interview_hill-11" variable="c2" concept="continent" />
        <implicitrole id="GUM_interview_hill-12" parentvariable="a" parentconcept="attend-01" argument="ARG1" />
        <mention id="GUM_interview_hill-13" variable="p" concept="program" />
        <implicitrole id="GUM_interview_hill-15" parentvariable="g" parentconcept="graduate-01" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-14">
        <mention id="GUM_interview_hill-13" variable="p2" concept="person" />
        <mention id="GUM_interview_hill-15" variable="p" concept="pilot" />
      </identchain>
      <identchain relationid="rel-15">
        <mention id="GUM_interview_hill-14" variable="a" concept="all" />
        <mention id="GUM_interview_hill-19" variable="a" concept="all" />
      </identchain>
      <identchain relationid="rel-16">
        <mention id="GUM_interview_hill-14" variable="n" concept="nothing" />
        <mention id="GUM_interview_hill-19" variable="n" concept="nothing" />
      </identchain>
      <identchain relationid="rel-17">
        <mention id="GUM_interview_hill-16" variable="g" concept="government-organization" />
        <implicitrole id="GUM_interview_hill-16" parentvariable="p" parentconcept="prove-01" argument="ARG0" />
        <mention id="GUM_interview_hill-45" variable="g" concept="government-organization" />
      </identchain>
      <identchain relationid="rel-18">
        <mention id="GUM_interview_hill-17" variable="p" concept="pulpit" />
        <mention id="GUM_interview_hill-18" variable="p3" concept="pulpit" />
      </identchain>
      <identchain relationid="rel-19">
        <mention id="GUM_interview_hill-22" variable="p2" concept="person" />
        <mention id="GUM_interview_hill-35" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-20">
        <mention id="GUM_interview_hill-22" variable="s" concept="state" />
        <mention id="GUM_interview_hill-30" variable="s" concept="state" />
      </identchain>
      <identchain relationid="rel-21">
        <implicitrole id="GUM_interview_hill-22" parentvariable="d" parentconcept="date-01" argument="ARG2" />
        <mention id="GUM_interview_hill-23" variable="d2" concept="day" />
      </identchain>
      <identchain relationid="rel-22">
        <mention id="GUM_interview_hill-25" variable="c" concept="candidate" />
        <mention id="GUM_interview_hill-31" variable="c2" concept="candidate" />
      </identchain>
      <identchain relationid="rel-23">
        <mention id="GUM_interview_hill-27" variable="d" concept="debate-01" />
        <mention id="GUM_interview_hill-28" variable="d" concept="debate-01" />
      </identchain>
      <identchain relationid="rel-24">
        <mention id="GUM_interview_hill-28" variable="w" concept="we" />
        <implicitrole id="GUM_interview_hill-29" parentvariable="e" parentconcept="effort-01" argument="ARG0" />
        <mention id="GUM_interview_hill-30" variable="w" concept="we" />
      </identchain>
      <identchain relationid="rel-25">
        <mention id="GUM_interview_hill-28" variable="a" concept="and" />
        <mention id="GUM_interview_hill-29" variable="t" concept="this" />
      </identchain>
      <identchain relationid="rel-26">
        <mention id="GUM_interview_hill-32" variable="b" concept="back-01" />
        <mention id="GUM_interview_hill-33" variable="t" concept="that" />
      </identchain>
      <identchain relationid="rel-27">
        <mention id="GUM_interview_hill-36" variable="p" concept="person" />
        <implicitrole id="GUM_interview_hill-37" parentvariable="d2" parentconcept="differ-02" argument="ARG2" />
        <mention id="GUM_interview_hill-38" variable="p" concept="person" />
        <mention id="GUM_interview_hill-39" variable="h" concept="he" />
        <mention id="GUM_interview_hill-40" variable="h" concept="he" />
        <implicitrole id="GUM_interview_hill-40" parentvariable="a" parentconcept="alter-01" argument="ARG0" />
        <mention id="GUM_interview_hill-41" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-28">
        <mention id="GUM_interview_hill-38" variable="a" concept="agenda" />
        <mention id="GUM_interview_hill-39" variable="a" concept="agenda" />
      </identchain>
      <identchain relationid="rel-29">
        <mention id="GUM_interview_hill-39" variable="c" concept="constitutional" />
        <implicitrole id="GUM_interview_hill-41" parentvariable="e" parentconcept="exemplify-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-30">
        <mention id="GUM_interview_hill-41" variable="p" concept="person" />
        <implicitrole id="GUM_interview_hill-41" parentvariable="e2" parentconcept="enforce-01" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-31">
        <mention id="GUM_interview_hill-50" variable="i" concept="individual" />
        <mention id="GUM_interview_hill-51" variable="p" concept="people" />
      </identchain>
      <identchain relationid="rel-32">
        <mention id="GUM_interview_hill-50" variable="g" concept="government-organization" />
        <implicitrole id="GUM_interview_hill-51" parentvariable="b" parentconcept="bring-01" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-33">
        <mention id="GUM_interview_hill-54" variable="a2" concept="anything" />
        <mention id="GUM_interview_hill-55" variable="t" concept="think-01" />
      </identchain>
      <identchain relationid="rel-34">
        <mention id="GUM_interview_hill-57" variable="p2" concept="promise-01" />
        <mention id="GUM_interview_hill-58" variable="p2" concept="promise-01" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
