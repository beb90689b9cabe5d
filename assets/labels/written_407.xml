<document>
  <sentences docid="written_407">
    <amr id="written_407.1" order="1" />
    <amr id="written_407.2" order="2" />
    <amr id="written_407.3" order="3" />
    <amr id="written_407.4" order="4" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_407.1" variable="p" concept="person" />
        <mention id="written_407.3" variable="y" concept="you" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_407.1" variable="a" concept="apply-01" />
        <mention id="written_407.2" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-2">
        <implicitrole id="written_407.1" parentvariable="a" parentconcept="apply-01" argument="ARG2" />
        <mention id="written_407.2" variable="w" concept="we" />
        <mention id="written_407.3" variable="w" concept="we" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_407.3" variable="p" concept="person" />
        <mention id="written_407.4" variable="s" concept="she" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
