<document>
  <sentences docid="litbank_3457">
    <amr id="litbank_3457.1" order="1" />
    <amr id="litbank_3457.2" order="2" />
    <amr id="litbank_3457.3" order="3" />
    <amr id="litbank_3457.4" order="4" />
    <amr id="litbank_3457.5" order="5" />
    <amr id="litbank_3457.6" order="6" />
    <amr id="litbank_3457.7" order="7" />
    <amr id="litbank_3457.8" order="8" />
    <amr id="litbank_3457.9" order="9" />
    <amr id="litbank_3457.10" order="10" />
    <amr id="litbank_3457.11" order="11" />
    <amr id="litbank_3457.12" order="12" />
    <amr id="litbank_3457.13" order="13" />
    <amr id="litbank_3457.14" order="14" />
    <amr id="litbank_3457.15" order="15" />
    <amr id="litbank_3457.16" order="16" />
    <amr id="litbank_3457.17" order="17" />
    <amr id="litbank_3457.18" order="18" />
    <amr id="litbank_3457.19" order="19" />
    <amr id="litbank_3457.20" order="20" />
    <amr id="litbank_3457.21" order="21" />
    <amr id="litbank_3457.22" order="22" />
    <amr id="litbank_3457.23" order="23" />
    <amr id="litbank_3457.24" order="24" />
    <amr id="litbank_3457.25" order="25" />
    <amr id="litbank_3457.26" order="26" />
    <amr id="litbank_3457.27" order="27" />
    <amr id="litbank_3457.28" order="28" />
    <amr id="litbank_3457.29" order="29" />
    <amr id="litbank_3457.30" order="30" />
    <amr id="litbank_3457.31" order="31" />
    <amr id="litbank_3457.32" order="32" />
    <amr id="litbank_3457.33" order="33" />
    <amr id="litbank_3457.34" order="34" />
    <amr id="litbank_3457.35" order="35" />
    <amr id="litbank_3457.36" order="36" />
    <amr id="litbank_3457.37" order="37" />
    <amr id="litbank_3457.38" order="38" />
    <amr id="litbank_3457.39" order="39" />
    <amr id="litbank_3457.40" order="40" />
    <amr id="litbank_3457.41" order="41" />
    <amr id="litbank_3457.42" order="42" />
    <amr id="litbank_3457.43" order="43" />
    <amr id="litbank_3457.44" order="44" />
    <amr id="litbank_3457.45" order="45" />
    <amr id="litbank_3457.46" order="46" />
    <amr id="litbank_3457.47" order="47" />
    <amr id="litbank_3457.48" order="48" />
    <amr id="litbank_3457.49" order="49" />
    <amr id="litbank_3457.50" order="50" />
    <amr id="litbank_3457.51" order="51" />
    <amr id="litbank_3457.52" order="52" />
    <amr id="litbank_3457.53" order="53" />
    <amr id="litbank_3457.54" order="54" />
    <amr id="litbank_3457.55" order="55" />
    <amr id="litbank_3457.56" order="56" />
    <amr id="litbank_3457.57" order="57" />
    <amr id="litbank_3457.58" order="58" />
    <amr id="litbank_3457.59" order="59" />
    <amr id="litbank_3457.60" order="60" />
    <amr id="litbank_3457.61" order="61" />
    <amr id="litbank_3457.62" order="62" />
    <amr id="litbank_3457.63" order="63" />
    <amr id="litbank_3457.64" order="64" />
    <amr id="litbank_3457.65" order="65" />
    <amr id="litbank_3457.66" order="66" />
    <amr id="litbank_3457.67" order="67" />
    <amr id="litbank_3457.68" order="68" />
    <amr id="litbank_3457.69" order="69" />
    <amr id="litbank_3457.70" order="70" />
    <amr id="litbank_3457.71" order="71" />
    <amr id="litbank_3457.72" order="72" />
    <amr id="litbank_3457.73" order="73" />
    <amr id="litbank_3457.74" order="74" />
    <amr id="litbank_3457.75" order="75" />
    <amr id="litbank_3457.76" order="76" />
    <amr id="litbank_3457.77" order="77" />
    <amr id="litbank_3457.78" order="78" />
    <amr id="litbank_3457.79" order="79" />
    <amr id="litbank_3457.80" order="80" />
    <amr id="litbank_3457.81" order="81" />
    <amr id="litbank_3457.82" order="82" />
    <amr id="litbank_3457.83" order="83" />
    <amr id="litbank_3457.84" order="84" />
    <amr id="litbank_3457.85" order="85" />
    <amr id="litbank_3457.86" order="86" />
    <amr id="litbank_3457.87" order="87" />
    <amr id="litbank_3457.88" order="88" />
    <amr id="litbank_3457.89" order="89" />
    <amr id="litbank_3457.90" order="90" />
    <amr id="litbank_3457.91" order="91" />
    <amr id="litbank_3457.92" order="92" />
    <amr id="litbank_3457.93" order="93" />
    <amr id="litbank_3457.94" order="94" />
    <amr id="litbank_3457.95" order="95" />
    <amr id="litbank_3457.96" order="96" />
    <amr id="litbank_3457.97" order="97" />
    <amr id="litbank_3457.98" order="98" />
    <amr id="litbank_3457.99" order="99" />
    <amr id="litbank_3457.100" order="100" />
    <amr id="litbank_3457.101" order="101" />
    <amr id="litbank_3457.102" order="102" />
    <amr id="litbank_3457.103" order="103" />
    <amr id="litbank_3457.104" order="104" />
    <amr id="litbank_3457.105" order="105" />
    <amr id="litbank_3457.106" order="106" />
    <amr id="litbank_3457.107" order="107" />
    <amr id="litbank_3457.108" order="108" />
    <amr id="litbank_3457.109" order="109" />
    <amr id="litbank_3457.110" order="110" />
    <amr id="litbank_3457.111" order="111" />
    <amr id="litbank_3457.112" order="112" />
    <amr id="litbank_3457.113" order="113" />
    <amr id="litbank_3457.114" order="114" />
    <amr id="litbank_3457.115" order="115" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="litbank_3457.1" variable="f" concept="forest" />
        <mention id="litbank_3457.1" variable="w" concept="woodland" />
        <mention id="litbank_3457.7" variable="f" concept="forest" />
        <mention id="litbank_3457.11" variable="f" concept="forestland" />
        <mention id="litbank_3457.15" variable="f" concept="forest" />
        <mention id="litbank_3457.65" variable="w" concept="woods" />
        <mention id="litbank_3457.83" variable="w" concept="woods" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="litbank_3457.1" variable="m2" concept="man" />
        <mention id="litbank_3457.7" variable="p" concept="person" />
        <mention id="litbank_3457.8" variable="h" concept="he" />
        <mention id="litbank_3457.11" variable="p" concept="person" />
        <mention id="litbank_3457.12" variable="h" concept="he" />
        <mention id="litbank_3457.13" variable="h2" concept="he" />
        <mention id="litbank_3457.14" variable="p" concept="person" />
        <mention id="litbank_3457.15" variable="p" concept="person" />
        <mention id="litbank_3457.16" variable="h" concept="he" />
        <mention id="litbank_3457.18" variable="p" concept="person" />
        <mention id="litbank_3457.20" variable="p" concept="person" />
        <mention id="litbank_3457.21" variable="h2" concept="he" />
        <mention id="litbank_3457.22" variable="h" concept="he" />
        <mention id="litbank_3457.23" variable="h" concept="he" />
        <mention id="litbank_3457.26" variable="p" concept="person" />
        <mention id="litbank_3457.28" variable="h" concept="he" />
        <mention id="litbank_3457.29" variable="h2" concept="he" />
        <mention id="litbank_3457.30" variable="h" concept="he" />
        <implicitrole id="litbank_3457.30" parentvariable="c" parentconcept="close-10" argument="ARG2" />
        <mention id="litbank_3457.32" variable="p" concept="person" />
        <mention id="litbank_3457.33" variable="h2" concept="he" />
        <mention id="litbank_3457.34" variable="h" concept="he" />
        <mention id="litbank_3457.35" variable="h3" concept="he" />
        <mention id="litbank_3457.53" variable="p" concept="person" />
        <implicitrole id="litbank_3457.53" parentvariable="t" parentconcept="thrill-01" argument="ARG1" />
        <mention id="litbank_3457.57" variable="p" concept="person" />
        <mention id="litbank_3457.68" variable="p" concept="person" />
        <mention id="litbank_3457.69" variable="h" concept="he" />
        <mention id="litbank_3457.70" variable="h2" concept="he" />
        <mention id="litbank_3457.91" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="litbank_3457.1" variable="s" concept="sunset" />
        <mention id="litbank_3457.16" variable="s" concept="sunset" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="litbank_3457.2" variable="m" concept="mountain" />
        <mention id="litbank_3457.3" variable="p3" concept="peak" />
        <mention id="litbank_3457.16" variable="c" concept="city" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="litbank_3457.2" variable="m3" concept="mountain" />
        <mention id="litbank_3457.55" variable="m4" concept="mountain" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="litbank_3457.2" variable="s2" concept="sun" />
        <mention id="litbank_3457.3" variable="f" concept="fire" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="litbank_3457.3" variable="w" concept="world" />
        <mention id="litbank_3457.4" variable="i2" concept="it" />
        <mention id="litbank_3457.4" variable="r" concept="region" />
        <mention id="litbank_3457.4" variable="h2" concept="home" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="litbank_3457.5" variable="b" concept="breeze" />
        <mention id="litbank_3457.6" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="litbank_3457.8" variable="v" concept="valley" />
        <mention id="litbank_3457.10" variable="v" concept="valley" />
        <mention id="litbank_3457.16" variable="v" concept="valley" />
        <mention id="litbank_3457.18" variable="v" concept="valley" />
        <mention id="litbank_3457.20" variable="v" concept="valley" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="litbank_3457.8" variable="w" concept="water" />
        <mention id="litbank_3457.9" variable="i" concept="it" />
        <mention id="litbank_3457.17" variable="b" concept="brook" />
        <mention id="litbank_3457.18" variable="b2" concept="brook" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="litbank_3457.10" variable="d" concept="date-entity" />
        <mention id="litbank_3457.21" variable="d4" concept="date-entity" />
        <mention id="litbank_3457.27" variable="d" concept="date-entity" />
        <mention id="litbank_3457.43" variable="n" concept="night" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="litbank_3457.13" variable="p" concept="person" />
        <mention id="litbank_3457.14" variable="f" concept="foe" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="litbank_3457.15" variable="g" concept="gang" />
        <mention id="litbank_3457.54" variable="g" concept="gang" />
        <mention id="litbank_3457.71" variable="l" concept="lot" />
        <mention id="litbank_3457.81" variable="g2" concept="gang" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="litbank_3457.16" variable="a" concept="afterglow" />
        <mention id="litbank_3457.20" variable="a2" concept="afterglow" />
      </identchain>
      <identchain relationid="rel-14">
        <mention id="litbank_3457.16" variable="s3" concept="sky" />
        <mention id="litbank_3457.26" variable="s2" concept="sky" />
      </identchain>
      <identchain relationid="rel-15">
        <mention id="litbank_3457.18" variable="c2" concept="cloud" />
        <mention id="litbank_3457.26" variable="c" concept="cloud" />
      </identchain>
      <identchain relationid="rel-16">
        <mention id="litbank_3457.19" variable="w" concept="wind" />
        <mention id="litbank_3457.31" variable="w" concept="wind" />
        <mention id="litbank_3457.89" variable="w" concept="wind" />
      </identchain>
      <identchain relationid="rel-17">
        <mention id="litbank_3457.19" variable="r" concept="rain-01" />
        <mention id="litbank_3457.21" variable="r" concept="rain-01" />
        <mention id="litbank_3457.26" variable="r" concept="rain-01" />
        <mention id="litbank_3457.27" variable="r" concept="rain-01" />
      </identchain>
      <identchain relationid="rel-18">
        <mention id="litbank_3457.21" variable="c3" concept="cabin" />
        <mention id="litbank_3457.22" variable="i" concept="it" />
        <implicitrole id="litbank_3457.23" parentvariable="a" parentconcept="approach-01" argument="ARG2" />
        <mention id="litbank_3457.24" variable="c" concept="cabin" />
        <mention id="litbank_3457.25" variable="t" concept="there" />
        <mention id="litbank_3457.28" variable="c" concept="cabin" />
        <implicitrole id="litbank_3457.31" parentvariable="a" parentconcept="approach-01" argument="ARG2" />
        <mention id="litbank_3457.35" variable="c2" concept="cabin" />
        <mention id="litbank_3457.36" variable="h" concept="here" />
        <mention id="litbank_3457.39" variable="h2" concept="here" />
        <mention id="litbank_3457.46" variable="h2" concept="here" />
        <mention id="litbank_3457.48" variable="c2" concept="cabin" />
        <mention id="litbank_3457.58" variable="c" concept="cabin" />
        <mention id="litbank_3457.67" variable="c2" concept="cabin" />
        <implicitrole id="litbank_3457.86" parentvariable="r" parentconcept="return-01" argument="ARG4" />
        <mention id="litbank_3457.89" variable="c" concept="cabin" />
        <implicitrole id="litbank_3457.100" parentvariable="e" parentconcept="enter-01" argument="ARG1" />
        <mention id="litbank_3457.109" variable="c" concept="cabin" />
      </identchain>
      <identchain relationid="rel-19">
        <mention id="litbank_3457.22" variable="d" concept="darkness" />
        <mention id="litbank_3457.30" variable="d2" concept="darkness" />
        <mention id="litbank_3457.96" variable="d" concept="darkness" />
      </identchain>
      <identchain relationid="rel-20">
        <mention id="litbank_3457.29" variable="h4" concept="horse" />
        <mention id="litbank_3457.32" variable="h" concept="horse" />
        <implicitrole id="litbank_3457.32" parentvariable="r" parentconcept="ride-01" argument="ARG1" />
        <mention id="litbank_3457.40" variable="h" concept="horse" />
        <mention id="litbank_3457.46" variable="h" concept="horse" />
        <mention id="litbank_3457.47" variable="h3" concept="horse" />
        <mention id="litbank_3457.115" variable="h" concept="horse" />
      </identchain>
      <identchain relationid="rel-21">
        <mention id="litbank_3457.30" variable="f" concept="form" />
        <mention id="litbank_3457.31" variable="t" concept="they" />
        <mention id="litbank_3457.32" variable="p2" concept="person" />
        <implicitrole id="litbank_3457.33" parentvariable="h" parentconcept="hear-01" argument="ARG2" />
        <mention id="litbank_3457.41" variable="w2" concept="we" />
        <implicitrole id="litbank_3457.42" parentvariable="w" parentconcept="wait-01" argument="ARG1" />
        <mention id="litbank_3457.43" variable="w" concept="we" />
        <implicitrole id="litbank_3457.49" parentvariable="f" parentconcept="fetch-01" argument="ARG0" />
        <mention id="litbank_3457.51" variable="w" concept="we" />
        <mention id="litbank_3457.52" variable="w2" concept="we" />
        <mention id="litbank_3457.69" variable="m" concept="man" />
        <mention id="litbank_3457.74" variable="w2" concept="we" />
        <mention id="litbank_3457.81" variable="w" concept="we" />
        <mention id="litbank_3457.84" variable="w2" concept="we" />
        <mention id="litbank_3457.85" variable="w" concept="we" />
        <mention id="litbank_3457.92" variable="m" concept="man" />
        <mention id="litbank_3457.109" variable="m" concept="man" />
      </identchain>
      <identchain relationid="rel-22">
        <mention id="litbank_3457.34" variable="l3" concept="loft" />
        <mention id="litbank_3457.68" variable="l2" concept="loft" />
      </identchain>
      <identchain relationid="rel-23">
        <mention id="litbank_3457.34" variable="f3" concept="floor" />
        <implicitrole id="litbank_3457.53" parentvariable="l" parentconcept="lie-07" argument="ARG2" />
        <mention id="litbank_3457.68" variable="f" concept="floor" />
      </identchain>
      <identchain relationid="rel-24">
        <mention id="litbank_3457.34" variable="l4" concept="lie-07" />
        <mention id="litbank_3457.35" variable="d2" concept="do-02" />
      </identchain>
      <identchain relationid="rel-25">
        <implicitrole id="litbank_3457.35" parentvariable="s" parentconcept="step-01" argument="ARG1" />
        <mention id="litbank_3457.36" variable="v" concept="voice" />
        <mention id="litbank_3457.38" variable="m" concept="man" />
        <mention id="litbank_3457.39" variable="h" concept="he" />
        <mention id="litbank_3457.45" variable="i" concept="i" />
        <mention id="litbank_3457.49" variable="p2" concept="person" />
        <mention id="litbank_3457.54" variable="m" concept="man" />
        <mention id="litbank_3457.54" variable="p2" concept="person" />
        <mention id="litbank_3457.56" variable="p" concept="person" />
        <mention id="litbank_3457.63" variable="p" concept="person" />
        <mention id="litbank_3457.64" variable="p" concept="person" />
        <mention id="litbank_3457.65" variable="y" concept="you" />
        <mention id="litbank_3457.70" variable="p2" concept="person" />
        <mention id="litbank_3457.72" variable="p2" concept="person" />
        <mention id="litbank_3457.77" variable="p" concept="person" />
        <mention id="litbank_3457.78" variable="p3" concept="person" />
        <implicitrole id="litbank_3457.78" parentvariable="d" parentconcept="deal-01" argument="ARG0" />
        <mention id="litbank_3457.79" variable="p" concept="person" />
        <mention id="litbank_3457.80" variable="h" concept="he" />
        <mention id="litbank_3457.83" variable="p2" concept="person" />
        <mention id="litbank_3457.85" variable="p" concept="person" />
        <mention id="litbank_3457.87" variable="b" concept="boss" />
        <mention id="litbank_3457.88" variable="p" concept="person" />
        <mention id="litbank_3457.90" variable="p" concept="person" />
        <mention id="litbank_3457.94" variable="p" concept="person" />
        <mention id="litbank_3457.97" variable="p" concept="person" />
        <mention id="litbank_3457.98" variable="y" concept="you" />
        <mention id="litbank_3457.98" variable="p" concept="person" />
        <mention id="litbank_3457.99" variable="p" concept="person" />
        <mention id="litbank_3457.105" variable="p" concept="person" />
        <mention id="litbank_3457.108" variable="y" concept="you" />
        <mention id="litbank_3457.109" variable="p" concept="person" />
        <mention id="litbank_3457.111" variable="p" concept="person" />
        <mention id="litbank_3457.112" variable="h" concept="he" />
        <implicitrole id="litbank_3457.113" parentvariable="s" parentconcept="say-01" argument="ARG0" />
        <mention id="litbank_3457.114" variable="i" concept="i" />
        <mention id="litbank_3457.114" variable="i2" concept="i" />
      </identchain>
      <identchain relationid="rel-26">
        <mention id="litbank_3457.35" variable="d" concept="door" />
        <mention id="litbank_3457.88" variable="d" concept="door" />
        <mention id="litbank_3457.94" variable="d2" concept="door" />
      </identchain>
      <identchain relationid="rel-27">
        <mention id="litbank_3457.35" variable="s2" concept="spur" />
        <mention id="litbank_3457.38" variable="s" concept="spur" />
      </identchain>
      <identchain relationid="rel-28">
        <mention id="litbank_3457.36" variable="p" concept="person" />
        <implicitrole id="litbank_3457.37" parentvariable="r" parentconcept="reply-01" argument="ARG0" />
        <mention id="litbank_3457.39" variable="p2" concept="person" />
        <implicitrole id="litbank_3457.41" parentvariable="w" parentconcept="wait-01" argument="ARG2" />
        <mention id="litbank_3457.52" variable="p" concept="person" />
        <implicitrole id="litbank_3457.52" parentvariable="w" parentconcept="wait-01" argument="ARG2" />
        <mention id="litbank_3457.55" variable="p" concept="person" />
        <mention id="litbank_3457.56" variable="p2" concept="person" />
        <mention id="litbank_3457.57" variable="p2" concept="person" />
        <mention id="litbank_3457.78" variable="p2" concept="person" />
        <mention id="litbank_3457.96" variable="v" concept="voice" />
        <mention id="litbank_3457.97" variable="y" concept="you" />
        <implicitrole id="litbank_3457.98" parentvariable="q" parentconcept="query-01" argument="ARG0" />
        <implicitrole id="litbank_3457.99" parentvariable="s2" parentconcept="show-01" argument="ARG2" />
        <mention id="litbank_3457.100" variable="n" concept="newcomer" />
        <mention id="litbank_3457.101" variable="h" concept="he" />
        <mention id="litbank_3457.102" variable="h" concept="he" />
        <mention id="litbank_3457.103" variable="h2" concept="he" />
        <mention id="litbank_3457.104" variable="h" concept="he" />
        <implicitrole id="litbank_3457.105" parentvariable="s" parentconcept="say-01" argument="ARG0" />
        <mention id="litbank_3457.106" variable="h" concept="he" />
        <mention id="litbank_3457.107" variable="i" concept="i" />
        <implicitrole id="litbank_3457.107" parentvariable="d" parentconcept="deal-01" argument="ARG0" />
        <implicitrole id="litbank_3457.108" parentvariable="s" parentconcept="send-01" argument="ARG0" />
        <mention id="litbank_3457.109" variable="h" concept="he" />
        <implicitrole id="litbank_3457.114" parentvariable="d" parentconcept="deal-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-29">
        <mention id="litbank_3457.36" variable="q" concept="query-01" />
        <implicitrole id="litbank_3457.37" parentvariable="r" parentconcept="reply-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-30">
        <mention id="litbank_3457.39" variable="p" concept="person" />
        <mention id="litbank_3457.40" variable="y" concept="you" />
      </identchain>
      <identchain relationid="rel-31">
        <mention id="litbank_3457.41" variable="w" concept="wait-01" />
        <implicitrole id="litbank_3457.42" parentvariable="r" parentconcept="reply-01" argument="ARG1" />
        <mention id="litbank_3457.52" variable="w" concept="wait-01" />
      </identchain>
      <identchain relationid="rel-32">
        <implicitrole id="litbank_3457.42" parentvariable="r" parentconcept="reply-01" argument="ARG0" />
        <mention id="litbank_3457.44" variable="p" concept="person" />
        <mention id="litbank_3457.45" variable="y" concept="you" />
        <mention id="litbank_3457.73" variable="p" concept="person" />
        <implicitrole id="litbank_3457.75" parentvariable="h2" parentconcept="have-03" argument="ARG0" />
        <mention id="litbank_3457.76" variable="p" concept="person" />
        <mention id="litbank_3457.82" variable="p" concept="person" />
        <mention id="litbank_3457.86" variable="p" concept="person" />
        <mention id="litbank_3457.87" variable="h" concept="he" />
        <mention id="litbank_3457.113" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-33">
        <mention id="litbank_3457.49" variable="n" concept="newcomer" />
        <mention id="litbank_3457.50" variable="p" concept="person" />
        <mention id="litbank_3457.61" variable="p3" concept="person" />
        <mention id="litbank_3457.62" variable="p2" concept="person" />
        <implicitrole id="litbank_3457.62" parentvariable="p4" parentconcept="procure-01" argument="ARG0" />
        <mention id="litbank_3457.63" variable="i" concept="i" />
        <mention id="litbank_3457.65" variable="p" concept="person" />
        <mention id="litbank_3457.66" variable="p" concept="person" />
        <implicitrole id="litbank_3457.66" parentvariable="b" parentconcept="blow-01" argument="ARG0" />
        <mention id="litbank_3457.70" variable="p" concept="person" />
        <mention id="litbank_3457.71" variable="p" concept="person" />
        <mention id="litbank_3457.72" variable="h" concept="he" />
        <mention id="litbank_3457.78" variable="p" concept="person" />
        <mention id="litbank_3457.79" variable="y" concept="you" />
        <mention id="litbank_3457.83" variable="p" concept="person" />
        <mention id="litbank_3457.106" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-34">
        <mention id="litbank_3457.49" variable="f" concept="fetch-01" />
        <implicitrole id="litbank_3457.51" parentvariable="d" parentconcept="do-02" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-35">
        <mention id="litbank_3457.49" variable="s" concept="sense-02" />
        <mention id="litbank_3457.50" variable="s" concept="so" />
      </identchain>
      <identchain relationid="rel-36">
        <mention id="litbank_3457.54" variable="r" concept="region" />
        <mention id="litbank_3457.54" variable="c2" concept="country" />
      </identchain>
      <identchain relationid="rel-37">
        <mention id="litbank_3457.56" variable="m" concept="mean-01" />
        <mention id="litbank_3457.57" variable="t" concept="thing" />
      </identchain>
      <identchain relationid="rel-38">
        <mention id="litbank_3457.57" variable="v" concept="village" />
        <mention id="litbank_3457.57" variable="c" concept="city" />
        <mention id="litbank_3457.70" variable="c" concept="city" />
      </identchain>
      <identchain relationid="rel-39">
        <mention id="litbank_3457.60" variable="g" concept="ground" />
        <mention id="litbank_3457.62" variable="g" concept="ground" />
      </identchain>
      <identchain relationid="rel-40">
        <mention id="litbank_3457.61" variable="c" concept="chunk" />
        <implicitrole id="litbank_3457.61" parentvariable="d" parentconcept="dry-08" argument="ARG1" />
        <mention id="litbank_3457.62" variable="l" concept="log" />
        <implicitrole id="litbank_3457.62" parentvariable="s" parentconcept="split-01" argument="ARG3" />
      </identchain>
      <identchain relationid="rel-41">
        <mention id="litbank_3457.63" variable="f" concept="fire" />
        <mention id="litbank_3457.64" variable="f" concept="fire" />
        <mention id="litbank_3457.66" variable="f2" concept="fire" />
        <implicitrole id="litbank_3457.67" parentvariable="r2" parentconcept="roar-01" argument="ARG0" />
        <mention id="litbank_3457.69" variable="f2" concept="fire" />
        <mention id="litbank_3457.73" variable="f2" concept="fire" />
        <mention id="litbank_3457.93" variable="f" concept="fire" />
      </identchain>
      <identchain relationid="rel-42">
        <mention id="litbank_3457.75" variable="v" concept="voice" />
        <mention id="litbank_3457.75" variable="i" concept="i" />
        <mention id="litbank_3457.82" variable="m" concept="man" />
      </identchain>
      <identchain relationid="rel-43">
        <mention id="litbank_3457.77" variable="f2" concept="firelight" />
        <mention id="litbank_3457.101" variable="f" concept="firelight" />
      </identchain>
      <identchain relationid="rel-44">
        <mention id="litbank_3457.78" variable="d" concept="deal-01" />
        <implicitrole id="litbank_3457.79" parentvariable="l2" parentconcept="learn-01" argument="ARG1" />
        <implicitrole id="litbank_3457.79" parentvariable="l3" parentconcept="learn-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-45">
        <mention id="litbank_3457.81" variable="t3" concept="they" />
        <mention id="litbank_3457.81" variable="h2" concept="herder" />
      </identchain>
      <identchain relationid="rel-46">
        <mention id="litbank_3457.81" variable="b" concept="boy" />
        <mention id="litbank_3457.82" variable="p2" concept="person" />
        <mention id="litbank_3457.113" variable="p3" concept="person" />
      </identchain>
      <identchain relationid="rel-47">
        <mention id="litbank_3457.81" variable="q" concept="query-01" />
        <mention id="litbank_3457.82" variable="t" concept="that" />
      </identchain>
      <identchain relationid="rel-48">
        <mention id="litbank_3457.84" variable="w" concept="winter-01" />
        <implicitrole id="litbank_3457.85" parentvariable="r" parentconcept="reply-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-49">
        <mention id="litbank_3457.87" variable="h3" concept="horse" />
        <implicitrole id="litbank_3457.88" parentvariable="l" parentconcept="listen-01" argument="ARG1" />
        <implicitrole id="litbank_3457.91" parentvariable="h" parentconcept="hear-01" argument="ARG2" />
        <mention id="litbank_3457.95" variable="h2" concept="horse" />
      </identchain>
      <identchain relationid="rel-50">
        <mention id="litbank_3457.87" variable="t" concept="trail" />
        <mention id="litbank_3457.91" variable="t2" concept="trail" />
      </identchain>
      <identchain relationid="rel-51">
        <mention id="litbank_3457.96" variable="c" concept="call-07" />
        <implicitrole id="litbank_3457.97" parentvariable="r" parentconcept="reply-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-52">
        <mention id="litbank_3457.98" variable="q" concept="query-01" />
        <implicitrole id="litbank_3457.99" parentvariable="r" parentconcept="reply-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-53">
        <mention id="litbank_3457.107" variable="d" concept="deal-01" />
        <mention id="litbank_3457.114" variable="d" concept="deal-01" />
      </identchain>
      <identchain relationid="rel-54">
        <mention id="litbank_3457.108" variable="m" concept="matter" />
        <mention id="litbank_3457.114" variable="t" concept="this" />
      </identchain>
      <identchain relationid="rel-55">
        <mention id="litbank_3457.113" variable="a" concept="and" />
        <mention id="litbank_3457.115" variable="y" concept="you" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
