<document>
  <sentences docid="written_ni15">
    <amr id="written_ni15.1" order="1" />
    <amr id="written_ni15.2" order="2" />
    <amr id="written_ni15.3" order="3" />
    <amr id="written_ni15.4" order="4" />
    <amr id="written_ni15.5" order="5" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_ni15.1" variable="k" concept="king" />
        <mention id="written_ni15.3" variable="k" concept="king" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_ni15.1" variable="p" concept="person" />
        <mention id="written_ni15.2" variable="h" concept="he" />
        <mention id="written_ni15.3" variable="h" concept="he" />
        <mention id="written_ni15.4" variable="p" concept="prince" />
        <mention id="written_ni15.5" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_ni15.3" variable="s2" concept="shepherd" />
        <mention id="written_ni15.4" variable="m" concept="man" />
        <implicitrole id="written_ni15.5" parentvariable="o" parentconcept="obey-01" argument="ARG1" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
