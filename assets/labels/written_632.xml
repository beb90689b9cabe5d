<document>
  <sentences docid="written_632">
    <amr id="written_632.1" order="1" />
    <amr id="written_632.2" order="2" />
    <amr id="written_632.3" order="3" />
    <amr id="written_632.4" order="4" />
    <amr id="written_632.5" order="5" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_632.1" variable="p" concept="person" />
        <mention id="written_632.2" variable="s" concept="she" />
        <mention id="written_632.5" variable="p2" concept="person" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_632.1" variable="p2" concept="person" />
        <mention id="written_632.2" variable="s2" concept="she" />
        <mention id="written_632.3" variable="p2" concept="person" />
        <mention id="written_632.4" variable="s" concept="she" />
        <mention id="written_632.5" variable="s" concept="she" />
        <implicitrole id="written_632.5" parentvariable="p" parentconcept="pride-01" argument="ARG1" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
