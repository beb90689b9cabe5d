<document>
  <sentences docid="umr_0181">
    <amr id="umr_0181.web1-eng-DF-183-195860-5354312_0002.1" order="1" />
    <amr id="umr_0181.web1-eng-DF-183-195860-5354312_0002.2" order="2" />
    <amr id="umr_0181.web1-eng-DF-183-195860-5354312_0002.3" order="3" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="umr_0181.web1-eng-DF-183-195860-5354312_0002.1" variable="s1p" concept="person" />
        <mention id="umr_0181.web1-eng-DF-183-195860-5354312_0002.2" variable="s2s" concept="she" />
        <mention id="umr_0181.web1-eng-DF-183-195860-5354312_0002.3" variable="s3s2" concept="she" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="umr_0181.web1-eng-DF-183-195860-5354312_0002.1" variable="s1r" concept="run-02" />
        <mention id="umr_0181.web1-eng-DF-183-195860-5354312_0002.3" variable="s3d" concept="do-02" />
      </identchain>
    </identity>
  </relations>
</document>
