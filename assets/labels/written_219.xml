<document>
  <sentences docid="written_219">
    <amr id="written_219.1" order="1" />
    <amr id="written_219.2" order="2" />
    <amr id="written_219.3" order="3" />
    <amr id="written_219.4" order="4" />
    <amr id="written_219.5" order="5" />
    <amr id="written_219.6" order="6" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_219.1" variable="p" concept="person" />
        <mention id="written_219.2" variable="h" concept="he" />
        <mention id="written_219.4" variable="p2" concept="person" />
        <mention id="written_219.5" variable="h" concept="he" />
        <mention id="written_219.6" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-1">
        <implicitrole id="written_219.1" parentvariable="l" parentconcept="lose-03" argument="ARG2" />
        <mention id="written_219.2" variable="p" concept="person" />
        <mention id="written_219.3" variable="h" concept="he" />
        <mention id="written_219.4" variable="h" concept="he" />
        <mention id="written_219.5" variable="y" concept="you" />
        <mention id="written_219.6" variable="y" concept="you" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_219.1" variable="e" concept="elect-01" />
        <implicitrole id="written_219.2" parentvariable="w" parentconcept="win-01" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_219.2" variable="w" concept="win-01" />
        <mention id="written_219.5" variable="v" concept="victory" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
