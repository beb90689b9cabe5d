<document>
  <sentences docid="written_316">
    <amr id="written_316.1" order="1" />
    <amr id="written_316.2" order="2" />
    <amr id="written_316.3" order="3" />
    <amr id="written_316.4" order="4" />
    <amr id="written_316.5" order="5" />
    <amr id="written_316.6" order="6" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_316.1" variable="p" concept="person" />
        <mention id="written_316.5" variable="p" concept="person" />
        <mention id="written_316.6" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_316.1" variable="o2" concept="office" />
        <implicitrole id="written_316.2" parentvariable="c" parentconcept="come-01" argument="ARG3" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_316.2" variable="p" concept="person" />
        <mention id="written_316.3" variable="h" concept="he" />
        <mention id="written_316.4" variable="h" concept="he" />
        <mention id="written_316.5" variable="h" concept="he" />
        <mention id="written_316.6" variable="y" concept="you" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_316.3" variable="b" concept="box" />
        <mention id="written_316.5" variable="b" concept="box" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
