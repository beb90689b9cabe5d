<document>
  <sentences docid="written_sm06">
    <amr id="written_sm06.1" order="1" />
    <amr id="written_sm06.2" order="2" />
    <amr id="written_sm06.3" order="3" />
    <amr id="written_sm06.4" order="4" />
    <amr id="written_sm06.5" order="5" />
    <amr id="written_sm06.6" order="6" />
    <amr id="written_sm06.7" order="7" />
    <amr id="written_sm06.8" order="8" />
    <amr id="written_sm06.9" order="9" />
    <amr id="written_sm06.10" order="10" />
    <amr id="written_sm06.11" order="11" />
    <amr id="written_sm06.12" order="12" />
    <amr id="written_sm06.13" order="13" />
    <amr id="written_sm06.14" order="14" />
    <amr id="written_sm06.15" order="15" />
    <amr id="written_sm06.16" order="16" />
    <amr id="written_sm06.17" order="17" />
    <amr id="written_sm06.18" order="18" />
    <amr id="written_sm06.19" order="19" />
    <amr id="written_sm06.20" order="20" />
    <amr id="written_sm06.21" order="21" />
    <amr id="written_sm06.22" order="22" />
    <amr id="written_sm06.23" order="23" />
    <amr id="written_sm06.24" order="24" />
    <amr id="written_sm06.25" order="25" />
    <amr id="written_sm06.26" order="26" />
    <amr id="written_sm06.27" order="27" />
    <amr id="written_sm06.28" order="28" />
    <amr id="written_sm06.29" order="29" />
    <amr id="written_sm06.30" order="30" />
    <amr id="written_sm06.31" order="31" />
    <amr id="written_sm06.32" order="32" />
    <amr id="written_sm06.33" order="33" />
    <amr id="written_sm06.34" order="34" />
    <amr id="written_sm06.35" order="35" />
    <amr id="written_sm06.36" order="36" />
    <amr id="written_sm06.37" order="37" />
    <amr id="written_sm06.38" order="38" />
    <amr id="written_sm06.39" order="39" />
    <amr id="written_sm06.40" order="40" />
    <amr id="written_sm06.41" order="41" />
    <amr id="written_sm06.42" order="42" />
    <amr id="written_sm06.43" order="43" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_sm06.1" variable="p" concept="person" />
        <implicitrole id="written_sm06.1" parentvariable="f" parentconcept="forbid-01" argument="ARG2" />
        <mention id="written_sm06.2" variable="s" concept="she" />
        <implicitrole id="written_sm06.5" parentvariable="a" parentconcept="ask-01" argument="ARG2" />
        <mention id="written_sm06.6" variable="i" concept="i" />
        <mention id="written_sm06.7" variable="s2" concept="she" />
        <mention id="written_sm06.8" variable="s" concept="she" />
        <mention id="written_sm06.8" variable="p5" concept="person" />
        <mention id="written_sm06.9" variable="s2" concept="she" />
        <mention id="written_sm06.9" variable="s4" concept="she" />
        <mention id="written_sm06.16" variable="p" concept="person" />
        <mention id="written_sm06.17" variable="s" concept="she" />
        <mention id="written_sm06.18" variable="s" concept="she" />
        <mention id="written_sm06.21" variable="y" concept="you" />
        <implicitrole id="written_sm06.22" parentvariable="h" parentconcept="have-rel-role-91" argument="ARG1" />
        <mention id="written_sm06.23" variable="y" concept="you" />
        <mention id="written_sm06.24" variable="i" concept="i" />
        <mention id="written_sm06.25" variable="y" concept="you" />
        <mention id="written_sm06.26" variable="p" concept="person" />
        <implicitrole id="written_sm06.26" parentvariable="t2" parentconcept="thirst-01" argument="ARG0" />
        <mention id="written_sm06.28" variable="s" concept="she" />
        <mention id="written_sm06.29" variable="s" concept="she" />
        <mention id="written_sm06.30" variable="s" concept="she" />
        <mention id="written_sm06.31" variable="s3" concept="she" />
        <mention id="written_sm06.32" variable="s2" concept="she" />
        <implicitrole id="written_sm06.34" parentvariable="h" parentconcept="have-rel-role-91" argument="ARG1" />
        <mention id="written_sm06.40" variable="i" concept="i" />
        <mention id="written_sm06.41" variable="y" concept="you" />
        <mention id="written_sm06.43" variable="s" concept="she" />
        <mention id="written_sm06.43" variable="s2" concept="she" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_sm06.1" variable="c" concept="canoe" />
        <implicitrole id="written_sm06.28" parentvariable="p2" parentconcept="paddle-01" argument="ARG1" />
        <mention id="written_sm06.36" variable="c2" concept="canoe" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_sm06.1" variable="r" concept="reef" />
        <mention id="written_sm06.36" variable="r" concept="reef" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_sm06.2" variable="p" concept="person" />
        <mention id="written_sm06.2" variable="p2" concept="person" />
        <mention id="written_sm06.5" variable="b" concept="boy" />
        <mention id="written_sm06.17" variable="p" concept="person" />
        <mention id="written_sm06.19" variable="b2" concept="boy" />
        <mention id="written_sm06.30" variable="p" concept="person" />
        <mention id="written_sm06.31" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_sm06.3" variable="t" concept="they" />
        <mention id="written_sm06.4" variable="t" concept="they" />
        <mention id="written_sm06.17" variable="t" concept="they" />
        <mention id="written_sm06.18" variable="t" concept="they" />
        <implicitrole id="written_sm06.33" parentvariable="s" parentconcept="search-01" argument="ARG2" />
        <mention id="written_sm06.37" variable="y" concept="you" />
        <mention id="written_sm06.38" variable="y" concept="you" />
        <mention id="written_sm06.39" variable="y" concept="you" />
        <mention id="written_sm06.43" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_sm06.4" variable="c" concept="coconut" />
        <mention id="written_sm06.17" variable="n2" concept="nut" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_sm06.4" variable="m" concept="mat" />
        <mention id="written_sm06.18" variable="m" concept="mat" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_sm06.5" variable="h" concept="home" />
        <mention id="written_sm06.6" variable="t" concept="that" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_sm06.6" variable="c" concept="cause-01" />
        <mention id="written_sm06.7" variable="t" concept="this" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_sm06.8" variable="p4" concept="person" />
        <mention id="written_sm06.9" variable="h2" concept="he" />
        <mention id="written_sm06.15" variable="m" concept="man" />
        <mention id="written_sm06.22" variable="p" concept="person" />
        <mention id="written_sm06.23" variable="p" concept="person" />
        <mention id="written_sm06.25" variable="h2" concept="he" />
        <implicitrole id="written_sm06.29" parentvariable="t" parentconcept="teach-01" argument="ARG0" />
        <mention id="written_sm06.34" variable="p" concept="person" />
        <mention id="written_sm06.35" variable="h" concept="he" />
        <mention id="written_sm06.36" variable="h" concept="he" />
        <mention id="written_sm06.37" variable="h" concept="he" />
        <mention id="written_sm06.38" variable="i" concept="i" />
        <mention id="written_sm06.39" variable="i" concept="i" />
        <mention id="written_sm06.40" variable="p" concept="person" />
        <mention id="written_sm06.42" variable="i" concept="i" />
        <mention id="written_sm06.43" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="written_sm06.9" variable="t2" concept="tern" />
        <mention id="written_sm06.10" variable="t" concept="tern" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="written_sm06.11" variable="o" concept="one" />
        <mention id="written_sm06.12" variable="t" concept="they" />
        <mention id="written_sm06.13" variable="t" concept="they" />
        <mention id="written_sm06.14" variable="t" concept="they" />
        <mention id="written_sm06.15" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="written_sm06.18" variable="p" concept="paddle" />
        <mention id="written_sm06.43" variable="p2" concept="paddle" />
        <implicitrole id="written_sm06.43" parentvariable="w" parentconcept="wrong-02" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="written_sm06.19" variable="b" concept="bird" />
        <mention id="written_sm06.20" variable="o" concept="one" />
      </identchain>
      <identchain relationid="rel-14">
        <mention id="written_sm06.20" variable="a" concept="amuse-01" />
        <implicitrole id="written_sm06.21" parentvariable="k" parentconcept="know-01" argument="ARG1" />
        <mention id="written_sm06.22" variable="s2" concept="so" />
      </identchain>
      <identchain relationid="rel-15">
        <mention id="written_sm06.23" variable="s" concept="say-01" />
        <mention id="written_sm06.40" variable="s3" concept="say-01" />
      </identchain>
      <identchain relationid="rel-16">
        <mention id="written_sm06.23" variable="m" concept="man" />
        <mention id="written_sm06.24" variable="t" concept="thing" />
        <mention id="written_sm06.40" variable="t" concept="thing" />
      </identchain>
      <identchain relationid="rel-17">
        <mention id="written_sm06.25" variable="f" concept="festival" />
        <mention id="written_sm06.40" variable="f" concept="festival" />
      </identchain>
      <identchain relationid="rel-18">
        <mention id="written_sm06.25" variable="h" concept="hear-01" />
        <mention id="written_sm06.26" variable="t" concept="this" />
      </identchain>
      <identchain relationid="rel-19">
        <mention id="written_sm06.27" variable="s" concept="speck" />
        <mention id="written_sm06.28" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-20">
        <mention id="written_sm06.28" variable="s2" concept="star" />
        <mention id="written_sm06.28" variable="s3" concept="star" />
      </identchain>
      <identchain relationid="rel-21">
        <mention id="written_sm06.29" variable="c" concept="change-01" />
        <mention id="written_sm06.29" variable="d" concept="do-02" />
      </identchain>
      <identchain relationid="rel-22">
        <mention id="written_sm06.31" variable="p2" concept="pig" />
        <mention id="written_sm06.32" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-23">
        <mention id="written_sm06.35" variable="y" concept="yam" />
        <mention id="written_sm06.36" variable="t2" concept="they" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
