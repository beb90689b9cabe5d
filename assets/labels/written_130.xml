<document>
  <sentences docid="written_130">
    <amr id="written_130.1" order="1" />
    <amr id="written_130.2" order="2" />
    <amr id="written_130.3" order="3" />
    <amr id="written_130.4" order="4" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_130.1" variable="p" concept="person" />
        <mention id="written_130.3" variable="s" concept="she" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_130.1" variable="p2" concept="person" />
        <mention id="written_130.2" variable="t" concept="they" />
        <mention id="written_130.3" variable="t" concept="they" />
        <mention id="written_130.4" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_130.3" variable="b2" concept="ball" />
        <mention id="written_130.4" variable="i" concept="it" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
