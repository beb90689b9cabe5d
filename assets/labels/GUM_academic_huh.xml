<document>
  <sentences docid="GUM_academic_huh">
    <amr id="GUM_academic_huh-1" order="1" />
    <amr id="GUM_academic_huh-2" order="2" />
    <amr id="GUM_academic_huh-3" order="3" />
    <amr id="GUM_academic_huh-4" order="4" />
    <amr id="GUM_academic_huh-5" order="5" />
    <amr id="GUM_academic_huh-6" order="6" />
    <amr id="GUM_academic_huh-7" order="7" />
    <amr id="GUM_academic_huh-8" order="8" />
    <amr id="GUM_academic_huh-9" order="9" />
    <amr id="GUM_academic_huh-10" order="10" />
    <amr id="GUM_academic_huh-11" order="11" />
    <amr id="GUM_academic_huh-12" order="12" />
    <amr id="GUM_academic_huh-13" order="13" />
    <amr id="GUM_academic_huh-14" order="14" />
    <amr id="GUM_academic_huh-15" order="15" />
    <amr id="GUM_academic_huh-16" order="16" />
    <amr id="GUM_academic_huh-17" order="17" />
    <amr id="GUM_academic_huh-18" order="18" />
    <amr id="GUM_academic_huh-19" order="19" />
    <amr id="GUM_academic_huh-20" order="20" />
    <amr id="GUM_academic_huh-21" order="21" />
    <amr id="GUM_academic_huh-22" order="22" />
    <amr id="GUM_academic_huh-23" order="23" />
    <amr id="GUM_academic_huh-24" order="24" />
    <amr id="GUM_academic_huh-25" order="25" />
    <amr id="GUM_academic_huh-26" order="26" />
    <amr id="GUM_academic_huh-27" order="27" />
    <amr id="GUM_academic_huh-28" order="28" />
    <amr id="GUM_academic_huh-29" order="29" />
    <amr id="GUM_academic_huh-30" order="30" />
    <amr id="GUM_academic_huh-31" order="31" />
    <amr id="GUM_academic_huh-32" order="32" />
    <amr id="GUM_academic_huh-33" order="33" />
    <amr id="GUM_academic_huh-34" order="34" />
    <amr id="GUM_academic_huh-35" order="35" />
    <amr id="GUM_academic_huh-36" order="36" />
    <amr id="GUM_academic_huh-37" order="37" />
    <amr id="GUM_academic_huh-38" order="38" />
    <amr id="GUM_academic_huh-39" order="39" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="GUM_academic_huh-2" variable="w" concept="word" />
        <mention id="GUM_academic_huh-2" variable="w2" concept="word" />
        <mention id="GUM_academic_huh-4" variable="w" concept="word" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="GUM_academic_huh-3" variable="w" concept="word" />
        <mention id="GUM_academic_huh-11" variable="d" concept="dog" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="GUM_academic_huh-3" variable="l" concept="language" />
        <mention id="GUM_academic_huh-11" variable="c" concept="country" />
        <mention id="GUM_academic_huh-18" variable="l" concept="language" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="GUM_academic_huh-3" variable="c2" concept="concept" />
        <mention id="GUM_academic_huh-3" variable="c4" concept="concept" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="GUM_academic_huh-5" variable="w" concept="world" />
        <mention id="GUM_academic_huh-6" variable="w2" concept="world" />
        <mention id="GUM_academic_huh-11" variable="g" concept="globe" />
        <mention id="GUM_academic_huh-33" variable="w2" concept="world" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="GUM_academic_huh-5" variable="l" concept="language" />
        <mention id="GUM_academic_huh-6" variable="l" concept="language" />
        <mention id="GUM_academic_huh-10" variable="l" concept="language" />
        <mention id="GUM_academic_huh-16" variable="l" concept="language" />
        <mention id="GUM_academic_huh-16" variable="l2" concept="language" />
        <mention id="GUM_academic_huh-17" variable="l" concept="language" />
        <mention id="GUM_academic_huh-17" variable="l2" concept="language" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="GUM_academic_huh-6" variable="p" concept="principle" />
        <mention id="GUM_academic_huh-6" variable="a2" concept="and" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="GUM_academic_huh-6" variable="a" concept="and" />
        <mention id="GUM_academic_huh-7" variable="r" concept="rule" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="GUM_academic_huh-7" variable="s2" concept="study-01" />
        <mention id="GUM_academic_huh-9" variable="h" concept="here" />
        <mention id="GUM_academic_huh-31" variable="s" concept="study-01" />
        <mention id="GUM_academic_huh-39" variable="h" concept="here" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="GUM_academic_huh-7" variable="w" concept="we" />
        <mention id="GUM_academic_huh-8" variable="w" concept="we" />
        <implicitrole id="GUM_academic_huh-8" parentvariable="c2" parentconcept="compare-01" argument="ARG0" />
        <implicitrole id="GUM_academic_huh-9" parentvariable="c" parentconcept="claim-01" argument="ARG0" />
        <mention id="GUM_academic_huh-10" variable="w" concept="we" />
        <mention id="GUM_academic_huh-11" variable="w" concept="we" />
        <mention id="GUM_academic_huh-12" variable="w" concept="we" />
        <mention id="GUM_academic_huh-13" variable="w" concept="we" />
        <mention id="GUM_academic_huh-14" variable="w" concept="we" />
        <mention id="GUM_academic_huh-16" variable="w" concept="we" />
        <mention id="GUM_academic_huh-17" variable="w" concept="we" />
        <mention id="GUM_academic_huh-29" variable="w" concept="we" />
        <mention id="GUM_academic_huh-31" variable="w" concept="we" />
        <mention id="GUM_academic_huh-33" variable="w" concept="we" />
        <mention id="GUM_academic_huh-36" variable="w" concept="we" />
        <implicitrole id="GUM_academic_huh-36" parentvariable="s2" parentconcept="sample-01" argument="ARG0" />
        <mention id="GUM_academic_huh-37" variable="w" concept="we" />
        <mention id="GUM_academic_huh-39" variable="w" concept="we" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="GUM_academic_huh-8" variable="l" concept="language" />
        <mention id="GUM_academic_huh-36" variable="l" concept="language" />
        <mention id="GUM_academic_huh-37" variable="l" concept="language" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="GUM_academic_huh-8" variable="c3" concept="continent" />
        <mention id="GUM_academic_huh-36" variable="c4" concept="continent" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="GUM_academic_huh-8" variable="w3" concept="word" />
        <mention id="GUM_academic_huh-9" variable="t" concept="thing" />
        <mention id="GUM_academic_huh-12" variable="t" concept="thing" />
        <mention id="GUM_academic_huh-13" variable="h" concept="huh" />
        <mention id="GUM_academic_huh-13" variable="i2" concept="item" />
        <mention id="GUM_academic_huh-15" variable="h" concept="huh" />
        <mention id="GUM_academic_huh-15" variable="i" concept="it" />
        <mention id="GUM_academic_huh-17" variable="i" concept="item" />
        <mention id="GUM_academic_huh-20" variable="t" concept="thing" />
        <mention id="GUM_academic_huh-21" variable="t" concept="this" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="GUM_academic_huh-8" variable="r" concept="repair-01" />
        <mention id="GUM_academic_huh-10" variable="r2" concept="repair-01" />
        <mention id="GUM_academic_huh-23" variable="r" concept="repair-01" />
        <mention id="GUM_academic_huh-24" variable="r2" concept="repair-01" />
        <mention id="GUM_academic_huh-30" variable="r" concept="repair-01" />
        <mention id="GUM_academic_huh-33" variable="r2" concept="repair-01" />
        <mention id="GUM_academic_huh-37" variable="r2" concept="repair-01" />
      </identchain>
      <identchain relationid="rel-14">
        <mention id="GUM_academic_huh-9" variable="u" concept="universal" />
        <mention id="GUM_academic_huh-10" variable="c3" concept="claim-01" />
      </identchain>
      <identchain relationid="rel-15">
        <mention id="GUM_academic_huh-9" variable="w" concept="word" />
        <mention id="GUM_academic_huh-12" variable="c3" concept="claim-01" />
      </identchain>
      <identchain relationid="rel-16">
        <mention id="GUM_academic_huh-10" variable="f" concept="form" />
        <mention id="GUM_academic_huh-11" variable="f" concept="form" />
      </identchain>
      <identchain relationid="rel-17">
        <mention id="GUM_academic_huh-10" variable="i" concept="interject-01" />
        <mention id="GUM_academic_huh-13" variable="i3" concept="interject-01" />
      </identchain>
      <identchain relationid="rel-18">
        <mention id="GUM_academic_huh-11" variable="l" concept="language" />
        <mention id="GUM_academic_huh-28" variable="l" concept="language" />
        <mention id="GUM_academic_huh-29" variable="l" concept="language" />
      </identchain>
      <identchain relationid="rel-19">
        <mention id="GUM_academic_huh-14" variable="f" concept="form" />
        <mention id="GUM_academic_huh-16" variable="f" concept="form" />
        <mention id="GUM_academic_huh-17" variable="f" concept="form" />
      </identchain>
      <identchain relationid="rel-20">
        <mention id="GUM_academic_huh-17" variable="e2" concept="environment" />
        <mention id="GUM_academic_huh-37" variable="e" concept="environment" />
      </identchain>
      <identchain relationid="rel-21">
        <mention id="GUM_academic_huh-18" variable="c2" concept="case-03" />
        <mention id="GUM_academic_huh-19" variable="e" concept="extract-01" />
      </identchain>
      <identchain relationid="rel-22">
        <mention id="GUM_academic_huh-20" variable="p" concept="person" />
        <mention id="GUM_academic_huh-21" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-23">
        <mention id="GUM_academic_huh-20" variable="s2" concept="state-01" />
        <mention id="GUM_academic_huh-21" variable="t2" concept="thing" />
      </identchain>
      <identchain relationid="rel-24">
        <mention id="GUM_academic_huh-23" variable="p2" concept="person" />
        <mention id="GUM_academic_huh-37" variable="p" concept="person" />
        <mention id="GUM_academic_huh-37" variable="p3" concept="person" />
      </identchain>
      <identchain relationid="rel-25">
        <mention id="GUM_academic_huh-23" variable="t" concept="turn-01" />
        <mention id="GUM_academic_huh-37" variable="t5" concept="turn" />
      </identchain>
      <identchain relationid="rel-26">
        <mention id="GUM_academic_huh-23" variable="p5" concept="person" />
        <mention id="GUM_academic_huh-37" variable="o3" concept="other" />
      </identchain>
      <identchain relationid="rel-27">
        <mention id="GUM_academic_huh-23" variable="p4" concept="problem" />
        <mention id="GUM_academic_huh-23" variable="t2" concept="thing" />
      </identchain>
      <identchain relationid="rel-28">
        <mention id="GUM_academic_huh-23" variable="p3" concept="person" />
        <mention id="GUM_academic_huh-24" variable="i" concept="interject-01" />
        <mention id="GUM_academic_huh-30" variable="i4" concept="interject-01" />
        <mention id="GUM_academic_huh-33" variable="i" concept="interject-01" />
        <mention id="GUM_academic_huh-38" variable="i" concept="interjection" />
        <implicitrole id="GUM_academic_huh-39" parentvariable="u" parentconcept="use-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-29">
        <mention id="GUM_academic_huh-24" variable="r" concept="repeat-01" />
        <mention id="GUM_academic_huh-37" variable="r" concept="repeat-01" />
      </identchain>
      <identchain relationid="rel-30">
        <mention id="GUM_academic_huh-25" variable="e" concept="extract" />
        <mention id="GUM_academic_huh-26" variable="e" concept="extract-01" />
      </identchain>
      <identchain relationid="rel-31">
        <mention id="GUM_academic_huh-25" variable="e2" concept="extract" />
        <mention id="GUM_academic_huh-27" variable="t" concept="thing" />
      </identchain>
      <identchain relationid="rel-32">
        <mention id="GUM_academic_huh-25" variable="l2" concept="language" />
        <mention id="GUM_academic_huh-26" variable="c" concept="city" />
      </identchain>
      <identchain relationid="rel-33">
        <mention id="GUM_academic_huh-25" variable="c" concept="country" />
        <mention id="GUM_academic_huh-26" variable="c2" concept="country" />
      </identchain>
      <identchain relationid="rel-34">
        <mention id="GUM_academic_huh-25" variable="l4" concept="language" />
        <mention id="GUM_academic_huh-27" variable="t2" concept="thing" />
      </identchain>
      <identchain relationid="rel-35">
        <mention id="GUM_academic_huh-25" variable="c2" concept="country" />
        <mention id="GUM_academic_huh-27" variable="c" concept="city" />
      </identchain>
      <identchain relationid="rel-36">
        <mention id="GUM_academic_huh-28" variable="t" concept="thing" />
        <mention id="GUM_academic_huh-30" variable="t2" concept="thing" />
      </identchain>
      <identchain relationid="rel-37">
        <mention id="GUM_academic_huh-30" variable="a" concept="and" />
        <mention id="GUM_academic_huh-31" variable="t" concept="this" />
      </identchain>
      <identchain relationid="rel-38">
        <mention id="GUM_academic_huh-31" variable="q" concept="question-01" />
        <mention id="GUM_academic_huh-32" variable="w" concept="word" />
      </identchain>
      <identchain relationid="rel-39">
        <mention id="GUM_academic_huh-33" variable="d2" concept="data" />
        <mention id="GUM_academic_huh-36" variable="d" concept="data" />
      </identchain>
      <identchain relationid="rel-40">
        <mention id="GUM_academic_huh-33" variable="l2" concept="literature" />
        <mention id="GUM_academic_huh-34" variable="s" concept="source" />
      </identchain>
      <identchain relationid="rel-41">
        <mention id="GUM_academic_huh-33" variable="f2" concept="figure" />
        <mention id="GUM_academic_huh-36" variable="f3" concept="figure" />
      </identchain>
      <identchain relationid="rel-42">
        <mention id="GUM_academic_huh-37" variable="t" concept="trouble" />
        <implicitrole id="GUM_academic_huh-37" parentvariable="s5" parentconcept="solve-01" argument="ARG1" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
