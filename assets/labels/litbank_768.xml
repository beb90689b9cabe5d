<document>
  <sentences docid="litbank_768">
    <amr id="litbank_768.1" order="1" />
    <amr id="litbank_768.2" order="2" />
    <amr id="litbank_768.3" order="3" />
    <amr id="litbank_768.4" order="4" />
    <amr id="litbank_768.5" order="5" />
    <amr id="litbank_768.6" order="6" />
    <amr id="litbank_768.7" order="7" />
    <amr id="litbank_768.8" order="8" />
    <amr id="litbank_768.9" order="9" />
    <amr id="litbank_768.10" order="10" />
    <amr id="litbank_768.11" order="11" />
    <amr id="litbank_768.12" order="12" />
    <amr id="litbank_768.13" order="13" />
    <amr id="litbank_768.14" order="14" />
    <amr id="litbank_768.15" order="15" />
    <amr id="litbank_768.16" order="16" />
    <amr id="litbank_768.17" order="17" />
    <amr id="litbank_768.18" order="18" />
    <amr id="litbank_768.19" order="19" />
    <amr id="litbank_768.20" order="20" />
    <amr id="litbank_768.21" order="21" />
    <amr id="litbank_768.22" order="22" />
    <amr id="litbank_768.23" order="23" />
    <amr id="litbank_768.24" order="24" />
    <amr id="litbank_768.25" order="25" />
    <amr id="litbank_768.26" order="26" />
    <amr id="litbank_768.27" order="27" />
    <amr id="litbank_768.28" order="28" />
    <amr id="litbank_768.29" order="29" />
    <amr id="litbank_768.30" order="30" />
    <amr id="litbank_768.31" order="31" />
    <amr id="litbank_768.32" order="32" />
    <amr id="litbank_768.33" order="33" />
    <amr id="litbank_768.34" order="34" />
    <amr id="litbank_768.35" order="35" />
    <amr id="litbank_768.36" order="36" />
    <amr id="litbank_768.37" order="37" />
    <amr id="litbank_768.38" order="38" />
    <amr id="litbank_768.39" order="39" />
    <amr id="litbank_768.40" order="40" />
    <amr id="litbank_768.41" order="41" />
    <amr id="litbank_768.42" order="42" />
    <amr id="litbank_768.43" order="43" />
    <amr id="litbank_768.44" order="44" />
    <amr id="litbank_768.45" order="45" />
    <amr id="litbank_768.46" order="46" />
    <amr id="litbank_768.47" order="47" />
    <amr id="litbank_768.48" order="48" />
    <amr id="litbank_768.49" order="49" />
    <amr id="litbank_768.50" order="50" />
    <amr id="litbank_768.51" order="51" />
    <amr id="litbank_768.52" order="52" />
    <amr id="litbank_768.53" order="53" />
    <amr id="litbank_768.54" order="54" />
    <amr id="litbank_768.55" order="55" />
    <amr id="litbank_768.56" order="56" />
    <amr id="litbank_768.57" order="57" />
    <amr id="litbank_768.58" order="58" />
    <amr id="litbank_768.59" order="59" />
    <amr id="litbank_768.60" order="60" />
    <amr id="litbank_768.61" order="61" />
    <amr id="litbank_768.62" order="62" />
    <amr id="litbank_768.63" order="63" />
    <amr id="litbank_768.64" order="64" />
    <amr id="litbank_768.65" order="65" />
    <amr id="litbank_768.66" order="66" />
    <amr id="litbank_768.67" order="67" />
    <amr id="litbank_768.68" order="68" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="litbank_768.2" variable="i" concept="i" />
        <mention id="litbank_768.4" variable="i" concept="i" />
        <mention id="litbank_768.5" variable="i" concept="i" />
        <mention id="litbank_768.7" variable="i2" concept="i" />
        <implicitrole id="litbank_768.7" parentvariable="a2" parentconcept="announce-01" argument="ARG0" />
        <mention id="litbank_768.9" variable="i" concept="i" />
        <mention id="litbank_768.11" variable="p" concept="person" />
        <implicitrole id="litbank_768.11" parentvariable="s" parentconcept="say-01" argument="ARG0" />
        <mention id="litbank_768.12" variable="s4" concept="sir" />
        <mention id="litbank_768.12" variable="i" concept="i" />
        <implicitrole id="litbank_768.12" parentvariable="o" parentconcept="occupy-01" argument="ARG0" />
        <mention id="litbank_768.13" variable="y" concept="you" />
        <mention id="litbank_768.14" variable="i2" concept="i" />
        <mention id="litbank_768.14" variable="y" concept="you" />
        <implicitrole id="litbank_768.14" parentvariable="i3" parentconcept="invite-01" argument="ARG1" />
        <mention id="litbank_768.15" variable="i" concept="i" />
        <mention id="litbank_768.15" variable="p4" concept="person" />
        <mention id="litbank_768.16" variable="i" concept="i" />
        <implicitrole id="litbank_768.16" parentvariable="r" parentconcept="reflect-02" argument="ARG0" />
        <mention id="litbank_768.20" variable="i" concept="i" />
        <mention id="litbank_768.25" variable="i" concept="i" />
        <mention id="litbank_768.26" variable="i" concept="i" />
        <implicitrole id="litbank_768.26" parentvariable="d3" parentconcept="depart-01" argument="ARG0" />
        <mention id="litbank_768.28" variable="i3" concept="i" />
        <mention id="litbank_768.28" variable="i4" concept="i" />
        <mention id="litbank_768.28" variable="i5" concept="i" />
        <mention id="litbank_768.38" variable="i" concept="i" />
        <implicitrole id="litbank_768.38" parentvariable="t" parentconcept="tell-01" argument="ARG2" />
        <mention id="litbank_768.40" variable="i" concept="i" />
        <mention id="litbank_768.40" variable="i2" concept="i" />
        <mention id="litbank_768.41" variable="i" concept="i" />
        <mention id="litbank_768.42" variable="i" concept="i" />
        <mention id="litbank_768.43" variable="i" concept="i" />
        <mention id="litbank_768.43" variable="i2" concept="i" />
        <mention id="litbank_768.44" variable="i" concept="i" />
        <implicitrole id="litbank_768.44" parentvariable="r" parentconcept="return-02" argument="ARG2" />
        <mention id="litbank_768.45" variable="i" concept="i" />
        <mention id="litbank_768.46" variable="i" concept="i" />
        <mention id="litbank_768.47" variable="i" concept="i" />
        <mention id="litbank_768.47" variable="i2" concept="i" />
        <implicitrole id="litbank_768.47" parentvariable="d3" parentconcept="deserve-01" argument="ARG0" />
        <mention id="litbank_768.48" variable="i" concept="i" />
        <mention id="litbank_768.49" variable="i" concept="i" />
        <mention id="litbank_768.50" variable="y" concept="you" />
        <mention id="litbank_768.53" variable="i2" concept="i" />
        <mention id="litbank_768.54" variable="i" concept="i" />
        <mention id="litbank_768.55" variable="i" concept="i" />
        <mention id="litbank_768.57" variable="i" concept="i" />
        <implicitrole id="litbank_768.57" parentvariable="a4" parentconcept="assault-01" argument="ARG1" />
        <mention id="litbank_768.58" variable="i" concept="i" />
        <mention id="litbank_768.61" variable="i" concept="i" />
        <implicitrole id="litbank_768.61" parentvariable="a" parentconcept="ask-01" argument="ARG2" />
        <mention id="litbank_768.63" variable="i" concept="i" />
        <implicitrole id="litbank_768.64" parentvariable="s" parentconcept="say-01" argument="ARG0" />
        <mention id="litbank_768.66" variable="i" concept="i" />
        <mention id="litbank_768.68" variable="y" concept="you" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="litbank_768.2" variable="p" concept="person" />
        <mention id="litbank_768.5" variable="p3" concept="person" />
        <mention id="litbank_768.6" variable="f" concept="fellow" />
        <mention id="litbank_768.7" variable="h" concept="he" />
        <mention id="litbank_768.7" variable="h3" concept="he" />
        <mention id="litbank_768.8" variable="p" concept="person" />
        <implicitrole id="litbank_768.10" parentvariable="a" parentconcept="answer-01" argument="ARG0" />
        <mention id="litbank_768.11" variable="s2" concept="sir" />
        <implicitrole id="litbank_768.11" parentvariable="h" parentconcept="have-rel-role-91" argument="ARG1" />
        <mention id="litbank_768.12" variable="y" concept="you" />
        <mention id="litbank_768.12" variable="h5" concept="he" />
        <implicitrole id="litbank_768.12" parentvariable="c" parentconcept="call-02" argument="ARG1" />
        <implicitrole id="litbank_768.12" parentvariable="t" parentconcept="think-01" argument="ARG0" />
        <mention id="litbank_768.13" variable="i" concept="i" />
        <mention id="litbank_768.14" variable="h" concept="he" />
        <mention id="litbank_768.14" variable="m4" concept="man" />
        <implicitrole id="litbank_768.14" parentvariable="u" parentconcept="utter-01" argument="ARG0" />
        <implicitrole id="litbank_768.14" parentvariable="i3" parentconcept="invite-01" argument="ARG0" />
        <mention id="litbank_768.15" variable="h" concept="he" />
        <implicitrole id="litbank_768.16" parentvariable="o" parentconcept="order-01" argument="ARG0" />
        <mention id="litbank_768.21" variable="p" concept="person" />
        <mention id="litbank_768.26" variable="p2" concept="person" />
        <mention id="litbank_768.36" variable="p" concept="person" />
        <mention id="litbank_768.37" variable="h" concept="he" />
        <mention id="litbank_768.38" variable="h" concept="he" />
        <mention id="litbank_768.39" variable="h" concept="he" />
        <mention id="litbank_768.40" variable="h2" concept="he" />
        <mention id="litbank_768.41" variable="p2" concept="person" />
        <mention id="litbank_768.48" variable="p2" concept="person" />
        <mention id="litbank_768.48" variable="p" concept="person" />
        <mention id="litbank_768.50" variable="p" concept="person" />
        <mention id="litbank_768.52" variable="h" concept="he" />
        <mention id="litbank_768.53" variable="p2" concept="person" />
        <implicitrole id="litbank_768.53" parentvariable="l" parentconcept="leave-12" argument="ARG0" />
        <mention id="litbank_768.58" variable="p" concept="person" />
        <mention id="litbank_768.59" variable="p3" concept="person" />
        <mention id="litbank_768.61" variable="h" concept="he" />
        <mention id="litbank_768.64" variable="y" concept="you" />
        <mention id="litbank_768.64" variable="s5" concept="sir" />
        <mention id="litbank_768.65" variable="y" concept="you" />
        <mention id="litbank_768.66" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="litbank_768.3" variable="t" concept="this" />
        <mention id="litbank_768.3" variable="c" concept="country" />
        <mention id="litbank_768.5" variable="h" concept="heaven" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="litbank_768.5" variable="p2" concept="pair" />
        <mention id="litbank_768.5" variable="a2" concept="and" />
        <mention id="litbank_768.15" variable="w2" concept="we" />
        <mention id="litbank_768.27" variable="w" concept="we" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="litbank_768.12" variable="l" concept="location" />
        <mention id="litbank_768.12" variable="l2" concept="location" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="litbank_768.13" variable="w" concept="walk-01" />
        <mention id="litbank_768.14" variable="w" concept="walk-01" />
        <mention id="litbank_768.14" variable="w2" concept="word" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="litbank_768.14" variable="g2" concept="gate" />
        <mention id="litbank_768.15" variable="b3" concept="barrier" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="litbank_768.15" variable="h4" concept="horse" />
        <mention id="litbank_768.15" variable="h3" concept="horse" />
        <mention id="litbank_768.20" variable="h3" concept="horse" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="litbank_768.15" variable="p3" concept="person" />
        <implicitrole id="litbank_768.16" parentvariable="o" parentconcept="order-01" argument="ARG1" />
        <mention id="litbank_768.18" variable="p" concept="person" />
        <mention id="litbank_768.20" variable="h" concept="he" />
        <implicitrole id="litbank_768.20" parentvariable="n" parentconcept="need-01" argument="ARG0" />
        <implicitrole id="litbank_768.20" parentvariable="e" parentconcept="ejaculate-01" argument="ARG0" />
        <mention id="litbank_768.52" variable="p" concept="person" />
        <mention id="litbank_768.53" variable="p" concept="person" />
        <mention id="litbank_768.58" variable="p2" concept="person" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="litbank_768.15" variable="c2" concept="call-07" />
        <mention id="litbank_768.16" variable="o" concept="order-01" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="litbank_768.16" variable="d" concept="domestic" />
        <mention id="litbank_768.57" variable="h" concept="household" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="litbank_768.21" variable="d" concept="dwelling" />
        <mention id="litbank_768.22" variable="i" concept="it" />
        <mention id="litbank_768.23" variable="t2" concept="there" />
        <mention id="litbank_768.23" variable="h" concept="house" />
        <mention id="litbank_768.24" variable="i" concept="it" />
        <mention id="litbank_768.26" variable="p" concept="place" />
        <implicitrole id="litbank_768.26" parentvariable="o" parentconcept="own-01" argument="ARG1" />
        <implicitrole id="litbank_768.26" parentvariable="e" parentconcept="enter-01" argument="ARG1" />
        <mention id="litbank_768.28" variable="c2" concept="city" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="litbank_768.25" variable="d" concept="door" />
        <mention id="litbank_768.26" variable="d2" concept="door" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="litbank_768.25" variable="f" concept="front" />
        <mention id="litbank_768.26" variable="p4" concept="penetralium" />
      </identchain>
      <identchain relationid="rel-14">
        <mention id="litbank_768.27" variable="r" concept="room" />
        <mention id="litbank_768.28" variable="i2" concept="it" />
        <mention id="litbank_768.34" variable="a4" concept="apartment" />
        <mention id="litbank_768.36" variable="a2" concept="abode" />
        <mention id="litbank_768.59" variable="s4" concept="scene" />
      </identchain>
      <identchain relationid="rel-15">
        <mention id="litbank_768.28" variable="k2" concept="kitchen" />
        <mention id="litbank_768.59" variable="k" concept="kitchen" />
      </identchain>
      <identchain relationid="rel-16">
        <mention id="litbank_768.29" variable="d" concept="dresser" />
        <mention id="litbank_768.33" variable="d" concept="dresser" />
      </identchain>
      <identchain relationid="rel-17">
        <mention id="litbank_768.29" variable="r2" concept="roof" />
        <mention id="litbank_768.30" variable="l" concept="latter" />
        <mention id="litbank_768.30" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-18">
        <mention id="litbank_768.33" variable="p" concept="pointer" />
        <mention id="litbank_768.48" variable="p3" concept="person" />
        <mention id="litbank_768.50" variable="d" concept="dog" />
        <implicitrole id="litbank_768.50" parentvariable="d2" parentconcept="demonstrate-01" argument="ARG0" />
        <mention id="litbank_768.51" variable="s" concept="she" />
        <mention id="litbank_768.53" variable="b" concept="bitch" />
        <implicitrole id="litbank_768.53" parentvariable="s2" parentconcept="share-01" argument="ARG2" />
        <mention id="litbank_768.54" variable="m" concept="madam" />
        <mention id="litbank_768.55" variable="s" concept="she" />
      </identchain>
      <identchain relationid="rel-19">
        <mention id="litbank_768.33" variable="p2" concept="puppy" />
        <implicitrole id="litbank_768.48" parentvariable="h4" parentconcept="have-rel-role-91" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-20">
        <mention id="litbank_768.34" variable="p" concept="person" />
        <mention id="litbank_768.35" variable="i" concept="individual" />
      </identchain>
      <identchain relationid="rel-21">
        <mention id="litbank_768.42" variable="h4" concept="home" />
        <implicitrole id="litbank_768.42" parentvariable="w" parentconcept="worth-02" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-22">
        <mention id="litbank_768.43" variable="c2" concept="creature" />
        <implicitrole id="litbank_768.43" parentvariable="n" parentconcept="notice-01" argument="ARG0" />
        <mention id="litbank_768.44" variable="p" concept="person" />
        <implicitrole id="litbank_768.44" parentvariable="r" parentconcept="return-02" argument="ARG0" />
        <mention id="litbank_768.46" variable="i4" concept="innocent" />
      </identchain>
      <identchain relationid="rel-23">
        <mention id="litbank_768.46" variable="s2" concept="shrink-01" />
        <mention id="litbank_768.46" variable="i2" concept="it" />
        <mention id="litbank_768.47" variable="t" concept="turn" />
      </identchain>
      <identchain relationid="rel-24">
        <mention id="litbank_768.47" variable="r" concept="reputation" />
        <implicitrole id="litbank_768.47" parentvariable="d3" parentconcept="deserve-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-25">
        <mention id="litbank_768.48" variable="c" concept="caress-01" />
        <mention id="litbank_768.49" variable="c" concept="caress-01" />
      </identchain>
      <identchain relationid="rel-26">
        <mention id="litbank_768.48" variable="h2" concept="hearthstone" />
        <mention id="litbank_768.58" variable="h3" concept="hearth" />
      </identchain>
      <identchain relationid="rel-27">
        <mention id="litbank_768.53" variable="c3" concept="cellar" />
        <mention id="litbank_768.58" variable="c2" concept="cellar" />
      </identchain>
      <identchain relationid="rel-28">
        <mention id="litbank_768.53" variable="a2" concept="and" />
        <mention id="litbank_768.54" variable="t" concept="they" />
        <mention id="litbank_768.54" variable="t2" concept="trio" />
        <implicitrole id="litbank_768.54" parentvariable="u" parentconcept="understand-01" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-29">
        <mention id="litbank_768.55" variable="t" concept="table" />
        <mention id="litbank_768.66" variable="t3" concept="table" />
      </identchain>
      <identchain relationid="rel-30">
        <mention id="litbank_768.55" variable="a" concept="and" />
        <mention id="litbank_768.56" variable="p" concept="proceed-01" />
      </identchain>
      <identchain relationid="rel-31">
        <mention id="litbank_768.56" variable="h" concept="hive" />
        <mention id="litbank_768.64" variable="a" concept="animal" />
        <mention id="litbank_768.66" variable="t" concept="they" />
        <mention id="litbank_768.67" variable="d" concept="dog" />
      </identchain>
      <identchain relationid="rel-32">
        <mention id="litbank_768.58" variable="t3" concept="tempest" />
        <mention id="litbank_768.59" variable="s2" concept="storm" />
      </identchain>
      <identchain relationid="rel-33">
        <mention id="litbank_768.59" variable="p" concept="person" />
        <mention id="litbank_768.59" variable="d2" concept="dame" />
        <implicitrole id="litbank_768.59" parentvariable="u2" parentconcept="use-01" argument="ARG0" />
        <implicitrole id="litbank_768.59" parentvariable="r2" parentconcept="remain-01" argument="ARG1" />
        <implicitrole id="litbank_768.59" parentvariable="h4" parentconcept="have-rel-role-91" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-34">
        <mention id="litbank_768.59" variable="p2" concept="pan" />
        <mention id="litbank_768.59" variable="w2" concept="weapon" />
      </identchain>
      <identchain relationid="rel-35">
        <mention id="litbank_768.60" variable="m" concept="matter" />
        <implicitrole id="litbank_768.61" parentvariable="a" parentconcept="ask-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-36">
        <mention id="litbank_768.60" variable="d" concept="devil" />
        <mention id="litbank_768.62" variable="d" concept="devil" />
      </identchain>
      <identchain relationid="rel-37">
        <mention id="litbank_768.62" variable="a" concept="amr-unknown" />
        <implicitrole id="litbank_768.63" parentvariable="m" parentconcept="mutter-01" argument="ARG1" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
