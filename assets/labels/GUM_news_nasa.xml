<document>
  <sentences docid="GUM_news_nasa">
    <amr id="GUM_news_nasa-1" order="1" />
    <amr id="GUM_news_nasa-2" order="2" />
    <amr id="GUM_news_nasa-3" order="3" />
    <amr id="GUM_news_nasa-4" order="4" />
    <amr id="GUM_news_nasa-5" order="5" />
    <amr id="GUM_news_nasa-6" order="6" />
    <amr id="GUM_news_nasa-7" order="7" />
    <amr id="GUM_news_nasa-8" order="8" />
    <amr id="GUM_news_nasa-9" order="9" />
    <amr id="GUM_news_nasa-10" order="10" />
    <amr id="GUM_news_nasa-11" order="11" />
    <amr id="GUM_news_nasa-12" order="12" />
    <amr id="GUM_news_nasa-13" order="13" />
    <amr id="GUM_news_nasa-14" order="14" />
    <amr id="GUM_news_nasa-15" order="15" />
    <amr id="GUM_news_nasa-16" order="16" />
    <amr id="GUM_news_nasa-17" order="17" />
    <amr id="GUM_news_nasa-18" order="18" />
    <amr id="GUM_news_nasa-19" order="19" />
    <amr id="GUM_news_nasa-20" order="20" />
    <amr id="GUM_news_nasa-21" order="21" />
    <amr id="GUM_news_nasa-22" order="22" />
    <amr id="GUM_news_nasa-23" order="23" />
    <amr id="GUM_news_nasa-24" order="24" />
    <amr id="GUM_news_nasa-25" order="25" />
    <amr id="GUM_news_nasa-26" order="26" />
    <amr id="GUM_news_nasa-27" order="27" />
    <amr id="GUM_news_nasa-28" order="28" />
    <amr id="GUM_news_nasa-29" order="29" />
    <amr id="GUM_news_nasa-30" order="30" />
    <amr id="GUM_news_nasa-31" order="31" />
    <amr id="GUM_news_nasa-32" order="32" />
    <amr id="GUM_news_nasa-33" order="33" />
    <amr id="GUM_news_nasa-34" order="34" />
    <amr id="GUM_news_nasa-35" order="35" />
    <amr id="GUM_news_nasa-36" order="36" />
    <amr id="GUM_news_nasa-37" order="37" />
    <amr id="GUM_news_nasa-38" order="38" />
    <amr id="GUM_news_nasa-39" order="39" />
    <amr id="GUM_news_nasa-40" order="40" />
    <amr id="GUM_news_nasa-41" order="41" />
    <amr id="GUM_news_nasa-42" order="42" />
    <amr id="GUM_news_nasa-43" order="43" />
    <amr id="GUM_news_nasa-44" order="44" />
    <amr id="GUM_news_nasa-45" order="45" />
    <amr id="GUM_news_nasa-46" order="46" />
    <amr id="GUM_news_nasa-47" order="47" />
    <amr id="GUM_news_nasa-48" order="48" />
    <amr id="GUM_news_nasa-49" order="49" />
    <amr id="GUM_news_nasa-50" order="50" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="GUM_news_nasa-1" variable="g" concept="government-organization" />
        <mention id="GUM_news_nasa-3" variable="g" concept="government-organization" />
        <mention id="GUM_news_nasa-4" variable="g" concept="government-organization" />
        <mention id="GUM_news_nasa-5" variable="g" concept="government-organization" />
        <mention id="GUM_news_nasa-7" variable="g" concept="government-organization" />
        <mention id="GUM_news_nasa-8" variable="g" concept="government-organization" />
        <implicitrole id="GUM_news_nasa-8" parentvariable="g2" parentconcept="give-01" argument="ARG0" />
        <mention id="GUM_news_nasa-14" variable="g" concept="government-organization" />
        <implicitrole id="GUM_news_nasa-15" parentvariable="s" parentconcept="send-01" argument="ARG0" />
        <mention id="GUM_news_nasa-19" variable="w2" concept="we" />
        <implicitrole id="GUM_news_nasa-20" parentvariable="d2" parentconcept="decide-01" argument="ARG0" />
        <mention id="GUM_news_nasa-21" variable="g2" concept="government-organization" />
        <implicitrole id="GUM_news_nasa-21" parentvariable="c" parentconcept="choose-01" argument="ARG0" />
        <mention id="GUM_news_nasa-22" variable="w" concept="we" />
        <mention id="GUM_news_nasa-24" variable="g2" concept="government-organization" />
        <mention id="GUM_news_nasa-25" variable="g" concept="government-organization" />
        <mention id="GUM_news_nasa-27" variable="g" concept="government-organization" />
        <implicitrole id="GUM_news_nasa-28" parentvariable="c" parentconcept="choose-01" argument="ARG0" />
        <mention id="GUM_news_nasa-30" variable="g" concept="government-organization" />
        <implicitrole id="GUM_news_nasa-31" parentvariable="s4" parentconcept="select-01" argument="ARG0" />
        <implicitrole id="GUM_news_nasa-32" parentvariable="s2" parentconcept="select-01" argument="ARG0" />
        <implicitrole id="GUM_news_nasa-32" parentvariable="h2" parentconcept="have-org-role-91" argument="ARG1" />
        <mention id="GUM_news_nasa-33" variable="g2" concept="government-organization" />
        <mention id="GUM_news_nasa-38" variable="g" concept="government-organization" />
        <mention id="GUM_news_nasa-40" variable="g" concept="government-organization" />
        <mention id="GUM_news_nasa-45" variable="g2" concept="government-organization" />
        <implicitrole id="GUM_news_nasa-47" parentvariable="g" parentconcept="give-01" argument="ARG0" />
        <mention id="GUM_news_nasa-49" variable="g" concept="government-organization" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="GUM_news_nasa-1" variable="c" concept="celebrate-01" />
        <mention id="GUM_news_nasa-5" variable="c" concept="celebrate-02" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="GUM_news_nasa-1" variable="a2" concept="anniversary" />
        <mention id="GUM_news_nasa-3" variable="a3" concept="anniversay" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="GUM_news_nasa-1" variable="l" concept="launch-01" />
        <mention id="GUM_news_nasa-3" variable="l2" concept="launch-01" />
        <mention id="GUM_news_nasa-5" variable="l" concept="launch-01" />
        <mention id="GUM_news_nasa-6" variable="l" concept="lift-02" />
        <mention id="GUM_news_nasa-13" variable="l2" concept="lift-02" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="GUM_news_nasa-1" variable="s" concept="shuttle" />
        <mention id="GUM_news_nasa-5" variable="s" concept="shuttle" />
        <mention id="GUM_news_nasa-6" variable="b" concept="broadcast-program" />
        <mention id="GUM_news_nasa-13" variable="b" concept="broadcast-program" />
        <mention id="GUM_news_nasa-17" variable="s" concept="spaceship" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="GUM_news_nasa-1" variable="a3" concept="announce-01" />
        <mention id="GUM_news_nasa-3" variable="a" concept="announce-01" />
        <mention id="GUM_news_nasa-8" variable="a" concept="announce-01" />
        <mention id="GUM_news_nasa-33" variable="a3" concept="announce-01" />
        <mention id="GUM_news_nasa-45" variable="a3" concept="announce-01" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="GUM_news_nasa-1" variable="h" concept="home" />
        <mention id="GUM_news_nasa-3" variable="l" concept="location" />
        <mention id="GUM_news_nasa-8" variable="l" concept="location" />
        <mention id="GUM_news_nasa-22" variable="f" concept="facility" />
        <mention id="GUM_news_nasa-28" variable="l" concept="location" />
        <mention id="GUM_news_nasa-31" variable="l2" concept="location" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="GUM_news_nasa-1" variable="s2" concept="shuttle" />
        <mention id="GUM_news_nasa-3" variable="o" concept="orbiter" />
        <mention id="GUM_news_nasa-19" variable="t4" concept="treasure" />
        <mention id="GUM_news_nasa-30" variable="s2" concept="spaceship" />
        <mention id="GUM_news_nasa-31" variable="f4" concept="fleet" />
        <mention id="GUM_news_nasa-32" variable="o2" concept="orbiter" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="GUM_news_nasa-3" variable="p" concept="person" />
        <mention id="GUM_news_nasa-8" variable="p" concept="person" />
        <mention id="GUM_news_nasa-19" variable="p" concept="person" />
        <mention id="GUM_news_nasa-25" variable="p" concept="person" />
        <mention id="GUM_news_nasa-32" variable="p2" concept="person" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="GUM_news_nasa-3" variable="e" concept="event" />
        <mention id="GUM_news_nasa-8" variable="p2" concept="program" />
        <mention id="GUM_news_nasa-21" variable="w" concept="war" />
        <mention id="GUM_news_nasa-24" variable="w" concept="war" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="GUM_news_nasa-3" variable="c" concept="conclude-02" />
        <mention id="GUM_news_nasa-8" variable="e" concept="end-01" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="GUM_news_nasa-3" variable="d2" concept="date-entity" />
        <mention id="GUM_news_nasa-5" variable="d" concept="date-entity" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="GUM_news_nasa-3" variable="e2" concept="event" />
        <mention id="GUM_news_nasa-5" variable="e" concept="event" />
        <mention id="GUM_news_nasa-7" variable="c" concept="ceremony" />
        <mention id="GUM_news_nasa-8" variable="c" concept="ceremony" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="GUM_news_nasa-5" variable="f" concept="facility" />
        <mention id="GUM_news_nasa-6" variable="f" concept="facility" />
        <mention id="GUM_news_nasa-13" variable="f2" concept="facility" />
        <mention id="GUM_news_nasa-19" variable="g" concept="government-organization" />
      </identchain>
      <identchain relationid="rel-14">
        <mention id="GUM_news_nasa-6" variable="d" concept="date-entity" />
        <mention id="GUM_news_nasa-7" variable="d" concept="date" />
        <mention id="GUM_news_nasa-13" variable="d" concept="date-entity" />
      </identchain>
      <identchain relationid="rel-15">
        <mention id="GUM_news_nasa-6" variable="c" concept="cell-line" />
        <mention id="GUM_news_nasa-6" variable="m" concept="mission-01" />
        <mention id="GUM_news_nasa-13" variable="t" concept="thing" />
        <mention id="GUM_news_nasa-50" variable="m" concept="mission-01" />
      </identchain>
      <identchain relationid="rel-16">
        <mention id="GUM_news_nasa-7" variable="m2" concept="military" />
        <mention id="GUM_news_nasa-16" variable="s" concept="ship" />
        <mention id="GUM_news_nasa-16" variable="o" concept="orbiter" />
        <mention id="GUM_news_nasa-26" variable="m" concept="military" />
        <mention id="GUM_news_nasa-39" variable="s" concept="spaceship" />
      </identchain>
      <identchain relationid="rel-17">
        <mention id="GUM_news_nasa-7" variable="m" concept="mission-01" />
        <mention id="GUM_news_nasa-7" variable="c3" concept="cell-line" />
        <mention id="GUM_news_nasa-16" variable="f2" concept="fly-01" />
        <mention id="GUM_news_nasa-26" variable="m2" concept="mission-01" />
      </identchain>
      <identchain relationid="rel-18">
        <mention id="GUM_news_nasa-9" variable="s" concept="ship" />
        <mention id="GUM_news_nasa-10" variable="s" concept="spaceship" />
      </identchain>
      <identchain relationid="rel-19">
        <mention id="GUM_news_nasa-9" variable="f3" concept="facility" />
        <mention id="GUM_news_nasa-10" variable="f" concept="facility" />
        <implicitrole id="GUM_news_nasa-12" parentvariable="d2" parentconcept="display-01" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-20">
        <mention id="GUM_news_nasa-9" variable="f" concept="facility" />
        <mention id="GUM_news_nasa-48" variable="o2" concept="organization" />
      </identchain>
      <identchain relationid="rel-21">
        <mention id="GUM_news_nasa-10" variable="t" concept="team" />
        <mention id="GUM_news_nasa-11" variable="s" concept="spaceship" />
        <mention id="GUM_news_nasa-12" variable="p" concept="planet" />
        <mention id="GUM_news_nasa-12" variable="o" concept="orbiter" />
      </identchain>
      <identchain relationid="rel-22">
        <mention id="GUM_news_nasa-15" variable="s2" concept="ship" />
        <mention id="GUM_news_nasa-39" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-23">
        <mention id="GUM_news_nasa-20" variable="t" concept="this" />
        <mention id="GUM_news_nasa-20" variable="d2" concept="decide-01" />
        <mention id="GUM_news_nasa-21" variable="c" concept="choose-01" />
        <mention id="GUM_news_nasa-23" variable="t" concept="this" />
        <mention id="GUM_news_nasa-23" variable="d2" concept="decide-01" />
        <mention id="GUM_news_nasa-24" variable="c" concept="choose-01" />
        <mention id="GUM_news_nasa-28" variable="c" concept="choose-01" />
        <mention id="GUM_news_nasa-31" variable="s4" concept="select-01" />
      </identchain>
      <identchain relationid="rel-24">
        <mention id="GUM_news_nasa-20" variable="p" concept="public" />
        <mention id="GUM_news_nasa-23" variable="p" concept="public" />
      </identchain>
      <identchain relationid="rel-25">
        <mention id="GUM_news_nasa-20" variable="c2" concept="country" />
        <mention id="GUM_news_nasa-22" variable="c2" concept="country" />
        <mention id="GUM_news_nasa-23" variable="c2" concept="country" />
        <mention id="GUM_news_nasa-29" variable="c" concept="country" />
        <mention id="GUM_news_nasa-46" variable="c" concept="country" />
      </identchain>
      <identchain relationid="rel-26">
        <mention id="GUM_news_nasa-21" variable="p2" concept="person" />
        <mention id="GUM_news_nasa-24" variable="p2" concept="person" />
      </identchain>
      <identchain relationid="rel-27">
        <mention id="GUM_news_nasa-21" variable="a" concept="and" />
        <mention id="GUM_news_nasa-24" variable="a" concept="and" />
      </identchain>
      <identchain relationid="rel-28">
        <mention id="GUM_news_nasa-21" variable="o" concept="opportunity" />
        <mention id="GUM_news_nasa-24" variable="o" concept="opportunity" />
      </identchain>
      <identchain relationid="rel-29">
        <mention id="GUM_news_nasa-21" variable="p" concept="provide-01" />
        <mention id="GUM_news_nasa-24" variable="p" concept="provide-01" />
      </identchain>
      <identchain relationid="rel-30">
        <mention id="GUM_news_nasa-21" variable="s" concept="share-01" />
        <mention id="GUM_news_nasa-24" variable="s" concept="share-01" />
      </identchain>
      <identchain relationid="rel-31">
        <mention id="GUM_news_nasa-26" variable="i" concept="image" />
        <mention id="GUM_news_nasa-27" variable="i" concept="image" />
      </identchain>
      <identchain relationid="rel-32">
        <mention id="GUM_news_nasa-29" variable="p" concept="person" />
        <mention id="GUM_news_nasa-30" variable="i2" concept="i" />
        <mention id="GUM_news_nasa-32" variable="p" concept="person" />
        <mention id="GUM_news_nasa-33" variable="i" concept="i" />
        <mention id="GUM_news_nasa-45" variable="i" concept="i" />
        <mention id="GUM_news_nasa-46" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-33">
        <mention id="GUM_news_nasa-29" variable="s2" concept="state" />
        <mention id="GUM_news_nasa-29" variable="s4" concept="state" />
        <mention id="GUM_news_nasa-30" variable="s3" concept="state" />
        <mention id="GUM_news_nasa-33" variable="s" concept="state" />
        <mention id="GUM_news_nasa-45" variable="s" concept="state" />
        <mention id="GUM_news_nasa-46" variable="s2" concept="state" />
      </identchain>
      <identchain relationid="rel-34">
        <mention id="GUM_news_nasa-29" variable="p2" concept="political-party" />
        <mention id="GUM_news_nasa-46" variable="p2" concept="political-party" />
      </identchain>
      <identchain relationid="rel-35">
        <mention id="GUM_news_nasa-29" variable="s3" concept="state-01" />
        <mention id="GUM_news_nasa-32" variable="s" concept="state-01" />
      </identchain>
      <identchain relationid="rel-36">
        <mention id="GUM_news_nasa-29" variable="f" concept="facility" />
        <mention id="GUM_news_nasa-30" variable="f" concept="facility" />
        <mention id="GUM_news_nasa-33" variable="f" concept="facility" />
        <mention id="GUM_news_nasa-34" variable="o" concept="organization" />
        <mention id="GUM_news_nasa-45" variable="f" concept="facility" />
      </identchain>
      <identchain relationid="rel-37">
        <mention id="GUM_news_nasa-29" variable="c2" concept="city" />
        <mention id="GUM_news_nasa-31" variable="c2" concept="city" />
        <mention id="GUM_news_nasa-32" variable="c" concept="city" />
        <mention id="GUM_news_nasa-33" variable="c2" concept="city" />
        <mention id="GUM_news_nasa-45" variable="c2" concept="city" />
      </identchain>
      <identchain relationid="rel-38">
        <mention id="GUM_news_nasa-29" variable="r" concept="reject-01" />
        <mention id="GUM_news_nasa-30" variable="d2" concept="decide-01" />
        <mention id="GUM_news_nasa-33" variable="d3" concept="decide-01" />
        <mention id="GUM_news_nasa-45" variable="d3" concept="decide-01" />
      </identchain>
      <identchain relationid="rel-39">
        <mention id="GUM_news_nasa-30" variable="d" concept="disappoint-01" />
        <mention id="GUM_news_nasa-33" variable="d2" concept="disappoint-01" />
        <mention id="GUM_news_nasa-45" variable="d2" concept="disappoint-01" />
      </identchain>
      <identchain relationid="rel-40">
        <mention id="GUM_news_nasa-33" variable="a2" concept="affront-01" />
        <mention id="GUM_news_nasa-45" variable="a2" concept="affront-01" />
      </identchain>
      <identchain relationid="rel-41">
        <mention id="GUM_news_nasa-33" variable="a4" concept="and" />
        <mention id="GUM_news_nasa-45" variable="a4" concept="and" />
      </identchain>
      <identchain relationid="rel-42">
        <mention id="GUM_news_nasa-33" variable="c" concept="community" />
        <mention id="GUM_news_nasa-45" variable="c" concept="community" />
      </identchain>
      <identchain relationid="rel-43">
        <mention id="GUM_news_nasa-33" variable="t" concept="today" />
        <mention id="GUM_news_nasa-45" variable="t" concept="today" />
      </identchain>
      <identchain relationid="rel-44">
        <mention id="GUM_news_nasa-35" variable="s" concept="state" />
        <mention id="GUM_news_nasa-36" variable="s2" concept="state" />
      </identchain>
      <identchain relationid="rel-45">
        <mention id="GUM_news_nasa-35" variable="c" concept="city" />
        <mention id="GUM_news_nasa-37" variable="c" concept="city" />
      </identchain>
      <identchain relationid="rel-46">
        <mention id="GUM_news_nasa-35" variable="f" concept="facility" />
        <mention id="GUM_news_nasa-36" variable="o" concept="organization" />
        <mention id="GUM_news_nasa-38" variable="o" concept="organization" />
        <mention id="GUM_news_nasa-41" variable="o" concept="organization" />
        <mention id="GUM_news_nasa-41" variable="o2" concept="organization" />
        <implicitrole id="GUM_news_nasa-42" parentvariable="v" parentconcept="visit-01" argument="ARG1" />
        <mention id="GUM_news_nasa-43" variable="m" concept="museum" />
      </identchain>
      <identchain relationid="rel-47">
        <mention id="GUM_news_nasa-36" variable="p" concept="person" />
        <mention id="GUM_news_nasa-38" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-48">
        <mention id="GUM_news_nasa-41" variable="a" concept="astronaut" />
        <mention id="GUM_news_nasa-42" variable="a6" concept="astronaut" />
      </identchain>
      <identchain relationid="rel-49">
        <mention id="GUM_news_nasa-41" variable="p" concept="person" />
        <mention id="GUM_news_nasa-42" variable="t" concept="thing" />
        <mention id="GUM_news_nasa-42" variable="t3" concept="trainer" />
        <mention id="GUM_news_nasa-43" variable="p2" concept="person" />
        <mention id="GUM_news_nasa-44" variable="i" concept="it" />
        <implicitrole id="GUM_news_nasa-44" parentvariable="i2" parentconcept="inspire-01" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-50">
        <mention id="GUM_news_nasa-44" variable="s" concept="space" />
        <mention id="GUM_news_nasa-50" variable="s3" concept="space" />
      </identchain>
      <identchain relationid="rel-51">
        <mention id="GUM_news_nasa-47" variable="t" concept="theater" />
        <mention id="GUM_news_nasa-48" variable="o3" concept="organization" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
