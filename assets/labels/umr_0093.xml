<document>
  <sentences docid="umr_0093">
    <amr id="umr_0093.bolt-eng-DF-170-181103-8888447_0044.14" order="1" />
    <amr id="umr_0093.bolt-eng-DF-170-181103-8888447_0044.25" order="2" />
    <amr id="umr_0093.bolt-eng-DF-170-181103-8888447_0044.26" order="3" />
    <amr id="umr_0093.bolt-eng-DF-170-181103-8888447_0044.27" order="4" />
    <amr id="umr_0093.bolt-eng-DF-170-181103-8888447_0044.30" order="5" />
    <amr id="umr_0093.bolt-eng-DF-170-181103-8888447_0044.31" order="6" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="umr_0093.bolt-eng-DF-170-181103-8888447_0044.25" variable="s25y" concept="you" />
        <implicitrole id="umr_0093.bolt-eng-DF-170-181103-8888447_0044.25" parentvariable="s25p3" parentconcept="present-01" argument="ARG0" />
        <mention id="umr_0093.bolt-eng-DF-170-181103-8888447_0044.26" variable="s26y2" concept="you" />
        <mention id="umr_0093.bolt-eng-DF-170-181103-8888447_0044.27" variable="s27y" concept="you" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="umr_0093.bolt-eng-DF-170-181103-8888447_0044.26" variable="s26c" concept="cause-01" />
        <mention id="umr_0093.bolt-eng-DF-170-181103-8888447_0044.27" variable="s27t" concept="that" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="umr_0093.bolt-eng-DF-170-181103-8888447_0044.30" variable="s30t2" concept="thing" />
        <mention id="umr_0093.bolt-eng-DF-170-181103-8888447_0044.31" variable="s31t" concept="thing" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="umr_0093.bolt-eng-DF-170-181103-8888447_0044.30" variable="s30m" concept="make-02" />
        <mention id="umr_0093.bolt-eng-DF-170-181103-8888447_0044.30" variable="s30t3" concept="it" />
      </identchain>
    </identity>
  </relations>
</document>
