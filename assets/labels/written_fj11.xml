<document>
  <sentences docid="written_fj11">
    <amr id="written_fj11.1" order="1" />
    <amr id="written_fj11.2" order="2" />
    <amr id="written_fj11.3" order="3" />
    <amr id="written_fj11.4" order="4" />
    <amr id="written_fj11.5" order="5" />
    <amr id="written_fj11.6" order="6" />
    <amr id="written_fj11.7" order="7" />
    <amr id="written_fj11.8" order="8" />
    <amr id="written_fj11.9" order="9" />
    <amr id="written_fj11.10" order="10" />
    <amr id="written_fj11.11" order="11" />
    <amr id="written_fj11.12" order="12" />
    <amr id="written_fj11.13" order="13" />
    <amr id="written_fj11.14" order="14" />
    <amr id="written_fj11.15" order="15" />
    <amr id="written_fj11.16" order="16" />
    <amr id="written_fj11.17" order="17" />
    <amr id="written_fj11.18" order="18" />
    <amr id="written_fj11.19" order="19" />
    <amr id="written_fj11.20" order="20" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_fj11.1" variable="t" concept="thing" />
        <implicitrole id="written_fj11.3" parentvariable="v" parentconcept="vote-01" argument="ARG1" />
        <implicitrole id="written_fj11.13" parentvariable="c2" parentconcept="campaign-01" argument="ARG1" />
        <mention id="written_fj11.19" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_fj11.2" variable="s" concept="school" />
        <mention id="written_fj11.8" variable="b" concept="building" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_fj11.4" variable="i" concept="i" />
        <mention id="written_fj11.5" variable="i" concept="i" />
        <mention id="written_fj11.6" variable="p3" concept="person" />
        <mention id="written_fj11.9" variable="y" concept="you" />
        <mention id="written_fj11.17" variable="y" concept="you" />
        <mention id="written_fj11.18" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_fj11.6" variable="p2" concept="person" />
        <mention id="written_fj11.7" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_fj11.8" variable="a" concept="and" />
        <mention id="written_fj11.9" variable="j" concept="job" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_fj11.9" variable="s" concept="state" />
        <mention id="written_fj11.9" variable="t3" concept="they" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_fj11.10" variable="p" concept="person" />
        <mention id="written_fj11.11" variable="s" concept="she" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_fj11.10" variable="r" concept="raise-01" />
        <mention id="written_fj11.11" variable="i" concept="it" />
        <mention id="written_fj11.12" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_fj11.13" variable="i" concept="i" />
        <mention id="written_fj11.14" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-9">
        <implicitrole id="written_fj11.13" parentvariable="c2" parentconcept="campaign-01" argument="ARG0" />
        <mention id="written_fj11.14" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="written_fj11.14" variable="g" concept="grader" />
        <mention id="written_fj11.14" variable="s4" concept="she" />
        <implicitrole id="written_fj11.14" parentvariable="t2" parentconcept="teach-01" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="written_fj11.14" variable="p" concept="person" />
        <mention id="written_fj11.15" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="written_fj11.14" variable="f2" concept="fire-02" />
        <mention id="written_fj11.15" variable="f" concept="fire-01" />
        <mention id="written_fj11.16" variable="t" concept="that" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="written_fj11.17" variable="h" concept="house" />
        <mention id="written_fj11.18" variable="i2" concept="it" />
      </identchain>
      <identchain relationid="rel-14">
        <mention id="written_fj11.17" variable="w" concept="worth-01" />
        <implicitrole id="written_fj11.18" parentvariable="c2" parentconcept="care-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-15">
        <mention id="written_fj11.19" variable="b" concept="board" />
        <mention id="written_fj11.20" variable="t2" concept="they" />
        <mention id="written_fj11.20" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-16">
        <mention id="written_fj11.19" variable="p" concept="put-01" />
        <mention id="written_fj11.20" variable="d" concept="do-02" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
