<document>
  <sentences docid="umr_0023">
    <amr id="umr_0023.DF-199-192783-684_6945.1" order="1" />
    <amr id="umr_0023.DF-199-192783-684_6945.2" order="2" />
    <amr id="umr_0023.DF-199-192783-684_6945.3" order="3" />
    <amr id="umr_0023.DF-199-192783-684_6945.4" order="4" />
    <amr id="umr_0023.DF-199-192783-684_6945.5" order="5" />
    <amr id="umr_0023.DF-199-192783-684_6945.6" order="6" />
    <amr id="umr_0023.DF-199-192783-684_6945.7" order="7" />
    <amr id="umr_0023.DF-199-192783-684_6945.8" order="8" />
    <amr id="umr_0023.DF-199-192783-684_6945.9" order="9" />
    <amr id="umr_0023.DF-199-192783-684_6945.10" order="10" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="umr_0023.DF-199-192783-684_6945.1" variable="s1y" concept="you" />
        <mention id="umr_0023.DF-199-192783-684_6945.2" variable="s2y" concept="you" />
        <mention id="umr_0023.DF-199-192783-684_6945.3" variable="s3y" concept="you" />
        <mention id="umr_0023.DF-199-192783-684_6945.6" variable="s6y" concept="you" />
        <implicitrole id="umr_0023.DF-199-192783-684_6945.7" parentvariable="s7c" parentconcept="campaign-01" argument="ARG0" />
        <mention id="umr_0023.DF-199-192783-684_6945.10" variable="s10p" concept="person" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="umr_0023.DF-199-192783-684_6945.1" variable="s1p2" concept="person" />
        <mention id="umr_0023.DF-199-192783-684_6945.3" variable="s3h" concept="he" />
        <mention id="umr_0023.DF-199-192783-684_6945.4" variable="s4h" concept="he" />
        <mention id="umr_0023.DF-199-192783-684_6945.5" variable="s5h" concept="he" />
        <mention id="umr_0023.DF-199-192783-684_6945.6" variable="s6h" concept="he" />
        <mention id="umr_0023.DF-199-192783-684_6945.7" variable="s7h" concept="he" />
        <mention id="umr_0023.DF-199-192783-684_6945.8" variable="s8p" concept="person" />
        <mention id="umr_0023.DF-199-192783-684_6945.9" variable="s9h2" concept="he" />
        <mention id="umr_0023.DF-199-192783-684_6945.10" variable="s10p4" concept="person" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="umr_0023.DF-199-192783-684_6945.1" variable="s1p" concept="pick-01" />
        <implicitrole id="umr_0023.DF-199-192783-684_6945.2" parentvariable="s2c" parentconcept="cause-01" argument="ARG1" />
      </identchain>
    </identity>
  </relations>
</document>
