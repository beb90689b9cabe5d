<document>
  <sentences docid="GUM_academic_art">
    <amr id="GUM_academic_art-1" order="1" />
    <amr id="GUM_academic_art-2" order="2" />
    <amr id="GUM_academic_art-3" order="3" />
    <amr id="GUM_academic_art-4" order="4" />
    <amr id="GUM_academic_art-5" order="5" />
    <amr id="GUM_academic_art-6" order="6" />
    <amr id="GUM_academic_art-7" order="7" />
    <amr id="GUM_academic_art-8" order="8" />
    <amr id="GUM_academic_art-9" order="9" />
    <amr id="GUM_academic_art-10" order="10" />
    <amr id="GUM_academic_art-11" order="11" />
    <amr id="GUM_academic_art-12" order="12" />
    <amr id="GUM_academic_art-13" order="13" />
    <amr id="GUM_academic_art-14" order="14" />
    <amr id="GUM_academic_art-15" order="15" />
    <amr id="GUM_academic_art-16" order="16" />
    <amr id="GUM_academic_art-17" order="17" />
    <amr id="GUM_academic_art-18" order="18" />
    <amr id="GUM_academic_art-19" order="19" />
    <amr id="GUM_academic_art-20" order="20" />
    <amr id="GUM_academic_art-21" order="21" />
    <amr id="GUM_academic_art-22" order="22" />
    <amr id="GUM_academic_art-23" order="23" />
    <amr id="GUM_academic_art-24" order="24" />
    <amr id="GUM_academic_art-25" order="25" />
    <amr id="GUM_academic_art-26" order="26" />
    <amr id="GUM_academic_art-27" order="27" />
    <amr id="GUM_academic_art-28" order="28" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="GUM_academic_art-1" variable="a4" concept="art" />
        <mention id="GUM_academic_art-27" variable="a2" concept="art" />
        <mention id="GUM_academic_art-27" variable="a7" concept="art" />
        <mention id="GUM_academic_art-27" variable="a12" concept="art" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="GUM_academic_art-2" variable="i" concept="insight" />
        <mention id="GUM_academic_art-15" variable="i" concept="insight" />
        <mention id="GUM_academic_art-28" variable="s" concept="sight-01" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="GUM_academic_art-2" variable="e" concept="eye" />
        <mention id="GUM_academic_art-15" variable="e" concept="eye" />
        <mention id="GUM_academic_art-18" variable="e4" concept="eye" />
        <mention id="GUM_academic_art-22" variable="e" concept="eye" />
        <mention id="GUM_academic_art-23" variable="e" concept="eye" />
        <mention id="GUM_academic_art-27" variable="e" concept="eye" />
        <mention id="GUM_academic_art-28" variable="e2" concept="eye" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="GUM_academic_art-2" variable="t" concept="track-01" />
        <mention id="GUM_academic_art-15" variable="t2" concept="track-01" />
        <mention id="GUM_academic_art-18" variable="t3" concept="track-01" />
        <mention id="GUM_academic_art-23" variable="t" concept="track-01" />
        <mention id="GUM_academic_art-27" variable="t" concept="track-01" />
        <mention id="GUM_academic_art-28" variable="t4" concept="track-01" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="GUM_academic_art-3" variable="c" concept="country" />
        <mention id="GUM_academic_art-4" variable="c" concept="country" />
        <mention id="GUM_academic_art-5" variable="c" concept="country" />
        <mention id="GUM_academic_art-6" variable="c" concept="country" />
        <mention id="GUM_academic_art-13" variable="c3" concept="country" />
        <mention id="GUM_academic_art-25" variable="c2" concept="country" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="GUM_academic_art-4" variable="s" concept="school" />
        <mention id="GUM_academic_art-5" variable="s" concept="school" />
        <mention id="GUM_academic_art-6" variable="s" concept="school" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="GUM_academic_art-7" variable="p" concept="person" />
        <mention id="GUM_academic_art-8" variable="t" concept="they" />
        <mention id="GUM_academic_art-9" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="GUM_academic_art-7" variable="a3" concept="art" />
        <mention id="GUM_academic_art-10" variable="a4" concept="art" />
        <mention id="GUM_academic_art-14" variable="a" concept="art" />
        <mention id="GUM_academic_art-18" variable="a2" concept="art" />
        <mention id="GUM_academic_art-19" variable="a4" concept="art" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="GUM_academic_art-10" variable="e2" concept="experience-01" />
        <mention id="GUM_academic_art-19" variable="e" concept="experience-01" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="GUM_academic_art-11" variable="a2" concept="artwork" />
        <mention id="GUM_academic_art-11" variable="i2" concept="it" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="GUM_academic_art-12" variable="p" concept="paper" />
        <mention id="GUM_academic_art-15" variable="p4" concept="paper" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="GUM_academic_art-12" variable="p2" concept="project" />
        <mention id="GUM_academic_art-16" variable="s" concept="study-01" />
        <mention id="GUM_academic_art-18" variable="p" concept="project" />
        <implicitrole id="GUM_academic_art-18" parentvariable="e3" parentconcept="explore-01" argument="ARG0" />
        <mention id="GUM_academic_art-27" variable="s" concept="study-01" />
        <mention id="GUM_academic_art-28" variable="p" concept="project" />
        <implicitrole id="GUM_academic_art-28" parentvariable="p4" parentconcept="participate-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="GUM_academic_art-12" variable="c2" concept="collection" />
        <mention id="GUM_academic_art-13" variable="j" concept="jacob" />
        <mention id="GUM_academic_art-15" variable="t3" concept="thing" />
        <mention id="GUM_academic_art-18" variable="c2" concept="collection" />
        <mention id="GUM_academic_art-24" variable="c" concept="cycle" />
        <mention id="GUM_academic_art-25" variable="i2" concept="it" />
        <mention id="GUM_academic_art-26" variable="i" concept="it" />
        <implicitrole id="GUM_academic_art-26" parentvariable="p2" parentconcept="produce-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="GUM_academic_art-12" variable="p4" concept="painting" />
        <mention id="GUM_academic_art-15" variable="a" concept="artwork" />
        <mention id="GUM_academic_art-18" variable="a3" concept="artwork" />
        <mention id="GUM_academic_art-27" variable="a5" concept="artwork" />
      </identchain>
      <identchain relationid="rel-14">
        <mention id="GUM_academic_art-12" variable="p5" concept="person" />
        <mention id="GUM_academic_art-15" variable="p3" concept="person" />
        <mention id="GUM_academic_art-18" variable="p3" concept="person" />
        <mention id="GUM_academic_art-24" variable="p2" concept="person" />
        <mention id="GUM_academic_art-27" variable="p3" concept="person" />
      </identchain>
      <identchain relationid="rel-15">
        <mention id="GUM_academic_art-13" variable="f" concept="facility" />
        <mention id="GUM_academic_art-24" variable="c2" concept="city" />
      </identchain>
      <identchain relationid="rel-16">
        <mention id="GUM_academic_art-13" variable="s" concept="surrounding" />
        <mention id="GUM_academic_art-25" variable="s" concept="surrounding" />
      </identchain>
      <identchain relationid="rel-17">
        <mention id="GUM_academic_art-15" variable="w" concept="we" />
        <mention id="GUM_academic_art-17" variable="w" concept="we" />
        <mention id="GUM_academic_art-27" variable="w" concept="we" />
        <implicitrole id="GUM_academic_art-27" parentvariable="s" parentconcept="study-01" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-18">
        <mention id="GUM_academic_art-15" variable="t" concept="technique" />
        <mention id="GUM_academic_art-17" variable="t" concept="technique" />
        <mention id="GUM_academic_art-18" variable="t2" concept="technique" />
      </identchain>
      <identchain relationid="rel-19">
        <mention id="GUM_academic_art-17" variable="m" concept="museum" />
        <mention id="GUM_academic_art-23" variable="m" concept="museum" />
        <mention id="GUM_academic_art-28" variable="m" concept="museum" />
      </identchain>
      <identchain relationid="rel-20">
        <mention id="GUM_academic_art-18" variable="s3" concept="significant-02" />
        <mention id="GUM_academic_art-26" variable="s2" concept="significant-02" />
      </identchain>
      <identchain relationid="rel-21">
        <mention id="GUM_academic_art-19" variable="w" concept="we" />
        <mention id="GUM_academic_art-23" variable="w2" concept="we" />
        <mention id="GUM_academic_art-28" variable="w2" concept="we" />
      </identchain>
      <identchain relationid="rel-22">
        <mention id="GUM_academic_art-19" variable="i" concept="interact-01" />
        <mention id="GUM_academic_art-21" variable="i" concept="interact-01" />
      </identchain>
      <identchain relationid="rel-23">
        <mention id="GUM_academic_art-19" variable="a3" concept="artwork" />
        <mention id="GUM_academic_art-20" variable="a" concept="artwork" />
        <implicitrole id="GUM_academic_art-20" parentvariable="v" parentconcept="view-01" argument="ARG1" />
        <mention id="GUM_academic_art-22" variable="a2" concept="artwork" />
      </identchain>
      <identchain relationid="rel-24">
        <mention id="GUM_academic_art-20" variable="p" concept="person" />
        <implicitrole id="GUM_academic_art-20" parentvariable="f" parentconcept="fixate-01" argument="ARG0" />
        <mention id="GUM_academic_art-21" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-25">
        <mention id="GUM_academic_art-20" variable="m" concept="move-01" />
        <mention id="GUM_academic_art-21" variable="s2" concept="saccade" />
        <mention id="GUM_academic_art-22" variable="m" concept="move-01" />
      </identchain>
      <identchain relationid="rel-26">
        <mention id="GUM_academic_art-23" variable="a3" concept="art" />
        <mention id="GUM_academic_art-28" variable="a4" concept="art" />
      </identchain>
      <identchain relationid="rel-27">
        <mention id="GUM_academic_art-23" variable="p2" concept="potential" />
        <mention id="GUM_academic_art-28" variable="p7" concept="potential" />
      </identchain>
      <identchain relationid="rel-28">
        <mention id="GUM_academic_art-23" variable="w3" concept="way" />
        <mention id="GUM_academic_art-28" variable="w3" concept="way" />
      </identchain>
      <identchain relationid="rel-29">
        <mention id="GUM_academic_art-23" variable="f" concept="factor" />
        <mention id="GUM_academic_art-28" variable="f" concept="factor" />
      </identchain>
      <identchain relationid="rel-30">
        <mention id="GUM_academic_art-23" variable="v2" concept="visit-01" />
        <mention id="GUM_academic_art-28" variable="v3" concept="visit-01" />
      </identchain>
      <identchain relationid="rel-31">
        <mention id="GUM_academic_art-23" variable="d6" concept="date-entity" />
        <mention id="GUM_academic_art-26" variable="d" concept="date-entity" />
      </identchain>
      <identchain relationid="rel-32">
        <mention id="GUM_academic_art-27" variable="e3" concept="experience-01" />
        <mention id="GUM_academic_art-27" variable="e6" concept="experience-01" />
      </identchain>
      <identchain relationid="rel-33">
        <mention id="GUM_academic_art-27" variable="a" concept="audience" />
        <mention id="GUM_academic_art-27" variable="a6" concept="audience" />
        <mention id="GUM_academic_art-27" variable="a10" concept="audience" />
      </identchain>
      <identchain relationid="rel-34">
        <mention id="GUM_academic_art-27" variable="p" concept="person" />
        <mention id="GUM_academic_art-27" variable="t3" concept="thing" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
