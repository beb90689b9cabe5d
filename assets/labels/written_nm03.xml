<document>
  <sentences docid="written_nm03">
    <amr id="written_nm03.1" order="1" />
    <amr id="written_nm03.2" order="2" />
    <amr id="written_nm03.3" order="3" />
    <amr id="written_nm03.4" order="4" />
    <amr id="written_nm03.5" order="5" />
    <amr id="written_nm03.6" order="6" />
    <amr id="written_nm03.7" order="7" />
    <amr id="written_nm03.8" order="8" />
    <amr id="written_nm03.9" order="9" />
    <amr id="written_nm03.10" order="10" />
    <amr id="written_nm03.11" order="11" />
    <amr id="written_nm03.12" order="12" />
    <amr id="written_nm03.13" order="13" />
    <amr id="written_nm03.14" order="14" />
    <amr id="written_nm03.15" order="15" />
    <amr id="written_nm03.16" order="16" />
    <amr id="written_nm03.17" order="17" />
    <amr id="written_nm03.18" order="18" />
    <amr id="written_nm03.19" order="19" />
    <amr id="written_nm03.20" order="20" />
    <amr id="written_nm03.21" order="21" />
    <amr id="written_nm03.22" order="22" />
    <amr id="written_nm03.23" order="23" />
    <amr id="written_nm03.24" order="24" />
    <amr id="written_nm03.25" order="25" />
    <amr id="written_nm03.26" order="26" />
    <amr id="written_nm03.27" order="27" />
    <amr id="written_nm03.28" order="28" />
    <amr id="written_nm03.29" order="29" />
    <amr id="written_nm03.30" order="30" />
    <amr id="written_nm03.31" order="31" />
    <amr id="written_nm03.32" order="32" />
    <amr id="written_nm03.33" order="33" />
    <amr id="written_nm03.34" order="34" />
    <amr id="written_nm03.35" order="35" />
    <amr id="written_nm03.36" order="36" />
    <amr id="written_nm03.37" order="37" />
    <amr id="written_nm03.38" order="38" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_nm03.1" variable="p" concept="person" />
        <mention id="written_nm03.2" variable="y" concept="you" />
        <implicitrole id="written_nm03.4" parentvariable="w" parentconcept="write-01" argument="ARG2" />
        <mention id="written_nm03.5" variable="y" concept="you" />
        <mention id="written_nm03.6" variable="y" concept="you" />
        <mention id="written_nm03.10" variable="y" concept="you" />
        <mention id="written_nm03.14" variable="y" concept="you" />
        <implicitrole id="written_nm03.14" parentvariable="s" parentconcept="shout-01" argument="ARG2" />
        <mention id="written_nm03.18" variable="y" concept="you" />
        <mention id="written_nm03.19" variable="y" concept="you" />
        <mention id="written_nm03.20" variable="y" concept="you" />
        <mention id="written_nm03.21" variable="y" concept="you" />
        <mention id="written_nm03.23" variable="i" concept="i" />
        <implicitrole id="written_nm03.24" parentvariable="p" parentconcept="pass-on-09" argument="ARG2" />
        <mention id="written_nm03.26" variable="y" concept="you" />
        <mention id="written_nm03.27" variable="y" concept="you" />
        <implicitrole id="written_nm03.27" parentvariable="g2" parentconcept="grant-01" argument="ARG2" />
        <mention id="written_nm03.28" variable="y" concept="you" />
        <mention id="written_nm03.29" variable="y" concept="you" />
        <implicitrole id="written_nm03.29" parentvariable="l" parentconcept="loan-01" argument="ARG2" />
        <mention id="written_nm03.30" variable="y" concept="you" />
        <implicitrole id="written_nm03.30" parentvariable="l" parentconcept="like-01" argument="ARG0" />
        <mention id="written_nm03.31" variable="y" concept="you" />
        <mention id="written_nm03.32" variable="y" concept="you" />
        <mention id="written_nm03.33" variable="y" concept="you" />
        <mention id="written_nm03.34" variable="y" concept="you" />
        <mention id="written_nm03.35" variable="y" concept="you" />
        <mention id="written_nm03.37" variable="y" concept="you" />
        <mention id="written_nm03.37" variable="y2" concept="you" />
        <mention id="written_nm03.38" variable="y" concept="you" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_nm03.2" variable="p" concept="person" />
        <mention id="written_nm03.3" variable="s" concept="she" />
        <mention id="written_nm03.4" variable="s" concept="she" />
        <mention id="written_nm03.10" variable="p" concept="person" />
        <mention id="written_nm03.11" variable="s2" concept="she" />
        <mention id="written_nm03.12" variable="s" concept="she" />
        <mention id="written_nm03.13" variable="s" concept="she" />
        <mention id="written_nm03.14" variable="w" concept="woman" />
        <mention id="written_nm03.15" variable="s" concept="she" />
        <mention id="written_nm03.20" variable="s2" concept="she" />
        <mention id="written_nm03.21" variable="s2" concept="she" />
        <mention id="written_nm03.37" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_nm03.2" variable="i" concept="i" />
        <implicitrole id="written_nm03.2" parentvariable="t2" parentconcept="talk-out-03" argument="ARG0" />
        <mention id="written_nm03.3" variable="i" concept="i" />
        <mention id="written_nm03.4" variable="i" concept="i" />
        <mention id="written_nm03.5" variable="i" concept="i" />
        <mention id="written_nm03.6" variable="i" concept="i" />
        <mention id="written_nm03.6" variable="i3" concept="i" />
        <mention id="written_nm03.7" variable="i" concept="i" />
        <mention id="written_nm03.8" variable="i" concept="i" />
        <mention id="written_nm03.9" variable="i" concept="i" />
        <mention id="written_nm03.10" variable="i" concept="i" />
        <mention id="written_nm03.12" variable="i" concept="i" />
        <mention id="written_nm03.13" variable="i" concept="i" />
        <mention id="written_nm03.14" variable="i" concept="i" />
        <mention id="written_nm03.16" variable="i" concept="i" />
        <mention id="written_nm03.17" variable="i" concept="i" />
        <mention id="written_nm03.18" variable="i" concept="i" />
        <mention id="written_nm03.19" variable="i" concept="i" />
        <mention id="written_nm03.21" variable="i" concept="i" />
        <mention id="written_nm03.22" variable="i" concept="i" />
        <mention id="written_nm03.24" variable="i" concept="i" />
        <mention id="written_nm03.25" variable="i" concept="i" />
        <mention id="written_nm03.28" variable="i" concept="i" />
        <implicitrole id="written_nm03.29" parentvariable="l" parentconcept="loan-01" argument="ARG0" />
        <mention id="written_nm03.30" variable="i" concept="i" />
        <mention id="written_nm03.32" variable="i2" concept="i" />
        <mention id="written_nm03.33" variable="i" concept="i" />
        <mention id="written_nm03.35" variable="i" concept="i" />
        <mention id="written_nm03.37" variable="i" concept="i" />
        <mention id="written_nm03.38" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_nm03.2" variable="l" concept="leave-11" />
        <mention id="written_nm03.2" variable="i2" concept="it" />
        <mention id="written_nm03.33" variable="i2" concept="it" />
        <implicitrole id="written_nm03.33" parentvariable="t" parentconcept="tell-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_nm03.2" variable="w" concept="write-01" />
        <mention id="written_nm03.4" variable="w" concept="write-01" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_nm03.2" variable="u" concept="university" />
        <implicitrole id="written_nm03.27" parentvariable="w" parentconcept="withdraw-01" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_nm03.6" variable="c" concept="come-01" />
        <mention id="written_nm03.6" variable="i2" concept="it" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_nm03.6" variable="p" concept="person" />
        <implicitrole id="written_nm03.6" parentvariable="d" parentconcept="die-01" argument="ARG1" />
        <implicitrole id="written_nm03.6" parentvariable="b" parentconcept="believe-01" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_nm03.7" variable="f" concept="fail-01" />
        <implicitrole id="written_nm03.8" parentvariable="t" parentconcept="tell-01" argument="ARG1" />
        <mention id="written_nm03.12" variable="s2" concept="secret" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_nm03.9" variable="c3" concept="cinema" />
        <mention id="written_nm03.37" variable="c" concept="cinema" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="written_nm03.12" variable="e" concept="earring" />
        <mention id="written_nm03.29" variable="e2" concept="earring" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="written_nm03.16" variable="w" concept="wash-01" />
        <mention id="written_nm03.16" variable="d" concept="do-02" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="written_nm03.17" variable="s" concept="shop" />
        <mention id="written_nm03.17" variable="b" concept="business" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="written_nm03.20" variable="m" concept="make-01" />
        <mention id="written_nm03.30" variable="i2" concept="it" />
      </identchain>
      <identchain relationid="rel-14">
        <mention id="written_nm03.21" variable="p" concept="picture" />
        <mention id="written_nm03.22" variable="i2" concept="it" />
        <implicitrole id="written_nm03.23" parentvariable="l" parentconcept="look-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-15">
        <mention id="written_nm03.22" variable="p" concept="person" />
        <mention id="written_nm03.23" variable="h" concept="he" />
        <implicitrole id="written_nm03.24" parentvariable="r" parentconcept="remark-01" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-16">
        <mention id="written_nm03.23" variable="a2" concept="and" />
        <mention id="written_nm03.24" variable="t" concept="thing" />
      </identchain>
      <identchain relationid="rel-17">
        <mention id="written_nm03.27" variable="r" concept="registrar" />
        <implicitrole id="written_nm03.27" parentvariable="a2" parentconcept="ask-02" argument="ARG2" />
        <implicitrole id="written_nm03.27" parentvariable="g2" parentconcept="grant-01" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-18">
        <mention id="written_nm03.27" variable="t" concept="temporal-quantity" />
        <mention id="written_nm03.30" variable="y2" concept="year" />
      </identchain>
      <identchain relationid="rel-19">
        <mention id="written_nm03.28" variable="c" concept="carpenter" />
        <mention id="written_nm03.30" variable="p3" concept="person" />
      </identchain>
      <identchain relationid="rel-20">
        <mention id="written_nm03.28" variable="t2" concept="thing" />
        <mention id="written_nm03.29" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-21">
        <mention id="written_nm03.32" variable="p" concept="person" />
        <mention id="written_nm03.32" variable="h2" concept="he" />
        <mention id="written_nm03.33" variable="h" concept="he" />
        <implicitrole id="written_nm03.33" parentvariable="t" parentconcept="tell-01" argument="ARG2" />
        <implicitrole id="written_nm03.33" parentvariable="w" parentconcept="wed-01" argument="ARG1" />
        <mention id="written_nm03.34" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-22">
        <mention id="written_nm03.33" variable="t" concept="tell-01" />
        <mention id="written_nm03.34" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-23">
        <mention id="written_nm03.35" variable="a2" concept="aunt" />
        <implicitrole id="written_nm03.35" parentvariable="k" parentconcept="know-01" argument="ARG0" />
        <mention id="written_nm03.36" variable="s" concept="she" />
      </identchain>
      <identchain relationid="rel-24">
        <mention id="written_nm03.35" variable="w" concept="want-01" />
        <implicitrole id="written_nm03.35" parentvariable="c" parentconcept="cause-01" argument="ARG1" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
