<document>
  <sentences docid="litbank_41286">
    <amr id="litbank_41286.1" order="1" />
    <amr id="litbank_41286.2" order="2" />
    <amr id="litbank_41286.3" order="3" />
    <amr id="litbank_41286.4" order="4" />
    <amr id="litbank_41286.5" order="5" />
    <amr id="litbank_41286.6" order="6" />
    <amr id="litbank_41286.7" order="7" />
    <amr id="litbank_41286.8" order="8" />
    <amr id="litbank_41286.9" order="9" />
    <amr id="litbank_41286.10" order="10" />
    <amr id="litbank_41286.11" order="11" />
    <amr id="litbank_41286.12" order="12" />
    <amr id="litbank_41286.13" order="13" />
    <amr id="litbank_41286.14" order="14" />
    <amr id="litbank_41286.15" order="15" />
    <amr id="litbank_41286.16" order="16" />
    <amr id="litbank_41286.17" order="17" />
    <amr id="litbank_41286.18" order="18" />
    <amr id="litbank_41286.19" order="19" />
    <amr id="litbank_41286.20" order="20" />
    <amr id="litbank_41286.21" order="21" />
    <amr id="litbank_41286.22" order="22" />
    <amr id="litbank_41286.23" order="23" />
    <amr id="litbank_41286.24" order="24" />
    <amr id="litbank_41286.25" order="25" />
    <amr id="litbank_41286.26" order="26" />
    <amr id="litbank_41286.27" order="27" />
    <amr id="litbank_41286.28" order="28" />
    <amr id="litbank_41286.29" order="29" />
    <amr id="litbank_41286.30" order="30" />
    <amr id="litbank_41286.31" order="31" />
    <amr id="litbank_41286.32" order="32" />
    <amr id="litbank_41286.33" order="33" />
    <amr id="litbank_41286.34" order="34" />
    <amr id="litbank_41286.35" order="35" />
    <amr id="litbank_41286.36" order="36" />
    <amr id="litbank_41286.37" order="37" />
    <amr id="litbank_41286.38" order="38" />
    <amr id="litbank_41286.39" order="39" />
    <amr id="litbank_41286.40" order="40" />
    <amr id="litbank_41286.41" order="41" />
    <amr id="litbank_41286.42" order="42" />
    <amr id="litbank_41286.43" order="43" />
    <amr id="litbank_41286.44" order="44" />
    <amr id="litbank_41286.45" order="45" />
    <amr id="litbank_41286.46" order="46" />
    <amr id="litbank_41286.47" order="47" />
    <amr id="litbank_41286.48" order="48" />
    <amr id="litbank_41286.49" order="49" />
    <amr id="litbank_41286.50" order="50" />
    <amr id="litbank_41286.51" order="51" />
    <amr id="litbank_41286.52" order="52" />
    <amr id="litbank_41286.53" order="53" />
    <amr id="litbank_41286.54" order="54" />
    <amr id="litbank_41286.55" order="55" />
    <amr id="litbank_41286.56" order="56" />
    <amr id="litbank_41286.57" order="57" />
    <amr id="litbank_41286.58" order="58" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="litbank_41286.1" variable="p" concept="person" />
        <implicitrole id="litbank_41286.1" parentvariable="s3" parentconcept="say-01" argument="ARG0" />
        <mention id="litbank_41286.8" variable="p" concept="person" />
        <mention id="litbank_41286.9" variable="s2" concept="she" />
        <mention id="litbank_41286.9" variable="p3" concept="person" />
        <mention id="litbank_41286.9" variable="p6" concept="person" />
        <mention id="litbank_41286.10" variable="s" concept="she" />
        <mention id="litbank_41286.11" variable="p" concept="person" />
        <mention id="litbank_41286.12" variable="s" concept="she" />
        <mention id="litbank_41286.12" variable="s3" concept="she" />
        <mention id="litbank_41286.13" variable="p" concept="person" />
        <mention id="litbank_41286.13" variable="s2" concept="she" />
        <implicitrole id="litbank_41286.13" parentvariable="h4" parentconcept="have-rel-role-91" argument="ARG1" />
        <mention id="litbank_41286.14" variable="p2" concept="person" />
        <mention id="litbank_41286.15" variable="s" concept="she" />
        <mention id="litbank_41286.16" variable="p" concept="person" />
        <implicitrole id="litbank_41286.16" parentvariable="t" parentconcept="talk-01" argument="ARG1" />
        <implicitrole id="litbank_41286.16" parentvariable="d" parentconcept="describe-01" argument="ARG1" />
        <mention id="litbank_41286.17" variable="s" concept="she" />
        <mention id="litbank_41286.17" variable="s2" concept="she" />
        <mention id="litbank_41286.18" variable="p" concept="person" />
        <mention id="litbank_41286.18" variable="s3" concept="she" />
        <mention id="litbank_41286.19" variable="p" concept="person" />
        <mention id="litbank_41286.20" variable="s" concept="she" />
        <mention id="litbank_41286.20" variable="s2" concept="she" />
        <mention id="litbank_41286.21" variable="g" concept="girl" />
        <mention id="litbank_41286.22" variable="s2" concept="she" />
        <mention id="litbank_41286.23" variable="s" concept="she" />
        <mention id="litbank_41286.23" variable="s4" concept="she" />
        <mention id="litbank_41286.23" variable="p4" concept="person" />
        <implicitrole id="litbank_41286.23" parentvariable="h6" parentconcept="have-rel-role-91" argument="ARG1" />
        <mention id="litbank_41286.24" variable="i" concept="i" />
        <mention id="litbank_41286.25" variable="p" concept="person" />
        <implicitrole id="litbank_41286.25" parentvariable="s" parentconcept="say-01" argument="ARG0" />
        <mention id="litbank_41286.26" variable="p" concept="person" />
        <mention id="litbank_41286.27" variable="p2" concept="person" />
        <mention id="litbank_41286.28" variable="s" concept="she" />
        <mention id="litbank_41286.28" variable="s2" concept="she" />
        <mention id="litbank_41286.29" variable="p2" concept="person" />
        <implicitrole id="litbank_41286.29" parentvariable="e" parentconcept="expect-01" argument="ARG0" />
        <mention id="litbank_41286.30" variable="p" concept="person" />
        <mention id="litbank_41286.31" variable="s" concept="she" />
        <mention id="litbank_41286.32" variable="m" concept="miss" />
        <mention id="litbank_41286.35" variable="p" concept="person" />
        <implicitrole id="litbank_41286.35" parentvariable="h" parentconcept="have-rel-role-91" argument="ARG1" />
        <mention id="litbank_41286.36" variable="p" concept="person" />
        <mention id="litbank_41286.37" variable="p" concept="person" />
        <mention id="litbank_41286.43" variable="p2" concept="person" />
        <mention id="litbank_41286.44" variable="p" concept="person" />
        <mention id="litbank_41286.44" variable="s4" concept="she" />
        <mention id="litbank_41286.46" variable="p" concept="person" />
        <mention id="litbank_41286.48" variable="p" concept="person" />
        <mention id="litbank_41286.49" variable="p2" concept="person" />
        <mention id="litbank_41286.49" variable="p5" concept="person" />
        <mention id="litbank_41286.49" variable="p6" concept="person" />
        <implicitrole id="litbank_41286.49" parentvariable="t7" parentconcept="take-01" argument="ARG0" />
        <mention id="litbank_41286.52" variable="p" concept="person" />
        <mention id="litbank_41286.53" variable="p2" concept="person" />
        <mention id="litbank_41286.54" variable="s" concept="she" />
        <mention id="litbank_41286.55" variable="p" concept="person" />
        <mention id="litbank_41286.56" variable="g2" concept="girl" />
        <implicitrole id="litbank_41286.56" parentvariable="h4" parentconcept="have-rel-role-91" argument="ARG1" />
        <mention id="litbank_41286.57" variable="s" concept="she" />
        <implicitrole id="litbank_41286.57" parentvariable="e" parentconcept="embarrass-01" argument="ARG0" />
        <mention id="litbank_41286.58" variable="p8" concept="person" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="litbank_41286.1" variable="p2" concept="person" />
        <mention id="litbank_41286.1" variable="p4" concept="person" />
        <mention id="litbank_41286.3" variable="p" concept="person" />
        <mention id="litbank_41286.4" variable="p" concept="person" />
        <mention id="litbank_41286.4" variable="s3" concept="self" />
        <implicitrole id="litbank_41286.5" parentvariable="b" parentconcept="be-located-at-91" argument="ARG1" />
        <mention id="litbank_41286.6" variable="s" concept="she" />
        <mention id="litbank_41286.6" variable="s7" concept="she" />
        <mention id="litbank_41286.12" variable="p3" concept="person" />
        <mention id="litbank_41286.23" variable="p5" concept="person" />
        <mention id="litbank_41286.24" variable="s2" concept="she" />
        <mention id="litbank_41286.29" variable="p" concept="person" />
        <mention id="litbank_41286.31" variable="p3" concept="person" />
        <mention id="litbank_41286.33" variable="m" concept="missus" />
        <implicitrole id="litbank_41286.34" parentvariable="l" parentconcept="lose-02" argument="ARG1" />
        <mention id="litbank_41286.36" variable="p2" concept="person" />
        <mention id="litbank_41286.37" variable="w" concept="woman" />
        <mention id="litbank_41286.39" variable="p3" concept="person" />
        <mention id="litbank_41286.41" variable="c" concept="creature" />
        <mention id="litbank_41286.45" variable="p2" concept="person" />
        <mention id="litbank_41286.49" variable="p3" concept="person" />
        <mention id="litbank_41286.53" variable="p3" concept="person" />
        <mention id="litbank_41286.56" variable="p" concept="person" />
        <mention id="litbank_41286.56" variable="p2" concept="person" />
        <mention id="litbank_41286.58" variable="p6" concept="person" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="litbank_41286.1" variable="s" concept="school" />
        <mention id="litbank_41286.16" variable="c3" concept="city" />
        <mention id="litbank_41286.17" variable="c3" concept="city" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="litbank_41286.1" variable="l" concept="lose-02" />
        <mention id="litbank_41286.2" variable="e2" concept="event" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="litbank_41286.1" variable="m4" concept="moment" />
        <mention id="litbank_41286.24" variable="m" concept="moment" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="litbank_41286.3" variable="w" concept="world" />
        <mention id="litbank_41286.29" variable="w" concept="world" />
        <mention id="litbank_41286.34" variable="w2" concept="world" />
        <mention id="litbank_41286.39" variable="w2" concept="world" />
        <mention id="litbank_41286.40" variable="w" concept="world" />
        <mention id="litbank_41286.56" variable="w2" concept="world" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="litbank_41286.5" variable="m" concept="maid" />
        <mention id="litbank_41286.31" variable="m" concept="maid" />
        <mention id="litbank_41286.32" variable="a" concept="attendant" />
        <mention id="litbank_41286.33" variable="i" concept="i" />
        <mention id="litbank_41286.34" variable="h" concept="handmaiden" />
        <mention id="litbank_41286.35" variable="p5" concept="person" />
        <mention id="litbank_41286.35" variable="a3" concept="attendant" />
        <mention id="litbank_41286.49" variable="p4" concept="person" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="litbank_41286.5" variable="s" concept="sofa" />
        <mention id="litbank_41286.37" variable="s3" concept="sofa" />
        <mention id="litbank_41286.49" variable="s7" concept="sofa" />
        <mention id="litbank_41286.53" variable="s2" concept="sofa" />
        <implicitrole id="litbank_41286.53" parentvariable="d" parentconcept="draw-02" argument="ARG1" />
        <mention id="litbank_41286.58" variable="s4" concept="sofa" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="litbank_41286.6" variable="p" concept="person" />
        <mention id="litbank_41286.7" variable="p" concept="person" />
        <mention id="litbank_41286.8" variable="h2" concept="he" />
        <mention id="litbank_41286.12" variable="p" concept="person" />
        <mention id="litbank_41286.13" variable="p4" concept="person" />
        <mention id="litbank_41286.13" variable="p6" concept="person" />
        <mention id="litbank_41286.21" variable="p" concept="person" />
        <mention id="litbank_41286.23" variable="p" concept="person" />
        <mention id="litbank_41286.23" variable="p2" concept="person" />
        <mention id="litbank_41286.23" variable="h4" concept="he" />
        <implicitrole id="litbank_41286.23" parentvariable="k" parentconcept="kiss-01" argument="ARG0" />
        <mention id="litbank_41286.26" variable="p3" concept="person" />
        <implicitrole id="litbank_41286.26" parentvariable="h2" parentconcept="have-rel-role-91" argument="ARG1" />
        <mention id="litbank_41286.27" variable="h" concept="he" />
        <mention id="litbank_41286.28" variable="d2" concept="doctor" />
        <mention id="litbank_41286.29" variable="p3" concept="person" />
        <mention id="litbank_41286.29" variable="d3" concept="doctor" />
        <mention id="litbank_41286.35" variable="p2" concept="person" />
        <mention id="litbank_41286.36" variable="d" concept="doctor" />
        <mention id="litbank_41286.37" variable="d2" concept="doctor" />
        <mention id="litbank_41286.38" variable="w" concept="widower" />
        <mention id="litbank_41286.39" variable="h2" concept="he" />
        <implicitrole id="litbank_41286.39" parentvariable="l3" parentconcept="lose-02" argument="ARG0" />
        <implicitrole id="litbank_41286.40" parentvariable="t" parentconcept="think-01" argument="ARG0" />
        <mention id="litbank_41286.41" variable="d" concept="doctor" />
        <implicitrole id="litbank_41286.42" parentvariable="t2" parentconcept="think-01" argument="ARG0" />
        <implicitrole id="litbank_41286.43" parentvariable="h" parentconcept="have-rel-role-91" argument="ARG1" />
        <mention id="litbank_41286.44" variable="d2" concept="doctor" />
        <mention id="litbank_41286.44" variable="p3" concept="person" />
        <mention id="litbank_41286.45" variable="d" concept="doctor" />
        <mention id="litbank_41286.45" variable="d2" concept="doctor" />
        <mention id="litbank_41286.46" variable="h" concept="he" />
        <mention id="litbank_41286.47" variable="m" concept="man" />
        <mention id="litbank_41286.48" variable="h" concept="he" />
        <implicitrole id="litbank_41286.48" parentvariable="l" parentconcept="let-know-07" argument="ARG1" />
        <mention id="litbank_41286.49" variable="p9" concept="person" />
        <implicitrole id="litbank_41286.49" parentvariable="d" parentconcept="dismiss-01" argument="ARG0" />
        <mention id="litbank_41286.50" variable="m" concept="master" />
        <mention id="litbank_41286.51" variable="d3" concept="doctor" />
        <mention id="litbank_41286.52" variable="h" concept="he" />
        <mention id="litbank_41286.53" variable="h2" concept="he" />
        <mention id="litbank_41286.55" variable="d" concept="doctor" />
        <mention id="litbank_41286.56" variable="h2" concept="he" />
        <mention id="litbank_41286.57" variable="d" concept="doctor" />
        <implicitrole id="litbank_41286.57" parentvariable="c2" parentconcept="comfort-01" argument="ARG1" />
        <mention id="litbank_41286.58" variable="h" concept="he" />
        <mention id="litbank_41286.58" variable="p5" concept="person" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="litbank_41286.6" variable="h5" concept="house" />
        <mention id="litbank_41286.36" variable="h" concept="house" />
        <mention id="litbank_41286.37" variable="h2" concept="house" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="litbank_41286.6" variable="s5" concept="sentiment" />
        <mention id="litbank_41286.7" variable="s" concept="sentiment" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="litbank_41286.6" variable="h4" concept="heart" />
        <mention id="litbank_41286.55" variable="h3" concept="heart" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="litbank_41286.9" variable="h2" concept="home" />
        <mention id="litbank_41286.21" variable="h" concept="home" />
        <mention id="litbank_41286.29" variable="h4" concept="home" />
        <implicitrole id="litbank_41286.31" parentvariable="a" parentconcept="arrive-01" argument="ARG4" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="litbank_41286.9" variable="s" concept="situation" />
        <mention id="litbank_41286.11" variable="s" concept="situation" />
      </identchain>
      <identchain relationid="rel-14">
        <mention id="litbank_41286.9" variable="m4" concept="mind" />
        <mention id="litbank_41286.9" variable="m5" concept="mind" />
        <mention id="litbank_41286.11" variable="m" concept="mind" />
        <mention id="litbank_41286.28" variable="m" concept="mind" />
      </identchain>
      <identchain relationid="rel-15">
        <mention id="litbank_41286.10" variable="j" concept="journey-01" />
        <mention id="litbank_41286.21" variable="g2" concept="go-02" />
        <mention id="litbank_41286.22" variable="j" concept="journey-01" />
      </identchain>
      <identchain relationid="rel-16">
        <mention id="litbank_41286.12" variable="h4" concept="household" />
        <mention id="litbank_41286.50" variable="h2" concept="household" />
      </identchain>
      <identchain relationid="rel-17">
        <mention id="litbank_41286.13" variable="d6" concept="downstairs" />
        <mention id="litbank_41286.26" variable="d" concept="downstairs" />
      </identchain>
      <identchain relationid="rel-18">
        <mention id="litbank_41286.13" variable="t" concept="thing" />
        <mention id="litbank_41286.14" variable="p3" concept="picture" />
        <mention id="litbank_41286.14" variable="i" concept="idea" />
        <mention id="litbank_41286.15" variable="m" concept="mise" />
      </identchain>
      <identchain relationid="rel-19">
        <mention id="litbank_41286.16" variable="s" concept="schoolfellow" />
        <implicitrole id="litbank_41286.16" parentvariable="d" parentconcept="describe-01" argument="ARG0" />
        <mention id="litbank_41286.18" variable="p5" concept="person" />
        <mention id="litbank_41286.20" variable="c7" concept="companion" />
      </identchain>
      <identchain relationid="rel-20">
        <mention id="litbank_41286.17" variable="g2" concept="grandiose" />
        <mention id="litbank_41286.18" variable="w2" concept="word" />
      </identchain>
      <identchain relationid="rel-21">
        <mention id="litbank_41286.18" variable="a" concept="and" />
        <mention id="litbank_41286.18" variable="t2" concept="they" />
      </identchain>
      <identchain relationid="rel-22">
        <mention id="litbank_41286.19" variable="m" concept="mass" />
        <implicitrole id="litbank_41286.19" parentvariable="c3" parentconcept="clear-01" argument="ARG1" />
        <mention id="litbank_41286.20" variable="i" concept="it" />
        <mention id="litbank_41286.20" variable="i2" concept="it" />
        <mention id="litbank_41286.20" variable="l3" concept="lock" />
        <implicitrole id="litbank_41286.20" parentvariable="h" parentconcept="have-03" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-23">
        <mention id="litbank_41286.24" variable="t" concept="think-01" />
        <implicitrole id="litbank_41286.25" parentvariable="s" parentconcept="say-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-24">
        <mention id="litbank_41286.29" variable="r2" concept="reach-01" />
        <mention id="litbank_41286.31" variable="a" concept="arrive-01" />
      </identchain>
      <identchain relationid="rel-25">
        <mention id="litbank_41286.30" variable="i" concept="intend-01" />
        <mention id="litbank_41286.31" variable="p2" concept="program" />
        <mention id="litbank_41286.49" variable="p" concept="program" />
      </identchain>
      <identchain relationid="rel-26">
        <mention id="litbank_41286.35" variable="c2" concept="comfort-01" />
        <mention id="litbank_41286.36" variable="e" concept="end" />
      </identchain>
      <identchain relationid="rel-27">
        <mention id="litbank_41286.37" variable="c3" concept="ceremony" />
        <mention id="litbank_41286.45" variable="f3" concept="funeral" />
      </identchain>
      <identchain relationid="rel-28">
        <mention id="litbank_41286.42" variable="t" concept="thing" />
        <mention id="litbank_41286.43" variable="s" concept="such" />
      </identchain>
      <identchain relationid="rel-29">
        <mention id="litbank_41286.44" variable="l2" concept="library" />
        <mention id="litbank_41286.44" variable="t2" concept="there" />
        <mention id="litbank_41286.45" variable="s" concept="seclusion" />
        <mention id="litbank_41286.46" variable="l2" concept="library" />
      </identchain>
      <identchain relationid="rel-30">
        <mention id="litbank_41286.44" variable="f" concept="fire" />
        <mention id="litbank_41286.46" variable="f2" concept="fire" />
        <mention id="litbank_41286.47" variable="f2" concept="fire" />
        <mention id="litbank_41286.49" variable="f" concept="fire" />
      </identchain>
      <identchain relationid="rel-31">
        <mention id="litbank_41286.44" variable="t" concept="tea" />
        <mention id="litbank_41286.46" variable="t" concept="tea" />
        <mention id="litbank_41286.47" variable="s" concept="service" />
        <mention id="litbank_41286.49" variable="t3" concept="thing" />
      </identchain>
      <identchain relationid="rel-32">
        <mention id="litbank_41286.44" variable="d3" concept="dinner" />
        <mention id="litbank_41286.48" variable="d" concept="dinner" />
        <mention id="litbank_41286.50" variable="d" concept="dinner" />
        <mention id="litbank_41286.51" variable="d2" concept="dinner" />
      </identchain>
      <identchain relationid="rel-33">
        <mention id="litbank_41286.48" variable="r2" concept="room" />
        <mention id="litbank_41286.52" variable="r" concept="room" />
        <mention id="litbank_41286.54" variable="r" concept="room" />
      </identchain>
      <identchain relationid="rel-34">
        <mention id="litbank_41286.49" variable="u" concept="upstairs" />
        <mention id="litbank_41286.52" variable="u" concept="upstairs" />
      </identchain>
      <identchain relationid="rel-35">
        <mention id="litbank_41286.53" variable="h3" concept="heart" />
        <mention id="litbank_41286.58" variable="h6" concept="heart" />
      </identchain>
      <identchain relationid="rel-36">
        <mention id="litbank_41286.53" variable="d" concept="draw-02" />
        <mention id="litbank_41286.58" variable="d2" concept="draw-02" />
      </identchain>
      <identchain relationid="rel-37">
        <mention id="litbank_41286.53" variable="s" concept="sit-down-02" />
        <mention id="litbank_41286.58" variable="t2" concept="take-01" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
