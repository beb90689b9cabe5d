<document>
  <sentences docid="litbank_4300">
    <amr id="litbank_4300.1" order="1" />
    <amr id="litbank_4300.2" order="2" />
    <amr id="litbank_4300.3" order="3" />
    <amr id="litbank_4300.4" order="4" />
    <amr id="litbank_4300.5" order="5" />
    <amr id="litbank_4300.6" order="6" />
    <amr id="litbank_4300.7" order="7" />
    <amr id="litbank_4300.8" order="8" />
    <amr id="litbank_4300.9" order="9" />
    <amr id="litbank_4300.10" order="10" />
    <amr id="litbank_4300.11" order="11" />
    <amr id="litbank_4300.12" order="12" />
    <amr id="litbank_4300.13" order="13" />
    <amr id="litbank_4300.14" order="14" />
    <amr id="litbank_4300.15" order="15" />
    <amr id="litbank_4300.16" order="16" />
    <amr id="litbank_4300.17" order="17" />
    <amr id="litbank_4300.18" order="18" />
    <amr id="litbank_4300.19" order="19" />
    <amr id="litbank_4300.20" order="20" />
    <amr id="litbank_4300.21" order="21" />
    <amr id="litbank_4300.22" order="22" />
    <amr id="litbank_4300.23" order="23" />
    <amr id="litbank_4300.24" order="24" />
    <amr id="litbank_4300.25" order="25" />
    <amr id="litbank_4300.26" order="26" />
    <amr id="litbank_4300.27" order="27" />
    <amr id="litbank_4300.28" order="28" />
    <amr id="litbank_4300.29" order="29" />
    <amr id="litbank_4300.30" order="30" />
    <amr id="litbank_4300.31" order="31" />
    <amr id="litbank_4300.32" order="32" />
    <amr id="litbank_4300.33" order="33" />
    <amr id="litbank_4300.34" order="34" />
    <amr id="litbank_4300.35" order="35" />
    <amr id="litbank_4300.36" order="36" />
    <amr id="litbank_4300.37" order="37" />
    <amr id="litbank_4300.38" order="38" />
    <amr id="litbank_4300.39" order="39" />
    <amr id="litbank_4300.40" order="40" />
    <amr id="litbank_4300.41" order="41" />
    <amr id="litbank_4300.42" order="42" />
    <amr id="litbank_4300.43" order="43" />
    <amr id="litbank_4300.44" order="44" />
    <amr id="litbank_4300.45" order="45" />
    <amr id="litbank_4300.46" order="46" />
    <amr id="litbank_4300.47" order="47" />
    <amr id="litbank_4300.48" order="48" />
    <amr id="litbank_4300.49" order="49" />
    <amr id="litbank_4300.50" order="50" />
    <amr id="litbank_4300.51" order="51" />
    <amr id="litbank_4300.52" order="52" />
    <amr id="litbank_4300.53" order="53" />
    <amr id="litbank_4300.54" order="54" />
    <amr id="litbank_4300.55" order="55" />
    <amr id="litbank_4300.56" order="56" />
    <amr id="litbank_4300.57" order="57" />
    <amr id="litbank_4300.58" order="58" />
    <amr id="litbank_4300.59" order="59" />
    <amr id="litbank_4300.60" order="60" />
    <amr id="litbank_4300.61" order="61" />
    <amr id="litbank_4300.62" order="62" />
    <amr id="litbank_4300.63" order="63" />
    <amr id="litbank_4300.64" order="64" />
    <amr id="litbank_4300.65" order="65" />
    <amr id="litbank_4300.66" order="66" />
    <amr id="litbank_4300.67" order="67" />
    <amr id="litbank_4300.68" order="68" />
    <amr id="litbank_4300.69" order="69" />
    <amr id="litbank_4300.70" order="70" />
    <amr id="litbank_4300.71" order="71" />
    <amr id="litbank_4300.72" order="72" />
    <amr id="litbank_4300.73" order="73" />
    <amr id="litbank_4300.74" order="74" />
    <amr id="litbank_4300.75" order="75" />
    <amr id="litbank_4300.76" order="76" />
    <amr id="litbank_4300.77" order="77" />
    <amr id="litbank_4300.78" order="78" />
    <amr id="litbank_4300.79" order="79" />
    <amr id="litbank_4300.80" order="80" />
    <amr id="litbank_4300.81" order="81" />
    <amr id="litbank_4300.82" order="82" />
    <amr id="litbank_4300.83" order="83" />
    <amr id="litbank_4300.84" order="84" />
    <amr id="litbank_4300.85" order="85" />
    <amr id="litbank_4300.86" order="86" />
    <amr id="litbank_4300.87" order="87" />
    <amr id="litbank_4300.88" order="88" />
    <amr id="litbank_4300.89" order="89" />
    <amr id="litbank_4300.90" order="90" />
    <amr id="litbank_4300.91" order="91" />
    <amr id="litbank_4300.92" order="92" />
    <amr id="litbank_4300.93" order="93" />
    <amr id="litbank_4300.94" order="94" />
    <amr id="litbank_4300.95" order="95" />
    <amr id="litbank_4300.96" order="96" />
    <amr id="litbank_4300.97" order="97" />
    <amr id="litbank_4300.98" order="98" />
    <amr id="litbank_4300.99" order="99" />
    <amr id="litbank_4300.100" order="100" />
    <amr id="litbank_4300.101" order="101" />
    <amr id="litbank_4300.102" order="102" />
    <amr id="litbank_4300.103" order="103" />
    <amr id="litbank_4300.104" order="104" />
    <amr id="litbank_4300.105" order="105" />
    <amr id="litbank_4300.106" order="106" />
    <amr id="litbank_4300.107" order="107" />
    <amr id="litbank_4300.108" order="108" />
    <amr id="litbank_4300.109" order="109" />
    <amr id="litbank_4300.110" order="110" />
    <amr id="litbank_4300.111" order="111" />
    <amr id="litbank_4300.112" order="112" />
    <amr id="litbank_4300.113" order="113" />
    <amr id="litbank_4300.114" order="114" />
    <amr id="litbank_4300.115" order="115" />
    <amr id="litbank_4300.116" order="116" />
    <amr id="litbank_4300.117" order="117" />
    <amr id="litbank_4300.118" order="118" />
    <amr id="litbank_4300.119" order="119" />
    <amr id="litbank_4300.120" order="120" />
    <amr id="litbank_4300.121" order="121" />
    <amr id="litbank_4300.122" order="122" />
    <amr id="litbank_4300.123" order="123" />
    <amr id="litbank_4300.124" order="124" />
    <amr id="litbank_4300.125" order="125" />
    <amr id="litbank_4300.126" order="126" />
    <amr id="litbank_4300.127" order="127" />
    <amr id="litbank_4300.128" order="128" />
    <amr id="litbank_4300.129" order="129" />
    <amr id="litbank_4300.130" order="130" />
    <amr id="litbank_4300.131" order="131" />
    <amr id="litbank_4300.132" order="132" />
    <amr id="litbank_4300.133" order="133" />
    <amr id="litbank_4300.134" order="134" />
    <amr id="litbank_4300.135" order="135" />
    <amr id="litbank_4300.136" order="136" />
    <amr id="litbank_4300.137" order="137" />
    <amr id="litbank_4300.138" order="138" />
    <amr id="litbank_4300.139" order="139" />
    <amr id="litbank_4300.140" order="140" />
    <amr id="litbank_4300.141" order="141" />
    <amr id="litbank_4300.142" order="142" />
    <amr id="litbank_4300.143" order="143" />
    <amr id="litbank_4300.144" order="144" />
    <amr id="litbank_4300.145" order="145" />
    <amr id="litbank_4300.146" order="146" />
    <amr id="litbank_4300.147" order="147" />
    <amr id="litbank_4300.148" order="148" />
    <amr id="litbank_4300.149" order="149" />
    <amr id="litbank_4300.150" order="150" />
    <amr id="litbank_4300.151" order="151" />
    <amr id="litbank_4300.152" order="152" />
    <amr id="litbank_4300.153" order="153" />
    <amr id="litbank_4300.154" order="154" />
    <amr id="litbank_4300.155" order="155" />
    <amr id="litbank_4300.156" order="156" />
    <amr id="litbank_4300.157" order="157" />
    <amr id="litbank_4300.158" order="158" />
    <amr id="litbank_4300.159" order="159" />
    <amr id="litbank_4300.160" order="160" />
    <amr id="litbank_4300.161" order="161" />
    <amr id="litbank_4300.162" order="162" />
    <amr id="litbank_4300.163" order="163" />
    <amr id="litbank_4300.164" order="164" />
    <amr id="litbank_4300.165" order="165" />
    <amr id="litbank_4300.166" order="166" />
    <amr id="litbank_4300.167" order="167" />
    <amr id="litbank_4300.168" order="168" />
    <amr id="litbank_4300.169" order="169" />
    <amr id="litbank_4300.170" order="170" />
    <amr id="litbank_4300.171" order="171" />
    <amr id="litbank_4300.172" order="172" />
    <amr id="litbank_4300.173" order="173" />
    <amr id="litbank_4300.174" order="174" />
    <amr id="litbank_4300.175" order="175" />
    <amr id="litbank_4300.176" order="176" />
    <amr id="litbank_4300.177" order="177" />
    <amr id="litbank_4300.178" order="178" />
    <amr id="litbank_4300.179" order="179" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="litbank_4300.1" variable="a" concept="animal" />
        <mention id="litbank_4300.2" variable="h" concept="he" />
        <mention id="litbank_4300.3" variable="h2" concept="he" />
        <mention id="litbank_4300.4" variable="h" concept="he" />
        <mention id="litbank_4300.6" variable="h" concept="he" />
        <mention id="litbank_4300.7" variable="h" concept="he" />
        <mention id="litbank_4300.8" variable="h" concept="he" />
        <mention id="litbank_4300.10" variable="p2" concept="person" />
        <mention id="litbank_4300.12" variable="h" concept="he" />
        <mention id="litbank_4300.13" variable="h" concept="he" />
        <mention id="litbank_4300.19" variable="h" concept="he" />
        <mention id="litbank_4300.22" variable="h" concept="he" />
        <mention id="litbank_4300.25" variable="h" concept="he" />
        <mention id="litbank_4300.26" variable="a" concept="and" />
        <mention id="litbank_4300.27" variable="h" concept="he" />
        <mention id="litbank_4300.29" variable="h" concept="he" />
        <mention id="litbank_4300.31" variable="h" concept="he" />
        <mention id="litbank_4300.32" variable="h" concept="he" />
        <mention id="litbank_4300.32" variable="h3" concept="he" />
        <mention id="litbank_4300.33" variable="p" concept="person" />
        <mention id="litbank_4300.34" variable="i" concept="i" />
        <mention id="litbank_4300.38" variable="i" concept="i" />
        <mention id="litbank_4300.39" variable="h" concept="he" />
        <mention id="litbank_4300.41" variable="h" concept="he" />
        <mention id="litbank_4300.42" variable="p2" concept="person" />
        <mention id="litbank_4300.43" variable="i" concept="i" />
        <mention id="litbank_4300.45" variable="p" concept="person" />
        <mention id="litbank_4300.47" variable="h" concept="he" />
        <implicitrole id="litbank_4300.53" parentvariable="s" parentconcept="say-01" argument="ARG0" />
        <mention id="litbank_4300.55" variable="i" concept="i" />
        <mention id="litbank_4300.56" variable="h" concept="he" />
        <mention id="litbank_4300.60" variable="p" concept="person" />
        <mention id="litbank_4300.64" variable="y" concept="you" />
        <mention id="litbank_4300.67" variable="p" concept="person" />
        <mention id="litbank_4300.68" variable="h2" concept="he" />
        <mention id="litbank_4300.70" variable="h" concept="he" />
        <mention id="litbank_4300.71" variable="h" concept="he" />
        <mention id="litbank_4300.71" variable="w" concept="we" />
        <mention id="litbank_4300.72" variable="h" concept="he" />
        <mention id="litbank_4300.73" variable="p" concept="person" />
        <mention id="litbank_4300.74" variable="h" concept="he" />
        <mention id="litbank_4300.77" variable="h" concept="he" />
        <mention id="litbank_4300.79" variable="h" concept="he" />
        <mention id="litbank_4300.85" variable="i" concept="i" />
        <mention id="litbank_4300.94" variable="p" concept="person" />
        <mention id="litbank_4300.95" variable="h" concept="he" />
        <mention id="litbank_4300.96" variable="h" concept="he" />
        <mention id="litbank_4300.97" variable="i" concept="i" />
        <mention id="litbank_4300.99" variable="p" concept="person" />
        <mention id="litbank_4300.100" variable="i" concept="i" />
        <mention id="litbank_4300.104" variable="h" concept="he" />
        <mention id="litbank_4300.105" variable="h" concept="he" />
        <mention id="litbank_4300.107" variable="h" concept="he" />
        <mention id="litbank_4300.116" variable="p" concept="person" />
        <implicitrole id="litbank_4300.117" parentvariable="s" parentconcept="say-01" argument="ARG0" />
        <mention id="litbank_4300.118" variable="h" concept="he" />
        <mention id="litbank_4300.119" variable="i" concept="i" />
        <mention id="litbank_4300.122" variable="p" concept="person" />
        <mention id="litbank_4300.123" variable="h" concept="he" />
        <mention id="litbank_4300.126" variable="i" concept="i" />
        <mention id="litbank_4300.128" variable="i" concept="i" />
        <mention id="litbank_4300.132" variable="p" concept="person" />
        <mention id="litbank_4300.135" variable="h" concept="he" />
        <mention id="litbank_4300.136" variable="f" concept="face" />
        <mention id="litbank_4300.137" variable="i" concept="i" />
        <mention id="litbank_4300.137" variable="p" concept="person" />
        <mention id="litbank_4300.139" variable="h" concept="he" />
        <mention id="litbank_4300.140" variable="h" concept="he" />
        <mention id="litbank_4300.141" variable="h" concept="he" />
        <implicitrole id="litbank_4300.141" parentvariable="l" parentconcept="laugh-01" argument="ARG0" />
        <mention id="litbank_4300.142" variable="h" concept="he" />
        <implicitrole id="litbank_4300.143" parentvariable="h" parentconcept="hold-01" argument="ARG0" />
        <mention id="litbank_4300.145" variable="h" concept="he" />
        <mention id="litbank_4300.149" variable="p" concept="person" />
        <implicitrole id="litbank_4300.151" parentvariable="h" parentconcept="have-rel-role-91" argument="ARG1" />
        <mention id="litbank_4300.151" variable="p2" concept="person" />
        <mention id="litbank_4300.152" variable="h" concept="he" />
        <mention id="litbank_4300.154" variable="h" concept="he" />
        <implicitrole id="litbank_4300.155" parentvariable="s" parentconcept="say-01" argument="ARG0" />
        <mention id="litbank_4300.159" variable="p" concept="person" />
        <implicitrole id="litbank_4300.160" parentvariable="s" parentconcept="say-01" argument="ARG0" />
        <implicitrole id="litbank_4300.160" parentvariable="t" parentconcept="tease-01" argument="ARG0" />
        <mention id="litbank_4300.161" variable="h" concept="he" />
        <mention id="litbank_4300.164" variable="h" concept="he" />
        <mention id="litbank_4300.170" variable="i" concept="i" />
        <mention id="litbank_4300.175" variable="i" concept="i" />
        <mention id="litbank_4300.176" variable="i" concept="i" />
        <mention id="litbank_4300.177" variable="i" concept="i" />
        <mention id="litbank_4300.179" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="litbank_4300.1" variable="b2" concept="bowl" />
        <mention id="litbank_4300.3" variable="b" concept="bowl" />
        <mention id="litbank_4300.10" variable="b" concept="bowl" />
        <mention id="litbank_4300.32" variable="b2" concept="bowl" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="litbank_4300.1" variable="m" concept="mirror" />
        <mention id="litbank_4300.10" variable="m" concept="mirror" />
        <mention id="litbank_4300.32" variable="m" concept="mirror" />
        <mention id="litbank_4300.132" variable="m" concept="mirror" />
        <mention id="litbank_4300.139" variable="m" concept="mirror" />
        <implicitrole id="litbank_4300.142" parentvariable="l" parentconcept="look-01" argument="ARG1" />
        <mention id="litbank_4300.143" variable="m" concept="mirror" />
        <mention id="litbank_4300.149" variable="i" concept="it" />
        <mention id="litbank_4300.150" variable="i" concept="it" />
        <mention id="litbank_4300.154" variable="m" concept="mirror" />
        <implicitrole id="litbank_4300.154" parentvariable="p" parentconcept="peer-01" argument="ARG1" />
        <mention id="litbank_4300.157" variable="i" concept="it" />
        <implicitrole id="litbank_4300.157" parentvariable="p2" parentconcept="point-01" argument="ARG2" />
        <mention id="litbank_4300.158" variable="l" concept="lookingglass" />
        <mention id="litbank_4300.159" variable="m" concept="mirror" />
        <mention id="litbank_4300.166" variable="l" concept="lookingglass" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="litbank_4300.1" variable="r" concept="razor" />
        <mention id="litbank_4300.71" variable="r" concept="razor" />
        <mention id="litbank_4300.135" variable="r" concept="razor" />
        <mention id="litbank_4300.159" variable="r2" concept="razor" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="litbank_4300.2" variable="d" concept="dressinggown" />
        <mention id="litbank_4300.25" variable="g4" concept="gown" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="litbank_4300.4" variable="s" concept="stair" />
        <mention id="litbank_4300.9" variable="s2" concept="staircase" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="litbank_4300.4" variable="p2" concept="person" />
        <mention id="litbank_4300.5" variable="y" concept="you" />
        <mention id="litbank_4300.8" variable="p" concept="person" />
        <mention id="litbank_4300.9" variable="p" concept="person" />
        <mention id="litbank_4300.22" variable="c2" concept="chap" />
        <mention id="litbank_4300.24" variable="y" concept="you" />
        <mention id="litbank_4300.25" variable="p" concept="person" />
        <mention id="litbank_4300.30" variable="y" concept="you" />
        <mention id="litbank_4300.32" variable="p" concept="person" />
        <mention id="litbank_4300.38" variable="y" concept="you" />
        <mention id="litbank_4300.39" variable="h2" concept="he" />
        <mention id="litbank_4300.40" variable="j" concept="jesuit" />
        <mention id="litbank_4300.42" variable="i" concept="i" />
        <mention id="litbank_4300.42" variable="p" concept="person" />
        <mention id="litbank_4300.43" variable="p" concept="person" />
        <mention id="litbank_4300.49" variable="y" concept="you" />
        <mention id="litbank_4300.53" variable="p" concept="person" />
        <mention id="litbank_4300.54" variable="y" concept="you" />
        <mention id="litbank_4300.55" variable="y" concept="you" />
        <mention id="litbank_4300.55" variable="p" concept="person" />
        <mention id="litbank_4300.57" variable="p" concept="person" />
        <mention id="litbank_4300.61" variable="y" concept="you" />
        <mention id="litbank_4300.62" variable="p" concept="person" />
        <mention id="litbank_4300.63" variable="i" concept="i" />
        <mention id="litbank_4300.65" variable="i" concept="i" />
        <mention id="litbank_4300.66" variable="i" concept="i" />
        <mention id="litbank_4300.71" variable="p" concept="person" />
        <implicitrole id="litbank_4300.71" parentvariable="l2" parentconcept="loan-01" argument="ARG0" />
        <mention id="litbank_4300.72" variable="p" concept="person" />
        <mention id="litbank_4300.74" variable="b" concept="bard" />
        <mention id="litbank_4300.76" variable="y" concept="you" />
        <mention id="litbank_4300.84" variable="p" concept="person" />
        <mention id="litbank_4300.85" variable="y" concept="you" />
        <mention id="litbank_4300.86" variable="y" concept="you" />
        <mention id="litbank_4300.90" variable="y" concept="you" />
        <mention id="litbank_4300.91" variable="p" concept="person" />
        <mention id="litbank_4300.92" variable="h" concept="he" />
        <mention id="litbank_4300.95" variable="p" concept="person" />
        <mention id="litbank_4300.96" variable="y" concept="you" />
        <mention id="litbank_4300.97" variable="y" concept="you" />
        <mention id="litbank_4300.98" variable="p" concept="person" />
        <mention id="litbank_4300.99" variable="p3" concept="person" />
        <mention id="litbank_4300.100" variable="y" concept="you" />
        <mention id="litbank_4300.101" variable="y" concept="you" />
        <implicitrole id="litbank_4300.101" parentvariable="p2" parentconcept="pray-01" argument="ARG0" />
        <mention id="litbank_4300.102" variable="y" concept="you" />
        <mention id="litbank_4300.103" variable="y" concept="you" />
        <mention id="litbank_4300.106" variable="m" concept="mummer" />
        <mention id="litbank_4300.108" variable="p" concept="person" />
        <mention id="litbank_4300.110" variable="p" concept="person" />
        <mention id="litbank_4300.111" variable="h2" concept="he" />
        <mention id="litbank_4300.112" variable="h" concept="he" />
        <implicitrole id="litbank_4300.112" parentvariable="r2" parentconcept="reproach-01" argument="ARG1" />
        <mention id="litbank_4300.113" variable="h" concept="he" />
        <mention id="litbank_4300.117" variable="d" concept="dogsbody" />
        <mention id="litbank_4300.119" variable="y" concept="you" />
        <mention id="litbank_4300.121" variable="p" concept="person" />
        <mention id="litbank_4300.127" variable="y" concept="you" />
        <mention id="litbank_4300.128" variable="p" concept="person" />
        <mention id="litbank_4300.129" variable="y" concept="you" />
        <mention id="litbank_4300.130" variable="p" concept="person" />
        <mention id="litbank_4300.131" variable="i" concept="i" />
        <mention id="litbank_4300.132" variable="h" concept="he" />
        <mention id="litbank_4300.134" variable="h" concept="he" />
        <mention id="litbank_4300.136" variable="p" concept="person" />
        <mention id="litbank_4300.137" variable="y2" concept="you" />
        <mention id="litbank_4300.142" variable="y" concept="you" />
        <mention id="litbank_4300.143" variable="p" concept="person" />
        <mention id="litbank_4300.145" variable="i" concept="i" />
        <mention id="litbank_4300.146" variable="i" concept="i" />
        <mention id="litbank_4300.147" variable="d" concept="dogsbody" />
        <mention id="litbank_4300.148" variable="i2" concept="i" />
        <mention id="litbank_4300.154" variable="p2" concept="person" />
        <mention id="litbank_4300.156" variable="y" concept="you" />
        <mention id="litbank_4300.157" variable="p" concept="person" />
        <mention id="litbank_4300.159" variable="p2" concept="person" />
        <mention id="litbank_4300.160" variable="p" concept="person" />
        <mention id="litbank_4300.162" variable="y" concept="you" />
        <mention id="litbank_4300.164" variable="i" concept="i" />
        <implicitrole id="litbank_4300.167" parentvariable="t" parentconcept="tell-01" argument="ARG0" />
        <implicitrole id="litbank_4300.167" parentvariable="t3" parentconcept="touch-01" argument="ARG0" />
        <mention id="litbank_4300.168" variable="y" concept="you" />
        <mention id="litbank_4300.170" variable="p2" concept="person" />
        <mention id="litbank_4300.174" variable="y" concept="you" />
        <mention id="litbank_4300.175" variable="y" concept="you" />
        <mention id="litbank_4300.176" variable="y" concept="you" />
        <mention id="litbank_4300.177" variable="y" concept="you" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="litbank_4300.6" variable="g" concept="gunrest" />
        <mention id="litbank_4300.25" variable="g" concept="gunrest" />
        <mention id="litbank_4300.32" variable="g" concept="gunrest" />
        <mention id="litbank_4300.71" variable="g" concept="gunrest" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="litbank_4300.7" variable="t" concept="tower" />
        <implicitrole id="litbank_4300.7" parentvariable="s" parentconcept="surround-01" argument="ARG2" />
        <mention id="litbank_4300.44" variable="t" concept="tower" />
        <mention id="litbank_4300.63" variable="h" concept="here" />
        <mention id="litbank_4300.66" variable="h2" concept="here" />
        <mention id="litbank_4300.159" variable="t" concept="tower" />
        <mention id="litbank_4300.179" variable="h2" concept="here" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="litbank_4300.9" variable="f" concept="face" />
        <mention id="litbank_4300.26" variable="f" concept="face" />
        <mention id="litbank_4300.132" variable="f" concept="face" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="litbank_4300.9" variable="h" concept="hair" />
        <mention id="litbank_4300.77" variable="h2" concept="hair" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="litbank_4300.11" variable="b" concept="back" />
        <implicitrole id="litbank_4300.12" parentvariable="s" parentconcept="say-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="litbank_4300.13" variable="p" concept="person" />
        <mention id="litbank_4300.13" variable="a2" concept="and" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="litbank_4300.15" variable="g" concept="gentleman" />
        <implicitrole id="litbank_4300.18" parentvariable="s" parentconcept="silence-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-14">
        <mention id="litbank_4300.19" variable="t" concept="tooth" />
        <mention id="litbank_4300.140" variable="t" concept="tooth" />
      </identchain>
      <identchain relationid="rel-15">
        <mention id="litbank_4300.19" variable="w" concept="whistle-01" />
        <implicitrole id="litbank_4300.21" parentvariable="a" parentconcept="answer-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-16">
        <mention id="litbank_4300.21" variable="w" concept="whistle-01" />
        <mention id="litbank_4300.23" variable="t" concept="that" />
      </identchain>
      <identchain relationid="rel-17">
        <mention id="litbank_4300.27" variable="l" concept="lip" />
        <mention id="litbank_4300.105" variable="l" concept="lip" />
        <mention id="litbank_4300.140" variable="l2" concept="lip" />
      </identchain>
      <identchain relationid="rel-18">
        <mention id="litbank_4300.28" variable="i" concept="it" />
        <implicitrole id="litbank_4300.29" parentvariable="s" parentconcept="say-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-19">
        <mention id="litbank_4300.31" variable="p2" concept="parapet" />
        <mention id="litbank_4300.32" variable="p2" concept="parapet" />
        <mention id="litbank_4300.77" variable="p" concept="parapet" />
        <mention id="litbank_4300.91" variable="p2" concept="parapet" />
        <mention id="litbank_4300.92" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-20">
        <mention id="litbank_4300.32" variable="b" concept="brush" />
        <mention id="litbank_4300.39" variable="b" concept="brush" />
      </identchain>
      <identchain relationid="rel-21">
        <mention id="litbank_4300.34" variable="n" concept="name-01" />
        <mention id="litbank_4300.35" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-22">
        <mention id="litbank_4300.37" variable="w" concept="we" />
        <mention id="litbank_4300.170" variable="a" concept="and" />
      </identchain>
      <identchain relationid="rel-23">
        <mention id="litbank_4300.37" variable="c" concept="city" />
        <implicitrole id="litbank_4300.38" parentvariable="c" parentconcept="come-01" argument="ARG4" />
        <implicitrole id="litbank_4300.39" parentvariable="c2" parentconcept="come-01" argument="ARG4" />
      </identchain>
      <identchain relationid="rel-24">
        <mention id="litbank_4300.38" variable="a" concept="aunt" />
        <mention id="litbank_4300.96" variable="p" concept="person" />
        <mention id="litbank_4300.97" variable="s" concept="she" />
        <mention id="litbank_4300.151" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-25">
        <mention id="litbank_4300.41" variable="s" concept="shave-01" />
        <mention id="litbank_4300.56" variable="s" concept="shave-01" />
        <mention id="litbank_4300.109" variable="s" concept="shave-01" />
      </identchain>
      <identchain relationid="rel-26">
        <mention id="litbank_4300.44" variable="p" concept="person" />
        <mention id="litbank_4300.46" variable="h" concept="he" />
        <mention id="litbank_4300.48" variable="e" concept="ethnic-group" />
        <mention id="litbank_4300.49" variable="h" concept="he" />
        <mention id="litbank_4300.52" variable="h" concept="he" />
        <mention id="litbank_4300.54" variable="h" concept="he" />
        <mention id="litbank_4300.57" variable="h" concept="he" />
        <mention id="litbank_4300.58" variable="h" concept="he" />
        <mention id="litbank_4300.59" variable="l" concept="lunatic" />
        <mention id="litbank_4300.63" variable="m" concept="man" />
        <mention id="litbank_4300.66" variable="h" concept="he" />
        <mention id="litbank_4300.167" variable="c" concept="chap" />
        <mention id="litbank_4300.168" variable="h" concept="he" />
        <mention id="litbank_4300.169" variable="h" concept="he" />
        <mention id="litbank_4300.178" variable="c" concept="city" />
        <mention id="litbank_4300.179" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-27">
        <mention id="litbank_4300.46" variable="g" concept="god" />
        <mention id="litbank_4300.125" variable="g" concept="god" />
        <mention id="litbank_4300.162" variable="g" concept="god" />
      </identchain>
      <identchain relationid="rel-28">
        <mention id="litbank_4300.46" variable="d" concept="dreadful" />
        <implicitrole id="litbank_4300.47" parentvariable="s" parentconcept="say-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-29">
        <mention id="litbank_4300.50" variable="p" concept="person" />
        <implicitrole id="litbank_4300.51" parentvariable="b" parentconcept="burst-02" argument="ARG1" />
        <mention id="litbank_4300.174" variable="s" concept="swine" />
      </identchain>
      <identchain relationid="rel-30">
        <mention id="litbank_4300.52" variable="c3" concept="city" />
        <mention id="litbank_4300.53" variable="u" concept="university" />
      </identchain>
      <identchain relationid="rel-31">
        <mention id="litbank_4300.57" variable="r" concept="rave-01" />
        <mention id="litbank_4300.63" variable="r" concept="rave-01" />
      </identchain>
      <identchain relationid="rel-32">
        <mention id="litbank_4300.57" variable="p2" concept="panther" />
        <mention id="litbank_4300.63" variable="p" concept="panther" />
      </identchain>
      <identchain relationid="rel-33">
        <mention id="litbank_4300.61" variable="f" concept="funk" />
        <implicitrole id="litbank_4300.62" parentvariable="s" parentconcept="say-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-34">
        <mention id="litbank_4300.67" variable="r" concept="razorblade" />
        <mention id="litbank_4300.73" variable="r" concept="razorblade" />
        <mention id="litbank_4300.116" variable="r" concept="razorblade" />
      </identchain>
      <identchain relationid="rel-35">
        <mention id="litbank_4300.69" variable="s" concept="scutter-01" />
        <implicitrole id="litbank_4300.70" parentvariable="c" parentconcept="cry-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-36">
        <mention id="litbank_4300.71" variable="n" concept="noserag" />
        <mention id="litbank_4300.72" variable="h2" concept="handkerchief" />
        <implicitrole id="litbank_4300.73" parentvariable="w" parentconcept="wipe-01" argument="ARG3" />
        <mention id="litbank_4300.74" variable="h2" concept="handkerchief" />
        <mention id="litbank_4300.74" variable="n" concept="noserag" />
      </identchain>
      <identchain relationid="rel-37">
        <mention id="litbank_4300.75" variable="c" concept="color" />
        <mention id="litbank_4300.76" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-38">
        <mention id="litbank_4300.75" variable="c2" concept="country" />
        <mention id="litbank_4300.157" variable="c" concept="country" />
        <mention id="litbank_4300.170" variable="i2" concept="island" />
        <mention id="litbank_4300.171" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-39">
        <mention id="litbank_4300.77" variable="b" concept="bay" />
        <mention id="litbank_4300.114" variable="b" concept="bay" />
      </identchain>
      <identchain relationid="rel-40">
        <mention id="litbank_4300.78" variable="g" concept="god" />
        <implicitrole id="litbank_4300.79" parentvariable="s" parentconcept="say-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-41">
        <mention id="litbank_4300.80" variable="s2" concept="sea" />
        <mention id="litbank_4300.81" variable="s" concept="sea" />
        <mention id="litbank_4300.82" variable="s" concept="sea" />
        <mention id="litbank_4300.89" variable="s" concept="she" />
        <implicitrole id="litbank_4300.90" parentvariable="l" parentconcept="look-01" argument="ARG1" />
        <mention id="litbank_4300.92" variable="w" concept="water" />
        <mention id="litbank_4300.93" variable="p" concept="person" />
        <mention id="litbank_4300.95" variable="s2" concept="sea" />
        <mention id="litbank_4300.113" variable="s2" concept="sea" />
        <mention id="litbank_4300.136" variable="s2" concept="sea" />
        <mention id="litbank_4300.139" variable="s3" concept="sea" />
      </identchain>
      <identchain relationid="rel-42">
        <mention id="litbank_4300.84" variable="p2" concept="person" />
        <mention id="litbank_4300.86" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-43">
        <mention id="litbank_4300.89" variable="w" concept="we" />
        <mention id="litbank_4300.93" variable="w" concept="we" />
      </identchain>
      <identchain relationid="rel-44">
        <mention id="litbank_4300.95" variable="f" concept="face" />
        <mention id="litbank_4300.146" variable="f" concept="face" />
        <mention id="litbank_4300.148" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-45">
        <mention id="litbank_4300.96" variable="p2" concept="person" />
        <mention id="litbank_4300.98" variable="s3" concept="she" />
        <mention id="litbank_4300.99" variable="p4" concept="person" />
        <mention id="litbank_4300.101" variable="p" concept="person" />
        <mention id="litbank_4300.112" variable="s" concept="she" />
        <mention id="litbank_4300.112" variable="s3" concept="she" />
        <mention id="litbank_4300.115" variable="s2" concept="she" />
        <mention id="litbank_4300.134" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-46">
        <mention id="litbank_4300.96" variable="t" concept="think-01" />
        <mention id="litbank_4300.97" variable="t" concept="that" />
      </identchain>
      <identchain relationid="rel-47">
        <mention id="litbank_4300.96" variable="k" concept="kill-01" />
        <mention id="litbank_4300.134" variable="k" concept="kill-01" />
      </identchain>
      <identchain relationid="rel-48">
        <mention id="litbank_4300.99" variable="a" concept="ask-01" />
        <mention id="litbank_4300.101" variable="b" concept="beg-01" />
      </identchain>
      <identchain relationid="rel-49">
        <mention id="litbank_4300.99" variable="d3" concept="die-01" />
        <mention id="litbank_4300.112" variable="d2" concept="die-01" />
      </identchain>
      <identchain relationid="rel-50">
        <mention id="litbank_4300.101" variable="a" concept="and" />
        <implicitrole id="litbank_4300.102" parentvariable="r" parentconcept="refuse-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-51">
        <mention id="litbank_4300.106" variable="c" concept="contrast-01" />
        <implicitrole id="litbank_4300.107" parentvariable="m" parentconcept="murmur-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-52">
        <mention id="litbank_4300.117" variable="s" concept="say-01" />
        <mention id="litbank_4300.118" variable="s" concept="say-01" />
      </identchain>
      <identchain relationid="rel-53">
        <mention id="litbank_4300.120" variable="b" concept="breeks" />
        <mention id="litbank_4300.121" variable="t" concept="they" />
        <mention id="litbank_4300.124" variable="t" concept="they" />
        <mention id="litbank_4300.125" variable="t2" concept="they" />
      </identchain>
      <identchain relationid="rel-54">
        <mention id="litbank_4300.126" variable="p" concept="pair" />
        <mention id="litbank_4300.127" variable="t" concept="they" />
        <mention id="litbank_4300.131" variable="t" concept="they" />
        <mention id="litbank_4300.132" variable="t2" concept="they" />
      </identchain>
      <identchain relationid="rel-55">
        <mention id="litbank_4300.137" variable="f" concept="fellow" />
        <implicitrole id="litbank_4300.137" parentvariable="b" parentconcept="be-located-at-91" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-56">
        <implicitrole id="litbank_4300.137" parentvariable="h" parentconcept="have-03" argument="ARG1" />
        <mention id="litbank_4300.138" variable="p" concept="paralyze-01" />
      </identchain>
      <identchain relationid="rel-57">
        <mention id="litbank_4300.140" variable="l" concept="laugh-01" />
        <mention id="litbank_4300.141" variable="l" concept="laugh-01" />
      </identchain>
      <identchain relationid="rel-58">
        <mention id="litbank_4300.149" variable="s2" concept="skivvy" />
        <mention id="litbank_4300.150" variable="s" concept="she" />
        <mention id="litbank_4300.153" variable="s" concept="she" />
        <mention id="litbank_4300.158" variable="s" concept="servant" />
        <mention id="litbank_4300.166" variable="s" concept="servant" />
      </identchain>
      <identchain relationid="rel-59">
        <mention id="litbank_4300.160" variable="f" concept="fair-01" />
        <implicitrole id="litbank_4300.161" parentvariable="s" parentconcept="say-01" argument="ARG1" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
