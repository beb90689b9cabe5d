<document>
  <sentences docid="umr_0025">
    <amr id="umr_0025.DF-199-192794-660_7999.1" order="1" />
    <amr id="umr_0025.DF-199-192794-660_7999.2" order="2" />
    <amr id="umr_0025.DF-199-192794-660_7999.3" order="3" />
    <amr id="umr_0025.DF-199-192794-660_7999.4" order="4" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="umr_0025.DF-199-192794-660_7999.1" variable="s1p" concept="person" />
        <mention id="umr_0025.DF-199-192794-660_7999.1" variable="s1s" concept="she" />
        <mention id="umr_0025.DF-199-192794-660_7999.4" variable="s4s" concept="she" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="umr_0025.DF-199-192794-660_7999.1" variable="s1i" concept="i" />
        <mention id="umr_0025.DF-199-192794-660_7999.2" variable="s2i2" concept="i" />
        <mention id="umr_0025.DF-199-192794-660_7999.3" variable="s3p" concept="person" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="umr_0025.DF-199-192794-660_7999.1" variable="s1r" concept="ring-01" />
        <mention id="umr_0025.DF-199-192794-660_7999.1" variable="s1n" concept="noise" />
        <mention id="umr_0025.DF-199-192794-660_7999.3" variable="s3t2" concept="that" />
        <mention id="umr_0025.DF-199-192794-660_7999.4" variable="s4t4" concept="this" />
      </identchain>
    </identity>
  </relations>
</document>
