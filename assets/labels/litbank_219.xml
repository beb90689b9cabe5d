<document>
  <sentences docid="litbank_219">
    <amr id="litbank_219.1" order="1" />
    <amr id="litbank_219.2" order="2" />
    <amr id="litbank_219.3" order="3" />
    <amr id="litbank_219.4" order="4" />
    <amr id="litbank_219.5" order="5" />
    <amr id="litbank_219.6" order="6" />
    <amr id="litbank_219.7" order="7" />
    <amr id="litbank_219.8" order="8" />
    <amr id="litbank_219.9" order="9" />
    <amr id="litbank_219.10" order="10" />
    <amr id="litbank_219.11" order="11" />
    <amr id="litbank_219.12" order="12" />
    <amr id="litbank_219.13" order="13" />
    <amr id="litbank_219.14" order="14" />
    <amr id="litbank_219.15" order="15" />
    <amr id="litbank_219.16" order="16" />
    <amr id="litbank_219.17" order="17" />
    <amr id="litbank_219.18" order="18" />
    <amr id="litbank_219.19" order="19" />
    <amr id="litbank_219.20" order="20" />
    <amr id="litbank_219.21" order="21" />
    <amr id="litbank_219.22" order="22" />
    <amr id="litbank_219.23" order="23" />
    <amr id="litbank_219.24" order="24" />
    <amr id="litbank_219.25" order="25" />
    <amr id="litbank_219.26" order="26" />
    <amr id="litbank_219.27" order="27" />
    <amr id="litbank_219.28" order="28" />
    <amr id="litbank_219.29" order="29" />
    <amr id="litbank_219.30" order="30" />
    <amr id="litbank_219.31" order="31" />
    <amr id="litbank_219.32" order="32" />
    <amr id="litbank_219.33" order="33" />
    <amr id="litbank_219.34" order="34" />
    <amr id="litbank_219.35" order="35" />
    <amr id="litbank_219.36" order="36" />
    <amr id="litbank_219.37" order="37" />
    <amr id="litbank_219.38" order="38" />
    <amr id="litbank_219.39" order="39" />
    <amr id="litbank_219.40" order="40" />
    <amr id="litbank_219.41" order="41" />
    <amr id="litbank_219.42" order="42" />
    <amr id="litbank_219.43" order="43" />
    <amr id="litbank_219.44" order="44" />
    <amr id="litbank_219.45" order="45" />
    <amr id="litbank_219.46" order="46" />
    <amr id="litbank_219.47" order="47" />
    <amr id="litbank_219.48" order="48" />
    <amr id="litbank_219.49" order="49" />
    <amr id="litbank_219.50" order="50" />
    <amr id="litbank_219.51" order="51" />
    <amr id="litbank_219.52" order="52" />
    <amr id="litbank_219.53" order="53" />
    <amr id="litbank_219.54" order="54" />
    <amr id="litbank_219.55" order="55" />
    <amr id="litbank_219.56" order="56" />
    <amr id="litbank_219.57" order="57" />
    <amr id="litbank_219.58" order="58" />
    <amr id="litbank_219.59" order="59" />
    <amr id="litbank_219.60" order="60" />
    <amr id="litbank_219.61" order="61" />
    <amr id="litbank_219.62" order="62" />
    <amr id="litbank_219.63" order="63" />
    <amr id="litbank_219.64" order="64" />
    <amr id="litbank_219.65" order="65" />
    <amr id="litbank_219.66" order="66" />
    <amr id="litbank_219.67" order="67" />
    <amr id="litbank_219.68" order="68" />
    <amr id="litbank_219.69" order="69" />
    <amr id="litbank_219.70" order="70" />
    <amr id="litbank_219.71" order="71" />
    <amr id="litbank_219.72" order="72" />
    <amr id="litbank_219.73" order="73" />
    <amr id="litbank_219.74" order="74" />
    <amr id="litbank_219.75" order="75" />
    <amr id="litbank_219.76" order="76" />
    <amr id="litbank_219.77" order="77" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="litbank_219.1" variable="s2" concept="ship" />
        <implicitrole id="litbank_219.2" parentvariable="b" parentconcept="bound-08" argument="ARG0" />
        <implicitrole id="litbank_219.2" parentvariable="c2" parentconcept="come-01" argument="ARG1" />
        <implicitrole id="litbank_219.2" parentvariable="w2" parentconcept="wait-01" argument="ARG1" />
        <mention id="litbank_219.20" variable="y" concept="yacht" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="litbank_219.1" variable="a2" concept="anchor" />
        <mention id="litbank_219.18" variable="a2" concept="anchor" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="litbank_219.2" variable="r" concept="river" />
        <mention id="litbank_219.3" variable="r2" concept="river" />
        <mention id="litbank_219.9" variable="r" concept="river" />
        <mention id="litbank_219.28" variable="r2" concept="river" />
        <mention id="litbank_219.28" variable="w" concept="waterway" />
        <implicitrole id="litbank_219.28" parentvariable="s2" parentconcept="serve-01" argument="ARG0" />
        <mention id="litbank_219.29" variable="s" concept="stream" />
        <mention id="litbank_219.30" variable="r3" concept="river" />
        <mention id="litbank_219.36" variable="s4" concept="stream" />
        <mention id="litbank_219.37" variable="r" concept="river" />
        <mention id="litbank_219.39" variable="s3" concept="stream" />
        <mention id="litbank_219.57" variable="r" concept="river" />
        <mention id="litbank_219.63" variable="r" concept="river" />
        <mention id="litbank_219.64" variable="r" concept="river" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="litbank_219.2" variable="t3" concept="tide" />
        <mention id="litbank_219.4" variable="t3" concept="tide" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="litbank_219.3" variable="w2" concept="we" />
        <mention id="litbank_219.7" variable="w" concept="we" />
        <mention id="litbank_219.8" variable="w2" concept="we" />
        <mention id="litbank_219.12" variable="w" concept="we" />
        <mention id="litbank_219.13" variable="w" concept="we" />
        <mention id="litbank_219.13" variable="w2" concept="we" />
        <mention id="litbank_219.18" variable="w" concept="we" />
        <mention id="litbank_219.19" variable="w" concept="we" />
        <mention id="litbank_219.21" variable="w" concept="we" />
        <mention id="litbank_219.22" variable="w" concept="we" />
        <implicitrole id="litbank_219.22" parentvariable="s" parentconcept="stare-01" argument="ARG0" />
        <mention id="litbank_219.44" variable="w" concept="we" />
        <implicitrole id="litbank_219.55" parentvariable="a" parentconcept="accept-01" argument="ARG0" />
        <mention id="litbank_219.57" variable="y" concept="you" />
        <mention id="litbank_219.61" variable="y" concept="you" />
        <mention id="litbank_219.63" variable="y" concept="you" />
        <implicitrole id="litbank_219.72" parentvariable="t" parentconcept="think-01" argument="ARG0" />
        <mention id="litbank_219.77" variable="y" concept="you" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="litbank_219.3" variable="r" concept="reach-01" />
        <mention id="litbank_219.28" variable="r3" concept="reach-03" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="litbank_219.4" variable="s" concept="sea" />
        <mention id="litbank_219.5" variable="s2" concept="sea" />
        <mention id="litbank_219.12" variable="s" concept="sea" />
        <mention id="litbank_219.30" variable="s" concept="sea" />
        <mention id="litbank_219.31" variable="s" concept="sea" />
        <mention id="litbank_219.32" variable="s" concept="sea" />
        <mention id="litbank_219.44" variable="s" concept="sea" />
        <mention id="litbank_219.47" variable="s3" concept="sea" />
        <mention id="litbank_219.48" variable="s4" concept="sea" />
        <mention id="litbank_219.49" variable="s5" concept="sea" />
        <mention id="litbank_219.63" variable="s2" concept="sea" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="litbank_219.4" variable="s2" concept="sky" />
        <mention id="litbank_219.24" variable="s2" concept="sky" />
        <mention id="litbank_219.42" variable="s" concept="sky" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="litbank_219.5" variable="s" concept="shore" />
        <mention id="litbank_219.24" variable="s5" concept="shore" />
        <mention id="litbank_219.30" variable="r2" concept="reach" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="litbank_219.5" variable="h" concept="haze" />
        <mention id="litbank_219.24" variable="m2" concept="mist" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="litbank_219.6" variable="t" concept="town" />
        <mention id="litbank_219.42" variable="t" concept="town" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="litbank_219.6" variable="e" concept="earth" />
        <mention id="litbank_219.28" variable="e2" concept="earth" />
        <mention id="litbank_219.43" variable="e" concept="earth" />
        <mention id="litbank_219.59" variable="e2" concept="earth" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="litbank_219.6" variable="g" concept="gloom" />
        <mention id="litbank_219.11" variable="g" concept="gloom" />
        <mention id="litbank_219.25" variable="g" concept="gloom" />
        <mention id="litbank_219.26" variable="g3" concept="gloom" />
        <mention id="litbank_219.42" variable="g" concept="gloom" />
        <mention id="litbank_219.42" variable="p" concept="place" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="litbank_219.7" variable="p" concept="person" />
        <mention id="litbank_219.8" variable="h" concept="he" />
        <mention id="litbank_219.10" variable="h" concept="he" />
        <mention id="litbank_219.11" variable="h" concept="he" />
        <mention id="litbank_219.18" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-14">
        <mention id="litbank_219.11" variable="t" concept="there" />
        <mention id="litbank_219.11" variable="e" concept="estuary" />
      </identchain>
      <identchain relationid="rel-15">
        <mention id="litbank_219.11" variable="w" concept="work-01" />
        <implicitrole id="litbank_219.11" parentvariable="b2" parentconcept="be-located-at-91" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-16">
        <mention id="litbank_219.12" variable="b" concept="bond-01" />
        <mention id="litbank_219.13" variable="i" concept="it" />
        <implicitrole id="litbank_219.13" parentvariable="h2" parentconcept="hold-01" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-17">
        <mention id="litbank_219.15" variable="d" concept="domino" />
        <mention id="litbank_219.15" variable="b3" concept="bone" />
      </identchain>
      <identchain relationid="rel-18">
        <mention id="litbank_219.16" variable="p" concept="person" />
        <mention id="litbank_219.17" variable="h2" concept="he" />
        <mention id="litbank_219.43" variable="p" concept="person" />
        <mention id="litbank_219.44" variable="h" concept="he" />
        <mention id="litbank_219.45" variable="h" concept="he" />
        <mention id="litbank_219.46" variable="h" concept="he" />
        <mention id="litbank_219.52" variable="p" concept="person" />
        <mention id="litbank_219.53" variable="h" concept="he" />
        <mention id="litbank_219.54" variable="p" concept="person" />
        <mention id="litbank_219.56" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-19">
        <mention id="litbank_219.23" variable="d" concept="day" />
        <mention id="litbank_219.28" variable="d3" concept="day" />
      </identchain>
      <identchain relationid="rel-20">
        <mention id="litbank_219.23" variable="s" concept="serenity" />
        <mention id="litbank_219.27" variable="s" concept="serenity" />
      </identchain>
      <identchain relationid="rel-21">
        <mention id="litbank_219.24" variable="w" concept="water" />
        <mention id="litbank_219.27" variable="w" concept="water" />
      </identchain>
      <identchain relationid="rel-22">
        <mention id="litbank_219.25" variable="r" concept="reach" />
        <mention id="litbank_219.42" variable="r" concept="reach" />
      </identchain>
      <identchain relationid="rel-23">
        <mention id="litbank_219.25" variable="s2" concept="sun" />
        <mention id="litbank_219.26" variable="s2" concept="sun" />
        <implicitrole id="litbank_219.26" parentvariable="d2" parentconcept="die-01" argument="ARG1" />
        <mention id="litbank_219.39" variable="s2" concept="sun" />
      </identchain>
      <identchain relationid="rel-24">
        <mention id="litbank_219.31" variable="c" concept="current" />
        <mention id="litbank_219.32" variable="i" concept="it" />
        <mention id="litbank_219.33" variable="i" concept="it" />
        <mention id="litbank_219.34" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-25">
        <mention id="litbank_219.32" variable="m" concept="man" />
        <mention id="litbank_219.34" variable="m" concept="man" />
        <mention id="litbank_219.35" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-26">
        <mention id="litbank_219.33" variable="s2" concept="ship" />
        <implicitrole id="litbank_219.33" parentvariable="v" parentconcept="visit-01" argument="ARG1" />
        <implicitrole id="litbank_219.33" parentvariable="p2" parentconcept="pass-out-10" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-27">
        <mention id="litbank_219.33" variable="s" concept="ship" />
        <mention id="litbank_219.34" variable="s" concept="ship" />
      </identchain>
      <identchain relationid="rel-28">
        <mention id="litbank_219.33" variable="a3" concept="and" />
        <implicitrole id="litbank_219.33" parentvariable="c2" parentconcept="conquer-01" argument="ARG0" />
        <implicitrole id="litbank_219.33" parentvariable="r4" parentconcept="return-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-29">
        <mention id="litbank_219.36" variable="t" concept="they" />
        <mention id="litbank_219.36" variable="m" concept="messenger" />
        <mention id="litbank_219.36" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-30">
        <mention id="litbank_219.43" variable="t" concept="this" />
        <mention id="litbank_219.56" variable="h2" concept="here" />
        <mention id="litbank_219.60" variable="h" concept="here" />
        <mention id="litbank_219.63" variable="h3" concept="here" />
        <mention id="litbank_219.63" variable="e" concept="end" />
        <mention id="litbank_219.65" variable="h" concept="here" />
        <mention id="litbank_219.67" variable="h" concept="here" />
        <mention id="litbank_219.72" variable="h" concept="here" />
      </identchain>
      <identchain relationid="rel-31">
        <mention id="litbank_219.43" variable="s" concept="say-01" />
        <mention id="litbank_219.53" variable="r" concept="remark-01" />
        <mention id="litbank_219.54" variable="i" concept="it" />
        <mention id="litbank_219.55" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-32">
        <mention id="litbank_219.46" variable="s2" concept="seaman" />
        <mention id="litbank_219.47" variable="t" concept="they" />
        <mention id="litbank_219.49" variable="t" concept="they" />
        <mention id="litbank_219.51" variable="s" concept="seaman" />
      </identchain>
      <identchain relationid="rel-33">
        <mention id="litbank_219.49" variable="s2" concept="seaman" />
        <mention id="litbank_219.50" variable="h" concept="he" />
        <mention id="litbank_219.50" variable="h3" concept="he" />
      </identchain>
      <identchain relationid="rel-34">
        <mention id="litbank_219.50" variable="s5" concept="secret" />
        <implicitrole id="litbank_219.50" parentvariable="w3" parentconcept="worth-02" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-35">
        <mention id="litbank_219.57" variable="l" concept="light" />
        <mention id="litbank_219.58" variable="i" concept="it" />
        <implicitrole id="litbank_219.59" parentvariable="f" parentconcept="flicker-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-36">
        <mention id="litbank_219.60" variable="d" concept="darkness" />
        <mention id="litbank_219.70" variable="d" concept="darkness" />
      </identchain>
      <identchain relationid="rel-37">
        <mention id="litbank_219.61" variable="p" concept="person" />
        <mention id="litbank_219.63" variable="h" concept="he" />
        <implicitrole id="litbank_219.63" parentvariable="h2" parentconcept="have-03" argument="ARG0" />
        <mention id="litbank_219.68" variable="h" concept="he" />
        <mention id="litbank_219.69" variable="h" concept="he" />
        <implicitrole id="litbank_219.69" parentvariable="t" parentconcept="think-01" argument="ARG0" />
        <implicitrole id="litbank_219.69" parentvariable="b" parentconcept="brag-01" argument="ARG0" />
        <mention id="litbank_219.71" variable="h" concept="he" />
        <implicitrole id="litbank_219.71" parentvariable="c4" parentconcept="chance-02" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-38">
        <mention id="litbank_219.61" variable="t" concept="thing" />
        <mention id="litbank_219.62" variable="t" concept="trireme" />
        <mention id="litbank_219.63" variable="s5" concept="ship" />
      </identchain>
      <identchain relationid="rel-39">
        <mention id="litbank_219.62" variable="p" concept="person" />
        <mention id="litbank_219.67" variable="t" concept="they" />
        <mention id="litbank_219.70" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-40">
        <mention id="litbank_219.63" variable="g" concept="go-02" />
        <mention id="litbank_219.68" variable="i" concept="it" />
        <mention id="litbank_219.69" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-41">
        <mention id="litbank_219.66" variable="w2" concept="wilderness" />
        <mention id="litbank_219.73" variable="w3" concept="wilderness" />
      </identchain>
      <identchain relationid="rel-42">
        <mention id="litbank_219.68" variable="d" concept="do-02" />
        <mention id="litbank_219.69" variable="d" concept="do-02" />
      </identchain>
      <identchain relationid="rel-43">
        <mention id="litbank_219.72" variable="c" concept="citizen" />
        <mention id="litbank_219.73" variable="h" concept="he" />
        <mention id="litbank_219.75" variable="h" concept="he" />
        <implicitrole id="litbank_219.75" parentvariable="b" parentconcept="be-located-at-91" argument="ARG1" />
        <mention id="litbank_219.76" variable="h2" concept="he" />
        <implicitrole id="litbank_219.76" parentvariable="f" parentconcept="fascinate-01" argument="ARG1" />
        <implicitrole id="litbank_219.77" parentvariable="r" parentconcept="regret-01" argument="ARG0" />
        <implicitrole id="litbank_219.77" parentvariable="l" parentconcept="long-02" argument="ARG0" />
        <implicitrole id="litbank_219.77" parentvariable="e" parentconcept="escape-01" argument="ARG0" />
        <implicitrole id="litbank_219.77" parentvariable="d" parentconcept="disgust-01" argument="ARG1" />
        <implicitrole id="litbank_219.77" parentvariable="s" parentconcept="surrender-01" argument="ARG0" />
        <implicitrole id="litbank_219.77" parentvariable="h" parentconcept="hate-01" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-44">
        <mention id="litbank_219.73" variable="s2" concept="savagery" />
        <mention id="litbank_219.73" variable="s3" concept="savagery" />
        <mention id="litbank_219.76" variable="i" concept="it" />
        <mention id="litbank_219.77" variable="a" concept="abomination" />
      </identchain>
      <identchain relationid="rel-45">
        <mention id="litbank_219.76" variable="f" concept="fascinate-01" />
        <mention id="litbank_219.77" variable="f" concept="fascinate-01" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
