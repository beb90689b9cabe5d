<document>
  <sentences docid="litbank_345">
    <amr id="litbank_345.1" order="1" />
    <amr id="litbank_345.2" order="2" />
    <amr id="litbank_345.3" order="3" />
    <amr id="litbank_345.4" order="4" />
    <amr id="litbank_345.5" order="5" />
    <amr id="litbank_345.6" order="6" />
    <amr id="litbank_345.7" order="7" />
    <amr id="litbank_345.8" order="8" />
    <amr id="litbank_345.9" order="9" />
    <amr id="litbank_345.10" order="10" />
    <amr id="litbank_345.11" order="11" />
    <amr id="litbank_345.12" order="12" />
    <amr id="litbank_345.13" order="13" />
    <amr id="litbank_345.14" order="14" />
    <amr id="litbank_345.15" order="15" />
    <amr id="litbank_345.16" order="16" />
    <amr id="litbank_345.17" order="17" />
    <amr id="litbank_345.18" order="18" />
    <amr id="litbank_345.19" order="19" />
    <amr id="litbank_345.20" order="20" />
    <amr id="litbank_345.21" order="21" />
    <amr id="litbank_345.22" order="22" />
    <amr id="litbank_345.23" order="23" />
    <amr id="litbank_345.24" order="24" />
    <amr id="litbank_345.25" order="25" />
    <amr id="litbank_345.26" order="26" />
    <amr id="litbank_345.27" order="27" />
    <amr id="litbank_345.28" order="28" />
    <amr id="litbank_345.29" order="29" />
    <amr id="litbank_345.30" order="30" />
    <amr id="litbank_345.31" order="31" />
    <amr id="litbank_345.32" order="32" />
    <amr id="litbank_345.33" order="33" />
    <amr id="litbank_345.34" order="34" />
    <amr id="litbank_345.35" order="35" />
    <amr id="litbank_345.36" order="36" />
    <amr id="litbank_345.37" order="37" />
    <amr id="litbank_345.38" order="38" />
    <amr id="litbank_345.39" order="39" />
    <amr id="litbank_345.40" order="40" />
    <amr id="litbank_345.41" order="41" />
    <amr id="litbank_345.42" order="42" />
    <amr id="litbank_345.43" order="43" />
    <amr id="litbank_345.44" order="44" />
    <amr id="litbank_345.45" order="45" />
    <amr id="litbank_345.46" order="46" />
    <amr id="litbank_345.47" order="47" />
    <amr id="litbank_345.48" order="48" />
    <amr id="litbank_345.49" order="49" />
    <amr id="litbank_345.50" order="50" />
    <amr id="litbank_345.51" order="51" />
    <amr id="litbank_345.52" order="52" />
    <amr id="litbank_345.53" order="53" />
    <amr id="litbank_345.54" order="54" />
    <amr id="litbank_345.55" order="55" />
    <amr id="litbank_345.56" order="56" />
    <amr id="litbank_345.57" order="57" />
    <amr id="litbank_345.58" order="58" />
    <amr id="litbank_345.59" order="59" />
    <amr id="litbank_345.60" order="60" />
    <amr id="litbank_345.61" order="61" />
    <amr id="litbank_345.62" order="62" />
    <amr id="litbank_345.63" order="63" />
    <amr id="litbank_345.64" order="64" />
    <amr id="litbank_345.65" order="65" />
    <amr id="litbank_345.66" order="66" />
    <amr id="litbank_345.67" order="67" />
    <amr id="litbank_345.68" order="68" />
    <amr id="litbank_345.69" order="69" />
    <amr id="litbank_345.70" order="70" />
    <amr id="litbank_345.71" order="71" />
    <amr id="litbank_345.72" order="72" />
    <amr id="litbank_345.73" order="73" />
    <amr id="litbank_345.74" order="74" />
    <amr id="litbank_345.75" order="75" />
    <amr id="litbank_345.76" order="76" />
    <amr id="litbank_345.77" order="77" />
    <amr id="litbank_345.78" order="78" />
    <amr id="litbank_345.79" order="79" />
    <amr id="litbank_345.80" order="80" />
    <amr id="litbank_345.81" order="81" />
    <amr id="litbank_345.82" order="82" />
    <amr id="litbank_345.83" order="83" />
    <amr id="litbank_345.84" order="84" />
    <amr id="litbank_345.85" order="85" />
    <amr id="litbank_345.86" order="86" />
    <amr id="litbank_345.87" order="87" />
    <amr id="litbank_345.88" order="88" />
    <amr id="litbank_345.89" order="89" />
    <amr id="litbank_345.90" order="90" />
    <amr id="litbank_345.91" order="91" />
    <amr id="litbank_345.92" order="92" />
    <amr id="litbank_345.93" order="93" />
    <amr id="litbank_345.94" order="94" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="litbank_345.1" variable="p" concept="person" />
        <implicitrole id="litbank_345.1" parentvariable="k" parentconcept="keep-01" argument="ARG0" />
        <implicitrole id="litbank_345.4" parentvariable="l" parentconcept="leave-11" argument="ARG0" />
        <implicitrole id="litbank_345.4" parentvariable="a" parentconcept="arrive-01" argument="ARG1" />
        <mention id="litbank_345.5" variable="i" concept="i" />
        <mention id="litbank_345.6" variable="i" concept="i" />
        <mention id="litbank_345.7" variable="i2" concept="i" />
        <mention id="litbank_345.9" variable="i" concept="i" />
        <mention id="litbank_345.10" variable="i" concept="i" />
        <mention id="litbank_345.12" variable="y" concept="you" />
        <mention id="litbank_345.13" variable="i" concept="i" />
        <mention id="litbank_345.14" variable="i" concept="i" />
        <mention id="litbank_345.15" variable="i2" concept="i" />
        <mention id="litbank_345.15" variable="i3" concept="i" />
        <mention id="litbank_345.16" variable="i" concept="i" />
        <mention id="litbank_345.17" variable="i" concept="i" />
        <mention id="litbank_345.17" variable="i2" concept="i" />
        <mention id="litbank_345.18" variable="i" concept="i" />
        <mention id="litbank_345.20" variable="i" concept="i" />
        <mention id="litbank_345.22" variable="i" concept="i" />
        <mention id="litbank_345.24" variable="i" concept="i" />
        <mention id="litbank_345.25" variable="i" concept="i" />
        <mention id="litbank_345.26" variable="i2" concept="i" />
        <mention id="litbank_345.27" variable="i" concept="i" />
        <mention id="litbank_345.28" variable="i" concept="i" />
        <mention id="litbank_345.30" variable="y" concept="you" />
        <mention id="litbank_345.31" variable="i" concept="i" />
        <implicitrole id="litbank_345.31" parentvariable="b" parentconcept="breakfast-01" argument="ARG0" />
        <mention id="litbank_345.32" variable="i" concept="i" />
        <mention id="litbank_345.38" variable="i2" concept="i" />
        <mention id="litbank_345.45" variable="i" concept="i" />
        <mention id="litbank_345.50" variable="i" concept="i" />
        <mention id="litbank_345.51" variable="i" concept="i" />
        <mention id="litbank_345.52" variable="i" concept="i" />
        <mention id="litbank_345.52" variable="h" concept="herr" />
        <implicitrole id="litbank_345.52" parentvariable="b" parentconcept="bow-01" argument="ARG1" />
        <mention id="litbank_345.53" variable="i" concept="i" />
        <mention id="litbank_345.53" variable="p" concept="person" />
        <mention id="litbank_345.55" variable="p" concept="person" />
        <mention id="litbank_345.56" variable="y" concept="you" />
        <mention id="litbank_345.57" variable="y" concept="you" />
        <mention id="litbank_345.58" variable="y" concept="you" />
        <mention id="litbank_345.59" variable="y" concept="you" />
        <mention id="litbank_345.60" variable="y" concept="you" />
        <mention id="litbank_345.61" variable="y" concept="you" />
        <mention id="litbank_345.62" variable="y" concept="you" />
        <mention id="litbank_345.64" variable="i" concept="i" />
        <mention id="litbank_345.65" variable="i2" concept="i" />
        <mention id="litbank_345.66" variable="i" concept="i" />
        <implicitrole id="litbank_345.67" parentvariable="m" parentconcept="mumble-01" argument="ARG2" />
        <mention id="litbank_345.68" variable="i" concept="i" />
        <implicitrole id="litbank_345.68" parentvariable="s" parentconcept="speak-01" argument="ARG2" />
        <mention id="litbank_345.69" variable="i" concept="i" />
        <mention id="litbank_345.70" variable="i" concept="i" />
        <mention id="litbank_345.72" variable="h" concept="herr" />
        <mention id="litbank_345.73" variable="i" concept="i" />
        <mention id="litbank_345.74" variable="i" concept="i" />
        <mention id="litbank_345.75" variable="i" concept="i" />
        <mention id="litbank_345.76" variable="i" concept="i" />
        <mention id="litbank_345.79" variable="y" concept="you" />
        <mention id="litbank_345.80" variable="i" concept="i" />
        <mention id="litbank_345.81" variable="y" concept="you" />
        <mention id="litbank_345.82" variable="y" concept="you" />
        <mention id="litbank_345.83" variable="i" concept="i" />
        <mention id="litbank_345.84" variable="i2" concept="i" />
        <mention id="litbank_345.85" variable="i2" concept="i" />
        <mention id="litbank_345.86" variable="i" concept="i" />
        <implicitrole id="litbank_345.86" parentvariable="d" parentconcept="do-02" argument="ARG0" />
        <mention id="litbank_345.87" variable="i" concept="i" />
        <implicitrole id="litbank_345.87" parentvariable="r" parentconcept="raise-01" argument="ARG0" />
        <mention id="litbank_345.88" variable="i" concept="i" />
        <mention id="litbank_345.89" variable="i" concept="i" />
        <mention id="litbank_345.89" variable="c2" concept="churchman" />
        <mention id="litbank_345.90" variable="i" concept="i" />
        <mention id="litbank_345.90" variable="y" concept="you" />
        <implicitrole id="litbank_345.90" parentvariable="d" parentconcept="doubt-01" argument="ARG0" />
        <mention id="litbank_345.91" variable="i" concept="i" />
        <mention id="litbank_345.92" variable="i" concept="i" />
        <mention id="litbank_345.92" variable="i2" concept="i" />
        <mention id="litbank_345.93" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="litbank_345.1" variable="j" concept="journal" />
        <mention id="litbank_345.18" variable="h" concept="here" />
        <mention id="litbank_345.91" variable="d" concept="diary" />
        <mention id="litbank_345.93" variable="b2" concept="book" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="litbank_345.3" variable="c" concept="city" />
        <mention id="litbank_345.17" variable="c5" concept="city" />
        <mention id="litbank_345.46" variable="c" concept="city" />
        <mention id="litbank_345.47" variable="i" concept="it" />
        <mention id="litbank_345.47" variable="i2" concept="it" />
        <mention id="litbank_345.49" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="litbank_345.4" variable="t" concept="train" />
        <mention id="litbank_345.5" variable="t" concept="train" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="litbank_345.5" variable="c" concept="city" />
        <implicitrole id="litbank_345.6" parentvariable="a2" parentconcept="arrive-01" argument="ARG4" />
        <implicitrole id="litbank_345.8" parentvariable="l" parentconcept="leave-11" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="litbank_345.6" variable="s" concept="station" />
        <mention id="litbank_345.31" variable="s3" concept="station" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="litbank_345.6" variable="w" concept="we" />
        <mention id="litbank_345.7" variable="w" concept="we" />
        <mention id="litbank_345.8" variable="w" concept="we" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="litbank_345.8" variable="c2" concept="city" />
        <mention id="litbank_345.9" variable="h" concept="here" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="litbank_345.10" variable="c" concept="chicken" />
        <mention id="litbank_345.13" variable="i2" concept="it" />
        <implicitrole id="litbank_345.13" parentvariable="a2" parentconcept="ask-01" argument="ARG3" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="litbank_345.12" variable="p" concept="person" />
        <mention id="litbank_345.18" variable="p2" concept="person" />
        <mention id="litbank_345.93" variable="p" concept="person" />
        <implicitrole id="litbank_345.93" parentvariable="b" parentconcept="bring-01" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="litbank_345.13" variable="r" concept="river" />
        <mention id="litbank_345.16" variable="m3" concept="mountain" />
        <mention id="litbank_345.22" variable="m2" concept="mountain" />
        <mention id="litbank_345.56" variable="m" concept="mountain" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="litbank_345.14" variable="l" concept="language" />
        <mention id="litbank_345.64" variable="l3" concept="language" />
        <mention id="litbank_345.73" variable="l2" concept="language" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="litbank_345.14" variable="s" concept="smattering" />
        <mention id="litbank_345.64" variable="t" concept="thing" />
        <mention id="litbank_345.65" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="litbank_345.15" variable="c" concept="city" />
        <mention id="litbank_345.61" variable="c" concept="city" />
      </identchain>
      <identchain relationid="rel-14">
        <mention id="litbank_345.15" variable="w" concept="world-region" />
        <mention id="litbank_345.16" variable="c4" concept="country" />
        <mention id="litbank_345.16" variable="c" concept="country" />
        <mention id="litbank_345.17" variable="c4" concept="country" />
        <mention id="litbank_345.19" variable="w2" concept="world-region" />
        <mention id="litbank_345.21" variable="c2" concept="country" />
        <mention id="litbank_345.50" variable="c2" concept="country" />
        <mention id="litbank_345.61" variable="l" concept="land" />
        <mention id="litbank_345.92" variable="p" concept="place" />
      </identchain>
      <identchain relationid="rel-15">
        <mention id="litbank_345.15" variable="l" concept="library" />
        <implicitrole id="litbank_345.15" parentvariable="s5" parentconcept="search-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-16">
        <mention id="litbank_345.15" variable="n2" concept="nobleman" />
        <mention id="litbank_345.16" variable="h" concept="he" />
        <mention id="litbank_345.24" variable="p" concept="person" />
        <mention id="litbank_345.50" variable="p" concept="person" />
        <mention id="litbank_345.55" variable="i" concept="i" />
        <implicitrole id="litbank_345.56" parentvariable="w" parentconcept="welcome-01" argument="ARG0" />
        <mention id="litbank_345.57" variable="i" concept="i" />
        <mention id="litbank_345.60" variable="i" concept="i" />
        <mention id="litbank_345.61" variable="i" concept="i" />
        <mention id="litbank_345.62" variable="p" concept="person" />
        <mention id="litbank_345.64" variable="p2" concept="person" />
        <implicitrole id="litbank_345.67" parentvariable="s" parentconcept="send-01" argument="ARG0" />
        <mention id="litbank_345.68" variable="p2" concept="person" />
      </identchain>
      <identchain relationid="rel-17">
        <mention id="litbank_345.16" variable="c3" concept="country-region" />
        <mention id="litbank_345.47" variable="c3" concept="country-region" />
        <mention id="litbank_345.59" variable="c" concept="country-region" />
      </identchain>
      <identchain relationid="rel-18">
        <mention id="litbank_345.17" variable="l3" concept="location" />
        <mention id="litbank_345.68" variable="c2" concept="castle" />
      </identchain>
      <identchain relationid="rel-19">
        <mention id="litbank_345.18" variable="n2" concept="note" />
        <implicitrole id="litbank_345.18" parentvariable="i2" parentconcept="include-91" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-20">
        <mention id="litbank_345.18" variable="t2" concept="travel-01" />
        <mention id="litbank_345.61" variable="j" concept="journey-01" />
      </identchain>
      <identchain relationid="rel-21">
        <mention id="litbank_345.19" variable="m3" concept="magyars" />
        <mention id="litbank_345.21" variable="m" concept="magyars" />
      </identchain>
      <identchain relationid="rel-22">
        <mention id="litbank_345.19" variable="p" concept="person" />
        <mention id="litbank_345.20" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-23">
        <mention id="litbank_345.20" variable="e" concept="ethnic-group" />
        <mention id="litbank_345.21" variable="e" concept="ethnic-group" />
      </identchain>
      <identchain relationid="rel-24">
        <mention id="litbank_345.20" variable="d" concept="descend-01" />
        <mention id="litbank_345.21" variable="t" concept="this" />
      </identchain>
      <identchain relationid="rel-25">
        <mention id="litbank_345.22" variable="w" concept="world" />
        <mention id="litbank_345.81" variable="w" concept="world" />
      </identchain>
      <identchain relationid="rel-26">
        <mention id="litbank_345.22" variable="s" concept="superstition" />
        <mention id="litbank_345.24" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-27">
        <mention id="litbank_345.22" variable="s4" concept="stay-01" />
        <mention id="litbank_345.61" variable="s" concept="stay-01" />
      </identchain>
      <identchain relationid="rel-28">
        <mention id="litbank_345.25" variable="s" concept="sleep-01" />
        <mention id="litbank_345.26" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-29">
        <mention id="litbank_345.28" variable="t" concept="they" />
        <mention id="litbank_345.28" variable="t2" concept="they" />
      </identchain>
      <identchain relationid="rel-30">
        <mention id="litbank_345.28" variable="p3" concept="plant" />
        <mention id="litbank_345.30" variable="t" concept="this" />
      </identchain>
      <identchain relationid="rel-31">
        <mention id="litbank_345.28" variable="b" concept="breakfast-01" />
        <mention id="litbank_345.31" variable="b" concept="breakfast-01" />
      </identchain>
      <identchain relationid="rel-32">
        <mention id="litbank_345.31" variable="w" concept="we" />
        <mention id="litbank_345.34" variable="w" concept="we" />
        <mention id="litbank_345.35" variable="w" concept="we" />
        <mention id="litbank_345.35" variable="w2" concept="we" />
        <mention id="litbank_345.41" variable="w" concept="we" />
        <mention id="litbank_345.46" variable="w" concept="we" />
      </identchain>
      <identchain relationid="rel-33">
        <mention id="litbank_345.32" variable="t" concept="train" />
        <mention id="litbank_345.33" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-34">
        <mention id="litbank_345.37" variable="p" concept="person" />
        <mention id="litbank_345.38" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-35">
        <mention id="litbank_345.39" variable="w" concept="woman" />
        <mention id="litbank_345.40" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-36">
        <mention id="litbank_345.41" variable="c" concept="country" />
        <mention id="litbank_345.42" variable="t" concept="they" />
        <mention id="litbank_345.43" variable="t" concept="they" />
        <mention id="litbank_345.44" variable="t" concept="they" />
        <mention id="litbank_345.45" variable="t2" concept="they" />
      </identchain>
      <identchain relationid="rel-37">
        <mention id="litbank_345.47" variable="l2" concept="location" />
        <mention id="litbank_345.60" variable="l" concept="location" />
      </identchain>
      <identchain relationid="rel-38">
        <mention id="litbank_345.51" variable="w" concept="woman" />
        <mention id="litbank_345.52" variable="s" concept="she" />
        <implicitrole id="litbank_345.53" parentvariable="s" parentconcept="say-01" argument="ARG2" />
        <mention id="litbank_345.54" variable="s2" concept="she" />
        <mention id="litbank_345.66" variable="l2" concept="lady" />
        <mention id="litbank_345.68" variable="p" concept="person" />
        <mention id="litbank_345.70" variable="l" concept="lady" />
        <mention id="litbank_345.73" variable="s2" concept="she" />
        <mention id="litbank_345.74" variable="s" concept="she" />
        <implicitrole id="litbank_345.74" parentvariable="a" parentconcept="ask-01" argument="ARG2" />
        <mention id="litbank_345.75" variable="s" concept="she" />
        <mention id="litbank_345.75" variable="s2" concept="she" />
        <mention id="litbank_345.77" variable="s2" concept="she" />
        <mention id="litbank_345.78" variable="i" concept="i" />
        <mention id="litbank_345.79" variable="i" concept="i" />
        <mention id="litbank_345.80" variable="s" concept="she" />
        <mention id="litbank_345.83" variable="s" concept="she" />
        <mention id="litbank_345.84" variable="s" concept="she" />
        <mention id="litbank_345.87" variable="s" concept="she" />
        <mention id="litbank_345.87" variable="s3" concept="she" />
        <mention id="litbank_345.88" variable="s" concept="she" />
        <mention id="litbank_345.89" variable="l" concept="lady" />
        <mention id="litbank_345.90" variable="s3" concept="she" />
        <mention id="litbank_345.92" variable="l" concept="lady" />
      </identchain>
      <identchain relationid="rel-39">
        <mention id="litbank_345.51" variable="d3" concept="door" />
        <mention id="litbank_345.54" variable="d" concept="door" />
      </identchain>
      <identchain relationid="rel-40">
        <mention id="litbank_345.54" variable="m2" concept="man" />
        <mention id="litbank_345.55" variable="h" concept="he" />
        <mention id="litbank_345.64" variable="p" concept="person" />
        <mention id="litbank_345.64" variable="p4" concept="person" />
        <implicitrole id="litbank_345.64" parentvariable="i2" parentconcept="inquire-01" argument="ARG2" />
        <mention id="litbank_345.65" variable="h" concept="he" />
        <mention id="litbank_345.65" variable="h2" concept="he" />
        <mention id="litbank_345.66" variable="h" concept="he" />
        <mention id="litbank_345.67" variable="h" concept="he" />
        <implicitrole id="litbank_345.67" parentvariable="s" parentconcept="send-01" argument="ARG2" />
        <mention id="litbank_345.68" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-41">
        <mention id="litbank_345.59" variable="d" concept="diligence" />
        <mention id="litbank_345.60" variable="c" concept="carriage" />
        <mention id="litbank_345.64" variable="c2" concept="coach" />
        <implicitrole id="litbank_345.69" parentvariable="s" parentconcept="start-01" argument="ARG1" />
        <mention id="litbank_345.91" variable="c" concept="coach" />
        <mention id="litbank_345.94" variable="c2" concept="coach" />
      </identchain>
      <identchain relationid="rel-42">
        <mention id="litbank_345.59" variable="p" concept="place" />
        <mention id="litbank_345.64" variable="p3" concept="place" />
      </identchain>
      <identchain relationid="rel-43">
        <mention id="litbank_345.63" variable="d" concept="date-entity" />
        <mention id="litbank_345.76" variable="d" concept="date-entity" />
      </identchain>
      <identchain relationid="rel-44">
        <mention id="litbank_345.64" variable="l" concept="letter" />
        <mention id="litbank_345.67" variable="l" concept="letter" />
      </identchain>
      <identchain relationid="rel-45">
        <mention id="litbank_345.64" variable="p6" concept="possible-01" />
        <mention id="litbank_345.65" variable="t2" concept="this" />
      </identchain>
      <identchain relationid="rel-46">
        <mention id="litbank_345.66" variable="a" concept="and" />
        <mention id="litbank_345.68" variable="a2" concept="and" />
      </identchain>
      <identchain relationid="rel-47">
        <mention id="litbank_345.67" variable="s" concept="send-01" />
        <mention id="litbank_345.67" variable="t" concept="that" />
      </identchain>
      <identchain relationid="rel-48">
        <mention id="litbank_345.70" variable="r" concept="room" />
        <mention id="litbank_345.90" variable="r2" concept="room" />
      </identchain>
      <identchain relationid="rel-49">
        <mention id="litbank_345.70" variable="g" concept="go-02" />
        <mention id="litbank_345.72" variable="g" concept="go-02" />
        <mention id="litbank_345.75" variable="g" concept="go-02" />
        <mention id="litbank_345.87" variable="g" concept="go-02" />
      </identchain>
      <identchain relationid="rel-50">
        <mention id="litbank_345.75" variable="t" concept="truth-value" />
        <implicitrole id="litbank_345.76" parentvariable="a" parentconcept="answer-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-51">
        <mention id="litbank_345.75" variable="b" concept="business" />
        <mention id="litbank_345.86" variable="b" concept="business" />
      </identchain>
      <identchain relationid="rel-52">
        <mention id="litbank_345.78" variable="t" concept="that" />
        <mention id="litbank_345.79" variable="t" concept="that" />
      </identchain>
      <identchain relationid="rel-53">
        <mention id="litbank_345.79" variable="k2" concept="know-01" />
        <implicitrole id="litbank_345.80" parentvariable="u" parentconcept="understand-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-54">
        <mention id="litbank_345.83" variable="t" concept="try-01" />
        <implicitrole id="litbank_345.83" parentvariable="e2" parentconcept="effect-03" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-55">
        <mention id="litbank_345.88" variable="c" concept="crucifix" />
        <mention id="litbank_345.90" variable="r" concept="rosary" />
        <mention id="litbank_345.91" variable="c2" concept="crucifix" />
        <mention id="litbank_345.92" variable="c2" concept="crucifix" />
      </identchain>
      <identchain relationid="rel-56">
        <mention id="litbank_345.88" variable="o" concept="offer-01" />
        <implicitrole id="litbank_345.89" parentvariable="r2" parentconcept="refuse-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-57">
        <mention id="litbank_345.90" variable="n" concept="neck" />
        <mention id="litbank_345.91" variable="n" concept="neck" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
