<document>
  <sentences docid="umr_0036">
    <amr id="umr_0036.DF-200-192446-380_8280.1" order="1" />
    <amr id="umr_0036.DF-200-192446-380_8280.2" order="2" />
    <amr id="umr_0036.DF-200-192446-380_8280.3" order="3" />
    <amr id="umr_0036.DF-200-192446-380_8280.4" order="4" />
    <amr id="umr_0036.DF-200-192446-380_8280.5" order="5" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="umr_0036.DF-200-192446-380_8280.1" variable="s1p" concept="person" />
        <mention id="umr_0036.DF-200-192446-380_8280.2" variable="s2g" concept="guy" />
        <mention id="umr_0036.DF-200-192446-380_8280.3" variable="s3h" concept="he" />
        <mention id="umr_0036.DF-200-192446-380_8280.4" variable="s4h" concept="he" />
        <mention id="umr_0036.DF-200-192446-380_8280.5" variable="s5h3" concept="he" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="umr_0036.DF-200-192446-380_8280.1" variable="s1p2" concept="problem-01" />
        <mention id="umr_0036.DF-200-192446-380_8280.3" variable="s3t" concept="this" />
        <implicitrole id="umr_0036.DF-200-192446-380_8280.4" parentvariable="s4r" parentconcept="recover-01" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="umr_0036.DF-200-192446-380_8280.1" variable="s1d" concept="die-01" />
        <mention id="umr_0036.DF-200-192446-380_8280.5" variable="s5d" concept="die-01" />
      </identchain>
    </identity>
  </relations>
</document>
