<document>
  <sentences docid="written_sl09">
    <amr id="written_sl09.1" order="1" />
    <amr id="written_sl09.2" order="2" />
    <amr id="written_sl09.3" order="3" />
    <amr id="written_sl09.4" order="4" />
    <amr id="written_sl09.5" order="5" />
    <amr id="written_sl09.6" order="6" />
    <amr id="written_sl09.7" order="7" />
    <amr id="written_sl09.8" order="8" />
    <amr id="written_sl09.9" order="9" />
    <amr id="written_sl09.10" order="10" />
    <amr id="written_sl09.11" order="11" />
    <amr id="written_sl09.12" order="12" />
    <amr id="written_sl09.13" order="13" />
    <amr id="written_sl09.14" order="14" />
    <amr id="written_sl09.15" order="15" />
    <amr id="written_sl09.16" order="16" />
    <amr id="written_sl09.17" order="17" />
    <amr id="written_sl09.18" order="18" />
    <amr id="written_sl09.19" order="19" />
    <amr id="written_sl09.20" order="20" />
    <amr id="written_sl09.21" order="21" />
    <amr id="written_sl09.22" order="22" />
    <amr id="written_sl09.23" order="23" />
    <amr id="written_sl09.24" order="24" />
    <amr id="written_sl09.25" order="25" />
    <amr id="written_sl09.26" order="26" />
    <amr id="written_sl09.27" order="27" />
    <amr id="written_sl09.28" order="28" />
    <amr id="written_sl09.29" order="29" />
    <amr id="written_sl09.30" order="30" />
    <amr id="written_sl09.31" order="31" />
    <amr id="written_sl09.32" order="32" />
    <amr id="written_sl09.33" order="33" />
    <amr id="written_sl09.34" order="34" />
    <amr id="written_sl09.35" order="35" />
    <amr id="written_sl09.36" order="36" />
    <amr id="written_sl09.37" order="37" />
    <amr id="written_sl09.38" order="38" />
    <amr id="written_sl09.39" order="39" />
    <amr id="written_sl09.40" order="40" />
    <amr id="written_sl09.41" order="41" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_sl09.1" variable="m" concept="municipality" />
        <implicitrole id="written_sl09.10" parentvariable="h" parentconcept="have-org-role-91" argument="ARG1" />
        <implicitrole id="written_sl09.10" parentvariable="s" parentconcept="sentence-01" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_sl09.1" variable="r" concept="rid-01" />
        <mention id="written_sl09.1" variable="m2" concept="measure-02" />
        <mention id="written_sl09.10" variable="s" concept="sentence-01" />
        <mention id="written_sl09.13" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_sl09.1" variable="p" concept="pigeon" />
        <mention id="written_sl09.3" variable="b" concept="bird" />
        <implicitrole id="written_sl09.10" parentvariable="c" parentconcept="count-01" argument="ARG1" />
        <implicitrole id="written_sl09.10" parentvariable="s" parentconcept="sentence-01" argument="ARG1" />
        <mention id="written_sl09.12" variable="t" concept="they" />
        <implicitrole id="written_sl09.25" parentvariable="d" parentconcept="damage-01" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_sl09.1" variable="i2" concept="i" />
        <mention id="written_sl09.2" variable="i" concept="i" />
        <mention id="written_sl09.3" variable="i" concept="i" />
        <mention id="written_sl09.9" variable="i2" concept="i" />
        <mention id="written_sl09.10" variable="i" concept="i" />
        <mention id="written_sl09.11" variable="i2" concept="i" />
        <mention id="written_sl09.12" variable="s4" concept="sir" />
        <mention id="written_sl09.21" variable="i" concept="i" />
        <mention id="written_sl09.27" variable="i" concept="i" />
        <mention id="written_sl09.30" variable="i" concept="i" />
        <mention id="written_sl09.31" variable="i" concept="i" />
        <mention id="written_sl09.32" variable="i" concept="i" />
        <mention id="written_sl09.40" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_sl09.2" variable="l" concept="lady" />
        <mention id="written_sl09.41" variable="l" concept="lady" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_sl09.2" variable="s2" concept="sign-02" />
        <mention id="written_sl09.3" variable="t" concept="this" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_sl09.4" variable="p" concept="pigeon" />
        <mention id="written_sl09.5" variable="t2" concept="they" />
        <mention id="written_sl09.6" variable="t" concept="they" />
        <mention id="written_sl09.7" variable="t" concept="they" />
        <mention id="written_sl09.8" variable="t" concept="they" />
        <implicitrole id="written_sl09.8" parentvariable="c" parentconcept="care-03" argument="ARG0" />
        <mention id="written_sl09.9" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_sl09.6" variable="w" concept="we" />
        <implicitrole id="written_sl09.6" parentvariable="f" parentconcept="fetch-01" argument="ARG0" />
        <mention id="written_sl09.7" variable="w" concept="we" />
        <mention id="written_sl09.9" variable="w" concept="we" />
        <mention id="written_sl09.9" variable="w2" concept="we" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_sl09.9" variable="r" concept="resemble-01" />
        <implicitrole id="written_sl09.9" parentvariable="f" parentconcept="forgive-01" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_sl09.10" variable="p" concept="person" />
        <mention id="written_sl09.10" variable="p2" concept="person" />
        <mention id="written_sl09.11" variable="y" concept="you" />
        <implicitrole id="written_sl09.11" parentvariable="i" parentconcept="inquire-01" argument="ARG2" />
        <mention id="written_sl09.12" variable="i" concept="i" />
        <mention id="written_sl09.13" variable="y" concept="you" />
        <mention id="written_sl09.15" variable="i" concept="i" />
        <mention id="written_sl09.17" variable="y" concept="you" />
        <mention id="written_sl09.18" variable="i" concept="i" />
        <implicitrole id="written_sl09.18" parentvariable="s" parentconcept="say-01" argument="ARG0" />
        <mention id="written_sl09.19" variable="h" concept="he" />
        <mention id="written_sl09.21" variable="h" concept="he" />
        <mention id="written_sl09.23" variable="y" concept="you" />
        <mention id="written_sl09.24" variable="i" concept="i" />
        <mention id="written_sl09.25" variable="i" concept="i" />
        <mention id="written_sl09.26" variable="i" concept="i" />
        <implicitrole id="written_sl09.26" parentvariable="a2" parentconcept="ask-01" argument="ARG2" />
        <mention id="written_sl09.34" variable="o" concept="officer" />
        <mention id="written_sl09.35" variable="y" concept="you" />
        <mention id="written_sl09.36" variable="y" concept="you" />
        <implicitrole id="written_sl09.37" parentvariable="s" parentconcept="say-01" argument="ARG0" />
        <mention id="written_sl09.38" variable="y" concept="you" />
        <implicitrole id="written_sl09.38" parentvariable="c" parentconcept="cough-01" argument="ARG0" />
        <mention id="written_sl09.39" variable="h" concept="he" />
        <mention id="written_sl09.40" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="written_sl09.10" variable="s2" concept="square" />
        <implicitrole id="written_sl09.19" parentvariable="c" parentconcept="come-01" argument="ARG4" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="written_sl09.14" variable="c" concept="committee" />
        <implicitrole id="written_sl09.17" parentvariable="p" parentconcept="plan-01" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="written_sl09.14" variable="f" concept="favor-01" />
        <mention id="written_sl09.17" variable="p" concept="plan-01" />
        <mention id="written_sl09.18" variable="i2" concept="it" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="written_sl09.15" variable="o" concept="one" />
        <mention id="written_sl09.16" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-14">
        <mention id="written_sl09.18" variable="s3" concept="she" />
        <mention id="written_sl09.19" variable="w" concept="woman" />
        <mention id="written_sl09.20" variable="s2" concept="she" />
        <mention id="written_sl09.21" variable="s" concept="she" />
        <mention id="written_sl09.22" variable="s" concept="she" />
        <mention id="written_sl09.23" variable="s" concept="she" />
        <mention id="written_sl09.24" variable="s" concept="she" />
        <implicitrole id="written_sl09.25" parentvariable="e" parentconcept="explain-01" argument="ARG2" />
        <mention id="written_sl09.26" variable="s" concept="she" />
        <implicitrole id="written_sl09.26" parentvariable="t2" parentconcept="tell-01" argument="ARG2" />
        <mention id="written_sl09.33" variable="p" concept="person" />
        <mention id="written_sl09.34" variable="s2" concept="she" />
        <mention id="written_sl09.36" variable="i" concept="i" />
        <mention id="written_sl09.37" variable="m" concept="madame" />
        <mention id="written_sl09.38" variable="i" concept="i" />
        <mention id="written_sl09.39" variable="s" concept="she" />
      </identchain>
      <identchain relationid="rel-15">
        <mention id="written_sl09.19" variable="b2" concept="bag" />
        <mention id="written_sl09.33" variable="b" concept="bag" />
      </identchain>
      <identchain relationid="rel-16">
        <mention id="written_sl09.25" variable="s" concept="statue" />
        <mention id="written_sl09.26" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-17">
        <mention id="written_sl09.27" variable="w" concept="woman" />
        <mention id="written_sl09.28" variable="t" concept="they" />
        <mention id="written_sl09.28" variable="t3" concept="they" />
        <mention id="written_sl09.29" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-18">
        <mention id="written_sl09.29" variable="s" concept="say-01" />
        <mention id="written_sl09.30" variable="e" concept="explain-01" />
      </identchain>
      <identchain relationid="rel-19">
        <mention id="written_sl09.31" variable="o" concept="one" />
        <mention id="written_sl09.31" variable="s" concept="she" />
        <implicitrole id="written_sl09.31" parentvariable="h2" parentconcept="have-rel-role-91" argument="ARG1" />
        <implicitrole id="written_sl09.31" parentvariable="h4" parentconcept="have-rel-role-91" argument="ARG1" />
        <mention id="written_sl09.32" variable="s" concept="she" />
      </identchain>
      <identchain relationid="rel-20">
        <mention id="written_sl09.33" variable="w" concept="we" />
        <mention id="written_sl09.41" variable="w" concept="we" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
