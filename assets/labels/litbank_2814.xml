<document>
  <sentences docid="litbank_2814">
    <amr id="litbank_2814.1" order="1" />
    <amr id="litbank_2814.2" order="2" />
    <amr id="litbank_2814.3" order="3" />
    <amr id="litbank_2814.4" order="4" />
    <amr id="litbank_2814.5" order="5" />
    <amr id="litbank_2814.6" order="6" />
    <amr id="litbank_2814.7" order="7" />
    <amr id="litbank_2814.8" order="8" />
    <amr id="litbank_2814.9" order="9" />
    <amr id="litbank_2814.10" order="10" />
    <amr id="litbank_2814.11" order="11" />
    <amr id="litbank_2814.12" order="12" />
    <amr id="litbank_2814.13" order="13" />
    <amr id="litbank_2814.14" order="14" />
    <amr id="litbank_2814.15" order="15" />
    <amr id="litbank_2814.16" order="16" />
    <amr id="litbank_2814.17" order="17" />
    <amr id="litbank_2814.18" order="18" />
    <amr id="litbank_2814.19" order="19" />
    <amr id="litbank_2814.20" order="20" />
    <amr id="litbank_2814.21" order="21" />
    <amr id="litbank_2814.22" order="22" />
    <amr id="litbank_2814.23" order="23" />
    <amr id="litbank_2814.24" order="24" />
    <amr id="litbank_2814.25" order="25" />
    <amr id="litbank_2814.26" order="26" />
    <amr id="litbank_2814.27" order="27" />
    <amr id="litbank_2814.28" order="28" />
    <amr id="litbank_2814.29" order="29" />
    <amr id="litbank_2814.30" order="30" />
    <amr id="litbank_2814.31" order="31" />
    <amr id="litbank_2814.32" order="32" />
    <amr id="litbank_2814.33" order="33" />
    <amr id="litbank_2814.34" order="34" />
    <amr id="litbank_2814.35" order="35" />
    <amr id="litbank_2814.36" order="36" />
    <amr id="litbank_2814.37" order="37" />
    <amr id="litbank_2814.38" order="38" />
    <amr id="litbank_2814.39" order="39" />
    <amr id="litbank_2814.40" order="40" />
    <amr id="litbank_2814.41" order="41" />
    <amr id="litbank_2814.42" order="42" />
    <amr id="litbank_2814.43" order="43" />
    <amr id="litbank_2814.44" order="44" />
    <amr id="litbank_2814.45" order="45" />
    <amr id="litbank_2814.46" order="46" />
    <amr id="litbank_2814.47" order="47" />
    <amr id="litbank_2814.48" order="48" />
    <amr id="litbank_2814.49" order="49" />
    <amr id="litbank_2814.50" order="50" />
    <amr id="litbank_2814.51" order="51" />
    <amr id="litbank_2814.52" order="52" />
    <amr id="litbank_2814.53" order="53" />
    <amr id="litbank_2814.54" order="54" />
    <amr id="litbank_2814.55" order="55" />
    <amr id="litbank_2814.56" order="56" />
    <amr id="litbank_2814.57" order="57" />
    <amr id="litbank_2814.58" order="58" />
    <amr id="litbank_2814.59" order="59" />
    <amr id="litbank_2814.60" order="60" />
    <amr id="litbank_2814.61" order="61" />
    <amr id="litbank_2814.62" order="62" />
    <amr id="litbank_2814.63" order="63" />
    <amr id="litbank_2814.64" order="64" />
    <amr id="litbank_2814.65" order="65" />
    <amr id="litbank_2814.66" order="66" />
    <amr id="litbank_2814.67" order="67" />
    <amr id="litbank_2814.68" order="68" />
    <amr id="litbank_2814.69" order="69" />
    <amr id="litbank_2814.70" order="70" />
    <amr id="litbank_2814.71" order="71" />
    <amr id="litbank_2814.72" order="72" />
    <amr id="litbank_2814.73" order="73" />
    <amr id="litbank_2814.74" order="74" />
    <amr id="litbank_2814.75" order="75" />
    <amr id="litbank_2814.76" order="76" />
    <amr id="litbank_2814.77" order="77" />
    <amr id="litbank_2814.78" order="78" />
    <amr id="litbank_2814.79" order="79" />
    <amr id="litbank_2814.80" order="80" />
    <amr id="litbank_2814.81" order="81" />
    <amr id="litbank_2814.82" order="82" />
    <amr id="litbank_2814.83" order="83" />
    <amr id="litbank_2814.84" order="84" />
    <amr id="litbank_2814.85" order="85" />
    <amr id="litbank_2814.86" order="86" />
    <amr id="litbank_2814.87" order="87" />
    <amr id="litbank_2814.88" order="88" />
    <amr id="litbank_2814.89" order="89" />
    <amr id="litbank_2814.90" order="90" />
    <amr id="litbank_2814.91" order="91" />
    <amr id="litbank_2814.92" order="92" />
    <amr id="litbank_2814.93" order="93" />
    <amr id="litbank_2814.94" order="94" />
    <amr id="litbank_2814.95" order="95" />
    <amr id="litbank_2814.96" order="96" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="litbank_2814.1" variable="h2" concept="he" />
        <mention id="litbank_2814.3" variable="h2" concept="he" />
        <mention id="litbank_2814.4" variable="h" concept="he" />
        <mention id="litbank_2814.11" variable="h2" concept="he" />
        <mention id="litbank_2814.18" variable="p2" concept="person" />
        <mention id="litbank_2814.20" variable="p" concept="person" />
        <mention id="litbank_2814.21" variable="h" concept="he" />
        <mention id="litbank_2814.26" variable="h2" concept="he" />
        <mention id="litbank_2814.27" variable="c" concept="chap" />
        <mention id="litbank_2814.28" variable="h3" concept="he" />
        <mention id="litbank_2814.32" variable="m2" concept="man" />
        <mention id="litbank_2814.54" variable="p" concept="paralytic" />
        <mention id="litbank_2814.60" variable="s3" concept="simoniac" />
        <implicitrole id="litbank_2814.60" parentvariable="p" parentconcept="paralyze-01" argument="ARG1" />
        <mention id="litbank_2814.67" variable="p" concept="person" />
        <mention id="litbank_2814.69" variable="h" concept="he" />
        <mention id="litbank_2814.70" variable="h" concept="he" />
        <mention id="litbank_2814.70" variable="h2" concept="he" />
        <mention id="litbank_2814.71" variable="h2" concept="he" />
        <mention id="litbank_2814.72" variable="h" concept="he" />
        <mention id="litbank_2814.73" variable="h" concept="he" />
        <mention id="litbank_2814.74" variable="h2" concept="he" />
        <mention id="litbank_2814.75" variable="h" concept="he" />
        <mention id="litbank_2814.77" variable="h" concept="he" />
        <implicitrole id="litbank_2814.77" parentvariable="m2" parentconcept="mourn-01" argument="ARG1" />
        <mention id="litbank_2814.78" variable="h" concept="he" />
        <mention id="litbank_2814.79" variable="h" concept="he" />
        <mention id="litbank_2814.80" variable="h" concept="he" />
        <mention id="litbank_2814.81" variable="h" concept="he" />
        <implicitrole id="litbank_2814.81" parentvariable="q" parentconcept="question-01" argument="ARG0" />
        <mention id="litbank_2814.82" variable="h" concept="he" />
        <mention id="litbank_2814.83" variable="h2" concept="he" />
        <mention id="litbank_2814.84" variable="h" concept="he" />
        <mention id="litbank_2814.85" variable="h" concept="he" />
        <mention id="litbank_2814.85" variable="h3" concept="he" />
        <implicitrole id="litbank_2814.85" parentvariable="m" parentconcept="make-02" argument="ARG0" />
        <mention id="litbank_2814.86" variable="h" concept="he" />
        <implicitrole id="litbank_2814.91" parentvariable="m" parentconcept="mourn-01" argument="ARG1" />
        <implicitrole id="litbank_2814.95" parentvariable="d2" parentconcept="die-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="litbank_2814.2" variable="i" concept="i" />
        <mention id="litbank_2814.3" variable="i" concept="i" />
        <mention id="litbank_2814.4" variable="i" concept="i" />
        <mention id="litbank_2814.5" variable="i" concept="i" />
        <mention id="litbank_2814.6" variable="i" concept="i" />
        <implicitrole id="litbank_2814.6" parentvariable="s" parentconcept="say-01" argument="ARG2" />
        <mention id="litbank_2814.7" variable="i2" concept="i" />
        <mention id="litbank_2814.8" variable="i2" concept="i" />
        <mention id="litbank_2814.9" variable="i" concept="i" />
        <mention id="litbank_2814.10" variable="i" concept="i" />
        <mention id="litbank_2814.11" variable="i" concept="i" />
        <mention id="litbank_2814.14" variable="i2" concept="i" />
        <mention id="litbank_2814.18" variable="i" concept="i" />
        <mention id="litbank_2814.20" variable="i" concept="i" />
        <mention id="litbank_2814.24" variable="i" concept="i" />
        <mention id="litbank_2814.25" variable="i" concept="i" />
        <mention id="litbank_2814.26" variable="y" concept="youngster" />
        <mention id="litbank_2814.27" variable="h" concept="he" />
        <mention id="litbank_2814.28" variable="i" concept="i" />
        <mention id="litbank_2814.29" variable="i" concept="i" />
        <mention id="litbank_2814.30" variable="i" concept="i" />
        <mention id="litbank_2814.34" variable="i" concept="i" />
        <mention id="litbank_2814.38" variable="i" concept="i" />
        <mention id="litbank_2814.40" variable="e2" concept="ethnic-group" />
        <implicitrole id="litbank_2814.40" parentvariable="e" parentconcept="exercise-02" argument="ARG0" />
        <mention id="litbank_2814.44" variable="i" concept="i" />
        <mention id="litbank_2814.46" variable="i" concept="i" />
        <mention id="litbank_2814.50" variable="i" concept="i" />
        <mention id="litbank_2814.52" variable="i" concept="i" />
        <mention id="litbank_2814.53" variable="i" concept="i" />
        <mention id="litbank_2814.54" variable="i2" concept="i" />
        <mention id="litbank_2814.55" variable="i" concept="i" />
        <mention id="litbank_2814.56" variable="i" concept="i" />
        <mention id="litbank_2814.57" variable="i2" concept="i" />
        <implicitrole id="litbank_2814.57" parentvariable="c" parentconcept="confess-01" argument="ARG2" />
        <mention id="litbank_2814.58" variable="i" concept="i" />
        <mention id="litbank_2814.59" variable="i2" concept="i" />
        <mention id="litbank_2814.60" variable="i" concept="i" />
        <mention id="litbank_2814.61" variable="i" concept="i" />
        <implicitrole id="litbank_2814.61" parentvariable="b" parentconcept="breakfast-01" argument="ARG0" />
        <mention id="litbank_2814.67" variable="i" concept="i" />
        <mention id="litbank_2814.69" variable="i" concept="i" />
        <mention id="litbank_2814.70" variable="i" concept="i" />
        <mention id="litbank_2814.71" variable="i" concept="i" />
        <mention id="litbank_2814.72" variable="i" concept="i" />
        <mention id="litbank_2814.75" variable="i" concept="i" />
        <mention id="litbank_2814.76" variable="i" concept="i" />
        <mention id="litbank_2814.77" variable="i" concept="i" />
        <mention id="litbank_2814.78" variable="i" concept="i" />
        <mention id="litbank_2814.79" variable="i" concept="i" />
        <mention id="litbank_2814.80" variable="i" concept="i" />
        <mention id="litbank_2814.80" variable="i2" concept="i" />
        <mention id="litbank_2814.81" variable="i" concept="i" />
        <mention id="litbank_2814.82" variable="i2" concept="i" />
        <implicitrole id="litbank_2814.82" parentvariable="q" parentconcept="question-01" argument="ARG2" />
        <mention id="litbank_2814.83" variable="i" concept="i" />
        <mention id="litbank_2814.83" variable="i3" concept="i" />
        <mention id="litbank_2814.84" variable="i" concept="i" />
        <implicitrole id="litbank_2814.84" parentvariable="a" parentconcept="answer-01" argument="ARG0" />
        <mention id="litbank_2814.85" variable="i" concept="i" />
        <mention id="litbank_2814.86" variable="i" concept="i" />
        <mention id="litbank_2814.87" variable="i" concept="i" />
        <implicitrole id="litbank_2814.87" parentvariable="d" parentconcept="dream-01" argument="ARG0" />
        <mention id="litbank_2814.88" variable="i" concept="i" />
        <mention id="litbank_2814.89" variable="i" concept="i" />
        <mention id="litbank_2814.90" variable="i" concept="i" />
        <mention id="litbank_2814.91" variable="i" concept="i" />
        <mention id="litbank_2814.93" variable="i" concept="i" />
        <mention id="litbank_2814.94" variable="i" concept="i" />
        <mention id="litbank_2814.96" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="litbank_2814.2" variable="h" concept="house" />
        <mention id="litbank_2814.23" variable="h2" concept="house" />
        <mention id="litbank_2814.61" variable="h" concept="house" />
        <mention id="litbank_2814.62" variable="i" concept="it" />
        <mention id="litbank_2814.70" variable="s" concept="shop" />
        <implicitrole id="litbank_2814.75" parentvariable="g" parentconcept="go-02" argument="ARG4" />
        <mention id="litbank_2814.91" variable="h2" concept="house" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="litbank_2814.2" variable="w" concept="window" />
        <mention id="litbank_2814.6" variable="w2" concept="window" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="litbank_2814.4" variable="w2" concept="word" />
        <mention id="litbank_2814.5" variable="t2" concept="they" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="litbank_2814.6" variable="w" concept="word" />
        <mention id="litbank_2814.7" variable="i" concept="it" />
        <mention id="litbank_2814.8" variable="i" concept="it" />
        <mention id="litbank_2814.9" variable="i2" concept="it" />
        <implicitrole id="litbank_2814.9" parentvariable="f2" parentconcept="fear-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="litbank_2814.10" variable="p" concept="person" />
        <mention id="litbank_2814.12" variable="i" concept="i" />
        <mention id="litbank_2814.12" variable="h" concept="he" />
        <mention id="litbank_2814.13" variable="f" concept="fool" />
        <mention id="litbank_2814.14" variable="h" concept="he" />
        <mention id="litbank_2814.15" variable="h" concept="he" />
        <mention id="litbank_2814.16" variable="i" concept="i" />
        <mention id="litbank_2814.17" variable="h2" concept="he" />
        <implicitrole id="litbank_2814.17" parentvariable="s" parentconcept="say-01" argument="ARG0" />
        <mention id="litbank_2814.22" variable="p" concept="person" />
        <mention id="litbank_2814.23" variable="h" concept="he" />
        <mention id="litbank_2814.25" variable="p2" concept="person" />
        <mention id="litbank_2814.29" variable="p" concept="person" />
        <mention id="litbank_2814.30" variable="h" concept="he" />
        <mention id="litbank_2814.31" variable="h" concept="he" />
        <mention id="litbank_2814.32" variable="h" concept="he" />
        <mention id="litbank_2814.33" variable="p" concept="person" />
        <implicitrole id="litbank_2814.34" parentvariable="a" parentconcept="ask-01" argument="ARG2" />
        <mention id="litbank_2814.35" variable="p" concept="person" />
        <mention id="litbank_2814.36" variable="i2" concept="i" />
        <mention id="litbank_2814.37" variable="i" concept="i" />
        <implicitrole id="litbank_2814.37" parentvariable="s" parentconcept="say-01" argument="ARG0" />
        <mention id="litbank_2814.44" variable="p3" concept="person" />
        <mention id="litbank_2814.45" variable="p" concept="person" />
        <mention id="litbank_2814.47" variable="p" concept="person" />
        <implicitrole id="litbank_2814.48" parentvariable="a" parentconcept="ask-01" argument="ARG2" />
        <mention id="litbank_2814.49" variable="p" concept="person" />
        <mention id="litbank_2814.51" variable="i" concept="imbecile" />
        <mention id="litbank_2814.53" variable="p2" concept="person" />
        <implicitrole id="litbank_2814.53" parentvariable="f" parentconcept="finish-01" argument="ARG0" />
        <mention id="litbank_2814.87" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="litbank_2814.11" variable="p" concept="person" />
        <mention id="litbank_2814.11" variable="p2" concept="person" />
        <implicitrole id="litbank_2814.11" parentvariable="l" parentconcept="ladle-01" argument="ARG0" />
        <mention id="litbank_2814.28" variable="p" concept="person" />
        <implicitrole id="litbank_2814.33" parentvariable="s" parentconcept="say-01" argument="ARG0" />
        <mention id="litbank_2814.34" variable="a2" concept="aunt" />
        <mention id="litbank_2814.44" variable="p4" concept="person" />
        <mention id="litbank_2814.46" variable="p" concept="person" />
        <implicitrole id="litbank_2814.46" parentvariable="p2" parentconcept="put-01" argument="ARG0" />
        <implicitrole id="litbank_2814.47" parentvariable="s" parentconcept="say-01" argument="ARG0" />
        <mention id="litbank_2814.48" variable="s" concept="she" />
        <mention id="litbank_2814.71" variable="p2" concept="person" />
        <mention id="litbank_2814.91" variable="p" concept="person" />
        <implicitrole id="litbank_2814.91" parentvariable="t" parentconcept="take-01" argument="ARG0" />
        <mention id="litbank_2814.93" variable="p" concept="person" />
        <mention id="litbank_2814.93" variable="p2" concept="person" />
        <mention id="litbank_2814.94" variable="p2" concept="person" />
        <mention id="litbank_2814.94" variable="p4" concept="person" />
        <mention id="litbank_2814.96" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="litbank_2814.11" variable="s5" concept="stirabout" />
        <implicitrole id="litbank_2814.24" parentvariable="e" parentconcept="eat-01" argument="ARG1" />
        <mention id="litbank_2814.50" variable="s2" concept="stirabout" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="litbank_2814.12" variable="y" concept="you" />
        <mention id="litbank_2814.14" variable="w2" concept="we" />
        <mention id="litbank_2814.17" variable="w" concept="we" />
        <mention id="litbank_2814.22" variable="w" concept="we" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="litbank_2814.12" variable="p2" concept="pipe" />
        <mention id="litbank_2814.17" variable="p2" concept="pipe" />
        <mention id="litbank_2814.31" variable="p" concept="pipe" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="litbank_2814.12" variable="t2" concept="thing" />
        <mention id="litbank_2814.12" variable="t3" concept="thing" />
        <mention id="litbank_2814.15" variable="t" concept="theory" />
        <mention id="litbank_2814.17" variable="t" concept="theory" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="litbank_2814.15" variable="i" concept="it" />
        <mention id="litbank_2814.16" variable="i3" concept="it" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="litbank_2814.18" variable="p" concept="person" />
        <mention id="litbank_2814.25" variable="p" concept="person" />
        <mention id="litbank_2814.37" variable="p" concept="person" />
        <mention id="litbank_2814.38" variable="p" concept="person" />
        <mention id="litbank_2814.40" variable="i" concept="i" />
        <mention id="litbank_2814.41" variable="i" concept="i" />
        <mention id="litbank_2814.42" variable="i" concept="i" />
        <mention id="litbank_2814.44" variable="h" concept="he" />
        <mention id="litbank_2814.78" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-14">
        <mention id="litbank_2814.18" variable="g" concept="go-02" />
        <implicitrole id="litbank_2814.18" parentvariable="h3" parentconcept="hear-01" argument="ARG1" />
        <mention id="litbank_2814.21" variable="d" concept="die-01" />
        <implicitrole id="litbank_2814.22" parentvariable="t" parentconcept="tell-01" argument="ARG1" />
        <mention id="litbank_2814.24" variable="n" concept="news" />
        <mention id="litbank_2814.60" variable="d" concept="die-01" />
        <mention id="litbank_2814.69" variable="d" concept="die-01" />
        <mention id="litbank_2814.77" variable="d3" concept="die-01" />
      </identchain>
      <identchain relationid="rel-15">
        <mention id="litbank_2814.27" variable="t" concept="teach-01" />
        <mention id="litbank_2814.78" variable="t2" concept="teach-01" />
      </identchain>
      <identchain relationid="rel-16">
        <mention id="litbank_2814.27" variable="d" concept="deal" />
        <mention id="litbank_2814.78" variable="d" concept="deal" />
      </identchain>
      <identchain relationid="rel-17">
        <mention id="litbank_2814.32" variable="h2" concept="have-03" />
        <mention id="litbank_2814.35" variable="i" concept="it" />
        <mention id="litbank_2814.47" variable="i" concept="it" />
        <mention id="litbank_2814.49" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-18">
        <mention id="litbank_2814.33" variable="m" concept="mean-01" />
        <implicitrole id="litbank_2814.34" parentvariable="a" parentconcept="ask-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-19">
        <mention id="litbank_2814.35" variable="c" concept="child" />
        <mention id="litbank_2814.47" variable="c2" concept="child" />
        <mention id="litbank_2814.49" variable="c" concept="child" />
        <mention id="litbank_2814.50" variable="c" concept="child" />
        <implicitrole id="litbank_2814.50" parentvariable="a" parentconcept="affect-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-20">
        <mention id="litbank_2814.36" variable="l2" concept="lad" />
        <mention id="litbank_2814.39" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-21">
        <mention id="litbank_2814.36" variable="i" concept="idea" />
        <implicitrole id="litbank_2814.37" parentvariable="r" parentconcept="right-06" argument="ARG2" />
        <mention id="litbank_2814.38" variable="t" concept="that" />
      </identchain>
      <identchain relationid="rel-22">
        <mention id="litbank_2814.41" variable="b" concept="bathe-01" />
        <mention id="litbank_2814.42" variable="t" concept="that" />
      </identchain>
      <identchain relationid="rel-23">
        <mention id="litbank_2814.44" variable="m" concept="mutton" />
        <mention id="litbank_2814.46" variable="d" concept="dish" />
      </identchain>
      <identchain relationid="rel-24">
        <mention id="litbank_2814.47" variable="t" concept="think-01" />
        <implicitrole id="litbank_2814.48" parentvariable="a" parentconcept="ask-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-25">
        <mention id="litbank_2814.50" variable="a2" concept="anger-01" />
        <mention id="litbank_2814.53" variable="a" concept="anger-01" />
      </identchain>
      <identchain relationid="rel-26">
        <mention id="litbank_2814.54" variable="f" concept="face" />
        <mention id="litbank_2814.56" variable="f2" concept="face" />
        <mention id="litbank_2814.57" variable="i" concept="it" />
        <mention id="litbank_2814.58" variable="i2" concept="it" />
        <mention id="litbank_2814.59" variable="i" concept="it" />
        <mention id="litbank_2814.60" variable="i2" concept="it" />
      </identchain>
      <identchain relationid="rel-27">
        <mention id="litbank_2814.57" variable="c" concept="confess-01" />
        <mention id="litbank_2814.59" variable="c" concept="confess-01" />
      </identchain>
      <identchain relationid="rel-28">
        <mention id="litbank_2814.61" variable="r" concept="road" />
        <mention id="litbank_2814.76" variable="s4" concept="street" />
      </identchain>
      <identchain relationid="rel-29">
        <mention id="litbank_2814.65" variable="c" concept="crape" />
        <mention id="litbank_2814.66" variable="c2" concept="crape" />
      </identchain>
      <identchain relationid="rel-30">
        <mention id="litbank_2814.66" variable="c" concept="card" />
        <implicitrole id="litbank_2814.67" parentvariable="a2" parentconcept="approach-01" argument="ARG2" />
        <mention id="litbank_2814.69" variable="c" concept="card" />
      </identchain>
      <identchain relationid="rel-31">
        <mention id="litbank_2814.67" variable="r" concept="read-01" />
        <mention id="litbank_2814.69" variable="r" concept="read-01" />
      </identchain>
      <identchain relationid="rel-32">
        <mention id="litbank_2814.70" variable="c" concept="coat" />
        <mention id="litbank_2814.73" variable="c2" concept="coat" />
      </identchain>
      <identchain relationid="rel-33">
        <mention id="litbank_2814.71" variable="p3" concept="packet" />
        <mention id="litbank_2814.71" variable="p5" concept="present" />
        <mention id="litbank_2814.72" variable="p" concept="packet" />
      </identchain>
      <identchain relationid="rel-34">
        <mention id="litbank_2814.72" variable="e" concept="empty-01" />
        <mention id="litbank_2814.72" variable="d" concept="do-02" />
      </identchain>
      <identchain relationid="rel-35">
        <mention id="litbank_2814.76" variable="w" concept="walk-01" />
        <mention id="litbank_2814.76" variable="g" concept="go-02" />
        <mention id="litbank_2814.87" variable="w2" concept="walk-01" />
      </identchain>
      <identchain relationid="rel-36">
        <mention id="litbank_2814.77" variable="s3" concept="sensation" />
        <mention id="litbank_2814.78" variable="t" concept="this" />
      </identchain>
      <identchain relationid="rel-37">
        <mention id="litbank_2814.80" variable="b" concept="book" />
        <mention id="litbank_2814.85" variable="w" concept="work-of-art" />
      </identchain>
      <identchain relationid="rel-38">
        <mention id="litbank_2814.81" variable="t" concept="thing" />
        <mention id="litbank_2814.82" variable="q" concept="question-01" />
      </identchain>
      <identchain relationid="rel-39">
        <mention id="litbank_2814.82" variable="c3" concept="church" />
        <mention id="litbank_2814.83" variable="c3" concept="church" />
      </identchain>
      <identchain relationid="rel-40">
        <mention id="litbank_2814.84" variable="h2" concept="head" />
        <mention id="litbank_2814.85" variable="h5" concept="head" />
      </identchain>
      <identchain relationid="rel-41">
        <mention id="litbank_2814.87" variable="d" concept="dream-01" />
        <mention id="litbank_2814.90" variable="d" concept="dream-01" />
      </identchain>
      <identchain relationid="rel-42">
        <mention id="litbank_2814.93" variable="p3" concept="person" />
        <mention id="litbank_2814.94" variable="w" concept="woman" />
        <mention id="litbank_2814.95" variable="s2" concept="she" />
        <mention id="litbank_2814.96" variable="w" concept="woman" />
      </identchain>
      <identchain relationid="rel-43">
        <mention id="litbank_2814.93" variable="w" concept="we" />
        <mention id="litbank_2814.94" variable="w2" concept="we" />
        <mention id="litbank_2814.95" variable="w" concept="we" />
      </identchain>
      <identchain relationid="rel-44">
        <mention id="litbank_2814.95" variable="r" concept="room" />
        <implicitrole id="litbank_2814.96" parentvariable="g" parentconcept="go-02" argument="ARG4" />
        <implicitrole id="litbank_2814.96" parentvariable="e" parentconcept="enter-01" argument="ARG1" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
