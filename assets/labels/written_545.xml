<document>
  <sentences docid="written_545">
    <amr id="written_545.1" order="1" />
    <amr id="written_545.2" order="2" />
    <amr id="written_545.3" order="3" />
    <amr id="written_545.4" order="4" />
    <amr id="written_545.5" order="5" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_545.1" variable="c" concept="chocolate" />
        <mention id="written_545.2" variable="i" concept="it" />
        <mention id="written_545.3" variable="i" concept="it" />
        <mention id="written_545.5" variable="c" concept="chocolate" />
        <implicitrole id="written_545.5" parentvariable="m" parentconcept="mix-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_545.2" variable="b" concept="boil-01" />
        <mention id="written_545.3" variable="t" concept="that" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_545.4" variable="e" concept="egg" />
        <mention id="written_545.5" variable="t" concept="they" />
        <implicitrole id="written_545.5" parentvariable="m" parentconcept="mix-01" argument="ARG2" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
