<document>
  <sentences docid="GUM_speech_telescope">
    <amr id="GUM_speech_telescope-1" order="1" />
    <amr id="GUM_speech_telescope-2" order="2" />
    <amr id="GUM_speech_telescope-3" order="3" />
    <amr id="GUM_speech_telescope-4" order="4" />
    <amr id="GUM_speech_telescope-5" order="5" />
    <amr id="GUM_speech_telescope-6" order="6" />
    <amr id="GUM_speech_telescope-7" order="7" speaker="Kamala Harris" />
    <amr id="GUM_speech_telescope-8" order="8" speaker="Kamala Harris" />
    <amr id="GUM_speech_telescope-9" order="9" speaker="Kamala Harris" />
    <amr id="GUM_speech_telescope-10" order="10" speaker="Kamala Harris" />
    <amr id="GUM_speech_telescope-11" order="11" speaker="Kamala Harris" />
    <amr id="GUM_speech_telescope-12" order="12" speaker="Kamala Harris" />
    <amr id="GUM_speech_telescope-13" order="13" speaker="Kamala Harris" />
    <amr id="GUM_speech_telescope-14" order="14" speaker="Kamala Harris" />
    <amr id="GUM_speech_telescope-15" order="15" speaker="Kamala Harris" />
    <amr id="GUM_speech_telescope-16" order="16" speaker="Kamala Harris" />
    <amr id="GUM_speech_telescope-17" order="17" speaker="Kamala Harris" />
    <amr id="GUM_speech_telescope-18" order="18" speaker="Kamala Harris" />
    <amr id="GUM_speech_telescope-19" order="19" speaker="Kamala Harris" />
    <amr id="GUM_speech_telescope-20" order="20" speaker="Kamala Harris" />
    <amr id="GUM_speech_telescope-21" order="21" speaker="Kamala Harris" />
    <amr id="GUM_speech_telescope-22" order="22" speaker="Kamala Harris" />
    <amr id="GUM_speech_telescope-23" order="23" speaker="Kamala Harris" />
    <amr id="GUM_speech_telescope-24" order="24" speaker="Kamala Harris" />
    <amr id="GUM_speech_telescope-25" order="25" speaker="Kamala Harris" />
    <amr id="GUM_speech_telescope-26" order="26" speaker="Kamala Harris" />
    <amr id="GUM_speech_telescope-27" order="27" speaker="Kamala Harris" />
    <amr id="GUM_speech_telescope-28" order="28" speaker="Kamala Harris" />
    <amr id="GUM_speech_telescope-29" order="29" />
    <amr id="GUM_speech_telescope-30" order="30" speaker="Joseph Biden" />
    <amr id="GUM_speech_telescope-31" order="31" speaker="Joseph Biden" />
    <amr id="GUM_speech_telescope-32" order="32" speaker="Joseph Biden" />
    <amr id="GUM_speech_telescope-33" order="33" speaker="Joseph Biden" />
    <amr id="GUM_speech_telescope-34" order="34" speaker="Joseph Biden" />
    <amr id="GUM_speech_telescope-35" order="35" speaker="Joseph Biden" />
    <amr id="GUM_speech_telescope-36" order="36" speaker="Joseph Biden" />
    <amr id="GUM_speech_telescope-37" order="37" speaker="Joseph Biden" />
    <amr id="GUM_speech_telescope-38" order="38" speaker="Joseph Biden" />
    <amr id="GUM_speech_telescope-39" order="39" speaker="Joseph Biden" />
    <amr id="GUM_speech_telescope-40" order="40" speaker="Joseph Biden" />
    <amr id="GUM_speech_telescope-41" order="41" speaker="Joseph Biden" />
    <amr id="GUM_speech_telescope-42" order="42" speaker="Joseph Biden" />
    <amr id="GUM_speech_telescope-43" order="43" speaker="Joseph Biden" />
    <amr id="GUM_speech_telescope-44" order="44" speaker="Joseph Biden" />
    <amr id="GUM_speech_telescope-45" order="45" speaker="Joseph Biden" />
    <amr id="GUM_speech_telescope-46" order="46" speaker="Joseph Biden" />
    <amr id="GUM_speech_telescope-47" order="47" speaker="Joseph Biden" />
    <amr id="GUM_speech_telescope-48" order="48" speaker="Joseph Biden" />
    <amr id="GUM_speech_telescope-49" order="49" speaker="Joseph Biden" />
    <amr id="GUM_speech_telescope-50" order="50" speaker="Joseph Biden" />
    <amr id="GUM_speech_telescope-51" order="51" speaker="Joseph Biden" />
    <amr id="GUM_speech_telescope-52" order="52" speaker="Joseph Biden" />
    <amr id="GUM_speech_telescope-53" order="53" speaker="Joseph Biden" />
    <amr id="GUM_speech_telescope-54" order="54" speaker="Joseph Biden" />
    <amr id="GUM_speech_telescope-55" order="55" speaker="Joseph Biden" />
    <amr id="GUM_speech_telescope-56" order="56" speaker="Joseph Biden" />
    <amr id="GUM_speech_telescope-57" order="57" speaker="Joseph Biden" />
    <amr id="GUM_speech_telescope-58" order="58" speaker="Joseph Biden" />
    <amr id="GUM_speech_telescope-59" order="59" speaker="Joseph Biden" />
    <amr id="GUM_speech_telescope-60" order="60" speaker="Joseph Biden" />
    <amr id="GUM_speech_telescope-61" order="61" speaker="Joseph Biden" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="GUM_speech_telescope-1" variable="p" concept="person" />
        <mention id="GUM_speech_telescope-11" variable="p" concept="person" />
        <mention id="GUM_speech_telescope-13" variable="p" concept="person" />
        <mention id="GUM_speech_telescope-28" variable="p" concept="person" />
        <mention id="GUM_speech_telescope-28" variable="p4" concept="person" />
        <mention id="GUM_speech_telescope-29" variable="p" concept="person" />
        <mention id="GUM_speech_telescope-31" variable="i" concept="i" />
        <mention id="GUM_speech_telescope-33" variable="i" concept="i" />
        <mention id="GUM_speech_telescope-34" variable="i" concept="i" />
        <mention id="GUM_speech_telescope-34" variable="i2" concept="i" />
        <implicitrole id="GUM_speech_telescope-35" parentvariable="h" parentconcept="have-rel-role-91" argument="ARG1" />
        <mention id="GUM_speech_telescope-36" variable="i" concept="i" />
        <mention id="GUM_speech_telescope-39" variable="i" concept="i" />
        <mention id="GUM_speech_telescope-42" variable="i2" concept="i" />
        <mention id="GUM_speech_telescope-43" variable="i" concept="i" />
        <mention id="GUM_speech_telescope-46" variable="i" concept="i" />
        <mention id="GUM_speech_telescope-57" variable="i" concept="i" />
        <mention id="GUM_speech_telescope-60" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="GUM_speech_telescope-1" variable="p3" concept="person" />
        <mention id="GUM_speech_telescope-6" variable="p" concept="person" />
        <mention id="GUM_speech_telescope-7" variable="i" concept="i" />
        <mention id="GUM_speech_telescope-8" variable="i" concept="i" />
        <implicitrole id="GUM_speech_telescope-9" parentvariable="s" parentconcept="say-01" argument="ARG0" />
        <mention id="GUM_speech_telescope-10" variable="i" concept="i" />
        <mention id="GUM_speech_telescope-11" variable="i" concept="i" />
        <implicitrole id="GUM_speech_telescope-12" parentvariable="j" parentconcept="join-01" argument="ARG0" />
        <mention id="GUM_speech_telescope-13" variable="i" concept="i" />
        <mention id="GUM_speech_telescope-15" variable="i" concept="i" />
        <mention id="GUM_speech_telescope-16" variable="i" concept="i" />
        <mention id="GUM_speech_telescope-28" variable="i" concept="i" />
        <mention id="GUM_speech_telescope-33" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="GUM_speech_telescope-1" variable="i" concept="image" />
        <mention id="GUM_speech_telescope-26" variable="i" concept="image" />
        <mention id="GUM_speech_telescope-53" variable="i" concept="image" />
        <mention id="GUM_speech_telescope-54" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="GUM_speech_telescope-1" variable="b2" concept="bridge" />
        <mention id="GUM_speech_telescope-21" variable="b" concept="bridge" />
        <mention id="GUM_speech_telescope-22" variable="i" concept="it" />
        <mention id="GUM_speech_telescope-25" variable="t" concept="telescope" />
        <mention id="GUM_speech_telescope-39" variable="t" concept="telescope" />
        <implicitrole id="GUM_speech_telescope-39" parentvariable="u" parentconcept="unfold-01" argument="ARG1" />
        <implicitrole id="GUM_speech_telescope-39" parentvariable="d4" parentconcept="deploy-01" argument="ARG0" />
        <mention id="GUM_speech_telescope-40" variable="i" concept="it" />
        <mention id="GUM_speech_telescope-41" variable="w2" concept="window" />
        <mention id="GUM_speech_telescope-49" variable="t" concept="telescope" />
        <mention id="GUM_speech_telescope-50" variable="i" concept="it" />
        <mention id="GUM_speech_telescope-51" variable="i" concept="it" />
        <mention id="GUM_speech_telescope-61" variable="t" concept="telescope" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="GUM_speech_telescope-1" variable="b" concept="brief-01" />
        <mention id="GUM_speech_telescope-31" variable="m" concept="meet-03" />
      </identchain>
      <identchain relationid="rel-5">
        <implicitrole id="GUM_speech_telescope-1" parentvariable="h" parentconcept="have-org-role-91" argument="ARG1" />
        <implicitrole id="GUM_speech_telescope-1" parentvariable="h2" parentconcept="have-org-role-91" argument="ARG1" />
        <implicitrole id="GUM_speech_telescope-6" parentvariable="h" parentconcept="have-org-role-91" argument="ARG1" />
        <implicitrole id="GUM_speech_telescope-11" parentvariable="h" parentconcept="have-org-role-91" argument="ARG1" />
        <mention id="GUM_speech_telescope-26" variable="n" concept="nation" />
        <mention id="GUM_speech_telescope-27" variable="c2" concept="country" />
        <implicitrole id="GUM_speech_telescope-27" parentvariable="p2" parentconcept="partner-01" argument="ARG0" />
        <mention id="GUM_speech_telescope-28" variable="c" concept="country" />
        <mention id="GUM_speech_telescope-28" variable="c2" concept="country" />
        <implicitrole id="GUM_speech_telescope-29" parentvariable="h" parentconcept="have-org-role-91" argument="ARG1" />
        <implicitrole id="GUM_speech_telescope-33" parentvariable="h" parentconcept="have-org-role-91" argument="ARG1" />
        <mention id="GUM_speech_telescope-48" variable="c" concept="country" />
        <mention id="GUM_speech_telescope-49" variable="c" concept="country" />
        <mention id="GUM_speech_telescope-50" variable="c" concept="country" />
        <implicitrole id="GUM_speech_telescope-52" parentvariable="g2" parentconcept="govern-01" argument="ARG1" />
        <mention id="GUM_speech_telescope-53" variable="c" concept="country" />
        <mention id="GUM_speech_telescope-54" variable="c" concept="country" />
        <mention id="GUM_speech_telescope-58" variable="c" concept="country" />
        <mention id="GUM_speech_telescope-60" variable="n2" concept="nation" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="GUM_speech_telescope-2" variable="d" concept="date-entity" />
        <mention id="GUM_speech_telescope-16" variable="t" concept="today" />
        <mention id="GUM_speech_telescope-26" variable="t2" concept="today" />
        <mention id="GUM_speech_telescope-32" variable="t" concept="today" />
        <mention id="GUM_speech_telescope-41" variable="t2" concept="today" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="GUM_speech_telescope-7" variable="y" concept="you" />
        <mention id="GUM_speech_telescope-8" variable="y" concept="you" />
        <mention id="GUM_speech_telescope-9" variable="e2" concept="everyone" />
        <mention id="GUM_speech_telescope-10" variable="y" concept="you" />
        <mention id="GUM_speech_telescope-11" variable="y" concept="you" />
        <mention id="GUM_speech_telescope-12" variable="y" concept="you" />
        <implicitrole id="GUM_speech_telescope-28" parentvariable="i2" parentconcept="introduce-01" argument="ARG2" />
        <mention id="GUM_speech_telescope-30" variable="y" concept="you" />
        <mention id="GUM_speech_telescope-31" variable="w" concept="we" />
        <mention id="GUM_speech_telescope-43" variable="w2" concept="we" />
        <mention id="GUM_speech_telescope-61" variable="w" concept="we" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="GUM_speech_telescope-11" variable="a" concept="and" />
        <mention id="GUM_speech_telescope-15" variable="w" concept="we" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="GUM_speech_telescope-12" variable="m2" concept="multiple" />
        <mention id="GUM_speech_telescope-18" variable="m2" concept="multiple" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="GUM_speech_telescope-13" variable="w" concept="we" />
        <mention id="GUM_speech_telescope-14" variable="w" concept="we" />
        <mention id="GUM_speech_telescope-27" variable="w" concept="we" />
        <mention id="GUM_speech_telescope-28" variable="w" concept="we" />
        <mention id="GUM_speech_telescope-34" variable="w" concept="we" />
        <mention id="GUM_speech_telescope-54" variable="p" concept="person" />
        <mention id="GUM_speech_telescope-54" variable="w" concept="we" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="GUM_speech_telescope-14" variable="p" concept="person" />
        <mention id="GUM_speech_telescope-34" variable="p" concept="person" />
        <mention id="GUM_speech_telescope-35" variable="p" concept="person" />
        <mention id="GUM_speech_telescope-36" variable="y" concept="you" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="GUM_speech_telescope-14" variable="g" concept="government-organization" />
        <implicitrole id="GUM_speech_telescope-14" parentvariable="a2" parentconcept="administrate-01" argument="ARG1" />
        <mention id="GUM_speech_telescope-15" variable="g2" concept="government-organization" />
        <mention id="GUM_speech_telescope-19" variable="g" concept="government-organization" />
        <mention id="GUM_speech_telescope-34" variable="g" concept="government-organization" />
        <mention id="GUM_speech_telescope-51" variable="g" concept="government-organization" />
        <implicitrole id="GUM_speech_telescope-51" parentvariable="l" parentconcept="launch-01" argument="ARG0" />
        <mention id="GUM_speech_telescope-60" variable="g" concept="government-organization" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="GUM_speech_telescope-14" variable="p2" concept="person" />
        <mention id="GUM_speech_telescope-37" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-14">
        <mention id="GUM_speech_telescope-14" variable="g2" concept="government-organization" />
        <mention id="GUM_speech_telescope-37" variable="g2" concept="government-organization" />
      </identchain>
      <identchain relationid="rel-15">
        <mention id="GUM_speech_telescope-16" variable="g" concept="government-organization" />
        <mention id="GUM_speech_telescope-33" variable="g" concept="government-organization" />
      </identchain>
      <identchain relationid="rel-16">
        <mention id="GUM_speech_telescope-16" variable="w" concept="we" />
        <mention id="GUM_speech_telescope-18" variable="w" concept="we" />
        <mention id="GUM_speech_telescope-19" variable="w" concept="we" />
        <mention id="GUM_speech_telescope-20" variable="w" concept="we" />
        <mention id="GUM_speech_telescope-21" variable="w" concept="we" />
        <mention id="GUM_speech_telescope-22" variable="w" concept="we" />
        <mention id="GUM_speech_telescope-24" variable="w" concept="we" />
        <mention id="GUM_speech_telescope-26" variable="w" concept="we" />
        <mention id="GUM_speech_telescope-40" variable="w2" concept="we" />
        <mention id="GUM_speech_telescope-41" variable="w" concept="we" />
        <mention id="GUM_speech_telescope-51" variable="w" concept="we" />
        <mention id="GUM_speech_telescope-55" variable="w" concept="we" />
        <mention id="GUM_speech_telescope-56" variable="w" concept="we" />
      </identchain>
      <identchain relationid="rel-17">
        <mention id="GUM_speech_telescope-16" variable="u" concept="universe" />
        <mention id="GUM_speech_telescope-19" variable="u2" concept="universe" />
        <mention id="GUM_speech_telescope-22" variable="u" concept="universe" />
        <mention id="GUM_speech_telescope-39" variable="c2" concept="cosmos" />
        <mention id="GUM_speech_telescope-40" variable="u" concept="universe" />
        <mention id="GUM_speech_telescope-46" variable="u" concept="universe" />
      </identchain>
      <identchain relationid="rel-18">
        <mention id="GUM_speech_telescope-16" variable="e2" concept="explore-01" />
        <mention id="GUM_speech_telescope-48" variable="e" concept="explore-01" />
      </identchain>
      <identchain relationid="rel-19">
        <mention id="GUM_speech_telescope-17" variable="s" concept="sky" />
        <mention id="GUM_speech_telescope-18" variable="s" concept="sky" />
        <mention id="GUM_speech_telescope-27" variable="h2" concept="heaven" />
      </identchain>
      <identchain relationid="rel-20">
        <mention id="GUM_speech_telescope-17" variable="h" concept="human" />
        <mention id="GUM_speech_telescope-25" variable="h" concept="humanity" />
        <mention id="GUM_speech_telescope-27" variable="h" concept="humankind" />
        <mention id="GUM_speech_telescope-48" variable="h" concept="humanity" />
      </identchain>
      <identchain relationid="rel-21">
        <mention id="GUM_speech_telescope-19" variable="w3" concept="work-of-art" />
        <mention id="GUM_speech_telescope-21" variable="s" concept="spaceship" />
      </identchain>
      <identchain relationid="rel-22">
        <mention id="GUM_speech_telescope-19" variable="s2" concept="star" />
        <mention id="GUM_speech_telescope-41" variable="s2" concept="star" />
        <mention id="GUM_speech_telescope-44" variable="s" concept="star" />
      </identchain>
      <identchain relationid="rel-23">
        <mention id="GUM_speech_telescope-19" variable="p2" concept="planet" />
        <mention id="GUM_speech_telescope-39" variable="p2" concept="planet" />
        <mention id="GUM_speech_telescope-51" variable="p4" concept="planet" />
      </identchain>
      <identchain relationid="rel-24">
        <mention id="GUM_speech_telescope-21" variable="s3" concept="space" />
        <mention id="GUM_speech_telescope-24" variable="s2" concept="space" />
        <mention id="GUM_speech_telescope-34" variable="s" concept="space" />
        <mention id="GUM_speech_telescope-48" variable="s2" concept="space" />
      </identchain>
      <identchain relationid="rel-25">
        <mention id="GUM_speech_telescope-22" variable="e" concept="enhance-01" />
        <mention id="GUM_speech_telescope-23" variable="t" concept="this" />
        <mention id="GUM_speech_telescope-24" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-26">
        <mention id="GUM_speech_telescope-23" variable="p" concept="partner-01" />
        <mention id="GUM_speech_telescope-49" variable="c4" concept="collaborate-01" />
        <mention id="GUM_speech_telescope-50" variable="p" concept="partner-01" />
      </identchain>
      <identchain relationid="rel-27">
        <mention id="GUM_speech_telescope-26" variable="p" concept="person" />
        <mention id="GUM_speech_telescope-27" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-28">
        <mention id="GUM_speech_telescope-26" variable="p2" concept="project" />
        <implicitrole id="GUM_speech_telescope-26" parentvariable="w2" parentconcept="work-01" argument="ARG1" />
        <mention id="GUM_speech_telescope-27" variable="e2" concept="endeavor-01" />
        <implicitrole id="GUM_speech_telescope-27" parentvariable="b" parentconcept="benefit-01" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-29">
        <mention id="GUM_speech_telescope-27" variable="e" concept="embark-01" />
        <mention id="GUM_speech_telescope-27" variable="p" concept="process-02" />
      </identchain>
      <identchain relationid="rel-30">
        <mention id="GUM_speech_telescope-27" variable="i" concept="innovate-01" />
        <mention id="GUM_speech_telescope-28" variable="i3" concept="innovate-01" />
      </identchain>
      <identchain relationid="rel-31">
        <mention id="GUM_speech_telescope-39" variable="w" concept="world" />
        <mention id="GUM_speech_telescope-48" variable="w" concept="world" />
        <mention id="GUM_speech_telescope-49" variable="w" concept="world" />
        <mention id="GUM_speech_telescope-53" variable="w" concept="world" />
      </identchain>
      <identchain relationid="rel-32">
        <mention id="GUM_speech_telescope-40" variable="h" concept="history" />
        <mention id="GUM_speech_telescope-46" variable="h2" concept="history" />
      </identchain>
      <identchain relationid="rel-33">
        <mention id="GUM_speech_telescope-41" variable="l" concept="light" />
        <mention id="GUM_speech_telescope-41" variable="l2" concept="light" />
      </identchain>
      <identchain relationid="rel-34">
        <mention id="GUM_speech_telescope-43" variable="t4" concept="this" />
        <mention id="GUM_speech_telescope-48" variable="i" concept="image" />
        <mention id="GUM_speech_telescope-61" variable="i" concept="image" />
      </identchain>
      <identchain relationid="rel-35">
        <mention id="GUM_speech_telescope-46" variable="b" concept="before" />
        <mention id="GUM_speech_telescope-47" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-36">
        <mention id="GUM_speech_telescope-48" variable="s" concept="science" />
        <mention id="GUM_speech_telescope-52" variable="s" concept="science" />
      </identchain>
      <identchain relationid="rel-37">
        <mention id="GUM_speech_telescope-48" variable="t" concept="technology" />
        <mention id="GUM_speech_telescope-52" variable="t2" concept="technology" />
      </identchain>
      <identchain relationid="rel-38">
        <mention id="GUM_speech_telescope-49" variable="w2" concept="we" />
        <mention id="GUM_speech_telescope-60" variable="w2" concept="we" />
      </identchain>
      <identchain relationid="rel-39">
        <mention id="GUM_speech_telescope-51" variable="s" concept="show-01" />
        <mention id="GUM_speech_telescope-52" variable="t" concept="that" />
      </identchain>
      <identchain relationid="rel-40">
        <mention id="GUM_speech_telescope-52" variable="g" concept="government-organization" />
        <mention id="GUM_speech_telescope-52" variable="w" concept="we" />
      </identchain>
      <identchain relationid="rel-41">
        <mention id="GUM_speech_telescope-52" variable="a2" concept="and" />
        <implicitrole id="GUM_speech_telescope-52" parentvariable="i" parentconcept="invest-01" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-42">
        <mention id="GUM_speech_telescope-54" variable="c3" concept="capacity" />
        <mention id="GUM_speech_telescope-54" variable="c4" concept="capacity" />
      </identchain>
      <identchain relationid="rel-43">
        <mention id="GUM_speech_telescope-54" variable="n2" concept="nothing" />
        <mention id="GUM_speech_telescope-54" variable="n3" concept="nothing" />
      </identchain>
      <identchain relationid="rel-44">
        <mention id="GUM_speech_telescope-57" variable="i2" concept="it" />
        <mention id="GUM_speech_telescope-58" variable="d" concept="define-01" />
      </identchain>
      <identchain relationid="rel-45">
        <mention id="GUM_speech_telescope-58" variable="p" concept="possible-01" />
        <mention id="GUM_speech_telescope-59" variable="p" concept="possible-01" />
        <mention id="GUM_speech_telescope-60" variable="p" concept="possible-01" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
