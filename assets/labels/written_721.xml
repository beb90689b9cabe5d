<document>
  <sentences docid="written_721">
    <amr id="written_721.1" order="1" />
    <amr id="written_721.2" order="2" />
    <amr id="written_721.3" order="3" />
    <amr id="written_721.4" order="4" />
    <amr id="written_721.5" order="5" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_721.1" variable="p" concept="person" />
        <mention id="written_721.2" variable="s" concept="she" />
        <mention id="written_721.5" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_721.1" variable="k" concept="key" />
        <mention id="written_721.2" variable="i" concept="it" />
        <mention id="written_721.5" variable="k2" concept="key" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_721.2" variable="p" concept="person" />
        <mention id="written_721.3" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_721.2" variable="o" concept="open-01" />
        <implicitrole id="written_721.3" parentvariable="k" parentconcept="know-01" argument="ARG1" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
