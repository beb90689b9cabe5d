<document>
  <sentences docid="litbank_16357">
    <amr id="litbank_16357.1" order="1" />
    <amr id="litbank_16357.2" order="2" />
    <amr id="litbank_16357.3" order="3" />
    <amr id="litbank_16357.4" order="4" />
    <amr id="litbank_16357.5" order="5" />
    <amr id="litbank_16357.6" order="6" />
    <amr id="litbank_16357.7" order="7" />
    <amr id="litbank_16357.8" order="8" />
    <amr id="litbank_16357.9" order="9" />
    <amr id="litbank_16357.10" order="10" />
    <amr id="litbank_16357.11" order="11" />
    <amr id="litbank_16357.12" order="12" />
    <amr id="litbank_16357.13" order="13" />
    <amr id="litbank_16357.14" order="14" />
    <amr id="litbank_16357.15" order="15" />
    <amr id="litbank_16357.16" order="16" />
    <amr id="litbank_16357.17" order="17" />
    <amr id="litbank_16357.18" order="18" />
    <amr id="litbank_16357.19" order="19" />
    <amr id="litbank_16357.20" order="20" />
    <amr id="litbank_16357.21" order="21" />
    <amr id="litbank_16357.22" order="22" />
    <amr id="litbank_16357.23" order="23" />
    <amr id="litbank_16357.24" order="24" />
    <amr id="litbank_16357.25" order="25" />
    <amr id="litbank_16357.26" order="26" />
    <amr id="litbank_16357.27" order="27" />
    <amr id="litbank_16357.28" order="28" />
    <amr id="litbank_16357.29" order="29" />
    <amr id="litbank_16357.30" order="30" />
    <amr id="litbank_16357.31" order="31" />
    <amr id="litbank_16357.32" order="32" />
    <amr id="litbank_16357.33" order="33" />
    <amr id="litbank_16357.34" order="34" />
    <amr id="litbank_16357.35" order="35" />
    <amr id="litbank_16357.36" order="36" />
    <amr id="litbank_16357.37" order="37" />
    <amr id="litbank_16357.38" order="38" />
    <amr id="litbank_16357.39" order="39" />
    <amr id="litbank_16357.40" order="40" />
    <amr id="litbank_16357.41" order="41" />
    <amr id="litbank_16357.42" order="42" />
    <amr id="litbank_16357.43" order="43" />
    <amr id="litbank_16357.44" order="44" />
    <amr id="litbank_16357.45" order="45" />
    <amr id="litbank_16357.46" order="46" />
    <amr id="litbank_16357.47" order="47" />
    <amr id="litbank_16357.48" order="48" />
    <amr id="litbank_16357.49" order="49" />
    <amr id="litbank_16357.50" order="50" />
    <amr id="litbank_16357.51" order="51" />
    <amr id="litbank_16357.52" order="52" />
    <amr id="litbank_16357.53" order="53" />
    <amr id="litbank_16357.54" order="54" />
    <amr id="litbank_16357.55" order="55" />
    <amr id="litbank_16357.56" order="56" />
    <amr id="litbank_16357.57" order="57" />
    <amr id="litbank_16357.58" order="58" />
    <amr id="litbank_16357.59" order="59" />
    <amr id="litbank_16357.60" order="60" />
    <amr id="litbank_16357.61" order="61" />
    <amr id="litbank_16357.62" order="62" />
    <amr id="litbank_16357.63" order="63" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="litbank_16357.2" variable="h2" concept="heroine" />
        <mention id="litbank_16357.39" variable="p2" concept="person" />
        <mention id="litbank_16357.45" variable="p2" concept="person" />
        <mention id="litbank_16357.45" variable="t" concept="thing" />
        <mention id="litbank_16357.46" variable="s" concept="she" />
        <mention id="litbank_16357.47" variable="s2" concept="she" />
        <implicitrole id="litbank_16357.48" parentvariable="h" parentconcept="have-rel-role-91" argument="ARG1" />
        <implicitrole id="litbank_16357.48" parentvariable="t2" parentconcept="teach-01" argument="ARG2" />
        <mention id="litbank_16357.49" variable="s" concept="she" />
        <mention id="litbank_16357.49" variable="s2" concept="she" />
        <mention id="litbank_16357.50" variable="s" concept="she" />
        <mention id="litbank_16357.51" variable="s" concept="she" />
        <mention id="litbank_16357.52" variable="s2" concept="she" />
        <implicitrole id="litbank_16357.52" parentvariable="a2" parentconcept="address-03" argument="ARG0" />
        <mention id="litbank_16357.53" variable="s" concept="she" />
        <mention id="litbank_16357.54" variable="g" concept="girl" />
        <implicitrole id="litbank_16357.55" parentvariable="h5" parentconcept="have-rel-role-91" argument="ARG1" />
        <mention id="litbank_16357.56" variable="s" concept="she" />
        <mention id="litbank_16357.57" variable="s" concept="she" />
        <implicitrole id="litbank_16357.57" parentvariable="p" parentconcept="pray-01" argument="ARG0" />
        <implicitrole id="litbank_16357.57" parentvariable="p2" parentconcept="pardon-01" argument="ARG1" />
        <implicitrole id="litbank_16357.57" parentvariable="a3" parentconcept="anger-01" argument="ARG1" />
        <mention id="litbank_16357.58" variable="s" concept="she" />
        <mention id="litbank_16357.58" variable="s4" concept="she" />
        <implicitrole id="litbank_16357.58" parentvariable="e" parentconcept="effuse-02" argument="ARG0" />
        <implicitrole id="litbank_16357.58" parentvariable="p" parentconcept="praise-01" argument="ARG0" />
        <mention id="litbank_16357.59" variable="s" concept="she" />
        <mention id="litbank_16357.60" variable="s2" concept="she" />
        <mention id="litbank_16357.60" variable="s3" concept="she" />
        <mention id="litbank_16357.61" variable="s" concept="she" />
        <mention id="litbank_16357.62" variable="s2" concept="she" />
        <implicitrole id="litbank_16357.62" parentvariable="r" parentconcept="return-02" argument="ARG2" />
        <mention id="litbank_16357.63" variable="s2" concept="she" />
        <implicitrole id="litbank_16357.63" parentvariable="f" parentconcept="find-01" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="litbank_16357.2" variable="p" concept="person" />
        <mention id="litbank_16357.5" variable="a4" concept="another" />
        <mention id="litbank_16357.5" variable="f2" concept="fool" />
        <implicitrole id="litbank_16357.5" parentvariable="l" parentconcept="love-01" argument="ARG1" />
        <implicitrole id="litbank_16357.5" parentvariable="h2" parentconcept="honor-01" argument="ARG1" />
        <implicitrole id="litbank_16357.5" parentvariable="o3" parentconcept="obey-01" argument="ARG1" />
        <mention id="litbank_16357.6" variable="m5" concept="master" />
        <implicitrole id="litbank_16357.6" parentvariable="o" parentconcept="observe-01" argument="ARG0" />
        <mention id="litbank_16357.7" variable="h2" concept="he" />
        <mention id="litbank_16357.7" variable="h3" concept="he" />
        <implicitrole id="litbank_16357.7" parentvariable="r" parentconcept="rest-01" argument="ARG1" />
        <implicitrole id="litbank_16357.7" parentvariable="e2" parentconcept="enable-01" argument="ARG2" />
        <mention id="litbank_16357.8" variable="h2" concept="he" />
        <mention id="litbank_16357.33" variable="p" concept="person" />
        <mention id="litbank_16357.34" variable="h" concept="he" />
        <mention id="litbank_16357.53" variable="p" concept="person" />
        <mention id="litbank_16357.55" variable="p" concept="person" />
        <mention id="litbank_16357.55" variable="h4" concept="he" />
        <mention id="litbank_16357.56" variable="p" concept="person" />
        <mention id="litbank_16357.62" variable="p3" concept="person" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="litbank_16357.2" variable="p2" concept="person" />
        <mention id="litbank_16357.3" variable="s" concept="she" />
        <mention id="litbank_16357.4" variable="s" concept="she" />
        <mention id="litbank_16357.4" variable="s2" concept="she" />
        <implicitrole id="litbank_16357.4" parentvariable="f2" parentconcept="fulfill-01" argument="ARG0" />
        <implicitrole id="litbank_16357.4" parentvariable="s3" parentconcept="spend-02" argument="ARG0" />
        <implicitrole id="litbank_16357.4" parentvariable="c" parentconcept="consequential-01" argument="ARG1" />
        <mention id="litbank_16357.5" variable="s" concept="she" />
        <implicitrole id="litbank_16357.5" parentvariable="u" parentconcept="unite-01" argument="ARG2" />
        <implicitrole id="litbank_16357.5" parentvariable="r3" parentconcept="recommend-01" argument="ARG2" />
        <mention id="litbank_16357.7" variable="p5" concept="person" />
        <mention id="litbank_16357.8" variable="s3" concept="she" />
        <mention id="litbank_16357.9" variable="s2" concept="she" />
        <mention id="litbank_16357.11" variable="s" concept="she" />
        <mention id="litbank_16357.11" variable="s6" concept="she" />
        <mention id="litbank_16357.11" variable="s10" concept="she" />
        <mention id="litbank_16357.12" variable="s" concept="she" />
        <mention id="litbank_16357.12" variable="s4" concept="she" />
        <mention id="litbank_16357.12" variable="s5" concept="she" />
        <mention id="litbank_16357.15" variable="s" concept="she" />
        <implicitrole id="litbank_16357.16" parentvariable="p" parentconcept="peruse-01" argument="ARG0" />
        <implicitrole id="litbank_16357.16" parentvariable="e" parentconcept="eager-01" argument="ARG0" />
        <mention id="litbank_16357.25" variable="s" concept="she" />
        <implicitrole id="litbank_16357.25" parentvariable="l" parentconcept="love-01" argument="ARG1" />
        <mention id="litbank_16357.29" variable="s" concept="she" />
        <mention id="litbank_16357.30" variable="s" concept="she" />
        <mention id="litbank_16357.31" variable="s2" concept="she" />
        <mention id="litbank_16357.32" variable="s" concept="she" />
        <mention id="litbank_16357.32" variable="s2" concept="she" />
        <mention id="litbank_16357.32" variable="s3" concept="she" />
        <mention id="litbank_16357.33" variable="s" concept="she" />
        <mention id="litbank_16357.34" variable="s" concept="she" />
        <mention id="litbank_16357.34" variable="s2" concept="she" />
        <mention id="litbank_16357.39" variable="s" concept="she" />
        <implicitrole id="litbank_16357.39" parentvariable="h" parentconcept="have-rel-role-91" argument="ARG1" />
        <implicitrole id="litbank_16357.39" parentvariable="h2" parentconcept="have-rel-role-91" argument="ARG1" />
        <mention id="litbank_16357.40" variable="p" concept="person" />
        <mention id="litbank_16357.40" variable="s2" concept="she" />
        <mention id="litbank_16357.41" variable="s" concept="she" />
        <implicitrole id="litbank_16357.41" parentvariable="l" parentconcept="lack-01" argument="ARG0" />
        <implicitrole id="litbank_16357.41" parentvariable="e" parentconcept="exercise-02" argument="ARG0" />
        <mention id="litbank_16357.42" variable="s" concept="she" />
        <mention id="litbank_16357.42" variable="s2" concept="she" />
        <implicitrole id="litbank_16357.42" parentvariable="h2" parentconcept="have-rel-role-91" argument="ARG1" />
        <mention id="litbank_16357.43" variable="s" concept="she" />
        <mention id="litbank_16357.44" variable="s" concept="she" />
        <implicitrole id="litbank_16357.44" parentvariable="b" parentconcept="be-located-at-91" argument="ARG1" />
        <implicitrole id="litbank_16357.44" parentvariable="d" parentconcept="die-01" argument="ARG1" />
        <mention id="litbank_16357.45" variable="s" concept="she" />
        <mention id="litbank_16357.48" variable="p" concept="person" />
        <mention id="litbank_16357.53" variable="p2" concept="person" />
        <implicitrole id="litbank_16357.53" parentvariable="t2" parentconcept="trouble-05" argument="ARG1" />
        <mention id="litbank_16357.54" variable="s" concept="she" />
        <mention id="litbank_16357.55" variable="p3" concept="person" />
        <implicitrole id="litbank_16357.55" parentvariable="h" parentconcept="have-rel-role-91" argument="ARG1" />
        <mention id="litbank_16357.62" variable="p4" concept="person" />
        <mention id="litbank_16357.63" variable="p2" concept="person" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="litbank_16357.3" variable="i" concept="i" />
        <mention id="litbank_16357.11" variable="i" concept="i" />
        <mention id="litbank_16357.11" variable="i2" concept="i" />
        <mention id="litbank_16357.13" variable="i" concept="i" />
        <mention id="litbank_16357.28" variable="i" concept="i" />
        <mention id="litbank_16357.28" variable="i2" concept="i" />
        <mention id="litbank_16357.28" variable="i3" concept="i" />
        <mention id="litbank_16357.35" variable="i" concept="i" />
        <mention id="litbank_16357.36" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="litbank_16357.6" variable="t" concept="they" />
        <mention id="litbank_16357.35" variable="t2" concept="they" />
        <mention id="litbank_16357.36" variable="t" concept="they" />
        <mention id="litbank_16357.62" variable="o" concept="or" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="litbank_16357.6" variable="b" concept="beauty" />
        <mention id="litbank_16357.6" variable="t3" concept="they" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="litbank_16357.7" variable="s" concept="sleep-01" />
        <mention id="litbank_16357.7" variable="r" concept="rest-01" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="litbank_16357.7" variable="d2" concept="dinner" />
        <mention id="litbank_16357.7" variable="l" concept="load" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="litbank_16357.7" variable="t3" concept="tenant" />
        <mention id="litbank_16357.7" variable="t5" concept="they" />
        <mention id="litbank_16357.8" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="litbank_16357.11" variable="s4" concept="spirit" />
        <mention id="litbank_16357.11" variable="s9" concept="spirit" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="litbank_16357.11" variable="p3" concept="place" />
        <mention id="litbank_16357.11" variable="h2" concept="hell" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="litbank_16357.11" variable="w2" concept="world" />
        <mention id="litbank_16357.51" variable="e" concept="earth" />
        <mention id="litbank_16357.63" variable="e" concept="earth" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="litbank_16357.12" variable="p" concept="person" />
        <mention id="litbank_16357.12" variable="p2" concept="person" />
        <mention id="litbank_16357.48" variable="p3" concept="person" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="litbank_16357.12" variable="p3" concept="publication" />
        <implicitrole id="litbank_16357.12" parentvariable="s3" parentconcept="send-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-14">
        <mention id="litbank_16357.20" variable="p3" concept="portrait" />
        <mention id="litbank_16357.21" variable="i" concept="image" />
        <mention id="litbank_16357.22" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-15">
        <mention id="litbank_16357.23" variable="s" concept="settle-03" />
        <mention id="litbank_16357.23" variable="c3" concept="circumstance" />
        <mention id="litbank_16357.24" variable="a" concept="accident" />
      </identchain>
      <identchain relationid="rel-16">
        <mention id="litbank_16357.28" variable="p" concept="person" />
        <implicitrole id="litbank_16357.28" parentvariable="g" parentconcept="give-01" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-17">
        <mention id="litbank_16357.28" variable="t2" concept="tale" />
        <mention id="litbank_16357.28" variable="i5" concept="it" />
      </identchain>
      <identchain relationid="rel-18">
        <mention id="litbank_16357.28" variable="p2" concept="person" />
        <mention id="litbank_16357.28" variable="s8" concept="she" />
      </identchain>
      <identchain relationid="rel-19">
        <mention id="litbank_16357.28" variable="p4" concept="person" />
        <implicitrole id="litbank_16357.28" parentvariable="i6" parentconcept="interrupt-01" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-20">
        <mention id="litbank_16357.29" variable="d" concept="dog" />
        <mention id="litbank_16357.30" variable="t" concept="this" />
        <mention id="litbank_16357.40" variable="d" concept="dog" />
        <mention id="litbank_16357.46" variable="d" concept="dog" />
      </identchain>
      <identchain relationid="rel-21">
        <mention id="litbank_16357.31" variable="t" concept="this" />
        <implicitrole id="litbank_16357.31" parentvariable="g" parentconcept="give-01" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-22">
        <mention id="litbank_16357.39" variable="p" concept="person" />
        <mention id="litbank_16357.42" variable="p3" concept="person" />
        <mention id="litbank_16357.46" variable="p" concept="person" />
        <mention id="litbank_16357.63" variable="p6" concept="person" />
      </identchain>
      <identchain relationid="rel-23">
        <mention id="litbank_16357.40" variable="c" concept="child" />
        <implicitrole id="litbank_16357.40" parentvariable="h" parentconcept="have-rel-role-91" argument="ARG1" />
        <mention id="litbank_16357.42" variable="p" concept="person" />
        <mention id="litbank_16357.45" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-24">
        <mention id="litbank_16357.51" variable="a2" concept="angel" />
        <mention id="litbank_16357.52" variable="t3" concept="they" />
      </identchain>
      <identchain relationid="rel-25">
        <mention id="litbank_16357.53" variable="t" concept="thing" />
        <implicitrole id="litbank_16357.53" parentvariable="t2" parentconcept="trouble-05" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-26">
        <mention id="litbank_16357.55" variable="s2" concept="sick-05" />
        <implicitrole id="litbank_16357.55" parentvariable="c3" parentconcept="call-03" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-27">
        <mention id="litbank_16357.56" variable="t" concept="temper" />
        <implicitrole id="litbank_16357.56" parentvariable="c2" parentconcept="compare-01" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-28">
        <mention id="litbank_16357.57" variable="h2" concept="heaven" />
        <implicitrole id="litbank_16357.57" parentvariable="p" parentconcept="pray-01" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-29">
        <mention id="litbank_16357.63" variable="o" concept="object" />
        <implicitrole id="litbank_16357.63" parentvariable="l" parentconcept="love-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-30">
        <mention id="litbank_16357.63" variable="p5" concept="partiality" />
        <implicitrole id="litbank_16357.63" parentvariable="m5" parentconcept="make-02" argument="ARG0" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
