<document>
  <sentences docid="written_121">
    <amr id="written_121.1" order="1" />
    <amr id="written_121.2" order="2" />
    <amr id="written_121.3" order="3" />
    <amr id="written_121.4" order="4" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_121.1" variable="p" concept="person" />
        <mention id="written_121.3" variable="h" concept="he" />
        <mention id="written_121.4" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_121.1" variable="c" concept="company" />
        <mention id="written_121.2" variable="c" concept="company" />
        <mention id="written_121.3" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_121.1" variable="w" concept="work-01" />
        <mention id="written_121.4" variable="j" concept="job" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
