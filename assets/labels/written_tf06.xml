<document>
  <sentences docid="written_tf06">
    <amr id="written_tf06.1" order="1" />
    <amr id="written_tf06.2" order="2" />
    <amr id="written_tf06.3" order="3" />
    <amr id="written_tf06.4" order="4" />
    <amr id="written_tf06.5" order="5" />
    <amr id="written_tf06.6" order="6" />
    <amr id="written_tf06.7" order="7" />
    <amr id="written_tf06.8" order="8" />
    <amr id="written_tf06.9" order="9" />
    <amr id="written_tf06.10" order="10" />
    <amr id="written_tf06.11" order="11" />
    <amr id="written_tf06.12" order="12" />
    <amr id="written_tf06.13" order="13" />
    <amr id="written_tf06.14" order="14" />
    <amr id="written_tf06.15" order="15" />
    <amr id="written_tf06.16" order="16" />
    <amr id="written_tf06.17" order="17" />
    <amr id="written_tf06.18" order="18" />
    <amr id="written_tf06.19" order="19" />
    <amr id="written_tf06.20" order="20" />
    <amr id="written_tf06.21" order="21" />
    <amr id="written_tf06.22" order="22" />
    <amr id="written_tf06.23" order="23" />
    <amr id="written_tf06.24" order="24" />
    <amr id="written_tf06.25" order="25" />
    <amr id="written_tf06.26" order="26" />
    <amr id="written_tf06.27" order="27" />
    <amr id="written_tf06.28" order="28" />
    <amr id="written_tf06.29" order="29" />
    <amr id="written_tf06.30" order="30" />
    <amr id="written_tf06.31" order="31" />
    <amr id="written_tf06.32" order="32" />
    <amr id="written_tf06.33" order="33" />
    <amr id="written_tf06.34" order="34" />
    <amr id="written_tf06.35" order="35" />
    <amr id="written_tf06.36" order="36" />
    <amr id="written_tf06.37" order="37" />
    <amr id="written_tf06.38" order="38" />
    <amr id="written_tf06.39" order="39" />
    <amr id="written_tf06.40" order="40" />
    <amr id="written_tf06.41" order="41" />
    <amr id="written_tf06.42" order="42" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_tf06.1" variable="p" concept="person" />
        <mention id="written_tf06.2" variable="s2" concept="she" />
        <mention id="written_tf06.4" variable="s2" concept="she" />
        <mention id="written_tf06.13" variable="y" concept="you" />
        <mention id="written_tf06.14" variable="c" concept="child" />
        <mention id="written_tf06.21" variable="y" concept="you" />
        <mention id="written_tf06.25" variable="p" concept="person" />
        <mention id="written_tf06.28" variable="s3" concept="she" />
        <mention id="written_tf06.38" variable="p" concept="person" />
        <mention id="written_tf06.39" variable="s" concept="she" />
        <implicitrole id="written_tf06.39" parentvariable="t" parentconcept="think-01" argument="ARG0" />
        <mention id="written_tf06.41" variable="s" concept="she" />
        <mention id="written_tf06.42" variable="s2" concept="she" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_tf06.1" variable="n" concept="nothing" />
        <implicitrole id="written_tf06.1" parentvariable="b2" parentconcept="believe-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_tf06.2" variable="p" concept="pool" />
        <mention id="written_tf06.13" variable="w" concept="water" />
        <mention id="written_tf06.40" variable="p3" concept="pool" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_tf06.3" variable="s" concept="shell" />
        <mention id="written_tf06.32" variable="s" concept="shell" />
        <mention id="written_tf06.38" variable="s" concept="shell" />
        <implicitrole id="written_tf06.38" parentvariable="s2" parentconcept="show-01" argument="ARG1" />
        <mention id="written_tf06.40" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_tf06.3" variable="r" concept="run-02" />
        <mention id="written_tf06.4" variable="t" concept="that" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_tf06.5" variable="t" concept="that" />
        <mention id="written_tf06.7" variable="t" concept="that" />
        <mention id="written_tf06.8" variable="c" concept="crab" />
        <mention id="written_tf06.15" variable="c2" concept="crab" />
        <mention id="written_tf06.16" variable="h" concept="he" />
        <mention id="written_tf06.17" variable="h3" concept="he" />
        <mention id="written_tf06.18" variable="h" concept="he" />
        <mention id="written_tf06.19" variable="h" concept="he" />
        <implicitrole id="written_tf06.22" parentvariable="h" parentconcept="have-degree-91" argument="ARG4" />
        <mention id="written_tf06.30" variable="o" concept="one" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_tf06.5" variable="v" concept="voice" />
        <mention id="written_tf06.6" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_tf06.6" variable="w" concept="woman" />
        <mention id="written_tf06.8" variable="s" concept="she" />
        <mention id="written_tf06.12" variable="w" concept="woman" />
        <mention id="written_tf06.34" variable="i" concept="i" />
        <mention id="written_tf06.36" variable="p" concept="person" />
        <mention id="written_tf06.37" variable="s" concept="she" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_tf06.6" variable="b2" concept="basket" />
        <mention id="written_tf06.37" variable="l" concept="load" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_tf06.9" variable="c2" concept="crab" />
        <mention id="written_tf06.10" variable="t" concept="they" />
        <mention id="written_tf06.11" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="written_tf06.12" variable="s" concept="shell" />
        <mention id="written_tf06.13" variable="t" concept="that" />
        <mention id="written_tf06.15" variable="p" concept="property" />
        <mention id="written_tf06.16" variable="i" concept="it" />
        <mention id="written_tf06.17" variable="i" concept="it" />
        <mention id="written_tf06.18" variable="i" concept="it" />
        <mention id="written_tf06.23" variable="w" concept="whelk" />
        <implicitrole id="written_tf06.27" parentvariable="i" parentconcept="inspect-01" argument="ARG1" />
        <mention id="written_tf06.28" variable="m" concept="mansion" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="written_tf06.13" variable="a" concept="and" />
        <mention id="written_tf06.14" variable="d" concept="do-02" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="written_tf06.22" variable="c" concept="crab" />
        <mention id="written_tf06.23" variable="h" concept="he" />
        <mention id="written_tf06.29" variable="c" concept="crab" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="written_tf06.26" variable="f" concept="fellow" />
        <mention id="written_tf06.27" variable="h" concept="he" />
        <mention id="written_tf06.28" variable="h" concept="he" />
        <mention id="written_tf06.29" variable="h2" concept="he" />
      </identchain>
      <identchain relationid="rel-14">
        <mention id="written_tf06.26" variable="s" concept="shell" />
        <mention id="written_tf06.28" variable="r" concept="ruin" />
        <mention id="written_tf06.29" variable="h" concept="house" />
      </identchain>
      <identchain relationid="rel-15">
        <mention id="written_tf06.31" variable="a2" concept="affair" />
        <mention id="written_tf06.33" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-16">
        <mention id="written_tf06.31" variable="a4" concept="all" />
        <mention id="written_tf06.33" variable="t" concept="they" />
        <mention id="written_tf06.34" variable="t" concept="they" />
        <mention id="written_tf06.35" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-17">
        <mention id="written_tf06.35" variable="k" concept="know-01" />
        <mention id="written_tf06.36" variable="t" concept="that" />
      </identchain>
      <identchain relationid="rel-18">
        <mention id="written_tf06.38" variable="p4" concept="person" />
        <mention id="written_tf06.42" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-19">
        <implicitrole id="written_tf06.39" parentvariable="t" parentconcept="think-01" argument="ARG1" />
        <mention id="written_tf06.40" variable="p" concept="possible-01" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
