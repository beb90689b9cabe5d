<document>
  <sentences docid="written_549">
    <amr id="written_549.1" order="1" />
    <amr id="written_549.2" order="2" />
    <amr id="written_549.3" order="3" />
    <amr id="written_549.4" order="4" />
    <amr id="written_549.5" order="5" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_549.1" variable="p" concept="person" />
        <mention id="written_549.2" variable="s" concept="she" />
        <mention id="written_549.4" variable="p" concept="person" />
        <implicitrole id="written_549.5" parentvariable="r" parentconcept="reinstate-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_549.1" variable="g" concept="government-organization" />
        <mention id="written_549.4" variable="o" concept="organization" />
        <implicitrole id="written_549.5" parentvariable="r" parentconcept="reinstate-01" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_549.2" variable="p" concept="person" />
        <mention id="written_549.3" variable="s" concept="she" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_549.4" variable="d" concept="dismiss-01" />
        <mention id="written_549.5" variable="d" concept="dismiss-01" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
