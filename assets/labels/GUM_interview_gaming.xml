<document>
  <sentences docid="GUM_interview_gaming">
    <amr id="GUM_interview_gaming-1" order="1" />
    <amr id="GUM_interview_gaming-2" order="2" />
    <amr id="GUM_interview_gaming-3" order="3" speaker="Wikinews" />
    <amr id="GUM_interview_gaming-4" order="4" speaker="Mario JLucero" />
    <amr id="GUM_interview_gaming-5" order="5" speaker="Isabel Ruiz" />
    <amr id="GUM_interview_gaming-6" order="6" speaker="Mario JLucero" />
    <amr id="GUM_interview_gaming-7" order="7" speaker="Mario JLucero" />
    <amr id="GUM_interview_gaming-8" order="8" speaker="Mario JLucero" />
    <amr id="GUM_interview_gaming-9" order="9" speaker="Isabel Ruiz" />
    <amr id="GUM_interview_gaming-10" order="10" speaker="Wikinews" />
    <amr id="GUM_interview_gaming-11" order="11" speaker="Isabel Ruiz" />
    <amr id="GUM_interview_gaming-12" order="12" speaker="Isabel Ruiz" />
    <amr id="GUM_interview_gaming-13" order="13" speaker="Isabel Ruiz" />
    <amr id="GUM_interview_gaming-14" order="14" speaker="Isabel Ruiz" />
    <amr id="GUM_interview_gaming-15" order="15" speaker="Isabel Ruiz" />
    <amr id="GUM_interview_gaming-16" order="16" speaker="Isabel Ruiz" />
    <amr id="GUM_interview_gaming-17" order="17" speaker="Mario JLucero" />
    <amr id="GUM_interview_gaming-18" order="18" speaker="Wikinews" />
    <amr id="GUM_interview_gaming-19" order="19" speaker="Isabel Ruiz" />
    <amr id="GUM_interview_gaming-20" order="20" speaker="Isabel Ruiz" />
    <amr id="GUM_interview_gaming-21" order="21" speaker="Mario JLucero" />
    <amr id="GUM_interview_gaming-22" order="22" speaker="Mario JLucero" />
    <amr id="GUM_interview_gaming-23" order="23" speaker="Mario JLucero" />
    <amr id="GUM_interview_gaming-24" order="24" speaker="Isabel Ruiz" />
    <amr id="GUM_interview_gaming-25" order="25" speaker="Mario JLucero" />
    <amr id="GUM_interview_gaming-26" order="26" speaker="Wikinews" />
    <amr id="GUM_interview_gaming-27" order="27" speaker="Mario JLucero" />
    <amr id="GUM_interview_gaming-28" order="28" speaker="Mario JLucero" />
    <amr id="GUM_interview_gaming-29" order="29" speaker="Mario JLucero" />
    <amr id="GUM_interview_gaming-30" order="30" speaker="Mario JLucero" />
    <amr id="GUM_interview_gaming-31" order="31" speaker="Mario JLucero" />
    <amr id="GUM_interview_gaming-32" order="32" speaker="Mario JLucero" />
    <amr id="GUM_interview_gaming-33" order="33" speaker="Mario JLucero" />
    <amr id="GUM_interview_gaming-34" order="34" speaker="Mario JLucero" />
    <amr id="GUM_interview_gaming-35" order="35" speaker="Isabel Ruiz" />
    <amr id="GUM_interview_gaming-36" order="36" speaker="Isabel Ruiz" />
    <amr id="GUM_interview_gaming-37" order="37" speaker="Mario JLucero" />
    <amr id="GUM_interview_gaming-38" order="38" speaker="Mario JLucero" />
    <amr id="GUM_interview_gaming-39" order="39" speaker="Isabel Ruiz" />
    <amr id="GUM_interview_gaming-40" order="40" speaker="Mario JLucero" />
    <amr id="GUM_interview_gaming-41" order="41" speaker="Mario JLucero" />
    <amr id="GUM_interview_gaming-42" order="42" speaker="Isabel Ruiz" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="GUM_interview_gaming-1" variable="p2" concept="person" />
        <mention id="GUM_interview_gaming-4" variable="i" concept="i" />
        <mention id="GUM_interview_gaming-4" variable="p2" concept="person" />
        <mention id="GUM_interview_gaming-7" variable="i2" concept="i" />
        <mention id="GUM_interview_gaming-8" variable="i" concept="i" />
        <mention id="GUM_interview_gaming-13" variable="p" concept="person" />
        <implicitrole id="GUM_interview_gaming-13" parentvariable="k2" parentconcept="keep-02" argument="ARG0" />
        <implicitrole id="GUM_interview_gaming-13" parentvariable="h2" parentconcept="hearing-02" argument="ARG0" />
        <mention id="GUM_interview_gaming-14" variable="h3" concept="he" />
        <mention id="GUM_interview_gaming-15" variable="h" concept="he" />
        <mention id="GUM_interview_gaming-27" variable="i" concept="i" />
        <mention id="GUM_interview_gaming-28" variable="i" concept="i" />
        <mention id="GUM_interview_gaming-29" variable="i" concept="i" />
        <mention id="GUM_interview_gaming-33" variable="i" concept="i" />
        <mention id="GUM_interview_gaming-34" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="GUM_interview_gaming-1" variable="p3" concept="person" />
        <mention id="GUM_interview_gaming-4" variable="p" concept="person" />
        <mention id="GUM_interview_gaming-5" variable="i" concept="i" />
        <mention id="GUM_interview_gaming-5" variable="p" concept="person" />
        <mention id="GUM_interview_gaming-7" variable="p2" concept="person" />
        <mention id="GUM_interview_gaming-8" variable="s" concept="she" />
        <mention id="GUM_interview_gaming-8" variable="s3" concept="she" />
        <mention id="GUM_interview_gaming-13" variable="i" concept="i" />
        <mention id="GUM_interview_gaming-13" variable="p2" concept="person" />
        <mention id="GUM_interview_gaming-14" variable="y" concept="you" />
        <mention id="GUM_interview_gaming-15" variable="i" concept="i" />
        <mention id="GUM_interview_gaming-27" variable="p" concept="person" />
        <mention id="GUM_interview_gaming-27" variable="s2" concept="she" />
        <mention id="GUM_interview_gaming-29" variable="s" concept="she" />
        <mention id="GUM_interview_gaming-32" variable="s" concept="she" />
        <mention id="GUM_interview_gaming-33" variable="s2" concept="she" />
        <mention id="GUM_interview_gaming-34" variable="s" concept="she" />
        <mention id="GUM_interview_gaming-35" variable="i" concept="i" />
        <mention id="GUM_interview_gaming-36" variable="i" concept="i" />
        <mention id="GUM_interview_gaming-41" variable="s2" concept="she" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="GUM_interview_gaming-1" variable="c" concept="company" />
        <mention id="GUM_interview_gaming-3" variable="p" concept="person" />
        <mention id="GUM_interview_gaming-4" variable="g" concept="game" />
        <mention id="GUM_interview_gaming-6" variable="t" concept="thing" />
        <mention id="GUM_interview_gaming-7" variable="i" concept="it" />
        <mention id="GUM_interview_gaming-18" variable="p" concept="project" />
        <mention id="GUM_interview_gaming-26" variable="v" concept="venture" />
        <mention id="GUM_interview_gaming-36" variable="t" concept="this" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="GUM_interview_gaming-1" variable="a" concept="and" />
        <mention id="GUM_interview_gaming-4" variable="a" concept="and" />
        <mention id="GUM_interview_gaming-6" variable="w" concept="we" />
        <mention id="GUM_interview_gaming-7" variable="w" concept="we" />
        <implicitrole id="GUM_interview_gaming-7" parentvariable="h" parentconcept="have-03" argument="ARG0" />
        <implicitrole id="GUM_interview_gaming-8" parentvariable="c" parentconcept="come-up-11" argument="ARG0" />
        <mention id="GUM_interview_gaming-9" variable="w" concept="we" />
        <mention id="GUM_interview_gaming-10" variable="y" concept="you" />
        <mention id="GUM_interview_gaming-11" variable="w" concept="we" />
        <mention id="GUM_interview_gaming-14" variable="w" concept="we" />
        <mention id="GUM_interview_gaming-16" variable="w" concept="we" />
        <mention id="GUM_interview_gaming-16" variable="w2" concept="we" />
        <mention id="GUM_interview_gaming-19" variable="w" concept="we" />
        <mention id="GUM_interview_gaming-21" variable="w" concept="we" />
        <mention id="GUM_interview_gaming-22" variable="w" concept="we" />
        <mention id="GUM_interview_gaming-24" variable="w" concept="we" />
        <mention id="GUM_interview_gaming-26" variable="y" concept="you" />
        <mention id="GUM_interview_gaming-27" variable="a2" concept="and" />
        <mention id="GUM_interview_gaming-30" variable="w" concept="we" />
        <mention id="GUM_interview_gaming-34" variable="w3" concept="we" />
        <mention id="GUM_interview_gaming-34" variable="w4" concept="we" />
        <implicitrole id="GUM_interview_gaming-34" parentvariable="d" parentconcept="do-02" argument="ARG0" />
        <mention id="GUM_interview_gaming-37" variable="w" concept="we" />
        <mention id="GUM_interview_gaming-41" variable="w2" concept="we" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="GUM_interview_gaming-1" variable="p" concept="publication" />
        <implicitrole id="GUM_interview_gaming-2" parentvariable="q" parentconcept="question-01" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="GUM_interview_gaming-8" variable="p" concept="person" />
        <mention id="GUM_interview_gaming-8" variable="o" concept="one" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="GUM_interview_gaming-8" variable="h" concept="high-school" />
        <mention id="GUM_interview_gaming-11" variable="h" concept="high-school" />
        <mention id="GUM_interview_gaming-12" variable="s" concept="school" />
        <mention id="GUM_interview_gaming-27" variable="s3" concept="school" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="GUM_interview_gaming-8" variable="s2" concept="story" />
        <mention id="GUM_interview_gaming-8" variable="w" concept="work-of-art" />
        <mention id="GUM_interview_gaming-8" variable="i4" concept="it" />
        <implicitrole id="GUM_interview_gaming-8" parentvariable="i3" parentconcept="illustrate-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="GUM_interview_gaming-8" variable="w2" concept="want-01" />
        <mention id="GUM_interview_gaming-8" variable="w3" concept="way" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="GUM_interview_gaming-10" variable="m" concept="meet-02" />
        <mention id="GUM_interview_gaming-11" variable="m" concept="meet-02" />
        <implicitrole id="GUM_interview_gaming-12" parentvariable="b" parentconcept="be-located-at-91" argument="ARG1" />
        <mention id="GUM_interview_gaming-27" variable="m" concept="meet-02" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="GUM_interview_gaming-16" variable="p" concept="person" />
        <mention id="GUM_interview_gaming-16" variable="p2" concept="person" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="GUM_interview_gaming-16" variable="i" concept="introduce-01" />
        <mention id="GUM_interview_gaming-16" variable="t" concept="there" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="GUM_interview_gaming-16" variable="h5" concept="hit-02" />
        <mention id="GUM_interview_gaming-17" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="GUM_interview_gaming-20" variable="p" concept="person" />
        <mention id="GUM_interview_gaming-21" variable="h2" concept="he" />
      </identchain>
      <identchain relationid="rel-14">
        <mention id="GUM_interview_gaming-22" variable="a" concept="and" />
        <mention id="GUM_interview_gaming-23" variable="t" concept="that" />
      </identchain>
      <identchain relationid="rel-15">
        <mention id="GUM_interview_gaming-24" variable="t" concept="thing" />
        <mention id="GUM_interview_gaming-25" variable="c" concept="company" />
      </identchain>
      <identchain relationid="rel-16">
        <mention id="GUM_interview_gaming-26" variable="p" concept="purpose" />
        <mention id="GUM_interview_gaming-35" variable="p" concept="purpose-01" />
      </identchain>
      <identchain relationid="rel-17">
        <mention id="GUM_interview_gaming-27" variable="c" concept="city" />
        <mention id="GUM_interview_gaming-27" variable="c2" concept="college" />
      </identchain>
      <identchain relationid="rel-18">
        <mention id="GUM_interview_gaming-28" variable="t" concept="this" />
        <mention id="GUM_interview_gaming-29" variable="a" concept="and" />
      </identchain>
      <identchain relationid="rel-19">
        <mention id="GUM_interview_gaming-30" variable="p" concept="person" />
        <mention id="GUM_interview_gaming-31" variable="t2" concept="that" />
      </identchain>
      <identchain relationid="rel-20">
        <mention id="GUM_interview_gaming-32" variable="s3" concept="sketchbook" />
        <mention id="GUM_interview_gaming-32" variable="s4" concept="sketchbook" />
        <mention id="GUM_interview_gaming-33" variable="t" concept="that" />
        <mention id="GUM_interview_gaming-33" variable="s5" concept="stuff" />
        <implicitrole id="GUM_interview_gaming-33" parentvariable="b" parentconcept="bring-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-21">
        <mention id="GUM_interview_gaming-33" variable="w3" concept="world" />
        <mention id="GUM_interview_gaming-36" variable="w2" concept="world" />
      </identchain>
      <identchain relationid="rel-22">
        <mention id="GUM_interview_gaming-36" variable="l" concept="light" />
        <mention id="GUM_interview_gaming-41" variable="l" concept="light" />
      </identchain>
      <identchain relationid="rel-23">
        <mention id="GUM_interview_gaming-36" variable="b" concept="bring-01" />
        <mention id="GUM_interview_gaming-41" variable="b" concept="bring-01" />
        <mention id="GUM_interview_gaming-41" variable="b2" concept="bring-01" />
      </identchain>
      <identchain relationid="rel-24">
        <mention id="GUM_interview_gaming-37" variable="v" concept="verse" />
        <mention id="GUM_interview_gaming-38" variable="b" concept="book" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
