<document>
  <sentences docid="umr_0194">
    <amr id="umr_0194.wb.eng_0007.1" order="1" />
    <amr id="umr_0194.wb.eng_0007.2" order="2" />
    <amr id="umr_0194.wb.eng_0007.3" order="3" />
    <amr id="umr_0194.wb.eng_0007.4" order="4" />
    <amr id="umr_0194.wb.eng_0007.5" order="5" />
    <amr id="umr_0194.wb.eng_0007.6" order="6" />
    <amr id="umr_0194.wb.eng_0007.7" order="7" />
    <amr id="umr_0194.wb.eng_0007.8" order="8" />
    <amr id="umr_0194.wb.eng_0007.9" order="9" />
    <amr id="umr_0194.wb.eng_0007.10" order="10" />
    <amr id="umr_0194.wb.eng_0007.11" order="11" />
    <amr id="umr_0194.wb.eng_0007.12" order="12" />
    <amr id="umr_0194.wb.eng_0007.13" order="13" />
    <amr id="umr_0194.wb.eng_0007.14" order="14" />
    <amr id="umr_0194.wb.eng_0007.15" order="15" />
    <amr id="umr_0194.wb.eng_0007.16" order="16" />
    <amr id="umr_0194.wb.eng_0007.17" order="17" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="umr_0194.wb.eng_0007.1" variable="s1c3" concept="county" />
        <mention id="umr_0194.wb.eng_0007.4" variable="s4c4" concept="county" />
        <implicitrole id="umr_0194.wb.eng_0007.4" parentvariable="s4r" parentconcept="reimagine-01" argument="ARG0" />
        <implicitrole id="umr_0194.wb.eng_0007.4" parentvariable="s4b2" parentconcept="brand-01" argument="ARG0" />
        <mention id="umr_0194.wb.eng_0007.14" variable="s14c2" concept="country-partition" />
        <implicitrole id="umr_0194.wb.eng_0007.14" parentvariable="s14r" parentconcept="replace-01" argument="ARG0" />
        <mention id="umr_0194.wb.eng_0007.15" variable="s15c" concept="county" />
        <mention id="umr_0194.wb.eng_0007.16" variable="s16c4" concept="country-partition" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="umr_0194.wb.eng_0007.1" variable="s1c2" concept="city" />
        <mention id="umr_0194.wb.eng_0007.2" variable="s2c2" concept="complex" />
        <mention id="umr_0194.wb.eng_0007.4" variable="s4c5" concept="city" />
        <mention id="umr_0194.wb.eng_0007.5" variable="s5a2" concept="area" />
        <mention id="umr_0194.wb.eng_0007.6" variable="s6c3" concept="city" />
        <mention id="umr_0194.wb.eng_0007.7" variable="s7n2" concept="neighborhood" />
        <implicitrole id="umr_0194.wb.eng_0007.7" parentvariable="s7i2" parentconcept="improve-01" argument="ARG1" />
        <mention id="umr_0194.wb.eng_0007.17" variable="s17c" concept="city" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="umr_0194.wb.eng_0007.1" variable="s1p" concept="passageway" />
        <mention id="umr_0194.wb.eng_0007.5" variable="s5p" concept="passage" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="umr_0194.wb.eng_0007.1" variable="s1a" concept="and" />
        <mention id="umr_0194.wb.eng_0007.4" variable="s4s4" concept="space" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="umr_0194.wb.eng_0007.3" variable="s3p2" concept="person" />
        <mention id="umr_0194.wb.eng_0007.9" variable="s9p3" concept="person" />
      </identchain>
      <identchain relationid="rel-5">
        <implicitrole id="umr_0194.wb.eng_0007.3" parentvariable="s3w2" parentconcept="write-01" argument="ARG1" />
        <mention id="umr_0194.wb.eng_0007.9" variable="s9s2" concept="story" />
        <mention id="umr_0194.wb.eng_0007.14" variable="s14s2" concept="story" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="umr_0194.wb.eng_0007.7" variable="s7c2" concept="company" />
        <implicitrole id="umr_0194.wb.eng_0007.7" parentvariable="s7i2" parentconcept="improve-01" argument="ARG0" />
        <mention id="umr_0194.wb.eng_0007.8" variable="s8i" concept="it" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="umr_0194.wb.eng_0007.10" variable="s10h" concept="house-01" />
        <mention id="umr_0194.wb.eng_0007.12" variable="s12t2" concept="thing" />
        <mention id="umr_0194.wb.eng_0007.14" variable="s14t2" concept="thing" />
        <mention id="umr_0194.wb.eng_0007.16" variable="s16t" concept="thing" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="umr_0194.wb.eng_0007.11" variable="s11c" concept="create-01" />
        <implicitrole id="umr_0194.wb.eng_0007.12" parentvariable="s12h2" parentconcept="have-degree-91" argument="ARG4" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="umr_0194.wb.eng_0007.12" variable="s12c3" concept="community" />
        <mention id="umr_0194.wb.eng_0007.13" variable="s13c3" concept="community" />
        <mention id="umr_0194.wb.eng_0007.16" variable="s16c3" concept="community" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="umr_0194.wb.eng_0007.12" variable="s12c2" concept="create-01" />
        <mention id="umr_0194.wb.eng_0007.13" variable="s13c2" concept="create-01" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="umr_0194.wb.eng_0007.13" variable="s13l2" concept="local-region" />
        <mention id="umr_0194.wb.eng_0007.17" variable="s17l2" concept="local-region" />
      </identchain>
    </identity>
  </relations>
</document>
