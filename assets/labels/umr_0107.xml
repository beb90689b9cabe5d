<document>
  <sentences docid="umr_0107">
    <amr id="umr_0107.bolt-eng-DF-170-181103-8889674_0012.1" order="1" />
    <amr id="umr_0107.bolt-eng-DF-170-181103-8889674_0012.2" order="2" />
    <amr id="umr_0107.bolt-eng-DF-170-181103-8889674_0012.3" order="3" />
    <amr id="umr_0107.bolt-eng-DF-170-181103-8889674_0012.4" order="4" />
    <amr id="umr_0107.bolt-eng-DF-170-181103-8889674_0012.5" order="5" />
    <amr id="umr_0107.bolt-eng-DF-170-181103-8889674_0012.6" order="6" />
    <amr id="umr_0107.bolt-eng-DF-170-181103-8889674_0012.7" order="7" />
    <amr id="umr_0107.bolt-eng-DF-170-181103-8889674_0012.8" order="8" />
    <amr id="umr_0107.bolt-eng-DF-170-181103-8889674_0012.9" order="9" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="umr_0107.bolt-eng-DF-170-181103-8889674_0012.1" variable="s1h" concept="he" />
        <mention id="umr_0107.bolt-eng-DF-170-181103-8889674_0012.2" variable="s2h2" concept="he" />
        <mention id="umr_0107.bolt-eng-DF-170-181103-8889674_0012.3" variable="s3p" concept="person" />
        <mention id="umr_0107.bolt-eng-DF-170-181103-8889674_0012.4" variable="s4h" concept="he" />
        <mention id="umr_0107.bolt-eng-DF-170-181103-8889674_0012.5" variable="s5h" concept="he" />
        <mention id="umr_0107.bolt-eng-DF-170-181103-8889674_0012.6" variable="s6p2" concept="person" />
        <mention id="umr_0107.bolt-eng-DF-170-181103-8889674_0012.7" variable="s7h2" concept="he" />
        <mention id="umr_0107.bolt-eng-DF-170-181103-8889674_0012.8" variable="s8h" concept="he" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="umr_0107.bolt-eng-DF-170-181103-8889674_0012.1" variable="s1c" concept="cost-01" />
        <mention id="umr_0107.bolt-eng-DF-170-181103-8889674_0012.2" variable="s2t" concept="that" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="umr_0107.bolt-eng-DF-170-181103-8889674_0012.1" variable="s1r" concept="rely-01" />
        <mention id="umr_0107.bolt-eng-DF-170-181103-8889674_0012.7" variable="s7t2" concept="thing" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="umr_0107.bolt-eng-DF-170-181103-8889674_0012.2" variable="s2i" concept="i" />
        <mention id="umr_0107.bolt-eng-DF-170-181103-8889674_0012.3" variable="s3i" concept="i" />
        <mention id="umr_0107.bolt-eng-DF-170-181103-8889674_0012.4" variable="s4i" concept="i" />
        <mention id="umr_0107.bolt-eng-DF-170-181103-8889674_0012.7" variable="s7i" concept="i" />
      </identchain>
      <identchain relationid="rel-4">
        <implicitrole id="umr_0107.bolt-eng-DF-170-181103-8889674_0012.2" parentvariable="s2c2" parentconcept="choose-01" argument="ARG2" />
        <mention id="umr_0107.bolt-eng-DF-170-181103-8889674_0012.7" variable="s7p2" concept="poll-01" />
        <implicitrole id="umr_0107.bolt-eng-DF-170-181103-8889674_0012.9" parentvariable="s9c" parentconcept="choose-01" argument="ARG2" />
      </identchain>
    </identity>
  </relations>
</document>
