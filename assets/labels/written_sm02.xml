<document>
  <sentences docid="written_sm02">
    <amr id="written_sm02.1" order="1" />
    <amr id="written_sm02.2" order="2" />
    <amr id="written_sm02.3" order="3" />
    <amr id="written_sm02.4" order="4" />
    <amr id="written_sm02.5" order="5" />
    <amr id="written_sm02.6" order="6" />
    <amr id="written_sm02.7" order="7" />
    <amr id="written_sm02.8" order="8" />
    <amr id="written_sm02.9" order="9" />
    <amr id="written_sm02.10" order="10" />
    <amr id="written_sm02.11" order="11" />
    <amr id="written_sm02.12" order="12" />
    <amr id="written_sm02.13" order="13" />
    <amr id="written_sm02.14" order="14" />
    <amr id="written_sm02.15" order="15" />
    <amr id="written_sm02.16" order="16" />
    <amr id="written_sm02.17" order="17" />
    <amr id="written_sm02.18" order="18" />
    <amr id="written_sm02.19" order="19" />
    <amr id="written_sm02.20" order="20" />
    <amr id="written_sm02.21" order="21" />
    <amr id="written_sm02.22" order="22" />
    <amr id="written_sm02.23" order="23" />
    <amr id="written_sm02.24" order="24" />
    <amr id="written_sm02.25" order="25" />
    <amr id="written_sm02.26" order="26" />
    <amr id="written_sm02.27" order="27" />
    <amr id="written_sm02.28" order="28" />
    <amr id="written_sm02.29" order="29" />
    <amr id="written_sm02.30" order="30" />
    <amr id="written_sm02.31" order="31" />
    <amr id="written_sm02.32" order="32" />
    <amr id="written_sm02.33" order="33" />
    <amr id="written_sm02.34" order="34" />
    <amr id="written_sm02.35" order="35" />
    <amr id="written_sm02.36" order="36" />
    <amr id="written_sm02.37" order="37" />
    <amr id="written_sm02.38" order="38" />
    <amr id="written_sm02.39" order="39" />
    <amr id="written_sm02.40" order="40" />
    <amr id="written_sm02.41" order="41" />
    <amr id="written_sm02.42" order="42" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_sm02.1" variable="p2" concept="person" />
        <mention id="written_sm02.2" variable="h" concept="he" />
        <mention id="written_sm02.5" variable="i" concept="i" />
        <mention id="written_sm02.6" variable="i" concept="i" />
        <implicitrole id="written_sm02.7" parentvariable="s2" parentconcept="speak-01" argument="ARG0" />
        <mention id="written_sm02.8" variable="p" concept="person" />
        <mention id="written_sm02.16" variable="p" concept="person" />
        <mention id="written_sm02.19" variable="h" concept="he" />
        <mention id="written_sm02.26" variable="p" concept="person" />
        <mention id="written_sm02.31" variable="p" concept="person" />
        <mention id="written_sm02.37" variable="p" concept="person" />
        <mention id="written_sm02.38" variable="b" concept="boy" />
        <mention id="written_sm02.40" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_sm02.2" variable="s" concept="see-01" />
        <implicitrole id="written_sm02.2" parentvariable="r2" parentconcept="report-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_sm02.2" variable="f" concept="facility" />
        <implicitrole id="written_sm02.5" parentvariable="g" parentconcept="go-02" argument="ARG4" />
        <implicitrole id="written_sm02.7" parentvariable="g" parentconcept="go-02" argument="ARG4" />
        <implicitrole id="written_sm02.13" parentvariable="s" parentconcept="set-out-07" argument="ARG1" />
        <mention id="written_sm02.25" variable="c3" concept="cave" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_sm02.2" variable="p" concept="person" />
        <mention id="written_sm02.3" variable="s2" concept="she" />
        <mention id="written_sm02.5" variable="y" concept="you" />
        <mention id="written_sm02.6" variable="y" concept="you" />
        <mention id="written_sm02.7" variable="s" concept="she" />
        <mention id="written_sm02.16" variable="y" concept="you" />
        <mention id="written_sm02.26" variable="p2" concept="person" />
        <mention id="written_sm02.27" variable="s2" concept="she" />
        <mention id="written_sm02.28" variable="s" concept="she" />
        <mention id="written_sm02.29" variable="s" concept="she" />
        <mention id="written_sm02.33" variable="g" concept="girl" />
        <mention id="written_sm02.34" variable="s3" concept="she" />
        <mention id="written_sm02.35" variable="s" concept="she" />
        <mention id="written_sm02.37" variable="p2" concept="person" />
        <mention id="written_sm02.37" variable="p3" concept="person" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_sm02.2" variable="l" concept="light" />
        <mention id="written_sm02.3" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_sm02.8" variable="t2" concept="they" />
        <mention id="written_sm02.13" variable="p" concept="person" />
        <mention id="written_sm02.14" variable="t2" concept="they" />
        <mention id="written_sm02.15" variable="t" concept="they" />
        <mention id="written_sm02.20" variable="y" concept="you" />
        <mention id="written_sm02.21" variable="y" concept="you" />
        <mention id="written_sm02.23" variable="t2" concept="they" />
        <mention id="written_sm02.24" variable="t3" concept="they" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_sm02.8" variable="t" concept="tide" />
        <mention id="written_sm02.9" variable="t" concept="tide" />
        <mention id="written_sm02.10" variable="t" concept="they" />
        <mention id="written_sm02.11" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_sm02.8" variable="w" concept="word" />
        <mention id="written_sm02.8" variable="i2" concept="it" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_sm02.11" variable="a" concept="and" />
        <mention id="written_sm02.12" variable="t" concept="this" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_sm02.13" variable="c2" concept="candle" />
        <mention id="written_sm02.19" variable="c" concept="candle" />
        <mention id="written_sm02.33" variable="c" concept="candle" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="written_sm02.13" variable="s2" concept="string" />
        <mention id="written_sm02.14" variable="s" concept="string" />
        <mention id="written_sm02.27" variable="s3" concept="string" />
        <mention id="written_sm02.28" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="written_sm02.15" variable="c2" concept="chamber" />
        <mention id="written_sm02.29" variable="h" concept="here" />
        <mention id="written_sm02.30" variable="h" concept="here" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="written_sm02.17" variable="g" concept="grammar" />
        <mention id="written_sm02.18" variable="i" concept="it" />
        <mention id="written_sm02.19" variable="b" concept="book" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="written_sm02.19" variable="s3" concept="somebody" />
        <mention id="written_sm02.20" variable="v" concept="voice" />
        <mention id="written_sm02.21" variable="i" concept="i" />
        <mention id="written_sm02.22" variable="i" concept="i" />
        <mention id="written_sm02.23" variable="m" concept="man" />
        <mention id="written_sm02.24" variable="h" concept="he" />
        <mention id="written_sm02.25" variable="h" concept="he" />
        <mention id="written_sm02.26" variable="s4" concept="stranger" />
        <implicitrole id="written_sm02.26" parentvariable="e" parentconcept="explain-01" argument="ARG0" />
        <implicitrole id="written_sm02.29" parentvariable="a" parentconcept="ask-01" argument="ARG2" />
        <mention id="written_sm02.30" variable="i" concept="i" />
        <mention id="written_sm02.37" variable="p4" concept="person" />
        <mention id="written_sm02.42" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-14">
        <mention id="written_sm02.23" variable="l2" concept="ledge" />
        <mention id="written_sm02.36" variable="l" concept="ledge" />
      </identchain>
      <identchain relationid="rel-15">
        <mention id="written_sm02.24" variable="t" concept="tell-01" />
        <mention id="written_sm02.26" variable="e" concept="explain-01" />
      </identchain>
      <identchain relationid="rel-16">
        <mention id="written_sm02.32" variable="t" concept="they" />
        <mention id="written_sm02.32" variable="t2" concept="they" />
        <mention id="written_sm02.36" variable="t" concept="they" />
        <mention id="written_sm02.37" variable="a" concept="and" />
        <mention id="written_sm02.39" variable="t" concept="they" />
        <mention id="written_sm02.41" variable="y" concept="you" />
      </identchain>
      <identchain relationid="rel-17">
        <mention id="written_sm02.34" variable="p" concept="person" />
        <mention id="written_sm02.35" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-18">
        <mention id="written_sm02.34" variable="t" concept="tell-01" />
        <implicitrole id="written_sm02.35" parentvariable="g" parentconcept="glad-02" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-19">
        <mention id="written_sm02.36" variable="s" concept="step" />
        <implicitrole id="written_sm02.37" parentvariable="c" parentconcept="climb-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-20">
        <mention id="written_sm02.38" variable="t" concept="trapdoor" />
        <implicitrole id="written_sm02.38" parentvariable="p" parentconcept="push-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-21">
        <mention id="written_sm02.39" variable="c2" concept="cellar" />
        <mention id="written_sm02.40" variable="t" concept="there" />
      </identchain>
      <identchain relationid="rel-22">
        <mention id="written_sm02.39" variable="b" concept="barrel" />
        <mention id="written_sm02.42" variable="b" concept="barrel" />
      </identchain>
      <identchain relationid="rel-23">
        <mention id="written_sm02.40" variable="m" concept="man" />
        <mention id="written_sm02.41" variable="p" concept="person" />
        <implicitrole id="written_sm02.42" parentvariable="g" parentconcept="give-01" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-24">
        <mention id="written_sm02.41" variable="s3" concept="supper" />
        <mention id="written_sm02.42" variable="m2" concept="meal" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
