<document>
  <sentences docid="written_nf12">
    <amr id="written_nf12.1" order="1" />
    <amr id="written_nf12.2" order="2" />
    <amr id="written_nf12.3" order="3" />
    <amr id="written_nf12.4" order="4" />
    <amr id="written_nf12.5" order="5" />
    <amr id="written_nf12.6" order="6" />
    <amr id="written_nf12.7" order="7" />
    <amr id="written_nf12.8" order="8" />
    <amr id="written_nf12.9" order="9" />
    <amr id="written_nf12.10" order="10" />
    <amr id="written_nf12.11" order="11" />
    <amr id="written_nf12.12" order="12" />
    <amr id="written_nf12.13" order="13" />
    <amr id="written_nf12.14" order="14" />
    <amr id="written_nf12.15" order="15" />
    <amr id="written_nf12.16" order="16" />
    <amr id="written_nf12.17" order="17" />
    <amr id="written_nf12.18" order="18" />
    <amr id="written_nf12.19" order="19" />
    <amr id="written_nf12.20" order="20" />
    <amr id="written_nf12.21" order="21" />
    <amr id="written_nf12.22" order="22" />
    <amr id="written_nf12.23" order="23" />
    <amr id="written_nf12.24" order="24" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_nf12.1" variable="s2" concept="statue" />
        <mention id="written_nf12.2" variable="i" concept="it" />
        <implicitrole id="written_nf12.2" parentvariable="c2" parentconcept="consult-01" argument="ARG2" />
        <mention id="written_nf12.10" variable="m" concept="monument" />
        <mention id="written_nf12.11" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_nf12.1" variable="p" concept="person" />
        <mention id="written_nf12.6" variable="p" concept="person" />
        <mention id="written_nf12.7" variable="h" concept="he" />
        <mention id="written_nf12.9" variable="h2" concept="he" />
        <mention id="written_nf12.10" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_nf12.2" variable="g" concept="group" />
        <mention id="written_nf12.5" variable="p" concept="person" />
        <mention id="written_nf12.15" variable="p2" concept="person" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_nf12.2" variable="g2" concept="group" />
        <mention id="written_nf12.10" variable="v" concept="veteran" />
        <mention id="written_nf12.11" variable="t" concept="they" />
        <mention id="written_nf12.12" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_nf12.2" variable="c" concept="county" />
        <implicitrole id="written_nf12.2" parentvariable="c2" parentconcept="consult-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_nf12.2" variable="p2" concept="person" />
        <mention id="written_nf12.23" variable="c" concept="consultant" />
        <mention id="written_nf12.24" variable="s" concept="she" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_nf12.3" variable="i" concept="i" />
        <mention id="written_nf12.4" variable="i" concept="i" />
        <mention id="written_nf12.12" variable="i2" concept="i" />
        <mention id="written_nf12.13" variable="i2" concept="i" />
        <mention id="written_nf12.15" variable="i" concept="i" />
        <implicitrole id="written_nf12.16" parentvariable="a2" parentconcept="ask-01" argument="ARG2" />
        <mention id="written_nf12.18" variable="i" concept="i" />
        <mention id="written_nf12.22" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_nf12.3" variable="s2" concept="side" />
        <mention id="written_nf12.4" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_nf12.3" variable="s" concept="sign-02" />
        <implicitrole id="written_nf12.4" parentvariable="r" parentconcept="refuse-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_nf12.6" variable="f" concept="found-01" />
        <mention id="written_nf12.6" variable="d" concept="do-02" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="written_nf12.6" variable="b" concept="burn-01" />
        <mention id="written_nf12.7" variable="t" concept="this" />
        <mention id="written_nf12.7" variable="i" concept="it" />
        <implicitrole id="written_nf12.7" parentvariable="d" parentconcept="disgust-01" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="written_nf12.7" variable="p" concept="person" />
        <implicitrole id="written_nf12.7" parentvariable="d" parentconcept="disgust-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="written_nf12.8" variable="t" concept="thing" />
        <mention id="written_nf12.9" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="written_nf12.11" variable="p2" concept="pedestal" />
        <implicitrole id="written_nf12.18" parentvariable="l" parentconcept="lift-01" argument="ARG3" />
        <mention id="written_nf12.19" variable="s2" concept="stone" />
      </identchain>
      <identchain relationid="rel-14">
        <mention id="written_nf12.12" variable="p" concept="person" />
        <mention id="written_nf12.13" variable="h" concept="he" />
        <mention id="written_nf12.14" variable="h" concept="he" />
        <mention id="written_nf12.21" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-15">
        <mention id="written_nf12.13" variable="h2" concept="horse" />
        <mention id="written_nf12.16" variable="h" concept="horse" />
        <mention id="written_nf12.17" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-16">
        <mention id="written_nf12.14" variable="w" concept="want-01" />
        <mention id="written_nf12.15" variable="t" concept="this" />
      </identchain>
      <identchain relationid="rel-17">
        <mention id="written_nf12.15" variable="p" concept="person" />
        <mention id="written_nf12.16" variable="s" concept="she" />
      </identchain>
      <identchain relationid="rel-18">
        <mention id="written_nf12.16" variable="c" concept="come-01" />
        <mention id="written_nf12.17" variable="d" concept="do-02" />
      </identchain>
      <identchain relationid="rel-19">
        <mention id="written_nf12.21" variable="t" concept="that" />
        <mention id="written_nf12.22" variable="i2" concept="idea" />
      </identchain>
      <identchain relationid="rel-20">
        <mention id="written_nf12.22" variable="c" concept="commissioner" />
        <implicitrole id="written_nf12.22" parentvariable="p" parentconcept="present-01" argument="ARG2" />
        <mention id="written_nf12.23" variable="t" concept="they" />
        <implicitrole id="written_nf12.23" parentvariable="a" parentconcept="act-02" argument="ARG0" />
        <implicitrole id="written_nf12.23" parentvariable="r" parentconcept="report-01" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-21">
        <mention id="written_nf12.23" variable="r" concept="report-01" />
        <mention id="written_nf12.24" variable="d" concept="do-02" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
