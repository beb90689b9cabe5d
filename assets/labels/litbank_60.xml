<document>
  <sentences docid="litbank_60">
    <amr id="litbank_60.1" order="1" />
    <amr id="litbank_60.2" order="2" />
    <amr id="litbank_60.3" order="3" />
    <amr id="litbank_60.4" order="4" />
    <amr id="litbank_60.5" order="5" />
    <amr id="litbank_60.6" order="6" />
    <amr id="litbank_60.7" order="7" />
    <amr id="litbank_60.8" order="8" />
    <amr id="litbank_60.9" order="9" />
    <amr id="litbank_60.10" order="10" />
    <amr id="litbank_60.11" order="11" />
    <amr id="litbank_60.12" order="12" />
    <amr id="litbank_60.13" order="13" />
    <amr id="litbank_60.14" order="14" />
    <amr id="litbank_60.15" order="15" />
    <amr id="litbank_60.16" order="16" />
    <amr id="litbank_60.17" order="17" />
    <amr id="litbank_60.18" order="18" />
    <amr id="litbank_60.19" order="19" />
    <amr id="litbank_60.20" order="20" />
    <amr id="litbank_60.21" order="21" />
    <amr id="litbank_60.22" order="22" />
    <amr id="litbank_60.23" order="23" />
    <amr id="litbank_60.24" order="24" />
    <amr id="litbank_60.25" order="25" />
    <amr id="litbank_60.26" order="26" />
    <amr id="litbank_60.27" order="27" />
    <amr id="litbank_60.28" order="28" />
    <amr id="litbank_60.29" order="29" />
    <amr id="litbank_60.30" order="30" />
    <amr id="litbank_60.31" order="31" />
    <amr id="litbank_60.32" order="32" />
    <amr id="litbank_60.33" order="33" />
    <amr id="litbank_60.34" order="34" />
    <amr id="litbank_60.35" order="35" />
    <amr id="litbank_60.36" order="36" />
    <amr id="litbank_60.37" order="37" />
    <amr id="litbank_60.38" order="38" />
    <amr id="litbank_60.39" order="39" />
    <amr id="litbank_60.40" order="40" />
    <amr id="litbank_60.41" order="41" />
    <amr id="litbank_60.42" order="42" />
    <amr id="litbank_60.43" order="43" />
    <amr id="litbank_60.44" order="44" />
    <amr id="litbank_60.45" order="45" />
    <amr id="litbank_60.46" order="46" />
    <amr id="litbank_60.47" order="47" />
    <amr id="litbank_60.48" order="48" />
    <amr id="litbank_60.49" order="49" />
    <amr id="litbank_60.50" order="50" />
    <amr id="litbank_60.51" order="51" />
    <amr id="litbank_60.52" order="52" />
    <amr id="litbank_60.53" order="53" />
    <amr id="litbank_60.54" order="54" />
    <amr id="litbank_60.55" order="55" />
    <amr id="litbank_60.56" order="56" />
    <amr id="litbank_60.57" order="57" />
    <amr id="litbank_60.58" order="58" />
    <amr id="litbank_60.59" order="59" />
    <amr id="litbank_60.60" order="60" />
    <amr id="litbank_60.61" order="61" />
    <amr id="litbank_60.62" order="62" />
    <amr id="litbank_60.63" order="63" />
    <amr id="litbank_60.64" order="64" />
    <amr id="litbank_60.65" order="65" />
    <amr id="litbank_60.66" order="66" />
    <amr id="litbank_60.67" order="67" />
    <amr id="litbank_60.68" order="68" />
    <amr id="litbank_60.69" order="69" />
    <amr id="litbank_60.70" order="70" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="litbank_60.1" variable="c2" concept="city" />
        <mention id="litbank_60.21" variable="c2" concept="city" />
        <mention id="litbank_60.28" variable="c2" concept="city" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="litbank_60.1" variable="c3" concept="crowd" />
        <mention id="litbank_60.5" variable="c2" concept="crowd" />
        <mention id="litbank_60.24" variable="c" concept="crowd" />
        <mention id="litbank_60.25" variable="c" concept="crowd" />
        <implicitrole id="litbank_60.25" parentvariable="l" parentconcept="lust-01" argument="ARG0" />
        <mention id="litbank_60.48" variable="c2" concept="crowd" />
        <mention id="litbank_60.55" variable="g2" concept="group" />
        <implicitrole id="litbank_60.67" parentvariable="h" parentconcept="howl-01" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="litbank_60.2" variable="t" concept="tyrant" />
        <mention id="litbank_60.30" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="litbank_60.2" variable="c" concept="city-district" />
        <mention id="litbank_60.16" variable="f" concept="facility" />
        <mention id="litbank_60.20" variable="l" concept="location" />
        <mention id="litbank_60.21" variable="g" concept="gate" />
        <mention id="litbank_60.24" variable="g" concept="gate" />
        <mention id="litbank_60.26" variable="g" concept="gate" />
        <mention id="litbank_60.44" variable="l" concept="location" />
        <mention id="litbank_60.50" variable="g2" concept="gate" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="litbank_60.3" variable="g" concept="guillotine" />
        <mention id="litbank_60.8" variable="g" concept="guillotine" />
        <mention id="litbank_60.9" variable="i" concept="instrument" />
        <mention id="litbank_60.23" variable="p3" concept="person" />
        <mention id="litbank_60.25" variable="g2" concept="guillotine" />
        <mention id="litbank_60.28" variable="g" concept="guillotine" />
        <mention id="litbank_60.30" variable="g" concept="guillotine" />
        <mention id="litbank_60.34" variable="g" concept="guillotine" />
        <mention id="litbank_60.35" variable="p" concept="person" />
        <mention id="litbank_60.61" variable="g2" concept="guillotine" />
        <mention id="litbank_60.68" variable="g" concept="guillotine" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="litbank_60.3" variable="d" concept="day" />
        <mention id="litbank_60.4" variable="d2" concept="day" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="litbank_60.3" variable="w" concept="work-01" />
        <mention id="litbank_60.4" variable="c2" concept="carnage" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="litbank_60.3" variable="c" concept="country" />
        <mention id="litbank_60.7" variable="c" concept="country" />
        <mention id="litbank_60.8" variable="c2" concept="country" />
        <mention id="litbank_60.10" variable="c2" concept="country" />
        <mention id="litbank_60.14" variable="c" concept="country" />
        <mention id="litbank_60.15" variable="c3" concept="country" />
        <mention id="litbank_60.15" variable="c7" concept="country" />
        <mention id="litbank_60.32" variable="c" concept="country" />
        <implicitrole id="litbank_60.33" parentvariable="e" parentconcept="escape-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="litbank_60.4" variable="p" concept="person" />
        <mention id="litbank_60.7" variable="p" concept="person" />
        <mention id="litbank_60.8" variable="p2" concept="person" />
        <mention id="litbank_60.10" variable="p2" concept="person" />
        <mention id="litbank_60.11" variable="p2" concept="person" />
        <mention id="litbank_60.11" variable="p5" concept="person" />
        <mention id="litbank_60.20" variable="p3" concept="people" />
        <mention id="litbank_60.33" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="litbank_60.4" variable="b2" concept="barricade" />
        <mention id="litbank_60.5" variable="b" concept="barricade" />
        <mention id="litbank_60.13" variable="b2" concept="barricade" />
        <mention id="litbank_60.14" variable="b" concept="barrier" />
        <mention id="litbank_60.16" variable="b" concept="barricade" />
        <mention id="litbank_60.31" variable="b" concept="barricade" />
        <mention id="litbank_60.37" variable="b2" concept="barricade" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="litbank_60.4" variable="s" concept="sight" />
        <mention id="litbank_60.5" variable="s" concept="sight" />
        <mention id="litbank_60.6" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="litbank_60.6" variable="a" concept="aristo" />
        <mention id="litbank_60.7" variable="t2" concept="they" />
        <mention id="litbank_60.8" variable="t" concept="they" />
        <mention id="litbank_60.8" variable="p4" concept="person" />
        <mention id="litbank_60.11" variable="p3" concept="person" />
        <mention id="litbank_60.12" variable="t3" concept="they" />
        <mention id="litbank_60.14" variable="t2" concept="they" />
        <mention id="litbank_60.16" variable="t" concept="they" />
        <mention id="litbank_60.28" variable="a2" concept="aristo" />
        <mention id="litbank_60.28" variable="a5" concept="and" />
        <mention id="litbank_60.35" variable="v" concept="victim" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="litbank_60.7" variable="m2" concept="man" />
        <mention id="litbank_60.7" variable="o" concept="organization" />
        <mention id="litbank_60.8" variable="p" concept="person" />
        <mention id="litbank_60.11" variable="p" concept="person" />
        <mention id="litbank_60.11" variable="p4" concept="person" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="litbank_60.8" variable="p3" concept="person" />
        <mention id="litbank_60.10" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-14">
        <mention id="litbank_60.9" variable="c" concept="claim-01" />
        <mention id="litbank_60.10" variable="t" concept="this" />
      </identchain>
      <identchain relationid="rel-15">
        <mention id="litbank_60.12" variable="a" concept="and" />
        <mention id="litbank_60.12" variable="t5" concept="that" />
      </identchain>
      <identchain relationid="rel-16">
        <mention id="litbank_60.13" variable="g" concept="gate" />
        <mention id="litbank_60.37" variable="g" concept="gate" />
        <mention id="litbank_60.42" variable="g2" concept="gate" />
      </identchain>
      <identchain relationid="rel-17">
        <mention id="litbank_60.13" variable="o" concept="organization" />
        <mention id="litbank_60.29" variable="g" concept="government-organization" />
        <mention id="litbank_60.39" variable="g" concept="government-organization" />
        <mention id="litbank_60.41" variable="o" concept="organization" />
      </identchain>
      <identchain relationid="rel-18">
        <mention id="litbank_60.15" variable="c4" concept="country" />
        <mention id="litbank_60.21" variable="c4" concept="country" />
        <mention id="litbank_60.32" variable="c2" concept="country" />
        <mention id="litbank_60.40" variable="c4" concept="country" />
        <mention id="litbank_60.41" variable="c3" concept="country" />
      </identchain>
      <identchain relationid="rel-19">
        <mention id="litbank_60.16" variable="p" concept="person" />
        <mention id="litbank_60.18" variable="p" concept="person" />
        <mention id="litbank_60.20" variable="p" concept="person" />
        <mention id="litbank_60.21" variable="p" concept="person" />
        <mention id="litbank_60.21" variable="h" concept="he" />
        <implicitrole id="litbank_60.21" parentvariable="b2" parentconcept="bring-01" argument="ARG0" />
        <mention id="litbank_60.23" variable="p2" concept="person" />
        <mention id="litbank_60.24" variable="p" concept="person" />
        <mention id="litbank_60.26" variable="p" concept="person" />
        <mention id="litbank_60.29" variable="p" concept="person" />
        <mention id="litbank_60.30" variable="p3" concept="person" />
        <mention id="litbank_60.44" variable="p" concept="person" />
        <mention id="litbank_60.44" variable="p2" concept="person" />
        <mention id="litbank_60.44" variable="h" concept="he" />
        <mention id="litbank_60.45" variable="h" concept="he" />
        <mention id="litbank_60.46" variable="p" concept="person" />
        <mention id="litbank_60.46" variable="i2" concept="i" />
        <mention id="litbank_60.47" variable="c2" concept="citoyen" />
        <implicitrole id="litbank_60.47" parentvariable="h" parentconcept="have-org-role-91" argument="ARG1" />
        <mention id="litbank_60.48" variable="p" concept="person" />
        <mention id="litbank_60.50" variable="i" concept="i" />
        <mention id="litbank_60.55" variable="p" concept="product" />
        <mention id="litbank_60.56" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-20">
        <mention id="litbank_60.18" variable="p2" concept="person" />
        <implicitrole id="litbank_60.18" parentvariable="p4" parentconcept="play-01" argument="ARG3" />
        <mention id="litbank_60.21" variable="p2" concept="person" />
        <mention id="litbank_60.21" variable="w2" concept="wretch" />
        <implicitrole id="litbank_60.21" parentvariable="e" parentconcept="escape-01" argument="ARG0" />
        <implicitrole id="litbank_60.21" parentvariable="r2" parentconcept="reach-01" argument="ARG0" />
        <mention id="litbank_60.23" variable="f3" concept="fugitive" />
        <implicitrole id="litbank_60.23" parentvariable="t2" parentconcept="try-02" argument="ARG1" />
        <implicitrole id="litbank_60.23" parentvariable="e" parentconcept="embrace-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-21">
        <mention id="litbank_60.18" variable="d" concept="disguise-01" />
        <mention id="litbank_60.21" variable="d2" concept="disguise" />
      </identchain>
      <identchain relationid="rel-22">
        <mention id="litbank_60.21" variable="c3" concept="coast" />
        <mention id="litbank_60.41" variable="c2" concept="coast" />
      </identchain>
      <identchain relationid="rel-23">
        <mention id="litbank_60.21" variable="l" concept="let-01" />
        <mention id="litbank_60.23" variable="t4" concept="that" />
      </identchain>
      <identchain relationid="rel-24">
        <mention id="litbank_60.23" variable="t2" concept="try-02" />
        <mention id="litbank_60.23" variable="t3" concept="that" />
      </identchain>
      <identchain relationid="rel-25">
        <mention id="litbank_60.29" variable="p3" concept="person" />
        <mention id="litbank_60.39" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-26">
        <mention id="litbank_60.31" variable="p" concept="person" />
        <mention id="litbank_60.42" variable="s" concept="sergeant" />
      </identchain>
      <identchain relationid="rel-27">
        <mention id="litbank_60.32" variable="a" concept="aristo" />
        <implicitrole id="litbank_60.33" parentvariable="e" parentconcept="escape-01" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-28">
        <mention id="litbank_60.32" variable="e" concept="escape-01" />
        <mention id="litbank_60.33" variable="e" concept="escape-01" />
        <mention id="litbank_60.35" variable="e2" concept="escape-01" />
      </identchain>
      <identchain relationid="rel-29">
        <mention id="litbank_60.33" variable="r" concept="rumor-01" />
        <mention id="litbank_60.36" variable="r" concept="rumor-01" />
      </identchain>
      <identchain relationid="rel-30">
        <mention id="litbank_60.34" variable="p" concept="person" />
        <mention id="litbank_60.45" variable="p" concept="person" />
        <mention id="litbank_60.46" variable="p2" concept="person" />
        <mention id="litbank_60.48" variable="p2" concept="person" />
        <mention id="litbank_60.52" variable="p" concept="person" />
        <mention id="litbank_60.54" variable="p" concept="person" />
        <mention id="litbank_60.58" variable="p" concept="person" />
        <mention id="litbank_60.59" variable="p" concept="person" />
        <mention id="litbank_60.60" variable="y" concept="you" />
        <implicitrole id="litbank_60.60" parentvariable="s" parentconcept="shout-01" argument="ARG2" />
        <mention id="litbank_60.61" variable="s2" concept="sergeant" />
        <mention id="litbank_60.64" variable="p" concept="person" />
        <mention id="litbank_60.68" variable="p2" concept="person" />
        <mention id="litbank_60.70" variable="f" concept="fool" />
      </identchain>
      <identchain relationid="rel-31">
        <mention id="litbank_60.34" variable="f2" concept="facility" />
        <mention id="litbank_60.46" variable="l" concept="location" />
        <mention id="litbank_60.48" variable="g2" concept="gate" />
        <mention id="litbank_60.53" variable="g2" concept="gate" />
        <implicitrole id="litbank_60.56" parentvariable="c2" parentconcept="come-01" argument="ARG4" />
      </identchain>
      <identchain relationid="rel-32">
        <mention id="litbank_60.34" variable="a" concept="allow-01" />
        <mention id="litbank_60.47" variable="i" concept="it" />
        <mention id="litbank_60.68" variable="b" concept="blunder-01" />
      </identchain>
      <identchain relationid="rel-33">
        <mention id="litbank_60.35" variable="b" concept="band" />
        <mention id="litbank_60.36" variable="b" concept="band" />
        <implicitrole id="litbank_60.36" parentvariable="l" parentconcept="lead-02" argument="ARG1" />
        <mention id="litbank_60.38" variable="p" concept="person" />
        <mention id="litbank_60.40" variable="b" concept="band" />
        <mention id="litbank_60.42" variable="p2" concept="person" />
      </identchain>
      <identchain relationid="rel-34">
        <mention id="litbank_60.36" variable="m3" concept="man" />
        <mention id="litbank_60.37" variable="h" concept="he" />
        <mention id="litbank_60.38" variable="p2" concept="person" />
        <mention id="litbank_60.43" variable="p2" concept="person" />
        <mention id="litbank_60.44" variable="p5" concept="person" />
        <mention id="litbank_60.49" variable="p" concept="person" />
        <mention id="litbank_60.50" variable="h" concept="he" />
        <mention id="litbank_60.51" variable="h" concept="he" />
        <mention id="litbank_60.53" variable="m3" concept="man" />
        <mention id="litbank_60.66" variable="p" concept="person" />
        <mention id="litbank_60.66" variable="p2" concept="person" />
      </identchain>
      <identchain relationid="rel-35">
        <mention id="litbank_60.39" variable="s" concept="scrap" />
        <implicitrole id="litbank_60.39" parentvariable="f" parentconcept="find-01" argument="ARG1" />
        <implicitrole id="litbank_60.39" parentvariable="h" parentconcept="hand-01" argument="ARG1" />
        <mention id="litbank_60.40" variable="p" concept="paper" />
      </identchain>
      <identchain relationid="rel-36">
        <mention id="litbank_60.40" variable="n" concept="notice-03" />
        <mention id="litbank_60.41" variable="n3" concept="notice-03" />
      </identchain>
      <identchain relationid="rel-37">
        <mention id="litbank_60.43" variable="m" concept="man" />
        <mention id="litbank_60.44" variable="m" concept="man" />
      </identchain>
      <identchain relationid="rel-38">
        <mention id="litbank_60.45" variable="p2" concept="person" />
        <mention id="litbank_60.47" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-39">
        <mention id="litbank_60.48" variable="n3" concept="narrate-01" />
        <mention id="litbank_60.67" variable="t" concept="tale" />
      </identchain>
      <identchain relationid="rel-40">
        <mention id="litbank_60.53" variable="c" concept="cart" />
        <implicitrole id="litbank_60.53" parentvariable="d" parentconcept="drive-01" argument="ARG1" />
        <mention id="litbank_60.54" variable="c5" concept="cart" />
        <mention id="litbank_60.57" variable="c" concept="cart" />
        <mention id="litbank_60.62" variable="c2" concept="cart" />
        <implicitrole id="litbank_60.66" parentvariable="d" parentconcept="drive-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-41">
        <mention id="litbank_60.53" variable="c2" concept="cask" />
        <mention id="litbank_60.54" variable="c3" concept="cask" />
      </identchain>
      <identchain relationid="rel-42">
        <mention id="litbank_60.56" variable="p2" concept="person" />
        <mention id="litbank_60.58" variable="h" concept="he" />
        <implicitrole id="litbank_60.59" parentvariable="s" parentconcept="say-01" argument="ARG2" />
        <mention id="litbank_60.60" variable="c" concept="captain" />
        <implicitrole id="litbank_60.61" parentvariable="s" parentconcept="say-01" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-43">
        <mention id="litbank_60.57" variable="g" concept="go-01" />
        <implicitrole id="litbank_60.58" parentvariable="a" parentconcept="ask-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-44">
        <mention id="litbank_60.60" variable="l" concept="let-01" />
        <mention id="litbank_60.61" variable="t" concept="this" />
      </identchain>
      <identchain relationid="rel-45">
        <mention id="litbank_60.60" variable="t" concept="they" />
        <mention id="litbank_60.62" variable="a" concept="and" />
      </identchain>
      <identchain relationid="rel-46">
        <mention id="litbank_60.63" variable="w" concept="what" />
        <implicitrole id="litbank_60.64" parentvariable="t" parentconcept="thunder-01" argument="ARG1" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
