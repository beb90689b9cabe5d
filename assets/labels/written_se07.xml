<document>
  <sentences docid="written_se07">
    <amr id="written_se07.1" order="1" />
    <amr id="written_se07.2" order="2" />
    <amr id="written_se07.3" order="3" />
    <amr id="written_se07.4" order="4" />
    <amr id="written_se07.5" order="5" />
    <amr id="written_se07.6" order="6" />
    <amr id="written_se07.7" order="7" />
    <amr id="written_se07.8" order="8" />
    <amr id="written_se07.9" order="9" />
    <amr id="written_se07.10" order="10" />
    <amr id="written_se07.11" order="11" />
    <amr id="written_se07.12" order="12" />
    <amr id="written_se07.13" order="13" />
    <amr id="written_se07.14" order="14" />
    <amr id="written_se07.15" order="15" />
    <amr id="written_se07.16" order="16" />
    <amr id="written_se07.17" order="17" />
    <amr id="written_se07.18" order="18" />
    <amr id="written_se07.19" order="19" />
    <amr id="written_se07.20" order="20" />
    <amr id="written_se07.21" order="21" />
    <amr id="written_se07.22" order="22" />
    <amr id="written_se07.23" order="23" />
    <amr id="written_se07.24" order="24" />
    <amr id="written_se07.25" order="25" />
    <amr id="written_se07.26" order="26" />
    <amr id="written_se07.27" order="27" />
    <amr id="written_se07.28" order="28" />
    <amr id="written_se07.29" order="29" />
    <amr id="written_se07.30" order="30" />
    <amr id="written_se07.31" order="31" />
    <amr id="written_se07.32" order="32" />
    <amr id="written_se07.33" order="33" />
    <amr id="written_se07.34" order="34" />
    <amr id="written_se07.35" order="35" />
    <amr id="written_se07.36" order="36" />
    <amr id="written_se07.37" order="37" />
    <amr id="written_se07.38" order="38" />
    <amr id="written_se07.39" order="39" />
    <amr id="written_se07.40" order="40" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_se07.1" variable="m" concept="man" />
        <mention id="written_se07.1" variable="m2" concept="man" />
        <mention id="written_se07.2" variable="h" concept="he" />
        <mention id="written_se07.3" variable="h" concept="he" />
        <mention id="written_se07.5" variable="h" concept="he" />
        <mention id="written_se07.6" variable="h" concept="he" />
        <mention id="written_se07.8" variable="y" concept="you" />
        <mention id="written_se07.12" variable="y" concept="you" />
        <mention id="written_se07.16" variable="p" concept="person" />
        <mention id="written_se07.21" variable="m" concept="man" />
        <mention id="written_se07.22" variable="h" concept="he" />
        <mention id="written_se07.25" variable="y" concept="you" />
        <implicitrole id="written_se07.25" parentvariable="s" parentconcept="say-01" argument="ARG2" />
        <mention id="written_se07.26" variable="y" concept="you" />
        <mention id="written_se07.31" variable="y" concept="youth" />
        <mention id="written_se07.32" variable="h" concept="he" />
        <implicitrole id="written_se07.36" parentvariable="t" parentconcept="talk-01" argument="ARG2" />
        <mention id="written_se07.37" variable="h" concept="he" />
        <mention id="written_se07.39" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_se07.1" variable="f" concept="ferrywoman" />
        <mention id="written_se07.2" variable="s" concept="she" />
        <mention id="written_se07.3" variable="y" concept="you" />
        <implicitrole id="written_se07.3" parentvariable="s" parentconcept="say-01" argument="ARG2" />
        <mention id="written_se07.4" variable="s" concept="she" />
        <mention id="written_se07.5" variable="s" concept="she" />
        <implicitrole id="written_se07.5" parentvariable="p" parentconcept="pay-01" argument="ARG2" />
        <implicitrole id="written_se07.6" parentvariable="q" parentconcept="question-01" argument="ARG2" />
        <mention id="written_se07.7" variable="s" concept="she" />
        <mention id="written_se07.8" variable="i" concept="i" />
        <mention id="written_se07.14" variable="y" concept="you" />
        <mention id="written_se07.15" variable="i" concept="i" />
        <implicitrole id="written_se07.22" parentvariable="c" parentconcept="cry-01" argument="ARG2" />
        <mention id="written_se07.24" variable="y" concept="you" />
        <mention id="written_se07.25" variable="w" concept="woman" />
        <mention id="written_se07.29" variable="i" concept="i" />
        <mention id="written_se07.32" variable="s" concept="she" />
        <mention id="written_se07.33" variable="i" concept="i" />
        <mention id="written_se07.35" variable="i" concept="i" />
        <mention id="written_se07.36" variable="s" concept="she" />
        <implicitrole id="written_se07.39" parentvariable="a" parentconcept="ask-01" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_se07.1" variable="t2" concept="thing" />
        <implicitrole id="written_se07.1" parentvariable="a2" parentconcept="ask-01" argument="ARG1" />
        <implicitrole id="written_se07.3" parentvariable="k" parentconcept="know-01" argument="ARG1" />
        <implicitrole id="written_se07.6" parentvariable="q" parentconcept="question-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-3">
        <implicitrole id="written_se07.1" parentvariable="t" parentconcept="tell-01" argument="ARG0" />
        <mention id="written_se07.9" variable="a" concept="astronomer" />
        <mention id="written_se07.10" variable="m" concept="man" />
        <mention id="written_se07.12" variable="h" concept="he" />
        <mention id="written_se07.13" variable="h" concept="he" />
        <mention id="written_se07.14" variable="h" concept="he" />
        <mention id="written_se07.15" variable="h" concept="he" />
        <mention id="written_se07.28" variable="o" concept="one" />
        <mention id="written_se07.29" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_se07.2" variable="b" concept="boat" />
        <implicitrole id="written_se07.5" parentvariable="p2" parentconcept="push-01" argument="ARG1" />
        <implicitrole id="written_se07.32" parentvariable="r" parentconcept="row-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_se07.3" variable="s" concept="say-01" />
        <implicitrole id="written_se07.4" parentvariable="r" parentconcept="reply-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_se07.6" variable="q" concept="question-01" />
        <mention id="written_se07.7" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_se07.6" variable="t" concept="they" />
        <mention id="written_se07.26" variable="w" concept="we" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_se07.15" variable="s" concept="shore" />
        <mention id="written_se07.16" variable="s" concept="shore" />
        <mention id="written_se07.16" variable="t" concept="there" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_se07.17" variable="p3" concept="person" />
        <mention id="written_se07.18" variable="t" concept="they" />
        <mention id="written_se07.19" variable="t" concept="they" />
        <mention id="written_se07.20" variable="t3" concept="they" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="written_se07.19" variable="o" concept="or" />
        <mention id="written_se07.19" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="written_se07.19" variable="s" concept="steer-01" />
        <mention id="written_se07.20" variable="t" concept="this" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="written_se07.20" variable="e" concept="express-01" />
        <mention id="written_se07.21" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="written_se07.23" variable="a" concept="and" />
        <mention id="written_se07.24" variable="t" concept="that" />
        <mention id="written_se07.27" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-14">
        <mention id="written_se07.28" variable="r" concept="ripple" />
        <mention id="written_se07.29" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-15">
        <mention id="written_se07.29" variable="b" concept="book" />
        <mention id="written_se07.30" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-16">
        <mention id="written_se07.33" variable="p" concept="person" />
        <mention id="written_se07.34" variable="s" concept="she" />
        <mention id="written_se07.35" variable="s" concept="she" />
      </identchain>
      <identchain relationid="rel-17">
        <mention id="written_se07.34" variable="m" concept="marry-01" />
        <mention id="written_se07.36" variable="m" concept="marry-01" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
