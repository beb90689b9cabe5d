<document>
  <sentences docid="written_438">
    <amr id="written_438.1" order="1" />
    <amr id="written_438.2" order="2" />
    <amr id="written_438.3" order="3" />
    <amr id="written_438.4" order="4" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_438.1" variable="p" concept="person" />
        <implicitrole id="written_438.3" parentvariable="p" parentconcept="pay-01" argument="ARG2" />
        <mention id="written_438.4" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_438.1" variable="p2" concept="person" />
        <mention id="written_438.2" variable="p" concept="person" />
        <mention id="written_438.3" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_438.1" variable="d" concept="drill" />
        <mention id="written_438.2" variable="i" concept="it" />
        <implicitrole id="written_438.3" parentvariable="d" parentconcept="damage-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_438.3" variable="o" concept="offer-01" />
        <implicitrole id="written_438.4" parentvariable="r" parentconcept="refuse-01" argument="ARG1" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
