<document>
  <sentences docid="umr_0096">
    <amr id="umr_0096.bolt-eng-DF-170-181103-8888447_0058.1" order="1" />
    <amr id="umr_0096.bolt-eng-DF-170-181103-8888447_0058.2" order="2" />
    <amr id="umr_0096.bolt-eng-DF-170-181103-8888447_0058.3" order="3" />
    <amr id="umr_0096.bolt-eng-DF-170-181103-8888447_0058.4" order="4" />
    <amr id="umr_0096.bolt-eng-DF-170-181103-8888447_0058.5" order="5" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="umr_0096.bolt-eng-DF-170-181103-8888447_0058.4" variable="s4a" concept="and" />
        <mention id="umr_0096.bolt-eng-DF-170-181103-8888447_0058.5" variable="s5i" concept="it" />
      </identchain>
    </identity>
  </relations>
</document>
