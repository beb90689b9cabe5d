<document>
  <sentences docid="litbank_1695">
    <amr id="litbank_1695.1" order="1" />
    <amr id="litbank_1695.2" order="2" />
    <amr id="litbank_1695.3" order="3" />
    <amr id="litbank_1695.4" order="4" />
    <amr id="litbank_1695.5" order="5" />
    <amr id="litbank_1695.6" order="6" />
    <amr id="litbank_1695.7" order="7" />
    <amr id="litbank_1695.8" order="8" />
    <amr id="litbank_1695.9" order="9" />
    <amr id="litbank_1695.10" order="10" />
    <amr id="litbank_1695.11" order="11" />
    <amr id="litbank_1695.12" order="12" />
    <amr id="litbank_1695.13" order="13" />
    <amr id="litbank_1695.14" order="14" />
    <amr id="litbank_1695.15" order="15" />
    <amr id="litbank_1695.16" order="16" />
    <amr id="litbank_1695.17" order="17" />
    <amr id="litbank_1695.18" order="18" />
    <amr id="litbank_1695.19" order="19" />
    <amr id="litbank_1695.20" order="20" />
    <amr id="litbank_1695.21" order="21" />
    <amr id="litbank_1695.22" order="22" />
    <amr id="litbank_1695.23" order="23" />
    <amr id="litbank_1695.24" order="24" />
    <amr id="litbank_1695.25" order="25" />
    <amr id="litbank_1695.26" order="26" />
    <amr id="litbank_1695.27" order="27" />
    <amr id="litbank_1695.28" order="28" />
    <amr id="litbank_1695.29" order="29" />
    <amr id="litbank_1695.30" order="30" />
    <amr id="litbank_1695.31" order="31" />
    <amr id="litbank_1695.32" order="32" />
    <amr id="litbank_1695.33" order="33" />
    <amr id="litbank_1695.34" order="34" />
    <amr id="litbank_1695.35" order="35" />
    <amr id="litbank_1695.36" order="36" />
    <amr id="litbank_1695.37" order="37" />
    <amr id="litbank_1695.38" order="38" />
    <amr id="litbank_1695.39" order="39" />
    <amr id="litbank_1695.40" order="40" />
    <amr id="litbank_1695.41" order="41" />
    <amr id="litbank_1695.42" order="42" />
    <amr id="litbank_1695.43" order="43" />
    <amr id="litbank_1695.44" order="44" />
    <amr id="litbank_1695.45" order="45" />
    <amr id="litbank_1695.46" order="46" />
    <amr id="litbank_1695.47" order="47" />
    <amr id="litbank_1695.48" order="48" />
    <amr id="litbank_1695.49" order="49" />
    <amr id="litbank_1695.50" order="50" />
    <amr id="litbank_1695.51" order="51" />
    <amr id="litbank_1695.52" order="52" />
    <amr id="litbank_1695.53" order="53" />
    <amr id="litbank_1695.54" order="54" />
    <amr id="litbank_1695.55" order="55" />
    <amr id="litbank_1695.56" order="56" />
    <amr id="litbank_1695.57" order="57" />
    <amr id="litbank_1695.58" order="58" />
    <amr id="litbank_1695.59" order="59" />
    <amr id="litbank_1695.60" order="60" />
    <amr id="litbank_1695.61" order="61" />
    <amr id="litbank_1695.62" order="62" />
    <amr id="litbank_1695.63" order="63" />
    <amr id="litbank_1695.64" order="64" />
    <amr id="litbank_1695.65" order="65" />
    <amr id="litbank_1695.66" order="66" />
    <amr id="litbank_1695.67" order="67" />
    <amr id="litbank_1695.68" order="68" />
    <amr id="litbank_1695.69" order="69" />
    <amr id="litbank_1695.70" order="70" />
    <amr id="litbank_1695.71" order="71" />
    <amr id="litbank_1695.72" order="72" />
    <amr id="litbank_1695.73" order="73" />
    <amr id="litbank_1695.74" order="74" />
    <amr id="litbank_1695.75" order="75" />
    <amr id="litbank_1695.76" order="76" />
    <amr id="litbank_1695.77" order="77" />
    <amr id="litbank_1695.78" order="78" />
    <amr id="litbank_1695.79" order="79" />
    <amr id="litbank_1695.80" order="80" />
    <amr id="litbank_1695.81" order="81" />
    <amr id="litbank_1695.82" order="82" />
    <amr id="litbank_1695.83" order="83" />
    <amr id="litbank_1695.84" order="84" />
    <amr id="litbank_1695.85" order="85" />
    <amr id="litbank_1695.86" order="86" />
    <amr id="litbank_1695.87" order="87" />
    <amr id="litbank_1695.88" order="88" />
    <amr id="litbank_1695.89" order="89" />
    <amr id="litbank_1695.90" order="90" />
    <amr id="litbank_1695.91" order="91" />
    <amr id="litbank_1695.92" order="92" />
    <amr id="litbank_1695.93" order="93" />
    <amr id="litbank_1695.94" order="94" />
    <amr id="litbank_1695.95" order="95" />
    <amr id="litbank_1695.96" order="96" />
    <amr id="litbank_1695.97" order="97" />
    <amr id="litbank_1695.98" order="98" />
    <amr id="litbank_1695.99" order="99" />
    <amr id="litbank_1695.100" order="100" />
    <amr id="litbank_1695.101" order="101" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="litbank_1695.2" variable="c" concept="city" />
        <mention id="litbank_1695.2" variable="c4" concept="city" />
        <mention id="litbank_1695.3" variable="i" concept="it" />
        <mention id="litbank_1695.4" variable="i" concept="it" />
        <implicitrole id="litbank_1695.4" parentvariable="b" parentconcept="build-01" argument="ARG1" />
        <mention id="litbank_1695.5" variable="i" concept="it" />
        <mention id="litbank_1695.6" variable="i" concept="it" />
        <mention id="litbank_1695.9" variable="p2" concept="place" />
        <mention id="litbank_1695.10" variable="w" concept="whole" />
        <mention id="litbank_1695.15" variable="p" concept="place" />
        <mention id="litbank_1695.16" variable="i" concept="it" />
        <mention id="litbank_1695.17" variable="i" concept="it" />
        <mention id="litbank_1695.17" variable="v" concept="village" />
        <implicitrole id="litbank_1695.18" parentvariable="l" parentconcept="local-02" argument="ARG2" />
        <mention id="litbank_1695.19" variable="l" concept="locality" />
        <mention id="litbank_1695.22" variable="p2" concept="place" />
        <mention id="litbank_1695.32" variable="p2" concept="place" />
        <implicitrole id="litbank_1695.40" parentvariable="i2" parentconcept="inhabit-01" argument="ARG1" />
        <mention id="litbank_1695.41" variable="c2" concept="city" />
        <implicitrole id="litbank_1695.42" parentvariable="r" parentconcept="reign-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="litbank_1695.7" variable="s" concept="stranger" />
        <mention id="litbank_1695.8" variable="h" concept="he" />
        <mention id="litbank_1695.9" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="litbank_1695.7" variable="p2" concept="person" />
        <mention id="litbank_1695.8" variable="p" concept="person" />
        <mention id="litbank_1695.10" variable="p" concept="person" />
        <mention id="litbank_1695.30" variable="p" concept="population" />
        <mention id="litbank_1695.47" variable="c2" concept="city" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="litbank_1695.11" variable="m" concept="man" />
        <mention id="litbank_1695.11" variable="m2" concept="man" />
        <mention id="litbank_1695.19" variable="p2" concept="poet" />
        <mention id="litbank_1695.20" variable="h2" concept="he" />
        <mention id="litbank_1695.21" variable="h2" concept="he" />
        <mention id="litbank_1695.25" variable="p" concept="person" />
        <mention id="litbank_1695.26" variable="h" concept="he" />
        <mention id="litbank_1695.27" variable="h2" concept="he" />
        <mention id="litbank_1695.28" variable="h2" concept="he" />
        <mention id="litbank_1695.29" variable="h" concept="he" />
        <implicitrole id="litbank_1695.29" parentvariable="l" parentconcept="look-02" argument="ARG0" />
        <mention id="litbank_1695.31" variable="h" concept="he" />
        <mention id="litbank_1695.42" variable="r2" concept="revolutionary" />
        <mention id="litbank_1695.45" variable="p" concept="person" />
        <mention id="litbank_1695.48" variable="p" concept="person" />
        <mention id="litbank_1695.49" variable="h" concept="he" />
        <mention id="litbank_1695.50" variable="i" concept="i" />
        <mention id="litbank_1695.51" variable="i" concept="i" />
        <mention id="litbank_1695.53" variable="p" concept="person" />
        <mention id="litbank_1695.53" variable="p2" concept="person" />
        <mention id="litbank_1695.53" variable="o2" concept="oracle" />
        <mention id="litbank_1695.54" variable="p" concept="person" />
        <mention id="litbank_1695.55" variable="h" concept="he" />
        <mention id="litbank_1695.64" variable="p" concept="person" />
        <mention id="litbank_1695.66" variable="i" concept="i" />
        <mention id="litbank_1695.72" variable="y" concept="you" />
        <mention id="litbank_1695.73" variable="y" concept="you" />
        <mention id="litbank_1695.80" variable="y" concept="you" />
        <mention id="litbank_1695.81" variable="y" concept="you" />
        <mention id="litbank_1695.82" variable="y" concept="you" />
        <mention id="litbank_1695.83" variable="p" concept="person" />
        <mention id="litbank_1695.84" variable="y" concept="you" />
        <mention id="litbank_1695.85" variable="y" concept="you" />
        <mention id="litbank_1695.90" variable="p" concept="person" />
        <mention id="litbank_1695.91" variable="h" concept="he" />
        <mention id="litbank_1695.97" variable="y" concept="you" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="litbank_1695.11" variable="h2" concept="hair" />
        <mention id="litbank_1695.19" variable="h3" concept="hair" />
        <mention id="litbank_1695.25" variable="h" concept="hair" />
        <mention id="litbank_1695.28" variable="h" concept="hair" />
        <mention id="litbank_1695.29" variable="o" concept="oval" />
        <implicitrole id="litbank_1695.30" parentvariable="c" parentconcept="combine-01" argument="ARG1" />
        <mention id="litbank_1695.42" variable="h" concept="hair" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="litbank_1695.11" variable="f" concept="face" />
        <mention id="litbank_1695.29" variable="f" concept="face" />
        <implicitrole id="litbank_1695.30" parentvariable="c" parentconcept="combine-01" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="litbank_1695.12" variable="g" concept="gentleman" />
        <mention id="litbank_1695.12" variable="h2" concept="humbug" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="litbank_1695.13" variable="g" concept="gentleman" />
        <mention id="litbank_1695.14" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="litbank_1695.17" variable="f" concept="fall-01" />
        <mention id="litbank_1695.18" variable="t2" concept="this" />
        <mention id="litbank_1695.19" variable="t" concept="this" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="litbank_1695.19" variable="d" concept="date-entity" />
        <implicitrole id="litbank_1695.19" parentvariable="r" parentconcept="remember-01" argument="ARG1" />
        <mention id="litbank_1695.20" variable="i" concept="it" />
        <mention id="litbank_1695.32" variable="d" concept="date-entity" />
        <mention id="litbank_1695.40" variable="e" concept="evening" />
        <mention id="litbank_1695.41" variable="i" concept="it" />
        <mention id="litbank_1695.42" variable="d" concept="date-entity" />
        <mention id="litbank_1695.49" variable="n" concept="night" />
        <mention id="litbank_1695.51" variable="d" concept="date-entity" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="litbank_1695.21" variable="g" concept="garden" />
        <mention id="litbank_1695.51" variable="g" concept="garden" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="litbank_1695.23" variable="w2" concept="woman" />
        <mention id="litbank_1695.24" variable="w" concept="woman" />
        <implicitrole id="litbank_1695.24" parentvariable="c" parentconcept="compliment-01" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="litbank_1695.25" variable="l2" concept="listen-01" />
        <mention id="litbank_1695.25" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="litbank_1695.32" variable="s" concept="sunset" />
        <mention id="litbank_1695.33" variable="i" concept="it" />
        <mention id="litbank_1695.42" variable="s3" concept="sunset" />
      </identchain>
      <identchain relationid="rel-14">
        <mention id="litbank_1695.34" variable="h" concept="heaven" />
        <mention id="litbank_1695.34" variable="s3" concept="sky" />
        <mention id="litbank_1695.35" variable="d" concept="dome" />
        <mention id="litbank_1695.37" variable="e" concept="empyrean" />
        <mention id="litbank_1695.38" variable="i" concept="it" />
        <mention id="litbank_1695.39" variable="s3" concept="sky" />
        <mention id="litbank_1695.40" variable="s3" concept="sky" />
        <mention id="litbank_1695.47" variable="s" concept="sky" />
      </identchain>
      <identchain relationid="rel-15">
        <mention id="litbank_1695.34" variable="p" concept="plumage" />
        <mention id="litbank_1695.34" variable="a2" concept="and" />
        <mention id="litbank_1695.35" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-16">
        <mention id="litbank_1695.35" variable="i" concept="it" />
        <mention id="litbank_1695.36" variable="w" concept="whole" />
      </identchain>
      <identchain relationid="rel-17">
        <mention id="litbank_1695.36" variable="e" concept="earth" />
        <mention id="litbank_1695.49" variable="e" concept="earth" />
      </identchain>
      <identchain relationid="rel-18">
        <mention id="litbank_1695.41" variable="p3" concept="poet" />
        <mention id="litbank_1695.43" variable="p" concept="poet" />
        <implicitrole id="litbank_1695.43" parentvariable="i" parentconcept="introduce-01" argument="ARG1" />
        <mention id="litbank_1695.44" variable="h2" concept="he" />
        <mention id="litbank_1695.45" variable="h" concept="he" />
        <mention id="litbank_1695.46" variable="h" concept="he" />
        <mention id="litbank_1695.46" variable="p2" concept="person" />
        <mention id="litbank_1695.47" variable="h" concept="he" />
        <implicitrole id="litbank_1695.47" parentvariable="f" parentconcept="fall-01" argument="ARG1" />
        <mention id="litbank_1695.50" variable="y" concept="you" />
        <mention id="litbank_1695.51" variable="y" concept="you" />
        <mention id="litbank_1695.52" variable="m" concept="man" />
        <mention id="litbank_1695.63" variable="p" concept="person" />
        <mention id="litbank_1695.66" variable="y" concept="you" />
        <mention id="litbank_1695.72" variable="p" concept="person" />
        <mention id="litbank_1695.80" variable="i" concept="i" />
        <mention id="litbank_1695.81" variable="i" concept="i" />
        <mention id="litbank_1695.82" variable="i" concept="i" />
        <mention id="litbank_1695.83" variable="y" concept="you" />
        <implicitrole id="litbank_1695.83" parentvariable="i" parentconcept="inquire-01" argument="ARG2" />
        <mention id="litbank_1695.84" variable="p" concept="person" />
        <mention id="litbank_1695.84" variable="i" concept="i" />
        <mention id="litbank_1695.86" variable="i" concept="i" />
        <implicitrole id="litbank_1695.86" parentvariable="e" parentconcept="escape-01" argument="ARG0" />
        <mention id="litbank_1695.87" variable="i" concept="i" />
        <mention id="litbank_1695.88" variable="i" concept="i" />
        <mention id="litbank_1695.89" variable="i" concept="i" />
        <mention id="litbank_1695.91" variable="y" concept="you" />
        <mention id="litbank_1695.92" variable="y" concept="you" />
        <mention id="litbank_1695.96" variable="p" concept="person" />
        <mention id="litbank_1695.99" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-19">
        <mention id="litbank_1695.41" variable="a" concept="appear-01" />
        <mention id="litbank_1695.45" variable="e" concept="enter-01" />
        <mention id="litbank_1695.51" variable="a2" concept="appear-01" />
      </identchain>
      <identchain relationid="rel-20">
        <mention id="litbank_1695.43" variable="b" concept="beard" />
        <mention id="litbank_1695.52" variable="b2" concept="beard" />
      </identchain>
      <identchain relationid="rel-21">
        <mention id="litbank_1695.46" variable="s" concept="say-01" />
        <mention id="litbank_1695.50" variable="s" concept="say-01" />
      </identchain>
      <identchain relationid="rel-22">
        <mention id="litbank_1695.53" variable="m" concept="man" />
        <mention id="litbank_1695.53" variable="p3" concept="party" />
      </identchain>
      <identchain relationid="rel-23">
        <mention id="litbank_1695.55" variable="a" concept="artist" />
        <mention id="litbank_1695.60" variable="a2" concept="artist" />
      </identchain>
      <identchain relationid="rel-24">
        <mention id="litbank_1695.55" variable="a2" concept="anarchist" />
        <mention id="litbank_1695.57" variable="a2" concept="anarchist" />
      </identchain>
      <identchain relationid="rel-25">
        <mention id="litbank_1695.58" variable="m" concept="man" />
        <mention id="litbank_1695.59" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-26">
        <mention id="litbank_1695.61" variable="p" concept="poet" />
        <mention id="litbank_1695.94" variable="p" concept="poet" />
        <mention id="litbank_1695.95" variable="p" concept="poet" />
      </identchain>
      <identchain relationid="rel-27">
        <mention id="litbank_1695.61" variable="d" concept="delight-01" />
        <mention id="litbank_1695.62" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-28">
        <mention id="litbank_1695.62" variable="r" concept="road" />
        <mention id="litbank_1695.63" variable="i" concept="it" />
        <mention id="litbank_1695.65" variable="r" concept="railway" />
      </identchain>
      <identchain relationid="rel-29">
        <mention id="litbank_1695.65" variable="a" concept="and" />
        <mention id="litbank_1695.67" variable="t" concept="they" />
        <mention id="litbank_1695.68" variable="t" concept="they" />
        <mention id="litbank_1695.69" variable="t" concept="they" />
        <mention id="litbank_1695.70" variable="t" concept="they" />
        <mention id="litbank_1695.71" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-30">
        <mention id="litbank_1695.65" variable="l" concept="look-02" />
        <mention id="litbank_1695.67" variable="i" concept="it" />
        <mention id="litbank_1695.68" variable="i" concept="it" />
        <mention id="litbank_1695.69" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-31">
        <mention id="litbank_1695.65" variable="a4" concept="amr-unknown" />
        <implicitrole id="litbank_1695.66" parentvariable="t" parentconcept="tell-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-32">
        <mention id="litbank_1695.67" variable="t2" concept="train" />
        <mention id="litbank_1695.77" variable="t" concept="train" />
      </identchain>
      <identchain relationid="rel-33">
        <mention id="litbank_1695.69" variable="s3" concept="station" />
        <mention id="litbank_1695.85" variable="l2" concept="location" />
      </identchain>
      <identchain relationid="rel-34">
        <mention id="litbank_1695.69" variable="s" concept="station" />
        <mention id="litbank_1695.69" variable="s2" concept="station" />
        <mention id="litbank_1695.78" variable="s2" concept="station" />
        <mention id="litbank_1695.79" variable="p" concept="person" />
        <mention id="litbank_1695.85" variable="s2" concept="station" />
        <mention id="litbank_1695.86" variable="t2" concept="there" />
        <mention id="litbank_1695.91" variable="s2" concept="station" />
        <implicitrole id="litbank_1695.91" parentvariable="g" parentconcept="get-05" argument="ARG2" />
        <mention id="litbank_1695.92" variable="s" concept="station" />
        <mention id="litbank_1695.93" variable="s" concept="station" />
      </identchain>
      <identchain relationid="rel-35">
        <mention id="litbank_1695.71" variable="s" concept="station" />
        <mention id="litbank_1695.77" variable="s" concept="station" />
      </identchain>
      <identchain relationid="rel-36">
        <mention id="litbank_1695.75" variable="m" concept="man" />
        <mention id="litbank_1695.76" variable="m" concept="man" />
        <mention id="litbank_1695.78" variable="m2" concept="man" />
        <mention id="litbank_1695.81" variable="m2" concept="man" />
        <mention id="litbank_1695.84" variable="m" concept="man" />
      </identchain>
      <identchain relationid="rel-37">
        <mention id="litbank_1695.77" variable="c3" concept="chaos" />
        <mention id="litbank_1695.77" variable="c4" concept="chaos" />
        <mention id="litbank_1695.84" variable="c" concept="chaos" />
      </identchain>
      <identchain relationid="rel-38">
        <mention id="litbank_1695.81" variable="p2" concept="person" />
        <mention id="litbank_1695.82" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-39">
        <mention id="litbank_1695.85" variable="c" concept="come-01" />
        <implicitrole id="litbank_1695.86" parentvariable="i2" parentconcept="instead-of-91" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-40">
        <mention id="litbank_1695.87" variable="w2" concept="word" />
        <mention id="litbank_1695.88" variable="i2" concept="it" />
        <mention id="litbank_1695.89" variable="i2" concept="it" />
        <mention id="litbank_1695.89" variable="i4" concept="it" />
      </identchain>
      <identchain relationid="rel-41">
        <mention id="litbank_1695.91" variable="w" concept="we" />
        <mention id="litbank_1695.93" variable="w" concept="we" />
      </identchain>
      <identchain relationid="rel-42">
        <mention id="litbank_1695.92" variable="c" concept="city" />
        <mention id="litbank_1695.93" variable="c" concept="city" />
      </identchain>
      <identchain relationid="rel-43">
        <mention id="litbank_1695.96" variable="r" concept="revolt-01" />
        <mention id="litbank_1695.99" variable="r" concept="rebel-01" />
        <mention id="litbank_1695.100" variable="r2" concept="revolt-01" />
        <mention id="litbank_1695.101" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-44">
        <mention id="litbank_1695.98" variable="s" concept="sick-05" />
        <mention id="litbank_1695.99" variable="s" concept="sick-05" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
