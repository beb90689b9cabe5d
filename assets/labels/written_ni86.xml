<document>
  <sentences docid="written_ni86">
    <amr id="written_ni86.1" order="1" />
    <amr id="written_ni86.2" order="2" />
    <amr id="written_ni86.3" order="3" />
    <amr id="written_ni86.4" order="4" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_ni86.1" variable="p" concept="person" />
        <mention id="written_ni86.3" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_ni86.1" variable="p2" concept="pizza" />
        <mention id="written_ni86.2" variable="i" concept="it" />
        <implicitrole id="written_ni86.3" parentvariable="p" parentconcept="pay-01" argument="ARG3" />
        <mention id="written_ni86.4" variable="i" concept="it" />
        <implicitrole id="written_ni86.4" parentvariable="d" parentconcept="deliver-01" argument="ARG1" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
