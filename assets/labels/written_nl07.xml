<document>
  <sentences docid="written_nl07">
    <amr id="written_nl07.1" order="1" speaker="Ximena" />
    <amr id="written_nl07.2" order="2" speaker="Rustam" />
    <amr id="written_nl07.3" order="3" speaker="Ximena" />
    <amr id="written_nl07.4" order="4" speaker="Joy" />
    <amr id="written_nl07.5" order="5" speaker="Ximena" />
    <amr id="written_nl07.6" order="6" speaker="Rustam" />
    <amr id="written_nl07.7" order="7" speaker="Ximena" />
    <amr id="written_nl07.8" order="8" speaker="Joy" />
    <amr id="written_nl07.9" order="9" speaker="Ximena" />
    <amr id="written_nl07.10" order="10" speaker="Rustam" />
    <amr id="written_nl07.11" order="11" speaker="Ximena" />
    <amr id="written_nl07.12" order="12" speaker="Joy" />
    <amr id="written_nl07.13" order="13" speaker="Rustam" />
    <amr id="written_nl07.14" order="14" speaker="Joy" />
    <amr id="written_nl07.15" order="15" speaker="Joy" />
    <amr id="written_nl07.16" order="16" speaker="Joy" />
    <amr id="written_nl07.17" order="17" speaker="Rustam" />
    <amr id="written_nl07.18" order="18" speaker="Joy" />
    <amr id="written_nl07.19" order="19" speaker="Joy" />
    <amr id="written_nl07.20" order="20" speaker="Ximena" />
    <amr id="written_nl07.21" order="21" speaker="Joy" />
    <amr id="written_nl07.22" order="22" speaker="Rustam" />
    <amr id="written_nl07.23" order="23" speaker="Joy" />
    <amr id="written_nl07.24" order="24" speaker="Joy" />
    <amr id="written_nl07.25" order="25" speaker="Ximena" />
    <amr id="written_nl07.26" order="26" speaker="Joy" />
    <amr id="written_nl07.27" order="27" speaker="Rustam" />
    <amr id="written_nl07.28" order="28" speaker="Joy" />
    <amr id="written_nl07.29" order="29" speaker="Ximena" />
    <amr id="written_nl07.30" order="30" speaker="Joy" />
    <amr id="written_nl07.31" order="31" speaker="Rustam" />
    <amr id="written_nl07.32" order="32" speaker="Rustam" />
    <amr id="written_nl07.33" order="33" speaker="Joy" />
    <amr id="written_nl07.34" order="34" speaker="Rustam" />
    <amr id="written_nl07.35" order="35" speaker="Joy" />
    <amr id="written_nl07.36" order="36" speaker="Ximena" />
    <amr id="written_nl07.37" order="37" speaker="Rustam" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_nl07.1" variable="i" concept="i" />
        <mention id="written_nl07.2" variable="y" concept="you" />
        <mention id="written_nl07.3" variable="i" concept="i" />
        <mention id="written_nl07.5" variable="i" concept="i" />
        <mention id="written_nl07.7" variable="i" concept="i" />
        <mention id="written_nl07.8" variable="y" concept="you" />
        <mention id="written_nl07.11" variable="i" concept="i" />
        <mention id="written_nl07.20" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_nl07.1" variable="w2" concept="we" />
        <mention id="written_nl07.9" variable="w" concept="we" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_nl07.1" variable="s3" concept="solve-01" />
        <implicitrole id="written_nl07.1" parentvariable="r" parentconcept="retract-01" argument="ARG1" />
        <mention id="written_nl07.2" variable="i2" concept="it" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_nl07.2" variable="i" concept="i" />
        <mention id="written_nl07.3" variable="y" concept="you" />
        <mention id="written_nl07.6" variable="i" concept="i" />
        <mention id="written_nl07.13" variable="i" concept="i" />
        <mention id="written_nl07.18" variable="y" concept="you" />
        <mention id="written_nl07.31" variable="i" concept="i" />
        <mention id="written_nl07.36" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_nl07.2" variable="t" concept="tell-01" />
        <mention id="written_nl07.3" variable="d" concept="do-02" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_nl07.2" variable="t2" concept="they" />
        <mention id="written_nl07.4" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_nl07.3" variable="p" concept="person" />
        <implicitrole id="written_nl07.4" parentvariable="s" parentconcept="stand-01" argument="ARG1" />
        <implicitrole id="written_nl07.4" parentvariable="b" parentconcept="breathe-01" argument="ARG0" />
        <mention id="written_nl07.7" variable="s" concept="she" />
        <implicitrole id="written_nl07.7" parentvariable="b2" parentconcept="bump-01" argument="ARG0" />
        <mention id="written_nl07.8" variable="s" concept="she" />
        <mention id="written_nl07.9" variable="s4" concept="she" />
        <mention id="written_nl07.10" variable="s2" concept="she" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_nl07.4" variable="s" concept="stand-01" />
        <mention id="written_nl07.4" variable="t2" concept="that" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_nl07.5" variable="p" concept="person" />
        <mention id="written_nl07.6" variable="h" concept="he" />
        <mention id="written_nl07.7" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_nl07.9" variable="b2" concept="box" />
        <mention id="written_nl07.11" variable="t" concept="there" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="written_nl07.9" variable="s3" concept="sleep-01" />
        <mention id="written_nl07.10" variable="s" concept="sleep-01" />
        <implicitrole id="written_nl07.11" parentvariable="t2" parentconcept="tell-01" argument="ARG1" />
        <mention id="written_nl07.12" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="written_nl07.11" variable="p2" concept="pediatrician" />
        <mention id="written_nl07.12" variable="h2" concept="he" />
        <mention id="written_nl07.12" variable="h3" concept="he" />
        <mention id="written_nl07.13" variable="d" concept="doctor" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="written_nl07.12" variable="i2" concept="i" />
        <implicitrole id="written_nl07.12" parentvariable="l" parentconcept="let-01" argument="ARG0" />
        <mention id="written_nl07.14" variable="i" concept="i" />
        <mention id="written_nl07.16" variable="i" concept="i" />
        <mention id="written_nl07.18" variable="i" concept="i" />
        <mention id="written_nl07.20" variable="y" concept="you" />
        <mention id="written_nl07.20" variable="y2" concept="you" />
        <mention id="written_nl07.21" variable="i" concept="i" />
        <mention id="written_nl07.22" variable="p" concept="person" />
        <mention id="written_nl07.24" variable="i" concept="i" />
        <mention id="written_nl07.26" variable="i2" concept="i" />
        <implicitrole id="written_nl07.27" parentvariable="s" parentconcept="say-01" argument="ARG2" />
        <mention id="written_nl07.28" variable="i" concept="i" />
        <mention id="written_nl07.31" variable="y2" concept="you" />
        <mention id="written_nl07.32" variable="y" concept="you" />
        <mention id="written_nl07.33" variable="i" concept="i" />
        <implicitrole id="written_nl07.34" parentvariable="d" parentconcept="do-02" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="written_nl07.12" variable="p2" concept="person" />
        <mention id="written_nl07.15" variable="p" concept="person" />
        <mention id="written_nl07.16" variable="h" concept="he" />
        <mention id="written_nl07.20" variable="k" concept="kid" />
        <mention id="written_nl07.21" variable="p2" concept="person" />
        <implicitrole id="written_nl07.21" parentvariable="t" parentconcept="teach-01" argument="ARG2" />
        <implicitrole id="written_nl07.21" parentvariable="e2" parentconcept="effort-01" argument="ARG0" />
        <mention id="written_nl07.34" variable="h" concept="he" />
        <mention id="written_nl07.35" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-14">
        <mention id="written_nl07.15" variable="b2" concept="build-01" />
        <implicitrole id="written_nl07.15" parentvariable="h2" parentconcept="help-01" argument="ARG1" />
        <mention id="written_nl07.34" variable="p3" concept="project" />
        <implicitrole id="written_nl07.35" parentvariable="t" parentconcept="try-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-15">
        <mention id="written_nl07.16" variable="d2" concept="desert" />
        <mention id="written_nl07.17" variable="t" concept="that" />
        <mention id="written_nl07.35" variable="i" concept="it" />
        <implicitrole id="written_nl07.35" parentvariable="a3" parentconcept="add-02" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-16">
        <mention id="written_nl07.18" variable="b" concept="boy" />
        <mention id="written_nl07.19" variable="h4" concept="he" />
        <mention id="written_nl07.20" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-17">
        <mention id="written_nl07.18" variable="r" concept="rainforest" />
        <mention id="written_nl07.19" variable="i" concept="it" />
        <implicitrole id="written_nl07.19" parentvariable="c" parentconcept="carry-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-18">
        <mention id="written_nl07.19" variable="p2" concept="person" />
        <mention id="written_nl07.26" variable="w" concept="woman" />
        <mention id="written_nl07.27" variable="s2" concept="she" />
        <mention id="written_nl07.28" variable="s" concept="she" />
        <mention id="written_nl07.28" variable="s3" concept="she" />
      </identchain>
      <identchain relationid="rel-19">
        <mention id="written_nl07.21" variable="p" concept="person" />
        <implicitrole id="written_nl07.21" parentvariable="g" parentconcept="get-01" argument="ARG2" />
        <mention id="written_nl07.24" variable="s2" concept="she" />
        <mention id="written_nl07.24" variable="s4" concept="she" />
        <implicitrole id="written_nl07.24" parentvariable="s" parentconcept="say-01" argument="ARG2" />
        <mention id="written_nl07.30" variable="p" concept="person" />
        <implicitrole id="written_nl07.31" parentvariable="a3" parentconcept="apologize-01" argument="ARG2" />
        <mention id="written_nl07.32" variable="s" concept="she" />
        <implicitrole id="written_nl07.34" parentvariable="a2" parentconcept="ask-01" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-20">
        <mention id="written_nl07.21" variable="n2" concept="note" />
        <mention id="written_nl07.32" variable="c" concept="comment-01" />
      </identchain>
      <identchain relationid="rel-21">
        <mention id="written_nl07.21" variable="e" concept="email-01" />
        <mention id="written_nl07.22" variable="i" concept="it" />
        <implicitrole id="written_nl07.26" parentvariable="g2" parentconcept="go-10" argument="ARG1" />
        <implicitrole id="written_nl07.30" parentvariable="a2" parentconcept="answer-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-22">
        <mention id="written_nl07.22" variable="t" concept="time" />
        <mention id="written_nl07.23" variable="t" concept="that" />
      </identchain>
      <identchain relationid="rel-23">
        <mention id="written_nl07.24" variable="w" concept="we" />
        <mention id="written_nl07.24" variable="p3" concept="person" />
      </identchain>
      <identchain relationid="rel-24">
        <mention id="written_nl07.24" variable="r" concept="recommend-01" />
        <mention id="written_nl07.25" variable="i" concept="it" />
        <mention id="written_nl07.26" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-25">
        <mention id="written_nl07.28" variable="w" concept="we" />
        <mention id="written_nl07.29" variable="y" concept="you" />
        <mention id="written_nl07.30" variable="w" concept="we" />
      </identchain>
      <identchain relationid="rel-26">
        <mention id="written_nl07.28" variable="g" concept="get-01" />
        <mention id="written_nl07.29" variable="d2" concept="do-02" />
      </identchain>
      <identchain relationid="rel-27">
        <mention id="written_nl07.31" variable="a3" concept="apologize-01" />
        <mention id="written_nl07.34" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-28">
        <mention id="written_nl07.32" variable="e" concept="embarrass-01" />
        <mention id="written_nl07.33" variable="d" concept="do-02" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
