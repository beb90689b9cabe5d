<document>
  <sentences docid="litbank_1260">
    <amr id="litbank_1260.1" order="1" />
    <amr id="litbank_1260.2" order="2" />
    <amr id="litbank_1260.3" order="3" />
    <amr id="litbank_1260.4" order="4" />
    <amr id="litbank_1260.5" order="5" />
    <amr id="litbank_1260.6" order="6" />
    <amr id="litbank_1260.7" order="7" />
    <amr id="litbank_1260.8" order="8" />
    <amr id="litbank_1260.9" order="9" />
    <amr id="litbank_1260.10" order="10" />
    <amr id="litbank_1260.11" order="11" />
    <amr id="litbank_1260.12" order="12" />
    <amr id="litbank_1260.13" order="13" />
    <amr id="litbank_1260.14" order="14" />
    <amr id="litbank_1260.15" order="15" />
    <amr id="litbank_1260.16" order="16" />
    <amr id="litbank_1260.17" order="17" />
    <amr id="litbank_1260.18" order="18" />
    <amr id="litbank_1260.19" order="19" />
    <amr id="litbank_1260.20" order="20" />
    <amr id="litbank_1260.21" order="21" />
    <amr id="litbank_1260.22" order="22" />
    <amr id="litbank_1260.23" order="23" />
    <amr id="litbank_1260.24" order="24" />
    <amr id="litbank_1260.25" order="25" />
    <amr id="litbank_1260.26" order="26" />
    <amr id="litbank_1260.27" order="27" />
    <amr id="litbank_1260.28" order="28" />
    <amr id="litbank_1260.29" order="29" />
    <amr id="litbank_1260.30" order="30" />
    <amr id="litbank_1260.31" order="31" />
    <amr id="litbank_1260.32" order="32" />
    <amr id="litbank_1260.33" order="33" />
    <amr id="litbank_1260.34" order="34" />
    <amr id="litbank_1260.35" order="35" />
    <amr id="litbank_1260.36" order="36" />
    <amr id="litbank_1260.37" order="37" />
    <amr id="litbank_1260.38" order="38" />
    <amr id="litbank_1260.39" order="39" />
    <amr id="litbank_1260.40" order="40" />
    <amr id="litbank_1260.41" order="41" />
    <amr id="litbank_1260.42" order="42" />
    <amr id="litbank_1260.43" order="43" />
    <amr id="litbank_1260.44" order="44" />
    <amr id="litbank_1260.45" order="45" />
    <amr id="litbank_1260.46" order="46" />
    <amr id="litbank_1260.47" order="47" />
    <amr id="litbank_1260.48" order="48" />
    <amr id="litbank_1260.49" order="49" />
    <amr id="litbank_1260.50" order="50" />
    <amr id="litbank_1260.51" order="51" />
    <amr id="litbank_1260.52" order="52" />
    <amr id="litbank_1260.53" order="53" />
    <amr id="litbank_1260.54" order="54" />
    <amr id="litbank_1260.55" order="55" />
    <amr id="litbank_1260.56" order="56" />
    <amr id="litbank_1260.57" order="57" />
    <amr id="litbank_1260.58" order="58" />
    <amr id="litbank_1260.59" order="59" />
    <amr id="litbank_1260.60" order="60" />
    <amr id="litbank_1260.61" order="61" />
    <amr id="litbank_1260.62" order="62" />
    <amr id="litbank_1260.63" order="63" />
    <amr id="litbank_1260.64" order="64" />
    <amr id="litbank_1260.65" order="65" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <implicitrole id="litbank_1260.1" parentvariable="w" parentconcept="walk-01" argument="ARG0" />
        <mention id="litbank_1260.2" variable="w2" concept="we" />
        <mention id="litbank_1260.25" variable="w2" concept="we" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="litbank_1260.1" variable="p" concept="possible-01" />
        <mention id="litbank_1260.3" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="litbank_1260.1" variable="d" concept="day" />
        <mention id="litbank_1260.13" variable="d2" concept="day" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="litbank_1260.2" variable="p2" concept="person" />
        <mention id="litbank_1260.4" variable="p4" concept="person" />
        <implicitrole id="litbank_1260.4" parentvariable="l" parentconcept="lie-07" argument="ARG1" />
        <mention id="litbank_1260.5" variable="s" concept="she" />
        <mention id="litbank_1260.5" variable="s3" concept="she" />
        <implicitrole id="litbank_1260.5" parentvariable="s2" parentconcept="say-01" argument="ARG0" />
        <implicitrole id="litbank_1260.7" parentvariable="a" parentconcept="ask-01" argument="ARG2" />
        <mention id="litbank_1260.8" variable="i" concept="i" />
        <mention id="litbank_1260.25" variable="p5" concept="person" />
        <mention id="litbank_1260.36" variable="p3" concept="person" />
        <mention id="litbank_1260.46" variable="p" concept="person" />
        <mention id="litbank_1260.47" variable="p2" concept="person" />
        <mention id="litbank_1260.48" variable="p2" concept="person" />
        <mention id="litbank_1260.50" variable="p3" concept="person" />
        <mention id="litbank_1260.54" variable="p" concept="person" />
        <mention id="litbank_1260.61" variable="p" concept="person" />
        <mention id="litbank_1260.61" variable="p3" concept="person" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="litbank_1260.2" variable="r" concept="rain-01" />
        <mention id="litbank_1260.15" variable="r" concept="rain-01" />
        <mention id="litbank_1260.36" variable="r2" concept="rain-01" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="litbank_1260.3" variable="i2" concept="i" />
        <implicitrole id="litbank_1260.3" parentvariable="c3" parentconcept="chide-01" argument="ARG1" />
        <implicitrole id="litbank_1260.3" parentvariable="c2" parentconcept="come-01" argument="ARG1" />
        <mention id="litbank_1260.5" variable="i" concept="i" />
        <mention id="litbank_1260.5" variable="i2" concept="i" />
        <mention id="litbank_1260.6" variable="i" concept="i" />
        <mention id="litbank_1260.7" variable="i" concept="i" />
        <mention id="litbank_1260.8" variable="p2" concept="person" />
        <mention id="litbank_1260.9" variable="y" concept="you" />
        <mention id="litbank_1260.10" variable="i" concept="i" />
        <mention id="litbank_1260.11" variable="i2" concept="i" />
        <mention id="litbank_1260.12" variable="i" concept="i" />
        <mention id="litbank_1260.13" variable="i" concept="i" />
        <mention id="litbank_1260.14" variable="i" concept="i" />
        <mention id="litbank_1260.16" variable="i" concept="i" />
        <mention id="litbank_1260.18" variable="i" concept="i" />
        <mention id="litbank_1260.19" variable="i" concept="i" />
        <mention id="litbank_1260.21" variable="i" concept="i" />
        <mention id="litbank_1260.22" variable="i" concept="i" />
        <mention id="litbank_1260.23" variable="i" concept="i" />
        <mention id="litbank_1260.25" variable="i" concept="i" />
        <mention id="litbank_1260.25" variable="i6" concept="i" />
        <mention id="litbank_1260.26" variable="i" concept="i" />
        <mention id="litbank_1260.27" variable="i" concept="i" />
        <mention id="litbank_1260.30" variable="p" concept="person" />
        <mention id="litbank_1260.32" variable="s" concept="she" />
        <mention id="litbank_1260.36" variable="p" concept="person" />
        <mention id="litbank_1260.37" variable="i" concept="i" />
        <mention id="litbank_1260.37" variable="s2" concept="she" />
        <implicitrole id="litbank_1260.37" parentvariable="h2" parentconcept="hide-01" argument="ARG1" />
        <mention id="litbank_1260.38" variable="i" concept="i" />
        <mention id="litbank_1260.40" variable="i" concept="i" />
        <mention id="litbank_1260.41" variable="y" concept="you" />
        <mention id="litbank_1260.43" variable="y" concept="you" />
        <mention id="litbank_1260.44" variable="i" concept="i" />
        <mention id="litbank_1260.48" variable="i" concept="i" />
        <mention id="litbank_1260.49" variable="i" concept="i" />
        <mention id="litbank_1260.50" variable="i2" concept="i" />
        <mention id="litbank_1260.50" variable="i4" concept="i" />
        <mention id="litbank_1260.51" variable="i" concept="i" />
        <implicitrole id="litbank_1260.51" parentvariable="s3" parentconcept="strike-01" argument="ARG1" />
        <mention id="litbank_1260.52" variable="i" concept="i" />
        <implicitrole id="litbank_1260.52" parentvariable="s" parentconcept="strike-01" argument="ARG1" />
        <mention id="litbank_1260.53" variable="i" concept="i" />
        <mention id="litbank_1260.54" variable="r" concept="rat" />
        <implicitrole id="litbank_1260.54" parentvariable="g" parentconcept="get-05" argument="ARG1" />
        <mention id="litbank_1260.55" variable="i" concept="i" />
        <implicitrole id="litbank_1260.55" parentvariable="i3" parentconcept="insult-01" argument="ARG1" />
        <mention id="litbank_1260.56" variable="y" concept="you" />
        <mention id="litbank_1260.58" variable="i" concept="i" />
        <mention id="litbank_1260.59" variable="y" concept="you" />
        <mention id="litbank_1260.60" variable="i" concept="i" />
        <mention id="litbank_1260.61" variable="y" concept="you" />
        <mention id="litbank_1260.62" variable="y" concept="you" />
        <mention id="litbank_1260.63" variable="y" concept="you" />
        <mention id="litbank_1260.64" variable="i" concept="i" />
        <mention id="litbank_1260.64" variable="i4" concept="i" />
        <implicitrole id="litbank_1260.64" parentvariable="h3" parentconcept="hurl-01" argument="ARG2" />
        <mention id="litbank_1260.65" variable="i" concept="i" />
        <implicitrole id="litbank_1260.65" parentvariable="f" parentconcept="feel-01" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="litbank_1260.3" variable="h" concept="home" />
        <mention id="litbank_1260.46" variable="h3" concept="home" />
        <mention id="litbank_1260.47" variable="h6" concept="home" />
        <mention id="litbank_1260.47" variable="h8" concept="home" />
        <mention id="litbank_1260.61" variable="h5" concept="here" />
        <mention id="litbank_1260.62" variable="h" concept="house" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="litbank_1260.3" variable="p" concept="person" />
        <mention id="litbank_1260.5" variable="p2" concept="person" />
        <mention id="litbank_1260.6" variable="p" concept="person" />
        <mention id="litbank_1260.25" variable="p3" concept="person" />
        <mention id="litbank_1260.25" variable="s3" concept="she" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="litbank_1260.3" variable="p3" concept="person" />
        <mention id="litbank_1260.4" variable="p" concept="person" />
        <mention id="litbank_1260.34" variable="p" concept="person" />
        <mention id="litbank_1260.37" variable="p5" concept="person" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="litbank_1260.3" variable="p4" concept="person" />
        <mention id="litbank_1260.4" variable="p2" concept="person" />
        <mention id="litbank_1260.31" variable="p" concept="person" />
        <mention id="litbank_1260.33" variable="h" concept="he" />
        <implicitrole id="litbank_1260.34" parentvariable="s" parentconcept="say-01" argument="ARG0" />
        <mention id="litbank_1260.36" variable="h" concept="he" />
        <mention id="litbank_1260.37" variable="h" concept="he" />
        <mention id="litbank_1260.37" variable="p3" concept="person" />
        <mention id="litbank_1260.37" variable="p6" concept="person" />
        <mention id="litbank_1260.38" variable="p" concept="person" />
        <mention id="litbank_1260.39" variable="y" concept="you" />
        <mention id="litbank_1260.41" variable="p" concept="person" />
        <implicitrole id="litbank_1260.42" parentvariable="a" parentconcept="answer-01" argument="ARG0" />
        <mention id="litbank_1260.43" variable="h" concept="he" />
        <mention id="litbank_1260.44" variable="p" concept="person" />
        <mention id="litbank_1260.45" variable="h" concept="he" />
        <mention id="litbank_1260.46" variable="h" concept="he" />
        <mention id="litbank_1260.47" variable="p3" concept="person" />
        <implicitrole id="litbank_1260.47" parentvariable="h3" parentconcept="have-rel-role-91" argument="ARG1" />
        <mention id="litbank_1260.48" variable="p" concept="person" />
        <mention id="litbank_1260.49" variable="h" concept="he" />
        <mention id="litbank_1260.50" variable="h" concept="he" />
        <mention id="litbank_1260.50" variable="h2" concept="he" />
        <mention id="litbank_1260.50" variable="p" concept="person" />
        <mention id="litbank_1260.51" variable="p" concept="person" />
        <mention id="litbank_1260.51" variable="h2" concept="he" />
        <mention id="litbank_1260.51" variable="h5" concept="he" />
        <implicitrole id="litbank_1260.51" parentvariable="s3" parentconcept="strike-01" argument="ARG0" />
        <mention id="litbank_1260.52" variable="h" concept="he" />
        <mention id="litbank_1260.53" variable="h" concept="he" />
        <mention id="litbank_1260.54" variable="h" concept="he" />
        <mention id="litbank_1260.55" variable="p" concept="person" />
        <implicitrole id="litbank_1260.55" parentvariable="i3" parentconcept="insult-01" argument="ARG0" />
        <mention id="litbank_1260.57" variable="h" concept="he" />
        <implicitrole id="litbank_1260.59" parentvariable="s" parentconcept="show-01" argument="ARG2" />
        <mention id="litbank_1260.62" variable="i" concept="i" />
        <mention id="litbank_1260.64" variable="h" concept="he" />
        <mention id="litbank_1260.64" variable="h2" concept="he" />
        <implicitrole id="litbank_1260.64" parentvariable="f" parentconcept="fling-01" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="litbank_1260.3" variable="p5" concept="person" />
        <mention id="litbank_1260.4" variable="p3" concept="person" />
        <mention id="litbank_1260.35" variable="g" concept="georgy" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="litbank_1260.3" variable="a6" concept="and" />
        <mention id="litbank_1260.4" variable="a" concept="and" />
        <mention id="litbank_1260.4" variable="d2" concept="darling" />
        <implicitrole id="litbank_1260.4" parentvariable="h" parentconcept="have-rel-role-91" argument="ARG1" />
        <mention id="litbank_1260.61" variable="w2" concept="we" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="litbank_1260.4" variable="r2" concept="room" />
        <mention id="litbank_1260.10" variable="r2" concept="room" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="litbank_1260.5" variable="g" concept="group" />
        <mention id="litbank_1260.61" variable="w" concept="we" />
      </identchain>
      <identchain relationid="rel-14">
        <mention id="litbank_1260.6" variable="s" concept="say-01" />
        <implicitrole id="litbank_1260.7" parentvariable="a" parentconcept="ask-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-15">
        <mention id="litbank_1260.10" variable="r" concept="room" />
        <implicitrole id="litbank_1260.10" parentvariable="s" parentconcept="slip-01" argument="ARG4" />
        <mention id="litbank_1260.11" variable="i" concept="it" />
        <mention id="litbank_1260.28" variable="r" concept="room" />
        <mention id="litbank_1260.31" variable="r" concept="room" />
        <mention id="litbank_1260.36" variable="h2" concept="here" />
      </identchain>
      <identchain relationid="rel-16">
        <mention id="litbank_1260.11" variable="v" concept="volume" />
        <mention id="litbank_1260.14" variable="b" concept="book" />
        <mention id="litbank_1260.16" variable="b" concept="book" />
        <mention id="litbank_1260.16" variable="b2" concept="book" />
        <mention id="litbank_1260.26" variable="b2" concept="book" />
        <implicitrole id="litbank_1260.58" parentvariable="r" parentconcept="read-01" argument="ARG1" />
        <mention id="litbank_1260.59" variable="b" concept="book" />
        <mention id="litbank_1260.60" variable="i2" concept="it" />
        <mention id="litbank_1260.64" variable="b" concept="book" />
        <mention id="litbank_1260.64" variable="v" concept="volume" />
      </identchain>
      <identchain relationid="rel-17">
        <mention id="litbank_1260.12" variable="s" concept="seat" />
        <mention id="litbank_1260.37" variable="p2" concept="place" />
        <mention id="litbank_1260.37" variable="s3" concept="seat" />
        <implicitrole id="litbank_1260.38" parentvariable="c" parentconcept="come-01" argument="ARG3" />
      </identchain>
      <identchain relationid="rel-18">
        <mention id="litbank_1260.12" variable="c" concept="curtain" />
        <mention id="litbank_1260.13" variable="d" concept="drapery" />
        <mention id="litbank_1260.37" variable="c" concept="curtain" />
        <mention id="litbank_1260.56" variable="c" concept="curtain" />
      </identchain>
      <identchain relationid="rel-19">
        <mention id="litbank_1260.12" variable="w" concept="window" />
        <mention id="litbank_1260.60" variable="w" concept="window" />
      </identchain>
      <identchain relationid="rel-20">
        <mention id="litbank_1260.12" variable="d" concept="draw-02" />
        <mention id="litbank_1260.37" variable="d" concept="draw-01" />
      </identchain>
      <identchain relationid="rel-21">
        <mention id="litbank_1260.14" variable="d" concept="date-entity" />
        <mention id="litbank_1260.15" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-22">
        <mention id="litbank_1260.16" variable="p" concept="page" />
        <mention id="litbank_1260.17" variable="t2" concept="they" />
        <mention id="litbank_1260.20" variable="p" concept="page" />
      </identchain>
      <identchain relationid="rel-23">
        <mention id="litbank_1260.18" variable="a" concept="and" />
        <mention id="litbank_1260.19" variable="r2" concept="realm" />
      </identchain>
      <identchain relationid="rel-24">
        <mention id="litbank_1260.27" variable="i2" concept="interrupt-01" />
        <implicitrole id="litbank_1260.27" parentvariable="c" parentconcept="come-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-25">
        <mention id="litbank_1260.28" variable="d" concept="door" />
        <mention id="litbank_1260.37" variable="d3" concept="door" />
        <mention id="litbank_1260.63" variable="d" concept="door" />
        <mention id="litbank_1260.64" variable="d3" concept="door" />
      </identchain>
      <identchain relationid="rel-26">
        <mention id="litbank_1260.32" variable="b" concept="be-located-at-91" />
        <implicitrole id="litbank_1260.33" parentvariable="c" parentconcept="continue-02" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-27">
        <mention id="litbank_1260.36" variable="p2" concept="person" />
        <mention id="litbank_1260.48" variable="p3" concept="person" />
      </identchain>
      <identchain relationid="rel-28">
        <mention id="litbank_1260.39" variable="w" concept="want-01" />
        <implicitrole id="litbank_1260.40" parentvariable="a" parentconcept="ask-01" argument="ARG1" />
        <implicitrole id="litbank_1260.42" parentvariable="a" parentconcept="answer-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-29">
        <mention id="litbank_1260.41" variable="s" concept="say-01" />
        <implicitrole id="litbank_1260.42" parentvariable="a" parentconcept="answer-01" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-30">
        <mention id="litbank_1260.43" variable="c2" concept="chair" />
        <mention id="litbank_1260.51" variable="c2" concept="chair" />
        <mention id="litbank_1260.53" variable="c" concept="chair" />
      </identchain>
      <identchain relationid="rel-31">
        <mention id="litbank_1260.51" variable="b" concept="blow" />
        <mention id="litbank_1260.52" variable="s" concept="strike-01" />
      </identchain>
      <identchain relationid="rel-32">
        <mention id="litbank_1260.51" variable="m3" concept="muse-01" />
        <mention id="litbank_1260.52" variable="n" concept="notion" />
      </identchain>
      <identchain relationid="rel-33">
        <mention id="litbank_1260.56" variable="d" concept="do-02" />
        <implicitrole id="litbank_1260.57" parentvariable="a" parentconcept="ask-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-34">
        <mention id="litbank_1260.64" variable="c4" concept="cut-01" />
        <mention id="litbank_1260.65" variable="c" concept="cut-01" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
