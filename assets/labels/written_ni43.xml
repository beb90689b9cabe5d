<document>
  <sentences docid="written_ni43">
    <amr id="written_ni43.1" order="1" />
    <amr id="written_ni43.2" order="2" />
    <amr id="written_ni43.3" order="3" />
    <amr id="written_ni43.4" order="4" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_ni43.1" variable="s" concept="scientist" />
        <mention id="written_ni43.4" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_ni43.1" variable="f2" concept="frog" />
        <mention id="written_ni43.2" variable="a" concept="animal" />
        <mention id="written_ni43.3" variable="i" concept="it" />
        <mention id="written_ni43.4" variable="i" concept="it" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
