<document>
  <sentences docid="lpp_02">
    <amr id="lpp_1943.36" order="1" />
    <amr id="lpp_1943.37" order="2" />
    <amr id="lpp_1943.38" order="3" />
    <amr id="lpp_1943.39" order="4" />
    <amr id="lpp_1943.40" order="5" />
    <amr id="lpp_1943.41" order="6" />
    <amr id="lpp_1943.42" order="7" />
    <amr id="lpp_1943.43" order="8" />
    <amr id="lpp_1943.44" order="9" />
    <amr id="lpp_1943.45" order="10" />
    <amr id="lpp_1943.46" order="11" />
    <amr id="lpp_1943.47" order="12" />
    <amr id="lpp_1943.48" order="13" />
    <amr id="lpp_1943.49" order="14" />
    <amr id="lpp_1943.50" order="15" />
    <amr id="lpp_1943.51" order="16" />
    <amr id="lpp_1943.52" order="17" />
    <amr id="lpp_1943.53" order="18" />
    <amr id="lpp_1943.54" order="19" />
    <amr id="lpp_1943.55" order="20" />
    <amr id="lpp_1943.56" order="21" />
    <amr id="lpp_1943.57" order="22" />
    <amr id="lpp_1943.58" order="23" />
    <amr id="lpp_1943.59" order="24" />
    <amr id="lpp_1943.60" order="25" />
    <amr id="lpp_1943.61" order="26" />
    <amr id="lpp_1943.62" order="27" />
    <amr id="lpp_1943.63" order="28" />
    <amr id="lpp_1943.64" order="29" />
    <amr id="lpp_1943.65" order="30" />
    <amr id="lpp_1943.66" order="31" />
    <amr id="lpp_1943.67" order="32" />
    <amr id="lpp_1943.68" order="33" />
    <amr id="lpp_1943.69" order="34" />
    <amr id="lpp_1943.70" order="35" />
    <amr id="lpp_1943.71" order="36" />
    <amr id="lpp_1943.72" order="37" />
    <amr id="lpp_1943.73" order="38" />
    <amr id="lpp_1943.74" order="39" />
    <amr id="lpp_1943.75" order="40" />
    <amr id="lpp_1943.76" order="41" />
    <amr id="lpp_1943.77" order="42" />
    <amr id="lpp_1943.78" order="43" />
    <amr id="lpp_1943.79" order="44" />
    <amr id="lpp_1943.80" order="45" />
    <amr id="lpp_1943.81" order="46" />
    <amr id="lpp_1943.82" order="47" />
    <amr id="lpp_1943.83" order="48" />
    <amr id="lpp_1943.84" order="49" />
    <amr id="lpp_1943.85" order="50" />
    <amr id="lpp_1943.86" order="51" />
    <amr id="lpp_1943.87" order="52" />
    <amr id="lpp_1943.88" order="53" />
    <amr id="lpp_1943.89" order="54" />
    <amr id="lpp_1943.90" order="55" />
    <amr id="lpp_1943.91" order="56" />
    <amr id="lpp_1943.92" order="57" />
    <amr id="lpp_1943.93" order="58" />
    <amr id="lpp_1943.94" order="59" />
    <amr id="lpp_1943.95" order="60" />
    <amr id="lpp_1943.96" order="61" />
    <amr id="lpp_1943.97" order="62" />
    <amr id="lpp_1943.98" order="63" />
    <amr id="lpp_1943.99" order="64" />
    <amr id="lpp_1943.100" order="65" />
    <amr id="lpp_1943.101" order="66" />
    <amr id="lpp_1943.102" order="67" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="lpp_1943.37" variable="i" concept="i" />
        <mention id="lpp_1943.38" variable="i" concept="i" />
        <mention id="lpp_1943.39" variable="i" concept="i" />
        <implicitrole id="lpp_1943.39" parentvariable="r" parentconcept="repair-01" argument="ARG0" />
        <mention id="lpp_1943.40" variable="i" concept="i" />
        <implicitrole id="lpp_1943.40" parentvariable="l" parentconcept="live-01" argument="ARG0" />
        <implicitrole id="lpp_1943.40" parentvariable="d" parentconcept="die-01" argument="ARG1" />
        <mention id="lpp_1943.41" variable="i" concept="i" />
        <mention id="lpp_1943.42" variable="i" concept="i" />
        <mention id="lpp_1943.43" variable="i" concept="i" />
        <mention id="lpp_1943.44" variable="y2" concept="you" />
        <mention id="lpp_1943.46" variable="y" concept="you" />
        <mention id="lpp_1943.47" variable="i" concept="i" />
        <mention id="lpp_1943.48" variable="i" concept="i" />
        <mention id="lpp_1943.49" variable="i" concept="i" />
        <mention id="lpp_1943.50" variable="i" concept="i" />
        <mention id="lpp_1943.51" variable="i" concept="i" />
        <mention id="lpp_1943.52" variable="i" concept="i" />
        <mention id="lpp_1943.53" variable="i" concept="i" />
        <mention id="lpp_1943.54" variable="i" concept="i" />
        <mention id="lpp_1943.55" variable="i" concept="i" />
        <mention id="lpp_1943.56" variable="i" concept="i" />
        <mention id="lpp_1943.57" variable="i" concept="i" />
        <mention id="lpp_1943.59" variable="i" concept="i" />
        <mention id="lpp_1943.60" variable="y2" concept="you" />
        <mention id="lpp_1943.62" variable="i" concept="i" />
        <mention id="lpp_1943.63" variable="i" concept="i" />
        <mention id="lpp_1943.64" variable="i" concept="i" />
        <mention id="lpp_1943.65" variable="y" concept="you" />
        <mention id="lpp_1943.66" variable="i" concept="i" />
        <mention id="lpp_1943.67" variable="i" concept="i" />
        <mention id="lpp_1943.69" variable="i" concept="i" />
        <mention id="lpp_1943.74" variable="y" concept="you" />
        <mention id="lpp_1943.75" variable="i" concept="i" />
        <mention id="lpp_1943.78" variable="y" concept="you" />
        <mention id="lpp_1943.79" variable="i" concept="i" />
        <mention id="lpp_1943.80" variable="i" concept="i" />
        <mention id="lpp_1943.81" variable="y" concept="you" />
        <mention id="lpp_1943.84" variable="i" concept="i" />
        <mention id="lpp_1943.88" variable="i" concept="i" />
        <mention id="lpp_1943.89" variable="i" concept="i" />
        <mention id="lpp_1943.90" variable="i" concept="i" />
        <implicitrole id="lpp_1943.92" parentvariable="a" parentconcept="ask-01" argument="ARG2" />
        <mention id="lpp_1943.93" variable="i" concept="i" />
        <mention id="lpp_1943.94" variable="y" concept="you" />
        <mention id="lpp_1943.98" variable="i" concept="i" />
        <mention id="lpp_1943.99" variable="i" concept="i" />
        <mention id="lpp_1943.100" variable="y" concept="you" />
        <mention id="lpp_1943.102" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="lpp_1943.37" variable="a3" concept="accident" />
        <mention id="lpp_1943.56" variable="c" concept="crash-01" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="lpp_1943.37" variable="d" concept="desert" />
        <mention id="lpp_1943.56" variable="d" concept="desert" />
        <mention id="lpp_1943.58" variable="d" concept="desert" />
        <mention id="lpp_1943.59" variable="h2" concept="here" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="lpp_1943.38" variable="e" concept="engine" />
        <implicitrole id="lpp_1943.39" parentvariable="r" parentconcept="repair-01" argument="ARG1" />
        <mention id="lpp_1943.88" variable="e2" concept="engine" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="lpp_1943.41" variable="s2" concept="sand" />
        <mention id="lpp_1943.57" variable="s3" concept="sand" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="lpp_1943.41" variable="r" concept="relative-position" />
        <mention id="lpp_1943.56" variable="r3" concept="relative-position" />
        <mention id="lpp_1943.62" variable="r" concept="relative-position" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="lpp_1943.42" variable="h" concept="have-degree-91" />
        <implicitrole id="lpp_1943.43" parentvariable="c" parentconcept="cause-01" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="lpp_1943.43" variable="v" concept="voice" />
        <mention id="lpp_1943.44" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="lpp_1943.44" variable="i2" concept="i" />
        <mention id="lpp_1943.46" variable="i" concept="i" />
        <mention id="lpp_1943.50" variable="p" concept="person" />
        <mention id="lpp_1943.51" variable="h" concept="he" />
        <mention id="lpp_1943.52" variable="m2" concept="model" />
        <mention id="lpp_1943.55" variable="t" concept="thing" />
        <mention id="lpp_1943.57" variable="m" concept="man" />
        <implicitrole id="lpp_1943.57" parentvariable="f2" parentconcept="fatigue-01" argument="ARG1" />
        <implicitrole id="lpp_1943.57" parentvariable="h" parentconcept="hunger-01" argument="ARG0" />
        <implicitrole id="lpp_1943.57" parentvariable="t" parentconcept="thirst-01" argument="ARG0" />
        <implicitrole id="lpp_1943.57" parentvariable="f3" parentconcept="fear-01" argument="ARG0" />
        <mention id="lpp_1943.58" variable="h" concept="he" />
        <mention id="lpp_1943.59" variable="y2" concept="you" />
        <mention id="lpp_1943.59" variable="h" concept="he" />
        <mention id="lpp_1943.60" variable="h" concept="he" />
        <mention id="lpp_1943.60" variable="i" concept="i" />
        <mention id="lpp_1943.63" variable="c2" concept="chap" />
        <mention id="lpp_1943.64" variable="h" concept="he" />
        <mention id="lpp_1943.65" variable="i" concept="i" />
        <mention id="lpp_1943.67" variable="h" concept="he" />
        <mention id="lpp_1943.69" variable="f" concept="fellow" />
        <mention id="lpp_1943.70" variable="i" concept="i" />
        <mention id="lpp_1943.72" variable="i" concept="i" />
        <mention id="lpp_1943.73" variable="i" concept="i" />
        <mention id="lpp_1943.74" variable="i" concept="i" />
        <mention id="lpp_1943.76" variable="h" concept="he" />
        <mention id="lpp_1943.78" variable="i" concept="i" />
        <mention id="lpp_1943.80" variable="p" concept="person" />
        <mention id="lpp_1943.81" variable="h" concept="he" />
        <implicitrole id="lpp_1943.85" parentvariable="r" parentconcept="reject-01" argument="ARG0" />
        <mention id="lpp_1943.87" variable="i" concept="i" />
        <implicitrole id="lpp_1943.90" parentvariable="e" parentconcept="explain-01" argument="ARG2" />
        <mention id="lpp_1943.92" variable="y" concept="you" />
        <mention id="lpp_1943.93" variable="p" concept="person" />
        <implicitrole id="lpp_1943.93" parentvariable="s3" parentconcept="say-01" argument="ARG0" />
        <mention id="lpp_1943.96" variable="i" concept="i" />
        <mention id="lpp_1943.99" variable="y" concept="you" />
        <mention id="lpp_1943.100" variable="h3" concept="he" />
        <implicitrole id="lpp_1943.100" parentvariable="b" parentconcept="bend-01" argument="ARG0" />
        <mention id="lpp_1943.102" variable="p" concept="prince" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="lpp_1943.44" variable="d" concept="draw-01" />
        <mention id="lpp_1943.46" variable="d" concept="draw-01" />
        <mention id="lpp_1943.60" variable="d" concept="draw-01" />
        <mention id="lpp_1943.65" variable="d" concept="draw-01" />
        <mention id="lpp_1943.74" variable="d" concept="draw-01" />
        <implicitrole id="lpp_1943.75" parentvariable="c" parentconcept="cause-01" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="lpp_1943.44" variable="s2" concept="sheep" />
        <mention id="lpp_1943.46" variable="s" concept="sheep" />
        <mention id="lpp_1943.60" variable="s3" concept="sheep" />
        <mention id="lpp_1943.65" variable="s" concept="sheep" />
        <mention id="lpp_1943.73" variable="s" concept="sheep" />
        <mention id="lpp_1943.74" variable="s" concept="sheep" />
        <mention id="lpp_1943.91" variable="h" concept="he" />
        <mention id="lpp_1943.92" variable="s2" concept="sheep" />
        <mention id="lpp_1943.94" variable="s" concept="sheep" />
        <mention id="lpp_1943.97" variable="h2" concept="he" />
        <mention id="lpp_1943.99" variable="s" concept="sheep" />
        <mention id="lpp_1943.101" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="lpp_1943.51" variable="p2" concept="portrait" />
        <mention id="lpp_1943.52" variable="p" concept="picture" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="lpp_1943.52" variable="h" concept="have-degree-91" />
        <mention id="lpp_1943.53" variable="t" concept="that" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="lpp_1943.59" variable="s" concept="say-01" />
        <implicitrole id="lpp_1943.60" parentvariable="a2" parentconcept="answer-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-14">
        <mention id="lpp_1943.63" variable="k" concept="know-03" />
        <mention id="lpp_1943.64" variable="t" concept="that" />
      </identchain>
      <identchain relationid="rel-15">
        <mention id="lpp_1943.66" variable="d" concept="draw-01" />
        <implicitrole id="lpp_1943.67" parentvariable="c" parentconcept="cause-01" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-16">
        <mention id="lpp_1943.67" variable="p" concept="picture" />
        <mention id="lpp_1943.69" variable="i2" concept="it" />
      </identchain>
      <identchain relationid="rel-17">
        <mention id="lpp_1943.68" variable="b" concept="boa" />
        <mention id="lpp_1943.70" variable="b2" concept="boa" />
      </identchain>
      <identchain relationid="rel-18">
        <mention id="lpp_1943.72" variable="l2" concept="live-01" />
        <mention id="lpp_1943.96" variable="l" concept="live-01" />
      </identchain>
      <identchain relationid="rel-19">
        <mention id="lpp_1943.72" variable="s" concept="small" />
        <mention id="lpp_1943.96" variable="s" concept="small" />
      </identchain>
      <identchain relationid="rel-20">
        <mention id="lpp_1943.72" variable="e" concept="everything" />
        <mention id="lpp_1943.96" variable="e" concept="everything" />
      </identchain>
      <identchain relationid="rel-21">
        <implicitrole id="lpp_1943.75" parentvariable="d" parentconcept="draw-01" argument="ARG1" />
        <mention id="lpp_1943.76" variable="i" concept="it" />
        <mention id="lpp_1943.77" variable="s" concept="sheep" />
      </identchain>
      <identchain relationid="rel-22">
        <mention id="lpp_1943.78" variable="m" concept="make-01" />
        <implicitrole id="lpp_1943.79" parentvariable="c" parentconcept="cause-01" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-23">
        <mention id="lpp_1943.79" variable="p" concept="picture" />
        <mention id="lpp_1943.81" variable="t2" concept="this" />
        <mention id="lpp_1943.82" variable="t2" concept="this" />
        <mention id="lpp_1943.83" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-24">
        <mention id="lpp_1943.81" variable="s" concept="say-01" />
        <implicitrole id="lpp_1943.84" parentvariable="c" parentconcept="cause-01" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-25">
        <mention id="lpp_1943.84" variable="p" concept="picture" />
        <mention id="lpp_1943.85" variable="i" concept="it" />
        <mention id="lpp_1943.86" variable="o" concept="one" />
      </identchain>
      <identchain relationid="rel-26">
        <mention id="lpp_1943.88" variable="e" concept="exhaust-01" />
        <implicitrole id="lpp_1943.89" parentvariable="c" parentconcept="cause-01" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-27">
        <mention id="lpp_1943.89" variable="p" concept="picture" />
        <mention id="lpp_1943.90" variable="i3" concept="it" />
        <mention id="lpp_1943.91" variable="t" concept="this" />
        <mention id="lpp_1943.93" variable="i2" concept="it" />
        <mention id="lpp_1943.100" variable="p" concept="picture" />
      </identchain>
      <identchain relationid="rel-28">
        <mention id="lpp_1943.89" variable="d" concept="draw-01" />
        <mention id="lpp_1943.100" variable="d" concept="draw-01" />
      </identchain>
      <identchain relationid="rel-29">
        <mention id="lpp_1943.94" variable="t" concept="think-01" />
        <implicitrole id="lpp_1943.95" parentvariable="c" parentconcept="cause-01" argument="ARG1" />
        <implicitrole id="lpp_1943.96" parentvariable="c" parentconcept="cause-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-30">
        <mention id="lpp_1943.94" variable="g" concept="grass" />
        <mention id="lpp_1943.97" variable="g" concept="grass" />
      </identchain>
      <identchain relationid="rel-31">
        <mention id="lpp_1943.97" variable="h" concept="have-quant-91" />
        <implicitrole id="lpp_1943.98" parentvariable="s" parentconcept="say-01" argument="ARG1" />
      </identchain>
    </identity>
  </relations>
</document>
