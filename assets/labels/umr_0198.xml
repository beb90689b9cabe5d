<document>
  <sentences docid="umr_0198">
    <amr id="umr_0198.wb.p2.5_c2e_0006.1" order="1" />
    <amr id="umr_0198.wb.p2.5_c2e_0006.2" order="2" />
    <amr id="umr_0198.wb.p2.5_c2e_0006.3" order="3" />
    <amr id="umr_0198.wb.p2.5_c2e_0006.4" order="4" />
    <amr id="umr_0198.wb.p2.5_c2e_0006.5" order="5" />
    <amr id="umr_0198.wb.p2.5_c2e_0006.6" order="6" />
    <amr id="umr_0198.wb.p2.5_c2e_0006.7" order="7" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="umr_0198.wb.p2.5_c2e_0006.1" variable="s1t" concept="thing" />
        <mention id="umr_0198.wb.p2.5_c2e_0006.3" variable="s3e" concept="explain-01" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="umr_0198.wb.p2.5_c2e_0006.1" variable="s1h" concept="human" />
        <mention id="umr_0198.wb.p2.5_c2e_0006.3" variable="s3h2" concept="human" />
        <mention id="umr_0198.wb.p2.5_c2e_0006.6" variable="s6h2" concept="human" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="umr_0198.wb.p2.5_c2e_0006.1" variable="s1l" concept="live-01" />
        <implicitrole id="umr_0198.wb.p2.5_c2e_0006.2" parentvariable="s2c" parentconcept="cause-01" argument="ARG0" />
        <mention id="umr_0198.wb.p2.5_c2e_0006.5" variable="s5s5" concept="such" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="umr_0198.wb.p2.5_c2e_0006.2" variable="s2f2" concept="friction" />
        <mention id="umr_0198.wb.p2.5_c2e_0006.4" variable="s4f" concept="friction" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="umr_0198.wb.p2.5_c2e_0006.3" variable="s3t" concept="toward" />
        <mention id="umr_0198.wb.p2.5_c2e_0006.4" variable="s4d" concept="direction" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="umr_0198.wb.p2.5_c2e_0006.3" variable="s3m" concept="monkey" />
        <mention id="umr_0198.wb.p2.5_c2e_0006.7" variable="s7m" concept="monkey" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="umr_0198.wb.p2.5_c2e_0006.6" variable="s6r" concept="run-04" />
        <mention id="umr_0198.wb.p2.5_c2e_0006.7" variable="s7t" concept="this" />
      </identchain>
    </identity>
  </relations>
</document>
