<document>
  <sentences docid="litbank_1327">
    <amr id="litbank_1327.1" order="1" />
    <amr id="litbank_1327.2" order="2" />
    <amr id="litbank_1327.3" order="3" />
    <amr id="litbank_1327.4" order="4" />
    <amr id="litbank_1327.5" order="5" />
    <amr id="litbank_1327.6" order="6" />
    <amr id="litbank_1327.7" order="7" />
    <amr id="litbank_1327.8" order="8" />
    <amr id="litbank_1327.9" order="9" />
    <amr id="litbank_1327.10" order="10" />
    <amr id="litbank_1327.11" order="11" />
    <amr id="litbank_1327.12" order="12" />
    <amr id="litbank_1327.13" order="13" />
    <amr id="litbank_1327.14" order="14" />
    <amr id="litbank_1327.15" order="15" />
    <amr id="litbank_1327.16" order="16" />
    <amr id="litbank_1327.17" order="17" />
    <amr id="litbank_1327.18" order="18" />
    <amr id="litbank_1327.19" order="19" />
    <amr id="litbank_1327.20" order="20" />
    <amr id="litbank_1327.21" order="21" />
    <amr id="litbank_1327.22" order="22" />
    <amr id="litbank_1327.23" order="23" />
    <amr id="litbank_1327.24" order="24" />
    <amr id="litbank_1327.25" order="25" />
    <amr id="litbank_1327.26" order="26" />
    <amr id="litbank_1327.27" order="27" />
    <amr id="litbank_1327.28" order="28" />
    <amr id="litbank_1327.29" order="29" />
    <amr id="litbank_1327.30" order="30" />
    <amr id="litbank_1327.31" order="31" />
    <amr id="litbank_1327.32" order="32" />
    <amr id="litbank_1327.33" order="33" />
    <amr id="litbank_1327.34" order="34" />
    <amr id="litbank_1327.35" order="35" />
    <amr id="litbank_1327.36" order="36" />
    <amr id="litbank_1327.37" order="37" />
    <amr id="litbank_1327.38" order="38" />
    <amr id="litbank_1327.39" order="39" />
    <amr id="litbank_1327.40" order="40" />
    <amr id="litbank_1327.41" order="41" />
    <amr id="litbank_1327.42" order="42" />
    <amr id="litbank_1327.43" order="43" />
    <amr id="litbank_1327.44" order="44" />
    <amr id="litbank_1327.45" order="45" />
    <amr id="litbank_1327.46" order="46" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="litbank_1327.2" variable="i" concept="i" />
        <mention id="litbank_1327.3" variable="i" concept="i" />
        <implicitrole id="litbank_1327.3" parentvariable="t" parentconcept="tempt-01" argument="ARG1" />
        <mention id="litbank_1327.4" variable="i" concept="i" />
        <mention id="litbank_1327.6" variable="i" concept="i" />
        <mention id="litbank_1327.9" variable="i2" concept="i" />
        <mention id="litbank_1327.10" variable="i" concept="i" />
        <mention id="litbank_1327.10" variable="i4" concept="i" />
        <mention id="litbank_1327.11" variable="i" concept="i" />
        <mention id="litbank_1327.12" variable="i" concept="i" />
        <mention id="litbank_1327.13" variable="i" concept="i" />
        <mention id="litbank_1327.15" variable="i" concept="i" />
        <mention id="litbank_1327.16" variable="i" concept="i" />
        <implicitrole id="litbank_1327.16" parentvariable="r" parentconcept="reluctant-01" argument="ARG0" />
        <mention id="litbank_1327.21" variable="i" concept="i" />
        <mention id="litbank_1327.22" variable="i" concept="i" />
        <mention id="litbank_1327.22" variable="p2" concept="person" />
        <implicitrole id="litbank_1327.22" parentvariable="t4" parentconcept="teach-01" argument="ARG0" />
        <mention id="litbank_1327.23" variable="i" concept="i" />
        <implicitrole id="litbank_1327.23" parentvariable="c2" parentconcept="come-01" argument="ARG4" />
        <mention id="litbank_1327.24" variable="i" concept="i" />
        <mention id="litbank_1327.26" variable="i" concept="i" />
        <mention id="litbank_1327.28" variable="i3" concept="i" />
        <mention id="litbank_1327.28" variable="i2" concept="i" />
        <implicitrole id="litbank_1327.28" parentvariable="d3" parentconcept="digest-01" argument="ARG0" />
        <mention id="litbank_1327.30" variable="i" concept="i" />
        <mention id="litbank_1327.31" variable="i" concept="i" />
        <mention id="litbank_1327.32" variable="i" concept="i" />
        <mention id="litbank_1327.32" variable="i3" concept="i" />
        <implicitrole id="litbank_1327.32" parentvariable="h4" parentconcept="happy-01" argument="ARG1" />
        <mention id="litbank_1327.33" variable="i" concept="i" />
        <mention id="litbank_1327.34" variable="i2" concept="i" />
        <mention id="litbank_1327.35" variable="i" concept="i" />
        <mention id="litbank_1327.35" variable="i2" concept="i" />
        <implicitrole id="litbank_1327.35" parentvariable="v" parentconcept="vow-01" argument="ARG0" />
        <implicitrole id="litbank_1327.35" parentvariable="w" parentconcept="waste-01" argument="ARG0" />
        <mention id="litbank_1327.36" variable="i2" concept="i" />
        <mention id="litbank_1327.36" variable="i3" concept="i" />
        <mention id="litbank_1327.37" variable="i" concept="i" />
        <mention id="litbank_1327.38" variable="i" concept="i" />
        <mention id="litbank_1327.39" variable="i" concept="i" />
        <mention id="litbank_1327.40" variable="i" concept="i" />
        <mention id="litbank_1327.42" variable="i" concept="i" />
        <mention id="litbank_1327.44" variable="i" concept="i" />
        <mention id="litbank_1327.45" variable="i" concept="i" />
        <implicitrole id="litbank_1327.45" parentvariable="t" parentconcept="thank-01" argument="ARG0" />
        <mention id="litbank_1327.46" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="litbank_1327.2" variable="g" concept="garden" />
        <mention id="litbank_1327.3" variable="i2" concept="it" />
        <mention id="litbank_1327.7" variable="t" concept="this" />
        <mention id="litbank_1327.8" variable="g" concept="garden" />
        <mention id="litbank_1327.10" variable="g" concept="garden" />
        <mention id="litbank_1327.12" variable="g4" concept="garden" />
        <mention id="litbank_1327.13" variable="p" concept="place" />
        <mention id="litbank_1327.14" variable="g" concept="garden" />
        <mention id="litbank_1327.15" variable="g" concept="garden" />
        <mention id="litbank_1327.16" variable="o" concept="oasis" />
        <mention id="litbank_1327.23" variable="g2" concept="garden" />
        <mention id="litbank_1327.28" variable="g" concept="garden" />
        <mention id="litbank_1327.32" variable="g" concept="garden" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="litbank_1327.4" variable="o" concept="owl" />
        <mention id="litbank_1327.6" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="litbank_1327.5" variable="o" concept="owl" />
        <mention id="litbank_1327.5" variable="p3" concept="person" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="litbank_1327.5" variable="s2" concept="she" />
        <implicitrole id="litbank_1327.5" parentvariable="b" parentconcept="become-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="litbank_1327.5" variable="t2" concept="thing" />
        <mention id="litbank_1327.5" variable="n" concept="note" />
        <implicitrole id="litbank_1327.5" parentvariable="a2" parentconcept="answer-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="litbank_1327.8" variable="h" concept="house" />
        <mention id="litbank_1327.8" variable="p2" concept="place" />
        <mention id="litbank_1327.16" variable="h2" concept="house" />
        <mention id="litbank_1327.17" variable="h" concept="house" />
        <mention id="litbank_1327.18" variable="i" concept="it" />
        <mention id="litbank_1327.20" variable="h" concept="here" />
        <mention id="litbank_1327.21" variable="h3" concept="house" />
        <mention id="litbank_1327.22" variable="h2" concept="house" />
        <mention id="litbank_1327.29" variable="h7" concept="house" />
        <mention id="litbank_1327.36" variable="h4" concept="house" />
        <implicitrole id="litbank_1327.36" parentvariable="p4" parentconcept="paint-02" argument="ARG1" />
        <implicitrole id="litbank_1327.36" parentvariable="p5" parentconcept="paper-01" argument="ARG1" />
        <mention id="litbank_1327.44" variable="h2" concept="house" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="litbank_1327.8" variable="w" concept="world" />
        <mention id="litbank_1327.35" variable="w2" concept="world" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="litbank_1327.8" variable="p4" concept="person" />
        <implicitrole id="litbank_1327.8" parentvariable="b" parentconcept="belong-01" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="litbank_1327.9" variable="h2" concept="happy-01" />
        <implicitrole id="litbank_1327.10" parentvariable="r" parentconcept="resemble-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="litbank_1327.10" variable="d6" concept="dance-01" />
        <mention id="litbank_1327.11" variable="i2" concept="it" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="litbank_1327.12" variable="c" concept="cherry" />
        <mention id="litbank_1327.13" variable="t" concept="they" />
        <implicitrole id="litbank_1327.13" parentvariable="s" parentconcept="see-01" argument="ARG1" />
        <mention id="litbank_1327.16" variable="b2" concept="birdcherries" />
        <mention id="litbank_1327.29" variable="c2" concept="cherry" />
        <mention id="litbank_1327.43" variable="b2" concept="birdcherries" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="litbank_1327.15" variable="f" concept="forest" />
        <mention id="litbank_1327.15" variable="f2" concept="forest" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="litbank_1327.15" variable="h" concept="heath" />
        <mention id="litbank_1327.15" variable="h2" concept="heath" />
        <mention id="litbank_1327.15" variable="h3" concept="heath" />
      </identchain>
      <identchain relationid="rel-14">
        <mention id="litbank_1327.16" variable="p" concept="plain" />
        <mention id="litbank_1327.20" variable="p3" concept="plain" />
        <mention id="litbank_1327.21" variable="p3" concept="plain" />
        <mention id="litbank_1327.21" variable="p2" concept="plain" />
      </identchain>
      <identchain relationid="rel-15">
        <mention id="litbank_1327.19" variable="p2" concept="person" />
        <mention id="litbank_1327.20" variable="l" concept="lion" />
        <implicitrole id="litbank_1327.20" parentvariable="u" parentconcept="upset-01" argument="ARG0" />
        <implicitrole id="litbank_1327.20" parentvariable="c2" parentconcept="conviction-02" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-16">
        <mention id="litbank_1327.19" variable="w" concept="we" />
        <mention id="litbank_1327.27" variable="w" concept="we" />
        <implicitrole id="litbank_1327.28" parentvariable="s" parentconcept="spend-02" argument="ARG0" />
        <mention id="litbank_1327.29" variable="w4" concept="we" />
      </identchain>
      <identchain relationid="rel-17">
        <mention id="litbank_1327.20" variable="n2" concept="nun" />
        <implicitrole id="litbank_1327.20" parentvariable="c4" parentconcept="conviction-02" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-18">
        <mention id="litbank_1327.22" variable="w" concept="window" />
        <mention id="litbank_1327.22" variable="w3" concept="window" />
      </identchain>
      <identchain relationid="rel-19">
        <mention id="litbank_1327.22" variable="w4" concept="woman" />
        <implicitrole id="litbank_1327.22" parentvariable="c2" parentconcept="chatter-01" argument="ARG0" />
        <mention id="litbank_1327.23" variable="g3" concept="girl" />
      </identchain>
      <identchain relationid="rel-20">
        <mention id="litbank_1327.27" variable="p2" concept="place" />
        <implicitrole id="litbank_1327.27" parentvariable="c" parentconcept="come-01" argument="ARG4" />
        <mention id="litbank_1327.29" variable="p" concept="place" />
        <mention id="litbank_1327.29" variable="h" concept="here" />
        <implicitrole id="litbank_1327.29" parentvariable="n" parentconcept="notice-01" argument="ARG1" />
        <mention id="litbank_1327.30" variable="h2" concept="here" />
        <implicitrole id="litbank_1327.30" parentvariable="c" parentconcept="come-01" argument="ARG4" />
        <mention id="litbank_1327.31" variable="h" concept="here" />
        <mention id="litbank_1327.31" variable="c" concept="corner" />
        <mention id="litbank_1327.32" variable="p" concept="place" />
        <implicitrole id="litbank_1327.32" parentvariable="c2" parentconcept="come-01" argument="ARG4" />
        <mention id="litbank_1327.36" variable="p" concept="place" />
        <mention id="litbank_1327.36" variable="h3" concept="here" />
      </identchain>
      <identchain relationid="rel-21">
        <mention id="litbank_1327.27" variable="t" concept="temporal-quantity" />
        <mention id="litbank_1327.28" variable="t" concept="temporal-quantity" />
        <mention id="litbank_1327.29" variable="t7" concept="temporal-quantity" />
        <mention id="litbank_1327.35" variable="t3" concept="temporal-quantity" />
      </identchain>
      <identchain relationid="rel-22">
        <mention id="litbank_1327.28" variable="f" concept="flat" />
        <mention id="litbank_1327.29" variable="t3" concept="there" />
      </identchain>
      <identchain relationid="rel-23">
        <mention id="litbank_1327.29" variable="l6" concept="lilac" />
        <mention id="litbank_1327.44" variable="l" concept="lilac" />
        <mention id="litbank_1327.44" variable="t2" concept="they" />
      </identchain>
      <identchain relationid="rel-24">
        <mention id="litbank_1327.31" variable="k" concept="kingdom" />
        <mention id="litbank_1327.34" variable="k" concept="kingdom" />
      </identchain>
      <identchain relationid="rel-25">
        <mention id="litbank_1327.33" variable="d" concept="day" />
        <mention id="litbank_1327.34" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-26">
        <mention id="litbank_1327.36" variable="h" concept="half" />
        <implicitrole id="litbank_1327.36" parentvariable="c" parentconcept="consent-01" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-27">
        <mention id="litbank_1327.36" variable="t3" concept="temporal-quantity" />
        <mention id="litbank_1327.40" variable="t" concept="temporal-quantity" />
      </identchain>
      <identchain relationid="rel-28">
        <mention id="litbank_1327.36" variable="w2" concept="workman" />
        <implicitrole id="litbank_1327.36" parentvariable="p4" parentconcept="paint-02" argument="ARG0" />
        <implicitrole id="litbank_1327.36" parentvariable="p5" parentconcept="paper-01" argument="ARG0" />
        <mention id="litbank_1327.42" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-29">
        <mention id="litbank_1327.38" variable="s3" concept="sugar" />
        <mention id="litbank_1327.39" variable="s" concept="sugar" />
      </identchain>
      <identchain relationid="rel-30">
        <mention id="litbank_1327.38" variable="a3" concept="and" />
        <mention id="litbank_1327.39" variable="a" concept="and" />
      </identchain>
      <identchain relationid="rel-31">
        <mention id="litbank_1327.38" variable="a4" concept="and" />
        <mention id="litbank_1327.39" variable="a2" concept="and" />
      </identchain>
      <identchain relationid="rel-32">
        <mention id="litbank_1327.40" variable="d" concept="dandelion" />
        <mention id="litbank_1327.41" variable="d" concept="dandelion" />
      </identchain>
      <identchain relationid="rel-33">
        <mention id="litbank_1327.41" variable="l3" concept="lawn" />
        <implicitrole id="litbank_1327.41" parentvariable="b" parentconcept="blossom-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-34">
        <mention id="litbank_1327.41" variable="c3" concept="celandine" />
        <mention id="litbank_1327.42" variable="c2" concept="celandine" />
      </identchain>
      <identchain relationid="rel-35">
        <mention id="litbank_1327.41" variable="a5" concept="anemone" />
        <mention id="litbank_1327.43" variable="a4" concept="anemone" />
      </identchain>
      <identchain relationid="rel-36">
        <mention id="litbank_1327.45" variable="f" concept="feel-01" />
        <implicitrole id="litbank_1327.45" parentvariable="d" parentconcept="describe-01" argument="ARG1" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
