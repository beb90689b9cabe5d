<document>
  <sentences docid="litbank_4276">
    <amr id="litbank_4276.1" order="1" />
    <amr id="litbank_4276.2" order="2" />
    <amr id="litbank_4276.3" order="3" />
    <amr id="litbank_4276.4" order="4" />
    <amr id="litbank_4276.5" order="5" />
    <amr id="litbank_4276.6" order="6" />
    <amr id="litbank_4276.7" order="7" />
    <amr id="litbank_4276.8" order="8" />
    <amr id="litbank_4276.9" order="9" />
    <amr id="litbank_4276.10" order="10" />
    <amr id="litbank_4276.11" order="11" />
    <amr id="litbank_4276.12" order="12" />
    <amr id="litbank_4276.13" order="13" />
    <amr id="litbank_4276.14" order="14" />
    <amr id="litbank_4276.15" order="15" />
    <amr id="litbank_4276.16" order="16" />
    <amr id="litbank_4276.17" order="17" />
    <amr id="litbank_4276.18" order="18" />
    <amr id="litbank_4276.19" order="19" />
    <amr id="litbank_4276.20" order="20" />
    <amr id="litbank_4276.21" order="21" />
    <amr id="litbank_4276.22" order="22" />
    <amr id="litbank_4276.23" order="23" />
    <amr id="litbank_4276.24" order="24" />
    <amr id="litbank_4276.25" order="25" />
    <amr id="litbank_4276.26" order="26" />
    <amr id="litbank_4276.27" order="27" />
    <amr id="litbank_4276.28" order="28" />
    <amr id="litbank_4276.29" order="29" />
    <amr id="litbank_4276.30" order="30" />
    <amr id="litbank_4276.31" order="31" />
    <amr id="litbank_4276.32" order="32" />
    <amr id="litbank_4276.33" order="33" />
    <amr id="litbank_4276.34" order="34" />
    <amr id="litbank_4276.35" order="35" />
    <amr id="litbank_4276.36" order="36" />
    <amr id="litbank_4276.37" order="37" />
    <amr id="litbank_4276.38" order="38" />
    <amr id="litbank_4276.39" order="39" />
    <amr id="litbank_4276.40" order="40" />
    <amr id="litbank_4276.41" order="41" />
    <amr id="litbank_4276.42" order="42" />
    <amr id="litbank_4276.43" order="43" />
    <amr id="litbank_4276.44" order="44" />
    <amr id="litbank_4276.45" order="45" />
    <amr id="litbank_4276.46" order="46" />
    <amr id="litbank_4276.47" order="47" />
    <amr id="litbank_4276.48" order="48" />
    <amr id="litbank_4276.49" order="49" />
    <amr id="litbank_4276.50" order="50" />
    <amr id="litbank_4276.51" order="51" />
    <amr id="litbank_4276.52" order="52" />
    <amr id="litbank_4276.53" order="53" />
    <amr id="litbank_4276.54" order="54" />
    <amr id="litbank_4276.55" order="55" />
    <amr id="litbank_4276.56" order="56" />
    <amr id="litbank_4276.57" order="57" />
    <amr id="litbank_4276.58" order="58" />
    <amr id="litbank_4276.59" order="59" />
    <amr id="litbank_4276.60" order="60" />
    <amr id="litbank_4276.61" order="61" />
    <amr id="litbank_4276.62" order="62" />
    <amr id="litbank_4276.63" order="63" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="litbank_4276.2" variable="p" concept="person" />
        <mention id="litbank_4276.3" variable="p2" concept="person" />
        <mention id="litbank_4276.4" variable="p" concept="person" />
        <mention id="litbank_4276.5" variable="s" concept="she" />
        <mention id="litbank_4276.6" variable="p2" concept="person" />
        <mention id="litbank_4276.7" variable="p" concept="person" />
        <mention id="litbank_4276.8" variable="p2" concept="person" />
        <mention id="litbank_4276.8" variable="p6" concept="person" />
        <mention id="litbank_4276.9" variable="p2" concept="person" />
        <mention id="litbank_4276.9" variable="p3" concept="person" />
        <mention id="litbank_4276.9" variable="p7" concept="person" />
        <mention id="litbank_4276.10" variable="p3" concept="person" />
        <mention id="litbank_4276.12" variable="p2" concept="person" />
        <mention id="litbank_4276.15" variable="p3" concept="person" />
        <mention id="litbank_4276.16" variable="p2" concept="person" />
        <mention id="litbank_4276.17" variable="p" concept="person" />
        <mention id="litbank_4276.17" variable="s" concept="she" />
        <mention id="litbank_4276.18" variable="s" concept="she" />
        <mention id="litbank_4276.18" variable="p6" concept="person" />
        <mention id="litbank_4276.21" variable="p" concept="person" />
        <mention id="litbank_4276.22" variable="c" concept="child" />
        <mention id="litbank_4276.24" variable="p" concept="person" />
        <implicitrole id="litbank_4276.24" parentvariable="l" parentconcept="love-01" argument="ARG0" />
        <mention id="litbank_4276.25" variable="p5" concept="person" />
        <mention id="litbank_4276.26" variable="p2" concept="person" />
        <mention id="litbank_4276.27" variable="p3" concept="person" />
        <implicitrole id="litbank_4276.27" parentvariable="e2" parentconcept="engage-01" argument="ARG1" />
        <mention id="litbank_4276.28" variable="p" concept="person" />
        <mention id="litbank_4276.29" variable="p2" concept="person" />
        <mention id="litbank_4276.30" variable="p" concept="person" />
        <implicitrole id="litbank_4276.30" parentvariable="t2" parentconcept="tempt-01" argument="ARG1" />
        <mention id="litbank_4276.31" variable="s" concept="she" />
        <mention id="litbank_4276.33" variable="s" concept="she" />
        <mention id="litbank_4276.34" variable="s" concept="she" />
        <mention id="litbank_4276.36" variable="p" concept="person" />
        <mention id="litbank_4276.41" variable="p" concept="person" />
        <mention id="litbank_4276.42" variable="p" concept="person" />
        <implicitrole id="litbank_4276.43" parentvariable="c" parentconcept="cry-01" argument="ARG2" />
        <mention id="litbank_4276.45" variable="p" concept="person" />
        <mention id="litbank_4276.47" variable="c" concept="child" />
        <mention id="litbank_4276.48" variable="p" concept="person" />
        <implicitrole id="litbank_4276.48" parentvariable="p3" parentconcept="pity-01" argument="ARG1" />
        <mention id="litbank_4276.51" variable="p" concept="person" />
        <mention id="litbank_4276.52" variable="p" concept="person" />
        <mention id="litbank_4276.54" variable="p4" concept="person" />
        <mention id="litbank_4276.54" variable="p5" concept="person" />
        <mention id="litbank_4276.59" variable="p2" concept="person" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="litbank_4276.3" variable="p" concept="person" />
        <mention id="litbank_4276.4" variable="p2" concept="person" />
        <mention id="litbank_4276.7" variable="p2" concept="person" />
        <mention id="litbank_4276.8" variable="p" concept="person" />
        <mention id="litbank_4276.8" variable="p4" concept="person" />
        <mention id="litbank_4276.9" variable="p6" concept="person" />
        <mention id="litbank_4276.10" variable="p2" concept="person" />
        <mention id="litbank_4276.11" variable="s" concept="she" />
        <mention id="litbank_4276.12" variable="s2" concept="she" />
        <implicitrole id="litbank_4276.12" parentvariable="r" parentconcept="regret-01" argument="ARG0" />
        <mention id="litbank_4276.13" variable="s" concept="she" />
        <mention id="litbank_4276.14" variable="s" concept="she" />
        <mention id="litbank_4276.20" variable="p" concept="person" />
        <mention id="litbank_4276.23" variable="p4" concept="person" />
        <mention id="litbank_4276.29" variable="p8" concept="person" />
        <mention id="litbank_4276.32" variable="p" concept="person" />
        <mention id="litbank_4276.34" variable="p" concept="person" />
        <mention id="litbank_4276.40" variable="p" concept="person" />
        <mention id="litbank_4276.44" variable="p" concept="person" />
        <implicitrole id="litbank_4276.45" parentvariable="s" parentconcept="say-01" argument="ARG0" />
        <implicitrole id="litbank_4276.45" parentvariable="h" parentconcept="have-rel-role-91" argument="ARG1" />
        <mention id="litbank_4276.46" variable="i" concept="i" />
        <mention id="litbank_4276.52" variable="p4" concept="person" />
        <mention id="litbank_4276.53" variable="p" concept="person" />
        <mention id="litbank_4276.54" variable="p" concept="person" />
        <mention id="litbank_4276.54" variable="s2" concept="she" />
        <mention id="litbank_4276.55" variable="s" concept="she" />
        <mention id="litbank_4276.56" variable="s" concept="she" />
        <mention id="litbank_4276.56" variable="c" concept="child" />
        <mention id="litbank_4276.57" variable="p2" concept="person" />
        <mention id="litbank_4276.59" variable="g" concept="girl" />
        <mention id="litbank_4276.59" variable="g2" concept="girl" />
        <mention id="litbank_4276.59" variable="s4" concept="she" />
        <mention id="litbank_4276.59" variable="p4" concept="person" />
        <mention id="litbank_4276.60" variable="p" concept="person" />
        <mention id="litbank_4276.60" variable="s3" concept="she" />
        <mention id="litbank_4276.61" variable="s" concept="she" />
        <mention id="litbank_4276.61" variable="s2" concept="she" />
        <mention id="litbank_4276.63" variable="s2" concept="she" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="litbank_4276.4" variable="s" concept="sleep-01" />
        <mention id="litbank_4276.45" variable="s2" concept="sleep-01" />
        <mention id="litbank_4276.48" variable="i" concept="intelligence" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="litbank_4276.5" variable="r" concept="room" />
        <mention id="litbank_4276.6" variable="r2" concept="room" />
        <mention id="litbank_4276.18" variable="r" concept="room" />
        <mention id="litbank_4276.40" variable="r4" concept="room" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="litbank_4276.5" variable="c2" concept="city-district" />
        <mention id="litbank_4276.57" variable="l2" concept="location" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="litbank_4276.6" variable="p3" concept="person" />
        <mention id="litbank_4276.6" variable="s" concept="she" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="litbank_4276.8" variable="t" concept="they" />
        <mention id="litbank_4276.9" variable="t4" concept="they" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="litbank_4276.8" variable="p3" concept="pretty" />
        <mention id="litbank_4276.8" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="litbank_4276.9" variable="p" concept="person" />
        <implicitrole id="litbank_4276.16" parentvariable="m" parentconcept="marry-01" argument="ARG2" />
        <mention id="litbank_4276.17" variable="p2" concept="person" />
        <mention id="litbank_4276.23" variable="p2" concept="person" />
        <mention id="litbank_4276.28" variable="p5" concept="person" />
        <implicitrole id="litbank_4276.28" parentvariable="l" parentconcept="love-01" argument="ARG1" />
        <mention id="litbank_4276.29" variable="p4" concept="person" />
        <implicitrole id="litbank_4276.29" parentvariable="c2" parentconcept="coax-01" argument="ARG0" />
        <mention id="litbank_4276.30" variable="p2" concept="person" />
        <mention id="litbank_4276.30" variable="p6" concept="person" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="litbank_4276.9" variable="c2" concept="city" />
        <mention id="litbank_4276.28" variable="c3" concept="city" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="litbank_4276.9" variable="r3" concept="room" />
        <mention id="litbank_4276.13" variable="r" concept="room" />
        <mention id="litbank_4276.14" variable="t2" concept="there" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="litbank_4276.9" variable="m4" concept="marry-01" />
        <mention id="litbank_4276.16" variable="m" concept="marry-01" />
        <mention id="litbank_4276.25" variable="m" concept="marry-01" />
        <mention id="litbank_4276.53" variable="w" concept="wed-01" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="litbank_4276.9" variable="l" concept="life" />
        <mention id="litbank_4276.28" variable="l2" concept="life" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="litbank_4276.10" variable="p8" concept="person" />
        <mention id="litbank_4276.56" variable="p" concept="person" />
        <mention id="litbank_4276.57" variable="p4" concept="person" />
        <mention id="litbank_4276.59" variable="p3" concept="person" />
        <mention id="litbank_4276.60" variable="p4" concept="person" />
        <mention id="litbank_4276.60" variable="p7" concept="person" />
        <implicitrole id="litbank_4276.60" parentvariable="c3" parentconcept="come-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-14">
        <mention id="litbank_4276.10" variable="p9" concept="person" />
        <mention id="litbank_4276.57" variable="p" concept="person" />
        <mention id="litbank_4276.57" variable="p5" concept="person" />
      </identchain>
      <identchain relationid="rel-15">
        <mention id="litbank_4276.10" variable="p6" concept="person" />
        <mention id="litbank_4276.12" variable="p" concept="person" />
        <mention id="litbank_4276.14" variable="p" concept="person" />
        <mention id="litbank_4276.15" variable="p" concept="person" />
        <implicitrole id="litbank_4276.16" parentvariable="i" parentconcept="invite-01" argument="ARG0" />
        <mention id="litbank_4276.17" variable="p3" concept="person" />
        <mention id="litbank_4276.18" variable="p5" concept="person" />
        <mention id="litbank_4276.21" variable="i" concept="i" />
        <mention id="litbank_4276.22" variable="i" concept="i" />
        <mention id="litbank_4276.23" variable="i" concept="i" />
        <mention id="litbank_4276.25" variable="p" concept="person" />
        <mention id="litbank_4276.26" variable="p" concept="person" />
        <mention id="litbank_4276.27" variable="p" concept="person" />
        <mention id="litbank_4276.31" variable="p2" concept="person" />
        <implicitrole id="litbank_4276.31" parentvariable="r" parentconcept="respect-01" argument="ARG0" />
        <implicitrole id="litbank_4276.32" parentvariable="s" parentconcept="spare-01" argument="ARG0" />
        <mention id="litbank_4276.33" variable="i" concept="i" />
        <mention id="litbank_4276.40" variable="p2" concept="person" />
        <mention id="litbank_4276.43" variable="s" concept="she" />
        <mention id="litbank_4276.45" variable="p2" concept="person" />
        <mention id="litbank_4276.48" variable="p2" concept="person" />
        <mention id="litbank_4276.56" variable="p2" concept="person" />
        <mention id="litbank_4276.59" variable="p5" concept="person" />
        <implicitrole id="litbank_4276.59" parentvariable="c6" parentconcept="come-01" argument="ARG1" />
        <mention id="litbank_4276.60" variable="p2" concept="person" />
      </identchain>
      <identchain relationid="rel-16">
        <mention id="litbank_4276.10" variable="p7" concept="parsonage" />
        <mention id="litbank_4276.13" variable="p3" concept="parsonage" />
        <mention id="litbank_4276.57" variable="h2" concept="home" />
        <mention id="litbank_4276.57" variable="p3" concept="parsonage" />
        <mention id="litbank_4276.60" variable="h5" concept="home" />
      </identchain>
      <identchain relationid="rel-17">
        <mention id="litbank_4276.10" variable="h2" concept="house" />
        <mention id="litbank_4276.15" variable="h5" concept="house" />
        <implicitrole id="litbank_4276.17" parentvariable="a2" parentconcept="arrive-01" argument="ARG4" />
        <mention id="litbank_4276.53" variable="h" concept="house" />
        <mention id="litbank_4276.54" variable="h" concept="house" />
        <mention id="litbank_4276.54" variable="h2" concept="home" />
      </identchain>
      <identchain relationid="rel-18">
        <mention id="litbank_4276.10" variable="a4" concept="and" />
        <mention id="litbank_4276.57" variable="a2" concept="and" />
      </identchain>
      <identchain relationid="rel-19">
        <mention id="litbank_4276.11" variable="b" concept="brood-01" />
        <mention id="litbank_4276.12" variable="i" concept="it" />
        <mention id="litbank_4276.12" variable="b" concept="brood-01" />
      </identchain>
      <identchain relationid="rel-20">
        <mention id="litbank_4276.13" variable="c2" concept="converse-01" />
        <mention id="litbank_4276.14" variable="t" concept="talk-01" />
        <mention id="litbank_4276.20" variable="c" concept="converse-01" />
        <mention id="litbank_4276.34" variable="c" concept="converse-01" />
      </identchain>
      <identchain relationid="rel-21">
        <mention id="litbank_4276.14" variable="p2" concept="person" />
        <mention id="litbank_4276.16" variable="p" concept="person" />
        <mention id="litbank_4276.19" variable="g" concept="gentleman" />
        <mention id="litbank_4276.20" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-22">
        <mention id="litbank_4276.14" variable="l" concept="lady" />
        <mention id="litbank_4276.15" variable="t" concept="they" />
        <mention id="litbank_4276.15" variable="o4" concept="other" />
        <mention id="litbank_4276.16" variable="l" concept="lady" />
        <mention id="litbank_4276.47" variable="l" concept="lady" />
        <implicitrole id="litbank_4276.48" parentvariable="r" parentconcept="receive-01" argument="ARG0" />
        <implicitrole id="litbank_4276.48" parentvariable="p3" parentconcept="pity-01" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-23">
        <mention id="litbank_4276.16" variable="a" concept="and" />
        <mention id="litbank_4276.18" variable="t3" concept="they" />
      </identchain>
      <identchain relationid="rel-24">
        <mention id="litbank_4276.16" variable="d" concept="dinner" />
        <mention id="litbank_4276.19" variable="d" concept="dinner" />
      </identchain>
      <identchain relationid="rel-25">
        <mention id="litbank_4276.16" variable="i" concept="invite-01" />
        <mention id="litbank_4276.17" variable="a" concept="arrange-01" />
      </identchain>
      <identchain relationid="rel-26">
        <mention id="litbank_4276.18" variable="p3" concept="person" />
        <mention id="litbank_4276.19" variable="p2" concept="person" />
      </identchain>
      <identchain relationid="rel-27">
        <mention id="litbank_4276.19" variable="s" concept="stay-01" />
        <mention id="litbank_4276.20" variable="d" concept="do-02" />
      </identchain>
      <identchain relationid="rel-28">
        <mention id="litbank_4276.21" variable="p2" concept="person" />
        <mention id="litbank_4276.26" variable="p3" concept="person" />
        <mention id="litbank_4276.31" variable="p4" concept="person" />
        <mention id="litbank_4276.31" variable="o" concept="one" />
        <mention id="litbank_4276.33" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-29">
        <mention id="litbank_4276.23" variable="f" concept="feel-01" />
        <mention id="litbank_4276.25" variable="p2" concept="presentiment" />
      </identchain>
      <identchain relationid="rel-30">
        <mention id="litbank_4276.23" variable="v" concept="voice" />
        <mention id="litbank_4276.40" variable="v" concept="voice" />
      </identchain>
      <identchain relationid="rel-31">
        <mention id="litbank_4276.26" variable="m3" concept="marry-01" />
        <mention id="litbank_4276.31" variable="m2" concept="marry-01" />
      </identchain>
      <identchain relationid="rel-32">
        <mention id="litbank_4276.33" variable="a" concept="and" />
        <mention id="litbank_4276.36" variable="s2" concept="shawl" />
        <mention id="litbank_4276.37" variable="t" concept="they" />
        <implicitrole id="litbank_4276.39" parentvariable="h" parentconcept="have-03" argument="ARG0" />
        <mention id="litbank_4276.52" variable="s" concept="shawl" />
        <mention id="litbank_4276.54" variable="s" concept="shawl" />
      </identchain>
      <identchain relationid="rel-33">
        <mention id="litbank_4276.34" variable="p2" concept="person" />
        <implicitrole id="litbank_4276.34" parentvariable="h" parentconcept="have-rel-role-91" argument="ARG1" />
        <mention id="litbank_4276.35" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-34">
        <mention id="litbank_4276.34" variable="p3" concept="person" />
        <mention id="litbank_4276.35" variable="p" concept="person" />
        <mention id="litbank_4276.36" variable="s" concept="she" />
      </identchain>
      <identchain relationid="rel-35">
        <mention id="litbank_4276.35" variable="s2" concept="shawl" />
        <implicitrole id="litbank_4276.35" parentvariable="p2" parentconcept="price-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-36">
        <mention id="litbank_4276.48" variable="l" concept="lap" />
        <mention id="litbank_4276.49" variable="a" concept="animal" />
        <mention id="litbank_4276.50" variable="y" concept="you" />
        <mention id="litbank_4276.51" variable="y" concept="you" />
      </identchain>
      <identchain relationid="rel-37">
        <mention id="litbank_4276.52" variable="p2" concept="person" />
        <mention id="litbank_4276.53" variable="p2" concept="person" />
        <mention id="litbank_4276.54" variable="p2" concept="person" />
        <mention id="litbank_4276.55" variable="n2" concept="nurse" />
        <mention id="litbank_4276.59" variable="n" concept="nurse" />
        <mention id="litbank_4276.62" variable="p" concept="person" />
        <implicitrole id="litbank_4276.63" parentvariable="s" parentconcept="say-01" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-38">
        <mention id="litbank_4276.52" variable="g" concept="go-02" />
        <mention id="litbank_4276.53" variable="g" concept="go-02" />
      </identchain>
      <identchain relationid="rel-39">
        <mention id="litbank_4276.53" variable="n2" concept="nursery" />
        <mention id="litbank_4276.54" variable="n2" concept="nursery" />
        <mention id="litbank_4276.54" variable="r2" concept="room" />
        <mention id="litbank_4276.55" variable="n" concept="nursery" />
        <mention id="litbank_4276.56" variable="t2" concept="there" />
        <mention id="litbank_4276.61" variable="n" concept="nursery" />
        <mention id="litbank_4276.63" variable="r" concept="room" />
      </identchain>
      <identchain relationid="rel-40">
        <mention id="litbank_4276.55" variable="c3" concept="city" />
        <mention id="litbank_4276.60" variable="c4" concept="city" />
      </identchain>
      <identchain relationid="rel-41">
        <mention id="litbank_4276.56" variable="a" concept="and" />
        <mention id="litbank_4276.56" variable="t4" concept="they" />
      </identchain>
      <identchain relationid="rel-42">
        <mention id="litbank_4276.57" variable="t" concept="they" />
        <mention id="litbank_4276.60" variable="t3" concept="they" />
      </identchain>
      <identchain relationid="rel-43">
        <mention id="litbank_4276.59" variable="g3" concept="grieve-01" />
        <mention id="litbank_4276.60" variable="g" concept="grieve-01" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
