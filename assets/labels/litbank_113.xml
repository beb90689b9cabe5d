<document>
  <sentences docid="litbank_113">
    <amr id="litbank_113.1" order="1" />
    <amr id="litbank_113.2" order="2" />
    <amr id="litbank_113.3" order="3" />
    <amr id="litbank_113.4" order="4" />
    <amr id="litbank_113.5" order="5" />
    <amr id="litbank_113.6" order="6" />
    <amr id="litbank_113.7" order="7" />
    <amr id="litbank_113.8" order="8" />
    <amr id="litbank_113.9" order="9" />
    <amr id="litbank_113.10" order="10" />
    <amr id="litbank_113.11" order="11" />
    <amr id="litbank_113.12" order="12" />
    <amr id="litbank_113.13" order="13" />
    <amr id="litbank_113.14" order="14" />
    <amr id="litbank_113.15" order="15" />
    <amr id="litbank_113.16" order="16" />
    <amr id="litbank_113.17" order="17" />
    <amr id="litbank_113.18" order="18" />
    <amr id="litbank_113.19" order="19" />
    <amr id="litbank_113.20" order="20" />
    <amr id="litbank_113.21" order="21" />
    <amr id="litbank_113.22" order="22" />
    <amr id="litbank_113.23" order="23" />
    <amr id="litbank_113.24" order="24" />
    <amr id="litbank_113.25" order="25" />
    <amr id="litbank_113.26" order="26" />
    <amr id="litbank_113.27" order="27" />
    <amr id="litbank_113.28" order="28" />
    <amr id="litbank_113.29" order="29" />
    <amr id="litbank_113.30" order="30" />
    <amr id="litbank_113.31" order="31" />
    <amr id="litbank_113.32" order="32" />
    <amr id="litbank_113.33" order="33" />
    <amr id="litbank_113.34" order="34" />
    <amr id="litbank_113.35" order="35" />
    <amr id="litbank_113.36" order="36" />
    <amr id="litbank_113.37" order="37" />
    <amr id="litbank_113.38" order="38" />
    <amr id="litbank_113.39" order="39" />
    <amr id="litbank_113.40" order="40" />
    <amr id="litbank_113.41" order="41" />
    <amr id="litbank_113.42" order="42" />
    <amr id="litbank_113.43" order="43" />
    <amr id="litbank_113.44" order="44" />
    <amr id="litbank_113.45" order="45" />
    <amr id="litbank_113.46" order="46" />
    <amr id="litbank_113.47" order="47" />
    <amr id="litbank_113.48" order="48" />
    <amr id="litbank_113.49" order="49" />
    <amr id="litbank_113.50" order="50" />
    <amr id="litbank_113.51" order="51" />
    <amr id="litbank_113.52" order="52" />
    <amr id="litbank_113.53" order="53" />
    <amr id="litbank_113.54" order="54" />
    <amr id="litbank_113.55" order="55" />
    <amr id="litbank_113.56" order="56" />
    <amr id="litbank_113.57" order="57" />
    <amr id="litbank_113.58" order="58" />
    <amr id="litbank_113.59" order="59" />
    <amr id="litbank_113.60" order="60" />
    <amr id="litbank_113.61" order="61" />
    <amr id="litbank_113.62" order="62" />
    <amr id="litbank_113.63" order="63" />
    <amr id="litbank_113.64" order="64" />
    <amr id="litbank_113.65" order="65" />
    <amr id="litbank_113.66" order="66" />
    <amr id="litbank_113.67" order="67" />
    <amr id="litbank_113.68" order="68" />
    <amr id="litbank_113.69" order="69" />
    <amr id="litbank_113.70" order="70" />
    <amr id="litbank_113.71" order="71" />
    <amr id="litbank_113.72" order="72" />
    <amr id="litbank_113.73" order="73" />
    <amr id="litbank_113.74" order="74" />
    <amr id="litbank_113.75" order="75" />
    <amr id="litbank_113.76" order="76" />
    <amr id="litbank_113.77" order="77" />
    <amr id="litbank_113.78" order="78" />
    <amr id="litbank_113.79" order="79" />
    <amr id="litbank_113.80" order="80" />
    <amr id="litbank_113.81" order="81" />
    <amr id="litbank_113.82" order="82" />
    <amr id="litbank_113.83" order="83" />
    <amr id="litbank_113.84" order="84" />
    <amr id="litbank_113.85" order="85" />
    <amr id="litbank_113.86" order="86" />
    <amr id="litbank_113.87" order="87" />
    <amr id="litbank_113.88" order="88" />
    <amr id="litbank_113.89" order="89" />
    <amr id="litbank_113.90" order="90" />
    <amr id="litbank_113.91" order="91" />
    <amr id="litbank_113.92" order="92" />
    <amr id="litbank_113.93" order="93" />
    <amr id="litbank_113.94" order="94" />
    <amr id="litbank_113.95" order="95" />
    <amr id="litbank_113.96" order="96" />
    <amr id="litbank_113.97" order="97" />
    <amr id="litbank_113.98" order="98" />
    <amr id="litbank_113.99" order="99" />
    <amr id="litbank_113.100" order="100" />
    <amr id="litbank_113.101" order="101" />
    <amr id="litbank_113.102" order="102" />
    <amr id="litbank_113.103" order="103" />
    <amr id="litbank_113.104" order="104" />
    <amr id="litbank_113.105" order="105" />
    <amr id="litbank_113.106" order="106" />
    <amr id="litbank_113.107" order="107" />
    <amr id="litbank_113.108" order="108" />
    <amr id="litbank_113.109" order="109" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="litbank_113.1" variable="p" concept="person" />
        <mention id="litbank_113.3" variable="s" concept="she" />
        <mention id="litbank_113.4" variable="s" concept="she" />
        <implicitrole id="litbank_113.5" parentvariable="h2" parentconcept="have-rel-role-91" argument="ARG1" />
        <implicitrole id="litbank_113.5" parentvariable="h3" parentconcept="have-rel-role-91" argument="ARG1" />
        <mention id="litbank_113.6" variable="p2" concept="person" />
        <implicitrole id="litbank_113.6" parentvariable="c" parentconcept="care-03" argument="ARG1" />
        <mention id="litbank_113.7" variable="s" concept="she" />
        <mention id="litbank_113.8" variable="s" concept="she" />
        <mention id="litbank_113.9" variable="s" concept="she" />
        <implicitrole id="litbank_113.9" parentvariable="w" parentconcept="write-01" argument="ARG0" />
        <mention id="litbank_113.10" variable="p" concept="person" />
        <mention id="litbank_113.11" variable="s" concept="she" />
        <mention id="litbank_113.11" variable="s2" concept="she" />
        <mention id="litbank_113.12" variable="s2" concept="she" />
        <mention id="litbank_113.13" variable="i" concept="i" />
        <mention id="litbank_113.14" variable="i" concept="i" />
        <mention id="litbank_113.15" variable="p3" concept="person" />
        <mention id="litbank_113.15" variable="p5" concept="person" />
        <mention id="litbank_113.17" variable="p" concept="person" />
        <mention id="litbank_113.18" variable="s" concept="she" />
        <mention id="litbank_113.19" variable="s" concept="she" />
        <mention id="litbank_113.20" variable="s" concept="she" />
        <implicitrole id="litbank_113.20" parentvariable="m4" parentconcept="mutter-01" argument="ARG0" />
        <implicitrole id="litbank_113.20" parentvariable="a4" parentconcept="anger-01" argument="ARG1" />
        <mention id="litbank_113.23" variable="s2" concept="she" />
        <mention id="litbank_113.24" variable="s" concept="she" />
        <mention id="litbank_113.26" variable="p" concept="person" />
        <mention id="litbank_113.27" variable="s" concept="she" />
        <mention id="litbank_113.28" variable="c2" concept="child" />
        <mention id="litbank_113.29" variable="s" concept="she" />
        <mention id="litbank_113.29" variable="p2" concept="person" />
        <mention id="litbank_113.31" variable="p" concept="person" />
        <mention id="litbank_113.36" variable="p" concept="person" />
        <mention id="litbank_113.44" variable="p" concept="person" />
        <implicitrole id="litbank_113.44" parentvariable="s6" parentconcept="shiver-01" argument="ARG1" />
        <mention id="litbank_113.54" variable="p" concept="person" />
        <mention id="litbank_113.59" variable="p" concept="person" />
        <implicitrole id="litbank_113.59" parentvariable="h" parentconcept="hide-01" argument="ARG1" />
        <mention id="litbank_113.60" variable="s" concept="she" />
        <implicitrole id="litbank_113.60" parentvariable="k" parentconcept="know-01" argument="ARG0" />
        <mention id="litbank_113.61" variable="p" concept="person" />
        <mention id="litbank_113.62" variable="s" concept="she" />
        <mention id="litbank_113.63" variable="s" concept="she" />
        <mention id="litbank_113.64" variable="c" concept="child" />
        <mention id="litbank_113.65" variable="s2" concept="she" />
        <mention id="litbank_113.66" variable="s" concept="she" />
        <implicitrole id="litbank_113.66" parentvariable="s3" parentconcept="shut-01" argument="ARG0" />
        <mention id="litbank_113.67" variable="s" concept="she" />
        <mention id="litbank_113.68" variable="s2" concept="she" />
        <mention id="litbank_113.69" variable="s" concept="she" />
        <mention id="litbank_113.71" variable="s" concept="she" />
        <mention id="litbank_113.72" variable="s" concept="she" />
        <mention id="litbank_113.73" variable="s" concept="she" />
        <mention id="litbank_113.75" variable="p" concept="person" />
        <mention id="litbank_113.76" variable="s" concept="she" />
        <mention id="litbank_113.77" variable="s" concept="she" />
        <mention id="litbank_113.78" variable="s" concept="she" />
        <mention id="litbank_113.79" variable="g" concept="girl" />
        <mention id="litbank_113.81" variable="s3" concept="she" />
        <implicitrole id="litbank_113.81" parentvariable="r" parentconcept="remember-01" argument="ARG1" />
        <mention id="litbank_113.82" variable="s3" concept="she" />
        <mention id="litbank_113.83" variable="s" concept="she" />
        <mention id="litbank_113.84" variable="s" concept="she" />
        <implicitrole id="litbank_113.84" parentvariable="h" parentconcept="hurt-01" argument="ARG1" />
        <mention id="litbank_113.85" variable="s2" concept="she" />
        <mention id="litbank_113.86" variable="s2" concept="she" />
        <mention id="litbank_113.87" variable="i2" concept="i" />
        <mention id="litbank_113.88" variable="s" concept="she" />
        <mention id="litbank_113.91" variable="s" concept="she" />
        <mention id="litbank_113.93" variable="c" concept="child" />
        <mention id="litbank_113.94" variable="c" concept="child" />
        <mention id="litbank_113.95" variable="p" concept="person" />
        <mention id="litbank_113.96" variable="s" concept="she" />
        <mention id="litbank_113.97" variable="s" concept="she" />
        <mention id="litbank_113.98" variable="s4" concept="she" />
        <mention id="litbank_113.100" variable="c" concept="child" />
        <mention id="litbank_113.101" variable="c" concept="child" />
        <implicitrole id="litbank_113.102" parentvariable="b" parentconcept="be-located-at-91" argument="ARG1" />
        <mention id="litbank_113.103" variable="s" concept="she" />
        <mention id="litbank_113.104" variable="g" concept="girl" />
        <mention id="litbank_113.104" variable="p" concept="person" />
        <mention id="litbank_113.105" variable="s" concept="she" />
        <mention id="litbank_113.106" variable="i" concept="i" />
        <mention id="litbank_113.108" variable="c" concept="child" />
        <mention id="litbank_113.108" variable="i" concept="it" />
        <mention id="litbank_113.109" variable="s" concept="she" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="litbank_113.1" variable="e" concept="everybody" />
        <mention id="litbank_113.59" variable="e" concept="everyone" />
        <mention id="litbank_113.72" variable="e" concept="everybody" />
        <mention id="litbank_113.79" variable="e" concept="everyone" />
        <mention id="litbank_113.81" variable="e" concept="everyone" />
        <mention id="litbank_113.106" variable="e" concept="everyone" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="litbank_113.1" variable="h" concept="have-degree-91" />
        <mention id="litbank_113.2" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="litbank_113.3" variable="f" concept="face" />
        <mention id="litbank_113.4" variable="f" concept="face" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="litbank_113.3" variable="h2" concept="hair" />
        <mention id="litbank_113.4" variable="h" concept="hair" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="litbank_113.4" variable="b" concept="bear-02" />
        <mention id="litbank_113.6" variable="b" concept="bear-02" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="litbank_113.5" variable="p" concept="person" />
        <mention id="litbank_113.97" variable="p" concept="person" />
        <mention id="litbank_113.105" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="litbank_113.5" variable="c" concept="country" />
        <mention id="litbank_113.9" variable="c2" concept="country" />
        <mention id="litbank_113.27" variable="c2" concept="country" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="litbank_113.5" variable="p3" concept="person" />
        <mention id="litbank_113.6" variable="s" concept="she" />
        <mention id="litbank_113.6" variable="p5" concept="person" />
        <mention id="litbank_113.8" variable="p3" concept="person" />
        <implicitrole id="litbank_113.8" parentvariable="a6" parentconcept="anger-01" argument="ARG1" />
        <mention id="litbank_113.24" variable="p" concept="person" />
        <mention id="litbank_113.25" variable="s" concept="she" />
        <mention id="litbank_113.28" variable="p" concept="person" />
        <mention id="litbank_113.29" variable="p3" concept="person" />
        <implicitrole id="litbank_113.29" parentvariable="s5" parentconcept="see-01" argument="ARG1" />
        <mention id="litbank_113.30" variable="s" concept="she" />
        <mention id="litbank_113.31" variable="s" concept="she" />
        <mention id="litbank_113.32" variable="s" concept="she" />
        <mention id="litbank_113.36" variable="s2" concept="she" />
        <mention id="litbank_113.38" variable="p" concept="person" />
        <mention id="litbank_113.39" variable="y" concept="you" />
        <mention id="litbank_113.40" variable="p" concept="person" />
        <mention id="litbank_113.41" variable="s" concept="she" />
        <mention id="litbank_113.42" variable="i" concept="i" />
        <mention id="litbank_113.43" variable="i" concept="i" />
        <mention id="litbank_113.44" variable="s4" concept="she" />
        <mention id="litbank_113.48" variable="p" concept="person" />
        <mention id="litbank_113.50" variable="y" concept="you" />
        <mention id="litbank_113.51" variable="p" concept="person" />
        <mention id="litbank_113.52" variable="i" concept="i" />
        <mention id="litbank_113.53" variable="i" concept="i" />
        <mention id="litbank_113.53" variable="s" concept="she" />
        <mention id="litbank_113.92" variable="w" concept="woman" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="litbank_113.6" variable="p" concept="person" />
        <implicitrole id="litbank_113.6" parentvariable="o" parentconcept="obligate-01" argument="ARG1" />
        <mention id="litbank_113.8" variable="p2" concept="person" />
        <mention id="litbank_113.11" variable="a4" concept="ayah" />
        <mention id="litbank_113.14" variable="p" concept="person" />
        <mention id="litbank_113.15" variable="p2" concept="person" />
        <mention id="litbank_113.18" variable="p" concept="person" />
        <mention id="litbank_113.20" variable="p2" concept="person" />
        <mention id="litbank_113.23" variable="p" concept="person" />
        <mention id="litbank_113.49" variable="s" concept="someone" />
        <mention id="litbank_113.56" variable="p" concept="person" />
        <mention id="litbank_113.73" variable="p2" concept="person" />
        <mention id="litbank_113.76" variable="p" concept="person" />
        <mention id="litbank_113.76" variable="p2" concept="person" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="litbank_113.8" variable="p" concept="person" />
        <mention id="litbank_113.17" variable="s2" concept="servant" />
        <implicitrole id="litbank_113.17" parentvariable="i" parentconcept="include-91" argument="ARG2" />
        <mention id="litbank_113.44" variable="s3" concept="servant" />
        <implicitrole id="litbank_113.44" parentvariable="w" parentconcept="wail-01" argument="ARG0" />
        <mention id="litbank_113.50" variable="s2" concept="servant" />
        <mention id="litbank_113.56" variable="s" concept="servant" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="litbank_113.9" variable="g" concept="governess" />
        <mention id="litbank_113.9" variable="p3" concept="person" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="litbank_113.9" variable="g3" concept="governess" />
        <implicitrole id="litbank_113.9" parentvariable="g4" parentconcept="go-02" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="litbank_113.11" variable="s5" concept="servant" />
        <mention id="litbank_113.12" variable="w" concept="woman" />
        <mention id="litbank_113.13" variable="y" concept="you" />
        <mention id="litbank_113.14" variable="y" concept="you" />
        <mention id="litbank_113.15" variable="w" concept="woman" />
      </identchain>
      <identchain relationid="rel-14">
        <mention id="litbank_113.11" variable="d" concept="date-entity" />
        <mention id="litbank_113.16" variable="d" concept="date-entity" />
        <mention id="litbank_113.19" variable="d" concept="date-entity" />
        <mention id="litbank_113.32" variable="d" concept="date-entity" />
        <mention id="litbank_113.54" variable="d" concept="date-entity" />
      </identchain>
      <identchain relationid="rel-15">
        <mention id="litbank_113.19" variable="v" concept="veranda" />
        <mention id="litbank_113.24" variable="v" concept="veranda" />
        <mention id="litbank_113.88" variable="v" concept="veranda" />
      </identchain>
      <identchain relationid="rel-16">
        <mention id="litbank_113.24" variable="s3" concept="someone" />
        <mention id="litbank_113.25" variable="m" concept="man" />
        <mention id="litbank_113.26" variable="m" concept="man" />
        <mention id="litbank_113.27" variable="h2" concept="he" />
        <mention id="litbank_113.28" variable="h" concept="he" />
        <mention id="litbank_113.33" variable="p" concept="person" />
        <implicitrole id="litbank_113.33" parentvariable="i" parentconcept="implore-01" argument="ARG2" />
        <mention id="litbank_113.37" variable="m" concept="man" />
        <implicitrole id="litbank_113.38" parentvariable="s" parentconcept="say-01" argument="ARG0" />
        <mention id="litbank_113.44" variable="m2" concept="man" />
        <mention id="litbank_113.49" variable="o" concept="officer" />
        <mention id="litbank_113.52" variable="y" concept="you" />
        <mention id="litbank_113.53" variable="y" concept="you" />
      </identchain>
      <identchain relationid="rel-17">
        <mention id="litbank_113.28" variable="s2" concept="stare-01" />
        <mention id="litbank_113.29" variable="t" concept="this" />
      </identchain>
      <identchain relationid="rel-18">
        <mention id="litbank_113.29" variable="c3" concept="clothes" />
        <mention id="litbank_113.31" variable="c" concept="clothes" />
        <mention id="litbank_113.32" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-19">
        <mention id="litbank_113.30" variable="e" concept="eye" />
        <mention id="litbank_113.32" variable="e2" concept="eye" />
        <mention id="litbank_113.33" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-20">
        <mention id="litbank_113.34" variable="i" concept="it" />
        <mention id="litbank_113.35" variable="i" concept="it" />
        <mention id="litbank_113.50" variable="i" concept="it" />
        <mention id="litbank_113.55" variable="d" concept="disease" />
        <implicitrole id="litbank_113.56" parentvariable="i" parentconcept="ill-01" argument="ARG2" />
        <implicitrole id="litbank_113.62" parentvariable="i" parentconcept="ill-01" argument="ARG2" />
        <mention id="litbank_113.72" variable="d" concept="disease" />
        <mention id="litbank_113.78" variable="d" concept="disease" />
        <implicitrole id="litbank_113.79" parentvariable="p" parentconcept="panic-01" argument="ARG0" />
        <mention id="litbank_113.80" variable="d" concept="disease" />
        <mention id="litbank_113.106" variable="d" concept="disease" />
      </identchain>
      <identchain relationid="rel-21">
        <mention id="litbank_113.34" variable="b" concept="bad-07" />
        <implicitrole id="litbank_113.36" parentvariable="s" parentconcept="say-01" argument="ARG1" />
        <implicitrole id="litbank_113.37" parentvariable="a" parentconcept="answer-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-22">
        <mention id="litbank_113.39" variable="r" concept="recommend-01" />
        <implicitrole id="litbank_113.41" parentvariable="k" parentconcept="know-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-23">
        <mention id="litbank_113.44" variable="w" concept="wail-01" />
        <mention id="litbank_113.45" variable="w" concept="wail-01" />
        <mention id="litbank_113.46" variable="i" concept="it" />
        <mention id="litbank_113.47" variable="i" concept="it" />
        <mention id="litbank_113.56" variable="w" concept="wail-01" />
      </identchain>
      <identchain relationid="rel-24">
        <mention id="litbank_113.44" variable="q" concept="quarter" />
        <mention id="litbank_113.56" variable="h" concept="hut" />
        <mention id="litbank_113.66" variable="h2" concept="hut" />
      </identchain>
      <identchain relationid="rel-25">
        <mention id="litbank_113.47" variable="a" concept="amr-unknown" />
        <implicitrole id="litbank_113.49" parentvariable="a" parentconcept="answer-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-26">
        <mention id="litbank_113.49" variable="d" concept="die-01" />
        <mention id="litbank_113.56" variable="d2" concept="die-01" />
        <mention id="litbank_113.73" variable="d" concept="die-01" />
        <mention id="litbank_113.76" variable="d" concept="die-01" />
      </identchain>
      <identchain relationid="rel-27">
        <mention id="litbank_113.50" variable="b" concept="break-out-06" />
        <implicitrole id="litbank_113.51" parentvariable="k" parentconcept="know-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-28">
        <mention id="litbank_113.53" variable="h" concept="house" />
        <mention id="litbank_113.68" variable="b" concept="bungalow" />
        <mention id="litbank_113.70" variable="h" concept="house" />
        <mention id="litbank_113.71" variable="i" concept="it" />
        <mention id="litbank_113.82" variable="h" concept="house" />
        <mention id="litbank_113.87" variable="b" concept="bungalow" />
        <mention id="litbank_113.89" variable="b" concept="bungalow" />
        <mention id="litbank_113.102" variable="t" concept="this" />
        <mention id="litbank_113.102" variable="p" concept="place" />
        <mention id="litbank_113.105" variable="b" concept="bungalow" />
        <mention id="litbank_113.105" variable="t2" concept="this" />
      </identchain>
      <identchain relationid="rel-29">
        <mention id="litbank_113.55" variable="p" concept="person" />
        <mention id="litbank_113.62" variable="p" concept="person" />
        <mention id="litbank_113.80" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-30">
        <mention id="litbank_113.59" variable="n2" concept="nursery" />
        <mention id="litbank_113.66" variable="n" concept="nursery" />
        <mention id="litbank_113.84" variable="r" concept="room" />
        <mention id="litbank_113.95" variable="n2" concept="nursery" />
        <mention id="litbank_113.100" variable="h" concept="here" />
      </identchain>
      <identchain relationid="rel-31">
        <mention id="litbank_113.59" variable="f" concept="forget-01" />
        <mention id="litbank_113.109" variable="f" concept="forget-01" />
      </identchain>
      <identchain relationid="rel-32">
        <mention id="litbank_113.64" variable="w" concept="wine" />
        <mention id="litbank_113.65" variable="i" concept="it" />
        <mention id="litbank_113.66" variable="i" concept="it" />
        <mention id="litbank_113.67" variable="w" concept="wine" />
      </identchain>
      <identchain relationid="rel-33">
        <mention id="litbank_113.66" variable="a3" concept="and" />
        <implicitrole id="litbank_113.66" parentvariable="f2" parentconcept="frighten-01" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-34">
        <mention id="litbank_113.68" variable="s" concept="sleep-01" />
        <mention id="litbank_113.106" variable="s" concept="sleep-01" />
      </identchain>
      <identchain relationid="rel-35">
        <mention id="litbank_113.69" variable="a2" concept="awake-03" />
        <mention id="litbank_113.106" variable="w" concept="wake-01" />
      </identchain>
      <identchain relationid="rel-36">
        <mention id="litbank_113.83" variable="s2" concept="something" />
        <mention id="litbank_113.83" variable="s4" concept="snake" />
        <mention id="litbank_113.84" variable="h2" concept="he" />
        <implicitrole id="litbank_113.84" parentvariable="f" parentconcept="frighten-01" argument="ARG0" />
        <mention id="litbank_113.85" variable="h" concept="he" />
        <mention id="litbank_113.87" variable="s2" concept="snake" />
      </identchain>
      <identchain relationid="rel-37">
        <mention id="litbank_113.85" variable="d" concept="door" />
        <mention id="litbank_113.95" variable="d" concept="door" />
      </identchain>
      <identchain relationid="rel-38">
        <mention id="litbank_113.88" variable="a" concept="and" />
        <mention id="litbank_113.89" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-39">
        <mention id="litbank_113.89" variable="m" concept="man" />
        <mention id="litbank_113.89" variable="m2" concept="man" />
        <mention id="litbank_113.90" variable="t" concept="they" />
        <mention id="litbank_113.95" variable="t" concept="they" />
        <mention id="litbank_113.103" variable="w" concept="we" />
        <mention id="litbank_113.108" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-40">
        <mention id="litbank_113.91" variable="v" concept="voice" />
        <mention id="litbank_113.93" variable="i" concept="i" />
        <mention id="litbank_113.94" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-41">
        <mention id="litbank_113.97" variable="m" concept="man" />
        <mention id="litbank_113.98" variable="h" concept="he" />
        <mention id="litbank_113.99" variable="h" concept="he" />
        <mention id="litbank_113.105" variable="m" concept="man" />
        <mention id="litbank_113.108" variable="m" concept="man" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
