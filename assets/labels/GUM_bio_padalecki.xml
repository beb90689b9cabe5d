<document>
  <sentences docid="GUM_bio_padalecki">
    <amr id="GUM_bio_padalecki-1" order="1" />
    <amr id="GUM_bio_padalecki-2" order="2" />
    <amr id="GUM_bio_padalecki-3" order="3" />
    <amr id="GUM_bio_padalecki-4" order="4" />
    <amr id="GUM_bio_padalecki-5" order="5" />
    <amr id="GUM_bio_padalecki-6" order="6" />
    <amr id="GUM_bio_padalecki-7" order="7" />
    <amr id="GUM_bio_padalecki-8" order="8" />
    <amr id="GUM_bio_padalecki-9" order="9" />
    <amr id="GUM_bio_padalecki-10" order="10" />
    <amr id="GUM_bio_padalecki-11" order="11" />
    <amr id="GUM_bio_padalecki-12" order="12" />
    <amr id="GUM_bio_padalecki-13" order="13" />
    <amr id="GUM_bio_padalecki-14" order="14" />
    <amr id="GUM_bio_padalecki-15" order="15" />
    <amr id="GUM_bio_padalecki-16" order="16" />
    <amr id="GUM_bio_padalecki-17" order="17" />
    <amr id="GUM_bio_padalecki-18" order="18" />
    <amr id="GUM_bio_padalecki-19" order="19" />
    <amr id="GUM_bio_padalecki-20" order="20" />
    <amr id="GUM_bio_padalecki-21" order="21" />
    <amr id="GUM_bio_padalecki-22" order="22" />
    <amr id="GUM_bio_padalecki-23" order="23" />
    <amr id="GUM_bio_padalecki-24" order="24" />
    <amr id="GUM_bio_padalecki-25" order="25" />
    <amr id="GUM_bio_padalecki-26" order="26" />
    <amr id="GUM_bio_padalecki-27" order="27" />
    <amr id="GUM_bio_padalecki-28" order="28" />
    <amr id="GUM_bio_padalecki-29" order="29" />
    <amr id="GUM_bio_padalecki-30" order="30" />
    <amr id="GUM_bio_padalecki-31" order="31" />
    <amr id="GUM_bio_padalecki-32" order="32" />
    <amr id="GUM_bio_padalecki-33" order="33" />
    <amr id="GUM_bio_padalecki-34" order="34" />
    <amr id="GUM_bio_padalecki-35" order="35" />
    <amr id="GUM_bio_padalecki-36" order="36" />
    <amr id="GUM_bio_padalecki-37" order="37" />
    <amr id="GUM_bio_padalecki-38" order="38" />
    <amr id="GUM_bio_padalecki-39" order="39" />
    <amr id="GUM_bio_padalecki-40" order="40" />
    <amr id="GUM_bio_padalecki-41" order="41" />
    <amr id="GUM_bio_padalecki-42" order="42" />
    <amr id="GUM_bio_padalecki-43" order="43" />
    <amr id="GUM_bio_padalecki-44" order="44" />
    <amr id="GUM_bio_padalecki-45" order="45" />
    <amr id="GUM_bio_padalecki-46" order="46" />
    <amr id="GUM_bio_padalecki-47" order="47" />
    <amr id="GUM_bio_padalecki-48" order="48" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="GUM_bio_padalecki-1" variable="p" concept="person" />
        <mention id="GUM_bio_padalecki-2" variable="p3" concept="person" />
        <mention id="GUM_bio_padalecki-3" variable="h" concept="he" />
        <mention id="GUM_bio_padalecki-4" variable="h" concept="he" />
        <mention id="GUM_bio_padalecki-6" variable="p3" concept="person" />
        <mention id="GUM_bio_padalecki-7" variable="h2" concept="he" />
        <implicitrole id="GUM_bio_padalecki-8" parentvariable="e" parentconcept="educate-01" argument="ARG1" />
        <mention id="GUM_bio_padalecki-9" variable="h" concept="he" />
        <mention id="GUM_bio_padalecki-10" variable="p" concept="person" />
        <mention id="GUM_bio_padalecki-11" variable="p" concept="person" />
        <implicitrole id="GUM_bio_padalecki-11" parentvariable="a" parentconcept="act-01" argument="ARG0" />
        <mention id="GUM_bio_padalecki-13" variable="p" concept="person" />
        <mention id="GUM_bio_padalecki-14" variable="h" concept="he" />
        <mention id="GUM_bio_padalecki-15" variable="h" concept="he" />
        <mention id="GUM_bio_padalecki-16" variable="h" concept="he" />
        <mention id="GUM_bio_padalecki-17" variable="p2" concept="person" />
        <mention id="GUM_bio_padalecki-18" variable="p" concept="person" />
        <mention id="GUM_bio_padalecki-19" variable="h" concept="he" />
        <mention id="GUM_bio_padalecki-20" variable="h" concept="he" />
        <mention id="GUM_bio_padalecki-21" variable="p" concept="person" />
        <mention id="GUM_bio_padalecki-22" variable="h" concept="he" />
        <mention id="GUM_bio_padalecki-23" variable="p" concept="person" />
        <mention id="GUM_bio_padalecki-27" variable="p" concept="person" />
        <mention id="GUM_bio_padalecki-28" variable="h2" concept="he" />
        <mention id="GUM_bio_padalecki-29" variable="h2" concept="he" />
        <mention id="GUM_bio_padalecki-31" variable="p" concept="person" />
        <mention id="GUM_bio_padalecki-33" variable="p2" concept="person" />
        <mention id="GUM_bio_padalecki-40" variable="p" concept="person" />
        <mention id="GUM_bio_padalecki-42" variable="p" concept="person" />
        <mention id="GUM_bio_padalecki-43" variable="h" concept="he" />
        <mention id="GUM_bio_padalecki-44" variable="p" concept="person" />
        <mention id="GUM_bio_padalecki-45" variable="p2" concept="person" />
        <implicitrole id="GUM_bio_padalecki-45" parentvariable="c3" parentconcept="campaign-01" argument="ARG0" />
        <mention id="GUM_bio_padalecki-47" variable="p" concept="person" />
        <mention id="GUM_bio_padalecki-48" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="GUM_bio_padalecki-3" variable="p2" concept="person" />
        <mention id="GUM_bio_padalecki-23" variable="c2" concept="character" />
        <mention id="GUM_bio_padalecki-24" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="GUM_bio_padalecki-3" variable="s" concept="series" />
        <mention id="GUM_bio_padalecki-23" variable="s" concept="series" />
        <mention id="GUM_bio_padalecki-25" variable="s" concept="show-04" />
        <mention id="GUM_bio_padalecki-26" variable="i" concept="it" />
        <mention id="GUM_bio_padalecki-31" variable="b" concept="broadcast-program" />
        <mention id="GUM_bio_padalecki-32" variable="s3" concept="show-04" />
        <mention id="GUM_bio_padalecki-40" variable="b" concept="broadcast-program" />
        <mention id="GUM_bio_padalecki-48" variable="b3" concept="broadcast-program" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="GUM_bio_padalecki-4" variable="s" concept="state" />
        <mention id="GUM_bio_padalecki-6" variable="s" concept="state" />
        <mention id="GUM_bio_padalecki-39" variable="s" concept="state" />
        <mention id="GUM_bio_padalecki-40" variable="s2" concept="state" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="GUM_bio_padalecki-4" variable="e" concept="early" />
        <mention id="GUM_bio_padalecki-16" variable="e" concept="early" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="GUM_bio_padalecki-4" variable="s2" concept="show" />
        <mention id="GUM_bio_padalecki-15" variable="m" concept="movie" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="GUM_bio_padalecki-4" variable="f2" concept="film" />
        <mention id="GUM_bio_padalecki-4" variable="a5" concept="and" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="GUM_bio_padalecki-4" variable="m" concept="movie" />
        <mention id="GUM_bio_padalecki-19" variable="m" concept="movie" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="GUM_bio_padalecki-4" variable="m2" concept="movie" />
        <mention id="GUM_bio_padalecki-21" variable="m" concept="movie" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="GUM_bio_padalecki-6" variable="p" concept="person" />
        <mention id="GUM_bio_padalecki-7" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="GUM_bio_padalecki-6" variable="p2" concept="person" />
        <mention id="GUM_bio_padalecki-7" variable="p2" concept="person" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="GUM_bio_padalecki-9" variable="d2" concept="date-entity" />
        <mention id="GUM_bio_padalecki-15" variable="d3" concept="date-entity" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="GUM_bio_padalecki-11" variable="a2" concept="attend-01" />
        <implicitrole id="GUM_bio_padalecki-11" parentvariable="i" parentconcept="instead-of-91" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="GUM_bio_padalecki-13" variable="d" concept="date-entity" />
        <mention id="GUM_bio_padalecki-14" variable="d" concept="date-entity" />
      </identchain>
      <identchain relationid="rel-14">
        <mention id="GUM_bio_padalecki-15" variable="d2" concept="date-entity" />
        <mention id="GUM_bio_padalecki-21" variable="d" concept="date-entity" />
        <mention id="GUM_bio_padalecki-22" variable="d2" concept="date-entity" />
        <mention id="GUM_bio_padalecki-23" variable="y" concept="year" />
      </identchain>
      <identchain relationid="rel-15">
        <mention id="GUM_bio_padalecki-17" variable="m2" concept="movie" />
        <implicitrole id="GUM_bio_padalecki-17" parentvariable="d" parentconcept="direct-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-16">
        <mention id="GUM_bio_padalecki-17" variable="p4" concept="person" />
        <mention id="GUM_bio_padalecki-18" variable="p2" concept="person" />
      </identchain>
      <identchain relationid="rel-17">
        <mention id="GUM_bio_padalecki-17" variable="p6" concept="person" />
        <implicitrole id="GUM_bio_padalecki-17" parentvariable="h" parentconcept="have-degree-91" argument="ARG4" />
      </identchain>
      <identchain relationid="rel-18">
        <mention id="GUM_bio_padalecki-18" variable="r" concept="role" />
        <implicitrole id="GUM_bio_padalecki-18" parentvariable="g" parentconcept="give-up-07" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-19">
        <mention id="GUM_bio_padalecki-24" variable="p3" concept="person" />
        <mention id="GUM_bio_padalecki-40" variable="p4" concept="person" />
        <mention id="GUM_bio_padalecki-45" variable="p3" concept="person" />
        <implicitrole id="GUM_bio_padalecki-45" parentvariable="p" parentconcept="partner-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-20">
        <mention id="GUM_bio_padalecki-31" variable="p2" concept="person" />
        <mention id="GUM_bio_padalecki-32" variable="p" concept="person" />
        <mention id="GUM_bio_padalecki-33" variable="s" concept="she" />
        <mention id="GUM_bio_padalecki-34" variable="p2" concept="person" />
        <implicitrole id="GUM_bio_padalecki-36" parentvariable="b" parentconcept="bear-02" argument="ARG0" />
        <mention id="GUM_bio_padalecki-37" variable="p" concept="person" />
        <implicitrole id="GUM_bio_padalecki-38" parentvariable="b" parentconcept="bear-02" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-21">
        <mention id="GUM_bio_padalecki-32" variable="t" concept="they" />
        <mention id="GUM_bio_padalecki-33" variable="t" concept="they" />
        <mention id="GUM_bio_padalecki-34" variable="p" concept="pair" />
        <mention id="GUM_bio_padalecki-35" variable="c" concept="couple" />
        <mention id="GUM_bio_padalecki-36" variable="t" concept="they" />
        <mention id="GUM_bio_padalecki-37" variable="t" concept="they" />
        <mention id="GUM_bio_padalecki-38" variable="t" concept="they" />
        <mention id="GUM_bio_padalecki-39" variable="c" concept="couple" />
      </identchain>
      <identchain relationid="rel-22">
        <mention id="GUM_bio_padalecki-35" variable="p" concept="person" />
        <mention id="GUM_bio_padalecki-36" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-23">
        <mention id="GUM_bio_padalecki-40" variable="p2" concept="person" />
        <implicitrole id="GUM_bio_padalecki-40" parentvariable="e" parentconcept="elect-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-24">
        <mention id="GUM_bio_padalecki-41" variable="k" concept="keep-02" />
        <mention id="GUM_bio_padalecki-42" variable="c" concept="campaign-01" />
        <implicitrole id="GUM_bio_padalecki-43" parentvariable="c" parentconcept="campaign-01" argument="ARG1" />
        <mention id="GUM_bio_padalecki-45" variable="b3" concept="book" />
        <implicitrole id="GUM_bio_padalecki-47" parentvariable="c" parentconcept="campaign-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-25">
        <mention id="GUM_bio_padalecki-43" variable="d" concept="depress-01" />
        <mention id="GUM_bio_padalecki-44" variable="d" concept="depression" />
        <mention id="GUM_bio_padalecki-48" variable="d2" concept="depress-01" />
      </identchain>
      <identchain relationid="rel-26">
        <mention id="GUM_bio_padalecki-44" variable="s" concept="struggle-01" />
        <mention id="GUM_bio_padalecki-48" variable="b" concept="battle-01" />
      </identchain>
      <identchain relationid="rel-27">
        <mention id="GUM_bio_padalecki-45" variable="f3" concept="fund" />
        <implicitrole id="GUM_bio_padalecki-46" parentvariable="s" parentconcept="sell-01" argument="ARG4" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
