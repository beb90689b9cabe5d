<document>
  <sentences docid="litbank_1661">
    <amr id="litbank_1661.1" order="1" />
    <amr id="litbank_1661.2" order="2" />
    <amr id="litbank_1661.3" order="3" />
    <amr id="litbank_1661.4" order="4" />
    <amr id="litbank_1661.5" order="5" />
    <amr id="litbank_1661.6" order="6" />
    <amr id="litbank_1661.7" order="7" />
    <amr id="litbank_1661.8" order="8" />
    <amr id="litbank_1661.9" order="9" />
    <amr id="litbank_1661.10" order="10" />
    <amr id="litbank_1661.11" order="11" />
    <amr id="litbank_1661.12" order="12" />
    <amr id="litbank_1661.13" order="13" />
    <amr id="litbank_1661.14" order="14" />
    <amr id="litbank_1661.15" order="15" />
    <amr id="litbank_1661.16" order="16" />
    <amr id="litbank_1661.17" order="17" />
    <amr id="litbank_1661.18" order="18" />
    <amr id="litbank_1661.19" order="19" />
    <amr id="litbank_1661.20" order="20" />
    <amr id="litbank_1661.21" order="21" />
    <amr id="litbank_1661.22" order="22" />
    <amr id="litbank_1661.23" order="23" />
    <amr id="litbank_1661.24" order="24" />
    <amr id="litbank_1661.25" order="25" />
    <amr id="litbank_1661.26" order="26" />
    <amr id="litbank_1661.27" order="27" />
    <amr id="litbank_1661.28" order="28" />
    <amr id="litbank_1661.29" order="29" />
    <amr id="litbank_1661.30" order="30" />
    <amr id="litbank_1661.31" order="31" />
    <amr id="litbank_1661.32" order="32" />
    <amr id="litbank_1661.33" order="33" />
    <amr id="litbank_1661.34" order="34" />
    <amr id="litbank_1661.35" order="35" />
    <amr id="litbank_1661.36" order="36" />
    <amr id="litbank_1661.37" order="37" />
    <amr id="litbank_1661.38" order="38" />
    <amr id="litbank_1661.39" order="39" />
    <amr id="litbank_1661.40" order="40" />
    <amr id="litbank_1661.41" order="41" />
    <amr id="litbank_1661.42" order="42" />
    <amr id="litbank_1661.43" order="43" />
    <amr id="litbank_1661.44" order="44" />
    <amr id="litbank_1661.45" order="45" />
    <amr id="litbank_1661.46" order="46" />
    <amr id="litbank_1661.47" order="47" />
    <amr id="litbank_1661.48" order="48" />
    <amr id="litbank_1661.49" order="49" />
    <amr id="litbank_1661.50" order="50" />
    <amr id="litbank_1661.51" order="51" />
    <amr id="litbank_1661.52" order="52" />
    <amr id="litbank_1661.53" order="53" />
    <amr id="litbank_1661.54" order="54" />
    <amr id="litbank_1661.55" order="55" />
    <amr id="litbank_1661.56" order="56" />
    <amr id="litbank_1661.57" order="57" />
    <amr id="litbank_1661.58" order="58" />
    <amr id="litbank_1661.59" order="59" />
    <amr id="litbank_1661.60" order="60" />
    <amr id="litbank_1661.61" order="61" />
    <amr id="litbank_1661.62" order="62" />
    <amr id="litbank_1661.63" order="63" />
    <amr id="litbank_1661.64" order="64" />
    <amr id="litbank_1661.65" order="65" />
    <amr id="litbank_1661.66" order="66" />
    <amr id="litbank_1661.67" order="67" />
    <amr id="litbank_1661.68" order="68" />
    <amr id="litbank_1661.69" order="69" />
    <amr id="litbank_1661.70" order="70" />
    <amr id="litbank_1661.71" order="71" />
    <amr id="litbank_1661.72" order="72" />
    <amr id="litbank_1661.73" order="73" />
    <amr id="litbank_1661.74" order="74" />
    <amr id="litbank_1661.75" order="75" />
    <amr id="litbank_1661.76" order="76" />
    <amr id="litbank_1661.77" order="77" />
    <amr id="litbank_1661.78" order="78" />
    <amr id="litbank_1661.79" order="79" />
    <amr id="litbank_1661.80" order="80" />
    <amr id="litbank_1661.81" order="81" />
    <amr id="litbank_1661.82" order="82" />
    <amr id="litbank_1661.83" order="83" />
    <amr id="litbank_1661.84" order="84" />
    <amr id="litbank_1661.85" order="85" />
    <amr id="litbank_1661.86" order="86" />
    <amr id="litbank_1661.87" order="87" />
    <amr id="litbank_1661.88" order="88" />
    <amr id="litbank_1661.89" order="89" />
    <amr id="litbank_1661.90" order="90" />
    <amr id="litbank_1661.91" order="91" />
    <amr id="litbank_1661.92" order="92" />
    <amr id="litbank_1661.93" order="93" />
    <amr id="litbank_1661.94" order="94" />
    <amr id="litbank_1661.95" order="95" />
    <amr id="litbank_1661.96" order="96" />
    <amr id="litbank_1661.97" order="97" />
    <amr id="litbank_1661.98" order="98" />
    <amr id="litbank_1661.99" order="99" />
    <amr id="litbank_1661.100" order="100" />
    <amr id="litbank_1661.101" order="101" />
    <amr id="litbank_1661.102" order="102" />
    <amr id="litbank_1661.103" order="103" />
    <amr id="litbank_1661.104" order="104" />
    <amr id="litbank_1661.105" order="105" />
    <amr id="litbank_1661.106" order="106" />
    <amr id="litbank_1661.107" order="107" />
    <amr id="litbank_1661.108" order="108" />
    <amr id="litbank_1661.109" order="109" />
    <amr id="litbank_1661.110" order="110" />
    <amr id="litbank_1661.111" order="111" />
    <amr id="litbank_1661.112" order="112" />
    <amr id="litbank_1661.113" order="113" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="litbank_1661.2" variable="p" concept="person" />
        <mention id="litbank_1661.102" variable="c2" concept="country" />
        <mention id="litbank_1661.106" variable="c" concept="country" />
        <mention id="litbank_1661.112" variable="c2" concept="country" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="litbank_1661.2" variable="p2" concept="person" />
        <mention id="litbank_1661.3" variable="h2" concept="he" />
        <mention id="litbank_1661.4" variable="h" concept="he" />
        <mention id="litbank_1661.5" variable="h" concept="he" />
        <mention id="litbank_1661.6" variable="h" concept="he" />
        <mention id="litbank_1661.7" variable="h2" concept="he" />
        <mention id="litbank_1661.8" variable="h" concept="he" />
        <mention id="litbank_1661.10" variable="r" concept="reasoner" />
        <mention id="litbank_1661.11" variable="h3" concept="he" />
        <mention id="litbank_1661.11" variable="h4" concept="he" />
        <mention id="litbank_1661.12" variable="h" concept="he" />
        <mention id="litbank_1661.13" variable="p" concept="person" />
        <mention id="litbank_1661.15" variable="p" concept="person" />
        <mention id="litbank_1661.15" variable="h4" concept="he" />
        <mention id="litbank_1661.16" variable="h" concept="he" />
        <implicitrole id="litbank_1661.16" parentvariable="s" parentconcept="study-01" argument="ARG0" />
        <implicitrole id="litbank_1661.16" parentvariable="o2" parentconcept="observe-01" argument="ARG0" />
        <mention id="litbank_1661.17" variable="h2" concept="he" />
        <implicitrole id="litbank_1661.17" parentvariable="s4" parentconcept="succeed-01" argument="ARG0" />
        <mention id="litbank_1661.18" variable="h3" concept="he" />
        <mention id="litbank_1661.18" variable="p" concept="person" />
        <mention id="litbank_1661.18" variable="p2" concept="person" />
        <mention id="litbank_1661.20" variable="p" concept="person" />
        <mention id="litbank_1661.21" variable="h" concept="he" />
        <mention id="litbank_1661.22" variable="h" concept="he" />
        <mention id="litbank_1661.23" variable="h" concept="he" />
        <mention id="litbank_1661.24" variable="h" concept="he" />
        <mention id="litbank_1661.25" variable="h" concept="he" />
        <mention id="litbank_1661.27" variable="h" concept="he" />
        <mention id="litbank_1661.28" variable="h" concept="he" />
        <mention id="litbank_1661.29" variable="h2" concept="he" />
        <implicitrole id="litbank_1661.29" parentvariable="s" parentconcept="speak-01" argument="ARG0" />
        <mention id="litbank_1661.30" variable="h" concept="he" />
        <mention id="litbank_1661.31" variable="h" concept="he" />
        <mention id="litbank_1661.32" variable="i" concept="i" />
        <mention id="litbank_1661.35" variable="i" concept="i" />
        <mention id="litbank_1661.36" variable="i" concept="i" />
        <mention id="litbank_1661.37" variable="i" concept="i" />
        <mention id="litbank_1661.38" variable="i2" concept="i" />
        <mention id="litbank_1661.39" variable="y" concept="you" />
        <mention id="litbank_1661.40" variable="i" concept="i" />
        <mention id="litbank_1661.41" variable="i" concept="i" />
        <mention id="litbank_1661.42" variable="p" concept="person" />
        <mention id="litbank_1661.43" variable="y" concept="you" />
        <mention id="litbank_1661.44" variable="y" concept="you" />
        <mention id="litbank_1661.45" variable="y" concept="you" />
        <mention id="litbank_1661.46" variable="h" concept="he" />
        <mention id="litbank_1661.47" variable="h" concept="he" />
        <mention id="litbank_1661.49" variable="i" concept="i" />
        <mention id="litbank_1661.50" variable="i3" concept="i" />
        <mention id="litbank_1661.50" variable="i4" concept="i" />
        <mention id="litbank_1661.51" variable="h2" concept="he" />
        <mention id="litbank_1661.52" variable="y" concept="you" />
        <implicitrole id="litbank_1661.52" parentvariable="e2" parentconcept="explain-01" argument="ARG0" />
        <mention id="litbank_1661.53" variable="y" concept="you" />
        <mention id="litbank_1661.54" variable="h" concept="he" />
        <mention id="litbank_1661.67" variable="i" concept="i" />
        <mention id="litbank_1661.68" variable="i" concept="i" />
        <mention id="litbank_1661.69" variable="i4" concept="i" />
        <mention id="litbank_1661.70" variable="h" concept="he" />
        <mention id="litbank_1661.71" variable="h" concept="he" />
        <mention id="litbank_1661.74" variable="y" concept="you" />
        <mention id="litbank_1661.75" variable="y" concept="you" />
        <mention id="litbank_1661.76" variable="y" concept="you" />
        <mention id="litbank_1661.77" variable="y" concept="you" />
        <mention id="litbank_1661.77" variable="y2" concept="you" />
        <mention id="litbank_1661.79" variable="y" concept="you" />
        <mention id="litbank_1661.80" variable="i" concept="i" />
        <mention id="litbank_1661.86" variable="p3" concept="person" />
        <mention id="litbank_1661.89" variable="p" concept="person" />
        <mention id="litbank_1661.93" variable="p" concept="person" />
        <mention id="litbank_1661.100" variable="h" concept="he" />
        <mention id="litbank_1661.104" variable="i" concept="i" />
        <mention id="litbank_1661.105" variable="h" concept="he" />
        <mention id="litbank_1661.109" variable="y2" concept="you" />
        <mention id="litbank_1661.113" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="litbank_1661.2" variable="s2" concept="she" />
        <mention id="litbank_1661.3" variable="s" concept="she" />
        <mention id="litbank_1661.4" variable="s" concept="she" />
        <mention id="litbank_1661.5" variable="p" concept="person" />
        <mention id="litbank_1661.12" variable="w" concept="woman" />
        <mention id="litbank_1661.12" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="litbank_1661.3" variable="i" concept="i" />
        <mention id="litbank_1661.7" variable="i" concept="i" />
        <mention id="litbank_1661.13" variable="i" concept="i" />
        <mention id="litbank_1661.14" variable="i" concept="i" />
        <mention id="litbank_1661.15" variable="i" concept="i" />
        <mention id="litbank_1661.17" variable="i" concept="i" />
        <mention id="litbank_1661.18" variable="i" concept="i" />
        <mention id="litbank_1661.19" variable="i" concept="i" />
        <mention id="litbank_1661.20" variable="i" concept="i" />
        <mention id="litbank_1661.20" variable="i2" concept="i" />
        <implicitrole id="litbank_1661.20" parentvariable="r" parentconcept="remember-01" argument="ARG0" />
        <mention id="litbank_1661.21" variable="i" concept="i" />
        <mention id="litbank_1661.23" variable="i" concept="i" />
        <mention id="litbank_1661.26" variable="i" concept="i" />
        <mention id="litbank_1661.28" variable="i2" concept="i" />
        <mention id="litbank_1661.29" variable="i" concept="i" />
        <implicitrole id="litbank_1661.29" parentvariable="t" parentconcept="throw-01" argument="ARG2" />
        <mention id="litbank_1661.30" variable="i" concept="i" />
        <mention id="litbank_1661.31" variable="y" concept="you" />
        <mention id="litbank_1661.32" variable="p" concept="person" />
        <mention id="litbank_1661.34" variable="i" concept="i" />
        <mention id="litbank_1661.36" variable="p" concept="person" />
        <implicitrole id="litbank_1661.37" parentvariable="p" parentconcept="practice-01" argument="ARG0" />
        <mention id="litbank_1661.38" variable="y" concept="you" />
        <mention id="litbank_1661.41" variable="y" concept="you" />
        <mention id="litbank_1661.42" variable="i" concept="i" />
        <mention id="litbank_1661.44" variable="i" concept="i" />
        <mention id="litbank_1661.44" variable="i3" concept="i" />
        <mention id="litbank_1661.45" variable="i2" concept="i" />
        <mention id="litbank_1661.45" variable="i3" concept="i" />
        <mention id="litbank_1661.47" variable="y" concept="you" />
        <implicitrole id="litbank_1661.49" parentvariable="h" parentconcept="have-03" argument="ARG0" />
        <mention id="litbank_1661.50" variable="y" concept="you" />
        <mention id="litbank_1661.51" variable="i" concept="i" />
        <mention id="litbank_1661.52" variable="i" concept="i" />
        <mention id="litbank_1661.53" variable="i" concept="i" />
        <mention id="litbank_1661.55" variable="y" concept="you" />
        <mention id="litbank_1661.57" variable="y" concept="you" />
        <mention id="litbank_1661.63" variable="i" concept="i" />
        <mention id="litbank_1661.65" variable="y" concept="you" />
        <mention id="litbank_1661.66" variable="y" concept="you" />
        <mention id="litbank_1661.69" variable="y" concept="you" />
        <implicitrole id="litbank_1661.70" parentvariable="t" parentconcept="throw-01" argument="ARG2" />
        <mention id="litbank_1661.72" variable="y" concept="you" />
        <mention id="litbank_1661.78" variable="i" concept="i" />
        <mention id="litbank_1661.84" variable="y" concept="you" />
        <mention id="litbank_1661.85" variable="i" concept="i" />
        <mention id="litbank_1661.86" variable="i" concept="i" />
        <mention id="litbank_1661.91" variable="y" concept="you" />
        <mention id="litbank_1661.92" variable="i" concept="i" />
        <mention id="litbank_1661.93" variable="y" concept="you" />
        <mention id="litbank_1661.104" variable="b" concept="boy" />
        <mention id="litbank_1661.106" variable="i" concept="i" />
        <mention id="litbank_1661.109" variable="y" concept="you" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="litbank_1661.5" variable="l" concept="love-01" />
        <mention id="litbank_1661.6" variable="o" concept="one" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="litbank_1661.8" variable="p" concept="passion" />
        <mention id="litbank_1661.9" variable="t2" concept="they" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="litbank_1661.14" variable="w" concept="we" />
        <mention id="litbank_1661.15" variable="w2" concept="we" />
        <mention id="litbank_1661.99" variable="w" concept="we" />
        <mention id="litbank_1661.101" variable="w" concept="we" />
        <implicitrole id="litbank_1661.112" parentvariable="d" parentconcept="discover-01" argument="ARG0" />
        <mention id="litbank_1661.113" variable="w" concept="we" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="litbank_1661.14" variable="m" concept="marry-01" />
        <mention id="litbank_1661.31" variable="w" concept="wedlock" />
      </identchain>
      <identchain relationid="rel-8">
        <implicitrole id="litbank_1661.14" parentvariable="m" parentconcept="marry-01" argument="ARG2" />
        <implicitrole id="litbank_1661.20" parentvariable="w2" parentconcept="woo-01" argument="ARG1" />
        <mention id="litbank_1661.45" variable="p2" concept="person" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="litbank_1661.15" variable="s4" concept="station" />
        <mention id="litbank_1661.19" variable="s" concept="station" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="litbank_1661.15" variable="l2" concept="lodging" />
        <mention id="litbank_1661.21" variable="r" concept="room" />
        <mention id="litbank_1661.22" variable="r" concept="room" />
        <mention id="litbank_1661.26" variable="c" concept="chamber" />
        <mention id="litbank_1661.50" variable="r3" concept="room" />
        <mention id="litbank_1661.57" variable="r" concept="room" />
        <mention id="litbank_1661.77" variable="c" concept="chamber" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="litbank_1661.16" variable="p" concept="power" />
        <mention id="litbank_1661.20" variable="p2" concept="power" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="litbank_1661.17" variable="f3" concept="family" />
        <mention id="litbank_1661.75" variable="h2" concept="house" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="litbank_1661.17" variable="a" concept="account-01" />
        <mention id="litbank_1661.18" variable="s" concept="signal-07" />
      </identchain>
      <identchain relationid="rel-14">
        <mention id="litbank_1661.17" variable="m2" concept="mission" />
        <mention id="litbank_1661.75" variable="s2" concept="serve-01" />
      </identchain>
      <identchain relationid="rel-15">
        <mention id="litbank_1661.19" variable="p3" concept="practice" />
        <mention id="litbank_1661.37" variable="p" concept="practice-01" />
        <mention id="litbank_1661.50" variable="p" concept="practice-01" />
      </identchain>
      <identchain relationid="rel-16">
        <mention id="litbank_1661.27" variable="m" concept="manner" />
        <mention id="litbank_1661.28" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-17">
        <mention id="litbank_1661.33" variable="p" concept="person" />
        <implicitrole id="litbank_1661.34" parentvariable="a" parentconcept="answer-01" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-18">
        <mention id="litbank_1661.38" variable="i" concept="intend-01" />
        <mention id="litbank_1661.40" variable="i2" concept="it" />
      </identchain>
      <identchain relationid="rel-19">
        <mention id="litbank_1661.41" variable="g2" concept="girl" />
        <mention id="litbank_1661.45" variable="p" concept="person" />
        <implicitrole id="litbank_1661.45" parentvariable="n2" parentconcept="notice-03" argument="ARG2" />
        <mention id="litbank_1661.48" variable="s" concept="someone" />
        <mention id="litbank_1661.49" variable="s" concept="specimen" />
      </identchain>
      <identchain relationid="rel-20">
        <mention id="litbank_1661.41" variable="h" concept="have-03" />
        <mention id="litbank_1661.45" variable="i4" concept="it" />
      </identchain>
      <identchain relationid="rel-21">
        <mention id="litbank_1661.44" variable="a" concept="and" />
        <mention id="litbank_1661.44" variable="i4" concept="it" />
      </identchain>
      <identchain relationid="rel-22">
        <mention id="litbank_1661.44" variable="d3" concept="deduce-01" />
        <mention id="litbank_1661.49" variable="d" concept="deduce-01" />
      </identchain>
      <identchain relationid="rel-23">
        <mention id="litbank_1661.47" variable="c" concept="cut-01" />
        <mention id="litbank_1661.48" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-24">
        <mention id="litbank_1661.50" variable="g" concept="gentleman" />
        <mention id="litbank_1661.50" variable="h3" concept="he" />
      </identchain>
      <identchain relationid="rel-25">
        <mention id="litbank_1661.51" variable="p2" concept="process-02" />
        <mention id="litbank_1661.52" variable="p" concept="process-02" />
      </identchain>
      <identchain relationid="rel-26">
        <mention id="litbank_1661.53" variable="b" concept="believe-01" />
        <implicitrole id="litbank_1661.54" parentvariable="a" parentconcept="answer-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-27">
        <mention id="litbank_1661.54" variable="c" concept="cigarette" />
        <mention id="litbank_1661.105" variable="c2" concept="cigarette" />
      </identchain>
      <identchain relationid="rel-28">
        <mention id="litbank_1661.55" variable="s" concept="see-01" />
        <implicitrole id="litbank_1661.56" parentvariable="d" parentconcept="distinguish-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-29">
        <mention id="litbank_1661.55" variable="o" concept="observe-01" />
        <implicitrole id="litbank_1661.56" parentvariable="d" parentconcept="distinguish-01" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-30">
        <mention id="litbank_1661.55" variable="c" concept="contrast-01" />
        <implicitrole id="litbank_1661.57" parentvariable="e" parentconcept="exemplify-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-31">
        <mention id="litbank_1661.57" variable="s2" concept="step" />
        <mention id="litbank_1661.61" variable="t" concept="thing" />
        <mention id="litbank_1661.62" variable="t" concept="thing" />
        <implicitrole id="litbank_1661.65" parentvariable="o" parentconcept="observe-01" argument="ARG1" />
        <implicitrole id="litbank_1661.66" parentvariable="s" parentconcept="see-01" argument="ARG1" />
        <mention id="litbank_1661.68" variable="s" concept="step" />
        <implicitrole id="litbank_1661.68" parentvariable="s2" parentconcept="see-01" argument="ARG1" />
        <implicitrole id="litbank_1661.68" parentvariable="o" parentconcept="observe-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-32">
        <mention id="litbank_1661.57" variable="s" concept="see-01" />
        <implicitrole id="litbank_1661.58" parentvariable="f" parentconcept="frequent-02" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-33">
        <mention id="litbank_1661.62" variable="h" concept="have-quant-91" />
        <implicitrole id="litbank_1661.63" parentvariable="k" parentconcept="know-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-34">
        <mention id="litbank_1661.66" variable="h" concept="have-concession-91" />
        <mention id="litbank_1661.67" variable="t" concept="that" />
      </identchain>
      <identchain relationid="rel-35">
        <mention id="litbank_1661.69" variable="t4" concept="this" />
        <mention id="litbank_1661.70" variable="s" concept="sheet" />
        <mention id="litbank_1661.71" variable="i" concept="it" />
        <mention id="litbank_1661.72" variable="i" concept="it" />
        <mention id="litbank_1661.73" variable="n" concept="note" />
        <mention id="litbank_1661.74" variable="i" concept="it" />
        <mention id="litbank_1661.78" variable="t" concept="this" />
        <mention id="litbank_1661.79" variable="i2" concept="it" />
        <mention id="litbank_1661.83" variable="n" concept="note" />
        <mention id="litbank_1661.84" variable="i" concept="it" />
        <mention id="litbank_1661.86" variable="i2" concept="it" />
        <mention id="litbank_1661.108" variable="n" concept="note" />
      </identchain>
      <identchain relationid="rel-36">
        <mention id="litbank_1661.70" variable="p" concept="paper" />
        <mention id="litbank_1661.85" variable="p" concept="paper" />
        <mention id="litbank_1661.88" variable="i" concept="it" />
        <mention id="litbank_1661.90" variable="i" concept="it" />
        <mention id="litbank_1661.91" variable="i" concept="it" />
        <mention id="litbank_1661.92" variable="p" concept="paper" />
        <mention id="litbank_1661.106" variable="p" concept="paper" />
        <mention id="litbank_1661.112" variable="p2" concept="paper" />
      </identchain>
      <identchain relationid="rel-37">
        <mention id="litbank_1661.74" variable="g" concept="gentleman" />
        <mention id="litbank_1661.77" variable="p" concept="person" />
        <mention id="litbank_1661.86" variable="m" concept="man" />
        <mention id="litbank_1661.108" variable="m" concept="man" />
        <mention id="litbank_1661.112" variable="p" concept="person" />
        <mention id="litbank_1661.113" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-38">
        <mention id="litbank_1661.74" variable="d3" concept="date-entity" />
        <mention id="litbank_1661.77" variable="h" concept="hour" />
      </identchain>
      <identchain relationid="rel-39">
        <mention id="litbank_1661.76" variable="w" concept="we" />
        <mention id="litbank_1661.109" variable="w" concept="we" />
      </identchain>
      <identchain relationid="rel-40">
        <mention id="litbank_1661.76" variable="a" concept="account-01" />
        <mention id="litbank_1661.109" variable="a" concept="account-01" />
      </identchain>
      <identchain relationid="rel-41">
        <mention id="litbank_1661.76" variable="r" concept="receive-01" />
        <mention id="litbank_1661.109" variable="r" concept="receive-01" />
      </identchain>
      <identchain relationid="rel-42">
        <mention id="litbank_1661.77" variable="m" concept="mask" />
        <mention id="litbank_1661.112" variable="m" concept="mask" />
      </identchain>
      <identchain relationid="rel-43">
        <mention id="litbank_1661.77" variable="w" concept="wear-01" />
        <mention id="litbank_1661.112" variable="w3" concept="wear-01" />
      </identchain>
      <identchain relationid="rel-44">
        <mention id="litbank_1661.85" variable="w2" concept="write-01" />
        <mention id="litbank_1661.86" variable="w2" concept="write-01" />
        <mention id="litbank_1661.108" variable="w" concept="write-01" />
        <mention id="litbank_1661.112" variable="w2" concept="write-01" />
      </identchain>
      <identchain relationid="rel-45">
        <mention id="litbank_1661.91" variable="h" concept="hold-01" />
        <mention id="litbank_1661.92" variable="d" concept="do-02" />
      </identchain>
      <identchain relationid="rel-46">
        <mention id="litbank_1661.92" variable="l" concept="large" />
        <mention id="litbank_1661.93" variable="t" concept="that" />
      </identchain>
      <identchain relationid="rel-47">
        <mention id="litbank_1661.92" variable="l2" concept="large" />
        <mention id="litbank_1661.96" variable="s2" concept="string-entity" />
        <mention id="litbank_1661.97" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-48">
        <mention id="litbank_1661.94" variable="m" concept="make-01" />
        <mention id="litbank_1661.106" variable="m" concept="make-01" />
      </identchain>
      <identchain relationid="rel-49">
        <mention id="litbank_1661.96" variable="l" concept="language" />
        <mention id="litbank_1661.102" variable="l" concept="language" />
      </identchain>
      <identchain relationid="rel-50">
        <mention id="litbank_1661.99" variable="n" concept="newspaper" />
        <mention id="litbank_1661.100" variable="v" concept="volume" />
      </identchain>
      <identchain relationid="rel-51">
        <mention id="litbank_1661.101" variable="c3" concept="city" />
        <mention id="litbank_1661.102" variable="i" concept="it" />
        <implicitrole id="litbank_1661.103" parentvariable="r" parentconcept="remarkable-02" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-52">
        <mention id="litbank_1661.103" variable="r" concept="remarkable-02" />
        <mention id="litbank_1661.104" variable="t" concept="that" />
      </identchain>
      <identchain relationid="rel-53">
        <mention id="litbank_1661.108" variable="c" concept="country" />
        <mention id="litbank_1661.111" variable="c2" concept="country" />
        <mention id="litbank_1661.112" variable="c3" concept="country" />
      </identchain>
      <identchain relationid="rel-54">
        <mention id="litbank_1661.109" variable="s" concept="sentence" />
        <mention id="litbank_1661.110" variable="t" concept="that" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
