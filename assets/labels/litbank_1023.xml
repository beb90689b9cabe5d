<document>
  <sentences docid="litbank_1023">
    <amr id="litbank_1023.1" order="1" />
    <amr id="litbank_1023.2" order="2" />
    <amr id="litbank_1023.3" order="3" />
    <amr id="litbank_1023.4" order="4" />
    <amr id="litbank_1023.5" order="5" />
    <amr id="litbank_1023.6" order="6" />
    <amr id="litbank_1023.7" order="7" />
    <amr id="litbank_1023.8" order="8" />
    <amr id="litbank_1023.9" order="9" />
    <amr id="litbank_1023.10" order="10" />
    <amr id="litbank_1023.11" order="11" />
    <amr id="litbank_1023.12" order="12" />
    <amr id="litbank_1023.13" order="13" />
    <amr id="litbank_1023.14" order="14" />
    <amr id="litbank_1023.15" order="15" />
    <amr id="litbank_1023.16" order="16" />
    <amr id="litbank_1023.17" order="17" />
    <amr id="litbank_1023.18" order="18" />
    <amr id="litbank_1023.19" order="19" />
    <amr id="litbank_1023.20" order="20" />
    <amr id="litbank_1023.21" order="21" />
    <amr id="litbank_1023.22" order="22" />
    <amr id="litbank_1023.23" order="23" />
    <amr id="litbank_1023.24" order="24" />
    <amr id="litbank_1023.25" order="25" />
    <amr id="litbank_1023.26" order="26" />
    <amr id="litbank_1023.27" order="27" />
    <amr id="litbank_1023.28" order="28" />
    <amr id="litbank_1023.29" order="29" />
    <amr id="litbank_1023.30" order="30" />
    <amr id="litbank_1023.31" order="31" />
    <amr id="litbank_1023.32" order="32" />
    <amr id="litbank_1023.33" order="33" />
    <amr id="litbank_1023.34" order="34" />
    <amr id="litbank_1023.35" order="35" />
    <amr id="litbank_1023.36" order="36" />
    <amr id="litbank_1023.37" order="37" />
    <amr id="litbank_1023.38" order="38" />
    <amr id="litbank_1023.39" order="39" />
    <amr id="litbank_1023.40" order="40" />
    <amr id="litbank_1023.41" order="41" />
    <amr id="litbank_1023.42" order="42" />
    <amr id="litbank_1023.43" order="43" />
    <amr id="litbank_1023.44" order="44" />
    <amr id="litbank_1023.45" order="45" />
    <amr id="litbank_1023.46" order="46" />
    <amr id="litbank_1023.47" order="47" />
    <amr id="litbank_1023.48" order="48" />
    <amr id="litbank_1023.49" order="49" />
    <amr id="litbank_1023.50" order="50" />
    <amr id="litbank_1023.51" order="51" />
    <amr id="litbank_1023.52" order="52" />
    <amr id="litbank_1023.53" order="53" />
    <amr id="litbank_1023.54" order="54" />
    <amr id="litbank_1023.55" order="55" />
    <amr id="litbank_1023.56" order="56" />
    <amr id="litbank_1023.57" order="57" />
    <amr id="litbank_1023.58" order="58" />
    <amr id="litbank_1023.59" order="59" />
    <amr id="litbank_1023.60" order="60" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="litbank_1023.1" variable="g" concept="government-organization" />
        <mention id="litbank_1023.41" variable="c2" concept="chancery" />
        <mention id="litbank_1023.49" variable="c" concept="chancery" />
        <mention id="litbank_1023.55" variable="c6" concept="chancery" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="litbank_1023.1" variable="c2" concept="city" />
        <mention id="litbank_1023.10" variable="c" concept="city" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="litbank_1023.2" variable="p" concept="person" />
        <mention id="litbank_1023.18" variable="p" concept="person" />
        <mention id="litbank_1023.20" variable="p" concept="person" />
        <mention id="litbank_1023.20" variable="h7" concept="he" />
        <implicitrole id="litbank_1023.20" parentvariable="s4" parentconcept="see-01" argument="ARG0" />
        <mention id="litbank_1023.26" variable="p" concept="person" />
        <mention id="litbank_1023.26" variable="p2" concept="person" />
        <mention id="litbank_1023.27" variable="p" concept="person" />
        <mention id="litbank_1023.36" variable="p" concept="person" />
        <mention id="litbank_1023.36" variable="p2" concept="person" />
        <mention id="litbank_1023.36" variable="l2" concept="lord" />
        <mention id="litbank_1023.36" variable="p7" concept="person" />
        <mention id="litbank_1023.37" variable="h" concept="he" />
        <implicitrole id="litbank_1023.37" parentvariable="c" parentconcept="complain-01" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="litbank_1023.2" variable="b" concept="building" />
        <mention id="litbank_1023.18" variable="b" concept="building" />
        <mention id="litbank_1023.31" variable="h2" concept="hall" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="litbank_1023.3" variable="w" concept="weather" />
        <mention id="litbank_1023.38" variable="w" concept="weather" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="litbank_1023.4" variable="s" concept="street" />
        <mention id="litbank_1023.15" variable="s4" concept="street" />
        <mention id="litbank_1023.17" variable="s" concept="street" />
        <mention id="litbank_1023.24" variable="s3" concept="street" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="litbank_1023.4" variable="e" concept="earth" />
        <mention id="litbank_1023.19" variable="e" concept="earth" />
        <mention id="litbank_1023.45" variable="e" concept="earth" />
        <mention id="litbank_1023.60" variable="w" concept="world" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="litbank_1023.5" variable="s5" concept="sun" />
        <mention id="litbank_1023.15" variable="s2" concept="sun" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="litbank_1023.8" variable="d" concept="day" />
        <mention id="litbank_1023.8" variable="d2" concept="day" />
        <mention id="litbank_1023.19" variable="d2" concept="day" />
        <mention id="litbank_1023.36" variable="d" concept="day" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="litbank_1023.8" variable="p" concept="passenger" />
        <implicitrole id="litbank_1023.8" parentvariable="a4" parentconcept="add-02" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="litbank_1023.9" variable="f" concept="fog" />
        <mention id="litbank_1023.10" variable="f" concept="fog" />
        <mention id="litbank_1023.10" variable="f3" concept="fog" />
        <implicitrole id="litbank_1023.10" parentvariable="r3" parentconcept="roll-01" argument="ARG1" />
        <mention id="litbank_1023.11" variable="f" concept="fog" />
        <mention id="litbank_1023.11" variable="f2" concept="fog" />
        <mention id="litbank_1023.12" variable="f" concept="fog" />
        <mention id="litbank_1023.12" variable="f2" concept="fog" />
        <mention id="litbank_1023.12" variable="f3" concept="fog" />
        <mention id="litbank_1023.13" variable="f" concept="fog" />
        <mention id="litbank_1023.13" variable="f3" concept="fog" />
        <mention id="litbank_1023.13" variable="f4" concept="fog" />
        <mention id="litbank_1023.14" variable="f" concept="fog" />
        <mention id="litbank_1023.14" variable="f2" concept="fog" />
        <mention id="litbank_1023.15" variable="f2" concept="fog" />
        <mention id="litbank_1023.17" variable="f" concept="fog" />
        <mention id="litbank_1023.18" variable="f" concept="fog" />
        <mention id="litbank_1023.20" variable="f3" concept="fog" />
        <mention id="litbank_1023.24" variable="f" concept="fog" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="litbank_1023.10" variable="r" concept="river" />
        <mention id="litbank_1023.10" variable="r2" concept="river" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="litbank_1023.13" variable="d2" concept="date-entity" />
        <mention id="litbank_1023.17" variable="d" concept="date-entity" />
        <mention id="litbank_1023.26" variable="d" concept="date-entity" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="litbank_1023.15" variable="g" concept="gas" />
        <mention id="litbank_1023.16" variable="g" concept="gas" />
        <implicitrole id="litbank_1023.16" parentvariable="k" parentconcept="know-01" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-14">
        <mention id="litbank_1023.17" variable="o" concept="obstruction" />
        <mention id="litbank_1023.17" variable="f2" concept="facility" />
        <mention id="litbank_1023.18" variable="l2" concept="location" />
      </identchain>
      <identchain relationid="rel-15">
        <mention id="litbank_1023.18" variable="g" concept="government-organization" />
        <mention id="litbank_1023.19" variable="g" concept="government-organization" />
        <mention id="litbank_1023.20" variable="h3" concept="here" />
        <mention id="litbank_1023.20" variable="h4" concept="here" />
        <mention id="litbank_1023.21" variable="h2" concept="here" />
        <implicitrole id="litbank_1023.23" parentvariable="h" parentconcept="have-org-role-91" argument="ARG1" />
        <mention id="litbank_1023.24" variable="c" concept="court" />
        <mention id="litbank_1023.24" variable="p4" concept="place" />
        <implicitrole id="litbank_1023.24" parentvariable="e3" parentconcept="enter-01" argument="ARG1" />
        <mention id="litbank_1023.25" variable="c" concept="court" />
        <mention id="litbank_1023.25" variable="h10" concept="here" />
        <mention id="litbank_1023.26" variable="c2" concept="court" />
        <implicitrole id="litbank_1023.26" parentvariable="b" parentconcept="be-located-at-91" argument="ARG2" />
        <mention id="litbank_1023.29" variable="c" concept="court" />
        <mention id="litbank_1023.31" variable="c2" concept="court" />
        <implicitrole id="litbank_1023.34" parentvariable="c" parentconcept="come-01" argument="ARG4" />
        <implicitrole id="litbank_1023.34" parentvariable="a" parentconcept="apply-01" argument="ARG2" />
        <mention id="litbank_1023.45" variable="c5" concept="court" />
      </identchain>
      <identchain relationid="rel-16">
        <mention id="litbank_1023.20" variable="l4" concept="lantern" />
        <mention id="litbank_1023.24" variable="l5" concept="lantern" />
      </identchain>
      <identchain relationid="rel-17">
        <mention id="litbank_1023.20" variable="r4" concept="roof" />
        <mention id="litbank_1023.24" variable="r2" concept="roof" />
      </identchain>
      <identchain relationid="rel-18">
        <mention id="litbank_1023.21" variable="c" concept="cause" />
        <mention id="litbank_1023.22" variable="c" concept="cause" />
        <mention id="litbank_1023.22" variable="i2" concept="it" />
        <implicitrole id="litbank_1023.26" parentvariable="s" parentconcept="solicit-01" argument="ARG1" />
        <mention id="litbank_1023.28" variable="t2" concept="thing" />
        <mention id="litbank_1023.29" variable="p4" concept="person" />
        <mention id="litbank_1023.39" variable="t" concept="thing" />
        <mention id="litbank_1023.40" variable="s" concept="sue-02" />
        <mention id="litbank_1023.41" variable="i" concept="it" />
        <implicitrole id="litbank_1023.41" parentvariable="t" parentconcept="talk-01" argument="ARG1" />
        <mention id="litbank_1023.42" variable="c2" concept="cause" />
        <mention id="litbank_1023.43" variable="t" concept="thing" />
        <mention id="litbank_1023.44" variable="a3" concept="and" />
        <mention id="litbank_1023.45" variable="s" concept="suit-01" />
        <mention id="litbank_1023.45" variable="i2" concept="it" />
        <mention id="litbank_1023.46" variable="t" concept="thing" />
        <mention id="litbank_1023.47" variable="i" concept="it" />
        <mention id="litbank_1023.48" variable="i" concept="it" />
        <mention id="litbank_1023.49" variable="i" concept="it" />
        <mention id="litbank_1023.50" variable="i" concept="it" />
        <mention id="litbank_1023.51" variable="i" concept="it" />
        <mention id="litbank_1023.52" variable="i" concept="it" />
        <mention id="litbank_1023.53" variable="i" concept="it" />
        <mention id="litbank_1023.53" variable="l3" concept="location" />
        <mention id="litbank_1023.54" variable="c" concept="company" />
        <mention id="litbank_1023.55" variable="i" concept="it" />
        <mention id="litbank_1023.55" variable="c" concept="city" />
        <mention id="litbank_1023.57" variable="t2" concept="thing" />
        <mention id="litbank_1023.58" variable="c2" concept="cause" />
        <mention id="litbank_1023.58" variable="i" concept="it" />
        <mention id="litbank_1023.59" variable="a4" concept="and" />
        <mention id="litbank_1023.60" variable="i2" concept="it" />
      </identchain>
      <identchain relationid="rel-19">
        <mention id="litbank_1023.22" variable="p" concept="person" />
        <mention id="litbank_1023.26" variable="p3" concept="person" />
      </identchain>
      <identchain relationid="rel-20">
        <mention id="litbank_1023.23" variable="p3" concept="person" />
        <mention id="litbank_1023.23" variable="m3" concept="master" />
      </identchain>
      <identchain relationid="rel-21">
        <mention id="litbank_1023.23" variable="p2" concept="person" />
        <mention id="litbank_1023.27" variable="r" concept="registrar" />
      </identchain>
      <identchain relationid="rel-22">
        <mention id="litbank_1023.27" variable="o" concept="or" />
        <mention id="litbank_1023.28" variable="t" concept="this" />
        <mention id="litbank_1023.53" variable="a2" concept="and" />
      </identchain>
      <identchain relationid="rel-23">
        <mention id="litbank_1023.29" variable="a" concept="and" />
        <mention id="litbank_1023.30" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-24">
        <mention id="litbank_1023.31" variable="w" concept="woman" />
        <mention id="litbank_1023.32" variable="s4" concept="she" />
        <mention id="litbank_1023.33" variable="s" concept="she" />
      </identchain>
      <identchain relationid="rel-25">
        <mention id="litbank_1023.34" variable="p" concept="person" />
        <mention id="litbank_1023.34" variable="p3" concept="person" />
        <implicitrole id="litbank_1023.34" parentvariable="k" parentconcept="know-01" argument="ARG0" />
        <mention id="litbank_1023.35" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-26">
        <mention id="litbank_1023.36" variable="s" concept="suitor" />
        <mention id="litbank_1023.36" variable="h3" concept="he" />
        <mention id="litbank_1023.36" variable="i2" concept="i" />
        <implicitrole id="litbank_1023.37" parentvariable="c" parentconcept="complain-01" argument="ARG0" />
        <mention id="litbank_1023.38" variable="s" concept="suitor" />
      </identchain>
      <identchain relationid="rel-27">
        <mention id="litbank_1023.46" variable="p" concept="pass-03" />
        <mention id="litbank_1023.47" variable="t2" concept="that" />
      </identchain>
      <identchain relationid="rel-28">
        <mention id="litbank_1023.53" variable="p7" concept="person" />
        <mention id="litbank_1023.53" variable="p3" concept="person" />
      </identchain>
      <identchain relationid="rel-29">
        <mention id="litbank_1023.54" variable="p" concept="person" />
        <implicitrole id="litbank_1023.54" parentvariable="s2" parentconcept="spoil-01" argument="ARG1" />
        <implicitrole id="litbank_1023.54" parentvariable="c2" parentconcept="corrupt-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-30">
        <mention id="litbank_1023.57" variable="p5" concept="person" />
        <mention id="litbank_1023.59" variable="p2" concept="person" />
      </identchain>
      <identchain relationid="rel-31">
        <mention id="litbank_1023.57" variable="p6" concept="person" />
        <mention id="litbank_1023.59" variable="p3" concept="person" />
      </identchain>
      <identchain relationid="rel-32">
        <mention id="litbank_1023.57" variable="o2" concept="or" />
        <mention id="litbank_1023.59" variable="a" concept="and" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
