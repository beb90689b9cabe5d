<document>
  <sentences docid="written_147">
    <amr id="written_147.1" order="1" />
    <amr id="written_147.2" order="2" />
    <amr id="written_147.3" order="3" />
    <amr id="written_147.4" order="4" />
    <amr id="written_147.5" order="5" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_147.1" variable="p" concept="person" />
        <mention id="written_147.4" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_147.1" variable="p2" concept="person" />
        <mention id="written_147.2" variable="h" concept="he" />
        <mention id="written_147.3" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_147.1" variable="i" concept="invite-01" />
        <implicitrole id="written_147.2" parentvariable="a" parentconcept="accept-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_147.1" variable="d" concept="dinner" />
        <implicitrole id="written_147.3" parentvariable="b" parentconcept="bring-01" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_147.3" variable="p" concept="pie" />
        <mention id="written_147.4" variable="i" concept="it" />
        <implicitrole id="written_147.5" parentvariable="e" parentconcept="eat-01" argument="ARG1" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
