<document>
  <sentences docid="umr_0110">
    <amr id="umr_0110.bolt-eng-DF-170-181103-8889674_0059.13" order="1" />
    <amr id="umr_0110.bolt-eng-DF-170-181103-8889674_0059.14" order="2" />
    <amr id="umr_0110.bolt-eng-DF-170-181103-8889674_0059.15" order="3" />
    <amr id="umr_0110.bolt-eng-DF-170-181103-8889674_0059.16" order="4" />
    <amr id="umr_0110.bolt-eng-DF-170-181103-8889674_0059.17" order="5" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="umr_0110.bolt-eng-DF-170-181103-8889674_0059.13" variable="s13e" concept="economy" />
        <implicitrole id="umr_0110.bolt-eng-DF-170-181103-8889674_0059.14" parentvariable="s14r3" parentconcept="recover-01" argument="ARG1" />
        <mention id="umr_0110.bolt-eng-DF-170-181103-8889674_0059.17" variable="s17e" concept="economy" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="umr_0110.bolt-eng-DF-170-181103-8889674_0059.14" variable="s14p" concept="person" />
        <mention id="umr_0110.bolt-eng-DF-170-181103-8889674_0059.15" variable="s15p" concept="person" />
        <mention id="umr_0110.bolt-eng-DF-170-181103-8889674_0059.16" variable="s16h" concept="he" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="umr_0110.bolt-eng-DF-170-181103-8889674_0059.14" variable="s14t2" concept="thing" />
        <mention id="umr_0110.bolt-eng-DF-170-181103-8889674_0059.16" variable="s16t" concept="thing" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="umr_0110.bolt-eng-DF-170-181103-8889674_0059.15" variable="s15a2" concept="and" />
        <implicitrole id="umr_0110.bolt-eng-DF-170-181103-8889674_0059.16" parentvariable="s16h2" parentconcept="instead-of-91" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="umr_0110.bolt-eng-DF-170-181103-8889674_0059.16" variable="s16l" concept="law" />
        <mention id="umr_0110.bolt-eng-DF-170-181103-8889674_0059.17" variable="s17i" concept="it" />
      </identchain>
    </identity>
  </relations>
</document>
