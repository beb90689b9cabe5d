<document>
  <sentences docid="umr_0199">
    <amr id="umr_0199.wb.p2.5_c2e_0037.1" order="1" />
    <amr id="umr_0199.wb.p2.5_c2e_0037.2" order="2" />
    <amr id="umr_0199.wb.p2.5_c2e_0037.3" order="3" />
    <amr id="umr_0199.wb.p2.5_c2e_0037.4" order="4" />
    <amr id="umr_0199.wb.p2.5_c2e_0037.5" order="5" />
    <amr id="umr_0199.wb.p2.5_c2e_0037.6" order="6" />
    <amr id="umr_0199.wb.p2.5_c2e_0037.7" order="7" />
    <amr id="umr_0199.wb.p2.5_c2e_0037.8" order="8" />
    <amr id="umr_0199.wb.p2.5_c2e_0037.9" order="9" />
    <amr id="umr_0199.wb.p2.5_c2e_0037.10" order="10" />
    <amr id="umr_0199.wb.p2.5_c2e_0037.11" order="11" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="umr_0199.wb.p2.5_c2e_0037.1" variable="s1p" concept="person" />
        <mention id="umr_0199.wb.p2.5_c2e_0037.2" variable="s2t" concept="they" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="umr_0199.wb.p2.5_c2e_0037.1" variable="s1c3" concept="country" />
        <implicitrole id="umr_0199.wb.p2.5_c2e_0037.1" parentvariable="s1g3" parentconcept="govern-01" argument="ARG1" />
        <mention id="umr_0199.wb.p2.5_c2e_0037.2" variable="s2c" concept="country" />
        <mention id="umr_0199.wb.p2.5_c2e_0037.3" variable="s3c4" concept="country" />
        <mention id="umr_0199.wb.p2.5_c2e_0037.4" variable="s4c2" concept="country" />
        <mention id="umr_0199.wb.p2.5_c2e_0037.6" variable="s6c4" concept="country" />
        <implicitrole id="umr_0199.wb.p2.5_c2e_0037.6" parentvariable="s6n4" parentconcept="neighbor-01" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="umr_0199.wb.p2.5_c2e_0037.1" variable="s1c4" concept="country" />
        <mention id="umr_0199.wb.p2.5_c2e_0037.5" variable="s5c2" concept="country" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="umr_0199.wb.p2.5_c2e_0037.1" variable="s1g2" concept="government-organization" />
        <implicitrole id="umr_0199.wb.p2.5_c2e_0037.3" parentvariable="s3h" parentconcept="have-org-role-91" argument="ARG1" />
        <mention id="umr_0199.wb.p2.5_c2e_0037.9" variable="s9g" concept="government-organization" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="umr_0199.wb.p2.5_c2e_0037.1" variable="s1r3" concept="regulate-01" />
        <mention id="umr_0199.wb.p2.5_c2e_0037.3" variable="s3l2" concept="law" />
        <mention id="umr_0199.wb.p2.5_c2e_0037.5" variable="s5r2" concept="regulate-01" />
        <mention id="umr_0199.wb.p2.5_c2e_0037.6" variable="s6l2" concept="law" />
        <mention id="umr_0199.wb.p2.5_c2e_0037.7" variable="s7l3" concept="law" />
        <mention id="umr_0199.wb.p2.5_c2e_0037.10" variable="s10r2" concept="regulate-01" />
        <mention id="umr_0199.wb.p2.5_c2e_0037.11" variable="s11r" concept="regulate-01" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="umr_0199.wb.p2.5_c2e_0037.2" variable="s2i" concept="information" />
        <mention id="umr_0199.wb.p2.5_c2e_0037.3" variable="s3i2" concept="information" />
        <mention id="umr_0199.wb.p2.5_c2e_0037.8" variable="s8i" concept="information" />
        <mention id="umr_0199.wb.p2.5_c2e_0037.10" variable="s10i" concept="information" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="umr_0199.wb.p2.5_c2e_0037.3" variable="s3p2" concept="person" />
        <mention id="umr_0199.wb.p2.5_c2e_0037.8" variable="s8p2" concept="person" />
        <mention id="umr_0199.wb.p2.5_c2e_0037.11" variable="s11p2" concept="person" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="umr_0199.wb.p2.5_c2e_0037.3" variable="s3c3" concept="citizen" />
        <mention id="umr_0199.wb.p2.5_c2e_0037.4" variable="s4c" concept="citizen" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="umr_0199.wb.p2.5_c2e_0037.3" variable="s3c2" concept="collect-01" />
        <mention id="umr_0199.wb.p2.5_c2e_0037.8" variable="s8c3" concept="collect-01" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="umr_0199.wb.p2.5_c2e_0037.6" variable="s6c3" concept="citizen" />
        <mention id="umr_0199.wb.p2.5_c2e_0037.11" variable="s11c2" concept="citizen" />
      </identchain>
    </identity>
  </relations>
</document>
