<document>
  <sentences docid="litbank_41">
    <amr id="litbank_41.1" order="1" />
    <amr id="litbank_41.2" order="2" />
    <amr id="litbank_41.3" order="3" />
    <amr id="litbank_41.4" order="4" />
    <amr id="litbank_41.5" order="5" />
    <amr id="litbank_41.6" order="6" />
    <amr id="litbank_41.7" order="7" />
    <amr id="litbank_41.8" order="8" />
    <amr id="litbank_41.9" order="9" />
    <amr id="litbank_41.10" order="10" />
    <amr id="litbank_41.11" order="11" />
    <amr id="litbank_41.12" order="12" />
    <amr id="litbank_41.13" order="13" />
    <amr id="litbank_41.14" order="14" />
    <amr id="litbank_41.15" order="15" />
    <amr id="litbank_41.16" order="16" />
    <amr id="litbank_41.17" order="17" />
    <amr id="litbank_41.18" order="18" />
    <amr id="litbank_41.19" order="19" />
    <amr id="litbank_41.20" order="20" />
    <amr id="litbank_41.21" order="21" />
    <amr id="litbank_41.22" order="22" />
    <amr id="litbank_41.23" order="23" />
    <amr id="litbank_41.24" order="24" />
    <amr id="litbank_41.25" order="25" />
    <amr id="litbank_41.26" order="26" />
    <amr id="litbank_41.27" order="27" />
    <amr id="litbank_41.28" order="28" />
    <amr id="litbank_41.29" order="29" />
    <amr id="litbank_41.30" order="30" />
    <amr id="litbank_41.31" order="31" />
    <amr id="litbank_41.32" order="32" />
    <amr id="litbank_41.33" order="33" />
    <amr id="litbank_41.34" order="34" />
    <amr id="litbank_41.35" order="35" />
    <amr id="litbank_41.36" order="36" />
    <amr id="litbank_41.37" order="37" />
    <amr id="litbank_41.38" order="38" />
    <amr id="litbank_41.39" order="39" />
    <amr id="litbank_41.40" order="40" />
    <amr id="litbank_41.41" order="41" />
    <amr id="litbank_41.42" order="42" />
    <amr id="litbank_41.43" order="43" />
    <amr id="litbank_41.44" order="44" />
    <amr id="litbank_41.45" order="45" />
    <amr id="litbank_41.46" order="46" />
    <amr id="litbank_41.47" order="47" />
    <amr id="litbank_41.48" order="48" />
    <amr id="litbank_41.49" order="49" />
    <amr id="litbank_41.50" order="50" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="litbank_41.1" variable="p2" concept="person" />
        <mention id="litbank_41.6" variable="i" concept="i" />
        <mention id="litbank_41.9" variable="i" concept="i" />
        <mention id="litbank_41.10" variable="i" concept="i" />
        <mention id="litbank_41.11" variable="i" concept="i" />
        <implicitrole id="litbank_41.11" parentvariable="r" parentconcept="retreat-01" argument="ARG1" />
        <mention id="litbank_41.23" variable="i2" concept="i" />
        <mention id="litbank_41.25" variable="i" concept="i" />
        <implicitrole id="litbank_41.25" parentvariable="l2" parentconcept="laud-01" argument="ARG0" />
        <mention id="litbank_41.27" variable="i" concept="i" />
        <mention id="litbank_41.40" variable="i2" concept="i" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="litbank_41.2" variable="l" concept="land" />
        <mention id="litbank_41.2" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="litbank_41.4" variable="r2" concept="river" />
        <mention id="litbank_41.4" variable="r3" concept="river" />
        <mention id="litbank_41.4" variable="r4" concept="river" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="litbank_41.4" variable="o" concept="or" />
        <implicitrole id="litbank_41.4" parentvariable="c6" parentconcept="call-01" argument="ARG1" />
        <implicitrole id="litbank_41.4" parentvariable="k" parentconcept="know-02" argument="ARG1" />
        <mention id="litbank_41.5" variable="v" concept="village" />
        <mention id="litbank_41.7" variable="v" concept="village" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="litbank_41.5" variable="g" concept="give-01" />
        <mention id="litbank_41.6" variable="f" concept="fact" />
        <mention id="litbank_41.6" variable="t" concept="that" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="litbank_41.7" variable="v2" concept="valley" />
        <mention id="litbank_41.8" variable="i" concept="it" />
        <mention id="litbank_41.9" variable="v" concept="valley" />
        <mention id="litbank_41.11" variable="v" concept="valley" />
        <mention id="litbank_41.12" variable="p2" concept="place" />
        <mention id="litbank_41.12" variable="g" concept="glen" />
        <mention id="litbank_41.13" variable="l" concept="land" />
        <mention id="litbank_41.14" variable="p" concept="place" />
        <mention id="litbank_41.14" variable="t2" concept="there" />
        <mention id="litbank_41.15" variable="p" concept="place" />
        <mention id="litbank_41.17" variable="n" concept="neighborhood" />
        <mention id="litbank_41.17" variable="v" concept="valley" />
        <mention id="litbank_41.17" variable="s6" concept="scene" />
        <mention id="litbank_41.18" variable="r" concept="region" />
        <mention id="litbank_41.20" variable="v" concept="valley" />
        <mention id="litbank_41.21" variable="h7" concept="hollow" />
        <mention id="litbank_41.22" variable="r" concept="region" />
        <mention id="litbank_41.23" variable="v" concept="valley" />
        <mention id="litbank_41.24" variable="r" concept="region" />
        <mention id="litbank_41.25" variable="s" concept="spot" />
        <implicitrole id="litbank_41.25" parentvariable="l2" parentconcept="laud-01" argument="ARG1" />
        <mention id="litbank_41.27" variable="a2" concept="animal" />
        <mention id="litbank_41.28" variable="c" concept="city" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="litbank_41.9" variable="g" concept="grove" />
        <mention id="litbank_41.10" variable="i2" concept="it" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="litbank_41.10" variable="r" concept="roar-01" />
        <implicitrole id="litbank_41.10" parentvariable="r2" parentconcept="reverberate-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-8">
        <implicitrole id="litbank_41.12" parentvariable="i" parentconcept="inhabit-01" argument="ARG0" />
        <mention id="litbank_41.15" variable="p3" concept="person" />
        <mention id="litbank_41.16" variable="t" concept="they" />
        <mention id="litbank_41.23" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="litbank_41.13" variable="i" concept="influence-01" />
        <mention id="litbank_41.24" variable="i2" concept="influence-01" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="litbank_41.17" variable="n3" concept="nightmare" />
        <mention id="litbank_41.17" variable="s7" concept="she" />
        <implicitrole id="litbank_41.17" parentvariable="g2" parentconcept="gambol-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="litbank_41.18" variable="s" concept="spirit" />
        <mention id="litbank_41.18" variable="f" concept="figure" />
        <mention id="litbank_41.19" variable="i" concept="it" />
        <mention id="litbank_41.19" variable="t" concept="trooper" />
        <implicitrole id="litbank_41.19" parentvariable="h" parentconcept="hurry-01" argument="ARG1" />
        <mention id="litbank_41.20" variable="h2" concept="he" />
        <mention id="litbank_41.21" variable="s" concept="spectre" />
        <mention id="litbank_41.21" variable="t2" concept="trooper" />
        <mention id="litbank_41.21" variable="g" concept="ghost" />
        <mention id="litbank_41.21" variable="h5" concept="he" />
        <implicitrole id="litbank_41.21" parentvariable="r4" parentconcept="rush-01" argument="ARG1" />
        <mention id="litbank_41.22" variable="s5" concept="spectre" />
        <mention id="litbank_41.22" variable="p2" concept="person" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="litbank_41.19" variable="h2" concept="head" />
        <mention id="litbank_41.21" variable="h4" concept="head" />
        <implicitrole id="litbank_41.21" parentvariable="q" parentconcept="quest-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="litbank_41.19" variable="b2" concept="battle-01" />
        <mention id="litbank_41.21" variable="b3" concept="battle-01" />
      </identchain>
      <identchain relationid="rel-14">
        <mention id="litbank_41.21" variable="c4" concept="churchyard" />
        <mention id="litbank_41.21" variable="c7" concept="churchyard" />
      </identchain>
      <identchain relationid="rel-15">
        <mention id="litbank_41.23" variable="e" concept="every" />
        <mention id="litbank_41.24" variable="t" concept="they" />
        <mention id="litbank_41.24" variable="t2" concept="they" />
      </identchain>
      <identchain relationid="rel-16">
        <mention id="litbank_41.25" variable="v" concept="valley" />
        <mention id="litbank_41.26" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-17">
        <mention id="litbank_41.28" variable="w" concept="wight" />
        <mention id="litbank_41.28" variable="p" concept="person" />
        <mention id="litbank_41.29" variable="h" concept="he" />
        <mention id="litbank_41.30" variable="h" concept="he" />
        <mention id="litbank_41.30" variable="p" concept="person" />
        <mention id="litbank_41.30" variable="p2" concept="person" />
        <mention id="litbank_41.31" variable="h" concept="he" />
        <mention id="litbank_41.32" variable="h2" concept="he" />
        <mention id="litbank_41.33" variable="h" concept="he" />
        <mention id="litbank_41.34" variable="h" concept="he" />
        <mention id="litbank_41.37" variable="h3" concept="he" />
        <mention id="litbank_41.37" variable="m4" concept="master" />
        <implicitrole id="litbank_41.37" parentvariable="c2" parentconcept="command-02" argument="ARG0" />
        <mention id="litbank_41.38" variable="h" concept="he" />
        <mention id="litbank_41.39" variable="p" concept="person" />
        <mention id="litbank_41.40" variable="h" concept="he" />
        <mention id="litbank_41.40" variable="h2" concept="he" />
        <implicitrole id="litbank_41.40" parentvariable="l" parentconcept="lay-01" argument="ARG0" />
        <implicitrole id="litbank_41.41" parentvariable="p" parentconcept="pass-by-17" argument="ARG0" />
        <implicitrole id="litbank_41.41" parentvariable="i2" parentconcept="inflict-01" argument="ARG0" />
        <mention id="litbank_41.42" variable="h" concept="he" />
        <mention id="litbank_41.42" variable="h4" concept="he" />
        <implicitrole id="litbank_41.42" parentvariable="a3" parentconcept="assure-01" argument="ARG0" />
        <implicitrole id="litbank_41.42" parentvariable="c2" parentconcept="chastise-01" argument="ARG0" />
        <mention id="litbank_41.43" variable="h2" concept="he" />
        <mention id="litbank_41.44" variable="h" concept="he" />
        <mention id="litbank_41.45" variable="h" concept="he" />
        <mention id="litbank_41.45" variable="h4" concept="he" />
        <implicitrole id="litbank_41.45" parentvariable="h3" parentconcept="have-03" argument="ARG0" />
        <mention id="litbank_41.46" variable="h" concept="he" />
        <mention id="litbank_41.47" variable="h2" concept="he" />
        <implicitrole id="litbank_41.47" parentvariable="r" parentconcept="render-02" argument="ARG0" />
        <mention id="litbank_41.48" variable="h" concept="he" />
        <mention id="litbank_41.49" variable="h" concept="he" />
        <implicitrole id="litbank_41.49" parentvariable="i2" parentconcept="ingratiate-01" argument="ARG0" />
        <mention id="litbank_41.50" variable="h3" concept="he" />
      </identchain>
      <identchain relationid="rel-18">
        <mention id="litbank_41.28" variable="c2" concept="child" />
        <mention id="litbank_41.37" variable="p2" concept="person" />
        <mention id="litbank_41.39" variable="s2" concept="scholar" />
        <mention id="litbank_41.42" variable="t2" concept="they" />
        <mention id="litbank_41.44" variable="p" concept="person" />
        <mention id="litbank_41.45" variable="p3" concept="person" />
      </identchain>
      <identchain relationid="rel-19">
        <mention id="litbank_41.34" variable="s" concept="schoolhouse" />
        <mention id="litbank_41.35" variable="i" concept="it" />
        <mention id="litbank_41.36" variable="s2" concept="schoolhouse" />
      </identchain>
      <identchain relationid="rel-20">
        <mention id="litbank_41.34" variable="w" concept="window" />
        <mention id="litbank_41.35" variable="w2" concept="window" />
      </identchain>
      <identchain relationid="rel-21">
        <mention id="litbank_41.37" variable="m2" concept="murmur-01" />
        <implicitrole id="litbank_41.37" parentvariable="i" parentconcept="interrupt-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-22">
        <mention id="litbank_41.37" variable="b2" concept="birch" />
        <mention id="litbank_41.41" variable="r" concept="rod" />
        <mention id="litbank_41.41" variable="b2" concept="birch" />
      </identchain>
      <identchain relationid="rel-23">
        <mention id="litbank_41.40" variable="s" concept="school" />
        <mention id="litbank_41.45" variable="s2" concept="school" />
        <mention id="litbank_41.49" variable="s2" concept="school" />
        <mention id="litbank_41.49" variable="e" concept="empire" />
      </identchain>
      <identchain relationid="rel-24">
        <mention id="litbank_41.42" variable="u" concept="urchin" />
        <mention id="litbank_41.42" variable="h3" concept="he" />
        <implicitrole id="litbank_41.42" parentvariable="a3" parentconcept="assure-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-25">
        <mention id="litbank_41.43" variable="p" concept="person" />
        <implicitrole id="litbank_41.43" parentvariable="h7" parentconcept="have-rel-role-91" argument="ARG1" />
        <implicitrole id="litbank_41.43" parentvariable="h9" parentconcept="have-rel-role-91" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-26">
        <mention id="litbank_41.45" variable="p2" concept="person" />
        <mention id="litbank_41.46" variable="t2" concept="this" />
        <mention id="litbank_41.47" variable="p3" concept="person" />
        <mention id="litbank_41.48" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-27">
        <mention id="litbank_41.50" variable="c" concept="child" />
        <implicitrole id="litbank_41.50" parentvariable="h4" parentconcept="have-rel-role-91" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-28">
        <mention id="litbank_41.50" variable="p" concept="person" />
        <implicitrole id="litbank_41.50" parentvariable="f2" parentconcept="favor-01" argument="ARG0" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
