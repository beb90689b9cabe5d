<document>
  <sentences docid="umr_0013">
    <amr id="umr_0013.DF-170-181103-888_4397.1" order="1" />
    <amr id="umr_0013.DF-170-181103-888_4397.2" order="2" />
    <amr id="umr_0013.DF-170-181103-888_4397.3" order="3" />
    <amr id="umr_0013.DF-170-181103-888_4397.4" order="4" />
    <amr id="umr_0013.DF-170-181103-888_4397.5" order="5" />
    <amr id="umr_0013.DF-170-181103-888_4397.6" order="6" />
    <amr id="umr_0013.DF-170-181103-888_4397.7" order="7" />
    <amr id="umr_0013.DF-170-181103-888_4397.8" order="8" />
    <amr id="umr_0013.DF-170-181103-888_4397.9" order="9" />
    <amr id="umr_0013.DF-170-181103-888_4397.10" order="10" />
    <amr id="umr_0013.DF-170-181103-888_4397.11" order="11" />
    <amr id="umr_0013.DF-170-181103-888_4397.12" order="12" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="umr_0013.DF-170-181103-888_4397.1" variable="s1p2" concept="person" />
        <mention id="umr_0013.DF-170-181103-888_4397.2" variable="s2p" concept="person" />
        <mention id="umr_0013.DF-170-181103-888_4397.5" variable="s5p2" concept="person" />
        <mention id="umr_0013.DF-170-181103-888_4397.8" variable="s8p4" concept="person" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="umr_0013.DF-170-181103-888_4397.1" variable="s1p3" concept="person" />
        <mention id="umr_0013.DF-170-181103-888_4397.2" variable="s2p5" concept="person" />
        <implicitrole id="umr_0013.DF-170-181103-888_4397.2" parentvariable="s2g" parentconcept="get-01" argument="ARG0" />
        <implicitrole id="umr_0013.DF-170-181103-888_4397.2" parentvariable="s2n" parentconcept="nominate-01" argument="ARG1" />
        <mention id="umr_0013.DF-170-181103-888_4397.5" variable="s5p4" concept="person" />
        <mention id="umr_0013.DF-170-181103-888_4397.8" variable="s8p5" concept="person" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="umr_0013.DF-170-181103-888_4397.1" variable="s1p4" concept="person" />
        <mention id="umr_0013.DF-170-181103-888_4397.2" variable="s2p4" concept="person" />
        <mention id="umr_0013.DF-170-181103-888_4397.3" variable="s3p2" concept="person" />
        <mention id="umr_0013.DF-170-181103-888_4397.5" variable="s5p5" concept="person" />
        <mention id="umr_0013.DF-170-181103-888_4397.6" variable="s6h" concept="he" />
        <mention id="umr_0013.DF-170-181103-888_4397.7" variable="s7p3" concept="he" />
        <mention id="umr_0013.DF-170-181103-888_4397.9" variable="s9h" concept="he" />
        <mention id="umr_0013.DF-170-181103-888_4397.10" variable="s10h" concept="he" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="umr_0013.DF-170-181103-888_4397.3" variable="s3d" concept="drop-out-04" />
        <mention id="umr_0013.DF-170-181103-888_4397.7" variable="s7d2" concept="drop-out-04" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="umr_0013.DF-170-181103-888_4397.5" variable="s5i" concept="i" />
        <mention id="umr_0013.DF-170-181103-888_4397.8" variable="s8i" concept="i" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="umr_0013.DF-170-181103-888_4397.11" variable="s11i" concept="i" />
        <mention id="umr_0013.DF-170-181103-888_4397.12" variable="s12i" concept="i" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="umr_0013.DF-170-181103-888_4397.11" variable="s11g2" concept="guy" />
        <mention id="umr_0013.DF-170-181103-888_4397.12" variable="s12t" concept="they" />
      </identchain>
    </identity>
  </relations>
</document>
