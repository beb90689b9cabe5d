<document>
  <sentences docid="umr_0026">
    <amr id="umr_0026.DF-199-192794-661_2918.1" order="1" />
    <amr id="umr_0026.DF-199-192794-661_2918.2" order="2" />
    <amr id="umr_0026.DF-199-192794-661_2918.3" order="3" />
    <amr id="umr_0026.DF-199-192794-661_2918.4" order="4" />
    <amr id="umr_0026.DF-199-192794-661_2918.5" order="5" />
    <amr id="umr_0026.DF-199-192794-661_2918.6" order="6" />
    <amr id="umr_0026.DF-199-192794-661_2918.7" order="7" />
    <amr id="umr_0026.DF-199-192794-661_2918.8" order="8" />
    <amr id="umr_0026.DF-199-192794-661_2918.9" order="9" />
    <amr id="umr_0026.DF-199-192794-661_2918.10" order="10" />
    <amr id="umr_0026.DF-199-192794-661_2918.11" order="11" />
    <amr id="umr_0026.DF-199-192794-661_2918.12" order="12" />
    <amr id="umr_0026.DF-199-192794-661_2918.13" order="13" />
    <amr id="umr_0026.DF-199-192794-661_2918.14" order="14" />
    <amr id="umr_0026.DF-199-192794-661_2918.15" order="15" />
    <amr id="umr_0026.DF-199-192794-661_2918.16" order="16" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="umr_0026.DF-199-192794-661_2918.1" variable="s1i" concept="i" />
        <mention id="umr_0026.DF-199-192794-661_2918.2" variable="s2i" concept="i" />
        <mention id="umr_0026.DF-199-192794-661_2918.4" variable="s4i" concept="i" />
        <mention id="umr_0026.DF-199-192794-661_2918.5" variable="s5i" concept="i" />
        <implicitrole id="umr_0026.DF-199-192794-661_2918.6" parentvariable="s6a2" parentconcept="advise-01" argument="ARG1" />
        <implicitrole id="umr_0026.DF-199-192794-661_2918.6" parentvariable="s6e" parentconcept="eat-01" argument="ARG0" />
        <mention id="umr_0026.DF-199-192794-661_2918.7" variable="s7y" concept="you" />
        <mention id="umr_0026.DF-199-192794-661_2918.8" variable="s8y" concept="you" />
        <mention id="umr_0026.DF-199-192794-661_2918.10" variable="s10y" concept="you" />
        <mention id="umr_0026.DF-199-192794-661_2918.11" variable="s11y" concept="you" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="umr_0026.DF-199-192794-661_2918.1" variable="s1h3" concept="hypoglycemia" />
        <mention id="umr_0026.DF-199-192794-661_2918.3" variable="s3h" concept="hypoglycemia" />
        <mention id="umr_0026.DF-199-192794-661_2918.8" variable="s8h" concept="hypoglycemia" />
        <mention id="umr_0026.DF-199-192794-661_2918.12" variable="s12h2" concept="hypoglycemia" />
        <implicitrole id="umr_0026.DF-199-192794-661_2918.12" parentvariable="s12d" parentconcept="diagnose-01" argument="ARG2" />
        <mention id="umr_0026.DF-199-192794-661_2918.15" variable="s15t" concept="this" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="umr_0026.DF-199-192794-661_2918.1" variable="s1h4" concept="have-03" />
        <mention id="umr_0026.DF-199-192794-661_2918.1" variable="s1i2" concept="it" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="umr_0026.DF-199-192794-661_2918.2" variable="s2s" concept="start-01" />
        <mention id="umr_0026.DF-199-192794-661_2918.3" variable="s3t" concept="thing" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="umr_0026.DF-199-192794-661_2918.4" variable="s4b" concept="bread" />
        <mention id="umr_0026.DF-199-192794-661_2918.5" variable="s5i2" concept="it" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="umr_0026.DF-199-192794-661_2918.4" variable="s4e" concept="eat-01" />
        <implicitrole id="umr_0026.DF-199-192794-661_2918.5" parentvariable="s5d" parentconcept="do-02" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="umr_0026.DF-199-192794-661_2918.7" variable="s7l2" concept="list-01" />
        <mention id="umr_0026.DF-199-192794-661_2918.10" variable="s10l2" concept="list-01" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="umr_0026.DF-199-192794-661_2918.7" variable="s7s2" concept="something" />
        <mention id="umr_0026.DF-199-192794-661_2918.8" variable="s8t" concept="that" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="umr_0026.DF-199-192794-661_2918.8" variable="s8g" concept="get-05" />
        <mention id="umr_0026.DF-199-192794-661_2918.9" variable="s9e" concept="event" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="umr_0026.DF-199-192794-661_2918.10" variable="s10i" concept="indulge-01" />
        <mention id="umr_0026.DF-199-192794-661_2918.11" variable="s11i" concept="it" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="umr_0026.DF-199-192794-661_2918.12" variable="s12i" concept="i" />
        <mention id="umr_0026.DF-199-192794-661_2918.13" variable="s13i" concept="i" />
        <mention id="umr_0026.DF-199-192794-661_2918.14" variable="s14i" concept="i" />
        <mention id="umr_0026.DF-199-192794-661_2918.16" variable="s16i" concept="i" />
        <implicitrole id="umr_0026.DF-199-192794-661_2918.16" parentvariable="s16t2" parentconcept="test-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="umr_0026.DF-199-192794-661_2918.14" variable="s14a2" concept="about" />
        <mention id="umr_0026.DF-199-192794-661_2918.14" variable="s14m2" concept="mass-quantity" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="umr_0026.DF-199-192794-661_2918.15" variable="s15d2" concept="doctor" />
        <mention id="umr_0026.DF-199-192794-661_2918.16" variable="s16t" concept="they" />
      </identchain>
    </identity>
  </relations>
</document>
