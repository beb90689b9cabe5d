<document>
  <sentences docid="written_qa63">
    <amr id="written_qa63.1" order="1" />
    <amr id="written_qa63.2" order="2" />
    <amr id="written_qa63.3" order="3" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_qa63.1" variable="p" concept="person" />
        <mention id="written_qa63.3" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_qa63.2" variable="s" concept="summit" />
        <mention id="written_qa63.3" variable="i" concept="it" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
