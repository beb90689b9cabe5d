<document>
  <sentences docid="umr_0153">
    <amr id="umr_0153.bolt-eng-DF-170-181122-8786509_0031.1" order="1" />
    <amr id="umr_0153.bolt-eng-DF-170-181122-8786509_0031.2" order="2" />
    <amr id="umr_0153.bolt-eng-DF-170-181122-8786509_0031.3" order="3" />
    <amr id="umr_0153.bolt-eng-DF-170-181122-8786509_0031.4" order="4" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="umr_0153.bolt-eng-DF-170-181122-8786509_0031.1" variable="s1p4" concept="person" />
        <mention id="umr_0153.bolt-eng-DF-170-181122-8786509_0031.2" variable="s2p3" concept="person" />
        <implicitrole id="umr_0153.bolt-eng-DF-170-181122-8786509_0031.2" parentvariable="s2o2" parentconcept="open-up-03" argument="ARG0" />
        <mention id="umr_0153.bolt-eng-DF-170-181122-8786509_0031.3" variable="s3p3" concept="he" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="umr_0153.bolt-eng-DF-170-181122-8786509_0031.1" variable="s1i" concept="imam" />
        <mention id="umr_0153.bolt-eng-DF-170-181122-8786509_0031.4" variable="s4i" concept="imam" />
        <mention id="umr_0153.bolt-eng-DF-170-181122-8786509_0031.4" variable="s4h" concept="he" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="umr_0153.bolt-eng-DF-170-181122-8786509_0031.1" variable="s1c3" concept="country" />
        <mention id="umr_0153.bolt-eng-DF-170-181122-8786509_0031.4" variable="s4c3" concept="country" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="umr_0153.bolt-eng-DF-170-181122-8786509_0031.1" variable="s1w" concept="weapon-type" />
        <mention id="umr_0153.bolt-eng-DF-170-181122-8786509_0031.2" variable="s2w" concept="weapon-type" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="umr_0153.bolt-eng-DF-170-181122-8786509_0031.2" variable="s2o2" concept="open-up-03" />
        <mention id="umr_0153.bolt-eng-DF-170-181122-8786509_0031.3" variable="s3t" concept="thing" />
      </identchain>
    </identity>
  </relations>
</document>
