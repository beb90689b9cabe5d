<document>
  <sentences docid="GUM_interview_messina">
    <amr id="GUM_interview_messina-1" order="1" />
    <amr id="GUM_interview_messina-2" order="2" />
    <amr id="GUM_interview_messina-3" order="3" speaker="David Shankbone" />
    <amr id="GUM_interview_messina-4" order="4" speaker="Frank Messina" />
    <amr id="GUM_interview_messina-5" order="5" speaker="Frank Messina" />
    <amr id="GUM_interview_messina-6" order="6" speaker="David Shankbone" />
    <amr id="GUM_interview_messina-7" order="7" speaker="Frank Messina" />
    <amr id="GUM_interview_messina-8" order="8" speaker="Frank Messina" />
    <amr id="GUM_interview_messina-9" order="9" speaker="Frank Messina" />
    <amr id="GUM_interview_messina-10" order="10" speaker="Frank Messina" />
    <amr id="GUM_interview_messina-11" order="11" speaker="Frank Messina" />
    <amr id="GUM_interview_messina-12" order="12" speaker="Frank Messina" />
    <amr id="GUM_interview_messina-13" order="13" speaker="Frank Messina" />
    <amr id="GUM_interview_messina-14" order="14" speaker="Frank Messina" />
    <amr id="GUM_interview_messina-15" order="15" speaker="Frank Messina" />
    <amr id="GUM_interview_messina-16" order="16" speaker="Frank Messina" />
    <amr id="GUM_interview_messina-17" order="17" speaker="Frank Messina" />
    <amr id="GUM_interview_messina-18" order="18" speaker="David Shankbone" />
    <amr id="GUM_interview_messina-19" order="19" speaker="David Shankbone" />
    <amr id="GUM_interview_messina-20" order="20" speaker="Frank Messina" />
    <amr id="GUM_interview_messina-21" order="21" speaker="Frank Messina" />
    <amr id="GUM_interview_messina-22" order="22" speaker="Frank Messina" />
    <amr id="GUM_interview_messina-23" order="23" speaker="Frank Messina" />
    <amr id="GUM_interview_messina-24" order="24" speaker="Frank Messina" />
    <amr id="GUM_interview_messina-25" order="25" speaker="Frank Messina" />
    <amr id="GUM_interview_messina-26" order="26" speaker="Frank Messina" />
    <amr id="GUM_interview_messina-27" order="27" speaker="Frank Messina" />
    <amr id="GUM_interview_messina-28" order="28" speaker="Frank Messina" />
    <amr id="GUM_interview_messina-29" order="29" speaker="Frank Messina" />
    <amr id="GUM_interview_messina-30" order="30" speaker="Frank Messina" />
    <amr id="GUM_interview_messina-31" order="31" speaker="Frank Messina" />
    <amr id="GUM_interview_messina-32" order="32" speaker="Frank Messina" />
    <amr id="GUM_interview_messina-33" order="33" speaker="Frank Messina" />
    <amr id="GUM_interview_messina-34" order="34" speaker="David Shankbone" />
    <amr id="GUM_interview_messina-35" order="35" speaker="Frank Messina" />
    <amr id="GUM_interview_messina-36" order="36" speaker="Frank Messina" />
    <amr id="GUM_interview_messina-37" order="37" speaker="Frank Messina" />
    <amr id="GUM_interview_messina-38" order="38" speaker="Frank Messina" />
    <amr id="GUM_interview_messina-39" order="39" speaker="Frank Messina" />
    <amr id="GUM_interview_messina-40" order="40" speaker="Frank Messina" />
    <amr id="GUM_interview_messina-41" order="41" speaker="Frank Messina" />
    <amr id="GUM_interview_messina-42" order="42" speaker="Frank Messina" />
    <amr id="GUM_interview_messina-43" order="43" speaker="Frank Messina" />
    <amr id="GUM_interview_messina-44" order="44" speaker="Frank Messina" />
    <amr id="GUM_interview_messina-45" order="45" speaker="David Shankbone" />
    <amr id="GUM_interview_messina-46" order="46" speaker="David Shankbone" />
    <amr id="GUM_interview_messina-47" order="47" speaker="Frank Messina" />
    <amr id="GUM_interview_messina-48" order="48" speaker="Frank Messina" />
    <amr id="GUM_interview_messina-49" order="49" speaker="Frank Messina" />
    <amr id="GUM_interview_messina-50" order="50" speaker="Frank Messina" />
    <amr id="GUM_interview_messina-51" order="51" speaker="Frank Messina" />
    <amr id="GUM_interview_messina-52" order="52" speaker="Frank Messina" />
    <amr id="GUM_interview_messina-53" order="53" speaker="Frank Messina" />
    <amr id="GUM_interview_messina-54" order="54" speaker="Frank Messina" />
    <amr id="GUM_interview_messina-55" order="55" speaker="Frank Messina" />
    <amr id="GUM_interview_messina-56" order="56" speaker="Frank Messina" />
    <amr id="GUM_interview_messina-57" order="57" speaker="Frank Messina" />
    <amr id="GUM_interview_messina-58" order="58" speaker="Frank Messina" />
    <amr id="GUM_interview_messina-59" order="59" speaker="Frank Messina" />
    <amr id="GUM_interview_messina-60" order="60" speaker="Frank Messina" />
    <amr id="GUM_interview_messina-61" order="61" speaker="Frank Messina" />
    <amr id="GUM_interview_messina-62" order="62" speaker="Frank Messina" />
    <amr id="GUM_interview_messina-63" order="63" speaker="Frank Messina" />
    <amr id="GUM_interview_messina-64" order="64" speaker="Frank Messina" />
    <amr id="GUM_interview_messina-65" order="65" speaker="David Shankbone" />
    <amr id="GUM_interview_messina-66" order="66" speaker="Frank Messina" />
    <amr id="GUM_interview_messina-67" order="67" speaker="Frank Messina" />
    <amr id="GUM_interview_messina-68" order="68" speaker="Frank Messina" />
    <amr id="GUM_interview_messina-69" order="69" speaker="Frank Messina" />
    <amr id="GUM_interview_messina-70" order="70" speaker="Frank Messina" />
    <amr id="GUM_interview_messina-71" order="71" speaker="Frank Messina" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="GUM_interview_messina-1" variable="p" concept="person" />
        <mention id="GUM_interview_messina-3" variable="y" concept="you" />
        <mention id="GUM_interview_messina-4" variable="i" concept="i" />
        <mention id="GUM_interview_messina-4" variable="i2" concept="i" />
        <mention id="GUM_interview_messina-4" variable="p3" concept="person" />
        <implicitrole id="GUM_interview_messina-4" parentvariable="s3" parentconcept="say-01" argument="ARG2" />
        <mention id="GUM_interview_messina-6" variable="y" concept="you" />
        <mention id="GUM_interview_messina-7" variable="i" concept="i" />
        <mention id="GUM_interview_messina-8" variable="i" concept="i" />
        <mention id="GUM_interview_messina-9" variable="i" concept="i" />
        <mention id="GUM_interview_messina-10" variable="i" concept="i" />
        <mention id="GUM_interview_messina-11" variable="i" concept="i" />
        <mention id="GUM_interview_messina-12" variable="i" concept="i" />
        <mention id="GUM_interview_messina-13" variable="i" concept="i" />
        <mention id="GUM_interview_messina-14" variable="i" concept="i" />
        <mention id="GUM_interview_messina-15" variable="i" concept="i" />
        <mention id="GUM_interview_messina-16" variable="i" concept="i" />
        <implicitrole id="GUM_interview_messina-16" parentvariable="f" parentconcept="feel-01" argument="ARG0" />
        <mention id="GUM_interview_messina-17" variable="p" concept="person" />
        <mention id="GUM_interview_messina-18" variable="y" concept="you" />
        <mention id="GUM_interview_messina-19" variable="y" concept="you" />
        <implicitrole id="GUM_interview_messina-19" parentvariable="w2" parentconcept="work-12" argument="ARG0" />
        <mention id="GUM_interview_messina-29" variable="i" concept="i" />
        <mention id="GUM_interview_messina-30" variable="i" concept="i" />
        <mention id="GUM_interview_messina-31" variable="i" concept="i" />
        <mention id="GUM_interview_messina-32" variable="i" concept="i" />
        <mention id="GUM_interview_messina-33" variable="i" concept="i" />
        <mention id="GUM_interview_messina-34" variable="y" concept="you" />
        <mention id="GUM_interview_messina-38" variable="i" concept="i" />
        <mention id="GUM_interview_messina-38" variable="o3" concept="one" />
        <mention id="GUM_interview_messina-44" variable="p" concept="person" />
        <implicitrole id="GUM_interview_messina-44" parentvariable="p2" parentconcept="permit-01" argument="ARG0" />
        <mention id="GUM_interview_messina-46" variable="y" concept="you" />
        <mention id="GUM_interview_messina-47" variable="i" concept="i" />
        <mention id="GUM_interview_messina-48" variable="p" concept="person" />
        <implicitrole id="GUM_interview_messina-48" parentvariable="t" parentconcept="thank-01" argument="ARG1" />
        <implicitrole id="GUM_interview_messina-48" parentvariable="t2" parentconcept="thank-01" argument="ARG1" />
        <implicitrole id="GUM_interview_messina-48" parentvariable="m2" parentconcept="make-02" argument="ARG0" />
        <mention id="GUM_interview_messina-49" variable="i" concept="i" />
        <mention id="GUM_interview_messina-51" variable="p" concept="poet" />
        <mention id="GUM_interview_messina-60" variable="i" concept="i" />
        <mention id="GUM_interview_messina-62" variable="i" concept="i" />
        <mention id="GUM_interview_messina-63" variable="p" concept="poet" />
        <mention id="GUM_interview_messina-65" variable="y" concept="you" />
        <mention id="GUM_interview_messina-67" variable="i" concept="i" />
        <mention id="GUM_interview_messina-67" variable="p2" concept="poet" />
        <mention id="GUM_interview_messina-68" variable="i" concept="i" />
        <implicitrole id="GUM_interview_messina-68" parentvariable="c" parentconcept="call-01" argument="ARG1" />
        <mention id="GUM_interview_messina-69" variable="i" concept="i" />
        <mention id="GUM_interview_messina-70" variable="i" concept="i" />
        <mention id="GUM_interview_messina-71" variable="i2" concept="i" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="GUM_interview_messina-1" variable="t" concept="team" />
        <mention id="GUM_interview_messina-18" variable="t" concept="team" />
        <mention id="GUM_interview_messina-19" variable="t" concept="team" />
        <mention id="GUM_interview_messina-37" variable="t" concept="team" />
        <mention id="GUM_interview_messina-42" variable="t" concept="team" />
        <mention id="GUM_interview_messina-43" variable="t" concept="team" />
        <mention id="GUM_interview_messina-43" variable="b" concept="boy" />
        <mention id="GUM_interview_messina-43" variable="y3" concept="you" />
        <mention id="GUM_interview_messina-43" variable="t3" concept="they" />
        <implicitrole id="GUM_interview_messina-43" parentvariable="f" parentconcept="fight-01" argument="ARG0" />
        <mention id="GUM_interview_messina-46" variable="t" concept="team" />
        <implicitrole id="GUM_interview_messina-48" parentvariable="s5" parentconcept="succeed-01" argument="ARG0" />
        <implicitrole id="GUM_interview_messina-48" parentvariable="f" parentconcept="fail-01" argument="ARG1" />
        <mention id="GUM_interview_messina-54" variable="t" concept="team" />
        <implicitrole id="GUM_interview_messina-59" parentvariable="l" parentconcept="lose-03" argument="ARG0" />
        <mention id="GUM_interview_messina-63" variable="t3" concept="team" />
        <mention id="GUM_interview_messina-67" variable="t" concept="team" />
        <mention id="GUM_interview_messina-71" variable="t2" concept="team" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="GUM_interview_messina-3" variable="a" concept="attend-02" />
        <mention id="GUM_interview_messina-18" variable="a" concept="attend-02" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="GUM_interview_messina-4" variable="p" concept="person" />
        <implicitrole id="GUM_interview_messina-4" parentvariable="l" parentconcept="laugh-01" argument="ARG0" />
        <implicitrole id="GUM_interview_messina-4" parentvariable="s" parentconcept="say-01" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="GUM_interview_messina-4" variable="a" concept="and" />
        <mention id="GUM_interview_messina-5" variable="i" concept="it" />
        <mention id="GUM_interview_messina-6" variable="t" concept="that" />
        <mention id="GUM_interview_messina-7" variable="i2" concept="it" />
        <mention id="GUM_interview_messina-9" variable="i2" concept="it" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="GUM_interview_messina-10" variable="p" concept="perform-01" />
        <mention id="GUM_interview_messina-11" variable="t" concept="this" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="GUM_interview_messina-11" variable="p2" concept="poetry" />
        <mention id="GUM_interview_messina-18" variable="p" concept="poetry" />
        <mention id="GUM_interview_messina-45" variable="p2" concept="poetry" />
        <mention id="GUM_interview_messina-65" variable="p2" concept="poetry" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="GUM_interview_messina-13" variable="w2" concept="world" />
        <mention id="GUM_interview_messina-31" variable="w" concept="world" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="GUM_interview_messina-14" variable="s" concept="sign-01" />
        <mention id="GUM_interview_messina-15" variable="t" concept="thing" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="GUM_interview_messina-16" variable="a" concept="artist" />
        <mention id="GUM_interview_messina-16" variable="y" concept="you" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="GUM_interview_messina-16" variable="s2" concept="somebody" />
        <mention id="GUM_interview_messina-17" variable="s" concept="someone" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="GUM_interview_messina-17" variable="w" concept="work-12" />
        <mention id="GUM_interview_messina-19" variable="w2" concept="work-12" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="GUM_interview_messina-18" variable="w" concept="work-12" />
        <mention id="GUM_interview_messina-19" variable="w" concept="work-12" />
        <mention id="GUM_interview_messina-46" variable="w" concept="work-01" />
        <mention id="GUM_interview_messina-48" variable="w4" concept="work-01" />
        <mention id="GUM_interview_messina-48" variable="w3" concept="work-01" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="GUM_interview_messina-19" variable="o" concept="overshadow-01" />
        <mention id="GUM_interview_messina-20" variable="i2" concept="it" />
      </identchain>
      <identchain relationid="rel-14">
        <mention id="GUM_interview_messina-22" variable="p" concept="person" />
        <mention id="GUM_interview_messina-23" variable="h" concept="he" />
        <mention id="GUM_interview_messina-24" variable="h" concept="he" />
        <mention id="GUM_interview_messina-26" variable="h" concept="he" />
        <mention id="GUM_interview_messina-27" variable="h" concept="he" />
        <mention id="GUM_interview_messina-28" variable="h2" concept="he" />
        <mention id="GUM_interview_messina-31" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-15">
        <mention id="GUM_interview_messina-23" variable="p" concept="person" />
        <mention id="GUM_interview_messina-28" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-16">
        <mention id="GUM_interview_messina-29" variable="e2" concept="event" />
        <mention id="GUM_interview_messina-32" variable="e" concept="event" />
        <mention id="GUM_interview_messina-32" variable="t2" concept="that" />
      </identchain>
      <identchain relationid="rel-17">
        <mention id="GUM_interview_messina-30" variable="g" concept="goods" />
        <implicitrole id="GUM_interview_messina-30" parentvariable="l" parentconcept="load-01" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-18">
        <mention id="GUM_interview_messina-35" variable="t" concept="this" />
        <mention id="GUM_interview_messina-35" variable="p" concept="piece" />
        <implicitrole id="GUM_interview_messina-44" parentvariable="c" parentconcept="copyright-01" argument="ARG1" />
        <implicitrole id="GUM_interview_messina-44" parentvariable="r" parentconcept="reprint-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-19">
        <mention id="GUM_interview_messina-36" variable="y" concept="you" />
        <mention id="GUM_interview_messina-37" variable="y" concept="you" />
        <mention id="GUM_interview_messina-37" variable="y2" concept="you" />
        <mention id="GUM_interview_messina-38" variable="y" concept="you" />
        <mention id="GUM_interview_messina-38" variable="y2" concept="you" />
        <mention id="GUM_interview_messina-39" variable="y" concept="you" />
        <mention id="GUM_interview_messina-40" variable="y" concept="you" />
        <mention id="GUM_interview_messina-41" variable="y" concept="you" />
        <mention id="GUM_interview_messina-42" variable="y" concept="you" />
        <mention id="GUM_interview_messina-43" variable="y" concept="you" />
        <mention id="GUM_interview_messina-43" variable="y2" concept="you" />
      </identchain>
      <identchain relationid="rel-20">
        <mention id="GUM_interview_messina-36" variable="k" concept="know-01" />
        <mention id="GUM_interview_messina-37" variable="d" concept="do-02" />
      </identchain>
      <identchain relationid="rel-21">
        <mention id="GUM_interview_messina-37" variable="d4" concept="date-entity" />
        <mention id="GUM_interview_messina-42" variable="d" concept="date-entity" />
      </identchain>
      <identchain relationid="rel-22">
        <mention id="GUM_interview_messina-37" variable="b" concept="building" />
        <mention id="GUM_interview_messina-49" variable="s2" concept="stadium" />
        <mention id="GUM_interview_messina-62" variable="s3" concept="stadium" />
      </identchain>
      <identchain relationid="rel-23">
        <mention id="GUM_interview_messina-47" variable="p2" concept="person" />
        <implicitrole id="GUM_interview_messina-48" parentvariable="b" parentconcept="bother-01" argument="ARG0" />
        <implicitrole id="GUM_interview_messina-48" parentvariable="w" parentconcept="want-01" argument="ARG0" />
        <implicitrole id="GUM_interview_messina-48" parentvariable="w2" parentconcept="wish-01" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-24">
        <mention id="GUM_interview_messina-49" variable="y" concept="year" />
        <mention id="GUM_interview_messina-55" variable="y" concept="year" />
        <mention id="GUM_interview_messina-59" variable="y" concept="year" />
        <mention id="GUM_interview_messina-60" variable="y" concept="year" />
      </identchain>
      <identchain relationid="rel-25">
        <mention id="GUM_interview_messina-49" variable="b" concept="banner" />
        <mention id="GUM_interview_messina-50" variable="i" concept="it" />
        <mention id="GUM_interview_messina-53" variable="b" concept="banner" />
      </identchain>
      <identchain relationid="rel-26">
        <mention id="GUM_interview_messina-49" variable="w" concept="we" />
        <mention id="GUM_interview_messina-51" variable="w" concept="we" />
        <mention id="GUM_interview_messina-53" variable="w" concept="we" />
        <mention id="GUM_interview_messina-54" variable="w" concept="we" />
        <mention id="GUM_interview_messina-55" variable="w" concept="we" />
        <mention id="GUM_interview_messina-56" variable="w" concept="we" />
        <mention id="GUM_interview_messina-57" variable="w2" concept="we" />
        <mention id="GUM_interview_messina-60" variable="w" concept="we" />
        <mention id="GUM_interview_messina-61" variable="w" concept="we" />
      </identchain>
      <identchain relationid="rel-27">
        <mention id="GUM_interview_messina-49" variable="k" concept="know-01" />
        <mention id="GUM_interview_messina-50" variable="t" concept="that" />
      </identchain>
      <identchain relationid="rel-28">
        <mention id="GUM_interview_messina-51" variable="s" concept="start-01" />
        <mention id="GUM_interview_messina-52" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-29">
        <mention id="GUM_interview_messina-51" variable="y" concept="year" />
        <mention id="GUM_interview_messina-53" variable="y" concept="year" />
        <mention id="GUM_interview_messina-56" variable="y" concept="year" />
        <mention id="GUM_interview_messina-67" variable="y" concept="year" />
      </identchain>
      <identchain relationid="rel-30">
        <mention id="GUM_interview_messina-55" variable="p" concept="playoff" />
        <mention id="GUM_interview_messina-60" variable="p" concept="post" />
        <mention id="GUM_interview_messina-61" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-31">
        <mention id="GUM_interview_messina-55" variable="g" concept="go-02" />
        <mention id="GUM_interview_messina-55" variable="g2" concept="go-02" />
        <mention id="GUM_interview_messina-60" variable="g3" concept="go-02" />
      </identchain>
      <identchain relationid="rel-32">
        <mention id="GUM_interview_messina-58" variable="w" concept="woman" />
        <mention id="GUM_interview_messina-59" variable="s2" concept="she" />
        <mention id="GUM_interview_messina-60" variable="s" concept="she" />
        <mention id="GUM_interview_messina-62" variable="s" concept="she" />
        <mention id="GUM_interview_messina-63" variable="s2" concept="she" />
      </identchain>
      <identchain relationid="rel-33">
        <mention id="GUM_interview_messina-60" variable="g" concept="game" />
        <mention id="GUM_interview_messina-61" variable="p" concept="point" />
      </identchain>
      <identchain relationid="rel-34">
        <mention id="GUM_interview_messina-63" variable="s" concept="say-01" />
        <mention id="GUM_interview_messina-64" variable="i" concept="it" />
        <mention id="GUM_interview_messina-65" variable="t" concept="that" />
      </identchain>
      <identchain relationid="rel-35">
        <mention id="GUM_interview_messina-65" variable="t2" concept="touch-01" />
        <mention id="GUM_interview_messina-66" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-36">
        <mention id="GUM_interview_messina-65" variable="p" concept="person" />
        <mention id="GUM_interview_messina-66" variable="b" concept="base" />
      </identchain>
      <identchain relationid="rel-37">
        <mention id="GUM_interview_messina-68" variable="t" concept="that" />
        <mention id="GUM_interview_messina-71" variable="p" concept="poet" />
      </identchain>
      <identchain relationid="rel-38">
        <mention id="GUM_interview_messina-69" variable="p" concept="poet" />
        <mention id="GUM_interview_messina-70" variable="p2" concept="poet" />
      </identchain>
      <identchain relationid="rel-39">
        <mention id="GUM_interview_messina-70" variable="c2" concept="call-01" />
        <mention id="GUM_interview_messina-71" variable="i" concept="it" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
