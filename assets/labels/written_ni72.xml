<document>
  <sentences docid="written_ni72">
    <amr id="written_ni72.1" order="1" />
    <amr id="written_ni72.2" order="2" />
    <amr id="written_ni72.3" order="3" />
    <amr id="written_ni72.4" order="4" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_ni72.1" variable="p" concept="person" />
        <mention id="written_ni72.2" variable="s" concept="she" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_ni72.1" variable="p3" concept="person" />
        <mention id="written_ni72.2" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_ni72.1" variable="m" concept="meet-03" />
        <mention id="written_ni72.4" variable="m" concept="meet-03" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_ni72.2" variable="p" concept="palace" />
        <implicitrole id="written_ni72.2" parentvariable="c" parentconcept="come-01" argument="ARG4" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
