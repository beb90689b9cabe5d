<document>
  <sentences docid="written_ni57">
    <amr id="written_ni57.1" order="1" />
    <amr id="written_ni57.2" order="2" />
    <amr id="written_ni57.3" order="3" />
    <amr id="written_ni57.4" order="4" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_ni57.1" variable="p" concept="person" />
        <mention id="written_ni57.2" variable="s" concept="she" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_ni57.1" variable="p2" concept="person" />
        <mention id="written_ni57.3" variable="p" concept="person" />
        <mention id="written_ni57.4" variable="s2" concept="she" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_ni57.1" variable="s" concept="scarf" />
        <mention id="written_ni57.2" variable="i" concept="it" />
        <mention id="written_ni57.3" variable="p2" concept="present" />
        <mention id="written_ni57.4" variable="i" concept="it" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
