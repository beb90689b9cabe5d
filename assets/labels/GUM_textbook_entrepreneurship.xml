<document>
  <sentences docid="GUM_textbook_entrepreneurship">
    <amr id="GUM_textbook_entrepreneurship-1" order="1" />
    <amr id="GUM_textbook_entrepreneurship-2" order="2" />
    <amr id="GUM_textbook_entrepreneurship-3" order="3" />
    <amr id="GUM_textbook_entrepreneurship-4" order="4" />
    <amr id="GUM_textbook_entrepreneurship-5" order="5" />
    <amr id="GUM_textbook_entrepreneurship-6" order="6" />
    <amr id="GUM_textbook_entrepreneurship-7" order="7" />
    <amr id="GUM_textbook_entrepreneurship-8" order="8" />
    <amr id="GUM_textbook_entrepreneurship-9" order="9" />
    <amr id="GUM_textbook_entrepreneurship-10" order="10" />
    <amr id="GUM_textbook_entrepreneurship-11" order="11" />
    <amr id="GUM_textbook_entrepreneurship-12" order="12" />
    <amr id="GUM_textbook_entrepreneurship-13" order="13" />
    <amr id="GUM_textbook_entrepreneurship-14" order="14" />
    <amr id="GUM_textbook_entrepreneurship-15" order="15" />
    <amr id="GUM_textbook_entrepreneurship-16" order="16" />
    <amr id="GUM_textbook_entrepreneurship-17" order="17" />
    <amr id="GUM_textbook_entrepreneurship-18" order="18" />
    <amr id="GUM_textbook_entrepreneurship-19" order="19" />
    <amr id="GUM_textbook_entrepreneurship-20" order="20" />
    <amr id="GUM_textbook_entrepreneurship-21" order="21" />
    <amr id="GUM_textbook_entrepreneurship-22" order="22" />
    <amr id="GUM_textbook_entrepreneurship-23" order="23" />
    <amr id="GUM_textbook_entrepreneurship-24" order="24" />
    <amr id="GUM_textbook_entrepreneurship-25" order="25" />
    <amr id="GUM_textbook_entrepreneurship-26" order="26" />
    <amr id="GUM_textbook_entrepreneurship-27" order="27" />
    <amr id="GUM_textbook_entrepreneurship-28" order="28" />
    <amr id="GUM_textbook_entrepreneurship-29" order="29" />
    <amr id="GUM_textbook_entrepreneurship-30" order="30" />
    <amr id="GUM_textbook_entrepreneurship-31" order="31" />
    <amr id="GUM_textbook_entrepreneurship-32" order="32" />
    <amr id="GUM_textbook_entrepreneurship-33" order="33" />
    <amr id="GUM_textbook_entrepreneurship-34" order="34" />
    <amr id="GUM_textbook_entrepreneurship-35" order="35" />
    <amr id="GUM_textbook_entrepreneurship-36" order="36" />
    <amr id="GUM_textbook_entrepreneurship-37" order="37" />
    <amr id="GUM_textbook_entrepreneurship-38" order="38" />
    <amr id="GUM_textbook_entrepreneurship-39" order="39" />
    <amr id="GUM_textbook_entrepreneurship-40" order="40" />
    <amr id="GUM_textbook_entrepreneurship-41" order="41" />
    <amr id="GUM_textbook_entrepreneurship-42" order="42" />
    <amr id="GUM_textbook_entrepreneurship-43" order="43" />
    <amr id="GUM_textbook_entrepreneurship-44" order="44" />
    <amr id="GUM_textbook_entrepreneurship-45" order="45" />
    <amr id="GUM_textbook_entrepreneurship-46" order="46" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="GUM_textbook_entrepreneurship-1" variable="m" concept="mindset" />
        <mention id="GUM_textbook_entrepreneurship-17" variable="m" concept="mindset" />
        <mention id="GUM_textbook_entrepreneurship-22" variable="m" concept="mindset" />
        <mention id="GUM_textbook_entrepreneurship-24" variable="m" concept="mindset" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="GUM_textbook_entrepreneurship-2" variable="c" concept="challenge-01" />
        <mention id="GUM_textbook_entrepreneurship-3" variable="t2" concept="this" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="GUM_textbook_entrepreneurship-4" variable="w" concept="we" />
        <mention id="GUM_textbook_entrepreneurship-5" variable="w" concept="we" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="GUM_textbook_entrepreneurship-5" variable="t" concept="thing" />
        <implicitrole id="GUM_textbook_entrepreneurship-5" parentvariable="h" parentconcept="help-01" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="GUM_textbook_entrepreneurship-6" variable="i2" concept="industry" />
        <mention id="GUM_textbook_entrepreneurship-7" variable="i" concept="industry" />
        <implicitrole id="GUM_textbook_entrepreneurship-7" parentvariable="m" parentconcept="move-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="GUM_textbook_entrepreneurship-6" variable="i" concept="insect" />
        <mention id="GUM_textbook_entrepreneurship-8" variable="i2" concept="insect" />
        <mention id="GUM_textbook_entrepreneurship-9" variable="i" concept="insect" />
        <mention id="GUM_textbook_entrepreneurship-12" variable="i" concept="insect" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="GUM_textbook_entrepreneurship-6" variable="c3" concept="crop" />
        <mention id="GUM_textbook_entrepreneurship-8" variable="c" concept="crop" />
        <mention id="GUM_textbook_entrepreneurship-13" variable="c2" concept="crop" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="GUM_textbook_entrepreneurship-8" variable="p2" concept="product" />
        <implicitrole id="GUM_textbook_entrepreneurship-8" parentvariable="s" parentconcept="support-01" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="GUM_textbook_entrepreneurship-8" variable="p3" concept="problem" />
        <mention id="GUM_textbook_entrepreneurship-10" variable="p" concept="problem" />
        <implicitrole id="GUM_textbook_entrepreneurship-15" parentvariable="s" parentconcept="solve-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="GUM_textbook_entrepreneurship-9" variable="m" concept="method" />
        <mention id="GUM_textbook_entrepreneurship-9" variable="u" concept="use-01" />
        <mention id="GUM_textbook_entrepreneurship-9" variable="s2" concept="scenario" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="GUM_textbook_entrepreneurship-9" variable="s" concept="spray" />
        <implicitrole id="GUM_textbook_entrepreneurship-9" parentvariable="i3" parentconcept="impact-01" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="GUM_textbook_entrepreneurship-10" variable="i" concept="idea" />
        <implicitrole id="GUM_textbook_entrepreneurship-10" parentvariable="s" parentconcept="solve-01" argument="ARG2" />
        <mention id="GUM_textbook_entrepreneurship-12" variable="c" concept="create-01" />
        <mention id="GUM_textbook_entrepreneurship-14" variable="i" concept="idea" />
        <mention id="GUM_textbook_entrepreneurship-15" variable="i" concept="idea" />
        <implicitrole id="GUM_textbook_entrepreneurship-15" parentvariable="i2" parentconcept="incubate-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-12">
        <implicitrole id="GUM_textbook_entrepreneurship-10" parentvariable="c" parentconcept="combine-01" argument="ARG3" />
        <mention id="GUM_textbook_entrepreneurship-12" variable="v2" concept="vacuum" />
        <mention id="GUM_textbook_entrepreneurship-13" variable="v" concept="vacuum-01" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="GUM_textbook_entrepreneurship-12" variable="b" concept="bug" />
        <mention id="GUM_textbook_entrepreneurship-13" variable="b2" concept="bug" />
      </identchain>
      <identchain relationid="rel-14">
        <mention id="GUM_textbook_entrepreneurship-14" variable="g" concept="group" />
        <implicitrole id="GUM_textbook_entrepreneurship-14" parentvariable="r" parentconcept="receive-01" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-15">
        <mention id="GUM_textbook_entrepreneurship-14" variable="p" concept="possible-01" />
        <implicitrole id="GUM_textbook_entrepreneurship-15" parentvariable="c" parentconcept="contrast-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-16">
        <mention id="GUM_textbook_entrepreneurship-18" variable="i" concept="idea" />
        <mention id="GUM_textbook_entrepreneurship-24" variable="i" concept="idea" />
      </identchain>
      <identchain relationid="rel-17">
        <mention id="GUM_textbook_entrepreneurship-19" variable="a" concept="appear-02" />
        <mention id="GUM_textbook_entrepreneurship-20" variable="t" concept="this" />
      </identchain>
      <identchain relationid="rel-18">
        <mention id="GUM_textbook_entrepreneurship-20" variable="w" concept="we" />
        <mention id="GUM_textbook_entrepreneurship-21" variable="w" concept="we" />
        <implicitrole id="GUM_textbook_entrepreneurship-21" parentvariable="s2" parentconcept="succeed-01" argument="ARG0" />
        <implicitrole id="GUM_textbook_entrepreneurship-21" parentvariable="f" parentconcept="fail-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-19">
        <mention id="GUM_textbook_entrepreneurship-22" variable="c" concept="creativity" />
        <mention id="GUM_textbook_entrepreneurship-23" variable="c2" concept="creativity" />
      </identchain>
      <identchain relationid="rel-20">
        <mention id="GUM_textbook_entrepreneurship-22" variable="s2" concept="solve-01" />
        <mention id="GUM_textbook_entrepreneurship-23" variable="s2" concept="solve-01" />
      </identchain>
      <identchain relationid="rel-21">
        <mention id="GUM_textbook_entrepreneurship-22" variable="i2" concept="innovate-01" />
        <mention id="GUM_textbook_entrepreneurship-23" variable="i" concept="innovate-01" />
      </identchain>
      <identchain relationid="rel-22">
        <mention id="GUM_textbook_entrepreneurship-26" variable="t" concept="technology" />
        <mention id="GUM_textbook_entrepreneurship-26" variable="t2" concept="technology" />
        <mention id="GUM_textbook_entrepreneurship-27" variable="t2" concept="technology" />
        <mention id="GUM_textbook_entrepreneurship-37" variable="t" concept="technology" />
        <mention id="GUM_textbook_entrepreneurship-38" variable="t" concept="technology" />
        <mention id="GUM_textbook_entrepreneurship-41" variable="t" concept="technology" />
      </identchain>
      <identchain relationid="rel-23">
        <mention id="GUM_textbook_entrepreneurship-27" variable="c" concept="company" />
        <mention id="GUM_textbook_entrepreneurship-29" variable="c" concept="company" />
        <mention id="GUM_textbook_entrepreneurship-30" variable="c2" concept="company" />
        <mention id="GUM_textbook_entrepreneurship-31" variable="c" concept="company" />
        <implicitrole id="GUM_textbook_entrepreneurship-31" parentvariable="e" parentconcept="expand-01" argument="ARG1" />
        <mention id="GUM_textbook_entrepreneurship-32" variable="c" concept="company" />
        <implicitrole id="GUM_textbook_entrepreneurship-34" parentvariable="w" parentconcept="worry-01" argument="ARG0" />
        <mention id="GUM_textbook_entrepreneurship-35" variable="c" concept="company" />
        <implicitrole id="GUM_textbook_entrepreneurship-35" parentvariable="l" parentconcept="legislate-01" argument="ARG1" />
        <mention id="GUM_textbook_entrepreneurship-36" variable="c" concept="company" />
        <mention id="GUM_textbook_entrepreneurship-42" variable="c" concept="company" />
      </identchain>
      <identchain relationid="rel-24">
        <mention id="GUM_textbook_entrepreneurship-27" variable="i" concept="industry" />
        <mention id="GUM_textbook_entrepreneurship-29" variable="i" concept="industry" />
        <implicitrole id="GUM_textbook_entrepreneurship-29" parentvariable="t" parentconcept="threaten-01" argument="ARG2" />
        <mention id="GUM_textbook_entrepreneurship-35" variable="i" concept="industry" />
        <implicitrole id="GUM_textbook_entrepreneurship-35" parentvariable="t" parentconcept="threaten-01" argument="ARG2" />
        <mention id="GUM_textbook_entrepreneurship-36" variable="i" concept="industry" />
        <mention id="GUM_textbook_entrepreneurship-46" variable="i" concept="industry" />
      </identchain>
      <identchain relationid="rel-25">
        <mention id="GUM_textbook_entrepreneurship-28" variable="b" concept="bedroom" />
        <mention id="GUM_textbook_entrepreneurship-28" variable="s2" concept="space" />
      </identchain>
      <identchain relationid="rel-26">
        <mention id="GUM_textbook_entrepreneurship-29" variable="m" concept="model" />
        <mention id="GUM_textbook_entrepreneurship-30" variable="m" concept="model" />
      </identchain>
      <identchain relationid="rel-27">
        <mention id="GUM_textbook_entrepreneurship-32" variable="m" concept="monetary-quantity" />
        <mention id="GUM_textbook_entrepreneurship-33" variable="v" concept="value" />
      </identchain>
      <identchain relationid="rel-28">
        <mention id="GUM_textbook_entrepreneurship-33" variable="c3" concept="company" />
        <mention id="GUM_textbook_entrepreneurship-34" variable="c" concept="company" />
      </identchain>
      <identchain relationid="rel-29">
        <mention id="GUM_textbook_entrepreneurship-33" variable="c4" concept="company" />
        <mention id="GUM_textbook_entrepreneurship-34" variable="c2" concept="company" />
      </identchain>
      <identchain relationid="rel-30">
        <mention id="GUM_textbook_entrepreneurship-35" variable="l" concept="legislate-01" />
        <implicitrole id="GUM_textbook_entrepreneurship-35" parentvariable="r2" parentconcept="rein-in-01" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-31">
        <mention id="GUM_textbook_entrepreneurship-36" variable="p" concept="play-01" />
        <mention id="GUM_textbook_entrepreneurship-37" variable="t2" concept="this" />
      </identchain>
      <identchain relationid="rel-32">
        <mention id="GUM_textbook_entrepreneurship-38" variable="c" concept="customer" />
        <mention id="GUM_textbook_entrepreneurship-39" variable="c" concept="customer" />
        <mention id="GUM_textbook_entrepreneurship-40" variable="c" concept="customer" />
      </identchain>
      <identchain relationid="rel-33">
        <mention id="GUM_textbook_entrepreneurship-40" variable="t" concept="team" />
        <implicitrole id="GUM_textbook_entrepreneurship-40" parentvariable="k" parentconcept="know-01" argument="ARG0" />
        <implicitrole id="GUM_textbook_entrepreneurship-40" parentvariable="k2" parentconcept="know-01" argument="ARG0" />
        <implicitrole id="GUM_textbook_entrepreneurship-40" parentvariable="i" parentconcept="invest-01" argument="ARG0" />
        <implicitrole id="GUM_textbook_entrepreneurship-40" parentvariable="d" parentconcept="develop-02" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-34">
        <mention id="GUM_textbook_entrepreneurship-42" variable="r2" concept="resource" />
        <mention id="GUM_textbook_entrepreneurship-42" variable="b" concept="bedroom" />
      </identchain>
      <identchain relationid="rel-35">
        <mention id="GUM_textbook_entrepreneurship-42" variable="h" concept="have-03" />
        <mention id="GUM_textbook_entrepreneurship-43" variable="i" concept="idea" />
        <mention id="GUM_textbook_entrepreneurship-44" variable="m" concept="model" />
      </identchain>
      <identchain relationid="rel-36">
        <mention id="GUM_textbook_entrepreneurship-43" variable="w" concept="we" />
        <mention id="GUM_textbook_entrepreneurship-44" variable="w" concept="we" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
