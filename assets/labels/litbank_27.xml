<document>
  <sentences docid="litbank_27">
    <amr id="litbank_27.1" order="1" />
    <amr id="litbank_27.2" order="2" />
    <amr id="litbank_27.3" order="3" />
    <amr id="litbank_27.4" order="4" />
    <amr id="litbank_27.5" order="5" />
    <amr id="litbank_27.6" order="6" />
    <amr id="litbank_27.7" order="7" />
    <amr id="litbank_27.8" order="8" />
    <amr id="litbank_27.9" order="9" />
    <amr id="litbank_27.10" order="10" />
    <amr id="litbank_27.11" order="11" />
    <amr id="litbank_27.12" order="12" />
    <amr id="litbank_27.13" order="13" />
    <amr id="litbank_27.14" order="14" />
    <amr id="litbank_27.15" order="15" />
    <amr id="litbank_27.16" order="16" />
    <amr id="litbank_27.17" order="17" />
    <amr id="litbank_27.18" order="18" />
    <amr id="litbank_27.19" order="19" />
    <amr id="litbank_27.20" order="20" />
    <amr id="litbank_27.21" order="21" />
    <amr id="litbank_27.22" order="22" />
    <amr id="litbank_27.23" order="23" />
    <amr id="litbank_27.24" order="24" />
    <amr id="litbank_27.25" order="25" />
    <amr id="litbank_27.26" order="26" />
    <amr id="litbank_27.27" order="27" />
    <amr id="litbank_27.28" order="28" />
    <amr id="litbank_27.29" order="29" />
    <amr id="litbank_27.30" order="30" />
    <amr id="litbank_27.31" order="31" />
    <amr id="litbank_27.32" order="32" />
    <amr id="litbank_27.33" order="33" />
    <amr id="litbank_27.34" order="34" />
    <amr id="litbank_27.35" order="35" />
    <amr id="litbank_27.36" order="36" />
    <amr id="litbank_27.37" order="37" />
    <amr id="litbank_27.38" order="38" />
    <amr id="litbank_27.39" order="39" />
    <amr id="litbank_27.40" order="40" />
    <amr id="litbank_27.41" order="41" />
    <amr id="litbank_27.42" order="42" />
    <amr id="litbank_27.43" order="43" />
    <amr id="litbank_27.44" order="44" />
    <amr id="litbank_27.45" order="45" />
    <amr id="litbank_27.46" order="46" />
    <amr id="litbank_27.47" order="47" />
    <amr id="litbank_27.48" order="48" />
    <amr id="litbank_27.49" order="49" />
    <amr id="litbank_27.50" order="50" />
    <amr id="litbank_27.51" order="51" />
    <amr id="litbank_27.52" order="52" />
    <amr id="litbank_27.53" order="53" />
    <amr id="litbank_27.54" order="54" />
    <amr id="litbank_27.55" order="55" />
    <amr id="litbank_27.56" order="56" />
    <amr id="litbank_27.57" order="57" />
    <amr id="litbank_27.58" order="58" />
    <amr id="litbank_27.59" order="59" />
    <amr id="litbank_27.60" order="60" />
    <amr id="litbank_27.61" order="61" />
    <amr id="litbank_27.62" order="62" />
    <amr id="litbank_27.63" order="63" />
    <amr id="litbank_27.64" order="64" />
    <amr id="litbank_27.65" order="65" />
    <amr id="litbank_27.66" order="66" />
    <amr id="litbank_27.67" order="67" />
    <amr id="litbank_27.68" order="68" />
    <amr id="litbank_27.69" order="69" />
    <amr id="litbank_27.70" order="70" />
    <amr id="litbank_27.71" order="71" />
    <amr id="litbank_27.72" order="72" />
    <amr id="litbank_27.73" order="73" />
    <amr id="litbank_27.74" order="74" />
    <amr id="litbank_27.75" order="75" />
    <amr id="litbank_27.76" order="76" />
    <amr id="litbank_27.77" order="77" />
    <amr id="litbank_27.78" order="78" />
    <amr id="litbank_27.79" order="79" />
    <amr id="litbank_27.80" order="80" />
    <amr id="litbank_27.81" order="81" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="litbank_27.1" variable="p" concept="person" />
        <mention id="litbank_27.1" variable="p2" concept="person" />
        <mention id="litbank_27.1" variable="p3" concept="person" />
        <mention id="litbank_27.2" variable="h" concept="he" />
        <mention id="litbank_27.3" variable="h" concept="he" />
        <mention id="litbank_27.3" variable="h4" concept="he" />
        <mention id="litbank_27.4" variable="h" concept="he" />
        <implicitrole id="litbank_27.4" parentvariable="c4" parentconcept="criticize-01" argument="ARG1" />
        <mention id="litbank_27.5" variable="p" concept="person" />
        <mention id="litbank_27.6" variable="h" concept="he" />
        <mention id="litbank_27.6" variable="h6" concept="he" />
        <mention id="litbank_27.7" variable="p" concept="person" />
        <mention id="litbank_27.8" variable="p2" concept="person" />
        <mention id="litbank_27.10" variable="h" concept="he" />
        <implicitrole id="litbank_27.10" parentvariable="t" parentconcept="thump-01" argument="ARG0" />
        <implicitrole id="litbank_27.10" parentvariable="s" parentconcept="shake-01" argument="ARG0" />
        <mention id="litbank_27.11" variable="p3" concept="person" />
        <implicitrole id="litbank_27.11" parentvariable="p2" parentconcept="pull-out-02" argument="ARG0" />
        <implicitrole id="litbank_27.11" parentvariable="t" parentconcept="throw-01" argument="ARG0" />
        <implicitrole id="litbank_27.11" parentvariable="d2" parentconcept="draw-02" argument="ARG0" />
        <mention id="litbank_27.12" variable="h" concept="he" />
        <mention id="litbank_27.12" variable="p3" concept="person" />
        <mention id="litbank_27.13" variable="h2" concept="he" />
        <mention id="litbank_27.13" variable="b" concept="boy" />
        <mention id="litbank_27.14" variable="h2" concept="he" />
        <mention id="litbank_27.16" variable="p" concept="person" />
        <mention id="litbank_27.17" variable="p2" concept="person" />
        <mention id="litbank_27.18" variable="h" concept="he" />
        <mention id="litbank_27.19" variable="h2" concept="he" />
        <mention id="litbank_27.20" variable="h" concept="he" />
        <mention id="litbank_27.21" variable="h" concept="he" />
        <mention id="litbank_27.23" variable="p" concept="person" />
        <mention id="litbank_27.25" variable="p" concept="person" />
        <mention id="litbank_27.45" variable="p3" concept="person" />
        <mention id="litbank_27.50" variable="p2" concept="person" />
        <mention id="litbank_27.57" variable="p" concept="person" />
        <implicitrole id="litbank_27.57" parentvariable="f" parentconcept="follow-01" argument="ARG0" />
        <mention id="litbank_27.58" variable="h" concept="he" />
        <mention id="litbank_27.64" variable="p" concept="person" />
        <mention id="litbank_27.67" variable="h" concept="he" />
        <mention id="litbank_27.68" variable="h" concept="he" />
        <implicitrole id="litbank_27.68" parentvariable="l2" parentconcept="look-01" argument="ARG1" />
        <mention id="litbank_27.69" variable="p" concept="person" />
        <mention id="litbank_27.70" variable="h2" concept="he" />
        <mention id="litbank_27.71" variable="p2" concept="person" />
        <mention id="litbank_27.71" variable="h" concept="he" />
        <mention id="litbank_27.73" variable="p" concept="person" />
        <mention id="litbank_27.74" variable="p" concept="person" />
        <mention id="litbank_27.75" variable="f" concept="farmer" />
        <mention id="litbank_27.81" variable="p" concept="person" />
        <implicitrole id="litbank_27.81" parentvariable="i" parentconcept="indifferent-01" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="litbank_27.1" variable="c4" concept="countenance" />
        <mention id="litbank_27.10" variable="f" concept="face" />
        <mention id="litbank_27.11" variable="f2" concept="face" />
        <mention id="litbank_27.13" variable="f" concept="face" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="litbank_27.1" variable="m3" concept="mouth" />
        <mention id="litbank_27.11" variable="m3" concept="mouth" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="litbank_27.1" variable="e2" concept="eye" />
        <mention id="litbank_27.25" variable="e" concept="eye" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="litbank_27.3" variable="c3" concept="church" />
        <mention id="litbank_27.69" variable="c" concept="church" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="litbank_27.5" variable="n2" concept="neighbor" />
        <mention id="litbank_27.10" variable="n" concept="neighbor" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="litbank_27.6" variable="b2" concept="boot" />
        <implicitrole id="litbank_27.6" parentvariable="m4" parentconcept="make-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="litbank_27.7" variable="c2" concept="clock" />
        <mention id="litbank_27.8" variable="i" concept="instrument" />
        <mention id="litbank_27.9" variable="i" concept="it" />
        <mention id="litbank_27.10" variable="w" concept="watch" />
        <implicitrole id="litbank_27.10" parentvariable="t" parentconcept="thump-01" argument="ARG1" />
        <implicitrole id="litbank_27.10" parentvariable="s" parentconcept="shake-01" argument="ARG1" />
        <implicitrole id="litbank_27.10" parentvariable="c2" parentconcept="compare-01" argument="ARG1" />
        <mention id="litbank_27.11" variable="w" concept="watch" />
        <mention id="litbank_27.11" variable="w4" concept="watch" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="litbank_27.12" variable="d" concept="date-entity" />
        <mention id="litbank_27.21" variable="d" concept="date-entity" />
        <mention id="litbank_27.43" variable="d" concept="date-entity" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="litbank_27.12" variable="f" concept="field" />
        <mention id="litbank_27.21" variable="f" concept="field" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="litbank_27.15" variable="m" concept="man" />
        <mention id="litbank_27.15" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="litbank_27.16" variable="w" concept="walk-01" />
        <mention id="litbank_27.17" variable="t" concept="this" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="litbank_27.21" variable="r" concept="road" />
        <mention id="litbank_27.22" variable="h2" concept="hill" />
        <mention id="litbank_27.29" variable="h2" concept="hill" />
        <mention id="litbank_27.57" variable="h2" concept="hill" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="litbank_27.22" variable="h" concept="highway" />
        <mention id="litbank_27.57" variable="r" concept="road" />
      </identchain>
      <identchain relationid="rel-14">
        <mention id="litbank_27.23" variable="h2" concept="hedge" />
        <mention id="litbank_27.81" variable="h" concept="hedge" />
      </identchain>
      <identchain relationid="rel-15">
        <mention id="litbank_27.23" variable="w" concept="waggon" />
        <mention id="litbank_27.24" variable="w" concept="waggon" />
        <mention id="litbank_27.25" variable="v" concept="vehicle" />
        <mention id="litbank_27.26" variable="w2" concept="waggon" />
        <mention id="litbank_27.44" variable="w" concept="waggon" />
        <implicitrole id="litbank_27.55" parentvariable="r" parentconcept="return-01" argument="ARG4" />
        <mention id="litbank_27.57" variable="w3" concept="waggon" />
        <mention id="litbank_27.57" variable="v" concept="vehicle" />
        <mention id="litbank_27.57" variable="o" concept="object" />
        <mention id="litbank_27.59" variable="w" concept="waggon" />
        <implicitrole id="litbank_27.70" parentvariable="d2" parentconcept="drive-01" argument="ARG1" />
        <mention id="litbank_27.72" variable="v" concept="vehicle" />
      </identchain>
      <identchain relationid="rel-16">
        <mention id="litbank_27.23" variable="w2" concept="waggoner" />
        <mention id="litbank_27.26" variable="w" concept="waggoner" />
        <mention id="litbank_27.30" variable="i" concept="i" />
        <implicitrole id="litbank_27.31" parentvariable="d" parentconcept="do-02" argument="ARG0" />
        <mention id="litbank_27.33" variable="w" concept="waggoner" />
        <mention id="litbank_27.39" variable="w" concept="waggoner" />
        <mention id="litbank_27.40" variable="h" concept="he" />
        <mention id="litbank_27.55" variable="w" concept="waggoner" />
        <implicitrole id="litbank_27.60" parentvariable="o" parentconcept="offer-01" argument="ARG0" />
        <mention id="litbank_27.61" variable="w2" concept="waggoner" />
        <mention id="litbank_27.64" variable="p3" concept="person" />
        <mention id="litbank_27.70" variable="m2" concept="man" />
      </identchain>
      <identchain relationid="rel-17">
        <mention id="litbank_27.23" variable="h" concept="horse" />
        <mention id="litbank_27.33" variable="h" concept="horse" />
        <mention id="litbank_27.44" variable="h" concept="horse" />
      </identchain>
      <identchain relationid="rel-18">
        <mention id="litbank_27.24" variable="w3" concept="woman" />
        <mention id="litbank_27.26" variable="m" concept="miss" />
        <mention id="litbank_27.27" variable="i" concept="i" />
        <mention id="litbank_27.28" variable="g" concept="girl" />
        <mention id="litbank_27.29" variable="i" concept="i" />
        <mention id="litbank_27.32" variable="s" concept="she" />
        <mention id="litbank_27.34" variable="g" concept="girl" />
        <mention id="litbank_27.36" variable="g" concept="girl" />
        <mention id="litbank_27.37" variable="s" concept="she" />
        <mention id="litbank_27.39" variable="s" concept="she" />
        <mention id="litbank_27.40" variable="s2" concept="she" />
        <mention id="litbank_27.41" variable="s" concept="she" />
        <implicitrole id="litbank_27.41" parentvariable="s4" parentconcept="survey-01" argument="ARG1" />
        <mention id="litbank_27.42" variable="s" concept="she" />
        <mention id="litbank_27.43" variable="s2" concept="she" />
        <mention id="litbank_27.44" variable="s" concept="she" />
        <mention id="litbank_27.44" variable="g3" concept="girl" />
        <mention id="litbank_27.45" variable="s" concept="she" />
        <implicitrole id="litbank_27.45" parentvariable="s7" parentconcept="smile-01" argument="ARG0" />
        <mention id="litbank_27.46" variable="s" concept="she" />
        <mention id="litbank_27.51" variable="s" concept="she" />
        <mention id="litbank_27.52" variable="s" concept="she" />
        <mention id="litbank_27.53" variable="s" concept="she" />
        <implicitrole id="litbank_27.53" parentvariable="i" parentconcept="imagine-01" argument="ARG0" />
        <implicitrole id="litbank_27.54" parentvariable="a2" parentconcept="act-02" argument="ARG0" />
        <mention id="litbank_27.56" variable="s" concept="she" />
        <mention id="litbank_27.60" variable="p" concept="person" />
        <mention id="litbank_27.62" variable="p3" concept="person" />
        <mention id="litbank_27.67" variable="w" concept="woman" />
        <mention id="litbank_27.68" variable="s" concept="she" />
        <mention id="litbank_27.70" variable="m" concept="maiden" />
        <mention id="litbank_27.71" variable="s2" concept="she" />
        <implicitrole id="litbank_27.71" parentvariable="g" parentconcept="gain-02" argument="ARG3" />
        <mention id="litbank_27.73" variable="t" concept="that" />
        <mention id="litbank_27.73" variable="m" concept="maid" />
        <implicitrole id="litbank_27.77" parentvariable="b" parentconcept="beat-01" argument="ARG0" />
        <mention id="litbank_27.81" variable="s" concept="she" />
        <mention id="litbank_27.81" variable="p4" concept="person" />
      </identchain>
      <identchain relationid="rel-19">
        <mention id="litbank_27.24" variable="a2" concept="and" />
        <mention id="litbank_27.34" variable="l" concept="load" />
        <mention id="litbank_27.60" variable="t3" concept="thing" />
      </identchain>
      <identchain relationid="rel-20">
        <mention id="litbank_27.26" variable="t" concept="tailboard" />
        <mention id="litbank_27.27" variable="i2" concept="it" />
      </identchain>
      <identchain relationid="rel-21">
        <mention id="litbank_27.27" variable="h" concept="hear-01" />
        <implicitrole id="litbank_27.28" parentvariable="s" parentconcept="say-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-22">
        <mention id="litbank_27.29" variable="w" concept="we" />
        <mention id="litbank_27.59" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-23">
        <mention id="litbank_27.30" variable="r" concept="run-02" />
        <implicitrole id="litbank_27.31" parentvariable="d" parentconcept="do-02" argument="ARG1" />
        <implicitrole id="litbank_27.32" parentvariable="a" parentconcept="answer-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-24">
        <mention id="litbank_27.31" variable="d" concept="do-02" />
        <implicitrole id="litbank_27.32" parentvariable="a" parentconcept="answer-01" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-25">
        <mention id="litbank_27.34" variable="c3" concept="canary" />
        <mention id="litbank_27.36" variable="c" concept="canary" />
        <mention id="litbank_27.38" variable="b3" concept="bird" />
      </identchain>
      <identchain relationid="rel-26">
        <mention id="litbank_27.34" variable="c4" concept="cage" />
        <mention id="litbank_27.36" variable="p2" concept="prison" />
      </identchain>
      <identchain relationid="rel-27">
        <mention id="litbank_27.34" variable="a2" concept="and" />
        <mention id="litbank_27.44" variable="a2" concept="and" />
      </identchain>
      <identchain relationid="rel-28">
        <mention id="litbank_27.35" variable="c" concept="cat" />
        <mention id="litbank_27.38" variable="c" concept="cat" />
      </identchain>
      <identchain relationid="rel-29">
        <mention id="litbank_27.37" variable="l" concept="look-01" />
        <mention id="litbank_27.38" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-30">
        <mention id="litbank_27.38" variable="p" concept="package" />
        <mention id="litbank_27.40" variable="p" concept="package" />
        <mention id="litbank_27.41" variable="a2" concept="article" />
        <mention id="litbank_27.56" variable="t" concept="thing" />
      </identchain>
      <identchain relationid="rel-31">
        <mention id="litbank_27.38" variable="p2" concept="paper" />
        <mention id="litbank_27.41" variable="p" concept="paper" />
        <mention id="litbank_27.56" variable="p2" concept="paper" />
      </identchain>
      <identchain relationid="rel-32">
        <mention id="litbank_27.41" variable="l2" concept="look-01" />
        <mention id="litbank_27.51" variable="g" concept="glass" />
        <mention id="litbank_27.52" variable="g" concept="glass" />
        <mention id="litbank_27.56" variable="g" concept="glass" />
      </identchain>
      <identchain relationid="rel-33">
        <mention id="litbank_27.42" variable="s2" concept="smile-01" />
        <mention id="litbank_27.45" variable="s6" concept="smile-01" />
        <implicitrole id="litbank_27.45" parentvariable="e" parentconcept="end-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-34">
        <mention id="litbank_27.43" variable="h" concept="hair" />
        <mention id="litbank_27.52" variable="h2" concept="hair" />
        <mention id="litbank_27.70" variable="h" concept="hair" />
      </identchain>
      <identchain relationid="rel-35">
        <mention id="litbank_27.45" variable="p2" concept="perform-01" />
        <mention id="litbank_27.45" variable="i2" concept="it" />
        <mention id="litbank_27.47" variable="d3" concept="deed" />
        <mention id="litbank_27.47" variable="i" concept="it" />
        <mention id="litbank_27.81" variable="p2" concept="perform-02" />
      </identchain>
      <identchain relationid="rel-36">
        <mention id="litbank_27.48" variable="p" concept="picture" />
        <mention id="litbank_27.50" variable="s" concept="scene" />
      </identchain>
      <identchain relationid="rel-37">
        <mention id="litbank_27.53" variable="o" concept="observe-02" />
        <mention id="litbank_27.54" variable="t" concept="this" />
      </identchain>
      <identchain relationid="rel-38">
        <mention id="litbank_27.57" variable="g" concept="gate" />
        <mention id="litbank_27.58" variable="g" concept="gate" />
        <mention id="litbank_27.59" variable="b" concept="bar" />
        <mention id="litbank_27.63" variable="g" concept="gate" />
      </identchain>
      <identchain relationid="rel-39">
        <implicitrole id="litbank_27.57" parentvariable="p3" parentconcept="pay-01" argument="ARG2" />
        <mention id="litbank_27.59" variable="m" concept="man" />
        <mention id="litbank_27.60" variable="y" concept="you" />
        <implicitrole id="litbank_27.60" parentvariable="p3" parentconcept="pay-01" argument="ARG2" />
        <mention id="litbank_27.63" variable="p" concept="person" />
        <mention id="litbank_27.64" variable="p2" concept="person" />
        <mention id="litbank_27.67" variable="g" concept="gatekeeper" />
        <mention id="litbank_27.67" variable="y" concept="you" />
        <mention id="litbank_27.72" variable="g" concept="gatekeeper" />
        <mention id="litbank_27.73" variable="h" concept="he" />
        <implicitrole id="litbank_27.75" parentvariable="s" parentconcept="say-01" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-40">
        <mention id="litbank_27.58" variable="d" concept="dispute-01" />
        <mention id="litbank_27.59" variable="d" concept="differ-02" />
        <mention id="litbank_27.64" variable="d" concept="dispute-01" />
      </identchain>
      <identchain relationid="rel-41">
        <mention id="litbank_27.60" variable="p2" concept="person" />
        <implicitrole id="litbank_27.62" parentvariable="h" parentconcept="have-rel-role-91" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-42">
        <mention id="litbank_27.60" variable="a" concept="and" />
        <mention id="litbank_27.61" variable="t" concept="this" />
      </identchain>
      <identchain relationid="rel-43">
        <mention id="litbank_27.62" variable="p" concept="possible-01" />
        <implicitrole id="litbank_27.63" parentvariable="s" parentconcept="say-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-44">
        <mention id="litbank_27.65" variable="t2" concept="twopence" />
        <mention id="litbank_27.66" variable="t3" concept="twopence" />
      </identchain>
      <identchain relationid="rel-45">
        <mention id="litbank_27.69" variable="a" concept="adhere-01" />
        <mention id="litbank_27.70" variable="s2" concept="so" />
      </identchain>
      <identchain relationid="rel-46">
        <mention id="litbank_27.73" variable="h3" concept="have-03" />
        <implicitrole id="litbank_27.74" parentvariable="s" parentconcept="say-01" argument="ARG1" />
        <implicitrole id="litbank_27.75" parentvariable="t" parentconcept="true-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-47">
        <mention id="litbank_27.73" variable="f" concept="fault" />
        <mention id="litbank_27.76" variable="t3" concept="they" />
      </identchain>
      <identchain relationid="rel-48">
        <mention id="litbank_27.77" variable="b" concept="beat-01" />
        <mention id="litbank_27.78" variable="i" concept="it" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
