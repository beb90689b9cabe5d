<document>
  <sentences docid="written_qa59">
    <amr id="written_qa59.1" order="1" />
    <amr id="written_qa59.2" order="2" />
    <amr id="written_qa59.3" order="3" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_qa59.1" variable="p" concept="person" />
        <mention id="written_qa59.3" variable="s" concept="she" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
