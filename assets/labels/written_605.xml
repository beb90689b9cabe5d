<document>
  <sentences docid="written_605">
    <amr id="written_605.1" order="1" />
    <amr id="written_605.2" order="2" />
    <amr id="written_605.3" order="3" />
    <amr id="written_605.4" order="4" />
    <amr id="written_605.5" order="5" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_605.1" variable="p" concept="person" />
        <mention id="written_605.5" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_605.1" variable="p2" concept="person" />
        <mention id="written_605.4" variable="s" concept="she" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_605.2" variable="s" concept="soup" />
        <implicitrole id="written_605.3" parentvariable="c" parentconcept="cold-01" argument="ARG1" />
        <implicitrole id="written_605.5" parentvariable="p" parentconcept="pay-01" argument="ARG3" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_605.3" variable="c" concept="cold-01" />
        <implicitrole id="written_605.4" parentvariable="c" parentconcept="complain-01" argument="ARG1" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
