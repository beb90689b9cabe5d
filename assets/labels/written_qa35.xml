<document>
  <sentences docid="written_qa35">
    <amr id="written_qa35.1" order="1" />
    <amr id="written_qa35.2" order="2" />
    <amr id="written_qa35.3" order="3" />
    <amr id="written_qa35.4" order="4" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_qa35.1" variable="p" concept="person" />
        <mention id="written_qa35.2" variable="y" concept="you" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_qa35.2" variable="i" concept="i" />
        <mention id="written_qa35.3" variable="i" concept="i" />
        <mention id="written_qa35.4" variable="i" concept="i" />
        <mention id="written_qa35.4" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_qa35.2" variable="s2" concept="slide" />
        <mention id="written_qa35.3" variable="t" concept="they" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
