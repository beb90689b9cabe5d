<document>
  <sentences docid="written_nj05">
    <amr id="written_nj05.1" order="1" />
    <amr id="written_nj05.2" order="2" />
    <amr id="written_nj05.3" order="3" />
    <amr id="written_nj05.4" order="4" />
    <amr id="written_nj05.5" order="5" />
    <amr id="written_nj05.6" order="6" />
    <amr id="written_nj05.7" order="7" />
    <amr id="written_nj05.8" order="8" />
    <amr id="written_nj05.9" order="9" />
    <amr id="written_nj05.10" order="10" />
    <amr id="written_nj05.11" order="11" />
    <amr id="written_nj05.12" order="12" />
    <amr id="written_nj05.13" order="13" />
    <amr id="written_nj05.14" order="14" />
    <amr id="written_nj05.15" order="15" />
    <amr id="written_nj05.16" order="16" />
    <amr id="written_nj05.17" order="17" />
    <amr id="written_nj05.18" order="18" />
    <amr id="written_nj05.19" order="19" />
    <amr id="written_nj05.20" order="20" />
    <amr id="written_nj05.21" order="21" />
    <amr id="written_nj05.22" order="22" />
    <amr id="written_nj05.23" order="23" />
    <amr id="written_nj05.24" order="24" />
    <amr id="written_nj05.25" order="25" />
    <amr id="written_nj05.26" order="26" />
    <amr id="written_nj05.27" order="27" />
    <amr id="written_nj05.28" order="28" />
    <amr id="written_nj05.29" order="29" />
    <amr id="written_nj05.30" order="30" />
    <amr id="written_nj05.31" order="31" />
    <amr id="written_nj05.32" order="32" />
    <amr id="written_nj05.33" order="33" />
    <amr id="written_nj05.34" order="34" />
    <amr id="written_nj05.35" order="35" />
    <amr id="written_nj05.36" order="36" />
    <amr id="written_nj05.37" order="37" />
    <amr id="written_nj05.38" order="38" />
    <amr id="written_nj05.39" order="39" />
    <amr id="written_nj05.40" order="40" />
    <amr id="written_nj05.41" order="41" />
    <amr id="written_nj05.42" order="42" />
    <amr id="written_nj05.43" order="43" />
    <amr id="written_nj05.44" order="44" />
    <amr id="written_nj05.45" order="45" />
    <amr id="written_nj05.46" order="46" />
    <amr id="written_nj05.47" order="47" />
    <amr id="written_nj05.48" order="48" />
    <amr id="written_nj05.49" order="49" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_nj05.1" variable="y" concept="you" />
        <mention id="written_nj05.2" variable="y" concept="you" />
        <mention id="written_nj05.6" variable="y" concept="you" />
        <mention id="written_nj05.8" variable="y" concept="you" />
        <mention id="written_nj05.9" variable="y" concept="you" />
        <mention id="written_nj05.11" variable="y" concept="you" />
        <implicitrole id="written_nj05.13" parentvariable="b" parentconcept="bring-01" argument="ARG0" />
        <implicitrole id="written_nj05.13" parentvariable="t" parentconcept="take-01" argument="ARG0" />
        <implicitrole id="written_nj05.14" parentvariable="s" parentconcept="set-01" argument="ARG0" />
        <implicitrole id="written_nj05.14" parentvariable="o" parentconcept="open-01" argument="ARG0" />
        <implicitrole id="written_nj05.14" parentvariable="l" parentconcept="let-01" argument="ARG0" />
        <mention id="written_nj05.15" variable="y" concept="you" />
        <mention id="written_nj05.16" variable="y" concept="you" />
        <mention id="written_nj05.18" variable="y" concept="you" />
        <mention id="written_nj05.20" variable="y" concept="you" />
        <implicitrole id="written_nj05.21" parentvariable="p" parentconcept="put-01" argument="ARG0" />
        <implicitrole id="written_nj05.21" parentvariable="m" parentconcept="move-01" argument="ARG0" />
        <mention id="written_nj05.22" variable="y" concept="you" />
        <mention id="written_nj05.24" variable="y" concept="you" />
        <mention id="written_nj05.25" variable="y" concept="you" />
        <implicitrole id="written_nj05.26" parentvariable="r" parentconcept="raise-01" argument="ARG0" />
        <implicitrole id="written_nj05.26" parentvariable="l" parentconcept="lower-05" argument="ARG0" />
        <mention id="written_nj05.27" variable="y" concept="you" />
        <mention id="written_nj05.27" variable="y2" concept="you" />
        <mention id="written_nj05.28" variable="y" concept="you" />
        <implicitrole id="written_nj05.31" parentvariable="t" parentconcept="tire-out-02" argument="ARG0" />
        <implicitrole id="written_nj05.32" parentvariable="t" parentconcept="take-01" argument="ARG0" />
        <implicitrole id="written_nj05.32" parentvariable="s" parentconcept="sit-01" argument="ARG1" />
        <implicitrole id="written_nj05.35" parentvariable="s2" parentconcept="slide-01" argument="ARG0" />
        <implicitrole id="written_nj05.35" parentvariable="h" parentconcept="herd-01" argument="ARG0" />
        <mention id="written_nj05.36" variable="y" concept="you" />
        <mention id="written_nj05.37" variable="y" concept="you" />
        <mention id="written_nj05.39" variable="y" concept="you" />
        <mention id="written_nj05.41" variable="y" concept="you" />
        <mention id="written_nj05.42" variable="y" concept="you" />
        <mention id="written_nj05.43" variable="y" concept="you" />
        <mention id="written_nj05.45" variable="y" concept="you" />
        <mention id="written_nj05.47" variable="y" concept="you" />
        <mention id="written_nj05.49" variable="y" concept="you" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_nj05.1" variable="k" concept="kitten" />
        <mention id="written_nj05.4" variable="k" concept="kitten" />
        <mention id="written_nj05.5" variable="h" concept="he" />
        <mention id="written_nj05.7" variable="h" concept="he" />
        <mention id="written_nj05.10" variable="k" concept="kitten" />
        <mention id="written_nj05.13" variable="n" concept="newcomer" />
        <mention id="written_nj05.14" variable="h" concept="he" />
        <mention id="written_nj05.17" variable="h" concept="he" />
        <mention id="written_nj05.19" variable="h" concept="he" />
        <mention id="written_nj05.27" variable="o" concept="one" />
        <mention id="written_nj05.31" variable="k" concept="kitten" />
        <mention id="written_nj05.33" variable="h" concept="he" />
        <mention id="written_nj05.35" variable="h2" concept="he" />
        <mention id="written_nj05.37" variable="h" concept="he" />
        <mention id="written_nj05.39" variable="h2" concept="he" />
        <mention id="written_nj05.42" variable="b" concept="baby" />
        <mention id="written_nj05.49" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_nj05.1" variable="c" concept="cat" />
        <mention id="written_nj05.2" variable="c" concept="cat" />
        <mention id="written_nj05.3" variable="s2" concept="she" />
        <mention id="written_nj05.4" variable="c2" concept="cat" />
        <mention id="written_nj05.7" variable="s" concept="she" />
        <mention id="written_nj05.7" variable="p" concept="person" />
        <implicitrole id="written_nj05.7" parentvariable="e2" parentconcept="evict-01" argument="ARG1" />
        <mention id="written_nj05.15" variable="c" concept="cat" />
        <mention id="written_nj05.16" variable="s2" concept="she" />
        <mention id="written_nj05.18" variable="s" concept="she" />
        <mention id="written_nj05.19" variable="s" concept="she" />
        <mention id="written_nj05.21" variable="s" concept="she" />
        <mention id="written_nj05.22" variable="s2" concept="she" />
        <mention id="written_nj05.27" variable="l2" concept="lady" />
        <mention id="written_nj05.28" variable="s" concept="she" />
        <mention id="written_nj05.31" variable="s" concept="she" />
        <mention id="written_nj05.33" variable="s2" concept="she" />
        <mention id="written_nj05.34" variable="s" concept="she" />
        <mention id="written_nj05.39" variable="s2" concept="she" />
        <mention id="written_nj05.40" variable="s" concept="she" />
        <mention id="written_nj05.41" variable="s2" concept="she" />
        <mention id="written_nj05.42" variable="s" concept="she" />
        <mention id="written_nj05.47" variable="c2" concept="cat" />
        <mention id="written_nj05.47" variable="c3" concept="cat" />
        <mention id="written_nj05.48" variable="s" concept="she" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_nj05.1" variable="i" concept="introduce-01" />
        <mention id="written_nj05.3" variable="i" concept="introduce-01" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_nj05.2" variable="a2" concept="apartment" />
        <implicitrole id="written_nj05.5" parentvariable="a" parentconcept="arrive-01" argument="ARG4" />
        <mention id="written_nj05.13" variable="h" concept="home" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_nj05.6" variable="r" concept="room" />
        <mention id="written_nj05.7" variable="i" concept="it" />
        <implicitrole id="written_nj05.7" parentvariable="e2" parentconcept="evict-01" argument="ARG2" />
        <mention id="written_nj05.8" variable="i" concept="it" />
        <mention id="written_nj05.13" variable="r" concept="room" />
        <mention id="written_nj05.35" variable="b3" concept="bathroom" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_nj05.6" variable="d" concept="door" />
        <mention id="written_nj05.15" variable="d" concept="door" />
        <mention id="written_nj05.20" variable="d" concept="door" />
        <implicitrole id="written_nj05.21" parentvariable="c" parentconcept="close-10" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_nj05.8" variable="t" concept="towel" />
        <mention id="written_nj05.17" variable="t2" concept="towel" />
        <mention id="written_nj05.18" variable="i2" concept="it" />
        <implicitrole id="written_nj05.18" parentvariable="i" parentconcept="investigate-01" argument="ARG1" />
        <implicitrole id="written_nj05.20" parentvariable="s3" parentconcept="swap-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_nj05.9" variable="v" concept="vet" />
        <mention id="written_nj05.10" variable="s" concept="she" />
        <mention id="written_nj05.11" variable="s" concept="she" />
        <mention id="written_nj05.47" variable="v" concept="vet" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_nj05.10" variable="t" concept="test-01" />
        <implicitrole id="written_nj05.11" parentvariable="r" parentconcept="result-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="written_nj05.11" variable="a4" concept="animal" />
        <mention id="written_nj05.20" variable="t" concept="they" />
        <implicitrole id="written_nj05.30" parentvariable="c" parentconcept="contact-01" argument="ARG0" />
        <mention id="written_nj05.35" variable="t" concept="they" />
        <implicitrole id="written_nj05.35" parentvariable="f" parentconcept="fight-01" argument="ARG0" />
        <implicitrole id="written_nj05.36" parentvariable="m2" parentconcept="meet-03" argument="ARG0" />
        <mention id="written_nj05.37" variable="p2" concept="pair" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="written_nj05.13" variable="c" concept="carrier" />
        <mention id="written_nj05.14" variable="i" concept="it" />
        <implicitrole id="written_nj05.14" parentvariable="c" parentconcept="come-01" argument="ARG3" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="written_nj05.15" variable="a" concept="and" />
        <mention id="written_nj05.16" variable="t" concept="this" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="written_nj05.19" variable="b" concept="blanket" />
        <implicitrole id="written_nj05.20" parentvariable="s3" parentconcept="swap-01" argument="ARG3" />
      </identchain>
      <identchain relationid="rel-14">
        <mention id="written_nj05.23" variable="w" concept="week" />
        <mention id="written_nj05.43" variable="s" concept="stage" />
      </identchain>
      <identchain relationid="rel-15">
        <mention id="written_nj05.24" variable="g" concept="gate" />
        <mention id="written_nj05.32" variable="b" concept="barrier" />
        <mention id="written_nj05.43" variable="g" concept="gate" />
      </identchain>
      <identchain relationid="rel-16">
        <mention id="written_nj05.24" variable="s" concept="sheet" />
        <mention id="written_nj05.26" variable="s" concept="sheet" />
      </identchain>
      <identchain relationid="rel-17">
        <mention id="written_nj05.25" variable="p" concept="person" />
        <mention id="written_nj05.27" variable="p" concept="person" />
        <mention id="written_nj05.42" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-18">
        <mention id="written_nj05.27" variable="t" concept="toy" />
        <mention id="written_nj05.31" variable="t2" concept="toy" />
      </identchain>
      <identchain relationid="rel-19">
        <mention id="written_nj05.28" variable="a" concept="and" />
        <mention id="written_nj05.29" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-20">
        <mention id="written_nj05.32" variable="p" concept="piece" />
        <mention id="written_nj05.35" variable="c" concept="cardboard" />
      </identchain>
      <identchain relationid="rel-21">
        <mention id="written_nj05.33" variable="s" concept="smack-02" />
        <mention id="written_nj05.34" variable="b" concept="blow-01" />
      </identchain>
      <identchain relationid="rel-22">
        <mention id="written_nj05.39" variable="s" concept="shelf" />
        <mention id="written_nj05.40" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-23">
        <mention id="written_nj05.45" variable="c" concept="cat" />
        <mention id="written_nj05.46" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-24">
        <mention id="written_nj05.48" variable="i" concept="inflame-01" />
        <mention id="written_nj05.48" variable="c2" concept="condition" />
        <implicitrole id="written_nj05.48" parentvariable="t" parentconcept="treat-03" argument="ARG2" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
