<document>
  <sentences docid="litbank_155">
    <amr id="litbank_155.1" order="1" />
    <amr id="litbank_155.2" order="2" />
    <amr id="litbank_155.3" order="3" />
    <amr id="litbank_155.4" order="4" />
    <amr id="litbank_155.5" order="5" />
    <amr id="litbank_155.6" order="6" />
    <amr id="litbank_155.7" order="7" />
    <amr id="litbank_155.8" order="8" />
    <amr id="litbank_155.9" order="9" />
    <amr id="litbank_155.10" order="10" />
    <amr id="litbank_155.11" order="11" />
    <amr id="litbank_155.12" order="12" />
    <amr id="litbank_155.13" order="13" />
    <amr id="litbank_155.14" order="14" />
    <amr id="litbank_155.15" order="15" />
    <amr id="litbank_155.16" order="16" />
    <amr id="litbank_155.17" order="17" />
    <amr id="litbank_155.18" order="18" />
    <amr id="litbank_155.19" order="19" />
    <amr id="litbank_155.20" order="20" />
    <amr id="litbank_155.21" order="21" />
    <amr id="litbank_155.22" order="22" />
    <amr id="litbank_155.23" order="23" />
    <amr id="litbank_155.24" order="24" />
    <amr id="litbank_155.25" order="25" />
    <amr id="litbank_155.26" order="26" />
    <amr id="litbank_155.27" order="27" />
    <amr id="litbank_155.28" order="28" />
    <amr id="litbank_155.29" order="29" />
    <amr id="litbank_155.30" order="30" />
    <amr id="litbank_155.31" order="31" />
    <amr id="litbank_155.32" order="32" />
    <amr id="litbank_155.33" order="33" />
    <amr id="litbank_155.34" order="34" />
    <amr id="litbank_155.35" order="35" />
    <amr id="litbank_155.36" order="36" />
    <amr id="litbank_155.37" order="37" />
    <amr id="litbank_155.38" order="38" />
    <amr id="litbank_155.39" order="39" />
    <amr id="litbank_155.40" order="40" />
    <amr id="litbank_155.41" order="41" />
    <amr id="litbank_155.42" order="42" />
    <amr id="litbank_155.43" order="43" />
    <amr id="litbank_155.44" order="44" />
    <amr id="litbank_155.45" order="45" />
    <amr id="litbank_155.46" order="46" />
    <amr id="litbank_155.47" order="47" />
    <amr id="litbank_155.48" order="48" />
    <amr id="litbank_155.49" order="49" />
    <amr id="litbank_155.50" order="50" />
    <amr id="litbank_155.51" order="51" />
    <amr id="litbank_155.52" order="52" />
    <amr id="litbank_155.53" order="53" />
    <amr id="litbank_155.54" order="54" />
    <amr id="litbank_155.55" order="55" />
    <amr id="litbank_155.56" order="56" />
    <amr id="litbank_155.57" order="57" />
    <amr id="litbank_155.58" order="58" />
    <amr id="litbank_155.59" order="59" />
    <amr id="litbank_155.60" order="60" />
    <amr id="litbank_155.61" order="61" />
    <amr id="litbank_155.62" order="62" />
    <amr id="litbank_155.63" order="63" />
    <amr id="litbank_155.64" order="64" />
    <amr id="litbank_155.65" order="65" />
    <amr id="litbank_155.66" order="66" />
    <amr id="litbank_155.67" order="67" />
    <amr id="litbank_155.68" order="68" />
    <amr id="litbank_155.69" order="69" />
    <amr id="litbank_155.70" order="70" />
    <amr id="litbank_155.71" order="71" />
    <amr id="litbank_155.72" order="72" />
    <amr id="litbank_155.73" order="73" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="litbank_155.1" variable="c" concept="city" />
        <mention id="litbank_155.6" variable="c3" concept="city" />
        <implicitrole id="litbank_155.7" parentvariable="a2" parentconcept="assault-01" argument="ARG1" />
        <mention id="litbank_155.31" variable="c" concept="country" />
        <mention id="litbank_155.36" variable="c2" concept="city" />
        <mention id="litbank_155.38" variable="c2" concept="city" />
        <implicitrole id="litbank_155.40" parentvariable="a" parentconcept="assault-01" argument="ARG1" />
        <mention id="litbank_155.42" variable="t" concept="town" />
        <mention id="litbank_155.43" variable="p2" concept="place" />
        <implicitrole id="litbank_155.44" parentvariable="c" parentconcept="conquer-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="litbank_155.1" variable="i" concept="i" />
        <mention id="litbank_155.2" variable="i" concept="i" />
        <mention id="litbank_155.3" variable="i" concept="i" />
        <mention id="litbank_155.4" variable="i" concept="i" />
        <mention id="litbank_155.5" variable="i" concept="i" />
        <mention id="litbank_155.6" variable="i" concept="i" />
        <implicitrole id="litbank_155.6" parentvariable="d" parentconcept="differ-02" argument="ARG2" />
        <mention id="litbank_155.7" variable="i" concept="i" />
        <mention id="litbank_155.11" variable="i" concept="i" />
        <mention id="litbank_155.35" variable="i5" concept="i" />
        <mention id="litbank_155.36" variable="i" concept="i" />
        <mention id="litbank_155.40" variable="i" concept="i" />
        <implicitrole id="litbank_155.41" parentvariable="h" parentconcept="have-rel-role-91" argument="ARG1" />
        <implicitrole id="litbank_155.41" parentvariable="s" parentconcept="separate-01" argument="ARG2" />
        <mention id="litbank_155.42" variable="i" concept="i" />
        <mention id="litbank_155.43" variable="i" concept="i" />
        <mention id="litbank_155.46" variable="i" concept="i" />
        <mention id="litbank_155.47" variable="i" concept="i" />
        <mention id="litbank_155.48" variable="i" concept="i" />
        <mention id="litbank_155.49" variable="i" concept="i" />
        <mention id="litbank_155.50" variable="i" concept="i" />
        <mention id="litbank_155.53" variable="i" concept="i" />
        <mention id="litbank_155.53" variable="i2" concept="i" />
        <mention id="litbank_155.54" variable="i" concept="i" />
        <mention id="litbank_155.55" variable="i2" concept="i" />
        <mention id="litbank_155.56" variable="i" concept="i" />
        <mention id="litbank_155.57" variable="i2" concept="i" />
        <implicitrole id="litbank_155.57" parentvariable="s" parentconcept="see-01" argument="ARG0" />
        <mention id="litbank_155.58" variable="i" concept="i" />
        <mention id="litbank_155.61" variable="i" concept="i" />
        <mention id="litbank_155.62" variable="i" concept="i" />
        <mention id="litbank_155.63" variable="i" concept="i" />
        <mention id="litbank_155.65" variable="i" concept="i" />
        <mention id="litbank_155.66" variable="i" concept="i" />
        <mention id="litbank_155.68" variable="i" concept="i" />
        <implicitrole id="litbank_155.69" parentvariable="s" parentconcept="say-01" argument="ARG2" />
        <mention id="litbank_155.70" variable="i" concept="i" />
        <mention id="litbank_155.71" variable="i" concept="i" />
        <mention id="litbank_155.73" variable="y" concept="you" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="litbank_155.1" variable="c2" concept="country" />
        <mention id="litbank_155.8" variable="c" concept="country" />
        <mention id="litbank_155.10" variable="c2" concept="country" />
        <mention id="litbank_155.11" variable="c5" concept="country" />
        <mention id="litbank_155.13" variable="c3" concept="country" />
        <mention id="litbank_155.15" variable="c3" concept="country" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="litbank_155.1" variable="p3" concept="person" />
        <mention id="litbank_155.3" variable="p" concept="person" />
        <mention id="litbank_155.4" variable="t" concept="they" />
        <mention id="litbank_155.40" variable="y" concept="you" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="litbank_155.1" variable="l" concept="line" />
        <mention id="litbank_155.4" variable="n" concept="narrative" />
        <mention id="litbank_155.5" variable="t2" concept="thing" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="litbank_155.1" variable="s" concept="storm-01" />
        <mention id="litbank_155.6" variable="s" concept="storm-01" />
        <mention id="litbank_155.6" variable="e" concept="event" />
        <mention id="litbank_155.7" variable="a2" concept="assault-01" />
        <mention id="litbank_155.36" variable="a4" concept="assault-01" />
        <mention id="litbank_155.40" variable="a" concept="assault-01" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="litbank_155.2" variable="p" concept="person" />
        <mention id="litbank_155.2" variable="p2" concept="person" />
        <mention id="litbank_155.6" variable="p" concept="person" />
        <mention id="litbank_155.35" variable="p2" concept="person" />
        <implicitrole id="litbank_155.35" parentvariable="b" parentconcept="believe-01" argument="ARG0" />
        <mention id="litbank_155.36" variable="h" concept="he" />
        <mention id="litbank_155.37" variable="p" concept="person" />
        <implicitrole id="litbank_155.37" parentvariable="w" parentconcept="wrangle-01" argument="ARG0" />
        <mention id="litbank_155.38" variable="h" concept="he" />
        <mention id="litbank_155.41" variable="p" concept="person" />
        <mention id="litbank_155.42" variable="h" concept="he" />
        <mention id="litbank_155.43" variable="p" concept="person" />
        <mention id="litbank_155.46" variable="p" concept="person" />
        <mention id="litbank_155.47" variable="p2" concept="person" />
        <mention id="litbank_155.48" variable="h" concept="he" />
        <mention id="litbank_155.56" variable="m2" concept="man" />
        <mention id="litbank_155.57" variable="m" concept="man" />
        <mention id="litbank_155.57" variable="p" concept="person" />
        <mention id="litbank_155.58" variable="h2" concept="he" />
        <mention id="litbank_155.59" variable="p3" concept="person" />
        <mention id="litbank_155.59" variable="y" concept="you" />
        <mention id="litbank_155.62" variable="p" concept="person" />
        <mention id="litbank_155.63" variable="h" concept="he" />
        <mention id="litbank_155.64" variable="h" concept="he" />
        <mention id="litbank_155.66" variable="p" concept="person" />
        <mention id="litbank_155.68" variable="p6" concept="person" />
        <mention id="litbank_155.69" variable="h2" concept="he" />
        <mention id="litbank_155.70" variable="h2" concept="he" />
        <implicitrole id="litbank_155.71" parentvariable="t" parentconcept="tell-01" argument="ARG0" />
        <mention id="litbank_155.72" variable="p" concept="person" />
        <mention id="litbank_155.73" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-7">
        <implicitrole id="litbank_155.6" parentvariable="c2" parentconcept="concern-01" argument="ARG1" />
        <mention id="litbank_155.44" variable="w" concept="we" />
        <mention id="litbank_155.46" variable="a" concept="and" />
        <mention id="litbank_155.47" variable="w" concept="we" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="litbank_155.6" variable="p4" concept="person" />
        <mention id="litbank_155.43" variable="p3" concept="person" />
        <mention id="litbank_155.44" variable="p2" concept="person" />
        <mention id="litbank_155.67" variable="p" concept="person" />
        <mention id="litbank_155.68" variable="p5" concept="person" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="litbank_155.7" variable="w" concept="we" />
        <mention id="litbank_155.34" variable="w" concept="we" />
        <mention id="litbank_155.35" variable="w" concept="we" />
        <mention id="litbank_155.38" variable="w" concept="we" />
        <mention id="litbank_155.39" variable="w" concept="we" />
        <mention id="litbank_155.42" variable="w" concept="we" />
        <mention id="litbank_155.43" variable="w" concept="we" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="litbank_155.7" variable="c2" concept="camp" />
        <mention id="litbank_155.34" variable="c" concept="camp" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="litbank_155.7" variable="g" concept="government-organization" />
        <mention id="litbank_155.32" variable="p2" concept="palace" />
        <mention id="litbank_155.45" variable="p2" concept="palace" />
        <mention id="litbank_155.54" variable="p" concept="palace" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="litbank_155.7" variable="s" concept="story" />
        <mention id="litbank_155.8" variable="s2" concept="story" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="litbank_155.8" variable="s" concept="story" />
        <mention id="litbank_155.34" variable="s" concept="story" />
        <mention id="litbank_155.35" variable="i2" concept="it" />
        <mention id="litbank_155.36" variable="t2" concept="thing" />
        <implicitrole id="litbank_155.37" parentvariable="w" parentconcept="wrangle-01" argument="ARG2" />
        <mention id="litbank_155.51" variable="s2" concept="story" />
      </identchain>
      <identchain relationid="rel-14">
        <mention id="litbank_155.8" variable="d" concept="diamond" />
        <mention id="litbank_155.9" variable="s" concept="stone" />
        <mention id="litbank_155.10" variable="i" concept="it" />
        <mention id="litbank_155.10" variable="i2" concept="it" />
        <mention id="litbank_155.12" variable="t" concept="thing" />
        <mention id="litbank_155.15" variable="p" concept="product" />
        <mention id="litbank_155.18" variable="d3" concept="diamond" />
        <mention id="litbank_155.20" variable="t" concept="thing" />
        <mention id="litbank_155.22" variable="g" concept="gem" />
        <mention id="litbank_155.24" variable="t" concept="thing" />
        <mention id="litbank_155.27" variable="m" concept="moonstone" />
        <mention id="litbank_155.28" variable="t" concept="treasure" />
        <mention id="litbank_155.29" variable="m3" concept="moonstone" />
        <mention id="litbank_155.29" variable="g3" concept="gem" />
        <implicitrole id="litbank_155.29" parentvariable="w2" parentconcept="watch-01" argument="ARG1" />
        <mention id="litbank_155.31" variable="d" concept="diamond" />
        <implicitrole id="litbank_155.32" parentvariable="w" parentconcept="watch-01" argument="ARG1" />
        <mention id="litbank_155.34" variable="t2" concept="thing" />
        <mention id="litbank_155.38" variable="d2" concept="diamond" />
        <mention id="litbank_155.51" variable="d" concept="diamond" />
        <mention id="litbank_155.52" variable="t" concept="thing" />
        <mention id="litbank_155.59" variable="t" concept="thing" />
      </identchain>
      <identchain relationid="rel-15">
        <mention id="litbank_155.9" variable="g" concept="god" />
        <mention id="litbank_155.10" variable="d2" concept="deity" />
        <mention id="litbank_155.14" variable="g" concept="god" />
        <mention id="litbank_155.15" variable="d" concept="deity" />
        <mention id="litbank_155.16" variable="m" concept="moon" />
        <mention id="litbank_155.27" variable="g" concept="god" />
      </identchain>
      <identchain relationid="rel-16">
        <mention id="litbank_155.9" variable="t3" concept="thing" />
        <mention id="litbank_155.10" variable="m" concept="moon" />
        <mention id="litbank_155.11" variable="m2" concept="moon" />
      </identchain>
      <identchain relationid="rel-17">
        <mention id="litbank_155.9" variable="f" concept="forehead" />
        <mention id="litbank_155.15" variable="f" concept="forehead" />
        <mention id="litbank_155.18" variable="f" concept="forehead" />
      </identchain>
      <identchain relationid="rel-18">
        <mention id="litbank_155.10" variable="s" concept="superstition" />
        <implicitrole id="litbank_155.11" parentvariable="r" parentconcept="resemble-01" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-19">
        <mention id="litbank_155.12" variable="d" concept="date-entity" />
        <mention id="litbank_155.13" variable="d" concept="date" />
      </identchain>
      <identchain relationid="rel-20">
        <mention id="litbank_155.13" variable="t" concept="temple" />
        <mention id="litbank_155.14" variable="t" concept="temple" />
        <implicitrole id="litbank_155.15" parentvariable="r" parentconcept="remove-01" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-21">
        <mention id="litbank_155.15" variable="b2" concept="brahmin" />
        <mention id="litbank_155.17" variable="b" concept="brahmin" />
        <mention id="litbank_155.19" variable="b" concept="brahmin" />
        <mention id="litbank_155.21" variable="b" concept="brahmin" />
        <mention id="litbank_155.23" variable="b" concept="brahmin" />
        <mention id="litbank_155.24" variable="b" concept="brahmin" />
        <mention id="litbank_155.29" variable="p4" concept="priest" />
      </identchain>
      <identchain relationid="rel-22">
        <mention id="litbank_155.15" variable="c" concept="city" />
        <mention id="litbank_155.16" variable="h" concept="here" />
      </identchain>
      <identchain relationid="rel-23">
        <mention id="litbank_155.16" variable="s2" concept="shrine" />
        <mention id="litbank_155.17" variable="h" concept="here" />
        <mention id="litbank_155.17" variable="s" concept="shrine" />
        <mention id="litbank_155.23" variable="s" concept="shrine" />
        <mention id="litbank_155.27" variable="s3" concept="shrine" />
      </identchain>
      <identchain relationid="rel-24">
        <mention id="litbank_155.17" variable="p" concept="person" />
        <mention id="litbank_155.18" variable="d" concept="deity" />
        <mention id="litbank_155.20" variable="d" concept="deity" />
        <mention id="litbank_155.21" variable="h2" concept="he" />
        <mention id="litbank_155.22" variable="d" concept="deity" />
        <mention id="litbank_155.29" variable="p5" concept="person" />
      </identchain>
      <identchain relationid="rel-25">
        <mention id="litbank_155.20" variable="c" concept="command-02" />
        <implicitrole id="litbank_155.21" parentvariable="h" parentconcept="hear-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-26">
        <mention id="litbank_155.22" variable="p" concept="predict-01" />
        <mention id="litbank_155.23" variable="p" concept="prophecy" />
      </identchain>
      <identchain relationid="rel-27">
        <mention id="litbank_155.25" variable="p" concept="person" />
        <mention id="litbank_155.26" variable="h2" concept="he" />
        <mention id="litbank_155.27" variable="i2" concept="island" />
      </identchain>
      <identchain relationid="rel-28">
        <mention id="litbank_155.25" variable="d" concept="date-entity" />
        <mention id="litbank_155.30" variable="d" concept="date-entity" />
      </identchain>
      <identchain relationid="rel-29">
        <mention id="litbank_155.27" variable="p3" concept="person" />
        <mention id="litbank_155.29" variable="w" concept="warrior" />
      </identchain>
      <identchain relationid="rel-30">
        <mention id="litbank_155.27" variable="s4" concept="seize-01" />
        <mention id="litbank_155.29" variable="s2" concept="sacrilege" />
      </identchain>
      <identchain relationid="rel-31">
        <mention id="litbank_155.31" variable="p2" concept="person" />
        <mention id="litbank_155.32" variable="p3" concept="person" />
        <mention id="litbank_155.33" variable="p2" concept="person" />
        <mention id="litbank_155.33" variable="p3" concept="person" />
        <mention id="litbank_155.43" variable="p4" concept="person" />
      </identchain>
      <identchain relationid="rel-32">
        <mention id="litbank_155.32" variable="p" concept="priest" />
        <mention id="litbank_155.33" variable="p" concept="person" />
        <mention id="litbank_155.33" variable="m2" concept="man" />
        <mention id="litbank_155.33" variable="p5" concept="priest" />
      </identchain>
      <identchain relationid="rel-33">
        <mention id="litbank_155.36" variable="d" concept="date-entity" />
        <mention id="litbank_155.39" variable="d" concept="date-entity" />
      </identchain>
      <identchain relationid="rel-34">
        <mention id="litbank_155.37" variable="t" concept="temper" />
        <mention id="litbank_155.47" variable="t2" concept="temper" />
      </identchain>
      <identchain relationid="rel-35">
        <mention id="litbank_155.38" variable="d" concept="declare-02" />
        <mention id="litbank_155.39" variable="s2" concept="sally" />
      </identchain>
      <identchain relationid="rel-36">
        <mention id="litbank_155.43" variable="m" concept="meet-03" />
        <mention id="litbank_155.46" variable="m" concept="meet-03" />
      </identchain>
      <identchain relationid="rel-37">
        <mention id="litbank_155.44" variable="p4" concept="plunder-01" />
        <mention id="litbank_155.52" variable="p" concept="plunder-01" />
        <mention id="litbank_155.53" variable="p" concept="pillage" />
        <mention id="litbank_155.67" variable="p5" concept="plunder-01" />
      </identchain>
      <identchain relationid="rel-38">
        <mention id="litbank_155.45" variable="s2" concept="soldier" />
        <mention id="litbank_155.46" variable="s" concept="soldier" />
        <implicitrole id="litbank_155.49" parentvariable="r" parentconcept="riot-01" argument="ARG0" />
        <mention id="litbank_155.50" variable="m" concept="man" />
        <mention id="litbank_155.51" variable="t" concept="they" />
        <implicitrole id="litbank_155.52" parentvariable="c" parentconcept="cry-01" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-39">
        <mention id="litbank_155.45" variable="t" concept="treasury" />
        <mention id="litbank_155.46" variable="t" concept="treasury" />
        <mention id="litbank_155.49" variable="t" concept="treasury" />
      </identchain>
      <identchain relationid="rel-40">
        <mention id="litbank_155.46" variable="c2" concept="court" />
        <mention id="litbank_155.53" variable="c" concept="courtyard" />
        <mention id="litbank_155.61" variable="c2" concept="courtyard" />
      </identchain>
      <identchain relationid="rel-41">
        <mention id="litbank_155.53" variable="y" concept="yell-01" />
        <mention id="litbank_155.53" variable="c2" concept="cry-01" />
      </identchain>
      <identchain relationid="rel-42">
        <mention id="litbank_155.54" variable="b" concept="body" />
        <implicitrole id="litbank_155.54" parentvariable="h" parentconcept="have-org-role-91" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-43">
        <mention id="litbank_155.54" variable="d" concept="door" />
        <mention id="litbank_155.54" variable="e2" concept="entrance" />
        <mention id="litbank_155.63" variable="d" concept="door" />
        <mention id="litbank_155.65" variable="d" concept="door" />
      </identchain>
      <identchain relationid="rel-44">
        <mention id="litbank_155.55" variable="r" concept="room" />
        <implicitrole id="litbank_155.57" parentvariable="c" parentconcept="come-01" argument="ARG4" />
        <mention id="litbank_155.63" variable="r" concept="room" />
        <mention id="litbank_155.71" variable="a2" concept="armoury" />
      </identchain>
      <identchain relationid="rel-45">
        <mention id="litbank_155.56" variable="p" concept="person" />
        <mention id="litbank_155.59" variable="p" concept="person" />
        <mention id="litbank_155.60" variable="h" concept="he" />
        <mention id="litbank_155.71" variable="p" concept="person" />
        <mention id="litbank_155.72" variable="c" concept="country" />
        <mention id="litbank_155.73" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-46">
        <mention id="litbank_155.56" variable="w" concept="wound-01" />
        <mention id="litbank_155.72" variable="w" concept="wound-01" />
      </identchain>
      <identchain relationid="rel-47">
        <mention id="litbank_155.57" variable="d" concept="dagger" />
        <mention id="litbank_155.58" variable="d" concept="dagger" />
        <mention id="litbank_155.59" variable="d2" concept="dagger" />
        <mention id="litbank_155.64" variable="d" concept="dagger" />
        <mention id="litbank_155.71" variable="d2" concept="dagger" />
      </identchain>
      <identchain relationid="rel-48">
        <mention id="litbank_155.57" variable="t2" concept="torch" />
        <mention id="litbank_155.64" variable="t2" concept="torch" />
      </identchain>
      <identchain relationid="rel-49">
        <mention id="litbank_155.57" variable="t" concept="turn-01" />
        <mention id="litbank_155.58" variable="t2" concept="turn-01" />
      </identchain>
      <identchain relationid="rel-50">
        <mention id="litbank_155.59" variable="h2" concept="have-rel-role-91" />
        <mention id="litbank_155.60" variable="w" concept="word" />
        <mention id="litbank_155.71" variable="w" concept="word" />
        <mention id="litbank_155.73" variable="w" concept="word" />
      </identchain>
      <identchain relationid="rel-51">
        <mention id="litbank_155.59" variable="p2" concept="point-01" />
        <mention id="litbank_155.71" variable="p2" concept="point-01" />
      </identchain>
      <identchain relationid="rel-52">
        <mention id="litbank_155.60" variable="d" concept="die-01" />
        <mention id="litbank_155.71" variable="d" concept="die-01" />
        <mention id="litbank_155.72" variable="d" concept="die-01" />
      </identchain>
      <identchain relationid="rel-53">
        <mention id="litbank_155.61" variable="m" concept="man" />
        <mention id="litbank_155.62" variable="t" concept="they" />
        <mention id="litbank_155.64" variable="m" concept="man" />
        <implicitrole id="litbank_155.64" parentvariable="t" parentconcept="throw-01" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-54">
        <mention id="litbank_155.67" variable="a" concept="announce-01" />
        <mention id="litbank_155.68" variable="p7" concept="proclaim-01" />
      </identchain>
      <identchain relationid="rel-55">
        <mention id="litbank_155.71" variable="t3" concept="thing" />
        <mention id="litbank_155.73" variable="t" concept="thing" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
