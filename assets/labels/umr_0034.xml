<document>
  <sentences docid="umr_0034">
    <amr id="umr_0034.DF-200-192410-470_6635.1" order="1" />
    <amr id="umr_0034.DF-200-192410-470_6635.2" order="2" />
    <amr id="umr_0034.DF-200-192410-470_6635.3" order="3" />
    <amr id="umr_0034.DF-200-192410-470_6635.4" order="4" />
    <amr id="umr_0034.DF-200-192410-470_6635.5" order="5" />
    <amr id="umr_0034.DF-200-192410-470_6635.6" order="6" />
    <amr id="umr_0034.DF-200-192410-470_6635.7" order="7" />
    <amr id="umr_0034.DF-200-192410-470_6635.8" order="8" />
    <amr id="umr_0034.DF-200-192410-470_6635.9" order="9" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="umr_0034.DF-200-192410-470_6635.2" variable="s2i2" concept="i" />
        <mention id="umr_0034.DF-200-192410-470_6635.3" variable="s3p6" concept="i" />
        <mention id="umr_0034.DF-200-192410-470_6635.5" variable="s5i" concept="i" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="umr_0034.DF-200-192410-470_6635.3" variable="s3a" concept="and" />
        <mention id="umr_0034.DF-200-192410-470_6635.5" variable="s5t2" concept="that" />
        <implicitrole id="umr_0034.DF-200-192410-470_6635.6" parentvariable="s6s" parentconcept="sound-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="umr_0034.DF-200-192410-470_6635.3" variable="s3p2" concept="product" />
        <mention id="umr_0034.DF-200-192410-470_6635.8" variable="s8p" concept="product" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="umr_0034.DF-200-192410-470_6635.7" variable="s7b" concept="box" />
        <implicitrole id="umr_0034.DF-200-192410-470_6635.7" parentvariable="s7s" parentconcept="sign-up-03" argument="ARG3" />
        <implicitrole id="umr_0034.DF-200-192410-470_6635.9" parentvariable="s9s" parentconcept="sign-up-03" argument="ARG3" />
      </identchain>
    </identity>
  </relations>
</document>
