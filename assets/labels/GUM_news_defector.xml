<document>
  <sentences docid="GUM_news_defector">
    <amr id="GUM_news_defector-1" order="1" />
    <amr id="GUM_news_defector-2" order="2" />
    <amr id="GUM_news_defector-3" order="3" />
    <amr id="GUM_news_defector-4" order="4" />
    <amr id="GUM_news_defector-5" order="5" />
    <amr id="GUM_news_defector-6" order="6" />
    <amr id="GUM_news_defector-7" order="7" />
    <amr id="GUM_news_defector-8" order="8" />
    <amr id="GUM_news_defector-9" order="9" />
    <amr id="GUM_news_defector-10" order="10" />
    <amr id="GUM_news_defector-11" order="11" />
    <amr id="GUM_news_defector-12" order="12" />
    <amr id="GUM_news_defector-13" order="13" />
    <amr id="GUM_news_defector-14" order="14" />
    <amr id="GUM_news_defector-15" order="15" />
    <amr id="GUM_news_defector-16" order="16" />
    <amr id="GUM_news_defector-17" order="17" />
    <amr id="GUM_news_defector-18" order="18" />
    <amr id="GUM_news_defector-19" order="19" />
    <amr id="GUM_news_defector-20" order="20" />
    <amr id="GUM_news_defector-21" order="21" />
    <amr id="GUM_news_defector-22" order="22" />
    <amr id="GUM_news_defector-23" order="23" />
    <amr id="GUM_news_defector-24" order="24" />
    <amr id="GUM_news_defector-25" order="25" />
    <amr id="GUM_news_defector-26" order="26" />
    <amr id="GUM_news_defector-27" order="27" />
    <amr id="GUM_news_defector-28" order="28" />
    <amr id="GUM_news_defector-29" order="29" />
    <amr id="GUM_news_defector-30" order="30" />
    <amr id="GUM_news_defector-31" order="31" />
    <amr id="GUM_news_defector-32" order="32" />
    <amr id="GUM_news_defector-33" order="33" />
    <amr id="GUM_news_defector-34" order="34" />
    <amr id="GUM_news_defector-35" order="35" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="GUM_news_defector-1" variable="r" concept="religious-group" />
        <mention id="GUM_news_defector-1" variable="o" concept="organization" />
        <mention id="GUM_news_defector-3" variable="r4" concept="religious-group" />
        <mention id="GUM_news_defector-3" variable="o" concept="organization" />
        <implicitrole id="GUM_news_defector-3" parentvariable="h" parentconcept="have-org-role-91" argument="ARG1" />
        <mention id="GUM_news_defector-4" variable="r" concept="religious-group" />
        <mention id="GUM_news_defector-5" variable="r" concept="religious-group" />
        <mention id="GUM_news_defector-7" variable="r" concept="religious-group" />
        <mention id="GUM_news_defector-9" variable="r" concept="religious-group" />
        <mention id="GUM_news_defector-12" variable="o" concept="organization" />
        <mention id="GUM_news_defector-14" variable="r" concept="religious-group" />
        <mention id="GUM_news_defector-15" variable="o" concept="organization" />
        <mention id="GUM_news_defector-17" variable="r2" concept="religious-group" />
        <mention id="GUM_news_defector-17" variable="o" concept="organization" />
        <mention id="GUM_news_defector-18" variable="r" concept="religious-group" />
        <mention id="GUM_news_defector-19" variable="o" concept="organization" />
        <implicitrole id="GUM_news_defector-20" parentvariable="r" parentconcept="return-02" argument="ARG2" />
        <implicitrole id="GUM_news_defector-20" parentvariable="r2" parentconcept="return-01" argument="ARG4" />
        <mention id="GUM_news_defector-21" variable="r3" concept="religious-group" />
        <implicitrole id="GUM_news_defector-21" parentvariable="l" parentconcept="leave-11" argument="ARG1" />
        <mention id="GUM_news_defector-22" variable="o" concept="organization" />
        <mention id="GUM_news_defector-26" variable="c" concept="church" />
        <mention id="GUM_news_defector-27" variable="r" concept="religious-group" />
        <mention id="GUM_news_defector-29" variable="r2" concept="religious-group" />
        <mention id="GUM_news_defector-30" variable="r" concept="religious-group" />
        <mention id="GUM_news_defector-33" variable="r" concept="religious-group" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="GUM_news_defector-1" variable="p" concept="person" />
        <mention id="GUM_news_defector-3" variable="p2" concept="person" />
        <mention id="GUM_news_defector-4" variable="p" concept="person" />
        <mention id="GUM_news_defector-5" variable="p" concept="person" />
        <mention id="GUM_news_defector-7" variable="p" concept="person" />
        <mention id="GUM_news_defector-8" variable="h" concept="he" />
        <mention id="GUM_news_defector-9" variable="p" concept="person" />
        <mention id="GUM_news_defector-12" variable="p" concept="person" />
        <mention id="GUM_news_defector-13" variable="p" concept="person" />
        <mention id="GUM_news_defector-14" variable="p" concept="person" />
        <mention id="GUM_news_defector-15" variable="p" concept="person" />
        <mention id="GUM_news_defector-16" variable="h" concept="he" />
        <mention id="GUM_news_defector-16" variable="p2" concept="person" />
        <mention id="GUM_news_defector-17" variable="p2" concept="person" />
        <implicitrole id="GUM_news_defector-18" parentvariable="r2" parentconcept="receive-01" argument="ARG2" />
        <mention id="GUM_news_defector-19" variable="p" concept="person" />
        <mention id="GUM_news_defector-20" variable="p4" concept="person" />
        <mention id="GUM_news_defector-20" variable="p6" concept="person" />
        <implicitrole id="GUM_news_defector-20" parentvariable="c2" parentconcept="convince-01" argument="ARG1" />
        <mention id="GUM_news_defector-22" variable="p4" concept="person" />
        <mention id="GUM_news_defector-24" variable="p3" concept="person" />
        <mention id="GUM_news_defector-25" variable="h" concept="he" />
        <implicitrole id="GUM_news_defector-25" parentvariable="p2" parentconcept="promise-01" argument="ARG1" />
        <mention id="GUM_news_defector-26" variable="h" concept="he" />
        <mention id="GUM_news_defector-27" variable="p5" concept="person" />
        <mention id="GUM_news_defector-28" variable="p2" concept="person" />
        <implicitrole id="GUM_news_defector-28" parentvariable="c3" parentconcept="charge-05" argument="ARG1" />
        <mention id="GUM_news_defector-29" variable="p2" concept="person" />
        <mention id="GUM_news_defector-30" variable="p2" concept="person" />
        <mention id="GUM_news_defector-31" variable="p2" concept="person" />
        <implicitrole id="GUM_news_defector-32" parentvariable="c" parentconcept="crime-02" argument="ARG0" />
        <mention id="GUM_news_defector-33" variable="p4" concept="person" />
        <mention id="GUM_news_defector-34" variable="p2" concept="person" />
        <mention id="GUM_news_defector-35" variable="p" concept="person" />
        <mention id="GUM_news_defector-35" variable="k" concept="kid" />
        <implicitrole id="GUM_news_defector-35" parentvariable="s" parentconcept="sin-01" argument="ARG0" />
        <implicitrole id="GUM_news_defector-35" parentvariable="l" parentconcept="leave-15" argument="ARG0" />
        <implicitrole id="GUM_news_defector-35" parentvariable="r" parentconcept="refuse-01" argument="ARG0" />
        <implicitrole id="GUM_news_defector-35" parentvariable="f4" parentconcept="frame-01" argument="ARG0" />
        <implicitrole id="GUM_news_defector-35" parentvariable="t4" parentconcept="threaten-01" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="GUM_news_defector-1" variable="a" concept="arrest-01" />
        <mention id="GUM_news_defector-3" variable="a3" concept="arrest-01" />
        <mention id="GUM_news_defector-7" variable="a" concept="arrest-01" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="GUM_news_defector-1" variable="d" concept="defect-01" />
        <mention id="GUM_news_defector-1" variable="l" concept="leave-11" />
        <mention id="GUM_news_defector-3" variable="d" concept="defect-01" />
        <mention id="GUM_news_defector-4" variable="l" concept="leave-11" />
        <mention id="GUM_news_defector-7" variable="l2" concept="leave-11" />
        <mention id="GUM_news_defector-9" variable="l" concept="leave-11" />
        <mention id="GUM_news_defector-15" variable="l" concept="leave-15" />
        <mention id="GUM_news_defector-17" variable="l" concept="leave-15" />
        <mention id="GUM_news_defector-29" variable="l" concept="leave-15" />
        <mention id="GUM_news_defector-30" variable="l" concept="leave-11" />
        <mention id="GUM_news_defector-35" variable="l" concept="leave-15" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="GUM_news_defector-3" variable="g" concept="group" />
        <mention id="GUM_news_defector-4" variable="g" concept="group" />
        <mention id="GUM_news_defector-7" variable="g" concept="group" />
        <mention id="GUM_news_defector-9" variable="g" concept="group" />
        <mention id="GUM_news_defector-10" variable="o" concept="organization" />
        <mention id="GUM_news_defector-10" variable="o2" concept="organization" />
        <implicitrole id="GUM_news_defector-10" parentvariable="h" parentconcept="have-org-role-91" argument="ARG1" />
        <mention id="GUM_news_defector-11" variable="o" concept="organization" />
        <implicitrole id="GUM_news_defector-11" parentvariable="w" parentconcept="work-01" argument="ARG2" />
        <mention id="GUM_news_defector-17" variable="o2" concept="organization" />
        <mention id="GUM_news_defector-30" variable="o2" concept="organization" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="GUM_news_defector-3" variable="b" concept="building" />
        <mention id="GUM_news_defector-25" variable="b" concept="building" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="GUM_news_defector-3" variable="i" concept="interrogate-01" />
        <mention id="GUM_news_defector-26" variable="i" concept="interrogate-01" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="GUM_news_defector-3" variable="p3" concept="person" />
        <mention id="GUM_news_defector-26" variable="l" concept="lawyer" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="GUM_news_defector-6" variable="p" concept="person" />
        <mention id="GUM_news_defector-12" variable="p4" concept="person" />
        <mention id="GUM_news_defector-14" variable="p2" concept="person" />
        <mention id="GUM_news_defector-17" variable="p" concept="person" />
        <mention id="GUM_news_defector-20" variable="p" concept="person" />
        <mention id="GUM_news_defector-22" variable="p" concept="person" />
        <mention id="GUM_news_defector-23" variable="p" concept="person" />
        <mention id="GUM_news_defector-27" variable="p" concept="person" />
        <mention id="GUM_news_defector-34" variable="p" concept="person" />
        <mention id="GUM_news_defector-35" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="GUM_news_defector-9" variable="c" concept="charge-05" />
        <mention id="GUM_news_defector-28" variable="c3" concept="charge-05" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="GUM_news_defector-9" variable="t" concept="take-01" />
        <mention id="GUM_news_defector-28" variable="t2" concept="theft" />
        <mention id="GUM_news_defector-32" variable="c" concept="crime-02" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="GUM_news_defector-9" variable="a" concept="and" />
        <mention id="GUM_news_defector-17" variable="p3" concept="property" />
        <mention id="GUM_news_defector-18" variable="m" concept="material" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="GUM_news_defector-9" variable="d" concept="drive-01" />
        <mention id="GUM_news_defector-20" variable="d" concept="drive" />
        <mention id="GUM_news_defector-30" variable="d" concept="drive" />
        <mention id="GUM_news_defector-32" variable="d" concept="drive" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="GUM_news_defector-10" variable="p" concept="person" />
        <mention id="GUM_news_defector-11" variable="p" concept="person" />
        <implicitrole id="GUM_news_defector-11" parentvariable="p2" parentconcept="provide-01" argument="ARG2" />
        <implicitrole id="GUM_news_defector-11" parentvariable="i2" parentconcept="invest-01" argument="ARG0" />
        <implicitrole id="GUM_news_defector-11" parentvariable="w" parentconcept="work-01" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-14">
        <mention id="GUM_news_defector-12" variable="a" concept="article" />
        <mention id="GUM_news_defector-13" variable="a2" concept="article" />
      </identchain>
      <identchain relationid="rel-15">
        <mention id="GUM_news_defector-12" variable="m" concept="magazine" />
        <mention id="GUM_news_defector-13" variable="m" concept="magazine" />
      </identchain>
      <identchain relationid="rel-16">
        <mention id="GUM_news_defector-12" variable="p3" concept="person" />
        <mention id="GUM_news_defector-13" variable="p2" concept="person" />
        <mention id="GUM_news_defector-15" variable="p3" concept="person" />
        <mention id="GUM_news_defector-16" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-17">
        <mention id="GUM_news_defector-13" variable="c" concept="conclude-01" />
        <implicitrole id="GUM_news_defector-14" parentvariable="m" parentconcept="motivate-01" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-18">
        <mention id="GUM_news_defector-14" variable="b" concept="blog" />
        <mention id="GUM_news_defector-34" variable="b" concept="blog" />
      </identchain>
      <identchain relationid="rel-19">
        <mention id="GUM_news_defector-16" variable="s" concept="state" />
        <mention id="GUM_news_defector-31" variable="s" concept="state" />
      </identchain>
      <identchain relationid="rel-20">
        <mention id="GUM_news_defector-18" variable="p" concept="person" />
        <mention id="GUM_news_defector-27" variable="p3" concept="person" />
      </identchain>
      <identchain relationid="rel-21">
        <mention id="GUM_news_defector-19" variable="p2" concept="person" />
        <mention id="GUM_news_defector-20" variable="p3" concept="person" />
        <mention id="GUM_news_defector-20" variable="p7" concept="person" />
        <implicitrole id="GUM_news_defector-20" parentvariable="c" parentconcept="case-03" argument="ARG0" />
        <implicitrole id="GUM_news_defector-25" parentvariable="p2" parentconcept="promise-01" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-22">
        <mention id="GUM_news_defector-19" variable="s" concept="speak-01" />
        <implicitrole id="GUM_news_defector-19" parentvariable="i" parentconcept="instead-of-91" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-23">
        <mention id="GUM_news_defector-20" variable="r3" concept="route-01" />
        <mention id="GUM_news_defector-25" variable="r" concept="route-01" />
      </identchain>
      <identchain relationid="rel-24">
        <mention id="GUM_news_defector-21" variable="m" concept="member" />
        <implicitrole id="GUM_news_defector-21" parentvariable="e" parentconcept="exit-01" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-25">
        <mention id="GUM_news_defector-22" variable="p3" concept="person" />
        <mention id="GUM_news_defector-27" variable="p4" concept="person" />
      </identchain>
      <identchain relationid="rel-26">
        <mention id="GUM_news_defector-22" variable="o2" concept="office" />
        <mention id="GUM_news_defector-28" variable="o" concept="office" />
      </identchain>
      <identchain relationid="rel-27">
        <mention id="GUM_news_defector-22" variable="c" concept="city" />
        <mention id="GUM_news_defector-28" variable="c" concept="city" />
        <mention id="GUM_news_defector-29" variable="c" concept="city" />
      </identchain>
      <identchain relationid="rel-28">
        <mention id="GUM_news_defector-22" variable="c2" concept="case-03" />
        <mention id="GUM_news_defector-28" variable="c2" concept="case-03" />
      </identchain>
      <identchain relationid="rel-29">
        <mention id="GUM_news_defector-24" variable="p2" concept="person" />
        <implicitrole id="GUM_news_defector-25" parentvariable="t" parentconcept="take-01" argument="ARG0" />
        <implicitrole id="GUM_news_defector-26" parentvariable="d" parentconcept="deposit-01" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-30">
        <mention id="GUM_news_defector-27" variable="s" concept="sheriff" />
        <mention id="GUM_news_defector-28" variable="s" concept="sheriff" />
      </identchain>
      <identchain relationid="rel-31">
        <mention id="GUM_news_defector-28" variable="p" concept="person" />
        <mention id="GUM_news_defector-29" variable="p" concept="person" />
        <mention id="GUM_news_defector-31" variable="p" concept="person" />
        <mention id="GUM_news_defector-32" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-32">
        <mention id="GUM_news_defector-28" variable="n4" concept="newspaper" />
        <mention id="GUM_news_defector-31" variable="n5" concept="newspaper" />
        <mention id="GUM_news_defector-32" variable="n2" concept="newspaper" />
      </identchain>
      <identchain relationid="rel-33">
        <mention id="GUM_news_defector-30" variable="p" concept="person" />
        <implicitrole id="GUM_news_defector-30" parentvariable="a" parentconcept="allege-01" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-34">
        <mention id="GUM_news_defector-30" variable="c" concept="city-district" />
        <mention id="GUM_news_defector-31" variable="c" concept="city-district" />
      </identchain>
      <identchain relationid="rel-35">
        <mention id="GUM_news_defector-35" variable="f3" concept="free-04" />
        <mention id="GUM_news_defector-35" variable="f5" concept="free-04" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
