<document>
  <sentences docid="written_144">
    <amr id="written_144.1" order="1" />
    <amr id="written_144.2" order="2" />
    <amr id="written_144.3" order="3" />
    <amr id="written_144.4" order="4" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_144.1" variable="o" concept="owl" />
        <mention id="written_144.2" variable="t" concept="they" />
        <mention id="written_144.3" variable="t" concept="they" />
        <mention id="written_144.4" variable="t" concept="they" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
