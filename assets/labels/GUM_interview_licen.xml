<document>
  <sentences docid="GUM_interview_licen">
    <amr id="GUM_interview_licen-1" order="1" />
    <amr id="GUM_interview_licen-2" order="2" />
    <amr id="GUM_interview_licen-3" order="3" />
    <amr id="GUM_interview_licen-4" order="4" />
    <amr id="GUM_interview_licen-5" order="5" />
    <amr id="GUM_interview_licen-6" order="6" />
    <amr id="GUM_interview_licen-7" order="7" />
    <amr id="GUM_interview_licen-8" order="8" speaker="Wikinews" />
    <amr id="GUM_interview_licen-9" order="9" speaker="Simon" />
    <amr id="GUM_interview_licen-10" order="10" speaker="Simon" />
    <amr id="GUM_interview_licen-11" order="11" speaker="Simon" />
    <amr id="GUM_interview_licen-12" order="12" speaker="Simon" />
    <amr id="GUM_interview_licen-13" order="13" speaker="Simon" />
    <amr id="GUM_interview_licen-14" order="14" speaker="Simon" />
    <amr id="GUM_interview_licen-15" order="15" speaker="Simon" />
    <amr id="GUM_interview_licen-16" order="16" speaker="Wikinews" />
    <amr id="GUM_interview_licen-17" order="17" speaker="Simon" />
    <amr id="GUM_interview_licen-18" order="18" speaker="Simon" />
    <amr id="GUM_interview_licen-19" order="19" speaker="Simon" />
    <amr id="GUM_interview_licen-20" order="20" speaker="Simon" />
    <amr id="GUM_interview_licen-21" order="21" speaker="Simon" />
    <amr id="GUM_interview_licen-22" order="22" speaker="Simon" />
    <amr id="GUM_interview_licen-23" order="23" speaker="Simon" />
    <amr id="GUM_interview_licen-24" order="24" speaker="Simon" />
    <amr id="GUM_interview_licen-25" order="25" speaker="Simon" />
    <amr id="GUM_interview_licen-26" order="26" speaker="Simon" />
    <amr id="GUM_interview_licen-27" order="27" speaker="Simon" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="GUM_interview_licen-1" variable="p" concept="publication" />
        <mention id="GUM_interview_licen-4" variable="p" concept="publication" />
        <mention id="GUM_interview_licen-14" variable="y" concept="you" />
        <mention id="GUM_interview_licen-21" variable="y" concept="you" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="GUM_interview_licen-1" variable="p2" concept="person" />
        <mention id="GUM_interview_licen-4" variable="p2" concept="person" />
        <mention id="GUM_interview_licen-5" variable="p" concept="person" />
        <mention id="GUM_interview_licen-6" variable="h" concept="he" />
        <mention id="GUM_interview_licen-7" variable="h2" concept="he" />
        <mention id="GUM_interview_licen-8" variable="y" concept="you" />
        <mention id="GUM_interview_licen-16" variable="y" concept="you" />
        <mention id="GUM_interview_licen-27" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="GUM_interview_licen-1" variable="i" concept="interview-01" />
        <mention id="GUM_interview_licen-4" variable="i" concept="interview-01" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="GUM_interview_licen-1" variable="a2" concept="attitude" />
        <mention id="GUM_interview_licen-4" variable="a4" concept="attitude" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="GUM_interview_licen-1" variable="c" concept="country" />
        <mention id="GUM_interview_licen-4" variable="c2" concept="country" />
        <mention id="GUM_interview_licen-8" variable="c6" concept="country" />
        <mention id="GUM_interview_licen-9" variable="c" concept="country" />
        <mention id="GUM_interview_licen-11" variable="c2" concept="country" />
        <implicitrole id="GUM_interview_licen-14" parentvariable="h2" parentconcept="have-degree-91" argument="ARG4" />
        <mention id="GUM_interview_licen-16" variable="c" concept="country" />
        <mention id="GUM_interview_licen-18" variable="c3" concept="country" />
        <mention id="GUM_interview_licen-21" variable="c5" concept="country" />
        <mention id="GUM_interview_licen-22" variable="c2" concept="country" />
        <mention id="GUM_interview_licen-23" variable="c2" concept="country" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="GUM_interview_licen-1" variable="g" concept="game" />
        <mention id="GUM_interview_licen-4" variable="g" concept="game" />
        <mention id="GUM_interview_licen-8" variable="g" concept="game" />
        <mention id="GUM_interview_licen-11" variable="g" concept="game" />
        <mention id="GUM_interview_licen-16" variable="g2" concept="game" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="GUM_interview_licen-3" variable="c" concept="country" />
        <mention id="GUM_interview_licen-4" variable="c4" concept="country" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="GUM_interview_licen-3" variable="g" concept="game" />
        <mention id="GUM_interview_licen-4" variable="g2" concept="game" />
        <mention id="GUM_interview_licen-16" variable="g" concept="game" />
        <mention id="GUM_interview_licen-18" variable="g" concept="game" />
        <mention id="GUM_interview_licen-19" variable="t" concept="they" />
        <mention id="GUM_interview_licen-20" variable="g" concept="game" />
        <mention id="GUM_interview_licen-23" variable="g" concept="game" />
        <mention id="GUM_interview_licen-24" variable="e" concept="event" />
        <mention id="GUM_interview_licen-24" variable="e2" concept="event" />
        <mention id="GUM_interview_licen-26" variable="i" concept="it" />
        <implicitrole id="GUM_interview_licen-26" parentvariable="v" parentconcept="view-01" argument="ARG1" />
        <mention id="GUM_interview_licen-27" variable="e3" concept="event" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="GUM_interview_licen-3" variable="c2" concept="city" />
        <mention id="GUM_interview_licen-4" variable="c3" concept="city" />
        <mention id="GUM_interview_licen-21" variable="c" concept="city" />
        <mention id="GUM_interview_licen-21" variable="c3" concept="city" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="GUM_interview_licen-3" variable="d" concept="date-entity" />
        <mention id="GUM_interview_licen-4" variable="d2" concept="date-entity" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="GUM_interview_licen-4" variable="u" concept="university" />
        <implicitrole id="GUM_interview_licen-4" parentvariable="h" parentconcept="have-org-role-91" argument="ARG1" />
        <mention id="GUM_interview_licen-5" variable="u" concept="university" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="GUM_interview_licen-6" variable="c" concept="country" />
        <mention id="GUM_interview_licen-7" variable="c" concept="country" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="GUM_interview_licen-8" variable="m" concept="movement-07" />
        <mention id="GUM_interview_licen-16" variable="m" concept="movement-07" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="GUM_interview_licen-8" variable="c2" concept="country" />
        <mention id="GUM_interview_licen-14" variable="c2" concept="country" />
      </identchain>
      <identchain relationid="rel-14">
        <mention id="GUM_interview_licen-9" variable="s" concept="sport" />
        <mention id="GUM_interview_licen-10" variable="i3" concept="it" />
        <implicitrole id="GUM_interview_licen-10" parentvariable="r" parentconcept="reinforce-01" argument="ARG0" />
        <implicitrole id="GUM_interview_licen-10" parentvariable="c" parentconcept="change-01" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-15">
        <mention id="GUM_interview_licen-9" variable="p" concept="power" />
        <mention id="GUM_interview_licen-13" variable="p2" concept="power" />
      </identchain>
      <identchain relationid="rel-16">
        <mention id="GUM_interview_licen-9" variable="r2" concept="relation-03" />
        <mention id="GUM_interview_licen-13" variable="r" concept="relation-03" />
      </identchain>
      <identchain relationid="rel-17">
        <mention id="GUM_interview_licen-9" variable="s2" concept="society" />
        <mention id="GUM_interview_licen-11" variable="s2" concept="society" />
      </identchain>
      <identchain relationid="rel-18">
        <mention id="GUM_interview_licen-11" variable="s" concept="sport" />
        <mention id="GUM_interview_licen-12" variable="s" concept="sport" />
        <mention id="GUM_interview_licen-15" variable="f" concept="form" />
      </identchain>
      <identchain relationid="rel-19">
        <mention id="GUM_interview_licen-11" variable="a2" concept="athlete" />
        <implicitrole id="GUM_interview_licen-11" parentvariable="a" parentconcept="attend-02" argument="ARG1" />
        <mention id="GUM_interview_licen-13" variable="a" concept="athlete" />
        <implicitrole id="GUM_interview_licen-13" parentvariable="d4" parentconcept="dedicate-01" argument="ARG1" />
        <implicitrole id="GUM_interview_licen-13" parentvariable="w" parentconcept="work-01" argument="ARG0" />
        <implicitrole id="GUM_interview_licen-13" parentvariable="p3" parentconcept="persevere-01" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-20">
        <mention id="GUM_interview_licen-12" variable="d2" concept="disability" />
        <mention id="GUM_interview_licen-26" variable="d" concept="disability" />
      </identchain>
      <identchain relationid="rel-21">
        <mention id="GUM_interview_licen-13" variable="s" concept="sport" />
        <mention id="GUM_interview_licen-24" variable="s" concept="sport" />
        <mention id="GUM_interview_licen-27" variable="s" concept="sport" />
      </identchain>
      <identchain relationid="rel-22">
        <mention id="GUM_interview_licen-15" variable="d" concept="diversity" />
        <mention id="GUM_interview_licen-26" variable="d2" concept="diversity" />
      </identchain>
      <identchain relationid="rel-23">
        <mention id="GUM_interview_licen-16" variable="i" concept="impact-01" />
        <mention id="GUM_interview_licen-17" variable="i" concept="impact-01" />
      </identchain>
      <identchain relationid="rel-24">
        <mention id="GUM_interview_licen-16" variable="t2" concept="televise-01" />
        <mention id="GUM_interview_licen-23" variable="s" concept="show-01" />
        <mention id="GUM_interview_licen-27" variable="t2" concept="this" />
      </identchain>
      <identchain relationid="rel-25">
        <mention id="GUM_interview_licen-17" variable="a" concept="aspect" />
        <mention id="GUM_interview_licen-18" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-26">
        <mention id="GUM_interview_licen-18" variable="c2" concept="company" />
        <mention id="GUM_interview_licen-19" variable="c" concept="company" />
        <implicitrole id="GUM_interview_licen-19" parentvariable="s" parentconcept="show-01" argument="ARG0" />
        <implicitrole id="GUM_interview_licen-20" parentvariable="s" parentconcept="show-01" argument="ARG0" />
        <mention id="GUM_interview_licen-24" variable="c" concept="company" />
        <implicitrole id="GUM_interview_licen-24" parentvariable="m2" parentconcept="mediate-01" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-27">
        <mention id="GUM_interview_licen-21" variable="a" concept="and" />
        <implicitrole id="GUM_interview_licen-22" parentvariable="c" parentconcept="cause-01" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-28">
        <mention id="GUM_interview_licen-22" variable="a" concept="and" />
        <implicitrole id="GUM_interview_licen-23" parentvariable="c" parentconcept="cause-01" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-29">
        <mention id="GUM_interview_licen-24" variable="p" concept="person" />
        <mention id="GUM_interview_licen-25" variable="t2" concept="they" />
        <mention id="GUM_interview_licen-26" variable="t2" concept="they" />
        <mention id="GUM_interview_licen-27" variable="p" concept="person" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
