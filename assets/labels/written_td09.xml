<document>
  <sentences docid="written_td09">
    <amr id="written_td09.1" order="1" />
    <amr id="written_td09.2" order="2" />
    <amr id="written_td09.3" order="3" />
    <amr id="written_td09.4" order="4" />
    <amr id="written_td09.5" order="5" />
    <amr id="written_td09.6" order="6" />
    <amr id="written_td09.7" order="7" />
    <amr id="written_td09.8" order="8" />
    <amr id="written_td09.9" order="9" />
    <amr id="written_td09.10" order="10" />
    <amr id="written_td09.11" order="11" />
    <amr id="written_td09.12" order="12" />
    <amr id="written_td09.13" order="13" />
    <amr id="written_td09.14" order="14" />
    <amr id="written_td09.15" order="15" />
    <amr id="written_td09.16" order="16" />
    <amr id="written_td09.17" order="17" />
    <amr id="written_td09.18" order="18" />
    <amr id="written_td09.19" order="19" />
    <amr id="written_td09.20" order="20" />
    <amr id="written_td09.21" order="21" />
    <amr id="written_td09.22" order="22" />
    <amr id="written_td09.23" order="23" />
    <amr id="written_td09.24" order="24" />
    <amr id="written_td09.25" order="25" />
    <amr id="written_td09.26" order="26" />
    <amr id="written_td09.27" order="27" />
    <amr id="written_td09.28" order="28" />
    <amr id="written_td09.29" order="29" />
    <amr id="written_td09.30" order="30" />
    <amr id="written_td09.31" order="31" />
    <amr id="written_td09.32" order="32" />
    <amr id="written_td09.33" order="33" />
    <amr id="written_td09.34" order="34" />
    <amr id="written_td09.35" order="35" />
    <amr id="written_td09.36" order="36" />
    <amr id="written_td09.37" order="37" />
    <amr id="written_td09.38" order="38" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_td09.1" variable="s" concept="society" />
        <mention id="written_td09.37" variable="s" concept="society" />
        <mention id="written_td09.38" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_td09.1" variable="t" concept="tragedy" />
        <implicitrole id="written_td09.4" parentvariable="r" parentconcept="rehearse-01" argument="ARG1" />
        <implicitrole id="written_td09.6" parentvariable="d" parentconcept="direct-01" argument="ARG1" />
        <implicitrole id="written_td09.25" parentvariable="p" parentconcept="perform-01" argument="ARG1" />
        <mention id="written_td09.30" variable="p" concept="play" />
        <implicitrole id="written_td09.36" parentvariable="e" parentconcept="end-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_td09.1" variable="p" concept="perform-01" />
        <mention id="written_td09.25" variable="p" concept="perform-01" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_td09.1" variable="c3" concept="count" />
        <mention id="written_td09.2" variable="v" concept="victim" />
        <implicitrole id="written_td09.3" parentvariable="a" parentconcept="assassinate-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_td09.2" variable="p2" concept="person" />
        <mention id="written_td09.3" variable="h2" concept="he" />
        <mention id="written_td09.7" variable="s2" concept="seducer" />
        <mention id="written_td09.7" variable="s3" concept="sir" />
        <mention id="written_td09.10" variable="m" concept="manager" />
        <mention id="written_td09.11" variable="i" concept="i" />
        <mention id="written_td09.12" variable="i" concept="i" />
        <implicitrole id="written_td09.14" parentvariable="p2" parentconcept="promise-01" argument="ARG1" />
        <implicitrole id="written_td09.16" parentvariable="r2" parentconcept="refuse-01" argument="ARG0" />
        <implicitrole id="written_td09.16" parentvariable="p" parentconcept="promise-01" argument="ARG0" />
        <mention id="written_td09.19" variable="p" concept="person" />
        <mention id="written_td09.20" variable="h" concept="he" />
        <mention id="written_td09.21" variable="h" concept="he" />
        <mention id="written_td09.26" variable="p" concept="person" />
        <mention id="written_td09.28" variable="s2" concept="seducer" />
        <mention id="written_td09.29" variable="n" concept="nobleman" />
        <implicitrole id="written_td09.31" parentvariable="d" parentconcept="die-01" argument="ARG1" />
        <implicitrole id="written_td09.34" parentvariable="a" parentconcept="ask-01" argument="ARG2" />
        <mention id="written_td09.35" variable="p" concept="person" />
        <mention id="written_td09.37" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_td09.2" variable="b" concept="bank" />
        <mention id="written_td09.20" variable="b4" concept="bank" />
        <implicitrole id="written_td09.37" parentvariable="m" parentconcept="manage-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_td09.2" variable="c" concept="curtain" />
        <mention id="written_td09.35" variable="c2" concept="curtain" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_td09.3" variable="b" concept="boy" />
        <mention id="written_td09.5" variable="m" concept="man" />
        <implicitrole id="written_td09.6" parentvariable="c" parentconcept="cry-01" argument="ARG2" />
        <implicitrole id="written_td09.7" parentvariable="s" parentconcept="say-01" argument="ARG0" />
        <mention id="written_td09.9" variable="i" concept="i" />
        <mention id="written_td09.10" variable="s" concept="subordinate" />
        <mention id="written_td09.11" variable="b" concept="boy" />
        <implicitrole id="written_td09.11" parentvariable="f" parentconcept="forget-01" argument="ARG0" />
        <mention id="written_td09.12" variable="y" concept="you" />
        <mention id="written_td09.14" variable="c2" concept="clerk" />
        <mention id="written_td09.15" variable="h" concept="he" />
        <mention id="written_td09.16" variable="h" concept="he" />
        <mention id="written_td09.17" variable="h" concept="he" />
        <mention id="written_td09.18" variable="h2" concept="he" />
        <implicitrole id="written_td09.20" parentvariable="l" parentconcept="look-01" argument="ARG0" />
        <mention id="written_td09.23" variable="b" concept="boy" />
        <mention id="written_td09.27" variable="a3" concept="avenger" />
        <mention id="written_td09.28" variable="h" concept="he" />
        <mention id="written_td09.29" variable="p" concept="person" />
        <mention id="written_td09.31" variable="o" concept="other" />
        <mention id="written_td09.31" variable="h" concept="he" />
        <mention id="written_td09.34" variable="p" concept="person" />
        <implicitrole id="written_td09.35" parentvariable="l" parentconcept="lower-05" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_td09.5" variable="p" concept="pistol" />
        <mention id="written_td09.21" variable="w2" concept="weapon" />
        <mention id="written_td09.22" variable="i2" concept="it" />
        <mention id="written_td09.23" variable="i" concept="it" />
        <mention id="written_td09.35" variable="p2" concept="pistol" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_td09.6" variable="c2" concept="chemist" />
        <mention id="written_td09.21" variable="c" concept="chemist" />
        <mention id="written_td09.22" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="written_td09.7" variable="c" concept="convenient" />
        <mention id="written_td09.8" variable="w" concept="word" />
        <mention id="written_td09.9" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="written_td09.8" variable="b" concept="be-located-at-91" />
        <implicitrole id="written_td09.9" parentvariable="k" parentconcept="know-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="written_td09.14" variable="t" concept="think-01" />
        <mention id="written_td09.15" variable="d" concept="do-02" />
        <implicitrole id="written_td09.15" parentvariable="r" parentconcept="result-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="written_td09.18" variable="p" concept="prompt" />
        <mention id="written_td09.33" variable="p2" concept="prompt" />
      </identchain>
      <identchain relationid="rel-14">
        <mention id="written_td09.19" variable="c2" concept="congratulate-01" />
        <mention id="written_td09.19" variable="c3" concept="compliment-01" />
      </identchain>
      <identchain relationid="rel-15">
        <mention id="written_td09.23" variable="c" concept="cause-01" />
        <mention id="written_td09.24" variable="i" concept="information" />
      </identchain>
      <identchain relationid="rel-16">
        <mention id="written_td09.30" variable="a" concept="audience" />
        <mention id="written_td09.37" variable="p2" concept="person" />
      </identchain>
      <identchain relationid="rel-17">
        <mention id="written_td09.35" variable="a" concept="and" />
        <mention id="written_td09.36" variable="e" concept="end-01" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
