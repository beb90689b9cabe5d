<document>
  <sentences docid="written_qa21">
    <amr id="written_qa21.1" order="1" />
    <amr id="written_qa21.2" order="2" />
    <amr id="written_qa21.3" order="3" />
    <amr id="written_qa21.4" order="4" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_qa21.1" variable="p" concept="person" />
        <mention id="written_qa21.3" variable="s" concept="she" />
        <mention id="written_qa21.4" variable="s" concept="she" />
      </identchain>
      <identchain relationid="rel-1">
        <implicitrole id="written_qa21.1" parentvariable="w" parentconcept="wait-01" argument="ARG2" />
        <mention id="written_qa21.2" variable="p" concept="person" />
        <implicitrole id="written_qa21.3" parentvariable="w" parentconcept="wait-01" argument="ARG2" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
