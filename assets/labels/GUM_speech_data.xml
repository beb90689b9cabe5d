<document>
  <sentences docid="GUM_speech_data">
    <amr id="GUM_speech_data-1" order="1" speaker="Audrey Tang" />
    <amr id="GUM_speech_data-2" order="2" speaker="Audrey Tang" />
    <amr id="GUM_speech_data-3" order="3" speaker="Audrey Tang" />
    <amr id="GUM_speech_data-4" order="4" speaker="Audrey Tang" />
    <amr id="GUM_speech_data-5" order="5" speaker="Audrey Tang" />
    <amr id="GUM_speech_data-6" order="6" speaker="Audrey Tang" />
    <amr id="GUM_speech_data-7" order="7" speaker="Audrey Tang" />
    <amr id="GUM_speech_data-8" order="8" speaker="Audrey Tang" />
    <amr id="GUM_speech_data-9" order="9" speaker="Audrey Tang" />
    <amr id="GUM_speech_data-10" order="10" speaker="Audrey Tang" />
    <amr id="GUM_speech_data-11" order="11" speaker="Audrey Tang" />
    <amr id="GUM_speech_data-12" order="12" speaker="Audrey Tang" />
    <amr id="GUM_speech_data-13" order="13" speaker="Audrey Tang" />
    <amr id="GUM_speech_data-14" order="14" speaker="Audrey Tang" />
    <amr id="GUM_speech_data-15" order="15" speaker="Audrey Tang" />
    <amr id="GUM_speech_data-16" order="16" speaker="Audrey Tang" />
    <amr id="GUM_speech_data-17" order="17" speaker="Audrey Tang" />
    <amr id="GUM_speech_data-18" order="18" speaker="Audrey Tang" />
    <amr id="GUM_speech_data-19" order="19" speaker="Audrey Tang" />
    <amr id="GUM_speech_data-20" order="20" speaker="Audrey Tang" />
    <amr id="GUM_speech_data-21" order="21" speaker="Audrey Tang" />
    <amr id="GUM_speech_data-22" order="22" speaker="Audrey Tang" />
    <amr id="GUM_speech_data-23" order="23" speaker="Audrey Tang" />
    <amr id="GUM_speech_data-24" order="24" speaker="Audrey Tang" />
    <amr id="GUM_speech_data-25" order="25" speaker="Audrey Tang" />
    <amr id="GUM_speech_data-26" order="26" speaker="Audrey Tang" />
    <amr id="GUM_speech_data-27" order="27" speaker="Audrey Tang" />
    <amr id="GUM_speech_data-28" order="28" speaker="Audrey Tang" />
    <amr id="GUM_speech_data-29" order="29" speaker="Audrey Tang" />
    <amr id="GUM_speech_data-30" order="30" speaker="Audrey Tang" />
    <amr id="GUM_speech_data-31" order="31" speaker="Audrey Tang" />
    <amr id="GUM_speech_data-32" order="32" speaker="Audrey Tang" />
    <amr id="GUM_speech_data-33" order="33" speaker="Audrey Tang" />
    <amr id="GUM_speech_data-34" order="34" speaker="Audrey Tang" />
    <amr id="GUM_speech_data-35" order="35" speaker="Audrey Tang" />
    <amr id="GUM_speech_data-36" order="36" speaker="Audrey Tang" />
    <amr id="GUM_speech_data-37" order="37" speaker="Audrey Tang" />
    <amr id="GUM_speech_data-38" order="38" speaker="Audrey Tang" />
    <amr id="GUM_speech_data-39" order="39" speaker="Audrey Tang" />
    <amr id="GUM_speech_data-40" order="40" speaker="Audrey Tang" />
    <amr id="GUM_speech_data-41" order="41" speaker="Audrey Tang" />
    <amr id="GUM_speech_data-42" order="42" speaker="Audrey Tang" />
    <amr id="GUM_speech_data-43" order="43" speaker="Audrey Tang" />
    <amr id="GUM_speech_data-44" order="44" speaker="Audrey Tang" />
    <amr id="GUM_speech_data-45" order="45" speaker="Audrey Tang" />
    <amr id="GUM_speech_data-46" order="46" speaker="Audrey Tang" />
    <amr id="GUM_speech_data-47" order="47" speaker="Audrey Tang" />
    <amr id="GUM_speech_data-48" order="48" speaker="Audrey Tang" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="GUM_speech_data-1" variable="i" concept="i" />
        <mention id="GUM_speech_data-8" variable="i" concept="i" />
        <mention id="GUM_speech_data-38" variable="i" concept="i" />
        <implicitrole id="GUM_speech_data-38" parentvariable="d" parentconcept="describe-01" argument="ARG0" />
        <mention id="GUM_speech_data-39" variable="i" concept="i" />
        <mention id="GUM_speech_data-40" variable="i" concept="i" />
        <mention id="GUM_speech_data-41" variable="i" concept="i" />
        <mention id="GUM_speech_data-42" variable="i" concept="i" />
        <mention id="GUM_speech_data-48" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="GUM_speech_data-1" variable="c" concept="country" />
        <mention id="GUM_speech_data-4" variable="c2" concept="country" />
        <mention id="GUM_speech_data-12" variable="c4" concept="country" />
        <implicitrole id="GUM_speech_data-13" parentvariable="g2" parentconcept="govern-01" argument="ARG1" />
        <mention id="GUM_speech_data-14" variable="c3" concept="country" />
        <mention id="GUM_speech_data-16" variable="c2" concept="country" />
        <mention id="GUM_speech_data-26" variable="c" concept="country" />
        <mention id="GUM_speech_data-31" variable="n2" concept="nation" />
        <mention id="GUM_speech_data-34" variable="c" concept="country" />
        <implicitrole id="GUM_speech_data-38" parentvariable="a2" parentconcept="administrate-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="GUM_speech_data-1" variable="a" concept="act-02" />
        <mention id="GUM_speech_data-2" variable="t" concept="this" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="GUM_speech_data-2" variable="p" concept="project" />
        <mention id="GUM_speech_data-3" variable="t" concept="they" />
        <mention id="GUM_speech_data-7" variable="i" concept="innovate-01" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="GUM_speech_data-2" variable="a2" concept="agency" />
        <mention id="GUM_speech_data-3" variable="a" concept="agency" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="GUM_speech_data-4" variable="t" concept="this" />
        <mention id="GUM_speech_data-4" variable="q" concept="quality" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="GUM_speech_data-5" variable="p" concept="person" />
        <mention id="GUM_speech_data-6" variable="t" concept="they" />
        <mention id="GUM_speech_data-13" variable="t" concept="they" />
        <mention id="GUM_speech_data-14" variable="t" concept="they" />
        <mention id="GUM_speech_data-15" variable="p4" concept="person" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="GUM_speech_data-5" variable="t" concept="this" />
        <mention id="GUM_speech_data-5" variable="s2" concept="sensor" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="GUM_speech_data-6" variable="i" concept="it" />
        <mention id="GUM_speech_data-6" variable="n2" concept="number" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="GUM_speech_data-6" variable="u" concept="upload-01" />
        <mention id="GUM_speech_data-7" variable="t2" concept="that" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="GUM_speech_data-7" variable="w" concept="we" />
        <mention id="GUM_speech_data-12" variable="w" concept="we" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="GUM_speech_data-8" variable="c" concept="country" />
        <mention id="GUM_speech_data-9" variable="t2" concept="they" />
        <implicitrole id="GUM_speech_data-9" parentvariable="g2" parentconcept="govern-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="GUM_speech_data-8" variable="n2" concept="network" />
        <mention id="GUM_speech_data-9" variable="i" concept="it" />
        <implicitrole id="GUM_speech_data-9" parentvariable="l" parentconcept="lead-02" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="GUM_speech_data-9" variable="p2" concept="person" />
        <mention id="GUM_speech_data-10" variable="t" concept="they" />
        <mention id="GUM_speech_data-10" variable="t2" concept="they" />
      </identchain>
      <identchain relationid="rel-14">
        <mention id="GUM_speech_data-9" variable="p" concept="poach-01" />
        <implicitrole id="GUM_speech_data-10" parentvariable="r2" parentconcept="refuse-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-15">
        <mention id="GUM_speech_data-10" variable="d" concept="disappear-01" />
        <mention id="GUM_speech_data-12" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-16">
        <mention id="GUM_speech_data-10" variable="a" concept="agency" />
        <mention id="GUM_speech_data-11" variable="g" concept="group" />
      </identchain>
      <identchain relationid="rel-17">
        <mention id="GUM_speech_data-11" variable="n3" concept="number" />
        <mention id="GUM_speech_data-11" variable="o" concept="one" />
      </identchain>
      <identchain relationid="rel-18">
        <mention id="GUM_speech_data-11" variable="t" concept="trust-02" />
        <mention id="GUM_speech_data-12" variable="t" concept="that" />
      </identchain>
      <identchain relationid="rel-19">
        <mention id="GUM_speech_data-13" variable="g" concept="government-organization" />
        <mention id="GUM_speech_data-13" variable="w" concept="we" />
        <mention id="GUM_speech_data-14" variable="w" concept="we" />
        <mention id="GUM_speech_data-15" variable="w" concept="we" />
        <mention id="GUM_speech_data-16" variable="w" concept="we" />
        <implicitrole id="GUM_speech_data-16" parentvariable="s2" parentconcept="say-01" argument="ARG2" />
        <mention id="GUM_speech_data-19" variable="w" concept="we" />
        <mention id="GUM_speech_data-21" variable="w" concept="we" />
        <implicitrole id="GUM_speech_data-21" parentvariable="a" parentconcept="act-02" argument="ARG0" />
        <mention id="GUM_speech_data-26" variable="w" concept="we" />
        <mention id="GUM_speech_data-27" variable="w" concept="we" />
        <mention id="GUM_speech_data-28" variable="w" concept="we" />
        <mention id="GUM_speech_data-29" variable="y" concept="you" />
        <implicitrole id="GUM_speech_data-29" parentvariable="s" parentconcept="say-01" argument="ARG2" />
        <mention id="GUM_speech_data-31" variable="w" concept="we" />
        <mention id="GUM_speech_data-31" variable="g" concept="government-organization" />
        <mention id="GUM_speech_data-31" variable="g3" concept="government-organization" />
        <mention id="GUM_speech_data-33" variable="w" concept="we" />
        <mention id="GUM_speech_data-34" variable="w" concept="we" />
        <mention id="GUM_speech_data-35" variable="w" concept="we" />
        <mention id="GUM_speech_data-36" variable="w" concept="we" />
        <mention id="GUM_speech_data-37" variable="w" concept="we" />
      </identchain>
      <identchain relationid="rel-20">
        <mention id="GUM_speech_data-14" variable="g" concept="gap" />
        <mention id="GUM_speech_data-14" variable="d" concept="divide-02" />
      </identchain>
      <identchain relationid="rel-21">
        <mention id="GUM_speech_data-15" variable="a" concept="and" />
        <implicitrole id="GUM_speech_data-15" parentvariable="g" parentconcept="go-02" argument="ARG4" />
      </identchain>
      <identchain relationid="rel-22">
        <mention id="GUM_speech_data-16" variable="h" concept="here" />
        <mention id="GUM_speech_data-17" variable="t" concept="there" />
        <mention id="GUM_speech_data-18" variable="t" concept="there" />
        <mention id="GUM_speech_data-20" variable="t" concept="there" />
      </identchain>
      <identchain relationid="rel-23">
        <mention id="GUM_speech_data-16" variable="s" concept="scientist" />
        <mention id="GUM_speech_data-17" variable="s" concept="scientist" />
      </identchain>
      <identchain relationid="rel-24">
        <mention id="GUM_speech_data-17" variable="d" concept="drone" />
        <implicitrole id="GUM_speech_data-18" parentvariable="s" parentconcept="stay-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-25">
        <mention id="GUM_speech_data-18" variable="s" concept="stay-01" />
        <implicitrole id="GUM_speech_data-19" parentvariable="d" parentconcept="do-02" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-26">
        <mention id="GUM_speech_data-19" variable="t" concept="turbine" />
        <mention id="GUM_speech_data-20" variable="t2" concept="that" />
      </identchain>
      <identchain relationid="rel-27">
        <mention id="GUM_speech_data-21" variable="n" concept="network" />
        <mention id="GUM_speech_data-22" variable="i" concept="it" />
        <mention id="GUM_speech_data-23" variable="i" concept="it" />
        <mention id="GUM_speech_data-24" variable="i" concept="it" />
        <mention id="GUM_speech_data-25" variable="i" concept="it" />
        <mention id="GUM_speech_data-26" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-28">
        <mention id="GUM_speech_data-21" variable="i" concept="install-01" />
        <mention id="GUM_speech_data-25" variable="i2" concept="it" />
        <implicitrole id="GUM_speech_data-25" parentvariable="d3" parentconcept="do-02" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-29">
        <mention id="GUM_speech_data-24" variable="c" concept="company" />
        <mention id="GUM_speech_data-37" variable="c" concept="company" />
      </identchain>
      <identchain relationid="rel-30">
        <mention id="GUM_speech_data-26" variable="n3" concept="number" />
        <mention id="GUM_speech_data-27" variable="t" concept="this" />
      </identchain>
      <identchain relationid="rel-31">
        <mention id="GUM_speech_data-27" variable="p" concept="program" />
        <mention id="GUM_speech_data-27" variable="u" concept="url-entity" />
        <mention id="GUM_speech_data-28" variable="t" concept="this" />
      </identchain>
      <identchain relationid="rel-32">
        <mention id="GUM_speech_data-28" variable="o2" concept="organization" />
        <mention id="GUM_speech_data-29" variable="i2" concept="it" />
        <mention id="GUM_speech_data-30" variable="t" concept="thing" />
        <mention id="GUM_speech_data-30" variable="t2" concept="thing" />
        <mention id="GUM_speech_data-30" variable="w" concept="website" />
      </identchain>
      <identchain relationid="rel-33">
        <mention id="GUM_speech_data-28" variable="a3" concept="and" />
        <mention id="GUM_speech_data-31" variable="t" concept="this" />
      </identchain>
      <identchain relationid="rel-34">
        <mention id="GUM_speech_data-32" variable="i" concept="it" />
        <mention id="GUM_speech_data-32" variable="m" concept="message" />
        <mention id="GUM_speech_data-33" variable="t" concept="this" />
      </identchain>
      <identchain relationid="rel-35">
        <mention id="GUM_speech_data-34" variable="d" concept="data" />
        <mention id="GUM_speech_data-35" variable="d" concept="data" />
      </identchain>
      <identchain relationid="rel-36">
        <mention id="GUM_speech_data-35" variable="p" concept="partner-01" />
        <mention id="GUM_speech_data-36" variable="t3" concept="that" />
      </identchain>
      <identchain relationid="rel-37">
        <mention id="GUM_speech_data-36" variable="t" concept="thing" />
        <mention id="GUM_speech_data-37" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-38">
        <mention id="GUM_speech_data-37" variable="d2" concept="devise-01" />
        <mention id="GUM_speech_data-38" variable="i2" concept="idea" />
        <mention id="GUM_speech_data-38" variable="t" concept="this" />
      </identchain>
      <identchain relationid="rel-39">
        <mention id="GUM_speech_data-38" variable="g" concept="government-organization" />
        <implicitrole id="GUM_speech_data-38" parentvariable="s" parentconcept="see-01" argument="ARG0" />
        <mention id="GUM_speech_data-39" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-40">
        <mention id="GUM_speech_data-38" variable="d" concept="describe-01" />
        <mention id="GUM_speech_data-39" variable="d" concept="describe-01" />
      </identchain>
      <identchain relationid="rel-41">
        <mention id="GUM_speech_data-39" variable="p" concept="poem" />
        <mention id="GUM_speech_data-39" variable="p2" concept="prayer" />
        <mention id="GUM_speech_data-40" variable="i2" concept="it" />
        <mention id="GUM_speech_data-42" variable="t" concept="this" />
        <mention id="GUM_speech_data-43" variable="i" concept="it" />
        <mention id="GUM_speech_data-43" variable="t" concept="this" />
      </identchain>
      <identchain relationid="rel-42">
        <mention id="GUM_speech_data-39" variable="y" concept="you" />
        <mention id="GUM_speech_data-48" variable="y" concept="you" />
      </identchain>
      <identchain relationid="rel-43">
        <mention id="GUM_speech_data-40" variable="o2" concept="or" />
        <mention id="GUM_speech_data-41" variable="t2" concept="this" />
      </identchain>
      <identchain relationid="rel-44">
        <mention id="GUM_speech_data-44" variable="w" concept="we" />
        <mention id="GUM_speech_data-45" variable="w" concept="we" />
        <mention id="GUM_speech_data-46" variable="w" concept="we" />
        <implicitrole id="GUM_speech_data-47" parentvariable="m" parentconcept="make-02" argument="ARG0" />
        <implicitrole id="GUM_speech_data-47" parentvariable="s" parentconcept="see-01" argument="ARG0" />
        <implicitrole id="GUM_speech_data-47" parentvariable="h2" parentconcept="hear-01" argument="ARG0" />
        <implicitrole id="GUM_speech_data-47" parentvariable="r" parentconcept="remember-01" argument="ARG0" />
        <implicitrole id="GUM_speech_data-47" parentvariable="k" parentconcept="keep-02" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-45">
        <mention id="GUM_speech_data-47" variable="e2" concept="experience-01" />
        <implicitrole id="GUM_speech_data-47" parentvariable="c" parentconcept="concern-02" argument="ARG0" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
