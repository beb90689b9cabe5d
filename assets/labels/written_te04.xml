<document>
  <sentences docid="written_te04">
    <amr id="written_te04.1" order="1" />
    <amr id="written_te04.2" order="2" />
    <amr id="written_te04.3" order="3" />
    <amr id="written_te04.4" order="4" />
    <amr id="written_te04.5" order="5" />
    <amr id="written_te04.6" order="6" />
    <amr id="written_te04.7" order="7" />
    <amr id="written_te04.8" order="8" />
    <amr id="written_te04.9" order="9" />
    <amr id="written_te04.10" order="10" />
    <amr id="written_te04.11" order="11" />
    <amr id="written_te04.12" order="12" />
    <amr id="written_te04.13" order="13" />
    <amr id="written_te04.14" order="14" />
    <amr id="written_te04.15" order="15" />
    <amr id="written_te04.16" order="16" />
    <amr id="written_te04.17" order="17" />
    <amr id="written_te04.18" order="18" />
    <amr id="written_te04.19" order="19" />
    <amr id="written_te04.20" order="20" />
    <amr id="written_te04.21" order="21" />
    <amr id="written_te04.22" order="22" />
    <amr id="written_te04.23" order="23" />
    <amr id="written_te04.24" order="24" />
    <amr id="written_te04.25" order="25" />
    <amr id="written_te04.26" order="26" />
    <amr id="written_te04.27" order="27" />
    <amr id="written_te04.28" order="28" />
    <amr id="written_te04.29" order="29" />
    <amr id="written_te04.30" order="30" />
    <amr id="written_te04.31" order="31" />
    <amr id="written_te04.32" order="32" />
    <amr id="written_te04.33" order="33" />
    <amr id="written_te04.34" order="34" />
    <amr id="written_te04.35" order="35" />
    <amr id="written_te04.36" order="36" />
    <amr id="written_te04.37" order="37" />
    <amr id="written_te04.38" order="38" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_te04.1" variable="m" concept="monastery" />
        <implicitrole id="written_te04.1" parentvariable="v" parentconcept="visit-01" argument="ARG1" />
        <implicitrole id="written_te04.12" parentvariable="c" parentconcept="come-01" argument="ARG4" />
        <mention id="written_te04.18" variable="h2" concept="house" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_te04.1" variable="r" concept="rock" />
        <mention id="written_te04.2" variable="r" concept="rock" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_te04.1" variable="t" concept="top" />
        <mention id="written_te04.8" variable="t" concept="top" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_te04.1" variable="n2" concept="net" />
        <mention id="written_te04.2" variable="n2" concept="net" />
        <mention id="written_te04.6" variable="m" concept="mesh" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_te04.1" variable="d" concept="draw-02" />
        <mention id="written_te04.2" variable="t" concept="this" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_te04.2" variable="i" concept="i" />
        <mention id="written_te04.3" variable="i" concept="i" />
        <mention id="written_te04.4" variable="i" concept="i" />
        <mention id="written_te04.5" variable="s2" concept="sir" />
        <mention id="written_te04.6" variable="i" concept="i" />
        <mention id="written_te04.8" variable="i" concept="i" />
        <mention id="written_te04.9" variable="i" concept="i" />
        <mention id="written_te04.11" variable="i" concept="i" />
        <implicitrole id="written_te04.13" parentvariable="a" parentconcept="ask-01" argument="ARG2" />
        <mention id="written_te04.14" variable="i" concept="i" />
        <mention id="written_te04.17" variable="i" concept="i" />
        <mention id="written_te04.18" variable="i" concept="i" />
        <mention id="written_te04.20" variable="i" concept="i" />
        <mention id="written_te04.23" variable="y" concept="you" />
        <mention id="written_te04.24" variable="i" concept="i" />
        <mention id="written_te04.26" variable="i" concept="i" />
        <mention id="written_te04.31" variable="i" concept="i" />
        <implicitrole id="written_te04.32" parentvariable="p" parentconcept="propose-01" argument="ARG0" />
        <mention id="written_te04.33" variable="i" concept="i" />
        <mention id="written_te04.34" variable="i" concept="i" />
        <mention id="written_te04.35" variable="i" concept="i" />
        <mention id="written_te04.37" variable="i" concept="i" />
        <mention id="written_te04.38" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_te04.3" variable="m" concept="muleteer" />
        <mention id="written_te04.4" variable="h" concept="he" />
        <implicitrole id="written_te04.5" parentvariable="s" parentconcept="say-01" argument="ARG0" />
        <mention id="written_te04.6" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_te04.4" variable="t" concept="they" />
        <mention id="written_te04.5" variable="t" concept="they" />
        <mention id="written_te04.10" variable="c2" concept="community" />
        <mention id="written_te04.15" variable="w" concept="we" />
        <mention id="written_te04.22" variable="w" concept="we" />
        <mention id="written_te04.23" variable="w2" concept="we" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_te04.4" variable="r" concept="rope" />
        <mention id="written_te04.36" variable="o" concept="one" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_te04.4" variable="c" concept="change-01" />
        <mention id="written_te04.5" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="written_te04.7" variable="p" concept="plain" />
        <mention id="written_te04.26" variable="p3" concept="plain" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="written_te04.9" variable="m" concept="monk" />
        <mention id="written_te04.10" variable="t" concept="this" />
        <mention id="written_te04.34" variable="b" concept="brother" />
        <mention id="written_te04.37" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="written_te04.9" variable="c" concept="capstan" />
        <mention id="written_te04.34" variable="m" concept="machine" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="written_te04.10" variable="a2" concept="abbot" />
        <mention id="written_te04.11" variable="p" concept="person" />
        <mention id="written_te04.12" variable="h" concept="he" />
        <mention id="written_te04.13" variable="h" concept="he" />
        <implicitrole id="written_te04.17" parentvariable="e" parentconcept="explain-01" argument="ARG2" />
        <mention id="written_te04.18" variable="h" concept="he" />
        <mention id="written_te04.20" variable="m" concept="man" />
        <mention id="written_te04.26" variable="p2" concept="person" />
        <mention id="written_te04.27" variable="h" concept="he" />
        <mention id="written_te04.28" variable="h" concept="he" />
        <mention id="written_te04.29" variable="i2" concept="i" />
        <mention id="written_te04.31" variable="h" concept="he" />
        <mention id="written_te04.32" variable="h" concept="he" />
        <mention id="written_te04.36" variable="a" concept="abbot" />
      </identchain>
      <identchain relationid="rel-14">
        <mention id="written_te04.13" variable="t" concept="true-01" />
        <mention id="written_te04.15" variable="s" concept="so" />
      </identchain>
      <identchain relationid="rel-15">
        <mention id="written_te04.17" variable="e" concept="explain-01" />
        <mention id="written_te04.17" variable="e2" concept="explain-01" />
      </identchain>
      <identchain relationid="rel-16">
        <mention id="written_te04.18" variable="l" concept="library" />
        <mention id="written_te04.19" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-17">
        <mention id="written_te04.19" variable="v" concept="volume" />
        <mention id="written_te04.25" variable="b" concept="book" />
      </identchain>
      <identchain relationid="rel-18">
        <mention id="written_te04.19" variable="p" concept="person" />
        <mention id="written_te04.21" variable="h" concept="he" />
        <mention id="written_te04.22" variable="h" concept="he" />
        <mention id="written_te04.23" variable="h" concept="he" />
        <implicitrole id="written_te04.23" parentvariable="m" parentconcept="mention-01" argument="ARG2" />
        <implicitrole id="written_te04.24" parentvariable="d" parentconcept="deliver-01" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-19">
        <mention id="written_te04.21" variable="t" concept="they" />
        <mention id="written_te04.22" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-20">
        <mention id="written_te04.23" variable="w" concept="well-09" />
        <mention id="written_te04.24" variable="m" concept="message" />
      </identchain>
      <identchain relationid="rel-21">
        <mention id="written_te04.26" variable="v2" concept="village" />
        <mention id="written_te04.27" variable="t" concept="they" />
        <implicitrole id="written_te04.27" parentvariable="g" parentconcept="give-01" argument="ARG2" />
        <mention id="written_te04.28" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-22">
        <mention id="written_te04.28" variable="w" concept="window" />
        <mention id="written_te04.32" variable="w" concept="window" />
        <mention id="written_te04.38" variable="l" concept="light" />
      </identchain>
      <identchain relationid="rel-23">
        <mention id="written_te04.29" variable="o" concept="or" />
        <mention id="written_te04.29" variable="b" concept="both" />
      </identchain>
      <identchain relationid="rel-24">
        <mention id="written_te04.29" variable="p2" concept="pray-01" />
        <mention id="written_te04.30" variable="w" concept="work-01" />
      </identchain>
      <identchain relationid="rel-25">
        <mention id="written_te04.31" variable="a" concept="and" />
        <mention id="written_te04.32" variable="t2" concept="thing" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
