<document>
  <sentences docid="written_qa37">
    <amr id="written_qa37.1" order="1" />
    <amr id="written_qa37.2" order="2" />
    <amr id="written_qa37.3" order="3" />
    <amr id="written_qa37.4" order="4" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_qa37.1" variable="p" concept="person" />
        <mention id="written_qa37.2" variable="s" concept="she" />
        <mention id="written_qa37.3" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_qa37.1" variable="n2" concept="novel" />
        <mention id="written_qa37.3" variable="b" concept="book" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_qa37.2" variable="n" concept="novel" />
        <mention id="written_qa37.4" variable="o" concept="one" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
