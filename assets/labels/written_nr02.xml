<document>
  <sentences docid="written_nr02">
    <amr id="written_nr02.1" order="1" />
    <amr id="written_nr02.2" order="2" />
    <amr id="written_nr02.3" order="3" />
    <amr id="written_nr02.4" order="4" />
    <amr id="written_nr02.5" order="5" />
    <amr id="written_nr02.6" order="6" />
    <amr id="written_nr02.7" order="7" />
    <amr id="written_nr02.8" order="8" />
    <amr id="written_nr02.9" order="9" />
    <amr id="written_nr02.10" order="10" />
    <amr id="written_nr02.11" order="11" />
    <amr id="written_nr02.12" order="12" />
    <amr id="written_nr02.13" order="13" />
    <amr id="written_nr02.14" order="14" />
    <amr id="written_nr02.15" order="15" />
    <amr id="written_nr02.16" order="16" />
    <amr id="written_nr02.17" order="17" />
    <amr id="written_nr02.18" order="18" />
    <amr id="written_nr02.19" order="19" />
    <amr id="written_nr02.20" order="20" />
    <amr id="written_nr02.21" order="21" />
    <amr id="written_nr02.22" order="22" />
    <amr id="written_nr02.23" order="23" />
    <amr id="written_nr02.24" order="24" />
    <amr id="written_nr02.25" order="25" />
    <amr id="written_nr02.26" order="26" />
    <amr id="written_nr02.27" order="27" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_nr02.1" variable="i" concept="i" />
        <mention id="written_nr02.8" variable="i2" concept="i" />
        <mention id="written_nr02.9" variable="i" concept="i" />
        <mention id="written_nr02.12" variable="i" concept="i" />
        <mention id="written_nr02.15" variable="i2" concept="i" />
        <mention id="written_nr02.24" variable="i" concept="i" />
        <mention id="written_nr02.26" variable="i" concept="i" />
        <implicitrole id="written_nr02.27" parentvariable="s" parentconcept="say-01" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_nr02.1" variable="p2" concept="person" />
        <mention id="written_nr02.2" variable="s" concept="she" />
        <mention id="written_nr02.3" variable="s" concept="she" />
        <mention id="written_nr02.5" variable="s" concept="she" />
        <mention id="written_nr02.8" variable="p" concept="person" />
        <mention id="written_nr02.10" variable="p" concept="person" />
        <mention id="written_nr02.12" variable="s3" concept="she" />
        <mention id="written_nr02.13" variable="s" concept="she" />
        <mention id="written_nr02.14" variable="p2" concept="patient" />
        <mention id="written_nr02.15" variable="p" concept="person" />
        <mention id="written_nr02.16" variable="s" concept="she" />
        <mention id="written_nr02.18" variable="s" concept="she" />
        <implicitrole id="written_nr02.18" parentvariable="l" parentconcept="lose-02" argument="ARG0" />
        <mention id="written_nr02.20" variable="s" concept="she" />
        <mention id="written_nr02.24" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_nr02.1" variable="c" concept="claim-01" />
        <mention id="written_nr02.18" variable="c2" concept="claim-01" />
        <mention id="written_nr02.26" variable="c2" concept="case-03" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_nr02.1" variable="c2" concept="company" />
        <mention id="written_nr02.5" variable="r2" concept="respondent" />
        <mention id="written_nr02.7" variable="l2" concept="landlord" />
        <mention id="written_nr02.22" variable="p" concept="person" />
        <mention id="written_nr02.23" variable="c" concept="company" />
        <mention id="written_nr02.24" variable="c" concept="city" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_nr02.1" variable="p3" concept="person" />
        <mention id="written_nr02.7" variable="p" concept="person" />
        <mention id="written_nr02.8" variable="s" concept="she" />
        <mention id="written_nr02.12" variable="p3" concept="person" />
        <mention id="written_nr02.14" variable="p" concept="person" />
        <mention id="written_nr02.21" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_nr02.1" variable="d" concept="dismiss-01" />
        <mention id="written_nr02.26" variable="o" concept="order-01" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_nr02.1" variable="c3" concept="court" />
        <mention id="written_nr02.19" variable="c" concept="court" />
        <implicitrole id="written_nr02.26" parentvariable="a" parentconcept="ask-02" argument="ARG2" />
        <mention id="written_nr02.27" variable="l" concept="lordship" />
        <mention id="written_nr02.27" variable="y" concept="you" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_nr02.2" variable="f" concept="fall-01" />
        <mention id="written_nr02.3" variable="f" concept="fall-01" />
        <mention id="written_nr02.6" variable="a3" concept="accident" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_nr02.2" variable="s2" concept="staircase" />
        <mention id="written_nr02.8" variable="s2" concept="stair" />
        <mention id="written_nr02.11" variable="s4" concept="staircase" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_nr02.3" variable="b" concept="break-01" />
        <mention id="written_nr02.8" variable="i" concept="injure-01" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="written_nr02.4" variable="l" concept="light" />
        <implicitrole id="written_nr02.6" parentvariable="r" parentconcept="repair-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="written_nr02.4" variable="w" concept="work-09" />
        <mention id="written_nr02.5" variable="f" concept="fault" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="written_nr02.8" variable="h2" concept="hold-03" />
        <mention id="written_nr02.9" variable="t" concept="thing" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="written_nr02.9" variable="r" concept="reason" />
        <implicitrole id="written_nr02.9" parentvariable="t3" parentconcept="take-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-14">
        <mention id="written_nr02.12" variable="s" concept="suggest-01" />
        <mention id="written_nr02.12" variable="t2" concept="thing" />
      </identchain>
      <identchain relationid="rel-15">
        <mention id="written_nr02.12" variable="t" concept="try-02" />
        <mention id="written_nr02.25" variable="t" concept="try-02" />
      </identchain>
      <identchain relationid="rel-16">
        <mention id="written_nr02.13" variable="m" concept="medication" />
        <implicitrole id="written_nr02.13" parentvariable="c2" parentconcept="collect-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-17">
        <mention id="written_nr02.14" variable="n" concept="note" />
        <mention id="written_nr02.15" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-18">
        <mention id="written_nr02.14" variable="a" concept="admit-01" />
        <mention id="written_nr02.15" variable="a2" concept="admit-01" />
        <mention id="written_nr02.16" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-19">
        <mention id="written_nr02.18" variable="a" concept="and" />
        <mention id="written_nr02.19" variable="s2" concept="so" />
      </identchain>
      <identchain relationid="rel-20">
        <mention id="written_nr02.19" variable="c2" concept="city" />
        <mention id="written_nr02.21" variable="a" concept="authority" />
        <mention id="written_nr02.22" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-21">
        <mention id="written_nr02.19" variable="t2" concept="tenant" />
        <mention id="written_nr02.20" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-22">
        <mention id="written_nr02.22" variable="d" concept="distinguish-01" />
        <mention id="written_nr02.23" variable="d" concept="distinguish-01" />
      </identchain>
      <identchain relationid="rel-23">
        <mention id="written_nr02.24" variable="a" concept="apply-01" />
        <mention id="written_nr02.25" variable="a" concept="apply-01" />
      </identchain>
      <identchain relationid="rel-24">
        <mention id="written_nr02.24" variable="c2" concept="caretaker" />
        <implicitrole id="written_nr02.24" parentvariable="o" parentconcept="offer-01" argument="ARG0" />
        <mention id="written_nr02.25" variable="m" concept="man" />
      </identchain>
      <identchain relationid="rel-25">
        <mention id="written_nr02.26" variable="d" concept="damage-01" />
        <implicitrole id="written_nr02.27" parentvariable="r2" parentconcept="reduce-01" argument="ARG1" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
