<document>
  <sentences docid="written_448">
    <amr id="written_448.1" order="1" />
    <amr id="written_448.2" order="2" />
    <amr id="written_448.3" order="3" />
    <amr id="written_448.4" order="4" />
    <amr id="written_448.5" order="5" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_448.1" variable="w" concept="we" />
        <mention id="written_448.2" variable="w" concept="we" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_448.3" variable="r" concept="replace-01" />
        <mention id="written_448.4" variable="t" concept="that" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
