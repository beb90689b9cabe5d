<document>
  <sentences docid="GUM_conversation_lambada">
    <amr id="GUM_conversation_lambada-1" order="1" speaker="Jamie" />
    <amr id="GUM_conversation_lambada-2" order="2" speaker="Jamie" />
    <amr id="GUM_conversation_lambada-3" order="3" speaker="Miles" />
    <amr id="GUM_conversation_lambada-4" order="4" speaker="Miles" />
    <amr id="GUM_conversation_lambada-5" order="5" speaker="Miles" />
    <amr id="GUM_conversation_lambada-6" order="6" speaker="Miles" />
    <amr id="GUM_conversation_lambada-7" order="7" speaker="Jamie" />
    <amr id="GUM_conversation_lambada-8" order="8" speaker="Miles" />
    <amr id="GUM_conversation_lambada-9" order="9" speaker="Jamie" />
    <amr id="GUM_conversation_lambada-10" order="10" speaker="Miles" />
    <amr id="GUM_conversation_lambada-11" order="11" speaker="Miles" />
    <amr id="GUM_conversation_lambada-12" order="12" speaker="Miles" />
    <amr id="GUM_conversation_lambada-13" order="13" speaker="Miles" />
    <amr id="GUM_conversation_lambada-14" order="14" speaker="Jamie" />
    <amr id="GUM_conversation_lambada-15" order="15" speaker="Harold" />
    <amr id="GUM_conversation_lambada-16" order="16" speaker="Jamie" />
    <amr id="GUM_conversation_lambada-17" order="17" speaker="Miles" />
    <amr id="GUM_conversation_lambada-18" order="18" speaker="Miles" />
    <amr id="GUM_conversation_lambada-19" order="19" speaker="Miles" />
    <amr id="GUM_conversation_lambada-20" order="20" speaker="Harold" />
    <amr id="GUM_conversation_lambada-21" order="21" speaker="Miles" />
    <amr id="GUM_conversation_lambada-22" order="22" speaker="Miles" />
    <amr id="GUM_conversation_lambada-23" order="23" speaker="Miles" />
    <amr id="GUM_conversation_lambada-24" order="24" speaker="Miles" />
    <amr id="GUM_conversation_lambada-25" order="25" speaker="Miles" />
    <amr id="GUM_conversation_lambada-26" order="26" speaker="Miles" />
    <amr id="GUM_conversation_lambada-27" order="27" speaker="Miles" />
    <amr id="GUM_conversation_lambada-28" order="28" speaker="Miles" />
    <amr id="GUM_conversation_lambada-29" order="29" speaker="Jamie" />
    <amr id="GUM_conversation_lambada-30" order="30" speaker="Harold" />
    <amr id="GUM_conversation_lambada-31" order="31" speaker="Jamie" />
    <amr id="GUM_conversation_lambada-32" order="32" speaker="Harold" />
    <amr id="GUM_conversation_lambada-33" order="33" speaker="Harold" />
    <amr id="GUM_conversation_lambada-34" order="34" speaker="Miles" />
    <amr id="GUM_conversation_lambada-35" order="35" speaker="Jamie" />
    <amr id="GUM_conversation_lambada-36" order="36" speaker="Miles" />
    <amr id="GUM_conversation_lambada-37" order="37" speaker="Jamie" />
    <amr id="GUM_conversation_lambada-38" order="38" speaker="Miles" />
    <amr id="GUM_conversation_lambada-39" order="39" speaker="Miles" />
    <amr id="GUM_conversation_lambada-40" order="40" speaker="Miles" />
    <amr id="GUM_conversation_lambada-41" order="41" speaker="Miles" />
    <amr id="GUM_conversation_lambada-42" order="42" speaker="Miles" />
    <amr id="GUM_conversation_lambada-43" order="43" speaker="Miles" />
    <amr id="GUM_conversation_lambada-44" order="44" speaker="Jamie" />
    <amr id="GUM_conversation_lambada-45" order="45" speaker="Miles" />
    <amr id="GUM_conversation_lambada-46" order="46" speaker="Jamie" />
    <amr id="GUM_conversation_lambada-47" order="47" speaker="Miles" />
    <amr id="GUM_conversation_lambada-48" order="48" speaker="Miles" />
    <amr id="GUM_conversation_lambada-49" order="49" speaker="Miles" />
    <amr id="GUM_conversation_lambada-50" order="50" speaker="Jamie" />
    <amr id="GUM_conversation_lambada-51" order="51" speaker="Miles" />
    <amr id="GUM_conversation_lambada-52" order="52" speaker="Jamie" />
    <amr id="GUM_conversation_lambada-53" order="53" speaker="Harold" />
    <amr id="GUM_conversation_lambada-54" order="54" speaker="Pete" />
    <amr id="GUM_conversation_lambada-55" order="55" speaker="Jamie" />
    <amr id="GUM_conversation_lambada-56" order="56" speaker="Miles" />
    <amr id="GUM_conversation_lambada-57" order="57" speaker="Miles" />
    <amr id="GUM_conversation_lambada-58" order="58" speaker="Miles" />
    <amr id="GUM_conversation_lambada-59" order="59" speaker="Miles" />
    <amr id="GUM_conversation_lambada-60" order="60" speaker="Miles" />
    <amr id="GUM_conversation_lambada-61" order="61" speaker="Jamie" />
    <amr id="GUM_conversation_lambada-62" order="62" speaker="Miles" />
    <amr id="GUM_conversation_lambada-63" order="63" speaker="Miles" />
    <amr id="GUM_conversation_lambada-64" order="64" speaker="Harold" />
    <amr id="GUM_conversation_lambada-65" order="65" speaker="Miles" />
    <amr id="GUM_conversation_lambada-66" order="66" speaker="Miles" />
    <amr id="GUM_conversation_lambada-67" order="67" speaker="Miles" />
    <amr id="GUM_conversation_lambada-68" order="68" speaker="Miles" />
    <amr id="GUM_conversation_lambada-69" order="69" speaker="Harold" />
    <amr id="GUM_conversation_lambada-70" order="70" speaker="Jamie" />
    <amr id="GUM_conversation_lambada-71" order="71" speaker="Miles" />
    <amr id="GUM_conversation_lambada-72" order="72" speaker="Jamie" />
    <amr id="GUM_conversation_lambada-73" order="73" speaker="Miles" />
    <amr id="GUM_conversation_lambada-74" order="74" speaker="Jamie" />
    <amr id="GUM_conversation_lambada-75" order="75" speaker="Harold" />
    <amr id="GUM_conversation_lambada-76" order="76" speaker="Jamie" />
    <amr id="GUM_conversation_lambada-77" order="77" speaker="Miles" />
    <amr id="GUM_conversation_lambada-78" order="78" speaker="Harold" />
    <amr id="GUM_conversation_lambada-79" order="79" speaker="Miles" />
    <amr id="GUM_conversation_lambada-80" order="80" speaker="Miles" />
    <amr id="GUM_conversation_lambada-81" order="81" speaker="Miles" />
    <amr id="GUM_conversation_lambada-82" order="82" speaker="Miles" />
    <amr id="GUM_conversation_lambada-83" order="83" speaker="Miles" />
    <amr id="GUM_conversation_lambada-84" order="84" speaker="Miles" />
    <amr id="GUM_conversation_lambada-85" order="85" speaker="Harold" />
    <amr id="GUM_conversation_lambada-86" order="86" speaker="Miles" />
    <amr id="GUM_conversation_lambada-87" order="87" speaker="Harold" />
    <amr id="GUM_conversation_lambada-88" order="88" speaker="Miles" />
    <amr id="GUM_conversation_lambada-89" order="89" speaker="Jamie" />
    <amr id="GUM_conversation_lambada-90" order="90" speaker="Jamie" />
    <amr id="GUM_conversation_lambada-91" order="91" speaker="Harold" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="GUM_conversation_lambada-1" variable="y" concept="you" />
        <mention id="GUM_conversation_lambada-4" variable="i" concept="i" />
        <mention id="GUM_conversation_lambada-5" variable="i" concept="i" />
        <implicitrole id="GUM_conversation_lambada-6" parentvariable="h" parentconcept="help-01" argument="ARG2" />
        <mention id="GUM_conversation_lambada-11" variable="i" concept="i" />
        <mention id="GUM_conversation_lambada-13" variable="i" concept="i" />
        <mention id="GUM_conversation_lambada-14" variable="y" concept="you" />
        <mention id="GUM_conversation_lambada-17" variable="i" concept="i" />
        <mention id="GUM_conversation_lambada-18" variable="i" concept="i" />
        <mention id="GUM_conversation_lambada-21" variable="i" concept="i" />
        <mention id="GUM_conversation_lambada-24" variable="i" concept="i" />
        <mention id="GUM_conversation_lambada-25" variable="i" concept="i" />
        <mention id="GUM_conversation_lambada-26" variable="i" concept="i" />
        <mention id="GUM_conversation_lambada-28" variable="i" concept="i" />
        <mention id="GUM_conversation_lambada-33" variable="p2" concept="person" />
        <mention id="GUM_conversation_lambada-38" variable="i" concept="i" />
        <mention id="GUM_conversation_lambada-39" variable="i" concept="i" />
        <mention id="GUM_conversation_lambada-40" variable="i" concept="i" />
        <mention id="GUM_conversation_lambada-41" variable="i" concept="i" />
        <mention id="GUM_conversation_lambada-44" variable="y" concept="you" />
        <mention id="GUM_conversation_lambada-51" variable="i" concept="i" />
        <mention id="GUM_conversation_lambada-56" variable="i" concept="i" />
        <mention id="GUM_conversation_lambada-65" variable="i" concept="i" />
        <mention id="GUM_conversation_lambada-66" variable="i" concept="i" />
        <mention id="GUM_conversation_lambada-67" variable="i" concept="i" />
        <mention id="GUM_conversation_lambada-68" variable="i" concept="i" />
        <mention id="GUM_conversation_lambada-69" variable="y" concept="you" />
        <mention id="GUM_conversation_lambada-70" variable="p" concept="person" />
        <mention id="GUM_conversation_lambada-71" variable="i" concept="i" />
        <mention id="GUM_conversation_lambada-72" variable="y" concept="you" />
        <mention id="GUM_conversation_lambada-81" variable="i" concept="i" />
        <mention id="GUM_conversation_lambada-84" variable="i" concept="i" />
        <mention id="GUM_conversation_lambada-86" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="GUM_conversation_lambada-1" variable="c" concept="city" />
        <implicitrole id="GUM_conversation_lambada-4" parentvariable="g" parentconcept="go-02" argument="ARG4" />
        <mention id="GUM_conversation_lambada-5" variable="t" concept="there" />
        <mention id="GUM_conversation_lambada-8" variable="t" concept="there" />
        <implicitrole id="GUM_conversation_lambada-16" parentvariable="c" parentconcept="come-01" argument="ARG4" />
        <mention id="GUM_conversation_lambada-17" variable="t" concept="there" />
        <mention id="GUM_conversation_lambada-21" variable="t" concept="there" />
        <mention id="GUM_conversation_lambada-24" variable="t" concept="there" />
        <implicitrole id="GUM_conversation_lambada-29" parentvariable="c" parentconcept="come-01" argument="ARG4" />
        <implicitrole id="GUM_conversation_lambada-33" parentvariable="g" parentconcept="go-02" argument="ARG4" />
        <mention id="GUM_conversation_lambada-38" variable="t6" concept="there" />
        <mention id="GUM_conversation_lambada-40" variable="t" concept="there" />
        <mention id="GUM_conversation_lambada-67" variable="c" concept="club" />
        <mention id="GUM_conversation_lambada-90" variable="t" concept="there" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="GUM_conversation_lambada-5" variable="f" concept="find-01" />
        <mention id="GUM_conversation_lambada-6" variable="t" concept="that" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="GUM_conversation_lambada-7" variable="y" concept="you" />
        <mention id="GUM_conversation_lambada-11" variable="y" concept="you" />
        <mention id="GUM_conversation_lambada-12" variable="y" concept="you" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="GUM_conversation_lambada-12" variable="g" concept="guy" />
        <mention id="GUM_conversation_lambada-17" variable="f" concept="few" />
        <mention id="GUM_conversation_lambada-17" variable="g" concept="guy" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="GUM_conversation_lambada-12" variable="a" concept="all-over" />
        <mention id="GUM_conversation_lambada-13" variable="i2" concept="it" />
        <mention id="GUM_conversation_lambada-14" variable="t" concept="that" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="GUM_conversation_lambada-14" variable="p" concept="person" />
        <implicitrole id="GUM_conversation_lambada-15" parentvariable="s" parentconcept="say-01" argument="ARG0" />
        <mention id="GUM_conversation_lambada-16" variable="y" concept="you" />
        <mention id="GUM_conversation_lambada-29" variable="p2" concept="person" />
        <mention id="GUM_conversation_lambada-31" variable="y" concept="you" />
        <mention id="GUM_conversation_lambada-32" variable="i" concept="i" />
        <mention id="GUM_conversation_lambada-33" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="GUM_conversation_lambada-15" variable="y" concept="you" />
        <mention id="GUM_conversation_lambada-15" variable="d" concept="dear" />
        <mention id="GUM_conversation_lambada-29" variable="i" concept="i" />
        <implicitrole id="GUM_conversation_lambada-29" parentvariable="s" parentconcept="say-01" argument="ARG0" />
        <mention id="GUM_conversation_lambada-44" variable="i" concept="i" />
        <mention id="GUM_conversation_lambada-65" variable="p" concept="person" />
        <mention id="GUM_conversation_lambada-77" variable="y" concept="you" />
        <mention id="GUM_conversation_lambada-79" variable="y" concept="you" />
        <mention id="GUM_conversation_lambada-90" variable="i" concept="i" />
        <mention id="GUM_conversation_lambada-91" variable="y" concept="you" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="GUM_conversation_lambada-21" variable="p" concept="person" />
        <mention id="GUM_conversation_lambada-22" variable="p" concept="person" />
        <mention id="GUM_conversation_lambada-23" variable="s" concept="she" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="GUM_conversation_lambada-21" variable="i2" concept="it" />
        <mention id="GUM_conversation_lambada-22" variable="w" concept="want-01" />
        <implicitrole id="GUM_conversation_lambada-23" parentvariable="c" parentconcept="cause-01" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="GUM_conversation_lambada-24" variable="g" concept="get-05" />
        <mention id="GUM_conversation_lambada-25" variable="g" concept="get-05" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="GUM_conversation_lambada-26" variable="g" concept="guy" />
        <mention id="GUM_conversation_lambada-28" variable="t2" concept="they" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="GUM_conversation_lambada-29" variable="r" concept="recommend-01" />
        <implicitrole id="GUM_conversation_lambada-30" parentvariable="c" parentconcept="cause-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="GUM_conversation_lambada-31" variable="s" concept="some" />
        <mention id="GUM_conversation_lambada-87" variable="d" concept="dance-01" />
      </identchain>
      <identchain relationid="rel-14">
        <mention id="GUM_conversation_lambada-38" variable="y" concept="you" />
        <mention id="GUM_conversation_lambada-39" variable="y" concept="you" />
      </identchain>
      <identchain relationid="rel-15">
        <mention id="GUM_conversation_lambada-38" variable="t2" concept="tell-01" />
        <mention id="GUM_conversation_lambada-38" variable="t3" concept="tell-01" />
        <mention id="GUM_conversation_lambada-39" variable="t" concept="tell-01" />
        <mention id="GUM_conversation_lambada-44" variable="t2" concept="tell-01" />
      </identchain>
      <identchain relationid="rel-16">
        <mention id="GUM_conversation_lambada-38" variable="s" concept="story" />
        <mention id="GUM_conversation_lambada-39" variable="s" concept="story" />
        <mention id="GUM_conversation_lambada-89" variable="s" concept="story" />
      </identchain>
      <identchain relationid="rel-17">
        <mention id="GUM_conversation_lambada-38" variable="w" concept="woman" />
        <mention id="GUM_conversation_lambada-41" variable="w" concept="woman" />
        <mention id="GUM_conversation_lambada-49" variable="w" concept="woman" />
        <implicitrole id="GUM_conversation_lambada-49" parentvariable="l" parentconcept="look-01" argument="ARG0" />
        <mention id="GUM_conversation_lambada-57" variable="s3" concept="she" />
        <mention id="GUM_conversation_lambada-57" variable="y" concept="you" />
        <mention id="GUM_conversation_lambada-60" variable="s2" concept="she" />
        <mention id="GUM_conversation_lambada-62" variable="s" concept="she" />
        <mention id="GUM_conversation_lambada-65" variable="w" concept="woman" />
        <mention id="GUM_conversation_lambada-67" variable="s" concept="she" />
        <mention id="GUM_conversation_lambada-69" variable="s" concept="she" />
        <mention id="GUM_conversation_lambada-71" variable="s3" concept="she" />
        <mention id="GUM_conversation_lambada-81" variable="w" concept="woman" />
        <mention id="GUM_conversation_lambada-81" variable="s" concept="she" />
      </identchain>
      <identchain relationid="rel-18">
        <mention id="GUM_conversation_lambada-38" variable="g" concept="guy" />
        <mention id="GUM_conversation_lambada-48" variable="g" concept="guy" />
        <mention id="GUM_conversation_lambada-49" variable="h" concept="he" />
        <mention id="GUM_conversation_lambada-57" variable="h" concept="he" />
        <mention id="GUM_conversation_lambada-59" variable="g" concept="guy" />
        <mention id="GUM_conversation_lambada-71" variable="h" concept="he" />
        <mention id="GUM_conversation_lambada-74" variable="g" concept="guy" />
        <mention id="GUM_conversation_lambada-74" variable="g3" concept="guy" />
      </identchain>
      <identchain relationid="rel-19">
        <mention id="GUM_conversation_lambada-41" variable="c" concept="class" />
        <mention id="GUM_conversation_lambada-41" variable="c2" concept="class" />
      </identchain>
      <identchain relationid="rel-20">
        <mention id="GUM_conversation_lambada-41" variable="w2" concept="woman" />
        <mention id="GUM_conversation_lambada-42" variable="t" concept="they" />
        <mention id="GUM_conversation_lambada-47" variable="t" concept="they" />
        <mention id="GUM_conversation_lambada-80" variable="w" concept="woman" />
        <mention id="GUM_conversation_lambada-81" variable="a2" concept="and" />
      </identchain>
      <identchain relationid="rel-21">
        <mention id="GUM_conversation_lambada-41" variable="t2" concept="table" />
        <mention id="GUM_conversation_lambada-62" variable="t" concept="table" />
        <mention id="GUM_conversation_lambada-71" variable="t3" concept="table" />
      </identchain>
      <identchain relationid="rel-22">
        <mention id="GUM_conversation_lambada-43" variable="d" concept="date-entity" />
        <mention id="GUM_conversation_lambada-45" variable="d" concept="date-entity" />
      </identchain>
      <identchain relationid="rel-23">
        <mention id="GUM_conversation_lambada-47" variable="s" concept="skirt" />
        <mention id="GUM_conversation_lambada-49" variable="s" concept="skirt" />
      </identchain>
      <identchain relationid="rel-24">
        <mention id="GUM_conversation_lambada-48" variable="d" concept="dance-01" />
        <mention id="GUM_conversation_lambada-57" variable="d2" concept="dance-01" />
      </identchain>
      <identchain relationid="rel-25">
        <mention id="GUM_conversation_lambada-48" variable="t2" concept="there" />
        <mention id="GUM_conversation_lambada-49" variable="t" concept="there" />
      </identchain>
      <identchain relationid="rel-26">
        <mention id="GUM_conversation_lambada-49" variable="t7" concept="that" />
        <mention id="GUM_conversation_lambada-57" variable="t2" concept="that" />
      </identchain>
      <identchain relationid="rel-27">
        <mention id="GUM_conversation_lambada-51" variable="t" concept="they" />
        <mention id="GUM_conversation_lambada-57" variable="t" concept="they" />
        <mention id="GUM_conversation_lambada-63" variable="t" concept="they" />
        <mention id="GUM_conversation_lambada-71" variable="t2" concept="they" />
      </identchain>
      <identchain relationid="rel-28">
        <mention id="GUM_conversation_lambada-51" variable="k" concept="know-02" />
        <implicitrole id="GUM_conversation_lambada-53" parentvariable="w" parentconcept="well-09" argument="ARG1" />
        <mention id="GUM_conversation_lambada-56" variable="t" concept="that" />
        <mention id="GUM_conversation_lambada-71" variable="k" concept="know-02" />
      </identchain>
      <identchain relationid="rel-29">
        <mention id="GUM_conversation_lambada-57" variable="p" concept="person" />
        <implicitrole id="GUM_conversation_lambada-57" parentvariable="c" parentconcept="cheer-02" argument="ARG0" />
        <implicitrole id="GUM_conversation_lambada-57" parentvariable="c2" parentconcept="clap-01" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-30">
        <mention id="GUM_conversation_lambada-62" variable="p" concept="person" />
        <mention id="GUM_conversation_lambada-81" variable="p2" concept="person" />
      </identchain>
      <identchain relationid="rel-31">
        <mention id="GUM_conversation_lambada-65" variable="t" concept="this" />
        <mention id="GUM_conversation_lambada-66" variable="t2" concept="this" />
      </identchain>
      <identchain relationid="rel-32">
        <mention id="GUM_conversation_lambada-67" variable="w" concept="wonder-01" />
        <mention id="GUM_conversation_lambada-68" variable="t2" concept="thing" />
        <mention id="GUM_conversation_lambada-68" variable="t6" concept="thing" />
      </identchain>
      <identchain relationid="rel-33">
        <mention id="GUM_conversation_lambada-68" variable="t" concept="there" />
        <mention id="GUM_conversation_lambada-73" variable="t2" concept="there" />
        <mention id="GUM_conversation_lambada-81" variable="t" concept="there" />
      </identchain>
      <identchain relationid="rel-34">
        <mention id="GUM_conversation_lambada-71" variable="s2" concept="sit-01" />
        <mention id="GUM_conversation_lambada-72" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-35">
        <mention id="GUM_conversation_lambada-73" variable="g" concept="guy" />
        <mention id="GUM_conversation_lambada-75" variable="i" concept="it" />
        <mention id="GUM_conversation_lambada-76" variable="g" concept="guy" />
        <mention id="GUM_conversation_lambada-77" variable="g" concept="guy" />
        <mention id="GUM_conversation_lambada-79" variable="h" concept="he" />
        <mention id="GUM_conversation_lambada-81" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-36">
        <mention id="GUM_conversation_lambada-73" variable="c" concept="come-01" />
        <mention id="GUM_conversation_lambada-81" variable="c2" concept="come-01" />
      </identchain>
      <identchain relationid="rel-37">
        <mention id="GUM_conversation_lambada-77" variable="s" concept="sit-01" />
        <mention id="GUM_conversation_lambada-79" variable="s" concept="sit-01" />
      </identchain>
      <identchain relationid="rel-38">
        <mention id="GUM_conversation_lambada-79" variable="t2" concept="table" />
        <mention id="GUM_conversation_lambada-81" variable="t5" concept="table" />
      </identchain>
      <identchain relationid="rel-39">
        <mention id="GUM_conversation_lambada-82" variable="t" concept="they" />
        <implicitrole id="GUM_conversation_lambada-83" parentvariable="k" parentconcept="kiss-01" argument="ARG0" />
        <mention id="GUM_conversation_lambada-84" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-40">
        <mention id="GUM_conversation_lambada-90" variable="g" concept="go-02" />
        <implicitrole id="GUM_conversation_lambada-91" parentvariable="r" parentconcept="recommend-01" argument="ARG1" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
