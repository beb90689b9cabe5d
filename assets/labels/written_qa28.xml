<document>
  <sentences docid="written_qa28">
    <amr id="written_qa28.1" order="1" />
    <amr id="written_qa28.2" order="2" />
    <amr id="written_qa28.3" order="3" />
    <amr id="written_qa28.4" order="4" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_qa28.1" variable="p" concept="police" />
        <mention id="written_qa28.2" variable="t" concept="they" />
        <implicitrole id="written_qa28.3" parentvariable="a" parentconcept="arrest-01" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_qa28.1" variable="v" concept="van" />
        <mention id="written_qa28.2" variable="v" concept="vehicle" />
        <implicitrole id="written_qa28.3" parentvariable="d" parentconcept="drive-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_qa28.3" variable="p" concept="person" />
        <mention id="written_qa28.4" variable="h" concept="he" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
