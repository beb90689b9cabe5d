<document>
  <sentences docid="written_744">
    <amr id="written_744.1" order="1" />
    <amr id="written_744.2" order="2" />
    <amr id="written_744.3" order="3" />
    <amr id="written_744.4" order="4" />
    <amr id="written_744.5" order="5" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_744.1" variable="p2" concept="person" />
        <implicitrole id="written_744.2" parentvariable="h" parentconcept="help-01" argument="ARG2" />
        <implicitrole id="written_744.2" parentvariable="a" parentconcept="ask-01" argument="ARG2" />
        <mention id="written_744.3" variable="s" concept="she" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_744.1" variable="f" concept="fence" />
        <mention id="written_744.5" variable="f" concept="fence" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_744.1" variable="p" concept="paint-02" />
        <implicitrole id="written_744.2" parentvariable="h" parentconcept="help-01" argument="ARG1" />
        <implicitrole id="written_744.4" parentvariable="f" parentconcept="finish-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_744.2" variable="p" concept="person" />
        <mention id="written_744.3" variable="h" concept="he" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
