<document>
  <sentences docid="written_342">
    <amr id="written_342.1" order="1" />
    <amr id="written_342.2" order="2" />
    <amr id="written_342.3" order="3" />
    <amr id="written_342.4" order="4" />
    <amr id="written_342.5" order="5" />
    <amr id="written_342.6" order="6" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_342.1" variable="p" concept="person" />
        <implicitrole id="written_342.2" parentvariable="l" parentconcept="learn-01" argument="ARG2" />
        <mention id="written_342.6" variable="p2" concept="person" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_342.1" variable="c" concept="cashier" />
        <mention id="written_342.2" variable="s" concept="she" />
        <mention id="written_342.3" variable="s" concept="she" />
        <mention id="written_342.6" variable="s" concept="she" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_342.3" variable="p" concept="person" />
        <mention id="written_342.4" variable="h2" concept="he" />
        <mention id="written_342.5" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_342.3" variable="c" concept="catch-01" />
        <implicitrole id="written_342.6" parentvariable="p" parentconcept="praise-01" argument="ARG2" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
