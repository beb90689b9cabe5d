<document>
  <sentences docid="written_ni34">
    <amr id="written_ni34.1" order="1" />
    <amr id="written_ni34.2" order="2" />
    <amr id="written_ni34.3" order="3" />
    <amr id="written_ni34.4" order="4" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_ni34.1" variable="w" concept="woman" />
        <mention id="written_ni34.3" variable="w" concept="woman" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_ni34.1" variable="g" concept="girl" />
        <mention id="written_ni34.2" variable="s" concept="she" />
        <mention id="written_ni34.3" variable="s" concept="she" />
        <mention id="written_ni34.4" variable="s2" concept="she" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_ni34.2" variable="c" concept="cry-02" />
        <implicitrole id="written_ni34.4" parentvariable="s" parentconcept="stop-01" argument="ARG1" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
