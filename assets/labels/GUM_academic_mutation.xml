<document>
  <sentences docid="GUM_academic_mutation">
    <amr id="GUM_academic_mutation-1" order="1" />
    <amr id="GUM_academic_mutation-2" order="2" />
    <amr id="GUM_academic_mutation-3" order="3" />
    <amr id="GUM_academic_mutation-4" order="4" />
    <amr id="GUM_academic_mutation-5" order="5" />
    <amr id="GUM_academic_mutation-6" order="6" />
    <amr id="GUM_academic_mutation-7" order="7" />
    <amr id="GUM_academic_mutation-8" order="8" />
    <amr id="GUM_academic_mutation-9" order="9" />
    <amr id="GUM_academic_mutation-10" order="10" />
    <amr id="GUM_academic_mutation-11" order="11" />
    <amr id="GUM_academic_mutation-12" order="12" />
    <amr id="GUM_academic_mutation-13" order="13" />
    <amr id="GUM_academic_mutation-14" order="14" />
    <amr id="GUM_academic_mutation-15" order="15" />
    <amr id="GUM_academic_mutation-16" order="16" />
    <amr id="GUM_academic_mutation-17" order="17" />
    <amr id="GUM_academic_mutation-18" order="18" />
    <amr id="GUM_academic_mutation-19" order="19" />
    <amr id="GUM_academic_mutation-20" order="20" />
    <amr id="GUM_academic_mutation-21" order="21" />
    <amr id="GUM_academic_mutation-22" order="22" />
    <amr id="GUM_academic_mutation-23" order="23" />
    <amr id="GUM_academic_mutation-24" order="24" />
    <amr id="GUM_academic_mutation-25" order="25" />
    <amr id="GUM_academic_mutation-26" order="26" />
    <amr id="GUM_academic_mutation-27" order="27" />
    <amr id="GUM_academic_mutation-28" order="28" />
    <amr id="GUM_academic_mutation-29" order="29" />
    <amr id="GUM_academic_mutation-30" order="30" />
    <amr id="GUM_academic_mutation-31" order="31" />
    <amr id="GUM_academic_mutation-32" order="32" />
    <amr id="GUM_academic_mutation-33" order="33" />
    <amr id="GUM_academic_mutation-34" order="34" />
    <amr id="GUM_academic_mutation-35" order="35" />
    <amr id="GUM_academic_mutation-36" order="36" />
    <amr id="GUM_academic_mutation-37" order="37" />
    <amr id="GUM_academic_mutation-38" order="38" />
    <amr id="GUM_academic_mutation-39" order="39" />
    <amr id="GUM_academic_mutation-40" order="40" />
    <amr id="GUM_academic_mutation-41" order="41" />
    <amr id="GUM_academic_mutation-42" order="42" />
    <amr id="GUM_academic_mutation-43" order="43" />
    <amr id="GUM_academic_mutation-44" order="44" />
    <amr id="GUM_academic_mutation-45" order="45" />
    <amr id="GUM_academic_mutation-46" order="46" />
    <amr id="GUM_academic_mutation-47" order="47" />
    <amr id="GUM_academic_mutation-48" order="48" />
    <amr id="GUM_academic_mutation-49" order="49" />
    <amr id="GUM_academic_mutation-50" order="50" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="GUM_academic_mutation-1" variable="m" concept="mutation" />
        <mention id="GUM_academic_mutation-5" variable="m" concept="mutate-01" />
        <mention id="GUM_academic_mutation-7" variable="m" concept="mutate-01" />
        <mention id="GUM_academic_mutation-9" variable="m" concept="mutation" />
        <mention id="GUM_academic_mutation-11" variable="m" concept="mutate-01" />
        <mention id="GUM_academic_mutation-12" variable="m" concept="mutate-01" />
        <mention id="GUM_academic_mutation-14" variable="m" concept="mutate-01" />
        <mention id="GUM_academic_mutation-17" variable="m" concept="mutate-01" />
        <mention id="GUM_academic_mutation-18" variable="m2" concept="mutate-01" />
        <mention id="GUM_academic_mutation-19" variable="m" concept="mutate-01" />
        <mention id="GUM_academic_mutation-22" variable="m" concept="mutate-01" />
        <mention id="GUM_academic_mutation-23" variable="m" concept="mutate-01" />
        <mention id="GUM_academic_mutation-46" variable="m" concept="mutate-01" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="GUM_academic_mutation-1" variable="p" concept="person" />
        <mention id="GUM_academic_mutation-5" variable="o" concept="operate-01" />
        <mention id="GUM_academic_mutation-6" variable="o" concept="operate-01" />
        <mention id="GUM_academic_mutation-6" variable="t" concept="thing" />
        <mention id="GUM_academic_mutation-14" variable="o" concept="operate-01" />
        <mention id="GUM_academic_mutation-15" variable="p" concept="person" />
        <mention id="GUM_academic_mutation-16" variable="o" concept="operate-01" />
        <implicitrole id="GUM_academic_mutation-16" parentvariable="a4" parentconcept="apply-02" argument="ARG1" />
        <mention id="GUM_academic_mutation-17" variable="p" concept="person" />
        <mention id="GUM_academic_mutation-18" variable="o" concept="operate-01" />
        <mention id="GUM_academic_mutation-19" variable="o" concept="operate-01" />
        <mention id="GUM_academic_mutation-20" variable="o2" concept="operate-01" />
        <mention id="GUM_academic_mutation-21" variable="t3" concept="thing" />
        <mention id="GUM_academic_mutation-22" variable="o" concept="operate-01" />
        <mention id="GUM_academic_mutation-48" variable="o" concept="operate-01" />
        <mention id="GUM_academic_mutation-49" variable="p" concept="person" />
        <mention id="GUM_academic_mutation-50" variable="o2" concept="operate-01" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="GUM_academic_mutation-1" variable="s" concept="system" />
        <mention id="GUM_academic_mutation-5" variable="c" concept="company" />
        <mention id="GUM_academic_mutation-7" variable="s" concept="system" />
        <mention id="GUM_academic_mutation-14" variable="c" concept="company" />
        <mention id="GUM_academic_mutation-16" variable="t2" concept="thing" />
        <mention id="GUM_academic_mutation-17" variable="g" concept="government-organization" />
        <mention id="GUM_academic_mutation-18" variable="p" concept="product" />
        <mention id="GUM_academic_mutation-24" variable="p2" concept="product" />
        <mention id="GUM_academic_mutation-30" variable="p" concept="product" />
        <mention id="GUM_academic_mutation-48" variable="p" concept="program" />
        <mention id="GUM_academic_mutation-49" variable="p2" concept="product" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="GUM_academic_mutation-2" variable="p" concept="person" />
        <mention id="GUM_academic_mutation-5" variable="w" concept="we" />
        <mention id="GUM_academic_mutation-6" variable="w" concept="we" />
        <mention id="GUM_academic_mutation-12" variable="w" concept="we" />
        <mention id="GUM_academic_mutation-14" variable="w" concept="we" />
        <mention id="GUM_academic_mutation-16" variable="w" concept="we" />
        <mention id="GUM_academic_mutation-18" variable="w" concept="we" />
        <implicitrole id="GUM_academic_mutation-18" parentvariable="d3" parentconcept="design-01" argument="ARG0" />
        <implicitrole id="GUM_academic_mutation-19" parentvariable="f" parentconcept="formalize-01" argument="ARG0" />
        <mention id="GUM_academic_mutation-20" variable="w" concept="we" />
        <mention id="GUM_academic_mutation-21" variable="w" concept="we" />
        <mention id="GUM_academic_mutation-22" variable="w" concept="we" />
        <mention id="GUM_academic_mutation-23" variable="w" concept="we" />
        <mention id="GUM_academic_mutation-24" variable="w" concept="we" />
        <implicitrole id="GUM_academic_mutation-30" parentvariable="a" parentconcept="apply-02" argument="ARG0" />
        <implicitrole id="GUM_academic_mutation-40" parentvariable="a" parentconcept="apply-02" argument="ARG0" />
        <mention id="GUM_academic_mutation-46" variable="w" concept="we" />
        <mention id="GUM_academic_mutation-48" variable="w" concept="we" />
        <mention id="GUM_academic_mutation-49" variable="w" concept="we" />
        <mention id="GUM_academic_mutation-50" variable="w" concept="we" />
        <implicitrole id="GUM_academic_mutation-50" parentvariable="d2" parentconcept="develop-02" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="GUM_academic_mutation-2" variable="c2" concept="country" />
        <mention id="GUM_academic_mutation-3" variable="c2" concept="country" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="GUM_academic_mutation-2" variable="c" concept="city" />
        <mention id="GUM_academic_mutation-3" variable="c" concept="city" />
      </identchain>
      <identchain relationid="rel-6">
        <implicitrole id="GUM_academic_mutation-3" parentvariable="p" parentconcept="present-01" argument="ARG1" />
        <mention id="GUM_academic_mutation-5" variable="a" concept="article" />
        <mention id="GUM_academic_mutation-14" variable="a2" concept="article" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="GUM_academic_mutation-6" variable="a5" concept="application" />
        <mention id="GUM_academic_mutation-16" variable="a5" concept="application" />
        <mention id="GUM_academic_mutation-24" variable="a3" concept="application" />
        <mention id="GUM_academic_mutation-49" variable="a3" concept="application" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="GUM_academic_mutation-7" variable="t" concept="test-01" />
        <mention id="GUM_academic_mutation-9" variable="t2" concept="test-01" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="GUM_academic_mutation-9" variable="o" concept="organization" />
        <mention id="GUM_academic_mutation-10" variable="s" concept="system" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="GUM_academic_mutation-11" variable="m2" concept="mutate-01" />
        <mention id="GUM_academic_mutation-16" variable="m" concept="mutant" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="GUM_academic_mutation-12" variable="p" concept="person" />
        <mention id="GUM_academic_mutation-13" variable="p" concept="person" />
        <mention id="GUM_academic_mutation-46" variable="a" concept="and" />
        <mention id="GUM_academic_mutation-47" variable="t" concept="this" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="GUM_academic_mutation-14" variable="a" concept="application" />
        <mention id="GUM_academic_mutation-15" variable="a" concept="application" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="GUM_academic_mutation-15" variable="d" concept="develop-02" />
        <mention id="GUM_academic_mutation-18" variable="d" concept="develop-02" />
        <mention id="GUM_academic_mutation-18" variable="d2" concept="develop-02" />
      </identchain>
      <identchain relationid="rel-14">
        <mention id="GUM_academic_mutation-18" variable="e" concept="error" />
        <mention id="GUM_academic_mutation-19" variable="e" concept="error" />
      </identchain>
      <identchain relationid="rel-15">
        <mention id="GUM_academic_mutation-20" variable="t" concept="thing" />
        <mention id="GUM_academic_mutation-21" variable="t2" concept="thing" />
        <mention id="GUM_academic_mutation-22" variable="p" concept="protein" />
        <mention id="GUM_academic_mutation-23" variable="p" concept="protein" />
        <mention id="GUM_academic_mutation-23" variable="p2" concept="protein" />
      </identchain>
      <identchain relationid="rel-16">
        <mention id="GUM_academic_mutation-20" variable="r2" concept="reflect-01" />
        <mention id="GUM_academic_mutation-21" variable="r" concept="reflect-01" />
      </identchain>
      <identchain relationid="rel-17">
        <mention id="GUM_academic_mutation-21" variable="m2" concept="method" />
        <mention id="GUM_academic_mutation-22" variable="m2" concept="method" />
      </identchain>
      <identchain relationid="rel-18">
        <mention id="GUM_academic_mutation-22" variable="i" concept="information" />
        <mention id="GUM_academic_mutation-23" variable="d" concept="data" />
      </identchain>
      <identchain relationid="rel-19">
        <mention id="GUM_academic_mutation-24" variable="p" concept="person" />
        <implicitrole id="GUM_academic_mutation-24" parentvariable="a2" parentconcept="apply-02" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-20">
        <mention id="GUM_academic_mutation-25" variable="c" concept="company" />
        <mention id="GUM_academic_mutation-26" variable="i" concept="it" />
        <mention id="GUM_academic_mutation-27" variable="i" concept="it" />
        <implicitrole id="GUM_academic_mutation-28" parentvariable="m" parentconcept="modify-01" argument="ARG0" />
        <mention id="GUM_academic_mutation-29" variable="o" concept="organization" />
        <mention id="GUM_academic_mutation-30" variable="o" concept="operate-01" />
      </identchain>
      <identchain relationid="rel-21">
        <mention id="GUM_academic_mutation-25" variable="l" concept="list-01" />
        <mention id="GUM_academic_mutation-29" variable="t" concept="thing" />
      </identchain>
      <identchain relationid="rel-22">
        <mention id="GUM_academic_mutation-26" variable="s" concept="system" />
        <mention id="GUM_academic_mutation-26" variable="s2" concept="system" />
        <mention id="GUM_academic_mutation-27" variable="s2" concept="system" />
        <mention id="GUM_academic_mutation-28" variable="s" concept="system" />
      </identchain>
      <identchain relationid="rel-23">
        <mention id="GUM_academic_mutation-26" variable="g" concept="geometry" />
        <mention id="GUM_academic_mutation-28" variable="g" concept="geometry" />
      </identchain>
      <identchain relationid="rel-24">
        <mention id="GUM_academic_mutation-27" variable="e" concept="err-01" />
        <mention id="GUM_academic_mutation-28" variable="e" concept="error" />
      </identchain>
      <identchain relationid="rel-25">
        <mention id="GUM_academic_mutation-30" variable="a2" concept="application" />
        <mention id="GUM_academic_mutation-31" variable="a2" concept="application" />
        <mention id="GUM_academic_mutation-35" variable="a" concept="application" />
      </identchain>
      <identchain relationid="rel-26">
        <mention id="GUM_academic_mutation-31" variable="p2" concept="place" />
        <mention id="GUM_academic_mutation-32" variable="a" concept="area" />
      </identchain>
      <identchain relationid="rel-27">
        <mention id="GUM_academic_mutation-31" variable="p" concept="person" />
        <implicitrole id="GUM_academic_mutation-32" parentvariable="i" parentconcept="interest-01" argument="ARG1" />
        <mention id="GUM_academic_mutation-35" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-28">
        <mention id="GUM_academic_mutation-33" variable="l" concept="location" />
        <mention id="GUM_academic_mutation-33" variable="l4" concept="location" />
      </identchain>
      <identchain relationid="rel-29">
        <mention id="GUM_academic_mutation-34" variable="r" concept="receive-01" />
        <implicitrole id="GUM_academic_mutation-35" parentvariable="r" parentconcept="result-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-30">
        <mention id="GUM_academic_mutation-35" variable="f" concept="figure" />
        <mention id="GUM_academic_mutation-36" variable="f" concept="figure" />
      </identchain>
      <identchain relationid="rel-31">
        <mention id="GUM_academic_mutation-37" variable="t" concept="thing" />
        <mention id="GUM_academic_mutation-38" variable="i2" concept="it" />
        <mention id="GUM_academic_mutation-39" variable="t" concept="thing" />
        <mention id="GUM_academic_mutation-40" variable="p" concept="person" />
        <mention id="GUM_academic_mutation-40" variable="i" concept="it" />
        <implicitrole id="GUM_academic_mutation-42" parentvariable="a" parentconcept="affect-01" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-32">
        <mention id="GUM_academic_mutation-37" variable="l" concept="list-01" />
        <mention id="GUM_academic_mutation-39" variable="l" concept="list-01" />
      </identchain>
      <identchain relationid="rel-33">
        <mention id="GUM_academic_mutation-38" variable="g" concept="geometry" />
        <mention id="GUM_academic_mutation-38" variable="g2" concept="geometry" />
      </identchain>
      <identchain relationid="rel-34">
        <mention id="GUM_academic_mutation-40" variable="s" concept="system" />
        <mention id="GUM_academic_mutation-42" variable="a2" concept="application" />
      </identchain>
      <identchain relationid="rel-35">
        <mention id="GUM_academic_mutation-40" variable="l" concept="land" />
        <mention id="GUM_academic_mutation-41" variable="l" concept="land" />
      </identchain>
      <identchain relationid="rel-36">
        <mention id="GUM_academic_mutation-40" variable="r" concept="reparcelling-01" />
        <mention id="GUM_academic_mutation-41" variable="r2" concept="reparcelling-01" />
      </identchain>
      <identchain relationid="rel-37">
        <mention id="GUM_academic_mutation-41" variable="l2" concept="land" />
        <implicitrole id="GUM_academic_mutation-41" parentvariable="o" parentconcept="own-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-38">
        <mention id="GUM_academic_mutation-42" variable="t" concept="thing" />
        <mention id="GUM_academic_mutation-43" variable="e" concept="err-01" />
      </identchain>
      <identchain relationid="rel-39">
        <mention id="GUM_academic_mutation-42" variable="o" concept="operate-01" />
        <mention id="GUM_academic_mutation-43" variable="o" concept="operation" />
        <implicitrole id="GUM_academic_mutation-43" parentvariable="r2" parentconcept="result-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-40">
        <mention id="GUM_academic_mutation-42" variable="p" concept="polygon" />
        <mention id="GUM_academic_mutation-43" variable="g2" concept="geometry" />
      </identchain>
      <identchain relationid="rel-41">
        <mention id="GUM_academic_mutation-43" variable="f" concept="figure" />
        <mention id="GUM_academic_mutation-44" variable="f" concept="figure" />
      </identchain>
      <identchain relationid="rel-42">
        <mention id="GUM_academic_mutation-48" variable="d" concept="define-01" />
        <mention id="GUM_academic_mutation-50" variable="a" concept="approach-02" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
