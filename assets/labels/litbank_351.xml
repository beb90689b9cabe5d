<document>
  <sentences docid="litbank_351">
    <amr id="litbank_351.1" order="1" />
    <amr id="litbank_351.2" order="2" />
    <amr id="litbank_351.3" order="3" />
    <amr id="litbank_351.4" order="4" />
    <amr id="litbank_351.5" order="5" />
    <amr id="litbank_351.6" order="6" />
    <amr id="litbank_351.7" order="7" />
    <amr id="litbank_351.8" order="8" />
    <amr id="litbank_351.9" order="9" />
    <amr id="litbank_351.10" order="10" />
    <amr id="litbank_351.11" order="11" />
    <amr id="litbank_351.12" order="12" />
    <amr id="litbank_351.13" order="13" />
    <amr id="litbank_351.14" order="14" />
    <amr id="litbank_351.15" order="15" />
    <amr id="litbank_351.16" order="16" />
    <amr id="litbank_351.17" order="17" />
    <amr id="litbank_351.18" order="18" />
    <amr id="litbank_351.19" order="19" />
    <amr id="litbank_351.20" order="20" />
    <amr id="litbank_351.21" order="21" />
    <amr id="litbank_351.22" order="22" />
    <amr id="litbank_351.23" order="23" />
    <amr id="litbank_351.24" order="24" />
    <amr id="litbank_351.25" order="25" />
    <amr id="litbank_351.26" order="26" />
    <amr id="litbank_351.27" order="27" />
    <amr id="litbank_351.28" order="28" />
    <amr id="litbank_351.29" order="29" />
    <amr id="litbank_351.30" order="30" />
    <amr id="litbank_351.31" order="31" />
    <amr id="litbank_351.32" order="32" />
    <amr id="litbank_351.33" order="33" />
    <amr id="litbank_351.34" order="34" />
    <amr id="litbank_351.35" order="35" />
    <amr id="litbank_351.36" order="36" />
    <amr id="litbank_351.37" order="37" />
    <amr id="litbank_351.38" order="38" />
    <amr id="litbank_351.39" order="39" />
    <amr id="litbank_351.40" order="40" />
    <amr id="litbank_351.41" order="41" />
    <amr id="litbank_351.42" order="42" />
    <amr id="litbank_351.43" order="43" />
    <amr id="litbank_351.44" order="44" />
    <amr id="litbank_351.45" order="45" />
    <amr id="litbank_351.46" order="46" />
    <amr id="litbank_351.47" order="47" />
    <amr id="litbank_351.48" order="48" />
    <amr id="litbank_351.49" order="49" />
    <amr id="litbank_351.50" order="50" />
    <amr id="litbank_351.51" order="51" />
    <amr id="litbank_351.52" order="52" />
    <amr id="litbank_351.53" order="53" />
    <amr id="litbank_351.54" order="54" />
    <amr id="litbank_351.55" order="55" />
    <amr id="litbank_351.56" order="56" />
    <amr id="litbank_351.57" order="57" />
    <amr id="litbank_351.58" order="58" />
    <amr id="litbank_351.59" order="59" />
    <amr id="litbank_351.60" order="60" />
    <amr id="litbank_351.61" order="61" />
    <amr id="litbank_351.62" order="62" />
    <amr id="litbank_351.63" order="63" />
    <amr id="litbank_351.64" order="64" />
    <amr id="litbank_351.65" order="65" />
    <amr id="litbank_351.66" order="66" />
    <amr id="litbank_351.67" order="67" />
    <amr id="litbank_351.68" order="68" />
    <amr id="litbank_351.69" order="69" />
    <amr id="litbank_351.70" order="70" />
    <amr id="litbank_351.71" order="71" />
    <amr id="litbank_351.72" order="72" />
    <amr id="litbank_351.73" order="73" />
    <amr id="litbank_351.74" order="74" />
    <amr id="litbank_351.75" order="75" />
    <amr id="litbank_351.76" order="76" />
    <amr id="litbank_351.77" order="77" />
    <amr id="litbank_351.78" order="78" />
    <amr id="litbank_351.79" order="79" />
    <amr id="litbank_351.80" order="80" />
    <amr id="litbank_351.81" order="81" />
    <amr id="litbank_351.82" order="82" />
    <amr id="litbank_351.83" order="83" />
    <amr id="litbank_351.84" order="84" />
    <amr id="litbank_351.85" order="85" />
    <amr id="litbank_351.86" order="86" />
    <amr id="litbank_351.87" order="87" />
    <amr id="litbank_351.88" order="88" />
    <amr id="litbank_351.89" order="89" />
    <amr id="litbank_351.90" order="90" />
    <amr id="litbank_351.91" order="91" />
    <amr id="litbank_351.92" order="92" />
    <amr id="litbank_351.93" order="93" />
    <amr id="litbank_351.94" order="94" />
    <amr id="litbank_351.95" order="95" />
    <amr id="litbank_351.96" order="96" />
    <amr id="litbank_351.97" order="97" />
    <amr id="litbank_351.98" order="98" />
    <amr id="litbank_351.99" order="99" />
    <amr id="litbank_351.100" order="100" />
    <amr id="litbank_351.101" order="101" />
    <amr id="litbank_351.102" order="102" />
    <amr id="litbank_351.103" order="103" />
    <amr id="litbank_351.104" order="104" />
    <amr id="litbank_351.105" order="105" />
    <amr id="litbank_351.106" order="106" />
    <amr id="litbank_351.107" order="107" />
    <amr id="litbank_351.108" order="108" />
    <amr id="litbank_351.109" order="109" />
    <amr id="litbank_351.110" order="110" />
    <amr id="litbank_351.111" order="111" />
    <amr id="litbank_351.112" order="112" />
    <amr id="litbank_351.113" order="113" />
    <amr id="litbank_351.114" order="114" />
    <amr id="litbank_351.115" order="115" />
    <amr id="litbank_351.116" order="116" />
    <amr id="litbank_351.117" order="117" />
    <amr id="litbank_351.118" order="118" />
    <amr id="litbank_351.119" order="119" />
    <amr id="litbank_351.120" order="120" />
    <amr id="litbank_351.121" order="121" />
    <amr id="litbank_351.122" order="122" />
    <amr id="litbank_351.123" order="123" />
    <amr id="litbank_351.124" order="124" />
    <amr id="litbank_351.125" order="125" />
    <amr id="litbank_351.126" order="126" />
    <amr id="litbank_351.127" order="127" />
    <amr id="litbank_351.128" order="128" />
    <amr id="litbank_351.129" order="129" />
    <amr id="litbank_351.130" order="130" />
    <amr id="litbank_351.131" order="131" />
    <amr id="litbank_351.132" order="132" />
    <amr id="litbank_351.133" order="133" />
    <amr id="litbank_351.134" order="134" />
    <amr id="litbank_351.135" order="135" />
    <amr id="litbank_351.136" order="136" />
    <amr id="litbank_351.137" order="137" />
    <amr id="litbank_351.138" order="138" />
    <amr id="litbank_351.139" order="139" />
    <amr id="litbank_351.140" order="140" />
    <amr id="litbank_351.141" order="141" />
    <amr id="litbank_351.142" order="142" />
    <amr id="litbank_351.143" order="143" />
    <amr id="litbank_351.144" order="144" />
    <amr id="litbank_351.145" order="145" />
    <amr id="litbank_351.146" order="146" />
    <amr id="litbank_351.147" order="147" />
    <amr id="litbank_351.148" order="148" />
    <amr id="litbank_351.149" order="149" />
    <amr id="litbank_351.150" order="150" />
    <amr id="litbank_351.151" order="151" />
    <amr id="litbank_351.152" order="152" />
    <amr id="litbank_351.153" order="153" />
    <amr id="litbank_351.154" order="154" />
    <amr id="litbank_351.155" order="155" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="litbank_351.3" variable="s" concept="servant" />
        <mention id="litbank_351.4" variable="s" concept="she" />
        <mention id="litbank_351.5" variable="s2" concept="she" />
        <mention id="litbank_351.6" variable="s" concept="she" />
        <mention id="litbank_351.8" variable="s2" concept="she" />
        <mention id="litbank_351.9" variable="s" concept="she" />
        <mention id="litbank_351.34" variable="p" concept="person" />
        <mention id="litbank_351.35" variable="y" concept="you" />
        <implicitrole id="litbank_351.36" parentvariable="s" parentconcept="say-01" argument="ARG0" />
        <implicitrole id="litbank_351.37" parentvariable="t" parentconcept="take-away-05" argument="ARG0" />
        <mention id="litbank_351.48" variable="p" concept="person" />
        <mention id="litbank_351.49" variable="s" concept="she" />
        <mention id="litbank_351.50" variable="s2" concept="she" />
        <mention id="litbank_351.55" variable="p" concept="person" />
        <mention id="litbank_351.58" variable="y" concept="you" />
        <implicitrole id="litbank_351.59" parentvariable="s" parentconcept="say-01" argument="ARG0" />
        <mention id="litbank_351.60" variable="y" concept="you" />
        <mention id="litbank_351.61" variable="i" concept="i" />
        <implicitrole id="litbank_351.64" parentvariable="s" parentconcept="say-01" argument="ARG0" />
        <implicitrole id="litbank_351.66" parentvariable="s" parentconcept="say-01" argument="ARG0" />
        <implicitrole id="litbank_351.67" parentvariable="s" parentconcept="say-01" argument="ARG0" />
        <implicitrole id="litbank_351.77" parentvariable="s" parentconcept="say-01" argument="ARG0" />
        <mention id="litbank_351.78" variable="p" concept="person" />
        <mention id="litbank_351.80" variable="n" concept="nurse" />
        <implicitrole id="litbank_351.82" parentvariable="a" parentconcept="ask-01" argument="ARG2" />
        <mention id="litbank_351.83" variable="i" concept="i" />
        <mention id="litbank_351.84" variable="y" concept="you" />
        <mention id="litbank_351.85" variable="s" concept="she" />
        <mention id="litbank_351.86" variable="s4" concept="she" />
        <mention id="litbank_351.87" variable="s" concept="she" />
        <mention id="litbank_351.88" variable="s" concept="she" />
        <mention id="litbank_351.89" variable="s" concept="she" />
        <mention id="litbank_351.91" variable="s2" concept="she" />
        <mention id="litbank_351.94" variable="s" concept="she" />
        <mention id="litbank_351.99" variable="s" concept="she" />
        <mention id="litbank_351.102" variable="s" concept="she" />
        <mention id="litbank_351.103" variable="p" concept="person" />
        <mention id="litbank_351.104" variable="s" concept="she" />
        <mention id="litbank_351.105" variable="s" concept="she" />
        <mention id="litbank_351.106" variable="s" concept="she" />
        <implicitrole id="litbank_351.106" parentvariable="p" parentconcept="pity-01" argument="ARG0" />
        <mention id="litbank_351.108" variable="s" concept="she" />
        <mention id="litbank_351.109" variable="s2" concept="she" />
        <mention id="litbank_351.113" variable="p" concept="person" />
        <mention id="litbank_351.118" variable="p" concept="person" />
        <mention id="litbank_351.119" variable="y" concept="you" />
        <mention id="litbank_351.121" variable="p" concept="person" />
        <mention id="litbank_351.122" variable="s2" concept="she" />
        <mention id="litbank_351.137" variable="p" concept="person" />
        <mention id="litbank_351.139" variable="p" concept="person" />
        <mention id="litbank_351.150" variable="p" concept="person" />
        <mention id="litbank_351.151" variable="s" concept="she" />
        <mention id="litbank_351.152" variable="p" concept="person" />
        <mention id="litbank_351.155" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="litbank_351.3" variable="c2" concept="child" />
        <mention id="litbank_351.4" variable="c" concept="child" />
        <mention id="litbank_351.5" variable="p" concept="person" />
        <mention id="litbank_351.6" variable="h" concept="he" />
        <mention id="litbank_351.7" variable="h" concept="he" />
        <mention id="litbank_351.8" variable="y" concept="you" />
        <mention id="litbank_351.9" variable="c" concept="child" />
        <mention id="litbank_351.10" variable="h2" concept="he" />
        <mention id="litbank_351.11" variable="c" concept="child" />
        <mention id="litbank_351.12" variable="h" concept="he" />
        <mention id="litbank_351.13" variable="h" concept="he" />
        <mention id="litbank_351.14" variable="h" concept="he" />
        <mention id="litbank_351.15" variable="y" concept="you" />
        <mention id="litbank_351.15" variable="d" concept="darling" />
        <mention id="litbank_351.18" variable="c2" concept="child" />
        <mention id="litbank_351.19" variable="h2" concept="he" />
        <mention id="litbank_351.20" variable="h" concept="he" />
        <mention id="litbank_351.21" variable="h" concept="he" />
        <mention id="litbank_351.23" variable="h" concept="he" />
        <mention id="litbank_351.25" variable="c" concept="child" />
        <mention id="litbank_351.25" variable="h2" concept="he" />
        <mention id="litbank_351.32" variable="h" concept="he" />
        <mention id="litbank_351.33" variable="c" concept="child" />
        <mention id="litbank_351.34" variable="h2" concept="he" />
        <mention id="litbank_351.35" variable="h" concept="he" />
        <mention id="litbank_351.37" variable="b" concept="boy" />
        <mention id="litbank_351.38" variable="h2" concept="he" />
        <mention id="litbank_351.39" variable="h2" concept="he" />
        <mention id="litbank_351.48" variable="c2" concept="child" />
        <mention id="litbank_351.50" variable="p" concept="person" />
        <mention id="litbank_351.55" variable="c" concept="child" />
        <mention id="litbank_351.62" variable="b" concept="boy" />
        <mention id="litbank_351.63" variable="h2" concept="he" />
        <mention id="litbank_351.64" variable="h" concept="he" />
        <mention id="litbank_351.66" variable="h2" concept="he" />
        <mention id="litbank_351.70" variable="p" concept="person" />
        <mention id="litbank_351.71" variable="h" concept="he" />
        <implicitrole id="litbank_351.71" parentvariable="a2" parentconcept="amuse-01" argument="ARG0" />
        <mention id="litbank_351.74" variable="h" concept="he" />
        <mention id="litbank_351.75" variable="h" concept="he" />
        <mention id="litbank_351.76" variable="h2" concept="he" />
        <mention id="litbank_351.77" variable="b" concept="boy" />
        <implicitrole id="litbank_351.78" parentvariable="s" parentconcept="say-01" argument="ARG0" />
        <mention id="litbank_351.79" variable="h" concept="he" />
        <mention id="litbank_351.80" variable="h" concept="he" />
        <mention id="litbank_351.81" variable="i" concept="i" />
        <mention id="litbank_351.82" variable="h" concept="he" />
        <mention id="litbank_351.83" variable="y" concept="you" />
        <implicitrole id="litbank_351.89" parentvariable="q" parentconcept="question-01" argument="ARG0" />
        <mention id="litbank_351.90" variable="y" concept="you" />
        <mention id="litbank_351.92" variable="i" concept="i" />
        <implicitrole id="litbank_351.93" parentvariable="h2" parentconcept="have-rel-role-91" argument="ARG1" />
        <mention id="litbank_351.95" variable="y" concept="you" />
        <mention id="litbank_351.96" variable="i" concept="i" />
        <mention id="litbank_351.97" variable="y" concept="you" />
        <mention id="litbank_351.98" variable="y" concept="you" />
        <mention id="litbank_351.99" variable="p" concept="person" />
        <mention id="litbank_351.101" variable="y" concept="you" />
        <mention id="litbank_351.102" variable="p" concept="person" />
        <mention id="litbank_351.105" variable="b" concept="boy" />
        <mention id="litbank_351.106" variable="c" concept="child" />
        <mention id="litbank_351.107" variable="h2" concept="he" />
        <mention id="litbank_351.109" variable="y" concept="you" />
        <mention id="litbank_351.110" variable="y" concept="you" />
        <mention id="litbank_351.111" variable="h" concept="he" />
        <mention id="litbank_351.112" variable="y" concept="you" />
        <mention id="litbank_351.113" variable="h" concept="he" />
        <mention id="litbank_351.114" variable="h2" concept="he" />
        <mention id="litbank_351.115" variable="h" concept="he" />
        <mention id="litbank_351.116" variable="h" concept="he" />
        <mention id="litbank_351.117" variable="i" concept="i" />
        <mention id="litbank_351.118" variable="y" concept="you" />
        <mention id="litbank_351.119" variable="h" concept="he" />
        <mention id="litbank_351.120" variable="h" concept="he" />
        <mention id="litbank_351.122" variable="h2" concept="he" />
        <mention id="litbank_351.123" variable="p" concept="person" />
        <mention id="litbank_351.124" variable="p" concept="person" />
        <mention id="litbank_351.126" variable="p" concept="person" />
        <mention id="litbank_351.128" variable="p" concept="person" />
        <mention id="litbank_351.129" variable="c" concept="child" />
        <mention id="litbank_351.131" variable="p" concept="person" />
        <mention id="litbank_351.133" variable="p" concept="person" />
        <mention id="litbank_351.134" variable="h" concept="he" />
        <mention id="litbank_351.135" variable="h" concept="he" />
        <mention id="litbank_351.136" variable="h" concept="he" />
        <mention id="litbank_351.137" variable="h" concept="he" />
        <mention id="litbank_351.138" variable="h" concept="he" />
        <mention id="litbank_351.139" variable="h2" concept="he" />
        <mention id="litbank_351.140" variable="h2" concept="he" />
        <mention id="litbank_351.141" variable="h3" concept="he" />
        <mention id="litbank_351.146" variable="b" concept="boy" />
        <mention id="litbank_351.147" variable="h" concept="he" />
        <mention id="litbank_351.148" variable="h2" concept="he" />
        <mention id="litbank_351.149" variable="h2" concept="he" />
        <mention id="litbank_351.152" variable="p2" concept="person" />
        <mention id="litbank_351.153" variable="h2" concept="he" />
        <mention id="litbank_351.155" variable="p2" concept="person" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="litbank_351.4" variable="b" concept="bed" />
        <mention id="litbank_351.35" variable="b" concept="bed" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="litbank_351.6" variable="d2" concept="downstairs" />
        <mention id="litbank_351.56" variable="d" concept="downstairs" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="litbank_351.8" variable="p" concept="person" />
        <mention id="litbank_351.9" variable="w" concept="woman" />
        <mention id="litbank_351.10" variable="i" concept="it" />
        <mention id="litbank_351.11" variable="s2" concept="she" />
        <mention id="litbank_351.13" variable="w" concept="woman" />
        <mention id="litbank_351.14" variable="s" concept="she" />
        <implicitrole id="litbank_351.15" parentvariable="s" parentconcept="say-01" argument="ARG0" />
        <mention id="litbank_351.16" variable="s2" concept="she" />
        <mention id="litbank_351.17" variable="s" concept="she" />
        <mention id="litbank_351.20" variable="p" concept="person" />
        <mention id="litbank_351.23" variable="s" concept="she" />
        <mention id="litbank_351.24" variable="s" concept="she" />
        <mention id="litbank_351.25" variable="w" concept="woman" />
        <implicitrole id="litbank_351.25" parentvariable="k" parentconcept="know-01" argument="ARG0" />
        <mention id="litbank_351.26" variable="s2" concept="she" />
        <mention id="litbank_351.29" variable="y" concept="you" />
        <mention id="litbank_351.30" variable="s2" concept="she" />
        <mention id="litbank_351.33" variable="s" concept="she" />
        <mention id="litbank_351.38" variable="p" concept="person" />
        <mention id="litbank_351.40" variable="s" concept="she" />
        <implicitrole id="litbank_351.41" parentvariable="b2" parentconcept="bear-02" argument="ARG0" />
        <mention id="litbank_351.43" variable="w" concept="woman" />
        <mention id="litbank_351.45" variable="s" concept="she" />
        <mention id="litbank_351.47" variable="w" concept="woman" />
        <mention id="litbank_351.52" variable="p2" concept="person" />
        <mention id="litbank_351.58" variable="p2" concept="person" />
        <mention id="litbank_351.67" variable="p" concept="person" />
        <mention id="litbank_351.90" variable="p2" concept="person" />
        <mention id="litbank_351.93" variable="p" concept="person" />
        <mention id="litbank_351.95" variable="p" concept="person" />
        <mention id="litbank_351.97" variable="p" concept="person" />
        <mention id="litbank_351.98" variable="s2" concept="she" />
        <mention id="litbank_351.101" variable="p" concept="person" />
        <mention id="litbank_351.141" variable="p" concept="person" />
        <mention id="litbank_351.142" variable="s" concept="she" />
        <mention id="litbank_351.149" variable="p" concept="person" />
        <mention id="litbank_351.152" variable="p3" concept="person" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="litbank_351.9" variable="r" concept="room" />
        <mention id="litbank_351.41" variable="r" concept="room" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="litbank_351.9" variable="b2" concept="bed" />
        <mention id="litbank_351.19" variable="b" concept="bed" />
        <mention id="litbank_351.22" variable="b2" concept="bed" />
        <mention id="litbank_351.43" variable="b" concept="bed" />
        <mention id="litbank_351.49" variable="b" concept="bed" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="litbank_351.11" variable="a2" concept="arm" />
        <mention id="litbank_351.19" variable="a" concept="arm" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="litbank_351.13" variable="b" concept="body" />
        <mention id="litbank_351.25" variable="b" concept="body" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="litbank_351.15" variable="s2" concept="sleepy" />
        <implicitrole id="litbank_351.16" parentvariable="s" parentconcept="say-01" argument="ARG1" />
        <implicitrole id="litbank_351.18" parentvariable="a" parentconcept="answer-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="litbank_351.15" variable="s" concept="say-01" />
        <mention id="litbank_351.16" variable="s" concept="say-01" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="litbank_351.22" variable="d" concept="doctor" />
        <mention id="litbank_351.23" variable="y" concept="you" />
        <mention id="litbank_351.24" variable="d" concept="doctor" />
        <mention id="litbank_351.28" variable="d" concept="doctor" />
        <mention id="litbank_351.31" variable="d" concept="doctor" />
        <mention id="litbank_351.32" variable="i" concept="i" />
        <mention id="litbank_351.33" variable="h2" concept="he" />
        <mention id="litbank_351.34" variable="d" concept="doctor" />
        <mention id="litbank_351.36" variable="s3" concept="sir" />
        <mention id="litbank_351.41" variable="d" concept="doctor" />
        <mention id="litbank_351.42" variable="h" concept="he" />
        <mention id="litbank_351.43" variable="h2" concept="he" />
        <mention id="litbank_351.52" variable="d" concept="doctor" />
        <mention id="litbank_351.53" variable="h" concept="he" />
        <mention id="litbank_351.54" variable="i" concept="i" />
        <mention id="litbank_351.55" variable="s3" concept="sir" />
        <mention id="litbank_351.57" variable="d" concept="doctor" />
        <mention id="litbank_351.59" variable="s2" concept="sir" />
        <mention id="litbank_351.61" variable="s2" concept="sir" />
        <mention id="litbank_351.63" variable="i" concept="i" />
        <mention id="litbank_351.64" variable="s3" concept="sir" />
        <mention id="litbank_351.66" variable="s3" concept="sir" />
        <mention id="litbank_351.67" variable="s3" concept="sir" />
        <mention id="litbank_351.68" variable="d" concept="doctor" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="litbank_351.23" variable="t" concept="take-away-05" />
        <implicitrole id="litbank_351.24" parentvariable="a2" parentconcept="answer-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="litbank_351.25" variable="h3" concept="hand" />
        <mention id="litbank_351.25" variable="h5" concept="hand" />
        <mention id="litbank_351.25" variable="h6" concept="hand" />
      </identchain>
      <identchain relationid="rel-14">
        <mention id="litbank_351.27" variable="m" concept="matter" />
        <implicitrole id="litbank_351.28" parentvariable="s" parentconcept="say-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-15">
        <mention id="litbank_351.32" variable="t" concept="take-01" />
        <implicitrole id="litbank_351.33" parentvariable="w2" parentconcept="wish-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-16">
        <mention id="litbank_351.38" variable="s" concept="sob-01" />
        <mention id="litbank_351.40" variable="c2" concept="cry-02" />
      </identchain>
      <identchain relationid="rel-17">
        <mention id="litbank_351.40" variable="n" concept="nurse" />
        <mention id="litbank_351.45" variable="n" concept="nurse" />
      </identchain>
      <identchain relationid="rel-18">
        <mention id="litbank_351.41" variable="c" concept="child" />
        <mention id="litbank_351.44" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-19">
        <mention id="litbank_351.41" variable="b" concept="body" />
        <implicitrole id="litbank_351.42" parentvariable="l2" parentconcept="look-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-20">
        <mention id="litbank_351.41" variable="t2" concept="towel" />
        <mention id="litbank_351.42" variable="t" concept="towel" />
      </identchain>
      <identchain relationid="rel-21">
        <mention id="litbank_351.44" variable="a" concept="amr-choice" />
        <implicitrole id="litbank_351.45" parentvariable="w" parentconcept="whisper-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-22">
        <mention id="litbank_351.46" variable="b" concept="boy" />
        <implicitrole id="litbank_351.47" parentvariable="a" parentconcept="answer-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-23">
        <mention id="litbank_351.58" variable="p" concept="person" />
        <mention id="litbank_351.60" variable="h" concept="he" />
        <mention id="litbank_351.109" variable="p" concept="person" />
        <mention id="litbank_351.153" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-24">
        <mention id="litbank_351.60" variable="h2" concept="here" />
        <mention id="litbank_351.81" variable="h" concept="home" />
        <mention id="litbank_351.110" variable="h" concept="home" />
        <mention id="litbank_351.126" variable="h4" concept="home" />
        <mention id="litbank_351.133" variable="h" concept="home" />
        <mention id="litbank_351.152" variable="h" concept="house" />
      </identchain>
      <identchain relationid="rel-25">
        <mention id="litbank_351.64" variable="p" concept="person" />
        <mention id="litbank_351.65" variable="s" concept="she" />
        <mention id="litbank_351.66" variable="s2" concept="she" />
        <mention id="litbank_351.70" variable="p2" concept="person" />
        <mention id="litbank_351.77" variable="p" concept="person" />
        <mention id="litbank_351.110" variable="p" concept="person" />
        <implicitrole id="litbank_351.111" parentvariable="s" parentconcept="say-01" argument="ARG2" />
        <mention id="litbank_351.116" variable="p" concept="person" />
        <mention id="litbank_351.117" variable="p" concept="person" />
        <mention id="litbank_351.123" variable="y" concept="you" />
        <mention id="litbank_351.123" variable="p2" concept="person" />
        <mention id="litbank_351.125" variable="p" concept="person" />
        <mention id="litbank_351.126" variable="p2" concept="person" />
        <mention id="litbank_351.127" variable="s" concept="she" />
        <mention id="litbank_351.129" variable="p" concept="person" />
        <mention id="litbank_351.130" variable="s" concept="she" />
        <mention id="litbank_351.131" variable="s" concept="she" />
        <mention id="litbank_351.132" variable="s2" concept="she" />
        <mention id="litbank_351.134" variable="p" concept="person" />
        <mention id="litbank_351.135" variable="s" concept="she" />
        <mention id="litbank_351.140" variable="p" concept="person" />
        <mention id="litbank_351.141" variable="i" concept="i" />
        <mention id="litbank_351.142" variable="i" concept="i" />
        <mention id="litbank_351.143" variable="p2" concept="person" />
        <mention id="litbank_351.144" variable="y" concept="you" />
      </identchain>
      <identchain relationid="rel-26">
        <mention id="litbank_351.70" variable="r" concept="room" />
        <mention id="litbank_351.72" variable="r" concept="room" />
      </identchain>
      <identchain relationid="rel-27">
        <mention id="litbank_351.70" variable="f" concept="floor" />
        <mention id="litbank_351.75" variable="f" concept="floor" />
      </identchain>
      <identchain relationid="rel-28">
        <mention id="litbank_351.70" variable="h" concept="house" />
        <implicitrole id="litbank_351.83" parentvariable="c" parentconcept="come-01" argument="ARG4" />
      </identchain>
      <identchain relationid="rel-29">
        <mention id="litbank_351.74" variable="t2" concept="this" />
        <implicitrole id="litbank_351.74" parentvariable="m" parentconcept="make-01" argument="ARG2" />
        <mention id="litbank_351.76" variable="c3" concept="cushion" />
        <mention id="litbank_351.80" variable="c" concept="cushion" />
      </identchain>
      <identchain relationid="rel-30">
        <mention id="litbank_351.74" variable="m" concept="make-01" />
        <implicitrole id="litbank_351.74" parentvariable="h3" parentconcept="help-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-31">
        <mention id="litbank_351.78" variable="s" concept="say-01" />
        <mention id="litbank_351.79" variable="s" concept="say-01" />
      </identchain>
      <identchain relationid="rel-32">
        <mention id="litbank_351.81" variable="c" concept="come-01" />
        <implicitrole id="litbank_351.82" parentvariable="a" parentconcept="ask-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-33">
        <mention id="litbank_351.84" variable="d" concept="dress" />
        <mention id="litbank_351.86" variable="g" concept="gown" />
      </identchain>
      <identchain relationid="rel-34">
        <mention id="litbank_351.89" variable="q" concept="question-01" />
        <implicitrole id="litbank_351.89" parentvariable="a" parentconcept="answer-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-35">
        <mention id="litbank_351.90" variable="a" concept="ask-01" />
        <implicitrole id="litbank_351.91" parentvariable="s" parentconcept="say-01" argument="ARG1" />
        <implicitrole id="litbank_351.92" parentvariable="f" parentconcept="forget-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-36">
        <mention id="litbank_351.95" variable="a" concept="and" />
        <implicitrole id="litbank_351.96" parentvariable="g" parentconcept="glad-02" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-37">
        <mention id="litbank_351.98" variable="s" concept="see-01" />
        <implicitrole id="litbank_351.99" parentvariable="m" parentconcept="mean-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-38">
        <mention id="litbank_351.110" variable="w" concept="we" />
        <mention id="litbank_351.151" variable="t" concept="they" />
        <mention id="litbank_351.152" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-39">
        <mention id="litbank_351.110" variable="a2" concept="and" />
        <implicitrole id="litbank_351.111" parentvariable="a" parentconcept="answer-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-40">
        <mention id="litbank_351.112" variable="h" concept="hat" />
        <mention id="litbank_351.113" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-41">
        <mention id="litbank_351.114" variable="s2" concept="study" />
        <mention id="litbank_351.138" variable="r" concept="room" />
      </identchain>
      <identchain relationid="rel-42">
        <mention id="litbank_351.116" variable="p2" concept="person" />
        <mention id="litbank_351.127" variable="p" concept="person" />
        <mention id="litbank_351.135" variable="p" concept="person" />
        <mention id="litbank_351.143" variable="p" concept="person" />
        <mention id="litbank_351.144" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-43">
        <mention id="litbank_351.116" variable="p3" concept="person" />
        <mention id="litbank_351.128" variable="l" concept="lady" />
        <mention id="litbank_351.136" variable="l2" concept="lady" />
        <implicitrole id="litbank_351.136" parentvariable="i" parentconcept="include-91" argument="ARG2" />
        <mention id="litbank_351.145" variable="s2" concept="stranger" />
      </identchain>
      <identchain relationid="rel-44">
        <mention id="litbank_351.116" variable="t" concept="talk-01" />
        <mention id="litbank_351.124" variable="c" concept="converse-01" />
      </identchain>
      <identchain relationid="rel-45">
        <mention id="litbank_351.117" variable="a" concept="and" />
        <implicitrole id="litbank_351.118" parentvariable="d" parentconcept="do-02" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-46">
        <mention id="litbank_351.119" variable="t2" concept="they" />
        <implicitrole id="litbank_351.124" parentvariable="c" parentconcept="converse-01" argument="ARG0" />
        <mention id="litbank_351.137" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-47">
        <mention id="litbank_351.136" variable="l" concept="lady" />
        <implicitrole id="litbank_351.136" parentvariable="p2" parentconcept="permit-01" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-48">
        <mention id="litbank_351.136" variable="k" concept="kiss-01" />
        <implicitrole id="litbank_351.136" parentvariable="p2" parentconcept="permit-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-49">
        <mention id="litbank_351.139" variable="d" concept="downstairs" />
        <mention id="litbank_351.139" variable="b" concept="basement" />
      </identchain>
      <identchain relationid="rel-50">
        <mention id="litbank_351.142" variable="d" concept="die-01" />
        <mention id="litbank_351.152" variable="d3" concept="die-01" />
      </identchain>
      <identchain relationid="rel-51">
        <mention id="litbank_351.143" variable="f" concept="funeral" />
        <mention id="litbank_351.154" variable="f" concept="funeral" />
      </identchain>
      <identchain relationid="rel-52">
        <mention id="litbank_351.143" variable="g" concept="go-02" />
        <mention id="litbank_351.144" variable="i2" concept="it" />
      </identchain>
      <identchain relationid="rel-53">
        <mention id="litbank_351.145" variable="p" concept="person" />
        <mention id="litbank_351.147" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-54">
        <mention id="litbank_351.148" variable="f" concept="foot" />
        <mention id="litbank_351.149" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-55">
        <mention id="litbank_351.151" variable="h" concept="hansom" />
        <implicitrole id="litbank_351.151" parentvariable="d" parentconcept="drive-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-56">
        <mention id="litbank_351.153" variable="w2" concept="wreath" />
        <mention id="litbank_351.154" variable="t2" concept="they" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
