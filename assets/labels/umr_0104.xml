<document>
  <sentences docid="umr_0104">
    <amr id="umr_0104.bolt-eng-DF-170-181103-8889109_0077.16" order="1" />
    <amr id="umr_0104.bolt-eng-DF-170-181103-8889109_0077.17" order="2" />
    <amr id="umr_0104.bolt-eng-DF-170-181103-8889109_0077.18" order="3" />
    <amr id="umr_0104.bolt-eng-DF-170-181103-8889109_0077.19" order="4" />
    <amr id="umr_0104.bolt-eng-DF-170-181103-8889109_0077.20" order="5" />
    <amr id="umr_0104.bolt-eng-DF-170-181103-8889109_0077.21" order="6" />
    <amr id="umr_0104.bolt-eng-DF-170-181103-8889109_0077.22" order="7" />
    <amr id="umr_0104.bolt-eng-DF-170-181103-8889109_0077.23" order="8" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="umr_0104.bolt-eng-DF-170-181103-8889109_0077.16" variable="s16y" concept="you" />
        <mention id="umr_0104.bolt-eng-DF-170-181103-8889109_0077.17" variable="s17i" concept="i" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="umr_0104.bolt-eng-DF-170-181103-8889109_0077.16" variable="s16l" concept="law" />
        <mention id="umr_0104.bolt-eng-DF-170-181103-8889109_0077.17" variable="s17l" concept="law" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="umr_0104.bolt-eng-DF-170-181103-8889109_0077.16" variable="s16d" concept="differ-02" />
        <mention id="umr_0104.bolt-eng-DF-170-181103-8889109_0077.17" variable="s17d" concept="differ-02" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="umr_0104.bolt-eng-DF-170-181103-8889109_0077.18" variable="s18p" concept="person" />
        <implicitrole id="umr_0104.bolt-eng-DF-170-181103-8889109_0077.20" parentvariable="s20c" parentconcept="consider-02" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="umr_0104.bolt-eng-DF-170-181103-8889109_0077.18" variable="s18p2" concept="pay-01" />
        <implicitrole id="umr_0104.bolt-eng-DF-170-181103-8889109_0077.21" parentvariable="s21c" parentconcept="claim-02" argument="ARG1" />
        <mention id="umr_0104.bolt-eng-DF-170-181103-8889109_0077.22" variable="s22p" concept="pay-01" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="umr_0104.bolt-eng-DF-170-181103-8889109_0077.22" variable="s22w" concept="we" />
        <mention id="umr_0104.bolt-eng-DF-170-181103-8889109_0077.23" variable="s23w" concept="we" />
      </identchain>
    </identity>
  </relations>
</document>
