<document>
  <sentences docid="GUM_textbook_stats">
    <amr id="GUM_textbook_stats-1" order="1" />
    <amr id="GUM_textbook_stats-2" order="2" />
    <amr id="GUM_textbook_stats-3" order="3" />
    <amr id="GUM_textbook_stats-4" order="4" />
    <amr id="GUM_textbook_stats-5" order="5" />
    <amr id="GUM_textbook_stats-6" order="6" />
    <amr id="GUM_textbook_stats-7" order="7" />
    <amr id="GUM_textbook_stats-8" order="8" />
    <amr id="GUM_textbook_stats-9" order="9" />
    <amr id="GUM_textbook_stats-10" order="10" />
    <amr id="GUM_textbook_stats-11" order="11" />
    <amr id="GUM_textbook_stats-12" order="12" />
    <amr id="GUM_textbook_stats-13" order="13" />
    <amr id="GUM_textbook_stats-14" order="14" />
    <amr id="GUM_textbook_stats-15" order="15" />
    <amr id="GUM_textbook_stats-16" order="16" />
    <amr id="GUM_textbook_stats-17" order="17" />
    <amr id="GUM_textbook_stats-18" order="18" />
    <amr id="GUM_textbook_stats-19" order="19" />
    <amr id="GUM_textbook_stats-20" order="20" />
    <amr id="GUM_textbook_stats-21" order="21" />
    <amr id="GUM_textbook_stats-22" order="22" />
    <amr id="GUM_textbook_stats-23" order="23" />
    <amr id="GUM_textbook_stats-24" order="24" />
    <amr id="GUM_textbook_stats-25" order="25" />
    <amr id="GUM_textbook_stats-26" order="26" />
    <amr id="GUM_textbook_stats-27" order="27" />
    <amr id="GUM_textbook_stats-28" order="28" />
    <amr id="GUM_textbook_stats-29" order="29" />
    <amr id="GUM_textbook_stats-30" order="30" />
    <amr id="GUM_textbook_stats-31" order="31" />
    <amr id="GUM_textbook_stats-32" order="32" />
    <amr id="GUM_textbook_stats-33" order="33" />
    <amr id="GUM_textbook_stats-34" order="34" />
    <amr id="GUM_textbook_stats-35" order="35" />
    <amr id="GUM_textbook_stats-36" order="36" />
    <amr id="GUM_textbook_stats-37" order="37" />
    <amr id="GUM_textbook_stats-38" order="38" />
    <amr id="GUM_textbook_stats-39" order="39" />
    <amr id="GUM_textbook_stats-40" order="40" />
    <amr id="GUM_textbook_stats-41" order="41" />
    <amr id="GUM_textbook_stats-42" order="42" />
    <amr id="GUM_textbook_stats-43" order="43" />
    <amr id="GUM_textbook_stats-44" order="44" />
    <amr id="GUM_textbook_stats-45" order="45" />
    <amr id="GUM_textbook_stats-46" order="46" />
    <amr id="GUM_textbook_stats-47" order="47" />
    <amr id="GUM_textbook_stats-48" order="48" />
    <amr id="GUM_textbook_stats-49" order="49" />
    <amr id="GUM_textbook_stats-50" order="50" />
    <amr id="GUM_textbook_stats-51" order="51" />
    <amr id="GUM_textbook_stats-52" order="52" />
    <amr id="GUM_textbook_stats-53" order="53" />
    <amr id="GUM_textbook_stats-54" order="54" />
    <amr id="GUM_textbook_stats-55" order="55" />
    <amr id="GUM_textbook_stats-56" order="56" />
    <amr id="GUM_textbook_stats-57" order="57" />
    <amr id="GUM_textbook_stats-58" order="58" />
    <amr id="GUM_textbook_stats-59" order="59" />
    <amr id="GUM_textbook_stats-60" order="60" />
    <amr id="GUM_textbook_stats-61" order="61" />
    <amr id="GUM_textbook_stats-62" order="62" />
    <amr id="GUM_textbook_stats-63" order="63" />
    <amr id="GUM_textbook_stats-64" order="64" />
    <amr id="GUM_textbook_stats-65" order="65" />
    <amr id="GUM_textbook_stats-66" order="66" />
    <amr id="GUM_textbook_stats-67" order="67" />
    <amr id="GUM_textbook_stats-68" order="68" />
    <amr id="GUM_textbook_stats-69" order="69" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="GUM_textbook_stats-1" variable="m" concept="measure-01" />
        <mention id="GUM_textbook_stats-2" variable="m" concept="measure-01" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="GUM_textbook_stats-1" variable="l" concept="location" />
        <mention id="GUM_textbook_stats-2" variable="l" concept="location" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="GUM_textbook_stats-1" variable="d" concept="data" />
        <mention id="GUM_textbook_stats-6" variable="d" concept="data" />
        <implicitrole id="GUM_textbook_stats-6" parentvariable="o2" parentconcept="order-03" argument="ARG1" />
        <mention id="GUM_textbook_stats-10" variable="d2" concept="data" />
        <mention id="GUM_textbook_stats-20" variable="d" concept="data" />
        <mention id="GUM_textbook_stats-22" variable="d" concept="data" />
        <mention id="GUM_textbook_stats-35" variable="d" concept="data" />
        <mention id="GUM_textbook_stats-36" variable="d" concept="data" />
        <mention id="GUM_textbook_stats-38" variable="d" concept="data" />
        <mention id="GUM_textbook_stats-38" variable="d2" concept="data" />
        <mention id="GUM_textbook_stats-43" variable="d" concept="data" />
        <mention id="GUM_textbook_stats-48" variable="d" concept="data" />
        <mention id="GUM_textbook_stats-57" variable="d2" concept="data" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="GUM_textbook_stats-2" variable="q" concept="quartile" />
        <mention id="GUM_textbook_stats-3" variable="q" concept="quartile" />
        <mention id="GUM_textbook_stats-6" variable="q" concept="quartile" />
        <mention id="GUM_textbook_stats-7" variable="q" concept="quartile" />
        <mention id="GUM_textbook_stats-35" variable="q2" concept="quartile" />
        <mention id="GUM_textbook_stats-36" variable="q" concept="quartile" />
        <mention id="GUM_textbook_stats-37" variable="q3" concept="quartile" />
        <mention id="GUM_textbook_stats-46" variable="q" concept="quartile" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="GUM_textbook_stats-2" variable="p" concept="percentile" />
        <mention id="GUM_textbook_stats-6" variable="p" concept="percentile" />
        <mention id="GUM_textbook_stats-8" variable="p" concept="percentile" />
        <mention id="GUM_textbook_stats-10" variable="p" concept="percentile" />
        <mention id="GUM_textbook_stats-13" variable="p" concept="percentile" />
        <mention id="GUM_textbook_stats-14" variable="p" concept="percentile" />
        <mention id="GUM_textbook_stats-15" variable="p" concept="percentile" />
        <mention id="GUM_textbook_stats-18" variable="p" concept="percentile" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="GUM_textbook_stats-4" variable="q" concept="quartile" />
        <mention id="GUM_textbook_stats-4" variable="p" concept="percentile" />
        <mention id="GUM_textbook_stats-38" variable="q" concept="quartile" />
        <mention id="GUM_textbook_stats-43" variable="q" concept="quartile" />
        <mention id="GUM_textbook_stats-44" variable="m" concept="median" />
        <mention id="GUM_textbook_stats-44" variable="q" concept="quartile" />
        <mention id="GUM_textbook_stats-49" variable="q2" concept="quartile" />
        <mention id="GUM_textbook_stats-50" variable="q2" concept="quartile" />
        <mention id="GUM_textbook_stats-53" variable="q" concept="quartile" />
        <mention id="GUM_textbook_stats-66" variable="q" concept="quartile" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="GUM_textbook_stats-4" variable="q2" concept="quartile" />
        <mention id="GUM_textbook_stats-4" variable="p2" concept="percentile" />
        <mention id="GUM_textbook_stats-16" variable="p" concept="percentile" />
        <mention id="GUM_textbook_stats-38" variable="q2" concept="quartile" />
        <mention id="GUM_textbook_stats-45" variable="m" concept="median" />
        <mention id="GUM_textbook_stats-45" variable="q" concept="quartile" />
        <mention id="GUM_textbook_stats-49" variable="q" concept="quartile" />
        <mention id="GUM_textbook_stats-50" variable="q" concept="quartile" />
        <mention id="GUM_textbook_stats-66" variable="q2" concept="quartile" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="GUM_textbook_stats-5" variable="v" concept="variable" />
        <mention id="GUM_textbook_stats-20" variable="m2" concept="median" />
        <mention id="GUM_textbook_stats-21" variable="m2" concept="median" />
        <mention id="GUM_textbook_stats-22" variable="i" concept="it" />
        <mention id="GUM_textbook_stats-23" variable="m" concept="median" />
        <mention id="GUM_textbook_stats-28" variable="m" concept="median" />
        <mention id="GUM_textbook_stats-29" variable="m" concept="median" />
        <mention id="GUM_textbook_stats-37" variable="q" concept="quartile" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="GUM_textbook_stats-7" variable="d2" concept="data" />
        <mention id="GUM_textbook_stats-8" variable="d2" concept="data" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="GUM_textbook_stats-7" variable="q2" concept="quarter" />
        <mention id="GUM_textbook_stats-35" variable="q" concept="quarter" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="GUM_textbook_stats-11" variable="s" concept="score-01" />
        <mention id="GUM_textbook_stats-12" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="GUM_textbook_stats-11" variable="e" concept="exam" />
        <mention id="GUM_textbook_stats-11" variable="t" concept="test" />
        <mention id="GUM_textbook_stats-12" variable="t2" concept="test-01" />
        <mention id="GUM_textbook_stats-12" variable="t4" concept="test-01" />
        <mention id="GUM_textbook_stats-19" variable="t2" concept="test-01" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="GUM_textbook_stats-12" variable="s2" concept="score-01" />
        <implicitrole id="GUM_textbook_stats-12" parentvariable="i3" parentconcept="include-91" argument="ARG2" />
        <mention id="GUM_textbook_stats-19" variable="s4" concept="score-01" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="GUM_textbook_stats-12" variable="t" concept="thing" />
        <mention id="GUM_textbook_stats-19" variable="t" concept="thing" />
      </identchain>
      <identchain relationid="rel-14">
        <mention id="GUM_textbook_stats-12" variable="t5" concept="thing" />
        <implicitrole id="GUM_textbook_stats-12" parentvariable="s" parentconcept="same-01" argument="ARG2" />
        <mention id="GUM_textbook_stats-19" variable="s5" concept="score-01" />
        <implicitrole id="GUM_textbook_stats-19" parentvariable="s3" parentconcept="same-01" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-15">
        <mention id="GUM_textbook_stats-13" variable="u" concept="useful-05" />
        <mention id="GUM_textbook_stats-14" variable="r" concept="reason" />
      </identchain>
      <identchain relationid="rel-16">
        <mention id="GUM_textbook_stats-14" variable="a" concept="and" />
        <mention id="GUM_textbook_stats-15" variable="a3" concept="and" />
        <implicitrole id="GUM_textbook_stats-15" parentvariable="u" parentconcept="use-01" argument="ARG0" />
        <implicitrole id="GUM_textbook_stats-15" parentvariable="d" parentconcept="determine-01" argument="ARG0" />
        <implicitrole id="GUM_textbook_stats-15" parentvariable="a2" parentconcept="accept-01" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-17">
        <mention id="GUM_textbook_stats-14" variable="u2" concept="university" />
        <mention id="GUM_textbook_stats-15" variable="u4" concept="university" />
      </identchain>
      <identchain relationid="rel-18">
        <mention id="GUM_textbook_stats-14" variable="c" concept="college" />
        <mention id="GUM_textbook_stats-15" variable="c" concept="college" />
      </identchain>
      <identchain relationid="rel-19">
        <mention id="GUM_textbook_stats-14" variable="u" concept="use-01" />
        <mention id="GUM_textbook_stats-15" variable="u3" concept="use-01" />
      </identchain>
      <identchain relationid="rel-20">
        <mention id="GUM_textbook_stats-15" variable="i" concept="instance" />
        <implicitrole id="GUM_textbook_stats-16" parentvariable="e" parentconcept="exemplify-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-21">
        <mention id="GUM_textbook_stats-15" variable="a" concept="award" />
        <mention id="GUM_textbook_stats-16" variable="u2" concept="university" />
        <implicitrole id="GUM_textbook_stats-17" parentvariable="s" parentconcept="score-01" argument="ARG3" />
      </identchain>
      <identchain relationid="rel-22">
        <mention id="GUM_textbook_stats-16" variable="s2" concept="score-01" />
        <mention id="GUM_textbook_stats-17" variable="t2" concept="that" />
      </identchain>
      <identchain relationid="rel-23">
        <mention id="GUM_textbook_stats-19" variable="s2" concept="say-01" />
        <mention id="GUM_textbook_stats-19" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-24">
        <mention id="GUM_textbook_stats-21" variable="v2" concept="value" />
        <mention id="GUM_textbook_stats-23" variable="v2" concept="value" />
        <implicitrole id="GUM_textbook_stats-23" parentvariable="i2" parentconcept="include-91" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-25">
        <mention id="GUM_textbook_stats-24" variable="d" concept="data" />
        <mention id="GUM_textbook_stats-25" variable="a" concept="and" />
        <implicitrole id="GUM_textbook_stats-26" parentvariable="o" parentconcept="order-03" argument="ARG1" />
        <mention id="GUM_textbook_stats-27" variable="a" concept="and" />
        <mention id="GUM_textbook_stats-30" variable="o" concept="observe-01" />
        <mention id="GUM_textbook_stats-30" variable="v" concept="value" />
        <mention id="GUM_textbook_stats-34" variable="v2" concept="value" />
        <implicitrole id="GUM_textbook_stats-34" parentvariable="i" parentconcept="include-91" argument="ARG2" />
        <implicitrole id="GUM_textbook_stats-34" parentvariable="i2" parentconcept="include-91" argument="ARG2" />
        <mention id="GUM_textbook_stats-39" variable="s" concept="set" />
        <mention id="GUM_textbook_stats-40" variable="a" concept="and" />
        <mention id="GUM_textbook_stats-41" variable="s" concept="set" />
        <mention id="GUM_textbook_stats-41" variable="v" concept="value" />
        <mention id="GUM_textbook_stats-43" variable="d3" concept="data" />
        <mention id="GUM_textbook_stats-51" variable="s" concept="set" />
      </identchain>
      <identchain relationid="rel-26">
        <mention id="GUM_textbook_stats-28" variable="s" concept="set" />
        <mention id="GUM_textbook_stats-28" variable="d3" concept="data" />
      </identchain>
      <identchain relationid="rel-27">
        <mention id="GUM_textbook_stats-28" variable="o" concept="order" />
        <mention id="GUM_textbook_stats-29" variable="o2" concept="order" />
      </identchain>
      <identchain relationid="rel-28">
        <mention id="GUM_textbook_stats-29" variable="s" concept="set" />
        <mention id="GUM_textbook_stats-29" variable="d3" concept="data" />
      </identchain>
      <identchain relationid="rel-29">
        <mention id="GUM_textbook_stats-30" variable="m2" concept="median" />
        <mention id="GUM_textbook_stats-31" variable="m" concept="median" />
        <mention id="GUM_textbook_stats-33" variable="m" concept="median" />
        <mention id="GUM_textbook_stats-41" variable="m3" concept="median" />
        <mention id="GUM_textbook_stats-42" variable="m" concept="median" />
        <mention id="GUM_textbook_stats-42" variable="q" concept="quartile" />
        <mention id="GUM_textbook_stats-66" variable="m" concept="median" />
      </identchain>
      <identchain relationid="rel-30">
        <mention id="GUM_textbook_stats-31" variable="v" concept="value" />
        <mention id="GUM_textbook_stats-41" variable="v2" concept="value" />
        <implicitrole id="GUM_textbook_stats-41" parentvariable="a" parentconcept="average-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-31">
        <mention id="GUM_textbook_stats-38" variable="h" concept="half" />
        <mention id="GUM_textbook_stats-43" variable="h" concept="half" />
        <mention id="GUM_textbook_stats-44" variable="h" concept="half" />
      </identchain>
      <identchain relationid="rel-32">
        <mention id="GUM_textbook_stats-38" variable="h3" concept="half" />
        <mention id="GUM_textbook_stats-43" variable="u" concept="upper" />
        <mention id="GUM_textbook_stats-45" variable="h" concept="half" />
        <mention id="GUM_textbook_stats-45" variable="h2" concept="half" />
      </identchain>
      <identchain relationid="rel-33">
        <mention id="GUM_textbook_stats-43" variable="w" concept="we" />
        <mention id="GUM_textbook_stats-45" variable="w" concept="we" />
      </identchain>
      <identchain relationid="rel-34">
        <mention id="GUM_textbook_stats-48" variable="h" concept="half" />
        <mention id="GUM_textbook_stats-48" variable="p" concept="percentage-entity" />
      </identchain>
      <identchain relationid="rel-35">
        <mention id="GUM_textbook_stats-48" variable="r" concept="range" />
        <mention id="GUM_textbook_stats-49" variable="i" concept="it" />
        <mention id="GUM_textbook_stats-50" variable="t" concept="thing" />
        <mention id="GUM_textbook_stats-52" variable="t" concept="thing" />
        <mention id="GUM_textbook_stats-53" variable="e" concept="enzyme" />
        <mention id="GUM_textbook_stats-53" variable="e2" concept="enzyme" />
      </identchain>
      <identchain relationid="rel-36">
        <mention id="GUM_textbook_stats-52" variable="o" concept="outlier" />
        <mention id="GUM_textbook_stats-54" variable="o" concept="outlier" />
        <implicitrole id="GUM_textbook_stats-54" parentvariable="i" parentconcept="investigate-01" argument="ARG1" />
        <mention id="GUM_textbook_stats-57" variable="p2" concept="point" />
      </identchain>
      <identchain relationid="rel-37">
        <mention id="GUM_textbook_stats-53" variable="o" concept="outlier" />
        <mention id="GUM_textbook_stats-56" variable="o2" concept="outlier" />
      </identchain>
      <identchain relationid="rel-38">
        <mention id="GUM_textbook_stats-58" variable="e" concept="exemplify-01" />
        <mention id="GUM_textbook_stats-66" variable="e" concept="example" />
      </identchain>
      <identchain relationid="rel-39">
        <mention id="GUM_textbook_stats-59" variable="p3" concept="price-01" />
        <mention id="GUM_textbook_stats-60" variable="t" concept="thing" />
        <mention id="GUM_textbook_stats-61" variable="a" concept="and" />
      </identchain>
      <identchain relationid="rel-40">
        <mention id="GUM_textbook_stats-63" variable="s2" concept="salary" />
        <mention id="GUM_textbook_stats-64" variable="s" concept="salary" />
        <mention id="GUM_textbook_stats-65" variable="a" concept="and" />
      </identchain>
      <identchain relationid="rel-41">
        <mention id="GUM_textbook_stats-66" variable="a" concept="and" />
        <mention id="GUM_textbook_stats-67" variable="v" concept="value" />
      </identchain>
      <identchain relationid="rel-42">
        <mention id="GUM_textbook_stats-67" variable="s" concept="summary" />
        <mention id="GUM_textbook_stats-69" variable="s" concept="summary" />
      </identchain>
      <identchain relationid="rel-43">
        <mention id="GUM_textbook_stats-68" variable="v2" concept="value" />
        <mention id="GUM_textbook_stats-68" variable="m3" concept="min" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
