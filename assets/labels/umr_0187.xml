<document>
  <sentences docid="umr_0187">
    <amr id="umr_0187.nw.wsj_0007.1" order="1" />
    <amr id="umr_0187.nw.wsj_0007.2" order="2" />
    <amr id="umr_0187.nw.wsj_0007.3" order="3" />
    <amr id="umr_0187.nw.wsj_0007.4" order="4" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="umr_0187.nw.wsj_0007.1" variable="s1c4" concept="company" />
        <mention id="umr_0187.nw.wsj_0007.2" variable="s2c3" concept="company" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="umr_0187.nw.wsj_0007.1" variable="s1c5" concept="company" />
        <mention id="umr_0187.nw.wsj_0007.3" variable="s3c4" concept="company" />
        <mention id="umr_0187.nw.wsj_0007.4" variable="s4i" concept="it" />
      </identchain>
    </identity>
  </relations>
</document>
