<document>
  <sentences docid="umr_0038">
    <amr id="umr_0038.DF-200-192448-618_9851.1" order="1" />
    <amr id="umr_0038.DF-200-192448-618_9851.2" order="2" />
    <amr id="umr_0038.DF-200-192448-618_9851.3" order="3" />
    <amr id="umr_0038.DF-200-192448-618_9851.4" order="4" />
    <amr id="umr_0038.DF-200-192448-618_9851.5" order="5" />
    <amr id="umr_0038.DF-200-192448-618_9851.6" order="6" />
    <amr id="umr_0038.DF-200-192448-618_9851.7" order="7" />
    <amr id="umr_0038.DF-200-192448-618_9851.8" order="8" />
    <amr id="umr_0038.DF-200-192448-618_9851.9" order="9" />
    <amr id="umr_0038.DF-200-192448-618_9851.10" order="10" />
    <amr id="umr_0038.DF-200-192448-618_9851.11" order="11" />
    <amr id="umr_0038.DF-200-192448-618_9851.12" order="12" />
    <amr id="umr_0038.DF-200-192448-618_9851.13" order="13" />
    <amr id="umr_0038.DF-200-192448-618_9851.14" order="14" />
    <amr id="umr_0038.DF-200-192448-618_9851.15" order="15" />
    <amr id="umr_0038.DF-200-192448-618_9851.16" order="16" />
    <amr id="umr_0038.DF-200-192448-618_9851.17" order="17" />
    <amr id="umr_0038.DF-200-192448-618_9851.18" order="18" />
    <amr id="umr_0038.DF-200-192448-618_9851.19" order="19" />
    <amr id="umr_0038.DF-200-192448-618_9851.20" order="20" />
    <amr id="umr_0038.DF-200-192448-618_9851.21" order="21" />
    <amr id="umr_0038.DF-200-192448-618_9851.22" order="22" />
    <amr id="umr_0038.DF-200-192448-618_9851.23" order="23" />
    <amr id="umr_0038.DF-200-192448-618_9851.24" order="24" />
    <amr id="umr_0038.DF-200-192448-618_9851.25" order="25" />
    <amr id="umr_0038.DF-200-192448-618_9851.26" order="26" />
    <amr id="umr_0038.DF-200-192448-618_9851.27" order="27" />
    <amr id="umr_0038.DF-200-192448-618_9851.28" order="28" />
    <amr id="umr_0038.DF-200-192448-618_9851.29" order="29" />
    <amr id="umr_0038.DF-200-192448-618_9851.30" order="30" />
    <amr id="umr_0038.DF-200-192448-618_9851.31" order="31" />
    <amr id="umr_0038.DF-200-192448-618_9851.32" order="32" />
    <amr id="umr_0038.DF-200-192448-618_9851.33" order="33" />
    <amr id="umr_0038.DF-200-192448-618_9851.34" order="34" />
    <amr id="umr_0038.DF-200-192448-618_9851.35" order="35" />
    <amr id="umr_0038.DF-200-192448-618_9851.36" order="36" />
    <amr id="umr_0038.DF-200-192448-618_9851.37" order="37" />
    <amr id="umr_0038.DF-200-192448-618_9851.38" order="38" />
    <amr id="umr_0038.DF-200-192448-618_9851.39" order="39" />
    <amr id="umr_0038.DF-200-192448-618_9851.40" order="40" />
    <amr id="umr_0038.DF-200-192448-618_9851.41" order="41" />
    <amr id="umr_0038.DF-200-192448-618_9851.42" order="42" />
    <amr id="umr_0038.DF-200-192448-618_9851.43" order="43" />
    <amr id="umr_0038.DF-200-192448-618_9851.44" order="44" />
    <amr id="umr_0038.DF-200-192448-618_9851.45" order="45" />
    <amr id="umr_0038.DF-200-192448-618_9851.46" order="46" />
    <amr id="umr_0038.DF-200-192448-618_9851.47" order="47" />
    <amr id="umr_0038.DF-200-192448-618_9851.48" order="48" />
    <amr id="umr_0038.DF-200-192448-618_9851.49" order="49" />
    <amr id="umr_0038.DF-200-192448-618_9851.50" order="50" />
    <amr id="umr_0038.DF-200-192448-618_9851.51" order="51" />
    <amr id="umr_0038.DF-200-192448-618_9851.52" order="52" />
    <amr id="umr_0038.DF-200-192448-618_9851.53" order="53" />
    <amr id="umr_0038.DF-200-192448-618_9851.54" order="54" />
    <amr id="umr_0038.DF-200-192448-618_9851.55" order="55" />
    <amr id="umr_0038.DF-200-192448-618_9851.56" order="56" />
    <amr id="umr_0038.DF-200-192448-618_9851.57" order="57" />
    <amr id="umr_0038.DF-200-192448-618_9851.58" order="58" />
    <amr id="umr_0038.DF-200-192448-618_9851.59" order="59" />
    <amr id="umr_0038.DF-200-192448-618_9851.60" order="60" />
    <amr id="umr_0038.DF-200-192448-618_9851.61" order="61" />
    <amr id="umr_0038.DF-200-192448-618_9851.62" order="62" />
    <amr id="umr_0038.DF-200-192448-618_9851.63" order="63" />
    <amr id="umr_0038.DF-200-192448-618_9851.64" order="64" />
    <amr id="umr_0038.DF-200-192448-618_9851.65" order="65" />
    <amr id="umr_0038.DF-200-192448-618_9851.66" order="66" />
    <amr id="umr_0038.DF-200-192448-618_9851.67" order="67" />
    <amr id="umr_0038.DF-200-192448-618_9851.68" order="68" />
    <amr id="umr_0038.DF-200-192448-618_9851.69" order="69" />
    <amr id="umr_0038.DF-200-192448-618_9851.70" order="70" />
    <amr id="umr_0038.DF-200-192448-618_9851.71" order="71" />
    <amr id="umr_0038.DF-200-192448-618_9851.72" order="72" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="umr_0038.DF-200-192448-618_9851.1" variable="s1i" concept="i" />
        <mention id="umr_0038.DF-200-192448-618_9851.2" variable="s2i" concept="i" />
        <mention id="umr_0038.DF-200-192448-618_9851.22" variable="s22i" concept="i" />
        <mention id="umr_0038.DF-200-192448-618_9851.27" variable="s27y" concept="you" />
        <mention id="umr_0038.DF-200-192448-618_9851.32" variable="s32y" concept="you" />
        <mention id="umr_0038.DF-200-192448-618_9851.36" variable="s36y" concept="you" />
        <mention id="umr_0038.DF-200-192448-618_9851.38" variable="s38y" concept="you" />
        <mention id="umr_0038.DF-200-192448-618_9851.41" variable="s41p4" concept="person" />
        <implicitrole id="umr_0038.DF-200-192448-618_9851.42" parentvariable="s42f" parentconcept="fail-01" argument="ARG1" />
        <implicitrole id="umr_0038.DF-200-192448-618_9851.49" parentvariable="s49t" parentconcept="travel-01" argument="ARG0" />
        <mention id="umr_0038.DF-200-192448-618_9851.55" variable="s55y" concept="you" />
        <mention id="umr_0038.DF-200-192448-618_9851.66" variable="s66y" concept="you" />
        <mention id="umr_0038.DF-200-192448-618_9851.68" variable="s68p2" concept="person" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="umr_0038.DF-200-192448-618_9851.1" variable="s1p" concept="political-organization" />
        <mention id="umr_0038.DF-200-192448-618_9851.4" variable="s4t" concept="they" />
        <mention id="umr_0038.DF-200-192448-618_9851.10" variable="s10p" concept="political-organization" />
        <mention id="umr_0038.DF-200-192448-618_9851.15" variable="s15p2" concept="party" />
        <mention id="umr_0038.DF-200-192448-618_9851.19" variable="s19p2" concept="political-organization" />
        <mention id="umr_0038.DF-200-192448-618_9851.20" variable="s20p2" concept="political-organization" />
        <mention id="umr_0038.DF-200-192448-618_9851.22" variable="s22p3" concept="political-organization" />
        <mention id="umr_0038.DF-200-192448-618_9851.23" variable="s23t2" concept="they" />
        <mention id="umr_0038.DF-200-192448-618_9851.39" variable="s39p3" concept="political-organization" />
        <mention id="umr_0038.DF-200-192448-618_9851.41" variable="s41p3" concept="political-organization" />
        <mention id="umr_0038.DF-200-192448-618_9851.66" variable="s66p3" concept="party" />
        <mention id="umr_0038.DF-200-192448-618_9851.68" variable="s68p" concept="political-organization" />
        <mention id="umr_0038.DF-200-192448-618_9851.72" variable="s72p2" concept="political-organization" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="umr_0038.DF-200-192448-618_9851.1" variable="s1c3" concept="country" />
        <mention id="umr_0038.DF-200-192448-618_9851.26" variable="s26c2" concept="country" />
        <mention id="umr_0038.DF-200-192448-618_9851.30" variable="s30c" concept="country" />
        <mention id="umr_0038.DF-200-192448-618_9851.40" variable="s40c3" concept="country" />
        <mention id="umr_0038.DF-200-192448-618_9851.48" variable="s48c" concept="country" />
        <mention id="umr_0038.DF-200-192448-618_9851.59" variable="s59c" concept="country" />
        <implicitrole id="umr_0038.DF-200-192448-618_9851.59" parentvariable="s59r" parentconcept="recession-02" argument="ARG1" />
        <mention id="umr_0038.DF-200-192448-618_9851.67" variable="s67c" concept="country" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="umr_0038.DF-200-192448-618_9851.1" variable="s1t" concept="thing" />
        <mention id="umr_0038.DF-200-192448-618_9851.29" variable="s29i" concept="it" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="umr_0038.DF-200-192448-618_9851.2" variable="s2a" concept="and" />
        <mention id="umr_0038.DF-200-192448-618_9851.2" variable="s2t2" concept="they" />
        <implicitrole id="umr_0038.DF-200-192448-618_9851.3" parentvariable="s3s" parentconcept="say-01" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="umr_0038.DF-200-192448-618_9851.2" variable="s2p4" concept="person" />
        <mention id="umr_0038.DF-200-192448-618_9851.15" variable="s15h" concept="he" />
        <mention id="umr_0038.DF-200-192448-618_9851.26" variable="s26p2" concept="person" />
        <mention id="umr_0038.DF-200-192448-618_9851.29" variable="s29p" concept="person" />
        <mention id="umr_0038.DF-200-192448-618_9851.39" variable="s39p2" concept="person" />
        <mention id="umr_0038.DF-200-192448-618_9851.66" variable="s66p" concept="person" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="umr_0038.DF-200-192448-618_9851.2" variable="s2p2" concept="public" />
        <mention id="umr_0038.DF-200-192448-618_9851.14" variable="s14p4" concept="we" />
        <mention id="umr_0038.DF-200-192448-618_9851.15" variable="s15w" concept="we" />
        <mention id="umr_0038.DF-200-192448-618_9851.19" variable="s19w2" concept="we" />
        <mention id="umr_0038.DF-200-192448-618_9851.26" variable="s26p" concept="person" />
        <mention id="umr_0038.DF-200-192448-618_9851.28" variable="s28w" concept="we" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="umr_0038.DF-200-192448-618_9851.3" variable="s3s3" concept="sector" />
        <mention id="umr_0038.DF-200-192448-618_9851.20" variable="s20s" concept="sector" />
        <mention id="umr_0038.DF-200-192448-618_9851.21" variable="s21s2" concept="sector" />
        <mention id="umr_0038.DF-200-192448-618_9851.33" variable="s33s2" concept="sector" />
        <mention id="umr_0038.DF-200-192448-618_9851.34" variable="s34s" concept="sector" />
        <mention id="umr_0038.DF-200-192448-618_9851.37" variable="s37s2" concept="sector" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="umr_0038.DF-200-192448-618_9851.3" variable="s3p3" concept="person" />
        <mention id="umr_0038.DF-200-192448-618_9851.11" variable="s11p2" concept="person" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="umr_0038.DF-200-192448-618_9851.4" variable="s4p" concept="political-organization" />
        <mention id="umr_0038.DF-200-192448-618_9851.8" variable="s8p2" concept="political-organization" />
        <implicitrole id="umr_0038.DF-200-192448-618_9851.9" parentvariable="s9a2" parentconcept="attack-01" argument="ARG1" />
        <mention id="umr_0038.DF-200-192448-618_9851.12" variable="s12p" concept="political-organization" />
        <mention id="umr_0038.DF-200-192448-618_9851.19" variable="s19p" concept="political-organization" />
        <mention id="umr_0038.DF-200-192448-618_9851.37" variable="s37p2" concept="political-organization" />
        <mention id="umr_0038.DF-200-192448-618_9851.38" variable="s38p3" concept="political-organization" />
        <mention id="umr_0038.DF-200-192448-618_9851.45" variable="s45p2" concept="political-organization" />
        <mention id="umr_0038.DF-200-192448-618_9851.47" variable="s47p4" concept="political-organization" />
        <mention id="umr_0038.DF-200-192448-618_9851.52" variable="s52p5" concept="political-organization" />
        <mention id="umr_0038.DF-200-192448-618_9851.53" variable="s53t" concept="they" />
        <mention id="umr_0038.DF-200-192448-618_9851.54" variable="s54p2" concept="political-organization" />
        <mention id="umr_0038.DF-200-192448-618_9851.57" variable="s57p2" concept="political-organization" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="umr_0038.DF-200-192448-618_9851.4" variable="s4i2" concept="immigrate-01" />
        <mention id="umr_0038.DF-200-192448-618_9851.4" variable="s4i3" concept="it" />
        <mention id="umr_0038.DF-200-192448-618_9851.46" variable="s46i" concept="immigrate-01" />
        <mention id="umr_0038.DF-200-192448-618_9851.47" variable="s47i" concept="immigrate-01" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="umr_0038.DF-200-192448-618_9851.4" variable="s4e" concept="elect-01" />
        <mention id="umr_0038.DF-200-192448-618_9851.51" variable="s51e" concept="elect-01" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="umr_0038.DF-200-192448-618_9851.4" variable="s4m2" concept="mess-up-02" />
        <implicitrole id="umr_0038.DF-200-192448-618_9851.5" parentvariable="s5c" parentconcept="care-01" argument="ARG1" />
        <mention id="umr_0038.DF-200-192448-618_9851.6" variable="s6s" concept="situation" />
        <mention id="umr_0038.DF-200-192448-618_9851.6" variable="s6s2" concept="situation" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="umr_0038.DF-200-192448-618_9851.6" variable="s6y" concept="you" />
        <mention id="umr_0038.DF-200-192448-618_9851.14" variable="s14p" concept="you" />
        <mention id="umr_0038.DF-200-192448-618_9851.18" variable="s18y" concept="you" />
        <implicitrole id="umr_0038.DF-200-192448-618_9851.19" parentvariable="s19b" parentconcept="blame-01" argument="ARG0" />
        <mention id="umr_0038.DF-200-192448-618_9851.20" variable="s20y" concept="you" />
      </identchain>
      <identchain relationid="rel-14">
        <mention id="umr_0038.DF-200-192448-618_9851.7" variable="s7m" concept="monetary-quantity" />
        <mention id="umr_0038.DF-200-192448-618_9851.48" variable="s48p2" concept="price-01" />
      </identchain>
      <identchain relationid="rel-15">
        <mention id="umr_0038.DF-200-192448-618_9851.7" variable="s7f" concept="food" />
        <mention id="umr_0038.DF-200-192448-618_9851.48" variable="s48f" concept="food" />
      </identchain>
      <identchain relationid="rel-16">
        <mention id="umr_0038.DF-200-192448-618_9851.7" variable="s7m2" concept="monetary-quantity" />
        <mention id="umr_0038.DF-200-192448-618_9851.40" variable="s40p3" concept="price-01" />
        <mention id="umr_0038.DF-200-192448-618_9851.40" variable="s40t" concept="that" />
      </identchain>
      <identchain relationid="rel-17">
        <mention id="umr_0038.DF-200-192448-618_9851.7" variable="s7p3" concept="petrol" />
        <mention id="umr_0038.DF-200-192448-618_9851.8" variable="s8p" concept="petrol" />
        <mention id="umr_0038.DF-200-192448-618_9851.40" variable="s40p4" concept="petrol" />
        <mention id="umr_0038.DF-200-192448-618_9851.52" variable="s52p2" concept="petrol" />
        <mention id="umr_0038.DF-200-192448-618_9851.53" variable="s53i" concept="it" />
      </identchain>
      <identchain relationid="rel-18">
        <mention id="umr_0038.DF-200-192448-618_9851.8" variable="s8g" concept="govern-01" />
        <mention id="umr_0038.DF-200-192448-618_9851.28" variable="s28g2" concept="govern-01" />
        <mention id="umr_0038.DF-200-192448-618_9851.37" variable="s37g" concept="govern-01" />
        <mention id="umr_0038.DF-200-192448-618_9851.38" variable="s38g" concept="govern-01" />
      </identchain>
      <identchain relationid="rel-19">
        <mention id="umr_0038.DF-200-192448-618_9851.8" variable="s8m" concept="media" />
        <mention id="umr_0038.DF-200-192448-618_9851.9" variable="s9m" concept="media" />
      </identchain>
      <identchain relationid="rel-20">
        <mention id="umr_0038.DF-200-192448-618_9851.9" variable="s9s3" concept="shut-down-05" />
        <mention id="umr_0038.DF-200-192448-618_9851.9" variable="s9i" concept="it" />
      </identchain>
      <identchain relationid="rel-21">
        <mention id="umr_0038.DF-200-192448-618_9851.10" variable="s10s2" concept="snow-01" />
        <mention id="umr_0038.DF-200-192448-618_9851.11" variable="s11s2" concept="snow" />
      </identchain>
      <identchain relationid="rel-22">
        <mention id="umr_0038.DF-200-192448-618_9851.10" variable="s10a" concept="and" />
        <implicitrole id="umr_0038.DF-200-192448-618_9851.10" parentvariable="s10c" parentconcept="care-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-23">
        <mention id="umr_0038.DF-200-192448-618_9851.11" variable="s11b" concept="blame-01" />
        <implicitrole id="umr_0038.DF-200-192448-618_9851.11" parentvariable="s11f" parentconcept="fuss-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-24">
        <mention id="umr_0038.DF-200-192448-618_9851.11" variable="s11e" concept="economy" />
        <mention id="umr_0038.DF-200-192448-618_9851.19" variable="s19e" concept="economy" />
      </identchain>
      <identchain relationid="rel-25">
        <mention id="umr_0038.DF-200-192448-618_9851.13" variable="s13g" concept="government-organization" />
        <mention id="umr_0038.DF-200-192448-618_9851.14" variable="s14g" concept="government-organization" />
        <mention id="umr_0038.DF-200-192448-618_9851.15" variable="s15i" concept="it" />
        <mention id="umr_0038.DF-200-192448-618_9851.15" variable="s15g" concept="government-organization" />
        <mention id="umr_0038.DF-200-192448-618_9851.32" variable="s32g" concept="government-organization" />
        <mention id="umr_0038.DF-200-192448-618_9851.38" variable="s38g3" concept="government-organization" />
        <mention id="umr_0038.DF-200-192448-618_9851.54" variable="s54g" concept="government-organization" />
        <mention id="umr_0038.DF-200-192448-618_9851.55" variable="s55g" concept="government-organization" />
      </identchain>
      <identchain relationid="rel-26">
        <mention id="umr_0038.DF-200-192448-618_9851.13" variable="s13s" concept="shake-up-03" />
        <mention id="umr_0038.DF-200-192448-618_9851.32" variable="s32s" concept="shake-up-03" />
      </identchain>
      <identchain relationid="rel-27">
        <mention id="umr_0038.DF-200-192448-618_9851.18" variable="s18c" concept="coalition" />
        <mention id="umr_0038.DF-200-192448-618_9851.20" variable="s20g" concept="government-organization" />
        <mention id="umr_0038.DF-200-192448-618_9851.31" variable="s31g" concept="government-organization" />
        <mention id="umr_0038.DF-200-192448-618_9851.40" variable="s40g" concept="government-organization" />
        <mention id="umr_0038.DF-200-192448-618_9851.48" variable="s48g2" concept="government-organization" />
        <mention id="umr_0038.DF-200-192448-618_9851.66" variable="s66g" concept="government-organization" />
      </identchain>
      <identchain relationid="rel-28">
        <mention id="umr_0038.DF-200-192448-618_9851.18" variable="s18t" concept="temporal-quantity" />
        <mention id="umr_0038.DF-200-192448-618_9851.19" variable="s19t" concept="temporal-quantity" />
      </identchain>
      <identchain relationid="rel-29">
        <mention id="umr_0038.DF-200-192448-618_9851.19" variable="s19r" concept="recession-02" />
        <mention id="umr_0038.DF-200-192448-618_9851.20" variable="s20i" concept="it" />
      </identchain>
      <identchain relationid="rel-30">
        <mention id="umr_0038.DF-200-192448-618_9851.19" variable="s19l" concept="leave-15" />
        <mention id="umr_0038.DF-200-192448-618_9851.53" variable="s53l" concept="leave-11" />
      </identchain>
      <identchain relationid="rel-31">
        <mention id="umr_0038.DF-200-192448-618_9851.21" variable="s21p" concept="person" />
        <implicitrole id="umr_0038.DF-200-192448-618_9851.36" parentvariable="s36c" parentconcept="contribute-01" argument="ARG0" />
        <implicitrole id="umr_0038.DF-200-192448-618_9851.36" parentvariable="s36w" parentconcept="work-01" argument="ARG0" />
        <mention id="umr_0038.DF-200-192448-618_9851.61" variable="s61t" concept="they" />
        <mention id="umr_0038.DF-200-192448-618_9851.62" variable="s62t" concept="they" />
      </identchain>
      <identchain relationid="rel-32">
        <mention id="umr_0038.DF-200-192448-618_9851.21" variable="s21p3" concept="pay-01" />
        <implicitrole id="umr_0038.DF-200-192448-618_9851.61" parentvariable="s61r" parentconcept="recommend-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-33">
        <mention id="umr_0038.DF-200-192448-618_9851.21" variable="s21p4" concept="pension" />
        <mention id="umr_0038.DF-200-192448-618_9851.33" variable="s33p" concept="pension" />
        <mention id="umr_0038.DF-200-192448-618_9851.34" variable="s34p" concept="pension" />
        <mention id="umr_0038.DF-200-192448-618_9851.36" variable="s36p4" concept="pension" />
      </identchain>
      <identchain relationid="rel-34">
        <mention id="umr_0038.DF-200-192448-618_9851.22" variable="s22p5" concept="person" />
        <mention id="umr_0038.DF-200-192448-618_9851.23" variable="s23s" concept="she" />
        <implicitrole id="umr_0038.DF-200-192448-618_9851.23" parentvariable="s23t" parentconcept="teach-01" argument="ARG0" />
        <mention id="umr_0038.DF-200-192448-618_9851.24" variable="s24s" concept="she" />
      </identchain>
      <identchain relationid="rel-35">
        <mention id="umr_0038.DF-200-192448-618_9851.22" variable="s22s2" concept="school" />
        <mention id="umr_0038.DF-200-192448-618_9851.23" variable="s23s3" concept="school" />
      </identchain>
      <identchain relationid="rel-36">
        <mention id="umr_0038.DF-200-192448-618_9851.23" variable="s23s5" concept="slash" />
        <mention id="umr_0038.DF-200-192448-618_9851.24" variable="s24s2" concept="stuff" />
      </identchain>
      <identchain relationid="rel-37">
        <mention id="umr_0038.DF-200-192448-618_9851.23" variable="s23p" concept="pay-01" />
        <mention id="umr_0038.DF-200-192448-618_9851.24" variable="s24b" concept="buy-01" />
      </identchain>
      <identchain relationid="rel-38">
        <mention id="umr_0038.DF-200-192448-618_9851.24" variable="s24p2" concept="person" />
        <mention id="umr_0038.DF-200-192448-618_9851.24" variable="s24t4" concept="they" />
      </identchain>
      <identchain relationid="rel-39">
        <mention id="umr_0038.DF-200-192448-618_9851.27" variable="s27t2" concept="thing" />
        <implicitrole id="umr_0038.DF-200-192448-618_9851.27" parentvariable="s27k" parentconcept="know-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-40">
        <mention id="umr_0038.DF-200-192448-618_9851.33" variable="s33p3" concept="pension" />
        <mention id="umr_0038.DF-200-192448-618_9851.63" variable="s63p" concept="pension" />
        <mention id="umr_0038.DF-200-192448-618_9851.64" variable="s64t" concept="they" />
        <mention id="umr_0038.DF-200-192448-618_9851.65" variable="s65p" concept="pension" />
      </identchain>
      <identchain relationid="rel-41">
        <mention id="umr_0038.DF-200-192448-618_9851.34" variable="s34s2" concept="sector" />
        <mention id="umr_0038.DF-200-192448-618_9851.63" variable="s63s" concept="sector" />
      </identchain>
      <identchain relationid="rel-42">
        <mention id="umr_0038.DF-200-192448-618_9851.34" variable="s34w" concept="we" />
        <mention id="umr_0038.DF-200-192448-618_9851.35" variable="s35w" concept="we" />
        <mention id="umr_0038.DF-200-192448-618_9851.37" variable="s37w" concept="we" />
      </identchain>
      <identchain relationid="rel-43">
        <mention id="umr_0038.DF-200-192448-618_9851.36" variable="s36o" concept="or" />
        <mention id="umr_0038.DF-200-192448-618_9851.37" variable="s37t2" concept="this" />
      </identchain>
      <identchain relationid="rel-44">
        <mention id="umr_0038.DF-200-192448-618_9851.37" variable="s37p4" concept="person" />
        <mention id="umr_0038.DF-200-192448-618_9851.47" variable="s47p2" concept="person" />
        <mention id="umr_0038.DF-200-192448-618_9851.62" variable="s62p4" concept="person" />
      </identchain>
      <identchain relationid="rel-45">
        <mention id="umr_0038.DF-200-192448-618_9851.39" variable="s39a4" concept="and" />
        <mention id="umr_0038.DF-200-192448-618_9851.39" variable="s39t2" concept="they" />
        <implicitrole id="umr_0038.DF-200-192448-618_9851.39" parentvariable="s39s4" parentconcept="say-01" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-46">
        <mention id="umr_0038.DF-200-192448-618_9851.41" variable="s41w" concept="win-01" />
        <implicitrole id="umr_0038.DF-200-192448-618_9851.42" parentvariable="s42f" parentconcept="fail-01" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-47">
        <mention id="umr_0038.DF-200-192448-618_9851.44" variable="s44m" concept="money" />
        <implicitrole id="umr_0038.DF-200-192448-618_9851.45" parentvariable="s45c" parentconcept="cause-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-48">
        <mention id="umr_0038.DF-200-192448-618_9851.46" variable="s46p" concept="problem" />
        <mention id="umr_0038.DF-200-192448-618_9851.47" variable="s47t" concept="this" />
      </identchain>
      <identchain relationid="rel-49">
        <mention id="umr_0038.DF-200-192448-618_9851.52" variable="s52p6" concept="power" />
        <implicitrole id="umr_0038.DF-200-192448-618_9851.53" parentvariable="s53l" parentconcept="leave-11" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-50">
        <mention id="umr_0038.DF-200-192448-618_9851.56" variable="s56o" concept="or" />
        <mention id="umr_0038.DF-200-192448-618_9851.57" variable="s57t" concept="they" />
      </identchain>
      <identchain relationid="rel-51">
        <mention id="umr_0038.DF-200-192448-618_9851.59" variable="s59p" concept="person" />
        <mention id="umr_0038.DF-200-192448-618_9851.64" variable="s64p" concept="person" />
        <mention id="umr_0038.DF-200-192448-618_9851.65" variable="s65h" concept="he" />
        <mention id="umr_0038.DF-200-192448-618_9851.67" variable="s67p3" concept="person" />
      </identchain>
      <identchain relationid="rel-52">
        <mention id="umr_0038.DF-200-192448-618_9851.63" variable="s63w" concept="worth-01" />
        <implicitrole id="umr_0038.DF-200-192448-618_9851.64" parentvariable="s64c" parentconcept="cause-01" argument="ARG1" />
        <implicitrole id="umr_0038.DF-200-192448-618_9851.64" parentvariable="s64c2" parentconcept="cause-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-53">
        <mention id="umr_0038.DF-200-192448-618_9851.64" variable="s64r" concept="rape-01" />
        <mention id="umr_0038.DF-200-192448-618_9851.65" variable="s65d" concept="destroy-01" />
      </identchain>
      <identchain relationid="rel-54">
        <mention id="umr_0038.DF-200-192448-618_9851.71" variable="s71p" concept="post" />
        <mention id="umr_0038.DF-200-192448-618_9851.72" variable="s72t" concept="thing" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
