<document>
  <sentences docid="written_tc10">
    <amr id="written_tc10.1" order="1" />
    <amr id="written_tc10.2" order="2" />
    <amr id="written_tc10.3" order="3" />
    <amr id="written_tc10.4" order="4" />
    <amr id="written_tc10.5" order="5" />
    <amr id="written_tc10.6" order="6" />
    <amr id="written_tc10.7" order="7" />
    <amr id="written_tc10.8" order="8" />
    <amr id="written_tc10.9" order="9" />
    <amr id="written_tc10.10" order="10" />
    <amr id="written_tc10.11" order="11" />
    <amr id="written_tc10.12" order="12" />
    <amr id="written_tc10.13" order="13" />
    <amr id="written_tc10.14" order="14" />
    <amr id="written_tc10.15" order="15" />
    <amr id="written_tc10.16" order="16" />
    <amr id="written_tc10.17" order="17" />
    <amr id="written_tc10.18" order="18" />
    <amr id="written_tc10.19" order="19" />
    <amr id="written_tc10.20" order="20" />
    <amr id="written_tc10.21" order="21" />
    <amr id="written_tc10.22" order="22" />
    <amr id="written_tc10.23" order="23" />
    <amr id="written_tc10.24" order="24" />
    <amr id="written_tc10.25" order="25" />
    <amr id="written_tc10.26" order="26" />
    <amr id="written_tc10.27" order="27" />
    <amr id="written_tc10.28" order="28" />
    <amr id="written_tc10.29" order="29" />
    <amr id="written_tc10.30" order="30" />
    <amr id="written_tc10.31" order="31" />
    <amr id="written_tc10.32" order="32" />
    <amr id="written_tc10.33" order="33" />
    <amr id="written_tc10.34" order="34" />
    <amr id="written_tc10.35" order="35" />
    <amr id="written_tc10.36" order="36" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_tc10.1" variable="f" concept="fish" />
        <mention id="written_tc10.2" variable="t" concept="they" />
        <mention id="written_tc10.3" variable="w2" concept="we" />
        <mention id="written_tc10.4" variable="w" concept="we" />
        <mention id="written_tc10.8" variable="y" concept="you" />
        <mention id="written_tc10.9" variable="p" concept="pond" />
        <mention id="written_tc10.12" variable="t2" concept="they" />
        <mention id="written_tc10.20" variable="t2" concept="they" />
        <mention id="written_tc10.23" variable="y" concept="you" />
        <mention id="written_tc10.24" variable="y" concept="you" />
        <mention id="written_tc10.28" variable="w" concept="we" />
        <mention id="written_tc10.31" variable="n2" concept="nation" />
        <mention id="written_tc10.32" variable="t2" concept="they" />
        <mention id="written_tc10.33" variable="y" concept="you" />
        <mention id="written_tc10.34" variable="t" concept="they" />
        <implicitrole id="written_tc10.34" parentvariable="e" parentconcept="eat-01" argument="ARG1" />
        <mention id="written_tc10.36" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_tc10.1" variable="p2" concept="pond" />
        <implicitrole id="written_tc10.1" parentvariable="o" parentconcept="own-01" argument="ARG1" />
        <mention id="written_tc10.17" variable="w" concept="water" />
        <implicitrole id="written_tc10.21" parentvariable="a" parentconcept="arrive-01" argument="ARG4" />
        <implicitrole id="written_tc10.24" parentvariable="l" parentconcept="leave-11" argument="ARG1" />
        <mention id="written_tc10.31" variable="p2" concept="pond" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_tc10.1" variable="h" concept="heron" />
        <implicitrole id="written_tc10.2" parentvariable="a2" parentconcept="announce-01" argument="ARG0" />
        <mention id="written_tc10.3" variable="y" concept="you" />
        <mention id="written_tc10.5" variable="y" concept="you" />
        <mention id="written_tc10.6" variable="b" concept="bird" />
        <mention id="written_tc10.7" variable="i" concept="i" />
        <implicitrole id="written_tc10.9" parentvariable="a" parentconcept="advise-01" argument="ARG0" />
        <mention id="written_tc10.11" variable="e" concept="enemy" />
        <mention id="written_tc10.15" variable="h" concept="heron" />
        <mention id="written_tc10.16" variable="h" concept="he" />
        <mention id="written_tc10.17" variable="h" concept="he" />
        <mention id="written_tc10.18" variable="h" concept="he" />
        <mention id="written_tc10.19" variable="y" concept="you" />
        <mention id="written_tc10.20" variable="y" concept="you" />
        <mention id="written_tc10.20" variable="y2" concept="you" />
        <mention id="written_tc10.21" variable="h" concept="he" />
        <mention id="written_tc10.22" variable="h" concept="he" />
        <mention id="written_tc10.23" variable="i" concept="i" />
        <mention id="written_tc10.24" variable="i" concept="i" />
        <mention id="written_tc10.26" variable="v" concept="villain" />
        <mention id="written_tc10.32" variable="h" concept="heron" />
        <mention id="written_tc10.33" variable="h" concept="he" />
        <mention id="written_tc10.34" variable="h" concept="he" />
        <mention id="written_tc10.35" variable="h3" concept="he" />
        <mention id="written_tc10.36" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_tc10.1" variable="t" concept="tell-01" />
        <mention id="written_tc10.2" variable="a2" concept="announce-01" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_tc10.3" variable="t" concept="tench" />
        <mention id="written_tc10.13" variable="t" concept="tench" />
        <mention id="written_tc10.27" variable="p2" concept="person" />
        <mention id="written_tc10.28" variable="s2" concept="she" />
        <mention id="written_tc10.35" variable="s" concept="she" />
        <mention id="written_tc10.35" variable="t" concept="tench" />
        <mention id="written_tc10.36" variable="s2" concept="she" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_tc10.7" variable="w" concept="workman" />
        <mention id="written_tc10.21" variable="m" concept="man" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_tc10.7" variable="d" concept="ditch" />
        <mention id="written_tc10.8" variable="i" concept="it" />
        <mention id="written_tc10.11" variable="d" concept="ditch" />
        <mention id="written_tc10.12" variable="d" concept="ditch" />
        <mention id="written_tc10.23" variable="d2" concept="ditch" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_tc10.8" variable="p" concept="possible-01" />
        <implicitrole id="written_tc10.9" parentvariable="a" parentconcept="advise-01" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_tc10.10" variable="c" concept="council" />
        <implicitrole id="written_tc10.13" parentvariable="p" parentconcept="preside-01" argument="ARG1" />
        <implicitrole id="written_tc10.14" parentvariable="r" parentconcept="resolve-01" argument="ARG0" />
        <mention id="written_tc10.25" variable="c" concept="council" />
        <implicitrole id="written_tc10.25" parentvariable="d" parentconcept="debate-01" argument="ARG0" />
        <implicitrole id="written_tc10.26" parentvariable="h" parentconcept="have-org-role-91" argument="ARG1" />
        <implicitrole id="written_tc10.27" parentvariable="h" parentconcept="have-org-role-91" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_tc10.14" variable="r2" concept="recommend-01" />
        <mention id="written_tc10.15" variable="t" concept="thing" />
        <implicitrole id="written_tc10.15" parentvariable="h2" parentconcept="hurt-01" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="written_tc10.16" variable="t" concept="try-01" />
        <mention id="written_tc10.16" variable="t2" concept="this" />
        <mention id="written_tc10.17" variable="d" concept="do-02" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="written_tc10.18" variable="p" concept="person" />
        <mention id="written_tc10.19" variable="s2" concept="she" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="written_tc10.20" variable="t" concept="tell-01" />
        <mention id="written_tc10.21" variable="s" concept="stratagem" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="written_tc10.27" variable="t3" concept="true-01" />
        <mention id="written_tc10.28" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-14">
        <mention id="written_tc10.34" variable="e" concept="eat-01" />
        <mention id="written_tc10.36" variable="t2" concept="that" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
