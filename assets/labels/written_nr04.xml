<document>
  <sentences docid="written_nr04">
    <amr id="written_nr04.1" order="1" />
    <amr id="written_nr04.2" order="2" />
    <amr id="written_nr04.3" order="3" />
    <amr id="written_nr04.4" order="4" />
    <amr id="written_nr04.5" order="5" />
    <amr id="written_nr04.6" order="6" />
    <amr id="written_nr04.7" order="7" />
    <amr id="written_nr04.8" order="8" />
    <amr id="written_nr04.9" order="9" />
    <amr id="written_nr04.10" order="10" />
    <amr id="written_nr04.11" order="11" />
    <amr id="written_nr04.12" order="12" />
    <amr id="written_nr04.13" order="13" />
    <amr id="written_nr04.14" order="14" />
    <amr id="written_nr04.15" order="15" />
    <amr id="written_nr04.16" order="16" />
    <amr id="written_nr04.17" order="17" />
    <amr id="written_nr04.18" order="18" />
    <amr id="written_nr04.19" order="19" />
    <amr id="written_nr04.20" order="20" />
    <amr id="written_nr04.21" order="21" />
    <amr id="written_nr04.22" order="22" />
    <amr id="written_nr04.23" order="23" />
    <amr id="written_nr04.24" order="24" />
    <amr id="written_nr04.25" order="25" />
    <amr id="written_nr04.26" order="26" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_nr04.1" variable="k" concept="kingdom" />
        <mention id="written_nr04.1" variable="c" concept="city" />
        <implicitrole id="written_nr04.2" parentvariable="b" parentconcept="borrow-01" argument="ARG0" />
        <implicitrole id="written_nr04.2" parentvariable="l" parentconcept="lose-03" argument="ARG0" />
        <mention id="written_nr04.5" variable="c" concept="country" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_nr04.2" variable="w" concept="war-01" />
        <mention id="written_nr04.25" variable="w2" concept="war" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_nr04.2" variable="e" concept="ethnic-group" />
        <mention id="written_nr04.24" variable="c3" concept="country" />
        <mention id="written_nr04.25" variable="c3" concept="country" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_nr04.3" variable="r" concept="remedy-01" />
        <mention id="written_nr04.4" variable="t" concept="this" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_nr04.3" variable="t" concept="tax-01" />
        <mention id="written_nr04.4" variable="r2" concept="reform-01" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_nr04.3" variable="n" concept="nobility" />
        <mention id="written_nr04.10" variable="n" concept="noble" />
        <mention id="written_nr04.11" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_nr04.4" variable="p" concept="person" />
        <mention id="written_nr04.11" variable="k" concept="king" />
        <mention id="written_nr04.12" variable="p" concept="person" />
        <mention id="written_nr04.15" variable="m" concept="monarch" />
        <mention id="written_nr04.18" variable="k" concept="king" />
        <mention id="written_nr04.19" variable="h" concept="he" />
        <mention id="written_nr04.21" variable="p" concept="person" />
        <mention id="written_nr04.23" variable="p2" concept="person" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_nr04.4" variable="p2" concept="person" />
        <mention id="written_nr04.5" variable="p" concept="person" />
        <mention id="written_nr04.9" variable="p2" concept="person" />
        <mention id="written_nr04.12" variable="p4" concept="person" />
        <mention id="written_nr04.21" variable="p2" concept="person" />
        <mention id="written_nr04.26" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_nr04.5" variable="s" concept="survey-01" />
        <mention id="written_nr04.6" variable="i" concept="it" />
        <implicitrole id="written_nr04.7" parentvariable="r" parentconcept="result-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_nr04.7" variable="t" concept="thing" />
        <mention id="written_nr04.8" variable="r2" concept="report" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="written_nr04.7" variable="s" concept="show-01" />
        <mention id="written_nr04.8" variable="r" concept="reveal-01" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="written_nr04.7" variable="d" concept="date-entity" />
        <mention id="written_nr04.8" variable="y" concept="year" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="written_nr04.7" variable="c" concept="capital" />
        <mention id="written_nr04.18" variable="c" concept="city" />
        <implicitrole id="written_nr04.19" parentvariable="i2" parentconcept="inhabit-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="written_nr04.9" variable="p" concept="propose-01" />
        <implicitrole id="written_nr04.10" parentvariable="r" parentconcept="reply-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-14">
        <mention id="written_nr04.10" variable="r" concept="reply-01" />
        <mention id="written_nr04.11" variable="d" concept="demand-01" />
        <implicitrole id="written_nr04.11" parentvariable="r" parentconcept="regard-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-15">
        <mention id="written_nr04.10" variable="e" concept="estate" />
        <mention id="written_nr04.11" variable="a2" concept="assemble-02" />
        <mention id="written_nr04.12" variable="o" concept="organization" />
        <implicitrole id="written_nr04.16" parentvariable="h" parentconcept="have-org-role-91" argument="ARG1" />
        <mention id="written_nr04.19" variable="a" concept="assembly" />
      </identchain>
      <identchain relationid="rel-16">
        <mention id="written_nr04.12" variable="d" concept="dismiss-01" />
        <implicitrole id="written_nr04.12" parentvariable="s" parentconcept="set-off-04" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-17">
        <mention id="written_nr04.14" variable="d" concept="document" />
        <mention id="written_nr04.15" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-18">
        <mention id="written_nr04.16" variable="q" concept="quarrel-01" />
        <mention id="written_nr04.17" variable="d" concept="deadlock-01" />
        <implicitrole id="written_nr04.17" parentvariable="b" parentconcept="break-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-19">
        <mention id="written_nr04.17" variable="d2" concept="desert-01" />
        <mention id="written_nr04.18" variable="d" concept="defect-01" />
      </identchain>
      <identchain relationid="rel-20">
        <mention id="written_nr04.18" variable="r2" concept="regiment" />
        <mention id="written_nr04.21" variable="t" concept="troop" />
      </identchain>
      <identchain relationid="rel-21">
        <mention id="written_nr04.19" variable="s" concept="storm-02" />
        <mention id="written_nr04.21" variable="r2" concept="rise-01" />
      </identchain>
      <identchain relationid="rel-22">
        <mention id="written_nr04.19" variable="a4" concept="arsenal" />
        <mention id="written_nr04.20" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-23">
        <mention id="written_nr04.21" variable="a" concept="and" />
        <mention id="written_nr04.21" variable="c2" concept="concede-03" />
      </identchain>
      <identchain relationid="rel-24">
        <mention id="written_nr04.23" variable="p" concept="person" />
        <mention id="written_nr04.24" variable="s" concept="she" />
        <mention id="written_nr04.25" variable="s" concept="she" />
      </identchain>
      <identchain relationid="rel-25">
        <mention id="written_nr04.24" variable="p" concept="point-out-02" />
        <implicitrole id="written_nr04.25" parentvariable="a" parentconcept="answer-01" argument="ARG1" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
