<document>
  <sentences docid="litbank_1064">
    <amr id="litbank_1064.1" order="1" />
    <amr id="litbank_1064.2" order="2" />
    <amr id="litbank_1064.3" order="3" />
    <amr id="litbank_1064.4" order="4" />
    <amr id="litbank_1064.5" order="5" />
    <amr id="litbank_1064.6" order="6" />
    <amr id="litbank_1064.7" order="7" />
    <amr id="litbank_1064.8" order="8" />
    <amr id="litbank_1064.9" order="9" />
    <amr id="litbank_1064.10" order="10" />
    <amr id="litbank_1064.11" order="11" />
    <amr id="litbank_1064.12" order="12" />
    <amr id="litbank_1064.13" order="13" />
    <amr id="litbank_1064.14" order="14" />
    <amr id="litbank_1064.15" order="15" />
    <amr id="litbank_1064.16" order="16" />
    <amr id="litbank_1064.17" order="17" />
    <amr id="litbank_1064.18" order="18" />
    <amr id="litbank_1064.19" order="19" />
    <amr id="litbank_1064.20" order="20" />
    <amr id="litbank_1064.21" order="21" />
    <amr id="litbank_1064.22" order="22" />
    <amr id="litbank_1064.23" order="23" />
    <amr id="litbank_1064.24" order="24" />
    <amr id="litbank_1064.25" order="25" />
    <amr id="litbank_1064.26" order="26" />
    <amr id="litbank_1064.27" order="27" />
    <amr id="litbank_1064.28" order="28" />
    <amr id="litbank_1064.29" order="29" />
    <amr id="litbank_1064.30" order="30" />
    <amr id="litbank_1064.31" order="31" />
    <amr id="litbank_1064.32" order="32" />
    <amr id="litbank_1064.33" order="33" />
    <amr id="litbank_1064.34" order="34" />
    <amr id="litbank_1064.35" order="35" />
    <amr id="litbank_1064.36" order="36" />
    <amr id="litbank_1064.37" order="37" />
    <amr id="litbank_1064.38" order="38" />
    <amr id="litbank_1064.39" order="39" />
    <amr id="litbank_1064.40" order="40" />
    <amr id="litbank_1064.41" order="41" />
    <amr id="litbank_1064.42" order="42" />
    <amr id="litbank_1064.43" order="43" />
    <amr id="litbank_1064.44" order="44" />
    <amr id="litbank_1064.45" order="45" />
    <amr id="litbank_1064.46" order="46" />
    <amr id="litbank_1064.47" order="47" />
    <amr id="litbank_1064.48" order="48" />
    <amr id="litbank_1064.49" order="49" />
    <amr id="litbank_1064.50" order="50" />
    <amr id="litbank_1064.51" order="51" />
    <amr id="litbank_1064.52" order="52" />
    <amr id="litbank_1064.53" order="53" />
    <amr id="litbank_1064.54" order="54" />
    <amr id="litbank_1064.55" order="55" />
    <amr id="litbank_1064.56" order="56" />
    <amr id="litbank_1064.57" order="57" />
    <amr id="litbank_1064.58" order="58" />
    <amr id="litbank_1064.59" order="59" />
    <amr id="litbank_1064.60" order="60" />
    <amr id="litbank_1064.61" order="61" />
    <amr id="litbank_1064.62" order="62" />
    <amr id="litbank_1064.63" order="63" />
    <amr id="litbank_1064.64" order="64" />
    <amr id="litbank_1064.65" order="65" />
    <amr id="litbank_1064.66" order="66" />
    <amr id="litbank_1064.67" order="67" />
    <amr id="litbank_1064.68" order="68" />
    <amr id="litbank_1064.69" order="69" />
    <amr id="litbank_1064.70" order="70" />
    <amr id="litbank_1064.71" order="71" />
    <amr id="litbank_1064.72" order="72" />
    <amr id="litbank_1064.73" order="73" />
    <amr id="litbank_1064.74" order="74" />
    <amr id="litbank_1064.75" order="75" />
    <amr id="litbank_1064.76" order="76" />
    <amr id="litbank_1064.77" order="77" />
    <amr id="litbank_1064.78" order="78" />
    <amr id="litbank_1064.79" order="79" />
    <amr id="litbank_1064.80" order="80" />
    <amr id="litbank_1064.81" order="81" />
    <amr id="litbank_1064.82" order="82" />
    <amr id="litbank_1064.83" order="83" />
    <amr id="litbank_1064.84" order="84" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="litbank_1064.1" variable="d2" concept="disease" />
        <implicitrole id="litbank_1064.2" parentvariable="h" parentconcept="have-degree-91" argument="ARG4" />
        <mention id="litbank_1064.3" variable="i" concept="it" />
        <mention id="litbank_1064.6" variable="d" concept="disease" />
        <mention id="litbank_1064.15" variable="c2" concept="contagion" />
        <mention id="litbank_1064.21" variable="d" concept="disease" />
        <mention id="litbank_1064.22" variable="p5" concept="pestilence" />
        <mention id="litbank_1064.83" variable="d" concept="disease" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="litbank_1064.5" variable="v" concept="victim" />
        <mention id="litbank_1064.5" variable="h" concept="he" />
        <implicitrole id="litbank_1064.5" parentvariable="s" parentconcept="shut-out-02" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="litbank_1064.7" variable="p" concept="person" />
        <mention id="litbank_1064.8" variable="h" concept="he" />
        <mention id="litbank_1064.9" variable="p" concept="prince" />
        <mention id="litbank_1064.18" variable="p2" concept="prince" />
        <mention id="litbank_1064.22" variable="p" concept="person" />
        <mention id="litbank_1064.22" variable="p2" concept="person" />
        <implicitrole id="litbank_1064.24" parentvariable="h" parentconcept="hold-04" argument="ARG0" />
        <mention id="litbank_1064.27" variable="d2" concept="duke" />
        <mention id="litbank_1064.48" variable="d" concept="duke" />
        <mention id="litbank_1064.49" variable="h2" concept="he" />
        <mention id="litbank_1064.50" variable="h" concept="he" />
        <mention id="litbank_1064.51" variable="h" concept="he" />
        <mention id="litbank_1064.52" variable="h" concept="he" />
        <mention id="litbank_1064.53" variable="h" concept="he" />
        <mention id="litbank_1064.54" variable="h2" concept="he" />
        <mention id="litbank_1064.55" variable="h" concept="he" />
        <mention id="litbank_1064.76" variable="p2" concept="prince" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="litbank_1064.8" variable="p" concept="person" />
        <mention id="litbank_1064.12" variable="c" concept="courtier" />
        <mention id="litbank_1064.13" variable="t" concept="they" />
        <mention id="litbank_1064.15" variable="c" concept="courtier" />
        <implicitrole id="litbank_1064.18" parentvariable="p" parentconcept="provide-01" argument="ARG2" />
        <mention id="litbank_1064.22" variable="p3" concept="person" />
        <mention id="litbank_1064.43" variable="c2" concept="company" />
        <mention id="litbank_1064.45" variable="p5" concept="person" />
        <mention id="litbank_1064.45" variable="c10" concept="company" />
        <mention id="litbank_1064.46" variable="a" concept="assembly" />
        <implicitrole id="litbank_1064.46" parentvariable="l" parentconcept="laugh-01" argument="ARG0" />
        <implicitrole id="litbank_1064.46" parentvariable="d" parentconcept="disconcert-01" argument="ARG1" />
        <mention id="litbank_1064.53" variable="p" concept="person" />
        <mention id="litbank_1064.55" variable="p2" concept="person" />
        <mention id="litbank_1064.56" variable="t" concept="they" />
        <mention id="litbank_1064.71" variable="p" concept="person" />
        <mention id="litbank_1064.72" variable="p4" concept="person" />
        <mention id="litbank_1064.73" variable="c2" concept="crowd" />
        <mention id="litbank_1064.74" variable="c" concept="company" />
        <implicitrole id="litbank_1064.74" parentvariable="s2" parentconcept="surprise-01" argument="ARG1" />
        <implicitrole id="litbank_1064.74" parentvariable="t2" parentconcept="terror-02" argument="ARG1" />
        <implicitrole id="litbank_1064.74" parentvariable="d2" parentconcept="disgust-01" argument="ARG1" />
        <mention id="litbank_1064.75" variable="a2" concept="assemble-02" />
        <mention id="litbank_1064.79" variable="c" concept="company" />
        <mention id="litbank_1064.82" variable="p2" concept="person" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="litbank_1064.8" variable="a4" concept="abbey" />
        <mention id="litbank_1064.9" variable="t2" concept="this" />
        <mention id="litbank_1064.10" variable="i" concept="it" />
        <implicitrole id="litbank_1064.12" parentvariable="e" parentconcept="enter-01" argument="ARG1" />
        <mention id="litbank_1064.14" variable="a" concept="abbey" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="litbank_1064.8" variable="s2" concept="seclusion" />
        <mention id="litbank_1064.22" variable="s" concept="seclude-01" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="litbank_1064.9" variable="t" concept="taste" />
        <mention id="litbank_1064.48" variable="t" concept="taste" />
        <mention id="litbank_1064.55" variable="t2" concept="taste" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="litbank_1064.10" variable="w" concept="wall" />
        <mention id="litbank_1064.11" variable="w" concept="wall" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="litbank_1064.19" variable="a" concept="and" />
        <mention id="litbank_1064.20" variable="t" concept="this" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="litbank_1064.19" variable="m" concept="musician" />
        <mention id="litbank_1064.45" variable="m5" concept="musician" />
        <mention id="litbank_1064.45" variable="o" concept="orchestra" />
        <mention id="litbank_1064.46" variable="m3" concept="musician" />
        <mention id="litbank_1064.62" variable="o" concept="orchestra" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="litbank_1064.22" variable="b" concept="ball" />
        <mention id="litbank_1064.23" variable="m" concept="masquerade" />
        <mention id="litbank_1064.24" variable="i2" concept="it" />
        <mention id="litbank_1064.47" variable="i" concept="it" />
        <mention id="litbank_1064.55" variable="f" concept="fête" />
        <mention id="litbank_1064.70" variable="r" concept="revel-01" />
        <mention id="litbank_1064.76" variable="m" concept="masquerade-01" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="litbank_1064.24" variable="i" concept="i" />
        <mention id="litbank_1064.71" variable="i" concept="i" />
        <mention id="litbank_1064.75" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="litbank_1064.24" variable="r" concept="room" />
        <mention id="litbank_1064.25" variable="t" concept="this" />
        <mention id="litbank_1064.28" variable="a" concept="apartment" />
        <mention id="litbank_1064.39" variable="a" concept="apartment" />
        <implicitrole id="litbank_1064.39" parentvariable="i" parentconcept="include-91" argument="ARG2" />
        <mention id="litbank_1064.40" variable="c" concept="chamber" />
        <mention id="litbank_1064.41" variable="r2" concept="room" />
        <mention id="litbank_1064.55" variable="c" concept="chamber" />
        <mention id="litbank_1064.61" variable="c" concept="chamber" />
        <mention id="litbank_1064.62" variable="r" concept="room" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="litbank_1064.25" variable="s" concept="suite" />
        <mention id="litbank_1064.27" variable="h" concept="here" />
        <mention id="litbank_1064.30" variable="s" concept="suite" />
        <mention id="litbank_1064.40" variable="s" concept="suite" />
        <mention id="litbank_1064.41" variable="s3" concept="suite" />
      </identchain>
      <identchain relationid="rel-14">
        <mention id="litbank_1064.26" variable="c2" concept="contrast-01" />
        <implicitrole id="litbank_1064.27" parentvariable="d" parentconcept="differ-02" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-15">
        <mention id="litbank_1064.30" variable="w" concept="window" />
        <mention id="litbank_1064.31" variable="w" concept="window" />
        <mention id="litbank_1064.41" variable="w" concept="window" />
        <mention id="litbank_1064.67" variable="w2" concept="window" />
      </identchain>
      <identchain relationid="rel-16">
        <mention id="litbank_1064.30" variable="c" concept="corridor" />
        <mention id="litbank_1064.41" variable="c2" concept="corridor" />
      </identchain>
      <identchain relationid="rel-17">
        <mention id="litbank_1064.31" variable="g" concept="glass" />
        <mention id="litbank_1064.41" variable="g" concept="glass" />
      </identchain>
      <identchain relationid="rel-18">
        <mention id="litbank_1064.33" variable="c" concept="chamber" />
        <mention id="litbank_1064.33" variable="h" concept="here" />
      </identchain>
      <identchain relationid="rel-19">
        <mention id="litbank_1064.36" variable="a" concept="apartment" />
        <mention id="litbank_1064.37" variable="c4" concept="chamber" />
        <implicitrole id="litbank_1064.37" parentvariable="d" parentconcept="decorate-01" argument="ARG1" />
        <mention id="litbank_1064.38" variable="h" concept="here" />
        <mention id="litbank_1064.43" variable="c4" concept="chamber" />
        <mention id="litbank_1064.43" variable="c5" concept="chamber" />
        <implicitrole id="litbank_1064.43" parentvariable="e4" parentconcept="enter-01" argument="ARG1" />
        <mention id="litbank_1064.44" variable="a2" concept="apartment" />
        <mention id="litbank_1064.63" variable="h" concept="hall" />
        <mention id="litbank_1064.68" variable="c4" concept="chamber" />
      </identchain>
      <identchain relationid="rel-20">
        <mention id="litbank_1064.36" variable="t" concept="tapestry" />
        <mention id="litbank_1064.37" variable="t" concept="thing" />
        <mention id="litbank_1064.43" variable="h2" concept="hanging" />
        <mention id="litbank_1064.68" variable="d" concept="drapery" />
      </identchain>
      <identchain relationid="rel-21">
        <mention id="litbank_1064.36" variable="c2" concept="carpet" />
        <mention id="litbank_1064.68" variable="c7" concept="carpet" />
      </identchain>
      <identchain relationid="rel-22">
        <mention id="litbank_1064.38" variable="p" concept="pane" />
        <mention id="litbank_1064.43" variable="p3" concept="pane" />
        <mention id="litbank_1064.68" variable="p4" concept="pane" />
      </identchain>
      <identchain relationid="rel-23">
        <mention id="litbank_1064.41" variable="t" concept="tripod" />
        <mention id="litbank_1064.67" variable="t3" concept="tripod" />
      </identchain>
      <identchain relationid="rel-24">
        <mention id="litbank_1064.41" variable="r" concept="ray" />
        <mention id="litbank_1064.67" variable="r" concept="ray" />
      </identchain>
      <identchain relationid="rel-25">
        <mention id="litbank_1064.44" variable="c" concept="clock" />
        <mention id="litbank_1064.45" variable="i" concept="it" />
        <mention id="litbank_1064.45" variable="c6" concept="clock" />
        <mention id="litbank_1064.45" variable="c13" concept="clock" />
        <mention id="litbank_1064.46" variable="c4" concept="clock" />
        <mention id="litbank_1064.46" variable="c7" concept="clock" />
        <mention id="litbank_1064.63" variable="c" concept="clock" />
        <mention id="litbank_1064.64" variable="c" concept="clock" />
        <implicitrole id="litbank_1064.66" parentvariable="c3" parentconcept="chime-01" argument="ARG0" />
        <mention id="litbank_1064.68" variable="c6" concept="clock" />
        <mention id="litbank_1064.70" variable="c2" concept="clock" />
        <mention id="litbank_1064.72" variable="c2" concept="clock" />
        <implicitrole id="litbank_1064.73" parentvariable="c" parentconcept="chime-01" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-26">
        <mention id="litbank_1064.45" variable="s2" concept="sound" />
        <mention id="litbank_1064.45" variable="s5" concept="sound" />
        <mention id="litbank_1064.45" variable="c12" concept="chime-01" />
        <implicitrole id="litbank_1064.45" parentvariable="d3" parentconcept="disconcert-01" argument="ARG0" />
        <implicitrole id="litbank_1064.46" parentvariable="e" parentconcept="echo-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-27">
        <mention id="litbank_1064.45" variable="p6" concept="person" />
        <mention id="litbank_1064.45" variable="y" concept="you" />
      </identchain>
      <identchain relationid="rel-28">
        <mention id="litbank_1064.45" variable="d3" concept="disconcert-01" />
        <implicitrole id="litbank_1064.46" parentvariable="s3" parentconcept="same-01" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-29">
        <mention id="litbank_1064.45" variable="e4" concept="evolve-01" />
        <mention id="litbank_1064.71" variable="e" concept="evolve-01" />
      </identchain>
      <identchain relationid="rel-30">
        <mention id="litbank_1064.61" variable="d" concept="dream-01" />
        <mention id="litbank_1064.62" variable="t" concept="this" />
        <mention id="litbank_1064.62" variable="d" concept="dream-01" />
        <mention id="litbank_1064.65" variable="d" concept="dream-01" />
        <mention id="litbank_1064.67" variable="d" concept="dream-01" />
      </identchain>
      <identchain relationid="rel-31">
        <mention id="litbank_1064.62" variable="m" concept="music" />
        <mention id="litbank_1064.67" variable="m" concept="music" />
        <mention id="litbank_1064.71" variable="m" concept="music" />
      </identchain>
      <identchain relationid="rel-32">
        <mention id="litbank_1064.63" variable="s" concept="strike-01" />
        <mention id="litbank_1064.66" variable="c3" concept="chime-01" />
      </identchain>
      <identchain relationid="rel-33">
        <mention id="litbank_1064.68" variable="h5" concept="he" />
        <mention id="litbank_1064.68" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-34">
        <mention id="litbank_1064.68" variable="a7" concept="apartment" />
        <mention id="litbank_1064.69" variable="a2" concept="apartment" />
      </identchain>
      <identchain relationid="rel-35">
        <mention id="litbank_1064.68" variable="n" concept="night" />
        <mention id="litbank_1064.76" variable="d" concept="date-entity" />
      </identchain>
      <identchain relationid="rel-36">
        <mention id="litbank_1064.70" variable="s" concept="sound-02" />
        <mention id="litbank_1064.72" variable="s2" concept="sound-01" />
      </identchain>
      <identchain relationid="rel-37">
        <mention id="litbank_1064.73" variable="f2" concept="figure" />
        <mention id="litbank_1064.74" variable="p" concept="present-02" />
        <implicitrole id="litbank_1064.74" parentvariable="s2" parentconcept="surprise-01" argument="ARG0" />
        <implicitrole id="litbank_1064.74" parentvariable="t2" parentconcept="terror-02" argument="ARG0" />
        <implicitrole id="litbank_1064.74" parentvariable="d2" parentconcept="disgust-01" argument="ARG0" />
        <mention id="litbank_1064.76" variable="f" concept="figure" />
        <mention id="litbank_1064.79" variable="s2" concept="stranger" />
        <mention id="litbank_1064.80" variable="f" concept="figure" />
        <mention id="litbank_1064.83" variable="m" concept="mummer" />
        <mention id="litbank_1064.84" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-38">
        <mention id="litbank_1064.74" variable="o" concept="or" />
        <mention id="litbank_1064.75" variable="s2" concept="sensation" />
      </identchain>
      <identchain relationid="rel-39">
        <mention id="litbank_1064.79" variable="c2" concept="costume" />
        <mention id="litbank_1064.80" variable="h" concept="habiliment" />
        <mention id="litbank_1064.84" variable="v" concept="vesture" />
      </identchain>
      <identchain relationid="rel-40">
        <mention id="litbank_1064.81" variable="v" concept="visage" />
        <mention id="litbank_1064.84" variable="f2" concept="face" />
      </identchain>
      <identchain relationid="rel-41">
        <mention id="litbank_1064.84" variable="b" concept="blood" />
        <mention id="litbank_1064.84" variable="h2" concept="horror" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
