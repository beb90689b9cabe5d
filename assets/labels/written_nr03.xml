<document>
  <sentences docid="written_nr03">
    <amr id="written_nr03.1" order="1" />
    <amr id="written_nr03.2" order="2" />
    <amr id="written_nr03.3" order="3" />
    <amr id="written_nr03.4" order="4" />
    <amr id="written_nr03.5" order="5" />
    <amr id="written_nr03.6" order="6" />
    <amr id="written_nr03.7" order="7" />
    <amr id="written_nr03.8" order="8" />
    <amr id="written_nr03.9" order="9" />
    <amr id="written_nr03.10" order="10" />
    <amr id="written_nr03.11" order="11" />
    <amr id="written_nr03.12" order="12" />
    <amr id="written_nr03.13" order="13" />
    <amr id="written_nr03.14" order="14" />
    <amr id="written_nr03.15" order="15" />
    <amr id="written_nr03.16" order="16" />
    <amr id="written_nr03.17" order="17" />
    <amr id="written_nr03.18" order="18" />
    <amr id="written_nr03.19" order="19" />
    <amr id="written_nr03.20" order="20" />
    <amr id="written_nr03.21" order="21" />
    <amr id="written_nr03.22" order="22" />
    <amr id="written_nr03.23" order="23" />
    <amr id="written_nr03.24" order="24" />
    <amr id="written_nr03.25" order="25" />
    <amr id="written_nr03.26" order="26" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_nr03.1" variable="w" concept="we" />
        <mention id="written_nr03.3" variable="w" concept="we" />
        <mention id="written_nr03.7" variable="w2" concept="we" />
        <mention id="written_nr03.8" variable="w" concept="we" />
        <mention id="written_nr03.9" variable="w" concept="we" />
        <mention id="written_nr03.16" variable="w" concept="we" />
        <mention id="written_nr03.17" variable="w" concept="we" />
        <mention id="written_nr03.20" variable="w" concept="we" />
        <mention id="written_nr03.22" variable="w" concept="we" />
        <mention id="written_nr03.24" variable="w" concept="we" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_nr03.3" variable="p" concept="program" />
        <mention id="written_nr03.11" variable="i" concept="intervene-01" />
        <mention id="written_nr03.17" variable="p" concept="program" />
        <implicitrole id="written_nr03.22" parentvariable="r2" parentconcept="resemble-01" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_nr03.4" variable="s" concept="school" />
        <mention id="written_nr03.6" variable="s2" concept="school" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_nr03.4" variable="o" concept="offer-01" />
        <mention id="written_nr03.5" variable="i" concept="incentivize-01" />
        <mention id="written_nr03.16" variable="p2" concept="pay-01" />
        <mention id="written_nr03.25" variable="p" concept="pay-01" />
        <mention id="written_nr03.26" variable="m" concept="money" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_nr03.4" variable="m" concept="meet-03" />
        <implicitrole id="written_nr03.5" parentvariable="a2" parentconcept="attend-01" argument="ARG1" />
        <mention id="written_nr03.11" variable="m" concept="meet-03" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_nr03.5" variable="a2" concept="attend-01" />
        <mention id="written_nr03.26" variable="a2" concept="attend-02" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_nr03.5" variable="r" concept="raise-01" />
        <mention id="written_nr03.5" variable="i2" concept="increase-01" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_nr03.6" variable="p" concept="pupil" />
        <mention id="written_nr03.7" variable="c" concept="child" />
        <implicitrole id="written_nr03.7" parentvariable="g" parentconcept="gain-02" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_nr03.7" variable="g" concept="gain-02" />
        <mention id="written_nr03.8" variable="i" concept="improve-01" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_nr03.8" variable="c2" concept="come-03" />
        <mention id="written_nr03.8" variable="t" concept="thing" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="written_nr03.8" variable="h" concept="help-01" />
        <implicitrole id="written_nr03.10" parentvariable="i" parentconcept="instead-of-91" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="written_nr03.8" variable="p" concept="person" />
        <mention id="written_nr03.10" variable="t" concept="they" />
        <mention id="written_nr03.15" variable="p2" concept="person" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="written_nr03.11" variable="b" concept="believe-01" />
        <mention id="written_nr03.11" variable="i2" concept="impression-03" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="written_nr03.12" variable="n" concept="news" />
        <implicitrole id="written_nr03.12" parentvariable="r" parentconcept="respond-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-14">
        <mention id="written_nr03.13" variable="p" concept="person" />
        <mention id="written_nr03.13" variable="t2" concept="they" />
        <mention id="written_nr03.14" variable="t" concept="they" />
        <mention id="written_nr03.20" variable="p3" concept="person" />
      </identchain>
      <identchain relationid="rel-15">
        <mention id="written_nr03.13" variable="a" concept="alter-01" />
        <implicitrole id="written_nr03.13" parentvariable="r" parentconcept="require-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-16">
        <mention id="written_nr03.16" variable="m" concept="mechanism" />
        <mention id="written_nr03.16" variable="b" concept="both" />
      </identchain>
      <identchain relationid="rel-17">
        <mention id="written_nr03.17" variable="t" concept="thing" />
        <mention id="written_nr03.20" variable="p" concept="problem" />
      </identchain>
      <identchain relationid="rel-18">
        <mention id="written_nr03.18" variable="s" concept="shift-01" />
        <implicitrole id="written_nr03.18" parentvariable="r" parentconcept="result-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-19">
        <mention id="written_nr03.18" variable="p3" concept="pupil" />
        <implicitrole id="written_nr03.18" parentvariable="h3" parentconcept="have-rel-role-91" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-20">
        <mention id="written_nr03.18" variable="f" concept="fall-01" />
        <mention id="written_nr03.19" variable="d" concept="decline-02" />
      </identchain>
      <identchain relationid="rel-21">
        <mention id="written_nr03.20" variable="m" concept="ministry" />
        <implicitrole id="written_nr03.20" parentvariable="h" parentconcept="have-org-role-91" argument="ARG1" />
        <mention id="written_nr03.26" variable="m2" concept="ministry" />
      </identchain>
      <identchain relationid="rel-22">
        <mention id="written_nr03.20" variable="a3" concept="add-02" />
        <mention id="written_nr03.21" variable="r" concept="revise-01" />
      </identchain>
      <identchain relationid="rel-23">
        <mention id="written_nr03.22" variable="d" concept="differ-02" />
        <mention id="written_nr03.23" variable="d" concept="discrepancy" />
      </identchain>
      <identchain relationid="rel-24">
        <mention id="written_nr03.22" variable="a" concept="and" />
        <mention id="written_nr03.24" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-25">
        <mention id="written_nr03.23" variable="c" concept="cause-01" />
        <mention id="written_nr03.24" variable="i" concept="interpret-01" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
