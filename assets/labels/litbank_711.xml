<document>
  <sentences docid="litbank_711">
    <amr id="litbank_711.1" order="1" />
    <amr id="litbank_711.2" order="2" />
    <amr id="litbank_711.3" order="3" />
    <amr id="litbank_711.4" order="4" />
    <amr id="litbank_711.5" order="5" />
    <amr id="litbank_711.6" order="6" />
    <amr id="litbank_711.7" order="7" />
    <amr id="litbank_711.8" order="8" />
    <amr id="litbank_711.9" order="9" />
    <amr id="litbank_711.10" order="10" />
    <amr id="litbank_711.11" order="11" />
    <amr id="litbank_711.12" order="12" />
    <amr id="litbank_711.13" order="13" />
    <amr id="litbank_711.14" order="14" />
    <amr id="litbank_711.15" order="15" />
    <amr id="litbank_711.16" order="16" />
    <amr id="litbank_711.17" order="17" />
    <amr id="litbank_711.18" order="18" />
    <amr id="litbank_711.19" order="19" />
    <amr id="litbank_711.20" order="20" />
    <amr id="litbank_711.21" order="21" />
    <amr id="litbank_711.22" order="22" />
    <amr id="litbank_711.23" order="23" />
    <amr id="litbank_711.24" order="24" />
    <amr id="litbank_711.25" order="25" />
    <amr id="litbank_711.26" order="26" />
    <amr id="litbank_711.27" order="27" />
    <amr id="litbank_711.28" order="28" />
    <amr id="litbank_711.29" order="29" />
    <amr id="litbank_711.30" order="30" />
    <amr id="litbank_711.31" order="31" />
    <amr id="litbank_711.32" order="32" />
    <amr id="litbank_711.33" order="33" />
    <amr id="litbank_711.34" order="34" />
    <amr id="litbank_711.35" order="35" />
    <amr id="litbank_711.36" order="36" />
    <amr id="litbank_711.37" order="37" />
    <amr id="litbank_711.38" order="38" />
    <amr id="litbank_711.39" order="39" />
    <amr id="litbank_711.40" order="40" />
    <amr id="litbank_711.41" order="41" />
    <amr id="litbank_711.42" order="42" />
    <amr id="litbank_711.43" order="43" />
    <amr id="litbank_711.44" order="44" />
    <amr id="litbank_711.45" order="45" />
    <amr id="litbank_711.46" order="46" />
    <amr id="litbank_711.47" order="47" />
    <amr id="litbank_711.48" order="48" />
    <amr id="litbank_711.49" order="49" />
    <amr id="litbank_711.50" order="50" />
    <amr id="litbank_711.51" order="51" />
    <amr id="litbank_711.52" order="52" />
    <amr id="litbank_711.53" order="53" />
    <amr id="litbank_711.54" order="54" />
    <amr id="litbank_711.55" order="55" />
    <amr id="litbank_711.56" order="56" />
    <amr id="litbank_711.57" order="57" />
    <amr id="litbank_711.58" order="58" />
    <amr id="litbank_711.59" order="59" />
    <amr id="litbank_711.60" order="60" />
    <amr id="litbank_711.61" order="61" />
    <amr id="litbank_711.62" order="62" />
    <amr id="litbank_711.63" order="63" />
    <amr id="litbank_711.64" order="64" />
    <amr id="litbank_711.65" order="65" />
    <amr id="litbank_711.66" order="66" />
    <amr id="litbank_711.67" order="67" />
    <amr id="litbank_711.68" order="68" />
    <amr id="litbank_711.69" order="69" />
    <amr id="litbank_711.70" order="70" />
    <amr id="litbank_711.71" order="71" />
    <amr id="litbank_711.72" order="72" />
    <amr id="litbank_711.73" order="73" />
    <amr id="litbank_711.74" order="74" />
    <amr id="litbank_711.75" order="75" />
    <amr id="litbank_711.76" order="76" />
    <amr id="litbank_711.77" order="77" />
    <amr id="litbank_711.78" order="78" />
    <amr id="litbank_711.79" order="79" />
    <amr id="litbank_711.80" order="80" />
    <amr id="litbank_711.81" order="81" />
    <amr id="litbank_711.82" order="82" />
    <amr id="litbank_711.83" order="83" />
    <amr id="litbank_711.84" order="84" />
    <amr id="litbank_711.85" order="85" />
    <amr id="litbank_711.86" order="86" />
    <amr id="litbank_711.87" order="87" />
    <amr id="litbank_711.88" order="88" />
    <amr id="litbank_711.89" order="89" />
    <amr id="litbank_711.90" order="90" />
    <amr id="litbank_711.91" order="91" />
    <amr id="litbank_711.92" order="92" />
    <amr id="litbank_711.93" order="93" />
    <amr id="litbank_711.94" order="94" />
    <amr id="litbank_711.95" order="95" />
    <amr id="litbank_711.96" order="96" />
    <amr id="litbank_711.97" order="97" />
    <amr id="litbank_711.98" order="98" />
    <amr id="litbank_711.99" order="99" />
    <amr id="litbank_711.100" order="100" />
    <amr id="litbank_711.101" order="101" />
    <amr id="litbank_711.102" order="102" />
    <amr id="litbank_711.103" order="103" />
    <amr id="litbank_711.104" order="104" />
    <amr id="litbank_711.105" order="105" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="litbank_711.1" variable="i" concept="i" />
        <mention id="litbank_711.1" variable="i2" concept="i" />
        <mention id="litbank_711.2" variable="i" concept="i" />
        <mention id="litbank_711.3" variable="i" concept="i" />
        <mention id="litbank_711.4" variable="i" concept="i" />
        <mention id="litbank_711.6" variable="i" concept="i" />
        <mention id="litbank_711.9" variable="i" concept="i" />
        <mention id="litbank_711.11" variable="i" concept="i" />
        <mention id="litbank_711.11" variable="s" concept="self" />
        <mention id="litbank_711.12" variable="m2" concept="man" />
        <mention id="litbank_711.12" variable="i2" concept="i" />
        <mention id="litbank_711.12" variable="p" concept="person" />
        <mention id="litbank_711.12" variable="h6" concept="he" />
        <mention id="litbank_711.12" variable="f3" concept="fellow" />
        <mention id="litbank_711.14" variable="i" concept="i" />
        <mention id="litbank_711.14" variable="i2" concept="i" />
        <mention id="litbank_711.16" variable="i" concept="i" />
        <mention id="litbank_711.17" variable="i" concept="i" />
        <mention id="litbank_711.18" variable="i" concept="i" />
        <mention id="litbank_711.19" variable="i" concept="i" />
        <implicitrole id="litbank_711.19" parentvariable="v" parentconcept="visit-01" argument="ARG1" />
        <implicitrole id="litbank_711.19" parentvariable="g" parentconcept="good-04" argument="ARG2" />
        <mention id="litbank_711.22" variable="i" concept="i" />
        <implicitrole id="litbank_711.22" parentvariable="s4" parentconcept="smoke-02" argument="ARG0" />
        <mention id="litbank_711.23" variable="i" concept="i" />
        <mention id="litbank_711.24" variable="i" concept="i" />
        <mention id="litbank_711.26" variable="y" concept="you" />
        <mention id="litbank_711.27" variable="i" concept="i" />
        <mention id="litbank_711.28" variable="i" concept="i" />
        <mention id="litbank_711.31" variable="i" concept="i" />
        <mention id="litbank_711.32" variable="i" concept="i" />
        <mention id="litbank_711.33" variable="f" concept="fellow" />
        <implicitrole id="litbank_711.34" parentvariable="e" parentconcept="explain-01" argument="ARG2" />
        <mention id="litbank_711.36" variable="i" concept="i" />
        <mention id="litbank_711.38" variable="y" concept="you" />
        <implicitrole id="litbank_711.39" parentvariable="a" parentconcept="ask-01" argument="ARG2" />
        <mention id="litbank_711.40" variable="i" concept="i" />
        <mention id="litbank_711.41" variable="i" concept="i" />
        <mention id="litbank_711.43" variable="y" concept="you" />
        <mention id="litbank_711.44" variable="i" concept="i" />
        <mention id="litbank_711.46" variable="i" concept="i" />
        <mention id="litbank_711.49" variable="f" concept="fellow" />
        <mention id="litbank_711.53" variable="y" concept="you" />
        <mention id="litbank_711.55" variable="y" concept="you" />
        <mention id="litbank_711.64" variable="i" concept="i" />
        <implicitrole id="litbank_711.65" parentvariable="s" parentconcept="say-01" argument="ARG0" />
        <mention id="litbank_711.68" variable="i" concept="i" />
        <mention id="litbank_711.71" variable="i" concept="i" />
        <mention id="litbank_711.72" variable="y" concept="you" />
        <implicitrole id="litbank_711.72" parentvariable="w" parentconcept="want-01" argument="ARG0" />
        <mention id="litbank_711.75" variable="p" concept="person" />
        <mention id="litbank_711.76" variable="i" concept="i" />
        <mention id="litbank_711.78" variable="i" concept="i" />
        <mention id="litbank_711.81" variable="i" concept="i" />
        <mention id="litbank_711.86" variable="i" concept="i" />
        <mention id="litbank_711.87" variable="i3" concept="i" />
        <mention id="litbank_711.88" variable="i" concept="i" />
        <mention id="litbank_711.90" variable="i" concept="i" />
        <mention id="litbank_711.92" variable="i" concept="i" />
        <mention id="litbank_711.93" variable="i" concept="i" />
        <mention id="litbank_711.94" variable="i" concept="i" />
        <mention id="litbank_711.95" variable="i" concept="i" />
        <mention id="litbank_711.96" variable="y" concept="you" />
        <mention id="litbank_711.96" variable="i" concept="i" />
        <mention id="litbank_711.101" variable="y" concept="you" />
        <implicitrole id="litbank_711.102" parentvariable="a" parentconcept="ask-01" argument="ARG2" />
        <mention id="litbank_711.103" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="litbank_711.1" variable="p2" concept="person" />
        <mention id="litbank_711.1" variable="b" concept="boy" />
        <mention id="litbank_711.93" variable="b2" concept="boy" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="litbank_711.1" variable="d2" concept="door" />
        <mention id="litbank_711.2" variable="i2" concept="it" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="litbank_711.1" variable="f" concept="funeral" />
        <mention id="litbank_711.19" variable="f" concept="funeral" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="litbank_711.2" variable="a2" concept="and" />
        <mention id="litbank_711.3" variable="t" concept="they" />
        <mention id="litbank_711.4" variable="y" concept="you" />
        <mention id="litbank_711.5" variable="t" concept="they" />
        <mention id="litbank_711.19" variable="a" concept="and" />
        <implicitrole id="litbank_711.19" parentvariable="s5" parentconcept="sympathize-01" argument="ARG0" />
        <implicitrole id="litbank_711.19" parentvariable="s3" parentconcept="say-01" argument="ARG0" />
        <mention id="litbank_711.22" variable="t" concept="they" />
        <implicitrole id="litbank_711.22" parentvariable="l" parentconcept="look-01" argument="ARG1" />
        <mention id="litbank_711.24" variable="p" concept="person" />
        <mention id="litbank_711.35" variable="w" concept="we" />
        <mention id="litbank_711.35" variable="a" concept="and" />
        <mention id="litbank_711.36" variable="y" concept="you" />
        <mention id="litbank_711.75" variable="w" concept="we" />
        <mention id="litbank_711.77" variable="p" concept="person" />
        <implicitrole id="litbank_711.78" parentvariable="a" parentconcept="ask-01" argument="ARG2" />
        <mention id="litbank_711.80" variable="y" concept="you" />
        <mention id="litbank_711.85" variable="y" concept="you" />
        <mention id="litbank_711.88" variable="h" concept="hearties" />
        <mention id="litbank_711.94" variable="y" concept="you" />
        <mention id="litbank_711.95" variable="y" concept="you" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="litbank_711.2" variable="p" concept="person" />
        <mention id="litbank_711.5" variable="p" concept="person" />
        <mention id="litbank_711.6" variable="h3" concept="he" />
        <mention id="litbank_711.6" variable="h2" concept="he" />
        <mention id="litbank_711.7" variable="s" concept="specimen" />
        <mention id="litbank_711.8" variable="h" concept="he" />
        <mention id="litbank_711.10" variable="p" concept="person" />
        <mention id="litbank_711.11" variable="h2" concept="he" />
        <mention id="litbank_711.15" variable="p" concept="person" />
        <mention id="litbank_711.19" variable="p2" concept="person" />
        <mention id="litbank_711.29" variable="p" concept="person" />
        <mention id="litbank_711.30" variable="h" concept="he" />
        <implicitrole id="litbank_711.33" parentvariable="s" parentconcept="say-01" argument="ARG0" />
        <mention id="litbank_711.34" variable="p" concept="person" />
        <mention id="litbank_711.35" variable="i" concept="i" />
        <mention id="litbank_711.39" variable="p" concept="person" />
        <mention id="litbank_711.43" variable="i" concept="i" />
        <mention id="litbank_711.44" variable="h" concept="he" />
        <mention id="litbank_711.45" variable="y" concept="you" />
        <mention id="litbank_711.45" variable="y2" concept="you" />
        <mention id="litbank_711.47" variable="i" concept="i" />
        <mention id="litbank_711.49" variable="p" concept="person" />
        <implicitrole id="litbank_711.49" parentvariable="l" parentconcept="listen-01" argument="ARG1" />
        <mention id="litbank_711.50" variable="i2" concept="i" />
        <mention id="litbank_711.51" variable="i" concept="i" />
        <mention id="litbank_711.52" variable="i" concept="i" />
        <mention id="litbank_711.53" variable="i" concept="i" />
        <mention id="litbank_711.54" variable="i" concept="i" />
        <mention id="litbank_711.56" variable="i" concept="i" />
        <mention id="litbank_711.57" variable="i" concept="i" />
        <mention id="litbank_711.58" variable="h" concept="he" />
        <mention id="litbank_711.59" variable="i" concept="i" />
        <mention id="litbank_711.60" variable="i" concept="i" />
        <mention id="litbank_711.61" variable="i" concept="i" />
        <mention id="litbank_711.62" variable="i2" concept="i" />
        <mention id="litbank_711.64" variable="y" concept="you" />
        <mention id="litbank_711.74" variable="p" concept="person" />
        <mention id="litbank_711.89" variable="p" concept="person" />
        <mention id="litbank_711.90" variable="y" concept="you" />
        <mention id="litbank_711.96" variable="p" concept="person" />
        <mention id="litbank_711.102" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="litbank_711.2" variable="p2" concept="person" />
        <mention id="litbank_711.13" variable="p" concept="person" />
        <mention id="litbank_711.14" variable="p" concept="person" />
        <mention id="litbank_711.15" variable="p2" concept="person" />
        <implicitrole id="litbank_711.15" parentvariable="i2" parentconcept="idle-01" argument="ARG1" />
        <implicitrole id="litbank_711.15" parentvariable="f" parentconcept="feed-01" argument="ARG2" />
        <mention id="litbank_711.19" variable="p3" concept="person" />
        <mention id="litbank_711.25" variable="p" concept="person" />
        <mention id="litbank_711.30" variable="p" concept="person" />
        <mention id="litbank_711.31" variable="p" concept="person" />
        <mention id="litbank_711.35" variable="p" concept="person" />
        <mention id="litbank_711.36" variable="p" concept="person" />
        <mention id="litbank_711.41" variable="p" concept="person" />
        <mention id="litbank_711.42" variable="h" concept="he" />
        <mention id="litbank_711.47" variable="p" concept="person" />
        <mention id="litbank_711.47" variable="p2" concept="person" />
        <mention id="litbank_711.48" variable="g" concept="gentleman" />
        <mention id="litbank_711.65" variable="p" concept="person" />
        <mention id="litbank_711.66" variable="p" concept="person" />
        <mention id="litbank_711.67" variable="i" concept="i" />
        <mention id="litbank_711.68" variable="h" concept="he" />
        <mention id="litbank_711.69" variable="p" concept="person" />
        <mention id="litbank_711.72" variable="i" concept="i" />
        <mention id="litbank_711.73" variable="p" concept="person" />
        <mention id="litbank_711.79" variable="p" concept="person" />
        <mention id="litbank_711.97" variable="p" concept="person" />
        <mention id="litbank_711.98" variable="i" concept="i" />
        <mention id="litbank_711.100" variable="i" concept="i" />
        <mention id="litbank_711.103" variable="y" concept="you" />
        <mention id="litbank_711.104" variable="y" concept="you" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="litbank_711.2" variable="c" concept="come-01" />
        <mention id="litbank_711.4" variable="c" concept="come-01" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="litbank_711.3" variable="f" concept="fire" />
        <mention id="litbank_711.6" variable="f" concept="fire" />
        <mention id="litbank_711.22" variable="f" concept="fire" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="litbank_711.4" variable="w" concept="walk-01" />
        <mention id="litbank_711.35" variable="w2" concept="walk-01" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="litbank_711.5" variable="l" concept="light-04" />
        <mention id="litbank_711.6" variable="d" concept="do-02" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="litbank_711.7" variable="f" concept="face" />
        <mention id="litbank_711.8" variable="f2" concept="face" />
        <mention id="litbank_711.11" variable="f" concept="face" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="litbank_711.8" variable="f" concept="form" />
        <mention id="litbank_711.11" variable="f2" concept="form" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="litbank_711.13" variable="e4" concept="eyeglass" />
        <mention id="litbank_711.31" variable="e" concept="eyeglass" />
      </identchain>
      <identchain relationid="rel-14">
        <mention id="litbank_711.14" variable="r2" concept="run-04" />
        <mention id="litbank_711.15" variable="i" concept="it" />
        <mention id="litbank_711.72" variable="g" concept="get-03" />
      </identchain>
      <identchain relationid="rel-15">
        <mention id="litbank_711.15" variable="c" concept="come-03" />
        <implicitrole id="litbank_711.15" parentvariable="l" parentconcept="like-01" argument="ARG1" />
        <implicitrole id="litbank_711.15" parentvariable="d" parentconcept="deny-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-16">
        <mention id="litbank_711.16" variable="w" concept="we" />
        <mention id="litbank_711.24" variable="w" concept="we" />
        <mention id="litbank_711.43" variable="w" concept="we" />
        <mention id="litbank_711.56" variable="w2" concept="we" />
        <mention id="litbank_711.87" variable="w" concept="we" />
        <mention id="litbank_711.90" variable="w" concept="we" />
        <mention id="litbank_711.90" variable="w2" concept="we" />
        <mention id="litbank_711.91" variable="w2" concept="we" />
        <mention id="litbank_711.99" variable="w" concept="we" />
        <implicitrole id="litbank_711.105" parentvariable="c" parentconcept="converse-01" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-17">
        <mention id="litbank_711.17" variable="w2" concept="whisky" />
        <mention id="litbank_711.22" variable="w" concept="whisky" />
      </identchain>
      <identchain relationid="rel-18">
        <mention id="litbank_711.17" variable="w3" concept="water" />
        <mention id="litbank_711.22" variable="w2" concept="water" />
      </identchain>
      <identchain relationid="rel-19">
        <mention id="litbank_711.20" variable="p2" concept="person" />
        <implicitrole id="litbank_711.20" parentvariable="t" parentconcept="talk-01" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-20">
        <mention id="litbank_711.24" variable="c" concept="city" />
        <mention id="litbank_711.52" variable="c" concept="city" />
        <mention id="litbank_711.56" variable="c" concept="country" />
      </identchain>
      <identchain relationid="rel-21">
        <mention id="litbank_711.24" variable="s2" concept="since" />
        <implicitrole id="litbank_711.26" parentvariable="a" parentconcept="ask-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-22">
        <mention id="litbank_711.26" variable="a" concept="ask-01" />
        <mention id="litbank_711.27" variable="a" concept="ask-01" />
      </identchain>
      <identchain relationid="rel-23">
        <mention id="litbank_711.27" variable="c2" concept="civilization" />
        <mention id="litbank_711.50" variable="i" concept="it" />
        <mention id="litbank_711.93" variable="c" concept="civilization" />
      </identchain>
      <identchain relationid="rel-24">
        <mention id="litbank_711.28" variable="v" concept="veldt" />
        <mention id="litbank_711.93" variable="w" concept="wild" />
      </identchain>
      <identchain relationid="rel-25">
        <mention id="litbank_711.28" variable="g" concept="go-02" />
        <mention id="litbank_711.93" variable="g" concept="go-02" />
      </identchain>
      <identchain relationid="rel-26">
        <mention id="litbank_711.32" variable="u" concept="understand-01" />
        <mention id="litbank_711.33" variable="d" concept="do-02" />
      </identchain>
      <identchain relationid="rel-27">
        <mention id="litbank_711.35" variable="t" concept="talk-01" />
        <mention id="litbank_711.36" variable="d" concept="do-02" />
        <mention id="litbank_711.37" variable="i" concept="it" />
        <mention id="litbank_711.43" variable="i2" concept="it" />
      </identchain>
      <identchain relationid="rel-28">
        <mention id="litbank_711.38" variable="t" concept="think-01" />
        <implicitrole id="litbank_711.39" parentvariable="a" parentconcept="ask-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-29">
        <mention id="litbank_711.43" variable="p" concept="plan-01" />
        <mention id="litbank_711.44" variable="w" concept="word" />
        <mention id="litbank_711.45" variable="s2" concept="so" />
      </identchain>
      <identchain relationid="rel-30">
        <mention id="litbank_711.43" variable="g" concept="go-off-16" />
        <implicitrole id="litbank_711.43" parentvariable="w2" parentconcept="will-02" argument="ARG1" />
        <mention id="litbank_711.65" variable="t" concept="trek-01" />
      </identchain>
      <identchain relationid="rel-31">
        <mention id="litbank_711.43" variable="c" concept="continent" />
        <implicitrole id="litbank_711.57" parentvariable="g" parentconcept="go-02" argument="ARG4" />
        <implicitrole id="litbank_711.59" parentvariable="g" parentconcept="go-02" argument="ARG4" />
      </identchain>
      <identchain relationid="rel-32">
        <mention id="litbank_711.45" variable="s" concept="say-01" />
        <implicitrole id="litbank_711.46" parentvariable="s" parentconcept="say-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-33">
        <mention id="litbank_711.52" variable="p" concept="person" />
        <mention id="litbank_711.104" variable="m" concept="mine" />
      </identchain>
      <identchain relationid="rel-34">
        <mention id="litbank_711.57" variable="g" concept="go-02" />
        <mention id="litbank_711.57" variable="g2" concept="go-02" />
      </identchain>
      <identchain relationid="rel-35">
        <mention id="litbank_711.65" variable="r" concept="reason" />
        <implicitrole id="litbank_711.66" parentvariable="h" parentconcept="have-03" argument="ARG1" />
        <mention id="litbank_711.67" variable="i2" concept="it" />
        <mention id="litbank_711.70" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-36">
        <mention id="litbank_711.70" variable="a" concept="amr-unknown" />
        <implicitrole id="litbank_711.71" parentvariable="s" parentconcept="say-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-37">
        <mention id="litbank_711.73" variable="s" concept="shut-up-06" />
        <implicitrole id="litbank_711.74" parentvariable="s" parentconcept="say-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-38">
        <mention id="litbank_711.75" variable="t" concept="tell-01" />
        <implicitrole id="litbank_711.76" parentvariable="a" parentconcept="answer-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-39">
        <mention id="litbank_711.77" variable="m" concept="mountain" />
        <mention id="litbank_711.79" variable="p2" concept="place" />
        <mention id="litbank_711.87" variable="m3" concept="mountain" />
        <mention id="litbank_711.99" variable="m" concept="mountain" />
      </identchain>
      <identchain relationid="rel-40">
        <mention id="litbank_711.77" variable="h" concept="hear-01" />
        <implicitrole id="litbank_711.78" parentvariable="a" parentconcept="ask-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-41">
        <mention id="litbank_711.80" variable="i" concept="island" />
        <mention id="litbank_711.83" variable="i" concept="it" />
        <mention id="litbank_711.87" variable="c" concept="city" />
      </identchain>
      <identchain relationid="rel-42">
        <mention id="litbank_711.80" variable="h" concept="hear-01" />
        <implicitrole id="litbank_711.81" parentvariable="a" parentconcept="ask-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-43">
        <mention id="litbank_711.86" variable="t" concept="this" />
        <mention id="litbank_711.87" variable="a" concept="and" />
        <mention id="litbank_711.88" variable="t" concept="that" />
        <mention id="litbank_711.89" variable="i" concept="it" />
        <implicitrole id="litbank_711.101" parentvariable="s" parentconcept="start-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-44">
        <mention id="litbank_711.87" variable="m4" concept="mountain" />
        <mention id="litbank_711.99" variable="p" concept="place" />
      </identchain>
      <identchain relationid="rel-45">
        <mention id="litbank_711.91" variable="c" concept="change-01" />
        <mention id="litbank_711.91" variable="c2" concept="change-01" />
      </identchain>
      <identchain relationid="rel-46">
        <mention id="litbank_711.94" variable="r2" concept="race" />
        <mention id="litbank_711.96" variable="r" concept="race" />
        <mention id="litbank_711.99" variable="r" concept="race" />
      </identchain>
      <identchain relationid="rel-47">
        <mention id="litbank_711.101" variable="p" concept="propose-01" />
        <implicitrole id="litbank_711.102" parentvariable="a" parentconcept="ask-01" argument="ARG1" />
        <implicitrole id="litbank_711.103" parentvariable="a" parentconcept="answer-01" argument="ARG1" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
