<document>
  <sentences docid="litbank_33">
    <amr id="litbank_33.1" order="1" />
    <amr id="litbank_33.2" order="2" />
    <amr id="litbank_33.3" order="3" />
    <amr id="litbank_33.4" order="4" />
    <amr id="litbank_33.5" order="5" />
    <amr id="litbank_33.6" order="6" />
    <amr id="litbank_33.7" order="7" />
    <amr id="litbank_33.8" order="8" />
    <amr id="litbank_33.9" order="9" />
    <amr id="litbank_33.10" order="10" />
    <amr id="litbank_33.11" order="11" />
    <amr id="litbank_33.12" order="12" />
    <amr id="litbank_33.13" order="13" />
    <amr id="litbank_33.14" order="14" />
    <amr id="litbank_33.15" order="15" />
    <amr id="litbank_33.16" order="16" />
    <amr id="litbank_33.17" order="17" />
    <amr id="litbank_33.18" order="18" />
    <amr id="litbank_33.19" order="19" />
    <amr id="litbank_33.20" order="20" />
    <amr id="litbank_33.21" order="21" />
    <amr id="litbank_33.22" order="22" />
    <amr id="litbank_33.23" order="23" />
    <amr id="litbank_33.24" order="24" />
    <amr id="litbank_33.25" order="25" />
    <amr id="litbank_33.26" order="26" />
    <amr id="litbank_33.27" order="27" />
    <amr id="litbank_33.28" order="28" />
    <amr id="litbank_33.29" order="29" />
    <amr id="litbank_33.30" order="30" />
    <amr id="litbank_33.31" order="31" />
    <amr id="litbank_33.32" order="32" />
    <amr id="litbank_33.33" order="33" />
    <amr id="litbank_33.34" order="34" />
    <amr id="litbank_33.35" order="35" />
    <amr id="litbank_33.36" order="36" />
    <amr id="litbank_33.37" order="37" />
    <amr id="litbank_33.38" order="38" />
    <amr id="litbank_33.39" order="39" />
    <amr id="litbank_33.40" order="40" />
    <amr id="litbank_33.41" order="41" />
    <amr id="litbank_33.42" order="42" />
    <amr id="litbank_33.43" order="43" />
    <amr id="litbank_33.44" order="44" />
    <amr id="litbank_33.45" order="45" />
    <amr id="litbank_33.46" order="46" />
    <amr id="litbank_33.47" order="47" />
    <amr id="litbank_33.48" order="48" />
    <amr id="litbank_33.49" order="49" />
    <amr id="litbank_33.50" order="50" />
    <amr id="litbank_33.51" order="51" />
    <amr id="litbank_33.52" order="52" />
    <amr id="litbank_33.53" order="53" />
    <amr id="litbank_33.54" order="54" />
    <amr id="litbank_33.55" order="55" />
    <amr id="litbank_33.56" order="56" />
    <amr id="litbank_33.57" order="57" />
    <amr id="litbank_33.58" order="58" />
    <amr id="litbank_33.59" order="59" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="litbank_33.2" variable="e" concept="edifice" />
        <mention id="litbank_33.3" variable="p4" concept="prison" />
        <mention id="litbank_33.4" variable="h2" concept="house" />
        <mention id="litbank_33.5" variable="j" concept="jail" />
        <mention id="litbank_33.6" variable="i2" concept="it" />
        <mention id="litbank_33.7" variable="i" concept="it" />
        <mention id="litbank_33.8" variable="e3" concept="edifice" />
        <mention id="litbank_33.8" variable="p5" concept="prison" />
        <implicitrole id="litbank_33.9" parentvariable="g2" parentconcept="go-02" argument="ARG4" />
        <implicitrole id="litbank_33.9" parentvariable="c3" parentconcept="come-01" argument="ARG3" />
        <mention id="litbank_33.10" variable="p3" concept="prison" />
        <mention id="litbank_33.14" variable="j" concept="jail" />
        <mention id="litbank_33.27" variable="p" concept="prison" />
        <mention id="litbank_33.51" variable="p" concept="prison" />
        <mention id="litbank_33.52" variable="j" concept="jail" />
        <mention id="litbank_33.54" variable="p" concept="prison" />
        <mention id="litbank_33.55" variable="p" concept="prison" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="litbank_33.2" variable="d" concept="door" />
        <mention id="litbank_33.6" variable="d" concept="door" />
        <mention id="litbank_33.9" variable="p3" concept="portal" />
        <mention id="litbank_33.10" variable="d2" concept="door" />
        <mention id="litbank_33.11" variable="p5" concept="portal" />
        <mention id="litbank_33.14" variable="d" concept="door" />
        <mention id="litbank_33.27" variable="d" concept="door" />
        <mention id="litbank_33.51" variable="d" concept="door" />
        <mention id="litbank_33.52" variable="d" concept="door" />
        <implicitrole id="litbank_33.52" parentvariable="o2" parentconcept="open-01" argument="ARG1" />
        <mention id="litbank_33.54" variable="d2" concept="door" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="litbank_33.2" variable="t" concept="throng" />
        <mention id="litbank_33.14" variable="p2" concept="person" />
        <mention id="litbank_33.15" variable="p3" concept="person" />
        <mention id="litbank_33.21" variable="s5" concept="spectator" />
        <mention id="litbank_33.22" variable="b" concept="bystander" />
        <mention id="litbank_33.24" variable="c2" concept="crowd" />
        <mention id="litbank_33.49" variable="c" concept="crowd" />
        <mention id="litbank_33.56" variable="c7" concept="crowd" />
        <mention id="litbank_33.57" variable="a4" concept="and" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="litbank_33.2" variable="w2" concept="woman" />
        <mention id="litbank_33.24" variable="w" concept="woman" />
        <mention id="litbank_33.25" variable="p" concept="person" />
        <mention id="litbank_33.25" variable="p4" concept="person" />
        <mention id="litbank_33.26" variable="a2" concept="and" />
        <mention id="litbank_33.27" variable="w" concept="woman" />
        <mention id="litbank_33.28" variable="t" concept="they" />
        <mention id="litbank_33.30" variable="m" concept="matron" />
        <mention id="litbank_33.31" variable="g" concept="goodwives" />
        <mention id="litbank_33.32" variable="w" concept="woman" />
        <mention id="litbank_33.33" variable="g" concept="gossip" />
        <mention id="litbank_33.34" variable="p" concept="person" />
        <mention id="litbank_33.43" variable="w" concept="we" />
        <mention id="litbank_33.44" variable="p2" concept="person" />
        <mention id="litbank_33.45" variable="w2" concept="we" />
        <mention id="litbank_33.51" variable="g" concept="gossip" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="litbank_33.3" variable="p" concept="person" />
        <mention id="litbank_33.4" variable="p2" concept="person" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="litbank_33.3" variable="c" concept="colony" />
        <mention id="litbank_33.4" variable="c" concept="city" />
        <mention id="litbank_33.5" variable="t2" concept="town" />
        <mention id="litbank_33.14" variable="c" concept="city" />
        <mention id="litbank_33.19" variable="t" concept="town" />
        <mention id="litbank_33.59" variable="c2" concept="colony" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="litbank_33.3" variable="c2" concept="cemetery" />
        <mention id="litbank_33.4" variable="g" concept="ground" />
        <mention id="litbank_33.4" variable="c4" concept="churchyard" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="litbank_33.3" variable="i" concept="include-91" />
        <mention id="litbank_33.4" variable="r2" concept="rule" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="litbank_33.4" variable="g2" concept="grave" />
        <mention id="litbank_33.4" variable="w" concept="which" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="litbank_33.8" variable="s7" concept="street" />
        <mention id="litbank_33.14" variable="r" concept="road" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="litbank_33.8" variable="p" concept="plot" />
        <mention id="litbank_33.14" variable="p3" concept="plot" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="litbank_33.9" variable="t" concept="threshold" />
        <mention id="litbank_33.54" variable="t" concept="threshold" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="litbank_33.9" variable="p" concept="person" />
        <mention id="litbank_33.9" variable="p6" concept="person" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="litbank_33.9" variable="b2" concept="bush" />
        <mention id="litbank_33.10" variable="b" concept="bush" />
        <mention id="litbank_33.10" variable="i" concept="it" />
        <mention id="litbank_33.11" variable="i3" concept="it" />
      </identchain>
      <identchain relationid="rel-14">
        <mention id="litbank_33.9" variable="g" concept="gem" />
        <mention id="litbank_33.11" variable="f2" concept="flower" />
      </identchain>
      <identchain relationid="rel-15">
        <mention id="litbank_33.10" variable="w2" concept="we" />
        <mention id="litbank_33.11" variable="w" concept="we" />
        <mention id="litbank_33.12" variable="w" concept="we" />
        <mention id="litbank_33.23" variable="w" concept="we" />
        <mention id="litbank_33.24" variable="w3" concept="we" />
        <mention id="litbank_33.30" variable="w" concept="we" />
      </identchain>
      <identchain relationid="rel-16">
        <mention id="litbank_33.11" variable="f" concept="flower" />
        <mention id="litbank_33.12" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-17">
        <mention id="litbank_33.11" variable="n" concept="narrative" />
        <mention id="litbank_33.12" variable="t2" concept="tale" />
        <mention id="litbank_33.24" variable="s2" concept="story" />
      </identchain>
      <identchain relationid="rel-18">
        <mention id="litbank_33.14" variable="d2" concept="date-entity" />
        <mention id="litbank_33.24" variable="d" concept="date-entity" />
      </identchain>
      <identchain relationid="rel-19">
        <mention id="litbank_33.15" variable="s2" concept="state" />
        <mention id="litbank_33.29" variable="s3" concept="state" />
      </identchain>
      <identchain relationid="rel-20">
        <mention id="litbank_33.15" variable="r" concept="rigidity" />
        <mention id="litbank_33.16" variable="i2" concept="it" />
      </identchain>
      <identchain relationid="rel-21">
        <mention id="litbank_33.18" variable="c2" concept="child" />
        <implicitrole id="litbank_33.18" parentvariable="h" parentconcept="have-rel-role-91" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-22">
        <mention id="litbank_33.19" variable="s" concept="street" />
        <mention id="litbank_33.41" variable="s3" concept="street" />
      </identchain>
      <identchain relationid="rel-23">
        <mention id="litbank_33.22" variable="s3" concept="scaffold" />
        <mention id="litbank_33.25" variable="s5" concept="scaffold" />
      </identchain>
      <identchain relationid="rel-24">
        <mention id="litbank_33.25" variable="a" concept="age" />
        <mention id="litbank_33.59" variable="a7" concept="age" />
      </identchain>
      <identchain relationid="rel-25">
        <mention id="litbank_33.27" variable="p3" concept="person" />
        <mention id="litbank_33.28" variable="s" concept="she" />
      </identchain>
      <identchain relationid="rel-26">
        <mention id="litbank_33.28" variable="l" concept="land" />
        <mention id="litbank_33.29" variable="i" concept="island" />
      </identchain>
      <identchain relationid="rel-27">
        <mention id="litbank_33.31" variable="d" concept="dame" />
        <implicitrole id="litbank_33.33" parentvariable="s" parentconcept="say-01" argument="ARG0" />
        <mention id="litbank_33.35" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-28">
        <mention id="litbank_33.32" variable="p" concept="person" />
        <mention id="litbank_33.34" variable="h" concept="hussy" />
        <implicitrole id="litbank_33.34" parentvariable="s" parentconcept="sentence-01" argument="ARG1" />
        <implicitrole id="litbank_33.34" parentvariable="j" parentconcept="judge-01" argument="ARG1" />
        <mention id="litbank_33.36" variable="s3" concept="she" />
        <mention id="litbank_33.38" variable="p2" concept="person" />
        <mention id="litbank_33.39" variable="p" concept="person" />
        <mention id="litbank_33.40" variable="s" concept="she" />
        <mention id="litbank_33.41" variable="s" concept="she" />
        <mention id="litbank_33.42" variable="s" concept="she" />
        <implicitrole id="litbank_33.42" parentvariable="w2" parentconcept="will-02" argument="ARG0" />
        <mention id="litbank_33.43" variable="s" concept="she" />
        <implicitrole id="litbank_33.44" parentvariable="j" parentconcept="judge-01" argument="ARG1" />
        <mention id="litbank_33.45" variable="w" concept="woman" />
        <mention id="litbank_33.51" variable="p2" concept="person" />
        <mention id="litbank_33.53" variable="p3" concept="person" />
        <mention id="litbank_33.54" variable="w" concept="woman" />
        <implicitrole id="litbank_33.54" parentvariable="a2" parentconcept="act-02" argument="ARG0" />
        <mention id="litbank_33.55" variable="s" concept="she" />
        <mention id="litbank_33.56" variable="w" concept="woman" />
        <mention id="litbank_33.56" variable="s2" concept="she" />
        <mention id="litbank_33.57" variable="s" concept="she" />
        <implicitrole id="litbank_33.57" parentvariable="s4" parentconcept="smile-01" argument="ARG0" />
        <implicitrole id="litbank_33.57" parentvariable="g" parentconcept="glance-01" argument="ARG0" />
        <mention id="litbank_33.58" variable="s2" concept="she" />
        <mention id="litbank_33.59" variable="s3" concept="she" />
      </identchain>
      <identchain relationid="rel-29">
        <mention id="litbank_33.34" variable="m" concept="magistrate" />
        <implicitrole id="litbank_33.34" parentvariable="s" parentconcept="sentence-01" argument="ARG0" />
        <mention id="litbank_33.37" variable="m2" concept="magistrate" />
        <mention id="litbank_33.38" variable="t" concept="they" />
        <mention id="litbank_33.40" variable="t2" concept="they" />
        <mention id="litbank_33.47" variable="m" concept="magistrate" />
        <implicitrole id="litbank_33.47" parentvariable="t" parentconcept="thank-01" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-30">
        <mention id="litbank_33.37" variable="m" concept="matron" />
        <mention id="litbank_33.39" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-31">
        <mention id="litbank_33.38" variable="p" concept="put-01" />
        <mention id="litbank_33.39" variable="t" concept="that" />
      </identchain>
      <identchain relationid="rel-32">
        <mention id="litbank_33.38" variable="f" concept="forehead" />
        <mention id="litbank_33.43" variable="f2" concept="forehead" />
      </identchain>
      <identchain relationid="rel-33">
        <mention id="litbank_33.40" variable="b2" concept="bodice" />
        <mention id="litbank_33.43" variable="b" concept="bodice" />
      </identchain>
      <identchain relationid="rel-34">
        <mention id="litbank_33.40" variable="g" concept="gown" />
        <mention id="litbank_33.43" variable="g" concept="gown" />
        <mention id="litbank_33.56" variable="d" concept="dress" />
        <mention id="litbank_33.58" variable="g2" concept="gown" />
        <mention id="litbank_33.59" variable="a5" concept="apparel" />
      </identchain>
      <identchain relationid="rel-35">
        <mention id="litbank_33.40" variable="t" concept="thing" />
        <mention id="litbank_33.41" variable="i" concept="it" />
        <mention id="litbank_33.42" variable="m3" concept="mark" />
        <mention id="litbank_33.56" variable="t" concept="token" />
        <mention id="litbank_33.57" variable="a2" concept="another" />
        <mention id="litbank_33.58" variable="l" concept="letter" />
        <mention id="litbank_33.59" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-36">
        <mention id="litbank_33.44" variable="f" concept="female" />
        <mention id="litbank_33.48" variable="g" concept="goodwife" />
      </identchain>
      <identchain relationid="rel-37">
        <mention id="litbank_33.45" variable="l" concept="law" />
        <implicitrole id="litbank_33.46" parentvariable="b" parentconcept="be-located-at-91" argument="ARG1" />
        <mention id="litbank_33.47" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-38">
        <implicitrole id="litbank_33.48" parentvariable="s" parentconcept="say-01" argument="ARG0" />
        <mention id="litbank_33.49" variable="m" concept="man" />
      </identchain>
      <identchain relationid="rel-39">
        <mention id="litbank_33.52" variable="b" concept="beadle" />
        <mention id="litbank_33.53" variable="p2" concept="personage" />
        <mention id="litbank_33.53" variable="h" concept="he" />
        <implicitrole id="litbank_33.53" parentvariable="a2" parentconcept="administer-01" argument="ARG0" />
        <mention id="litbank_33.54" variable="h" concept="he" />
        <mention id="litbank_33.54" variable="h3" concept="he" />
      </identchain>
      <identchain relationid="rel-40">
        <mention id="litbank_33.52" variable="s3" concept="staff" />
        <mention id="litbank_33.54" variable="s3" concept="staff" />
      </identchain>
      <identchain relationid="rel-41">
        <mention id="litbank_33.55" variable="c" concept="child" />
        <mention id="litbank_33.56" variable="c6" concept="child" />
        <mention id="litbank_33.56" variable="i" concept="infant" />
        <mention id="litbank_33.57" variable="b" concept="baby" />
        <mention id="litbank_33.57" variable="t" concept="token" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
