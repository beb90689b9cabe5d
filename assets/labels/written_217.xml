<document>
  <sentences docid="written_217">
    <amr id="written_217.1" order="1" />
    <amr id="written_217.2" order="2" />
    <amr id="written_217.3" order="3" />
    <amr id="written_217.4" order="4" />
    <amr id="written_217.5" order="5" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_217.1" variable="p" concept="person" />
        <mention id="written_217.2" variable="s" concept="she" />
        <mention id="written_217.3" variable="s" concept="she" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_217.1" variable="m" concept="mountain" />
        <implicitrole id="written_217.4" parentvariable="a" parentconcept="arrive-01" argument="ARG4" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_217.3" variable="h2" concept="helicopter" />
        <mention id="written_217.4" variable="i" concept="it" />
        <implicitrole id="written_217.5" parentvariable="p2" parentconcept="pilot-01" argument="ARG1" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
