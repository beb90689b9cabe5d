<document>
  <sentences docid="written_sk05">
    <amr id="written_sk05.1" order="1" />
    <amr id="written_sk05.2" order="2" />
    <amr id="written_sk05.3" order="3" />
    <amr id="written_sk05.4" order="4" />
    <amr id="written_sk05.5" order="5" />
    <amr id="written_sk05.6" order="6" />
    <amr id="written_sk05.7" order="7" />
    <amr id="written_sk05.8" order="8" />
    <amr id="written_sk05.9" order="9" />
    <amr id="written_sk05.10" order="10" />
    <amr id="written_sk05.11" order="11" />
    <amr id="written_sk05.12" order="12" />
    <amr id="written_sk05.13" order="13" />
    <amr id="written_sk05.14" order="14" />
    <amr id="written_sk05.15" order="15" />
    <amr id="written_sk05.16" order="16" />
    <amr id="written_sk05.17" order="17" />
    <amr id="written_sk05.18" order="18" />
    <amr id="written_sk05.19" order="19" />
    <amr id="written_sk05.20" order="20" />
    <amr id="written_sk05.21" order="21" />
    <amr id="written_sk05.22" order="22" />
    <amr id="written_sk05.23" order="23" />
    <amr id="written_sk05.24" order="24" />
    <amr id="written_sk05.25" order="25" />
    <amr id="written_sk05.26" order="26" />
    <amr id="written_sk05.27" order="27" />
    <amr id="written_sk05.28" order="28" />
    <amr id="written_sk05.29" order="29" />
    <amr id="written_sk05.30" order="30" />
    <amr id="written_sk05.31" order="31" />
    <amr id="written_sk05.32" order="32" />
    <amr id="written_sk05.33" order="33" />
    <amr id="written_sk05.34" order="34" />
    <amr id="written_sk05.35" order="35" />
    <amr id="written_sk05.36" order="36" />
    <amr id="written_sk05.37" order="37" />
    <amr id="written_sk05.38" order="38" />
    <amr id="written_sk05.39" order="39" />
    <amr id="written_sk05.40" order="40" />
    <amr id="written_sk05.41" order="41" />
    <amr id="written_sk05.42" order="42" />
    <amr id="written_sk05.43" order="43" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_sk05.1" variable="i" concept="i" />
        <mention id="written_sk05.8" variable="i" concept="i" />
        <mention id="written_sk05.9" variable="i" concept="i" />
        <mention id="written_sk05.10" variable="i" concept="i" />
        <implicitrole id="written_sk05.10" parentvariable="r" parentconcept="request-01" argument="ARG2" />
        <mention id="written_sk05.11" variable="i" concept="i" />
        <implicitrole id="written_sk05.11" parentvariable="c2" parentconcept="converse-01" argument="ARG2" />
        <mention id="written_sk05.12" variable="y" concept="you" />
        <mention id="written_sk05.14" variable="y" concept="you" />
        <mention id="written_sk05.15" variable="i" concept="i" />
        <mention id="written_sk05.16" variable="i" concept="i" />
        <mention id="written_sk05.19" variable="i" concept="i" />
        <mention id="written_sk05.23" variable="y" concept="you" />
        <mention id="written_sk05.26" variable="y" concept="you" />
        <mention id="written_sk05.27" variable="y" concept="you" />
        <mention id="written_sk05.28" variable="i" concept="i" />
        <implicitrole id="written_sk05.28" parentvariable="h" parentconcept="have-rel-role-91" argument="ARG1" />
        <mention id="written_sk05.29" variable="i" concept="i" />
        <mention id="written_sk05.30" variable="i" concept="i" />
        <mention id="written_sk05.31" variable="i" concept="i" />
        <mention id="written_sk05.32" variable="i" concept="i" />
        <mention id="written_sk05.33" variable="i2" concept="i" />
        <mention id="written_sk05.34" variable="i" concept="i" />
        <mention id="written_sk05.35" variable="i2" concept="i" />
        <mention id="written_sk05.37" variable="i" concept="i" />
        <mention id="written_sk05.39" variable="i" concept="i" />
        <mention id="written_sk05.43" variable="i2" concept="i" />
        <implicitrole id="written_sk05.43" parentvariable="d" parentconcept="drown-01" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_sk05.2" variable="p2" concept="person" />
        <mention id="written_sk05.3" variable="t" concept="they" />
        <mention id="written_sk05.4" variable="t" concept="they" />
        <mention id="written_sk05.5" variable="t" concept="they" />
        <implicitrole id="written_sk05.5" parentvariable="h3" parentconcept="hand-over-02" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_sk05.5" variable="c" concept="captain" />
        <implicitrole id="written_sk05.5" parentvariable="s" parentconcept="stand-by-05" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_sk05.6" variable="w" concept="we" />
        <mention id="written_sk05.7" variable="w" concept="we" />
        <mention id="written_sk05.8" variable="w" concept="we" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_sk05.6" variable="b" concept="bar" />
        <mention id="written_sk05.7" variable="i" concept="it" />
        <mention id="written_sk05.36" variable="b" concept="bar" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_sk05.8" variable="p" concept="person" />
        <mention id="written_sk05.9" variable="h" concept="he" />
        <mention id="written_sk05.10" variable="h" concept="he" />
        <implicitrole id="written_sk05.10" parentvariable="r" parentconcept="request-01" argument="ARG0" />
        <mention id="written_sk05.11" variable="h" concept="he" />
        <mention id="written_sk05.15" variable="h" concept="he" />
        <mention id="written_sk05.17" variable="h" concept="he" />
        <mention id="written_sk05.21" variable="i" concept="i" />
        <mention id="written_sk05.22" variable="i" concept="i" />
        <mention id="written_sk05.23" variable="i" concept="i" />
        <mention id="written_sk05.24" variable="y" concept="you" />
        <mention id="written_sk05.25" variable="i" concept="i" />
        <mention id="written_sk05.26" variable="i" concept="i" />
        <mention id="written_sk05.27" variable="i" concept="i" />
        <mention id="written_sk05.29" variable="m" concept="man" />
        <implicitrole id="written_sk05.34" parentvariable="a" parentconcept="agree-01" argument="ARG2" />
        <mention id="written_sk05.37" variable="h" concept="he" />
        <mention id="written_sk05.40" variable="h" concept="he" />
        <mention id="written_sk05.42" variable="m" concept="man" />
        <mention id="written_sk05.43" variable="h" concept="he" />
        <mention id="written_sk05.43" variable="h2" concept="he" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_sk05.9" variable="c" concept="come-01" />
        <mention id="written_sk05.10" variable="t" concept="thing" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_sk05.9" variable="l2" concept="launch" />
        <mention id="written_sk05.19" variable="l" concept="launch" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_sk05.12" variable="t4" concept="that" />
        <mention id="written_sk05.12" variable="b" concept="buoy" />
        <mention id="written_sk05.13" variable="o" concept="one" />
        <mention id="written_sk05.14" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_sk05.12" variable="t2" concept="they" />
        <mention id="written_sk05.23" variable="t2" concept="they" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="written_sk05.16" variable="s" concept="steamer" />
        <mention id="written_sk05.17" variable="s" concept="she" />
        <implicitrole id="written_sk05.18" parentvariable="h" parentconcept="have-org-role-91" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="written_sk05.17" variable="w" concept="we" />
        <mention id="written_sk05.19" variable="w" concept="we" />
        <mention id="written_sk05.35" variable="w" concept="we" />
        <mention id="written_sk05.36" variable="w" concept="we" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="written_sk05.17" variable="a" concept="and" />
        <mention id="written_sk05.18" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="written_sk05.24" variable="p" concept="person" />
        <mention id="written_sk05.25" variable="t2" concept="they" />
        <mention id="written_sk05.41" variable="p2" concept="person" />
        <mention id="written_sk05.42" variable="t" concept="they" />
        <implicitrole id="written_sk05.43" parentvariable="a2" parentconcept="accept-01" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-14">
        <mention id="written_sk05.25" variable="d" concept="date-entity" />
        <mention id="written_sk05.26" variable="t" concept="that" />
        <mention id="written_sk05.27" variable="d" concept="date-entity" />
      </identchain>
      <identchain relationid="rel-15">
        <mention id="written_sk05.27" variable="f" concept="fond" />
        <implicitrole id="written_sk05.34" parentvariable="a" parentconcept="agree-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-16">
        <mention id="written_sk05.28" variable="p2" concept="person" />
        <mention id="written_sk05.28" variable="t2" concept="they" />
        <mention id="written_sk05.29" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-17">
        <mention id="written_sk05.29" variable="a" concept="and" />
        <mention id="written_sk05.30" variable="t2" concept="that" />
      </identchain>
      <identchain relationid="rel-18">
        <mention id="written_sk05.31" variable="p" concept="person" />
        <mention id="written_sk05.32" variable="p2" concept="person" />
        <implicitrole id="written_sk05.32" parentvariable="h" parentconcept="have-rel-role-91" argument="ARG1" />
        <mention id="written_sk05.33" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-19">
        <mention id="written_sk05.31" variable="p2" concept="person" />
        <mention id="written_sk05.32" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-20">
        <mention id="written_sk05.32" variable="c" concept="clock" />
        <mention id="written_sk05.33" variable="i" concept="it" />
        <mention id="written_sk05.33" variable="i3" concept="it" />
        <mention id="written_sk05.34" variable="c" concept="clock" />
      </identchain>
      <identchain relationid="rel-21">
        <mention id="written_sk05.36" variable="t" concept="tanker" />
        <implicitrole id="written_sk05.37" parentvariable="a2" parentconcept="anchor-01" argument="ARG1" />
        <mention id="written_sk05.40" variable="s2" concept="she" />
        <implicitrole id="written_sk05.41" parentvariable="h" parentconcept="have-org-role-91" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-22">
        <mention id="written_sk05.36" variable="f" concept="fog" />
        <mention id="written_sk05.39" variable="f" concept="fog" />
      </identchain>
      <identchain relationid="rel-23">
        <mention id="written_sk05.39" variable="a" concept="and" />
        <mention id="written_sk05.40" variable="t" concept="that" />
      </identchain>
      <identchain relationid="rel-24">
        <mention id="written_sk05.40" variable="t2" concept="take-01" />
        <mention id="written_sk05.41" variable="f" concept="feat" />
      </identchain>
      <identchain relationid="rel-25">
        <mention id="written_sk05.41" variable="p" concept="person" />
        <mention id="written_sk05.42" variable="h2" concept="he" />
      </identchain>
      <identchain relationid="rel-26">
        <mention id="written_sk05.41" variable="w" concept="write-01" />
        <mention id="written_sk05.42" variable="l" concept="letter" />
      </identchain>
      <identchain relationid="rel-27">
        <mention id="written_sk05.42" variable="s2" concept="stay-01" />
        <mention id="written_sk05.43" variable="i" concept="it" />
        <implicitrole id="written_sk05.43" parentvariable="a2" parentconcept="accept-01" argument="ARG1" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
