<document>
  <sentences docid="written_qa30">
    <amr id="written_qa30.1" order="1" />
    <amr id="written_qa30.2" order="2" />
    <amr id="written_qa30.3" order="3" />
    <amr id="written_qa30.4" order="4" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_qa30.1" variable="p" concept="play-01" />
        <implicitrole id="written_qa30.4" parentvariable="c" parentconcept="complain-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_qa30.2" variable="p" concept="person" />
        <mention id="written_qa30.3" variable="h" concept="he" />
        <mention id="written_qa30.4" variable="h" concept="he" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
