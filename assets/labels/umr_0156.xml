<document>
  <sentences docid="umr_0156">
    <amr id="umr_0156.bolt-eng-DF-170-181122-8786509_0085.11" order="1" />
    <amr id="umr_0156.bolt-eng-DF-170-181122-8786509_0085.17" order="2" />
    <amr id="umr_0156.bolt-eng-DF-170-181122-8786509_0085.18" order="3" />
    <amr id="umr_0156.bolt-eng-DF-170-181122-8786509_0085.19" order="4" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="umr_0156.bolt-eng-DF-170-181122-8786509_0085.17" variable="s17p2" concept="person" />
        <mention id="umr_0156.bolt-eng-DF-170-181122-8786509_0085.19" variable="s19s" concept="scumbag" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="umr_0156.bolt-eng-DF-170-181122-8786509_0085.17" variable="s17p" concept="prone-01" />
        <implicitrole id="umr_0156.bolt-eng-DF-170-181122-8786509_0085.18" parentvariable="s18c" parentconcept="cause-01" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="umr_0156.bolt-eng-DF-170-181122-8786509_0085.19" variable="s19c2" concept="city" />
        <implicitrole id="umr_0156.bolt-eng-DF-170-181122-8786509_0085.19" parentvariable="s19c4" parentconcept="conquer-01" argument="ARG1" />
      </identchain>
    </identity>
  </relations>
</document>
