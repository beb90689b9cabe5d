<document>
  <sentences docid="written_qa56">
    <amr id="written_qa56.1" order="1" />
    <amr id="written_qa56.2" order="2" />
    <amr id="written_qa56.3" order="3" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_qa56.1" variable="p" concept="person" />
        <mention id="written_qa56.2" variable="s" concept="she" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_qa56.1" variable="f" concept="fail-01" />
        <implicitrole id="written_qa56.2" parentvariable="t" parentconcept="tell-01" argument="ARG1" />
        <implicitrole id="written_qa56.3" parentvariable="f" parentconcept="find-out-03" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_qa56.2" variable="p" concept="person" />
        <mention id="written_qa56.3" variable="t" concept="they" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
