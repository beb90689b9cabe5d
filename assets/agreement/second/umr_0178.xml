<document>
  <sentences docid="umr_0178">
    <amr id="umr_0178.bolt-eng-DF-201-185510-351190_0310.1" order="1" />
    <amr id="umr_0178.bolt-eng-DF-201-185510-351190_0310.2" order="2" />
    <amr id="umr_0178.bolt-eng-DF-201-185510-351190_0310.4" order="3" />
    <amr id="umr_0178.bolt-eng-DF-201-185510-351190_0310.5" order="4" />
    <amr id="umr_0178.bolt-eng-DF-201-185510-351190_0310.6" order="5" />
    <amr id="umr_0178.bolt-eng-DF-201-185510-351190_0310.7" order="6" />
    <amr id="umr_0178.bolt-eng-DF-201-185510-351190_0310.8" order="7" />
    <amr id="umr_0178.bolt-eng-DF-201-185510-351190_0310.9" order="8" />
    <amr id="umr_0178.bolt-eng-DF-201-185510-351190_0310.10" order="9" />
    <amr id="umr_0178.bolt-eng-DF-201-185510-351190_0310.11" order="10" />
    <amr id="umr_0178.bolt-eng-DF-201-185510-351190_0310.12" order="11" />
    <amr id="umr_0178.bolt-eng-DF-201-185510-351190_0310.13" order="12" />
    <amr id="umr_0178.bolt-eng-DF-201-185510-351190_0310.14" order="13" />
    <amr id="umr_0178.bolt-eng-DF-201-185510-351190_0310.15" order="14" />
    <amr id="umr_0178.bolt-eng-DF-201-185510-351190_0310.16" order="15" />
    <amr id="umr_0178.bolt-eng-DF-201-185510-351190_0310.17" order="16" />
    <amr id="umr_0178.bolt-eng-DF-201-185510-351190_0310.18" order="17" />
    <amr id="umr_0178.bolt-eng-DF-201-185510-351190_0310.19" order="18" />
    <amr id="umr_0178.bolt-eng-DF-201-185510-351190_0310.20" order="19" />
    <amr id="umr_0178.bolt-eng-DF-201-185510-351190_0310.21" order="20" />
    <amr id="umr_0178.bolt-eng-DF-201-185510-351190_0310.22" order="21" />
    <amr id="umr_0178.bolt-eng-DF-201-185510-351190_0310.23" order="22" />
    <amr id="umr_0178.bolt-eng-DF-201-185510-351190_0310.24" order="23" />
    <amr id="umr_0178.bolt-eng-DF-201-185510-351190_0310.25" order="24" />
    <amr id="umr_0178.bolt-eng-DF-201-185510-351190_0310.26" order="25" />
    <amr id="umr_0178.bolt-eng-DF-201-185510-351190_0310.27" order="26" />
    <amr id="umr_0178.bolt-eng-DF-201-185510-351190_0310.28" order="27" />
    <amr id="umr_0178.bolt-eng-DF-201-185510-351190_0310.29" order="28" />
    <amr id="umr_0178.bolt-eng-DF-201-185510-351190_0310.30" order="29" />
    <amr id="umr_0178.bolt-eng-DF-201-185510-351190_0310.31" order="30" />
    <amr id="umr_0178.bolt-eng-DF-201-185510-351190_0310.32" order="31" />
    <amr id="umr_0178.bolt-eng-DF-201-185510-351190_0310.33" order="32" />
    <amr id="umr_0178.bolt-eng-DF-201-185510-351190_0310.34" order="33" />
    <amr id="umr_0178.bolt-eng-DF-201-185510-351190_0310.35" order="34" />
    <amr id="umr_0178.bolt-eng-DF-201-185510-351190_0310.36" order="35" />
    <amr id="umr_0178.bolt-eng-DF-201-185510-351190_0310.37" order="36" />
    <amr id="umr_0178.bolt-eng-DF-201-185510-351190_0310.38" order="37" />
    <amr id="umr_0178.bolt-eng-DF-201-185510-351190_0310.40" order="38" />
    <amr id="umr_0178.bolt-eng-DF-201-185510-351190_0310.41" order="39" />
    <amr id="umr_0178.bolt-eng-DF-201-185510-351190_0310.42" order="40" />
    <amr id="umr_0178.bolt-eng-DF-201-185510-351190_0310.43" order="41" />
    <amr id="umr_0178.bolt-eng-DF-201-185510-351190_0310.44" order="42" />
    <amr id="umr_0178.bolt-eng-DF-201-185510-351190_0310.45" order="43" />
    <amr id="umr_0178.bolt-eng-DF-201-185510-351190_0310.47" order="44" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="umr_0178.bolt-eng-DF-201-185510-351190_0310.1" variable="s1i" concept="i" />
        <mention id="umr_0178.bolt-eng-DF-201-185510-351190_0310.2" variable="s2i" concept="i" />
        <mention id="umr_0178.bolt-eng-DF-201-185510-351190_0310.4" variable="s4i2" concept="i" />
        <mention id="umr_0178.bolt-eng-DF-201-185510-351190_0310.5" variable="s5i" concept="i" />
        <mention id="umr_0178.bolt-eng-DF-201-185510-351190_0310.7" variable="s7i" concept="i" />
        <mention id="umr_0178.bolt-eng-DF-201-185510-351190_0310.8" variable="s8i" concept="i" />
        <implicitrole id="umr_0178.bolt-eng-DF-201-185510-351190_0310.8" parentvariable="s8b2" parentconcept="blog-01" argument="ARG0" />
        <mention id="umr_0178.bolt-eng-DF-201-185510-351190_0310.17" variable="s17i" concept="i" />
        <mention id="umr_0178.bolt-eng-DF-201-185510-351190_0310.18" variable="s18i" concept="i" />
        <mention id="umr_0178.bolt-eng-DF-201-185510-351190_0310.24" variable="s24i" concept="i" />
        <mention id="umr_0178.bolt-eng-DF-201-185510-351190_0310.25" variable="s25i" concept="i" />
        <mention id="umr_0178.bolt-eng-DF-201-185510-351190_0310.26" variable="s26i" concept="i" />
        <mention id="umr_0178.bolt-eng-DF-201-185510-351190_0310.29" variable="s29i" concept="i" />
        <mention id="umr_0178.bolt-eng-DF-201-185510-351190_0310.31" variable="s31i" concept="i" />
        <mention id="umr_0178.bolt-eng-DF-201-185510-351190_0310.33" variable="s33i" concept="i" />
        <mention id="umr_0178.bolt-eng-DF-201-185510-351190_0310.34" variable="s34i" concept="i" />
        <mention id="umr_0178.bolt-eng-DF-201-185510-351190_0310.38" variable="s38i" concept="i" />
        <mention id="umr_0178.bolt-eng-DF-201-185510-351190_0310.40" variable="s40i2" concept="i" />
        <mention id="umr_0178.bolt-eng-DF-201-185510-351190_0310.41" variable="s41i" concept="i" />
        <mention id="umr_0178.bolt-eng-DF-201-185510-351190_0310.42" variable="s42i" concept="i" />
        <mention id="umr_0178.bolt-eng-DF-201-185510-351190_0310.43" variable="s43i" concept="i" />
        <mention id="umr_0178.bolt-eng-DF-201-185510-351190_0310.44" variable="s44i" concept="i" />
        <mention id="umr_0178.bolt-eng-DF-201-185510-351190_0310.45" variable="s45i" concept="i" />
        <mention id="umr_0178.bolt-eng-DF-201-185510-351190_0310.47" variable="s47y" concept="you" />
        <mention id="umr_0178.bolt-eng-DF-201-185510-351190_0310.47" variable="s47s2" concept="someone" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="umr_0178.bolt-eng-DF-201-185510-351190_0310.1" variable="s1p2" concept="person" />
        <mention id="umr_0178.bolt-eng-DF-201-185510-351190_0310.4" variable="s4p" concept="person" />
        <mention id="umr_0178.bolt-eng-DF-201-185510-351190_0310.5" variable="s5p" concept="person" />
        <mention id="umr_0178.bolt-eng-DF-201-185510-351190_0310.6" variable="s6h" concept="he" />
        <mention id="umr_0178.bolt-eng-DF-201-185510-351190_0310.7" variable="s7h" concept="he" />
        <mention id="umr_0178.bolt-eng-DF-201-185510-351190_0310.10" variable="s10p2" concept="person" />
        <mention id="umr_0178.bolt-eng-DF-201-185510-351190_0310.12" variable="s12p2" concept="person" />
        <mention id="umr_0178.bolt-eng-DF-201-185510-351190_0310.17" variable="s17p4" concept="person" />
        <mention id="umr_0178.bolt-eng-DF-201-185510-351190_0310.19" variable="s19p2" concept="person" />
        <mention id="umr_0178.bolt-eng-DF-201-185510-351190_0310.20" variable="s20h" concept="he" />
        <mention id="umr_0178.bolt-eng-DF-201-185510-351190_0310.22" variable="s22p2" concept="person" />
        <mention id="umr_0178.bolt-eng-DF-201-185510-351190_0310.23" variable="s23h" concept="he" />
        <mention id="umr_0178.bolt-eng-DF-201-185510-351190_0310.24" variable="s24h" concept="he" />
        <mention id="umr_0178.bolt-eng-DF-201-185510-351190_0310.25" variable="s25h" concept="he" />
        <mention id="umr_0178.bolt-eng-DF-201-185510-351190_0310.26" variable="s26p" concept="person" />
        <mention id="umr_0178.bolt-eng-DF-201-185510-351190_0310.31" variable="s31p2" concept="person" />
        <mention id="umr_0178.bolt-eng-DF-201-185510-351190_0310.32" variable="s32p2" concept="person" />
        <mention id="umr_0178.bolt-eng-DF-201-185510-351190_0310.33" variable="s33p2" concept="person" />
        <mention id="umr_0178.bolt-eng-DF-201-185510-351190_0310.34" variable="s34p" concept="person" />
        <mention id="umr_0178.bolt-eng-DF-201-185510-351190_0310.35" variable="s35p3" concept="person" />
        <mention id="umr_0178.bolt-eng-DF-201-185510-351190_0310.40" variable="s40p2" concept="person" />
        <mention id="umr_0178.bolt-eng-DF-201-185510-351190_0310.43" variable="s43p" concept="person" />
        <implicitrole id="umr_0178.bolt-eng-DF-201-185510-351190_0310.43" parentvariable="s43t" parentconcept="think-01" argument="ARG0" />
        <mention id="umr_0178.bolt-eng-DF-201-185510-351190_0310.44" variable="s44p" concept="person" />
        <mention id="umr_0178.bolt-eng-DF-201-185510-351190_0310.45" variable="s45y" concept="you" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="umr_0178.bolt-eng-DF-201-185510-351190_0310.1" variable="s1s" concept="site" />
        <mention id="umr_0178.bolt-eng-DF-201-185510-351190_0310.4" variable="s4s" concept="site" />
        <mention id="umr_0178.bolt-eng-DF-201-185510-351190_0310.17" variable="s17h" concept="here" />
        <mention id="umr_0178.bolt-eng-DF-201-185510-351190_0310.42" variable="s42h" concept="here" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="umr_0178.bolt-eng-DF-201-185510-351190_0310.1" variable="s1t" concept="thread" />
        <implicitrole id="umr_0178.bolt-eng-DF-201-185510-351190_0310.1" parentvariable="s1p" parentconcept="post-01" argument="ARG2" />
        <mention id="umr_0178.bolt-eng-DF-201-185510-351190_0310.21" variable="s21t" concept="thread" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="umr_0178.bolt-eng-DF-201-185510-351190_0310.1" variable="s1p" concept="post-01" />
        <mention id="umr_0178.bolt-eng-DF-201-185510-351190_0310.41" variable="s41p" concept="post-01" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="umr_0178.bolt-eng-DF-201-185510-351190_0310.2" variable="s2t2" concept="this" />
        <mention id="umr_0178.bolt-eng-DF-201-185510-351190_0310.41" variable="s41t2" concept="this" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="umr_0178.bolt-eng-DF-201-185510-351190_0310.2" variable="s2e" concept="experience-01" />
        <mention id="umr_0178.bolt-eng-DF-201-185510-351190_0310.26" variable="s26e2" concept="experience-01" />
        <mention id="umr_0178.bolt-eng-DF-201-185510-351190_0310.41" variable="s41e2" concept="experience-01" />
        <mention id="umr_0178.bolt-eng-DF-201-185510-351190_0310.42" variable="s42e" concept="experience-01" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="umr_0178.bolt-eng-DF-201-185510-351190_0310.2" variable="s2c" concept="creature" />
        <mention id="umr_0178.bolt-eng-DF-201-185510-351190_0310.14" variable="s14c" concept="creature" />
        <mention id="umr_0178.bolt-eng-DF-201-185510-351190_0310.26" variable="s26c4" concept="creature" />
        <mention id="umr_0178.bolt-eng-DF-201-185510-351190_0310.27" variable="s27c" concept="creature" />
        <mention id="umr_0178.bolt-eng-DF-201-185510-351190_0310.28" variable="s28t2" concept="they" />
        <mention id="umr_0178.bolt-eng-DF-201-185510-351190_0310.29" variable="s29t" concept="they" />
        <mention id="umr_0178.bolt-eng-DF-201-185510-351190_0310.38" variable="s38c2" concept="creature" />
        <mention id="umr_0178.bolt-eng-DF-201-185510-351190_0310.41" variable="s41c" concept="creature" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="umr_0178.bolt-eng-DF-201-185510-351190_0310.2" variable="s2b2" concept="bigfoot" />
        <mention id="umr_0178.bolt-eng-DF-201-185510-351190_0310.6" variable="s6b" concept="bigfoot" />
        <mention id="umr_0178.bolt-eng-DF-201-185510-351190_0310.13" variable="s13b2" concept="bigfoot" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="umr_0178.bolt-eng-DF-201-185510-351190_0310.4" variable="s4p3" concept="post-01" />
        <mention id="umr_0178.bolt-eng-DF-201-185510-351190_0310.22" variable="s22p" concept="post-01" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="umr_0178.bolt-eng-DF-201-185510-351190_0310.4" variable="s4t" concept="thing" />
        <mention id="umr_0178.bolt-eng-DF-201-185510-351190_0310.5" variable="s5e2" concept="encounter-01" />
        <mention id="umr_0178.bolt-eng-DF-201-185510-351190_0310.6" variable="s6s" concept="see-01" />
        <mention id="umr_0178.bolt-eng-DF-201-185510-351190_0310.17" variable="s17t3" concept="thing" />
        <mention id="umr_0178.bolt-eng-DF-201-185510-351190_0310.22" variable="s22e" concept="encounter-01" />
        <mention id="umr_0178.bolt-eng-DF-201-185510-351190_0310.23" variable="s23e2" concept="encounter-01" />
        <mention id="umr_0178.bolt-eng-DF-201-185510-351190_0310.24" variable="s24e" concept="event" />
        <mention id="umr_0178.bolt-eng-DF-201-185510-351190_0310.25" variable="s25i2" concept="incident" />
        <mention id="umr_0178.bolt-eng-DF-201-185510-351190_0310.26" variable="s26e" concept="encounter-01" />
        <mention id="umr_0178.bolt-eng-DF-201-185510-351190_0310.31" variable="s31s" concept="see-01" />
        <mention id="umr_0178.bolt-eng-DF-201-185510-351190_0310.40" variable="s40e" concept="encounter-01" />
        <mention id="umr_0178.bolt-eng-DF-201-185510-351190_0310.43" variable="s43e" concept="encounter-01" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="umr_0178.bolt-eng-DF-201-185510-351190_0310.4" variable="s4e" concept="experience-01" />
        <mention id="umr_0178.bolt-eng-DF-201-185510-351190_0310.17" variable="s17e" concept="experience-01" />
      </identchain>
      <identchain relationid="rel-12">
        <implicitrole id="umr_0178.bolt-eng-DF-201-185510-351190_0310.5" parentvariable="s5e2" parentconcept="encounter-01" argument="ARG1" />
        <mention id="umr_0178.bolt-eng-DF-201-185510-351190_0310.6" variable="s6c" concept="creature" />
        <mention id="umr_0178.bolt-eng-DF-201-185510-351190_0310.31" variable="s31o" concept="one" />
        <mention id="umr_0178.bolt-eng-DF-201-185510-351190_0310.32" variable="s32c" concept="creature" />
        <mention id="umr_0178.bolt-eng-DF-201-185510-351190_0310.33" variable="s33c" concept="creature" />
        <mention id="umr_0178.bolt-eng-DF-201-185510-351190_0310.45" variable="s45s2" concept="sucker" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="umr_0178.bolt-eng-DF-201-185510-351190_0310.8" variable="s8d" concept="dissertation" />
        <mention id="umr_0178.bolt-eng-DF-201-185510-351190_0310.9" variable="s9i" concept="it" />
      </identchain>
      <identchain relationid="rel-14">
        <mention id="umr_0178.bolt-eng-DF-201-185510-351190_0310.9" variable="s9p" concept="person" />
        <mention id="umr_0178.bolt-eng-DF-201-185510-351190_0310.13" variable="s13p" concept="person" />
      </identchain>
      <identchain relationid="rel-15">
        <mention id="umr_0178.bolt-eng-DF-201-185510-351190_0310.9" variable="s9p3" concept="person" />
        <mention id="umr_0178.bolt-eng-DF-201-185510-351190_0310.12" variable="s12p" concept="person" />
        <mention id="umr_0178.bolt-eng-DF-201-185510-351190_0310.14" variable="s14p" concept="person" />
      </identchain>
      <identchain relationid="rel-16">
        <mention id="umr_0178.bolt-eng-DF-201-185510-351190_0310.13" variable="s13a" concept="argue-01" />
        <mention id="umr_0178.bolt-eng-DF-201-185510-351190_0310.15" variable="s15t" concept="it" />
        <mention id="umr_0178.bolt-eng-DF-201-185510-351190_0310.16" variable="s16i" concept="it" />
      </identchain>
      <identchain relationid="rel-17">
        <mention id="umr_0178.bolt-eng-DF-201-185510-351190_0310.17" variable="s17b" concept="believe-01" />
        <mention id="umr_0178.bolt-eng-DF-201-185510-351190_0310.18" variable="s18i2" concept="it" />
      </identchain>
      <identchain relationid="rel-18">
        <mention id="umr_0178.bolt-eng-DF-201-185510-351190_0310.19" variable="s19w3" concept="weak-02" />
        <mention id="umr_0178.bolt-eng-DF-201-185510-351190_0310.20" variable="s20t2" concept="that" />
      </identchain>
      <identchain relationid="rel-19">
        <mention id="umr_0178.bolt-eng-DF-201-185510-351190_0310.19" variable="s19m" concept="mind" />
        <mention id="umr_0178.bolt-eng-DF-201-185510-351190_0310.25" variable="s25m2" concept="mind" />
      </identchain>
      <identchain relationid="rel-20">
        <mention id="umr_0178.bolt-eng-DF-201-185510-351190_0310.28" variable="s28t" concept="tag-team-00" />
        <mention id="umr_0178.bolt-eng-DF-201-185510-351190_0310.29" variable="s29e" concept="event" />
      </identchain>
      <identchain relationid="rel-21">
        <mention id="umr_0178.bolt-eng-DF-201-185510-351190_0310.30" variable="s30t" concept="thing" />
        <mention id="umr_0178.bolt-eng-DF-201-185510-351190_0310.30" variable="s30t2" concept="thing" />
      </identchain>
      <identchain relationid="rel-22">
        <mention id="umr_0178.bolt-eng-DF-201-185510-351190_0310.31" variable="s31t" concept="thing" />
        <mention id="umr_0178.bolt-eng-DF-201-185510-351190_0310.34" variable="s34t" concept="thing" />
        <mention id="umr_0178.bolt-eng-DF-201-185510-351190_0310.35" variable="s35t3" concept="thing" />
      </identchain>
      <identchain relationid="rel-23">
        <mention id="umr_0178.bolt-eng-DF-201-185510-351190_0310.31" variable="s31s2" concept="stink-01" />
        <mention id="umr_0178.bolt-eng-DF-201-185510-351190_0310.34" variable="s34s" concept="stink-01" />
        <mention id="umr_0178.bolt-eng-DF-201-185510-351190_0310.35" variable="s35s3" concept="stink-01" />
      </identchain>
      <identchain relationid="rel-24">
        <mention id="umr_0178.bolt-eng-DF-201-185510-351190_0310.32" variable="s32s" concept="stand" />
        <mention id="umr_0178.bolt-eng-DF-201-185510-351190_0310.34" variable="s34s3" concept="stand" />
        <mention id="umr_0178.bolt-eng-DF-201-185510-351190_0310.40" variable="s40s" concept="stand" />
      </identchain>
      <identchain relationid="rel-25">
        <mention id="umr_0178.bolt-eng-DF-201-185510-351190_0310.34" variable="s34s2" concept="smell-01" />
        <mention id="umr_0178.bolt-eng-DF-201-185510-351190_0310.35" variable="s35w2" concept="whiff-01" />
      </identchain>
      <identchain relationid="rel-26">
        <mention id="umr_0178.bolt-eng-DF-201-185510-351190_0310.34" variable="s34c2" concept="creature" />
        <mention id="umr_0178.bolt-eng-DF-201-185510-351190_0310.40" variable="s40c2" concept="creature" />
      </identchain>
      <identchain relationid="rel-27">
        <mention id="umr_0178.bolt-eng-DF-201-185510-351190_0310.35" variable="s35t" concept="thing" />
        <mention id="umr_0178.bolt-eng-DF-201-185510-351190_0310.36" variable="s36i" concept="it" />
        <mention id="umr_0178.bolt-eng-DF-201-185510-351190_0310.37" variable="s37i" concept="it" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
