<document>
  <sentences docid="umr_0117">
    <amr id="umr_0117.bolt-eng-DF-170-181103-8890103_0099.1" order="1" />
    <amr id="umr_0117.bolt-eng-DF-170-181103-8890103_0099.2" order="2" />
    <amr id="umr_0117.bolt-eng-DF-170-181103-8890103_0099.3" order="3" />
    <amr id="umr_0117.bolt-eng-DF-170-181103-8890103_0099.4" order="4" />
    <amr id="umr_0117.bolt-eng-DF-170-181103-8890103_0099.5" order="5" />
    <amr id="umr_0117.bolt-eng-DF-170-181103-8890103_0099.6" order="6" />
    <amr id="umr_0117.bolt-eng-DF-170-181103-8890103_0099.7" order="7" />
    <amr id="umr_0117.bolt-eng-DF-170-181103-8890103_0099.8" order="8" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="umr_0117.bolt-eng-DF-170-181103-8890103_0099.1" variable="s1p2" concept="he" />
        <mention id="umr_0117.bolt-eng-DF-170-181103-8890103_0099.2" variable="s2h" concept="he" />
        <mention id="umr_0117.bolt-eng-DF-170-181103-8890103_0099.3" variable="s3h2" concept="he" />
        <mention id="umr_0117.bolt-eng-DF-170-181103-8890103_0099.4" variable="s4h" concept="he" />
        <mention id="umr_0117.bolt-eng-DF-170-181103-8890103_0099.6" variable="s6h" concept="he" />
        <mention id="umr_0117.bolt-eng-DF-170-181103-8890103_0099.7" variable="s7h" concept="he" />
        <mention id="umr_0117.bolt-eng-DF-170-181103-8890103_0099.8" variable="s8h" concept="he" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="umr_0117.bolt-eng-DF-170-181103-8890103_0099.3" variable="s3s" concept="side" />
        <mention id="umr_0117.bolt-eng-DF-170-181103-8890103_0099.8" variable="s8s2" concept="side" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="umr_0117.bolt-eng-DF-170-181103-8890103_0099.3" variable="s3v" concept="view" />
        <implicitrole id="umr_0117.bolt-eng-DF-170-181103-8890103_0099.4" parentvariable="s4r" parentconcept="result-01" argument="ARG1" />
      </identchain>
    </identity>
  </relations>
</document>
