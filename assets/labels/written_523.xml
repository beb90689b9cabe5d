<document>
  <sentences docid="written_523">
    <amr id="written_523.1" order="1" />
    <amr id="written_523.2" order="2" />
    <amr id="written_523.3" order="3" />
    <amr id="written_523.4" order="4" />
    <amr id="written_523.5" order="5" />
    <amr id="written_523.6" order="6" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_523.1" variable="p" concept="person" />
        <mention id="written_523.2" variable="h2" concept="he" />
        <mention id="written_523.3" variable="h2" concept="he" />
        <mention id="written_523.6" variable="b" concept="boy" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_523.1" variable="f" concept="fever" />
        <mention id="written_523.5" variable="f2" concept="fever" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
