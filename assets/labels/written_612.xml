<document>
  <sentences docid="written_612">
    <amr id="written_612.1" order="1" />
    <amr id="written_612.2" order="2" />
    <amr id="written_612.3" order="3" />
    <amr id="written_612.4" order="4" />
    <amr id="written_612.5" order="5" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_612.1" variable="p" concept="person" />
        <mention id="written_612.3" variable="s" concept="she" />
        <mention id="written_612.5" variable="p2" concept="person" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_612.1" variable="c" concept="cat" />
        <mention id="written_612.2" variable="i2" concept="it" />
        <mention id="written_612.3" variable="i" concept="it" />
        <mention id="written_612.4" variable="a" concept="animal" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_612.3" variable="p" concept="person" />
        <mention id="written_612.4" variable="v" concept="vet" />
        <implicitrole id="written_612.5" parentvariable="p" parentconcept="pay-01" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_612.4" variable="e" concept="examine-01" />
        <implicitrole id="written_612.5" parentvariable="p" parentconcept="pay-01" argument="ARG3" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
