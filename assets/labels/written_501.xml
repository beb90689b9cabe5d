<document>
  <sentences docid="written_501">
    <amr id="written_501.1" order="1" />
    <amr id="written_501.2" order="2" />
    <amr id="written_501.3" order="3" />
    <amr id="written_501.4" order="4" />
    <amr id="written_501.5" order="5" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_501.1" variable="l" concept="lentil" />
        <mention id="written_501.2" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_501.2" variable="p2" concept="pot" />
        <mention id="written_501.4" variable="p" concept="pot" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_501.3" variable="o" concept="onion" />
        <mention id="written_501.4" variable="i" concept="it" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
