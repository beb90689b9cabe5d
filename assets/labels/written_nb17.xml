<document>
  <sentences docid="written_nb17">
    <amr id="written_nb17.1" order="1" />
    <amr id="written_nb17.2" order="2" />
    <amr id="written_nb17.3" order="3" />
    <amr id="written_nb17.4" order="4" />
    <amr id="written_nb17.5" order="5" />
    <amr id="written_nb17.6" order="6" />
    <amr id="written_nb17.7" order="7" />
    <amr id="written_nb17.8" order="8" />
    <amr id="written_nb17.9" order="9" />
    <amr id="written_nb17.10" order="10" />
    <amr id="written_nb17.11" order="11" />
    <amr id="written_nb17.12" order="12" />
    <amr id="written_nb17.13" order="13" />
    <amr id="written_nb17.14" order="14" />
    <amr id="written_nb17.15" order="15" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_nb17.1" variable="m" concept="museum" />
        <mention id="written_nb17.4" variable="m" concept="museum" />
        <mention id="written_nb17.6" variable="m" concept="museum" />
        <mention id="written_nb17.8" variable="w" concept="we" />
        <implicitrole id="written_nb17.8" parentvariable="d" parentconcept="direct-01" argument="ARG1" />
        <mention id="written_nb17.9" variable="w" concept="we" />
        <mention id="written_nb17.14" variable="i" concept="institution" />
        <mention id="written_nb17.15" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_nb17.1" variable="r" concept="return-02" />
        <mention id="written_nb17.2" variable="t" concept="transfer-01" />
        <implicitrole id="written_nb17.9" parentvariable="w2" parentconcept="wait-01" argument="ARG2" />
        <mention id="written_nb17.12" variable="h" concept="handover" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_nb17.1" variable="t" concept="throne" />
        <implicitrole id="written_nb17.2" parentvariable="t" parentconcept="transfer-01" argument="ARG1" />
        <mention id="written_nb17.3" variable="t" concept="throne" />
        <mention id="written_nb17.4" variable="p2" concept="piece" />
        <mention id="written_nb17.5" variable="i" concept="it" />
        <mention id="written_nb17.11" variable="i" concept="it" />
        <mention id="written_nb17.11" variable="h2" concept="he" />
        <mention id="written_nb17.12" variable="o" concept="object" />
        <mention id="written_nb17.13" variable="i2" concept="it" />
        <implicitrole id="written_nb17.14" parentvariable="q" parentconcept="quarrel-01" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_nb17.1" variable="c3" concept="country" />
        <implicitrole id="written_nb17.2" parentvariable="t" parentconcept="transfer-01" argument="ARG2" />
        <mention id="written_nb17.12" variable="c2" concept="country" />
        <implicitrole id="written_nb17.12" parentvariable="g2" parentconcept="govern-01" argument="ARG1" />
        <implicitrole id="written_nb17.12" parentvariable="h2" parentconcept="have-org-role-91" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_nb17.1" variable="l" concept="loot-01" />
        <mention id="written_nb17.3" variable="s" concept="seize-01" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_nb17.1" variable="s" concept="soldier" />
        <implicitrole id="written_nb17.3" parentvariable="s" parentconcept="seize-01" argument="ARG0" />
        <implicitrole id="written_nb17.3" parentvariable="r" parentconcept="raid-01" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_nb17.3" variable="r" concept="raid-01" />
        <mention id="written_nb17.5" variable="a2" concept="attack-01" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_nb17.3" variable="p" concept="palace" />
        <mention id="written_nb17.13" variable="p" concept="palace" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_nb17.5" variable="k" concept="king" />
        <mention id="written_nb17.8" variable="m" concept="monarch" />
        <mention id="written_nb17.9" variable="y" concept="you" />
        <mention id="written_nb17.10" variable="h" concept="he" />
        <mention id="written_nb17.11" variable="h" concept="he" />
        <mention id="written_nb17.13" variable="k" concept="king" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_nb17.5" variable="a" concept="ask-02" />
        <implicitrole id="written_nb17.6" parentvariable="r" parentconcept="refuse-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="written_nb17.6" variable="l" concept="law" />
        <mention id="written_nb17.7" variable="l" concept="law" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="written_nb17.8" variable="p" concept="person" />
        <mention id="written_nb17.9" variable="i" concept="i" />
        <mention id="written_nb17.10" variable="s" concept="she" />
        <mention id="written_nb17.14" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="written_nb17.12" variable="f" concept="friction" />
        <mention id="written_nb17.14" variable="q" concept="quarrel-01" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
