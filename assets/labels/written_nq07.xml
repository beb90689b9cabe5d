<document>
  <sentences docid="written_nq07">
    <amr id="written_nq07.1" order="1" />
    <amr id="written_nq07.2" order="2" />
    <amr id="written_nq07.3" order="3" />
    <amr id="written_nq07.4" order="4" />
    <amr id="written_nq07.5" order="5" />
    <amr id="written_nq07.6" order="6" />
    <amr id="written_nq07.7" order="7" />
    <amr id="written_nq07.8" order="8" />
    <amr id="written_nq07.9" order="9" />
    <amr id="written_nq07.10" order="10" />
    <amr id="written_nq07.11" order="11" />
    <amr id="written_nq07.12" order="12" />
    <amr id="written_nq07.13" order="13" />
    <amr id="written_nq07.14" order="14" />
    <amr id="written_nq07.15" order="15" />
    <amr id="written_nq07.16" order="16" />
    <amr id="written_nq07.17" order="17" />
    <amr id="written_nq07.18" order="18" />
    <amr id="written_nq07.19" order="19" />
    <amr id="written_nq07.20" order="20" />
    <amr id="written_nq07.21" order="21" />
    <amr id="written_nq07.22" order="22" />
    <amr id="written_nq07.23" order="23" />
    <amr id="written_nq07.24" order="24" />
    <amr id="written_nq07.25" order="25" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_nq07.1" variable="c2" concept="company" />
        <mention id="written_nq07.2" variable="i" concept="it" />
        <mention id="written_nq07.7" variable="b" concept="business" />
        <implicitrole id="written_nq07.7" parentvariable="s" parentconcept="sell-01" argument="ARG0" />
        <mention id="written_nq07.8" variable="i" concept="it" />
        <mention id="written_nq07.10" variable="b" concept="brewery" />
        <mention id="written_nq07.11" variable="c2" concept="company" />
        <implicitrole id="written_nq07.13" parentvariable="b" parentconcept="boycott-01" argument="ARG1" />
        <mention id="written_nq07.18" variable="c2" concept="company" />
        <implicitrole id="written_nq07.19" parentvariable="h2" parentconcept="have-org-role-91" argument="ARG1" />
        <mention id="written_nq07.22" variable="f" concept="firm" />
        <implicitrole id="written_nq07.23" parentvariable="a2" parentconcept="attempt-01" argument="ARG0" />
        <mention id="written_nq07.24" variable="c" concept="company" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_nq07.1" variable="c4" concept="country" />
        <mention id="written_nq07.6" variable="c3" concept="country" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_nq07.2" variable="a" concept="and" />
        <mention id="written_nq07.3" variable="t" concept="they" />
        <mention id="written_nq07.4" variable="t2" concept="they" />
        <mention id="written_nq07.5" variable="p" concept="pair" />
        <mention id="written_nq07.10" variable="p" concept="person" />
        <mention id="written_nq07.11" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_nq07.2" variable="p" concept="person" />
        <mention id="written_nq07.11" variable="p" concept="person" />
        <mention id="written_nq07.15" variable="p" concept="person" />
        <mention id="written_nq07.15" variable="p2" concept="person" />
        <mention id="written_nq07.17" variable="p" concept="person" />
        <mention id="written_nq07.19" variable="p" concept="person" />
        <mention id="written_nq07.20" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_nq07.2" variable="p2" concept="person" />
        <mention id="written_nq07.3" variable="p3" concept="person" />
        <mention id="written_nq07.11" variable="p3" concept="person" />
        <mention id="written_nq07.12" variable="s2" concept="she" />
        <mention id="written_nq07.14" variable="p" concept="person" />
        <mention id="written_nq07.15" variable="s" concept="she" />
        <mention id="written_nq07.25" variable="p2" concept="person" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_nq07.2" variable="f2" concept="factory" />
        <mention id="written_nq07.3" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_nq07.3" variable="t2" concept="tank" />
        <implicitrole id="written_nq07.3" parentvariable="i3" parentconcept="install-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_nq07.3" variable="s2" concept="shed" />
        <mention id="written_nq07.25" variable="s" concept="shed" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_nq07.3" variable="p2" concept="person" />
        <mention id="written_nq07.25" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_nq07.4" variable="p2" concept="product" />
        <mention id="written_nq07.5" variable="i" concept="it" />
        <mention id="written_nq07.13" variable="a2" concept="ale" />
        <mention id="written_nq07.24" variable="a" concept="ale" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="written_nq07.4" variable="c" concept="contract" />
        <mention id="written_nq07.5" variable="c3" concept="contract-02" />
        <mention id="written_nq07.5" variable="p2" concept="practice-01" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="written_nq07.5" variable="r" concept="rule-01" />
        <mention id="written_nq07.6" variable="d" concept="decide-01" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="written_nq07.7" variable="m" concept="move-01" />
        <mention id="written_nq07.8" variable="m2" concept="move-01" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="written_nq07.8" variable="p" concept="person" />
        <implicitrole id="written_nq07.8" parentvariable="p3" parentconcept="promise-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-14">
        <mention id="written_nq07.8" variable="p3" concept="promise-01" />
        <mention id="written_nq07.9" variable="p2" concept="pledge-01" />
        <mention id="written_nq07.11" variable="w" concept="word" />
      </identchain>
      <identchain relationid="rel-15">
        <mention id="written_nq07.9" variable="d2" concept="date-entity" />
        <mention id="written_nq07.10" variable="y" concept="year" />
      </identchain>
      <identchain relationid="rel-16">
        <mention id="written_nq07.10" variable="o" concept="offer-01" />
        <mention id="written_nq07.10" variable="t" concept="thing" />
      </identchain>
      <identchain relationid="rel-17">
        <mention id="written_nq07.13" variable="b" concept="boycott-01" />
        <mention id="written_nq07.13" variable="p3" concept="protest-01" />
      </identchain>
      <identchain relationid="rel-18">
        <mention id="written_nq07.14" variable="b" concept="bar-01" />
        <implicitrole id="written_nq07.14" parentvariable="e2" parentconcept="expire-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-19">
        <mention id="written_nq07.14" variable="e" concept="establishment" />
        <mention id="written_nq07.15" variable="b" concept="building" />
        <mention id="written_nq07.15" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-20">
        <mention id="written_nq07.16" variable="r" concept="release-01" />
        <mention id="written_nq07.17" variable="s" concept="spill-01" />
      </identchain>
      <identchain relationid="rel-21">
        <mention id="written_nq07.16" variable="s" concept="stream" />
        <mention id="written_nq07.20" variable="w" concept="waterway" />
        <implicitrole id="written_nq07.21" parentvariable="r" parentconcept="return-01" argument="ARG4" />
      </identchain>
      <identchain relationid="rel-22">
        <mention id="written_nq07.17" variable="e2" concept="ethnic-group" />
        <mention id="written_nq07.19" variable="t" concept="tribe" />
        <mention id="written_nq07.20" variable="t" concept="tribal" />
      </identchain>
      <identchain relationid="rel-23">
        <mention id="written_nq07.20" variable="p" concept="person" />
        <mention id="written_nq07.22" variable="p2" concept="person" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
