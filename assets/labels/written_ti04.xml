<document>
  <sentences docid="written_ti04">
    <amr id="written_ti04.1" order="1" />
    <amr id="written_ti04.2" order="2" />
    <amr id="written_ti04.3" order="3" />
    <amr id="written_ti04.4" order="4" />
    <amr id="written_ti04.5" order="5" />
    <amr id="written_ti04.6" order="6" />
    <amr id="written_ti04.7" order="7" />
    <amr id="written_ti04.8" order="8" />
    <amr id="written_ti04.9" order="9" />
    <amr id="written_ti04.10" order="10" />
    <amr id="written_ti04.11" order="11" />
    <amr id="written_ti04.12" order="12" />
    <amr id="written_ti04.13" order="13" />
    <amr id="written_ti04.14" order="14" />
    <amr id="written_ti04.15" order="15" />
    <amr id="written_ti04.16" order="16" />
    <amr id="written_ti04.17" order="17" />
    <amr id="written_ti04.18" order="18" />
    <amr id="written_ti04.19" order="19" />
    <amr id="written_ti04.20" order="20" />
    <amr id="written_ti04.21" order="21" />
    <amr id="written_ti04.22" order="22" />
    <amr id="written_ti04.23" order="23" />
    <amr id="written_ti04.24" order="24" />
    <amr id="written_ti04.25" order="25" />
    <amr id="written_ti04.26" order="26" />
    <amr id="written_ti04.27" order="27" />
    <amr id="written_ti04.28" order="28" />
    <amr id="written_ti04.29" order="29" />
    <amr id="written_ti04.30" order="30" />
    <amr id="written_ti04.31" order="31" />
    <amr id="written_ti04.32" order="32" />
    <amr id="written_ti04.33" order="33" />
    <amr id="written_ti04.34" order="34" />
    <amr id="written_ti04.35" order="35" />
    <amr id="written_ti04.36" order="36" />
    <amr id="written_ti04.37" order="37" />
    <amr id="written_ti04.38" order="38" />
    <amr id="written_ti04.39" order="39" />
    <amr id="written_ti04.40" order="40" />
    <amr id="written_ti04.41" order="41" />
    <amr id="written_ti04.42" order="42" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_ti04.1" variable="a2" concept="animal" />
        <mention id="written_ti04.1" variable="h2" concept="he" />
        <mention id="written_ti04.5" variable="p" concept="person" />
        <mention id="written_ti04.6" variable="h" concept="he" />
        <mention id="written_ti04.7" variable="h" concept="he" />
        <mention id="written_ti04.8" variable="h" concept="he" />
        <mention id="written_ti04.9" variable="h" concept="he" />
        <mention id="written_ti04.10" variable="h" concept="he" />
        <mention id="written_ti04.11" variable="h" concept="he" />
        <mention id="written_ti04.13" variable="i" concept="i" />
        <mention id="written_ti04.15" variable="i" concept="i" />
        <mention id="written_ti04.23" variable="y" concept="you" />
        <mention id="written_ti04.24" variable="h" concept="he" />
        <mention id="written_ti04.26" variable="h2" concept="he" />
        <implicitrole id="written_ti04.26" parentvariable="q" parentconcept="question-01" argument="ARG0" />
        <mention id="written_ti04.27" variable="h" concept="he" />
        <mention id="written_ti04.28" variable="h4" concept="he" />
        <mention id="written_ti04.31" variable="g" concept="giant" />
        <mention id="written_ti04.32" variable="h" concept="he" />
        <mention id="written_ti04.33" variable="h" concept="he" />
        <mention id="written_ti04.34" variable="h" concept="he" />
        <mention id="written_ti04.39" variable="y" concept="you" />
        <mention id="written_ti04.40" variable="i" concept="i" />
        <mention id="written_ti04.42" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_ti04.2" variable="g" concept="giant" />
        <mention id="written_ti04.3" variable="t3" concept="they" />
        <implicitrole id="written_ti04.4" parentvariable="i" parentconcept="include-91" argument="ARG2" />
        <mention id="written_ti04.18" variable="g2" concept="giant" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_ti04.4" variable="m" concept="mistake-02" />
        <implicitrole id="written_ti04.4" parentvariable="m2" parentconcept="mention-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_ti04.5" variable="v" concept="village" />
        <mention id="written_ti04.6" variable="i" concept="it" />
        <implicitrole id="written_ti04.7" parentvariable="i" parentconcept="inhabit-01" argument="ARG1" />
        <implicitrole id="written_ti04.16" parentvariable="l" parentconcept="leave-11" argument="ARG1" />
        <implicitrole id="written_ti04.16" parentvariable="h" parentconcept="have-org-role-91" argument="ARG1" />
        <mention id="written_ti04.19" variable="p" concept="place" />
        <mention id="written_ti04.29" variable="c" concept="city" />
        <mention id="written_ti04.31" variable="v" concept="village" />
        <mention id="written_ti04.36" variable="h" concept="home" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_ti04.7" variable="p" concept="person" />
        <mention id="written_ti04.8" variable="t" concept="they" />
        <mention id="written_ti04.8" variable="t2" concept="they" />
        <mention id="written_ti04.16" variable="e" concept="everyone" />
        <mention id="written_ti04.23" variable="t" concept="they" />
        <mention id="written_ti04.25" variable="t" concept="they" />
        <mention id="written_ti04.30" variable="t" concept="they" />
        <mention id="written_ti04.35" variable="p" concept="person" />
        <mention id="written_ti04.36" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_ti04.9" variable="p" concept="person" />
        <mention id="written_ti04.9" variable="m" concept="man" />
        <mention id="written_ti04.10" variable="s" concept="she" />
        <mention id="written_ti04.11" variable="s" concept="she" />
        <mention id="written_ti04.15" variable="p" concept="person" />
        <mention id="written_ti04.16" variable="s" concept="she" />
        <mention id="written_ti04.17" variable="s" concept="she" />
        <mention id="written_ti04.18" variable="s" concept="she" />
        <mention id="written_ti04.19" variable="s" concept="she" />
        <mention id="written_ti04.22" variable="s" concept="signy" />
        <mention id="written_ti04.26" variable="s" concept="she" />
        <mention id="written_ti04.38" variable="p" concept="person" />
        <mention id="written_ti04.39" variable="s" concept="she" />
        <mention id="written_ti04.41" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_ti04.9" variable="e" concept="ear" />
        <mention id="written_ti04.10" variable="t" concept="there" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_ti04.13" variable="a" concept="and" />
        <mention id="written_ti04.14" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_ti04.15" variable="l" concept="leg" />
        <mention id="written_ti04.32" variable="l" concept="leg" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_ti04.16" variable="p" concept="person" />
        <mention id="written_ti04.17" variable="h" concept="he" />
        <implicitrole id="written_ti04.17" parentvariable="e" parentconcept="explain-01" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="written_ti04.16" variable="o" concept="obligate-01" />
        <implicitrole id="written_ti04.17" parentvariable="c" parentconcept="cause-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="written_ti04.19" variable="s2" concept="schoolmaster" />
        <mention id="written_ti04.37" variable="s" concept="schoolmaster" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="written_ti04.20" variable="r" concept="rattle-01" />
        <mention id="written_ti04.21" variable="d" concept="disturb-01" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="written_ti04.25" variable="g" concept="go-02" />
        <mention id="written_ti04.26" variable="t" concept="thing" />
      </identchain>
      <identchain relationid="rel-14">
        <mention id="written_ti04.27" variable="b" concept="button" />
        <mention id="written_ti04.28" variable="i" concept="it" />
        <implicitrole id="written_ti04.30" parentvariable="s" parentconcept="share-01" argument="ARG1" />
        <implicitrole id="written_ti04.35" parentvariable="q" parentconcept="quarrel-01" argument="ARG2" />
        <mention id="written_ti04.36" variable="t2" concept="treasure" />
        <implicitrole id="written_ti04.38" parentvariable="s" parentconcept="share-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-15">
        <mention id="written_ti04.32" variable="s" concept="straighten-01" />
        <mention id="written_ti04.39" variable="t" concept="that" />
      </identchain>
      <identchain relationid="rel-16">
        <mention id="written_ti04.33" variable="w" concept="waggle-01" />
        <mention id="written_ti04.34" variable="t" concept="that" />
      </identchain>
      <identchain relationid="rel-17">
        <mention id="written_ti04.36" variable="f2" concept="face-01" />
        <mention id="written_ti04.37" variable="p2" concept="phenomenon" />
      </identchain>
      <identchain relationid="rel-18">
        <mention id="written_ti04.41" variable="t" concept="tell-01" />
        <mention id="written_ti04.42" variable="d" concept="do-02" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
