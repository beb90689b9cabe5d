<document>
  <sentences docid="umr_0046">
    <amr id="umr_0046.DF-225-196010-966_4435.1" order="1" />
    <amr id="umr_0046.DF-225-196010-966_4435.2" order="2" />
    <amr id="umr_0046.DF-225-196010-966_4435.3" order="3" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="umr_0046.DF-225-196010-966_4435.1" variable="s1i" concept="i" />
        <mention id="umr_0046.DF-225-196010-966_4435.2" variable="s2i" concept="i" />
      </identchain>
    </identity>
  </relations>
</document>
