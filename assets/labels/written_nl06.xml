<document>
  <sentences docid="written_nl06">
    <amr id="written_nl06.1" order="1" />
    <amr id="written_nl06.2" order="2" />
    <amr id="written_nl06.3" order="3" />
    <amr id="written_nl06.4" order="4" />
    <amr id="written_nl06.5" order="5" />
    <amr id="written_nl06.6" order="6" />
    <amr id="written_nl06.7" order="7" />
    <amr id="written_nl06.8" order="8" />
    <amr id="written_nl06.9" order="9" />
    <amr id="written_nl06.10" order="10" />
    <amr id="written_nl06.11" order="11" />
    <amr id="written_nl06.12" order="12" />
    <amr id="written_nl06.13" order="13" />
    <amr id="written_nl06.14" order="14" />
    <amr id="written_nl06.15" order="15" />
    <amr id="written_nl06.16" order="16" />
    <amr id="written_nl06.17" order="17" />
    <amr id="written_nl06.18" order="18" />
    <amr id="written_nl06.19" order="19" />
    <amr id="written_nl06.20" order="20" />
    <amr id="written_nl06.21" order="21" />
    <amr id="written_nl06.22" order="22" />
    <amr id="written_nl06.23" order="23" />
    <amr id="written_nl06.24" order="24" />
    <amr id="written_nl06.25" order="25" />
    <amr id="written_nl06.26" order="26" />
    <amr id="written_nl06.27" order="27" />
    <amr id="written_nl06.28" order="28" />
    <amr id="written_nl06.29" order="29" />
    <amr id="written_nl06.30" order="30" />
    <amr id="written_nl06.31" order="31" />
    <amr id="written_nl06.32" order="32" />
    <amr id="written_nl06.33" order="33" />
    <amr id="written_nl06.34" order="34" />
    <amr id="written_nl06.35" order="35" />
    <amr id="written_nl06.36" order="36" />
    <amr id="written_nl06.37" order="37" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_nl06.1" variable="w" concept="we" />
        <mention id="written_nl06.12" variable="w" concept="we" />
        <mention id="written_nl06.36" variable="w2" concept="we" />
        <mention id="written_nl06.37" variable="w" concept="we" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_nl06.1" variable="c" concept="city" />
        <implicitrole id="written_nl06.2" parentvariable="h" parentconcept="have-org-role-91" argument="ARG1" />
        <implicitrole id="written_nl06.3" parentvariable="c2" parentconcept="come-01" argument="ARG4" />
        <implicitrole id="written_nl06.19" parentvariable="s" parentconcept="send-01" argument="ARG2" />
        <mention id="written_nl06.37" variable="t2" concept="town" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_nl06.1" variable="d2" concept="dam" />
        <mention id="written_nl06.9" variable="t2" concept="thing" />
        <mention id="written_nl06.18" variable="w" concept="wall" />
        <implicitrole id="written_nl06.19" parentvariable="i" parentconcept="inspect-01" argument="ARG1" />
        <implicitrole id="written_nl06.23" parentvariable="p2" parentconcept="plan-01" argument="ARG1" />
        <mention id="written_nl06.29" variable="i" concept="it" />
        <mention id="written_nl06.32" variable="d3" concept="dam" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_nl06.2" variable="i" concept="i" />
        <mention id="written_nl06.4" variable="i" concept="i" />
        <mention id="written_nl06.6" variable="i" concept="i" />
        <mention id="written_nl06.11" variable="i" concept="i" />
        <mention id="written_nl06.16" variable="i2" concept="i" />
        <mention id="written_nl06.17" variable="y" concept="you" />
        <mention id="written_nl06.17" variable="y2" concept="you" />
        <mention id="written_nl06.27" variable="i" concept="i" />
        <mention id="written_nl06.33" variable="i" concept="i" />
        <mention id="written_nl06.35" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_nl06.2" variable="y" concept="you" />
        <mention id="written_nl06.16" variable="y" concept="you" />
        <mention id="written_nl06.16" variable="y2" concept="you" />
        <mention id="written_nl06.17" variable="i" concept="i" />
        <mention id="written_nl06.32" variable="i2" concept="i" />
        <mention id="written_nl06.33" variable="y" concept="you" />
        <mention id="written_nl06.36" variable="i" concept="i" />
        <mention id="written_nl06.36" variable="i2" concept="i" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_nl06.2" variable="p" concept="person" />
        <mention id="written_nl06.3" variable="p" concept="person" />
        <mention id="written_nl06.3" variable="t" concept="that" />
        <mention id="written_nl06.25" variable="p2" concept="person" />
        <mention id="written_nl06.30" variable="p2" concept="person" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_nl06.3" variable="p3" concept="person" />
        <mention id="written_nl06.5" variable="h" concept="he" />
        <mention id="written_nl06.7" variable="h2" concept="he" />
        <mention id="written_nl06.8" variable="h" concept="he" />
        <mention id="written_nl06.9" variable="h" concept="he" />
        <mention id="written_nl06.10" variable="h" concept="he" />
        <mention id="written_nl06.12" variable="h" concept="he" />
        <mention id="written_nl06.13" variable="h" concept="he" />
        <mention id="written_nl06.15" variable="h" concept="he" />
        <mention id="written_nl06.15" variable="h2" concept="he" />
        <mention id="written_nl06.18" variable="h" concept="he" />
        <implicitrole id="written_nl06.19" parentvariable="c2" parentconcept="complain-01" argument="ARG1" />
        <mention id="written_nl06.21" variable="p" concept="person" />
        <mention id="written_nl06.26" variable="p" concept="person" />
        <mention id="written_nl06.28" variable="h" concept="he" />
        <mention id="written_nl06.34" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_nl06.7" variable="d" concept="diploma" />
        <implicitrole id="written_nl06.7" parentvariable="c4" parentconcept="check-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_nl06.10" variable="a" concept="and" />
        <mention id="written_nl06.11" variable="t" concept="that" />
        <mention id="written_nl06.12" variable="t" concept="this" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_nl06.12" variable="l" concept="librarian" />
        <mention id="written_nl06.12" variable="s" concept="she" />
        <implicitrole id="written_nl06.13" parentvariable="a" parentconcept="ask-02" argument="ARG2" />
        <mention id="written_nl06.14" variable="s" concept="she" />
        <mention id="written_nl06.15" variable="s2" concept="she" />
        <mention id="written_nl06.18" variable="s" concept="she" />
        <mention id="written_nl06.26" variable="l" concept="lady" />
        <mention id="written_nl06.29" variable="s" concept="she" />
        <mention id="written_nl06.30" variable="s" concept="she" />
        <implicitrole id="written_nl06.31" parentvariable="h" parentconcept="have-rel-role-91" argument="ARG1" />
        <mention id="written_nl06.34" variable="s2" concept="she" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="written_nl06.12" variable="d" concept="diary" />
        <mention id="written_nl06.36" variable="d" concept="diary" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="written_nl06.12" variable="f" concept="figure-out-05" />
        <implicitrole id="written_nl06.13" parentvariable="c" parentconcept="cause-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="written_nl06.15" variable="c2" concept="correct-01" />
        <implicitrole id="written_nl06.15" parentvariable="f" parentconcept="find-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="written_nl06.16" variable="s2" concept="story" />
        <implicitrole id="written_nl06.17" parentvariable="t" parentconcept="tell-01" argument="ARG1" />
        <mention id="written_nl06.33" variable="q" concept="question-01" />
      </identchain>
      <identchain relationid="rel-14">
        <mention id="written_nl06.18" variable="c" concept="calculate-01" />
        <implicitrole id="written_nl06.18" parentvariable="c2" parentconcept="carry-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-15">
        <mention id="written_nl06.19" variable="s2" concept="state" />
        <implicitrole id="written_nl06.19" parentvariable="w" parentconcept="write-01" argument="ARG2" />
        <implicitrole id="written_nl06.19" parentvariable="c2" parentconcept="complain-01" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-16">
        <mention id="written_nl06.19" variable="p" concept="person" />
        <mention id="written_nl06.23" variable="p" concept="person" />
        <implicitrole id="written_nl06.26" parentvariable="e" parentconcept="explain-01" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-17">
        <mention id="written_nl06.19" variable="f" concept="foreman" />
        <mention id="written_nl06.20" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-18">
        <mention id="written_nl06.23" variable="e2" concept="equation" />
        <mention id="written_nl06.26" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-19">
        <mention id="written_nl06.29" variable="g" concept="get-22" />
        <mention id="written_nl06.30" variable="d" concept="do-02" />
      </identchain>
      <identchain relationid="rel-20">
        <mention id="written_nl06.30" variable="p3" concept="person" />
        <mention id="written_nl06.31" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-21">
        <mention id="written_nl06.30" variable="p4" concept="plaque" />
        <mention id="written_nl06.32" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-22">
        <mention id="written_nl06.35" variable="p" concept="podcast" />
        <implicitrole id="written_nl06.36" parentvariable="l" parentconcept="listen-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-23">
        <mention id="written_nl06.36" variable="p" concept="person" />
        <mention id="written_nl06.36" variable="p2" concept="person" />
        <mention id="written_nl06.37" variable="s2" concept="she" />
      </identchain>
      <identchain relationid="rel-24">
        <mention id="written_nl06.36" variable="s2" concept="scan-01" />
        <implicitrole id="written_nl06.36" parentvariable="t2" parentconcept="thank-01" argument="ARG2" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
