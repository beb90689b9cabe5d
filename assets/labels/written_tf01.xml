<document>
  <sentences docid="written_tf01">
    <amr id="written_tf01.1" order="1" />
    <amr id="written_tf01.2" order="2" />
    <amr id="written_tf01.3" order="3" />
    <amr id="written_tf01.4" order="4" />
    <amr id="written_tf01.5" order="5" />
    <amr id="written_tf01.6" order="6" />
    <amr id="written_tf01.7" order="7" />
    <amr id="written_tf01.8" order="8" />
    <amr id="written_tf01.9" order="9" />
    <amr id="written_tf01.10" order="10" />
    <amr id="written_tf01.11" order="11" />
    <amr id="written_tf01.12" order="12" />
    <amr id="written_tf01.13" order="13" />
    <amr id="written_tf01.14" order="14" />
    <amr id="written_tf01.15" order="15" />
    <amr id="written_tf01.16" order="16" />
    <amr id="written_tf01.17" order="17" />
    <amr id="written_tf01.18" order="18" />
    <amr id="written_tf01.19" order="19" />
    <amr id="written_tf01.20" order="20" />
    <amr id="written_tf01.21" order="21" />
    <amr id="written_tf01.22" order="22" />
    <amr id="written_tf01.23" order="23" />
    <amr id="written_tf01.24" order="24" />
    <amr id="written_tf01.25" order="25" />
    <amr id="written_tf01.26" order="26" />
    <amr id="written_tf01.27" order="27" />
    <amr id="written_tf01.28" order="28" />
    <amr id="written_tf01.29" order="29" />
    <amr id="written_tf01.30" order="30" />
    <amr id="written_tf01.31" order="31" />
    <amr id="written_tf01.32" order="32" />
    <amr id="written_tf01.33" order="33" />
    <amr id="written_tf01.34" order="34" />
    <amr id="written_tf01.35" order="35" />
    <amr id="written_tf01.36" order="36" />
    <amr id="written_tf01.37" order="37" />
    <amr id="written_tf01.38" order="38" />
    <amr id="written_tf01.39" order="39" />
    <amr id="written_tf01.40" order="40" />
    <amr id="written_tf01.41" order="41" />
    <amr id="written_tf01.42" order="42" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_tf01.1" variable="p" concept="person" />
        <mention id="written_tf01.14" variable="p" concept="person" />
        <mention id="written_tf01.15" variable="s2" concept="she" />
        <mention id="written_tf01.15" variable="i" concept="i" />
        <mention id="written_tf01.16" variable="i" concept="i" />
        <mention id="written_tf01.17" variable="s" concept="she" />
        <mention id="written_tf01.19" variable="s" concept="she" />
        <mention id="written_tf01.21" variable="i" concept="i" />
        <mention id="written_tf01.32" variable="p" concept="person" />
        <implicitrole id="written_tf01.33" parentvariable="q" parentconcept="question-01" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_tf01.1" variable="d" concept="ditch" />
        <mention id="written_tf01.5" variable="w" concept="water" />
        <implicitrole id="written_tf01.31" parentvariable="p" parentconcept="put-01" argument="ARG2" />
        <mention id="written_tf01.34" variable="d" concept="ditch" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_tf01.1" variable="w" concept="worm" />
        <mention id="written_tf01.2" variable="t2" concept="they" />
        <implicitrole id="written_tf01.2" parentvariable="l" parentconcept="look-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_tf01.3" variable="c" concept="creature" />
        <mention id="written_tf01.4" variable="t" concept="they" />
        <implicitrole id="written_tf01.4" parentvariable="d" parentconcept="drag-01" argument="ARG0" />
        <mention id="written_tf01.15" variable="t" concept="that" />
        <mention id="written_tf01.25" variable="w" concept="worm" />
        <mention id="written_tf01.40" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_tf01.4" variable="c2" concept="case" />
        <mention id="written_tf01.4" variable="h" concept="house" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_tf01.5" variable="p" concept="person" />
        <mention id="written_tf01.6" variable="s" concept="she" />
        <mention id="written_tf01.7" variable="g" concept="girl" />
        <mention id="written_tf01.8" variable="p" concept="person" />
        <mention id="written_tf01.20" variable="p" concept="person" />
        <mention id="written_tf01.21" variable="d" concept="dear" />
        <mention id="written_tf01.41" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_tf01.5" variable="j" concept="jar" />
        <mention id="written_tf01.14" variable="j" concept="jar" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_tf01.6" variable="p" concept="person" />
        <mention id="written_tf01.6" variable="p2" concept="person" />
        <implicitrole id="written_tf01.8" parentvariable="s" parentconcept="say-01" argument="ARG0" />
        <mention id="written_tf01.9" variable="y" concept="you" />
        <mention id="written_tf01.10" variable="p" concept="person" />
        <mention id="written_tf01.12" variable="s2" concept="she" />
        <mention id="written_tf01.30" variable="p" concept="person" />
        <mention id="written_tf01.32" variable="s" concept="she" />
        <mention id="written_tf01.35" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_tf01.7" variable="s2" concept="stick" />
        <mention id="written_tf01.9" variable="i" concept="it" />
        <implicitrole id="written_tf01.10" parentvariable="l" parentconcept="look-01" argument="ARG1" />
        <mention id="written_tf01.11" variable="t" concept="thing" />
        <mention id="written_tf01.13" variable="p" concept="person" />
        <mention id="written_tf01.17" variable="h" concept="he" />
        <mention id="written_tf01.18" variable="h" concept="he" />
        <mention id="written_tf01.19" variable="h" concept="he" />
        <mention id="written_tf01.21" variable="h" concept="he" />
        <mention id="written_tf01.22" variable="f" concept="fellow" />
        <mention id="written_tf01.23" variable="h" concept="he" />
        <mention id="written_tf01.24" variable="h" concept="he" />
        <implicitrole id="written_tf01.27" parentvariable="w" parentconcept="work-01" argument="ARG0" />
        <mention id="written_tf01.29" variable="h" concept="he" />
        <mention id="written_tf01.30" variable="h" concept="he" />
        <mention id="written_tf01.31" variable="h" concept="he" />
        <implicitrole id="written_tf01.31" parentvariable="s" parentconcept="see-01" argument="ARG1" />
        <mention id="written_tf01.32" variable="h2" concept="he" />
        <mention id="written_tf01.36" variable="p" concept="person" />
        <mention id="written_tf01.37" variable="h" concept="he" />
        <mention id="written_tf01.38" variable="h" concept="he" />
        <mention id="written_tf01.39" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_tf01.8" variable="w" concept="walk-01" />
        <mention id="written_tf01.9" variable="s" concept="so" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="written_tf01.11" variable="p2" concept="pebble" />
        <mention id="written_tf01.38" variable="p" concept="pebble" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="written_tf01.13" variable="t" concept="they" />
        <mention id="written_tf01.15" variable="y" concept="you" />
        <mention id="written_tf01.16" variable="y" concept="you" />
        <mention id="written_tf01.28" variable="c2" concept="child" />
        <mention id="written_tf01.31" variable="w" concept="we" />
        <mention id="written_tf01.33" variable="t" concept="they" />
        <mention id="written_tf01.38" variable="g" concept="girl" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="written_tf01.17" variable="c" concept="case" />
        <mention id="written_tf01.22" variable="h2" concept="home" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="written_tf01.19" variable="b2" concept="bead" />
        <mention id="written_tf01.36" variable="b" concept="bead" />
      </identchain>
      <identchain relationid="rel-14">
        <mention id="written_tf01.19" variable="a" concept="and" />
        <mention id="written_tf01.20" variable="t2" concept="this" />
      </identchain>
      <identchain relationid="rel-15">
        <mention id="written_tf01.20" variable="k" concept="kind-01" />
        <mention id="written_tf01.20" variable="s2" concept="so" />
      </identchain>
      <identchain relationid="rel-16">
        <mention id="written_tf01.22" variable="h" concept="hunt-01" />
        <mention id="written_tf01.23" variable="s" concept="search-01" />
      </identchain>
      <identchain relationid="rel-17">
        <mention id="written_tf01.23" variable="b" concept="bead" />
        <mention id="written_tf01.24" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-18">
        <mention id="written_tf01.27" variable="w" concept="work-01" />
        <mention id="written_tf01.28" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-19">
        <mention id="written_tf01.29" variable="t2" concept="tube" />
        <mention id="written_tf01.42" variable="c" concept="case" />
      </identchain>
      <identchain relationid="rel-20">
        <mention id="written_tf01.32" variable="a" concept="ask-01" />
        <mention id="written_tf01.33" variable="q" concept="question-01" />
      </identchain>
      <identchain relationid="rel-21">
        <mention id="written_tf01.34" variable="a" concept="and" />
        <mention id="written_tf01.35" variable="t2" concept="that" />
      </identchain>
      <identchain relationid="rel-22">
        <mention id="written_tf01.36" variable="s" concept="stick" />
        <mention id="written_tf01.37" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-23">
        <mention id="written_tf01.39" variable="a" concept="and" />
        <mention id="written_tf01.40" variable="t2" concept="that" />
        <implicitrole id="written_tf01.41" parentvariable="w" parentconcept="watch-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-24">
        <mention id="written_tf01.39" variable="d3" concept="date-entity" />
        <mention id="written_tf01.41" variable="d" concept="date-entity" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
