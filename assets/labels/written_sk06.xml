<document>
  <sentences docid="written_sk06">
    <amr id="written_sk06.1" order="1" />
    <amr id="written_sk06.2" order="2" />
    <amr id="written_sk06.3" order="3" />
    <amr id="written_sk06.4" order="4" />
    <amr id="written_sk06.5" order="5" />
    <amr id="written_sk06.6" order="6" />
    <amr id="written_sk06.7" order="7" />
    <amr id="written_sk06.8" order="8" />
    <amr id="written_sk06.9" order="9" />
    <amr id="written_sk06.10" order="10" />
    <amr id="written_sk06.11" order="11" />
    <amr id="written_sk06.12" order="12" />
    <amr id="written_sk06.13" order="13" />
    <amr id="written_sk06.14" order="14" />
    <amr id="written_sk06.15" order="15" />
    <amr id="written_sk06.16" order="16" />
    <amr id="written_sk06.17" order="17" />
    <amr id="written_sk06.18" order="18" />
    <amr id="written_sk06.19" order="19" />
    <amr id="written_sk06.20" order="20" />
    <amr id="written_sk06.21" order="21" />
    <amr id="written_sk06.22" order="22" />
    <amr id="written_sk06.23" order="23" />
    <amr id="written_sk06.24" order="24" />
    <amr id="written_sk06.25" order="25" />
    <amr id="written_sk06.26" order="26" />
    <amr id="written_sk06.27" order="27" />
    <amr id="written_sk06.28" order="28" />
    <amr id="written_sk06.29" order="29" />
    <amr id="written_sk06.30" order="30" />
    <amr id="written_sk06.31" order="31" />
    <amr id="written_sk06.32" order="32" />
    <amr id="written_sk06.33" order="33" />
    <amr id="written_sk06.34" order="34" />
    <amr id="written_sk06.35" order="35" />
    <amr id="written_sk06.36" order="36" />
    <amr id="written_sk06.37" order="37" />
    <amr id="written_sk06.38" order="38" />
    <amr id="written_sk06.39" order="39" />
    <amr id="written_sk06.40" order="40" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_sk06.1" variable="i" concept="i" />
        <mention id="written_sk06.2" variable="i" concept="i" />
        <mention id="written_sk06.4" variable="i" concept="i" />
        <mention id="written_sk06.8" variable="i" concept="i" />
        <mention id="written_sk06.10" variable="i" concept="i" />
        <implicitrole id="written_sk06.10" parentvariable="i2" parentconcept="instruct-01" argument="ARG1" />
        <mention id="written_sk06.11" variable="i" concept="i" />
        <mention id="written_sk06.12" variable="i" concept="i" />
        <implicitrole id="written_sk06.13" parentvariable="s" parentconcept="say-01" argument="ARG0" />
        <mention id="written_sk06.14" variable="d" concept="doctor" />
        <mention id="written_sk06.15" variable="i" concept="i" />
        <mention id="written_sk06.16" variable="i" concept="i" />
        <implicitrole id="written_sk06.16" parentvariable="o" parentconcept="order-01" argument="ARG1" />
        <mention id="written_sk06.17" variable="i" concept="i" />
        <mention id="written_sk06.18" variable="y" concept="you" />
        <mention id="written_sk06.19" variable="i2" concept="i" />
        <mention id="written_sk06.20" variable="i" concept="i" />
        <mention id="written_sk06.21" variable="i" concept="i" />
        <mention id="written_sk06.22" variable="i" concept="i" />
        <implicitrole id="written_sk06.23" parentvariable="a2" parentconcept="ask-02" argument="ARG2" />
        <mention id="written_sk06.24" variable="i" concept="i" />
        <mention id="written_sk06.25" variable="y" concept="you" />
        <mention id="written_sk06.26" variable="y" concept="you" />
        <mention id="written_sk06.27" variable="y" concept="you" />
        <implicitrole id="written_sk06.28" parentvariable="s" parentconcept="say-01" argument="ARG0" />
        <mention id="written_sk06.30" variable="i" concept="i" />
        <mention id="written_sk06.32" variable="i" concept="i" />
        <mention id="written_sk06.33" variable="i" concept="i" />
        <mention id="written_sk06.38" variable="i" concept="i" />
        <mention id="written_sk06.40" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_sk06.1" variable="s2" concept="station" />
        <implicitrole id="written_sk06.1" parentvariable="h" parentconcept="have-org-role-91" argument="ARG1" />
        <implicitrole id="written_sk06.9" parentvariable="a" parentconcept="arrive-01" argument="ARG4" />
        <implicitrole id="written_sk06.23" parentvariable="c" parentconcept="come-01" argument="ARG4" />
        <mention id="written_sk06.28" variable="s2" concept="station" />
        <implicitrole id="written_sk06.38" parentvariable="l" parentconcept="leave-11" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_sk06.2" variable="s" concept="staff" />
        <mention id="written_sk06.3" variable="w" concept="we" />
        <mention id="written_sk06.34" variable="w2" concept="we" />
        <mention id="written_sk06.36" variable="w2" concept="we" />
        <mention id="written_sk06.38" variable="w" concept="we" />
        <mention id="written_sk06.39" variable="w" concept="we" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_sk06.2" variable="p" concept="person" />
        <mention id="written_sk06.13" variable="p" concept="person" />
        <mention id="written_sk06.14" variable="i" concept="i" />
        <mention id="written_sk06.18" variable="s2" concept="she" />
        <mention id="written_sk06.31" variable="p" concept="person" />
        <mention id="written_sk06.32" variable="s" concept="she" />
        <mention id="written_sk06.33" variable="s2" concept="she" />
        <mention id="written_sk06.40" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_sk06.4" variable="g" concept="goat" />
        <mention id="written_sk06.5" variable="t2" concept="they" />
        <mention id="written_sk06.6" variable="t" concept="they" />
        <mention id="written_sk06.7" variable="g" concept="goat" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_sk06.7" variable="d" concept="document" />
        <implicitrole id="written_sk06.7" parentvariable="s3" parentconcept="swallow-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_sk06.7" variable="s3" concept="swallow-01" />
        <mention id="written_sk06.8" variable="h" concept="habit" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_sk06.9" variable="s" concept="schooner" />
        <mention id="written_sk06.26" variable="s" concept="ship" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_sk06.9" variable="p" concept="pilgrim" />
        <mention id="written_sk06.10" variable="t" concept="they" />
        <mention id="written_sk06.18" variable="p2" concept="patient" />
        <mention id="written_sk06.21" variable="p" concept="party" />
        <mention id="written_sk06.22" variable="t" concept="they" />
        <mention id="written_sk06.23" variable="p2" concept="pilgrim" />
        <mention id="written_sk06.24" variable="t" concept="they" />
        <mention id="written_sk06.26" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_sk06.9" variable="r" concept="rash" />
        <mention id="written_sk06.20" variable="r" concept="rash" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="written_sk06.10" variable="m" concept="ministry" />
        <implicitrole id="written_sk06.11" parentvariable="a" parentconcept="answer-01" argument="ARG0" />
        <implicitrole id="written_sk06.26" parentvariable="i" parentconcept="instruct-01" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="written_sk06.10" variable="t2" concept="telegraph-01" />
        <implicitrole id="written_sk06.11" parentvariable="a" parentconcept="answer-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="written_sk06.11" variable="a" concept="answer-01" />
        <mention id="written_sk06.13" variable="l" concept="letter" />
        <mention id="written_sk06.14" variable="i2" concept="it" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="written_sk06.12" variable="n" concept="nanny" />
        <mention id="written_sk06.14" variable="s3" concept="she" />
        <implicitrole id="written_sk06.16" parentvariable="e" parentconcept="eat-01" argument="ARG0" />
        <mention id="written_sk06.30" variable="c" concept="creature" />
        <mention id="written_sk06.40" variable="n" concept="nanny" />
        <implicitrole id="written_sk06.40" parentvariable="b2" parentconcept="bury-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-14">
        <mention id="written_sk06.16" variable="t" concept="thing" />
        <mention id="written_sk06.26" variable="i" concept="instruct-01" />
        <mention id="written_sk06.27" variable="i" concept="instruct-01" />
        <mention id="written_sk06.28" variable="i" concept="it" />
        <mention id="written_sk06.29" variable="i" concept="it" />
        <mention id="written_sk06.31" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-15">
        <mention id="written_sk06.16" variable="p2" concept="person" />
        <implicitrole id="written_sk06.16" parentvariable="o" parentconcept="order-01" argument="ARG0" />
        <mention id="written_sk06.17" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-16">
        <mention id="written_sk06.18" variable="d" concept="do-02" />
        <mention id="written_sk06.19" variable="i" concept="idea" />
      </identchain>
      <identchain relationid="rel-17">
        <mention id="written_sk06.22" variable="d" concept="date" />
        <mention id="written_sk06.35" variable="d2" concept="date" />
      </identchain>
      <identchain relationid="rel-18">
        <mention id="written_sk06.23" variable="p" concept="person" />
        <mention id="written_sk06.28" variable="s3" concept="sir" />
        <mention id="written_sk06.34" variable="p" concept="person" />
        <mention id="written_sk06.35" variable="h" concept="he" />
        <mention id="written_sk06.36" variable="h" concept="he" />
        <mention id="written_sk06.38" variable="h" concept="he" />
        <mention id="written_sk06.39" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-19">
        <mention id="written_sk06.30" variable="w" concept="window" />
        <mention id="written_sk06.38" variable="w2" concept="window" />
      </identchain>
      <identchain relationid="rel-20">
        <mention id="written_sk06.31" variable="s" concept="say-01" />
        <mention id="written_sk06.33" variable="i2" concept="it" />
      </identchain>
      <identchain relationid="rel-21">
        <mention id="written_sk06.36" variable="p" concept="person" />
        <mention id="written_sk06.37" variable="m2" concept="man" />
      </identchain>
      <identchain relationid="rel-22">
        <mention id="written_sk06.36" variable="v" concept="village" />
        <mention id="written_sk06.36" variable="i" concept="it" />
        <implicitrole id="written_sk06.37" parentvariable="i" parentconcept="inhabit-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-23">
        <mention id="written_sk06.36" variable="m" concept="mislay-01" />
        <mention id="written_sk06.37" variable="e" concept="error" />
      </identchain>
      <identchain relationid="rel-24">
        <mention id="written_sk06.38" variable="s2" concept="screen" />
        <mention id="written_sk06.39" variable="i" concept="it" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
