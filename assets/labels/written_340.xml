<document>
  <sentences docid="written_340">
    <amr id="written_340.1" order="1" />
    <amr id="written_340.2" order="2" />
    <amr id="written_340.3" order="3" />
    <amr id="written_340.4" order="4" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_340.1" variable="p" concept="person" />
        <mention id="written_340.2" variable="s2" concept="she" />
        <mention id="written_340.2" variable="y" concept="you" />
        <mention id="written_340.3" variable="p2" concept="person" />
        <mention id="written_340.4" variable="s3" concept="she" />
        <implicitrole id="written_340.4" parentvariable="h" parentconcept="hurt-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_340.1" variable="s2" concept="shoe" />
        <implicitrole id="written_340.4" parentvariable="p2" parentconcept="pay-01" argument="ARG3" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_340.2" variable="p" concept="person" />
        <mention id="written_340.4" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_340.2" variable="s3" concept="shoe" />
        <mention id="written_340.4" variable="s" concept="shoe" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
