<document>
  <sentences docid="written_133">
    <amr id="written_133.1" order="1" />
    <amr id="written_133.2" order="2" />
    <amr id="written_133.3" order="3" />
    <amr id="written_133.4" order="4" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_133.1" variable="p" concept="person" />
        <mention id="written_133.2" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_133.1" variable="p2" concept="person" />
        <implicitrole id="written_133.1" parentvariable="h" parentconcept="have-rel-role-91" argument="ARG1" />
        <mention id="written_133.2" variable="y" concept="you" />
        <mention id="written_133.3" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_133.1" variable="h2" concept="here" />
        <implicitrole id="written_133.3" parentvariable="c" parentconcept="come-01" argument="ARG4" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
