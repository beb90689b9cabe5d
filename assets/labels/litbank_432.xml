<document>
  <sentences docid="litbank_432">
    <amr id="litbank_432.1" order="1" />
    <amr id="litbank_432.2" order="2" />
    <amr id="litbank_432.3" order="3" />
    <amr id="litbank_432.4" order="4" />
    <amr id="litbank_432.5" order="5" />
    <amr id="litbank_432.6" order="6" />
    <amr id="litbank_432.7" order="7" />
    <amr id="litbank_432.8" order="8" />
    <amr id="litbank_432.9" order="9" />
    <amr id="litbank_432.10" order="10" />
    <amr id="litbank_432.11" order="11" />
    <amr id="litbank_432.12" order="12" />
    <amr id="litbank_432.13" order="13" />
    <amr id="litbank_432.14" order="14" />
    <amr id="litbank_432.15" order="15" />
    <amr id="litbank_432.16" order="16" />
    <amr id="litbank_432.17" order="17" />
    <amr id="litbank_432.18" order="18" />
    <amr id="litbank_432.19" order="19" />
    <amr id="litbank_432.20" order="20" />
    <amr id="litbank_432.21" order="21" />
    <amr id="litbank_432.22" order="22" />
    <amr id="litbank_432.23" order="23" />
    <amr id="litbank_432.24" order="24" />
    <amr id="litbank_432.25" order="25" />
    <amr id="litbank_432.26" order="26" />
    <amr id="litbank_432.27" order="27" />
    <amr id="litbank_432.28" order="28" />
    <amr id="litbank_432.29" order="29" />
    <amr id="litbank_432.30" order="30" />
    <amr id="litbank_432.31" order="31" />
    <amr id="litbank_432.32" order="32" />
    <amr id="litbank_432.33" order="33" />
    <amr id="litbank_432.34" order="34" />
    <amr id="litbank_432.35" order="35" />
    <amr id="litbank_432.36" order="36" />
    <amr id="litbank_432.37" order="37" />
    <amr id="litbank_432.38" order="38" />
    <amr id="litbank_432.39" order="39" />
    <amr id="litbank_432.40" order="40" />
    <amr id="litbank_432.41" order="41" />
    <amr id="litbank_432.42" order="42" />
    <amr id="litbank_432.43" order="43" />
    <amr id="litbank_432.44" order="44" />
    <amr id="litbank_432.45" order="45" />
    <amr id="litbank_432.46" order="46" />
    <amr id="litbank_432.47" order="47" />
    <amr id="litbank_432.48" order="48" />
    <amr id="litbank_432.49" order="49" />
    <amr id="litbank_432.50" order="50" />
    <amr id="litbank_432.51" order="51" />
    <amr id="litbank_432.52" order="52" />
    <amr id="litbank_432.53" order="53" />
    <amr id="litbank_432.54" order="54" />
    <amr id="litbank_432.55" order="55" />
    <amr id="litbank_432.56" order="56" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="litbank_432.1" variable="p3" concept="person" />
        <implicitrole id="litbank_432.1" parentvariable="d" parentconcept="disconcert-01" argument="ARG1" />
        <mention id="litbank_432.2" variable="p3" concept="person" />
        <mention id="litbank_432.3" variable="p3" concept="person" />
        <mention id="litbank_432.5" variable="h3" concept="he" />
        <mention id="litbank_432.5" variable="h2" concept="he" />
        <mention id="litbank_432.5" variable="h5" concept="he" />
        <mention id="litbank_432.6" variable="p" concept="person" />
        <mention id="litbank_432.7" variable="h" concept="he" />
        <mention id="litbank_432.7" variable="h5" concept="he" />
        <implicitrole id="litbank_432.7" parentvariable="t4" parentconcept="taste-01" argument="ARG0" />
        <mention id="litbank_432.8" variable="h" concept="he" />
        <mention id="litbank_432.8" variable="h2" concept="he" />
        <mention id="litbank_432.8" variable="h3" concept="he" />
        <mention id="litbank_432.8" variable="h4" concept="he" />
        <mention id="litbank_432.9" variable="h" concept="he" />
        <mention id="litbank_432.10" variable="h" concept="he" />
        <mention id="litbank_432.10" variable="h2" concept="he" />
        <implicitrole id="litbank_432.10" parentvariable="r" parentconcept="reflect-02" argument="ARG0" />
        <mention id="litbank_432.11" variable="h2" concept="he" />
        <mention id="litbank_432.12" variable="h" concept="he" />
        <mention id="litbank_432.12" variable="p" concept="person" />
        <mention id="litbank_432.13" variable="h" concept="he" />
        <mention id="litbank_432.14" variable="h" concept="he" />
        <mention id="litbank_432.14" variable="h6" concept="he" />
        <mention id="litbank_432.15" variable="h" concept="he" />
        <mention id="litbank_432.16" variable="h" concept="he" />
        <implicitrole id="litbank_432.17" parentvariable="r" parentconcept="recognize-02" argument="ARG1" />
        <mention id="litbank_432.18" variable="h" concept="he" />
        <implicitrole id="litbank_432.18" parentvariable="e" parentconcept="enquire-01" argument="ARG0" />
        <mention id="litbank_432.19" variable="h" concept="he" />
        <mention id="litbank_432.20" variable="i" concept="i" />
        <mention id="litbank_432.21" variable="i" concept="i" />
        <mention id="litbank_432.23" variable="p" concept="person" />
        <mention id="litbank_432.24" variable="h" concept="he" />
        <mention id="litbank_432.26" variable="p2" concept="person" />
        <mention id="litbank_432.28" variable="p2" concept="person" />
        <mention id="litbank_432.29" variable="p" concept="person" />
        <mention id="litbank_432.33" variable="p" concept="person" />
        <mention id="litbank_432.34" variable="h" concept="he" />
        <mention id="litbank_432.37" variable="p2" concept="person" />
        <mention id="litbank_432.38" variable="h" concept="he" />
        <mention id="litbank_432.39" variable="h" concept="he" />
        <mention id="litbank_432.40" variable="h" concept="he" />
        <mention id="litbank_432.41" variable="h" concept="he" />
        <mention id="litbank_432.42" variable="p3" concept="person" />
        <mention id="litbank_432.44" variable="h2" concept="he" />
        <mention id="litbank_432.44" variable="m2" concept="man" />
        <mention id="litbank_432.44" variable="m6" concept="man" />
        <mention id="litbank_432.45" variable="p7" concept="person" />
        <mention id="litbank_432.46" variable="h" concept="he" />
        <mention id="litbank_432.47" variable="p3" concept="person" />
        <mention id="litbank_432.48" variable="h2" concept="he" />
        <mention id="litbank_432.49" variable="p2" concept="person" />
        <mention id="litbank_432.50" variable="h" concept="he" />
        <mention id="litbank_432.51" variable="h" concept="he" />
        <mention id="litbank_432.52" variable="h" concept="he" />
        <mention id="litbank_432.53" variable="h" concept="he" />
        <implicitrole id="litbank_432.54" parentvariable="s" parentconcept="sketch-01" argument="ARG0" />
        <implicitrole id="litbank_432.54" parentvariable="a" parentconcept="address-03" argument="ARG2" />
        <implicitrole id="litbank_432.54" parentvariable="r2" parentconcept="respond-01" argument="ARG0" />
        <mention id="litbank_432.56" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="litbank_432.1" variable="h3" concept="hotel" />
        <implicitrole id="litbank_432.1" parentvariable="a" parentconcept="arrive-01" argument="ARG4" />
        <mention id="litbank_432.20" variable="h2" concept="here" />
        <implicitrole id="litbank_432.21" parentvariable="c2" parentconcept="come-01" argument="ARG4" />
        <mention id="litbank_432.37" variable="h4" concept="hotel" />
        <mention id="litbank_432.39" variable="h2" concept="hotel" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="litbank_432.1" variable="p2" concept="person" />
        <mention id="litbank_432.1" variable="p4" concept="person" />
        <mention id="litbank_432.2" variable="h" concept="he" />
        <mention id="litbank_432.3" variable="p5" concept="person" />
        <mention id="litbank_432.4" variable="p" concept="person" />
        <mention id="litbank_432.5" variable="p2" concept="person" />
        <mention id="litbank_432.10" variable="c" concept="city" />
        <mention id="litbank_432.11" variable="p2" concept="person" />
        <mention id="litbank_432.14" variable="p" concept="person" />
        <mention id="litbank_432.18" variable="p2" concept="person" />
        <mention id="litbank_432.19" variable="p" concept="person" />
        <mention id="litbank_432.20" variable="h" concept="he" />
        <implicitrole id="litbank_432.21" parentvariable="c2" parentconcept="come-01" argument="ARG1" />
        <implicitrole id="litbank_432.21" parentvariable="k" parentconcept="keep-01" argument="ARG1" />
        <mention id="litbank_432.22" variable="h" concept="he" />
        <mention id="litbank_432.25" variable="h" concept="he" />
        <mention id="litbank_432.25" variable="h5" concept="he" />
        <mention id="litbank_432.26" variable="h" concept="he" />
        <mention id="litbank_432.29" variable="p3" concept="person" />
        <mention id="litbank_432.32" variable="h" concept="he" />
        <mention id="litbank_432.38" variable="r2" concept="road" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="litbank_432.1" variable="q" concept="question-01" />
        <mention id="litbank_432.18" variable="e" concept="enquire-01" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="litbank_432.2" variable="t2" concept="they" />
        <mention id="litbank_432.4" variable="t" concept="they" />
        <mention id="litbank_432.5" variable="m3" concept="man" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="litbank_432.2" variable="c2" concept="city" />
        <mention id="litbank_432.10" variable="c2" concept="city" />
        <mention id="litbank_432.40" variable="t" concept="town" />
        <implicitrole id="litbank_432.40" parentvariable="l2" parentconcept="look-01" argument="ARG1" />
        <mention id="litbank_432.42" variable="p2" concept="place" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="litbank_432.2" variable="c" concept="city" />
        <mention id="litbank_432.8" variable="c4" concept="city" />
        <mention id="litbank_432.33" variable="c" concept="city" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="litbank_432.3" variable="p" concept="principle" />
        <mention id="litbank_432.5" variable="p" concept="principle" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="litbank_432.3" variable="p4" concept="present-02" />
        <mention id="litbank_432.3" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="litbank_432.5" variable="s5" concept="steamer" />
        <mention id="litbank_432.8" variable="s4" concept="ship" />
        <mention id="litbank_432.11" variable="s3" concept="ship" />
        <mention id="litbank_432.15" variable="s4" concept="ship" />
        <mention id="litbank_432.38" variable="s3" concept="steamer" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="litbank_432.5" variable="c3" concept="continent" />
        <mention id="litbank_432.6" variable="c" concept="continent" />
        <mention id="litbank_432.9" variable="c2" concept="continent" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="litbank_432.5" variable="f3" concept="face" />
        <mention id="litbank_432.5" variable="c2" concept="countenance" />
        <mention id="litbank_432.6" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="litbank_432.5" variable="n3" concept="note" />
        <mention id="litbank_432.6" variable="n2" concept="note" />
        <mention id="litbank_432.7" variable="n" concept="note" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="litbank_432.8" variable="c3" concept="city" />
        <mention id="litbank_432.52" variable="c2" concept="city" />
      </identchain>
      <identchain relationid="rel-14">
        <mention id="litbank_432.8" variable="i3" concept="inn" />
        <mention id="litbank_432.15" variable="i" concept="inn" />
      </identchain>
      <identchain relationid="rel-15">
        <mention id="litbank_432.8" variable="a10" concept="and" />
        <mention id="litbank_432.9" variable="t" concept="they" />
        <mention id="litbank_432.9" variable="a" concept="and" />
      </identchain>
      <identchain relationid="rel-16">
        <mention id="litbank_432.9" variable="d" concept="draught" />
        <mention id="litbank_432.9" variable="p" concept="potion" />
      </identchain>
      <identchain relationid="rel-17">
        <mention id="litbank_432.14" variable="w" concept="woman" />
        <mention id="litbank_432.42" variable="l" concept="lady" />
        <mention id="litbank_432.43" variable="p" concept="personage" />
      </identchain>
      <identchain relationid="rel-18">
        <mention id="litbank_432.14" variable="h2" concept="hall" />
        <mention id="litbank_432.37" variable="h" concept="hall" />
      </identchain>
      <identchain relationid="rel-19">
        <mention id="litbank_432.14" variable="l" concept="lady" />
        <mention id="litbank_432.15" variable="s2" concept="she" />
        <mention id="litbank_432.16" variable="s3" concept="she" />
        <mention id="litbank_432.17" variable="s2" concept="she" />
        <implicitrole id="litbank_432.17" parentvariable="r" parentconcept="recognize-02" argument="ARG0" />
        <mention id="litbank_432.18" variable="s" concept="she" />
        <mention id="litbank_432.22" variable="y" concept="you" />
        <mention id="litbank_432.24" variable="s3" concept="she" />
        <mention id="litbank_432.25" variable="i" concept="i" />
        <implicitrole id="litbank_432.25" parentvariable="s" parentconcept="stay-01" argument="ARG1" />
        <mention id="litbank_432.26" variable="i" concept="i" />
        <mention id="litbank_432.26" variable="a" concept="acquaint-01" />
        <implicitrole id="litbank_432.26" parentvariable="k" parentconcept="know-02" argument="ARG1" />
        <mention id="litbank_432.27" variable="s" concept="she" />
        <mention id="litbank_432.28" variable="s" concept="she" />
        <implicitrole id="litbank_432.29" parentvariable="s2" parentconcept="see-01" argument="ARG0" />
        <mention id="litbank_432.30" variable="l" concept="lady" />
        <mention id="litbank_432.31" variable="s" concept="she" />
        <mention id="litbank_432.32" variable="s2" concept="she" />
        <mention id="litbank_432.33" variable="s" concept="she" />
        <mention id="litbank_432.35" variable="s" concept="she" />
        <mention id="litbank_432.37" variable="p" concept="person" />
        <implicitrole id="litbank_432.39" parentvariable="m2" parentconcept="meet-03" argument="ARG1" />
        <implicitrole id="litbank_432.39" parentvariable="a6" parentconcept="assure-01" argument="ARG0" />
        <mention id="litbank_432.41" variable="s" concept="she" />
        <mention id="litbank_432.42" variable="s" concept="she" />
        <implicitrole id="litbank_432.43" parentvariable="s2" parentconcept="supersede-01" argument="ARG0" />
        <mention id="litbank_432.44" variable="p" concept="person" />
        <mention id="litbank_432.45" variable="p6" concept="party" />
        <mention id="litbank_432.46" variable="s" concept="she" />
        <mention id="litbank_432.47" variable="s" concept="she" />
        <mention id="litbank_432.47" variable="l" concept="lady" />
        <mention id="litbank_432.48" variable="s3" concept="she" />
        <mention id="litbank_432.53" variable="p3" concept="person" />
        <mention id="litbank_432.53" variable="p4" concept="person" />
        <implicitrole id="litbank_432.54" parentvariable="a" parentconcept="address-03" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-20">
        <mention id="litbank_432.14" variable="c" concept="cage" />
        <mention id="litbank_432.42" variable="c" concept="cage" />
      </identchain>
      <identchain relationid="rel-21">
        <mention id="litbank_432.15" variable="t" concept="they" />
        <mention id="litbank_432.16" variable="t" concept="they" />
        <mention id="litbank_432.29" variable="t" concept="they" />
        <mention id="litbank_432.36" variable="t" concept="they" />
        <mention id="litbank_432.37" variable="t" concept="they" />
        <mention id="litbank_432.40" variable="t2" concept="they" />
      </identchain>
      <identchain relationid="rel-22">
        <mention id="litbank_432.15" variable="p2" concept="person" />
        <mention id="litbank_432.33" variable="m" concept="munsters" />
        <mention id="litbank_432.33" variable="p2" concept="person" />
        <mention id="litbank_432.34" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-23">
        <mention id="litbank_432.16" variable="f" concept="face" />
        <mention id="litbank_432.24" variable="f" concept="face" />
      </identchain>
      <identchain relationid="rel-24">
        <mention id="litbank_432.18" variable="c2" concept="city" />
        <mention id="litbank_432.25" variable="c" concept="city" />
      </identchain>
      <identchain relationid="rel-25">
        <mention id="litbank_432.18" variable="s2" concept="say-01" />
        <mention id="litbank_432.54" variable="a" concept="address-03" />
      </identchain>
      <identchain relationid="rel-26">
        <mention id="litbank_432.19" variable="r" concept="reply-01" />
        <mention id="litbank_432.24" variable="r4" concept="respond-01" />
        <mention id="litbank_432.54" variable="r2" concept="respond-01" />
      </identchain>
      <identchain relationid="rel-27">
        <mention id="litbank_432.25" variable="p" concept="person" />
        <mention id="litbank_432.25" variable="p2" concept="person" />
      </identchain>
      <identchain relationid="rel-28">
        <mention id="litbank_432.26" variable="s" concept="see-01" />
        <implicitrole id="litbank_432.27" parentvariable="d" parentconcept="do-02" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-29">
        <mention id="litbank_432.29" variable="o" concept="observe-02" />
        <mention id="litbank_432.30" variable="t" concept="this" />
      </identchain>
      <identchain relationid="rel-30">
        <mention id="litbank_432.37" variable="g" concept="garden" />
        <mention id="litbank_432.39" variable="g2" concept="garden" />
        <mention id="litbank_432.39" variable="t2" concept="there" />
        <mention id="litbank_432.46" variable="g" concept="garden" />
      </identchain>
      <identchain relationid="rel-31">
        <mention id="litbank_432.39" variable="r" concept="room" />
        <mention id="litbank_432.50" variable="b4" concept="bedroom" />
      </identchain>
      <identchain relationid="rel-32">
        <mention id="litbank_432.44" variable="m8" concept="moustache" />
        <mention id="litbank_432.45" variable="m2" concept="moustache" />
      </identchain>
      <identchain relationid="rel-33">
        <mention id="litbank_432.44" variable="n2" concept="nose" />
        <mention id="litbank_432.45" variable="r" concept="ridge" />
      </identchain>
      <identchain relationid="rel-34">
        <mention id="litbank_432.48" variable="f" concept="form" />
        <mention id="litbank_432.48" variable="a" concept="act-02" />
      </identchain>
      <identchain relationid="rel-35">
        <mention id="litbank_432.49" variable="s2" concept="something" />
        <mention id="litbank_432.50" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-36">
        <mention id="litbank_432.50" variable="e" concept="element" />
        <mention id="litbank_432.51" variable="e" concept="element" />
      </identchain>
      <identchain relationid="rel-37">
        <mention id="litbank_432.51" variable="t4" concept="thing" />
        <mention id="litbank_432.52" variable="g" concept="go-02" />
      </identchain>
      <identchain relationid="rel-38">
        <mention id="litbank_432.54" variable="c" concept="civilized" />
        <mention id="litbank_432.56" variable="t" concept="thing" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
