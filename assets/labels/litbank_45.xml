<document>
  <sentences docid="litbank_45">
    <amr id="litbank_45.1" order="1" />
    <amr id="litbank_45.2" order="2" />
    <amr id="litbank_45.3" order="3" />
    <amr id="litbank_45.4" order="4" />
    <amr id="litbank_45.5" order="5" />
    <amr id="litbank_45.6" order="6" />
    <amr id="litbank_45.7" order="7" />
    <amr id="litbank_45.8" order="8" />
    <amr id="litbank_45.9" order="9" />
    <amr id="litbank_45.10" order="10" />
    <amr id="litbank_45.11" order="11" />
    <amr id="litbank_45.12" order="12" />
    <amr id="litbank_45.13" order="13" />
    <amr id="litbank_45.14" order="14" />
    <amr id="litbank_45.15" order="15" />
    <amr id="litbank_45.16" order="16" />
    <amr id="litbank_45.17" order="17" />
    <amr id="litbank_45.18" order="18" />
    <amr id="litbank_45.19" order="19" />
    <amr id="litbank_45.20" order="20" />
    <amr id="litbank_45.21" order="21" />
    <amr id="litbank_45.22" order="22" />
    <amr id="litbank_45.23" order="23" />
    <amr id="litbank_45.24" order="24" />
    <amr id="litbank_45.25" order="25" />
    <amr id="litbank_45.26" order="26" />
    <amr id="litbank_45.27" order="27" />
    <amr id="litbank_45.28" order="28" />
    <amr id="litbank_45.29" order="29" />
    <amr id="litbank_45.30" order="30" />
    <amr id="litbank_45.31" order="31" />
    <amr id="litbank_45.32" order="32" />
    <amr id="litbank_45.33" order="33" />
    <amr id="litbank_45.34" order="34" />
    <amr id="litbank_45.35" order="35" />
    <amr id="litbank_45.36" order="36" />
    <amr id="litbank_45.37" order="37" />
    <amr id="litbank_45.38" order="38" />
    <amr id="litbank_45.39" order="39" />
    <amr id="litbank_45.40" order="40" />
    <amr id="litbank_45.41" order="41" />
    <amr id="litbank_45.42" order="42" />
    <amr id="litbank_45.43" order="43" />
    <amr id="litbank_45.44" order="44" />
    <amr id="litbank_45.45" order="45" />
    <amr id="litbank_45.46" order="46" />
    <amr id="litbank_45.47" order="47" />
    <amr id="litbank_45.48" order="48" />
    <amr id="litbank_45.49" order="49" />
    <amr id="litbank_45.50" order="50" />
    <amr id="litbank_45.51" order="51" />
    <amr id="litbank_45.52" order="52" />
    <amr id="litbank_45.53" order="53" />
    <amr id="litbank_45.54" order="54" />
    <amr id="litbank_45.55" order="55" />
    <amr id="litbank_45.56" order="56" />
    <amr id="litbank_45.57" order="57" />
    <amr id="litbank_45.58" order="58" />
    <amr id="litbank_45.59" order="59" />
    <amr id="litbank_45.60" order="60" />
    <amr id="litbank_45.61" order="61" />
    <amr id="litbank_45.62" order="62" />
    <amr id="litbank_45.63" order="63" />
    <amr id="litbank_45.64" order="64" />
    <amr id="litbank_45.65" order="65" />
    <amr id="litbank_45.66" order="66" />
    <amr id="litbank_45.67" order="67" />
    <amr id="litbank_45.68" order="68" />
    <amr id="litbank_45.69" order="69" />
    <amr id="litbank_45.70" order="70" />
    <amr id="litbank_45.71" order="71" />
    <amr id="litbank_45.72" order="72" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="litbank_45.1" variable="p" concept="person" />
        <mention id="litbank_45.1" variable="p2" concept="person" />
        <mention id="litbank_45.1" variable="p6" concept="person" />
        <mention id="litbank_45.1" variable="p9" concept="person" />
        <mention id="litbank_45.2" variable="p4" concept="person" />
        <mention id="litbank_45.3" variable="s" concept="she" />
        <mention id="litbank_45.4" variable="p" concept="person" />
        <mention id="litbank_45.5" variable="p3" concept="person" />
        <mention id="litbank_45.6" variable="s2" concept="she" />
        <mention id="litbank_45.8" variable="p3" concept="person" />
        <mention id="litbank_45.9" variable="p" concept="person" />
        <mention id="litbank_45.13" variable="p2" concept="person" />
        <mention id="litbank_45.16" variable="p2" concept="person" />
        <mention id="litbank_45.17" variable="w" concept="woman" />
        <mention id="litbank_45.20" variable="i" concept="i" />
        <mention id="litbank_45.21" variable="p" concept="person" />
        <mention id="litbank_45.25" variable="p" concept="person" />
        <mention id="litbank_45.26" variable="s2" concept="she" />
        <mention id="litbank_45.29" variable="i" concept="i" />
        <mention id="litbank_45.30" variable="i" concept="i" />
        <mention id="litbank_45.32" variable="p" concept="person" />
        <mention id="litbank_45.34" variable="p2" concept="person" />
        <mention id="litbank_45.35" variable="s" concept="she" />
        <mention id="litbank_45.37" variable="p" concept="person" />
        <implicitrole id="litbank_45.37" parentvariable="s2" parentconcept="step-01" argument="ARG1" />
        <mention id="litbank_45.41" variable="p" concept="person" />
        <mention id="litbank_45.44" variable="p" concept="person" />
        <mention id="litbank_45.45" variable="p2" concept="person" />
        <mention id="litbank_45.47" variable="y" concept="you" />
        <mention id="litbank_45.48" variable="y" concept="you" />
        <mention id="litbank_45.49" variable="p3" concept="person" />
        <mention id="litbank_45.52" variable="p" concept="person" />
        <mention id="litbank_45.53" variable="i" concept="i" />
        <mention id="litbank_45.54" variable="i" concept="i" />
        <mention id="litbank_45.56" variable="p" concept="person" />
        <mention id="litbank_45.56" variable="p3" concept="person" />
        <implicitrole id="litbank_45.56" parentvariable="s2" parentconcept="sight-01" argument="ARG0" />
        <mention id="litbank_45.60" variable="p2" concept="person" />
        <mention id="litbank_45.61" variable="s2" concept="she" />
        <mention id="litbank_45.62" variable="s2" concept="she" />
        <mention id="litbank_45.62" variable="p4" concept="person" />
        <mention id="litbank_45.63" variable="s" concept="she" />
        <mention id="litbank_45.65" variable="p" concept="person" />
        <mention id="litbank_45.66" variable="s" concept="she" />
        <mention id="litbank_45.71" variable="s2" concept="she" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="litbank_45.1" variable="l3" concept="location" />
        <mention id="litbank_45.2" variable="c7" concept="city" />
        <mention id="litbank_45.4" variable="c" concept="city" />
        <mention id="litbank_45.5" variable="c2" concept="city" />
        <mention id="litbank_45.8" variable="c2" concept="city" />
        <mention id="litbank_45.11" variable="c2" concept="city" />
        <mention id="litbank_45.13" variable="c" concept="city" />
        <mention id="litbank_45.20" variable="c3" concept="city" />
        <mention id="litbank_45.24" variable="l3" concept="location" />
        <mention id="litbank_45.64" variable="c" concept="city" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="litbank_45.1" variable="r" concept="road" />
        <mention id="litbank_45.4" variable="r" concept="road" />
        <mention id="litbank_45.5" variable="r" concept="road" />
        <mention id="litbank_45.21" variable="r2" concept="road" />
        <mention id="litbank_45.24" variable="r" concept="road" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="litbank_45.1" variable="b" concept="brook" />
        <mention id="litbank_45.1" variable="i" concept="it" />
        <implicitrole id="litbank_45.1" parentvariable="r5" parentconcept="reach-01" argument="ARG0" />
        <mention id="litbank_45.39" variable="b5" concept="brook" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="litbank_45.1" variable="f" concept="family" />
        <mention id="litbank_45.21" variable="f2" concept="family" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="litbank_45.1" variable="w" concept="woods" />
        <mention id="litbank_45.1" variable="w3" concept="woods" />
        <mention id="litbank_45.23" variable="w" concept="woods" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="litbank_45.1" variable="h2" concept="hollow" />
        <mention id="litbank_45.1" variable="p7" concept="person" />
        <mention id="litbank_45.4" variable="h4" concept="hollow" />
        <mention id="litbank_45.11" variable="h3" concept="hollow" />
        <mention id="litbank_45.21" variable="c" concept="city" />
        <mention id="litbank_45.39" variable="h" concept="hollow" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="litbank_45.1" variable="w5" concept="window" />
        <mention id="litbank_45.4" variable="w2" concept="window" />
        <mention id="litbank_45.6" variable="t" concept="there" />
        <mention id="litbank_45.7" variable="w2" concept="window" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="litbank_45.4" variable="h5" concept="hill" />
        <mention id="litbank_45.5" variable="h" concept="hill" />
        <mention id="litbank_45.8" variable="h3" concept="hill" />
        <mention id="litbank_45.11" variable="h4" concept="hill" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="litbank_45.6" variable="d" concept="date-entity" />
        <mention id="litbank_45.9" variable="d" concept="date-entity" />
        <mention id="litbank_45.11" variable="d" concept="date-entity" />
        <mention id="litbank_45.16" variable="a2" concept="afternoon" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="litbank_45.8" variable="p4" concept="person" />
        <mention id="litbank_45.9" variable="h" concept="he" />
        <implicitrole id="litbank_45.9" parentvariable="t" parentconcept="tell-01" argument="ARG0" />
        <mention id="litbank_45.10" variable="p2" concept="person" />
        <mention id="litbank_45.11" variable="p" concept="person" />
        <mention id="litbank_45.11" variable="h6" concept="he" />
        <mention id="litbank_45.12" variable="p" concept="person" />
        <mention id="litbank_45.14" variable="p" concept="person" />
        <mention id="litbank_45.15" variable="p" concept="person" />
        <mention id="litbank_45.17" variable="h" concept="he" />
        <mention id="litbank_45.18" variable="h" concept="he" />
        <mention id="litbank_45.19" variable="h" concept="he" />
        <mention id="litbank_45.20" variable="p3" concept="person" />
        <mention id="litbank_45.23" variable="p2" concept="person" />
        <mention id="litbank_45.23" variable="p3" concept="person" />
        <mention id="litbank_45.27" variable="p" concept="person" />
        <mention id="litbank_45.42" variable="p3" concept="person" />
        <mention id="litbank_45.43" variable="p" concept="person" />
        <mention id="litbank_45.53" variable="p" concept="person" />
        <mention id="litbank_45.54" variable="h" concept="he" />
        <mention id="litbank_45.56" variable="p2" concept="person" />
        <mention id="litbank_45.58" variable="p" concept="person" />
        <mention id="litbank_45.60" variable="p4" concept="person" />
        <mention id="litbank_45.68" variable="p3" concept="person" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="litbank_45.8" variable="l2" concept="location" />
        <mention id="litbank_45.14" variable="h2" concept="home" />
        <mention id="litbank_45.17" variable="l" concept="location" />
        <mention id="litbank_45.21" variable="h" concept="house" />
        <implicitrole id="litbank_45.21" parentvariable="s" parentconcept="set-out-07" argument="ARG1" />
        <mention id="litbank_45.22" variable="i" concept="it" />
        <mention id="litbank_45.23" variable="h7" concept="homestead" />
        <mention id="litbank_45.24" variable="l" concept="location" />
        <implicitrole id="litbank_45.24" parentvariable="s" parentconcept="see-01" argument="ARG1" />
        <mention id="litbank_45.25" variable="p2" concept="place" />
        <mention id="litbank_45.27" variable="h" concept="here" />
        <mention id="litbank_45.32" variable="b2" concept="building" />
        <mention id="litbank_45.35" variable="h2" concept="house" />
        <mention id="litbank_45.38" variable="c" concept="city" />
        <mention id="litbank_45.42" variable="h" concept="home" />
        <mention id="litbank_45.44" variable="f2" concept="facility" />
        <implicitrole id="litbank_45.56" parentvariable="c" parentconcept="come-01" argument="ARG4" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="litbank_45.8" variable="s3" concept="sow-01" />
        <mention id="litbank_45.9" variable="s" concept="sow-01" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="litbank_45.9" variable="p2" concept="person" />
        <mention id="litbank_45.10" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-14">
        <mention id="litbank_45.11" variable="b3" concept="buggy" />
        <mention id="litbank_45.15" variable="b" concept="buggy" />
        <mention id="litbank_45.18" variable="b" concept="buggy" />
        <implicitrole id="litbank_45.18" parentvariable="d3" parentconcept="drive-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-15">
        <mention id="litbank_45.11" variable="c" concept="collar" />
        <mention id="litbank_45.15" variable="c" concept="collar" />
        <mention id="litbank_45.43" variable="c2" concept="collar" />
      </identchain>
      <identchain relationid="rel-16">
        <mention id="litbank_45.11" variable="m3" concept="mare" />
        <mention id="litbank_45.43" variable="m" concept="mare" />
      </identchain>
      <identchain relationid="rel-17">
        <mention id="litbank_45.11" variable="g" concept="go-02" />
        <mention id="litbank_45.11" variable="g3" concept="go-02" />
        <mention id="litbank_45.12" variable="g" concept="go-02" />
        <mention id="litbank_45.12" variable="g2" concept="go-02" />
        <mention id="litbank_45.17" variable="g" concept="go-02" />
        <mention id="litbank_45.56" variable="g" concept="go-02" />
        <mention id="litbank_45.58" variable="g" concept="go-02" />
      </identchain>
      <identchain relationid="rel-18">
        <mention id="litbank_45.11" variable="d3" concept="drive-01" />
        <mention id="litbank_45.15" variable="d2" concept="drive-01" />
        <mention id="litbank_45.18" variable="d3" concept="drive-01" />
      </identchain>
      <identchain relationid="rel-19">
        <mention id="litbank_45.11" variable="d2" concept="day" />
        <mention id="litbank_45.20" variable="t3" concept="today" />
        <mention id="litbank_45.53" variable="t" concept="today" />
      </identchain>
      <identchain relationid="rel-20">
        <mention id="litbank_45.12" variable="a" concept="and" />
        <mention id="litbank_45.13" variable="t4" concept="thing" />
      </identchain>
      <identchain relationid="rel-21">
        <mention id="litbank_45.14" variable="s" concept="something" />
        <mention id="litbank_45.19" variable="s" concept="something" />
        <implicitrole id="litbank_45.20" parentvariable="t2" parentconcept="take-out-11" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-22">
        <mention id="litbank_45.15" variable="a" concept="and" />
        <mention id="litbank_45.16" variable="i" concept="it" />
        <implicitrole id="litbank_45.16" parentvariable="p3" parentconcept="ponder-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-23">
        <mention id="litbank_45.17" variable="p" concept="person" />
        <mention id="litbank_45.27" variable="p2" concept="person" />
        <mention id="litbank_45.35" variable="p" concept="person" />
        <mention id="litbank_45.40" variable="p" concept="person" />
        <mention id="litbank_45.42" variable="p2" concept="person" />
        <implicitrole id="litbank_45.42" parentvariable="e3" parentconcept="expect-01" argument="ARG0" />
        <mention id="litbank_45.45" variable="p" concept="person" />
        <mention id="litbank_45.49" variable="p2" concept="person" />
        <mention id="litbank_45.50" variable="p" concept="person" />
        <mention id="litbank_45.51" variable="s" concept="she" />
        <mention id="litbank_45.53" variable="y" concept="you" />
        <mention id="litbank_45.55" variable="p" concept="person" />
        <mention id="litbank_45.56" variable="s" concept="she" />
        <mention id="litbank_45.57" variable="s2" concept="she" />
        <mention id="litbank_45.60" variable="p3" concept="person" />
        <mention id="litbank_45.62" variable="p3" concept="person" />
        <mention id="litbank_45.63" variable="p" concept="person" />
        <mention id="litbank_45.64" variable="p" concept="person" />
        <mention id="litbank_45.68" variable="p2" concept="person" />
      </identchain>
      <identchain relationid="rel-24">
        <mention id="litbank_45.17" variable="t" concept="tea" />
        <mention id="litbank_45.21" variable="t" concept="tea" />
      </identchain>
      <identchain relationid="rel-25">
        <mention id="litbank_45.18" variable="p" concept="person" />
        <mention id="litbank_45.54" variable="d" concept="doctor" />
      </identchain>
      <identchain relationid="rel-26">
        <mention id="litbank_45.19" variable="s2" concept="start-off-02" />
        <mention id="litbank_45.53" variable="s2" concept="start-01" />
      </identchain>
      <identchain relationid="rel-27">
        <mention id="litbank_45.22" variable="l" concept="lane" />
        <mention id="litbank_45.26" variable="l" concept="lane" />
        <mention id="litbank_45.32" variable="l" concept="lane" />
      </identchain>
      <identchain relationid="rel-28">
        <mention id="litbank_45.23" variable="p" concept="person" />
        <mention id="litbank_45.24" variable="h2" concept="he" />
        <implicitrole id="litbank_45.24" parentvariable="b" parentconcept="build-01" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-29">
        <mention id="litbank_45.27" variable="a" concept="and" />
        <mention id="litbank_45.30" variable="t" concept="they" />
        <mention id="litbank_45.59" variable="w" concept="we" />
        <mention id="litbank_45.68" variable="a2" concept="and" />
      </identchain>
      <identchain relationid="rel-30">
        <mention id="litbank_45.27" variable="l2" concept="live-01" />
        <mention id="litbank_45.30" variable="i2" concept="it" />
      </identchain>
      <identchain relationid="rel-31">
        <mention id="litbank_45.28" variable="t" concept="tree" />
        <implicitrole id="litbank_45.29" parentvariable="p" parentconcept="prefer-01" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-32">
        <mention id="litbank_45.32" variable="b" concept="backyard" />
        <mention id="litbank_45.33" variable="y" concept="yard" />
        <mention id="litbank_45.35" variable="y" concept="yard" />
        <mention id="litbank_45.39" variable="y" concept="yard" />
      </identchain>
      <identchain relationid="rel-33">
        <mention id="litbank_45.37" variable="k" concept="kitchen" />
        <mention id="litbank_45.38" variable="k" concept="kitchen" />
        <mention id="litbank_45.39" variable="i" concept="it" />
        <mention id="litbank_45.40" variable="h2" concept="here" />
        <mention id="litbank_45.40" variable="h3" concept="here" />
      </identchain>
      <identchain relationid="rel-34">
        <mention id="litbank_45.37" variable="d" concept="door" />
        <mention id="litbank_45.41" variable="d" concept="door" />
      </identchain>
      <identchain relationid="rel-35">
        <mention id="litbank_45.40" variable="t4" concept="table" />
        <mention id="litbank_45.41" variable="t" concept="table" />
        <implicitrole id="litbank_45.42" parentvariable="l" parentconcept="lay-01" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-36">
        <mention id="litbank_45.42" variable="s" concept="someone" />
        <mention id="litbank_45.42" variable="c5" concept="company" />
      </identchain>
      <identchain relationid="rel-37">
        <mention id="litbank_45.45" variable="e" concept="evening" />
        <mention id="litbank_45.46" variable="t" concept="this" />
      </identchain>
      <identchain relationid="rel-38">
        <mention id="litbank_45.48" variable="f" concept="folk" />
        <mention id="litbank_45.52" variable="w2" concept="we" />
      </identchain>
      <identchain relationid="rel-39">
        <mention id="litbank_45.58" variable="c" concept="city" />
        <implicitrole id="litbank_45.59" parentvariable="c" parentconcept="come-01" argument="ARG4" />
        <mention id="litbank_45.60" variable="c" concept="city" />
      </identchain>
      <identchain relationid="rel-40">
        <mention id="litbank_45.59" variable="b" concept="boy" />
        <mention id="litbank_45.67" variable="b" concept="boy" />
        <mention id="litbank_45.68" variable="b" concept="boy" />
        <implicitrole id="litbank_45.69" parentvariable="b" parentconcept="be-from-91" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-41">
        <mention id="litbank_45.59" variable="p" concept="province" />
        <mention id="litbank_45.64" variable="s2" concept="state" />
      </identchain>
      <identchain relationid="rel-42">
        <mention id="litbank_45.59" variable="a2" concept="asylum" />
        <mention id="litbank_45.69" variable="a" concept="asylum" />
      </identchain>
      <identchain relationid="rel-43">
        <mention id="litbank_45.59" variable="g" concept="get-01" />
        <implicitrole id="litbank_45.60" parentvariable="a" parentconcept="astonish-01" argument="ARG0" />
        <mention id="litbank_45.68" variable="a" concept="adopt-01" />
        <mention id="litbank_45.71" variable="t" concept="this" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
