<document>
  <sentences docid="written_nk07">
    <amr id="written_nk07.1" order="1" />
    <amr id="written_nk07.2" order="2" />
    <amr id="written_nk07.3" order="3" />
    <amr id="written_nk07.4" order="4" />
    <amr id="written_nk07.5" order="5" />
    <amr id="written_nk07.6" order="6" />
    <amr id="written_nk07.7" order="7" />
    <amr id="written_nk07.8" order="8" />
    <amr id="written_nk07.9" order="9" />
    <amr id="written_nk07.10" order="10" />
    <amr id="written_nk07.11" order="11" />
    <amr id="written_nk07.12" order="12" />
    <amr id="written_nk07.13" order="13" />
    <amr id="written_nk07.14" order="14" />
    <amr id="written_nk07.15" order="15" />
    <amr id="written_nk07.16" order="16" />
    <amr id="written_nk07.17" order="17" />
    <amr id="written_nk07.18" order="18" />
    <amr id="written_nk07.19" order="19" />
    <amr id="written_nk07.20" order="20" />
    <amr id="written_nk07.21" order="21" />
    <amr id="written_nk07.22" order="22" />
    <amr id="written_nk07.23" order="23" />
    <amr id="written_nk07.24" order="24" />
    <amr id="written_nk07.25" order="25" />
    <amr id="written_nk07.26" order="26" />
    <amr id="written_nk07.27" order="27" />
    <amr id="written_nk07.28" order="28" />
    <amr id="written_nk07.29" order="29" />
    <amr id="written_nk07.30" order="30" />
    <amr id="written_nk07.31" order="31" />
    <amr id="written_nk07.32" order="32" />
    <amr id="written_nk07.33" order="33" />
    <amr id="written_nk07.34" order="34" />
    <amr id="written_nk07.35" order="35" />
    <amr id="written_nk07.36" order="36" />
    <amr id="written_nk07.37" order="37" />
    <amr id="written_nk07.38" order="38" />
    <amr id="written_nk07.39" order="39" />
    <amr id="written_nk07.40" order="40" />
    <amr id="written_nk07.41" order="41" />
    <amr id="written_nk07.42" order="42" />
    <amr id="written_nk07.43" order="43" />
    <amr id="written_nk07.44" order="44" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <implicitrole id="written_nk07.1" parentvariable="b" parentconcept="buy-01" argument="ARG0" />
        <mention id="written_nk07.3" variable="y" concept="you" />
        <mention id="written_nk07.4" variable="y" concept="you" />
        <mention id="written_nk07.5" variable="y" concept="you" />
        <mention id="written_nk07.6" variable="y" concept="you" />
        <mention id="written_nk07.7" variable="y" concept="you" />
        <mention id="written_nk07.8" variable="y" concept="you" />
        <mention id="written_nk07.9" variable="y" concept="you" />
        <mention id="written_nk07.10" variable="y" concept="you" />
        <implicitrole id="written_nk07.11" parentvariable="t" parentconcept="thank-01" argument="ARG0" />
        <mention id="written_nk07.13" variable="y" concept="you" />
        <mention id="written_nk07.14" variable="y" concept="you" />
        <mention id="written_nk07.16" variable="y" concept="you" />
        <mention id="written_nk07.18" variable="y" concept="you" />
        <mention id="written_nk07.19" variable="y" concept="you" />
        <implicitrole id="written_nk07.20" parentvariable="s" parentconcept="shine-01" argument="ARG0" />
        <implicitrole id="written_nk07.20" parentvariable="c" parentconcept="check-01" argument="ARG0" />
        <mention id="written_nk07.21" variable="y" concept="you" />
        <mention id="written_nk07.22" variable="y" concept="you" />
        <mention id="written_nk07.23" variable="y" concept="you" />
        <implicitrole id="written_nk07.25" parentvariable="c" parentconcept="call-02" argument="ARG0" />
        <implicitrole id="written_nk07.25" parentvariable="a2" parentconcept="arrange-01" argument="ARG0" />
        <implicitrole id="written_nk07.25" parentvariable="r" parentconcept="recommend-01" argument="ARG2" />
        <mention id="written_nk07.26" variable="y" concept="you" />
        <implicitrole id="written_nk07.27" parentvariable="t" parentconcept="tell-01" argument="ARG0" />
        <mention id="written_nk07.29" variable="y" concept="you" />
        <mention id="written_nk07.31" variable="y" concept="you" />
        <mention id="written_nk07.32" variable="y" concept="you" />
        <implicitrole id="written_nk07.33" parentvariable="g" parentconcept="get-04" argument="ARG0" />
        <mention id="written_nk07.34" variable="y" concept="you" />
        <mention id="written_nk07.35" variable="y" concept="you" />
        <implicitrole id="written_nk07.36" parentvariable="g" parentconcept="get-01" argument="ARG0" />
        <mention id="written_nk07.37" variable="y" concept="you" />
        <implicitrole id="written_nk07.39" parentvariable="e" parentconcept="ensure-01" argument="ARG0" />
        <mention id="written_nk07.40" variable="y" concept="you" />
        <mention id="written_nk07.42" variable="y" concept="you" />
        <mention id="written_nk07.44" variable="y" concept="you" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_nk07.1" variable="u" concept="upright" />
        <mention id="written_nk07.5" variable="i" concept="instrument" />
        <implicitrole id="written_nk07.8" parentvariable="a3" parentconcept="advertise-01" argument="ARG1" />
        <mention id="written_nk07.10" variable="p" concept="piano" />
        <mention id="written_nk07.13" variable="i" concept="it" />
        <mention id="written_nk07.14" variable="i" concept="it" />
        <implicitrole id="written_nk07.14" parentvariable="o" parentconcept="own-01" argument="ARG1" />
        <implicitrole id="written_nk07.14" parentvariable="a2" parentconcept="adore-01" argument="ARG1" />
        <mention id="written_nk07.15" variable="i" concept="it" />
        <mention id="written_nk07.21" variable="p2" concept="piano" />
        <implicitrole id="written_nk07.23" parentvariable="i" parentconcept="interest-01" argument="ARG2" />
        <implicitrole id="written_nk07.23" parentvariable="i2" parentconcept="inspect-01" argument="ARG1" />
        <implicitrole id="written_nk07.30" parentvariable="p2" parentconcept="price-01" argument="ARG1" />
        <implicitrole id="written_nk07.32" parentvariable="u" parentconcept="use-01" argument="ARG1" />
        <mention id="written_nk07.33" variable="i" concept="it" />
        <mention id="written_nk07.36" variable="t" concept="thing" />
        <mention id="written_nk07.37" variable="i" concept="it" />
        <implicitrole id="written_nk07.37" parentvariable="t2" parentconcept="tune-01" argument="ARG1" />
        <mention id="written_nk07.42" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_nk07.1" variable="p" concept="person" />
        <mention id="written_nk07.8" variable="p" concept="person" />
        <mention id="written_nk07.10" variable="h" concept="he" />
        <mention id="written_nk07.11" variable="h" concept="he" />
        <implicitrole id="written_nk07.11" parentvariable="a2" parentconcept="answer-01" argument="ARG0" />
        <mention id="written_nk07.14" variable="p2" concept="person" />
        <mention id="written_nk07.19" variable="m" concept="man" />
        <mention id="written_nk07.21" variable="h2" concept="he" />
        <implicitrole id="written_nk07.23" parentvariable="s" parentconcept="say-01" argument="ARG2" />
        <implicitrole id="written_nk07.30" parentvariable="a2" parentconcept="ask-01" argument="ARG0" />
        <implicitrole id="written_nk07.31" parentvariable="p" parentconcept="present-01" argument="ARG2" />
        <implicitrole id="written_nk07.32" parentvariable="h" parentconcept="hear-01" argument="ARG0" />
        <mention id="written_nk07.36" variable="p2" concept="person" />
        <mention id="written_nk07.40" variable="h4" concept="he" />
        <implicitrole id="written_nk07.40" parentvariable="r" parentconcept="return-02" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_nk07.1" variable="b" concept="buy-01" />
        <mention id="written_nk07.39" variable="s" concept="sell-01" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_nk07.3" variable="f2" concept="flashlight" />
        <mention id="written_nk07.20" variable="f" concept="flashlight" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_nk07.5" variable="m" concept="measure-01" />
        <mention id="written_nk07.34" variable="m2" concept="measure-01" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_nk07.6" variable="p3" concept="person" />
        <implicitrole id="written_nk07.6" parentvariable="t2" parentconcept="teach-01" argument="ARG2" />
        <mention id="written_nk07.13" variable="b2" concept="boy" />
        <mention id="written_nk07.16" variable="p2" concept="person" />
        <mention id="written_nk07.44" variable="p2" concept="person" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_nk07.6" variable="p2" concept="person" />
        <implicitrole id="written_nk07.6" parentvariable="c" parentconcept="consider-01" argument="ARG0" />
        <mention id="written_nk07.7" variable="s" concept="she" />
        <mention id="written_nk07.25" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_nk07.7" variable="t2" concept="technician" />
        <implicitrole id="written_nk07.24" parentvariable="o" parentconcept="opine-01" argument="ARG0" />
        <mention id="written_nk07.25" variable="t" concept="technician" />
        <mention id="written_nk07.26" variable="s" concept="she" />
        <implicitrole id="written_nk07.26" parentvariable="p" parentconcept="pay-01" argument="ARG2" />
        <mention id="written_nk07.27" variable="s2" concept="she" />
        <mention id="written_nk07.29" variable="s" concept="she" />
        <mention id="written_nk07.30" variable="s" concept="she" />
        <mention id="written_nk07.31" variable="s" concept="she" />
        <mention id="written_nk07.37" variable="t3" concept="technician" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_nk07.8" variable="n" concept="number" />
        <mention id="written_nk07.9" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="written_nk07.10" variable="a" concept="ask-01" />
        <implicitrole id="written_nk07.11" parentvariable="a2" parentconcept="answer-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="written_nk07.12" variable="g" concept="government-organization" />
        <implicitrole id="written_nk07.25" parentvariable="g" parentconcept="go-02" argument="ARG4" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="written_nk07.14" variable="p3" concept="person" />
        <mention id="written_nk07.15" variable="s2" concept="she" />
        <mention id="written_nk07.40" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="written_nk07.14" variable="a" concept="and" />
        <mention id="written_nk07.15" variable="t2" concept="this" />
      </identchain>
      <identchain relationid="rel-14">
        <mention id="written_nk07.18" variable="n" concept="note" />
        <mention id="written_nk07.27" variable="n" concept="note" />
      </identchain>
      <identchain relationid="rel-15">
        <mention id="written_nk07.26" variable="a2" concept="about" />
        <implicitrole id="written_nk07.26" parentvariable="p" parentconcept="pay-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-16">
        <mention id="written_nk07.27" variable="s3" concept="split-01" />
        <mention id="written_nk07.28" variable="d" concept="defect" />
      </identchain>
      <identchain relationid="rel-17">
        <mention id="written_nk07.30" variable="t" concept="thing" />
        <implicitrole id="written_nk07.31" parentvariable="r" parentconcept="reduce-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-18">
        <mention id="written_nk07.30" variable="s2" concept="subtract-01" />
        <mention id="written_nk07.31" variable="r" concept="reduce-01" />
      </identchain>
      <identchain relationid="rel-19">
        <mention id="written_nk07.33" variable="h" concept="home" />
        <mention id="written_nk07.37" variable="h" concept="house" />
      </identchain>
      <identchain relationid="rel-20">
        <mention id="written_nk07.34" variable="p" concept="person" />
        <implicitrole id="written_nk07.34" parentvariable="g" parentconcept="give-01" argument="ARG2" />
        <mention id="written_nk07.35" variable="t2" concept="they" />
      </identchain>
      <identchain relationid="rel-21">
        <mention id="written_nk07.39" variable="b" concept="bench" />
        <mention id="written_nk07.40" variable="i2" concept="it" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
