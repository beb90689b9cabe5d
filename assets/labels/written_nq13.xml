<document>
  <sentences docid="written_nq13">
    <amr id="written_nq13.1" order="1" />
    <amr id="written_nq13.2" order="2" />
    <amr id="written_nq13.3" order="3" />
    <amr id="written_nq13.4" order="4" />
    <amr id="written_nq13.5" order="5" />
    <amr id="written_nq13.6" order="6" />
    <amr id="written_nq13.7" order="7" />
    <amr id="written_nq13.8" order="8" />
    <amr id="written_nq13.9" order="9" />
    <amr id="written_nq13.10" order="10" />
    <amr id="written_nq13.11" order="11" />
    <amr id="written_nq13.12" order="12" />
    <amr id="written_nq13.13" order="13" />
    <amr id="written_nq13.14" order="14" />
    <amr id="written_nq13.15" order="15" />
    <amr id="written_nq13.16" order="16" />
    <amr id="written_nq13.17" order="17" />
    <amr id="written_nq13.18" order="18" />
    <amr id="written_nq13.19" order="19" />
    <amr id="written_nq13.20" order="20" />
    <amr id="written_nq13.21" order="21" />
    <amr id="written_nq13.22" order="22" />
    <amr id="written_nq13.23" order="23" />
    <amr id="written_nq13.24" order="24" />
    <amr id="written_nq13.25" order="25" />
    <amr id="written_nq13.26" order="26" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_nq13.1" variable="g" concept="group" />
        <mention id="written_nq13.2" variable="i" concept="it" />
        <mention id="written_nq13.4" variable="g" concept="group" />
        <implicitrole id="written_nq13.4" parentvariable="h" parentconcept="have-org-role-91" argument="ARG1" />
        <implicitrole id="written_nq13.9" parentvariable="e" parentconcept="expel-01" argument="ARG2" />
        <implicitrole id="written_nq13.9" parentvariable="g" parentconcept="govern-01" argument="ARG1" />
        <mention id="written_nq13.10" variable="o" concept="order" />
        <implicitrole id="written_nq13.15" parentvariable="o" parentconcept="order-01" argument="ARG1" />
        <mention id="written_nq13.16" variable="c" concept="community" />
        <mention id="written_nq13.19" variable="o" concept="order" />
        <implicitrole id="written_nq13.20" parentvariable="m" parentconcept="merge-01" argument="ARG1" />
        <implicitrole id="written_nq13.23" parentvariable="f" parentconcept="found-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_nq13.1" variable="c2" concept="coast" />
        <mention id="written_nq13.11" variable="c2" concept="coast" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_nq13.2" variable="p" concept="person" />
        <mention id="written_nq13.3" variable="s" concept="she" />
        <mention id="written_nq13.6" variable="p" concept="person" />
        <mention id="written_nq13.23" variable="p2" concept="person" />
        <mention id="written_nq13.26" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_nq13.3" variable="l" concept="lantern" />
        <mention id="written_nq13.26" variable="l" concept="lantern" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_nq13.4" variable="b" concept="bishop" />
        <mention id="written_nq13.5" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_nq13.4" variable="p" concept="person" />
        <mention id="written_nq13.6" variable="t" concept="they" />
        <mention id="written_nq13.12" variable="n" concept="nun" />
        <mention id="written_nq13.13" variable="t" concept="they" />
        <mention id="written_nq13.14" variable="s3" concept="sister" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_nq13.6" variable="w2" concept="watch" />
        <mention id="written_nq13.22" variable="w" concept="watch" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_nq13.6" variable="f" concept="forbid-01" />
        <mention id="written_nq13.7" variable="p" concept="provide-01" />
        <mention id="written_nq13.23" variable="p3" concept="prohibit-01" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_nq13.7" variable="p2" concept="person" />
        <mention id="written_nq13.8" variable="s" concept="she" />
        <mention id="written_nq13.9" variable="p" concept="person" />
        <mention id="written_nq13.10" variable="s3" concept="she" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_nq13.7" variable="p3" concept="post" />
        <implicitrole id="written_nq13.8" parentvariable="a2" parentconcept="absent-01" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="written_nq13.10" variable="l" concept="levy-01" />
        <mention id="written_nq13.11" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="written_nq13.12" variable="b" concept="board" />
        <mention id="written_nq13.13" variable="i2" concept="it" />
        <implicitrole id="written_nq13.13" parentvariable="r" parentconcept="report-01" argument="ARG2" />
        <mention id="written_nq13.14" variable="b" concept="board" />
        <mention id="written_nq13.25" variable="b" concept="board" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="written_nq13.13" variable="p" concept="person" />
        <mention id="written_nq13.14" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="written_nq13.13" variable="r" concept="report-01" />
        <mention id="written_nq13.14" variable="r" concept="report" />
      </identchain>
      <identchain relationid="rel-14">
        <mention id="written_nq13.15" variable="o" concept="order-01" />
        <implicitrole id="written_nq13.16" parentvariable="o" parentconcept="obey-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-15">
        <mention id="written_nq13.15" variable="e" concept="extinguish-01" />
        <mention id="written_nq13.16" variable="b" concept="blackout" />
      </identchain>
      <identchain relationid="rel-16">
        <mention id="written_nq13.17" variable="a2" concept="automate-01" />
        <mention id="written_nq13.19" variable="c" concept="change-01" />
      </identchain>
      <identchain relationid="rel-17">
        <mention id="written_nq13.18" variable="h" concept="house" />
        <mention id="written_nq13.25" variable="c2" concept="convent" />
      </identchain>
      <identchain relationid="rel-18">
        <mention id="written_nq13.20" variable="p" concept="person" />
        <mention id="written_nq13.21" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-19">
        <mention id="written_nq13.21" variable="l" concept="line" />
        <mention id="written_nq13.22" variable="s" concept="service" />
        <mention id="written_nq13.24" variable="n" concept="number" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
