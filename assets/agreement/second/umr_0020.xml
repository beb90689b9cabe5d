<document>
  <sentences docid="umr_0020">
    <amr id="umr_0020.DF-199-192772-681_0984.1" order="1" />
    <amr id="umr_0020.DF-199-192772-681_0984.2" order="2" />
    <amr id="umr_0020.DF-199-192772-681_0984.3" order="3" />
    <amr id="umr_0020.DF-199-192772-681_0984.4" order="4" />
    <amr id="umr_0020.DF-199-192772-681_0984.5" order="5" />
    <amr id="umr_0020.DF-199-192772-681_0984.6" order="6" />
    <amr id="umr_0020.DF-199-192772-681_0984.7" order="7" />
    <amr id="umr_0020.DF-199-192772-681_0984.8" order="8" />
    <amr id="umr_0020.DF-199-192772-681_0984.9" order="9" />
    <amr id="umr_0020.DF-199-192772-681_0984.10" order="10" />
    <amr id="umr_0020.DF-199-192772-681_0984.11" order="11" />
    <amr id="umr_0020.DF-199-192772-681_0984.12" order="12" />
    <amr id="umr_0020.DF-199-192772-681_0984.13" order="13" />
    <amr id="umr_0020.DF-199-192772-681_0984.14" order="14" />
    <amr id="umr_0020.DF-199-192772-681_0984.15" order="15" />
    <amr id="umr_0020.DF-199-192772-681_0984.16" order="16" />
    <amr id="umr_0020.DF-199-192772-681_0984.17" order="17" />
    <amr id="umr_0020.DF-199-192772-681_0984.18" order="18" />
    <amr id="umr_0020.DF-199-192772-681_0984.19" order="19" />
    <amr id="umr_0020.DF-199-192772-681_0984.20" order="20" />
    <amr id="umr_0020.DF-199-192772-681_0984.21" order="21" />
    <amr id="umr_0020.DF-199-192772-681_0984.22" order="22" />
    <amr id="umr_0020.DF-199-192772-681_0984.23" order="23" />
    <amr id="umr_0020.DF-199-192772-681_0984.24" order="24" />
    <amr id="umr_0020.DF-199-192772-681_0984.25" order="25" />
    <amr id="umr_0020.DF-199-192772-681_0984.26" order="26" />
    <amr id="umr_0020.DF-199-192772-681_0984.27" order="27" />
    <amr id="umr_0020.DF-199-192772-681_0984.28" order="28" />
    <amr id="umr_0020.DF-199-192772-681_0984.29" order="29" />
    <amr id="umr_0020.DF-199-192772-681_0984.30" order="30" />
    <amr id="umr_0020.DF-199-192772-681_0984.31" order="31" />
    <amr id="umr_0020.DF-199-192772-681_0984.32" order="32" />
    <amr id="umr_0020.DF-199-192772-681_0984.33" order="33" />
    <amr id="umr_0020.DF-199-192772-681_0984.34" order="34" />
    <amr id="umr_0020.DF-199-192772-681_0984.35" order="35" />
    <amr id="umr_0020.DF-199-192772-681_0984.36" order="36" />
    <amr id="umr_0020.DF-199-192772-681_0984.37" order="37" />
    <amr id="umr_0020.DF-199-192772-681_0984.38" order="38" />
    <amr id="umr_0020.DF-199-192772-681_0984.39" order="39" />
    <amr id="umr_0020.DF-199-192772-681_0984.40" order="40" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="umr_0020.DF-199-192772-681_0984.1" variable="s1o" concept="oil" />
        <implicitrole id="umr_0020.DF-199-192772-681_0984.3" parentvariable="s3d" parentconcept="demand-01" argument="ARG1" />
        <implicitrole id="umr_0020.DF-199-192772-681_0984.5" parentvariable="s5p" parentconcept="price-01" argument="ARG1" />
        <mention id="umr_0020.DF-199-192772-681_0984.6" variable="s6o" concept="oil" />
        <mention id="umr_0020.DF-199-192772-681_0984.6" variable="s6o2" concept="oil" />
        <mention id="umr_0020.DF-199-192772-681_0984.8" variable="s8p" concept="petroleum" />
        <mention id="umr_0020.DF-199-192772-681_0984.10" variable="s10o" concept="oil" />
        <mention id="umr_0020.DF-199-192772-681_0984.14" variable="s14o3" concept="oil" />
        <mention id="umr_0020.DF-199-192772-681_0984.14" variable="s14o5" concept="oil" />
        <mention id="umr_0020.DF-199-192772-681_0984.17" variable="s17o" concept="oil" />
        <mention id="umr_0020.DF-199-192772-681_0984.18" variable="s18o" concept="oil" />
        <mention id="umr_0020.DF-199-192772-681_0984.21" variable="s21o" concept="oil" />
        <mention id="umr_0020.DF-199-192772-681_0984.22" variable="s22o2" concept="oil" />
        <mention id="umr_0020.DF-199-192772-681_0984.29" variable="s29o" concept="oil" />
        <mention id="umr_0020.DF-199-192772-681_0984.31" variable="s31o" concept="oil" />
        <mention id="umr_0020.DF-199-192772-681_0984.35" variable="s35o2" concept="oil" />
        <mention id="umr_0020.DF-199-192772-681_0984.36" variable="s36o" concept="oil" />
        <mention id="umr_0020.DF-199-192772-681_0984.39" variable="s39o" concept="oil" />
        <mention id="umr_0020.DF-199-192772-681_0984.39" variable="s39o2" concept="oil" />
        <mention id="umr_0020.DF-199-192772-681_0984.40" variable="s40o" concept="oil" />
        <mention id="umr_0020.DF-199-192772-681_0984.40" variable="s40o2" concept="oil" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="umr_0020.DF-199-192772-681_0984.1" variable="s1s2" concept="supply-01" />
        <mention id="umr_0020.DF-199-192772-681_0984.3" variable="s3s2" concept="supply-01" />
        <mention id="umr_0020.DF-199-192772-681_0984.18" variable="s18s2" concept="supply" />
        <mention id="umr_0020.DF-199-192772-681_0984.39" variable="s39s2" concept="supply-01" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="umr_0020.DF-199-192772-681_0984.1" variable="s1p2" concept="peak-01" />
        <mention id="umr_0020.DF-199-192772-681_0984.2" variable="s2t" concept="this" />
        <mention id="umr_0020.DF-199-192772-681_0984.10" variable="s10p2" concept="peak-01" />
        <mention id="umr_0020.DF-199-192772-681_0984.17" variable="s17p2" concept="peak-01" />
        <mention id="umr_0020.DF-199-192772-681_0984.22" variable="s22p" concept="peak-01" />
        <mention id="umr_0020.DF-199-192772-681_0984.31" variable="s31p" concept="peak-01" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="umr_0020.DF-199-192772-681_0984.1" variable="s1w3" concept="world" />
        <mention id="umr_0020.DF-199-192772-681_0984.9" variable="s9w" concept="world" />
        <mention id="umr_0020.DF-199-192772-681_0984.10" variable="s10w" concept="world" />
        <mention id="umr_0020.DF-199-192772-681_0984.21" variable="s21w2" concept="world" />
        <mention id="umr_0020.DF-199-192772-681_0984.22" variable="s22w" concept="world" />
        <mention id="umr_0020.DF-199-192772-681_0984.22" variable="s22w2" concept="world" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="umr_0020.DF-199-192772-681_0984.6" variable="s6n" concept="nation" />
        <mention id="umr_0020.DF-199-192772-681_0984.6" variable="s6t2" concept="they" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="umr_0020.DF-199-192772-681_0984.11" variable="s11c3" concept="country" />
        <mention id="umr_0020.DF-199-192772-681_0984.12" variable="s12n" concept="nation" />
        <mention id="umr_0020.DF-199-192772-681_0984.13" variable="s13c2" concept="country" />
        <implicitrole id="umr_0020.DF-199-192772-681_0984.13" parentvariable="s13r" parentconcept="rule-03" argument="ARG1" />
        <mention id="umr_0020.DF-199-192772-681_0984.14" variable="s14c" concept="country" />
        <implicitrole id="umr_0020.DF-199-192772-681_0984.14" parentvariable="s14r" parentconcept="rule-03" argument="ARG1" />
        <implicitrole id="umr_0020.DF-199-192772-681_0984.14" parentvariable="s14w" parentconcept="war-01" argument="ARG0" />
        <implicitrole id="umr_0020.DF-199-192772-681_0984.14" parentvariable="s14a2" parentconcept="access-01" argument="ARG0" />
        <mention id="umr_0020.DF-199-192772-681_0984.15" variable="s15c2" concept="country" />
        <mention id="umr_0020.DF-199-192772-681_0984.21" variable="s21c6" concept="country" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="umr_0020.DF-199-192772-681_0984.13" variable="s13p" concept="party" />
        <mention id="umr_0020.DF-199-192772-681_0984.14" variable="s14p2" concept="party" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="umr_0020.DF-199-192772-681_0984.13" variable="s13p2" concept="progress" />
        <mention id="umr_0020.DF-199-192772-681_0984.14" variable="s14t2" concept="this" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="umr_0020.DF-199-192772-681_0984.15" variable="s15c4" concept="continent" />
        <mention id="umr_0020.DF-199-192772-681_0984.16" variable="s16r2" concept="region" />
        <mention id="umr_0020.DF-199-192772-681_0984.21" variable="s21c8" concept="continent" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="umr_0020.DF-199-192772-681_0984.15" variable="s15c3" concept="country" />
        <mention id="umr_0020.DF-199-192772-681_0984.18" variable="s18c" concept="country" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="umr_0020.DF-199-192772-681_0984.15" variable="s15a" concept="and" />
        <mention id="umr_0020.DF-199-192772-681_0984.16" variable="s16t" concept="they" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="umr_0020.DF-199-192772-681_0984.16" variable="s16i4" concept="international-organization" />
        <implicitrole id="umr_0020.DF-199-192772-681_0984.16" parentvariable="s16r" parentconcept="remove-01" argument="ARG0" />
        <implicitrole id="umr_0020.DF-199-192772-681_0984.16" parentvariable="s16f" parentconcept="facilitate-01" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="umr_0020.DF-199-192772-681_0984.16" variable="s16a2" concept="and" />
        <mention id="umr_0020.DF-199-192772-681_0984.17" variable="s17t" concept="they" />
        <mention id="umr_0020.DF-199-192772-681_0984.17" variable="s17n" concept="nation" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="umr_0020.DF-199-192772-681_0984.16" variable="s16c2" concept="country" />
        <mention id="umr_0020.DF-199-192772-681_0984.18" variable="s18c2" concept="country" />
        <mention id="umr_0020.DF-199-192772-681_0984.20" variable="s20c" concept="country" />
        <mention id="umr_0020.DF-199-192772-681_0984.21" variable="s21c5" concept="country" />
      </identchain>
      <identchain relationid="rel-14">
        <mention id="umr_0020.DF-199-192772-681_0984.16" variable="s16c" concept="country" />
        <mention id="umr_0020.DF-199-192772-681_0984.18" variable="s18c3" concept="country" />
        <mention id="umr_0020.DF-199-192772-681_0984.20" variable="s20c2" concept="country" />
        <mention id="umr_0020.DF-199-192772-681_0984.21" variable="s21c2" concept="country" />
        <implicitrole id="umr_0020.DF-199-192772-681_0984.21" parentvariable="s21m" parentconcept="maintain-01" argument="ARG0" />
        <mention id="umr_0020.DF-199-192772-681_0984.22" variable="s22c4" concept="country" />
        <mention id="umr_0020.DF-199-192772-681_0984.23" variable="s23c2" concept="country" />
      </identchain>
      <identchain relationid="rel-15">
        <mention id="umr_0020.DF-199-192772-681_0984.17" variable="s17i" concept="i" />
        <mention id="umr_0020.DF-199-192772-681_0984.20" variable="s20i" concept="i" />
        <mention id="umr_0020.DF-199-192772-681_0984.22" variable="s22i" concept="i" />
      </identchain>
      <identchain relationid="rel-16">
        <mention id="umr_0020.DF-199-192772-681_0984.18" variable="s18b" concept="between" />
        <implicitrole id="umr_0020.DF-199-192772-681_0984.18" parentvariable="s18a" parentconcept="access-01" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-17">
        <mention id="umr_0020.DF-199-192772-681_0984.18" variable="s18c5" concept="country" />
        <mention id="umr_0020.DF-199-192772-681_0984.19" variable="s19c" concept="country" />
        <mention id="umr_0020.DF-199-192772-681_0984.20" variable="s20t" concept="there" />
        <mention id="umr_0020.DF-199-192772-681_0984.21" variable="s21c3" concept="country" />
      </identchain>
      <identchain relationid="rel-18">
        <mention id="umr_0020.DF-199-192772-681_0984.19" variable="s19g" concept="government-organization" />
        <mention id="umr_0020.DF-199-192772-681_0984.21" variable="s21g" concept="government-organization" />
        <implicitrole id="umr_0020.DF-199-192772-681_0984.21" parentvariable="s21r2" parentconcept="revolution-03" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-19">
        <mention id="umr_0020.DF-199-192772-681_0984.21" variable="s21r" concept="reserve" />
        <implicitrole id="umr_0020.DF-199-192772-681_0984.21" parentvariable="s21a4" parentconcept="access-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-20">
        <mention id="umr_0020.DF-199-192772-681_0984.21" variable="s21o2" concept="or" />
        <implicitrole id="umr_0020.DF-199-192772-681_0984.21" parentvariable="s21f" parentconcept="facilitate-01" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-21">
        <mention id="umr_0020.DF-199-192772-681_0984.22" variable="s22q" concept="question-01" />
        <mention id="umr_0020.DF-199-192772-681_0984.26" variable="s26q" concept="question-01" />
      </identchain>
      <identchain relationid="rel-22">
        <mention id="umr_0020.DF-199-192772-681_0984.25" variable="s25i" concept="i" />
        <mention id="umr_0020.DF-199-192772-681_0984.26" variable="s26i" concept="i" />
        <mention id="umr_0020.DF-199-192772-681_0984.27" variable="s27i" concept="i" />
        <mention id="umr_0020.DF-199-192772-681_0984.28" variable="s28i" concept="i" />
      </identchain>
      <identchain relationid="rel-23">
        <mention id="umr_0020.DF-199-192772-681_0984.25" variable="s25s2" concept="situation" />
        <mention id="umr_0020.DF-199-192772-681_0984.34" variable="s34s2" concept="situation" />
      </identchain>
      <identchain relationid="rel-24">
        <mention id="umr_0020.DF-199-192772-681_0984.27" variable="s27f" concept="fuel" />
        <mention id="umr_0020.DF-199-192772-681_0984.28" variable="s28f2" concept="fuel" />
      </identchain>
      <identchain relationid="rel-25">
        <mention id="umr_0020.DF-199-192772-681_0984.32" variable="s32w" concept="we" />
        <mention id="umr_0020.DF-199-192772-681_0984.34" variable="s34w" concept="we" />
        <mention id="umr_0020.DF-199-192772-681_0984.35" variable="s35w" concept="we" />
      </identchain>
      <identchain relationid="rel-26">
        <mention id="umr_0020.DF-199-192772-681_0984.32" variable="s32l" concept="live-01" />
        <mention id="umr_0020.DF-199-192772-681_0984.33" variable="s33e" concept="event" />
      </identchain>
      <identchain relationid="rel-27">
        <mention id="umr_0020.DF-199-192772-681_0984.32" variable="s32d" concept="die-01" />
        <mention id="umr_0020.DF-199-192772-681_0984.33" variable="s33e2" concept="event" />
      </identchain>
      <identchain relationid="rel-28">
        <mention id="umr_0020.DF-199-192772-681_0984.34" variable="s34t" concept="technology" />
        <implicitrole id="umr_0020.DF-199-192772-681_0984.34" parentvariable="s34s" parentconcept="salvage-01" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-29">
        <mention id="umr_0020.DF-199-192772-681_0984.34" variable="s34s" concept="salvage-01" />
        <mention id="umr_0020.DF-199-192772-681_0984.34" variable="s34d" concept="do-02" />
      </identchain>
      <identchain relationid="rel-30">
        <mention id="umr_0020.DF-199-192772-681_0984.35" variable="s35g" concept="generation" />
        <implicitrole id="umr_0020.DF-199-192772-681_0984.35" parentvariable="s35d2" parentconcept="do-02" argument="ARG0" />
        <mention id="umr_0020.DF-199-192772-681_0984.37" variable="s37t" concept="they" />
        <implicitrole id="umr_0020.DF-199-192772-681_0984.37" parentvariable="s37s" parentconcept="start-01" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-31">
        <mention id="umr_0020.DF-199-192772-681_0984.38" variable="s38s2" concept="shift-01" />
        <mention id="umr_0020.DF-199-192772-681_0984.40" variable="s40s" concept="shift-01" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
