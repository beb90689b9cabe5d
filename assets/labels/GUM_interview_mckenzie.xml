<document>
  <sentences docid="GUM_interview_mckenzie">
    <amr id="GUM_interview_mckenzie-1" order="1" />
    <amr id="GUM_interview_mckenzie-2" order="2" />
    <amr id="GUM_interview_mckenzie-3" order="3" />
    <amr id="GUM_interview_mckenzie-4" order="4" />
    <amr id="GUM_interview_mckenzie-5" order="5" />
    <amr id="GUM_interview_mckenzie-6" order="6" speaker="Tina McKenzie" />
    <amr id="GUM_interview_mckenzie-7" order="7" speaker="Tina McKenzie" />
    <amr id="GUM_interview_mckenzie-8" order="8" speaker="Wikinews" />
    <amr id="GUM_interview_mckenzie-9" order="9" speaker="Tina McKenzie" />
    <amr id="GUM_interview_mckenzie-10" order="10" speaker="Tina McKenzie" />
    <amr id="GUM_interview_mckenzie-11" order="11" speaker="Tina McKenzie" />
    <amr id="GUM_interview_mckenzie-12" order="12" speaker="Tina McKenzie" />
    <amr id="GUM_interview_mckenzie-13" order="13" speaker="Tina McKenzie" />
    <amr id="GUM_interview_mckenzie-14" order="14" speaker="Wikinews" />
    <amr id="GUM_interview_mckenzie-15" order="15" speaker="Tina McKenzie" />
    <amr id="GUM_interview_mckenzie-16" order="16" speaker="Tina McKenzie" />
    <amr id="GUM_interview_mckenzie-17" order="17" speaker="Tina McKenzie" />
    <amr id="GUM_interview_mckenzie-18" order="18" speaker="Tina McKenzie" />
    <amr id="GUM_interview_mckenzie-19" order="19" speaker="Wikinews" />
    <amr id="GUM_interview_mckenzie-20" order="20" speaker="Wikinews" />
    <amr id="GUM_interview_mckenzie-21" order="21" speaker="Tina McKenzie" />
    <amr id="GUM_interview_mckenzie-22" order="22" speaker="Tina McKenzie" />
    <amr id="GUM_interview_mckenzie-23" order="23" speaker="Tina McKenzie" />
    <amr id="GUM_interview_mckenzie-24" order="24" speaker="Wikinews" />
    <amr id="GUM_interview_mckenzie-25" order="25" speaker="Tina McKenzie" />
    <amr id="GUM_interview_mckenzie-26" order="26" speaker="Tina McKenzie" />
    <amr id="GUM_interview_mckenzie-27" order="27" speaker="Tina McKenzie" />
    <amr id="GUM_interview_mckenzie-28" order="28" speaker="Tina McKenzie" />
    <amr id="GUM_interview_mckenzie-29" order="29" speaker="Tina McKenzie" />
    <amr id="GUM_interview_mckenzie-30" order="30" speaker="Tina McKenzie" />
    <amr id="GUM_interview_mckenzie-31" order="31" speaker="Tina McKenzie" />
    <amr id="GUM_interview_mckenzie-32" order="32" speaker="Tina McKenzie" />
    <amr id="GUM_interview_mckenzie-33" order="33" speaker="Tina McKenzie" />
    <amr id="GUM_interview_mckenzie-34" order="34" speaker="Tina McKenzie" />
    <amr id="GUM_interview_mckenzie-35" order="35" speaker="Tina McKenzie" />
    <amr id="GUM_interview_mckenzie-36" order="36" speaker="Tina McKenzie" />
    <amr id="GUM_interview_mckenzie-37" order="37" speaker="Tina McKenzie" />
    <amr id="GUM_interview_mckenzie-38" order="38" speaker="Tina McKenzie" />
    <amr id="GUM_interview_mckenzie-39" order="39" speaker="Wikinews" />
    <amr id="GUM_interview_mckenzie-40" order="40" speaker="Tina McKenzie" />
    <amr id="GUM_interview_mckenzie-41" order="41" speaker="Wikinews" />
    <amr id="GUM_interview_mckenzie-42" order="42" speaker="Tina McKenzie" />
    <amr id="GUM_interview_mckenzie-43" order="43" speaker="Tina McKenzie" />
    <amr id="GUM_interview_mckenzie-44" order="44" />
    <amr id="GUM_interview_mckenzie-45" order="45" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="GUM_interview_mckenzie-2" variable="c" concept="city" />
        <mention id="GUM_interview_mckenzie-5" variable="c3" concept="city-district" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="GUM_interview_mckenzie-2" variable="c3" concept="country" />
        <mention id="GUM_interview_mckenzie-3" variable="c" concept="country" />
        <mention id="GUM_interview_mckenzie-13" variable="c3" concept="country" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="GUM_interview_mckenzie-3" variable="p" concept="publication" />
        <mention id="GUM_interview_mckenzie-5" variable="p" concept="publication" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="GUM_interview_mckenzie-3" variable="i" concept="interview-01" />
        <mention id="GUM_interview_mckenzie-5" variable="c" concept="catch-up-04" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="GUM_interview_mckenzie-3" variable="p2" concept="person" />
        <mention id="GUM_interview_mckenzie-4" variable="p" concept="person" />
        <mention id="GUM_interview_mckenzie-5" variable="s" concept="she" />
        <mention id="GUM_interview_mckenzie-7" variable="i" concept="i" />
        <mention id="GUM_interview_mckenzie-19" variable="y" concept="you" />
        <mention id="GUM_interview_mckenzie-21" variable="i" concept="i" />
        <mention id="GUM_interview_mckenzie-23" variable="i" concept="i" />
        <mention id="GUM_interview_mckenzie-26" variable="i" concept="i" />
        <mention id="GUM_interview_mckenzie-31" variable="i" concept="i" />
        <mention id="GUM_interview_mckenzie-44" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="GUM_interview_mckenzie-3" variable="t" concept="team" />
        <mention id="GUM_interview_mckenzie-3" variable="t2" concept="team" />
        <mention id="GUM_interview_mckenzie-7" variable="w" concept="we" />
        <mention id="GUM_interview_mckenzie-9" variable="w" concept="we" />
        <mention id="GUM_interview_mckenzie-10" variable="w" concept="we" />
        <mention id="GUM_interview_mckenzie-11" variable="w" concept="we" />
        <mention id="GUM_interview_mckenzie-12" variable="w" concept="we" />
        <mention id="GUM_interview_mckenzie-13" variable="w" concept="we" />
        <mention id="GUM_interview_mckenzie-13" variable="w2" concept="we" />
        <mention id="GUM_interview_mckenzie-15" variable="w" concept="we" />
        <implicitrole id="GUM_interview_mckenzie-15" parentvariable="g" parentconcept="get-01" argument="ARG0" />
        <implicitrole id="GUM_interview_mckenzie-15" parentvariable="t" parentconcept="trip-03" argument="ARG0" />
        <implicitrole id="GUM_interview_mckenzie-16" parentvariable="s" parentconcept="see-01" argument="ARG0" />
        <mention id="GUM_interview_mckenzie-18" variable="w" concept="we" />
        <mention id="GUM_interview_mckenzie-19" variable="t2" concept="team" />
        <implicitrole id="GUM_interview_mckenzie-21" parentvariable="c" parentconcept="captain-01" argument="ARG1" />
        <mention id="GUM_interview_mckenzie-24" variable="t" concept="team" />
        <mention id="GUM_interview_mckenzie-25" variable="w" concept="we" />
        <mention id="GUM_interview_mckenzie-28" variable="w2" concept="we" />
        <mention id="GUM_interview_mckenzie-29" variable="w" concept="we" />
        <mention id="GUM_interview_mckenzie-30" variable="w" concept="we" />
        <mention id="GUM_interview_mckenzie-32" variable="w" concept="we" />
        <implicitrole id="GUM_interview_mckenzie-33" parentvariable="c" parentconcept="come-01" argument="ARG1" />
        <mention id="GUM_interview_mckenzie-35" variable="w" concept="we" />
        <mention id="GUM_interview_mckenzie-37" variable="t2" concept="team" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="GUM_interview_mckenzie-3" variable="b" concept="basketball" />
        <mention id="GUM_interview_mckenzie-4" variable="b2" concept="basketball" />
        <mention id="GUM_interview_mckenzie-4" variable="g2" concept="game" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="GUM_interview_mckenzie-4" variable="g3" concept="game" />
        <mention id="GUM_interview_mckenzie-35" variable="g" concept="game" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="GUM_interview_mckenzie-6" variable="g2" concept="game" />
        <mention id="GUM_interview_mckenzie-7" variable="i2" concept="it" />
        <mention id="GUM_interview_mckenzie-8" variable="o" concept="one" />
        <mention id="GUM_interview_mckenzie-9" variable="i" concept="it" />
        <implicitrole id="GUM_interview_mckenzie-9" parentvariable="g" parentconcept="go-02" argument="ARG4" />
        <mention id="GUM_interview_mckenzie-17" variable="e" concept="event" />
        <mention id="GUM_interview_mckenzie-18" variable="t2" concept="there" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="GUM_interview_mckenzie-6" variable="c" concept="country" />
        <mention id="GUM_interview_mckenzie-9" variable="c2" concept="country" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="GUM_interview_mckenzie-10" variable="t" concept="try-01" />
        <implicitrole id="GUM_interview_mckenzie-11" parentvariable="c" parentconcept="cause-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="GUM_interview_mckenzie-12" variable="c2" concept="compete-01" />
        <implicitrole id="GUM_interview_mckenzie-14" parentvariable="s" parentconcept="same-01" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="GUM_interview_mckenzie-13" variable="c2" concept="compete-01" />
        <mention id="GUM_interview_mckenzie-14" variable="i" concept="it" />
        <mention id="GUM_interview_mckenzie-15" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="GUM_interview_mckenzie-18" variable="d" concept="date-entity" />
        <mention id="GUM_interview_mckenzie-19" variable="d" concept="date-entity" />
      </identchain>
      <identchain relationid="rel-14">
        <mention id="GUM_interview_mckenzie-18" variable="g2" concept="game" />
        <mention id="GUM_interview_mckenzie-19" variable="t" concept="that" />
        <mention id="GUM_interview_mckenzie-30" variable="i2" concept="it" />
      </identchain>
      <identchain relationid="rel-15">
        <mention id="GUM_interview_mckenzie-19" variable="o" concept="one" />
        <mention id="GUM_interview_mckenzie-20" variable="t" concept="that" />
      </identchain>
      <identchain relationid="rel-16">
        <mention id="GUM_interview_mckenzie-21" variable="d" concept="date-entity" />
        <mention id="GUM_interview_mckenzie-22" variable="d" concept="date-entity" />
        <mention id="GUM_interview_mckenzie-31" variable="d" concept="date-entity" />
      </identchain>
      <identchain relationid="rel-17">
        <mention id="GUM_interview_mckenzie-22" variable="g" concept="game" />
        <implicitrole id="GUM_interview_mckenzie-32" parentvariable="p" parentconcept="play-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-18">
        <mention id="GUM_interview_mckenzie-24" variable="g" concept="game" />
        <mention id="GUM_interview_mckenzie-25" variable="g" concept="game" />
        <mention id="GUM_interview_mckenzie-36" variable="g2" concept="game" />
        <mention id="GUM_interview_mckenzie-36" variable="g3" concept="game" />
        <mention id="GUM_interview_mckenzie-39" variable="i" concept="it" />
        <implicitrole id="GUM_interview_mckenzie-41" parentvariable="c" parentconcept="compete-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-19">
        <mention id="GUM_interview_mckenzie-25" variable="c" concept="chill-02" />
        <implicitrole id="GUM_interview_mckenzie-26" parentvariable="c" parentconcept="cause-01" argument="ARG1" />
        <mention id="GUM_interview_mckenzie-27" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-20">
        <mention id="GUM_interview_mckenzie-33" variable="c" concept="come-01" />
        <implicitrole id="GUM_interview_mckenzie-35" parentvariable="f" parentconcept="fire-04" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-21">
        <mention id="GUM_interview_mckenzie-36" variable="a" concept="and" />
        <implicitrole id="GUM_interview_mckenzie-36" parentvariable="m" parentconcept="mean-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-22">
        <mention id="GUM_interview_mckenzie-36" variable="g4" concept="get-01" />
        <implicitrole id="GUM_interview_mckenzie-37" parentvariable="c" parentconcept="cause-01" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-23">
        <mention id="GUM_interview_mckenzie-36" variable="g7" concept="game" />
        <mention id="GUM_interview_mckenzie-39" variable="g" concept="game" />
      </identchain>
      <identchain relationid="rel-24">
        <mention id="GUM_interview_mckenzie-39" variable="m" concept="move-01" />
        <mention id="GUM_interview_mckenzie-43" variable="t" concept="that" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
