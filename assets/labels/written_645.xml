<document>
  <sentences docid="written_645">
    <amr id="written_645.1" order="1" />
    <amr id="written_645.2" order="2" />
    <amr id="written_645.3" order="3" />
    <amr id="written_645.4" order="4" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_645.1" variable="p" concept="person" />
        <mention id="written_645.2" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_645.1" variable="p2" concept="person" />
        <mention id="written_645.2" variable="s" concept="she" />
        <mention id="written_645.3" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-2">
        <implicitrole id="written_645.1" parentvariable="b" parentconcept="blame-01" argument="ARG2" />
        <mention id="written_645.2" variable="b" concept="break-01" />
        <mention id="written_645.3" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_645.2" variable="v" concept="vase" />
        <mention id="written_645.4" variable="v" concept="vase" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
