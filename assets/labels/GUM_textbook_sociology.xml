<document>
  <sentences docid="GUM_textbook_sociology">
    <amr id="GUM_textbook_sociology-1" order="1" />
    <amr id="GUM_textbook_sociology-2" order="2" />
    <amr id="GUM_textbook_sociology-3" order="3" />
    <amr id="GUM_textbook_sociology-4" order="4" />
    <amr id="GUM_textbook_sociology-5" order="5" />
    <amr id="GUM_textbook_sociology-6" order="6" />
    <amr id="GUM_textbook_sociology-7" order="7" />
    <amr id="GUM_textbook_sociology-8" order="8" />
    <amr id="GUM_textbook_sociology-9" order="9" />
    <amr id="GUM_textbook_sociology-10" order="10" />
    <amr id="GUM_textbook_sociology-11" order="11" />
    <amr id="GUM_textbook_sociology-12" order="12" />
    <amr id="GUM_textbook_sociology-13" order="13" />
    <amr id="GUM_textbook_sociology-14" order="14" />
    <amr id="GUM_textbook_sociology-15" order="15" />
    <amr id="GUM_textbook_sociology-16" order="16" />
    <amr id="GUM_textbook_sociology-17" order="17" />
    <amr id="GUM_textbook_sociology-18" order="18" />
    <amr id="GUM_textbook_sociology-19" order="19" />
    <amr id="GUM_textbook_sociology-20" order="20" />
    <amr id="GUM_textbook_sociology-21" order="21" />
    <amr id="GUM_textbook_sociology-22" order="22" />
    <amr id="GUM_textbook_sociology-23" order="23" />
    <amr id="GUM_textbook_sociology-24" order="24" />
    <amr id="GUM_textbook_sociology-25" order="25" />
    <amr id="GUM_textbook_sociology-26" order="26" />
    <amr id="GUM_textbook_sociology-27" order="27" />
    <amr id="GUM_textbook_sociology-28" order="28" />
    <amr id="GUM_textbook_sociology-29" order="29" />
    <amr id="GUM_textbook_sociology-30" order="30" />
    <amr id="GUM_textbook_sociology-31" order="31" />
    <amr id="GUM_textbook_sociology-32" order="32" />
    <amr id="GUM_textbook_sociology-33" order="33" />
    <amr id="GUM_textbook_sociology-34" order="34" />
    <amr id="GUM_textbook_sociology-35" order="35" />
    <amr id="GUM_textbook_sociology-36" order="36" />
    <amr id="GUM_textbook_sociology-37" order="37" />
    <amr id="GUM_textbook_sociology-38" order="38" />
    <amr id="GUM_textbook_sociology-39" order="39" />
    <amr id="GUM_textbook_sociology-40" order="40" />
    <amr id="GUM_textbook_sociology-41" order="41" />
    <amr id="GUM_textbook_sociology-42" order="42" />
    <amr id="GUM_textbook_sociology-43" order="43" />
    <amr id="GUM_textbook_sociology-44" order="44" />
    <amr id="GUM_textbook_sociology-45" order="45" />
    <amr id="GUM_textbook_sociology-46" order="46" />
    <amr id="GUM_textbook_sociology-47" order="47" />
    <amr id="GUM_textbook_sociology-48" order="48" />
    <amr id="GUM_textbook_sociology-49" order="49" />
    <amr id="GUM_textbook_sociology-50" order="50" />
    <amr id="GUM_textbook_sociology-51" order="51" />
    <amr id="GUM_textbook_sociology-52" order="52" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="GUM_textbook_sociology-1" variable="e" concept="ethnocentrism" />
        <mention id="GUM_textbook_sociology-12" variable="e2" concept="ethnocentrism" />
        <mention id="GUM_textbook_sociology-13" variable="e" concept="ethnocentrism" />
        <mention id="GUM_textbook_sociology-13" variable="t" concept="term" />
        <implicitrole id="GUM_textbook_sociology-15" parentvariable="e" parentconcept="exemplify-01" argument="ARG1" />
        <mention id="GUM_textbook_sociology-17" variable="e2" concept="ethnocentrism" />
        <mention id="GUM_textbook_sociology-20" variable="e" concept="ethnocentrism" />
        <implicitrole id="GUM_textbook_sociology-20" parentvariable="c3" parentconcept="cause-01" argument="ARG0" />
        <mention id="GUM_textbook_sociology-26" variable="e" concept="ethnocentrism" />
        <mention id="GUM_textbook_sociology-49" variable="e2" concept="ethnocentrism" />
        <mention id="GUM_textbook_sociology-50" variable="e" concept="ethnocentrism" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="GUM_textbook_sociology-1" variable="r" concept="relativism" />
        <mention id="GUM_textbook_sociology-43" variable="r" concept="relativism" />
        <mention id="GUM_textbook_sociology-44" variable="r" concept="relativism" />
        <mention id="GUM_textbook_sociology-45" variable="r2" concept="relativism" />
        <mention id="GUM_textbook_sociology-48" variable="r" concept="relativism" />
        <mention id="GUM_textbook_sociology-49" variable="r2" concept="relativism" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="GUM_textbook_sociology-2" variable="d" concept="differ-02" />
        <mention id="GUM_textbook_sociology-33" variable="d" concept="differ-02" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="GUM_textbook_sociology-2" variable="h" concept="have-degree-91" />
        <implicitrole id="GUM_textbook_sociology-3" parentvariable="e" parentconcept="exemplify-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="GUM_textbook_sociology-7" variable="m" concept="mug" />
        <implicitrole id="GUM_textbook_sociology-7" parentvariable="d" parentconcept="drink-01" argument="ARG2" />
        <mention id="GUM_textbook_sociology-8" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="GUM_textbook_sociology-8" variable="c4" concept="country" />
        <mention id="GUM_textbook_sociology-11" variable="c" concept="country" />
        <mention id="GUM_textbook_sociology-15" variable="c" concept="country" />
        <mention id="GUM_textbook_sociology-30" variable="c4" concept="country" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="GUM_textbook_sociology-8" variable="c2" concept="country" />
        <mention id="GUM_textbook_sociology-15" variable="c2" concept="country" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="GUM_textbook_sociology-11" variable="a" concept="and" />
        <mention id="GUM_textbook_sociology-12" variable="a" concept="attitude" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="GUM_textbook_sociology-13" variable="c" concept="culture" />
        <mention id="GUM_textbook_sociology-19" variable="c" concept="culture" />
        <mention id="GUM_textbook_sociology-44" variable="c2" concept="culture" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="GUM_textbook_sociology-15" variable="s2" concept="side" />
        <mention id="GUM_textbook_sociology-15" variable="s3" concept="side" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="GUM_textbook_sociology-16" variable="s" concept="someone" />
        <implicitrole id="GUM_textbook_sociology-16" parentvariable="s3" parentconcept="see-01" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="GUM_textbook_sociology-17" variable="w" concept="world-region" />
        <mention id="GUM_textbook_sociology-18" variable="e" concept="east" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="GUM_textbook_sociology-21" variable="p" concept="person" />
        <mention id="GUM_textbook_sociology-22" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="GUM_textbook_sociology-22" variable="i" concept="imperialism" />
        <mention id="GUM_textbook_sociology-25" variable="i5" concept="imperialism" />
      </identchain>
      <identchain relationid="rel-14">
        <mention id="GUM_textbook_sociology-23" variable="c2" concept="continent" />
        <mention id="GUM_textbook_sociology-24" variable="c2" concept="continent" />
      </identchain>
      <identchain relationid="rel-15">
        <mention id="GUM_textbook_sociology-24" variable="p2" concept="person" />
        <implicitrole id="GUM_textbook_sociology-24" parentvariable="g" parentconcept="govern-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-16">
        <mention id="GUM_textbook_sociology-26" variable="e2" concept="experience-01" />
        <mention id="GUM_textbook_sociology-27" variable="t" concept="this" />
        <mention id="GUM_textbook_sociology-27" variable="s" concept="shock-01" />
        <mention id="GUM_textbook_sociology-32" variable="s" concept="shock-01" />
        <mention id="GUM_textbook_sociology-33" variable="s" concept="shock-01" />
      </identchain>
      <identchain relationid="rel-17">
        <mention id="GUM_textbook_sociology-28" variable="p2" concept="person" />
        <implicitrole id="GUM_textbook_sociology-28" parentvariable="u" parentconcept="unsettle-01" argument="ARG1" />
        <mention id="GUM_textbook_sociology-30" variable="p2" concept="person" />
      </identchain>
      <identchain relationid="rel-18">
        <mention id="GUM_textbook_sociology-28" variable="c" concept="city" />
        <mention id="GUM_textbook_sociology-30" variable="c2" concept="city" />
      </identchain>
      <identchain relationid="rel-19">
        <mention id="GUM_textbook_sociology-28" variable="s" concept="silent" />
        <mention id="GUM_textbook_sociology-30" variable="b" concept="beautiful-02" />
      </identchain>
      <identchain relationid="rel-20">
        <mention id="GUM_textbook_sociology-28" variable="s2" concept="state" />
        <mention id="GUM_textbook_sociology-30" variable="s" concept="state" />
      </identchain>
      <identchain relationid="rel-21">
        <mention id="GUM_textbook_sociology-29" variable="p4" concept="person" />
        <mention id="GUM_textbook_sociology-30" variable="p3" concept="person" />
      </identchain>
      <identchain relationid="rel-22">
        <mention id="GUM_textbook_sociology-29" variable="c4" concept="country" />
        <mention id="GUM_textbook_sociology-30" variable="c5" concept="country" />
      </identchain>
      <identchain relationid="rel-23">
        <mention id="GUM_textbook_sociology-33" variable="a" concept="appear-01" />
        <mention id="GUM_textbook_sociology-34" variable="t" concept="this" />
      </identchain>
      <identchain relationid="rel-24">
        <mention id="GUM_textbook_sociology-34" variable="p" concept="person" />
        <mention id="GUM_textbook_sociology-35" variable="p" concept="person" />
        <mention id="GUM_textbook_sociology-36" variable="h" concept="he" />
        <mention id="GUM_textbook_sociology-37" variable="h" concept="he" />
        <mention id="GUM_textbook_sociology-38" variable="h3" concept="he" />
        <mention id="GUM_textbook_sociology-39" variable="p" concept="person" />
        <mention id="GUM_textbook_sociology-41" variable="p2" concept="person" />
        <implicitrole id="GUM_textbook_sociology-41" parentvariable="h2" parentconcept="have-03" argument="ARG0" />
        <implicitrole id="GUM_textbook_sociology-41" parentvariable="s" parentconcept="shelter-01" argument="ARG1" />
        <mention id="GUM_textbook_sociology-43" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-25">
        <mention id="GUM_textbook_sociology-34" variable="c2" concept="community" />
        <implicitrole id="GUM_textbook_sociology-35" parentvariable="i" parentconcept="invite-01" argument="ARG0" />
        <mention id="GUM_textbook_sociology-38" variable="t" concept="tribal" />
        <mention id="GUM_textbook_sociology-41" variable="t3" concept="tribal" />
        <mention id="GUM_textbook_sociology-43" variable="e2" concept="ethnic-group" />
      </identchain>
      <identchain relationid="rel-26">
        <mention id="GUM_textbook_sociology-34" variable="e" concept="ethnic-group" />
        <mention id="GUM_textbook_sociology-40" variable="e2" concept="ethnic-group" />
      </identchain>
      <identchain relationid="rel-27">
        <mention id="GUM_textbook_sociology-35" variable="r" concept="race-02" />
        <implicitrole id="GUM_textbook_sociology-36" parentvariable="e" parentconcept="expert-01" argument="ARG2" />
        <implicitrole id="GUM_textbook_sociology-37" parentvariable="f" parentconcept="finish-01" argument="ARG1" />
        <implicitrole id="GUM_textbook_sociology-38" parentvariable="t2" parentconcept="try-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-28">
        <mention id="GUM_textbook_sociology-36" variable="p" concept="person" />
        <mention id="GUM_textbook_sociology-38" variable="p" concept="person" />
        <mention id="GUM_textbook_sociology-40" variable="p" concept="person" />
        <mention id="GUM_textbook_sociology-41" variable="p3" concept="person" />
        <implicitrole id="GUM_textbook_sociology-42" parentvariable="i" parentconcept="important-01" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-29">
        <mention id="GUM_textbook_sociology-37" variable="f" concept="finish-01" />
        <implicitrole id="GUM_textbook_sociology-38" parentvariable="c2" parentconcept="congratulate-01" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-30">
        <mention id="GUM_textbook_sociology-39" variable="v2" concept="victory" />
        <mention id="GUM_textbook_sociology-40" variable="w" concept="win-01" />
        <mention id="GUM_textbook_sociology-42" variable="w2" concept="win-01" />
      </identchain>
      <identchain relationid="rel-31">
        <mention id="GUM_textbook_sociology-41" variable="s5" concept="stay-01" />
        <mention id="GUM_textbook_sociology-43" variable="t" concept="time" />
      </identchain>
      <identchain relationid="rel-32">
        <mention id="GUM_textbook_sociology-52" variable="o" concept="or" />
        <implicitrole id="GUM_textbook_sociology-52" parentvariable="e2" parentconcept="experience-01" argument="ARG0" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
