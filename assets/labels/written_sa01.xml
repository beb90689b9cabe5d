<document>
  <sentences docid="written_sa01">
    <amr id="written_sa01.1" order="1" />
    <amr id="written_sa01.2" order="2" />
    <amr id="written_sa01.3" order="3" />
    <amr id="written_sa01.4" order="4" />
    <amr id="written_sa01.5" order="5" />
    <amr id="written_sa01.6" order="6" />
    <amr id="written_sa01.7" order="7" />
    <amr id="written_sa01.8" order="8" />
    <amr id="written_sa01.9" order="9" />
    <amr id="written_sa01.10" order="10" />
    <amr id="written_sa01.11" order="11" />
    <amr id="written_sa01.12" order="12" />
    <amr id="written_sa01.13" order="13" />
    <amr id="written_sa01.14" order="14" />
    <amr id="written_sa01.15" order="15" />
    <amr id="written_sa01.16" order="16" />
    <amr id="written_sa01.17" order="17" />
    <amr id="written_sa01.18" order="18" />
    <amr id="written_sa01.19" order="19" />
    <amr id="written_sa01.20" order="20" />
    <amr id="written_sa01.21" order="21" />
    <amr id="written_sa01.22" order="22" />
    <amr id="written_sa01.23" order="23" />
    <amr id="written_sa01.24" order="24" />
    <amr id="written_sa01.25" order="25" />
    <amr id="written_sa01.26" order="26" />
    <amr id="written_sa01.27" order="27" />
    <amr id="written_sa01.28" order="28" />
    <amr id="written_sa01.29" order="29" />
    <amr id="written_sa01.30" order="30" />
    <amr id="written_sa01.31" order="31" />
    <amr id="written_sa01.32" order="32" />
    <amr id="written_sa01.33" order="33" />
    <amr id="written_sa01.34" order="34" />
    <amr id="written_sa01.35" order="35" />
    <amr id="written_sa01.36" order="36" />
    <amr id="written_sa01.37" order="37" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_sa01.1" variable="h" concept="heron" />
        <mention id="written_sa01.2" variable="s" concept="she" />
        <mention id="written_sa01.3" variable="h" concept="heron" />
        <mention id="written_sa01.5" variable="y" concept="you" />
        <mention id="written_sa01.9" variable="y" concept="you" />
        <mention id="written_sa01.10" variable="b" concept="bird" />
        <mention id="written_sa01.13" variable="i" concept="i" />
        <mention id="written_sa01.14" variable="y" concept="you" />
        <mention id="written_sa01.15" variable="i" concept="i" />
        <mention id="written_sa01.16" variable="y" concept="you" />
        <mention id="written_sa01.18" variable="s" concept="she" />
        <mention id="written_sa01.21" variable="s" concept="she" />
        <mention id="written_sa01.22" variable="s" concept="she" />
        <implicitrole id="written_sa01.22" parentvariable="j" parentconcept="journey-01" argument="ARG0" />
        <mention id="written_sa01.24" variable="s" concept="she" />
        <mention id="written_sa01.26" variable="t" concept="thief" />
        <mention id="written_sa01.27" variable="s" concept="she" />
        <mention id="written_sa01.28" variable="s" concept="she" />
        <mention id="written_sa01.29" variable="s" concept="she" />
        <mention id="written_sa01.32" variable="y" concept="you" />
        <mention id="written_sa01.34" variable="y" concept="you" />
        <mention id="written_sa01.35" variable="s" concept="she" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_sa01.1" variable="d" concept="ditch" />
        <mention id="written_sa01.7" variable="d2" concept="ditch" />
        <mention id="written_sa01.37" variable="d3" concept="ditch" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_sa01.2" variable="e" concept="eel" />
        <mention id="written_sa01.3" variable="y" concept="you" />
        <mention id="written_sa01.4" variable="i" concept="i" />
        <mention id="written_sa01.5" variable="i" concept="i" />
        <mention id="written_sa01.8" variable="i" concept="i" />
        <mention id="written_sa01.9" variable="i" concept="i" />
        <mention id="written_sa01.13" variable="y" concept="you" />
        <implicitrole id="written_sa01.15" parentvariable="s" parentconcept="swallow-01" argument="ARG1" />
        <mention id="written_sa01.19" variable="y" concept="you" />
        <mention id="written_sa01.20" variable="i" concept="i" />
        <mention id="written_sa01.21" variable="h" concept="he" />
        <mention id="written_sa01.23" variable="h" concept="he" />
        <mention id="written_sa01.27" variable="s2" concept="supper" />
        <mention id="written_sa01.28" variable="p" concept="passenger" />
        <mention id="written_sa01.32" variable="i" concept="i" />
        <mention id="written_sa01.33" variable="y" concept="you" />
        <mention id="written_sa01.34" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_sa01.5" variable="f" concept="favor-01" />
        <mention id="written_sa01.6" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_sa01.7" variable="p" concept="person" />
        <mention id="written_sa01.8" variable="h2" concept="he" />
        <mention id="written_sa01.25" variable="m" concept="miller" />
        <mention id="written_sa01.26" variable="h" concept="he" />
        <mention id="written_sa01.37" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_sa01.7" variable="d" concept="drain-01" />
        <mention id="written_sa01.8" variable="s2" concept="so" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_sa01.8" variable="p" concept="person" />
        <mention id="written_sa01.26" variable="b" concept="boy" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_sa01.9" variable="r" concept="river" />
        <mention id="written_sa01.28" variable="r" concept="river" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_sa01.9" variable="w" concept="want-01" />
        <mention id="written_sa01.10" variable="t2" concept="this" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_sa01.11" variable="h" concept="heron" />
        <mention id="written_sa01.12" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="written_sa01.14" variable="b" concept="beak" />
        <mention id="written_sa01.28" variable="b" concept="beak" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="written_sa01.16" variable="f" concept="frog" />
        <mention id="written_sa01.17" variable="f" concept="frog" />
        <mention id="written_sa01.18" variable="t" concept="they" />
        <mention id="written_sa01.19" variable="t" concept="they" />
        <mention id="written_sa01.20" variable="t" concept="they" />
        <mention id="written_sa01.30" variable="t" concept="they" />
        <mention id="written_sa01.31" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="written_sa01.16" variable="g" concept="go-02" />
        <mention id="written_sa01.17" variable="d" concept="disappear-01" />
        <mention id="written_sa01.18" variable="l" concept="leave-11" />
        <mention id="written_sa01.20" variable="m" concept="move-01" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="written_sa01.21" variable="f" concept="fly-01" />
        <mention id="written_sa01.22" variable="j" concept="journey-01" />
      </identchain>
      <identchain relationid="rel-14">
        <mention id="written_sa01.24" variable="w" concept="work-09" />
        <implicitrole id="written_sa01.24" parentvariable="s2" parentconcept="stop-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-15">
        <mention id="written_sa01.31" variable="p" concept="pond" />
        <mention id="written_sa01.35" variable="p" concept="pond" />
      </identchain>
      <identchain relationid="rel-16">
        <mention id="written_sa01.32" variable="d" concept="dog" />
        <mention id="written_sa01.36" variable="d2" concept="dog" />
      </identchain>
      <identchain relationid="rel-17">
        <mention id="written_sa01.32" variable="k" concept="keep-01" />
        <mention id="written_sa01.33" variable="t" concept="that" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
