<document>
  <sentences docid="litbank_1155">
    <amr id="litbank_1155.1" order="1" />
    <amr id="litbank_1155.2" order="2" />
    <amr id="litbank_1155.3" order="3" />
    <amr id="litbank_1155.4" order="4" />
    <amr id="litbank_1155.5" order="5" />
    <amr id="litbank_1155.6" order="6" />
    <amr id="litbank_1155.7" order="7" />
    <amr id="litbank_1155.8" order="8" />
    <amr id="litbank_1155.9" order="9" />
    <amr id="litbank_1155.10" order="10" />
    <amr id="litbank_1155.11" order="11" />
    <amr id="litbank_1155.12" order="12" />
    <amr id="litbank_1155.13" order="13" />
    <amr id="litbank_1155.14" order="14" />
    <amr id="litbank_1155.15" order="15" />
    <amr id="litbank_1155.16" order="16" />
    <amr id="litbank_1155.17" order="17" />
    <amr id="litbank_1155.18" order="18" />
    <amr id="litbank_1155.19" order="19" />
    <amr id="litbank_1155.20" order="20" />
    <amr id="litbank_1155.21" order="21" />
    <amr id="litbank_1155.22" order="22" />
    <amr id="litbank_1155.23" order="23" />
    <amr id="litbank_1155.24" order="24" />
    <amr id="litbank_1155.25" order="25" />
    <amr id="litbank_1155.26" order="26" />
    <amr id="litbank_1155.27" order="27" />
    <amr id="litbank_1155.28" order="28" />
    <amr id="litbank_1155.29" order="29" />
    <amr id="litbank_1155.30" order="30" />
    <amr id="litbank_1155.31" order="31" />
    <amr id="litbank_1155.32" order="32" />
    <amr id="litbank_1155.33" order="33" />
    <amr id="litbank_1155.34" order="34" />
    <amr id="litbank_1155.35" order="35" />
    <amr id="litbank_1155.36" order="36" />
    <amr id="litbank_1155.37" order="37" />
    <amr id="litbank_1155.38" order="38" />
    <amr id="litbank_1155.39" order="39" />
    <amr id="litbank_1155.40" order="40" />
    <amr id="litbank_1155.41" order="41" />
    <amr id="litbank_1155.42" order="42" />
    <amr id="litbank_1155.43" order="43" />
    <amr id="litbank_1155.44" order="44" />
    <amr id="litbank_1155.45" order="45" />
    <amr id="litbank_1155.46" order="46" />
    <amr id="litbank_1155.47" order="47" />
    <amr id="litbank_1155.48" order="48" />
    <amr id="litbank_1155.49" order="49" />
    <amr id="litbank_1155.50" order="50" />
    <amr id="litbank_1155.51" order="51" />
    <amr id="litbank_1155.52" order="52" />
    <amr id="litbank_1155.53" order="53" />
    <amr id="litbank_1155.54" order="54" />
    <amr id="litbank_1155.55" order="55" />
    <amr id="litbank_1155.56" order="56" />
    <amr id="litbank_1155.57" order="57" />
    <amr id="litbank_1155.58" order="58" />
    <amr id="litbank_1155.59" order="59" />
    <amr id="litbank_1155.60" order="60" />
    <amr id="litbank_1155.61" order="61" />
    <amr id="litbank_1155.62" order="62" />
    <amr id="litbank_1155.63" order="63" />
    <amr id="litbank_1155.64" order="64" />
    <amr id="litbank_1155.65" order="65" />
    <amr id="litbank_1155.66" order="66" />
    <amr id="litbank_1155.67" order="67" />
    <amr id="litbank_1155.68" order="68" />
    <amr id="litbank_1155.69" order="69" />
    <amr id="litbank_1155.70" order="70" />
    <amr id="litbank_1155.71" order="71" />
    <amr id="litbank_1155.72" order="72" />
    <amr id="litbank_1155.73" order="73" />
    <amr id="litbank_1155.74" order="74" />
    <amr id="litbank_1155.75" order="75" />
    <amr id="litbank_1155.76" order="76" />
    <amr id="litbank_1155.77" order="77" />
    <amr id="litbank_1155.78" order="78" />
    <amr id="litbank_1155.79" order="79" />
    <amr id="litbank_1155.80" order="80" />
    <amr id="litbank_1155.81" order="81" />
    <amr id="litbank_1155.82" order="82" />
    <amr id="litbank_1155.83" order="83" />
    <amr id="litbank_1155.84" order="84" />
    <amr id="litbank_1155.85" order="85" />
    <amr id="litbank_1155.86" order="86" />
    <amr id="litbank_1155.87" order="87" />
    <amr id="litbank_1155.88" order="88" />
    <amr id="litbank_1155.89" order="89" />
    <amr id="litbank_1155.90" order="90" />
    <amr id="litbank_1155.91" order="91" />
    <amr id="litbank_1155.92" order="92" />
    <amr id="litbank_1155.93" order="93" />
    <amr id="litbank_1155.94" order="94" />
    <amr id="litbank_1155.95" order="95" />
    <amr id="litbank_1155.96" order="96" />
    <amr id="litbank_1155.97" order="97" />
    <amr id="litbank_1155.98" order="98" />
    <amr id="litbank_1155.99" order="99" />
    <amr id="litbank_1155.100" order="100" />
    <amr id="litbank_1155.101" order="101" />
    <amr id="litbank_1155.102" order="102" />
    <amr id="litbank_1155.103" order="103" />
    <amr id="litbank_1155.104" order="104" />
    <amr id="litbank_1155.105" order="105" />
    <amr id="litbank_1155.106" order="106" />
    <amr id="litbank_1155.107" order="107" />
    <amr id="litbank_1155.108" order="108" />
    <amr id="litbank_1155.109" order="109" />
    <amr id="litbank_1155.110" order="110" />
    <amr id="litbank_1155.111" order="111" />
    <amr id="litbank_1155.112" order="112" />
    <amr id="litbank_1155.113" order="113" />
    <amr id="litbank_1155.114" order="114" />
    <amr id="litbank_1155.115" order="115" />
    <amr id="litbank_1155.116" order="116" />
    <amr id="litbank_1155.117" order="117" />
    <amr id="litbank_1155.118" order="118" />
    <amr id="litbank_1155.119" order="119" />
    <amr id="litbank_1155.120" order="120" />
    <amr id="litbank_1155.121" order="121" />
    <amr id="litbank_1155.122" order="122" />
    <amr id="litbank_1155.123" order="123" />
    <amr id="litbank_1155.124" order="124" />
    <amr id="litbank_1155.125" order="125" />
    <amr id="litbank_1155.126" order="126" />
    <amr id="litbank_1155.127" order="127" />
    <amr id="litbank_1155.128" order="128" />
    <amr id="litbank_1155.129" order="129" />
    <amr id="litbank_1155.130" order="130" />
    <amr id="litbank_1155.131" order="131" />
    <amr id="litbank_1155.132" order="132" />
    <amr id="litbank_1155.133" order="133" />
    <amr id="litbank_1155.134" order="134" />
    <amr id="litbank_1155.135" order="135" />
    <amr id="litbank_1155.136" order="136" />
    <amr id="litbank_1155.137" order="137" />
    <amr id="litbank_1155.138" order="138" />
    <amr id="litbank_1155.139" order="139" />
    <amr id="litbank_1155.140" order="140" />
    <amr id="litbank_1155.141" order="141" />
    <amr id="litbank_1155.142" order="142" />
    <amr id="litbank_1155.143" order="143" />
    <amr id="litbank_1155.144" order="144" />
    <amr id="litbank_1155.145" order="145" />
    <amr id="litbank_1155.146" order="146" />
    <amr id="litbank_1155.147" order="147" />
    <amr id="litbank_1155.148" order="148" />
    <amr id="litbank_1155.149" order="149" />
    <amr id="litbank_1155.150" order="150" />
    <amr id="litbank_1155.151" order="151" />
    <amr id="litbank_1155.152" order="152" />
    <amr id="litbank_1155.153" order="153" />
    <amr id="litbank_1155.154" order="154" />
    <amr id="litbank_1155.155" order="155" />
    <amr id="litbank_1155.156" order="156" />
    <amr id="litbank_1155.157" order="157" />
    <amr id="litbank_1155.158" order="158" />
    <amr id="litbank_1155.159" order="159" />
    <amr id="litbank_1155.160" order="160" />
    <amr id="litbank_1155.161" order="161" />
    <amr id="litbank_1155.162" order="162" />
    <amr id="litbank_1155.163" order="163" />
    <amr id="litbank_1155.164" order="164" />
    <amr id="litbank_1155.165" order="165" />
    <amr id="litbank_1155.166" order="166" />
    <amr id="litbank_1155.167" order="167" />
    <amr id="litbank_1155.168" order="168" />
    <amr id="litbank_1155.169" order="169" />
    <amr id="litbank_1155.170" order="170" />
    <amr id="litbank_1155.171" order="171" />
    <amr id="litbank_1155.172" order="172" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="litbank_1155.2" variable="s2" concept="ship" />
        <mention id="litbank_1155.63" variable="i" concept="island" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="litbank_1155.3" variable="c" concept="child" />
        <mention id="litbank_1155.4" variable="p5" concept="person" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="litbank_1155.5" variable="g" concept="girl" />
        <mention id="litbank_1155.6" variable="s" concept="she" />
        <mention id="litbank_1155.7" variable="s2" concept="she" />
        <mention id="litbank_1155.8" variable="y" concept="you" />
        <mention id="litbank_1155.9" variable="s" concept="she" />
        <mention id="litbank_1155.10" variable="s" concept="she" />
        <mention id="litbank_1155.11" variable="s" concept="she" />
        <mention id="litbank_1155.15" variable="s" concept="she" />
        <mention id="litbank_1155.18" variable="s2" concept="she" />
        <mention id="litbank_1155.20" variable="s" concept="she" />
        <mention id="litbank_1155.21" variable="s2" concept="she" />
        <mention id="litbank_1155.24" variable="y" concept="you" />
        <mention id="litbank_1155.27" variable="g" concept="girl" />
        <mention id="litbank_1155.28" variable="i" concept="i" />
        <implicitrole id="litbank_1155.28" parentvariable="a" parentconcept="ask-01" argument="ARG2" />
        <mention id="litbank_1155.29" variable="i" concept="i" />
        <mention id="litbank_1155.30" variable="y" concept="you" />
        <mention id="litbank_1155.31" variable="y" concept="you" />
        <mention id="litbank_1155.38" variable="y" concept="you" />
        <mention id="litbank_1155.40" variable="y" concept="you" />
        <mention id="litbank_1155.40" variable="y2" concept="you" />
        <mention id="litbank_1155.41" variable="y" concept="you" />
        <mention id="litbank_1155.42" variable="g" concept="girl" />
        <mention id="litbank_1155.43" variable="y" concept="you" />
        <implicitrole id="litbank_1155.44" parentvariable="r" parentconcept="risk-01" argument="ARG0" />
        <mention id="litbank_1155.47" variable="y" concept="you" />
        <mention id="litbank_1155.48" variable="g" concept="girl" />
        <mention id="litbank_1155.49" variable="i" concept="i" />
        <mention id="litbank_1155.50" variable="i" concept="i" />
        <mention id="litbank_1155.51" variable="i" concept="i" />
        <mention id="litbank_1155.52" variable="y" concept="you" />
        <mention id="litbank_1155.54" variable="y" concept="you" />
        <mention id="litbank_1155.55" variable="y" concept="you" />
        <implicitrole id="litbank_1155.56" parentvariable="c" parentconcept="clear-06" argument="ARG2" />
        <mention id="litbank_1155.58" variable="y" concept="you" />
        <mention id="litbank_1155.59" variable="s" concept="she" />
        <mention id="litbank_1155.61" variable="y" concept="you" />
        <mention id="litbank_1155.62" variable="s" concept="she" />
        <mention id="litbank_1155.64" variable="g2" concept="girl" />
        <implicitrole id="litbank_1155.64" parentvariable="c" parentconcept="command-02" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="litbank_1155.7" variable="e" concept="eye" />
        <mention id="litbank_1155.20" variable="e" concept="eye" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="litbank_1155.8" variable="i" concept="i" />
        <mention id="litbank_1155.9" variable="m2" concept="man" />
        <mention id="litbank_1155.10" variable="p" concept="person" />
        <mention id="litbank_1155.11" variable="h2" concept="he" />
        <mention id="litbank_1155.12" variable="h" concept="he" />
        <mention id="litbank_1155.13" variable="h" concept="he" />
        <mention id="litbank_1155.14" variable="h2" concept="he" />
        <mention id="litbank_1155.15" variable="h" concept="he" />
        <mention id="litbank_1155.16" variable="h" concept="he" />
        <mention id="litbank_1155.17" variable="h" concept="he" />
        <mention id="litbank_1155.18" variable="h" concept="he" />
        <mention id="litbank_1155.20" variable="h" concept="he" />
        <implicitrole id="litbank_1155.20" parentvariable="i" parentconcept="inquire-01" argument="ARG2" />
        <mention id="litbank_1155.21" variable="h" concept="he" />
        <mention id="litbank_1155.22" variable="h" concept="he" />
        <implicitrole id="litbank_1155.22" parentvariable="m" parentconcept="mutter-01" argument="ARG0" />
        <mention id="litbank_1155.24" variable="h" concept="he" />
        <mention id="litbank_1155.28" variable="y" concept="you" />
        <implicitrole id="litbank_1155.30" parentvariable="o" parentconcept="offend-01" argument="ARG0" />
        <mention id="litbank_1155.32" variable="i" concept="i" />
        <mention id="litbank_1155.35" variable="h" concept="he" />
        <mention id="litbank_1155.36" variable="i" concept="i" />
        <mention id="litbank_1155.40" variable="i" concept="i" />
        <implicitrole id="litbank_1155.41" parentvariable="t" parentconcept="take-01" argument="ARG2" />
        <mention id="litbank_1155.43" variable="i" concept="i" />
        <mention id="litbank_1155.44" variable="i" concept="i" />
        <mention id="litbank_1155.45" variable="i" concept="i" />
        <implicitrole id="litbank_1155.50" parentvariable="c" parentconcept="choose-01" argument="ARG0" />
        <mention id="litbank_1155.53" variable="i" concept="i" />
        <mention id="litbank_1155.54" variable="i" concept="i" />
        <mention id="litbank_1155.58" variable="i" concept="i" />
        <mention id="litbank_1155.59" variable="h" concept="he" />
        <mention id="litbank_1155.61" variable="h" concept="he" />
        <mention id="litbank_1155.62" variable="h2" concept="he" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="litbank_1155.9" variable="v" concept="voice" />
        <mention id="litbank_1155.35" variable="v" concept="voice" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="litbank_1155.22" variable="i" concept="it" />
        <mention id="litbank_1155.23" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="litbank_1155.24" variable="c" concept="country" />
        <mention id="litbank_1155.55" variable="c" concept="country" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="litbank_1155.32" variable="o2" concept="obligate-01" />
        <implicitrole id="litbank_1155.33" parentvariable="c" parentconcept="cause-01" argument="ARG1" />
        <implicitrole id="litbank_1155.34" parentvariable="c" parentconcept="cause-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="litbank_1155.36" variable="p" concept="paper" />
        <mention id="litbank_1155.36" variable="p2" concept="paper" />
        <mention id="litbank_1155.37" variable="t" concept="they" />
        <mention id="litbank_1155.39" variable="p" concept="paper" />
        <mention id="litbank_1155.40" variable="t" concept="they" />
        <mention id="litbank_1155.41" variable="t2" concept="they" />
        <mention id="litbank_1155.51" variable="t" concept="they" />
        <mention id="litbank_1155.55" variable="p" concept="packet" />
        <mention id="litbank_1155.62" variable="p" concept="packet" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="litbank_1155.37" variable="w" concept="war" />
        <mention id="litbank_1155.129" variable="w" concept="war" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="litbank_1155.41" variable="t" concept="take-01" />
        <mention id="litbank_1155.47" variable="i" concept="it" />
        <mention id="litbank_1155.49" variable="i2" concept="it" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="litbank_1155.42" variable="h2" concept="hand" />
        <mention id="litbank_1155.59" variable="h2" concept="hand" />
        <mention id="litbank_1155.62" variable="h" concept="hand" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="litbank_1155.44" variable="f" concept="follow-01" />
        <mention id="litbank_1155.46" variable="s" concept="so" />
      </identchain>
      <identchain relationid="rel-14">
        <mention id="litbank_1155.55" variable="e" concept="embassy" />
        <implicitrole id="litbank_1155.55" parentvariable="h2" parentconcept="have-org-role-91" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-15">
        <mention id="litbank_1155.55" variable="a" concept="and" />
        <mention id="litbank_1155.56" variable="t" concept="that" />
        <implicitrole id="litbank_1155.57" parentvariable="c" parentconcept="clear-06" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-16">
        <mention id="litbank_1155.67" variable="p" concept="person" />
        <mention id="litbank_1155.67" variable="t" concept="thing" />
        <mention id="litbank_1155.72" variable="m" concept="man" />
        <mention id="litbank_1155.73" variable="y" concept="you" />
        <mention id="litbank_1155.74" variable="y" concept="you" />
        <mention id="litbank_1155.78" variable="p" concept="person" />
        <mention id="litbank_1155.79" variable="h" concept="he" />
        <mention id="litbank_1155.81" variable="p" concept="person" />
        <mention id="litbank_1155.82" variable="p" concept="person" />
        <implicitrole id="litbank_1155.83" parentvariable="r" parentconcept="roll-01" argument="ARG1" />
        <mention id="litbank_1155.84" variable="y" concept="you" />
        <mention id="litbank_1155.85" variable="y" concept="you" />
        <mention id="litbank_1155.86" variable="p" concept="person" />
        <mention id="litbank_1155.87" variable="i" concept="i" />
        <mention id="litbank_1155.90" variable="i" concept="i" />
        <mention id="litbank_1155.93" variable="y" concept="you" />
        <mention id="litbank_1155.94" variable="p" concept="person" />
        <implicitrole id="litbank_1155.97" parentvariable="s" parentconcept="spend-01" argument="ARG0" />
        <mention id="litbank_1155.98" variable="p" concept="person" />
        <mention id="litbank_1155.101" variable="c3" concept="child" />
        <mention id="litbank_1155.108" variable="p2" concept="person" />
        <mention id="litbank_1155.109" variable="i" concept="i" />
        <mention id="litbank_1155.112" variable="p" concept="person" />
        <mention id="litbank_1155.115" variable="p" concept="person" />
        <mention id="litbank_1155.116" variable="h2" concept="he" />
        <mention id="litbank_1155.117" variable="h" concept="he" />
        <mention id="litbank_1155.118" variable="h" concept="he" />
        <mention id="litbank_1155.124" variable="p" concept="person" />
        <mention id="litbank_1155.125" variable="i" concept="i" />
        <mention id="litbank_1155.144" variable="p2" concept="person" />
        <mention id="litbank_1155.144" variable="p3" concept="person" />
        <implicitrole id="litbank_1155.145" parentvariable="s" parentconcept="see-01" argument="ARG1" />
        <implicitrole id="litbank_1155.146" parentvariable="m" parentconcept="meet-03" argument="ARG1" />
        <mention id="litbank_1155.147" variable="p2" concept="person" />
        <mention id="litbank_1155.153" variable="p" concept="person" />
        <mention id="litbank_1155.162" variable="y" concept="you" />
        <mention id="litbank_1155.163" variable="p" concept="person" />
        <implicitrole id="litbank_1155.163" parentvariable="p2" parentconcept="promote-01" argument="ARG1" />
        <mention id="litbank_1155.164" variable="i" concept="i" />
        <mention id="litbank_1155.165" variable="i" concept="i" />
        <mention id="litbank_1155.166" variable="i" concept="i" />
        <implicitrole id="litbank_1155.166" parentvariable="t" parentconcept="tell-01" argument="ARG0" />
        <mention id="litbank_1155.167" variable="i" concept="i" />
        <mention id="litbank_1155.169" variable="i" concept="i" />
        <mention id="litbank_1155.170" variable="i" concept="i" />
        <mention id="litbank_1155.171" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-17">
        <implicitrole id="litbank_1155.67" parentvariable="s" parentconcept="say-01" argument="ARG0" />
        <mention id="litbank_1155.68" variable="p" concept="person" />
        <mention id="litbank_1155.68" variable="b" concept="bean" />
        <mention id="litbank_1155.72" variable="y2" concept="you" />
        <mention id="litbank_1155.74" variable="i" concept="i" />
        <mention id="litbank_1155.77" variable="g" concept="girl" />
        <mention id="litbank_1155.79" variable="p" concept="person" />
        <mention id="litbank_1155.80" variable="s" concept="she" />
        <implicitrole id="litbank_1155.81" parentvariable="s" parentconcept="say-01" argument="ARG0" />
        <mention id="litbank_1155.84" variable="p3" concept="person" />
        <mention id="litbank_1155.91" variable="p" concept="person" />
        <mention id="litbank_1155.96" variable="p" concept="person" />
        <implicitrole id="litbank_1155.98" parentvariable="s" parentconcept="say-01" argument="ARG0" />
        <mention id="litbank_1155.99" variable="t" concept="thing" />
        <mention id="litbank_1155.101" variable="p" concept="person" />
        <mention id="litbank_1155.101" variable="y" concept="you" />
        <mention id="litbank_1155.104" variable="p" concept="person" />
        <mention id="litbank_1155.110" variable="y" concept="you" />
        <mention id="litbank_1155.111" variable="p2" concept="person" />
        <mention id="litbank_1155.113" variable="p" concept="person" />
        <mention id="litbank_1155.114" variable="s" concept="she" />
        <mention id="litbank_1155.115" variable="s2" concept="she" />
        <mention id="litbank_1155.120" variable="p" concept="person" />
        <mention id="litbank_1155.121" variable="s" concept="she" />
        <mention id="litbank_1155.122" variable="s" concept="she" />
        <mention id="litbank_1155.123" variable="p2" concept="person" />
        <mention id="litbank_1155.125" variable="y" concept="you" />
        <mention id="litbank_1155.127" variable="p" concept="person" />
        <mention id="litbank_1155.128" variable="p" concept="person" />
        <mention id="litbank_1155.129" variable="p" concept="person" />
        <implicitrole id="litbank_1155.130" parentvariable="w" parentconcept="wash-01" argument="ARG0" />
        <implicitrole id="litbank_1155.131" parentvariable="d" parentconcept="dry-02" argument="ARG0" />
        <implicitrole id="litbank_1155.132" parentvariable="p" parentconcept="promote-01" argument="ARG1" />
        <implicitrole id="litbank_1155.133" parentvariable="p" parentconcept="promote-01" argument="ARG1" />
        <implicitrole id="litbank_1155.134" parentvariable="p" parentconcept="promote-01" argument="ARG1" />
        <implicitrole id="litbank_1155.135" parentvariable="p" parentconcept="promote-01" argument="ARG1" />
        <mention id="litbank_1155.136" variable="i" concept="i" />
        <mention id="litbank_1155.140" variable="w" concept="wardmaid" />
        <mention id="litbank_1155.144" variable="i" concept="i" />
        <mention id="litbank_1155.145" variable="i" concept="i" />
        <implicitrole id="litbank_1155.146" parentvariable="m" parentconcept="meet-03" argument="ARG0" />
        <implicitrole id="litbank_1155.147" parentvariable="r" parentconcept="reprove-01" argument="ARG1" />
        <implicitrole id="litbank_1155.147" parentvariable="v" parentconcept="visit-01" argument="ARG0" />
        <implicitrole id="litbank_1155.148" parentvariable="r" parentconcept="resume-01" argument="ARG0" />
        <implicitrole id="litbank_1155.149" parentvariable="l" parentconcept="leave-11" argument="ARG0" />
        <mention id="litbank_1155.150" variable="p" concept="person" />
        <mention id="litbank_1155.155" variable="p" concept="person" />
        <mention id="litbank_1155.156" variable="i" concept="i" />
        <mention id="litbank_1155.157" variable="i" concept="i" />
        <mention id="litbank_1155.159" variable="i2" concept="i" />
        <mention id="litbank_1155.160" variable="i" concept="i" />
        <mention id="litbank_1155.161" variable="i" concept="i" />
        <mention id="litbank_1155.164" variable="y" concept="you" />
        <mention id="litbank_1155.166" variable="y" concept="you" />
      </identchain>
      <identchain relationid="rel-18">
        <mention id="litbank_1155.69" variable="p" concept="person" />
        <mention id="litbank_1155.71" variable="t2" concept="they" />
        <mention id="litbank_1155.75" variable="w" concept="we" />
        <mention id="litbank_1155.76" variable="w" concept="we" />
        <mention id="litbank_1155.77" variable="t" concept="they" />
        <mention id="litbank_1155.78" variable="w" concept="we" />
        <mention id="litbank_1155.102" variable="w" concept="we" />
        <mention id="litbank_1155.105" variable="t" concept="they" />
        <mention id="litbank_1155.119" variable="t" concept="they" />
        <mention id="litbank_1155.124" variable="w" concept="we" />
      </identchain>
      <identchain relationid="rel-19">
        <mention id="litbank_1155.69" variable="e2" concept="exit" />
        <mention id="litbank_1155.75" variable="g2" concept="gangway" />
        <mention id="litbank_1155.76" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-20">
        <mention id="litbank_1155.69" variable="b" concept="block-01" />
        <mention id="litbank_1155.75" variable="b2" concept="block-01" />
      </identchain>
      <identchain relationid="rel-21">
        <mention id="litbank_1155.84" variable="p2" concept="person" />
        <mention id="litbank_1155.88" variable="c" concept="cat" />
        <mention id="litbank_1155.89" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-22">
        <mention id="litbank_1155.84" variable="p" concept="persuade-01" />
        <implicitrole id="litbank_1155.85" parentvariable="r" parentconcept="remember-01" argument="ARG1" />
        <implicitrole id="litbank_1155.88" parentvariable="f" parentconcept="find-out-03" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-23">
        <mention id="litbank_1155.90" variable="h" concept="hospital" />
        <mention id="litbank_1155.125" variable="h" concept="hospital" />
        <mention id="litbank_1155.129" variable="h2" concept="hospital" />
        <mention id="litbank_1155.149" variable="h" concept="hospital" />
      </identchain>
      <identchain relationid="rel-24">
        <mention id="litbank_1155.96" variable="g" concept="gratuity" />
        <implicitrole id="litbank_1155.97" parentvariable="s" parentconcept="spend-01" argument="ARG3" />
      </identchain>
      <identchain relationid="rel-25">
        <mention id="litbank_1155.102" variable="c" concept="city" />
        <mention id="litbank_1155.102" variable="h" concept="here" />
        <implicitrole id="litbank_1155.104" parentvariable="l" parentconcept="lead-01" argument="ARG4" />
        <mention id="litbank_1155.105" variable="p" concept="place" />
        <mention id="litbank_1155.119" variable="t2" concept="there" />
      </identchain>
      <identchain relationid="rel-26">
        <mention id="litbank_1155.107" variable="i2" concept="it" />
        <implicitrole id="litbank_1155.108" parentvariable="r" parentconcept="resemble-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-27">
        <mention id="litbank_1155.113" variable="t2" concept="toast" />
        <mention id="litbank_1155.127" variable="t" concept="toast" />
      </identchain>
      <identchain relationid="rel-28">
        <mention id="litbank_1155.114" variable="t" concept="tea" />
        <mention id="litbank_1155.123" variable="t" concept="tea" />
      </identchain>
      <identchain relationid="rel-29">
        <mention id="litbank_1155.130" variable="p" concept="plate" />
        <mention id="litbank_1155.131" variable="p2" concept="plate" />
      </identchain>
      <identchain relationid="rel-30">
        <mention id="litbank_1155.134" variable="a" concept="and" />
        <mention id="litbank_1155.142" variable="a" concept="and" />
      </identchain>
      <identchain relationid="rel-31">
        <mention id="litbank_1155.137" variable="c2" concept="career" />
        <mention id="litbank_1155.156" variable="c" concept="career" />
        <mention id="litbank_1155.159" variable="c3" concept="career" />
      </identchain>
      <identchain relationid="rel-32">
        <mention id="litbank_1155.138" variable="e" concept="eat-01" />
        <implicitrole id="litbank_1155.140" parentvariable="b" parentconcept="blame-01" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-33">
        <mention id="litbank_1155.150" variable="p2" concept="person" />
        <mention id="litbank_1155.151" variable="t" concept="thing" />
        <mention id="litbank_1155.152" variable="h2" concept="he" />
        <mention id="litbank_1155.153" variable="t" concept="that" />
        <mention id="litbank_1155.155" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-34">
        <mention id="litbank_1155.150" variable="d" concept="drive-01" />
        <mention id="litbank_1155.156" variable="t" concept="that" />
      </identchain>
      <identchain relationid="rel-35">
        <mention id="litbank_1155.154" variable="g" concept="government-organization" />
        <mention id="litbank_1155.154" variable="g2" concept="government-organization" />
      </identchain>
      <identchain relationid="rel-36">
        <mention id="litbank_1155.157" variable="o" concept="office" />
        <mention id="litbank_1155.160" variable="o" concept="office" />
      </identchain>
      <identchain relationid="rel-37">
        <mention id="litbank_1155.159" variable="e" concept="event" />
        <mention id="litbank_1155.166" variable="e" concept="event" />
      </identchain>
      <identchain relationid="rel-38">
        <mention id="litbank_1155.160" variable="c3" concept="comb-01" />
        <mention id="litbank_1155.161" variable="t" concept="then" />
      </identchain>
      <identchain relationid="rel-39">
        <mention id="litbank_1155.165" variable="w" concept="world-region" />
        <mention id="litbank_1155.165" variable="t3" concept="there" />
      </identchain>
      <identchain relationid="rel-40">
        <mention id="litbank_1155.168" variable="j" concept="job" />
        <mention id="litbank_1155.169" variable="t2" concept="they" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
