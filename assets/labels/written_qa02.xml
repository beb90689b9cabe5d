<document>
  <sentences docid="written_qa02">
    <amr id="written_qa02.1" order="1" />
    <amr id="written_qa02.2" order="2" />
    <amr id="written_qa02.3" order="3" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_qa02.1" variable="p2" concept="pie" />
        <mention id="written_qa02.3" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_qa02.2" variable="p" concept="person" />
        <mention id="written_qa02.3" variable="s2" concept="she" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
