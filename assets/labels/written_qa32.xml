<document>
  <sentences docid="written_qa32">
    <amr id="written_qa32.1" order="1" />
    <amr id="written_qa32.2" order="2" />
    <amr id="written_qa32.3" order="3" />
    <amr id="written_qa32.4" order="4" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_qa32.1" variable="m" concept="museum" />
        <implicitrole id="written_qa32.3" parentvariable="h" parentconcept="have-org-role-91" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_qa32.1" variable="p" concept="painting" />
        <mention id="written_qa32.2" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_qa32.1" variable="b" concept="buy-01" />
        <mention id="written_qa32.4" variable="p" concept="purchase-01" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_qa32.3" variable="p" concept="person" />
        <mention id="written_qa32.4" variable="s" concept="she" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
