<document>
  <sentences docid="written_ne01">
    <amr id="written_ne01.1" order="1" />
    <amr id="written_ne01.2" order="2" />
    <amr id="written_ne01.3" order="3" />
    <amr id="written_ne01.4" order="4" />
    <amr id="written_ne01.5" order="5" />
    <amr id="written_ne01.6" order="6" />
    <amr id="written_ne01.7" order="7" />
    <amr id="written_ne01.8" order="8" />
    <amr id="written_ne01.9" order="9" />
    <amr id="written_ne01.10" order="10" />
    <amr id="written_ne01.11" order="11" />
    <amr id="written_ne01.12" order="12" />
    <amr id="written_ne01.13" order="13" />
    <amr id="written_ne01.14" order="14" />
    <amr id="written_ne01.15" order="15" />
    <amr id="written_ne01.16" order="16" />
    <amr id="written_ne01.17" order="17" />
    <amr id="written_ne01.18" order="18" />
    <amr id="written_ne01.19" order="19" />
    <amr id="written_ne01.20" order="20" />
    <amr id="written_ne01.21" order="21" />
    <amr id="written_ne01.22" order="22" />
    <amr id="written_ne01.23" order="23" />
    <amr id="written_ne01.24" order="24" />
    <amr id="written_ne01.25" order="25" />
    <amr id="written_ne01.26" order="26" />
    <amr id="written_ne01.27" order="27" />
    <amr id="written_ne01.28" order="28" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_ne01.1" variable="h" concept="hamster" />
        <mention id="written_ne01.3" variable="h2" concept="he" />
        <mention id="written_ne01.5" variable="h" concept="he" />
        <implicitrole id="written_ne01.6" parentvariable="s2" parentconcept="search-01" argument="ARG2" />
        <mention id="written_ne01.7" variable="r" concept="runaway" />
        <mention id="written_ne01.11" variable="h2" concept="he" />
        <mention id="written_ne01.17" variable="p" concept="pet" />
        <mention id="written_ne01.20" variable="h" concept="he" />
        <implicitrole id="written_ne01.20" parentvariable="w2" parentconcept="walk-01" argument="ARG0" />
        <mention id="written_ne01.21" variable="h" concept="he" />
        <implicitrole id="written_ne01.21" parentvariable="s" parentconcept="scold-01" argument="ARG1" />
        <mention id="written_ne01.23" variable="h" concept="he" />
        <implicitrole id="written_ne01.23" parentvariable="e" parentconcept="escape-01" argument="ARG0" />
        <mention id="written_ne01.27" variable="a2" concept="animal" />
        <mention id="written_ne01.28" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_ne01.1" variable="e" concept="escape-01" />
        <mention id="written_ne01.23" variable="e" concept="escape-01" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_ne01.3" variable="y2" concept="you" />
        <mention id="written_ne01.5" variable="y" concept="you" />
        <mention id="written_ne01.5" variable="y2" concept="you" />
        <mention id="written_ne01.6" variable="y" concept="you" />
        <mention id="written_ne01.7" variable="y" concept="you" />
        <mention id="written_ne01.8" variable="y" concept="you" />
        <mention id="written_ne01.9" variable="y" concept="you" />
        <mention id="written_ne01.10" variable="y" concept="you" />
        <mention id="written_ne01.11" variable="y" concept="you" />
        <mention id="written_ne01.11" variable="y2" concept="you" />
        <mention id="written_ne01.13" variable="y" concept="you" />
        <mention id="written_ne01.15" variable="y" concept="you" />
        <mention id="written_ne01.16" variable="y" concept="you" />
        <mention id="written_ne01.17" variable="y" concept="you" />
        <implicitrole id="written_ne01.18" parentvariable="t" parentconcept="turn-off-07" argument="ARG0" />
        <implicitrole id="written_ne01.18" parentvariable="l2" parentconcept="leave-11" argument="ARG0" />
        <mention id="written_ne01.20" variable="y" concept="you" />
        <mention id="written_ne01.21" variable="y" concept="you" />
        <implicitrole id="written_ne01.23" parentvariable="w" parentconcept="work-01" argument="ARG0" />
        <implicitrole id="written_ne01.26" parentvariable="u" parentconcept="use-01" argument="ARG0" />
        <mention id="written_ne01.27" variable="y" concept="you" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_ne01.3" variable="c2" concept="cage" />
        <mention id="written_ne01.20" variable="c2" concept="cage" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_ne01.4" variable="r" concept="room" />
        <mention id="written_ne01.5" variable="r" concept="room" />
        <implicitrole id="written_ne01.18" parentvariable="l2" parentconcept="leave-11" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_ne01.6" variable="c" concept="cat" />
        <mention id="written_ne01.7" variable="s" concept="she" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_ne01.8" variable="f" concept="family" />
        <implicitrole id="written_ne01.8" parentvariable="l" parentconcept="look-01" argument="ARG0" />
        <implicitrole id="written_ne01.8" parentvariable="s" parentconcept="sit-down-02" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_ne01.9" variable="s" concept="seed" />
        <implicitrole id="written_ne01.10" parentvariable="c" parentconcept="count-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_ne01.9" variable="f" concept="flour" />
        <mention id="written_ne01.11" variable="f3" concept="flour" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_ne01.12" variable="t" concept="trap" />
        <mention id="written_ne01.20" variable="t" concept="trap" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="written_ne01.13" variable="b" concept="bucket" />
        <implicitrole id="written_ne01.15" parentvariable="d" parentconcept="drop-01" argument="ARG4" />
        <mention id="written_ne01.16" variable="b3" concept="bucket" />
        <implicitrole id="written_ne01.17" parentvariable="t" parentconcept="tumble-01" argument="ARG4" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="written_ne01.13" variable="s2" concept="sweatshirt" />
        <mention id="written_ne01.14" variable="p" concept="padding" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="written_ne01.15" variable="c" concept="cucumber" />
        <mention id="written_ne01.17" variable="b" concept="bait" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="written_ne01.18" variable="a" concept="and" />
        <mention id="written_ne01.19" variable="t" concept="this" />
      </identchain>
      <identchain relationid="rel-14">
        <mention id="written_ne01.27" variable="p" concept="person" />
        <mention id="written_ne01.27" variable="p2" concept="person" />
        <mention id="written_ne01.28" variable="s" concept="she" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
