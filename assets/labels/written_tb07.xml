<document>
  <sentences docid="written_tb07">
    <amr id="written_tb07.1" order="1" />
    <amr id="written_tb07.2" order="2" />
    <amr id="written_tb07.3" order="3" />
    <amr id="written_tb07.4" order="4" />
    <amr id="written_tb07.5" order="5" />
    <amr id="written_tb07.6" order="6" />
    <amr id="written_tb07.7" order="7" />
    <amr id="written_tb07.8" order="8" />
    <amr id="written_tb07.9" order="9" />
    <amr id="written_tb07.10" order="10" />
    <amr id="written_tb07.11" order="11" />
    <amr id="written_tb07.12" order="12" />
    <amr id="written_tb07.13" order="13" />
    <amr id="written_tb07.14" order="14" />
    <amr id="written_tb07.15" order="15" />
    <amr id="written_tb07.16" order="16" />
    <amr id="written_tb07.17" order="17" />
    <amr id="written_tb07.18" order="18" />
    <amr id="written_tb07.19" order="19" />
    <amr id="written_tb07.20" order="20" />
    <amr id="written_tb07.21" order="21" />
    <amr id="written_tb07.22" order="22" />
    <amr id="written_tb07.23" order="23" />
    <amr id="written_tb07.24" order="24" />
    <amr id="written_tb07.25" order="25" />
    <amr id="written_tb07.26" order="26" />
    <amr id="written_tb07.27" order="27" />
    <amr id="written_tb07.28" order="28" />
    <amr id="written_tb07.29" order="29" />
    <amr id="written_tb07.30" order="30" />
    <amr id="written_tb07.31" order="31" />
    <amr id="written_tb07.32" order="32" />
    <amr id="written_tb07.33" order="33" />
    <amr id="written_tb07.34" order="34" />
    <amr id="written_tb07.35" order="35" />
    <amr id="written_tb07.36" order="36" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <implicitrole id="written_tb07.1" parentvariable="n" parentconcept="neighbor-01" argument="ARG2" />
        <implicitrole id="written_tb07.1" parentvariable="h" parentconcept="have-rel-role-91" argument="ARG1" />
        <mention id="written_tb07.2" variable="i2" concept="i" />
        <mention id="written_tb07.2" variable="i3" concept="i" />
        <mention id="written_tb07.3" variable="i" concept="i" />
        <mention id="written_tb07.4" variable="i" concept="i" />
        <mention id="written_tb07.6" variable="i" concept="i" />
        <mention id="written_tb07.8" variable="i" concept="i" />
        <mention id="written_tb07.9" variable="i" concept="i" />
        <mention id="written_tb07.11" variable="i" concept="i" />
        <mention id="written_tb07.14" variable="i" concept="i" />
        <mention id="written_tb07.15" variable="i" concept="i" />
        <mention id="written_tb07.16" variable="i" concept="i" />
        <mention id="written_tb07.17" variable="i" concept="i" />
        <implicitrole id="written_tb07.17" parentvariable="r" parentconcept="resemble-01" argument="ARG2" />
        <mention id="written_tb07.24" variable="i2" concept="i" />
        <mention id="written_tb07.25" variable="i" concept="i" />
        <mention id="written_tb07.26" variable="i" concept="i" />
        <mention id="written_tb07.27" variable="i" concept="i" />
        <mention id="written_tb07.34" variable="i" concept="i" />
        <mention id="written_tb07.36" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_tb07.1" variable="p" concept="person" />
        <mention id="written_tb07.2" variable="h" concept="he" />
        <mention id="written_tb07.3" variable="h" concept="he" />
        <mention id="written_tb07.4" variable="h" concept="he" />
        <mention id="written_tb07.6" variable="p" concept="person" />
        <implicitrole id="written_tb07.8" parentvariable="s" parentconcept="spend-02" argument="ARG0" />
        <implicitrole id="written_tb07.8" parentvariable="h" parentconcept="hold-01" argument="ARG0" />
        <mention id="written_tb07.9" variable="h2" concept="he" />
        <mention id="written_tb07.11" variable="h2" concept="he" />
        <mention id="written_tb07.12" variable="i" concept="i" />
        <mention id="written_tb07.13" variable="i" concept="i" />
        <mention id="written_tb07.15" variable="h" concept="he" />
        <mention id="written_tb07.16" variable="h" concept="he" />
        <mention id="written_tb07.17" variable="h" concept="he" />
        <implicitrole id="written_tb07.18" parentvariable="w" parentconcept="write-01" argument="ARG2" />
        <mention id="written_tb07.20" variable="i" concept="i" />
        <mention id="written_tb07.21" variable="i2" concept="i" />
        <mention id="written_tb07.22" variable="y" concept="you" />
        <mention id="written_tb07.23" variable="i" concept="i" />
        <mention id="written_tb07.25" variable="h" concept="he" />
        <implicitrole id="written_tb07.25" parentvariable="o" parentconcept="offer-01" argument="ARG3" />
        <mention id="written_tb07.28" variable="h" concept="he" />
        <mention id="written_tb07.29" variable="h" concept="he" />
        <mention id="written_tb07.30" variable="i" concept="i" />
        <mention id="written_tb07.32" variable="h" concept="he" />
        <implicitrole id="written_tb07.33" parentvariable="s" parentconcept="send-01" argument="ARG0" />
        <implicitrole id="written_tb07.33" parentvariable="h" parentconcept="have-rel-role-91" argument="ARG1" />
        <mention id="written_tb07.34" variable="p" concept="person" />
        <mention id="written_tb07.36" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_tb07.1" variable="d" concept="dispute-01" />
        <mention id="written_tb07.5" variable="c2" concept="case-03" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_tb07.1" variable="t" concept="tree" />
        <mention id="written_tb07.2" variable="i" concept="it" />
        <mention id="written_tb07.4" variable="t" concept="tree" />
        <mention id="written_tb07.26" variable="t3" concept="tree" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_tb07.2" variable="b" concept="branch" />
        <implicitrole id="written_tb07.2" parentvariable="f" parentconcept="fall-01" argument="ARG3" />
        <mention id="written_tb07.9" variable="b" concept="bough" />
        <mention id="written_tb07.19" variable="b" concept="branch" />
        <mention id="written_tb07.35" variable="b" concept="branch" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_tb07.2" variable="e" concept="eat-01" />
        <mention id="written_tb07.3" variable="d2" concept="do-02" />
        <implicitrole id="written_tb07.4" parentvariable="s" parentconcept="stop-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_tb07.3" variable="a2" concept="ask-02" />
        <implicitrole id="written_tb07.4" parentvariable="r" parentconcept="reply-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_tb07.5" variable="w" concept="we" />
        <mention id="written_tb07.7" variable="w" concept="we" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_tb07.5" variable="p" concept="person" />
        <mention id="written_tb07.6" variable="m" concept="magistrate" />
        <implicitrole id="written_tb07.7" parentvariable="j" parentconcept="judge-01" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_tb07.6" variable="r" concept="rule-01" />
        <mention id="written_tb07.7" variable="j" concept="judge-01" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="written_tb07.8" variable="l" concept="ladder" />
        <mention id="written_tb07.28" variable="p" concept="post" />
        <mention id="written_tb07.36" variable="l" concept="ladder" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="written_tb07.8" variable="n2" concept="net" />
        <mention id="written_tb07.16" variable="n" concept="net" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="written_tb07.8" variable="p" concept="pole" />
        <mention id="written_tb07.11" variable="p" concept="pole" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="written_tb07.8" variable="w" concept="wall" />
        <mention id="written_tb07.34" variable="w" concept="wall" />
      </identchain>
      <identchain relationid="rel-14">
        <mention id="written_tb07.17" variable="p" concept="person" />
        <mention id="written_tb07.18" variable="m" concept="man" />
        <mention id="written_tb07.19" variable="h" concept="he" />
        <mention id="written_tb07.20" variable="h" concept="he" />
        <mention id="written_tb07.21" variable="h" concept="he" />
        <mention id="written_tb07.33" variable="p" concept="person" />
        <implicitrole id="written_tb07.33" parentvariable="s" parentconcept="send-01" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-15">
        <mention id="written_tb07.20" variable="b" concept="box" />
        <mention id="written_tb07.21" variable="i" concept="it" />
        <mention id="written_tb07.22" variable="i" concept="it" />
        <mention id="written_tb07.33" variable="b" concept="box" />
      </identchain>
      <identchain relationid="rel-16">
        <mention id="written_tb07.24" variable="t" concept="they" />
        <mention id="written_tb07.25" variable="t" concept="they" />
        <implicitrole id="written_tb07.25" parentvariable="a" parentconcept="accept-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-17">
        <mention id="written_tb07.26" variable="t" concept="tie-01" />
        <mention id="written_tb07.27" variable="t2" concept="task" />
      </identchain>
      <identchain relationid="rel-18">
        <mention id="written_tb07.30" variable="r" concept="ripen-01" />
        <mention id="written_tb07.31" variable="i" concept="it" />
        <implicitrole id="written_tb07.32" parentvariable="c" parentconcept="cause-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-19">
        <mention id="written_tb07.31" variable="w" concept="weather" />
        <mention id="written_tb07.32" variable="t" concept="this" />
      </identchain>
      <identchain relationid="rel-20">
        <mention id="written_tb07.33" variable="c" concept="card" />
        <mention id="written_tb07.34" variable="c" concept="card" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
