<document>
  <sentences docid="GUM_textbook_evoethics">
    <amr id="GUM_textbook_evoethics-1" order="1" />
    <amr id="GUM_textbook_evoethics-2" order="2" />
    <amr id="GUM_textbook_evoethics-3" order="3" />
    <amr id="GUM_textbook_evoethics-4" order="4" />
    <amr id="GUM_textbook_evoethics-5" order="5" />
    <amr id="GUM_textbook_evoethics-6" order="6" />
    <amr id="GUM_textbook_evoethics-7" order="7" />
    <amr id="GUM_textbook_evoethics-8" order="8" />
    <amr id="GUM_textbook_evoethics-9" order="9" />
    <amr id="GUM_textbook_evoethics-10" order="10" />
    <amr id="GUM_textbook_evoethics-11" order="11" />
    <amr id="GUM_textbook_evoethics-12" order="12" />
    <amr id="GUM_textbook_evoethics-13" order="13" />
    <amr id="GUM_textbook_evoethics-14" order="14" />
    <amr id="GUM_textbook_evoethics-15" order="15" />
    <amr id="GUM_textbook_evoethics-16" order="16" />
    <amr id="GUM_textbook_evoethics-17" order="17" />
    <amr id="GUM_textbook_evoethics-18" order="18" />
    <amr id="GUM_textbook_evoethics-19" order="19" />
    <amr id="GUM_textbook_evoethics-20" order="20" />
    <amr id="GUM_textbook_evoethics-21" order="21" />
    <amr id="GUM_textbook_evoethics-22" order="22" />
    <amr id="GUM_textbook_evoethics-23" order="23" />
    <amr id="GUM_textbook_evoethics-24" order="24" />
    <amr id="GUM_textbook_evoethics-25" order="25" />
    <amr id="GUM_textbook_evoethics-26" order="26" />
    <amr id="GUM_textbook_evoethics-27" order="27" />
    <amr id="GUM_textbook_evoethics-28" order="28" />
    <amr id="GUM_textbook_evoethics-29" order="29" />
    <amr id="GUM_textbook_evoethics-30" order="30" />
    <amr id="GUM_textbook_evoethics-31" order="31" />
    <amr id="GUM_textbook_evoethics-32" order="32" />
    <amr id="GUM_textbook_evoethics-33" order="33" />
    <amr id="GUM_textbook_evoethics-34" order="34" />
    <amr id="GUM_textbook_evoethics-35" order="35" />
    <amr id="GUM_textbook_evoethics-36" order="36" />
    <amr id="GUM_textbook_evoethics-37" order="37" />
    <amr id="GUM_textbook_evoethics-38" order="38" />
    <amr id="GUM_textbook_evoethics-39" order="39" />
    <amr id="GUM_textbook_evoethics-40" order="40" />
    <amr id="GUM_textbook_evoethics-41" order="41" />
    <amr id="GUM_textbook_evoethics-42" order="42" />
    <amr id="GUM_textbook_evoethics-43" order="43" />
    <amr id="GUM_textbook_evoethics-44" order="44" />
    <amr id="GUM_textbook_evoethics-45" order="45" />
    <amr id="GUM_textbook_evoethics-46" order="46" />
    <amr id="GUM_textbook_evoethics-47" order="47" />
    <amr id="GUM_textbook_evoethics-48" order="48" />
    <amr id="GUM_textbook_evoethics-49" order="49" />
    <amr id="GUM_textbook_evoethics-50" order="50" />
    <amr id="GUM_textbook_evoethics-51" order="51" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="GUM_textbook_evoethics-1" variable="f" concept="fact" />
        <mention id="GUM_textbook_evoethics-3" variable="f" concept="fact" />
        <mention id="GUM_textbook_evoethics-7" variable="f2" concept="fact" />
        <mention id="GUM_textbook_evoethics-13" variable="f" concept="fact" />
        <mention id="GUM_textbook_evoethics-15" variable="f" concept="fact" />
        <mention id="GUM_textbook_evoethics-17" variable="p2" concept="property" />
        <mention id="GUM_textbook_evoethics-19" variable="f3" concept="fact" />
        <mention id="GUM_textbook_evoethics-20" variable="f2" concept="fact" />
        <implicitrole id="GUM_textbook_evoethics-22" parentvariable="r" parentconcept="relation-03" argument="ARG2" />
        <mention id="GUM_textbook_evoethics-23" variable="f" concept="fact" />
        <mention id="GUM_textbook_evoethics-32" variable="f" concept="fact" />
        <mention id="GUM_textbook_evoethics-40" variable="f" concept="fact" />
        <mention id="GUM_textbook_evoethics-41" variable="f2" concept="fact" />
        <implicitrole id="GUM_textbook_evoethics-42" parentvariable="s3" parentconcept="sensitive-03" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="GUM_textbook_evoethics-2" variable="w" concept="we" />
        <mention id="GUM_textbook_evoethics-3" variable="w2" concept="we" />
        <mention id="GUM_textbook_evoethics-4" variable="w" concept="we" />
        <mention id="GUM_textbook_evoethics-7" variable="w" concept="we" />
        <mention id="GUM_textbook_evoethics-9" variable="w" concept="we" />
        <mention id="GUM_textbook_evoethics-10" variable="w" concept="we" />
        <mention id="GUM_textbook_evoethics-11" variable="w" concept="we" />
        <mention id="GUM_textbook_evoethics-13" variable="w" concept="we" />
        <mention id="GUM_textbook_evoethics-14" variable="w" concept="we" />
        <mention id="GUM_textbook_evoethics-18" variable="w" concept="we" />
        <mention id="GUM_textbook_evoethics-19" variable="w" concept="we" />
        <mention id="GUM_textbook_evoethics-20" variable="w" concept="we" />
        <mention id="GUM_textbook_evoethics-21" variable="w" concept="we" />
        <mention id="GUM_textbook_evoethics-23" variable="w" concept="we" />
        <mention id="GUM_textbook_evoethics-24" variable="w" concept="we" />
        <mention id="GUM_textbook_evoethics-25" variable="w" concept="we" />
        <mention id="GUM_textbook_evoethics-26" variable="w" concept="we" />
        <mention id="GUM_textbook_evoethics-28" variable="w" concept="we" />
        <mention id="GUM_textbook_evoethics-30" variable="w" concept="we" />
        <mention id="GUM_textbook_evoethics-32" variable="w" concept="we" />
        <mention id="GUM_textbook_evoethics-33" variable="w" concept="we" />
        <mention id="GUM_textbook_evoethics-34" variable="w2" concept="we" />
        <mention id="GUM_textbook_evoethics-37" variable="w2" concept="we" />
        <mention id="GUM_textbook_evoethics-40" variable="w" concept="we" />
        <mention id="GUM_textbook_evoethics-41" variable="w" concept="we" />
        <mention id="GUM_textbook_evoethics-42" variable="w" concept="we" />
        <mention id="GUM_textbook_evoethics-43" variable="w" concept="we" />
        <mention id="GUM_textbook_evoethics-45" variable="w" concept="we" />
        <mention id="GUM_textbook_evoethics-48" variable="w" concept="we" />
        <mention id="GUM_textbook_evoethics-49" variable="w" concept="we" />
        <mention id="GUM_textbook_evoethics-50" variable="w" concept="we" />
        <mention id="GUM_textbook_evoethics-50" variable="w2" concept="we" />
        <mention id="GUM_textbook_evoethics-51" variable="w2" concept="we" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="GUM_textbook_evoethics-2" variable="e" concept="ethics" />
        <mention id="GUM_textbook_evoethics-28" variable="e" concept="ethics" />
        <mention id="GUM_textbook_evoethics-44" variable="e" concept="ethics" />
        <mention id="GUM_textbook_evoethics-48" variable="e" concept="ethics" />
        <mention id="GUM_textbook_evoethics-49" variable="p" concept="program" />
        <mention id="GUM_textbook_evoethics-50" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="GUM_textbook_evoethics-2" variable="q" concept="question-01" />
        <implicitrole id="GUM_textbook_evoethics-3" parentvariable="r" parentconcept="relate-01" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="GUM_textbook_evoethics-3" variable="e" concept="ethics" />
        <mention id="GUM_textbook_evoethics-50" variable="e4" concept="ethics" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="GUM_textbook_evoethics-4" variable="t9" concept="thing" />
        <mention id="GUM_textbook_evoethics-4" variable="t3" concept="thing" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="GUM_textbook_evoethics-4" variable="s" concept="sense-01" />
        <mention id="GUM_textbook_evoethics-48" variable="s2" concept="sense-01" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="GUM_textbook_evoethics-4" variable="t2" concept="thing" />
        <implicitrole id="GUM_textbook_evoethics-4" parentvariable="k" parentconcept="know-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="GUM_textbook_evoethics-5" variable="j" concept="judge-01" />
        <mention id="GUM_textbook_evoethics-9" variable="j" concept="judge-01" />
        <mention id="GUM_textbook_evoethics-11" variable="j" concept="judge-01" />
        <mention id="GUM_textbook_evoethics-18" variable="j" concept="judge-01" />
        <mention id="GUM_textbook_evoethics-19" variable="j" concept="judge-01" />
        <mention id="GUM_textbook_evoethics-20" variable="j" concept="judge-01" />
        <mention id="GUM_textbook_evoethics-21" variable="t2" concept="thing" />
        <mention id="GUM_textbook_evoethics-32" variable="j" concept="judge-01" />
        <mention id="GUM_textbook_evoethics-33" variable="j" concept="judge-01" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="GUM_textbook_evoethics-5" variable="m4" concept="morality" />
        <mention id="GUM_textbook_evoethics-10" variable="m" concept="morality" />
        <mention id="GUM_textbook_evoethics-11" variable="m3" concept="morality" />
        <mention id="GUM_textbook_evoethics-12" variable="m" concept="morality" />
        <mention id="GUM_textbook_evoethics-13" variable="m" concept="morality" />
        <mention id="GUM_textbook_evoethics-14" variable="m4" concept="morality" />
        <mention id="GUM_textbook_evoethics-16" variable="m" concept="morality" />
        <mention id="GUM_textbook_evoethics-27" variable="m" concept="morality" />
        <mention id="GUM_textbook_evoethics-42" variable="m" concept="morality" />
        <mention id="GUM_textbook_evoethics-43" variable="m" concept="morality" />
        <mention id="GUM_textbook_evoethics-45" variable="m" concept="morality" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="GUM_textbook_evoethics-5" variable="a" concept="and" />
        <implicitrole id="GUM_textbook_evoethics-5" parentvariable="o" parentconcept="observe-01" argument="ARG0" />
        <implicitrole id="GUM_textbook_evoethics-5" parentvariable="a4" parentconcept="assume-02" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="GUM_textbook_evoethics-5" variable="s" concept="start-01" />
        <implicitrole id="GUM_textbook_evoethics-6" parentvariable="e" parentconcept="exemplify-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="GUM_textbook_evoethics-6" variable="p" concept="person" />
        <mention id="GUM_textbook_evoethics-8" variable="p2" concept="person" />
      </identchain>
      <identchain relationid="rel-13">
        <implicitrole id="GUM_textbook_evoethics-6" parentvariable="w" parentconcept="write-01" argument="ARG1" />
        <mention id="GUM_textbook_evoethics-7" variable="s" concept="seem-01" />
      </identchain>
      <identchain relationid="rel-14">
        <mention id="GUM_textbook_evoethics-7" variable="a2" concept="answer-01" />
        <mention id="GUM_textbook_evoethics-7" variable="a3" concept="answer-01" />
      </identchain>
      <identchain relationid="rel-15">
        <mention id="GUM_textbook_evoethics-7" variable="f" concept="fact" />
        <mention id="GUM_textbook_evoethics-7" variable="t2" concept="thing" />
      </identchain>
      <identchain relationid="rel-16">
        <mention id="GUM_textbook_evoethics-9" variable="t" concept="theory" />
        <mention id="GUM_textbook_evoethics-25" variable="t2" concept="theory" />
      </identchain>
      <identchain relationid="rel-17">
        <mention id="GUM_textbook_evoethics-9" variable="e" concept="explain-01" />
        <mention id="GUM_textbook_evoethics-10" variable="t2" concept="this" />
      </identchain>
      <identchain relationid="rel-18">
        <mention id="GUM_textbook_evoethics-10" variable="p" concept="person" />
        <mention id="GUM_textbook_evoethics-11" variable="p3" concept="person" />
        <mention id="GUM_textbook_evoethics-12" variable="p" concept="person" />
        <mention id="GUM_textbook_evoethics-13" variable="p" concept="person" />
        <mention id="GUM_textbook_evoethics-15" variable="p" concept="person" />
        <mention id="GUM_textbook_evoethics-23" variable="p3" concept="person" />
        <mention id="GUM_textbook_evoethics-26" variable="p" concept="person" />
        <implicitrole id="GUM_textbook_evoethics-26" parentvariable="a2" parentconcept="argue-01" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-19">
        <mention id="GUM_textbook_evoethics-10" variable="o" concept="objective" />
        <mention id="GUM_textbook_evoethics-11" variable="o3" concept="objectivity" />
      </identchain>
      <identchain relationid="rel-20">
        <mention id="GUM_textbook_evoethics-10" variable="s2" concept="something" />
        <mention id="GUM_textbook_evoethics-11" variable="t" concept="this" />
      </identchain>
      <identchain relationid="rel-21">
        <mention id="GUM_textbook_evoethics-12" variable="a2" concept="account-01" />
        <mention id="GUM_textbook_evoethics-16" variable="e" concept="explain-01" />
        <mention id="GUM_textbook_evoethics-27" variable="e" concept="explain-01" />
        <mention id="GUM_textbook_evoethics-42" variable="e" concept="explain-01" />
        <mention id="GUM_textbook_evoethics-43" variable="e" concept="explain-01" />
        <mention id="GUM_textbook_evoethics-45" variable="e" concept="explain-01" />
      </identchain>
      <identchain relationid="rel-22">
        <mention id="GUM_textbook_evoethics-12" variable="s" concept="suggest-01" />
        <mention id="GUM_textbook_evoethics-23" variable="t2" concept="thing" />
      </identchain>
      <identchain relationid="rel-23">
        <mention id="GUM_textbook_evoethics-14" variable="r" concept="realist" />
        <mention id="GUM_textbook_evoethics-14" variable="p" concept="person" />
        <mention id="GUM_textbook_evoethics-19" variable="r" concept="realist" />
        <mention id="GUM_textbook_evoethics-21" variable="r2" concept="realist" />
        <mention id="GUM_textbook_evoethics-32" variable="r" concept="realist" />
        <mention id="GUM_textbook_evoethics-33" variable="r2" concept="realist" />
      </identchain>
      <identchain relationid="rel-24">
        <mention id="GUM_textbook_evoethics-16" variable="p" concept="person" />
        <mention id="GUM_textbook_evoethics-17" variable="p" concept="person" />
        <mention id="GUM_textbook_evoethics-18" variable="p" concept="person" />
        <mention id="GUM_textbook_evoethics-19" variable="p" concept="person" />
        <mention id="GUM_textbook_evoethics-22" variable="p" concept="person" />
        <mention id="GUM_textbook_evoethics-25" variable="p" concept="person" />
        <mention id="GUM_textbook_evoethics-26" variable="p2" concept="person" />
        <mention id="GUM_textbook_evoethics-31" variable="p2" concept="person" />
        <mention id="GUM_textbook_evoethics-35" variable="p" concept="person" />
        <mention id="GUM_textbook_evoethics-39" variable="p5" concept="person" />
      </identchain>
      <identchain relationid="rel-25">
        <mention id="GUM_textbook_evoethics-16" variable="r" concept="realism" />
        <mention id="GUM_textbook_evoethics-17" variable="r" concept="realism" />
        <mention id="GUM_textbook_evoethics-24" variable="r3" concept="realism" />
      </identchain>
      <identchain relationid="rel-26">
        <mention id="GUM_textbook_evoethics-16" variable="a" concept="argue-01" />
        <mention id="GUM_textbook_evoethics-25" variable="a" concept="argue-01" />
        <mention id="GUM_textbook_evoethics-26" variable="a3" concept="argue-01" />
        <mention id="GUM_textbook_evoethics-31" variable="t" concept="thing" />
        <mention id="GUM_textbook_evoethics-39" variable="a" concept="argue-01" />
      </identchain>
      <identchain relationid="rel-27">
        <mention id="GUM_textbook_evoethics-18" variable="f" concept="force" />
        <mention id="GUM_textbook_evoethics-19" variable="f2" concept="force" />
        <mention id="GUM_textbook_evoethics-20" variable="f" concept="force" />
        <implicitrole id="GUM_textbook_evoethics-22" parentvariable="r" parentconcept="relation-03" argument="ARG0" />
        <mention id="GUM_textbook_evoethics-41" variable="f" concept="force" />
      </identchain>
      <identchain relationid="rel-28">
        <mention id="GUM_textbook_evoethics-18" variable="p2" concept="premise" />
        <mention id="GUM_textbook_evoethics-19" variable="f" concept="fact" />
      </identchain>
      <identchain relationid="rel-29">
        <mention id="GUM_textbook_evoethics-19" variable="r2" concept="relation-03" />
        <mention id="GUM_textbook_evoethics-22" variable="r" concept="relation-03" />
      </identchain>
      <identchain relationid="rel-30">
        <mention id="GUM_textbook_evoethics-20" variable="c" concept="coincide-01" />
        <mention id="GUM_textbook_evoethics-21" variable="c3" concept="coincide-01" />
      </identchain>
      <identchain relationid="rel-31">
        <mention id="GUM_textbook_evoethics-23" variable="p" concept="possible-01" />
        <implicitrole id="GUM_textbook_evoethics-24" parentvariable="c" parentconcept="cause-01" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-32">
        <mention id="GUM_textbook_evoethics-23" variable="f2" concept="function-01" />
        <mention id="GUM_textbook_evoethics-26" variable="r3" concept="role" />
      </identchain>
      <identchain relationid="rel-33">
        <mention id="GUM_textbook_evoethics-26" variable="a" concept="and" />
        <mention id="GUM_textbook_evoethics-26" variable="a6" concept="argue-01" />
        <mention id="GUM_textbook_evoethics-27" variable="a" concept="argue-01" />
      </identchain>
      <identchain relationid="rel-34">
        <mention id="GUM_textbook_evoethics-33" variable="c" concept="coincide-01" />
        <mention id="GUM_textbook_evoethics-35" variable="c2" concept="coincide-01" />
      </identchain>
      <identchain relationid="rel-35">
        <mention id="GUM_textbook_evoethics-33" variable="r" concept="right-06" />
        <implicitrole id="GUM_textbook_evoethics-33" parentvariable="c" parentconcept="coincide-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-36">
        <mention id="GUM_textbook_evoethics-34" variable="t4" concept="thing" />
        <mention id="GUM_textbook_evoethics-39" variable="b" concept="believe-01" />
        <mention id="GUM_textbook_evoethics-40" variable="b" concept="believe-01" />
        <mention id="GUM_textbook_evoethics-41" variable="b" concept="believe-01" />
        <mention id="GUM_textbook_evoethics-42" variable="t" concept="thing" />
        <mention id="GUM_textbook_evoethics-42" variable="t2" concept="thing" />
        <mention id="GUM_textbook_evoethics-43" variable="b" concept="believe-01" />
      </identchain>
      <identchain relationid="rel-37">
        <mention id="GUM_textbook_evoethics-37" variable="c" concept="coincide-01" />
        <mention id="GUM_textbook_evoethics-39" variable="c3" concept="coincide-01" />
      </identchain>
      <identchain relationid="rel-38">
        <mention id="GUM_textbook_evoethics-37" variable="b2" concept="bird" />
        <implicitrole id="GUM_textbook_evoethics-37" parentvariable="f" parentconcept="fly-01" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-39">
        <mention id="GUM_textbook_evoethics-39" variable="t" concept="thing" />
        <mention id="GUM_textbook_evoethics-40" variable="p3" concept="problem" />
      </identchain>
      <identchain relationid="rel-40">
        <mention id="GUM_textbook_evoethics-40" variable="p" concept="person" />
        <mention id="GUM_textbook_evoethics-40" variable="p4" concept="person" />
      </identchain>
      <identchain relationid="rel-41">
        <mention id="GUM_textbook_evoethics-42" variable="s2" concept="show-01" />
        <implicitrole id="GUM_textbook_evoethics-43" parentvariable="c" parentconcept="contrast-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-42">
        <mention id="GUM_textbook_evoethics-44" variable="q2" concept="question-01" />
        <mention id="GUM_textbook_evoethics-45" variable="t2" concept="thing" />
      </identchain>
      <identchain relationid="rel-43">
        <mention id="GUM_textbook_evoethics-48" variable="s" concept="sense-01" />
        <mention id="GUM_textbook_evoethics-49" variable="t" concept="this" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
