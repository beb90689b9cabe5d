<document>
  <sentences docid="written_127">
    <amr id="written_127.1" order="1" />
    <amr id="written_127.2" order="2" />
    <amr id="written_127.3" order="3" />
    <amr id="written_127.4" order="4" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_127.1" variable="p" concept="person" />
        <implicitrole id="written_127.3" parentvariable="p" parentconcept="pay-01" argument="ARG2" />
        <mention id="written_127.4" variable="s2" concept="she" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_127.2" variable="p" concept="person" />
        <mention id="written_127.3" variable="h" concept="he" />
        <mention id="written_127.4" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_127.2" variable="t" concept="temporal-quantity" />
        <implicitrole id="written_127.3" parentvariable="p" parentconcept="pay-01" argument="ARG3" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
