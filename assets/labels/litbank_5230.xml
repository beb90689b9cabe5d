<document>
  <sentences docid="litbank_5230">
    <amr id="litbank_5230.1" order="1" />
    <amr id="litbank_5230.2" order="2" />
    <amr id="litbank_5230.3" order="3" />
    <amr id="litbank_5230.4" order="4" />
    <amr id="litbank_5230.5" order="5" />
    <amr id="litbank_5230.6" order="6" />
    <amr id="litbank_5230.7" order="7" />
    <amr id="litbank_5230.8" order="8" />
    <amr id="litbank_5230.9" order="9" />
    <amr id="litbank_5230.10" order="10" />
    <amr id="litbank_5230.11" order="11" />
    <amr id="litbank_5230.12" order="12" />
    <amr id="litbank_5230.13" order="13" />
    <amr id="litbank_5230.14" order="14" />
    <amr id="litbank_5230.15" order="15" />
    <amr id="litbank_5230.16" order="16" />
    <amr id="litbank_5230.17" order="17" />
    <amr id="litbank_5230.18" order="18" />
    <amr id="litbank_5230.19" order="19" />
    <amr id="litbank_5230.20" order="20" />
    <amr id="litbank_5230.21" order="21" />
    <amr id="litbank_5230.22" order="22" />
    <amr id="litbank_5230.23" order="23" />
    <amr id="litbank_5230.24" order="24" />
    <amr id="litbank_5230.25" order="25" />
    <amr id="litbank_5230.26" order="26" />
    <amr id="litbank_5230.27" order="27" />
    <amr id="litbank_5230.28" order="28" />
    <amr id="litbank_5230.29" order="29" />
    <amr id="litbank_5230.30" order="30" />
    <amr id="litbank_5230.31" order="31" />
    <amr id="litbank_5230.32" order="32" />
    <amr id="litbank_5230.33" order="33" />
    <amr id="litbank_5230.34" order="34" />
    <amr id="litbank_5230.35" order="35" />
    <amr id="litbank_5230.36" order="36" />
    <amr id="litbank_5230.37" order="37" />
    <amr id="litbank_5230.38" order="38" />
    <amr id="litbank_5230.39" order="39" />
    <amr id="litbank_5230.40" order="40" />
    <amr id="litbank_5230.41" order="41" />
    <amr id="litbank_5230.42" order="42" />
    <amr id="litbank_5230.43" order="43" />
    <amr id="litbank_5230.44" order="44" />
    <amr id="litbank_5230.45" order="45" />
    <amr id="litbank_5230.46" order="46" />
    <amr id="litbank_5230.47" order="47" />
    <amr id="litbank_5230.48" order="48" />
    <amr id="litbank_5230.49" order="49" />
    <amr id="litbank_5230.50" order="50" />
    <amr id="litbank_5230.51" order="51" />
    <amr id="litbank_5230.52" order="52" />
    <amr id="litbank_5230.53" order="53" />
    <amr id="litbank_5230.54" order="54" />
    <amr id="litbank_5230.55" order="55" />
    <amr id="litbank_5230.56" order="56" />
    <amr id="litbank_5230.57" order="57" />
    <amr id="litbank_5230.58" order="58" />
    <amr id="litbank_5230.59" order="59" />
    <amr id="litbank_5230.60" order="60" />
    <amr id="litbank_5230.61" order="61" />
    <amr id="litbank_5230.62" order="62" />
    <amr id="litbank_5230.63" order="63" />
    <amr id="litbank_5230.64" order="64" />
    <amr id="litbank_5230.65" order="65" />
    <amr id="litbank_5230.66" order="66" />
    <amr id="litbank_5230.67" order="67" />
    <amr id="litbank_5230.68" order="68" />
    <amr id="litbank_5230.69" order="69" />
    <amr id="litbank_5230.70" order="70" />
    <amr id="litbank_5230.71" order="71" />
    <amr id="litbank_5230.72" order="72" />
    <amr id="litbank_5230.73" order="73" />
    <amr id="litbank_5230.74" order="74" />
    <amr id="litbank_5230.75" order="75" />
    <amr id="litbank_5230.76" order="76" />
    <amr id="litbank_5230.77" order="77" />
    <amr id="litbank_5230.78" order="78" />
    <amr id="litbank_5230.79" order="79" />
    <amr id="litbank_5230.80" order="80" />
    <amr id="litbank_5230.81" order="81" />
    <amr id="litbank_5230.82" order="82" />
    <amr id="litbank_5230.83" order="83" />
    <amr id="litbank_5230.84" order="84" />
    <amr id="litbank_5230.85" order="85" />
    <amr id="litbank_5230.86" order="86" />
    <amr id="litbank_5230.87" order="87" />
    <amr id="litbank_5230.88" order="88" />
    <amr id="litbank_5230.89" order="89" />
    <amr id="litbank_5230.90" order="90" />
    <amr id="litbank_5230.91" order="91" />
    <amr id="litbank_5230.92" order="92" />
    <amr id="litbank_5230.93" order="93" />
    <amr id="litbank_5230.94" order="94" />
    <amr id="litbank_5230.95" order="95" />
    <amr id="litbank_5230.96" order="96" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="litbank_5230.1" variable="m2" concept="man" />
        <mention id="litbank_5230.1" variable="s2" concept="stranger" />
        <mention id="litbank_5230.2" variable="h" concept="he" />
        <mention id="litbank_5230.3" variable="h" concept="he" />
        <mention id="litbank_5230.4" variable="h" concept="he" />
        <mention id="litbank_5230.6" variable="h" concept="he" />
        <mention id="litbank_5230.7" variable="h" concept="he" />
        <implicitrole id="litbank_5230.7" parentvariable="f" parentconcept="fling-01" argument="ARG0" />
        <implicitrole id="litbank_5230.7" parentvariable="i2" parentconcept="introduce-01" argument="ARG1" />
        <mention id="litbank_5230.8" variable="h" concept="he" />
        <mention id="litbank_5230.11" variable="p" concept="person" />
        <mention id="litbank_5230.11" variable="p2" concept="person" />
        <implicitrole id="litbank_5230.11" parentvariable="s7" parentconcept="stand-01" argument="ARG1" />
        <mention id="litbank_5230.12" variable="h2" concept="he" />
        <mention id="litbank_5230.13" variable="h" concept="he" />
        <mention id="litbank_5230.14" variable="s3" concept="sir" />
        <mention id="litbank_5230.15" variable="h" concept="he" />
        <mention id="litbank_5230.16" variable="h2" concept="he" />
        <implicitrole id="litbank_5230.16" parentvariable="q" parentconcept="question-01" argument="ARG2" />
        <mention id="litbank_5230.17" variable="h" concept="he" />
        <mention id="litbank_5230.18" variable="h" concept="he" />
        <mention id="litbank_5230.19" variable="s3" concept="sir" />
        <mention id="litbank_5230.20" variable="y" concept="you" />
        <mention id="litbank_5230.22" variable="h" concept="he" />
        <implicitrole id="litbank_5230.22" parentvariable="c" parentconcept="converse-01" argument="ARG2" />
        <mention id="litbank_5230.23" variable="h" concept="he" />
        <mention id="litbank_5230.24" variable="h" concept="he" />
        <implicitrole id="litbank_5230.24" parentvariable="s2" parentconcept="serve-02" argument="ARG2" />
        <mention id="litbank_5230.25" variable="h" concept="he" />
        <mention id="litbank_5230.26" variable="h" concept="he" />
        <mention id="litbank_5230.36" variable="h" concept="he" />
        <mention id="litbank_5230.39" variable="p" concept="person" />
        <mention id="litbank_5230.40" variable="h" concept="he" />
        <implicitrole id="litbank_5230.41" parentvariable="t2" parentconcept="take-off-07" argument="ARG0" />
        <implicitrole id="litbank_5230.41" parentvariable="p2" parentconcept="put-01" argument="ARG0" />
        <mention id="litbank_5230.44" variable="p" concept="person" />
        <mention id="litbank_5230.45" variable="h2" concept="he" />
        <mention id="litbank_5230.46" variable="h2" concept="he" />
        <mention id="litbank_5230.48" variable="h" concept="he" />
        <mention id="litbank_5230.50" variable="h" concept="he" />
        <mention id="litbank_5230.51" variable="h3" concept="he" />
        <mention id="litbank_5230.53" variable="h" concept="he" />
        <mention id="litbank_5230.54" variable="h" concept="he" />
        <mention id="litbank_5230.57" variable="s3" concept="sir" />
        <mention id="litbank_5230.58" variable="h" concept="he" />
        <mention id="litbank_5230.59" variable="s3" concept="sir" />
        <mention id="litbank_5230.65" variable="p" concept="person" />
        <mention id="litbank_5230.66" variable="h" concept="he" />
        <mention id="litbank_5230.67" variable="h" concept="he" />
        <mention id="litbank_5230.69" variable="h" concept="he" />
        <implicitrole id="litbank_5230.69" parentvariable="d" parentconcept="do-02" argument="ARG0" />
        <mention id="litbank_5230.70" variable="s2" concept="soul" />
        <mention id="litbank_5230.72" variable="p2" concept="person" />
        <mention id="litbank_5230.74" variable="h" concept="he" />
        <mention id="litbank_5230.75" variable="h2" concept="he" />
        <mention id="litbank_5230.76" variable="h2" concept="he" />
        <implicitrole id="litbank_5230.77" parentvariable="t" parentconcept="talk-01" argument="ARG0" />
        <mention id="litbank_5230.78" variable="h2" concept="he" />
        <mention id="litbank_5230.81" variable="s3" concept="stranger" />
        <mention id="litbank_5230.81" variable="h" concept="he" />
        <implicitrole id="litbank_5230.81" parentvariable="s" parentconcept="suffer-01" argument="ARG0" />
        <mention id="litbank_5230.82" variable="h2" concept="he" />
        <mention id="litbank_5230.83" variable="h" concept="he" />
        <mention id="litbank_5230.84" variable="h2" concept="he" />
        <mention id="litbank_5230.85" variable="h" concept="he" />
        <mention id="litbank_5230.86" variable="h" concept="he" />
        <implicitrole id="litbank_5230.86" parentvariable="e" parentconcept="explain-01" argument="ARG2" />
        <mention id="litbank_5230.87" variable="h" concept="he" />
        <mention id="litbank_5230.91" variable="h" concept="he" />
        <implicitrole id="litbank_5230.91" parentvariable="c" parentconcept="converse-01" argument="ARG2" />
        <mention id="litbank_5230.92" variable="s4" concept="sir" />
        <implicitrole id="litbank_5230.92" parentvariable="q" parentconcept="question-01" argument="ARG0" />
        <mention id="litbank_5230.94" variable="s2" concept="sir" />
        <mention id="litbank_5230.95" variable="p" concept="person" />
        <mention id="litbank_5230.96" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="litbank_5230.1" variable="s3" concept="station" />
        <mention id="litbank_5230.85" variable="s3" concept="station" />
        <implicitrole id="litbank_5230.90" parentvariable="g" parentconcept="go-02" argument="ARG4" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="litbank_5230.1" variable="a" concept="arrival" />
        <mention id="litbank_5230.1" variable="c2" concept="come-01" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="litbank_5230.1" variable="p" concept="portmanteau" />
        <mention id="litbank_5230.2" variable="b2" concept="burden" />
        <mention id="litbank_5230.3" variable="p" concept="portmanteau" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="litbank_5230.1" variable="d" concept="down" />
        <mention id="litbank_5230.92" variable="d" concept="down" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="litbank_5230.1" variable="s5" concept="snow-01" />
        <mention id="litbank_5230.1" variable="s6" concept="snowfall" />
        <mention id="litbank_5230.11" variable="s5" concept="snow" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="litbank_5230.2" variable="s2" concept="snow" />
        <mention id="litbank_5230.6" variable="s3" concept="snow" />
        <mention id="litbank_5230.13" variable="s2" concept="snow" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="litbank_5230.2" variable="h4" concept="hat" />
        <mention id="litbank_5230.11" variable="h3" concept="hat" />
        <mention id="litbank_5230.14" variable="h" concept="hat" />
        <mention id="litbank_5230.23" variable="h3" concept="hat" />
        <mention id="litbank_5230.41" variable="h" concept="hat" />
        <mention id="litbank_5230.44" variable="h" concept="hat" />
        <mention id="litbank_5230.54" variable="h2" concept="hat" />
        <mention id="litbank_5230.56" variable="h" concept="hat" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="litbank_5230.2" variable="b" concept="brim" />
        <mention id="litbank_5230.23" variable="b2" concept="brim" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="litbank_5230.2" variable="f3" concept="face" />
        <mention id="litbank_5230.18" variable="f" concept="face" />
        <mention id="litbank_5230.22" variable="f" concept="face" />
        <mention id="litbank_5230.23" variable="f" concept="face" />
        <mention id="litbank_5230.46" variable="f" concept="face" />
        <mention id="litbank_5230.48" variable="f2" concept="face" />
        <mention id="litbank_5230.60" variable="f2" concept="face" />
        <mention id="litbank_5230.81" variable="f" concept="face" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="litbank_5230.2" variable="n" concept="nose" />
        <mention id="litbank_5230.48" variable="n" concept="nose" />
        <mention id="litbank_5230.49" variable="i" concept="it" />
        <mention id="litbank_5230.49" variable="i2" concept="it" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="litbank_5230.2" variable="s4" concept="shoulder" />
        <mention id="litbank_5230.13" variable="s4" concept="shoulder" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="litbank_5230.3" variable="h3" concept="hotel" />
        <mention id="litbank_5230.7" variable="i" concept="inn" />
        <implicitrole id="litbank_5230.85" parentvariable="s4" parentconcept="send-01" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="litbank_5230.4" variable="f" concept="fire" />
        <mention id="litbank_5230.5" variable="f" concept="fire" />
      </identchain>
      <identchain relationid="rel-14">
        <mention id="litbank_5230.6" variable="b" concept="bar" />
        <mention id="litbank_5230.27" variable="b2" concept="bar" />
      </identchain>
      <identchain relationid="rel-15">
        <mention id="litbank_5230.6" variable="p2" concept="person" />
        <implicitrole id="litbank_5230.6" parentvariable="b2" parentconcept="bargain-01" argument="ARG2" />
        <mention id="litbank_5230.8" variable="p" concept="person" />
        <mention id="litbank_5230.9" variable="s2" concept="she" />
        <mention id="litbank_5230.10" variable="s" concept="she" />
        <implicitrole id="litbank_5230.10" parentvariable="e2" parentconcept="express-01" argument="ARG0" />
        <mention id="litbank_5230.11" variable="s3" concept="she" />
        <mention id="litbank_5230.13" variable="s" concept="she" />
        <mention id="litbank_5230.14" variable="s2" concept="she" />
        <implicitrole id="litbank_5230.14" parentvariable="t" parentconcept="take-01" argument="ARG0" />
        <implicitrole id="litbank_5230.14" parentvariable="g" parentconcept="give-01" argument="ARG0" />
        <mention id="litbank_5230.16" variable="s2" concept="she" />
        <mention id="litbank_5230.17" variable="s" concept="she" />
        <mention id="litbank_5230.18" variable="s2" concept="she" />
        <mention id="litbank_5230.19" variable="s2" concept="she" />
        <mention id="litbank_5230.22" variable="s" concept="she" />
        <mention id="litbank_5230.22" variable="p" concept="person" />
        <mention id="litbank_5230.23" variable="s4" concept="she" />
        <mention id="litbank_5230.24" variable="s" concept="she" />
        <mention id="litbank_5230.25" variable="y" concept="you" />
        <mention id="litbank_5230.25" variable="s4" concept="she" />
        <mention id="litbank_5230.27" variable="s" concept="she" />
        <mention id="litbank_5230.29" variable="s2" concept="she" />
        <mention id="litbank_5230.31" variable="i" concept="i" />
        <mention id="litbank_5230.33" variable="s2" concept="she" />
        <mention id="litbank_5230.34" variable="s" concept="she" />
        <mention id="litbank_5230.37" variable="s" concept="she" />
        <mention id="litbank_5230.38" variable="s" concept="she" />
        <mention id="litbank_5230.39" variable="s" concept="she" />
        <mention id="litbank_5230.41" variable="s" concept="she" />
        <mention id="litbank_5230.42" variable="s" concept="she" />
        <mention id="litbank_5230.43" variable="s2" concept="she" />
        <implicitrole id="litbank_5230.43" parentvariable="d" parentconcept="dry-02" argument="ARG0" />
        <mention id="litbank_5230.44" variable="s2" concept="she" />
        <mention id="litbank_5230.45" variable="s2" concept="she" />
        <mention id="litbank_5230.47" variable="p" concept="person" />
        <mention id="litbank_5230.52" variable="s" concept="she" />
        <mention id="litbank_5230.53" variable="s3" concept="she" />
        <implicitrole id="litbank_5230.53" parentvariable="s2" parentconcept="see-01" argument="ARG0" />
        <mention id="litbank_5230.54" variable="y" concept="you" />
        <mention id="litbank_5230.55" variable="s" concept="she" />
        <mention id="litbank_5230.56" variable="s" concept="she" />
        <mention id="litbank_5230.57" variable="s" concept="she" />
        <mention id="litbank_5230.58" variable="s2" concept="she" />
        <implicitrole id="litbank_5230.58" parentvariable="t" parentconcept="thank-01" argument="ARG1" />
        <mention id="litbank_5230.59" variable="s2" concept="she" />
        <mention id="litbank_5230.60" variable="s" concept="she" />
        <mention id="litbank_5230.61" variable="s2" concept="she" />
        <mention id="litbank_5230.62" variable="s" concept="she" />
        <mention id="litbank_5230.64" variable="s" concept="she" />
        <mention id="litbank_5230.65" variable="s2" concept="she" />
        <implicitrole id="litbank_5230.65" parentvariable="v" parentconcept="visit-01" argument="ARG1" />
        <mention id="litbank_5230.70" variable="p" concept="person" />
        <mention id="litbank_5230.71" variable="i" concept="i" />
        <mention id="litbank_5230.72" variable="s" concept="she" />
        <mention id="litbank_5230.75" variable="s" concept="she" />
        <mention id="litbank_5230.79" variable="s" concept="she" />
        <mention id="litbank_5230.80" variable="s2" concept="she" />
        <mention id="litbank_5230.81" variable="p" concept="person" />
        <mention id="litbank_5230.81" variable="s5" concept="she" />
        <mention id="litbank_5230.82" variable="s2" concept="she" />
        <mention id="litbank_5230.85" variable="s5" concept="she" />
        <mention id="litbank_5230.86" variable="s" concept="she" />
        <mention id="litbank_5230.88" variable="s3" concept="she" />
        <mention id="litbank_5230.89" variable="s2" concept="she" />
        <mention id="litbank_5230.91" variable="p" concept="person" />
        <implicitrole id="litbank_5230.91" parentvariable="q" parentconcept="question-01" argument="ARG2" />
        <mention id="litbank_5230.92" variable="s2" concept="she" />
        <implicitrole id="litbank_5230.94" parentvariable="s" parentconcept="say-01" argument="ARG0" />
        <implicitrole id="litbank_5230.95" parentvariable="d" parentconcept="draw-02" argument="ARG0" />
        <implicitrole id="litbank_5230.95" parentvariable="v" parentconcept="visit-01" argument="ARG1" />
        <mention id="litbank_5230.96" variable="s2" concept="she" />
      </identchain>
      <identchain relationid="rel-16">
        <mention id="litbank_5230.6" variable="p" concept="parlour" />
        <mention id="litbank_5230.7" variable="q" concept="quarter" />
        <mention id="litbank_5230.8" variable="t" concept="there" />
        <mention id="litbank_5230.10" variable="p2" concept="parlour" />
        <mention id="litbank_5230.21" variable="r" concept="room" />
        <mention id="litbank_5230.22" variable="r2" concept="room" />
        <implicitrole id="litbank_5230.23" parentvariable="r2" parentconcept="return-01" argument="ARG4" />
        <mention id="litbank_5230.37" variable="p3" concept="parlour" />
        <implicitrole id="litbank_5230.38" parentvariable="e" parentconcept="enter-01" argument="ARG1" />
        <mention id="litbank_5230.59" variable="r" concept="room" />
        <implicitrole id="litbank_5230.60" parentvariable="g3" parentconcept="go-out-17" argument="ARG1" />
        <mention id="litbank_5230.67" variable="r2" concept="room" />
        <mention id="litbank_5230.68" variable="r" concept="room" />
        <mention id="litbank_5230.81" variable="r" concept="room" />
      </identchain>
      <identchain relationid="rel-17">
        <mention id="litbank_5230.7" variable="t3" concept="table" />
        <implicitrole id="litbank_5230.10" parentvariable="l" parentconcept="lay-01" argument="ARG2" />
        <mention id="litbank_5230.22" variable="t3" concept="table" />
        <implicitrole id="litbank_5230.24" parentvariable="p" parentconcept="put-01" argument="ARG2" />
        <mention id="litbank_5230.26" variable="t" concept="table" />
        <mention id="litbank_5230.34" variable="t" concept="table" />
        <mention id="litbank_5230.39" variable="t" concept="table" />
        <mention id="litbank_5230.41" variable="t" concept="table" />
        <mention id="litbank_5230.69" variable="t" concept="table" />
      </identchain>
      <identchain relationid="rel-18">
        <mention id="litbank_5230.8" variable="f" concept="fire" />
        <mention id="litbank_5230.11" variable="f2" concept="fire" />
        <mention id="litbank_5230.41" variable="f" concept="fire" />
        <mention id="litbank_5230.56" variable="f" concept="fire" />
        <mention id="litbank_5230.84" variable="f" concept="fire" />
      </identchain>
      <identchain relationid="rel-19">
        <mention id="litbank_5230.8" variable="m" concept="meal" />
        <mention id="litbank_5230.24" variable="l" concept="lunch" />
        <mention id="litbank_5230.66" variable="m" concept="meal" />
        <mention id="litbank_5230.69" variable="m" concept="meal" />
        <mention id="litbank_5230.81" variable="l" concept="lunch" />
        <implicitrole id="litbank_5230.83" parentvariable="e" parentconcept="eat-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-20">
        <mention id="litbank_5230.10" variable="p3" concept="person" />
        <implicitrole id="litbank_5230.10" parentvariable="e2" parentconcept="express-01" argument="ARG2" />
        <mention id="litbank_5230.29" variable="g" concept="girl" />
        <mention id="litbank_5230.32" variable="s" concept="she" />
        <mention id="litbank_5230.33" variable="p" concept="person" />
        <mention id="litbank_5230.34" variable="p" concept="person" />
        <implicitrole id="litbank_5230.35" parentvariable="s" parentconcept="succeed-01" argument="ARG0" />
        <implicitrole id="litbank_5230.35" parentvariable="d" parentconcept="delay-01" argument="ARG0" />
        <mention id="litbank_5230.64" variable="p2" concept="person" />
        <mention id="litbank_5230.80" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-21">
        <mention id="litbank_5230.10" variable="b2" concept="bacon" />
        <mention id="litbank_5230.24" variable="b" concept="bacon" />
        <mention id="litbank_5230.34" variable="h" concept="ham" />
      </identchain>
      <identchain relationid="rel-22">
        <mention id="litbank_5230.11" variable="c" concept="coat" />
        <mention id="litbank_5230.14" variable="c" concept="coat" />
        <mention id="litbank_5230.18" variable="c4" concept="coat" />
        <mention id="litbank_5230.41" variable="o" concept="overcoat" />
        <mention id="litbank_5230.72" variable="c3" concept="coat" />
      </identchain>
      <identchain relationid="rel-23">
        <mention id="litbank_5230.11" variable="a" concept="and" />
        <mention id="litbank_5230.14" variable="a2" concept="and" />
        <mention id="litbank_5230.18" variable="t" concept="they" />
        <mention id="litbank_5230.41" variable="a4" concept="and" />
      </identchain>
      <identchain relationid="rel-24">
        <mention id="litbank_5230.11" variable="b" concept="back" />
        <mention id="litbank_5230.23" variable="b" concept="back" />
        <mention id="litbank_5230.83" variable="b" concept="back" />
      </identchain>
      <identchain relationid="rel-25">
        <mention id="litbank_5230.11" variable="w2" concept="window" />
        <mention id="litbank_5230.66" variable="w" concept="window" />
        <mention id="litbank_5230.67" variable="w" concept="window" />
        <mention id="litbank_5230.83" variable="w" concept="window" />
      </identchain>
      <identchain relationid="rel-26">
        <mention id="litbank_5230.14" variable="k" concept="kitchen" />
        <mention id="litbank_5230.27" variable="k" concept="kitchen" />
        <mention id="litbank_5230.64" variable="k" concept="kitchen" />
        <implicitrole id="litbank_5230.64" parentvariable="g2" parentconcept="get-05" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-27">
        <mention id="litbank_5230.14" variable="s" concept="say-01" />
        <mention id="litbank_5230.16" variable="q" concept="question-01" />
      </identchain>
      <identchain relationid="rel-28">
        <mention id="litbank_5230.17" variable="h2" concept="head" />
        <mention id="litbank_5230.44" variable="h2" concept="head" />
        <mention id="litbank_5230.52" variable="h2" concept="head" />
        <mention id="litbank_5230.60" variable="h" concept="head" />
        <mention id="litbank_5230.86" variable="h2" concept="head" />
      </identchain>
      <identchain relationid="rel-29">
        <mention id="litbank_5230.18" variable="s3" concept="spectacle" />
        <mention id="litbank_5230.48" variable="g" concept="glasses" />
        <mention id="litbank_5230.53" variable="g2" concept="glasses" />
        <mention id="litbank_5230.60" variable="g2" concept="goggles" />
        <mention id="litbank_5230.73" variable="g" concept="goggles" />
        <mention id="litbank_5230.84" variable="s" concept="spectacle" />
        <mention id="litbank_5230.96" variable="g" concept="glasses" />
      </identchain>
      <identchain relationid="rel-30">
        <mention id="litbank_5230.18" variable="c3" concept="collar" />
        <mention id="litbank_5230.23" variable="c2" concept="collar" />
      </identchain>
      <identchain relationid="rel-31">
        <mention id="litbank_5230.23" variable="e" concept="ear" />
        <mention id="litbank_5230.48" variable="e" concept="ear" />
      </identchain>
      <identchain relationid="rel-32">
        <mention id="litbank_5230.24" variable="e" concept="egg" />
        <mention id="litbank_5230.34" variable="e" concept="egg" />
      </identchain>
      <identchain relationid="rel-33">
        <mention id="litbank_5230.25" variable="d" concept="door" />
        <implicitrole id="litbank_5230.38" parentvariable="r" parentconcept="rap-01" argument="ARG2" />
        <mention id="litbank_5230.58" variable="d2" concept="door" />
        <mention id="litbank_5230.60" variable="d" concept="door" />
        <mention id="litbank_5230.61" variable="d" concept="door" />
      </identchain>
      <identchain relationid="rel-34">
        <mention id="litbank_5230.27" variable="s2" concept="sound" />
        <mention id="litbank_5230.28" variable="s" concept="sound-02" />
      </identchain>
      <identchain relationid="rel-35">
        <mention id="litbank_5230.31" variable="i2" concept="it" />
        <mention id="litbank_5230.33" variable="m2" concept="mustard" />
        <mention id="litbank_5230.35" variable="m" concept="mustard" />
      </identchain>
      <identchain relationid="rel-36">
        <mention id="litbank_5230.32" variable="l" concept="long-03" />
        <mention id="litbank_5230.33" variable="s3" concept="slow-05" />
      </identchain>
      <identchain relationid="rel-37">
        <mention id="litbank_5230.37" variable="p" concept="pot" />
        <mention id="litbank_5230.41" variable="p" concept="pot" />
      </identchain>
      <identchain relationid="rel-38">
        <mention id="litbank_5230.38" variable="e" concept="enter-01" />
        <mention id="litbank_5230.39" variable="d2" concept="do-02" />
      </identchain>
      <identchain relationid="rel-39">
        <mention id="litbank_5230.39" variable="o" concept="object" />
        <mention id="litbank_5230.46" variable="c" concept="cloth" />
        <mention id="litbank_5230.53" variable="s" concept="serviette" />
        <mention id="litbank_5230.54" variable="c" concept="cloth" />
        <mention id="litbank_5230.60" variable="n" concept="napkin" />
        <mention id="litbank_5230.66" variable="s" concept="serviette" />
        <mention id="litbank_5230.67" variable="s2" concept="serviette" />
        <mention id="litbank_5230.76" variable="h3" concept="handkerchief" />
        <mention id="litbank_5230.77" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-40">
        <mention id="litbank_5230.41" variable="c" concept="chair" />
        <mention id="litbank_5230.56" variable="c" concept="chair" />
      </identchain>
      <identchain relationid="rel-41">
        <mention id="litbank_5230.42" variable="t" concept="thing" />
        <mention id="litbank_5230.43" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-42">
        <mention id="litbank_5230.44" variable="v2" concept="voice" />
        <mention id="litbank_5230.46" variable="v" concept="voice" />
      </identchain>
      <identchain relationid="rel-43">
        <mention id="litbank_5230.45" variable="s3" concept="surprise-01" />
        <mention id="litbank_5230.55" variable="s2" concept="shock-01" />
        <mention id="litbank_5230.61" variable="s3" concept="surprise-01" />
      </identchain>
      <identchain relationid="rel-44">
        <mention id="litbank_5230.46" variable="h" concept="hold-01" />
        <mention id="litbank_5230.47" variable="t" concept="that" />
        <mention id="litbank_5230.53" variable="h2" concept="hold-01" />
        <mention id="litbank_5230.76" variable="h" concept="hold-01" />
      </identchain>
      <identchain relationid="rel-45">
        <mention id="litbank_5230.46" variable="m3" concept="mouth" />
        <mention id="litbank_5230.76" variable="m" concept="mouth" />
        <mention id="litbank_5230.78" variable="m" concept="mouth" />
        <mention id="litbank_5230.81" variable="m2" concept="mouth" />
      </identchain>
      <identchain relationid="rel-46">
        <mention id="litbank_5230.46" variable="p" concept="part" />
        <mention id="litbank_5230.81" variable="p3" concept="part" />
      </identchain>
      <identchain relationid="rel-47">
        <mention id="litbank_5230.51" variable="b2" concept="bandage" />
        <mention id="litbank_5230.71" variable="b" concept="bandage" />
      </identchain>
      <identchain relationid="rel-48">
        <mention id="litbank_5230.59" variable="c2" concept="clothes" />
        <implicitrole id="litbank_5230.59" parentvariable="d" parentconcept="dry-02" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-49">
        <mention id="litbank_5230.67" variable="b" concept="blind" />
        <mention id="litbank_5230.83" variable="b2" concept="blind" />
      </identchain>
      <identchain relationid="rel-50">
        <mention id="litbank_5230.67" variable="p" concept="pull-01" />
        <mention id="litbank_5230.68" variable="t" concept="this" />
        <mention id="litbank_5230.69" variable="t2" concept="this" />
      </identchain>
      <identchain relationid="rel-51">
        <mention id="litbank_5230.70" variable="a" concept="accident" />
        <mention id="litbank_5230.81" variable="a" concept="accident" />
      </identchain>
      <identchain relationid="rel-52">
        <mention id="litbank_5230.72" variable="h" concept="horse" />
        <implicitrole id="litbank_5230.72" parentvariable="e" parentconcept="extend-01" argument="ARG4" />
        <mention id="litbank_5230.75" variable="h3" concept="horse" />
      </identchain>
      <identchain relationid="rel-53">
        <mention id="litbank_5230.81" variable="m3" concept="muffler" />
        <mention id="litbank_5230.96" variable="m" concept="muffler" />
      </identchain>
      <identchain relationid="rel-54">
        <mention id="litbank_5230.81" variable="p2" concept="pipe" />
        <mention id="litbank_5230.82" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-55">
        <mention id="litbank_5230.81" variable="l2" concept="loosen-01" />
        <mention id="litbank_5230.82" variable="i2" concept="it" />
      </identchain>
      <identchain relationid="rel-56">
        <mention id="litbank_5230.85" variable="l" concept="luggage" />
        <implicitrole id="litbank_5230.88" parentvariable="d" parentconcept="deliver-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-57">
        <mention id="litbank_5230.85" variable="t" concept="thing" />
        <implicitrole id="litbank_5230.86" parentvariable="e" parentconcept="explain-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-58">
        <mention id="litbank_5230.88" variable="d" concept="deliver-01" />
        <implicitrole id="litbank_5230.88" parentvariable="a3" parentconcept="answer-01" argument="ARG1" />
        <implicitrole id="litbank_5230.89" parentvariable="s" parentconcept="sure-02" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-59">
        <mention id="litbank_5230.90" variable="m" concept="man" />
        <implicitrole id="litbank_5230.92" parentvariable="q" parentconcept="question-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-60">
        <mention id="litbank_5230.90" variable="t" concept="trap" />
        <mention id="litbank_5230.92" variable="t" concept="trap" />
      </identchain>
      <identchain relationid="rel-61">
        <mention id="litbank_5230.92" variable="r" concept="road" />
        <mention id="litbank_5230.92" variable="t3" concept="there" />
      </identchain>
      <identchain relationid="rel-62">
        <mention id="litbank_5230.94" variable="a" concept="accident" />
        <mention id="litbank_5230.96" variable="t" concept="they" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
