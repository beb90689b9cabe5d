<document>
  <sentences docid="litbank_160">
    <amr id="litbank_160.1" order="1" />
    <amr id="litbank_160.2" order="2" />
    <amr id="litbank_160.3" order="3" />
    <amr id="litbank_160.4" order="4" />
    <amr id="litbank_160.5" order="5" />
    <amr id="litbank_160.6" order="6" />
    <amr id="litbank_160.7" order="7" />
    <amr id="litbank_160.8" order="8" />
    <amr id="litbank_160.9" order="9" />
    <amr id="litbank_160.10" order="10" />
    <amr id="litbank_160.11" order="11" />
    <amr id="litbank_160.12" order="12" />
    <amr id="litbank_160.13" order="13" />
    <amr id="litbank_160.14" order="14" />
    <amr id="litbank_160.15" order="15" />
    <amr id="litbank_160.16" order="16" />
    <amr id="litbank_160.17" order="17" />
    <amr id="litbank_160.18" order="18" />
    <amr id="litbank_160.19" order="19" />
    <amr id="litbank_160.20" order="20" />
    <amr id="litbank_160.21" order="21" />
    <amr id="litbank_160.22" order="22" />
    <amr id="litbank_160.23" order="23" />
    <amr id="litbank_160.24" order="24" />
    <amr id="litbank_160.25" order="25" />
    <amr id="litbank_160.26" order="26" />
    <amr id="litbank_160.27" order="27" />
    <amr id="litbank_160.28" order="28" />
    <amr id="litbank_160.29" order="29" />
    <amr id="litbank_160.30" order="30" />
    <amr id="litbank_160.31" order="31" />
    <amr id="litbank_160.32" order="32" />
    <amr id="litbank_160.33" order="33" />
    <amr id="litbank_160.34" order="34" />
    <amr id="litbank_160.35" order="35" />
    <amr id="litbank_160.36" order="36" />
    <amr id="litbank_160.37" order="37" />
    <amr id="litbank_160.38" order="38" />
    <amr id="litbank_160.39" order="39" />
    <amr id="litbank_160.40" order="40" />
    <amr id="litbank_160.41" order="41" />
    <amr id="litbank_160.42" order="42" />
    <amr id="litbank_160.43" order="43" />
    <amr id="litbank_160.44" order="44" />
    <amr id="litbank_160.45" order="45" />
    <amr id="litbank_160.46" order="46" />
    <amr id="litbank_160.47" order="47" />
    <amr id="litbank_160.48" order="48" />
    <amr id="litbank_160.49" order="49" />
    <amr id="litbank_160.50" order="50" />
    <amr id="litbank_160.51" order="51" />
    <amr id="litbank_160.52" order="52" />
    <amr id="litbank_160.53" order="53" />
    <amr id="litbank_160.54" order="54" />
    <amr id="litbank_160.55" order="55" />
    <amr id="litbank_160.56" order="56" />
    <amr id="litbank_160.57" order="57" />
    <amr id="litbank_160.58" order="58" />
    <amr id="litbank_160.59" order="59" />
    <amr id="litbank_160.60" order="60" />
    <amr id="litbank_160.61" order="61" />
    <amr id="litbank_160.62" order="62" />
    <amr id="litbank_160.63" order="63" />
    <amr id="litbank_160.64" order="64" />
    <amr id="litbank_160.65" order="65" />
    <amr id="litbank_160.66" order="66" />
    <amr id="litbank_160.67" order="67" />
    <amr id="litbank_160.68" order="68" />
    <amr id="litbank_160.69" order="69" />
    <amr id="litbank_160.70" order="70" />
    <amr id="litbank_160.71" order="71" />
    <amr id="litbank_160.72" order="72" />
    <amr id="litbank_160.73" order="73" />
    <amr id="litbank_160.74" order="74" />
    <amr id="litbank_160.75" order="75" />
    <amr id="litbank_160.76" order="76" />
    <amr id="litbank_160.77" order="77" />
    <amr id="litbank_160.78" order="78" />
    <amr id="litbank_160.79" order="79" />
    <amr id="litbank_160.80" order="80" />
    <amr id="litbank_160.81" order="81" />
    <amr id="litbank_160.82" order="82" />
    <amr id="litbank_160.83" order="83" />
    <amr id="litbank_160.84" order="84" />
    <amr id="litbank_160.85" order="85" />
    <amr id="litbank_160.86" order="86" />
    <amr id="litbank_160.87" order="87" />
    <amr id="litbank_160.88" order="88" />
    <amr id="litbank_160.89" order="89" />
    <amr id="litbank_160.90" order="90" />
    <amr id="litbank_160.91" order="91" />
    <amr id="litbank_160.92" order="92" />
    <amr id="litbank_160.93" order="93" />
    <amr id="litbank_160.94" order="94" />
    <amr id="litbank_160.95" order="95" />
    <amr id="litbank_160.96" order="96" />
    <amr id="litbank_160.97" order="97" />
    <amr id="litbank_160.98" order="98" />
    <amr id="litbank_160.99" order="99" />
    <amr id="litbank_160.100" order="100" />
    <amr id="litbank_160.101" order="101" />
    <amr id="litbank_160.102" order="102" />
    <amr id="litbank_160.103" order="103" />
    <amr id="litbank_160.104" order="104" />
    <amr id="litbank_160.105" order="105" />
    <amr id="litbank_160.106" order="106" />
    <amr id="litbank_160.107" order="107" />
    <amr id="litbank_160.108" order="108" />
    <amr id="litbank_160.109" order="109" />
    <amr id="litbank_160.110" order="110" />
    <amr id="litbank_160.111" order="111" />
    <amr id="litbank_160.112" order="112" />
    <amr id="litbank_160.113" order="113" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="litbank_160.1" variable="p" concept="parrot" />
        <mention id="litbank_160.5" variable="h" concept="he" />
        <mention id="litbank_160.9" variable="p2" concept="parrot" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="litbank_160.1" variable="d" concept="door" />
        <mention id="litbank_160.5" variable="d" concept="door" />
        <mention id="litbank_160.8" variable="d" concept="door" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="litbank_160.5" variable="b" concept="bird" />
        <mention id="litbank_160.9" variable="m" concept="mockingbird" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="litbank_160.6" variable="p" concept="person" />
        <mention id="litbank_160.7" variable="h" concept="he" />
        <mention id="litbank_160.8" variable="h" concept="he" />
        <mention id="litbank_160.10" variable="p" concept="person" />
        <implicitrole id="litbank_160.10" parentvariable="e" parentconcept="entertain-01" argument="ARG1" />
        <mention id="litbank_160.11" variable="h" concept="he" />
        <mention id="litbank_160.12" variable="h" concept="he" />
        <mention id="litbank_160.15" variable="h" concept="he" />
        <mention id="litbank_160.16" variable="p" concept="person" />
        <mention id="litbank_160.17" variable="h" concept="he" />
        <mention id="litbank_160.18" variable="h2" concept="he" />
        <mention id="litbank_160.19" variable="h" concept="he" />
        <mention id="litbank_160.20" variable="h" concept="he" />
        <mention id="litbank_160.31" variable="p2" concept="person" />
        <mention id="litbank_160.33" variable="p" concept="person" />
        <mention id="litbank_160.34" variable="h" concept="he" />
        <mention id="litbank_160.35" variable="h" concept="he" />
        <mention id="litbank_160.38" variable="h2" concept="he" />
        <mention id="litbank_160.42" variable="p" concept="person" />
        <mention id="litbank_160.43" variable="h" concept="he" />
        <mention id="litbank_160.44" variable="h" concept="he" />
        <mention id="litbank_160.45" variable="h" concept="he" />
        <mention id="litbank_160.47" variable="p" concept="person" />
        <mention id="litbank_160.48" variable="h" concept="he" />
        <mention id="litbank_160.53" variable="p" concept="person" />
        <implicitrole id="litbank_160.54" parentvariable="r" parentconcept="relate-02" argument="ARG2" />
        <mention id="litbank_160.56" variable="p" concept="person" />
        <mention id="litbank_160.57" variable="h" concept="he" />
        <mention id="litbank_160.58" variable="h" concept="he" />
        <mention id="litbank_160.59" variable="h" concept="he" />
        <mention id="litbank_160.61" variable="p" concept="person" />
        <mention id="litbank_160.62" variable="h" concept="he" />
        <mention id="litbank_160.63" variable="h" concept="he" />
        <mention id="litbank_160.64" variable="y" concept="you" />
        <mention id="litbank_160.65" variable="h2" concept="he" />
        <mention id="litbank_160.66" variable="h2" concept="he" />
        <mention id="litbank_160.67" variable="h" concept="he" />
        <mention id="litbank_160.68" variable="h" concept="he" />
        <mention id="litbank_160.69" variable="h" concept="he" />
        <mention id="litbank_160.70" variable="h" concept="he" />
        <mention id="litbank_160.71" variable="p" concept="person" />
        <mention id="litbank_160.72" variable="h" concept="he" />
        <mention id="litbank_160.82" variable="p2" concept="person" />
        <mention id="litbank_160.105" variable="p" concept="person" />
        <mention id="litbank_160.105" variable="p2" concept="person" />
        <mention id="litbank_160.108" variable="p" concept="person" />
        <mention id="litbank_160.109" variable="h2" concept="he" />
        <mention id="litbank_160.110" variable="h" concept="he" />
        <mention id="litbank_160.111" variable="h" concept="he" />
        <mention id="litbank_160.112" variable="h" concept="he" />
        <mention id="litbank_160.113" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="litbank_160.6" variable="n" concept="newspaper" />
        <mention id="litbank_160.12" variable="n" concept="newspaper" />
        <mention id="litbank_160.13" variable="p" concept="paper" />
        <mention id="litbank_160.20" variable="n" concept="newspaper" />
        <mention id="litbank_160.33" variable="p2" concept="paper" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="litbank_160.7" variable="c2" concept="cottage" />
        <mention id="litbank_160.22" variable="c2" concept="cottage" />
        <mention id="litbank_160.28" variable="c2" concept="cottage" />
        <mention id="litbank_160.99" variable="c" concept="cottage" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="litbank_160.7" variable="f" concept="family" />
        <mention id="litbank_160.98" variable="f" concept="family" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="litbank_160.8" variable="h2" concept="house" />
        <mention id="litbank_160.11" variable="b2" concept="building" />
        <mention id="litbank_160.21" variable="h2" concept="house" />
        <mention id="litbank_160.22" variable="b" concept="building" />
        <mention id="litbank_160.22" variable="h" concept="house" />
        <mention id="litbank_160.25" variable="h3" concept="house" />
        <mention id="litbank_160.98" variable="h" concept="house" />
        <mention id="litbank_160.99" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="litbank_160.9" variable="p3" concept="person" />
        <mention id="litbank_160.25" variable="p" concept="person" />
        <mention id="litbank_160.26" variable="s2" concept="she" />
        <mention id="litbank_160.27" variable="s3" concept="she" />
        <mention id="litbank_160.97" variable="p" concept="person" />
        <mention id="litbank_160.99" variable="p2" concept="person" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="litbank_160.9" variable="a2" concept="and" />
        <mention id="litbank_160.10" variable="t" concept="they" />
        <mention id="litbank_160.23" variable="b" concept="bird" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="litbank_160.11" variable="c" concept="cottage" />
        <mention id="litbank_160.12" variable="t" concept="there" />
        <mention id="litbank_160.39" variable="c" concept="cottage" />
        <implicitrole id="litbank_160.110" parentvariable="e" parentconcept="enter-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="litbank_160.13" variable="d2" concept="day" />
        <mention id="litbank_160.87" variable="d" concept="day" />
        <mention id="litbank_160.111" variable="d" concept="day" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="litbank_160.14" variable="c" concept="city" />
        <mention id="litbank_160.97" variable="c" concept="city" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="litbank_160.15" variable="c" concept="city" />
        <mention id="litbank_160.96" variable="c" concept="city" />
        <mention id="litbank_160.106" variable="c2" concept="city" />
      </identchain>
      <identchain relationid="rel-14">
        <mention id="litbank_160.24" variable="g" concept="girl" />
        <mention id="litbank_160.89" variable="f" concept="family" />
      </identchain>
      <identchain relationid="rel-15">
        <mention id="litbank_160.29" variable="b" concept="building" />
        <mention id="litbank_160.89" variable="l" concept="location" />
      </identchain>
      <identchain relationid="rel-16">
        <mention id="litbank_160.29" variable="p2" concept="pension" />
        <implicitrole id="litbank_160.99" parentvariable="v" parentconcept="visit-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-17">
        <mention id="litbank_160.29" variable="p" concept="person" />
        <mention id="litbank_160.89" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-18">
        <mention id="litbank_160.29" variable="g" concept="go-02" />
        <mention id="litbank_160.89" variable="g" concept="go-02" />
      </identchain>
      <identchain relationid="rel-19">
        <mention id="litbank_160.30" variable="p2" concept="person" />
        <mention id="litbank_160.89" variable="c3" concept="child" />
        <mention id="litbank_160.107" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-20">
        <mention id="litbank_160.30" variable="w" concept="wateroaks" />
        <mention id="litbank_160.35" variable="w" concept="water-oak" />
        <mention id="litbank_160.89" variable="o2" concept="oak" />
      </identchain>
      <identchain relationid="rel-21">
        <mention id="litbank_160.30" variable="p" concept="play-01" />
        <mention id="litbank_160.89" variable="p2" concept="play-01" />
        <mention id="litbank_160.107" variable="p2" concept="play-01" />
      </identchain>
      <identchain relationid="rel-22">
        <mention id="litbank_160.31" variable="p" concept="person" />
        <mention id="litbank_160.31" variable="f" concept="fellow" />
        <mention id="litbank_160.32" variable="t" concept="they" />
        <mention id="litbank_160.71" variable="c" concept="child" />
        <mention id="litbank_160.72" variable="t" concept="they" />
        <implicitrole id="litbank_160.72" parentvariable="p" parentconcept="promise-01" argument="ARG1" />
        <mention id="litbank_160.107" variable="c2" concept="child" />
      </identchain>
      <identchain relationid="rel-23">
        <mention id="litbank_160.33" variable="c" concept="cigar" />
        <implicitrole id="litbank_160.33" parentvariable="s" parentconcept="smoke-02" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-24">
        <mention id="litbank_160.34" variable="s" concept="sunshade" />
        <mention id="litbank_160.35" variable="i" concept="it" />
        <mention id="litbank_160.37" variable="s" concept="sunshade" />
        <mention id="litbank_160.38" variable="i" concept="it" />
        <mention id="litbank_160.62" variable="u" concept="umbrella" />
        <mention id="litbank_160.63" variable="s" concept="sunshade" />
      </identchain>
      <identchain relationid="rel-25">
        <mention id="litbank_160.34" variable="a" concept="advance-01" />
        <mention id="litbank_160.37" variable="a" concept="approach-01" />
      </identchain>
      <identchain relationid="rel-26">
        <mention id="litbank_160.34" variable="b" concept="beach" />
        <mention id="litbank_160.47" variable="b2" concept="beach" />
      </identchain>
      <identchain relationid="rel-27">
        <mention id="litbank_160.38" variable="p" concept="person" />
        <mention id="litbank_160.45" variable="p" concept="person" />
        <implicitrole id="litbank_160.45" parentvariable="b" parentconcept="burn-01" argument="ARG1" />
        <mention id="litbank_160.46" variable="s" concept="she" />
        <mention id="litbank_160.47" variable="s" concept="she" />
        <mention id="litbank_160.48" variable="s" concept="she" />
        <mention id="litbank_160.49" variable="s2" concept="she" />
        <mention id="litbank_160.50" variable="s2" concept="she" />
        <implicitrole id="litbank_160.51" parentvariable="s" parentconcept="send-01" argument="ARG2" />
        <mention id="litbank_160.53" variable="o2" concept="one" />
        <mention id="litbank_160.60" variable="p3" concept="person" />
        <mention id="litbank_160.61" variable="p2" concept="person" />
        <mention id="litbank_160.62" variable="s" concept="she" />
        <implicitrole id="litbank_160.63" parentvariable="a2" parentconcept="accept-01" argument="ARG2" />
        <mention id="litbank_160.65" variable="p" concept="person" />
        <mention id="litbank_160.70" variable="s2" concept="she" />
        <mention id="litbank_160.73" variable="p" concept="person" />
        <mention id="litbank_160.74" variable="s" concept="she" />
        <mention id="litbank_160.75" variable="s" concept="she" />
        <mention id="litbank_160.76" variable="s" concept="she" />
        <mention id="litbank_160.77" variable="s" concept="she" />
        <mention id="litbank_160.78" variable="s" concept="she" />
        <mention id="litbank_160.79" variable="s" concept="she" />
        <mention id="litbank_160.84" variable="p" concept="person" />
        <implicitrole id="litbank_160.85" parentvariable="r" parentconcept="resemble-01" argument="ARG2" />
        <mention id="litbank_160.88" variable="p" concept="person" />
        <implicitrole id="litbank_160.90" parentvariable="t" parentconcept="talk-01" argument="ARG2" />
        <mention id="litbank_160.92" variable="p" concept="person" />
        <implicitrole id="litbank_160.92" parentvariable="t" parentconcept="talk-01" argument="ARG0" />
        <mention id="litbank_160.100" variable="p" concept="person" />
        <mention id="litbank_160.101" variable="s3" concept="she" />
        <mention id="litbank_160.102" variable="s" concept="she" />
        <implicitrole id="litbank_160.103" parentvariable="h3" parentconcept="have-rel-role-91" argument="ARG1" />
        <mention id="litbank_160.104" variable="p" concept="person" />
        <mention id="litbank_160.105" variable="s2" concept="she" />
        <mention id="litbank_160.107" variable="p3" concept="person" />
        <mention id="litbank_160.110" variable="p" concept="person" />
        <mention id="litbank_160.111" variable="s" concept="she" />
        <mention id="litbank_160.113" variable="s2" concept="she" />
      </identchain>
      <identchain relationid="rel-28">
        <mention id="litbank_160.38" variable="p2" concept="person" />
        <mention id="litbank_160.49" variable="p" concept="person" />
        <mention id="litbank_160.51" variable="h" concept="he" />
        <mention id="litbank_160.53" variable="o" concept="other" />
        <mention id="litbank_160.59" variable="p2" concept="person" />
        <mention id="litbank_160.59" variable="p3" concept="person" />
        <mention id="litbank_160.60" variable="p" concept="person" />
        <mention id="litbank_160.61" variable="h3" concept="he" />
        <mention id="litbank_160.80" variable="p" concept="person" />
        <mention id="litbank_160.81" variable="h" concept="he" />
        <mention id="litbank_160.81" variable="h2" concept="he" />
        <mention id="litbank_160.82" variable="h2" concept="he" />
        <mention id="litbank_160.83" variable="h" concept="he" />
        <mention id="litbank_160.84" variable="h" concept="he" />
        <implicitrole id="litbank_160.85" parentvariable="r" parentconcept="resemble-01" argument="ARG1" />
        <mention id="litbank_160.86" variable="h" concept="he" />
        <mention id="litbank_160.87" variable="h" concept="he" />
        <mention id="litbank_160.88" variable="p4" concept="person" />
        <mention id="litbank_160.90" variable="p" concept="person" />
        <implicitrole id="litbank_160.90" parentvariable="t" parentconcept="talk-01" argument="ARG1" />
        <mention id="litbank_160.91" variable="h" concept="he" />
        <mention id="litbank_160.94" variable="p" concept="person" />
        <mention id="litbank_160.95" variable="h" concept="he" />
        <mention id="litbank_160.96" variable="h2" concept="he" />
        <mention id="litbank_160.97" variable="h" concept="he" />
        <mention id="litbank_160.98" variable="p2" concept="person" />
        <mention id="litbank_160.103" variable="p" concept="person" />
        <mention id="litbank_160.106" variable="p" concept="person" />
        <mention id="litbank_160.107" variable="m" concept="man" />
      </identchain>
      <identchain relationid="rel-29">
        <mention id="litbank_160.38" variable="a" concept="and" />
        <implicitrole id="litbank_160.39" parentvariable="r" parentconcept="reach-01" argument="ARG0" />
        <implicitrole id="litbank_160.39" parentvariable="f" parentconcept="fatigue-01" argument="ARG1" />
        <implicitrole id="litbank_160.39" parentvariable="f2" parentconcept="face-01" argument="ARG0" />
        <implicitrole id="litbank_160.39" parentvariable="l" parentconcept="lean-01" argument="ARG1" />
        <implicitrole id="litbank_160.41" parentvariable="b" parentconcept="bathe-01" argument="ARG0" />
        <implicitrole id="litbank_160.53" parentvariable="a" parentconcept="ask-01" argument="ARG2" />
        <mention id="litbank_160.54" variable="t3" concept="they" />
        <mention id="litbank_160.56" variable="t" concept="they" />
        <mention id="litbank_160.89" variable="t" concept="they" />
        <mention id="litbank_160.93" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-30">
        <mention id="litbank_160.39" variable="p" concept="porch" />
        <mention id="litbank_160.88" variable="p2" concept="porch" />
      </identchain>
      <identchain relationid="rel-31">
        <mention id="litbank_160.41" variable="b" concept="bathe-01" />
        <implicitrole id="litbank_160.42" parentvariable="e" parentconcept="exclaim-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-32">
        <mention id="litbank_160.43" variable="p" concept="plunge-01" />
        <mention id="litbank_160.44" variable="t" concept="that" />
      </identchain>
      <identchain relationid="rel-33">
        <mention id="litbank_160.46" variable="h2" concept="hand" />
        <mention id="litbank_160.47" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-34">
        <mention id="litbank_160.47" variable="r2" concept="ring" />
        <mention id="litbank_160.48" variable="r2" concept="ring" />
        <mention id="litbank_160.49" variable="t" concept="they" />
        <mention id="litbank_160.50" variable="r" concept="ring" />
      </identchain>
      <identchain relationid="rel-35">
        <mention id="litbank_160.48" variable="p" concept="pocket" />
        <mention id="litbank_160.67" variable="p" concept="pocket" />
        <mention id="litbank_160.67" variable="t" concept="there" />
      </identchain>
      <identchain relationid="rel-36">
        <mention id="litbank_160.48" variable="v" concept="vest" />
        <mention id="litbank_160.67" variable="v" concept="vest" />
      </identchain>
      <identchain relationid="rel-37">
        <mention id="litbank_160.49" variable="f" concept="finger" />
        <mention id="litbank_160.50" variable="f" concept="finger" />
      </identchain>
      <identchain relationid="rel-38">
        <mention id="litbank_160.49" variable="l2" concept="laugh-01" />
        <implicitrole id="litbank_160.51" parentvariable="a" parentconcept="answer-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-39">
        <implicitrole id="litbank_160.49" parentvariable="l2" parentconcept="laugh-01" argument="ARG2" />
        <mention id="litbank_160.52" variable="i" concept="it" />
        <mention id="litbank_160.54" variable="i" concept="it" />
        <mention id="litbank_160.54" variable="a2" concept="adventure" />
        <mention id="litbank_160.55" variable="i" concept="it" />
        <mention id="litbank_160.89" variable="a3" concept="adventure" />
        <mention id="litbank_160.89" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-40">
        <mention id="litbank_160.52" variable="a" concept="amr-unknown" />
        <implicitrole id="litbank_160.53" parentvariable="a" parentconcept="ask-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-41">
        <mention id="litbank_160.54" variable="w" concept="water" />
        <mention id="litbank_160.89" variable="w" concept="water" />
      </identchain>
      <identchain relationid="rel-42">
        <mention id="litbank_160.54" variable="r" concept="relate-02" />
        <mention id="litbank_160.55" variable="t" concept="tell-01" />
      </identchain>
      <identchain relationid="rel-43">
        <mention id="litbank_160.55" variable="s" concept="seem-01" />
        <mention id="litbank_160.56" variable="t2" concept="this" />
      </identchain>
      <identchain relationid="rel-44">
        <mention id="litbank_160.58" variable="p" concept="person" />
        <mention id="litbank_160.69" variable="p" concept="person" />
        <mention id="litbank_160.106" variable="p2" concept="person" />
        <mention id="litbank_160.108" variable="p2" concept="person" />
      </identchain>
      <identchain relationid="rel-45">
        <mention id="litbank_160.58" variable="h3" concept="hotel" />
        <implicitrole id="litbank_160.59" parentvariable="g" parentconcept="go-02" argument="ARG4" />
        <implicitrole id="litbank_160.61" parentvariable="l" parentconcept="leave-11" argument="ARG2" />
        <mention id="litbank_160.108" variable="h" concept="hotel" />
      </identchain>
      <identchain relationid="rel-46">
        <mention id="litbank_160.58" variable="g3" concept="game" />
        <mention id="litbank_160.69" variable="g" concept="game" />
      </identchain>
      <identchain relationid="rel-47">
        <mention id="litbank_160.61" variable="l" concept="leave-11" />
        <mention id="litbank_160.71" variable="s2" concept="start-01" />
      </identchain>
      <identchain relationid="rel-48">
        <mention id="litbank_160.63" variable="s2" concept="step" />
        <mention id="litbank_160.107" variable="s" concept="step" />
      </identchain>
      <identchain relationid="rel-49">
        <mention id="litbank_160.64" variable="d" concept="dinner" />
        <mention id="litbank_160.68" variable="d" concept="dinner" />
        <mention id="litbank_160.82" variable="d" concept="dinner" />
        <mention id="litbank_160.104" variable="d2" concept="dinner" />
        <mention id="litbank_160.107" variable="d2" concept="dinner" />
      </identchain>
      <identchain relationid="rel-50">
        <mention id="litbank_160.64" variable="c" concept="come-01" />
        <implicitrole id="litbank_160.65" parentvariable="c" parentconcept="call-07" argument="ARG1" />
        <mention id="litbank_160.68" variable="r2" concept="return-01" />
        <mention id="litbank_160.69" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-51">
        <mention id="litbank_160.69" variable="d" concept="depend-01" />
        <mention id="litbank_160.70" variable="t" concept="this" />
      </identchain>
      <identchain relationid="rel-52">
        <mention id="litbank_160.73" variable="e" concept="eye" />
        <mention id="litbank_160.74" variable="t2" concept="they" />
        <mention id="litbank_160.76" variable="e2" concept="eye" />
      </identchain>
      <identchain relationid="rel-53">
        <mention id="litbank_160.73" variable="h" concept="hair" />
        <mention id="litbank_160.75" variable="h" concept="hair" />
      </identchain>
      <identchain relationid="rel-54">
        <mention id="litbank_160.75" variable="e" concept="eyebrow" />
        <mention id="litbank_160.76" variable="t2" concept="they" />
      </identchain>
      <identchain relationid="rel-55">
        <mention id="litbank_160.80" variable="c" concept="cigarette" />
        <mention id="litbank_160.88" variable="c2" concept="cigarette" />
      </identchain>
      <identchain relationid="rel-56">
        <mention id="litbank_160.82" variable="c" concept="cigar" />
        <implicitrole id="litbank_160.82" parentvariable="s2" parentconcept="smoke-02" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-57">
        <mention id="litbank_160.82" variable="s" concept="save-01" />
        <mention id="litbank_160.83" variable="t" concept="this" />
      </identchain>
      <identchain relationid="rel-58">
        <mention id="litbank_160.85" variable="f" concept="face" />
        <mention id="litbank_160.86" variable="c2" concept="countenance" />
      </identchain>
      <identchain relationid="rel-59">
        <mention id="litbank_160.91" variable="a" concept="and" />
        <mention id="litbank_160.92" variable="r" concept="reason" />
      </identchain>
      <identchain relationid="rel-60">
        <mention id="litbank_160.94" variable="c" concept="country" />
        <mention id="litbank_160.95" variable="c2" concept="country" />
      </identchain>
      <identchain relationid="rel-61">
        <mention id="litbank_160.94" variable="i" concept="intend-01" />
        <mention id="litbank_160.95" variable="i" concept="intend-01" />
      </identchain>
      <identchain relationid="rel-62">
        <mention id="litbank_160.94" variable="g" concept="go-02" />
        <mention id="litbank_160.95" variable="g" concept="go-02" />
      </identchain>
      <identchain relationid="rel-63">
        <mention id="litbank_160.100" variable="p3" concept="person" />
        <mention id="litbank_160.103" variable="p3" concept="person" />
      </identchain>
      <identchain relationid="rel-64">
        <mention id="litbank_160.102" variable="l" concept="letter" />
        <mention id="litbank_160.104" variable="l" concept="letter" />
      </identchain>
      <identchain relationid="rel-65">
        <mention id="litbank_160.110" variable="e" concept="enter-01" />
        <mention id="litbank_160.110" variable="c" concept="come-01" />
      </identchain>
      <identchain relationid="rel-66">
        <mention id="litbank_160.112" variable="p2" concept="pocket" />
        <mention id="litbank_160.112" variable="p3" concept="pocket" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
