<document>
  <sentences docid="written_547">
    <amr id="written_547.1" order="1" />
    <amr id="written_547.2" order="2" />
    <amr id="written_547.3" order="3" />
    <amr id="written_547.4" order="4" />
    <amr id="written_547.5" order="5" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_547.1" variable="p3" concept="person" />
        <mention id="written_547.2" variable="h" concept="he" />
        <mention id="written_547.4" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_547.2" variable="p" concept="person" />
        <mention id="written_547.3" variable="p" concept="person" />
        <mention id="written_547.4" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_547.3" variable="c" concept="championship" />
        <implicitrole id="written_547.3" parentvariable="w" parentconcept="win-01" argument="ARG2" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
