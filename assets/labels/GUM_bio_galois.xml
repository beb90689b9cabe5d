<document>
  <sentences docid="GUM_bio_galois">
    <amr id="GUM_bio_galois-1" order="1" />
    <amr id="GUM_bio_galois-2" order="2" />
    <amr id="GUM_bio_galois-3" order="3" />
    <amr id="GUM_bio_galois-4" order="4" />
    <amr id="GUM_bio_galois-5" order="5" />
    <amr id="GUM_bio_galois-6" order="6" />
    <amr id="GUM_bio_galois-7" order="7" />
    <amr id="GUM_bio_galois-8" order="8" />
    <amr id="GUM_bio_galois-9" order="9" />
    <amr id="GUM_bio_galois-10" order="10" />
    <amr id="GUM_bio_galois-11" order="11" />
    <amr id="GUM_bio_galois-12" order="12" />
    <amr id="GUM_bio_galois-13" order="13" />
    <amr id="GUM_bio_galois-14" order="14" />
    <amr id="GUM_bio_galois-15" order="15" />
    <amr id="GUM_bio_galois-16" order="16" />
    <amr id="GUM_bio_galois-17" order="17" />
    <amr id="GUM_bio_galois-18" order="18" />
    <amr id="GUM_bio_galois-19" order="19" />
    <amr id="GUM_bio_galois-20" order="20" />
    <amr id="GUM_bio_galois-21" order="21" />
    <amr id="GUM_bio_galois-22" order="22" />
    <amr id="GUM_bio_galois-23" order="23" />
    <amr id="GUM_bio_galois-24" order="24" />
    <amr id="GUM_bio_galois-25" order="25" />
    <amr id="GUM_bio_galois-26" order="26" />
    <amr id="GUM_bio_galois-27" order="27" />
    <amr id="GUM_bio_galois-28" order="28" />
    <amr id="GUM_bio_galois-29" order="29" />
    <amr id="GUM_bio_galois-30" order="30" />
    <amr id="GUM_bio_galois-31" order="31" />
    <amr id="GUM_bio_galois-32" order="32" />
    <amr id="GUM_bio_galois-33" order="33" />
    <amr id="GUM_bio_galois-34" order="34" />
    <amr id="GUM_bio_galois-35" order="35" />
    <amr id="GUM_bio_galois-36" order="36" />
    <amr id="GUM_bio_galois-37" order="37" />
    <amr id="GUM_bio_galois-38" order="38" />
    <amr id="GUM_bio_galois-39" order="39" />
    <amr id="GUM_bio_galois-40" order="40" />
    <amr id="GUM_bio_galois-41" order="41" />
    <amr id="GUM_bio_galois-42" order="42" />
    <amr id="GUM_bio_galois-43" order="43" />
    <amr id="GUM_bio_galois-44" order="44" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="GUM_bio_galois-2" variable="p" concept="person" />
        <mention id="GUM_bio_galois-5" variable="p" concept="person" />
        <mention id="GUM_bio_galois-6" variable="p" concept="person" />
        <implicitrole id="GUM_bio_galois-6" parentvariable="r2" parentconcept="report-01" argument="ARG0" />
        <implicitrole id="GUM_bio_galois-6" parentvariable="r3" parentconcept="reject-01" argument="ARG0" />
        <mention id="GUM_bio_galois-7" variable="p" concept="person" />
        <implicitrole id="GUM_bio_galois-8" parentvariable="r2" parentconcept="reject-01" argument="ARG0" />
        <mention id="GUM_bio_galois-9" variable="p2" concept="person" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="GUM_bio_galois-2" variable="p3" concept="person" />
        <mention id="GUM_bio_galois-3" variable="p" concept="person" />
        <mention id="GUM_bio_galois-4" variable="h" concept="he" />
        <mention id="GUM_bio_galois-5" variable="h" concept="he" />
        <mention id="GUM_bio_galois-6" variable="p3" concept="person" />
        <mention id="GUM_bio_galois-6" variable="p4" concept="person" />
        <mention id="GUM_bio_galois-6" variable="p6" concept="person" />
        <mention id="GUM_bio_galois-7" variable="p2" concept="person" />
        <mention id="GUM_bio_galois-8" variable="p2" concept="person" />
        <mention id="GUM_bio_galois-9" variable="p" concept="person" />
        <implicitrole id="GUM_bio_galois-9" parentvariable="a" parentconcept="advise-01" argument="ARG1" />
        <mention id="GUM_bio_galois-10" variable="p" concept="person" />
        <mention id="GUM_bio_galois-13" variable="h" concept="he" />
        <mention id="GUM_bio_galois-13" variable="h2" concept="he" />
        <implicitrole id="GUM_bio_galois-13" parentvariable="a2" parentconcept="affair-02" argument="ARG1" />
        <mention id="GUM_bio_galois-14" variable="p3" concept="person" />
        <implicitrole id="GUM_bio_galois-14" parentvariable="i2" parentconcept="interest-01" argument="ARG1" />
        <mention id="GUM_bio_galois-15" variable="p" concept="person" />
        <mention id="GUM_bio_galois-16" variable="p3" concept="person" />
        <mention id="GUM_bio_galois-17" variable="p" concept="person" />
        <mention id="GUM_bio_galois-18" variable="p5" concept="person" />
        <mention id="GUM_bio_galois-19" variable="p" concept="person" />
        <mention id="GUM_bio_galois-20" variable="p3" concept="person" />
        <mention id="GUM_bio_galois-20" variable="e3" concept="enemy" />
        <mention id="GUM_bio_galois-21" variable="p4" concept="person" />
        <mention id="GUM_bio_galois-24" variable="h" concept="he" />
        <mention id="GUM_bio_galois-24" variable="p4" concept="person" />
        <mention id="GUM_bio_galois-25" variable="h" concept="he" />
        <mention id="GUM_bio_galois-26" variable="p" concept="person" />
        <implicitrole id="GUM_bio_galois-27" parentvariable="w" parentconcept="write-01" argument="ARG0" />
        <mention id="GUM_bio_galois-28" variable="p2" concept="person" />
        <mention id="GUM_bio_galois-29" variable="h" concept="he" />
        <implicitrole id="GUM_bio_galois-29" parentvariable="s2" parentconcept="submit-01" argument="ARG0" />
        <implicitrole id="GUM_bio_galois-29" parentvariable="w" parentconcept="work-12" argument="ARG0" />
        <mention id="GUM_bio_galois-30" variable="p" concept="person" />
        <mention id="GUM_bio_galois-31" variable="p" concept="person" />
        <mention id="GUM_bio_galois-32" variable="h" concept="he" />
        <mention id="GUM_bio_galois-33" variable="h" concept="he" />
        <mention id="GUM_bio_galois-34" variable="h" concept="he" />
        <mention id="GUM_bio_galois-35" variable="h" concept="he" />
        <mention id="GUM_bio_galois-36" variable="p2" concept="person" />
        <mention id="GUM_bio_galois-37" variable="h" concept="he" />
        <mention id="GUM_bio_galois-38" variable="h2" concept="he" />
        <implicitrole id="GUM_bio_galois-39" parentvariable="s" parentconcept="say-01" argument="ARG0" />
        <implicitrole id="GUM_bio_galois-41" parentvariable="s" parentconcept="say-01" argument="ARG0" />
        <mention id="GUM_bio_galois-42" variable="i" concept="i" />
        <mention id="GUM_bio_galois-43" variable="p" concept="person" />
        <mention id="GUM_bio_galois-44" variable="h2" concept="he" />
        <mention id="GUM_bio_galois-44" variable="h4" concept="he" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="GUM_bio_galois-2" variable="t" concept="theory" />
        <mention id="GUM_bio_galois-5" variable="t" concept="theory" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="GUM_bio_galois-2" variable="p2" concept="paper" />
        <mention id="GUM_bio_galois-5" variable="w" concept="work-01" />
        <mention id="GUM_bio_galois-6" variable="w" concept="work-12" />
        <implicitrole id="GUM_bio_galois-6" parentvariable="r3" parentconcept="reject-01" argument="ARG1" />
        <implicitrole id="GUM_bio_galois-7" parentvariable="r" parentconcept="report-01" argument="ARG1" />
        <implicitrole id="GUM_bio_galois-8" parentvariable="r2" parentconcept="reject-01" argument="ARG1" />
        <mention id="GUM_bio_galois-29" variable="m" concept="manuscript" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="GUM_bio_galois-2" variable="d" concept="declare-02" />
        <mention id="GUM_bio_galois-6" variable="d" concept="declare-02" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="GUM_bio_galois-3" variable="e" concept="expel-01" />
        <mention id="GUM_bio_galois-4" variable="e" concept="expel-01" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="GUM_bio_galois-3" variable="u" concept="university" />
        <implicitrole id="GUM_bio_galois-4" parentvariable="e" parentconcept="expel-01" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="GUM_bio_galois-4" variable="i" concept="interest-01" />
        <implicitrole id="GUM_bio_galois-4" parentvariable="w" parentconcept="wane-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="GUM_bio_galois-4" variable="c2" concept="class" />
        <implicitrole id="GUM_bio_galois-4" parentvariable="i" parentconcept="interest-01" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="GUM_bio_galois-5" variable="s" concept="submit-01" />
        <mention id="GUM_bio_galois-29" variable="s2" concept="submit-01" />
      </identchain>
      <identchain relationid="rel-10">
        <implicitrole id="GUM_bio_galois-5" parentvariable="s" parentconcept="submit-01" argument="ARG2" />
        <mention id="GUM_bio_galois-8" variable="o" concept="organization" />
        <mention id="GUM_bio_galois-29" variable="o2" concept="organization" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="GUM_bio_galois-6" variable="w2" concept="we" />
        <mention id="GUM_bio_galois-6" variable="w3" concept="we" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="GUM_bio_galois-6" variable="r2" concept="report-01" />
        <mention id="GUM_bio_galois-7" variable="r" concept="report-01" />
        <implicitrole id="GUM_bio_galois-7" parentvariable="r2" parentconcept="reach-01" argument="ARG0" />
        <mention id="GUM_bio_galois-8" variable="l" concept="letter" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="GUM_bio_galois-6" variable="r3" concept="reject-01" />
        <mention id="GUM_bio_galois-8" variable="r2" concept="reject-01" />
      </identchain>
      <identchain relationid="rel-14">
        <mention id="GUM_bio_galois-6" variable="s3" concept="suggest-01" />
        <mention id="GUM_bio_galois-9" variable="t" concept="thing" />
      </identchain>
      <identchain relationid="rel-15">
        <mention id="GUM_bio_galois-7" variable="p3" concept="prison" />
        <mention id="GUM_bio_galois-9" variable="p4" concept="prison" />
        <implicitrole id="GUM_bio_galois-9" parentvariable="r" parentconcept="release-01" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-16">
        <mention id="GUM_bio_galois-8" variable="p3" concept="publish-01" />
        <implicitrole id="GUM_bio_galois-8" parentvariable="i" parentconcept="instead-of-91" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-17">
        <mention id="GUM_bio_galois-8" variable="p7" concept="person" />
        <mention id="GUM_bio_galois-13" variable="p" concept="person" />
        <mention id="GUM_bio_galois-26" variable="p4" concept="person" />
      </identchain>
      <identchain relationid="rel-18">
        <mention id="GUM_bio_galois-9" variable="d4" concept="duel-01" />
        <mention id="GUM_bio_galois-10" variable="d" concept="duel-01" />
        <mention id="GUM_bio_galois-11" variable="d" concept="duel-01" />
        <mention id="GUM_bio_galois-12" variable="i" concept="it" />
        <mention id="GUM_bio_galois-16" variable="d" concept="duel-01" />
        <mention id="GUM_bio_galois-18" variable="d" concept="duel-01" />
        <mention id="GUM_bio_galois-18" variable="d2" concept="duel-01" />
        <mention id="GUM_bio_galois-20" variable="i3" concept="incident" />
        <mention id="GUM_bio_galois-21" variable="d2" concept="duel-01" />
        <implicitrole id="GUM_bio_galois-22" parentvariable="i" parentconcept="involve-01" argument="ARG2" />
        <mention id="GUM_bio_galois-24" variable="d2" concept="duel-01" />
        <mention id="GUM_bio_galois-26" variable="d2" concept="duel-01" />
      </identchain>
      <identchain relationid="rel-19">
        <mention id="GUM_bio_galois-10" variable="d3" concept="date-entity" />
        <mention id="GUM_bio_galois-32" variable="d3" concept="date-entity" />
      </identchain>
      <identchain relationid="rel-20">
        <mention id="GUM_bio_galois-11" variable="t" concept="thing" />
        <mention id="GUM_bio_galois-12" variable="r" concept="reason" />
        <mention id="GUM_bio_galois-18" variable="t2" concept="thing" />
        <mention id="GUM_bio_galois-26" variable="r" concept="reason" />
      </identchain>
      <identchain relationid="rel-21">
        <mention id="GUM_bio_galois-13" variable="d" concept="die-01" />
        <mention id="GUM_bio_galois-17" variable="d2" concept="die-01" />
        <mention id="GUM_bio_galois-26" variable="d" concept="die-01" />
        <mention id="GUM_bio_galois-28" variable="d2" concept="die-01" />
        <mention id="GUM_bio_galois-33" variable="d" concept="die-01" />
        <mention id="GUM_bio_galois-36" variable="d2" concept="die-01" />
      </identchain>
      <identchain relationid="rel-22">
        <mention id="GUM_bio_galois-14" variable="l" concept="letter" />
        <mention id="GUM_bio_galois-15" variable="l" concept="letter" />
        <mention id="GUM_bio_galois-16" variable="l" concept="letter" />
      </identchain>
      <identchain relationid="rel-23">
        <mention id="GUM_bio_galois-14" variable="p" concept="person" />
        <mention id="GUM_bio_galois-15" variable="s" concept="she" />
        <mention id="GUM_bio_galois-16" variable="p" concept="person" />
        <mention id="GUM_bio_galois-19" variable="c" concept="coquette" />
        <mention id="GUM_bio_galois-23" variable="p2" concept="person" />
      </identchain>
      <identchain relationid="rel-24">
        <mention id="GUM_bio_galois-16" variable="c" concept="confide-01" />
        <implicitrole id="GUM_bio_galois-16" parentvariable="p5" parentconcept="prompt-02" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-25">
        <mention id="GUM_bio_galois-16" variable="p4" concept="possible-01" />
        <mention id="GUM_bio_galois-17" variable="c" concept="conjecture-01" />
      </identchain>
      <identchain relationid="rel-26">
        <mention id="GUM_bio_galois-17" variable="d" concept="date-entity" />
        <mention id="GUM_bio_galois-26" variable="d3" concept="date-entity" />
        <mention id="GUM_bio_galois-28" variable="d" concept="date-entity" />
      </identchain>
      <identchain relationid="rel-27">
        <mention id="GUM_bio_galois-17" variable="l" concept="letter" />
        <mention id="GUM_bio_galois-26" variable="l" concept="letter" />
      </identchain>
      <identchain relationid="rel-28">
        <mention id="GUM_bio_galois-17" variable="w" concept="write-01" />
        <mention id="GUM_bio_galois-26" variable="w" concept="write-01" />
      </identchain>
      <identchain relationid="rel-29">
        <mention id="GUM_bio_galois-17" variable="p2" concept="person" />
        <mention id="GUM_bio_galois-24" variable="p3" concept="person" />
        <mention id="GUM_bio_galois-26" variable="p2" concept="person" />
      </identchain>
      <identchain relationid="rel-30">
        <mention id="GUM_bio_galois-18" variable="a" concept="and" />
        <mention id="GUM_bio_galois-19" variable="d" concept="dupe" />
      </identchain>
      <identchain relationid="rel-31">
        <mention id="GUM_bio_galois-21" variable="p5" concept="person" />
        <mention id="GUM_bio_galois-24" variable="p" concept="person" />
        <mention id="GUM_bio_galois-25" variable="p2" concept="person" />
        <implicitrole id="GUM_bio_galois-32" parentvariable="s" parentconcept="shoot-02" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-32">
        <mention id="GUM_bio_galois-21" variable="p" concept="person" />
        <mention id="GUM_bio_galois-22" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-33">
        <mention id="GUM_bio_galois-21" variable="n" concept="name-01" />
        <mention id="GUM_bio_galois-22" variable="a2" concept="assert-02" />
      </identchain>
      <identchain relationid="rel-34">
        <mention id="GUM_bio_galois-21" variable="p2" concept="person" />
        <mention id="GUM_bio_galois-22" variable="p2" concept="person" />
        <mention id="GUM_bio_galois-23" variable="h2" concept="he" />
      </identchain>
      <identchain relationid="rel-35">
        <mention id="GUM_bio_galois-23" variable="s" concept="speculate-01" />
        <mention id="GUM_bio_galois-23" variable="c2" concept="conjecture-01" />
      </identchain>
      <identchain relationid="rel-36">
        <mention id="GUM_bio_galois-26" variable="t" concept="testament" />
        <mention id="GUM_bio_galois-27" variable="t2" concept="testament" />
      </identchain>
      <identchain relationid="rel-37">
        <mention id="GUM_bio_galois-26" variable="l2" concept="letter" />
        <implicitrole id="GUM_bio_galois-26" parentvariable="a3" parentconcept="attach-01" argument="ARG2" />
        <mention id="GUM_bio_galois-27" variable="l" concept="letter" />
      </identchain>
      <identchain relationid="rel-38">
        <mention id="GUM_bio_galois-26" variable="a2" concept="and" />
        <mention id="GUM_bio_galois-29" variable="p" concept="paper" />
      </identchain>
      <identchain relationid="rel-39">
        <mention id="GUM_bio_galois-26" variable="i" concept="idea" />
        <mention id="GUM_bio_galois-27" variable="i" concept="idea" />
        <mention id="GUM_bio_galois-28" variable="t" concept="thing" />
      </identchain>
      <identchain relationid="rel-40">
        <mention id="GUM_bio_galois-30" variable="m" concept="memorial" />
        <mention id="GUM_bio_galois-44" variable="c" concept="cenotaph" />
      </identchain>
      <identchain relationid="rel-41">
        <mention id="GUM_bio_galois-30" variable="c" concept="cemetery" />
        <mention id="GUM_bio_galois-44" variable="c3" concept="cemetery" />
      </identchain>
      <identchain relationid="rel-42">
        <mention id="GUM_bio_galois-30" variable="c2" concept="city" />
        <mention id="GUM_bio_galois-44" variable="c4" concept="city" />
      </identchain>
      <identchain relationid="rel-43">
        <mention id="GUM_bio_galois-31" variable="g" concept="grave" />
        <mention id="GUM_bio_galois-43" variable="g" concept="grave" />
      </identchain>
      <identchain relationid="rel-44">
        <mention id="GUM_bio_galois-31" variable="l" concept="location" />
        <mention id="GUM_bio_galois-43" variable="l" concept="location" />
      </identchain>
      <identchain relationid="rel-45">
        <mention id="GUM_bio_galois-31" variable="b" concept="bury-01" />
        <mention id="GUM_bio_galois-43" variable="b" concept="bury-01" />
      </identchain>
      <identchain relationid="rel-46">
        <mention id="GUM_bio_galois-34" variable="f" concept="funeral" />
        <mention id="GUM_bio_galois-35" variable="f" concept="funeral" />
      </identchain>
      <identchain relationid="rel-47">
        <mention id="GUM_bio_galois-35" variable="r" concept="rise-01" />
        <implicitrole id="GUM_bio_galois-35" parentvariable="i" parentconcept="initiate-02" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-48">
        <mention id="GUM_bio_galois-36" variable="p" concept="person" />
        <mention id="GUM_bio_galois-38" variable="p" concept="person" />
        <mention id="GUM_bio_galois-39" variable="p" concept="person" />
        <mention id="GUM_bio_galois-41" variable="p" concept="person" />
        <mention id="GUM_bio_galois-41" variable="y" concept="you" />
      </identchain>
      <identchain relationid="rel-49">
        <mention id="GUM_bio_galois-37" variable="t" concept="temporal-quantity" />
        <mention id="GUM_bio_galois-42" variable="t" concept="temporal-quantity" />
      </identchain>
      <identchain relationid="rel-50">
        <mention id="GUM_bio_galois-40" variable="c" concept="courage" />
        <mention id="GUM_bio_galois-42" variable="c" concept="courage" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
