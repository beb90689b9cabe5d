<document>
  <sentences docid="umr_0173">
    <amr id="umr_0173.bolt-eng-DF-170-181122-8787903_0053.17" order="1" />
    <amr id="umr_0173.bolt-eng-DF-170-181122-8787903_0053.18" order="2" />
    <amr id="umr_0173.bolt-eng-DF-170-181122-8787903_0053.19" order="3" />
    <amr id="umr_0173.bolt-eng-DF-170-181122-8787903_0053.20" order="4" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="umr_0173.bolt-eng-DF-170-181122-8787903_0053.17" variable="s17s" concept="slander-01" />
        <mention id="umr_0173.bolt-eng-DF-170-181122-8787903_0053.18" variable="s18s3" concept="slander-01" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="umr_0173.bolt-eng-DF-170-181122-8787903_0053.18" variable="s18c" concept="country" />
        <mention id="umr_0173.bolt-eng-DF-170-181122-8787903_0053.19" variable="s19c" concept="country" />
      </identchain>
      <identchain relationid="rel-2">
        <implicitrole id="umr_0173.bolt-eng-DF-170-181122-8787903_0053.18" parentvariable="s18s" parentconcept="state-01" argument="ARG0" />
        <mention id="umr_0173.bolt-eng-DF-170-181122-8787903_0053.19" variable="s19p" concept="person" />
        <mention id="umr_0173.bolt-eng-DF-170-181122-8787903_0053.20" variable="s20a2" concept="and" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="umr_0173.bolt-eng-DF-170-181122-8787903_0053.19" variable="s19r" concept="right-05" />
        <mention id="umr_0173.bolt-eng-DF-170-181122-8787903_0053.20" variable="s20i" concept="it" />
      </identchain>
    </identity>
  </relations>
</document>
