<document>
  <sentences docid="umr_0142">
    <amr id="umr_0142.bolt-eng-DF-170-181118-8875443_0105.24" order="1" />
    <amr id="umr_0142.bolt-eng-DF-170-181118-8875443_0105.25" order="2" />
    <amr id="umr_0142.bolt-eng-DF-170-181118-8875443_0105.26" order="3" />
    <amr id="umr_0142.bolt-eng-DF-170-181118-8875443_0105.27" order="4" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="umr_0142.bolt-eng-DF-170-181118-8875443_0105.25" variable="s25h" concept="he" />
        <mention id="umr_0142.bolt-eng-DF-170-181118-8875443_0105.26" variable="s26h" concept="he" />
      </identchain>
    </identity>
  </relations>
</document>
