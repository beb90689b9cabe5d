<document>
  <sentences docid="written_si07">
    <amr id="written_si07.1" order="1" />
    <amr id="written_si07.2" order="2" />
    <amr id="written_si07.3" order="3" />
    <amr id="written_si07.4" order="4" />
    <amr id="written_si07.5" order="5" />
    <amr id="written_si07.6" order="6" />
    <amr id="written_si07.7" order="7" />
    <amr id="written_si07.8" order="8" />
    <amr id="written_si07.9" order="9" />
    <amr id="written_si07.10" order="10" />
    <amr id="written_si07.11" order="11" />
    <amr id="written_si07.12" order="12" />
    <amr id="written_si07.13" order="13" />
    <amr id="written_si07.14" order="14" />
    <amr id="written_si07.15" order="15" />
    <amr id="written_si07.16" order="16" />
    <amr id="written_si07.17" order="17" />
    <amr id="written_si07.18" order="18" />
    <amr id="written_si07.19" order="19" />
    <amr id="written_si07.20" order="20" />
    <amr id="written_si07.21" order="21" />
    <amr id="written_si07.22" order="22" />
    <amr id="written_si07.23" order="23" />
    <amr id="written_si07.24" order="24" />
    <amr id="written_si07.25" order="25" />
    <amr id="written_si07.26" order="26" />
    <amr id="written_si07.27" order="27" />
    <amr id="written_si07.28" order="28" />
    <amr id="written_si07.29" order="29" />
    <amr id="written_si07.30" order="30" />
    <amr id="written_si07.31" order="31" />
    <amr id="written_si07.32" order="32" />
    <amr id="written_si07.33" order="33" />
    <amr id="written_si07.34" order="34" />
    <amr id="written_si07.35" order="35" />
    <amr id="written_si07.36" order="36" />
    <amr id="written_si07.37" order="37" />
    <amr id="written_si07.38" order="38" />
    <amr id="written_si07.39" order="39" />
    <amr id="written_si07.40" order="40" />
    <amr id="written_si07.41" order="41" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_si07.1" variable="p" concept="person" />
        <mention id="written_si07.2" variable="h2" concept="he" />
        <mention id="written_si07.3" variable="y" concept="you" />
        <implicitrole id="written_si07.3" parentvariable="s" parentconcept="say-01" argument="ARG2" />
        <mention id="written_si07.4" variable="y" concept="you" />
        <mention id="written_si07.5" variable="i" concept="i" />
        <mention id="written_si07.6" variable="i" concept="i" />
        <mention id="written_si07.7" variable="h" concept="he" />
        <mention id="written_si07.8" variable="h" concept="he" />
        <implicitrole id="written_si07.8" parentvariable="c" parentconcept="cool-01" argument="ARG0" />
        <mention id="written_si07.9" variable="y" concept="you" />
        <implicitrole id="written_si07.9" parentvariable="a" parentconcept="ask-01" argument="ARG2" />
        <mention id="written_si07.11" variable="i" concept="i" />
        <mention id="written_si07.13" variable="i" concept="i" />
        <mention id="written_si07.14" variable="i" concept="i" />
        <mention id="written_si07.15" variable="h3" concept="he" />
        <mention id="written_si07.20" variable="g" concept="guest" />
        <mention id="written_si07.28" variable="w" concept="wind" />
        <mention id="written_si07.32" variable="h" concept="he" />
        <mention id="written_si07.33" variable="h" concept="he" />
        <mention id="written_si07.34" variable="i" concept="i" />
        <mention id="written_si07.35" variable="d" concept="dear" />
        <mention id="written_si07.36" variable="h" concept="he" />
        <mention id="written_si07.37" variable="i" concept="i" />
        <mention id="written_si07.38" variable="h" concept="he" />
        <mention id="written_si07.39" variable="h" concept="he" />
        <mention id="written_si07.40" variable="h2" concept="he" />
        <mention id="written_si07.41" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_si07.1" variable="p2" concept="person" />
        <mention id="written_si07.2" variable="s" concept="she" />
        <mention id="written_si07.3" variable="s2" concept="she" />
        <mention id="written_si07.8" variable="s" concept="she" />
        <mention id="written_si07.9" variable="s" concept="she" />
        <mention id="written_si07.15" variable="w" concept="woman" />
        <implicitrole id="written_si07.20" parentvariable="s" parentconcept="say-01" argument="ARG2" />
        <mention id="written_si07.22" variable="p" concept="person" />
        <mention id="written_si07.23" variable="s" concept="she" />
        <mention id="written_si07.24" variable="s" concept="she" />
        <mention id="written_si07.27" variable="s" concept="she" />
        <mention id="written_si07.28" variable="s" concept="she" />
        <mention id="written_si07.29" variable="s" concept="she" />
        <mention id="written_si07.35" variable="i" concept="i" />
        <mention id="written_si07.39" variable="s" concept="she" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_si07.1" variable="d" concept="door" />
        <mention id="written_si07.39" variable="d3" concept="door" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_si07.3" variable="f" concept="fire" />
        <mention id="written_si07.4" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_si07.10" variable="s" concept="south" />
        <mention id="written_si07.11" variable="s" concept="south" />
        <mention id="written_si07.13" variable="t" concept="there" />
        <implicitrole id="written_si07.14" parentvariable="a" parentconcept="arrive-01" argument="ARG4" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_si07.15" variable="t" concept="thing" />
        <implicitrole id="written_si07.15" parentvariable="t2" parentconcept="tell-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_si07.16" variable="w" concept="wind" />
        <mention id="written_si07.17" variable="t" concept="they" />
        <mention id="written_si07.18" variable="t" concept="they" />
        <mention id="written_si07.19" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_si07.20" variable="l" concept="like-02" />
        <mention id="written_si07.22" variable="w" concept="wish-01" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_si07.23" variable="g3" concept="glazier" />
        <mention id="written_si07.24" variable="h" concept="he" />
        <mention id="written_si07.25" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_si07.24" variable="w" concept="window" />
        <mention id="written_si07.26" variable="i" concept="it" />
        <mention id="written_si07.27" variable="i" concept="it" />
        <mention id="written_si07.28" variable="p2" concept="pane" />
        <mention id="written_si07.32" variable="g2" concept="glass" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="written_si07.26" variable="h" concept="have-degree-91" />
        <implicitrole id="written_si07.27" parentvariable="r" parentconcept="reply-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="written_si07.28" variable="o" concept="outside" />
        <mention id="written_si07.28" variable="t2" concept="there" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="written_si07.30" variable="f" concept="flame" />
        <mention id="written_si07.31" variable="i" concept="it" />
        <mention id="written_si07.34" variable="i3" concept="it" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
