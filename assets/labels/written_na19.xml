<document>
  <sentences docid="written_na19">
    <amr id="written_na19.1" order="1" />
    <amr id="written_na19.2" order="2" />
    <amr id="written_na19.3" order="3" />
    <amr id="written_na19.4" order="4" />
    <amr id="written_na19.5" order="5" />
    <amr id="written_na19.6" order="6" />
    <amr id="written_na19.7" order="7" />
    <amr id="written_na19.8" order="8" />
    <amr id="written_na19.9" order="9" />
    <amr id="written_na19.10" order="10" />
    <amr id="written_na19.11" order="11" />
    <amr id="written_na19.12" order="12" />
    <amr id="written_na19.13" order="13" />
    <amr id="written_na19.14" order="14" />
    <amr id="written_na19.15" order="15" />
    <amr id="written_na19.16" order="16" />
    <amr id="written_na19.17" order="17" />
    <amr id="written_na19.18" order="18" />
    <amr id="written_na19.19" order="19" />
    <amr id="written_na19.20" order="20" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_na19.1" variable="t" concept="tank" />
        <mention id="written_na19.3" variable="a" concept="aquarium" />
        <mention id="written_na19.4" variable="i" concept="it" />
        <implicitrole id="written_na19.8" parentvariable="i" parentconcept="install-01" argument="ARG2" />
        <mention id="written_na19.15" variable="t" concept="tank" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_na19.1" variable="o" concept="obligate-01" />
        <mention id="written_na19.2" variable="t" concept="this" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_na19.2" variable="y" concept="you" />
        <mention id="written_na19.3" variable="y" concept="you" />
        <mention id="written_na19.5" variable="y" concept="you" />
        <mention id="written_na19.6" variable="y" concept="you" />
        <mention id="written_na19.7" variable="y" concept="you" />
        <implicitrole id="written_na19.8" parentvariable="i" parentconcept="install-01" argument="ARG0" />
        <implicitrole id="written_na19.8" parentvariable="s" parentconcept="switch-01" argument="ARG0" />
        <mention id="written_na19.9" variable="y" concept="you" />
        <mention id="written_na19.11" variable="y" concept="you" />
        <implicitrole id="written_na19.12" parentvariable="t" parentconcept="test-01" argument="ARG0" />
        <implicitrole id="written_na19.12" parentvariable="w" parentconcept="write-01" argument="ARG0" />
        <mention id="written_na19.13" variable="y" concept="you" />
        <mention id="written_na19.14" variable="y" concept="you" />
        <implicitrole id="written_na19.15" parentvariable="r" parentconcept="release-01" argument="ARG0" />
        <mention id="written_na19.16" variable="y" concept="you" />
        <mention id="written_na19.18" variable="y" concept="you" />
        <mention id="written_na19.19" variable="y" concept="you" />
        <mention id="written_na19.19" variable="y2" concept="you" />
        <mention id="written_na19.20" variable="y" concept="you" />
        <implicitrole id="written_na19.20" parentvariable="l" parentconcept="let-01" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_na19.5" variable="g" concept="gravel" />
        <mention id="written_na19.6" variable="g" concept="gravel" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_na19.6" variable="w" concept="water" />
        <mention id="written_na19.7" variable="w" concept="water" />
        <implicitrole id="written_na19.9" parentvariable="a" parentconcept="add-02" argument="ARG2" />
        <implicitrole id="written_na19.12" parentvariable="t" parentconcept="test-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_na19.8" variable="f" concept="filter-02" />
        <mention id="written_na19.10" variable="f2" concept="filter" />
        <mention id="written_na19.19" variable="f" concept="filter" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_na19.9" variable="a2" concept="ammonia" />
        <mention id="written_na19.10" variable="t" concept="this" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_na19.10" variable="b" concept="bacterium" />
        <mention id="written_na19.11" variable="t" concept="they" />
        <mention id="written_na19.19" variable="c3" concept="colony" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_na19.12" variable="t3" concept="thing" />
        <mention id="written_na19.13" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_na19.12" variable="t" concept="test-01" />
        <implicitrole id="written_na19.12" parentvariable="r2" parentconcept="result-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="written_na19.13" variable="g" concept="goldfish" />
        <mention id="written_na19.14" variable="s" concept="she" />
        <mention id="written_na19.15" variable="s" concept="she" />
        <mention id="written_na19.17" variable="s" concept="she" />
        <implicitrole id="written_na19.18" parentvariable="f" parentconcept="feed-01" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="written_na19.20" variable="t" concept="tub" />
        <implicitrole id="written_na19.20" parentvariable="r" parentconcept="reach-01" argument="ARG1" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
