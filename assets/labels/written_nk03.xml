<document>
  <sentences docid="written_nk03">
    <amr id="written_nk03.1" order="1" />
    <amr id="written_nk03.2" order="2" />
    <amr id="written_nk03.3" order="3" />
    <amr id="written_nk03.4" order="4" />
    <amr id="written_nk03.5" order="5" />
    <amr id="written_nk03.6" order="6" />
    <amr id="written_nk03.7" order="7" />
    <amr id="written_nk03.8" order="8" />
    <amr id="written_nk03.9" order="9" />
    <amr id="written_nk03.10" order="10" />
    <amr id="written_nk03.11" order="11" />
    <amr id="written_nk03.12" order="12" />
    <amr id="written_nk03.13" order="13" />
    <amr id="written_nk03.14" order="14" />
    <amr id="written_nk03.15" order="15" />
    <amr id="written_nk03.16" order="16" />
    <amr id="written_nk03.17" order="17" />
    <amr id="written_nk03.18" order="18" />
    <amr id="written_nk03.19" order="19" />
    <amr id="written_nk03.20" order="20" />
    <amr id="written_nk03.21" order="21" />
    <amr id="written_nk03.22" order="22" />
    <amr id="written_nk03.23" order="23" />
    <amr id="written_nk03.24" order="24" />
    <amr id="written_nk03.25" order="25" />
    <amr id="written_nk03.26" order="26" />
    <amr id="written_nk03.27" order="27" />
    <amr id="written_nk03.28" order="28" />
    <amr id="written_nk03.29" order="29" />
    <amr id="written_nk03.30" order="30" />
    <amr id="written_nk03.31" order="31" />
    <amr id="written_nk03.32" order="32" />
    <amr id="written_nk03.33" order="33" />
    <amr id="written_nk03.34" order="34" />
    <amr id="written_nk03.35" order="35" />
    <amr id="written_nk03.36" order="36" />
    <amr id="written_nk03.37" order="37" />
    <amr id="written_nk03.38" order="38" />
    <amr id="written_nk03.39" order="39" />
    <amr id="written_nk03.40" order="40" />
    <amr id="written_nk03.41" order="41" />
    <amr id="written_nk03.42" order="42" />
    <amr id="written_nk03.43" order="43" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_nk03.1" variable="y" concept="you" />
        <mention id="written_nk03.2" variable="y" concept="you" />
        <implicitrole id="written_nk03.4" parentvariable="p" parentconcept="prepare-02" argument="ARG0" />
        <mention id="written_nk03.5" variable="y" concept="you" />
        <mention id="written_nk03.7" variable="y" concept="you" />
        <mention id="written_nk03.9" variable="y" concept="you" />
        <mention id="written_nk03.11" variable="y" concept="you" />
        <mention id="written_nk03.13" variable="y" concept="you" />
        <mention id="written_nk03.15" variable="y" concept="you" />
        <implicitrole id="written_nk03.17" parentvariable="s" parentconcept="start-01" argument="ARG0" />
        <implicitrole id="written_nk03.18" parentvariable="t" parentconcept="tell-01" argument="ARG0" />
        <mention id="written_nk03.19" variable="y" concept="you" />
        <implicitrole id="written_nk03.21" parentvariable="c2" parentconcept="challenge-01" argument="ARG0" />
        <mention id="written_nk03.25" variable="y" concept="you" />
        <mention id="written_nk03.26" variable="y" concept="you" />
        <implicitrole id="written_nk03.27" parentvariable="s" parentconcept="show-01" argument="ARG0" />
        <mention id="written_nk03.28" variable="y" concept="you" />
        <mention id="written_nk03.29" variable="y" concept="you" />
        <implicitrole id="written_nk03.29" parentvariable="s" parentconcept="say-01" argument="ARG2" />
        <mention id="written_nk03.30" variable="y" concept="you" />
        <mention id="written_nk03.30" variable="i" concept="i" />
        <mention id="written_nk03.32" variable="y" concept="you" />
        <mention id="written_nk03.33" variable="y" concept="you" />
        <mention id="written_nk03.34" variable="y" concept="you" />
        <implicitrole id="written_nk03.34" parentvariable="l" parentconcept="let-01" argument="ARG0" />
        <mention id="written_nk03.35" variable="y" concept="you" />
        <mention id="written_nk03.37" variable="y" concept="you" />
        <mention id="written_nk03.39" variable="y" concept="you" />
        <implicitrole id="written_nk03.40" parentvariable="r" parentconcept="raise-01" argument="ARG0" />
        <implicitrole id="written_nk03.42" parentvariable="r" parentconcept="replace-01" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_nk03.1" variable="p" concept="person" />
        <mention id="written_nk03.5" variable="p" concept="person" />
        <mention id="written_nk03.6" variable="s" concept="she" />
        <mention id="written_nk03.10" variable="s" concept="she" />
        <mention id="written_nk03.11" variable="s" concept="she" />
        <implicitrole id="written_nk03.12" parentvariable="l" parentconcept="learn-01" argument="ARG0" />
        <mention id="written_nk03.16" variable="p" concept="person" />
        <mention id="written_nk03.17" variable="s2" concept="she" />
        <mention id="written_nk03.18" variable="s2" concept="she" />
        <mention id="written_nk03.19" variable="s2" concept="she" />
        <mention id="written_nk03.20" variable="s" concept="she" />
        <mention id="written_nk03.21" variable="s" concept="she" />
        <implicitrole id="written_nk03.21" parentvariable="s2" parentconcept="stop-01" argument="ARG0" />
        <mention id="written_nk03.22" variable="s" concept="she" />
        <mention id="written_nk03.23" variable="s" concept="she" />
        <mention id="written_nk03.26" variable="s3" concept="she" />
        <mention id="written_nk03.27" variable="s3" concept="she" />
        <mention id="written_nk03.28" variable="s" concept="she" />
        <mention id="written_nk03.28" variable="s3" concept="she" />
        <mention id="written_nk03.29" variable="s2" concept="she" />
        <mention id="written_nk03.30" variable="y2" concept="you" />
        <implicitrole id="written_nk03.30" parentvariable="p" parentconcept="promise-01" argument="ARG1" />
        <mention id="written_nk03.31" variable="s" concept="she" />
        <mention id="written_nk03.32" variable="s" concept="she" />
        <mention id="written_nk03.33" variable="s" concept="she" />
        <mention id="written_nk03.34" variable="s" concept="she" />
        <mention id="written_nk03.35" variable="s" concept="she" />
        <mention id="written_nk03.37" variable="s" concept="she" />
        <mention id="written_nk03.38" variable="s" concept="she" />
        <mention id="written_nk03.40" variable="s3" concept="she" />
        <mention id="written_nk03.43" variable="s" concept="she" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_nk03.1" variable="t2" concept="teach-01" />
        <mention id="written_nk03.39" variable="j" concept="job" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_nk03.1" variable="b" concept="bike" />
        <mention id="written_nk03.4" variable="b" concept="bike" />
        <implicitrole id="written_nk03.7" parentvariable="r" parentconcept="remove-01" argument="ARG2" />
        <mention id="written_nk03.17" variable="b" concept="bike" />
        <implicitrole id="written_nk03.24" parentvariable="a" parentconcept="add-02" argument="ARG2" />
        <implicitrole id="written_nk03.37" parentvariable="r" parentconcept="ride-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_nk03.3" variable="o" concept="one" />
        <implicitrole id="written_nk03.3" parentvariable="g" parentconcept="get-through-13" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_nk03.5" variable="s2" concept="saddle" />
        <mention id="written_nk03.26" variable="s" concept="seat" />
        <mention id="written_nk03.40" variable="s" concept="saddle" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_nk03.6" variable="t" concept="take-off-07" />
        <mention id="written_nk03.6" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_nk03.7" variable="w" concept="wrench" />
        <mention id="written_nk03.9" variable="t2" concept="tool" />
        <mention id="written_nk03.25" variable="w" concept="wrench" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_nk03.7" variable="p" concept="pedal" />
        <mention id="written_nk03.9" variable="t" concept="they" />
        <mention id="written_nk03.24" variable="p" concept="pedal" />
        <mention id="written_nk03.25" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_nk03.10" variable="l" concept="lever" />
        <implicitrole id="written_nk03.10" parentvariable="b2" parentconcept="bring-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="written_nk03.11" variable="h" concept="helmet" />
        <mention id="written_nk03.11" variable="o" concept="one" />
        <mention id="written_nk03.42" variable="h" concept="helmet" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="written_nk03.13" variable="l" concept="lot" />
        <mention id="written_nk03.37" variable="l2" concept="lot" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="written_nk03.13" variable="s" concept="slope" />
        <mention id="written_nk03.17" variable="i" concept="incline" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="written_nk03.15" variable="p" concept="person" />
        <mention id="written_nk03.16" variable="h" concept="he" />
        <mention id="written_nk03.38" variable="p2" concept="person" />
      </identchain>
      <identchain relationid="rel-14">
        <mention id="written_nk03.15" variable="p2" concept="person" />
        <mention id="written_nk03.37" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-15">
        <mention id="written_nk03.17" variable="w" concept="walk-01" />
        <mention id="written_nk03.18" variable="t3" concept="that" />
      </identchain>
      <identchain relationid="rel-16">
        <mention id="written_nk03.19" variable="f" concept="finger" />
        <implicitrole id="written_nk03.19" parentvariable="c" parentconcept="count-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-17">
        <mention id="written_nk03.19" variable="c" concept="count-01" />
        <mention id="written_nk03.20" variable="g" concept="game" />
      </identchain>
      <identchain relationid="rel-18">
        <mention id="written_nk03.21" variable="l" concept="line" />
        <mention id="written_nk03.32" variable="l" concept="line" />
      </identchain>
      <identchain relationid="rel-19">
        <mention id="written_nk03.21" variable="s2" concept="stop-01" />
        <mention id="written_nk03.22" variable="t" concept="this" />
      </identchain>
      <identchain relationid="rel-20">
        <mention id="written_nk03.29" variable="l" concept="let-01" />
        <implicitrole id="written_nk03.30" parentvariable="p" parentconcept="promise-01" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-21">
        <mention id="written_nk03.29" variable="s" concept="say-01" />
        <implicitrole id="written_nk03.30" parentvariable="r" parentconcept="reply-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-22">
        <mention id="written_nk03.30" variable="t" concept="tell-01" />
        <mention id="written_nk03.31" variable="o" concept="order-01" />
      </identchain>
      <identchain relationid="rel-23">
        <mention id="written_nk03.43" variable="j" concept="judge-01" />
        <mention id="written_nk03.43" variable="d" concept="do-02" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
