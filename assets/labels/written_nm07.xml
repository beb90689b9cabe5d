<document>
  <sentences docid="written_nm07">
    <amr id="written_nm07.1" order="1" />
    <amr id="written_nm07.2" order="2" />
    <amr id="written_nm07.3" order="3" />
    <amr id="written_nm07.4" order="4" />
    <amr id="written_nm07.5" order="5" />
    <amr id="written_nm07.6" order="6" />
    <amr id="written_nm07.7" order="7" />
    <amr id="written_nm07.8" order="8" />
    <amr id="written_nm07.9" order="9" />
    <amr id="written_nm07.10" order="10" />
    <amr id="written_nm07.11" order="11" />
    <amr id="written_nm07.12" order="12" />
    <amr id="written_nm07.13" order="13" />
    <amr id="written_nm07.14" order="14" />
    <amr id="written_nm07.15" order="15" />
    <amr id="written_nm07.16" order="16" />
    <amr id="written_nm07.17" order="17" />
    <amr id="written_nm07.18" order="18" />
    <amr id="written_nm07.19" order="19" />
    <amr id="written_nm07.20" order="20" />
    <amr id="written_nm07.21" order="21" />
    <amr id="written_nm07.22" order="22" />
    <amr id="written_nm07.23" order="23" />
    <amr id="written_nm07.24" order="24" />
    <amr id="written_nm07.25" order="25" />
    <amr id="written_nm07.26" order="26" />
    <amr id="written_nm07.27" order="27" />
    <amr id="written_nm07.28" order="28" />
    <amr id="written_nm07.29" order="29" />
    <amr id="written_nm07.30" order="30" />
    <amr id="written_nm07.31" order="31" />
    <amr id="written_nm07.32" order="32" />
    <amr id="written_nm07.33" order="33" />
    <amr id="written_nm07.34" order="34" />
    <amr id="written_nm07.35" order="35" />
    <amr id="written_nm07.36" order="36" />
    <amr id="written_nm07.37" order="37" />
    <amr id="written_nm07.38" order="38" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_nm07.1" variable="p" concept="person" />
        <mention id="written_nm07.2" variable="y" concept="you" />
        <implicitrole id="written_nm07.2" parentvariable="r2" parentconcept="remember-01" argument="ARG0" />
        <mention id="written_nm07.3" variable="y" concept="you" />
        <mention id="written_nm07.4" variable="y" concept="you" />
        <mention id="written_nm07.11" variable="y" concept="you" />
        <mention id="written_nm07.13" variable="y" concept="you" />
        <implicitrole id="written_nm07.14" parentvariable="s" parentconcept="say-01" argument="ARG2" />
        <mention id="written_nm07.15" variable="y" concept="you" />
        <mention id="written_nm07.16" variable="y" concept="you" />
        <mention id="written_nm07.17" variable="y" concept="you" />
        <mention id="written_nm07.18" variable="y" concept="you" />
        <mention id="written_nm07.30" variable="y" concept="you" />
        <mention id="written_nm07.31" variable="y" concept="you" />
        <implicitrole id="written_nm07.31" parentvariable="t3" parentconcept="think-01" argument="ARG0" />
        <mention id="written_nm07.32" variable="y" concept="you" />
        <mention id="written_nm07.33" variable="y" concept="you" />
        <mention id="written_nm07.35" variable="y" concept="you" />
        <implicitrole id="written_nm07.35" parentvariable="e" parentconcept="embarrass-01" argument="ARG1" />
        <mention id="written_nm07.37" variable="y" concept="you" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_nm07.2" variable="i" concept="i" />
        <mention id="written_nm07.3" variable="i" concept="i" />
        <implicitrole id="written_nm07.3" parentvariable="s" parentconcept="sell-01" argument="ARG2" />
        <implicitrole id="written_nm07.4" parentvariable="s" parentconcept="say-01" argument="ARG2" />
        <mention id="written_nm07.6" variable="s2" concept="somebody" />
        <mention id="written_nm07.10" variable="i" concept="i" />
        <mention id="written_nm07.11" variable="i" concept="i" />
        <mention id="written_nm07.12" variable="i" concept="i" />
        <mention id="written_nm07.13" variable="i" concept="i" />
        <mention id="written_nm07.14" variable="i" concept="i" />
        <mention id="written_nm07.15" variable="i" concept="i" />
        <mention id="written_nm07.16" variable="i" concept="i" />
        <mention id="written_nm07.17" variable="i" concept="i" />
        <mention id="written_nm07.18" variable="i" concept="i" />
        <mention id="written_nm07.20" variable="i" concept="i" />
        <mention id="written_nm07.21" variable="i" concept="i" />
        <mention id="written_nm07.21" variable="i3" concept="i" />
        <mention id="written_nm07.22" variable="i" concept="i" />
        <mention id="written_nm07.23" variable="i" concept="i" />
        <implicitrole id="written_nm07.23" parentvariable="f" parentconcept="find-01" argument="ARG0" />
        <mention id="written_nm07.24" variable="i" concept="i" />
        <mention id="written_nm07.26" variable="i" concept="i" />
        <mention id="written_nm07.27" variable="i" concept="i" />
        <implicitrole id="written_nm07.27" parentvariable="h3" parentconcept="hand-01" argument="ARG0" />
        <mention id="written_nm07.28" variable="i" concept="i" />
        <mention id="written_nm07.29" variable="i" concept="i" />
        <mention id="written_nm07.30" variable="i" concept="i" />
        <mention id="written_nm07.31" variable="i" concept="i" />
        <mention id="written_nm07.32" variable="i" concept="i" />
        <mention id="written_nm07.33" variable="i" concept="i" />
        <mention id="written_nm07.34" variable="i2" concept="i" />
        <mention id="written_nm07.35" variable="i" concept="i" />
        <mention id="written_nm07.36" variable="i" concept="i" />
        <mention id="written_nm07.38" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_nm07.2" variable="s" concept="school" />
        <implicitrole id="written_nm07.9" parentvariable="e" parentconcept="expel-01" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_nm07.2" variable="f" concept="fire" />
        <mention id="written_nm07.6" variable="s" concept="set-02" />
        <mention id="written_nm07.8" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_nm07.3" variable="p" concept="person" />
        <mention id="written_nm07.4" variable="s2" concept="she" />
        <mention id="written_nm07.5" variable="s" concept="she" />
        <mention id="written_nm07.37" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_nm07.3" variable="h2" concept="house" />
        <implicitrole id="written_nm07.37" parentvariable="p2" parentconcept="price-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_nm07.4" variable="l" concept="letter" />
        <mention id="written_nm07.5" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_nm07.6" variable="r" concept="room" />
        <implicitrole id="written_nm07.13" parentvariable="l" parentconcept="leave-11" argument="ARG1" />
        <mention id="written_nm07.17" variable="r2" concept="room" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_nm07.6" variable="b" concept="burn-01" />
        <mention id="written_nm07.12" variable="b" concept="burner" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_nm07.8" variable="p2" concept="person" />
        <mention id="written_nm07.9" variable="h" concept="he" />
        <mention id="written_nm07.23" variable="p" concept="person" />
        <mention id="written_nm07.24" variable="h" concept="he" />
        <mention id="written_nm07.25" variable="h" concept="he" />
        <mention id="written_nm07.26" variable="h" concept="he" />
        <mention id="written_nm07.27" variable="m2" concept="man" />
        <implicitrole id="written_nm07.27" parentvariable="s2" parentconcept="send-01" argument="ARG2" />
        <implicitrole id="written_nm07.28" parentvariable="s2" parentconcept="send-01" argument="ARG2" />
        <mention id="written_nm07.31" variable="h" concept="he" />
        <mention id="written_nm07.31" variable="h3" concept="he" />
        <implicitrole id="written_nm07.31" parentvariable="h2" parentconcept="hearing-02" argument="ARG1" />
        <mention id="written_nm07.33" variable="h" concept="he" />
        <mention id="written_nm07.34" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="written_nm07.8" variable="d2" concept="do-02" />
        <mention id="written_nm07.9" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="written_nm07.11" variable="k" concept="key" />
        <mention id="written_nm07.13" variable="k" concept="key" />
        <mention id="written_nm07.17" variable="i2" concept="it" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="written_nm07.11" variable="l" concept="lend-01" />
        <mention id="written_nm07.17" variable="l2" concept="lend-01" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="written_nm07.19" variable="o" concept="one" />
        <implicitrole id="written_nm07.19" parentvariable="d" parentconcept="dent-01" argument="ARG0" />
        <mention id="written_nm07.20" variable="s" concept="she" />
      </identchain>
      <identchain relationid="rel-14">
        <mention id="written_nm07.19" variable="p" concept="person" />
        <implicitrole id="written_nm07.19" parentvariable="b" parentconcept="blame-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-15">
        <mention id="written_nm07.19" variable="l" concept="let-01" />
        <mention id="written_nm07.20" variable="i2" concept="it" />
      </identchain>
      <identchain relationid="rel-16">
        <mention id="written_nm07.20" variable="s2" concept="sick-05" />
        <mention id="written_nm07.21" variable="i2" concept="it" />
      </identchain>
      <identchain relationid="rel-17">
        <mention id="written_nm07.21" variable="p" concept="person" />
        <mention id="written_nm07.27" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-18">
        <mention id="written_nm07.21" variable="l" concept="let-01" />
        <mention id="written_nm07.22" variable="t2" concept="that" />
      </identchain>
      <identchain relationid="rel-19">
        <mention id="written_nm07.26" variable="l" concept="letter" />
        <mention id="written_nm07.27" variable="i2" concept="it" />
        <mention id="written_nm07.28" variable="i2" concept="it" />
      </identchain>
      <identchain relationid="rel-20">
        <mention id="written_nm07.32" variable="k2" concept="know-01" />
        <mention id="written_nm07.33" variable="d" concept="do-02" />
      </identchain>
      <identchain relationid="rel-21">
        <mention id="written_nm07.33" variable="p" concept="protect-01" />
        <implicitrole id="written_nm07.33" parentvariable="a2" parentconcept="anger-01" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-22">
        <mention id="written_nm07.34" variable="d" concept="district" />
        <mention id="written_nm07.35" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-23">
        <mention id="written_nm07.35" variable="g" concept="give-01" />
        <implicitrole id="written_nm07.35" parentvariable="a2" parentconcept="agree-01" argument="ARG1" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
