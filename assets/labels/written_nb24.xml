<document>
  <sentences docid="written_nb24">
    <amr id="written_nb24.1" order="1" />
    <amr id="written_nb24.2" order="2" />
    <amr id="written_nb24.3" order="3" />
    <amr id="written_nb24.4" order="4" />
    <amr id="written_nb24.5" order="5" />
    <amr id="written_nb24.6" order="6" />
    <amr id="written_nb24.7" order="7" />
    <amr id="written_nb24.8" order="8" />
    <amr id="written_nb24.9" order="9" />
    <amr id="written_nb24.10" order="10" />
    <amr id="written_nb24.11" order="11" />
    <amr id="written_nb24.12" order="12" />
    <amr id="written_nb24.13" order="13" />
    <amr id="written_nb24.14" order="14" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_nb24.1" variable="p" concept="person" />
        <mention id="written_nb24.5" variable="p" concept="person" />
        <mention id="written_nb24.6" variable="c" concept="country" />
        <mention id="written_nb24.7" variable="h" concept="he" />
        <mention id="written_nb24.8" variable="p" concept="person" />
        <mention id="written_nb24.9" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_nb24.1" variable="e" concept="event" />
        <mention id="written_nb24.3" variable="r" concept="race" />
        <mention id="written_nb24.10" variable="r" concept="race-02" />
        <implicitrole id="written_nb24.13" parentvariable="c2" parentconcept="continue-01" argument="ARG1" />
        <mention id="written_nb24.14" variable="r" concept="race-02" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_nb24.1" variable="d2" concept="dog" />
        <mention id="written_nb24.2" variable="a" concept="animal" />
        <mention id="written_nb24.3" variable="i" concept="it" />
        <mention id="written_nb24.12" variable="d" concept="dog" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_nb24.1" variable="c3" concept="crash-01" />
        <mention id="written_nb24.8" variable="f2" concept="fall-01" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_nb24.1" variable="p2" concept="person" />
        <mention id="written_nb24.3" variable="p" concept="person" />
        <mention id="written_nb24.4" variable="c2" concept="country" />
        <mention id="written_nb24.6" variable="p3" concept="person" />
        <mention id="written_nb24.7" variable="p" concept="person" />
        <mention id="written_nb24.7" variable="i" concept="i" />
        <implicitrole id="written_nb24.8" parentvariable="f2" parentconcept="fall-01" argument="ARG1" />
        <mention id="written_nb24.9" variable="h2" concept="he" />
        <mention id="written_nb24.13" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_nb24.5" variable="a2" concept="attack-01" />
        <mention id="written_nb24.7" variable="g2" concept="go-02" />
        <mention id="written_nb24.9" variable="t2" concept="that" />
        <implicitrole id="written_nb24.10" parentvariable="p" parentconcept="protest-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_nb24.6" variable="w" concept="wait-01" />
        <mention id="written_nb24.6" variable="c2" concept="custom" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_nb24.6" variable="t2" concept="team" />
        <mention id="written_nb24.10" variable="t" concept="team" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
