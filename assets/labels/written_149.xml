<document>
  <sentences docid="written_149">
    <amr id="written_149.1" order="1" />
    <amr id="written_149.2" order="2" />
    <amr id="written_149.3" order="3" />
    <amr id="written_149.4" order="4" />
    <amr id="written_149.5" order="5" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_149.1" variable="p" concept="person" />
        <mention id="written_149.4" variable="p" concept="person" />
        <mention id="written_149.5" variable="s" concept="she" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_149.1" variable="p2" concept="person" />
        <mention id="written_149.2" variable="s" concept="she" />
        <mention id="written_149.3" variable="s" concept="she" />
        <implicitrole id="written_149.4" parentvariable="v" parentconcept="visit-01" argument="ARG1" />
        <implicitrole id="written_149.5" parentvariable="b" parentconcept="bring-01" argument="ARG2" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
