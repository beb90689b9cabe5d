<document>
  <sentences docid="umr_0175">
    <amr id="umr_0175.bolt-eng-DF-201-185510-351190_0080.1" order="1" />
    <amr id="umr_0175.bolt-eng-DF-201-185510-351190_0080.2" order="2" />
    <amr id="umr_0175.bolt-eng-DF-201-185510-351190_0080.3" order="3" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="umr_0175.bolt-eng-DF-201-185510-351190_0080.2" variable="s2g" concept="guy" />
        <implicitrole id="umr_0175.bolt-eng-DF-201-185510-351190_0080.2" parentvariable="s2h" parentconcept="high-02" argument="ARG1" />
        <mention id="umr_0175.bolt-eng-DF-201-185510-351190_0080.3" variable="s3h" concept="he" />
      </identchain>
    </identity>
  </relations>
</document>
