<document>
  <sentences docid="GUM_news_iodine">
    <amr id="GUM_news_iodine-1" order="1" />
    <amr id="GUM_news_iodine-2" order="2" />
    <amr id="GUM_news_iodine-3" order="3" />
    <amr id="GUM_news_iodine-4" order="4" />
    <amr id="GUM_news_iodine-5" order="5" />
    <amr id="GUM_news_iodine-6" order="6" />
    <amr id="GUM_news_iodine-7" order="7" />
    <amr id="GUM_news_iodine-8" order="8" />
    <amr id="GUM_news_iodine-9" order="9" />
    <amr id="GUM_news_iodine-10" order="10" />
    <amr id="GUM_news_iodine-11" order="11" />
    <amr id="GUM_news_iodine-12" order="12" />
    <amr id="GUM_news_iodine-13" order="13" />
    <amr id="GUM_news_iodine-14" order="14" />
    <amr id="GUM_news_iodine-15" order="15" />
    <amr id="GUM_news_iodine-16" order="16" />
    <amr id="GUM_news_iodine-17" order="17" />
    <amr id="GUM_news_iodine-18" order="18" />
    <amr id="GUM_news_iodine-19" order="19" />
    <amr id="GUM_news_iodine-20" order="20" />
    <amr id="GUM_news_iodine-21" order="21" />
    <amr id="GUM_news_iodine-22" order="22" />
    <amr id="GUM_news_iodine-23" order="23" />
    <amr id="GUM_news_iodine-24" order="24" />
    <amr id="GUM_news_iodine-25" order="25" />
    <amr id="GUM_news_iodine-26" order="26" />
    <amr id="GUM_news_iodine-27" order="27" />
    <amr id="GUM_news_iodine-28" order="28" />
    <amr id="GUM_news_iodine-29" order="29" />
    <amr id="GUM_news_iodine-30" order="30" />
    <amr id="GUM_news_iodine-31" order="31" />
    <amr id="GUM_news_iodine-32" order="32" />
    <amr id="GUM_news_iodine-33" order="33" />
    <amr id="GUM_news_iodine-34" order="34" />
    <amr id="GUM_news_iodine-35" order="35" />
    <amr id="GUM_news_iodine-36" order="36" />
    <amr id="GUM_news_iodine-37" order="37" />
    <amr id="GUM_news_iodine-38" order="38" />
    <amr id="GUM_news_iodine-39" order="39" />
    <amr id="GUM_news_iodine-40" order="40" />
    <amr id="GUM_news_iodine-41" order="41" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="GUM_news_iodine-1" variable="i" concept="iodine" />
        <mention id="GUM_news_iodine-3" variable="i" concept="iodine" />
        <mention id="GUM_news_iodine-4" variable="i" concept="iodine" />
        <implicitrole id="GUM_news_iodine-4" parentvariable="g" parentconcept="get-01" argument="ARG1" />
        <mention id="GUM_news_iodine-5" variable="i2" concept="iodine" />
        <mention id="GUM_news_iodine-6" variable="i" concept="iodine" />
        <mention id="GUM_news_iodine-8" variable="m4" concept="mineral" />
        <mention id="GUM_news_iodine-8" variable="i" concept="iodine" />
        <mention id="GUM_news_iodine-10" variable="i" concept="iodine" />
        <mention id="GUM_news_iodine-11" variable="i" concept="iodine" />
        <mention id="GUM_news_iodine-13" variable="i" concept="iodine" />
        <mention id="GUM_news_iodine-15" variable="i" concept="iodine" />
        <mention id="GUM_news_iodine-18" variable="i2" concept="iodine" />
        <mention id="GUM_news_iodine-19" variable="i2" concept="iodine" />
        <mention id="GUM_news_iodine-22" variable="i" concept="iodine" />
        <mention id="GUM_news_iodine-24" variable="i" concept="iodine" />
        <mention id="GUM_news_iodine-25" variable="i" concept="iodine" />
        <mention id="GUM_news_iodine-26" variable="i2" concept="iodine" />
        <mention id="GUM_news_iodine-27" variable="i" concept="iodine" />
        <mention id="GUM_news_iodine-30" variable="s2" concept="small-molecule" />
        <mention id="GUM_news_iodine-34" variable="s2" concept="small-molecule" />
        <mention id="GUM_news_iodine-35" variable="i" concept="iodine" />
        <mention id="GUM_news_iodine-36" variable="i" concept="iodine" />
        <mention id="GUM_news_iodine-38" variable="i" concept="iodine" />
        <implicitrole id="GUM_news_iodine-39" parentvariable="g" parentconcept="get-01" argument="ARG1" />
        <implicitrole id="GUM_news_iodine-39" parentvariable="o2" parentconcept="overdose-01" argument="ARG1" />
        <mention id="GUM_news_iodine-40" variable="i" concept="iodine" />
        <mention id="GUM_news_iodine-41" variable="i" concept="iodine" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="GUM_news_iodine-1" variable="d" concept="deficiency" />
        <mention id="GUM_news_iodine-5" variable="d" concept="deficiency" />
        <mention id="GUM_news_iodine-8" variable="d2" concept="deficiency" />
        <mention id="GUM_news_iodine-15" variable="d" concept="deficiency" />
        <implicitrole id="GUM_news_iodine-24" parentvariable="a" parentconcept="affect-01" argument="ARG0" />
        <mention id="GUM_news_iodine-27" variable="d" concept="deficiency" />
        <mention id="GUM_news_iodine-27" variable="p2" concept="problem" />
        <implicitrole id="GUM_news_iodine-30" parentvariable="p3" parentconcept="prevent-01" argument="ARG1" />
        <mention id="GUM_news_iodine-34" variable="d" concept="deficiency" />
        <mention id="GUM_news_iodine-35" variable="d" concept="deficiency" />
        <mention id="GUM_news_iodine-37" variable="i" concept="issue-02" />
        <mention id="GUM_news_iodine-38" variable="d" concept="deficiency" />
        <implicitrole id="GUM_news_iodine-41" parentvariable="c3" parentconcept="consequence-03" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="GUM_news_iodine-1" variable="c2" concept="country" />
        <mention id="GUM_news_iodine-3" variable="c2" concept="country" />
        <mention id="GUM_news_iodine-4" variable="c2" concept="country" />
        <mention id="GUM_news_iodine-5" variable="c" concept="country" />
        <mention id="GUM_news_iodine-6" variable="c2" concept="country" />
        <mention id="GUM_news_iodine-11" variable="c2" concept="country" />
        <mention id="GUM_news_iodine-12" variable="c2" concept="country" />
        <mention id="GUM_news_iodine-17" variable="c3" concept="country" />
        <mention id="GUM_news_iodine-19" variable="c3" concept="country" />
        <mention id="GUM_news_iodine-22" variable="c" concept="country" />
        <mention id="GUM_news_iodine-32" variable="c" concept="country" />
        <mention id="GUM_news_iodine-33" variable="c3" concept="country" />
        <mention id="GUM_news_iodine-35" variable="c2" concept="country" />
        <mention id="GUM_news_iodine-41" variable="c2" concept="country" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="GUM_news_iodine-3" variable="c" concept="child" />
        <mention id="GUM_news_iodine-4" variable="c" concept="child" />
        <mention id="GUM_news_iodine-6" variable="c" concept="child" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="GUM_news_iodine-3" variable="p" concept="person" />
        <implicitrole id="GUM_news_iodine-4" parentvariable="s" parentconcept="study-01" argument="ARG0" />
        <mention id="GUM_news_iodine-5" variable="p" concept="person" />
        <mention id="GUM_news_iodine-8" variable="t" concept="they" />
        <implicitrole id="GUM_news_iodine-9" parentvariable="c" parentconcept="carry-out-03" argument="ARG0" />
        <mention id="GUM_news_iodine-11" variable="p" concept="person" />
        <mention id="GUM_news_iodine-12" variable="t" concept="they" />
        <mention id="GUM_news_iodine-31" variable="t2" concept="they" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="GUM_news_iodine-4" variable="s" concept="study-01" />
        <mention id="GUM_news_iodine-5" variable="r" concept="report" />
        <mention id="GUM_news_iodine-6" variable="p" concept="publication" />
        <mention id="GUM_news_iodine-7" variable="r" concept="report" />
        <mention id="GUM_news_iodine-9" variable="s" concept="survey-01" />
        <mention id="GUM_news_iodine-10" variable="s2" concept="study-01" />
        <implicitrole id="GUM_news_iodine-11" parentvariable="a" parentconcept="author-01" argument="ARG1" />
        <implicitrole id="GUM_news_iodine-11" parentvariable="r" parentconcept="result-01" argument="ARG1" />
        <mention id="GUM_news_iodine-14" variable="p3" concept="program" />
        <mention id="GUM_news_iodine-18" variable="r" concept="report" />
        <mention id="GUM_news_iodine-21" variable="r" concept="report" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="GUM_news_iodine-4" variable="r" concept="reveal-01" />
        <mention id="GUM_news_iodine-6" variable="r" concept="reveal-01" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="GUM_news_iodine-6" variable="t" concept="thing" />
        <mention id="GUM_news_iodine-11" variable="t" concept="thing" />
        <mention id="GUM_news_iodine-31" variable="t" concept="thing" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="GUM_news_iodine-7" variable="s" concept="salt" />
        <mention id="GUM_news_iodine-8" variable="s3" concept="salt" />
        <mention id="GUM_news_iodine-12" variable="s" concept="salt" />
        <mention id="GUM_news_iodine-17" variable="s3" concept="salt" />
        <mention id="GUM_news_iodine-22" variable="s3" concept="salt" />
        <mention id="GUM_news_iodine-22" variable="s4" concept="salt" />
        <mention id="GUM_news_iodine-28" variable="s" concept="salt" />
        <mention id="GUM_news_iodine-40" variable="s" concept="salt" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="GUM_news_iodine-7" variable="c" concept="call-03" />
        <mention id="GUM_news_iodine-12" variable="c" concept="call-03" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="GUM_news_iodine-7" variable="i" concept="iodise-01" />
        <mention id="GUM_news_iodine-8" variable="a2" concept="add-02" />
        <mention id="GUM_news_iodine-12" variable="i2" concept="iodisation" />
        <mention id="GUM_news_iodine-17" variable="i2" concept="iodise-01" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="GUM_news_iodine-8" variable="d" concept="disorder" />
        <mention id="GUM_news_iodine-29" variable="d" concept="disease" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="GUM_news_iodine-10" variable="s3" concept="salt" />
        <mention id="GUM_news_iodine-13" variable="s" concept="salt" />
        <mention id="GUM_news_iodine-16" variable="s3" concept="salt" />
        <mention id="GUM_news_iodine-20" variable="s" concept="salt" />
        <mention id="GUM_news_iodine-21" variable="s2" concept="salt" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="GUM_news_iodine-11" variable="e" concept="exist-01" />
        <mention id="GUM_news_iodine-16" variable="s2" concept="situation" />
      </identchain>
      <identchain relationid="rel-14">
        <mention id="GUM_news_iodine-13" variable="f" concept="food" />
        <mention id="GUM_news_iodine-20" variable="f2" concept="food" />
        <mention id="GUM_news_iodine-21" variable="f" concept="food" />
        <mention id="GUM_news_iodine-21" variable="f3" concept="food" />
        <mention id="GUM_news_iodine-38" variable="f" concept="food" />
      </identchain>
      <identchain relationid="rel-15">
        <mention id="GUM_news_iodine-13" variable="m2" concept="milk" />
        <mention id="GUM_news_iodine-19" variable="m" concept="milk" />
      </identchain>
      <identchain relationid="rel-16">
        <mention id="GUM_news_iodine-14" variable="p" concept="person" />
        <mention id="GUM_news_iodine-16" variable="p" concept="person" />
        <mention id="GUM_news_iodine-17" variable="h" concept="he" />
        <mention id="GUM_news_iodine-17" variable="i" concept="i" />
        <mention id="GUM_news_iodine-22" variable="p" concept="person" />
        <mention id="GUM_news_iodine-23" variable="h" concept="he" />
        <mention id="GUM_news_iodine-25" variable="p2" concept="person" />
        <mention id="GUM_news_iodine-31" variable="p" concept="person" />
        <mention id="GUM_news_iodine-33" variable="h" concept="he" />
        <mention id="GUM_news_iodine-33" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-17">
        <mention id="GUM_news_iodine-14" variable="w" concept="woman" />
        <mention id="GUM_news_iodine-32" variable="w" concept="woman" />
        <mention id="GUM_news_iodine-41" variable="w" concept="woman" />
      </identchain>
      <identchain relationid="rel-18">
        <mention id="GUM_news_iodine-14" variable="t" concept="take-01" />
        <mention id="GUM_news_iodine-18" variable="t" concept="take-01" />
      </identchain>
      <identchain relationid="rel-19">
        <mention id="GUM_news_iodine-15" variable="d2" concept="damage-01" />
        <mention id="GUM_news_iodine-29" variable="d2" concept="damage-01" />
        <mention id="GUM_news_iodine-30" variable="d" concept="damage-01" />
        <mention id="GUM_news_iodine-33" variable="d" concept="damage-01" />
      </identchain>
      <identchain relationid="rel-20">
        <mention id="GUM_news_iodine-16" variable="p4" concept="person" />
        <mention id="GUM_news_iodine-17" variable="t" concept="they" />
        <mention id="GUM_news_iodine-21" variable="c" concept="company" />
      </identchain>
      <identchain relationid="rel-21">
        <mention id="GUM_news_iodine-16" variable="u" concept="use-01" />
        <mention id="GUM_news_iodine-17" variable="t2" concept="that" />
      </identchain>
      <identchain relationid="rel-22">
        <mention id="GUM_news_iodine-17" variable="o" concept="organization" />
        <mention id="GUM_news_iodine-36" variable="o" concept="organization" />
        <mention id="GUM_news_iodine-38" variable="w" concept="we" />
        <mention id="GUM_news_iodine-39" variable="w" concept="we" />
      </identchain>
      <identchain relationid="rel-23">
        <mention id="GUM_news_iodine-18" variable="d2" concept="decline-02" />
        <mention id="GUM_news_iodine-40" variable="g2" concept="go-01" />
      </identchain>
      <identchain relationid="rel-24">
        <mention id="GUM_news_iodine-18" variable="s3" concept="sanitiser" />
        <mention id="GUM_news_iodine-19" variable="c2" concept="chemical" />
      </identchain>
      <identchain relationid="rel-25">
        <mention id="GUM_news_iodine-22" variable="o2" concept="organization" />
        <mention id="GUM_news_iodine-28" variable="o" concept="organization" />
        <mention id="GUM_news_iodine-30" variable="o" concept="organization" />
      </identchain>
      <identchain relationid="rel-26">
        <mention id="GUM_news_iodine-22" variable="r" concept="recommend-01" />
        <mention id="GUM_news_iodine-28" variable="r" concept="recommend-01" />
      </identchain>
      <identchain relationid="rel-27">
        <mention id="GUM_news_iodine-22" variable="i3" concept="iodise-01" />
        <mention id="GUM_news_iodine-28" variable="i" concept="iodise-01" />
      </identchain>
      <identchain relationid="rel-28">
        <mention id="GUM_news_iodine-23" variable="a" concept="authority" />
        <implicitrole id="GUM_news_iodine-23" parentvariable="c" parentconcept="call-03" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-29">
        <mention id="GUM_news_iodine-25" variable="w2" concept="woman" />
        <implicitrole id="GUM_news_iodine-25" parentvariable="m2" parentconcept="make-01" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-30">
        <mention id="GUM_news_iodine-25" variable="t" concept="thyroid" />
        <mention id="GUM_news_iodine-25" variable="t2" concept="thyroid" />
        <mention id="GUM_news_iodine-26" variable="t" concept="thyroid" />
      </identchain>
      <identchain relationid="rel-31">
        <mention id="GUM_news_iodine-25" variable="d" concept="develop-02" />
        <mention id="GUM_news_iodine-26" variable="d2" concept="develop-02" />
      </identchain>
      <identchain relationid="rel-32">
        <mention id="GUM_news_iodine-25" variable="c2" concept="consequence-03" />
        <mention id="GUM_news_iodine-41" variable="c3" concept="consequence-03" />
      </identchain>
      <identchain relationid="rel-33">
        <mention id="GUM_news_iodine-25" variable="q" concept="quotient" />
        <mention id="GUM_news_iodine-34" variable="q" concept="quotient" />
      </identchain>
      <identchain relationid="rel-34">
        <mention id="GUM_news_iodine-25" variable="b" concept="brain" />
        <mention id="GUM_news_iodine-26" variable="b" concept="brain" />
        <mention id="GUM_news_iodine-29" variable="b" concept="brain" />
        <mention id="GUM_news_iodine-30" variable="b" concept="brain" />
        <mention id="GUM_news_iodine-33" variable="b2" concept="brain" />
      </identchain>
      <identchain relationid="rel-35">
        <mention id="GUM_news_iodine-26" variable="i" concept="infant" />
        <mention id="GUM_news_iodine-26" variable="y" concept="you" />
        <implicitrole id="GUM_news_iodine-26" parentvariable="g5" parentconcept="grow-01" argument="ARG1" />
        <mention id="GUM_news_iodine-34" variable="y" concept="you" />
      </identchain>
      <identchain relationid="rel-36">
        <mention id="GUM_news_iodine-26" variable="g2" concept="goiter" />
        <mention id="GUM_news_iodine-29" variable="g" concept="goiter" />
      </identchain>
      <identchain relationid="rel-37">
        <mention id="GUM_news_iodine-27" variable="w" concept="world" />
        <mention id="GUM_news_iodine-30" variable="w" concept="world" />
      </identchain>
      <identchain relationid="rel-38">
        <mention id="GUM_news_iodine-31" variable="a" concept="alarm-01" />
        <mention id="GUM_news_iodine-33" variable="a" concept="alarm-01" />
      </identchain>
      <identchain relationid="rel-39">
        <mention id="GUM_news_iodine-32" variable="g" concept="get-01" />
        <mention id="GUM_news_iodine-33" variable="t" concept="that" />
      </identchain>
      <identchain relationid="rel-40">
        <mention id="GUM_news_iodine-33" variable="c2" concept="child" />
        <mention id="GUM_news_iodine-41" variable="c" concept="child" />
      </identchain>
      <identchain relationid="rel-41">
        <mention id="GUM_news_iodine-33" variable="g" concept="generation" />
        <mention id="GUM_news_iodine-41" variable="g" concept="generation" />
      </identchain>
      <identchain relationid="rel-42">
        <mention id="GUM_news_iodine-36" variable="p" concept="person" />
        <mention id="GUM_news_iodine-37" variable="s2" concept="she" />
        <mention id="GUM_news_iodine-39" variable="p" concept="person" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
