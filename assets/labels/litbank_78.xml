<document>
  <sentences docid="litbank_78">
    <amr id="litbank_78.1" order="1" />
    <amr id="litbank_78.2" order="2" />
    <amr id="litbank_78.3" order="3" />
    <amr id="litbank_78.4" order="4" />
    <amr id="litbank_78.5" order="5" />
    <amr id="litbank_78.6" order="6" />
    <amr id="litbank_78.7" order="7" />
    <amr id="litbank_78.8" order="8" />
    <amr id="litbank_78.9" order="9" />
    <amr id="litbank_78.10" order="10" />
    <amr id="litbank_78.11" order="11" />
    <amr id="litbank_78.12" order="12" />
    <amr id="litbank_78.13" order="13" />
    <amr id="litbank_78.14" order="14" />
    <amr id="litbank_78.15" order="15" />
    <amr id="litbank_78.16" order="16" />
    <amr id="litbank_78.17" order="17" />
    <amr id="litbank_78.18" order="18" />
    <amr id="litbank_78.19" order="19" />
    <amr id="litbank_78.20" order="20" />
    <amr id="litbank_78.21" order="21" />
    <amr id="litbank_78.22" order="22" />
    <amr id="litbank_78.23" order="23" />
    <amr id="litbank_78.24" order="24" />
    <amr id="litbank_78.25" order="25" />
    <amr id="litbank_78.26" order="26" />
    <amr id="litbank_78.27" order="27" />
    <amr id="litbank_78.28" order="28" />
    <amr id="litbank_78.29" order="29" />
    <amr id="litbank_78.30" order="30" />
    <amr id="litbank_78.31" order="31" />
    <amr id="litbank_78.32" order="32" />
    <amr id="litbank_78.33" order="33" />
    <amr id="litbank_78.34" order="34" />
    <amr id="litbank_78.35" order="35" />
    <amr id="litbank_78.36" order="36" />
    <amr id="litbank_78.37" order="37" />
    <amr id="litbank_78.38" order="38" />
    <amr id="litbank_78.39" order="39" />
    <amr id="litbank_78.40" order="40" />
    <amr id="litbank_78.41" order="41" />
    <amr id="litbank_78.42" order="42" />
    <amr id="litbank_78.43" order="43" />
    <amr id="litbank_78.44" order="44" />
    <amr id="litbank_78.45" order="45" />
    <amr id="litbank_78.46" order="46" />
    <amr id="litbank_78.47" order="47" />
    <amr id="litbank_78.48" order="48" />
    <amr id="litbank_78.49" order="49" />
    <amr id="litbank_78.50" order="50" />
    <amr id="litbank_78.51" order="51" />
    <amr id="litbank_78.52" order="52" />
    <amr id="litbank_78.53" order="53" />
    <amr id="litbank_78.54" order="54" />
    <amr id="litbank_78.55" order="55" />
    <amr id="litbank_78.56" order="56" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="litbank_78.1" variable="s" concept="sea" />
        <mention id="litbank_78.24" variable="s" concept="sea" />
        <mention id="litbank_78.29" variable="s3" concept="sea" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="litbank_78.1" variable="i" concept="i" />
        <mention id="litbank_78.1" variable="i2" concept="i" />
        <mention id="litbank_78.2" variable="i" concept="i" />
        <mention id="litbank_78.3" variable="i" concept="i" />
        <implicitrole id="litbank_78.3" parentvariable="t2" parentconcept="tell-01" argument="ARG2" />
        <mention id="litbank_78.4" variable="i" concept="i" />
        <mention id="litbank_78.5" variable="i" concept="i" />
        <mention id="litbank_78.6" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="litbank_78.1" variable="o" concept="one" />
        <mention id="litbank_78.2" variable="p2" concept="person" />
        <mention id="litbank_78.3" variable="h" concept="host" />
        <mention id="litbank_78.5" variable="h" concept="host" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="litbank_78.1" variable="s2" concept="story" />
        <mention id="litbank_78.2" variable="i3" concept="it" />
        <mention id="litbank_78.2" variable="t" concept="tale" />
        <mention id="litbank_78.3" variable="n2" concept="narrative" />
        <mention id="litbank_78.4" variable="s2" concept="story" />
        <implicitrole id="litbank_78.4" parentvariable="t3" parentconcept="tell-01" argument="ARG1" />
        <mention id="litbank_78.5" variable="n2" concept="narrative" />
        <mention id="litbank_78.5" variable="s" concept="story" />
        <mention id="litbank_78.6" variable="i2" concept="it" />
        <mention id="litbank_78.11" variable="s" concept="story" />
        <mention id="litbank_78.34" variable="n" concept="narrative" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="litbank_78.2" variable="v" concept="vintage" />
        <mention id="litbank_78.3" variable="v" concept="vintage" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="litbank_78.3" variable="g" concept="government-organization" />
        <mention id="litbank_78.5" variable="g" concept="government-organization" />
        <mention id="litbank_78.7" variable="g" concept="government-organization" />
        <mention id="litbank_78.10" variable="g" concept="government-organization" />
        <implicitrole id="litbank_78.11" parentvariable="s2" parentconcept="send-01" argument="ARG0" />
        <mention id="litbank_78.14" variable="g" concept="government-organization" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="litbank_78.3" variable="r" concept="record" />
        <mention id="litbank_78.5" variable="r" concept="record" />
        <mention id="litbank_78.7" variable="r2" concept="record" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="litbank_78.3" variable="m2" concept="manuscript" />
        <mention id="litbank_78.5" variable="d2" concept="diary" />
        <mention id="litbank_78.7" variable="d2" concept="diary" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="litbank_78.4" variable="y" concept="you" />
        <mention id="litbank_78.5" variable="y2" concept="you" />
        <mention id="litbank_78.6" variable="y" concept="you" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="litbank_78.5" variable="m2" concept="man" />
        <mention id="litbank_78.7" variable="m2" concept="man" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="litbank_78.7" variable="n" concept="nobleman" />
        <mention id="litbank_78.7" variable="p" concept="person" />
        <mention id="litbank_78.10" variable="p" concept="person" />
        <implicitrole id="litbank_78.10" parentvariable="i2" parentconcept="investigate-01" argument="ARG0" />
        <mention id="litbank_78.11" variable="h" concept="he" />
        <mention id="litbank_78.12" variable="p" concept="person" />
        <mention id="litbank_78.13" variable="h" concept="he" />
        <mention id="litbank_78.14" variable="h" concept="he" />
        <implicitrole id="litbank_78.14" parentvariable="t" parentconcept="transfer-01" argument="ARG1" />
        <mention id="litbank_78.15" variable="h" concept="he" />
        <mention id="litbank_78.16" variable="h" concept="he" />
        <mention id="litbank_78.17" variable="h" concept="he" />
        <mention id="litbank_78.18" variable="h" concept="he" />
        <mention id="litbank_78.20" variable="p" concept="person" />
        <mention id="litbank_78.20" variable="p2" concept="person" />
        <mention id="litbank_78.22" variable="p" concept="person" />
        <mention id="litbank_78.22" variable="c" concept="city" />
        <mention id="litbank_78.29" variable="p" concept="person" />
        <mention id="litbank_78.31" variable="p2" concept="person" />
        <mention id="litbank_78.35" variable="p2" concept="person" />
        <mention id="litbank_78.42" variable="p3" concept="person" />
        <mention id="litbank_78.42" variable="p4" concept="person" />
        <mention id="litbank_78.43" variable="p2" concept="person" />
        <mention id="litbank_78.43" variable="f" concept="former" />
        <implicitrole id="litbank_78.43" parentvariable="m" parentconcept="make-02" argument="ARG0" />
        <implicitrole id="litbank_78.43" parentvariable="d" parentconcept="disgust-01" argument="ARG1" />
        <implicitrole id="litbank_78.43" parentvariable="c2" parentconcept="countenance-01" argument="ARG0" />
        <mention id="litbank_78.47" variable="p2" concept="person" />
        <implicitrole id="litbank_78.47" parentvariable="t3" parentconcept="thank-01" argument="ARG1" />
        <mention id="litbank_78.52" variable="n" concept="noble" />
        <mention id="litbank_78.56" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="litbank_78.7" variable="c6" concept="country-region" />
        <mention id="litbank_78.8" variable="s" concept="state" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="litbank_78.7" variable="p3" concept="power" />
        <mention id="litbank_78.7" variable="i3" concept="it" />
        <mention id="litbank_78.10" variable="p4" concept="power" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="litbank_78.7" variable="w" concept="we" />
        <mention id="litbank_78.7" variable="w2" concept="we" />
        <mention id="litbank_78.14" variable="w" concept="we" />
        <mention id="litbank_78.20" variable="w" concept="we" />
      </identchain>
      <identchain relationid="rel-14">
        <mention id="litbank_78.7" variable="a2" concept="army" />
        <implicitrole id="litbank_78.7" parentvariable="u" parentconcept="use-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-15">
        <mention id="litbank_78.7" variable="i" concept="investigate-01" />
        <mention id="litbank_78.10" variable="i2" concept="investigate-01" />
      </identchain>
      <identchain relationid="rel-16">
        <mention id="litbank_78.8" variable="n" concept="native" />
        <mention id="litbank_78.9" variable="b" concept="black-05" />
      </identchain>
      <identchain relationid="rel-17">
        <mention id="litbank_78.8" variable="m3" concept="man" />
        <implicitrole id="litbank_78.8" parentvariable="r" parentconcept="return-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-18">
        <mention id="litbank_78.9" variable="c" concept="continent" />
        <mention id="litbank_78.16" variable="t4" concept="tropical" />
        <mention id="litbank_78.20" variable="c" concept="continent" />
      </identchain>
      <identchain relationid="rel-19">
        <mention id="litbank_78.9" variable="p3" concept="person" />
        <implicitrole id="litbank_78.9" parentvariable="t3" parentconcept="tell-01" argument="ARG0" />
        <mention id="litbank_78.10" variable="p3" concept="person" />
      </identchain>
      <identchain relationid="rel-20">
        <mention id="litbank_78.10" variable="c2" concept="country-region" />
        <mention id="litbank_78.11" variable="d" concept="destination" />
        <mention id="litbank_78.21" variable="d" concept="destination" />
      </identchain>
      <identchain relationid="rel-21">
        <mention id="litbank_78.10" variable="a2" concept="appoint-01" />
        <mention id="litbank_78.15" variable="a3" concept="appoint-01" />
        <mention id="litbank_78.16" variable="p" concept="prefer-01" />
        <mention id="litbank_78.17" variable="a" concept="appoint-01" />
        <implicitrole id="litbank_78.18" parentvariable="a2" parentconcept="accept-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-22">
        <mention id="litbank_78.13" variable="a5" concept="army" />
        <mention id="litbank_78.14" variable="a3" concept="army" />
      </identchain>
      <identchain relationid="rel-23">
        <mention id="litbank_78.14" variable="p2" concept="person" />
        <mention id="litbank_78.45" variable="q" concept="queen" />
      </identchain>
      <identchain relationid="rel-24">
        <mention id="litbank_78.15" variable="a2" concept="appall-01" />
        <mention id="litbank_78.16" variable="a5" concept="appall-01" />
      </identchain>
      <identchain relationid="rel-25">
        <mention id="litbank_78.16" variable="p4" concept="person" />
        <mention id="litbank_78.16" variable="p5" concept="person" />
        <mention id="litbank_78.16" variable="g2" concept="girl" />
        <mention id="litbank_78.17" variable="s" concept="she" />
        <mention id="litbank_78.18" variable="s" concept="she" />
        <implicitrole id="litbank_78.18" parentvariable="t" parentconcept="take-01" argument="ARG1" />
        <mention id="litbank_78.20" variable="p3" concept="person" />
        <mention id="litbank_78.22" variable="p2" concept="person" />
        <mention id="litbank_78.29" variable="p2" concept="person" />
        <mention id="litbank_78.31" variable="p3" concept="person" />
        <mention id="litbank_78.35" variable="p3" concept="person" />
        <mention id="litbank_78.43" variable="p5" concept="person" />
        <mention id="litbank_78.52" variable="l2" concept="lady" />
      </identchain>
      <identchain relationid="rel-26">
        <mention id="litbank_78.17" variable="r" concept="refuse-01" />
        <implicitrole id="litbank_78.18" parentvariable="i" parentconcept="instead-of-91" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-27">
        <mention id="litbank_78.20" variable="a" concept="and" />
        <mention id="litbank_78.21" variable="t" concept="they" />
        <mention id="litbank_78.22" variable="a2" concept="and" />
        <mention id="litbank_78.23" variable="t2" concept="they" />
        <implicitrole id="litbank_78.23" parentvariable="s5" parentconcept="search-01" argument="ARG2" />
        <mention id="litbank_78.29" variable="a" concept="and" />
        <mention id="litbank_78.31" variable="a2" concept="and" />
        <mention id="litbank_78.35" variable="a2" concept="and" />
        <mention id="litbank_78.43" variable="a2" concept="and" />
        <mention id="litbank_78.50" variable="t" concept="they" />
        <mention id="litbank_78.51" variable="t2" concept="they" />
        <mention id="litbank_78.52" variable="f2" concept="family" />
        <mention id="litbank_78.53" variable="t2" concept="they" />
        <mention id="litbank_78.55" variable="f" concept="family" />
        <mention id="litbank_78.55" variable="b2" concept="both" />
      </identchain>
      <identchain relationid="rel-28">
        <mention id="litbank_78.21" variable="c" concept="city" />
        <mention id="litbank_78.22" variable="h2" concept="here" />
        <mention id="litbank_78.23" variable="c4" concept="city" />
        <mention id="litbank_78.29" variable="c2" concept="city" />
      </identchain>
      <identchain relationid="rel-29">
        <mention id="litbank_78.21" variable="s" concept="ship" />
        <mention id="litbank_78.23" variable="v2" concept="vessel" />
        <mention id="litbank_78.23" variable="s2" concept="ship" />
        <mention id="litbank_78.24" variable="s2" concept="ship" />
        <mention id="litbank_78.25" variable="s" concept="ship" />
        <mention id="litbank_78.26" variable="s" concept="she" />
        <implicitrole id="litbank_78.27" parentvariable="h" parentconcept="have-org-role-91" argument="ARG1" />
        <mention id="litbank_78.29" variable="s4" concept="ship" />
        <mention id="litbank_78.31" variable="s2" concept="ship" />
        <mention id="litbank_78.53" variable="s" concept="ship" />
        <mention id="litbank_78.54" variable="c" concept="craft" />
        <mention id="litbank_78.55" variable="v" concept="vessel" />
      </identchain>
      <identchain relationid="rel-30">
        <mention id="litbank_78.23" variable="w2" concept="world-region" />
        <mention id="litbank_78.24" variable="s4" concept="south" />
      </identchain>
      <identchain relationid="rel-31">
        <mention id="litbank_78.23" variable="s" concept="scour-01" />
        <mention id="litbank_78.23" variable="s5" concept="search-01" />
      </identchain>
      <identchain relationid="rel-32">
        <mention id="litbank_78.26" variable="c" concept="crew" />
        <mention id="litbank_78.27" variable="m" concept="man" />
        <mention id="litbank_78.28" variable="t" concept="they" />
        <mention id="litbank_78.28" variable="p2" concept="person" />
        <mention id="litbank_78.43" variable="c3" concept="crew" />
        <mention id="litbank_78.47" variable="p" concept="person" />
        <mention id="litbank_78.52" variable="c3" concept="crew" />
        <mention id="litbank_78.56" variable="c3" concept="crew" />
        <mention id="litbank_78.56" variable="f" concept="fellow" />
        <mention id="litbank_78.56" variable="s3" concept="sailor" />
      </identchain>
      <identchain relationid="rel-33">
        <mention id="litbank_78.27" variable="p" concept="person" />
        <mention id="litbank_78.28" variable="h" concept="he" />
        <mention id="litbank_78.31" variable="p" concept="person" />
        <mention id="litbank_78.33" variable="p2" concept="person" />
        <mention id="litbank_78.35" variable="o" concept="officer" />
        <mention id="litbank_78.37" variable="p" concept="person" />
        <implicitrole id="litbank_78.38" parentvariable="a3" parentconcept="act-02" argument="ARG0" />
        <mention id="litbank_78.40" variable="c4" concept="captain" />
        <mention id="litbank_78.41" variable="o" concept="officer" />
        <mention id="litbank_78.42" variable="h" concept="he" />
        <mention id="litbank_78.42" variable="h2" concept="he" />
        <mention id="litbank_78.42" variable="p5" concept="person" />
        <implicitrole id="litbank_78.42" parentvariable="f" parentconcept="fire-01" argument="ARG0" />
        <mention id="litbank_78.43" variable="p3" concept="person" />
        <implicitrole id="litbank_78.43" parentvariable="d2" parentconcept="display-01" argument="ARG0" />
        <mention id="litbank_78.44" variable="p2" concept="person" />
        <mention id="litbank_78.45" variable="h" concept="he" />
        <mention id="litbank_78.50" variable="p" concept="person" />
        <mention id="litbank_78.51" variable="h" concept="he" />
        <mention id="litbank_78.51" variable="p" concept="person" />
        <implicitrole id="litbank_78.56" parentvariable="w" parentconcept="wound-01" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-34">
        <mention id="litbank_78.28" variable="r" concept="revolver" />
        <mention id="litbank_78.42" variable="r" concept="revolver" />
        <mention id="litbank_78.42" variable="w3" concept="weapon" />
        <implicitrole id="litbank_78.42" parentvariable="f" parentconcept="fire-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-35">
        <mention id="litbank_78.29" variable="d" concept="deck" />
        <mention id="litbank_78.31" variable="d" concept="deck" />
        <mention id="litbank_78.35" variable="d" concept="deck" />
        <mention id="litbank_78.37" variable="d" concept="deck" />
        <mention id="litbank_78.56" variable="d" concept="deck" />
      </identchain>
      <identchain relationid="rel-36">
        <mention id="litbank_78.29" variable="d2" concept="day" />
        <mention id="litbank_78.30" variable="d3" concept="day" />
      </identchain>
      <identchain relationid="rel-37">
        <mention id="litbank_78.31" variable="s" concept="sailor" />
        <mention id="litbank_78.32" variable="m" concept="man" />
        <mention id="litbank_78.32" variable="s" concept="sailor" />
        <mention id="litbank_78.33" variable="t" concept="they" />
        <mention id="litbank_78.46" variable="s" concept="sailor" />
      </identchain>
      <identchain relationid="rel-38">
        <mention id="litbank_78.31" variable="m" concept="mate" />
        <mention id="litbank_78.56" variable="m" concept="mate" />
      </identchain>
      <identchain relationid="rel-39">
        <mention id="litbank_78.33" variable="p" concept="person" />
        <mention id="litbank_78.34" variable="h" concept="he" />
        <mention id="litbank_78.35" variable="s" concept="sailor" />
        <mention id="litbank_78.37" variable="s3" concept="sailor" />
        <mention id="litbank_78.38" variable="m" concept="man" />
        <mention id="litbank_78.40" variable="p" concept="person" />
        <mention id="litbank_78.46" variable="m" concept="man" />
      </identchain>
      <identchain relationid="rel-40">
        <mention id="litbank_78.35" variable="p" concept="pail" />
        <implicitrole id="litbank_78.35" parentvariable="o2" parentconcept="overturn-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-41">
        <mention id="litbank_78.37" variable="f3" concept="fell-01" />
        <mention id="litbank_78.38" variable="a3" concept="act-02" />
      </identchain>
      <identchain relationid="rel-42">
        <mention id="litbank_78.39" variable="s" concept="seaman" />
        <mention id="litbank_78.40" variable="h" concept="he" />
        <mention id="litbank_78.42" variable="m2" concept="mountain" />
        <mention id="litbank_78.42" variable="s" concept="sailor" />
        <mention id="litbank_78.46" variable="p2" concept="person" />
        <mention id="litbank_78.47" variable="f" concept="fellow" />
        <mention id="litbank_78.48" variable="f" concept="fellow" />
        <mention id="litbank_78.49" variable="h" concept="he" />
        <mention id="litbank_78.56" variable="p2" concept="person" />
      </identchain>
      <identchain relationid="rel-43">
        <mention id="litbank_78.40" variable="s" concept="spring-01" />
        <mention id="litbank_78.41" variable="t" concept="this" />
      </identchain>
      <identchain relationid="rel-44">
        <mention id="litbank_78.42" variable="l2" concept="leg" />
        <mention id="litbank_78.47" variable="l" concept="leg" />
      </identchain>
      <identchain relationid="rel-45">
        <mention id="litbank_78.46" variable="w" concept="wound-01" />
        <mention id="litbank_78.56" variable="w" concept="wound-01" />
      </identchain>
      <identchain relationid="rel-46">
        <mention id="litbank_78.47" variable="w" concept="word" />
        <mention id="litbank_78.48" variable="w" concept="word" />
        <mention id="litbank_78.49" variable="s" concept="speak-01" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
