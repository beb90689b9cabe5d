<document>
  <sentences docid="written_333">
    <amr id="written_333.1" order="1" />
    <amr id="written_333.2" order="2" />
    <amr id="written_333.3" order="3" />
    <amr id="written_333.4" order="4" />
    <amr id="written_333.5" order="5" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_333.1" variable="p" concept="person" />
        <mention id="written_333.3" variable="s" concept="she" />
        <mention id="written_333.4" variable="s" concept="she" />
        <mention id="written_333.5" variable="s2" concept="she" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_333.1" variable="s" concept="scarf" />
        <mention id="written_333.2" variable="i" concept="it" />
        <mention id="written_333.3" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_333.1" variable="p2" concept="person" />
        <implicitrole id="written_333.1" parentvariable="h" parentconcept="have-rel-role-91" argument="ARG1" />
        <mention id="written_333.2" variable="h2" concept="he" />
        <mention id="written_333.3" variable="h" concept="he" />
        <mention id="written_333.5" variable="y" concept="you" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_333.3" variable="w" concept="wear-01" />
        <implicitrole id="written_333.4" parentvariable="n" parentconcept="notice-01" argument="ARG1" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
