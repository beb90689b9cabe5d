<document>
  <sentences docid="litbank_209">
    <amr id="litbank_209.1" order="1" />
    <amr id="litbank_209.2" order="2" />
    <amr id="litbank_209.3" order="3" />
    <amr id="litbank_209.4" order="4" />
    <amr id="litbank_209.5" order="5" />
    <amr id="litbank_209.6" order="6" />
    <amr id="litbank_209.7" order="7" />
    <amr id="litbank_209.8" order="8" />
    <amr id="litbank_209.9" order="9" />
    <amr id="litbank_209.10" order="10" />
    <amr id="litbank_209.11" order="11" />
    <amr id="litbank_209.12" order="12" />
    <amr id="litbank_209.13" order="13" />
    <amr id="litbank_209.14" order="14" />
    <amr id="litbank_209.15" order="15" />
    <amr id="litbank_209.16" order="16" />
    <amr id="litbank_209.17" order="17" />
    <amr id="litbank_209.18" order="18" />
    <amr id="litbank_209.19" order="19" />
    <amr id="litbank_209.20" order="20" />
    <amr id="litbank_209.21" order="21" />
    <amr id="litbank_209.22" order="22" />
    <amr id="litbank_209.23" order="23" />
    <amr id="litbank_209.24" order="24" />
    <amr id="litbank_209.25" order="25" />
    <amr id="litbank_209.26" order="26" />
    <amr id="litbank_209.27" order="27" />
    <amr id="litbank_209.28" order="28" />
    <amr id="litbank_209.29" order="29" />
    <amr id="litbank_209.30" order="30" />
    <amr id="litbank_209.31" order="31" />
    <amr id="litbank_209.32" order="32" />
    <amr id="litbank_209.33" order="33" />
    <amr id="litbank_209.34" order="34" />
    <amr id="litbank_209.35" order="35" />
    <amr id="litbank_209.36" order="36" />
    <amr id="litbank_209.37" order="37" />
    <amr id="litbank_209.38" order="38" />
    <amr id="litbank_209.39" order="39" />
    <amr id="litbank_209.40" order="40" />
    <amr id="litbank_209.41" order="41" />
    <amr id="litbank_209.42" order="42" />
    <amr id="litbank_209.43" order="43" />
    <amr id="litbank_209.44" order="44" />
    <amr id="litbank_209.45" order="45" />
    <amr id="litbank_209.46" order="46" />
    <amr id="litbank_209.47" order="47" />
    <amr id="litbank_209.48" order="48" />
    <amr id="litbank_209.49" order="49" />
    <amr id="litbank_209.50" order="50" />
    <amr id="litbank_209.51" order="51" />
    <amr id="litbank_209.52" order="52" />
    <amr id="litbank_209.53" order="53" />
    <amr id="litbank_209.54" order="54" />
    <amr id="litbank_209.55" order="55" />
    <amr id="litbank_209.56" order="56" />
    <amr id="litbank_209.57" order="57" />
    <amr id="litbank_209.58" order="58" />
    <amr id="litbank_209.59" order="59" />
    <amr id="litbank_209.60" order="60" />
    <amr id="litbank_209.61" order="61" />
    <amr id="litbank_209.62" order="62" />
    <amr id="litbank_209.63" order="63" />
    <amr id="litbank_209.64" order="64" />
    <amr id="litbank_209.65" order="65" />
    <amr id="litbank_209.66" order="66" />
    <amr id="litbank_209.67" order="67" />
    <amr id="litbank_209.68" order="68" />
    <amr id="litbank_209.69" order="69" />
    <amr id="litbank_209.70" order="70" />
    <amr id="litbank_209.71" order="71" />
    <amr id="litbank_209.72" order="72" />
    <amr id="litbank_209.73" order="73" />
    <amr id="litbank_209.74" order="74" />
    <amr id="litbank_209.75" order="75" />
    <amr id="litbank_209.76" order="76" />
    <amr id="litbank_209.77" order="77" />
    <amr id="litbank_209.78" order="78" />
    <amr id="litbank_209.79" order="79" />
    <amr id="litbank_209.80" order="80" />
    <amr id="litbank_209.81" order="81" />
    <amr id="litbank_209.82" order="82" />
    <amr id="litbank_209.83" order="83" />
    <amr id="litbank_209.84" order="84" />
    <amr id="litbank_209.85" order="85" />
    <amr id="litbank_209.86" order="86" />
    <amr id="litbank_209.87" order="87" />
    <amr id="litbank_209.88" order="88" />
    <amr id="litbank_209.89" order="89" />
    <amr id="litbank_209.90" order="90" />
    <amr id="litbank_209.91" order="91" />
    <amr id="litbank_209.92" order="92" />
    <amr id="litbank_209.93" order="93" />
    <amr id="litbank_209.94" order="94" />
    <amr id="litbank_209.95" order="95" />
    <amr id="litbank_209.96" order="96" />
    <amr id="litbank_209.97" order="97" />
    <amr id="litbank_209.98" order="98" />
    <amr id="litbank_209.99" order="99" />
    <amr id="litbank_209.100" order="100" />
    <amr id="litbank_209.101" order="101" />
    <amr id="litbank_209.102" order="102" />
    <amr id="litbank_209.103" order="103" />
    <amr id="litbank_209.104" order="104" />
    <amr id="litbank_209.105" order="105" />
    <amr id="litbank_209.106" order="106" />
    <amr id="litbank_209.107" order="107" />
    <amr id="litbank_209.108" order="108" />
    <amr id="litbank_209.109" order="109" />
    <amr id="litbank_209.110" order="110" />
    <amr id="litbank_209.111" order="111" />
    <amr id="litbank_209.112" order="112" />
    <amr id="litbank_209.113" order="113" />
    <amr id="litbank_209.114" order="114" />
    <amr id="litbank_209.115" order="115" />
    <amr id="litbank_209.116" order="116" />
    <amr id="litbank_209.117" order="117" />
    <amr id="litbank_209.118" order="118" />
    <amr id="litbank_209.119" order="119" />
    <amr id="litbank_209.120" order="120" />
    <amr id="litbank_209.121" order="121" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="litbank_209.1" variable="w" concept="we" />
        <mention id="litbank_209.2" variable="w2" concept="we" />
        <mention id="litbank_209.5" variable="w" concept="we" />
        <mention id="litbank_209.6" variable="w2" concept="we" />
        <mention id="litbank_209.9" variable="y" concept="you" />
        <mention id="litbank_209.10" variable="w" concept="we" />
        <mention id="litbank_209.11" variable="w2" concept="we" />
        <mention id="litbank_209.15" variable="w2" concept="we" />
        <mention id="litbank_209.15" variable="w" concept="we" />
        <mention id="litbank_209.28" variable="w" concept="we" />
        <implicitrole id="litbank_209.30" parentvariable="g" parentconcept="groan-01" argument="ARG0" />
        <implicitrole id="litbank_209.30" parentvariable="r" parentconcept="reproach-01" argument="ARG0" />
        <mention id="litbank_209.37" variable="w2" concept="we" />
        <mention id="litbank_209.51" variable="t" concept="they" />
        <mention id="litbank_209.83" variable="y" concept="you" />
        <mention id="litbank_209.84" variable="w" concept="we" />
        <mention id="litbank_209.87" variable="e" concept="everybody" />
        <mention id="litbank_209.103" variable="w" concept="we" />
        <mention id="litbank_209.104" variable="w" concept="we" />
        <mention id="litbank_209.104" variable="w2" concept="we" />
        <mention id="litbank_209.112" variable="e" concept="everyone" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="litbank_209.1" variable="h2" concept="house" />
        <mention id="litbank_209.2" variable="h2" concept="house" />
        <mention id="litbank_209.83" variable="h" concept="here" />
        <implicitrole id="litbank_209.120" parentvariable="d" parentconcept="depart-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="litbank_209.1" variable="i" concept="i" />
        <mention id="litbank_209.2" variable="i" concept="i" />
        <mention id="litbank_209.3" variable="i" concept="i" />
        <mention id="litbank_209.4" variable="i" concept="i" />
        <mention id="litbank_209.5" variable="i" concept="i" />
        <mention id="litbank_209.12" variable="i" concept="i" />
        <mention id="litbank_209.18" variable="i" concept="i" />
        <mention id="litbank_209.24" variable="i" concept="i" />
        <mention id="litbank_209.26" variable="i" concept="i" />
        <mention id="litbank_209.34" variable="i" concept="i" />
        <mention id="litbank_209.36" variable="i" concept="i" />
        <mention id="litbank_209.37" variable="i" concept="i" />
        <mention id="litbank_209.37" variable="i2" concept="i" />
        <mention id="litbank_209.64" variable="y" concept="you" />
        <mention id="litbank_209.66" variable="i" concept="i" />
        <mention id="litbank_209.67" variable="y" concept="you" />
        <mention id="litbank_209.68" variable="i" concept="i" />
        <mention id="litbank_209.69" variable="i" concept="i" />
        <mention id="litbank_209.72" variable="y" concept="you" />
        <mention id="litbank_209.81" variable="i2" concept="i" />
        <mention id="litbank_209.92" variable="i" concept="i" />
        <mention id="litbank_209.112" variable="i" concept="i" />
        <implicitrole id="litbank_209.112" parentvariable="a2" parentconcept="agree-01" argument="ARG2" />
        <mention id="litbank_209.114" variable="i" concept="i" />
        <mention id="litbank_209.118" variable="i" concept="i" />
        <implicitrole id="litbank_209.118" parentvariable="m" parentconcept="make-01" argument="ARG0" />
        <mention id="litbank_209.119" variable="i2" concept="i" />
        <mention id="litbank_209.120" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="litbank_209.1" variable="s5" concept="somebody" />
        <mention id="litbank_209.1" variable="h3" concept="he" />
        <implicitrole id="litbank_209.3" parentvariable="o" parentconcept="observe-01" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="litbank_209.1" variable="c4" concept="child" />
        <mention id="litbank_209.2" variable="b" concept="boy" />
        <mention id="litbank_209.2" variable="h3" concept="he" />
        <implicitrole id="litbank_209.2" parentvariable="s7" parentconcept="shake-01" argument="ARG1" />
        <mention id="litbank_209.7" variable="b" concept="boy" />
        <mention id="litbank_209.9" variable="c2" concept="child" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="litbank_209.1" variable="f" concept="fire" />
        <mention id="litbank_209.12" variable="f" concept="fire" />
        <mention id="litbank_209.27" variable="f" concept="fire" />
        <mention id="litbank_209.79" variable="f" concept="fire" />
        <mention id="litbank_209.116" variable="f" concept="fire" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="litbank_209.1" variable="s2" concept="story" />
        <mention id="litbank_209.1" variable="t2" concept="tale" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="litbank_209.1" variable="c3" concept="case-03" />
        <mention id="litbank_209.2" variable="c" concept="case-04" />
        <mention id="litbank_209.8" variable="i3" concept="it" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="litbank_209.1" variable="v" concept="visit-01" />
        <mention id="litbank_209.2" variable="a2" concept="appear-01" />
        <mention id="litbank_209.7" variable="a3" concept="appear-01" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="litbank_209.1" variable="s6" concept="say-01" />
        <mention id="litbank_209.3" variable="o" concept="observe-01" />
        <implicitrole id="litbank_209.3" parentvariable="r" parentconcept="reply-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="litbank_209.2" variable="p2" concept="person" />
        <mention id="litbank_209.2" variable="s3" concept="she" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="litbank_209.2" variable="a" concept="apparition" />
        <mention id="litbank_209.2" variable="s6" concept="sight" />
        <mention id="litbank_209.7" variable="g" concept="ghost" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="litbank_209.3" variable="p" concept="person" />
        <mention id="litbank_209.4" variable="h" concept="he" />
        <mention id="litbank_209.5" variable="h2" concept="he" />
        <mention id="litbank_209.6" variable="h" concept="he" />
        <mention id="litbank_209.7" variable="i" concept="i" />
        <mention id="litbank_209.8" variable="i2" concept="i" />
        <mention id="litbank_209.12" variable="p2" concept="person" />
        <mention id="litbank_209.13" variable="i" concept="i" />
        <mention id="litbank_209.15" variable="p3" concept="person" />
        <mention id="litbank_209.16" variable="i" concept="i" />
        <implicitrole id="litbank_209.18" parentvariable="a" parentconcept="ask-01" argument="ARG2" />
        <mention id="litbank_209.19" variable="h" concept="he" />
        <mention id="litbank_209.20" variable="h" concept="he" />
        <mention id="litbank_209.24" variable="h" concept="he" />
        <mention id="litbank_209.26" variable="y" concept="you" />
        <mention id="litbank_209.27" variable="h" concept="he" />
        <mention id="litbank_209.28" variable="h" concept="he" />
        <mention id="litbank_209.29" variable="i" concept="i" />
        <mention id="litbank_209.30" variable="h" concept="he" />
        <implicitrole id="litbank_209.30" parentvariable="r" parentconcept="reproach-01" argument="ARG1" />
        <mention id="litbank_209.33" variable="i" concept="i" />
        <mention id="litbank_209.34" variable="h" concept="he" />
        <implicitrole id="litbank_209.34" parentvariable="h2" parentconcept="hesitate-01" argument="ARG0" />
        <mention id="litbank_209.35" variable="h" concept="he" />
        <mention id="litbank_209.36" variable="h" concept="he" />
        <implicitrole id="litbank_209.36" parentvariable="p2" parentconcept="postpone-01" argument="ARG0" />
        <mention id="litbank_209.37" variable="h" concept="he" />
        <implicitrole id="litbank_209.37" parentvariable="a4" parentconcept="ask-01" argument="ARG2" />
        <mention id="litbank_209.38" variable="h" concept="he" />
        <implicitrole id="litbank_209.39" parentvariable="t" parentconcept="thank-01" argument="ARG0" />
        <mention id="litbank_209.40" variable="y" concept="you" />
        <mention id="litbank_209.41" variable="y" concept="you" />
        <implicitrole id="litbank_209.42" parentvariable="i" parentconcept="impression-03" argument="ARG0" />
        <mention id="litbank_209.43" variable="i" concept="i" />
        <mention id="litbank_209.43" variable="h2" concept="he" />
        <mention id="litbank_209.44" variable="i" concept="i" />
        <mention id="litbank_209.45" variable="y" concept="you" />
        <mention id="litbank_209.47" variable="h" concept="he" />
        <mention id="litbank_209.50" variable="i" concept="i" />
        <implicitrole id="litbank_209.51" parentvariable="l" parentconcept="listen-01" argument="ARG1" />
        <mention id="litbank_209.52" variable="h" concept="he" />
        <mention id="litbank_209.53" variable="i" concept="i" />
        <mention id="litbank_209.54" variable="h" concept="he" />
        <mention id="litbank_209.55" variable="i" concept="i" />
        <mention id="litbank_209.57" variable="i" concept="i" />
        <mention id="litbank_209.58" variable="i" concept="i" />
        <implicitrole id="litbank_209.58" parentvariable="s3" parentconcept="strike-04" argument="ARG3" />
        <mention id="litbank_209.59" variable="i" concept="i" />
        <mention id="litbank_209.60" variable="i" concept="i" />
        <mention id="litbank_209.62" variable="i" concept="i" />
        <mention id="litbank_209.63" variable="i" concept="i" />
        <mention id="litbank_209.66" variable="h" concept="he" />
        <mention id="litbank_209.67" variable="h" concept="he" />
        <mention id="litbank_209.68" variable="h" concept="he" />
        <mention id="litbank_209.71" variable="h" concept="he" />
        <mention id="litbank_209.77" variable="i" concept="i" />
        <mention id="litbank_209.79" variable="h" concept="he" />
        <mention id="litbank_209.80" variable="y" concept="you" />
        <implicitrole id="litbank_209.81" parentvariable="i" parentconcept="inquire-01" argument="ARG2" />
        <mention id="litbank_209.83" variable="i" concept="i" />
        <mention id="litbank_209.84" variable="h" concept="he" />
        <implicitrole id="litbank_209.86" parentvariable="h" parentconcept="hope-01" argument="ARG0" />
        <mention id="litbank_209.94" variable="p" concept="person" />
        <mention id="litbank_209.97" variable="p" concept="person" />
        <mention id="litbank_209.99" variable="h" concept="he" />
        <mention id="litbank_209.101" variable="i" concept="i" />
        <mention id="litbank_209.103" variable="h" concept="he" />
        <mention id="litbank_209.104" variable="h2" concept="he" />
        <mention id="litbank_209.105" variable="h" concept="he" />
        <mention id="litbank_209.108" variable="h" concept="he" />
        <mention id="litbank_209.114" variable="h" concept="he" />
        <mention id="litbank_209.114" variable="h2" concept="he" />
        <mention id="litbank_209.115" variable="h" concept="he" />
        <mention id="litbank_209.116" variable="h4" concept="he" />
        <mention id="litbank_209.117" variable="h" concept="he" />
        <mention id="litbank_209.119" variable="p" concept="person" />
        <mention id="litbank_209.119" variable="h2" concept="he" />
        <mention id="litbank_209.120" variable="h2" concept="he" />
        <mention id="litbank_209.121" variable="h2" concept="he" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="litbank_209.3" variable="d2" concept="date-entity" />
        <mention id="litbank_209.6" variable="d" concept="date-entity" />
      </identchain>
      <identchain relationid="rel-14">
        <mention id="litbank_209.4" variable="f" concept="follow-02" />
        <mention id="litbank_209.5" variable="t2" concept="this" />
      </identchain>
      <identchain relationid="rel-15">
        <mention id="litbank_209.5" variable="s2" concept="something" />
        <implicitrole id="litbank_209.13" parentvariable="h" parentconcept="hear-01" argument="ARG1" />
        <mention id="litbank_209.14" variable="i" concept="it" />
        <mention id="litbank_209.15" variable="t3" concept="thing" />
        <mention id="litbank_209.15" variable="i" concept="it" />
        <mention id="litbank_209.16" variable="i2" concept="it" />
        <mention id="litbank_209.19" variable="i" concept="it" />
        <implicitrole id="litbank_209.26" parentvariable="b" parentconcept="begin-01" argument="ARG1" />
        <implicitrole id="litbank_209.28" parentvariable="b" parentconcept="begin-01" argument="ARG1" />
        <mention id="litbank_209.31" variable="s" concept="story" />
        <mention id="litbank_209.32" variable="i" concept="it" />
        <implicitrole id="litbank_209.37" parentvariable="h2" parentconcept="hearing-02" argument="ARG2" />
        <implicitrole id="litbank_209.60" parentvariable="t" parentconcept="tell-01" argument="ARG1" />
        <implicitrole id="litbank_209.61" parentvariable="t" parentconcept="tell-01" argument="ARG1" />
        <implicitrole id="litbank_209.64" parentvariable="h" parentconcept="hear-01" argument="ARG1" />
        <mention id="litbank_209.75" variable="s2" concept="story" />
        <mention id="litbank_209.92" variable="s" concept="story" />
        <mention id="litbank_209.93" variable="s" concept="story" />
        <mention id="litbank_209.94" variable="s2" concept="story" />
        <mention id="litbank_209.117" variable="n" concept="narrative" />
        <mention id="litbank_209.118" variable="n" concept="narrative" />
      </identchain>
      <identchain relationid="rel-16">
        <mention id="litbank_209.7" variable="p" concept="person" />
        <mention id="litbank_209.106" variable="p" concept="person" />
        <mention id="litbank_209.110" variable="p2" concept="person" />
      </identchain>
      <identchain relationid="rel-17">
        <mention id="litbank_209.9" variable="c" concept="child" />
        <mention id="litbank_209.10" variable="t" concept="they" />
        <mention id="litbank_209.11" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-18">
        <mention id="litbank_209.9" variable="e" concept="effect-03" />
        <implicitrole id="litbank_209.10" parentvariable="g" parentconcept="give-01" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-19">
        <mention id="litbank_209.9" variable="s2" concept="screw" />
        <implicitrole id="litbank_209.10" parentvariable="t2" parentconcept="turn-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-20">
        <mention id="litbank_209.14" variable="h" concept="have-degree-91" />
        <mention id="litbank_209.15" variable="t" concept="this" />
      </identchain>
      <identchain relationid="rel-21">
        <mention id="litbank_209.17" variable="t" concept="terror" />
        <mention id="litbank_209.19" variable="t" concept="that" />
      </identchain>
      <identchain relationid="rel-22">
        <mention id="litbank_209.17" variable="c" concept="cause-01" />
        <implicitrole id="litbank_209.18" parentvariable="a" parentconcept="ask-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-23">
        <mention id="litbank_209.23" variable="w" concept="woman" />
        <mention id="litbank_209.24" variable="s" concept="she" />
      </identchain>
      <identchain relationid="rel-24">
        <mention id="litbank_209.29" variable="o" concept="obligate-01" />
        <mention id="litbank_209.30" variable="t" concept="this" />
      </identchain>
      <identchain relationid="rel-25">
        <mention id="litbank_209.33" variable="m2" concept="man" />
        <mention id="litbank_209.33" variable="h" concept="he" />
        <implicitrole id="litbank_209.37" parentvariable="w" parentconcept="write-01" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-26">
        <mention id="litbank_209.33" variable="k" concept="key" />
        <mention id="litbank_209.114" variable="k2" concept="key" />
      </identchain>
      <identchain relationid="rel-27">
        <mention id="litbank_209.33" variable="p3" concept="packet" />
        <mention id="litbank_209.40" variable="r" concept="record" />
        <mention id="litbank_209.45" variable="m" concept="manuscript" />
        <mention id="litbank_209.50" variable="p" concept="page" />
        <mention id="litbank_209.80" variable="p" concept="packet" />
        <mention id="litbank_209.119" variable="m" concept="manuscript" />
        <implicitrole id="litbank_209.119" parentvariable="r2" parentconcept="read-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-28">
        <mention id="litbank_209.35" variable="s" concept="silent" />
        <mention id="litbank_209.108" variable="r" concept="reticence" />
      </identchain>
      <identchain relationid="rel-29">
        <mention id="litbank_209.37" variable="a4" concept="ask-01" />
        <mention id="litbank_209.38" variable="t" concept="this" />
      </identchain>
      <identchain relationid="rel-30">
        <mention id="litbank_209.37" variable="e2" concept="experience-01" />
        <mention id="litbank_209.41" variable="t2" concept="thing" />
        <mention id="litbank_209.56" variable="e" concept="episode" />
        <mention id="litbank_209.65" variable="t" concept="thing" />
      </identchain>
      <identchain relationid="rel-31">
        <mention id="litbank_209.37" variable="p" concept="post" />
        <mention id="litbank_209.114" variable="p" concept="post" />
      </identchain>
      <identchain relationid="rel-32">
        <mention id="litbank_209.42" variable="i" concept="impression-03" />
        <mention id="litbank_209.43" variable="t2" concept="that" />
        <mention id="litbank_209.44" variable="i2" concept="it" />
      </identchain>
      <identchain relationid="rel-33">
        <mention id="litbank_209.46" variable="h" concept="hand" />
        <mention id="litbank_209.48" variable="t" concept="thing" />
      </identchain>
      <identchain relationid="rel-34">
        <mention id="litbank_209.48" variable="w" concept="woman" />
        <mention id="litbank_209.49" variable="s" concept="she" />
        <mention id="litbank_209.50" variable="s2" concept="she" />
        <mention id="litbank_209.53" variable="s" concept="she" />
        <mention id="litbank_209.54" variable="s2" concept="she" />
        <mention id="litbank_209.55" variable="s" concept="she" />
        <mention id="litbank_209.57" variable="s2" concept="she" />
        <mention id="litbank_209.58" variable="s4" concept="she" />
        <mention id="litbank_209.59" variable="s" concept="she" />
        <mention id="litbank_209.60" variable="s" concept="she" />
        <mention id="litbank_209.61" variable="s" concept="she" />
        <mention id="litbank_209.62" variable="s2" concept="she" />
        <mention id="litbank_209.70" variable="s" concept="she" />
        <mention id="litbank_209.73" variable="s" concept="she" />
        <mention id="litbank_209.74" variable="s" concept="she" />
        <mention id="litbank_209.75" variable="s" concept="she" />
        <mention id="litbank_209.76" variable="s3" concept="she" />
        <mention id="litbank_209.91" variable="s" concept="she" />
        <mention id="litbank_209.105" variable="s" concept="she" />
        <mention id="litbank_209.106" variable="s3" concept="she" />
      </identchain>
      <identchain relationid="rel-35">
        <mention id="litbank_209.49" variable="d" concept="die-01" />
        <mention id="litbank_209.50" variable="d" concept="die-01" />
      </identchain>
      <identchain relationid="rel-36">
        <mention id="litbank_209.51" variable="i" concept="infer-01" />
        <mention id="litbank_209.52" variable="i2" concept="infer-01" />
      </identchain>
      <identchain relationid="rel-37">
        <mention id="litbank_209.57" variable="h" concept="home" />
        <mention id="litbank_209.58" variable="t" concept="there" />
      </identchain>
      <identchain relationid="rel-38">
        <mention id="litbank_209.58" variable="w" concept="we" />
        <mention id="litbank_209.76" variable="w" concept="we" />
      </identchain>
      <identchain relationid="rel-39">
        <mention id="litbank_209.58" variable="y" concept="year" />
        <mention id="litbank_209.58" variable="i2" concept="it" />
      </identchain>
      <identchain relationid="rel-40">
        <mention id="litbank_209.59" variable="l2" concept="like-01" />
        <mention id="litbank_209.60" variable="d" concept="do-02" />
      </identchain>
      <identchain relationid="rel-41">
        <mention id="litbank_209.61" variable="t" concept="tell-01" />
        <mention id="litbank_209.62" variable="s3" concept="so" />
        <mention id="litbank_209.62" variable="d" concept="do-02" />
        <implicitrole id="litbank_209.63" parentvariable="s" parentconcept="sure-02" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-42">
        <mention id="litbank_209.64" variable="j" concept="judge-01" />
        <mention id="litbank_209.67" variable="j" concept="judge-01" />
      </identchain>
      <identchain relationid="rel-43">
        <mention id="litbank_209.70" variable="l" concept="love-01" />
        <mention id="litbank_209.73" variable="l" concept="love-01" />
        <mention id="litbank_209.74" variable="t" concept="that" />
        <mention id="litbank_209.75" variable="t" concept="that" />
        <mention id="litbank_209.76" variable="i2" concept="it" />
        <mention id="litbank_209.91" variable="l" concept="love-01" />
        <mention id="litbank_209.105" variable="l" concept="love-01" />
      </identchain>
      <identchain relationid="rel-44">
        <mention id="litbank_209.77" variable="p" concept="place" />
        <mention id="litbank_209.78" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-45">
        <mention id="litbank_209.80" variable="r" concept="receive-01" />
        <implicitrole id="litbank_209.81" parentvariable="i" parentconcept="inquire-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-46">
        <mention id="litbank_209.83" variable="d" concept="dinner" />
        <mention id="litbank_209.114" variable="d3" concept="dinner" />
      </identchain>
      <identchain relationid="rel-47">
        <mention id="litbank_209.85" variable="g" concept="go-02" />
        <mention id="litbank_209.86" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-48">
        <mention id="litbank_209.87" variable="s" concept="stay-01" />
        <implicitrole id="litbank_209.88" parentvariable="d" parentconcept="do-02" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-49">
        <mention id="litbank_209.88" variable="i" concept="i" />
        <mention id="litbank_209.89" variable="l" concept="lady" />
        <mention id="litbank_209.120" variable="l" concept="lady" />
      </identchain>
      <identchain relationid="rel-50">
        <mention id="litbank_209.89" variable="d" concept="depart-01" />
        <mention id="litbank_209.120" variable="d" concept="depart-01" />
        <mention id="litbank_209.120" variable="d2" concept="depart-01" />
        <mention id="litbank_209.121" variable="t" concept="that" />
      </identchain>
      <identchain relationid="rel-51">
        <mention id="litbank_209.90" variable="p" concept="person" />
        <implicitrole id="litbank_209.90" parentvariable="n2" parentconcept="need-01" argument="ARG0" />
        <mention id="litbank_209.93" variable="i" concept="i" />
        <mention id="litbank_209.96" variable="i" concept="i" />
        <mention id="litbank_209.104" variable="p" concept="person" />
        <mention id="litbank_209.105" variable="i" concept="i" />
        <mention id="litbank_209.106" variable="s2" concept="she" />
      </identchain>
      <identchain relationid="rel-52">
        <mention id="litbank_209.91" variable="a" concept="amr-unknown" />
        <implicitrole id="litbank_209.92" parentvariable="t" parentconcept="tell-01" argument="ARG1" />
        <implicitrole id="litbank_209.97" parentvariable="t" parentconcept="tell-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-53">
        <mention id="litbank_209.94" variable="w" concept="way" />
        <mention id="litbank_209.96" variable="t" concept="that" />
      </identchain>
      <identchain relationid="rel-54">
        <mention id="litbank_209.97" variable="t" concept="tell-01" />
        <implicitrole id="litbank_209.98" parentvariable="i" parentconcept="inquire-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-55">
        <mention id="litbank_209.104" variable="h3" concept="hall" />
        <mention id="litbank_209.116" variable="h3" concept="hall" />
      </identchain>
      <identchain relationid="rel-56">
        <mention id="litbank_209.111" variable="o" concept="outbreak" />
        <mention id="litbank_209.112" variable="o2" concept="outbreak-29" />
      </identchain>
      <identchain relationid="rel-57">
        <mention id="litbank_209.112" variable="w" concept="we" />
        <mention id="litbank_209.113" variable="w" concept="we" />
        <mention id="litbank_209.114" variable="w" concept="we" />
        <implicitrole id="litbank_209.114" parentvariable="k4" parentconcept="know-01" argument="ARG0" />
        <mention id="litbank_209.115" variable="w" concept="we" />
        <mention id="litbank_209.116" variable="w" concept="we" />
        <mention id="litbank_209.117" variable="w" concept="we" />
        <implicitrole id="litbank_209.117" parentvariable="p" parentconcept="promise-01" argument="ARG1" />
        <mention id="litbank_209.119" variable="w" concept="we" />
        <mention id="litbank_209.120" variable="w2" concept="we" />
      </identchain>
      <identchain relationid="rel-58">
        <mention id="litbank_209.115" variable="r" concept="reason" />
        <mention id="litbank_209.116" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-59">
        <mention id="litbank_209.119" variable="d3" concept="die-01" />
        <mention id="litbank_209.119" variable="i3" concept="it" />
      </identchain>
      <identchain relationid="rel-60">
        <mention id="litbank_209.119" variable="c2" concept="circle" />
        <mention id="litbank_209.121" variable="a3" concept="auditory" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
