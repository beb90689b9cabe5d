<document>
  <sentences docid="written_132">
    <amr id="written_132.1" order="1" />
    <amr id="written_132.2" order="2" />
    <amr id="written_132.3" order="3" />
    <amr id="written_132.4" order="4" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_132.1" variable="p" concept="person" />
        <mention id="written_132.2" variable="s" concept="she" />
        <mention id="written_132.3" variable="s" concept="she" />
        <implicitrole id="written_132.3" parentvariable="w" parentconcept="wait-01" argument="ARG2" />
        <mention id="written_132.4" variable="s2" concept="she" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_132.1" variable="c" concept="city" />
        <mention id="written_132.4" variable="c" concept="city" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_132.3" variable="p" concept="person" />
        <mention id="written_132.4" variable="h" concept="he" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
