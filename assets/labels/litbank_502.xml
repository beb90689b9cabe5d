<document>
  <sentences docid="litbank_502">
    <amr id="litbank_502.1" order="1" />
    <amr id="litbank_502.2" order="2" />
    <amr id="litbank_502.3" order="3" />
    <amr id="litbank_502.4" order="4" />
    <amr id="litbank_502.5" order="5" />
    <amr id="litbank_502.6" order="6" />
    <amr id="litbank_502.7" order="7" />
    <amr id="litbank_502.8" order="8" />
    <amr id="litbank_502.9" order="9" />
    <amr id="litbank_502.10" order="10" />
    <amr id="litbank_502.11" order="11" />
    <amr id="litbank_502.12" order="12" />
    <amr id="litbank_502.13" order="13" />
    <amr id="litbank_502.14" order="14" />
    <amr id="litbank_502.15" order="15" />
    <amr id="litbank_502.16" order="16" />
    <amr id="litbank_502.17" order="17" />
    <amr id="litbank_502.18" order="18" />
    <amr id="litbank_502.19" order="19" />
    <amr id="litbank_502.20" order="20" />
    <amr id="litbank_502.21" order="21" />
    <amr id="litbank_502.22" order="22" />
    <amr id="litbank_502.23" order="23" />
    <amr id="litbank_502.24" order="24" />
    <amr id="litbank_502.25" order="25" />
    <amr id="litbank_502.26" order="26" />
    <amr id="litbank_502.27" order="27" />
    <amr id="litbank_502.28" order="28" />
    <amr id="litbank_502.29" order="29" />
    <amr id="litbank_502.30" order="30" />
    <amr id="litbank_502.31" order="31" />
    <amr id="litbank_502.32" order="32" />
    <amr id="litbank_502.33" order="33" />
    <amr id="litbank_502.34" order="34" />
    <amr id="litbank_502.35" order="35" />
    <amr id="litbank_502.36" order="36" />
    <amr id="litbank_502.37" order="37" />
    <amr id="litbank_502.38" order="38" />
    <amr id="litbank_502.39" order="39" />
    <amr id="litbank_502.40" order="40" />
    <amr id="litbank_502.41" order="41" />
    <amr id="litbank_502.42" order="42" />
    <amr id="litbank_502.43" order="43" />
    <amr id="litbank_502.44" order="44" />
    <amr id="litbank_502.45" order="45" />
    <amr id="litbank_502.46" order="46" />
    <amr id="litbank_502.47" order="47" />
    <amr id="litbank_502.48" order="48" />
    <amr id="litbank_502.49" order="49" />
    <amr id="litbank_502.50" order="50" />
    <amr id="litbank_502.51" order="51" />
    <amr id="litbank_502.52" order="52" />
    <amr id="litbank_502.53" order="53" />
    <amr id="litbank_502.54" order="54" />
    <amr id="litbank_502.55" order="55" />
    <amr id="litbank_502.56" order="56" />
    <amr id="litbank_502.57" order="57" />
    <amr id="litbank_502.58" order="58" />
    <amr id="litbank_502.59" order="59" />
    <amr id="litbank_502.60" order="60" />
    <amr id="litbank_502.61" order="61" />
    <amr id="litbank_502.62" order="62" />
    <amr id="litbank_502.63" order="63" />
    <amr id="litbank_502.64" order="64" />
    <amr id="litbank_502.65" order="65" />
    <amr id="litbank_502.66" order="66" />
    <amr id="litbank_502.67" order="67" />
    <amr id="litbank_502.68" order="68" />
    <amr id="litbank_502.69" order="69" />
    <amr id="litbank_502.70" order="70" />
    <amr id="litbank_502.71" order="71" />
    <amr id="litbank_502.72" order="72" />
    <amr id="litbank_502.73" order="73" />
    <amr id="litbank_502.74" order="74" />
    <amr id="litbank_502.75" order="75" />
    <amr id="litbank_502.76" order="76" />
    <amr id="litbank_502.77" order="77" />
    <amr id="litbank_502.78" order="78" />
    <amr id="litbank_502.79" order="79" />
    <amr id="litbank_502.80" order="80" />
    <amr id="litbank_502.81" order="81" />
    <amr id="litbank_502.82" order="82" />
    <amr id="litbank_502.83" order="83" />
    <amr id="litbank_502.84" order="84" />
    <amr id="litbank_502.85" order="85" />
    <amr id="litbank_502.86" order="86" />
    <amr id="litbank_502.87" order="87" />
    <amr id="litbank_502.88" order="88" />
    <amr id="litbank_502.89" order="89" />
    <amr id="litbank_502.90" order="90" />
    <amr id="litbank_502.91" order="91" />
    <amr id="litbank_502.92" order="92" />
    <amr id="litbank_502.93" order="93" />
    <amr id="litbank_502.94" order="94" />
    <amr id="litbank_502.95" order="95" />
    <amr id="litbank_502.96" order="96" />
    <amr id="litbank_502.97" order="97" />
    <amr id="litbank_502.98" order="98" />
    <amr id="litbank_502.99" order="99" />
    <amr id="litbank_502.100" order="100" />
    <amr id="litbank_502.101" order="101" />
    <amr id="litbank_502.102" order="102" />
    <amr id="litbank_502.103" order="103" />
    <amr id="litbank_502.104" order="104" />
    <amr id="litbank_502.105" order="105" />
    <amr id="litbank_502.106" order="106" />
    <amr id="litbank_502.107" order="107" />
    <amr id="litbank_502.108" order="108" />
    <amr id="litbank_502.109" order="109" />
    <amr id="litbank_502.110" order="110" />
    <amr id="litbank_502.111" order="111" />
    <amr id="litbank_502.112" order="112" />
    <amr id="litbank_502.113" order="113" />
    <amr id="litbank_502.114" order="114" />
    <amr id="litbank_502.115" order="115" />
    <amr id="litbank_502.116" order="116" />
    <amr id="litbank_502.117" order="117" />
    <amr id="litbank_502.118" order="118" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="litbank_502.1" variable="p2" concept="person" />
        <mention id="litbank_502.3" variable="p2" concept="person" />
        <mention id="litbank_502.4" variable="h" concept="he" />
        <mention id="litbank_502.5" variable="p" concept="person" />
        <mention id="litbank_502.6" variable="h" concept="he" />
        <mention id="litbank_502.8" variable="h" concept="he" />
        <mention id="litbank_502.12" variable="p" concept="person" />
        <mention id="litbank_502.13" variable="h2" concept="he" />
        <mention id="litbank_502.14" variable="p3" concept="person" />
        <mention id="litbank_502.15" variable="h" concept="he" />
        <mention id="litbank_502.18" variable="y" concept="you" />
        <mention id="litbank_502.20" variable="p" concept="person" />
        <mention id="litbank_502.21" variable="p" concept="person" />
        <mention id="litbank_502.22" variable="h" concept="he" />
        <mention id="litbank_502.25" variable="p" concept="person" />
        <implicitrole id="litbank_502.25" parentvariable="r" parentconcept="resent-01" argument="ARG0" />
        <mention id="litbank_502.26" variable="p" concept="person" />
        <mention id="litbank_502.27" variable="p" concept="person" />
        <mention id="litbank_502.28" variable="h" concept="he" />
        <mention id="litbank_502.31" variable="p" concept="person" />
        <mention id="litbank_502.32" variable="h" concept="he" />
        <mention id="litbank_502.34" variable="p" concept="person" />
        <mention id="litbank_502.35" variable="p2" concept="person" />
        <implicitrole id="litbank_502.35" parentvariable="f" parentconcept="forget-01" argument="ARG0" />
        <mention id="litbank_502.37" variable="h" concept="he" />
        <mention id="litbank_502.40" variable="p" concept="person" />
        <mention id="litbank_502.41" variable="h" concept="he" />
        <mention id="litbank_502.42" variable="p" concept="person" />
        <mention id="litbank_502.43" variable="h" concept="he" />
        <mention id="litbank_502.44" variable="h2" concept="he" />
        <implicitrole id="litbank_502.44" parentvariable="w" parentconcept="work-01" argument="ARG0" />
        <mention id="litbank_502.45" variable="h" concept="he" />
        <mention id="litbank_502.46" variable="h" concept="he" />
        <mention id="litbank_502.47" variable="h" concept="he" />
        <mention id="litbank_502.49" variable="p" concept="person" />
        <mention id="litbank_502.50" variable="p" concept="person" />
        <mention id="litbank_502.53" variable="p" concept="person" />
        <mention id="litbank_502.58" variable="p2" concept="person" />
        <mention id="litbank_502.58" variable="y" concept="you" />
        <mention id="litbank_502.59" variable="p" concept="person" />
        <mention id="litbank_502.60" variable="y" concept="you" />
        <mention id="litbank_502.63" variable="p" concept="person" />
        <mention id="litbank_502.64" variable="h2" concept="he" />
        <mention id="litbank_502.65" variable="p" concept="person" />
        <mention id="litbank_502.66" variable="p" concept="person" />
        <mention id="litbank_502.67" variable="i" concept="i" />
        <mention id="litbank_502.68" variable="i" concept="i" />
        <mention id="litbank_502.70" variable="h2" concept="he" />
        <mention id="litbank_502.72" variable="p" concept="person" />
        <mention id="litbank_502.76" variable="p2" concept="person" />
        <mention id="litbank_502.77" variable="p" concept="person" />
        <mention id="litbank_502.80" variable="p2" concept="person" />
        <mention id="litbank_502.82" variable="p" concept="person" />
        <mention id="litbank_502.83" variable="p3" concept="person" />
        <mention id="litbank_502.84" variable="p" concept="person" />
        <implicitrole id="litbank_502.84" parentvariable="i" parentconcept="influence-01" argument="ARG1" />
        <mention id="litbank_502.88" variable="p" concept="person" />
        <mention id="litbank_502.90" variable="p" concept="person" />
        <mention id="litbank_502.91" variable="h" concept="he" />
        <mention id="litbank_502.92" variable="p" concept="person" />
        <mention id="litbank_502.93" variable="h2" concept="he" />
        <mention id="litbank_502.94" variable="h" concept="he" />
        <mention id="litbank_502.95" variable="h" concept="he" />
        <mention id="litbank_502.97" variable="p" concept="person" />
        <mention id="litbank_502.98" variable="h" concept="he" />
        <mention id="litbank_502.99" variable="p" concept="person" />
        <mention id="litbank_502.101" variable="p" concept="person" />
        <mention id="litbank_502.102" variable="h" concept="he" />
        <mention id="litbank_502.104" variable="p" concept="person" />
        <mention id="litbank_502.105" variable="h" concept="he" />
        <mention id="litbank_502.107" variable="y" concept="you" />
        <mention id="litbank_502.108" variable="p" concept="person" />
        <mention id="litbank_502.110" variable="p" concept="person" />
        <mention id="litbank_502.113" variable="y" concept="you" />
        <mention id="litbank_502.114" variable="p" concept="person" />
        <mention id="litbank_502.115" variable="p" concept="person" />
        <mention id="litbank_502.116" variable="h" concept="he" />
        <mention id="litbank_502.117" variable="h" concept="he" />
        <mention id="litbank_502.118" variable="h2" concept="he" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="litbank_502.1" variable="w" concept="woman" />
        <mention id="litbank_502.3" variable="w" concept="woman" />
        <implicitrole id="litbank_502.3" parentvariable="l4" parentconcept="lose-02" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="litbank_502.1" variable="f" concept="face" />
        <implicitrole id="litbank_502.1" parentvariable="h" parentconcept="haunt-01" argument="ARG0" />
        <mention id="litbank_502.2" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="litbank_502.2" variable="c" concept="campfire" />
        <mention id="litbank_502.14" variable="c2" concept="campfire" />
        <mention id="litbank_502.18" variable="f" concept="fire" />
        <mention id="litbank_502.21" variable="c2" concept="campfire" />
        <mention id="litbank_502.26" variable="c" concept="campfire" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="litbank_502.2" variable="l" concept="light" />
        <mention id="litbank_502.14" variable="l" concept="light" />
        <mention id="litbank_502.16" variable="l" concept="light" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="litbank_502.3" variable="d2" concept="desert" />
        <mention id="litbank_502.10" variable="d" concept="desert" />
        <mention id="litbank_502.12" variable="d" concept="desert" />
        <mention id="litbank_502.21" variable="d" concept="desert" />
        <mention id="litbank_502.61" variable="i" concept="it" />
        <mention id="litbank_502.63" variable="d" concept="desert" />
        <mention id="litbank_502.65" variable="d3" concept="desert" />
        <mention id="litbank_502.78" variable="d" concept="desert" />
        <mention id="litbank_502.84" variable="d2" concept="desert" />
        <mention id="litbank_502.91" variable="d" concept="desert" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="litbank_502.3" variable="n3" concept="night" />
        <mention id="litbank_502.10" variable="n" concept="night" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="litbank_502.5" variable="s" concept="sound" />
        <implicitrole id="litbank_502.6" parentvariable="l" parentconcept="listen-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="litbank_502.9" variable="c" concept="cry-01" />
        <mention id="litbank_502.10" variable="i" concept="it" />
        <mention id="litbank_502.11" variable="i" concept="it" />
        <mention id="litbank_502.12" variable="i" concept="it" />
        <mention id="litbank_502.12" variable="c" concept="cry-01" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="litbank_502.9" variable="c2" concept="coyote" />
        <mention id="litbank_502.10" variable="w3" concept="wolf" />
        <implicitrole id="litbank_502.11" parentvariable="h" parentconcept="hunger-01" argument="ARG0" />
        <mention id="litbank_502.13" variable="w" concept="wolf" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="litbank_502.16" variable="m2" concept="man" />
        <mention id="litbank_502.17" variable="m" concept="man" />
        <mention id="litbank_502.18" variable="i" concept="i" />
        <mention id="litbank_502.19" variable="i" concept="i" />
        <mention id="litbank_502.20" variable="p2" concept="person" />
        <implicitrole id="litbank_502.21" parentvariable="b" parentconcept="break-18" argument="ARG0" />
        <mention id="litbank_502.22" variable="s" concept="stranger" />
        <mention id="litbank_502.23" variable="h" concept="he" />
        <mention id="litbank_502.24" variable="h" concept="he" />
        <mention id="litbank_502.25" variable="h" concept="he" />
        <implicitrole id="litbank_502.25" parentvariable="i" parentconcept="interest-01" argument="ARG2" />
        <mention id="litbank_502.26" variable="m" concept="man" />
        <mention id="litbank_502.27" variable="y" concept="you" />
        <implicitrole id="litbank_502.27" parentvariable="a" parentconcept="ask-01" argument="ARG2" />
        <mention id="litbank_502.28" variable="p" concept="person" />
        <mention id="litbank_502.29" variable="h" concept="he" />
        <mention id="litbank_502.30" variable="s" concept="stranger" />
        <mention id="litbank_502.33" variable="p" concept="person" />
        <mention id="litbank_502.34" variable="m" concept="man" />
        <mention id="litbank_502.34" variable="p2" concept="person" />
        <mention id="litbank_502.37" variable="p" concept="person" />
        <mention id="litbank_502.41" variable="p" concept="person" />
        <mention id="litbank_502.48" variable="m" concept="man" />
        <mention id="litbank_502.50" variable="m" concept="man" />
        <implicitrole id="litbank_502.50" parentvariable="h3" parentconcept="halt-01" argument="ARG1" />
        <mention id="litbank_502.58" variable="p" concept="person" />
        <mention id="litbank_502.60" variable="p" concept="person" />
        <mention id="litbank_502.64" variable="p" concept="person" />
        <mention id="litbank_502.69" variable="y" concept="you" />
        <mention id="litbank_502.70" variable="p" concept="person" />
        <mention id="litbank_502.71" variable="h" concept="he" />
        <mention id="litbank_502.72" variable="h" concept="he" />
        <mention id="litbank_502.73" variable="i" concept="i" />
        <mention id="litbank_502.74" variable="i" concept="i" />
        <mention id="litbank_502.75" variable="i2" concept="i" />
        <mention id="litbank_502.76" variable="i" concept="i" />
        <mention id="litbank_502.77" variable="y" concept="you" />
        <mention id="litbank_502.80" variable="p" concept="person" />
        <mention id="litbank_502.82" variable="m" concept="man" />
        <mention id="litbank_502.83" variable="p" concept="prospect-01" />
        <implicitrole id="litbank_502.83" parentvariable="l2" parentconcept="listen-01" argument="ARG1" />
        <mention id="litbank_502.84" variable="c2" concept="comrade" />
        <mention id="litbank_502.85" variable="m" concept="man" />
        <mention id="litbank_502.86" variable="h" concept="he" />
        <mention id="litbank_502.87" variable="h" concept="he" />
        <mention id="litbank_502.88" variable="h" concept="he" />
        <mention id="litbank_502.89" variable="h" concept="he" />
        <implicitrole id="litbank_502.90" parentvariable="i" parentconcept="interest-01" argument="ARG2" />
        <mention id="litbank_502.93" variable="c3" concept="comrade" />
        <mention id="litbank_502.95" variable="c" concept="comrade" />
        <mention id="litbank_502.98" variable="p" concept="person" />
        <mention id="litbank_502.99" variable="h" concept="he" />
        <mention id="litbank_502.100" variable="h" concept="he" />
        <mention id="litbank_502.101" variable="p2" concept="person" />
        <implicitrole id="litbank_502.101" parentvariable="p4" parentconcept="pity-01" argument="ARG1" />
        <mention id="litbank_502.102" variable="p" concept="person" />
        <mention id="litbank_502.107" variable="p" concept="prospect-01" />
        <mention id="litbank_502.109" variable="m" concept="man" />
        <mention id="litbank_502.110" variable="p2" concept="person" />
        <mention id="litbank_502.111" variable="h" concept="he" />
        <mention id="litbank_502.113" variable="h" concept="he" />
        <mention id="litbank_502.114" variable="p2" concept="person" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="litbank_502.16" variable="b" concept="burro" />
        <mention id="litbank_502.22" variable="b" concept="burro" />
        <mention id="litbank_502.48" variable="b" concept="burro" />
        <mention id="litbank_502.58" variable="b" concept="burro" />
        <mention id="litbank_502.72" variable="b" concept="burro" />
        <implicitrole id="litbank_502.72" parentvariable="s" parentconcept="slap-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="litbank_502.19" variable="c" concept="camp-02" />
        <implicitrole id="litbank_502.22" parentvariable="t" parentconcept="thank-01" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="litbank_502.21" variable="r" concept="resent-01" />
        <mention id="litbank_502.25" variable="r" concept="resent-01" />
      </identchain>
      <identchain relationid="rel-14">
        <mention id="litbank_502.22" variable="p" concept="pack" />
        <mention id="litbank_502.23" variable="p" concept="pack" />
        <mention id="litbank_502.99" variable="p2" concept="pack" />
        <mention id="litbank_502.113" variable="p" concept="pack" />
      </identchain>
      <identchain relationid="rel-15">
        <mention id="litbank_502.25" variable="i" concept="interest-01" />
        <mention id="litbank_502.90" variable="i" concept="interest-01" />
      </identchain>
      <identchain relationid="rel-16">
        <mention id="litbank_502.27" variable="a" concept="ask-01" />
        <implicitrole id="litbank_502.29" parentvariable="r" parentconcept="reply-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-17">
        <mention id="litbank_502.29" variable="m" concept="man" />
        <mention id="litbank_502.51" variable="w" concept="we" />
        <mention id="litbank_502.56" variable="t" concept="they" />
        <mention id="litbank_502.57" variable="b" concept="both" />
        <mention id="litbank_502.58" variable="w" concept="we" />
        <mention id="litbank_502.62" variable="w" concept="we" />
        <mention id="litbank_502.78" variable="t" concept="they" />
        <mention id="litbank_502.79" variable="t" concept="they" />
        <mention id="litbank_502.81" variable="p" concept="person" />
        <implicitrole id="litbank_502.81" parentvariable="t" parentconcept="travel-01" argument="ARG0" />
        <mention id="litbank_502.96" variable="t" concept="they" />
        <mention id="litbank_502.96" variable="t3" concept="they" />
      </identchain>
      <identchain relationid="rel-18">
        <mention id="litbank_502.30" variable="p" concept="prefer-01" />
        <mention id="litbank_502.31" variable="t" concept="that" />
      </identchain>
      <identchain relationid="rel-19">
        <mention id="litbank_502.35" variable="s2" concept="sensation" />
        <mention id="litbank_502.36" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-20">
        <mention id="litbank_502.37" variable="d" concept="depart-01" />
        <mention id="litbank_502.40" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-21">
        <mention id="litbank_502.38" variable="n" concept="north" />
        <mention id="litbank_502.39" variable="d" concept="direction" />
      </identchain>
      <identchain relationid="rel-22">
        <mention id="litbank_502.42" variable="d" concept="day" />
        <mention id="litbank_502.47" variable="d" concept="day" />
      </identchain>
      <identchain relationid="rel-23">
        <mention id="litbank_502.43" variable="h2" concept="hunt-01" />
        <mention id="litbank_502.44" variable="w" concept="work-01" />
      </identchain>
      <identchain relationid="rel-24">
        <mention id="litbank_502.48" variable="a" concept="and" />
        <mention id="litbank_502.49" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-25">
        <mention id="litbank_502.50" variable="c" concept="call-07" />
        <implicitrole id="litbank_502.53" parentvariable="r" parentconcept="reply-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-26">
        <mention id="litbank_502.51" variable="c" concept="cross-02" />
        <mention id="litbank_502.52" variable="t" concept="that" />
      </identchain>
      <identchain relationid="rel-27">
        <mention id="litbank_502.58" variable="s2" concept="stay-01" />
        <mention id="litbank_502.58" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-28">
        <mention id="litbank_502.58" variable="s" concept="say-01" />
        <implicitrole id="litbank_502.59" parentvariable="r" parentconcept="reply-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-29">
        <mention id="litbank_502.63" variable="r" concept="rejoin-01" />
        <mention id="litbank_502.63" variable="r2" concept="reply-01" />
      </identchain>
      <identchain relationid="rel-30">
        <mention id="litbank_502.64" variable="f" concept="flash" />
        <mention id="litbank_502.65" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-31">
        <mention id="litbank_502.74" variable="l" concept="lonely" />
        <mention id="litbank_502.75" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-32">
        <mention id="litbank_502.81" variable="w" concept="wilderness" />
        <mention id="litbank_502.84" variable="w" concept="wilderness" />
      </identchain>
      <identchain relationid="rel-33">
        <mention id="litbank_502.83" variable="c" concept="campfire" />
        <mention id="litbank_502.87" variable="f" concept="fire" />
      </identchain>
      <identchain relationid="rel-34">
        <mention id="litbank_502.90" variable="m" concept="multiple" />
        <mention id="litbank_502.91" variable="y" concept="year" />
      </identchain>
      <identchain relationid="rel-35">
        <mention id="litbank_502.91" variable="m" concept="man" />
        <mention id="litbank_502.92" variable="t" concept="they" />
        <mention id="litbank_502.93" variable="p2" concept="person" />
      </identchain>
      <identchain relationid="rel-36">
        <mention id="litbank_502.94" variable="s" concept="shock-01" />
        <implicitrole id="litbank_502.95" parentvariable="r" parentconcept="remind-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-37">
        <mention id="litbank_502.96" variable="w2" concept="wash-01" />
        <mention id="litbank_502.100" variable="b3" concept="bed" />
      </identchain>
      <identchain relationid="rel-38">
        <mention id="litbank_502.99" variable="b2" concept="branch" />
        <mention id="litbank_502.100" variable="f" concept="fork" />
        <implicitrole id="litbank_502.102" parentvariable="h3" parentconcept="hold-01" argument="ARG1" />
        <mention id="litbank_502.103" variable="b2" concept="branch" />
        <mention id="litbank_502.104" variable="b" concept="branch" />
        <mention id="litbank_502.106" variable="b" concept="branch" />
        <mention id="litbank_502.117" variable="b" concept="branch" />
        <mention id="litbank_502.118" variable="t" concept="thing" />
      </identchain>
      <identchain relationid="rel-39">
        <mention id="litbank_502.100" variable="e" concept="end" />
        <mention id="litbank_502.103" variable="e" concept="end" />
        <mention id="litbank_502.104" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-40">
        <mention id="litbank_502.100" variable="h2" concept="hold-01" />
        <mention id="litbank_502.117" variable="h3" concept="hold-01" />
      </identchain>
      <identchain relationid="rel-41">
        <mention id="litbank_502.102" variable="f" concept="force" />
        <mention id="litbank_502.104" variable="f2" concept="force" />
        <mention id="litbank_502.105" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-42">
        <mention id="litbank_502.110" variable="d" concept="dig-01" />
        <mention id="litbank_502.111" variable="d" concept="dig-01" />
      </identchain>
      <identchain relationid="rel-43">
        <mention id="litbank_502.110" variable="s2" concept="sand" />
        <mention id="litbank_502.111" variable="s" concept="sand" />
      </identchain>
      <identchain relationid="rel-44">
        <implicitrole id="litbank_502.110" parentvariable="d" parentconcept="dig-01" argument="ARG1" />
        <mention id="litbank_502.114" variable="h2" concept="hole" />
      </identchain>
      <identchain relationid="rel-45">
        <mention id="litbank_502.112" variable="w" concept="water" />
        <mention id="litbank_502.114" variable="w" concept="water" />
        <implicitrole id="litbank_502.115" parentvariable="f" parentconcept="fill-01" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-46">
        <mention id="litbank_502.113" variable="b" concept="basket" />
        <mention id="litbank_502.114" variable="b" concept="basket" />
        <mention id="litbank_502.115" variable="b" concept="basket" />
      </identchain>
      <identchain relationid="rel-47">
        <mention id="litbank_502.113" variable="g" concept="get-01" />
        <implicitrole id="litbank_502.114" parentvariable="c" parentconcept="comply-01" argument="ARG1" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
