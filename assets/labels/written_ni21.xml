<document>
  <sentences docid="written_ni21">
    <amr id="written_ni21.1" order="1" />
    <amr id="written_ni21.2" order="2" />
    <amr id="written_ni21.3" order="3" />
    <amr id="written_ni21.4" order="4" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_ni21.1" variable="p" concept="person" />
        <mention id="written_ni21.2" variable="s2" concept="she" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_ni21.1" variable="n2" concept="novel" />
        <mention id="written_ni21.2" variable="i" concept="it" />
        <mention id="written_ni21.4" variable="b" concept="book" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
