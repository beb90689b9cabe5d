<document>
  <sentences docid="written_ne09">
    <amr id="written_ne09.1" order="1" />
    <amr id="written_ne09.2" order="2" />
    <amr id="written_ne09.3" order="3" />
    <amr id="written_ne09.4" order="4" />
    <amr id="written_ne09.5" order="5" />
    <amr id="written_ne09.6" order="6" />
    <amr id="written_ne09.7" order="7" />
    <amr id="written_ne09.8" order="8" />
    <amr id="written_ne09.9" order="9" />
    <amr id="written_ne09.10" order="10" />
    <amr id="written_ne09.11" order="11" />
    <amr id="written_ne09.12" order="12" />
    <amr id="written_ne09.13" order="13" />
    <amr id="written_ne09.14" order="14" />
    <amr id="written_ne09.15" order="15" />
    <amr id="written_ne09.16" order="16" />
    <amr id="written_ne09.17" order="17" />
    <amr id="written_ne09.18" order="18" />
    <amr id="written_ne09.19" order="19" />
    <amr id="written_ne09.20" order="20" />
    <amr id="written_ne09.21" order="21" />
    <amr id="written_ne09.22" order="22" />
    <amr id="written_ne09.23" order="23" />
    <amr id="written_ne09.24" order="24" />
    <amr id="written_ne09.25" order="25" />
    <amr id="written_ne09.26" order="26" />
    <amr id="written_ne09.27" order="27" />
    <amr id="written_ne09.28" order="28" />
    <amr id="written_ne09.29" order="29" />
    <amr id="written_ne09.30" order="30" />
    <amr id="written_ne09.31" order="31" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_ne09.1" variable="r" concept="repair-01" />
        <mention id="written_ne09.4" variable="w" concept="work-01" />
        <mention id="written_ne09.23" variable="r" concept="repair-01" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_ne09.1" variable="h" concept="hole" />
        <mention id="written_ne09.7" variable="h2" concept="hole" />
        <mention id="written_ne09.8" variable="t" concept="thing" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_ne09.4" variable="y" concept="you" />
        <mention id="written_ne09.6" variable="y" concept="you" />
        <implicitrole id="written_ne09.7" parentvariable="c" parentconcept="cut-01" argument="ARG0" />
        <mention id="written_ne09.8" variable="y" concept="you" />
        <implicitrole id="written_ne09.9" parentvariable="s" parentconcept="shine-01" argument="ARG0" />
        <implicitrole id="written_ne09.9" parentvariable="l2" parentconcept="look-01" argument="ARG0" />
        <implicitrole id="written_ne09.10" parentvariable="s" parentconcept="see-01" argument="ARG0" />
        <implicitrole id="written_ne09.11" parentvariable="s" parentconcept="slide-01" argument="ARG0" />
        <implicitrole id="written_ne09.11" parentvariable="s3" parentconcept="screw-02" argument="ARG0" />
        <mention id="written_ne09.13" variable="y" concept="you" />
        <implicitrole id="written_ne09.14" parentvariable="s" parentconcept="sink-01" argument="ARG0" />
        <mention id="written_ne09.16" variable="y" concept="you" />
        <implicitrole id="written_ne09.17" parentvariable="s" parentconcept="scoop-01" argument="ARG0" />
        <mention id="written_ne09.19" variable="y" concept="you" />
        <implicitrole id="written_ne09.20" parentvariable="s" parentconcept="sand-01" argument="ARG0" />
        <mention id="written_ne09.21" variable="y" concept="you" />
        <implicitrole id="written_ne09.23" parentvariable="b" parentconcept="brush-01" argument="ARG0" />
        <mention id="written_ne09.24" variable="y" concept="you" />
        <mention id="written_ne09.27" variable="y" concept="you" />
        <mention id="written_ne09.28" variable="y" concept="you" />
        <mention id="written_ne09.28" variable="y2" concept="you" />
        <mention id="written_ne09.30" variable="y" concept="you" />
        <mention id="written_ne09.31" variable="y" concept="you" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_ne09.5" variable="p" concept="patch" />
        <mention id="written_ne09.7" variable="s" concept="square" />
        <mention id="written_ne09.8" variable="s" concept="square" />
        <implicitrole id="written_ne09.8" parentvariable="t2" parentconcept="trace-01" argument="ARG1" />
        <mention id="written_ne09.12" variable="p2" concept="patch" />
        <implicitrole id="written_ne09.12" parentvariable="b" parentconcept="back-01" argument="ARG1" />
        <mention id="written_ne09.13" variable="p" concept="piece" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_ne09.6" variable="s" concept="scrap" />
        <mention id="written_ne09.7" variable="s2" concept="scrap" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_ne09.6" variable="w" concept="wall" />
        <mention id="written_ne09.11" variable="w2" concept="wall" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_ne09.6" variable="c" concept="compound" />
        <mention id="written_ne09.28" variable="c3" concept="compound" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_ne09.9" variable="c" concept="cavity" />
        <mention id="written_ne09.10" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_ne09.11" variable="s2" concept="strip" />
        <mention id="written_ne09.12" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_ne09.15" variable="s" concept="seam" />
        <mention id="written_ne09.16" variable="s" concept="seam" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="written_ne09.17" variable="c" concept="compound" />
        <mention id="written_ne09.18" variable="s" concept="stuff" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="written_ne09.17" variable="k" concept="knife" />
        <mention id="written_ne09.28" variable="k" concept="knife" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="written_ne09.17" variable="c2" concept="coat" />
        <mention id="written_ne09.19" variable="c" concept="coat" />
      </identchain>
      <identchain relationid="rel-13">
        <implicitrole id="written_ne09.19" parentvariable="a2" parentconcept="apply-02" argument="ARG1" />
        <mention id="written_ne09.20" variable="t" concept="that" />
      </identchain>
      <identchain relationid="rel-14">
        <mention id="written_ne09.21" variable="s" concept="spot" />
        <mention id="written_ne09.23" variable="a" concept="area" />
        <mention id="written_ne09.23" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-15">
        <mention id="written_ne09.21" variable="e" concept="eye" />
        <mention id="written_ne09.21" variable="e2" concept="eye" />
      </identchain>
      <identchain relationid="rel-16">
        <mention id="written_ne09.24" variable="p" concept="paint" />
        <mention id="written_ne09.24" variable="p2" concept="paint" />
      </identchain>
      <identchain relationid="rel-17">
        <mention id="written_ne09.24" variable="c" concept="chip" />
        <mention id="written_ne09.25" variable="s2" concept="sample" />
        <implicitrole id="written_ne09.25" parentvariable="m2" parentconcept="match-01" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-18">
        <mention id="written_ne09.24" variable="s3" concept="store" />
        <mention id="written_ne09.25" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-19">
        <mention id="written_ne09.30" variable="h" concept="house" />
        <mention id="written_ne09.31" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-20">
        <mention id="written_ne09.30" variable="p2" concept="paint" />
        <implicitrole id="written_ne09.31" parentvariable="t" parentconcept="test-01" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-21">
        <mention id="written_ne09.31" variable="t" concept="test-01" />
        <implicitrole id="written_ne09.31" parentvariable="r" parentconcept="result-01" argument="ARG1" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
