<document>
  <sentences docid="written_nf02">
    <amr id="written_nf02.1" order="1" />
    <amr id="written_nf02.2" order="2" />
    <amr id="written_nf02.3" order="3" />
    <amr id="written_nf02.4" order="4" />
    <amr id="written_nf02.5" order="5" />
    <amr id="written_nf02.6" order="6" />
    <amr id="written_nf02.7" order="7" />
    <amr id="written_nf02.8" order="8" />
    <amr id="written_nf02.9" order="9" />
    <amr id="written_nf02.10" order="10" />
    <amr id="written_nf02.11" order="11" />
    <amr id="written_nf02.12" order="12" />
    <amr id="written_nf02.13" order="13" />
    <amr id="written_nf02.14" order="14" />
    <amr id="written_nf02.15" order="15" />
    <amr id="written_nf02.16" order="16" />
    <amr id="written_nf02.17" order="17" />
    <amr id="written_nf02.18" order="18" />
    <amr id="written_nf02.19" order="19" />
    <amr id="written_nf02.20" order="20" />
    <amr id="written_nf02.21" order="21" />
    <amr id="written_nf02.22" order="22" />
    <amr id="written_nf02.23" order="23" />
    <amr id="written_nf02.24" order="24" />
    <amr id="written_nf02.25" order="25" />
    <amr id="written_nf02.26" order="26" />
    <amr id="written_nf02.27" order="27" />
    <amr id="written_nf02.28" order="28" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_nf02.1" variable="c" concept="city" />
        <implicitrole id="written_nf02.1" parentvariable="d2" parentconcept="decide-01" argument="ARG0" />
        <mention id="written_nf02.20" variable="c" concept="council" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_nf02.1" variable="c2" concept="close-01" />
        <mention id="written_nf02.2" variable="c" concept="closure" />
        <mention id="written_nf02.10" variable="t2" concept="this" />
        <mention id="written_nf02.16" variable="p2" concept="plan-01" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_nf02.1" variable="f" concept="facility" />
        <implicitrole id="written_nf02.6" parentvariable="m" parentconcept="maintain-01" argument="ARG1" />
        <mention id="written_nf02.10" variable="b" concept="branch" />
        <implicitrole id="written_nf02.10" parentvariable="r" parentconcept="retire-01" argument="ARG1" />
        <mention id="written_nf02.11" variable="t3" concept="there" />
        <implicitrole id="written_nf02.13" parentvariable="c" parentconcept="come-01" argument="ARG4" />
        <implicitrole id="written_nf02.19" parentvariable="v" parentconcept="visit-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_nf02.2" variable="r" concept="rate-entity-91" />
        <mention id="written_nf02.3" variable="f" concept="figure" />
        <mention id="written_nf02.4" variable="m" concept="money" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_nf02.3" variable="p" concept="person" />
        <implicitrole id="written_nf02.3" parentvariable="a2" parentconcept="agree-01" argument="ARG2" />
        <mention id="written_nf02.5" variable="p2" concept="person" />
        <mention id="written_nf02.7" variable="p" concept="person" />
        <mention id="written_nf02.8" variable="p3" concept="person" />
        <mention id="written_nf02.25" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_nf02.3" variable="i2" concept="i" />
        <mention id="written_nf02.9" variable="i" concept="i" />
        <mention id="written_nf02.10" variable="i" concept="i" />
        <mention id="written_nf02.11" variable="i" concept="i" />
        <mention id="written_nf02.12" variable="i" concept="i" />
        <mention id="written_nf02.17" variable="i2" concept="i" />
        <mention id="written_nf02.24" variable="i2" concept="i" />
        <mention id="written_nf02.25" variable="i" concept="i" />
        <mention id="written_nf02.28" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_nf02.5" variable="c2" concept="city" />
        <implicitrole id="written_nf02.5" parentvariable="l" parentconcept="lay-off-02" argument="ARG0" />
        <implicitrole id="written_nf02.5" parentvariable="h" parentconcept="have-org-role-91" argument="ARG1" />
        <implicitrole id="written_nf02.23" parentvariable="o" parentconcept="offer-01" argument="ARG3" />
        <implicitrole id="written_nf02.24" parentvariable="r" parentconcept="reply-01" argument="ARG0" />
        <implicitrole id="written_nf02.27" parentvariable="r" parentconcept="reside-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_nf02.6" variable="a" concept="and" />
        <mention id="written_nf02.7" variable="t" concept="this" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_nf02.7" variable="p3" concept="person" />
        <implicitrole id="written_nf02.7" parentvariable="a" parentconcept="accuse-01" argument="ARG1" />
        <mention id="written_nf02.8" variable="p2" concept="person" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_nf02.7" variable="g" concept="grandstand-01" />
        <implicitrole id="written_nf02.8" parentvariable="p" parentconcept="possible-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="written_nf02.13" variable="p" concept="person" />
        <mention id="written_nf02.14" variable="h" concept="he" />
        <mention id="written_nf02.15" variable="h" concept="he" />
        <mention id="written_nf02.16" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="written_nf02.16" variable="p" concept="person" />
        <mention id="written_nf02.17" variable="t" concept="they" />
        <mention id="written_nf02.19" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="written_nf02.16" variable="l" concept="library" />
        <mention id="written_nf02.17" variable="i" concept="it" />
        <mention id="written_nf02.17" variable="t2" concept="there" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="written_nf02.19" variable="f" concept="fall-01" />
        <mention id="written_nf02.20" variable="d" concept="decline-02" />
      </identchain>
      <identchain relationid="rel-14">
        <mention id="written_nf02.19" variable="v" concept="visit-01" />
        <mention id="written_nf02.20" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-15">
        <mention id="written_nf02.23" variable="c" concept="college" />
        <mention id="written_nf02.24" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-16">
        <mention id="written_nf02.23" variable="o" concept="offer-01" />
        <mention id="written_nf02.24" variable="o" concept="offer-01" />
        <implicitrole id="written_nf02.24" parentvariable="r" parentconcept="reply-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-17">
        <mention id="written_nf02.24" variable="w2" concept="wait-01" />
        <implicitrole id="written_nf02.25" parentvariable="c" parentconcept="cause-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-18">
        <implicitrole id="written_nf02.24" parentvariable="w" parentconcept="write-01" argument="ARG1" />
        <mention id="written_nf02.25" variable="l" concept="letter" />
        <mention id="written_nf02.26" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-19">
        <mention id="written_nf02.25" variable="o" concept="office" />
        <implicitrole id="written_nf02.25" parentvariable="h2" parentconcept="have-org-role-91" argument="ARG1" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
