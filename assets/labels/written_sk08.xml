<document>
  <sentences docid="written_sk08">
    <amr id="written_sk08.1" order="1" />
    <amr id="written_sk08.2" order="2" />
    <amr id="written_sk08.3" order="3" />
    <amr id="written_sk08.4" order="4" />
    <amr id="written_sk08.5" order="5" />
    <amr id="written_sk08.6" order="6" />
    <amr id="written_sk08.7" order="7" />
    <amr id="written_sk08.8" order="8" />
    <amr id="written_sk08.9" order="9" />
    <amr id="written_sk08.10" order="10" />
    <amr id="written_sk08.11" order="11" />
    <amr id="written_sk08.12" order="12" />
    <amr id="written_sk08.13" order="13" />
    <amr id="written_sk08.14" order="14" />
    <amr id="written_sk08.15" order="15" />
    <amr id="written_sk08.16" order="16" />
    <amr id="written_sk08.17" order="17" />
    <amr id="written_sk08.18" order="18" />
    <amr id="written_sk08.19" order="19" />
    <amr id="written_sk08.20" order="20" />
    <amr id="written_sk08.21" order="21" />
    <amr id="written_sk08.22" order="22" />
    <amr id="written_sk08.23" order="23" />
    <amr id="written_sk08.24" order="24" />
    <amr id="written_sk08.25" order="25" />
    <amr id="written_sk08.26" order="26" />
    <amr id="written_sk08.27" order="27" />
    <amr id="written_sk08.28" order="28" />
    <amr id="written_sk08.29" order="29" />
    <amr id="written_sk08.30" order="30" />
    <amr id="written_sk08.31" order="31" />
    <amr id="written_sk08.32" order="32" />
    <amr id="written_sk08.33" order="33" />
    <amr id="written_sk08.34" order="34" />
    <amr id="written_sk08.35" order="35" />
    <amr id="written_sk08.36" order="36" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_sk08.1" variable="i" concept="i" />
        <mention id="written_sk08.1" variable="i2" concept="i" />
        <mention id="written_sk08.2" variable="i" concept="i" />
        <implicitrole id="written_sk08.3" parentvariable="a2" parentconcept="ask-02" argument="ARG0" />
        <mention id="written_sk08.4" variable="i" concept="i" />
        <mention id="written_sk08.5" variable="i" concept="i" />
        <mention id="written_sk08.11" variable="i" concept="i" />
        <mention id="written_sk08.12" variable="i" concept="i" />
        <mention id="written_sk08.14" variable="i" concept="i" />
        <mention id="written_sk08.23" variable="i" concept="i" />
        <mention id="written_sk08.24" variable="i" concept="i" />
        <mention id="written_sk08.26" variable="i" concept="i" />
        <mention id="written_sk08.27" variable="y" concept="you" />
        <mention id="written_sk08.31" variable="i" concept="i" />
        <mention id="written_sk08.32" variable="y" concept="you" />
        <mention id="written_sk08.32" variable="p2" concept="person" />
        <mention id="written_sk08.33" variable="i" concept="i" />
        <mention id="written_sk08.35" variable="i" concept="i" />
        <mention id="written_sk08.36" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_sk08.1" variable="a2" concept="asylum" />
        <mention id="written_sk08.10" variable="w" concept="we" />
        <implicitrole id="written_sk08.25" parentvariable="d2" parentconcept="direct-01" argument="ARG1" />
        <mention id="written_sk08.27" variable="h2" concept="here" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_sk08.2" variable="p" concept="patient" />
        <implicitrole id="written_sk08.2" parentvariable="h2" parentconcept="have-degree-91" argument="ARG4" />
        <mention id="written_sk08.3" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_sk08.4" variable="p" concept="person" />
        <mention id="written_sk08.11" variable="c2" concept="cashier" />
        <mention id="written_sk08.12" variable="h" concept="he" />
        <implicitrole id="written_sk08.12" parentvariable="c" parentconcept="catch-01" argument="ARG0" />
        <mention id="written_sk08.14" variable="h" concept="he" />
        <mention id="written_sk08.16" variable="y" concept="you" />
        <mention id="written_sk08.17" variable="h" concept="he" />
        <mention id="written_sk08.18" variable="h" concept="he" />
        <mention id="written_sk08.19" variable="h" concept="he" />
        <mention id="written_sk08.20" variable="m2" concept="man" />
        <mention id="written_sk08.21" variable="i" concept="i" />
        <mention id="written_sk08.23" variable="h" concept="he" />
        <implicitrole id="written_sk08.24" parentvariable="d2" parentconcept="defraud-01" argument="ARG0" />
        <mention id="written_sk08.26" variable="p" concept="person" />
        <mention id="written_sk08.27" variable="h" concept="he" />
        <mention id="written_sk08.28" variable="h2" concept="he" />
        <mention id="written_sk08.29" variable="h" concept="he" />
        <mention id="written_sk08.30" variable="h" concept="he" />
        <mention id="written_sk08.35" variable="p" concept="person" />
        <mention id="written_sk08.36" variable="h3" concept="he" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_sk08.4" variable="b" concept="bank" />
        <mention id="written_sk08.23" variable="b" concept="bank" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_sk08.4" variable="m" concept="mole" />
        <implicitrole id="written_sk08.11" parentvariable="c" parentconcept="clear-01" argument="ARG2" />
        <implicitrole id="written_sk08.13" parentvariable="t" parentconcept="total-01" argument="ARG1" />
        <implicitrole id="written_sk08.18" parentvariable="h2" parentconcept="hurt-01" argument="ARG1" />
        <mention id="written_sk08.20" variable="t" concept="they" />
        <mention id="written_sk08.21" variable="t" concept="they" />
        <mention id="written_sk08.21" variable="t2" concept="they" />
        <mention id="written_sk08.22" variable="o" concept="only" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_sk08.6" variable="m" concept="mole" />
        <mention id="written_sk08.7" variable="t" concept="they" />
        <mention id="written_sk08.8" variable="t" concept="they" />
        <mention id="written_sk08.9" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_sk08.10" variable="p" concept="person" />
        <mention id="written_sk08.11" variable="h" concept="he" />
        <implicitrole id="written_sk08.24" parentvariable="r" parentconcept="report-01" argument="ARG2" />
        <mention id="written_sk08.25" variable="p" concept="person" />
        <mention id="written_sk08.25" variable="h" concept="he" />
        <mention id="written_sk08.26" variable="h" concept="he" />
        <mention id="written_sk08.31" variable="s3" concept="sir" />
        <mention id="written_sk08.32" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_sk08.10" variable="l" concept="lawn" />
        <mention id="written_sk08.11" variable="i2" concept="it" />
        <mention id="written_sk08.13" variable="l" concept="lawn" />
        <mention id="written_sk08.25" variable="l2" concept="lawn" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_sk08.10" variable="c2" concept="croquet" />
        <mention id="written_sk08.34" variable="c" concept="croquet" />
        <mention id="written_sk08.34" variable="g2" concept="game" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="written_sk08.11" variable="t" concept="trap" />
        <mention id="written_sk08.36" variable="t3" concept="trap" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="written_sk08.12" variable="a" concept="account" />
        <mention id="written_sk08.31" variable="f" concept="figure" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="written_sk08.13" variable="a" concept="and" />
        <mention id="written_sk08.14" variable="i2" concept="it" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="written_sk08.16" variable="b" concept="body" />
        <mention id="written_sk08.17" variable="b" concept="body" />
      </identchain>
      <identchain relationid="rel-14">
        <mention id="written_sk08.20" variable="c2" concept="come-01" />
        <mention id="written_sk08.21" variable="d" concept="do-02" />
      </identchain>
      <identchain relationid="rel-15">
        <mention id="written_sk08.24" variable="d2" concept="defraud-01" />
        <mention id="written_sk08.33" variable="s" concept="subject" />
      </identchain>
      <identchain relationid="rel-16">
        <mention id="written_sk08.24" variable="r" concept="report-01" />
        <mention id="written_sk08.24" variable="t" concept="that" />
        <implicitrole id="written_sk08.26" parentvariable="b2" parentconcept="begin-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-17">
        <mention id="written_sk08.26" variable="w" concept="we" />
        <mention id="written_sk08.33" variable="w" concept="we" />
      </identchain>
      <identchain relationid="rel-18">
        <mention id="written_sk08.28" variable="p" concept="person" />
        <mention id="written_sk08.29" variable="s" concept="she" />
        <mention id="written_sk08.30" variable="s2" concept="she" />
      </identchain>
      <identchain relationid="rel-19">
        <mention id="written_sk08.35" variable="b" concept="book" />
        <mention id="written_sk08.36" variable="t" concept="they" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
