<document>
  <sentences docid="written_nm01">
    <amr id="written_nm01.1" order="1" />
    <amr id="written_nm01.2" order="2" />
    <amr id="written_nm01.3" order="3" />
    <amr id="written_nm01.4" order="4" />
    <amr id="written_nm01.5" order="5" />
    <amr id="written_nm01.6" order="6" />
    <amr id="written_nm01.7" order="7" />
    <amr id="written_nm01.8" order="8" />
    <amr id="written_nm01.9" order="9" />
    <amr id="written_nm01.10" order="10" />
    <amr id="written_nm01.11" order="11" />
    <amr id="written_nm01.12" order="12" />
    <amr id="written_nm01.13" order="13" />
    <amr id="written_nm01.14" order="14" />
    <amr id="written_nm01.15" order="15" />
    <amr id="written_nm01.16" order="16" />
    <amr id="written_nm01.17" order="17" />
    <amr id="written_nm01.18" order="18" />
    <amr id="written_nm01.19" order="19" />
    <amr id="written_nm01.20" order="20" />
    <amr id="written_nm01.21" order="21" />
    <amr id="written_nm01.22" order="22" />
    <amr id="written_nm01.23" order="23" />
    <amr id="written_nm01.24" order="24" />
    <amr id="written_nm01.25" order="25" />
    <amr id="written_nm01.26" order="26" />
    <amr id="written_nm01.27" order="27" />
    <amr id="written_nm01.28" order="28" />
    <amr id="written_nm01.29" order="29" />
    <amr id="written_nm01.30" order="30" />
    <amr id="written_nm01.31" order="31" />
    <amr id="written_nm01.32" order="32" />
    <amr id="written_nm01.33" order="33" />
    <amr id="written_nm01.34" order="34" />
    <amr id="written_nm01.35" order="35" />
    <amr id="written_nm01.36" order="36" />
    <amr id="written_nm01.37" order="37" />
    <amr id="written_nm01.38" order="38" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_nm01.1" variable="p" concept="person" />
        <mention id="written_nm01.2" variable="y" concept="you" />
        <mention id="written_nm01.3" variable="y" concept="you" />
        <implicitrole id="written_nm01.3" parentvariable="w" parentconcept="write-01" argument="ARG2" />
        <implicitrole id="written_nm01.5" parentvariable="h" parentconcept="hear-01" argument="ARG0" />
        <mention id="written_nm01.17" variable="y" concept="you" />
        <mention id="written_nm01.18" variable="y" concept="you" />
        <implicitrole id="written_nm01.18" parentvariable="a2" parentconcept="ask-01" argument="ARG2" />
        <mention id="written_nm01.19" variable="y" concept="you" />
        <mention id="written_nm01.22" variable="y" concept="you" />
        <mention id="written_nm01.24" variable="y" concept="you" />
        <mention id="written_nm01.27" variable="y" concept="you" />
        <mention id="written_nm01.28" variable="y" concept="you" />
        <mention id="written_nm01.33" variable="y" concept="you" />
        <mention id="written_nm01.34" variable="y" concept="you" />
        <mention id="written_nm01.35" variable="y" concept="you" />
        <mention id="written_nm01.36" variable="y" concept="you" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_nm01.2" variable="i" concept="i" />
        <mention id="written_nm01.3" variable="i" concept="i" />
        <mention id="written_nm01.5" variable="i" concept="i" />
        <mention id="written_nm01.8" variable="i" concept="i" />
        <mention id="written_nm01.10" variable="i" concept="i" />
        <mention id="written_nm01.12" variable="i" concept="i" />
        <mention id="written_nm01.14" variable="i" concept="i" />
        <mention id="written_nm01.15" variable="i2" concept="i" />
        <mention id="written_nm01.18" variable="i" concept="i" />
        <mention id="written_nm01.20" variable="i2" concept="i" />
        <mention id="written_nm01.21" variable="i" concept="i" />
        <mention id="written_nm01.22" variable="i" concept="i" />
        <implicitrole id="written_nm01.22" parentvariable="h" parentconcept="have-rel-role-91" argument="ARG1" />
        <mention id="written_nm01.23" variable="i" concept="i" />
        <mention id="written_nm01.24" variable="i" concept="i" />
        <mention id="written_nm01.25" variable="i" concept="i" />
        <mention id="written_nm01.27" variable="i" concept="i" />
        <implicitrole id="written_nm01.27" parentvariable="t" parentconcept="tell-01" argument="ARG2" />
        <mention id="written_nm01.32" variable="i" concept="i" />
        <mention id="written_nm01.36" variable="i" concept="i" />
        <mention id="written_nm01.37" variable="i" concept="i" />
        <mention id="written_nm01.38" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_nm01.3" variable="h" concept="house" />
        <mention id="written_nm01.4" variable="i" concept="it" />
        <mention id="written_nm01.5" variable="i2" concept="it" />
        <implicitrole id="written_nm01.11" parentvariable="b" parentconcept="buy-01" argument="ARG1" />
        <implicitrole id="written_nm01.13" parentvariable="o" parentconcept="offer-01" argument="ARG1" />
        <implicitrole id="written_nm01.14" parentvariable="e" parentconcept="extend-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_nm01.4" variable="w" concept="we" />
        <mention id="written_nm01.6" variable="w" concept="we" />
        <mention id="written_nm01.13" variable="w" concept="we" />
        <mention id="written_nm01.13" variable="w3" concept="we" />
        <mention id="written_nm01.15" variable="w" concept="we" />
        <mention id="written_nm01.16" variable="w" concept="we" />
        <implicitrole id="written_nm01.31" parentvariable="h" parentconcept="help-01" argument="ARG2" />
        <mention id="written_nm01.38" variable="w" concept="we" />
      </identchain>
      <identchain relationid="rel-4">
        <implicitrole id="written_nm01.4" parentvariable="s" parentconcept="sell-01" argument="ARG2" />
        <mention id="written_nm01.11" variable="p" concept="person" />
        <mention id="written_nm01.13" variable="t" concept="they" />
        <mention id="written_nm01.14" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_nm01.5" variable="p3" concept="person" />
        <mention id="written_nm01.6" variable="h" concept="he" />
        <mention id="written_nm01.7" variable="h" concept="he" />
        <mention id="written_nm01.8" variable="h" concept="he" />
        <implicitrole id="written_nm01.8" parentvariable="s" parentconcept="sit-01" argument="ARG2" />
        <mention id="written_nm01.9" variable="h2" concept="he" />
        <implicitrole id="written_nm01.9" parentvariable="f" parentconcept="forgive-01" argument="ARG0" />
        <mention id="written_nm01.10" variable="h" concept="he" />
        <mention id="written_nm01.15" variable="p" concept="person" />
        <mention id="written_nm01.31" variable="p" concept="person" />
        <mention id="written_nm01.36" variable="p4" concept="person" />
        <mention id="written_nm01.37" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_nm01.9" variable="s" concept="surgeon" />
        <mention id="written_nm01.9" variable="s2" concept="she" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_nm01.9" variable="t" concept="tell-01" />
        <implicitrole id="written_nm01.9" parentvariable="f" parentconcept="forgive-01" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_nm01.12" variable="s" concept="she" />
        <mention id="written_nm01.13" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_nm01.13" variable="t2" concept="tree" />
        <mention id="written_nm01.14" variable="i2" concept="it" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="written_nm01.14" variable="c" concept="cut-down-11" />
        <mention id="written_nm01.15" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="written_nm01.16" variable="f" concept="flat" />
        <mention id="written_nm01.17" variable="i" concept="it" />
        <implicitrole id="written_nm01.17" parentvariable="c2" parentconcept="come-01" argument="ARG4" />
        <mention id="written_nm01.20" variable="p" concept="place" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="written_nm01.18" variable="f" concept="favour" />
        <mention id="written_nm01.19" variable="t" concept="take-01" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="written_nm01.19" variable="t2" concept="table" />
        <mention id="written_nm01.20" variable="i" concept="it" />
        <mention id="written_nm01.22" variable="i2" concept="it" />
      </identchain>
      <identchain relationid="rel-14">
        <mention id="written_nm01.19" variable="p" concept="person" />
        <mention id="written_nm01.22" variable="p" concept="person" />
        <mention id="written_nm01.24" variable="s" concept="she" />
      </identchain>
      <identchain relationid="rel-15">
        <mention id="written_nm01.20" variable="p2" concept="person" />
        <mention id="written_nm01.21" variable="s" concept="she" />
        <mention id="written_nm01.28" variable="p" concept="person" />
        <mention id="written_nm01.36" variable="p3" concept="person" />
      </identchain>
      <identchain relationid="rel-16">
        <mention id="written_nm01.23" variable="m" concept="man" />
        <implicitrole id="written_nm01.23" parentvariable="p" parentconcept="pay-01" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-17">
        <mention id="written_nm01.24" variable="e" concept="envelope" />
        <mention id="written_nm01.25" variable="i2" concept="it" />
        <mention id="written_nm01.26" variable="i" concept="it" />
        <mention id="written_nm01.27" variable="i2" concept="it" />
      </identchain>
      <identchain relationid="rel-18">
        <mention id="written_nm01.24" variable="d" concept="drawer" />
        <implicitrole id="written_nm01.27" parentvariable="l" parentconcept="leave-12" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-19">
        <mention id="written_nm01.28" variable="b" concept="boy" />
        <mention id="written_nm01.31" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-20">
        <mention id="written_nm01.29" variable="t" concept="test-01" />
        <implicitrole id="written_nm01.29" parentvariable="f" parentconcept="fail-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-21">
        <mention id="written_nm01.34" variable="d2" concept="do-02" />
        <mention id="written_nm01.35" variable="o" concept="operate-01" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
