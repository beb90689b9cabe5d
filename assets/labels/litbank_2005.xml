<document>
  <sentences docid="litbank_2005">
    <amr id="litbank_2005.1" order="1" />
    <amr id="litbank_2005.2" order="2" />
    <amr id="litbank_2005.3" order="3" />
    <amr id="litbank_2005.4" order="4" />
    <amr id="litbank_2005.5" order="5" />
    <amr id="litbank_2005.6" order="6" />
    <amr id="litbank_2005.7" order="7" />
    <amr id="litbank_2005.8" order="8" />
    <amr id="litbank_2005.9" order="9" />
    <amr id="litbank_2005.10" order="10" />
    <amr id="litbank_2005.11" order="11" />
    <amr id="litbank_2005.12" order="12" />
    <amr id="litbank_2005.13" order="13" />
    <amr id="litbank_2005.14" order="14" />
    <amr id="litbank_2005.15" order="15" />
    <amr id="litbank_2005.16" order="16" />
    <amr id="litbank_2005.17" order="17" />
    <amr id="litbank_2005.18" order="18" />
    <amr id="litbank_2005.19" order="19" />
    <amr id="litbank_2005.20" order="20" />
    <amr id="litbank_2005.21" order="21" />
    <amr id="litbank_2005.22" order="22" />
    <amr id="litbank_2005.23" order="23" />
    <amr id="litbank_2005.24" order="24" />
    <amr id="litbank_2005.25" order="25" />
    <amr id="litbank_2005.26" order="26" />
    <amr id="litbank_2005.27" order="27" />
    <amr id="litbank_2005.28" order="28" />
    <amr id="litbank_2005.29" order="29" />
    <amr id="litbank_2005.30" order="30" />
    <amr id="litbank_2005.31" order="31" />
    <amr id="litbank_2005.32" order="32" />
    <amr id="litbank_2005.33" order="33" />
    <amr id="litbank_2005.34" order="34" />
    <amr id="litbank_2005.35" order="35" />
    <amr id="litbank_2005.36" order="36" />
    <amr id="litbank_2005.37" order="37" />
    <amr id="litbank_2005.38" order="38" />
    <amr id="litbank_2005.39" order="39" />
    <amr id="litbank_2005.40" order="40" />
    <amr id="litbank_2005.41" order="41" />
    <amr id="litbank_2005.42" order="42" />
    <amr id="litbank_2005.43" order="43" />
    <amr id="litbank_2005.44" order="44" />
    <amr id="litbank_2005.45" order="45" />
    <amr id="litbank_2005.46" order="46" />
    <amr id="litbank_2005.47" order="47" />
    <amr id="litbank_2005.48" order="48" />
    <amr id="litbank_2005.49" order="49" />
    <amr id="litbank_2005.50" order="50" />
    <amr id="litbank_2005.51" order="51" />
    <amr id="litbank_2005.52" order="52" />
    <amr id="litbank_2005.53" order="53" />
    <amr id="litbank_2005.54" order="54" />
    <amr id="litbank_2005.55" order="55" />
    <amr id="litbank_2005.56" order="56" />
    <amr id="litbank_2005.57" order="57" />
    <amr id="litbank_2005.58" order="58" />
    <amr id="litbank_2005.59" order="59" />
    <amr id="litbank_2005.60" order="60" />
    <amr id="litbank_2005.61" order="61" />
    <amr id="litbank_2005.62" order="62" />
    <amr id="litbank_2005.63" order="63" />
    <amr id="litbank_2005.64" order="64" />
    <amr id="litbank_2005.65" order="65" />
    <amr id="litbank_2005.66" order="66" />
    <amr id="litbank_2005.67" order="67" />
    <amr id="litbank_2005.68" order="68" />
    <amr id="litbank_2005.69" order="69" />
    <amr id="litbank_2005.70" order="70" />
    <amr id="litbank_2005.71" order="71" />
    <amr id="litbank_2005.72" order="72" />
    <amr id="litbank_2005.73" order="73" />
    <amr id="litbank_2005.74" order="74" />
    <amr id="litbank_2005.75" order="75" />
    <amr id="litbank_2005.76" order="76" />
    <amr id="litbank_2005.77" order="77" />
    <amr id="litbank_2005.78" order="78" />
    <amr id="litbank_2005.79" order="79" />
    <amr id="litbank_2005.80" order="80" />
    <amr id="litbank_2005.81" order="81" />
    <amr id="litbank_2005.82" order="82" />
    <amr id="litbank_2005.83" order="83" />
    <amr id="litbank_2005.84" order="84" />
    <amr id="litbank_2005.85" order="85" />
    <amr id="litbank_2005.86" order="86" />
    <amr id="litbank_2005.87" order="87" />
    <amr id="litbank_2005.88" order="88" />
    <amr id="litbank_2005.89" order="89" />
    <amr id="litbank_2005.90" order="90" />
    <amr id="litbank_2005.91" order="91" />
    <amr id="litbank_2005.92" order="92" />
    <amr id="litbank_2005.93" order="93" />
    <amr id="litbank_2005.94" order="94" />
    <amr id="litbank_2005.95" order="95" />
    <amr id="litbank_2005.96" order="96" />
    <amr id="litbank_2005.97" order="97" />
    <amr id="litbank_2005.98" order="98" />
    <amr id="litbank_2005.99" order="99" />
    <amr id="litbank_2005.100" order="100" />
    <amr id="litbank_2005.101" order="101" />
    <amr id="litbank_2005.102" order="102" />
    <amr id="litbank_2005.103" order="103" />
    <amr id="litbank_2005.104" order="104" />
    <amr id="litbank_2005.105" order="105" />
    <amr id="litbank_2005.106" order="106" />
    <amr id="litbank_2005.107" order="107" />
    <amr id="litbank_2005.108" order="108" />
    <amr id="litbank_2005.109" order="109" />
    <amr id="litbank_2005.110" order="110" />
    <amr id="litbank_2005.111" order="111" />
    <amr id="litbank_2005.112" order="112" />
    <amr id="litbank_2005.113" order="113" />
    <amr id="litbank_2005.114" order="114" />
    <amr id="litbank_2005.115" order="115" />
    <amr id="litbank_2005.116" order="116" />
    <amr id="litbank_2005.117" order="117" />
    <amr id="litbank_2005.118" order="118" />
    <amr id="litbank_2005.119" order="119" />
    <amr id="litbank_2005.120" order="120" />
    <amr id="litbank_2005.121" order="121" />
    <amr id="litbank_2005.122" order="122" />
    <amr id="litbank_2005.123" order="123" />
    <amr id="litbank_2005.124" order="124" />
    <amr id="litbank_2005.125" order="125" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="litbank_2005.1" variable="p" concept="person" />
        <mention id="litbank_2005.6" variable="p6" concept="person" />
        <mention id="litbank_2005.7" variable="p" concept="person" />
        <mention id="litbank_2005.8" variable="h3" concept="he" />
        <mention id="litbank_2005.9" variable="h" concept="he" />
        <implicitrole id="litbank_2005.9" parentvariable="m" parentconcept="mutter-01" argument="ARG0" />
        <implicitrole id="litbank_2005.9" parentvariable="p2" parentconcept="pick-up-04" argument="ARG0" />
        <mention id="litbank_2005.11" variable="h" concept="he" />
        <mention id="litbank_2005.12" variable="h" concept="he" />
        <mention id="litbank_2005.13" variable="h" concept="he" />
        <mention id="litbank_2005.14" variable="h" concept="he" />
        <mention id="litbank_2005.17" variable="h2" concept="he" />
        <mention id="litbank_2005.21" variable="p2" concept="person" />
        <mention id="litbank_2005.22" variable="h" concept="he" />
        <mention id="litbank_2005.23" variable="p" concept="person" />
        <mention id="litbank_2005.27" variable="p" concept="person" />
        <mention id="litbank_2005.28" variable="h" concept="he" />
        <implicitrole id="litbank_2005.28" parentvariable="s3" parentconcept="steal-01" argument="ARG2" />
        <mention id="litbank_2005.29" variable="h" concept="he" />
        <implicitrole id="litbank_2005.29" parentvariable="a" parentconcept="annoy-01" argument="ARG1" />
        <mention id="litbank_2005.30" variable="p" concept="person" />
        <mention id="litbank_2005.31" variable="h" concept="he" />
        <mention id="litbank_2005.32" variable="h3" concept="he" />
        <mention id="litbank_2005.33" variable="h" concept="he" />
        <mention id="litbank_2005.34" variable="p" concept="person" />
        <mention id="litbank_2005.35" variable="h2" concept="he" />
        <mention id="litbank_2005.36" variable="h" concept="he" />
        <mention id="litbank_2005.37" variable="h2" concept="he" />
        <mention id="litbank_2005.38" variable="h" concept="he" />
        <mention id="litbank_2005.39" variable="h" concept="he" />
        <mention id="litbank_2005.40" variable="p" concept="person" />
        <mention id="litbank_2005.42" variable="p" concept="pop" />
        <mention id="litbank_2005.44" variable="p" concept="person" />
        <mention id="litbank_2005.45" variable="h" concept="he" />
        <mention id="litbank_2005.46" variable="h" concept="he" />
        <implicitrole id="litbank_2005.46" parentvariable="s" parentconcept="see-01" argument="ARG0" />
        <mention id="litbank_2005.50" variable="p" concept="person" />
        <mention id="litbank_2005.52" variable="i" concept="i" />
        <mention id="litbank_2005.54" variable="e" concept="enemy" />
        <mention id="litbank_2005.55" variable="p" concept="person" />
        <mention id="litbank_2005.57" variable="p" concept="person" />
        <mention id="litbank_2005.58" variable="i" concept="i" />
        <mention id="litbank_2005.59" variable="y" concept="you" />
        <mention id="litbank_2005.59" variable="h2" concept="he" />
        <mention id="litbank_2005.61" variable="y" concept="you" />
        <mention id="litbank_2005.63" variable="p" concept="person" />
        <mention id="litbank_2005.67" variable="s2" concept="sir" />
        <mention id="litbank_2005.72" variable="i2" concept="i" />
        <mention id="litbank_2005.73" variable="s2" concept="sir" />
        <mention id="litbank_2005.76" variable="y" concept="you" />
        <mention id="litbank_2005.77" variable="p" concept="person" />
        <mention id="litbank_2005.78" variable="y" concept="you" />
        <mention id="litbank_2005.79" variable="p" concept="person" />
        <mention id="litbank_2005.80" variable="h" concept="he" />
        <mention id="litbank_2005.81" variable="h" concept="he" />
        <mention id="litbank_2005.84" variable="y" concept="you" />
        <mention id="litbank_2005.85" variable="p" concept="person" />
        <mention id="litbank_2005.88" variable="i" concept="i" />
        <mention id="litbank_2005.89" variable="y" concept="you" />
        <mention id="litbank_2005.92" variable="p" concept="person" />
        <mention id="litbank_2005.93" variable="y" concept="you" />
        <mention id="litbank_2005.97" variable="p" concept="person" />
        <mention id="litbank_2005.97" variable="y" concept="you" />
        <mention id="litbank_2005.100" variable="y" concept="you" />
        <mention id="litbank_2005.102" variable="y" concept="you" />
        <implicitrole id="litbank_2005.102" parentvariable="a" parentconcept="age-01" argument="ARG1" />
        <mention id="litbank_2005.103" variable="y" concept="you" />
        <mention id="litbank_2005.104" variable="p" concept="person" />
        <mention id="litbank_2005.106" variable="p" concept="person" />
        <mention id="litbank_2005.107" variable="h" concept="he" />
        <mention id="litbank_2005.108" variable="h2" concept="he" />
        <mention id="litbank_2005.109" variable="h" concept="he" />
        <mention id="litbank_2005.109" variable="p" concept="person" />
        <mention id="litbank_2005.110" variable="h2" concept="he" />
        <mention id="litbank_2005.111" variable="h" concept="he" />
        <mention id="litbank_2005.112" variable="h" concept="he" />
        <mention id="litbank_2005.113" variable="h" concept="he" />
        <mention id="litbank_2005.114" variable="h" concept="he" />
        <mention id="litbank_2005.115" variable="h" concept="he" />
        <mention id="litbank_2005.116" variable="p2" concept="person" />
        <mention id="litbank_2005.117" variable="h2" concept="he" />
        <mention id="litbank_2005.118" variable="h" concept="he" />
        <mention id="litbank_2005.119" variable="y" concept="you" />
        <mention id="litbank_2005.120" variable="p" concept="person" />
        <mention id="litbank_2005.125" variable="p" concept="person" />
        <implicitrole id="litbank_2005.125" parentvariable="s2" parentconcept="smile-01" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="litbank_2005.1" variable="r2" concept="reside-01" />
        <mention id="litbank_2005.2" variable="i" concept="it" />
        <mention id="litbank_2005.3" variable="i" concept="it" />
        <implicitrole id="litbank_2005.3" parentvariable="o" parentconcept="observe-01" argument="ARG1" />
        <implicitrole id="litbank_2005.3" parentvariable="s2" parentconcept="shock-01" argument="ARG0" />
        <mention id="litbank_2005.4" variable="p" concept="place" />
        <mention id="litbank_2005.5" variable="i3" concept="it" />
        <mention id="litbank_2005.6" variable="i" concept="it" />
        <implicitrole id="litbank_2005.6" parentvariable="b" parentconcept="buy-01" argument="ARG1" />
        <mention id="litbank_2005.7" variable="m" concept="mansion" />
        <mention id="litbank_2005.8" variable="h2" concept="house" />
        <mention id="litbank_2005.16" variable="p" concept="place" />
        <mention id="litbank_2005.21" variable="r" concept="room" />
        <mention id="litbank_2005.24" variable="h" concept="home" />
        <mention id="litbank_2005.87" variable="h2" concept="home" />
        <mention id="litbank_2005.118" variable="h3" concept="home" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="litbank_2005.1" variable="r3" concept="road" />
        <mention id="litbank_2005.1" variable="b" concept="boulevard" />
        <mention id="litbank_2005.109" variable="r3" concept="road" />
        <mention id="litbank_2005.110" variable="r3" concept="road" />
        <mention id="litbank_2005.123" variable="r" concept="road" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="litbank_2005.1" variable="g" concept="girl" />
        <mention id="litbank_2005.119" variable="g" concept="girl" />
        <mention id="litbank_2005.120" variable="p3" concept="person" />
        <mention id="litbank_2005.124" variable="g" concept="girl" />
        <mention id="litbank_2005.125" variable="s" concept="she" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="litbank_2005.6" variable="p5" concept="person" />
        <implicitrole id="litbank_2005.17" parentvariable="m2" parentconcept="marry-01" argument="ARG2" />
        <mention id="litbank_2005.18" variable="p" concept="person" />
        <mention id="litbank_2005.19" variable="s" concept="she" />
        <mention id="litbank_2005.20" variable="s2" concept="she" />
        <implicitrole id="litbank_2005.20" parentvariable="s" parentconcept="shelter-01" argument="ARG0" />
        <implicitrole id="litbank_2005.20" parentvariable="s3" parentconcept="start-01" argument="ARG0" />
        <mention id="litbank_2005.22" variable="p2" concept="person" />
        <mention id="litbank_2005.24" variable="p" concept="person" />
        <mention id="litbank_2005.53" variable="p2" concept="person" />
        <mention id="litbank_2005.95" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="litbank_2005.7" variable="w" concept="wander-01" />
        <mention id="litbank_2005.21" variable="w" concept="wander-01" />
        <mention id="litbank_2005.30" variable="j" concept="journey-01" />
        <mention id="litbank_2005.31" variable="i2" concept="it" />
        <mention id="litbank_2005.33" variable="r" concept="roam-01" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="litbank_2005.8" variable="d" concept="date-entity" />
        <mention id="litbank_2005.21" variable="d2" concept="date-entity" />
        <mention id="litbank_2005.57" variable="d" concept="date-entity" />
        <mention id="litbank_2005.81" variable="d" concept="date-entity" />
        <mention id="litbank_2005.88" variable="t2" concept="this" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="litbank_2005.14" variable="p" concept="paper" />
        <mention id="litbank_2005.21" variable="p" concept="paper" />
        <mention id="litbank_2005.112" variable="p2" concept="paper" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="litbank_2005.17" variable="m2" concept="marry-01" />
        <mention id="litbank_2005.23" variable="m" concept="marry-01" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="litbank_2005.19" variable="a3" concept="aim-01" />
        <mention id="litbank_2005.20" variable="a2" concept="aim-01" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="litbank_2005.20" variable="s4" concept="specimen" />
        <mention id="litbank_2005.20" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="litbank_2005.20" variable="g" concept="genius" />
        <mention id="litbank_2005.21" variable="y" concept="youth" />
        <mention id="litbank_2005.24" variable="g" concept="genius" />
        <mention id="litbank_2005.75" variable="f2" concept="fellow" />
        <mention id="litbank_2005.76" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="litbank_2005.24" variable="p2" concept="person" />
        <mention id="litbank_2005.25" variable="h" concept="he" />
        <implicitrole id="litbank_2005.25" parentvariable="t2" parentconcept="tutor-01" argument="ARG1" />
        <mention id="litbank_2005.26" variable="b" concept="boy" />
        <implicitrole id="litbank_2005.26" parentvariable="e" parentconcept="educate-01" argument="ARG1" />
        <mention id="litbank_2005.27" variable="p2" concept="person" />
        <mention id="litbank_2005.28" variable="p2" concept="person" />
        <implicitrole id="litbank_2005.29" parentvariable="c" parentconcept="catch-01" argument="ARG1" />
        <implicitrole id="litbank_2005.40" parentvariable="s" parentconcept="say-01" argument="ARG0" />
        <implicitrole id="litbank_2005.40" parentvariable="h2" parentconcept="have-rel-role-91" argument="ARG1" />
        <mention id="litbank_2005.41" variable="p" concept="person" />
        <mention id="litbank_2005.44" variable="p2" concept="person" />
        <mention id="litbank_2005.45" variable="b" concept="boy" />
        <implicitrole id="litbank_2005.45" parentvariable="l" parentconcept="lounge-01" argument="ARG0" />
        <mention id="litbank_2005.46" variable="c" concept="child" />
        <mention id="litbank_2005.47" variable="p" concept="person" />
        <mention id="litbank_2005.48" variable="h2" concept="he" />
        <mention id="litbank_2005.49" variable="h" concept="he" />
        <mention id="litbank_2005.50" variable="b" concept="boy" />
        <mention id="litbank_2005.52" variable="y" concept="you" />
        <mention id="litbank_2005.53" variable="p" concept="person" />
        <mention id="litbank_2005.54" variable="h" concept="he" />
        <implicitrole id="litbank_2005.54" parentvariable="s2" parentconcept="shoot-02" argument="ARG0" />
        <mention id="litbank_2005.56" variable="p" concept="person" />
        <implicitrole id="litbank_2005.57" parentvariable="h2" parentconcept="have-rel-role-91" argument="ARG1" />
        <implicitrole id="litbank_2005.58" parentvariable="s" parentconcept="speak-01" argument="ARG0" />
        <mention id="litbank_2005.59" variable="p" concept="person" />
        <mention id="litbank_2005.60" variable="i" concept="i" />
        <mention id="litbank_2005.61" variable="i" concept="i" />
        <mention id="litbank_2005.62" variable="i" concept="i" />
        <mention id="litbank_2005.64" variable="y" concept="you" />
        <mention id="litbank_2005.65" variable="i" concept="i" />
        <mention id="litbank_2005.69" variable="i" concept="i" />
        <mention id="litbank_2005.72" variable="y" concept="you" />
        <mention id="litbank_2005.74" variable="i" concept="i" />
        <mention id="litbank_2005.75" variable="i" concept="i" />
        <implicitrole id="litbank_2005.77" parentvariable="h" parentconcept="have-rel-role-91" argument="ARG1" />
        <mention id="litbank_2005.80" variable="b2" concept="boy" />
        <mention id="litbank_2005.81" variable="y" concept="you" />
        <mention id="litbank_2005.84" variable="i" concept="i" />
        <mention id="litbank_2005.88" variable="y" concept="you" />
        <implicitrole id="litbank_2005.89" parentvariable="l" parentconcept="look-01" argument="ARG0" />
        <mention id="litbank_2005.90" variable="y" concept="you" />
        <mention id="litbank_2005.94" variable="i" concept="i" />
        <mention id="litbank_2005.95" variable="i" concept="i" />
        <mention id="litbank_2005.95" variable="y" concept="you" />
        <mention id="litbank_2005.96" variable="p" concept="person" />
        <mention id="litbank_2005.101" variable="y" concept="you" />
        <implicitrole id="litbank_2005.104" parentvariable="h" parentconcept="have-rel-role-91" argument="ARG1" />
        <mention id="litbank_2005.110" variable="b" concept="boy" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="litbank_2005.25" variable="p2" concept="person" />
        <mention id="litbank_2005.26" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-14">
        <mention id="litbank_2005.28" variable="s3" concept="steal-01" />
        <mention id="litbank_2005.29" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-15">
        <mention id="litbank_2005.28" variable="c" concept="cigarette" />
        <mention id="litbank_2005.76" variable="n" concept="nail" />
      </identchain>
      <identchain relationid="rel-16">
        <mention id="litbank_2005.33" variable="l" concept="library" />
        <mention id="litbank_2005.34" variable="l2" concept="library" />
        <mention id="litbank_2005.35" variable="t" concept="there" />
        <implicitrole id="litbank_2005.38" parentvariable="g" parentconcept="go-02" argument="ARG4" />
        <implicitrole id="litbank_2005.42" parentvariable="c" parentconcept="come-01" argument="ARG4" />
        <implicitrole id="litbank_2005.72" parentvariable="c" parentconcept="come-01" argument="ARG4" />
        <mention id="litbank_2005.74" variable="h" concept="here" />
        <mention id="litbank_2005.75" variable="h" concept="here" />
        <implicitrole id="litbank_2005.104" parentvariable="c" parentconcept="come-01" argument="ARG4" />
      </identchain>
      <identchain relationid="rel-17">
        <mention id="litbank_2005.36" variable="d" concept="door" />
        <mention id="litbank_2005.105" variable="d2" concept="door" />
      </identchain>
      <identchain relationid="rel-18">
        <mention id="litbank_2005.38" variable="g" concept="go-02" />
        <mention id="litbank_2005.72" variable="c" concept="come-01" />
      </identchain>
      <identchain relationid="rel-19">
        <mention id="litbank_2005.41" variable="c" concept="chair" />
        <mention id="litbank_2005.45" variable="c" concept="chair" />
        <mention id="litbank_2005.110" variable="c" concept="chair" />
      </identchain>
      <identchain relationid="rel-20">
        <mention id="litbank_2005.51" variable="c" concept="candy" />
        <mention id="litbank_2005.53" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-21">
        <mention id="litbank_2005.53" variable="s" concept="say-01" />
        <mention id="litbank_2005.54" variable="s2" concept="shoot-02" />
      </identchain>
      <identchain relationid="rel-22">
        <mention id="litbank_2005.57" variable="s" concept="say-01" />
        <mention id="litbank_2005.58" variable="t" concept="that" />
      </identchain>
      <identchain relationid="rel-23">
        <mention id="litbank_2005.64" variable="s" concept="smoke-02" />
        <mention id="litbank_2005.66" variable="s" concept="smoke-02" />
      </identchain>
      <identchain relationid="rel-24">
        <mention id="litbank_2005.68" variable="b2" concept="butt" />
        <mention id="litbank_2005.69" variable="t" concept="they" />
        <mention id="litbank_2005.70" variable="t2" concept="they" />
      </identchain>
      <identchain relationid="rel-25">
        <mention id="litbank_2005.68" variable="t" concept="tray" />
        <mention id="litbank_2005.69" variable="t2" concept="there" />
        <mention id="litbank_2005.72" variable="t" concept="there" />
      </identchain>
      <identchain relationid="rel-26">
        <mention id="litbank_2005.70" variable="t" concept="thing" />
        <mention id="litbank_2005.72" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-27">
        <mention id="litbank_2005.76" variable="s" concept="swipe-01" />
        <mention id="litbank_2005.77" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-28">
        <mention id="litbank_2005.83" variable="w2" concept="walk-01" />
        <implicitrole id="litbank_2005.84" parentvariable="d" parentconcept="do-02" argument="ARG1" />
        <implicitrole id="litbank_2005.84" parentvariable="d2" parentconcept="do-02" argument="ARG1" />
        <mention id="litbank_2005.85" variable="p2" concept="prospect" />
      </identchain>
      <identchain relationid="rel-29">
        <mention id="litbank_2005.91" variable="l" concept="lumbago" />
        <mention id="litbank_2005.92" variable="l" concept="lumbago" />
        <mention id="litbank_2005.92" variable="s2" concept="subject" />
      </identchain>
      <identchain relationid="rel-30">
        <mention id="litbank_2005.109" variable="r2" concept="road" />
        <mention id="litbank_2005.110" variable="r2" concept="road" />
      </identchain>
      <identchain relationid="rel-31">
        <mention id="litbank_2005.115" variable="d" concept="door" />
        <mention id="litbank_2005.116" variable="d2" concept="door" />
      </identchain>
      <identchain relationid="rel-32">
        <mention id="litbank_2005.116" variable="s" concept="sound" />
        <mention id="litbank_2005.117" variable="t" concept="tap-01" />
      </identchain>
      <identchain relationid="rel-33">
        <mention id="litbank_2005.117" variable="t2" concept="typewriter" />
        <mention id="litbank_2005.124" variable="t" concept="typewriter" />
      </identchain>
      <identchain relationid="rel-34">
        <implicitrole id="litbank_2005.119" parentvariable="c2" parentconcept="come-01" argument="ARG4" />
        <mention id="litbank_2005.120" variable="r" concept="room" />
        <mention id="litbank_2005.121" variable="i" concept="it" />
        <implicitrole id="litbank_2005.121" parentvariable="e" parentconcept="enter-01" argument="ARG1" />
        <implicitrole id="litbank_2005.125" parentvariable="e" parentconcept="enter-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-35">
        <mention id="litbank_2005.123" variable="w2" concept="window" />
        <mention id="litbank_2005.124" variable="w2" concept="window" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
