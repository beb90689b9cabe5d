<document>
  <sentences docid="litbank_95">
    <amr id="litbank_95.1" order="1" />
    <amr id="litbank_95.2" order="2" />
    <amr id="litbank_95.3" order="3" />
    <amr id="litbank_95.4" order="4" />
    <amr id="litbank_95.5" order="5" />
    <amr id="litbank_95.6" order="6" />
    <amr id="litbank_95.7" order="7" />
    <amr id="litbank_95.8" order="8" />
    <amr id="litbank_95.9" order="9" />
    <amr id="litbank_95.10" order="10" />
    <amr id="litbank_95.11" order="11" />
    <amr id="litbank_95.12" order="12" />
    <amr id="litbank_95.13" order="13" />
    <amr id="litbank_95.14" order="14" />
    <amr id="litbank_95.15" order="15" />
    <amr id="litbank_95.16" order="16" />
    <amr id="litbank_95.17" order="17" />
    <amr id="litbank_95.18" order="18" />
    <amr id="litbank_95.19" order="19" />
    <amr id="litbank_95.20" order="20" />
    <amr id="litbank_95.21" order="21" />
    <amr id="litbank_95.22" order="22" />
    <amr id="litbank_95.23" order="23" />
    <amr id="litbank_95.24" order="24" />
    <amr id="litbank_95.25" order="25" />
    <amr id="litbank_95.26" order="26" />
    <amr id="litbank_95.27" order="27" />
    <amr id="litbank_95.28" order="28" />
    <amr id="litbank_95.29" order="29" />
    <amr id="litbank_95.30" order="30" />
    <amr id="litbank_95.31" order="31" />
    <amr id="litbank_95.32" order="32" />
    <amr id="litbank_95.33" order="33" />
    <amr id="litbank_95.34" order="34" />
    <amr id="litbank_95.35" order="35" />
    <amr id="litbank_95.36" order="36" />
    <amr id="litbank_95.37" order="37" />
    <amr id="litbank_95.38" order="38" />
    <amr id="litbank_95.39" order="39" />
    <amr id="litbank_95.40" order="40" />
    <amr id="litbank_95.41" order="41" />
    <amr id="litbank_95.42" order="42" />
    <amr id="litbank_95.43" order="43" />
    <amr id="litbank_95.44" order="44" />
    <amr id="litbank_95.45" order="45" />
    <amr id="litbank_95.46" order="46" />
    <amr id="litbank_95.47" order="47" />
    <amr id="litbank_95.48" order="48" />
    <amr id="litbank_95.49" order="49" />
    <amr id="litbank_95.50" order="50" />
    <amr id="litbank_95.51" order="51" />
    <amr id="litbank_95.52" order="52" />
    <amr id="litbank_95.53" order="53" />
    <amr id="litbank_95.54" order="54" />
    <amr id="litbank_95.55" order="55" />
    <amr id="litbank_95.56" order="56" />
    <amr id="litbank_95.57" order="57" />
    <amr id="litbank_95.58" order="58" />
    <amr id="litbank_95.59" order="59" />
    <amr id="litbank_95.60" order="60" />
    <amr id="litbank_95.61" order="61" />
    <amr id="litbank_95.62" order="62" />
    <amr id="litbank_95.63" order="63" />
    <amr id="litbank_95.64" order="64" />
    <amr id="litbank_95.65" order="65" />
    <amr id="litbank_95.66" order="66" />
    <amr id="litbank_95.67" order="67" />
    <amr id="litbank_95.68" order="68" />
    <amr id="litbank_95.69" order="69" />
    <amr id="litbank_95.70" order="70" />
    <amr id="litbank_95.71" order="71" />
    <amr id="litbank_95.72" order="72" />
    <amr id="litbank_95.73" order="73" />
    <amr id="litbank_95.74" order="74" />
    <amr id="litbank_95.75" order="75" />
    <amr id="litbank_95.76" order="76" />
    <amr id="litbank_95.77" order="77" />
    <amr id="litbank_95.78" order="78" />
    <amr id="litbank_95.79" order="79" />
    <amr id="litbank_95.80" order="80" />
    <amr id="litbank_95.81" order="81" />
    <amr id="litbank_95.82" order="82" />
    <amr id="litbank_95.83" order="83" />
    <amr id="litbank_95.84" order="84" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="litbank_95.1" variable="d" concept="date-entity" />
        <mention id="litbank_95.8" variable="f" concept="family" />
        <mention id="litbank_95.9" variable="f2" concept="family" />
        <mention id="litbank_95.41" variable="f" concept="family" />
        <mention id="litbank_95.49" variable="f3" concept="family" />
        <mention id="litbank_95.52" variable="f2" concept="family" />
        <mention id="litbank_95.79" variable="f5" concept="family" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="litbank_95.1" variable="f" concept="family" />
        <mention id="litbank_95.41" variable="f2" concept="family" />
        <mention id="litbank_95.41" variable="h2" concept="house" />
        <mention id="litbank_95.45" variable="f2" concept="family" />
        <mention id="litbank_95.79" variable="f2" concept="family" />
        <mention id="litbank_95.81" variable="g" concept="government-organization" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="litbank_95.1" variable="p" concept="person" />
        <mention id="litbank_95.2" variable="p" concept="person" />
        <mention id="litbank_95.4" variable="l" concept="lady" />
        <mention id="litbank_95.5" variable="y" concept="you" />
        <mention id="litbank_95.6" variable="s" concept="she" />
        <mention id="litbank_95.9" variable="p" concept="person" />
        <mention id="litbank_95.10" variable="s" concept="she" />
        <mention id="litbank_95.11" variable="p" concept="person" />
        <mention id="litbank_95.12" variable="s2" concept="she" />
        <mention id="litbank_95.13" variable="s2" concept="she" />
        <mention id="litbank_95.14" variable="s" concept="she" />
        <mention id="litbank_95.16" variable="p" concept="person" />
        <implicitrole id="litbank_95.16" parentvariable="c2" parentconcept="caress-01" argument="ARG1" />
        <mention id="litbank_95.17" variable="d" concept="dear" />
        <mention id="litbank_95.18" variable="s2" concept="she" />
        <mention id="litbank_95.20" variable="p" concept="person" />
        <mention id="litbank_95.24" variable="p" concept="person" />
        <mention id="litbank_95.26" variable="p" concept="person" />
        <mention id="litbank_95.27" variable="s2" concept="she" />
        <mention id="litbank_95.28" variable="d" concept="dear" />
        <mention id="litbank_95.31" variable="s" concept="she" />
        <mention id="litbank_95.35" variable="p" concept="person" />
        <mention id="litbank_95.38" variable="p2" concept="person" />
        <mention id="litbank_95.38" variable="p3" concept="person" />
        <mention id="litbank_95.40" variable="p" concept="person" />
        <mention id="litbank_95.40" variable="p2" concept="person" />
        <mention id="litbank_95.43" variable="p2" concept="person" />
        <mention id="litbank_95.50" variable="p3" concept="person" />
        <implicitrole id="litbank_95.50" parentvariable="w" parentconcept="wish-01" argument="ARG0" />
        <mention id="litbank_95.54" variable="p" concept="person" />
        <mention id="litbank_95.54" variable="s4" concept="she" />
        <implicitrole id="litbank_95.54" parentvariable="i" parentconcept="infer-01" argument="ARG0" />
        <implicitrole id="litbank_95.54" parentvariable="a3" parentconcept="assume-01" argument="ARG0" />
        <mention id="litbank_95.60" variable="p" concept="person" />
        <implicitrole id="litbank_95.60" parentvariable="b" parentconcept="bless-01" argument="ARG1" />
        <mention id="litbank_95.61" variable="s2" concept="she" />
        <mention id="litbank_95.62" variable="p" concept="person" />
        <mention id="litbank_95.63" variable="s2" concept="she" />
        <mention id="litbank_95.67" variable="i2" concept="i" />
        <mention id="litbank_95.68" variable="p2" concept="person" />
        <mention id="litbank_95.68" variable="p4" concept="person" />
        <implicitrole id="litbank_95.69" parentvariable="s2" parentconcept="suggest-01" argument="ARG0" />
        <mention id="litbank_95.70" variable="p" concept="person" />
        <implicitrole id="litbank_95.71" parentvariable="s" parentconcept="say-01" argument="ARG0" />
        <mention id="litbank_95.72" variable="i" concept="i" />
        <mention id="litbank_95.75" variable="m" concept="madame" />
        <implicitrole id="litbank_95.77" parentvariable="p" parentconcept="promise-01" argument="ARG1" />
        <mention id="litbank_95.79" variable="p5" concept="person" />
        <mention id="litbank_95.84" variable="p4" concept="person" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="litbank_95.1" variable="w4" concept="world" />
        <mention id="litbank_95.53" variable="w" concept="world" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="litbank_95.1" variable="p3" concept="person" />
        <mention id="litbank_95.1" variable="i" concept="i" />
        <mention id="litbank_95.2" variable="i" concept="i" />
        <mention id="litbank_95.3" variable="i" concept="i" />
        <mention id="litbank_95.4" variable="i" concept="i" />
        <mention id="litbank_95.6" variable="y" concept="you" />
        <implicitrole id="litbank_95.6" parentvariable="k" parentconcept="knock-01" argument="ARG0" />
        <mention id="litbank_95.9" variable="i" concept="i" />
        <mention id="litbank_95.10" variable="i" concept="i" />
        <mention id="litbank_95.13" variable="i" concept="i" />
        <mention id="litbank_95.18" variable="i" concept="i" />
        <mention id="litbank_95.20" variable="h2" concept="he" />
        <mention id="litbank_95.21" variable="i" concept="i" />
        <mention id="litbank_95.23" variable="p" concept="person" />
        <mention id="litbank_95.25" variable="i" concept="i" />
        <mention id="litbank_95.26" variable="i" concept="i" />
        <mention id="litbank_95.30" variable="i" concept="i" />
        <mention id="litbank_95.32" variable="p2" concept="person" />
        <mention id="litbank_95.34" variable="i" concept="i" />
        <mention id="litbank_95.35" variable="i" concept="i" />
        <mention id="litbank_95.35" variable="p3" concept="person" />
        <mention id="litbank_95.36" variable="i" concept="i" />
        <mention id="litbank_95.37" variable="i" concept="i" />
        <mention id="litbank_95.38" variable="i" concept="i" />
        <implicitrole id="litbank_95.38" parentvariable="c" parentconcept="close-01" argument="ARG0" />
        <mention id="litbank_95.39" variable="i" concept="i" />
        <mention id="litbank_95.40" variable="i" concept="i" />
        <implicitrole id="litbank_95.40" parentvariable="c4" parentconcept="call-01" argument="ARG0" />
        <mention id="litbank_95.41" variable="i" concept="i" />
        <mention id="litbank_95.43" variable="i" concept="i" />
        <mention id="litbank_95.45" variable="i2" concept="i" />
        <mention id="litbank_95.50" variable="i" concept="i" />
        <mention id="litbank_95.53" variable="i" concept="i" />
        <implicitrole id="litbank_95.53" parentvariable="e" parentconcept="explain-01" argument="ARG0" />
        <mention id="litbank_95.54" variable="i3" concept="i" />
        <implicitrole id="litbank_95.54" parentvariable="h" parentconcept="have-rel-role-91" argument="ARG1" />
        <mention id="litbank_95.55" variable="i" concept="i" />
        <mention id="litbank_95.56" variable="i" concept="i" />
        <mention id="litbank_95.57" variable="i" concept="i" />
        <mention id="litbank_95.58" variable="i" concept="i" />
        <mention id="litbank_95.59" variable="i" concept="i" />
        <mention id="litbank_95.59" variable="i2" concept="i" />
        <implicitrole id="litbank_95.59" parentvariable="l" parentconcept="labor-01" argument="ARG0" />
        <mention id="litbank_95.60" variable="y" concept="you" />
        <mention id="litbank_95.60" variable="i" concept="i" />
        <mention id="litbank_95.61" variable="y" concept="you" />
        <mention id="litbank_95.62" variable="i" concept="i" />
        <mention id="litbank_95.63" variable="y" concept="you" />
        <implicitrole id="litbank_95.64" parentvariable="t" parentconcept="thank-01" argument="ARG0" />
        <mention id="litbank_95.65" variable="i" concept="i" />
        <mention id="litbank_95.66" variable="y" concept="you" />
        <mention id="litbank_95.67" variable="p" concept="person" />
        <mention id="litbank_95.68" variable="i" concept="i" />
        <mention id="litbank_95.68" variable="i2" concept="i" />
        <mention id="litbank_95.68" variable="s2" concept="scamp" />
        <mention id="litbank_95.69" variable="i" concept="i" />
        <mention id="litbank_95.70" variable="i" concept="i" />
        <mention id="litbank_95.71" variable="p" concept="person" />
        <mention id="litbank_95.75" variable="i" concept="i" />
        <mention id="litbank_95.76" variable="i" concept="i" />
        <mention id="litbank_95.77" variable="i" concept="i" />
        <mention id="litbank_95.77" variable="i2" concept="i" />
        <mention id="litbank_95.78" variable="i" concept="i" />
        <mention id="litbank_95.79" variable="i" concept="i" />
        <mention id="litbank_95.79" variable="i2" concept="i" />
        <mention id="litbank_95.79" variable="i3" concept="i" />
        <mention id="litbank_95.80" variable="i" concept="i" />
        <mention id="litbank_95.81" variable="i" concept="i" />
        <mention id="litbank_95.82" variable="i" concept="i" />
        <mention id="litbank_95.83" variable="i" concept="i" />
        <mention id="litbank_95.84" variable="i" concept="i" />
        <mention id="litbank_95.84" variable="i3" concept="i" />
        <mention id="litbank_95.84" variable="i4" concept="i" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="litbank_95.1" variable="p2" concept="person" />
        <mention id="litbank_95.4" variable="p2" concept="person" />
        <mention id="litbank_95.10" variable="p2" concept="person" />
        <mention id="litbank_95.14" variable="p" concept="person" />
        <mention id="litbank_95.15" variable="p" concept="person" />
        <mention id="litbank_95.16" variable="h" concept="he" />
        <mention id="litbank_95.17" variable="h" concept="he" />
        <mention id="litbank_95.17" variable="i" concept="i" />
        <mention id="litbank_95.21" variable="p" concept="person" />
        <mention id="litbank_95.26" variable="p2" concept="person" />
        <mention id="litbank_95.27" variable="p" concept="person" />
        <mention id="litbank_95.28" variable="h" concept="he" />
        <mention id="litbank_95.32" variable="p" concept="person" />
        <mention id="litbank_95.35" variable="p2" concept="person" />
        <mention id="litbank_95.60" variable="p2" concept="person" />
        <mention id="litbank_95.61" variable="h" concept="he" />
        <mention id="litbank_95.66" variable="p" concept="person" />
        <mention id="litbank_95.79" variable="p2" concept="person" />
        <implicitrole id="litbank_95.79" parentvariable="a6" parentconcept="accept-01" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="litbank_95.3" variable="p" concept="position" />
        <mention id="litbank_95.4" variable="p" concept="position" />
        <mention id="litbank_95.5" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="litbank_95.6" variable="k" concept="knock-01" />
        <implicitrole id="litbank_95.6" parentvariable="e" parentconcept="except-01" argument="ARG1" />
        <mention id="litbank_95.7" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="litbank_95.8" variable="n" concept="need-01" />
        <mention id="litbank_95.9" variable="t" concept="thing" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="litbank_95.11" variable="t" concept="thing" />
        <mention id="litbank_95.12" variable="h" concept="have-degree-91" />
        <mention id="litbank_95.13" variable="t" concept="this" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="litbank_95.13" variable="h" concept="hair" />
        <mention id="litbank_95.18" variable="h2" concept="hair" />
        <mention id="litbank_95.20" variable="h3" concept="hair" />
        <mention id="litbank_95.21" variable="i2" concept="it" />
        <mention id="litbank_95.40" variable="h2" concept="hair" />
        <mention id="litbank_95.58" variable="t" concept="thing" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="litbank_95.22" variable="n" concept="nose" />
        <mention id="litbank_95.40" variable="n" concept="nose" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="litbank_95.23" variable="t" concept="they" />
        <mention id="litbank_95.24" variable="t" concept="they" />
        <mention id="litbank_95.25" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="litbank_95.25" variable="p2" concept="person" />
        <mention id="litbank_95.47" variable="p" concept="person" />
        <mention id="litbank_95.49" variable="p" concept="person" />
        <implicitrole id="litbank_95.49" parentvariable="b" parentconcept="bore-01" argument="ARG0" />
        <mention id="litbank_95.50" variable="l" concept="lady" />
        <mention id="litbank_95.50" variable="p" concept="person" />
        <implicitrole id="litbank_95.50" parentvariable="h3" parentconcept="have-rel-role-91" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-14">
        <mention id="litbank_95.25" variable="p" concept="portrait" />
        <mention id="litbank_95.27" variable="p2" concept="picture" />
        <mention id="litbank_95.50" variable="p2" concept="picture" />
      </identchain>
      <identchain relationid="rel-15">
        <mention id="litbank_95.29" variable="h" concept="heaven" />
        <implicitrole id="litbank_95.30" parentvariable="a" parentconcept="add-02" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-16">
        <mention id="litbank_95.31" variable="i" concept="it" />
        <mention id="litbank_95.33" variable="i" concept="it" />
        <mention id="litbank_95.43" variable="s" concept="scandal" />
        <mention id="litbank_95.81" variable="s4" concept="story" />
      </identchain>
      <identchain relationid="rel-17">
        <mention id="litbank_95.33" variable="r" concept="recommend-01" />
        <implicitrole id="litbank_95.34" parentvariable="a" parentconcept="ask-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-18">
        <mention id="litbank_95.39" variable="e2" concept="explain-01" />
        <mention id="litbank_95.40" variable="e" concept="explain-01" />
        <mention id="litbank_95.53" variable="e" concept="explain-01" />
        <implicitrole id="litbank_95.53" parentvariable="f" parentconcept="finish-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-19">
        <mention id="litbank_95.42" variable="c2" concept="country" />
        <mention id="litbank_95.48" variable="c" concept="country" />
        <implicitrole id="litbank_95.48" parentvariable="h" parentconcept="have-org-role-91" argument="ARG1" />
        <mention id="litbank_95.51" variable="c" concept="country" />
        <mention id="litbank_95.78" variable="c" concept="country" />
        <mention id="litbank_95.79" variable="c4" concept="country" />
        <mention id="litbank_95.79" variable="c5" concept="country" />
        <implicitrole id="litbank_95.79" parentvariable="g2" parentconcept="go-02" argument="ARG4" />
        <mention id="litbank_95.80" variable="c3" concept="city" />
        <mention id="litbank_95.81" variable="k" concept="kingdom" />
        <implicitrole id="litbank_95.81" parentvariable="d2" parentconcept="do-02" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-20">
        <mention id="litbank_95.42" variable="c3" concept="city" />
        <mention id="litbank_95.50" variable="c" concept="city" />
        <mention id="litbank_95.52" variable="c2" concept="city" />
      </identchain>
      <identchain relationid="rel-21">
        <mention id="litbank_95.42" variable="r2" concept="road" />
        <mention id="litbank_95.50" variable="p6" concept="park" />
      </identchain>
      <identchain relationid="rel-22">
        <mention id="litbank_95.42" variable="c5" concept="city" />
        <mention id="litbank_95.82" variable="c3" concept="city" />
      </identchain>
      <identchain relationid="rel-23">
        <mention id="litbank_95.43" variable="p3" concept="person" />
        <mention id="litbank_95.44" variable="k2" concept="king" />
        <implicitrole id="litbank_95.44" parentvariable="s" parentconcept="sit-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-24">
        <mention id="litbank_95.44" variable="p" concept="prince" />
        <mention id="litbank_95.45" variable="p2" concept="prince" />
        <mention id="litbank_95.46" variable="h" concept="he" />
        <mention id="litbank_95.47" variable="h" concept="he" />
        <mention id="litbank_95.48" variable="p" concept="person" />
        <mention id="litbank_95.49" variable="p2" concept="person" />
        <mention id="litbank_95.51" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-25">
        <mention id="litbank_95.46" variable="c" concept="country" />
        <implicitrole id="litbank_95.49" parentvariable="d3" parentconcept="depart-01" argument="ARG1" />
        <mention id="litbank_95.50" variable="c2" concept="country" />
      </identchain>
      <identchain relationid="rel-26">
        <mention id="litbank_95.47" variable="n" concept="nobleman" />
        <implicitrole id="litbank_95.47" parentvariable="h3" parentconcept="have-rel-role-91" argument="ARG0" />
        <mention id="litbank_95.49" variable="n" concept="nobleman" />
        <mention id="litbank_95.50" variable="p4" concept="person" />
      </identchain>
      <identchain relationid="rel-27">
        <mention id="litbank_95.47" variable="d" concept="duel-01" />
        <mention id="litbank_95.48" variable="d" concept="duel-01" />
        <mention id="litbank_95.49" variable="d" concept="duel-01" />
        <mention id="litbank_95.49" variable="m4" concept="meet-03" />
      </identchain>
      <identchain relationid="rel-28">
        <mention id="litbank_95.48" variable="w" concept="wound-01" />
        <implicitrole id="litbank_95.48" parentvariable="r" parentconcept="recover-01" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-29">
        <mention id="litbank_95.48" variable="s2" concept="smuggle-01" />
        <mention id="litbank_95.49" variable="d3" concept="depart-01" />
      </identchain>
      <identchain relationid="rel-30">
        <mention id="litbank_95.54" variable="c" concept="complexion" />
        <mention id="litbank_95.54" variable="s5" concept="sign" />
      </identchain>
      <identchain relationid="rel-31">
        <mention id="litbank_95.63" variable="p" concept="person" />
        <mention id="litbank_95.66" variable="h2" concept="he" />
        <mention id="litbank_95.70" variable="p2" concept="person" />
        <mention id="litbank_95.73" variable="h" concept="he" />
        <mention id="litbank_95.74" variable="h" concept="he" />
        <mention id="litbank_95.77" variable="p2" concept="person" />
      </identchain>
      <identchain relationid="rel-32">
        <mention id="litbank_95.63" variable="t2" concept="thing" />
        <implicitrole id="litbank_95.64" parentvariable="t" parentconcept="thank-01" argument="ARG2" />
        <mention id="litbank_95.66" variable="h3" concept="have-org-role-91" />
        <mention id="litbank_95.67" variable="i" concept="it" />
        <mention id="litbank_95.69" variable="p2" concept="position" />
      </identchain>
      <identchain relationid="rel-33">
        <mention id="litbank_95.64" variable="t" concept="thank-01" />
        <implicitrole id="litbank_95.65" parentvariable="m" parentconcept="murmur-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-34">
        <mention id="litbank_95.66" variable="e" concept="embassy" />
        <implicitrole id="litbank_95.66" parentvariable="h3" parentconcept="have-org-role-91" argument="ARG1" />
        <mention id="litbank_95.74" variable="i" concept="it" />
        <mention id="litbank_95.75" variable="i2" concept="it" />
      </identchain>
      <identchain relationid="rel-35">
        <mention id="litbank_95.66" variable="t" concept="temporal-quantity" />
        <mention id="litbank_95.70" variable="t" concept="temporal-quantity" />
        <mention id="litbank_95.77" variable="t3" concept="temporal-quantity" />
        <implicitrole id="litbank_95.77" parentvariable="s" parentconcept="spend-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-36">
        <mention id="litbank_95.70" variable="s" concept="say-01" />
        <implicitrole id="litbank_95.72" parentvariable="g" parentconcept="glad-02" argument="ARG0" />
        <mention id="litbank_95.77" variable="p" concept="promise-01" />
      </identchain>
      <identchain relationid="rel-37">
        <mention id="litbank_95.75" variable="g" concept="go-02" />
        <implicitrole id="litbank_95.77" parentvariable="p" parentconcept="promise-01" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-38">
        <mention id="litbank_95.78" variable="v" concept="visit-01" />
        <implicitrole id="litbank_95.83" parentvariable="p2" parentconcept="prepare-02" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-39">
        <mention id="litbank_95.81" variable="r4" concept="rule-03" />
        <mention id="litbank_95.81" variable="k2" concept="king" />
        <mention id="litbank_95.82" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-40">
        <mention id="litbank_95.82" variable="c2" concept="crown-01" />
        <mention id="litbank_95.82" variable="o" concept="occasion" />
        <implicitrole id="litbank_95.83" parentvariable="p" parentconcept="present-02" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-41">
        <mention id="litbank_95.84" variable="w2" concept="world-region" />
        <mention id="litbank_95.84" variable="n3" concept="neighborhood" />
        <implicitrole id="litbank_95.84" parentvariable="g2" parentconcept="go-02" argument="ARG4" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
