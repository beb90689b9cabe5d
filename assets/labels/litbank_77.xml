<document>
  <sentences docid="litbank_77">
    <amr id="litbank_77.1" order="1" />
    <amr id="litbank_77.2" order="2" />
    <amr id="litbank_77.3" order="3" />
    <amr id="litbank_77.4" order="4" />
    <amr id="litbank_77.5" order="5" />
    <amr id="litbank_77.6" order="6" />
    <amr id="litbank_77.7" order="7" />
    <amr id="litbank_77.8" order="8" />
    <amr id="litbank_77.9" order="9" />
    <amr id="litbank_77.10" order="10" />
    <amr id="litbank_77.11" order="11" />
    <amr id="litbank_77.12" order="12" />
    <amr id="litbank_77.13" order="13" />
    <amr id="litbank_77.14" order="14" />
    <amr id="litbank_77.15" order="15" />
    <amr id="litbank_77.16" order="16" />
    <amr id="litbank_77.17" order="17" />
    <amr id="litbank_77.18" order="18" />
    <amr id="litbank_77.19" order="19" />
    <amr id="litbank_77.20" order="20" />
    <amr id="litbank_77.21" order="21" />
    <amr id="litbank_77.22" order="22" />
    <amr id="litbank_77.23" order="23" />
    <amr id="litbank_77.24" order="24" />
    <amr id="litbank_77.25" order="25" />
    <amr id="litbank_77.26" order="26" />
    <amr id="litbank_77.27" order="27" />
    <amr id="litbank_77.28" order="28" />
    <amr id="litbank_77.29" order="29" />
    <amr id="litbank_77.30" order="30" />
    <amr id="litbank_77.31" order="31" />
    <amr id="litbank_77.32" order="32" />
    <amr id="litbank_77.33" order="33" />
    <amr id="litbank_77.34" order="34" />
    <amr id="litbank_77.35" order="35" />
    <amr id="litbank_77.36" order="36" />
    <amr id="litbank_77.37" order="37" />
    <amr id="litbank_77.38" order="38" />
    <amr id="litbank_77.39" order="39" />
    <amr id="litbank_77.40" order="40" />
    <amr id="litbank_77.41" order="41" />
    <amr id="litbank_77.42" order="42" />
    <amr id="litbank_77.43" order="43" />
    <amr id="litbank_77.44" order="44" />
    <amr id="litbank_77.45" order="45" />
    <amr id="litbank_77.46" order="46" />
    <amr id="litbank_77.47" order="47" />
    <amr id="litbank_77.48" order="48" />
    <amr id="litbank_77.49" order="49" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="litbank_77.1" variable="t2" concept="town" />
        <mention id="litbank_77.2" variable="t2" concept="town" />
        <mention id="litbank_77.3" variable="t4" concept="town" />
        <mention id="litbank_77.13" variable="v" concept="village" />
        <mention id="litbank_77.14" variable="t4" concept="town" />
        <mention id="litbank_77.33" variable="v" concept="village" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="litbank_77.1" variable="h" concept="house" />
        <mention id="litbank_77.3" variable="e2" concept="edifice" />
        <mention id="litbank_77.4" variable="m" concept="mansion" />
        <mention id="litbank_77.7" variable="h" concept="hotel" />
        <mention id="litbank_77.8" variable="h" concept="house" />
        <mention id="litbank_77.11" variable="b" concept="building" />
        <mention id="litbank_77.33" variable="m2" concept="mansion" />
        <mention id="litbank_77.34" variable="h2" concept="house" />
        <mention id="litbank_77.35" variable="h2" concept="home" />
        <mention id="litbank_77.42" variable="m" concept="mansion" />
        <mention id="litbank_77.46" variable="e" concept="edifice" />
        <mention id="litbank_77.49" variable="g" concept="government-organization" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="litbank_77.1" variable="s2" concept="state" />
        <mention id="litbank_77.6" variable="s3" concept="state" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="litbank_77.2" variable="s" concept="street" />
        <mention id="litbank_77.2" variable="r" concept="road" />
        <mention id="litbank_77.3" variable="r" concept="road" />
        <mention id="litbank_77.12" variable="r" concept="road" />
        <mention id="litbank_77.12" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="litbank_77.2" variable="t" concept="tree" />
        <mention id="litbank_77.3" variable="t2" concept="tree" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="litbank_77.3" variable="i" concept="i" />
        <mention id="litbank_77.3" variable="i2" concept="i" />
        <mention id="litbank_77.4" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="litbank_77.4" variable="v2" concept="vicissitude" />
        <mention id="litbank_77.5" variable="t" concept="this" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="litbank_77.5" variable="n" concept="narrative" />
        <mention id="litbank_77.6" variable="s" concept="story" />
        <implicitrole id="litbank_77.6" parentvariable="w" parentconcept="write-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="litbank_77.8" variable="e" concept="exterior" />
        <implicitrole id="litbank_77.8" parentvariable="g2" parentconcept="grow-02" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="litbank_77.8" variable="w3" concept="we" />
        <implicitrole id="litbank_77.8" parentvariable="s" parentconcept="sketch-01" argument="ARG0" />
        <mention id="litbank_77.15" variable="w" concept="we" />
        <mention id="litbank_77.18" variable="w" concept="we" />
        <mention id="litbank_77.45" variable="w" concept="we" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="litbank_77.9" variable="p2" concept="person" />
        <mention id="litbank_77.46" variable="p2" concept="person" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="litbank_77.10" variable="m3" concept="mortal" />
        <mention id="litbank_77.10" variable="t4" concept="they" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="litbank_77.11" variable="s" concept="spot" />
        <mention id="litbank_77.12" variable="s" concept="soil" />
        <mention id="litbank_77.14" variable="s2" concept="site" />
        <mention id="litbank_77.14" variable="t" concept="this" />
        <mention id="litbank_77.16" variable="e" concept="earth" />
        <mention id="litbank_77.20" variable="s2" concept="soil" />
        <mention id="litbank_77.22" variable="a3" concept="area" />
        <mention id="litbank_77.33" variable="s2" concept="spot" />
        <mention id="litbank_77.37" variable="s" concept="site" />
        <mention id="litbank_77.39" variable="g" concept="ground" />
        <mention id="litbank_77.42" variable="s" concept="square" />
        <mention id="litbank_77.46" variable="s2" concept="soil" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="litbank_77.12" variable="p" concept="person" />
        <mention id="litbank_77.13" variable="p3" concept="person" />
        <mention id="litbank_77.16" variable="p" concept="person" />
        <implicitrole id="litbank_77.17" parentvariable="d" parentconcept="dispute-01" argument="ARG0" />
        <mention id="litbank_77.19" variable="p3" concept="person" />
        <mention id="litbank_77.20" variable="p4" concept="party" />
        <mention id="litbank_77.21" variable="h" concept="he" />
        <mention id="litbank_77.22" variable="p" concept="person" />
        <mention id="litbank_77.23" variable="p" concept="person" />
        <implicitrole id="litbank_77.23" parentvariable="c2" parentconcept="crime-02" argument="ARG0" />
        <mention id="litbank_77.24" variable="h" concept="he" />
        <mention id="litbank_77.27" variable="p" concept="person" />
        <mention id="litbank_77.28" variable="p3" concept="person" />
        <mention id="litbank_77.29" variable="v" concept="victim" />
        <mention id="litbank_77.30" variable="p4" concept="person" />
        <mention id="litbank_77.31" variable="m" concept="man" />
        <mention id="litbank_77.32" variable="w" concept="wizard" />
        <mention id="litbank_77.33" variable="p4" concept="person" />
        <mention id="litbank_77.35" variable="w" concept="wizard" />
        <mention id="litbank_77.36" variable="p2" concept="person" />
        <mention id="litbank_77.38" variable="w" concept="wizard" />
        <mention id="litbank_77.42" variable="p" concept="person" />
        <mention id="litbank_77.46" variable="m" concept="man" />
        <mention id="litbank_77.47" variable="a3" concept="antagonist" />
        <mention id="litbank_77.48" variable="p5" concept="person" />
      </identchain>
      <identchain relationid="rel-14">
        <mention id="litbank_77.12" variable="c2" concept="cottage" />
        <mention id="litbank_77.13" variable="h" concept="hut" />
        <mention id="litbank_77.14" variable="h" concept="hovel" />
        <mention id="litbank_77.22" variable="c" concept="cottage" />
        <mention id="litbank_77.22" variable="h3" concept="habitation" />
        <mention id="litbank_77.32" variable="h" concept="homestead" />
        <mention id="litbank_77.33" variable="h3" concept="hut" />
        <mention id="litbank_77.35" variable="h" concept="home" />
      </identchain>
      <identchain relationid="rel-15">
        <mention id="litbank_77.13" variable="s" concept="spring" />
        <mention id="litbank_77.43" variable="s2" concept="spring" />
        <mention id="litbank_77.44" variable="i" concept="it" />
        <mention id="litbank_77.44" variable="f" concept="facility" />
        <mention id="litbank_77.45" variable="t2" concept="there" />
      </identchain>
      <identchain relationid="rel-16">
        <mention id="litbank_77.13" variable="w" concept="water" />
        <mention id="litbank_77.43" variable="w" concept="water" />
        <mention id="litbank_77.44" variable="w2" concept="water" />
        <mention id="litbank_77.45" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-17">
        <mention id="litbank_77.14" variable="p" concept="personage" />
        <implicitrole id="litbank_77.14" parentvariable="d" parentconcept="desirable-02" argument="ARG0" />
        <implicitrole id="litbank_77.14" parentvariable="g" parentconcept="grant-01" argument="ARG2" />
        <mention id="litbank_77.15" variable="p" concept="person" />
        <implicitrole id="litbank_77.16" parentvariable="d" parentconcept="defend-01" argument="ARG3" />
        <implicitrole id="litbank_77.17" parentvariable="d" parentconcept="dispute-01" argument="ARG1" />
        <mention id="litbank_77.19" variable="p" concept="person" />
        <mention id="litbank_77.28" variable="p" concept="person" />
        <implicitrole id="litbank_77.29" parentvariable="p2" parentconcept="persecute-01" argument="ARG0" />
        <implicitrole id="litbank_77.29" parentvariable="h" parentconcept="hunt-01" argument="ARG0" />
        <mention id="litbank_77.30" variable="p" concept="person" />
        <mention id="litbank_77.31" variable="p2" concept="person" />
        <mention id="litbank_77.31" variable="h" concept="he" />
        <mention id="litbank_77.32" variable="p" concept="person" />
        <mention id="litbank_77.33" variable="p" concept="person" />
        <mention id="litbank_77.34" variable="r" concept="religious-group" />
        <implicitrole id="litbank_77.34" parentvariable="b" parentconcept="build-01" argument="ARG0" />
        <mention id="litbank_77.35" variable="h3" concept="he" />
        <mention id="litbank_77.37" variable="p3" concept="person" />
        <mention id="litbank_77.38" variable="a3" concept="and" />
        <mention id="litbank_77.39" variable="h" concept="he" />
        <mention id="litbank_77.40" variable="h" concept="he" />
        <mention id="litbank_77.41" variable="p" concept="person" />
        <mention id="litbank_77.42" variable="h" concept="he" />
        <implicitrole id="litbank_77.46" parentvariable="w" parentconcept="wrest-01" argument="ARG0" />
        <mention id="litbank_77.47" variable="p3" concept="person" />
        <mention id="litbank_77.48" variable="p4" concept="person" />
      </identchain>
      <identchain relationid="rel-18">
        <mention id="litbank_77.14" variable="c2" concept="claim-01" />
        <implicitrole id="litbank_77.15" parentvariable="c3" parentconcept="claim-01" argument="ARG1" />
        <mention id="litbank_77.19" variable="t2" concept="thing" />
      </identchain>
      <identchain relationid="rel-19">
        <mention id="litbank_77.17" variable="d" concept="dispute-01" />
        <mention id="litbank_77.18" variable="s" concept="subject" />
        <mention id="litbank_77.19" variable="i" concept="it" />
        <mention id="litbank_77.20" variable="c" concept="controversy" />
      </identchain>
      <identchain relationid="rel-20">
        <mention id="litbank_77.19" variable="d" concept="doubt-01" />
        <mention id="litbank_77.20" variable="s3" concept="suspect-01" />
      </identchain>
      <identchain relationid="rel-21">
        <mention id="litbank_77.20" variable="d2" concept="die-01" />
        <mention id="litbank_77.21" variable="d" concept="die-01" />
        <mention id="litbank_77.22" variable="i" concept="it" />
        <mention id="litbank_77.22" variable="d" concept="die-01" />
        <mention id="litbank_77.32" variable="d" concept="die-01" />
      </identchain>
      <identchain relationid="rel-22">
        <mention id="litbank_77.23" variable="e" concept="execute-01" />
        <mention id="litbank_77.30" variable="e" concept="execute-01" />
      </identchain>
      <identchain relationid="rel-23">
        <mention id="litbank_77.23" variable="c2" concept="crime-02" />
        <mention id="litbank_77.36" variable="c" concept="crime-02" />
      </identchain>
      <identchain relationid="rel-24">
        <mention id="litbank_77.25" variable="a" concept="and" />
        <mention id="litbank_77.25" variable="t" concept="they" />
        <implicitrole id="litbank_77.25" parentvariable="d" parentconcept="deceive-01" argument="ARG1" />
        <mention id="litbank_77.26" variable="t" concept="they" />
        <mention id="litbank_77.26" variable="t3" concept="they" />
      </identchain>
      <identchain relationid="rel-25">
        <mention id="litbank_77.25" variable="g" concept="gallows" />
        <mention id="litbank_77.30" variable="s3" concept="scaffold" />
      </identchain>
      <identchain relationid="rel-26">
        <mention id="litbank_77.30" variable="p2" concept="prophecy" />
        <mention id="litbank_77.31" variable="g" concept="give-01" />
      </identchain>
      <identchain relationid="rel-27">
        <mention id="litbank_77.33" variable="g" concept="gossip" />
        <mention id="litbank_77.34" variable="t" concept="they" />
        <implicitrole id="litbank_77.34" parentvariable="e" parentconcept="express-01" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-28">
        <mention id="litbank_77.33" variable="e" concept="erect-01" />
        <mention id="litbank_77.34" variable="b" concept="build-01" />
      </identchain>
      <identchain relationid="rel-29">
        <mention id="litbank_77.35" variable="g" concept="ghost" />
        <mention id="litbank_77.38" variable="g" concept="ghost" />
      </identchain>
      <identchain relationid="rel-30">
        <mention id="litbank_77.38" variable="s3" concept="scheme" />
        <mention id="litbank_77.40" variable="t2" concept="thing" />
      </identchain>
      <identchain relationid="rel-31">
        <mention id="litbank_77.42" variable="c2" concept="cellar" />
        <mention id="litbank_77.44" variable="c2" concept="cellar" />
      </identchain>
      <identchain relationid="rel-32">
        <mention id="litbank_77.46" variable="p3" concept="person" />
        <mention id="litbank_77.47" variable="h2" concept="he" />
        <mention id="litbank_77.48" variable="s" concept="son" />
        <mention id="litbank_77.49" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-33">
        <mention id="litbank_77.47" variable="i" concept="it" />
        <mention id="litbank_77.47" variable="c3" concept="cast-01" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
