<document>
  <sentences docid="litbank_271">
    <amr id="litbank_271.1" order="1" />
    <amr id="litbank_271.2" order="2" />
    <amr id="litbank_271.3" order="3" />
    <amr id="litbank_271.4" order="4" />
    <amr id="litbank_271.5" order="5" />
    <amr id="litbank_271.6" order="6" />
    <amr id="litbank_271.7" order="7" />
    <amr id="litbank_271.8" order="8" />
    <amr id="litbank_271.9" order="9" />
    <amr id="litbank_271.10" order="10" />
    <amr id="litbank_271.11" order="11" />
    <amr id="litbank_271.12" order="12" />
    <amr id="litbank_271.13" order="13" />
    <amr id="litbank_271.14" order="14" />
    <amr id="litbank_271.15" order="15" />
    <amr id="litbank_271.16" order="16" />
    <amr id="litbank_271.17" order="17" />
    <amr id="litbank_271.18" order="18" />
    <amr id="litbank_271.19" order="19" />
    <amr id="litbank_271.20" order="20" />
    <amr id="litbank_271.21" order="21" />
    <amr id="litbank_271.22" order="22" />
    <amr id="litbank_271.23" order="23" />
    <amr id="litbank_271.24" order="24" />
    <amr id="litbank_271.25" order="25" />
    <amr id="litbank_271.26" order="26" />
    <amr id="litbank_271.27" order="27" />
    <amr id="litbank_271.28" order="28" />
    <amr id="litbank_271.29" order="29" />
    <amr id="litbank_271.30" order="30" />
    <amr id="litbank_271.31" order="31" />
    <amr id="litbank_271.32" order="32" />
    <amr id="litbank_271.33" order="33" />
    <amr id="litbank_271.34" order="34" />
    <amr id="litbank_271.35" order="35" />
    <amr id="litbank_271.36" order="36" />
    <amr id="litbank_271.37" order="37" />
    <amr id="litbank_271.38" order="38" />
    <amr id="litbank_271.39" order="39" />
    <amr id="litbank_271.40" order="40" />
    <amr id="litbank_271.41" order="41" />
    <amr id="litbank_271.42" order="42" />
    <amr id="litbank_271.43" order="43" />
    <amr id="litbank_271.44" order="44" />
    <amr id="litbank_271.45" order="45" />
    <amr id="litbank_271.46" order="46" />
    <amr id="litbank_271.47" order="47" />
    <amr id="litbank_271.48" order="48" />
    <amr id="litbank_271.49" order="49" />
    <amr id="litbank_271.50" order="50" />
    <amr id="litbank_271.51" order="51" />
    <amr id="litbank_271.52" order="52" />
    <amr id="litbank_271.53" order="53" />
    <amr id="litbank_271.54" order="54" />
    <amr id="litbank_271.55" order="55" />
    <amr id="litbank_271.56" order="56" />
    <amr id="litbank_271.57" order="57" />
    <amr id="litbank_271.58" order="58" />
    <amr id="litbank_271.59" order="59" />
    <amr id="litbank_271.60" order="60" />
    <amr id="litbank_271.61" order="61" />
    <amr id="litbank_271.62" order="62" />
    <amr id="litbank_271.63" order="63" />
    <amr id="litbank_271.64" order="64" />
    <amr id="litbank_271.65" order="65" />
    <amr id="litbank_271.66" order="66" />
    <amr id="litbank_271.67" order="67" />
    <amr id="litbank_271.68" order="68" />
    <amr id="litbank_271.69" order="69" />
    <amr id="litbank_271.70" order="70" />
    <amr id="litbank_271.71" order="71" />
    <amr id="litbank_271.72" order="72" />
    <amr id="litbank_271.73" order="73" />
    <amr id="litbank_271.74" order="74" />
    <amr id="litbank_271.75" order="75" />
    <amr id="litbank_271.76" order="76" />
    <amr id="litbank_271.77" order="77" />
    <amr id="litbank_271.78" order="78" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="litbank_271.1" variable="i" concept="i" />
        <mention id="litbank_271.4" variable="i" concept="i" />
        <mention id="litbank_271.5" variable="i" concept="i" />
        <mention id="litbank_271.7" variable="i" concept="i" />
        <mention id="litbank_271.8" variable="i2" concept="i" />
        <mention id="litbank_271.9" variable="i" concept="i" />
        <implicitrole id="litbank_271.9" parentvariable="f" parentconcept="fun-01" argument="ARG0" />
        <mention id="litbank_271.11" variable="i" concept="i" />
        <mention id="litbank_271.11" variable="i2" concept="i" />
        <mention id="litbank_271.13" variable="y" concept="you" />
        <implicitrole id="litbank_271.14" parentvariable="l" parentconcept="learn-01" argument="ARG0" />
        <implicitrole id="litbank_271.14" parentvariable="d" parentconcept="do-02" argument="ARG0" />
        <implicitrole id="litbank_271.14" parentvariable="w2" parentconcept="work-01" argument="ARG0" />
        <implicitrole id="litbank_271.14" parentvariable="l2" parentconcept="lift-01" argument="ARG0" />
        <implicitrole id="litbank_271.14" parentvariable="t" parentconcept="trot-01" argument="ARG0" />
        <implicitrole id="litbank_271.14" parentvariable="b2" parentconcept="bite-01" argument="ARG0" />
        <implicitrole id="litbank_271.14" parentvariable="k" parentconcept="kick-01" argument="ARG0" />
        <implicitrole id="litbank_271.14" parentvariable="g" parentconcept="grow-up-04" argument="ARG1" />
        <mention id="litbank_271.15" variable="i" concept="i" />
        <implicitrole id="litbank_271.15" parentvariable="a" parentconcept="advise-01" argument="ARG1" />
        <mention id="litbank_271.19" variable="i" concept="i" />
        <mention id="litbank_271.21" variable="a2" concept="animal" />
        <mention id="litbank_271.22" variable="i" concept="i" />
        <mention id="litbank_271.23" variable="i" concept="i" />
        <mention id="litbank_271.24" variable="i" concept="i" />
        <mention id="litbank_271.36" variable="i" concept="i" />
        <mention id="litbank_271.38" variable="i" concept="i" />
        <mention id="litbank_271.40" variable="i" concept="i" />
        <mention id="litbank_271.41" variable="i" concept="i" />
        <mention id="litbank_271.43" variable="i" concept="i" />
        <mention id="litbank_271.52" variable="i" concept="i" />
        <mention id="litbank_271.56" variable="i" concept="i" />
        <mention id="litbank_271.62" variable="i" concept="i" />
        <mention id="litbank_271.64" variable="i" concept="i" />
        <mention id="litbank_271.66" variable="i" concept="i" />
        <mention id="litbank_271.68" variable="i" concept="i" />
        <mention id="litbank_271.69" variable="i2" concept="i" />
        <mention id="litbank_271.73" variable="i" concept="i" />
        <mention id="litbank_271.77" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="litbank_271.1" variable="p2" concept="place" />
        <mention id="litbank_271.1" variable="m2" concept="meadow" />
        <mention id="litbank_271.1" variable="h" concept="home" />
        <mention id="litbank_271.2" variable="i" concept="it" />
        <mention id="litbank_271.3" variable="m2" concept="meadow" />
        <implicitrole id="litbank_271.7" parentvariable="g" parentconcept="go-out-17" argument="ARG1" />
        <implicitrole id="litbank_271.7" parentvariable="c" parentconcept="come-01" argument="ARG4" />
        <mention id="litbank_271.8" variable="m2" concept="meadow" />
        <mention id="litbank_271.12" variable="h" concept="here" />
        <mention id="litbank_271.25" variable="f" concept="field" />
        <mention id="litbank_271.42" variable="f2" concept="field" />
        <mention id="litbank_271.55" variable="m" concept="meadow" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="litbank_271.1" variable="p4" concept="pond" />
        <mention id="litbank_271.6" variable="p" concept="pond" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="litbank_271.2" variable="t" concept="tree" />
        <mention id="litbank_271.6" variable="t" concept="tree" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="litbank_271.3" variable="w" concept="we" />
        <mention id="litbank_271.3" variable="w2" concept="we" />
        <mention id="litbank_271.15" variable="w2" concept="we" />
        <mention id="litbank_271.17" variable="w" concept="we" />
        <mention id="litbank_271.18" variable="w2" concept="we" />
        <mention id="litbank_271.19" variable="w" concept="we" />
        <mention id="litbank_271.23" variable="h" concept="horse" />
        <mention id="litbank_271.25" variable="w" concept="we" />
        <mention id="litbank_271.27" variable="w" concept="we" />
        <mention id="litbank_271.29" variable="w" concept="we" />
        <mention id="litbank_271.34" variable="w" concept="we" />
        <mention id="litbank_271.35" variable="h2" concept="horse" />
        <mention id="litbank_271.35" variable="w" concept="we" />
        <mention id="litbank_271.40" variable="w" concept="we" />
        <mention id="litbank_271.41" variable="w" concept="we" />
        <mention id="litbank_271.42" variable="w" concept="we" />
        <mention id="litbank_271.54" variable="w" concept="we" />
        <mention id="litbank_271.55" variable="w" concept="we" />
        <mention id="litbank_271.56" variable="w" concept="we" />
        <mention id="litbank_271.59" variable="w2" concept="we" />
        <mention id="litbank_271.67" variable="w2" concept="we" />
        <implicitrole id="litbank_271.67" parentvariable="k" parentconcept="know-01" argument="ARG0" />
        <mention id="litbank_271.68" variable="w" concept="we" />
        <mention id="litbank_271.72" variable="w" concept="we" />
        <mention id="litbank_271.76" variable="w" concept="we" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="litbank_271.3" variable="p2" concept="person" />
        <mention id="litbank_271.15" variable="p2" concept="person" />
        <mention id="litbank_271.16" variable="h" concept="he" />
        <mention id="litbank_271.17" variable="p" concept="person" />
        <mention id="litbank_271.18" variable="h" concept="he" />
        <mention id="litbank_271.19" variable="h" concept="he" />
        <mention id="litbank_271.20" variable="h" concept="he" />
        <mention id="litbank_271.21" variable="h" concept="he" />
        <mention id="litbank_271.22" variable="h" concept="he" />
        <implicitrole id="litbank_271.22" parentvariable="b3" parentconcept="bring-01" argument="ARG0" />
        <mention id="litbank_271.23" variable="h2" concept="he" />
        <mention id="litbank_271.24" variable="h2" concept="he" />
        <mention id="litbank_271.28" variable="p" concept="person" />
        <mention id="litbank_271.29" variable="m2" concept="master" />
        <mention id="litbank_271.30" variable="h" concept="he" />
        <mention id="litbank_271.33" variable="i" concept="i" />
        <mention id="litbank_271.35" variable="p2" concept="person" />
        <mention id="litbank_271.40" variable="p2" concept="person" />
        <mention id="litbank_271.69" variable="p3" concept="person" />
        <mention id="litbank_271.72" variable="p" concept="person" />
        <mention id="litbank_271.76" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="litbank_271.3" variable="h2" concept="house" />
        <mention id="litbank_271.72" variable="h2" concept="house" />
        <mention id="litbank_271.76" variable="h" concept="house" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="litbank_271.3" variable="g2" concept="grove" />
        <mention id="litbank_271.6" variable="g" concept="grove" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="litbank_271.3" variable="b" concept="brook" />
        <mention id="litbank_271.55" variable="b2" concept="brook" />
        <mention id="litbank_271.57" variable="s" concept="stream" />
        <mention id="litbank_271.62" variable="b2" concept="brook" />
        <mention id="litbank_271.62" variable="s6" concept="stream" />
        <mention id="litbank_271.63" variable="w" concept="water" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="litbank_271.3" variable="h" concept="hedge" />
        <mention id="litbank_271.25" variable="h" concept="hedge" />
        <mention id="litbank_271.28" variable="h3" concept="hedge" />
        <mention id="litbank_271.39" variable="h4" concept="hedge" />
        <mention id="litbank_271.55" variable="h2" concept="hedge" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="litbank_271.3" variable="g" concept="gate" />
        <mention id="litbank_271.20" variable="g" concept="gate" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="litbank_271.3" variable="b2" concept="bank" />
        <mention id="litbank_271.55" variable="b" concept="bank" />
        <mention id="litbank_271.57" variable="b2" concept="bank" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="litbank_271.4" variable="p2" concept="person" />
        <mention id="litbank_271.5" variable="s2" concept="she" />
        <mention id="litbank_271.7" variable="p" concept="person" />
        <mention id="litbank_271.11" variable="p" concept="person" />
        <implicitrole id="litbank_271.11" parentvariable="c" parentconcept="come-01" argument="ARG4" />
        <mention id="litbank_271.13" variable="i" concept="i" />
        <mention id="litbank_271.13" variable="i2" concept="i" />
        <implicitrole id="litbank_271.13" parentvariable="k2" parentconcept="kick-01" argument="ARG0" />
        <implicitrole id="litbank_271.13" parentvariable="b3" parentconcept="bite-01" argument="ARG0" />
        <mention id="litbank_271.14" variable="i" concept="i" />
        <mention id="litbank_271.15" variable="p" concept="person" />
        <mention id="litbank_271.16" variable="s" concept="she" />
        <mention id="litbank_271.19" variable="p" concept="person" />
        <mention id="litbank_271.20" variable="s" concept="she" />
        <mention id="litbank_271.21" variable="s" concept="she" />
        <mention id="litbank_271.21" variable="a3" concept="animal" />
        <mention id="litbank_271.22" variable="p2" concept="person" />
        <mention id="litbank_271.24" variable="p" concept="person" />
        <mention id="litbank_271.40" variable="p" concept="person" />
        <mention id="litbank_271.41" variable="p" concept="person" />
        <mention id="litbank_271.56" variable="p" concept="person" />
        <mention id="litbank_271.64" variable="p" concept="person" />
        <mention id="litbank_271.66" variable="p" concept="person" />
        <mention id="litbank_271.67" variable="s2" concept="she" />
        <mention id="litbank_271.68" variable="p" concept="person" />
        <mention id="litbank_271.77" variable="p" concept="person" />
        <mention id="litbank_271.78" variable="s" concept="she" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="litbank_271.6" variable="w" concept="we" />
        <mention id="litbank_271.23" variable="w" concept="we" />
      </identchain>
      <identchain relationid="rel-14">
        <mention id="litbank_271.8" variable="c" concept="colt" />
        <mention id="litbank_271.9" variable="t" concept="they" />
        <mention id="litbank_271.10" variable="t" concept="they" />
        <implicitrole id="litbank_271.11" parentvariable="k" parentconcept="kick-01" argument="ARG0" />
        <mention id="litbank_271.12" variable="c3" concept="colt" />
        <mention id="litbank_271.26" variable="c2" concept="colt" />
        <mention id="litbank_271.31" variable="c2" concept="colt" />
        <mention id="litbank_271.38" variable="c" concept="colt" />
        <mention id="litbank_271.39" variable="c" concept="colt" />
        <mention id="litbank_271.65" variable="c2" concept="colt" />
      </identchain>
      <identchain relationid="rel-15">
        <mention id="litbank_271.9" variable="f2" concept="field" />
        <mention id="litbank_271.38" variable="f2" concept="field" />
        <mention id="litbank_271.39" variable="f3" concept="field" />
        <mention id="litbank_271.57" variable="f2" concept="field" />
        <mention id="litbank_271.78" variable="f" concept="field" />
      </identchain>
      <identchain relationid="rel-16">
        <mention id="litbank_271.9" variable="w" concept="we" />
        <mention id="litbank_271.10" variable="w" concept="we" />
        <mention id="litbank_271.38" variable="a" concept="and" />
        <mention id="litbank_271.39" variable="w" concept="we" />
        <implicitrole id="litbank_271.39" parentvariable="l" parentconcept="look-01" argument="ARG0" />
        <implicitrole id="litbank_271.39" parentvariable="s2" parentconcept="see-01" argument="ARG0" />
        <mention id="litbank_271.49" variable="w2" concept="we" />
        <mention id="litbank_271.49" variable="c2" concept="colt" />
      </identchain>
      <identchain relationid="rel-17">
        <mention id="litbank_271.14" variable="h" concept="hope-01" />
        <implicitrole id="litbank_271.15" parentvariable="a" parentconcept="advise-01" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-18">
        <mention id="litbank_271.25" variable="p" concept="person" />
        <mention id="litbank_271.26" variable="h" concept="he" />
        <mention id="litbank_271.27" variable="h" concept="he" />
        <mention id="litbank_271.28" variable="h" concept="he" />
        <mention id="litbank_271.28" variable="p2" concept="person" />
        <mention id="litbank_271.30" variable="b" concept="boy" />
        <mention id="litbank_271.30" variable="b3" concept="boy" />
        <implicitrole id="litbank_271.31" parentvariable="c" parentconcept="chase-01" argument="ARG0" />
        <mention id="litbank_271.33" variable="y" concept="you" />
        <mention id="litbank_271.34" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-19">
        <mention id="litbank_271.26" variable="f" concept="fun-01" />
        <mention id="litbank_271.28" variable="g" concept="game" />
        <mention id="litbank_271.31" variable="c" concept="chase-01" />
        <mention id="litbank_271.32" variable="t2" concept="this" />
        <mention id="litbank_271.32" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-20">
        <mention id="litbank_271.28" variable="f" concept="field" />
        <mention id="litbank_271.28" variable="t2" concept="there" />
      </identchain>
      <identchain relationid="rel-21">
        <mention id="litbank_271.36" variable="h" concept="hunt" />
        <implicitrole id="litbank_271.37" parentvariable="b" parentconcept="be-temporally-at-91" argument="ARG1" />
        <mention id="litbank_271.40" variable="i2" concept="it" />
        <mention id="litbank_271.41" variable="h3" concept="hunt-01" />
      </identchain>
      <identchain relationid="rel-22">
        <mention id="litbank_271.37" variable="w" concept="woods" />
        <mention id="litbank_271.54" variable="w2" concept="woods" />
        <mention id="litbank_271.56" variable="w3" concept="woods" />
      </identchain>
      <identchain relationid="rel-23">
        <mention id="litbank_271.38" variable="d" concept="dog" />
        <mention id="litbank_271.39" variable="h3" concept="hound" />
        <mention id="litbank_271.41" variable="t" concept="they" />
        <mention id="litbank_271.42" variable="d" concept="dog" />
        <mention id="litbank_271.43" variable="t" concept="they" />
        <mention id="litbank_271.44" variable="t" concept="they" />
        <mention id="litbank_271.47" variable="t2" concept="they" />
        <mention id="litbank_271.48" variable="t" concept="they" />
        <mention id="litbank_271.49" variable="d" concept="dog" />
        <mention id="litbank_271.50" variable="t" concept="they" />
        <mention id="litbank_271.54" variable="d" concept="dog" />
        <mention id="litbank_271.54" variable="d2" concept="dog" />
        <mention id="litbank_271.55" variable="t" concept="they" />
        <mention id="litbank_271.55" variable="y2" concept="you" />
        <mention id="litbank_271.57" variable="d" concept="dog" />
        <mention id="litbank_271.58" variable="d" concept="dog" />
        <mention id="litbank_271.59" variable="d" concept="dog" />
        <mention id="litbank_271.60" variable="d" concept="dog" />
        <implicitrole id="litbank_271.61" parentvariable="t" parentconcept="tear-01" argument="ARG0" />
        <mention id="litbank_271.71" variable="d" concept="dog" />
      </identchain>
      <identchain relationid="rel-24">
        <mention id="litbank_271.38" variable="c2" concept="cry-01" />
        <mention id="litbank_271.43" variable="n" concept="noise" />
      </identchain>
      <identchain relationid="rel-25">
        <mention id="litbank_271.39" variable="p" concept="person" />
        <implicitrole id="litbank_271.39" parentvariable="c3" parentconcept="canter-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-26">
        <mention id="litbank_271.40" variable="h2" concept="horse" />
        <mention id="litbank_271.49" variable="h" concept="horse" />
        <mention id="litbank_271.50" variable="h" concept="horse" />
        <mention id="litbank_271.54" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-27">
        <mention id="litbank_271.41" variable="h2" concept="hare" />
        <implicitrole id="litbank_271.41" parentvariable="h3" parentconcept="hunt-01" argument="ARG1" />
        <mention id="litbank_271.50" variable="h2" concept="hare" />
        <mention id="litbank_271.51" variable="h" concept="hare" />
        <mention id="litbank_271.54" variable="h" concept="hare" />
        <mention id="litbank_271.56" variable="h2" concept="hare" />
        <mention id="litbank_271.56" variable="h3" concept="hare" />
        <mention id="litbank_271.59" variable="h" concept="hare" />
        <mention id="litbank_271.59" variable="s" concept="she" />
        <mention id="litbank_271.59" variable="s4" concept="she" />
        <implicitrole id="litbank_271.59" parentvariable="s3" parentconcept="shriek-01" argument="ARG0" />
        <mention id="litbank_271.60" variable="s" concept="she" />
        <mention id="litbank_271.61" variable="s" concept="she" />
      </identchain>
      <identchain relationid="rel-28">
        <mention id="litbank_271.48" variable="m" concept="man" />
        <mention id="litbank_271.49" variable="t" concept="they" />
        <mention id="litbank_271.54" variable="t" concept="they" />
        <mention id="litbank_271.54" variable="m3" concept="man" />
        <mention id="litbank_271.57" variable="h" concept="huntsman" />
        <implicitrole id="litbank_271.60" parentvariable="i" parentconcept="include-91" argument="ARG2" />
        <mention id="litbank_271.61" variable="g" concept="gentleman" />
        <mention id="litbank_271.69" variable="p2" concept="person" />
        <mention id="litbank_271.72" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-29">
        <mention id="litbank_271.49" variable="f" concept="field" />
        <mention id="litbank_271.49" variable="h3" concept="here" />
      </identchain>
      <identchain relationid="rel-30">
        <mention id="litbank_271.51" variable="t" concept="thing" />
        <implicitrole id="litbank_271.52" parentvariable="s" parentconcept="say-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-31">
        <mention id="litbank_271.55" variable="p" concept="part" />
        <mention id="litbank_271.78" variable="p" concept="part" />
      </identchain>
      <identchain relationid="rel-32">
        <mention id="litbank_271.60" variable="h" concept="huntsman" />
        <implicitrole id="litbank_271.60" parentvariable="w" parentconcept="whip-01" argument="ARG0" />
        <mention id="litbank_271.61" variable="h2" concept="he" />
      </identchain>
      <identchain relationid="rel-33">
        <mention id="litbank_271.62" variable="p" concept="person" />
        <mention id="litbank_271.75" variable="h" concept="horse" />
        <mention id="litbank_271.76" variable="h3" concept="horse" />
        <implicitrole id="litbank_271.76" parentvariable="s2" parentconcept="shriek-01" argument="ARG0" />
        <mention id="litbank_271.77" variable="h2" concept="horse" />
      </identchain>
      <identchain relationid="rel-34">
        <mention id="litbank_271.62" variable="g3" concept="grass" />
        <mention id="litbank_271.75" variable="g2" concept="grass" />
      </identchain>
      <identchain relationid="rel-35">
        <mention id="litbank_271.62" variable="g2" concept="groan-01" />
        <mention id="litbank_271.75" variable="g" concept="groan-01" />
      </identchain>
      <identchain relationid="rel-36">
        <mention id="litbank_271.63" variable="p2" concept="person" />
        <mention id="litbank_271.64" variable="h2" concept="he" />
        <mention id="litbank_271.65" variable="h" concept="he" />
        <mention id="litbank_271.69" variable="m2" concept="man" />
        <mention id="litbank_271.70" variable="h2" concept="he" />
        <mention id="litbank_271.72" variable="h" concept="he" />
        <mention id="litbank_271.73" variable="p" concept="person" />
        <mention id="litbank_271.73" variable="i2" concept="it" />
        <mention id="litbank_271.74" variable="p3" concept="person" />
      </identchain>
      <identchain relationid="rel-37">
        <mention id="litbank_271.64" variable="b" concept="break-01" />
        <implicitrole id="litbank_271.65" parentvariable="s2" parentconcept="serve-01" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-38">
        <mention id="litbank_271.65" variable="c" concept="colt" />
        <mention id="litbank_271.67" variable="y" concept="you" />
      </identchain>
      <identchain relationid="rel-39">
        <mention id="litbank_271.65" variable="s2" concept="serve-01" />
        <mention id="litbank_271.66" variable="t2" concept="thing" />
        <mention id="litbank_271.67" variable="t" concept="that" />
      </identchain>
      <identchain relationid="rel-40">
        <mention id="litbank_271.67" variable="m3" concept="man" />
        <mention id="litbank_271.67" variable="t4" concept="they" />
        <implicitrole id="litbank_271.67" parentvariable="h5" parentconcept="hurt-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-41">
        <mention id="litbank_271.67" variable="s" concept="say-01" />
        <mention id="litbank_271.68" variable="s2" concept="say-01" />
      </identchain>
      <identchain relationid="rel-42">
        <mention id="litbank_271.67" variable="c3" concept="contrast-01" />
        <mention id="litbank_271.68" variable="t" concept="this" />
      </identchain>
      <identchain relationid="rel-43">
        <mention id="litbank_271.73" variable="s" concept="squire" />
        <mention id="litbank_271.74" variable="p2" concept="person" />
      </identchain>
      <identchain relationid="rel-44">
        <mention id="litbank_271.74" variable="f" concept="farrier" />
        <mention id="litbank_271.75" variable="p" concept="person" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
