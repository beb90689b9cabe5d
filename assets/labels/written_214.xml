<document>
  <sentences docid="written_214">
    <amr id="written_214.1" order="1" />
    <amr id="written_214.2" order="2" />
    <amr id="written_214.3" order="3" />
    <amr id="written_214.4" order="4" />
    <amr id="written_214.5" order="5" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_214.1" variable="a" concept="and" />
        <mention id="written_214.2" variable="t" concept="they" />
        <mention id="written_214.5" variable="w" concept="we" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_214.1" variable="p" concept="person" />
        <mention id="written_214.3" variable="p" concept="person" />
        <mention id="written_214.4" variable="h2" concept="he" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_214.1" variable="p2" concept="person" />
        <mention id="written_214.4" variable="p" concept="person" />
        <mention id="written_214.5" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_214.1" variable="w" concept="win-01" />
        <implicitrole id="written_214.5" parentvariable="a" parentconcept="amaze-01" argument="ARG0" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
