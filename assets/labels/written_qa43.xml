<document>
  <sentences docid="written_qa43">
    <amr id="written_qa43.1" order="1" />
    <amr id="written_qa43.2" order="2" />
    <amr id="written_qa43.3" order="3" />
    <amr id="written_qa43.4" order="4" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_qa43.1" variable="p" concept="person" />
        <mention id="written_qa43.3" variable="p" concept="person" />
        <mention id="written_qa43.4" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_qa43.1" variable="o" concept="organization" />
        <mention id="written_qa43.2" variable="c" concept="company" />
        <mention id="written_qa43.3" variable="i" concept="it" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
