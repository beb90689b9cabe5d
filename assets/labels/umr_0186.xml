<document>
  <sentences docid="umr_0186">
    <amr id="umr_0186.nw.wsj_0005.1" order="1" />
    <amr id="umr_0186.nw.wsj_0005.2" order="2" />
    <amr id="umr_0186.nw.wsj_0005.3" order="3" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="umr_0186.nw.wsj_0005.1" variable="s1p" concept="person" />
        <mention id="umr_0186.nw.wsj_0005.2" variable="s2h" concept="he" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="umr_0186.nw.wsj_0005.1" variable="s1c" concept="company" />
        <mention id="umr_0186.nw.wsj_0005.2" variable="s2c" concept="company" />
        <mention id="umr_0186.nw.wsj_0005.3" variable="s3c" concept="company" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="umr_0186.nw.wsj_0005.1" variable="s1c3" concept="company" />
        <implicitrole id="umr_0186.nw.wsj_0005.1" parentvariable="s1h3" parentconcept="have-org-role-91" argument="ARG1" />
        <mention id="umr_0186.nw.wsj_0005.3" variable="s3c2" concept="company" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="umr_0186.nw.wsj_0005.1" variable="s1d" concept="director" />
        <implicitrole id="umr_0186.nw.wsj_0005.2" parentvariable="s2s" parentconcept="succeed-02" argument="ARG2" />
      </identchain>
    </identity>
  </relations>
</document>
