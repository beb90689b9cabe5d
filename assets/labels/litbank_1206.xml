<document>
  <sentences docid="litbank_1206">
    <amr id="litbank_1206.1" order="1" />
    <amr id="litbank_1206.2" order="2" />
    <amr id="litbank_1206.3" order="3" />
    <amr id="litbank_1206.4" order="4" />
    <amr id="litbank_1206.5" order="5" />
    <amr id="litbank_1206.6" order="6" />
    <amr id="litbank_1206.7" order="7" />
    <amr id="litbank_1206.8" order="8" />
    <amr id="litbank_1206.9" order="9" />
    <amr id="litbank_1206.10" order="10" />
    <amr id="litbank_1206.11" order="11" />
    <amr id="litbank_1206.12" order="12" />
    <amr id="litbank_1206.13" order="13" />
    <amr id="litbank_1206.14" order="14" />
    <amr id="litbank_1206.15" order="15" />
    <amr id="litbank_1206.16" order="16" />
    <amr id="litbank_1206.17" order="17" />
    <amr id="litbank_1206.18" order="18" />
    <amr id="litbank_1206.19" order="19" />
    <amr id="litbank_1206.20" order="20" />
    <amr id="litbank_1206.21" order="21" />
    <amr id="litbank_1206.22" order="22" />
    <amr id="litbank_1206.23" order="23" />
    <amr id="litbank_1206.24" order="24" />
    <amr id="litbank_1206.25" order="25" />
    <amr id="litbank_1206.26" order="26" />
    <amr id="litbank_1206.27" order="27" />
    <amr id="litbank_1206.28" order="28" />
    <amr id="litbank_1206.29" order="29" />
    <amr id="litbank_1206.30" order="30" />
    <amr id="litbank_1206.31" order="31" />
    <amr id="litbank_1206.32" order="32" />
    <amr id="litbank_1206.33" order="33" />
    <amr id="litbank_1206.34" order="34" />
    <amr id="litbank_1206.35" order="35" />
    <amr id="litbank_1206.36" order="36" />
    <amr id="litbank_1206.37" order="37" />
    <amr id="litbank_1206.38" order="38" />
    <amr id="litbank_1206.39" order="39" />
    <amr id="litbank_1206.40" order="40" />
    <amr id="litbank_1206.41" order="41" />
    <amr id="litbank_1206.42" order="42" />
    <amr id="litbank_1206.43" order="43" />
    <amr id="litbank_1206.44" order="44" />
    <amr id="litbank_1206.45" order="45" />
    <amr id="litbank_1206.46" order="46" />
    <amr id="litbank_1206.47" order="47" />
    <amr id="litbank_1206.48" order="48" />
    <amr id="litbank_1206.49" order="49" />
    <amr id="litbank_1206.50" order="50" />
    <amr id="litbank_1206.51" order="51" />
    <amr id="litbank_1206.52" order="52" />
    <amr id="litbank_1206.53" order="53" />
    <amr id="litbank_1206.54" order="54" />
    <amr id="litbank_1206.55" order="55" />
    <amr id="litbank_1206.56" order="56" />
    <amr id="litbank_1206.57" order="57" />
    <amr id="litbank_1206.58" order="58" />
    <amr id="litbank_1206.59" order="59" />
    <amr id="litbank_1206.60" order="60" />
    <amr id="litbank_1206.61" order="61" />
    <amr id="litbank_1206.62" order="62" />
    <amr id="litbank_1206.63" order="63" />
    <amr id="litbank_1206.64" order="64" />
    <amr id="litbank_1206.65" order="65" />
    <amr id="litbank_1206.66" order="66" />
    <amr id="litbank_1206.67" order="67" />
    <amr id="litbank_1206.68" order="68" />
    <amr id="litbank_1206.69" order="69" />
    <amr id="litbank_1206.70" order="70" />
    <amr id="litbank_1206.71" order="71" />
    <amr id="litbank_1206.72" order="72" />
    <amr id="litbank_1206.73" order="73" />
    <amr id="litbank_1206.74" order="74" />
    <amr id="litbank_1206.75" order="75" />
    <amr id="litbank_1206.76" order="76" />
    <amr id="litbank_1206.77" order="77" />
    <amr id="litbank_1206.78" order="78" />
    <amr id="litbank_1206.79" order="79" />
    <amr id="litbank_1206.80" order="80" />
    <amr id="litbank_1206.81" order="81" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="litbank_1206.2" variable="f" concept="family" />
        <mention id="litbank_1206.3" variable="b3" concept="boy" />
        <mention id="litbank_1206.4" variable="b3" concept="boy" />
        <mention id="litbank_1206.5" variable="g" concept="group" />
        <mention id="litbank_1206.6" variable="t2" concept="they" />
        <implicitrole id="litbank_1206.6" parentvariable="d3" parentconcept="disapprove-01" argument="ARG0" />
        <mention id="litbank_1206.7" variable="g" concept="group" />
        <implicitrole id="litbank_1206.10" parentvariable="i" parentconcept="inspect-01" argument="ARG0" />
        <mention id="litbank_1206.12" variable="o" concept="organization" />
        <mention id="litbank_1206.13" variable="g" concept="group" />
        <implicitrole id="litbank_1206.14" parentvariable="i" parentconcept="inquire-01" argument="ARG2" />
        <mention id="litbank_1206.15" variable="g2" concept="group" />
        <implicitrole id="litbank_1206.16" parentvariable="e" parentconcept="esteem-01" argument="ARG0" />
        <implicitrole id="litbank_1206.16" parentvariable="o" parentconcept="offend-01" argument="ARG1" />
        <mention id="litbank_1206.19" variable="w" concept="we" />
        <mention id="litbank_1206.19" variable="w2" concept="we" />
        <mention id="litbank_1206.21" variable="g" concept="group" />
        <implicitrole id="litbank_1206.21" parentvariable="r" parentconcept="retort-01" argument="ARG0" />
        <mention id="litbank_1206.22" variable="t" concept="they" />
        <mention id="litbank_1206.23" variable="t2" concept="they" />
        <mention id="litbank_1206.24" variable="t" concept="they" />
        <implicitrole id="litbank_1206.32" parentvariable="g" parentconcept="glance-01" argument="ARG0" />
        <mention id="litbank_1206.35" variable="g" concept="group" />
        <implicitrole id="litbank_1206.35" parentvariable="d2" parentconcept="discuss-01" argument="ARG0" />
        <implicitrole id="litbank_1206.35" parentvariable="g2" parentconcept="group-01" argument="ARG1" />
        <mention id="litbank_1206.51" variable="w" concept="we" />
        <mention id="litbank_1206.80" variable="g" concept="group" />
        <implicitrole id="litbank_1206.80" parentvariable="b" parentconcept="borrow-01" argument="ARG2" />
        <implicitrole id="litbank_1206.81" parentvariable="i" parentconcept="inquire-01" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="litbank_1206.2" variable="h" concept="house" />
        <mention id="litbank_1206.3" variable="h" concept="house" />
        <mention id="litbank_1206.4" variable="h" concept="home" />
        <mention id="litbank_1206.13" variable="h3" concept="house" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="litbank_1206.2" variable="m2" concept="man" />
        <mention id="litbank_1206.3" variable="m" concept="man" />
        <mention id="litbank_1206.3" variable="m3" concept="man" />
        <mention id="litbank_1206.5" variable="m" concept="man" />
        <implicitrole id="litbank_1206.5" parentvariable="f" parentconcept="follow-01" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="litbank_1206.2" variable="s4" concept="stranger" />
        <mention id="litbank_1206.3" variable="s3" concept="stranger" />
        <mention id="litbank_1206.3" variable="p2" concept="person" />
        <mention id="litbank_1206.3" variable="t" concept="this" />
        <implicitrole id="litbank_1206.4" parentvariable="t" parentconcept="throw-01" argument="ARG0" />
        <implicitrole id="litbank_1206.4" parentvariable="m2" parentconcept="make-02" argument="ARG0" />
        <implicitrole id="litbank_1206.4" parentvariable="b4" parentconcept="bed-02" argument="ARG1" />
        <mention id="litbank_1206.5" variable="e" concept="element" />
        <mention id="litbank_1206.6" variable="h4" concept="he" />
        <mention id="litbank_1206.6" variable="h7" concept="he" />
        <implicitrole id="litbank_1206.6" parentvariable="g2" parentconcept="glance-01" argument="ARG1" />
        <implicitrole id="litbank_1206.6" parentvariable="d3" parentconcept="disapprove-01" argument="ARG1" />
        <mention id="litbank_1206.8" variable="h" concept="he" />
        <mention id="litbank_1206.9" variable="h" concept="he" />
        <mention id="litbank_1206.10" variable="p" concept="person" />
        <implicitrole id="litbank_1206.10" parentvariable="i" parentconcept="inspect-01" argument="ARG1" />
        <mention id="litbank_1206.11" variable="h2" concept="he" />
        <mention id="litbank_1206.13" variable="h" concept="he" />
        <mention id="litbank_1206.14" variable="h" concept="he" />
        <mention id="litbank_1206.16" variable="h" concept="he" />
        <mention id="litbank_1206.18" variable="h" concept="he" />
        <mention id="litbank_1206.20" variable="p" concept="person" />
        <mention id="litbank_1206.21" variable="h" concept="he" />
        <mention id="litbank_1206.22" variable="h" concept="he" />
        <mention id="litbank_1206.23" variable="h" concept="he" />
        <implicitrole id="litbank_1206.23" parentvariable="s2" parentconcept="sneer-01" argument="ARG3" />
        <mention id="litbank_1206.24" variable="h" concept="he" />
        <implicitrole id="litbank_1206.24" parentvariable="g" parentconcept="glance-01" argument="ARG1" />
        <mention id="litbank_1206.25" variable="p3" concept="person" />
        <implicitrole id="litbank_1206.25" parentvariable="g" parentconcept="glance-01" argument="ARG1" />
        <mention id="litbank_1206.26" variable="p" concept="person" />
        <mention id="litbank_1206.27" variable="h3" concept="he" />
        <mention id="litbank_1206.29" variable="h" concept="he" />
        <mention id="litbank_1206.31" variable="h" concept="he" />
        <mention id="litbank_1206.32" variable="h" concept="he" />
        <implicitrole id="litbank_1206.32" parentvariable="g" parentconcept="glance-01" argument="ARG1" />
        <mention id="litbank_1206.33" variable="h" concept="he" />
        <mention id="litbank_1206.34" variable="h" concept="he" />
        <mention id="litbank_1206.35" variable="h2" concept="he" />
        <mention id="litbank_1206.36" variable="p3" concept="person" />
        <mention id="litbank_1206.36" variable="i" concept="interloper" />
        <implicitrole id="litbank_1206.37" parentvariable="r" parentconcept="ride-01" argument="ARG0" />
        <mention id="litbank_1206.38" variable="h" concept="he" />
        <mention id="litbank_1206.39" variable="h" concept="he" />
        <mention id="litbank_1206.40" variable="h3" concept="he" />
        <mention id="litbank_1206.41" variable="h" concept="he" />
        <mention id="litbank_1206.42" variable="b" concept="boy" />
        <mention id="litbank_1206.50" variable="h" concept="he" />
        <implicitrole id="litbank_1206.51" parentvariable="a" parentconcept="amble-01" argument="ARG0" />
        <mention id="litbank_1206.52" variable="h" concept="he" />
        <mention id="litbank_1206.53" variable="h" concept="he" />
        <mention id="litbank_1206.55" variable="p" concept="person" />
        <implicitrole id="litbank_1206.55" parentvariable="d2" parentconcept="do-02" argument="ARG0" />
        <mention id="litbank_1206.56" variable="h2" concept="he" />
        <mention id="litbank_1206.57" variable="h" concept="he" />
        <mention id="litbank_1206.58" variable="h2" concept="he" />
        <mention id="litbank_1206.60" variable="p" concept="person" />
        <mention id="litbank_1206.61" variable="h" concept="he" />
        <mention id="litbank_1206.65" variable="h" concept="he" />
        <mention id="litbank_1206.68" variable="h2" concept="he" />
        <mention id="litbank_1206.73" variable="p" concept="person" />
        <mention id="litbank_1206.79" variable="f" concept="fellow" />
        <mention id="litbank_1206.80" variable="p" concept="person" />
        <mention id="litbank_1206.81" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="litbank_1206.5" variable="p" concept="person" />
        <mention id="litbank_1206.33" variable="p" concept="person" />
        <mention id="litbank_1206.56" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="litbank_1206.6" variable="s4" concept="sweep-01" />
        <mention id="litbank_1206.10" variable="i" concept="inspect-01" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="litbank_1206.6" variable="h" concept="hatband" />
        <mention id="litbank_1206.26" variable="h" concept="hatband" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="litbank_1206.6" variable="n" concept="neckerchief" />
        <mention id="litbank_1206.26" variable="k" concept="kerchief" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="litbank_1206.6" variable="c3" concept="cuff" />
        <mention id="litbank_1206.26" variable="c3" concept="cuff" />
        <mention id="litbank_1206.28" variable="c2" concept="cuff" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="litbank_1206.6" variable="h6" concept="heel" />
        <mention id="litbank_1206.26" variable="h3" concept="heel" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="litbank_1206.6" variable="b5" concept="bootblack" />
        <mention id="litbank_1206.26" variable="b" concept="boot" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="litbank_1206.7" variable="p2" concept="person" />
        <mention id="litbank_1206.40" variable="p" concept="person" />
        <mention id="litbank_1206.41" variable="y" concept="you" />
        <mention id="litbank_1206.50" variable="p" concept="person" />
        <mention id="litbank_1206.52" variable="i" concept="i" />
        <mention id="litbank_1206.53" variable="y" concept="you" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="litbank_1206.8" variable="p" concept="person" />
        <mention id="litbank_1206.48" variable="p" concept="person" />
        <mention id="litbank_1206.54" variable="p" concept="person" />
        <mention id="litbank_1206.69" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="litbank_1206.8" variable="p2" concept="person" />
        <mention id="litbank_1206.9" variable="p" concept="person" />
        <mention id="litbank_1206.36" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-14">
        <mention id="litbank_1206.11" variable="f2" concept="finger" />
        <mention id="litbank_1206.12" variable="f" concept="finger" />
      </identchain>
      <identchain relationid="rel-15">
        <mention id="litbank_1206.12" variable="r" concept="ring" />
        <mention id="litbank_1206.12" variable="r2" concept="ring" />
      </identchain>
      <identchain relationid="rel-16">
        <implicitrole id="litbank_1206.13" parentvariable="s2" parentconcept="smoke-02" argument="ARG1" />
        <mention id="litbank_1206.20" variable="c" concept="cigarette" />
      </identchain>
      <identchain relationid="rel-17">
        <mention id="litbank_1206.14" variable="w" concept="way" />
        <mention id="litbank_1206.16" variable="n" concept="neighborhood" />
        <mention id="litbank_1206.17" variable="h" concept="here" />
      </identchain>
      <identchain relationid="rel-18">
        <mention id="litbank_1206.16" variable="g" concept="girl" />
        <mention id="litbank_1206.17" variable="g" concept="girl" />
        <mention id="litbank_1206.19" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-19">
        <mention id="litbank_1206.17" variable="b" concept="be-located-at-91" />
        <implicitrole id="litbank_1206.18" parentvariable="b" parentconcept="bellow-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-20">
        <mention id="litbank_1206.18" variable="p" concept="person" />
        <mention id="litbank_1206.20" variable="p2" concept="person" />
        <mention id="litbank_1206.58" variable="p" concept="person" />
        <mention id="litbank_1206.59" variable="i" concept="i" />
        <mention id="litbank_1206.60" variable="h" concept="he" />
        <mention id="litbank_1206.61" variable="i" concept="i" />
        <mention id="litbank_1206.66" variable="i" concept="i" />
        <mention id="litbank_1206.67" variable="i" concept="i" />
        <implicitrole id="litbank_1206.69" parentvariable="a" parentconcept="agree-01" argument="ARG2" />
        <mention id="litbank_1206.71" variable="p" concept="person" />
        <mention id="litbank_1206.71" variable="i2" concept="i" />
      </identchain>
      <identchain relationid="rel-21">
        <mention id="litbank_1206.25" variable="p" concept="person" />
        <implicitrole id="litbank_1206.25" parentvariable="g" parentconcept="glance-01" argument="ARG0" />
        <mention id="litbank_1206.45" variable="p" concept="person" />
        <mention id="litbank_1206.46" variable="i" concept="i" />
        <mention id="litbank_1206.47" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-22">
        <mention id="litbank_1206.27" variable="o" concept="organization" />
        <mention id="litbank_1206.68" variable="h3" concept="here" />
        <mention id="litbank_1206.68" variable="c2" concept="coulee" />
      </identchain>
      <identchain relationid="rel-23">
        <mention id="litbank_1206.27" variable="c" concept="chap" />
        <mention id="litbank_1206.28" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-24">
        <mention id="litbank_1206.28" variable="p" concept="patch" />
        <mention id="litbank_1206.39" variable="d" concept="diamond" />
      </identchain>
      <identchain relationid="rel-25">
        <mention id="litbank_1206.31" variable="o" concept="outfit" />
        <mention id="litbank_1206.38" variable="o2" concept="outfit" />
        <mention id="litbank_1206.44" variable="i" concept="it" />
        <mention id="litbank_1206.47" variable="o" concept="outfit" />
      </identchain>
      <identchain relationid="rel-26">
        <mention id="litbank_1206.31" variable="s4" concept="skirt" />
        <mention id="litbank_1206.32" variable="s3" concept="skirt" />
      </identchain>
      <identchain relationid="rel-27">
        <mention id="litbank_1206.31" variable="l" concept="leather" />
        <mention id="litbank_1206.32" variable="l2" concept="leather" />
      </identchain>
      <identchain relationid="rel-28">
        <mention id="litbank_1206.33" variable="a2" concept="and" />
        <implicitrole id="litbank_1206.33" parentvariable="d2" parentconcept="desire-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-29">
        <mention id="litbank_1206.34" variable="r2" concept="rope" />
        <mention id="litbank_1206.52" variable="l" concept="lariat" />
      </identchain>
      <identchain relationid="rel-30">
        <mention id="litbank_1206.35" variable="s" concept="splendor" />
        <mention id="litbank_1206.80" variable="s2" concept="splendor" />
      </identchain>
      <identchain relationid="rel-31">
        <mention id="litbank_1206.39" variable="i" concept="i" />
        <mention id="litbank_1206.39" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-32">
        <mention id="litbank_1206.39" variable="t" concept="tray" />
        <mention id="litbank_1206.40" variable="t" concept="that" />
      </identchain>
      <identchain relationid="rel-33">
        <mention id="litbank_1206.41" variable="h2" concept="horse" />
        <mention id="litbank_1206.42" variable="h" concept="horse" />
      </identchain>
      <identchain relationid="rel-34">
        <mention id="litbank_1206.42" variable="t2" concept="they" />
        <mention id="litbank_1206.43" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-35">
        <mention id="litbank_1206.48" variable="h" concept="hoss" />
        <mention id="litbank_1206.49" variable="h4" concept="he" />
      </identchain>
      <identchain relationid="rel-36">
        <mention id="litbank_1206.59" variable="t" concept="they" />
        <mention id="litbank_1206.61" variable="t2" concept="they" />
        <mention id="litbank_1206.63" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-37">
        <mention id="litbank_1206.63" variable="f3" concept="feller" />
        <mention id="litbank_1206.64" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-38">
        <mention id="litbank_1206.63" variable="m2" concept="move-01" />
        <mention id="litbank_1206.64" variable="t2" concept="that" />
      </identchain>
      <identchain relationid="rel-39">
        <mention id="litbank_1206.63" variable="c" concept="cow" />
        <mention id="litbank_1206.63" variable="c2" concept="cow" />
      </identchain>
      <identchain relationid="rel-40">
        <mention id="litbank_1206.66" variable="t" concept="they" />
        <mention id="litbank_1206.68" variable="s" concept="son" />
        <mention id="litbank_1206.69" variable="t" concept="they" />
        <mention id="litbank_1206.70" variable="t" concept="they" />
        <mention id="litbank_1206.72" variable="t" concept="they" />
        <mention id="litbank_1206.74" variable="t" concept="they" />
        <mention id="litbank_1206.76" variable="t" concept="they" />
        <mention id="litbank_1206.77" variable="t" concept="they" />
        <implicitrole id="litbank_1206.77" parentvariable="w" parentconcept="work-01" argument="ARG0" />
        <mention id="litbank_1206.78" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-41">
        <mention id="litbank_1206.66" variable="l2" concept="location" />
        <mention id="litbank_1206.68" variable="c" concept="city" />
      </identchain>
      <identchain relationid="rel-42">
        <mention id="litbank_1206.66" variable="f" concept="far" />
        <mention id="litbank_1206.67" variable="t" concept="that" />
      </identchain>
      <identchain relationid="rel-43">
        <mention id="litbank_1206.70" variable="r" concept="rodeo" />
        <mention id="litbank_1206.72" variable="r" concept="rodeo" />
        <mention id="litbank_1206.72" variable="i2" concept="it" />
      </identchain>
      <identchain relationid="rel-44">
        <mention id="litbank_1206.74" variable="t2" concept="they" />
        <mention id="litbank_1206.74" variable="c" concept="calve" />
        <mention id="litbank_1206.75" variable="f" concept="feller" />
      </identchain>
      <identchain relationid="rel-45">
        <mention id="litbank_1206.77" variable="a" concept="and" />
        <implicitrole id="litbank_1206.78" parentvariable="c" parentconcept="cause-01" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-46">
        <mention id="litbank_1206.79" variable="t" concept="think-01" />
        <mention id="litbank_1206.80" variable="i" concept="idea" />
        <mention id="litbank_1206.81" variable="j" concept="joke" />
      </identchain>
      <identchain relationid="rel-47">
        <mention id="litbank_1206.80" variable="m" concept="match" />
        <mention id="litbank_1206.81" variable="m" concept="match" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
