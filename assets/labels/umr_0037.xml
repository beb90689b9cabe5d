<document>
  <sentences docid="umr_0037">
    <amr id="umr_0037.DF-200-192446-380_8829.1" order="1" />
    <amr id="umr_0037.DF-200-192446-380_8829.2" order="2" />
    <amr id="umr_0037.DF-200-192446-380_8829.3" order="3" />
    <amr id="umr_0037.DF-200-192446-380_8829.4" order="4" />
    <amr id="umr_0037.DF-200-192446-380_8829.5" order="5" />
    <amr id="umr_0037.DF-200-192446-380_8829.6" order="6" />
    <amr id="umr_0037.DF-200-192446-380_8829.7" order="7" />
    <amr id="umr_0037.DF-200-192446-380_8829.8" order="8" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="umr_0037.DF-200-192446-380_8829.1" variable="s1i" concept="it" />
        <mention id="umr_0037.DF-200-192446-380_8829.2" variable="s2i" concept="it" />
        <mention id="umr_0037.DF-200-192446-380_8829.3" variable="s3i" concept="it" />
        <mention id="umr_0037.DF-200-192446-380_8829.5" variable="s5i" concept="it" />
        <implicitrole id="umr_0037.DF-200-192446-380_8829.6" parentvariable="s6r" parentconcept="resemble-01" argument="ARG1" />
        <mention id="umr_0037.DF-200-192446-380_8829.8" variable="s8t2" concept="this" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="umr_0037.DF-200-192446-380_8829.1" variable="s1o" concept="opine-01" />
        <implicitrole id="umr_0037.DF-200-192446-380_8829.4" parentvariable="s4t" parentconcept="tell-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="umr_0037.DF-200-192446-380_8829.7" variable="s7p2" concept="person" />
        <mention id="umr_0037.DF-200-192446-380_8829.8" variable="s8p" concept="person" />
      </identchain>
    </identity>
  </relations>
</document>
