<document>
  <sentences docid="written_qa72">
    <amr id="written_qa72.1" order="1" />
    <amr id="written_qa72.2" order="2" />
    <amr id="written_qa72.3" order="3" />
    <amr id="written_qa72.4" order="4" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_qa72.1" variable="p2" concept="person" />
        <mention id="written_qa72.4" variable="s" concept="she" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_qa72.1" variable="t" concept="tomato" />
        <mention id="written_qa72.2" variable="t" concept="tomato" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_qa72.1" variable="b" concept="bean" />
        <mention id="written_qa72.3" variable="b" concept="bean" />
        <mention id="written_qa72.4" variable="t" concept="they" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
