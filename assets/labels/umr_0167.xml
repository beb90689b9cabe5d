<document>
  <sentences docid="umr_0167">
    <amr id="umr_0167.bolt-eng-DF-170-181122-8787903_0046.1" order="1" />
    <amr id="umr_0167.bolt-eng-DF-170-181122-8787903_0046.2" order="2" />
    <amr id="umr_0167.bolt-eng-DF-170-181122-8787903_0046.3" order="3" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <implicitrole id="umr_0167.bolt-eng-DF-170-181122-8787903_0046.1" parentvariable="s1s" parentconcept="say-01" argument="ARG0" />
        <mention id="umr_0167.bolt-eng-DF-170-181122-8787903_0046.3" variable="s3i" concept="i" />
      </identchain>
    </identity>
  </relations>
</document>
