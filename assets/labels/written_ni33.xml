<document>
  <sentences docid="written_ni33">
    <amr id="written_ni33.1" order="1" />
    <amr id="written_ni33.2" order="2" />
    <amr id="written_ni33.3" order="3" />
    <amr id="written_ni33.4" order="4" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_ni33.1" variable="p" concept="person" />
        <mention id="written_ni33.2" variable="h" concept="he" />
        <mention id="written_ni33.4" variable="h2" concept="he" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_ni33.1" variable="p2" concept="person" />
        <implicitrole id="written_ni33.2" parentvariable="t" parentconcept="tell-01" argument="ARG2" />
        <mention id="written_ni33.3" variable="p2" concept="person" />
        <mention id="written_ni33.4" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_ni33.2" variable="p" concept="promote-01" />
        <mention id="written_ni33.3" variable="i" concept="it" />
        <implicitrole id="written_ni33.4" parentvariable="t" parentconcept="thank-01" argument="ARG2" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
