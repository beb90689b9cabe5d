<document>
  <sentences docid="written_236">
    <amr id="written_236.1" order="1" />
    <amr id="written_236.2" order="2" />
    <amr id="written_236.3" order="3" />
    <amr id="written_236.4" order="4" />
    <amr id="written_236.5" order="5" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_236.1" variable="p" concept="person" />
        <mention id="written_236.2" variable="h" concept="he" />
        <implicitrole id="written_236.3" parentvariable="i" parentconcept="instead-of-91" argument="ARG2" />
        <mention id="written_236.5" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_236.2" variable="f" concept="final" />
        <implicitrole id="written_236.3" parentvariable="p" parentconcept="play-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_236.3" variable="p2" concept="person" />
        <mention id="written_236.4" variable="h" concept="he" />
        <mention id="written_236.5" variable="h" concept="he" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
