<document>
  <sentences docid="written_747">
    <amr id="written_747.1" order="1" />
    <amr id="written_747.2" order="2" />
    <amr id="written_747.3" order="3" />
    <amr id="written_747.4" order="4" />
    <amr id="written_747.5" order="5" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_747.1" variable="p" concept="person" />
        <mention id="written_747.2" variable="s" concept="she" />
        <mention id="written_747.4" variable="s" concept="she" />
        <mention id="written_747.5" variable="s" concept="she" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_747.1" variable="h" concept="horse" />
        <mention id="written_747.2" variable="i" concept="it" />
        <mention id="written_747.3" variable="i" concept="it" />
        <mention id="written_747.5" variable="h" concept="horse" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_747.2" variable="p" concept="person" />
        <mention id="written_747.3" variable="v" concept="vet" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_747.3" variable="r" concept="run-02" />
        <mention id="written_747.4" variable="t" concept="this" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_747.5" variable="r" concept="race-02" />
        <implicitrole id="written_747.5" parentvariable="w" parentconcept="win-01" argument="ARG2" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
