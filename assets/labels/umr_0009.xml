<document>
  <sentences docid="umr_0009">
    <amr id="umr_0009.DF-170-181103-888_2097.1" order="1" />
    <amr id="umr_0009.DF-170-181103-888_2097.2" order="2" />
    <amr id="umr_0009.DF-170-181103-888_2097.3" order="3" />
    <amr id="umr_0009.DF-170-181103-888_2097.4" order="4" />
    <amr id="umr_0009.DF-170-181103-888_2097.5" order="5" />
    <amr id="umr_0009.DF-170-181103-888_2097.6" order="6" />
    <amr id="umr_0009.DF-170-181103-888_2097.7" order="7" />
    <amr id="umr_0009.DF-170-181103-888_2097.8" order="8" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="umr_0009.DF-170-181103-888_2097.1" variable="s1h2" concept="he" />
        <mention id="umr_0009.DF-170-181103-888_2097.2" variable="s2g" concept="guy" />
        <mention id="umr_0009.DF-170-181103-888_2097.3" variable="s3h" concept="he" />
        <mention id="umr_0009.DF-170-181103-888_2097.5" variable="s5h" concept="he" />
        <implicitrole id="umr_0009.DF-170-181103-888_2097.6" parentvariable="s6m" parentconcept="mend-01" argument="ARG0" />
        <implicitrole id="umr_0009.DF-170-181103-888_2097.6" parentvariable="s6g" parentconcept="get-04" argument="ARG0" />
        <mention id="umr_0009.DF-170-181103-888_2097.7" variable="s7h" concept="he" />
        <implicitrole id="umr_0009.DF-170-181103-888_2097.8" parentvariable="s8s" parentconcept="sell-01" argument="ARG0" />
        <implicitrole id="umr_0009.DF-170-181103-888_2097.8" parentvariable="s8h2" parentconcept="hire-01" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="umr_0009.DF-170-181103-888_2097.3" variable="s3p" concept="person" />
        <mention id="umr_0009.DF-170-181103-888_2097.4" variable="s4p" concept="person" />
        <mention id="umr_0009.DF-170-181103-888_2097.5" variable="s5p" concept="person" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="umr_0009.DF-170-181103-888_2097.5" variable="s5m" concept="meet-03" />
        <mention id="umr_0009.DF-170-181103-888_2097.7" variable="s7i" concept="it" />
        <mention id="umr_0009.DF-170-181103-888_2097.8" variable="s8e" concept="event" />
      </identchain>
    </identity>
  </relations>
</document>
