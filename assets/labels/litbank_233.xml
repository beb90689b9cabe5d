<document>
  <sentences docid="litbank_233">
    <amr id="litbank_233.1" order="1" />
    <amr id="litbank_233.2" order="2" />
    <amr id="litbank_233.3" order="3" />
    <amr id="litbank_233.4" order="4" />
    <amr id="litbank_233.5" order="5" />
    <amr id="litbank_233.6" order="6" />
    <amr id="litbank_233.7" order="7" />
    <amr id="litbank_233.8" order="8" />
    <amr id="litbank_233.9" order="9" />
    <amr id="litbank_233.10" order="10" />
    <amr id="litbank_233.11" order="11" />
    <amr id="litbank_233.12" order="12" />
    <amr id="litbank_233.13" order="13" />
    <amr id="litbank_233.14" order="14" />
    <amr id="litbank_233.15" order="15" />
    <amr id="litbank_233.16" order="16" />
    <amr id="litbank_233.17" order="17" />
    <amr id="litbank_233.18" order="18" />
    <amr id="litbank_233.19" order="19" />
    <amr id="litbank_233.20" order="20" />
    <amr id="litbank_233.21" order="21" />
    <amr id="litbank_233.22" order="22" />
    <amr id="litbank_233.23" order="23" />
    <amr id="litbank_233.24" order="24" />
    <amr id="litbank_233.25" order="25" />
    <amr id="litbank_233.26" order="26" />
    <amr id="litbank_233.27" order="27" />
    <amr id="litbank_233.28" order="28" />
    <amr id="litbank_233.29" order="29" />
    <amr id="litbank_233.30" order="30" />
    <amr id="litbank_233.31" order="31" />
    <amr id="litbank_233.32" order="32" />
    <amr id="litbank_233.33" order="33" />
    <amr id="litbank_233.34" order="34" />
    <amr id="litbank_233.35" order="35" />
    <amr id="litbank_233.36" order="36" />
    <amr id="litbank_233.37" order="37" />
    <amr id="litbank_233.38" order="38" />
    <amr id="litbank_233.39" order="39" />
    <amr id="litbank_233.40" order="40" />
    <amr id="litbank_233.41" order="41" />
    <amr id="litbank_233.42" order="42" />
    <amr id="litbank_233.43" order="43" />
    <amr id="litbank_233.44" order="44" />
    <amr id="litbank_233.45" order="45" />
    <amr id="litbank_233.46" order="46" />
    <amr id="litbank_233.47" order="47" />
    <amr id="litbank_233.48" order="48" />
    <amr id="litbank_233.49" order="49" />
    <amr id="litbank_233.50" order="50" />
    <amr id="litbank_233.51" order="51" />
    <amr id="litbank_233.52" order="52" />
    <amr id="litbank_233.53" order="53" />
    <amr id="litbank_233.54" order="54" />
    <amr id="litbank_233.55" order="55" />
    <amr id="litbank_233.56" order="56" />
    <amr id="litbank_233.57" order="57" />
    <amr id="litbank_233.58" order="58" />
    <amr id="litbank_233.59" order="59" />
    <amr id="litbank_233.60" order="60" />
    <amr id="litbank_233.61" order="61" />
    <amr id="litbank_233.62" order="62" />
    <amr id="litbank_233.63" order="63" />
    <amr id="litbank_233.64" order="64" />
    <amr id="litbank_233.65" order="65" />
    <amr id="litbank_233.66" order="66" />
    <amr id="litbank_233.67" order="67" />
    <amr id="litbank_233.68" order="68" />
    <amr id="litbank_233.69" order="69" />
    <amr id="litbank_233.70" order="70" />
    <amr id="litbank_233.71" order="71" />
    <amr id="litbank_233.72" order="72" />
    <amr id="litbank_233.73" order="73" />
    <amr id="litbank_233.74" order="74" />
    <amr id="litbank_233.75" order="75" />
    <amr id="litbank_233.76" order="76" />
    <amr id="litbank_233.77" order="77" />
    <amr id="litbank_233.78" order="78" />
    <amr id="litbank_233.79" order="79" />
    <amr id="litbank_233.80" order="80" />
    <amr id="litbank_233.81" order="81" />
    <amr id="litbank_233.82" order="82" />
    <amr id="litbank_233.83" order="83" />
    <amr id="litbank_233.84" order="84" />
    <amr id="litbank_233.85" order="85" />
    <amr id="litbank_233.86" order="86" />
    <amr id="litbank_233.87" order="87" />
    <amr id="litbank_233.88" order="88" />
    <amr id="litbank_233.89" order="89" />
    <amr id="litbank_233.90" order="90" />
    <amr id="litbank_233.91" order="91" />
    <amr id="litbank_233.92" order="92" />
    <amr id="litbank_233.93" order="93" />
    <amr id="litbank_233.94" order="94" />
    <amr id="litbank_233.95" order="95" />
    <amr id="litbank_233.96" order="96" />
    <amr id="litbank_233.97" order="97" />
    <amr id="litbank_233.98" order="98" />
    <amr id="litbank_233.99" order="99" />
    <amr id="litbank_233.100" order="100" />
    <amr id="litbank_233.101" order="101" />
    <amr id="litbank_233.102" order="102" />
    <amr id="litbank_233.103" order="103" />
    <amr id="litbank_233.104" order="104" />
    <amr id="litbank_233.105" order="105" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="litbank_233.2" variable="w" concept="waif" />
        <mention id="litbank_233.2" variable="p" concept="person" />
        <mention id="litbank_233.2" variable="s7" concept="she" />
        <mention id="litbank_233.4" variable="s" concept="she" />
        <mention id="litbank_233.5" variable="s" concept="she" />
        <implicitrole id="litbank_233.5" parentvariable="g" parentconcept="give-up-07" argument="ARG0" />
        <implicitrole id="litbank_233.5" parentvariable="p" parentconcept="part-01" argument="ARG1" />
        <implicitrole id="litbank_233.6" parentvariable="h" parentconcept="have-rel-role-91" argument="ARG1" />
        <implicitrole id="litbank_233.6" parentvariable="h2" parentconcept="have-rel-role-91" argument="ARG1" />
        <implicitrole id="litbank_233.6" parentvariable="s" parentconcept="sigh-01" argument="ARG0" />
        <mention id="litbank_233.9" variable="s" concept="she" />
        <mention id="litbank_233.11" variable="s" concept="she" />
        <mention id="litbank_233.12" variable="s" concept="she" />
        <implicitrole id="litbank_233.12" parentvariable="c" parentconcept="conjecture-01" argument="ARG0" />
        <mention id="litbank_233.23" variable="p2" concept="person" />
        <implicitrole id="litbank_233.23" parentvariable="o" parentconcept="observe-01" argument="ARG0" />
        <implicitrole id="litbank_233.23" parentvariable="a3" parentconcept="analyze-01" argument="ARG0" />
        <mention id="litbank_233.24" variable="s" concept="she" />
        <mention id="litbank_233.25" variable="s" concept="she" />
        <implicitrole id="litbank_233.25" parentvariable="g" parentconcept="guide-01" argument="ARG1" />
        <mention id="litbank_233.26" variable="s" concept="she" />
        <mention id="litbank_233.27" variable="s" concept="she" />
        <mention id="litbank_233.28" variable="s" concept="she" />
        <mention id="litbank_233.29" variable="s" concept="she" />
        <mention id="litbank_233.30" variable="s" concept="she" />
        <mention id="litbank_233.32" variable="s" concept="she" />
        <mention id="litbank_233.33" variable="s" concept="she" />
        <mention id="litbank_233.33" variable="w" concept="woman" />
        <mention id="litbank_233.34" variable="s2" concept="she" />
        <mention id="litbank_233.36" variable="s" concept="she" />
        <mention id="litbank_233.38" variable="s" concept="she" />
        <mention id="litbank_233.39" variable="s" concept="she" />
        <mention id="litbank_233.40" variable="s" concept="she" />
        <implicitrole id="litbank_233.40" parentvariable="i" parentconcept="interest-01" argument="ARG2" />
        <mention id="litbank_233.41" variable="s" concept="she" />
        <implicitrole id="litbank_233.41" parentvariable="c2" parentconcept="call-03" argument="ARG2" />
        <mention id="litbank_233.42" variable="s" concept="she" />
        <mention id="litbank_233.43" variable="s2" concept="she" />
        <mention id="litbank_233.46" variable="y" concept="you" />
        <mention id="litbank_233.47" variable="p" concept="person" />
        <mention id="litbank_233.48" variable="i" concept="i" />
        <mention id="litbank_233.49" variable="i" concept="i" />
        <mention id="litbank_233.50" variable="y" concept="you" />
        <mention id="litbank_233.51" variable="s" concept="she" />
        <mention id="litbank_233.53" variable="s" concept="she" />
        <implicitrole id="litbank_233.53" parentvariable="p" parentconcept="protect-01" argument="ARG1" />
        <mention id="litbank_233.54" variable="s2" concept="she" />
        <mention id="litbank_233.55" variable="y" concept="you" />
        <mention id="litbank_233.63" variable="p2" concept="person" />
        <mention id="litbank_233.82" variable="p" concept="person" />
        <mention id="litbank_233.83" variable="s" concept="she" />
        <implicitrole id="litbank_233.83" parentvariable="e" parentconcept="equal-01" argument="ARG1" />
        <mention id="litbank_233.84" variable="s3" concept="she" />
        <mention id="litbank_233.84" variable="s4" concept="she" />
        <mention id="litbank_233.85" variable="s" concept="she" />
        <mention id="litbank_233.86" variable="y" concept="you" />
        <mention id="litbank_233.89" variable="s" concept="she" />
        <mention id="litbank_233.90" variable="s" concept="she" />
        <mention id="litbank_233.91" variable="s2" concept="she" />
        <implicitrole id="litbank_233.92" parentvariable="t" parentconcept="talk-01" argument="ARG2" />
        <mention id="litbank_233.93" variable="y" concept="you" />
        <mention id="litbank_233.93" variable="y2" concept="you" />
        <mention id="litbank_233.94" variable="y" concept="you" />
        <mention id="litbank_233.95" variable="s" concept="she" />
        <mention id="litbank_233.96" variable="y" concept="you" />
        <mention id="litbank_233.99" variable="y" concept="you" />
        <mention id="litbank_233.100" variable="s" concept="she" />
        <mention id="litbank_233.101" variable="s2" concept="she" />
        <mention id="litbank_233.102" variable="s3" concept="she" />
        <implicitrole id="litbank_233.103" parentvariable="a" parentconcept="attend-02" argument="ARG1" />
        <implicitrole id="litbank_233.103" parentvariable="s2" parentconcept="satisfy-01" argument="ARG1" />
        <mention id="litbank_233.104" variable="s" concept="she" />
        <mention id="litbank_233.105" variable="s3" concept="she" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="litbank_233.2" variable="t4" concept="train" />
        <mention id="litbank_233.37" variable="t" concept="train" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="litbank_233.2" variable="c4" concept="city" />
        <mention id="litbank_233.8" variable="c" concept="city" />
        <mention id="litbank_233.9" variable="c" concept="city" />
        <mention id="litbank_233.12" variable="c2" concept="city" />
        <mention id="litbank_233.16" variable="c" concept="city" />
        <mention id="litbank_233.33" variable="c" concept="city" />
        <mention id="litbank_233.44" variable="c" concept="city" />
        <mention id="litbank_233.50" variable="c" concept="city" />
        <mention id="litbank_233.92" variable="c2" concept="city" />
        <mention id="litbank_233.93" variable="t" concept="there" />
        <mention id="litbank_233.93" variable="i" concept="it" />
        <mention id="litbank_233.98" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="litbank_233.2" variable="p5" concept="person" />
        <mention id="litbank_233.11" variable="p" concept="person" />
        <mention id="litbank_233.95" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="litbank_233.2" variable="b2" concept="board-01" />
        <mention id="litbank_233.3" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="litbank_233.2" variable="s6" concept="scrap" />
        <mention id="litbank_233.11" variable="s2" concept="slip" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="litbank_233.2" variable="a6" concept="address" />
        <mention id="litbank_233.11" variable="a2" concept="address" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="litbank_233.6" variable="v" concept="village" />
        <implicitrole id="litbank_233.7" parentvariable="r" parentconcept="return-01" argument="ARG4" />
        <mention id="litbank_233.9" variable="c2" concept="city" />
        <mention id="litbank_233.48" variable="c" concept="city" />
        <mention id="litbank_233.86" variable="t" concept="town" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="litbank_233.12" variable="l" concept="landscape" />
        <implicitrole id="litbank_233.12" parentvariable="r" parentconcept="review-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="litbank_233.13" variable="g" concept="girl" />
        <mention id="litbank_233.14" variable="s" concept="she" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="litbank_233.20" variable="a2" concept="and" />
        <mention id="litbank_233.21" variable="t" concept="thing" />
        <mention id="litbank_233.22" variable="t2" concept="they" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="litbank_233.24" variable="i" concept="interest-01" />
        <mention id="litbank_233.25" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="litbank_233.34" variable="t" concept="that" />
        <mention id="litbank_233.35" variable="i" concept="it" />
        <mention id="litbank_233.37" variable="c" concept="city" />
        <mention id="litbank_233.44" variable="t" concept="that" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="litbank_233.34" variable="v" concept="voice" />
        <mention id="litbank_233.38" variable="m" concept="man" />
        <mention id="litbank_233.39" variable="h" concept="he" />
        <mention id="litbank_233.40" variable="h" concept="he" />
        <implicitrole id="litbank_233.40" parentvariable="i" parentconcept="interest-01" argument="ARG1" />
        <mention id="litbank_233.41" variable="i" concept="individual" />
        <implicitrole id="litbank_233.41" parentvariable="t3" parentconcept="triumph-01" argument="ARG0" />
        <mention id="litbank_233.43" variable="h" concept="he" />
        <mention id="litbank_233.50" variable="h" concept="he" />
        <mention id="litbank_233.53" variable="h" concept="he" />
        <mention id="litbank_233.55" variable="h" concept="he" />
        <implicitrole id="litbank_233.55" parentvariable="m" parentconcept="mistake-02" argument="ARG0" />
        <mention id="litbank_233.57" variable="h" concept="he" />
        <mention id="litbank_233.58" variable="h" concept="he" />
        <mention id="litbank_233.60" variable="h" concept="he" />
        <mention id="litbank_233.61" variable="h" concept="he" />
        <mention id="litbank_233.63" variable="h" concept="he" />
        <implicitrole id="litbank_233.63" parentvariable="g" parentconcept="glance-01" argument="ARG1" />
        <mention id="litbank_233.82" variable="i" concept="individual" />
        <implicitrole id="litbank_233.83" parentvariable="e" parentconcept="equal-01" argument="ARG2" />
        <mention id="litbank_233.86" variable="h" concept="he" />
        <mention id="litbank_233.88" variable="y" concept="you" />
        <implicitrole id="litbank_233.89" parentvariable="i" parentconcept="interrupt-01" argument="ARG1" />
        <mention id="litbank_233.90" variable="h2" concept="he" />
        <mention id="litbank_233.91" variable="h" concept="he" />
        <mention id="litbank_233.92" variable="h" concept="he" />
        <implicitrole id="litbank_233.92" parentvariable="s" parentconcept="sell-01" argument="ARG0" />
        <mention id="litbank_233.96" variable="h" concept="he" />
        <mention id="litbank_233.100" variable="h" concept="he" />
        <mention id="litbank_233.102" variable="h2" concept="he" />
        <mention id="litbank_233.103" variable="i" concept="individual" />
        <mention id="litbank_233.104" variable="h2" concept="he" />
      </identchain>
      <identchain relationid="rel-14">
        <mention id="litbank_233.34" variable="s" concept="say-01" />
        <implicitrole id="litbank_233.36" parentvariable="a" parentconcept="answer-01" argument="ARG1" />
        <implicitrole id="litbank_233.42" parentvariable="a" parentconcept="answer-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-15">
        <mention id="litbank_233.36" variable="a" concept="answer-01" />
        <mention id="litbank_233.42" variable="a" concept="answer-01" />
      </identchain>
      <identchain relationid="rel-16">
        <mention id="litbank_233.43" variable="s" concept="seat" />
        <mention id="litbank_233.91" variable="s" concept="seat" />
      </identchain>
      <identchain relationid="rel-17">
        <mention id="litbank_233.46" variable="p" concept="part" />
        <mention id="litbank_233.49" variable="h2" concept="here" />
      </identchain>
      <identchain relationid="rel-18">
        <mention id="litbank_233.46" variable="r" concept="request-confirmation-91" />
        <implicitrole id="litbank_233.47" parentvariable="a" parentconcept="answer-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-19">
        <mention id="litbank_233.50" variable="v" concept="visit-01" />
        <mention id="litbank_233.54" variable="t" concept="that" />
      </identchain>
      <identchain relationid="rel-20">
        <mention id="litbank_233.52" variable="h" concept="hat" />
        <mention id="litbank_233.62" variable="h3" concept="hat" />
      </identchain>
      <identchain relationid="rel-21">
        <mention id="litbank_233.54" variable="s" concept="say-01" />
        <implicitrole id="litbank_233.55" parentvariable="a" parentconcept="answer-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-22">
        <mention id="litbank_233.54" variable="s3" concept="say-01" />
        <mention id="litbank_233.55" variable="d" concept="do-02" />
      </identchain>
      <identchain relationid="rel-23">
        <mention id="litbank_233.58" variable="s" concept="suit" />
        <mention id="litbank_233.62" variable="s" concept="suit" />
      </identchain>
      <identchain relationid="rel-24">
        <mention id="litbank_233.59" variable="v" concept="vest" />
        <mention id="litbank_233.61" variable="v" concept="vest" />
      </identchain>
      <identchain relationid="rel-25">
        <mention id="litbank_233.64" variable="o" concept="order" />
        <mention id="litbank_233.64" variable="h3" concept="he" />
        <mention id="litbank_233.65" variable="h2" concept="he" />
        <implicitrole id="litbank_233.66" parentvariable="d" parentconcept="desire-01" argument="ARG0" />
        <mention id="litbank_233.68" variable="h" concept="he" />
        <implicitrole id="litbank_233.69" parentvariable="d" parentconcept="dare-01" argument="ARG0" />
        <implicitrole id="litbank_233.69" parentvariable="d2" parentconcept="desire-01" argument="ARG0" />
        <implicitrole id="litbank_233.69" parentvariable="a2" parentconcept="admire-01" argument="ARG0" />
        <mention id="litbank_233.70" variable="h" concept="he" />
        <mention id="litbank_233.70" variable="h2" concept="he" />
        <implicitrole id="litbank_233.70" parentvariable="p" parentconcept="plead-01" argument="ARG0" />
        <mention id="litbank_233.71" variable="h" concept="he" />
        <mention id="litbank_233.72" variable="h2" concept="he" />
        <mention id="litbank_233.73" variable="h" concept="he" />
        <mention id="litbank_233.74" variable="h" concept="he" />
        <implicitrole id="litbank_233.74" parentvariable="h2" parentconcept="hope-01" argument="ARG0" />
        <implicitrole id="litbank_233.74" parentvariable="c" parentconcept="court-01" argument="ARG0" />
        <implicitrole id="litbank_233.74" parentvariable="c2" parentconcept="compliment-01" argument="ARG0" />
        <mention id="litbank_233.75" variable="h" concept="he" />
        <mention id="litbank_233.76" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-26">
        <mention id="litbank_233.64" variable="m4" concept="method" />
        <mention id="litbank_233.68" variable="m" concept="method" />
        <mention id="litbank_233.69" variable="i2" concept="it" />
      </identchain>
      <identchain relationid="rel-27">
        <mention id="litbank_233.70" variable="w" concept="woman" />
        <implicitrole id="litbank_233.70" parentvariable="a2" parentconcept="approach-01" argument="ARG2" />
        <implicitrole id="litbank_233.70" parentvariable="a3" parentconcept="accept-01" argument="ARG0" />
        <mention id="litbank_233.71" variable="s2" concept="she" />
      </identchain>
      <identchain relationid="rel-28">
        <mention id="litbank_233.74" variable="o2" concept="object" />
        <mention id="litbank_233.74" variable="s" concept="she" />
        <implicitrole id="litbank_233.74" parentvariable="a" parentconcept="attend-02" argument="ARG1" />
        <implicitrole id="litbank_233.74" parentvariable="c2" parentconcept="compliment-01" argument="ARG1" />
        <mention id="litbank_233.76" variable="s2" concept="she" />
      </identchain>
      <identchain relationid="rel-29">
        <mention id="litbank_233.74" variable="d" concept="destination" />
        <mention id="litbank_233.76" variable="d" concept="destination" />
      </identchain>
      <identchain relationid="rel-30">
        <mention id="litbank_233.75" variable="t" concept="this" />
        <mention id="litbank_233.75" variable="a2" concept="and" />
      </identchain>
      <identchain relationid="rel-31">
        <mention id="litbank_233.77" variable="w2" concept="woman" />
        <mention id="litbank_233.78" variable="s" concept="she" />
        <mention id="litbank_233.79" variable="s" concept="she" />
        <implicitrole id="litbank_233.79" parentvariable="g" parentconcept="glance-01" argument="ARG0" />
        <mention id="litbank_233.80" variable="s" concept="she" />
        <mention id="litbank_233.81" variable="s2" concept="she" />
      </identchain>
      <identchain relationid="rel-32">
        <mention id="litbank_233.77" variable="p" concept="philosophy" />
        <mention id="litbank_233.78" variable="i2" concept="it" />
      </identchain>
      <identchain relationid="rel-33">
        <mention id="litbank_233.79" variable="l" concept="line" />
        <mention id="litbank_233.80" variable="l" concept="line" />
      </identchain>
      <identchain relationid="rel-34">
        <mention id="litbank_233.81" variable="l" concept="line" />
        <mention id="litbank_233.82" variable="l" concept="line" />
      </identchain>
      <identchain relationid="rel-35">
        <mention id="litbank_233.86" variable="k" concept="know-02" />
        <mention id="litbank_233.88" variable="d" concept="do-02" />
      </identchain>
      <identchain relationid="rel-36">
        <mention id="litbank_233.87" variable="a" concept="and" />
        <mention id="litbank_233.89" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-37">
        <mention id="litbank_233.87" variable="p2" concept="person" />
        <mention id="litbank_233.87" variable="m" concept="man" />
      </identchain>
      <identchain relationid="rel-38">
        <mention id="litbank_233.96" variable="r" concept="road" />
        <mention id="litbank_233.97" variable="t2" concept="there" />
      </identchain>
      <identchain relationid="rel-39">
        <mention id="litbank_233.99" variable="t" concept="thing" />
        <mention id="litbank_233.99" variable="t3" concept="that" />
      </identchain>
      <identchain relationid="rel-40">
        <mention id="litbank_233.103" variable="a" concept="attend-02" />
        <mention id="litbank_233.105" variable="a" concept="attend-02" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
