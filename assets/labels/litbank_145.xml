<document>
  <sentences docid="litbank_145">
    <amr id="litbank_145.1" order="1" />
    <amr id="litbank_145.2" order="2" />
    <amr id="litbank_145.3" order="3" />
    <amr id="litbank_145.4" order="4" />
    <amr id="litbank_145.5" order="5" />
    <amr id="litbank_145.6" order="6" />
    <amr id="litbank_145.7" order="7" />
    <amr id="litbank_145.8" order="8" />
    <amr id="litbank_145.9" order="9" />
    <amr id="litbank_145.10" order="10" />
    <amr id="litbank_145.11" order="11" />
    <amr id="litbank_145.12" order="12" />
    <amr id="litbank_145.13" order="13" />
    <amr id="litbank_145.14" order="14" />
    <amr id="litbank_145.15" order="15" />
    <amr id="litbank_145.16" order="16" />
    <amr id="litbank_145.17" order="17" />
    <amr id="litbank_145.18" order="18" />
    <amr id="litbank_145.19" order="19" />
    <amr id="litbank_145.20" order="20" />
    <amr id="litbank_145.21" order="21" />
    <amr id="litbank_145.22" order="22" />
    <amr id="litbank_145.23" order="23" />
    <amr id="litbank_145.24" order="24" />
    <amr id="litbank_145.25" order="25" />
    <amr id="litbank_145.26" order="26" />
    <amr id="litbank_145.27" order="27" />
    <amr id="litbank_145.28" order="28" />
    <amr id="litbank_145.29" order="29" />
    <amr id="litbank_145.30" order="30" />
    <amr id="litbank_145.31" order="31" />
    <amr id="litbank_145.32" order="32" />
    <amr id="litbank_145.33" order="33" />
    <amr id="litbank_145.34" order="34" />
    <amr id="litbank_145.35" order="35" />
    <amr id="litbank_145.36" order="36" />
    <amr id="litbank_145.37" order="37" />
    <amr id="litbank_145.38" order="38" />
    <amr id="litbank_145.39" order="39" />
    <amr id="litbank_145.40" order="40" />
    <amr id="litbank_145.41" order="41" />
    <amr id="litbank_145.42" order="42" />
    <amr id="litbank_145.43" order="43" />
    <amr id="litbank_145.44" order="44" />
    <amr id="litbank_145.45" order="45" />
    <amr id="litbank_145.46" order="46" />
    <amr id="litbank_145.47" order="47" />
    <amr id="litbank_145.48" order="48" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="litbank_145.1" variable="p" concept="person" />
        <mention id="litbank_145.4" variable="p" concept="person" />
        <mention id="litbank_145.5" variable="s" concept="she" />
        <mention id="litbank_145.5" variable="s8" concept="she" />
        <implicitrole id="litbank_145.5" parentvariable="g3" parentconcept="give-01" argument="ARG2" />
        <mention id="litbank_145.6" variable="s2" concept="she" />
        <mention id="litbank_145.7" variable="p5" concept="person" />
        <mention id="litbank_145.7" variable="p3" concept="person" />
        <mention id="litbank_145.11" variable="p2" concept="person" />
        <mention id="litbank_145.11" variable="p4" concept="person" />
        <mention id="litbank_145.12" variable="p" concept="person" />
        <implicitrole id="litbank_145.12" parentvariable="a4" parentconcept="appear-02" argument="ARG2" />
        <mention id="litbank_145.13" variable="s" concept="she" />
        <mention id="litbank_145.14" variable="s" concept="she" />
        <mention id="litbank_145.14" variable="s3" concept="she" />
        <mention id="litbank_145.14" variable="s6" concept="she" />
        <implicitrole id="litbank_145.14" parentvariable="i3" parentconcept="incur-01" argument="ARG0" />
        <mention id="litbank_145.16" variable="s2" concept="she" />
        <mention id="litbank_145.21" variable="p3" concept="person" />
        <mention id="litbank_145.21" variable="s3" concept="she" />
        <mention id="litbank_145.22" variable="s" concept="she" />
        <mention id="litbank_145.22" variable="p6" concept="person" />
        <implicitrole id="litbank_145.22" parentvariable="h6" parentconcept="have-rel-role-91" argument="ARG1" />
        <mention id="litbank_145.23" variable="p" concept="person" />
        <mention id="litbank_145.24" variable="g" concept="girl" />
        <mention id="litbank_145.25" variable="s" concept="she" />
        <implicitrole id="litbank_145.25" parentvariable="o2" parentconcept="offer-01" argument="ARG3" />
        <mention id="litbank_145.26" variable="l" concept="lady" />
        <mention id="litbank_145.30" variable="p2" concept="person" />
        <mention id="litbank_145.31" variable="p" concept="person" />
        <mention id="litbank_145.32" variable="s" concept="she" />
        <mention id="litbank_145.33" variable="p2" concept="person" />
        <mention id="litbank_145.34" variable="s" concept="she" />
        <mention id="litbank_145.35" variable="s" concept="she" />
        <mention id="litbank_145.36" variable="s" concept="she" />
        <implicitrole id="litbank_145.36" parentvariable="r" parentconcept="ride-01" argument="ARG0" />
        <mention id="litbank_145.37" variable="s" concept="she" />
        <mention id="litbank_145.37" variable="s6" concept="she" />
        <mention id="litbank_145.37" variable="s9" concept="she" />
        <mention id="litbank_145.38" variable="s3" concept="she" />
        <mention id="litbank_145.39" variable="p" concept="person" />
        <mention id="litbank_145.40" variable="s" concept="she" />
        <mention id="litbank_145.40" variable="s6" concept="she" />
        <mention id="litbank_145.40" variable="s4" concept="she" />
        <mention id="litbank_145.42" variable="p2" concept="person" />
        <mention id="litbank_145.43" variable="p2" concept="person" />
        <mention id="litbank_145.44" variable="p2" concept="person" />
        <mention id="litbank_145.45" variable="p2" concept="person" />
        <mention id="litbank_145.48" variable="p" concept="person" />
        <mention id="litbank_145.48" variable="s7" concept="she" />
        <implicitrole id="litbank_145.48" parentvariable="s6" parentconcept="say-01" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="litbank_145.6" variable="p" concept="person" />
        <mention id="litbank_145.6" variable="p2" concept="person" />
        <mention id="litbank_145.7" variable="p" concept="person" />
        <mention id="litbank_145.11" variable="p3" concept="person" />
        <mention id="litbank_145.30" variable="p" concept="person" />
        <mention id="litbank_145.32" variable="p" concept="person" />
        <mention id="litbank_145.37" variable="p2" concept="person" />
        <mention id="litbank_145.37" variable="p3" concept="person" />
        <implicitrole id="litbank_145.37" parentvariable="a12" parentconcept="accept-01" argument="ARG0" />
        <implicitrole id="litbank_145.37" parentvariable="g2" parentconcept="good-02" argument="ARG2" />
        <mention id="litbank_145.48" variable="p6" concept="person" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="litbank_145.7" variable="d" concept="dress-01" />
        <mention id="litbank_145.8" variable="i" concept="it" />
        <mention id="litbank_145.11" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="litbank_145.8" variable="p4" concept="person" />
        <mention id="litbank_145.8" variable="g3" concept="gentleman" />
        <implicitrole id="litbank_145.8" parentvariable="h5" parentconcept="have-org-role-91" argument="ARG0" />
        <implicitrole id="litbank_145.8" parentvariable="c5" parentconcept="conform-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-4">
        <implicitrole id="litbank_145.8" parentvariable="p" parentconcept="pride-01" argument="ARG0" />
        <mention id="litbank_145.9" variable="w" concept="woman" />
        <mention id="litbank_145.16" variable="p" concept="person" />
        <mention id="litbank_145.16" variable="t" concept="they" />
        <mention id="litbank_145.16" variable="t5" concept="they" />
        <mention id="litbank_145.17" variable="t" concept="they" />
        <mention id="litbank_145.22" variable="p" concept="person" />
        <implicitrole id="litbank_145.22" parentvariable="h4" parentconcept="have-rel-role-91" argument="ARG1" />
        <mention id="litbank_145.30" variable="l2" concept="lady" />
        <mention id="litbank_145.42" variable="p4" concept="person" />
        <mention id="litbank_145.45" variable="g2" concept="girl" />
        <mention id="litbank_145.48" variable="p3" concept="person" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="litbank_145.9" variable="h" concept="house" />
        <mention id="litbank_145.44" variable="h" concept="household" />
        <implicitrole id="litbank_145.44" parentvariable="p" parentconcept="preside-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="litbank_145.9" variable="v" concept="village" />
        <mention id="litbank_145.48" variable="v" concept="village" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="litbank_145.11" variable="r3" concept="religion" />
        <mention id="litbank_145.30" variable="r3" concept="religion" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="litbank_145.14" variable="w" concept="world" />
        <mention id="litbank_145.43" variable="w2" concept="world" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="litbank_145.15" variable="c2" concept="character" />
        <mention id="litbank_145.42" variable="c2" concept="character" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="litbank_145.16" variable="p2" concept="person" />
        <mention id="litbank_145.22" variable="p2" concept="person" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="litbank_145.16" variable="a9" concept="and" />
        <mention id="litbank_145.17" variable="p" concept="person" />
        <mention id="litbank_145.18" variable="h" concept="he" />
        <mention id="litbank_145.19" variable="p2" concept="person" />
        <mention id="litbank_145.21" variable="p2" concept="person" />
        <mention id="litbank_145.21" variable="p" concept="person" />
        <implicitrole id="litbank_145.21" parentvariable="l" parentconcept="let-01" argument="ARG0" />
        <mention id="litbank_145.22" variable="p5" concept="person" />
        <mention id="litbank_145.37" variable="p4" concept="person" />
        <mention id="litbank_145.42" variable="p3" concept="person" />
        <mention id="litbank_145.43" variable="h2" concept="he" />
        <implicitrole id="litbank_145.43" parentvariable="v" parentconcept="visit-01" argument="ARG0" />
        <mention id="litbank_145.44" variable="p3" concept="person" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="litbank_145.17" variable="c3" concept="city" />
        <mention id="litbank_145.37" variable="l3" concept="location" />
        <mention id="litbank_145.45" variable="b" concept="building" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="litbank_145.18" variable="c2" concept="county" />
        <mention id="litbank_145.43" variable="c4" concept="county" />
        <mention id="litbank_145.46" variable="c" concept="county" />
      </identchain>
      <identchain relationid="rel-14">
        <mention id="litbank_145.19" variable="i" concept="intend-01" />
        <mention id="litbank_145.19" variable="t2" concept="they" />
      </identchain>
      <identchain relationid="rel-15">
        <mention id="litbank_145.21" variable="e2" concept="estate" />
        <mention id="litbank_145.22" variable="e2" concept="estate" />
      </identchain>
      <identchain relationid="rel-16">
        <mention id="litbank_145.21" variable="s" concept="strain-01" />
        <implicitrole id="litbank_145.21" parentvariable="m2" parentconcept="make-02" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-17">
        <mention id="litbank_145.22" variable="p7" concept="person" />
        <implicitrole id="litbank_145.22" parentvariable="i" parentconcept="inherit-01" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-18">
        <mention id="litbank_145.23" variable="m" concept="marry-01" />
        <mention id="litbank_145.25" variable="i2" concept="it" />
      </identchain>
      <identchain relationid="rel-19">
        <mention id="litbank_145.30" variable="o" concept="opine-01" />
        <mention id="litbank_145.33" variable="h3" concept="hearsay" />
        <mention id="litbank_145.33" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-20">
        <mention id="litbank_145.37" variable="p5" concept="person" />
        <mention id="litbank_145.38" variable="h" concept="he" />
        <mention id="litbank_145.45" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-21">
        <mention id="litbank_145.40" variable="b3" concept="baronet" />
        <mention id="litbank_145.40" variable="h3" concept="he" />
      </identchain>
      <identchain relationid="rel-22">
        <mention id="litbank_145.40" variable="p" concept="person" />
        <implicitrole id="litbank_145.40" parentvariable="m3" parentconcept="mistake-02" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-23">
        <mention id="litbank_145.43" variable="d2" concept="dissuade-01" />
        <implicitrole id="litbank_145.44" parentvariable="c" parentconcept="cause-01" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-24">
        <mention id="litbank_145.45" variable="g" concept="gentleman" />
        <implicitrole id="litbank_145.45" parentvariable="v" parentconcept="venerate-01" argument="ARG1" />
        <mention id="litbank_145.46" variable="p" concept="person" />
        <mention id="litbank_145.46" variable="t2" concept="this" />
        <mention id="litbank_145.46" variable="p3" concept="person" />
        <implicitrole id="litbank_145.46" parentvariable="w2" parentconcept="work-01" argument="ARG0" />
        <mention id="litbank_145.47" variable="h" concept="he" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
