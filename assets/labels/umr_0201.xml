<document>
  <sentences docid="umr_0201">
    <amr id="umr_0201.wb.p2.5_c2e_0046.1" order="1" />
    <amr id="umr_0201.wb.p2.5_c2e_0046.2" order="2" />
    <amr id="umr_0201.wb.p2.5_c2e_0046.3" order="3" />
    <amr id="umr_0201.wb.p2.5_c2e_0046.4" order="4" />
    <amr id="umr_0201.wb.p2.5_c2e_0046.5" order="5" />
    <amr id="umr_0201.wb.p2.5_c2e_0046.6" order="6" />
    <amr id="umr_0201.wb.p2.5_c2e_0046.7" order="7" />
    <amr id="umr_0201.wb.p2.5_c2e_0046.8" order="8" />
    <amr id="umr_0201.wb.p2.5_c2e_0046.9" order="9" />
    <amr id="umr_0201.wb.p2.5_c2e_0046.10" order="10" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="umr_0201.wb.p2.5_c2e_0046.1" variable="s1p3" concept="person" />
        <mention id="umr_0201.wb.p2.5_c2e_0046.3" variable="s3p5" concept="person" />
        <mention id="umr_0201.wb.p2.5_c2e_0046.7" variable="s7p4" concept="person" />
        <mention id="umr_0201.wb.p2.5_c2e_0046.10" variable="s10p4" concept="person" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="umr_0201.wb.p2.5_c2e_0046.1" variable="s1p4" concept="person" />
        <mention id="umr_0201.wb.p2.5_c2e_0046.3" variable="s3p4" concept="person" />
        <mention id="umr_0201.wb.p2.5_c2e_0046.4" variable="s4p3" concept="person" />
        <mention id="umr_0201.wb.p2.5_c2e_0046.5" variable="s5h" concept="he" />
        <mention id="umr_0201.wb.p2.5_c2e_0046.5" variable="s5p6" concept="person" />
        <mention id="umr_0201.wb.p2.5_c2e_0046.6" variable="s6p2" concept="person" />
        <mention id="umr_0201.wb.p2.5_c2e_0046.10" variable="s10p5" concept="person" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="umr_0201.wb.p2.5_c2e_0046.1" variable="s1h" concept="have-degree-91" />
        <implicitrole id="umr_0201.wb.p2.5_c2e_0046.2" parentvariable="s2c" parentconcept="cause-01" argument="ARG1" />
        <implicitrole id="umr_0201.wb.p2.5_c2e_0046.3" parentvariable="s3c" parentconcept="cause-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="umr_0201.wb.p2.5_c2e_0046.1" variable="s1c" concept="criticize-01" />
        <mention id="umr_0201.wb.p2.5_c2e_0046.10" variable="s10c" concept="criticize-01" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="umr_0201.wb.p2.5_c2e_0046.3" variable="s3p6" concept="person" />
        <mention id="umr_0201.wb.p2.5_c2e_0046.7" variable="s7p3" concept="person" />
        <mention id="umr_0201.wb.p2.5_c2e_0046.8" variable="s8p4" concept="person" />
        <mention id="umr_0201.wb.p2.5_c2e_0046.9" variable="s9p2" concept="person" />
        <mention id="umr_0201.wb.p2.5_c2e_0046.9" variable="s9g2" concept="god" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="umr_0201.wb.p2.5_c2e_0046.4" variable="s4t4" concept="theory" />
        <mention id="umr_0201.wb.p2.5_c2e_0046.5" variable="s5e" concept="evolve-02" />
        <mention id="umr_0201.wb.p2.5_c2e_0046.5" variable="s5t" concept="thing" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="umr_0201.wb.p2.5_c2e_0046.4" variable="s4p2" concept="propose-01" />
        <mention id="umr_0201.wb.p2.5_c2e_0046.5" variable="s5p7" concept="propose-01" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="umr_0201.wb.p2.5_c2e_0046.8" variable="s8a" concept="and" />
        <implicitrole id="umr_0201.wb.p2.5_c2e_0046.9" parentvariable="s9c2" parentconcept="cause-01" argument="ARG0" />
      </identchain>
    </identity>
  </relations>
</document>
