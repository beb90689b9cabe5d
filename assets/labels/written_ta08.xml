<document>
  <sentences docid="written_ta08">
    <amr id="written_ta08.1" order="1" />
    <amr id="written_ta08.2" order="2" />
    <amr id="written_ta08.3" order="3" />
    <amr id="written_ta08.4" order="4" />
    <amr id="written_ta08.5" order="5" />
    <amr id="written_ta08.6" order="6" />
    <amr id="written_ta08.7" order="7" />
    <amr id="written_ta08.8" order="8" />
    <amr id="written_ta08.9" order="9" />
    <amr id="written_ta08.10" order="10" />
    <amr id="written_ta08.11" order="11" />
    <amr id="written_ta08.12" order="12" />
    <amr id="written_ta08.13" order="13" />
    <amr id="written_ta08.14" order="14" />
    <amr id="written_ta08.15" order="15" />
    <amr id="written_ta08.16" order="16" />
    <amr id="written_ta08.17" order="17" />
    <amr id="written_ta08.18" order="18" />
    <amr id="written_ta08.19" order="19" />
    <amr id="written_ta08.20" order="20" />
    <amr id="written_ta08.21" order="21" />
    <amr id="written_ta08.22" order="22" />
    <amr id="written_ta08.23" order="23" />
    <amr id="written_ta08.24" order="24" />
    <amr id="written_ta08.25" order="25" />
    <amr id="written_ta08.26" order="26" />
    <amr id="written_ta08.27" order="27" />
    <amr id="written_ta08.28" order="28" />
    <amr id="written_ta08.29" order="29" />
    <amr id="written_ta08.30" order="30" />
    <amr id="written_ta08.31" order="31" />
    <amr id="written_ta08.32" order="32" />
    <amr id="written_ta08.33" order="33" />
    <amr id="written_ta08.34" order="34" />
    <amr id="written_ta08.35" order="35" />
    <amr id="written_ta08.36" order="36" />
    <amr id="written_ta08.37" order="37" />
    <amr id="written_ta08.38" order="38" />
    <amr id="written_ta08.39" order="39" />
    <amr id="written_ta08.40" order="40" />
    <amr id="written_ta08.41" order="41" />
    <amr id="written_ta08.42" order="42" />
    <amr id="written_ta08.43" order="43" />
    <amr id="written_ta08.44" order="44" />
    <amr id="written_ta08.45" order="45" />
    <amr id="written_ta08.46" order="46" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_ta08.1" variable="i" concept="i" />
        <mention id="written_ta08.1" variable="i2" concept="i" />
        <implicitrole id="written_ta08.1" parentvariable="b" parentconcept="borrow-01" argument="ARG2" />
        <implicitrole id="written_ta08.1" parentvariable="r" parentconcept="return-02" argument="ARG2" />
        <mention id="written_ta08.2" variable="i" concept="i" />
        <mention id="written_ta08.3" variable="i" concept="i" />
        <mention id="written_ta08.6" variable="i" concept="i" />
        <mention id="written_ta08.7" variable="p" concept="person" />
        <mention id="written_ta08.8" variable="y" concept="you" />
        <mention id="written_ta08.9" variable="y" concept="you" />
        <mention id="written_ta08.10" variable="i" concept="i" />
        <mention id="written_ta08.11" variable="i" concept="i" />
        <mention id="written_ta08.13" variable="i2" concept="i" />
        <mention id="written_ta08.14" variable="i" concept="i" />
        <implicitrole id="written_ta08.15" parentvariable="a" parentconcept="ask-02" argument="ARG0" />
        <mention id="written_ta08.16" variable="y" concept="you" />
        <mention id="written_ta08.19" variable="y" concept="you" />
        <mention id="written_ta08.20" variable="y" concept="you" />
        <mention id="written_ta08.23" variable="i" concept="i" />
        <implicitrole id="written_ta08.26" parentvariable="h" parentconcept="hopeful-03" argument="ARG0" />
        <mention id="written_ta08.27" variable="i" concept="i" />
        <mention id="written_ta08.29" variable="i" concept="i" />
        <implicitrole id="written_ta08.31" parentvariable="b" parentconcept="bring-01" argument="ARG2" />
        <mention id="written_ta08.33" variable="y" concept="you" />
        <mention id="written_ta08.37" variable="i" concept="i" />
        <mention id="written_ta08.38" variable="i" concept="i" />
        <mention id="written_ta08.39" variable="i" concept="i" />
        <mention id="written_ta08.40" variable="i" concept="i" />
        <mention id="written_ta08.41" variable="s3" concept="sir" />
        <mention id="written_ta08.42" variable="y" concept="you" />
        <implicitrole id="written_ta08.43" parentvariable="r" parentconcept="rebuke-01" argument="ARG1" />
        <mention id="written_ta08.44" variable="i" concept="i" />
        <mention id="written_ta08.45" variable="i" concept="i" />
        <mention id="written_ta08.46" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_ta08.1" variable="p" concept="person" />
        <mention id="written_ta08.6" variable="h" concept="he" />
        <mention id="written_ta08.7" variable="h" concept="he" />
        <mention id="written_ta08.9" variable="i" concept="i" />
        <mention id="written_ta08.10" variable="h" concept="he" />
        <mention id="written_ta08.11" variable="h" concept="he" />
        <mention id="written_ta08.12" variable="h" concept="he" />
        <mention id="written_ta08.13" variable="h" concept="he" />
        <mention id="written_ta08.15" variable="h" concept="he" />
        <mention id="written_ta08.17" variable="h" concept="he" />
        <mention id="written_ta08.18" variable="h" concept="he" />
        <mention id="written_ta08.21" variable="p2" concept="person" />
        <mention id="written_ta08.22" variable="h" concept="he" />
        <mention id="written_ta08.23" variable="h" concept="he" />
        <mention id="written_ta08.28" variable="h2" concept="he" />
        <mention id="written_ta08.29" variable="h2" concept="he" />
        <mention id="written_ta08.30" variable="h" concept="he" />
        <mention id="written_ta08.31" variable="h" concept="he" />
        <mention id="written_ta08.32" variable="i" concept="i" />
        <mention id="written_ta08.33" variable="i" concept="i" />
        <mention id="written_ta08.36" variable="i" concept="i" />
        <mention id="written_ta08.37" variable="h" concept="he" />
        <mention id="written_ta08.38" variable="h" concept="he" />
        <mention id="written_ta08.42" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_ta08.1" variable="o" concept="overcoat" />
        <mention id="written_ta08.2" variable="i2" concept="it" />
        <mention id="written_ta08.6" variable="i2" concept="it" />
        <mention id="written_ta08.15" variable="i" concept="it" />
        <mention id="written_ta08.24" variable="c2" concept="coat" />
        <mention id="written_ta08.25" variable="i2" concept="it" />
        <mention id="written_ta08.31" variable="i" concept="it" />
        <mention id="written_ta08.32" variable="i2" concept="it" />
        <mention id="written_ta08.37" variable="f2" concept="fur" />
        <mention id="written_ta08.39" variable="p" concept="property" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_ta08.1" variable="r" concept="return-02" />
        <mention id="written_ta08.3" variable="m2" concept="matter" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_ta08.2" variable="p" concept="person" />
        <mention id="written_ta08.33" variable="p" concept="person" />
        <mention id="written_ta08.34" variable="h" concept="he" />
        <mention id="written_ta08.35" variable="h2" concept="he" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_ta08.9" variable="c2" concept="coffee" />
        <implicitrole id="written_ta08.10" parentvariable="p" parentconcept="pay-01" argument="ARG3" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_ta08.11" variable="w" concept="we" />
        <mention id="written_ta08.28" variable="w" concept="we" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_ta08.11" variable="p" concept="pull-01" />
        <mention id="written_ta08.12" variable="r" concept="rescue-01" />
        <mention id="written_ta08.13" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_ta08.14" variable="p" concept="person" />
        <mention id="written_ta08.15" variable="s2" concept="she" />
        <mention id="written_ta08.16" variable="i" concept="i" />
        <mention id="written_ta08.46" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_ta08.21" variable="b" concept="book" />
        <mention id="written_ta08.22" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="written_ta08.22" variable="p" concept="portrait" />
        <implicitrole id="written_ta08.23" parentvariable="s" parentconcept="show-01" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="written_ta08.24" variable="p" concept="person" />
        <mention id="written_ta08.25" variable="t2" concept="they" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="written_ta08.25" variable="d" concept="declare-02" />
        <mention id="written_ta08.26" variable="t" concept="that" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="written_ta08.35" variable="p" concept="person" />
        <mention id="written_ta08.36" variable="i2" concept="it" />
      </identchain>
      <identchain relationid="rel-14">
        <mention id="written_ta08.40" variable="p" concept="person" />
        <mention id="written_ta08.41" variable="y" concept="youth" />
        <implicitrole id="written_ta08.43" parentvariable="r" parentconcept="rebuke-01" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-15">
        <mention id="written_ta08.41" variable="s" concept="say-01" />
        <mention id="written_ta08.43" variable="r" concept="rebuke-01" />
      </identchain>
      <identchain relationid="rel-16">
        <mention id="written_ta08.45" variable="b2" concept="bill" />
        <mention id="written_ta08.46" variable="i2" concept="it" />
      </identchain>
      <identchain relationid="rel-17">
        <mention id="written_ta08.45" variable="l" concept="laundry" />
        <implicitrole id="written_ta08.46" parentvariable="p2" parentconcept="pay-01" argument="ARG2" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
