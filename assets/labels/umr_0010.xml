<document>
  <sentences docid="umr_0010">
    <amr id="umr_0010.DF-170-181103-888_2529.1" order="1" />
    <amr id="umr_0010.DF-170-181103-888_2529.2" order="2" />
    <amr id="umr_0010.DF-170-181103-888_2529.3" order="3" />
    <amr id="umr_0010.DF-170-181103-888_2529.4" order="4" />
    <amr id="umr_0010.DF-170-181103-888_2529.5" order="5" />
    <amr id="umr_0010.DF-170-181103-888_2529.6" order="6" />
    <amr id="umr_0010.DF-170-181103-888_2529.7" order="7" />
    <amr id="umr_0010.DF-170-181103-888_2529.8" order="8" />
    <amr id="umr_0010.DF-170-181103-888_2529.9" order="9" />
    <amr id="umr_0010.DF-170-181103-888_2529.10" order="10" />
    <amr id="umr_0010.DF-170-181103-888_2529.11" order="11" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="umr_0010.DF-170-181103-888_2529.6" variable="s6p2" concept="person" />
        <implicitrole id="umr_0010.DF-170-181103-888_2529.6" parentvariable="s6c" parentconcept="conceive-02" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="umr_0010.DF-170-181103-888_2529.9" variable="s9g" concept="government-organization" />
        <mention id="umr_0010.DF-170-181103-888_2529.10" variable="s10g2" concept="government-organization" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="umr_0010.DF-170-181103-888_2529.9" variable="s9c2" concept="cause-01" />
        <mention id="umr_0010.DF-170-181103-888_2529.11" variable="s11c" concept="concept" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="umr_0010.DF-170-181103-888_2529.10" variable="s10i" concept="i" />
        <mention id="umr_0010.DF-170-181103-888_2529.10" variable="s10i5" concept="i" />
        <mention id="umr_0010.DF-170-181103-888_2529.11" variable="s11i" concept="i" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="umr_0010.DF-170-181103-888_2529.10" variable="s10a" concept="and" />
        <mention id="umr_0010.DF-170-181103-888_2529.10" variable="s10t2" concept="thing" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="umr_0010.DF-170-181103-888_2529.10" variable="s10p" concept="poor" />
        <implicitrole id="umr_0010.DF-170-181103-888_2529.10" parentvariable="s10p2" parentconcept="provide-01" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="umr_0010.DF-170-181103-888_2529.11" variable="s11g" concept="genius" />
        <mention id="umr_0010.DF-170-181103-888_2529.11" variable="s11i2" concept="it" />
      </identchain>
    </identity>
  </relations>
</document>
