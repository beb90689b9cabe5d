<document>
  <sentences docid="GUM_bio_emperor">
    <amr id="GUM_bio_emperor-1" order="1" />
    <amr id="GUM_bio_emperor-2" order="2" />
    <amr id="GUM_bio_emperor-3" order="3" />
    <amr id="GUM_bio_emperor-4" order="4" />
    <amr id="GUM_bio_emperor-5" order="5" />
    <amr id="GUM_bio_emperor-6" order="6" />
    <amr id="GUM_bio_emperor-7" order="7" />
    <amr id="GUM_bio_emperor-8" order="8" />
    <amr id="GUM_bio_emperor-9" order="9" />
    <amr id="GUM_bio_emperor-10" order="10" />
    <amr id="GUM_bio_emperor-11" order="11" />
    <amr id="GUM_bio_emperor-12" order="12" />
    <amr id="GUM_bio_emperor-13" order="13" />
    <amr id="GUM_bio_emperor-14" order="14" />
    <amr id="GUM_bio_emperor-15" order="15" />
    <amr id="GUM_bio_emperor-16" order="16" />
    <amr id="GUM_bio_emperor-17" order="17" />
    <amr id="GUM_bio_emperor-18" order="18" />
    <amr id="GUM_bio_emperor-19" order="19" />
    <amr id="GUM_bio_emperor-20" order="20" />
    <amr id="GUM_bio_emperor-21" order="21" />
    <amr id="GUM_bio_emperor-22" order="22" />
    <amr id="GUM_bio_emperor-23" order="23" />
    <amr id="GUM_bio_emperor-24" order="24" />
    <amr id="GUM_bio_emperor-25" order="25" />
    <amr id="GUM_bio_emperor-26" order="26" />
    <amr id="GUM_bio_emperor-27" order="27" />
    <amr id="GUM_bio_emperor-28" order="28" />
    <amr id="GUM_bio_emperor-29" order="29" />
    <amr id="GUM_bio_emperor-30" order="30" />
    <amr id="GUM_bio_emperor-31" order="31" />
    <amr id="GUM_bio_emperor-32" order="32" />
    <amr id="GUM_bio_emperor-33" order="33" />
    <amr id="GUM_bio_emperor-34" order="34" />
    <amr id="GUM_bio_emperor-35" order="35" />
    <amr id="GUM_bio_emperor-36" order="36" />
    <amr id="GUM_bio_emperor-37" order="37" />
    <amr id="GUM_bio_emperor-38" order="38" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="GUM_bio_emperor-1" variable="p" concept="person" />
        <mention id="GUM_bio_emperor-2" variable="p" concept="person" />
        <implicitrole id="GUM_bio_emperor-2" parentvariable="h" parentconcept="have-org-role-91" argument="ARG0" />
        <mention id="GUM_bio_emperor-3" variable="h" concept="he" />
        <mention id="GUM_bio_emperor-4" variable="p" concept="person" />
        <mention id="GUM_bio_emperor-5" variable="h" concept="he" />
        <mention id="GUM_bio_emperor-5" variable="h3" concept="he" />
        <mention id="GUM_bio_emperor-6" variable="p" concept="person" />
        <mention id="GUM_bio_emperor-7" variable="p3" concept="person" />
        <implicitrole id="GUM_bio_emperor-7" parentvariable="t" parentconcept="try-01" argument="ARG0" />
        <implicitrole id="GUM_bio_emperor-7" parentvariable="s" parentconcept="sue-02" argument="ARG0" />
        <mention id="GUM_bio_emperor-8" variable="h" concept="he" />
        <mention id="GUM_bio_emperor-9" variable="h2" concept="he" />
        <mention id="GUM_bio_emperor-10" variable="h2" concept="he" />
        <mention id="GUM_bio_emperor-11" variable="h2" concept="he" />
        <mention id="GUM_bio_emperor-12" variable="h" concept="he" />
        <mention id="GUM_bio_emperor-13" variable="p" concept="person" />
        <mention id="GUM_bio_emperor-14" variable="h2" concept="he" />
        <mention id="GUM_bio_emperor-15" variable="p" concept="person" />
        <mention id="GUM_bio_emperor-16" variable="p2" concept="person" />
        <mention id="GUM_bio_emperor-17" variable="h" concept="he" />
        <mention id="GUM_bio_emperor-18" variable="p" concept="person" />
        <mention id="GUM_bio_emperor-19" variable="p" concept="person" />
        <mention id="GUM_bio_emperor-20" variable="h" concept="he" />
        <mention id="GUM_bio_emperor-21" variable="i" concept="i" />
        <mention id="GUM_bio_emperor-21" variable="p2" concept="person" />
        <mention id="GUM_bio_emperor-22" variable="i" concept="i" />
        <implicitrole id="GUM_bio_emperor-22" parentvariable="o" parentconcept="order-01" argument="ARG0" />
        <implicitrole id="GUM_bio_emperor-22" parentvariable="d" parentconcept="direct-01" argument="ARG0" />
        <mention id="GUM_bio_emperor-23" variable="p" concept="person" />
        <implicitrole id="GUM_bio_emperor-24" parentvariable="a" parentconcept="announce-01" argument="ARG0" />
        <mention id="GUM_bio_emperor-25" variable="p" concept="person" />
        <mention id="GUM_bio_emperor-26" variable="h" concept="he" />
        <mention id="GUM_bio_emperor-27" variable="p2" concept="person" />
        <mention id="GUM_bio_emperor-28" variable="p" concept="person" />
        <mention id="GUM_bio_emperor-29" variable="h" concept="he" />
        <mention id="GUM_bio_emperor-30" variable="p" concept="person" />
        <mention id="GUM_bio_emperor-34" variable="p" concept="person" />
        <implicitrole id="GUM_bio_emperor-34" parentvariable="c2" parentconcept="complain-01" argument="ARG0" />
        <mention id="GUM_bio_emperor-35" variable="p" concept="person" />
        <implicitrole id="GUM_bio_emperor-35" parentvariable="d2" parentconcept="decree-01" argument="ARG0" />
        <mention id="GUM_bio_emperor-36" variable="w" concept="we" />
        <mention id="GUM_bio_emperor-37" variable="w" concept="we" />
        <mention id="GUM_bio_emperor-38" variable="w" concept="we" />
        <implicitrole id="GUM_bio_emperor-38" parentvariable="d2" parentconcept="decree-01" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="GUM_bio_emperor-2" variable="c3" concept="city" />
        <mention id="GUM_bio_emperor-5" variable="c" concept="city" />
        <mention id="GUM_bio_emperor-10" variable="c" concept="city" />
        <mention id="GUM_bio_emperor-11" variable="c3" concept="city" />
        <implicitrole id="GUM_bio_emperor-11" parentvariable="c6" parentconcept="connect-01" argument="ARG1" />
        <mention id="GUM_bio_emperor-14" variable="c" concept="city" />
        <mention id="GUM_bio_emperor-20" variable="c" concept="city" />
        <mention id="GUM_bio_emperor-21" variable="p3" concept="person" />
        <mention id="GUM_bio_emperor-22" variable="c3" concept="city" />
        <mention id="GUM_bio_emperor-34" variable="c" concept="city" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="GUM_bio_emperor-2" variable="s" concept="state" />
        <mention id="GUM_bio_emperor-21" variable="s" concept="state" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="GUM_bio_emperor-2" variable="c2" concept="country" />
        <mention id="GUM_bio_emperor-8" variable="c2" concept="country" />
        <mention id="GUM_bio_emperor-11" variable="c4" concept="country" />
        <mention id="GUM_bio_emperor-16" variable="c" concept="country" />
        <implicitrole id="GUM_bio_emperor-18" parentvariable="h" parentconcept="have-org-role-91" argument="ARG1" />
        <mention id="GUM_bio_emperor-19" variable="c2" concept="country" />
        <mention id="GUM_bio_emperor-20" variable="c2" concept="country" />
        <mention id="GUM_bio_emperor-21" variable="c2" concept="country" />
        <mention id="GUM_bio_emperor-22" variable="c2" concept="country" />
        <mention id="GUM_bio_emperor-22" variable="o3" concept="organization" />
        <mention id="GUM_bio_emperor-22" variable="c4" concept="country" />
        <mention id="GUM_bio_emperor-22" variable="h3" concept="home" />
        <mention id="GUM_bio_emperor-23" variable="c" concept="country" />
        <mention id="GUM_bio_emperor-26" variable="c2" concept="country" />
        <mention id="GUM_bio_emperor-28" variable="s" concept="state" />
        <mention id="GUM_bio_emperor-29" variable="c2" concept="country" />
        <mention id="GUM_bio_emperor-37" variable="e" concept="empire" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="GUM_bio_emperor-2" variable="p2" concept="proclaim-01" />
        <mention id="GUM_bio_emperor-8" variable="c" concept="claim-01" />
        <mention id="GUM_bio_emperor-17" variable="d" concept="declare-02" />
        <mention id="GUM_bio_emperor-20" variable="p" concept="proclaim-01" />
        <mention id="GUM_bio_emperor-21" variable="p4" concept="proclaim-01" />
        <mention id="GUM_bio_emperor-24" variable="a" concept="announce-01" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="GUM_bio_emperor-3" variable="c2" concept="country" />
        <mention id="GUM_bio_emperor-25" variable="c" concept="country" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="GUM_bio_emperor-3" variable="p2" concept="protect-01" />
        <mention id="GUM_bio_emperor-25" variable="p2" concept="protect-01" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="GUM_bio_emperor-8" variable="p" concept="position" />
        <mention id="GUM_bio_emperor-25" variable="t" concept="title" />
        <mention id="GUM_bio_emperor-28" variable="r" concept="role" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="GUM_bio_emperor-11" variable="g" concept="government-organization" />
        <mention id="GUM_bio_emperor-29" variable="g" concept="government-organization" />
        <mention id="GUM_bio_emperor-35" variable="c" concept="country" />
        <implicitrole id="GUM_bio_emperor-35" parentvariable="d" parentconcept="depose-03" argument="ARG2" />
        <mention id="GUM_bio_emperor-36" variable="b" concept="body" />
        <mention id="GUM_bio_emperor-36" variable="g" concept="government-organization" />
        <mention id="GUM_bio_emperor-38" variable="g" concept="government-organization" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="GUM_bio_emperor-11" variable="c7" concept="city" />
        <mention id="GUM_bio_emperor-12" variable="c" concept="city" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="GUM_bio_emperor-11" variable="a3" concept="and" />
        <implicitrole id="GUM_bio_emperor-12" parentvariable="r" parentconcept="resemble-01" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="GUM_bio_emperor-12" variable="d" concept="die-01" />
        <mention id="GUM_bio_emperor-13" variable="d" concept="die-01" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="GUM_bio_emperor-12" variable="a3" concept="airport" />
        <implicitrole id="GUM_bio_emperor-12" parentvariable="r3" parentconcept="rename-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="GUM_bio_emperor-22" variable="h2" concept="hall" />
        <mention id="GUM_bio_emperor-34" variable="f" concept="facility" />
      </identchain>
      <identchain relationid="rel-14">
        <mention id="GUM_bio_emperor-22" variable="d4" concept="date-entity" />
        <mention id="GUM_bio_emperor-34" variable="d" concept="date-entity" />
      </identchain>
      <identchain relationid="rel-15">
        <mention id="GUM_bio_emperor-22" variable="l" concept="law" />
        <mention id="GUM_bio_emperor-32" variable="l" concept="law" />
      </identchain>
      <identchain relationid="rel-16">
        <mention id="GUM_bio_emperor-22" variable="e2" concept="evil" />
        <mention id="GUM_bio_emperor-34" variable="e" concept="evil" />
      </identchain>
      <identchain relationid="rel-17">
        <mention id="GUM_bio_emperor-22" variable="p" concept="person" />
        <implicitrole id="GUM_bio_emperor-22" parentvariable="a5" parentconcept="alter-01" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-18">
        <mention id="GUM_bio_emperor-22" variable="a3" concept="assemble-02" />
        <implicitrole id="GUM_bio_emperor-22" parentvariable="o" parentconcept="order-01" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-19">
        <mention id="GUM_bio_emperor-29" variable="d2" concept="date-entity" />
        <implicitrole id="GUM_bio_emperor-35" parentvariable="f" parentconcept="follow-01" argument="ARG2" />
        <mention id="GUM_bio_emperor-36" variable="d2" concept="date-entity" />
      </identchain>
      <identchain relationid="rel-20">
        <mention id="GUM_bio_emperor-29" variable="d" concept="decree" />
        <mention id="GUM_bio_emperor-30" variable="i" concept="it" />
        <mention id="GUM_bio_emperor-36" variable="e" concept="edict" />
        <mention id="GUM_bio_emperor-37" variable="d" concept="decree" />
      </identchain>
      <identchain relationid="rel-21">
        <mention id="GUM_bio_emperor-29" variable="a5" concept="abolish-01" />
        <mention id="GUM_bio_emperor-36" variable="a" concept="abolish-01" />
      </identchain>
      <identchain relationid="rel-22">
        <mention id="GUM_bio_emperor-34" variable="p2" concept="party" />
        <implicitrole id="GUM_bio_emperor-34" parentvariable="o" parentconcept="order-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-23">
        <mention id="GUM_bio_emperor-35" variable="d2" concept="decree-01" />
        <mention id="GUM_bio_emperor-38" variable="t2" concept="thing" />
        <mention id="GUM_bio_emperor-38" variable="t4" concept="thing" />
      </identchain>
      <identchain relationid="rel-24">
        <mention id="GUM_bio_emperor-35" variable="a" concept="army" />
        <mention id="GUM_bio_emperor-38" variable="a2" concept="army" />
        <implicitrole id="GUM_bio_emperor-38" parentvariable="c" parentconcept="command-02" argument="ARG1" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
