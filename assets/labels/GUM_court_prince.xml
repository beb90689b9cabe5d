<document>
  <sentences docid="GUM_court_prince">
    <amr id="GUM_court_prince-1" order="1" speaker="Roman Martinez" />
    <amr id="GUM_court_prince-2" order="2" speaker="Roman Martinez" />
    <amr id="GUM_court_prince-3" order="3" speaker="Roman Martinez" />
    <amr id="GUM_court_prince-4" order="4" speaker="Roman Martinez" />
    <amr id="GUM_court_prince-5" order="5" speaker="Roman Martinez" />
    <amr id="GUM_court_prince-6" order="6" speaker="Roman Martinez" />
    <amr id="GUM_court_prince-7" order="7" speaker="Roman Martinez" />
    <amr id="GUM_court_prince-8" order="8" speaker="Roman Martinez" />
    <amr id="GUM_court_prince-9" order="9" speaker="Roman Martinez" />
    <amr id="GUM_court_prince-10" order="10" speaker="Roman Martinez" />
    <amr id="GUM_court_prince-11" order="11" speaker="Roman Martinez" />
    <amr id="GUM_court_prince-12" order="12" speaker="Roman Martinez" />
    <amr id="GUM_court_prince-13" order="13" speaker="Roman Martinez" />
    <amr id="GUM_court_prince-14" order="14" speaker="Roman Martinez" />
    <amr id="GUM_court_prince-15" order="15" speaker="Roman Martinez" />
    <amr id="GUM_court_prince-16" order="16" speaker="Roman Martinez" />
    <amr id="GUM_court_prince-17" order="17" speaker="Roman Martinez" />
    <amr id="GUM_court_prince-18" order="18" speaker="Roman Martinez" />
    <amr id="GUM_court_prince-19" order="19" speaker="Roman Martinez" />
    <amr id="GUM_court_prince-20" order="20" speaker="Roman Martinez" />
    <amr id="GUM_court_prince-21" order="21" speaker="Roman Martinez" />
    <amr id="GUM_court_prince-22" order="22" speaker="Roman Martinez" />
    <amr id="GUM_court_prince-23" order="23" speaker="Justice Clarence Thomas" />
    <amr id="GUM_court_prince-24" order="24" speaker="Roman Martinez" />
    <amr id="GUM_court_prince-25" order="25" speaker="Roman Martinez" />
    <amr id="GUM_court_prince-26" order="26" speaker="Roman Martinez" />
    <amr id="GUM_court_prince-27" order="27" speaker="Roman Martinez" />
    <amr id="GUM_court_prince-28" order="28" speaker="Roman Martinez" />
    <amr id="GUM_court_prince-29" order="29" speaker="Roman Martinez" />
    <amr id="GUM_court_prince-30" order="30" speaker="Justice Sonia Sotomayor" />
    <amr id="GUM_court_prince-31" order="31" speaker="Justice Sonia Sotomayor" />
    <amr id="GUM_court_prince-32" order="32" speaker="Justice Sonia Sotomayor" />
    <amr id="GUM_court_prince-33" order="33" speaker="Roman Martinez" />
    <amr id="GUM_court_prince-34" order="34" speaker="Roman Martinez" />
    <amr id="GUM_court_prince-35" order="35" speaker="Justice Sonia Sotomayor" />
    <amr id="GUM_court_prince-36" order="36" speaker="Justice Sonia Sotomayor" />
    <amr id="GUM_court_prince-37" order="37" speaker="Justice Sonia Sotomayor" />
    <amr id="GUM_court_prince-38" order="38" speaker="Justice Sonia Sotomayor" />
    <amr id="GUM_court_prince-39" order="39" speaker="Justice Sonia Sotomayor" />
    <amr id="GUM_court_prince-40" order="40" speaker="Justice Sonia Sotomayor" />
    <amr id="GUM_court_prince-41" order="41" speaker="Justice Sonia Sotomayor" />
    <amr id="GUM_court_prince-42" order="42" speaker="Justice Sonia Sotomayor" />
    <amr id="GUM_court_prince-43" order="43" speaker="Roman Martinez" />
    <amr id="GUM_court_prince-44" order="44" speaker="Roman Martinez" />
    <amr id="GUM_court_prince-45" order="45" speaker="Roman Martinez" />
    <amr id="GUM_court_prince-46" order="46" speaker="Justice Sonia Sotomayor" />
    <amr id="GUM_court_prince-47" order="47" speaker="Roman Martinez" />
    <amr id="GUM_court_prince-48" order="48" speaker="Justice Sonia Sotomayor" />
    <amr id="GUM_court_prince-49" order="49" speaker="Roman Martinez" />
    <amr id="GUM_court_prince-50" order="50" speaker="Justice Sonia Sotomayor" />
    <amr id="GUM_court_prince-51" order="51" speaker="Justice Sonia Sotomayor" />
    <amr id="GUM_court_prince-52" order="52" speaker="Roman Martinez" />
    <amr id="GUM_court_prince-53" order="53" speaker="Justice Sonia Sotomayor" />
    <amr id="GUM_court_prince-54" order="54" speaker="Roman Martinez" />
    <amr id="GUM_court_prince-55" order="55" speaker="Roman Martinez" />
    <amr id="GUM_court_prince-56" order="56" speaker="Roman Martinez" />
    <amr id="GUM_court_prince-57" order="57" speaker="Justice Sonia Sotomayor" />
    <amr id="GUM_court_prince-58" order="58" speaker="Justice Sonia Sotomayor" />
    <amr id="GUM_court_prince-59" order="59" speaker="Justice Sonia Sotomayor" />
    <amr id="GUM_court_prince-60" order="60" speaker="Justice Sonia Sotomayor" />
    <amr id="GUM_court_prince-61" order="61" speaker="Justice Sonia Sotomayor" />
    <amr id="GUM_court_prince-62" order="62" speaker="Justice Sonia Sotomayor" />
    <amr id="GUM_court_prince-63" order="63" speaker="Justice Sonia Sotomayor" />
    <amr id="GUM_court_prince-64" order="64" speaker="Justice Sonia Sotomayor" />
    <amr id="GUM_court_prince-65" order="65" speaker="Roman Martinez" />
    <amr id="GUM_court_prince-66" order="66" speaker="Roman Martinez" />
    <amr id="GUM_court_prince-67" order="67" speaker="Justice Sonia Sotomayor" />
    <amr id="GUM_court_prince-68" order="68" speaker="Roman Martinez" />
    <amr id="GUM_court_prince-69" order="69" speaker="Roman Martinez" />
    <amr id="GUM_court_prince-70" order="70" speaker="Justice Sonia Sotomayor" />
    <amr id="GUM_court_prince-71" order="71" speaker="Justice Sonia Sotomayor" />
    <amr id="GUM_court_prince-72" order="72" speaker="Roman Martinez" />
    <amr id="GUM_court_prince-73" order="73" speaker="Justice Sonia Sotomayor" />
    <amr id="GUM_court_prince-74" order="74" speaker="Justice Sonia Sotomayor" />
    <amr id="GUM_court_prince-75" order="75" speaker="Justice Sonia Sotomayor" />
    <amr id="GUM_court_prince-76" order="76" speaker="Justice Sonia Sotomayor" />
    <amr id="GUM_court_prince-77" order="77" speaker="Justice Sonia Sotomayor" />
    <amr id="GUM_court_prince-78" order="78" speaker="Justice Sonia Sotomayor" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="GUM_court_prince-1" variable="p4" concept="person" />
        <mention id="GUM_court_prince-5" variable="p" concept="person" />
        <mention id="GUM_court_prince-11" variable="p" concept="person" />
        <mention id="GUM_court_prince-12" variable="p2" concept="person" />
        <mention id="GUM_court_prince-14" variable="p" concept="person" />
        <mention id="GUM_court_prince-17" variable="p" concept="person" />
        <mention id="GUM_court_prince-45" variable="p" concept="person" />
        <mention id="GUM_court_prince-51" variable="t2" concept="they" />
        <mention id="GUM_court_prince-53" variable="t3" concept="they" />
        <mention id="GUM_court_prince-54" variable="t2" concept="they" />
        <mention id="GUM_court_prince-69" variable="p2" concept="person" />
        <mention id="GUM_court_prince-78" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="GUM_court_prince-1" variable="p8" concept="person" />
        <mention id="GUM_court_prince-4" variable="p2" concept="person" />
        <mention id="GUM_court_prince-6" variable="p" concept="person" />
        <mention id="GUM_court_prince-10" variable="p" concept="person" />
        <mention id="GUM_court_prince-39" variable="p" concept="person" />
        <mention id="GUM_court_prince-45" variable="p2" concept="person" />
        <implicitrole id="GUM_court_prince-59" parentvariable="c" parentconcept="create-01" argument="ARG0" />
        <implicitrole id="GUM_court_prince-61" parentvariable="p" parentconcept="paint-02" argument="ARG0" />
        <implicitrole id="GUM_court_prince-62" parentvariable="c" parentconcept="comment-01" argument="ARG0" />
        <mention id="GUM_court_prince-63" variable="h" concept="he" />
        <mention id="GUM_court_prince-69" variable="p" concept="person" />
        <mention id="GUM_court_prince-78" variable="p3" concept="person" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="GUM_court_prince-1" variable="p7" concept="product" />
        <implicitrole id="GUM_court_prince-4" parentvariable="m" parentconcept="mean-01" argument="ARG1" />
        <implicitrole id="GUM_court_prince-6" parentvariable="m" parentconcept="mean-01" argument="ARG1" />
        <mention id="GUM_court_prince-17" variable="w" concept="work-of-art" />
        <mention id="GUM_court_prince-39" variable="w" concept="work-of-art" />
        <mention id="GUM_court_prince-45" variable="w" concept="work-12" />
        <mention id="GUM_court_prince-54" variable="w2" concept="work" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="GUM_court_prince-1" variable="p9" concept="photograph" />
        <implicitrole id="GUM_court_prince-2" parentvariable="d" parentconcept="differ-02" argument="ARG2" />
        <implicitrole id="GUM_court_prince-45" parentvariable="i" parentconcept="infringe-01" argument="ARG1" />
        <mention id="GUM_court_prince-69" variable="w" concept="work-12" />
        <implicitrole id="GUM_court_prince-69" parentvariable="t2" parentconcept="transform-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="GUM_court_prince-1" variable="o" concept="or" />
        <mention id="GUM_court_prince-2" variable="o" concept="or" />
        <mention id="GUM_court_prince-4" variable="m" concept="mean-01" />
        <mention id="GUM_court_prince-6" variable="m" concept="mean-01" />
        <mention id="GUM_court_prince-15" variable="m" concept="mean-01" />
        <mention id="GUM_court_prince-69" variable="o" concept="or" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="GUM_court_prince-1" variable="c" concept="court" />
        <implicitrole id="GUM_court_prince-1" parentvariable="h2" parentconcept="have-org-role-91" argument="ARG1" />
        <implicitrole id="GUM_court_prince-17" parentvariable="r" parentconcept="rule-01" argument="ARG0" />
        <mention id="GUM_court_prince-21" variable="y" concept="you" />
        <mention id="GUM_court_prince-22" variable="y" concept="you" />
        <mention id="GUM_court_prince-23" variable="w2" concept="we" />
        <mention id="GUM_court_prince-51" variable="w" concept="we" />
        <mention id="GUM_court_prince-64" variable="w" concept="we" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="GUM_court_prince-2" variable="q" concept="question-01" />
        <implicitrole id="GUM_court_prince-3" parentvariable="a" parentconcept="answer-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="GUM_court_prince-2" variable="c" concept="case-03" />
        <mention id="GUM_court_prince-16" variable="c" concept="case-03" />
        <mention id="GUM_court_prince-43" variable="c" concept="case-03" />
        <mention id="GUM_court_prince-45" variable="c2" concept="case-03" />
        <mention id="GUM_court_prince-64" variable="c4" concept="case-03" />
        <mention id="GUM_court_prince-66" variable="c" concept="case-03" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="GUM_court_prince-2" variable="u" concept="use-01" />
        <mention id="GUM_court_prince-28" variable="u" concept="use-01" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="GUM_court_prince-2" variable="a2" concept="analyze-01" />
        <mention id="GUM_court_prince-4" variable="t2" concept="test-01" />
        <implicitrole id="GUM_court_prince-6" parentvariable="r" parentconcept="relevant-01" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="GUM_court_prince-3" variable="w" concept="we" />
        <mention id="GUM_court_prince-8" variable="w" concept="we" />
        <mention id="GUM_court_prince-12" variable="w2" concept="we" />
        <mention id="GUM_court_prince-13" variable="w" concept="we" />
        <mention id="GUM_court_prince-22" variable="w" concept="we" />
        <mention id="GUM_court_prince-43" variable="w" concept="we" />
        <mention id="GUM_court_prince-44" variable="w" concept="we" />
        <mention id="GUM_court_prince-47" variable="w" concept="we" />
        <mention id="GUM_court_prince-54" variable="w" concept="we" />
        <mention id="GUM_court_prince-56" variable="w" concept="we" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="GUM_court_prince-4" variable="f" concept="factor" />
        <mention id="GUM_court_prince-6" variable="f" concept="factor" />
        <mention id="GUM_court_prince-13" variable="f2" concept="factor" />
        <mention id="GUM_court_prince-28" variable="f2" concept="factor" />
        <mention id="GUM_court_prince-33" variable="f2" concept="factor" />
        <mention id="GUM_court_prince-36" variable="f" concept="factor" />
        <mention id="GUM_court_prince-38" variable="u2" concept="under" />
        <mention id="GUM_court_prince-41" variable="f" concept="factor" />
        <mention id="GUM_court_prince-68" variable="f" concept="factor" />
        <mention id="GUM_court_prince-69" variable="t" concept="that" />
        <mention id="GUM_court_prince-74" variable="f" concept="factor" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="GUM_court_prince-5" variable="g" concept="government-organization" />
        <implicitrole id="GUM_court_prince-22" parentvariable="d" parentconcept="decide-01" argument="ARG0" />
        <mention id="GUM_court_prince-73" variable="g" concept="government-organization" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="GUM_court_prince-7" variable="i" concept="i" />
        <mention id="GUM_court_prince-23" variable="y" concept="you" />
        <mention id="GUM_court_prince-25" variable="i" concept="i" />
        <mention id="GUM_court_prince-26" variable="i" concept="i" />
        <mention id="GUM_court_prince-28" variable="i" concept="i" />
        <mention id="GUM_court_prince-31" variable="y" concept="you" />
        <mention id="GUM_court_prince-32" variable="y" concept="you" />
        <mention id="GUM_court_prince-33" variable="i" concept="i" />
        <mention id="GUM_court_prince-34" variable="i" concept="i" />
        <mention id="GUM_court_prince-42" variable="y" concept="you" />
        <mention id="GUM_court_prince-44" variable="i" concept="i" />
        <mention id="GUM_court_prince-59" variable="y" concept="you" />
        <mention id="GUM_court_prince-60" variable="y" concept="you" />
        <mention id="GUM_court_prince-64" variable="y" concept="you" />
        <mention id="GUM_court_prince-70" variable="y" concept="you" />
      </identchain>
      <identchain relationid="rel-14">
        <mention id="GUM_court_prince-8" variable="p" concept="precedent" />
        <mention id="GUM_court_prince-15" variable="p" concept="precedent" />
      </identchain>
      <identchain relationid="rel-15">
        <mention id="GUM_court_prince-9" variable="c" concept="court-decision" />
        <mention id="GUM_court_prince-22" variable="c" concept="court-decision" />
      </identchain>
      <identchain relationid="rel-16">
        <mention id="GUM_court_prince-9" variable="e" concept="examine-01" />
        <mention id="GUM_court_prince-10" variable="t" concept="test-01" />
        <mention id="GUM_court_prince-23" variable="t2" concept="test-01" />
      </identchain>
      <identchain relationid="rel-17">
        <mention id="GUM_court_prince-11" variable="t" concept="test-01" />
        <mention id="GUM_court_prince-12" variable="a2" concept="approach-02" />
        <mention id="GUM_court_prince-14" variable="t" concept="test-01" />
        <mention id="GUM_court_prince-15" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-18">
        <mention id="GUM_court_prince-12" variable="b" concept="balance-01" />
        <mention id="GUM_court_prince-14" variable="b" concept="balance-01" />
      </identchain>
      <identchain relationid="rel-19">
        <mention id="GUM_court_prince-12" variable="a" concept="artist" />
        <mention id="GUM_court_prince-18" variable="a3" concept="artist" />
      </identchain>
      <identchain relationid="rel-20">
        <mention id="GUM_court_prince-12" variable="e2" concept="express-01" />
        <mention id="GUM_court_prince-16" variable="e" concept="express-01" />
      </identchain>
      <identchain relationid="rel-21">
        <mention id="GUM_court_prince-13" variable="f3" concept="factor" />
        <mention id="GUM_court_prince-28" variable="f3" concept="factor" />
        <mention id="GUM_court_prince-33" variable="f" concept="factor" />
        <mention id="GUM_court_prince-34" variable="f" concept="factor" />
      </identchain>
      <identchain relationid="rel-22">
        <mention id="GUM_court_prince-15" variable="c2" concept="copyright-01" />
        <mention id="GUM_court_prince-20" variable="c" concept="copyright-01" />
      </identchain>
      <identchain relationid="rel-23">
        <mention id="GUM_court_prince-17" variable="r" concept="rule-01" />
        <mention id="GUM_court_prince-18" variable="i" concept="it" />
        <mention id="GUM_court_prince-19" variable="i" concept="it" />
        <implicitrole id="GUM_court_prince-20" parentvariable="r2" parentconcept="result-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-24">
        <mention id="GUM_court_prince-20" variable="t" concept="thing" />
        <mention id="GUM_court_prince-21" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-25">
        <mention id="GUM_court_prince-23" variable="w" concept="work-12" />
        <implicitrole id="GUM_court_prince-25" parentvariable="e" parentconcept="exemplify-01" argument="ARG1" />
        <mention id="GUM_court_prince-29" variable="w" concept="work-12" />
      </identchain>
      <identchain relationid="rel-26">
        <mention id="GUM_court_prince-23" variable="t" concept="thing" />
        <mention id="GUM_court_prince-25" variable="a" concept="adapt-01" />
        <mention id="GUM_court_prince-26" variable="t2" concept="that" />
        <mention id="GUM_court_prince-27" variable="i" concept="it" />
        <mention id="GUM_court_prince-28" variable="t4" concept="that" />
        <mention id="GUM_court_prince-29" variable="t" concept="that" />
        <mention id="GUM_court_prince-34" variable="a" concept="adapt-01" />
      </identchain>
      <identchain relationid="rel-27">
        <mention id="GUM_court_prince-25" variable="b" concept="book" />
        <mention id="GUM_court_prince-28" variable="b" concept="book" />
        <implicitrole id="GUM_court_prince-28" parentvariable="a3" parentconcept="author-01" argument="ARG1" />
        <implicitrole id="GUM_court_prince-28" parentvariable="c" parentconcept="create-01" argument="ARG1" />
        <implicitrole id="GUM_court_prince-34" parentvariable="a" parentconcept="adapt-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-28">
        <mention id="GUM_court_prince-25" variable="m" concept="movie" />
        <mention id="GUM_court_prince-34" variable="m" concept="movie" />
      </identchain>
      <identchain relationid="rel-29">
        <mention id="GUM_court_prince-28" variable="s" concept="someone" />
        <implicitrole id="GUM_court_prince-28" parentvariable="u" parentconcept="use-01" argument="ARG0" />
        <implicitrole id="GUM_court_prince-28" parentvariable="c2" parentconcept="case-03" argument="ARG2" />
        <mention id="GUM_court_prince-34" variable="p2" concept="person" />
      </identchain>
      <identchain relationid="rel-30">
        <mention id="GUM_court_prince-28" variable="p2" concept="person" />
        <mention id="GUM_court_prince-28" variable="p3" concept="person" />
      </identchain>
      <identchain relationid="rel-31">
        <mention id="GUM_court_prince-31" variable="t" concept="thing" />
        <mention id="GUM_court_prince-32" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-32">
        <mention id="GUM_court_prince-35" variable="i" concept="i" />
        <mention id="GUM_court_prince-36" variable="i" concept="i" />
        <mention id="GUM_court_prince-38" variable="i" concept="i" />
        <mention id="GUM_court_prince-41" variable="i" concept="i" />
        <mention id="GUM_court_prince-46" variable="i" concept="i" />
        <mention id="GUM_court_prince-48" variable="i" concept="i" />
        <mention id="GUM_court_prince-51" variable="i" concept="i" />
        <mention id="GUM_court_prince-53" variable="i" concept="i" />
        <mention id="GUM_court_prince-54" variable="y" concept="you" />
        <mention id="GUM_court_prince-58" variable="i" concept="i" />
        <mention id="GUM_court_prince-60" variable="i" concept="i" />
        <mention id="GUM_court_prince-64" variable="i" concept="i" />
        <mention id="GUM_court_prince-68" variable="y" concept="you" />
        <mention id="GUM_court_prince-70" variable="i" concept="i" />
        <mention id="GUM_court_prince-74" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-33">
        <mention id="GUM_court_prince-36" variable="a" concept="and" />
        <mention id="GUM_court_prince-68" variable="a" concept="and" />
        <mention id="GUM_court_prince-74" variable="a2" concept="and" />
        <mention id="GUM_court_prince-75" variable="t" concept="that" />
        <mention id="GUM_court_prince-76" variable="t" concept="that" />
      </identchain>
      <identchain relationid="rel-34">
        <mention id="GUM_court_prince-36" variable="u" concept="use-01" />
        <mention id="GUM_court_prince-36" variable="u2" concept="use-01" />
        <mention id="GUM_court_prince-41" variable="u" concept="use-01" />
        <mention id="GUM_court_prince-68" variable="u" concept="use-01" />
        <mention id="GUM_court_prince-74" variable="u" concept="use-01" />
      </identchain>
      <identchain relationid="rel-35">
        <mention id="GUM_court_prince-37" variable="u" concept="use-01" />
        <mention id="GUM_court_prince-38" variable="u" concept="use-01" />
        <mention id="GUM_court_prince-39" variable="u" concept="use-01" />
        <mention id="GUM_court_prince-40" variable="i" concept="it" />
        <mention id="GUM_court_prince-42" variable="u" concept="use-01" />
        <mention id="GUM_court_prince-59" variable="i" concept="it" />
        <mention id="GUM_court_prince-64" variable="i2" concept="it" />
      </identchain>
      <identchain relationid="rel-36">
        <mention id="GUM_court_prince-39" variable="c" concept="create-01" />
        <mention id="GUM_court_prince-59" variable="c" concept="create-01" />
      </identchain>
      <identchain relationid="rel-37">
        <mention id="GUM_court_prince-40" variable="l" concept="license-01" />
        <mention id="GUM_court_prince-53" variable="l" concept="license-01" />
        <mention id="GUM_court_prince-64" variable="l2" concept="license-01" />
        <mention id="GUM_court_prince-64" variable="t3" concept="that" />
        <mention id="GUM_court_prince-66" variable="l" concept="license-01" />
        <mention id="GUM_court_prince-68" variable="l3" concept="license-01" />
      </identchain>
      <identchain relationid="rel-38">
        <mention id="GUM_court_prince-40" variable="d" concept="date-entity" />
        <mention id="GUM_court_prince-53" variable="d" concept="date-entity" />
        <mention id="GUM_court_prince-64" variable="d" concept="date-entity" />
      </identchain>
      <identchain relationid="rel-39">
        <mention id="GUM_court_prince-40" variable="w" concept="work-of-art" />
        <mention id="GUM_court_prince-61" variable="i" concept="it" />
        <mention id="GUM_court_prince-62" variable="i" concept="it" />
        <mention id="GUM_court_prince-63" variable="t2" concept="that" />
        <mention id="GUM_court_prince-63" variable="t3" concept="that" />
        <mention id="GUM_court_prince-64" variable="w2" concept="work-of-art" />
        <mention id="GUM_court_prince-69" variable="i" concept="image" />
        <mention id="GUM_court_prince-76" variable="w" concept="work-of-art" />
      </identchain>
      <identchain relationid="rel-40">
        <implicitrole id="GUM_court_prince-40" parentvariable="l" parentconcept="license-01" argument="ARG0" />
        <mention id="GUM_court_prince-45" variable="f" concept="foundation" />
        <implicitrole id="GUM_court_prince-45" parentvariable="a2" parentconcept="assert-02" argument="ARG2" />
        <implicitrole id="GUM_court_prince-45" parentvariable="d" parentconcept="demand-01" argument="ARG2" />
        <implicitrole id="GUM_court_prince-45" parentvariable="d2" parentconcept="demand-01" argument="ARG2" />
        <mention id="GUM_court_prince-78" variable="e" concept="estate" />
      </identchain>
      <identchain relationid="rel-41">
        <mention id="GUM_court_prince-43" variable="u" concept="use-01" />
        <mention id="GUM_court_prince-58" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-42">
        <mention id="GUM_court_prince-43" variable="i" concept="implicate-01" />
        <mention id="GUM_court_prince-44" variable="t" concept="this" />
      </identchain>
      <identchain relationid="rel-43">
        <mention id="GUM_court_prince-45" variable="c5" concept="copyright" />
        <mention id="GUM_court_prince-51" variable="t5" concept="that" />
        <mention id="GUM_court_prince-54" variable="c4" concept="copyright" />
      </identchain>
      <identchain relationid="rel-44">
        <mention id="GUM_court_prince-51" variable="s" concept="statute" />
        <mention id="GUM_court_prince-53" variable="s" concept="statute" />
        <mention id="GUM_court_prince-55" variable="s" concept="statute" />
      </identchain>
      <identchain relationid="rel-45">
        <mention id="GUM_court_prince-53" variable="t2" concept="thing" />
        <mention id="GUM_court_prince-54" variable="t" concept="that" />
      </identchain>
      <identchain relationid="rel-46">
        <mention id="GUM_court_prince-54" variable="a" concept="allow-01" />
        <mention id="GUM_court_prince-55" variable="t" concept="that" />
        <mention id="GUM_court_prince-56" variable="t" concept="that" />
      </identchain>
      <identchain relationid="rel-47">
        <mention id="GUM_court_prince-66" variable="p" concept="piece" />
        <mention id="GUM_court_prince-66" variable="u" concept="use-01" />
        <mention id="GUM_court_prince-68" variable="u2" concept="use-01" />
      </identchain>
      <identchain relationid="rel-48">
        <mention id="GUM_court_prince-69" variable="a2" concept="and" />
        <mention id="GUM_court_prince-70" variable="t" concept="that" />
        <mention id="GUM_court_prince-71" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-49">
        <mention id="GUM_court_prince-71" variable="c" concept="consider-02" />
        <implicitrole id="GUM_court_prince-73" parentvariable="d" parentconcept="do-02" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-50">
        <mention id="GUM_court_prince-76" variable="u" concept="use-01" />
        <mention id="GUM_court_prince-77" variable="i" concept="it" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
