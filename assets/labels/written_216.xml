<document>
  <sentences docid="written_216">
    <amr id="written_216.1" order="1" />
    <amr id="written_216.2" order="2" />
    <amr id="written_216.3" order="3" />
    <amr id="written_216.4" order="4" />
    <amr id="written_216.5" order="5" />
    <amr id="written_216.6" order="6" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_216.1" variable="p2" concept="person" />
        <mention id="written_216.2" variable="h" concept="he" />
        <implicitrole id="written_216.3" parentvariable="s" parentconcept="seize-01" argument="ARG2" />
        <mention id="written_216.4" variable="h2" concept="he" />
        <mention id="written_216.5" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_216.1" variable="p" concept="police" />
        <implicitrole id="written_216.3" parentvariable="h" parentconcept="have-org-role-91" argument="ARG1" />
        <implicitrole id="written_216.4" parentvariable="a" parentconcept="arrest-01" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_216.2" variable="d" concept="diamond" />
        <mention id="written_216.3" variable="s2" concept="stone" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_216.4" variable="p" concept="person" />
        <mention id="written_216.5" variable="h" concept="he" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
