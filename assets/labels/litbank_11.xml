<document>
  <sentences docid="litbank_11">
    <amr id="litbank_11.1" order="1" />
    <amr id="litbank_11.2" order="2" />
    <amr id="litbank_11.3" order="3" />
    <amr id="litbank_11.4" order="4" />
    <amr id="litbank_11.5" order="5" />
    <amr id="litbank_11.6" order="6" />
    <amr id="litbank_11.7" order="7" />
    <amr id="litbank_11.8" order="8" />
    <amr id="litbank_11.9" order="9" />
    <amr id="litbank_11.10" order="10" />
    <amr id="litbank_11.11" order="11" />
    <amr id="litbank_11.12" order="12" />
    <amr id="litbank_11.13" order="13" />
    <amr id="litbank_11.14" order="14" />
    <amr id="litbank_11.15" order="15" />
    <amr id="litbank_11.16" order="16" />
    <amr id="litbank_11.17" order="17" />
    <amr id="litbank_11.18" order="18" />
    <amr id="litbank_11.19" order="19" />
    <amr id="litbank_11.20" order="20" />
    <amr id="litbank_11.21" order="21" />
    <amr id="litbank_11.22" order="22" />
    <amr id="litbank_11.23" order="23" />
    <amr id="litbank_11.24" order="24" />
    <amr id="litbank_11.25" order="25" />
    <amr id="litbank_11.26" order="26" />
    <amr id="litbank_11.27" order="27" />
    <amr id="litbank_11.28" order="28" />
    <amr id="litbank_11.29" order="29" />
    <amr id="litbank_11.30" order="30" />
    <amr id="litbank_11.31" order="31" />
    <amr id="litbank_11.32" order="32" />
    <amr id="litbank_11.33" order="33" />
    <amr id="litbank_11.34" order="34" />
    <amr id="litbank_11.35" order="35" />
    <amr id="litbank_11.36" order="36" />
    <amr id="litbank_11.37" order="37" />
    <amr id="litbank_11.38" order="38" />
    <amr id="litbank_11.39" order="39" />
    <amr id="litbank_11.40" order="40" />
    <amr id="litbank_11.41" order="41" />
    <amr id="litbank_11.42" order="42" />
    <amr id="litbank_11.43" order="43" />
    <amr id="litbank_11.44" order="44" />
    <amr id="litbank_11.45" order="45" />
    <amr id="litbank_11.46" order="46" />
    <amr id="litbank_11.47" order="47" />
    <amr id="litbank_11.48" order="48" />
    <amr id="litbank_11.49" order="49" />
    <amr id="litbank_11.50" order="50" />
    <amr id="litbank_11.51" order="51" />
    <amr id="litbank_11.52" order="52" />
    <amr id="litbank_11.53" order="53" />
    <amr id="litbank_11.54" order="54" />
    <amr id="litbank_11.55" order="55" />
    <amr id="litbank_11.56" order="56" />
    <amr id="litbank_11.57" order="57" />
    <amr id="litbank_11.58" order="58" />
    <amr id="litbank_11.59" order="59" />
    <amr id="litbank_11.60" order="60" />
    <amr id="litbank_11.61" order="61" />
    <amr id="litbank_11.62" order="62" />
    <amr id="litbank_11.63" order="63" />
    <amr id="litbank_11.64" order="64" />
    <amr id="litbank_11.65" order="65" />
    <amr id="litbank_11.66" order="66" />
    <amr id="litbank_11.67" order="67" />
    <amr id="litbank_11.68" order="68" />
    <amr id="litbank_11.69" order="69" />
    <amr id="litbank_11.70" order="70" />
    <amr id="litbank_11.71" order="71" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="litbank_11.1" variable="p" concept="person" />
        <mention id="litbank_11.1" variable="p4" concept="person" />
        <mention id="litbank_11.2" variable="s" concept="she" />
        <implicitrole id="litbank_11.2" parentvariable="p" parentconcept="please-01" argument="ARG1" />
        <implicitrole id="litbank_11.2" parentvariable="t2" parentconcept="trouble-05" argument="ARG1" />
        <mention id="litbank_11.3" variable="p" concept="person" />
        <mention id="litbank_11.6" variable="s" concept="she" />
        <mention id="litbank_11.6" variable="p" concept="person" />
        <mention id="litbank_11.6" variable="s5" concept="she" />
        <mention id="litbank_11.7" variable="p" concept="person" />
        <mention id="litbank_11.8" variable="p" concept="person" />
        <mention id="litbank_11.9" variable="s" concept="she" />
        <mention id="litbank_11.10" variable="s" concept="she" />
        <mention id="litbank_11.11" variable="s" concept="she" />
        <implicitrole id="litbank_11.11" parentvariable="p" parentconcept="pass-03" argument="ARG1" />
        <mention id="litbank_11.13" variable="p" concept="person" />
        <mention id="litbank_11.14" variable="i" concept="i" />
        <mention id="litbank_11.15" variable="i" concept="i" />
        <mention id="litbank_11.19" variable="i" concept="i" />
        <mention id="litbank_11.20" variable="s2" concept="she" />
        <mention id="litbank_11.21" variable="i2" concept="i" />
        <mention id="litbank_11.22" variable="i" concept="i" />
        <mention id="litbank_11.22" variable="i2" concept="i" />
        <mention id="litbank_11.22" variable="p" concept="person" />
        <mention id="litbank_11.22" variable="i4" concept="i" />
        <implicitrole id="litbank_11.22" parentvariable="p2" parentconcept="practice-01" argument="ARG0" />
        <implicitrole id="litbank_11.22" parentvariable="s6" parentconcept="say-01" argument="ARG0" />
        <mention id="litbank_11.23" variable="p" concept="person" />
        <mention id="litbank_11.24" variable="s" concept="she" />
        <mention id="litbank_11.25" variable="i" concept="i" />
        <mention id="litbank_11.27" variable="i" concept="i" />
        <mention id="litbank_11.27" variable="s" concept="she" />
        <mention id="litbank_11.29" variable="s" concept="she" />
        <mention id="litbank_11.31" variable="i2" concept="i" />
        <mention id="litbank_11.32" variable="i" concept="i" />
        <implicitrole id="litbank_11.32" parentvariable="a" parentconcept="ask-01" argument="ARG0" />
        <mention id="litbank_11.34" variable="p" concept="person" />
        <implicitrole id="litbank_11.34" parentvariable="d" parentconcept="do-02" argument="ARG0" />
        <mention id="litbank_11.35" variable="i" concept="i" />
        <mention id="litbank_11.37" variable="i" concept="i" />
        <mention id="litbank_11.38" variable="i" concept="i" />
        <mention id="litbank_11.39" variable="i" concept="i" />
        <mention id="litbank_11.40" variable="i" concept="i" />
        <mention id="litbank_11.41" variable="i" concept="i" />
        <mention id="litbank_11.42" variable="p" concept="person" />
        <implicitrole id="litbank_11.42" parentvariable="s2" parentconcept="say-01" argument="ARG0" />
        <mention id="litbank_11.45" variable="s" concept="she" />
        <implicitrole id="litbank_11.45" parentvariable="q" parentconcept="question-01" argument="ARG0" />
        <mention id="litbank_11.46" variable="s" concept="she" />
        <implicitrole id="litbank_11.46" parentvariable="s2" parentconcept="say-01" argument="ARG0" />
        <mention id="litbank_11.49" variable="s" concept="she" />
        <mention id="litbank_11.50" variable="p" concept="person" />
        <implicitrole id="litbank_11.50" parentvariable="s" parentconcept="sight-01" argument="ARG0" />
        <mention id="litbank_11.51" variable="p" concept="person" />
        <mention id="litbank_11.52" variable="s" concept="she" />
        <mention id="litbank_11.52" variable="s3" concept="she" />
        <implicitrole id="litbank_11.52" parentvariable="s2" parentconcept="see-01" argument="ARG0" />
        <mention id="litbank_11.53" variable="p" concept="person" />
        <mention id="litbank_11.54" variable="s" concept="she" />
        <mention id="litbank_11.54" variable="p" concept="person" />
        <mention id="litbank_11.56" variable="s" concept="she" />
        <mention id="litbank_11.57" variable="p" concept="person" />
        <mention id="litbank_11.58" variable="p" concept="person" />
        <mention id="litbank_11.59" variable="i" concept="i" />
        <mention id="litbank_11.60" variable="i" concept="i" />
        <mention id="litbank_11.62" variable="s2" concept="she" />
        <mention id="litbank_11.62" variable="s4" concept="she" />
        <mention id="litbank_11.62" variable="p3" concept="person" />
        <mention id="litbank_11.63" variable="p" concept="person" />
        <mention id="litbank_11.64" variable="s2" concept="she" />
        <mention id="litbank_11.64" variable="s4" concept="she" />
        <mention id="litbank_11.64" variable="s7" concept="she" />
        <mention id="litbank_11.65" variable="p2" concept="person" />
        <implicitrole id="litbank_11.66" parentvariable="f" parentconcept="feel-01" argument="ARG0" />
        <mention id="litbank_11.67" variable="p" concept="person" />
        <mention id="litbank_11.68" variable="s2" concept="she" />
        <implicitrole id="litbank_11.68" parentvariable="t" parentconcept="think-01" argument="ARG0" />
        <mention id="litbank_11.69" variable="s" concept="she" />
        <mention id="litbank_11.69" variable="p2" concept="person" />
        <mention id="litbank_11.70" variable="i" concept="i" />
        <mention id="litbank_11.71" variable="s" concept="she" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="litbank_11.1" variable="p2" concept="person" />
        <mention id="litbank_11.1" variable="p5" concept="person" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="litbank_11.1" variable="r" concept="road" />
        <mention id="litbank_11.6" variable="h3" concept="hole" />
        <implicitrole id="litbank_11.7" parentvariable="g" parentconcept="go-02" argument="ARG4" />
        <mention id="litbank_11.8" variable="h" concept="hole" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="litbank_11.2" variable="r2" concept="rabbit" />
        <mention id="litbank_11.3" variable="a" concept="animal" />
        <implicitrole id="litbank_11.3" parentvariable="s3" parentconcept="say-01" argument="ARG0" />
        <mention id="litbank_11.5" variable="i" concept="i" />
        <mention id="litbank_11.6" variable="r3" concept="rabbit" />
        <mention id="litbank_11.6" variable="i2" concept="it" />
        <mention id="litbank_11.7" variable="i" concept="it" />
        <mention id="litbank_11.50" variable="p3" concept="person" />
        <implicitrole id="litbank_11.50" parentvariable="h2" parentconcept="hurry-01" argument="ARG0" />
        <implicitrole id="litbank_11.51" parentvariable="s" parentconcept="say-01" argument="ARG0" />
        <mention id="litbank_11.52" variable="i" concept="it" />
        <mention id="litbank_11.52" variable="r" concept="rabbit" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="litbank_11.2" variable="r" concept="run-02" />
        <mention id="litbank_11.3" variable="t2" concept="that" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="litbank_11.3" variable="s3" concept="say-01" />
        <mention id="litbank_11.6" variable="t" concept="this" />
        <mention id="litbank_11.6" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="litbank_11.8" variable="w2" concept="well" />
        <mention id="litbank_11.9" variable="w2" concept="well" />
        <mention id="litbank_11.10" variable="w" concept="well" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="litbank_11.8" variable="f2" concept="fall-01" />
        <mention id="litbank_11.9" variable="f" concept="fall-01" />
        <mention id="litbank_11.11" variable="f" concept="fall-01" />
        <mention id="litbank_11.13" variable="t4" concept="this" />
        <mention id="litbank_11.18" variable="f" concept="fall-01" />
        <mention id="litbank_11.19" variable="f" concept="fall-01" />
        <mention id="litbank_11.49" variable="f" concept="fall-01" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="litbank_11.14" variable="t2" concept="they" />
        <mention id="litbank_11.37" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="litbank_11.15" variable="s" concept="say-01" />
        <implicitrole id="litbank_11.16" parentvariable="t" parentconcept="true-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="litbank_11.19" variable="w" concept="wonder-01" />
        <implicitrole id="litbank_11.20" parentvariable="s" parentconcept="say-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="litbank_11.21" variable="e" concept="earth" />
        <mention id="litbank_11.25" variable="e" concept="earth" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="litbank_11.22" variable="d2" concept="distance-quantity" />
        <mention id="litbank_11.22" variable="t5" concept="that" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="litbank_11.22" variable="l5" concept="latitude" />
        <mention id="litbank_11.23" variable="l" concept="latitude" />
      </identchain>
      <identchain relationid="rel-14">
        <mention id="litbank_11.22" variable="l6" concept="longitude" />
        <mention id="litbank_11.23" variable="l2" concept="longitude" />
      </identchain>
      <identchain relationid="rel-15">
        <mention id="litbank_11.26" variable="p" concept="person" />
        <mention id="litbank_11.27" variable="a3" concept="antipathy" />
        <mention id="litbank_11.27" variable="t2" concept="they" />
      </identchain>
      <identchain relationid="rel-16">
        <mention id="litbank_11.27" variable="c2" concept="country" />
        <mention id="litbank_11.28" variable="t" concept="this" />
      </identchain>
      <identchain relationid="rel-17">
        <mention id="litbank_11.27" variable="t" concept="thing" />
        <mention id="litbank_11.32" variable="i2" concept="it" />
      </identchain>
      <identchain relationid="rel-18">
        <mention id="litbank_11.27" variable="a" concept="ask-01" />
        <mention id="litbank_11.31" variable="a2" concept="ask-01" />
      </identchain>
      <identchain relationid="rel-19">
        <mention id="litbank_11.29" variable="c2" concept="curtsey-01" />
        <mention id="litbank_11.30" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-20">
        <mention id="litbank_11.31" variable="s" concept="she" />
        <implicitrole id="litbank_11.31" parentvariable="a2" parentconcept="ask-01" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-21">
        <mention id="litbank_11.35" variable="p" concept="person" />
        <mention id="litbank_11.36" variable="a" concept="animal" />
        <mention id="litbank_11.37" variable="s2" concept="she" />
        <mention id="litbank_11.38" variable="p" concept="person" />
        <implicitrole id="litbank_11.38" parentvariable="s" parentconcept="say-01" argument="ARG2" />
        <mention id="litbank_11.39" variable="y" concept="you" />
        <mention id="litbank_11.40" variable="y" concept="you" />
        <mention id="litbank_11.46" variable="p2" concept="person" />
        <mention id="litbank_11.46" variable="p" concept="person" />
        <implicitrole id="litbank_11.46" parentvariable="t" parentconcept="tell-01" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-22">
        <mention id="litbank_11.41" variable="c2" concept="cat" />
        <mention id="litbank_11.42" variable="c" concept="cat" />
        <mention id="litbank_11.43" variable="c" concept="cat" />
        <mention id="litbank_11.44" variable="c" concept="cat" />
      </identchain>
      <identchain relationid="rel-23">
        <mention id="litbank_11.41" variable="b" concept="bat" />
        <mention id="litbank_11.42" variable="b2" concept="bat" />
        <mention id="litbank_11.43" variable="b" concept="bat" />
        <mention id="litbank_11.44" variable="b" concept="bat" />
      </identchain>
      <identchain relationid="rel-24">
        <mention id="litbank_11.51" variable="c" concept="corner" />
        <mention id="litbank_11.52" variable="c3" concept="corner" />
      </identchain>
      <identchain relationid="rel-25">
        <mention id="litbank_11.52" variable="h" concept="hall" />
        <mention id="litbank_11.53" variable="h" concept="hall" />
        <mention id="litbank_11.54" variable="h" concept="hall" />
        <mention id="litbank_11.58" variable="h" concept="hall" />
      </identchain>
      <identchain relationid="rel-26">
        <mention id="litbank_11.53" variable="d" concept="door" />
        <mention id="litbank_11.53" variable="d4" concept="door" />
        <mention id="litbank_11.54" variable="d2" concept="door" />
      </identchain>
      <identchain relationid="rel-27">
        <mention id="litbank_11.54" variable="t" concept="table" />
        <mention id="litbank_11.62" variable="t" concept="table" />
        <mention id="litbank_11.62" variable="h3" concept="here" />
      </identchain>
      <identchain relationid="rel-28">
        <mention id="litbank_11.54" variable="k" concept="key" />
        <mention id="litbank_11.55" variable="k" concept="key" />
        <mention id="litbank_11.56" variable="k" concept="key" />
        <implicitrole id="litbank_11.56" parentvariable="t" parentconcept="try-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-29">
        <mention id="litbank_11.56" variable="l3" concept="lock" />
        <implicitrole id="litbank_11.56" parentvariable="f" parentconcept="fit-06" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-30">
        <mention id="litbank_11.56" variable="d" concept="door" />
        <mention id="litbank_11.57" variable="d" concept="door" />
        <mention id="litbank_11.62" variable="d" concept="door" />
        <mention id="litbank_11.68" variable="d2" concept="door" />
      </identchain>
      <identchain relationid="rel-31">
        <mention id="litbank_11.57" variable="p2" concept="passage" />
        <mention id="litbank_11.57" variable="p3" concept="passage" />
      </identchain>
      <identchain relationid="rel-32">
        <mention id="litbank_11.57" variable="g" concept="garden" />
        <mention id="litbank_11.68" variable="g2" concept="garden" />
      </identchain>
      <identchain relationid="rel-33">
        <mention id="litbank_11.58" variable="h2" concept="head" />
        <mention id="litbank_11.58" variable="h3" concept="head" />
      </identchain>
      <identchain relationid="rel-34">
        <mention id="litbank_11.59" variable="s" concept="shut-01" />
        <mention id="litbank_11.60" variable="d" concept="do-02" />
        <implicitrole id="litbank_11.60" parentvariable="b" parentconcept="begin-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-35">
        <mention id="litbank_11.62" variable="b4" concept="bottle" />
        <mention id="litbank_11.62" variable="i" concept="i" />
        <mention id="litbank_11.63" variable="i" concept="i" />
        <mention id="litbank_11.65" variable="b" concept="bottle" />
        <implicitrole id="litbank_11.65" parentvariable="n2" parentconcept="nice-01" argument="ARG1" />
        <implicitrole id="litbank_11.65" parentvariable="h" parentconcept="have-03" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-36">
        <mention id="litbank_11.63" variable="d" concept="drink-01" />
        <mention id="litbank_11.63" variable="t" concept="that" />
      </identchain>
      <identchain relationid="rel-37">
        <mention id="litbank_11.69" variable="s3" concept="shrink-01" />
        <mention id="litbank_11.69" variable="i" concept="it" />
        <implicitrole id="litbank_11.69" parentvariable="n" parentconcept="nervous-01" argument="ARG2" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
