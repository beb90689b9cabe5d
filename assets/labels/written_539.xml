<document>
  <sentences docid="written_539">
    <amr id="written_539.1" order="1" />
    <amr id="written_539.2" order="2" />
    <amr id="written_539.3" order="3" />
    <amr id="written_539.4" order="4" />
    <amr id="written_539.5" order="5" />
    <amr id="written_539.6" order="6" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_539.1" variable="p" concept="person" />
        <mention id="written_539.2" variable="h" concept="he" />
        <mention id="written_539.4" variable="y" concept="you" />
        <implicitrole id="written_539.5" parentvariable="a" parentconcept="arrest-01" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_539.1" variable="p2" concept="person" />
        <mention id="written_539.2" variable="p" concept="person" />
        <mention id="written_539.3" variable="p" concept="person" />
        <mention id="written_539.3" variable="i" concept="i" />
        <mention id="written_539.5" variable="h" concept="he" />
        <mention id="written_539.6" variable="h2" concept="he" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_539.2" variable="p2" concept="pistol" />
        <mention id="written_539.3" variable="i2" concept="it" />
        <mention id="written_539.4" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_539.2" variable="t" concept="truck" />
        <mention id="written_539.4" variable="t" concept="there" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_539.2" variable="s" concept="search-01" />
        <mention id="written_539.6" variable="s" concept="search-01" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
