<document>
  <sentences docid="written_tc02">
    <amr id="written_tc02.1" order="1" />
    <amr id="written_tc02.2" order="2" />
    <amr id="written_tc02.3" order="3" />
    <amr id="written_tc02.4" order="4" />
    <amr id="written_tc02.5" order="5" />
    <amr id="written_tc02.6" order="6" />
    <amr id="written_tc02.7" order="7" />
    <amr id="written_tc02.8" order="8" />
    <amr id="written_tc02.9" order="9" />
    <amr id="written_tc02.10" order="10" />
    <amr id="written_tc02.11" order="11" />
    <amr id="written_tc02.12" order="12" />
    <amr id="written_tc02.13" order="13" />
    <amr id="written_tc02.14" order="14" />
    <amr id="written_tc02.15" order="15" />
    <amr id="written_tc02.16" order="16" />
    <amr id="written_tc02.17" order="17" />
    <amr id="written_tc02.18" order="18" />
    <amr id="written_tc02.19" order="19" />
    <amr id="written_tc02.20" order="20" />
    <amr id="written_tc02.21" order="21" />
    <amr id="written_tc02.22" order="22" />
    <amr id="written_tc02.23" order="23" />
    <amr id="written_tc02.24" order="24" />
    <amr id="written_tc02.25" order="25" />
    <amr id="written_tc02.26" order="26" />
    <amr id="written_tc02.27" order="27" />
    <amr id="written_tc02.28" order="28" />
    <amr id="written_tc02.29" order="29" />
    <amr id="written_tc02.30" order="30" />
    <amr id="written_tc02.31" order="31" />
    <amr id="written_tc02.32" order="32" />
    <amr id="written_tc02.33" order="33" />
    <amr id="written_tc02.34" order="34" />
    <amr id="written_tc02.35" order="35" />
    <amr id="written_tc02.36" order="36" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_tc02.1" variable="p" concept="person" />
        <implicitrole id="written_tc02.1" parentvariable="h2" parentconcept="have-rel-role-91" argument="ARG1" />
        <mention id="written_tc02.4" variable="t" concept="they" />
        <mention id="written_tc02.4" variable="t2" concept="they" />
        <implicitrole id="written_tc02.6" parentvariable="a2" parentconcept="arrange-01" argument="ARG0" />
        <mention id="written_tc02.7" variable="p2" concept="pair" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_tc02.1" variable="w" concept="well" />
        <mention id="written_tc02.4" variable="w" concept="well" />
        <implicitrole id="written_tc02.5" parentvariable="d" parentconcept="drink-01" argument="ARG2" />
        <implicitrole id="written_tc02.11" parentvariable="c" parentconcept="clear-out-05" argument="ARG2" />
        <implicitrole id="written_tc02.25" parentvariable="c" parentconcept="come-01" argument="ARG4" />
        <mention id="written_tc02.31" variable="w" concept="well" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_tc02.1" variable="p2" concept="person" />
        <mention id="written_tc02.18" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_tc02.2" variable="p" concept="person" />
        <mention id="written_tc02.7" variable="w" concept="woman" />
        <mention id="written_tc02.8" variable="p" concept="person" />
        <mention id="written_tc02.12" variable="p" concept="person" />
        <mention id="written_tc02.14" variable="p" concept="person" />
        <mention id="written_tc02.17" variable="s2" concept="she" />
        <mention id="written_tc02.18" variable="i" concept="i" />
        <mention id="written_tc02.19" variable="i" concept="i" />
        <mention id="written_tc02.20" variable="p" concept="person" />
        <mention id="written_tc02.21" variable="y" concept="you" />
        <mention id="written_tc02.22" variable="s" concept="she" />
        <implicitrole id="written_tc02.23" parentvariable="a2" parentconcept="ask-02" argument="ARG2" />
        <mention id="written_tc02.24" variable="i" concept="i" />
        <mention id="written_tc02.26" variable="y" concept="you" />
        <mention id="written_tc02.27" variable="p" concept="person" />
        <mention id="written_tc02.28" variable="s" concept="she" />
        <mention id="written_tc02.29" variable="s" concept="she" />
        <mention id="written_tc02.30" variable="s2" concept="she" />
        <mention id="written_tc02.31" variable="s2" concept="she" />
        <mention id="written_tc02.32" variable="s2" concept="she" />
        <mention id="written_tc02.33" variable="s2" concept="she" />
        <mention id="written_tc02.34" variable="e" concept="elder" />
        <implicitrole id="written_tc02.36" parentvariable="p" parentconcept="pay-01" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_tc02.2" variable="p2" concept="person" />
        <mention id="written_tc02.3" variable="p2" concept="person" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_tc02.2" variable="w" concept="water" />
        <mention id="written_tc02.14" variable="w" concept="water" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_tc02.3" variable="p" concept="person" />
        <mention id="written_tc02.7" variable="o" concept="other" />
        <mention id="written_tc02.9" variable="p" concept="person" />
        <mention id="written_tc02.10" variable="s" concept="she" />
        <mention id="written_tc02.11" variable="s" concept="she" />
        <implicitrole id="written_tc02.12" parentvariable="h" parentconcept="have-rel-role-91" argument="ARG1" />
        <mention id="written_tc02.13" variable="w" concept="woman" />
        <mention id="written_tc02.25" variable="l" concept="lady" />
        <mention id="written_tc02.26" variable="s" concept="she" />
        <mention id="written_tc02.27" variable="p2" concept="person" />
        <mention id="written_tc02.28" variable="m" concept="miser" />
        <implicitrole id="written_tc02.30" parentvariable="w" parentconcept="work-01" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_tc02.3" variable="r" concept="rope" />
        <mention id="written_tc02.10" variable="r" concept="rope" />
        <mention id="written_tc02.16" variable="r" concept="rope" />
        <mention id="written_tc02.18" variable="r" concept="rope" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_tc02.4" variable="r2" concept="recommend-01" />
        <mention id="written_tc02.6" variable="a2" concept="arrange-01" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_tc02.6" variable="p" concept="person" />
        <mention id="written_tc02.7" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="written_tc02.7" variable="s" concept="song" />
        <mention id="written_tc02.8" variable="s" concept="song" />
        <mention id="written_tc02.9" variable="v" concept="verse" />
        <mention id="written_tc02.36" variable="s2" concept="song" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="written_tc02.11" variable="m" concept="man" />
        <mention id="written_tc02.23" variable="p" concept="person" />
        <mention id="written_tc02.24" variable="y" concept="you" />
        <mention id="written_tc02.25" variable="i" concept="i" />
        <mention id="written_tc02.26" variable="i" concept="i" />
        <mention id="written_tc02.27" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="written_tc02.14" variable="f" concept="free-04" />
        <mention id="written_tc02.15" variable="s" concept="so" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="written_tc02.16" variable="b" concept="broke-23" />
        <mention id="written_tc02.17" variable="t" concept="this" />
      </identchain>
      <identchain relationid="rel-14">
        <mention id="written_tc02.17" variable="p" concept="person" />
        <mention id="written_tc02.20" variable="t" concept="they" />
        <mention id="written_tc02.21" variable="w" concept="we" />
      </identchain>
      <identchain relationid="rel-15">
        <mention id="written_tc02.18" variable="s" concept="serve-01" />
        <mention id="written_tc02.19" variable="i2" concept="it" />
      </identchain>
      <identchain relationid="rel-16">
        <mention id="written_tc02.23" variable="w2" concept="wage" />
        <mention id="written_tc02.24" variable="w" concept="wage" />
      </identchain>
      <identchain relationid="rel-17">
        <mention id="written_tc02.26" variable="t" concept="tell-01" />
        <mention id="written_tc02.27" variable="t" concept="this" />
      </identchain>
      <identchain relationid="rel-18">
        <mention id="written_tc02.27" variable="r2" concept="room" />
        <mention id="written_tc02.28" variable="t2" concept="there" />
      </identchain>
      <identchain relationid="rel-19">
        <mention id="written_tc02.29" variable="c" concept="cord" />
        <implicitrole id="written_tc02.30" parentvariable="w" parentconcept="work-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-20">
        <mention id="written_tc02.31" variable="c" concept="caravan" />
        <implicitrole id="written_tc02.33" parentvariable="l" parentconcept="lead-02" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-21">
        <mention id="written_tc02.33" variable="p" concept="person" />
        <mention id="written_tc02.34" variable="y" concept="you" />
        <mention id="written_tc02.35" variable="m" concept="man" />
        <mention id="written_tc02.36" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-22">
        <mention id="written_tc02.34" variable="d" concept="die-01" />
        <mention id="written_tc02.35" variable="i" concept="it" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
