<document>
  <sentences docid="GUM_textbook_grit">
    <amr id="GUM_textbook_grit-1" order="1" />
    <amr id="GUM_textbook_grit-2" order="2" />
    <amr id="GUM_textbook_grit-3" order="3" />
    <amr id="GUM_textbook_grit-4" order="4" />
    <amr id="GUM_textbook_grit-5" order="5" />
    <amr id="GUM_textbook_grit-6" order="6" />
    <amr id="GUM_textbook_grit-7" order="7" />
    <amr id="GUM_textbook_grit-8" order="8" />
    <amr id="GUM_textbook_grit-9" order="9" />
    <amr id="GUM_textbook_grit-10" order="10" />
    <amr id="GUM_textbook_grit-11" order="11" />
    <amr id="GUM_textbook_grit-12" order="12" />
    <amr id="GUM_textbook_grit-13" order="13" />
    <amr id="GUM_textbook_grit-14" order="14" />
    <amr id="GUM_textbook_grit-15" order="15" />
    <amr id="GUM_textbook_grit-16" order="16" />
    <amr id="GUM_textbook_grit-17" order="17" />
    <amr id="GUM_textbook_grit-18" order="18" />
    <amr id="GUM_textbook_grit-19" order="19" />
    <amr id="GUM_textbook_grit-20" order="20" />
    <amr id="GUM_textbook_grit-21" order="21" />
    <amr id="GUM_textbook_grit-22" order="22" />
    <amr id="GUM_textbook_grit-23" order="23" />
    <amr id="GUM_textbook_grit-24" order="24" />
    <amr id="GUM_textbook_grit-25" order="25" />
    <amr id="GUM_textbook_grit-26" order="26" />
    <amr id="GUM_textbook_grit-27" order="27" />
    <amr id="GUM_textbook_grit-28" order="28" />
    <amr id="GUM_textbook_grit-29" order="29" />
    <amr id="GUM_textbook_grit-30" order="30" />
    <amr id="GUM_textbook_grit-31" order="31" />
    <amr id="GUM_textbook_grit-32" order="32" />
    <amr id="GUM_textbook_grit-33" order="33" />
    <amr id="GUM_textbook_grit-34" order="34" />
    <amr id="GUM_textbook_grit-35" order="35" />
    <amr id="GUM_textbook_grit-36" order="36" />
    <amr id="GUM_textbook_grit-37" order="37" />
    <amr id="GUM_textbook_grit-38" order="38" />
    <amr id="GUM_textbook_grit-39" order="39" />
    <amr id="GUM_textbook_grit-40" order="40" />
    <amr id="GUM_textbook_grit-41" order="41" />
    <amr id="GUM_textbook_grit-42" order="42" />
    <amr id="GUM_textbook_grit-43" order="43" />
    <amr id="GUM_textbook_grit-44" order="44" />
    <amr id="GUM_textbook_grit-45" order="45" />
    <amr id="GUM_textbook_grit-46" order="46" />
    <amr id="GUM_textbook_grit-47" order="47" />
    <amr id="GUM_textbook_grit-48" order="48" />
    <amr id="GUM_textbook_grit-49" order="49" />
    <amr id="GUM_textbook_grit-50" order="50" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="GUM_textbook_grit-3" variable="m" concept="motivate-01" />
        <mention id="GUM_textbook_grit-8" variable="m" concept="motivate-01" />
        <mention id="GUM_textbook_grit-10" variable="m" concept="motivate-01" />
        <mention id="GUM_textbook_grit-25" variable="m2" concept="motivate-01" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="GUM_textbook_grit-3" variable="i" concept="i" />
        <mention id="GUM_textbook_grit-5" variable="i" concept="i" />
        <mention id="GUM_textbook_grit-6" variable="i" concept="i" />
        <mention id="GUM_textbook_grit-7" variable="y" concept="you" />
        <mention id="GUM_textbook_grit-8" variable="y" concept="you" />
        <mention id="GUM_textbook_grit-9" variable="y" concept="you" />
        <mention id="GUM_textbook_grit-12" variable="y" concept="you" />
        <implicitrole id="GUM_textbook_grit-12" parentvariable="g" parentconcept="give-01" argument="ARG2" />
        <mention id="GUM_textbook_grit-36" variable="y" concept="you" />
        <implicitrole id="GUM_textbook_grit-36" parentvariable="a" parentconcept="accept-01" argument="ARG0" />
        <mention id="GUM_textbook_grit-37" variable="y" concept="you" />
        <mention id="GUM_textbook_grit-39" variable="y" concept="you" />
        <mention id="GUM_textbook_grit-40" variable="y" concept="you" />
        <mention id="GUM_textbook_grit-41" variable="y" concept="you" />
        <mention id="GUM_textbook_grit-42" variable="y" concept="you" />
        <implicitrole id="GUM_textbook_grit-42" parentvariable="a" parentconcept="approach-02" argument="ARG0" />
        <mention id="GUM_textbook_grit-43" variable="y" concept="you" />
        <mention id="GUM_textbook_grit-44" variable="y" concept="you" />
        <mention id="GUM_textbook_grit-45" variable="y" concept="you" />
        <implicitrole id="GUM_textbook_grit-45" parentvariable="s" parentconcept="summarize-01" argument="ARG0" />
        <implicitrole id="GUM_textbook_grit-45" parentvariable="b2" parentconcept="break-19" argument="ARG0" />
        <mention id="GUM_textbook_grit-46" variable="y" concept="you" />
        <mention id="GUM_textbook_grit-47" variable="y" concept="you" />
        <mention id="GUM_textbook_grit-47" variable="y2" concept="you" />
        <mention id="GUM_textbook_grit-48" variable="y" concept="you" />
        <mention id="GUM_textbook_grit-49" variable="y" concept="you" />
        <mention id="GUM_textbook_grit-50" variable="y" concept="you" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="GUM_textbook_grit-3" variable="l" concept="learn-01" />
        <mention id="GUM_textbook_grit-5" variable="l" concept="learn-01" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="GUM_textbook_grit-4" variable="r" concept="resilience" />
        <mention id="GUM_textbook_grit-13" variable="r" concept="resilience" />
        <mention id="GUM_textbook_grit-16" variable="r" concept="resilience" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="GUM_textbook_grit-4" variable="g" concept="grit" />
        <mention id="GUM_textbook_grit-13" variable="g" concept="grit" />
        <mention id="GUM_textbook_grit-15" variable="i2" concept="it" />
        <mention id="GUM_textbook_grit-16" variable="t" concept="thing" />
        <mention id="GUM_textbook_grit-16" variable="g" concept="grit" />
        <mention id="GUM_textbook_grit-17" variable="g" concept="grit" />
        <mention id="GUM_textbook_grit-18" variable="i" concept="it" />
        <mention id="GUM_textbook_grit-19" variable="i" concept="it" />
        <mention id="GUM_textbook_grit-23" variable="g2" concept="grit" />
        <mention id="GUM_textbook_grit-24" variable="t" concept="trait" />
        <mention id="GUM_textbook_grit-24" variable="g" concept="grit" />
        <mention id="GUM_textbook_grit-27" variable="g2" concept="grit" />
        <mention id="GUM_textbook_grit-28" variable="g" concept="grit" />
        <mention id="GUM_textbook_grit-30" variable="g" concept="grit" />
        <mention id="GUM_textbook_grit-31" variable="g" concept="grit" />
        <mention id="GUM_textbook_grit-32" variable="g" concept="grit" />
        <mention id="GUM_textbook_grit-35" variable="g2" concept="grit" />
        <mention id="GUM_textbook_grit-48" variable="g" concept="grit" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="GUM_textbook_grit-6" variable="l" concept="learn-01" />
        <mention id="GUM_textbook_grit-8" variable="l" concept="learn-01" />
        <mention id="GUM_textbook_grit-10" variable="l" concept="learn-01" />
        <mention id="GUM_textbook_grit-14" variable="l" concept="learn-01" />
        <mention id="GUM_textbook_grit-18" variable="l" concept="learn-01" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="GUM_textbook_grit-7" variable="s" concept="section" />
        <mention id="GUM_textbook_grit-8" variable="h" concept="here" />
        <mention id="GUM_textbook_grit-14" variable="s3" concept="section" />
        <mention id="GUM_textbook_grit-16" variable="h" concept="here" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="GUM_textbook_grit-8" variable="a3" concept="activity-06" />
        <mention id="GUM_textbook_grit-9" variable="a7" concept="activity-06" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="GUM_textbook_grit-9" variable="n" concept="need-01" />
        <mention id="GUM_textbook_grit-12" variable="n" concept="need-01" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="GUM_textbook_grit-10" variable="c" concept="concept" />
        <mention id="GUM_textbook_grit-11" variable="t" concept="this" />
        <mention id="GUM_textbook_grit-12" variable="t2" concept="this" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="GUM_textbook_grit-14" variable="w" concept="we" />
        <mention id="GUM_textbook_grit-16" variable="w" concept="we" />
        <mention id="GUM_textbook_grit-32" variable="w" concept="we" />
        <mention id="GUM_textbook_grit-33" variable="w" concept="we" />
        <mention id="GUM_textbook_grit-34" variable="w2" concept="we" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="GUM_textbook_grit-19" variable="t2" concept="talent" />
        <mention id="GUM_textbook_grit-23" variable="t" concept="talent" />
        <mention id="GUM_textbook_grit-27" variable="t2" concept="talent" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="GUM_textbook_grit-23" variable="s2" concept="study-01" />
        <mention id="GUM_textbook_grit-25" variable="s" concept="study-01" />
        <mention id="GUM_textbook_grit-26" variable="s" concept="study-01" />
        <implicitrole id="GUM_textbook_grit-27" parentvariable="r" parentconcept="result-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="GUM_textbook_grit-23" variable="a" concept="and" />
        <mention id="GUM_textbook_grit-27" variable="a" concept="and" />
      </identchain>
      <identchain relationid="rel-14">
        <mention id="GUM_textbook_grit-23" variable="p2" concept="persevere-01" />
        <mention id="GUM_textbook_grit-27" variable="p2" concept="persevere-01" />
        <mention id="GUM_textbook_grit-28" variable="p" concept="persevere-01" />
      </identchain>
      <identchain relationid="rel-15">
        <mention id="GUM_textbook_grit-23" variable="s3" concept="succeed-01" />
        <mention id="GUM_textbook_grit-27" variable="s2" concept="succeed-01" />
      </identchain>
      <identchain relationid="rel-16">
        <mention id="GUM_textbook_grit-23" variable="a4" concept="achieve-01" />
        <mention id="GUM_textbook_grit-27" variable="a4" concept="achieve-01" />
      </identchain>
      <identchain relationid="rel-17">
        <mention id="GUM_textbook_grit-23" variable="q" concept="quotient" />
        <mention id="GUM_textbook_grit-27" variable="q" concept="quotient" />
      </identchain>
      <identchain relationid="rel-18">
        <mention id="GUM_textbook_grit-23" variable="s" concept="show-01" />
        <mention id="GUM_textbook_grit-27" variable="s" concept="show-01" />
      </identchain>
      <identchain relationid="rel-19">
        <mention id="GUM_textbook_grit-24" variable="p" concept="person" />
        <mention id="GUM_textbook_grit-25" variable="p" concept="person" />
        <implicitrole id="GUM_textbook_grit-25" parentvariable="h" parentconcept="have-rel-role-91" argument="ARG1" />
        <mention id="GUM_textbook_grit-28" variable="p3" concept="person" />
      </identchain>
      <identchain relationid="rel-20">
        <mention id="GUM_textbook_grit-25" variable="a" concept="and" />
        <implicitrole id="GUM_textbook_grit-25" parentvariable="s" parentconcept="study-01" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-21">
        <mention id="GUM_textbook_grit-31" variable="c" concept="concept" />
        <mention id="GUM_textbook_grit-33" variable="c2" concept="concept" />
      </identchain>
      <identchain relationid="rel-22">
        <mention id="GUM_textbook_grit-35" variable="g" concept="goal" />
        <mention id="GUM_textbook_grit-43" variable="g" concept="goal" />
      </identchain>
      <identchain relationid="rel-23">
        <mention id="GUM_textbook_grit-35" variable="a2" concept="attitude" />
        <mention id="GUM_textbook_grit-36" variable="a4" concept="attitude" />
      </identchain>
      <identchain relationid="rel-24">
        <mention id="GUM_textbook_grit-38" variable="s" concept="study-01" />
        <mention id="GUM_textbook_grit-47" variable="e" concept="example" />
      </identchain>
      <identchain relationid="rel-25">
        <mention id="GUM_textbook_grit-38" variable="e2" concept="exam" />
        <mention id="GUM_textbook_grit-39" variable="e" concept="exam" />
        <mention id="GUM_textbook_grit-40" variable="t2" concept="test-01" />
        <mention id="GUM_textbook_grit-49" variable="e" concept="exam" />
      </identchain>
      <identchain relationid="rel-26">
        <mention id="GUM_textbook_grit-39" variable="a" concept="attempt-01" />
        <mention id="GUM_textbook_grit-43" variable="a" concept="attempt-01" />
      </identchain>
      <identchain relationid="rel-27">
        <mention id="GUM_textbook_grit-39" variable="r" concept="reread-01" />
        <mention id="GUM_textbook_grit-40" variable="t" concept="this" />
        <implicitrole id="GUM_textbook_grit-42" parentvariable="d2" parentconcept="differ-02" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-28">
        <mention id="GUM_textbook_grit-39" variable="c" concept="chapter" />
        <mention id="GUM_textbook_grit-41" variable="c" concept="chapter" />
        <mention id="GUM_textbook_grit-44" variable="c2" concept="chapter" />
      </identchain>
      <identchain relationid="rel-29">
        <mention id="GUM_textbook_grit-39" variable="s2" concept="study-01" />
        <implicitrole id="GUM_textbook_grit-43" parentvariable="t" parentconcept="try-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-30">
        <mention id="GUM_textbook_grit-42" variable="a" concept="approach-02" />
        <mention id="GUM_textbook_grit-43" variable="m2" concept="method" />
      </identchain>
      <identchain relationid="rel-31">
        <mention id="GUM_textbook_grit-43" variable="t" concept="try-01" />
        <mention id="GUM_textbook_grit-44" variable="t" concept="try-01" />
      </identchain>
      <identchain relationid="rel-32">
        <mention id="GUM_textbook_grit-44" variable="p" concept="point" />
        <mention id="GUM_textbook_grit-49" variable="p2" concept="point" />
      </identchain>
      <identchain relationid="rel-33">
        <mention id="GUM_textbook_grit-45" variable="l" concept="list" />
        <mention id="GUM_textbook_grit-48" variable="l" concept="list" />
        <mention id="GUM_textbook_grit-48" variable="l2" concept="list" />
      </identchain>
      <identchain relationid="rel-34">
        <mention id="GUM_textbook_grit-45" variable="s" concept="summarize-01" />
        <mention id="GUM_textbook_grit-46" variable="s2" concept="summary" />
      </identchain>
      <identchain relationid="rel-35">
        <mention id="GUM_textbook_grit-45" variable="a" concept="and" />
        <mention id="GUM_textbook_grit-46" variable="t" concept="this" />
      </identchain>
      <identchain relationid="rel-36">
        <mention id="GUM_textbook_grit-46" variable="t2" concept="thing" />
        <mention id="GUM_textbook_grit-46" variable="a2" concept="and" />
      </identchain>
      <identchain relationid="rel-37">
        <mention id="GUM_textbook_grit-48" variable="t3" concept="try-01" />
        <mention id="GUM_textbook_grit-49" variable="t" concept="time" />
      </identchain>
      <identchain relationid="rel-38">
        <mention id="GUM_textbook_grit-49" variable="a" concept="and" />
        <mention id="GUM_textbook_grit-50" variable="t" concept="this" />
      </identchain>
      <identchain relationid="rel-39">
        <mention id="GUM_textbook_grit-50" variable="s" concept="stop-01" />
        <implicitrole id="GUM_textbook_grit-50" parentvariable="i" parentconcept="instead-of-91" argument="ARG2" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
