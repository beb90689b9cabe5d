<document>
  <sentences docid="written_no05">
    <amr id="written_no05.1" order="1" />
    <amr id="written_no05.2" order="2" />
    <amr id="written_no05.3" order="3" />
    <amr id="written_no05.4" order="4" />
    <amr id="written_no05.5" order="5" />
    <amr id="written_no05.6" order="6" />
    <amr id="written_no05.7" order="7" />
    <amr id="written_no05.8" order="8" />
    <amr id="written_no05.9" order="9" />
    <amr id="written_no05.10" order="10" />
    <amr id="written_no05.11" order="11" />
    <amr id="written_no05.12" order="12" />
    <amr id="written_no05.13" order="13" />
    <amr id="written_no05.14" order="14" />
    <amr id="written_no05.15" order="15" />
    <amr id="written_no05.16" order="16" />
    <amr id="written_no05.17" order="17" />
    <amr id="written_no05.18" order="18" />
    <amr id="written_no05.19" order="19" />
    <amr id="written_no05.20" order="20" />
    <amr id="written_no05.21" order="21" />
    <amr id="written_no05.22" order="22" />
    <amr id="written_no05.23" order="23" />
    <amr id="written_no05.24" order="24" />
    <amr id="written_no05.25" order="25" />
    <amr id="written_no05.26" order="26" />
    <amr id="written_no05.27" order="27" />
    <amr id="written_no05.28" order="28" />
    <amr id="written_no05.29" order="29" />
    <amr id="written_no05.30" order="30" />
    <amr id="written_no05.31" order="31" />
    <amr id="written_no05.32" order="32" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_no05.1" variable="b" concept="bank" />
        <implicitrole id="written_no05.2" parentvariable="h" parentconcept="have-org-role-91" argument="ARG1" />
        <implicitrole id="written_no05.10" parentvariable="h2" parentconcept="have-org-role-91" argument="ARG1" />
        <mention id="written_no05.16" variable="b" concept="bank" />
        <implicitrole id="written_no05.16" parentvariable="a" parentconcept="arrive-01" argument="ARG4" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_no05.1" variable="c" concept="city" />
        <mention id="written_no05.9" variable="c2" concept="country" />
        <implicitrole id="written_no05.17" parentvariable="r2" parentconcept="rescue-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_no05.1" variable="t" concept="thing" />
        <mention id="written_no05.2" variable="p" concept="person" />
        <mention id="written_no05.4" variable="s" concept="she" />
        <implicitrole id="written_no05.4" parentvariable="a2" parentconcept="appeal-02" argument="ARG1" />
        <mention id="written_no05.16" variable="p2" concept="person" />
        <mention id="written_no05.18" variable="s" concept="she" />
        <mention id="written_no05.31" variable="p" concept="person" />
        <mention id="written_no05.32" variable="s" concept="she" />
        <implicitrole id="written_no05.32" parentvariable="h" parentconcept="have-rel-role-91" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_no05.1" variable="p" concept="person" />
        <mention id="written_no05.4" variable="p2" concept="person" />
        <mention id="written_no05.5" variable="p" concept="person" />
        <mention id="written_no05.6" variable="h" concept="he" />
        <mention id="written_no05.14" variable="p2" concept="person" />
        <mention id="written_no05.15" variable="p2" concept="person" />
        <mention id="written_no05.22" variable="p2" concept="person" />
        <mention id="written_no05.29" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_no05.1" variable="f" concept="fire-02" />
        <mention id="written_no05.2" variable="d" concept="dismiss-01" />
        <mention id="written_no05.23" variable="r" concept="remove-01" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_no05.2" variable="d2" concept="decree" />
        <mention id="written_no05.3" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_no05.4" variable="r" concept="raise-01" />
        <mention id="written_no05.5" variable="i" concept="increase-01" />
        <mention id="written_no05.27" variable="t" concept="tighten-01" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_no05.4" variable="r2" concept="rate" />
        <implicitrole id="written_no05.14" parentvariable="c" parentconcept="cut-01" argument="ARG1" />
        <implicitrole id="written_no05.15" parentvariable="h" parentconcept="hold-01" argument="ARG1" />
        <implicitrole id="written_no05.16" parentvariable="c" parentconcept="cut-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_no05.5" variable="e" concept="elect-01" />
        <mention id="written_no05.28" variable="v" concept="vote-01" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_no05.6" variable="p" concept="person" />
        <mention id="written_no05.7" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="written_no05.6" variable="a" concept="assume-02" />
        <mention id="written_no05.7" variable="a" concept="assume-02" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="written_no05.8" variable="c" concept="crown" />
        <mention id="written_no05.14" variable="c2" concept="currency" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="written_no05.8" variable="f" concept="fall-01" />
        <mention id="written_no05.9" variable="s" concept="slump-01" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="written_no05.8" variable="g" concept="government-organization" />
        <mention id="written_no05.19" variable="g" concept="government-organization" />
        <mention id="written_no05.20" variable="t2" concept="they" />
        <mention id="written_no05.21" variable="t2" concept="they" />
      </identchain>
      <identchain relationid="rel-14">
        <mention id="written_no05.10" variable="p2" concept="person" />
        <mention id="written_no05.12" variable="h" concept="he" />
        <mention id="written_no05.13" variable="h2" concept="he" />
        <mention id="written_no05.14" variable="h" concept="he" />
        <mention id="written_no05.15" variable="h2" concept="he" />
        <mention id="written_no05.16" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-15">
        <mention id="written_no05.10" variable="c" concept="cause-01" />
        <mention id="written_no05.11" variable="v" concept="view-02" />
      </identchain>
      <identchain relationid="rel-16">
        <mention id="written_no05.10" variable="g2" concept="government-organization" />
        <mention id="written_no05.27" variable="p2" concept="party" />
      </identchain>
      <identchain relationid="rel-17">
        <mention id="written_no05.16" variable="d2" concept="do-02" />
        <mention id="written_no05.17" variable="e" concept="experiment-01" />
      </identchain>
      <identchain relationid="rel-18">
        <mention id="written_no05.17" variable="r2" concept="rescue-01" />
        <mention id="written_no05.18" variable="b" concept="bail-out-02" />
        <implicitrole id="written_no05.18" parentvariable="i" parentconcept="involve-01" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-19">
        <mention id="written_no05.17" variable="g" concept="group" />
        <mention id="written_no05.25" variable="c" concept="creditor" />
      </identchain>
      <identchain relationid="rel-20">
        <mention id="written_no05.18" variable="i2" concept="instalment" />
        <mention id="written_no05.19" variable="m" concept="money" />
      </identchain>
      <identchain relationid="rel-21">
        <mention id="written_no05.20" variable="p" concept="person" />
        <mention id="written_no05.21" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-22">
        <mention id="written_no05.23" variable="d" concept="dinner" />
        <implicitrole id="written_no05.23" parentvariable="a" parentconcept="attend-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-23">
        <mention id="written_no05.23" variable="p2" concept="person" />
        <mention id="written_no05.24" variable="h" concept="he" />
        <mention id="written_no05.25" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-24">
        <mention id="written_no05.23" variable="r2" concept="resign-01" />
        <mention id="written_no05.25" variable="e" concept="exit-01" />
      </identchain>
      <identchain relationid="rel-25">
        <mention id="written_no05.27" variable="p" concept="person" />
        <mention id="written_no05.28" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-26">
        <mention id="written_no05.29" variable="g" concept="gamble-01" />
        <mention id="written_no05.30" variable="i" concept="it" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
