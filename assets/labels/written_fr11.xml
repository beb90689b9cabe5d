<document>
  <sentences docid="written_fr11">
    <amr id="written_fr11.1" order="1" />
    <amr id="written_fr11.2" order="2" />
    <amr id="written_fr11.3" order="3" />
    <amr id="written_fr11.4" order="4" />
    <amr id="written_fr11.5" order="5" />
    <amr id="written_fr11.6" order="6" />
    <amr id="written_fr11.7" order="7" />
    <amr id="written_fr11.8" order="8" />
    <amr id="written_fr11.9" order="9" />
    <amr id="written_fr11.10" order="10" />
    <amr id="written_fr11.11" order="11" />
    <amr id="written_fr11.12" order="12" />
    <amr id="written_fr11.13" order="13" />
    <amr id="written_fr11.14" order="14" />
    <amr id="written_fr11.15" order="15" />
    <amr id="written_fr11.16" order="16" />
    <amr id="written_fr11.17" order="17" />
    <amr id="written_fr11.18" order="18" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_fr11.1" variable="l" concept="line" />
        <mention id="written_fr11.2" variable="p2" concept="project" />
        <mention id="written_fr11.3" variable="i" concept="it" />
        <mention id="written_fr11.4" variable="i" concept="it" />
        <mention id="written_fr11.11" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_fr11.1" variable="i" concept="i" />
        <mention id="written_fr11.6" variable="i" concept="i" />
        <mention id="written_fr11.9" variable="i" concept="i" />
        <mention id="written_fr11.10" variable="y" concept="you" />
        <mention id="written_fr11.14" variable="y" concept="you" />
        <mention id="written_fr11.16" variable="y2" concept="you" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_fr11.2" variable="a2" concept="announce-01" />
        <mention id="written_fr11.7" variable="a2" concept="announce-01" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_fr11.3" variable="w3" concept="we" />
        <mention id="written_fr11.4" variable="w" concept="we" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_fr11.3" variable="a" concept="and" />
        <mention id="written_fr11.4" variable="t2" concept="that" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_fr11.6" variable="f" concept="family" />
        <mention id="written_fr11.7" variable="t" concept="they" />
        <mention id="written_fr11.8" variable="t" concept="they" />
        <mention id="written_fr11.9" variable="t" concept="they" />
        <mention id="written_fr11.10" variable="n" concept="neighbor" />
        <implicitrole id="written_fr11.10" parentvariable="c" parentconcept="compensate-01" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_fr11.7" variable="h" concept="house" />
        <implicitrole id="written_fr11.7" parentvariable="o" parentconcept="offer-01" argument="ARG1" />
        <implicitrole id="written_fr11.8" parentvariable="s" parentconcept="sell-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_fr11.8" variable="f" concept="fund" />
        <implicitrole id="written_fr11.8" parentvariable="t2" parentconcept="turn-down-05" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_fr11.8" variable="t2" concept="turn-down-05" />
        <implicitrole id="written_fr11.9" parentvariable="a" parentconcept="appeal-02" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_fr11.10" variable="i" concept="i" />
        <mention id="written_fr11.12" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="written_fr11.10" variable="t" concept="treat-03" />
        <mention id="written_fr11.11" variable="t" concept="that" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="written_fr11.15" variable="a" concept="and" />
        <mention id="written_fr11.16" variable="t" concept="that" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="written_fr11.17" variable="w" concept="we" />
        <mention id="written_fr11.18" variable="w" concept="we" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
