<document>
  <sentences docid="written_731">
    <amr id="written_731.1" order="1" />
    <amr id="written_731.2" order="2" />
    <amr id="written_731.3" order="3" />
    <amr id="written_731.4" order="4" />
    <amr id="written_731.5" order="5" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_731.1" variable="p" concept="person" />
        <mention id="written_731.2" variable="h2" concept="he" />
        <mention id="written_731.3" variable="h" concept="he" />
        <mention id="written_731.4" variable="h" concept="he" />
        <mention id="written_731.5" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_731.3" variable="c" concept="car" />
        <mention id="written_731.4" variable="i" concept="it" />
        <implicitrole id="written_731.5" parentvariable="d" parentconcept="drive-01" argument="ARG1" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
