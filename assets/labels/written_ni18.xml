<document>
  <sentences docid="written_ni18">
    <amr id="written_ni18.1" order="1" />
    <amr id="written_ni18.2" order="2" />
    <amr id="written_ni18.3" order="3" />
    <amr id="written_ni18.4" order="4" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_ni18.1" variable="p" concept="person" />
        <mention id="written_ni18.3" variable="p" concept="person" />
        <implicitrole id="written_ni18.4" parentvariable="r" parentconcept="raise-01" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_ni18.1" variable="p2" concept="person" />
        <mention id="written_ni18.2" variable="s" concept="she" />
        <mention id="written_ni18.3" variable="s" concept="she" />
        <mention id="written_ni18.4" variable="s" concept="she" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
