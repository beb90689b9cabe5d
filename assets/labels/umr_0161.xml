<document>
  <sentences docid="umr_0161">
    <amr id="umr_0161.bolt-eng-DF-170-181122-8786509_0186.1" order="1" />
    <amr id="umr_0161.bolt-eng-DF-170-181122-8786509_0186.3" order="2" />
    <amr id="umr_0161.bolt-eng-DF-170-181122-8786509_0186.4" order="3" />
  </sentences>
  <relations>
    <identity />
  </relations>
</document>
