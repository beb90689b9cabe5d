<document>
  <sentences docid="written_ni36">
    <amr id="written_ni36.1" order="1" />
    <amr id="written_ni36.2" order="2" />
    <amr id="written_ni36.3" order="3" />
    <amr id="written_ni36.4" order="4" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_ni36.1" variable="p2" concept="person" />
        <mention id="written_ni36.2" variable="s" concept="she" />
        <mention id="written_ni36.4" variable="s2" concept="she" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_ni36.1" variable="t" concept="tax-01" />
        <mention id="written_ni36.2" variable="i" concept="idea" />
        <mention id="written_ni36.3" variable="m" concept="measure-02" />
        <implicitrole id="written_ni36.3" parentvariable="v" parentconcept="vote-01" argument="ARG1" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
