<document>
  <sentences docid="written_sg08">
    <amr id="written_sg08.1" order="1" />
    <amr id="written_sg08.2" order="2" />
    <amr id="written_sg08.3" order="3" />
    <amr id="written_sg08.4" order="4" />
    <amr id="written_sg08.5" order="5" />
    <amr id="written_sg08.6" order="6" />
    <amr id="written_sg08.7" order="7" />
    <amr id="written_sg08.8" order="8" />
    <amr id="written_sg08.9" order="9" />
    <amr id="written_sg08.10" order="10" />
    <amr id="written_sg08.11" order="11" />
    <amr id="written_sg08.12" order="12" />
    <amr id="written_sg08.13" order="13" />
    <amr id="written_sg08.14" order="14" />
    <amr id="written_sg08.15" order="15" />
    <amr id="written_sg08.16" order="16" />
    <amr id="written_sg08.17" order="17" />
    <amr id="written_sg08.18" order="18" />
    <amr id="written_sg08.19" order="19" />
    <amr id="written_sg08.20" order="20" />
    <amr id="written_sg08.21" order="21" />
    <amr id="written_sg08.22" order="22" />
    <amr id="written_sg08.23" order="23" />
    <amr id="written_sg08.24" order="24" />
    <amr id="written_sg08.25" order="25" />
    <amr id="written_sg08.26" order="26" />
    <amr id="written_sg08.27" order="27" />
    <amr id="written_sg08.28" order="28" />
    <amr id="written_sg08.29" order="29" />
    <amr id="written_sg08.30" order="30" />
    <amr id="written_sg08.31" order="31" />
    <amr id="written_sg08.32" order="32" />
    <amr id="written_sg08.33" order="33" />
    <amr id="written_sg08.34" order="34" />
    <amr id="written_sg08.35" order="35" />
    <amr id="written_sg08.36" order="36" />
    <amr id="written_sg08.37" order="37" />
    <amr id="written_sg08.38" order="38" />
    <amr id="written_sg08.39" order="39" />
    <amr id="written_sg08.40" order="40" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_sg08.1" variable="i" concept="i" />
        <mention id="written_sg08.3" variable="i" concept="i" />
        <mention id="written_sg08.4" variable="i" concept="i" />
        <mention id="written_sg08.5" variable="y" concept="you" />
        <implicitrole id="written_sg08.7" parentvariable="q" parentconcept="question-01" argument="ARG0" />
        <mention id="written_sg08.11" variable="p" concept="person" />
        <mention id="written_sg08.12" variable="i" concept="i" />
        <mention id="written_sg08.18" variable="i" concept="i" />
        <mention id="written_sg08.19" variable="i" concept="i" />
        <mention id="written_sg08.20" variable="i" concept="i" />
        <mention id="written_sg08.21" variable="i" concept="i" />
        <implicitrole id="written_sg08.22" parentvariable="s" parentconcept="say-01" argument="ARG2" />
        <mention id="written_sg08.28" variable="i" concept="i" />
        <mention id="written_sg08.32" variable="i" concept="i" />
        <mention id="written_sg08.33" variable="i" concept="i" />
        <implicitrole id="written_sg08.35" parentvariable="a" parentconcept="ask-01" argument="ARG2" />
        <mention id="written_sg08.40" variable="i2" concept="i" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_sg08.1" variable="p" concept="person" />
        <mention id="written_sg08.2" variable="h" concept="he" />
        <mention id="written_sg08.3" variable="h" concept="he" />
        <mention id="written_sg08.4" variable="y" concept="you" />
        <implicitrole id="written_sg08.4" parentvariable="a" parentconcept="ask-01" argument="ARG2" />
        <mention id="written_sg08.8" variable="h2" concept="he" />
        <mention id="written_sg08.9" variable="h" concept="he" />
        <mention id="written_sg08.10" variable="h" concept="he" />
        <mention id="written_sg08.21" variable="c" concept="city" />
        <implicitrole id="written_sg08.21" parentvariable="s" parentconcept="suggest-01" argument="ARG2" />
        <mention id="written_sg08.22" variable="h" concept="he" />
        <mention id="written_sg08.26" variable="i" concept="i" />
        <mention id="written_sg08.27" variable="i" concept="i" />
        <mention id="written_sg08.29" variable="h" concept="he" />
        <mention id="written_sg08.33" variable="m" concept="man" />
        <mention id="written_sg08.34" variable="h2" concept="he" />
        <mention id="written_sg08.35" variable="h" concept="he" />
        <mention id="written_sg08.40" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_sg08.2" variable="b" concept="blind-02" />
        <mention id="written_sg08.3" variable="t2" concept="this" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_sg08.4" variable="w" concept="we" />
        <mention id="written_sg08.10" variable="w" concept="we" />
        <mention id="written_sg08.18" variable="w" concept="we" />
        <mention id="written_sg08.21" variable="w" concept="we" />
        <mention id="written_sg08.29" variable="w" concept="we" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_sg08.4" variable="k" concept="know-01" />
        <implicitrole id="written_sg08.6" parentvariable="a" parentconcept="answer-01" argument="ARG1" />
        <mention id="written_sg08.7" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_sg08.5" variable="k" concept="know-01" />
        <mention id="written_sg08.6" variable="t" concept="that" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_sg08.8" variable="p" concept="person" />
        <mention id="written_sg08.30" variable="b" concept="boy" />
        <mention id="written_sg08.31" variable="h" concept="he" />
        <mention id="written_sg08.34" variable="c" concept="child" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_sg08.8" variable="s2" concept="sand" />
        <mention id="written_sg08.9" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_sg08.13" variable="a2" concept="alike-05" />
        <mention id="written_sg08.13" variable="t" concept="this" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_sg08.14" variable="g" concept="guide" />
        <mention id="written_sg08.15" variable="t" concept="they" />
        <mention id="written_sg08.16" variable="t" concept="they" />
        <mention id="written_sg08.17" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="written_sg08.14" variable="s" concept="sort" />
        <mention id="written_sg08.15" variable="t2" concept="they" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="written_sg08.16" variable="e" concept="eye" />
        <mention id="written_sg08.17" variable="i2" concept="it" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="written_sg08.18" variable="l" concept="lake" />
        <mention id="written_sg08.19" variable="i2" concept="it" />
        <mention id="written_sg08.22" variable="i" concept="it" />
        <mention id="written_sg08.24" variable="i" concept="it" />
        <mention id="written_sg08.26" variable="i2" concept="it" />
        <mention id="written_sg08.27" variable="i2" concept="it" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="written_sg08.20" variable="d" concept="donkey" />
        <mention id="written_sg08.24" variable="d" concept="donkey" />
      </identchain>
      <identchain relationid="rel-14">
        <mention id="written_sg08.21" variable="p" concept="possible-01" />
        <mention id="written_sg08.28" variable="t" concept="thing" />
      </identchain>
      <identchain relationid="rel-15">
        <mention id="written_sg08.33" variable="c" concept="compass" />
        <mention id="written_sg08.34" variable="i" concept="it" />
        <mention id="written_sg08.35" variable="i" concept="it" />
        <mention id="written_sg08.40" variable="t" concept="thing" />
        <mention id="written_sg08.40" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-16">
        <mention id="written_sg08.35" variable="p2" concept="place" />
        <mention id="written_sg08.37" variable="t" concept="there" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
