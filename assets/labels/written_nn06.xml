<document>
  <sentences docid="written_nn06">
    <amr id="written_nn06.1" order="1" />
    <amr id="written_nn06.2" order="2" />
    <amr id="written_nn06.3" order="3" />
    <amr id="written_nn06.4" order="4" />
    <amr id="written_nn06.5" order="5" />
    <amr id="written_nn06.6" order="6" />
    <amr id="written_nn06.7" order="7" />
    <amr id="written_nn06.8" order="8" />
    <amr id="written_nn06.9" order="9" />
    <amr id="written_nn06.10" order="10" />
    <amr id="written_nn06.11" order="11" />
    <amr id="written_nn06.12" order="12" />
    <amr id="written_nn06.13" order="13" />
    <amr id="written_nn06.14" order="14" />
    <amr id="written_nn06.15" order="15" />
    <amr id="written_nn06.16" order="16" />
    <amr id="written_nn06.17" order="17" />
    <amr id="written_nn06.18" order="18" />
    <amr id="written_nn06.19" order="19" />
    <amr id="written_nn06.20" order="20" />
    <amr id="written_nn06.21" order="21" />
    <amr id="written_nn06.22" order="22" />
    <amr id="written_nn06.23" order="23" />
    <amr id="written_nn06.24" order="24" />
    <amr id="written_nn06.25" order="25" />
    <amr id="written_nn06.26" order="26" />
    <amr id="written_nn06.27" order="27" />
    <amr id="written_nn06.28" order="28" />
    <amr id="written_nn06.29" order="29" />
    <amr id="written_nn06.30" order="30" />
    <amr id="written_nn06.31" order="31" />
    <amr id="written_nn06.32" order="32" />
    <amr id="written_nn06.33" order="33" />
    <amr id="written_nn06.34" order="34" />
    <amr id="written_nn06.35" order="35" />
    <amr id="written_nn06.36" order="36" />
    <amr id="written_nn06.37" order="37" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_nn06.1" variable="i" concept="i" />
        <mention id="written_nn06.1" variable="s" concept="she" />
        <mention id="written_nn06.11" variable="i" concept="i" />
        <mention id="written_nn06.12" variable="i" concept="i" />
        <mention id="written_nn06.13" variable="i" concept="i" />
        <mention id="written_nn06.14" variable="i2" concept="i" />
        <mention id="written_nn06.16" variable="i" concept="i" />
        <mention id="written_nn06.19" variable="i" concept="i" />
        <mention id="written_nn06.20" variable="i" concept="i" />
        <implicitrole id="written_nn06.20" parentvariable="a" parentconcept="ask-01" argument="ARG2" />
        <mention id="written_nn06.22" variable="i" concept="i" />
        <mention id="written_nn06.24" variable="i" concept="i" />
        <mention id="written_nn06.26" variable="i" concept="i" />
        <mention id="written_nn06.27" variable="i" concept="i" />
        <mention id="written_nn06.30" variable="i" concept="i" />
        <mention id="written_nn06.31" variable="i" concept="i" />
        <mention id="written_nn06.32" variable="i" concept="i" />
        <mention id="written_nn06.33" variable="i" concept="i" />
        <mention id="written_nn06.34" variable="i" concept="i" />
        <mention id="written_nn06.35" variable="i" concept="i" />
        <mention id="written_nn06.36" variable="i" concept="i" />
        <mention id="written_nn06.37" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_nn06.2" variable="p" concept="person" />
        <implicitrole id="written_nn06.3" parentvariable="t" parentconcept="try-02" argument="ARG1" />
        <mention id="written_nn06.5" variable="a" concept="aide" />
        <mention id="written_nn06.6" variable="h" concept="he" />
        <mention id="written_nn06.7" variable="h2" concept="he" />
        <implicitrole id="written_nn06.7" parentvariable="p2" parentconcept="prosecute-01" argument="ARG1" />
        <mention id="written_nn06.8" variable="h" concept="he" />
        <mention id="written_nn06.9" variable="h2" concept="he" />
        <mention id="written_nn06.11" variable="h" concept="he" />
        <mention id="written_nn06.23" variable="p" concept="person" />
        <mention id="written_nn06.24" variable="h" concept="he" />
        <mention id="written_nn06.29" variable="h" concept="he" />
        <implicitrole id="written_nn06.29" parentvariable="a3" parentconcept="advise-01" argument="ARG1" />
        <mention id="written_nn06.31" variable="h" concept="he" />
        <mention id="written_nn06.33" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_nn06.2" variable="s" concept="steal-01" />
        <mention id="written_nn06.31" variable="i3" concept="it" />
        <implicitrole id="written_nn06.33" parentvariable="i2" parentconcept="innocent-01" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_nn06.2" variable="m" concept="monetary-quantity" />
        <mention id="written_nn06.7" variable="i" concept="it" />
        <mention id="written_nn06.29" variable="m" concept="money" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_nn06.2" variable="m3" concept="man" />
        <mention id="written_nn06.3" variable="v" concept="victim" />
        <mention id="written_nn06.4" variable="h2" concept="he" />
        <mention id="written_nn06.5" variable="m3" concept="man" />
        <implicitrole id="written_nn06.6" parentvariable="t" parentconcept="tell-01" argument="ARG0" />
        <implicitrole id="written_nn06.6" parentvariable="h2" parentconcept="hand-over-02" argument="ARG2" />
        <implicitrole id="written_nn06.8" parentvariable="p" parentconcept="promise-01" argument="ARG1" />
        <implicitrole id="written_nn06.28" parentvariable="h" parentconcept="have-rel-role-91" argument="ARG1" />
        <implicitrole id="written_nn06.29" parentvariable="t" parentconcept="take-01" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_nn06.3" variable="t" concept="try-02" />
        <mention id="written_nn06.25" variable="t" concept="that" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_nn06.4" variable="p" concept="person" />
        <mention id="written_nn06.28" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_nn06.4" variable="w" concept="withdrawal" />
        <mention id="written_nn06.5" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_nn06.5" variable="m" concept="make-01" />
        <implicitrole id="written_nn06.6" parentvariable="t" parentconcept="tell-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_nn06.7" variable="t" concept="thing" />
        <implicitrole id="written_nn06.8" parentvariable="s2" parentconcept="say-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="written_nn06.8" variable="s" concept="say-01" />
        <mention id="written_nn06.9" variable="s2" concept="say-01" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="written_nn06.8" variable="p" concept="promise-01" />
        <mention id="written_nn06.9" variable="t" concept="that" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="written_nn06.9" variable="p" concept="person" />
        <mention id="written_nn06.29" variable="p2" concept="person" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="written_nn06.10" variable="w" concept="we" />
        <implicitrole id="written_nn06.10" parentvariable="v" parentconcept="vote-01" argument="ARG0" />
        <mention id="written_nn06.18" variable="w2" concept="we" />
        <mention id="written_nn06.34" variable="w" concept="we" />
      </identchain>
      <identchain relationid="rel-14">
        <mention id="written_nn06.10" variable="c" concept="case-03" />
        <mention id="written_nn06.20" variable="i2" concept="it" />
        <mention id="written_nn06.31" variable="i2" concept="it" />
      </identchain>
      <identchain relationid="rel-15">
        <mention id="written_nn06.11" variable="p" concept="person" />
        <mention id="written_nn06.15" variable="t2" concept="they" />
        <mention id="written_nn06.16" variable="t" concept="they" />
        <mention id="written_nn06.20" variable="p2" concept="person" />
      </identchain>
      <identchain relationid="rel-16">
        <mention id="written_nn06.11" variable="s2" concept="shoe" />
        <mention id="written_nn06.12" variable="t" concept="they" />
        <mention id="written_nn06.29" variable="s2" concept="shoe" />
      </identchain>
      <identchain relationid="rel-17">
        <mention id="written_nn06.13" variable="d" concept="doubt-01" />
        <mention id="written_nn06.14" variable="i" concept="it" />
        <mention id="written_nn06.35" variable="d" concept="doubt-01" />
      </identchain>
      <identchain relationid="rel-18">
        <mention id="written_nn06.15" variable="y" concept="you" />
        <mention id="written_nn06.26" variable="y" concept="you" />
      </identchain>
      <identchain relationid="rel-19">
        <mention id="written_nn06.16" variable="n" concept="nurse" />
        <mention id="written_nn06.17" variable="s2" concept="she" />
        <mention id="written_nn06.30" variable="n" concept="nurse" />
        <mention id="written_nn06.31" variable="s" concept="she" />
        <mention id="written_nn06.31" variable="s3" concept="she" />
        <implicitrole id="written_nn06.31" parentvariable="e2" parentconcept="explain-01" argument="ARG2" />
        <mention id="written_nn06.32" variable="s" concept="she" />
      </identchain>
      <identchain relationid="rel-20">
        <mention id="written_nn06.16" variable="c" concept="chart" />
        <mention id="written_nn06.22" variable="c" concept="chart" />
      </identchain>
      <identchain relationid="rel-21">
        <mention id="written_nn06.20" variable="p" concept="person" />
        <mention id="written_nn06.21" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-22">
        <mention id="written_nn06.20" variable="a" concept="ask-01" />
        <mention id="written_nn06.21" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-23">
        <mention id="written_nn06.33" variable="i2" concept="innocent-01" />
        <implicitrole id="written_nn06.33" parentvariable="k" parentconcept="know-01" argument="ARG1" />
        <implicitrole id="written_nn06.34" parentvariable="k" parentconcept="know-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-24">
        <mention id="written_nn06.34" variable="k" concept="know-01" />
        <mention id="written_nn06.34" variable="s" concept="situation" />
      </identchain>
      <identchain relationid="rel-25">
        <mention id="written_nn06.36" variable="t" concept="they" />
        <implicitrole id="written_nn06.37" parentvariable="p" parentconcept="put-01" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-26">
        <mention id="written_nn06.36" variable="a4" concept="and" />
        <mention id="written_nn06.37" variable="b" concept="both" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
