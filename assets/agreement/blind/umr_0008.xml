<document>
  <sentences docid="umr_0008">
    <amr id="umr_0008.NW_PRI_ENG_0153_2000_1214.1" order="1" />
    <amr id="umr_0008.NW_PRI_ENG_0153_2000_1214.2" order="2" />
    <amr id="umr_0008.NW_PRI_ENG_0153_2000_1214.3" order="3" />
    <amr id="umr_0008.NW_PRI_ENG_0153_2000_1214.4" order="4" />
    <amr id="umr_0008.NW_PRI_ENG_0153_2000_1214.5" order="5" />
    <amr id="umr_0008.NW_PRI_ENG_0153_2000_1214.6" order="6" />
    <amr id="umr_0008.NW_PRI_ENG_0153_2000_1214.7" order="7" />
    <amr id="umr_0008.NW_PRI_ENG_0153_2000_1214.8" order="8" />
    <amr id="umr_0008.NW_PRI_ENG_0153_2000_1214.9" order="9" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="umr_0008.NW_PRI_ENG_0153_2000_1214.1" variable="s1p" concept="person" />
        <mention id="umr_0008.NW_PRI_ENG_0153_2000_1214.2" variable="s2p" concept="person" />
        <mention id="umr_0008.NW_PRI_ENG_0153_2000_1214.3" variable="s3p" concept="he" />
        <mention id="umr_0008.NW_PRI_ENG_0153_2000_1214.4" variable="s4p4" concept="he" />
        <mention id="umr_0008.NW_PRI_ENG_0153_2000_1214.5" variable="s5p" concept="person" />
        <mention id="umr_0008.NW_PRI_ENG_0153_2000_1214.6" variable="s6p" concept="he" />
        <mention id="umr_0008.NW_PRI_ENG_0153_2000_1214.7" variable="s7p" concept="person" />
        <mention id="umr_0008.NW_PRI_ENG_0153_2000_1214.8" variable="s8p" concept="he" />
        <mention id="umr_0008.NW_PRI_ENG_0153_2000_1214.9" variable="s9p2" concept="person" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="umr_0008.NW_PRI_ENG_0153_2000_1214.2" variable="s2c4" concept="country" />
        <mention id="umr_0008.NW_PRI_ENG_0153_2000_1214.5" variable="s5c" concept="country" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="umr_0008.NW_PRI_ENG_0153_2000_1214.2" variable="s2c3" concept="country" />
        <mention id="umr_0008.NW_PRI_ENG_0153_2000_1214.4" variable="s4c" concept="country" />
        <mention id="umr_0008.NW_PRI_ENG_0153_2000_1214.7" variable="s7c" concept="country" />
        <mention id="umr_0008.NW_PRI_ENG_0153_2000_1214.8" variable="s8c2" concept="country" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="umr_0008.NW_PRI_ENG_0153_2000_1214.2" variable="s2s" concept="spy-02" />
        <implicitrole id="umr_0008.NW_PRI_ENG_0153_2000_1214.4" parentvariable="s4p" parentconcept="pardon-01" argument="ARG2" />
        <implicitrole id="umr_0008.NW_PRI_ENG_0153_2000_1214.7" parentvariable="s7a" parentconcept="arrest-01" argument="ARG2" />
        <implicitrole id="umr_0008.NW_PRI_ENG_0153_2000_1214.8" parentvariable="s8t" parentconcept="try-02" argument="ARG3" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="umr_0008.NW_PRI_ENG_0153_2000_1214.5" variable="s5b" concept="base" />
        <mention id="umr_0008.NW_PRI_ENG_0153_2000_1214.6" variable="s6t2" concept="there" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="umr_0008.NW_PRI_ENG_0153_2000_1214.7" variable="s7d" concept="disease" />
        <mention id="umr_0008.NW_PRI_ENG_0153_2000_1214.8" variable="s8d2" concept="disease" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
