<document>
  <sentences docid="litbank_5348">
    <amr id="litbank_5348.1" order="1" />
    <amr id="litbank_5348.2" order="2" />
    <amr id="litbank_5348.3" order="3" />
    <amr id="litbank_5348.4" order="4" />
    <amr id="litbank_5348.5" order="5" />
    <amr id="litbank_5348.6" order="6" />
    <amr id="litbank_5348.7" order="7" />
    <amr id="litbank_5348.8" order="8" />
    <amr id="litbank_5348.9" order="9" />
    <amr id="litbank_5348.10" order="10" />
    <amr id="litbank_5348.11" order="11" />
    <amr id="litbank_5348.12" order="12" />
    <amr id="litbank_5348.13" order="13" />
    <amr id="litbank_5348.14" order="14" />
    <amr id="litbank_5348.15" order="15" />
    <amr id="litbank_5348.16" order="16" />
    <amr id="litbank_5348.17" order="17" />
    <amr id="litbank_5348.18" order="18" />
    <amr id="litbank_5348.19" order="19" />
    <amr id="litbank_5348.20" order="20" />
    <amr id="litbank_5348.21" order="21" />
    <amr id="litbank_5348.22" order="22" />
    <amr id="litbank_5348.23" order="23" />
    <amr id="litbank_5348.24" order="24" />
    <amr id="litbank_5348.25" order="25" />
    <amr id="litbank_5348.26" order="26" />
    <amr id="litbank_5348.27" order="27" />
    <amr id="litbank_5348.28" order="28" />
    <amr id="litbank_5348.29" order="29" />
    <amr id="litbank_5348.30" order="30" />
    <amr id="litbank_5348.31" order="31" />
    <amr id="litbank_5348.32" order="32" />
    <amr id="litbank_5348.33" order="33" />
    <amr id="litbank_5348.34" order="34" />
    <amr id="litbank_5348.35" order="35" />
    <amr id="litbank_5348.36" order="36" />
    <amr id="litbank_5348.37" order="37" />
    <amr id="litbank_5348.38" order="38" />
    <amr id="litbank_5348.39" order="39" />
    <amr id="litbank_5348.40" order="40" />
    <amr id="litbank_5348.41" order="41" />
    <amr id="litbank_5348.42" order="42" />
    <amr id="litbank_5348.43" order="43" />
    <amr id="litbank_5348.44" order="44" />
    <amr id="litbank_5348.45" order="45" />
    <amr id="litbank_5348.46" order="46" />
    <amr id="litbank_5348.47" order="47" />
    <amr id="litbank_5348.48" order="48" />
    <amr id="litbank_5348.49" order="49" />
    <amr id="litbank_5348.50" order="50" />
    <amr id="litbank_5348.51" order="51" />
    <amr id="litbank_5348.52" order="52" />
    <amr id="litbank_5348.53" order="53" />
    <amr id="litbank_5348.54" order="54" />
    <amr id="litbank_5348.55" order="55" />
    <amr id="litbank_5348.56" order="56" />
    <amr id="litbank_5348.57" order="57" />
    <amr id="litbank_5348.58" order="58" />
    <amr id="litbank_5348.59" order="59" />
    <amr id="litbank_5348.60" order="60" />
    <amr id="litbank_5348.61" order="61" />
    <amr id="litbank_5348.62" order="62" />
    <amr id="litbank_5348.63" order="63" />
    <amr id="litbank_5348.64" order="64" />
    <amr id="litbank_5348.65" order="65" />
    <amr id="litbank_5348.66" order="66" />
    <amr id="litbank_5348.67" order="67" />
    <amr id="litbank_5348.68" order="68" />
    <amr id="litbank_5348.69" order="69" />
    <amr id="litbank_5348.70" order="70" />
    <amr id="litbank_5348.71" order="71" />
    <amr id="litbank_5348.72" order="72" />
    <amr id="litbank_5348.73" order="73" />
    <amr id="litbank_5348.74" order="74" />
    <amr id="litbank_5348.75" order="75" />
    <amr id="litbank_5348.76" order="76" />
    <amr id="litbank_5348.77" order="77" />
    <amr id="litbank_5348.78" order="78" />
    <amr id="litbank_5348.79" order="79" />
    <amr id="litbank_5348.80" order="80" />
    <amr id="litbank_5348.81" order="81" />
    <amr id="litbank_5348.82" order="82" />
    <amr id="litbank_5348.83" order="83" />
    <amr id="litbank_5348.84" order="84" />
    <amr id="litbank_5348.85" order="85" />
    <amr id="litbank_5348.86" order="86" />
    <amr id="litbank_5348.87" order="87" />
    <amr id="litbank_5348.88" order="88" />
    <amr id="litbank_5348.89" order="89" />
    <amr id="litbank_5348.90" order="90" />
    <amr id="litbank_5348.91" order="91" />
    <amr id="litbank_5348.92" order="92" />
    <amr id="litbank_5348.93" order="93" />
    <amr id="litbank_5348.94" order="94" />
    <amr id="litbank_5348.95" order="95" />
    <amr id="litbank_5348.96" order="96" />
    <amr id="litbank_5348.97" order="97" />
    <amr id="litbank_5348.98" order="98" />
    <amr id="litbank_5348.99" order="99" />
    <amr id="litbank_5348.100" order="100" />
    <amr id="litbank_5348.101" order="101" />
    <amr id="litbank_5348.102" order="102" />
    <amr id="litbank_5348.103" order="103" />
    <amr id="litbank_5348.104" order="104" />
    <amr id="litbank_5348.105" order="105" />
    <amr id="litbank_5348.106" order="106" />
    <amr id="litbank_5348.107" order="107" />
    <amr id="litbank_5348.108" order="108" />
    <amr id="litbank_5348.109" order="109" />
    <amr id="litbank_5348.110" order="110" />
    <amr id="litbank_5348.111" order="111" />
    <amr id="litbank_5348.112" order="112" />
    <amr id="litbank_5348.113" order="113" />
    <amr id="litbank_5348.114" order="114" />
    <amr id="litbank_5348.115" order="115" />
    <amr id="litbank_5348.116" order="116" />
    <amr id="litbank_5348.117" order="117" />
    <amr id="litbank_5348.118" order="118" />
    <amr id="litbank_5348.119" order="119" />
    <amr id="litbank_5348.120" order="120" />
    <amr id="litbank_5348.121" order="121" />
    <amr id="litbank_5348.122" order="122" />
    <amr id="litbank_5348.123" order="123" />
    <amr id="litbank_5348.124" order="124" />
    <amr id="litbank_5348.125" order="125" />
    <amr id="litbank_5348.126" order="126" />
    <amr id="litbank_5348.127" order="127" />
    <amr id="litbank_5348.128" order="128" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="litbank_5348.1" variable="y" concept="youngster" />
        <mention id="litbank_5348.2" variable="p" concept="person" />
        <mention id="litbank_5348.3" variable="y" concept="you" />
        <mention id="litbank_5348.4" variable="y" concept="you" />
        <mention id="litbank_5348.6" variable="p" concept="person" />
        <mention id="litbank_5348.9" variable="i" concept="i" />
        <mention id="litbank_5348.10" variable="i" concept="i" />
        <mention id="litbank_5348.11" variable="i" concept="i" />
        <mention id="litbank_5348.12" variable="y" concept="you" />
        <mention id="litbank_5348.13" variable="y" concept="you" />
        <implicitrole id="litbank_5348.14" parentvariable="a" parentconcept="ask-01" argument="ARG2" />
        <implicitrole id="litbank_5348.15" parentvariable="m" parentconcept="make-01" argument="ARG0" />
        <implicitrole id="litbank_5348.15" parentvariable="s" parentconcept="shine-01" argument="ARG0" />
        <mention id="litbank_5348.16" variable="i" concept="i" />
        <mention id="litbank_5348.18" variable="p" concept="person" />
        <mention id="litbank_5348.19" variable="y" concept="you" />
        <mention id="litbank_5348.20" variable="i" concept="i" />
        <mention id="litbank_5348.21" variable="i2" concept="i" />
        <mention id="litbank_5348.22" variable="y" concept="you" />
        <mention id="litbank_5348.23" variable="p" concept="person" />
        <mention id="litbank_5348.24" variable="i" concept="i" />
        <mention id="litbank_5348.25" variable="p" concept="person" />
        <mention id="litbank_5348.26" variable="i" concept="i" />
        <mention id="litbank_5348.28" variable="p" concept="person" />
        <mention id="litbank_5348.29" variable="y" concept="you" />
        <mention id="litbank_5348.30" variable="i" concept="i" />
        <mention id="litbank_5348.31" variable="p" concept="person" />
        <implicitrole id="litbank_5348.31" parentvariable="c" parentconcept="converse-01" argument="ARG0" />
        <mention id="litbank_5348.32" variable="h2" concept="he" />
        <mention id="litbank_5348.32" variable="b2" concept="bootblack" />
        <implicitrole id="litbank_5348.32" parentvariable="s2" parentconcept="sleep-01" argument="ARG0" />
        <mention id="litbank_5348.33" variable="h" concept="he" />
        <implicitrole id="litbank_5348.34" parentvariable="g" parentconcept="get-up-26" argument="ARG1" />
        <mention id="litbank_5348.35" variable="h" concept="he" />
        <mention id="litbank_5348.36" variable="p2" concept="person" />
        <mention id="litbank_5348.37" variable="h" concept="he" />
        <mention id="litbank_5348.38" variable="h" concept="he" />
        <mention id="litbank_5348.39" variable="h" concept="he" />
        <mention id="litbank_5348.40" variable="p2" concept="person" />
        <mention id="litbank_5348.41" variable="h" concept="he" />
        <mention id="litbank_5348.42" variable="p" concept="person" />
        <mention id="litbank_5348.43" variable="h" concept="he" />
        <mention id="litbank_5348.44" variable="p3" concept="person" />
        <mention id="litbank_5348.45" variable="p" concept="person" />
        <mention id="litbank_5348.46" variable="h2" concept="he" />
        <mention id="litbank_5348.47" variable="h" concept="he" />
        <mention id="litbank_5348.47" variable="h2" concept="he" />
        <implicitrole id="litbank_5348.49" parentvariable="a" parentconcept="ask-01" argument="ARG2" />
        <mention id="litbank_5348.50" variable="p" concept="person" />
        <mention id="litbank_5348.53" variable="p" concept="person" />
        <mention id="litbank_5348.54" variable="i" concept="i" />
        <implicitrole id="litbank_5348.54" parentvariable="c" parentconcept="cost-01" argument="ARG3" />
        <mention id="litbank_5348.55" variable="p" concept="person" />
        <implicitrole id="litbank_5348.55" parentvariable="h" parentconcept="have-03" argument="ARG0" />
        <mention id="litbank_5348.56" variable="p" concept="person" />
        <mention id="litbank_5348.57" variable="i" concept="i" />
        <implicitrole id="litbank_5348.57" parentvariable="s3" parentconcept="shine-01" argument="ARG0" />
        <mention id="litbank_5348.58" variable="y" concept="you" />
        <mention id="litbank_5348.59" variable="y" concept="you" />
        <mention id="litbank_5348.60" variable="p" concept="person" />
        <mention id="litbank_5348.61" variable="y" concept="you" />
        <mention id="litbank_5348.62" variable="p" concept="person" />
        <implicitrole id="litbank_5348.62" parentvariable="a" parentconcept="ask-01" argument="ARG2" />
        <mention id="litbank_5348.64" variable="p" concept="person" />
        <mention id="litbank_5348.65" variable="y" concept="you" />
        <mention id="litbank_5348.66" variable="p" concept="person" />
        <mention id="litbank_5348.68" variable="i2" concept="i" />
        <mention id="litbank_5348.69" variable="i" concept="i" />
        <implicitrole id="litbank_5348.69" parentvariable="s" parentconcept="say-01" argument="ARG0" />
        <mention id="litbank_5348.70" variable="y" concept="you" />
        <mention id="litbank_5348.71" variable="y" concept="you" />
        <implicitrole id="litbank_5348.72" parentvariable="g" parentconcept="gift-01" argument="ARG2" />
        <mention id="litbank_5348.73" variable="i" concept="i" />
        <mention id="litbank_5348.74" variable="y" concept="you" />
        <mention id="litbank_5348.75" variable="l2" concept="lad" />
        <mention id="litbank_5348.76" variable="p" concept="person" />
        <mention id="litbank_5348.78" variable="y" concept="you" />
        <mention id="litbank_5348.79" variable="p" concept="person" />
        <mention id="litbank_5348.80" variable="i2" concept="i" />
        <implicitrole id="litbank_5348.80" parentvariable="i" parentconcept="invest-01" argument="ARG0" />
        <mention id="litbank_5348.82" variable="i" concept="i" />
        <mention id="litbank_5348.84" variable="y" concept="you" />
        <implicitrole id="litbank_5348.85" parentvariable="s" parentconcept="say-01" argument="ARG0" />
        <mention id="litbank_5348.88" variable="y" concept="you" />
        <implicitrole id="litbank_5348.89" parentvariable="s" parentconcept="say-01" argument="ARG0" />
        <mention id="litbank_5348.92" variable="i" concept="i" />
        <mention id="litbank_5348.93" variable="s2" concept="scamp" />
        <mention id="litbank_5348.94" variable="h" concept="he" />
        <mention id="litbank_5348.95" variable="h" concept="he" />
        <mention id="litbank_5348.96" variable="p2" concept="person" />
        <mention id="litbank_5348.97" variable="h" concept="hero" />
        <mention id="litbank_5348.98" variable="h2" concept="he" />
        <mention id="litbank_5348.99" variable="h" concept="he" />
        <implicitrole id="litbank_5348.99" parentvariable="f2" parentconcept="follow-02" argument="ARG0" />
        <mention id="litbank_5348.100" variable="p" concept="person" />
        <mention id="litbank_5348.101" variable="i" concept="i" />
        <mention id="litbank_5348.103" variable="p" concept="person" />
        <mention id="litbank_5348.104" variable="h" concept="he" />
        <mention id="litbank_5348.105" variable="p2" concept="person" />
        <mention id="litbank_5348.106" variable="p" concept="person" />
        <mention id="litbank_5348.107" variable="h" concept="he" />
        <mention id="litbank_5348.108" variable="h" concept="he" />
        <implicitrole id="litbank_5348.108" parentvariable="s" parentconcept="spend-01" argument="ARG0" />
        <mention id="litbank_5348.109" variable="h" concept="he" />
        <mention id="litbank_5348.110" variable="p" concept="person" />
        <mention id="litbank_5348.111" variable="p" concept="person" />
        <mention id="litbank_5348.112" variable="h" concept="he" />
        <mention id="litbank_5348.119" variable="p" concept="person" />
        <mention id="litbank_5348.121" variable="p" concept="person" />
        <mention id="litbank_5348.122" variable="p" concept="person" />
        <mention id="litbank_5348.123" variable="h" concept="he" />
        <mention id="litbank_5348.124" variable="h" concept="he" />
        <mention id="litbank_5348.125" variable="h" concept="he" />
        <mention id="litbank_5348.126" variable="h" concept="he" />
        <mention id="litbank_5348.126" variable="h2" concept="he" />
        <mention id="litbank_5348.127" variable="h2" concept="he" />
        <mention id="litbank_5348.128" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="litbank_5348.1" variable="v" concept="voice" />
        <mention id="litbank_5348.2" variable="p2" concept="person" />
        <mention id="litbank_5348.4" variable="m" concept="man" />
        <implicitrole id="litbank_5348.6" parentvariable="a" parentconcept="ask-01" argument="ARG2" />
        <mention id="litbank_5348.14" variable="m" concept="man" />
        <mention id="litbank_5348.17" variable="p" concept="porter" />
        <mention id="litbank_5348.18" variable="y" concept="you" />
        <mention id="litbank_5348.22" variable="i" concept="i" />
        <mention id="litbank_5348.23" variable="i" concept="i" />
        <mention id="litbank_5348.28" variable="i" concept="i" />
        <mention id="litbank_5348.28" variable="v" concept="voice" />
        <implicitrole id="litbank_5348.31" parentvariable="c" parentconcept="converse-01" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="litbank_5348.1" variable="t" concept="there" />
        <mention id="litbank_5348.4" variable="t" concept="there" />
        <mention id="litbank_5348.32" variable="b" concept="box" />
        <mention id="litbank_5348.35" variable="b" concept="box" />
        <mention id="litbank_5348.36" variable="b2" concept="box" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="litbank_5348.5" variable="b" concept="be-temporally-at-91" />
        <implicitrole id="litbank_5348.6" parentvariable="a" parentconcept="ask-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="litbank_5348.11" variable="t" concept="theater" />
        <mention id="litbank_5348.12" variable="t" concept="theater" />
        <mention id="litbank_5348.109" variable="t" concept="theater" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="litbank_5348.11" variable="g" concept="go-02" />
        <mention id="litbank_5348.12" variable="g" concept="go-02" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="litbank_5348.13" variable="m" concept="money" />
        <mention id="litbank_5348.15" variable="i" concept="it" />
        <mention id="litbank_5348.16" variable="m" concept="money" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="litbank_5348.13" variable="g" concept="get-01" />
        <implicitrole id="litbank_5348.14" parentvariable="a" parentconcept="ask-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="litbank_5348.16" variable="e" concept="earn-01" />
        <mention id="litbank_5348.17" variable="t" concept="that" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="litbank_5348.18" variable="s2" concept="steal-01" />
        <mention id="litbank_5348.18" variable="t" concept="that" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="litbank_5348.19" variable="s" concept="steal-01" />
        <implicitrole id="litbank_5348.20" parentvariable="d" parentconcept="do-02" argument="ARG1" />
        <mention id="litbank_5348.21" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="litbank_5348.21" variable="d2" concept="do-02" />
        <mention id="litbank_5348.22" variable="t" concept="that" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="litbank_5348.24" variable="c" concept="customer" />
        <implicitrole id="litbank_5348.25" parentvariable="s" parentconcept="say-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="litbank_5348.26" variable="s" concept="steal-01" />
        <mention id="litbank_5348.27" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-14">
        <mention id="litbank_5348.27" variable="m" concept="mean-04" />
        <mention id="litbank_5348.28" variable="s" concept="so" />
      </identchain>
      <identchain relationid="rel-15">
        <mention id="litbank_5348.29" variable="m" concept="money" />
        <mention id="litbank_5348.30" variable="s" concept="some" />
      </identchain>
      <identchain relationid="rel-16">
        <mention id="litbank_5348.31" variable="g" concept="get-05" />
        <mention id="litbank_5348.34" variable="g" concept="get-up-26" />
      </identchain>
      <identchain relationid="rel-17">
        <mention id="litbank_5348.32" variable="s" concept="straw" />
        <mention id="litbank_5348.33" variable="s" concept="straw" />
      </identchain>
      <identchain relationid="rel-18">
        <mention id="litbank_5348.35" variable="c3" concept="clothes" />
        <mention id="litbank_5348.39" variable="c3" concept="costume" />
        <mention id="litbank_5348.62" variable="a2" concept="attire" />
      </identchain>
      <identchain relationid="rel-19">
        <mention id="litbank_5348.37" variable="p" concept="pants" />
        <mention id="litbank_5348.71" variable="p" concept="pants" />
        <mention id="litbank_5348.72" variable="t" concept="they" />
        <mention id="litbank_5348.73" variable="t" concept="they" />
        <mention id="litbank_5348.100" variable="p2" concept="pants" />
      </identchain>
      <identchain relationid="rel-20">
        <mention id="litbank_5348.39" variable="c" concept="coat" />
        <mention id="litbank_5348.55" variable="c" concept="coat" />
        <mention id="litbank_5348.66" variable="c" concept="coat" />
        <mention id="litbank_5348.67" variable="i" concept="it" />
        <mention id="litbank_5348.68" variable="i" concept="it" />
        <mention id="litbank_5348.69" variable="i2" concept="it" />
        <mention id="litbank_5348.70" variable="i2" concept="it" />
      </identchain>
      <identchain relationid="rel-21">
        <mention id="litbank_5348.47" variable="b" concept="box" />
        <mention id="litbank_5348.50" variable="b" concept="box" />
      </identchain>
      <identchain relationid="rel-22">
        <mention id="litbank_5348.47" variable="s2" concept="shine-01" />
        <implicitrole id="litbank_5348.53" parentvariable="w" parentconcept="work-01" argument="ARG1" />
        <mention id="litbank_5348.57" variable="s3" concept="shine-01" />
        <mention id="litbank_5348.58" variable="i2" concept="it" />
      </identchain>
      <identchain relationid="rel-23">
        <mention id="litbank_5348.48" variable="h" concept="have-quant-91" />
        <implicitrole id="litbank_5348.49" parentvariable="a" parentconcept="ask-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-24">
        <mention id="litbank_5348.49" variable="g" concept="gentleman" />
        <mention id="litbank_5348.55" variable="g" concept="gentleman" />
        <mention id="litbank_5348.56" variable="s2" concept="sir" />
        <mention id="litbank_5348.57" variable="s4" concept="sir" />
        <mention id="litbank_5348.58" variable="i" concept="i" />
        <mention id="litbank_5348.62" variable="g" concept="gentleman" />
        <mention id="litbank_5348.63" variable="y" concept="you" />
        <implicitrole id="litbank_5348.64" parentvariable="a" parentconcept="ask-01" argument="ARG2" />
        <mention id="litbank_5348.65" variable="i" concept="i" />
        <mention id="litbank_5348.69" variable="s2" concept="sir" />
        <mention id="litbank_5348.70" variable="i" concept="i" />
        <mention id="litbank_5348.75" variable="i" concept="i" />
        <mention id="litbank_5348.77" variable="g" concept="gentleman" />
        <mention id="litbank_5348.82" variable="s2" concept="sir" />
        <mention id="litbank_5348.83" variable="i" concept="i" />
        <mention id="litbank_5348.84" variable="i" concept="i" />
        <mention id="litbank_5348.85" variable="s3" concept="sir" />
        <mention id="litbank_5348.89" variable="s2" concept="sir" />
        <implicitrole id="litbank_5348.90" parentvariable="n" parentconcept="name-01" argument="ARG1" />
        <mention id="litbank_5348.91" variable="p" concept="person" />
        <mention id="litbank_5348.92" variable="s3" concept="sir" />
        <mention id="litbank_5348.93" variable="p" concept="person" />
        <implicitrole id="litbank_5348.93" parentvariable="s" parentconcept="say-01" argument="ARG0" />
        <mention id="litbank_5348.94" variable="i" concept="i" />
        <mention id="litbank_5348.95" variable="i" concept="i" />
        <mention id="litbank_5348.96" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-25">
        <mention id="litbank_5348.49" variable="o" concept="office" />
        <mention id="litbank_5348.84" variable="o" concept="office" />
        <mention id="litbank_5348.86" variable="i" concept="it" />
        <mention id="litbank_5348.91" variable="o" concept="office" />
        <implicitrole id="litbank_5348.92" parentvariable="b" parentconcept="bring-01" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-26">
        <mention id="litbank_5348.50" variable="m" concept="monetary-quantity" />
        <mention id="litbank_5348.51" variable="m" concept="monetary-quantity" />
        <mention id="litbank_5348.52" variable="t" concept="that" />
        <mention id="litbank_5348.75" variable="m" concept="money" />
      </identchain>
      <identchain relationid="rel-27">
        <mention id="litbank_5348.55" variable="r" concept="rent" />
        <mention id="litbank_5348.55" variable="h2" concept="hole" />
      </identchain>
      <identchain relationid="rel-28">
        <mention id="litbank_5348.56" variable="m2" concept="manshun" />
        <mention id="litbank_5348.59" variable="h" concept="house" />
        <mention id="litbank_5348.60" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-29">
        <mention id="litbank_5348.56" variable="r3" concept="road" />
        <mention id="litbank_5348.59" variable="r" concept="road" />
      </identchain>
      <identchain relationid="rel-30">
        <mention id="litbank_5348.61" variable="p2" concept="person" />
        <mention id="litbank_5348.63" variable="o" concept="one" />
        <mention id="litbank_5348.65" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-31">
        <mention id="litbank_5348.61" variable="p" concept="patronize-01" />
        <implicitrole id="litbank_5348.62" parentvariable="a" parentconcept="ask-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-32">
        <mention id="litbank_5348.63" variable="l" concept="like-02" />
        <implicitrole id="litbank_5348.64" parentvariable="a" parentconcept="ask-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-33">
        <mention id="litbank_5348.66" variable="p2" concept="person" />
        <mention id="litbank_5348.67" variable="h" concept="he" />
        <mention id="litbank_5348.67" variable="h2" concept="he" />
        <mention id="litbank_5348.68" variable="h2" concept="he" />
        <mention id="litbank_5348.68" variable="p" concept="person" />
        <mention id="litbank_5348.69" variable="p" concept="person" />
        <mention id="litbank_5348.71" variable="p2" concept="person" />
      </identchain>
      <identchain relationid="rel-34">
        <mention id="litbank_5348.68" variable="p2" concept="person" />
        <mention id="litbank_5348.68" variable="s3" concept="she" />
      </identchain>
      <identchain relationid="rel-35">
        <mention id="litbank_5348.72" variable="p" concept="person" />
        <mention id="litbank_5348.73" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-36">
        <mention id="litbank_5348.77" variable="m" concept="monetary-quantity" />
        <mention id="litbank_5348.82" variable="m" concept="money" />
        <mention id="litbank_5348.84" variable="m" concept="monetary-quantity" />
      </identchain>
      <identchain relationid="rel-37">
        <mention id="litbank_5348.80" variable="i" concept="invest-01" />
        <mention id="litbank_5348.81" variable="t" concept="that" />
      </identchain>
      <identchain relationid="rel-38">
        <mention id="litbank_5348.84" variable="c2" concept="change" />
        <mention id="litbank_5348.92" variable="i2" concept="it" />
        <mention id="litbank_5348.95" variable="m2" concept="monetary-quantity" />
      </identchain>
      <identchain relationid="rel-39">
        <mention id="litbank_5348.87" variable="s" concept="street-address-91" />
        <implicitrole id="litbank_5348.88" parentvariable="r" parentconcept="remember-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-40">
        <mention id="litbank_5348.93" variable="p2" concept="prove-01" />
        <mention id="litbank_5348.94" variable="d" concept="do-02" />
      </identchain>
      <identchain relationid="rel-41">
        <mention id="litbank_5348.98" variable="i" concept="i" />
        <mention id="litbank_5348.110" variable="i" concept="i" />
        <mention id="litbank_5348.122" variable="i" concept="i" />
        <mention id="litbank_5348.127" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-42">
        <mention id="litbank_5348.99" variable="c" concept="clergyman" />
        <mention id="litbank_5348.99" variable="s2" concept="stranger" />
        <mention id="litbank_5348.100" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-43">
        <mention id="litbank_5348.99" variable="f" concept="facility" />
        <mention id="litbank_5348.99" variable="b" concept="building" />
        <implicitrole id="litbank_5348.100" parentvariable="s" parentconcept="stay-01" argument="ARG3" />
      </identchain>
      <identchain relationid="rel-44">
        <mention id="litbank_5348.100" variable="w" concept="want-01" />
        <implicitrole id="litbank_5348.101" parentvariable="d" parentconcept="do-02" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-45">
        <mention id="litbank_5348.104" variable="t" concept="thing" />
        <mention id="litbank_5348.106" variable="t" concept="thing" />
        <mention id="litbank_5348.107" variable="t2" concept="they" />
      </identchain>
      <identchain relationid="rel-46">
        <mention id="litbank_5348.110" variable="h" concept="habit" />
        <mention id="litbank_5348.111" variable="t" concept="this" />
      </identchain>
      <identchain relationid="rel-47">
        <mention id="litbank_5348.111" variable="c" concept="cost-01" />
        <mention id="litbank_5348.113" variable="e" concept="expense" />
      </identchain>
      <identchain relationid="rel-48">
        <mention id="litbank_5348.115" variable="s" concept="smoke-02" />
        <mention id="litbank_5348.116" variable="h" concept="habit" />
        <mention id="litbank_5348.117" variable="i" concept="it" />
        <mention id="litbank_5348.117" variable="i2" concept="indulge-01" />
      </identchain>
      <identchain relationid="rel-49">
        <mention id="litbank_5348.116" variable="a" concept="and" />
        <mention id="litbank_5348.117" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-50">
        <mention id="litbank_5348.120" variable="h" concept="house" />
        <mention id="litbank_5348.121" variable="h" concept="here" />
      </identchain>
      <identchain relationid="rel-51">
        <mention id="litbank_5348.120" variable="j" concept="juvenile" />
        <mention id="litbank_5348.121" variable="r" concept="rest" />
      </identchain>
      <identchain relationid="rel-52">
        <implicitrole id="litbank_5348.122" parentvariable="u" parentconcept="understand-01" argument="ARG0" />
        <mention id="litbank_5348.127" variable="p" concept="person" />
        <mention id="litbank_5348.128" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-53">
        <mention id="litbank_5348.122" variable="a" concept="and" />
        <mention id="litbank_5348.127" variable="f" concept="fault" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
