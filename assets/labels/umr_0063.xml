<document>
  <sentences docid="umr_0063">
    <amr id="umr_0063.bolt-eng-DF-170-181103-8883379_0036.6" order="1" />
    <amr id="umr_0063.bolt-eng-DF-170-181103-8883379_0036.7" order="2" />
    <amr id="umr_0063.bolt-eng-DF-170-181103-8883379_0036.8" order="3" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="umr_0063.bolt-eng-DF-170-181103-8883379_0036.7" variable="s7t" concept="they" />
        <implicitrole id="umr_0063.bolt-eng-DF-170-181103-8883379_0036.8" parentvariable="s8w" parentconcept="worry-01" argument="ARG1" />
      </identchain>
    </identity>
  </relations>
</document>
