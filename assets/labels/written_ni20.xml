<document>
  <sentences docid="written_ni20">
    <amr id="written_ni20.1" order="1" />
    <amr id="written_ni20.2" order="2" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_ni20.1" variable="t" concept="trophy" />
        <mention id="written_ni20.2" variable="i2" concept="it" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
