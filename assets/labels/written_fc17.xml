<document>
  <sentences docid="written_fc17">
    <amr id="written_fc17.1" order="1" />
    <amr id="written_fc17.2" order="2" />
    <amr id="written_fc17.3" order="3" />
    <amr id="written_fc17.4" order="4" />
    <amr id="written_fc17.5" order="5" />
    <amr id="written_fc17.6" order="6" />
    <amr id="written_fc17.7" order="7" />
    <amr id="written_fc17.8" order="8" />
    <amr id="written_fc17.9" order="9" />
    <amr id="written_fc17.10" order="10" />
    <amr id="written_fc17.11" order="11" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_fc17.1" variable="c" concept="city" />
        <implicitrole id="written_fc17.2" parentvariable="h" parentconcept="have-org-role-91" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_fc17.1" variable="s" concept="spend-01" />
        <mention id="written_fc17.3" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_fc17.2" variable="p" concept="person" />
        <mention id="written_fc17.4" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_fc17.4" variable="i" concept="i" />
        <mention id="written_fc17.5" variable="i" concept="i" />
        <mention id="written_fc17.6" variable="i" concept="i" />
        <mention id="written_fc17.7" variable="y" concept="you" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_fc17.7" variable="i" concept="i" />
        <mention id="written_fc17.8" variable="y" concept="you" />
        <mention id="written_fc17.10" variable="i" concept="i" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
