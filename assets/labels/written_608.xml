<document>
  <sentences docid="written_608">
    <amr id="written_608.1" order="1" />
    <amr id="written_608.2" order="2" />
    <amr id="written_608.3" order="3" />
    <amr id="written_608.4" order="4" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_608.1" variable="p" concept="person" />
        <implicitrole id="written_608.2" parentvariable="w" parentconcept="work-01" argument="ARG2" />
        <mention id="written_608.4" variable="p2" concept="person" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_608.1" variable="p2" concept="person" />
        <mention id="written_608.2" variable="p" concept="person" />
        <mention id="written_608.3" variable="h" concept="he" />
        <mention id="written_608.4" variable="h" concept="he" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
