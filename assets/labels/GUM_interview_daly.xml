<document>
  <sentences docid="GUM_interview_daly">
    <amr id="GUM_interview_daly-1" order="1" />
    <amr id="GUM_interview_daly-2" order="2" />
    <amr id="GUM_interview_daly-3" order="3" speaker="Wikinews" />
    <amr id="GUM_interview_daly-4" order="4" speaker="Marymegan Daly" />
    <amr id="GUM_interview_daly-5" order="5" speaker="Wikinews" />
    <amr id="GUM_interview_daly-6" order="6" speaker="Marymegan Daly" />
    <amr id="GUM_interview_daly-7" order="7" speaker="Marymegan Daly" />
    <amr id="GUM_interview_daly-8" order="8" speaker="Marymegan Daly" />
    <amr id="GUM_interview_daly-9" order="9" speaker="Wikinews" />
    <amr id="GUM_interview_daly-10" order="10" speaker="Wikinews" />
    <amr id="GUM_interview_daly-11" order="11" speaker="Marymegan Daly" />
    <amr id="GUM_interview_daly-12" order="12" speaker="Marymegan Daly" />
    <amr id="GUM_interview_daly-13" order="13" speaker="Marymegan Daly" />
    <amr id="GUM_interview_daly-14" order="14" speaker="Marymegan Daly" />
    <amr id="GUM_interview_daly-15" order="15" speaker="Wikinews" />
    <amr id="GUM_interview_daly-16" order="16" speaker="Wikinews" />
    <amr id="GUM_interview_daly-17" order="17" speaker="Wikinews" />
    <amr id="GUM_interview_daly-18" order="18" speaker="Marymegan Daly" />
    <amr id="GUM_interview_daly-19" order="19" speaker="Marymegan Daly" />
    <amr id="GUM_interview_daly-20" order="20" speaker="Marymegan Daly" />
    <amr id="GUM_interview_daly-21" order="21" speaker="Marymegan Daly" />
    <amr id="GUM_interview_daly-22" order="22" speaker="Marymegan Daly" />
    <amr id="GUM_interview_daly-23" order="23" speaker="Marymegan Daly" />
    <amr id="GUM_interview_daly-24" order="24" speaker="Marymegan Daly" />
    <amr id="GUM_interview_daly-25" order="25" speaker="Marymegan Daly" />
    <amr id="GUM_interview_daly-26" order="26" speaker="Marymegan Daly" />
    <amr id="GUM_interview_daly-27" order="27" speaker="Wikinews" />
    <amr id="GUM_interview_daly-28" order="28" speaker="Marymegan Daly" />
    <amr id="GUM_interview_daly-29" order="29" speaker="Marymegan Daly" />
    <amr id="GUM_interview_daly-30" order="30" speaker="Marymegan Daly" />
    <amr id="GUM_interview_daly-31" order="31" speaker="Marymegan Daly" />
    <amr id="GUM_interview_daly-32" order="32" speaker="Marymegan Daly" />
    <amr id="GUM_interview_daly-33" order="33" speaker="Marymegan Daly" />
    <amr id="GUM_interview_daly-34" order="34" speaker="Marymegan Daly" />
    <amr id="GUM_interview_daly-35" order="35" speaker="Wikinews" />
    <amr id="GUM_interview_daly-36" order="36" speaker="Marymegan Daly" />
    <amr id="GUM_interview_daly-37" order="37" speaker="Marymegan Daly" />
    <amr id="GUM_interview_daly-38" order="38" speaker="Marymegan Daly" />
    <amr id="GUM_interview_daly-39" order="39" speaker="Marymegan Daly" />
    <amr id="GUM_interview_daly-40" order="40" speaker="Marymegan Daly" />
    <amr id="GUM_interview_daly-41" order="41" speaker="Wikinews" />
    <amr id="GUM_interview_daly-42" order="42" speaker="Marymegan Daly" />
    <amr id="GUM_interview_daly-43" order="43" speaker="Marymegan Daly" />
    <amr id="GUM_interview_daly-44" order="44" speaker="Marymegan Daly" />
    <amr id="GUM_interview_daly-45" order="45" speaker="Marymegan Daly" />
    <amr id="GUM_interview_daly-46" order="46" />
    <amr id="GUM_interview_daly-47" order="47" />
    <amr id="GUM_interview_daly-48" order="48" />
    <amr id="GUM_interview_daly-49" order="49" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="GUM_interview_daly-1" variable="p2" concept="person" />
        <mention id="GUM_interview_daly-3" variable="y" concept="you" />
        <mention id="GUM_interview_daly-4" variable="i" concept="i" />
        <implicitrole id="GUM_interview_daly-4" parentvariable="c" parentconcept="contact-01" argument="ARG1" />
        <mention id="GUM_interview_daly-5" variable="y" concept="you" />
        <mention id="GUM_interview_daly-6" variable="i" concept="i" />
        <mention id="GUM_interview_daly-7" variable="i" concept="i" />
        <mention id="GUM_interview_daly-10" variable="y" concept="you" />
        <mention id="GUM_interview_daly-11" variable="i" concept="i" />
        <mention id="GUM_interview_daly-12" variable="i" concept="i" />
        <implicitrole id="GUM_interview_daly-12" parentvariable="c2" parentconcept="collect-01" argument="ARG4" />
        <mention id="GUM_interview_daly-13" variable="i" concept="i" />
        <mention id="GUM_interview_daly-14" variable="i" concept="i" />
        <implicitrole id="GUM_interview_daly-14" parentvariable="s" parentconcept="sure-02" argument="ARG0" />
        <mention id="GUM_interview_daly-17" variable="y" concept="you" />
        <mention id="GUM_interview_daly-25" variable="i" concept="i" />
        <mention id="GUM_interview_daly-27" variable="y" concept="you" />
        <mention id="GUM_interview_daly-28" variable="i" concept="i" />
        <mention id="GUM_interview_daly-29" variable="i" concept="i" />
        <mention id="GUM_interview_daly-30" variable="i" concept="i" />
        <mention id="GUM_interview_daly-31" variable="i" concept="i" />
        <mention id="GUM_interview_daly-32" variable="i" concept="i" />
        <mention id="GUM_interview_daly-34" variable="i" concept="i" />
        <mention id="GUM_interview_daly-37" variable="i" concept="i" />
        <mention id="GUM_interview_daly-38" variable="i2" concept="i" />
        <mention id="GUM_interview_daly-44" variable="i" concept="i" />
        <mention id="GUM_interview_daly-47" variable="p" concept="person" />
        <mention id="GUM_interview_daly-48" variable="p" concept="person" />
        <mention id="GUM_interview_daly-49" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="GUM_interview_daly-1" variable="p" concept="publication" />
        <mention id="GUM_interview_daly-20" variable="y" concept="you" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="GUM_interview_daly-1" variable="a" concept="anemone" />
        <implicitrole id="GUM_interview_daly-3" parentvariable="d" parentconcept="discover-01" argument="ARG1" />
        <mention id="GUM_interview_daly-4" variable="a" concept="anemone" />
        <mention id="GUM_interview_daly-13" variable="a" concept="animal" />
        <mention id="GUM_interview_daly-14" variable="a4" concept="animal" />
        <mention id="GUM_interview_daly-14" variable="a5" concept="anemone" />
        <implicitrole id="GUM_interview_daly-14" parentvariable="l" parentconcept="live-01" argument="ARG0" />
        <mention id="GUM_interview_daly-15" variable="a" concept="animal" />
        <mention id="GUM_interview_daly-16" variable="t" concept="they" />
        <implicitrole id="GUM_interview_daly-16" parentvariable="g" parentconcept="glow-01" argument="ARG0" />
        <mention id="GUM_interview_daly-20" variable="a" concept="animal" />
        <mention id="GUM_interview_daly-21" variable="a3" concept="animal" />
        <mention id="GUM_interview_daly-21" variable="a5" concept="animal" />
        <mention id="GUM_interview_daly-22" variable="t2" concept="this" />
        <implicitrole id="GUM_interview_daly-22" parentvariable="l2" parentconcept="live-01" argument="ARG0" />
        <implicitrole id="GUM_interview_daly-23" parentvariable="h" parentconcept="have-rel-role-91" argument="ARG1" />
        <implicitrole id="GUM_interview_daly-23" parentvariable="c" parentconcept="compare-01" argument="ARG2" />
        <mention id="GUM_interview_daly-25" variable="t" concept="they" />
        <implicitrole id="GUM_interview_daly-26" parentvariable="g2" parentconcept="glow-01" argument="ARG0" />
        <mention id="GUM_interview_daly-28" variable="a3" concept="animal" />
        <mention id="GUM_interview_daly-29" variable="a3" concept="animal" />
        <mention id="GUM_interview_daly-34" variable="i2" concept="it" />
        <mention id="GUM_interview_daly-39" variable="i" concept="it" />
        <mention id="GUM_interview_daly-43" variable="a2" concept="animal" />
        <mention id="GUM_interview_daly-44" variable="a" concept="anemone" />
        <mention id="GUM_interview_daly-44" variable="o" concept="organization" />
        <mention id="GUM_interview_daly-46" variable="s3" concept="species" />
        <mention id="GUM_interview_daly-48" variable="a2" concept="anemone" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="GUM_interview_daly-4" variable="p" concept="person" />
        <mention id="GUM_interview_daly-8" variable="p" concept="person" />
        <mention id="GUM_interview_daly-37" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="GUM_interview_daly-4" variable="t" concept="they" />
        <mention id="GUM_interview_daly-8" variable="a" concept="and" />
        <implicitrole id="GUM_interview_daly-35" parentvariable="r" parentconcept="recover-02" argument="ARG0" />
        <mention id="GUM_interview_daly-42" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="GUM_interview_daly-4" variable="c2" concept="continent" />
        <implicitrole id="GUM_interview_daly-9" parentvariable="t" parentconcept="trip-03" argument="ARG1" />
        <mention id="GUM_interview_daly-10" variable="t" concept="there" />
        <implicitrole id="GUM_interview_daly-12" parentvariable="g" parentconcept="go-02" argument="ARG4" />
        <mention id="GUM_interview_daly-13" variable="t2" concept="there" />
        <mention id="GUM_interview_daly-14" variable="t" concept="there" />
        <mention id="GUM_interview_daly-14" variable="c2" concept="continent" />
        <mention id="GUM_interview_daly-46" variable="w" concept="world-region" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="GUM_interview_daly-5" variable="e" concept="ecosystem" />
        <mention id="GUM_interview_daly-7" variable="i3" concept="it" />
        <mention id="GUM_interview_daly-14" variable="s2" concept="system" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="GUM_interview_daly-5" variable="l" concept="learn-01" />
        <implicitrole id="GUM_interview_daly-5" parentvariable="r" parentconcept="react-01" argument="ARG1" />
        <implicitrole id="GUM_interview_daly-6" parentvariable="a2" parentconcept="amaze-01" argument="ARG0" />
        <implicitrole id="GUM_interview_daly-6" parentvariable="e" parentconcept="excite-01" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="GUM_interview_daly-5" variable="i" concept="ice" />
        <mention id="GUM_interview_daly-8" variable="i2" concept="ice" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="GUM_interview_daly-9" variable="t" concept="trip-03" />
        <implicitrole id="GUM_interview_daly-10" parentvariable="g" parentconcept="go-02" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="GUM_interview_daly-10" variable="g" concept="go-02" />
        <implicitrole id="GUM_interview_daly-11" parentvariable="l" parentconcept="love-02" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="GUM_interview_daly-16" variable="l" concept="light" />
        <mention id="GUM_interview_daly-26" variable="l" concept="light" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="GUM_interview_daly-16" variable="v" concept="vehicle" />
        <mention id="GUM_interview_daly-26" variable="v" concept="vehicle" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="GUM_interview_daly-16" variable="g" concept="glow-01" />
        <mention id="GUM_interview_daly-25" variable="g" concept="glow-01" />
        <mention id="GUM_interview_daly-26" variable="g2" concept="glow-01" />
      </identchain>
      <identchain relationid="rel-14">
        <mention id="GUM_interview_daly-17" variable="s" concept="specimen" />
        <mention id="GUM_interview_daly-18" variable="t" concept="thing" />
        <mention id="GUM_interview_daly-27" variable="s" concept="specimen" />
        <mention id="GUM_interview_daly-35" variable="s" concept="specimen" />
        <mention id="GUM_interview_daly-37" variable="s2" concept="specimen" />
        <implicitrole id="GUM_interview_daly-42" parentvariable="p" parentconcept="preserve-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-15">
        <implicitrole id="GUM_interview_daly-17" parentvariable="t2" parentconcept="try-01" argument="ARG0" />
        <mention id="GUM_interview_daly-18" variable="w" concept="we" />
        <mention id="GUM_interview_daly-20" variable="w" concept="we" />
        <mention id="GUM_interview_daly-21" variable="w" concept="we" />
        <mention id="GUM_interview_daly-22" variable="w2" concept="we" />
        <mention id="GUM_interview_daly-24" variable="w" concept="we" />
        <implicitrole id="GUM_interview_daly-35" parentvariable="p" parentconcept="publish-01" argument="ARG0" />
        <mention id="GUM_interview_daly-36" variable="w" concept="we" />
        <mention id="GUM_interview_daly-37" variable="w" concept="we" />
        <mention id="GUM_interview_daly-39" variable="w" concept="we" />
        <mention id="GUM_interview_daly-43" variable="w" concept="we" />
      </identchain>
      <identchain relationid="rel-16">
        <mention id="GUM_interview_daly-18" variable="f" concept="formalin" />
        <mention id="GUM_interview_daly-19" variable="f" concept="formalin" />
        <mention id="GUM_interview_daly-41" variable="p2" concept="preservative" />
      </identchain>
      <identchain relationid="rel-17">
        <mention id="GUM_interview_daly-18" variable="p" concept="preserve-01" />
        <mention id="GUM_interview_daly-42" variable="p" concept="preserve-01" />
      </identchain>
      <identchain relationid="rel-18">
        <mention id="GUM_interview_daly-19" variable="n" concept="nucleic-acid" />
        <mention id="GUM_interview_daly-41" variable="n" concept="nucleic-acid" />
        <mention id="GUM_interview_daly-43" variable="n" concept="nucleic-acid" />
        <mention id="GUM_interview_daly-45" variable="n" concept="nucleic-acid" />
      </identchain>
      <identchain relationid="rel-19">
        <mention id="GUM_interview_daly-19" variable="p2" concept="prevent-01" />
        <mention id="GUM_interview_daly-20" variable="t" concept="this" />
      </identchain>
      <identchain relationid="rel-20">
        <mention id="GUM_interview_daly-19" variable="s" concept="structure" />
        <mention id="GUM_interview_daly-21" variable="a2" concept="anatomy" />
      </identchain>
      <identchain relationid="rel-21">
        <mention id="GUM_interview_daly-22" variable="s" concept="species" />
        <mention id="GUM_interview_daly-22" variable="a" concept="animal" />
      </identchain>
      <identchain relationid="rel-22">
        <mention id="GUM_interview_daly-23" variable="p" concept="person" />
        <mention id="GUM_interview_daly-25" variable="r" concept="relative" />
        <mention id="GUM_interview_daly-26" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-23">
        <mention id="GUM_interview_daly-23" variable="c" concept="compare-01" />
        <mention id="GUM_interview_daly-24" variable="s2" concept="side" />
      </identchain>
      <identchain relationid="rel-24">
        <mention id="GUM_interview_daly-29" variable="a2" concept="animal" />
        <implicitrole id="GUM_interview_daly-29" parentvariable="c" parentconcept="cut-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-25">
        <mention id="GUM_interview_daly-29" variable="s" concept="slice" />
        <implicitrole id="GUM_interview_daly-29" parentvariable="m2" parentconcept="mount-01" argument="ARG1" />
        <implicitrole id="GUM_interview_daly-29" parentvariable="s3" parentconcept="stain-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-26">
        <mention id="GUM_interview_daly-29" variable="s2" concept="slide" />
        <mention id="GUM_interview_daly-29" variable="t3" concept="that" />
      </identchain>
      <identchain relationid="rel-27">
        <mention id="GUM_interview_daly-29" variable="m4" concept="microscope" />
        <mention id="GUM_interview_daly-31" variable="s" concept="scope" />
      </identchain>
      <identchain relationid="rel-28">
        <mention id="GUM_interview_daly-29" variable="a" concept="and" />
        <mention id="GUM_interview_daly-30" variable="t" concept="that" />
      </identchain>
      <identchain relationid="rel-29">
        <mention id="GUM_interview_daly-30" variable="p2" concept="paper" />
        <implicitrole id="GUM_interview_daly-35" parentvariable="p" parentconcept="publish-01" argument="ARG1" />
        <mention id="GUM_interview_daly-37" variable="p2" concept="paper" />
        <mention id="GUM_interview_daly-39" variable="m" concept="manuscript" />
        <mention id="GUM_interview_daly-40" variable="m" concept="manuscript" />
      </identchain>
      <identchain relationid="rel-30">
        <mention id="GUM_interview_daly-30" variable="p" concept="picture" />
        <mention id="GUM_interview_daly-48" variable="i" concept="image" />
      </identchain>
      <identchain relationid="rel-31">
        <mention id="GUM_interview_daly-30" variable="g" concept="get-01" />
        <mention id="GUM_interview_daly-48" variable="o" concept="obtain-01" />
      </identchain>
      <identchain relationid="rel-32">
        <mention id="GUM_interview_daly-31" variable="c2" concept="capsule" />
        <mention id="GUM_interview_daly-31" variable="n" concept="nematocysts" />
      </identchain>
      <identchain relationid="rel-33">
        <mention id="GUM_interview_daly-32" variable="g" concept="group" />
        <mention id="GUM_interview_daly-34" variable="g" concept="group" />
        <mention id="GUM_interview_daly-44" variable="g" concept="group" />
      </identchain>
      <identchain relationid="rel-34">
        <mention id="GUM_interview_daly-32" variable="c" concept="compare-01" />
        <mention id="GUM_interview_daly-33" variable="s2" concept="step-01" />
        <mention id="GUM_interview_daly-34" variable="c" concept="compare-01" />
      </identchain>
      <identchain relationid="rel-35">
        <mention id="GUM_interview_daly-32" variable="t" concept="thing" />
        <mention id="GUM_interview_daly-34" variable="t" concept="thing" />
      </identchain>
      <identchain relationid="rel-36">
        <mention id="GUM_interview_daly-32" variable="t2" concept="thing" />
        <mention id="GUM_interview_daly-34" variable="t2" concept="thing" />
      </identchain>
      <identchain relationid="rel-37">
        <mention id="GUM_interview_daly-34" variable="f2" concept="figure-out-05" />
        <mention id="GUM_interview_daly-39" variable="f3" concept="figure-out-05" />
      </identchain>
      <identchain relationid="rel-38">
        <mention id="GUM_interview_daly-35" variable="p" concept="publish-01" />
        <mention id="GUM_interview_daly-35" variable="i" concept="it" />
        <mention id="GUM_interview_daly-36" variable="i" concept="it" />
        <mention id="GUM_interview_daly-37" variable="g" concept="get-05" />
      </identchain>
      <identchain relationid="rel-39">
        <mention id="GUM_interview_daly-37" variable="a" concept="about" />
        <mention id="GUM_interview_daly-38" variable="t3" concept="time" />
      </identchain>
      <identchain relationid="rel-40">
        <mention id="GUM_interview_daly-41" variable="s2" concept="specimen" />
        <mention id="GUM_interview_daly-43" variable="m" concept="material" />
      </identchain>
      <identchain relationid="rel-41">
        <mention id="GUM_interview_daly-44" variable="c2" concept="clone" />
        <mention id="GUM_interview_daly-45" variable="t2" concept="this" />
      </identchain>
      <identchain relationid="rel-42">
        <mention id="GUM_interview_daly-47" variable="a" concept="and" />
        <mention id="GUM_interview_daly-49" variable="a" concept="and" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
