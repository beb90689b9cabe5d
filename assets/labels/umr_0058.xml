<document>
  <sentences docid="umr_0058">
    <amr id="umr_0058.bolt-eng-DF-170-181103-8883028_0148.1" order="1" />
    <amr id="umr_0058.bolt-eng-DF-170-181103-8883028_0148.2" order="2" />
    <amr id="umr_0058.bolt-eng-DF-170-181103-8883028_0148.3" order="3" />
    <amr id="umr_0058.bolt-eng-DF-170-181103-8883028_0148.4" order="4" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="umr_0058.bolt-eng-DF-170-181103-8883028_0148.1" variable="s1p3" concept="person" />
        <mention id="umr_0058.bolt-eng-DF-170-181103-8883028_0148.1" variable="s1h3" concept="he" />
      </identchain>
    </identity>
  </relations>
</document>
