<document>
  <sentences docid="written_302">
    <amr id="written_302.1" order="1" />
    <amr id="written_302.2" order="2" />
    <amr id="written_302.3" order="3" />
    <amr id="written_302.4" order="4" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_302.1" variable="p" concept="person" />
        <mention id="written_302.3" variable="h" concept="he" />
        <mention id="written_302.4" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_302.1" variable="j" concept="jacket" />
        <mention id="written_302.2" variable="i" concept="it" />
        <mention id="written_302.3" variable="i" concept="it" />
        <mention id="written_302.4" variable="i" concept="it" />
        <implicitrole id="written_302.4" parentvariable="p" parentconcept="pay-01" argument="ARG3" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
