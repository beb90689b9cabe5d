<document>
  <sentences docid="litbank_110">
    <amr id="litbank_110.1" order="1" />
    <amr id="litbank_110.2" order="2" />
    <amr id="litbank_110.3" order="3" />
    <amr id="litbank_110.4" order="4" />
    <amr id="litbank_110.5" order="5" />
    <amr id="litbank_110.6" order="6" />
    <amr id="litbank_110.7" order="7" />
    <amr id="litbank_110.8" order="8" />
    <amr id="litbank_110.9" order="9" />
    <amr id="litbank_110.10" order="10" />
    <amr id="litbank_110.11" order="11" />
    <amr id="litbank_110.12" order="12" />
    <amr id="litbank_110.13" order="13" />
    <amr id="litbank_110.14" order="14" />
    <amr id="litbank_110.15" order="15" />
    <amr id="litbank_110.16" order="16" />
    <amr id="litbank_110.17" order="17" />
    <amr id="litbank_110.18" order="18" />
    <amr id="litbank_110.19" order="19" />
    <amr id="litbank_110.20" order="20" />
    <amr id="litbank_110.21" order="21" />
    <amr id="litbank_110.22" order="22" />
    <amr id="litbank_110.23" order="23" />
    <amr id="litbank_110.24" order="24" />
    <amr id="litbank_110.25" order="25" />
    <amr id="litbank_110.26" order="26" />
    <amr id="litbank_110.27" order="27" />
    <amr id="litbank_110.28" order="28" />
    <amr id="litbank_110.29" order="29" />
    <amr id="litbank_110.30" order="30" />
    <amr id="litbank_110.31" order="31" />
    <amr id="litbank_110.32" order="32" />
    <amr id="litbank_110.33" order="33" />
    <amr id="litbank_110.34" order="34" />
    <amr id="litbank_110.35" order="35" />
    <amr id="litbank_110.36" order="36" />
    <amr id="litbank_110.37" order="37" />
    <amr id="litbank_110.38" order="38" />
    <amr id="litbank_110.39" order="39" />
    <amr id="litbank_110.40" order="40" />
    <amr id="litbank_110.41" order="41" />
    <amr id="litbank_110.42" order="42" />
    <amr id="litbank_110.43" order="43" />
    <amr id="litbank_110.44" order="44" />
    <amr id="litbank_110.45" order="45" />
    <amr id="litbank_110.46" order="46" />
    <amr id="litbank_110.47" order="47" />
    <amr id="litbank_110.48" order="48" />
    <amr id="litbank_110.49" order="49" />
    <amr id="litbank_110.50" order="50" />
    <amr id="litbank_110.51" order="51" />
    <amr id="litbank_110.52" order="52" />
    <amr id="litbank_110.53" order="53" />
    <amr id="litbank_110.54" order="54" />
    <amr id="litbank_110.55" order="55" />
    <amr id="litbank_110.56" order="56" />
    <amr id="litbank_110.57" order="57" />
    <amr id="litbank_110.58" order="58" />
    <amr id="litbank_110.59" order="59" />
    <amr id="litbank_110.60" order="60" />
    <amr id="litbank_110.61" order="61" />
    <amr id="litbank_110.62" order="62" />
    <amr id="litbank_110.63" order="63" />
    <amr id="litbank_110.64" order="64" />
    <amr id="litbank_110.65" order="65" />
    <amr id="litbank_110.66" order="66" />
    <amr id="litbank_110.67" order="67" />
    <amr id="litbank_110.68" order="68" />
    <amr id="litbank_110.69" order="69" />
    <amr id="litbank_110.70" order="70" />
    <amr id="litbank_110.71" order="71" />
    <amr id="litbank_110.72" order="72" />
    <amr id="litbank_110.73" order="73" />
    <amr id="litbank_110.74" order="74" />
    <amr id="litbank_110.75" order="75" />
    <amr id="litbank_110.76" order="76" />
    <amr id="litbank_110.77" order="77" />
    <amr id="litbank_110.78" order="78" />
    <amr id="litbank_110.79" order="79" />
    <amr id="litbank_110.80" order="80" />
    <amr id="litbank_110.81" order="81" />
    <amr id="litbank_110.82" order="82" />
    <amr id="litbank_110.83" order="83" />
    <amr id="litbank_110.84" order="84" />
    <amr id="litbank_110.85" order="85" />
    <amr id="litbank_110.86" order="86" />
    <amr id="litbank_110.87" order="87" />
    <amr id="litbank_110.88" order="88" />
    <amr id="litbank_110.89" order="89" />
    <amr id="litbank_110.90" order="90" />
    <amr id="litbank_110.91" order="91" />
    <amr id="litbank_110.92" order="92" />
    <amr id="litbank_110.93" order="93" />
    <amr id="litbank_110.94" order="94" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="litbank_110.1" variable="m3" concept="man" />
        <mention id="litbank_110.2" variable="h" concept="he" />
        <mention id="litbank_110.3" variable="h" concept="he" />
        <mention id="litbank_110.4" variable="h" concept="he" />
        <mention id="litbank_110.5" variable="h2" concept="he" />
        <mention id="litbank_110.6" variable="m" concept="man" />
        <mention id="litbank_110.7" variable="p3" concept="person" />
        <mention id="litbank_110.8" variable="p" concept="pedestrian" />
        <mention id="litbank_110.9" variable="i" concept="i" />
        <mention id="litbank_110.9" variable="p" concept="person" />
        <implicitrole id="litbank_110.9" parentvariable="s" parentconcept="say-01" argument="ARG0" />
        <mention id="litbank_110.13" variable="i" concept="i" />
        <mention id="litbank_110.13" variable="p2" concept="person" />
        <implicitrole id="litbank_110.14" parentvariable="n" parentconcept="near-02" argument="ARG2" />
        <mention id="litbank_110.17" variable="p" concept="person" />
        <implicitrole id="litbank_110.18" parentvariable="s" parentconcept="say-01" argument="ARG0" />
        <mention id="litbank_110.20" variable="y" concept="you" />
        <mention id="litbank_110.22" variable="y" concept="you" />
        <mention id="litbank_110.23" variable="y" concept="you" />
        <mention id="litbank_110.24" variable="y" concept="you" />
        <mention id="litbank_110.26" variable="y" concept="you" />
        <mention id="litbank_110.29" variable="i" concept="i" />
        <mention id="litbank_110.30" variable="p" concept="person" />
        <mention id="litbank_110.31" variable="i" concept="i" />
        <implicitrole id="litbank_110.32" parentvariable="e" parentconcept="explain-01" argument="ARG2" />
        <mention id="litbank_110.33" variable="p2" concept="person" />
        <mention id="litbank_110.34" variable="y" concept="you" />
        <mention id="litbank_110.36" variable="y" concept="you" />
        <mention id="litbank_110.37" variable="i" concept="i" />
        <mention id="litbank_110.38" variable="i" concept="i" />
        <mention id="litbank_110.39" variable="i" concept="i" />
        <mention id="litbank_110.40" variable="i" concept="i" />
        <mention id="litbank_110.41" variable="i" concept="i" />
        <mention id="litbank_110.56" variable="i" concept="i" />
        <mention id="litbank_110.57" variable="p" concept="person" />
        <mention id="litbank_110.58" variable="y" concept="you" />
        <mention id="litbank_110.62" variable="i2" concept="i" />
        <mention id="litbank_110.64" variable="p" concept="person" />
        <mention id="litbank_110.65" variable="y" concept="you" />
        <implicitrole id="litbank_110.66" parentvariable="r2" parentconcept="retail-01" argument="ARG2" />
        <mention id="litbank_110.67" variable="p" concept="person" />
        <mention id="litbank_110.68" variable="p2" concept="person" />
        <mention id="litbank_110.69" variable="l" concept="latter" />
        <implicitrole id="litbank_110.69" parentvariable="n" parentconcept="near-02" argument="ARG2" />
        <mention id="litbank_110.71" variable="i" concept="i" />
        <mention id="litbank_110.73" variable="p" concept="person" />
        <mention id="litbank_110.74" variable="y" concept="you" />
        <mention id="litbank_110.77" variable="i" concept="i" />
        <mention id="litbank_110.77" variable="i3" concept="i" />
        <mention id="litbank_110.77" variable="p4" concept="person" />
        <implicitrole id="litbank_110.77" parentvariable="o2" parentconcept="order-01" argument="ARG0" />
        <implicitrole id="litbank_110.77" parentvariable="c" parentconcept="charge-05" argument="ARG0" />
        <mention id="litbank_110.78" variable="p" concept="person" />
        <mention id="litbank_110.79" variable="p2" concept="person" />
        <mention id="litbank_110.79" variable="t" concept="that" />
        <mention id="litbank_110.79" variable="m" concept="man" />
        <mention id="litbank_110.81" variable="i" concept="i" />
        <implicitrole id="litbank_110.82" parentvariable="s" parentconcept="say-01" argument="ARG0" />
        <implicitrole id="litbank_110.86" parentvariable="s" parentconcept="say-01" argument="ARG0" />
        <mention id="litbank_110.87" variable="i" concept="i" />
        <mention id="litbank_110.88" variable="i" concept="i" />
        <mention id="litbank_110.89" variable="i" concept="i" />
        <mention id="litbank_110.90" variable="i" concept="i" />
        <mention id="litbank_110.91" variable="i" concept="i" />
        <mention id="litbank_110.92" variable="p2" concept="person" />
        <implicitrole id="litbank_110.93" parentvariable="s" parentconcept="say-01" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="litbank_110.1" variable="c" concept="city" />
        <mention id="litbank_110.89" variable="c" concept="city" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="litbank_110.1" variable="l" concept="local-region" />
        <mention id="litbank_110.1" variable="l2" concept="location" />
        <mention id="litbank_110.37" variable="l" concept="location" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="litbank_110.4" variable="b" concept="basket" />
        <mention id="litbank_110.6" variable="b" concept="basket" />
        <mention id="litbank_110.67" variable="b3" concept="basket" />
        <mention id="litbank_110.70" variable="b2" concept="basket" />
        <mention id="litbank_110.89" variable="b" concept="basket" />
        <mention id="litbank_110.91" variable="b" concept="basket" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="litbank_110.5" variable="p" concept="parson" />
        <mention id="litbank_110.7" variable="p" concept="person" />
        <mention id="litbank_110.9" variable="s3" concept="sir" />
        <implicitrole id="litbank_110.9" parentvariable="s2" parentconcept="say-01" argument="ARG2" />
        <mention id="litbank_110.10" variable="p" concept="parson" />
        <mention id="litbank_110.12" variable="i" concept="i" />
        <mention id="litbank_110.13" variable="y" concept="you" />
        <mention id="litbank_110.14" variable="p" concept="parson" />
        <mention id="litbank_110.15" variable="h" concept="he" />
        <implicitrole id="litbank_110.15" parentvariable="h2" parentconcept="hesitate-01" argument="ARG0" />
        <mention id="litbank_110.16" variable="i" concept="i" />
        <mention id="litbank_110.16" variable="p" concept="person" />
        <implicitrole id="litbank_110.17" parentvariable="s" parentconcept="say-01" argument="ARG0" />
        <mention id="litbank_110.18" variable="s2" concept="sir" />
        <mention id="litbank_110.20" variable="i" concept="i" />
        <mention id="litbank_110.27" variable="y" concept="you" />
        <mention id="litbank_110.28" variable="p" concept="parson" />
        <mention id="litbank_110.31" variable="p2" concept="person" />
        <mention id="litbank_110.32" variable="c" concept="clergyman" />
        <mention id="litbank_110.33" variable="h" concept="he" />
        <mention id="litbank_110.34" variable="h" concept="he" />
        <mention id="litbank_110.36" variable="i" concept="i" />
        <mention id="litbank_110.41" variable="p3" concept="person" />
        <mention id="litbank_110.52" variable="i" concept="i" />
        <mention id="litbank_110.55" variable="i" concept="i" />
        <mention id="litbank_110.56" variable="s3" concept="sir" />
        <mention id="litbank_110.62" variable="p" concept="person" />
        <mention id="litbank_110.64" variable="i" concept="i" />
        <mention id="litbank_110.66" variable="p" concept="parson" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="litbank_110.5" variable="m2" concept="mare" />
        <implicitrole id="litbank_110.14" parentvariable="r" parentconcept="ride-01" argument="ARG1" />
        <implicitrole id="litbank_110.66" parentvariable="r" parentconcept="ride-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="litbank_110.9" variable="r" concept="road" />
        <mention id="litbank_110.67" variable="r2" concept="road" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="litbank_110.9" variable="r2" concept="reply-01" />
        <mention id="litbank_110.10" variable="d" concept="do-02" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="litbank_110.9" variable="m2" concept="meet-03" />
        <mention id="litbank_110.11" variable="t" concept="that" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="litbank_110.11" variable="o" concept="once" />
        <implicitrole id="litbank_110.12" parentvariable="d" parentconcept="do-02" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="litbank_110.13" variable="c" concept="call-01" />
        <mention id="litbank_110.15" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="litbank_110.15" variable="c" concept="county" />
        <mention id="litbank_110.53" variable="c6" concept="county" />
        <mention id="litbank_110.60" variable="c2" concept="county" />
        <mention id="litbank_110.88" variable="c" concept="county" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="litbank_110.15" variable="h3" concept="hunt-01" />
        <mention id="litbank_110.33" variable="t" concept="trace-01" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="litbank_110.17" variable="p2" concept="person" />
        <mention id="litbank_110.22" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-14">
        <mention id="litbank_110.17" variable="p3" concept="province" />
        <mention id="litbank_110.22" variable="c2" concept="country-region" />
      </identchain>
      <identchain relationid="rel-15">
        <mention id="litbank_110.17" variable="f" concept="family" />
        <mention id="litbank_110.23" variable="f" concept="family" />
        <implicitrole id="litbank_110.24" parentvariable="i" parentconcept="include-91" argument="ARG2" />
        <mention id="litbank_110.25" variable="y" concept="you" />
        <mention id="litbank_110.33" variable="f" concept="family" />
        <mention id="litbank_110.40" variable="n" concept="noble" />
        <mention id="litbank_110.41" variable="f" concept="family" />
        <mention id="litbank_110.41" variable="w" concept="we" />
        <mention id="litbank_110.42" variable="y" concept="you" />
        <mention id="litbank_110.43" variable="y" concept="you" />
        <mention id="litbank_110.46" variable="w" concept="we" />
        <mention id="litbank_110.47" variable="y" concept="you" />
        <mention id="litbank_110.48" variable="w" concept="we" />
        <mention id="litbank_110.49" variable="y" concept="you" />
        <mention id="litbank_110.52" variable="y" concept="you" />
        <mention id="litbank_110.52" variable="f" concept="family" />
        <mention id="litbank_110.53" variable="y" concept="you" />
        <mention id="litbank_110.54" variable="w" concept="we" />
        <implicitrole id="litbank_110.60" parentvariable="e" parentconcept="equal-01" argument="ARG2" />
        <mention id="litbank_110.77" variable="r" concept="race" />
      </identchain>
      <identchain relationid="rel-16">
        <mention id="litbank_110.17" variable="r" concept="represent-01" />
        <mention id="litbank_110.18" variable="i" concept="it" />
        <mention id="litbank_110.19" variable="i" concept="it" />
        <mention id="litbank_110.31" variable="n" concept="news" />
        <mention id="litbank_110.32" variable="i" concept="it" />
        <mention id="litbank_110.33" variable="s2" concept="subject" />
        <mention id="litbank_110.34" variable="p" concept="piece" />
        <mention id="litbank_110.36" variable="i2" concept="it" />
        <mention id="litbank_110.62" variable="i" concept="it" />
        <mention id="litbank_110.66" variable="b" concept="bit" />
      </identchain>
      <identchain relationid="rel-17">
        <mention id="litbank_110.20" variable="c" concept="chin" />
        <mention id="litbank_110.21" variable="c" concept="chin" />
      </identchain>
      <identchain relationid="rel-18">
        <mention id="litbank_110.23" variable="c" concept="country" />
        <mention id="litbank_110.28" variable="c2" concept="country" />
      </identchain>
      <identchain relationid="rel-19">
        <mention id="litbank_110.29" variable="a" concept="and" />
        <implicitrole id="litbank_110.30" parentvariable="s" parentconcept="say-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-20">
        <mention id="litbank_110.37" variable="f" concept="family" />
        <mention id="litbank_110.38" variable="w" concept="we" />
      </identchain>
      <identchain relationid="rel-21">
        <mention id="litbank_110.37" variable="s" concept="see-01" />
        <mention id="litbank_110.38" variable="i2" concept="it" />
      </identchain>
      <identchain relationid="rel-22">
        <mention id="litbank_110.39" variable="h2" concept="home" />
        <mention id="litbank_110.91" variable="h2" concept="house" />
        <implicitrole id="litbank_110.91" parentvariable="c2" parentconcept="come-01" argument="ARG4" />
      </identchain>
      <identchain relationid="rel-23">
        <mention id="litbank_110.43" variable="e" concept="extinct" />
        <mention id="litbank_110.44" variable="t" concept="that" />
        <mention id="litbank_110.45" variable="t" concept="thing" />
      </identchain>
      <identchain relationid="rel-24">
        <mention id="litbank_110.47" variable="c2" concept="city" />
        <mention id="litbank_110.53" variable="c" concept="city" />
        <mention id="litbank_110.82" variable="c" concept="city" />
        <mention id="litbank_110.84" variable="t" concept="there" />
        <mention id="litbank_110.85" variable="c3" concept="city" />
        <mention id="litbank_110.85" variable="c" concept="city" />
        <implicitrole id="litbank_110.85" parentvariable="b2" parentconcept="be-located-at-91" argument="ARG2" />
        <mention id="litbank_110.86" variable="p" concept="place" />
        <mention id="litbank_110.87" variable="p2" concept="parish" />
      </identchain>
      <identchain relationid="rel-25">
        <mention id="litbank_110.48" variable="a" concept="and" />
        <mention id="litbank_110.49" variable="a" concept="any" />
      </identchain>
      <identchain relationid="rel-26">
        <mention id="litbank_110.51" variable="l" concept="land" />
        <mention id="litbank_110.52" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-27">
        <mention id="litbank_110.54" variable="c" concept="come-01" />
        <mention id="litbank_110.55" variable="t2" concept="that" />
      </identchain>
      <identchain relationid="rel-28">
        <mention id="litbank_110.56" variable="i2" concept="it" />
        <mention id="litbank_110.59" variable="i2" concept="it" />
      </identchain>
      <identchain relationid="rel-29">
        <mention id="litbank_110.56" variable="a" concept="and" />
        <implicitrole id="litbank_110.57" parentvariable="a" parentconcept="ask-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-30">
        <mention id="litbank_110.62" variable="d" concept="drink-01" />
        <implicitrole id="litbank_110.64" parentvariable="t" parentconcept="thank-01" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-31">
        <mention id="litbank_110.63" variable="f" concept="facility" />
        <mention id="litbank_110.89" variable="b2" concept="building" />
      </identchain>
      <identchain relationid="rel-32">
        <mention id="litbank_110.67" variable="b" concept="bank" />
        <mention id="litbank_110.77" variable="b" concept="bank" />
      </identchain>
      <identchain relationid="rel-33">
        <mention id="litbank_110.68" variable="y" concept="youth" />
        <mention id="litbank_110.69" variable="l2" concept="lad" />
        <mention id="litbank_110.70" variable="b" concept="boy" />
        <mention id="litbank_110.71" variable="y" concept="you" />
        <mention id="litbank_110.72" variable="s" concept="stripling" />
        <mention id="litbank_110.73" variable="i" concept="i" />
        <mention id="litbank_110.74" variable="i" concept="i" />
        <mention id="litbank_110.75" variable="y" concept="you" />
        <mention id="litbank_110.77" variable="p" concept="person" />
        <implicitrole id="litbank_110.77" parentvariable="o" parentconcept="obey-01" argument="ARG0" />
        <implicitrole id="litbank_110.77" parentvariable="a6" parentconcept="announce-01" argument="ARG2" />
        <mention id="litbank_110.78" variable="l" concept="lad" />
        <mention id="litbank_110.82" variable="y" concept="you" />
        <mention id="litbank_110.82" variable="l" concept="lad" />
        <mention id="litbank_110.84" variable="i" concept="i" />
        <mention id="litbank_110.85" variable="i" concept="i" />
        <mention id="litbank_110.85" variable="i2" concept="i" />
        <mention id="litbank_110.86" variable="b2" concept="boy" />
        <mention id="litbank_110.89" variable="y" concept="you" />
        <mention id="litbank_110.89" variable="y2" concept="you" />
        <mention id="litbank_110.91" variable="y" concept="you" />
        <mention id="litbank_110.92" variable="l" concept="lad" />
        <mention id="litbank_110.93" variable="l2" concept="lad" />
        <mention id="litbank_110.94" variable="m" concept="man" />
      </identchain>
      <identchain relationid="rel-34">
        <mention id="litbank_110.74" variable="k2" concept="know-01" />
        <mention id="litbank_110.75" variable="d" concept="do-02" />
      </identchain>
      <identchain relationid="rel-35">
        <mention id="litbank_110.76" variable="s" concept="secret" />
        <mention id="litbank_110.77" variable="s2" concept="secret" />
      </identchain>
      <identchain relationid="rel-36">
        <mention id="litbank_110.77" variable="i2" concept="include-91" />
        <mention id="litbank_110.77" variable="i4" concept="it" />
        <implicitrole id="litbank_110.77" parentvariable="a6" parentconcept="announce-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-37">
        <mention id="litbank_110.85" variable="c2" concept="church" />
        <mention id="litbank_110.87" variable="c" concept="church" />
      </identchain>
      <identchain relationid="rel-38">
        <mention id="litbank_110.89" variable="t4" concept="they" />
        <implicitrole id="litbank_110.89" parentvariable="s" parentconcept="send-02" argument="ARG0" />
        <mention id="litbank_110.90" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-39">
        <mention id="litbank_110.89" variable="c2" concept="carriage" />
        <mention id="litbank_110.90" variable="c" concept="carriage" />
      </identchain>
      <identchain relationid="rel-40">
        <mention id="litbank_110.89" variable="a2" concept="and" />
        <implicitrole id="litbank_110.89" parentvariable="c3" parentconcept="carry-01" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-41">
        <mention id="litbank_110.92" variable="s" concept="shilling" />
        <mention id="litbank_110.93" variable="h" concept="here" />
      </identchain>
      <identchain relationid="rel-42">
        <mention id="litbank_110.92" variable="p4" concept="produce-01" />
        <mention id="litbank_110.94" variable="t" concept="this" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
