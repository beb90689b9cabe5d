<document>
  <sentences docid="written_ni13">
    <amr id="written_ni13.1" order="1" />
    <amr id="written_ni13.2" order="2" />
    <amr id="written_ni13.3" order="3" />
    <amr id="written_ni13.4" order="4" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_ni13.1" variable="p" concept="person" />
        <mention id="written_ni13.2" variable="s" concept="she" />
        <mention id="written_ni13.3" variable="s" concept="she" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_ni13.1" variable="i" concept="i" />
        <mention id="written_ni13.4" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_ni13.1" variable="p2" concept="pie" />
        <mention id="written_ni13.2" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_ni13.3" variable="g" concept="go-01" />
        <mention id="written_ni13.4" variable="i2" concept="it" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
