<document>
  <sentences docid="GUM_bio_bernoulli">
    <amr id="GUM_bio_bernoulli-1" order="1" />
    <amr id="GUM_bio_bernoulli-2" order="2" />
    <amr id="GUM_bio_bernoulli-3" order="3" />
    <amr id="GUM_bio_bernoulli-4" order="4" />
    <amr id="GUM_bio_bernoulli-5" order="5" />
    <amr id="GUM_bio_bernoulli-6" order="6" />
    <amr id="GUM_bio_bernoulli-7" order="7" />
    <amr id="GUM_bio_bernoulli-8" order="8" />
    <amr id="GUM_bio_bernoulli-9" order="9" />
    <amr id="GUM_bio_bernoulli-10" order="10" />
    <amr id="GUM_bio_bernoulli-11" order="11" />
    <amr id="GUM_bio_bernoulli-12" order="12" />
    <amr id="GUM_bio_bernoulli-13" order="13" />
    <amr id="GUM_bio_bernoulli-14" order="14" />
    <amr id="GUM_bio_bernoulli-15" order="15" />
    <amr id="GUM_bio_bernoulli-16" order="16" />
    <amr id="GUM_bio_bernoulli-17" order="17" />
    <amr id="GUM_bio_bernoulli-18" order="18" />
    <amr id="GUM_bio_bernoulli-19" order="19" />
    <amr id="GUM_bio_bernoulli-20" order="20" />
    <amr id="GUM_bio_bernoulli-21" order="21" />
    <amr id="GUM_bio_bernoulli-22" order="22" />
    <amr id="GUM_bio_bernoulli-23" order="23" />
    <amr id="GUM_bio_bernoulli-24" order="24" />
    <amr id="GUM_bio_bernoulli-25" order="25" />
    <amr id="GUM_bio_bernoulli-26" order="26" />
    <amr id="GUM_bio_bernoulli-27" order="27" />
    <amr id="GUM_bio_bernoulli-28" order="28" />
    <amr id="GUM_bio_bernoulli-29" order="29" />
    <amr id="GUM_bio_bernoulli-30" order="30" />
    <amr id="GUM_bio_bernoulli-31" order="31" />
    <amr id="GUM_bio_bernoulli-32" order="32" />
    <amr id="GUM_bio_bernoulli-33" order="33" />
    <amr id="GUM_bio_bernoulli-34" order="34" />
    <amr id="GUM_bio_bernoulli-35" order="35" />
    <amr id="GUM_bio_bernoulli-36" order="36" />
    <amr id="GUM_bio_bernoulli-37" order="37" />
    <amr id="GUM_bio_bernoulli-38" order="38" />
    <amr id="GUM_bio_bernoulli-39" order="39" />
    <amr id="GUM_bio_bernoulli-40" order="40" />
    <amr id="GUM_bio_bernoulli-41" order="41" />
    <amr id="GUM_bio_bernoulli-42" order="42" />
    <amr id="GUM_bio_bernoulli-43" order="43" />
    <amr id="GUM_bio_bernoulli-44" order="44" />
    <amr id="GUM_bio_bernoulli-45" order="45" />
    <amr id="GUM_bio_bernoulli-46" order="46" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="GUM_bio_bernoulli-1" variable="p" concept="person" />
        <mention id="GUM_bio_bernoulli-2" variable="p" concept="person" />
        <mention id="GUM_bio_bernoulli-3" variable="h" concept="he" />
        <mention id="GUM_bio_bernoulli-4" variable="h" concept="he" />
        <mention id="GUM_bio_bernoulli-4" variable="p3" concept="person" />
        <mention id="GUM_bio_bernoulli-5" variable="p" concept="person" />
        <mention id="GUM_bio_bernoulli-8" variable="p" concept="person" />
        <mention id="GUM_bio_bernoulli-11" variable="p" concept="person" />
        <mention id="GUM_bio_bernoulli-12" variable="h2" concept="he" />
        <mention id="GUM_bio_bernoulli-13" variable="p2" concept="person" />
        <mention id="GUM_bio_bernoulli-14" variable="h" concept="he" />
        <mention id="GUM_bio_bernoulli-15" variable="p2" concept="person" />
        <mention id="GUM_bio_bernoulli-15" variable="p4" concept="person" />
        <mention id="GUM_bio_bernoulli-16" variable="p3" concept="person" />
        <mention id="GUM_bio_bernoulli-17" variable="p2" concept="person" />
        <mention id="GUM_bio_bernoulli-18" variable="h2" concept="he" />
        <implicitrole id="GUM_bio_bernoulli-18" parentvariable="s2" parentconcept="school-01" argument="ARG1" />
        <mention id="GUM_bio_bernoulli-19" variable="p" concept="person" />
        <mention id="GUM_bio_bernoulli-20" variable="h" concept="he" />
        <mention id="GUM_bio_bernoulli-21" variable="p2" concept="person" />
        <mention id="GUM_bio_bernoulli-22" variable="p" concept="person" />
        <mention id="GUM_bio_bernoulli-23" variable="h2" concept="he" />
        <mention id="GUM_bio_bernoulli-24" variable="h" concept="he" />
        <mention id="GUM_bio_bernoulli-25" variable="h" concept="he" />
        <mention id="GUM_bio_bernoulli-26" variable="h" concept="he" />
        <implicitrole id="GUM_bio_bernoulli-27" parentvariable="w" parentconcept="work-01" argument="ARG0" />
        <mention id="GUM_bio_bernoulli-28" variable="h" concept="he" />
        <mention id="GUM_bio_bernoulli-29" variable="h" concept="he" />
        <mention id="GUM_bio_bernoulli-30" variable="h" concept="he" />
        <mention id="GUM_bio_bernoulli-33" variable="p" concept="person" />
        <mention id="GUM_bio_bernoulli-34" variable="p" concept="person" />
        <mention id="GUM_bio_bernoulli-36" variable="p" concept="person" />
        <mention id="GUM_bio_bernoulli-39" variable="p2" concept="person" />
        <mention id="GUM_bio_bernoulli-40" variable="p" concept="person" />
        <mention id="GUM_bio_bernoulli-42" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="GUM_bio_bernoulli-2" variable="o" concept="organization" />
        <mention id="GUM_bio_bernoulli-8" variable="f" concept="family" />
        <mention id="GUM_bio_bernoulli-9" variable="f" concept="family" />
        <mention id="GUM_bio_bernoulli-10" variable="f" concept="family" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="GUM_bio_bernoulli-3" variable="m" concept="mathematics" />
        <mention id="GUM_bio_bernoulli-19" variable="m" concept="mathematics" />
        <mention id="GUM_bio_bernoulli-21" variable="m2" concept="mathematics" />
        <mention id="GUM_bio_bernoulli-24" variable="m" concept="mathematics" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="GUM_bio_bernoulli-3" variable="p" concept="probability" />
        <mention id="GUM_bio_bernoulli-11" variable="p4" concept="probability" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="GUM_bio_bernoulli-4" variable="e2" concept="energy" />
        <mention id="GUM_bio_bernoulli-31" variable="e" concept="energy" />
        <mention id="GUM_bio_bernoulli-40" variable="e" concept="energy" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="GUM_bio_bernoulli-4" variable="t" concept="technology" />
        <mention id="GUM_bio_bernoulli-4" variable="a" concept="and" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="GUM_bio_bernoulli-4" variable="c2" concept="conserve-01" />
        <mention id="GUM_bio_bernoulli-31" variable="p2" concept="principle" />
        <mention id="GUM_bio_bernoulli-31" variable="c2" concept="conserve-01" />
        <mention id="GUM_bio_bernoulli-40" variable="c" concept="conserve-01" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="GUM_bio_bernoulli-7" variable="b" concept="book" />
        <mention id="GUM_bio_bernoulli-16" variable="b" concept="book" />
        <mention id="GUM_bio_bernoulli-16" variable="b4" concept="book" />
        <implicitrole id="GUM_bio_bernoulli-16" parentvariable="p" parentconcept="plagiarize-01" argument="ARG2" />
        <mention id="GUM_bio_bernoulli-30" variable="b" concept="book" />
        <mention id="GUM_bio_bernoulli-31" variable="i" concept="it" />
        <mention id="GUM_bio_bernoulli-32" variable="t" concept="this" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="GUM_bio_bernoulli-7" variable="d" concept="date-entity" />
        <mention id="GUM_bio_bernoulli-30" variable="d" concept="date-entity" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="GUM_bio_bernoulli-10" variable="c" concept="city" />
        <mention id="GUM_bio_bernoulli-22" variable="c" concept="city" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="GUM_bio_bernoulli-11" variable="p2" concept="person" />
        <mention id="GUM_bio_bernoulli-14" variable="p" concept="person" />
        <mention id="GUM_bio_bernoulli-15" variable="p" concept="person" />
        <implicitrole id="GUM_bio_bernoulli-15" parentvariable="s" parentconcept="shame-01" argument="ARG1" />
        <implicitrole id="GUM_bio_bernoulli-15" parentvariable="e" parentconcept="equal-01" argument="ARG2" />
        <mention id="GUM_bio_bernoulli-16" variable="p2" concept="person" />
        <mention id="GUM_bio_bernoulli-17" variable="p" concept="person" />
        <implicitrole id="GUM_bio_bernoulli-17" parentvariable="r" parentconcept="reconcile-01" argument="ARG2" />
        <mention id="GUM_bio_bernoulli-18" variable="p" concept="person" />
        <mention id="GUM_bio_bernoulli-20" variable="p" concept="person" />
        <mention id="GUM_bio_bernoulli-21" variable="p" concept="person" />
        <implicitrole id="GUM_bio_bernoulli-21" parentvariable="a3" parentconcept="agree-01" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="GUM_bio_bernoulli-18" variable="b" concept="business" />
        <mention id="GUM_bio_bernoulli-20" variable="b" concept="business" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="GUM_bio_bernoulli-18" variable="s" concept="study-01" />
        <implicitrole id="GUM_bio_bernoulli-19" parentvariable="r" parentconcept="refuse-01" argument="ARG1" />
        <implicitrole id="GUM_bio_bernoulli-20" parentvariable="w" parentconcept="wish-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="GUM_bio_bernoulli-18" variable="e" concept="encourage-01" />
        <implicitrole id="GUM_bio_bernoulli-19" parentvariable="c" parentconcept="contrast-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-14">
        <mention id="GUM_bio_bernoulli-21" variable="m" concept="medicine" />
        <mention id="GUM_bio_bernoulli-22" variable="m" concept="medicine" />
        <mention id="GUM_bio_bernoulli-25" variable="m" concept="medicine" />
      </identchain>
      <identchain relationid="rel-15">
        <mention id="GUM_bio_bernoulli-23" variable="p" concept="person" />
        <mention id="GUM_bio_bernoulli-32" variable="p2" concept="person" />
        <mention id="GUM_bio_bernoulli-34" variable="p2" concept="person" />
      </identchain>
      <identchain relationid="rel-16">
        <mention id="GUM_bio_bernoulli-24" variable="c2" concept="city" />
        <implicitrole id="GUM_bio_bernoulli-25" parentvariable="r" parentconcept="return-01" argument="ARG3" />
      </identchain>
      <identchain relationid="rel-17">
        <mention id="GUM_bio_bernoulli-24" variable="d" concept="date-entity" />
        <mention id="GUM_bio_bernoulli-28" variable="d" concept="date-entity" />
      </identchain>
      <identchain relationid="rel-18">
        <mention id="GUM_bio_bernoulli-25" variable="u" concept="university" />
        <implicitrole id="GUM_bio_bernoulli-25" parentvariable="h3" parentconcept="have-org-role-91" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-19">
        <mention id="GUM_bio_bernoulli-26" variable="o" concept="organization" />
        <implicitrole id="GUM_bio_bernoulli-26" parentvariable="e" parentconcept="elect-01" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-20">
        <mention id="GUM_bio_bernoulli-28" variable="b" concept="book" />
        <mention id="GUM_bio_bernoulli-28" variable="b2" concept="book" />
      </identchain>
      <identchain relationid="rel-21">
        <mention id="GUM_bio_bernoulli-32" variable="t2" concept="theory" />
        <mention id="GUM_bio_bernoulli-32" variable="s" concept="subject" />
        <implicitrole id="GUM_bio_bernoulli-32" parentvariable="i" parentconcept="investigate-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-22">
        <mention id="GUM_bio_bernoulli-33" variable="p3" concept="problem" />
        <implicitrole id="GUM_bio_bernoulli-33" parentvariable="s2" parentconcept="solve-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-23">
        <mention id="GUM_bio_bernoulli-34" variable="a" concept="and" />
        <mention id="GUM_bio_bernoulli-35" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-24">
        <mention id="GUM_bio_bernoulli-35" variable="r" concept="relation-03" />
        <mention id="GUM_bio_bernoulli-36" variable="t" concept="this" />
      </identchain>
      <identchain relationid="rel-25">
        <mention id="GUM_bio_bernoulli-35" variable="b" concept="blood" />
        <mention id="GUM_bio_bernoulli-37" variable="b" concept="blood" />
      </identchain>
      <identchain relationid="rel-26">
        <mention id="GUM_bio_bernoulli-36" variable="s" concept="straw" />
        <mention id="GUM_bio_bernoulli-36" variable="s3" concept="straw" />
      </identchain>
      <identchain relationid="rel-27">
        <mention id="GUM_bio_bernoulli-36" variable="f" concept="fluid" />
        <mention id="GUM_bio_bernoulli-36" variable="f2" concept="fluid" />
      </identchain>
      <identchain relationid="rel-28">
        <mention id="GUM_bio_bernoulli-37" variable="s" concept="stick-01" />
        <implicitrole id="GUM_bio_bernoulli-38" parentvariable="h" parentconcept="have-degree-91" argument="ARG4" />
      </identchain>
      <identchain relationid="rel-29">
        <mention id="GUM_bio_bernoulli-38" variable="d" concept="discover-01" />
        <implicitrole id="GUM_bio_bernoulli-39" parentvariable="c" parentconcept="contrast-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-30">
        <mention id="GUM_bio_bernoulli-38" variable="t" concept="today" />
        <mention id="GUM_bio_bernoulli-39" variable="t" concept="today" />
      </identchain>
      <identchain relationid="rel-31">
        <mention id="GUM_bio_bernoulli-39" variable="p" concept="pressure" />
        <mention id="GUM_bio_bernoulli-42" variable="p2" concept="pressure" />
      </identchain>
      <identchain relationid="rel-32">
        <mention id="GUM_bio_bernoulli-39" variable="a3" concept="aircraft" />
        <mention id="GUM_bio_bernoulli-39" variable="p3" concept="plane" />
      </identchain>
      <identchain relationid="rel-33">
        <mention id="GUM_bio_bernoulli-39" variable="s" concept="speed" />
        <mention id="GUM_bio_bernoulli-39" variable="s2" concept="speed" />
      </identchain>
      <identchain relationid="rel-34">
        <mention id="GUM_bio_bernoulli-41" variable="e" concept="exchange-01" />
        <implicitrole id="GUM_bio_bernoulli-42" parentvariable="r2" parentconcept="resemble-01" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-35">
        <mention id="GUM_bio_bernoulli-42" variable="f" concept="fluid" />
        <mention id="GUM_bio_bernoulli-43" variable="f" concept="fluid" />
      </identchain>
      <identchain relationid="rel-36">
        <mention id="GUM_bio_bernoulli-42" variable="e" concept="exchange-01" />
        <mention id="GUM_bio_bernoulli-43" variable="l" concept="law" />
        <mention id="GUM_bio_bernoulli-44" variable="l" concept="law" />
      </identchain>
      <identchain relationid="rel-37">
        <mention id="GUM_bio_bernoulli-43" variable="v" concept="variable" />
        <mention id="GUM_bio_bernoulli-43" variable="p" concept="pressure" />
        <mention id="GUM_bio_bernoulli-44" variable="p" concept="pressure" />
      </identchain>
      <identchain relationid="rel-38">
        <mention id="GUM_bio_bernoulli-43" variable="v2" concept="velocity" />
        <mention id="GUM_bio_bernoulli-44" variable="v" concept="velocity" />
      </identchain>
      <identchain relationid="rel-39">
        <mention id="GUM_bio_bernoulli-44" variable="f" concept="fall-01" />
        <mention id="GUM_bio_bernoulli-45" variable="t" concept="this" />
      </identchain>
      <identchain relationid="rel-40">
        <mention id="GUM_bio_bernoulli-45" variable="w" concept="wing" />
        <mention id="GUM_bio_bernoulli-46" variable="w" concept="wing" />
      </identchain>
      <identchain relationid="rel-41">
        <mention id="GUM_bio_bernoulli-45" variable="a" concept="area" />
        <mention id="GUM_bio_bernoulli-46" variable="a" concept="area" />
      </identchain>
      <identchain relationid="rel-42">
        <mention id="GUM_bio_bernoulli-46" variable="p2" concept="pressure" />
        <mention id="GUM_bio_bernoulli-46" variable="p4" concept="pressure" />
        <mention id="GUM_bio_bernoulli-46" variable="p5" concept="pressure" />
      </identchain>
      <identchain relationid="rel-43">
        <mention id="GUM_bio_bernoulli-46" variable="p" concept="pressure" />
        <implicitrole id="GUM_bio_bernoulli-46" parentvariable="h2" parentconcept="have-degree-91" argument="ARG4" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
