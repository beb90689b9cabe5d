<document>
  <sentences docid="written_si06">
    <amr id="written_si06.1" order="1" />
    <amr id="written_si06.2" order="2" />
    <amr id="written_si06.3" order="3" />
    <amr id="written_si06.4" order="4" />
    <amr id="written_si06.5" order="5" />
    <amr id="written_si06.6" order="6" />
    <amr id="written_si06.7" order="7" />
    <amr id="written_si06.8" order="8" />
    <amr id="written_si06.9" order="9" />
    <amr id="written_si06.10" order="10" />
    <amr id="written_si06.11" order="11" />
    <amr id="written_si06.12" order="12" />
    <amr id="written_si06.13" order="13" />
    <amr id="written_si06.14" order="14" />
    <amr id="written_si06.15" order="15" />
    <amr id="written_si06.16" order="16" />
    <amr id="written_si06.17" order="17" />
    <amr id="written_si06.18" order="18" />
    <amr id="written_si06.19" order="19" />
    <amr id="written_si06.20" order="20" />
    <amr id="written_si06.21" order="21" />
    <amr id="written_si06.22" order="22" />
    <amr id="written_si06.23" order="23" />
    <amr id="written_si06.24" order="24" />
    <amr id="written_si06.25" order="25" />
    <amr id="written_si06.26" order="26" />
    <amr id="written_si06.27" order="27" />
    <amr id="written_si06.28" order="28" />
    <amr id="written_si06.29" order="29" />
    <amr id="written_si06.30" order="30" />
    <amr id="written_si06.31" order="31" />
    <amr id="written_si06.32" order="32" />
    <amr id="written_si06.33" order="33" />
    <amr id="written_si06.34" order="34" />
    <amr id="written_si06.35" order="35" />
    <amr id="written_si06.36" order="36" />
    <amr id="written_si06.37" order="37" />
    <amr id="written_si06.38" order="38" />
    <amr id="written_si06.39" order="39" />
    <amr id="written_si06.40" order="40" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_si06.1" variable="q" concept="queen" />
        <mention id="written_si06.2" variable="s" concept="she" />
        <mention id="written_si06.23" variable="p" concept="person" />
        <mention id="written_si06.40" variable="q" concept="queen" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_si06.1" variable="p" concept="plant-01" />
        <mention id="written_si06.2" variable="d" concept="do-02" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_si06.2" variable="b" concept="boy" />
        <mention id="written_si06.3" variable="h" concept="he" />
        <mention id="written_si06.4" variable="h" concept="he" />
        <mention id="written_si06.5" variable="h" concept="he" />
        <mention id="written_si06.6" variable="h" concept="he" />
        <mention id="written_si06.7" variable="y" concept="you" />
        <mention id="written_si06.7" variable="l" concept="lamb" />
        <mention id="written_si06.8" variable="i" concept="i" />
        <mention id="written_si06.9" variable="y" concept="you" />
        <mention id="written_si06.10" variable="h" concept="he" />
        <mention id="written_si06.11" variable="h" concept="he" />
        <mention id="written_si06.12" variable="h" concept="he" />
        <implicitrole id="written_si06.12" parentvariable="s2" parentconcept="say-01" argument="ARG2" />
        <mention id="written_si06.14" variable="p" concept="prince" />
        <mention id="written_si06.22" variable="p" concept="prince" />
        <mention id="written_si06.23" variable="h" concept="he" />
        <implicitrole id="written_si06.25" parentvariable="s" parentconcept="say-01" argument="ARG2" />
        <mention id="written_si06.33" variable="i" concept="i" />
        <mention id="written_si06.36" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_si06.4" variable="s" concept="see-01" />
        <mention id="written_si06.5" variable="t" concept="this" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_si06.6" variable="p" concept="person" />
        <mention id="written_si06.7" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_si06.6" variable="e" concept="everyone" />
        <mention id="written_si06.7" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_si06.6" variable="t" concept="turn-01" />
        <implicitrole id="written_si06.7" parentvariable="c" parentconcept="cause-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_si06.7" variable="s2" concept="show-01" />
        <mention id="written_si06.8" variable="i2" concept="it" />
        <mention id="written_si06.9" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_si06.11" variable="c" concept="country" />
        <mention id="written_si06.11" variable="a3" concept="all" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_si06.12" variable="t" concept="tower" />
        <mention id="written_si06.22" variable="t" concept="tower" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="written_si06.12" variable="v" concept="voice" />
        <mention id="written_si06.13" variable="i" concept="it" />
        <mention id="written_si06.14" variable="y" concept="you" />
        <implicitrole id="written_si06.14" parentvariable="s" parentconcept="say-01" argument="ARG2" />
        <mention id="written_si06.23" variable="b" concept="bat" />
        <mention id="written_si06.24" variable="s" concept="she" />
        <mention id="written_si06.25" variable="s2" concept="she" />
        <mention id="written_si06.26" variable="i" concept="i" />
        <mention id="written_si06.27" variable="i" concept="i" />
        <mention id="written_si06.28" variable="y" concept="you" />
        <mention id="written_si06.29" variable="i" concept="i" />
        <mention id="written_si06.31" variable="y" concept="you" />
        <mention id="written_si06.32" variable="i" concept="i" />
        <mention id="written_si06.33" variable="y" concept="you" />
        <implicitrole id="written_si06.36" parentvariable="s" parentconcept="say-01" argument="ARG2" />
        <mention id="written_si06.37" variable="s" concept="she" />
        <implicitrole id="written_si06.39" parentvariable="s" parentconcept="send-01" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="written_si06.17" variable="b" concept="bat" />
        <mention id="written_si06.18" variable="t" concept="they" />
        <mention id="written_si06.19" variable="t" concept="they" />
        <mention id="written_si06.20" variable="t" concept="they" />
        <mention id="written_si06.20" variable="t3" concept="they" />
        <mention id="written_si06.21" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="written_si06.26" variable="d" concept="duke" />
        <mention id="written_si06.39" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="written_si06.27" variable="t" concept="turn-01" />
        <mention id="written_si06.28" variable="i" concept="it" />
        <mention id="written_si06.30" variable="i" concept="it" />
        <mention id="written_si06.36" variable="i" concept="it" />
        <mention id="written_si06.38" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-14">
        <mention id="written_si06.31" variable="s" concept="stand-01" />
        <mention id="written_si06.32" variable="s" concept="so" />
      </identchain>
      <identchain relationid="rel-15">
        <mention id="written_si06.33" variable="s" concept="see-01" />
        <mention id="written_si06.35" variable="d" concept="difficulty" />
      </identchain>
      <identchain relationid="rel-16">
        <mention id="written_si06.35" variable="t" concept="they" />
        <mention id="written_si06.36" variable="w" concept="we" />
        <mention id="written_si06.38" variable="t2" concept="they" />
      </identchain>
      <identchain relationid="rel-17">
        <mention id="written_si06.36" variable="l" concept="leave-12" />
        <mention id="written_si06.37" variable="t" concept="thing" />
      </identchain>
      <identchain relationid="rel-18">
        <mention id="written_si06.40" variable="p" concept="plant-01" />
        <implicitrole id="written_si06.40" parentvariable="r" parentconcept="result-01" argument="ARG1" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
