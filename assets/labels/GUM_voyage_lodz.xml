<document>
  <sentences docid="GUM_voyage_lodz">
    <amr id="GUM_voyage_lodz-1" order="1" />
    <amr id="GUM_voyage_lodz-2" order="2" />
    <amr id="GUM_voyage_lodz-3" order="3" />
    <amr id="GUM_voyage_lodz-4" order="4" />
    <amr id="GUM_voyage_lodz-5" order="5" />
    <amr id="GUM_voyage_lodz-6" order="6" />
    <amr id="GUM_voyage_lodz-7" order="7" />
    <amr id="GUM_voyage_lodz-8" order="8" />
    <amr id="GUM_voyage_lodz-9" order="9" />
    <amr id="GUM_voyage_lodz-10" order="10" />
    <amr id="GUM_voyage_lodz-11" order="11" />
    <amr id="GUM_voyage_lodz-12" order="12" />
    <amr id="GUM_voyage_lodz-13" order="13" />
    <amr id="GUM_voyage_lodz-14" order="14" />
    <amr id="GUM_voyage_lodz-15" order="15" />
    <amr id="GUM_voyage_lodz-16" order="16" />
    <amr id="GUM_voyage_lodz-17" order="17" />
    <amr id="GUM_voyage_lodz-18" order="18" />
    <amr id="GUM_voyage_lodz-19" order="19" />
    <amr id="GUM_voyage_lodz-20" order="20" />
    <amr id="GUM_voyage_lodz-21" order="21" />
    <amr id="GUM_voyage_lodz-22" order="22" />
    <amr id="GUM_voyage_lodz-23" order="23" />
    <amr id="GUM_voyage_lodz-24" order="24" />
    <amr id="GUM_voyage_lodz-25" order="25" />
    <amr id="GUM_voyage_lodz-26" order="26" />
    <amr id="GUM_voyage_lodz-27" order="27" />
    <amr id="GUM_voyage_lodz-28" order="28" />
    <amr id="GUM_voyage_lodz-29" order="29" />
    <amr id="GUM_voyage_lodz-30" order="30" />
    <amr id="GUM_voyage_lodz-31" order="31" />
    <amr id="GUM_voyage_lodz-32" order="32" />
    <amr id="GUM_voyage_lodz-33" order="33" />
    <amr id="GUM_voyage_lodz-34" order="34" />
    <amr id="GUM_voyage_lodz-35" order="35" />
    <amr id="GUM_voyage_lodz-36" order="36" />
    <amr id="GUM_voyage_lodz-37" order="37" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="GUM_voyage_lodz-1" variable="c" concept="city" />
        <mention id="GUM_voyage_lodz-2" variable="c" concept="city" />
        <mention id="GUM_voyage_lodz-3" variable="c4" concept="city" />
        <mention id="GUM_voyage_lodz-4" variable="c" concept="city" />
        <implicitrole id="GUM_voyage_lodz-4" parentvariable="r3" parentconcept="reposition-01" argument="ARG1" />
        <mention id="GUM_voyage_lodz-5" variable="c" concept="city" />
        <mention id="GUM_voyage_lodz-6" variable="c3" concept="city" />
        <implicitrole id="GUM_voyage_lodz-6" parentvariable="l" parentconcept="local-02" argument="ARG2" />
        <mention id="GUM_voyage_lodz-7" variable="c3" concept="city" />
        <implicitrole id="GUM_voyage_lodz-7" parentvariable="c" parentconcept="close-10" argument="ARG2" />
        <mention id="GUM_voyage_lodz-11" variable="c2" concept="city" />
        <mention id="GUM_voyage_lodz-12" variable="c2" concept="city" />
        <mention id="GUM_voyage_lodz-13" variable="c" concept="city" />
        <mention id="GUM_voyage_lodz-14" variable="c2" concept="city" />
        <mention id="GUM_voyage_lodz-15" variable="c" concept="city" />
        <implicitrole id="GUM_voyage_lodz-15" parentvariable="i" parentconcept="inhabit-01" argument="ARG1" />
        <mention id="GUM_voyage_lodz-16" variable="c" concept="city" />
        <mention id="GUM_voyage_lodz-17" variable="c3" concept="city" />
        <implicitrole id="GUM_voyage_lodz-17" parentvariable="i" parentconcept="inhabit-01" argument="ARG1" />
        <mention id="GUM_voyage_lodz-19" variable="c" concept="city" />
        <implicitrole id="GUM_voyage_lodz-19" parentvariable="l" parentconcept="local-02" argument="ARG2" />
        <mention id="GUM_voyage_lodz-21" variable="c6" concept="city" />
        <implicitrole id="GUM_voyage_lodz-21" parentvariable="b" parentconcept="bring-01" argument="ARG2" />
        <mention id="GUM_voyage_lodz-22" variable="c" concept="city" />
        <mention id="GUM_voyage_lodz-23" variable="c" concept="city" />
        <mention id="GUM_voyage_lodz-24" variable="c" concept="city" />
        <mention id="GUM_voyage_lodz-25" variable="c" concept="city" />
        <mention id="GUM_voyage_lodz-27" variable="c2" concept="city" />
        <implicitrole id="GUM_voyage_lodz-27" parentvariable="l" parentconcept="lose-02" argument="ARG0" />
        <implicitrole id="GUM_voyage_lodz-27" parentvariable="f" parentconcept="flee-05" argument="ARG1" />
        <mention id="GUM_voyage_lodz-28" variable="c2" concept="city" />
        <implicitrole id="GUM_voyage_lodz-28" parentvariable="l2" parentconcept="liberate-01" argument="ARG1" />
        <mention id="GUM_voyage_lodz-31" variable="c" concept="city" />
        <mention id="GUM_voyage_lodz-32" variable="c" concept="city" />
        <implicitrole id="GUM_voyage_lodz-32" parentvariable="e6" parentconcept="emigrate-01" argument="ARG1" />
        <mention id="GUM_voyage_lodz-33" variable="c" concept="city" />
        <implicitrole id="GUM_voyage_lodz-33" parentvariable="i" parentconcept="invest-01" argument="ARG2" />
        <mention id="GUM_voyage_lodz-34" variable="c" concept="city" />
        <mention id="GUM_voyage_lodz-35" variable="c5" concept="city" />
        <mention id="GUM_voyage_lodz-36" variable="c2" concept="city" />
        <implicitrole id="GUM_voyage_lodz-36" parentvariable="a2" parentconcept="accomplish-01" argument="ARG0" />
        <mention id="GUM_voyage_lodz-37" variable="c2" concept="city" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="GUM_voyage_lodz-2" variable="c3" concept="country" />
        <mention id="GUM_voyage_lodz-3" variable="c2" concept="country" />
        <mention id="GUM_voyage_lodz-6" variable="c2" concept="country" />
        <mention id="GUM_voyage_lodz-21" variable="c3" concept="country" />
        <mention id="GUM_voyage_lodz-32" variable="c2" concept="country" />
        <mention id="GUM_voyage_lodz-36" variable="c3" concept="country" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="GUM_voyage_lodz-3" variable="d" concept="date-entity" />
        <mention id="GUM_voyage_lodz-14" variable="d2" concept="date-entity" />
        <mention id="GUM_voyage_lodz-15" variable="c2" concept="century" />
        <mention id="GUM_voyage_lodz-16" variable="d2" concept="date-entity" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="GUM_voyage_lodz-3" variable="i" concept="industry" />
        <implicitrole id="GUM_voyage_lodz-3" parentvariable="b" parentconcept="boom-02" argument="ARG0" />
        <mention id="GUM_voyage_lodz-4" variable="i" concept="industry" />
        <mention id="GUM_voyage_lodz-14" variable="i2" concept="industry" />
        <mention id="GUM_voyage_lodz-32" variable="i" concept="industry" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="GUM_voyage_lodz-4" variable="e" concept="employ-01" />
        <mention id="GUM_voyage_lodz-32" variable="e5" concept="employ-01" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="GUM_voyage_lodz-4" variable="m" concept="migrate-01" />
        <mention id="GUM_voyage_lodz-32" variable="e6" concept="emigrate-01" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="GUM_voyage_lodz-5" variable="h3" concept="history" />
        <mention id="GUM_voyage_lodz-10" variable="h" concept="history" />
        <mention id="GUM_voyage_lodz-23" variable="h2" concept="history" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="GUM_voyage_lodz-7" variable="c2" concept="city" />
        <mention id="GUM_voyage_lodz-32" variable="c5" concept="city" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="GUM_voyage_lodz-11" variable="w" concept="word" />
        <mention id="GUM_voyage_lodz-11" variable="s" concept="string-entity" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="GUM_voyage_lodz-11" variable="t" concept="translate-01" />
        <mention id="GUM_voyage_lodz-12" variable="t" concept="this" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="GUM_voyage_lodz-12" variable="p" concept="person" />
        <implicitrole id="GUM_voyage_lodz-12" parentvariable="c" parentconcept="call-01" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="GUM_voyage_lodz-14" variable="e" concept="era" />
        <mention id="GUM_voyage_lodz-21" variable="r" concept="revolution" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="GUM_voyage_lodz-14" variable="d" concept="develop-01" />
        <mention id="GUM_voyage_lodz-16" variable="d" concept="develop-01" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="GUM_voyage_lodz-15" variable="p" concept="population" />
        <implicitrole id="GUM_voyage_lodz-15" parentvariable="g" parentconcept="grow-01" argument="ARG1" />
        <mention id="GUM_voyage_lodz-29" variable="p" concept="population" />
      </identchain>
      <identchain relationid="rel-14">
        <mention id="GUM_voyage_lodz-18" variable="p5" concept="person" />
        <implicitrole id="GUM_voyage_lodz-18" parentvariable="o2" parentconcept="obtain-01" argument="ARG0" />
        <mention id="GUM_voyage_lodz-19" variable="t" concept="tycoon" />
      </identchain>
      <identchain relationid="rel-15">
        <mention id="GUM_voyage_lodz-19" variable="r" concept="residence" />
        <mention id="GUM_voyage_lodz-20" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-16">
        <mention id="GUM_voyage_lodz-21" variable="c4" concept="country" />
        <mention id="GUM_voyage_lodz-28" variable="c" concept="country" />
      </identchain>
      <identchain relationid="rel-17">
        <mention id="GUM_voyage_lodz-22" variable="b" concept="before" />
        <mention id="GUM_voyage_lodz-23" variable="t" concept="time" />
      </identchain>
      <identchain relationid="rel-18">
        <mention id="GUM_voyage_lodz-24" variable="p" concept="political-party" />
        <implicitrole id="GUM_voyage_lodz-25" parentvariable="r" parentconcept="rename-01" argument="ARG0" />
        <implicitrole id="GUM_voyage_lodz-25" parentvariable="c2" parentconcept="call-01" argument="ARG0" />
        <implicitrole id="GUM_voyage_lodz-26" parentvariable="w" parentconcept="wipe-out-02" argument="ARG0" />
        <mention id="GUM_voyage_lodz-27" variable="p2" concept="political-party" />
      </identchain>
      <identchain relationid="rel-19">
        <mention id="GUM_voyage_lodz-31" variable="t" concept="today" />
        <mention id="GUM_voyage_lodz-37" variable="t" concept="today" />
      </identchain>
      <identchain relationid="rel-20">
        <mention id="GUM_voyage_lodz-32" variable="a2" concept="and" />
        <mention id="GUM_voyage_lodz-33" variable="t" concept="this" />
      </identchain>
      <identchain relationid="rel-21">
        <mention id="GUM_voyage_lodz-35" variable="r" concept="redesign-01" />
        <mention id="GUM_voyage_lodz-36" variable="t" concept="this" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
