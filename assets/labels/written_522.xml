<document>
  <sentences docid="written_522">
    <amr id="written_522.1" order="1" />
    <amr id="written_522.2" order="2" />
    <amr id="written_522.3" order="3" />
    <amr id="written_522.4" order="4" />
    <amr id="written_522.5" order="5" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_522.1" variable="w" concept="we" />
        <mention id="written_522.5" variable="w" concept="we" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_522.1" variable="f" concept="frog" />
        <mention id="written_522.2" variable="s" concept="species" />
        <mention id="written_522.3" variable="i" concept="it" />
        <mention id="written_522.4" variable="i" concept="it" />
        <implicitrole id="written_522.5" parentvariable="p" parentconcept="protect-01" argument="ARG1" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
