<document>
  <sentences docid="GUM_vlog_covid">
    <amr id="GUM_vlog_covid-1" order="1" speaker="Jasmine Jae" />
    <amr id="GUM_vlog_covid-2" order="2" speaker="Jasmine Jae" />
    <amr id="GUM_vlog_covid-3" order="3" speaker="Jasmine Jae" />
    <amr id="GUM_vlog_covid-4" order="4" speaker="Jasmine Jae" />
    <amr id="GUM_vlog_covid-5" order="5" speaker="Jasmine Jae" />
    <amr id="GUM_vlog_covid-6" order="6" speaker="Jasmine Jae" />
    <amr id="GUM_vlog_covid-7" order="7" speaker="Jasmine Jae" />
    <amr id="GUM_vlog_covid-8" order="8" speaker="Jasmine Jae" />
    <amr id="GUM_vlog_covid-9" order="9" speaker="Jasmine Jae" />
    <amr id="GUM_vlog_covid-10" order="10" speaker="Jasmine Jae" />
    <amr id="GUM_vlog_covid-11" order="11" speaker="Jasmine Jae" />
    <amr id="GUM_vlog_covid-12" order="12" speaker="Jasmine Jae" />
    <amr id="GUM_vlog_covid-13" order="13" speaker="Jasmine Jae" />
    <amr id="GUM_vlog_covid-14" order="14" speaker="Jasmine Jae" />
    <amr id="GUM_vlog_covid-15" order="15" speaker="Jasmine Jae" />
    <amr id="GUM_vlog_covid-16" order="16" speaker="Jasmine Jae" />
    <amr id="GUM_vlog_covid-17" order="17" speaker="Jasmine Jae" />
    <amr id="GUM_vlog_covid-18" order="18" speaker="Jasmine Jae" />
    <amr id="GUM_vlog_covid-19" order="19" speaker="Jasmine Jae" />
    <amr id="GUM_vlog_covid-20" order="20" speaker="Jasmine Jae" />
    <amr id="GUM_vlog_covid-21" order="21" speaker="Jasmine Jae" />
    <amr id="GUM_vlog_covid-22" order="22" speaker="Jasmine Jae" />
    <amr id="GUM_vlog_covid-23" order="23" speaker="Jasmine Jae" />
    <amr id="GUM_vlog_covid-24" order="24" speaker="Jasmine Jae" />
    <amr id="GUM_vlog_covid-25" order="25" speaker="Jasmine Jae" />
    <amr id="GUM_vlog_covid-26" order="26" speaker="Jasmine Jae" />
    <amr id="GUM_vlog_covid-27" order="27" speaker="Jasmine Jae" />
    <amr id="GUM_vlog_covid-28" order="28" speaker="Jasmine Jae" />
    <amr id="GUM_vlog_covid-29" order="29" speaker="Jasmine Jae" />
    <amr id="GUM_vlog_covid-30" order="30" speaker="Jasmine Jae" />
    <amr id="GUM_vlog_covid-31" order="31" speaker="Jasmine Jae" />
    <amr id="GUM_vlog_covid-32" order="32" speaker="Jasmine Jae" />
    <amr id="GUM_vlog_covid-33" order="33" speaker="Jasmine Jae" />
    <amr id="GUM_vlog_covid-34" order="34" speaker="Jasmine Jae" />
    <amr id="GUM_vlog_covid-35" order="35" speaker="Jasmine Jae" />
    <amr id="GUM_vlog_covid-36" order="36" speaker="Jasmine Jae" />
    <amr id="GUM_vlog_covid-37" order="37" speaker="Jasmine Jae" />
    <amr id="GUM_vlog_covid-38" order="38" speaker="Jasmine Jae" />
    <amr id="GUM_vlog_covid-39" order="39" speaker="Jasmine Jae" />
    <amr id="GUM_vlog_covid-40" order="40" speaker="Jasmine Jae" />
    <amr id="GUM_vlog_covid-41" order="41" speaker="Jasmine Jae" />
    <amr id="GUM_vlog_covid-42" order="42" speaker="Jasmine Jae" />
    <amr id="GUM_vlog_covid-43" order="43" speaker="Jasmine Jae" />
    <amr id="GUM_vlog_covid-44" order="44" speaker="Jasmine Jae" />
    <amr id="GUM_vlog_covid-45" order="45" speaker="Jasmine Jae" />
    <amr id="GUM_vlog_covid-46" order="46" speaker="Jasmine Jae" />
    <amr id="GUM_vlog_covid-47" order="47" speaker="Jasmine Jae" />
    <amr id="GUM_vlog_covid-48" order="48" speaker="Jasmine Jae" />
    <amr id="GUM_vlog_covid-49" order="49" speaker="Jasmine Jae" />
    <amr id="GUM_vlog_covid-50" order="50" speaker="Jasmine Jae" />
    <amr id="GUM_vlog_covid-51" order="51" speaker="Jasmine Jae" />
    <amr id="GUM_vlog_covid-52" order="52" speaker="Jasmine Jae" />
    <amr id="GUM_vlog_covid-53" order="53" speaker="Jasmine Jae" />
    <amr id="GUM_vlog_covid-54" order="54" speaker="Jasmine Jae" />
    <amr id="GUM_vlog_covid-55" order="55" speaker="Jasmine Jae" />
    <amr id="GUM_vlog_covid-56" order="56" speaker="Jasmine Jae" />
    <amr id="GUM_vlog_covid-57" order="57" speaker="Jasmine Jae" />
    <amr id="GUM_vlog_covid-58" order="58" speaker="Jasmine Jae" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="GUM_vlog_covid-1" variable="e" concept="everyone" />
        <mention id="GUM_vlog_covid-2" variable="y" concept="you" />
        <mention id="GUM_vlog_covid-4" variable="y" concept="you" />
        <mention id="GUM_vlog_covid-6" variable="y2" concept="you" />
        <mention id="GUM_vlog_covid-6" variable="g2" concept="guy" />
        <mention id="GUM_vlog_covid-7" variable="y" concept="you" />
        <mention id="GUM_vlog_covid-9" variable="y" concept="you" />
        <mention id="GUM_vlog_covid-10" variable="y" concept="you" />
        <mention id="GUM_vlog_covid-17" variable="y" concept="you" />
        <mention id="GUM_vlog_covid-38" variable="y" concept="you" />
        <mention id="GUM_vlog_covid-42" variable="y" concept="you" />
        <mention id="GUM_vlog_covid-43" variable="y" concept="you" />
        <mention id="GUM_vlog_covid-48" variable="y" concept="you" />
        <mention id="GUM_vlog_covid-51" variable="g" concept="guy" />
        <mention id="GUM_vlog_covid-57" variable="y" concept="you" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="GUM_vlog_covid-2" variable="v" concept="video" />
        <mention id="GUM_vlog_covid-10" variable="v" concept="video" />
      </identchain>
      <identchain relationid="rel-2">
        <implicitrole id="GUM_vlog_covid-2" parentvariable="w" parentconcept="welcome-01" argument="ARG0" />
        <mention id="GUM_vlog_covid-3" variable="i" concept="i" />
        <mention id="GUM_vlog_covid-4" variable="i" concept="i" />
        <mention id="GUM_vlog_covid-5" variable="i" concept="i" />
        <mention id="GUM_vlog_covid-6" variable="i" concept="i" />
        <mention id="GUM_vlog_covid-7" variable="i" concept="i" />
        <mention id="GUM_vlog_covid-8" variable="i" concept="i" />
        <mention id="GUM_vlog_covid-9" variable="i" concept="i" />
        <mention id="GUM_vlog_covid-10" variable="i" concept="i" />
        <implicitrole id="GUM_vlog_covid-11" parentvariable="h3" parentconcept="hopeful-03" argument="ARG0" />
        <mention id="GUM_vlog_covid-12" variable="i" concept="i" />
        <mention id="GUM_vlog_covid-13" variable="i" concept="i" />
        <mention id="GUM_vlog_covid-14" variable="i" concept="i" />
        <mention id="GUM_vlog_covid-15" variable="i" concept="i" />
        <mention id="GUM_vlog_covid-16" variable="i" concept="i" />
        <mention id="GUM_vlog_covid-18" variable="i" concept="i" />
        <implicitrole id="GUM_vlog_covid-18" parentvariable="g" parentconcept="get-01" argument="ARG0" />
        <mention id="GUM_vlog_covid-20" variable="i" concept="i" />
        <mention id="GUM_vlog_covid-21" variable="i" concept="i" />
        <mention id="GUM_vlog_covid-22" variable="i" concept="i" />
        <mention id="GUM_vlog_covid-23" variable="i" concept="i" />
        <mention id="GUM_vlog_covid-25" variable="i" concept="i" />
        <mention id="GUM_vlog_covid-26" variable="i" concept="i" />
        <mention id="GUM_vlog_covid-27" variable="i" concept="i" />
        <mention id="GUM_vlog_covid-29" variable="i" concept="i" />
        <mention id="GUM_vlog_covid-30" variable="i" concept="i" />
        <mention id="GUM_vlog_covid-30" variable="i2" concept="i" />
        <mention id="GUM_vlog_covid-31" variable="i" concept="i" />
        <mention id="GUM_vlog_covid-32" variable="i" concept="i" />
        <mention id="GUM_vlog_covid-35" variable="i" concept="i" />
        <mention id="GUM_vlog_covid-37" variable="i2" concept="i" />
        <implicitrole id="GUM_vlog_covid-39" parentvariable="f" parentconcept="feel-01" argument="ARG0" />
        <mention id="GUM_vlog_covid-40" variable="i" concept="i" />
        <mention id="GUM_vlog_covid-41" variable="i" concept="i" />
        <mention id="GUM_vlog_covid-42" variable="i" concept="i" />
        <mention id="GUM_vlog_covid-43" variable="i" concept="i" />
        <mention id="GUM_vlog_covid-44" variable="i" concept="i" />
        <mention id="GUM_vlog_covid-45" variable="i" concept="i" />
        <mention id="GUM_vlog_covid-46" variable="i" concept="i" />
        <mention id="GUM_vlog_covid-47" variable="i" concept="i" />
        <mention id="GUM_vlog_covid-48" variable="i" concept="i" />
        <implicitrole id="GUM_vlog_covid-48" parentvariable="s5" parentconcept="smell-01" argument="ARG0" />
        <mention id="GUM_vlog_covid-49" variable="i" concept="i" />
        <implicitrole id="GUM_vlog_covid-49" parentvariable="c4" parentconcept="close-10" argument="ARG1" />
        <mention id="GUM_vlog_covid-50" variable="i" concept="i" />
        <mention id="GUM_vlog_covid-51" variable="i" concept="i" />
        <mention id="GUM_vlog_covid-53" variable="i" concept="i" />
        <mention id="GUM_vlog_covid-54" variable="i" concept="i" />
        <mention id="GUM_vlog_covid-55" variable="i" concept="i" />
        <mention id="GUM_vlog_covid-57" variable="i" concept="i" />
        <mention id="GUM_vlog_covid-58" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="GUM_vlog_covid-3" variable="p" concept="person" />
        <mention id="GUM_vlog_covid-3" variable="y" concept="you" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="GUM_vlog_covid-3" variable="h" concept="here" />
        <mention id="GUM_vlog_covid-3" variable="c" concept="channel" />
        <implicitrole id="GUM_vlog_covid-3" parentvariable="n" parentconcept="new-02" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="GUM_vlog_covid-4" variable="m" concept="media" />
        <mention id="GUM_vlog_covid-5" variable="s" concept="social-03" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="GUM_vlog_covid-6" variable="v" concept="video" />
        <mention id="GUM_vlog_covid-7" variable="v" concept="video" />
        <implicitrole id="GUM_vlog_covid-7" parentvariable="l" parentconcept="link-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="GUM_vlog_covid-6" variable="p" concept="person" />
        <mention id="GUM_vlog_covid-8" variable="d" concept="disease" />
        <mention id="GUM_vlog_covid-10" variable="d" concept="disease" />
        <mention id="GUM_vlog_covid-25" variable="v" concept="virus" />
        <implicitrole id="GUM_vlog_covid-29" parentvariable="t" parentconcept="test-01" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="GUM_vlog_covid-6" variable="e" concept="experience-01" />
        <mention id="GUM_vlog_covid-10" variable="e" concept="experience-01" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="GUM_vlog_covid-6" variable="u" concept="update-02" />
        <mention id="GUM_vlog_covid-10" variable="u" concept="update-02" />
        <mention id="GUM_vlog_covid-11" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="GUM_vlog_covid-7" variable="p" concept="person" />
        <implicitrole id="GUM_vlog_covid-7" parentvariable="w2" parentconcept="watch-01" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="GUM_vlog_covid-8" variable="t" concept="test-01" />
        <mention id="GUM_vlog_covid-29" variable="t" concept="test-01" />
        <mention id="GUM_vlog_covid-30" variable="t" concept="test-01" />
        <mention id="GUM_vlog_covid-30" variable="t2" concept="test-01" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="GUM_vlog_covid-8" variable="d2" concept="date-entity" />
        <mention id="GUM_vlog_covid-29" variable="d" concept="day" />
        <mention id="GUM_vlog_covid-30" variable="d" concept="date-entity" />
        <mention id="GUM_vlog_covid-30" variable="d4" concept="day" />
        <mention id="GUM_vlog_covid-42" variable="d" concept="day" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="GUM_vlog_covid-12" variable="s" concept="symptom" />
        <mention id="GUM_vlog_covid-18" variable="i2" concept="it" />
        <mention id="GUM_vlog_covid-27" variable="t" concept="throat" />
      </identchain>
      <identchain relationid="rel-14">
        <mention id="GUM_vlog_covid-14" variable="h" concept="hair" />
        <mention id="GUM_vlog_covid-16" variable="h" concept="hair" />
        <mention id="GUM_vlog_covid-18" variable="h" concept="hair" />
      </identchain>
      <identchain relationid="rel-15">
        <mention id="GUM_vlog_covid-14" variable="b" concept="bed" />
        <mention id="GUM_vlog_covid-16" variable="b" concept="bed" />
      </identchain>
      <identchain relationid="rel-16">
        <mention id="GUM_vlog_covid-14" variable="g" concept="go-02" />
        <mention id="GUM_vlog_covid-16" variable="g" concept="go-02" />
      </identchain>
      <identchain relationid="rel-17">
        <mention id="GUM_vlog_covid-14" variable="d" concept="dry-02" />
        <mention id="GUM_vlog_covid-18" variable="d" concept="dry-02" />
      </identchain>
      <identchain relationid="rel-18">
        <mention id="GUM_vlog_covid-18" variable="a" concept="assume-02" />
        <mention id="GUM_vlog_covid-19" variable="e" concept="event" />
      </identchain>
      <identchain relationid="rel-19">
        <mention id="GUM_vlog_covid-20" variable="d" concept="day" />
        <mention id="GUM_vlog_covid-20" variable="d2" concept="date-entity" />
        <mention id="GUM_vlog_covid-26" variable="d" concept="date-entity" />
      </identchain>
      <identchain relationid="rel-20">
        <mention id="GUM_vlog_covid-21" variable="p" concept="person" />
        <mention id="GUM_vlog_covid-22" variable="s2" concept="she" />
        <mention id="GUM_vlog_covid-23" variable="s" concept="she" />
        <mention id="GUM_vlog_covid-25" variable="s" concept="she" />
        <mention id="GUM_vlog_covid-28" variable="s" concept="she" />
      </identchain>
      <identchain relationid="rel-21">
        <mention id="GUM_vlog_covid-21" variable="t" concept="test-01" />
        <implicitrole id="GUM_vlog_covid-28" parentvariable="r" parentconcept="result-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-22">
        <mention id="GUM_vlog_covid-22" variable="c" concept="car" />
        <mention id="GUM_vlog_covid-24" variable="c" concept="car" />
        <implicitrole id="GUM_vlog_covid-24" parentvariable="d" parentconcept="drive-01" argument="ARG1" />
        <implicitrole id="GUM_vlog_covid-24" parentvariable="d2" parentconcept="drive-01" argument="ARG1" />
        <mention id="GUM_vlog_covid-25" variable="c2" concept="car" />
      </identchain>
      <identchain relationid="rel-23">
        <mention id="GUM_vlog_covid-23" variable="m" concept="mask" />
        <mention id="GUM_vlog_covid-25" variable="m2" concept="mask" />
      </identchain>
      <identchain relationid="rel-24">
        <mention id="GUM_vlog_covid-23" variable="w" concept="wear-01" />
        <mention id="GUM_vlog_covid-25" variable="w2" concept="wear-01" />
      </identchain>
      <identchain relationid="rel-25">
        <mention id="GUM_vlog_covid-24" variable="p2" concept="period" />
        <mention id="GUM_vlog_covid-24" variable="a4" concept="about" />
        <mention id="GUM_vlog_covid-25" variable="t" concept="temporal-quantity" />
      </identchain>
      <identchain relationid="rel-26">
        <mention id="GUM_vlog_covid-30" variable="d2" concept="date-entity" />
        <mention id="GUM_vlog_covid-30" variable="d3" concept="date-entity" />
        <mention id="GUM_vlog_covid-31" variable="d" concept="date-entity" />
      </identchain>
      <identchain relationid="rel-27">
        <mention id="GUM_vlog_covid-30" variable="f" concept="fever" />
        <mention id="GUM_vlog_covid-32" variable="f" concept="fever" />
      </identchain>
      <identchain relationid="rel-28">
        <mention id="GUM_vlog_covid-35" variable="d" concept="day" />
        <mention id="GUM_vlog_covid-41" variable="d" concept="day" />
      </identchain>
      <identchain relationid="rel-29">
        <mention id="GUM_vlog_covid-35" variable="s" concept="sinus" />
        <mention id="GUM_vlog_covid-37" variable="h" concept="here" />
        <mention id="GUM_vlog_covid-40" variable="t" concept="there" />
      </identchain>
      <identchain relationid="rel-30">
        <mention id="GUM_vlog_covid-36" variable="i" concept="it" />
        <mention id="GUM_vlog_covid-37" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-31">
        <mention id="GUM_vlog_covid-38" variable="p" concept="possible-01" />
        <mention id="GUM_vlog_covid-39" variable="t" concept="that" />
      </identchain>
      <identchain relationid="rel-32">
        <mention id="GUM_vlog_covid-39" variable="f" concept="feel-01" />
        <mention id="GUM_vlog_covid-40" variable="f" concept="feel-01" />
      </identchain>
      <identchain relationid="rel-33">
        <mention id="GUM_vlog_covid-42" variable="h" concept="heighten-01" />
        <mention id="GUM_vlog_covid-45" variable="t" concept="that" />
        <mention id="GUM_vlog_covid-46" variable="t" concept="there" />
        <mention id="GUM_vlog_covid-46" variable="h" concept="heighten-01" />
      </identchain>
      <identchain relationid="rel-34">
        <mention id="GUM_vlog_covid-46" variable="a4" concept="and" />
        <mention id="GUM_vlog_covid-47" variable="a" concept="and" />
      </identchain>
      <identchain relationid="rel-35">
        <mention id="GUM_vlog_covid-48" variable="c4" concept="capable-01" />
        <mention id="GUM_vlog_covid-50" variable="c2" concept="capable-01" />
      </identchain>
      <identchain relationid="rel-36">
        <mention id="GUM_vlog_covid-48" variable="c" concept="candle" />
        <mention id="GUM_vlog_covid-48" variable="t2" concept="that" />
        <mention id="GUM_vlog_covid-49" variable="c5" concept="candle" />
        <implicitrole id="GUM_vlog_covid-49" parentvariable="c4" parentconcept="close-10" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-37">
        <mention id="GUM_vlog_covid-51" variable="p" concept="publication" />
        <mention id="GUM_vlog_covid-52" variable="t" concept="that" />
      </identchain>
      <identchain relationid="rel-38">
        <mention id="GUM_vlog_covid-56" variable="i" concept="it" />
        <mention id="GUM_vlog_covid-56" variable="i2" concept="it" />
      </identchain>
      <identchain relationid="rel-39">
        <mention id="GUM_vlog_covid-56" variable="d" concept="distinguish-01" />
        <mention id="GUM_vlog_covid-56" variable="t3" concept="that" />
      </identchain>
      <identchain relationid="rel-40">
        <mention id="GUM_vlog_covid-57" variable="a" concept="and" />
        <mention id="GUM_vlog_covid-58" variable="i2" concept="it" />
      </identchain>
      <identchain relationid="rel-41">
        <mention id="GUM_vlog_covid-57" variable="m2" concept="make-01" />
        <implicitrole id="GUM_vlog_covid-57" parentvariable="s" parentconcept="see-01" argument="ARG1" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
