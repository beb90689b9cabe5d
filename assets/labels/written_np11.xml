<document>
  <sentences docid="written_np11">
    <amr id="written_np11.1" order="1" />
    <amr id="written_np11.2" order="2" />
    <amr id="written_np11.3" order="3" />
    <amr id="written_np11.4" order="4" />
    <amr id="written_np11.5" order="5" />
    <amr id="written_np11.6" order="6" />
    <amr id="written_np11.7" order="7" />
    <amr id="written_np11.8" order="8" />
    <amr id="written_np11.9" order="9" />
    <amr id="written_np11.10" order="10" />
    <amr id="written_np11.11" order="11" />
    <amr id="written_np11.12" order="12" />
    <amr id="written_np11.13" order="13" />
    <amr id="written_np11.14" order="14" />
    <amr id="written_np11.15" order="15" />
    <amr id="written_np11.16" order="16" />
    <amr id="written_np11.17" order="17" />
    <amr id="written_np11.18" order="18" />
    <amr id="written_np11.19" order="19" />
    <amr id="written_np11.20" order="20" />
    <amr id="written_np11.21" order="21" />
    <amr id="written_np11.22" order="22" />
    <amr id="written_np11.23" order="23" />
    <amr id="written_np11.24" order="24" />
    <amr id="written_np11.25" order="25" />
    <amr id="written_np11.26" order="26" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_np11.1" variable="p" concept="person" />
        <implicitrole id="written_np11.1" parentvariable="o" parentconcept="offer-01" argument="ARG0" />
        <mention id="written_np11.2" variable="s" concept="she" />
        <mention id="written_np11.4" variable="p" concept="person" />
        <mention id="written_np11.5" variable="s" concept="she" />
        <mention id="written_np11.6" variable="s" concept="she" />
        <mention id="written_np11.7" variable="s2" concept="she" />
        <mention id="written_np11.11" variable="p" concept="person" />
        <mention id="written_np11.12" variable="s" concept="she" />
        <implicitrole id="written_np11.14" parentvariable="b2" parentconcept="bias-01" argument="ARG1" />
        <mention id="written_np11.16" variable="s2" concept="she" />
        <mention id="written_np11.18" variable="p" concept="person" />
        <mention id="written_np11.19" variable="s" concept="she" />
        <mention id="written_np11.20" variable="s2" concept="she" />
        <mention id="written_np11.21" variable="s" concept="she" />
        <mention id="written_np11.22" variable="s2" concept="she" />
        <mention id="written_np11.23" variable="s" concept="she" />
        <mention id="written_np11.25" variable="s" concept="she" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_np11.1" variable="j2" concept="jar" />
        <mention id="written_np11.12" variable="j" concept="jar" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_np11.1" variable="c" concept="court" />
        <mention id="written_np11.2" variable="t" concept="theater" />
        <mention id="written_np11.3" variable="i" concept="it" />
        <mention id="written_np11.7" variable="c" concept="court" />
        <mention id="written_np11.8" variable="i" concept="it" />
        <implicitrole id="written_np11.10" parentvariable="a" parentconcept="attend-01" argument="ARG1" />
        <implicitrole id="written_np11.17" parentvariable="e" parentconcept="evaluate-01" argument="ARG1" />
        <mention id="written_np11.23" variable="c2" concept="court" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_np11.3" variable="p" concept="person" />
        <mention id="written_np11.4" variable="t3" concept="they" />
        <implicitrole id="written_np11.5" parentvariable="i" parentconcept="include-91" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_np11.3" variable="d" concept="district" />
        <mention id="written_np11.15" variable="l2" concept="location" />
        <mention id="written_np11.17" variable="a" concept="area" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_np11.4" variable="a3" concept="and" />
        <mention id="written_np11.6" variable="e" concept="excursion" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_np11.8" variable="r" concept="rule" />
        <mention id="written_np11.9" variable="t" concept="this" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_np11.10" variable="p" concept="person" />
        <mention id="written_np11.11" variable="h" concept="he" />
        <mention id="written_np11.12" variable="h" concept="he" />
        <mention id="written_np11.26" variable="b2" concept="barrister" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_np11.10" variable="c" concept="company" />
        <implicitrole id="written_np11.11" parentvariable="i" parentconcept="instruct-01" argument="ARG0" />
        <mention id="written_np11.26" variable="p2" concept="person" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_np11.10" variable="s" concept="seek-01" />
        <mention id="written_np11.13" variable="c" concept="claim-01" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="written_np11.10" variable="m" concept="monetary-quantity" />
        <mention id="written_np11.11" variable="o" concept="other" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="written_np11.10" variable="p3" concept="person" />
        <mention id="written_np11.13" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="written_np11.10" variable="i" concept="i" />
        <mention id="written_np11.18" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="written_np11.14" variable="b" concept="body" />
        <mention id="written_np11.15" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-14">
        <mention id="written_np11.15" variable="p" concept="person" />
        <mention id="written_np11.16" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-15">
        <mention id="written_np11.15" variable="r2" concept="refuse-01" />
        <mention id="written_np11.17" variable="t" concept="this" />
      </identchain>
      <identchain relationid="rel-16">
        <mention id="written_np11.17" variable="e" concept="evaluate-01" />
        <mention id="written_np11.18" variable="s" concept="study-01" />
      </identchain>
      <identchain relationid="rel-17">
        <mention id="written_np11.19" variable="p" concept="person" />
        <mention id="written_np11.20" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-18">
        <mention id="written_np11.19" variable="b" concept="borrow-01" />
        <mention id="written_np11.20" variable="l" concept="loan-01" />
      </identchain>
      <identchain relationid="rel-19">
        <mention id="written_np11.22" variable="p" concept="problem" />
        <mention id="written_np11.22" variable="s4" concept="so" />
      </identchain>
      <identchain relationid="rel-20">
        <mention id="written_np11.22" variable="g" concept="government-organization" />
        <implicitrole id="written_np11.22" parentvariable="t2" parentconcept="tell-01" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-21">
        <mention id="written_np11.23" variable="m" concept="ministry" />
        <implicitrole id="written_np11.24" parentvariable="h" parentconcept="have-org-role-91" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-22">
        <mention id="written_np11.25" variable="p" concept="prototype" />
        <implicitrole id="written_np11.25" parentvariable="l" parentconcept="lock-out-05" argument="ARG2" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
