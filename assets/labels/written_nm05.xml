<document>
  <sentences docid="written_nm05">
    <amr id="written_nm05.1" order="1" />
    <amr id="written_nm05.2" order="2" />
    <amr id="written_nm05.3" order="3" />
    <amr id="written_nm05.4" order="4" />
    <amr id="written_nm05.5" order="5" />
    <amr id="written_nm05.6" order="6" />
    <amr id="written_nm05.7" order="7" />
    <amr id="written_nm05.8" order="8" />
    <amr id="written_nm05.9" order="9" />
    <amr id="written_nm05.10" order="10" />
    <amr id="written_nm05.11" order="11" />
    <amr id="written_nm05.12" order="12" />
    <amr id="written_nm05.13" order="13" />
    <amr id="written_nm05.14" order="14" />
    <amr id="written_nm05.15" order="15" />
    <amr id="written_nm05.16" order="16" />
    <amr id="written_nm05.17" order="17" />
    <amr id="written_nm05.18" order="18" />
    <amr id="written_nm05.19" order="19" />
    <amr id="written_nm05.20" order="20" />
    <amr id="written_nm05.21" order="21" />
    <amr id="written_nm05.22" order="22" />
    <amr id="written_nm05.23" order="23" />
    <amr id="written_nm05.24" order="24" />
    <amr id="written_nm05.25" order="25" />
    <amr id="written_nm05.26" order="26" />
    <amr id="written_nm05.27" order="27" />
    <amr id="written_nm05.28" order="28" />
    <amr id="written_nm05.29" order="29" />
    <amr id="written_nm05.30" order="30" />
    <amr id="written_nm05.31" order="31" />
    <amr id="written_nm05.32" order="32" />
    <amr id="written_nm05.33" order="33" />
    <amr id="written_nm05.34" order="34" />
    <amr id="written_nm05.35" order="35" />
    <amr id="written_nm05.36" order="36" />
    <amr id="written_nm05.37" order="37" />
    <amr id="written_nm05.38" order="38" />
    <amr id="written_nm05.39" order="39" />
    <amr id="written_nm05.40" order="40" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_nm05.1" variable="p" concept="person" />
        <mention id="written_nm05.2" variable="y" concept="you" />
        <mention id="written_nm05.3" variable="y" concept="you" />
        <implicitrole id="written_nm05.4" parentvariable="t" parentconcept="take-01" argument="ARG0" />
        <mention id="written_nm05.5" variable="y" concept="you" />
        <mention id="written_nm05.6" variable="y" concept="you" />
        <mention id="written_nm05.7" variable="y" concept="you" />
        <mention id="written_nm05.7" variable="y2" concept="you" />
        <mention id="written_nm05.9" variable="y" concept="you" />
        <mention id="written_nm05.10" variable="y" concept="you" />
        <mention id="written_nm05.18" variable="y" concept="you" />
        <mention id="written_nm05.25" variable="y" concept="you" />
        <mention id="written_nm05.28" variable="y" concept="you" />
        <implicitrole id="written_nm05.28" parentvariable="m2" parentconcept="mind-01" argument="ARG0" />
        <mention id="written_nm05.31" variable="y" concept="you" />
        <mention id="written_nm05.35" variable="y" concept="you" />
        <implicitrole id="written_nm05.39" parentvariable="e" parentconcept="eat-01" argument="ARG0" />
        <implicitrole id="written_nm05.39" parentvariable="l" parentconcept="let-01" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_nm05.2" variable="i" concept="i" />
        <mention id="written_nm05.3" variable="i" concept="i" />
        <mention id="written_nm05.5" variable="i" concept="i" />
        <mention id="written_nm05.9" variable="i" concept="i" />
        <mention id="written_nm05.10" variable="i2" concept="i" />
        <mention id="written_nm05.11" variable="i" concept="i" />
        <mention id="written_nm05.16" variable="i" concept="i" />
        <mention id="written_nm05.18" variable="i" concept="i" />
        <mention id="written_nm05.24" variable="i" concept="i" />
        <implicitrole id="written_nm05.24" parentvariable="d" parentconcept="drop-01" argument="ARG0" />
        <mention id="written_nm05.28" variable="i" concept="i" />
        <mention id="written_nm05.30" variable="i2" concept="i" />
        <implicitrole id="written_nm05.31" parentvariable="t" parentconcept="tell-01" argument="ARG0" />
        <mention id="written_nm05.32" variable="i" concept="i" />
        <mention id="written_nm05.33" variable="i" concept="i" />
        <mention id="written_nm05.34" variable="i" concept="i" />
        <mention id="written_nm05.35" variable="i" concept="i" />
        <mention id="written_nm05.36" variable="i" concept="i" />
        <mention id="written_nm05.37" variable="i" concept="i" />
        <mention id="written_nm05.38" variable="i" concept="i" />
        <mention id="written_nm05.40" variable="i" concept="i" />
        <mention id="written_nm05.40" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_nm05.3" variable="w" concept="we" />
        <mention id="written_nm05.14" variable="w" concept="we" />
        <mention id="written_nm05.17" variable="w" concept="we" />
        <mention id="written_nm05.18" variable="w3" concept="we" />
        <mention id="written_nm05.19" variable="w" concept="we" />
        <mention id="written_nm05.26" variable="w" concept="we" />
        <mention id="written_nm05.28" variable="w" concept="we" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_nm05.4" variable="a" concept="apartment" />
        <mention id="written_nm05.5" variable="i2" concept="it" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_nm05.5" variable="w2" concept="we" />
        <mention id="written_nm05.8" variable="w" concept="we" />
        <mention id="written_nm05.10" variable="w" concept="we" />
        <mention id="written_nm05.34" variable="w" concept="we" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_nm05.6" variable="l" concept="landlady" />
        <mention id="written_nm05.7" variable="s" concept="she" />
        <implicitrole id="written_nm05.7" parentvariable="s2" parentconcept="say-01" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_nm05.7" variable="p2" concept="person" />
        <mention id="written_nm05.8" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_nm05.9" variable="t" concept="tell-01" />
        <mention id="written_nm05.10" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_nm05.9" variable="a" concept="anger-01" />
        <implicitrole id="written_nm05.10" parentvariable="c2" parentconcept="cause-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_nm05.9" variable="b" concept="baby" />
        <implicitrole id="written_nm05.37" parentvariable="s" parentconcept="scan-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="written_nm05.10" variable="p4" concept="person" />
        <mention id="written_nm05.11" variable="h" concept="he" />
        <mention id="written_nm05.12" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="written_nm05.14" variable="w2" concept="woman" />
        <mention id="written_nm05.20" variable="p" concept="person" />
        <mention id="written_nm05.20" variable="s" concept="she" />
        <mention id="written_nm05.21" variable="s" concept="she" />
        <mention id="written_nm05.22" variable="s2" concept="she" />
        <mention id="written_nm05.29" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="written_nm05.14" variable="i" concept="inspect-01" />
        <mention id="written_nm05.15" variable="t2" concept="this" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="written_nm05.15" variable="p" concept="person" />
        <mention id="written_nm05.15" variable="p2" concept="person" />
        <mention id="written_nm05.16" variable="h" concept="he" />
        <implicitrole id="written_nm05.16" parentvariable="s" parentconcept="send-01" argument="ARG2" />
        <mention id="written_nm05.19" variable="p" concept="person" />
        <implicitrole id="written_nm05.20" parentvariable="a4" parentconcept="ask-01" argument="ARG2" />
        <mention id="written_nm05.22" variable="h2" concept="he" />
      </identchain>
      <identchain relationid="rel-14">
        <mention id="written_nm05.17" variable="p" concept="pump" />
        <mention id="written_nm05.22" variable="p" concept="pump" />
        <implicitrole id="written_nm05.24" parentvariable="r" parentconcept="repair-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-15">
        <mention id="written_nm05.17" variable="a" concept="and" />
        <mention id="written_nm05.18" variable="t" concept="this" />
        <mention id="written_nm05.18" variable="i2" concept="it" />
      </identchain>
      <identchain relationid="rel-16">
        <mention id="written_nm05.20" variable="l" concept="lamp" />
        <mention id="written_nm05.21" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-17">
        <mention id="written_nm05.20" variable="h2" concept="hold-01" />
        <mention id="written_nm05.21" variable="h" concept="hold-01" />
      </identchain>
      <identchain relationid="rel-18">
        <mention id="written_nm05.22" variable="a2" concept="appear-01" />
        <implicitrole id="written_nm05.23" parentvariable="c" parentconcept="comment-01" argument="ARG3" />
      </identchain>
      <identchain relationid="rel-19">
        <mention id="written_nm05.25" variable="p" concept="person" />
        <mention id="written_nm05.26" variable="h2" concept="he" />
        <implicitrole id="written_nm05.28" parentvariable="c" parentconcept="collect-01" argument="ARG4" />
        <mention id="written_nm05.29" variable="h2" concept="he" />
        <mention id="written_nm05.37" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-20">
        <mention id="written_nm05.26" variable="p" concept="person" />
        <mention id="written_nm05.27" variable="s" concept="she" />
      </identchain>
      <identchain relationid="rel-21">
        <mention id="written_nm05.26" variable="c" concept="company" />
        <mention id="written_nm05.32" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-22">
        <mention id="written_nm05.28" variable="c" concept="collect-01" />
        <implicitrole id="written_nm05.28" parentvariable="p" parentconcept="put-01" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-23">
        <mention id="written_nm05.29" variable="u" concept="use-01" />
        <mention id="written_nm05.29" variable="d" concept="do-02" />
      </identchain>
      <identchain relationid="rel-24">
        <mention id="written_nm05.31" variable="e" concept="end-01" />
        <implicitrole id="written_nm05.33" parentvariable="i2" parentconcept="instead-of-91" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-25">
        <mention id="written_nm05.33" variable="o" concept="office" />
        <implicitrole id="written_nm05.33" parentvariable="a2" parentconcept="ask-02" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-26">
        <mention id="written_nm05.33" variable="a2" concept="ask-02" />
        <mention id="written_nm05.35" variable="r" concept="request-01" />
      </identchain>
      <identchain relationid="rel-27">
        <mention id="written_nm05.37" variable="s" concept="scan-01" />
        <mention id="written_nm05.37" variable="i2" concept="it" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
