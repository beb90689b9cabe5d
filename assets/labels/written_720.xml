<document>
  <sentences docid="written_720">
    <amr id="written_720.1" order="1" />
    <amr id="written_720.2" order="2" />
    <amr id="written_720.3" order="3" />
    <amr id="written_720.4" order="4" />
    <amr id="written_720.5" order="5" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_720.1" variable="p" concept="person" />
        <mention id="written_720.2" variable="h2" concept="he" />
        <implicitrole id="written_720.3" parentvariable="f" parentconcept="fight-01" argument="ARG0" />
        <mention id="written_720.4" variable="p" concept="person" />
        <mention id="written_720.5" variable="h3" concept="he" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_720.1" variable="m" concept="match-03" />
        <mention id="written_720.3" variable="f" concept="fight-01" />
        <implicitrole id="written_720.4" parentvariable="l" parentconcept="lose-03" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_720.2" variable="p" concept="person" />
        <mention id="written_720.5" variable="p" concept="person" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
