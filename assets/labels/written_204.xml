<document>
  <sentences docid="written_204">
    <amr id="written_204.1" order="1" />
    <amr id="written_204.2" order="2" />
    <amr id="written_204.3" order="3" />
    <amr id="written_204.4" order="4" />
    <amr id="written_204.5" order="5" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_204.1" variable="p" concept="person" />
        <mention id="written_204.2" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-1">
        <implicitrole id="written_204.1" parentvariable="r" parentconcept="resign-01" argument="ARG1" />
        <mention id="written_204.3" variable="j" concept="job" />
        <implicitrole id="written_204.4" parentvariable="r" parentconcept="refuse-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_204.3" variable="p3" concept="person" />
        <mention id="written_204.4" variable="h" concept="he" />
        <mention id="written_204.5" variable="h" concept="he" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
