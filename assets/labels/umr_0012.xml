<document>
  <sentences docid="umr_0012">
    <amr id="umr_0012.DF-170-181103-888_3574.1" order="1" />
    <amr id="umr_0012.DF-170-181103-888_3574.2" order="2" />
    <amr id="umr_0012.DF-170-181103-888_3574.3" order="3" />
    <amr id="umr_0012.DF-170-181103-888_3574.4" order="4" />
    <amr id="umr_0012.DF-170-181103-888_3574.5" order="5" />
    <amr id="umr_0012.DF-170-181103-888_3574.6" order="6" />
    <amr id="umr_0012.DF-170-181103-888_3574.7" order="7" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="umr_0012.DF-170-181103-888_3574.3" variable="s3t" concept="they" />
        <mention id="umr_0012.DF-170-181103-888_3574.4" variable="s4g" concept="government-organization" />
        <implicitrole id="umr_0012.DF-170-181103-888_3574.4" parentvariable="s4s" parentconcept="set-up-15" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="umr_0012.DF-170-181103-888_3574.3" variable="s3p2" concept="person" />
        <mention id="umr_0012.DF-170-181103-888_3574.4" variable="s4p" concept="person" />
        <mention id="umr_0012.DF-170-181103-888_3574.5" variable="s5p2" concept="person" />
        <mention id="umr_0012.DF-170-181103-888_3574.5" variable="s5h2" concept="he" />
        <mention id="umr_0012.DF-170-181103-888_3574.7" variable="s7p" concept="person" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="umr_0012.DF-170-181103-888_3574.5" variable="s5i" concept="it" />
        <mention id="umr_0012.DF-170-181103-888_3574.5" variable="s5v" concept="veto-01" />
        <mention id="umr_0012.DF-170-181103-888_3574.7" variable="s7d" concept="deny-01" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="umr_0012.DF-170-181103-888_3574.5" variable="s5m3" concept="marry-01" />
        <mention id="umr_0012.DF-170-181103-888_3574.6" variable="s6m2" concept="marry-01" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="umr_0012.DF-170-181103-888_3574.5" variable="s5d2" concept="date-entity" />
        <mention id="umr_0012.DF-170-181103-888_3574.6" variable="s6d" concept="date-entity" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="umr_0012.DF-170-181103-888_3574.7" variable="s7p3" concept="person" />
        <implicitrole id="umr_0012.DF-170-181103-888_3574.7" parentvariable="s7d" parentconcept="deny-01" argument="ARG2" />
      </identchain>
    </identity>
  </relations>
</document>
