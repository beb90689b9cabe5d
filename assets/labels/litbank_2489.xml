<document>
  <sentences docid="litbank_2489">
    <amr id="litbank_2489.1" order="1" />
    <amr id="litbank_2489.2" order="2" />
    <amr id="litbank_2489.3" order="3" />
    <amr id="litbank_2489.4" order="4" />
    <amr id="litbank_2489.5" order="5" />
    <amr id="litbank_2489.6" order="6" />
    <amr id="litbank_2489.7" order="7" />
    <amr id="litbank_2489.8" order="8" />
    <amr id="litbank_2489.9" order="9" />
    <amr id="litbank_2489.10" order="10" />
    <amr id="litbank_2489.11" order="11" />
    <amr id="litbank_2489.12" order="12" />
    <amr id="litbank_2489.13" order="13" />
    <amr id="litbank_2489.14" order="14" />
    <amr id="litbank_2489.15" order="15" />
    <amr id="litbank_2489.16" order="16" />
    <amr id="litbank_2489.17" order="17" />
    <amr id="litbank_2489.18" order="18" />
    <amr id="litbank_2489.19" order="19" />
    <amr id="litbank_2489.20" order="20" />
    <amr id="litbank_2489.21" order="21" />
    <amr id="litbank_2489.22" order="22" />
    <amr id="litbank_2489.23" order="23" />
    <amr id="litbank_2489.24" order="24" />
    <amr id="litbank_2489.25" order="25" />
    <amr id="litbank_2489.26" order="26" />
    <amr id="litbank_2489.27" order="27" />
    <amr id="litbank_2489.28" order="28" />
    <amr id="litbank_2489.29" order="29" />
    <amr id="litbank_2489.30" order="30" />
    <amr id="litbank_2489.31" order="31" />
    <amr id="litbank_2489.32" order="32" />
    <amr id="litbank_2489.33" order="33" />
    <amr id="litbank_2489.34" order="34" />
    <amr id="litbank_2489.35" order="35" />
    <amr id="litbank_2489.36" order="36" />
    <amr id="litbank_2489.37" order="37" />
    <amr id="litbank_2489.38" order="38" />
    <amr id="litbank_2489.39" order="39" />
    <amr id="litbank_2489.40" order="40" />
    <amr id="litbank_2489.41" order="41" />
    <amr id="litbank_2489.42" order="42" />
    <amr id="litbank_2489.43" order="43" />
    <amr id="litbank_2489.44" order="44" />
    <amr id="litbank_2489.45" order="45" />
    <amr id="litbank_2489.46" order="46" />
    <amr id="litbank_2489.47" order="47" />
    <amr id="litbank_2489.48" order="48" />
    <amr id="litbank_2489.49" order="49" />
    <amr id="litbank_2489.50" order="50" />
    <amr id="litbank_2489.51" order="51" />
    <amr id="litbank_2489.52" order="52" />
    <amr id="litbank_2489.53" order="53" />
    <amr id="litbank_2489.54" order="54" />
    <amr id="litbank_2489.55" order="55" />
    <amr id="litbank_2489.56" order="56" />
    <amr id="litbank_2489.57" order="57" />
    <amr id="litbank_2489.58" order="58" />
    <amr id="litbank_2489.59" order="59" />
    <amr id="litbank_2489.60" order="60" />
    <amr id="litbank_2489.61" order="61" />
    <amr id="litbank_2489.62" order="62" />
    <amr id="litbank_2489.63" order="63" />
    <amr id="litbank_2489.64" order="64" />
    <amr id="litbank_2489.65" order="65" />
    <amr id="litbank_2489.66" order="66" />
    <amr id="litbank_2489.67" order="67" />
    <amr id="litbank_2489.68" order="68" />
    <amr id="litbank_2489.69" order="69" />
    <amr id="litbank_2489.70" order="70" />
    <amr id="litbank_2489.71" order="71" />
    <amr id="litbank_2489.72" order="72" />
    <amr id="litbank_2489.73" order="73" />
    <amr id="litbank_2489.74" order="74" />
    <amr id="litbank_2489.75" order="75" />
    <amr id="litbank_2489.76" order="76" />
    <amr id="litbank_2489.77" order="77" />
    <amr id="litbank_2489.78" order="78" />
    <amr id="litbank_2489.79" order="79" />
    <amr id="litbank_2489.80" order="80" />
    <amr id="litbank_2489.81" order="81" />
    <amr id="litbank_2489.82" order="82" />
    <amr id="litbank_2489.83" order="83" />
    <amr id="litbank_2489.84" order="84" />
    <amr id="litbank_2489.85" order="85" />
    <amr id="litbank_2489.86" order="86" />
    <amr id="litbank_2489.87" order="87" />
    <amr id="litbank_2489.88" order="88" />
    <amr id="litbank_2489.89" order="89" />
    <amr id="litbank_2489.90" order="90" />
    <amr id="litbank_2489.91" order="91" />
    <amr id="litbank_2489.92" order="92" />
    <amr id="litbank_2489.93" order="93" />
    <amr id="litbank_2489.94" order="94" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="litbank_2489.1" variable="i" concept="i" />
        <mention id="litbank_2489.2" variable="i" concept="i" />
        <implicitrole id="litbank_2489.2" parentvariable="h" parentconcept="have-03" argument="ARG0" />
        <mention id="litbank_2489.3" variable="i" concept="i" />
        <mention id="litbank_2489.4" variable="i" concept="i" />
        <mention id="litbank_2489.4" variable="i2" concept="i" />
        <implicitrole id="litbank_2489.4" parentvariable="k" parentconcept="knock-01" argument="ARG0" />
        <mention id="litbank_2489.5" variable="i" concept="i" />
        <mention id="litbank_2489.6" variable="i" concept="i" />
        <mention id="litbank_2489.8" variable="i" concept="i" />
        <mention id="litbank_2489.32" variable="i" concept="i" />
        <mention id="litbank_2489.58" variable="i" concept="i" />
        <mention id="litbank_2489.58" variable="i3" concept="i" />
        <mention id="litbank_2489.60" variable="i" concept="i" />
        <mention id="litbank_2489.61" variable="i" concept="i" />
        <mention id="litbank_2489.62" variable="i" concept="i" />
        <mention id="litbank_2489.63" variable="i" concept="i" />
        <implicitrole id="litbank_2489.63" parentvariable="c" parentconcept="care-03" argument="ARG0" />
        <mention id="litbank_2489.64" variable="i" concept="i" />
        <mention id="litbank_2489.64" variable="i2" concept="i" />
        <mention id="litbank_2489.64" variable="i3" concept="i" />
        <mention id="litbank_2489.66" variable="i" concept="i" />
        <mention id="litbank_2489.67" variable="i" concept="i" />
        <mention id="litbank_2489.71" variable="i" concept="i" />
        <mention id="litbank_2489.73" variable="i" concept="i" />
        <mention id="litbank_2489.75" variable="i" concept="i" />
        <mention id="litbank_2489.77" variable="i" concept="i" />
        <mention id="litbank_2489.78" variable="i" concept="i" />
        <mention id="litbank_2489.78" variable="i2" concept="i" />
        <mention id="litbank_2489.79" variable="i" concept="i" />
        <mention id="litbank_2489.87" variable="i" concept="i" />
        <mention id="litbank_2489.91" variable="i" concept="i" />
        <mention id="litbank_2489.91" variable="i2" concept="i" />
        <implicitrole id="litbank_2489.91" parentvariable="d" parentconcept="dog-01" argument="ARG1" />
        <mention id="litbank_2489.92" variable="i" concept="i" />
        <mention id="litbank_2489.94" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="litbank_2489.2" variable="w2" concept="world" />
        <mention id="litbank_2489.81" variable="w" concept="world" />
        <mention id="litbank_2489.88" variable="w2" concept="world" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="litbank_2489.2" variable="a" concept="and" />
        <mention id="litbank_2489.3" variable="i2" concept="it" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="litbank_2489.4" variable="g3" concept="get-05" />
        <mention id="litbank_2489.5" variable="t" concept="this" />
        <mention id="litbank_2489.7" variable="t" concept="this" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="litbank_2489.4" variable="s2" concept="sea" />
        <mention id="litbank_2489.8" variable="o3" concept="ocean" />
        <mention id="litbank_2489.50" variable="s2" concept="sea" />
        <mention id="litbank_2489.52" variable="s" concept="sea" />
        <mention id="litbank_2489.53" variable="i" concept="it" />
        <implicitrole id="litbank_2489.58" parentvariable="g" parentconcept="go-02" argument="ARG4" />
        <mention id="litbank_2489.60" variable="s4" concept="sea" />
        <mention id="litbank_2489.66" variable="s" concept="sea" />
        <mention id="litbank_2489.79" variable="s" concept="sea" />
        <mention id="litbank_2489.87" variable="s" concept="sea" />
        <mention id="litbank_2489.91" variable="s2" concept="sea" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="litbank_2489.8" variable="c" concept="cherish-01" />
        <mention id="litbank_2489.8" variable="i2" concept="it" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="litbank_2489.8" variable="m" concept="man" />
        <implicitrole id="litbank_2489.8" parentvariable="k" parentconcept="know-01" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="litbank_2489.9" variable="c" concept="city" />
        <mention id="litbank_2489.11" variable="i" concept="it" />
        <mention id="litbank_2489.13" variable="c" concept="city" />
        <mention id="litbank_2489.16" variable="t" concept="town" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="litbank_2489.11" variable="b2" concept="battery" />
        <mention id="litbank_2489.11" variable="d" concept="downtown" />
        <mention id="litbank_2489.12" variable="t" concept="there" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="litbank_2489.11" variable="l" concept="land" />
        <mention id="litbank_2489.26" variable="l2" concept="land" />
        <mention id="litbank_2489.51" variable="l" concept="land" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="litbank_2489.12" variable="w" concept="water" />
        <mention id="litbank_2489.24" variable="w" concept="water" />
        <mention id="litbank_2489.28" variable="w" concept="water" />
        <implicitrole id="litbank_2489.28" parentvariable="f" parentconcept="fall-01" argument="ARG4" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="litbank_2489.16" variable="m" concept="man" />
        <mention id="litbank_2489.19" variable="t2" concept="this" />
        <mention id="litbank_2489.22" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="litbank_2489.22" variable="h" concept="here" />
        <mention id="litbank_2489.24" variable="h" concept="here" />
        <mention id="litbank_2489.29" variable="t2" concept="there" />
        <mention id="litbank_2489.31" variable="h2" concept="here" />
        <mention id="litbank_2489.32" variable="t4" concept="thither" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="litbank_2489.24" variable="c2" concept="crowd" />
        <mention id="litbank_2489.26" variable="t" concept="they" />
        <implicitrole id="litbank_2489.26" parentvariable="l3" parentconcept="loiter-01" argument="ARG0" />
        <mention id="litbank_2489.28" variable="t" concept="they" />
        <mention id="litbank_2489.29" variable="t" concept="they" />
        <mention id="litbank_2489.30" variable="t" concept="they" />
        <mention id="litbank_2489.31" variable="t" concept="they" />
        <mention id="litbank_2489.32" variable="t3" concept="they" />
      </identchain>
      <identchain relationid="rel-14">
        <mention id="litbank_2489.35" variable="p" concept="path" />
        <mention id="litbank_2489.35" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-15">
        <mention id="litbank_2489.37" variable="p" concept="person" />
        <mention id="litbank_2489.37" variable="m4" concept="man" />
        <mention id="litbank_2489.37" variable="m7" concept="man" />
        <implicitrole id="litbank_2489.37" parentvariable="p2" parentconcept="plunge-02" argument="ARG1" />
        <implicitrole id="litbank_2489.37" parentvariable="l3" parentconcept="lead-01" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-16">
        <mention id="litbank_2489.37" variable="m" concept="multi-sentence" />
        <mention id="litbank_2489.38" variable="e" concept="experiment-01" />
      </identchain>
      <identchain relationid="rel-17">
        <mention id="litbank_2489.40" variable="a" concept="artist" />
        <mention id="litbank_2489.41" variable="h" concept="he" />
        <mention id="litbank_2489.42" variable="h" concept="he" />
        <mention id="litbank_2489.43" variable="h4" concept="he" />
      </identchain>
      <identchain relationid="rel-18">
        <mention id="litbank_2489.41" variable="t" concept="thing" />
        <mention id="litbank_2489.45" variable="p" concept="picture" />
      </identchain>
      <identchain relationid="rel-19">
        <mention id="litbank_2489.46" variable="w" concept="world-region" />
        <mention id="litbank_2489.47" variable="t" concept="there" />
        <mention id="litbank_2489.47" variable="t2" concept="there" />
      </identchain>
      <identchain relationid="rel-20">
        <mention id="litbank_2489.49" variable="p" concept="poet" />
        <mention id="litbank_2489.49" variable="h2" concept="he" />
      </identchain>
      <identchain relationid="rel-21">
        <mention id="litbank_2489.55" variable="i" concept="image" />
        <mention id="litbank_2489.56" variable="i" concept="image" />
        <mention id="litbank_2489.57" variable="i2" concept="it" />
      </identchain>
      <identchain relationid="rel-22">
        <mention id="litbank_2489.60" variable="o" concept="or" />
        <mention id="litbank_2489.61" variable="o" concept="office" />
      </identchain>
      <identchain relationid="rel-23">
        <mention id="litbank_2489.60" variable="p" concept="passenger" />
        <mention id="litbank_2489.79" variable="p5" concept="passenger" />
        <mention id="litbank_2489.80" variable="p" concept="passenger" />
      </identchain>
      <identchain relationid="rel-24">
        <mention id="litbank_2489.64" variable="g" concept="go-06" />
        <implicitrole id="litbank_2489.64" parentvariable="g2" parentconcept="glory-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-25">
        <mention id="litbank_2489.65" variable="a" concept="and" />
        <mention id="litbank_2489.65" variable="c" concept="creature" />
      </identchain>
      <identchain relationid="rel-26">
        <mention id="litbank_2489.65" variable="b" concept="bakehouse" />
        <mention id="litbank_2489.65" variable="m2" concept="mountain" />
      </identchain>
      <identchain relationid="rel-27">
        <mention id="litbank_2489.66" variable="c" concept="castle" />
        <mention id="litbank_2489.87" variable="c2" concept="castle" />
        <mention id="litbank_2489.88" variable="f2" concept="forecastle" />
      </identchain>
      <identchain relationid="rel-28">
        <mention id="litbank_2489.67" variable="a" concept="and" />
        <mention id="litbank_2489.68" variable="t" concept="thing" />
        <mention id="litbank_2489.69" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-29">
        <mention id="litbank_2489.67" variable="t2" concept="they" />
        <mention id="litbank_2489.78" variable="p5" concept="person" />
        <mention id="litbank_2489.79" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-30">
        <mention id="litbank_2489.71" variable="t" concept="transition-01" />
        <implicitrole id="litbank_2489.71" parentvariable="b" parentconcept="bear-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-31">
        <mention id="litbank_2489.73" variable="p" concept="person" />
        <mention id="litbank_2489.75" variable="h2" concept="hunk" />
        <implicitrole id="litbank_2489.75" parentvariable="o" parentconcept="obey-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-32">
        <mention id="litbank_2489.73" variable="o" concept="order-01" />
        <mention id="litbank_2489.74" variable="i" concept="indignity" />
        <mention id="litbank_2489.75" variable="i2" concept="instance" />
      </identchain>
      <identchain relationid="rel-33">
        <mention id="litbank_2489.76" variable="s" concept="slave" />
        <mention id="litbank_2489.77" variable="t2" concept="that" />
      </identchain>
      <identchain relationid="rel-34">
        <mention id="litbank_2489.81" variable="p" concept="pay-01" />
        <mention id="litbank_2489.82" variable="p2" concept="pay-01" />
      </identchain>
      <identchain relationid="rel-35">
        <mention id="litbank_2489.81" variable="p2" concept="pay-01" />
        <mention id="litbank_2489.83" variable="p" concept="pay-01" />
        <mention id="litbank_2489.83" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-36">
        <mention id="litbank_2489.82" variable="w" concept="we" />
        <mention id="litbank_2489.84" variable="w" concept="we" />
        <mention id="litbank_2489.86" variable="w" concept="we" />
      </identchain>
      <identchain relationid="rel-37">
        <mention id="litbank_2489.88" variable="p2" concept="person" />
        <mention id="litbank_2489.89" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-38">
        <mention id="litbank_2489.88" variable="a2" concept="atmosphere" />
        <mention id="litbank_2489.89" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-39">
        <mention id="litbank_2489.90" variable="l" concept="lead-02" />
        <implicitrole id="litbank_2489.90" parentvariable="s2" parentconcept="suspect-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-40">
        <mention id="litbank_2489.91" variable="v" concept="voyage-01" />
        <mention id="litbank_2489.92" variable="v" concept="voyage-01" />
      </identchain>
      <identchain relationid="rel-41">
        <mention id="litbank_2489.91" variable="g" concept="go-02" />
        <mention id="litbank_2489.92" variable="g" concept="go-02" />
        <mention id="litbank_2489.93" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-42">
        <mention id="litbank_2489.91" variable="r" concept="recommend-01" />
        <implicitrole id="litbank_2489.91" parentvariable="a2" parentconcept="answer-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-43">
        <mention id="litbank_2489.92" variable="p2" concept="program" />
        <mention id="litbank_2489.94" variable="b" concept="bill" />
      </identchain>
      <identchain relationid="rel-44">
        <mention id="litbank_2489.92" variable="p" concept="part" />
        <mention id="litbank_2489.94" variable="p" concept="part" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
