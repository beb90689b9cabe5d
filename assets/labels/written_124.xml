<document>
  <sentences docid="written_124">
    <amr id="written_124.1" order="1" />
    <amr id="written_124.2" order="2" />
    <amr id="written_124.3" order="3" />
    <amr id="written_124.4" order="4" />
    <amr id="written_124.5" order="5" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_124.1" variable="p" concept="person" />
        <mention id="written_124.2" variable="h" concept="he" />
        <implicitrole id="written_124.3" parentvariable="h" parentconcept="help-01" argument="ARG2" />
        <mention id="written_124.5" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_124.1" variable="k" concept="key" />
        <mention id="written_124.4" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_124.2" variable="l" concept="look-01" />
        <implicitrole id="written_124.3" parentvariable="h" parentconcept="help-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_124.3" variable="p" concept="person" />
        <mention id="written_124.4" variable="h" concept="he" />
        <mention id="written_124.5" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_124.4" variable="f" concept="find-01" />
        <implicitrole id="written_124.5" parentvariable="t" parentconcept="thank-01" argument="ARG2" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
