<document>
  <sentences docid="written_ni08">
    <amr id="written_ni08.1" order="1" />
    <amr id="written_ni08.2" order="2" />
    <amr id="written_ni08.3" order="3" />
    <amr id="written_ni08.4" order="4" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_ni08.1" variable="p" concept="person" />
        <mention id="written_ni08.3" variable="o" concept="officer" />
        <implicitrole id="written_ni08.3" parentvariable="h2" parentconcept="hand-over-02" argument="ARG2" />
        <mention id="written_ni08.4" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_ni08.1" variable="m" concept="man" />
        <mention id="written_ni08.2" variable="h" concept="he" />
        <mention id="written_ni08.3" variable="h" concept="he" />
        <implicitrole id="written_ni08.3" parentvariable="a2" parentconcept="ask-02" argument="ARG2" />
        <mention id="written_ni08.4" variable="h2" concept="he" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
