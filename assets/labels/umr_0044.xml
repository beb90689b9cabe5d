<document>
  <sentences docid="umr_0044">
    <amr id="umr_0044.DF-212-191665-312_5560.1" order="1" />
    <amr id="umr_0044.DF-212-191665-312_5560.2" order="2" />
    <amr id="umr_0044.DF-212-191665-312_5560.3" order="3" />
    <amr id="umr_0044.DF-212-191665-312_5560.4" order="4" />
    <amr id="umr_0044.DF-212-191665-312_5560.5" order="5" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="umr_0044.DF-212-191665-312_5560.1" variable="s1p2" concept="person" />
        <mention id="umr_0044.DF-212-191665-312_5560.3" variable="s3p" concept="person" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="umr_0044.DF-212-191665-312_5560.1" variable="s1c2" concept="conference" />
        <mention id="umr_0044.DF-212-191665-312_5560.3" variable="s3t" concept="this" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="umr_0044.DF-212-191665-312_5560.1" variable="s1c3" concept="country" />
        <mention id="umr_0044.DF-212-191665-312_5560.3" variable="s3h" concept="here" />
      </identchain>
    </identity>
  </relations>
</document>
