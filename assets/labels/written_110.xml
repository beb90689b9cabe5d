<document>
  <sentences docid="written_110">
    <amr id="written_110.1" order="1" />
    <amr id="written_110.2" order="2" />
    <amr id="written_110.3" order="3" />
    <amr id="written_110.4" order="4" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_110.1" variable="p" concept="person" />
        <implicitrole id="written_110.2" parentvariable="h" parentconcept="have-rel-role-91" argument="ARG1" />
        <mention id="written_110.3" variable="y" concept="you" />
        <mention id="written_110.4" variable="s" concept="she" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_110.2" variable="p" concept="person" />
        <mention id="written_110.3" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_110.2" variable="a" concept="apple" />
        <mention id="written_110.3" variable="i" concept="it" />
        <implicitrole id="written_110.4" parentvariable="e" parentconcept="eat-01" argument="ARG1" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
