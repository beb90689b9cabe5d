<document>
  <sentences docid="umr_0109">
    <amr id="umr_0109.bolt-eng-DF-170-181103-8889674_0058.1" order="1" />
    <amr id="umr_0109.bolt-eng-DF-170-181103-8889674_0058.2" order="2" />
    <amr id="umr_0109.bolt-eng-DF-170-181103-8889674_0058.3" order="3" />
    <amr id="umr_0109.bolt-eng-DF-170-181103-8889674_0058.4" order="4" />
    <amr id="umr_0109.bolt-eng-DF-170-181103-8889674_0058.5" order="5" />
    <amr id="umr_0109.bolt-eng-DF-170-181103-8889674_0058.6" order="6" />
    <amr id="umr_0109.bolt-eng-DF-170-181103-8889674_0058.7" order="7" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="umr_0109.bolt-eng-DF-170-181103-8889674_0058.1" variable="s1p" concept="person" />
        <implicitrole id="umr_0109.bolt-eng-DF-170-181103-8889674_0058.1" parentvariable="s1b" parentconcept="backlash-01" argument="ARG2" />
        <mention id="umr_0109.bolt-eng-DF-170-181103-8889674_0058.2" variable="s2p" concept="person" />
        <mention id="umr_0109.bolt-eng-DF-170-181103-8889674_0058.4" variable="s4p" concept="person" />
        <mention id="umr_0109.bolt-eng-DF-170-181103-8889674_0058.7" variable="s7p3" concept="person" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="umr_0109.bolt-eng-DF-170-181103-8889674_0058.1" variable="s1p2" concept="political-organization" />
        <mention id="umr_0109.bolt-eng-DF-170-181103-8889674_0058.7" variable="s7p5" concept="political-organization" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="umr_0109.bolt-eng-DF-170-181103-8889674_0058.2" variable="s2v" concept="version" />
        <mention id="umr_0109.bolt-eng-DF-170-181103-8889674_0058.3" variable="s3i" concept="it" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="umr_0109.bolt-eng-DF-170-181103-8889674_0058.5" variable="s5p" concept="person" />
        <mention id="umr_0109.bolt-eng-DF-170-181103-8889674_0058.6" variable="s6y" concept="you" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="umr_0109.bolt-eng-DF-170-181103-8889674_0058.5" variable="s5p2" concept="poll-01" />
        <implicitrole id="umr_0109.bolt-eng-DF-170-181103-8889674_0058.6" parentvariable="s6c" parentconcept="choose-01" argument="ARG2" />
        <implicitrole id="umr_0109.bolt-eng-DF-170-181103-8889674_0058.6" parentvariable="s6e2" parentconcept="enter-02" argument="ARG2" />
      </identchain>
    </identity>
  </relations>
</document>
