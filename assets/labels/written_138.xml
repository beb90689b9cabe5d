<document>
  <sentences docid="written_138">
    <amr id="written_138.1" order="1" />
    <amr id="written_138.2" order="2" />
    <amr id="written_138.3" order="3" />
    <amr id="written_138.4" order="4" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_138.1" variable="p" concept="person" />
        <mention id="written_138.2" variable="h" concept="he" />
        <mention id="written_138.3" variable="h" concept="he" />
        <mention id="written_138.4" variable="h2" concept="he" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_138.1" variable="h" concept="home" />
        <implicitrole id="written_138.3" parentvariable="r" parentconcept="return-01" argument="ARG4" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_138.2" variable="e" concept="egg" />
        <mention id="written_138.4" variable="t" concept="they" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
