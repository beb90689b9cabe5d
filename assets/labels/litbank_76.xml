<document>
  <sentences docid="litbank_76">
    <amr id="litbank_76.1" order="1" />
    <amr id="litbank_76.2" order="2" />
    <amr id="litbank_76.3" order="3" />
    <amr id="litbank_76.4" order="4" />
    <amr id="litbank_76.5" order="5" />
    <amr id="litbank_76.6" order="6" />
    <amr id="litbank_76.7" order="7" />
    <amr id="litbank_76.8" order="8" />
    <amr id="litbank_76.9" order="9" />
    <amr id="litbank_76.10" order="10" />
    <amr id="litbank_76.11" order="11" />
    <amr id="litbank_76.12" order="12" />
    <amr id="litbank_76.13" order="13" />
    <amr id="litbank_76.14" order="14" />
    <amr id="litbank_76.15" order="15" />
    <amr id="litbank_76.16" order="16" />
    <amr id="litbank_76.17" order="17" />
    <amr id="litbank_76.18" order="18" />
    <amr id="litbank_76.19" order="19" />
    <amr id="litbank_76.20" order="20" />
    <amr id="litbank_76.21" order="21" />
    <amr id="litbank_76.22" order="22" />
    <amr id="litbank_76.23" order="23" />
    <amr id="litbank_76.24" order="24" />
    <amr id="litbank_76.25" order="25" />
    <amr id="litbank_76.26" order="26" />
    <amr id="litbank_76.27" order="27" />
    <amr id="litbank_76.28" order="28" />
    <amr id="litbank_76.29" order="29" />
    <amr id="litbank_76.30" order="30" />
    <amr id="litbank_76.31" order="31" />
    <amr id="litbank_76.32" order="32" />
    <amr id="litbank_76.33" order="33" />
    <amr id="litbank_76.34" order="34" />
    <amr id="litbank_76.35" order="35" />
    <amr id="litbank_76.36" order="36" />
    <amr id="litbank_76.37" order="37" />
    <amr id="litbank_76.38" order="38" />
    <amr id="litbank_76.39" order="39" />
    <amr id="litbank_76.40" order="40" />
    <amr id="litbank_76.41" order="41" />
    <amr id="litbank_76.42" order="42" />
    <amr id="litbank_76.43" order="43" />
    <amr id="litbank_76.44" order="44" />
    <amr id="litbank_76.45" order="45" />
    <amr id="litbank_76.46" order="46" />
    <amr id="litbank_76.47" order="47" />
    <amr id="litbank_76.48" order="48" />
    <amr id="litbank_76.49" order="49" />
    <amr id="litbank_76.50" order="50" />
    <amr id="litbank_76.51" order="51" />
    <amr id="litbank_76.52" order="52" />
    <amr id="litbank_76.53" order="53" />
    <amr id="litbank_76.54" order="54" />
    <amr id="litbank_76.55" order="55" />
    <amr id="litbank_76.56" order="56" />
    <amr id="litbank_76.57" order="57" />
    <amr id="litbank_76.58" order="58" />
    <amr id="litbank_76.59" order="59" />
    <amr id="litbank_76.60" order="60" />
    <amr id="litbank_76.61" order="61" />
    <amr id="litbank_76.62" order="62" />
    <amr id="litbank_76.63" order="63" />
    <amr id="litbank_76.64" order="64" />
    <amr id="litbank_76.65" order="65" />
    <amr id="litbank_76.66" order="66" />
    <amr id="litbank_76.67" order="67" />
    <amr id="litbank_76.68" order="68" />
    <amr id="litbank_76.69" order="69" />
    <amr id="litbank_76.70" order="70" />
    <amr id="litbank_76.71" order="71" />
    <amr id="litbank_76.72" order="72" />
    <amr id="litbank_76.73" order="73" />
    <amr id="litbank_76.74" order="74" />
    <amr id="litbank_76.75" order="75" />
    <amr id="litbank_76.76" order="76" />
    <amr id="litbank_76.77" order="77" />
    <amr id="litbank_76.78" order="78" />
    <amr id="litbank_76.79" order="79" />
    <amr id="litbank_76.80" order="80" />
    <amr id="litbank_76.81" order="81" />
    <amr id="litbank_76.82" order="82" />
    <amr id="litbank_76.83" order="83" />
    <amr id="litbank_76.84" order="84" />
    <amr id="litbank_76.85" order="85" />
    <amr id="litbank_76.86" order="86" />
    <amr id="litbank_76.87" order="87" />
    <amr id="litbank_76.88" order="88" />
    <amr id="litbank_76.89" order="89" />
    <amr id="litbank_76.90" order="90" />
    <amr id="litbank_76.91" order="91" />
    <amr id="litbank_76.92" order="92" />
    <amr id="litbank_76.93" order="93" />
    <amr id="litbank_76.94" order="94" />
    <amr id="litbank_76.95" order="95" />
    <amr id="litbank_76.96" order="96" />
    <amr id="litbank_76.97" order="97" />
    <amr id="litbank_76.98" order="98" />
    <amr id="litbank_76.99" order="99" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="litbank_76.2" variable="i" concept="i" />
        <mention id="litbank_76.6" variable="i" concept="i" />
        <mention id="litbank_76.7" variable="i" concept="i" />
        <mention id="litbank_76.8" variable="i" concept="i" />
        <mention id="litbank_76.12" variable="i" concept="i" />
        <mention id="litbank_76.12" variable="i2" concept="i" />
        <mention id="litbank_76.13" variable="i" concept="i" />
        <mention id="litbank_76.14" variable="i" concept="i" />
        <implicitrole id="litbank_76.14" parentvariable="s" parentconcept="say-01" argument="ARG2" />
        <mention id="litbank_76.15" variable="i" concept="i" />
        <mention id="litbank_76.16" variable="i" concept="i" />
        <mention id="litbank_76.17" variable="i" concept="i" />
        <mention id="litbank_76.22" variable="i" concept="i" />
        <mention id="litbank_76.22" variable="i2" concept="i" />
        <mention id="litbank_76.23" variable="i" concept="i" />
        <mention id="litbank_76.25" variable="i2" concept="i" />
        <implicitrole id="litbank_76.25" parentvariable="s" parentconcept="say-01" argument="ARG2" />
        <mention id="litbank_76.28" variable="i" concept="i" />
        <mention id="litbank_76.30" variable="i" concept="i" />
        <mention id="litbank_76.31" variable="i" concept="i" />
        <mention id="litbank_76.32" variable="i" concept="i" />
        <mention id="litbank_76.33" variable="i2" concept="i" />
        <mention id="litbank_76.34" variable="p3" concept="person" />
        <mention id="litbank_76.34" variable="p4" concept="person" />
        <mention id="litbank_76.34" variable="p5" concept="person" />
        <mention id="litbank_76.35" variable="i" concept="i" />
        <mention id="litbank_76.36" variable="i" concept="i" />
        <mention id="litbank_76.37" variable="i" concept="i" />
        <mention id="litbank_76.38" variable="i" concept="i" />
        <mention id="litbank_76.39" variable="i" concept="i" />
        <mention id="litbank_76.40" variable="i" concept="i" />
        <mention id="litbank_76.41" variable="i" concept="i" />
        <mention id="litbank_76.43" variable="i" concept="i" />
        <mention id="litbank_76.44" variable="i" concept="i" />
        <mention id="litbank_76.45" variable="i" concept="i" />
        <mention id="litbank_76.46" variable="i" concept="i" />
        <mention id="litbank_76.47" variable="i" concept="i" />
        <implicitrole id="litbank_76.47" parentvariable="t" parentconcept="tire-01" argument="ARG1" />
        <mention id="litbank_76.49" variable="i" concept="i" />
        <mention id="litbank_76.50" variable="i" concept="i" />
        <mention id="litbank_76.51" variable="i" concept="i" />
        <mention id="litbank_76.52" variable="i" concept="i" />
        <mention id="litbank_76.52" variable="i2" concept="i" />
        <implicitrole id="litbank_76.52" parentvariable="s5" parentconcept="shiver-01" argument="ARG1" />
        <mention id="litbank_76.53" variable="i" concept="i" />
        <mention id="litbank_76.54" variable="i" concept="i" />
        <mention id="litbank_76.55" variable="i" concept="i" />
        <mention id="litbank_76.56" variable="i" concept="i" />
        <mention id="litbank_76.57" variable="i" concept="i" />
        <mention id="litbank_76.58" variable="i" concept="i" />
        <mention id="litbank_76.59" variable="i2" concept="i" />
        <mention id="litbank_76.60" variable="i" concept="i" />
        <mention id="litbank_76.61" variable="i" concept="i" />
        <mention id="litbank_76.62" variable="i" concept="i" />
        <mention id="litbank_76.63" variable="i" concept="i" />
        <mention id="litbank_76.64" variable="i" concept="i" />
        <mention id="litbank_76.68" variable="i" concept="i" />
        <mention id="litbank_76.70" variable="i" concept="i" />
        <mention id="litbank_76.71" variable="i" concept="i" />
        <mention id="litbank_76.74" variable="i" concept="i" />
        <mention id="litbank_76.81" variable="i2" concept="i" />
        <mention id="litbank_76.82" variable="i" concept="i" />
        <mention id="litbank_76.83" variable="i" concept="i" />
        <mention id="litbank_76.88" variable="i" concept="i" />
        <mention id="litbank_76.89" variable="i3" concept="i" />
        <mention id="litbank_76.90" variable="i2" concept="i" />
        <mention id="litbank_76.91" variable="i3" concept="i" />
        <mention id="litbank_76.92" variable="i" concept="i" />
        <mention id="litbank_76.94" variable="i" concept="i" />
        <mention id="litbank_76.95" variable="i" concept="i" />
        <implicitrole id="litbank_76.96" parentvariable="s" parentconcept="seem-01" argument="ARG2" />
        <mention id="litbank_76.97" variable="i2" concept="i" />
        <mention id="litbank_76.98" variable="i" concept="i" />
        <mention id="litbank_76.99" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="litbank_76.2" variable="b" concept="book" />
        <mention id="litbank_76.3" variable="b" concept="book" />
        <mention id="litbank_76.7" variable="b3" concept="book" />
        <mention id="litbank_76.8" variable="b" concept="book" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="litbank_76.3" variable="p" concept="person" />
        <mention id="litbank_76.4" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="litbank_76.3" variable="t2" concept="tell-01" />
        <mention id="litbank_76.4" variable="t2" concept="tell-01" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="litbank_76.4" variable="s" concept="stretch-01" />
        <mention id="litbank_76.5" variable="t" concept="that" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="litbank_76.6" variable="p" concept="person" />
        <mention id="litbank_76.7" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="litbank_76.6" variable="w" concept="widow" />
        <mention id="litbank_76.7" variable="p4" concept="person" />
        <mention id="litbank_76.12" variable="w" concept="widow" />
        <mention id="litbank_76.12" variable="p" concept="person" />
        <mention id="litbank_76.14" variable="w" concept="widow" />
        <implicitrole id="litbank_76.15" parentvariable="g" parentconcept="go-02" argument="ARG4" />
        <mention id="litbank_76.16" variable="w" concept="widow" />
        <mention id="litbank_76.17" variable="s" concept="she" />
        <mention id="litbank_76.19" variable="w" concept="widow" />
        <mention id="litbank_76.20" variable="w2" concept="widow" />
        <mention id="litbank_76.22" variable="s" concept="she" />
        <mention id="litbank_76.22" variable="s4" concept="she" />
        <mention id="litbank_76.23" variable="w2" concept="widow" />
        <mention id="litbank_76.24" variable="s" concept="she" />
        <mention id="litbank_76.25" variable="s2" concept="she" />
        <mention id="litbank_76.28" variable="s" concept="she" />
        <mention id="litbank_76.29" variable="s" concept="she" />
        <mention id="litbank_76.30" variable="s" concept="she" />
        <mention id="litbank_76.31" variable="w2" concept="widow" />
        <mention id="litbank_76.60" variable="w" concept="widow" />
        <mention id="litbank_76.73" variable="w2" concept="widow" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="litbank_76.6" variable="p3" concept="person" />
        <mention id="litbank_76.7" variable="p3" concept="person" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="litbank_76.7" variable="p2" concept="person" />
        <mention id="litbank_76.8" variable="p" concept="person" />
        <mention id="litbank_76.14" variable="p" concept="person" />
        <mention id="litbank_76.45" variable="p" concept="person" />
        <mention id="litbank_76.46" variable="h" concept="he" />
        <mention id="litbank_76.71" variable="p" concept="person" />
        <mention id="litbank_76.88" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="litbank_76.8" variable="a2" concept="and" />
        <mention id="litbank_76.9" variable="w" concept="we" />
        <mention id="litbank_76.11" variable="w2" concept="we" />
        <mention id="litbank_76.73" variable="w" concept="we" />
        <mention id="litbank_76.74" variable="w" concept="we" />
        <mention id="litbank_76.75" variable="w" concept="we" />
        <mention id="litbank_76.76" variable="w" concept="we" />
        <mention id="litbank_76.79" variable="w" concept="we" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="litbank_76.8" variable="m" concept="money" />
        <mention id="litbank_76.10" variable="i" concept="it" />
        <mention id="litbank_76.11" variable="i" concept="it" />
        <implicitrole id="litbank_76.11" parentvariable="f" parentconcept="fetch-01" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="litbank_76.12" variable="h2" concept="house" />
        <mention id="litbank_76.60" variable="h2" concept="house" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="litbank_76.12" variable="l2" concept="live-01" />
        <implicitrole id="litbank_76.12" parentvariable="s3" parentconcept="stand-03" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="litbank_76.14" variable="b" concept="band" />
        <implicitrole id="litbank_76.14" parentvariable="j" parentconcept="join-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-14">
        <mention id="litbank_76.14" variable="p3" concept="possible-01" />
        <implicitrole id="litbank_76.15" parentvariable="c" parentconcept="cause-01" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-15">
        <mention id="litbank_76.19" variable="s" concept="supper" />
        <implicitrole id="litbank_76.19" parentvariable="c" parentconcept="come-01" argument="ARG4" />
        <mention id="litbank_76.22" variable="s3" concept="supper" />
      </identchain>
      <identchain relationid="rel-16">
        <mention id="litbank_76.20" variable="v" concept="victual" />
        <implicitrole id="litbank_76.20" parentvariable="e" parentconcept="eat-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-17">
        <mention id="litbank_76.22" variable="p" concept="person" />
        <mention id="litbank_76.22" variable="p3" concept="person" />
        <mention id="litbank_76.28" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-18">
        <mention id="litbank_76.23" variable="s" concept="smoke-02" />
        <mention id="litbank_76.25" variable="i" concept="it" />
        <mention id="litbank_76.28" variable="t" concept="thing" />
      </identchain>
      <identchain relationid="rel-19">
        <mention id="litbank_76.23" variable="l" concept="let-01" />
        <implicitrole id="litbank_76.24" parentvariable="d" parentconcept="do-02" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-20">
        <mention id="litbank_76.26" variable="p" concept="person" />
        <mention id="litbank_76.27" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-21">
        <mention id="litbank_76.30" variable="p" concept="person" />
        <mention id="litbank_76.31" variable="s" concept="she" />
        <mention id="litbank_76.34" variable="p" concept="person" />
        <mention id="litbank_76.35" variable="s" concept="she" />
        <mention id="litbank_76.36" variable="s" concept="she" />
        <mention id="litbank_76.38" variable="s2" concept="she" />
        <mention id="litbank_76.39" variable="s2" concept="she" />
        <mention id="litbank_76.41" variable="s2" concept="she" />
        <mention id="litbank_76.42" variable="s2" concept="she" />
        <mention id="litbank_76.45" variable="s" concept="she" />
        <mention id="litbank_76.47" variable="p" concept="person" />
        <mention id="litbank_76.76" variable="p2" concept="person" />
      </identchain>
      <identchain relationid="rel-22">
        <mention id="litbank_76.31" variable="w" concept="work-01" />
        <mention id="litbank_76.32" variable="i2" concept="it" />
      </identchain>
      <identchain relationid="rel-23">
        <mention id="litbank_76.35" variable="w" concept="wish-01" />
        <implicitrole id="litbank_76.36" parentvariable="m" parentconcept="mad-04" argument="ARG2" />
        <mention id="litbank_76.38" variable="t" concept="thing" />
      </identchain>
      <identchain relationid="rel-24">
        <mention id="litbank_76.35" variable="s2" concept="say-01" />
        <mention id="litbank_76.38" variable="s4" concept="say-01" />
      </identchain>
      <identchain relationid="rel-25">
        <mention id="litbank_76.38" variable="p" concept="place" />
        <mention id="litbank_76.39" variable="l" concept="location" />
        <mention id="litbank_76.39" variable="i2" concept="it" />
        <mention id="litbank_76.41" variable="p" concept="place" />
        <mention id="litbank_76.42" variable="t" concept="there" />
        <mention id="litbank_76.43" variable="i2" concept="it" />
        <mention id="litbank_76.45" variable="t2" concept="there" />
      </identchain>
      <identchain relationid="rel-26">
        <mention id="litbank_76.39" variable="t" concept="try-01" />
        <mention id="litbank_76.40" variable="s2" concept="so" />
      </identchain>
      <identchain relationid="rel-27">
        <mention id="litbank_76.40" variable="s" concept="say-01" />
        <mention id="litbank_76.40" variable="i2" concept="it" />
      </identchain>
      <identchain relationid="rel-28">
        <mention id="litbank_76.42" variable="s" concept="say-01" />
        <implicitrole id="litbank_76.43" parentvariable="c" parentconcept="cause-01" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-29">
        <mention id="litbank_76.43" variable="t" concept="think-01" />
        <mention id="litbank_76.44" variable="s2" concept="so" />
      </identchain>
      <identchain relationid="rel-30">
        <mention id="litbank_76.45" variable="s2" concept="say-01" />
        <mention id="litbank_76.46" variable="t" concept="that" />
      </identchain>
      <identchain relationid="rel-31">
        <mention id="litbank_76.49" variable="c" concept="candle" />
        <mention id="litbank_76.55" variable="c2" concept="candle" />
        <mention id="litbank_76.70" variable="l" concept="light" />
      </identchain>
      <identchain relationid="rel-32">
        <mention id="litbank_76.50" variable="w" concept="window" />
        <mention id="litbank_76.70" variable="w" concept="window" />
      </identchain>
      <identchain relationid="rel-33">
        <mention id="litbank_76.52" variable="w" concept="woods" />
        <mention id="litbank_76.53" variable="w3" concept="woods" />
      </identchain>
      <identchain relationid="rel-34">
        <mention id="litbank_76.52" variable="s6" concept="something" />
        <mention id="litbank_76.52" variable="t2" concept="thing" />
      </identchain>
      <identchain relationid="rel-35">
        <mention id="litbank_76.55" variable="s4" concept="shrivel-01" />
        <mention id="litbank_76.56" variable="t2" concept="that" />
      </identchain>
      <identchain relationid="rel-36">
        <mention id="litbank_76.57" variable="a" concept="and" />
        <implicitrole id="litbank_76.58" parentvariable="c2" parentconcept="confident-01" argument="ARG2" />
        <mention id="litbank_76.59" variable="t" concept="that" />
        <mention id="litbank_76.59" variable="i3" concept="it" />
      </identchain>
      <identchain relationid="rel-37">
        <mention id="litbank_76.60" variable="s4" concept="smoke-02" />
        <implicitrole id="litbank_76.60" parentvariable="k" parentconcept="know-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-38">
        <mention id="litbank_76.62" variable="t2" concept="tree" />
        <mention id="litbank_76.71" variable="t" concept="tree" />
        <mention id="litbank_76.73" variable="t2" concept="tree" />
      </identchain>
      <identchain relationid="rel-39">
        <mention id="litbank_76.62" variable="s4" concept="something" />
        <implicitrole id="litbank_76.63" parentvariable="l" parentconcept="listen-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-40">
        <implicitrole id="litbank_76.64" parentvariable="h" parentconcept="hear-01" argument="ARG1" />
        <mention id="litbank_76.65" variable="t" concept="thing" />
        <mention id="litbank_76.67" variable="t" concept="that" />
      </identchain>
      <identchain relationid="rel-41">
        <implicitrole id="litbank_76.68" parentvariable="s" parentconcept="say-01" argument="ARG1" />
        <mention id="litbank_76.69" variable="t" concept="thing" />
      </identchain>
      <identchain relationid="rel-42">
        <mention id="litbank_76.74" variable="k" concept="kitchen" />
        <mention id="litbank_76.76" variable="k" concept="kitchen" />
      </identchain>
      <identchain relationid="rel-43">
        <mention id="litbank_76.74" variable="n" concept="noise" />
        <implicitrole id="litbank_76.77" parentvariable="l" parentconcept="listen-01" argument="ARG1" />
        <mention id="litbank_76.87" variable="t" concept="thing" />
        <mention id="litbank_76.87" variable="i2" concept="it" />
      </identchain>
      <identchain relationid="rel-44">
        <mention id="litbank_76.76" variable="p" concept="person" />
        <mention id="litbank_76.77" variable="h" concept="he" />
        <mention id="litbank_76.78" variable="h" concept="he" />
        <mention id="litbank_76.79" variable="h" concept="he" />
        <mention id="litbank_76.85" variable="p" concept="person" />
        <mention id="litbank_76.87" variable="i" concept="i" />
        <mention id="litbank_76.88" variable="h" concept="he" />
        <mention id="litbank_76.99" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-45">
        <mention id="litbank_76.81" variable="p" concept="place" />
        <implicitrole id="litbank_76.82" parentvariable="s2" parentconcept="scratch-02" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-46">
        <mention id="litbank_76.85" variable="y" concept="you" />
        <mention id="litbank_76.86" variable="y" concept="you" />
      </identchain>
      <identchain relationid="rel-47">
        <mention id="litbank_76.87" variable="h2" concept="here" />
        <mention id="litbank_76.88" variable="g" concept="ground" />
      </identchain>
      <identchain relationid="rel-48">
        <mention id="litbank_76.90" variable="n" concept="nose" />
        <mention id="litbank_76.91" variable="i2" concept="it" />
        <implicitrole id="litbank_76.92" parentvariable="s" parentconcept="scratch-02" argument="ARG1" />
        <mention id="litbank_76.93" variable="i2" concept="it" />
      </identchain>
      <identchain relationid="rel-49">
        <mention id="litbank_76.90" variable="i" concept="itch-01" />
        <mention id="litbank_76.91" variable="i" concept="itch-01" />
      </identchain>
      <identchain relationid="rel-50">
        <mention id="litbank_76.96" variable="m" concept="miserable" />
        <mention id="litbank_76.98" variable="i2" concept="it" />
      </identchain>
      <identchain relationid="rel-51">
        <mention id="litbank_76.98" variable="s" concept="stand-03" />
        <implicitrole id="litbank_76.98" parentvariable="t3" parentconcept="try-01" argument="ARG1" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
