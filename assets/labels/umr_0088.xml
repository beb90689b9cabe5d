<document>
  <sentences docid="umr_0088">
    <amr id="umr_0088.bolt-eng-DF-170-181103-8886422_0111.1" order="1" />
    <amr id="umr_0088.bolt-eng-DF-170-181103-8886422_0111.3" order="2" />
    <amr id="umr_0088.bolt-eng-DF-170-181103-8886422_0111.5" order="3" />
    <amr id="umr_0088.bolt-eng-DF-170-181103-8886422_0111.6" order="4" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="umr_0088.bolt-eng-DF-170-181103-8886422_0111.5" variable="s5g3" concept="guy" />
        <mention id="umr_0088.bolt-eng-DF-170-181103-8886422_0111.6" variable="s6p" concept="person" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="umr_0088.bolt-eng-DF-170-181103-8886422_0111.5" variable="s5g2" concept="glasses" />
        <mention id="umr_0088.bolt-eng-DF-170-181103-8886422_0111.6" variable="s6t" concept="they" />
      </identchain>
    </identity>
  </relations>
</document>
