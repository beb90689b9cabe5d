<document>
  <sentences docid="litbank_876">
    <amr id="litbank_876.1" order="1" />
    <amr id="litbank_876.2" order="2" />
    <amr id="litbank_876.3" order="3" />
    <amr id="litbank_876.4" order="4" />
    <amr id="litbank_876.5" order="5" />
    <amr id="litbank_876.6" order="6" />
    <amr id="litbank_876.7" order="7" />
    <amr id="litbank_876.8" order="8" />
    <amr id="litbank_876.9" order="9" />
    <amr id="litbank_876.10" order="10" />
    <amr id="litbank_876.11" order="11" />
    <amr id="litbank_876.12" order="12" />
    <amr id="litbank_876.13" order="13" />
    <amr id="litbank_876.14" order="14" />
    <amr id="litbank_876.15" order="15" />
    <amr id="litbank_876.16" order="16" />
    <amr id="litbank_876.17" order="17" />
    <amr id="litbank_876.18" order="18" />
    <amr id="litbank_876.19" order="19" />
    <amr id="litbank_876.20" order="20" />
    <amr id="litbank_876.21" order="21" />
    <amr id="litbank_876.22" order="22" />
    <amr id="litbank_876.23" order="23" />
    <amr id="litbank_876.24" order="24" />
    <amr id="litbank_876.25" order="25" />
    <amr id="litbank_876.26" order="26" />
    <amr id="litbank_876.27" order="27" />
    <amr id="litbank_876.28" order="28" />
    <amr id="litbank_876.29" order="29" />
    <amr id="litbank_876.30" order="30" />
    <amr id="litbank_876.31" order="31" />
    <amr id="litbank_876.32" order="32" />
    <amr id="litbank_876.33" order="33" />
    <amr id="litbank_876.34" order="34" />
    <amr id="litbank_876.35" order="35" />
    <amr id="litbank_876.36" order="36" />
    <amr id="litbank_876.37" order="37" />
    <amr id="litbank_876.38" order="38" />
    <amr id="litbank_876.39" order="39" />
    <amr id="litbank_876.40" order="40" />
    <amr id="litbank_876.41" order="41" />
    <amr id="litbank_876.42" order="42" />
    <amr id="litbank_876.43" order="43" />
    <amr id="litbank_876.44" order="44" />
    <amr id="litbank_876.45" order="45" />
    <amr id="litbank_876.46" order="46" />
    <amr id="litbank_876.47" order="47" />
    <amr id="litbank_876.48" order="48" />
    <amr id="litbank_876.49" order="49" />
    <amr id="litbank_876.50" order="50" />
    <amr id="litbank_876.51" order="51" />
    <amr id="litbank_876.52" order="52" />
    <amr id="litbank_876.53" order="53" />
    <amr id="litbank_876.54" order="54" />
    <amr id="litbank_876.55" order="55" />
    <amr id="litbank_876.56" order="56" />
    <amr id="litbank_876.57" order="57" />
    <amr id="litbank_876.58" order="58" />
    <amr id="litbank_876.59" order="59" />
    <amr id="litbank_876.60" order="60" />
    <amr id="litbank_876.61" order="61" />
    <amr id="litbank_876.62" order="62" />
    <amr id="litbank_876.63" order="63" />
    <amr id="litbank_876.64" order="64" />
    <amr id="litbank_876.65" order="65" />
    <amr id="litbank_876.66" order="66" />
    <amr id="litbank_876.67" order="67" />
    <amr id="litbank_876.68" order="68" />
    <amr id="litbank_876.69" order="69" />
    <amr id="litbank_876.70" order="70" />
    <amr id="litbank_876.71" order="71" />
    <amr id="litbank_876.72" order="72" />
    <amr id="litbank_876.73" order="73" />
    <amr id="litbank_876.74" order="74" />
    <amr id="litbank_876.75" order="75" />
    <amr id="litbank_876.76" order="76" />
    <amr id="litbank_876.77" order="77" />
    <amr id="litbank_876.78" order="78" />
    <amr id="litbank_876.79" order="79" />
    <amr id="litbank_876.80" order="80" />
    <amr id="litbank_876.81" order="81" />
    <amr id="litbank_876.82" order="82" />
    <amr id="litbank_876.83" order="83" />
    <amr id="litbank_876.84" order="84" />
    <amr id="litbank_876.85" order="85" />
    <amr id="litbank_876.86" order="86" />
    <amr id="litbank_876.87" order="87" />
    <amr id="litbank_876.88" order="88" />
    <amr id="litbank_876.89" order="89" />
    <amr id="litbank_876.90" order="90" />
    <amr id="litbank_876.91" order="91" />
    <amr id="litbank_876.92" order="92" />
    <amr id="litbank_876.93" order="93" />
    <amr id="litbank_876.94" order="94" />
    <amr id="litbank_876.95" order="95" />
    <amr id="litbank_876.96" order="96" />
    <amr id="litbank_876.97" order="97" />
    <amr id="litbank_876.98" order="98" />
    <amr id="litbank_876.99" order="99" />
    <amr id="litbank_876.100" order="100" />
    <amr id="litbank_876.101" order="101" />
    <amr id="litbank_876.102" order="102" />
    <amr id="litbank_876.103" order="103" />
    <amr id="litbank_876.104" order="104" />
    <amr id="litbank_876.105" order="105" />
    <amr id="litbank_876.106" order="106" />
    <amr id="litbank_876.107" order="107" />
    <amr id="litbank_876.108" order="108" />
    <amr id="litbank_876.109" order="109" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="litbank_876.1" variable="t3" concept="town" />
        <mention id="litbank_876.7" variable="t" concept="town" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="litbank_876.1" variable="d" concept="day" />
        <mention id="litbank_876.1" variable="t2" concept="that" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="litbank_876.3" variable="a2" concept="air" />
        <mention id="litbank_876.4" variable="i" concept="it" />
        <mention id="litbank_876.6" variable="a" concept="air" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="litbank_876.4" variable="i2" concept="i" />
        <mention id="litbank_876.5" variable="i" concept="i" />
        <mention id="litbank_876.6" variable="i" concept="i" />
        <mention id="litbank_876.13" variable="i" concept="i" />
        <mention id="litbank_876.14" variable="i2" concept="i" />
        <mention id="litbank_876.15" variable="i" concept="i" />
        <mention id="litbank_876.19" variable="i" concept="i" />
        <mention id="litbank_876.20" variable="i2" concept="i" />
        <mention id="litbank_876.24" variable="i2" concept="i" />
        <mention id="litbank_876.30" variable="i" concept="i" />
        <mention id="litbank_876.32" variable="i" concept="i" />
        <mention id="litbank_876.34" variable="i" concept="i" />
        <mention id="litbank_876.36" variable="i" concept="i" />
        <mention id="litbank_876.37" variable="i" concept="i" />
        <mention id="litbank_876.38" variable="i" concept="i" />
        <mention id="litbank_876.39" variable="i" concept="i" />
        <mention id="litbank_876.40" variable="i" concept="i" />
        <mention id="litbank_876.42" variable="i" concept="i" />
        <mention id="litbank_876.43" variable="i" concept="i" />
        <mention id="litbank_876.47" variable="i" concept="i" />
        <mention id="litbank_876.49" variable="i" concept="i" />
        <mention id="litbank_876.51" variable="i" concept="i" />
        <mention id="litbank_876.54" variable="i" concept="i" />
        <mention id="litbank_876.56" variable="i" concept="i" />
        <mention id="litbank_876.63" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="litbank_876.5" variable="r" concept="rain-01" />
        <mention id="litbank_876.30" variable="r" concept="rain-01" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="litbank_876.7" variable="s" concept="smoke" />
        <mention id="litbank_876.8" variable="i" concept="it" />
        <mention id="litbank_876.9" variable="s2" concept="smoke" />
        <mention id="litbank_876.9" variable="s3" concept="smoke" />
        <mention id="litbank_876.11" variable="s2" concept="smoke" />
        <mention id="litbank_876.12" variable="s" concept="smoke" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="litbank_876.9" variable="r" concept="river" />
        <mention id="litbank_876.15" variable="r" concept="river" />
        <mention id="litbank_876.16" variable="r" concept="river" />
        <mention id="litbank_876.17" variable="i" concept="it" />
        <mention id="litbank_876.19" variable="r" concept="river" />
        <mention id="litbank_876.24" variable="r" concept="river" />
        <mention id="litbank_876.25" variable="i" concept="it" />
        <mention id="litbank_876.26" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="litbank_876.13" variable="c2" concept="canary" />
        <mention id="litbank_876.14" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="litbank_876.15" variable="y" concept="yard" />
        <mention id="litbank_876.30" variable="y" concept="yard" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="litbank_876.19" variable="f" concept="fancy-01" />
        <mention id="litbank_876.20" variable="n" concept="notion" />
        <mention id="litbank_876.24" variable="f" concept="fancy-01" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="litbank_876.20" variable="s3" concept="stream" />
        <mention id="litbank_876.21" variable="m2" concept="masse" />
        <implicitrole id="litbank_876.21" parentvariable="b4" parentconcept="breathe-01" argument="ARG0" />
        <implicitrole id="litbank_876.21" parentvariable="d6" parentconcept="die-01" argument="ARG1" />
        <mention id="litbank_876.23" variable="m4" concept="man" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="litbank_876.22" variable="p" concept="psychologist" />
        <implicitrole id="litbank_876.22" parentvariable="t" parentconcept="think-01" argument="ARG0" />
        <mention id="litbank_876.23" variable="y" concept="you" />
        <mention id="litbank_876.29" variable="y" concept="you" />
        <mention id="litbank_876.31" variable="y" concept="you" />
        <mention id="litbank_876.34" variable="y" concept="you" />
        <mention id="litbank_876.34" variable="p2" concept="person" />
        <mention id="litbank_876.35" variable="y" concept="you" />
        <mention id="litbank_876.37" variable="y" concept="you" />
        <mention id="litbank_876.38" variable="y" concept="you" />
        <mention id="litbank_876.39" variable="y" concept="you" />
        <mention id="litbank_876.40" variable="y" concept="you" />
        <mention id="litbank_876.41" variable="y" concept="you" />
        <mention id="litbank_876.43" variable="y" concept="you" />
        <mention id="litbank_876.47" variable="y" concept="you" />
        <implicitrole id="litbank_876.47" parentvariable="t2" parentconcept="test-01" argument="ARG0" />
        <mention id="litbank_876.50" variable="y" concept="you" />
        <mention id="litbank_876.52" variable="y" concept="you" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="litbank_876.27" variable="p3" concept="puddler" />
        <mention id="litbank_876.28" variable="h2" concept="he" />
        <implicitrole id="litbank_876.28" parentvariable="s" parentconcept="stow-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="litbank_876.29" variable="d" concept="day" />
        <mention id="litbank_876.31" variable="d" concept="day" />
        <mention id="litbank_876.55" variable="d" concept="day" />
      </identchain>
      <identchain relationid="rel-14">
        <mention id="litbank_876.30" variable="h" concept="house" />
        <mention id="litbank_876.55" variable="h" concept="house" />
        <mention id="litbank_876.57" variable="h" concept="house" />
        <mention id="litbank_876.64" variable="h" concept="here" />
      </identchain>
      <identchain relationid="rel-15">
        <mention id="litbank_876.30" variable="s" concept="story" />
        <mention id="litbank_876.30" variable="s2" concept="story" />
        <mention id="litbank_876.31" variable="i" concept="it" />
        <mention id="litbank_876.39" variable="s" concept="story" />
        <mention id="litbank_876.49" variable="s" concept="story" />
        <mention id="litbank_876.50" variable="i" concept="it" />
        <mention id="litbank_876.51" variable="s2" concept="story" />
        <mention id="litbank_876.54" variable="s" concept="story" />
        <mention id="litbank_876.54" variable="s2" concept="story" />
        <mention id="litbank_876.55" variable="s2" concept="story" />
      </identchain>
      <identchain relationid="rel-16">
        <mention id="litbank_876.32" variable="l2" concept="lose-02" />
        <mention id="litbank_876.33" variable="l" concept="lose-02" />
      </identchain>
      <identchain relationid="rel-17">
        <mention id="litbank_876.32" variable="l5" concept="life" />
        <mention id="litbank_876.51" variable="l" concept="life" />
      </identchain>
      <identchain relationid="rel-18">
        <mention id="litbank_876.37" variable="t" concept="this" />
        <mention id="litbank_876.38" variable="a" concept="and" />
      </identchain>
      <identchain relationid="rel-19">
        <mention id="litbank_876.38" variable="f" concept="fog" />
        <mention id="litbank_876.40" variable="f" concept="fog" />
        <mention id="litbank_876.50" variable="v" concept="vapor" />
        <mention id="litbank_876.55" variable="f" concept="fog" />
      </identchain>
      <identchain relationid="rel-20">
        <mention id="litbank_876.40" variable="s" concept="secret" />
        <mention id="litbank_876.40" variable="i2" concept="it" />
        <mention id="litbank_876.41" variable="q" concept="question-01" />
        <mention id="litbank_876.42" variable="s" concept="secret" />
        <mention id="litbank_876.43" variable="i2" concept="it" />
        <mention id="litbank_876.44" variable="i" concept="it" />
        <mention id="litbank_876.45" variable="i" concept="it" />
        <implicitrole id="litbank_876.46" parentvariable="r" parentconcept="reply-01" argument="ARG1" />
        <mention id="litbank_876.48" variable="q" concept="question-01" />
      </identchain>
      <identchain relationid="rel-21">
        <mention id="litbank_876.44" variable="m" concept="man" />
        <mention id="litbank_876.45" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-22">
        <mention id="litbank_876.47" variable="h" concept="hope-01" />
        <mention id="litbank_876.48" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-23">
        <mention id="litbank_876.51" variable="p" concept="person" />
        <mention id="litbank_876.51" variable="p2" concept="person" />
        <mention id="litbank_876.54" variable="p2" concept="person" />
        <mention id="litbank_876.56" variable="p2" concept="person" />
        <implicitrole id="litbank_876.56" parentvariable="h" parentconcept="have-rel-role-91" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-24">
        <mention id="litbank_876.51" variable="c" concept="company" />
        <mention id="litbank_876.56" variable="c" concept="company" />
      </identchain>
      <identchain relationid="rel-25">
        <mention id="litbank_876.51" variable="m5" concept="mill" />
        <mention id="litbank_876.56" variable="m" concept="mill" />
      </identchain>
      <identchain relationid="rel-26">
        <mention id="litbank_876.52" variable="m" concept="mill" />
        <mention id="litbank_876.53" variable="t2" concept="they" />
        <mention id="litbank_876.56" variable="m3" concept="mill" />
        <mention id="litbank_876.59" variable="m2" concept="mill" />
      </identchain>
      <identchain relationid="rel-27">
        <mention id="litbank_876.54" variable="c2" concept="choose-01" />
        <implicitrole id="litbank_876.55" parentvariable="c2" parentconcept="cause-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-28">
        <mention id="litbank_876.55" variable="f2" concept="family" />
        <mention id="litbank_876.56" variable="a" concept="and" />
        <mention id="litbank_876.58" variable="t" concept="team" />
        <mention id="litbank_876.64" variable="f" concept="family" />
        <mention id="litbank_876.65" variable="t" concept="they" />
        <implicitrole id="litbank_876.65" parentvariable="a5" parentconcept="atone-01" argument="ARG0" />
        <mention id="litbank_876.66" variable="t2" concept="they" />
        <mention id="litbank_876.67" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-29">
        <mention id="litbank_876.56" variable="p" concept="person" />
        <implicitrole id="litbank_876.56" parentvariable="h2" parentconcept="have-rel-role-91" argument="ARG1" />
        <mention id="litbank_876.59" variable="m" concept="man" />
        <mention id="litbank_876.94" variable="o" concept="old" />
        <implicitrole id="litbank_876.94" parentvariable="w" parentconcept="wrap-01" argument="ARG1" />
        <mention id="litbank_876.95" variable="h" concept="he" />
        <mention id="litbank_876.96" variable="h" concept="he" />
        <mention id="litbank_876.99" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-30">
        <mention id="litbank_876.56" variable="a2" concept="and" />
        <implicitrole id="litbank_876.56" parentvariable="h4" parentconcept="have-rel-role-91" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-31">
        <mention id="litbank_876.56" variable="p3" concept="person" />
        <mention id="litbank_876.73" variable="p" concept="person" />
        <mention id="litbank_876.77" variable="y" concept="you" />
        <mention id="litbank_876.78" variable="p" concept="person" />
        <mention id="litbank_876.79" variable="w" concept="woman" />
        <mention id="litbank_876.87" variable="p" concept="person" />
        <mention id="litbank_876.91" variable="p" concept="person" />
        <mention id="litbank_876.92" variable="p" concept="person" />
        <mention id="litbank_876.96" variable="p" concept="person" />
        <mention id="litbank_876.97" variable="s" concept="she" />
        <mention id="litbank_876.98" variable="s2" concept="she" />
        <mention id="litbank_876.99" variable="s" concept="she" />
        <mention id="litbank_876.100" variable="s" concept="she" />
        <mention id="litbank_876.101" variable="s" concept="she" />
        <mention id="litbank_876.102" variable="s" concept="she" />
        <mention id="litbank_876.104" variable="s" concept="she" />
        <mention id="litbank_876.105" variable="w" concept="woman" />
        <mention id="litbank_876.106" variable="w" concept="wretch" />
        <mention id="litbank_876.107" variable="s" concept="she" />
        <mention id="litbank_876.109" variable="s" concept="she" />
      </identchain>
      <identchain relationid="rel-32">
        <mention id="litbank_876.60" variable="a" concept="and" />
        <mention id="litbank_876.61" variable="t" concept="they" />
        <mention id="litbank_876.62" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-33">
        <mention id="litbank_876.65" variable="l" concept="life" />
        <mention id="litbank_876.66" variable="l" concept="life" />
      </identchain>
      <identchain relationid="rel-34">
        <mention id="litbank_876.65" variable="a" concept="and" />
        <mention id="litbank_876.66" variable="t" concept="that" />
      </identchain>
      <identchain relationid="rel-35">
        <mention id="litbank_876.71" variable="c" concept="crowd" />
        <mention id="litbank_876.72" variable="t" concept="they" />
        <mention id="litbank_876.75" variable="t" concept="they" />
        <mention id="litbank_876.78" variable="c" concept="crowd" />
        <mention id="litbank_876.91" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-36">
        <mention id="litbank_876.71" variable="d" concept="door" />
        <mention id="litbank_876.79" variable="d2" concept="door" />
      </identchain>
      <identchain relationid="rel-37">
        <mention id="litbank_876.71" variable="c3" concept="cellar" />
        <mention id="litbank_876.92" variable="c" concept="cellar" />
        <mention id="litbank_876.92" variable="r" concept="room" />
        <mention id="litbank_876.93" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-38">
        <mention id="litbank_876.73" variable="o" concept="one" />
        <mention id="litbank_876.74" variable="s" concept="she" />
        <mention id="litbank_876.91" variable="m" concept="mulatto" />
      </identchain>
      <identchain relationid="rel-39">
        <mention id="litbank_876.73" variable="p2" concept="post" />
        <mention id="litbank_876.74" variable="p" concept="post" />
      </identchain>
      <identchain relationid="rel-40">
        <mention id="litbank_876.76" variable="b" concept="ball" />
        <implicitrole id="litbank_876.78" parentvariable="c3" parentconcept="come-01" argument="ARG4" />
        <implicitrole id="litbank_876.78" parentvariable="f" parentconcept="fun-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-41">
        <mention id="litbank_876.79" variable="g" concept="gown" />
        <mention id="litbank_876.97" variable="g" concept="gown" />
      </identchain>
      <identchain relationid="rel-42">
        <mention id="litbank_876.82" variable="p" concept="person" />
        <mention id="litbank_876.85" variable="s" concept="she" />
      </identchain>
      <identchain relationid="rel-43">
        <mention id="litbank_876.85" variable="w" concept="we" />
        <mention id="litbank_876.89" variable="w" concept="we" />
      </identchain>
      <identchain relationid="rel-44">
        <mention id="litbank_876.96" variable="f" concept="face" />
        <mention id="litbank_876.101" variable="f" concept="face" />
        <mention id="litbank_876.105" variable="f" concept="face" />
      </identchain>
      <identchain relationid="rel-45">
        <mention id="litbank_876.96" variable="l" concept="lip" />
        <mention id="litbank_876.102" variable="l" concept="lip" />
      </identchain>
      <identchain relationid="rel-46">
        <mention id="litbank_876.97" variable="b" concept="bonnet" />
        <mention id="litbank_876.101" variable="b" concept="bonnet" />
      </identchain>
      <identchain relationid="rel-47">
        <mention id="litbank_876.99" variable="r" concept="room" />
        <mention id="litbank_876.100" variable="t" concept="there" />
      </identchain>
      <identchain relationid="rel-48">
        <mention id="litbank_876.100" variable="p" concept="potato" />
        <mention id="litbank_876.109" variable="p" concept="potato" />
      </identchain>
      <identchain relationid="rel-49">
        <mention id="litbank_876.101" variable="r" concept="repast" />
        <mention id="litbank_876.101" variable="s2" concept="supper" />
        <mention id="litbank_876.102" variable="i" concept="it" />
        <mention id="litbank_876.103" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-50">
        <mention id="litbank_876.106" variable="s" concept="stimulant" />
        <mention id="litbank_876.107" variable="s2" concept="stimulant" />
      </identchain>
      <identchain relationid="rel-51">
        <mention id="litbank_876.109" variable="a" concept="and" />
        <implicitrole id="litbank_876.109" parentvariable="s2" parentconcept="stop-01" argument="ARG1" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
