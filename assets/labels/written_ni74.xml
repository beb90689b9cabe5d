<document>
  <sentences docid="written_ni74">
    <amr id="written_ni74.1" order="1" />
    <amr id="written_ni74.2" order="2" />
    <amr id="written_ni74.3" order="3" />
    <amr id="written_ni74.4" order="4" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_ni74.1" variable="i" concept="i" />
        <mention id="written_ni74.2" variable="i" concept="i" />
        <mention id="written_ni74.4" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_ni74.1" variable="p" concept="phone" />
        <mention id="written_ni74.4" variable="i2" concept="it" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_ni74.1" variable="k" concept="keep-02" />
        <mention id="written_ni74.3" variable="p" concept="problem" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
