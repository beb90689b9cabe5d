<document>
  <sentences docid="written_nb09">
    <amr id="written_nb09.1" order="1" />
    <amr id="written_nb09.2" order="2" />
    <amr id="written_nb09.3" order="3" />
    <amr id="written_nb09.4" order="4" />
    <amr id="written_nb09.5" order="5" />
    <amr id="written_nb09.6" order="6" />
    <amr id="written_nb09.7" order="7" />
    <amr id="written_nb09.8" order="8" />
    <amr id="written_nb09.9" order="9" />
    <amr id="written_nb09.10" order="10" />
    <amr id="written_nb09.11" order="11" />
    <amr id="written_nb09.12" order="12" />
    <amr id="written_nb09.13" order="13" />
    <amr id="written_nb09.14" order="14" />
    <amr id="written_nb09.15" order="15" />
    <amr id="written_nb09.16" order="16" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_nb09.1" variable="a" concept="agree-01" />
        <mention id="written_nb09.4" variable="d" concept="deal-01" />
        <mention id="written_nb09.11" variable="a" concept="agree-01" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_nb09.1" variable="c" concept="cease-01" />
        <mention id="written_nb09.2" variable="t" concept="truce" />
        <mention id="written_nb09.3" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_nb09.1" variable="g" concept="government-organization" />
        <mention id="written_nb09.5" variable="g" concept="government-organization" />
        <implicitrole id="written_nb09.10" parentvariable="a" parentconcept="add-02" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_nb09.1" variable="c2" concept="city" />
        <implicitrole id="written_nb09.5" parentvariable="g2" parentconcept="govern-01" argument="ARG1" />
        <implicitrole id="written_nb09.11" parentvariable="h" parentconcept="have-org-role-91" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_nb09.1" variable="p2" concept="person" />
        <mention id="written_nb09.4" variable="p" concept="person" />
        <mention id="written_nb09.6" variable="r" concept="rebel-01" />
        <mention id="written_nb09.12" variable="i" concept="insurgent" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_nb09.4" variable="c" concept="city" />
        <implicitrole id="written_nb09.4" parentvariable="e" parentconcept="enter-01" argument="ARG1" />
        <mention id="written_nb09.13" variable="c" concept="city" />
        <implicitrole id="written_nb09.15" parentvariable="a" parentconcept="arrive-01" argument="ARG4" />
        <mention id="written_nb09.16" variable="t" concept="town" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_nb09.4" variable="s" concept="siege" />
        <mention id="written_nb09.16" variable="b2" concept="besiege-01" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_nb09.5" variable="f" concept="free-01" />
        <mention id="written_nb09.7" variable="r" concept="release-01" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_nb09.6" variable="t" concept="talk-01" />
        <implicitrole id="written_nb09.8" parentvariable="r" parentconcept="return-01" argument="ARG4" />
        <implicitrole id="written_nb09.9" parentvariable="l" parentconcept="leave-11" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_nb09.6" variable="p" concept="person" />
        <mention id="written_nb09.7" variable="h2" concept="he" />
        <mention id="written_nb09.8" variable="h2" concept="he" />
        <mention id="written_nb09.9" variable="h" concept="he" />
        <mention id="written_nb09.9" variable="y" concept="you" />
        <implicitrole id="written_nb09.10" parentvariable="h" parentconcept="have-rel-role-91" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="written_nb09.7" variable="p" concept="person" />
        <mention id="written_nb09.10" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="written_nb09.7" variable="l" concept="list-01" />
        <implicitrole id="written_nb09.10" parentvariable="a" parentconcept="add-02" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="written_nb09.8" variable="p" concept="person" />
        <mention id="written_nb09.9" variable="s2" concept="she" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="written_nb09.11" variable="p" concept="person" />
        <mention id="written_nb09.12" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-14">
        <mention id="written_nb09.14" variable="t" concept="truck" />
        <mention id="written_nb09.15" variable="t" concept="they" />
        <mention id="written_nb09.16" variable="t2" concept="they" />
      </identchain>
      <identchain relationid="rel-15">
        <mention id="written_nb09.15" variable="a" concept="arrive-01" />
        <mention id="written_nb09.16" variable="i" concept="it" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
