<document>
  <sentences docid="umr_0192">
    <amr id="umr_0192.nw.wsj_0012.1" order="1" />
    <amr id="umr_0192.nw.wsj_0012.2" order="2" />
    <amr id="umr_0192.nw.wsj_0012.3" order="3" />
    <amr id="umr_0192.nw.wsj_0012.4" order="4" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="umr_0192.nw.wsj_0012.1" variable="s1m2" concept="magazine" />
        <mention id="umr_0192.nw.wsj_0012.2" variable="s2m" concept="magazine" />
        <mention id="umr_0192.nw.wsj_0012.3" variable="s3m5" concept="magazine" />
        <mention id="umr_0192.nw.wsj_0012.4" variable="s4m" concept="magazine" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="umr_0192.nw.wsj_0012.1" variable="s1m" concept="magazine" />
        <mention id="umr_0192.nw.wsj_0012.3" variable="s3m6" concept="magazine" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="umr_0192.nw.wsj_0012.1" variable="s1p3" concept="plan" />
        <mention id="umr_0192.nw.wsj_0012.2" variable="s2p4" concept="plan" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="umr_0192.nw.wsj_0012.1" variable="s1c2" concept="company" />
        <mention id="umr_0192.nw.wsj_0012.2" variable="s2c3" concept="company" />
        <mention id="umr_0192.nw.wsj_0012.3" variable="s3c7" concept="company" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="umr_0192.nw.wsj_0012.1" variable="s1r" concept="rate" />
        <mention id="umr_0192.nw.wsj_0012.4" variable="s4r2" concept="rate" />
      </identchain>
    </identity>
  </relations>
</document>
