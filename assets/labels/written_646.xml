<document>
  <sentences docid="written_646">
    <amr id="written_646.1" order="1" />
    <amr id="written_646.2" order="2" />
    <amr id="written_646.3" order="3" />
    <amr id="written_646.4" order="4" />
    <amr id="written_646.5" order="5" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_646.1" variable="p" concept="person" />
        <mention id="written_646.4" variable="p" concept="person" />
        <mention id="written_646.5" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_646.1" variable="p2" concept="person" />
        <mention id="written_646.2" variable="p" concept="person" />
        <mention id="written_646.3" variable="h" concept="he" />
        <mention id="written_646.5" variable="b" concept="boy" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_646.3" variable="f" concept="final" />
        <implicitrole id="written_646.4" parentvariable="w" parentconcept="watch-01" argument="ARG1" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
