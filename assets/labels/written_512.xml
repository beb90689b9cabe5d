<document>
  <sentences docid="written_512">
    <amr id="written_512.1" order="1" />
    <amr id="written_512.2" order="2" />
    <amr id="written_512.3" order="3" />
    <amr id="written_512.4" order="4" />
    <amr id="written_512.5" order="5" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_512.1" variable="u" concept="university" />
        <mention id="written_512.2" variable="u" concept="university" />
        <mention id="written_512.3" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_512.3" variable="f" concept="fire" />
        <mention id="written_512.4" variable="b" concept="blaze-01" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_512.3" variable="l" concept="library" />
        <implicitrole id="written_512.5" parentvariable="r" parentconcept="rebuild-01" argument="ARG1" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
