<document>
  <sentences docid="written_634">
    <amr id="written_634.1" order="1" />
    <amr id="written_634.2" order="2" />
    <amr id="written_634.3" order="3" />
    <amr id="written_634.4" order="4" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_634.1" variable="p" concept="person" />
        <mention id="written_634.4" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_634.1" variable="o" concept="organization" />
        <implicitrole id="written_634.2" parentvariable="j" parentconcept="join-01" argument="ARG1" />
        <mention id="written_634.3" variable="o" concept="organization" />
        <implicitrole id="written_634.4" parentvariable="q" parentconcept="quit-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_634.2" variable="p" concept="person" />
        <mention id="written_634.3" variable="h2" concept="he" />
        <implicitrole id="written_634.3" parentvariable="e" parentconcept="elect-01" argument="ARG1" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
