<document>
  <sentences docid="litbank_974">
    <amr id="litbank_974.1" order="1" />
    <amr id="litbank_974.2" order="2" />
    <amr id="litbank_974.3" order="3" />
    <amr id="litbank_974.4" order="4" />
    <amr id="litbank_974.5" order="5" />
    <amr id="litbank_974.6" order="6" />
    <amr id="litbank_974.7" order="7" />
    <amr id="litbank_974.8" order="8" />
    <amr id="litbank_974.9" order="9" />
    <amr id="litbank_974.10" order="10" />
    <amr id="litbank_974.11" order="11" />
    <amr id="litbank_974.12" order="12" />
    <amr id="litbank_974.13" order="13" />
    <amr id="litbank_974.14" order="14" />
    <amr id="litbank_974.15" order="15" />
    <amr id="litbank_974.16" order="16" />
    <amr id="litbank_974.17" order="17" />
    <amr id="litbank_974.18" order="18" />
    <amr id="litbank_974.19" order="19" />
    <amr id="litbank_974.20" order="20" />
    <amr id="litbank_974.21" order="21" />
    <amr id="litbank_974.22" order="22" />
    <amr id="litbank_974.23" order="23" />
    <amr id="litbank_974.24" order="24" />
    <amr id="litbank_974.25" order="25" />
    <amr id="litbank_974.26" order="26" />
    <amr id="litbank_974.27" order="27" />
    <amr id="litbank_974.28" order="28" />
    <amr id="litbank_974.29" order="29" />
    <amr id="litbank_974.30" order="30" />
    <amr id="litbank_974.31" order="31" />
    <amr id="litbank_974.32" order="32" />
    <amr id="litbank_974.33" order="33" />
    <amr id="litbank_974.34" order="34" />
    <amr id="litbank_974.35" order="35" />
    <amr id="litbank_974.36" order="36" />
    <amr id="litbank_974.37" order="37" />
    <amr id="litbank_974.38" order="38" />
    <amr id="litbank_974.39" order="39" />
    <amr id="litbank_974.40" order="40" />
    <amr id="litbank_974.41" order="41" />
    <amr id="litbank_974.42" order="42" />
    <amr id="litbank_974.43" order="43" />
    <amr id="litbank_974.44" order="44" />
    <amr id="litbank_974.45" order="45" />
    <amr id="litbank_974.46" order="46" />
    <amr id="litbank_974.47" order="47" />
    <amr id="litbank_974.48" order="48" />
    <amr id="litbank_974.49" order="49" />
    <amr id="litbank_974.50" order="50" />
    <amr id="litbank_974.51" order="51" />
    <amr id="litbank_974.52" order="52" />
    <amr id="litbank_974.53" order="53" />
    <amr id="litbank_974.54" order="54" />
    <amr id="litbank_974.55" order="55" />
    <amr id="litbank_974.56" order="56" />
    <amr id="litbank_974.57" order="57" />
    <amr id="litbank_974.58" order="58" />
    <amr id="litbank_974.59" order="59" />
    <amr id="litbank_974.60" order="60" />
    <amr id="litbank_974.61" order="61" />
    <amr id="litbank_974.62" order="62" />
    <amr id="litbank_974.63" order="63" />
    <amr id="litbank_974.64" order="64" />
    <amr id="litbank_974.65" order="65" />
    <amr id="litbank_974.66" order="66" />
    <amr id="litbank_974.67" order="67" />
    <amr id="litbank_974.68" order="68" />
    <amr id="litbank_974.69" order="69" />
    <amr id="litbank_974.70" order="70" />
    <amr id="litbank_974.71" order="71" />
    <amr id="litbank_974.72" order="72" />
    <amr id="litbank_974.73" order="73" />
    <amr id="litbank_974.74" order="74" />
    <amr id="litbank_974.75" order="75" />
    <amr id="litbank_974.76" order="76" />
    <amr id="litbank_974.77" order="77" />
    <amr id="litbank_974.78" order="78" />
    <amr id="litbank_974.79" order="79" />
    <amr id="litbank_974.80" order="80" />
    <amr id="litbank_974.81" order="81" />
    <amr id="litbank_974.82" order="82" />
    <amr id="litbank_974.83" order="83" />
    <amr id="litbank_974.84" order="84" />
    <amr id="litbank_974.85" order="85" />
    <amr id="litbank_974.86" order="86" />
    <amr id="litbank_974.87" order="87" />
    <amr id="litbank_974.88" order="88" />
    <amr id="litbank_974.89" order="89" />
    <amr id="litbank_974.90" order="90" />
    <amr id="litbank_974.91" order="91" />
    <amr id="litbank_974.92" order="92" />
    <amr id="litbank_974.93" order="93" />
    <amr id="litbank_974.94" order="94" />
    <amr id="litbank_974.95" order="95" />
    <amr id="litbank_974.96" order="96" />
    <amr id="litbank_974.97" order="97" />
    <amr id="litbank_974.98" order="98" />
    <amr id="litbank_974.99" order="99" />
    <amr id="litbank_974.100" order="100" />
    <amr id="litbank_974.101" order="101" />
    <amr id="litbank_974.102" order="102" />
    <amr id="litbank_974.103" order="103" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="litbank_974.1" variable="p" concept="person" />
        <implicitrole id="litbank_974.1" parentvariable="c2" parentconcept="charge-05" argument="ARG0" />
        <implicitrole id="litbank_974.2" parentvariable="d" parentconcept="do-02" argument="ARG0" />
        <mention id="litbank_974.3" variable="p" concept="person" />
        <mention id="litbank_974.4" variable="h2" concept="he" />
        <mention id="litbank_974.17" variable="p" concept="person" />
        <mention id="litbank_974.18" variable="h2" concept="he" />
        <implicitrole id="litbank_974.19" parentvariable="a2" parentconcept="appear-01" argument="ARG1" />
        <mention id="litbank_974.21" variable="p" concept="person" />
        <mention id="litbank_974.22" variable="h" concept="he" />
        <mention id="litbank_974.27" variable="p2" concept="person" />
        <mention id="litbank_974.28" variable="p3" concept="person" />
        <mention id="litbank_974.30" variable="p" concept="person" />
        <mention id="litbank_974.32" variable="h" concept="he" />
        <mention id="litbank_974.33" variable="h" concept="he" />
        <mention id="litbank_974.34" variable="h" concept="he" />
        <implicitrole id="litbank_974.34" parentvariable="r" parentconcept="regard-01" argument="ARG1" />
        <mention id="litbank_974.44" variable="p" concept="person" />
        <implicitrole id="litbank_974.44" parentvariable="f" parentconcept="fascinate-01" argument="ARG1" />
        <mention id="litbank_974.45" variable="p2" concept="person" />
        <mention id="litbank_974.46" variable="h" concept="he" />
        <mention id="litbank_974.47" variable="h" concept="he" />
        <mention id="litbank_974.47" variable="h2" concept="he" />
        <mention id="litbank_974.48" variable="h" concept="he" />
        <implicitrole id="litbank_974.48" parentvariable="e" parentconcept="enjoy-01" argument="ARG0" />
        <mention id="litbank_974.49" variable="h" concept="he" />
        <mention id="litbank_974.50" variable="h" concept="he" />
        <mention id="litbank_974.51" variable="h2" concept="he" />
        <mention id="litbank_974.52" variable="p3" concept="person" />
        <mention id="litbank_974.54" variable="p" concept="person" />
        <mention id="litbank_974.58" variable="p" concept="person" />
        <mention id="litbank_974.59" variable="h" concept="he" />
        <mention id="litbank_974.60" variable="h" concept="he" />
        <mention id="litbank_974.61" variable="h" concept="he" />
        <mention id="litbank_974.62" variable="h" concept="he" />
        <mention id="litbank_974.63" variable="h" concept="he" />
        <mention id="litbank_974.64" variable="h" concept="he" />
        <mention id="litbank_974.65" variable="h" concept="he" />
        <mention id="litbank_974.66" variable="h" concept="he" />
        <mention id="litbank_974.68" variable="h3" concept="he" />
        <mention id="litbank_974.74" variable="p" concept="person" />
        <mention id="litbank_974.77" variable="p5" concept="person" />
        <mention id="litbank_974.79" variable="p4" concept="person" />
        <mention id="litbank_974.102" variable="p" concept="person" />
        <mention id="litbank_974.103" variable="p7" concept="person" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="litbank_974.1" variable="s" concept="shop" />
        <mention id="litbank_974.5" variable="s2" concept="shop" />
        <mention id="litbank_974.7" variable="s" concept="shop" />
        <mention id="litbank_974.28" variable="s4" concept="shop" />
        <mention id="litbank_974.30" variable="s" concept="shop" />
        <mention id="litbank_974.70" variable="s2" concept="shop" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="litbank_974.1" variable="p2" concept="person" />
        <mention id="litbank_974.4" variable="p2" concept="person" />
        <mention id="litbank_974.75" variable="p2" concept="person" />
        <mention id="litbank_974.76" variable="p2" concept="person" />
        <mention id="litbank_974.77" variable="p3" concept="person" />
        <mention id="litbank_974.77" variable="b" concept="boy" />
        <mention id="litbank_974.79" variable="p7" concept="person" />
        <mention id="litbank_974.79" variable="p2" concept="person" />
        <mention id="litbank_974.80" variable="b" concept="boy" />
        <mention id="litbank_974.81" variable="h" concept="he" />
        <mention id="litbank_974.82" variable="h" concept="he" />
        <mention id="litbank_974.83" variable="h" concept="he" />
        <mention id="litbank_974.84" variable="h" concept="he" />
        <mention id="litbank_974.84" variable="h3" concept="he" />
        <implicitrole id="litbank_974.84" parentvariable="a" parentconcept="attract-01" argument="ARG1" />
        <mention id="litbank_974.85" variable="p" concept="person" />
        <implicitrole id="litbank_974.85" parentvariable="l" parentconcept="lead-01" argument="ARG1" />
        <mention id="litbank_974.86" variable="h" concept="he" />
        <implicitrole id="litbank_974.86" parentvariable="q" parentconcept="question-01" argument="ARG2" />
        <mention id="litbank_974.87" variable="h" concept="he" />
        <mention id="litbank_974.88" variable="h2" concept="he" />
        <mention id="litbank_974.89" variable="h" concept="he" />
        <mention id="litbank_974.90" variable="h" concept="he" />
        <implicitrole id="litbank_974.90" parentvariable="h3" parentconcept="have-rel-role-91" argument="ARG1" />
        <mention id="litbank_974.91" variable="h" concept="he" />
        <mention id="litbank_974.94" variable="p" concept="person" />
        <mention id="litbank_974.95" variable="h" concept="he" />
        <mention id="litbank_974.96" variable="h" concept="he" />
        <mention id="litbank_974.97" variable="h" concept="he" />
        <mention id="litbank_974.98" variable="h3" concept="he" />
        <mention id="litbank_974.99" variable="p" concept="person" />
        <implicitrole id="litbank_974.100" parentvariable="w" parentconcept="work-01" argument="ARG0" />
        <mention id="litbank_974.101" variable="h" concept="he" />
        <implicitrole id="litbank_974.102" parentvariable="g" parentconcept="generous-01" argument="ARG1" />
        <mention id="litbank_974.103" variable="p4" concept="person" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="litbank_974.1" variable="c2" concept="charge-05" />
        <mention id="litbank_974.2" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="litbank_974.3" variable="b" concept="business" />
        <mention id="litbank_974.21" variable="b" concept="business" />
        <mention id="litbank_974.30" variable="b" concept="business" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="litbank_974.4" variable="p" concept="person" />
        <mention id="litbank_974.24" variable="p" concept="person" />
        <mention id="litbank_974.25" variable="p" concept="person" />
        <mention id="litbank_974.26" variable="s" concept="she" />
        <mention id="litbank_974.27" variable="s" concept="she" />
        <mention id="litbank_974.28" variable="w" concept="woman" />
        <mention id="litbank_974.29" variable="p2" concept="person" />
        <implicitrole id="litbank_974.29" parentvariable="g" parentconcept="greet-01" argument="ARG1" />
        <mention id="litbank_974.34" variable="p2" concept="person" />
        <mention id="litbank_974.35" variable="p2" concept="person" />
        <mention id="litbank_974.40" variable="p" concept="person" />
        <mention id="litbank_974.41" variable="p" concept="person" />
        <mention id="litbank_974.42" variable="s" concept="she" />
        <mention id="litbank_974.43" variable="p" concept="person" />
        <mention id="litbank_974.50" variable="p" concept="person" />
        <mention id="litbank_974.52" variable="p2" concept="person" />
        <mention id="litbank_974.55" variable="p" concept="person" />
        <mention id="litbank_974.60" variable="p" concept="person" />
        <mention id="litbank_974.63" variable="p" concept="person" />
        <mention id="litbank_974.65" variable="p2" concept="person" />
        <mention id="litbank_974.66" variable="s" concept="she" />
        <mention id="litbank_974.67" variable="s" concept="she" />
        <mention id="litbank_974.68" variable="p3" concept="person" />
        <mention id="litbank_974.75" variable="p" concept="person" />
        <mention id="litbank_974.77" variable="p4" concept="person" />
        <mention id="litbank_974.79" variable="p6" concept="person" />
        <mention id="litbank_974.88" variable="p3" concept="person" />
        <implicitrole id="litbank_974.88" parentvariable="p2" parentconcept="protect-01" argument="ARG0" />
        <mention id="litbank_974.96" variable="p" concept="person" />
        <implicitrole id="litbank_974.96" parentvariable="c" parentconcept="confess-01" argument="ARG2" />
        <mention id="litbank_974.103" variable="p3" concept="person" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="litbank_974.5" variable="h" concept="house" />
        <mention id="litbank_974.6" variable="i2" concept="it" />
        <mention id="litbank_974.30" variable="h" concept="house" />
        <implicitrole id="litbank_974.30" parentvariable="e2" parentconcept="enter-01" argument="ARG1" />
        <mention id="litbank_974.34" variable="h3" concept="home" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="litbank_974.6" variable="c" concept="city" />
        <mention id="litbank_974.47" variable="c2" concept="city" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="litbank_974.7" variable="p" concept="pane" />
        <mention id="litbank_974.10" variable="p" concept="pane" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="litbank_974.8" variable="d" concept="door" />
        <mention id="litbank_974.15" variable="d2" concept="door" />
        <mention id="litbank_974.30" variable="d" concept="door" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="litbank_974.9" variable="w" concept="window" />
        <mention id="litbank_974.11" variable="w" concept="window" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="litbank_974.9" variable="e" concept="envelope" />
        <mention id="litbank_974.22" variable="e3" concept="envelope" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="litbank_974.9" variable="g" concept="girl" />
        <mention id="litbank_974.23" variable="g2" concept="girl" />
        <implicitrole id="litbank_974.23" parentvariable="i" parentconcept="include-91" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="litbank_974.9" variable="c3" concept="country" />
        <mention id="litbank_974.38" variable="c2" concept="country" />
        <mention id="litbank_974.41" variable="c" concept="country" />
      </identchain>
      <identchain relationid="rel-14">
        <mention id="litbank_974.10" variable="c" concept="customer" />
        <mention id="litbank_974.11" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-15">
        <mention id="litbank_974.11" variable="m2" concept="man" />
        <mention id="litbank_974.12" variable="k" concept="kind" />
      </identchain>
      <identchain relationid="rel-16">
        <mention id="litbank_974.12" variable="s" concept="some" />
        <mention id="litbank_974.14" variable="t" concept="they" />
        <mention id="litbank_974.14" variable="t2" concept="they" />
      </identchain>
      <identchain relationid="rel-17">
        <mention id="litbank_974.12" variable="g" concept="garment" />
        <implicitrole id="litbank_974.12" parentvariable="v" parentconcept="value-02" argument="ARG1" />
        <mention id="litbank_974.13" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-18">
        <mention id="litbank_974.14" variable="b" concept="bell" />
        <mention id="litbank_974.15" variable="b" concept="bell" />
        <mention id="litbank_974.16" variable="i" concept="it" />
        <mention id="litbank_974.17" variable="i" concept="it" />
        <mention id="litbank_974.24" variable="b" concept="bell" />
      </identchain>
      <identchain relationid="rel-19">
        <mention id="litbank_974.17" variable="c" concept="clatter-01" />
        <mention id="litbank_974.17" variable="t" concept="that" />
      </identchain>
      <identchain relationid="rel-20">
        <mention id="litbank_974.17" variable="c2" concept="counter" />
        <mention id="litbank_974.22" variable="c" concept="counter" />
        <mention id="litbank_974.27" variable="c" concept="counter" />
        <mention id="litbank_974.29" variable="c2" concept="counter" />
      </identchain>
      <identchain relationid="rel-21">
        <mention id="litbank_974.17" variable="p3" concept="parlour" />
        <mention id="litbank_974.29" variable="p4" concept="parlour" />
      </identchain>
      <identchain relationid="rel-22">
        <mention id="litbank_974.18" variable="a" concept="air" />
        <mention id="litbank_974.19" variable="a2" concept="appear-01" />
        <mention id="litbank_974.21" variable="a2" concept="appear-02" />
      </identchain>
      <identchain relationid="rel-23">
        <mention id="litbank_974.26" variable="h" concept="hair" />
        <mention id="litbank_974.42" variable="h" concept="hair" />
      </identchain>
      <identchain relationid="rel-24">
        <mention id="litbank_974.28" variable="c" concept="customer" />
        <implicitrole id="litbank_974.28" parentvariable="o" parentconcept="obligate-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-25">
        <mention id="litbank_974.30" variable="v2" concept="virtue" />
        <mention id="litbank_974.31" variable="t" concept="thing" />
      </identchain>
      <identchain relationid="rel-26">
        <mention id="litbank_974.34" variable="p3" concept="person" />
        <mention id="litbank_974.35" variable="p" concept="person" />
        <mention id="litbank_974.36" variable="s" concept="she" />
        <mention id="litbank_974.37" variable="s2" concept="she" />
        <mention id="litbank_974.38" variable="s" concept="she" />
        <mention id="litbank_974.39" variable="s" concept="she" />
        <mention id="litbank_974.39" variable="w" concept="widow" />
        <implicitrole id="litbank_974.39" parentvariable="a2" parentconcept="advertise-01" argument="ARG0" />
        <mention id="litbank_974.40" variable="s" concept="she" />
        <implicitrole id="litbank_974.40" parentvariable="h" parentconcept="help-01" argument="ARG2" />
        <mention id="litbank_974.41" variable="w" concept="widow" />
        <mention id="litbank_974.52" variable="p" concept="person" />
        <mention id="litbank_974.53" variable="w" concept="woman" />
        <mention id="litbank_974.55" variable="p2" concept="person" />
        <implicitrole id="litbank_974.56" parentvariable="g" parentconcept="give-up-07" argument="ARG0" />
        <mention id="litbank_974.60" variable="p3" concept="person" />
        <implicitrole id="litbank_974.60" parentvariable="h3" parentconcept="have-03" argument="ARG0" />
        <mention id="litbank_974.68" variable="p2" concept="person" />
        <mention id="litbank_974.69" variable="s" concept="she" />
        <mention id="litbank_974.70" variable="s3" concept="she" />
        <mention id="litbank_974.71" variable="s3" concept="she" />
        <mention id="litbank_974.73" variable="s" concept="she" />
        <mention id="litbank_974.74" variable="s" concept="she" />
        <mention id="litbank_974.74" variable="s3" concept="she" />
        <implicitrole id="litbank_974.74" parentvariable="s4" parentconcept="sense-01" argument="ARG0" />
        <mention id="litbank_974.75" variable="s" concept="she" />
        <mention id="litbank_974.76" variable="s" concept="she" />
        <implicitrole id="litbank_974.76" parentvariable="c" parentconcept="conceal-01" argument="ARG2" />
        <mention id="litbank_974.77" variable="s" concept="she" />
        <mention id="litbank_974.78" variable="s" concept="she" />
        <mention id="litbank_974.103" variable="p2" concept="person" />
        <implicitrole id="litbank_974.103" parentvariable="s" parentconcept="sigh-01" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-27">
        <mention id="litbank_974.37" variable="l" concept="leg" />
        <mention id="litbank_974.71" variable="l" concept="leg" />
        <mention id="litbank_974.72" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-28">
        <mention id="litbank_974.38" variable="v" concept="victualler" />
        <implicitrole id="litbank_974.38" parentvariable="m4" parentconcept="marry-01" argument="ARG2" />
        <mention id="litbank_974.88" variable="p4" concept="person" />
        <mention id="litbank_974.90" variable="p2" concept="person" />
        <mention id="litbank_974.98" variable="p2" concept="person" />
      </identchain>
      <identchain relationid="rel-29">
        <mention id="litbank_974.38" variable="s2" concept="square" />
        <mention id="litbank_974.49" variable="s2" concept="square" />
        <mention id="litbank_974.71" variable="s2" concept="square" />
      </identchain>
      <identchain relationid="rel-30">
        <mention id="litbank_974.38" variable="d" concept="descend-01" />
        <mention id="litbank_974.41" variable="d" concept="descend-01" />
      </identchain>
      <identchain relationid="rel-31">
        <mention id="litbank_974.38" variable="c3" concept="country-region" />
        <mention id="litbank_974.49" variable="c2" concept="city-district" />
        <mention id="litbank_974.71" variable="c3" concept="city-district" />
        <mention id="litbank_974.99" variable="c" concept="country" />
      </identchain>
      <identchain relationid="rel-32">
        <mention id="litbank_974.38" variable="a2" concept="apartment" />
        <mention id="litbank_974.39" variable="r" concept="room" />
      </identchain>
      <identchain relationid="rel-33">
        <mention id="litbank_974.39" variable="p" concept="person" />
        <mention id="litbank_974.40" variable="t" concept="they" />
        <mention id="litbank_974.43" variable="l" concept="lodger" />
        <mention id="litbank_974.99" variable="g" concept="gentleman" />
        <mention id="litbank_974.101" variable="g" concept="gentleman" />
      </identchain>
      <identchain relationid="rel-34">
        <mention id="litbank_974.41" variable="t" concept="trace" />
        <mention id="litbank_974.42" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-35">
        <mention id="litbank_974.43" variable="c" concept="charm" />
        <mention id="litbank_974.44" variable="f" concept="fascinate-01" />
      </identchain>
      <identchain relationid="rel-36">
        <mention id="litbank_974.49" variable="h2" concept="home" />
        <implicitrole id="litbank_974.49" parentvariable="g2" parentconcept="go-out-17" argument="ARG1" />
        <mention id="litbank_974.50" variable="i" concept="it" />
        <mention id="litbank_974.56" variable="h" concept="house" />
        <mention id="litbank_974.57" variable="i" concept="it" />
        <mention id="litbank_974.57" variable="i2" concept="it" />
        <mention id="litbank_974.99" variable="m" concept="mansion" />
      </identchain>
      <identchain relationid="rel-37">
        <mention id="litbank_974.53" variable="i" concept="ideal" />
        <mention id="litbank_974.54" variable="i" concept="ideal" />
      </identchain>
      <identchain relationid="rel-38">
        <mention id="litbank_974.55" variable="f" concept="furniture" />
        <mention id="litbank_974.69" variable="f" concept="furniture" />
      </identchain>
      <identchain relationid="rel-39">
        <mention id="litbank_974.57" variable="c" concept="carry-on-02" />
        <mention id="litbank_974.58" variable="i" concept="it" />
        <mention id="litbank_974.59" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-40">
        <mention id="litbank_974.59" variable="b" concept="business" />
        <mention id="litbank_974.60" variable="b" concept="business" />
        <mention id="litbank_974.65" variable="w" concept="work-01" />
        <mention id="litbank_974.68" variable="o" concept="occupy-01" />
      </identchain>
      <identchain relationid="rel-41">
        <mention id="litbank_974.60" variable="r" concept="room" />
        <mention id="litbank_974.62" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-42">
        <mention id="litbank_974.60" variable="e" concept="engagement-02" />
        <mention id="litbank_974.103" variable="e" concept="engage-01" />
      </identchain>
      <identchain relationid="rel-43">
        <mention id="litbank_974.66" variable="w" concept="warn-01" />
        <implicitrole id="litbank_974.67" parentvariable="a2" parentconcept="answer-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-44">
        <mention id="litbank_974.66" variable="n" concept="nice-01" />
        <mention id="litbank_974.67" variable="s2" concept="so" />
      </identchain>
      <identchain relationid="rel-45">
        <mention id="litbank_974.69" variable="c" concept="couple" />
        <mention id="litbank_974.78" variable="f" concept="family" />
      </identchain>
      <identchain relationid="rel-46">
        <mention id="litbank_974.78" variable="h" concept="have-03" />
        <mention id="litbank_974.79" variable="c2" concept="circumstance" />
        <mention id="litbank_974.79" variable="t" concept="this" />
      </identchain>
      <identchain relationid="rel-47">
        <mention id="litbank_974.79" variable="w" concept="well-09" />
        <implicitrole id="litbank_974.80" parentvariable="c" parentconcept="cause-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-48">
        <mention id="litbank_974.81" variable="l2" concept="lip" />
        <mention id="litbank_974.82" variable="l2" concept="lip" />
      </identchain>
      <identchain relationid="rel-49">
        <mention id="litbank_974.90" variable="h3" concept="have-rel-role-91" />
        <mention id="litbank_974.90" variable="p" concept="person" />
        <mention id="litbank_974.98" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-50">
        <mention id="litbank_974.90" variable="l" concept="let-01" />
        <mention id="litbank_974.91" variable="m" concept="matter" />
        <implicitrole id="litbank_974.92" parentvariable="p" parentconcept="panic-01" argument="ARG0" />
        <mention id="litbank_974.94" variable="t" concept="thing" />
        <mention id="litbank_974.95" variable="s" concept="stroke" />
        <mention id="litbank_974.99" variable="e" concept="exploit-01" />
      </identchain>
      <identchain relationid="rel-51">
        <mention id="litbank_974.90" variable="f" concept="firework" />
        <mention id="litbank_974.91" variable="s" concept="set" />
      </identchain>
      <identchain relationid="rel-52">
        <mention id="litbank_974.90" variable="s" concept="staircase" />
        <mention id="litbank_974.93" variable="s5" concept="stair" />
      </identchain>
      <identchain relationid="rel-53">
        <mention id="litbank_974.90" variable="f4" concept="firm" />
        <mention id="litbank_974.98" variable="b" concept="business" />
      </identchain>
      <identchain relationid="rel-54">
        <mention id="litbank_974.92" variable="b" concept="building" />
        <mention id="litbank_974.97" variable="b2" concept="building" />
      </identchain>
      <identchain relationid="rel-55">
        <mention id="litbank_974.99" variable="h" concept="help-01" />
        <mention id="litbank_974.100" variable="w" concept="work-01" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
