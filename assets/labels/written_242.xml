<document>
  <sentences docid="written_242">
    <amr id="written_242.1" order="1" />
    <amr id="written_242.2" order="2" />
    <amr id="written_242.3" order="3" />
    <amr id="written_242.4" order="4" />
    <amr id="written_242.5" order="5" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_242.1" variable="p" concept="person" />
        <mention id="written_242.2" variable="t" concept="they" />
        <mention id="written_242.3" variable="t" concept="they" />
        <implicitrole id="written_242.4" parentvariable="w" parentconcept="warn-01" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_242.1" variable="c" concept="company" />
        <implicitrole id="written_242.3" parentvariable="m" parentconcept="manage-01" argument="ARG1" />
        <mention id="written_242.4" variable="c" concept="company" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_242.1" variable="c2" concept="contract" />
        <mention id="written_242.2" variable="i" concept="it" />
        <implicitrole id="written_242.3" parentvariable="s" parentconcept="sign-02" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_242.3" variable="p" concept="person" />
        <mention id="written_242.4" variable="h" concept="he" />
        <mention id="written_242.5" variable="h" concept="he" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
