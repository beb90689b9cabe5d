<document>
  <sentences docid="written_ti06">
    <amr id="written_ti06.1" order="1" />
    <amr id="written_ti06.2" order="2" />
    <amr id="written_ti06.3" order="3" />
    <amr id="written_ti06.4" order="4" />
    <amr id="written_ti06.5" order="5" />
    <amr id="written_ti06.6" order="6" />
    <amr id="written_ti06.7" order="7" />
    <amr id="written_ti06.8" order="8" />
    <amr id="written_ti06.9" order="9" />
    <amr id="written_ti06.10" order="10" />
    <amr id="written_ti06.11" order="11" />
    <amr id="written_ti06.12" order="12" />
    <amr id="written_ti06.13" order="13" />
    <amr id="written_ti06.14" order="14" />
    <amr id="written_ti06.15" order="15" />
    <amr id="written_ti06.16" order="16" />
    <amr id="written_ti06.17" order="17" />
    <amr id="written_ti06.18" order="18" />
    <amr id="written_ti06.19" order="19" />
    <amr id="written_ti06.20" order="20" />
    <amr id="written_ti06.21" order="21" />
    <amr id="written_ti06.22" order="22" />
    <amr id="written_ti06.23" order="23" />
    <amr id="written_ti06.24" order="24" />
    <amr id="written_ti06.25" order="25" />
    <amr id="written_ti06.26" order="26" />
    <amr id="written_ti06.27" order="27" />
    <amr id="written_ti06.28" order="28" />
    <amr id="written_ti06.29" order="29" />
    <amr id="written_ti06.30" order="30" />
    <amr id="written_ti06.31" order="31" />
    <amr id="written_ti06.32" order="32" />
    <amr id="written_ti06.33" order="33" />
    <amr id="written_ti06.34" order="34" />
    <amr id="written_ti06.35" order="35" />
    <amr id="written_ti06.36" order="36" />
    <amr id="written_ti06.37" order="37" />
    <amr id="written_ti06.38" order="38" />
    <amr id="written_ti06.39" order="39" />
    <amr id="written_ti06.40" order="40" />
    <amr id="written_ti06.41" order="41" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_ti06.1" variable="b" concept="broom" />
        <mention id="written_ti06.2" variable="b" concept="broom" />
        <mention id="written_ti06.19" variable="b" concept="broom" />
        <mention id="written_ti06.20" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_ti06.1" variable="c2" concept="cat" />
        <mention id="written_ti06.3" variable="c" concept="cat" />
        <mention id="written_ti06.4" variable="h" concept="he" />
        <mention id="written_ti06.4" variable="p" concept="person" />
        <mention id="written_ti06.5" variable="h" concept="he" />
        <mention id="written_ti06.6" variable="h" concept="he" />
        <mention id="written_ti06.7" variable="y" concept="you" />
        <mention id="written_ti06.8" variable="i" concept="i" />
        <mention id="written_ti06.9" variable="y" concept="you" />
        <mention id="written_ti06.11" variable="h" concept="he" />
        <implicitrole id="written_ti06.15" parentvariable="a2" parentconcept="ask-01" argument="ARG2" />
        <implicitrole id="written_ti06.19" parentvariable="a" parentconcept="ask-01" argument="ARG2" />
        <mention id="written_ti06.22" variable="c" concept="cat" />
        <mention id="written_ti06.26" variable="p" concept="person" />
        <mention id="written_ti06.27" variable="h" concept="he" />
        <implicitrole id="written_ti06.28" parentvariable="a2" parentconcept="agree-01" argument="ARG2" />
        <mention id="written_ti06.31" variable="c" concept="cat" />
        <mention id="written_ti06.33" variable="h" concept="he" />
        <mention id="written_ti06.37" variable="c" concept="cat" />
        <implicitrole id="written_ti06.37" parentvariable="d" parentconcept="drop-01" argument="ARG0" />
        <mention id="written_ti06.40" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_ti06.1" variable="p" concept="person" />
        <mention id="written_ti06.2" variable="p" concept="person" />
        <mention id="written_ti06.16" variable="p" concept="person" />
        <mention id="written_ti06.17" variable="s2" concept="she" />
        <mention id="written_ti06.18" variable="s" concept="she" />
        <mention id="written_ti06.21" variable="s" concept="she" />
        <mention id="written_ti06.23" variable="p2" concept="person" />
        <implicitrole id="written_ti06.24" parentvariable="i" parentconcept="injure-01" argument="ARG0" />
        <implicitrole id="written_ti06.25" parentvariable="t" parentconcept="tell-01" argument="ARG2" />
        <implicitrole id="written_ti06.25" parentvariable="c" parentconcept="call-01" argument="ARG0" />
        <mention id="written_ti06.30" variable="p" concept="person" />
        <mention id="written_ti06.32" variable="s" concept="she" />
        <mention id="written_ti06.33" variable="s" concept="she" />
        <mention id="written_ti06.34" variable="s" concept="she" />
        <mention id="written_ti06.35" variable="s" concept="she" />
        <implicitrole id="written_ti06.35" parentvariable="c" parentconcept="come-01" argument="ARG4" />
        <mention id="written_ti06.36" variable="s" concept="she" />
        <mention id="written_ti06.37" variable="s" concept="she" />
        <mention id="written_ti06.38" variable="s" concept="she" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_ti06.1" variable="p2" concept="person" />
        <mention id="written_ti06.3" variable="p" concept="person" />
        <mention id="written_ti06.6" variable="s2" concept="she" />
        <mention id="written_ti06.10" variable="y" concept="you" />
        <implicitrole id="written_ti06.11" parentvariable="e" parentconcept="explain-01" argument="ARG2" />
        <mention id="written_ti06.15" variable="p" concept="person" />
        <mention id="written_ti06.15" variable="s" concept="she" />
        <mention id="written_ti06.16" variable="s" concept="she" />
        <mention id="written_ti06.19" variable="p" concept="person" />
        <mention id="written_ti06.23" variable="s" concept="she" />
        <mention id="written_ti06.24" variable="p" concept="person" />
        <implicitrole id="written_ti06.24" parentvariable="i" parentconcept="injure-01" argument="ARG1" />
        <mention id="written_ti06.25" variable="s" concept="she" />
        <mention id="written_ti06.26" variable="s" concept="she" />
        <mention id="written_ti06.28" variable="s" concept="she" />
        <mention id="written_ti06.35" variable="p2" concept="person" />
        <mention id="written_ti06.35" variable="p3" concept="person" />
        <implicitrole id="written_ti06.36" parentvariable="c" parentconcept="cost-01" argument="ARG3" />
        <mention id="written_ti06.37" variable="y" concept="you" />
        <mention id="written_ti06.38" variable="i" concept="i" />
        <mention id="written_ti06.41" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_ti06.3" variable="h" concept="home" />
        <mention id="written_ti06.26" variable="h" concept="home" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_ti06.7" variable="t" concept="talk-01" />
        <mention id="written_ti06.8" variable="d" concept="do-02" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_ti06.9" variable="m" concept="magic" />
        <mention id="written_ti06.10" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_ti06.11" variable="w" concept="witch" />
        <mention id="written_ti06.12" variable="t" concept="they" />
        <mention id="written_ti06.13" variable="t" concept="they" />
        <mention id="written_ti06.14" variable="s" concept="soul" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_ti06.11" variable="p" concept="power" />
        <mention id="written_ti06.14" variable="i" concept="it" />
        <implicitrole id="written_ti06.15" parentvariable="t2" parentconcept="tell-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_ti06.16" variable="f" concept="fly-01" />
        <mention id="written_ti06.18" variable="o" concept="occasion" />
        <mention id="written_ti06.33" variable="f" concept="fly-01" />
        <mention id="written_ti06.34" variable="f" concept="feat" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="written_ti06.17" variable="d" concept="date-entity" />
        <mention id="written_ti06.29" variable="d" concept="date-entity" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="written_ti06.21" variable="b" concept="break-01" />
        <implicitrole id="written_ti06.22" parentvariable="l" parentconcept="likely-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="written_ti06.23" variable="a" concept="and" />
        <mention id="written_ti06.24" variable="i" concept="injure-01" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="written_ti06.27" variable="c2" concept="chair" />
        <mention id="written_ti06.28" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-14">
        <mention id="written_ti06.27" variable="a" concept="and" />
        <mention id="written_ti06.28" variable="t" concept="term" />
      </identchain>
      <identchain relationid="rel-15">
        <mention id="written_ti06.30" variable="r" concept="ridge" />
        <implicitrole id="written_ti06.30" parentvariable="s4" parentconcept="step-01" argument="ARG3" />
      </identchain>
      <identchain relationid="rel-16">
        <mention id="written_ti06.36" variable="t2" concept="take-01" />
        <mention id="written_ti06.36" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-17">
        <mention id="written_ti06.37" variable="d" concept="drop-01" />
        <mention id="written_ti06.40" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-18">
        <mention id="written_ti06.38" variable="h" concept="have-rel-role-91" />
        <mention id="written_ti06.39" variable="t" concept="that" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
