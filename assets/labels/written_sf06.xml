<document>
  <sentences docid="written_sf06">
    <amr id="written_sf06.1" order="1" />
    <amr id="written_sf06.2" order="2" />
    <amr id="written_sf06.3" order="3" />
    <amr id="written_sf06.4" order="4" />
    <amr id="written_sf06.5" order="5" />
    <amr id="written_sf06.6" order="6" />
    <amr id="written_sf06.7" order="7" />
    <amr id="written_sf06.8" order="8" />
    <amr id="written_sf06.9" order="9" />
    <amr id="written_sf06.10" order="10" />
    <amr id="written_sf06.11" order="11" />
    <amr id="written_sf06.12" order="12" />
    <amr id="written_sf06.13" order="13" />
    <amr id="written_sf06.14" order="14" />
    <amr id="written_sf06.15" order="15" />
    <amr id="written_sf06.16" order="16" />
    <amr id="written_sf06.17" order="17" />
    <amr id="written_sf06.18" order="18" />
    <amr id="written_sf06.19" order="19" />
    <amr id="written_sf06.20" order="20" />
    <amr id="written_sf06.21" order="21" />
    <amr id="written_sf06.22" order="22" />
    <amr id="written_sf06.23" order="23" />
    <amr id="written_sf06.24" order="24" />
    <amr id="written_sf06.25" order="25" />
    <amr id="written_sf06.26" order="26" />
    <amr id="written_sf06.27" order="27" />
    <amr id="written_sf06.28" order="28" />
    <amr id="written_sf06.29" order="29" />
    <amr id="written_sf06.30" order="30" />
    <amr id="written_sf06.31" order="31" />
    <amr id="written_sf06.32" order="32" />
    <amr id="written_sf06.33" order="33" />
    <amr id="written_sf06.34" order="34" />
    <amr id="written_sf06.35" order="35" />
    <amr id="written_sf06.36" order="36" />
    <amr id="written_sf06.37" order="37" />
    <amr id="written_sf06.38" order="38" />
    <amr id="written_sf06.39" order="39" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_sf06.1" variable="w" concept="wolf" />
        <mention id="written_sf06.2" variable="h" concept="he" />
        <mention id="written_sf06.3" variable="h" concept="he" />
        <implicitrole id="written_sf06.3" parentvariable="r" parentconcept="respect-01" argument="ARG1" />
        <mention id="written_sf06.4" variable="y" concept="you" />
        <implicitrole id="written_sf06.4" parentvariable="s" parentconcept="say-01" argument="ARG2" />
        <mention id="written_sf06.5" variable="i" concept="i" />
        <mention id="written_sf06.6" variable="y" concept="you" />
        <mention id="written_sf06.7" variable="w" concept="wolf" />
        <mention id="written_sf06.8" variable="i" concept="i" />
        <mention id="written_sf06.10" variable="h" concept="he" />
        <implicitrole id="written_sf06.10" parentvariable="a" parentconcept="ask-01" argument="ARG2" />
        <mention id="written_sf06.11" variable="i" concept="i" />
        <mention id="written_sf06.13" variable="i2" concept="i" />
        <mention id="written_sf06.14" variable="h" concept="he" />
        <mention id="written_sf06.19" variable="y" concept="you" />
        <mention id="written_sf06.22" variable="w" concept="wolf" />
        <implicitrole id="written_sf06.23" parentvariable="q" parentconcept="question-01" argument="ARG2" />
        <mention id="written_sf06.24" variable="h" concept="he" />
        <mention id="written_sf06.25" variable="m" concept="master" />
        <mention id="written_sf06.26" variable="h" concept="he" />
        <mention id="written_sf06.30" variable="i" concept="i" />
        <mention id="written_sf06.34" variable="w" concept="wolf" />
        <mention id="written_sf06.35" variable="h" concept="he" />
        <mention id="written_sf06.37" variable="f2" concept="fellow" />
        <mention id="written_sf06.38" variable="h" concept="he" />
        <implicitrole id="written_sf06.39" parentvariable="t2" parentconcept="turn-01" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_sf06.2" variable="c" concept="cave" />
        <mention id="written_sf06.30" variable="h" concept="house" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_sf06.2" variable="s" concept="sheep" />
        <mention id="written_sf06.12" variable="s" concept="sheep" />
        <mention id="written_sf06.13" variable="t" concept="they" />
        <mention id="written_sf06.19" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_sf06.3" variable="f" concept="fox" />
        <mention id="written_sf06.3" variable="s2" concept="she" />
        <mention id="written_sf06.4" variable="s2" concept="she" />
        <mention id="written_sf06.9" variable="f" concept="fox" />
        <mention id="written_sf06.10" variable="s" concept="she" />
        <mention id="written_sf06.26" variable="p" concept="person" />
        <mention id="written_sf06.27" variable="s" concept="she" />
        <mention id="written_sf06.30" variable="y" concept="you" />
        <mention id="written_sf06.31" variable="i" concept="i" />
        <implicitrole id="written_sf06.34" parentvariable="s2" parentconcept="suggest-01" argument="ARG0" />
        <mention id="written_sf06.35" variable="s2" concept="she" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_sf06.4" variable="m" concept="meat" />
        <mention id="written_sf06.5" variable="i2" concept="it" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_sf06.5" variable="s" concept="see-01" />
        <mention id="written_sf06.6" variable="t" concept="that" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_sf06.6" variable="o" concept="or" />
        <implicitrole id="written_sf06.7" parentvariable="r" parentconcept="reply-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_sf06.7" variable="e" concept="event" />
        <mention id="written_sf06.8" variable="i2" concept="it" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_sf06.11" variable="a" concept="and" />
        <mention id="written_sf06.12" variable="t2" concept="this" />
        <mention id="written_sf06.13" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_sf06.15" variable="s" concept="sheep" />
        <mention id="written_sf06.16" variable="t" concept="they" />
        <mention id="written_sf06.17" variable="t2" concept="they" />
        <mention id="written_sf06.18" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="written_sf06.15" variable="g" concept="gentle-01" />
        <implicitrole id="written_sf06.15" parentvariable="c" parentconcept="credit-01" argument="ARG2" />
        <mention id="written_sf06.16" variable="v" concept="virtue" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="written_sf06.16" variable="s" concept="suspect-01" />
        <mention id="written_sf06.17" variable="t" concept="that" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="written_sf06.23" variable="l" concept="lamb" />
        <mention id="written_sf06.24" variable="i" concept="it" />
        <implicitrole id="written_sf06.25" parentvariable="t" parentconcept="tell-01" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="written_sf06.23" variable="q" concept="question-01" />
        <implicitrole id="written_sf06.25" parentvariable="a2" parentconcept="answer-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-14">
        <mention id="written_sf06.27" variable="d" concept="dentist" />
        <mention id="written_sf06.28" variable="h" concept="he" />
        <mention id="written_sf06.32" variable="h" concept="he" />
        <mention id="written_sf06.33" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-15">
        <mention id="written_sf06.27" variable="t" concept="town" />
        <mention id="written_sf06.38" variable="t" concept="town" />
      </identchain>
      <identchain relationid="rel-16">
        <mention id="written_sf06.27" variable="k" concept="know-02" />
        <mention id="written_sf06.31" variable="i2" concept="it" />
        <mention id="written_sf06.34" variable="t" concept="thing" />
      </identchain>
      <identchain relationid="rel-17">
        <mention id="written_sf06.34" variable="a3" concept="address" />
        <mention id="written_sf06.35" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-18">
        <mention id="written_sf06.35" variable="s" concept="stone" />
        <mention id="written_sf06.39" variable="s" concept="stone" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
