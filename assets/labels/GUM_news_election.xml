<document>
  <sentences docid="GUM_news_election">
    <amr id="GUM_news_election-1" order="1" />
    <amr id="GUM_news_election-2" order="2" />
    <amr id="GUM_news_election-3" order="3" />
    <amr id="GUM_news_election-4" order="4" />
    <amr id="GUM_news_election-5" order="5" />
    <amr id="GUM_news_election-6" order="6" />
    <amr id="GUM_news_election-7" order="7" />
    <amr id="GUM_news_election-8" order="8" />
    <amr id="GUM_news_election-9" order="9" />
    <amr id="GUM_news_election-10" order="10" />
    <amr id="GUM_news_election-11" order="11" />
    <amr id="GUM_news_election-12" order="12" />
    <amr id="GUM_news_election-13" order="13" />
    <amr id="GUM_news_election-14" order="14" />
    <amr id="GUM_news_election-15" order="15" />
    <amr id="GUM_news_election-16" order="16" />
    <amr id="GUM_news_election-17" order="17" />
    <amr id="GUM_news_election-18" order="18" />
    <amr id="GUM_news_election-19" order="19" />
    <amr id="GUM_news_election-20" order="20" />
    <amr id="GUM_news_election-21" order="21" />
    <amr id="GUM_news_election-22" order="22" />
    <amr id="GUM_news_election-23" order="23" />
    <amr id="GUM_news_election-24" order="24" />
    <amr id="GUM_news_election-25" order="25" />
    <amr id="GUM_news_election-26" order="26" />
    <amr id="GUM_news_election-27" order="27" />
    <amr id="GUM_news_election-28" order="28" />
    <amr id="GUM_news_election-29" order="29" />
    <amr id="GUM_news_election-30" order="30" />
    <amr id="GUM_news_election-31" order="31" />
    <amr id="GUM_news_election-32" order="32" />
    <amr id="GUM_news_election-33" order="33" />
    <amr id="GUM_news_election-34" order="34" />
    <amr id="GUM_news_election-35" order="35" />
    <amr id="GUM_news_election-36" order="36" />
    <amr id="GUM_news_election-37" order="37" />
    <amr id="GUM_news_election-38" order="38" />
    <amr id="GUM_news_election-39" order="39" />
    <amr id="GUM_news_election-40" order="40" />
    <amr id="GUM_news_election-41" order="41" />
    <amr id="GUM_news_election-42" order="42" />
    <amr id="GUM_news_election-43" order="43" />
    <amr id="GUM_news_election-44" order="44" />
    <amr id="GUM_news_election-45" order="45" />
    <amr id="GUM_news_election-46" order="46" />
    <amr id="GUM_news_election-47" order="47" />
    <amr id="GUM_news_election-48" order="48" />
    <amr id="GUM_news_election-49" order="49" />
    <amr id="GUM_news_election-50" order="50" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="GUM_news_election-1" variable="f" concept="face" />
        <mention id="GUM_news_election-5" variable="f" concept="face" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="GUM_news_election-1" variable="p" concept="politician" />
        <mention id="GUM_news_election-5" variable="p2" concept="politician" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="GUM_news_election-1" variable="e" concept="emerge-02" />
        <mention id="GUM_news_election-5" variable="e" concept="emerge-01" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="GUM_news_election-1" variable="s" concept="step-down-04" />
        <mention id="GUM_news_election-5" variable="s" concept="step-down-04" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="GUM_news_election-1" variable="c2" concept="city" />
        <mention id="GUM_news_election-3" variable="c" concept="city" />
        <mention id="GUM_news_election-23" variable="c3" concept="city" />
        <mention id="GUM_news_election-49" variable="c" concept="city" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="GUM_news_election-1" variable="e2" concept="elect-01" />
        <mention id="GUM_news_election-3" variable="e" concept="elect-01" />
        <implicitrole id="GUM_news_election-4" parentvariable="r" parentconcept="result-01" argument="ARG1" />
        <mention id="GUM_news_election-6" variable="e" concept="elect-01" />
        <mention id="GUM_news_election-18" variable="e2" concept="elect-01" />
        <mention id="GUM_news_election-47" variable="e" concept="elect-01" />
        <mention id="GUM_news_election-50" variable="e2" concept="elect-01" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="GUM_news_election-3" variable="t" concept="turnout" />
        <mention id="GUM_news_election-3" variable="t2" concept="turnout" />
        <mention id="GUM_news_election-47" variable="t" concept="turnout" />
        <mention id="GUM_news_election-47" variable="t3" concept="turnout" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="GUM_news_election-3" variable="p" concept="person" />
        <mention id="GUM_news_election-47" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="GUM_news_election-3" variable="v" concept="vote-01" />
        <mention id="GUM_news_election-47" variable="v" concept="vote-01" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="GUM_news_election-3" variable="r2" concept="rate" />
        <mention id="GUM_news_election-47" variable="r" concept="rate" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="GUM_news_election-3" variable="p2" concept="percentage-entity" />
        <mention id="GUM_news_election-47" variable="p2" concept="percentage-entity" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="GUM_news_election-4" variable="t" concept="thing" />
        <mention id="GUM_news_election-6" variable="r" concept="result-01" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="GUM_news_election-4" variable="c" concept="camp" />
        <implicitrole id="GUM_news_election-4" parentvariable="v" parentconcept="veto-01" argument="ARG0" />
        <mention id="GUM_news_election-5" variable="c4" concept="campus" />
        <mention id="GUM_news_election-24" variable="c" concept="camp" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="GUM_news_election-4" variable="e" concept="establishment" />
        <mention id="GUM_news_election-5" variable="e2" concept="establishment" />
        <mention id="GUM_news_election-9" variable="e" concept="establishment" />
        <mention id="GUM_news_election-10" variable="e2" concept="establishment" />
        <mention id="GUM_news_election-24" variable="e2" concept="establishment" />
      </identchain>
      <identchain relationid="rel-14">
        <implicitrole id="GUM_news_election-4" parentvariable="h2" parentconcept="have-org-role-91" argument="ARG1" />
        <mention id="GUM_news_election-5" variable="c" concept="council" />
        <implicitrole id="GUM_news_election-8" parentvariable="e" parentconcept="elect-01" argument="ARG2" />
        <implicitrole id="GUM_news_election-14" parentvariable="e" parentconcept="elect-01" argument="ARG2" />
        <implicitrole id="GUM_news_election-21" parentvariable="e" parentconcept="elect-01" argument="ARG2" />
        <mention id="GUM_news_election-23" variable="g" concept="government-organization" />
        <implicitrole id="GUM_news_election-28" parentvariable="e" parentconcept="elect-01" argument="ARG2" />
        <implicitrole id="GUM_news_election-33" parentvariable="e" parentconcept="elect-01" argument="ARG2" />
        <mention id="GUM_news_election-47" variable="g" concept="government-organization" />
        <mention id="GUM_news_election-50" variable="g" concept="government-organization" />
      </identchain>
      <identchain relationid="rel-15">
        <mention id="GUM_news_election-4" variable="c2" concept="constituency" />
        <mention id="GUM_news_election-7" variable="c" concept="constituency" />
        <mention id="GUM_news_election-8" variable="c2" concept="constituency" />
      </identchain>
      <identchain relationid="rel-16">
        <mention id="GUM_news_election-5" variable="c2" concept="camp" />
        <mention id="GUM_news_election-10" variable="c2" concept="camp" />
        <mention id="GUM_news_election-16" variable="c" concept="camp" />
        <mention id="GUM_news_election-44" variable="c2" concept="camp" />
      </identchain>
      <identchain relationid="rel-17">
        <mention id="GUM_news_election-5" variable="c3" concept="city" />
        <mention id="GUM_news_election-10" variable="c3" concept="city" />
        <implicitrole id="GUM_news_election-10" parentvariable="f2" parentconcept="favor-01" argument="ARG1" />
        <mention id="GUM_news_election-16" variable="c2" concept="city" />
        <mention id="GUM_news_election-17" variable="c2" concept="city" />
        <mention id="GUM_news_election-21" variable="c" concept="city" />
        <mention id="GUM_news_election-22" variable="c" concept="city" />
        <mention id="GUM_news_election-28" variable="c" concept="city" />
        <mention id="GUM_news_election-33" variable="c2" concept="city" />
        <mention id="GUM_news_election-42" variable="c2" concept="city" />
        <implicitrole id="GUM_news_election-42" parentvariable="f2" parentconcept="favor-01" argument="ARG1" />
        <mention id="GUM_news_election-44" variable="c3" concept="city" />
      </identchain>
      <identchain relationid="rel-18">
        <mention id="GUM_news_election-7" variable="p" concept="person" />
        <mention id="GUM_news_election-8" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-19">
        <mention id="GUM_news_election-7" variable="v" concept="vote-01" />
        <mention id="GUM_news_election-8" variable="v" concept="vote-01" />
      </identchain>
      <identchain relationid="rel-20">
        <mention id="GUM_news_election-8" variable="c" concept="constituency" />
        <mention id="GUM_news_election-9" variable="d" concept="district" />
        <mention id="GUM_news_election-11" variable="c" concept="constituency" />
      </identchain>
      <identchain relationid="rel-21">
        <mention id="GUM_news_election-9" variable="c2" concept="camp" />
        <mention id="GUM_news_election-29" variable="c3" concept="camp" />
        <mention id="GUM_news_election-30" variable="c" concept="camp" />
      </identchain>
      <identchain relationid="rel-22">
        <mention id="GUM_news_election-9" variable="o2" concept="organization" />
        <mention id="GUM_news_election-37" variable="o" concept="organization" />
      </identchain>
      <identchain relationid="rel-23">
        <mention id="GUM_news_election-9" variable="c3" concept="camp" />
        <mention id="GUM_news_election-14" variable="c2" concept="camp" />
        <mention id="GUM_news_election-24" variable="c3" concept="camp" />
        <mention id="GUM_news_election-35" variable="c" concept="camp" />
        <mention id="GUM_news_election-40" variable="c" concept="camp" />
        <mention id="GUM_news_election-44" variable="c" concept="camp" />
        <mention id="GUM_news_election-45" variable="p3" concept="pan-democrat" />
      </identchain>
      <identchain relationid="rel-24">
        <mention id="GUM_news_election-9" variable="p5" concept="political-party" />
        <mention id="GUM_news_election-14" variable="p2" concept="political-party" />
        <mention id="GUM_news_election-19" variable="p2" concept="political-party" />
        <mention id="GUM_news_election-24" variable="p5" concept="political-party" />
        <mention id="GUM_news_election-28" variable="p6" concept="political-party" />
        <mention id="GUM_news_election-31" variable="p2" concept="political-party" />
        <mention id="GUM_news_election-36" variable="p2" concept="political-party" />
      </identchain>
      <identchain relationid="rel-25">
        <mention id="GUM_news_election-9" variable="p6" concept="political-party" />
        <mention id="GUM_news_election-15" variable="p2" concept="political-party" />
        <mention id="GUM_news_election-24" variable="p2" concept="political-party" />
        <mention id="GUM_news_election-28" variable="p9" concept="political-party" />
        <mention id="GUM_news_election-35" variable="p3" concept="political-party" />
        <mention id="GUM_news_election-38" variable="p2" concept="political-party" />
        <mention id="GUM_news_election-40" variable="p3" concept="political-party" />
        <mention id="GUM_news_election-41" variable="p5" concept="political-party" />
      </identchain>
      <identchain relationid="rel-26">
        <mention id="GUM_news_election-10" variable="p2" concept="political-party" />
        <mention id="GUM_news_election-12" variable="p2" concept="political-party" />
        <mention id="GUM_news_election-17" variable="p4" concept="political-party" />
        <mention id="GUM_news_election-20" variable="p2" concept="political-party" />
        <mention id="GUM_news_election-21" variable="p2" concept="political-party" />
      </identchain>
      <identchain relationid="rel-27">
        <mention id="GUM_news_election-10" variable="p" concept="person" />
        <mention id="GUM_news_election-12" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-28">
        <mention id="GUM_news_election-10" variable="p4" concept="political-party" />
        <mention id="GUM_news_election-13" variable="p2" concept="political-party" />
        <mention id="GUM_news_election-16" variable="p2" concept="political-party" />
        <mention id="GUM_news_election-17" variable="p2" concept="political-party" />
        <mention id="GUM_news_election-22" variable="p5" concept="political-party" />
        <mention id="GUM_news_election-27" variable="p2" concept="political-party" />
        <mention id="GUM_news_election-28" variable="p3" concept="political-party" />
        <mention id="GUM_news_election-42" variable="p2" concept="political-party" />
        <mention id="GUM_news_election-43" variable="p2" concept="political-party" />
      </identchain>
      <identchain relationid="rel-29">
        <mention id="GUM_news_election-10" variable="p7" concept="political-party" />
        <mention id="GUM_news_election-22" variable="p2" concept="political-party" />
        <mention id="GUM_news_election-32" variable="p2" concept="political-party" />
        <mention id="GUM_news_election-34" variable="p4" concept="political-party" />
        <mention id="GUM_news_election-42" variable="p6" concept="political-party" />
      </identchain>
      <identchain relationid="rel-30">
        <mention id="GUM_news_election-10" variable="p8" concept="person" />
        <mention id="GUM_news_election-11" variable="p7" concept="person" />
      </identchain>
      <identchain relationid="rel-31">
        <mention id="GUM_news_election-11" variable="p2" concept="political-party" />
        <mention id="GUM_news_election-14" variable="p5" concept="political-party" />
        <mention id="GUM_news_election-25" variable="p2" concept="political-party" />
      </identchain>
      <identchain relationid="rel-32">
        <mention id="GUM_news_election-11" variable="p" concept="person" />
        <implicitrole id="GUM_news_election-11" parentvariable="d2" parentconcept="defeat-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-33">
        <mention id="GUM_news_election-13" variable="p" concept="person" />
        <mention id="GUM_news_election-16" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-34">
        <mention id="GUM_news_election-14" variable="c3" concept="constituency" />
        <mention id="GUM_news_election-16" variable="c3" concept="constituency" />
        <mention id="GUM_news_election-17" variable="c3" concept="constituency" />
        <mention id="GUM_news_election-18" variable="c" concept="constituency" />
      </identchain>
      <identchain relationid="rel-35">
        <mention id="GUM_news_election-14" variable="p" concept="person" />
        <mention id="GUM_news_election-19" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-36">
        <mention id="GUM_news_election-15" variable="p5" concept="political-party" />
        <mention id="GUM_news_election-29" variable="p3" concept="political-party" />
      </identchain>
      <identchain relationid="rel-37">
        <mention id="GUM_news_election-18" variable="p2" concept="political-party" />
        <implicitrole id="GUM_news_election-18" parentvariable="d" parentconcept="defeat-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-38">
        <mention id="GUM_news_election-20" variable="p" concept="person" />
        <mention id="GUM_news_election-21" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-39">
        <mention id="GUM_news_election-21" variable="c2" concept="constituency" />
        <mention id="GUM_news_election-23" variable="c2" concept="constituency" />
        <mention id="GUM_news_election-25" variable="c" concept="constituency" />
        <mention id="GUM_news_election-48" variable="c3" concept="constituency" />
      </identchain>
      <identchain relationid="rel-40">
        <mention id="GUM_news_election-21" variable="i" concept="island" />
        <mention id="GUM_news_election-48" variable="i" concept="island" />
      </identchain>
      <identchain relationid="rel-41">
        <mention id="GUM_news_election-23" variable="c" concept="city" />
        <mention id="GUM_news_election-26" variable="c" concept="city" />
      </identchain>
      <identchain relationid="rel-42">
        <mention id="GUM_news_election-23" variable="p" concept="person" />
        <implicitrole id="GUM_news_election-23" parentvariable="v" parentconcept="vote-01" argument="ARG1" />
        <mention id="GUM_news_election-26" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-43">
        <mention id="GUM_news_election-27" variable="p" concept="person" />
        <mention id="GUM_news_election-28" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-44">
        <mention id="GUM_news_election-28" variable="c4" concept="constituency" />
        <mention id="GUM_news_election-29" variable="c2" concept="constituency" />
      </identchain>
      <identchain relationid="rel-45">
        <mention id="GUM_news_election-28" variable="p5" concept="person" />
        <mention id="GUM_news_election-31" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-46">
        <mention id="GUM_news_election-29" variable="p2" concept="person" />
        <mention id="GUM_news_election-30" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-47">
        <mention id="GUM_news_election-32" variable="p" concept="person" />
        <mention id="GUM_news_election-34" variable="p3" concept="person" />
      </identchain>
      <identchain relationid="rel-48">
        <mention id="GUM_news_election-33" variable="c3" concept="city-district" />
        <mention id="GUM_news_election-37" variable="d2" concept="district" />
      </identchain>
      <identchain relationid="rel-49">
        <mention id="GUM_news_election-35" variable="p" concept="person" />
        <mention id="GUM_news_election-38" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-50">
        <mention id="GUM_news_election-39" variable="p" concept="person" />
        <mention id="GUM_news_election-41" variable="p2" concept="person" />
      </identchain>
      <identchain relationid="rel-51">
        <mention id="GUM_news_election-39" variable="p2" concept="political-party" />
        <mention id="GUM_news_election-41" variable="p3" concept="political-party" />
      </identchain>
      <identchain relationid="rel-52">
        <mention id="GUM_news_election-40" variable="c3" concept="constituency" />
        <mention id="GUM_news_election-40" variable="c2" concept="constituency" />
        <mention id="GUM_news_election-42" variable="c3" concept="constituency" />
      </identchain>
      <identchain relationid="rel-53">
        <mention id="GUM_news_election-40" variable="p" concept="person" />
        <implicitrole id="GUM_news_election-40" parentvariable="v" parentconcept="vote-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-54">
        <mention id="GUM_news_election-41" variable="p4" concept="person" />
        <mention id="GUM_news_election-42" variable="p4" concept="person" />
      </identchain>
      <identchain relationid="rel-55">
        <mention id="GUM_news_election-42" variable="p" concept="person" />
        <mention id="GUM_news_election-43" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-56">
        <mention id="GUM_news_election-44" variable="c4" concept="constituency" />
        <mention id="GUM_news_election-45" variable="c3" concept="constituency" />
      </identchain>
      <identchain relationid="rel-57">
        <mention id="GUM_news_election-48" variable="q" concept="queue" />
        <mention id="GUM_news_election-48" variable="q2" concept="queue" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
