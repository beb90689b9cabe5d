<document>
  <sentences docid="umr_0032">
    <amr id="umr_0032.DF-200-192400-625_7557.1" order="1" />
    <amr id="umr_0032.DF-200-192400-625_7557.2" order="2" />
    <amr id="umr_0032.DF-200-192400-625_7557.3" order="3" />
    <amr id="umr_0032.DF-200-192400-625_7557.4" order="4" />
    <amr id="umr_0032.DF-200-192400-625_7557.5" order="5" />
    <amr id="umr_0032.DF-200-192400-625_7557.6" order="6" />
    <amr id="umr_0032.DF-200-192400-625_7557.7" order="7" />
    <amr id="umr_0032.DF-200-192400-625_7557.8" order="8" />
    <amr id="umr_0032.DF-200-192400-625_7557.9" order="9" />
    <amr id="umr_0032.DF-200-192400-625_7557.10" order="10" />
    <amr id="umr_0032.DF-200-192400-625_7557.11" order="11" />
    <amr id="umr_0032.DF-200-192400-625_7557.12" order="12" />
    <amr id="umr_0032.DF-200-192400-625_7557.13" order="13" />
    <amr id="umr_0032.DF-200-192400-625_7557.14" order="14" />
    <amr id="umr_0032.DF-200-192400-625_7557.15" order="15" />
    <amr id="umr_0032.DF-200-192400-625_7557.16" order="16" />
    <amr id="umr_0032.DF-200-192400-625_7557.17" order="17" />
    <amr id="umr_0032.DF-200-192400-625_7557.18" order="18" />
    <amr id="umr_0032.DF-200-192400-625_7557.19" order="19" />
    <amr id="umr_0032.DF-200-192400-625_7557.20" order="20" />
    <amr id="umr_0032.DF-200-192400-625_7557.21" order="21" />
    <amr id="umr_0032.DF-200-192400-625_7557.22" order="22" />
    <amr id="umr_0032.DF-200-192400-625_7557.23" order="23" />
    <amr id="umr_0032.DF-200-192400-625_7557.24" order="24" />
    <amr id="umr_0032.DF-200-192400-625_7557.25" order="25" />
    <amr id="umr_0032.DF-200-192400-625_7557.26" order="26" />
    <amr id="umr_0032.DF-200-192400-625_7557.27" order="27" />
    <amr id="umr_0032.DF-200-192400-625_7557.28" order="28" />
    <amr id="umr_0032.DF-200-192400-625_7557.29" order="29" />
    <amr id="umr_0032.DF-200-192400-625_7557.30" order="30" />
    <amr id="umr_0032.DF-200-192400-625_7557.31" order="31" />
    <amr id="umr_0032.DF-200-192400-625_7557.32" order="32" />
    <amr id="umr_0032.DF-200-192400-625_7557.33" order="33" />
    <amr id="umr_0032.DF-200-192400-625_7557.34" order="34" />
    <amr id="umr_0032.DF-200-192400-625_7557.35" order="35" />
    <amr id="umr_0032.DF-200-192400-625_7557.36" order="36" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="umr_0032.DF-200-192400-625_7557.1" variable="s1i" concept="i" />
        <implicitrole id="umr_0032.DF-200-192400-625_7557.1" parentvariable="s1h" parentconcept="harm-01" argument="ARG0" />
        <mention id="umr_0032.DF-200-192400-625_7557.2" variable="s2i" concept="i" />
        <mention id="umr_0032.DF-200-192400-625_7557.3" variable="s3i2" concept="i" />
        <implicitrole id="umr_0032.DF-200-192400-625_7557.3" parentvariable="s3c4" parentconcept="cut-01" argument="ARG0" />
        <mention id="umr_0032.DF-200-192400-625_7557.4" variable="s4i" concept="i" />
        <mention id="umr_0032.DF-200-192400-625_7557.5" variable="s5i" concept="i" />
        <mention id="umr_0032.DF-200-192400-625_7557.6" variable="s6i" concept="i" />
        <implicitrole id="umr_0032.DF-200-192400-625_7557.6" parentvariable="s6f" parentconcept="find-01" argument="ARG0" />
        <implicitrole id="umr_0032.DF-200-192400-625_7557.6" parentvariable="s6c" parentconcept="cut-01" argument="ARG0" />
        <mention id="umr_0032.DF-200-192400-625_7557.7" variable="s7i" concept="i" />
        <mention id="umr_0032.DF-200-192400-625_7557.8" variable="s8i" concept="i" />
        <mention id="umr_0032.DF-200-192400-625_7557.9" variable="s9i" concept="i" />
        <mention id="umr_0032.DF-200-192400-625_7557.10" variable="s10i" concept="i" />
        <mention id="umr_0032.DF-200-192400-625_7557.11" variable="s11i" concept="i" />
        <implicitrole id="umr_0032.DF-200-192400-625_7557.11" parentvariable="s11l" parentconcept="leave-15" argument="ARG1" />
        <mention id="umr_0032.DF-200-192400-625_7557.12" variable="s12i" concept="i" />
        <mention id="umr_0032.DF-200-192400-625_7557.13" variable="s13i" concept="i" />
        <mention id="umr_0032.DF-200-192400-625_7557.14" variable="s14i" concept="i" />
        <mention id="umr_0032.DF-200-192400-625_7557.15" variable="s15i" concept="i" />
        <mention id="umr_0032.DF-200-192400-625_7557.16" variable="s16i" concept="i" />
        <mention id="umr_0032.DF-200-192400-625_7557.17" variable="s17i" concept="i" />
        <implicitrole id="umr_0032.DF-200-192400-625_7557.17" parentvariable="s17d" parentconcept="do-02" argument="ARG0" />
        <implicitrole id="umr_0032.DF-200-192400-625_7557.17" parentvariable="s17d2" parentconcept="do-02" argument="ARG0" />
        <mention id="umr_0032.DF-200-192400-625_7557.18" variable="s18i" concept="i" />
        <mention id="umr_0032.DF-200-192400-625_7557.19" variable="s19i" concept="i" />
        <mention id="umr_0032.DF-200-192400-625_7557.20" variable="s20i" concept="i" />
        <mention id="umr_0032.DF-200-192400-625_7557.20" variable="s20i2" concept="i" />
        <mention id="umr_0032.DF-200-192400-625_7557.21" variable="s21i" concept="i" />
        <mention id="umr_0032.DF-200-192400-625_7557.22" variable="s22i" concept="i" />
        <mention id="umr_0032.DF-200-192400-625_7557.23" variable="s23y2" concept="you" />
        <mention id="umr_0032.DF-200-192400-625_7557.24" variable="s24y" concept="you" />
        <implicitrole id="umr_0032.DF-200-192400-625_7557.24" parentvariable="s24t2" parentconcept="tell-01" argument="ARG0" />
        <mention id="umr_0032.DF-200-192400-625_7557.25" variable="s25y" concept="you" />
        <mention id="umr_0032.DF-200-192400-625_7557.26" variable="s26y" concept="you" />
        <mention id="umr_0032.DF-200-192400-625_7557.27" variable="s27y" concept="you" />
        <implicitrole id="umr_0032.DF-200-192400-625_7557.28" parentvariable="s28t" parentconcept="trust-01" argument="ARG0" />
        <mention id="umr_0032.DF-200-192400-625_7557.29" variable="s29y" concept="you" />
        <mention id="umr_0032.DF-200-192400-625_7557.31" variable="s31y" concept="you" />
        <mention id="umr_0032.DF-200-192400-625_7557.33" variable="s33y" concept="you" />
        <mention id="umr_0032.DF-200-192400-625_7557.34" variable="s34y" concept="you" />
        <mention id="umr_0032.DF-200-192400-625_7557.35" variable="s35y" concept="you" />
        <mention id="umr_0032.DF-200-192400-625_7557.36" variable="s36y" concept="you" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="umr_0032.DF-200-192400-625_7557.1" variable="s1h" concept="harm-01" />
        <implicitrole id="umr_0032.DF-200-192400-625_7557.2" parentvariable="s2s" parentconcept="start-01" argument="ARG1" />
        <implicitrole id="umr_0032.DF-200-192400-625_7557.2" parentvariable="s2s4" parentconcept="stop-01" argument="ARG1" />
        <mention id="umr_0032.DF-200-192400-625_7557.3" variable="s3i" concept="it" />
        <mention id="umr_0032.DF-200-192400-625_7557.9" variable="s9i2" concept="it" />
        <mention id="umr_0032.DF-200-192400-625_7557.11" variable="s11t" concept="this" />
        <implicitrole id="umr_0032.DF-200-192400-625_7557.16" parentvariable="s16s" parentconcept="stop-01" argument="ARG1" />
        <implicitrole id="umr_0032.DF-200-192400-625_7557.19" parentvariable="s19t" parentconcept="tell-01" argument="ARG1" />
        <implicitrole id="umr_0032.DF-200-192400-625_7557.19" parentvariable="s19f" parentconcept="find-out-03" argument="ARG1" />
        <mention id="umr_0032.DF-200-192400-625_7557.29" variable="s29t" concept="this" />
        <mention id="umr_0032.DF-200-192400-625_7557.34" variable="s34h" concept="harm-01" />
        <mention id="umr_0032.DF-200-192400-625_7557.35" variable="s35h" concept="harm-01" />
        <mention id="umr_0032.DF-200-192400-625_7557.36" variable="s36i" concept="it" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="umr_0032.DF-200-192400-625_7557.1" variable="s1a2" concept="addict-01" />
        <mention id="umr_0032.DF-200-192400-625_7557.8" variable="s8a" concept="addict-01" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="umr_0032.DF-200-192400-625_7557.2" variable="s2a" concept="age-01" />
        <mention id="umr_0032.DF-200-192400-625_7557.11" variable="s11a2" concept="age-01" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="umr_0032.DF-200-192400-625_7557.4" variable="s4s" concept="slit" />
        <mention id="umr_0032.DF-200-192400-625_7557.5" variable="s5t" concept="they" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="umr_0032.DF-200-192400-625_7557.4" variable="s4a" concept="arm" />
        <mention id="umr_0032.DF-200-192400-625_7557.7" variable="s7a" concept="arm" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="umr_0032.DF-200-192400-625_7557.5" variable="s5s2" concept="school" />
        <mention id="umr_0032.DF-200-192400-625_7557.24" variable="s24s" concept="school" />
        <mention id="umr_0032.DF-200-192400-625_7557.25" variable="s25s" concept="school" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="umr_0032.DF-200-192400-625_7557.7" variable="s7t2" concept="this" />
        <implicitrole id="umr_0032.DF-200-192400-625_7557.22" parentvariable="s22r" parentconcept="read-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="umr_0032.DF-200-192400-625_7557.11" variable="s11p" concept="person" />
        <mention id="umr_0032.DF-200-192400-625_7557.12" variable="s12h" concept="he" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="umr_0032.DF-200-192400-625_7557.18" variable="s18p" concept="person" />
        <mention id="umr_0032.DF-200-192400-625_7557.18" variable="s18h" concept="he" />
        <mention id="umr_0032.DF-200-192400-625_7557.19" variable="s19h" concept="he" />
        <mention id="umr_0032.DF-200-192400-625_7557.20" variable="s20h2" concept="he" />
        <mention id="umr_0032.DF-200-192400-625_7557.20" variable="s20h4" concept="he" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="umr_0032.DF-200-192400-625_7557.24" variable="s24t3" concept="thing" />
        <implicitrole id="umr_0032.DF-200-192400-625_7557.25" parentvariable="s25t3" parentconcept="tell-01" argument="ARG1" />
        <implicitrole id="umr_0032.DF-200-192400-625_7557.26" parentvariable="s26t" parentconcept="tell-01" argument="ARG1" />
        <mention id="umr_0032.DF-200-192400-625_7557.27" variable="s27i2" concept="it" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="umr_0032.DF-200-192400-625_7557.30" variable="s30i" concept="i" />
        <implicitrole id="umr_0032.DF-200-192400-625_7557.30" parentvariable="s30h" parentconcept="harm-01" argument="ARG0" />
        <mention id="umr_0032.DF-200-192400-625_7557.32" variable="s32i" concept="i" />
        <implicitrole id="umr_0032.DF-200-192400-625_7557.32" parentvariable="s32d" parentconcept="do-02" argument="ARG0" />
        <mention id="umr_0032.DF-200-192400-625_7557.33" variable="s33i2" concept="i" />
        <implicitrole id="umr_0032.DF-200-192400-625_7557.33" parentvariable="s33w" parentconcept="write-01" argument="ARG0" />
        <implicitrole id="umr_0032.DF-200-192400-625_7557.33" parentvariable="s33k" parentconcept="keep-03" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="umr_0032.DF-200-192400-625_7557.30" variable="s30h" concept="harm-01" />
        <mention id="umr_0032.DF-200-192400-625_7557.32" variable="s32t3" concept="thing" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="umr_0032.DF-200-192400-625_7557.31" variable="s31i2" concept="it" />
        <mention id="umr_0032.DF-200-192400-625_7557.33" variable="s33i" concept="it" />
      </identchain>
      <identchain relationid="rel-14">
        <mention id="umr_0032.DF-200-192400-625_7557.34" variable="s34o" concept="overcome-01" />
        <mention id="umr_0032.DF-200-192400-625_7557.36" variable="s36o" concept="overcome-01" />
      </identchain>
    </identity>
  </relations>
</document>
