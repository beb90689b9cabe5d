<document>
  <sentences docid="written_ni03">
    <amr id="written_ni03.1" order="1" />
    <amr id="written_ni03.2" order="2" />
    <amr id="written_ni03.3" order="3" />
    <amr id="written_ni03.4" order="4" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_ni03.1" variable="p" concept="person" />
        <mention id="written_ni03.2" variable="h" concept="he" />
        <mention id="written_ni03.4" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_ni03.1" variable="j" concept="jacket" />
        <mention id="written_ni03.2" variable="i" concept="it" />
        <implicitrole id="written_ni03.3" parentvariable="s" parentconcept="sell-01" argument="ARG1" />
        <implicitrole id="written_ni03.3" parentvariable="p2" parentconcept="pay-01" argument="ARG3" />
        <mention id="written_ni03.4" variable="i" concept="it" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
