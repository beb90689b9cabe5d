<document>
  <sentences docid="written_nm04">
    <amr id="written_nm04.1" order="1" />
    <amr id="written_nm04.2" order="2" />
    <amr id="written_nm04.3" order="3" />
    <amr id="written_nm04.4" order="4" />
    <amr id="written_nm04.5" order="5" />
    <amr id="written_nm04.6" order="6" />
    <amr id="written_nm04.7" order="7" />
    <amr id="written_nm04.8" order="8" />
    <amr id="written_nm04.9" order="9" />
    <amr id="written_nm04.10" order="10" />
    <amr id="written_nm04.11" order="11" />
    <amr id="written_nm04.12" order="12" />
    <amr id="written_nm04.13" order="13" />
    <amr id="written_nm04.14" order="14" />
    <amr id="written_nm04.15" order="15" />
    <amr id="written_nm04.16" order="16" />
    <amr id="written_nm04.17" order="17" />
    <amr id="written_nm04.18" order="18" />
    <amr id="written_nm04.19" order="19" />
    <amr id="written_nm04.20" order="20" />
    <amr id="written_nm04.21" order="21" />
    <amr id="written_nm04.22" order="22" />
    <amr id="written_nm04.23" order="23" />
    <amr id="written_nm04.24" order="24" />
    <amr id="written_nm04.25" order="25" />
    <amr id="written_nm04.26" order="26" />
    <amr id="written_nm04.27" order="27" />
    <amr id="written_nm04.28" order="28" />
    <amr id="written_nm04.29" order="29" />
    <amr id="written_nm04.30" order="30" />
    <amr id="written_nm04.31" order="31" />
    <amr id="written_nm04.32" order="32" />
    <amr id="written_nm04.33" order="33" />
    <amr id="written_nm04.34" order="34" />
    <amr id="written_nm04.35" order="35" />
    <amr id="written_nm04.36" order="36" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_nm04.1" variable="p" concept="person" />
        <mention id="written_nm04.2" variable="y" concept="you" />
        <mention id="written_nm04.3" variable="y" concept="you" />
        <mention id="written_nm04.4" variable="y" concept="you" />
        <mention id="written_nm04.5" variable="y" concept="you" />
        <mention id="written_nm04.13" variable="y" concept="you" />
        <mention id="written_nm04.16" variable="y" concept="you" />
        <mention id="written_nm04.17" variable="y" concept="you" />
        <mention id="written_nm04.18" variable="y" concept="you" />
        <mention id="written_nm04.21" variable="y" concept="you" />
        <mention id="written_nm04.24" variable="y" concept="you" />
        <mention id="written_nm04.25" variable="y" concept="you" />
        <mention id="written_nm04.26" variable="y" concept="you" />
        <mention id="written_nm04.31" variable="y" concept="you" />
        <mention id="written_nm04.32" variable="y" concept="you" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_nm04.1" variable="i" concept="i" />
        <mention id="written_nm04.3" variable="i" concept="i" />
        <mention id="written_nm04.4" variable="i" concept="i" />
        <mention id="written_nm04.5" variable="i2" concept="i" />
        <mention id="written_nm04.6" variable="i" concept="i" />
        <mention id="written_nm04.7" variable="i2" concept="i" />
        <mention id="written_nm04.8" variable="i" concept="i" />
        <mention id="written_nm04.9" variable="i" concept="i" />
        <mention id="written_nm04.10" variable="i" concept="i" />
        <mention id="written_nm04.12" variable="i" concept="i" />
        <mention id="written_nm04.14" variable="i" concept="i" />
        <mention id="written_nm04.15" variable="i" concept="i" />
        <mention id="written_nm04.16" variable="i" concept="i" />
        <mention id="written_nm04.18" variable="i" concept="i" />
        <mention id="written_nm04.18" variable="i2" concept="i" />
        <mention id="written_nm04.20" variable="i" concept="i" />
        <mention id="written_nm04.21" variable="i" concept="i" />
        <mention id="written_nm04.22" variable="i" concept="i" />
        <mention id="written_nm04.23" variable="i" concept="i" />
        <mention id="written_nm04.24" variable="i" concept="i" />
        <mention id="written_nm04.25" variable="i" concept="i" />
        <mention id="written_nm04.27" variable="i" concept="i" />
        <mention id="written_nm04.28" variable="i" concept="i" />
        <mention id="written_nm04.29" variable="i" concept="i" />
        <mention id="written_nm04.30" variable="i" concept="i" />
        <mention id="written_nm04.34" variable="i" concept="i" />
        <mention id="written_nm04.35" variable="i" concept="i" />
        <mention id="written_nm04.36" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_nm04.1" variable="b" concept="bicycle" />
        <mention id="written_nm04.2" variable="i" concept="it" />
        <mention id="written_nm04.5" variable="i" concept="it" />
        <mention id="written_nm04.7" variable="i" concept="it" />
        <implicitrole id="written_nm04.9" parentvariable="r" parentconcept="ride-01" argument="ARG1" />
        <mention id="written_nm04.11" variable="t2" concept="thing" />
        <mention id="written_nm04.26" variable="b" concept="bicycle" />
        <mention id="written_nm04.27" variable="i2" concept="it" />
        <mention id="written_nm04.30" variable="i2" concept="it" />
        <mention id="written_nm04.31" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_nm04.1" variable="t" concept="take-01" />
        <mention id="written_nm04.14" variable="s" concept="steal-01" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_nm04.1" variable="c" concept="clinic" />
        <mention id="written_nm04.10" variable="t3" concept="there" />
        <mention id="written_nm04.15" variable="c" concept="clinic" />
        <implicitrole id="written_nm04.34" parentvariable="a2" parentconcept="arrive-01" argument="ARG4" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_nm04.2" variable="c2" concept="crate" />
        <mention id="written_nm04.18" variable="c" concept="crate" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_nm04.3" variable="l" concept="lock" />
        <mention id="written_nm04.13" variable="l" concept="lock" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_nm04.3" variable="h" concept="have-03" />
        <mention id="written_nm04.4" variable="t" concept="that" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_nm04.3" variable="d2" concept="date-entity" />
        <mention id="written_nm04.12" variable="d" concept="day" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_nm04.6" variable="p" concept="person" />
        <mention id="written_nm04.7" variable="s" concept="she" />
        <mention id="written_nm04.8" variable="s" concept="she" />
        <mention id="written_nm04.33" variable="s" concept="she" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="written_nm04.9" variable="p" concept="person" />
        <mention id="written_nm04.10" variable="h" concept="he" />
        <mention id="written_nm04.34" variable="d2" concept="doctor" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="written_nm04.9" variable="r" concept="ride-01" />
        <implicitrole id="written_nm04.10" parentvariable="a2" parentconcept="argue-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="written_nm04.10" variable="p2" concept="person" />
        <mention id="written_nm04.11" variable="p" concept="person" />
        <mention id="written_nm04.12" variable="s2" concept="she" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="written_nm04.11" variable="w3" concept="we" />
        <mention id="written_nm04.12" variable="a" concept="and" />
      </identchain>
      <identchain relationid="rel-14">
        <implicitrole id="written_nm04.14" parentvariable="r" parentconcept="report-01" argument="ARG2" />
        <mention id="written_nm04.29" variable="p" concept="police" />
      </identchain>
      <identchain relationid="rel-15">
        <mention id="written_nm04.15" variable="c2" concept="camera" />
        <implicitrole id="written_nm04.15" parentvariable="r2" parentconcept="record-01" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-16">
        <mention id="written_nm04.18" variable="d" concept="do-02" />
        <mention id="written_nm04.20" variable="t" concept="this" />
        <mention id="written_nm04.21" variable="i2" concept="it" />
      </identchain>
      <identchain relationid="rel-17">
        <mention id="written_nm04.18" variable="b" concept="book" />
        <mention id="written_nm04.19" variable="b" concept="book" />
        <mention id="written_nm04.35" variable="b" concept="book" />
      </identchain>
      <identchain relationid="rel-18">
        <mention id="written_nm04.18" variable="b2" concept="bench" />
        <mention id="written_nm04.24" variable="b" concept="bench" />
      </identchain>
      <identchain relationid="rel-19">
        <mention id="written_nm04.21" variable="p" concept="person" />
        <mention id="written_nm04.22" variable="h" concept="he" />
        <mention id="written_nm04.23" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-20">
        <mention id="written_nm04.25" variable="o" concept="offer-01" />
        <implicitrole id="written_nm04.25" parentvariable="p3" parentconcept="print-01" argument="ARG1" />
        <mention id="written_nm04.29" variable="a2" concept="arrange-01" />
      </identchain>
      <identchain relationid="rel-21">
        <mention id="written_nm04.26" variable="l2" concept="laundromat" />
        <implicitrole id="written_nm04.27" parentvariable="o" parentconcept="own-01" argument="ARG1" />
        <implicitrole id="written_nm04.27" parentvariable="b" parentconcept="bring-01" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-22">
        <mention id="written_nm04.27" variable="p" concept="person" />
        <mention id="written_nm04.28" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-23">
        <mention id="written_nm04.27" variable="m" concept="monetary-quantity" />
        <mention id="written_nm04.28" variable="c" concept="cash" />
      </identchain>
      <identchain relationid="rel-24">
        <mention id="written_nm04.31" variable="b" concept="brake" />
        <mention id="written_nm04.32" variable="i" concept="it" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
