<document>
  <sentences docid="written_se01">
    <amr id="written_se01.1" order="1" />
    <amr id="written_se01.2" order="2" />
    <amr id="written_se01.3" order="3" />
    <amr id="written_se01.4" order="4" />
    <amr id="written_se01.5" order="5" />
    <amr id="written_se01.6" order="6" />
    <amr id="written_se01.7" order="7" />
    <amr id="written_se01.8" order="8" />
    <amr id="written_se01.9" order="9" />
    <amr id="written_se01.10" order="10" />
    <amr id="written_se01.11" order="11" />
    <amr id="written_se01.12" order="12" />
    <amr id="written_se01.13" order="13" />
    <amr id="written_se01.14" order="14" />
    <amr id="written_se01.15" order="15" />
    <amr id="written_se01.16" order="16" />
    <amr id="written_se01.17" order="17" />
    <amr id="written_se01.18" order="18" />
    <amr id="written_se01.19" order="19" />
    <amr id="written_se01.20" order="20" />
    <amr id="written_se01.21" order="21" />
    <amr id="written_se01.22" order="22" />
    <amr id="written_se01.23" order="23" />
    <amr id="written_se01.24" order="24" />
    <amr id="written_se01.25" order="25" />
    <amr id="written_se01.26" order="26" />
    <amr id="written_se01.27" order="27" />
    <amr id="written_se01.28" order="28" />
    <amr id="written_se01.29" order="29" />
    <amr id="written_se01.30" order="30" />
    <amr id="written_se01.31" order="31" />
    <amr id="written_se01.32" order="32" />
    <amr id="written_se01.33" order="33" />
    <amr id="written_se01.34" order="34" />
    <amr id="written_se01.35" order="35" />
    <amr id="written_se01.36" order="36" />
    <amr id="written_se01.37" order="37" />
    <amr id="written_se01.38" order="38" />
    <amr id="written_se01.39" order="39" />
    <amr id="written_se01.40" order="40" />
    <amr id="written_se01.41" order="41" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_se01.1" variable="i" concept="i" />
        <mention id="written_se01.3" variable="i" concept="i" />
        <implicitrole id="written_se01.4" parentvariable="q" parentconcept="question-01" argument="ARG0" />
        <mention id="written_se01.7" variable="y" concept="you" />
        <mention id="written_se01.12" variable="i" concept="i" />
        <implicitrole id="written_se01.12" parentvariable="s" parentconcept="strike-04" argument="ARG3" />
        <mention id="written_se01.23" variable="i" concept="i" />
        <mention id="written_se01.30" variable="i" concept="i" />
        <mention id="written_se01.32" variable="i" concept="i" />
        <mention id="written_se01.37" variable="i" concept="i" />
        <mention id="written_se01.39" variable="i" concept="i" />
        <mention id="written_se01.40" variable="i2" concept="i" />
        <mention id="written_se01.41" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_se01.1" variable="m" concept="man" />
        <mention id="written_se01.2" variable="h" concept="he" />
        <mention id="written_se01.3" variable="h" concept="he" />
        <implicitrole id="written_se01.3" parentvariable="a2" parentconcept="ask-01" argument="ARG2" />
        <mention id="written_se01.4" variable="h2" concept="he" />
        <implicitrole id="written_se01.4" parentvariable="q" parentconcept="question-01" argument="ARG2" />
        <mention id="written_se01.5" variable="h" concept="he" />
        <mention id="written_se01.7" variable="i2" concept="i" />
        <mention id="written_se01.8" variable="y" concept="you" />
        <mention id="written_se01.9" variable="i" concept="i" />
        <implicitrole id="written_se01.12" parentvariable="a2" parentconcept="answer-01" argument="ARG0" />
        <mention id="written_se01.17" variable="s" concept="stranger" />
        <mention id="written_se01.19" variable="i" concept="i" />
        <mention id="written_se01.20" variable="i" concept="i" />
        <mention id="written_se01.23" variable="y" concept="you" />
        <implicitrole id="written_se01.23" parentvariable="a" parentconcept="ask-01" argument="ARG2" />
        <mention id="written_se01.24" variable="h" concept="he" />
        <mention id="written_se01.25" variable="h" concept="he" />
        <mention id="written_se01.26" variable="h" concept="he" />
        <mention id="written_se01.29" variable="i" concept="i" />
        <mention id="written_se01.34" variable="h" concept="he" />
        <mention id="written_se01.35" variable="i" concept="i" />
        <mention id="written_se01.37" variable="h" concept="he" />
        <mention id="written_se01.38" variable="h" concept="he" />
        <mention id="written_se01.40" variable="h" concept="he" />
        <mention id="written_se01.41" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_se01.1" variable="r" concept="river" />
        <mention id="written_se01.7" variable="r" concept="river" />
        <mention id="written_se01.8" variable="i" concept="it" />
        <implicitrole id="written_se01.39" parentvariable="c" parentconcept="cross-02" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_se01.2" variable="w" concept="water" />
        <mention id="written_se01.25" variable="w" concept="water" />
        <mention id="written_se01.39" variable="w" concept="water" />
        <implicitrole id="written_se01.40" parentvariable="w" parentconcept="wade-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_se01.2" variable="c" concept="cord" />
        <mention id="written_se01.19" variable="c" concept="cord" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_se01.3" variable="a2" concept="ask-01" />
        <mention id="written_se01.4" variable="q" concept="question-01" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_se01.8" variable="m" concept="measure-01" />
        <implicitrole id="written_se01.9" parentvariable="c" parentconcept="cause-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_se01.9" variable="p" concept="person" />
        <mention id="written_se01.10" variable="h" concept="he" />
        <mention id="written_se01.11" variable="h" concept="he" />
        <mention id="written_se01.17" variable="p" concept="person" />
        <mention id="written_se01.18" variable="h" concept="he" />
        <mention id="written_se01.19" variable="h" concept="he" />
        <implicitrole id="written_se01.20" parentvariable="p" parentconcept="promise-01" argument="ARG1" />
        <mention id="written_se01.29" variable="p" concept="person" />
        <mention id="written_se01.30" variable="m2" concept="man" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_se01.9" variable="d" concept="do-02" />
        <mention id="written_se01.10" variable="d" concept="do-02" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_se01.11" variable="b2" concept="bridge" />
        <mention id="written_se01.23" variable="b" concept="bridge" />
        <implicitrole id="written_se01.26" parentvariable="l" parentconcept="long-03" argument="ARG1" />
        <mention id="written_se01.27" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="written_se01.11" variable="w" concept="wish-01" />
        <mention id="written_se01.12" variable="a2" concept="answer-01" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="written_se01.13" variable="r2" concept="river" />
        <mention id="written_se01.14" variable="t" concept="they" />
        <mention id="written_se01.15" variable="t" concept="they" />
        <implicitrole id="written_se01.15" parentvariable="c2" parentconcept="cross-02" argument="ARG1" />
        <mention id="written_se01.16" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="written_se01.19" variable="f" concept="finish-01" />
        <implicitrole id="written_se01.20" parentvariable="p" parentconcept="promise-01" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="written_se01.20" variable="p" concept="promise-01" />
        <mention id="written_se01.21" variable="t" concept="that" />
      </identchain>
      <identchain relationid="rel-14">
        <mention id="written_se01.23" variable="m" concept="make-02" />
        <mention id="written_se01.24" variable="i" concept="idea" />
      </identchain>
      <identchain relationid="rel-15">
        <mention id="written_se01.27" variable="s" concept="stand-01" />
        <mention id="written_se01.29" variable="t" concept="that" />
      </identchain>
      <identchain relationid="rel-16">
        <mention id="written_se01.29" variable="s" concept="say-01" />
        <implicitrole id="written_se01.30" parentvariable="r" parentconcept="reply-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-17">
        <mention id="written_se01.31" variable="g" concept="girl" />
        <mention id="written_se01.32" variable="s" concept="she" />
        <mention id="written_se01.33" variable="s2" concept="she" />
        <mention id="written_se01.34" variable="s2" concept="she" />
        <mention id="written_se01.35" variable="s" concept="she" />
        <mention id="written_se01.36" variable="s" concept="she" />
      </identchain>
      <identchain relationid="rel-18">
        <mention id="written_se01.31" variable="g2" concept="goose" />
        <mention id="written_se01.33" variable="b" concept="bird" />
      </identchain>
      <identchain relationid="rel-19">
        <mention id="written_se01.32" variable="s3" concept="step-01" />
        <mention id="written_se01.34" variable="t" concept="that" />
        <mention id="written_se01.35" variable="i2" concept="it" />
      </identchain>
      <identchain relationid="rel-20">
        <mention id="written_se01.37" variable="s2" concept="stone" />
        <implicitrole id="written_se01.38" parentvariable="p" parentconcept="point-01" argument="ARG2" />
        <implicitrole id="written_se01.38" parentvariable="l" parentconcept="look-01" argument="ARG1" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
