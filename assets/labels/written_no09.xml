<document>
  <sentences docid="written_no09">
    <amr id="written_no09.1" order="1" />
    <amr id="written_no09.2" order="2" />
    <amr id="written_no09.3" order="3" />
    <amr id="written_no09.4" order="4" />
    <amr id="written_no09.5" order="5" />
    <amr id="written_no09.6" order="6" />
    <amr id="written_no09.7" order="7" />
    <amr id="written_no09.8" order="8" />
    <amr id="written_no09.9" order="9" />
    <amr id="written_no09.10" order="10" />
    <amr id="written_no09.11" order="11" />
    <amr id="written_no09.12" order="12" />
    <amr id="written_no09.13" order="13" />
    <amr id="written_no09.14" order="14" />
    <amr id="written_no09.15" order="15" />
    <amr id="written_no09.16" order="16" />
    <amr id="written_no09.17" order="17" />
    <amr id="written_no09.18" order="18" />
    <amr id="written_no09.19" order="19" />
    <amr id="written_no09.20" order="20" />
    <amr id="written_no09.21" order="21" />
    <amr id="written_no09.22" order="22" />
    <amr id="written_no09.23" order="23" />
    <amr id="written_no09.24" order="24" />
    <amr id="written_no09.25" order="25" />
    <amr id="written_no09.26" order="26" />
    <amr id="written_no09.27" order="27" />
    <amr id="written_no09.28" order="28" />
    <amr id="written_no09.29" order="29" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_no09.1" variable="p" concept="person" />
        <mention id="written_no09.2" variable="p2" concept="person" />
        <implicitrole id="written_no09.3" parentvariable="h" parentconcept="have-rel-role-91" argument="ARG1" />
        <mention id="written_no09.4" variable="p" concept="person" />
        <mention id="written_no09.8" variable="p4" concept="person" />
        <implicitrole id="written_no09.8" parentvariable="d" parentconcept="deliver-01" argument="ARG2" />
        <mention id="written_no09.10" variable="h2" concept="he" />
        <mention id="written_no09.13" variable="p" concept="person" />
        <mention id="written_no09.18" variable="h" concept="he" />
        <mention id="written_no09.22" variable="s2" concept="sheriff" />
        <mention id="written_no09.24" variable="p2" concept="person" />
        <mention id="written_no09.25" variable="h" concept="he" />
        <mention id="written_no09.27" variable="d" concept="defendant" />
        <mention id="written_no09.29" variable="p2" concept="person" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_no09.1" variable="c2" concept="county" />
        <mention id="written_no09.2" variable="c" concept="county" />
        <mention id="written_no09.7" variable="c" concept="county" />
        <implicitrole id="written_no09.15" parentvariable="b" parentconcept="bill-01" argument="ARG2" />
        <mention id="written_no09.16" variable="c" concept="county" />
        <mention id="written_no09.23" variable="c" concept="county" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_no09.1" variable="s2" concept="steer-01" />
        <mention id="written_no09.3" variable="s" concept="scheme" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_no09.1" variable="c3" concept="contract" />
        <implicitrole id="written_no09.5" parentvariable="w" parentconcept="win-01" argument="ARG1" />
        <mention id="written_no09.7" variable="a" concept="arrange-01" />
        <implicitrole id="written_no09.8" parentvariable="a3" parentconcept="award-01" argument="ARG1" />
        <mention id="written_no09.21" variable="c2" concept="contract" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_no09.1" variable="j" concept="jail" />
        <mention id="written_no09.2" variable="j" concept="jail" />
        <mention id="written_no09.10" variable="j" concept="jail" />
        <mention id="written_no09.11" variable="j" concept="jail" />
        <mention id="written_no09.25" variable="j" concept="jail" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_no09.1" variable="p2" concept="person" />
        <mention id="written_no09.3" variable="p" concept="person" />
        <mention id="written_no09.4" variable="h" concept="he" />
        <mention id="written_no09.5" variable="p" concept="person" />
        <mention id="written_no09.20" variable="m" concept="man" />
        <implicitrole id="written_no09.21" parentvariable="o" parentconcept="own-01" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_no09.1" variable="t" concept="truck" />
        <mention id="written_no09.8" variable="t" concept="truck" />
        <mention id="written_no09.19" variable="v" concept="vehicle" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_no09.1" variable="l" concept="lot" />
        <mention id="written_no09.8" variable="l" concept="land" />
        <mention id="written_no09.19" variable="l" concept="lot" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_no09.1" variable="d" concept="date-entity" />
        <mention id="written_no09.27" variable="d3" concept="date-entity" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_no09.5" variable="c" concept="company" />
        <mention id="written_no09.6" variable="i" concept="it" />
        <mention id="written_no09.7" variable="f" concept="firm" />
        <mention id="written_no09.15" variable="p2" concept="person" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="written_no09.7" variable="c3" concept="commissioner" />
        <mention id="written_no09.21" variable="c" concept="commissioner" />
        <mention id="written_no09.22" variable="c" concept="commission" />
        <implicitrole id="written_no09.22" parentvariable="r" parentconcept="rely-01" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="written_no09.8" variable="p3" concept="person" />
        <mention id="written_no09.9" variable="s" concept="she" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="written_no09.10" variable="t" concept="treat-01" />
        <implicitrole id="written_no09.10" parentvariable="r" parentconcept="result-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="written_no09.10" variable="p2" concept="person" />
        <mention id="written_no09.11" variable="i" concept="inmate" />
      </identchain>
      <identchain relationid="rel-14">
        <mention id="written_no09.11" variable="p" concept="person" />
        <implicitrole id="written_no09.11" parentvariable="k" parentconcept="keep-01" argument="ARG0" />
        <mention id="written_no09.12" variable="s2" concept="she" />
        <mention id="written_no09.13" variable="s" concept="she" />
        <mention id="written_no09.14" variable="s" concept="she" />
        <mention id="written_no09.16" variable="p" concept="person" />
        <mention id="written_no09.17" variable="s2" concept="she" />
        <mention id="written_no09.18" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-15">
        <mention id="written_no09.11" variable="c" concept="case-03" />
        <mention id="written_no09.20" variable="p" concept="prosecute-01" />
        <mention id="written_no09.27" variable="c" concept="case-03" />
      </identchain>
      <identchain relationid="rel-16">
        <mention id="written_no09.11" variable="l2" concept="log" />
        <mention id="written_no09.12" variable="r" concept="record" />
        <mention id="written_no09.13" variable="t2" concept="they" />
      </identchain>
      <identchain relationid="rel-17">
        <mention id="written_no09.14" variable="g" concept="government-organization" />
        <mention id="written_no09.15" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-18">
        <mention id="written_no09.19" variable="p" concept="person" />
        <mention id="written_no09.20" variable="h" concept="he" />
        <mention id="written_no09.21" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-19">
        <mention id="written_no09.20" variable="t" concept="temporal-quantity" />
        <implicitrole id="written_no09.20" parentvariable="a2" parentconcept="avoid-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-20">
        <mention id="written_no09.21" variable="a" concept="approve-01" />
        <mention id="written_no09.22" variable="t2" concept="that" />
      </identchain>
      <identchain relationid="rel-21">
        <mention id="written_no09.22" variable="p" concept="person" />
        <mention id="written_no09.23" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-22">
        <mention id="written_no09.25" variable="p2" concept="person" />
        <mention id="written_no09.26" variable="p" concept="person" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
