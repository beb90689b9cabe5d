<document>
  <sentences docid="written_nl02">
    <amr id="written_nl02.1" order="1" />
    <amr id="written_nl02.2" order="2" />
    <amr id="written_nl02.3" order="3" />
    <amr id="written_nl02.4" order="4" />
    <amr id="written_nl02.5" order="5" />
    <amr id="written_nl02.6" order="6" />
    <amr id="written_nl02.7" order="7" />
    <amr id="written_nl02.8" order="8" />
    <amr id="written_nl02.9" order="9" />
    <amr id="written_nl02.10" order="10" />
    <amr id="written_nl02.11" order="11" />
    <amr id="written_nl02.12" order="12" />
    <amr id="written_nl02.13" order="13" />
    <amr id="written_nl02.14" order="14" />
    <amr id="written_nl02.15" order="15" />
    <amr id="written_nl02.16" order="16" />
    <amr id="written_nl02.17" order="17" />
    <amr id="written_nl02.18" order="18" />
    <amr id="written_nl02.19" order="19" />
    <amr id="written_nl02.20" order="20" />
    <amr id="written_nl02.21" order="21" />
    <amr id="written_nl02.22" order="22" />
    <amr id="written_nl02.23" order="23" />
    <amr id="written_nl02.24" order="24" />
    <amr id="written_nl02.25" order="25" />
    <amr id="written_nl02.26" order="26" />
    <amr id="written_nl02.27" order="27" />
    <amr id="written_nl02.28" order="28" />
    <amr id="written_nl02.29" order="29" />
    <amr id="written_nl02.30" order="30" />
    <amr id="written_nl02.31" order="31" />
    <amr id="written_nl02.32" order="32" />
    <amr id="written_nl02.33" order="33" />
    <amr id="written_nl02.34" order="34" />
    <amr id="written_nl02.35" order="35" />
    <amr id="written_nl02.36" order="36" />
    <amr id="written_nl02.37" order="37" />
    <amr id="written_nl02.38" order="38" />
    <amr id="written_nl02.39" order="39" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_nl02.1" variable="i" concept="i" />
        <mention id="written_nl02.8" variable="y" concept="you" />
        <mention id="written_nl02.20" variable="i" concept="i" />
        <mention id="written_nl02.22" variable="i" concept="i" />
        <mention id="written_nl02.25" variable="y" concept="you" />
        <mention id="written_nl02.26" variable="i" concept="i" />
        <mention id="written_nl02.31" variable="y" concept="you" />
        <mention id="written_nl02.32" variable="i" concept="i" />
        <mention id="written_nl02.34" variable="y" concept="you" />
        <mention id="written_nl02.35" variable="i" concept="i" />
        <mention id="written_nl02.39" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_nl02.1" variable="y" concept="you" />
        <mention id="written_nl02.2" variable="i" concept="i" />
        <mention id="written_nl02.4" variable="i" concept="i" />
        <mention id="written_nl02.7" variable="i" concept="i" />
        <mention id="written_nl02.9" variable="i" concept="i" />
        <mention id="written_nl02.18" variable="i" concept="i" />
        <mention id="written_nl02.21" variable="i" concept="i" />
        <mention id="written_nl02.22" variable="y" concept="you" />
        <mention id="written_nl02.23" variable="i" concept="i" />
        <mention id="written_nl02.32" variable="y" concept="you" />
        <mention id="written_nl02.34" variable="i" concept="i" />
        <mention id="written_nl02.36" variable="i" concept="i" />
        <mention id="written_nl02.38" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_nl02.1" variable="w" concept="we" />
        <mention id="written_nl02.33" variable="w" concept="we" />
        <mention id="written_nl02.37" variable="w" concept="we" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_nl02.3" variable="p" concept="person" />
        <mention id="written_nl02.4" variable="h2" concept="he" />
        <mention id="written_nl02.7" variable="m" concept="man" />
        <mention id="written_nl02.9" variable="h" concept="he" />
        <mention id="written_nl02.13" variable="p" concept="person" />
        <mention id="written_nl02.14" variable="h" concept="he" />
        <mention id="written_nl02.15" variable="k" concept="kid" />
        <mention id="written_nl02.19" variable="h2" concept="he" />
        <mention id="written_nl02.20" variable="h2" concept="he" />
        <mention id="written_nl02.21" variable="h" concept="he" />
        <mention id="written_nl02.22" variable="h" concept="he" />
        <mention id="written_nl02.23" variable="h" concept="he" />
        <mention id="written_nl02.25" variable="h" concept="he" />
        <mention id="written_nl02.26" variable="h" concept="he" />
        <mention id="written_nl02.28" variable="h2" concept="he" />
        <mention id="written_nl02.28" variable="h3" concept="he" />
        <mention id="written_nl02.33" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_nl02.3" variable="t" concept="team" />
        <mention id="written_nl02.6" variable="w2" concept="we" />
        <implicitrole id="written_nl02.6" parentvariable="g3" parentconcept="give-01" argument="ARG2" />
        <mention id="written_nl02.10" variable="w" concept="we" />
        <implicitrole id="written_nl02.10" parentvariable="h2" parentconcept="have-org-role-91" argument="ARG1" />
        <implicitrole id="written_nl02.14" parentvariable="m2" parentconcept="manage-01" argument="ARG1" />
        <mention id="written_nl02.18" variable="w3" concept="we" />
        <mention id="written_nl02.22" variable="t3" concept="team" />
        <implicitrole id="written_nl02.23" parentvariable="s2" parentconcept="sell-01" argument="ARG0" />
        <mention id="written_nl02.24" variable="w" concept="we" />
        <mention id="written_nl02.32" variable="c" concept="club" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_nl02.4" variable="b" concept="back" />
        <mention id="written_nl02.4" variable="h3" concept="he" />
        <mention id="written_nl02.5" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_nl02.6" variable="p2" concept="person" />
        <mention id="written_nl02.6" variable="s3" concept="she" />
        <implicitrole id="written_nl02.10" parentvariable="h" parentconcept="hand-01" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_nl02.6" variable="i" concept="it" />
        <mention id="written_nl02.10" variable="p" concept="penalty" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_nl02.7" variable="p" concept="person" />
        <mention id="written_nl02.8" variable="h" concept="he" />
        <implicitrole id="written_nl02.9" parentvariable="s" parentconcept="say-01" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_nl02.10" variable="p2" concept="person" />
        <mention id="written_nl02.11" variable="p" concept="person" />
        <mention id="written_nl02.12" variable="h" concept="he" />
        <implicitrole id="written_nl02.15" parentvariable="w" parentconcept="win-01" argument="ARG4" />
        <mention id="written_nl02.29" variable="p" concept="person" />
        <mention id="written_nl02.30" variable="h" concept="he" />
        <implicitrole id="written_nl02.30" parentvariable="r" parentconcept="remind-01" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="written_nl02.13" variable="b" concept="ball" />
        <mention id="written_nl02.16" variable="i" concept="it" />
        <mention id="written_nl02.17" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="written_nl02.13" variable="t" concept="they" />
        <implicitrole id="written_nl02.15" parentvariable="a2" parentconcept="argue-01" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="written_nl02.13" variable="w" concept="wrestle-02" />
        <mention id="written_nl02.15" variable="a2" concept="argue-01" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="written_nl02.14" variable="p" concept="person" />
        <mention id="written_nl02.21" variable="p2" concept="person" />
      </identchain>
      <identchain relationid="rel-14">
        <mention id="written_nl02.14" variable="s" concept="scream-01" />
        <implicitrole id="written_nl02.14" parentvariable="h2" parentconcept="hear-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-15">
        <mention id="written_nl02.16" variable="p" concept="person" />
        <mention id="written_nl02.17" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-16">
        <mention id="written_nl02.18" variable="d" concept="defend-01" />
        <mention id="written_nl02.19" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-17">
        <mention id="written_nl02.20" variable="q" concept="question-01" />
        <implicitrole id="written_nl02.20" parentvariable="a2" parentconcept="answer-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-18">
        <mention id="written_nl02.20" variable="d" concept="drop-05" />
        <implicitrole id="written_nl02.21" parentvariable="o" parentconcept="obligate-01" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-19">
        <mention id="written_nl02.21" variable="o" concept="obligate-01" />
        <implicitrole id="written_nl02.22" parentvariable="a2" parentconcept="agree-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-20">
        <mention id="written_nl02.23" variable="g" concept="game" />
        <mention id="written_nl02.24" variable="g" concept="game" />
        <mention id="written_nl02.24" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-21">
        <mention id="written_nl02.25" variable="t" concept="thing" />
        <mention id="written_nl02.26" variable="i2" concept="it" />
        <mention id="written_nl02.27" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-22">
        <mention id="written_nl02.25" variable="s" concept="see-01" />
        <mention id="written_nl02.26" variable="d" concept="do-02" />
      </identchain>
      <identchain relationid="rel-23">
        <mention id="written_nl02.28" variable="p" concept="person" />
        <mention id="written_nl02.28" variable="s" concept="she" />
      </identchain>
      <identchain relationid="rel-24">
        <mention id="written_nl02.29" variable="a" concept="and" />
        <mention id="written_nl02.30" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-25">
        <mention id="written_nl02.33" variable="p2" concept="poll-01" />
        <implicitrole id="written_nl02.35" parentvariable="p" parentconcept="pick-01" argument="ARG2" />
        <implicitrole id="written_nl02.36" parentvariable="a" parentconcept="add-02" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-26">
        <mention id="written_nl02.33" variable="y" concept="you" />
        <implicitrole id="written_nl02.33" parentvariable="p2" parentconcept="poll-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-27">
        <mention id="written_nl02.35" variable="o" concept="option" />
        <mention id="written_nl02.36" variable="t" concept="that" />
      </identchain>
      <identchain relationid="rel-28">
        <mention id="written_nl02.35" variable="a2" concept="add-01" />
        <mention id="written_nl02.36" variable="a" concept="add-02" />
        <mention id="written_nl02.36" variable="t2" concept="that" />
      </identchain>
      <identchain relationid="rel-29">
        <mention id="written_nl02.37" variable="p" concept="person" />
        <mention id="written_nl02.38" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-30">
        <mention id="written_nl02.39" variable="p" concept="physio" />
        <mention id="written_nl02.39" variable="s2" concept="she" />
      </identchain>
      <identchain relationid="rel-31">
        <mention id="written_nl02.39" variable="t" concept="temporal-quantity" />
        <mention id="written_nl02.39" variable="t2" concept="that" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
