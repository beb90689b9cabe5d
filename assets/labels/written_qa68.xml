<document>
  <sentences docid="written_qa68">
    <amr id="written_qa68.1" order="1" />
    <amr id="written_qa68.2" order="2" />
    <amr id="written_qa68.3" order="3" />
    <amr id="written_qa68.4" order="4" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_qa68.2" variable="p" concept="person" />
        <mention id="written_qa68.3" variable="s" concept="she" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
