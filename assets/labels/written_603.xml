<document>
  <sentences docid="written_603">
    <amr id="written_603.1" order="1" />
    <amr id="written_603.2" order="2" />
    <amr id="written_603.3" order="3" />
    <amr id="written_603.4" order="4" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_603.1" variable="p" concept="person" />
        <mention id="written_603.4" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_603.1" variable="c" concept="city" />
        <mention id="written_603.2" variable="t" concept="there" />
        <implicitrole id="written_603.3" parentvariable="a" parentconcept="arrive-01" argument="ARG4" />
        <mention id="written_603.4" variable="t" concept="town" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_603.2" variable="p" concept="person" />
        <mention id="written_603.3" variable="h" concept="he" />
        <mention id="written_603.4" variable="h" concept="he" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
