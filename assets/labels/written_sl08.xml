<document>
  <sentences docid="written_sl08">
    <amr id="written_sl08.1" order="1" />
    <amr id="written_sl08.2" order="2" />
    <amr id="written_sl08.3" order="3" />
    <amr id="written_sl08.4" order="4" />
    <amr id="written_sl08.5" order="5" />
    <amr id="written_sl08.6" order="6" />
    <amr id="written_sl08.7" order="7" />
    <amr id="written_sl08.8" order="8" />
    <amr id="written_sl08.9" order="9" />
    <amr id="written_sl08.10" order="10" />
    <amr id="written_sl08.11" order="11" />
    <amr id="written_sl08.12" order="12" />
    <amr id="written_sl08.13" order="13" />
    <amr id="written_sl08.14" order="14" />
    <amr id="written_sl08.15" order="15" />
    <amr id="written_sl08.16" order="16" />
    <amr id="written_sl08.17" order="17" />
    <amr id="written_sl08.18" order="18" />
    <amr id="written_sl08.19" order="19" />
    <amr id="written_sl08.20" order="20" />
    <amr id="written_sl08.21" order="21" />
    <amr id="written_sl08.22" order="22" />
    <amr id="written_sl08.23" order="23" />
    <amr id="written_sl08.24" order="24" />
    <amr id="written_sl08.25" order="25" />
    <amr id="written_sl08.26" order="26" />
    <amr id="written_sl08.27" order="27" />
    <amr id="written_sl08.28" order="28" />
    <amr id="written_sl08.29" order="29" />
    <amr id="written_sl08.30" order="30" />
    <amr id="written_sl08.31" order="31" />
    <amr id="written_sl08.32" order="32" />
    <amr id="written_sl08.33" order="33" />
    <amr id="written_sl08.34" order="34" />
    <amr id="written_sl08.35" order="35" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_sl08.1" variable="i2" concept="i" />
        <implicitrole id="written_sl08.2" parentvariable="s2" parentconcept="spend-02" argument="ARG0" />
        <mention id="written_sl08.8" variable="i2" concept="i" />
        <mention id="written_sl08.10" variable="i" concept="i" />
        <mention id="written_sl08.12" variable="i" concept="i" />
        <mention id="written_sl08.13" variable="y" concept="you" />
        <mention id="written_sl08.14" variable="y" concept="you" />
        <mention id="written_sl08.16" variable="i" concept="i" />
        <implicitrole id="written_sl08.17" parentvariable="t" parentconcept="trick-01" argument="ARG0" />
        <mention id="written_sl08.18" variable="i" concept="i" />
        <mention id="written_sl08.20" variable="i" concept="i" />
        <mention id="written_sl08.21" variable="i" concept="i" />
        <implicitrole id="written_sl08.21" parentvariable="h2" parentconcept="happy-01" argument="ARG1" />
        <mention id="written_sl08.22" variable="i" concept="i" />
        <mention id="written_sl08.23" variable="i" concept="i" />
        <mention id="written_sl08.25" variable="i2" concept="i" />
        <mention id="written_sl08.26" variable="y" concept="you" />
        <mention id="written_sl08.27" variable="i" concept="i" />
        <mention id="written_sl08.28" variable="i" concept="i" />
        <mention id="written_sl08.29" variable="i" concept="i" />
        <mention id="written_sl08.31" variable="i" concept="i" />
        <mention id="written_sl08.32" variable="i" concept="i" />
        <mention id="written_sl08.33" variable="i" concept="i" />
        <mention id="written_sl08.34" variable="i" concept="i" />
        <mention id="written_sl08.35" variable="i" concept="i" />
        <implicitrole id="written_sl08.35" parentvariable="j" parentconcept="joke-01" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_sl08.1" variable="p" concept="person" />
        <mention id="written_sl08.3" variable="w" concept="we" />
        <mention id="written_sl08.4" variable="w" concept="we" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_sl08.1" variable="a2" concept="arrive-01" />
        <mention id="written_sl08.1" variable="v" concept="vice" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_sl08.1" variable="m" concept="monetary-quantity" />
        <mention id="written_sl08.2" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_sl08.2" variable="s" concept="something" />
        <mention id="written_sl08.31" variable="t" concept="temporal-quantity" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_sl08.3" variable="u" concept="unpunctual" />
        <mention id="written_sl08.3" variable="t" concept="they" />
        <mention id="written_sl08.4" variable="t" concept="they" />
        <implicitrole id="written_sl08.4" parentvariable="e" parentconcept="envy-01" argument="ARG1" />
        <mention id="written_sl08.5" variable="t" concept="they" />
        <mention id="written_sl08.6" variable="t" concept="they" />
        <mention id="written_sl08.7" variable="t" concept="they" />
        <mention id="written_sl08.8" variable="k" concept="kind" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_sl08.8" variable="p" concept="person" />
        <mention id="written_sl08.9" variable="h" concept="he" />
        <mention id="written_sl08.10" variable="h" concept="he" />
        <mention id="written_sl08.11" variable="h" concept="he" />
        <mention id="written_sl08.13" variable="i" concept="i" />
        <mention id="written_sl08.14" variable="i" concept="i" />
        <implicitrole id="written_sl08.14" parentvariable="a4" parentconcept="anger-01" argument="ARG0" />
        <mention id="written_sl08.15" variable="i" concept="i" />
        <mention id="written_sl08.17" variable="h" concept="he" />
        <implicitrole id="written_sl08.17" parentvariable="t" parentconcept="trick-01" argument="ARG1" />
        <mention id="written_sl08.20" variable="h" concept="he" />
        <mention id="written_sl08.24" variable="p" concept="person" />
        <mention id="written_sl08.25" variable="h" concept="he" />
        <mention id="written_sl08.26" variable="h" concept="he" />
        <implicitrole id="written_sl08.27" parentvariable="r" parentconcept="remark-01" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_sl08.10" variable="a" concept="ask-01" />
        <mention id="written_sl08.11" variable="q" concept="question-01" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_sl08.10" variable="t2" concept="temporal-quantity" />
        <mention id="written_sl08.12" variable="i2" concept="it" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_sl08.12" variable="s" concept="stand-01" />
        <mention id="written_sl08.13" variable="s2" concept="so" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="written_sl08.16" variable="r" concept="remedy" />
        <mention id="written_sl08.17" variable="t" concept="trick-01" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="written_sl08.18" variable="l" concept="late" />
        <implicitrole id="written_sl08.18" parentvariable="a2" parentconcept="accomplish-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="written_sl08.21" variable="s" concept="stand-01" />
        <mention id="written_sl08.21" variable="i2" concept="it" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="written_sl08.22" variable="w" concept="we" />
        <mention id="written_sl08.24" variable="w" concept="we" />
      </identchain>
      <identchain relationid="rel-14">
        <mention id="written_sl08.24" variable="r" concept="rug" />
        <mention id="written_sl08.27" variable="r2" concept="rug" />
      </identchain>
      <identchain relationid="rel-15">
        <mention id="written_sl08.24" variable="h" concept="harbour" />
        <implicitrole id="written_sl08.24" parentvariable="b" parentconcept="bring-01" argument="ARG2" />
        <implicitrole id="written_sl08.26" parentvariable="c" parentconcept="come-01" argument="ARG4" />
      </identchain>
      <identchain relationid="rel-16">
        <mention id="written_sl08.26" variable="t" concept="think-01" />
        <mention id="written_sl08.27" variable="t" concept="thing" />
      </identchain>
      <identchain relationid="rel-17">
        <mention id="written_sl08.29" variable="p" concept="person" />
        <mention id="written_sl08.30" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-18">
        <mention id="written_sl08.29" variable="w" concept="wreck-01" />
        <implicitrole id="written_sl08.29" parentvariable="e" parentconcept="escape-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-19">
        <mention id="written_sl08.33" variable="p" concept="person" />
        <mention id="written_sl08.34" variable="h" concept="he" />
        <mention id="written_sl08.35" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-20">
        <mention id="written_sl08.33" variable="t" concept="tell-01" />
        <implicitrole id="written_sl08.34" parentvariable="t" parentconcept="thank-01" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-21">
        <mention id="written_sl08.34" variable="e" concept="expect-01" />
        <mention id="written_sl08.35" variable="j" concept="joke-01" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
