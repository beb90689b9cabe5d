<document>
  <sentences docid="written_tc06">
    <amr id="written_tc06.1" order="1" />
    <amr id="written_tc06.2" order="2" />
    <amr id="written_tc06.3" order="3" />
    <amr id="written_tc06.4" order="4" />
    <amr id="written_tc06.5" order="5" />
    <amr id="written_tc06.6" order="6" />
    <amr id="written_tc06.7" order="7" />
    <amr id="written_tc06.8" order="8" />
    <amr id="written_tc06.9" order="9" />
    <amr id="written_tc06.10" order="10" />
    <amr id="written_tc06.11" order="11" />
    <amr id="written_tc06.12" order="12" />
    <amr id="written_tc06.13" order="13" />
    <amr id="written_tc06.14" order="14" />
    <amr id="written_tc06.15" order="15" />
    <amr id="written_tc06.16" order="16" />
    <amr id="written_tc06.17" order="17" />
    <amr id="written_tc06.18" order="18" />
    <amr id="written_tc06.19" order="19" />
    <amr id="written_tc06.20" order="20" />
    <amr id="written_tc06.21" order="21" />
    <amr id="written_tc06.22" order="22" />
    <amr id="written_tc06.23" order="23" />
    <amr id="written_tc06.24" order="24" />
    <amr id="written_tc06.25" order="25" />
    <amr id="written_tc06.26" order="26" />
    <amr id="written_tc06.27" order="27" />
    <amr id="written_tc06.28" order="28" />
    <amr id="written_tc06.29" order="29" />
    <amr id="written_tc06.30" order="30" />
    <amr id="written_tc06.31" order="31" />
    <amr id="written_tc06.32" order="32" />
    <amr id="written_tc06.33" order="33" />
    <amr id="written_tc06.34" order="34" />
    <amr id="written_tc06.35" order="35" />
    <amr id="written_tc06.36" order="36" />
    <amr id="written_tc06.37" order="37" />
    <amr id="written_tc06.38" order="38" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_tc06.1" variable="p" concept="person" />
        <implicitrole id="written_tc06.1" parentvariable="i3" parentconcept="include-91" argument="ARG2" />
        <mention id="written_tc06.6" variable="i" concept="islander" />
        <implicitrole id="written_tc06.6" parentvariable="s" parentconcept="show-01" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_tc06.1" variable="i2" concept="island" />
        <mention id="written_tc06.5" variable="t2" concept="there" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_tc06.2" variable="f" concept="face" />
        <mention id="written_tc06.3" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_tc06.2" variable="n" concept="neighbor-01" />
        <mention id="written_tc06.3" variable="n" concept="neighbor-01" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_tc06.2" variable="w" concept="woman" />
        <implicitrole id="written_tc06.3" parentvariable="n" parentconcept="neighbor-01" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_tc06.4" variable="c" concept="ceremony" />
        <mention id="written_tc06.30" variable="p3" concept="practice-01" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_tc06.5" variable="p" concept="pedlar" />
        <mention id="written_tc06.6" variable="h" concept="he" />
        <mention id="written_tc06.7" variable="h" concept="he" />
        <implicitrole id="written_tc06.8" parentvariable="h" parentconcept="hand-01" argument="ARG2" />
        <implicitrole id="written_tc06.10" parentvariable="s" parentconcept="say-01" argument="ARG0" />
        <mention id="written_tc06.14" variable="s" concept="stranger" />
        <implicitrole id="written_tc06.16" parentvariable="s" parentconcept="say-01" argument="ARG0" />
        <mention id="written_tc06.18" variable="h" concept="he" />
        <mention id="written_tc06.24" variable="p2" concept="pedlar" />
        <mention id="written_tc06.25" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_tc06.5" variable="c" concept="chest" />
        <mention id="written_tc06.7" variable="b" concept="box" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_tc06.5" variable="g" concept="glass" />
        <mention id="written_tc06.7" variable="g2" concept="glass" />
        <mention id="written_tc06.14" variable="m" concept="merchandise" />
        <mention id="written_tc06.15" variable="i" concept="it" />
        <mention id="written_tc06.17" variable="i2" concept="it" />
        <mention id="written_tc06.18" variable="s" concept="stock" />
        <mention id="written_tc06.19" variable="i" concept="invention" />
        <mention id="written_tc06.24" variable="t2" concept="thing" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_tc06.7" variable="g" concept="glass" />
        <mention id="written_tc06.8" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="written_tc06.7" variable="p2" concept="person" />
        <mention id="written_tc06.8" variable="s" concept="she" />
        <mention id="written_tc06.10" variable="y" concept="you" />
        <mention id="written_tc06.10" variable="m" concept="madam" />
        <mention id="written_tc06.11" variable="i" concept="i" />
        <mention id="written_tc06.12" variable="i" concept="i" />
        <implicitrole id="written_tc06.14" parentvariable="e" parentconcept="explain-01" argument="ARG2" />
        <mention id="written_tc06.15" variable="i2" concept="i" />
        <mention id="written_tc06.16" variable="m" concept="madam" />
        <mention id="written_tc06.17" variable="i" concept="i" />
        <mention id="written_tc06.23" variable="w" concept="woman" />
        <mention id="written_tc06.24" variable="s" concept="she" />
        <mention id="written_tc06.30" variable="p" concept="person" />
        <mention id="written_tc06.31" variable="h" concept="headwoman" />
        <mention id="written_tc06.32" variable="i" concept="i" />
        <implicitrole id="written_tc06.33" parentvariable="s2" parentconcept="sit-down-02" argument="ARG1" />
        <mention id="written_tc06.34" variable="y" concept="you" />
        <mention id="written_tc06.36" variable="p2" concept="person" />
        <mention id="written_tc06.37" variable="s" concept="she" />
        <implicitrole id="written_tc06.37" parentvariable="l" parentconcept="look-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="written_tc06.9" variable="p" concept="person" />
        <mention id="written_tc06.10" variable="i" concept="it" />
        <mention id="written_tc06.13" variable="c" concept="creature" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="written_tc06.11" variable="w" concept="wart" />
        <mention id="written_tc06.35" variable="w" concept="wart" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="written_tc06.11" variable="h" concept="have-03" />
        <mention id="written_tc06.12" variable="s2" concept="so" />
      </identchain>
      <identchain relationid="rel-14">
        <mention id="written_tc06.12" variable="p" concept="person" />
        <mention id="written_tc06.30" variable="p2" concept="person" />
        <implicitrole id="written_tc06.30" parentvariable="b" parentconcept="become-01" argument="ARG1" />
        <mention id="written_tc06.32" variable="y" concept="you" />
        <mention id="written_tc06.33" variable="p" concept="person" />
        <mention id="written_tc06.37" variable="y" concept="you" />
      </identchain>
      <identchain relationid="rel-15">
        <mention id="written_tc06.18" variable="p" concept="person" />
        <implicitrole id="written_tc06.18" parentvariable="g" parentconcept="give-away-02" argument="ARG2" />
        <mention id="written_tc06.19" variable="t" concept="they" />
        <mention id="written_tc06.20" variable="t" concept="they" />
        <mention id="written_tc06.21" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-16">
        <mention id="written_tc06.23" variable="a2" concept="assemble-02" />
        <implicitrole id="written_tc06.24" parentvariable="p" parentconcept="propose-01" argument="ARG3" />
        <implicitrole id="written_tc06.25" parentvariable="r" parentconcept="reject-01" argument="ARG0" />
        <implicitrole id="written_tc06.26" parentvariable="d" parentconcept="decide-01" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-17">
        <mention id="written_tc06.24" variable="a" concept="and" />
        <mention id="written_tc06.25" variable="m" concept="motion" />
        <implicitrole id="written_tc06.26" parentvariable="i" parentconcept="instead-of-91" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-18">
        <mention id="written_tc06.26" variable="r" concept="recommend-01" />
        <mention id="written_tc06.27" variable="w" concept="way" />
        <mention id="written_tc06.28" variable="l" concept="law" />
      </identchain>
      <identchain relationid="rel-19">
        <mention id="written_tc06.26" variable="g" concept="glass" />
        <implicitrole id="written_tc06.26" parentvariable="o" parentconcept="own-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-20">
        <mention id="written_tc06.30" variable="a" concept="and" />
        <mention id="written_tc06.38" variable="w" concept="we" />
      </identchain>
      <identchain relationid="rel-21">
        <mention id="written_tc06.30" variable="b" concept="become-01" />
        <mention id="written_tc06.31" variable="m2" concept="misfortune" />
      </identchain>
      <identchain relationid="rel-22">
        <mention id="written_tc06.34" variable="c2" concept="cap" />
        <mention id="written_tc06.36" variable="c" concept="cap" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
