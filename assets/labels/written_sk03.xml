<document>
  <sentences docid="written_sk03">
    <amr id="written_sk03.1" order="1" />
    <amr id="written_sk03.2" order="2" />
    <amr id="written_sk03.3" order="3" />
    <amr id="written_sk03.4" order="4" />
    <amr id="written_sk03.5" order="5" />
    <amr id="written_sk03.6" order="6" />
    <amr id="written_sk03.7" order="7" />
    <amr id="written_sk03.8" order="8" />
    <amr id="written_sk03.9" order="9" />
    <amr id="written_sk03.10" order="10" />
    <amr id="written_sk03.11" order="11" />
    <amr id="written_sk03.12" order="12" />
    <amr id="written_sk03.13" order="13" />
    <amr id="written_sk03.14" order="14" />
    <amr id="written_sk03.15" order="15" />
    <amr id="written_sk03.16" order="16" />
    <amr id="written_sk03.17" order="17" />
    <amr id="written_sk03.18" order="18" />
    <amr id="written_sk03.19" order="19" />
    <amr id="written_sk03.20" order="20" />
    <amr id="written_sk03.21" order="21" />
    <amr id="written_sk03.22" order="22" />
    <amr id="written_sk03.23" order="23" />
    <amr id="written_sk03.24" order="24" />
    <amr id="written_sk03.25" order="25" />
    <amr id="written_sk03.26" order="26" />
    <amr id="written_sk03.27" order="27" />
    <amr id="written_sk03.28" order="28" />
    <amr id="written_sk03.29" order="29" />
    <amr id="written_sk03.30" order="30" />
    <amr id="written_sk03.31" order="31" />
    <amr id="written_sk03.32" order="32" />
    <amr id="written_sk03.33" order="33" />
    <amr id="written_sk03.34" order="34" />
    <amr id="written_sk03.35" order="35" />
    <amr id="written_sk03.36" order="36" />
    <amr id="written_sk03.37" order="37" />
    <amr id="written_sk03.38" order="38" />
    <amr id="written_sk03.39" order="39" />
    <amr id="written_sk03.40" order="40" />
    <amr id="written_sk03.41" order="41" />
    <amr id="written_sk03.42" order="42" />
    <amr id="written_sk03.43" order="43" />
    <amr id="written_sk03.44" order="44" />
    <amr id="written_sk03.45" order="45" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_sk03.1" variable="i" concept="i" />
        <mention id="written_sk03.2" variable="i" concept="i" />
        <mention id="written_sk03.3" variable="i" concept="i" />
        <mention id="written_sk03.4" variable="i" concept="i" />
        <mention id="written_sk03.8" variable="i" concept="i" />
        <mention id="written_sk03.10" variable="i" concept="i" />
        <mention id="written_sk03.12" variable="i" concept="i" />
        <mention id="written_sk03.13" variable="i" concept="i" />
        <mention id="written_sk03.14" variable="i" concept="i" />
        <implicitrole id="written_sk03.14" parentvariable="e" parentconcept="experiment-01" argument="ARG0" />
        <mention id="written_sk03.15" variable="i" concept="i" />
        <mention id="written_sk03.16" variable="m" concept="miss" />
        <mention id="written_sk03.18" variable="m" concept="miss" />
        <mention id="written_sk03.19" variable="i" concept="i" />
        <mention id="written_sk03.22" variable="m" concept="miss" />
        <implicitrole id="written_sk03.22" parentvariable="w2" parentconcept="write-01" argument="ARG0" />
        <mention id="written_sk03.23" variable="i" concept="i" />
        <mention id="written_sk03.25" variable="i" concept="i" />
        <mention id="written_sk03.27" variable="i" concept="i" />
        <implicitrole id="written_sk03.28" parentvariable="s" parentconcept="say-01" argument="ARG0" />
        <mention id="written_sk03.34" variable="i" concept="i" />
        <mention id="written_sk03.35" variable="i" concept="i" />
        <mention id="written_sk03.36" variable="i" concept="i" />
        <mention id="written_sk03.36" variable="i2" concept="i" />
        <mention id="written_sk03.37" variable="i" concept="i" />
        <mention id="written_sk03.38" variable="i" concept="i" />
        <mention id="written_sk03.39" variable="i" concept="i" />
        <mention id="written_sk03.40" variable="p2" concept="person" />
        <mention id="written_sk03.41" variable="i" concept="i" />
        <mention id="written_sk03.42" variable="i" concept="i" />
        <mention id="written_sk03.44" variable="i" concept="i" />
        <mention id="written_sk03.45" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_sk03.1" variable="s" concept="school" />
        <mention id="written_sk03.41" variable="s" concept="school" />
        <implicitrole id="written_sk03.41" parentvariable="h" parentconcept="have-org-role-91" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_sk03.1" variable="c2" concept="class" />
        <mention id="written_sk03.37" variable="c2" concept="class" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_sk03.3" variable="c" concept="copier" />
        <mention id="written_sk03.4" variable="c2" concept="copier" />
        <mention id="written_sk03.5" variable="t" concept="they" />
        <mention id="written_sk03.6" variable="t" concept="they" />
        <mention id="written_sk03.7" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_sk03.8" variable="p" concept="person" />
        <mention id="written_sk03.9" variable="s" concept="she" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_sk03.8" variable="c3" concept="culprit" />
        <implicitrole id="written_sk03.8" parentvariable="r" parentconcept="receive-01" argument="ARG2" />
        <mention id="written_sk03.9" variable="o" concept="other" />
        <implicitrole id="written_sk03.9" parentvariable="w" parentconcept="work-01" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_sk03.8" variable="n3" concept="neighbor-01" />
        <mention id="written_sk03.9" variable="n" concept="neighbor-01" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_sk03.10" variable="p" concept="person" />
        <mention id="written_sk03.10" variable="g" concept="girl" />
        <mention id="written_sk03.11" variable="s2" concept="she" />
        <mention id="written_sk03.12" variable="s" concept="she" />
        <mention id="written_sk03.13" variable="s" concept="she" />
        <mention id="written_sk03.14" variable="s" concept="she" />
        <implicitrole id="written_sk03.14" parentvariable="e" parentconcept="experiment-01" argument="ARG1" />
        <mention id="written_sk03.15" variable="y" concept="you" />
        <mention id="written_sk03.16" variable="i" concept="i" />
        <mention id="written_sk03.19" variable="s" concept="she" />
        <implicitrole id="written_sk03.19" parentvariable="d" parentconcept="defend-01" argument="ARG0" />
        <mention id="written_sk03.20" variable="s2" concept="she" />
        <mention id="written_sk03.21" variable="y" concept="you" />
        <mention id="written_sk03.22" variable="i" concept="i" />
        <implicitrole id="written_sk03.23" parentvariable="h" parentconcept="hear-01" argument="ARG2" />
        <mention id="written_sk03.24" variable="c" concept="child" />
        <mention id="written_sk03.25" variable="s" concept="she" />
        <mention id="written_sk03.26" variable="s2" concept="she" />
        <mention id="written_sk03.27" variable="s" concept="she" />
        <mention id="written_sk03.28" variable="s2" concept="she" />
        <mention id="written_sk03.30" variable="s2" concept="she" />
        <mention id="written_sk03.31" variable="s" concept="she" />
        <mention id="written_sk03.32" variable="s" concept="she" />
        <mention id="written_sk03.38" variable="s2" concept="she" />
        <mention id="written_sk03.39" variable="s" concept="she" />
        <mention id="written_sk03.40" variable="s2" concept="she" />
        <implicitrole id="written_sk03.41" parentvariable="r" parentconcept="remark-01" argument="ARG0" />
        <mention id="written_sk03.42" variable="s" concept="she" />
        <mention id="written_sk03.43" variable="s" concept="she" />
        <mention id="written_sk03.44" variable="s" concept="she" />
        <mention id="written_sk03.45" variable="s" concept="she" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_sk03.10" variable="s" concept="stoker" />
        <mention id="written_sk03.27" variable="p" concept="person" />
        <mention id="written_sk03.28" variable="p" concept="person" />
        <implicitrole id="written_sk03.32" parentvariable="q" parentconcept="question-01" argument="ARG0" />
        <implicitrole id="written_sk03.33" parentvariable="c" parentconcept="cost-01" argument="ARG3" />
        <mention id="written_sk03.34" variable="h" concept="he" />
        <mention id="written_sk03.35" variable="h" concept="he" />
        <mention id="written_sk03.45" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_sk03.11" variable="b2" concept="boy" />
        <implicitrole id="written_sk03.13" parentvariable="m" parentconcept="move-01" argument="ARG2" />
        <mention id="written_sk03.43" variable="p2" concept="person" />
        <mention id="written_sk03.44" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="written_sk03.14" variable="s2" concept="slate" />
        <mention id="written_sk03.15" variable="t3" concept="this" />
        <mention id="written_sk03.16" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="written_sk03.15" variable="a" concept="alike-05" />
        <implicitrole id="written_sk03.16" parentvariable="c" parentconcept="cause-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="written_sk03.18" variable="a" concept="and" />
        <mention id="written_sk03.19" variable="d" concept="defend-01" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="written_sk03.19" variable="p2" concept="problem" />
        <mention id="written_sk03.19" variable="i2" concept="it" />
        <implicitrole id="written_sk03.21" parentvariable="b" parentconcept="begin-01" argument="ARG1" />
        <mention id="written_sk03.22" variable="i2" concept="it" />
      </identchain>
      <identchain relationid="rel-14">
        <mention id="written_sk03.19" variable="b" concept="blackboard" />
        <mention id="written_sk03.20" variable="i" concept="it" />
        <mention id="written_sk03.24" variable="b" concept="blackboard" />
        <implicitrole id="written_sk03.25" parentvariable="t2" parentconcept="tap-01" argument="ARG1" />
        <mention id="written_sk03.39" variable="b" concept="board" />
      </identchain>
      <identchain relationid="rel-15">
        <mention id="written_sk03.22" variable="w" concept="wait-01" />
        <mention id="written_sk03.23" variable="t" concept="thing" />
      </identchain>
      <identchain relationid="rel-16">
        <mention id="written_sk03.25" variable="p" concept="person" />
        <mention id="written_sk03.26" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-17">
        <mention id="written_sk03.28" variable="s3" concept="spectacle" />
        <mention id="written_sk03.33" variable="t" concept="they" />
        <implicitrole id="written_sk03.34" parentvariable="p" parentconcept="price-01" argument="ARG1" />
        <mention id="written_sk03.38" variable="s" concept="spectacle" />
      </identchain>
      <identchain relationid="rel-18">
        <mention id="written_sk03.31" variable="m" concept="marry-01" />
        <mention id="written_sk03.32" variable="q" concept="question-01" />
      </identchain>
      <identchain relationid="rel-19">
        <mention id="written_sk03.35" variable="f" concept="fund" />
        <mention id="written_sk03.45" variable="f2" concept="fund" />
      </identchain>
      <identchain relationid="rel-20">
        <mention id="written_sk03.36" variable="c2" concept="coat" />
        <mention id="written_sk03.37" variable="c" concept="coat" />
      </identchain>
      <identchain relationid="rel-21">
        <mention id="written_sk03.40" variable="s" concept="say-01" />
        <mention id="written_sk03.41" variable="r" concept="remark-01" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
