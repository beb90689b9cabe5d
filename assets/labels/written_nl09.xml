<document>
  <sentences docid="written_nl09">
    <amr id="written_nl09.1" order="1" speaker="Ingrid" />
    <amr id="written_nl09.2" order="2" speaker="Mateus" />
    <amr id="written_nl09.3" order="3" speaker="Ingrid" />
    <amr id="written_nl09.4" order="4" speaker="Mateus" />
    <amr id="written_nl09.5" order="5" speaker="Ingrid" />
    <amr id="written_nl09.6" order="6" speaker="Mateus" />
    <amr id="written_nl09.7" order="7" speaker="Ingrid" />
    <amr id="written_nl09.8" order="8" speaker="Mateus" />
    <amr id="written_nl09.9" order="9" speaker="Mateus" />
    <amr id="written_nl09.10" order="10" speaker="Ingrid" />
    <amr id="written_nl09.11" order="11" speaker="Mateus" />
    <amr id="written_nl09.12" order="12" speaker="Mateus" />
    <amr id="written_nl09.13" order="13" speaker="Ingrid" />
    <amr id="written_nl09.14" order="14" speaker="Mateus" />
    <amr id="written_nl09.15" order="15" speaker="Ingrid" />
    <amr id="written_nl09.16" order="16" speaker="Mateus" />
    <amr id="written_nl09.17" order="17" speaker="Mateus" />
    <amr id="written_nl09.18" order="18" speaker="Ingrid" />
    <amr id="written_nl09.19" order="19" speaker="Mateus" />
    <amr id="written_nl09.20" order="20" speaker="Ingrid" />
    <amr id="written_nl09.21" order="21" speaker="Mateus" />
    <amr id="written_nl09.22" order="22" speaker="Mateus" />
    <amr id="written_nl09.23" order="23" speaker="Ingrid" />
    <amr id="written_nl09.24" order="24" speaker="Ingrid" />
    <amr id="written_nl09.25" order="25" speaker="Mateus" />
    <amr id="written_nl09.26" order="26" speaker="Ingrid" />
    <amr id="written_nl09.27" order="27" speaker="Mateus" />
    <amr id="written_nl09.28" order="28" speaker="Mateus" />
    <amr id="written_nl09.29" order="29" speaker="Ingrid" />
    <amr id="written_nl09.30" order="30" speaker="Mateus" />
    <amr id="written_nl09.31" order="31" speaker="Ingrid" />
    <amr id="written_nl09.32" order="32" speaker="Mateus" />
    <amr id="written_nl09.33" order="33" speaker="Ingrid" />
    <amr id="written_nl09.34" order="34" speaker="Mateus" />
    <amr id="written_nl09.35" order="35" speaker="Ingrid" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_nl09.1" variable="p" concept="person" />
        <mention id="written_nl09.1" variable="t" concept="this" />
        <implicitrole id="written_nl09.3" parentvariable="l" parentconcept="listen-01" argument="ARG1" />
        <implicitrole id="written_nl09.30" parentvariable="l" parentconcept="listen-01" argument="ARG1" />
        <implicitrole id="written_nl09.31" parentvariable="l" parentconcept="listen-01" argument="ARG1" />
        <implicitrole id="written_nl09.31" parentvariable="r" parentconcept="review-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_nl09.1" variable="i" concept="i" />
        <mention id="written_nl09.1" variable="p2" concept="person" />
        <mention id="written_nl09.3" variable="i" concept="i" />
        <mention id="written_nl09.5" variable="i" concept="i" />
        <mention id="written_nl09.7" variable="i" concept="i" />
        <mention id="written_nl09.23" variable="i" concept="i" />
        <mention id="written_nl09.24" variable="i" concept="i" />
        <mention id="written_nl09.34" variable="y" concept="you" />
        <mention id="written_nl09.35" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_nl09.1" variable="p3" concept="person" />
        <mention id="written_nl09.3" variable="y" concept="you" />
        <mention id="written_nl09.4" variable="i2" concept="i" />
        <mention id="written_nl09.4" variable="i4" concept="i" />
        <mention id="written_nl09.5" variable="y" concept="you" />
        <mention id="written_nl09.6" variable="i" concept="i" />
        <mention id="written_nl09.7" variable="y" concept="you" />
        <mention id="written_nl09.8" variable="i" concept="i" />
        <mention id="written_nl09.9" variable="i" concept="i" />
        <implicitrole id="written_nl09.9" parentvariable="f" parentconcept="feed-01" argument="ARG2" />
        <mention id="written_nl09.11" variable="i" concept="i" />
        <mention id="written_nl09.12" variable="i2" concept="i" />
        <mention id="written_nl09.13" variable="y" concept="you" />
        <mention id="written_nl09.14" variable="i" concept="i" />
        <mention id="written_nl09.16" variable="i" concept="i" />
        <mention id="written_nl09.17" variable="i" concept="i" />
        <implicitrole id="written_nl09.17" parentvariable="a2" parentconcept="ask-01" argument="ARG2" />
        <mention id="written_nl09.19" variable="i" concept="i" />
        <implicitrole id="written_nl09.19" parentvariable="a2" parentconcept="ask-01" argument="ARG2" />
        <mention id="written_nl09.20" variable="y" concept="you" />
        <mention id="written_nl09.21" variable="i" concept="i" />
        <mention id="written_nl09.22" variable="i" concept="i" />
        <implicitrole id="written_nl09.22" parentvariable="w" parentconcept="wear-01" argument="ARG0" />
        <mention id="written_nl09.25" variable="i" concept="i" />
        <mention id="written_nl09.26" variable="y" concept="you" />
        <mention id="written_nl09.27" variable="i" concept="i" />
        <mention id="written_nl09.28" variable="i" concept="i" />
        <mention id="written_nl09.29" variable="p" concept="person" />
        <mention id="written_nl09.31" variable="y" concept="you" />
        <mention id="written_nl09.33" variable="y" concept="you" />
        <mention id="written_nl09.34" variable="i" concept="i" />
        <mention id="written_nl09.35" variable="y" concept="you" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_nl09.1" variable="t2" concept="toe" />
        <mention id="written_nl09.2" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_nl09.3" variable="s" concept="swim-01" />
        <implicitrole id="written_nl09.4" parentvariable="f" parentconcept="finish-01" argument="ARG1" />
        <implicitrole id="written_nl09.33" parentvariable="t" parentconcept="try-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_nl09.4" variable="f" concept="finish-01" />
        <mention id="written_nl09.5" variable="t" concept="that" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_nl09.5" variable="g" concept="go-01" />
        <mention id="written_nl09.6" variable="t" concept="that" />
        <mention id="written_nl09.6" variable="t3" concept="that" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_nl09.8" variable="p" concept="person" />
        <mention id="written_nl09.16" variable="p" concept="person" />
        <implicitrole id="written_nl09.16" parentvariable="q" parentconcept="question-01" argument="ARG0" />
        <mention id="written_nl09.17" variable="s" concept="she" />
        <implicitrole id="written_nl09.17" parentvariable="s2" parentconcept="say-01" argument="ARG2" />
        <mention id="written_nl09.19" variable="s" concept="she" />
        <mention id="written_nl09.19" variable="s2" concept="she" />
        <mention id="written_nl09.20" variable="s" concept="she" />
        <mention id="written_nl09.21" variable="s2" concept="she" />
        <mention id="written_nl09.23" variable="s2" concept="she" />
        <mention id="written_nl09.25" variable="s2" concept="she" />
        <mention id="written_nl09.34" variable="s" concept="she" />
        <implicitrole id="written_nl09.34" parentvariable="p" parentconcept="pay-01" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_nl09.9" variable="p" concept="person" />
        <mention id="written_nl09.10" variable="h" concept="he" />
        <mention id="written_nl09.11" variable="h2" concept="he" />
        <mention id="written_nl09.12" variable="h" concept="he" />
        <implicitrole id="written_nl09.12" parentvariable="i" parentconcept="instruct-01" argument="ARG1" />
        <mention id="written_nl09.21" variable="p" concept="person" />
        <mention id="written_nl09.28" variable="h" concept="he" />
        <mention id="written_nl09.30" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_nl09.9" variable="f" concept="feed-01" />
        <mention id="written_nl09.10" variable="t" concept="that" />
        <mention id="written_nl09.11" variable="i3" concept="it" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="written_nl09.9" variable="b2" concept="bottle" />
        <mention id="written_nl09.11" variable="i2" concept="it" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="written_nl09.12" variable="d" concept="drink" />
        <mention id="written_nl09.14" variable="t4" concept="this" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="written_nl09.12" variable="u" concept="use-01" />
        <mention id="written_nl09.26" variable="t" concept="thing" />
        <implicitrole id="written_nl09.28" parentvariable="t" parentconcept="tell-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="written_nl09.16" variable="d" concept="drop-01" />
        <implicitrole id="written_nl09.16" parentvariable="n" parentconcept="notice-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-14">
        <mention id="written_nl09.17" variable="d" concept="dog" />
        <mention id="written_nl09.18" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-15">
        <mention id="written_nl09.17" variable="t" concept="thing" />
        <implicitrole id="written_nl09.17" parentvariable="t2" parentconcept="think-01" argument="ARG1" />
        <implicitrole id="written_nl09.19" parentvariable="a2" parentconcept="ask-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-16">
        <mention id="written_nl09.19" variable="p" concept="pull-01" />
        <mention id="written_nl09.20" variable="i" concept="it" />
        <mention id="written_nl09.23" variable="t" concept="thing" />
      </identchain>
      <identchain relationid="rel-17">
        <mention id="written_nl09.21" variable="a" concept="and" />
        <mention id="written_nl09.22" variable="t" concept="that" />
      </identchain>
      <identchain relationid="rel-18">
        <mention id="written_nl09.23" variable="w2" concept="we" />
        <mention id="written_nl09.32" variable="w" concept="we" />
        <mention id="written_nl09.33" variable="w" concept="we" />
      </identchain>
      <identchain relationid="rel-19">
        <mention id="written_nl09.24" variable="c" concept="coach" />
        <implicitrole id="written_nl09.24" parentvariable="p" parentconcept="pull-01" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-20">
        <mention id="written_nl09.26" variable="p" concept="powder" />
        <implicitrole id="written_nl09.27" parentvariable="f" parentconcept="full-09" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-21">
        <mention id="written_nl09.31" variable="l" concept="listen-01" />
        <mention id="written_nl09.32" variable="t2" concept="that" />
      </identchain>
      <identchain relationid="rel-22">
        <mention id="written_nl09.34" variable="a3" concept="and" />
        <implicitrole id="written_nl09.35" parentvariable="a" parentconcept="ask-02" argument="ARG1" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
