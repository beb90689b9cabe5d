<document>
  <sentences docid="written_sl01">
    <amr id="written_sl01.1" order="1" />
    <amr id="written_sl01.2" order="2" />
    <amr id="written_sl01.3" order="3" />
    <amr id="written_sl01.4" order="4" />
    <amr id="written_sl01.5" order="5" />
    <amr id="written_sl01.6" order="6" />
    <amr id="written_sl01.7" order="7" />
    <amr id="written_sl01.8" order="8" />
    <amr id="written_sl01.9" order="9" />
    <amr id="written_sl01.10" order="10" />
    <amr id="written_sl01.11" order="11" />
    <amr id="written_sl01.12" order="12" />
    <amr id="written_sl01.13" order="13" />
    <amr id="written_sl01.14" order="14" />
    <amr id="written_sl01.15" order="15" />
    <amr id="written_sl01.16" order="16" />
    <amr id="written_sl01.17" order="17" />
    <amr id="written_sl01.18" order="18" />
    <amr id="written_sl01.19" order="19" />
    <amr id="written_sl01.20" order="20" />
    <amr id="written_sl01.21" order="21" />
    <amr id="written_sl01.22" order="22" />
    <amr id="written_sl01.23" order="23" />
    <amr id="written_sl01.24" order="24" />
    <amr id="written_sl01.25" order="25" />
    <amr id="written_sl01.26" order="26" />
    <amr id="written_sl01.27" order="27" />
    <amr id="written_sl01.28" order="28" />
    <amr id="written_sl01.29" order="29" />
    <amr id="written_sl01.30" order="30" />
    <amr id="written_sl01.31" order="31" />
    <amr id="written_sl01.32" order="32" />
    <amr id="written_sl01.33" order="33" />
    <amr id="written_sl01.34" order="34" />
    <amr id="written_sl01.35" order="35" />
    <amr id="written_sl01.36" order="36" />
    <amr id="written_sl01.37" order="37" />
    <amr id="written_sl01.38" order="38" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_sl01.1" variable="i" concept="i" />
        <mention id="written_sl01.2" variable="i" concept="i" />
        <mention id="written_sl01.3" variable="i" concept="i" />
        <implicitrole id="written_sl01.3" parentvariable="i2" parentconcept="inquire-01" argument="ARG0" />
        <mention id="written_sl01.8" variable="i" concept="i" />
        <mention id="written_sl01.9" variable="y" concept="you" />
        <mention id="written_sl01.10" variable="y" concept="you" />
        <mention id="written_sl01.13" variable="i" concept="i" />
        <mention id="written_sl01.22" variable="i" concept="i" />
        <mention id="written_sl01.23" variable="i2" concept="i" />
        <mention id="written_sl01.27" variable="i" concept="i" />
        <mention id="written_sl01.31" variable="s2" concept="sir" />
        <mention id="written_sl01.31" variable="y" concept="you" />
        <mention id="written_sl01.32" variable="i" concept="i" />
        <implicitrole id="written_sl01.32" parentvariable="o" parentconcept="own-01" argument="ARG0" />
        <mention id="written_sl01.33" variable="i" concept="i" />
        <mention id="written_sl01.35" variable="i" concept="i" />
        <mention id="written_sl01.36" variable="i" concept="i" />
        <mention id="written_sl01.37" variable="i" concept="i" />
        <mention id="written_sl01.38" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_sl01.1" variable="p" concept="person" />
        <mention id="written_sl01.2" variable="h" concept="he" />
        <mention id="written_sl01.8" variable="p" concept="person" />
        <mention id="written_sl01.11" variable="y" concept="you" />
        <mention id="written_sl01.12" variable="i" concept="i" />
        <mention id="written_sl01.13" variable="h" concept="he" />
        <implicitrole id="written_sl01.13" parentvariable="t" parentconcept="tell-01" argument="ARG0" />
        <mention id="written_sl01.14" variable="h2" concept="he" />
        <mention id="written_sl01.22" variable="p" concept="person" />
        <mention id="written_sl01.23" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_sl01.1" variable="a" concept="ask-01" />
        <mention id="written_sl01.2" variable="q" concept="question-01" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_sl01.1" variable="k" concept="key" />
        <mention id="written_sl01.10" variable="t2" concept="they" />
        <mention id="written_sl01.28" variable="t" concept="they" />
        <mention id="written_sl01.33" variable="l" concept="lot" />
        <mention id="written_sl01.34" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_sl01.4" variable="k" concept="key" />
        <mention id="written_sl01.5" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_sl01.6" variable="k" concept="key" />
        <mention id="written_sl01.7" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_sl01.7" variable="s" concept="suggest-01" />
        <mention id="written_sl01.8" variable="t" concept="that" />
        <mention id="written_sl01.8" variable="t2" concept="theory" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_sl01.12" variable="o" concept="one" />
        <mention id="written_sl01.15" variable="k" concept="key" />
        <mention id="written_sl01.16" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_sl01.14" variable="p" concept="person" />
        <mention id="written_sl01.15" variable="s" concept="she" />
        <mention id="written_sl01.16" variable="s" concept="she" />
        <mention id="written_sl01.17" variable="s2" concept="she" />
        <mention id="written_sl01.18" variable="s3" concept="she" />
        <mention id="written_sl01.19" variable="s" concept="she" />
        <mention id="written_sl01.20" variable="m" concept="madam" />
        <mention id="written_sl01.21" variable="l" concept="lady" />
        <mention id="written_sl01.22" variable="s2" concept="she" />
        <implicitrole id="written_sl01.22" parentvariable="a" parentconcept="answer-01" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_sl01.17" variable="p" concept="person" />
        <mention id="written_sl01.18" variable="h" concept="he" />
        <implicitrole id="written_sl01.19" parentvariable="a" parentconcept="ask-01" argument="ARG2" />
        <implicitrole id="written_sl01.20" parentvariable="s" parentconcept="say-01" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="written_sl01.19" variable="d" concept="door" />
        <mention id="written_sl01.21" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="written_sl01.21" variable="o2" concept="open-01" />
        <mention id="written_sl01.22" variable="t2" concept="thing" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="written_sl01.22" variable="h2" concept="have-degree-91" />
        <mention id="written_sl01.23" variable="t" concept="thing" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="written_sl01.24" variable="l" concept="locksmith" />
        <mention id="written_sl01.25" variable="t" concept="they" />
        <mention id="written_sl01.26" variable="t" concept="they" />
        <mention id="written_sl01.27" variable="t2" concept="they" />
      </identchain>
      <identchain relationid="rel-14">
        <mention id="written_sl01.27" variable="p" concept="person" />
        <mention id="written_sl01.28" variable="h" concept="he" />
        <mention id="written_sl01.32" variable="h" concept="he" />
        <mention id="written_sl01.32" variable="h2" concept="he" />
        <mention id="written_sl01.33" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-15">
        <mention id="written_sl01.30" variable="o" concept="one" />
        <mention id="written_sl01.31" variable="t" concept="that" />
        <mention id="written_sl01.35" variable="o" concept="one" />
        <mention id="written_sl01.37" variable="i2" concept="it" />
      </identchain>
      <identchain relationid="rel-16">
        <mention id="written_sl01.32" variable="o" concept="own-01" />
        <mention id="written_sl01.32" variable="s3" concept="so" />
      </identchain>
      <identchain relationid="rel-17">
        <mention id="written_sl01.33" variable="o" concept="offer-01" />
        <mention id="written_sl01.33" variable="i2" concept="it" />
      </identchain>
      <identchain relationid="rel-18">
        <mention id="written_sl01.37" variable="p" concept="person" />
        <mention id="written_sl01.38" variable="s" concept="she" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
