<document>
  <sentences docid="written_nh10">
    <amr id="written_nh10.1" order="1" />
    <amr id="written_nh10.2" order="2" />
    <amr id="written_nh10.3" order="3" />
    <amr id="written_nh10.4" order="4" />
    <amr id="written_nh10.5" order="5" />
    <amr id="written_nh10.6" order="6" />
    <amr id="written_nh10.7" order="7" />
    <amr id="written_nh10.8" order="8" />
    <amr id="written_nh10.9" order="9" />
    <amr id="written_nh10.10" order="10" />
    <amr id="written_nh10.11" order="11" />
    <amr id="written_nh10.12" order="12" />
    <amr id="written_nh10.13" order="13" />
    <amr id="written_nh10.14" order="14" />
    <amr id="written_nh10.15" order="15" />
    <amr id="written_nh10.16" order="16" />
    <amr id="written_nh10.17" order="17" />
    <amr id="written_nh10.18" order="18" />
    <amr id="written_nh10.19" order="19" />
    <amr id="written_nh10.20" order="20" />
    <amr id="written_nh10.21" order="21" />
    <amr id="written_nh10.22" order="22" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_nh10.1" variable="p" concept="person" />
        <mention id="written_nh10.2" variable="c" concept="company" />
        <mention id="written_nh10.13" variable="c" concept="company" />
        <mention id="written_nh10.14" variable="i" concept="it" />
        <mention id="written_nh10.15" variable="f" concept="firm" />
        <mention id="written_nh10.16" variable="i" concept="it" />
        <implicitrole id="written_nh10.17" parentvariable="l" parentconcept="license-01" argument="ARG2" />
        <mention id="written_nh10.19" variable="c" concept="company" />
        <implicitrole id="written_nh10.20" parentvariable="h" parentconcept="have-org-role-91" argument="ARG1" />
        <implicitrole id="written_nh10.20" parentvariable="i2" parentconcept="invest-01" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_nh10.1" variable="d2" concept="drug" />
        <mention id="written_nh10.2" variable="s" concept="small-molecule" />
        <mention id="written_nh10.6" variable="m" concept="medicine" />
        <implicitrole id="written_nh10.11" parentvariable="a2" parentconcept="affect-01" argument="ARG0" />
        <implicitrole id="written_nh10.16" parentvariable="p" parentconcept="price-01" argument="ARG1" />
        <mention id="written_nh10.17" variable="c2" concept="compound" />
        <mention id="written_nh10.18" variable="i" concept="it" />
        <mention id="written_nh10.19" variable="d" concept="drug" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_nh10.1" variable="m" concept="malaria" />
        <implicitrole id="written_nh10.3" parentvariable="t2" parentconcept="treat-03" argument="ARG2" />
        <mention id="written_nh10.22" variable="d" concept="disease" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_nh10.1" variable="t" concept="try-02" />
        <mention id="written_nh10.5" variable="s" concept="study-01" />
        <mention id="written_nh10.7" variable="r" concept="research-01" />
        <implicitrole id="written_nh10.9" parentvariable="r" parentconcept="result-01" argument="ARG1" />
        <implicitrole id="written_nh10.10" parentvariable="p4" parentconcept="participate-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_nh10.1" variable="c2" concept="continent" />
        <mention id="written_nh10.18" variable="c" concept="continent" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_nh10.2" variable="o" concept="organization" />
        <mention id="written_nh10.17" variable="i" concept="institute" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_nh10.3" variable="t2" concept="treat-03" />
        <implicitrole id="written_nh10.4" parentvariable="r" parentconcept="resist-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_nh10.3" variable="s" concept="stop-01" />
        <mention id="written_nh10.4" variable="h2" concept="habit" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_nh10.5" variable="a" concept="and" />
        <mention id="written_nh10.6" variable="p2" concept="person" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_nh10.5" variable="c" concept="country" />
        <mention id="written_nh10.17" variable="c" concept="country" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="written_nh10.7" variable="p" concept="person" />
        <mention id="written_nh10.8" variable="i" concept="i" />
        <mention id="written_nh10.12" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="written_nh10.7" variable="s2" concept="statistician" />
        <mention id="written_nh10.8" variable="s" concept="she" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="written_nh10.9" variable="t" concept="thing" />
        <mention id="written_nh10.10" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="written_nh10.10" variable="p" concept="person" />
        <mention id="written_nh10.11" variable="p" concept="person" />
        <mention id="written_nh10.12" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-14">
        <mention id="written_nh10.10" variable="p3" concept="person" />
        <mention id="written_nh10.11" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-15">
        <mention id="written_nh10.10" variable="p5" concept="problem" />
        <mention id="written_nh10.11" variable="a2" concept="affect-01" />
        <implicitrole id="written_nh10.11" parentvariable="r" parentconcept="recover-01" argument="ARG2" />
        <implicitrole id="written_nh10.12" parentvariable="e" parentconcept="examine-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-16">
        <mention id="written_nh10.16" variable="s" concept="set-02" />
        <implicitrole id="written_nh10.16" parentvariable="a2" parentconcept="alarm-01" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-17">
        <mention id="written_nh10.17" variable="o" concept="organization" />
        <mention id="written_nh10.18" variable="g" concept="group" />
      </identchain>
      <identchain relationid="rel-18">
        <mention id="written_nh10.17" variable="d" concept="discover-01" />
        <mention id="written_nh10.18" variable="f" concept="find-01" />
      </identchain>
      <identchain relationid="rel-19">
        <mention id="written_nh10.18" variable="p" concept="person" />
        <mention id="written_nh10.19" variable="s" concept="she" />
        <mention id="written_nh10.21" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-20">
        <mention id="written_nh10.19" variable="l" concept="let-01" />
        <mention id="written_nh10.20" variable="i" concept="idea" />
      </identchain>
      <identchain relationid="rel-21">
        <mention id="written_nh10.20" variable="p" concept="person" />
        <mention id="written_nh10.21" variable="h" concept="he" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
