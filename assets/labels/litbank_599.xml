<document>
  <sentences docid="litbank_599">
    <amr id="litbank_599.1" order="1" />
    <amr id="litbank_599.2" order="2" />
    <amr id="litbank_599.3" order="3" />
    <amr id="litbank_599.4" order="4" />
    <amr id="litbank_599.5" order="5" />
    <amr id="litbank_599.6" order="6" />
    <amr id="litbank_599.7" order="7" />
    <amr id="litbank_599.8" order="8" />
    <amr id="litbank_599.9" order="9" />
    <amr id="litbank_599.10" order="10" />
    <amr id="litbank_599.11" order="11" />
    <amr id="litbank_599.12" order="12" />
    <amr id="litbank_599.13" order="13" />
    <amr id="litbank_599.14" order="14" />
    <amr id="litbank_599.15" order="15" />
    <amr id="litbank_599.16" order="16" />
    <amr id="litbank_599.17" order="17" />
    <amr id="litbank_599.18" order="18" />
    <amr id="litbank_599.19" order="19" />
    <amr id="litbank_599.20" order="20" />
    <amr id="litbank_599.21" order="21" />
    <amr id="litbank_599.22" order="22" />
    <amr id="litbank_599.23" order="23" />
    <amr id="litbank_599.24" order="24" />
    <amr id="litbank_599.25" order="25" />
    <amr id="litbank_599.26" order="26" />
    <amr id="litbank_599.27" order="27" />
    <amr id="litbank_599.28" order="28" />
    <amr id="litbank_599.29" order="29" />
    <amr id="litbank_599.30" order="30" />
    <amr id="litbank_599.31" order="31" />
    <amr id="litbank_599.32" order="32" />
    <amr id="litbank_599.33" order="33" />
    <amr id="litbank_599.34" order="34" />
    <amr id="litbank_599.35" order="35" />
    <amr id="litbank_599.36" order="36" />
    <amr id="litbank_599.37" order="37" />
    <amr id="litbank_599.38" order="38" />
    <amr id="litbank_599.39" order="39" />
    <amr id="litbank_599.40" order="40" />
    <amr id="litbank_599.41" order="41" />
    <amr id="litbank_599.42" order="42" />
    <amr id="litbank_599.43" order="43" />
    <amr id="litbank_599.44" order="44" />
    <amr id="litbank_599.45" order="45" />
    <amr id="litbank_599.46" order="46" />
    <amr id="litbank_599.47" order="47" />
    <amr id="litbank_599.48" order="48" />
    <amr id="litbank_599.49" order="49" />
    <amr id="litbank_599.50" order="50" />
    <amr id="litbank_599.51" order="51" />
    <amr id="litbank_599.52" order="52" />
    <amr id="litbank_599.53" order="53" />
    <amr id="litbank_599.54" order="54" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="litbank_599.1" variable="l" concept="location" />
        <mention id="litbank_599.1" variable="r" concept="road" />
        <mention id="litbank_599.17" variable="b2" concept="building" />
        <mention id="litbank_599.17" variable="b3" concept="building" />
        <mention id="litbank_599.22" variable="b" concept="building" />
        <mention id="litbank_599.25" variable="m" concept="mall" />
        <mention id="litbank_599.26" variable="r2" concept="road" />
        <mention id="litbank_599.44" variable="m2" concept="mall" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="litbank_599.1" variable="p" concept="person" />
        <mention id="litbank_599.2" variable="p4" concept="person" />
        <mention id="litbank_599.3" variable="l" concept="lady" />
        <mention id="litbank_599.4" variable="p4" concept="person" />
        <implicitrole id="litbank_599.6" parentvariable="s" parentconcept="say-01" argument="ARG0" />
        <mention id="litbank_599.7" variable="p" concept="person" />
        <mention id="litbank_599.8" variable="p2" concept="person" />
        <implicitrole id="litbank_599.9" parentvariable="s" parentconcept="say-01" argument="ARG0" />
        <implicitrole id="litbank_599.9" parentvariable="h2" parentconcept="have-rel-role-91" argument="ARG1" />
        <mention id="litbank_599.11" variable="i" concept="i" />
        <mention id="litbank_599.14" variable="i2" concept="i" />
        <mention id="litbank_599.15" variable="p2" concept="person" />
        <mention id="litbank_599.16" variable="p" concept="person" />
        <mention id="litbank_599.16" variable="p15" concept="person" />
        <mention id="litbank_599.17" variable="p" concept="person" />
        <mention id="litbank_599.17" variable="i2" concept="i" />
        <implicitrole id="litbank_599.20" parentvariable="r" parentconcept="recommend-01" argument="ARG0" />
        <mention id="litbank_599.22" variable="p3" concept="person" />
        <mention id="litbank_599.22" variable="p4" concept="person" />
        <implicitrole id="litbank_599.23" parentvariable="r" parentconcept="request-01" argument="ARG0" />
        <mention id="litbank_599.25" variable="p2" concept="person" />
        <mention id="litbank_599.26" variable="p2" concept="person" />
        <mention id="litbank_599.27" variable="w" concept="woman" />
        <mention id="litbank_599.28" variable="p2" concept="person" />
        <mention id="litbank_599.29" variable="p2" concept="person" />
        <implicitrole id="litbank_599.29" parentvariable="h" parentconcept="hand-01" argument="ARG2" />
        <implicitrole id="litbank_599.29" parentvariable="i" parentconcept="inscribe-01" argument="ARG0" />
        <mention id="litbank_599.31" variable="p" concept="person" />
        <mention id="litbank_599.32" variable="p3" concept="person" />
        <mention id="litbank_599.35" variable="p" concept="person" />
        <mention id="litbank_599.38" variable="p3" concept="person" />
        <mention id="litbank_599.39" variable="p" concept="person" />
        <mention id="litbank_599.41" variable="p7" concept="person" />
        <mention id="litbank_599.43" variable="p2" concept="person" />
        <mention id="litbank_599.43" variable="m" concept="minerva" />
        <mention id="litbank_599.44" variable="p5" concept="person" />
        <mention id="litbank_599.47" variable="p" concept="person" />
        <mention id="litbank_599.47" variable="l" concept="lady" />
        <mention id="litbank_599.47" variable="p7" concept="person" />
        <mention id="litbank_599.51" variable="p2" concept="person" />
        <mention id="litbank_599.54" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="litbank_599.1" variable="a" concept="academy" />
        <implicitrole id="litbank_599.6" parentvariable="d" parentconcept="depart-01" argument="ARG1" />
        <mention id="litbank_599.16" variable="e" concept="establishment" />
        <mention id="litbank_599.21" variable="e" concept="establishment" />
        <mention id="litbank_599.26" variable="s" concept="school" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="litbank_599.1" variable="c2" concept="coach" />
        <implicitrole id="litbank_599.1" parentvariable="d4" parentconcept="drive-01" argument="ARG1" />
        <mention id="litbank_599.2" variable="e" concept="equipage" />
        <mention id="litbank_599.4" variable="c" concept="coach" />
        <mention id="litbank_599.4" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="litbank_599.1" variable="c4" concept="coachman" />
        <mention id="litbank_599.2" variable="c2" concept="coachman" />
        <mention id="litbank_599.5" variable="c" concept="coachman" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="litbank_599.1" variable="g" concept="gate" />
        <mention id="litbank_599.51" variable="g" concept="gate" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="litbank_599.2" variable="s" concept="servant" />
        <mention id="litbank_599.5" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="litbank_599.2" variable="b6" concept="bell" />
        <mention id="litbank_599.5" variable="b2" concept="bell" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="litbank_599.3" variable="p4" concept="person" />
        <mention id="litbank_599.4" variable="p" concept="person" />
        <mention id="litbank_599.6" variable="p" concept="person" />
        <implicitrole id="litbank_599.7" parentvariable="a" parentconcept="ask-01" argument="ARG2" />
        <mention id="litbank_599.8" variable="p" concept="person" />
        <mention id="litbank_599.9" variable="p" concept="person" />
        <mention id="litbank_599.10" variable="i" concept="i" />
        <mention id="litbank_599.11" variable="p" concept="person" />
        <mention id="litbank_599.14" variable="y" concept="you" />
        <mention id="litbank_599.15" variable="p" concept="person" />
        <mention id="litbank_599.16" variable="p11" concept="person" />
        <mention id="litbank_599.28" variable="p" concept="person" />
        <mention id="litbank_599.29" variable="p" concept="person" />
        <mention id="litbank_599.30" variable="p" concept="person" />
        <mention id="litbank_599.32" variable="p" concept="person" />
        <mention id="litbank_599.34" variable="p" concept="person" />
        <mention id="litbank_599.36" variable="y" concept="you" />
        <implicitrole id="litbank_599.37" parentvariable="r" parentconcept="replace-01" argument="ARG0" />
        <implicitrole id="litbank_599.37" parentvariable="v" parentconcept="venture-01" argument="ARG0" />
        <implicitrole id="litbank_599.38" parentvariable="s" parentconcept="say-01" argument="ARG0" />
        <implicitrole id="litbank_599.38" parentvariable="h" parentconcept="have-rel-role-91" argument="ARG1" />
        <mention id="litbank_599.39" variable="y" concept="you" />
        <mention id="litbank_599.40" variable="p" concept="person" />
        <mention id="litbank_599.47" variable="p4" concept="person" />
        <mention id="litbank_599.47" variable="s3" concept="she" />
        <mention id="litbank_599.49" variable="p" concept="person" />
        <mention id="litbank_599.50" variable="s2" concept="she" />
        <mention id="litbank_599.51" variable="s" concept="she" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="litbank_599.4" variable="p3" concept="person" />
        <mention id="litbank_599.10" variable="p2" concept="person" />
        <mention id="litbank_599.14" variable="l" concept="lady" />
        <mention id="litbank_599.22" variable="m2" concept="madam" />
        <mention id="litbank_599.22" variable="y" concept="you" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="litbank_599.6" variable="p3" concept="person" />
        <mention id="litbank_599.8" variable="s2" concept="she" />
        <mention id="litbank_599.10" variable="p3" concept="person" />
        <mention id="litbank_599.11" variable="p2" concept="person" />
        <mention id="litbank_599.17" variable="p4" concept="person" />
        <implicitrole id="litbank_599.17" parentvariable="h3" parentconcept="have-rel-role-91" argument="ARG1" />
        <mention id="litbank_599.18" variable="p" concept="person" />
        <mention id="litbank_599.19" variable="s" concept="she" />
        <implicitrole id="litbank_599.20" parentvariable="u" parentconcept="use-01" argument="ARG0" />
        <mention id="litbank_599.21" variable="p" concept="person" />
        <mention id="litbank_599.22" variable="p" concept="person" />
        <mention id="litbank_599.22" variable="p6" concept="person" />
        <mention id="litbank_599.25" variable="p5" concept="person" />
        <mention id="litbank_599.39" variable="p2" concept="person" />
        <mention id="litbank_599.41" variable="p2" concept="person" />
        <mention id="litbank_599.43" variable="p" concept="person" />
        <mention id="litbank_599.43" variable="p6" concept="person" />
        <implicitrole id="litbank_599.43" parentvariable="p3" parentconcept="praise-01" argument="ARG1" />
        <mention id="litbank_599.44" variable="s" concept="she" />
        <mention id="litbank_599.44" variable="s4" concept="she" />
        <mention id="litbank_599.45" variable="s" concept="she" />
        <mention id="litbank_599.46" variable="s2" concept="she" />
        <mention id="litbank_599.46" variable="p7" concept="person" />
        <mention id="litbank_599.47" variable="p5" concept="person" />
        <implicitrole id="litbank_599.47" parentvariable="a2" parentconcept="attach-01" argument="ARG2" />
        <mention id="litbank_599.52" variable="p" concept="person" />
        <mention id="litbank_599.52" variable="p3" concept="person" />
        <mention id="litbank_599.53" variable="s" concept="she" />
        <mention id="litbank_599.53" variable="p" concept="person" />
        <mention id="litbank_599.53" variable="s3" concept="she" />
        <mention id="litbank_599.53" variable="s8" concept="she" />
        <mention id="litbank_599.53" variable="t2" concept="thing" />
        <mention id="litbank_599.54" variable="p2" concept="person" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="litbank_599.6" variable="d" concept="depart-01" />
        <mention id="litbank_599.22" variable="l" concept="leave-11" />
        <mention id="litbank_599.46" variable="g3" concept="go-02" />
        <mention id="litbank_599.47" variable="d2" concept="depart-01" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="litbank_599.6" variable="c" concept="complete-01" />
        <implicitrole id="litbank_599.7" parentvariable="a" parentconcept="ask-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="litbank_599.7" variable="d" concept="doctor" />
        <mention id="litbank_599.21" variable="p3" concept="person" />
        <mention id="litbank_599.26" variable="p" concept="person" />
        <mention id="litbank_599.27" variable="l" concept="lexicographer" />
      </identchain>
      <identchain relationid="rel-14">
        <mention id="litbank_599.7" variable="p3" concept="person" />
        <mention id="litbank_599.21" variable="p5" concept="person" />
      </identchain>
      <identchain relationid="rel-15">
        <mention id="litbank_599.8" variable="b" concept="bow-pot" />
        <mention id="litbank_599.9" variable="b" concept="bouquet" />
        <mention id="litbank_599.10" variable="b" concept="booky" />
      </identchain>
      <identchain relationid="rel-16">
        <implicitrole id="litbank_599.11" parentvariable="c" parentconcept="copy-01" argument="ARG2" />
        <mention id="litbank_599.12" variable="i" concept="it" />
        <mention id="litbank_599.12" variable="t" concept="this" />
        <mention id="litbank_599.14" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-17">
        <mention id="litbank_599.14" variable="p" concept="person" />
        <mention id="litbank_599.41" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-18">
        <mention id="litbank_599.14" variable="b" concept="billet" />
        <mention id="litbank_599.17" variable="b" concept="billet" />
        <mention id="litbank_599.25" variable="l" concept="letter" />
      </identchain>
      <identchain relationid="rel-19">
        <mention id="litbank_599.16" variable="p9" concept="person" />
        <mention id="litbank_599.16" variable="p3" concept="person" />
        <mention id="litbank_599.25" variable="s" concept="scholar" />
        <mention id="litbank_599.44" variable="l3" concept="lady" />
        <mention id="litbank_599.45" variable="l" concept="lady" />
      </identchain>
      <identchain relationid="rel-20">
        <mention id="litbank_599.16" variable="p7" concept="person" />
        <mention id="litbank_599.16" variable="p14" concept="person" />
      </identchain>
      <identchain relationid="rel-21">
        <mention id="litbank_599.16" variable="d" concept="die-01" />
        <mention id="litbank_599.16" variable="e3" concept="event" />
      </identchain>
      <identchain relationid="rel-22">
        <mention id="litbank_599.19" variable="p" concept="person" />
        <mention id="litbank_599.22" variable="p2" concept="person" />
      </identchain>
      <identchain relationid="rel-23">
        <mention id="litbank_599.22" variable="p5" concept="person" />
        <mention id="litbank_599.23" variable="p" concept="person" />
        <mention id="litbank_599.24" variable="s" concept="she" />
        <mention id="litbank_599.32" variable="p2" concept="person" />
        <mention id="litbank_599.33" variable="p" concept="person" />
        <mention id="litbank_599.38" variable="p" concept="person" />
        <mention id="litbank_599.41" variable="p5" concept="person" />
        <implicitrole id="litbank_599.41" parentvariable="c2" parentconcept="confer-02" argument="ARG2" />
        <implicitrole id="litbank_599.41" parentvariable="d" parentconcept="do-02" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-24">
        <mention id="litbank_599.25" variable="p6" concept="publication" />
        <mention id="litbank_599.29" variable="t3" concept="thing" />
      </identchain>
      <identchain relationid="rel-25">
        <mention id="litbank_599.25" variable="w" concept="write-01" />
        <mention id="litbank_599.29" variable="i" concept="inscribe-01" />
      </identchain>
      <identchain relationid="rel-26">
        <mention id="litbank_599.28" variable="c3" concept="cupboard" />
        <mention id="litbank_599.28" variable="r" concept="receptacle" />
        <mention id="litbank_599.37" variable="c" concept="closet" />
      </identchain>
      <identchain relationid="rel-27">
        <mention id="litbank_599.29" variable="t" concept="thing" />
        <mention id="litbank_599.30" variable="t" concept="this" />
        <mention id="litbank_599.33" variable="t" concept="thing" />
        <mention id="litbank_599.37" variable="t" concept="thing" />
        <mention id="litbank_599.38" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-28">
        <mention id="litbank_599.44" variable="p7" concept="person" />
        <implicitrole id="litbank_599.44" parentvariable="v" parentconcept="vend-01" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-29">
        <mention id="litbank_599.46" variable="p5" concept="person" />
        <mention id="litbank_599.47" variable="h2" concept="heiress" />
      </identchain>
      <identchain relationid="rel-30">
        <mention id="litbank_599.46" variable="c" concept="city" />
        <mention id="litbank_599.47" variable="c4" concept="city" />
      </identchain>
      <identchain relationid="rel-31">
        <mention id="litbank_599.47" variable="h4" concept="hysterics" />
        <mention id="litbank_599.48" variable="l" concept="luxury" />
      </identchain>
      <identchain relationid="rel-32">
        <mention id="litbank_599.51" variable="w" concept="we" />
        <mention id="litbank_599.52" variable="w" concept="we" />
        <mention id="litbank_599.52" variable="w2" concept="we" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
