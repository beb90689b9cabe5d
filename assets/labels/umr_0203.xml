<document>
  <sentences docid="umr_0203">
    <amr id="umr_0203.wb.p2.5_c2e_0069.1" order="1" />
    <amr id="umr_0203.wb.p2.5_c2e_0069.2" order="2" />
    <amr id="umr_0203.wb.p2.5_c2e_0069.3" order="3" />
    <amr id="umr_0203.wb.p2.5_c2e_0069.4" order="4" />
    <amr id="umr_0203.wb.p2.5_c2e_0069.5" order="5" />
    <amr id="umr_0203.wb.p2.5_c2e_0069.6" order="6" />
    <amr id="umr_0203.wb.p2.5_c2e_0069.7" order="7" />
    <amr id="umr_0203.wb.p2.5_c2e_0069.8" order="8" />
    <amr id="umr_0203.wb.p2.5_c2e_0069.9" order="9" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="umr_0203.wb.p2.5_c2e_0069.1" variable="s1i2" concept="i" />
        <mention id="umr_0203.wb.p2.5_c2e_0069.4" variable="s4i4" concept="i" />
        <mention id="umr_0203.wb.p2.5_c2e_0069.9" variable="s9i" concept="i" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="umr_0203.wb.p2.5_c2e_0069.1" variable="s1m" concept="match-03" />
        <mention id="umr_0203.wb.p2.5_c2e_0069.3" variable="s3g" concept="game" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="umr_0203.wb.p2.5_c2e_0069.1" variable="s1t2" concept="team" />
        <mention id="umr_0203.wb.p2.5_c2e_0069.2" variable="s2t3" concept="team" />
        <mention id="umr_0203.wb.p2.5_c2e_0069.3" variable="s3w" concept="we" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="umr_0203.wb.p2.5_c2e_0069.1" variable="s1t3" concept="team" />
        <mention id="umr_0203.wb.p2.5_c2e_0069.2" variable="s2t" concept="they" />
        <implicitrole id="umr_0203.wb.p2.5_c2e_0069.2" parentvariable="s2i" parentconcept="inferior-01" argument="ARG2" />
        <implicitrole id="umr_0203.wb.p2.5_c2e_0069.3" parentvariable="s3l" parentconcept="lose-03" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="umr_0203.wb.p2.5_c2e_0069.1" variable="s1c5" concept="country" />
        <mention id="umr_0203.wb.p2.5_c2e_0069.2" variable="s2c5" concept="country" />
        <mention id="umr_0203.wb.p2.5_c2e_0069.4" variable="s4c5" concept="country" />
        <mention id="umr_0203.wb.p2.5_c2e_0069.5" variable="s5c3" concept="country" />
        <mention id="umr_0203.wb.p2.5_c2e_0069.8" variable="s8m" concept="motherland" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="umr_0203.wb.p2.5_c2e_0069.4" variable="s4t3" concept="team" />
        <mention id="umr_0203.wb.p2.5_c2e_0069.5" variable="s5t2" concept="team" />
        <mention id="umr_0203.wb.p2.5_c2e_0069.6" variable="s6w" concept="we" />
        <mention id="umr_0203.wb.p2.5_c2e_0069.8" variable="s8p" concept="person" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="umr_0203.wb.p2.5_c2e_0069.4" variable="s4t2" concept="team" />
        <mention id="umr_0203.wb.p2.5_c2e_0069.6" variable="s6t" concept="team" />
        <implicitrole id="umr_0203.wb.p2.5_c2e_0069.6" parentvariable="s6l" parentconcept="lose-03" argument="ARG2" />
        <mention id="umr_0203.wb.p2.5_c2e_0069.7" variable="s7t" concept="team" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="umr_0203.wb.p2.5_c2e_0069.4" variable="s4c4" concept="country" />
        <mention id="umr_0203.wb.p2.5_c2e_0069.6" variable="s6c2" concept="country" />
        <mention id="umr_0203.wb.p2.5_c2e_0069.7" variable="s7c2" concept="country" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="umr_0203.wb.p2.5_c2e_0069.4" variable="s4m2" concept="match-03" />
        <mention id="umr_0203.wb.p2.5_c2e_0069.5" variable="s5g" concept="game" />
        <mention id="umr_0203.wb.p2.5_c2e_0069.6" variable="s6m2" concept="match-03" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="umr_0203.wb.p2.5_c2e_0069.4" variable="s4g" concept="goal" />
        <mention id="umr_0203.wb.p2.5_c2e_0069.7" variable="s7g" concept="goal" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="umr_0203.wb.p2.5_c2e_0069.5" variable="s5p" concept="person" />
        <mention id="umr_0203.wb.p2.5_c2e_0069.7" variable="s7w" concept="we" />
        <mention id="umr_0203.wb.p2.5_c2e_0069.8" variable="s8w2" concept="we" />
        <mention id="umr_0203.wb.p2.5_c2e_0069.9" variable="s9w" concept="we" />
      </identchain>
    </identity>
  </relations>
</document>
