<document>
  <sentences docid="litbank_1245">
    <amr id="litbank_1245.1" order="1" />
    <amr id="litbank_1245.2" order="2" />
    <amr id="litbank_1245.3" order="3" />
    <amr id="litbank_1245.4" order="4" />
    <amr id="litbank_1245.5" order="5" />
    <amr id="litbank_1245.6" order="6" />
    <amr id="litbank_1245.7" order="7" />
    <amr id="litbank_1245.8" order="8" />
    <amr id="litbank_1245.9" order="9" />
    <amr id="litbank_1245.10" order="10" />
    <amr id="litbank_1245.11" order="11" />
    <amr id="litbank_1245.12" order="12" />
    <amr id="litbank_1245.13" order="13" />
    <amr id="litbank_1245.14" order="14" />
    <amr id="litbank_1245.15" order="15" />
    <amr id="litbank_1245.16" order="16" />
    <amr id="litbank_1245.17" order="17" />
    <amr id="litbank_1245.18" order="18" />
    <amr id="litbank_1245.19" order="19" />
    <amr id="litbank_1245.20" order="20" />
    <amr id="litbank_1245.21" order="21" />
    <amr id="litbank_1245.22" order="22" />
    <amr id="litbank_1245.23" order="23" />
    <amr id="litbank_1245.24" order="24" />
    <amr id="litbank_1245.25" order="25" />
    <amr id="litbank_1245.26" order="26" />
    <amr id="litbank_1245.27" order="27" />
    <amr id="litbank_1245.28" order="28" />
    <amr id="litbank_1245.29" order="29" />
    <amr id="litbank_1245.30" order="30" />
    <amr id="litbank_1245.31" order="31" />
    <amr id="litbank_1245.32" order="32" />
    <amr id="litbank_1245.33" order="33" />
    <amr id="litbank_1245.34" order="34" />
    <amr id="litbank_1245.35" order="35" />
    <amr id="litbank_1245.36" order="36" />
    <amr id="litbank_1245.37" order="37" />
    <amr id="litbank_1245.38" order="38" />
    <amr id="litbank_1245.39" order="39" />
    <amr id="litbank_1245.40" order="40" />
    <amr id="litbank_1245.41" order="41" />
    <amr id="litbank_1245.42" order="42" />
    <amr id="litbank_1245.43" order="43" />
    <amr id="litbank_1245.44" order="44" />
    <amr id="litbank_1245.45" order="45" />
    <amr id="litbank_1245.46" order="46" />
    <amr id="litbank_1245.47" order="47" />
    <amr id="litbank_1245.48" order="48" />
    <amr id="litbank_1245.49" order="49" />
    <amr id="litbank_1245.50" order="50" />
    <amr id="litbank_1245.51" order="51" />
    <amr id="litbank_1245.52" order="52" />
    <amr id="litbank_1245.53" order="53" />
    <amr id="litbank_1245.54" order="54" />
    <amr id="litbank_1245.55" order="55" />
    <amr id="litbank_1245.56" order="56" />
    <amr id="litbank_1245.57" order="57" />
    <amr id="litbank_1245.58" order="58" />
    <amr id="litbank_1245.59" order="59" />
    <amr id="litbank_1245.60" order="60" />
    <amr id="litbank_1245.61" order="61" />
    <amr id="litbank_1245.62" order="62" />
    <amr id="litbank_1245.63" order="63" />
    <amr id="litbank_1245.64" order="64" />
    <amr id="litbank_1245.65" order="65" />
    <amr id="litbank_1245.66" order="66" />
    <amr id="litbank_1245.67" order="67" />
    <amr id="litbank_1245.68" order="68" />
    <amr id="litbank_1245.69" order="69" />
    <amr id="litbank_1245.70" order="70" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="litbank_1245.1" variable="p2" concept="person" />
        <mention id="litbank_1245.2" variable="s" concept="she" />
        <mention id="litbank_1245.3" variable="s2" concept="she" />
        <mention id="litbank_1245.3" variable="s3" concept="she" />
        <mention id="litbank_1245.4" variable="p2" concept="person" />
        <mention id="litbank_1245.6" variable="p" concept="person" />
        <mention id="litbank_1245.7" variable="s" concept="she" />
        <mention id="litbank_1245.8" variable="s" concept="she" />
        <mention id="litbank_1245.9" variable="p" concept="person" />
        <mention id="litbank_1245.10" variable="s2" concept="she" />
        <mention id="litbank_1245.19" variable="p" concept="person" />
        <mention id="litbank_1245.22" variable="p4" concept="person" />
        <mention id="litbank_1245.23" variable="y" concept="you" />
        <mention id="litbank_1245.24" variable="p" concept="person" />
        <mention id="litbank_1245.25" variable="s" concept="she" />
        <mention id="litbank_1245.27" variable="p" concept="person" />
        <mention id="litbank_1245.28" variable="s" concept="she" />
        <mention id="litbank_1245.29" variable="s2" concept="she" />
        <mention id="litbank_1245.30" variable="s" concept="she" />
        <mention id="litbank_1245.31" variable="s" concept="she" />
        <mention id="litbank_1245.32" variable="s" concept="she" />
        <implicitrole id="litbank_1245.32" parentvariable="r2" parentconcept="remark-01" argument="ARG0" />
        <mention id="litbank_1245.33" variable="p" concept="person" />
        <mention id="litbank_1245.33" variable="p5" concept="person" />
        <mention id="litbank_1245.39" variable="p" concept="person" />
        <mention id="litbank_1245.44" variable="p" concept="person" />
        <mention id="litbank_1245.45" variable="s" concept="she" />
        <mention id="litbank_1245.45" variable="s3" concept="she" />
        <mention id="litbank_1245.46" variable="s2" concept="she" />
        <mention id="litbank_1245.47" variable="s2" concept="she" />
        <implicitrole id="litbank_1245.47" parentvariable="d" parentconcept="decide-01" argument="ARG0" />
        <implicitrole id="litbank_1245.49" parentvariable="a" parentconcept="attend-01" argument="ARG0" />
        <implicitrole id="litbank_1245.49" parentvariable="h4" parentconcept="help-01" argument="ARG2" />
        <mention id="litbank_1245.50" variable="s2" concept="she" />
        <mention id="litbank_1245.52" variable="p" concept="person" />
        <mention id="litbank_1245.53" variable="s" concept="she" />
        <implicitrole id="litbank_1245.53" parentvariable="d" parentconcept="demand-01" argument="ARG2" />
        <implicitrole id="litbank_1245.54" parentvariable="s" parentconcept="say-01" argument="ARG0" />
        <implicitrole id="litbank_1245.54" parentvariable="h" parentconcept="have-rel-role-91" argument="ARG1" />
        <mention id="litbank_1245.61" variable="p2" concept="person" />
        <mention id="litbank_1245.63" variable="p" concept="person" />
        <mention id="litbank_1245.64" variable="s6" concept="she" />
        <mention id="litbank_1245.66" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="litbank_1245.2" variable="m" concept="mind" />
        <mention id="litbank_1245.6" variable="m3" concept="mind" />
        <mention id="litbank_1245.9" variable="m" concept="mind" />
        <mention id="litbank_1245.49" variable="m" concept="mind" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="litbank_1245.3" variable="s4" concept="situation" />
        <mention id="litbank_1245.49" variable="s3" concept="situation" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="litbank_1245.4" variable="p" concept="person" />
        <mention id="litbank_1245.5" variable="h" concept="hostess" />
        <mention id="litbank_1245.10" variable="p2" concept="person" />
        <implicitrole id="litbank_1245.10" parentvariable="f" parentconcept="forget-01" argument="ARG0" />
        <mention id="litbank_1245.16" variable="p" concept="person" />
        <mention id="litbank_1245.34" variable="p" concept="person" />
        <mention id="litbank_1245.35" variable="i" concept="i" />
        <mention id="litbank_1245.37" variable="i" concept="i" />
        <mention id="litbank_1245.45" variable="p" concept="person" />
        <mention id="litbank_1245.49" variable="p2" concept="person" />
        <implicitrole id="litbank_1245.52" parentvariable="s" parentconcept="say-01" argument="ARG0" />
        <mention id="litbank_1245.53" variable="p" concept="person" />
        <mention id="litbank_1245.54" variable="p2" concept="person" />
        <mention id="litbank_1245.56" variable="i" concept="i" />
        <mention id="litbank_1245.57" variable="i" concept="i" />
        <implicitrole id="litbank_1245.57" parentvariable="e" parentconcept="explain-01" argument="ARG2" />
        <mention id="litbank_1245.65" variable="p" concept="person" />
        <mention id="litbank_1245.65" variable="i2" concept="i" />
        <mention id="litbank_1245.67" variable="i" concept="i" />
        <implicitrole id="litbank_1245.67" parentvariable="s" parentconcept="say-01" argument="ARG0" />
        <mention id="litbank_1245.68" variable="i" concept="i" />
        <mention id="litbank_1245.68" variable="p2" concept="person" />
        <mention id="litbank_1245.69" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="litbank_1245.5" variable="p2" concept="party" />
        <mention id="litbank_1245.6" variable="t2" concept="they" />
        <mention id="litbank_1245.9" variable="w" concept="we" />
        <mention id="litbank_1245.21" variable="d" concept="disagreeables" />
        <implicitrole id="litbank_1245.51" parentvariable="t" parentconcept="talk-01" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="litbank_1245.5" variable="t" concept="table" />
        <mention id="litbank_1245.13" variable="t" concept="table" />
        <mention id="litbank_1245.50" variable="t" concept="table" />
        <mention id="litbank_1245.65" variable="t" concept="table" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="litbank_1245.6" variable="h" concept="house" />
        <mention id="litbank_1245.7" variable="h" concept="house" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="litbank_1245.6" variable="d" concept="door" />
        <mention id="litbank_1245.8" variable="d" concept="door" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="litbank_1245.8" variable="m" concept="man" />
        <mention id="litbank_1245.9" variable="h" concept="he" />
        <mention id="litbank_1245.10" variable="p" concept="person" />
        <mention id="litbank_1245.11" variable="p" concept="person" />
        <mention id="litbank_1245.12" variable="p2" concept="person" />
        <mention id="litbank_1245.14" variable="h2" concept="he" />
        <implicitrole id="litbank_1245.14" parentvariable="s" parentconcept="seem-01" argument="ARG2" />
        <mention id="litbank_1245.15" variable="p" concept="person" />
        <mention id="litbank_1245.16" variable="n" concept="newcomer" />
        <mention id="litbank_1245.16" variable="p3" concept="person" />
        <implicitrole id="litbank_1245.16" parentvariable="l" parentconcept="lean-01" argument="ARG2" />
        <implicitrole id="litbank_1245.16" parentvariable="r" parentconcept="remark-01" argument="ARG2" />
        <implicitrole id="litbank_1245.19" parentvariable="e" parentconcept="explain-01" argument="ARG2" />
        <mention id="litbank_1245.20" variable="p" concept="person" />
        <mention id="litbank_1245.21" variable="p" concept="person" />
        <mention id="litbank_1245.22" variable="h" concept="he" />
        <mention id="litbank_1245.24" variable="h" concept="he" />
        <mention id="litbank_1245.26" variable="y" concept="you" />
        <mention id="litbank_1245.27" variable="p2" concept="person" />
        <mention id="litbank_1245.27" variable="m" concept="man" />
        <mention id="litbank_1245.28" variable="h" concept="he" />
        <mention id="litbank_1245.29" variable="h" concept="he" />
        <mention id="litbank_1245.29" variable="m2" concept="man" />
        <mention id="litbank_1245.30" variable="h" concept="he" />
        <mention id="litbank_1245.44" variable="p4" concept="person" />
        <mention id="litbank_1245.47" variable="m2" concept="man" />
        <mention id="litbank_1245.49" variable="p" concept="person" />
        <implicitrole id="litbank_1245.49" parentvariable="o" parentconcept="obvious-01" argument="ARG2" />
        <mention id="litbank_1245.50" variable="h" concept="he" />
        <implicitrole id="litbank_1245.50" parentvariable="i" parentconcept="incline-01" argument="ARG0" />
        <mention id="litbank_1245.59" variable="p2" concept="person" />
        <implicitrole id="litbank_1245.59" parentvariable="t" parentconcept="talk-01" argument="ARG2" />
        <mention id="litbank_1245.60" variable="p" concept="person" />
        <mention id="litbank_1245.61" variable="p" concept="person" />
        <implicitrole id="litbank_1245.61" parentvariable="s5" parentconcept="say-01" argument="ARG0" />
        <mention id="litbank_1245.63" variable="m" concept="man" />
        <mention id="litbank_1245.64" variable="p" concept="person" />
        <mention id="litbank_1245.65" variable="p3" concept="person" />
        <implicitrole id="litbank_1245.65" parentvariable="o" parentconcept="observe-02" argument="ARG2" />
        <mention id="litbank_1245.66" variable="h2" concept="he" />
        <mention id="litbank_1245.67" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="litbank_1245.8" variable="r2" concept="room" />
        <mention id="litbank_1245.13" variable="r" concept="room" />
        <mention id="litbank_1245.14" variable="r" concept="room" />
        <mention id="litbank_1245.14" variable="r5" concept="room" />
        <implicitrole id="litbank_1245.15" parentvariable="c" parentconcept="come-01" argument="ARG4" />
        <mention id="litbank_1245.21" variable="r" concept="room" />
        <mention id="litbank_1245.65" variable="r" concept="room" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="litbank_1245.8" variable="e" concept="enter-01" />
        <mention id="litbank_1245.15" variable="c" concept="come-01" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="litbank_1245.10" variable="f" concept="forget-01" />
        <mention id="litbank_1245.11" variable="f" concept="fact" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="litbank_1245.12" variable="s3" concept="street" />
        <mention id="litbank_1245.21" variable="s" concept="street" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="litbank_1245.13" variable="m" concept="mist" />
        <mention id="litbank_1245.14" variable="m3" concept="mist" />
      </identchain>
      <identchain relationid="rel-14">
        <mention id="litbank_1245.14" variable="s3" concept="street" />
        <mention id="litbank_1245.37" variable="s2" concept="street" />
      </identchain>
      <identchain relationid="rel-15">
        <mention id="litbank_1245.14" variable="p2" concept="person" />
        <mention id="litbank_1245.22" variable="t" concept="they" />
        <mention id="litbank_1245.27" variable="r" concept="rest" />
        <mention id="litbank_1245.30" variable="r" concept="rest" />
        <mention id="litbank_1245.50" variable="p2" concept="person" />
      </identchain>
      <identchain relationid="rel-16">
        <mention id="litbank_1245.15" variable="p2" concept="person" />
        <mention id="litbank_1245.16" variable="h" concept="he" />
        <mention id="litbank_1245.20" variable="n2" concept="novelist" />
        <mention id="litbank_1245.22" variable="p3" concept="person" />
        <mention id="litbank_1245.32" variable="p" concept="person" />
        <implicitrole id="litbank_1245.32" parentvariable="s3" parentconcept="speculate-01" argument="ARG0" />
        <mention id="litbank_1245.33" variable="h" concept="he" />
        <mention id="litbank_1245.34" variable="p2" concept="person" />
        <mention id="litbank_1245.44" variable="p5" concept="person" />
        <mention id="litbank_1245.57" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-17">
        <mention id="litbank_1245.15" variable="s" concept="sentence" />
        <mention id="litbank_1245.16" variable="t" concept="this" />
      </identchain>
      <identchain relationid="rel-18">
        <mention id="litbank_1245.16" variable="c" concept="city" />
        <mention id="litbank_1245.18" variable="c" concept="city" />
        <mention id="litbank_1245.19" variable="c2" concept="city" />
        <mention id="litbank_1245.23" variable="c" concept="city" />
        <mention id="litbank_1245.26" variable="i" concept="it" />
        <mention id="litbank_1245.31" variable="c" concept="city" />
        <mention id="litbank_1245.33" variable="c2" concept="city" />
        <mention id="litbank_1245.33" variable="t5" concept="town" />
        <mention id="litbank_1245.39" variable="t" concept="there" />
        <mention id="litbank_1245.51" variable="c" concept="city" />
      </identchain>
      <identchain relationid="rel-19">
        <mention id="litbank_1245.17" variable="s" concept="she" />
        <mention id="litbank_1245.18" variable="s2" concept="she" />
        <mention id="litbank_1245.19" variable="p2" concept="person" />
        <mention id="litbank_1245.33" variable="g" concept="girl" />
        <mention id="litbank_1245.33" variable="s7" concept="she" />
        <mention id="litbank_1245.33" variable="c7" concept="creature" />
        <mention id="litbank_1245.34" variable="s2" concept="she" />
        <implicitrole id="litbank_1245.34" parentvariable="s" parentconcept="say-01" argument="ARG2" />
        <mention id="litbank_1245.37" variable="s" concept="she" />
      </identchain>
      <identchain relationid="rel-20">
        <mention id="litbank_1245.17" variable="g" concept="gentleman" />
        <mention id="litbank_1245.38" variable="g" concept="gentleman" />
      </identchain>
      <identchain relationid="rel-21">
        <mention id="litbank_1245.17" variable="l2" concept="language" />
        <mention id="litbank_1245.18" variable="l2" concept="language" />
        <mention id="litbank_1245.38" variable="l" concept="language" />
      </identchain>
      <identchain relationid="rel-22">
        <mention id="litbank_1245.19" variable="w" concept="we" />
        <mention id="litbank_1245.40" variable="f" concept="family" />
      </identchain>
      <identchain relationid="rel-23">
        <mention id="litbank_1245.23" variable="b" concept="be-located-at-91" />
        <implicitrole id="litbank_1245.24" parentvariable="a" parentconcept="ask-01" argument="ARG1" />
        <implicitrole id="litbank_1245.25" parentvariable="r" parentconcept="reply-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-24">
        <mention id="litbank_1245.26" variable="o" concept="object-01" />
        <implicitrole id="litbank_1245.31" parentvariable="r" parentconcept="reply-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-25">
        <mention id="litbank_1245.30" variable="p2" concept="person" />
        <mention id="litbank_1245.40" variable="p" concept="person" />
        <mention id="litbank_1245.41" variable="h" concept="he" />
        <mention id="litbank_1245.42" variable="h" concept="he" />
        <mention id="litbank_1245.42" variable="h5" concept="he" />
        <mention id="litbank_1245.43" variable="h" concept="he" />
        <mention id="litbank_1245.45" variable="p3" concept="person" />
        <mention id="litbank_1245.59" variable="p" concept="person" />
        <mention id="litbank_1245.60" variable="p3" concept="person" />
        <mention id="litbank_1245.61" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-26">
        <mention id="litbank_1245.31" variable="r" concept="reply-01" />
        <mention id="litbank_1245.32" variable="r2" concept="remark-01" />
      </identchain>
      <identchain relationid="rel-27">
        <mention id="litbank_1245.33" variable="m3" concept="moor" />
        <mention id="litbank_1245.39" variable="m" concept="moor" />
      </identchain>
      <identchain relationid="rel-28">
        <mention id="litbank_1245.33" variable="c6" concept="city" />
        <mention id="litbank_1245.37" variable="c" concept="city" />
      </identchain>
      <identchain relationid="rel-29">
        <mention id="litbank_1245.33" variable="d2" concept="depict-01" />
        <implicitrole id="litbank_1245.34" parentvariable="f" parentconcept="finish-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-30">
        <mention id="litbank_1245.35" variable="l" concept="lady" />
        <mention id="litbank_1245.36" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-31">
        <mention id="litbank_1245.52" variable="e" concept="event" />
        <mention id="litbank_1245.54" variable="p" concept="person" />
        <mention id="litbank_1245.55" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-32">
        <mention id="litbank_1245.52" variable="a" concept="amr-choice" />
        <implicitrole id="litbank_1245.53" parentvariable="d" parentconcept="demand-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-33">
        <mention id="litbank_1245.61" variable="p4" concept="person" />
        <mention id="litbank_1245.61" variable="s" concept="she" />
      </identchain>
      <identchain relationid="rel-34">
        <mention id="litbank_1245.61" variable="s2" concept="sit-01" />
        <mention id="litbank_1245.64" variable="s" concept="sit-01" />
      </identchain>
      <identchain relationid="rel-35">
        <mention id="litbank_1245.62" variable="t" concept="they" />
        <mention id="litbank_1245.63" variable="t2" concept="they" />
        <mention id="litbank_1245.64" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-36">
        <mention id="litbank_1245.65" variable="p4" concept="person" />
        <mention id="litbank_1245.67" variable="p2" concept="person" />
        <mention id="litbank_1245.68" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-37">
        <mention id="litbank_1245.68" variable="w" concept="we" />
        <mention id="litbank_1245.69" variable="y" concept="you" />
        <mention id="litbank_1245.70" variable="y" concept="you" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
