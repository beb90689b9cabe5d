<document>
  <sentences docid="GUM_interview_peres">
    <amr id="GUM_interview_peres-1" order="1" />
    <amr id="GUM_interview_peres-2" order="2" />
    <amr id="GUM_interview_peres-3" order="3" />
    <amr id="GUM_interview_peres-4" order="4" speaker="Wikinews" />
    <amr id="GUM_interview_peres-5" order="5" speaker="Shimon Peres" />
    <amr id="GUM_interview_peres-6" order="6" speaker="Shimon Peres" />
    <amr id="GUM_interview_peres-7" order="7" speaker="Shimon Peres" />
    <amr id="GUM_interview_peres-8" order="8" speaker="Shimon Peres" />
    <amr id="GUM_interview_peres-9" order="9" speaker="Shimon Peres" />
    <amr id="GUM_interview_peres-10" order="10" speaker="Shimon Peres" />
    <amr id="GUM_interview_peres-11" order="11" speaker="Shimon Peres" />
    <amr id="GUM_interview_peres-12" order="12" speaker="Shimon Peres" />
    <amr id="GUM_interview_peres-13" order="13" speaker="Shimon Peres" />
    <amr id="GUM_interview_peres-14" order="14" speaker="Shimon Peres" />
    <amr id="GUM_interview_peres-15" order="15" speaker="Wikinews" />
    <amr id="GUM_interview_peres-16" order="16" speaker="Wikinews" />
    <amr id="GUM_interview_peres-17" order="17" speaker="Shimon Peres" />
    <amr id="GUM_interview_peres-18" order="18" speaker="Shimon Peres" />
    <amr id="GUM_interview_peres-19" order="19" speaker="Shimon Peres" />
    <amr id="GUM_interview_peres-20" order="20" speaker="Shimon Peres" />
    <amr id="GUM_interview_peres-21" order="21" speaker="Shimon Peres" />
    <amr id="GUM_interview_peres-22" order="22" speaker="Shimon Peres" />
    <amr id="GUM_interview_peres-23" order="23" speaker="Shimon Peres" />
    <amr id="GUM_interview_peres-24" order="24" speaker="Shimon Peres" />
    <amr id="GUM_interview_peres-25" order="25" speaker="Shimon Peres" />
    <amr id="GUM_interview_peres-26" order="26" speaker="Shimon Peres" />
    <amr id="GUM_interview_peres-27" order="27" speaker="Shimon Peres" />
    <amr id="GUM_interview_peres-28" order="28" speaker="Wikinews" />
    <amr id="GUM_interview_peres-29" order="29" speaker="Shimon Peres" />
    <amr id="GUM_interview_peres-30" order="30" speaker="Shimon Peres" />
    <amr id="GUM_interview_peres-31" order="31" speaker="Shimon Peres" />
    <amr id="GUM_interview_peres-32" order="32" speaker="Shimon Peres" />
    <amr id="GUM_interview_peres-33" order="33" speaker="Shimon Peres" />
    <amr id="GUM_interview_peres-34" order="34" speaker="Shimon Peres" />
    <amr id="GUM_interview_peres-35" order="35" speaker="Shimon Peres" />
    <amr id="GUM_interview_peres-36" order="36" speaker="Shimon Peres" />
    <amr id="GUM_interview_peres-37" order="37" speaker="Shimon Peres" />
    <amr id="GUM_interview_peres-38" order="38" speaker="Shimon Peres" />
    <amr id="GUM_interview_peres-39" order="39" speaker="Shimon Peres" />
    <amr id="GUM_interview_peres-40" order="40" speaker="Shimon Peres" />
    <amr id="GUM_interview_peres-41" order="41" />
    <amr id="GUM_interview_peres-42" order="42" speaker="Wikinews" />
    <amr id="GUM_interview_peres-43" order="43" speaker="Wikinews" />
    <amr id="GUM_interview_peres-44" order="44" speaker="Shimon Peres" />
    <amr id="GUM_interview_peres-45" order="45" speaker="Shimon Peres" />
    <amr id="GUM_interview_peres-46" order="46" speaker="Shimon Peres" />
    <amr id="GUM_interview_peres-47" order="47" speaker="Shimon Peres" />
    <amr id="GUM_interview_peres-48" order="48" speaker="Shimon Peres" />
    <amr id="GUM_interview_peres-49" order="49" speaker="Shimon Peres" />
    <amr id="GUM_interview_peres-50" order="50" speaker="Shimon Peres" />
    <amr id="GUM_interview_peres-51" order="51" speaker="Shimon Peres" />
    <amr id="GUM_interview_peres-52" order="52" speaker="Shimon Peres" />
    <amr id="GUM_interview_peres-53" order="53" />
    <amr id="GUM_interview_peres-54" order="54" />
    <amr id="GUM_interview_peres-55" order="55" />
    <amr id="GUM_interview_peres-56" order="56" />
    <amr id="GUM_interview_peres-57" order="57" />
    <amr id="GUM_interview_peres-58" order="58" speaker="Wikinews" />
    <amr id="GUM_interview_peres-59" order="59" speaker="Shimon Peres" />
    <amr id="GUM_interview_peres-60" order="60" speaker="Shimon Peres" />
    <amr id="GUM_interview_peres-61" order="61" speaker="Shimon Peres" />
    <amr id="GUM_interview_peres-62" order="62" speaker="Wikinews" />
    <amr id="GUM_interview_peres-63" order="63" speaker="Shimon Peres" />
    <amr id="GUM_interview_peres-64" order="64" speaker="Shimon Peres" />
    <amr id="GUM_interview_peres-65" order="65" speaker="Shimon Peres" />
    <amr id="GUM_interview_peres-66" order="66" speaker="Shimon Peres" />
    <amr id="GUM_interview_peres-67" order="67" speaker="Shimon Peres" />
    <amr id="GUM_interview_peres-68" order="68" speaker="Shimon Peres" />
    <amr id="GUM_interview_peres-69" order="69" speaker="Shimon Peres" />
    <amr id="GUM_interview_peres-70" order="70" speaker="Shimon Peres" />
    <amr id="GUM_interview_peres-71" order="71" speaker="Shimon Peres" />
    <amr id="GUM_interview_peres-72" order="72" speaker="Shimon Peres" />
    <amr id="GUM_interview_peres-73" order="73" speaker="Shimon Peres" />
    <amr id="GUM_interview_peres-74" order="74" speaker="Shimon Peres" />
    <amr id="GUM_interview_peres-75" order="75" speaker="Shimon Peres" />
    <amr id="GUM_interview_peres-76" order="76" speaker="Shimon Peres" />
    <amr id="GUM_interview_peres-77" order="77" speaker="Shimon Peres" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="GUM_interview_peres-1" variable="p" concept="process-02" />
        <mention id="GUM_interview_peres-4" variable="p2" concept="process-02" />
        <mention id="GUM_interview_peres-4" variable="p4" concept="process-02" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="GUM_interview_peres-1" variable="p2" concept="peace" />
        <mention id="GUM_interview_peres-2" variable="p" concept="peace" />
        <mention id="GUM_interview_peres-2" variable="i" concept="it" />
        <mention id="GUM_interview_peres-4" variable="p3" concept="peace" />
        <mention id="GUM_interview_peres-4" variable="p5" concept="peace" />
        <mention id="GUM_interview_peres-5" variable="p" concept="peace" />
        <mention id="GUM_interview_peres-6" variable="i" concept="it" />
        <mention id="GUM_interview_peres-7" variable="p" concept="peace" />
        <mention id="GUM_interview_peres-16" variable="p2" concept="peace" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="GUM_interview_peres-1" variable="c" concept="country" />
        <mention id="GUM_interview_peres-4" variable="c" concept="country" />
        <implicitrole id="GUM_interview_peres-4" parentvariable="h3" parentconcept="have-org-role-91" argument="ARG1" />
        <mention id="GUM_interview_peres-15" variable="c3" concept="country" />
        <mention id="GUM_interview_peres-54" variable="c2" concept="country" />
        <mention id="GUM_interview_peres-57" variable="c" concept="country" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="GUM_interview_peres-2" variable="f" concept="future" />
        <mention id="GUM_interview_peres-5" variable="f" concept="future" />
        <mention id="GUM_interview_peres-48" variable="f" concept="future" />
        <mention id="GUM_interview_peres-49" variable="f" concept="future" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="GUM_interview_peres-2" variable="p2" concept="problem" />
        <mention id="GUM_interview_peres-6" variable="p" concept="problem" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="GUM_interview_peres-2" variable="v" concept="victim" />
        <mention id="GUM_interview_peres-6" variable="v" concept="victim" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="GUM_interview_peres-3" variable="p2" concept="person" />
        <mention id="GUM_interview_peres-4" variable="p" concept="person" />
        <mention id="GUM_interview_peres-7" variable="i" concept="i" />
        <mention id="GUM_interview_peres-15" variable="y" concept="you" />
        <mention id="GUM_interview_peres-16" variable="y" concept="you" />
        <mention id="GUM_interview_peres-28" variable="y" concept="you" />
        <mention id="GUM_interview_peres-29" variable="i" concept="i" />
        <mention id="GUM_interview_peres-34" variable="i2" concept="i" />
        <mention id="GUM_interview_peres-35" variable="i" concept="i" />
        <mention id="GUM_interview_peres-37" variable="i" concept="i" />
        <mention id="GUM_interview_peres-40" variable="i" concept="i" />
        <implicitrole id="GUM_interview_peres-42" parentvariable="q" parentconcept="question-01" argument="ARG0" />
        <mention id="GUM_interview_peres-53" variable="i" concept="i" />
        <mention id="GUM_interview_peres-57" variable="p" concept="person" />
        <mention id="GUM_interview_peres-62" variable="y" concept="you" />
        <mention id="GUM_interview_peres-63" variable="i" concept="i" />
        <mention id="GUM_interview_peres-70" variable="i" concept="i" />
        <mention id="GUM_interview_peres-71" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="GUM_interview_peres-8" variable="h" concept="humanity" />
        <mention id="GUM_interview_peres-8" variable="w" concept="we" />
        <mention id="GUM_interview_peres-10" variable="w" concept="we" />
        <mention id="GUM_interview_peres-39" variable="w" concept="we" />
        <mention id="GUM_interview_peres-50" variable="w" concept="we" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="GUM_interview_peres-8" variable="l3" concept="land" />
        <mention id="GUM_interview_peres-10" variable="l" concept="land" />
        <mention id="GUM_interview_peres-11" variable="l" concept="land" />
        <mention id="GUM_interview_peres-12" variable="l" concept="land" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="GUM_interview_peres-9" variable="w" concept="write-01" />
        <mention id="GUM_interview_peres-10" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="GUM_interview_peres-9" variable="h" concept="history" />
        <mention id="GUM_interview_peres-26" variable="h2" concept="history" />
        <mention id="GUM_interview_peres-27" variable="h" concept="history" />
        <mention id="GUM_interview_peres-41" variable="h" concept="history" />
        <mention id="GUM_interview_peres-58" variable="h" concept="history" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="GUM_interview_peres-11" variable="a" concept="and" />
        <mention id="GUM_interview_peres-11" variable="t" concept="this" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="GUM_interview_peres-12" variable="s" concept="science" />
        <mention id="GUM_interview_peres-13" variable="s" concept="science" />
        <mention id="GUM_interview_peres-14" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="GUM_interview_peres-14" variable="c2" concept="custom" />
        <mention id="GUM_interview_peres-14" variable="t3" concept="they" />
      </identchain>
      <identchain relationid="rel-14">
        <mention id="GUM_interview_peres-17" variable="p" concept="problem" />
        <mention id="GUM_interview_peres-18" variable="p" concept="problem" />
      </identchain>
      <identchain relationid="rel-15">
        <mention id="GUM_interview_peres-18" variable="a" concept="age" />
        <mention id="GUM_interview_peres-63" variable="o2" concept="old" />
      </identchain>
      <identchain relationid="rel-16">
        <mention id="GUM_interview_peres-18" variable="a2" concept="age" />
        <mention id="GUM_interview_peres-25" variable="a" concept="age" />
        <mention id="GUM_interview_peres-26" variable="a" concept="age" />
        <mention id="GUM_interview_peres-46" variable="a" concept="age" />
        <mention id="GUM_interview_peres-63" variable="n" concept="new-01" />
      </identchain>
      <identchain relationid="rel-17">
        <mention id="GUM_interview_peres-19" variable="t" concept="terrorist" />
        <mention id="GUM_interview_peres-20" variable="t2" concept="they" />
        <mention id="GUM_interview_peres-21" variable="t" concept="they" />
        <mention id="GUM_interview_peres-22" variable="t" concept="they" />
        <mention id="GUM_interview_peres-23" variable="t" concept="they" />
        <mention id="GUM_interview_peres-24" variable="t" concept="they" />
        <mention id="GUM_interview_peres-25" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-18">
        <mention id="GUM_interview_peres-19" variable="m" concept="modernity" />
        <mention id="GUM_interview_peres-20" variable="m" concept="modernity" />
        <mention id="GUM_interview_peres-21" variable="m" concept="modernity" />
        <implicitrole id="GUM_interview_peres-21" parentvariable="f" parentconcept="fear-01" argument="ARG1" />
        <mention id="GUM_interview_peres-22" variable="m" concept="modernity" />
      </identchain>
      <identchain relationid="rel-19">
        <mention id="GUM_interview_peres-19" variable="y" concept="you" />
        <mention id="GUM_interview_peres-34" variable="y" concept="you" />
        <mention id="GUM_interview_peres-45" variable="y" concept="you" />
        <mention id="GUM_interview_peres-46" variable="y" concept="you" />
        <mention id="GUM_interview_peres-71" variable="y" concept="you" />
        <mention id="GUM_interview_peres-74" variable="y" concept="you" />
      </identchain>
      <identchain relationid="rel-20">
        <mention id="GUM_interview_peres-20" variable="t3" concept="tradition" />
        <mention id="GUM_interview_peres-23" variable="t2" concept="tradition" />
      </identchain>
      <identchain relationid="rel-21">
        <mention id="GUM_interview_peres-27" variable="b" concept="become-01" />
        <mention id="GUM_interview_peres-28" variable="t" concept="that" />
      </identchain>
      <identchain relationid="rel-22">
        <mention id="GUM_interview_peres-29" variable="h" concept="history" />
        <mention id="GUM_interview_peres-30" variable="h2" concept="history" />
        <mention id="GUM_interview_peres-31" variable="h" concept="history" />
      </identchain>
      <identchain relationid="rel-23">
        <mention id="GUM_interview_peres-29" variable="h2" concept="history" />
        <mention id="GUM_interview_peres-30" variable="h" concept="history" />
      </identchain>
      <identchain relationid="rel-24">
        <mention id="GUM_interview_peres-30" variable="e" concept="event" />
        <mention id="GUM_interview_peres-32" variable="e" concept="event" />
      </identchain>
      <identchain relationid="rel-25">
        <mention id="GUM_interview_peres-30" variable="v" concept="value" />
        <mention id="GUM_interview_peres-31" variable="v" concept="value" />
      </identchain>
      <identchain relationid="rel-26">
        <mention id="GUM_interview_peres-31" variable="w" concept="wisdom" />
        <mention id="GUM_interview_peres-31" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-27">
        <mention id="GUM_interview_peres-34" variable="h" concept="have-03" />
        <mention id="GUM_interview_peres-35" variable="n" concept="nonsense" />
      </identchain>
      <identchain relationid="rel-28">
        <mention id="GUM_interview_peres-36" variable="h" concept="have-03" />
        <implicitrole id="GUM_interview_peres-37" parentvariable="k" parentconcept="know-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-29">
        <mention id="GUM_interview_peres-38" variable="n" concept="nose" />
        <mention id="GUM_interview_peres-38" variable="n3" concept="nose" />
      </identchain>
      <identchain relationid="rel-30">
        <mention id="GUM_interview_peres-39" variable="m2" concept="memory" />
        <mention id="GUM_interview_peres-40" variable="m" concept="memory" />
        <mention id="GUM_interview_peres-42" variable="m" concept="memory" />
        <mention id="GUM_interview_peres-45" variable="m" concept="memory" />
      </identchain>
      <identchain relationid="rel-31">
        <mention id="GUM_interview_peres-40" variable="r" concept="recommend-01" />
        <mention id="GUM_interview_peres-42" variable="t" concept="thing" />
      </identchain>
      <identchain relationid="rel-32">
        <mention id="GUM_interview_peres-40" variable="c3" concept="computer" />
        <mention id="GUM_interview_peres-43" variable="c" concept="computer" />
      </identchain>
      <identchain relationid="rel-33">
        <mention id="GUM_interview_peres-47" variable="s" concept="something" />
        <mention id="GUM_interview_peres-48" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-34">
        <mention id="GUM_interview_peres-49" variable="p2" concept="past" />
        <mention id="GUM_interview_peres-50" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-35">
        <mention id="GUM_interview_peres-51" variable="s" concept="say-01" />
        <mention id="GUM_interview_peres-52" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-36">
        <mention id="GUM_interview_peres-53" variable="b" concept="brain" />
        <mention id="GUM_interview_peres-54" variable="i" concept="it" />
        <mention id="GUM_interview_peres-56" variable="b" concept="brain" />
      </identchain>
      <identchain relationid="rel-37">
        <mention id="GUM_interview_peres-53" variable="o" concept="oil" />
        <mention id="GUM_interview_peres-55" variable="o" concept="oil" />
        <mention id="GUM_interview_peres-57" variable="o" concept="oil" />
      </identchain>
      <identchain relationid="rel-38">
        <mention id="GUM_interview_peres-54" variable="p" concept="person" />
        <mention id="GUM_interview_peres-55" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-39">
        <mention id="GUM_interview_peres-55" variable="w" concept="we" />
        <mention id="GUM_interview_peres-56" variable="w" concept="we" />
      </identchain>
      <identchain relationid="rel-40">
        <mention id="GUM_interview_peres-55" variable="w2" concept="world" />
        <mention id="GUM_interview_peres-61" variable="w" concept="world" />
        <mention id="GUM_interview_peres-72" variable="w" concept="world" />
      </identchain>
      <identchain relationid="rel-41">
        <mention id="GUM_interview_peres-58" variable="p" concept="person" />
        <mention id="GUM_interview_peres-59" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-42">
        <mention id="GUM_interview_peres-58" variable="f" concept="forget-01" />
        <implicitrole id="GUM_interview_peres-59" parentvariable="c" parentconcept="cause-01" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-43">
        <mention id="GUM_interview_peres-62" variable="t" concept="think-01" />
        <mention id="GUM_interview_peres-71" variable="q" concept="question-01" />
      </identchain>
      <identchain relationid="rel-44">
        <mention id="GUM_interview_peres-62" variable="l" concept="local-region" />
        <mention id="GUM_interview_peres-63" variable="c" concept="country-region" />
        <mention id="GUM_interview_peres-67" variable="i" concept="it" />
        <mention id="GUM_interview_peres-68" variable="i" concept="it" />
        <mention id="GUM_interview_peres-69" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-45">
        <mention id="GUM_interview_peres-64" variable="t" concept="they" />
        <mention id="GUM_interview_peres-65" variable="t" concept="they" />
        <mention id="GUM_interview_peres-66" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-46">
        <mention id="GUM_interview_peres-72" variable="e2" concept="enter-01" />
        <mention id="GUM_interview_peres-73" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-47">
        <mention id="GUM_interview_peres-74" variable="c" concept="country" />
        <implicitrole id="GUM_interview_peres-76" parentvariable="e" parentconcept="endeavor-01" argument="ARG0" />
        <implicitrole id="GUM_interview_peres-76" parentvariable="e2" parentconcept="endeavor-01" argument="ARG0" />
        <mention id="GUM_interview_peres-77" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-48">
        <mention id="GUM_interview_peres-74" variable="k" concept="knock-01" />
        <implicitrole id="GUM_interview_peres-75" parentvariable="c" parentconcept="cause-01" argument="ARG1" />
        <mention id="GUM_interview_peres-76" variable="i" concept="it" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
