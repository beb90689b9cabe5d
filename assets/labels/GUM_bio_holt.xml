<document>
  <sentences docid="GUM_bio_holt">
    <amr id="GUM_bio_holt-1" order="1" />
    <amr id="GUM_bio_holt-2" order="2" />
    <amr id="GUM_bio_holt-3" order="3" />
    <amr id="GUM_bio_holt-4" order="4" />
    <amr id="GUM_bio_holt-5" order="5" />
    <amr id="GUM_bio_holt-6" order="6" />
    <amr id="GUM_bio_holt-7" order="7" />
    <amr id="GUM_bio_holt-8" order="8" />
    <amr id="GUM_bio_holt-9" order="9" />
    <amr id="GUM_bio_holt-10" order="10" />
    <amr id="GUM_bio_holt-11" order="11" />
    <amr id="GUM_bio_holt-12" order="12" />
    <amr id="GUM_bio_holt-13" order="13" />
    <amr id="GUM_bio_holt-14" order="14" />
    <amr id="GUM_bio_holt-15" order="15" />
    <amr id="GUM_bio_holt-16" order="16" />
    <amr id="GUM_bio_holt-17" order="17" />
    <amr id="GUM_bio_holt-18" order="18" />
    <amr id="GUM_bio_holt-19" order="19" />
    <amr id="GUM_bio_holt-20" order="20" />
    <amr id="GUM_bio_holt-21" order="21" />
    <amr id="GUM_bio_holt-22" order="22" />
    <amr id="GUM_bio_holt-23" order="23" />
    <amr id="GUM_bio_holt-24" order="24" />
    <amr id="GUM_bio_holt-25" order="25" />
    <amr id="GUM_bio_holt-26" order="26" />
    <amr id="GUM_bio_holt-27" order="27" />
    <amr id="GUM_bio_holt-28" order="28" />
    <amr id="GUM_bio_holt-29" order="29" />
    <amr id="GUM_bio_holt-30" order="30" />
    <amr id="GUM_bio_holt-31" order="31" />
    <amr id="GUM_bio_holt-32" order="32" />
    <amr id="GUM_bio_holt-33" order="33" />
    <amr id="GUM_bio_holt-34" order="34" />
    <amr id="GUM_bio_holt-35" order="35" />
    <amr id="GUM_bio_holt-36" order="36" />
    <amr id="GUM_bio_holt-37" order="37" />
    <amr id="GUM_bio_holt-38" order="38" />
    <amr id="GUM_bio_holt-39" order="39" />
    <amr id="GUM_bio_holt-40" order="40" />
    <amr id="GUM_bio_holt-41" order="41" />
    <amr id="GUM_bio_holt-42" order="42" />
    <amr id="GUM_bio_holt-43" order="43" />
    <amr id="GUM_bio_holt-44" order="44" />
    <amr id="GUM_bio_holt-45" order="45" />
    <amr id="GUM_bio_holt-46" order="46" />
    <amr id="GUM_bio_holt-47" order="47" />
    <amr id="GUM_bio_holt-48" order="48" />
    <amr id="GUM_bio_holt-49" order="49" />
    <amr id="GUM_bio_holt-50" order="50" />
    <amr id="GUM_bio_holt-51" order="51" />
    <amr id="GUM_bio_holt-52" order="52" />
    <amr id="GUM_bio_holt-53" order="53" />
    <amr id="GUM_bio_holt-54" order="54" />
    <amr id="GUM_bio_holt-55" order="55" />
    <amr id="GUM_bio_holt-56" order="56" />
    <amr id="GUM_bio_holt-57" order="57" />
    <amr id="GUM_bio_holt-58" order="58" />
    <amr id="GUM_bio_holt-59" order="59" />
    <amr id="GUM_bio_holt-60" order="60" />
    <amr id="GUM_bio_holt-61" order="61" />
    <amr id="GUM_bio_holt-62" order="62" />
    <amr id="GUM_bio_holt-63" order="63" />
    <amr id="GUM_bio_holt-64" order="64" />
    <amr id="GUM_bio_holt-65" order="65" />
    <amr id="GUM_bio_holt-66" order="66" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="GUM_bio_holt-1" variable="p" concept="person" />
        <mention id="GUM_bio_holt-2" variable="p" concept="person" />
        <mention id="GUM_bio_holt-5" variable="p" concept="person" />
        <implicitrole id="GUM_bio_holt-8" parentvariable="t" parentconcept="throw-01" argument="ARG0" />
        <implicitrole id="GUM_bio_holt-12" parentvariable="b" parentconcept="bat-01" argument="ARG0" />
        <implicitrole id="GUM_bio_holt-14" parentvariable="b" parentconcept="bat-01" argument="ARG0" />
        <implicitrole id="GUM_bio_holt-18" parentvariable="a2" parentconcept="award-01" argument="ARG2" />
        <implicitrole id="GUM_bio_holt-20" parentvariable="h" parentconcept="hit-02" argument="ARG0" />
        <mention id="GUM_bio_holt-22" variable="p" concept="person" />
        <mention id="GUM_bio_holt-23" variable="p" concept="person" />
        <mention id="GUM_bio_holt-24" variable="h" concept="he" />
        <mention id="GUM_bio_holt-25" variable="p" concept="person" />
        <mention id="GUM_bio_holt-26" variable="h" concept="he" />
        <mention id="GUM_bio_holt-28" variable="p" concept="person" />
        <mention id="GUM_bio_holt-29" variable="h" concept="he" />
        <mention id="GUM_bio_holt-30" variable="p" concept="person" />
        <mention id="GUM_bio_holt-31" variable="p2" concept="person" />
        <mention id="GUM_bio_holt-33" variable="p" concept="person" />
        <mention id="GUM_bio_holt-34" variable="h" concept="he" />
        <implicitrole id="GUM_bio_holt-34" parentvariable="t" parentconcept="transfer-01" argument="ARG1" />
        <implicitrole id="GUM_bio_holt-34" parentvariable="b" parentconcept="bat-01" argument="ARG0" />
        <mention id="GUM_bio_holt-35" variable="h" concept="he" />
        <mention id="GUM_bio_holt-36" variable="h" concept="he" />
        <mention id="GUM_bio_holt-37" variable="p" concept="person" />
        <mention id="GUM_bio_holt-40" variable="p" concept="person" />
        <mention id="GUM_bio_holt-41" variable="h" concept="he" />
        <implicitrole id="GUM_bio_holt-41" parentvariable="s3" parentconcept="surgery-01" argument="ARG1" />
        <mention id="GUM_bio_holt-42" variable="h" concept="he" />
        <mention id="GUM_bio_holt-43" variable="p" concept="person" />
        <mention id="GUM_bio_holt-44" variable="p" concept="person" />
        <mention id="GUM_bio_holt-45" variable="h" concept="he" />
        <mention id="GUM_bio_holt-47" variable="p" concept="person" />
        <mention id="GUM_bio_holt-48" variable="h2" concept="he" />
        <mention id="GUM_bio_holt-49" variable="p" concept="person" />
        <mention id="GUM_bio_holt-51" variable="p" concept="person" />
        <mention id="GUM_bio_holt-54" variable="h" concept="he" />
        <mention id="GUM_bio_holt-55" variable="p" concept="person" />
        <mention id="GUM_bio_holt-56" variable="h" concept="he" />
        <mention id="GUM_bio_holt-57" variable="p2" concept="person" />
        <mention id="GUM_bio_holt-58" variable="p" concept="person" />
        <mention id="GUM_bio_holt-60" variable="p" concept="person" />
        <mention id="GUM_bio_holt-61" variable="p" concept="person" />
        <mention id="GUM_bio_holt-62" variable="p" concept="person" />
        <mention id="GUM_bio_holt-63" variable="h" concept="he" />
        <mention id="GUM_bio_holt-64" variable="p" concept="person" />
        <mention id="GUM_bio_holt-65" variable="p" concept="person" />
        <mention id="GUM_bio_holt-66" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="GUM_bio_holt-2" variable="t" concept="team" />
        <mention id="GUM_bio_holt-3" variable="t" concept="team" />
        <mention id="GUM_bio_holt-17" variable="t" concept="team" />
        <mention id="GUM_bio_holt-23" variable="t" concept="team" />
        <mention id="GUM_bio_holt-24" variable="t" concept="team" />
        <implicitrole id="GUM_bio_holt-24" parentvariable="u" parentconcept="use-01" argument="ARG0" />
        <mention id="GUM_bio_holt-26" variable="t2" concept="team" />
        <mention id="GUM_bio_holt-52" variable="t" concept="team" />
        <mention id="GUM_bio_holt-54" variable="t2" concept="team" />
        <mention id="GUM_bio_holt-56" variable="t" concept="team" />
        <implicitrole id="GUM_bio_holt-56" parentvariable="c2" parentconcept="call-02" argument="ARG0" />
        <mention id="GUM_bio_holt-58" variable="t" concept="team" />
        <implicitrole id="GUM_bio_holt-60" parentvariable="c2" parentconcept="call-02" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="GUM_bio_holt-5" variable="b" concept="bear-02" />
        <mention id="GUM_bio_holt-23" variable="b" concept="bear-02" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="GUM_bio_holt-5" variable="d" concept="date-entity" />
        <mention id="GUM_bio_holt-23" variable="d" concept="date-entity" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="GUM_bio_holt-6" variable="s" concept="state" />
        <mention id="GUM_bio_holt-28" variable="s2" concept="state" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="GUM_bio_holt-9" variable="l" concept="league" />
        <mention id="GUM_bio_holt-11" variable="l" concept="league" />
        <mention id="GUM_bio_holt-23" variable="l" concept="league" />
        <mention id="GUM_bio_holt-26" variable="l" concept="league" />
        <mention id="GUM_bio_holt-45" variable="l" concept="league" />
        <mention id="GUM_bio_holt-47" variable="l" concept="league" />
        <mention id="GUM_bio_holt-49" variable="m" concept="major" />
        <mention id="GUM_bio_holt-50" variable="l" concept="league" />
        <mention id="GUM_bio_holt-61" variable="l" concept="league" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="GUM_bio_holt-9" variable="d" concept="debut-01" />
        <mention id="GUM_bio_holt-26" variable="p" concept="play-01" />
        <mention id="GUM_bio_holt-47" variable="d" concept="debut-01" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="GUM_bio_holt-10" variable="d" concept="date-entity" />
        <mention id="GUM_bio_holt-45" variable="d" concept="date-entity" />
        <mention id="GUM_bio_holt-47" variable="d2" concept="date-entity" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="GUM_bio_holt-10" variable="t" concept="team" />
        <mention id="GUM_bio_holt-16" variable="t" concept="team" />
        <mention id="GUM_bio_holt-26" variable="t" concept="team" />
        <mention id="GUM_bio_holt-37" variable="t" concept="team" />
        <mention id="GUM_bio_holt-40" variable="t" concept="team" />
        <mention id="GUM_bio_holt-42" variable="t2" concept="team" />
        <mention id="GUM_bio_holt-45" variable="t" concept="team" />
        <mention id="GUM_bio_holt-46" variable="t" concept="team" />
        <mention id="GUM_bio_holt-49" variable="t2" concept="team" />
        <mention id="GUM_bio_holt-50" variable="t" concept="team" />
        <implicitrole id="GUM_bio_holt-54" parentvariable="t" parentconcept="trade-01" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="GUM_bio_holt-16" variable="d" concept="date-entity" />
        <mention id="GUM_bio_holt-26" variable="d" concept="date-entity" />
        <mention id="GUM_bio_holt-44" variable="d" concept="date-entity" />
        <mention id="GUM_bio_holt-46" variable="d" concept="date-entity" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="GUM_bio_holt-17" variable="d2" concept="date-entity" />
        <mention id="GUM_bio_holt-21" variable="d" concept="date-entity" />
        <mention id="GUM_bio_holt-52" variable="d2" concept="date-entity" />
        <mention id="GUM_bio_holt-53" variable="d" concept="date-entity" />
        <mention id="GUM_bio_holt-55" variable="d" concept="date-entity" />
        <mention id="GUM_bio_holt-57" variable="d" concept="date-entity" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="GUM_bio_holt-17" variable="p" concept="present" />
        <mention id="GUM_bio_holt-52" variable="p" concept="present" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="GUM_bio_holt-18" variable="c" concept="career" />
        <mention id="GUM_bio_holt-64" variable="c2" concept="career" />
        <mention id="GUM_bio_holt-65" variable="c2" concept="career" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="GUM_bio_holt-21" variable="g" concept="game" />
        <mention id="GUM_bio_holt-58" variable="g" concept="game" />
      </identchain>
      <identchain relationid="rel-14">
        <mention id="GUM_bio_holt-24" variable="p2" concept="position" />
        <mention id="GUM_bio_holt-66" variable="p3" concept="position" />
      </identchain>
      <identchain relationid="rel-15">
        <mention id="GUM_bio_holt-24" variable="p3" concept="person" />
        <mention id="GUM_bio_holt-66" variable="p4" concept="person" />
      </identchain>
      <identchain relationid="rel-16">
        <mention id="GUM_bio_holt-24" variable="p5" concept="person" />
        <mention id="GUM_bio_holt-66" variable="p6" concept="person" />
      </identchain>
      <identchain relationid="rel-17">
        <mention id="GUM_bio_holt-28" variable="d" concept="date-entity" />
        <mention id="GUM_bio_holt-31" variable="d5" concept="date-entity" />
      </identchain>
      <identchain relationid="rel-18">
        <mention id="GUM_bio_holt-29" variable="d2" concept="date-entity" />
        <mention id="GUM_bio_holt-29" variable="y" concept="year" />
      </identchain>
      <identchain relationid="rel-19">
        <mention id="GUM_bio_holt-29" variable="l" concept="league" />
        <mention id="GUM_bio_holt-29" variable="l2" concept="league" />
        <mention id="GUM_bio_holt-30" variable="r" concept="road" />
      </identchain>
      <identchain relationid="rel-20">
        <mention id="GUM_bio_holt-31" variable="d3" concept="date-entity" />
        <mention id="GUM_bio_holt-31" variable="y" concept="year" />
      </identchain>
      <identchain relationid="rel-21">
        <mention id="GUM_bio_holt-33" variable="u" concept="university" />
        <implicitrole id="GUM_bio_holt-34" parentvariable="t" parentconcept="transfer-01" argument="ARG3" />
      </identchain>
      <identchain relationid="rel-22">
        <mention id="GUM_bio_holt-34" variable="u" concept="university" />
        <mention id="GUM_bio_holt-37" variable="t2" concept="team" />
      </identchain>
      <identchain relationid="rel-23">
        <mention id="GUM_bio_holt-34" variable="d2" concept="date-entity" />
        <mention id="GUM_bio_holt-37" variable="d3" concept="date-entity" />
      </identchain>
      <identchain relationid="rel-24">
        <mention id="GUM_bio_holt-34" variable="t2" concept="team" />
        <mention id="GUM_bio_holt-35" variable="t" concept="team" />
      </identchain>
      <identchain relationid="rel-25">
        <mention id="GUM_bio_holt-38" variable="c" concept="career" />
        <mention id="GUM_bio_holt-40" variable="c" concept="career" />
      </identchain>
      <identchain relationid="rel-26">
        <mention id="GUM_bio_holt-39" variable="l" concept="league" />
        <mention id="GUM_bio_holt-45" variable="l2" concept="league" />
      </identchain>
      <identchain relationid="rel-27">
        <mention id="GUM_bio_holt-40" variable="s" concept="school" />
        <implicitrole id="GUM_bio_holt-40" parentvariable="a2" parentconcept="advance-01" argument="ARG3" />
      </identchain>
      <identchain relationid="rel-28">
        <mention id="GUM_bio_holt-40" variable="d" concept="date-entity" />
        <mention id="GUM_bio_holt-41" variable="d" concept="date-entity" />
      </identchain>
      <identchain relationid="rel-29">
        <mention id="GUM_bio_holt-42" variable="t" concept="team" />
        <mention id="GUM_bio_holt-44" variable="t" concept="team" />
        <mention id="GUM_bio_holt-48" variable="t2" concept="team" />
      </identchain>
      <identchain relationid="rel-30">
        <mention id="GUM_bio_holt-44" variable="l" concept="league" />
        <mention id="GUM_bio_holt-55" variable="l" concept="league" />
        <mention id="GUM_bio_holt-60" variable="l" concept="league" />
      </identchain>
      <identchain relationid="rel-31">
        <mention id="GUM_bio_holt-44" variable="t2" concept="team" />
        <mention id="GUM_bio_holt-48" variable="t" concept="team" />
      </identchain>
      <identchain relationid="rel-32">
        <mention id="GUM_bio_holt-45" variable="p" concept="promote-01" />
        <mention id="GUM_bio_holt-48" variable="p2" concept="promote-01" />
      </identchain>
      <identchain relationid="rel-33">
        <mention id="GUM_bio_holt-50" variable="p" concept="person" />
        <mention id="GUM_bio_holt-50" variable="p4" concept="person" />
      </identchain>
      <identchain relationid="rel-34">
        <mention id="GUM_bio_holt-59" variable="d" concept="date-entity" />
        <mention id="GUM_bio_holt-60" variable="d" concept="date-entity" />
      </identchain>
      <identchain relationid="rel-35">
        <mention id="GUM_bio_holt-60" variable="s2" concept="season" />
        <mention id="GUM_bio_holt-66" variable="s2" concept="season" />
      </identchain>
      <identchain relationid="rel-36">
        <mention id="GUM_bio_holt-61" variable="t" concept="team" />
        <mention id="GUM_bio_holt-65" variable="t" concept="team" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
