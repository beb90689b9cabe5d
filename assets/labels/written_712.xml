<document>
  <sentences docid="written_712">
    <amr id="written_712.1" order="1" />
    <amr id="written_712.2" order="2" />
    <amr id="written_712.3" order="3" />
    <amr id="written_712.4" order="4" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_712.1" variable="a" concept="and" />
        <mention id="written_712.4" variable="t2" concept="they" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_712.1" variable="n" concept="needle" />
        <mention id="written_712.2" variable="n" concept="needle" />
        <mention id="written_712.3" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_712.1" variable="t" concept="thread" />
        <mention id="written_712.3" variable="t" concept="thread" />
        <mention id="written_712.3" variable="y" concept="you" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_712.1" variable="q" concept="quarrel-01" />
        <mention id="written_712.4" variable="q" concept="quarrel-01" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
