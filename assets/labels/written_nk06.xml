<document>
  <sentences docid="written_nk06">
    <amr id="written_nk06.1" order="1" />
    <amr id="written_nk06.2" order="2" />
    <amr id="written_nk06.3" order="3" />
    <amr id="written_nk06.4" order="4" />
    <amr id="written_nk06.5" order="5" />
    <amr id="written_nk06.6" order="6" />
    <amr id="written_nk06.7" order="7" />
    <amr id="written_nk06.8" order="8" />
    <amr id="written_nk06.9" order="9" />
    <amr id="written_nk06.10" order="10" />
    <amr id="written_nk06.11" order="11" />
    <amr id="written_nk06.12" order="12" />
    <amr id="written_nk06.13" order="13" />
    <amr id="written_nk06.14" order="14" />
    <amr id="written_nk06.15" order="15" />
    <amr id="written_nk06.16" order="16" />
    <amr id="written_nk06.17" order="17" />
    <amr id="written_nk06.18" order="18" />
    <amr id="written_nk06.19" order="19" />
    <amr id="written_nk06.20" order="20" />
    <amr id="written_nk06.21" order="21" />
    <amr id="written_nk06.22" order="22" />
    <amr id="written_nk06.23" order="23" />
    <amr id="written_nk06.24" order="24" />
    <amr id="written_nk06.25" order="25" />
    <amr id="written_nk06.26" order="26" />
    <amr id="written_nk06.27" order="27" />
    <amr id="written_nk06.28" order="28" />
    <amr id="written_nk06.29" order="29" />
    <amr id="written_nk06.30" order="30" />
    <amr id="written_nk06.31" order="31" />
    <amr id="written_nk06.32" order="32" />
    <amr id="written_nk06.33" order="33" />
    <amr id="written_nk06.34" order="34" />
    <amr id="written_nk06.35" order="35" />
    <amr id="written_nk06.36" order="36" />
    <amr id="written_nk06.37" order="37" />
    <amr id="written_nk06.38" order="38" />
    <amr id="written_nk06.39" order="39" />
    <amr id="written_nk06.40" order="40" />
    <amr id="written_nk06.41" order="41" />
    <amr id="written_nk06.42" order="42" />
    <amr id="written_nk06.43" order="43" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_nk06.1" variable="r" concept="rescue-01" />
        <implicitrole id="written_nk06.3" parentvariable="b" parentconcept="begin-01" argument="ARG1" />
        <mention id="written_nk06.43" variable="s4" concept="salvage" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_nk06.1" variable="b" concept="box" />
        <mention id="written_nk06.2" variable="c" concept="carton" />
        <implicitrole id="written_nk06.3" parentvariable="c3" parentconcept="contain-01" argument="ARG0" />
        <mention id="written_nk06.8" variable="b" concept="box" />
        <mention id="written_nk06.10" variable="t" concept="thing" />
        <mention id="written_nk06.39" variable="c" concept="carton" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_nk06.1" variable="p" concept="paper" />
        <mention id="written_nk06.2" variable="a2" concept="and" />
        <mention id="written_nk06.3" variable="c2" concept="content" />
        <mention id="written_nk06.6" variable="p2" concept="paper" />
        <mention id="written_nk06.37" variable="e" concept="everything" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_nk06.2" variable="y" concept="you" />
        <mention id="written_nk06.3" variable="y" concept="you" />
        <mention id="written_nk06.5" variable="y" concept="you" />
        <mention id="written_nk06.6" variable="y" concept="you" />
        <implicitrole id="written_nk06.6" parentvariable="l" parentconcept="let-01" argument="ARG0" />
        <mention id="written_nk06.7" variable="y" concept="you" />
        <implicitrole id="written_nk06.8" parentvariable="m" parentconcept="move-01" argument="ARG0" />
        <mention id="written_nk06.9" variable="y" concept="you" />
        <implicitrole id="written_nk06.11" parentvariable="c" parentconcept="clear-01" argument="ARG0" />
        <implicitrole id="written_nk06.11" parentvariable="c2" parentconcept="cover-02" argument="ARG0" />
        <implicitrole id="written_nk06.11" parentvariable="s" parentconcept="set-up-03" argument="ARG0" />
        <mention id="written_nk06.12" variable="y" concept="you" />
        <mention id="written_nk06.13" variable="y" concept="you" />
        <implicitrole id="written_nk06.14" parentvariable="d" parentconcept="deal-01" argument="ARG0" />
        <mention id="written_nk06.16" variable="y" concept="you" />
        <implicitrole id="written_nk06.17" parentvariable="l" parentconcept="leave-12" argument="ARG0" />
        <mention id="written_nk06.18" variable="y" concept="you" />
        <mention id="written_nk06.20" variable="y" concept="you" />
        <implicitrole id="written_nk06.21" parentvariable="d" parentconcept="dry-02" argument="ARG0" />
        <mention id="written_nk06.23" variable="y" concept="you" />
        <mention id="written_nk06.24" variable="y" concept="you" />
        <mention id="written_nk06.25" variable="y" concept="you" />
        <mention id="written_nk06.26" variable="y" concept="you" />
        <implicitrole id="written_nk06.27" parentvariable="f" parentconcept="freeze-02" argument="ARG0" />
        <mention id="written_nk06.28" variable="y" concept="you" />
        <mention id="written_nk06.29" variable="y" concept="you" />
        <mention id="written_nk06.30" variable="y" concept="you" />
        <mention id="written_nk06.31" variable="y" concept="you" />
        <implicitrole id="written_nk06.32" parentvariable="s2" parentconcept="share-01" argument="ARG2" />
        <mention id="written_nk06.33" variable="y" concept="you" />
        <mention id="written_nk06.35" variable="y" concept="you" />
        <mention id="written_nk06.37" variable="y" concept="you" />
        <mention id="written_nk06.38" variable="y" concept="you" />
        <mention id="written_nk06.39" variable="y" concept="you" />
        <mention id="written_nk06.41" variable="y" concept="you" />
        <mention id="written_nk06.42" variable="y" concept="you" />
        <mention id="written_nk06.43" variable="y" concept="you" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_nk06.2" variable="p" concept="pipe" />
        <implicitrole id="written_nk06.6" parentvariable="l2" parentconcept="leak-01" argument="ARG0" />
        <mention id="written_nk06.42" variable="p" concept="pipe" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_nk06.2" variable="b2" concept="basement" />
        <mention id="written_nk06.4" variable="r" concept="room" />
        <mention id="written_nk06.39" variable="b3" concept="basement" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_nk06.2" variable="l" concept="letter" />
        <mention id="written_nk06.21" variable="l" concept="letter" />
        <mention id="written_nk06.22" variable="t" concept="this" />
        <mention id="written_nk06.23" variable="t" concept="they" />
        <mention id="written_nk06.24" variable="t" concept="they" />
        <implicitrole id="written_nk06.25" parentvariable="r" parentconcept="read-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_nk06.2" variable="p2" concept="photograph" />
        <mention id="written_nk06.14" variable="p" concept="photograph" />
        <mention id="written_nk06.15" variable="t" concept="they" />
        <mention id="written_nk06.16" variable="s" concept="stack" />
        <mention id="written_nk06.16" variable="p2" concept="print-01" />
        <mention id="written_nk06.20" variable="t" concept="they" />
        <mention id="written_nk06.22" variable="p" concept="picture" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_nk06.2" variable="d" concept="diary" />
        <mention id="written_nk06.27" variable="d" concept="diary" />
        <mention id="written_nk06.29" variable="i" concept="it" />
        <mention id="written_nk06.30" variable="i" concept="it" />
        <mention id="written_nk06.31" variable="i" concept="it" />
        <mention id="written_nk06.34" variable="b" concept="book" />
        <implicitrole id="written_nk06.34" parentvariable="t" parentconcept="treat-03" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_nk06.2" variable="p3" concept="person" />
        <mention id="written_nk06.25" variable="m" concept="man" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="written_nk06.6" variable="p" concept="plumber" />
        <mention id="written_nk06.35" variable="p3" concept="plumber" />
        <mention id="written_nk06.42" variable="p2" concept="plumber" />
        <mention id="written_nk06.43" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="written_nk06.7" variable="p2" concept="person" />
        <mention id="written_nk06.35" variable="c" concept="company" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="written_nk06.9" variable="l" concept="lift-01" />
        <implicitrole id="written_nk06.10" parentvariable="i" parentconcept="instead-of-91" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="written_nk06.11" variable="t2" concept="towel" />
        <mention id="written_nk06.23" variable="t2" concept="towel" />
      </identchain>
      <identchain relationid="rel-14">
        <mention id="written_nk06.11" variable="f" concept="fan" />
        <mention id="written_nk06.38" variable="f" concept="fan" />
      </identchain>
      <identchain relationid="rel-15">
        <mention id="written_nk06.12" variable="a" concept="air" />
        <implicitrole id="written_nk06.12" parentvariable="b" parentconcept="blow-01" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-16">
        <mention id="written_nk06.13" variable="p2" concept="person" />
        <mention id="written_nk06.18" variable="p2" concept="person" />
        <mention id="written_nk06.19" variable="s" concept="she" />
        <mention id="written_nk06.26" variable="p2" concept="person" />
        <mention id="written_nk06.30" variable="s" concept="she" />
        <mention id="written_nk06.37" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-17">
        <mention id="written_nk06.13" variable="p4" concept="paper" />
        <mention id="written_nk06.30" variable="p" concept="paper" />
      </identchain>
      <identchain relationid="rel-18">
        <mention id="written_nk06.17" variable="t" concept="they" />
        <mention id="written_nk06.17" variable="p" concept="pair" />
      </identchain>
      <identchain relationid="rel-19">
        <mention id="written_nk06.20" variable="c2" concept="curl-01" />
        <implicitrole id="written_nk06.20" parentvariable="c3" parentconcept="correct-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-20">
        <mention id="written_nk06.25" variable="r" concept="read-01" />
        <mention id="written_nk06.26" variable="t" concept="that" />
        <mention id="written_nk06.26" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-21">
        <mention id="written_nk06.30" variable="f" concept="freezer" />
        <mention id="written_nk06.31" variable="t" concept="there" />
      </identchain>
      <identchain relationid="rel-22">
        <mention id="written_nk06.33" variable="o" concept="one" />
        <mention id="written_nk06.33" variable="s" concept="she" />
        <implicitrole id="written_nk06.33" parentvariable="e2" parentconcept="estimate-01" argument="ARG0" />
        <mention id="written_nk06.34" variable="s" concept="she" />
        <mention id="written_nk06.35" variable="s2" concept="she" />
      </identchain>
      <identchain relationid="rel-23">
        <mention id="written_nk06.33" variable="e2" concept="estimate-01" />
        <mention id="written_nk06.35" variable="t" concept="thing" />
      </identchain>
      <identchain relationid="rel-24">
        <mention id="written_nk06.42" variable="t" concept="thing" />
        <mention id="written_nk06.43" variable="i" concept="it" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
