<document>
  <sentences docid="written_qa78">
    <amr id="written_qa78.1" order="1" />
    <amr id="written_qa78.2" order="2" />
    <amr id="written_qa78.3" order="3" />
    <amr id="written_qa78.4" order="4" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_qa78.1" variable="p" concept="person" />
        <mention id="written_qa78.4" variable="s" concept="she" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_qa78.1" variable="p2" concept="parcel" />
        <mention id="written_qa78.2" variable="i" concept="it" />
        <mention id="written_qa78.3" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_qa78.1" variable="p3" concept="person" />
        <implicitrole id="written_qa78.2" parentvariable="a" parentconcept="arrive-01" argument="ARG4" />
        <mention id="written_qa78.3" variable="h" concept="he" />
        <mention id="written_qa78.4" variable="h" concept="he" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
