<document>
  <sentences docid="litbank_4051">
    <amr id="litbank_4051.1" order="1" />
    <amr id="litbank_4051.2" order="2" />
    <amr id="litbank_4051.3" order="3" />
    <amr id="litbank_4051.4" order="4" />
    <amr id="litbank_4051.5" order="5" />
    <amr id="litbank_4051.6" order="6" />
    <amr id="litbank_4051.7" order="7" />
    <amr id="litbank_4051.8" order="8" />
    <amr id="litbank_4051.9" order="9" />
    <amr id="litbank_4051.10" order="10" />
    <amr id="litbank_4051.11" order="11" />
    <amr id="litbank_4051.12" order="12" />
    <amr id="litbank_4051.13" order="13" />
    <amr id="litbank_4051.14" order="14" />
    <amr id="litbank_4051.15" order="15" />
    <amr id="litbank_4051.16" order="16" />
    <amr id="litbank_4051.17" order="17" />
    <amr id="litbank_4051.18" order="18" />
    <amr id="litbank_4051.19" order="19" />
    <amr id="litbank_4051.20" order="20" />
    <amr id="litbank_4051.21" order="21" />
    <amr id="litbank_4051.22" order="22" />
    <amr id="litbank_4051.23" order="23" />
    <amr id="litbank_4051.24" order="24" />
    <amr id="litbank_4051.25" order="25" />
    <amr id="litbank_4051.26" order="26" />
    <amr id="litbank_4051.27" order="27" />
    <amr id="litbank_4051.28" order="28" />
    <amr id="litbank_4051.29" order="29" />
    <amr id="litbank_4051.30" order="30" />
    <amr id="litbank_4051.31" order="31" />
    <amr id="litbank_4051.32" order="32" />
    <amr id="litbank_4051.33" order="33" />
    <amr id="litbank_4051.34" order="34" />
    <amr id="litbank_4051.35" order="35" />
    <amr id="litbank_4051.36" order="36" />
    <amr id="litbank_4051.37" order="37" />
    <amr id="litbank_4051.38" order="38" />
    <amr id="litbank_4051.39" order="39" />
    <amr id="litbank_4051.40" order="40" />
    <amr id="litbank_4051.41" order="41" />
    <amr id="litbank_4051.42" order="42" />
    <amr id="litbank_4051.43" order="43" />
    <amr id="litbank_4051.44" order="44" />
    <amr id="litbank_4051.45" order="45" />
    <amr id="litbank_4051.46" order="46" />
    <amr id="litbank_4051.47" order="47" />
    <amr id="litbank_4051.48" order="48" />
    <amr id="litbank_4051.49" order="49" />
    <amr id="litbank_4051.50" order="50" />
    <amr id="litbank_4051.51" order="51" />
    <amr id="litbank_4051.52" order="52" />
    <amr id="litbank_4051.53" order="53" />
    <amr id="litbank_4051.54" order="54" />
    <amr id="litbank_4051.55" order="55" />
    <amr id="litbank_4051.56" order="56" />
    <amr id="litbank_4051.57" order="57" />
    <amr id="litbank_4051.58" order="58" />
    <amr id="litbank_4051.59" order="59" />
    <amr id="litbank_4051.60" order="60" />
    <amr id="litbank_4051.61" order="61" />
    <amr id="litbank_4051.62" order="62" />
    <amr id="litbank_4051.63" order="63" />
    <amr id="litbank_4051.64" order="64" />
    <amr id="litbank_4051.65" order="65" />
    <amr id="litbank_4051.66" order="66" />
    <amr id="litbank_4051.67" order="67" />
    <amr id="litbank_4051.68" order="68" />
    <amr id="litbank_4051.69" order="69" />
    <amr id="litbank_4051.70" order="70" />
    <amr id="litbank_4051.71" order="71" />
    <amr id="litbank_4051.72" order="72" />
    <amr id="litbank_4051.73" order="73" />
    <amr id="litbank_4051.74" order="74" />
    <amr id="litbank_4051.75" order="75" />
    <amr id="litbank_4051.76" order="76" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="litbank_4051.1" variable="p" concept="person" />
        <mention id="litbank_4051.5" variable="p2" concept="person" />
        <mention id="litbank_4051.6" variable="p" concept="person" />
        <implicitrole id="litbank_4051.6" parentvariable="w2" parentconcept="work-01" argument="ARG0" />
        <mention id="litbank_4051.15" variable="p" concept="person" />
        <mention id="litbank_4051.17" variable="p2" concept="person" />
        <mention id="litbank_4051.18" variable="s" concept="she" />
        <mention id="litbank_4051.18" variable="s2" concept="she" />
        <mention id="litbank_4051.20" variable="p3" concept="person" />
        <mention id="litbank_4051.20" variable="s4" concept="she" />
        <mention id="litbank_4051.21" variable="s2" concept="she" />
        <mention id="litbank_4051.23" variable="s" concept="she" />
        <mention id="litbank_4051.24" variable="s" concept="she" />
        <implicitrole id="litbank_4051.24" parentvariable="p2" parentconcept="pluck-01" argument="ARG0" />
        <mention id="litbank_4051.25" variable="s" concept="she" />
        <mention id="litbank_4051.26" variable="s2" concept="she" />
        <implicitrole id="litbank_4051.26" parentvariable="s" parentconcept="send-01" argument="ARG0" />
        <implicitrole id="litbank_4051.26" parentvariable="r3" parentconcept="return-02" argument="ARG2" />
        <mention id="litbank_4051.27" variable="p2" concept="person" />
        <implicitrole id="litbank_4051.27" parentvariable="h" parentconcept="honor-01" argument="ARG1" />
        <implicitrole id="litbank_4051.27" parentvariable="r2" parentconcept="report-01" argument="ARG0" />
        <mention id="litbank_4051.28" variable="s2" concept="she" />
        <mention id="litbank_4051.28" variable="p3" concept="person" />
        <mention id="litbank_4051.30" variable="p" concept="person" />
        <mention id="litbank_4051.31" variable="s" concept="she" />
        <implicitrole id="litbank_4051.31" parentvariable="i" parentconcept="instruct-01" argument="ARG1" />
        <mention id="litbank_4051.32" variable="s" concept="she" />
        <mention id="litbank_4051.33" variable="i" concept="i" />
        <mention id="litbank_4051.34" variable="i" concept="i" />
        <implicitrole id="litbank_4051.34" parentvariable="i2" parentconcept="illustrate-01" argument="ARG0" />
        <implicitrole id="litbank_4051.36" parentvariable="t" parentconcept="try-01" argument="ARG0" />
        <mention id="litbank_4051.37" variable="i" concept="i" />
        <mention id="litbank_4051.38" variable="i" concept="i" />
        <mention id="litbank_4051.40" variable="i" concept="i" />
        <mention id="litbank_4051.41" variable="i" concept="i" />
        <mention id="litbank_4051.43" variable="i" concept="i" />
        <mention id="litbank_4051.43" variable="p" concept="person" />
        <mention id="litbank_4051.44" variable="s" concept="she" />
        <implicitrole id="litbank_4051.44" parentvariable="s5" parentconcept="send-01" argument="ARG0" />
        <mention id="litbank_4051.46" variable="p" concept="person" />
        <mention id="litbank_4051.47" variable="p7" concept="person" />
        <implicitrole id="litbank_4051.47" parentvariable="s" parentconcept="send-01" argument="ARG2" />
        <mention id="litbank_4051.49" variable="p" concept="person" />
        <mention id="litbank_4051.50" variable="p2" concept="person" />
        <mention id="litbank_4051.50" variable="s6" concept="she" />
        <mention id="litbank_4051.51" variable="p" concept="person" />
        <mention id="litbank_4051.53" variable="s" concept="she" />
        <mention id="litbank_4051.55" variable="s" concept="she" />
        <implicitrole id="litbank_4051.55" parentvariable="c3" parentconcept="communicate-01" argument="ARG2" />
        <mention id="litbank_4051.56" variable="s" concept="she" />
        <mention id="litbank_4051.57" variable="s" concept="she" />
        <implicitrole id="litbank_4051.57" parentvariable="i" parentconcept="inspect-01" argument="ARG0" />
        <implicitrole id="litbank_4051.57" parentvariable="l" parentconcept="lay-01" argument="ARG0" />
        <implicitrole id="litbank_4051.57" parentvariable="p2" parentconcept="peruse-01" argument="ARG0" />
        <mention id="litbank_4051.58" variable="s" concept="she" />
        <mention id="litbank_4051.59" variable="s2" concept="she" />
        <mention id="litbank_4051.60" variable="p" concept="person" />
        <mention id="litbank_4051.61" variable="p3" concept="person" />
        <mention id="litbank_4051.62" variable="s" concept="she" />
        <mention id="litbank_4051.64" variable="s2" concept="she" />
        <mention id="litbank_4051.65" variable="s" concept="she" />
        <mention id="litbank_4051.68" variable="p" concept="person" />
        <mention id="litbank_4051.72" variable="p" concept="person" />
        <implicitrole id="litbank_4051.74" parentvariable="s" parentconcept="send-01" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="litbank_4051.1" variable="c3" concept="cottage" />
        <mention id="litbank_4051.2" variable="i" concept="it" />
        <mention id="litbank_4051.3" variable="c4" concept="cottage" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="litbank_4051.1" variable="c4" concept="city" />
        <mention id="litbank_4051.16" variable="c2" concept="city" />
        <mention id="litbank_4051.16" variable="t" concept="town" />
        <mention id="litbank_4051.19" variable="t" concept="town" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="litbank_4051.1" variable="t" concept="thing" />
        <mention id="litbank_4051.3" variable="v" concept="veranda" />
        <mention id="litbank_4051.4" variable="v" concept="veranda" />
        <mention id="litbank_4051.6" variable="v2" concept="veranda" />
        <mention id="litbank_4051.7" variable="v4" concept="veranda" />
        <mention id="litbank_4051.8" variable="v" concept="veranda" />
        <mention id="litbank_4051.9" variable="v" concept="veranda" />
        <mention id="litbank_4051.10" variable="v" concept="veranda" />
        <mention id="litbank_4051.19" variable="v" concept="veranda" />
        <mention id="litbank_4051.20" variable="s" concept="study-01" />
        <mention id="litbank_4051.20" variable="i" concept="it" />
        <mention id="litbank_4051.45" variable="v" concept="veranda" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="litbank_4051.1" variable="d" concept="date-entity" />
        <mention id="litbank_4051.25" variable="d" concept="date-entity" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="litbank_4051.2" variable="g" concept="garden" />
        <mention id="litbank_4051.9" variable="g" concept="garden" />
        <mention id="litbank_4051.10" variable="g" concept="garden" />
        <mention id="litbank_4051.11" variable="g2" concept="garden" />
        <mention id="litbank_4051.14" variable="g" concept="garden" />
        <mention id="litbank_4051.19" variable="g2" concept="garden" />
        <mention id="litbank_4051.45" variable="g2" concept="garden" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="litbank_4051.2" variable="l" concept="location" />
        <mention id="litbank_4051.15" variable="l" concept="location" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="litbank_4051.2" variable="r" concept="river" />
        <mention id="litbank_4051.14" variable="r" concept="river" />
        <mention id="litbank_4051.15" variable="r2" concept="river" />
        <mention id="litbank_4051.16" variable="r" concept="river" />
        <mention id="litbank_4051.18" variable="w2" concept="water" />
        <mention id="litbank_4051.19" variable="r" concept="river" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="litbank_4051.3" variable="c2" concept="closet" />
        <mention id="litbank_4051.10" variable="r" concept="room" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="litbank_4051.4" variable="r" concept="railing" />
        <mention id="litbank_4051.4" variable="t2" concept="this" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="litbank_4051.4" variable="p" concept="post" />
        <mention id="litbank_4051.10" variable="p5" concept="post" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="litbank_4051.4" variable="c" concept="creeper" />
        <mention id="litbank_4051.5" variable="t2" concept="this" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="litbank_4051.5" variable="s3" concept="step" />
        <mention id="litbank_4051.45" variable="s3" concept="step" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="litbank_4051.6" variable="v" concept="vine" />
        <mention id="litbank_4051.7" variable="v2" concept="vine" />
        <mention id="litbank_4051.18" variable="v" concept="vine" />
      </identchain>
      <identchain relationid="rel-14">
        <mention id="litbank_4051.6" variable="p2" concept="person" />
        <mention id="litbank_4051.21" variable="t" concept="typewriter" />
        <mention id="litbank_4051.43" variable="m" concept="machine" />
        <implicitrole id="litbank_4051.43" parentvariable="i2" parentconcept="insert-01" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-15">
        <mention id="litbank_4051.8" variable="b2" concept="banana" />
        <mention id="litbank_4051.24" variable="b4" concept="bunch" />
      </identchain>
      <identchain relationid="rel-16">
        <mention id="litbank_4051.13" variable="b" concept="bamboo" />
        <mention id="litbank_4051.45" variable="b2" concept="bamboo" />
      </identchain>
      <identchain relationid="rel-17">
        <mention id="litbank_4051.13" variable="g2" concept="gate" />
        <mention id="litbank_4051.45" variable="g" concept="gate" />
      </identchain>
      <identchain relationid="rel-18">
        <mention id="litbank_4051.18" variable="c2" concept="company" />
        <mention id="litbank_4051.18" variable="c3" concept="company" />
      </identchain>
      <identchain relationid="rel-19">
        <mention id="litbank_4051.20" variable="c" concept="country" />
        <mention id="litbank_4051.22" variable="c" concept="country" />
        <mention id="litbank_4051.27" variable="c3" concept="country" />
        <mention id="litbank_4051.28" variable="c4" concept="country" />
      </identchain>
      <identchain relationid="rel-20">
        <mention id="litbank_4051.20" variable="c2" concept="country" />
        <mention id="litbank_4051.31" variable="c" concept="country" />
        <mention id="litbank_4051.75" variable="c4" concept="country" />
      </identchain>
      <identchain relationid="rel-21">
        <mention id="litbank_4051.24" variable="p" concept="photograph" />
        <mention id="litbank_4051.32" variable="p" concept="photograph" />
      </identchain>
      <identchain relationid="rel-22">
        <mention id="litbank_4051.24" variable="s3" concept="sketch" />
        <mention id="litbank_4051.32" variable="d" concept="draw-01" />
      </identchain>
      <identchain relationid="rel-23">
        <mention id="litbank_4051.26" variable="e" concept="editor" />
        <mention id="litbank_4051.26" variable="p" concept="person" />
        <mention id="litbank_4051.27" variable="p" concept="person" />
        <implicitrole id="litbank_4051.27" parentvariable="h2" parentconcept="have-rel-role-91" argument="ARG0" />
        <mention id="litbank_4051.28" variable="p2" concept="person" />
        <implicitrole id="litbank_4051.28" parentvariable="c2" parentconcept="change-01" argument="ARG0" />
        <implicitrole id="litbank_4051.31" parentvariable="i" parentconcept="instruct-01" argument="ARG0" />
        <mention id="litbank_4051.35" variable="p" concept="person" />
        <implicitrole id="litbank_4051.55" parentvariable="c3" parentconcept="communicate-01" argument="ARG0" />
        <mention id="litbank_4051.56" variable="p" concept="person" />
        <mention id="litbank_4051.57" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-24">
        <mention id="litbank_4051.26" variable="c3" concept="country" />
        <mention id="litbank_4051.50" variable="c4" concept="country" />
      </identchain>
      <identchain relationid="rel-25">
        <mention id="litbank_4051.26" variable="c" concept="company" />
        <mention id="litbank_4051.26" variable="j" concept="journal" />
        <implicitrole id="litbank_4051.27" parentvariable="r2" parentconcept="report-01" argument="ARG2" />
        <mention id="litbank_4051.30" variable="o" concept="organization" />
      </identchain>
      <identchain relationid="rel-26">
        <mention id="litbank_4051.27" variable="r4" concept="route" />
        <mention id="litbank_4051.28" variable="r" concept="route" />
      </identchain>
      <identchain relationid="rel-27">
        <mention id="litbank_4051.31" variable="m" concept="mail" />
        <mention id="litbank_4051.46" variable="m2" concept="mail" />
      </identchain>
      <identchain relationid="rel-28">
        <mention id="litbank_4051.38" variable="p" concept="person" />
        <mention id="litbank_4051.40" variable="s" concept="she" />
        <mention id="litbank_4051.43" variable="s" concept="she" />
        <implicitrole id="litbank_4051.43" parentvariable="w" parentconcept="write-01" argument="ARG2" />
        <mention id="litbank_4051.44" variable="p" concept="person" />
        <implicitrole id="litbank_4051.44" parentvariable="s5" parentconcept="send-01" argument="ARG2" />
        <mention id="litbank_4051.51" variable="p2" concept="person" />
        <mention id="litbank_4051.52" variable="p" concept="person" />
        <mention id="litbank_4051.61" variable="t2" concept="thing" />
        <implicitrole id="litbank_4051.61" parentvariable="p" parentconcept="phrase-01" argument="ARG0" />
        <mention id="litbank_4051.64" variable="p" concept="person" />
        <mention id="litbank_4051.65" variable="p2" concept="person" />
        <implicitrole id="litbank_4051.65" parentvariable="l" parentconcept="lack-01" argument="ARG0" />
        <mention id="litbank_4051.66" variable="s" concept="she" />
        <mention id="litbank_4051.70" variable="p" concept="person" />
        <implicitrole id="litbank_4051.70" parentvariable="w" parentconcept="write-01" argument="ARG0" />
        <implicitrole id="litbank_4051.70" parentvariable="c2" parentconcept="correct-01" argument="ARG0" />
        <mention id="litbank_4051.72" variable="i" concept="i" />
        <mention id="litbank_4051.73" variable="i" concept="i" />
        <mention id="litbank_4051.74" variable="i" concept="i" />
        <mention id="litbank_4051.75" variable="i" concept="i" />
        <mention id="litbank_4051.75" variable="i2" concept="i" />
        <mention id="litbank_4051.75" variable="i3" concept="i" />
        <mention id="litbank_4051.76" variable="i2" concept="i" />
      </identchain>
      <identchain relationid="rel-29">
        <mention id="litbank_4051.38" variable="j" concept="join-01" />
        <implicitrole id="litbank_4051.40" parentvariable="d2" parentconcept="do-02" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-30">
        <mention id="litbank_4051.41" variable="m2" concept="man" />
        <mention id="litbank_4051.63" variable="m2" concept="man" />
      </identchain>
      <identchain relationid="rel-31">
        <mention id="litbank_4051.43" variable="a4" concept="another" />
        <mention id="litbank_4051.43" variable="p3" concept="page" />
        <mention id="litbank_4051.44" variable="l" concept="letter" />
        <mention id="litbank_4051.44" variable="l2" concept="letter" />
        <implicitrole id="litbank_4051.44" parentvariable="a2" parentconcept="append-01" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-32">
        <mention id="litbank_4051.44" variable="p2" concept="person" />
        <mention id="litbank_4051.66" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-33">
        <mention id="litbank_4051.44" variable="c" concept="city-district" />
        <mention id="litbank_4051.66" variable="l" concept="location" />
      </identchain>
      <identchain relationid="rel-34">
        <mention id="litbank_4051.44" variable="c3" concept="city" />
        <mention id="litbank_4051.47" variable="c2" concept="city" />
        <mention id="litbank_4051.57" variable="c" concept="city" />
        <mention id="litbank_4051.76" variable="c3" concept="city" />
      </identchain>
      <identchain relationid="rel-35">
        <mention id="litbank_4051.44" variable="e" concept="envelope" />
        <implicitrole id="litbank_4051.44" parentvariable="s4" parentconcept="slip-01" argument="ARG4" />
      </identchain>
      <identchain relationid="rel-36">
        <mention id="litbank_4051.45" variable="p" concept="postman" />
        <implicitrole id="litbank_4051.46" parentvariable="s" parentconcept="say-01" argument="ARG0" />
        <mention id="litbank_4051.47" variable="h" concept="he" />
        <implicitrole id="litbank_4051.47" parentvariable="r2" parentconcept="remark-01" argument="ARG0" />
        <mention id="litbank_4051.48" variable="i" concept="i" />
        <implicitrole id="litbank_4051.49" parentvariable="s" parentconcept="say-01" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-37">
        <mention id="litbank_4051.47" variable="f" concept="flat" />
        <mention id="litbank_4051.57" variable="f" concept="flat" />
      </identchain>
      <identchain relationid="rel-38">
        <mention id="litbank_4051.47" variable="p2" concept="packet" />
        <mention id="litbank_4051.55" variable="c3" concept="communicate-01" />
      </identchain>
      <identchain relationid="rel-39">
        <mention id="litbank_4051.47" variable="p4" concept="parcel" />
        <mention id="litbank_4051.57" variable="p" concept="packet" />
      </identchain>
      <identchain relationid="rel-40">
        <mention id="litbank_4051.47" variable="l" concept="letter" />
        <mention id="litbank_4051.58" variable="l" concept="letter" />
      </identchain>
      <identchain relationid="rel-41">
        <mention id="litbank_4051.47" variable="e" concept="envelope" />
        <mention id="litbank_4051.49" variable="l" concept="letter" />
        <mention id="litbank_4051.50" variable="e" concept="envelope" />
        <implicitrole id="litbank_4051.52" parentvariable="b" parentconcept="be-from-91" argument="ARG1" />
        <mention id="litbank_4051.68" variable="e" concept="envelope" />
        <mention id="litbank_4051.70" variable="l" concept="letter" />
      </identchain>
      <identchain relationid="rel-42">
        <mention id="litbank_4051.47" variable="t" concept="thing" />
        <mention id="litbank_4051.49" variable="s2" concept="seem-01" />
      </identchain>
      <identchain relationid="rel-43">
        <mention id="litbank_4051.50" variable="b" concept="bank" />
        <mention id="litbank_4051.59" variable="b" concept="bank" />
      </identchain>
      <identchain relationid="rel-44">
        <mention id="litbank_4051.52" variable="b" concept="be-from-91" />
        <implicitrole id="litbank_4051.53" parentvariable="e" parentconcept="exclaim-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-45">
        <mention id="litbank_4051.53" variable="l" concept="letter" />
        <implicitrole id="litbank_4051.53" parentvariable="l2" parentconcept="lay-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-46">
        <mention id="litbank_4051.57" variable="t" concept="thing" />
        <implicitrole id="litbank_4051.57" parentvariable="p2" parentconcept="peruse-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-47">
        <mention id="litbank_4051.59" variable="c" concept="city" />
        <mention id="litbank_4051.74" variable="c" concept="city" />
      </identchain>
      <identchain relationid="rel-48">
        <mention id="litbank_4051.59" variable="c4" concept="city" />
        <mention id="litbank_4051.73" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-49">
        <mention id="litbank_4051.59" variable="c3" concept="cablegram" />
        <mention id="litbank_4051.60" variable="i" concept="it" />
        <mention id="litbank_4051.61" variable="t" concept="telegram" />
        <mention id="litbank_4051.72" variable="w" concept="wire" />
        <mention id="litbank_4051.74" variable="i2" concept="it" />
      </identchain>
      <identchain relationid="rel-50">
        <mention id="litbank_4051.61" variable="f" concept="fund" />
        <mention id="litbank_4051.63" variable="f" concept="fund" />
      </identchain>
      <identchain relationid="rel-51">
        <mention id="litbank_4051.61" variable="r" concept="reason" />
        <mention id="litbank_4051.63" variable="r" concept="reason" />
      </identchain>
      <identchain relationid="rel-52">
        <mention id="litbank_4051.61" variable="s2" concept="string-entity" />
        <implicitrole id="litbank_4051.62" parentvariable="i" parentconcept="imply-01" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-53">
        <mention id="litbank_4051.65" variable="o" concept="or" />
        <mention id="litbank_4051.66" variable="m" concept="means" />
      </identchain>
      <identchain relationid="rel-54">
        <mention id="litbank_4051.68" variable="p2" concept="page" />
        <mention id="litbank_4051.70" variable="s" concept="sheet" />
        <mention id="litbank_4051.71" variable="b" concept="book" />
      </identchain>
      <identchain relationid="rel-55">
        <mention id="litbank_4051.69" variable="p" concept="person" />
        <mention id="litbank_4051.76" variable="p5" concept="person" />
      </identchain>
      <identchain relationid="rel-56">
        <mention id="litbank_4051.69" variable="p2" concept="person" />
        <mention id="litbank_4051.76" variable="p6" concept="person" />
      </identchain>
      <identchain relationid="rel-57">
        <mention id="litbank_4051.69" variable="a2" concept="and" />
        <mention id="litbank_4051.76" variable="a5" concept="and" />
      </identchain>
      <identchain relationid="rel-58">
        <mention id="litbank_4051.69" variable="g" concept="government-organization" />
        <mention id="litbank_4051.76" variable="g2" concept="government-organization" />
      </identchain>
      <identchain relationid="rel-59">
        <mention id="litbank_4051.75" variable="p" concept="person" />
        <mention id="litbank_4051.76" variable="p3" concept="person" />
      </identchain>
      <identchain relationid="rel-60">
        <mention id="litbank_4051.75" variable="p2" concept="person" />
        <mention id="litbank_4051.76" variable="p4" concept="person" />
      </identchain>
      <identchain relationid="rel-61">
        <mention id="litbank_4051.75" variable="a2" concept="and" />
        <mention id="litbank_4051.76" variable="a3" concept="and" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
