<document>
  <sentences docid="written_341">
    <amr id="written_341.1" order="1" />
    <amr id="written_341.2" order="2" />
    <amr id="written_341.3" order="3" />
    <amr id="written_341.4" order="4" />
    <amr id="written_341.5" order="5" />
    <amr id="written_341.6" order="6" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_341.1" variable="p" concept="person" />
        <mention id="written_341.6" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_341.1" variable="p2" concept="person" />
        <mention id="written_341.4" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_341.1" variable="c" concept="cafe" />
        <implicitrole id="written_341.3" parentvariable="c" parentconcept="come-01" argument="ARG4" />
        <mention id="written_341.5" variable="c" concept="cafe" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_341.1" variable="c2" concept="city" />
        <mention id="written_341.2" variable="t" concept="town" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_341.4" variable="t" concept="tart" />
        <mention id="written_341.5" variable="i" concept="it" />
        <mention id="written_341.6" variable="i" concept="it" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
