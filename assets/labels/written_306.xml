<document>
  <sentences docid="written_306">
    <amr id="written_306.1" order="1" />
    <amr id="written_306.2" order="2" />
    <amr id="written_306.3" order="3" />
    <amr id="written_306.4" order="4" />
    <amr id="written_306.5" order="5" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_306.1" variable="c" concept="city" />
        <mention id="written_306.5" variable="c2" concept="city" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_306.2" variable="f" concept="fail-01" />
        <mention id="written_306.3" variable="t" concept="this" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_306.3" variable="p" concept="passenger" />
        <mention id="written_306.4" variable="t" concept="they" />
        <mention id="written_306.5" variable="t3" concept="they" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
