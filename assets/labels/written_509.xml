<document>
  <sentences docid="written_509">
    <amr id="written_509.1" order="1" />
    <amr id="written_509.2" order="2" />
    <amr id="written_509.3" order="3" />
    <amr id="written_509.4" order="4" />
    <amr id="written_509.5" order="5" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_509.1" variable="p" concept="patient" />
        <mention id="written_509.1" variable="s" concept="she" />
        <mention id="written_509.2" variable="s" concept="she" />
        <mention id="written_509.3" variable="s" concept="she" />
        <mention id="written_509.5" variable="p" concept="patient" />
        <implicitrole id="written_509.5" parentvariable="o" parentconcept="operate-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_509.1" variable="f" concept="fall-01" />
        <mention id="written_509.2" variable="f" concept="fall-01" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_509.3" variable="h2" concept="hospital" />
        <implicitrole id="written_509.4" parentvariable="a" parentconcept="arrive-01" argument="ARG4" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
