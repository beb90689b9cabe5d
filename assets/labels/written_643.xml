<document>
  <sentences docid="written_643">
    <amr id="written_643.1" order="1" />
    <amr id="written_643.2" order="2" />
    <amr id="written_643.3" order="3" />
    <amr id="written_643.4" order="4" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_643.1" variable="p2" concept="person" />
        <mention id="written_643.4" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_643.1" variable="p" concept="person" />
        <mention id="written_643.2" variable="h" concept="he" />
        <mention id="written_643.3" variable="h" concept="he" />
        <implicitrole id="written_643.4" parentvariable="v" parentconcept="visit-01" argument="ARG1" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
