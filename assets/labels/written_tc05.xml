<document>
  <sentences docid="written_tc05">
    <amr id="written_tc05.1" order="1" />
    <amr id="written_tc05.2" order="2" />
    <amr id="written_tc05.3" order="3" />
    <amr id="written_tc05.4" order="4" />
    <amr id="written_tc05.5" order="5" />
    <amr id="written_tc05.6" order="6" />
    <amr id="written_tc05.7" order="7" />
    <amr id="written_tc05.8" order="8" />
    <amr id="written_tc05.9" order="9" />
    <amr id="written_tc05.10" order="10" />
    <amr id="written_tc05.11" order="11" />
    <amr id="written_tc05.12" order="12" />
    <amr id="written_tc05.13" order="13" />
    <amr id="written_tc05.14" order="14" />
    <amr id="written_tc05.15" order="15" />
    <amr id="written_tc05.16" order="16" />
    <amr id="written_tc05.17" order="17" />
    <amr id="written_tc05.18" order="18" />
    <amr id="written_tc05.19" order="19" />
    <amr id="written_tc05.20" order="20" />
    <amr id="written_tc05.21" order="21" />
    <amr id="written_tc05.22" order="22" />
    <amr id="written_tc05.23" order="23" />
    <amr id="written_tc05.24" order="24" />
    <amr id="written_tc05.25" order="25" />
    <amr id="written_tc05.26" order="26" />
    <amr id="written_tc05.27" order="27" />
    <amr id="written_tc05.28" order="28" />
    <amr id="written_tc05.29" order="29" />
    <amr id="written_tc05.30" order="30" />
    <amr id="written_tc05.31" order="31" />
    <amr id="written_tc05.32" order="32" />
    <amr id="written_tc05.33" order="33" />
    <amr id="written_tc05.34" order="34" />
    <amr id="written_tc05.35" order="35" />
    <amr id="written_tc05.36" order="36" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_tc05.1" variable="m" concept="merchant" />
        <implicitrole id="written_tc05.2" parentvariable="a2" parentconcept="ask-02" argument="ARG2" />
        <mention id="written_tc05.6" variable="s" concept="sir" />
        <mention id="written_tc05.7" variable="p" concept="person" />
        <mention id="written_tc05.11" variable="p" concept="person" />
        <mention id="written_tc05.14" variable="p" concept="person" />
        <mention id="written_tc05.15" variable="p" concept="person" />
        <mention id="written_tc05.16" variable="i" concept="i" />
        <mention id="written_tc05.25" variable="p2" concept="person" />
        <mention id="written_tc05.32" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_tc05.1" variable="d" concept="desert" />
        <implicitrole id="written_tc05.3" parentvariable="c" parentconcept="cross-02" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_tc05.1" variable="p" concept="person" />
        <implicitrole id="written_tc05.1" parentvariable="b" parentconcept="buy-01" argument="ARG2" />
        <mention id="written_tc05.2" variable="p" concept="person" />
        <implicitrole id="written_tc05.2" parentvariable="s2" parentconcept="sell-01" argument="ARG0" />
        <mention id="written_tc05.6" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_tc05.2" variable="s" concept="slave" />
        <mention id="written_tc05.2" variable="e" concept="each" />
        <mention id="written_tc05.7" variable="t2" concept="they" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_tc05.3" variable="o" concept="one" />
        <mention id="written_tc05.5" variable="o" concept="ordinal-entity" />
        <mention id="written_tc05.8" variable="p" concept="person" />
        <mention id="written_tc05.14" variable="p2" concept="person" />
        <mention id="written_tc05.15" variable="i" concept="i" />
        <mention id="written_tc05.17" variable="i" concept="i" />
        <mention id="written_tc05.18" variable="h" concept="he" />
        <mention id="written_tc05.19" variable="m" concept="man" />
        <mention id="written_tc05.20" variable="h2" concept="he" />
        <mention id="written_tc05.36" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_tc05.4" variable="o" concept="one" />
        <mention id="written_tc05.5" variable="o2" concept="ordinal-entity" />
        <mention id="written_tc05.6" variable="h" concept="he" />
        <mention id="written_tc05.9" variable="p" concept="person" />
        <mention id="written_tc05.10" variable="h" concept="he" />
        <mention id="written_tc05.20" variable="p" concept="person" />
        <mention id="written_tc05.21" variable="h" concept="he" />
        <mention id="written_tc05.22" variable="i" concept="i" />
        <mention id="written_tc05.23" variable="i" concept="i" />
        <mention id="written_tc05.24" variable="y" concept="you" />
        <mention id="written_tc05.25" variable="i" concept="i" />
        <implicitrole id="written_tc05.26" parentvariable="o" parentconcept="offer-01" argument="ARG0" />
        <mention id="written_tc05.27" variable="h" concept="he" />
        <mention id="written_tc05.28" variable="h" concept="he" />
        <mention id="written_tc05.29" variable="h" concept="he" />
        <mention id="written_tc05.32" variable="p2" concept="person" />
        <mention id="written_tc05.33" variable="f" concept="freedman" />
        <mention id="written_tc05.34" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_tc05.8" variable="c" concept="caravan" />
        <mention id="written_tc05.14" variable="t" concept="they" />
        <mention id="written_tc05.15" variable="w" concept="we" />
        <mention id="written_tc05.18" variable="t2" concept="they" />
        <mention id="written_tc05.24" variable="w" concept="we" />
        <mention id="written_tc05.26" variable="t" concept="they" />
        <mention id="written_tc05.27" variable="t2" concept="they" />
        <mention id="written_tc05.28" variable="t" concept="they" />
        <mention id="written_tc05.29" variable="t" concept="they" />
        <mention id="written_tc05.31" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_tc05.10" variable="a" concept="and" />
        <mention id="written_tc05.11" variable="a2" concept="antic" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_tc05.12" variable="s" concept="storm" />
        <mention id="written_tc05.13" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_tc05.13" variable="t" concept="track" />
        <mention id="written_tc05.15" variable="r" concept="road" />
        <mention id="written_tc05.17" variable="r" concept="road" />
        <mention id="written_tc05.36" variable="r" concept="road" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="written_tc05.16" variable="s" concept="see-01" />
        <mention id="written_tc05.17" variable="t" concept="that" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="written_tc05.17" variable="m" concept="multi-sentence" />
        <mention id="written_tc05.18" variable="t" concept="this" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="written_tc05.21" variable="p" concept="place" />
        <mention id="written_tc05.22" variable="t" concept="this" />
        <mention id="written_tc05.24" variable="h" concept="here" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="written_tc05.24" variable="c" concept="city" />
        <implicitrole id="written_tc05.25" parentvariable="l" parentconcept="lead-01" argument="ARG4" />
        <mention id="written_tc05.31" variable="c2" concept="city" />
      </identchain>
      <identchain relationid="rel-14">
        <mention id="written_tc05.25" variable="l" concept="lead-01" />
        <implicitrole id="written_tc05.26" parentvariable="o" parentconcept="offer-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-15">
        <mention id="written_tc05.25" variable="w" concept="way" />
        <mention id="written_tc05.34" variable="r" concept="route" />
      </identchain>
      <identchain relationid="rel-16">
        <mention id="written_tc05.29" variable="b" concept="bush" />
        <mention id="written_tc05.35" variable="b" concept="bush" />
      </identchain>
      <identchain relationid="rel-17">
        <mention id="written_tc05.33" variable="c" concept="customer" />
        <mention id="written_tc05.34" variable="t" concept="they" />
        <mention id="written_tc05.35" variable="t" concept="they" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
