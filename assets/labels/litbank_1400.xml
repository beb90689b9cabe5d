<document>
  <sentences docid="litbank_1400">
    <amr id="litbank_1400.1" order="1" />
    <amr id="litbank_1400.2" order="2" />
    <amr id="litbank_1400.3" order="3" />
    <amr id="litbank_1400.4" order="4" />
    <amr id="litbank_1400.5" order="5" />
    <amr id="litbank_1400.6" order="6" />
    <amr id="litbank_1400.7" order="7" />
    <amr id="litbank_1400.8" order="8" />
    <amr id="litbank_1400.9" order="9" />
    <amr id="litbank_1400.10" order="10" />
    <amr id="litbank_1400.11" order="11" />
    <amr id="litbank_1400.12" order="12" />
    <amr id="litbank_1400.13" order="13" />
    <amr id="litbank_1400.14" order="14" />
    <amr id="litbank_1400.15" order="15" />
    <amr id="litbank_1400.16" order="16" />
    <amr id="litbank_1400.17" order="17" />
    <amr id="litbank_1400.18" order="18" />
    <amr id="litbank_1400.19" order="19" />
    <amr id="litbank_1400.20" order="20" />
    <amr id="litbank_1400.21" order="21" />
    <amr id="litbank_1400.22" order="22" />
    <amr id="litbank_1400.23" order="23" />
    <amr id="litbank_1400.24" order="24" />
    <amr id="litbank_1400.25" order="25" />
    <amr id="litbank_1400.26" order="26" />
    <amr id="litbank_1400.27" order="27" />
    <amr id="litbank_1400.28" order="28" />
    <amr id="litbank_1400.29" order="29" />
    <amr id="litbank_1400.30" order="30" />
    <amr id="litbank_1400.31" order="31" />
    <amr id="litbank_1400.32" order="32" />
    <amr id="litbank_1400.33" order="33" />
    <amr id="litbank_1400.34" order="34" />
    <amr id="litbank_1400.35" order="35" />
    <amr id="litbank_1400.36" order="36" />
    <amr id="litbank_1400.37" order="37" />
    <amr id="litbank_1400.38" order="38" />
    <amr id="litbank_1400.39" order="39" />
    <amr id="litbank_1400.40" order="40" />
    <amr id="litbank_1400.41" order="41" />
    <amr id="litbank_1400.42" order="42" />
    <amr id="litbank_1400.43" order="43" />
    <amr id="litbank_1400.44" order="44" />
    <amr id="litbank_1400.45" order="45" />
    <amr id="litbank_1400.46" order="46" />
    <amr id="litbank_1400.47" order="47" />
    <amr id="litbank_1400.48" order="48" />
    <amr id="litbank_1400.49" order="49" />
    <amr id="litbank_1400.50" order="50" />
    <amr id="litbank_1400.51" order="51" />
    <amr id="litbank_1400.52" order="52" />
    <amr id="litbank_1400.53" order="53" />
    <amr id="litbank_1400.54" order="54" />
    <amr id="litbank_1400.55" order="55" />
    <amr id="litbank_1400.56" order="56" />
    <amr id="litbank_1400.57" order="57" />
    <amr id="litbank_1400.58" order="58" />
    <amr id="litbank_1400.59" order="59" />
    <amr id="litbank_1400.60" order="60" />
    <amr id="litbank_1400.61" order="61" />
    <amr id="litbank_1400.62" order="62" />
    <amr id="litbank_1400.63" order="63" />
    <amr id="litbank_1400.64" order="64" />
    <amr id="litbank_1400.65" order="65" />
    <amr id="litbank_1400.66" order="66" />
    <amr id="litbank_1400.67" order="67" />
    <amr id="litbank_1400.68" order="68" />
    <amr id="litbank_1400.69" order="69" />
    <amr id="litbank_1400.70" order="70" />
    <amr id="litbank_1400.71" order="71" />
    <amr id="litbank_1400.72" order="72" />
    <amr id="litbank_1400.73" order="73" />
    <amr id="litbank_1400.74" order="74" />
    <amr id="litbank_1400.75" order="75" />
    <amr id="litbank_1400.76" order="76" />
    <amr id="litbank_1400.77" order="77" />
    <amr id="litbank_1400.78" order="78" />
    <amr id="litbank_1400.79" order="79" />
    <amr id="litbank_1400.80" order="80" />
    <amr id="litbank_1400.81" order="81" />
    <amr id="litbank_1400.82" order="82" />
    <amr id="litbank_1400.83" order="83" />
    <amr id="litbank_1400.84" order="84" />
    <amr id="litbank_1400.85" order="85" />
    <amr id="litbank_1400.86" order="86" />
    <amr id="litbank_1400.87" order="87" />
    <amr id="litbank_1400.88" order="88" />
    <amr id="litbank_1400.89" order="89" />
    <amr id="litbank_1400.90" order="90" />
    <amr id="litbank_1400.91" order="91" />
    <amr id="litbank_1400.92" order="92" />
    <amr id="litbank_1400.93" order="93" />
    <amr id="litbank_1400.94" order="94" />
    <amr id="litbank_1400.95" order="95" />
    <amr id="litbank_1400.96" order="96" />
    <amr id="litbank_1400.97" order="97" />
    <amr id="litbank_1400.98" order="98" />
    <amr id="litbank_1400.99" order="99" />
    <amr id="litbank_1400.100" order="100" />
    <amr id="litbank_1400.101" order="101" />
    <amr id="litbank_1400.102" order="102" />
    <amr id="litbank_1400.103" order="103" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="litbank_1400.1" variable="i" concept="i" />
        <mention id="litbank_1400.2" variable="i" concept="i" />
        <implicitrole id="litbank_1400.2" parentvariable="c2" parentconcept="call-01" argument="ARG1" />
        <mention id="litbank_1400.3" variable="i" concept="i" />
        <mention id="litbank_1400.4" variable="i" concept="i" />
        <mention id="litbank_1400.5" variable="i2" concept="i" />
        <mention id="litbank_1400.6" variable="i" concept="i" />
        <mention id="litbank_1400.7" variable="i" concept="i" />
        <mention id="litbank_1400.7" variable="i2" concept="i" />
        <mention id="litbank_1400.9" variable="i" concept="i" />
        <mention id="litbank_1400.10" variable="i" concept="i" />
        <mention id="litbank_1400.10" variable="b6" concept="bundle" />
        <mention id="litbank_1400.10" variable="p10" concept="person" />
        <implicitrole id="litbank_1400.10" parentvariable="c6" parentconcept="cry-02" argument="ARG0" />
        <implicitrole id="litbank_1400.10" parentvariable="f4" parentconcept="fear-01" argument="ARG0" />
        <mention id="litbank_1400.11" variable="y" concept="you" />
        <mention id="litbank_1400.13" variable="y" concept="you" />
        <mention id="litbank_1400.16" variable="i" concept="i" />
        <mention id="litbank_1400.18" variable="i" concept="i" />
        <implicitrole id="litbank_1400.19" parentvariable="s" parentconcept="say-01" argument="ARG0" />
        <mention id="litbank_1400.20" variable="y" concept="you" />
        <mention id="litbank_1400.23" variable="p" concept="person" />
        <mention id="litbank_1400.24" variable="i" concept="i" />
        <mention id="litbank_1400.25" variable="y" concept="you" />
        <mention id="litbank_1400.26" variable="p" concept="person" />
        <mention id="litbank_1400.27" variable="p" concept="pip" />
        <mention id="litbank_1400.28" variable="y" concept="you" />
        <mention id="litbank_1400.30" variable="i" concept="i" />
        <implicitrole id="litbank_1400.31" parentvariable="l" parentconcept="look-01" argument="ARG1" />
        <mention id="litbank_1400.33" variable="i" concept="i" />
        <implicitrole id="litbank_1400.33" parentvariable="t2" parentconcept="tremble-01" argument="ARG1" />
        <mention id="litbank_1400.34" variable="y" concept="you" />
        <mention id="litbank_1400.34" variable="d" concept="dog" />
        <mention id="litbank_1400.35" variable="i" concept="i" />
        <implicitrole id="litbank_1400.36" parentvariable="t2" parentconcept="threaten-01" argument="ARG2" />
        <mention id="litbank_1400.37" variable="i" concept="i" />
        <mention id="litbank_1400.38" variable="y" concept="you" />
        <mention id="litbank_1400.40" variable="y" concept="you" />
        <mention id="litbank_1400.42" variable="i" concept="i" />
        <mention id="litbank_1400.45" variable="i" concept="i" />
        <mention id="litbank_1400.47" variable="i" concept="i" />
        <mention id="litbank_1400.50" variable="y" concept="you" />
        <mention id="litbank_1400.51" variable="i" concept="i" />
        <mention id="litbank_1400.54" variable="y" concept="you" />
        <mention id="litbank_1400.55" variable="i" concept="i" />
        <mention id="litbank_1400.59" variable="i" concept="i" />
        <mention id="litbank_1400.59" variable="i2" concept="i" />
        <implicitrole id="litbank_1400.60" parentvariable="l2" parentconcept="live-01" argument="ARG0" />
        <mention id="litbank_1400.61" variable="y" concept="you" />
        <implicitrole id="litbank_1400.62" parentvariable="s" parentconcept="say-01" argument="ARG0" />
        <mention id="litbank_1400.63" variable="y" concept="you" />
        <implicitrole id="litbank_1400.64" parentvariable="s" parentconcept="say-01" argument="ARG0" />
        <mention id="litbank_1400.65" variable="i" concept="i" />
        <implicitrole id="litbank_1400.65" parentvariable="q" parentconcept="question-01" argument="ARG2" />
        <mention id="litbank_1400.66" variable="y" concept="you" />
        <mention id="litbank_1400.67" variable="i" concept="i" />
        <mention id="litbank_1400.68" variable="y" concept="you" />
        <mention id="litbank_1400.69" variable="i" concept="i" />
        <mention id="litbank_1400.70" variable="y" concept="you" />
        <mention id="litbank_1400.71" variable="i" concept="i" />
        <mention id="litbank_1400.72" variable="y" concept="you" />
        <mention id="litbank_1400.73" variable="i" concept="i" />
        <mention id="litbank_1400.74" variable="i" concept="i" />
        <mention id="litbank_1400.75" variable="i" concept="i" />
        <mention id="litbank_1400.76" variable="i" concept="i" />
        <mention id="litbank_1400.76" variable="y" concept="you" />
        <mention id="litbank_1400.77" variable="y" concept="you" />
        <mention id="litbank_1400.78" variable="y" concept="you" />
        <mention id="litbank_1400.79" variable="y" concept="you" />
        <mention id="litbank_1400.80" variable="y" concept="you" />
        <mention id="litbank_1400.86" variable="y2" concept="you" />
        <mention id="litbank_1400.87" variable="y2" concept="you" />
        <mention id="litbank_1400.88" variable="y" concept="you" />
        <mention id="litbank_1400.89" variable="i" concept="i" />
        <mention id="litbank_1400.90" variable="y" concept="you" />
        <mention id="litbank_1400.92" variable="i" concept="i" />
        <mention id="litbank_1400.93" variable="y" concept="you" />
        <mention id="litbank_1400.94" variable="i" concept="i" />
        <implicitrole id="litbank_1400.100" parentvariable="l" parentconcept="look-02" argument="ARG2" />
        <mention id="litbank_1400.101" variable="i2" concept="i" />
        <mention id="litbank_1400.102" variable="i" concept="i" />
        <mention id="litbank_1400.103" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="litbank_1400.1" variable="p" concept="person" />
        <mention id="litbank_1400.3" variable="p" concept="person" />
        <mention id="litbank_1400.4" variable="p" concept="person" />
        <mention id="litbank_1400.5" variable="p" concept="person" />
        <mention id="litbank_1400.6" variable="p3" concept="person" />
        <mention id="litbank_1400.10" variable="p2" concept="person" />
        <implicitrole id="litbank_1400.10" parentvariable="h" parentconcept="have-rel-role-91" argument="ARG1" />
        <mention id="litbank_1400.50" variable="t" concept="that" />
        <mention id="litbank_1400.51" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="litbank_1400.3" variable="p2" concept="person" />
        <mention id="litbank_1400.55" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="litbank_1400.3" variable="b2" concept="blacksmith" />
        <mention id="litbank_1400.55" variable="p2" concept="person" />
        <mention id="litbank_1400.56" variable="b" concept="blacksmith" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="litbank_1400.3" variable="t" concept="tombstone" />
        <mention id="litbank_1400.5" variable="t" concept="thing" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="litbank_1400.4" variable="p2" concept="person" />
        <mention id="litbank_1400.6" variable="p2" concept="person" />
        <mention id="litbank_1400.6" variable="p" concept="person" />
        <implicitrole id="litbank_1400.7" parentvariable="b4" parentconcept="bear-02" argument="ARG0" />
        <mention id="litbank_1400.10" variable="p4" concept="person" />
        <mention id="litbank_1400.40" variable="p" concept="person" />
        <mention id="litbank_1400.46" variable="p" concept="person" />
        <mention id="litbank_1400.47" variable="t" concept="that" />
        <mention id="litbank_1400.50" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="litbank_1400.4" variable="o2" concept="or" />
        <implicitrole id="litbank_1400.4" parentvariable="r" parentconcept="resemble-01" argument="ARG1" />
        <mention id="litbank_1400.10" variable="a4" concept="and" />
        <implicitrole id="litbank_1400.10" parentvariable="h2" parentconcept="have-rel-role-91" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="litbank_1400.7" variable="p" concept="person" />
        <mention id="litbank_1400.7" variable="t3" concept="they" />
        <mention id="litbank_1400.10" variable="a7" concept="and" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="litbank_1400.7" variable="h2" concept="hand" />
        <implicitrole id="litbank_1400.7" parentvariable="t5" parentconcept="take-out-11" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="litbank_1400.8" variable="r" concept="river" />
        <mention id="litbank_1400.8" variable="r2" concept="river" />
        <mention id="litbank_1400.10" variable="l3" concept="line" />
        <mention id="litbank_1400.10" variable="r" concept="river" />
        <mention id="litbank_1400.103" variable="r" concept="river" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="litbank_1400.8" variable="s" concept="sea" />
        <mention id="litbank_1400.10" variable="l2" concept="lair" />
        <mention id="litbank_1400.10" variable="s4" concept="sea" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="litbank_1400.8" variable="c" concept="country" />
        <mention id="litbank_1400.10" variable="w2" concept="wilderness" />
        <mention id="litbank_1400.96" variable="f" concept="flat" />
        <mention id="litbank_1400.103" variable="m" concept="marsh" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="litbank_1400.9" variable="d" concept="date-entity" />
        <mention id="litbank_1400.10" variable="t3" concept="time" />
        <mention id="litbank_1400.35" variable="t2" concept="time" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="litbank_1400.10" variable="p" concept="place" />
        <mention id="litbank_1400.10" variable="c5" concept="churchyard" />
      </identchain>
      <identchain relationid="rel-14">
        <mention id="litbank_1400.10" variable="p3" concept="parish" />
        <mention id="litbank_1400.51" variable="p" concept="parish" />
      </identchain>
      <identchain relationid="rel-15">
        <mention id="litbank_1400.10" variable="n" concept="nettle" />
        <mention id="litbank_1400.100" variable="n" concept="nettle" />
      </identchain>
      <identchain relationid="rel-16">
        <mention id="litbank_1400.11" variable="h" concept="hold-01" />
        <implicitrole id="litbank_1400.12" parentvariable="c" parentconcept="cry-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-17">
        <mention id="litbank_1400.12" variable="m" concept="man" />
        <mention id="litbank_1400.13" variable="i" concept="i" />
        <mention id="litbank_1400.14" variable="m" concept="man" />
        <mention id="litbank_1400.15" variable="m" concept="man" />
        <mention id="litbank_1400.16" variable="m" concept="man" />
        <implicitrole id="litbank_1400.16" parentvariable="s" parentconcept="seize-01" argument="ARG0" />
        <mention id="litbank_1400.18" variable="s" concept="sir" />
        <mention id="litbank_1400.19" variable="s2" concept="sir" />
        <mention id="litbank_1400.20" variable="w" concept="we" />
        <mention id="litbank_1400.21" variable="m" concept="man" />
        <mention id="litbank_1400.23" variable="s2" concept="sir" />
        <mention id="litbank_1400.24" variable="m" concept="man" />
        <mention id="litbank_1400.27" variable="s3" concept="sir" />
        <mention id="litbank_1400.28" variable="w" concept="we" />
        <mention id="litbank_1400.28" variable="m" concept="man" />
        <mention id="litbank_1400.31" variable="m" concept="man" />
        <mention id="litbank_1400.33" variable="h3" concept="he" />
        <mention id="litbank_1400.33" variable="h6" concept="he" />
        <mention id="litbank_1400.34" variable="m" concept="man" />
        <mention id="litbank_1400.36" variable="m" concept="man" />
        <mention id="litbank_1400.37" variable="h2" concept="he" />
        <implicitrole id="litbank_1400.37" parentvariable="p" parentconcept="put-01" argument="ARG0" />
        <mention id="litbank_1400.39" variable="m" concept="man" />
        <mention id="litbank_1400.41" variable="s2" concept="sir" />
        <mention id="litbank_1400.43" variable="h" concept="he" />
        <mention id="litbank_1400.44" variable="s2" concept="sir" />
        <mention id="litbank_1400.49" variable="h" concept="he" />
        <mention id="litbank_1400.51" variable="s2" concept="sir" />
        <mention id="litbank_1400.53" variable="h" concept="he" />
        <mention id="litbank_1400.54" variable="i" concept="i" />
        <implicitrole id="litbank_1400.54" parentvariable="l" parentconcept="let-01" argument="ARG0" />
        <mention id="litbank_1400.55" variable="s3" concept="sir" />
        <mention id="litbank_1400.57" variable="h" concept="he" />
        <mention id="litbank_1400.58" variable="h" concept="he" />
        <mention id="litbank_1400.59" variable="h" concept="he" />
        <mention id="litbank_1400.60" variable="h" concept="he" />
        <implicitrole id="litbank_1400.60" parentvariable="l" parentconcept="let-01" argument="ARG0" />
        <mention id="litbank_1400.62" variable="s2" concept="sir" />
        <mention id="litbank_1400.64" variable="s2" concept="sir" />
        <mention id="litbank_1400.65" variable="h" concept="he" />
        <implicitrole id="litbank_1400.65" parentvariable="q" parentconcept="question-01" argument="ARG0" />
        <mention id="litbank_1400.66" variable="i" concept="i" />
        <mention id="litbank_1400.67" variable="h" concept="he" />
        <mention id="litbank_1400.68" variable="i" concept="i" />
        <mention id="litbank_1400.69" variable="h" concept="he" />
        <mention id="litbank_1400.70" variable="i" concept="i" />
        <mention id="litbank_1400.71" variable="h" concept="he" />
        <mention id="litbank_1400.72" variable="i" concept="i" />
        <mention id="litbank_1400.73" variable="h" concept="he" />
        <mention id="litbank_1400.74" variable="h2" concept="he" />
        <mention id="litbank_1400.74" variable="s4" concept="sir" />
        <implicitrole id="litbank_1400.74" parentvariable="l" parentconcept="let-01" argument="ARG0" />
        <mention id="litbank_1400.75" variable="h" concept="he" />
        <mention id="litbank_1400.76" variable="h2" concept="he" />
        <implicitrole id="litbank_1400.76" parentvariable="b" parentconcept="bring-01" argument="ARG2" />
        <mention id="litbank_1400.77" variable="i" concept="i" />
        <mention id="litbank_1400.78" variable="i2" concept="i" />
        <implicitrole id="litbank_1400.78" parentvariable="l" parentconcept="let-01" argument="ARG0" />
        <mention id="litbank_1400.79" variable="i" concept="i" />
        <mention id="litbank_1400.80" variable="i" concept="i" />
        <mention id="litbank_1400.81" variable="i" concept="i" />
        <mention id="litbank_1400.82" variable="i" concept="i" />
        <mention id="litbank_1400.86" variable="i" concept="i" />
        <mention id="litbank_1400.87" variable="i" concept="i" />
        <mention id="litbank_1400.89" variable="h" concept="he" />
        <mention id="litbank_1400.89" variable="h2" concept="he" />
        <mention id="litbank_1400.91" variable="m" concept="man" />
        <mention id="litbank_1400.92" variable="h" concept="he" />
        <mention id="litbank_1400.93" variable="h" concept="he" />
        <mention id="litbank_1400.94" variable="s" concept="sir" />
        <mention id="litbank_1400.96" variable="h" concept="he" />
        <mention id="litbank_1400.97" variable="i" concept="i" />
        <mention id="litbank_1400.99" variable="h2" concept="he" />
        <mention id="litbank_1400.100" variable="h" concept="he" />
        <mention id="litbank_1400.101" variable="h" concept="he" />
        <mention id="litbank_1400.102" variable="h3" concept="he" />
        <mention id="litbank_1400.103" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-18">
        <mention id="litbank_1400.12" variable="c2" concept="church" />
        <mention id="litbank_1400.30" variable="c" concept="church" />
        <mention id="litbank_1400.33" variable="c3" concept="church" />
        <mention id="litbank_1400.75" variable="c2" concept="church" />
        <mention id="litbank_1400.99" variable="c2" concept="church" />
        <mention id="litbank_1400.101" variable="c3" concept="church" />
      </identchain>
      <identchain relationid="rel-19">
        <mention id="litbank_1400.12" variable="g" concept="grave" />
        <mention id="litbank_1400.100" variable="g" concept="grave" />
      </identchain>
      <identchain relationid="rel-20">
        <mention id="litbank_1400.13" variable="t" concept="throat" />
        <mention id="litbank_1400.18" variable="t" concept="throat" />
      </identchain>
      <identchain relationid="rel-21">
        <mention id="litbank_1400.13" variable="c" concept="cut-01" />
        <mention id="litbank_1400.18" variable="c" concept="cut-01" />
        <mention id="litbank_1400.19" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-22">
        <mention id="litbank_1400.14" variable="l" concept="leg" />
        <mention id="litbank_1400.58" variable="l2" concept="leg" />
        <mention id="litbank_1400.59" variable="l4" concept="leg" />
      </identchain>
      <identchain relationid="rel-23">
        <mention id="litbank_1400.15" variable="h4" concept="head" />
        <mention id="litbank_1400.16" variable="h" concept="head" />
        <mention id="litbank_1400.36" variable="h2" concept="head" />
      </identchain>
      <identchain relationid="rel-24">
        <mention id="litbank_1400.20" variable="t" concept="tell-01" />
        <implicitrole id="litbank_1400.21" parentvariable="s" parentconcept="say-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-25">
        <mention id="litbank_1400.28" variable="l" concept="location" />
        <mention id="litbank_1400.29" variable="p" concept="place" />
        <mention id="litbank_1400.30" variable="l" concept="location" />
        <mention id="litbank_1400.93" variable="h2" concept="home" />
        <mention id="litbank_1400.102" variable="h" concept="home" />
      </identchain>
      <identchain relationid="rel-26">
        <mention id="litbank_1400.31" variable="p" concept="pocket" />
        <mention id="litbank_1400.32" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-27">
        <mention id="litbank_1400.32" variable="b2" concept="bread" />
        <mention id="litbank_1400.33" variable="b2" concept="bread" />
      </identchain>
      <identchain relationid="rel-28">
        <mention id="litbank_1400.33" variable="t" concept="tombstone" />
        <mention id="litbank_1400.37" variable="t" concept="tombstone" />
        <mention id="litbank_1400.59" variable="t" concept="tombstone" />
        <mention id="litbank_1400.76" variable="s" concept="stone" />
        <implicitrole id="litbank_1400.92" parentvariable="t" parentconcept="take-01" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-29">
        <mention id="litbank_1400.34" variable="c" concept="cheek" />
        <mention id="litbank_1400.35" variable="t" concept="they" />
        <mention id="litbank_1400.36" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-30">
        <mention id="litbank_1400.36" variable="e" concept="eat-01" />
        <implicitrole id="litbank_1400.37" parentvariable="d" parentconcept="do-02" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-31">
        <mention id="litbank_1400.38" variable="l" concept="look-01" />
        <implicitrole id="litbank_1400.39" parentvariable="s" parentconcept="say-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-32">
        <mention id="litbank_1400.41" variable="s" concept="say-01" />
        <mention id="litbank_1400.42" variable="s" concept="say-01" />
      </identchain>
      <identchain relationid="rel-33">
        <mention id="litbank_1400.41" variable="t" concept="there" />
        <mention id="litbank_1400.44" variable="t" concept="there" />
        <implicitrole id="litbank_1400.45" parentvariable="e" parentconcept="explain-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-34">
        <mention id="litbank_1400.48" variable="o" concept="oh" />
        <implicitrole id="litbank_1400.49" parentvariable="s" parentconcept="say-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-35">
        <mention id="litbank_1400.52" variable="h" concept="ha" />
        <implicitrole id="litbank_1400.53" parentvariable="m" parentconcept="mutter-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-36">
        <mention id="litbank_1400.59" variable="a2" concept="arm" />
        <mention id="litbank_1400.76" variable="a2" concept="arm" />
      </identchain>
      <identchain relationid="rel-37">
        <mention id="litbank_1400.66" variable="f" concept="file" />
        <mention id="litbank_1400.76" variable="f" concept="file" />
        <mention id="litbank_1400.89" variable="f" concept="file" />
      </identchain>
      <identchain relationid="rel-38">
        <mention id="litbank_1400.68" variable="w" concept="wittles" />
        <mention id="litbank_1400.76" variable="w" concept="wittles" />
        <mention id="litbank_1400.89" variable="b" concept="bit" />
      </identchain>
      <identchain relationid="rel-39">
        <mention id="litbank_1400.70" variable="t" concept="they" />
        <mention id="litbank_1400.76" variable="a3" concept="and" />
        <mention id="litbank_1400.77" variable="l" concept="lot" />
      </identchain>
      <identchain relationid="rel-40">
        <mention id="litbank_1400.70" variable="b" concept="bring-01" />
        <mention id="litbank_1400.76" variable="b" concept="bring-01" />
        <mention id="litbank_1400.77" variable="b" concept="bring-01" />
        <mention id="litbank_1400.78" variable="i" concept="it" />
        <implicitrole id="litbank_1400.79" parentvariable="f" parentconcept="fail-01" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-41">
        <mention id="litbank_1400.72" variable="h" concept="heart" />
        <mention id="litbank_1400.79" variable="h" concept="heart" />
      </identchain>
      <identchain relationid="rel-42">
        <mention id="litbank_1400.72" variable="l" concept="liver" />
        <mention id="litbank_1400.79" variable="l" concept="liver" />
      </identchain>
      <identchain relationid="rel-43">
        <mention id="litbank_1400.72" variable="a" concept="and" />
        <mention id="litbank_1400.79" variable="a3" concept="and" />
      </identchain>
      <identchain relationid="rel-44">
        <mention id="litbank_1400.76" variable="d" concept="date-entity" />
        <mention id="litbank_1400.89" variable="d2" concept="date-entity" />
      </identchain>
      <identchain relationid="rel-45">
        <mention id="litbank_1400.77" variable="f" concept="facility" />
        <mention id="litbank_1400.89" variable="c2" concept="city-district" />
      </identchain>
      <identchain relationid="rel-46">
        <mention id="litbank_1400.81" variable="m" concept="man" />
        <mention id="litbank_1400.81" variable="m2" concept="man" />
        <mention id="litbank_1400.82" variable="m" concept="man" />
        <mention id="litbank_1400.83" variable="m" concept="man" />
        <mention id="litbank_1400.84" variable="m" concept="man" />
        <mention id="litbank_1400.85" variable="m" concept="man" />
        <mention id="litbank_1400.86" variable="m" concept="man" />
        <mention id="litbank_1400.87" variable="m" concept="man" />
        <mention id="litbank_1400.93" variable="m" concept="man" />
      </identchain>
      <identchain relationid="rel-47">
        <mention id="litbank_1400.89" variable="a" concept="and" />
        <implicitrole id="litbank_1400.90" parentvariable="d2" parentconcept="do-02" argument="ARG1" />
        <mention id="litbank_1400.93" variable="t" concept="thing" />
      </identchain>
      <identchain relationid="rel-48">
        <mention id="litbank_1400.90" variable="s" concept="say-01" />
        <implicitrole id="litbank_1400.91" parentvariable="s" parentconcept="say-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-49">
        <mention id="litbank_1400.90" variable="s2" concept="strike-01" />
        <mention id="litbank_1400.92" variable="s2" concept="so" />
      </identchain>
      <identchain relationid="rel-50">
        <mention id="litbank_1400.94" variable="n" concept="night" />
        <mention id="litbank_1400.95" variable="t" concept="that" />
      </identchain>
      <identchain relationid="rel-51">
        <mention id="litbank_1400.99" variable="w" concept="wall" />
        <mention id="litbank_1400.101" variable="w" concept="wall" />
        <mention id="litbank_1400.101" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-52">
        <mention id="litbank_1400.99" variable="h" concept="hug-01" />
        <mention id="litbank_1400.103" variable="h2" concept="hug-01" />
      </identchain>
      <identchain relationid="rel-53">
        <mention id="litbank_1400.99" variable="a3" concept="arm" />
        <mention id="litbank_1400.103" variable="a2" concept="arm" />
      </identchain>
      <identchain relationid="rel-54">
        <mention id="litbank_1400.101" variable="t" concept="turn-01" />
        <mention id="litbank_1400.102" variable="t" concept="turn-01" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
