<document>
  <sentences docid="written_ni26">
    <amr id="written_ni26.1" order="1" />
    <amr id="written_ni26.2" order="2" />
    <amr id="written_ni26.3" order="3" />
    <amr id="written_ni26.4" order="4" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_ni26.1" variable="p" concept="person" />
        <mention id="written_ni26.3" variable="h" concept="he" />
        <mention id="written_ni26.4" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_ni26.1" variable="h" concept="house" />
        <implicitrole id="written_ni26.2" parentvariable="o" parentconcept="own-01" argument="ARG1" />
        <implicitrole id="written_ni26.3" parentvariable="o" parentconcept="offer-01" argument="ARG1" />
        <implicitrole id="written_ni26.4" parentvariable="m" parentconcept="move-01" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_ni26.2" variable="p" concept="person" />
        <mention id="written_ni26.3" variable="s" concept="she" />
        <implicitrole id="written_ni26.3" parentvariable="o" parentconcept="offer-01" argument="ARG3" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
