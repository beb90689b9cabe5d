<document>
  <sentences docid="umr_0174">
    <amr id="umr_0174.bolt-eng-DF-201-185510-351190_0079.1" order="1" />
    <amr id="umr_0174.bolt-eng-DF-201-185510-351190_0079.2" order="2" />
    <amr id="umr_0174.bolt-eng-DF-201-185510-351190_0079.3" order="3" />
    <amr id="umr_0174.bolt-eng-DF-201-185510-351190_0079.4" order="4" />
    <amr id="umr_0174.bolt-eng-DF-201-185510-351190_0079.5" order="5" />
    <amr id="umr_0174.bolt-eng-DF-201-185510-351190_0079.6" order="6" />
    <amr id="umr_0174.bolt-eng-DF-201-185510-351190_0079.7" order="7" />
    <amr id="umr_0174.bolt-eng-DF-201-185510-351190_0079.8" order="8" />
    <amr id="umr_0174.bolt-eng-DF-201-185510-351190_0079.9" order="9" />
    <amr id="umr_0174.bolt-eng-DF-201-185510-351190_0079.10" order="10" />
    <amr id="umr_0174.bolt-eng-DF-201-185510-351190_0079.11" order="11" />
    <amr id="umr_0174.bolt-eng-DF-201-185510-351190_0079.12" order="12" />
    <amr id="umr_0174.bolt-eng-DF-201-185510-351190_0079.13" order="13" />
    <amr id="umr_0174.bolt-eng-DF-201-185510-351190_0079.14" order="14" />
    <amr id="umr_0174.bolt-eng-DF-201-185510-351190_0079.15" order="15" />
    <amr id="umr_0174.bolt-eng-DF-201-185510-351190_0079.16" order="16" />
    <amr id="umr_0174.bolt-eng-DF-201-185510-351190_0079.17" order="17" />
    <amr id="umr_0174.bolt-eng-DF-201-185510-351190_0079.18" order="18" />
    <amr id="umr_0174.bolt-eng-DF-201-185510-351190_0079.19" order="19" />
    <amr id="umr_0174.bolt-eng-DF-201-185510-351190_0079.20" order="20" />
    <amr id="umr_0174.bolt-eng-DF-201-185510-351190_0079.21" order="21" />
    <amr id="umr_0174.bolt-eng-DF-201-185510-351190_0079.22" order="22" />
    <amr id="umr_0174.bolt-eng-DF-201-185510-351190_0079.23" order="23" />
    <amr id="umr_0174.bolt-eng-DF-201-185510-351190_0079.24" order="24" />
    <amr id="umr_0174.bolt-eng-DF-201-185510-351190_0079.25" order="25" />
    <amr id="umr_0174.bolt-eng-DF-201-185510-351190_0079.26" order="26" />
    <amr id="umr_0174.bolt-eng-DF-201-185510-351190_0079.27" order="27" />
    <amr id="umr_0174.bolt-eng-DF-201-185510-351190_0079.28" order="28" />
    <amr id="umr_0174.bolt-eng-DF-201-185510-351190_0079.29" order="29" />
    <amr id="umr_0174.bolt-eng-DF-201-185510-351190_0079.30" order="30" />
    <amr id="umr_0174.bolt-eng-DF-201-185510-351190_0079.31" order="31" />
    <amr id="umr_0174.bolt-eng-DF-201-185510-351190_0079.32" order="32" />
    <amr id="umr_0174.bolt-eng-DF-201-185510-351190_0079.33" order="33" />
    <amr id="umr_0174.bolt-eng-DF-201-185510-351190_0079.34" order="34" />
    <amr id="umr_0174.bolt-eng-DF-201-185510-351190_0079.35" order="35" />
    <amr id="umr_0174.bolt-eng-DF-201-185510-351190_0079.36" order="36" />
    <amr id="umr_0174.bolt-eng-DF-201-185510-351190_0079.37" order="37" />
    <amr id="umr_0174.bolt-eng-DF-201-185510-351190_0079.38" order="38" />
    <amr id="umr_0174.bolt-eng-DF-201-185510-351190_0079.39" order="39" />
    <amr id="umr_0174.bolt-eng-DF-201-185510-351190_0079.40" order="40" />
    <amr id="umr_0174.bolt-eng-DF-201-185510-351190_0079.41" order="41" />
    <amr id="umr_0174.bolt-eng-DF-201-185510-351190_0079.42" order="42" />
    <amr id="umr_0174.bolt-eng-DF-201-185510-351190_0079.43" order="43" />
    <amr id="umr_0174.bolt-eng-DF-201-185510-351190_0079.44" order="44" />
    <amr id="umr_0174.bolt-eng-DF-201-185510-351190_0079.45" order="45" />
    <amr id="umr_0174.bolt-eng-DF-201-185510-351190_0079.46" order="46" />
    <amr id="umr_0174.bolt-eng-DF-201-185510-351190_0079.47" order="47" />
    <amr id="umr_0174.bolt-eng-DF-201-185510-351190_0079.48" order="48" />
    <amr id="umr_0174.bolt-eng-DF-201-185510-351190_0079.49" order="49" />
    <amr id="umr_0174.bolt-eng-DF-201-185510-351190_0079.50" order="50" />
    <amr id="umr_0174.bolt-eng-DF-201-185510-351190_0079.51" order="51" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="umr_0174.bolt-eng-DF-201-185510-351190_0079.1" variable="s1l" concept="local-region" />
        <mention id="umr_0174.bolt-eng-DF-201-185510-351190_0079.2" variable="s2l" concept="local-region" />
        <mention id="umr_0174.bolt-eng-DF-201-185510-351190_0079.3" variable="s3i" concept="it" />
        <mention id="umr_0174.bolt-eng-DF-201-185510-351190_0079.4" variable="s4t" concept="it" />
        <mention id="umr_0174.bolt-eng-DF-201-185510-351190_0079.6" variable="s6s" concept="swamp" />
        <mention id="umr_0174.bolt-eng-DF-201-185510-351190_0079.7" variable="s7l" concept="local-region" />
        <mention id="umr_0174.bolt-eng-DF-201-185510-351190_0079.8" variable="s8i2" concept="it" />
        <mention id="umr_0174.bolt-eng-DF-201-185510-351190_0079.9" variable="s9s2" concept="swamp" />
        <mention id="umr_0174.bolt-eng-DF-201-185510-351190_0079.11" variable="s11s" concept="swamp" />
        <mention id="umr_0174.bolt-eng-DF-201-185510-351190_0079.12" variable="s12s2" concept="swamp" />
        <mention id="umr_0174.bolt-eng-DF-201-185510-351190_0079.13" variable="s13l" concept="local-region" />
        <mention id="umr_0174.bolt-eng-DF-201-185510-351190_0079.14" variable="s14s" concept="swamp" />
        <implicitrole id="umr_0174.bolt-eng-DF-201-185510-351190_0079.20" parentvariable="s20o" parentconcept="occupy-01" argument="ARG1" />
        <mention id="umr_0174.bolt-eng-DF-201-185510-351190_0079.21" variable="s21s2" concept="swamp" />
        <mention id="umr_0174.bolt-eng-DF-201-185510-351190_0079.24" variable="s24l" concept="local-region" />
        <mention id="umr_0174.bolt-eng-DF-201-185510-351190_0079.27" variable="s27s2" concept="swamp" />
        <mention id="umr_0174.bolt-eng-DF-201-185510-351190_0079.28" variable="s28s2" concept="swamp" />
        <implicitrole id="umr_0174.bolt-eng-DF-201-185510-351190_0079.29" parentvariable="s29r" parentconcept="remove-01" argument="ARG2" />
        <mention id="umr_0174.bolt-eng-DF-201-185510-351190_0079.30" variable="s30s" concept="swamp" />
        <mention id="umr_0174.bolt-eng-DF-201-185510-351190_0079.32" variable="s32l2" concept="local-region" />
        <mention id="umr_0174.bolt-eng-DF-201-185510-351190_0079.33" variable="s33s" concept="swamp" />
        <implicitrole id="umr_0174.bolt-eng-DF-201-185510-351190_0079.34" parentvariable="s34n" parentconcept="near-02" argument="ARG2" />
        <mention id="umr_0174.bolt-eng-DF-201-185510-351190_0079.37" variable="s37s3" concept="swamp" />
        <mention id="umr_0174.bolt-eng-DF-201-185510-351190_0079.38" variable="s38s3" concept="swamp" />
        <mention id="umr_0174.bolt-eng-DF-201-185510-351190_0079.39" variable="s39s" concept="swamp" />
        <mention id="umr_0174.bolt-eng-DF-201-185510-351190_0079.50" variable="s50l" concept="local-region" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="umr_0174.bolt-eng-DF-201-185510-351190_0079.2" variable="s2s" concept="state" />
        <mention id="umr_0174.bolt-eng-DF-201-185510-351190_0079.3" variable="s3s" concept="state" />
        <mention id="umr_0174.bolt-eng-DF-201-185510-351190_0079.9" variable="s9s" concept="state" />
        <mention id="umr_0174.bolt-eng-DF-201-185510-351190_0079.15" variable="s15s" concept="state" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="umr_0174.bolt-eng-DF-201-185510-351190_0079.2" variable="s2s2" concept="state" />
        <mention id="umr_0174.bolt-eng-DF-201-185510-351190_0079.3" variable="s3s2" concept="state" />
        <mention id="umr_0174.bolt-eng-DF-201-185510-351190_0079.4" variable="s4s9" concept="state" />
        <mention id="umr_0174.bolt-eng-DF-201-185510-351190_0079.12" variable="s12s" concept="state" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="umr_0174.bolt-eng-DF-201-185510-351190_0079.2" variable="s2c" concept="country" />
        <mention id="umr_0174.bolt-eng-DF-201-185510-351190_0079.8" variable="s8c" concept="country" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="umr_0174.bolt-eng-DF-201-185510-351190_0079.4" variable="s4b2" concept="bay" />
        <mention id="umr_0174.bolt-eng-DF-201-185510-351190_0079.17" variable="s17b2" concept="bay" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="umr_0174.bolt-eng-DF-201-185510-351190_0079.6" variable="s6e2" concept="ecosystem" />
        <mention id="umr_0174.bolt-eng-DF-201-185510-351190_0079.9" variable="s9e" concept="ecosystem" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="umr_0174.bolt-eng-DF-201-185510-351190_0079.9" variable="s9w" concept="wetland" />
        <mention id="umr_0174.bolt-eng-DF-201-185510-351190_0079.10" variable="s10r" concept="refuge" />
        <mention id="umr_0174.bolt-eng-DF-201-185510-351190_0079.12" variable="s12w" concept="wetland" />
        <mention id="umr_0174.bolt-eng-DF-201-185510-351190_0079.25" variable="s25r4" concept="refuge" />
        <mention id="umr_0174.bolt-eng-DF-201-185510-351190_0079.26" variable="s26r2" concept="refuge" />
        <mention id="umr_0174.bolt-eng-DF-201-185510-351190_0079.35" variable="s35w2" concept="wetland" />
        <mention id="umr_0174.bolt-eng-DF-201-185510-351190_0079.36" variable="s36r" concept="refuge" />
        <mention id="umr_0174.bolt-eng-DF-201-185510-351190_0079.38" variable="s38r" concept="refuge" />
        <mention id="umr_0174.bolt-eng-DF-201-185510-351190_0079.40" variable="s40r" concept="refuge" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="umr_0174.bolt-eng-DF-201-185510-351190_0079.9" variable="s9e2" concept="establish-01" />
        <mention id="umr_0174.bolt-eng-DF-201-185510-351190_0079.26" variable="s26e" concept="establish-01" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="umr_0174.bolt-eng-DF-201-185510-351190_0079.9" variable="s9l" concept="log-03" />
        <mention id="umr_0174.bolt-eng-DF-201-185510-351190_0079.21" variable="s21l" concept="log-03" />
        <mention id="umr_0174.bolt-eng-DF-201-185510-351190_0079.22" variable="s22l" concept="log-03" />
        <mention id="umr_0174.bolt-eng-DF-201-185510-351190_0079.29" variable="s29l" concept="log-03" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="umr_0174.bolt-eng-DF-201-185510-351190_0079.11" variable="s11l" concept="lake" />
        <mention id="umr_0174.bolt-eng-DF-201-185510-351190_0079.15" variable="s15l" concept="lake" />
        <mention id="umr_0174.bolt-eng-DF-201-185510-351190_0079.16" variable="s16l" concept="lake" />
        <mention id="umr_0174.bolt-eng-DF-201-185510-351190_0079.17" variable="s17i" concept="it" />
        <mention id="umr_0174.bolt-eng-DF-201-185510-351190_0079.18" variable="s18i" concept="it" />
        <mention id="umr_0174.bolt-eng-DF-201-185510-351190_0079.19" variable="s19l2" concept="lake" />
        <mention id="umr_0174.bolt-eng-DF-201-185510-351190_0079.39" variable="s39l" concept="lake" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="umr_0174.bolt-eng-DF-201-185510-351190_0079.16" variable="s16s" concept="scientist" />
        <mention id="umr_0174.bolt-eng-DF-201-185510-351190_0079.17" variable="s17t2" concept="they" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="umr_0174.bolt-eng-DF-201-185510-351190_0079.16" variable="s16m" concept="meteoroid" />
        <mention id="umr_0174.bolt-eng-DF-201-185510-351190_0079.17" variable="s17m2" concept="meteoroid" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="umr_0174.bolt-eng-DF-201-185510-351190_0079.16" variable="s16c" concept="create-01" />
        <mention id="umr_0174.bolt-eng-DF-201-185510-351190_0079.17" variable="s17m" concept="make-01" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="umr_0174.bolt-eng-DF-201-185510-351190_0079.22" variable="s22o" concept="operate-01" />
        <mention id="umr_0174.bolt-eng-DF-201-185510-351190_0079.29" variable="s29o2" concept="operate-01" />
      </identchain>
      <identchain relationid="rel-14">
        <mention id="umr_0174.bolt-eng-DF-201-185510-351190_0079.23" variable="s23w" concept="wildfire" />
        <mention id="umr_0174.bolt-eng-DF-201-185510-351190_0079.30" variable="s30w" concept="wildfire" />
      </identchain>
      <identchain relationid="rel-15">
        <mention id="umr_0174.bolt-eng-DF-201-185510-351190_0079.26" variable="s26r" concept="road" />
        <mention id="umr_0174.bolt-eng-DF-201-185510-351190_0079.27" variable="s27r" concept="road" />
        <mention id="umr_0174.bolt-eng-DF-201-185510-351190_0079.27" variable="s27r2" concept="road" />
        <mention id="umr_0174.bolt-eng-DF-201-185510-351190_0079.28" variable="s28r" concept="road" />
      </identchain>
      <identchain relationid="rel-16">
        <mention id="umr_0174.bolt-eng-DF-201-185510-351190_0079.29" variable="s29s2" concept="species" />
        <mention id="umr_0174.bolt-eng-DF-201-185510-351190_0079.30" variable="s30s6" concept="species" />
        <mention id="umr_0174.bolt-eng-DF-201-185510-351190_0079.36" variable="s36s3" concept="species" />
      </identchain>
      <identchain relationid="rel-17">
        <mention id="umr_0174.bolt-eng-DF-201-185510-351190_0079.29" variable="s29s3" concept="species" />
        <mention id="umr_0174.bolt-eng-DF-201-185510-351190_0079.36" variable="s36s4" concept="species" />
      </identchain>
      <identchain relationid="rel-18">
        <mention id="umr_0174.bolt-eng-DF-201-185510-351190_0079.30" variable="s30c" concept="create-01" />
        <implicitrole id="umr_0174.bolt-eng-DF-201-185510-351190_0079.31" parentvariable="s31r" parentconcept="result-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-19">
        <mention id="umr_0174.bolt-eng-DF-201-185510-351190_0079.32" variable="s32p2" concept="person" />
        <mention id="umr_0174.bolt-eng-DF-201-185510-351190_0079.33" variable="s33h" concept="he" />
      </identchain>
      <identchain relationid="rel-20">
        <mention id="umr_0174.bolt-eng-DF-201-185510-351190_0079.33" variable="s33c3" concept="company" />
        <mention id="umr_0174.bolt-eng-DF-201-185510-351190_0079.34" variable="s34c" concept="company" />
      </identchain>
      <identchain relationid="rel-21">
        <mention id="umr_0174.bolt-eng-DF-201-185510-351190_0079.40" variable="s40n4" concept="natural-reserve" />
        <mention id="umr_0174.bolt-eng-DF-201-185510-351190_0079.41" variable="s41s" concept="site" />
      </identchain>
    </identity>
  </relations>
</document>
