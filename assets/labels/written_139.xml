<document>
  <sentences docid="written_139">
    <amr id="written_139.1" order="1" />
    <amr id="written_139.2" order="2" />
    <amr id="written_139.3" order="3" />
    <amr id="written_139.4" order="4" />
    <amr id="written_139.5" order="5" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_139.1" variable="p" concept="person" />
        <mention id="written_139.3" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_139.1" variable="d" concept="doll" />
        <mention id="written_139.3" variable="d" concept="doll" />
        <mention id="written_139.5" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_139.2" variable="p" concept="person" />
        <mention id="written_139.3" variable="s" concept="she" />
        <mention id="written_139.5" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_139.3" variable="g" concept="give-01" />
        <mention id="written_139.4" variable="t" concept="that" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
