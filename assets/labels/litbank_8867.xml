<document>
  <sentences docid="litbank_8867">
    <amr id="litbank_8867.1" order="1" />
    <amr id="litbank_8867.2" order="2" />
    <amr id="litbank_8867.3" order="3" />
    <amr id="litbank_8867.4" order="4" />
    <amr id="litbank_8867.5" order="5" />
    <amr id="litbank_8867.6" order="6" />
    <amr id="litbank_8867.7" order="7" />
    <amr id="litbank_8867.8" order="8" />
    <amr id="litbank_8867.9" order="9" />
    <amr id="litbank_8867.10" order="10" />
    <amr id="litbank_8867.11" order="11" />
    <amr id="litbank_8867.12" order="12" />
    <amr id="litbank_8867.13" order="13" />
    <amr id="litbank_8867.14" order="14" />
    <amr id="litbank_8867.15" order="15" />
    <amr id="litbank_8867.16" order="16" />
    <amr id="litbank_8867.17" order="17" />
    <amr id="litbank_8867.18" order="18" />
    <amr id="litbank_8867.19" order="19" />
    <amr id="litbank_8867.20" order="20" />
    <amr id="litbank_8867.21" order="21" />
    <amr id="litbank_8867.22" order="22" />
    <amr id="litbank_8867.23" order="23" />
    <amr id="litbank_8867.24" order="24" />
    <amr id="litbank_8867.25" order="25" />
    <amr id="litbank_8867.26" order="26" />
    <amr id="litbank_8867.27" order="27" />
    <amr id="litbank_8867.28" order="28" />
    <amr id="litbank_8867.29" order="29" />
    <amr id="litbank_8867.30" order="30" />
    <amr id="litbank_8867.31" order="31" />
    <amr id="litbank_8867.32" order="32" />
    <amr id="litbank_8867.33" order="33" />
    <amr id="litbank_8867.34" order="34" />
    <amr id="litbank_8867.35" order="35" />
    <amr id="litbank_8867.36" order="36" />
    <amr id="litbank_8867.37" order="37" />
    <amr id="litbank_8867.38" order="38" />
    <amr id="litbank_8867.39" order="39" />
    <amr id="litbank_8867.40" order="40" />
    <amr id="litbank_8867.41" order="41" />
    <amr id="litbank_8867.42" order="42" />
    <amr id="litbank_8867.43" order="43" />
    <amr id="litbank_8867.44" order="44" />
    <amr id="litbank_8867.45" order="45" />
    <amr id="litbank_8867.46" order="46" />
    <amr id="litbank_8867.47" order="47" />
    <amr id="litbank_8867.48" order="48" />
    <amr id="litbank_8867.49" order="49" />
    <amr id="litbank_8867.50" order="50" />
    <amr id="litbank_8867.51" order="51" />
    <amr id="litbank_8867.52" order="52" />
    <amr id="litbank_8867.53" order="53" />
    <amr id="litbank_8867.54" order="54" />
    <amr id="litbank_8867.55" order="55" />
    <amr id="litbank_8867.56" order="56" />
    <amr id="litbank_8867.57" order="57" />
    <amr id="litbank_8867.58" order="58" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="litbank_8867.1" variable="f3" concept="family" />
        <mention id="litbank_8867.2" variable="f2" concept="family" />
        <mention id="litbank_8867.3" variable="t" concept="they" />
        <mention id="litbank_8867.22" variable="f" concept="family" />
        <mention id="litbank_8867.28" variable="p" concept="person" />
        <mention id="litbank_8867.29" variable="f" concept="family" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="litbank_8867.1" variable="d" concept="date-entity" />
        <mention id="litbank_8867.1" variable="t" concept="then" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="litbank_8867.1" variable="m2" concept="magnificence" />
        <mention id="litbank_8867.3" variable="s" concept="splendour" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="litbank_8867.3" variable="t2" concept="town" />
        <mention id="litbank_8867.4" variable="t" concept="town" />
        <mention id="litbank_8867.10" variable="t2" concept="town" />
        <mention id="litbank_8867.22" variable="t" concept="town" />
        <mention id="litbank_8867.44" variable="t" concept="town" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="litbank_8867.3" variable="p" concept="period" />
        <mention id="litbank_8867.4" variable="d" concept="day" />
        <mention id="litbank_8867.7" variable="p2" concept="period" />
        <mention id="litbank_8867.18" variable="d" concept="day" />
        <mention id="litbank_8867.38" variable="p4" concept="period" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="litbank_8867.4" variable="s5" concept="sealskin" />
        <implicitrole id="litbank_8867.4" parentvariable="p2" parentconcept="purchase-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="litbank_8867.5" variable="t" concept="trotter" />
        <mention id="litbank_8867.5" variable="t2" concept="trotter" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="litbank_8867.5" variable="r2" concept="road" />
        <mention id="litbank_8867.25" variable="r2" concept="road" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="litbank_8867.5" variable="r3" concept="road" />
        <mention id="litbank_8867.25" variable="r3" concept="road" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="litbank_8867.5" variable="e" concept="everybody" />
        <mention id="litbank_8867.6" variable="e" concept="everybody" />
        <implicitrole id="litbank_8867.6" parentvariable="s" parentconcept="sure-02" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="litbank_8867.9" variable="m2" concept="man" />
        <mention id="litbank_8867.10" variable="m" concept="man" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="litbank_8867.9" variable="t2" concept="thing" />
        <mention id="litbank_8867.10" variable="h2" concept="hat" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="litbank_8867.13" variable="a2" concept="and" />
        <implicitrole id="litbank_8867.13" parentvariable="s3" parentconcept="shape-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="litbank_8867.14" variable="t" concept="trouser" />
        <mention id="litbank_8867.14" variable="g" concept="garment" />
        <mention id="litbank_8867.14" variable="t2" concept="trouser" />
      </identchain>
      <identchain relationid="rel-14">
        <mention id="litbank_8867.14" variable="c2" concept="crease" />
        <mention id="litbank_8867.14" variable="c3" concept="crease" />
      </identchain>
      <identchain relationid="rel-15">
        <mention id="litbank_8867.14" variable="s" concept="shelf" />
        <implicitrole id="litbank_8867.14" parentvariable="a2" parentconcept="allude-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-16">
        <mention id="litbank_8867.15" variable="v" concept="variation" />
        <mention id="litbank_8867.15" variable="d" concept="dude" />
        <mention id="litbank_8867.15" variable="h2" concept="he" />
        <mention id="litbank_8867.15" variable="h7" concept="he" />
        <mention id="litbank_8867.16" variable="h" concept="he" />
        <mention id="litbank_8867.17" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-17">
        <mention id="litbank_8867.15" variable="t2" concept="trousers" />
        <mention id="litbank_8867.16" variable="t4" concept="trousers" />
      </identchain>
      <identchain relationid="rel-18">
        <mention id="litbank_8867.16" variable="o" concept="overcoat" />
        <implicitrole id="litbank_8867.16" parentvariable="l" parentconcept="lengthen-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-19">
        <mention id="litbank_8867.20" variable="c" concept="country" />
        <mention id="litbank_8867.20" variable="l2" concept="land" />
        <mention id="litbank_8867.39" variable="l" concept="land" />
      </identchain>
      <identchain relationid="rel-20">
        <mention id="litbank_8867.20" variable="m4" concept="mist" />
        <mention id="litbank_8867.20" variable="o4" concept="ornament" />
      </identchain>
      <identchain relationid="rel-21">
        <mention id="litbank_8867.21" variable="w" concept="we" />
        <mention id="litbank_8867.48" variable="w" concept="we" />
      </identchain>
      <identchain relationid="rel-22">
        <mention id="litbank_8867.22" variable="h3" concept="house" />
        <mention id="litbank_8867.23" variable="t" concept="they" />
        <mention id="litbank_8867.24" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-23">
        <mention id="litbank_8867.24" variable="l3" concept="land" />
        <implicitrole id="litbank_8867.24" parentvariable="m" parentconcept="make-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-24">
        <mention id="litbank_8867.25" variable="h" concept="house" />
        <mention id="litbank_8867.26" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-25">
        <mention id="litbank_8867.27" variable="h" concept="hall" />
        <mention id="litbank_8867.28" variable="h" concept="hall" />
      </identchain>
      <identchain relationid="rel-26">
        <mention id="litbank_8867.28" variable="p2" concept="parlour" />
        <mention id="litbank_8867.29" variable="p" concept="parlour" />
        <mention id="litbank_8867.30" variable="p" concept="parlour" />
      </identchain>
      <identchain relationid="rel-27">
        <mention id="litbank_8867.28" variable="r3" concept="room" />
        <mention id="litbank_8867.29" variable="r" concept="room" />
      </identchain>
      <identchain relationid="rel-28">
        <mention id="litbank_8867.28" variable="l" concept="library" />
        <mention id="litbank_8867.28" variable="l2" concept="library" />
        <mention id="litbank_8867.29" variable="l" concept="library" />
        <mention id="litbank_8867.30" variable="l2" concept="library" />
      </identchain>
      <identchain relationid="rel-29">
        <mention id="litbank_8867.30" variable="a" concept="and" />
        <mention id="litbank_8867.31" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-30">
        <mention id="litbank_8867.32" variable="u" concept="upstairs" />
        <mention id="litbank_8867.36" variable="u" concept="upstairs" />
      </identchain>
      <identchain relationid="rel-31">
        <mention id="litbank_8867.32" variable="b" concept="bedroom" />
        <mention id="litbank_8867.32" variable="r3" concept="room" />
      </identchain>
      <identchain relationid="rel-32">
        <mention id="litbank_8867.32" variable="a5" concept="and" />
        <implicitrole id="litbank_8867.32" parentvariable="r4" parentconcept="repair-01" argument="ARG1" />
        <implicitrole id="litbank_8867.32" parentvariable="a6" parentconcept="abandon-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-33">
        <mention id="litbank_8867.36" variable="h" concept="house" />
        <mention id="litbank_8867.37" variable="h" concept="house" />
      </identchain>
      <identchain relationid="rel-34">
        <mention id="litbank_8867.36" variable="c" concept="chamber" />
        <mention id="litbank_8867.36" variable="r" concept="room" />
        <mention id="litbank_8867.38" variable="r" concept="room" />
      </identchain>
      <identchain relationid="rel-35">
        <mention id="litbank_8867.36" variable="g" concept="girl" />
        <mention id="litbank_8867.38" variable="g" concept="girl" />
        <mention id="litbank_8867.38" variable="p2" concept="person" />
        <mention id="litbank_8867.39" variable="s" concept="she" />
        <mention id="litbank_8867.46" variable="g" concept="girl" />
        <mention id="litbank_8867.54" variable="g3" concept="girl" />
      </identchain>
      <identchain relationid="rel-36">
        <mention id="litbank_8867.36" variable="s" concept="stable" />
        <mention id="litbank_8867.37" variable="s" concept="stable" />
        <mention id="litbank_8867.40" variable="s" concept="stable" />
        <mention id="litbank_8867.41" variable="s" concept="stable" />
        <mention id="litbank_8867.41" variable="s3" concept="stable" />
        <mention id="litbank_8867.46" variable="s" concept="stable" />
        <mention id="litbank_8867.47" variable="s" concept="stable" />
      </identchain>
      <identchain relationid="rel-37">
        <mention id="litbank_8867.36" variable="m" concept="man" />
        <mention id="litbank_8867.40" variable="o" concept="or" />
        <mention id="litbank_8867.46" variable="m" concept="man" />
        <mention id="litbank_8867.47" variable="m" concept="man" />
        <mention id="litbank_8867.48" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-38">
        <mention id="litbank_8867.37" variable="p" concept="person" />
        <mention id="litbank_8867.37" variable="r" concept="rich" />
        <mention id="litbank_8867.38" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-39">
        <mention id="litbank_8867.41" variable="a" concept="alley" />
        <mention id="litbank_8867.41" variable="a7" concept="alley" />
      </identchain>
      <identchain relationid="rel-40">
        <mention id="litbank_8867.41" variable="e" concept="ethnic-group" />
        <mention id="litbank_8867.42" variable="d" concept="darkie" />
        <implicitrole id="litbank_8867.44" parentvariable="p" parentconcept="pass-03" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-41">
        <mention id="litbank_8867.41" variable="h" concept="horse" />
        <mention id="litbank_8867.44" variable="h" concept="horse" />
        <mention id="litbank_8867.44" variable="h2" concept="horse" />
        <mention id="litbank_8867.45" variable="y" concept="you" />
      </identchain>
      <identchain relationid="rel-42">
        <mention id="litbank_8867.43" variable="p" concept="phrase" />
        <mention id="litbank_8867.43" variable="p2" concept="phrase" />
      </identchain>
      <identchain relationid="rel-43">
        <mention id="litbank_8867.46" variable="w" concept="woodshed" />
        <mention id="litbank_8867.47" variable="w" concept="woodshed" />
      </identchain>
      <identchain relationid="rel-44">
        <mention id="litbank_8867.50" variable="c" concept="car" />
        <mention id="litbank_8867.51" variable="c5" concept="car" />
        <implicitrole id="litbank_8867.52" parentvariable="d" parentconcept="drive-01" argument="ARG1" />
        <mention id="litbank_8867.53" variable="c" concept="car" />
        <implicitrole id="litbank_8867.53" parentvariable="d2" parentconcept="draw-02" argument="ARG1" />
        <implicitrole id="litbank_8867.53" parentvariable="p2" parentconcept="push-01" argument="ARG1" />
        <mention id="litbank_8867.54" variable="c3" concept="car" />
        <implicitrole id="litbank_8867.54" parentvariable="w" parentconcept="whistle-01" argument="ARG2" />
        <mention id="litbank_8867.55" variable="c" concept="car" />
        <mention id="litbank_8867.56" variable="c2" concept="car" />
      </identchain>
      <identchain relationid="rel-45">
        <mention id="litbank_8867.50" variable="t" concept="track" />
        <mention id="litbank_8867.53" variable="t" concept="track" />
      </identchain>
      <identchain relationid="rel-46">
        <mention id="litbank_8867.51" variable="p2" concept="passenger" />
        <mention id="litbank_8867.52" variable="p2" concept="patron" />
        <mention id="litbank_8867.52" variable="p6" concept="passenger" />
        <mention id="litbank_8867.53" variable="p" concept="passenger" />
        <mention id="litbank_8867.54" variable="t2" concept="they" />
      </identchain>
      <identchain relationid="rel-47">
        <mention id="litbank_8867.53" variable="m" concept="mule" />
        <mention id="litbank_8867.56" variable="m" concept="mule" />
      </identchain>
      <identchain relationid="rel-48">
        <mention id="litbank_8867.53" variable="p2" concept="push-01" />
        <mention id="litbank_8867.54" variable="t" concept="this" />
      </identchain>
      <identchain relationid="rel-49">
        <mention id="litbank_8867.54" variable="l" concept="lady" />
        <implicitrole id="litbank_8867.54" parentvariable="t3" parentconcept="tell-01" argument="ARG0" />
        <implicitrole id="litbank_8867.54" parentvariable="c5" parentconcept="come-01" argument="ARG1" />
        <mention id="litbank_8867.58" variable="l2" concept="lady" />
      </identchain>
      <identchain relationid="rel-50">
        <mention id="litbank_8867.54" variable="w3" concept="wait-01" />
        <mention id="litbank_8867.55" variable="g" concept="gallantry" />
      </identchain>
      <identchain relationid="rel-51">
        <mention id="litbank_8867.55" variable="p" concept="passenger" />
        <implicitrole id="litbank_8867.55" parentvariable="e" parentconcept="expect-01" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-52">
        <mention id="litbank_8867.56" variable="c3" concept="car" />
        <mention id="litbank_8867.57" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-53">
        <mention id="litbank_8867.57" variable="p2" concept="passenger" />
        <mention id="litbank_8867.58" variable="t" concept="they" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
