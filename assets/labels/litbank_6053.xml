<document>
  <sentences docid="litbank_6053">
    <amr id="litbank_6053.1" order="1" />
    <amr id="litbank_6053.2" order="2" />
    <amr id="litbank_6053.3" order="3" />
    <amr id="litbank_6053.4" order="4" />
    <amr id="litbank_6053.5" order="5" />
    <amr id="litbank_6053.6" order="6" />
    <amr id="litbank_6053.7" order="7" />
    <amr id="litbank_6053.8" order="8" />
    <amr id="litbank_6053.9" order="9" />
    <amr id="litbank_6053.10" order="10" />
    <amr id="litbank_6053.11" order="11" />
    <amr id="litbank_6053.12" order="12" />
    <amr id="litbank_6053.13" order="13" />
    <amr id="litbank_6053.14" order="14" />
    <amr id="litbank_6053.15" order="15" />
    <amr id="litbank_6053.16" order="16" />
    <amr id="litbank_6053.17" order="17" />
    <amr id="litbank_6053.18" order="18" />
    <amr id="litbank_6053.19" order="19" />
    <amr id="litbank_6053.20" order="20" />
    <amr id="litbank_6053.21" order="21" />
    <amr id="litbank_6053.22" order="22" />
    <amr id="litbank_6053.23" order="23" />
    <amr id="litbank_6053.24" order="24" />
    <amr id="litbank_6053.25" order="25" />
    <amr id="litbank_6053.26" order="26" />
    <amr id="litbank_6053.27" order="27" />
    <amr id="litbank_6053.28" order="28" />
    <amr id="litbank_6053.29" order="29" />
    <amr id="litbank_6053.30" order="30" />
    <amr id="litbank_6053.31" order="31" />
    <amr id="litbank_6053.32" order="32" />
    <amr id="litbank_6053.33" order="33" />
    <amr id="litbank_6053.34" order="34" />
    <amr id="litbank_6053.35" order="35" />
    <amr id="litbank_6053.36" order="36" />
    <amr id="litbank_6053.37" order="37" />
    <amr id="litbank_6053.38" order="38" />
    <amr id="litbank_6053.39" order="39" />
    <amr id="litbank_6053.40" order="40" />
    <amr id="litbank_6053.41" order="41" />
    <amr id="litbank_6053.42" order="42" />
    <amr id="litbank_6053.43" order="43" />
    <amr id="litbank_6053.44" order="44" />
    <amr id="litbank_6053.45" order="45" />
    <amr id="litbank_6053.46" order="46" />
    <amr id="litbank_6053.47" order="47" />
    <amr id="litbank_6053.48" order="48" />
    <amr id="litbank_6053.49" order="49" />
    <amr id="litbank_6053.50" order="50" />
    <amr id="litbank_6053.51" order="51" />
    <amr id="litbank_6053.52" order="52" />
    <amr id="litbank_6053.53" order="53" />
    <amr id="litbank_6053.54" order="54" />
    <amr id="litbank_6053.55" order="55" />
    <amr id="litbank_6053.56" order="56" />
    <amr id="litbank_6053.57" order="57" />
    <amr id="litbank_6053.58" order="58" />
    <amr id="litbank_6053.59" order="59" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="litbank_6053.1" variable="p2" concept="person" />
        <mention id="litbank_6053.2" variable="i" concept="i" />
        <mention id="litbank_6053.4" variable="i" concept="i" />
        <mention id="litbank_6053.8" variable="i" concept="i" />
        <mention id="litbank_6053.9" variable="i3" concept="i" />
        <implicitrole id="litbank_6053.10" parentvariable="s4" parentconcept="say-01" argument="ARG2" />
        <mention id="litbank_6053.11" variable="i" concept="i" />
        <mention id="litbank_6053.12" variable="i3" concept="i" />
        <mention id="litbank_6053.13" variable="i" concept="i" />
        <mention id="litbank_6053.15" variable="i" concept="i" />
        <implicitrole id="litbank_6053.15" parentvariable="a" parentconcept="advise-01" argument="ARG0" />
        <mention id="litbank_6053.16" variable="i" concept="i" />
        <mention id="litbank_6053.17" variable="p" concept="person" />
        <mention id="litbank_6053.18" variable="p" concept="person" />
        <mention id="litbank_6053.19" variable="y" concept="you" />
        <mention id="litbank_6053.19" variable="l" concept="ladyship" />
        <mention id="litbank_6053.21" variable="y" concept="you" />
        <mention id="litbank_6053.21" variable="l" concept="ladyship" />
        <mention id="litbank_6053.23" variable="y" concept="you" />
        <mention id="litbank_6053.23" variable="l" concept="ladyship" />
        <mention id="litbank_6053.28" variable="y" concept="you" />
        <mention id="litbank_6053.28" variable="l" concept="ladyship" />
        <mention id="litbank_6053.40" variable="m" concept="madam" />
        <mention id="litbank_6053.41" variable="y2" concept="you" />
        <mention id="litbank_6053.41" variable="l" concept="ladyship" />
        <mention id="litbank_6053.49" variable="m2" concept="madam" />
        <mention id="litbank_6053.59" variable="y" concept="you" />
        <mention id="litbank_6053.59" variable="l2" concept="ladyship" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="litbank_6053.1" variable="p" concept="person" />
        <mention id="litbank_6053.2" variable="s2" concept="sir" />
        <mention id="litbank_6053.6" variable="y" concept="you" />
        <mention id="litbank_6053.7" variable="y" concept="you" />
        <mention id="litbank_6053.8" variable="y" concept="you" />
        <mention id="litbank_6053.10" variable="y" concept="you" />
        <mention id="litbank_6053.10" variable="y2" concept="you" />
        <mention id="litbank_6053.13" variable="y" concept="you" />
        <mention id="litbank_6053.14" variable="y" concept="you" />
        <mention id="litbank_6053.15" variable="y" concept="you" />
        <mention id="litbank_6053.16" variable="y3" concept="you" />
        <implicitrole id="litbank_6053.16" parentvariable="p3" parentconcept="promise-01" argument="ARG0" />
        <mention id="litbank_6053.17" variable="s2" concept="sir" />
        <mention id="litbank_6053.18" variable="p4" concept="person" />
        <implicitrole id="litbank_6053.19" parentvariable="p3" parentconcept="perplex-01" argument="ARG1" />
        <mention id="litbank_6053.20" variable="i" concept="i" />
        <implicitrole id="litbank_6053.20" parentvariable="r" parentconcept="remain-01" argument="ARG1" />
        <mention id="litbank_6053.21" variable="i" concept="i" />
        <mention id="litbank_6053.22" variable="i" concept="i" />
        <implicitrole id="litbank_6053.22" parentvariable="d3" parentconcept="do-02" argument="ARG0" />
        <mention id="litbank_6053.23" variable="i" concept="i" />
        <mention id="litbank_6053.25" variable="i" concept="i" />
        <mention id="litbank_6053.26" variable="i" concept="i" />
        <mention id="litbank_6053.27" variable="i" concept="i" />
        <mention id="litbank_6053.28" variable="i" concept="i" />
        <mention id="litbank_6053.32" variable="i2" concept="i" />
        <mention id="litbank_6053.32" variable="p" concept="person" />
        <mention id="litbank_6053.33" variable="v" concept="villars" />
        <mention id="litbank_6053.34" variable="y" concept="you" />
        <implicitrole id="litbank_6053.35" parentvariable="p" parentconcept="pity-01" argument="ARG0" />
        <mention id="litbank_6053.36" variable="y" concept="you" />
        <mention id="litbank_6053.37" variable="i" concept="i" />
        <mention id="litbank_6053.37" variable="i3" concept="i" />
        <mention id="litbank_6053.38" variable="i" concept="i" />
        <mention id="litbank_6053.40" variable="i" concept="i" />
        <mention id="litbank_6053.41" variable="i" concept="i" />
        <mention id="litbank_6053.42" variable="i" concept="i" />
        <mention id="litbank_6053.42" variable="i2" concept="i" />
        <mention id="litbank_6053.44" variable="i" concept="i" />
        <mention id="litbank_6053.45" variable="i" concept="i" />
        <implicitrole id="litbank_6053.49" parentvariable="s2" parentconcept="say-01" argument="ARG0" />
        <mention id="litbank_6053.51" variable="i" concept="i" />
        <implicitrole id="litbank_6053.51" parentvariable="p" parentconcept="protect-01" argument="ARG0" />
        <mention id="litbank_6053.52" variable="i" concept="i" />
        <mention id="litbank_6053.53" variable="i" concept="i" />
        <mention id="litbank_6053.58" variable="i2" concept="i" />
        <mention id="litbank_6053.59" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="litbank_6053.1" variable="l2" concept="location" />
        <mention id="litbank_6053.16" variable="c" concept="city" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="litbank_6053.4" variable="p" concept="person" />
        <mention id="litbank_6053.5" variable="s" concept="she" />
        <mention id="litbank_6053.6" variable="s" concept="she" />
        <mention id="litbank_6053.7" variable="s" concept="she" />
        <mention id="litbank_6053.8" variable="s" concept="she" />
        <mention id="litbank_6053.9" variable="s" concept="she" />
        <mention id="litbank_6053.10" variable="s" concept="she" />
        <mention id="litbank_6053.10" variable="s5" concept="she" />
        <mention id="litbank_6053.10" variable="p2" concept="person" />
        <mention id="litbank_6053.11" variable="w" concept="woman" />
        <mention id="litbank_6053.11" variable="s2" concept="she" />
        <implicitrole id="litbank_6053.11" parentvariable="m4" parentconcept="marry-01" argument="ARG2" />
        <mention id="litbank_6053.12" variable="s" concept="she" />
        <mention id="litbank_6053.12" variable="p" concept="person" />
        <mention id="litbank_6053.14" variable="p" concept="person" />
        <mention id="litbank_6053.15" variable="w" concept="woman" />
        <mention id="litbank_6053.19" variable="p2" concept="person" />
        <mention id="litbank_6053.20" variable="w" concept="woman" />
        <mention id="litbank_6053.21" variable="p" concept="person" />
        <mention id="litbank_6053.21" variable="s" concept="she" />
        <mention id="litbank_6053.22" variable="p2" concept="person" />
        <mention id="litbank_6053.22" variable="p4" concept="person" />
        <mention id="litbank_6053.22" variable="p5" concept="person" />
        <mention id="litbank_6053.24" variable="p" concept="person" />
        <mention id="litbank_6053.25" variable="s" concept="she" />
        <mention id="litbank_6053.25" variable="w" concept="woman" />
        <mention id="litbank_6053.26" variable="s" concept="she" />
        <mention id="litbank_6053.29" variable="p" concept="person" />
        <mention id="litbank_6053.30" variable="p" concept="person" />
        <mention id="litbank_6053.38" variable="p7" concept="person" />
        <mention id="litbank_6053.39" variable="p4" concept="person" />
        <mention id="litbank_6053.39" variable="p6" concept="person" />
        <mention id="litbank_6053.43" variable="p3" concept="person" />
        <mention id="litbank_6053.46" variable="p" concept="person" />
        <mention id="litbank_6053.47" variable="s" concept="she" />
        <mention id="litbank_6053.47" variable="s2" concept="she" />
        <implicitrole id="litbank_6053.48" parentvariable="u" parentconcept="use-01" argument="ARG0" />
        <mention id="litbank_6053.56" variable="p" concept="person" />
        <mention id="litbank_6053.57" variable="s" concept="she" />
        <implicitrole id="litbank_6053.58" parentvariable="g" parentconcept="grieve-01" argument="ARG1" />
        <implicitrole id="litbank_6053.58" parentvariable="i" parentconcept="ill-01" argument="ARG1" />
        <mention id="litbank_6053.59" variable="s" concept="she" />
        <mention id="litbank_6053.59" variable="s2" concept="she" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="litbank_6053.4" variable="l" concept="letter" />
        <mention id="litbank_6053.6" variable="l" concept="letter" />
        <mention id="litbank_6053.8" variable="l" concept="letter" />
        <mention id="litbank_6053.12" variable="l" concept="letter" />
        <mention id="litbank_6053.19" variable="l2" concept="letter" />
        <mention id="litbank_6053.59" variable="l" concept="letter" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="litbank_6053.7" variable="p" concept="person" />
        <mention id="litbank_6053.10" variable="p" concept="person" />
        <mention id="litbank_6053.10" variable="s3" concept="she" />
        <mention id="litbank_6053.12" variable="p2" concept="person" />
        <implicitrole id="litbank_6053.12" parentvariable="p4" parentconcept="protect-01" argument="ARG1" />
        <mention id="litbank_6053.32" variable="p2" concept="person" />
        <mention id="litbank_6053.38" variable="p3" concept="person" />
        <mention id="litbank_6053.38" variable="p2" concept="person" />
        <mention id="litbank_6053.38" variable="s2" concept="she" />
        <mention id="litbank_6053.39" variable="p3" concept="person" />
        <mention id="litbank_6053.39" variable="p2" concept="person" />
        <mention id="litbank_6053.40" variable="p" concept="person" />
        <implicitrole id="litbank_6053.40" parentvariable="c" parentconcept="care-03" argument="ARG1" />
        <mention id="litbank_6053.41" variable="c" concept="creature" />
        <mention id="litbank_6053.42" variable="s" concept="she" />
        <mention id="litbank_6053.42" variable="p2" concept="person" />
        <mention id="litbank_6053.43" variable="s" concept="she" />
        <mention id="litbank_6053.44" variable="s" concept="she" />
        <mention id="litbank_6053.45" variable="s2" concept="she" />
        <mention id="litbank_6053.46" variable="p2" concept="person" />
        <implicitrole id="litbank_6053.47" parentvariable="k" parentconcept="kind-01" argument="ARG2" />
        <mention id="litbank_6053.48" variable="p" concept="person" />
        <implicitrole id="litbank_6053.48" parentvariable="m" parentconcept="marry-01" argument="ARG2" />
        <mention id="litbank_6053.49" variable="s" concept="she" />
        <mention id="litbank_6053.51" variable="s" concept="she" />
        <mention id="litbank_6053.52" variable="s2" concept="she" />
        <mention id="litbank_6053.53" variable="s" concept="she" />
        <implicitrole id="litbank_6053.53" parentvariable="a" parentconcept="advise-01" argument="ARG1" />
        <mention id="litbank_6053.54" variable="s" concept="she" />
        <mention id="litbank_6053.55" variable="s2" concept="she" />
        <mention id="litbank_6053.55" variable="p2" concept="person" />
        <mention id="litbank_6053.56" variable="s" concept="she" />
        <mention id="litbank_6053.56" variable="v" concept="victim" />
        <mention id="litbank_6053.57" variable="s2" concept="she" />
        <implicitrole id="litbank_6053.58" parentvariable="d" parentconcept="die-01" argument="ARG1" />
        <mention id="litbank_6053.59" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="litbank_6053.8" variable="w" concept="write-01" />
        <mention id="litbank_6053.11" variable="w3" concept="write-01" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="litbank_6053.9" variable="c2" concept="country" />
        <mention id="litbank_6053.21" variable="c3" concept="country" />
        <mention id="litbank_6053.29" variable="c" concept="country" />
        <mention id="litbank_6053.29" variable="l" concept="land" />
        <mention id="litbank_6053.49" variable="c2" concept="country" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="litbank_6053.9" variable="c4" concept="country" />
        <mention id="litbank_6053.29" variable="c2" concept="country" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="litbank_6053.10" variable="o2" concept="orphan" />
        <mention id="litbank_6053.10" variable="c3" concept="child" />
        <mention id="litbank_6053.10" variable="i3" concept="it" />
        <implicitrole id="litbank_6053.10" parentvariable="s6" parentconcept="send-01" argument="ARG1" />
        <implicitrole id="litbank_6053.10" parentvariable="p7" parentconcept="provide-01" argument="ARG2" />
        <mention id="litbank_6053.14" variable="c2" concept="child" />
        <mention id="litbank_6053.15" variable="o" concept="orphan" />
        <mention id="litbank_6053.15" variable="s" concept="she" />
        <mention id="litbank_6053.16" variable="g2" concept="girl" />
        <mention id="litbank_6053.21" variable="p2" concept="person" />
        <mention id="litbank_6053.27" variable="w" concept="ward" />
        <mention id="litbank_6053.28" variable="p3" concept="person" />
        <mention id="litbank_6053.55" variable="p" concept="person" />
        <mention id="litbank_6053.59" variable="p2" concept="person" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="litbank_6053.10" variable="c4" concept="city" />
        <implicitrole id="litbank_6053.14" parentvariable="s2" parentconcept="send-01" argument="ARG2" />
        <mention id="litbank_6053.37" variable="c2" concept="city" />
        <mention id="litbank_6053.37" variable="s" concept="spot" />
        <mention id="litbank_6053.43" variable="c" concept="city" />
        <mention id="litbank_6053.44" variable="t" concept="thither" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="litbank_6053.10" variable="s6" concept="send-01" />
        <mention id="litbank_6053.14" variable="s2" concept="send-01" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="litbank_6053.10" variable="s4" concept="say-01" />
        <mention id="litbank_6053.14" variable="s" concept="say-01" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="litbank_6053.10" variable="d2" concept="die-01" />
        <mention id="litbank_6053.58" variable="d" concept="die-01" />
        <mention id="litbank_6053.59" variable="d2" concept="die-01" />
      </identchain>
      <identchain relationid="rel-14">
        <mention id="litbank_6053.11" variable="p" concept="person" />
        <mention id="litbank_6053.28" variable="p2" concept="person" />
        <mention id="litbank_6053.29" variable="h" concept="he" />
        <implicitrole id="litbank_6053.29" parentvariable="a5" parentconcept="advise-01" argument="ARG1" />
        <mention id="litbank_6053.30" variable="h" concept="he" />
        <mention id="litbank_6053.30" variable="h6" concept="he" />
        <mention id="litbank_6053.31" variable="h" concept="he" />
        <mention id="litbank_6053.32" variable="h" concept="he" />
        <mention id="litbank_6053.32" variable="h3" concept="he" />
        <mention id="litbank_6053.32" variable="i" concept="i" />
        <mention id="litbank_6053.32" variable="f5" concept="father" />
        <implicitrole id="litbank_6053.35" parentvariable="p" parentconcept="pity-01" argument="ARG1" />
        <mention id="litbank_6053.36" variable="i" concept="i" />
        <mention id="litbank_6053.38" variable="p4" concept="person" />
        <mention id="litbank_6053.38" variable="h3" concept="he" />
        <mention id="litbank_6053.39" variable="h" concept="he" />
        <mention id="litbank_6053.39" variable="h5" concept="he" />
      </identchain>
      <identchain relationid="rel-15">
        <mention id="litbank_6053.11" variable="m4" concept="marry-01" />
        <mention id="litbank_6053.29" variable="m" concept="marry-01" />
        <mention id="litbank_6053.31" variable="m" concept="marry-01" />
      </identchain>
      <identchain relationid="rel-16">
        <mention id="litbank_6053.12" variable="p3" concept="person" />
        <implicitrole id="litbank_6053.12" parentvariable="d" parentconcept="desire-01" argument="ARG0" />
        <mention id="litbank_6053.13" variable="p5" concept="person" />
        <mention id="litbank_6053.16" variable="p" concept="person" />
        <mention id="litbank_6053.27" variable="p" concept="person" />
        <mention id="litbank_6053.27" variable="s" concept="she" />
      </identchain>
      <identchain relationid="rel-17">
        <mention id="litbank_6053.12" variable="a" concept="abandon-01" />
        <mention id="litbank_6053.13" variable="a3" concept="affair" />
        <mention id="litbank_6053.13" variable="s" concept="subject" />
      </identchain>
      <identchain relationid="rel-18">
        <mention id="litbank_6053.21" variable="a4" concept="answer-01" />
        <mention id="litbank_6053.23" variable="a" concept="answer-01" />
      </identchain>
      <identchain relationid="rel-19">
        <mention id="litbank_6053.27" variable="b" concept="bear-02" />
        <mention id="litbank_6053.55" variable="b" concept="bear-02" />
        <mention id="litbank_6053.59" variable="b" concept="bear-02" />
      </identchain>
      <identchain relationid="rel-20">
        <mention id="litbank_6053.32" variable="n" concept="note" />
        <mention id="litbank_6053.37" variable="w" concept="word" />
      </identchain>
      <identchain relationid="rel-21">
        <mention id="litbank_6053.42" variable="p" concept="person" />
        <mention id="litbank_6053.42" variable="p3" concept="person" />
      </identchain>
      <identchain relationid="rel-22">
        <mention id="litbank_6053.43" variable="p4" concept="person" />
        <mention id="litbank_6053.46" variable="p5" concept="person" />
      </identchain>
      <identchain relationid="rel-23">
        <mention id="litbank_6053.46" variable="u" concept="union-02" />
        <implicitrole id="litbank_6053.47" parentvariable="a4" parentconcept="attempt-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-24">
        <mention id="litbank_6053.47" variable="t" concept="treat-01" />
        <mention id="litbank_6053.48" variable="u" concept="use-01" />
      </identchain>
      <identchain relationid="rel-25">
        <mention id="litbank_6053.48" variable="p2" concept="person" />
        <mention id="litbank_6053.49" variable="h" concept="he" />
        <mention id="litbank_6053.50" variable="h" concept="he" />
        <mention id="litbank_6053.50" variable="h2" concept="he" />
        <mention id="litbank_6053.53" variable="h" concept="he" />
        <mention id="litbank_6053.54" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-26">
        <mention id="litbank_6053.48" variable="m" concept="marry-01" />
        <mention id="litbank_6053.50" variable="m" concept="marry-01" />
        <mention id="litbank_6053.53" variable="m2" concept="marry-01" />
      </identchain>
      <identchain relationid="rel-27">
        <mention id="litbank_6053.49" variable="c" concept="conduct-01" />
        <implicitrole id="litbank_6053.49" parentvariable="d" parentconcept="do-02" argument="ARG1" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
