<document>
  <sentences docid="umr_0160">
    <amr id="umr_0160.bolt-eng-DF-170-181122-8786509_0185.18" order="1" />
    <amr id="umr_0160.bolt-eng-DF-170-181122-8786509_0185.19" order="2" />
    <amr id="umr_0160.bolt-eng-DF-170-181122-8786509_0185.20" order="3" />
    <amr id="umr_0160.bolt-eng-DF-170-181122-8786509_0185.21" order="4" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="umr_0160.bolt-eng-DF-170-181122-8786509_0185.18" variable="s18i" concept="i" />
        <mention id="umr_0160.bolt-eng-DF-170-181122-8786509_0185.19" variable="s19i" concept="i" />
        <mention id="umr_0160.bolt-eng-DF-170-181122-8786509_0185.21" variable="s21p" concept="i" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="umr_0160.bolt-eng-DF-170-181122-8786509_0185.18" variable="s18i2" concept="it" />
        <mention id="umr_0160.bolt-eng-DF-170-181122-8786509_0185.19" variable="s19e" concept="exonerate-01" />
        <mention id="umr_0160.bolt-eng-DF-170-181122-8786509_0185.20" variable="s20i2" concept="it" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="umr_0160.bolt-eng-DF-170-181122-8786509_0185.19" variable="s19p" concept="point-finger-06" />
        <mention id="umr_0160.bolt-eng-DF-170-181122-8786509_0185.20" variable="s20c2" concept="cast-01" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="umr_0160.bolt-eng-DF-170-181122-8786509_0185.19" variable="s19e2" concept="everyone" />
        <mention id="umr_0160.bolt-eng-DF-170-181122-8786509_0185.20" variable="s20e" concept="everyone" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="umr_0160.bolt-eng-DF-170-181122-8786509_0185.19" variable="s19w" concept="we" />
        <implicitrole id="umr_0160.bolt-eng-DF-170-181122-8786509_0185.20" parentvariable="s20c2" parentconcept="cast-01" argument="ARG0" />
      </identchain>
    </identity>
  </relations>
</document>
