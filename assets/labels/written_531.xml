<document>
  <sentences docid="written_531">
    <amr id="written_531.1" order="1" />
    <amr id="written_531.2" order="2" />
    <amr id="written_531.3" order="3" />
    <amr id="written_531.4" order="4" />
    <amr id="written_531.5" order="5" />
    <amr id="written_531.6" order="6" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_531.1" variable="b" concept="battle-01" />
        <implicitrole id="written_531.4" parentvariable="w" parentconcept="win-01" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_531.2" variable="p" concept="person" />
        <mention id="written_531.3" variable="h2" concept="he" />
        <mention id="written_531.5" variable="p" concept="person" />
        <mention id="written_531.6" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_531.2" variable="p4" concept="person" />
        <mention id="written_531.3" variable="p" concept="prince" />
        <mention id="written_531.4" variable="p" concept="person" />
        <implicitrole id="written_531.6" parentvariable="d" parentconcept="defeat-01" argument="ARG0" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
