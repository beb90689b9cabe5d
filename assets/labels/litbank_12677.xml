<document>
  <sentences docid="litbank_12677">
    <amr id="litbank_12677.1" order="1" />
    <amr id="litbank_12677.2" order="2" />
    <amr id="litbank_12677.3" order="3" />
    <amr id="litbank_12677.4" order="4" />
    <amr id="litbank_12677.5" order="5" />
    <amr id="litbank_12677.6" order="6" />
    <amr id="litbank_12677.7" order="7" />
    <amr id="litbank_12677.8" order="8" />
    <amr id="litbank_12677.9" order="9" />
    <amr id="litbank_12677.10" order="10" />
    <amr id="litbank_12677.11" order="11" />
    <amr id="litbank_12677.12" order="12" />
    <amr id="litbank_12677.13" order="13" />
    <amr id="litbank_12677.14" order="14" />
    <amr id="litbank_12677.15" order="15" />
    <amr id="litbank_12677.16" order="16" />
    <amr id="litbank_12677.17" order="17" />
    <amr id="litbank_12677.18" order="18" />
    <amr id="litbank_12677.19" order="19" />
    <amr id="litbank_12677.20" order="20" />
    <amr id="litbank_12677.21" order="21" />
    <amr id="litbank_12677.22" order="22" />
    <amr id="litbank_12677.23" order="23" />
    <amr id="litbank_12677.24" order="24" />
    <amr id="litbank_12677.25" order="25" />
    <amr id="litbank_12677.26" order="26" />
    <amr id="litbank_12677.27" order="27" />
    <amr id="litbank_12677.28" order="28" />
    <amr id="litbank_12677.29" order="29" />
    <amr id="litbank_12677.30" order="30" />
    <amr id="litbank_12677.31" order="31" />
    <amr id="litbank_12677.32" order="32" />
    <amr id="litbank_12677.33" order="33" />
    <amr id="litbank_12677.34" order="34" />
    <amr id="litbank_12677.35" order="35" />
    <amr id="litbank_12677.36" order="36" />
    <amr id="litbank_12677.37" order="37" />
    <amr id="litbank_12677.38" order="38" />
    <amr id="litbank_12677.39" order="39" />
    <amr id="litbank_12677.40" order="40" />
    <amr id="litbank_12677.41" order="41" />
    <amr id="litbank_12677.42" order="42" />
    <amr id="litbank_12677.43" order="43" />
    <amr id="litbank_12677.44" order="44" />
    <amr id="litbank_12677.45" order="45" />
    <amr id="litbank_12677.46" order="46" />
    <amr id="litbank_12677.47" order="47" />
    <amr id="litbank_12677.48" order="48" />
    <amr id="litbank_12677.49" order="49" />
    <amr id="litbank_12677.50" order="50" />
    <amr id="litbank_12677.51" order="51" />
    <amr id="litbank_12677.52" order="52" />
    <amr id="litbank_12677.53" order="53" />
    <amr id="litbank_12677.54" order="54" />
    <amr id="litbank_12677.55" order="55" />
    <amr id="litbank_12677.56" order="56" />
    <amr id="litbank_12677.57" order="57" />
    <amr id="litbank_12677.58" order="58" />
    <amr id="litbank_12677.59" order="59" />
    <amr id="litbank_12677.60" order="60" />
    <amr id="litbank_12677.61" order="61" />
    <amr id="litbank_12677.62" order="62" />
    <amr id="litbank_12677.63" order="63" />
    <amr id="litbank_12677.64" order="64" />
    <amr id="litbank_12677.65" order="65" />
    <amr id="litbank_12677.66" order="66" />
    <amr id="litbank_12677.67" order="67" />
    <amr id="litbank_12677.68" order="68" />
    <amr id="litbank_12677.69" order="69" />
    <amr id="litbank_12677.70" order="70" />
    <amr id="litbank_12677.71" order="71" />
    <amr id="litbank_12677.72" order="72" />
    <amr id="litbank_12677.73" order="73" />
    <amr id="litbank_12677.74" order="74" />
    <amr id="litbank_12677.75" order="75" />
    <amr id="litbank_12677.76" order="76" />
    <amr id="litbank_12677.77" order="77" />
    <amr id="litbank_12677.78" order="78" />
    <amr id="litbank_12677.79" order="79" />
    <amr id="litbank_12677.80" order="80" />
    <amr id="litbank_12677.81" order="81" />
    <amr id="litbank_12677.82" order="82" />
    <amr id="litbank_12677.83" order="83" />
    <amr id="litbank_12677.84" order="84" />
    <amr id="litbank_12677.85" order="85" />
    <amr id="litbank_12677.86" order="86" />
    <amr id="litbank_12677.87" order="87" />
    <amr id="litbank_12677.88" order="88" />
    <amr id="litbank_12677.89" order="89" />
    <amr id="litbank_12677.90" order="90" />
    <amr id="litbank_12677.91" order="91" />
    <amr id="litbank_12677.92" order="92" />
    <amr id="litbank_12677.93" order="93" />
    <amr id="litbank_12677.94" order="94" />
    <amr id="litbank_12677.95" order="95" />
    <amr id="litbank_12677.96" order="96" />
    <amr id="litbank_12677.97" order="97" />
    <amr id="litbank_12677.98" order="98" />
    <amr id="litbank_12677.99" order="99" />
    <amr id="litbank_12677.100" order="100" />
    <amr id="litbank_12677.101" order="101" />
    <amr id="litbank_12677.102" order="102" />
    <amr id="litbank_12677.103" order="103" />
    <amr id="litbank_12677.104" order="104" />
    <amr id="litbank_12677.105" order="105" />
    <amr id="litbank_12677.106" order="106" />
    <amr id="litbank_12677.107" order="107" />
    <amr id="litbank_12677.108" order="108" />
    <amr id="litbank_12677.109" order="109" />
    <amr id="litbank_12677.110" order="110" />
    <amr id="litbank_12677.111" order="111" />
    <amr id="litbank_12677.112" order="112" />
    <amr id="litbank_12677.113" order="113" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="litbank_12677.1" variable="p" concept="person" />
        <mention id="litbank_12677.26" variable="p3" concept="person" />
        <implicitrole id="litbank_12677.31" parentvariable="d" parentconcept="demand-01" argument="ARG2" />
        <mention id="litbank_12677.32" variable="p2" concept="person" />
        <mention id="litbank_12677.33" variable="s" concept="she" />
        <mention id="litbank_12677.34" variable="i" concept="i" />
        <implicitrole id="litbank_12677.38" parentvariable="m" parentconcept="mean-01" argument="ARG0" />
        <mention id="litbank_12677.39" variable="p" concept="person" />
        <mention id="litbank_12677.40" variable="s" concept="she" />
        <mention id="litbank_12677.41" variable="i" concept="i" />
        <implicitrole id="litbank_12677.43" parentvariable="s" parentconcept="say-01" argument="ARG0" />
        <mention id="litbank_12677.46" variable="s" concept="she" />
        <mention id="litbank_12677.52" variable="y" concept="you" />
        <mention id="litbank_12677.54" variable="y" concept="you" />
        <mention id="litbank_12677.55" variable="i3" concept="i" />
        <mention id="litbank_12677.55" variable="p2" concept="person" />
        <mention id="litbank_12677.55" variable="i4" concept="i" />
        <implicitrole id="litbank_12677.55" parentvariable="a5" parentconcept="advise-01" argument="ARG0" />
        <implicitrole id="litbank_12677.57" parentvariable="s" parentconcept="say-01" argument="ARG0" />
        <mention id="litbank_12677.58" variable="i" concept="i" />
        <mention id="litbank_12677.59" variable="p2" concept="person" />
        <mention id="litbank_12677.60" variable="p" concept="person" />
        <mention id="litbank_12677.61" variable="p" concept="person" />
        <mention id="litbank_12677.62" variable="s" concept="she" />
        <mention id="litbank_12677.63" variable="s" concept="she" />
        <mention id="litbank_12677.65" variable="s" concept="she" />
        <implicitrole id="litbank_12677.65" parentvariable="s5" parentconcept="sneer-01" argument="ARG3" />
        <mention id="litbank_12677.66" variable="s" concept="she" />
        <mention id="litbank_12677.67" variable="s" concept="she" />
        <implicitrole id="litbank_12677.68" parentvariable="w" parentconcept="wound-01" argument="ARG1" />
        <implicitrole id="litbank_12677.68" parentvariable="i" parentconcept="insult-01" argument="ARG1" />
        <mention id="litbank_12677.69" variable="s" concept="she" />
        <mention id="litbank_12677.70" variable="s" concept="she" />
        <mention id="litbank_12677.74" variable="p" concept="person" />
        <mention id="litbank_12677.76" variable="y" concept="you" />
        <mention id="litbank_12677.80" variable="p" concept="person" />
        <mention id="litbank_12677.81" variable="p" concept="person" />
        <mention id="litbank_12677.93" variable="p" concept="person" />
        <implicitrole id="litbank_12677.95" parentvariable="s" parentconcept="say-01" argument="ARG0" />
        <mention id="litbank_12677.97" variable="y" concept="you" />
        <mention id="litbank_12677.98" variable="y" concept="you" />
        <mention id="litbank_12677.99" variable="y" concept="you" />
        <mention id="litbank_12677.99" variable="p" concept="person" />
        <mention id="litbank_12677.100" variable="s" concept="she" />
        <mention id="litbank_12677.101" variable="s" concept="she" />
        <mention id="litbank_12677.104" variable="p" concept="person" />
        <mention id="litbank_12677.105" variable="s" concept="she" />
        <mention id="litbank_12677.106" variable="s" concept="she" />
        <implicitrole id="litbank_12677.107" parentvariable="s" parentconcept="say-01" argument="ARG0" />
        <mention id="litbank_12677.111" variable="s" concept="she" />
        <mention id="litbank_12677.112" variable="s" concept="she" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="litbank_12677.1" variable="w" concept="we" />
        <mention id="litbank_12677.2" variable="w" concept="we" />
        <mention id="litbank_12677.3" variable="w" concept="we" />
        <mention id="litbank_12677.12" variable="w" concept="we" />
        <mention id="litbank_12677.13" variable="w" concept="we" />
        <mention id="litbank_12677.15" variable="w" concept="we" />
        <mention id="litbank_12677.18" variable="w" concept="we" />
        <mention id="litbank_12677.25" variable="w" concept="we" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="litbank_12677.1" variable="f" concept="figure" />
        <mention id="litbank_12677.2" variable="s" concept="stranger" />
        <mention id="litbank_12677.4" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="litbank_12677.2" variable="s8" concept="skyscraper" />
        <mention id="litbank_12677.4" variable="b" concept="building" />
        <mention id="litbank_12677.7" variable="b" concept="building" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="litbank_12677.2" variable="d" concept="defeat-01" />
        <mention id="litbank_12677.7" variable="d" concept="defeat-01" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="litbank_12677.5" variable="p" concept="person" />
        <mention id="litbank_12677.6" variable="f" concept="figure" />
        <mention id="litbank_12677.7" variable="p2" concept="person" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="litbank_12677.6" variable="f2" concept="figure" />
        <mention id="litbank_12677.7" variable="h" concept="he" />
        <mention id="litbank_12677.8" variable="h" concept="he" />
        <implicitrole id="litbank_12677.8" parentvariable="s" parentconcept="shave-01" argument="ARG0" />
        <mention id="litbank_12677.9" variable="h" concept="he" />
        <mention id="litbank_12677.10" variable="h" concept="he" />
        <mention id="litbank_12677.11" variable="h" concept="he" />
        <mention id="litbank_12677.12" variable="h" concept="he" />
        <mention id="litbank_12677.15" variable="h" concept="he" />
        <implicitrole id="litbank_12677.15" parentvariable="l" parentconcept="listen-01" argument="ARG1" />
        <implicitrole id="litbank_12677.15" parentvariable="r" parentconcept="resent-01" argument="ARG1" />
        <mention id="litbank_12677.16" variable="h" concept="he" />
        <mention id="litbank_12677.17" variable="h" concept="he" />
        <mention id="litbank_12677.18" variable="s6" concept="stranger" />
        <mention id="litbank_12677.19" variable="h" concept="he" />
        <mention id="litbank_12677.23" variable="s2" concept="salesman" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="litbank_12677.10" variable="s2" concept="shape" />
        <mention id="litbank_12677.16" variable="w" concept="ware" />
        <implicitrole id="litbank_12677.16" parentvariable="n" parentconcept="need-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="litbank_12677.11" variable="m4" concept="method" />
        <mention id="litbank_12677.18" variable="m2" concept="method" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="litbank_12677.19" variable="b" concept="being" />
        <mention id="litbank_12677.20" variable="h" concept="he" />
        <mention id="litbank_12677.21" variable="h" concept="he" />
        <mention id="litbank_12677.22" variable="h" concept="he" />
        <mention id="litbank_12677.23" variable="h" concept="he" />
        <mention id="litbank_12677.24" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="litbank_12677.26" variable="p" concept="person" />
        <mention id="litbank_12677.27" variable="h2" concept="he" />
        <mention id="litbank_12677.28" variable="h" concept="he" />
        <mention id="litbank_12677.29" variable="h2" concept="he" />
        <mention id="litbank_12677.30" variable="p" concept="person" />
        <mention id="litbank_12677.31" variable="h" concept="he" />
        <mention id="litbank_12677.32" variable="p4" concept="person" />
        <mention id="litbank_12677.34" variable="y" concept="you" />
        <mention id="litbank_12677.37" variable="h2" concept="he" />
        <mention id="litbank_12677.41" variable="y" concept="you" />
        <mention id="litbank_12677.43" variable="s2" concept="son" />
        <mention id="litbank_12677.44" variable="y" concept="you" />
        <mention id="litbank_12677.45" variable="y" concept="you" />
        <mention id="litbank_12677.46" variable="h" concept="he" />
        <mention id="litbank_12677.47" variable="p" concept="person" />
        <implicitrole id="litbank_12677.47" parentvariable="r" parentconcept="resign-02" argument="ARG1" />
        <mention id="litbank_12677.48" variable="h" concept="he" />
        <mention id="litbank_12677.51" variable="h" concept="he" />
        <mention id="litbank_12677.55" variable="i" concept="i" />
        <mention id="litbank_12677.55" variable="h3" concept="he" />
        <implicitrole id="litbank_12677.55" parentvariable="a4" parentconcept="ask-02" argument="ARG0" />
        <implicitrole id="litbank_12677.55" parentvariable="i2" parentconcept="interrupt-01" argument="ARG1" />
        <mention id="litbank_12677.56" variable="y" concept="you" />
        <mention id="litbank_12677.57" variable="y" concept="you" />
        <mention id="litbank_12677.57" variable="s2" concept="son" />
        <mention id="litbank_12677.59" variable="y" concept="you" />
        <mention id="litbank_12677.60" variable="f" concept="figure" />
        <mention id="litbank_12677.61" variable="h2" concept="he" />
        <implicitrole id="litbank_12677.62" parentvariable="s7" parentconcept="step-01" argument="ARG1" />
        <mention id="litbank_12677.64" variable="b" concept="boy" />
        <mention id="litbank_12677.69" variable="b" concept="boy" />
        <implicitrole id="litbank_12677.70" parentvariable="w" parentconcept="withhold-01" argument="ARG2" />
        <mention id="litbank_12677.71" variable="h" concept="he" />
        <mention id="litbank_12677.72" variable="p" concept="person" />
        <mention id="litbank_12677.73" variable="i" concept="i" />
        <mention id="litbank_12677.74" variable="p2" concept="person" />
        <mention id="litbank_12677.78" variable="h" concept="he" />
        <mention id="litbank_12677.79" variable="h" concept="he" />
        <mention id="litbank_12677.80" variable="i" concept="i" />
        <mention id="litbank_12677.81" variable="p2" concept="person" />
        <mention id="litbank_12677.82" variable="p" concept="person" />
        <mention id="litbank_12677.84" variable="i" concept="i" />
        <mention id="litbank_12677.88" variable="i" concept="i" />
        <implicitrole id="litbank_12677.89" parentvariable="p" parentconcept="prosper-01" argument="ARG0" />
        <mention id="litbank_12677.90" variable="i" concept="i" />
        <implicitrole id="litbank_12677.90" parentvariable="h" parentconcept="have-degree-91" argument="ARG1" />
        <mention id="litbank_12677.91" variable="h2" concept="he" />
        <implicitrole id="litbank_12677.91" parentvariable="s" parentconcept="succeed-01" argument="ARG0" />
        <mention id="litbank_12677.93" variable="p2" concept="person" />
        <mention id="litbank_12677.94" variable="y" concept="you" />
        <mention id="litbank_12677.95" variable="s2" concept="son" />
        <mention id="litbank_12677.96" variable="p" concept="person" />
        <mention id="litbank_12677.97" variable="h" concept="he" />
        <mention id="litbank_12677.98" variable="i" concept="i" />
        <mention id="litbank_12677.99" variable="h" concept="he" />
        <mention id="litbank_12677.100" variable="b" concept="boy" />
        <mention id="litbank_12677.102" variable="y" concept="you" />
        <mention id="litbank_12677.103" variable="h" concept="he" />
        <mention id="litbank_12677.104" variable="h2" concept="he" />
        <implicitrole id="litbank_12677.105" parentvariable="h" parentconcept="have-rel-role-91" argument="ARG1" />
        <mention id="litbank_12677.109" variable="p" concept="person" />
        <mention id="litbank_12677.111" variable="p" concept="person" />
        <mention id="litbank_12677.113" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="litbank_12677.28" variable="c2" concept="coat" />
        <mention id="litbank_12677.30" variable="g" concept="garment" />
        <mention id="litbank_12677.31" variable="i" concept="it" />
        <mention id="litbank_12677.35" variable="i" concept="it" />
        <mention id="litbank_12677.37" variable="i" concept="it" />
        <mention id="litbank_12677.40" variable="g" concept="garment" />
        <mention id="litbank_12677.41" variable="i2" concept="it" />
        <mention id="litbank_12677.46" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="litbank_12677.28" variable="a" concept="arm" />
        <mention id="litbank_12677.30" variable="a" concept="arm" />
        <mention id="litbank_12677.46" variable="a" concept="arm" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="litbank_12677.29" variable="t" concept="trousers" />
        <mention id="litbank_12677.62" variable="t2" concept="trousers" />
      </identchain>
      <identchain relationid="rel-14">
        <mention id="litbank_12677.29" variable="b" concept="black-and-white" />
        <mention id="litbank_12677.47" variable="b" concept="black-and-white" />
        <mention id="litbank_12677.60" variable="b" concept="black-and-white" />
      </identchain>
      <identchain relationid="rel-15">
        <mention id="litbank_12677.31" variable="d" concept="demand-01" />
        <implicitrole id="litbank_12677.33" parentvariable="a" parentconcept="answer-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-16">
        <mention id="litbank_12677.31" variable="t" concept="thing" />
        <implicitrole id="litbank_12677.34" parentvariable="t" parentconcept="tell-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-17">
        <mention id="litbank_12677.35" variable="y" concept="young" />
        <mention id="litbank_12677.36" variable="y" concept="young" />
        <mention id="litbank_12677.38" variable="y" concept="young" />
      </identchain>
      <identchain relationid="rel-18">
        <mention id="litbank_12677.43" variable="m" concept="man" />
        <mention id="litbank_12677.48" variable="t" concept="they" />
        <mention id="litbank_12677.102" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-19">
        <mention id="litbank_12677.44" variable="w" concept="world" />
        <implicitrole id="litbank_12677.44" parentvariable="n" parentconcept="need-01" argument="ARG0" />
        <implicitrole id="litbank_12677.44" parentvariable="s" parentconcept="serve-01" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-20">
        <mention id="litbank_12677.47" variable="r2" concept="room" />
        <mention id="litbank_12677.51" variable="r" concept="room" />
      </identchain>
      <identchain relationid="rel-21">
        <mention id="litbank_12677.52" variable="p" concept="person" />
        <mention id="litbank_12677.53" variable="h2" concept="he" />
      </identchain>
      <identchain relationid="rel-22">
        <mention id="litbank_12677.53" variable="y" concept="young" />
        <mention id="litbank_12677.53" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-23">
        <mention id="litbank_12677.54" variable="p" concept="person" />
        <mention id="litbank_12677.55" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-24">
        <mention id="litbank_12677.56" variable="s" concept="suit" />
        <mention id="litbank_12677.57" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-25">
        <mention id="litbank_12677.58" variable="p2" concept="person" />
        <mention id="litbank_12677.106" variable="p" concept="person" />
        <mention id="litbank_12677.107" variable="p" concept="person" />
        <mention id="litbank_12677.112" variable="p" concept="person" />
        <implicitrole id="litbank_12677.113" parentvariable="s" parentconcept="see-01" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-26">
        <mention id="litbank_12677.60" variable="t" concept="table" />
        <mention id="litbank_12677.96" variable="t" concept="table" />
      </identchain>
      <identchain relationid="rel-27">
        <mention id="litbank_12677.65" variable="a2" concept="and" />
        <mention id="litbank_12677.68" variable="i" concept="insult-01" />
      </identchain>
      <identchain relationid="rel-28">
        <mention id="litbank_12677.66" variable="c" concept="company" />
        <mention id="litbank_12677.67" variable="c" concept="company" />
      </identchain>
      <identchain relationid="rel-29">
        <mention id="litbank_12677.69" variable="w" concept="word" />
        <mention id="litbank_12677.70" variable="w2" concept="word" />
      </identchain>
      <identchain relationid="rel-30">
        <mention id="litbank_12677.72" variable="a" concept="advertise-01" />
        <mention id="litbank_12677.73" variable="o" concept="oblong" />
      </identchain>
      <identchain relationid="rel-31">
        <mention id="litbank_12677.72" variable="t" concept="they" />
        <mention id="litbank_12677.73" variable="t2" concept="they" />
      </identchain>
      <identchain relationid="rel-32">
        <mention id="litbank_12677.74" variable="n" concept="necktie" />
        <mention id="litbank_12677.75" variable="t" concept="this" />
        <mention id="litbank_12677.77" variable="t" concept="this" />
        <mention id="litbank_12677.78" variable="s" concept="scarf" />
      </identchain>
      <identchain relationid="rel-33">
        <mention id="litbank_12677.76" variable="s2" concept="some" />
        <implicitrole id="litbank_12677.77" parentvariable="c" parentconcept="compare-01" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-34">
        <mention id="litbank_12677.81" variable="h" concept="heat" />
        <mention id="litbank_12677.82" variable="h" concept="heat-01" />
        <mention id="litbank_12677.83" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-35">
        <mention id="litbank_12677.93" variable="a2" concept="and" />
        <mention id="litbank_12677.94" variable="t" concept="they" />
        <mention id="litbank_12677.95" variable="a2" concept="and" />
      </identchain>
      <identchain relationid="rel-36">
        <mention id="litbank_12677.97" variable="l" concept="laugh-01" />
        <mention id="litbank_12677.99" variable="s" concept="say-01" />
      </identchain>
      <identchain relationid="rel-37">
        <mention id="litbank_12677.98" variable="g" concept="grab-01" />
        <implicitrole id="litbank_12677.101" parentvariable="f" parentconcept="fear-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-38">
        <mention id="litbank_12677.108" variable="p" concept="potato" />
        <mention id="litbank_12677.109" variable="t" concept="they" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
