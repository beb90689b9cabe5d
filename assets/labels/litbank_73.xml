<document>
  <sentences docid="litbank_73">
    <amr id="litbank_73.1" order="1" />
    <amr id="litbank_73.2" order="2" />
    <amr id="litbank_73.3" order="3" />
    <amr id="litbank_73.4" order="4" />
    <amr id="litbank_73.5" order="5" />
    <amr id="litbank_73.6" order="6" />
    <amr id="litbank_73.7" order="7" />
    <amr id="litbank_73.8" order="8" />
    <amr id="litbank_73.9" order="9" />
    <amr id="litbank_73.10" order="10" />
    <amr id="litbank_73.11" order="11" />
    <amr id="litbank_73.12" order="12" />
    <amr id="litbank_73.13" order="13" />
    <amr id="litbank_73.14" order="14" />
    <amr id="litbank_73.15" order="15" />
    <amr id="litbank_73.16" order="16" />
    <amr id="litbank_73.17" order="17" />
    <amr id="litbank_73.18" order="18" />
    <amr id="litbank_73.19" order="19" />
    <amr id="litbank_73.20" order="20" />
    <amr id="litbank_73.21" order="21" />
    <amr id="litbank_73.22" order="22" />
    <amr id="litbank_73.23" order="23" />
    <amr id="litbank_73.24" order="24" />
    <amr id="litbank_73.25" order="25" />
    <amr id="litbank_73.26" order="26" />
    <amr id="litbank_73.27" order="27" />
    <amr id="litbank_73.28" order="28" />
    <amr id="litbank_73.29" order="29" />
    <amr id="litbank_73.30" order="30" />
    <amr id="litbank_73.31" order="31" />
    <amr id="litbank_73.32" order="32" />
    <amr id="litbank_73.33" order="33" />
    <amr id="litbank_73.34" order="34" />
    <amr id="litbank_73.35" order="35" />
    <amr id="litbank_73.36" order="36" />
    <amr id="litbank_73.37" order="37" />
    <amr id="litbank_73.38" order="38" />
    <amr id="litbank_73.39" order="39" />
    <amr id="litbank_73.40" order="40" />
    <amr id="litbank_73.41" order="41" />
    <amr id="litbank_73.42" order="42" />
    <amr id="litbank_73.43" order="43" />
    <amr id="litbank_73.44" order="44" />
    <amr id="litbank_73.45" order="45" />
    <amr id="litbank_73.46" order="46" />
    <amr id="litbank_73.47" order="47" />
    <amr id="litbank_73.48" order="48" />
    <amr id="litbank_73.49" order="49" />
    <amr id="litbank_73.50" order="50" />
    <amr id="litbank_73.51" order="51" />
    <amr id="litbank_73.52" order="52" />
    <amr id="litbank_73.53" order="53" />
    <amr id="litbank_73.54" order="54" />
    <amr id="litbank_73.55" order="55" />
    <amr id="litbank_73.56" order="56" />
    <amr id="litbank_73.57" order="57" />
    <amr id="litbank_73.58" order="58" />
    <amr id="litbank_73.59" order="59" />
    <amr id="litbank_73.60" order="60" />
    <amr id="litbank_73.61" order="61" />
    <amr id="litbank_73.62" order="62" />
    <amr id="litbank_73.63" order="63" />
    <amr id="litbank_73.64" order="64" />
    <amr id="litbank_73.65" order="65" />
    <amr id="litbank_73.66" order="66" />
    <amr id="litbank_73.67" order="67" />
    <amr id="litbank_73.68" order="68" />
    <amr id="litbank_73.69" order="69" />
    <amr id="litbank_73.70" order="70" />
    <amr id="litbank_73.71" order="71" />
    <amr id="litbank_73.72" order="72" />
    <amr id="litbank_73.73" order="73" />
    <amr id="litbank_73.74" order="74" />
    <amr id="litbank_73.75" order="75" />
    <amr id="litbank_73.76" order="76" />
    <amr id="litbank_73.77" order="77" />
    <amr id="litbank_73.78" order="78" />
    <amr id="litbank_73.79" order="79" />
    <amr id="litbank_73.80" order="80" />
    <amr id="litbank_73.81" order="81" />
    <amr id="litbank_73.82" order="82" />
    <amr id="litbank_73.83" order="83" />
    <amr id="litbank_73.84" order="84" />
    <amr id="litbank_73.85" order="85" />
    <amr id="litbank_73.86" order="86" />
    <amr id="litbank_73.87" order="87" />
    <amr id="litbank_73.88" order="88" />
    <amr id="litbank_73.89" order="89" />
    <amr id="litbank_73.90" order="90" />
    <amr id="litbank_73.91" order="91" />
    <amr id="litbank_73.92" order="92" />
    <amr id="litbank_73.93" order="93" />
    <amr id="litbank_73.94" order="94" />
    <amr id="litbank_73.95" order="95" />
    <amr id="litbank_73.96" order="96" />
    <amr id="litbank_73.97" order="97" />
    <amr id="litbank_73.98" order="98" />
    <amr id="litbank_73.99" order="99" />
    <amr id="litbank_73.100" order="100" />
    <amr id="litbank_73.101" order="101" />
    <amr id="litbank_73.102" order="102" />
    <amr id="litbank_73.103" order="103" />
    <amr id="litbank_73.104" order="104" />
    <amr id="litbank_73.105" order="105" />
    <amr id="litbank_73.106" order="106" />
    <amr id="litbank_73.107" order="107" />
    <amr id="litbank_73.108" order="108" />
    <amr id="litbank_73.109" order="109" />
    <amr id="litbank_73.110" order="110" />
    <amr id="litbank_73.111" order="111" />
    <amr id="litbank_73.112" order="112" />
    <amr id="litbank_73.113" order="113" />
    <amr id="litbank_73.114" order="114" />
    <amr id="litbank_73.115" order="115" />
    <amr id="litbank_73.116" order="116" />
    <amr id="litbank_73.117" order="117" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="litbank_73.1" variable="a2" concept="army" />
        <mention id="litbank_73.2" variable="a3" concept="army" />
        <mention id="litbank_73.3" variable="i" concept="it" />
        <mention id="litbank_73.4" variable="a3" concept="army" />
        <mention id="litbank_73.21" variable="a" concept="army" />
        <mention id="litbank_73.28" variable="a2" concept="army" />
        <implicitrole id="litbank_73.31" parentvariable="c" parentconcept="command-02" argument="ARG1" />
        <mention id="litbank_73.37" variable="a" concept="army" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="litbank_73.4" variable="r" concept="river" />
        <mention id="litbank_73.10" variable="r" concept="river" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="litbank_73.5" variable="s" concept="soldier" />
        <mention id="litbank_73.6" variable="h" concept="he" />
        <mention id="litbank_73.7" variable="h3" concept="he" />
        <mention id="litbank_73.8" variable="h" concept="he" />
        <mention id="litbank_73.9" variable="h" concept="he" />
        <mention id="litbank_73.11" variable="h" concept="he" />
        <mention id="litbank_73.12" variable="h2" concept="he" />
        <implicitrole id="litbank_73.16" parentvariable="l" parentconcept="lie-08" argument="ARG0" />
        <mention id="litbank_73.24" variable="s" concept="soldier" />
        <mention id="litbank_73.25" variable="h" concept="he" />
        <mention id="litbank_73.34" variable="s" concept="soldier" />
        <mention id="litbank_73.35" variable="h" concept="he" />
        <implicitrole id="litbank_73.35" parentvariable="q" parentconcept="question-01" argument="ARG2" />
        <mention id="litbank_73.36" variable="p" concept="person" />
        <mention id="litbank_73.38" variable="y" concept="you" />
        <implicitrole id="litbank_73.39" parentvariable="k" parentconcept="know-01" argument="ARG0" />
        <mention id="litbank_73.40" variable="i" concept="i" />
        <mention id="litbank_73.41" variable="i" concept="i" />
        <mention id="litbank_73.42" variable="h" concept="he" />
        <mention id="litbank_73.43" variable="h" concept="he" />
        <mention id="litbank_73.45" variable="s" concept="soldier" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="litbank_73.5" variable="s2" concept="shirt" />
        <mention id="litbank_73.6" variable="g" concept="garment" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="litbank_73.7" variable="c" concept="cavalryman" />
        <implicitrole id="litbank_73.7" parentvariable="h5" parentconcept="hear-01" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="litbank_73.7" variable="t" concept="tale" />
        <implicitrole id="litbank_73.7" parentvariable="h4" parentconcept="hear-01" argument="ARG1" />
        <mention id="litbank_73.16" variable="i" concept="it" />
        <mention id="litbank_73.17" variable="i" concept="it" />
        <mention id="litbank_73.20" variable="m" concept="matter" />
        <mention id="litbank_73.24" variable="r" concept="rumor-01" />
        <mention id="litbank_73.25" variable="i" concept="it" />
        <mention id="litbank_73.34" variable="t" concept="thing" />
        <mention id="litbank_73.44" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="litbank_73.9" variable="w" concept="we" />
        <mention id="litbank_73.10" variable="w" concept="we" />
        <mention id="litbank_73.22" variable="w" concept="we" />
        <mention id="litbank_73.23" variable="w2" concept="we" />
        <mention id="litbank_73.29" variable="t" concept="they" />
        <mention id="litbank_73.58" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="litbank_73.9" variable="g" concept="group" />
        <mention id="litbank_73.11" variable="a" concept="audience" />
        <mention id="litbank_73.12" variable="m" concept="man" />
        <mention id="litbank_73.26" variable="a" concept="assemblage" />
        <implicitrole id="litbank_73.30" parentvariable="i" parentconcept="include-91" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="litbank_73.9" variable="m" concept="move-01" />
        <mention id="litbank_73.37" variable="m" concept="move-01" />
        <mention id="litbank_73.39" variable="i" concept="it" />
        <implicitrole id="litbank_73.43" parentvariable="c" parentconcept="convince-01" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="litbank_73.11" variable="d" concept="draw-01" />
        <implicitrole id="litbank_73.12" parentvariable="f" parentconcept="finish-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="litbank_73.13" variable="t" concept="teamster" />
        <mention id="litbank_73.14" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="litbank_73.13" variable="s" concept="soldier" />
        <implicitrole id="litbank_73.13" parentvariable="d" parentconcept="desert-01" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="litbank_73.16" variable="l" concept="lie-08" />
        <mention id="litbank_73.17" variable="l" concept="lie-08" />
        <implicitrole id="litbank_73.18" parentvariable="s" parentconcept="say-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="litbank_73.18" variable="p" concept="private" />
        <mention id="litbank_73.19" variable="h" concept="he" />
        <implicitrole id="litbank_73.19" parentvariable="t" parentconcept="thrust-01" argument="ARG0" />
        <mention id="litbank_73.20" variable="h" concept="he" />
        <mention id="litbank_73.21" variable="i" concept="i" />
        <mention id="litbank_73.23" variable="i" concept="i" />
        <mention id="litbank_73.25" variable="o" concept="one" />
      </identchain>
      <identchain relationid="rel-14">
        <mention id="litbank_73.26" variable="p" concept="person" />
        <mention id="litbank_73.27" variable="h" concept="he" />
        <mention id="litbank_73.27" variable="h2" concept="he" />
        <mention id="litbank_73.28" variable="h" concept="he" />
        <mention id="litbank_73.29" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-15">
        <mention id="litbank_73.30" variable="m" concept="man" />
        <mention id="litbank_73.33" variable="t" concept="they" />
        <implicitrole id="litbank_73.35" parentvariable="q" parentconcept="question-01" argument="ARG0" />
        <mention id="litbank_73.43" variable="t" concept="they" />
        <mention id="litbank_73.44" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-16">
        <mention id="litbank_73.31" variable="o2" concept="one" />
        <mention id="litbank_73.32" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-17">
        <mention id="litbank_73.45" variable="p" concept="person" />
        <mention id="litbank_73.45" variable="p4" concept="person" />
        <mention id="litbank_73.46" variable="h" concept="he" />
        <mention id="litbank_73.47" variable="h" concept="he" />
        <mention id="litbank_73.48" variable="h" concept="he" />
        <mention id="litbank_73.57" variable="y" concept="youth" />
        <implicitrole id="litbank_73.58" parentvariable="i" parentconcept="infer-01" argument="ARG0" />
        <mention id="litbank_73.59" variable="h" concept="he" />
        <mention id="litbank_73.60" variable="h" concept="he" />
        <mention id="litbank_73.61" variable="h" concept="he" />
        <mention id="litbank_73.62" variable="h" concept="he" />
        <mention id="litbank_73.63" variable="h" concept="he" />
        <implicitrole id="litbank_73.63" parentvariable="s" parentconcept="see-01" argument="ARG1" />
        <mention id="litbank_73.64" variable="h" concept="he" />
        <mention id="litbank_73.65" variable="h" concept="he" />
        <mention id="litbank_73.66" variable="h" concept="he" />
        <mention id="litbank_73.67" variable="h" concept="he" />
        <mention id="litbank_73.67" variable="h3" concept="he" />
        <mention id="litbank_73.68" variable="h" concept="he" />
        <implicitrole id="litbank_73.68" parentvariable="d" parentconcept="distrust-01" argument="ARG0" />
        <mention id="litbank_73.70" variable="h" concept="he" />
        <mention id="litbank_73.71" variable="h" concept="he" />
        <mention id="litbank_73.74" variable="h" concept="he" />
        <mention id="litbank_73.77" variable="h" concept="he" />
        <mention id="litbank_73.78" variable="h" concept="he" />
        <mention id="litbank_73.79" variable="h2" concept="he" />
        <mention id="litbank_73.80" variable="h" concept="he" />
        <mention id="litbank_73.81" variable="h" concept="he" />
        <mention id="litbank_73.82" variable="h2" concept="he" />
        <mention id="litbank_73.83" variable="h" concept="he" />
        <mention id="litbank_73.84" variable="h" concept="he" />
        <mention id="litbank_73.85" variable="h" concept="he" />
        <mention id="litbank_73.88" variable="h" concept="he" />
        <mention id="litbank_73.89" variable="h" concept="he" />
        <mention id="litbank_73.90" variable="h" concept="he" />
        <mention id="litbank_73.91" variable="p2" concept="person" />
        <mention id="litbank_73.94" variable="h2" concept="he" />
        <mention id="litbank_73.95" variable="h2" concept="he" />
        <mention id="litbank_73.97" variable="h" concept="he" />
        <mention id="litbank_73.99" variable="p" concept="person" />
        <mention id="litbank_73.100" variable="h" concept="he" />
        <mention id="litbank_73.100" variable="h3" concept="he" />
        <implicitrole id="litbank_73.100" parentvariable="r" parentconcept="regret-01" argument="ARG0" />
        <implicitrole id="litbank_73.100" parentvariable="e2" parentconcept="excite-01" argument="ARG1" />
        <mention id="litbank_73.101" variable="h3" concept="he" />
        <mention id="litbank_73.102" variable="h" concept="he" />
        <implicitrole id="litbank_73.102" parentvariable="p" parentconcept="prime-01" argument="ARG1" />
        <mention id="litbank_73.103" variable="h" concept="he" />
        <implicitrole id="litbank_73.103" parentvariable="u" parentconcept="use-01" argument="ARG0" />
        <mention id="litbank_73.104" variable="h" concept="he" />
        <mention id="litbank_73.105" variable="h" concept="he" />
        <mention id="litbank_73.105" variable="p3" concept="person" />
        <mention id="litbank_73.106" variable="y" concept="you" />
        <mention id="litbank_73.107" variable="y" concept="you" />
        <implicitrole id="litbank_73.107" parentvariable="q" parentconcept="quiet-04" argument="ARG1" />
        <mention id="litbank_73.108" variable="p" concept="person" />
        <mention id="litbank_73.109" variable="p" concept="person" />
        <mention id="litbank_73.109" variable="b" concept="boy" />
        <mention id="litbank_73.111" variable="y" concept="you" />
        <mention id="litbank_73.112" variable="p" concept="person" />
        <mention id="litbank_73.113" variable="y" concept="you" />
        <mention id="litbank_73.114" variable="p" concept="person" />
        <implicitrole id="litbank_73.114" parentvariable="k" parentconcept="keep-02" argument="ARG0" />
        <mention id="litbank_73.115" variable="p" concept="person" />
        <implicitrole id="litbank_73.117" parentvariable="k" parentconcept="keep-01" argument="ARG0" />
        <implicitrole id="litbank_73.117" parentvariable="c" parentconcept="come-out-09" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-18">
        <mention id="litbank_73.46" variable="h2" concept="hut" />
        <mention id="litbank_73.56" variable="e" concept="establishment" />
      </identchain>
      <identchain relationid="rel-19">
        <mention id="litbank_73.48" variable="r" concept="room" />
        <mention id="litbank_73.56" variable="r" concept="room" />
      </identchain>
      <identchain relationid="rel-20">
        <mention id="litbank_73.49" variable="b" concept="box" />
        <mention id="litbank_73.50" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-21">
        <mention id="litbank_73.53" variable="t" concept="tent" />
        <mention id="litbank_73.54" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-22">
        <mention id="litbank_73.56" variable="c" concept="chimney" />
        <mention id="litbank_73.56" variable="c3" concept="chimney" />
      </identchain>
      <identchain relationid="rel-23">
        <mention id="litbank_73.58" variable="f" concept="fight-01" />
        <implicitrole id="litbank_73.60" parentvariable="b" parentconcept="believe-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-24">
        <mention id="litbank_73.59" variable="b" concept="battle-01" />
        <implicitrole id="litbank_73.59" parentvariable="b2" parentconcept="be-located-at-91" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-25">
        <mention id="litbank_73.62" variable="b" concept="battle-01" />
        <mention id="litbank_73.65" variable="b" concept="battle-01" />
        <mention id="litbank_73.66" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-26">
        <mention id="litbank_73.68" variable="w" concept="war" />
        <mention id="litbank_73.69" variable="i2" concept="it" />
        <mention id="litbank_73.80" variable="w" concept="war" />
      </identchain>
      <identchain relationid="rel-27">
        <mention id="litbank_73.68" variable="c" concept="country" />
        <mention id="litbank_73.75" variable="l" concept="land" />
      </identchain>
      <identchain relationid="rel-28">
        <mention id="litbank_73.68" variable="h2" concept="home" />
        <mention id="litbank_73.95" variable="h3" concept="home" />
        <mention id="litbank_73.100" variable="h4" concept="home" />
      </identchain>
      <identchain relationid="rel-29">
        <mention id="litbank_73.70" variable="s" concept="struggle-01" />
        <mention id="litbank_73.71" variable="s2" concept="such" />
      </identchain>
      <identchain relationid="rel-30">
        <mention id="litbank_73.74" variable="e" concept="enlist-01" />
        <implicitrole id="litbank_73.79" parentvariable="d" parentconcept="discourage-01" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-31">
        <mention id="litbank_73.75" variable="m" concept="movement-07" />
        <mention id="litbank_73.76" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-32">
        <mention id="litbank_73.77" variable="a2" concept="and" />
        <mention id="litbank_73.77" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-33">
        <mention id="litbank_73.79" variable="p" concept="person" />
        <mention id="litbank_73.80" variable="s" concept="she" />
        <mention id="litbank_73.81" variable="s2" concept="she" />
        <mention id="litbank_73.82" variable="s" concept="she" />
        <mention id="litbank_73.83" variable="s" concept="she" />
        <implicitrole id="litbank_73.84" parentvariable="t" parentconcept="throw-01" argument="ARG0" />
        <mention id="litbank_73.90" variable="p" concept="person" />
        <mention id="litbank_73.90" variable="p2" concept="person" />
        <mention id="litbank_73.91" variable="p" concept="person" />
        <mention id="litbank_73.92" variable="s" concept="she" />
        <mention id="litbank_73.94" variable="p" concept="person" />
        <mention id="litbank_73.95" variable="p" concept="person" />
        <mention id="litbank_73.97" variable="s3" concept="she" />
        <mention id="litbank_73.97" variable="p" concept="person" />
        <mention id="litbank_73.99" variable="s" concept="she" />
        <mention id="litbank_73.100" variable="p" concept="person" />
        <mention id="litbank_73.101" variable="s" concept="she" />
        <mention id="litbank_73.104" variable="s" concept="she" />
        <mention id="litbank_73.105" variable="s" concept="she" />
        <mention id="litbank_73.108" variable="i" concept="i" />
        <mention id="litbank_73.109" variable="i" concept="i" />
        <mention id="litbank_73.110" variable="i" concept="i" />
        <implicitrole id="litbank_73.110" parentvariable="s" parentconcept="send-01" argument="ARG2" />
        <implicitrole id="litbank_73.112" parentvariable="s" parentconcept="say-01" argument="ARG0" />
        <implicitrole id="litbank_73.114" parentvariable="s" parentconcept="say-01" argument="ARG0" />
        <mention id="litbank_73.115" variable="i" concept="i" />
        <mention id="litbank_73.116" variable="i" concept="i" />
        <mention id="litbank_73.117" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-34">
        <mention id="litbank_73.81" variable="f2" concept="farm" />
        <mention id="litbank_73.94" variable="f" concept="farm" />
      </identchain>
      <identchain relationid="rel-35">
        <mention id="litbank_73.88" variable="c2" concept="clang-01" />
        <mention id="litbank_73.89" variable="v" concept="voice" />
      </identchain>
      <identchain relationid="rel-36">
        <mention id="litbank_73.88" variable="d" concept="date-entity" />
        <mention id="litbank_73.89" variable="d" concept="date-entity" />
        <mention id="litbank_73.93" variable="d" concept="date-entity" />
      </identchain>
      <identchain relationid="rel-37">
        <mention id="litbank_73.90" variable="e" concept="enlist-01" />
        <mention id="litbank_73.94" variable="e" concept="enlist-01" />
        <mention id="litbank_73.97" variable="e" concept="enlist-01" />
      </identchain>
      <identchain relationid="rel-38">
        <mention id="litbank_73.94" variable="c" concept="company" />
        <implicitrole id="litbank_73.97" parentvariable="e" parentconcept="enlist-01" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-39">
        <mention id="litbank_73.95" variable="c" concept="cow" />
        <mention id="litbank_73.99" variable="c2" concept="cow" />
      </identchain>
      <identchain relationid="rel-40">
        <mention id="litbank_73.95" variable="m" concept="milk-01" />
        <mention id="litbank_73.99" variable="m" concept="milk-01" />
      </identchain>
      <identchain relationid="rel-41">
        <mention id="litbank_73.107" variable="o" concept="other" />
        <mention id="litbank_73.107" variable="t3" concept="they" />
      </identchain>
      <identchain relationid="rel-42">
        <mention id="litbank_73.109" variable="a4" concept="army" />
        <mention id="litbank_73.112" variable="a" concept="army" />
        <mention id="litbank_73.113" variable="a2" concept="army" />
      </identchain>
      <identchain relationid="rel-43">
        <mention id="litbank_73.109" variable="s" concept="sock" />
        <mention id="litbank_73.110" variable="t" concept="they" />
        <mention id="litbank_73.110" variable="t2" concept="they" />
      </identchain>
      <identchain relationid="rel-44">
        <mention id="litbank_73.112" variable="m" concept="man" />
        <mention id="litbank_73.113" variable="t" concept="they" />
        <implicitrole id="litbank_73.113" parentvariable="l2" parentconcept="lead-off-04" argument="ARG0" />
        <mention id="litbank_73.114" variable="f" concept="folk" />
        <mention id="litbank_73.114" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-45">
        <mention id="litbank_73.113" variable="f" concept="feller" />
        <implicitrole id="litbank_73.113" parentvariable="h4" parentconcept="have-03" argument="ARG0" />
        <implicitrole id="litbank_73.113" parentvariable="d" parentconcept="drink-01" argument="ARG0" />
        <implicitrole id="litbank_73.113" parentvariable="s" parentconcept="swear-01" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-46">
        <mention id="litbank_73.116" variable="t" concept="think-01" />
        <mention id="litbank_73.117" variable="t" concept="that" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
