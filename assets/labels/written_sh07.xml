<document>
  <sentences docid="written_sh07">
    <amr id="written_sh07.1" order="1" />
    <amr id="written_sh07.2" order="2" />
    <amr id="written_sh07.3" order="3" />
    <amr id="written_sh07.4" order="4" />
    <amr id="written_sh07.5" order="5" />
    <amr id="written_sh07.6" order="6" />
    <amr id="written_sh07.7" order="7" />
    <amr id="written_sh07.8" order="8" />
    <amr id="written_sh07.9" order="9" />
    <amr id="written_sh07.10" order="10" />
    <amr id="written_sh07.11" order="11" />
    <amr id="written_sh07.12" order="12" />
    <amr id="written_sh07.13" order="13" />
    <amr id="written_sh07.14" order="14" />
    <amr id="written_sh07.15" order="15" />
    <amr id="written_sh07.16" order="16" />
    <amr id="written_sh07.17" order="17" />
    <amr id="written_sh07.18" order="18" />
    <amr id="written_sh07.19" order="19" />
    <amr id="written_sh07.20" order="20" />
    <amr id="written_sh07.21" order="21" />
    <amr id="written_sh07.22" order="22" />
    <amr id="written_sh07.23" order="23" />
    <amr id="written_sh07.24" order="24" />
    <amr id="written_sh07.25" order="25" />
    <amr id="written_sh07.26" order="26" />
    <amr id="written_sh07.27" order="27" />
    <amr id="written_sh07.28" order="28" />
    <amr id="written_sh07.29" order="29" />
    <amr id="written_sh07.30" order="30" />
    <amr id="written_sh07.31" order="31" />
    <amr id="written_sh07.32" order="32" />
    <amr id="written_sh07.33" order="33" />
    <amr id="written_sh07.34" order="34" />
    <amr id="written_sh07.35" order="35" />
    <amr id="written_sh07.36" order="36" />
    <amr id="written_sh07.37" order="37" />
    <amr id="written_sh07.38" order="38" />
    <amr id="written_sh07.39" order="39" />
    <amr id="written_sh07.40" order="40" />
    <amr id="written_sh07.41" order="41" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_sh07.1" variable="m" concept="man" />
        <mention id="written_sh07.2" variable="h" concept="he" />
        <mention id="written_sh07.3" variable="h" concept="he" />
        <implicitrole id="written_sh07.4" parentvariable="s" parentconcept="say-01" argument="ARG2" />
        <mention id="written_sh07.5" variable="i" concept="i" />
        <mention id="written_sh07.6" variable="i" concept="i" />
        <mention id="written_sh07.11" variable="h" concept="he" />
        <mention id="written_sh07.17" variable="h" concept="he" />
        <mention id="written_sh07.18" variable="i" concept="i" />
        <mention id="written_sh07.22" variable="i" concept="i" />
        <mention id="written_sh07.23" variable="i" concept="i" />
        <mention id="written_sh07.25" variable="p2" concept="person" />
        <mention id="written_sh07.26" variable="i" concept="i" />
        <mention id="written_sh07.27" variable="y" concept="you" />
        <mention id="written_sh07.32" variable="s2" concept="statesman" />
        <mention id="written_sh07.35" variable="y" concept="you" />
        <mention id="written_sh07.38" variable="y" concept="you" />
        <implicitrole id="written_sh07.38" parentvariable="s" parentconcept="suggest-01" argument="ARG2" />
        <mention id="written_sh07.39" variable="h" concept="he" />
        <mention id="written_sh07.40" variable="i2" concept="i" />
        <mention id="written_sh07.41" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_sh07.1" variable="i" concept="i" />
        <mention id="written_sh07.3" variable="i" concept="i" />
        <mention id="written_sh07.4" variable="i" concept="i" />
        <mention id="written_sh07.7" variable="y" concept="you" />
        <mention id="written_sh07.11" variable="i" concept="i" />
        <mention id="written_sh07.19" variable="y" concept="you" />
        <mention id="written_sh07.20" variable="i" concept="i" />
        <mention id="written_sh07.21" variable="i" concept="i" />
        <implicitrole id="written_sh07.22" parentvariable="s" parentconcept="speak-01" argument="ARG0" />
        <mention id="written_sh07.26" variable="p" concept="person" />
        <mention id="written_sh07.31" variable="i" concept="i" />
        <mention id="written_sh07.37" variable="i" concept="i" />
        <mention id="written_sh07.38" variable="i" concept="i" />
        <mention id="written_sh07.41" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_sh07.3" variable="p" concept="person" />
        <mention id="written_sh07.5" variable="t" concept="they" />
        <implicitrole id="written_sh07.5" parentvariable="a" parentconcept="advise-01" argument="ARG1" />
        <mention id="written_sh07.6" variable="t2" concept="they" />
        <mention id="written_sh07.8" variable="t" concept="they" />
        <mention id="written_sh07.9" variable="t" concept="they" />
        <mention id="written_sh07.10" variable="t" concept="they" />
        <mention id="written_sh07.17" variable="t" concept="they" />
        <mention id="written_sh07.18" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_sh07.5" variable="t2" concept="thing" />
        <mention id="written_sh07.6" variable="r" concept="recommend-01" />
        <mention id="written_sh07.8" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_sh07.6" variable="p" concept="person" />
        <mention id="written_sh07.7" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_sh07.9" variable="p" concept="person" />
        <mention id="written_sh07.10" variable="t2" concept="they" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_sh07.10" variable="p" concept="pay-01" />
        <mention id="written_sh07.11" variable="t" concept="this" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_sh07.12" variable="b" concept="barber" />
        <mention id="written_sh07.14" variable="t" concept="they" />
        <mention id="written_sh07.16" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_sh07.12" variable="i" concept="interest-01" />
        <implicitrole id="written_sh07.13" parentvariable="e" parentconcept="explain-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_sh07.17" variable="d" concept="date-entity" />
        <mention id="written_sh07.18" variable="t2" concept="that" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="written_sh07.19" variable="c" concept="chin" />
        <mention id="written_sh07.20" variable="i2" concept="it" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="written_sh07.21" variable="p" concept="person" />
        <mention id="written_sh07.22" variable="p" concept="person" />
        <mention id="written_sh07.23" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="written_sh07.24" variable="g" concept="girl" />
        <implicitrole id="written_sh07.25" parentvariable="s" parentconcept="say-01" argument="ARG0" />
        <implicitrole id="written_sh07.25" parentvariable="h" parentconcept="have-rel-role-91" argument="ARG1" />
        <implicitrole id="written_sh07.29" parentvariable="t" parentconcept="tell-01" argument="ARG0" />
        <mention id="written_sh07.30" variable="c" concept="child" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="written_sh07.25" variable="p" concept="person" />
        <mention id="written_sh07.26" variable="s" concept="she" />
        <mention id="written_sh07.27" variable="s2" concept="she" />
        <mention id="written_sh07.28" variable="s2" concept="she" />
        <mention id="written_sh07.29" variable="s" concept="she" />
        <implicitrole id="written_sh07.30" parentvariable="r" parentconcept="receive-01" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-14">
        <mention id="written_sh07.25" variable="l" concept="landlord" />
        <mention id="written_sh07.36" variable="h" concept="he" />
        <mention id="written_sh07.37" variable="m" concept="man" />
        <mention id="written_sh07.38" variable="h" concept="he" />
        <implicitrole id="written_sh07.38" parentvariable="m" parentconcept="mention-01" argument="ARG2" />
        <implicitrole id="written_sh07.40" parentvariable="s" parentconcept="say-01" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-15">
        <mention id="written_sh07.28" variable="c" concept="come-01" />
        <mention id="written_sh07.38" variable="i2" concept="it" />
        <mention id="written_sh07.39" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-16">
        <mention id="written_sh07.29" variable="r" concept="ripe-02" />
        <mention id="written_sh07.30" variable="m" concept="message" />
      </identchain>
      <identchain relationid="rel-17">
        <mention id="written_sh07.33" variable="m" concept="man" />
        <mention id="written_sh07.34" variable="h" concept="he" />
        <implicitrole id="written_sh07.34" parentvariable="a" parentconcept="ask-01" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-18">
        <mention id="written_sh07.33" variable="t" concept="tell-01" />
        <mention id="written_sh07.34" variable="i" concept="it" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
