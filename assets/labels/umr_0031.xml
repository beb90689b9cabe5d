<document>
  <sentences docid="umr_0031">
    <amr id="umr_0031.DF-200-192400-625_6344.1" order="1" />
    <amr id="umr_0031.DF-200-192400-625_6344.2" order="2" />
    <amr id="umr_0031.DF-200-192400-625_6344.3" order="3" />
    <amr id="umr_0031.DF-200-192400-625_6344.4" order="4" />
    <amr id="umr_0031.DF-200-192400-625_6344.5" order="5" />
    <amr id="umr_0031.DF-200-192400-625_6344.6" order="6" />
    <amr id="umr_0031.DF-200-192400-625_6344.7" order="7" />
    <amr id="umr_0031.DF-200-192400-625_6344.8" order="8" />
    <amr id="umr_0031.DF-200-192400-625_6344.9" order="9" />
    <amr id="umr_0031.DF-200-192400-625_6344.10" order="10" />
    <amr id="umr_0031.DF-200-192400-625_6344.11" order="11" />
    <amr id="umr_0031.DF-200-192400-625_6344.12" order="12" />
    <amr id="umr_0031.DF-200-192400-625_6344.13" order="13" />
    <amr id="umr_0031.DF-200-192400-625_6344.14" order="14" />
    <amr id="umr_0031.DF-200-192400-625_6344.15" order="15" />
    <amr id="umr_0031.DF-200-192400-625_6344.16" order="16" />
    <amr id="umr_0031.DF-200-192400-625_6344.17" order="17" />
    <amr id="umr_0031.DF-200-192400-625_6344.18" order="18" />
    <amr id="umr_0031.DF-200-192400-625_6344.19" order="19" />
    <amr id="umr_0031.DF-200-192400-625_6344.20" order="20" />
    <amr id="umr_0031.DF-200-192400-625_6344.21" order="21" />
    <amr id="umr_0031.DF-200-192400-625_6344.22" order="22" />
    <amr id="umr_0031.DF-200-192400-625_6344.23" order="23" />
    <amr id="umr_0031.DF-200-192400-625_6344.24" order="24" />
    <amr id="umr_0031.DF-200-192400-625_6344.25" order="25" />
    <amr id="umr_0031.DF-200-192400-625_6344.26" order="26" />
    <amr id="umr_0031.DF-200-192400-625_6344.27" order="27" />
    <amr id="umr_0031.DF-200-192400-625_6344.28" order="28" />
    <amr id="umr_0031.DF-200-192400-625_6344.29" order="29" />
    <amr id="umr_0031.DF-200-192400-625_6344.30" order="30" />
    <amr id="umr_0031.DF-200-192400-625_6344.31" order="31" />
    <amr id="umr_0031.DF-200-192400-625_6344.32" order="32" />
    <amr id="umr_0031.DF-200-192400-625_6344.33" order="33" />
    <amr id="umr_0031.DF-200-192400-625_6344.34" order="34" />
    <amr id="umr_0031.DF-200-192400-625_6344.35" order="35" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <implicitrole id="umr_0031.DF-200-192400-625_6344.1" parentvariable="s1k" parentconcept="keep-02" argument="ARG0" />
        <implicitrole id="umr_0031.DF-200-192400-625_6344.1" parentvariable="s1k2" parentconcept="keep-02" argument="ARG0" />
        <implicitrole id="umr_0031.DF-200-192400-625_6344.1" parentvariable="s1c" parentconcept="carry-on-02" argument="ARG0" />
        <mention id="umr_0031.DF-200-192400-625_6344.2" variable="s2i" concept="i" />
        <mention id="umr_0031.DF-200-192400-625_6344.2" variable="s2i2" concept="i" />
        <mention id="umr_0031.DF-200-192400-625_6344.4" variable="s4i" concept="i" />
        <mention id="umr_0031.DF-200-192400-625_6344.5" variable="s5i" concept="i" />
        <mention id="umr_0031.DF-200-192400-625_6344.6" variable="s6p5" concept="i" />
        <mention id="umr_0031.DF-200-192400-625_6344.7" variable="s7i" concept="i" />
        <mention id="umr_0031.DF-200-192400-625_6344.8" variable="s8i" concept="i" />
        <mention id="umr_0031.DF-200-192400-625_6344.9" variable="s9i" concept="i" />
        <mention id="umr_0031.DF-200-192400-625_6344.10" variable="s10i" concept="i" />
        <mention id="umr_0031.DF-200-192400-625_6344.11" variable="s11i" concept="i" />
        <mention id="umr_0031.DF-200-192400-625_6344.11" variable="s11i2" concept="i" />
        <mention id="umr_0031.DF-200-192400-625_6344.11" variable="s11i3" concept="i" />
        <mention id="umr_0031.DF-200-192400-625_6344.12" variable="s12i2" concept="i" />
        <mention id="umr_0031.DF-200-192400-625_6344.13" variable="s13i" concept="i" />
        <mention id="umr_0031.DF-200-192400-625_6344.14" variable="s14i" concept="i" />
        <mention id="umr_0031.DF-200-192400-625_6344.16" variable="s16i" concept="i" />
        <mention id="umr_0031.DF-200-192400-625_6344.17" variable="s17i" concept="i" />
        <implicitrole id="umr_0031.DF-200-192400-625_6344.18" parentvariable="s18t" parentconcept="thank-01" argument="ARG0" />
        <implicitrole id="umr_0031.DF-200-192400-625_6344.19" parentvariable="s19v" parentconcept="vent-01" argument="ARG0" />
        <mention id="umr_0031.DF-200-192400-625_6344.20" variable="s20y" concept="you" />
        <mention id="umr_0031.DF-200-192400-625_6344.22" variable="s22y" concept="you" />
        <mention id="umr_0031.DF-200-192400-625_6344.26" variable="s26y" concept="you" />
        <mention id="umr_0031.DF-200-192400-625_6344.27" variable="s27y" concept="you" />
        <mention id="umr_0031.DF-200-192400-625_6344.28" variable="s28y" concept="you" />
        <mention id="umr_0031.DF-200-192400-625_6344.29" variable="s29y" concept="you" />
        <mention id="umr_0031.DF-200-192400-625_6344.30" variable="s30y" concept="you" />
        <implicitrole id="umr_0031.DF-200-192400-625_6344.30" parentvariable="s30f2" parentconcept="form-01" argument="ARG0" />
        <mention id="umr_0031.DF-200-192400-625_6344.31" variable="s31y" concept="you" />
        <mention id="umr_0031.DF-200-192400-625_6344.32" variable="s32y" concept="you" />
        <implicitrole id="umr_0031.DF-200-192400-625_6344.34" parentvariable="s34r" parentconcept="recommend-01" argument="ARG2" />
        <implicitrole id="umr_0031.DF-200-192400-625_6344.34" parentvariable="s34t" parentconcept="take-up-31" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="umr_0031.DF-200-192400-625_6344.1" variable="s1l" concept="live-01" />
        <mention id="umr_0031.DF-200-192400-625_6344.10" variable="s10l" concept="live-01" />
        <mention id="umr_0031.DF-200-192400-625_6344.12" variable="s12l" concept="live-01" />
        <mention id="umr_0031.DF-200-192400-625_6344.14" variable="s14l" concept="live-01" />
        <mention id="umr_0031.DF-200-192400-625_6344.15" variable="s15i" concept="it" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="umr_0031.DF-200-192400-625_6344.2" variable="s2p" concept="person" />
        <mention id="umr_0031.DF-200-192400-625_6344.2" variable="s2s" concept="she" />
        <mention id="umr_0031.DF-200-192400-625_6344.3" variable="s3s" concept="she" />
        <mention id="umr_0031.DF-200-192400-625_6344.4" variable="s4s" concept="she" />
        <mention id="umr_0031.DF-200-192400-625_6344.5" variable="s5s" concept="she" />
        <mention id="umr_0031.DF-200-192400-625_6344.7" variable="s7s2" concept="she" />
        <mention id="umr_0031.DF-200-192400-625_6344.9" variable="s9s" concept="she" />
        <mention id="umr_0031.DF-200-192400-625_6344.9" variable="s9p" concept="person" />
        <mention id="umr_0031.DF-200-192400-625_6344.12" variable="s12s" concept="she" />
        <mention id="umr_0031.DF-200-192400-625_6344.12" variable="s12s3" concept="she" />
        <mention id="umr_0031.DF-200-192400-625_6344.20" variable="s20s2" concept="she" />
        <mention id="umr_0031.DF-200-192400-625_6344.21" variable="s21s" concept="she" />
        <mention id="umr_0031.DF-200-192400-625_6344.27" variable="s27s4" concept="she" />
        <mention id="umr_0031.DF-200-192400-625_6344.31" variable="s31s2" concept="she" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="umr_0031.DF-200-192400-625_6344.2" variable="s2p2" concept="person" />
        <implicitrole id="umr_0031.DF-200-192400-625_6344.2" parentvariable="s2d" parentconcept="divorce-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="umr_0031.DF-200-192400-625_6344.5" variable="s5h2" concept="home" />
        <mention id="umr_0031.DF-200-192400-625_6344.7" variable="s7h" concept="home" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="umr_0031.DF-200-192400-625_6344.7" variable="s7p" concept="possible-01" />
        <implicitrole id="umr_0031.DF-200-192400-625_6344.8" parentvariable="s8c" parentconcept="cause-01" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="umr_0031.DF-200-192400-625_6344.20" variable="s20s" concept="section-02" />
        <mention id="umr_0031.DF-200-192400-625_6344.31" variable="s31s" concept="section-02" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="umr_0031.DF-200-192400-625_6344.25" variable="s25u" concept="university" />
        <mention id="umr_0031.DF-200-192400-625_6344.25" variable="s25h" concept="here" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="umr_0031.DF-200-192400-625_6344.32" variable="s32i" concept="i" />
        <mention id="umr_0031.DF-200-192400-625_6344.33" variable="s33i" concept="i" />
        <mention id="umr_0031.DF-200-192400-625_6344.34" variable="s34i" concept="i" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="umr_0031.DF-200-192400-625_6344.34" variable="s34r" concept="recommend-01" />
        <mention id="umr_0031.DF-200-192400-625_6344.35" variable="s35i" concept="it" />
      </identchain>
    </identity>
  </relations>
</document>
