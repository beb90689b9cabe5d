<document>
  <sentences docid="written_nq02">
    <amr id="written_nq02.1" order="1" />
    <amr id="written_nq02.2" order="2" />
    <amr id="written_nq02.3" order="3" />
    <amr id="written_nq02.4" order="4" />
    <amr id="written_nq02.5" order="5" />
    <amr id="written_nq02.6" order="6" />
    <amr id="written_nq02.7" order="7" />
    <amr id="written_nq02.8" order="8" />
    <amr id="written_nq02.9" order="9" />
    <amr id="written_nq02.10" order="10" />
    <amr id="written_nq02.11" order="11" />
    <amr id="written_nq02.12" order="12" />
    <amr id="written_nq02.13" order="13" />
    <amr id="written_nq02.14" order="14" />
    <amr id="written_nq02.15" order="15" />
    <amr id="written_nq02.16" order="16" />
    <amr id="written_nq02.17" order="17" />
    <amr id="written_nq02.18" order="18" />
    <amr id="written_nq02.19" order="19" />
    <amr id="written_nq02.20" order="20" />
    <amr id="written_nq02.21" order="21" />
    <amr id="written_nq02.22" order="22" />
    <amr id="written_nq02.23" order="23" />
    <amr id="written_nq02.24" order="24" />
    <amr id="written_nq02.25" order="25" />
    <amr id="written_nq02.26" order="26" />
    <amr id="written_nq02.27" order="27" />
    <amr id="written_nq02.28" order="28" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_nq02.1" variable="p2" concept="park" />
        <implicitrole id="written_nq02.2" parentvariable="c3" parentconcept="come-01" argument="ARG4" />
        <mention id="written_nq02.3" variable="p" concept="park" />
        <implicitrole id="written_nq02.7" parentvariable="v" parentconcept="visit-01" argument="ARG1" />
        <mention id="written_nq02.17" variable="p2" concept="park" />
        <mention id="written_nq02.18" variable="r2" concept="reserve" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_nq02.1" variable="c" concept="canyon" />
        <mention id="written_nq02.3" variable="v" concept="valley" />
        <mention id="written_nq02.24" variable="g" concept="gorge" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_nq02.3" variable="c" concept="create-01" />
        <mention id="written_nq02.18" variable="d" concept="declare-02" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_nq02.3" variable="c2" concept="campaign-01" />
        <mention id="written_nq02.4" variable="p3" concept="protest-01" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_nq02.4" variable="p" concept="person" />
        <mention id="written_nq02.5" variable="s5" concept="she" />
        <implicitrole id="written_nq02.5" parentvariable="s4" parentconcept="support-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_nq02.4" variable="p2" concept="person" />
        <mention id="written_nq02.5" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_nq02.6" variable="e" concept="entrance" />
        <implicitrole id="written_nq02.6" parentvariable="c3" parentconcept="connect-01" argument="ARG1" />
        <implicitrole id="written_nq02.6" parentvariable="c" parentconcept="choose-01" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_nq02.7" variable="c" concept="city" />
        <mention id="written_nq02.28" variable="c" concept="city" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_nq02.11" variable="d" concept="descent" />
        <mention id="written_nq02.12" variable="g" concept="go-02" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_nq02.12" variable="r" concept="return-01" />
        <mention id="written_nq02.14" variable="c" concept="climb-01" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="written_nq02.15" variable="f" concept="forbid-01" />
        <mention id="written_nq02.16" variable="b" concept="ban-01" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="written_nq02.17" variable="l" concept="langur" />
        <mention id="written_nq02.18" variable="s" concept="species" />
        <implicitrole id="written_nq02.18" parentvariable="h" parentconcept="hunt-01" argument="ARG1" />
        <mention id="written_nq02.19" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="written_nq02.21" variable="f" concept="facility" />
        <mention id="written_nq02.22" variable="i" concept="it" />
        <implicitrole id="written_nq02.23" parentvariable="h" parentconcept="have-rel-role-91" argument="ARG1" />
        <mention id="written_nq02.24" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="written_nq02.24" variable="c" concept="community" />
        <implicitrole id="written_nq02.24" parentvariable="e" parentconcept="evict-01" argument="ARG1" />
        <mention id="written_nq02.25" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-14">
        <mention id="written_nq02.24" variable="m" concept="move-01" />
        <mention id="written_nq02.24" variable="e" concept="evict-01" />
      </identchain>
      <identchain relationid="rel-15">
        <mention id="written_nq02.26" variable="l" concept="leech" />
        <mention id="written_nq02.27" variable="t" concept="they" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
