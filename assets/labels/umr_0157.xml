<document>
  <sentences docid="umr_0157">
    <amr id="umr_0157.bolt-eng-DF-170-181122-8786509_0090.14" order="1" />
    <amr id="umr_0157.bolt-eng-DF-170-181122-8786509_0090.15" order="2" />
    <amr id="umr_0157.bolt-eng-DF-170-181122-8786509_0090.16" order="3" />
    <amr id="umr_0157.bolt-eng-DF-170-181122-8786509_0090.17" order="4" />
    <amr id="umr_0157.bolt-eng-DF-170-181122-8786509_0090.18" order="5" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="umr_0157.bolt-eng-DF-170-181122-8786509_0090.14" variable="s14t2" concept="they" />
        <mention id="umr_0157.bolt-eng-DF-170-181122-8786509_0090.15" variable="s15t" concept="they" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="umr_0157.bolt-eng-DF-170-181122-8786509_0090.16" variable="s16r2" concept="religious-group" />
        <mention id="umr_0157.bolt-eng-DF-170-181122-8786509_0090.17" variable="s17r" concept="religious-group" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="umr_0157.bolt-eng-DF-170-181122-8786509_0090.16" variable="s16i" concept="i" />
        <mention id="umr_0157.bolt-eng-DF-170-181122-8786509_0090.18" variable="s18i" concept="i" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="umr_0157.bolt-eng-DF-170-181122-8786509_0090.17" variable="s17g" concept="ground" />
        <mention id="umr_0157.bolt-eng-DF-170-181122-8786509_0090.18" variable="s18g" concept="ground" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="umr_0157.bolt-eng-DF-170-181122-8786509_0090.17" variable="s17w" concept="worship-place" />
        <implicitrole id="umr_0157.bolt-eng-DF-170-181122-8786509_0090.17" parentvariable="s17b2" parentconcept="build-01" argument="ARG1" />
        <implicitrole id="umr_0157.bolt-eng-DF-170-181122-8786509_0090.18" parentvariable="s18b" parentconcept="build-01" argument="ARG1" />
      </identchain>
    </identity>
  </relations>
</document>
