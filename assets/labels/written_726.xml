<document>
  <sentences docid="written_726">
    <amr id="written_726.1" order="1" />
    <amr id="written_726.2" order="2" />
    <amr id="written_726.3" order="3" />
    <amr id="written_726.4" order="4" />
    <amr id="written_726.5" order="5" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_726.1" variable="p" concept="person" />
        <mention id="written_726.2" variable="h" concept="he" />
        <mention id="written_726.3" variable="h" concept="he" />
        <mention id="written_726.4" variable="p2" concept="person" />
        <mention id="written_726.5" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_726.3" variable="w" concept="walrus" />
        <implicitrole id="written_726.4" parentvariable="p" parentconcept="pay-01" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_726.3" variable="o" concept="one" />
        <implicitrole id="written_726.4" parentvariable="p" parentconcept="pay-01" argument="ARG3" />
        <mention id="written_726.5" variable="h2" concept="hat" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
