<document>
  <sentences docid="umr_0197">
    <amr id="umr_0197.wb.p2.5_c2e_0003.1" order="1" />
    <amr id="umr_0197.wb.p2.5_c2e_0003.2" order="2" />
    <amr id="umr_0197.wb.p2.5_c2e_0003.3" order="3" />
    <amr id="umr_0197.wb.p2.5_c2e_0003.4" order="4" />
    <amr id="umr_0197.wb.p2.5_c2e_0003.5" order="5" />
    <amr id="umr_0197.wb.p2.5_c2e_0003.6" order="6" />
    <amr id="umr_0197.wb.p2.5_c2e_0003.7" order="7" />
    <amr id="umr_0197.wb.p2.5_c2e_0003.8" order="8" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="umr_0197.wb.p2.5_c2e_0003.1" variable="s1i" concept="i" />
        <implicitrole id="umr_0197.wb.p2.5_c2e_0003.1" parentvariable="s1h" parentconcept="have-rel-role-91" argument="ARG1" />
        <mention id="umr_0197.wb.p2.5_c2e_0003.2" variable="s2i" concept="i" />
        <mention id="umr_0197.wb.p2.5_c2e_0003.3" variable="s3i" concept="i" />
        <mention id="umr_0197.wb.p2.5_c2e_0003.4" variable="s4i3" concept="i" />
        <mention id="umr_0197.wb.p2.5_c2e_0003.5" variable="s5i" concept="i" />
        <implicitrole id="umr_0197.wb.p2.5_c2e_0003.5" parentvariable="s5e" parentconcept="enthusiastic-03" argument="ARG1" />
        <implicitrole id="umr_0197.wb.p2.5_c2e_0003.5" parentvariable="s5w" parentconcept="write-01" argument="ARG0" />
        <mention id="umr_0197.wb.p2.5_c2e_0003.6" variable="s6i" concept="i" />
        <mention id="umr_0197.wb.p2.5_c2e_0003.7" variable="s7i" concept="i" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="umr_0197.wb.p2.5_c2e_0003.1" variable="s1p3" concept="product" />
        <mention id="umr_0197.wb.p2.5_c2e_0003.4" variable="s4p3" concept="product" />
        <mention id="umr_0197.wb.p2.5_c2e_0003.7" variable="s7p4" concept="product" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="umr_0197.wb.p2.5_c2e_0003.2" variable="s2p3" concept="product" />
        <mention id="umr_0197.wb.p2.5_c2e_0003.4" variable="s4p4" concept="product" />
        <mention id="umr_0197.wb.p2.5_c2e_0003.7" variable="s7p3" concept="product" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="umr_0197.wb.p2.5_c2e_0003.3" variable="s3s" concept="site" />
        <mention id="umr_0197.wb.p2.5_c2e_0003.7" variable="s7a" concept="and" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="umr_0197.wb.p2.5_c2e_0003.4" variable="s4e2" concept="entry" />
        <implicitrole id="umr_0197.wb.p2.5_c2e_0003.4" parentvariable="s4r2" parentconcept="reply-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-5">
        <implicitrole id="umr_0197.wb.p2.5_c2e_0003.7" parentvariable="s7p2" parentconcept="post-01" argument="ARG2" />
        <mention id="umr_0197.wb.p2.5_c2e_0003.8" variable="s8b" concept="blog" />
      </identchain>
    </identity>
  </relations>
</document>
