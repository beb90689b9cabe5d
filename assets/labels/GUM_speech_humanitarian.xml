<document>
  <sentences docid="GUM_speech_humanitarian">
    <amr id="GUM_speech_humanitarian-1" order="1" speaker="Antonio Guterres" />
    <amr id="GUM_speech_humanitarian-2" order="2" speaker="Antonio Guterres" />
    <amr id="GUM_speech_humanitarian-3" order="3" speaker="Antonio Guterres" />
    <amr id="GUM_speech_humanitarian-4" order="4" speaker="Antonio Guterres" />
    <amr id="GUM_speech_humanitarian-5" order="5" speaker="Antonio Guterres" />
    <amr id="GUM_speech_humanitarian-6" order="6" speaker="Antonio Guterres" />
    <amr id="GUM_speech_humanitarian-7" order="7" speaker="Antonio Guterres" />
    <amr id="GUM_speech_humanitarian-8" order="8" speaker="Antonio Guterres" />
    <amr id="GUM_speech_humanitarian-9" order="9" speaker="Antonio Guterres" />
    <amr id="GUM_speech_humanitarian-10" order="10" speaker="Antonio Guterres" />
    <amr id="GUM_speech_humanitarian-11" order="11" speaker="Antonio Guterres" />
    <amr id="GUM_speech_humanitarian-12" order="12" speaker="Antonio Guterres" />
    <amr id="GUM_speech_humanitarian-13" order="13" speaker="Antonio Guterres" />
    <amr id="GUM_speech_humanitarian-14" order="14" speaker="Antonio Guterres" />
    <amr id="GUM_speech_humanitarian-15" order="15" speaker="Antonio Guterres" />
    <amr id="GUM_speech_humanitarian-16" order="16" speaker="Antonio Guterres" />
    <amr id="GUM_speech_humanitarian-17" order="17" speaker="Antonio Guterres" />
    <amr id="GUM_speech_humanitarian-18" order="18" speaker="Antonio Guterres" />
    <amr id="GUM_speech_humanitarian-19" order="19" speaker="Antonio Guterres" />
    <amr id="GUM_speech_humanitarian-20" order="20" speaker="Antonio Guterres" />
    <amr id="GUM_speech_humanitarian-21" order="21" speaker="Antonio Guterres" />
    <amr id="GUM_speech_humanitarian-22" order="22" speaker="Antonio Guterres" />
    <amr id="GUM_speech_humanitarian-23" order="23" speaker="Antonio Guterres" />
    <amr id="GUM_speech_humanitarian-24" order="24" speaker="Antonio Guterres" />
    <amr id="GUM_speech_humanitarian-25" order="25" speaker="Antonio Guterres" />
    <amr id="GUM_speech_humanitarian-26" order="26" speaker="Antonio Guterres" />
    <amr id="GUM_speech_humanitarian-27" order="27" speaker="Antonio Guterres" />
    <amr id="GUM_speech_humanitarian-28" order="28" speaker="Antonio Guterres" />
    <amr id="GUM_speech_humanitarian-29" order="29" speaker="Antonio Guterres" />
    <amr id="GUM_speech_humanitarian-30" order="30" speaker="Antonio Guterres" />
    <amr id="GUM_speech_humanitarian-31" order="31" speaker="Antonio Guterres" />
    <amr id="GUM_speech_humanitarian-32" order="32" speaker="Antonio Guterres" />
    <amr id="GUM_speech_humanitarian-33" order="33" speaker="Antonio Guterres" />
    <amr id="GUM_speech_humanitarian-34" order="34" speaker="Antonio Guterres" />
    <amr id="GUM_speech_humanitarian-35" order="35" speaker="Antonio Guterres" />
    <amr id="GUM_speech_humanitarian-36" order="36" speaker="Antonio Guterres" />
    <amr id="GUM_speech_humanitarian-37" order="37" speaker="Antonio Guterres" />
    <amr id="GUM_speech_humanitarian-38" order="38" speaker="Antonio Guterres" />
    <amr id="GUM_speech_humanitarian-39" order="39" speaker="Antonio Guterres" />
    <amr id="GUM_speech_humanitarian-40" order="40" speaker="Antonio Guterres" />
    <amr id="GUM_speech_humanitarian-41" order="41" speaker="Antonio Guterres" />
    <amr id="GUM_speech_humanitarian-42" order="42" speaker="Antonio Guterres" />
    <amr id="GUM_speech_humanitarian-43" order="43" speaker="Antonio Guterres" />
    <amr id="GUM_speech_humanitarian-44" order="44" speaker="Antonio Guterres" />
    <amr id="GUM_speech_humanitarian-45" order="45" speaker="Antonio Guterres" />
    <amr id="GUM_speech_humanitarian-46" order="46" speaker="Antonio Guterres" />
    <amr id="GUM_speech_humanitarian-47" order="47" speaker="Antonio Guterres" />
    <amr id="GUM_speech_humanitarian-48" order="48" speaker="Antonio Guterres" />
    <amr id="GUM_speech_humanitarian-49" order="49" speaker="Antonio Guterres" />
    <amr id="GUM_speech_humanitarian-50" order="50" speaker="Antonio Guterres" />
    <amr id="GUM_speech_humanitarian-51" order="51" speaker="Antonio Guterres" />
    <amr id="GUM_speech_humanitarian-52" order="52" speaker="Antonio Guterres" />
    <amr id="GUM_speech_humanitarian-53" order="53" speaker="Antonio Guterres" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="GUM_speech_humanitarian-1" variable="t" concept="treaty" />
        <mention id="GUM_speech_humanitarian-2" variable="t" concept="treaty" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="GUM_speech_humanitarian-1" variable="m" concept="message-01" />
        <mention id="GUM_speech_humanitarian-1" variable="p" concept="put-03" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="GUM_speech_humanitarian-1" variable="w" concept="we" />
        <mention id="GUM_speech_humanitarian-2" variable="w3" concept="we" />
        <mention id="GUM_speech_humanitarian-11" variable="w" concept="we" />
        <mention id="GUM_speech_humanitarian-13" variable="w" concept="we" />
        <mention id="GUM_speech_humanitarian-14" variable="w" concept="we" />
        <mention id="GUM_speech_humanitarian-15" variable="w" concept="we" />
        <mention id="GUM_speech_humanitarian-34" variable="w" concept="we" />
        <mention id="GUM_speech_humanitarian-37" variable="w" concept="we" />
        <mention id="GUM_speech_humanitarian-38" variable="w" concept="we" />
        <mention id="GUM_speech_humanitarian-38" variable="y" concept="you" />
        <mention id="GUM_speech_humanitarian-40" variable="w" concept="we" />
        <mention id="GUM_speech_humanitarian-41" variable="w3" concept="we" />
        <mention id="GUM_speech_humanitarian-43" variable="w" concept="we" />
        <mention id="GUM_speech_humanitarian-45" variable="w" concept="we" />
        <mention id="GUM_speech_humanitarian-48" variable="w2" concept="we" />
        <mention id="GUM_speech_humanitarian-53" variable="w" concept="we" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="GUM_speech_humanitarian-1" variable="p2" concept="person" />
        <mention id="GUM_speech_humanitarian-2" variable="p3" concept="person" />
        <mention id="GUM_speech_humanitarian-14" variable="p2" concept="person" />
        <mention id="GUM_speech_humanitarian-16" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="GUM_speech_humanitarian-2" variable="w2" concept="we" />
        <mention id="GUM_speech_humanitarian-15" variable="w2" concept="we" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="GUM_speech_humanitarian-3" variable="r" concept="right-05" />
        <mention id="GUM_speech_humanitarian-4" variable="r2" concept="right-05" />
        <implicitrole id="GUM_speech_humanitarian-4" parentvariable="w" parentconcept="withhold-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="GUM_speech_humanitarian-5" variable="i" concept="i" />
        <mention id="GUM_speech_humanitarian-6" variable="i" concept="i" />
        <mention id="GUM_speech_humanitarian-7" variable="i" concept="i" />
        <mention id="GUM_speech_humanitarian-17" variable="i" concept="i" />
        <mention id="GUM_speech_humanitarian-23" variable="i2" concept="i" />
        <mention id="GUM_speech_humanitarian-24" variable="i" concept="i" />
        <mention id="GUM_speech_humanitarian-35" variable="i" concept="i" />
        <mention id="GUM_speech_humanitarian-36" variable="i" concept="i" />
        <mention id="GUM_speech_humanitarian-37" variable="i" concept="i" />
        <mention id="GUM_speech_humanitarian-41" variable="i" concept="i" />
        <mention id="GUM_speech_humanitarian-44" variable="i" concept="i" />
        <mention id="GUM_speech_humanitarian-46" variable="i" concept="i" />
        <mention id="GUM_speech_humanitarian-50" variable="i" concept="i" />
        <mention id="GUM_speech_humanitarian-52" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="GUM_speech_humanitarian-5" variable="p" concept="person" />
        <implicitrole id="GUM_speech_humanitarian-6" parentvariable="l" parentconcept="listen-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="GUM_speech_humanitarian-5" variable="w" concept="world" />
        <mention id="GUM_speech_humanitarian-17" variable="w2" concept="world" />
        <mention id="GUM_speech_humanitarian-30" variable="w" concept="world" />
        <mention id="GUM_speech_humanitarian-32" variable="w2" concept="world" />
        <mention id="GUM_speech_humanitarian-38" variable="w2" concept="world" />
        <mention id="GUM_speech_humanitarian-39" variable="w" concept="world" />
        <mention id="GUM_speech_humanitarian-41" variable="w4" concept="world" />
        <mention id="GUM_speech_humanitarian-52" variable="w2" concept="world" />
        <mention id="GUM_speech_humanitarian-52" variable="e2" concept="earth" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="GUM_speech_humanitarian-7" variable="r2" concept="refugee" />
        <implicitrole id="GUM_speech_humanitarian-7" parentvariable="r3" parentconcept="return-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="GUM_speech_humanitarian-8" variable="w" concept="we" />
        <mention id="GUM_speech_humanitarian-17" variable="w3" concept="we" />
        <mention id="GUM_speech_humanitarian-26" variable="w" concept="we" />
        <mention id="GUM_speech_humanitarian-32" variable="w" concept="we" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="GUM_speech_humanitarian-9" variable="p" concept="person" />
        <mention id="GUM_speech_humanitarian-10" variable="t2" concept="they" />
        <mention id="GUM_speech_humanitarian-10" variable="t5" concept="they" />
        <mention id="GUM_speech_humanitarian-10" variable="t8" concept="they" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="GUM_speech_humanitarian-10" variable="a" concept="and" />
        <implicitrole id="GUM_speech_humanitarian-11" parentvariable="h" parentconcept="have-concession-91" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="GUM_speech_humanitarian-11" variable="p" concept="person" />
        <mention id="GUM_speech_humanitarian-12" variable="t" concept="they" />
        <mention id="GUM_speech_humanitarian-13" variable="t" concept="they" />
        <mention id="GUM_speech_humanitarian-14" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-14">
        <mention id="GUM_speech_humanitarian-11" variable="h2" concept="hall" />
        <mention id="GUM_speech_humanitarian-17" variable="h2" concept="hall" />
      </identchain>
      <identchain relationid="rel-15">
        <mention id="GUM_speech_humanitarian-12" variable="o" concept="organization" />
        <mention id="GUM_speech_humanitarian-25" variable="o" concept="organization" />
        <mention id="GUM_speech_humanitarian-39" variable="o" concept="organization" />
        <mention id="GUM_speech_humanitarian-42" variable="o" concept="organization" />
        <mention id="GUM_speech_humanitarian-43" variable="o" concept="organization" />
        <implicitrole id="GUM_speech_humanitarian-44" parentvariable="s" parentconcept="serve-01" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-16">
        <mention id="GUM_speech_humanitarian-12" variable="b" concept="believe-01" />
        <implicitrole id="GUM_speech_humanitarian-13" parentvariable="c" parentconcept="contrast-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-17">
        <mention id="GUM_speech_humanitarian-16" variable="p2" concept="peace" />
        <mention id="GUM_speech_humanitarian-37" variable="p2" concept="peace" />
        <mention id="GUM_speech_humanitarian-38" variable="p2" concept="peace" />
        <mention id="GUM_speech_humanitarian-39" variable="p5" concept="peace" />
        <mention id="GUM_speech_humanitarian-46" variable="p2" concept="peace" />
      </identchain>
      <identchain relationid="rel-18">
        <mention id="GUM_speech_humanitarian-17" variable="b" concept="before" />
        <mention id="GUM_speech_humanitarian-18" variable="t2" concept="then" />
      </identchain>
      <identchain relationid="rel-19">
        <mention id="GUM_speech_humanitarian-17" variable="w" concept="wind" />
        <mention id="GUM_speech_humanitarian-18" variable="c2" concept="current" />
      </identchain>
      <identchain relationid="rel-20">
        <mention id="GUM_speech_humanitarian-22" variable="o" concept="organization" />
        <mention id="GUM_speech_humanitarian-27" variable="o" concept="organization" />
      </identchain>
      <identchain relationid="rel-21">
        <mention id="GUM_speech_humanitarian-22" variable="c" concept="country" />
        <mention id="GUM_speech_humanitarian-23" variable="c2" concept="country" />
        <implicitrole id="GUM_speech_humanitarian-24" parentvariable="g2" parentconcept="govern-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-22">
        <mention id="GUM_speech_humanitarian-23" variable="c" concept="committee" />
        <mention id="GUM_speech_humanitarian-25" variable="c2" concept="committee" />
      </identchain>
      <identchain relationid="rel-23">
        <mention id="GUM_speech_humanitarian-24" variable="g" concept="government-organization" />
        <implicitrole id="GUM_speech_humanitarian-24" parentvariable="o" parentconcept="oppose-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-24">
        <mention id="GUM_speech_humanitarian-30" variable="c" concept="country" />
        <implicitrole id="GUM_speech_humanitarian-30" parentvariable="f" parentconcept="flee-05" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-25">
        <mention id="GUM_speech_humanitarian-32" variable="w3" concept="world-region" />
        <mention id="GUM_speech_humanitarian-35" variable="r" concept="region" />
      </identchain>
      <identchain relationid="rel-26">
        <mention id="GUM_speech_humanitarian-39" variable="p2" concept="person" />
        <mention id="GUM_speech_humanitarian-43" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-27">
        <mention id="GUM_speech_humanitarian-41" variable="p2" concept="person" />
        <mention id="GUM_speech_humanitarian-43" variable="p3" concept="person" />
      </identchain>
      <identchain relationid="rel-28">
        <mention id="GUM_speech_humanitarian-43" variable="a" concept="and" />
        <implicitrole id="GUM_speech_humanitarian-43" parentvariable="s" parentconcept="serve-01" argument="ARG0" />
        <mention id="GUM_speech_humanitarian-44" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-29">
        <mention id="GUM_speech_humanitarian-43" variable="s" concept="serve-01" />
        <mention id="GUM_speech_humanitarian-44" variable="s" concept="serve-01" />
      </identchain>
      <identchain relationid="rel-30">
        <mention id="GUM_speech_humanitarian-43" variable="g" concept="give-01" />
        <mention id="GUM_speech_humanitarian-44" variable="s2" concept="sacrifice-01" />
      </identchain>
      <identchain relationid="rel-31">
        <mention id="GUM_speech_humanitarian-51" variable="r" concept="risk-01" />
        <mention id="GUM_speech_humanitarian-52" variable="p" concept="possible-01" />
      </identchain>
      <identchain relationid="rel-32">
        <mention id="GUM_speech_humanitarian-52" variable="f2" concept="fracture-01" />
        <mention id="GUM_speech_humanitarian-52" variable="s4" concept="split-01" />
        <mention id="GUM_speech_humanitarian-53" variable="f" concept="fracture-01" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
