<document>
  <sentences docid="written_sg03">
    <amr id="written_sg03.1" order="1" />
    <amr id="written_sg03.2" order="2" />
    <amr id="written_sg03.3" order="3" />
    <amr id="written_sg03.4" order="4" />
    <amr id="written_sg03.5" order="5" />
    <amr id="written_sg03.6" order="6" />
    <amr id="written_sg03.7" order="7" />
    <amr id="written_sg03.8" order="8" />
    <amr id="written_sg03.9" order="9" />
    <amr id="written_sg03.10" order="10" />
    <amr id="written_sg03.11" order="11" />
    <amr id="written_sg03.12" order="12" />
    <amr id="written_sg03.13" order="13" />
    <amr id="written_sg03.14" order="14" />
    <amr id="written_sg03.15" order="15" />
    <amr id="written_sg03.16" order="16" />
    <amr id="written_sg03.17" order="17" />
    <amr id="written_sg03.18" order="18" />
    <amr id="written_sg03.19" order="19" />
    <amr id="written_sg03.20" order="20" />
    <amr id="written_sg03.21" order="21" />
    <amr id="written_sg03.22" order="22" />
    <amr id="written_sg03.23" order="23" />
    <amr id="written_sg03.24" order="24" />
    <amr id="written_sg03.25" order="25" />
    <amr id="written_sg03.26" order="26" />
    <amr id="written_sg03.27" order="27" />
    <amr id="written_sg03.28" order="28" />
    <amr id="written_sg03.29" order="29" />
    <amr id="written_sg03.30" order="30" />
    <amr id="written_sg03.31" order="31" />
    <amr id="written_sg03.32" order="32" />
    <amr id="written_sg03.33" order="33" />
    <amr id="written_sg03.34" order="34" />
    <amr id="written_sg03.35" order="35" />
    <amr id="written_sg03.36" order="36" />
    <amr id="written_sg03.37" order="37" />
    <amr id="written_sg03.38" order="38" />
    <amr id="written_sg03.39" order="39" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_sg03.1" variable="i" concept="i" />
        <mention id="written_sg03.5" variable="i2" concept="i" />
        <implicitrole id="written_sg03.6" parentvariable="s" parentconcept="say-01" argument="ARG0" />
        <mention id="written_sg03.7" variable="y" concept="you" />
        <mention id="written_sg03.10" variable="i" concept="i" />
        <mention id="written_sg03.15" variable="i2" concept="i" />
        <mention id="written_sg03.28" variable="i" concept="i" />
        <mention id="written_sg03.30" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_sg03.1" variable="p2" concept="person" />
        <mention id="written_sg03.2" variable="h" concept="he" />
        <mention id="written_sg03.4" variable="h" concept="he" />
        <mention id="written_sg03.5" variable="h" concept="he" />
        <mention id="written_sg03.6" variable="s3" concept="sir" />
        <implicitrole id="written_sg03.10" parentvariable="s" parentconcept="say-01" argument="ARG2" />
        <mention id="written_sg03.11" variable="i" concept="i" />
        <mention id="written_sg03.12" variable="i" concept="i" />
        <mention id="written_sg03.16" variable="h" concept="he" />
        <mention id="written_sg03.21" variable="p" concept="person" />
        <mention id="written_sg03.22" variable="h" concept="he" />
        <mention id="written_sg03.23" variable="i" concept="i" />
        <implicitrole id="written_sg03.26" parentvariable="p" parentconcept="promise-01" argument="ARG1" />
        <mention id="written_sg03.33" variable="p2" concept="person" />
        <mention id="written_sg03.34" variable="y" concept="you" />
        <implicitrole id="written_sg03.34" parentvariable="a" parentconcept="ask-01" argument="ARG2" />
        <implicitrole id="written_sg03.35" parentvariable="s" parentconcept="say-01" argument="ARG0" />
        <implicitrole id="written_sg03.38" parentvariable="t" parentconcept="teach-01" argument="ARG0" />
        <mention id="written_sg03.39" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_sg03.2" variable="r" concept="room" />
        <mention id="written_sg03.38" variable="p" concept="premise" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_sg03.3" variable="w" concept="we" />
        <mention id="written_sg03.4" variable="w" concept="we" />
        <mention id="written_sg03.14" variable="y" concept="you" />
        <mention id="written_sg03.15" variable="w2" concept="we" />
        <mention id="written_sg03.17" variable="w" concept="we" />
        <mention id="written_sg03.20" variable="w2" concept="we" />
        <mention id="written_sg03.21" variable="w" concept="we" />
        <mention id="written_sg03.22" variable="c" concept="child" />
        <mention id="written_sg03.23" variable="y" concept="you" />
        <mention id="written_sg03.24" variable="y" concept="you" />
        <mention id="written_sg03.26" variable="w" concept="we" />
        <mention id="written_sg03.33" variable="w" concept="we" />
        <mention id="written_sg03.37" variable="w" concept="we" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_sg03.3" variable="s2" concept="stove" />
        <mention id="written_sg03.39" variable="s" concept="stove" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_sg03.3" variable="s" concept="sit-01" />
        <mention id="written_sg03.4" variable="s" concept="system" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_sg03.5" variable="i" concept="island" />
        <mention id="written_sg03.6" variable="i" concept="it" />
        <mention id="written_sg03.13" variable="i" concept="island" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_sg03.6" variable="p" concept="piece" />
        <mention id="written_sg03.7" variable="t2" concept="that" />
        <mention id="written_sg03.8" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_sg03.8" variable="b2" concept="book" />
        <mention id="written_sg03.9" variable="b2" concept="book" />
        <mention id="written_sg03.24" variable="b" concept="book" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_sg03.9" variable="b" concept="be-located-at-91" />
        <mention id="written_sg03.10" variable="s2" concept="so" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="written_sg03.13" variable="p" concept="place" />
        <mention id="written_sg03.14" variable="t" concept="that" />
        <mention id="written_sg03.15" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="written_sg03.17" variable="p" concept="person" />
        <implicitrole id="written_sg03.24" parentvariable="s" parentconcept="say-01" argument="ARG2" />
        <mention id="written_sg03.27" variable="g" concept="gentleman" />
        <mention id="written_sg03.28" variable="h" concept="he" />
        <implicitrole id="written_sg03.29" parentvariable="s" parentconcept="say-01" argument="ARG0" />
        <mention id="written_sg03.33" variable="p" concept="person" />
        <mention id="written_sg03.34" variable="h" concept="he" />
        <mention id="written_sg03.35" variable="s3" concept="sir" />
        <mention id="written_sg03.36" variable="i" concept="i" />
        <mention id="written_sg03.37" variable="h" concept="he" />
        <mention id="written_sg03.38" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="written_sg03.18" variable="p2" concept="person" />
        <mention id="written_sg03.19" variable="t2" concept="they" />
        <mention id="written_sg03.20" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="written_sg03.24" variable="s" concept="say-01" />
        <mention id="written_sg03.25" variable="i" concept="it" />
        <implicitrole id="written_sg03.26" parentvariable="p" parentconcept="promise-01" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-14">
        <mention id="written_sg03.28" variable="p3" concept="person" />
        <mention id="written_sg03.29" variable="g" concept="girl" />
        <mention id="written_sg03.30" variable="s" concept="she" />
        <mention id="written_sg03.31" variable="s" concept="she" />
      </identchain>
      <identchain relationid="rel-15">
        <mention id="written_sg03.29" variable="s" concept="say-01" />
        <implicitrole id="written_sg03.30" parentvariable="a2" parentconcept="answer-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-16">
        <mention id="written_sg03.29" variable="d" concept="desert" />
        <mention id="written_sg03.31" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-17">
        <mention id="written_sg03.38" variable="r" concept="report" />
        <mention id="written_sg03.39" variable="i" concept="it" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
