<document>
  <sentences docid="litbank_3268">
    <amr id="litbank_3268.1" order="1" />
    <amr id="litbank_3268.2" order="2" />
    <amr id="litbank_3268.3" order="3" />
    <amr id="litbank_3268.4" order="4" />
    <amr id="litbank_3268.5" order="5" />
    <amr id="litbank_3268.6" order="6" />
    <amr id="litbank_3268.7" order="7" />
    <amr id="litbank_3268.8" order="8" />
    <amr id="litbank_3268.9" order="9" />
    <amr id="litbank_3268.10" order="10" />
    <amr id="litbank_3268.11" order="11" />
    <amr id="litbank_3268.12" order="12" />
    <amr id="litbank_3268.13" order="13" />
    <amr id="litbank_3268.14" order="14" />
    <amr id="litbank_3268.15" order="15" />
    <amr id="litbank_3268.16" order="16" />
    <amr id="litbank_3268.17" order="17" />
    <amr id="litbank_3268.18" order="18" />
    <amr id="litbank_3268.19" order="19" />
    <amr id="litbank_3268.20" order="20" />
    <amr id="litbank_3268.21" order="21" />
    <amr id="litbank_3268.22" order="22" />
    <amr id="litbank_3268.23" order="23" />
    <amr id="litbank_3268.24" order="24" />
    <amr id="litbank_3268.25" order="25" />
    <amr id="litbank_3268.26" order="26" />
    <amr id="litbank_3268.27" order="27" />
    <amr id="litbank_3268.28" order="28" />
    <amr id="litbank_3268.29" order="29" />
    <amr id="litbank_3268.30" order="30" />
    <amr id="litbank_3268.31" order="31" />
    <amr id="litbank_3268.32" order="32" />
    <amr id="litbank_3268.33" order="33" />
    <amr id="litbank_3268.34" order="34" />
    <amr id="litbank_3268.35" order="35" />
    <amr id="litbank_3268.36" order="36" />
    <amr id="litbank_3268.37" order="37" />
    <amr id="litbank_3268.38" order="38" />
    <amr id="litbank_3268.39" order="39" />
    <amr id="litbank_3268.40" order="40" />
    <amr id="litbank_3268.41" order="41" />
    <amr id="litbank_3268.42" order="42" />
    <amr id="litbank_3268.43" order="43" />
    <amr id="litbank_3268.44" order="44" />
    <amr id="litbank_3268.45" order="45" />
    <amr id="litbank_3268.46" order="46" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="litbank_3268.2" variable="r2" concept="river" />
        <mention id="litbank_3268.3" variable="r" concept="river" />
        <mention id="litbank_3268.7" variable="r" concept="river" />
        <mention id="litbank_3268.16" variable="r3" concept="river" />
        <mention id="litbank_3268.22" variable="r2" concept="river" />
        <mention id="litbank_3268.28" variable="p3" concept="person" />
        <mention id="litbank_3268.29" variable="r" concept="river" />
        <mention id="litbank_3268.36" variable="r2" concept="river" />
        <mention id="litbank_3268.38" variable="r" concept="river" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="litbank_3268.2" variable="p2" concept="province" />
        <mention id="litbank_3268.3" variable="p2" concept="province" />
        <mention id="litbank_3268.6" variable="p2" concept="province" />
        <mention id="litbank_3268.13" variable="p6" concept="province" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="litbank_3268.2" variable="p" concept="person" />
        <mention id="litbank_3268.7" variable="p" concept="person" />
        <mention id="litbank_3268.8" variable="h" concept="he" />
        <mention id="litbank_3268.9" variable="h" concept="he" />
        <mention id="litbank_3268.10" variable="h" concept="he" />
        <implicitrole id="litbank_3268.10" parentvariable="s3" parentconcept="succeed-01" argument="ARG0" />
        <implicitrole id="litbank_3268.10" parentvariable="m2" parentconcept="marry-01" argument="ARG1" />
        <mention id="litbank_3268.11" variable="p" concept="person" />
        <implicitrole id="litbank_3268.11" parentvariable="a3" parentconcept="attain-01" argument="ARG0" />
        <mention id="litbank_3268.12" variable="h" concept="he" />
        <mention id="litbank_3268.13" variable="p2" concept="person" />
        <mention id="litbank_3268.13" variable="h6" concept="he" />
        <mention id="litbank_3268.14" variable="h" concept="he" />
        <mention id="litbank_3268.15" variable="h2" concept="he" />
        <mention id="litbank_3268.16" variable="h" concept="he" />
        <mention id="litbank_3268.16" variable="h3" concept="he" />
        <mention id="litbank_3268.16" variable="p3" concept="person" />
        <mention id="litbank_3268.17" variable="h" concept="he" />
        <mention id="litbank_3268.19" variable="p" concept="person" />
        <mention id="litbank_3268.23" variable="p2" concept="person" />
        <mention id="litbank_3268.24" variable="h2" concept="he" />
        <mention id="litbank_3268.27" variable="p" concept="person" />
        <mention id="litbank_3268.33" variable="p" concept="person" />
        <mention id="litbank_3268.34" variable="p2" concept="person" />
        <mention id="litbank_3268.35" variable="h" concept="he" />
        <implicitrole id="litbank_3268.37" parentvariable="m" parentconcept="mingle-02" argument="ARG0" />
        <mention id="litbank_3268.38" variable="p" concept="person" />
        <mention id="litbank_3268.39" variable="h" concept="he" />
        <mention id="litbank_3268.40" variable="h" concept="he" />
        <mention id="litbank_3268.41" variable="h2" concept="he" />
        <mention id="litbank_3268.42" variable="h" concept="he" />
        <implicitrole id="litbank_3268.42" parentvariable="a" parentconcept="act-02" argument="ARG0" />
        <mention id="litbank_3268.43" variable="h2" concept="he" />
        <mention id="litbank_3268.44" variable="h" concept="he" />
        <mention id="litbank_3268.45" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="litbank_3268.2" variable="c" concept="chateau" />
        <mention id="litbank_3268.3" variable="i" concept="it" />
        <mention id="litbank_3268.13" variable="e2" concept="estate" />
        <mention id="litbank_3268.14" variable="s" concept="spot" />
        <mention id="litbank_3268.15" variable="i2" concept="it" />
        <mention id="litbank_3268.17" variable="h2" concept="hither" />
        <mention id="litbank_3268.20" variable="i" concept="it" />
        <implicitrole id="litbank_3268.20" parentvariable="i3" parentconcept="inhabit-01" argument="ARG1" />
        <mention id="litbank_3268.21" variable="c" concept="chateau" />
        <mention id="litbank_3268.28" variable="h" concept="house" />
        <mention id="litbank_3268.31" variable="c" concept="chateau" />
        <mention id="litbank_3268.32" variable="c3" concept="cottage" />
        <implicitrole id="litbank_3268.33" parentvariable="s5" parentconcept="surround-01" argument="ARG2" />
        <mention id="litbank_3268.34" variable="b" concept="building" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="litbank_3268.3" variable="p" concept="province" />
        <mention id="litbank_3268.6" variable="c" concept="city" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="litbank_3268.3" variable="w" concept="woods" />
        <mention id="litbank_3268.16" variable="w" concept="woods" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="litbank_3268.4" variable="w" concept="world-region" />
        <mention id="litbank_3268.5" variable="p2" concept="precipice" />
        <mention id="litbank_3268.16" variable="m4" concept="mountain" />
        <mention id="litbank_3268.22" variable="m3" concept="mountain" />
        <mention id="litbank_3268.23" variable="m" concept="mountain" />
        <mention id="litbank_3268.25" variable="m4" concept="mountain" />
        <mention id="litbank_3268.31" variable="m" concept="mountain" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="litbank_3268.5" variable="p" concept="pasture" />
        <mention id="litbank_3268.16" variable="p" concept="pasture" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="litbank_3268.6" variable="c2" concept="city" />
        <mention id="litbank_3268.26" variable="i2" concept="island" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="litbank_3268.6" variable="p" concept="plain" />
        <mention id="litbank_3268.16" variable="p4" concept="plain" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="litbank_3268.7" variable="p2" concept="person" />
        <mention id="litbank_3268.12" variable="w" concept="woman" />
        <mention id="litbank_3268.13" variable="p5" concept="person" />
        <mention id="litbank_3268.20" variable="p" concept="person" />
        <mention id="litbank_3268.24" variable="p" concept="person" />
        <mention id="litbank_3268.27" variable="p2" concept="person" />
        <mention id="litbank_3268.38" variable="p3" concept="person" />
        <mention id="litbank_3268.39" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="litbank_3268.7" variable="p3" concept="person" />
        <mention id="litbank_3268.24" variable="p2" concept="person" />
        <mention id="litbank_3268.26" variable="p" concept="person" />
        <mention id="litbank_3268.27" variable="s" concept="she" />
        <implicitrole id="litbank_3268.27" parentvariable="i" parentconcept="instruct-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="litbank_3268.7" variable="m" concept="margin" />
        <mention id="litbank_3268.29" variable="m" concept="margin" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="litbank_3268.8" variable="w" concept="world" />
        <mention id="litbank_3268.17" variable="w" concept="world" />
        <mention id="litbank_3268.40" variable="w" concept="world" />
      </identchain>
      <identchain relationid="rel-14">
        <mention id="litbank_3268.8" variable="h2" concept="heart" />
        <mention id="litbank_3268.41" variable="h" concept="heart" />
      </identchain>
      <identchain relationid="rel-15">
        <mention id="litbank_3268.9" variable="r2" concept="retire-01" />
        <mention id="litbank_3268.13" variable="r" concept="retire-01" />
        <mention id="litbank_3268.17" variable="r" concept="retire-01" />
      </identchain>
      <identchain relationid="rel-16">
        <mention id="litbank_3268.10" variable="s3" concept="succeed-01" />
        <mention id="litbank_3268.11" variable="h4" concept="hope-01" />
      </identchain>
      <identchain relationid="rel-17">
        <mention id="litbank_3268.12" variable="p" concept="person" />
        <mention id="litbank_3268.13" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-18">
        <mention id="litbank_3268.12" variable="m" concept="marry-01" />
        <mention id="litbank_3268.13" variable="m4" concept="marry-01" />
      </identchain>
      <identchain relationid="rel-19">
        <mention id="litbank_3268.15" variable="p" concept="peasant" />
        <mention id="litbank_3268.24" variable="s4" concept="shepherd" />
      </identchain>
      <identchain relationid="rel-20">
        <mention id="litbank_3268.18" variable="b" concept="building" />
        <implicitrole id="litbank_3268.18" parentvariable="a3" parentconcept="add-02" argument="ARG2" />
        <mention id="litbank_3268.19" variable="f2" concept="fabric" />
        <mention id="litbank_3268.19" variable="o" concept="old" />
      </identchain>
      <identchain relationid="rel-21">
        <mention id="litbank_3268.21" variable="l" concept="library" />
        <mention id="litbank_3268.22" variable="r" concept="room" />
        <mention id="litbank_3268.23" variable="l" concept="library" />
      </identchain>
      <identchain relationid="rel-22">
        <mention id="litbank_3268.23" variable="h" concept="house" />
        <mention id="litbank_3268.26" variable="h" concept="house" />
      </identchain>
      <identchain relationid="rel-23">
        <mention id="litbank_3268.24" variable="t2" concept="they" />
        <mention id="litbank_3268.25" variable="t3" concept="they" />
        <mention id="litbank_3268.25" variable="t4" concept="they" />
      </identchain>
      <identchain relationid="rel-24">
        <mention id="litbank_3268.26" variable="r" concept="room" />
        <mention id="litbank_3268.27" variable="h" concept="here" />
        <mention id="litbank_3268.28" variable="r" concept="room" />
      </identchain>
      <identchain relationid="rel-25">
        <mention id="litbank_3268.28" variable="l4" concept="landscape" />
        <mention id="litbank_3268.38" variable="l3" concept="landscape" />
      </identchain>
      <identchain relationid="rel-26">
        <mention id="litbank_3268.29" variable="p" concept="peasant" />
        <mention id="litbank_3268.30" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-27">
        <mention id="litbank_3268.29" variable="d3" concept="dance-01" />
        <mention id="litbank_3268.30" variable="d2" concept="dance-01" />
      </identchain>
      <identchain relationid="rel-28">
        <mention id="litbank_3268.34" variable="l" concept="larch" />
        <implicitrole id="litbank_3268.34" parentvariable="f" parentconcept="fall-01" argument="ARG1" />
        <mention id="litbank_3268.35" variable="l" concept="larch" />
      </identchain>
      <identchain relationid="rel-29">
        <mention id="litbank_3268.36" variable="p" concept="plantation" />
        <mention id="litbank_3268.37" variable="t2" concept="this" />
        <mention id="litbank_3268.38" variable="h" concept="here" />
        <mention id="litbank_3268.39" variable="h3" concept="here" />
      </identchain>
      <identchain relationid="rel-30">
        <mention id="litbank_3268.38" variable="p4" concept="person" />
        <mention id="litbank_3268.39" variable="p3" concept="person" />
      </identchain>
      <identchain relationid="rel-31">
        <mention id="litbank_3268.38" variable="t" concept="tree" />
        <mention id="litbank_3268.43" variable="t2" concept="tree" />
      </identchain>
      <identchain relationid="rel-32">
        <mention id="litbank_3268.38" variable="f2" concept="foliage" />
        <mention id="litbank_3268.45" variable="f" concept="foliage" />
      </identchain>
      <identchain relationid="rel-33">
        <mention id="litbank_3268.38" variable="s5" concept="sun" />
        <mention id="litbank_3268.38" variable="i" concept="it" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
