<document>
  <sentences docid="written_408">
    <amr id="written_408.1" order="1" />
    <amr id="written_408.2" order="2" />
    <amr id="written_408.3" order="3" />
    <amr id="written_408.4" order="4" />
    <amr id="written_408.5" order="5" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_408.1" variable="c" concept="crash-01" />
        <mention id="written_408.2" variable="c2" concept="crash-01" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_408.2" variable="d" concept="database" />
        <mention id="written_408.3" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_408.3" variable="p" concept="person" />
        <mention id="written_408.4" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_408.3" variable="r" concept="restore-01" />
        <implicitrole id="written_408.4" parentvariable="f" parentconcept="finish-01" argument="ARG1" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
