<document>
  <sentences docid="written_sa10">
    <amr id="written_sa10.1" order="1" />
    <amr id="written_sa10.2" order="2" />
    <amr id="written_sa10.3" order="3" />
    <amr id="written_sa10.4" order="4" />
    <amr id="written_sa10.5" order="5" />
    <amr id="written_sa10.6" order="6" />
    <amr id="written_sa10.7" order="7" />
    <amr id="written_sa10.8" order="8" />
    <amr id="written_sa10.9" order="9" />
    <amr id="written_sa10.10" order="10" />
    <amr id="written_sa10.11" order="11" />
    <amr id="written_sa10.12" order="12" />
    <amr id="written_sa10.13" order="13" />
    <amr id="written_sa10.14" order="14" />
    <amr id="written_sa10.15" order="15" />
    <amr id="written_sa10.16" order="16" />
    <amr id="written_sa10.17" order="17" />
    <amr id="written_sa10.18" order="18" />
    <amr id="written_sa10.19" order="19" />
    <amr id="written_sa10.20" order="20" />
    <amr id="written_sa10.21" order="21" />
    <amr id="written_sa10.22" order="22" />
    <amr id="written_sa10.23" order="23" />
    <amr id="written_sa10.24" order="24" />
    <amr id="written_sa10.25" order="25" />
    <amr id="written_sa10.26" order="26" />
    <amr id="written_sa10.27" order="27" />
    <amr id="written_sa10.28" order="28" />
    <amr id="written_sa10.29" order="29" />
    <amr id="written_sa10.30" order="30" />
    <amr id="written_sa10.31" order="31" />
    <amr id="written_sa10.32" order="32" />
    <amr id="written_sa10.33" order="33" />
    <amr id="written_sa10.34" order="34" />
    <amr id="written_sa10.35" order="35" />
    <amr id="written_sa10.36" order="36" />
    <amr id="written_sa10.37" order="37" />
    <amr id="written_sa10.38" order="38" />
    <amr id="written_sa10.39" order="39" />
    <amr id="written_sa10.40" order="40" />
    <amr id="written_sa10.41" order="41" />
    <amr id="written_sa10.42" order="42" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_sa10.1" variable="n" concept="needle" />
        <mention id="written_sa10.4" variable="y" concept="you" />
        <mention id="written_sa10.5" variable="n" concept="needle" />
        <implicitrole id="written_sa10.5" parentvariable="b" parentconcept="be-located-at-91" argument="ARG1" />
        <mention id="written_sa10.6" variable="y" concept="you" />
        <mention id="written_sa10.7" variable="y" concept="you" />
        <mention id="written_sa10.9" variable="i" concept="i" />
        <mention id="written_sa10.11" variable="y" concept="you" />
        <mention id="written_sa10.15" variable="i" concept="i" />
        <mention id="written_sa10.17" variable="y" concept="you" />
        <mention id="written_sa10.19" variable="i" concept="i" />
        <implicitrole id="written_sa10.29" parentvariable="a" parentconcept="ask-01" argument="ARG0" />
        <mention id="written_sa10.30" variable="i" concept="i" />
        <mention id="written_sa10.37" variable="n" concept="needle" />
        <implicitrole id="written_sa10.37" parentvariable="s" parentconcept="stick-01" argument="ARG1" />
        <mention id="written_sa10.38" variable="s2" concept="she" />
        <mention id="written_sa10.39" variable="y" concept="you" />
        <mention id="written_sa10.40" variable="y" concept="you" />
        <mention id="written_sa10.41" variable="s2" concept="she" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_sa10.1" variable="s" concept="sword" />
        <mention id="written_sa10.2" variable="s" concept="sword" />
        <mention id="written_sa10.3" variable="h" concept="he" />
        <mention id="written_sa10.4" variable="i" concept="i" />
        <mention id="written_sa10.9" variable="y" concept="you" />
        <mention id="written_sa10.10" variable="s2" concept="sword" />
        <mention id="written_sa10.12" variable="i" concept="i" />
        <implicitrole id="written_sa10.16" parentvariable="c" parentconcept="cut-01" argument="ARG0" />
        <mention id="written_sa10.17" variable="i" concept="i" />
        <mention id="written_sa10.26" variable="s" concept="sword" />
        <mention id="written_sa10.31" variable="w" concept="weapon" />
        <mention id="written_sa10.32" variable="t" concept="this" />
        <mention id="written_sa10.35" variable="i2" concept="it" />
        <implicitrole id="written_sa10.36" parentvariable="p2" parentconcept="price-01" argument="ARG1" />
        <mention id="written_sa10.38" variable="s" concept="sword" />
        <mention id="written_sa10.40" variable="i" concept="i" />
        <mention id="written_sa10.42" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_sa10.1" variable="w" concept="window" />
        <mention id="written_sa10.25" variable="w" concept="window" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_sa10.1" variable="p" concept="pawnshop" />
        <implicitrole id="written_sa10.22" parentvariable="c" parentconcept="come-01" argument="ARG4" />
        <mention id="written_sa10.42" variable="s" concept="shop" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_sa10.3" variable="b" concept="battle-01" />
        <mention id="written_sa10.4" variable="i2" concept="it" />
        <mention id="written_sa10.5" variable="t" concept="there" />
        <implicitrole id="written_sa10.9" parentvariable="c" parentconcept="come-01" argument="ARG4" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_sa10.11" variable="b" concept="boy" />
        <mention id="written_sa10.12" variable="h" concept="he" />
        <mention id="written_sa10.18" variable="h" concept="he" />
        <mention id="written_sa10.26" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_sa10.15" variable="t2" concept="that" />
        <mention id="written_sa10.16" variable="i" concept="it" />
        <mention id="written_sa10.16" variable="c" concept="cut-01" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_sa10.18" variable="l" concept="live-01" />
        <implicitrole id="written_sa10.19" parentvariable="k" parentconcept="know-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_sa10.21" variable="p2" concept="pawnbroker" />
        <mention id="written_sa10.32" variable="y" concept="you" />
        <mention id="written_sa10.36" variable="p" concept="pawnbroker" />
        <implicitrole id="written_sa10.37" parentvariable="p" parentconcept="pay-01" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_sa10.22" variable="p" concept="person" />
        <mention id="written_sa10.24" variable="m" concept="man" />
        <mention id="written_sa10.25" variable="h" concept="he" />
        <mention id="written_sa10.26" variable="i" concept="it" />
        <mention id="written_sa10.29" variable="h" concept="he" />
        <mention id="written_sa10.30" variable="h" concept="he" />
        <mention id="written_sa10.31" variable="p2" concept="person" />
        <mention id="written_sa10.32" variable="h" concept="he" />
        <mention id="written_sa10.35" variable="i" concept="i" />
        <mention id="written_sa10.39" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="written_sa10.22" variable="p2" concept="person" />
        <mention id="written_sa10.23" variable="s" concept="she" />
        <mention id="written_sa10.37" variable="g" concept="girl" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="written_sa10.33" variable="c" concept="crown" />
        <mention id="written_sa10.34" variable="t" concept="that" />
        <mention id="written_sa10.36" variable="t" concept="thing" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="written_sa10.38" variable="f" concept="find-out-03" />
        <implicitrole id="written_sa10.41" parentvariable="t" parentconcept="try-01" argument="ARG1" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
