<document>
  <sentences docid="GUM_interview_brotherhood">
    <amr id="GUM_interview_brotherhood-1" order="1" />
    <amr id="GUM_interview_brotherhood-2" order="2" />
    <amr id="GUM_interview_brotherhood-3" order="3" />
    <amr id="GUM_interview_brotherhood-4" order="4" />
    <amr id="GUM_interview_brotherhood-5" order="5" speaker="Wikinews" />
    <amr id="GUM_interview_brotherhood-6" order="6" speaker="William Evans" />
    <amr id="GUM_interview_brotherhood-7" order="7" speaker="William Evans" />
    <amr id="GUM_interview_brotherhood-8" order="8" speaker="William Evans" />
    <amr id="GUM_interview_brotherhood-9" order="9" speaker="William Evans" />
    <amr id="GUM_interview_brotherhood-10" order="10" speaker="William Evans" />
    <amr id="GUM_interview_brotherhood-11" order="11" speaker="William Evans" />
    <amr id="GUM_interview_brotherhood-12" order="12" speaker="Wikinews" />
    <amr id="GUM_interview_brotherhood-13" order="13" speaker="Wikinews" />
    <amr id="GUM_interview_brotherhood-14" order="14" speaker="William Evans" />
    <amr id="GUM_interview_brotherhood-15" order="15" speaker="William Evans" />
    <amr id="GUM_interview_brotherhood-16" order="16" speaker="William Evans" />
    <amr id="GUM_interview_brotherhood-17" order="17" speaker="Wikinews" />
    <amr id="GUM_interview_brotherhood-18" order="18" speaker="William Evans" />
    <amr id="GUM_interview_brotherhood-19" order="19" speaker="William Evans" />
    <amr id="GUM_interview_brotherhood-20" order="20" speaker="William Evans" />
    <amr id="GUM_interview_brotherhood-21" order="21" speaker="William Evans" />
    <amr id="GUM_interview_brotherhood-22" order="22" speaker="William Evans" />
    <amr id="GUM_interview_brotherhood-23" order="23" speaker="Wikinews" />
    <amr id="GUM_interview_brotherhood-24" order="24" speaker="William Evans" />
    <amr id="GUM_interview_brotherhood-25" order="25" speaker="William Evans" />
    <amr id="GUM_interview_brotherhood-26" order="26" speaker="William Evans" />
    <amr id="GUM_interview_brotherhood-27" order="27" speaker="William Evans" />
    <amr id="GUM_interview_brotherhood-28" order="28" />
    <amr id="GUM_interview_brotherhood-29" order="29" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="GUM_interview_brotherhood-1" variable="p" concept="publication" />
        <mention id="GUM_interview_brotherhood-4" variable="p" concept="publication" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="GUM_interview_brotherhood-1" variable="p2" concept="person" />
        <mention id="GUM_interview_brotherhood-4" variable="p2" concept="person" />
        <mention id="GUM_interview_brotherhood-5" variable="y" concept="you" />
        <mention id="GUM_interview_brotherhood-7" variable="i" concept="i" />
        <mention id="GUM_interview_brotherhood-8" variable="i" concept="i" />
        <mention id="GUM_interview_brotherhood-9" variable="i" concept="i" />
        <mention id="GUM_interview_brotherhood-10" variable="i" concept="i" />
        <mention id="GUM_interview_brotherhood-11" variable="i2" concept="i" />
        <mention id="GUM_interview_brotherhood-13" variable="y" concept="you" />
        <mention id="GUM_interview_brotherhood-19" variable="i" concept="i" />
        <mention id="GUM_interview_brotherhood-23" variable="y" concept="you" />
        <mention id="GUM_interview_brotherhood-24" variable="i" concept="i" />
        <mention id="GUM_interview_brotherhood-25" variable="i2" concept="i" />
        <mention id="GUM_interview_brotherhood-25" variable="i3" concept="i" />
        <mention id="GUM_interview_brotherhood-26" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="GUM_interview_brotherhood-1" variable="o" concept="organization" />
        <mention id="GUM_interview_brotherhood-4" variable="o" concept="organization" />
        <implicitrole id="GUM_interview_brotherhood-25" parentvariable="h" parentconcept="have-org-role-91" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="GUM_interview_brotherhood-1" variable="i" concept="interview-01" />
        <mention id="GUM_interview_brotherhood-4" variable="s" concept="speak-01" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="GUM_interview_brotherhood-3" variable="e" concept="event" />
        <mention id="GUM_interview_brotherhood-12" variable="e" concept="event" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="GUM_interview_brotherhood-3" variable="d" concept="date-entity" />
        <mention id="GUM_interview_brotherhood-12" variable="d" concept="date-entity" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="GUM_interview_brotherhood-3" variable="c" concept="country" />
        <mention id="GUM_interview_brotherhood-12" variable="c" concept="country" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="GUM_interview_brotherhood-4" variable="m" concept="magic" />
        <mention id="GUM_interview_brotherhood-5" variable="m" concept="magic" />
        <implicitrole id="GUM_interview_brotherhood-11" parentvariable="p3" parentconcept="perform-01" argument="ARG1" />
        <mention id="GUM_interview_brotherhood-13" variable="m" concept="magic" />
        <mention id="GUM_interview_brotherhood-17" variable="m" concept="magic" />
        <mention id="GUM_interview_brotherhood-19" variable="m2" concept="magic" />
        <mention id="GUM_interview_brotherhood-20" variable="m" concept="magic" />
        <mention id="GUM_interview_brotherhood-21" variable="m" concept="magic" />
        <implicitrole id="GUM_interview_brotherhood-22" parentvariable="s" parentconcept="study-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="GUM_interview_brotherhood-4" variable="h" concept="have-org-role-91" />
        <mention id="GUM_interview_brotherhood-23" variable="r" concept="role" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="GUM_interview_brotherhood-5" variable="s" concept="slash" />
        <implicitrole id="GUM_interview_brotherhood-7" parentvariable="s" parentconcept="start-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="GUM_interview_brotherhood-8" variable="b" concept="box" />
        <mention id="GUM_interview_brotherhood-9" variable="i3" concept="it" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="GUM_interview_brotherhood-9" variable="s2" concept="sell-01" />
        <mention id="GUM_interview_brotherhood-10" variable="t" concept="that" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="GUM_interview_brotherhood-9" variable="s" concept="sell-01" />
        <implicitrole id="GUM_interview_brotherhood-9" parentvariable="i2" parentconcept="instead-of-91" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="GUM_interview_brotherhood-9" variable="b" concept="book" />
        <mention id="GUM_interview_brotherhood-9" variable="a" concept="and" />
      </identchain>
      <identchain relationid="rel-14">
        <mention id="GUM_interview_brotherhood-9" variable="t" concept="today" />
        <mention id="GUM_interview_brotherhood-13" variable="t2" concept="today" />
        <mention id="GUM_interview_brotherhood-15" variable="t" concept="today" />
      </identchain>
      <identchain relationid="rel-15">
        <mention id="GUM_interview_brotherhood-10" variable="b" concept="book" />
        <mention id="GUM_interview_brotherhood-19" variable="b" concept="book" />
      </identchain>
      <identchain relationid="rel-16">
        <mention id="GUM_interview_brotherhood-17" variable="i" concept="internet" />
        <mention id="GUM_interview_brotherhood-19" variable="i2" concept="it" />
        <mention id="GUM_interview_brotherhood-19" variable="i3" concept="internet" />
        <implicitrole id="GUM_interview_brotherhood-19" parentvariable="d" parentconcept="draw-02" argument="ARG0" />
        <mention id="GUM_interview_brotherhood-21" variable="i" concept="internet" />
      </identchain>
      <identchain relationid="rel-17">
        <mention id="GUM_interview_brotherhood-17" variable="a" concept="amr-choice" />
        <mention id="GUM_interview_brotherhood-18" variable="b" concept="both" />
      </identchain>
      <identchain relationid="rel-18">
        <mention id="GUM_interview_brotherhood-20" variable="w" concept="we" />
        <mention id="GUM_interview_brotherhood-21" variable="w" concept="we" />
        <implicitrole id="GUM_interview_brotherhood-21" parentvariable="u" parentconcept="use-01" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-19">
        <mention id="GUM_interview_brotherhood-23" variable="t" concept="travel-01" />
        <mention id="GUM_interview_brotherhood-24" variable="t" concept="travel-01" />
      </identchain>
      <identchain relationid="rel-20">
        <mention id="GUM_interview_brotherhood-25" variable="c2" concept="city" />
        <mention id="GUM_interview_brotherhood-26" variable="c" concept="city" />
        <mention id="GUM_interview_brotherhood-26" variable="c4" concept="city" />
      </identchain>
      <identchain relationid="rel-21">
        <mention id="GUM_interview_brotherhood-26" variable="m" concept="month" />
        <mention id="GUM_interview_brotherhood-26" variable="d7" concept="date-entity" />
      </identchain>
      <identchain relationid="rel-22">
        <mention id="GUM_interview_brotherhood-26" variable="d4" concept="date-entity" />
        <mention id="GUM_interview_brotherhood-26" variable="d5" concept="date-entity" />
      </identchain>
      <identchain relationid="rel-23">
        <mention id="GUM_interview_brotherhood-26" variable="g" concept="go-02" />
        <mention id="GUM_interview_brotherhood-27" variable="t" concept="that" />
      </identchain>
      <identchain relationid="rel-24">
        <mention id="GUM_interview_brotherhood-28" variable="p" concept="photo" />
        <mention id="GUM_interview_brotherhood-29" variable="i" concept="image" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
