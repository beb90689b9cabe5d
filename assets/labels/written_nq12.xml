<document>
  <sentences docid="written_nq12">
    <amr id="written_nq12.1" order="1" />
    <amr id="written_nq12.2" order="2" />
    <amr id="written_nq12.3" order="3" />
    <amr id="written_nq12.4" order="4" />
    <amr id="written_nq12.5" order="5" />
    <amr id="written_nq12.6" order="6" />
    <amr id="written_nq12.7" order="7" />
    <amr id="written_nq12.8" order="8" />
    <amr id="written_nq12.9" order="9" />
    <amr id="written_nq12.10" order="10" />
    <amr id="written_nq12.11" order="11" />
    <amr id="written_nq12.12" order="12" />
    <amr id="written_nq12.13" order="13" />
    <amr id="written_nq12.14" order="14" />
    <amr id="written_nq12.15" order="15" />
    <amr id="written_nq12.16" order="16" />
    <amr id="written_nq12.17" order="17" />
    <amr id="written_nq12.18" order="18" />
    <amr id="written_nq12.19" order="19" />
    <amr id="written_nq12.20" order="20" />
    <amr id="written_nq12.21" order="21" />
    <amr id="written_nq12.22" order="22" />
    <amr id="written_nq12.23" order="23" />
    <amr id="written_nq12.24" order="24" />
    <amr id="written_nq12.25" order="25" />
    <amr id="written_nq12.26" order="26" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_nq12.1" variable="l" concept="lake" />
        <mention id="written_nq12.18" variable="p" concept="park" />
        <implicitrole id="written_nq12.26" parentvariable="a" parentconcept="arrive-01" argument="ARG4" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_nq12.1" variable="s" concept="state" />
        <mention id="written_nq12.10" variable="s" concept="state" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_nq12.1" variable="a" concept="and" />
        <mention id="written_nq12.2" variable="l3" concept="land" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_nq12.3" variable="m" concept="man" />
        <mention id="written_nq12.4" variable="c" concept="crew" />
        <implicitrole id="written_nq12.4" parentvariable="i" parentconcept="include-91" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_nq12.4" variable="l" concept="lodge" />
        <mention id="written_nq12.8" variable="l" concept="lodge" />
        <mention id="written_nq12.23" variable="l" concept="lodge" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_nq12.4" variable="p2" concept="person" />
        <mention id="written_nq12.5" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_nq12.5" variable="p" concept="put-01" />
        <mention id="written_nq12.5" variable="i" concept="insult-01" />
        <implicitrole id="written_nq12.5" parentvariable="c2" parentconcept="confess-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_nq12.6" variable="p" concept="prohibit-01" />
        <mention id="written_nq12.7" variable="l" concept="limit" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_nq12.7" variable="p2" concept="person" />
        <implicitrole id="written_nq12.7" parentvariable="d" parentconcept="defeat-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_nq12.10" variable="i" concept="island" />
        <implicitrole id="written_nq12.10" parentvariable="e" parentconcept="evict-01" argument="ARG2" />
        <implicitrole id="written_nq12.11" parentvariable="m" parentconcept="move-01" argument="ARG2" />
        <mention id="written_nq12.13" variable="i" concept="island" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="written_nq12.10" variable="h2" concept="hermit" />
        <implicitrole id="written_nq12.10" parentvariable="e" parentconcept="evict-01" argument="ARG1" />
        <mention id="written_nq12.11" variable="h" concept="he" />
        <implicitrole id="written_nq12.11" parentvariable="r" parentconcept="remove-01" argument="ARG1" />
        <mention id="written_nq12.12" variable="h2" concept="he" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="written_nq12.14" variable="c" concept="carry-01" />
        <mention id="written_nq12.15" variable="r" concept="rule" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="written_nq12.15" variable="s" concept="shoot-02" />
        <mention id="written_nq12.15" variable="d" concept="do-02" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="written_nq12.16" variable="l" concept="loop-01" />
        <mention id="written_nq12.17" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-14">
        <mention id="written_nq12.16" variable="m3" concept="mountain" />
        <mention id="written_nq12.21" variable="r3" concept="ridge" />
      </identchain>
      <identchain relationid="rel-15">
        <mention id="written_nq12.17" variable="a" concept="area" />
        <mention id="written_nq12.20" variable="s2" concept="stretch" />
      </identchain>
      <identchain relationid="rel-16">
        <mention id="written_nq12.17" variable="t" concept="tree" />
        <mention id="written_nq12.18" variable="t" concept="timber" />
        <mention id="written_nq12.19" variable="t2" concept="tangle" />
      </identchain>
      <identchain relationid="rel-17">
        <mention id="written_nq12.18" variable="b" concept="biologist" />
        <mention id="written_nq12.19" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-18">
        <mention id="written_nq12.21" variable="p" concept="pack" />
        <mention id="written_nq12.22" variable="t" concept="they" />
        <implicitrole id="written_nq12.22" parentvariable="a2" parentconcept="answer-01" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-19">
        <mention id="written_nq12.24" variable="o" concept="outlet" />
        <mention id="written_nq12.25" variable="t3" concept="there" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
