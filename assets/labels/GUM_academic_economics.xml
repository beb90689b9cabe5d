<document>
  <sentences docid="GUM_academic_economics">
    <amr id="GUM_academic_economics-1" order="1" />
    <amr id="GUM_academic_economics-2" order="2" />
    <amr id="GUM_academic_economics-3" order="3" />
    <amr id="GUM_academic_economics-4" order="4" />
    <amr id="GUM_academic_economics-5" order="5" />
    <amr id="GUM_academic_economics-6" order="6" />
    <amr id="GUM_academic_economics-7" order="7" />
    <amr id="GUM_academic_economics-8" order="8" />
    <amr id="GUM_academic_economics-9" order="9" />
    <amr id="GUM_academic_economics-10" order="10" />
    <amr id="GUM_academic_economics-11" order="11" />
    <amr id="GUM_academic_economics-12" order="12" />
    <amr id="GUM_academic_economics-13" order="13" />
    <amr id="GUM_academic_economics-14" order="14" />
    <amr id="GUM_academic_economics-15" order="15" />
    <amr id="GUM_academic_economics-16" order="16" />
    <amr id="GUM_academic_economics-17" order="17" />
    <amr id="GUM_academic_economics-18" order="18" />
    <amr id="GUM_academic_economics-19" order="19" />
    <amr id="GUM_academic_economics-20" order="20" />
    <amr id="GUM_academic_economics-21" order="21" />
    <amr id="GUM_academic_economics-22" order="22" />
    <amr id="GUM_academic_economics-23" order="23" />
    <amr id="GUM_academic_economics-24" order="24" />
    <amr id="GUM_academic_economics-25" order="25" />
    <amr id="GUM_academic_economics-26" order="26" />
    <amr id="GUM_academic_economics-27" order="27" />
    <amr id="GUM_academic_economics-28" order="28" />
    <amr id="GUM_academic_economics-29" order="29" />
    <amr id="GUM_academic_economics-30" order="30" />
    <amr id="GUM_academic_economics-31" order="31" />
    <amr id="GUM_academic_economics-32" order="32" />
    <amr id="GUM_academic_economics-33" order="33" />
    <amr id="GUM_academic_economics-34" order="34" />
    <amr id="GUM_academic_economics-35" order="35" />
    <amr id="GUM_academic_economics-36" order="36" />
    <amr id="GUM_academic_economics-37" order="37" />
    <amr id="GUM_academic_economics-38" order="38" />
    <amr id="GUM_academic_economics-39" order="39" />
    <amr id="GUM_academic_economics-40" order="40" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="GUM_academic_economics-1" variable="e" concept="economics" />
        <implicitrole id="GUM_academic_economics-1" parentvariable="a2" parentconcept="apply-02" argument="ARG1" />
        <mention id="GUM_academic_economics-2" variable="e" concept="economics" />
        <implicitrole id="GUM_academic_economics-4" parentvariable="r" parentconcept="represent-01" argument="ARG1" />
        <implicitrole id="GUM_academic_economics-4" parentvariable="r2" parentconcept="recognize-02" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="GUM_academic_economics-1" variable="c" concept="case-03" />
        <mention id="GUM_academic_economics-31" variable="c" concept="case-03" />
        <mention id="GUM_academic_economics-32" variable="c" concept="case-03" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="GUM_academic_economics-1" variable="c2" concept="country" />
        <mention id="GUM_academic_economics-32" variable="c3" concept="country" />
        <mention id="GUM_academic_economics-35" variable="c" concept="country" />
        <mention id="GUM_academic_economics-37" variable="c" concept="country" />
        <mention id="GUM_academic_economics-38" variable="c2" concept="country" />
        <mention id="GUM_academic_economics-39" variable="c2" concept="country" />
        <mention id="GUM_academic_economics-40" variable="c2" concept="country" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="GUM_academic_economics-2" variable="r" concept="right-05" />
        <mention id="GUM_academic_economics-9" variable="r3" concept="right-05" />
        <mention id="GUM_academic_economics-10" variable="r" concept="right-05" />
        <mention id="GUM_academic_economics-13" variable="r" concept="right-05" />
        <mention id="GUM_academic_economics-29" variable="r2" concept="right-05" />
        <mention id="GUM_academic_economics-33" variable="r4" concept="right-05" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="GUM_academic_economics-2" variable="s" concept="state" />
        <mention id="GUM_academic_economics-12" variable="s" concept="state" />
        <mention id="GUM_academic_economics-13" variable="s" concept="state" />
        <mention id="GUM_academic_economics-14" variable="i" concept="it" />
        <mention id="GUM_academic_economics-26" variable="s" concept="state" />
        <mention id="GUM_academic_economics-27" variable="s2" concept="state" />
        <mention id="GUM_academic_economics-30" variable="s" concept="state" />
        <mention id="GUM_academic_economics-33" variable="s" concept="state" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="GUM_academic_economics-3" variable="i" concept="institution" />
        <mention id="GUM_academic_economics-5" variable="i" concept="institution" />
        <mention id="GUM_academic_economics-7" variable="i" concept="institution" />
        <mention id="GUM_academic_economics-8" variable="i" concept="institution" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="GUM_academic_economics-3" variable="a" concept="analyze-01" />
        <mention id="GUM_academic_economics-5" variable="a3" concept="approach-02" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="GUM_academic_economics-4" variable="p" concept="person" />
        <mention id="GUM_academic_economics-4" variable="a3" concept="and" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="GUM_academic_economics-4" variable="p2" concept="person" />
        <mention id="GUM_academic_economics-5" variable="p2" concept="person" />
        <mention id="GUM_academic_economics-7" variable="c" concept="country" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="GUM_academic_economics-4" variable="p3" concept="person" />
        <mention id="GUM_academic_economics-5" variable="p" concept="person" />
        <mention id="GUM_academic_economics-6" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="GUM_academic_economics-5" variable="c2" concept="cost-01" />
        <mention id="GUM_academic_economics-6" variable="c" concept="cost-01" />
        <implicitrole id="GUM_academic_economics-6" parentvariable="o" parentconcept="outweigh-01" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="GUM_academic_economics-7" variable="p" concept="publication" />
        <mention id="GUM_academic_economics-28" variable="p" concept="publication" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="GUM_academic_economics-11" variable="p4" concept="publication" />
        <mention id="GUM_academic_economics-25" variable="p5" concept="publication" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="GUM_academic_economics-11" variable="i" concept="institution" />
        <mention id="GUM_academic_economics-12" variable="i" concept="institution" />
        <mention id="GUM_academic_economics-18" variable="i" concept="institution" />
        <mention id="GUM_academic_economics-19" variable="i" concept="institution" />
        <mention id="GUM_academic_economics-20" variable="i" concept="institution" />
        <mention id="GUM_academic_economics-21" variable="i2" concept="institution" />
      </identchain>
      <identchain relationid="rel-14">
        <mention id="GUM_academic_economics-11" variable="r2" concept="right-05" />
        <mention id="GUM_academic_economics-19" variable="r" concept="right-05" />
      </identchain>
      <identchain relationid="rel-15">
        <mention id="GUM_academic_economics-11" variable="p" concept="property" />
        <mention id="GUM_academic_economics-19" variable="p" concept="property" />
      </identchain>
      <identchain relationid="rel-16">
        <mention id="GUM_academic_economics-11" variable="s" concept="system" />
        <mention id="GUM_academic_economics-19" variable="s" concept="system" />
      </identchain>
      <identchain relationid="rel-17">
        <mention id="GUM_academic_economics-11" variable="s2" concept="society" />
        <mention id="GUM_academic_economics-19" variable="s2" concept="society" />
      </identchain>
      <identchain relationid="rel-18">
        <mention id="GUM_academic_economics-16" variable="s" concept="society" />
        <implicitrole id="GUM_academic_economics-16" parentvariable="a" parentconcept="adopt-01" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-19">
        <mention id="GUM_academic_economics-22" variable="p" concept="power" />
        <mention id="GUM_academic_economics-23" variable="p" concept="power" />
        <mention id="GUM_academic_economics-25" variable="p" concept="power" />
        <mention id="GUM_academic_economics-25" variable="p2" concept="power" />
      </identchain>
      <identchain relationid="rel-20">
        <mention id="GUM_academic_economics-23" variable="g" concept="group" />
        <implicitrole id="GUM_academic_economics-25" parentvariable="d" parentconcept="devolve-01" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-21">
        <mention id="GUM_academic_economics-23" variable="g2" concept="government-organization" />
        <mention id="GUM_academic_economics-24" variable="g2" concept="government-organization" />
      </identchain>
      <identchain relationid="rel-22">
        <mention id="GUM_academic_economics-24" variable="g" concept="group" />
        <implicitrole id="GUM_academic_economics-24" parentvariable="l" parentconcept="lose-02" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-23">
        <mention id="GUM_academic_economics-24" variable="p2" concept="pluralism" />
        <implicitrole id="GUM_academic_economics-24" parentvariable="r" parentconcept="result-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-24">
        <mention id="GUM_academic_economics-32" variable="s" concept="state" />
        <implicitrole id="GUM_academic_economics-32" parentvariable="b" parentconcept="behave-01" argument="ARG0" />
        <mention id="GUM_academic_economics-35" variable="s2" concept="state" />
      </identchain>
      <identchain relationid="rel-25">
        <mention id="GUM_academic_economics-33" variable="t2" concept="thing" />
        <implicitrole id="GUM_academic_economics-33" parentvariable="b" parentconcept="base-02" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-26">
        <mention id="GUM_academic_economics-38" variable="a" concept="and" />
        <implicitrole id="GUM_academic_economics-39" parentvariable="c" parentconcept="cause-01" argument="ARG0" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
