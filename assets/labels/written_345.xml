<document>
  <sentences docid="written_345">
    <amr id="written_345.1" order="1" />
    <amr id="written_345.2" order="2" />
    <amr id="written_345.3" order="3" />
    <amr id="written_345.4" order="4" />
    <amr id="written_345.5" order="5" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_345.1" variable="p" concept="person" />
        <implicitrole id="written_345.3" parentvariable="a" parentconcept="ask-01" argument="ARG2" />
        <mention id="written_345.4" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_345.1" variable="f" concept="flat" />
        <mention id="written_345.2" variable="i" concept="it" />
        <implicitrole id="written_345.3" parentvariable="r" parentconcept="rent-01" argument="ARG1" />
        <mention id="written_345.5" variable="f" concept="flat" />
        <implicitrole id="written_345.5" parentvariable="m" parentconcept="move-01" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_345.1" variable="p2" concept="person" />
        <mention id="written_345.2" variable="p" concept="person" />
        <mention id="written_345.3" variable="s" concept="she" />
        <mention id="written_345.5" variable="p" concept="person" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
