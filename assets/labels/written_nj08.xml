<document>
  <sentences docid="written_nj08">
    <amr id="written_nj08.1" order="1" />
    <amr id="written_nj08.2" order="2" />
    <amr id="written_nj08.3" order="3" />
    <amr id="written_nj08.4" order="4" />
    <amr id="written_nj08.5" order="5" />
    <amr id="written_nj08.6" order="6" />
    <amr id="written_nj08.7" order="7" />
    <amr id="written_nj08.8" order="8" />
    <amr id="written_nj08.9" order="9" />
    <amr id="written_nj08.10" order="10" />
    <amr id="written_nj08.11" order="11" />
    <amr id="written_nj08.12" order="12" />
    <amr id="written_nj08.13" order="13" />
    <amr id="written_nj08.14" order="14" />
    <amr id="written_nj08.15" order="15" />
    <amr id="written_nj08.16" order="16" />
    <amr id="written_nj08.17" order="17" />
    <amr id="written_nj08.18" order="18" />
    <amr id="written_nj08.19" order="19" />
    <amr id="written_nj08.20" order="20" />
    <amr id="written_nj08.21" order="21" />
    <amr id="written_nj08.22" order="22" />
    <amr id="written_nj08.23" order="23" />
    <amr id="written_nj08.24" order="24" />
    <amr id="written_nj08.25" order="25" />
    <amr id="written_nj08.26" order="26" />
    <amr id="written_nj08.27" order="27" />
    <amr id="written_nj08.28" order="28" />
    <amr id="written_nj08.29" order="29" />
    <amr id="written_nj08.30" order="30" />
    <amr id="written_nj08.31" order="31" />
    <amr id="written_nj08.32" order="32" />
    <amr id="written_nj08.33" order="33" />
    <amr id="written_nj08.34" order="34" />
    <amr id="written_nj08.35" order="35" />
    <amr id="written_nj08.36" order="36" />
    <amr id="written_nj08.37" order="37" />
    <amr id="written_nj08.38" order="38" />
    <amr id="written_nj08.39" order="39" />
    <amr id="written_nj08.40" order="40" />
    <amr id="written_nj08.41" order="41" />
    <amr id="written_nj08.42" order="42" />
    <amr id="written_nj08.43" order="43" />
    <amr id="written_nj08.44" order="44" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_nj08.1" variable="p2" concept="pond" />
        <mention id="written_nj08.3" variable="t" concept="thing" />
        <mention id="written_nj08.5" variable="p" concept="pond" />
        <mention id="written_nj08.11" variable="p3" concept="pond" />
        <implicitrole id="written_nj08.12" parentvariable="t" parentconcept="transfer-01" argument="ARG3" />
        <implicitrole id="written_nj08.33" parentvariable="r" parentconcept="refill-01" argument="ARG1" />
        <mention id="written_nj08.34" variable="p" concept="pond" />
        <implicitrole id="written_nj08.34" parentvariable="a2" parentconcept="add-02" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_nj08.3" variable="y" concept="you" />
        <mention id="written_nj08.5" variable="y" concept="you" />
        <mention id="written_nj08.6" variable="y" concept="you" />
        <mention id="written_nj08.7" variable="y" concept="you" />
        <implicitrole id="written_nj08.8" parentvariable="l2" parentconcept="let-01" argument="ARG0" />
        <implicitrole id="written_nj08.11" parentvariable="s" parentconcept="set-up-03" argument="ARG0" />
        <implicitrole id="written_nj08.11" parentvariable="f" parentconcept="fill-01" argument="ARG0" />
        <mention id="written_nj08.12" variable="y" concept="you" />
        <mention id="written_nj08.12" variable="y2" concept="you" />
        <implicitrole id="written_nj08.14" parentvariable="w" parentconcept="weigh-01" argument="ARG0" />
        <mention id="written_nj08.15" variable="y" concept="you" />
        <mention id="written_nj08.16" variable="y" concept="you" />
        <implicitrole id="written_nj08.18" parentvariable="b" parentconcept="bail-out-02" argument="ARG0" />
        <implicitrole id="written_nj08.18" parentvariable="s" parentconcept="scrub-01" argument="ARG0" />
        <mention id="written_nj08.19" variable="y" concept="you" />
        <mention id="written_nj08.21" variable="y" concept="you" />
        <mention id="written_nj08.22" variable="y" concept="you" />
        <implicitrole id="written_nj08.23" parentvariable="p" parentconcept="pack-01" argument="ARG0" />
        <mention id="written_nj08.25" variable="y" concept="you" />
        <implicitrole id="written_nj08.27" parentvariable="c" parentconcept="cut-01" argument="ARG0" />
        <mention id="written_nj08.28" variable="y" concept="you" />
        <implicitrole id="written_nj08.29" parentvariable="d" parentconcept="dry-02" argument="ARG0" />
        <implicitrole id="written_nj08.29" parentvariable="p" parentconcept="paint-02" argument="ARG0" />
        <implicitrole id="written_nj08.29" parentvariable="w" parentconcept="wait-01" argument="ARG1" />
        <mention id="written_nj08.30" variable="y" concept="you" />
        <mention id="written_nj08.31" variable="y" concept="you" />
        <mention id="written_nj08.32" variable="y" concept="you" />
        <implicitrole id="written_nj08.34" parentvariable="r" parentconcept="run-01" argument="ARG0" />
        <implicitrole id="written_nj08.34" parentvariable="a2" parentconcept="add-02" argument="ARG0" />
        <implicitrole id="written_nj08.36" parentvariable="p" parentconcept="put-01" argument="ARG0" />
        <implicitrole id="written_nj08.36" parentvariable="r" parentconcept="restart-01" argument="ARG0" />
        <implicitrole id="written_nj08.36" parentvariable="w" parentconcept="wait-01" argument="ARG1" />
        <implicitrole id="written_nj08.37" parentvariable="b" parentconcept="bag-01" argument="ARG0" />
        <implicitrole id="written_nj08.37" parentvariable="f" parentconcept="float-01" argument="ARG0" />
        <mention id="written_nj08.40" variable="y" concept="you" />
        <mention id="written_nj08.41" variable="y" concept="you" />
        <mention id="written_nj08.41" variable="y2" concept="you" />
        <mention id="written_nj08.43" variable="y" concept="you" />
        <mention id="written_nj08.44" variable="y" concept="you" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_nj08.3" variable="l2" concept="liner" />
        <implicitrole id="written_nj08.9" parentvariable="p" parentconcept="puncture-01" argument="ARG1" />
        <implicitrole id="written_nj08.17" parentvariable="d" parentconcept="damage-01" argument="ARG1" />
        <mention id="written_nj08.18" variable="l" concept="liner" />
        <mention id="written_nj08.19" variable="r" concept="rubber" />
        <mention id="written_nj08.25" variable="l" concept="liner" />
        <mention id="written_nj08.30" variable="l" concept="liner" />
        <implicitrole id="written_nj08.32" parentvariable="r" parentconcept="repair-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_nj08.3" variable="h3" concept="hole" />
        <mention id="written_nj08.9" variable="p" concept="puncture-01" />
        <mention id="written_nj08.17" variable="d" concept="damage-01" />
        <mention id="written_nj08.20" variable="l" concept="leak" />
        <mention id="written_nj08.21" variable="s" concept="spot" />
        <implicitrole id="written_nj08.22" parentvariable="c" parentconcept="cause-01" argument="ARG1" />
        <implicitrole id="written_nj08.24" parentvariable="a" parentconcept="apply-02" argument="ARG2" />
        <mention id="written_nj08.27" variable="t" concept="tear" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_nj08.4" variable="w" concept="waterfall" />
        <mention id="written_nj08.7" variable="f2" concept="fall" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_nj08.5" variable="p2" concept="pump" />
        <mention id="written_nj08.8" variable="p" concept="pump" />
        <mention id="written_nj08.36" variable="p2" concept="pump" />
        <mention id="written_nj08.43" variable="p" concept="pump" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_nj08.5" variable="c" concept="crayon" />
        <mention id="written_nj08.21" variable="c3" concept="crayon" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_nj08.7" variable="w" concept="water" />
        <mention id="written_nj08.8" variable="i" concept="it" />
        <mention id="written_nj08.9" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_nj08.10" variable="f" concept="fish" />
        <mention id="written_nj08.12" variable="g" concept="goldfish" />
        <mention id="written_nj08.13" variable="t" concept="they" />
        <mention id="written_nj08.15" variable="t" concept="they" />
        <mention id="written_nj08.37" variable="g" concept="goldfish" />
        <mention id="written_nj08.38" variable="t2" concept="they" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_nj08.11" variable="p" concept="pool" />
        <implicitrole id="written_nj08.12" parentvariable="t" parentconcept="transfer-01" argument="ARG2" />
        <mention id="written_nj08.13" variable="h" concept="home" />
        <mention id="written_nj08.41" variable="p" concept="pool" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="written_nj08.13" variable="m" concept="mesh" />
        <mention id="written_nj08.14" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="written_nj08.14" variable="h" concept="heron" />
        <mention id="written_nj08.40" variable="h" concept="heron" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="written_nj08.16" variable="l2" concept="lily" />
        <mention id="written_nj08.36" variable="l" concept="lily" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="written_nj08.22" variable="o" concept="or" />
        <mention id="written_nj08.23" variable="c" concept="culprit" />
        <mention id="written_nj08.23" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-14">
        <mention id="written_nj08.24" variable="p" concept="patch" />
        <mention id="written_nj08.27" variable="p" concept="patch" />
        <mention id="written_nj08.28" variable="i" concept="it" />
        <mention id="written_nj08.31" variable="p2" concept="patch" />
      </identchain>
      <identchain relationid="rel-15">
        <mention id="written_nj08.25" variable="k" concept="kit" />
        <mention id="written_nj08.26" variable="i" concept="it" />
        <mention id="written_nj08.40" variable="k2" concept="kit" />
      </identchain>
      <identchain relationid="rel-16">
        <mention id="written_nj08.26" variable="s" concept="sheet" />
        <mention id="written_nj08.27" variable="s" concept="sheet" />
      </identchain>
      <identchain relationid="rel-17">
        <mention id="written_nj08.26" variable="p" concept="primer" />
        <mention id="written_nj08.29" variable="p2" concept="primer" />
      </identchain>
      <identchain relationid="rel-18">
        <mention id="written_nj08.28" variable="c" concept="corner" />
        <mention id="written_nj08.28" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-19">
        <mention id="written_nj08.30" variable="s" concept="someone" />
        <mention id="written_nj08.31" variable="h2" concept="he" />
      </identchain>
      <identchain relationid="rel-20">
        <mention id="written_nj08.30" variable="b" concept="board" />
        <implicitrole id="written_nj08.31" parentvariable="p3" parentconcept="push-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-21">
        <mention id="written_nj08.37" variable="f" concept="float-01" />
        <mention id="written_nj08.38" variable="t" concept="this" />
      </identchain>
      <identchain relationid="rel-22">
        <mention id="written_nj08.41" variable="v" concept="vegetable" />
        <mention id="written_nj08.41" variable="t" concept="thing" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
