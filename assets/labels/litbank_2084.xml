<document>
  <sentences docid="litbank_2084">
    <amr id="litbank_2084.1" order="1" />
    <amr id="litbank_2084.2" order="2" />
    <amr id="litbank_2084.3" order="3" />
    <amr id="litbank_2084.4" order="4" />
    <amr id="litbank_2084.5" order="5" />
    <amr id="litbank_2084.6" order="6" />
    <amr id="litbank_2084.7" order="7" />
    <amr id="litbank_2084.8" order="8" />
    <amr id="litbank_2084.9" order="9" />
    <amr id="litbank_2084.10" order="10" />
    <amr id="litbank_2084.11" order="11" />
    <amr id="litbank_2084.12" order="12" />
    <amr id="litbank_2084.13" order="13" />
    <amr id="litbank_2084.14" order="14" />
    <amr id="litbank_2084.15" order="15" />
    <amr id="litbank_2084.16" order="16" />
    <amr id="litbank_2084.17" order="17" />
    <amr id="litbank_2084.18" order="18" />
    <amr id="litbank_2084.19" order="19" />
    <amr id="litbank_2084.20" order="20" />
    <amr id="litbank_2084.21" order="21" />
    <amr id="litbank_2084.22" order="22" />
    <amr id="litbank_2084.23" order="23" />
    <amr id="litbank_2084.24" order="24" />
    <amr id="litbank_2084.25" order="25" />
    <amr id="litbank_2084.26" order="26" />
    <amr id="litbank_2084.27" order="27" />
    <amr id="litbank_2084.28" order="28" />
    <amr id="litbank_2084.29" order="29" />
    <amr id="litbank_2084.30" order="30" />
    <amr id="litbank_2084.31" order="31" />
    <amr id="litbank_2084.32" order="32" />
    <amr id="litbank_2084.33" order="33" />
    <amr id="litbank_2084.34" order="34" />
    <amr id="litbank_2084.35" order="35" />
    <amr id="litbank_2084.36" order="36" />
    <amr id="litbank_2084.37" order="37" />
    <amr id="litbank_2084.38" order="38" />
    <amr id="litbank_2084.39" order="39" />
    <amr id="litbank_2084.40" order="40" />
    <amr id="litbank_2084.41" order="41" />
    <amr id="litbank_2084.42" order="42" />
    <amr id="litbank_2084.43" order="43" />
    <amr id="litbank_2084.44" order="44" />
    <amr id="litbank_2084.45" order="45" />
    <amr id="litbank_2084.46" order="46" />
    <amr id="litbank_2084.47" order="47" />
    <amr id="litbank_2084.48" order="48" />
    <amr id="litbank_2084.49" order="49" />
    <amr id="litbank_2084.50" order="50" />
    <amr id="litbank_2084.51" order="51" />
    <amr id="litbank_2084.52" order="52" />
    <amr id="litbank_2084.53" order="53" />
    <amr id="litbank_2084.54" order="54" />
    <amr id="litbank_2084.55" order="55" />
    <amr id="litbank_2084.56" order="56" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="litbank_2084.1" variable="i" concept="i" />
        <mention id="litbank_2084.2" variable="i" concept="i" />
        <mention id="litbank_2084.5" variable="i" concept="i" />
        <mention id="litbank_2084.6" variable="i2" concept="i" />
        <implicitrole id="litbank_2084.6" parentvariable="h2" parentconcept="have-rel-role-91" argument="ARG1" />
        <mention id="litbank_2084.8" variable="i" concept="i" />
        <mention id="litbank_2084.10" variable="i" concept="i" />
        <mention id="litbank_2084.11" variable="i" concept="i" />
        <mention id="litbank_2084.12" variable="i" concept="i" />
        <mention id="litbank_2084.13" variable="i" concept="i" />
        <mention id="litbank_2084.17" variable="i" concept="i" />
        <mention id="litbank_2084.20" variable="i" concept="i" />
        <mention id="litbank_2084.24" variable="i" concept="i" />
        <mention id="litbank_2084.25" variable="i" concept="i" />
        <mention id="litbank_2084.26" variable="i" concept="i" />
        <mention id="litbank_2084.28" variable="i" concept="i" />
        <mention id="litbank_2084.29" variable="i" concept="i" />
        <mention id="litbank_2084.32" variable="i" concept="i" />
        <mention id="litbank_2084.33" variable="i" concept="i" />
        <mention id="litbank_2084.36" variable="i" concept="i" />
        <mention id="litbank_2084.37" variable="i6" concept="i" />
        <mention id="litbank_2084.38" variable="i" concept="i" />
        <mention id="litbank_2084.39" variable="i" concept="i" />
        <mention id="litbank_2084.40" variable="p2" concept="person" />
        <mention id="litbank_2084.41" variable="i" concept="i" />
        <mention id="litbank_2084.42" variable="i" concept="i" />
        <mention id="litbank_2084.45" variable="b" concept="boy" />
        <implicitrole id="litbank_2084.45" parentvariable="h" parentconcept="have-rel-role-91" argument="ARG1" />
        <mention id="litbank_2084.46" variable="y" concept="you" />
        <mention id="litbank_2084.51" variable="i" concept="i" />
        <mention id="litbank_2084.53" variable="p2" concept="person" />
        <mention id="litbank_2084.53" variable="i" concept="i" />
        <mention id="litbank_2084.56" variable="p4" concept="person" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="litbank_2084.1" variable="v" concept="village" />
        <mention id="litbank_2084.3" variable="w2" concept="world" />
        <mention id="litbank_2084.3" variable="c2" concept="city" />
        <mention id="litbank_2084.11" variable="c" concept="city" />
        <mention id="litbank_2084.20" variable="c6" concept="city" />
        <mention id="litbank_2084.23" variable="v" concept="village" />
        <mention id="litbank_2084.38" variable="v" concept="village" />
        <mention id="litbank_2084.50" variable="v" concept="village" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="litbank_2084.1" variable="m2" concept="man" />
        <mention id="litbank_2084.2" variable="h" concept="he" />
        <implicitrole id="litbank_2084.2" parentvariable="a" parentconcept="age-01" argument="ARG1" />
        <mention id="litbank_2084.3" variable="h2" concept="he" />
        <mention id="litbank_2084.4" variable="h" concept="he" />
        <mention id="litbank_2084.5" variable="h2" concept="he" />
        <mention id="litbank_2084.6" variable="p2" concept="person" />
        <mention id="litbank_2084.7" variable="p2" concept="person" />
        <mention id="litbank_2084.8" variable="p" concept="person" />
        <mention id="litbank_2084.9" variable="h" concept="he" />
        <implicitrole id="litbank_2084.9" parentvariable="t" parentconcept="teach-01" argument="ARG0" />
        <mention id="litbank_2084.10" variable="h" concept="he" />
        <mention id="litbank_2084.11" variable="p3" concept="person" />
        <mention id="litbank_2084.14" variable="p" concept="person" />
        <mention id="litbank_2084.15" variable="h" concept="he" />
        <mention id="litbank_2084.16" variable="h" concept="he" />
        <mention id="litbank_2084.17" variable="p" concept="person" />
        <mention id="litbank_2084.18" variable="h" concept="he" />
        <implicitrole id="litbank_2084.19" parentvariable="h" parentconcept="have-rel-role-91" argument="ARG1" />
        <mention id="litbank_2084.20" variable="h" concept="he" />
        <mention id="litbank_2084.22" variable="c2" concept="carpenter" />
        <implicitrole id="litbank_2084.22" parentvariable="c" parentconcept="carry-on-02" argument="ARG0" />
        <mention id="litbank_2084.25" variable="p2" concept="person" />
        <mention id="litbank_2084.25" variable="p6" concept="person" />
        <mention id="litbank_2084.25" variable="p9" concept="person" />
        <mention id="litbank_2084.31" variable="p2" concept="person" />
        <mention id="litbank_2084.31" variable="p5" concept="person" />
        <mention id="litbank_2084.31" variable="h2" concept="he" />
        <mention id="litbank_2084.32" variable="p2" concept="person" />
        <mention id="litbank_2084.33" variable="p2" concept="person" />
        <mention id="litbank_2084.34" variable="h" concept="he" />
        <implicitrole id="litbank_2084.36" parentvariable="a2" parentconcept="address-03" argument="ARG0" />
        <mention id="litbank_2084.37" variable="h" concept="he" />
        <mention id="litbank_2084.37" variable="i3" concept="i" />
        <mention id="litbank_2084.37" variable="i5" concept="i" />
        <mention id="litbank_2084.37" variable="m2" concept="man" />
        <implicitrole id="litbank_2084.37" parentvariable="s4" parentconcept="say-01" argument="ARG0" />
        <mention id="litbank_2084.38" variable="h2" concept="he" />
        <mention id="litbank_2084.39" variable="p2" concept="person" />
        <mention id="litbank_2084.40" variable="p" concept="person" />
        <mention id="litbank_2084.42" variable="h2" concept="he" />
        <mention id="litbank_2084.43" variable="h" concept="he" />
        <mention id="litbank_2084.44" variable="h" concept="he" />
        <mention id="litbank_2084.50" variable="p" concept="person" />
        <mention id="litbank_2084.50" variable="h6" concept="he" />
        <mention id="litbank_2084.52" variable="p3" concept="person" />
        <mention id="litbank_2084.56" variable="p3" concept="person" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="litbank_2084.1" variable="w2" concept="we" />
        <mention id="litbank_2084.3" variable="w3" concept="we" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="litbank_2084.5" variable="p" concept="person" />
        <mention id="litbank_2084.6" variable="s" concept="she" />
        <implicitrole id="litbank_2084.6" parentvariable="c" parentconcept="call-01" argument="ARG1" />
        <mention id="litbank_2084.7" variable="p3" concept="person" />
        <mention id="litbank_2084.24" variable="p" concept="person" />
        <mention id="litbank_2084.25" variable="s" concept="she" />
        <mention id="litbank_2084.27" variable="s" concept="she" />
        <mention id="litbank_2084.27" variable="s5" concept="she" />
        <mention id="litbank_2084.28" variable="s" concept="she" />
        <implicitrole id="litbank_2084.28" parentvariable="d2" parentconcept="do-02" argument="ARG0" />
        <mention id="litbank_2084.29" variable="s3" concept="she" />
        <mention id="litbank_2084.30" variable="s" concept="she" />
        <mention id="litbank_2084.32" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="litbank_2084.6" variable="p3" concept="person" />
        <mention id="litbank_2084.11" variable="p" concept="person" />
        <mention id="litbank_2084.20" variable="p" concept="person" />
        <mention id="litbank_2084.31" variable="p6" concept="person" />
        <mention id="litbank_2084.33" variable="p" concept="person" />
        <mention id="litbank_2084.39" variable="p" concept="person" />
        <mention id="litbank_2084.40" variable="h" concept="he" />
        <mention id="litbank_2084.42" variable="p" concept="person" />
        <implicitrole id="litbank_2084.44" parentvariable="m4" parentconcept="make-02" argument="ARG0" />
        <mention id="litbank_2084.45" variable="p" concept="person" />
        <mention id="litbank_2084.50" variable="h" concept="he" />
        <mention id="litbank_2084.50" variable="i" concept="i" />
        <implicitrole id="litbank_2084.51" parentvariable="s" parentconcept="say-01" argument="ARG2" />
        <mention id="litbank_2084.53" variable="p" concept="person" />
        <mention id="litbank_2084.54" variable="i" concept="i" />
        <mention id="litbank_2084.55" variable="i" concept="i" />
        <mention id="litbank_2084.56" variable="i" concept="i" />
        <mention id="litbank_2084.56" variable="i2" concept="i" />
        <implicitrole id="litbank_2084.56" parentvariable="a" parentconcept="ask-02" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="litbank_2084.8" variable="r" concept="rise-01" />
        <mention id="litbank_2084.20" variable="r" concept="rise-01" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="litbank_2084.11" variable="d4" concept="drawing" />
        <mention id="litbank_2084.12" variable="t2" concept="they" />
        <implicitrole id="litbank_2084.12" parentvariable="f3" parentconcept="frame-01" argument="ARG1" />
        <mention id="litbank_2084.13" variable="t2" concept="they" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="litbank_2084.15" variable="h4" concept="house" />
        <mention id="litbank_2084.21" variable="h" concept="house" />
        <mention id="litbank_2084.23" variable="h2" concept="house" />
        <mention id="litbank_2084.25" variable="h4" concept="house" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="litbank_2084.15" variable="o3" concept="organ" />
        <mention id="litbank_2084.25" variable="o" concept="organ" />
        <mention id="litbank_2084.31" variable="o3" concept="organ" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="litbank_2084.17" variable="t" concept="taste-01" />
        <implicitrole id="litbank_2084.17" parentvariable="f" parentconcept="find-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="litbank_2084.17" variable="s" concept="show-01" />
        <implicitrole id="litbank_2084.17" parentvariable="c" parentconcept="consequence-03" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="litbank_2084.18" variable="p2" concept="possible-01" />
        <mention id="litbank_2084.18" variable="t3" concept="this" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="litbank_2084.20" variable="f" concept="farm" />
        <mention id="litbank_2084.21" variable="f" concept="farm" />
      </identchain>
      <identchain relationid="rel-14">
        <mention id="litbank_2084.22" variable="o3" concept="outhouse" />
        <mention id="litbank_2084.33" variable="w" concept="workship" />
        <implicitrole id="litbank_2084.33" parentvariable="c" parentconcept="come-01" argument="ARG4" />
      </identchain>
      <identchain relationid="rel-15">
        <mention id="litbank_2084.27" variable="l" concept="lipsalve" />
        <mention id="litbank_2084.28" variable="t" concept="this" />
        <implicitrole id="litbank_2084.28" parentvariable="m2" parentconcept="make-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-16">
        <mention id="litbank_2084.28" variable="p" concept="person" />
        <mention id="litbank_2084.29" variable="p" concept="person" />
        <implicitrole id="litbank_2084.29" parentvariable="a2" parentconcept="ask-02" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-17">
        <mention id="litbank_2084.28" variable="w2" concept="we" />
        <mention id="litbank_2084.29" variable="w" concept="we" />
        <mention id="litbank_2084.30" variable="w" concept="we" />
        <mention id="litbank_2084.31" variable="w" concept="we" />
        <mention id="litbank_2084.31" variable="w3" concept="we" />
        <implicitrole id="litbank_2084.31" parentvariable="c2" parentconcept="complain-01" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-18">
        <mention id="litbank_2084.32" variable="s" concept="sense-01" />
        <mention id="litbank_2084.32" variable="t" concept="this" />
      </identchain>
      <identchain relationid="rel-19">
        <mention id="litbank_2084.33" variable="b" concept="boy" />
        <mention id="litbank_2084.34" variable="l" concept="lad" />
        <implicitrole id="litbank_2084.34" parentvariable="s" parentconcept="say-01" argument="ARG2" />
        <implicitrole id="litbank_2084.35" parentvariable="l" parentconcept="lose-02" argument="ARG1" />
        <implicitrole id="litbank_2084.35" parentvariable="s" parentconcept="smother-01" argument="ARG1" />
        <mention id="litbank_2084.36" variable="b2" concept="boy" />
        <mention id="litbank_2084.37" variable="l2" concept="lad" />
        <mention id="litbank_2084.37" variable="p" concept="person" />
        <mention id="litbank_2084.37" variable="b5" concept="boy" />
        <mention id="litbank_2084.37" variable="l4" concept="lad" />
        <mention id="litbank_2084.37" variable="p3" concept="person" />
      </identchain>
      <identchain relationid="rel-20">
        <mention id="litbank_2084.40" variable="a" concept="and" />
        <mention id="litbank_2084.41" variable="t" concept="this" />
      </identchain>
      <identchain relationid="rel-21">
        <mention id="litbank_2084.43" variable="o" concept="organization" />
        <mention id="litbank_2084.48" variable="o2" concept="organization" />
      </identchain>
      <identchain relationid="rel-22">
        <mention id="litbank_2084.43" variable="e" concept="exhibit-01" />
        <mention id="litbank_2084.46" variable="e" concept="exhibit-01" />
      </identchain>
      <identchain relationid="rel-23">
        <mention id="litbank_2084.46" variable="p" concept="person" />
        <mention id="litbank_2084.48" variable="p2" concept="person" />
        <mention id="litbank_2084.50" variable="p4" concept="person" />
        <mention id="litbank_2084.52" variable="p4" concept="person" />
      </identchain>
      <identchain relationid="rel-24">
        <mention id="litbank_2084.47" variable="f" concept="fresco" />
        <implicitrole id="litbank_2084.47" parentvariable="s3" parentconcept="send-01" argument="ARG1" />
        <mention id="litbank_2084.48" variable="f" concept="fresco" />
      </identchain>
      <identchain relationid="rel-25">
        <mention id="litbank_2084.50" variable="p2" concept="person" />
        <mention id="litbank_2084.50" variable="p3" concept="person" />
      </identchain>
      <identchain relationid="rel-26">
        <mention id="litbank_2084.51" variable="w" concept="we" />
        <mention id="litbank_2084.53" variable="w" concept="we" />
      </identchain>
      <identchain relationid="rel-27">
        <mention id="litbank_2084.54" variable="m" concept="man" />
        <implicitrole id="litbank_2084.54" parentvariable="t" parentconcept="trust-02" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-28">
        <mention id="litbank_2084.55" variable="m" concept="man" />
        <implicitrole id="litbank_2084.55" parentvariable="m2" parentconcept="make-02" argument="ARG0" />
        <mention id="litbank_2084.56" variable="h" concept="he" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
