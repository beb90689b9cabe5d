<document>
  <sentences docid="written_429">
    <amr id="written_429.1" order="1" />
    <amr id="written_429.2" order="2" />
    <amr id="written_429.3" order="3" />
    <amr id="written_429.4" order="4" />
    <amr id="written_429.5" order="5" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_429.1" variable="t" concept="tent" />
        <mention id="written_429.2" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_429.2" variable="a" concept="assemble-01" />
        <implicitrole id="written_429.3" parentvariable="t" parentconcept="try-01" argument="ARG1" />
        <implicitrole id="written_429.4" parentvariable="g" parentconcept="give-up-07" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_429.3" variable="p" concept="person" />
        <mention id="written_429.4" variable="h" concept="he" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
