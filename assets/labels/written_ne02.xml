<document>
  <sentences docid="written_ne02">
    <amr id="written_ne02.1" order="1" />
    <amr id="written_ne02.2" order="2" />
    <amr id="written_ne02.3" order="3" />
    <amr id="written_ne02.4" order="4" />
    <amr id="written_ne02.5" order="5" />
    <amr id="written_ne02.6" order="6" />
    <amr id="written_ne02.7" order="7" />
    <amr id="written_ne02.8" order="8" />
    <amr id="written_ne02.9" order="9" />
    <amr id="written_ne02.10" order="10" />
    <amr id="written_ne02.11" order="11" />
    <amr id="written_ne02.12" order="12" />
    <amr id="written_ne02.13" order="13" />
    <amr id="written_ne02.14" order="14" />
    <amr id="written_ne02.15" order="15" />
    <amr id="written_ne02.16" order="16" />
    <amr id="written_ne02.17" order="17" />
    <amr id="written_ne02.18" order="18" />
    <amr id="written_ne02.19" order="19" />
    <amr id="written_ne02.20" order="20" />
    <amr id="written_ne02.21" order="21" />
    <amr id="written_ne02.22" order="22" />
    <amr id="written_ne02.23" order="23" />
    <amr id="written_ne02.24" order="24" />
    <amr id="written_ne02.25" order="25" />
    <amr id="written_ne02.26" order="26" />
    <amr id="written_ne02.27" order="27" />
    <amr id="written_ne02.28" order="28" />
    <amr id="written_ne02.29" order="29" />
    <amr id="written_ne02.30" order="30" />
    <amr id="written_ne02.31" order="31" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_ne02.1" variable="t2" concept="toilet" />
        <implicitrole id="written_ne02.7" parentvariable="f3" parentconcept="flush-03" argument="ARG1" />
        <mention id="written_ne02.11" variable="t" concept="toilet" />
        <implicitrole id="written_ne02.13" parentvariable="f" parentconcept="flush-03" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_ne02.1" variable="f" concept="fix-02" />
        <mention id="written_ne02.3" variable="r" concept="repair-01" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_ne02.2" variable="y" concept="you" />
        <mention id="written_ne02.3" variable="y" concept="you" />
        <mention id="written_ne02.5" variable="y" concept="you" />
        <implicitrole id="written_ne02.7" parentvariable="a" parentconcept="add-02" argument="ARG0" />
        <implicitrole id="written_ne02.7" parentvariable="w2" parentconcept="wait-01" argument="ARG1" />
        <mention id="written_ne02.8" variable="y" concept="you" />
        <mention id="written_ne02.11" variable="y" concept="you" />
        <mention id="written_ne02.12" variable="y" concept="you" />
        <mention id="written_ne02.13" variable="y" concept="you" />
        <mention id="written_ne02.14" variable="y" concept="you" />
        <mention id="written_ne02.15" variable="y" concept="you" />
        <mention id="written_ne02.16" variable="y" concept="you" />
        <mention id="written_ne02.17" variable="y" concept="you" />
        <mention id="written_ne02.18" variable="y" concept="you" />
        <mention id="written_ne02.19" variable="y" concept="you" />
        <implicitrole id="written_ne02.20" parentvariable="o" parentconcept="open-01" argument="ARG0" />
        <implicitrole id="written_ne02.20" parentvariable="w" parentconcept="watch-01" argument="ARG0" />
        <implicitrole id="written_ne02.24" parentvariable="l" parentconcept="lower-05" argument="ARG0" />
        <implicitrole id="written_ne02.24" parentvariable="t4" parentconcept="test-01" argument="ARG0" />
        <mention id="written_ne02.25" variable="y" concept="you" />
        <mention id="written_ne02.27" variable="y" concept="you" />
        <mention id="written_ne02.28" variable="y" concept="you" />
        <mention id="written_ne02.29" variable="y" concept="you" />
        <mention id="written_ne02.31" variable="y" concept="you" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_ne02.5" variable="l2" concept="lid" />
        <mention id="written_ne02.6" variable="i" concept="it" />
        <implicitrole id="written_ne02.6" parentvariable="r" parentconcept="replace-01" argument="ARG1" />
        <mention id="written_ne02.25" variable="l" concept="lid" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_ne02.5" variable="t" concept="tank" />
        <mention id="written_ne02.13" variable="t" concept="tank" />
        <mention id="written_ne02.20" variable="t" concept="tank" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_ne02.7" variable="c" concept="coloring" />
        <mention id="written_ne02.8" variable="d" concept="dye" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_ne02.8" variable="f" concept="flapper" />
        <mention id="written_ne02.9" variable="t" concept="this" />
        <mention id="written_ne02.9" variable="d" concept="disk" />
        <mention id="written_ne02.10" variable="p" concept="person" />
        <mention id="written_ne02.14" variable="f" concept="flapper" />
        <mention id="written_ne02.15" variable="i" concept="it" />
        <mention id="written_ne02.16" variable="p" concept="part" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_ne02.11" variable="v" concept="valve" />
        <mention id="written_ne02.12" variable="i" concept="it" />
        <mention id="written_ne02.20" variable="v" concept="valve" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_ne02.14" variable="c" concept="chain" />
        <mention id="written_ne02.18" variable="c" concept="chain" />
        <mention id="written_ne02.19" variable="i2" concept="it" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_ne02.14" variable="p" concept="peg" />
        <mention id="written_ne02.18" variable="p" concept="peg" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="written_ne02.16" variable="s4" concept="someone" />
        <mention id="written_ne02.17" variable="t2" concept="they" />
      </identchain>
      <identchain relationid="rel-11">
        <implicitrole id="written_ne02.17" parentvariable="p2" parentconcept="pay-01" argument="ARG3" />
        <mention id="written_ne02.18" variable="f" concept="flapper" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="written_ne02.21" variable="f" concept="float" />
        <mention id="written_ne02.23" variable="f" concept="float" />
        <mention id="written_ne02.24" variable="i" concept="it" />
        <implicitrole id="written_ne02.24" parentvariable="a4" parentconcept="adjust-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="written_ne02.22" variable="w" concept="water" />
        <mention id="written_ne02.23" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-14">
        <mention id="written_ne02.22" variable="t2" concept="tube" />
        <implicitrole id="written_ne02.23" parentvariable="s2" parentconcept="spill-01" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-15">
        <mention id="written_ne02.28" variable="p" concept="person" />
        <mention id="written_ne02.29" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-16">
        <mention id="written_ne02.31" variable="t" concept="tablet" />
        <implicitrole id="written_ne02.31" parentvariable="u" parentconcept="use-01" argument="ARG1" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
