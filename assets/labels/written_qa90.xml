<document>
  <sentences docid="written_qa90">
    <amr id="written_qa90.1" order="1" />
    <amr id="written_qa90.2" order="2" />
    <amr id="written_qa90.3" order="3" />
    <amr id="written_qa90.4" order="4" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_qa90.1" variable="c" concept="company" />
        <mention id="written_qa90.2" variable="i" concept="it" />
        <mention id="written_qa90.3" variable="f" concept="firm" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_qa90.3" variable="s" concept="sell-01" />
        <mention id="written_qa90.4" variable="t" concept="that" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
