<document>
  <sentences docid="written_fi19">
    <amr id="written_fi19.1" order="1" />
    <amr id="written_fi19.2" order="2" />
    <amr id="written_fi19.3" order="3" />
    <amr id="written_fi19.4" order="4" />
    <amr id="written_fi19.5" order="5" />
    <amr id="written_fi19.6" order="6" />
    <amr id="written_fi19.7" order="7" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_fi19.1" variable="p" concept="person" />
        <mention id="written_fi19.4" variable="w" concept="woman" />
        <mention id="written_fi19.5" variable="s" concept="she" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_fi19.1" variable="i" concept="installation" />
        <mention id="written_fi19.2" variable="w" concept="work-01" />
        <implicitrole id="written_fi19.7" parentvariable="r" parentconcept="resemble-01" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_fi19.1" variable="t" concept="throw-01" />
        <implicitrole id="written_fi19.3" parentvariable="d" parentconcept="devastate-01" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_fi19.3" variable="p" concept="person" />
        <mention id="written_fi19.6" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_fi19.7" variable="p2" concept="piece" />
        <implicitrole id="written_fi19.7" parentvariable="o2" parentconcept="offer-01" argument="ARG1" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
