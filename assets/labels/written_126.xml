<document>
  <sentences docid="written_126">
    <amr id="written_126.1" order="1" />
    <amr id="written_126.2" order="2" />
    <amr id="written_126.3" order="3" />
    <amr id="written_126.4" order="4" />
    <amr id="written_126.5" order="5" />
    <amr id="written_126.6" order="6" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_126.2" variable="p" concept="person" />
        <mention id="written_126.6" variable="s" concept="she" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_126.2" variable="s" concept="snowman" />
        <mention id="written_126.3" variable="i" concept="it" />
        <mention id="written_126.5" variable="s" concept="snowman" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
