<document>
  <sentences docid="GUM_interview_cyclone">
    <amr id="GUM_interview_cyclone-1" order="1" />
    <amr id="GUM_interview_cyclone-2" order="2" />
    <amr id="GUM_interview_cyclone-3" order="3" />
    <amr id="GUM_interview_cyclone-4" order="4" speaker="Wikinews" />
    <amr id="GUM_interview_cyclone-5" order="5" speaker="Richman" />
    <amr id="GUM_interview_cyclone-6" order="6" speaker="Richman" />
    <amr id="GUM_interview_cyclone-7" order="7" speaker="Richman" />
    <amr id="GUM_interview_cyclone-8" order="8" speaker="Richman" />
    <amr id="GUM_interview_cyclone-9" order="9" speaker="Richman" />
    <amr id="GUM_interview_cyclone-10" order="10" speaker="Richman" />
    <amr id="GUM_interview_cyclone-11" order="11" speaker="Snow" />
    <amr id="GUM_interview_cyclone-12" order="12" speaker="Snow" />
    <amr id="GUM_interview_cyclone-13" order="13" speaker="Snow" />
    <amr id="GUM_interview_cyclone-14" order="14" speaker="Snow" />
    <amr id="GUM_interview_cyclone-15" order="15" speaker="Saravanan" />
    <amr id="GUM_interview_cyclone-16" order="16" speaker="Saravanan" />
    <amr id="GUM_interview_cyclone-17" order="17" speaker="Zhang" />
    <amr id="GUM_interview_cyclone-18" order="18" speaker="Zhang" />
    <amr id="GUM_interview_cyclone-19" order="19" speaker="Zhang" />
    <amr id="GUM_interview_cyclone-20" order="20" speaker="Titley" />
    <amr id="GUM_interview_cyclone-21" order="21" speaker="Titley" />
    <amr id="GUM_interview_cyclone-22" order="22" speaker="Titley" />
    <amr id="GUM_interview_cyclone-23" order="23" speaker="Knight" />
    <amr id="GUM_interview_cyclone-24" order="24" speaker="Morrissey" />
    <amr id="GUM_interview_cyclone-25" order="25" speaker="Morrissey" />
    <amr id="GUM_interview_cyclone-26" order="26" />
    <amr id="GUM_interview_cyclone-27" order="27" />
    <amr id="GUM_interview_cyclone-28" order="28" speaker="Wikinews" />
    <amr id="GUM_interview_cyclone-29" order="29" speaker="Wikinews" />
    <amr id="GUM_interview_cyclone-30" order="30" speaker="Richman" />
    <amr id="GUM_interview_cyclone-31" order="31" speaker="Richman" />
    <amr id="GUM_interview_cyclone-32" order="32" speaker="Richman" />
    <amr id="GUM_interview_cyclone-33" order="33" speaker="Richman" />
    <amr id="GUM_interview_cyclone-34" order="34" speaker="Snow" />
    <amr id="GUM_interview_cyclone-35" order="35" speaker="Saravanan" />
    <amr id="GUM_interview_cyclone-36" order="36" speaker="Saravanan" />
    <amr id="GUM_interview_cyclone-37" order="37" speaker="Saravanan" />
    <amr id="GUM_interview_cyclone-38" order="38" speaker="Saravanan" />
    <amr id="GUM_interview_cyclone-39" order="39" speaker="Saravanan" />
    <amr id="GUM_interview_cyclone-40" order="40" speaker="Zhang" />
    <amr id="GUM_interview_cyclone-41" order="41" speaker="Zhang" />
    <amr id="GUM_interview_cyclone-42" order="42" speaker="Zhang" />
    <amr id="GUM_interview_cyclone-43" order="43" speaker="Zhang" />
    <amr id="GUM_interview_cyclone-44" order="44" speaker="Zhang" />
    <amr id="GUM_interview_cyclone-45" order="45" speaker="Titley" />
    <amr id="GUM_interview_cyclone-46" order="46" speaker="Titley" />
    <amr id="GUM_interview_cyclone-47" order="47" speaker="Titley" />
    <amr id="GUM_interview_cyclone-48" order="48" speaker="Knight" />
    <amr id="GUM_interview_cyclone-49" order="49" speaker="Morrissey" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="GUM_interview_cyclone-1" variable="m2" concept="movie" />
        <mention id="GUM_interview_cyclone-4" variable="s" concept="ship" />
        <mention id="GUM_interview_cyclone-7" variable="p" concept="person" />
        <mention id="GUM_interview_cyclone-8" variable="t" concept="that" />
        <mention id="GUM_interview_cyclone-10" variable="i" concept="it" />
        <mention id="GUM_interview_cyclone-11" variable="i" concept="it" />
        <mention id="GUM_interview_cyclone-11" variable="s2" concept="system" />
        <mention id="GUM_interview_cyclone-11" variable="s3" concept="system" />
        <mention id="GUM_interview_cyclone-13" variable="i" concept="it" />
        <mention id="GUM_interview_cyclone-13" variable="s4" concept="storm" />
        <mention id="GUM_interview_cyclone-17" variable="c2" concept="cyclone" />
        <mention id="GUM_interview_cyclone-23" variable="p" concept="person" />
        <mention id="GUM_interview_cyclone-24" variable="c2" concept="cyclone" />
        <mention id="GUM_interview_cyclone-24" variable="i" concept="it" />
        <mention id="GUM_interview_cyclone-25" variable="i2" concept="it" />
        <implicitrole id="GUM_interview_cyclone-25" parentvariable="f" parentconcept="flood-01" argument="ARG0" />
        <mention id="GUM_interview_cyclone-29" variable="c2" concept="cyclone" />
        <mention id="GUM_interview_cyclone-30" variable="s2" concept="storm" />
        <mention id="GUM_interview_cyclone-36" variable="c" concept="cyclone" />
        <mention id="GUM_interview_cyclone-37" variable="c" concept="cyclone" />
        <mention id="GUM_interview_cyclone-40" variable="s" concept="storm" />
        <mention id="GUM_interview_cyclone-42" variable="p" concept="person" />
        <mention id="GUM_interview_cyclone-45" variable="c3" concept="cyclone" />
        <mention id="GUM_interview_cyclone-48" variable="c" concept="cyclone" />
        <mention id="GUM_interview_cyclone-49" variable="t" concept="this" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="GUM_interview_cyclone-2" variable="p2" concept="person" />
        <mention id="GUM_interview_cyclone-3" variable="p" concept="person" />
        <mention id="GUM_interview_cyclone-45" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="GUM_interview_cyclone-2" variable="p" concept="photo" />
        <mention id="GUM_interview_cyclone-3" variable="i" concept="image" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="GUM_interview_cyclone-4" variable="w" concept="wind" />
        <mention id="GUM_interview_cyclone-7" variable="w" concept="wind" />
        <mention id="GUM_interview_cyclone-23" variable="w2" concept="wind" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="GUM_interview_cyclone-4" variable="l2" concept="land" />
        <mention id="GUM_interview_cyclone-11" variable="l2" concept="land" />
        <mention id="GUM_interview_cyclone-13" variable="l" concept="land" />
        <mention id="GUM_interview_cyclone-14" variable="l" concept="land" />
        <mention id="GUM_interview_cyclone-17" variable="l2" concept="land" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="GUM_interview_cyclone-4" variable="s2" concept="strong-02" />
        <mention id="GUM_interview_cyclone-9" variable="s" concept="strong-02" />
        <mention id="GUM_interview_cyclone-11" variable="s" concept="strong-02" />
        <mention id="GUM_interview_cyclone-17" variable="s" concept="strong-02" />
        <mention id="GUM_interview_cyclone-24" variable="s" concept="strong-02" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="GUM_interview_cyclone-4" variable="l" concept="lose-02" />
        <mention id="GUM_interview_cyclone-9" variable="d" concept="decline-02" />
        <mention id="GUM_interview_cyclone-11" variable="l" concept="loose-04" />
        <mention id="GUM_interview_cyclone-12" variable="t" concept="this" />
        <mention id="GUM_interview_cyclone-17" variable="l" concept="lose-02" />
        <mention id="GUM_interview_cyclone-24" variable="l" concept="lose-02" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="GUM_interview_cyclone-4" variable="s3" concept="surge-01" />
        <mention id="GUM_interview_cyclone-11" variable="m" concept="move-01" />
        <mention id="GUM_interview_cyclone-13" variable="m" concept="move-01" />
        <mention id="GUM_interview_cyclone-17" variable="s2" concept="surge-01" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="GUM_interview_cyclone-5" variable="c2" concept="cyclone" />
        <mention id="GUM_interview_cyclone-15" variable="c3" concept="cyclone" />
        <mention id="GUM_interview_cyclone-16" variable="c2" concept="cyclone" />
        <mention id="GUM_interview_cyclone-18" variable="c" concept="cyclone" />
        <mention id="GUM_interview_cyclone-19" variable="t" concept="they" />
        <mention id="GUM_interview_cyclone-21" variable="c" concept="cyclone" />
        <mention id="GUM_interview_cyclone-22" variable="t" concept="they" />
        <mention id="GUM_interview_cyclone-38" variable="s" concept="situation" />
        <mention id="GUM_interview_cyclone-43" variable="c3" concept="cyclone" />
        <mention id="GUM_interview_cyclone-47" variable="s" concept="storm" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="GUM_interview_cyclone-5" variable="w" concept="water" />
        <mention id="GUM_interview_cyclone-18" variable="w" concept="water" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="GUM_interview_cyclone-6" variable="s2" concept="storm" />
        <mention id="GUM_interview_cyclone-6" variable="s3" concept="storm" />
        <implicitrole id="GUM_interview_cyclone-6" parentvariable="r" parentconcept="remove-01" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="GUM_interview_cyclone-6" variable="m" concept="moisture" />
        <mention id="GUM_interview_cyclone-15" variable="m" concept="moisture" />
        <mention id="GUM_interview_cyclone-18" variable="m" concept="moisture" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="GUM_interview_cyclone-6" variable="s" concept="source" />
        <mention id="GUM_interview_cyclone-13" variable="s" concept="source-02" />
        <mention id="GUM_interview_cyclone-13" variable="e" concept="evaporate-01" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="GUM_interview_cyclone-7" variable="t" concept="track" />
        <mention id="GUM_interview_cyclone-10" variable="p" concept="path" />
        <mention id="GUM_interview_cyclone-37" variable="t" concept="track" />
      </identchain>
      <identchain relationid="rel-14">
        <mention id="GUM_interview_cyclone-10" variable="f" concept="flood-01" />
        <mention id="GUM_interview_cyclone-25" variable="f" concept="flood-01" />
      </identchain>
      <identchain relationid="rel-15">
        <mention id="GUM_interview_cyclone-11" variable="o3" concept="ocean" />
        <mention id="GUM_interview_cyclone-13" variable="s3" concept="sea" />
        <mention id="GUM_interview_cyclone-14" variable="o" concept="ocean" />
        <mention id="GUM_interview_cyclone-15" variable="o" concept="ocean" />
        <mention id="GUM_interview_cyclone-18" variable="o" concept="ocean" />
      </identchain>
      <identchain relationid="rel-16">
        <mention id="GUM_interview_cyclone-13" variable="e2" concept="energy" />
        <mention id="GUM_interview_cyclone-15" variable="e2" concept="energy" />
        <mention id="GUM_interview_cyclone-16" variable="e" concept="energy" />
      </identchain>
      <identchain relationid="rel-17">
        <mention id="GUM_interview_cyclone-13" variable="s2" concept="surface" />
        <mention id="GUM_interview_cyclone-14" variable="s" concept="surface" />
      </identchain>
      <identchain relationid="rel-18">
        <mention id="GUM_interview_cyclone-14" variable="f" concept="friction" />
        <mention id="GUM_interview_cyclone-19" variable="f" concept="friction" />
      </identchain>
      <identchain relationid="rel-19">
        <mention id="GUM_interview_cyclone-15" variable="f" concept="form" />
        <mention id="GUM_interview_cyclone-16" variable="s" concept="source" />
        <mention id="GUM_interview_cyclone-18" variable="h" concept="heat" />
      </identchain>
      <identchain relationid="rel-20">
        <mention id="GUM_interview_cyclone-16" variable="l" concept="landfall" />
        <mention id="GUM_interview_cyclone-21" variable="l2" concept="landfall" />
      </identchain>
      <identchain relationid="rel-21">
        <mention id="GUM_interview_cyclone-16" variable="s2" concept="strong-02" />
        <mention id="GUM_interview_cyclone-18" variable="s" concept="strong-02" />
        <mention id="GUM_interview_cyclone-19" variable="s2" concept="strong-02" />
        <mention id="GUM_interview_cyclone-21" variable="s" concept="strong-02" />
      </identchain>
      <identchain relationid="rel-22">
        <mention id="GUM_interview_cyclone-16" variable="l2" concept="lose-02" />
        <mention id="GUM_interview_cyclone-21" variable="l" concept="lose-02" />
      </identchain>
      <identchain relationid="rel-23">
        <mention id="GUM_interview_cyclone-16" variable="l3" concept="land" />
        <mention id="GUM_interview_cyclone-18" variable="l" concept="land" />
        <mention id="GUM_interview_cyclone-19" variable="l" concept="land" />
      </identchain>
      <identchain relationid="rel-24">
        <mention id="GUM_interview_cyclone-18" variable="s2" concept="scrap-02" />
        <implicitrole id="GUM_interview_cyclone-18" parentvariable="c2" parentconcept="case-04" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-25">
        <mention id="GUM_interview_cyclone-25" variable="t" concept="this" />
        <mention id="GUM_interview_cyclone-25" variable="c2" concept="contain-01" />
      </identchain>
      <identchain relationid="rel-26">
        <mention id="GUM_interview_cyclone-26" variable="p2" concept="person" />
        <mention id="GUM_interview_cyclone-27" variable="p" concept="person" />
        <mention id="GUM_interview_cyclone-35" variable="i2" concept="i" />
      </identchain>
      <identchain relationid="rel-27">
        <mention id="GUM_interview_cyclone-26" variable="p" concept="photo" />
        <mention id="GUM_interview_cyclone-27" variable="i" concept="image" />
      </identchain>
      <identchain relationid="rel-28">
        <mention id="GUM_interview_cyclone-28" variable="d2" concept="date-entity" />
        <mention id="GUM_interview_cyclone-43" variable="d2" concept="date-entity" />
      </identchain>
      <identchain relationid="rel-29">
        <mention id="GUM_interview_cyclone-28" variable="l" concept="local-region" />
        <mention id="GUM_interview_cyclone-33" variable="r" concept="region" />
        <mention id="GUM_interview_cyclone-43" variable="a" concept="area" />
      </identchain>
      <identchain relationid="rel-30">
        <mention id="GUM_interview_cyclone-28" variable="c" concept="cyclone" />
        <mention id="GUM_interview_cyclone-43" variable="s" concept="storm" />
        <implicitrole id="GUM_interview_cyclone-43" parentvariable="d" parentconcept="damage-01" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-31">
        <mention id="GUM_interview_cyclone-28" variable="c2" concept="country" />
        <mention id="GUM_interview_cyclone-29" variable="c" concept="country" />
        <mention id="GUM_interview_cyclone-35" variable="c" concept="country" />
        <implicitrole id="GUM_interview_cyclone-36" parentvariable="g2" parentconcept="govern-01" argument="ARG1" />
        <mention id="GUM_interview_cyclone-40" variable="c" concept="country" />
        <mention id="GUM_interview_cyclone-41" variable="c" concept="country" />
        <mention id="GUM_interview_cyclone-43" variable="c2" concept="country" />
        <mention id="GUM_interview_cyclone-45" variable="c2" concept="country" />
        <implicitrole id="GUM_interview_cyclone-48" parentvariable="g2" parentconcept="govern-01" argument="ARG1" />
        <mention id="GUM_interview_cyclone-49" variable="c" concept="country" />
      </identchain>
      <identchain relationid="rel-32">
        <mention id="GUM_interview_cyclone-29" variable="g" concept="government-organization" />
        <mention id="GUM_interview_cyclone-35" variable="g" concept="government-organization" />
        <mention id="GUM_interview_cyclone-36" variable="g" concept="government-organization" />
        <implicitrole id="GUM_interview_cyclone-38" parentvariable="c" parentconcept="carry-out-03" argument="ARG0" />
        <implicitrole id="GUM_interview_cyclone-39" parentvariable="p2" parentconcept="prepare-02" argument="ARG0" />
        <mention id="GUM_interview_cyclone-40" variable="g" concept="government-organization" />
        <mention id="GUM_interview_cyclone-41" variable="t" concept="they" />
        <mention id="GUM_interview_cyclone-43" variable="g" concept="government-organization" />
        <mention id="GUM_interview_cyclone-45" variable="g" concept="government-organization" />
        <mention id="GUM_interview_cyclone-46" variable="a3" concept="authority" />
        <mention id="GUM_interview_cyclone-48" variable="g" concept="government-organization" />
      </identchain>
      <identchain relationid="rel-33">
        <mention id="GUM_interview_cyclone-29" variable="p" concept="prepare-02" />
        <mention id="GUM_interview_cyclone-34" variable="q" concept="question-01" />
        <mention id="GUM_interview_cyclone-49" variable="t2" concept="thing" />
      </identchain>
      <identchain relationid="rel-34">
        <mention id="GUM_interview_cyclone-29" variable="d" concept="deal-01" />
        <mention id="GUM_interview_cyclone-49" variable="d" concept="deal-01" />
      </identchain>
      <identchain relationid="rel-35">
        <mention id="GUM_interview_cyclone-31" variable="e" concept="event" />
        <implicitrole id="GUM_interview_cyclone-31" parentvariable="r" parentconcept="respond-01" argument="ARG1" />
        <mention id="GUM_interview_cyclone-33" variable="e" concept="event" />
      </identchain>
      <identchain relationid="rel-36">
        <mention id="GUM_interview_cyclone-35" variable="r" concept="report-01" />
        <mention id="GUM_interview_cyclone-46" variable="r" concept="report-01" />
        <mention id="GUM_interview_cyclone-48" variable="r" concept="report-01" />
      </identchain>
      <identchain relationid="rel-37">
        <mention id="GUM_interview_cyclone-36" variable="p" concept="prepare-02" />
        <mention id="GUM_interview_cyclone-45" variable="p2" concept="prepare-02" />
        <mention id="GUM_interview_cyclone-48" variable="p" concept="prepare-02" />
        <mention id="GUM_interview_cyclone-49" variable="p" concept="prepare-02" />
      </identchain>
      <identchain relationid="rel-38">
        <mention id="GUM_interview_cyclone-38" variable="e" concept="evacuate-01" />
        <mention id="GUM_interview_cyclone-41" variable="e" concept="evacuate-01" />
        <mention id="GUM_interview_cyclone-42" variable="t" concept="this" />
        <mention id="GUM_interview_cyclone-44" variable="e" concept="evacuate-01" />
      </identchain>
      <identchain relationid="rel-39">
        <mention id="GUM_interview_cyclone-40" variable="i" concept="i" />
        <mention id="GUM_interview_cyclone-41" variable="i" concept="i" />
        <mention id="GUM_interview_cyclone-43" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-40">
        <mention id="GUM_interview_cyclone-43" variable="c" concept="city" />
        <mention id="GUM_interview_cyclone-44" variable="r2" concept="region" />
      </identchain>
      <identchain relationid="rel-41">
        <mention id="GUM_interview_cyclone-44" variable="a3" concept="area" />
        <mention id="GUM_interview_cyclone-46" variable="c2" concept="coast" />
      </identchain>
      <identchain relationid="rel-42">
        <mention id="GUM_interview_cyclone-44" variable="p" concept="person" />
        <implicitrole id="GUM_interview_cyclone-44" parentvariable="e" parentconcept="evacuate-01" argument="ARG2" />
        <mention id="GUM_interview_cyclone-46" variable="p2" concept="population" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
