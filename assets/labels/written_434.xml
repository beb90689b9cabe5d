<document>
  <sentences docid="written_434">
    <amr id="written_434.1" order="1" />
    <amr id="written_434.2" order="2" />
    <amr id="written_434.3" order="3" />
    <amr id="written_434.4" order="4" />
    <amr id="written_434.5" order="5" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_434.1" variable="i" concept="i" />
        <mention id="written_434.5" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_434.1" variable="n" concept="novel" />
        <implicitrole id="written_434.2" parentvariable="a" parentconcept="author-01" argument="ARG1" />
        <implicitrole id="written_434.5" parentvariable="f" parentconcept="finish-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_434.2" variable="p" concept="person" />
        <mention id="written_434.3" variable="s" concept="she" />
        <mention id="written_434.4" variable="s2" concept="she" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_434.2" variable="i" concept="island" />
        <implicitrole id="written_434.3" parentvariable="r" parentconcept="return-01" argument="ARG4" />
        <mention id="written_434.4" variable="i" concept="island" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
