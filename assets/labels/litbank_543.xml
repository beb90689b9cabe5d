<document>
  <sentences docid="litbank_543">
    <amr id="litbank_543.1" order="1" />
    <amr id="litbank_543.2" order="2" />
    <amr id="litbank_543.3" order="3" />
    <amr id="litbank_543.4" order="4" />
    <amr id="litbank_543.5" order="5" />
    <amr id="litbank_543.6" order="6" />
    <amr id="litbank_543.7" order="7" />
    <amr id="litbank_543.8" order="8" />
    <amr id="litbank_543.9" order="9" />
    <amr id="litbank_543.10" order="10" />
    <amr id="litbank_543.11" order="11" />
    <amr id="litbank_543.12" order="12" />
    <amr id="litbank_543.13" order="13" />
    <amr id="litbank_543.14" order="14" />
    <amr id="litbank_543.15" order="15" />
    <amr id="litbank_543.16" order="16" />
    <amr id="litbank_543.17" order="17" />
    <amr id="litbank_543.18" order="18" />
    <amr id="litbank_543.19" order="19" />
    <amr id="litbank_543.20" order="20" />
    <amr id="litbank_543.21" order="21" />
    <amr id="litbank_543.22" order="22" />
    <amr id="litbank_543.23" order="23" />
    <amr id="litbank_543.24" order="24" />
    <amr id="litbank_543.25" order="25" />
    <amr id="litbank_543.26" order="26" />
    <amr id="litbank_543.27" order="27" />
    <amr id="litbank_543.28" order="28" />
    <amr id="litbank_543.29" order="29" />
    <amr id="litbank_543.30" order="30" />
    <amr id="litbank_543.31" order="31" />
    <amr id="litbank_543.32" order="32" />
    <amr id="litbank_543.33" order="33" />
    <amr id="litbank_543.34" order="34" />
    <amr id="litbank_543.35" order="35" />
    <amr id="litbank_543.36" order="36" />
    <amr id="litbank_543.37" order="37" />
    <amr id="litbank_543.38" order="38" />
    <amr id="litbank_543.39" order="39" />
    <amr id="litbank_543.40" order="40" />
    <amr id="litbank_543.41" order="41" />
    <amr id="litbank_543.42" order="42" />
    <amr id="litbank_543.43" order="43" />
    <amr id="litbank_543.44" order="44" />
    <amr id="litbank_543.45" order="45" />
    <amr id="litbank_543.46" order="46" />
    <amr id="litbank_543.47" order="47" />
    <amr id="litbank_543.48" order="48" />
    <amr id="litbank_543.49" order="49" />
    <amr id="litbank_543.50" order="50" />
    <amr id="litbank_543.51" order="51" />
    <amr id="litbank_543.52" order="52" />
    <amr id="litbank_543.53" order="53" />
    <amr id="litbank_543.54" order="54" />
    <amr id="litbank_543.55" order="55" />
    <amr id="litbank_543.56" order="56" />
    <amr id="litbank_543.57" order="57" />
    <amr id="litbank_543.58" order="58" />
    <amr id="litbank_543.59" order="59" />
    <amr id="litbank_543.60" order="60" />
    <amr id="litbank_543.61" order="61" />
    <amr id="litbank_543.62" order="62" />
    <amr id="litbank_543.63" order="63" />
    <amr id="litbank_543.64" order="64" />
    <amr id="litbank_543.65" order="65" />
    <amr id="litbank_543.66" order="66" />
    <amr id="litbank_543.67" order="67" />
    <amr id="litbank_543.68" order="68" />
    <amr id="litbank_543.69" order="69" />
    <amr id="litbank_543.70" order="70" />
    <amr id="litbank_543.71" order="71" />
    <amr id="litbank_543.72" order="72" />
    <amr id="litbank_543.73" order="73" />
    <amr id="litbank_543.74" order="74" />
    <amr id="litbank_543.75" order="75" />
    <amr id="litbank_543.76" order="76" />
    <amr id="litbank_543.77" order="77" />
    <amr id="litbank_543.78" order="78" />
    <amr id="litbank_543.79" order="79" />
    <amr id="litbank_543.80" order="80" />
    <amr id="litbank_543.81" order="81" />
    <amr id="litbank_543.82" order="82" />
    <amr id="litbank_543.83" order="83" />
    <amr id="litbank_543.84" order="84" />
    <amr id="litbank_543.85" order="85" />
    <amr id="litbank_543.86" order="86" />
    <amr id="litbank_543.87" order="87" />
    <amr id="litbank_543.88" order="88" />
    <amr id="litbank_543.89" order="89" />
    <amr id="litbank_543.90" order="90" />
    <amr id="litbank_543.91" order="91" />
    <amr id="litbank_543.92" order="92" />
    <amr id="litbank_543.93" order="93" />
    <amr id="litbank_543.94" order="94" />
    <amr id="litbank_543.95" order="95" />
    <amr id="litbank_543.96" order="96" />
    <amr id="litbank_543.97" order="97" />
    <amr id="litbank_543.98" order="98" />
    <amr id="litbank_543.99" order="99" />
    <amr id="litbank_543.100" order="100" />
    <amr id="litbank_543.101" order="101" />
    <amr id="litbank_543.102" order="102" />
    <amr id="litbank_543.103" order="103" />
    <amr id="litbank_543.104" order="104" />
    <amr id="litbank_543.105" order="105" />
    <amr id="litbank_543.106" order="106" />
    <amr id="litbank_543.107" order="107" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="litbank_543.1" variable="h" concept="hill" />
        <mention id="litbank_543.7" variable="h" concept="hilltop" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="litbank_543.1" variable="g" concept="girl" />
        <mention id="litbank_543.2" variable="s2" concept="she" />
        <mention id="litbank_543.3" variable="s" concept="she" />
        <mention id="litbank_543.4" variable="s" concept="she" />
        <mention id="litbank_543.5" variable="s2" concept="she" />
        <mention id="litbank_543.6" variable="s" concept="she" />
        <mention id="litbank_543.7" variable="g" concept="girl" />
        <mention id="litbank_543.9" variable="p" concept="person" />
        <mention id="litbank_543.9" variable="i" concept="it" />
        <mention id="litbank_543.10" variable="g" concept="girl" />
        <mention id="litbank_543.16" variable="p" concept="person" />
        <mention id="litbank_543.17" variable="s3" concept="she" />
        <mention id="litbank_543.18" variable="s" concept="she" />
        <mention id="litbank_543.19" variable="s" concept="she" />
        <implicitrole id="litbank_543.19" parentvariable="h" parentconcept="have-degree-91" argument="ARG4" />
        <implicitrole id="litbank_543.19" parentvariable="h2" parentconcept="have-degree-91" argument="ARG4" />
        <mention id="litbank_543.20" variable="s" concept="she" />
        <implicitrole id="litbank_543.20" parentvariable="h" parentconcept="have-degree-91" argument="ARG4" />
        <implicitrole id="litbank_543.20" parentvariable="h2" parentconcept="have-degree-91" argument="ARG4" />
        <mention id="litbank_543.21" variable="s2" concept="she" />
        <mention id="litbank_543.22" variable="s" concept="she" />
        <implicitrole id="litbank_543.22" parentvariable="w" parentconcept="wear-01" argument="ARG0" />
        <implicitrole id="litbank_543.22" parentvariable="w2" parentconcept="wet-01" argument="ARG1" />
        <mention id="litbank_543.23" variable="s2" concept="she" />
        <mention id="litbank_543.25" variable="s" concept="she" />
        <mention id="litbank_543.26" variable="s" concept="she" />
        <mention id="litbank_543.27" variable="s" concept="she" />
        <mention id="litbank_543.28" variable="p" concept="person" />
        <mention id="litbank_543.29" variable="s2" concept="she" />
        <mention id="litbank_543.30" variable="s" concept="she" />
        <mention id="litbank_543.30" variable="s2" concept="she" />
        <implicitrole id="litbank_543.30" parentvariable="w" parentconcept="worship-01" argument="ARG0" />
        <mention id="litbank_543.31" variable="s2" concept="she" />
        <mention id="litbank_543.32" variable="s" concept="she" />
        <mention id="litbank_543.33" variable="s" concept="she" />
        <mention id="litbank_543.34" variable="s" concept="she" />
        <implicitrole id="litbank_543.34" parentvariable="p2" parentconcept="paint-02" argument="ARG0" />
        <mention id="litbank_543.35" variable="s" concept="she" />
        <mention id="litbank_543.36" variable="s" concept="she" />
        <mention id="litbank_543.36" variable="s3" concept="she" />
        <mention id="litbank_543.37" variable="p" concept="person" />
        <mention id="litbank_543.38" variable="s" concept="she" />
        <mention id="litbank_543.41" variable="p" concept="person" />
        <mention id="litbank_543.42" variable="s" concept="she" />
        <mention id="litbank_543.43" variable="s" concept="she" />
        <mention id="litbank_543.44" variable="s" concept="she" />
        <mention id="litbank_543.45" variable="s2" concept="she" />
        <mention id="litbank_543.48" variable="p" concept="person" />
        <mention id="litbank_543.49" variable="s3" concept="she" />
        <mention id="litbank_543.50" variable="s" concept="she" />
        <mention id="litbank_543.51" variable="p" concept="person" />
        <implicitrole id="litbank_543.51" parentvariable="m2" parentconcept="marry-01" argument="ARG2" />
        <mention id="litbank_543.52" variable="s" concept="she" />
        <mention id="litbank_543.56" variable="p" concept="person" />
        <implicitrole id="litbank_543.56" parentvariable="t" parentconcept="trail-01" argument="ARG0" />
        <mention id="litbank_543.57" variable="s" concept="she" />
        <mention id="litbank_543.58" variable="s" concept="she" />
        <mention id="litbank_543.59" variable="s2" concept="she" />
        <implicitrole id="litbank_543.59" parentvariable="h" parentconcept="have-rel-role-91" argument="ARG1" />
        <mention id="litbank_543.63" variable="p" concept="person" />
        <mention id="litbank_543.64" variable="y" concept="you" />
        <mention id="litbank_543.66" variable="i" concept="i" />
        <mention id="litbank_543.67" variable="p" concept="person" />
        <implicitrole id="litbank_543.67" parentvariable="a3" parentconcept="abase-01" argument="ARG1" />
        <mention id="litbank_543.68" variable="s" concept="she" />
        <mention id="litbank_543.69" variable="s" concept="she" />
        <mention id="litbank_543.71" variable="y" concept="you" />
        <mention id="litbank_543.72" variable="p2" concept="person" />
        <mention id="litbank_543.73" variable="y" concept="you" />
        <implicitrole id="litbank_543.73" parentvariable="s2" parentconcept="sympathize-01" argument="ARG0" />
        <mention id="litbank_543.74" variable="y" concept="you" />
        <mention id="litbank_543.78" variable="y" concept="you" />
        <mention id="litbank_543.79" variable="y" concept="you" />
        <mention id="litbank_543.80" variable="s2" concept="she" />
        <mention id="litbank_543.81" variable="s" concept="she" />
        <mention id="litbank_543.82" variable="s" concept="she" />
        <mention id="litbank_543.83" variable="s" concept="she" />
        <implicitrole id="litbank_543.84" parentvariable="i" parentconcept="interest-01" argument="ARG1" />
        <mention id="litbank_543.86" variable="s" concept="she" />
        <mention id="litbank_543.87" variable="s" concept="she" />
        <mention id="litbank_543.89" variable="s" concept="she" />
        <mention id="litbank_543.90" variable="s" concept="she" />
        <mention id="litbank_543.91" variable="s2" concept="she" />
        <mention id="litbank_543.92" variable="s2" concept="she" />
        <mention id="litbank_543.94" variable="p" concept="person" />
        <mention id="litbank_543.95" variable="s" concept="she" />
        <mention id="litbank_543.96" variable="s" concept="she" />
        <mention id="litbank_543.97" variable="s2" concept="she" />
        <mention id="litbank_543.98" variable="s2" concept="she" />
        <mention id="litbank_543.99" variable="s" concept="she" />
        <mention id="litbank_543.100" variable="s2" concept="she" />
        <mention id="litbank_543.101" variable="i" concept="i" />
        <mention id="litbank_543.102" variable="y" concept="you" />
        <mention id="litbank_543.103" variable="i" concept="i" />
        <mention id="litbank_543.104" variable="i" concept="i" />
        <mention id="litbank_543.107" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="litbank_543.2" variable="c" concept="city" />
        <mention id="litbank_543.11" variable="c" concept="city" />
        <mention id="litbank_543.55" variable="c2" concept="city" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="litbank_543.2" variable="c2" concept="city" />
        <mention id="litbank_543.41" variable="c" concept="city" />
        <mention id="litbank_543.55" variable="c3" concept="city" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="litbank_543.5" variable="s" concept="skirt" />
        <mention id="litbank_543.6" variable="s2" concept="skirt" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="litbank_543.5" variable="b3" concept="breeze" />
        <mention id="litbank_543.6" variable="w" concept="wind" />
        <implicitrole id="litbank_543.6" parentvariable="b2" parentconcept="blow-01" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="litbank_543.9" variable="u" concept="university" />
        <mention id="litbank_543.11" variable="u" concept="university" />
        <mention id="litbank_543.12" variable="i" concept="it" />
        <mention id="litbank_543.13" variable="i" concept="it" />
        <mention id="litbank_543.14" variable="t" concept="there" />
        <mention id="litbank_543.14" variable="u" concept="university" />
        <mention id="litbank_543.15" variable="i" concept="it" />
        <mention id="litbank_543.16" variable="u" concept="university" />
        <mention id="litbank_543.17" variable="s2" concept="school" />
        <mention id="litbank_543.20" variable="u" concept="university" />
        <mention id="litbank_543.34" variable="c3" concept="college" />
        <mention id="litbank_543.92" variable="u" concept="university" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="litbank_543.15" variable="s" concept="secrete-01" />
        <implicitrole id="litbank_543.16" parentvariable="c" parentconcept="cause-01" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="litbank_543.17" variable="v" concept="versatility" />
        <mention id="litbank_543.32" variable="v" concept="versatility" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="litbank_543.21" variable="b3" concept="body" />
        <mention id="litbank_543.22" variable="b" concept="body" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="litbank_543.21" variable="e" concept="eye" />
        <mention id="litbank_543.26" variable="e" concept="eye" />
        <mention id="litbank_543.27" variable="e" concept="eye" />
        <mention id="litbank_543.68" variable="e" concept="eye" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="litbank_543.22" variable="g" concept="girl" />
        <mention id="litbank_543.23" variable="t" concept="they" />
        <mention id="litbank_543.24" variable="g" concept="girl" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="litbank_543.27" variable="w" concept="world" />
        <mention id="litbank_543.45" variable="w" concept="world" />
        <mention id="litbank_543.68" variable="w" concept="world" />
      </identchain>
      <identchain relationid="rel-13">
        <implicitrole id="litbank_543.35" parentvariable="p2" parentconcept="play-11" argument="ARG2" />
        <mention id="litbank_543.36" variable="v" concept="violin" />
      </identchain>
      <identchain relationid="rel-14">
        <mention id="litbank_543.38" variable="y" concept="year" />
        <mention id="litbank_543.51" variable="y" concept="year" />
      </identchain>
      <identchain relationid="rel-15">
        <mention id="litbank_543.39" variable="c" concept="co-ed" />
        <mention id="litbank_543.39" variable="w" concept="we" />
      </identchain>
      <identchain relationid="rel-16">
        <mention id="litbank_543.44" variable="l" concept="live-01" />
        <mention id="litbank_543.45" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-17">
        <mention id="litbank_543.44" variable="e" concept="earn-01" />
        <mention id="litbank_543.45" variable="e" concept="earn-01" />
      </identchain>
      <identchain relationid="rel-18">
        <mention id="litbank_543.46" variable="g" concept="girl" />
        <mention id="litbank_543.47" variable="t" concept="this" />
      </identchain>
      <identchain relationid="rel-19">
        <mention id="litbank_543.47" variable="w" concept="woman" />
        <mention id="litbank_543.49" variable="f2" concept="former" />
      </identchain>
      <identchain relationid="rel-20">
        <mention id="litbank_543.47" variable="m4" concept="maiden" />
        <implicitrole id="litbank_543.47" parentvariable="p3" parentconcept="pray-01" argument="ARG0" />
        <mention id="litbank_543.50" variable="v" concept="virgin" />
      </identchain>
      <identchain relationid="rel-21">
        <mention id="litbank_543.47" variable="s" concept="sort" />
        <mention id="litbank_543.48" variable="s" concept="sort" />
      </identchain>
      <identchain relationid="rel-22">
        <mention id="litbank_543.52" variable="s2" concept="sociology" />
        <mention id="litbank_543.53" variable="s" concept="sociology" />
        <mention id="litbank_543.87" variable="s2" concept="sociology" />
      </identchain>
      <identchain relationid="rel-23">
        <mention id="litbank_543.53" variable="p" concept="person" />
        <mention id="litbank_543.54" variable="h" concept="he" />
        <mention id="litbank_543.55" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-24">
        <mention id="litbank_543.55" variable="c" concept="class" />
        <mention id="litbank_543.56" variable="l" concept="line" />
      </identchain>
      <identchain relationid="rel-25">
        <mention id="litbank_543.56" variable="p3" concept="person" />
        <mention id="litbank_543.59" variable="o" concept="other" />
      </identchain>
      <identchain relationid="rel-26">
        <mention id="litbank_543.59" variable="p" concept="person" />
        <mention id="litbank_543.59" variable="i" concept="i" />
        <mention id="litbank_543.61" variable="i" concept="i" />
        <mention id="litbank_543.65" variable="y" concept="you" />
        <implicitrole id="litbank_543.66" parentvariable="a" parentconcept="apologize-01" argument="ARG2" />
        <mention id="litbank_543.69" variable="p2" concept="person" />
        <mention id="litbank_543.70" variable="h" concept="he" />
        <mention id="litbank_543.75" variable="i" concept="i" />
        <mention id="litbank_543.76" variable="i" concept="i" />
        <mention id="litbank_543.77" variable="i" concept="i" />
        <mention id="litbank_543.80" variable="h" concept="he" />
        <mention id="litbank_543.81" variable="h" concept="he" />
        <mention id="litbank_543.82" variable="y" concept="you" />
        <mention id="litbank_543.84" variable="p" concept="person" />
        <mention id="litbank_543.85" variable="h2" concept="he" />
      </identchain>
      <identchain relationid="rel-27">
        <mention id="litbank_543.59" variable="c5" concept="chump" />
        <mention id="litbank_543.60" variable="t" concept="they" />
        <mention id="litbank_543.61" variable="t" concept="they" />
        <mention id="litbank_543.62" variable="t2" concept="they" />
      </identchain>
      <identchain relationid="rel-28">
        <mention id="litbank_543.63" variable="w" concept="workman" />
        <mention id="litbank_543.64" variable="w2" concept="workman" />
      </identchain>
      <identchain relationid="rel-29">
        <mention id="litbank_543.63" variable="l" concept="love-01" />
        <implicitrole id="litbank_543.66" parentvariable="a" parentconcept="apologize-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-30">
        <mention id="litbank_543.64" variable="t" concept="think-01" />
        <implicitrole id="litbank_543.65" parentvariable="r" parentconcept="right-06" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-31">
        <mention id="litbank_543.73" variable="l" concept="lawyer" />
        <mention id="litbank_543.74" variable="h2" concept="he" />
      </identchain>
      <identchain relationid="rel-32">
        <mention id="litbank_543.78" variable="f" concept="fellow" />
        <mention id="litbank_543.79" variable="h2" concept="he" />
      </identchain>
      <identchain relationid="rel-33">
        <mention id="litbank_543.87" variable="b" concept="book" />
        <mention id="litbank_543.88" variable="i" concept="it" />
        <mention id="litbank_543.89" variable="i" concept="it" />
        <mention id="litbank_543.90" variable="b" concept="book" />
        <implicitrole id="litbank_543.91" parentvariable="r" parentconcept="read-01" argument="ARG1" />
        <mention id="litbank_543.96" variable="t" concept="treatise" />
        <mention id="litbank_543.98" variable="b" concept="book" />
        <mention id="litbank_543.99" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-34">
        <mention id="litbank_543.87" variable="i" concept="improve-01" />
        <mention id="litbank_543.96" variable="i" concept="improve-01" />
        <mention id="litbank_543.100" variable="t" concept="that" />
      </identchain>
      <identchain relationid="rel-35">
        <mention id="litbank_543.90" variable="s2" concept="seat" />
        <mention id="litbank_543.92" variable="s" concept="seat" />
      </identchain>
      <identchain relationid="rel-36">
        <mention id="litbank_543.92" variable="r" concept="room" />
        <mention id="litbank_543.94" variable="r" concept="room" />
      </identchain>
      <identchain relationid="rel-37">
        <mention id="litbank_543.92" variable="e" concept="exuberance" />
        <mention id="litbank_543.95" variable="r" concept="rest" />
        <mention id="litbank_543.96" variable="c" concept="commonplaceness" />
      </identchain>
      <identchain relationid="rel-38">
        <mention id="litbank_543.93" variable="m" concept="miniature" />
        <mention id="litbank_543.94" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-39">
        <mention id="litbank_543.106" variable="h2" concept="here" />
        <mention id="litbank_543.106" variable="c2" concept="country-region" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
