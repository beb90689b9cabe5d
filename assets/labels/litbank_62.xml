<document>
  <sentences docid="litbank_62">
    <amr id="litbank_62.1" order="1" />
    <amr id="litbank_62.2" order="2" />
    <amr id="litbank_62.3" order="3" />
    <amr id="litbank_62.4" order="4" />
    <amr id="litbank_62.5" order="5" />
    <amr id="litbank_62.6" order="6" />
    <amr id="litbank_62.7" order="7" />
    <amr id="litbank_62.8" order="8" />
    <amr id="litbank_62.9" order="9" />
    <amr id="litbank_62.10" order="10" />
    <amr id="litbank_62.11" order="11" />
    <amr id="litbank_62.12" order="12" />
    <amr id="litbank_62.13" order="13" />
    <amr id="litbank_62.14" order="14" />
    <amr id="litbank_62.15" order="15" />
    <amr id="litbank_62.16" order="16" />
    <amr id="litbank_62.17" order="17" />
    <amr id="litbank_62.18" order="18" />
    <amr id="litbank_62.19" order="19" />
    <amr id="litbank_62.20" order="20" />
    <amr id="litbank_62.21" order="21" />
    <amr id="litbank_62.22" order="22" />
    <amr id="litbank_62.23" order="23" />
    <amr id="litbank_62.24" order="24" />
    <amr id="litbank_62.25" order="25" />
    <amr id="litbank_62.26" order="26" />
    <amr id="litbank_62.27" order="27" />
    <amr id="litbank_62.28" order="28" />
    <amr id="litbank_62.29" order="29" />
    <amr id="litbank_62.30" order="30" />
    <amr id="litbank_62.31" order="31" />
    <amr id="litbank_62.32" order="32" />
    <amr id="litbank_62.33" order="33" />
    <amr id="litbank_62.34" order="34" />
    <amr id="litbank_62.35" order="35" />
    <amr id="litbank_62.36" order="36" />
    <amr id="litbank_62.37" order="37" />
    <amr id="litbank_62.38" order="38" />
    <amr id="litbank_62.39" order="39" />
    <amr id="litbank_62.40" order="40" />
    <amr id="litbank_62.41" order="41" />
    <amr id="litbank_62.42" order="42" />
    <amr id="litbank_62.43" order="43" />
    <amr id="litbank_62.44" order="44" />
    <amr id="litbank_62.45" order="45" />
    <amr id="litbank_62.46" order="46" />
    <amr id="litbank_62.47" order="47" />
    <amr id="litbank_62.48" order="48" />
    <amr id="litbank_62.49" order="49" />
    <amr id="litbank_62.50" order="50" />
    <amr id="litbank_62.51" order="51" />
    <amr id="litbank_62.52" order="52" />
    <amr id="litbank_62.53" order="53" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="litbank_62.1" variable="i" concept="i" />
        <mention id="litbank_62.2" variable="i" concept="i" />
        <mention id="litbank_62.3" variable="i" concept="i" />
        <mention id="litbank_62.4" variable="i" concept="i" />
        <mention id="litbank_62.5" variable="i" concept="i" />
        <mention id="litbank_62.6" variable="i" concept="i" />
        <mention id="litbank_62.7" variable="i" concept="i" />
        <mention id="litbank_62.7" variable="s4" concept="soldier" />
        <mention id="litbank_62.8" variable="i" concept="i" />
        <mention id="litbank_62.9" variable="i" concept="i" />
        <mention id="litbank_62.10" variable="i" concept="i" />
        <mention id="litbank_62.10" variable="i2" concept="i" />
        <mention id="litbank_62.11" variable="i" concept="i" />
        <mention id="litbank_62.12" variable="i" concept="i" />
        <mention id="litbank_62.13" variable="i" concept="i" />
        <mention id="litbank_62.14" variable="i" concept="i" />
        <mention id="litbank_62.19" variable="i" concept="i" />
        <mention id="litbank_62.20" variable="i" concept="i" />
        <mention id="litbank_62.21" variable="i" concept="i" />
        <mention id="litbank_62.22" variable="i" concept="i" />
        <mention id="litbank_62.23" variable="i" concept="i" />
        <mention id="litbank_62.24" variable="i" concept="i" />
        <mention id="litbank_62.26" variable="i" concept="i" />
        <mention id="litbank_62.27" variable="i" concept="i" />
        <implicitrole id="litbank_62.28" parentvariable="u" parentconcept="urge-01" argument="ARG0" />
        <implicitrole id="litbank_62.28" parentvariable="d" parentconcept="discover-01" argument="ARG0" />
        <implicitrole id="litbank_62.28" parentvariable="r" parentconcept="reach-01" argument="ARG0" />
        <mention id="litbank_62.30" variable="i" concept="i" />
        <mention id="litbank_62.31" variable="i" concept="i" />
        <mention id="litbank_62.32" variable="i" concept="i" />
        <mention id="litbank_62.32" variable="i2" concept="i" />
        <mention id="litbank_62.33" variable="i" concept="i" />
        <mention id="litbank_62.34" variable="i" concept="i" />
        <mention id="litbank_62.35" variable="i2" concept="i" />
        <mention id="litbank_62.36" variable="i" concept="i" />
        <mention id="litbank_62.37" variable="i" concept="i" />
        <implicitrole id="litbank_62.37" parentvariable="s2" parentconcept="speculate-01" argument="ARG0" />
        <mention id="litbank_62.38" variable="i" concept="i" />
        <mention id="litbank_62.39" variable="i" concept="i" />
        <mention id="litbank_62.40" variable="i" concept="i" />
        <mention id="litbank_62.42" variable="i2" concept="i" />
        <mention id="litbank_62.43" variable="i" concept="i" />
        <implicitrole id="litbank_62.43" parentvariable="n" parentconcept="narrate-01" argument="ARG0" />
        <mention id="litbank_62.44" variable="i" concept="i" />
        <mention id="litbank_62.45" variable="i" concept="i" />
        <mention id="litbank_62.46" variable="i" concept="i" />
        <mention id="litbank_62.47" variable="i" concept="i" />
        <mention id="litbank_62.47" variable="i3" concept="i" />
        <mention id="litbank_62.48" variable="i" concept="i" />
        <mention id="litbank_62.49" variable="i" concept="i" />
        <mention id="litbank_62.51" variable="i" concept="i" />
        <mention id="litbank_62.52" variable="i" concept="i" />
        <mention id="litbank_62.53" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="litbank_62.5" variable="y" concept="you" />
        <mention id="litbank_62.10" variable="y" concept="you" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="litbank_62.5" variable="c3" concept="convince-01" />
        <mention id="litbank_62.6" variable="c2" concept="conviction-02" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="litbank_62.6" variable="s" concept="story" />
        <mention id="litbank_62.7" variable="c" concept="chronicle" />
        <mention id="litbank_62.8" variable="s" concept="story" />
        <mention id="litbank_62.10" variable="c" concept="chronicle" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="litbank_62.7" variable="s2" concept="state" />
        <mention id="litbank_62.21" variable="s" concept="state" />
        <mention id="litbank_62.50" variable="s" concept="state" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="litbank_62.7" variable="h" concept="here" />
        <mention id="litbank_62.8" variable="m3" concept="manuscript" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="litbank_62.10" variable="p2" concept="planet" />
        <mention id="litbank_62.10" variable="p4" concept="planet" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="litbank_62.14" variable="p2" concept="person" />
        <mention id="litbank_62.14" variable="p3" concept="person" />
        <mention id="litbank_62.16" variable="p" concept="person" />
        <mention id="litbank_62.18" variable="p" concept="person" />
        <mention id="litbank_62.20" variable="p2" concept="person" />
        <implicitrole id="litbank_62.20" parentvariable="m" parentconcept="mount-01" argument="ARG0" />
        <mention id="litbank_62.21" variable="p" concept="person" />
        <mention id="litbank_62.21" variable="h" concept="he" />
        <mention id="litbank_62.22" variable="p" concept="person" />
        <mention id="litbank_62.22" variable="h" concept="he" />
        <mention id="litbank_62.23" variable="p3" concept="person" />
        <mention id="litbank_62.24" variable="p2" concept="person" />
        <mention id="litbank_62.26" variable="p" concept="person" />
        <mention id="litbank_62.27" variable="p3" concept="person" />
        <mention id="litbank_62.28" variable="p3" concept="person" />
        <mention id="litbank_62.31" variable="p4" concept="person" />
        <mention id="litbank_62.33" variable="p2" concept="person" />
        <mention id="litbank_62.35" variable="p2" concept="person" />
        <implicitrole id="litbank_62.35" parentvariable="p" parentconcept="pursue-01" argument="ARG1" />
        <mention id="litbank_62.36" variable="p2" concept="person" />
        <implicitrole id="litbank_62.36" parentvariable="t2" parentconcept="torture-01" argument="ARG1" />
        <mention id="litbank_62.38" variable="p" concept="person" />
        <mention id="litbank_62.47" variable="p2" concept="person" />
        <mention id="litbank_62.50" variable="p" concept="person" />
        <mention id="litbank_62.51" variable="m" concept="man" />
        <mention id="litbank_62.52" variable="h" concept="he" />
        <implicitrole id="litbank_62.52" parentvariable="c" parentconcept="close-10" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="litbank_62.15" variable="w" concept="we" />
        <mention id="litbank_62.16" variable="w" concept="we" />
        <mention id="litbank_62.17" variable="w" concept="we" />
        <mention id="litbank_62.17" variable="w2" concept="we" />
        <mention id="litbank_62.18" variable="w" concept="we" />
        <mention id="litbank_62.19" variable="w" concept="we" />
        <implicitrole id="litbank_62.19" parentvariable="a" parentconcept="agree-01" argument="ARG0" />
        <mention id="litbank_62.20" variable="a2" concept="and" />
        <mention id="litbank_62.25" variable="w" concept="we" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="litbank_62.15" variable="v" concept="vein" />
        <mention id="litbank_62.17" variable="m2" concept="mine" />
        <mention id="litbank_62.19" variable="c" concept="claim-01" />
        <mention id="litbank_62.19" variable="i2" concept="it" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="litbank_62.17" variable="r" concept="return-01" />
        <mention id="litbank_62.18" variable="t2" concept="trip-03" />
        <mention id="litbank_62.20" variable="j" concept="journey-01" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="litbank_62.20" variable="m2" concept="mountainside" />
        <mention id="litbank_62.21" variable="m4" concept="mountainside" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="litbank_62.20" variable="v" concept="valley" />
        <mention id="litbank_62.21" variable="v" concept="valley" />
        <mention id="litbank_62.22" variable="v" concept="valley" />
        <mention id="litbank_62.23" variable="v" concept="valley" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="litbank_62.20" variable="s" concept="start-01" />
        <mention id="litbank_62.21" variable="d2" concept="depart-01" />
      </identchain>
      <identchain relationid="rel-14">
        <mention id="litbank_62.20" variable="b" concept="burro" />
        <mention id="litbank_62.21" variable="a5" concept="animal" />
        <mention id="litbank_62.23" variable="a6" concept="animal" />
      </identchain>
      <identchain relationid="rel-15">
        <mention id="litbank_62.21" variable="d" concept="date-entity" />
        <mention id="litbank_62.21" variable="d4" concept="date-entity" />
        <mention id="litbank_62.27" variable="d2" concept="date-entity" />
      </identchain>
      <identchain relationid="rel-16">
        <mention id="litbank_62.21" variable="a4" concept="and" />
        <implicitrole id="litbank_62.21" parentvariable="c2" parentconcept="come-out-09" argument="ARG1" />
        <mention id="litbank_62.23" variable="a5" concept="and" />
      </identchain>
      <identchain relationid="rel-17">
        <mention id="litbank_62.22" variable="s" concept="sight-01" />
        <mention id="litbank_62.23" variable="s4" concept="see-01" />
      </identchain>
      <identchain relationid="rel-18">
        <mention id="litbank_62.23" variable="d" concept="dot" />
        <mention id="litbank_62.24" variable="d" concept="dot" />
      </identchain>
      <identchain relationid="rel-19">
        <mention id="litbank_62.24" variable="t2" concept="trail" />
        <mention id="litbank_62.27" variable="t" concept="trail" />
        <mention id="litbank_62.33" variable="t" concept="trail" />
        <mention id="litbank_62.38" variable="t2" concept="trail" />
        <mention id="litbank_62.39" variable="t" concept="trail" />
      </identchain>
      <identchain relationid="rel-20">
        <mention id="litbank_62.27" variable="h" concept="horse" />
        <mention id="litbank_62.28" variable="m" concept="mount" />
        <mention id="litbank_62.36" variable="h" concept="horse" />
        <mention id="litbank_62.38" variable="h" concept="horse" />
        <mention id="litbank_62.52" variable="m" concept="mount" />
        <mention id="litbank_62.53" variable="b2" concept="beast" />
      </identchain>
      <identchain relationid="rel-21">
        <mention id="litbank_62.27" variable="r" concept="revolver" />
        <mention id="litbank_62.47" variable="r" concept="revolver" />
      </identchain>
      <identchain relationid="rel-22">
        <mention id="litbank_62.28" variable="t" concept="track" />
        <mention id="litbank_62.29" variable="t2" concept="they" />
        <implicitrole id="litbank_62.30" parentvariable="f" parentconcept="follow-01" argument="ARG2" />
        <mention id="litbank_62.35" variable="t2" concept="track" />
      </identchain>
      <identchain relationid="rel-23">
        <mention id="litbank_62.29" variable="p" concept="pony" />
        <mention id="litbank_62.29" variable="p2" concept="pony" />
      </identchain>
      <identchain relationid="rel-24">
        <mention id="litbank_62.30" variable="m" concept="moon" />
        <mention id="litbank_62.33" variable="m" concept="moon" />
        <mention id="litbank_62.50" variable="m" concept="moon" />
      </identchain>
      <identchain relationid="rel-25">
        <mention id="litbank_62.33" variable="h2" concept="hole" />
        <mention id="litbank_62.34" variable="s" concept="spot" />
        <mention id="litbank_62.35" variable="h2" concept="hole" />
      </identchain>
      <identchain relationid="rel-26">
        <mention id="litbank_62.35" variable="h" concept="horseman" />
        <mention id="litbank_62.36" variable="t" concept="trailer" />
        <mention id="litbank_62.36" variable="r" concept="rascal" />
        <implicitrole id="litbank_62.36" parentvariable="t2" parentconcept="torture-01" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-27">
        <mention id="litbank_62.39" variable="p2" concept="plateau" />
        <mention id="litbank_62.40" variable="l" concept="land" />
        <mention id="litbank_62.41" variable="s" concept="stretch" />
        <mention id="litbank_62.53" variable="p2" concept="plateau" />
        <mention id="litbank_62.53" variable="l" concept="land" />
      </identchain>
      <identchain relationid="rel-28">
        <mention id="litbank_62.39" variable="p3" concept="pass" />
        <mention id="litbank_62.53" variable="p3" concept="pass" />
      </identchain>
      <identchain relationid="rel-29">
        <mention id="litbank_62.40" variable="g" concept="gorge" />
        <mention id="litbank_62.42" variable="g" concept="gorge" />
      </identchain>
      <identchain relationid="rel-30">
        <mention id="litbank_62.40" variable="s2" concept="sight" />
        <mention id="litbank_62.47" variable="s2" concept="scene" />
      </identchain>
      <identchain relationid="rel-31">
        <mention id="litbank_62.41" variable="w2" concept="warrior" />
        <mention id="litbank_62.42" variable="t" concept="they" />
        <mention id="litbank_62.47" variable="a4" concept="army" />
        <mention id="litbank_62.48" variable="m2" concept="man" />
        <mention id="litbank_62.49" variable="t" concept="they" />
        <mention id="litbank_62.50" variable="b3" concept="brave" />
        <mention id="litbank_62.51" variable="e" concept="ethnic-group" />
      </identchain>
      <identchain relationid="rel-32">
        <mention id="litbank_62.41" variable="o" concept="object" />
        <mention id="litbank_62.42" variable="p" concept="point" />
      </identchain>
      <identchain relationid="rel-33">
        <mention id="litbank_62.42" variable="p2" concept="possible-01" />
        <mention id="litbank_62.43" variable="t" concept="think-01" />
      </identchain>
      <identchain relationid="rel-34">
        <mention id="litbank_62.43" variable="e2" concept="episode" />
        <mention id="litbank_62.47" variable="i2" concept="instance" />
      </identchain>
      <identchain relationid="rel-35">
        <mention id="litbank_62.45" variable="c" concept="constitute-01" />
        <mention id="litbank_62.46" variable="t" concept="that" />
      </identchain>
      <identchain relationid="rel-36">
        <mention id="litbank_62.48" variable="f" concept="flee-05" />
        <mention id="litbank_62.49" variable="r" concept="route-01" />
      </identchain>
      <identchain relationid="rel-37">
        <mention id="litbank_62.50" variable="b" concept="body" />
        <mention id="litbank_62.51" variable="b" concept="body" />
        <implicitrole id="litbank_62.51" parentvariable="m2" parentconcept="mutilate-01" argument="ARG1" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
