<document>
  <sentences docid="written_sj04">
    <amr id="written_sj04.1" order="1" />
    <amr id="written_sj04.2" order="2" />
    <amr id="written_sj04.3" order="3" />
    <amr id="written_sj04.4" order="4" />
    <amr id="written_sj04.5" order="5" />
    <amr id="written_sj04.6" order="6" />
    <amr id="written_sj04.7" order="7" />
    <amr id="written_sj04.8" order="8" />
    <amr id="written_sj04.9" order="9" />
    <amr id="written_sj04.10" order="10" />
    <amr id="written_sj04.11" order="11" />
    <amr id="written_sj04.12" order="12" />
    <amr id="written_sj04.13" order="13" />
    <amr id="written_sj04.14" order="14" />
    <amr id="written_sj04.15" order="15" />
    <amr id="written_sj04.16" order="16" />
    <amr id="written_sj04.17" order="17" />
    <amr id="written_sj04.18" order="18" />
    <amr id="written_sj04.19" order="19" />
    <amr id="written_sj04.20" order="20" />
    <amr id="written_sj04.21" order="21" />
    <amr id="written_sj04.22" order="22" />
    <amr id="written_sj04.23" order="23" />
    <amr id="written_sj04.24" order="24" />
    <amr id="written_sj04.25" order="25" />
    <amr id="written_sj04.26" order="26" />
    <amr id="written_sj04.27" order="27" />
    <amr id="written_sj04.28" order="28" />
    <amr id="written_sj04.29" order="29" />
    <amr id="written_sj04.30" order="30" />
    <amr id="written_sj04.31" order="31" />
    <amr id="written_sj04.32" order="32" />
    <amr id="written_sj04.33" order="33" />
    <amr id="written_sj04.34" order="34" />
    <amr id="written_sj04.35" order="35" />
    <amr id="written_sj04.36" order="36" />
    <amr id="written_sj04.37" order="37" />
    <amr id="written_sj04.38" order="38" />
    <amr id="written_sj04.39" order="39" />
    <amr id="written_sj04.40" order="40" />
    <amr id="written_sj04.41" order="41" />
    <amr id="written_sj04.42" order="42" />
    <amr id="written_sj04.43" order="43" />
    <amr id="written_sj04.44" order="44" />
    <amr id="written_sj04.45" order="45" />
    <amr id="written_sj04.46" order="46" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_sj04.1" variable="l" concept="lighthouse" />
        <mention id="written_sj04.6" variable="o" concept="one" />
        <implicitrole id="written_sj04.6" parentvariable="k" parentconcept="keep-01" argument="ARG1" />
        <mention id="written_sj04.7" variable="i" concept="it" />
        <implicitrole id="written_sj04.11" parentvariable="r" parentconcept="remark-01" argument="ARG0" />
        <implicitrole id="written_sj04.12" parentvariable="b2" parentconcept="bring-01" argument="ARG2" />
        <implicitrole id="written_sj04.13" parentvariable="k" parentconcept="keep-01" argument="ARG1" />
        <implicitrole id="written_sj04.14" parentvariable="s" parentconcept="say-01" argument="ARG2" />
        <mention id="written_sj04.15" variable="i" concept="i" />
        <mention id="written_sj04.17" variable="i" concept="i" />
        <mention id="written_sj04.19" variable="i" concept="i" />
        <mention id="written_sj04.20" variable="i" concept="it" />
        <mention id="written_sj04.20" variable="t3" concept="tower" />
        <mention id="written_sj04.23" variable="y" concept="you" />
        <mention id="written_sj04.31" variable="l" concept="lighthouse" />
        <mention id="written_sj04.31" variable="i2" concept="i" />
        <mention id="written_sj04.32" variable="i" concept="it" />
        <mention id="written_sj04.33" variable="i" concept="it" />
        <mention id="written_sj04.34" variable="i" concept="it" />
        <implicitrole id="written_sj04.35" parentvariable="s" parentconcept="say-01" argument="ARG0" />
        <implicitrole id="written_sj04.40" parentvariable="k" parentconcept="keep-01" argument="ARG1" />
        <mention id="written_sj04.41" variable="l" concept="lighthouse" />
        <implicitrole id="written_sj04.42" parentvariable="c" parentconcept="come-01" argument="ARG4" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_sj04.1" variable="f" concept="fear-01" />
        <mention id="written_sj04.2" variable="t" concept="this" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_sj04.2" variable="l" concept="lighthouse" />
        <mention id="written_sj04.3" variable="t" concept="they" />
        <mention id="written_sj04.4" variable="t2" concept="they" />
        <mention id="written_sj04.5" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_sj04.3" variable="p2" concept="put-01" />
        <mention id="written_sj04.4" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_sj04.4" variable="s" concept="ship" />
        <mention id="written_sj04.5" variable="s" concept="ship" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_sj04.6" variable="p2" concept="person" />
        <mention id="written_sj04.7" variable="h" concept="he" />
        <mention id="written_sj04.8" variable="y" concept="you" />
        <mention id="written_sj04.9" variable="i" concept="i" />
        <mention id="written_sj04.10" variable="y" concept="you" />
        <mention id="written_sj04.11" variable="p" concept="person" />
        <mention id="written_sj04.13" variable="p" concept="person" />
        <mention id="written_sj04.14" variable="h" concept="he" />
        <mention id="written_sj04.15" variable="y" concept="you" />
        <mention id="written_sj04.16" variable="i" concept="i" />
        <mention id="written_sj04.17" variable="y" concept="you" />
        <mention id="written_sj04.20" variable="h" concept="he" />
        <mention id="written_sj04.21" variable="h" concept="he" />
        <mention id="written_sj04.22" variable="h" concept="he" />
        <mention id="written_sj04.23" variable="h" concept="he" />
        <mention id="written_sj04.35" variable="p" concept="person" />
        <mention id="written_sj04.38" variable="i" concept="i" />
        <mention id="written_sj04.40" variable="p" concept="person" />
        <mention id="written_sj04.44" variable="p" concept="person" />
        <mention id="written_sj04.45" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_sj04.7" variable="l2" concept="lamp" />
        <mention id="written_sj04.8" variable="i" concept="it" />
        <mention id="written_sj04.9" variable="i2" concept="it" />
        <mention id="written_sj04.22" variable="l" concept="lamp" />
        <mention id="written_sj04.45" variable="l" concept="light" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_sj04.10" variable="g" concept="get-03" />
        <mention id="written_sj04.11" variable="t" concept="thing" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_sj04.12" variable="b" concept="boat" />
        <mention id="written_sj04.42" variable="b" concept="boat" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_sj04.12" variable="o" concept="oil" />
        <mention id="written_sj04.18" variable="o" concept="oil" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="written_sj04.19" variable="t2" concept="truth" />
        <implicitrole id="written_sj04.20" parentvariable="t" parentconcept="tell-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="written_sj04.21" variable="c" concept="chair" />
        <mention id="written_sj04.44" variable="c" concept="chair" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="written_sj04.23" variable="p" concept="person" />
        <mention id="written_sj04.24" variable="s" concept="she" />
        <mention id="written_sj04.25" variable="c3" concept="child" />
        <mention id="written_sj04.28" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="written_sj04.23" variable="t" concept="tell-01" />
        <mention id="written_sj04.30" variable="s" concept="story" />
      </identchain>
      <identchain relationid="rel-14">
        <mention id="written_sj04.24" variable="b2" concept="bear" />
        <implicitrole id="written_sj04.25" parentvariable="l" parentconcept="look-01" argument="ARG1" />
        <mention id="written_sj04.27" variable="h2" concept="he" />
        <mention id="written_sj04.28" variable="h" concept="he" />
        <mention id="written_sj04.29" variable="b" concept="bear" />
      </identchain>
      <identchain relationid="rel-15">
        <mention id="written_sj04.24" variable="u" concept="under" />
        <mention id="written_sj04.26" variable="t" concept="there" />
        <implicitrole id="written_sj04.27" parentvariable="c2" parentconcept="come-01" argument="ARG3" />
      </identchain>
      <identchain relationid="rel-16">
        <mention id="written_sj04.25" variable="p" concept="person" />
        <mention id="written_sj04.26" variable="p" concept="person" />
        <mention id="written_sj04.27" variable="s2" concept="she" />
      </identchain>
      <identchain relationid="rel-17">
        <mention id="written_sj04.25" variable="c2" concept="candle" />
        <mention id="written_sj04.26" variable="c2" concept="candle" />
      </identchain>
      <identchain relationid="rel-18">
        <mention id="written_sj04.25" variable="w" concept="we" />
        <implicitrole id="written_sj04.26" parentvariable="h" parentconcept="have-rel-role-91" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-19">
        <mention id="written_sj04.27" variable="a" concept="and" />
        <mention id="written_sj04.28" variable="t" concept="that" />
      </identchain>
      <identchain relationid="rel-20">
        <mention id="written_sj04.30" variable="t" concept="that" />
        <mention id="written_sj04.31" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-21">
        <mention id="written_sj04.35" variable="s4" concept="something" />
        <mention id="written_sj04.36" variable="t" concept="that" />
        <mention id="written_sj04.37" variable="t" concept="they" />
        <mention id="written_sj04.39" variable="t" concept="they" />
        <mention id="written_sj04.40" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-22">
        <mention id="written_sj04.40" variable="h" concept="hear-01" />
        <mention id="written_sj04.41" variable="t" concept="this" />
      </identchain>
      <identchain relationid="rel-23">
        <mention id="written_sj04.42" variable="p" concept="person" />
        <mention id="written_sj04.43" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-24">
        <mention id="written_sj04.43" variable="g" concept="go-02" />
        <mention id="written_sj04.44" variable="a" concept="accident" />
        <implicitrole id="written_sj04.44" parentvariable="r" parentconcept="reprimand-01" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-25">
        <mention id="written_sj04.45" variable="w" concept="wink-01" />
        <mention id="written_sj04.46" variable="i" concept="it" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
