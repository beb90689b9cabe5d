<document>
  <sentences docid="written_nk04">
    <amr id="written_nk04.1" order="1" />
    <amr id="written_nk04.2" order="2" />
    <amr id="written_nk04.3" order="3" />
    <amr id="written_nk04.4" order="4" />
    <amr id="written_nk04.5" order="5" />
    <amr id="written_nk04.6" order="6" />
    <amr id="written_nk04.7" order="7" />
    <amr id="written_nk04.8" order="8" />
    <amr id="written_nk04.9" order="9" />
    <amr id="written_nk04.10" order="10" />
    <amr id="written_nk04.11" order="11" />
    <amr id="written_nk04.12" order="12" />
    <amr id="written_nk04.13" order="13" />
    <amr id="written_nk04.14" order="14" />
    <amr id="written_nk04.15" order="15" />
    <amr id="written_nk04.16" order="16" />
    <amr id="written_nk04.17" order="17" />
    <amr id="written_nk04.18" order="18" />
    <amr id="written_nk04.19" order="19" />
    <amr id="written_nk04.20" order="20" />
    <amr id="written_nk04.21" order="21" />
    <amr id="written_nk04.22" order="22" />
    <amr id="written_nk04.23" order="23" />
    <amr id="written_nk04.24" order="24" />
    <amr id="written_nk04.25" order="25" />
    <amr id="written_nk04.26" order="26" />
    <amr id="written_nk04.27" order="27" />
    <amr id="written_nk04.28" order="28" />
    <amr id="written_nk04.29" order="29" />
    <amr id="written_nk04.30" order="30" />
    <amr id="written_nk04.31" order="31" />
    <amr id="written_nk04.32" order="32" />
    <amr id="written_nk04.33" order="33" />
    <amr id="written_nk04.34" order="34" />
    <amr id="written_nk04.35" order="35" />
    <amr id="written_nk04.36" order="36" />
    <amr id="written_nk04.37" order="37" />
    <amr id="written_nk04.38" order="38" />
    <amr id="written_nk04.39" order="39" />
    <amr id="written_nk04.40" order="40" />
    <amr id="written_nk04.41" order="41" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_nk04.1" variable="a" concept="and" />
        <mention id="written_nk04.2" variable="p" concept="project" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_nk04.1" variable="b" concept="build-01" />
        <mention id="written_nk04.2" variable="b" concept="building" />
        <mention id="written_nk04.8" variable="b" concept="build-01" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_nk04.1" variable="p" concept="pit" />
        <mention id="written_nk04.7" variable="p" concept="pit" />
        <mention id="written_nk04.8" variable="p2" concept="pit" />
        <mention id="written_nk04.25" variable="p" concept="pit" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_nk04.1" variable="c" concept="cook-01" />
        <mention id="written_nk04.24" variable="r" concept="roast-01" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_nk04.1" variable="l" concept="lamb" />
        <mention id="written_nk04.3" variable="a" concept="animal" />
        <mention id="written_nk04.5" variable="l" concept="lamb" />
        <mention id="written_nk04.16" variable="m" concept="meat" />
        <mention id="written_nk04.17" variable="l" concept="lamb" />
        <mention id="written_nk04.19" variable="c" concept="carcass" />
        <mention id="written_nk04.22" variable="b" concept="beast" />
        <mention id="written_nk04.23" variable="i" concept="it" />
        <implicitrole id="written_nk04.24" parentvariable="r" parentconcept="roast-01" argument="ARG1" />
        <mention id="written_nk04.28" variable="l" concept="load" />
        <mention id="written_nk04.32" variable="l" concept="lamb" />
        <implicitrole id="written_nk04.34" parentvariable="c" parentconcept="carve-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_nk04.2" variable="y" concept="you" />
        <implicitrole id="written_nk04.3" parentvariable="o" parentconcept="order-02" argument="ARG0" />
        <mention id="written_nk04.4" variable="y" concept="you" />
        <implicitrole id="written_nk04.5" parentvariable="s" parentconcept="suggest-01" argument="ARG2" />
        <mention id="written_nk04.6" variable="y" concept="you" />
        <mention id="written_nk04.7" variable="y" concept="you" />
        <mention id="written_nk04.9" variable="y" concept="you" />
        <implicitrole id="written_nk04.10" parentvariable="i2" parentconcept="invite-01" argument="ARG0" />
        <implicitrole id="written_nk04.11" parentvariable="m" parentconcept="mark-01" argument="ARG0" />
        <implicitrole id="written_nk04.11" parentvariable="c" parentconcept="cut-01" argument="ARG0" />
        <mention id="written_nk04.12" variable="y" concept="you" />
        <implicitrole id="written_nk04.13" parentvariable="p" parentconcept="pour-01" argument="ARG0" />
        <implicitrole id="written_nk04.13" parentvariable="r" parentconcept="rake-01" argument="ARG0" />
        <implicitrole id="written_nk04.15" parentvariable="l" parentconcept="light-04" argument="ARG0" />
        <mention id="written_nk04.17" variable="y" concept="you" />
        <mention id="written_nk04.18" variable="y" concept="you" />
        <mention id="written_nk04.20" variable="y" concept="you" />
        <mention id="written_nk04.21" variable="y" concept="you" />
        <mention id="written_nk04.22" variable="y" concept="you" />
        <mention id="written_nk04.23" variable="y" concept="you" />
        <mention id="written_nk04.23" variable="y2" concept="you" />
        <implicitrole id="written_nk04.25" parentvariable="w" parentconcept="wait-01" argument="ARG1" />
        <mention id="written_nk04.26" variable="y" concept="you" />
        <mention id="written_nk04.27" variable="y" concept="you" />
        <implicitrole id="written_nk04.29" parentvariable="t" parentconcept="thin-03" argument="ARG0" />
        <implicitrole id="written_nk04.29" parentvariable="b3" parentconcept="brush-01" argument="ARG0" />
        <mention id="written_nk04.30" variable="y" concept="you" />
        <mention id="written_nk04.31" variable="y" concept="you" />
        <implicitrole id="written_nk04.32" parentvariable="m" parentconcept="move-01" argument="ARG0" />
        <implicitrole id="written_nk04.32" parentvariable="l2" parentconcept="let-01" argument="ARG0" />
        <mention id="written_nk04.34" variable="y" concept="you" />
        <mention id="written_nk04.36" variable="y" concept="you" />
        <mention id="written_nk04.37" variable="y" concept="you" />
        <implicitrole id="written_nk04.37" parentvariable="s" parentconcept="scrub-01" argument="ARG0" />
        <mention id="written_nk04.38" variable="y" concept="you" />
        <mention id="written_nk04.38" variable="y2" concept="you" />
        <mention id="written_nk04.40" variable="y" concept="you" />
        <mention id="written_nk04.41" variable="y" concept="you" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_nk04.2" variable="f" concept="feast" />
        <implicitrole id="written_nk04.4" parentvariable="i" parentconcept="invite-01" argument="ARG2" />
        <implicitrole id="written_nk04.10" parentvariable="i2" parentconcept="invite-01" argument="ARG2" />
        <mention id="written_nk04.17" variable="p" concept="party" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_nk04.4" variable="b" concept="butcher" />
        <implicitrole id="written_nk04.4" parentvariable="t2" parentconcept="tell-01" argument="ARG2" />
        <mention id="written_nk04.5" variable="h" concept="he" />
        <mention id="written_nk04.6" variable="h" concept="he" />
        <implicitrole id="written_nk04.6" parentvariable="a" parentconcept="ask-01" argument="ARG2" />
        <mention id="written_nk04.7" variable="h" concept="he" />
        <implicitrole id="written_nk04.17" parentvariable="c" parentconcept="collect-01" argument="ARG2" />
        <mention id="written_nk04.37" variable="p" concept="person" />
        <implicitrole id="written_nk04.37" parentvariable="r" parentconcept="return-01" argument="ARG4" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_nk04.4" variable="p" concept="person" />
        <mention id="written_nk04.33" variable="g" concept="guest" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_nk04.5" variable="d" concept="deposit" />
        <mention id="written_nk04.37" variable="m" concept="money" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="written_nk04.6" variable="r" concept="rent-out-03" />
        <mention id="written_nk04.7" variable="d2" concept="do-02" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="written_nk04.6" variable="s" concept="spit" />
        <mention id="written_nk04.7" variable="i" concept="it" />
        <mention id="written_nk04.27" variable="s" concept="spit" />
        <mention id="written_nk04.27" variable="i" concept="it" />
        <mention id="written_nk04.28" variable="i" concept="it" />
        <mention id="written_nk04.37" variable="e" concept="equipment" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="written_nk04.9" variable="p" concept="person" />
        <mention id="written_nk04.10" variable="s" concept="she" />
        <mention id="written_nk04.34" variable="w" concept="woman" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="written_nk04.11" variable="t" concept="turf" />
        <mention id="written_nk04.12" variable="s2" concept="sod" />
        <mention id="written_nk04.41" variable="g" concept="grass" />
      </identchain>
      <identchain relationid="rel-14">
        <mention id="written_nk04.11" variable="s2" concept="spay" />
        <mention id="written_nk04.26" variable="s" concept="spay" />
      </identchain>
      <identchain relationid="rel-15">
        <mention id="written_nk04.14" variable="b" concept="brick" />
        <mention id="written_nk04.15" variable="t2" concept="they" />
        <mention id="written_nk04.41" variable="b2" concept="brick" />
      </identchain>
      <identchain relationid="rel-16">
        <mention id="written_nk04.17" variable="p3" concept="person" />
        <mention id="written_nk04.20" variable="p" concept="person" />
        <mention id="written_nk04.38" variable="c2" concept="cousin" />
      </identchain>
      <identchain relationid="rel-17">
        <mention id="written_nk04.19" variable="r2" concept="rest" />
        <mention id="written_nk04.29" variable="m" concept="marinade" />
      </identchain>
      <identchain relationid="rel-18">
        <mention id="written_nk04.20" variable="r" concept="rod" />
        <mention id="written_nk04.21" variable="r" concept="rod" />
      </identchain>
      <identchain relationid="rel-19">
        <mention id="written_nk04.21" variable="w" concept="wire-01" />
        <mention id="written_nk04.22" variable="h" concept="here" />
      </identchain>
      <identchain relationid="rel-20">
        <mention id="written_nk04.25" variable="c" concept="charcoal" />
        <mention id="written_nk04.26" variable="c" concept="coal" />
        <mention id="written_nk04.41" variable="e" concept="ember" />
      </identchain>
      <identchain relationid="rel-21">
        <mention id="written_nk04.27" variable="m" concept="motor" />
        <mention id="written_nk04.36" variable="m3" concept="motor" />
      </identchain>
      <identchain relationid="rel-22">
        <mention id="written_nk04.28" variable="p" concept="person" />
        <mention id="written_nk04.28" variable="y" concept="you" />
      </identchain>
      <identchain relationid="rel-23">
        <mention id="written_nk04.29" variable="b3" concept="brush-01" />
        <mention id="written_nk04.30" variable="t3" concept="this" />
      </identchain>
      <identchain relationid="rel-24">
        <mention id="written_nk04.31" variable="t" concept="thermometer" />
        <implicitrole id="written_nk04.32" parentvariable="r2" parentconcept="read-01" argument="ARG0" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
