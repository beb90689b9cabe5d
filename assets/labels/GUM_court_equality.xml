<document>
  <sentences docid="GUM_court_equality">
    <amr id="GUM_court_equality-1" order="1" speaker="DYChandrachud" />
    <amr id="GUM_court_equality-2" order="2" speaker="Maneka Guruswamy" />
    <amr id="GUM_court_equality-3" order="3" speaker="Maneka Guruswamy" />
    <amr id="GUM_court_equality-4" order="4" speaker="Maneka Guruswamy" />
    <amr id="GUM_court_equality-5" order="5" speaker="Maneka Guruswamy" />
    <amr id="GUM_court_equality-6" order="6" speaker="Maneka Guruswamy" />
    <amr id="GUM_court_equality-7" order="7" speaker="DYChandrachud" />
    <amr id="GUM_court_equality-8" order="8" speaker="DYChandrachud" />
    <amr id="GUM_court_equality-9" order="9" speaker="DYChandrachud" />
    <amr id="GUM_court_equality-10" order="10" speaker="DYChandrachud" />
    <amr id="GUM_court_equality-11" order="11" speaker="DYChandrachud" />
    <amr id="GUM_court_equality-12" order="12" speaker="DYChandrachud" />
    <amr id="GUM_court_equality-13" order="13" speaker="DYChandrachud" />
    <amr id="GUM_court_equality-14" order="14" speaker="DYChandrachud" />
    <amr id="GUM_court_equality-15" order="15" speaker="DYChandrachud" />
    <amr id="GUM_court_equality-16" order="16" speaker="DYChandrachud" />
    <amr id="GUM_court_equality-17" order="17" speaker="DYChandrachud" />
    <amr id="GUM_court_equality-18" order="18" speaker="DYChandrachud" />
    <amr id="GUM_court_equality-19" order="19" speaker="Maneka Guruswamy" />
    <amr id="GUM_court_equality-20" order="20" speaker="DYChandrachud" />
    <amr id="GUM_court_equality-21" order="21" speaker="Maneka Guruswamy" />
    <amr id="GUM_court_equality-22" order="22" speaker="Maneka Guruswamy" />
    <amr id="GUM_court_equality-23" order="23" speaker="Maneka Guruswamy" />
    <amr id="GUM_court_equality-24" order="24" speaker="SKKaul" />
    <amr id="GUM_court_equality-25" order="25" speaker="SKKaul" />
    <amr id="GUM_court_equality-26" order="26" speaker="SKKaul" />
    <amr id="GUM_court_equality-27" order="27" speaker="SKKaul" />
    <amr id="GUM_court_equality-28" order="28" speaker="SKKaul" />
    <amr id="GUM_court_equality-29" order="29" speaker="SKKaul" />
    <amr id="GUM_court_equality-30" order="30" speaker="SKKaul" />
    <amr id="GUM_court_equality-31" order="31" speaker="SKKaul" />
    <amr id="GUM_court_equality-32" order="32" speaker="SKKaul" />
    <amr id="GUM_court_equality-33" order="33" speaker="SKKaul" />
    <amr id="GUM_court_equality-34" order="34" speaker="SKKaul" />
    <amr id="GUM_court_equality-35" order="35" speaker="DYChandrachud" />
    <amr id="GUM_court_equality-36" order="36" speaker="DYChandrachud" />
    <amr id="GUM_court_equality-37" order="37" speaker="DYChandrachud" />
    <amr id="GUM_court_equality-38" order="38" speaker="DYChandrachud" />
    <amr id="GUM_court_equality-39" order="39" speaker="DYChandrachud" />
    <amr id="GUM_court_equality-40" order="40" speaker="DYChandrachud" />
    <amr id="GUM_court_equality-41" order="41" speaker="Maneka Guruswamy" />
    <amr id="GUM_court_equality-42" order="42" speaker="DYChandrachud" />
    <amr id="GUM_court_equality-43" order="43" speaker="DYChandrachud" />
    <amr id="GUM_court_equality-44" order="44" speaker="DYChandrachud" />
    <amr id="GUM_court_equality-45" order="45" speaker="DYChandrachud" />
    <amr id="GUM_court_equality-46" order="46" speaker="Maneka Guruswamy" />
    <amr id="GUM_court_equality-47" order="47" speaker="DYChandrachud" />
    <amr id="GUM_court_equality-48" order="48" speaker="Maneka Guruswamy" />
    <amr id="GUM_court_equality-49" order="49" speaker="Maneka Guruswamy" />
    <amr id="GUM_court_equality-50" order="50" speaker="Maneka Guruswamy" />
    <amr id="GUM_court_equality-51" order="51" speaker="Maneka Guruswamy" />
    <amr id="GUM_court_equality-52" order="52" speaker="DYChandrachud" />
    <amr id="GUM_court_equality-53" order="53" speaker="Maneka Guruswamy" />
    <amr id="GUM_court_equality-54" order="54" speaker="Maneka Guruswamy" />
    <amr id="GUM_court_equality-55" order="55" speaker="Maneka Guruswamy" />
    <amr id="GUM_court_equality-56" order="56" speaker="Maneka Guruswamy" />
    <amr id="GUM_court_equality-57" order="57" speaker="Maneka Guruswamy" />
    <amr id="GUM_court_equality-58" order="58" speaker="Maneka Guruswamy" />
    <amr id="GUM_court_equality-59" order="59" speaker="Maneka Guruswamy" />
    <amr id="GUM_court_equality-60" order="60" speaker="Maneka Guruswamy" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="GUM_court_equality-1" variable="p" concept="person" />
        <mention id="GUM_court_equality-2" variable="i" concept="i" />
        <mention id="GUM_court_equality-2" variable="i2" concept="i" />
        <mention id="GUM_court_equality-3" variable="i" concept="i" />
        <mention id="GUM_court_equality-4" variable="w" concept="we" />
        <mention id="GUM_court_equality-6" variable="i" concept="i" />
        <mention id="GUM_court_equality-6" variable="i2" concept="i" />
        <mention id="GUM_court_equality-7" variable="p2" concept="person" />
        <mention id="GUM_court_equality-14" variable="y" concept="you" />
        <mention id="GUM_court_equality-15" variable="y" concept="you" />
        <mention id="GUM_court_equality-19" variable="i" concept="i" />
        <mention id="GUM_court_equality-21" variable="i" concept="i" />
        <mention id="GUM_court_equality-23" variable="i" concept="i" />
        <mention id="GUM_court_equality-26" variable="y" concept="you" />
        <mention id="GUM_court_equality-33" variable="y" concept="you" />
        <mention id="GUM_court_equality-33" variable="y2" concept="you" />
        <mention id="GUM_court_equality-34" variable="y" concept="you" />
        <mention id="GUM_court_equality-35" variable="y" concept="you" />
        <implicitrole id="GUM_court_equality-36" parentvariable="d2" parentconcept="deny-01" argument="ARG0" />
        <mention id="GUM_court_equality-41" variable="i" concept="i" />
        <implicitrole id="GUM_court_equality-46" parentvariable="p" parentconcept="point-04" argument="ARG0" />
        <mention id="GUM_court_equality-51" variable="i" concept="i" />
        <mention id="GUM_court_equality-53" variable="i" concept="i" />
        <mention id="GUM_court_equality-54" variable="i" concept="i" />
        <mention id="GUM_court_equality-55" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="GUM_court_equality-2" variable="l" concept="lord" />
        <mention id="GUM_court_equality-3" variable="l5" concept="lord" />
        <mention id="GUM_court_equality-6" variable="l2" concept="lord" />
        <mention id="GUM_court_equality-6" variable="l3" concept="lord" />
        <mention id="GUM_court_equality-7" variable="w" concept="we" />
        <mention id="GUM_court_equality-7" variable="w3" concept="we" />
        <mention id="GUM_court_equality-14" variable="w" concept="we" />
        <implicitrole id="GUM_court_equality-14" parentvariable="i" parentconcept="interpret-01" argument="ARG0" />
        <mention id="GUM_court_equality-17" variable="w" concept="we" />
        <mention id="GUM_court_equality-20" variable="w" concept="we" />
        <mention id="GUM_court_equality-21" variable="l" concept="lord" />
        <mention id="GUM_court_equality-25" variable="w" concept="we" />
        <mention id="GUM_court_equality-27" variable="w" concept="we" />
        <mention id="GUM_court_equality-29" variable="w" concept="we" />
        <mention id="GUM_court_equality-32" variable="w" concept="we" />
        <implicitrole id="GUM_court_equality-34" parentvariable="i3" parentconcept="interpret-01" argument="ARG0" />
        <mention id="GUM_court_equality-35" variable="w" concept="we" />
        <mention id="GUM_court_equality-36" variable="w" concept="we" />
        <mention id="GUM_court_equality-36" variable="w2" concept="we" />
        <implicitrole id="GUM_court_equality-36" parentvariable="d" parentconcept="develop-02" argument="ARG0" />
        <mention id="GUM_court_equality-37" variable="w" concept="we" />
        <mention id="GUM_court_equality-38" variable="w" concept="we" />
        <mention id="GUM_court_equality-40" variable="w" concept="we" />
        <implicitrole id="GUM_court_equality-41" parentvariable="r" parentconcept="request-01" argument="ARG2" />
        <mention id="GUM_court_equality-42" variable="w" concept="we" />
        <mention id="GUM_court_equality-43" variable="w" concept="we" />
        <mention id="GUM_court_equality-60" variable="w" concept="we" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="GUM_court_equality-3" variable="p2" concept="person" />
        <mention id="GUM_court_equality-30" variable="p2" concept="person" />
        <implicitrole id="GUM_court_equality-32" parentvariable="s" parentconcept="suggest-01" argument="ARG0" />
        <mention id="GUM_court_equality-35" variable="i" concept="i" />
        <mention id="GUM_court_equality-36" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="GUM_court_equality-3" variable="l2" concept="law" />
        <mention id="GUM_court_equality-5" variable="l" concept="law" />
        <mention id="GUM_court_equality-6" variable="l4" concept="law" />
        <mention id="GUM_court_equality-7" variable="l" concept="law" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="GUM_court_equality-3" variable="l3" concept="law" />
        <mention id="GUM_court_equality-33" variable="l2" concept="law" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="GUM_court_equality-3" variable="c2" concept="contrast-01" />
        <mention id="GUM_court_equality-4" variable="t" concept="that" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="GUM_court_equality-5" variable="l2" concept="law" />
        <mention id="GUM_court_equality-13" variable="l" concept="law" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="GUM_court_equality-5" variable="c" concept="context" />
        <mention id="GUM_court_equality-6" variable="c" concept="context" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="GUM_court_equality-5" variable="l3" concept="law" />
        <mention id="GUM_court_equality-6" variable="l" concept="law" />
        <implicitrole id="GUM_court_equality-6" parentvariable="w" parentconcept="work-09" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="GUM_court_equality-6" variable="l5" concept="law" />
        <implicitrole id="GUM_court_equality-6" parentvariable="d" parentconcept="do-02" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="GUM_court_equality-7" variable="w2" concept="wisdom" />
        <mention id="GUM_court_equality-30" variable="w" concept="wisdom" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="GUM_court_equality-13" variable="c2" concept="court" />
        <mention id="GUM_court_equality-14" variable="c2" concept="court" />
        <mention id="GUM_court_equality-40" variable="c" concept="court" />
        <mention id="GUM_court_equality-45" variable="c" concept="court" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="GUM_court_equality-15" variable="c3" concept="canvas" />
        <mention id="GUM_court_equality-15" variable="c6" concept="canvas" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="GUM_court_equality-15" variable="s3" concept="society" />
        <mention id="GUM_court_equality-16" variable="s" concept="society" />
        <mention id="GUM_court_equality-36" variable="s5" concept="society" />
      </identchain>
      <identchain relationid="rel-14">
        <mention id="GUM_court_equality-15" variable="e2" concept="evolve-01" />
        <mention id="GUM_court_equality-16" variable="e2" concept="evolve-01" />
      </identchain>
      <identchain relationid="rel-15">
        <mention id="GUM_court_equality-16" variable="g" concept="government-organization" />
        <mention id="GUM_court_equality-17" variable="g" concept="government-organization" />
      </identchain>
      <identchain relationid="rel-16">
        <mention id="GUM_court_equality-16" variable="p2" concept="period" />
        <mention id="GUM_court_equality-16" variable="p3" concept="period" />
      </identchain>
      <identchain relationid="rel-17">
        <mention id="GUM_court_equality-16" variable="a" concept="allow-01" />
        <mention id="GUM_court_equality-18" variable="t" concept="this" />
        <mention id="GUM_court_equality-19" variable="t2" concept="this" />
      </identchain>
      <identchain relationid="rel-18">
        <mention id="GUM_court_equality-19" variable="t" concept="thing" />
        <mention id="GUM_court_equality-22" variable="t" concept="thing" />
      </identchain>
      <identchain relationid="rel-19">
        <mention id="GUM_court_equality-23" variable="l" concept="lord" />
        <mention id="GUM_court_equality-33" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-20">
        <mention id="GUM_court_equality-24" variable="c" concept="channel" />
        <mention id="GUM_court_equality-25" variable="i" concept="it" />
        <mention id="GUM_court_equality-26" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-21">
        <mention id="GUM_court_equality-24" variable="p2" concept="person" />
        <mention id="GUM_court_equality-26" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-22">
        <mention id="GUM_court_equality-24" variable="l" concept="law" />
        <mention id="GUM_court_equality-32" variable="i" concept="it" />
        <mention id="GUM_court_equality-34" variable="l" concept="law" />
        <mention id="GUM_court_equality-36" variable="s" concept="statute" />
        <mention id="GUM_court_equality-36" variable="l" concept="law" />
      </identchain>
      <identchain relationid="rel-23">
        <mention id="GUM_court_equality-24" variable="s" concept="sense" />
        <mention id="GUM_court_equality-27" variable="a4" concept="aspect" />
        <mention id="GUM_court_equality-29" variable="i" concept="issue-02" />
        <mention id="GUM_court_equality-32" variable="i2" concept="issue-02" />
      </identchain>
      <identchain relationid="rel-24">
        <mention id="GUM_court_equality-25" variable="m" concept="marry-01" />
        <mention id="GUM_court_equality-46" variable="m" concept="marry-01" />
        <mention id="GUM_court_equality-48" variable="m" concept="marry-01" />
        <mention id="GUM_court_equality-49" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-25">
        <mention id="GUM_court_equality-25" variable="f" concept="favor-01" />
        <implicitrole id="GUM_court_equality-26" parentvariable="d" parentconcept="do-02" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-26">
        <mention id="GUM_court_equality-27" variable="i" concept="issue-02" />
        <mention id="GUM_court_equality-28" variable="i" concept="issue-02" />
        <implicitrole id="GUM_court_equality-29" parentvariable="s" parentconcept="survive-01" argument="ARG0" />
        <mention id="GUM_court_equality-47" variable="i" concept="issue-02" />
      </identchain>
      <identchain relationid="rel-27">
        <mention id="GUM_court_equality-28" variable="d" concept="day" />
        <mention id="GUM_court_equality-29" variable="d" concept="day" />
      </identchain>
      <identchain relationid="rel-28">
        <mention id="GUM_court_equality-33" variable="i2" concept="issue-02" />
        <mention id="GUM_court_equality-34" variable="i" concept="issue-02" />
      </identchain>
      <identchain relationid="rel-29">
        <mention id="GUM_court_equality-36" variable="t2" concept="thing" />
        <mention id="GUM_court_equality-49" variable="c" concept="court-decision" />
      </identchain>
      <identchain relationid="rel-30">
        <mention id="GUM_court_equality-36" variable="a6" concept="accept-01" />
        <mention id="GUM_court_equality-37" variable="t" concept="that" />
        <mention id="GUM_court_equality-39" variable="a" concept="accept-01" />
      </identchain>
      <identchain relationid="rel-31">
        <mention id="GUM_court_equality-36" variable="r3" concept="relation-03" />
        <implicitrole id="GUM_court_equality-37" parentvariable="a2" parentconcept="accept-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-32">
        <mention id="GUM_court_equality-37" variable="u" concept="university" />
        <mention id="GUM_court_equality-38" variable="u" concept="university" />
      </identchain>
      <identchain relationid="rel-33">
        <mention id="GUM_court_equality-40" variable="c5" concept="consensus" />
        <mention id="GUM_court_equality-40" variable="c3" concept="consensus" />
      </identchain>
      <identchain relationid="rel-34">
        <mention id="GUM_court_equality-42" variable="r" concept="reject-01" />
        <mention id="GUM_court_equality-43" variable="r" concept="reject-01" />
        <mention id="GUM_court_equality-45" variable="t" concept="that" />
      </identchain>
      <identchain relationid="rel-35">
        <mention id="GUM_court_equality-48" variable="d" concept="dignity" />
        <mention id="GUM_court_equality-58" variable="d" concept="dignity" />
      </identchain>
      <identchain relationid="rel-36">
        <mention id="GUM_court_equality-48" variable="q" concept="question-01" />
        <implicitrole id="GUM_court_equality-48" parentvariable="h" parentconcept="have-quant-91" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-37">
        <mention id="GUM_court_equality-49" variable="r2" concept="right-05" />
        <mention id="GUM_court_equality-50" variable="r" concept="right-05" />
        <mention id="GUM_court_equality-50" variable="a" concept="and" />
        <mention id="GUM_court_equality-59" variable="t2" concept="thing" />
      </identchain>
      <identchain relationid="rel-38">
        <mention id="GUM_court_equality-53" variable="o" concept="organization" />
        <mention id="GUM_court_equality-54" variable="o" concept="organization" />
        <mention id="GUM_court_equality-55" variable="o" concept="organization" />
      </identchain>
      <identchain relationid="rel-39">
        <mention id="GUM_court_equality-53" variable="i2" concept="insure-02" />
        <mention id="GUM_court_equality-55" variable="i2" concept="insure-02" />
      </identchain>
      <identchain relationid="rel-40">
        <mention id="GUM_court_equality-55" variable="p" concept="possible-01" />
        <mention id="GUM_court_equality-56" variable="t" concept="this" />
      </identchain>
      <identchain relationid="rel-41">
        <mention id="GUM_court_equality-56" variable="r2" concept="right-05" />
        <mention id="GUM_court_equality-57" variable="r" concept="right-05" />
        <mention id="GUM_court_equality-60" variable="r2" concept="right-05" />
      </identchain>
      <identchain relationid="rel-42">
        <mention id="GUM_court_equality-58" variable="r" concept="right-05" />
        <mention id="GUM_court_equality-59" variable="r" concept="right-05" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
