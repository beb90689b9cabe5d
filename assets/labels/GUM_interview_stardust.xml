<document>
  <sentences docid="GUM_interview_stardust">
    <amr id="GUM_interview_stardust-1" order="1" />
    <amr id="GUM_interview_stardust-2" order="2" />
    <amr id="GUM_interview_stardust-3" order="3" />
    <amr id="GUM_interview_stardust-4" order="4" />
    <amr id="GUM_interview_stardust-5" order="5" />
    <amr id="GUM_interview_stardust-6" order="6" />
    <amr id="GUM_interview_stardust-7" order="7" />
    <amr id="GUM_interview_stardust-8" order="8" />
    <amr id="GUM_interview_stardust-9" order="9" />
    <amr id="GUM_interview_stardust-10" order="10" speaker="Wikinews" />
    <amr id="GUM_interview_stardust-11" order="11" speaker="Wikinews" />
    <amr id="GUM_interview_stardust-12" order="12" />
    <amr id="GUM_interview_stardust-13" order="13" />
    <amr id="GUM_interview_stardust-14" order="14" speaker="Andrew Westphal" />
    <amr id="GUM_interview_stardust-15" order="15" speaker="Andrew Westphal" />
    <amr id="GUM_interview_stardust-16" order="16" speaker="Andrew Westphal" />
    <amr id="GUM_interview_stardust-17" order="17" speaker="Andrew Westphal" />
    <amr id="GUM_interview_stardust-18" order="18" speaker="Andrew Westphal" />
    <amr id="GUM_interview_stardust-19" order="19" speaker="Andrew Westphal" />
    <amr id="GUM_interview_stardust-20" order="20" speaker="Andrew Westphal" />
    <amr id="GUM_interview_stardust-21" order="21" speaker="Andrew Westphal" />
    <amr id="GUM_interview_stardust-22" order="22" speaker="Andrew Westphal" />
    <amr id="GUM_interview_stardust-23" order="23" speaker="Andrew Westphal" />
    <amr id="GUM_interview_stardust-24" order="24" speaker="Andrew Westphal" />
    <amr id="GUM_interview_stardust-25" order="25" speaker="Andrew Westphal" />
    <amr id="GUM_interview_stardust-26" order="26" speaker="Andrew Westphal" />
    <amr id="GUM_interview_stardust-27" order="27" speaker="Wikinews" />
    <amr id="GUM_interview_stardust-28" order="28" speaker="Andrew Westphal" />
    <amr id="GUM_interview_stardust-29" order="29" speaker="Andrew Westphal" />
    <amr id="GUM_interview_stardust-30" order="30" speaker="Andrew Westphal" />
    <amr id="GUM_interview_stardust-31" order="31" speaker="Andrew Westphal" />
    <amr id="GUM_interview_stardust-32" order="32" speaker="Andrew Westphal" />
    <amr id="GUM_interview_stardust-33" order="33" speaker="Andrew Westphal" />
    <amr id="GUM_interview_stardust-34" order="34" speaker="Andrew Westphal" />
    <amr id="GUM_interview_stardust-35" order="35" speaker="Andrew Westphal" />
    <amr id="GUM_interview_stardust-36" order="36" speaker="Andrew Westphal" />
    <amr id="GUM_interview_stardust-37" order="37" speaker="Andrew Westphal" />
    <amr id="GUM_interview_stardust-38" order="38" speaker="Andrew Westphal" />
    <amr id="GUM_interview_stardust-39" order="39" />
    <amr id="GUM_interview_stardust-40" order="40" />
    <amr id="GUM_interview_stardust-41" order="41" speaker="Wikinews" />
    <amr id="GUM_interview_stardust-42" order="42" speaker="Andrew Westphal" />
    <amr id="GUM_interview_stardust-43" order="43" speaker="Andrew Westphal" />
    <amr id="GUM_interview_stardust-44" order="44" speaker="Andrew Westphal" />
    <amr id="GUM_interview_stardust-45" order="45" speaker="Andrew Westphal" />
    <amr id="GUM_interview_stardust-46" order="46" speaker="Andrew Westphal" />
    <amr id="GUM_interview_stardust-47" order="47" speaker="Andrew Westphal" />
    <amr id="GUM_interview_stardust-48" order="48" speaker="Andrew Westphal" />
    <amr id="GUM_interview_stardust-49" order="49" speaker="Andrew Westphal" />
    <amr id="GUM_interview_stardust-50" order="50" speaker="Andrew Westphal" />
    <amr id="GUM_interview_stardust-51" order="51" speaker="Andrew Westphal" />
    <amr id="GUM_interview_stardust-52" order="52" speaker="Andrew Westphal" />
    <amr id="GUM_interview_stardust-53" order="53" speaker="Wikinews" />
    <amr id="GUM_interview_stardust-54" order="54" speaker="Andrew Westphal" />
    <amr id="GUM_interview_stardust-55" order="55" speaker="Andrew Westphal" />
    <amr id="GUM_interview_stardust-56" order="56" speaker="Andrew Westphal" />
    <amr id="GUM_interview_stardust-57" order="57" speaker="Andrew Westphal" />
    <amr id="GUM_interview_stardust-58" order="58" speaker="Andrew Westphal" />
    <amr id="GUM_interview_stardust-59" order="59" speaker="Wikinews" />
    <amr id="GUM_interview_stardust-60" order="60" speaker="Andrew Westphal" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="GUM_interview_stardust-1" variable="p2" concept="person" />
        <mention id="GUM_interview_stardust-7" variable="p" concept="person" />
        <mention id="GUM_interview_stardust-8" variable="h" concept="he" />
        <implicitrole id="GUM_interview_stardust-9" parentvariable="a" parentconcept="ask-01" argument="ARG2" />
        <mention id="GUM_interview_stardust-11" variable="y" concept="you" />
        <mention id="GUM_interview_stardust-16" variable="i" concept="i" />
        <mention id="GUM_interview_stardust-19" variable="i" concept="i" />
        <mention id="GUM_interview_stardust-20" variable="i" concept="i" />
        <mention id="GUM_interview_stardust-24" variable="i" concept="i" />
        <implicitrole id="GUM_interview_stardust-24" parentvariable="r2" parentconcept="recommend-01" argument="ARG0" />
        <mention id="GUM_interview_stardust-29" variable="i" concept="i" />
        <implicitrole id="GUM_interview_stardust-43" parentvariable="a" parentconcept="answer-01" argument="ARG0" />
        <implicitrole id="GUM_interview_stardust-44" parentvariable="a" parentconcept="answer-01" argument="ARG0" />
        <mention id="GUM_interview_stardust-49" variable="i" concept="i" />
        <mention id="GUM_interview_stardust-51" variable="i" concept="i" />
        <mention id="GUM_interview_stardust-57" variable="i2" concept="i" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="GUM_interview_stardust-1" variable="p3" concept="project" />
        <mention id="GUM_interview_stardust-4" variable="p" concept="process-02" />
        <mention id="GUM_interview_stardust-5" variable="p" concept="project" />
        <mention id="GUM_interview_stardust-6" variable="p" concept="project" />
        <mention id="GUM_interview_stardust-7" variable="p2" concept="project" />
        <mention id="GUM_interview_stardust-10" variable="p3" concept="project" />
        <mention id="GUM_interview_stardust-36" variable="p" concept="project" />
        <mention id="GUM_interview_stardust-37" variable="p2" concept="project" />
        <mention id="GUM_interview_stardust-41" variable="p" concept="project" />
        <mention id="GUM_interview_stardust-59" variable="p" concept="project" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="GUM_interview_stardust-3" variable="s4" concept="ship" />
        <mention id="GUM_interview_stardust-4" variable="c3" concept="capsule" />
        <mention id="GUM_interview_stardust-12" variable="t" concept="team" />
        <implicitrole id="GUM_interview_stardust-24" parentvariable="l2" parentconcept="launch-01" argument="ARG1" />
        <mention id="GUM_interview_stardust-48" variable="p3" concept="project" />
        <mention id="GUM_interview_stardust-48" variable="s" concept="spacecraft" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="GUM_interview_stardust-3" variable="g" concept="government-organization" />
        <mention id="GUM_interview_stardust-13" variable="g" concept="government-organization" />
        <mention id="GUM_interview_stardust-14" variable="g2" concept="government-organization" />
        <implicitrole id="GUM_interview_stardust-14" parentvariable="l" parentconcept="launch-01" argument="ARG0" />
        <mention id="GUM_interview_stardust-40" variable="g" concept="government-organization" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="GUM_interview_stardust-3" variable="t" concept="thing" />
        <mention id="GUM_interview_stardust-4" variable="t" concept="thing" />
        <mention id="GUM_interview_stardust-16" variable="t" concept="thing" />
        <mention id="GUM_interview_stardust-21" variable="t3" concept="thing" />
        <mention id="GUM_interview_stardust-22" variable="t" concept="this" />
        <mention id="GUM_interview_stardust-23" variable="t" concept="this" />
        <mention id="GUM_interview_stardust-30" variable="p" concept="particle" />
        <mention id="GUM_interview_stardust-31" variable="t2" concept="they" />
        <mention id="GUM_interview_stardust-31" variable="p" concept="particle" />
        <implicitrole id="GUM_interview_stardust-31" parentvariable="c3" parentconcept="collect-01" argument="ARG1" />
        <mention id="GUM_interview_stardust-38" variable="p3" concept="particle" />
        <mention id="GUM_interview_stardust-39" variable="p" concept="particle" />
        <mention id="GUM_interview_stardust-41" variable="t" concept="thing" />
        <mention id="GUM_interview_stardust-46" variable="p3" concept="particle" />
        <mention id="GUM_interview_stardust-48" variable="p2" concept="particle" />
        <mention id="GUM_interview_stardust-53" variable="t" concept="thing" />
        <mention id="GUM_interview_stardust-54" variable="p" concept="particle" />
        <mention id="GUM_interview_stardust-56" variable="p2" concept="particle" />
        <mention id="GUM_interview_stardust-56" variable="p3" concept="particle" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="GUM_interview_stardust-3" variable="c2" concept="collect-01" />
        <mention id="GUM_interview_stardust-4" variable="c2" concept="collect-01" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="GUM_interview_stardust-3" variable="c3" concept="comet" />
        <implicitrole id="GUM_interview_stardust-3" parentvariable="c2" parentconcept="collect-01" argument="ARG2" />
        <mention id="GUM_interview_stardust-16" variable="b" concept="body" />
        <mention id="GUM_interview_stardust-16" variable="c2" concept="comet" />
        <mention id="GUM_interview_stardust-16" variable="w" concept="wild" />
        <implicitrole id="GUM_interview_stardust-16" parentvariable="d" parentconcept="discover-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="GUM_interview_stardust-3" variable="p" concept="planet" />
        <implicitrole id="GUM_interview_stardust-19" parentvariable="b" parentconcept="bring-01" argument="ARG2" />
        <implicitrole id="GUM_interview_stardust-21" parentvariable="b" parentconcept="bring-01" argument="ARG2" />
        <implicitrole id="GUM_interview_stardust-21" parentvariable="b4" parentconcept="bring-01" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="GUM_interview_stardust-8" variable="i" concept="interview-01" />
        <mention id="GUM_interview_stardust-9" variable="i" concept="interview-01" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="GUM_interview_stardust-8" variable="p" concept="publication" />
        <implicitrole id="GUM_interview_stardust-42" parentvariable="q" parentconcept="question-01" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="GUM_interview_stardust-10" variable="p2" concept="project" />
        <mention id="GUM_interview_stardust-14" variable="s" concept="ship" />
        <mention id="GUM_interview_stardust-15" variable="i" concept="it" />
        <mention id="GUM_interview_stardust-16" variable="m2" concept="mission" />
        <implicitrole id="GUM_interview_stardust-16" parentvariable="c" parentconcept="collect-01" argument="ARG0" />
        <mention id="GUM_interview_stardust-17" variable="t" concept="this" />
        <mention id="GUM_interview_stardust-18" variable="t" concept="this" />
        <mention id="GUM_interview_stardust-20" variable="t2" concept="this" />
        <mention id="GUM_interview_stardust-21" variable="p" concept="project" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="GUM_interview_stardust-10" variable="o" concept="or" />
        <mention id="GUM_interview_stardust-11" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="GUM_interview_stardust-12" variable="r" concept="rend-01" />
        <mention id="GUM_interview_stardust-13" variable="i" concept="image" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="GUM_interview_stardust-14" variable="l" concept="launch-01" />
        <mention id="GUM_interview_stardust-24" variable="l2" concept="launch-01" />
      </identchain>
      <identchain relationid="rel-14">
        <mention id="GUM_interview_stardust-17" variable="r" concept="return-02" />
        <mention id="GUM_interview_stardust-19" variable="r" concept="return-02" />
      </identchain>
      <identchain relationid="rel-15">
        <mention id="GUM_interview_stardust-17" variable="m2" concept="moon" />
        <mention id="GUM_interview_stardust-34" variable="m" concept="moon" />
      </identchain>
      <identchain relationid="rel-16">
        <mention id="GUM_interview_stardust-21" variable="s" concept="spaceship" />
        <mention id="GUM_interview_stardust-34" variable="s2" concept="spaceship" />
      </identchain>
      <identchain relationid="rel-17">
        <mention id="GUM_interview_stardust-21" variable="m" concept="medium" />
        <mention id="GUM_interview_stardust-47" variable="m2" concept="medium" />
      </identchain>
      <identchain relationid="rel-18">
        <mention id="GUM_interview_stardust-21" variable="b4" concept="bring-01" />
        <implicitrole id="GUM_interview_stardust-23" parentvariable="e" parentconcept="excite-01" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-19">
        <mention id="GUM_interview_stardust-23" variable="w" concept="we" />
        <mention id="GUM_interview_stardust-30" variable="w" concept="we" />
        <mention id="GUM_interview_stardust-31" variable="w" concept="we" />
        <mention id="GUM_interview_stardust-33" variable="w" concept="we" />
        <implicitrole id="GUM_interview_stardust-33" parentvariable="w2" parentconcept="work-01" argument="ARG0" />
        <mention id="GUM_interview_stardust-36" variable="w" concept="we" />
        <mention id="GUM_interview_stardust-41" variable="y" concept="you" />
        <mention id="GUM_interview_stardust-43" variable="w" concept="we" />
        <mention id="GUM_interview_stardust-45" variable="w" concept="we" />
        <mention id="GUM_interview_stardust-51" variable="w" concept="we" />
        <mention id="GUM_interview_stardust-54" variable="w" concept="we" />
        <mention id="GUM_interview_stardust-57" variable="w" concept="we" />
        <mention id="GUM_interview_stardust-58" variable="w" concept="we" />
      </identchain>
      <identchain relationid="rel-20">
        <mention id="GUM_interview_stardust-24" variable="v" concept="video" />
        <mention id="GUM_interview_stardust-27" variable="v" concept="video" />
      </identchain>
      <identchain relationid="rel-21">
        <mention id="GUM_interview_stardust-30" variable="f" concept="find-01" />
        <mention id="GUM_interview_stardust-31" variable="t" concept="this" />
      </identchain>
      <identchain relationid="rel-22">
        <mention id="GUM_interview_stardust-30" variable="c" concept="challenge-01" />
        <mention id="GUM_interview_stardust-31" variable="c" concept="challenge-01" />
      </identchain>
      <identchain relationid="rel-23">
        <mention id="GUM_interview_stardust-30" variable="d" concept="dust" />
        <mention id="GUM_interview_stardust-38" variable="d" concept="dust" />
        <mention id="GUM_interview_stardust-46" variable="d4" concept="dust" />
        <mention id="GUM_interview_stardust-47" variable="d" concept="dust" />
        <mention id="GUM_interview_stardust-48" variable="d" concept="dust" />
        <mention id="GUM_interview_stardust-58" variable="d3" concept="dust" />
      </identchain>
      <identchain relationid="rel-24">
        <mention id="GUM_interview_stardust-31" variable="o" concept="order" />
        <mention id="GUM_interview_stardust-54" variable="o" concept="order" />
      </identchain>
      <identchain relationid="rel-25">
        <mention id="GUM_interview_stardust-31" variable="s2" concept="size-01" />
        <mention id="GUM_interview_stardust-54" variable="s" concept="size-01" />
      </identchain>
      <identchain relationid="rel-26">
        <mention id="GUM_interview_stardust-31" variable="d" concept="distance-quantity" />
        <mention id="GUM_interview_stardust-54" variable="d" concept="distance-quantity" />
        <mention id="GUM_interview_stardust-55" variable="d" concept="distance-quantity" />
      </identchain>
      <identchain relationid="rel-27">
        <mention id="GUM_interview_stardust-31" variable="s3" concept="somewhere" />
        <mention id="GUM_interview_stardust-33" variable="t2" concept="thing" />
        <mention id="GUM_interview_stardust-35" variable="t" concept="thing" />
        <mention id="GUM_interview_stardust-38" variable="t" concept="thing" />
        <implicitrole id="GUM_interview_stardust-56" parentvariable="s2" parentconcept="search-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-28">
        <mention id="GUM_interview_stardust-33" variable="m" concept="microscope" />
        <mention id="GUM_interview_stardust-35" variable="m" concept="microscope" />
      </identchain>
      <identchain relationid="rel-29">
        <mention id="GUM_interview_stardust-33" variable="f" concept="facility" />
        <mention id="GUM_interview_stardust-34" variable="t2" concept="this" />
      </identchain>
      <identchain relationid="rel-30">
        <mention id="GUM_interview_stardust-34" variable="t" concept="thing" />
        <mention id="GUM_interview_stardust-34" variable="a" concept="and" />
      </identchain>
      <identchain relationid="rel-31">
        <mention id="GUM_interview_stardust-35" variable="i" concept="image" />
        <mention id="GUM_interview_stardust-36" variable="i" concept="image" />
      </identchain>
      <identchain relationid="rel-32">
        <mention id="GUM_interview_stardust-35" variable="a2" concept="aerogel" />
        <mention id="GUM_interview_stardust-39" variable="a" concept="aerogel" />
      </identchain>
      <identchain relationid="rel-33">
        <mention id="GUM_interview_stardust-37" variable="m2" concept="microscope" />
        <mention id="GUM_interview_stardust-38" variable="p4" concept="product" />
        <mention id="GUM_interview_stardust-56" variable="m5" concept="microscope" />
        <mention id="GUM_interview_stardust-57" variable="m2" concept="microscope" />
      </identchain>
      <identchain relationid="rel-34">
        <mention id="GUM_interview_stardust-38" variable="p2" concept="person" />
        <implicitrole id="GUM_interview_stardust-41" parentvariable="f" parentconcept="find-01" argument="ARG0" />
        <mention id="GUM_interview_stardust-56" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-35">
        <mention id="GUM_interview_stardust-38" variable="t2" concept="track" />
        <mention id="GUM_interview_stardust-39" variable="t" concept="track" />
        <mention id="GUM_interview_stardust-56" variable="t" concept="track" />
        <implicitrole id="GUM_interview_stardust-56" parentvariable="s2" parentconcept="search-01" argument="ARG2" />
        <mention id="GUM_interview_stardust-58" variable="i" concept="impact-01" />
      </identchain>
      <identchain relationid="rel-36">
        <mention id="GUM_interview_stardust-38" variable="s" concept="search-01" />
        <mention id="GUM_interview_stardust-56" variable="s2" concept="search-01" />
      </identchain>
      <identchain relationid="rel-37">
        <mention id="GUM_interview_stardust-41" variable="a2" concept="amr-unknown" />
        <implicitrole id="GUM_interview_stardust-43" parentvariable="k" parentconcept="know-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-38">
        <mention id="GUM_interview_stardust-42" variable="q" concept="question-01" />
        <implicitrole id="GUM_interview_stardust-43" parentvariable="a" parentconcept="answer-01" argument="ARG1" />
        <implicitrole id="GUM_interview_stardust-44" parentvariable="a" parentconcept="answer-01" argument="ARG1" />
        <implicitrole id="GUM_interview_stardust-50" parentvariable="a" parentconcept="answer-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-39">
        <mention id="GUM_interview_stardust-43" variable="a" concept="answer-01" />
        <implicitrole id="GUM_interview_stardust-44" parentvariable="h" parentconcept="have-degree-91" argument="ARG4" />
      </identchain>
      <identchain relationid="rel-40">
        <mention id="GUM_interview_stardust-44" variable="t" concept="thing" />
        <mention id="GUM_interview_stardust-50" variable="t" concept="that" />
      </identchain>
      <identchain relationid="rel-41">
        <mention id="GUM_interview_stardust-46" variable="t" concept="thing" />
        <implicitrole id="GUM_interview_stardust-46" parentvariable="d3" parentconcept="detect-01" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-42">
        <mention id="GUM_interview_stardust-46" variable="f" concept="flux" />
        <mention id="GUM_interview_stardust-47" variable="t" concept="this" />
        <mention id="GUM_interview_stardust-48" variable="w" concept="wind" />
      </identchain>
      <identchain relationid="rel-43">
        <mention id="GUM_interview_stardust-46" variable="s4" concept="system" />
        <mention id="GUM_interview_stardust-47" variable="s" concept="system" />
      </identchain>
      <identchain relationid="rel-44">
        <mention id="GUM_interview_stardust-48" variable="p" concept="person" />
        <mention id="GUM_interview_stardust-49" variable="h2" concept="he" />
      </identchain>
      <identchain relationid="rel-45">
        <mention id="GUM_interview_stardust-48" variable="e" concept="estimate-01" />
        <mention id="GUM_interview_stardust-49" variable="e" concept="estimate-01" />
      </identchain>
      <identchain relationid="rel-46">
        <mention id="GUM_interview_stardust-48" variable="n2" concept="number" />
        <mention id="GUM_interview_stardust-49" variable="n" concept="number" />
      </identchain>
      <identchain relationid="rel-47">
        <mention id="GUM_interview_stardust-49" variable="p" concept="particle" />
        <implicitrole id="GUM_interview_stardust-49" parentvariable="d" parentconcept="differ-02" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-48">
        <mention id="GUM_interview_stardust-51" variable="r3" concept="research-01" />
        <mention id="GUM_interview_stardust-52" variable="r" concept="research-01" />
      </identchain>
      <identchain relationid="rel-49">
        <mention id="GUM_interview_stardust-57" variable="s2" concept="site" />
        <mention id="GUM_interview_stardust-57" variable="i3" concept="it" />
        <mention id="GUM_interview_stardust-59" variable="w" concept="website" />
      </identchain>
      <identchain relationid="rel-50">
        <mention id="GUM_interview_stardust-57" variable="d" concept="demonstrate-01" />
        <mention id="GUM_interview_stardust-58" variable="d" concept="demo" />
        <mention id="GUM_interview_stardust-59" variable="t" concept="that" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
