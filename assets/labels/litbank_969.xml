<document>
  <sentences docid="litbank_969">
    <amr id="litbank_969.1" order="1" />
    <amr id="litbank_969.2" order="2" />
    <amr id="litbank_969.3" order="3" />
    <amr id="litbank_969.4" order="4" />
    <amr id="litbank_969.5" order="5" />
    <amr id="litbank_969.6" order="6" />
    <amr id="litbank_969.7" order="7" />
    <amr id="litbank_969.8" order="8" />
    <amr id="litbank_969.9" order="9" />
    <amr id="litbank_969.10" order="10" />
    <amr id="litbank_969.11" order="11" />
    <amr id="litbank_969.12" order="12" />
    <amr id="litbank_969.13" order="13" />
    <amr id="litbank_969.14" order="14" />
    <amr id="litbank_969.15" order="15" />
    <amr id="litbank_969.16" order="16" />
    <amr id="litbank_969.17" order="17" />
    <amr id="litbank_969.18" order="18" />
    <amr id="litbank_969.19" order="19" />
    <amr id="litbank_969.20" order="20" />
    <amr id="litbank_969.21" order="21" />
    <amr id="litbank_969.22" order="22" />
    <amr id="litbank_969.23" order="23" />
    <amr id="litbank_969.24" order="24" />
    <amr id="litbank_969.25" order="25" />
    <amr id="litbank_969.26" order="26" />
    <amr id="litbank_969.27" order="27" />
    <amr id="litbank_969.28" order="28" />
    <amr id="litbank_969.29" order="29" />
    <amr id="litbank_969.30" order="30" />
    <amr id="litbank_969.31" order="31" />
    <amr id="litbank_969.32" order="32" />
    <amr id="litbank_969.33" order="33" />
    <amr id="litbank_969.34" order="34" />
    <amr id="litbank_969.35" order="35" />
    <amr id="litbank_969.36" order="36" />
    <amr id="litbank_969.37" order="37" />
    <amr id="litbank_969.38" order="38" />
    <amr id="litbank_969.39" order="39" />
    <amr id="litbank_969.40" order="40" />
    <amr id="litbank_969.41" order="41" />
    <amr id="litbank_969.42" order="42" />
    <amr id="litbank_969.43" order="43" />
    <amr id="litbank_969.44" order="44" />
    <amr id="litbank_969.45" order="45" />
    <amr id="litbank_969.46" order="46" />
    <amr id="litbank_969.47" order="47" />
    <amr id="litbank_969.48" order="48" />
    <amr id="litbank_969.49" order="49" />
    <amr id="litbank_969.50" order="50" />
    <amr id="litbank_969.51" order="51" />
    <amr id="litbank_969.52" order="52" />
    <amr id="litbank_969.53" order="53" />
    <amr id="litbank_969.54" order="54" />
    <amr id="litbank_969.55" order="55" />
    <amr id="litbank_969.56" order="56" />
    <amr id="litbank_969.57" order="57" />
    <amr id="litbank_969.58" order="58" />
    <amr id="litbank_969.59" order="59" />
    <amr id="litbank_969.60" order="60" />
    <amr id="litbank_969.61" order="61" />
    <amr id="litbank_969.62" order="62" />
    <amr id="litbank_969.63" order="63" />
    <amr id="litbank_969.64" order="64" />
    <amr id="litbank_969.65" order="65" />
    <amr id="litbank_969.66" order="66" />
    <amr id="litbank_969.67" order="67" />
    <amr id="litbank_969.68" order="68" />
    <amr id="litbank_969.69" order="69" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="litbank_969.1" variable="y" concept="you" />
        <mention id="litbank_969.2" variable="y" concept="you" />
        <mention id="litbank_969.11" variable="y" concept="you" />
        <mention id="litbank_969.12" variable="y" concept="you" />
        <mention id="litbank_969.13" variable="o" concept="one" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="litbank_969.1" variable="i" concept="i" />
        <mention id="litbank_969.2" variable="i" concept="i" />
        <mention id="litbank_969.2" variable="i2" concept="i" />
        <mention id="litbank_969.3" variable="i" concept="i" />
        <mention id="litbank_969.4" variable="i2" concept="i" />
        <mention id="litbank_969.4" variable="i3" concept="i" />
        <mention id="litbank_969.6" variable="i6" concept="i" />
        <implicitrole id="litbank_969.6" parentvariable="d" parentconcept="depend-01" argument="ARG1" />
        <mention id="litbank_969.7" variable="i" concept="i" />
        <implicitrole id="litbank_969.7" parentvariable="r" parentconcept="reflect-02" argument="ARG0" />
        <mention id="litbank_969.8" variable="i" concept="i" />
        <mention id="litbank_969.8" variable="i2" concept="i" />
        <mention id="litbank_969.9" variable="i" concept="i" />
        <implicitrole id="litbank_969.9" parentvariable="e" parentconcept="enter-01" argument="ARG0" />
        <mention id="litbank_969.10" variable="i" concept="i" />
        <mention id="litbank_969.11" variable="i" concept="i" />
        <mention id="litbank_969.12" variable="i" concept="i" />
        <mention id="litbank_969.13" variable="i2" concept="i" />
        <mention id="litbank_969.13" variable="i6" concept="i" />
        <implicitrole id="litbank_969.13" parentvariable="w3" parentconcept="whack-01" argument="ARG0" />
        <implicitrole id="litbank_969.13" parentvariable="k" parentconcept="know-01" argument="ARG0" />
        <mention id="litbank_969.17" variable="i" concept="i" />
        <mention id="litbank_969.18" variable="y" concept="you" />
        <mention id="litbank_969.19" variable="i" concept="i" />
        <mention id="litbank_969.20" variable="b" concept="boy" />
        <mention id="litbank_969.20" variable="t" concept="that" />
        <mention id="litbank_969.23" variable="i" concept="i" />
        <mention id="litbank_969.24" variable="i" concept="i" />
        <mention id="litbank_969.30" variable="p2" concept="person" />
        <mention id="litbank_969.34" variable="y" concept="you" />
        <mention id="litbank_969.35" variable="p" concept="person" />
        <mention id="litbank_969.36" variable="i" concept="i" />
        <mention id="litbank_969.37" variable="y" concept="you" />
        <mention id="litbank_969.38" variable="y" concept="you" />
        <mention id="litbank_969.42" variable="i" concept="i" />
        <mention id="litbank_969.61" variable="p7" concept="person" />
        <mention id="litbank_969.69" variable="i" concept="i" />
        <mention id="litbank_969.69" variable="i2" concept="i" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="litbank_969.2" variable="p" concept="person" />
        <mention id="litbank_969.3" variable="p3" concept="person" />
        <mention id="litbank_969.4" variable="h" concept="he" />
        <mention id="litbank_969.4" variable="h9" concept="he" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="litbank_969.2" variable="t" concept="talent" />
        <mention id="litbank_969.6" variable="t" concept="talent" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="litbank_969.3" variable="p" concept="person" />
        <mention id="litbank_969.9" variable="p2" concept="person" />
        <mention id="litbank_969.13" variable="p4" concept="person" />
        <mention id="litbank_969.14" variable="l" concept="lady" />
        <mention id="litbank_969.15" variable="s2" concept="she" />
        <mention id="litbank_969.17" variable="p" concept="person" />
        <mention id="litbank_969.18" variable="i2" concept="i" />
        <mention id="litbank_969.18" variable="i3" concept="i" />
        <implicitrole id="litbank_969.18" parentvariable="h" parentconcept="have-rel-role-91" argument="ARG1" />
        <mention id="litbank_969.20" variable="i" concept="i" />
        <implicitrole id="litbank_969.21" parentvariable="s" parentconcept="say-01" argument="ARG0" />
        <mention id="litbank_969.23" variable="p5" concept="person" />
        <implicitrole id="litbank_969.23" parentvariable="p4" parentconcept="pretend-01" argument="ARG0" />
        <mention id="litbank_969.26" variable="p" concept="person" />
        <mention id="litbank_969.27" variable="p" concept="person" />
        <mention id="litbank_969.36" variable="p" concept="person" />
        <mention id="litbank_969.42" variable="p" concept="person" />
        <mention id="litbank_969.47" variable="i" concept="i" />
        <mention id="litbank_969.53" variable="p" concept="person" />
        <mention id="litbank_969.55" variable="i" concept="i" />
        <mention id="litbank_969.56" variable="y" concept="you" />
        <mention id="litbank_969.62" variable="p" concept="person" />
        <mention id="litbank_969.63" variable="i" concept="i" />
        <mention id="litbank_969.69" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="litbank_969.3" variable="m2" concept="mortal" />
        <mention id="litbank_969.6" variable="m4" concept="mankind" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="litbank_969.3" variable="s2" concept="scheme" />
        <mention id="litbank_969.4" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="litbank_969.4" variable="a9" concept="acre" />
        <implicitrole id="litbank_969.4" parentvariable="l4" parentconcept="leave-02" argument="ARG1" />
        <mention id="litbank_969.7" variable="f" concept="field" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="litbank_969.7" variable="r" concept="reflect-02" />
        <mention id="litbank_969.8" variable="r3" concept="reflect-02" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="litbank_969.8" variable="p" concept="parlour" />
        <mention id="litbank_969.9" variable="h" concept="haven" />
        <mention id="litbank_969.14" variable="p" concept="parlour" />
        <mention id="litbank_969.15" variable="p4" concept="parlour" />
        <mention id="litbank_969.68" variable="r3" concept="room" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="litbank_969.8" variable="f" concept="fire" />
        <mention id="litbank_969.15" variable="f" concept="fire" />
        <mention id="litbank_969.18" variable="f" concept="fire" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="litbank_969.10" variable="g" concept="girl" />
        <mention id="litbank_969.11" variable="p" concept="person" />
        <mention id="litbank_969.11" variable="t2" concept="this" />
        <mention id="litbank_969.12" variable="s" concept="she" />
        <implicitrole id="litbank_969.12" parentvariable="b" parentconcept="behold-01" argument="ARG1" />
        <mention id="litbank_969.13" variable="s" concept="she" />
        <mention id="litbank_969.15" variable="p2" concept="person" />
        <mention id="litbank_969.18" variable="p" concept="person" />
        <mention id="litbank_969.28" variable="p" concept="person" />
        <mention id="litbank_969.29" variable="s2" concept="she" />
        <mention id="litbank_969.30" variable="i" concept="i" />
        <mention id="litbank_969.34" variable="i" concept="i" />
        <mention id="litbank_969.34" variable="d" concept="dear" />
        <mention id="litbank_969.35" variable="y" concept="you" />
        <mention id="litbank_969.37" variable="p" concept="person" />
        <mention id="litbank_969.47" variable="d" concept="dear" />
        <implicitrole id="litbank_969.52" parentvariable="s" parentconcept="say-01" argument="ARG0" />
        <implicitrole id="litbank_969.53" parentvariable="s" parentconcept="say-01" argument="ARG0" />
        <implicitrole id="litbank_969.53" parentvariable="h" parentconcept="have-rel-role-91" argument="ARG1" />
        <implicitrole id="litbank_969.62" parentvariable="s" parentconcept="say-01" argument="ARG0" />
        <mention id="litbank_969.63" variable="d" concept="dear" />
        <mention id="litbank_969.69" variable="p2" concept="person" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="litbank_969.13" variable="l" concept="lad" />
        <mention id="litbank_969.13" variable="h8" concept="he" />
        <mention id="litbank_969.21" variable="p" concept="person" />
        <implicitrole id="litbank_969.22" parentvariable="b" parentconcept="bait-01" argument="ARG0" />
        <mention id="litbank_969.23" variable="h" concept="he" />
        <mention id="litbank_969.24" variable="p" concept="person" />
        <mention id="litbank_969.25" variable="i" concept="i" />
        <mention id="litbank_969.26" variable="h" concept="he" />
        <mention id="litbank_969.27" variable="h2" concept="he" />
        <mention id="litbank_969.28" variable="h" concept="he" />
        <mention id="litbank_969.44" variable="p" concept="person" />
        <mention id="litbank_969.51" variable="p" concept="person" />
        <mention id="litbank_969.52" variable="p" concept="person" />
        <mention id="litbank_969.66" variable="p" concept="person" />
        <mention id="litbank_969.67" variable="h" concept="he" />
        <mention id="litbank_969.68" variable="h" concept="he" />
        <implicitrole id="litbank_969.68" parentvariable="s4" parentconcept="scream-01" argument="ARG0" />
        <implicitrole id="litbank_969.68" parentvariable="r2" parentconcept="rush-01" argument="ARG1" />
        <mention id="litbank_969.69" variable="p5" concept="person" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="litbank_969.13" variable="c10" concept="curl" />
        <mention id="litbank_969.27" variable="c" concept="curl" />
      </identchain>
      <identchain relationid="rel-14">
        <mention id="litbank_969.14" variable="w" concept="we" />
        <mention id="litbank_969.15" variable="w" concept="we" />
        <mention id="litbank_969.17" variable="t" concept="they" />
        <mention id="litbank_969.17" variable="w" concept="we" />
      </identchain>
      <identchain relationid="rel-15">
        <mention id="litbank_969.18" variable="p2" concept="person" />
        <mention id="litbank_969.27" variable="w" concept="we" />
      </identchain>
      <identchain relationid="rel-16">
        <mention id="litbank_969.18" variable="t" concept="tea" />
        <mention id="litbank_969.29" variable="t2" concept="tea" />
      </identchain>
      <identchain relationid="rel-17">
        <mention id="litbank_969.22" variable="b" concept="bait-01" />
        <mention id="litbank_969.23" variable="s" concept="sport" />
      </identchain>
      <identchain relationid="rel-18">
        <mention id="litbank_969.22" variable="b2" concept="badger" />
        <mention id="litbank_969.23" variable="b" concept="badger" />
      </identchain>
      <identchain relationid="rel-19">
        <mention id="litbank_969.23" variable="a2" concept="account-01" />
        <mention id="litbank_969.24" variable="n2" concept="narrate-01" />
      </identchain>
      <identchain relationid="rel-20">
        <mention id="litbank_969.28" variable="w" concept="we" />
        <mention id="litbank_969.29" variable="y" concept="you" />
      </identchain>
      <identchain relationid="rel-21">
        <mention id="litbank_969.28" variable="t3" concept="table" />
        <mention id="litbank_969.68" variable="t3" concept="table" />
      </identchain>
      <identchain relationid="rel-22">
        <mention id="litbank_969.30" variable="p3" concept="person" />
        <mention id="litbank_969.32" variable="s" concept="she" />
        <mention id="litbank_969.34" variable="s2" concept="she" />
        <mention id="litbank_969.61" variable="p2" concept="person" />
        <mention id="litbank_969.61" variable="p4" concept="person" />
        <implicitrole id="litbank_969.61" parentvariable="s" parentconcept="say-01" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-23">
        <mention id="litbank_969.30" variable="t" concept="there" />
        <mention id="litbank_969.37" variable="t2" concept="there" />
      </identchain>
      <identchain relationid="rel-24">
        <mention id="litbank_969.35" variable="h" concept="have-03" />
        <implicitrole id="litbank_969.36" parentvariable="w" parentconcept="whisper-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-25">
        <mention id="litbank_969.37" variable="n2" concept="news" />
        <implicitrole id="litbank_969.37" parentvariable="c" parentconcept="cause-01" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-26">
        <mention id="litbank_969.38" variable="b" concept="building" />
        <mention id="litbank_969.39" variable="i2" concept="it" />
        <mention id="litbank_969.45" variable="i2" concept="it" />
        <mention id="litbank_969.48" variable="p" concept="place" />
      </identchain>
      <identchain relationid="rel-27">
        <implicitrole id="litbank_969.39" parentvariable="i" parentconcept="inhabit-01" argument="ARG0" />
        <mention id="litbank_969.46" variable="l" concept="lady" />
        <mention id="litbank_969.49" variable="s" concept="she" />
        <mention id="litbank_969.51" variable="s2" concept="she" />
        <mention id="litbank_969.56" variable="s2" concept="she" />
        <mention id="litbank_969.57" variable="s3" concept="stranger" />
        <mention id="litbank_969.58" variable="s" concept="she" />
        <mention id="litbank_969.58" variable="p" concept="person" />
        <mention id="litbank_969.59" variable="s" concept="she" />
        <mention id="litbank_969.59" variable="s5" concept="she" />
        <implicitrole id="litbank_969.59" parentvariable="e" parentconcept="elicit-01" argument="ARG2" />
        <mention id="litbank_969.60" variable="s" concept="she" />
        <implicitrole id="litbank_969.61" parentvariable="w2" parentconcept="wheedle-01" argument="ARG2" />
        <implicitrole id="litbank_969.61" parentvariable="n" parentconcept="need-01" argument="ARG0" />
        <implicitrole id="litbank_969.62" parentvariable="c" parentconcept="call-02" argument="ARG1" />
        <mention id="litbank_969.64" variable="t" concept="thing" />
        <mention id="litbank_969.65" variable="s" concept="she" />
        <mention id="litbank_969.66" variable="s3" concept="she" />
        <mention id="litbank_969.69" variable="l" concept="lady" />
      </identchain>
      <identchain relationid="rel-28">
        <mention id="litbank_969.39" variable="i" concept="inhabit-01" />
        <implicitrole id="litbank_969.40" parentvariable="k" parentconcept="know-01" argument="ARG1" />
        <implicitrole id="litbank_969.41" parentvariable="p" parentconcept="possible-01" argument="ARG1" />
        <mention id="litbank_969.53" variable="i" concept="it" />
        <mention id="litbank_969.55" variable="i2" concept="it" />
        <mention id="litbank_969.56" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-29">
        <mention id="litbank_969.41" variable="p" concept="possible-01" />
        <implicitrole id="litbank_969.42" parentvariable="c" parentconcept="cry-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-30">
        <mention id="litbank_969.43" variable="p" concept="preposterous" />
        <implicitrole id="litbank_969.44" parentvariable="s" parentconcept="shriek-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-31">
        <mention id="litbank_969.49" variable="a" concept="and" />
        <mention id="litbank_969.51" variable="t" concept="that" />
      </identchain>
      <identchain relationid="rel-32">
        <mention id="litbank_969.56" variable="p2" concept="person" />
        <mention id="litbank_969.57" variable="s" concept="she" />
        <mention id="litbank_969.59" variable="p4" concept="person" />
      </identchain>
      <identchain relationid="rel-33">
        <mention id="litbank_969.57" variable="p" concept="person" />
        <mention id="litbank_969.59" variable="p3" concept="person" />
      </identchain>
      <identchain relationid="rel-34">
        <mention id="litbank_969.57" variable="n2" concept="neighborhood" />
        <mention id="litbank_969.61" variable="n2" concept="neighborhood" />
      </identchain>
      <identchain relationid="rel-35">
        <mention id="litbank_969.58" variable="t" concept="they" />
        <mention id="litbank_969.59" variable="t2" concept="they" />
        <mention id="litbank_969.59" variable="t5" concept="they" />
        <mention id="litbank_969.60" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-36">
        <mention id="litbank_969.61" variable="p" concept="person" />
        <mention id="litbank_969.61" variable="h2" concept="he" />
      </identchain>
      <identchain relationid="rel-37">
        <mention id="litbank_969.62" variable="c" concept="call-02" />
        <mention id="litbank_969.66" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-38">
        <mention id="litbank_969.62" variable="w" concept="we" />
        <mention id="litbank_969.66" variable="y" concept="you" />
      </identchain>
      <identchain relationid="rel-39">
        <mention id="litbank_969.66" variable="s" concept="say-01" />
        <mention id="litbank_969.67" variable="s" concept="speech" />
      </identchain>
      <identchain relationid="rel-40">
        <mention id="litbank_969.67" variable="f" concept="fail-01" />
        <mention id="litbank_969.68" variable="t" concept="that" />
      </identchain>
      <identchain relationid="rel-41">
        <mention id="litbank_969.68" variable="b" concept="burst-02" />
        <mention id="litbank_969.69" variable="m4" concept="misadventure" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
