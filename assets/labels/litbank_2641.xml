<document>
  <sentences docid="litbank_2641">
    <amr id="litbank_2641.1" order="1" />
    <amr id="litbank_2641.2" order="2" />
    <amr id="litbank_2641.3" order="3" />
    <amr id="litbank_2641.4" order="4" />
    <amr id="litbank_2641.5" order="5" />
    <amr id="litbank_2641.6" order="6" />
    <amr id="litbank_2641.7" order="7" />
    <amr id="litbank_2641.8" order="8" />
    <amr id="litbank_2641.9" order="9" />
    <amr id="litbank_2641.10" order="10" />
    <amr id="litbank_2641.11" order="11" />
    <amr id="litbank_2641.12" order="12" />
    <amr id="litbank_2641.13" order="13" />
    <amr id="litbank_2641.14" order="14" />
    <amr id="litbank_2641.15" order="15" />
    <amr id="litbank_2641.16" order="16" />
    <amr id="litbank_2641.17" order="17" />
    <amr id="litbank_2641.18" order="18" />
    <amr id="litbank_2641.19" order="19" />
    <amr id="litbank_2641.20" order="20" />
    <amr id="litbank_2641.21" order="21" />
    <amr id="litbank_2641.22" order="22" />
    <amr id="litbank_2641.23" order="23" />
    <amr id="litbank_2641.24" order="24" />
    <amr id="litbank_2641.25" order="25" />
    <amr id="litbank_2641.26" order="26" />
    <amr id="litbank_2641.27" order="27" />
    <amr id="litbank_2641.28" order="28" />
    <amr id="litbank_2641.29" order="29" />
    <amr id="litbank_2641.30" order="30" />
    <amr id="litbank_2641.31" order="31" />
    <amr id="litbank_2641.32" order="32" />
    <amr id="litbank_2641.33" order="33" />
    <amr id="litbank_2641.34" order="34" />
    <amr id="litbank_2641.35" order="35" />
    <amr id="litbank_2641.36" order="36" />
    <amr id="litbank_2641.37" order="37" />
    <amr id="litbank_2641.38" order="38" />
    <amr id="litbank_2641.39" order="39" />
    <amr id="litbank_2641.40" order="40" />
    <amr id="litbank_2641.41" order="41" />
    <amr id="litbank_2641.42" order="42" />
    <amr id="litbank_2641.43" order="43" />
    <amr id="litbank_2641.44" order="44" />
    <amr id="litbank_2641.45" order="45" />
    <amr id="litbank_2641.46" order="46" />
    <amr id="litbank_2641.47" order="47" />
    <amr id="litbank_2641.48" order="48" />
    <amr id="litbank_2641.49" order="49" />
    <amr id="litbank_2641.50" order="50" />
    <amr id="litbank_2641.51" order="51" />
    <amr id="litbank_2641.52" order="52" />
    <amr id="litbank_2641.53" order="53" />
    <amr id="litbank_2641.54" order="54" />
    <amr id="litbank_2641.55" order="55" />
    <amr id="litbank_2641.56" order="56" />
    <amr id="litbank_2641.57" order="57" />
    <amr id="litbank_2641.58" order="58" />
    <amr id="litbank_2641.59" order="59" />
    <amr id="litbank_2641.60" order="60" />
    <amr id="litbank_2641.61" order="61" />
    <amr id="litbank_2641.62" order="62" />
    <amr id="litbank_2641.63" order="63" />
    <amr id="litbank_2641.64" order="64" />
    <amr id="litbank_2641.65" order="65" />
    <amr id="litbank_2641.66" order="66" />
    <amr id="litbank_2641.67" order="67" />
    <amr id="litbank_2641.68" order="68" />
    <amr id="litbank_2641.69" order="69" />
    <amr id="litbank_2641.70" order="70" />
    <amr id="litbank_2641.71" order="71" />
    <amr id="litbank_2641.72" order="72" />
    <amr id="litbank_2641.73" order="73" />
    <amr id="litbank_2641.74" order="74" />
    <amr id="litbank_2641.75" order="75" />
    <amr id="litbank_2641.76" order="76" />
    <amr id="litbank_2641.77" order="77" />
    <amr id="litbank_2641.78" order="78" />
    <amr id="litbank_2641.79" order="79" />
    <amr id="litbank_2641.80" order="80" />
    <amr id="litbank_2641.81" order="81" />
    <amr id="litbank_2641.82" order="82" />
    <amr id="litbank_2641.83" order="83" />
    <amr id="litbank_2641.84" order="84" />
    <amr id="litbank_2641.85" order="85" />
    <amr id="litbank_2641.86" order="86" />
    <amr id="litbank_2641.87" order="87" />
    <amr id="litbank_2641.88" order="88" />
    <amr id="litbank_2641.89" order="89" />
    <amr id="litbank_2641.90" order="90" />
    <amr id="litbank_2641.91" order="91" />
    <amr id="litbank_2641.92" order="92" />
    <amr id="litbank_2641.93" order="93" />
    <amr id="litbank_2641.94" order="94" />
    <amr id="litbank_2641.95" order="95" />
    <amr id="litbank_2641.96" order="96" />
    <amr id="litbank_2641.97" order="97" />
    <amr id="litbank_2641.98" order="98" />
    <amr id="litbank_2641.99" order="99" />
    <amr id="litbank_2641.100" order="100" />
    <amr id="litbank_2641.101" order="101" />
    <amr id="litbank_2641.102" order="102" />
    <amr id="litbank_2641.103" order="103" />
    <amr id="litbank_2641.104" order="104" />
    <amr id="litbank_2641.105" order="105" />
    <amr id="litbank_2641.106" order="106" />
    <amr id="litbank_2641.107" order="107" />
    <amr id="litbank_2641.108" order="108" />
    <amr id="litbank_2641.109" order="109" />
    <amr id="litbank_2641.110" order="110" />
    <amr id="litbank_2641.111" order="111" />
    <amr id="litbank_2641.112" order="112" />
    <amr id="litbank_2641.113" order="113" />
    <amr id="litbank_2641.114" order="114" />
    <amr id="litbank_2641.115" order="115" />
    <amr id="litbank_2641.116" order="116" />
    <amr id="litbank_2641.117" order="117" />
    <amr id="litbank_2641.118" order="118" />
    <amr id="litbank_2641.119" order="119" />
    <amr id="litbank_2641.120" order="120" />
    <amr id="litbank_2641.121" order="121" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="litbank_2641.1" variable="s2" concept="signora" />
        <mention id="litbank_2641.2" variable="s" concept="she" />
        <mention id="litbank_2641.5" variable="s3" concept="signora" />
        <mention id="litbank_2641.14" variable="s" concept="signora" />
        <mention id="litbank_2641.15" variable="s" concept="signora" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="litbank_2641.1" variable="p2" concept="person" />
        <implicitrole id="litbank_2641.3" parentvariable="s" parentconcept="say-01" argument="ARG0" />
        <mention id="litbank_2641.9" variable="p" concept="person" />
        <mention id="litbank_2641.12" variable="p" concept="person" />
        <mention id="litbank_2641.17" variable="p" concept="person" />
        <mention id="litbank_2641.19" variable="p" concept="person" />
        <mention id="litbank_2641.21" variable="p" concept="person" />
        <implicitrole id="litbank_2641.21" parentvariable="t" parentconcept="travel-01" argument="ARG0" />
        <mention id="litbank_2641.23" variable="y" concept="you" />
        <mention id="litbank_2641.24" variable="i2" concept="i" />
        <mention id="litbank_2641.25" variable="i" concept="i" />
        <implicitrole id="litbank_2641.25" parentvariable="s" parentconcept="say-01" argument="ARG0" />
        <mention id="litbank_2641.31" variable="p" concept="person" />
        <mention id="litbank_2641.33" variable="s" concept="she" />
        <mention id="litbank_2641.36" variable="p" concept="person" />
        <mention id="litbank_2641.37" variable="s" concept="she" />
        <mention id="litbank_2641.39" variable="s" concept="she" />
        <mention id="litbank_2641.44" variable="p" concept="person" />
        <mention id="litbank_2641.48" variable="p" concept="person" />
        <mention id="litbank_2641.51" variable="i2" concept="i" />
        <mention id="litbank_2641.53" variable="p" concept="person" />
        <mention id="litbank_2641.62" variable="p" concept="person" />
        <mention id="litbank_2641.63" variable="s" concept="she" />
        <mention id="litbank_2641.65" variable="p2" concept="person" />
        <implicitrole id="litbank_2641.66" parentvariable="s" parentconcept="snub-01" argument="ARG0" />
        <mention id="litbank_2641.67" variable="s" concept="she" />
        <mention id="litbank_2641.68" variable="s" concept="she" />
        <mention id="litbank_2641.70" variable="s2" concept="she" />
        <implicitrole id="litbank_2641.72" parentvariable="s" parentconcept="say-01" argument="ARG0" />
        <mention id="litbank_2641.75" variable="s" concept="she" />
        <mention id="litbank_2641.80" variable="p" concept="person" />
        <mention id="litbank_2641.82" variable="p" concept="person" />
        <mention id="litbank_2641.83" variable="i" concept="i" />
        <mention id="litbank_2641.83" variable="p" concept="person" />
        <mention id="litbank_2641.86" variable="c" concept="cousin" />
        <mention id="litbank_2641.89" variable="p" concept="person" />
        <implicitrole id="litbank_2641.98" parentvariable="t" parentconcept="thank-01" argument="ARG1" />
        <mention id="litbank_2641.99" variable="p3" concept="person" />
        <mention id="litbank_2641.108" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="litbank_2641.1" variable="f" concept="family" />
        <mention id="litbank_2641.6" variable="i" concept="it" />
        <mention id="litbank_2641.73" variable="p" concept="pension" />
        <implicitrole id="litbank_2641.74" parentvariable="c" parentconcept="change-01" argument="ARG1" />
        <mention id="litbank_2641.112" variable="h" concept="hotel" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="litbank_2641.1" variable="i" concept="it" />
        <mention id="litbank_2641.15" variable="i" concept="it" />
        <mention id="litbank_2641.16" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="litbank_2641.2" variable="w" concept="we" />
        <mention id="litbank_2641.9" variable="w" concept="we" />
        <mention id="litbank_2641.14" variable="w" concept="we" />
        <mention id="litbank_2641.27" variable="l" concept="lady" />
        <mention id="litbank_2641.28" variable="t2" concept="they" />
        <implicitrole id="litbank_2641.29" parentvariable="h" parentconcept="have-rel-role-91" argument="ARG1" />
        <implicitrole id="litbank_2641.29" parentvariable="a3" parentconcept="argue-01" argument="ARG0" />
        <mention id="litbank_2641.32" variable="t" concept="they" />
        <mention id="litbank_2641.38" variable="t2" concept="they" />
        <mention id="litbank_2641.45" variable="y" concept="you" />
        <mention id="litbank_2641.52" variable="w" concept="we" />
        <mention id="litbank_2641.57" variable="t3" concept="they" />
        <mention id="litbank_2641.58" variable="t" concept="they" />
        <mention id="litbank_2641.60" variable="l2" concept="lady" />
        <mention id="litbank_2641.61" variable="t3" concept="they" />
        <mention id="litbank_2641.74" variable="w" concept="we" />
        <mention id="litbank_2641.80" variable="w" concept="we" />
        <mention id="litbank_2641.83" variable="w" concept="we" />
        <mention id="litbank_2641.83" variable="a" concept="and" />
        <mention id="litbank_2641.84" variable="l" concept="lady" />
        <mention id="litbank_2641.107" variable="l" concept="lady" />
        <mention id="litbank_2641.109" variable="w" concept="we" />
        <mention id="litbank_2641.110" variable="t2" concept="they" />
        <mention id="litbank_2641.111" variable="t3" concept="they" />
        <implicitrole id="litbank_2641.111" parentvariable="g" parentconcept="give-01" argument="ARG0" />
        <mention id="litbank_2641.112" variable="t" concept="they" />
        <mention id="litbank_2641.113" variable="t" concept="they" />
        <mention id="litbank_2641.115" variable="t" concept="they" />
        <mention id="litbank_2641.117" variable="y" concept="you" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="litbank_2641.2" variable="r" concept="room" />
        <mention id="litbank_2641.14" variable="r" concept="room" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="litbank_2641.2" variable="h" concept="here" />
        <mention id="litbank_2641.2" variable="r2" concept="room" />
        <mention id="litbank_2641.45" variable="r2" concept="room" />
        <mention id="litbank_2641.80" variable="r" concept="room" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="litbank_2641.3" variable="p" concept="person" />
        <mention id="litbank_2641.5" variable="p" concept="person" />
        <mention id="litbank_2641.7" variable="s" concept="she" />
        <implicitrole id="litbank_2641.9" parentvariable="s" parentconcept="say-01" argument="ARG0" />
        <mention id="litbank_2641.10" variable="i" concept="i" />
        <mention id="litbank_2641.11" variable="i" concept="i" />
        <mention id="litbank_2641.13" variable="i" concept="i" />
        <mention id="litbank_2641.17" variable="y" concept="you" />
        <mention id="litbank_2641.18" variable="p" concept="person" />
        <mention id="litbank_2641.19" variable="i" concept="i" />
        <mention id="litbank_2641.20" variable="i" concept="i" />
        <mention id="litbank_2641.21" variable="y" concept="you" />
        <mention id="litbank_2641.21" variable="p5" concept="person" />
        <mention id="litbank_2641.25" variable="p2" concept="person" />
        <mention id="litbank_2641.26" variable="i" concept="i" />
        <mention id="litbank_2641.44" variable="p2" concept="person" />
        <mention id="litbank_2641.52" variable="p" concept="person" />
        <mention id="litbank_2641.53" variable="s" concept="she" />
        <mention id="litbank_2641.61" variable="p2" concept="person" />
        <mention id="litbank_2641.61" variable="s5" concept="she" />
        <mention id="litbank_2641.70" variable="p" concept="person" />
        <mention id="litbank_2641.71" variable="p" concept="person" />
        <mention id="litbank_2641.72" variable="d" concept="dear" />
        <mention id="litbank_2641.77" variable="p" concept="person" />
        <implicitrole id="litbank_2641.80" parentvariable="s" parentconcept="say-01" argument="ARG0" />
        <mention id="litbank_2641.83" variable="p2" concept="person" />
        <mention id="litbank_2641.85" variable="p2" concept="person" />
        <mention id="litbank_2641.86" variable="g" concept="girl" />
        <mention id="litbank_2641.89" variable="p2" concept="person" />
        <mention id="litbank_2641.89" variable="i" concept="i" />
        <implicitrole id="litbank_2641.89" parentvariable="h2" parentconcept="have-rel-role-91" argument="ARG1" />
        <implicitrole id="litbank_2641.89" parentvariable="c" parentconcept="converse-01" argument="ARG2" />
        <mention id="litbank_2641.93" variable="i" concept="i" />
        <implicitrole id="litbank_2641.95" parentvariable="b" parentconcept="bow-01" argument="ARG1" />
        <mention id="litbank_2641.96" variable="i" concept="i" />
        <implicitrole id="litbank_2641.96" parentvariable="h" parentconcept="have-rel-role-91" argument="ARG1" />
        <implicitrole id="litbank_2641.96" parentvariable="h2" parentconcept="have-rel-role-91" argument="ARG1" />
        <mention id="litbank_2641.97" variable="p" concept="person" />
        <mention id="litbank_2641.97" variable="p3" concept="person" />
        <mention id="litbank_2641.99" variable="p2" concept="person" />
        <mention id="litbank_2641.100" variable="g" concept="girl" />
        <implicitrole id="litbank_2641.100" parentvariable="i" parentconcept="inform-01" argument="ARG0" />
        <mention id="litbank_2641.102" variable="y" concept="you" />
        <implicitrole id="litbank_2641.102" parentvariable="a" parentconcept="advise-01" argument="ARG1" />
        <mention id="litbank_2641.103" variable="y" concept="you" />
        <mention id="litbank_2641.108" variable="p2" concept="person" />
        <mention id="litbank_2641.120" variable="p" concept="person" />
        <mention id="litbank_2641.121" variable="s" concept="she" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="litbank_2641.4" variable="a" concept="and" />
        <implicitrole id="litbank_2641.5" parentvariable="s" parentconcept="say-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="litbank_2641.6" variable="c" concept="city" />
        <mention id="litbank_2641.9" variable="c" concept="city" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="litbank_2641.7" variable="p" concept="person" />
        <mention id="litbank_2641.7" variable="p2" concept="person" />
        <mention id="litbank_2641.7" variable="p3" concept="person" />
        <mention id="litbank_2641.7" variable="p5" concept="person" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="litbank_2641.7" variable="t" concept="table" />
        <mention id="litbank_2641.29" variable="t" concept="table" />
        <mention id="litbank_2641.50" variable="t" concept="table" />
        <mention id="litbank_2641.69" variable="t" concept="table" />
        <mention id="litbank_2641.76" variable="t2" concept="table" />
        <mention id="litbank_2641.105" variable="t2" concept="table" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="litbank_2641.7" variable="n3" concept="notice-03" />
        <mention id="litbank_2641.8" variable="t2" concept="that" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="litbank_2641.12" variable="m" concept="meat" />
        <mention id="litbank_2641.70" variable="m" concept="meat" />
      </identchain>
      <identchain relationid="rel-14">
        <mention id="litbank_2641.13" variable="r" concept="river" />
        <mention id="litbank_2641.14" variable="r2" concept="river" />
        <mention id="litbank_2641.19" variable="r" concept="river" />
      </identchain>
      <identchain relationid="rel-15">
        <mention id="litbank_2641.19" variable="o2" concept="obligate-01" />
        <mention id="litbank_2641.20" variable="t" concept="that" />
      </identchain>
      <identchain relationid="rel-16">
        <mention id="litbank_2641.21" variable="r" concept="room" />
        <mention id="litbank_2641.23" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-17">
        <mention id="litbank_2641.21" variable="p4" concept="person" />
        <mention id="litbank_2641.25" variable="p" concept="person" />
        <mention id="litbank_2641.26" variable="s" concept="she" />
        <mention id="litbank_2641.89" variable="p3" concept="person" />
        <mention id="litbank_2641.90" variable="s2" concept="she" />
        <implicitrole id="litbank_2641.90" parentvariable="w" parentconcept="write-01" argument="ARG2" />
        <mention id="litbank_2641.96" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-18">
        <mention id="litbank_2641.23" variable="h" concept="have-03" />
        <mention id="litbank_2641.24" variable="i3" concept="it" />
      </identchain>
      <identchain relationid="rel-19">
        <mention id="litbank_2641.28" variable="w" concept="wrangle-01" />
        <mention id="litbank_2641.29" variable="a3" concept="argue-01" />
        <implicitrole id="litbank_2641.33" parentvariable="i" parentconcept="intrude-01" argument="ARG2" />
        <mention id="litbank_2641.61" variable="c2" concept="contest" />
      </identchain>
      <identchain relationid="rel-20">
        <mention id="litbank_2641.29" variable="p2" concept="person" />
        <mention id="litbank_2641.68" variable="y" concept="you" />
      </identchain>
      <identchain relationid="rel-21">
        <mention id="litbank_2641.29" variable="p" concept="person" />
        <mention id="litbank_2641.30" variable="h" concept="he" />
        <mention id="litbank_2641.33" variable="p" concept="person" />
        <mention id="litbank_2641.34" variable="h" concept="he" />
        <mention id="litbank_2641.36" variable="h" concept="he" />
        <mention id="litbank_2641.38" variable="h" concept="he" />
        <mention id="litbank_2641.39" variable="h" concept="he" />
        <mention id="litbank_2641.42" variable="m" concept="man" />
        <mention id="litbank_2641.45" variable="h" concept="he" />
        <mention id="litbank_2641.48" variable="y" concept="you" />
        <mention id="litbank_2641.50" variable="m" concept="man" />
        <mention id="litbank_2641.51" variable="y" concept="you" />
        <mention id="litbank_2641.55" variable="h" concept="he" />
        <mention id="litbank_2641.57" variable="h" concept="he" />
        <implicitrole id="litbank_2641.58" parentvariable="h" parentconcept="have-rel-role-91" argument="ARG1" />
        <mention id="litbank_2641.62" variable="m2" concept="man" />
        <mention id="litbank_2641.66" variable="g" concept="gross" />
        <mention id="litbank_2641.119" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-22">
        <mention id="litbank_2641.30" variable="s" concept="say-01" />
        <implicitrole id="litbank_2641.31" parentvariable="s" parentconcept="startle-01" argument="ARG0" />
        <mention id="litbank_2641.39" variable="s2" concept="speak-01" />
      </identchain>
      <identchain relationid="rel-23">
        <mention id="litbank_2641.34" variable="e" concept="eye" />
        <mention id="litbank_2641.35" variable="e" concept="eye" />
      </identchain>
      <identchain relationid="rel-24">
        <mention id="litbank_2641.35" variable="s" concept="something" />
        <mention id="litbank_2641.36" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-25">
        <mention id="litbank_2641.36" variable="c2" concept="clothes" />
        <mention id="litbank_2641.37" variable="t" concept="this" />
      </identchain>
      <identchain relationid="rel-26">
        <mention id="litbank_2641.42" variable="t" concept="this" />
        <mention id="litbank_2641.43" variable="h2" concept="he" />
        <mention id="litbank_2641.57" variable="p" concept="person" />
        <mention id="litbank_2641.58" variable="p" concept="person" />
        <mention id="litbank_2641.60" variable="h" concept="he" />
        <mention id="litbank_2641.118" variable="m" concept="man" />
        <mention id="litbank_2641.119" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-27">
        <mention id="litbank_2641.45" variable="w" concept="we" />
        <mention id="litbank_2641.46" variable="w" concept="we" />
        <mention id="litbank_2641.61" variable="t4" concept="tourist" />
        <mention id="litbank_2641.64" variable="t" concept="they" />
        <mention id="litbank_2641.71" variable="t" concept="that" />
        <mention id="litbank_2641.71" variable="t2" concept="that" />
        <mention id="litbank_2641.119" variable="a" concept="and" />
        <mention id="litbank_2641.120" variable="t2" concept="they" />
        <mention id="litbank_2641.121" variable="o" concept="outsider" />
      </identchain>
      <identchain relationid="rel-28">
        <mention id="litbank_2641.45" variable="r" concept="room" />
        <implicitrole id="litbank_2641.45" parentvariable="h2" parentconcept="have-03" argument="ARG1" />
        <implicitrole id="litbank_2641.52" parentvariable="t" parentconcept="take-01" argument="ARG1" />
        <mention id="litbank_2641.58" variable="r2" concept="room" />
        <implicitrole id="litbank_2641.64" parentvariable="c" parentconcept="clear-out-05" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-29">
        <mention id="litbank_2641.45" variable="a" concept="and" />
        <mention id="litbank_2641.46" variable="c" concept="change-01" />
        <mention id="litbank_2641.47" variable="t" concept="this" />
        <mention id="litbank_2641.48" variable="t2" concept="that" />
        <mention id="litbank_2641.51" variable="i" concept="it" />
        <implicitrole id="litbank_2641.57" parentvariable="p2" parentconcept="persuade-01" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-30">
        <mention id="litbank_2641.49" variable="c" concept="cause-01" />
        <implicitrole id="litbank_2641.50" parentvariable="s" parentconcept="say-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-31">
        <mention id="litbank_2641.50" variable="f" concept="fist" />
        <mention id="litbank_2641.57" variable="f" concept="fist" />
      </identchain>
      <identchain relationid="rel-32">
        <mention id="litbank_2641.54" variable="c" concept="contrast-01" />
        <implicitrole id="litbank_2641.55" parentvariable="p" parentconcept="persist-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-33">
        <mention id="litbank_2641.70" variable="d" concept="dinner" />
        <mention id="litbank_2641.72" variable="d2" concept="dinner" />
      </identchain>
      <identchain relationid="rel-34">
        <mention id="litbank_2641.74" variable="c" concept="change-01" />
        <mention id="litbank_2641.75" variable="t" concept="thing" />
        <implicitrole id="litbank_2641.75" parentvariable="r" parentconcept="reverse-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-35">
        <mention id="litbank_2641.76" variable="c2" concept="clergyman" />
        <mention id="litbank_2641.78" variable="p" concept="person" />
        <mention id="litbank_2641.82" variable="p2" concept="person" />
        <mention id="litbank_2641.83" variable="y" concept="you" />
        <mention id="litbank_2641.84" variable="c" concept="clergyman" />
        <mention id="litbank_2641.85" variable="h" concept="he" />
        <mention id="litbank_2641.86" variable="y" concept="you" />
        <mention id="litbank_2641.87" variable="y" concept="you" />
        <mention id="litbank_2641.89" variable="y" concept="you" />
        <mention id="litbank_2641.90" variable="y" concept="you" />
        <mention id="litbank_2641.90" variable="p" concept="person" />
        <mention id="litbank_2641.90" variable="c" concept="clergyman" />
        <mention id="litbank_2641.91" variable="i" concept="i" />
        <mention id="litbank_2641.92" variable="i" concept="i" />
        <mention id="litbank_2641.95" variable="p" concept="person" />
        <mention id="litbank_2641.97" variable="p2" concept="person" />
        <mention id="litbank_2641.98" variable="i" concept="i" />
        <mention id="litbank_2641.99" variable="h" concept="he" />
        <mention id="litbank_2641.100" variable="h" concept="he" />
        <mention id="litbank_2641.101" variable="h" concept="he" />
        <mention id="litbank_2641.102" variable="h" concept="he" />
        <mention id="litbank_2641.106" variable="p" concept="person" />
        <mention id="litbank_2641.107" variable="y" concept="you" />
      </identchain>
      <identchain relationid="rel-36">
        <mention id="litbank_2641.76" variable="p2" concept="place" />
        <mention id="litbank_2641.85" variable="c3" concept="chair" />
      </identchain>
      <identchain relationid="rel-37">
        <mention id="litbank_2641.83" variable="c" concept="city" />
        <mention id="litbank_2641.90" variable="c3" concept="city" />
      </identchain>
      <identchain relationid="rel-38">
        <mention id="litbank_2641.87" variable="s" concept="small" />
        <mention id="litbank_2641.88" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-39">
        <mention id="litbank_2641.88" variable="r" concept="road" />
        <mention id="litbank_2641.89" variable="r" concept="road" />
        <mention id="litbank_2641.91" variable="r2" concept="road" />
        <mention id="litbank_2641.92" variable="n" concept="neighborhood" />
      </identchain>
      <identchain relationid="rel-40">
        <mention id="litbank_2641.91" variable="m" concept="move-01" />
        <implicitrole id="litbank_2641.93" parentvariable="g" parentconcept="glad-02" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-41">
        <mention id="litbank_2641.96" variable="p2" concept="person" />
        <mention id="litbank_2641.96" variable="h3" concept="he" />
      </identchain>
      <identchain relationid="rel-42">
        <mention id="litbank_2641.97" variable="d" concept="dinner" />
        <mention id="litbank_2641.98" variable="i2" concept="it" />
      </identchain>
      <identchain relationid="rel-43">
        <mention id="litbank_2641.100" variable="c" concept="city" />
        <mention id="litbank_2641.111" variable="p2" concept="place" />
      </identchain>
      <identchain relationid="rel-44">
        <mention id="litbank_2641.103" variable="d2" concept="date-entity" />
        <mention id="litbank_2641.107" variable="d" concept="date-entity" />
      </identchain>
      <identchain relationid="rel-45">
        <mention id="litbank_2641.104" variable="n" concept="no" />
        <implicitrole id="litbank_2641.105" parentvariable="c" parentconcept="cry-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-46">
        <mention id="litbank_2641.105" variable="v" concept="voice" />
        <mention id="litbank_2641.114" variable="v" concept="voice" />
      </identchain>
      <identchain relationid="rel-47">
        <implicitrole id="litbank_2641.106" parentvariable="s" parentconcept="say-01" argument="ARG0" />
        <mention id="litbank_2641.108" variable="l2" concept="lady" />
        <mention id="litbank_2641.114" variable="l" concept="lady" />
        <mention id="litbank_2641.117" variable="i" concept="i" />
        <mention id="litbank_2641.118" variable="l" concept="lady" />
      </identchain>
      <identchain relationid="rel-48">
        <mention id="litbank_2641.107" variable="c" concept="city" />
        <mention id="litbank_2641.114" variable="c2" concept="city" />
        <mention id="litbank_2641.115" variable="c" concept="city" />
        <mention id="litbank_2641.116" variable="p" concept="place" />
        <mention id="litbank_2641.117" variable="i2" concept="it" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
