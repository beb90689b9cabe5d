<document>
  <sentences docid="written_td10">
    <amr id="written_td10.1" order="1" />
    <amr id="written_td10.2" order="2" />
    <amr id="written_td10.3" order="3" />
    <amr id="written_td10.4" order="4" />
    <amr id="written_td10.5" order="5" />
    <amr id="written_td10.6" order="6" />
    <amr id="written_td10.7" order="7" />
    <amr id="written_td10.8" order="8" />
    <amr id="written_td10.9" order="9" />
    <amr id="written_td10.10" order="10" />
    <amr id="written_td10.11" order="11" />
    <amr id="written_td10.12" order="12" />
    <amr id="written_td10.13" order="13" />
    <amr id="written_td10.14" order="14" />
    <amr id="written_td10.15" order="15" />
    <amr id="written_td10.16" order="16" />
    <amr id="written_td10.17" order="17" />
    <amr id="written_td10.18" order="18" />
    <amr id="written_td10.19" order="19" />
    <amr id="written_td10.20" order="20" />
    <amr id="written_td10.21" order="21" />
    <amr id="written_td10.22" order="22" />
    <amr id="written_td10.23" order="23" />
    <amr id="written_td10.24" order="24" />
    <amr id="written_td10.25" order="25" />
    <amr id="written_td10.26" order="26" />
    <amr id="written_td10.27" order="27" />
    <amr id="written_td10.28" order="28" />
    <amr id="written_td10.29" order="29" />
    <amr id="written_td10.30" order="30" />
    <amr id="written_td10.31" order="31" />
    <amr id="written_td10.32" order="32" />
    <amr id="written_td10.33" order="33" />
    <amr id="written_td10.34" order="34" />
    <amr id="written_td10.35" order="35" />
    <amr id="written_td10.36" order="36" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_td10.1" variable="b" concept="bear" />
        <mention id="written_td10.5" variable="b" concept="beast" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_td10.1" variable="r" concept="report-01" />
        <mention id="written_td10.2" variable="m" concept="matter" />
        <mention id="written_td10.3" variable="s" concept="story" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_td10.1" variable="h" concept="hotel" />
        <mention id="written_td10.2" variable="h" concept="hotel" />
        <mention id="written_td10.34" variable="h" concept="house" />
        <mention id="written_td10.35" variable="h2" concept="hotel" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_td10.1" variable="g" concept="guest" />
        <mention id="written_td10.2" variable="t2" concept="that" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_td10.2" variable="p" concept="person" />
        <mention id="written_td10.3" variable="h" concept="he" />
        <mention id="written_td10.6" variable="i" concept="innkeeper" />
        <implicitrole id="written_td10.10" parentvariable="a2" parentconcept="ask-02" argument="ARG2" />
        <implicitrole id="written_td10.10" parentvariable="s" parentconcept="serve-01" argument="ARG2" />
        <mention id="written_td10.28" variable="p" concept="person" />
        <mention id="written_td10.29" variable="h" concept="he" />
        <mention id="written_td10.30" variable="h" concept="he" />
        <mention id="written_td10.31" variable="h" concept="he" />
        <implicitrole id="written_td10.34" parentvariable="e2" parentconcept="encounter-01" argument="ARG0" />
        <implicitrole id="written_td10.35" parentvariable="o" parentconcept="obtain-01" argument="ARG2" />
        <implicitrole id="written_td10.36" parentvariable="c" parentconcept="charge-01" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_td10.4" variable="p" concept="person" />
        <mention id="written_td10.23" variable="s2" concept="spectator" />
        <mention id="written_td10.27" variable="g" concept="guest" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_td10.5" variable="g" concept="go-02" />
        <mention id="written_td10.6" variable="t" concept="this" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_td10.5" variable="c" concept="country" />
        <mention id="written_td10.32" variable="c" concept="country" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_td10.6" variable="p" concept="person" />
        <mention id="written_td10.7" variable="y" concept="you" />
        <mention id="written_td10.8" variable="y" concept="you" />
        <mention id="written_td10.9" variable="y" concept="you" />
        <mention id="written_td10.9" variable="y2" concept="you" />
        <mention id="written_td10.10" variable="l" concept="lad" />
        <mention id="written_td10.11" variable="h" concept="he" />
        <mention id="written_td10.13" variable="p" concept="person" />
        <mention id="written_td10.14" variable="h2" concept="he" />
        <mention id="written_td10.14" variable="h3" concept="he" />
        <mention id="written_td10.15" variable="b" concept="boy" />
        <mention id="written_td10.16" variable="h" concept="he" />
        <mention id="written_td10.17" variable="h2" concept="he" />
        <mention id="written_td10.18" variable="h" concept="he" />
        <mention id="written_td10.19" variable="p" concept="person" />
        <mention id="written_td10.20" variable="y" concept="you" />
        <mention id="written_td10.21" variable="i" concept="i" />
        <mention id="written_td10.35" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_td10.7" variable="r" concept="rug" />
        <mention id="written_td10.8" variable="i" concept="it" />
        <mention id="written_td10.21" variable="s" concept="skin" />
        <mention id="written_td10.28" variable="r" concept="rug" />
        <mention id="written_td10.29" variable="i" concept="it" />
        <mention id="written_td10.36" variable="r" concept="rug" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="written_td10.7" variable="o" concept="ordinal-entity" />
        <mention id="written_td10.36" variable="o" concept="ordinal-entity" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="written_td10.8" variable="c" concept="clearing" />
        <mention id="written_td10.26" variable="c" concept="clearing" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="written_td10.8" variable="a" concept="and" />
        <mention id="written_td10.10" variable="s" concept="serve-01" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="written_td10.11" variable="p2" concept="professor" />
        <mention id="written_td10.24" variable="p" concept="professor" />
      </identchain>
      <identchain relationid="rel-14">
        <mention id="written_td10.12" variable="c" concept="city" />
        <mention id="written_td10.30" variable="p2" concept="person" />
      </identchain>
      <identchain relationid="rel-15">
        <mention id="written_td10.12" variable="h2" concept="hill" />
        <mention id="written_td10.28" variable="h2" concept="hill" />
      </identchain>
      <identchain relationid="rel-16">
        <mention id="written_td10.13" variable="b2" concept="bear" />
        <mention id="written_td10.14" variable="i" concept="it" />
        <mention id="written_td10.17" variable="m" concept="monster" />
        <mention id="written_td10.18" variable="p" concept="person" />
        <mention id="written_td10.18" variable="t" concept="that" />
        <mention id="written_td10.19" variable="i" concept="i" />
        <mention id="written_td10.22" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-17">
        <mention id="written_td10.15" variable="t" concept="terrace" />
        <mention id="written_td10.34" variable="t" concept="terrace" />
      </identchain>
      <identchain relationid="rel-18">
        <mention id="written_td10.23" variable="t" concept="they" />
        <mention id="written_td10.25" variable="p2" concept="person" />
        <mention id="written_td10.26" variable="b" concept="both" />
      </identchain>
      <identchain relationid="rel-19">
        <mention id="written_td10.23" variable="s" concept="sit-down-02" />
        <mention id="written_td10.24" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-20">
        <mention id="written_td10.25" variable="p3" concept="person" />
        <implicitrole id="written_td10.25" parentvariable="d" parentconcept="demand-01" argument="ARG2" />
        <implicitrole id="written_td10.26" parentvariable="r" parentconcept="refuse-01" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-21">
        <mention id="written_td10.25" variable="m2" concept="monetary-quantity" />
        <mention id="written_td10.35" variable="m" concept="monetary-quantity" />
      </identchain>
      <identchain relationid="rel-22">
        <mention id="written_td10.29" variable="f" concept="form" />
        <mention id="written_td10.30" variable="p" concept="person" />
        <mention id="written_td10.31" variable="h2" concept="he" />
        <implicitrole id="written_td10.34" parentvariable="e2" parentconcept="encounter-01" argument="ARG1" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
