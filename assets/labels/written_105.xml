<document>
  <sentences docid="written_105">
    <amr id="written_105.1" order="1" />
    <amr id="written_105.2" order="2" />
    <amr id="written_105.3" order="3" />
    <amr id="written_105.4" order="4" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_105.1" variable="a" concept="and" />
        <mention id="written_105.2" variable="t" concept="they" />
        <mention id="written_105.4" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_105.1" variable="b2" concept="bread" />
        <mention id="written_105.3" variable="b" concept="bread" />
        <mention id="written_105.4" variable="i" concept="it" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
