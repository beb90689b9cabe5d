<document>
  <sentences docid="written_qa08">
    <amr id="written_qa08.1" order="1" />
    <amr id="written_qa08.2" order="2" />
    <amr id="written_qa08.3" order="3" />
    <amr id="written_qa08.4" order="4" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_qa08.1" variable="o" concept="organization" />
        <mention id="written_qa08.3" variable="o" concept="organization" />
        <mention id="written_qa08.4" variable="a" concept="agency" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_qa08.1" variable="r" concept="report" />
        <mention id="written_qa08.2" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_qa08.2" variable="w" concept="water" />
        <implicitrole id="written_qa08.3" parentvariable="t" parentconcept="test-01" argument="ARG1" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
