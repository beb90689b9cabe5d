<document>
  <sentences docid="litbank_74">
    <amr id="litbank_74.1" order="1" />
    <amr id="litbank_74.2" order="2" />
    <amr id="litbank_74.3" order="3" />
    <amr id="litbank_74.4" order="4" />
    <amr id="litbank_74.5" order="5" />
    <amr id="litbank_74.6" order="6" />
    <amr id="litbank_74.7" order="7" />
    <amr id="litbank_74.8" order="8" />
    <amr id="litbank_74.9" order="9" />
    <amr id="litbank_74.10" order="10" />
    <amr id="litbank_74.11" order="11" />
    <amr id="litbank_74.12" order="12" />
    <amr id="litbank_74.13" order="13" />
    <amr id="litbank_74.14" order="14" />
    <amr id="litbank_74.15" order="15" />
    <amr id="litbank_74.16" order="16" />
    <amr id="litbank_74.17" order="17" />
    <amr id="litbank_74.18" order="18" />
    <amr id="litbank_74.19" order="19" />
    <amr id="litbank_74.20" order="20" />
    <amr id="litbank_74.21" order="21" />
    <amr id="litbank_74.22" order="22" />
    <amr id="litbank_74.23" order="23" />
    <amr id="litbank_74.24" order="24" />
    <amr id="litbank_74.25" order="25" />
    <amr id="litbank_74.26" order="26" />
    <amr id="litbank_74.27" order="27" />
    <amr id="litbank_74.28" order="28" />
    <amr id="litbank_74.29" order="29" />
    <amr id="litbank_74.30" order="30" />
    <amr id="litbank_74.31" order="31" />
    <amr id="litbank_74.32" order="32" />
    <amr id="litbank_74.33" order="33" />
    <amr id="litbank_74.34" order="34" />
    <amr id="litbank_74.35" order="35" />
    <amr id="litbank_74.36" order="36" />
    <amr id="litbank_74.37" order="37" />
    <amr id="litbank_74.38" order="38" />
    <amr id="litbank_74.39" order="39" />
    <amr id="litbank_74.40" order="40" />
    <amr id="litbank_74.41" order="41" />
    <amr id="litbank_74.42" order="42" />
    <amr id="litbank_74.43" order="43" />
    <amr id="litbank_74.44" order="44" />
    <amr id="litbank_74.45" order="45" />
    <amr id="litbank_74.46" order="46" />
    <amr id="litbank_74.47" order="47" />
    <amr id="litbank_74.48" order="48" />
    <amr id="litbank_74.49" order="49" />
    <amr id="litbank_74.50" order="50" />
    <amr id="litbank_74.51" order="51" />
    <amr id="litbank_74.52" order="52" />
    <amr id="litbank_74.53" order="53" />
    <amr id="litbank_74.54" order="54" />
    <amr id="litbank_74.55" order="55" />
    <amr id="litbank_74.56" order="56" />
    <amr id="litbank_74.57" order="57" />
    <amr id="litbank_74.58" order="58" />
    <amr id="litbank_74.59" order="59" />
    <amr id="litbank_74.60" order="60" />
    <amr id="litbank_74.61" order="61" />
    <amr id="litbank_74.62" order="62" />
    <amr id="litbank_74.63" order="63" />
    <amr id="litbank_74.64" order="64" />
    <amr id="litbank_74.65" order="65" />
    <amr id="litbank_74.66" order="66" />
    <amr id="litbank_74.67" order="67" />
    <amr id="litbank_74.68" order="68" />
    <amr id="litbank_74.69" order="69" />
    <amr id="litbank_74.70" order="70" />
    <amr id="litbank_74.71" order="71" />
    <amr id="litbank_74.72" order="72" />
    <amr id="litbank_74.73" order="73" />
    <amr id="litbank_74.74" order="74" />
    <amr id="litbank_74.75" order="75" />
    <amr id="litbank_74.76" order="76" />
    <amr id="litbank_74.77" order="77" />
    <amr id="litbank_74.78" order="78" />
    <amr id="litbank_74.79" order="79" />
    <amr id="litbank_74.80" order="80" />
    <amr id="litbank_74.81" order="81" />
    <amr id="litbank_74.82" order="82" />
    <amr id="litbank_74.83" order="83" />
    <amr id="litbank_74.84" order="84" />
    <amr id="litbank_74.85" order="85" />
    <amr id="litbank_74.86" order="86" />
    <amr id="litbank_74.87" order="87" />
    <amr id="litbank_74.88" order="88" />
    <amr id="litbank_74.89" order="89" />
    <amr id="litbank_74.90" order="90" />
    <amr id="litbank_74.91" order="91" />
    <amr id="litbank_74.92" order="92" />
    <amr id="litbank_74.93" order="93" />
    <amr id="litbank_74.94" order="94" />
    <amr id="litbank_74.95" order="95" />
    <amr id="litbank_74.96" order="96" />
    <amr id="litbank_74.97" order="97" />
    <amr id="litbank_74.98" order="98" />
    <amr id="litbank_74.99" order="99" />
    <amr id="litbank_74.100" order="100" />
    <amr id="litbank_74.101" order="101" />
    <amr id="litbank_74.102" order="102" />
    <amr id="litbank_74.103" order="103" />
    <amr id="litbank_74.104" order="104" />
    <amr id="litbank_74.105" order="105" />
    <amr id="litbank_74.106" order="106" />
    <amr id="litbank_74.107" order="107" />
    <amr id="litbank_74.108" order="108" />
    <amr id="litbank_74.109" order="109" />
    <amr id="litbank_74.110" order="110" />
    <amr id="litbank_74.111" order="111" />
    <amr id="litbank_74.112" order="112" />
    <amr id="litbank_74.113" order="113" />
    <amr id="litbank_74.114" order="114" />
    <amr id="litbank_74.115" order="115" />
    <amr id="litbank_74.116" order="116" />
    <amr id="litbank_74.117" order="117" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="litbank_74.1" variable="p" concept="person" />
        <implicitrole id="litbank_74.2" parentvariable="a" parentconcept="answer-01" argument="ARG0" />
        <mention id="litbank_74.3" variable="p" concept="person" />
        <implicitrole id="litbank_74.4" parentvariable="a" parentconcept="answer-01" argument="ARG0" />
        <mention id="litbank_74.5" variable="b" concept="boy" />
        <mention id="litbank_74.6" variable="y" concept="you" />
        <mention id="litbank_74.6" variable="p" concept="person" />
        <implicitrole id="litbank_74.7" parentvariable="a" parentconcept="answer-01" argument="ARG0" />
        <mention id="litbank_74.10" variable="y" concept="you" />
        <mention id="litbank_74.12" variable="b2" concept="boy" />
        <mention id="litbank_74.14" variable="p" concept="person" />
        <implicitrole id="litbank_74.15" parentvariable="s2" parentconcept="shout-01" argument="ARG2" />
        <mention id="litbank_74.16" variable="b2" concept="boy" />
        <mention id="litbank_74.19" variable="y" concept="you" />
        <mention id="litbank_74.22" variable="y" concept="you" />
        <mention id="litbank_74.23" variable="y" concept="you" />
        <mention id="litbank_74.25" variable="i" concept="i" />
        <mention id="litbank_74.28" variable="y" concept="you" />
        <mention id="litbank_74.29" variable="y" concept="you" />
        <implicitrole id="litbank_74.31" parentvariable="s" parentconcept="say-01" argument="ARG0" />
        <implicitrole id="litbank_74.31" parentvariable="h" parentconcept="have-rel-role-91" argument="ARG1" />
        <mention id="litbank_74.33" variable="l" concept="lad" />
        <mention id="litbank_74.34" variable="h2" concept="he" />
        <mention id="litbank_74.35" variable="b" concept="boy" />
        <mention id="litbank_74.36" variable="h2" concept="he" />
        <implicitrole id="litbank_74.36" parentvariable="t" parentconcept="trick-01" argument="ARG0" />
        <mention id="litbank_74.39" variable="h" concept="he" />
        <mention id="litbank_74.40" variable="h" concept="he" />
        <implicitrole id="litbank_74.40" parentvariable="p3" parentconcept="put-01" argument="ARG0" />
        <mention id="litbank_74.41" variable="b" concept="boy" />
        <mention id="litbank_74.42" variable="c" concept="child" />
        <mention id="litbank_74.44" variable="h" concept="he" />
        <mention id="litbank_74.45" variable="h" concept="he" />
        <mention id="litbank_74.46" variable="h2" concept="he" />
        <mention id="litbank_74.48" variable="h" concept="he" />
        <mention id="litbank_74.48" variable="h3" concept="he" />
        <mention id="litbank_74.49" variable="h2" concept="he" />
        <mention id="litbank_74.49" variable="c2" concept="child" />
        <mention id="litbank_74.50" variable="p2" concept="person" />
        <mention id="litbank_74.51" variable="h" concept="he" />
        <mention id="litbank_74.52" variable="p2" concept="person" />
        <mention id="litbank_74.53" variable="p2" concept="person" />
        <mention id="litbank_74.55" variable="p" concept="person" />
        <mention id="litbank_74.59" variable="p" concept="person" />
        <mention id="litbank_74.60" variable="p" concept="person" />
        <implicitrole id="litbank_74.60" parentvariable="s2" parentconcept="scare-01" argument="ARG1" />
        <implicitrole id="litbank_74.60" parentvariable="s3" parentconcept="suspect-01" argument="ARG0" />
        <mention id="litbank_74.61" variable="h" concept="he" />
        <mention id="litbank_74.62" variable="h" concept="he" />
        <mention id="litbank_74.63" variable="p" concept="person" />
        <mention id="litbank_74.65" variable="p" concept="person" />
        <mention id="litbank_74.66" variable="h" concept="he" />
        <implicitrole id="litbank_74.68" parentvariable="h" parentconcept="have-rel-role-91" argument="ARG1" />
        <mention id="litbank_74.69" variable="p" concept="person" />
        <mention id="litbank_74.70" variable="y" concept="you" />
        <mention id="litbank_74.71" variable="p" concept="person" />
        <mention id="litbank_74.72" variable="h" concept="he" />
        <mention id="litbank_74.73" variable="h" concept="he" />
        <mention id="litbank_74.75" variable="y" concept="you" />
        <mention id="litbank_74.76" variable="y" concept="you" />
        <mention id="litbank_74.77" variable="p" concept="person" />
        <mention id="litbank_74.78" variable="y" concept="you" />
        <mention id="litbank_74.80" variable="p" concept="person" />
        <mention id="litbank_74.81" variable="h" concept="he" />
        <mention id="litbank_74.83" variable="p" concept="person" />
        <mention id="litbank_74.84" variable="p" concept="person" />
        <mention id="litbank_74.85" variable="h" concept="he" />
        <mention id="litbank_74.86" variable="p" concept="person" />
        <mention id="litbank_74.87" variable="h" concept="he" />
        <mention id="litbank_74.90" variable="i" concept="i" />
        <mention id="litbank_74.91" variable="i" concept="i" />
        <mention id="litbank_74.92" variable="i" concept="i" />
        <mention id="litbank_74.93" variable="h" concept="he" />
        <mention id="litbank_74.94" variable="h" concept="he" />
        <mention id="litbank_74.95" variable="h" concept="he" />
        <mention id="litbank_74.96" variable="h2" concept="he" />
        <implicitrole id="litbank_74.96" parentvariable="i" parentconcept="interest-01" argument="ARG1" />
        <mention id="litbank_74.97" variable="h" concept="he" />
        <mention id="litbank_74.97" variable="h2" concept="he" />
        <implicitrole id="litbank_74.97" parentvariable="w" parentconcept="whistle-01" argument="ARG0" />
        <mention id="litbank_74.99" variable="h" concept="he" />
        <mention id="litbank_74.100" variable="h" concept="he" />
        <mention id="litbank_74.100" variable="b" concept="boy" />
        <mention id="litbank_74.103" variable="p" concept="person" />
        <mention id="litbank_74.104" variable="h2" concept="he" />
        <mention id="litbank_74.111" variable="p" concept="person" />
        <mention id="litbank_74.112" variable="p" concept="person" />
        <mention id="litbank_74.115" variable="p" concept="person" />
        <mention id="litbank_74.116" variable="y" concept="you" />
        <mention id="litbank_74.117" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="litbank_74.5" variable="i" concept="i" />
        <mention id="litbank_74.8" variable="l" concept="lady" />
        <mention id="litbank_74.9" variable="s" concept="she" />
        <mention id="litbank_74.10" variable="s" concept="she" />
        <mention id="litbank_74.10" variable="s4" concept="she" />
        <mention id="litbank_74.11" variable="s" concept="she" />
        <mention id="litbank_74.12" variable="i" concept="i" />
        <mention id="litbank_74.13" variable="s" concept="she" />
        <mention id="litbank_74.15" variable="s" concept="she" />
        <mention id="litbank_74.16" variable="s" concept="she" />
        <mention id="litbank_74.18" variable="i" concept="i" />
        <mention id="litbank_74.25" variable="p" concept="person" />
        <mention id="litbank_74.26" variable="i" concept="i" />
        <mention id="litbank_74.28" variable="i" concept="i" />
        <mention id="litbank_74.29" variable="i" concept="i" />
        <mention id="litbank_74.31" variable="p" concept="person" />
        <mention id="litbank_74.32" variable="l" concept="lady" />
        <mention id="litbank_74.34" variable="p" concept="person" />
        <mention id="litbank_74.35" variable="i" concept="i" />
        <mention id="litbank_74.36" variable="i" concept="i" />
        <mention id="litbank_74.40" variable="i" concept="i" />
        <implicitrole id="litbank_74.40" parentvariable="h2" parentconcept="hit-01" argument="ARG0" />
        <mention id="litbank_74.41" variable="i" concept="i" />
        <mention id="litbank_74.43" variable="i" concept="i" />
        <implicitrole id="litbank_74.43" parentvariable="l" parentconcept="lay-01" argument="ARG0" />
        <mention id="litbank_74.45" variable="i" concept="i" />
        <mention id="litbank_74.46" variable="i" concept="i" />
        <mention id="litbank_74.47" variable="i" concept="i" />
        <mention id="litbank_74.48" variable="i" concept="i" />
        <mention id="litbank_74.49" variable="i" concept="i" />
        <implicitrole id="litbank_74.49" parentvariable="m" parentconcept="make-02" argument="ARG0" />
        <mention id="litbank_74.53" variable="p" concept="person" />
        <mention id="litbank_74.54" variable="s3" concept="she" />
        <mention id="litbank_74.55" variable="s2" concept="she" />
        <mention id="litbank_74.61" variable="p" concept="person" />
        <mention id="litbank_74.63" variable="l" concept="lady" />
        <mention id="litbank_74.64" variable="s" concept="she" />
        <mention id="litbank_74.65" variable="s" concept="she" />
        <implicitrole id="litbank_74.66" parentvariable="m" parentconcept="move-02" argument="ARG0" />
        <mention id="litbank_74.67" variable="y" concept="you" />
        <mention id="litbank_74.68" variable="p" concept="person" />
        <mention id="litbank_74.69" variable="s2" concept="she" />
        <mention id="litbank_74.69" variable="i" concept="i" />
        <implicitrole id="litbank_74.73" parentvariable="s" parentconcept="sew-01" argument="ARG0" />
        <mention id="litbank_74.76" variable="i" concept="i" />
        <mention id="litbank_74.77" variable="i" concept="i" />
        <mention id="litbank_74.78" variable="i" concept="i" />
        <mention id="litbank_74.80" variable="s2" concept="she" />
        <mention id="litbank_74.81" variable="y" concept="you" />
        <mention id="litbank_74.82" variable="i" concept="i" />
        <mention id="litbank_74.87" variable="s2" concept="she" />
        <mention id="litbank_74.89" variable="s2" concept="she" />
        <mention id="litbank_74.90" variable="s2" concept="she" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="litbank_74.8" variable="s" concept="spectacle" />
        <mention id="litbank_74.9" variable="t" concept="they" />
        <mention id="litbank_74.9" variable="p" concept="pair" />
        <implicitrole id="litbank_74.9" parentvariable="b2" parentconcept="build-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="litbank_74.9" variable="h" concept="heart" />
        <mention id="litbank_74.46" variable="h3" concept="heart" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="litbank_74.10" variable="p3" concept="punch-01" />
        <mention id="litbank_74.10" variable="p4" concept="punch-01" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="litbank_74.13" variable="d" concept="door" />
        <mention id="litbank_74.85" variable="d" concept="door" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="litbank_74.16" variable="r" concept="roundabout" />
        <mention id="litbank_74.70" variable="j" concept="jacket" />
        <mention id="litbank_74.72" variable="j" concept="jacket" />
        <mention id="litbank_74.86" variable="j" concept="jacket" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="litbank_74.18" variable="c" concept="closet" />
        <mention id="litbank_74.19" variable="t" concept="there" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="litbank_74.23" variable="m" concept="mouth" />
        <mention id="litbank_74.99" variable="m" concept="mouth" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="litbank_74.24" variable="t" concept="truck" />
        <implicitrole id="litbank_74.25" parentvariable="k" parentconcept="know-01" argument="ARG1" />
        <implicitrole id="litbank_74.26" parentvariable="k" parentconcept="know-01" argument="ARG1" />
        <mention id="litbank_74.27" variable="i" concept="it" />
        <mention id="litbank_74.27" variable="t" concept="that" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="litbank_74.29" variable="s" concept="switch" />
        <mention id="litbank_74.30" variable="s" concept="switch" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="litbank_74.36" variable="t" concept="trick-01" />
        <mention id="litbank_74.39" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="litbank_74.40" variable="d" concept="dander" />
        <mention id="litbank_74.40" variable="i2" concept="it" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="litbank_74.41" variable="d2" concept="duty" />
        <mention id="litbank_74.49" variable="d3" concept="duty" />
      </identchain>
      <identchain relationid="rel-14">
        <mention id="litbank_74.42" variable="b" concept="book" />
        <mention id="litbank_74.47" variable="b" concept="book" />
      </identchain>
      <identchain relationid="rel-15">
        <mention id="litbank_74.47" variable="a2" concept="and" />
        <mention id="litbank_74.47" variable="s2" concept="so" />
      </identchain>
      <identchain relationid="rel-16">
        <mention id="litbank_74.48" variable="p" concept="play-01" />
        <mention id="litbank_74.50" variable="p" concept="play-01" />
        <mention id="litbank_74.76" variable="p" concept="play-01" />
      </identchain>
      <identchain relationid="rel-17">
        <mention id="litbank_74.51" variable="h2" concept="home" />
        <mention id="litbank_74.51" variable="t" concept="there" />
      </identchain>
      <identchain relationid="rel-18">
        <mention id="litbank_74.51" variable="w2" concept="work-01" />
        <mention id="litbank_74.52" variable="w" concept="work-01" />
      </identchain>
      <identchain relationid="rel-19">
        <mention id="litbank_74.51" variable="s4" concept="supper" />
        <mention id="litbank_74.53" variable="s" concept="supper" />
      </identchain>
      <identchain relationid="rel-20">
        <mention id="litbank_74.52" variable="p" concept="person" />
        <mention id="litbank_74.81" variable="p" concept="person" />
        <mention id="litbank_74.85" variable="p" concept="person" />
        <mention id="litbank_74.87" variable="p" concept="person" />
        <mention id="litbank_74.91" variable="p" concept="person" />
        <mention id="litbank_74.92" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-21">
        <mention id="litbank_74.55" variable="w" concept="warm-07" />
        <mention id="litbank_74.57" variable="w" concept="warm-07" />
      </identchain>
      <identchain relationid="rel-22">
        <mention id="litbank_74.55" variable="s4" concept="school" />
        <implicitrole id="litbank_74.57" parentvariable="w" parentconcept="warm-07" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-23">
        <mention id="litbank_74.63" variable="s" concept="shirt" />
        <mention id="litbank_74.64" variable="s2" concept="shirt" />
        <mention id="litbank_74.69" variable="s4" concept="shirt" />
        <mention id="litbank_74.73" variable="s2" concept="shirt" />
      </identchain>
      <identchain relationid="rel-24">
        <mention id="litbank_74.64" variable="d" concept="discover-01" />
        <mention id="litbank_74.64" variable="t2" concept="that" />
      </identchain>
      <identchain relationid="rel-25">
        <mention id="litbank_74.66" variable="d" concept="damp" />
        <implicitrole id="litbank_74.67" parentvariable="s" parentconcept="see-01" argument="ARG1" />
        <mention id="litbank_74.68" variable="e" concept="evidence-01" />
      </identchain>
      <identchain relationid="rel-26">
        <mention id="litbank_74.66" variable="h3" concept="head" />
        <mention id="litbank_74.69" variable="h" concept="head" />
      </identchain>
      <identchain relationid="rel-27">
        <mention id="litbank_74.69" variable="c" concept="collar" />
        <mention id="litbank_74.73" variable="c" concept="collar" />
        <mention id="litbank_74.81" variable="c3" concept="collar" />
        <mention id="litbank_74.82" variable="i2" concept="it" />
        <mention id="litbank_74.89" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-28">
        <mention id="litbank_74.69" variable="s3" concept="sew-01" />
        <mention id="litbank_74.81" variable="s2" concept="sew-01" />
        <mention id="litbank_74.82" variable="s" concept="sew-01" />
      </identchain>
      <identchain relationid="rel-29">
        <mention id="litbank_74.81" variable="t2" concept="thread" />
        <implicitrole id="litbank_74.82" parentvariable="w" parentconcept="white-03" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-30">
        <mention id="litbank_74.81" variable="s" concept="say-01" />
        <mention id="litbank_74.85" variable="t" concept="that" />
        <mention id="litbank_74.91" variable="t" concept="that" />
      </identchain>
      <identchain relationid="rel-31">
        <mention id="litbank_74.81" variable="b" concept="black-04" />
        <implicitrole id="litbank_74.87" parentvariable="n" parentconcept="notice-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-32">
        <mention id="litbank_74.93" variable="b" concept="boy" />
        <mention id="litbank_74.94" variable="b" concept="boy" />
      </identchain>
      <identchain relationid="rel-33">
        <mention id="litbank_74.93" variable="v" concept="village" />
        <mention id="litbank_74.105" variable="c2" concept="city" />
      </identchain>
      <identchain relationid="rel-34">
        <mention id="litbank_74.95" variable="t" concept="trouble-01" />
        <mention id="litbank_74.96" variable="t" concept="trouble-01" />
        <implicitrole id="litbank_74.96" parentvariable="d" parentconcept="drive-02" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-35">
        <mention id="litbank_74.96" variable="i" concept="interest-01" />
        <mention id="litbank_74.97" variable="i" concept="interest-01" />
        <implicitrole id="litbank_74.97" parentvariable="s2" parentconcept="see-01" argument="ARG1" />
        <mention id="litbank_74.98" variable="i" concept="it" />
        <mention id="litbank_74.99" variable="i" concept="it" />
        <implicitrole id="litbank_74.99" parentvariable="a3" parentconcept="attend-02" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-36">
        <mention id="litbank_74.104" variable="s" concept="stranger" />
        <mention id="litbank_74.106" variable="b" concept="boy" />
        <mention id="litbank_74.108" variable="h" concept="he" />
        <mention id="litbank_74.109" variable="h" concept="he" />
        <mention id="litbank_74.110" variable="h" concept="he" />
        <mention id="litbank_74.111" variable="h2" concept="he" />
        <mention id="litbank_74.112" variable="m2" concept="marvel" />
        <mention id="litbank_74.115" variable="y" concept="you" />
        <mention id="litbank_74.116" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-37">
        <mention id="litbank_74.106" variable="d" concept="dress-01" />
        <mention id="litbank_74.106" variable="d2" concept="dress-01" />
        <mention id="litbank_74.107" variable="t" concept="this" />
      </identchain>
      <identchain relationid="rel-38">
        <mention id="litbank_74.113" variable="b" concept="boy" />
        <mention id="litbank_74.114" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-39">
        <mention id="litbank_74.115" variable="l" concept="lick-01" />
        <mention id="litbank_74.116" variable="i2" concept="it" />
        <mention id="litbank_74.117" variable="i2" concept="it" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
