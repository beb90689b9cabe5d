<document>
  <sentences docid="litbank_514">
    <amr id="litbank_514.1" order="1" />
    <amr id="litbank_514.2" order="2" />
    <amr id="litbank_514.3" order="3" />
    <amr id="litbank_514.4" order="4" />
    <amr id="litbank_514.5" order="5" />
    <amr id="litbank_514.6" order="6" />
    <amr id="litbank_514.7" order="7" />
    <amr id="litbank_514.8" order="8" />
    <amr id="litbank_514.9" order="9" />
    <amr id="litbank_514.10" order="10" />
    <amr id="litbank_514.11" order="11" />
    <amr id="litbank_514.12" order="12" />
    <amr id="litbank_514.13" order="13" />
    <amr id="litbank_514.14" order="14" />
    <amr id="litbank_514.15" order="15" />
    <amr id="litbank_514.16" order="16" />
    <amr id="litbank_514.17" order="17" />
    <amr id="litbank_514.18" order="18" />
    <amr id="litbank_514.19" order="19" />
    <amr id="litbank_514.20" order="20" />
    <amr id="litbank_514.21" order="21" />
    <amr id="litbank_514.22" order="22" />
    <amr id="litbank_514.23" order="23" />
    <amr id="litbank_514.24" order="24" />
    <amr id="litbank_514.25" order="25" />
    <amr id="litbank_514.26" order="26" />
    <amr id="litbank_514.27" order="27" />
    <amr id="litbank_514.28" order="28" />
    <amr id="litbank_514.29" order="29" />
    <amr id="litbank_514.30" order="30" />
    <amr id="litbank_514.31" order="31" />
    <amr id="litbank_514.32" order="32" />
    <amr id="litbank_514.33" order="33" />
    <amr id="litbank_514.34" order="34" />
    <amr id="litbank_514.35" order="35" />
    <amr id="litbank_514.36" order="36" />
    <amr id="litbank_514.37" order="37" />
    <amr id="litbank_514.38" order="38" />
    <amr id="litbank_514.39" order="39" />
    <amr id="litbank_514.40" order="40" />
    <amr id="litbank_514.41" order="41" />
    <amr id="litbank_514.42" order="42" />
    <amr id="litbank_514.43" order="43" />
    <amr id="litbank_514.44" order="44" />
    <amr id="litbank_514.45" order="45" />
    <amr id="litbank_514.46" order="46" />
    <amr id="litbank_514.47" order="47" />
    <amr id="litbank_514.48" order="48" />
    <amr id="litbank_514.49" order="49" />
    <amr id="litbank_514.50" order="50" />
    <amr id="litbank_514.51" order="51" />
    <amr id="litbank_514.52" order="52" />
    <amr id="litbank_514.53" order="53" />
    <amr id="litbank_514.54" order="54" />
    <amr id="litbank_514.55" order="55" />
    <amr id="litbank_514.56" order="56" />
    <amr id="litbank_514.57" order="57" />
    <amr id="litbank_514.58" order="58" />
    <amr id="litbank_514.59" order="59" />
    <amr id="litbank_514.60" order="60" />
    <amr id="litbank_514.61" order="61" />
    <amr id="litbank_514.62" order="62" />
    <amr id="litbank_514.63" order="63" />
    <amr id="litbank_514.64" order="64" />
    <amr id="litbank_514.65" order="65" />
    <amr id="litbank_514.66" order="66" />
    <amr id="litbank_514.67" order="67" />
    <amr id="litbank_514.68" order="68" />
    <amr id="litbank_514.69" order="69" />
    <amr id="litbank_514.70" order="70" />
    <amr id="litbank_514.71" order="71" />
    <amr id="litbank_514.72" order="72" />
    <amr id="litbank_514.73" order="73" />
    <amr id="litbank_514.74" order="74" />
    <amr id="litbank_514.75" order="75" />
    <amr id="litbank_514.76" order="76" />
    <amr id="litbank_514.77" order="77" />
    <amr id="litbank_514.78" order="78" />
    <amr id="litbank_514.79" order="79" />
    <amr id="litbank_514.80" order="80" />
    <amr id="litbank_514.81" order="81" />
    <amr id="litbank_514.82" order="82" />
    <amr id="litbank_514.83" order="83" />
    <amr id="litbank_514.84" order="84" />
    <amr id="litbank_514.85" order="85" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="litbank_514.1" variable="p3" concept="person" />
        <mention id="litbank_514.6" variable="p" concept="person" />
        <mention id="litbank_514.7" variable="s2" concept="she" />
        <mention id="litbank_514.11" variable="i" concept="i" />
        <mention id="litbank_514.13" variable="i" concept="i" />
        <mention id="litbank_514.14" variable="p" concept="person" />
        <mention id="litbank_514.18" variable="i" concept="i" />
        <mention id="litbank_514.18" variable="p" concept="person" />
        <mention id="litbank_514.20" variable="p" concept="person" />
        <mention id="litbank_514.26" variable="p" concept="person" />
        <mention id="litbank_514.27" variable="y" concept="you" />
        <mention id="litbank_514.30" variable="p2" concept="person" />
        <mention id="litbank_514.37" variable="p" concept="person" />
        <mention id="litbank_514.38" variable="p" concept="person" />
        <mention id="litbank_514.39" variable="f" concept="figure" />
        <implicitrole id="litbank_514.39" parentvariable="l2" parentconcept="look-01" argument="ARG1" />
        <implicitrole id="litbank_514.39" parentvariable="r2" parentconcept="reprove-01" argument="ARG1" />
        <mention id="litbank_514.40" variable="p" concept="person" />
        <mention id="litbank_514.41" variable="p" concept="person" />
        <mention id="litbank_514.43" variable="i" concept="i" />
        <mention id="litbank_514.45" variable="i" concept="i" />
        <mention id="litbank_514.48" variable="p" concept="person" />
        <mention id="litbank_514.49" variable="y" concept="you" />
        <mention id="litbank_514.50" variable="i" concept="i" />
        <mention id="litbank_514.51" variable="p" concept="person" />
        <mention id="litbank_514.52" variable="i" concept="i" />
        <mention id="litbank_514.53" variable="i" concept="i" />
        <mention id="litbank_514.54" variable="i" concept="i" />
        <mention id="litbank_514.55" variable="i2" concept="i" />
        <mention id="litbank_514.56" variable="i" concept="i" />
        <mention id="litbank_514.57" variable="p" concept="person" />
        <mention id="litbank_514.58" variable="p" concept="person" />
        <mention id="litbank_514.60" variable="y" concept="you" />
        <mention id="litbank_514.64" variable="p" concept="person" />
        <mention id="litbank_514.65" variable="p" concept="person" />
        <mention id="litbank_514.71" variable="p" concept="person" />
        <mention id="litbank_514.72" variable="s" concept="she" />
        <mention id="litbank_514.73" variable="s" concept="she" />
        <mention id="litbank_514.74" variable="p" concept="person" />
        <mention id="litbank_514.82" variable="p3" concept="person" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="litbank_514.1" variable="f2" concept="festival" />
        <mention id="litbank_514.8" variable="f" concept="festival" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="litbank_514.1" variable="r" concept="rug" />
        <mention id="litbank_514.39" variable="r" concept="rug" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="litbank_514.2" variable="d" concept="dreadful" />
        <implicitrole id="litbank_514.3" parentvariable="s" parentconcept="sigh-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="litbank_514.3" variable="p" concept="person" />
        <mention id="litbank_514.8" variable="p" concept="person" />
        <mention id="litbank_514.10" variable="p" concept="person" />
        <mention id="litbank_514.10" variable="i" concept="i" />
        <mention id="litbank_514.19" variable="p" concept="person" />
        <implicitrole id="litbank_514.19" parentvariable="e" parentconcept="enjoy-01" argument="ARG0" />
        <mention id="litbank_514.20" variable="y" concept="you" />
        <mention id="litbank_514.21" variable="y" concept="you" />
        <implicitrole id="litbank_514.29" parentvariable="s" parentconcept="say-01" argument="ARG0" />
        <mention id="litbank_514.31" variable="i" concept="i" />
        <mention id="litbank_514.33" variable="p" concept="person" />
        <mention id="litbank_514.34" variable="y" concept="you" />
        <mention id="litbank_514.35" variable="i" concept="i" />
        <mention id="litbank_514.36" variable="i" concept="i" />
        <mention id="litbank_514.47" variable="p" concept="person" />
        <implicitrole id="litbank_514.48" parentvariable="s" parentconcept="say-01" argument="ARG0" />
        <mention id="litbank_514.61" variable="p" concept="person" />
        <mention id="litbank_514.63" variable="i" concept="i" />
        <mention id="litbank_514.67" variable="p" concept="person" />
        <mention id="litbank_514.70" variable="p2" concept="person" />
        <mention id="litbank_514.82" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="litbank_514.4" variable="p" concept="person" />
        <mention id="litbank_514.16" variable="p" concept="person" />
        <mention id="litbank_514.25" variable="p" concept="person" />
        <implicitrole id="litbank_514.25" parentvariable="d2" parentconcept="do-02" argument="ARG0" />
        <mention id="litbank_514.26" variable="y" concept="you" />
        <implicitrole id="litbank_514.26" parentvariable="a" parentconcept="advise-01" argument="ARG1" />
        <mention id="litbank_514.27" variable="i" concept="i" />
        <mention id="litbank_514.28" variable="p" concept="person" />
        <mention id="litbank_514.39" variable="p" concept="person" />
        <mention id="litbank_514.44" variable="i" concept="i" />
        <mention id="litbank_514.61" variable="p2" concept="person" />
        <mention id="litbank_514.62" variable="y" concept="you" />
        <mention id="litbank_514.63" variable="y" concept="you" />
        <mention id="litbank_514.64" variable="y" concept="you" />
        <mention id="litbank_514.65" variable="p2" concept="person" />
        <mention id="litbank_514.77" variable="p" concept="person" />
        <mention id="litbank_514.78" variable="m" concept="maiden" />
        <mention id="litbank_514.82" variable="p2" concept="person" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="litbank_514.5" variable="w" concept="we" />
        <mention id="litbank_514.5" variable="o" concept="other" />
        <mention id="litbank_514.6" variable="f" concept="face" />
        <mention id="litbank_514.6" variable="w2" concept="we" />
        <implicitrole id="litbank_514.6" parentvariable="h2" parentconcept="have-rel-role-91" argument="ARG1" />
        <mention id="litbank_514.7" variable="p2" concept="person" />
        <implicitrole id="litbank_514.7" parentvariable="h" parentconcept="have-rel-role-91" argument="ARG1" />
        <implicitrole id="litbank_514.8" parentvariable="h" parentconcept="have-rel-role-91" argument="ARG1" />
        <implicitrole id="litbank_514.8" parentvariable="h2" parentconcept="have-03" argument="ARG0" />
        <mention id="litbank_514.11" variable="w" concept="we" />
        <mention id="litbank_514.12" variable="w" concept="we" />
        <mention id="litbank_514.17" variable="w" concept="we" />
        <implicitrole id="litbank_514.17" parentvariable="h" parentconcept="have-rel-role-91" argument="ARG1" />
        <mention id="litbank_514.18" variable="w" concept="we" />
        <implicitrole id="litbank_514.26" parentvariable="h" parentconcept="have-rel-role-91" argument="ARG1" />
        <mention id="litbank_514.30" variable="w2" concept="we" />
        <mention id="litbank_514.32" variable="w2" concept="we" />
        <mention id="litbank_514.34" variable="w" concept="we" />
        <mention id="litbank_514.36" variable="w" concept="we" />
        <implicitrole id="litbank_514.37" parentvariable="w" parentconcept="work-01" argument="ARG0" />
        <implicitrole id="litbank_514.37" parentvariable="f" parentconcept="fun-01" argument="ARG0" />
        <mention id="litbank_514.68" variable="p3" concept="person" />
        <mention id="litbank_514.79" variable="p" concept="person" />
        <mention id="litbank_514.81" variable="g" concept="girl" />
        <mention id="litbank_514.81" variable="e" concept="everyone" />
        <implicitrole id="litbank_514.81" parentvariable="h" parentconcept="have-rel-role-91" argument="ARG1" />
        <implicitrole id="litbank_514.81" parentvariable="w" parentconcept="welcome-01" argument="ARG0" />
        <implicitrole id="litbank_514.81" parentvariable="s" parentconcept="sight-01" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="litbank_514.5" variable="p2" concept="person" />
        <mention id="litbank_514.6" variable="p2" concept="person" />
        <mention id="litbank_514.7" variable="p3" concept="person" />
        <mention id="litbank_514.25" variable="p3" concept="person" />
        <mention id="litbank_514.26" variable="p2" concept="person" />
        <implicitrole id="litbank_514.26" parentvariable="l2" parentconcept="libel-01" argument="ARG1" />
        <mention id="litbank_514.30" variable="p" concept="person" />
        <mention id="litbank_514.55" variable="p" concept="person" />
        <mention id="litbank_514.76" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="litbank_514.5" variable="p3" concept="person" />
        <mention id="litbank_514.8" variable="p4" concept="person" />
        <mention id="litbank_514.13" variable="p" concept="person" />
        <mention id="litbank_514.17" variable="p" concept="person" />
        <mention id="litbank_514.81" variable="p" concept="person" />
        <mention id="litbank_514.84" variable="p" concept="person" />
        <mention id="litbank_514.85" variable="s3" concept="she" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="litbank_514.5" variable="p" concept="person" />
        <mention id="litbank_514.15" variable="p" concept="person" />
        <mention id="litbank_514.22" variable="i" concept="i" />
        <implicitrole id="litbank_514.22" parentvariable="w2" parentconcept="wash-01" argument="ARG0" />
        <implicitrole id="litbank_514.22" parentvariable="k" parentconcept="keep-03" argument="ARG0" />
        <mention id="litbank_514.23" variable="i2" concept="i" />
        <mention id="litbank_514.24" variable="p" concept="person" />
        <mention id="litbank_514.35" variable="p" concept="person" />
        <mention id="litbank_514.46" variable="p" concept="person" />
        <mention id="litbank_514.60" variable="p" concept="person" />
        <mention id="litbank_514.65" variable="i" concept="i" />
        <mention id="litbank_514.66" variable="p" concept="person" />
        <mention id="litbank_514.67" variable="m" concept="mouse" />
        <mention id="litbank_514.75" variable="m" concept="man" />
        <mention id="litbank_514.76" variable="s" concept="she" />
        <mention id="litbank_514.80" variable="p2" concept="person" />
        <mention id="litbank_514.85" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="litbank_514.5" variable="h" concept="have-03" />
        <mention id="litbank_514.6" variable="w" concept="word-01" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="litbank_514.7" variable="p" concept="possible-01" />
        <implicitrole id="litbank_514.7" parentvariable="a" parentconcept="add-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="litbank_514.8" variable="w" concept="we" />
        <mention id="litbank_514.9" variable="w" concept="we" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="litbank_514.8" variable="a4" concept="army" />
        <mention id="litbank_514.12" variable="a2" concept="army" />
        <implicitrole id="litbank_514.12" parentvariable="g" parentconcept="give-01" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-14">
        <mention id="litbank_514.9" variable="s" concept="sacrifice-01" />
        <implicitrole id="litbank_514.10" parentvariable="d" parentconcept="do-02" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-15">
        <mention id="litbank_514.12" variable="m" concept="monetary-quantity" />
        <mention id="litbank_514.17" variable="m2" concept="money" />
      </identchain>
      <identchain relationid="rel-16">
        <mention id="litbank_514.13" variable="y" concept="you" />
        <mention id="litbank_514.60" variable="w" concept="we" />
        <mention id="litbank_514.60" variable="g" concept="girl" />
      </identchain>
      <identchain relationid="rel-17">
        <mention id="litbank_514.13" variable="a3" concept="and" />
        <mention id="litbank_514.14" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-18">
        <mention id="litbank_514.15" variable="h2" concept="hearth" />
        <mention id="litbank_514.80" variable="h" concept="hearth" />
      </identchain>
      <identchain relationid="rel-19">
        <mention id="litbank_514.16" variable="p2" concept="pencil" />
        <implicitrole id="litbank_514.16" parentvariable="n4" parentconcept="need-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-20">
        <mention id="litbank_514.19" variable="h" concept="home" />
        <mention id="litbank_514.56" variable="h" concept="home" />
        <implicitrole id="litbank_514.81" parentvariable="c3" parentconcept="come-01" argument="ARG4" />
      </identchain>
      <identchain relationid="rel-21">
        <mention id="litbank_514.22" variable="w3" concept="world" />
        <mention id="litbank_514.60" variable="w2" concept="world" />
      </identchain>
      <identchain relationid="rel-22">
        <mention id="litbank_514.22" variable="a" concept="and" />
        <mention id="litbank_514.23" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-23">
        <mention id="litbank_514.23" variable="h" concept="hand" />
        <mention id="litbank_514.24" variable="h" concept="hand" />
      </identchain>
      <identchain relationid="rel-24">
        <mention id="litbank_514.26" variable="l2" concept="libel-01" />
        <mention id="litbank_514.26" variable="s2" concept="so" />
        <mention id="litbank_514.27" variable="t" concept="thing" />
      </identchain>
      <identchain relationid="rel-25">
        <mention id="litbank_514.29" variable="c" concept="child" />
        <implicitrole id="litbank_514.46" parentvariable="p3" parentconcept="peck-01" argument="ARG0" />
        <mention id="litbank_514.47" variable="g" concept="girl" />
        <implicitrole id="litbank_514.47" parentvariable="l" parentconcept="lecture-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-26">
        <mention id="litbank_514.29" variable="p" concept="peck-01" />
        <mention id="litbank_514.46" variable="p3" concept="peck-01" />
      </identchain>
      <identchain relationid="rel-27">
        <mention id="litbank_514.32" variable="a" concept="and" />
        <implicitrole id="litbank_514.33" parentvariable="s" parentconcept="say-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-28">
        <mention id="litbank_514.34" variable="s" concept="say-01" />
        <mention id="litbank_514.35" variable="d" concept="do-02" />
      </identchain>
      <identchain relationid="rel-29">
        <mention id="litbank_514.34" variable="h" concept="happy-01" />
        <mention id="litbank_514.36" variable="e" concept="event" />
      </identchain>
      <identchain relationid="rel-30">
        <mention id="litbank_514.38" variable="w" concept="word" />
        <mention id="litbank_514.64" variable="s" concept="slang" />
      </identchain>
      <identchain relationid="rel-31">
        <mention id="litbank_514.40" variable="w" concept="whistle-01" />
        <implicitrole id="litbank_514.41" parentvariable="d" parentconcept="do-02" argument="ARG1" />
        <mention id="litbank_514.42" variable="i" concept="it" />
        <mention id="litbank_514.43" variable="i2" concept="it" />
      </identchain>
      <identchain relationid="rel-32">
        <mention id="litbank_514.42" variable="b" concept="boyish" />
        <mention id="litbank_514.43" variable="t" concept="that" />
      </identchain>
      <identchain relationid="rel-33">
        <mention id="litbank_514.47" variable="l" concept="lecture-01" />
        <mention id="litbank_514.66" variable="l" concept="lecture-01" />
        <mention id="litbank_514.82" variable="l" concept="lecture-01" />
      </identchain>
      <identchain relationid="rel-34">
        <mention id="litbank_514.48" variable="t" concept="trick" />
        <mention id="litbank_514.49" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-35">
        <mention id="litbank_514.49" variable="h2" concept="hair" />
        <mention id="litbank_514.51" variable="h" concept="hair" />
        <mention id="litbank_514.51" variable="h2" concept="hair" />
        <mention id="litbank_514.51" variable="m2" concept="mane" />
        <implicitrole id="litbank_514.51" parentvariable="w" parentconcept="wear-01" argument="ARG1" />
        <mention id="litbank_514.73" variable="h" concept="hair" />
      </identchain>
      <identchain relationid="rel-36">
        <mention id="litbank_514.49" variable="t2" concept="turn-01" />
        <mention id="litbank_514.51" variable="t" concept="turn-up-15" />
      </identchain>
      <identchain relationid="rel-37">
        <mention id="litbank_514.51" variable="n2" concept="net" />
        <mention id="litbank_514.73" variable="n" concept="net" />
      </identchain>
      <identchain relationid="rel-38">
        <mention id="litbank_514.53" variable="g" concept="girl" />
        <mention id="litbank_514.55" variable="i" concept="it" />
        <mention id="litbank_514.59" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-39">
        <mention id="litbank_514.57" variable="r3" concept="room" />
        <mention id="litbank_514.69" variable="r" concept="room" />
        <mention id="litbank_514.69" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-40">
        <mention id="litbank_514.65" variable="a" concept="amr-unknown" />
        <implicitrole id="litbank_514.66" parentvariable="a" parentconcept="ask-01" argument="ARG1" />
        <implicitrole id="litbank_514.67" parentvariable="a2" parentconcept="answer-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-41">
        <mention id="litbank_514.68" variable="w" concept="we" />
        <mention id="litbank_514.79" variable="w" concept="we" />
      </identchain>
      <identchain relationid="rel-42">
        <mention id="litbank_514.68" variable="p" concept="person" />
        <implicitrole id="litbank_514.79" parentvariable="f" parentconcept="find-out-03" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-43">
        <mention id="litbank_514.68" variable="f2" concept="fire" />
        <mention id="litbank_514.82" variable="b" concept="blaze" />
      </identchain>
      <identchain relationid="rel-44">
        <mention id="litbank_514.80" variable="s2" concept="slipper" />
        <mention id="litbank_514.81" variable="s2" concept="shoe" />
        <mention id="litbank_514.82" variable="s3" concept="slipper" />
        <mention id="litbank_514.83" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-45">
        <mention id="litbank_514.84" variable="p2" concept="pair" />
        <mention id="litbank_514.85" variable="s2" concept="some" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
