<document>
  <sentences docid="litbank_730">
    <amr id="litbank_730.1" order="1" />
    <amr id="litbank_730.2" order="2" />
    <amr id="litbank_730.3" order="3" />
    <amr id="litbank_730.4" order="4" />
    <amr id="litbank_730.5" order="5" />
    <amr id="litbank_730.6" order="6" />
    <amr id="litbank_730.7" order="7" />
    <amr id="litbank_730.8" order="8" />
    <amr id="litbank_730.9" order="9" />
    <amr id="litbank_730.10" order="10" />
    <amr id="litbank_730.11" order="11" />
    <amr id="litbank_730.12" order="12" />
    <amr id="litbank_730.13" order="13" />
    <amr id="litbank_730.14" order="14" />
    <amr id="litbank_730.15" order="15" />
    <amr id="litbank_730.16" order="16" />
    <amr id="litbank_730.17" order="17" />
    <amr id="litbank_730.18" order="18" />
    <amr id="litbank_730.19" order="19" />
    <amr id="litbank_730.20" order="20" />
    <amr id="litbank_730.21" order="21" />
    <amr id="litbank_730.22" order="22" />
    <amr id="litbank_730.23" order="23" />
    <amr id="litbank_730.24" order="24" />
    <amr id="litbank_730.25" order="25" />
    <amr id="litbank_730.26" order="26" />
    <amr id="litbank_730.27" order="27" />
    <amr id="litbank_730.28" order="28" />
    <amr id="litbank_730.29" order="29" />
    <amr id="litbank_730.30" order="30" />
    <amr id="litbank_730.31" order="31" />
    <amr id="litbank_730.32" order="32" />
    <amr id="litbank_730.33" order="33" />
    <amr id="litbank_730.34" order="34" />
    <amr id="litbank_730.35" order="35" />
    <amr id="litbank_730.36" order="36" />
    <amr id="litbank_730.37" order="37" />
    <amr id="litbank_730.38" order="38" />
    <amr id="litbank_730.39" order="39" />
    <amr id="litbank_730.40" order="40" />
    <amr id="litbank_730.41" order="41" />
    <amr id="litbank_730.42" order="42" />
    <amr id="litbank_730.43" order="43" />
    <amr id="litbank_730.44" order="44" />
    <amr id="litbank_730.45" order="45" />
    <amr id="litbank_730.46" order="46" />
    <amr id="litbank_730.47" order="47" />
    <amr id="litbank_730.48" order="48" />
    <amr id="litbank_730.49" order="49" />
    <amr id="litbank_730.50" order="50" />
    <amr id="litbank_730.51" order="51" />
    <amr id="litbank_730.52" order="52" />
    <amr id="litbank_730.53" order="53" />
    <amr id="litbank_730.54" order="54" />
    <amr id="litbank_730.55" order="55" />
    <amr id="litbank_730.56" order="56" />
    <amr id="litbank_730.57" order="57" />
    <amr id="litbank_730.58" order="58" />
    <amr id="litbank_730.59" order="59" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="litbank_730.1" variable="p2" concept="person" />
        <mention id="litbank_730.1" variable="i3" concept="item" />
        <mention id="litbank_730.2" variable="c" concept="child" />
        <mention id="litbank_730.3" variable="p5" concept="person" />
        <mention id="litbank_730.4" variable="p2" concept="person" />
        <mention id="litbank_730.4" variable="h" concept="he" />
        <mention id="litbank_730.5" variable="p" concept="person" />
        <mention id="litbank_730.6" variable="p" concept="person" />
        <mention id="litbank_730.7" variable="p" concept="person" />
        <mention id="litbank_730.7" variable="i3" concept="infant" />
        <implicitrole id="litbank_730.7" parentvariable="s2" parentconcept="struggle-01" argument="ARG0" />
        <implicitrole id="litbank_730.7" parentvariable="c" parentconcept="cry-01" argument="ARG0" />
        <mention id="litbank_730.8" variable="p2" concept="person" />
        <mention id="litbank_730.8" variable="c3" concept="child" />
        <mention id="litbank_730.16" variable="c" concept="child" />
        <mention id="litbank_730.17" variable="i" concept="it" />
        <mention id="litbank_730.18" variable="i2" concept="it" />
        <mention id="litbank_730.25" variable="c2" concept="child" />
        <mention id="litbank_730.27" variable="c2" concept="child" />
        <mention id="litbank_730.28" variable="i" concept="it" />
        <mention id="litbank_730.29" variable="i" concept="it" />
        <mention id="litbank_730.38" variable="i" concept="infant" />
        <mention id="litbank_730.39" variable="p" concept="person" />
        <mention id="litbank_730.40" variable="h" concept="he" />
        <implicitrole id="litbank_730.40" parentvariable="a2" parentconcept="assign-01" argument="ARG2" />
        <mention id="litbank_730.41" variable="h" concept="he" />
        <mention id="litbank_730.41" variable="h2" concept="he" />
        <mention id="litbank_730.41" variable="c2" concept="child" />
        <mention id="litbank_730.42" variable="p" concept="person" />
        <mention id="litbank_730.43" variable="h" concept="he" />
        <mention id="litbank_730.44" variable="p" concept="person" />
        <mention id="litbank_730.44" variable="p2" concept="person" />
        <mention id="litbank_730.45" variable="h" concept="he" />
        <mention id="litbank_730.46" variable="o" concept="orphan" />
        <mention id="litbank_730.47" variable="p3" concept="person" />
        <implicitrole id="litbank_730.47" parentvariable="n2" parentconcept="nourish-01" argument="ARG1" />
        <mention id="litbank_730.49" variable="p2" concept="person" />
        <mention id="litbank_730.55" variable="p2" concept="person" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="litbank_730.1" variable="p" concept="place" />
        <mention id="litbank_730.1" variable="w" concept="workhouse" />
        <mention id="litbank_730.1" variable="w2" concept="workhouse" />
        <mention id="litbank_730.3" variable="w" concept="workhouse" />
        <mention id="litbank_730.7" variable="w" concept="workhouse" />
        <mention id="litbank_730.31" variable="h" concept="here" />
        <mention id="litbank_730.41" variable="w" concept="workhouse" />
        <mention id="litbank_730.46" variable="w" concept="workhouse" />
        <mention id="litbank_730.47" variable="w" concept="workhouse" />
        <mention id="litbank_730.47" variable="h" concept="house" />
        <mention id="litbank_730.48" variable="w" concept="workhouse" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="litbank_730.1" variable="i2" concept="i" />
        <mention id="litbank_730.1" variable="i4" concept="i" />
        <mention id="litbank_730.3" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="litbank_730.1" variable="b" concept="bear-02" />
        <mention id="litbank_730.1" variable="b2" concept="bear-02" />
        <mention id="litbank_730.1" variable="b5" concept="bear-02" />
        <mention id="litbank_730.3" variable="i2" concept="it" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="litbank_730.2" variable="w" concept="world" />
        <mention id="litbank_730.4" variable="w2" concept="world" />
        <mention id="litbank_730.41" variable="w2" concept="world" />
        <mention id="litbank_730.55" variable="t2" concept="this" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="litbank_730.2" variable="p2" concept="parish" />
        <mention id="litbank_730.6" variable="p4" concept="parish" />
        <mention id="litbank_730.7" variable="p3" concept="parish" />
        <mention id="litbank_730.41" variable="p" concept="parish" />
        <mention id="litbank_730.46" variable="p" concept="parish" />
        <mention id="litbank_730.47" variable="p" concept="parish" />
        <mention id="litbank_730.49" variable="p" concept="parish" />
        <mention id="litbank_730.56" variable="p" concept="parish" />
        <mention id="litbank_730.57" variable="p3" concept="parish" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="litbank_730.2" variable="s3" concept="surgeon" />
        <mention id="litbank_730.6" variable="s" concept="surgeon" />
        <mention id="litbank_730.9" variable="s2" concept="surgeon" />
        <mention id="litbank_730.10" variable="h" concept="he" />
        <mention id="litbank_730.13" variable="s4" concept="sir" />
        <mention id="litbank_730.17" variable="s" concept="surgeon" />
        <implicitrole id="litbank_730.22" parentvariable="s" parentconcept="say-01" argument="ARG0" />
        <mention id="litbank_730.23" variable="s2" concept="surgeon" />
        <mention id="litbank_730.27" variable="s2" concept="surgeon" />
        <mention id="litbank_730.30" variable="h" concept="he" />
        <mention id="litbank_730.34" variable="s" concept="surgeon" />
        <mention id="litbank_730.35" variable="h" concept="he" />
        <mention id="litbank_730.38" variable="g" concept="gentleman" />
        <mention id="litbank_730.57" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="litbank_730.2" variable="m3" concept="memoir" />
        <mention id="litbank_730.2" variable="t5" concept="they" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="litbank_730.6" variable="w" concept="woman" />
        <mention id="litbank_730.12" variable="n" concept="nurse" />
        <mention id="litbank_730.13" variable="i" concept="i" />
        <implicitrole id="litbank_730.13" parentvariable="s" parentconcept="say-01" argument="ARG0" />
        <mention id="litbank_730.22" variable="p" concept="person" />
        <implicitrole id="litbank_730.24" parentvariable="s" parentconcept="say-01" argument="ARG0" />
        <mention id="litbank_730.25" variable="n" concept="nurse" />
        <mention id="litbank_730.27" variable="p" concept="person" />
        <implicitrole id="litbank_730.27" parentvariable="s4" parentconcept="send-01" argument="ARG0" />
        <mention id="litbank_730.29" variable="y" concept="you" />
        <mention id="litbank_730.31" variable="w" concept="woman" />
        <mention id="litbank_730.38" variable="n" concept="nurse" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="litbank_730.8" variable="w" concept="woman" />
        <mention id="litbank_730.8" variable="i2" concept="i" />
        <mention id="litbank_730.10" variable="w" concept="woman" />
        <implicitrole id="litbank_730.10" parentvariable="s" parentconcept="say-01" argument="ARG2" />
        <mention id="litbank_730.11" variable="s" concept="she" />
        <mention id="litbank_730.13" variable="s2" concept="she" />
        <mention id="litbank_730.13" variable="s3" concept="she" />
        <mention id="litbank_730.14" variable="y" concept="you" />
        <implicitrole id="litbank_730.15" parentvariable="a" parentconcept="affect-01" argument="ARG1" />
        <mention id="litbank_730.16" variable="p" concept="patient" />
        <mention id="litbank_730.17" variable="s2" concept="she" />
        <mention id="litbank_730.18" variable="s" concept="she" />
        <mention id="litbank_730.19" variable="s" concept="she" />
        <mention id="litbank_730.24" variable="d" concept="dear" />
        <mention id="litbank_730.26" variable="d" concept="dear" />
        <mention id="litbank_730.30" variable="s" concept="she" />
        <mention id="litbank_730.31" variable="s" concept="she" />
        <mention id="litbank_730.32" variable="s" concept="she" />
        <mention id="litbank_730.33" variable="s" concept="she" />
        <mention id="litbank_730.34" variable="b" concept="body" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="litbank_730.8" variable="b" concept="bedstead" />
        <mention id="litbank_730.10" variable="b" concept="bed" />
        <mention id="litbank_730.30" variable="b" concept="bed" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="litbank_730.8" variable="p6" concept="pillow" />
        <mention id="litbank_730.25" variable="p2" concept="pillow" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="litbank_730.8" variable="a4" concept="articulate-01" />
        <mention id="litbank_730.10" variable="s2" concept="speak-01" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="litbank_730.9" variable="f2" concept="fire" />
        <mention id="litbank_730.38" variable="f" concept="fire" />
      </identchain>
      <identchain relationid="rel-14">
        <mention id="litbank_730.11" variable="h" concept="heart" />
        <mention id="litbank_730.13" variable="h" concept="heart" />
        <mention id="litbank_730.13" variable="h5" concept="heart" />
      </identchain>
      <identchain relationid="rel-15">
        <mention id="litbank_730.12" variable="b" concept="bottle" />
        <mention id="litbank_730.25" variable="b" concept="bottle" />
        <mention id="litbank_730.38" variable="b" concept="bottle" />
      </identchain>
      <identchain relationid="rel-16">
        <mention id="litbank_730.13" variable="p3" concept="person" />
        <mention id="litbank_730.13" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-17">
        <mention id="litbank_730.14" variable="t" concept="think-01" />
        <mention id="litbank_730.15" variable="p" concept="perspective" />
      </identchain>
      <identchain relationid="rel-18">
        <mention id="litbank_730.19" variable="t" concept="they" />
        <mention id="litbank_730.20" variable="t2" concept="they" />
        <mention id="litbank_730.21" variable="t2" concept="they" />
      </identchain>
      <identchain relationid="rel-19">
        <mention id="litbank_730.22" variable="o" concept="over-01" />
        <implicitrole id="litbank_730.23" parentvariable="s" parentconcept="say-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-20">
        <mention id="litbank_730.22" variable="i" concept="it" />
        <mention id="litbank_730.24" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-21">
        <mention id="litbank_730.24" variable="s2" concept="so" />
        <implicitrole id="litbank_730.25" parentvariable="s" parentconcept="say-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-22">
        <mention id="litbank_730.28" variable="t" concept="trouble-01" />
        <mention id="litbank_730.29" variable="s" concept="so" />
      </identchain>
      <identchain relationid="rel-23">
        <mention id="litbank_730.30" variable="c" concept="come-01" />
        <implicitrole id="litbank_730.31" parentvariable="r" parentconcept="reply-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-24">
        <mention id="litbank_730.31" variable="o3" concept="overseer" />
        <mention id="litbank_730.43" variable="p4" concept="person" />
      </identchain>
      <identchain relationid="rel-25">
        <mention id="litbank_730.46" variable="a" concept="authority" />
        <mention id="litbank_730.47" variable="a2" concept="authority" />
        <implicitrole id="litbank_730.47" parentvariable="i" parentconcept="inquire-01" argument="ARG2" />
        <mention id="litbank_730.48" variable="a" concept="authority" />
      </identchain>
      <identchain relationid="rel-26">
        <mention id="litbank_730.46" variable="a2" concept="authority" />
        <mention id="litbank_730.47" variable="a" concept="authority" />
        <mention id="litbank_730.49" variable="a" concept="authority" />
        <mention id="litbank_730.56" variable="p2" concept="parishioner" />
      </identchain>
      <identchain relationid="rel-27">
        <mention id="litbank_730.47" variable="i" concept="inquire-01" />
        <implicitrole id="litbank_730.48" parentvariable="r" parentconcept="reply-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-28">
        <mention id="litbank_730.48" variable="r" concept="reply-01" />
        <mention id="litbank_730.49" variable="t" concept="this" />
      </identchain>
      <identchain relationid="rel-29">
        <mention id="litbank_730.49" variable="o2" concept="offender" />
        <mention id="litbank_730.49" variable="c2" concept="culprit" />
        <mention id="litbank_730.52" variable="g2" concept="generation" />
        <mention id="litbank_730.59" variable="c" concept="child" />
      </identchain>
      <identchain relationid="rel-30">
        <mention id="litbank_730.49" variable="f4" concept="female" />
        <mention id="litbank_730.51" variable="f" concept="female" />
        <mention id="litbank_730.52" variable="s" concept="she" />
        <mention id="litbank_730.55" variable="f" concept="female" />
      </identchain>
      <identchain relationid="rel-31">
        <mention id="litbank_730.49" variable="w" concept="workhouse" />
        <mention id="litbank_730.56" variable="f" concept="farm" />
        <mention id="litbank_730.58" variable="f" concept="farm" />
        <implicitrole id="litbank_730.58" parentvariable="g" parentconcept="go-02" argument="ARG4" />
        <implicitrole id="litbank_730.59" parentvariable="g" parentconcept="go-02" argument="ARG4" />
      </identchain>
      <identchain relationid="rel-32">
        <mention id="litbank_730.49" variable="m6" concept="monetary-quantity" />
        <mention id="litbank_730.52" variable="s2" concept="stipend" />
      </identchain>
      <identchain relationid="rel-33">
        <mention id="litbank_730.54" variable="h4" concept="horse" />
        <mention id="litbank_730.54" variable="h7" concept="he" />
      </identchain>
      <identchain relationid="rel-34">
        <mention id="litbank_730.55" variable="c3" concept="child" />
        <mention id="litbank_730.55" variable="b" concept="being" />
        <implicitrole id="litbank_730.55" parentvariable="n2" parentconcept="neglect-01" argument="ARG1" />
        <mention id="litbank_730.56" variable="c" concept="child" />
        <mention id="litbank_730.57" variable="b2" concept="body" />
      </identchain>
      <identchain relationid="rel-35">
        <mention id="litbank_730.56" variable="o5" concept="or" />
        <mention id="litbank_730.57" variable="i5" concept="impertinence" />
      </identchain>
      <identchain relationid="rel-36">
        <mention id="litbank_730.57" variable="b" concept="beadle" />
        <mention id="litbank_730.58" variable="b3" concept="beadle" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
