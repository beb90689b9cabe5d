<document>
  <sentences docid="written_se06">
    <amr id="written_se06.1" order="1" />
    <amr id="written_se06.2" order="2" />
    <amr id="written_se06.3" order="3" />
    <amr id="written_se06.4" order="4" />
    <amr id="written_se06.5" order="5" />
    <amr id="written_se06.6" order="6" />
    <amr id="written_se06.7" order="7" />
    <amr id="written_se06.8" order="8" />
    <amr id="written_se06.9" order="9" />
    <amr id="written_se06.10" order="10" />
    <amr id="written_se06.11" order="11" />
    <amr id="written_se06.12" order="12" />
    <amr id="written_se06.13" order="13" />
    <amr id="written_se06.14" order="14" />
    <amr id="written_se06.15" order="15" />
    <amr id="written_se06.16" order="16" />
    <amr id="written_se06.17" order="17" />
    <amr id="written_se06.18" order="18" />
    <amr id="written_se06.19" order="19" />
    <amr id="written_se06.20" order="20" />
    <amr id="written_se06.21" order="21" />
    <amr id="written_se06.22" order="22" />
    <amr id="written_se06.23" order="23" />
    <amr id="written_se06.24" order="24" />
    <amr id="written_se06.25" order="25" />
    <amr id="written_se06.26" order="26" />
    <amr id="written_se06.27" order="27" />
    <amr id="written_se06.28" order="28" />
    <amr id="written_se06.29" order="29" />
    <amr id="written_se06.30" order="30" />
    <amr id="written_se06.31" order="31" />
    <amr id="written_se06.32" order="32" />
    <amr id="written_se06.33" order="33" />
    <amr id="written_se06.34" order="34" />
    <amr id="written_se06.35" order="35" />
    <amr id="written_se06.36" order="36" />
    <amr id="written_se06.37" order="37" />
    <amr id="written_se06.38" order="38" />
    <amr id="written_se06.39" order="39" />
    <amr id="written_se06.40" order="40" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_se06.1" variable="i" concept="i" />
        <mention id="written_se06.2" variable="i" concept="i" />
        <mention id="written_se06.3" variable="i" concept="i" />
        <mention id="written_se06.4" variable="y" concept="you" />
        <implicitrole id="written_se06.4" parentvariable="c" parentconcept="call-07" argument="ARG2" />
        <mention id="written_se06.5" variable="y" concept="you" />
        <mention id="written_se06.6" variable="i" concept="i" />
        <implicitrole id="written_se06.7" parentvariable="c" parentconcept="complain-01" argument="ARG0" />
        <mention id="written_se06.8" variable="i2" concept="i" />
        <implicitrole id="written_se06.8" parentvariable="s" parentconcept="say-01" argument="ARG2" />
        <mention id="written_se06.9" variable="y" concept="you" />
        <mention id="written_se06.12" variable="i" concept="i" />
        <mention id="written_se06.18" variable="i" concept="i" />
        <mention id="written_se06.18" variable="i2" concept="i" />
        <implicitrole id="written_se06.18" parentvariable="c" parentconcept="compare-01" argument="ARG1" />
        <mention id="written_se06.19" variable="y" concept="you" />
        <mention id="written_se06.33" variable="i" concept="i" />
        <mention id="written_se06.34" variable="i" concept="i" />
        <implicitrole id="written_se06.35" parentvariable="c" parentconcept="conclude-01" argument="ARG0" />
        <implicitrole id="written_se06.36" parentvariable="a" parentconcept="advise-01" argument="ARG1" />
        <mention id="written_se06.37" variable="y" concept="you" />
        <mention id="written_se06.39" variable="i2" concept="i" />
        <mention id="written_se06.40" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_se06.1" variable="d" concept="doctor" />
        <mention id="written_se06.2" variable="h" concept="he" />
        <mention id="written_se06.3" variable="h" concept="he" />
        <mention id="written_se06.4" variable="h" concept="he" />
        <mention id="written_se06.5" variable="i" concept="i" />
        <implicitrole id="written_se06.6" parentvariable="e" parentconcept="explain-01" argument="ARG2" />
        <mention id="written_se06.7" variable="h" concept="he" />
        <mention id="written_se06.8" variable="h" concept="he" />
        <mention id="written_se06.18" variable="y" concept="you" />
        <implicitrole id="written_se06.18" parentvariable="s" parentconcept="say-01" argument="ARG2" />
        <implicitrole id="written_se06.18" parentvariable="c" parentconcept="compare-01" argument="ARG0" />
        <mention id="written_se06.20" variable="i" concept="i" />
        <mention id="written_se06.21" variable="i" concept="i" />
        <mention id="written_se06.22" variable="i" concept="i" />
        <mention id="written_se06.23" variable="y" concept="you" />
        <mention id="written_se06.24" variable="i" concept="i" />
        <mention id="written_se06.27" variable="y" concept="you" />
        <mention id="written_se06.28" variable="i" concept="i" />
        <mention id="written_se06.29" variable="i" concept="i" />
        <mention id="written_se06.32" variable="i" concept="i" />
        <mention id="written_se06.34" variable="y" concept="you" />
        <implicitrole id="written_se06.34" parentvariable="a" parentconcept="ask-01" argument="ARG2" />
        <mention id="written_se06.35" variable="d" concept="doctor" />
        <mention id="written_se06.36" variable="i" concept="i" />
        <mention id="written_se06.37" variable="i" concept="i" />
        <mention id="written_se06.38" variable="h2" concept="he" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_se06.2" variable="p" concept="post" />
        <implicitrole id="written_se06.40" parentvariable="r" parentconcept="resign-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_se06.6" variable="e" concept="explain-01" />
        <mention id="written_se06.7" variable="c" concept="complain-01" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_se06.8" variable="f" concept="fellow" />
        <mention id="written_se06.8" variable="i" concept="insect" />
        <mention id="written_se06.9" variable="h" concept="he" />
        <mention id="written_se06.10" variable="h2" concept="he" />
        <mention id="written_se06.11" variable="i" concept="it" />
        <mention id="written_se06.33" variable="d" concept="drone" />
        <mention id="written_se06.33" variable="h" concept="he" />
        <mention id="written_se06.37" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_se06.9" variable="s" concept="sting-01" />
        <mention id="written_se06.10" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_se06.12" variable="d" concept="drone" />
        <mention id="written_se06.13" variable="t" concept="they" />
        <mention id="written_se06.14" variable="t" concept="they" />
        <mention id="written_se06.15" variable="t" concept="they" />
        <mention id="written_se06.16" variable="t" concept="they" />
        <mention id="written_se06.17" variable="t2" concept="they" />
        <implicitrole id="written_se06.18" parentvariable="c" parentconcept="compare-01" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_se06.16" variable="p2" concept="person" />
        <mention id="written_se06.17" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_se06.21" variable="t" concept="trap" />
        <mention id="written_se06.32" variable="t2" concept="trap" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_se06.22" variable="g" concept="gain-02" />
        <mention id="written_se06.23" variable="d" concept="do-02" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="written_se06.25" variable="c" concept="colony" />
        <mention id="written_se06.26" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="written_se06.25" variable="f" concept="fall-07" />
        <mention id="written_se06.27" variable="t" concept="that" />
        <mention id="written_se06.28" variable="i2" concept="it" />
        <mention id="written_se06.29" variable="i2" concept="it" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="written_se06.29" variable="p" concept="person" />
        <mention id="written_se06.30" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="written_se06.29" variable="w" concept="write-01" />
        <implicitrole id="written_se06.29" parentvariable="a" parentconcept="answer-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-14">
        <mention id="written_se06.29" variable="c2" concept="coincide-01" />
        <implicitrole id="written_se06.30" parentvariable="r" parentconcept="right-06" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-15">
        <mention id="written_se06.30" variable="r" concept="right-06" />
        <implicitrole id="written_se06.31" parentvariable="l" parentconcept="likely-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-16">
        <mention id="written_se06.34" variable="a2" concept="advise-01" />
        <mention id="written_se06.35" variable="t" concept="thing" />
      </identchain>
      <identchain relationid="rel-17">
        <mention id="written_se06.38" variable="p" concept="person" />
        <mention id="written_se06.39" variable="s" concept="she" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
