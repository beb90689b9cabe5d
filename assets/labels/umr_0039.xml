<document>
  <sentences docid="umr_0039">
    <amr id="umr_0039.DF-200-192448-618_9860.1" order="1" />
    <amr id="umr_0039.DF-200-192448-618_9860.2" order="2" />
    <amr id="umr_0039.DF-200-192448-618_9860.3" order="3" />
    <amr id="umr_0039.DF-200-192448-618_9860.4" order="4" />
    <amr id="umr_0039.DF-200-192448-618_9860.5" order="5" />
    <amr id="umr_0039.DF-200-192448-618_9860.6" order="6" />
    <amr id="umr_0039.DF-200-192448-618_9860.7" order="7" />
    <amr id="umr_0039.DF-200-192448-618_9860.8" order="8" />
    <amr id="umr_0039.DF-200-192448-618_9860.9" order="9" />
    <amr id="umr_0039.DF-200-192448-618_9860.10" order="10" />
    <amr id="umr_0039.DF-200-192448-618_9860.11" order="11" />
    <amr id="umr_0039.DF-200-192448-618_9860.12" order="12" />
    <amr id="umr_0039.DF-200-192448-618_9860.13" order="13" />
    <amr id="umr_0039.DF-200-192448-618_9860.14" order="14" />
    <amr id="umr_0039.DF-200-192448-618_9860.15" order="15" />
    <amr id="umr_0039.DF-200-192448-618_9860.16" order="16" />
    <amr id="umr_0039.DF-200-192448-618_9860.17" order="17" />
    <amr id="umr_0039.DF-200-192448-618_9860.18" order="18" />
    <amr id="umr_0039.DF-200-192448-618_9860.19" order="19" />
    <amr id="umr_0039.DF-200-192448-618_9860.20" order="20" />
    <amr id="umr_0039.DF-200-192448-618_9860.21" order="21" />
    <amr id="umr_0039.DF-200-192448-618_9860.22" order="22" />
    <amr id="umr_0039.DF-200-192448-618_9860.23" order="23" />
    <amr id="umr_0039.DF-200-192448-618_9860.24" order="24" />
    <amr id="umr_0039.DF-200-192448-618_9860.25" order="25" />
    <amr id="umr_0039.DF-200-192448-618_9860.26" order="26" />
    <amr id="umr_0039.DF-200-192448-618_9860.27" order="27" />
    <amr id="umr_0039.DF-200-192448-618_9860.28" order="28" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="umr_0039.DF-200-192448-618_9860.1" variable="s1p" concept="person" />
        <mention id="umr_0039.DF-200-192448-618_9860.11" variable="s11p" concept="person" />
        <mention id="umr_0039.DF-200-192448-618_9860.14" variable="s14p" concept="person" />
        <mention id="umr_0039.DF-200-192448-618_9860.15" variable="s15p2" concept="person" />
        <mention id="umr_0039.DF-200-192448-618_9860.17" variable="s17p" concept="person" />
        <mention id="umr_0039.DF-200-192448-618_9860.18" variable="s18h2" concept="he" />
        <implicitrole id="umr_0039.DF-200-192448-618_9860.18" parentvariable="s18o" parentconcept="open-01" argument="ARG0" />
        <mention id="umr_0039.DF-200-192448-618_9860.27" variable="s27p" concept="person" />
        <mention id="umr_0039.DF-200-192448-618_9860.27" variable="s27h" concept="he" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="umr_0039.DF-200-192448-618_9860.1" variable="s1i2" concept="i" />
        <mention id="umr_0039.DF-200-192448-618_9860.2" variable="s2i" concept="i" />
        <mention id="umr_0039.DF-200-192448-618_9860.3" variable="s3i" concept="i" />
        <mention id="umr_0039.DF-200-192448-618_9860.6" variable="s6i" concept="i" />
        <mention id="umr_0039.DF-200-192448-618_9860.6" variable="s6i3" concept="i" />
        <mention id="umr_0039.DF-200-192448-618_9860.14" variable="s14i" concept="i" />
        <mention id="umr_0039.DF-200-192448-618_9860.19" variable="s19p2" concept="person" />
        <mention id="umr_0039.DF-200-192448-618_9860.20" variable="s20y" concept="you" />
        <mention id="umr_0039.DF-200-192448-618_9860.23" variable="s23y" concept="you" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="umr_0039.DF-200-192448-618_9860.1" variable="s1i" concept="immigrate-01" />
        <mention id="umr_0039.DF-200-192448-618_9860.2" variable="s2i2" concept="immigrate-01" />
        <mention id="umr_0039.DF-200-192448-618_9860.11" variable="s11i" concept="immigrate-01" />
      </identchain>
      <identchain relationid="rel-3">
        <implicitrole id="umr_0039.DF-200-192448-618_9860.1" parentvariable="s1i" parentconcept="immigrate-01" argument="ARG1" />
        <mention id="umr_0039.DF-200-192448-618_9860.2" variable="s2c2" concept="country" />
        <mention id="umr_0039.DF-200-192448-618_9860.4" variable="s4c" concept="country" />
        <implicitrole id="umr_0039.DF-200-192448-618_9860.15" parentvariable="s15m" parentconcept="migrate-01" argument="ARG2" />
        <mention id="umr_0039.DF-200-192448-618_9860.16" variable="s16c" concept="country" />
        <implicitrole id="umr_0039.DF-200-192448-618_9860.16" parentvariable="s16m2" parentconcept="migrate-01" argument="ARG2" />
        <implicitrole id="umr_0039.DF-200-192448-618_9860.27" parentvariable="s27w" parentconcept="welcome-01" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="umr_0039.DF-200-192448-618_9860.2" variable="s2d" concept="demographics" />
        <mention id="umr_0039.DF-200-192448-618_9860.4" variable="s4d" concept="demographics" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="umr_0039.DF-200-192448-618_9860.2" variable="s2c" concept="change-01" />
        <mention id="umr_0039.DF-200-192448-618_9860.4" variable="s4c2" concept="change-01" />
        <mention id="umr_0039.DF-200-192448-618_9860.5" variable="s5t2" concept="this" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="umr_0039.DF-200-192448-618_9860.3" variable="s3w" concept="we" />
        <mention id="umr_0039.DF-200-192448-618_9860.11" variable="s11w" concept="we" />
        <mention id="umr_0039.DF-200-192448-618_9860.12" variable="s12w" concept="we" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="umr_0039.DF-200-192448-618_9860.3" variable="s3b3" concept="become-01" />
        <mention id="umr_0039.DF-200-192448-618_9860.11" variable="s11b" concept="become-01" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="umr_0039.DF-200-192448-618_9860.5" variable="s5p" concept="person" />
        <mention id="umr_0039.DF-200-192448-618_9860.6" variable="s6h3" concept="he" />
        <mention id="umr_0039.DF-200-192448-618_9860.6" variable="s6h4" concept="he" />
        <mention id="umr_0039.DF-200-192448-618_9860.7" variable="s7p" concept="person" />
        <mention id="umr_0039.DF-200-192448-618_9860.9" variable="s9p2" concept="person" />
        <mention id="umr_0039.DF-200-192448-618_9860.23" variable="s23p2" concept="person" />
        <mention id="umr_0039.DF-200-192448-618_9860.26" variable="s26p" concept="person" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="umr_0039.DF-200-192448-618_9860.6" variable="s6e2" concept="ethnicity" />
        <mention id="umr_0039.DF-200-192448-618_9860.7" variable="s7b" concept="background" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="umr_0039.DF-200-192448-618_9860.6" variable="s6l2" concept="like-01" />
        <mention id="umr_0039.DF-200-192448-618_9860.6" variable="s6d" concept="do-02" />
        <implicitrole id="umr_0039.DF-200-192448-618_9860.6" parentvariable="s6s" parentconcept="sorry-01" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="umr_0039.DF-200-192448-618_9860.6" variable="s6w" concept="world" />
        <mention id="umr_0039.DF-200-192448-618_9860.8" variable="s8w2" concept="world" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="umr_0039.DF-200-192448-618_9860.7" variable="s7h2" concept="humanity" />
        <mention id="umr_0039.DF-200-192448-618_9860.7" variable="s7w2" concept="we" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="umr_0039.DF-200-192448-618_9860.7" variable="s7b2" concept="become-01" />
        <mention id="umr_0039.DF-200-192448-618_9860.8" variable="s8t" concept="this" />
      </identchain>
      <identchain relationid="rel-14">
        <mention id="umr_0039.DF-200-192448-618_9860.8" variable="s8g" concept="go-09" />
        <mention id="umr_0039.DF-200-192448-618_9860.9" variable="s9t" concept="that" />
      </identchain>
      <identchain relationid="rel-15">
        <mention id="umr_0039.DF-200-192448-618_9860.11" variable="s11c" concept="country" />
        <mention id="umr_0039.DF-200-192448-618_9860.20" variable="s20c" concept="country" />
        <mention id="umr_0039.DF-200-192448-618_9860.21" variable="s21i" concept="it" />
        <mention id="umr_0039.DF-200-192448-618_9860.22" variable="s22i" concept="it" />
        <mention id="umr_0039.DF-200-192448-618_9860.24" variable="s24c" concept="country" />
      </identchain>
      <identchain relationid="rel-16">
        <mention id="umr_0039.DF-200-192448-618_9860.15" variable="s15i" concept="international-organization" />
        <mention id="umr_0039.DF-200-192448-618_9860.16" variable="s16i" concept="international-organization" />
      </identchain>
      <identchain relationid="rel-17">
        <mention id="umr_0039.DF-200-192448-618_9860.19" variable="s19i" concept="i" />
        <mention id="umr_0039.DF-200-192448-618_9860.23" variable="s23i" concept="i" />
      </identchain>
      <identchain relationid="rel-18">
        <mention id="umr_0039.DF-200-192448-618_9860.27" variable="s27a2" concept="and" />
        <mention id="umr_0039.DF-200-192448-618_9860.28" variable="s28t" concept="they" />
      </identchain>
    </identity>
  </relations>
</document>
