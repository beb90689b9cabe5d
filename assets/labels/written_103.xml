<document>
  <sentences docid="written_103">
    <amr id="written_103.1" order="1" />
    <amr id="written_103.2" order="2" />
    <amr id="written_103.3" order="3" />
    <amr id="written_103.4" order="4" />
    <amr id="written_103.5" order="5" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_103.1" variable="p" concept="person" />
        <mention id="written_103.3" variable="s" concept="she" />
        <mention id="written_103.4" variable="s" concept="she" />
        <mention id="written_103.5" variable="s" concept="she" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_103.1" variable="h" concept="hat" />
        <mention id="written_103.2" variable="i" concept="it" />
        <mention id="written_103.3" variable="i" concept="it" />
        <implicitrole id="written_103.4" parentvariable="p" parentconcept="pay-01" argument="ARG3" />
        <mention id="written_103.5" variable="h" concept="hat" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
