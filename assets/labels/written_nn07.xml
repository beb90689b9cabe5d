<document>
  <sentences docid="written_nn07">
    <amr id="written_nn07.1" order="1" />
    <amr id="written_nn07.2" order="2" />
    <amr id="written_nn07.3" order="3" />
    <amr id="written_nn07.4" order="4" />
    <amr id="written_nn07.5" order="5" />
    <amr id="written_nn07.6" order="6" />
    <amr id="written_nn07.7" order="7" />
    <amr id="written_nn07.8" order="8" />
    <amr id="written_nn07.9" order="9" />
    <amr id="written_nn07.10" order="10" />
    <amr id="written_nn07.11" order="11" />
    <amr id="written_nn07.12" order="12" />
    <amr id="written_nn07.13" order="13" />
    <amr id="written_nn07.14" order="14" />
    <amr id="written_nn07.15" order="15" />
    <amr id="written_nn07.16" order="16" />
    <amr id="written_nn07.17" order="17" />
    <amr id="written_nn07.18" order="18" />
    <amr id="written_nn07.19" order="19" />
    <amr id="written_nn07.20" order="20" />
    <amr id="written_nn07.21" order="21" />
    <amr id="written_nn07.22" order="22" />
    <amr id="written_nn07.23" order="23" />
    <amr id="written_nn07.24" order="24" />
    <amr id="written_nn07.25" order="25" />
    <amr id="written_nn07.26" order="26" />
    <amr id="written_nn07.27" order="27" />
    <amr id="written_nn07.28" order="28" />
    <amr id="written_nn07.29" order="29" />
    <amr id="written_nn07.30" order="30" />
    <amr id="written_nn07.31" order="31" />
    <amr id="written_nn07.32" order="32" />
    <amr id="written_nn07.33" order="33" />
    <amr id="written_nn07.34" order="34" />
    <amr id="written_nn07.35" order="35" />
    <amr id="written_nn07.36" order="36" />
    <amr id="written_nn07.37" order="37" />
    <amr id="written_nn07.38" order="38" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_nn07.1" variable="i" concept="i" />
        <mention id="written_nn07.2" variable="i" concept="i" />
        <mention id="written_nn07.4" variable="i" concept="i" />
        <mention id="written_nn07.5" variable="i" concept="i" />
        <mention id="written_nn07.9" variable="i" concept="i" />
        <mention id="written_nn07.10" variable="i" concept="i" />
        <mention id="written_nn07.11" variable="i" concept="i" />
        <mention id="written_nn07.14" variable="i" concept="i" />
        <mention id="written_nn07.15" variable="i" concept="i" />
        <mention id="written_nn07.16" variable="i2" concept="i" />
        <mention id="written_nn07.17" variable="i2" concept="i" />
        <mention id="written_nn07.18" variable="i" concept="i" />
        <mention id="written_nn07.19" variable="i" concept="i" />
        <mention id="written_nn07.20" variable="i2" concept="i" />
        <mention id="written_nn07.21" variable="i" concept="i" />
        <mention id="written_nn07.22" variable="i" concept="i" />
        <mention id="written_nn07.23" variable="i3" concept="i" />
        <mention id="written_nn07.24" variable="i" concept="i" />
        <mention id="written_nn07.25" variable="i" concept="i" />
        <mention id="written_nn07.28" variable="i" concept="i" />
        <mention id="written_nn07.29" variable="i" concept="i" />
        <mention id="written_nn07.30" variable="i" concept="i" />
        <mention id="written_nn07.31" variable="i" concept="i" />
        <mention id="written_nn07.32" variable="i" concept="i" />
        <mention id="written_nn07.33" variable="i" concept="i" />
        <implicitrole id="written_nn07.34" parentvariable="r" parentconcept="rude-01" argument="ARG2" />
        <mention id="written_nn07.35" variable="i" concept="i" />
        <mention id="written_nn07.36" variable="i" concept="i" />
        <mention id="written_nn07.37" variable="i" concept="i" />
        <implicitrole id="written_nn07.37" parentvariable="s" parentconcept="surgery-01" argument="ARG1" />
        <mention id="written_nn07.38" variable="i2" concept="i" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_nn07.1" variable="p" concept="piece" />
        <mention id="written_nn07.6" variable="s3" concept="system" />
        <mention id="written_nn07.9" variable="p2" concept="program" />
        <mention id="written_nn07.12" variable="t" concept="thing" />
        <mention id="written_nn07.13" variable="i" concept="it" />
        <implicitrole id="written_nn07.15" parentvariable="m2" parentconcept="mistake-02" argument="ARG0" />
        <mention id="written_nn07.18" variable="i2" concept="it" />
        <mention id="written_nn07.20" variable="i" concept="it" />
        <mention id="written_nn07.22" variable="i2" concept="it" />
        <mention id="written_nn07.23" variable="i" concept="it" />
        <mention id="written_nn07.24" variable="p2" concept="product" />
        <mention id="written_nn07.26" variable="i" concept="it" />
        <mention id="written_nn07.27" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_nn07.2" variable="w" concept="woman" />
        <mention id="written_nn07.10" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_nn07.2" variable="k" concept="kettle" />
        <mention id="written_nn07.11" variable="k" concept="kettle" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_nn07.3" variable="d2" concept="doctor" />
        <mention id="written_nn07.3" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_nn07.3" variable="w" concept="we" />
        <mention id="written_nn07.6" variable="w" concept="we" />
        <mention id="written_nn07.8" variable="w" concept="we" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_nn07.4" variable="p" concept="person" />
        <mention id="written_nn07.5" variable="h" concept="he" />
        <mention id="written_nn07.30" variable="p" concept="person" />
        <mention id="written_nn07.31" variable="h2" concept="he" />
        <implicitrole id="written_nn07.31" parentvariable="s" parentconcept="sigh-01" argument="ARG0" />
        <mention id="written_nn07.32" variable="h" concept="he" />
        <mention id="written_nn07.33" variable="h" concept="he" />
        <implicitrole id="written_nn07.33" parentvariable="s" parentconcept="say-01" argument="ARG2" />
        <mention id="written_nn07.34" variable="h" concept="he" />
        <mention id="written_nn07.35" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_nn07.4" variable="a" concept="and" />
        <mention id="written_nn07.5" variable="t" concept="this" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_nn07.6" variable="p" concept="person" />
        <mention id="written_nn07.7" variable="s" concept="she" />
        <mention id="written_nn07.8" variable="s" concept="she" />
        <mention id="written_nn07.24" variable="p" concept="person" />
        <mention id="written_nn07.25" variable="s" concept="she" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_nn07.6" variable="h" concept="hate-01" />
        <mention id="written_nn07.7" variable="t" concept="that" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="written_nn07.9" variable="c" concept="correct-02" />
        <implicitrole id="written_nn07.9" parentvariable="l" parentconcept="learn-01" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="written_nn07.10" variable="k" concept="keep-on-08" />
        <mention id="written_nn07.11" variable="i2" concept="it" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="written_nn07.11" variable="p" concept="person" />
        <mention id="written_nn07.14" variable="p" concept="person" />
        <mention id="written_nn07.16" variable="s2" concept="she" />
        <mention id="written_nn07.21" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="written_nn07.15" variable="l" concept="leave-12" />
        <mention id="written_nn07.16" variable="i" concept="it" />
        <implicitrole id="written_nn07.16" parentvariable="c" parentconcept="convict-01" argument="ARG2" />
        <mention id="written_nn07.17" variable="d" concept="do-02" />
      </identchain>
      <identchain relationid="rel-14">
        <mention id="written_nn07.17" variable="n2" concept="note" />
        <mention id="written_nn07.18" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-15">
        <mention id="written_nn07.20" variable="u" concept="understand-01" />
        <mention id="written_nn07.20" variable="d3" concept="do-02" />
      </identchain>
      <identchain relationid="rel-16">
        <mention id="written_nn07.23" variable="s" concept="semicolon" />
        <mention id="written_nn07.24" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-17">
        <mention id="written_nn07.26" variable="d2" concept="doctor" />
        <mention id="written_nn07.27" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-18">
        <mention id="written_nn07.26" variable="l" concept="learn-01" />
        <mention id="written_nn07.28" variable="t" concept="this" />
      </identchain>
      <identchain relationid="rel-19">
        <mention id="written_nn07.28" variable="m" concept="man" />
        <implicitrole id="written_nn07.28" parentvariable="i2" parentconcept="interview-01" argument="ARG0" />
        <mention id="written_nn07.29" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-20">
        <mention id="written_nn07.33" variable="s" concept="say-01" />
        <mention id="written_nn07.34" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-21">
        <mention id="written_nn07.36" variable="w" concept="work-01" />
        <implicitrole id="written_nn07.36" parentvariable="l" parentconcept="like-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-22">
        <mention id="written_nn07.37" variable="t" concept="thing" />
        <mention id="written_nn07.38" variable="i" concept="it" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
