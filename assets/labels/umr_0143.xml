<document>
  <sentences docid="umr_0143">
    <amr id="umr_0143.bolt-eng-DF-170-181118-8875443_0106.16" order="1" />
    <amr id="umr_0143.bolt-eng-DF-170-181118-8875443_0106.17" order="2" />
    <amr id="umr_0143.bolt-eng-DF-170-181118-8875443_0106.18" order="3" />
    <amr id="umr_0143.bolt-eng-DF-170-181118-8875443_0106.19" order="4" />
    <amr id="umr_0143.bolt-eng-DF-170-181118-8875443_0106.20" order="5" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="umr_0143.bolt-eng-DF-170-181118-8875443_0106.16" variable="s16i2" concept="i" />
        <mention id="umr_0143.bolt-eng-DF-170-181118-8875443_0106.18" variable="s18i" concept="i" />
        <mention id="umr_0143.bolt-eng-DF-170-181118-8875443_0106.19" variable="s19i2" concept="i" />
        <mention id="umr_0143.bolt-eng-DF-170-181118-8875443_0106.20" variable="s20i" concept="i" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="umr_0143.bolt-eng-DF-170-181118-8875443_0106.16" variable="s16s2" concept="sir" />
        <mention id="umr_0143.bolt-eng-DF-170-181118-8875443_0106.19" variable="s19p2" concept="person" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="umr_0143.bolt-eng-DF-170-181118-8875443_0106.16" variable="s16u" concept="url" />
        <mention id="umr_0143.bolt-eng-DF-170-181118-8875443_0106.17" variable="s17t" concept="thing" />
      </identchain>
    </identity>
  </relations>
</document>
