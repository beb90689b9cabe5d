<document>
  <sentences docid="litbank_15265">
    <amr id="litbank_15265.1" order="1" />
    <amr id="litbank_15265.2" order="2" />
    <amr id="litbank_15265.3" order="3" />
    <amr id="litbank_15265.4" order="4" />
    <amr id="litbank_15265.5" order="5" />
    <amr id="litbank_15265.6" order="6" />
    <amr id="litbank_15265.7" order="7" />
    <amr id="litbank_15265.8" order="8" />
    <amr id="litbank_15265.9" order="9" />
    <amr id="litbank_15265.10" order="10" />
    <amr id="litbank_15265.11" order="11" />
    <amr id="litbank_15265.12" order="12" />
    <amr id="litbank_15265.13" order="13" />
    <amr id="litbank_15265.14" order="14" />
    <amr id="litbank_15265.15" order="15" />
    <amr id="litbank_15265.16" order="16" />
    <amr id="litbank_15265.17" order="17" />
    <amr id="litbank_15265.18" order="18" />
    <amr id="litbank_15265.19" order="19" />
    <amr id="litbank_15265.20" order="20" />
    <amr id="litbank_15265.21" order="21" />
    <amr id="litbank_15265.22" order="22" />
    <amr id="litbank_15265.23" order="23" />
    <amr id="litbank_15265.24" order="24" />
    <amr id="litbank_15265.25" order="25" />
    <amr id="litbank_15265.26" order="26" />
    <amr id="litbank_15265.27" order="27" />
    <amr id="litbank_15265.28" order="28" />
    <amr id="litbank_15265.29" order="29" />
    <amr id="litbank_15265.30" order="30" />
    <amr id="litbank_15265.31" order="31" />
    <amr id="litbank_15265.32" order="32" />
    <amr id="litbank_15265.33" order="33" />
    <amr id="litbank_15265.34" order="34" />
    <amr id="litbank_15265.35" order="35" />
    <amr id="litbank_15265.36" order="36" />
    <amr id="litbank_15265.37" order="37" />
    <amr id="litbank_15265.38" order="38" />
    <amr id="litbank_15265.39" order="39" />
    <amr id="litbank_15265.40" order="40" />
    <amr id="litbank_15265.41" order="41" />
    <amr id="litbank_15265.42" order="42" />
    <amr id="litbank_15265.43" order="43" />
    <amr id="litbank_15265.44" order="44" />
    <amr id="litbank_15265.45" order="45" />
    <amr id="litbank_15265.46" order="46" />
    <amr id="litbank_15265.47" order="47" />
    <amr id="litbank_15265.48" order="48" />
    <amr id="litbank_15265.49" order="49" />
    <amr id="litbank_15265.50" order="50" />
    <amr id="litbank_15265.51" order="51" />
    <amr id="litbank_15265.52" order="52" />
    <amr id="litbank_15265.53" order="53" />
    <amr id="litbank_15265.54" order="54" />
    <amr id="litbank_15265.55" order="55" />
    <amr id="litbank_15265.56" order="56" />
    <amr id="litbank_15265.57" order="57" />
    <amr id="litbank_15265.58" order="58" />
    <amr id="litbank_15265.59" order="59" />
    <amr id="litbank_15265.60" order="60" />
    <amr id="litbank_15265.61" order="61" />
    <amr id="litbank_15265.62" order="62" />
    <amr id="litbank_15265.63" order="63" />
    <amr id="litbank_15265.64" order="64" />
    <amr id="litbank_15265.65" order="65" />
    <amr id="litbank_15265.66" order="66" />
    <amr id="litbank_15265.67" order="67" />
    <amr id="litbank_15265.68" order="68" />
    <amr id="litbank_15265.69" order="69" />
    <amr id="litbank_15265.70" order="70" />
    <amr id="litbank_15265.71" order="71" />
    <amr id="litbank_15265.72" order="72" />
    <amr id="litbank_15265.73" order="73" />
    <amr id="litbank_15265.74" order="74" />
    <amr id="litbank_15265.75" order="75" />
    <amr id="litbank_15265.76" order="76" />
    <amr id="litbank_15265.77" order="77" />
    <amr id="litbank_15265.78" order="78" />
    <amr id="litbank_15265.79" order="79" />
    <amr id="litbank_15265.80" order="80" />
    <amr id="litbank_15265.81" order="81" />
    <amr id="litbank_15265.82" order="82" />
    <amr id="litbank_15265.83" order="83" />
    <amr id="litbank_15265.84" order="84" />
    <amr id="litbank_15265.85" order="85" />
    <amr id="litbank_15265.86" order="86" />
    <amr id="litbank_15265.87" order="87" />
    <amr id="litbank_15265.88" order="88" />
    <amr id="litbank_15265.89" order="89" />
    <amr id="litbank_15265.90" order="90" />
    <amr id="litbank_15265.91" order="91" />
    <amr id="litbank_15265.92" order="92" />
    <amr id="litbank_15265.93" order="93" />
    <amr id="litbank_15265.94" order="94" />
    <amr id="litbank_15265.95" order="95" />
    <amr id="litbank_15265.96" order="96" />
    <amr id="litbank_15265.97" order="97" />
    <amr id="litbank_15265.98" order="98" />
    <amr id="litbank_15265.99" order="99" />
    <amr id="litbank_15265.100" order="100" />
    <amr id="litbank_15265.101" order="101" />
    <amr id="litbank_15265.102" order="102" />
    <amr id="litbank_15265.103" order="103" />
    <amr id="litbank_15265.104" order="104" />
    <amr id="litbank_15265.105" order="105" />
    <amr id="litbank_15265.106" order="106" />
    <amr id="litbank_15265.107" order="107" />
    <amr id="litbank_15265.108" order="108" />
    <amr id="litbank_15265.109" order="109" />
    <amr id="litbank_15265.110" order="110" />
    <amr id="litbank_15265.111" order="111" />
    <amr id="litbank_15265.112" order="112" />
    <amr id="litbank_15265.113" order="113" />
    <amr id="litbank_15265.114" order="114" />
    <amr id="litbank_15265.115" order="115" />
    <amr id="litbank_15265.116" order="116" />
    <amr id="litbank_15265.117" order="117" />
    <amr id="litbank_15265.118" order="118" />
    <amr id="litbank_15265.119" order="119" />
    <amr id="litbank_15265.120" order="120" />
    <amr id="litbank_15265.121" order="121" />
    <amr id="litbank_15265.122" order="122" />
    <amr id="litbank_15265.123" order="123" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="litbank_15265.1" variable="d" concept="date-entity" />
        <mention id="litbank_15265.6" variable="n2" concept="night" />
        <mention id="litbank_15265.11" variable="n2" concept="night" />
        <mention id="litbank_15265.13" variable="n" concept="night" />
        <mention id="litbank_15265.33" variable="n" concept="night" />
        <mention id="litbank_15265.43" variable="d" concept="date-entity" />
        <mention id="litbank_15265.43" variable="n" concept="night" />
        <mention id="litbank_15265.47" variable="d" concept="date-entity" />
        <mention id="litbank_15265.112" variable="d" concept="date-entity" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="litbank_15265.2" variable="s" concept="swamp" />
        <mention id="litbank_15265.15" variable="s2" concept="swamp" />
        <mention id="litbank_15265.16" variable="s4" concept="swamp" />
        <mention id="litbank_15265.33" variable="s" concept="swamp" />
        <mention id="litbank_15265.37" variable="s4" concept="swamp" />
        <mention id="litbank_15265.118" variable="w" concept="way" />
        <mention id="litbank_15265.119" variable="t" concept="there" />
        <mention id="litbank_15265.120" variable="s3" concept="swamp" />
        <mention id="litbank_15265.121" variable="s" concept="swamp" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="litbank_15265.2" variable="w" concept="water" />
        <mention id="litbank_15265.15" variable="w" concept="water" />
        <mention id="litbank_15265.18" variable="w" concept="water" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="litbank_15265.4" variable="b" concept="boy" />
        <implicitrole id="litbank_15265.4" parentvariable="w" parentconcept="weary-01" argument="ARG1" />
        <mention id="litbank_15265.5" variable="h" concept="he" />
        <mention id="litbank_15265.6" variable="h" concept="he" />
        <implicitrole id="litbank_15265.6" parentvariable="h2" parentconcept="have-rel-role-91" argument="ARG1" />
        <implicitrole id="litbank_15265.6" parentvariable="h3" parentconcept="have-rel-role-91" argument="ARG1" />
        <mention id="litbank_15265.7" variable="h2" concept="he" />
        <mention id="litbank_15265.10" variable="h" concept="he" />
        <implicitrole id="litbank_15265.10" parentvariable="l2" parentconcept="lure-01" argument="ARG1" />
        <implicitrole id="litbank_15265.10" parentvariable="b2" parentconcept="beckon-01" argument="ARG1" />
        <mention id="litbank_15265.11" variable="h2" concept="he" />
        <mention id="litbank_15265.12" variable="h2" concept="he" />
        <mention id="litbank_15265.12" variable="h3" concept="he" />
        <mention id="litbank_15265.13" variable="h" concept="he" />
        <mention id="litbank_15265.15" variable="b" concept="boy" />
        <mention id="litbank_15265.16" variable="h2" concept="he" />
        <mention id="litbank_15265.17" variable="b" concept="boy" />
        <mention id="litbank_15265.21" variable="b" concept="boy" />
        <mention id="litbank_15265.28" variable="h2" concept="he" />
        <mention id="litbank_15265.30" variable="b" concept="boy" />
        <mention id="litbank_15265.31" variable="h" concept="he" />
        <mention id="litbank_15265.31" variable="h2" concept="he" />
        <mention id="litbank_15265.33" variable="b" concept="boy" />
        <mention id="litbank_15265.34" variable="t" concept="that" />
        <mention id="litbank_15265.36" variable="i" concept="it" />
        <mention id="litbank_15265.37" variable="b" concept="boy" />
        <mention id="litbank_15265.38" variable="h" concept="he" />
        <mention id="litbank_15265.39" variable="h" concept="he" />
        <implicitrole id="litbank_15265.39" parentvariable="t2" parentconcept="tremble-01" argument="ARG1" />
        <mention id="litbank_15265.40" variable="h" concept="he" />
        <mention id="litbank_15265.41" variable="h" concept="he" />
        <mention id="litbank_15265.42" variable="h" concept="he" />
        <mention id="litbank_15265.43" variable="h" concept="he" />
        <mention id="litbank_15265.43" variable="h2" concept="he" />
        <mention id="litbank_15265.44" variable="h2" concept="he" />
        <mention id="litbank_15265.46" variable="h" concept="he" />
        <mention id="litbank_15265.47" variable="h" concept="he" />
        <mention id="litbank_15265.49" variable="h" concept="he" />
        <mention id="litbank_15265.50" variable="h" concept="he" />
        <mention id="litbank_15265.51" variable="h" concept="he" />
        <mention id="litbank_15265.52" variable="h" concept="he" />
        <implicitrole id="litbank_15265.52" parentvariable="g" parentconcept="gaze-01" argument="ARG0" />
        <mention id="litbank_15265.53" variable="h" concept="he" />
        <mention id="litbank_15265.56" variable="y" concept="you" />
        <implicitrole id="litbank_15265.56" parentvariable="a" parentconcept="ask-01" argument="ARG2" />
        <mention id="litbank_15265.57" variable="h2" concept="he" />
        <mention id="litbank_15265.59" variable="h" concept="he" />
        <mention id="litbank_15265.60" variable="y" concept="you" />
        <mention id="litbank_15265.61" variable="h" concept="he" />
        <mention id="litbank_15265.62" variable="i" concept="i" />
        <mention id="litbank_15265.66" variable="h" concept="he" />
        <mention id="litbank_15265.67" variable="h" concept="he" />
        <mention id="litbank_15265.71" variable="h" concept="he" />
        <implicitrole id="litbank_15265.71" parentvariable="a" parentconcept="ask-01" argument="ARG2" />
        <mention id="litbank_15265.74" variable="h" concept="he" />
        <mention id="litbank_15265.75" variable="h" concept="he" />
        <mention id="litbank_15265.81" variable="b" concept="boy" />
        <mention id="litbank_15265.82" variable="h" concept="he" />
        <mention id="litbank_15265.83" variable="h" concept="he" />
        <mention id="litbank_15265.85" variable="h" concept="he" />
        <mention id="litbank_15265.87" variable="y" concept="you" />
        <mention id="litbank_15265.88" variable="h" concept="he" />
        <mention id="litbank_15265.89" variable="h" concept="he" />
        <mention id="litbank_15265.90" variable="h" concept="he" />
        <mention id="litbank_15265.92" variable="h2" concept="he" />
        <mention id="litbank_15265.93" variable="h" concept="he" />
        <mention id="litbank_15265.94" variable="h" concept="he" />
        <mention id="litbank_15265.98" variable="y" concept="you" />
        <mention id="litbank_15265.100" variable="h" concept="he" />
        <mention id="litbank_15265.104" variable="h" concept="he" />
        <mention id="litbank_15265.111" variable="i" concept="i" />
        <mention id="litbank_15265.112" variable="i" concept="i" />
        <mention id="litbank_15265.114" variable="h" concept="he" />
        <mention id="litbank_15265.116" variable="y" concept="you" />
        <mention id="litbank_15265.122" variable="h" concept="he" />
        <mention id="litbank_15265.123" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="litbank_15265.4" variable="b2" concept="bundle" />
        <mention id="litbank_15265.12" variable="b" concept="bundle" />
        <mention id="litbank_15265.81" variable="b2" concept="bundle" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="litbank_15265.6" variable="a" concept="and" />
        <mention id="litbank_15265.7" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="litbank_15265.7" variable="w" concept="world" />
        <mention id="litbank_15265.8" variable="w2" concept="world" />
        <mention id="litbank_15265.10" variable="w" concept="world" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="litbank_15265.11" variable="h3" concept="here" />
        <mention id="litbank_15265.11" variable="l" concept="land" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="litbank_15265.11" variable="f" concept="fear-01" />
        <mention id="litbank_15265.16" variable="f4" concept="fear-01" />
        <mention id="litbank_15265.41" variable="f" concept="fear-01" />
        <mention id="litbank_15265.60" variable="f" concept="fear-01" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="litbank_15265.12" variable="s3" concept="school" />
        <mention id="litbank_15265.13" variable="i" concept="it" />
        <mention id="litbank_15265.102" variable="y" concept="yonder" />
        <mention id="litbank_15265.103" variable="s" concept="school" />
        <mention id="litbank_15265.105" variable="s" concept="school" />
        <mention id="litbank_15265.106" variable="s" concept="school" />
        <mention id="litbank_15265.107" variable="s" concept="school" />
        <mention id="litbank_15265.108" variable="s" concept="school" />
        <implicitrole id="litbank_15265.110" parentvariable="d" parentconcept="disdain-01" argument="ARG1" />
        <mention id="litbank_15265.111" variable="t" concept="that" />
        <mention id="litbank_15265.112" variable="i3" concept="it" />
        <mention id="litbank_15265.113" variable="i" concept="it" />
        <mention id="litbank_15265.115" variable="i" concept="it" />
        <implicitrole id="litbank_15265.116" parentvariable="g" parentconcept="glance-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="litbank_15265.14" variable="m" concept="music" />
        <mention id="litbank_15265.15" variable="i" concept="it" />
        <implicitrole id="litbank_15265.15" parentvariable="f" parentconcept="flutter-01" argument="ARG0" />
        <implicitrole id="litbank_15265.15" parentvariable="d" parentconcept="dance-01" argument="ARG0" />
        <mention id="litbank_15265.16" variable="s6" concept="song" />
        <mention id="litbank_15265.17" variable="m4" concept="music" />
        <mention id="litbank_15265.20" variable="m" concept="music" />
        <mention id="litbank_15265.28" variable="m" concept="music" />
        <mention id="litbank_15265.29" variable="i" concept="it" />
        <mention id="litbank_15265.32" variable="m2" concept="music" />
        <mention id="litbank_15265.44" variable="m" concept="music" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="litbank_15265.14" variable="d" concept="darkness" />
        <mention id="litbank_15265.41" variable="d" concept="dark" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="litbank_15265.16" variable="h3" concept="highway" />
        <mention id="litbank_15265.38" variable="r" concept="road" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="litbank_15265.16" variable="f" concept="forest" />
        <mention id="litbank_15265.21" variable="w" concept="wood" />
      </identchain>
      <identchain relationid="rel-14">
        <mention id="litbank_15265.18" variable="c2" concept="cabin" />
        <mention id="litbank_15265.19" variable="i" concept="it" />
        <mention id="litbank_15265.21" variable="h2" concept="hut" />
        <implicitrole id="litbank_15265.21" parentvariable="p2" parentconcept="peer-01" argument="ARG1" />
        <mention id="litbank_15265.33" variable="c3" concept="cabin" />
        <mention id="litbank_15265.48" variable="c" concept="cabin" />
      </identchain>
      <identchain relationid="rel-15">
        <mention id="litbank_15265.21" variable="l2" concept="light" />
        <mention id="litbank_15265.22" variable="h" concept="halo" />
        <mention id="litbank_15265.32" variable="l" concept="light" />
        <mention id="litbank_15265.36" variable="l" concept="light" />
      </identchain>
      <identchain relationid="rel-16">
        <mention id="litbank_15265.22" variable="g" concept="girl" />
        <mention id="litbank_15265.23" variable="s" concept="she" />
        <mention id="litbank_15265.24" variable="s" concept="she" />
        <mention id="litbank_15265.25" variable="s" concept="she" />
        <mention id="litbank_15265.26" variable="s" concept="she" />
        <mention id="litbank_15265.27" variable="s2" concept="she" />
        <mention id="litbank_15265.28" variable="s" concept="she" />
        <mention id="litbank_15265.31" variable="g" concept="girl" />
        <mention id="litbank_15265.32" variable="s" concept="she" />
        <mention id="litbank_15265.43" variable="g" concept="girl" />
        <mention id="litbank_15265.44" variable="s" concept="she" />
        <mention id="litbank_15265.49" variable="g" concept="girl" />
        <mention id="litbank_15265.50" variable="s" concept="she" />
        <mention id="litbank_15265.50" variable="s2" concept="she" />
        <mention id="litbank_15265.53" variable="s2" concept="she" />
        <mention id="litbank_15265.54" variable="s2" concept="she" />
        <mention id="litbank_15265.55" variable="s3" concept="she" />
        <implicitrole id="litbank_15265.55" parentvariable="s" parentconcept="smile-01" argument="ARG0" />
        <mention id="litbank_15265.56" variable="s" concept="she" />
        <mention id="litbank_15265.58" variable="s2" concept="she" />
        <implicitrole id="litbank_15265.59" parentvariable="c" parentconcept="challenge-01" argument="ARG1" />
        <mention id="litbank_15265.62" variable="y" concept="you" />
        <mention id="litbank_15265.63" variable="s2" concept="she" />
        <mention id="litbank_15265.65" variable="i" concept="i" />
        <mention id="litbank_15265.66" variable="s" concept="she" />
        <implicitrole id="litbank_15265.66" parentvariable="a" parentconcept="awe-01" argument="ARG0" />
        <mention id="litbank_15265.67" variable="y" concept="you" />
        <mention id="litbank_15265.67" variable="s" concept="she" />
        <mention id="litbank_15265.69" variable="i" concept="i" />
        <mention id="litbank_15265.70" variable="s" concept="she" />
        <mention id="litbank_15265.71" variable="s" concept="she" />
        <mention id="litbank_15265.74" variable="s" concept="she" />
        <mention id="litbank_15265.78" variable="s" concept="she" />
        <mention id="litbank_15265.79" variable="i" concept="i" />
        <mention id="litbank_15265.80" variable="s" concept="she" />
        <mention id="litbank_15265.81" variable="y" concept="you" />
        <mention id="litbank_15265.82" variable="s2" concept="she" />
        <mention id="litbank_15265.84" variable="s" concept="she" />
        <mention id="litbank_15265.86" variable="s" concept="she" />
        <mention id="litbank_15265.87" variable="s" concept="she" />
        <mention id="litbank_15265.89" variable="s" concept="she" />
        <mention id="litbank_15265.90" variable="s2" concept="she" />
        <mention id="litbank_15265.91" variable="s2" concept="she" />
        <mention id="litbank_15265.95" variable="s2" concept="she" />
        <mention id="litbank_15265.96" variable="s" concept="she" />
        <mention id="litbank_15265.97" variable="s" concept="she" />
        <mention id="litbank_15265.98" variable="s" concept="she" />
        <mention id="litbank_15265.113" variable="g" concept="girl" />
        <implicitrole id="litbank_15265.114" parentvariable="n" parentconcept="near-02" argument="ARG2" />
        <mention id="litbank_15265.115" variable="y" concept="you" />
        <mention id="litbank_15265.116" variable="s" concept="she" />
        <implicitrole id="litbank_15265.116" parentvariable="n" parentconcept="near-02" argument="ARG2" />
        <mention id="litbank_15265.117" variable="s2" concept="she" />
        <mention id="litbank_15265.118" variable="s2" concept="she" />
        <mention id="litbank_15265.120" variable="s2" concept="she" />
        <mention id="litbank_15265.122" variable="s" concept="she" />
        <mention id="litbank_15265.123" variable="s" concept="she" />
      </identchain>
      <identchain relationid="rel-17">
        <mention id="litbank_15265.22" variable="d" concept="dance-01" />
        <mention id="litbank_15265.27" variable="d" concept="dance-01" />
      </identchain>
      <identchain relationid="rel-18">
        <mention id="litbank_15265.24" variable="l" concept="limb" />
        <mention id="litbank_15265.43" variable="l" concept="limb" />
      </identchain>
      <identchain relationid="rel-19">
        <mention id="litbank_15265.24" variable="g" concept="garment" />
        <mention id="litbank_15265.54" variable="g" concept="gown" />
      </identchain>
      <identchain relationid="rel-20">
        <mention id="litbank_15265.25" variable="h" concept="hair" />
        <mention id="litbank_15265.54" variable="h2" concept="hair" />
      </identchain>
      <identchain relationid="rel-21">
        <mention id="litbank_15265.26" variable="a2" concept="arm" />
        <mention id="litbank_15265.43" variable="a2" concept="arm" />
        <mention id="litbank_15265.54" variable="a4" concept="arm" />
      </identchain>
      <identchain relationid="rel-22">
        <mention id="litbank_15265.32" variable="e" concept="eye" />
        <mention id="litbank_15265.43" variable="e" concept="eye" />
        <mention id="litbank_15265.50" variable="e" concept="eye" />
        <mention id="litbank_15265.52" variable="e" concept="eye" />
        <mention id="litbank_15265.53" variable="e" concept="eye" />
        <mention id="litbank_15265.56" variable="e" concept="eye" />
        <mention id="litbank_15265.67" variable="e" concept="eye" />
        <mention id="litbank_15265.70" variable="e" concept="eye" />
        <mention id="litbank_15265.82" variable="e" concept="eye" />
        <mention id="litbank_15265.96" variable="e" concept="eye" />
      </identchain>
      <identchain relationid="rel-23">
        <mention id="litbank_15265.32" variable="l2" concept="lip" />
        <mention id="litbank_15265.55" variable="l2" concept="lip" />
        <mention id="litbank_15265.96" variable="l" concept="lip" />
        <mention id="litbank_15265.113" variable="l" concept="lip" />
      </identchain>
      <identchain relationid="rel-24">
        <mention id="litbank_15265.32" variable="f2" concept="face" />
        <mention id="litbank_15265.117" variable="f" concept="face" />
      </identchain>
      <identchain relationid="rel-25">
        <mention id="litbank_15265.37" variable="f" concept="flee-05" />
        <mention id="litbank_15265.41" variable="r2" concept="run-02" />
        <mention id="litbank_15265.56" variable="r" concept="run-02" />
        <implicitrole id="litbank_15265.57" parentvariable="c" parentconcept="cause-01" argument="ARG1" />
        <implicitrole id="litbank_15265.59" parentvariable="c2" parentconcept="cause-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-26">
        <mention id="litbank_15265.38" variable="o2" concept="oak" />
        <mention id="litbank_15265.40" variable="o" concept="oak" />
        <mention id="litbank_15265.53" variable="t" concept="tree" />
        <mention id="litbank_15265.97" variable="t" concept="tree" />
        <mention id="litbank_15265.99" variable="o" concept="oak" />
      </identchain>
      <identchain relationid="rel-27">
        <mention id="litbank_15265.38" variable="b" concept="beneath" />
        <mention id="litbank_15265.39" variable="t" concept="there" />
      </identchain>
      <identchain relationid="rel-28">
        <mention id="litbank_15265.39" variable="s" concept="sleep-01" />
        <implicitrole id="litbank_15265.40" parentvariable="a2" parentconcept="awake-03" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-29">
        <mention id="litbank_15265.40" variable="d" concept="date-entity" />
        <mention id="litbank_15265.54" variable="d2" concept="date-entity" />
      </identchain>
      <identchain relationid="rel-30">
        <mention id="litbank_15265.40" variable="s2" concept="sunshine" />
        <mention id="litbank_15265.54" variable="s3" concept="sunshine" />
      </identchain>
      <identchain relationid="rel-31">
        <mention id="litbank_15265.43" variable="v" concept="vision" />
        <mention id="litbank_15265.45" variable="i" concept="it" />
        <implicitrole id="litbank_15265.46" parentvariable="d" parentconcept="dream-01" argument="ARG1" />
        <mention id="litbank_15265.47" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-32">
        <mention id="litbank_15265.53" variable="m" concept="mischief" />
        <mention id="litbank_15265.56" variable="m" concept="mischief" />
        <mention id="litbank_15265.96" variable="m" concept="mischief" />
      </identchain>
      <identchain relationid="rel-33">
        <mention id="litbank_15265.62" variable="d" concept="dark-02" />
        <mention id="litbank_15265.68" variable="d" concept="dark" />
      </identchain>
      <identchain relationid="rel-34">
        <mention id="litbank_15265.72" variable="s" concept="state" />
        <mention id="litbank_15265.73" variable="t" concept="that" />
        <mention id="litbank_15265.75" variable="i" concept="it" />
        <implicitrole id="litbank_15265.76" parentvariable="b" parentconcept="be-located-at-91" argument="ARG1" />
        <mention id="litbank_15265.78" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-35">
        <mention id="litbank_15265.73" variable="b" concept="be-located-at-91" />
        <implicitrole id="litbank_15265.75" parentvariable="a" parentconcept="answer-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-36">
        <mention id="litbank_15265.76" variable="s" concept="sun" />
        <mention id="litbank_15265.79" variable="s" concept="sun" />
        <mention id="litbank_15265.80" variable="i" concept="it" />
        <mention id="litbank_15265.86" variable="s2" concept="sun" />
      </identchain>
      <identchain relationid="rel-37">
        <mention id="litbank_15265.83" variable="a2" concept="and" />
        <implicitrole id="litbank_15265.98" parentvariable="e" parentconcept="eat-01" argument="ARG1" />
        <implicitrole id="litbank_15265.99" parentvariable="e" parentconcept="eat-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-38">
        <mention id="litbank_15265.84" variable="h" concept="hand" />
        <mention id="litbank_15265.86" variable="h" concept="hand" />
        <mention id="litbank_15265.88" variable="h2" concept="hand" />
      </identchain>
      <identchain relationid="rel-39">
        <mention id="litbank_15265.86" variable="w2" concept="water" />
        <implicitrole id="litbank_15265.87" parentvariable="d" parentconcept="drink-01" argument="ARG1" />
        <mention id="litbank_15265.89" variable="w" concept="water" />
      </identchain>
      <identchain relationid="rel-40">
        <mention id="litbank_15265.89" variable="t2" concept="they" />
        <mention id="litbank_15265.90" variable="t" concept="they" />
        <mention id="litbank_15265.91" variable="w" concept="we" />
        <mention id="litbank_15265.94" variable="w" concept="we" />
        <mention id="litbank_15265.95" variable="t" concept="they" />
        <mention id="litbank_15265.99" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-41">
        <mention id="litbank_15265.91" variable="k" concept="know-02" />
        <implicitrole id="litbank_15265.93" parentvariable="r2" parentconcept="reckon-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-42">
        <mention id="litbank_15265.107" variable="p" concept="person" />
        <mention id="litbank_15265.108" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-43">
        <mention id="litbank_15265.113" variable="h" concept="hate-01" />
        <mention id="litbank_15265.115" variable="h" concept="hate-01" />
      </identchain>
      <identchain relationid="rel-44">
        <mention id="litbank_15265.114" variable="n" concept="near-02" />
        <mention id="litbank_15265.116" variable="n" concept="near-02" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
