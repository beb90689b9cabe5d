<document>
  <sentences docid="written_qa83">
    <amr id="written_qa83.1" order="1" />
    <amr id="written_qa83.2" order="2" />
    <amr id="written_qa83.3" order="3" />
    <amr id="written_qa83.4" order="4" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_qa83.1" variable="c" concept="car" />
        <mention id="written_qa83.2" variable="c" concept="car" />
        <mention id="written_qa83.3" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_qa83.1" variable="h" concept="hit-01" />
        <mention id="written_qa83.4" variable="c" concept="crash-01" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
