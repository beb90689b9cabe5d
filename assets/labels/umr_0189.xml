<document>
  <sentences docid="umr_0189">
    <amr id="umr_0189.nw.wsj_0009.1" order="1" />
    <amr id="umr_0189.nw.wsj_0009.2" order="2" />
    <amr id="umr_0189.nw.wsj_0009.3" order="3" />
    <amr id="umr_0189.nw.wsj_0009.4" order="4" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="umr_0189.nw.wsj_0009.1" variable="s1p" concept="person" />
        <mention id="umr_0189.nw.wsj_0009.2" variable="s2h" concept="he" />
        <mention id="umr_0189.nw.wsj_0009.3" variable="s3p" concept="person" />
        <mention id="umr_0189.nw.wsj_0009.4" variable="s4h2" concept="he" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="umr_0189.nw.wsj_0009.1" variable="s1c4" concept="company" />
        <mention id="umr_0189.nw.wsj_0009.2" variable="s2c2" concept="company" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="umr_0189.nw.wsj_0009.1" variable="s1c2" concept="country" />
        <mention id="umr_0189.nw.wsj_0009.2" variable="s2c3" concept="country" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="umr_0189.nw.wsj_0009.1" variable="s1a" concept="and" />
        <mention id="umr_0189.nw.wsj_0009.2" variable="s2p2" concept="position" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="umr_0189.nw.wsj_0009.1" variable="s1a2" concept="arm" />
        <implicitrole id="umr_0189.nw.wsj_0009.2" parentvariable="s2h2" parentconcept="have-org-role-91" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="umr_0189.nw.wsj_0009.3" variable="s3c" concept="company" />
        <mention id="umr_0189.nw.wsj_0009.4" variable="s4c" concept="company" />
      </identchain>
    </identity>
  </relations>
</document>
