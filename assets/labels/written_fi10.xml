<document>
  <sentences docid="written_fi10">
    <amr id="written_fi10.1" order="1" />
    <amr id="written_fi10.2" order="2" />
    <amr id="written_fi10.3" order="3" />
    <amr id="written_fi10.4" order="4" />
    <amr id="written_fi10.5" order="5" />
    <amr id="written_fi10.6" order="6" />
    <amr id="written_fi10.7" order="7" />
    <amr id="written_fi10.8" order="8" />
    <amr id="written_fi10.9" order="9" />
    <amr id="written_fi10.10" order="10" />
    <amr id="written_fi10.11" order="11" />
    <amr id="written_fi10.12" order="12" />
    <amr id="written_fi10.13" order="13" />
    <amr id="written_fi10.14" order="14" />
    <amr id="written_fi10.15" order="15" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_fi10.1" variable="p2" concept="pirate" />
        <implicitrole id="written_fi10.2" parentvariable="s" parentconcept="seize-01" argument="ARG0" />
        <implicitrole id="written_fi10.3" parentvariable="p2" parentconcept="pay-01" argument="ARG2" />
        <mention id="written_fi10.5" variable="t" concept="they" />
        <mention id="written_fi10.6" variable="t" concept="they" />
        <implicitrole id="written_fi10.15" parentvariable="s" parentconcept="settle-02" argument="ARG2" />
        <implicitrole id="written_fi10.15" parentvariable="h3" parentconcept="haggle-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_fi10.1" variable="t" concept="tanker" />
        <mention id="written_fi10.2" variable="v" concept="vessel" />
        <mention id="written_fi10.3" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_fi10.1" variable="r2" concept="ransom" />
        <implicitrole id="written_fi10.3" parentvariable="p2" parentconcept="pay-01" argument="ARG1" />
        <mention id="written_fi10.5" variable="c" concept="cash" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_fi10.3" variable="p" concept="person" />
        <implicitrole id="written_fi10.3" parentvariable="p2" parentconcept="pay-01" argument="ARG0" />
        <mention id="written_fi10.15" variable="c" concept="company" />
        <mention id="written_fi10.15" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_fi10.4" variable="s" concept="sailor" />
        <mention id="written_fi10.13" variable="g" concept="guy" />
        <mention id="written_fi10.14" variable="h2" concept="he" />
        <mention id="written_fi10.15" variable="h2" concept="he" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_fi10.4" variable="d" concept="die-01" />
        <mention id="written_fi10.13" variable="d" concept="die-01" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_fi10.4" variable="o" concept="ordeal" />
        <mention id="written_fi10.11" variable="t" concept="this" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_fi10.11" variable="n" concept="navy" />
        <mention id="written_fi10.12" variable="t2" concept="they" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
