<document>
  <sentences docid="litbank_2775">
    <amr id="litbank_2775.1" order="1" />
    <amr id="litbank_2775.2" order="2" />
    <amr id="litbank_2775.3" order="3" />
    <amr id="litbank_2775.4" order="4" />
    <amr id="litbank_2775.5" order="5" />
    <amr id="litbank_2775.6" order="6" />
    <amr id="litbank_2775.7" order="7" />
    <amr id="litbank_2775.8" order="8" />
    <amr id="litbank_2775.9" order="9" />
    <amr id="litbank_2775.10" order="10" />
    <amr id="litbank_2775.11" order="11" />
    <amr id="litbank_2775.12" order="12" />
    <amr id="litbank_2775.13" order="13" />
    <amr id="litbank_2775.14" order="14" />
    <amr id="litbank_2775.15" order="15" />
    <amr id="litbank_2775.16" order="16" />
    <amr id="litbank_2775.17" order="17" />
    <amr id="litbank_2775.18" order="18" />
    <amr id="litbank_2775.19" order="19" />
    <amr id="litbank_2775.20" order="20" />
    <amr id="litbank_2775.21" order="21" />
    <amr id="litbank_2775.22" order="22" />
    <amr id="litbank_2775.23" order="23" />
    <amr id="litbank_2775.24" order="24" />
    <amr id="litbank_2775.25" order="25" />
    <amr id="litbank_2775.26" order="26" />
    <amr id="litbank_2775.27" order="27" />
    <amr id="litbank_2775.28" order="28" />
    <amr id="litbank_2775.29" order="29" />
    <amr id="litbank_2775.30" order="30" />
    <amr id="litbank_2775.31" order="31" />
    <amr id="litbank_2775.32" order="32" />
    <amr id="litbank_2775.33" order="33" />
    <amr id="litbank_2775.34" order="34" />
    <amr id="litbank_2775.35" order="35" />
    <amr id="litbank_2775.36" order="36" />
    <amr id="litbank_2775.37" order="37" />
    <amr id="litbank_2775.38" order="38" />
    <amr id="litbank_2775.39" order="39" />
    <amr id="litbank_2775.40" order="40" />
    <amr id="litbank_2775.41" order="41" />
    <amr id="litbank_2775.42" order="42" />
    <amr id="litbank_2775.43" order="43" />
    <amr id="litbank_2775.44" order="44" />
    <amr id="litbank_2775.45" order="45" />
    <amr id="litbank_2775.46" order="46" />
    <amr id="litbank_2775.47" order="47" />
    <amr id="litbank_2775.48" order="48" />
    <amr id="litbank_2775.49" order="49" />
    <amr id="litbank_2775.50" order="50" />
    <amr id="litbank_2775.51" order="51" />
    <amr id="litbank_2775.52" order="52" />
    <amr id="litbank_2775.53" order="53" />
    <amr id="litbank_2775.54" order="54" />
    <amr id="litbank_2775.55" order="55" />
    <amr id="litbank_2775.56" order="56" />
    <amr id="litbank_2775.57" order="57" />
    <amr id="litbank_2775.58" order="58" />
    <amr id="litbank_2775.59" order="59" />
    <amr id="litbank_2775.60" order="60" />
    <amr id="litbank_2775.61" order="61" />
    <amr id="litbank_2775.62" order="62" />
    <amr id="litbank_2775.63" order="63" />
    <amr id="litbank_2775.64" order="64" />
    <amr id="litbank_2775.65" order="65" />
    <amr id="litbank_2775.66" order="66" />
    <amr id="litbank_2775.67" order="67" />
    <amr id="litbank_2775.68" order="68" />
    <amr id="litbank_2775.69" order="69" />
    <amr id="litbank_2775.70" order="70" />
    <amr id="litbank_2775.71" order="71" />
    <amr id="litbank_2775.72" order="72" />
    <amr id="litbank_2775.73" order="73" />
    <amr id="litbank_2775.74" order="74" />
    <amr id="litbank_2775.75" order="75" />
    <amr id="litbank_2775.76" order="76" />
    <amr id="litbank_2775.77" order="77" />
    <amr id="litbank_2775.78" order="78" />
    <amr id="litbank_2775.79" order="79" />
    <amr id="litbank_2775.80" order="80" />
    <amr id="litbank_2775.81" order="81" />
    <amr id="litbank_2775.82" order="82" />
    <amr id="litbank_2775.83" order="83" />
    <amr id="litbank_2775.84" order="84" />
    <amr id="litbank_2775.85" order="85" />
    <amr id="litbank_2775.86" order="86" />
    <amr id="litbank_2775.87" order="87" />
    <amr id="litbank_2775.88" order="88" />
    <amr id="litbank_2775.89" order="89" />
    <amr id="litbank_2775.90" order="90" />
    <amr id="litbank_2775.91" order="91" />
    <amr id="litbank_2775.92" order="92" />
    <amr id="litbank_2775.93" order="93" />
    <amr id="litbank_2775.94" order="94" />
    <amr id="litbank_2775.95" order="95" />
    <amr id="litbank_2775.96" order="96" />
    <amr id="litbank_2775.97" order="97" />
    <amr id="litbank_2775.98" order="98" />
    <amr id="litbank_2775.99" order="99" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="litbank_2775.1" variable="i" concept="i" />
        <mention id="litbank_2775.3" variable="i" concept="i" />
        <mention id="litbank_2775.3" variable="i2" concept="i" />
        <mention id="litbank_2775.4" variable="i" concept="i" />
        <mention id="litbank_2775.5" variable="i" concept="i" />
        <mention id="litbank_2775.6" variable="i" concept="i" />
        <mention id="litbank_2775.7" variable="i" concept="i" />
        <mention id="litbank_2775.11" variable="i2" concept="i" />
        <implicitrole id="litbank_2775.11" parentvariable="s4" parentconcept="state-01" argument="ARG0" />
        <implicitrole id="litbank_2775.11" parentvariable="s3" parentconcept="state-01" argument="ARG0" />
        <mention id="litbank_2775.18" variable="i" concept="i" />
        <mention id="litbank_2775.19" variable="i" concept="i" />
        <mention id="litbank_2775.23" variable="i" concept="i" />
        <mention id="litbank_2775.24" variable="i" concept="i" />
        <mention id="litbank_2775.27" variable="i" concept="i" />
        <mention id="litbank_2775.28" variable="i" concept="i" />
        <mention id="litbank_2775.29" variable="i" concept="i" />
        <mention id="litbank_2775.31" variable="i" concept="i" />
        <mention id="litbank_2775.38" variable="i" concept="i" />
        <mention id="litbank_2775.39" variable="i" concept="i" />
        <mention id="litbank_2775.40" variable="i2" concept="i" />
        <mention id="litbank_2775.49" variable="i" concept="i" />
        <mention id="litbank_2775.51" variable="i" concept="i" />
        <mention id="litbank_2775.52" variable="i" concept="i" />
        <mention id="litbank_2775.52" variable="i2" concept="i" />
        <mention id="litbank_2775.54" variable="i" concept="i" />
        <implicitrole id="litbank_2775.55" parentvariable="p" parentconcept="present-01" argument="ARG2" />
        <mention id="litbank_2775.56" variable="i" concept="i" />
        <mention id="litbank_2775.57" variable="i" concept="i" />
        <mention id="litbank_2775.58" variable="i" concept="i" />
        <mention id="litbank_2775.59" variable="i2" concept="i" />
        <mention id="litbank_2775.61" variable="i" concept="i" />
        <mention id="litbank_2775.63" variable="i" concept="i" />
        <mention id="litbank_2775.63" variable="i2" concept="i" />
        <mention id="litbank_2775.64" variable="i" concept="i" />
        <mention id="litbank_2775.70" variable="i3" concept="i" />
        <mention id="litbank_2775.71" variable="i" concept="i" />
        <mention id="litbank_2775.71" variable="i2" concept="i" />
        <mention id="litbank_2775.73" variable="i" concept="i" />
        <mention id="litbank_2775.77" variable="i" concept="i" />
        <mention id="litbank_2775.82" variable="i" concept="i" />
        <mention id="litbank_2775.86" variable="i" concept="i" />
        <mention id="litbank_2775.87" variable="i" concept="i" />
        <implicitrole id="litbank_2775.88" parentvariable="s" parentconcept="say-01" argument="ARG2" />
        <mention id="litbank_2775.97" variable="y" concept="you" />
        <mention id="litbank_2775.98" variable="y" concept="you" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="litbank_2775.1" variable="t" concept="this" />
        <mention id="litbank_2775.1" variable="s" concept="story" />
        <mention id="litbank_2775.4" variable="a" concept="affair" />
        <implicitrole id="litbank_2775.27" parentvariable="w" parentconcept="write-01" argument="ARG1" />
        <mention id="litbank_2775.86" variable="m" concept="matter" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="litbank_2775.2" variable="w" concept="we" />
        <mention id="litbank_2775.3" variable="a" concept="and" />
        <mention id="litbank_2775.7" variable="w" concept="we" />
        <mention id="litbank_2775.8" variable="w" concept="we" />
        <mention id="litbank_2775.9" variable="w" concept="we" />
        <mention id="litbank_2775.10" variable="w2" concept="we" />
        <mention id="litbank_2775.11" variable="w" concept="we" />
        <mention id="litbank_2775.15" variable="w" concept="we" />
        <implicitrole id="litbank_2775.15" parentvariable="o2" parentconcept="order-01" argument="ARG1" />
        <mention id="litbank_2775.74" variable="w3" concept="we" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="litbank_2775.2" variable="f" concept="family" />
        <mention id="litbank_2775.3" variable="a3" concept="and" />
        <mention id="litbank_2775.20" variable="f" concept="family" />
        <mention id="litbank_2775.21" variable="t" concept="they" />
        <mention id="litbank_2775.26" variable="f" concept="family" />
        <mention id="litbank_2775.75" variable="a2" concept="and" />
        <mention id="litbank_2775.77" variable="t" concept="they" />
        <implicitrole id="litbank_2775.84" parentvariable="h" parentconcept="have-03" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="litbank_2775.2" variable="c" concept="city" />
        <mention id="litbank_2775.10" variable="c3" concept="city" />
        <mention id="litbank_2775.13" variable="c2" concept="city" />
        <mention id="litbank_2775.74" variable="l" concept="location" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="litbank_2775.2" variable="i" concept="intimacy" />
        <mention id="litbank_2775.20" variable="f2" concept="friendship" />
        <mention id="litbank_2775.40" variable="i" concept="intimacy" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="litbank_2775.3" variable="p" concept="person" />
        <mention id="litbank_2775.11" variable="p" concept="person" />
        <mention id="litbank_2775.11" variable="p2" concept="person" />
        <mention id="litbank_2775.13" variable="p2" concept="person" />
        <mention id="litbank_2775.15" variable="p" concept="person" />
        <mention id="litbank_2775.16" variable="t2" concept="thing" />
        <implicitrole id="litbank_2775.16" parentvariable="c" parentconcept="cross-02" argument="ARG0" />
        <mention id="litbank_2775.18" variable="p" concept="person" />
        <mention id="litbank_2775.19" variable="p2" concept="person" />
        <mention id="litbank_2775.22" variable="p4" concept="person" />
        <mention id="litbank_2775.26" variable="p2" concept="person" />
        <mention id="litbank_2775.53" variable="p4" concept="person" />
        <mention id="litbank_2775.63" variable="p" concept="person" />
        <mention id="litbank_2775.63" variable="s" concept="she" />
        <mention id="litbank_2775.63" variable="s4" concept="she" />
        <mention id="litbank_2775.64" variable="p" concept="person" />
        <mention id="litbank_2775.65" variable="s" concept="she" />
        <mention id="litbank_2775.66" variable="s" concept="she" />
        <implicitrole id="litbank_2775.67" parentvariable="k" parentconcept="know-01" argument="ARG0" />
        <implicitrole id="litbank_2775.73" parentvariable="c" parentconcept="converse-01" argument="ARG0" />
        <mention id="litbank_2775.74" variable="s" concept="she" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="litbank_2775.3" variable="p2" concept="person" />
        <mention id="litbank_2775.17" variable="p2" concept="person" />
        <mention id="litbank_2775.19" variable="p" concept="person" />
        <mention id="litbank_2775.22" variable="p2" concept="person" />
        <mention id="litbank_2775.53" variable="p3" concept="person" />
        <mention id="litbank_2775.73" variable="p2" concept="person" />
        <mention id="litbank_2775.74" variable="p4" concept="person" />
        <mention id="litbank_2775.75" variable="p2" concept="person" />
        <implicitrole id="litbank_2775.78" parentvariable="d" parentconcept="devote-01" argument="ARG2" />
        <mention id="litbank_2775.80" variable="s2" concept="she" />
        <mention id="litbank_2775.81" variable="p" concept="person" />
        <mention id="litbank_2775.86" variable="s2" concept="she" />
        <implicitrole id="litbank_2775.86" parentvariable="l" parentconcept="love-01" argument="ARG1" />
        <implicitrole id="litbank_2775.87" parentvariable="h2" parentconcept="hear-01" argument="ARG2" />
        <mention id="litbank_2775.88" variable="s2" concept="she" />
        <mention id="litbank_2775.91" variable="i" concept="i" />
        <mention id="litbank_2775.94" variable="i" concept="i" />
        <implicitrole id="litbank_2775.94" parentvariable="a3" parentconcept="act-01" argument="ARG0" />
        <mention id="litbank_2775.95" variable="i" concept="i" />
        <mention id="litbank_2775.96" variable="i" concept="i" />
        <mention id="litbank_2775.97" variable="i2" concept="i" />
        <mention id="litbank_2775.98" variable="i2" concept="i" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="litbank_2775.4" variable="c" concept="country" />
        <mention id="litbank_2775.5" variable="c" concept="country" />
        <mention id="litbank_2775.7" variable="c" concept="country" />
        <mention id="litbank_2775.8" variable="c2" concept="country" />
        <mention id="litbank_2775.20" variable="c5" concept="country" />
        <mention id="litbank_2775.21" variable="c3" concept="country" />
        <mention id="litbank_2775.22" variable="c3" concept="country" />
        <mention id="litbank_2775.23" variable="c2" concept="country" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="litbank_2775.8" variable="c3" concept="continent" />
        <mention id="litbank_2775.15" variable="c3" concept="continent" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="litbank_2775.11" variable="y" concept="you" />
        <mention id="litbank_2775.20" variable="y" concept="you" />
        <mention id="litbank_2775.22" variable="y" concept="you" />
        <mention id="litbank_2775.28" variable="y" concept="you" />
        <mention id="litbank_2775.31" variable="y" concept="you" />
        <mention id="litbank_2775.32" variable="y" concept="you" />
        <mention id="litbank_2775.54" variable="y" concept="you" />
        <mention id="litbank_2775.64" variable="y" concept="you" />
        <mention id="litbank_2775.77" variable="y" concept="you" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="litbank_2775.11" variable="h2" concept="heart" />
        <implicitrole id="litbank_2775.11" parentvariable="s2" parentconcept="suffer-01" argument="ARG1" />
        <mention id="litbank_2775.63" variable="h" concept="heart" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="litbank_2775.12" variable="p" concept="person" />
        <mention id="litbank_2775.13" variable="h2" concept="he" />
        <mention id="litbank_2775.14" variable="h2" concept="he" />
        <mention id="litbank_2775.17" variable="p" concept="person" />
        <mention id="litbank_2775.19" variable="p3" concept="person" />
        <mention id="litbank_2775.53" variable="p2" concept="person" />
        <implicitrole id="litbank_2775.53" parentvariable="h" parentconcept="have-rel-role-91" argument="ARG1" />
        <mention id="litbank_2775.74" variable="p3" concept="person" />
        <mention id="litbank_2775.75" variable="p" concept="person" />
        <mention id="litbank_2775.78" variable="h2" concept="he" />
        <implicitrole id="litbank_2775.79" parentvariable="s" parentconcept="set-up-03" argument="ARG1" />
        <implicitrole id="litbank_2775.79" parentvariable="w2" parentconcept="warm-06" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="litbank_2775.12" variable="h3" concept="heart" />
        <mention id="litbank_2775.14" variable="h4" concept="heart" />
      </identchain>
      <identchain relationid="rel-14">
        <mention id="litbank_2775.15" variable="s" concept="storm" />
        <mention id="litbank_2775.63" variable="s2" concept="storm" />
      </identchain>
      <identchain relationid="rel-15">
        <mention id="litbank_2775.15" variable="d" concept="doctor" />
        <mention id="litbank_2775.16" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-16">
        <mention id="litbank_2775.17" variable="w" concept="we" />
        <mention id="litbank_2775.20" variable="w" concept="we" />
        <mention id="litbank_2775.31" variable="w2" concept="we" />
        <mention id="litbank_2775.31" variable="c3" concept="coterie" />
        <mention id="litbank_2775.32" variable="w" concept="we" />
        <mention id="litbank_2775.33" variable="w" concept="we" />
        <mention id="litbank_2775.40" variable="w" concept="we" />
        <mention id="litbank_2775.40" variable="w2" concept="we" />
        <mention id="litbank_2775.40" variable="w4" concept="we" />
        <mention id="litbank_2775.44" variable="w" concept="we" />
        <mention id="litbank_2775.48" variable="w" concept="we" />
        <mention id="litbank_2775.51" variable="w" concept="we" />
        <implicitrole id="litbank_2775.51" parentvariable="s" parentconcept="sit-01" argument="ARG1" />
        <mention id="litbank_2775.54" variable="w" concept="we" />
        <mention id="litbank_2775.54" variable="h" concept="house" />
      </identchain>
      <identchain relationid="rel-17">
        <mention id="litbank_2775.22" variable="s" concept="state" />
        <mention id="litbank_2775.26" variable="s" concept="state" />
      </identchain>
      <identchain relationid="rel-18">
        <mention id="litbank_2775.24" variable="d" concept="deed" />
        <mention id="litbank_2775.25" variable="d" concept="deed" />
      </identchain>
      <identchain relationid="rel-19">
        <mention id="litbank_2775.26" variable="p3" concept="place" />
        <mention id="litbank_2775.27" variable="t" concept="there" />
      </identchain>
      <identchain relationid="rel-20">
        <mention id="litbank_2775.27" variable="w" concept="write-01" />
        <mention id="litbank_2775.28" variable="w" concept="write-01" />
      </identchain>
      <identchain relationid="rel-21">
        <mention id="litbank_2775.30" variable="h" concept="human" />
        <mention id="litbank_2775.30" variable="t2" concept="they" />
      </identchain>
      <identchain relationid="rel-22">
        <mention id="litbank_2775.33" variable="g" concept="god" />
        <mention id="litbank_2775.49" variable="p" concept="person" />
        <mention id="litbank_2775.61" variable="g" concept="god" />
      </identchain>
      <identchain relationid="rel-23">
        <mention id="litbank_2775.38" variable="i2" concept="it" />
        <mention id="litbank_2775.39" variable="l" concept="life" />
        <mention id="litbank_2775.41" variable="i" concept="it" />
        <mention id="litbank_2775.47" variable="i" concept="it" />
        <mention id="litbank_2775.49" variable="i2" concept="it" />
        <mention id="litbank_2775.50" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-24">
        <mention id="litbank_2775.39" variable="m" concept="minuet" />
        <mention id="litbank_2775.44" variable="m3" concept="minuet" />
      </identchain>
      <identchain relationid="rel-25">
        <mention id="litbank_2775.42" variable="m" concept="minuet" />
        <mention id="litbank_2775.44" variable="m2" concept="minuet" />
      </identchain>
      <identchain relationid="rel-26">
        <mention id="litbank_2775.52" variable="a" concept="apple" />
        <mention id="litbank_2775.52" variable="a3" concept="apple" />
      </identchain>
      <identchain relationid="rel-27">
        <mention id="litbank_2775.54" variable="p2" concept="pillar" />
        <mention id="litbank_2775.55" variable="t" concept="they" />
        <mention id="litbank_2775.73" variable="t4" concept="they" />
      </identchain>
      <identchain relationid="rel-28">
        <mention id="litbank_2775.54" variable="r2" concept="rottenness" />
        <mention id="litbank_2775.55" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-29">
        <mention id="litbank_2775.55" variable="d" concept="die-01" />
        <mention id="litbank_2775.73" variable="d" concept="die-01" />
      </identchain>
      <identchain relationid="rel-30">
        <mention id="litbank_2775.61" variable="l2" concept="life" />
        <mention id="litbank_2775.71" variable="l2" concept="live-01" />
      </identchain>
      <identchain relationid="rel-31">
        <mention id="litbank_2775.65" variable="t" concept="thing" />
        <mention id="litbank_2775.66" variable="i" concept="it" />
        <mention id="litbank_2775.67" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-32">
        <mention id="litbank_2775.66" variable="k" concept="know-01" />
        <mention id="litbank_2775.70" variable="i2" concept="it" />
        <mention id="litbank_2775.72" variable="i2" concept="it" />
      </identchain>
      <identchain relationid="rel-33">
        <mention id="litbank_2775.70" variable="a" concept="and" />
        <mention id="litbank_2775.72" variable="t" concept="then" />
        <mention id="litbank_2775.73" variable="t2" concept="that" />
      </identchain>
      <identchain relationid="rel-34">
        <mention id="litbank_2775.82" variable="i2" concept="it" />
        <mention id="litbank_2775.83" variable="a" concept="and" />
        <mention id="litbank_2775.84" variable="t" concept="that" />
        <mention id="litbank_2775.84" variable="t2" concept="that" />
        <mention id="litbank_2775.85" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-35">
        <mention id="litbank_2775.86" variable="p" concept="person" />
        <mention id="litbank_2775.88" variable="m" concept="man" />
        <mention id="litbank_2775.89" variable="c" concept="chap" />
        <mention id="litbank_2775.90" variable="f" concept="fellow" />
        <mention id="litbank_2775.98" variable="c" concept="chap" />
      </identchain>
      <identchain relationid="rel-36">
        <mention id="litbank_2775.86" variable="c" concept="contrast-01" />
        <mention id="litbank_2775.87" variable="t" concept="that" />
      </identchain>
      <identchain relationid="rel-37">
        <mention id="litbank_2775.88" variable="b2" concept="be-located-at-91" />
        <mention id="litbank_2775.92" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-38">
        <mention id="litbank_2775.91" variable="t" concept="time" />
        <mention id="litbank_2775.95" variable="t" concept="time" />
      </identchain>
      <identchain relationid="rel-39">
        <mention id="litbank_2775.91" variable="a" concept="and" />
        <mention id="litbank_2775.91" variable="i3" concept="it" />
      </identchain>
      <identchain relationid="rel-40">
        <mention id="litbank_2775.92" variable="c" concept="carriage" />
        <implicitrole id="litbank_2775.93" parentvariable="d" parentconcept="drive-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-41">
        <implicitrole id="litbank_2775.92" parentvariable="c2" parentconcept="come-01" argument="ARG1" />
        <mention id="litbank_2775.93" variable="w" concept="we" />
      </identchain>
      <identchain relationid="rel-42">
        <mention id="litbank_2775.93" variable="d2" concept="distance-quantity" />
        <mention id="litbank_2775.96" variable="d" concept="distance-quantity" />
      </identchain>
      <identchain relationid="rel-43">
        <mention id="litbank_2775.94" variable="b" concept="bitter" />
        <implicitrole id="litbank_2775.95" parentvariable="s" parentconcept="spoil-01" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-44">
        <mention id="litbank_2775.96" variable="c" concept="cry-02" />
        <mention id="litbank_2775.97" variable="c" concept="cry-02" />
        <mention id="litbank_2775.98" variable="t" concept="that" />
      </identchain>
      <identchain relationid="rel-45">
        <mention id="litbank_2775.98" variable="m" concept="make-02" />
        <mention id="litbank_2775.99" variable="i" concept="it" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
