<document>
  <sentences docid="GUM_academic_thrones">
    <amr id="GUM_academic_thrones-1" order="1" />
    <amr id="GUM_academic_thrones-2" order="2" />
    <amr id="GUM_academic_thrones-3" order="3" />
    <amr id="GUM_academic_thrones-4" order="4" />
    <amr id="GUM_academic_thrones-5" order="5" />
    <amr id="GUM_academic_thrones-6" order="6" />
    <amr id="GUM_academic_thrones-7" order="7" />
    <amr id="GUM_academic_thrones-8" order="8" />
    <amr id="GUM_academic_thrones-9" order="9" />
    <amr id="GUM_academic_thrones-10" order="10" />
    <amr id="GUM_academic_thrones-11" order="11" />
    <amr id="GUM_academic_thrones-12" order="12" />
    <amr id="GUM_academic_thrones-13" order="13" />
    <amr id="GUM_academic_thrones-14" order="14" />
    <amr id="GUM_academic_thrones-15" order="15" />
    <amr id="GUM_academic_thrones-16" order="16" />
    <amr id="GUM_academic_thrones-17" order="17" />
    <amr id="GUM_academic_thrones-18" order="18" />
    <amr id="GUM_academic_thrones-19" order="19" />
    <amr id="GUM_academic_thrones-20" order="20" />
    <amr id="GUM_academic_thrones-21" order="21" />
    <amr id="GUM_academic_thrones-22" order="22" />
    <amr id="GUM_academic_thrones-23" order="23" />
    <amr id="GUM_academic_thrones-24" order="24" />
    <amr id="GUM_academic_thrones-25" order="25" />
    <amr id="GUM_academic_thrones-26" order="26" />
    <amr id="GUM_academic_thrones-27" order="27" />
    <amr id="GUM_academic_thrones-28" order="28" />
    <amr id="GUM_academic_thrones-29" order="29" />
    <amr id="GUM_academic_thrones-30" order="30" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="GUM_academic_thrones-1" variable="w" concept="wed-01" />
        <mention id="GUM_academic_thrones-15" variable="w" concept="work-of-art" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="GUM_academic_thrones-2" variable="a" concept="analyze-01" />
        <mention id="GUM_academic_thrones-13" variable="a" concept="analyze-01" />
        <mention id="GUM_academic_thrones-20" variable="a3" concept="analyze-01" />
        <mention id="GUM_academic_thrones-21" variable="a2" concept="analyze-01" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="GUM_academic_thrones-2" variable="b" concept="broadcast-program" />
        <mention id="GUM_academic_thrones-3" variable="g" concept="game" />
        <mention id="GUM_academic_thrones-4" variable="i" concept="it" />
        <mention id="GUM_academic_thrones-5" variable="i" concept="it" />
        <mention id="GUM_academic_thrones-5" variable="i2" concept="it" />
        <mention id="GUM_academic_thrones-6" variable="t" concept="television" />
        <mention id="GUM_academic_thrones-7" variable="b" concept="broadcast-program" />
        <mention id="GUM_academic_thrones-8" variable="s" concept="series" />
        <mention id="GUM_academic_thrones-9" variable="b2" concept="broadcast-program" />
        <mention id="GUM_academic_thrones-13" variable="b" concept="broadcast-program" />
        <mention id="GUM_academic_thrones-16" variable="s2" concept="series" />
        <implicitrole id="GUM_academic_thrones-17" parentvariable="v" parentconcept="view-01" argument="ARG1" />
        <mention id="GUM_academic_thrones-26" variable="b" concept="broadcast-program" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="GUM_academic_thrones-2" variable="f" concept="fan" />
        <mention id="GUM_academic_thrones-7" variable="a" concept="and" />
        <implicitrole id="GUM_academic_thrones-7" parentvariable="c2" parentconcept="challenge-01" argument="ARG1" />
        <mention id="GUM_academic_thrones-8" variable="f" concept="fan" />
        <mention id="GUM_academic_thrones-13" variable="f" concept="fan" />
        <mention id="GUM_academic_thrones-18" variable="f" concept="fan" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="GUM_academic_thrones-3" variable="t" concept="television" />
        <mention id="GUM_academic_thrones-14" variable="s2" concept="screen" />
        <mention id="GUM_academic_thrones-16" variable="t" concept="television" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="GUM_academic_thrones-5" variable="a" concept="and" />
        <mention id="GUM_academic_thrones-6" variable="t2" concept="this" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="GUM_academic_thrones-6" variable="b" concept="book" />
        <mention id="GUM_academic_thrones-14" variable="m" concept="material" />
        <mention id="GUM_academic_thrones-15" variable="b" concept="book" />
        <mention id="GUM_academic_thrones-15" variable="n2" concept="narrative" />
        <mention id="GUM_academic_thrones-17" variable="b" concept="book" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="GUM_academic_thrones-8" variable="m" concept="model" />
        <mention id="GUM_academic_thrones-10" variable="m4" concept="model" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="GUM_academic_thrones-9" variable="s" concept="system" />
        <mention id="GUM_academic_thrones-9" variable="s3" concept="system" />
        <mention id="GUM_academic_thrones-10" variable="s2" concept="system" />
        <mention id="GUM_academic_thrones-26" variable="s2" concept="system" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="GUM_academic_thrones-9" variable="i2" concept="information" />
        <mention id="GUM_academic_thrones-10" variable="i" concept="information" />
        <mention id="GUM_academic_thrones-29" variable="i" concept="information" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="GUM_academic_thrones-9" variable="s4" concept="society" />
        <mention id="GUM_academic_thrones-27" variable="s" concept="society" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="GUM_academic_thrones-10" variable="t3" concept="thing" />
        <mention id="GUM_academic_thrones-24" variable="t" concept="thing" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="GUM_academic_thrones-10" variable="p4" concept="person" />
        <mention id="GUM_academic_thrones-27" variable="p4" concept="person" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="GUM_academic_thrones-11" variable="f" concept="fan" />
        <mention id="GUM_academic_thrones-13" variable="f2" concept="fan" />
        <mention id="GUM_academic_thrones-24" variable="f2" concept="fan" />
        <mention id="GUM_academic_thrones-28" variable="f2" concept="fan" />
        <implicitrole id="GUM_academic_thrones-28" parentvariable="n3" parentconcept="negotiate-01" argument="ARG0" />
        <mention id="GUM_academic_thrones-29" variable="f" concept="fan" />
      </identchain>
      <identchain relationid="rel-14">
        <mention id="GUM_academic_thrones-11" variable="d" concept="define-01" />
        <mention id="GUM_academic_thrones-13" variable="d2" concept="define-01" />
      </identchain>
      <identchain relationid="rel-15">
        <mention id="GUM_academic_thrones-13" variable="p" concept="project" />
        <mention id="GUM_academic_thrones-20" variable="w" concept="work-01" />
        <mention id="GUM_academic_thrones-26" variable="r2" concept="research-01" />
        <mention id="GUM_academic_thrones-27" variable="r" concept="research-01" />
        <mention id="GUM_academic_thrones-29" variable="s" concept="study-01" />
        <mention id="GUM_academic_thrones-30" variable="p" concept="project" />
      </identchain>
      <identchain relationid="rel-16">
        <mention id="GUM_academic_thrones-14" variable="p2" concept="person" />
        <mention id="GUM_academic_thrones-15" variable="p3" concept="person" />
      </identchain>
      <identchain relationid="rel-17">
        <mention id="GUM_academic_thrones-14" variable="e" concept="episode" />
        <mention id="GUM_academic_thrones-14" variable="m5" concept="movie" />
        <mention id="GUM_academic_thrones-15" variable="e2" concept="episode" />
        <mention id="GUM_academic_thrones-18" variable="w" concept="work-of-art" />
        <mention id="GUM_academic_thrones-18" variable="e" concept="episode" />
        <mention id="GUM_academic_thrones-19" variable="e2" concept="episode" />
      </identchain>
      <identchain relationid="rel-18">
        <mention id="GUM_academic_thrones-16" variable="p" concept="person" />
        <implicitrole id="GUM_academic_thrones-18" parentvariable="r2" parentconcept="review-01" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-19">
        <mention id="GUM_academic_thrones-16" variable="r" concept="review-01" />
        <mention id="GUM_academic_thrones-17" variable="a" concept="and" />
        <mention id="GUM_academic_thrones-18" variable="r2" concept="review-01" />
      </identchain>
      <identchain relationid="rel-20">
        <mention id="GUM_academic_thrones-17" variable="p" concept="person" />
        <mention id="GUM_academic_thrones-17" variable="p2" concept="person" />
        <mention id="GUM_academic_thrones-19" variable="f2" concept="fan" />
      </identchain>
      <identchain relationid="rel-21">
        <mention id="GUM_academic_thrones-17" variable="p3" concept="person" />
        <mention id="GUM_academic_thrones-17" variable="n" concept="newbie" />
        <mention id="GUM_academic_thrones-19" variable="f" concept="fan" />
      </identchain>
      <identchain relationid="rel-22">
        <mention id="GUM_academic_thrones-18" variable="t" concept="thread" />
        <mention id="GUM_academic_thrones-19" variable="a" concept="and" />
        <mention id="GUM_academic_thrones-20" variable="t2" concept="thread" />
        <mention id="GUM_academic_thrones-20" variable="t3" concept="thread" />
      </identchain>
      <identchain relationid="rel-23">
        <mention id="GUM_academic_thrones-20" variable="c2" concept="content" />
        <mention id="GUM_academic_thrones-20" variable="c4" concept="corpus" />
      </identchain>
      <identchain relationid="rel-24">
        <mention id="GUM_academic_thrones-21" variable="t" concept="theme" />
        <mention id="GUM_academic_thrones-22" variable="t" concept="theme" />
      </identchain>
      <identchain relationid="rel-25">
        <mention id="GUM_academic_thrones-21" variable="g" concept="group" />
        <implicitrole id="GUM_academic_thrones-21" parentvariable="n" parentconcept="negotiate-01" argument="ARG0" />
        <implicitrole id="GUM_academic_thrones-23" parentvariable="n" parentconcept="negotiate-01" argument="ARG0" />
        <implicitrole id="GUM_academic_thrones-23" parentvariable="n2" parentconcept="negotiate-01" argument="ARG0" />
        <mention id="GUM_academic_thrones-24" variable="g" concept="group" />
      </identchain>
      <identchain relationid="rel-26">
        <mention id="GUM_academic_thrones-21" variable="t2" concept="tactic" />
        <mention id="GUM_academic_thrones-28" variable="t" concept="tactic" />
      </identchain>
      <identchain relationid="rel-27">
        <mention id="GUM_academic_thrones-22" variable="c" concept="category" />
        <mention id="GUM_academic_thrones-23" variable="a" concept="and" />
        <mention id="GUM_academic_thrones-24" variable="c2" concept="category" />
      </identchain>
      <identchain relationid="rel-28">
        <mention id="GUM_academic_thrones-23" variable="n" concept="negotiate-01" />
        <mention id="GUM_academic_thrones-23" variable="r" concept="respond-01" />
      </identchain>
      <identchain relationid="rel-29">
        <mention id="GUM_academic_thrones-23" variable="n2" concept="negotiate-01" />
        <mention id="GUM_academic_thrones-23" variable="o" concept="or" />
      </identchain>
      <identchain relationid="rel-30">
        <mention id="GUM_academic_thrones-26" variable="s3" concept="study-01" />
        <mention id="GUM_academic_thrones-30" variable="s2" concept="study-01" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
