<document>
  <sentences docid="litbank_541">
    <amr id="litbank_541.1" order="1" />
    <amr id="litbank_541.2" order="2" />
    <amr id="litbank_541.3" order="3" />
    <amr id="litbank_541.4" order="4" />
    <amr id="litbank_541.5" order="5" />
    <amr id="litbank_541.6" order="6" />
    <amr id="litbank_541.7" order="7" />
    <amr id="litbank_541.8" order="8" />
    <amr id="litbank_541.9" order="9" />
    <amr id="litbank_541.10" order="10" />
    <amr id="litbank_541.11" order="11" />
    <amr id="litbank_541.12" order="12" />
    <amr id="litbank_541.13" order="13" />
    <amr id="litbank_541.14" order="14" />
    <amr id="litbank_541.15" order="15" />
    <amr id="litbank_541.16" order="16" />
    <amr id="litbank_541.17" order="17" />
    <amr id="litbank_541.18" order="18" />
    <amr id="litbank_541.19" order="19" />
    <amr id="litbank_541.20" order="20" />
    <amr id="litbank_541.21" order="21" />
    <amr id="litbank_541.22" order="22" />
    <amr id="litbank_541.23" order="23" />
    <amr id="litbank_541.24" order="24" />
    <amr id="litbank_541.25" order="25" />
    <amr id="litbank_541.26" order="26" />
    <amr id="litbank_541.27" order="27" />
    <amr id="litbank_541.28" order="28" />
    <amr id="litbank_541.29" order="29" />
    <amr id="litbank_541.30" order="30" />
    <amr id="litbank_541.31" order="31" />
    <amr id="litbank_541.32" order="32" />
    <amr id="litbank_541.33" order="33" />
    <amr id="litbank_541.34" order="34" />
    <amr id="litbank_541.35" order="35" />
    <amr id="litbank_541.36" order="36" />
    <amr id="litbank_541.37" order="37" />
    <amr id="litbank_541.38" order="38" />
    <amr id="litbank_541.39" order="39" />
    <amr id="litbank_541.40" order="40" />
    <amr id="litbank_541.41" order="41" />
    <amr id="litbank_541.42" order="42" />
    <amr id="litbank_541.43" order="43" />
    <amr id="litbank_541.44" order="44" />
    <amr id="litbank_541.45" order="45" />
    <amr id="litbank_541.46" order="46" />
    <amr id="litbank_541.47" order="47" />
    <amr id="litbank_541.48" order="48" />
    <amr id="litbank_541.49" order="49" />
    <amr id="litbank_541.50" order="50" />
    <amr id="litbank_541.51" order="51" />
    <amr id="litbank_541.52" order="52" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="litbank_541.1" variable="p" concept="person" />
        <mention id="litbank_541.4" variable="p" concept="person" />
        <mention id="litbank_541.4" variable="s" concept="she" />
        <mention id="litbank_541.12" variable="d2" concept="donna" />
        <mention id="litbank_541.12" variable="s4" concept="she" />
        <mention id="litbank_541.14" variable="s2" concept="she" />
        <mention id="litbank_541.17" variable="d" concept="donna" />
        <mention id="litbank_541.18" variable="s" concept="she" />
        <mention id="litbank_541.18" variable="v" concept="victim" />
        <mention id="litbank_541.22" variable="p3" concept="person" />
        <mention id="litbank_541.30" variable="p" concept="person" />
        <implicitrole id="litbank_541.30" parentvariable="w2" parentconcept="woo-01" argument="ARG1" />
        <implicitrole id="litbank_541.30" parentvariable="i2" parentconcept="indicate-01" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="litbank_541.1" variable="c" concept="city" />
        <mention id="litbank_541.3" variable="c7" concept="city" />
        <mention id="litbank_541.9" variable="c2" concept="city" />
        <mention id="litbank_541.9" variable="c3" concept="city" />
        <mention id="litbank_541.36" variable="c2" concept="city" />
        <mention id="litbank_541.41" variable="c2" concept="city" />
        <mention id="litbank_541.42" variable="c2" concept="city" />
        <mention id="litbank_541.46" variable="c" concept="city" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="litbank_541.1" variable="t" concept="theater" />
        <mention id="litbank_541.2" variable="a" concept="academy" />
        <mention id="litbank_541.3" variable="i" concept="it" />
        <mention id="litbank_541.5" variable="o" concept="opera" />
        <mention id="litbank_541.5" variable="a6" concept="academy" />
        <implicitrole id="litbank_541.5" parentvariable="a" parentconcept="arrive-01" argument="ARG4" />
        <implicitrole id="litbank_541.5" parentvariable="d" parentconcept="depart-01" argument="ARG1" />
        <implicitrole id="litbank_541.8" parentvariable="c5" parentconcept="come-01" argument="ARG4" />
        <mention id="litbank_541.12" variable="a3" concept="academy" />
        <mention id="litbank_541.19" variable="h" concept="house" />
        <mention id="litbank_541.20" variable="o" concept="opera" />
        <mention id="litbank_541.23" variable="h" concept="house" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="litbank_541.1" variable="w" concept="work-of-art" />
        <mention id="litbank_541.35" variable="w2" concept="work-of-art" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="litbank_541.4" variable="c" concept="coupe" />
        <mention id="litbank_541.5" variable="c2" concept="coupe" />
        <mention id="litbank_541.5" variable="m2" concept="means" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="litbank_541.4" variable="f2" concept="family" />
        <mention id="litbank_541.5" variable="c3" concept="car-make" />
        <mention id="litbank_541.5" variable="c9" concept="city" />
        <mention id="litbank_541.6" variable="s" concept="stableman" />
        <implicitrole id="litbank_541.6" parentvariable="d" parentconcept="discover-01" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="litbank_541.7" variable="p" concept="person" />
        <mention id="litbank_541.8" variable="m" concept="man" />
        <mention id="litbank_541.9" variable="p4" concept="person" />
        <mention id="litbank_541.10" variable="h" concept="he" />
        <mention id="litbank_541.11" variable="h" concept="he" />
        <mention id="litbank_541.12" variable="h" concept="he" />
        <mention id="litbank_541.12" variable="h3" concept="he" />
        <mention id="litbank_541.16" variable="p" concept="person" />
        <implicitrole id="litbank_541.16" parentvariable="u" parentconcept="use-01" argument="ARG0" />
        <mention id="litbank_541.19" variable="p" concept="person" />
        <mention id="litbank_541.20" variable="h3" concept="he" />
        <mention id="litbank_541.24" variable="p" concept="person" />
        <mention id="litbank_541.25" variable="h" concept="he" />
        <mention id="litbank_541.26" variable="h" concept="he" />
        <mention id="litbank_541.32" variable="p" concept="person" />
        <mention id="litbank_541.34" variable="h" concept="he" />
        <mention id="litbank_541.35" variable="h" concept="he" />
        <mention id="litbank_541.36" variable="h" concept="he" />
        <mention id="litbank_541.37" variable="h" concept="he" />
        <mention id="litbank_541.38" variable="h" concept="he" />
        <implicitrole id="litbank_541.39" parentvariable="f" parentconcept="find-01" argument="ARG0" />
        <implicitrole id="litbank_541.39" parentvariable="w" parentconcept="wish-01" argument="ARG0" />
        <implicitrole id="litbank_541.39" parentvariable="h2" parentconcept="have-rel-role-91" argument="ARG1" />
        <implicitrole id="litbank_541.39" parentvariable="p3" parentconcept="probe-01" argument="ARG0" />
        <mention id="litbank_541.40" variable="h" concept="he" />
        <mention id="litbank_541.40" variable="h3" concept="he" />
        <mention id="litbank_541.41" variable="p" concept="person" />
        <mention id="litbank_541.42" variable="h2" concept="he" />
        <mention id="litbank_541.43" variable="h" concept="he" />
        <implicitrole id="litbank_541.43" parentvariable="s" parentconcept="strike-01" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="litbank_541.7" variable="b2" concept="box" />
        <mention id="litbank_541.19" variable="b2" concept="box" />
        <mention id="litbank_541.40" variable="b" concept="box" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="litbank_541.7" variable="b" concept="back" />
        <mention id="litbank_541.19" variable="b" concept="back" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="litbank_541.7" variable="g2" concept="garden" />
        <mention id="litbank_541.30" variable="g2" concept="garden" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="litbank_541.8" variable="p" concept="person" />
        <mention id="litbank_541.8" variable="p3" concept="person" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="litbank_541.8" variable="c3" concept="cigar" />
        <mention id="litbank_541.11" variable="c3" concept="cigar" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="litbank_541.8" variable="l2" concept="library" />
        <mention id="litbank_541.8" variable="r3" concept="room" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="litbank_541.8" variable="l" concept="linger-01" />
        <mention id="litbank_541.11" variable="d" concept="dawdle-01" />
      </identchain>
      <identchain relationid="rel-14">
        <mention id="litbank_541.11" variable="s" concept="satisfy-01" />
        <mention id="litbank_541.12" variable="t" concept="this" />
      </identchain>
      <identchain relationid="rel-15">
        <mention id="litbank_541.12" variable="o" concept="occasion" />
        <mention id="litbank_541.21" variable="o" concept="occasion" />
      </identchain>
      <identchain relationid="rel-16">
        <mention id="litbank_541.12" variable="h5" concept="he" />
        <mention id="litbank_541.15" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-17">
        <mention id="litbank_541.12" variable="i" concept="i" />
        <mention id="litbank_541.15" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-18">
        <mention id="litbank_541.13" variable="d" concept="daisy" />
        <mention id="litbank_541.18" variable="d" concept="daisy" />
      </identchain>
      <identchain relationid="rel-19">
        <mention id="litbank_541.15" variable="r" concept="require-01" />
        <mention id="litbank_541.16" variable="t" concept="this" />
      </identchain>
      <identchain relationid="rel-20">
        <mention id="litbank_541.18" variable="p2" concept="person" />
        <mention id="litbank_541.30" variable="p3" concept="person" />
        <mention id="litbank_541.30" variable="h" concept="he" />
        <implicitrole id="litbank_541.30" parentvariable="d3" parentconcept="design-01" argument="ARG0" />
        <implicitrole id="litbank_541.30" parentvariable="g4" parentconcept="glance-01" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-21">
        <mention id="litbank_541.19" variable="s" concept="stage" />
        <mention id="litbank_541.25" variable="s2" concept="stage" />
        <mention id="litbank_541.45" variable="s" concept="stage" />
      </identchain>
      <identchain relationid="rel-22">
        <mention id="litbank_541.19" variable="e" concept="eye" />
        <mention id="litbank_541.25" variable="e" concept="eye" />
      </identchain>
      <identchain relationid="rel-23">
        <mention id="litbank_541.20" variable="p" concept="person" />
        <implicitrole id="litbank_541.20" parentvariable="r" parentconcept="represent-01" argument="ARG1" />
        <mention id="litbank_541.21" variable="s" concept="she" />
      </identchain>
      <identchain relationid="rel-24">
        <mention id="litbank_541.20" variable="b" concept="box" />
        <mention id="litbank_541.21" variable="b" concept="box" />
      </identchain>
      <identchain relationid="rel-25">
        <mention id="litbank_541.21" variable="a2" concept="and" />
        <mention id="litbank_541.21" variable="m" concept="matron" />
      </identchain>
      <identchain relationid="rel-26">
        <mention id="litbank_541.21" variable="g" concept="girl" />
        <mention id="litbank_541.23" variable="g" concept="girl" />
        <mention id="litbank_541.24" variable="s" concept="she" />
        <mention id="litbank_541.31" variable="d" concept="darling" />
        <mention id="litbank_541.32" variable="g2" concept="girl" />
        <mention id="litbank_541.33" variable="s" concept="she" />
        <mention id="litbank_541.34" variable="s" concept="she" />
        <implicitrole id="litbank_541.34" parentvariable="p" parentconcept="possess-01" argument="ARG1" />
        <mention id="litbank_541.35" variable="p2" concept="person" />
        <mention id="litbank_541.36" variable="p" concept="person" />
        <mention id="litbank_541.36" variable="s" concept="she" />
        <mention id="litbank_541.36" variable="s2" concept="she" />
        <mention id="litbank_541.37" variable="p" concept="person" />
        <mention id="litbank_541.38" variable="s" concept="she" />
        <implicitrole id="litbank_541.38" parentvariable="e2" parentconcept="enlighten-01" argument="ARG1" />
        <mention id="litbank_541.39" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-27">
        <mention id="litbank_541.21" variable="e" concept="eye" />
        <mention id="litbank_541.24" variable="e" concept="eye" />
      </identchain>
      <identchain relationid="rel-28">
        <mention id="litbank_541.24" variable="l" concept="lily" />
        <mention id="litbank_541.24" variable="f2" concept="flower" />
        <mention id="litbank_541.32" variable="l" concept="lily" />
      </identchain>
      <identchain relationid="rel-29">
        <mention id="litbank_541.25" variable="v" concept="vanity" />
        <mention id="litbank_541.39" variable="v" concept="vanity" />
      </identchain>
      <identchain relationid="rel-30">
        <mention id="litbank_541.28" variable="m2" concept="moss" />
        <mention id="litbank_541.29" variable="m3" concept="moss" />
      </identchain>
      <identchain relationid="rel-31">
        <mention id="litbank_541.28" variable="a" concept="and" />
        <mention id="litbank_541.29" variable="r2" concept="rose" />
      </identchain>
      <identchain relationid="rel-32">
        <mention id="litbank_541.28" variable="s2" concept="shrub" />
        <mention id="litbank_541.29" variable="t2" concept="tree" />
      </identchain>
      <identchain relationid="rel-33">
        <mention id="litbank_541.39" variable="l" concept="lady" />
        <mention id="litbank_541.39" variable="b2" concept="being" />
      </identchain>
      <identchain relationid="rel-34">
        <mention id="litbank_541.40" variable="g" concept="gentleman" />
        <mention id="litbank_541.41" variable="s2" concept="specimen" />
        <mention id="litbank_541.42" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-35">
        <mention id="litbank_541.44" variable="i" concept="i" />
        <mention id="litbank_541.45" variable="p" concept="person" />
        <mention id="litbank_541.46" variable="p" concept="person" />
        <mention id="litbank_541.47" variable="h" concept="he" />
        <mention id="litbank_541.48" variable="h" concept="he" />
        <mention id="litbank_541.48" variable="p" concept="person" />
        <mention id="litbank_541.49" variable="h" concept="he" />
        <mention id="litbank_541.49" variable="p2" concept="person" />
        <implicitrole id="litbank_541.49" parentvariable="a" parentconcept="admire-01" argument="ARG1" />
        <mention id="litbank_541.50" variable="h" concept="he" />
        <mention id="litbank_541.51" variable="i" concept="i" />
        <mention id="litbank_541.52" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-36">
        <mention id="litbank_541.44" variable="u" concept="upon" />
        <implicitrole id="litbank_541.45" parentvariable="e" parentconcept="exclaim-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-37">
        <mention id="litbank_541.45" variable="g" concept="glass" />
        <mention id="litbank_541.52" variable="g" concept="glass" />
      </identchain>
      <identchain relationid="rel-38">
        <mention id="litbank_541.46" variable="f2" concept="form" />
        <mention id="litbank_541.47" variable="q" concept="question-01" />
        <implicitrole id="litbank_541.47" parentvariable="c2" parentconcept="competent-01" argument="ARG2" />
        <mention id="litbank_541.48" variable="f5" concept="form" />
      </identchain>
      <identchain relationid="rel-39">
        <mention id="litbank_541.51" variable="g" concept="god" />
        <implicitrole id="litbank_541.52" parentvariable="s" parentconcept="say-01" argument="ARG1" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
