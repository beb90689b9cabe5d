<document>
  <sentences docid="written_tg04">
    <amr id="written_tg04.1" order="1" />
    <amr id="written_tg04.2" order="2" />
    <amr id="written_tg04.3" order="3" />
    <amr id="written_tg04.4" order="4" />
    <amr id="written_tg04.5" order="5" />
    <amr id="written_tg04.6" order="6" />
    <amr id="written_tg04.7" order="7" />
    <amr id="written_tg04.8" order="8" />
    <amr id="written_tg04.9" order="9" />
    <amr id="written_tg04.10" order="10" />
    <amr id="written_tg04.11" order="11" />
    <amr id="written_tg04.12" order="12" />
    <amr id="written_tg04.13" order="13" />
    <amr id="written_tg04.14" order="14" />
    <amr id="written_tg04.15" order="15" />
    <amr id="written_tg04.16" order="16" />
    <amr id="written_tg04.17" order="17" />
    <amr id="written_tg04.18" order="18" />
    <amr id="written_tg04.19" order="19" />
    <amr id="written_tg04.20" order="20" />
    <amr id="written_tg04.21" order="21" />
    <amr id="written_tg04.22" order="22" />
    <amr id="written_tg04.23" order="23" />
    <amr id="written_tg04.24" order="24" />
    <amr id="written_tg04.25" order="25" />
    <amr id="written_tg04.26" order="26" />
    <amr id="written_tg04.27" order="27" />
    <amr id="written_tg04.28" order="28" />
    <amr id="written_tg04.29" order="29" />
    <amr id="written_tg04.30" order="30" />
    <amr id="written_tg04.31" order="31" />
    <amr id="written_tg04.32" order="32" />
    <amr id="written_tg04.33" order="33" />
    <amr id="written_tg04.34" order="34" />
    <amr id="written_tg04.35" order="35" />
    <amr id="written_tg04.36" order="36" />
    <amr id="written_tg04.37" order="37" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_tg04.1" variable="i" concept="i" />
        <mention id="written_tg04.2" variable="i" concept="i" />
        <mention id="written_tg04.5" variable="i" concept="i" />
        <mention id="written_tg04.15" variable="i2" concept="i" />
        <mention id="written_tg04.16" variable="i" concept="i" />
        <mention id="written_tg04.17" variable="i" concept="i" />
        <mention id="written_tg04.18" variable="i" concept="i" />
        <mention id="written_tg04.19" variable="i" concept="i" />
        <mention id="written_tg04.20" variable="s3" concept="sir" />
        <mention id="written_tg04.21" variable="i" concept="i" />
        <implicitrole id="written_tg04.21" parentvariable="i2" parentconcept="interview-01" argument="ARG0" />
        <mention id="written_tg04.27" variable="i" concept="i" />
        <mention id="written_tg04.31" variable="i" concept="i" />
        <mention id="written_tg04.33" variable="i" concept="i" />
        <mention id="written_tg04.34" variable="i" concept="i" />
        <mention id="written_tg04.35" variable="i" concept="i" />
        <mention id="written_tg04.37" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_tg04.1" variable="p" concept="person" />
        <implicitrole id="written_tg04.2" parentvariable="e2" parentconcept="express-01" argument="ARG0" />
        <mention id="written_tg04.9" variable="p" concept="person" />
        <mention id="written_tg04.11" variable="s" concept="she" />
        <mention id="written_tg04.12" variable="p" concept="person" />
        <mention id="written_tg04.15" variable="s" concept="she" />
        <mention id="written_tg04.19" variable="p" concept="person" />
        <mention id="written_tg04.20" variable="s2" concept="she" />
        <mention id="written_tg04.22" variable="p" concept="person" />
        <implicitrole id="written_tg04.23" parentvariable="r" parentconcept="rebel-01" argument="ARG0" />
        <mention id="written_tg04.36" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_tg04.1" variable="w2" concept="we" />
        <mention id="written_tg04.1" variable="w3" concept="we" />
        <mention id="written_tg04.3" variable="w" concept="we" />
        <mention id="written_tg04.9" variable="w" concept="we" />
        <mention id="written_tg04.28" variable="w" concept="we" />
        <mention id="written_tg04.29" variable="w" concept="we" />
        <mention id="written_tg04.37" variable="w" concept="we" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_tg04.1" variable="g" concept="garden" />
        <mention id="written_tg04.3" variable="g" concept="garden" />
        <mention id="written_tg04.12" variable="h" concept="here" />
        <mention id="written_tg04.32" variable="g2" concept="garden" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_tg04.3" variable="p" concept="person" />
        <implicitrole id="written_tg04.3" parentvariable="a2" parentconcept="allow-01" argument="ARG0" />
        <mention id="written_tg04.4" variable="h" concept="he" />
        <mention id="written_tg04.11" variable="h2" concept="he" />
        <implicitrole id="written_tg04.12" parentvariable="s" parentconcept="say-01" argument="ARG0" />
        <mention id="written_tg04.15" variable="h" concept="he" />
        <mention id="written_tg04.17" variable="h" concept="he" />
        <mention id="written_tg04.18" variable="h" concept="he" />
        <implicitrole id="written_tg04.18" parentvariable="l" parentconcept="let-01" argument="ARG0" />
        <mention id="written_tg04.20" variable="h" concept="he" />
        <mention id="written_tg04.21" variable="h" concept="he" />
        <implicitrole id="written_tg04.21" parentvariable="i2" parentconcept="interview-01" argument="ARG1" />
        <mention id="written_tg04.23" variable="m" concept="man" />
        <implicitrole id="written_tg04.23" parentvariable="r" parentconcept="rebel-01" argument="ARG1" />
        <mention id="written_tg04.24" variable="h" concept="he" />
        <implicitrole id="written_tg04.28" parentvariable="p" parentconcept="permit-01" argument="ARG0" />
        <implicitrole id="written_tg04.28" parentvariable="w2" parentconcept="want-01" argument="ARG0" />
        <mention id="written_tg04.29" variable="p" concept="person" />
        <mention id="written_tg04.32" variable="p" concept="person" />
        <mention id="written_tg04.37" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_tg04.5" variable="p" concept="person" />
        <mention id="written_tg04.6" variable="t" concept="they" />
        <mention id="written_tg04.7" variable="t" concept="they" />
        <mention id="written_tg04.8" variable="d" concept="despot" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_tg04.9" variable="p2" concept="plan" />
        <mention id="written_tg04.10" variable="i" concept="it" />
        <mention id="written_tg04.11" variable="d" concept="document" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_tg04.10" variable="r" concept="rose" />
        <mention id="written_tg04.19" variable="r" concept="rose" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_tg04.12" variable="r" concept="rose" />
        <mention id="written_tg04.13" variable="t2" concept="they" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_tg04.13" variable="d" concept="door" />
        <mention id="written_tg04.14" variable="t" concept="that" />
        <mention id="written_tg04.14" variable="d" concept="door" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="written_tg04.15" variable="s2" concept="speak-01" />
        <mention id="written_tg04.16" variable="i2" concept="it" />
        <mention id="written_tg04.21" variable="i2" concept="interview-01" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="written_tg04.16" variable="d2" concept="date-entity" />
        <mention id="written_tg04.17" variable="d" concept="date-entity" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="written_tg04.22" variable="b" concept="bush" />
        <mention id="written_tg04.24" variable="t" concept="they" />
        <mention id="written_tg04.26" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="written_tg04.22" variable="a" concept="and" />
        <mention id="written_tg04.23" variable="r" concept="rebel-01" />
      </identchain>
      <identchain relationid="rel-14">
        <mention id="written_tg04.24" variable="a" concept="and" />
        <mention id="written_tg04.25" variable="t" concept="that" />
      </identchain>
      <identchain relationid="rel-15">
        <mention id="written_tg04.26" variable="o" concept="onion" />
        <mention id="written_tg04.27" variable="i2" concept="it" />
        <mention id="written_tg04.28" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-16">
        <mention id="written_tg04.28" variable="s" concept="show-04" />
        <mention id="written_tg04.30" variable="s" concept="show-04" />
      </identchain>
      <identchain relationid="rel-17">
        <mention id="written_tg04.30" variable="t" concept="tent" />
        <implicitrole id="written_tg04.31" parentvariable="g" parentconcept="go-02" argument="ARG4" />
      </identchain>
      <identchain relationid="rel-18">
        <mention id="written_tg04.31" variable="g2" concept="globe" />
        <mention id="written_tg04.32" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-19">
        <mention id="written_tg04.31" variable="c" concept="card" />
        <mention id="written_tg04.32" variable="c" concept="card" />
      </identchain>
      <identchain relationid="rel-20">
        <mention id="written_tg04.32" variable="g" concept="grow-03" />
        <mention id="written_tg04.33" variable="e" concept="error" />
      </identchain>
      <identchain relationid="rel-21">
        <mention id="written_tg04.33" variable="p2" concept="person" />
        <mention id="written_tg04.34" variable="s" concept="she" />
        <mention id="written_tg04.35" variable="s2" concept="she" />
      </identchain>
      <identchain relationid="rel-22">
        <mention id="written_tg04.34" variable="a" concept="ask-01" />
        <mention id="written_tg04.35" variable="q" concept="question-01" />
      </identchain>
      <identchain relationid="rel-23">
        <mention id="written_tg04.36" variable="h" concept="have-03" />
        <implicitrole id="written_tg04.37" parentvariable="k2" parentconcept="know-01" argument="ARG1" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
