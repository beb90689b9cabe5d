<document>
  <sentences docid="written_tb01">
    <amr id="written_tb01.1" order="1" />
    <amr id="written_tb01.2" order="2" />
    <amr id="written_tb01.3" order="3" />
    <amr id="written_tb01.4" order="4" />
    <amr id="written_tb01.5" order="5" />
    <amr id="written_tb01.6" order="6" />
    <amr id="written_tb01.7" order="7" />
    <amr id="written_tb01.8" order="8" />
    <amr id="written_tb01.9" order="9" />
    <amr id="written_tb01.10" order="10" />
    <amr id="written_tb01.11" order="11" />
    <amr id="written_tb01.12" order="12" />
    <amr id="written_tb01.13" order="13" />
    <amr id="written_tb01.14" order="14" />
    <amr id="written_tb01.15" order="15" />
    <amr id="written_tb01.16" order="16" />
    <amr id="written_tb01.17" order="17" />
    <amr id="written_tb01.18" order="18" />
    <amr id="written_tb01.19" order="19" />
    <amr id="written_tb01.20" order="20" />
    <amr id="written_tb01.21" order="21" />
    <amr id="written_tb01.22" order="22" />
    <amr id="written_tb01.23" order="23" />
    <amr id="written_tb01.24" order="24" />
    <amr id="written_tb01.25" order="25" />
    <amr id="written_tb01.26" order="26" />
    <amr id="written_tb01.27" order="27" />
    <amr id="written_tb01.28" order="28" />
    <amr id="written_tb01.29" order="29" />
    <amr id="written_tb01.30" order="30" />
    <amr id="written_tb01.31" order="31" />
    <amr id="written_tb01.32" order="32" />
    <amr id="written_tb01.33" order="33" />
    <amr id="written_tb01.34" order="34" />
    <amr id="written_tb01.35" order="35" />
    <amr id="written_tb01.36" order="36" />
    <amr id="written_tb01.37" order="37" />
    <amr id="written_tb01.38" order="38" />
    <amr id="written_tb01.39" order="39" />
    <amr id="written_tb01.40" order="40" />
    <amr id="written_tb01.41" order="41" />
    <amr id="written_tb01.42" order="42" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_tb01.1" variable="i" concept="i" />
        <mention id="written_tb01.2" variable="i" concept="i" />
        <mention id="written_tb01.4" variable="i" concept="i" />
        <mention id="written_tb01.5" variable="i" concept="i" />
        <mention id="written_tb01.6" variable="i" concept="i" />
        <mention id="written_tb01.10" variable="i" concept="i" />
        <mention id="written_tb01.12" variable="y" concept="you" />
        <mention id="written_tb01.13" variable="i" concept="i" />
        <mention id="written_tb01.14" variable="i" concept="i" />
        <mention id="written_tb01.16" variable="i" concept="i" />
        <mention id="written_tb01.17" variable="i" concept="i" />
        <mention id="written_tb01.19" variable="i" concept="i" />
        <mention id="written_tb01.22" variable="i" concept="i" />
        <implicitrole id="written_tb01.23" parentvariable="r" parentconcept="repeat-01" argument="ARG2" />
        <mention id="written_tb01.24" variable="i" concept="i" />
        <mention id="written_tb01.25" variable="i" concept="i" />
        <mention id="written_tb01.26" variable="y" concept="you" />
        <mention id="written_tb01.27" variable="y" concept="you" />
        <mention id="written_tb01.28" variable="i" concept="i" />
        <mention id="written_tb01.29" variable="i" concept="i" />
        <mention id="written_tb01.30" variable="i" concept="i" />
        <mention id="written_tb01.33" variable="i" concept="i" />
        <implicitrole id="written_tb01.36" parentvariable="i2" parentconcept="insult-01" argument="ARG0" />
        <mention id="written_tb01.37" variable="i" concept="i" />
        <mention id="written_tb01.39" variable="i" concept="i" />
        <mention id="written_tb01.42" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_tb01.1" variable="c" concept="company" />
        <mention id="written_tb01.10" variable="c2" concept="company" />
        <mention id="written_tb01.13" variable="t" concept="they" />
        <mention id="written_tb01.40" variable="c" concept="company" />
        <mention id="written_tb01.41" variable="w" concept="we" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_tb01.1" variable="l" concept="lighthouse" />
        <implicitrole id="written_tb01.2" parentvariable="k" parentconcept="keep-01" argument="ARG1" />
        <mention id="written_tb01.15" variable="t" concept="tower" />
        <mention id="written_tb01.17" variable="b" concept="building" />
        <mention id="written_tb01.18" variable="o" concept="one" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_tb01.1" variable="i2" concept="inventory" />
        <mention id="written_tb01.30" variable="i2" concept="inventory" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_tb01.2" variable="p" concept="person" />
        <mention id="written_tb01.2" variable="p2" concept="person" />
        <mention id="written_tb01.3" variable="h2" concept="he" />
        <mention id="written_tb01.4" variable="h" concept="he" />
        <mention id="written_tb01.6" variable="h" concept="he" />
        <mention id="written_tb01.8" variable="i" concept="i" />
        <mention id="written_tb01.9" variable="i" concept="i" />
        <mention id="written_tb01.10" variable="h" concept="he" />
        <mention id="written_tb01.11" variable="h2" concept="he" />
        <mention id="written_tb01.14" variable="h" concept="he" />
        <implicitrole id="written_tb01.14" parentvariable="s" parentconcept="serve-02" argument="ARG0" />
        <implicitrole id="written_tb01.17" parentvariable="a2" parentconcept="ask-01" argument="ARG2" />
        <mention id="written_tb01.18" variable="h" concept="he" />
        <mention id="written_tb01.19" variable="h" concept="he" />
        <implicitrole id="written_tb01.19" parentvariable="s2" parentconcept="see-01" argument="ARG0" />
        <mention id="written_tb01.20" variable="h" concept="he" />
        <mention id="written_tb01.21" variable="h" concept="he" />
        <mention id="written_tb01.22" variable="h" concept="he" />
        <mention id="written_tb01.25" variable="h" concept="he" />
        <mention id="written_tb01.30" variable="h" concept="he" />
        <mention id="written_tb01.31" variable="h" concept="he" />
        <mention id="written_tb01.35" variable="i" concept="i" />
        <mention id="written_tb01.36" variable="i" concept="i" />
        <mention id="written_tb01.37" variable="h" concept="he" />
        <mention id="written_tb01.38" variable="h" concept="he" />
        <mention id="written_tb01.42" variable="c2" concept="company" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_tb01.3" variable="r" concept="rock" />
        <mention id="written_tb01.10" variable="i2" concept="island" />
        <implicitrole id="written_tb01.40" parentvariable="r" parentconcept="remove-01" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_tb01.5" variable="h" concept="harmonium" />
        <mention id="written_tb01.6" variable="i2" concept="instrument" />
        <mention id="written_tb01.7" variable="i" concept="it" />
        <mention id="written_tb01.8" variable="i2" concept="it" />
        <mention id="written_tb01.9" variable="i2" concept="it" />
        <mention id="written_tb01.12" variable="i" concept="it" />
        <mention id="written_tb01.13" variable="i2" concept="it" />
        <mention id="written_tb01.20" variable="h2" concept="harmonium" />
        <implicitrole id="written_tb01.20" parentvariable="p" parentconcept="play-01" argument="ARG2" />
        <mention id="written_tb01.32" variable="c" concept="cupboard" />
        <mention id="written_tb01.33" variable="i2" concept="it" />
        <mention id="written_tb01.34" variable="i" concept="it" />
        <mention id="written_tb01.40" variable="o" concept="object" />
        <mention id="written_tb01.41" variable="i" concept="it" />
        <mention id="written_tb01.42" variable="i2" concept="it" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_tb01.10" variable="p" concept="property" />
        <mention id="written_tb01.11" variable="r" concept="rule" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_tb01.10" variable="s" concept="sea" />
        <mention id="written_tb01.29" variable="s" concept="sea" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_tb01.12" variable="w" concept="write-01" />
        <implicitrole id="written_tb01.13" parentvariable="o" parentconcept="oblige-02" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="written_tb01.15" variable="w" concept="wind" />
        <mention id="written_tb01.23" variable="g" concept="gale" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="written_tb01.18" variable="s" concept="say-01" />
        <mention id="written_tb01.19" variable="a2" concept="answer-01" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="written_tb01.19" variable="d" concept="downstairs" />
        <mention id="written_tb01.20" variable="t" concept="there" />
        <mention id="written_tb01.33" variable="d" concept="downstairs" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="written_tb01.20" variable="h3" concept="hymn" />
        <mention id="written_tb01.22" variable="p" concept="piece" />
      </identchain>
      <identchain relationid="rel-14">
        <mention id="written_tb01.21" variable="n2" concept="note" />
        <mention id="written_tb01.24" variable="n2" concept="note" />
      </identchain>
      <identchain relationid="rel-15">
        <mention id="written_tb01.27" variable="h" concept="have-degree-91" />
        <implicitrole id="written_tb01.28" parentvariable="r" parentconcept="reproach-01" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-16">
        <mention id="written_tb01.29" variable="s4" concept="steamer" />
        <mention id="written_tb01.39" variable="v" concept="vessel" />
      </identchain>
      <identchain relationid="rel-17">
        <mention id="written_tb01.30" variable="c" concept="copy-01" />
        <mention id="written_tb01.31" variable="d" concept="document" />
      </identchain>
      <identchain relationid="rel-18">
        <mention id="written_tb01.31" variable="l2" concept="line" />
        <mention id="written_tb01.36" variable="i2" concept="insult-01" />
        <mention id="written_tb01.37" variable="e2" concept="enter-01" />
      </identchain>
      <identchain relationid="rel-19">
        <mention id="written_tb01.34" variable="c" concept="crown" />
        <mention id="written_tb01.35" variable="t" concept="that" />
      </identchain>
      <identchain relationid="rel-20">
        <mention id="written_tb01.35" variable="m" concept="man" />
        <implicitrole id="written_tb01.35" parentvariable="s" parentconcept="show-01" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-21">
        <mention id="written_tb01.37" variable="e" concept="event" />
        <mention id="written_tb01.38" variable="i" concept="it" />
        <implicitrole id="written_tb01.38" parentvariable="u" parentconcept="understand-01" argument="ARG1" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
