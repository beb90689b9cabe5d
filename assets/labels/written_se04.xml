<document>
  <sentences docid="written_se04">
    <amr id="written_se04.1" order="1" />
    <amr id="written_se04.2" order="2" />
    <amr id="written_se04.3" order="3" />
    <amr id="written_se04.4" order="4" />
    <amr id="written_se04.5" order="5" />
    <amr id="written_se04.6" order="6" />
    <amr id="written_se04.7" order="7" />
    <amr id="written_se04.8" order="8" />
    <amr id="written_se04.9" order="9" />
    <amr id="written_se04.10" order="10" />
    <amr id="written_se04.11" order="11" />
    <amr id="written_se04.12" order="12" />
    <amr id="written_se04.13" order="13" />
    <amr id="written_se04.14" order="14" />
    <amr id="written_se04.15" order="15" />
    <amr id="written_se04.16" order="16" />
    <amr id="written_se04.17" order="17" />
    <amr id="written_se04.18" order="18" />
    <amr id="written_se04.19" order="19" />
    <amr id="written_se04.20" order="20" />
    <amr id="written_se04.21" order="21" />
    <amr id="written_se04.22" order="22" />
    <amr id="written_se04.23" order="23" />
    <amr id="written_se04.24" order="24" />
    <amr id="written_se04.25" order="25" />
    <amr id="written_se04.26" order="26" />
    <amr id="written_se04.27" order="27" />
    <amr id="written_se04.28" order="28" />
    <amr id="written_se04.29" order="29" />
    <amr id="written_se04.30" order="30" />
    <amr id="written_se04.31" order="31" />
    <amr id="written_se04.32" order="32" />
    <amr id="written_se04.33" order="33" />
    <amr id="written_se04.34" order="34" />
    <amr id="written_se04.35" order="35" />
    <amr id="written_se04.36" order="36" />
    <amr id="written_se04.37" order="37" />
    <amr id="written_se04.38" order="38" />
    <amr id="written_se04.39" order="39" />
    <amr id="written_se04.40" order="40" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_se04.1" variable="h" concept="hermit" />
        <mention id="written_se04.32" variable="m" concept="man" />
        <mention id="written_se04.34" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_se04.1" variable="m" concept="mountain" />
        <mention id="written_se04.11" variable="m" concept="mountain" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_se04.1" variable="o" concept="one" />
        <implicitrole id="written_se04.2" parentvariable="c" parentconcept="call-01" argument="ARG1" />
        <mention id="written_se04.3" variable="p2" concept="person" />
        <mention id="written_se04.10" variable="p" concept="person" />
        <mention id="written_se04.11" variable="h" concept="he" />
        <mention id="written_se04.12" variable="h" concept="he" />
        <mention id="written_se04.13" variable="y" concept="you" />
        <mention id="written_se04.17" variable="y" concept="you" />
        <implicitrole id="written_se04.18" parentvariable="s" parentconcept="say-01" argument="ARG2" />
        <mention id="written_se04.20" variable="p" concept="person" />
        <mention id="written_se04.21" variable="h" concept="he" />
        <mention id="written_se04.22" variable="h" concept="he" />
        <mention id="written_se04.23" variable="h" concept="he" />
        <mention id="written_se04.24" variable="h" concept="he" />
        <mention id="written_se04.25" variable="h" concept="he" />
        <mention id="written_se04.26" variable="y" concept="you" />
        <mention id="written_se04.28" variable="y" concept="you" />
        <mention id="written_se04.29" variable="h" concept="he" />
        <implicitrole id="written_se04.29" parentvariable="q" parentconcept="question-01" argument="ARG2" />
        <mention id="written_se04.30" variable="h" concept="he" />
        <mention id="written_se04.31" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_se04.1" variable="p" concept="person" />
        <mention id="written_se04.4" variable="p2" concept="person" />
        <mention id="written_se04.5" variable="h" concept="he" />
        <implicitrole id="written_se04.11" parentvariable="m2" parentconcept="mention-01" argument="ARG2" />
        <mention id="written_se04.12" variable="p" concept="person" />
        <mention id="written_se04.13" variable="i" concept="i" />
        <mention id="written_se04.18" variable="p" concept="person" />
        <mention id="written_se04.19" variable="i" concept="i" />
        <implicitrole id="written_se04.20" parentvariable="v" parentconcept="visit-01" argument="ARG1" />
        <implicitrole id="written_se04.23" parentvariable="d" parentconcept="dry-02" argument="ARG0" />
        <mention id="written_se04.25" variable="y" concept="you" />
        <implicitrole id="written_se04.25" parentvariable="s" parentconcept="say-01" argument="ARG2" />
        <implicitrole id="written_se04.29" parentvariable="q" parentconcept="question-01" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_se04.3" variable="b" concept="bowl" />
        <mention id="written_se04.4" variable="t" concept="that" />
        <mention id="written_se04.10" variable="b" concept="bowl" />
        <mention id="written_se04.14" variable="i" concept="it" />
        <mention id="written_se04.15" variable="i" concept="it" />
        <implicitrole id="written_se04.16" parentvariable="h" parentconcept="have-03" argument="ARG0" />
        <mention id="written_se04.18" variable="i" concept="it" />
        <mention id="written_se04.19" variable="i2" concept="it" />
        <mention id="written_se04.23" variable="t2" concept="thing" />
        <mention id="written_se04.25" variable="i" concept="it" />
        <mention id="written_se04.26" variable="i" concept="it" />
        <mention id="written_se04.38" variable="b2" concept="bowl" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_se04.4" variable="p" concept="possess-01" />
        <mention id="written_se04.5" variable="t" concept="this" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_se04.6" variable="h" concept="hermit" />
        <mention id="written_se04.7" variable="t2" concept="they" />
        <mention id="written_se04.7" variable="t3" concept="they" />
        <mention id="written_se04.8" variable="t" concept="they" />
        <mention id="written_se04.9" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_se04.9" variable="i" concept="i" />
        <mention id="written_se04.33" variable="i" concept="i" />
        <mention id="written_se04.34" variable="i" concept="i" />
        <implicitrole id="written_se04.35" parentvariable="s" parentconcept="say-01" argument="ARG2" />
        <mention id="written_se04.40" variable="i2" concept="i" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_se04.10" variable="t" concept="throw-01" />
        <mention id="written_se04.11" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_se04.12" variable="h2" concept="have-03" />
        <implicitrole id="written_se04.13" parentvariable="c" parentconcept="congratulate-01" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="written_se04.15" variable="w" concept="wood" />
        <mention id="written_se04.31" variable="w" concept="wood" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="written_se04.16" variable="c" concept="crack" />
        <mention id="written_se04.23" variable="c" concept="crack" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="written_se04.16" variable="h" concept="have-03" />
        <mention id="written_se04.17" variable="t" concept="that" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="written_se04.19" variable="a" concept="and" />
        <mention id="written_se04.20" variable="n" concept="news" />
      </identchain>
      <identchain relationid="rel-14">
        <mention id="written_se04.28" variable="c" concept="cause-01" />
        <mention id="written_se04.29" variable="q" concept="question-01" />
      </identchain>
      <identchain relationid="rel-15">
        <mention id="written_se04.32" variable="g" concept="goatherd" />
        <mention id="written_se04.33" variable="h2" concept="he" />
        <implicitrole id="written_se04.34" parentvariable="a" parentconcept="ask-01" argument="ARG2" />
        <mention id="written_se04.35" variable="l" concept="lad" />
        <mention id="written_se04.39" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-16">
        <mention id="written_se04.34" variable="h" concept="have-degree-91" />
        <implicitrole id="written_se04.35" parentvariable="n" parentconcept="notice-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-17">
        <mention id="written_se04.36" variable="o" concept="one" />
        <mention id="written_se04.37" variable="h" concept="he" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
