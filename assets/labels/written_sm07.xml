<document>
  <sentences docid="written_sm07">
    <amr id="written_sm07.1" order="1" />
    <amr id="written_sm07.2" order="2" />
    <amr id="written_sm07.3" order="3" />
    <amr id="written_sm07.4" order="4" />
    <amr id="written_sm07.5" order="5" />
    <amr id="written_sm07.6" order="6" />
    <amr id="written_sm07.7" order="7" />
    <amr id="written_sm07.8" order="8" />
    <amr id="written_sm07.9" order="9" />
    <amr id="written_sm07.10" order="10" />
    <amr id="written_sm07.11" order="11" />
    <amr id="written_sm07.12" order="12" />
    <amr id="written_sm07.13" order="13" />
    <amr id="written_sm07.14" order="14" />
    <amr id="written_sm07.15" order="15" />
    <amr id="written_sm07.16" order="16" />
    <amr id="written_sm07.17" order="17" />
    <amr id="written_sm07.18" order="18" />
    <amr id="written_sm07.19" order="19" />
    <amr id="written_sm07.20" order="20" />
    <amr id="written_sm07.21" order="21" />
    <amr id="written_sm07.22" order="22" />
    <amr id="written_sm07.23" order="23" />
    <amr id="written_sm07.24" order="24" />
    <amr id="written_sm07.25" order="25" />
    <amr id="written_sm07.26" order="26" />
    <amr id="written_sm07.27" order="27" />
    <amr id="written_sm07.28" order="28" />
    <amr id="written_sm07.29" order="29" />
    <amr id="written_sm07.30" order="30" />
    <amr id="written_sm07.31" order="31" />
    <amr id="written_sm07.32" order="32" />
    <amr id="written_sm07.33" order="33" />
    <amr id="written_sm07.34" order="34" />
    <amr id="written_sm07.35" order="35" />
    <amr id="written_sm07.36" order="36" />
    <amr id="written_sm07.37" order="37" />
    <amr id="written_sm07.38" order="38" />
    <amr id="written_sm07.39" order="39" />
    <amr id="written_sm07.40" order="40" />
    <amr id="written_sm07.41" order="41" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_sm07.1" variable="p" concept="person" />
        <mention id="written_sm07.31" variable="p" concept="person" />
        <mention id="written_sm07.32" variable="h" concept="he" />
        <mention id="written_sm07.33" variable="h" concept="he" />
        <mention id="written_sm07.34" variable="l" concept="lord" />
        <mention id="written_sm07.35" variable="i" concept="i" />
        <mention id="written_sm07.36" variable="i" concept="i" />
        <mention id="written_sm07.38" variable="p" concept="person" />
        <implicitrole id="written_sm07.38" parentvariable="c" parentconcept="confess-01" argument="ARG2" />
        <mention id="written_sm07.40" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_sm07.1" variable="p2" concept="person" />
        <implicitrole id="written_sm07.1" parentvariable="s2" parentconcept="sell-01" argument="ARG0" />
        <implicitrole id="written_sm07.2" parentvariable="b" parentconcept="bargain-01" argument="ARG0" />
        <mention id="written_sm07.11" variable="p" concept="person" />
        <mention id="written_sm07.13" variable="h" concept="he" />
        <mention id="written_sm07.14" variable="h" concept="he" />
        <mention id="written_sm07.15" variable="h" concept="he" />
        <mention id="written_sm07.16" variable="h" concept="he" />
        <mention id="written_sm07.19" variable="s2" concept="steward" />
        <mention id="written_sm07.20" variable="p" concept="person" />
        <mention id="written_sm07.21" variable="h" concept="he" />
        <implicitrole id="written_sm07.23" parentvariable="t" parentconcept="trick-01" argument="ARG1" />
        <mention id="written_sm07.24" variable="h" concept="he" />
        <implicitrole id="written_sm07.25" parentvariable="r" parentconcept="recite-01" argument="ARG2" />
        <mention id="written_sm07.26" variable="h" concept="he" />
        <mention id="written_sm07.26" variable="h2" concept="he" />
        <mention id="written_sm07.27" variable="s2" concept="steward" />
        <mention id="written_sm07.37" variable="s" concept="steward" />
        <mention id="written_sm07.38" variable="h" concept="he" />
        <mention id="written_sm07.38" variable="h2" concept="he" />
        <mention id="written_sm07.39" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_sm07.1" variable="c" concept="castle" />
        <implicitrole id="written_sm07.1" parentvariable="c2" parentconcept="care-03" argument="ARG1" />
        <mention id="written_sm07.11" variable="h" concept="here" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_sm07.1" variable="s2" concept="sell-01" />
        <mention id="written_sm07.2" variable="t" concept="this" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_sm07.2" variable="p" concept="person" />
        <mention id="written_sm07.7" variable="p" concept="person" />
        <mention id="written_sm07.8" variable="h" concept="he" />
        <mention id="written_sm07.9" variable="h" concept="he" />
        <implicitrole id="written_sm07.16" parentvariable="q" parentconcept="question-01" argument="ARG0" />
        <mention id="written_sm07.19" variable="p" concept="person" />
        <implicitrole id="written_sm07.19" parentvariable="s3" parentconcept="smile-01" argument="ARG0" />
        <mention id="written_sm07.22" variable="o" concept="one" />
        <implicitrole id="written_sm07.27" parentvariable="p" parentconcept="plan-01" argument="ARG0" />
        <mention id="written_sm07.28" variable="p" concept="person" />
        <mention id="written_sm07.29" variable="h" concept="he" />
        <mention id="written_sm07.30" variable="h" concept="he" />
        <mention id="written_sm07.32" variable="s2" concept="something" />
        <mention id="written_sm07.33" variable="y" concept="you" />
        <mention id="written_sm07.34" variable="i" concept="i" />
        <mention id="written_sm07.35" variable="y" concept="you" />
        <mention id="written_sm07.36" variable="y" concept="you" />
        <implicitrole id="written_sm07.36" parentvariable="t" parentconcept="tell-01" argument="ARG0" />
        <mention id="written_sm07.37" variable="b" concept="boy" />
        <mention id="written_sm07.38" variable="f2" concept="figure" />
        <mention id="written_sm07.40" variable="p2" concept="person" />
        <mention id="written_sm07.41" variable="h2" concept="he" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_sm07.2" variable="s" concept="sweep" />
        <mention id="written_sm07.40" variable="s" concept="sweep-01" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_sm07.2" variable="b" concept="bargain-01" />
        <mention id="written_sm07.25" variable="c" concept="converse-01" />
      </identchain>
      <identchain relationid="rel-7">
        <implicitrole id="written_sm07.2" parentvariable="b" parentconcept="bargain-01" argument="ARG2" />
        <mention id="written_sm07.25" variable="p2" concept="person" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_sm07.3" variable="b" concept="boy" />
        <mention id="written_sm07.4" variable="t" concept="they" />
        <mention id="written_sm07.5" variable="t" concept="they" />
        <mention id="written_sm07.6" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_sm07.7" variable="w" concept="waggon" />
        <mention id="written_sm07.39" variable="w" concept="waggon" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="written_sm07.7" variable="d" concept="date-entity" />
        <mention id="written_sm07.26" variable="d" concept="date-entity" />
        <mention id="written_sm07.39" variable="d" concept="date-entity" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="written_sm07.7" variable="k" concept="kitchenmaid" />
        <mention id="written_sm07.8" variable="k" concept="kitchenmaid" />
        <mention id="written_sm07.9" variable="s" concept="she" />
        <mention id="written_sm07.10" variable="s2" concept="she" />
        <mention id="written_sm07.12" variable="i" concept="i" />
        <mention id="written_sm07.16" variable="s" concept="she" />
        <mention id="written_sm07.19" variable="s5" concept="she" />
        <implicitrole id="written_sm07.19" parentvariable="a2" parentconcept="ask-01" argument="ARG2" />
        <mention id="written_sm07.40" variable="p3" concept="person" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="written_sm07.12" variable="p" concept="person" />
        <mention id="written_sm07.13" variable="c" concept="constable" />
        <mention id="written_sm07.39" variable="c" concept="constable" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="written_sm07.13" variable="t" concept="tell-01" />
        <mention id="written_sm07.14" variable="t" concept="that" />
      </identchain>
      <identchain relationid="rel-14">
        <mention id="written_sm07.15" variable="f" concept="fear-01" />
        <mention id="written_sm07.16" variable="t" concept="thing" />
      </identchain>
      <identchain relationid="rel-15">
        <mention id="written_sm07.16" variable="t2" concept="thing" />
        <mention id="written_sm07.17" variable="t2" concept="this" />
        <mention id="written_sm07.18" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-16">
        <mention id="written_sm07.16" variable="g2" concept="gallery" />
        <mention id="written_sm07.17" variable="t" concept="there" />
      </identchain>
      <identchain relationid="rel-17">
        <mention id="written_sm07.19" variable="c" concept="chimney" />
        <mention id="written_sm07.24" variable="c3" concept="chimney" />
        <implicitrole id="written_sm07.28" parentvariable="c" parentconcept="climb-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-18">
        <mention id="written_sm07.20" variable="v" concept="voice" />
        <mention id="written_sm07.25" variable="v" concept="voice" />
        <mention id="written_sm07.26" variable="i" concept="it" />
        <mention id="written_sm07.26" variable="i2" concept="it" />
      </identchain>
      <identchain relationid="rel-19">
        <mention id="written_sm07.23" variable="u" concept="under" />
        <mention id="written_sm07.24" variable="t" concept="there" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
