<document>
  <sentences docid="umr_0202">
    <amr id="umr_0202.wb.p2.5_c2e_0058.1" order="1" />
    <amr id="umr_0202.wb.p2.5_c2e_0058.2" order="2" />
    <amr id="umr_0202.wb.p2.5_c2e_0058.3" order="3" />
    <amr id="umr_0202.wb.p2.5_c2e_0058.4" order="4" />
    <amr id="umr_0202.wb.p2.5_c2e_0058.5" order="5" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="umr_0202.wb.p2.5_c2e_0058.1" variable="s1c2" concept="country" />
        <mention id="umr_0202.wb.p2.5_c2e_0058.2" variable="s2c3" concept="country" />
        <implicitrole id="umr_0202.wb.p2.5_c2e_0058.2" parentvariable="s2g5" parentconcept="govern-01" argument="ARG1" />
        <mention id="umr_0202.wb.p2.5_c2e_0058.3" variable="s3c2" concept="country" />
        <mention id="umr_0202.wb.p2.5_c2e_0058.5" variable="s5c2" concept="country" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="umr_0202.wb.p2.5_c2e_0058.2" variable="s2b" concept="balance-01" />
        <mention id="umr_0202.wb.p2.5_c2e_0058.4" variable="s4b" concept="balance-01" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="umr_0202.wb.p2.5_c2e_0058.3" variable="s3r" concept="religious-group" />
        <mention id="umr_0202.wb.p2.5_c2e_0058.4" variable="s4r3" concept="religious-group" />
        <mention id="umr_0202.wb.p2.5_c2e_0058.5" variable="s5r3" concept="religious-group" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="umr_0202.wb.p2.5_c2e_0058.4" variable="s4r2" concept="religious-group" />
        <mention id="umr_0202.wb.p2.5_c2e_0058.5" variable="s5r4" concept="religious-group" />
      </identchain>
    </identity>
  </relations>
</document>
