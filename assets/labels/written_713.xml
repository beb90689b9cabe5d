<document>
  <sentences docid="written_713">
    <amr id="written_713.1" order="1" />
    <amr id="written_713.2" order="2" />
    <amr id="written_713.3" order="3" />
    <amr id="written_713.4" order="4" />
    <amr id="written_713.5" order="5" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_713.1" variable="p" concept="person" />
        <mention id="written_713.2" variable="s" concept="she" />
        <mention id="written_713.3" variable="c" concept="captain" />
        <mention id="written_713.4" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_713.1" variable="s" concept="submarine" />
        <implicitrole id="written_713.1" parentvariable="h" parentconcept="have-org-role-91" argument="ARG1" />
        <mention id="written_713.5" variable="v" concept="vessel" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_713.2" variable="p" concept="person" />
        <mention id="written_713.3" variable="s" concept="she" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_713.3" variable="w" concept="warn-01" />
        <mention id="written_713.4" variable="w" concept="warn-01" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
