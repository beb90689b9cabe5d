<document>
  <sentences docid="umr_0027">
    <amr id="umr_0027.DF-199-192821-670_2458.1" order="1" />
    <amr id="umr_0027.DF-199-192821-670_2458.2" order="2" />
    <amr id="umr_0027.DF-199-192821-670_2458.3" order="3" />
    <amr id="umr_0027.DF-199-192821-670_2458.4" order="4" />
    <amr id="umr_0027.DF-199-192821-670_2458.5" order="5" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="umr_0027.DF-199-192821-670_2458.1" variable="s1p" concept="possible-01" />
        <mention id="umr_0027.DF-199-192821-670_2458.2" variable="s2t" concept="that" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="umr_0027.DF-199-192821-670_2458.2" variable="s2p" concept="possible-01" />
        <mention id="umr_0027.DF-199-192821-670_2458.3" variable="s3s2" concept="so" />
        <mention id="umr_0027.DF-199-192821-670_2458.3" variable="s3i2" concept="it" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="umr_0027.DF-199-192821-670_2458.4" variable="s4d" concept="decide-01" />
        <mention id="umr_0027.DF-199-192821-670_2458.5" variable="s5d" concept="decide-01" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="umr_0027.DF-199-192821-670_2458.4" variable="s4o" concept="or" />
        <mention id="umr_0027.DF-199-192821-670_2458.5" variable="s5t" concept="thing" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="umr_0027.DF-199-192821-670_2458.4" variable="s4p2" concept="person" />
        <mention id="umr_0027.DF-199-192821-670_2458.4" variable="s4p" concept="person" />
      </identchain>
    </identity>
  </relations>
</document>
