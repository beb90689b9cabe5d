<document>
  <sentences docid="written_ni27">
    <amr id="written_ni27.1" order="1" />
    <amr id="written_ni27.2" order="2" />
    <amr id="written_ni27.3" order="3" />
    <amr id="written_ni27.4" order="4" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_ni27.1" variable="c" concept="coach" />
        <mention id="written_ni27.3" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_ni27.1" variable="g" concept="goalkeeper" />
        <mention id="written_ni27.2" variable="h" concept="he" />
        <mention id="written_ni27.3" variable="h2" concept="he" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
