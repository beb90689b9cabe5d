<document>
  <sentences docid="written_ta05">
    <amr id="written_ta05.1" order="1" />
    <amr id="written_ta05.2" order="2" />
    <amr id="written_ta05.3" order="3" />
    <amr id="written_ta05.4" order="4" />
    <amr id="written_ta05.5" order="5" />
    <amr id="written_ta05.6" order="6" />
    <amr id="written_ta05.7" order="7" />
    <amr id="written_ta05.8" order="8" />
    <amr id="written_ta05.9" order="9" />
    <amr id="written_ta05.10" order="10" />
    <amr id="written_ta05.11" order="11" />
    <amr id="written_ta05.12" order="12" />
    <amr id="written_ta05.13" order="13" />
    <amr id="written_ta05.14" order="14" />
    <amr id="written_ta05.15" order="15" />
    <amr id="written_ta05.16" order="16" />
    <amr id="written_ta05.17" order="17" />
    <amr id="written_ta05.18" order="18" />
    <amr id="written_ta05.19" order="19" />
    <amr id="written_ta05.20" order="20" />
    <amr id="written_ta05.21" order="21" />
    <amr id="written_ta05.22" order="22" />
    <amr id="written_ta05.23" order="23" />
    <amr id="written_ta05.24" order="24" />
    <amr id="written_ta05.25" order="25" />
    <amr id="written_ta05.26" order="26" />
    <amr id="written_ta05.27" order="27" />
    <amr id="written_ta05.28" order="28" />
    <amr id="written_ta05.29" order="29" />
    <amr id="written_ta05.30" order="30" />
    <amr id="written_ta05.31" order="31" />
    <amr id="written_ta05.32" order="32" />
    <amr id="written_ta05.33" order="33" />
    <amr id="written_ta05.34" order="34" />
    <amr id="written_ta05.35" order="35" />
    <amr id="written_ta05.36" order="36" />
    <amr id="written_ta05.37" order="37" />
    <amr id="written_ta05.38" order="38" />
    <amr id="written_ta05.39" order="39" />
    <amr id="written_ta05.40" order="40" />
    <amr id="written_ta05.41" order="41" />
    <amr id="written_ta05.42" order="42" />
    <amr id="written_ta05.43" order="43" />
    <amr id="written_ta05.44" order="44" />
    <amr id="written_ta05.45" order="45" />
    <amr id="written_ta05.46" order="46" />
    <amr id="written_ta05.47" order="47" />
    <amr id="written_ta05.48" order="48" />
    <amr id="written_ta05.49" order="49" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_ta05.1" variable="i" concept="i" />
        <mention id="written_ta05.3" variable="i" concept="i" />
        <mention id="written_ta05.4" variable="i2" concept="i" />
        <mention id="written_ta05.5" variable="i" concept="i" />
        <mention id="written_ta05.6" variable="s3" concept="sir" />
        <mention id="written_ta05.7" variable="i" concept="i" />
        <mention id="written_ta05.8" variable="y" concept="you" />
        <implicitrole id="written_ta05.8" parentvariable="w" parentconcept="wake-01" argument="ARG0" />
        <mention id="written_ta05.10" variable="i" concept="i" />
        <mention id="written_ta05.11" variable="i" concept="i" />
        <mention id="written_ta05.14" variable="s2" concept="sir" />
        <mention id="written_ta05.19" variable="i" concept="i" />
        <mention id="written_ta05.22" variable="y" concept="you" />
        <mention id="written_ta05.30" variable="i" concept="i" />
        <mention id="written_ta05.31" variable="i" concept="i" />
        <mention id="written_ta05.32" variable="i" concept="i" />
        <mention id="written_ta05.33" variable="i" concept="i" />
        <mention id="written_ta05.34" variable="i" concept="i" />
        <mention id="written_ta05.35" variable="i" concept="i" />
        <mention id="written_ta05.37" variable="i" concept="i" />
        <mention id="written_ta05.38" variable="i" concept="i" />
        <mention id="written_ta05.39" variable="s2" concept="sir" />
        <mention id="written_ta05.44" variable="y" concept="you" />
        <mention id="written_ta05.45" variable="i" concept="i" />
        <mention id="written_ta05.47" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_ta05.1" variable="s" concept="stranger" />
        <mention id="written_ta05.3" variable="h" concept="he" />
        <implicitrole id="written_ta05.6" parentvariable="s" parentconcept="say-01" argument="ARG0" />
        <mention id="written_ta05.8" variable="i" concept="i" />
        <mention id="written_ta05.9" variable="i" concept="i" />
        <mention id="written_ta05.11" variable="h" concept="he" />
        <mention id="written_ta05.12" variable="h" concept="he" />
        <mention id="written_ta05.15" variable="i" concept="i" />
        <mention id="written_ta05.16" variable="i" concept="i" />
        <mention id="written_ta05.17" variable="y" concept="you" />
        <mention id="written_ta05.21" variable="i" concept="i" />
        <mention id="written_ta05.22" variable="i" concept="i" />
        <mention id="written_ta05.23" variable="i" concept="i" />
        <mention id="written_ta05.24" variable="h" concept="he" />
        <implicitrole id="written_ta05.25" parentvariable="p" parentconcept="plan-01" argument="ARG0" />
        <implicitrole id="written_ta05.26" parentvariable="q" parentconcept="quarrel-01" argument="ARG0" />
        <mention id="written_ta05.28" variable="i" concept="i" />
        <mention id="written_ta05.30" variable="h" concept="he" />
        <mention id="written_ta05.32" variable="h" concept="he" />
        <mention id="written_ta05.33" variable="h" concept="he" />
        <mention id="written_ta05.34" variable="h" concept="he" />
        <mention id="written_ta05.37" variable="p" concept="person" />
        <mention id="written_ta05.38" variable="y" concept="you" />
        <mention id="written_ta05.40" variable="i" concept="i" />
        <mention id="written_ta05.41" variable="i" concept="i" />
        <mention id="written_ta05.42" variable="y" concept="you" />
        <mention id="written_ta05.43" variable="y" concept="you" />
        <mention id="written_ta05.44" variable="h" concept="he" />
        <mention id="written_ta05.44" variable="i" concept="i" />
        <implicitrole id="written_ta05.45" parentvariable="e" parentconcept="explain-01" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_ta05.1" variable="t" concept="tree" />
        <mention id="written_ta05.2" variable="i" concept="it" />
        <mention id="written_ta05.3" variable="t" concept="tree" />
        <mention id="written_ta05.17" variable="o" concept="one" />
        <mention id="written_ta05.18" variable="i" concept="it" />
        <mention id="written_ta05.23" variable="r" concept="rascal" />
        <mention id="written_ta05.24" variable="i2" concept="it" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_ta05.2" variable="s" concept="sack-01" />
        <mention id="written_ta05.46" variable="s" concept="sack-01" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_ta05.5" variable="n" concept="newspaper" />
        <mention id="written_ta05.19" variable="p" concept="paper" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_ta05.6" variable="t" concept="terminus" />
        <mention id="written_ta05.35" variable="t" concept="terminus" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_ta05.8" variable="w" concept="wake-01" />
        <mention id="written_ta05.10" variable="d" concept="do-02" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_ta05.9" variable="t4" concept="there" />
        <mention id="written_ta05.24" variable="c" concept="city" />
        <mention id="written_ta05.36" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_ta05.12" variable="c" concept="countess" />
        <mention id="written_ta05.13" variable="l" concept="lady" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_ta05.13" variable="o" concept="orchard" />
        <implicitrole id="written_ta05.16" parentvariable="o" parentconcept="own-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="written_ta05.13" variable="b" concept="brickwork" />
        <mention id="written_ta05.16" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="written_ta05.14" variable="t" concept="tree" />
        <mention id="written_ta05.15" variable="t" concept="they" />
        <implicitrole id="written_ta05.17" parentvariable="c" parentconcept="choose-01" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="written_ta05.18" variable="c" concept="cause-01" />
        <mention id="written_ta05.20" variable="t" concept="that" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="written_ta05.21" variable="o" concept="other" />
        <mention id="written_ta05.22" variable="e" concept="each" />
      </identchain>
      <identchain relationid="rel-14">
        <mention id="written_ta05.24" variable="p2" concept="person" />
        <mention id="written_ta05.25" variable="s" concept="smith" />
        <implicitrole id="written_ta05.26" parentvariable="q" parentconcept="quarrel-01" argument="ARG1" />
        <mention id="written_ta05.27" variable="h2" concept="he" />
        <mention id="written_ta05.28" variable="h" concept="he" />
        <mention id="written_ta05.29" variable="h" concept="he" />
        <mention id="written_ta05.41" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-15">
        <mention id="written_ta05.24" variable="p" concept="plant-01" />
        <mention id="written_ta05.25" variable="p" concept="plan-01" />
        <implicitrole id="written_ta05.27" parentvariable="r" parentconcept="refuse-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-16">
        <mention id="written_ta05.30" variable="b" concept="brandy" />
        <implicitrole id="written_ta05.31" parentvariable="a2" parentconcept="accept-01" argument="ARG1" />
        <mention id="written_ta05.32" variable="l" concept="liquor" />
      </identchain>
      <identchain relationid="rel-17">
        <mention id="written_ta05.35" variable="w" concept="we" />
        <mention id="written_ta05.36" variable="w" concept="we" />
        <mention id="written_ta05.48" variable="w" concept="we" />
      </identchain>
      <identchain relationid="rel-18">
        <mention id="written_ta05.44" variable="h2" concept="have-03" />
        <mention id="written_ta05.45" variable="e" concept="explain-01" />
      </identchain>
      <identchain relationid="rel-19">
        <mention id="written_ta05.47" variable="l" concept="landlady" />
        <mention id="written_ta05.48" variable="s2" concept="she" />
      </identchain>
      <identchain relationid="rel-20">
        <mention id="written_ta05.47" variable="y" concept="yard" />
        <implicitrole id="written_ta05.48" parentvariable="d" parentconcept="dig-01" argument="ARG2" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
