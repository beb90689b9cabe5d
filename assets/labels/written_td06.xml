<document>
  <sentences docid="written_td06">
    <amr id="written_td06.1" order="1" />
    <amr id="written_td06.2" order="2" />
    <amr id="written_td06.3" order="3" />
    <amr id="written_td06.4" order="4" />
    <amr id="written_td06.5" order="5" />
    <amr id="written_td06.6" order="6" />
    <amr id="written_td06.7" order="7" />
    <amr id="written_td06.8" order="8" />
    <amr id="written_td06.9" order="9" />
    <amr id="written_td06.10" order="10" />
    <amr id="written_td06.11" order="11" />
    <amr id="written_td06.12" order="12" />
    <amr id="written_td06.13" order="13" />
    <amr id="written_td06.14" order="14" />
    <amr id="written_td06.15" order="15" />
    <amr id="written_td06.16" order="16" />
    <amr id="written_td06.17" order="17" />
    <amr id="written_td06.18" order="18" />
    <amr id="written_td06.19" order="19" />
    <amr id="written_td06.20" order="20" />
    <amr id="written_td06.21" order="21" />
    <amr id="written_td06.22" order="22" />
    <amr id="written_td06.23" order="23" />
    <amr id="written_td06.24" order="24" />
    <amr id="written_td06.25" order="25" />
    <amr id="written_td06.26" order="26" />
    <amr id="written_td06.27" order="27" />
    <amr id="written_td06.28" order="28" />
    <amr id="written_td06.29" order="29" />
    <amr id="written_td06.30" order="30" />
    <amr id="written_td06.31" order="31" />
    <amr id="written_td06.32" order="32" />
    <amr id="written_td06.33" order="33" />
    <amr id="written_td06.34" order="34" />
    <amr id="written_td06.35" order="35" />
    <amr id="written_td06.36" order="36" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_td06.1" variable="c" concept="cow" />
        <mention id="written_td06.3" variable="c4" concept="cow" />
        <mention id="written_td06.4" variable="a3" concept="animal" />
        <mention id="written_td06.5" variable="s" concept="she" />
        <mention id="written_td06.7" variable="s2" concept="she" />
        <implicitrole id="written_td06.11" parentvariable="n" parentconcept="name-01" argument="ARG1" />
        <implicitrole id="written_td06.11" parentvariable="a2" parentconcept="age-01" argument="ARG1" />
        <implicitrole id="written_td06.13" parentvariable="e" parentconcept="employ-01" argument="ARG1" />
        <mention id="written_td06.15" variable="f" concept="female" />
        <mention id="written_td06.16" variable="s2" concept="she" />
        <mention id="written_td06.17" variable="s2" concept="she" />
        <mention id="written_td06.18" variable="s2" concept="she" />
        <mention id="written_td06.19" variable="s" concept="she" />
        <mention id="written_td06.20" variable="s" concept="she" />
        <mention id="written_td06.21" variable="b" concept="being" />
        <mention id="written_td06.22" variable="s3" concept="she" />
        <mention id="written_td06.23" variable="s" concept="she" />
        <mention id="written_td06.26" variable="v" concept="victim" />
        <mention id="written_td06.31" variable="m3" concept="minor" />
        <mention id="written_td06.36" variable="b" concept="beneficiary" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_td06.1" variable="c2" concept="city" />
        <mention id="written_td06.13" variable="p" concept="person" />
        <mention id="written_td06.14" variable="p" concept="person" />
        <mention id="written_td06.15" variable="y" concept="you" />
        <mention id="written_td06.16" variable="i" concept="i" />
        <mention id="written_td06.17" variable="y" concept="you" />
        <mention id="written_td06.19" variable="y" concept="you" />
        <mention id="written_td06.22" variable="h" concept="he" />
        <mention id="written_td06.24" variable="p" concept="person" />
        <mention id="written_td06.25" variable="h" concept="he" />
        <implicitrole id="written_td06.26" parentvariable="d" parentconcept="demand-01" argument="ARG2" />
        <mention id="written_td06.33" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_td06.1" variable="w" concept="well" />
        <mention id="written_td06.17" variable="w" concept="well" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_td06.1" variable="p" concept="parish" />
        <mention id="written_td06.3" variable="p2" concept="parish" />
        <mention id="written_td06.7" variable="p2" concept="parish" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_td06.1" variable="f" concept="fall-01" />
        <mention id="written_td06.3" variable="f" concept="fall-01" />
        <mention id="written_td06.4" variable="f" concept="fall-01" />
        <mention id="written_td06.5" variable="f" concept="fall-01" />
        <mention id="written_td06.7" variable="g" concept="go-02" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_td06.2" variable="w2" concept="windlass" />
        <implicitrole id="written_td06.3" parentvariable="d" parentconcept="damage-01" argument="ARG1" />
        <mention id="written_td06.35" variable="w" concept="windlass" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_td06.2" variable="b3" concept="break-01" />
        <mention id="written_td06.3" variable="d" concept="damage-01" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_td06.2" variable="a" concept="authority" />
        <implicitrole id="written_td06.3" parentvariable="r" parentconcept="report-01" argument="ARG2" />
        <mention id="written_td06.4" variable="o" concept="office" />
        <mention id="written_td06.6" variable="o2" concept="office" />
        <mention id="written_td06.8" variable="t" concept="they" />
        <implicitrole id="written_td06.9" parentvariable="s" parentconcept="send-01" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_td06.3" variable="p" concept="person" />
        <implicitrole id="written_td06.4" parentvariable="a" parentconcept="ask-01" argument="ARG2" />
        <mention id="written_td06.5" variable="c" concept="clerk" />
        <mention id="written_td06.6" variable="h" concept="he" />
        <mention id="written_td06.7" variable="y" concept="you" />
        <implicitrole id="written_td06.9" parentvariable="s" parentconcept="send-01" argument="ARG0" />
        <mention id="written_td06.10" variable="c" concept="clerk" />
        <mention id="written_td06.11" variable="h" concept="he" />
        <mention id="written_td06.33" variable="c2" concept="clerk" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_td06.3" variable="r" concept="report-01" />
        <implicitrole id="written_td06.4" parentvariable="r" parentconcept="reply-01" argument="ARG1" />
        <mention id="written_td06.35" variable="a2" concept="apply-01" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="written_td06.5" variable="a" concept="answer-01" />
        <mention id="written_td06.6" variable="d" concept="declare-02" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="written_td06.7" variable="p" concept="person" />
        <mention id="written_td06.34" variable="c3" concept="chairman" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="written_td06.7" variable="w" concept="write-01" />
        <mention id="written_td06.8" variable="t2" concept="that" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="written_td06.9" variable="f" concept="form" />
        <mention id="written_td06.10" variable="i" concept="it" />
        <mention id="written_td06.12" variable="p" concept="paper" />
      </identchain>
      <identchain relationid="rel-14">
        <mention id="written_td06.13" variable="l" concept="lady" />
        <mention id="written_td06.14" variable="s" concept="she" />
        <mention id="written_td06.21" variable="p" concept="person" />
        <mention id="written_td06.24" variable="l2" concept="lady" />
        <mention id="written_td06.26" variable="s" concept="she" />
        <mention id="written_td06.27" variable="s2" concept="she" />
        <mention id="written_td06.28" variable="s" concept="she" />
        <mention id="written_td06.29" variable="s" concept="she" />
      </identchain>
      <identchain relationid="rel-15">
        <mention id="written_td06.13" variable="s2" concept="sledge" />
        <mention id="written_td06.28" variable="s2" concept="sledge" />
      </identchain>
      <identchain relationid="rel-16">
        <mention id="written_td06.18" variable="g" concept="grass" />
        <mention id="written_td06.19" variable="g2" concept="grass" />
      </identchain>
      <identchain relationid="rel-17">
        <mention id="written_td06.20" variable="h" concept="have-03" />
        <mention id="written_td06.21" variable="t" concept="this" />
      </identchain>
      <identchain relationid="rel-18">
        <mention id="written_td06.22" variable="s4" concept="shed" />
        <mention id="written_td06.27" variable="s3" concept="shed" />
      </identchain>
      <identchain relationid="rel-19">
        <mention id="written_td06.23" variable="a2" concept="attend-01" />
        <mention id="written_td06.25" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-20">
        <mention id="written_td06.29" variable="i" concept="inquire-01" />
        <mention id="written_td06.30" variable="c" concept="case-03" />
      </identchain>
      <identchain relationid="rel-21">
        <mention id="written_td06.31" variable="a" concept="allow-01" />
        <mention id="written_td06.32" variable="m" concept="money" />
        <mention id="written_td06.33" variable="i" concept="it" />
        <mention id="written_td06.34" variable="s2" concept="sum" />
      </identchain>
      <identchain relationid="rel-22">
        <mention id="written_td06.32" variable="b" concept="boot" />
        <mention id="written_td06.34" variable="b" concept="boot" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
